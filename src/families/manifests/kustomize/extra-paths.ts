import { ofKind, type Explorer } from '../../../model/family.ts'
import { groupBy } from '../../../support/grouping.ts'
import { parentOf } from '../../../support/paths.ts'
import { SourceFile } from '../../../syntax/source.ts'
import type { ManifestClaim } from '../recognise.ts'
import { pathFrom, pathsOf, type Kustomization } from './kustomizations.ts'

/** Either key, with the rest of its line and the items below. */
const SETTING =
  /\b(?:extraManifestPath|searchPaths):(\s{0,200}\[[^\]]{0,4000}|.*(?:\r?\n *(?:-[^:#\r\n]*)?(?:#.*)?$){0,200})/gm
const RELATIVE_PATH = /(?<![\w./-])[\w.][\w./-]*/g
/** The generator passes over hidden files, and renders those that end in `.tmpl`. */
const PLAIN_MANIFEST = /(?:^|\/)[^./][^/]*\.ya?ml$/

/**
 * The folders of extra manifests that a SiteConfig names. The generator runs in the kustomization's folder. The site
 * is not parsed yet, so this may find too many.
 */
function foldersNamedIn({ text }: SourceFile, folder: string): string[] {
  const settings = Array.from(text.matchAll(SETTING), ([, value = '']) => value.replace(/\s#.*/g, ''))
  const written = new Set(settings.flatMap((value) => value.match(RELATIVE_PATH) ?? []))
  return Array.from(written, (path) => pathFrom(folder, path)).filter((path) => !path.startsWith('..'))
}

/** The folders of extra manifests that a kustomization's SiteConfigs name. */
export function extraPathsOf(
  { folder, resources }: Kustomization,
  claims: ReadonlyMap<string, ManifestClaim>,
): string[] {
  const listed = pathsOf(resources).flatMap((path) => claims.get(path) ?? [])
  return [...new Set(ofKind(listed, 'site').flatMap(({ file }) => foldersNamedIn(file, folder)))]
}

function objectNameIn(text: string): string | undefined {
  const start = text.search(/^metadata:/m)
  return start < 0 ? undefined : /[\s{,]name: *["']?([\w.:-]+)/.exec(text.slice(start))?.[1]
}

/** The extra manifests of a tree's sites. */
export interface Extras {
  readonly all: readonly ManifestClaim[]
  /** Those of one site that have a name in common. `folder` is that of its kustomization. */
  readonly namesakesOf: (site: SourceFile, folder: string) => ManifestClaim[]
}

export async function extrasIn(folders: ReadonlySet<string>, explorer: Explorer): Promise<Extras> {
  if (!folders.size) return { all: [], namesakesOf: () => [] }
  const paths = (await explorer.paths()).filter((path) => folders.has(parentOf(path)) && PLAIN_MANIFEST.test(path))
  const named = [...(await explorer.peek(paths.sort()))].flatMap(([path, { text }]) => {
    const name = objectNameIn(text)
    const claim: ManifestClaim = { file: explorer.claimOn(path)?.file ?? new SourceFile(path, text), kind: 'extra' }
    return name && /^kind:/m.test(text) ? { name, claim } : []
  })
  const byFolder = groupBy(named, ({ claim }) => parentOf(claim.file.path))
  const namesakesOf: Extras['namesakesOf'] = (site, folder) => {
    const own = [...new Set(foldersNamedIn(site, folder))].flatMap((each) => byFolder.get(each) ?? [])
    const repeated = [...groupBy(own, ({ name }) => name).values()].filter(({ length }) => length > 1)
    return repeated.flat().map(({ claim }) => claim)
  }
  return { all: named.map(({ claim }) => claim), namesakesOf }
}
