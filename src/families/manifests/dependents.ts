// A Secret or an extra manifest looks like any application's, and to see who uses it takes requests. So that is sought
// only for the edits that would break a cluster.
import type { ChangedFile, Explorer } from '../../model/family.ts'
import { foldersAbove, parentOf } from '../../support/paths.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { readYaml } from '../../syntax/yaml/read.ts'
import { holdsObjects, holdsSecret, isKustomization } from './recognise.ts'

/** What a hub finds a Secret by, and the entries that it reads there. */
const SOUGHT =
  /\bname(?:space)?["']?: *["']?[\w.-]+|(?:username|password|\.dockerconfigjson|id_rsa\.pub|tls\.crt)["']?:/g

function losesWhatIsSought(before: SourceFile, after: SourceFile): boolean {
  const kept = new Set(after.text.match(SOUGHT))
  return before.text.match(SOUGHT)?.some((each) => !kept.has(each)) ?? false
}

function isBroken(file: SourceFile): boolean {
  const { errors, template } = readYaml(file, { dialect: 'go' })
  return errors.length > 0 && !template.hasBlocks
}

async function readWhere(isWanted: (path: string) => boolean, explorer: Explorer): Promise<string[]> {
  const paths = (await explorer.paths()).filter(isWanted)
  await explorer.read(paths)
  return paths
}

/** The objects in a file's folder and the one above. */
async function objectsNear({ path }: SourceFile, explorer: Explorer): Promise<string[]> {
  const folders = foldersAbove(path).slice(0, 2)
  const near = await readWhere((each) => folders.includes(parentOf(each)), explorer)
  return near.filter((each) => holdsObjects(explorer.claimOn(each) ?? { kind: '' }))
}

/** The kustomizations above a file that may have SiteConfigs. */
async function generatorsAbove({ path }: SourceFile, explorer: Explorer): Promise<string[]> {
  const folders = foldersAbove(path)
  const above = await readWhere((each) => isKustomization(each) && folders.includes(parentOf(each)), explorer)
  return above.filter((each) => /^generators:/m.test(explorer.claimOn(each)?.file.text ?? ''))
}

/** The files of the clusters that a harmful edit to an incidental file may bear on. */
export async function dependentsOf({ before, after }: ChangedFile, explorer: Explorer): Promise<string[]> {
  const [isUnreadable, isLoss] = [isBroken(after), before && holdsSecret(before) && losesWhatIsSought(before, after)]
  return [
    ...(isUnreadable ? await generatorsAbove(after, explorer) : []),
    ...(isLoss || (isUnreadable && holdsSecret(after)) ? await objectsNear(after, explorer) : []),
  ]
}
