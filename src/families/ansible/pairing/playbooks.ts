import { childOf, foldersAbove, isWithin, parentOf } from '../../../support/paths.ts'
import type { Value } from '../../../syntax/value.ts'
import { configuredFolderOf } from './config.ts'
import { listIn, memberOf, textIn } from './documents.ts'
import type { Files } from './files.ts'
import { PAIRING_LIMITS } from './limits.ts'
import { joined } from './search.ts'
import { shortName } from './tasks.ts'

const PLAYBOOK_FOLDERS = ['playbooks', 'playbook', 'plays', 'ansible']
const NO_PLAYBOOKS =
  /(?:^|\/)(?:\.[^/]*|(?:group|host)_vars|defaults|vars|handlers|meta|templates|files|molecule|roles\/[^/]+)\//
const PLAY_KEY = /\b(?:hosts|import_playbook|include)["']?[ \t]*:/

/** The folder of the playbooks that a template was written for, to judge by its path. */
export function homeOf(template: string): string {
  const inRole = /(?:^|\/)roles\//.exec(template)
  const inTemplates = /(?:^|\/)(?:templates?|files)\//.exec(template)
  const at = (inRole ?? inTemplates)?.index
  return at === undefined ? parentOf(template) : template.slice(0, at)
}

/** The folders whose files, at any depth, belong to a home's project, and those of which only the own files do. */
export function territoryOf(home: string, files: Files): { deep: string[]; shallow: string[] } {
  const above = foldersAbove(home)
  const configured = configuredFolderOf(home, files)
  const beside = above.flatMap((folder) => PLAYBOOK_FOLDERS.map((name) => childOf(folder, name)))
  return { deep: [home, ...(configured === undefined ? beside : [configured])], shallow: above }
}

/** The `import_playbook` of an entry, or the `include` of old releases. */
export function importIn(entry: Value): Value | undefined {
  if (entry.kind !== 'map') return undefined
  return [...entry.entries].find(([key]) => ['import_playbook', 'include'].includes(shortName(key)))?.[1]
}

export function playsIn(path: string, files: Files): readonly Value[] {
  const file = files.get(path)
  const entries = (file && PLAY_KEY.test(file.text) && listIn(file)) || []
  return entries.every((entry) => memberOf(entry, 'hosts') ?? importIn(entry)) ? entries : []
}

/** A copy of openshift-ansible reads inventories, and takes very long to follow. */
function isInInstaller(path: string, files: Files): boolean {
  return foldersAbove(path).some((folder) => files.has(childOf(folder, 'roles/openshift_facts/meta/main.yml')))
}

/** The playbooks near a template that no other imports, the nearest first. */
export function playbooksNear(template: string, files: Files): string[] {
  const { deep, shallow } = territoryOf(homeOf(template), files)
  const nearness = (path: string): number => foldersAbove(template).findIndex((folder) => isWithin(path, folder))
  const paths = [...deep.flatMap((top) => files.under(top)), ...shallow.flatMap((top) => files.directlyIn(top))]
  const candidates = [...new Set(paths)]
    .filter((path) => /\.ya?ml$/.test(path) && !NO_PLAYBOOKS.test(path) && !isInInstaller(path, files))
    .map((path) => ({ path, distance: nearness(path) * 100 + foldersAbove(path).length }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, PAIRING_LIMITS.playbooks)
  const playbooks = candidates.map(({ path }) => path).filter((path) => playsIn(path, files).length)
  const imported = new Set(
    playbooks.flatMap((path) =>
      playsIn(path, files).map((entry) => joined(parentOf(path), textIn(importIn(entry)) ?? '')),
    ),
  )
  return playbooks.filter((path) => !imported.has(path))
}
