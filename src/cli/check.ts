import { join, relative, resolve } from 'node:path'
import { checkPaths } from '../engine/check.ts'
import { loadSettings } from '../engine/config/settings.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { slashed } from '../snapshot/local/disk.ts'
import { folderSnapshot } from '../snapshot/local/folder.ts'
import { ignoredIn } from '../snapshot/local/tracking.ts'
import { foldersAbove, isWithin } from '../support/paths.ts'
import { deletionsIn } from './deletions.ts'
import { withDrafts } from './drafts.ts'
import { joined, NOTHING_CHECKED } from './results.ts'
import { isFolder, type Checkout } from './workspace.ts'

export interface Scope {
  readonly names: readonly string[]
  readonly since: string | undefined
  /** The run is a pre-commit hook, which is not told of deleted files. */
  readonly isHook: boolean
  /** With `configPath` from the working directory. */
  readonly options: Options
}

async function checkAsItIs(checkout: Checkout, options: Options): Promise<Result> {
  const disk = withDrafts(checkout.disk, checkout.drafts)
  const result = await checkPaths(folderSnapshot(checkout, WALK_POLICY, disk), checkout.paths, options)
  return atRealPaths(result, { base: disk, head: disk })
}

function withoutClusters(folders: readonly string[], { files }: Result): string[] {
  const ours = files.filter(({ kind }) => kind !== 'shiftlint-config')
  const taken = new Set(ours.flatMap(({ path }) => ['', ...foldersAbove(path)]))
  return folders.filter((folder) => !taken.has(folder))
}

/** The named folders whose only clusters, if any, are in files that Git ignores, as rendered ones often are. */
async function foldersToUncover(checkout: Checkout, result: Result, scope: Scope): Promise<string[]> {
  const { root, paths, isRepository } = checkout
  const isChange = scope.since !== undefined
  // What a whole repository ignores is mostly others' code, so that takes a `.` and no comparison.
  const takesTop = scope.names.length > 0 && !isChange
  const folders = paths.filter((path) => (path || takesTop) && isFolder(join(root, path)))
  const empty = withoutClusters(folders, result)
  const ignored = isRepository && empty.length ? [...ignoredIn(root)] : []
  const hiding = empty.filter((folder) => ignored.some((path) => isWithin(path, folder)))
  if (!isChange || !hiding.length) return hiding
  // A change says nothing of the clusters that it leaves alone.
  return withoutClusters(hiding, await checkAsItIs({ ...checkout, paths: hiding }, scope.options))
}

async function checkNamed(checkout: Checkout, scope: Scope): Promise<Result> {
  const { since, options } = scope
  if (!checkout.paths.length) return NOTHING_CHECKED
  const result = await (since === undefined
    ? checkAsItIs(checkout, options)
    : (await import('./since.ts')).checkSince(checkout, since, options))
  const paths = await foldersToUncover(checkout, result, scope)
  if (!paths.length) return result
  return joined(result, await checkAsItIs({ ...checkout, isRepository: false, paths }, options))
}

/** The hook is given every staged file, so none overrides `ignore`. It also reports what deleting a file breaks. */
async function checkCommit(checkout: Checkout, scope: Scope): Promise<Result> {
  const disk = withDrafts(checkout.disk, checkout.drafts)
  const { isIgnored } = await loadSettings(folderSnapshot(checkout, WALK_POLICY, disk), scope.options)
  const of = (paths: readonly string[]): Checkout => ({ ...checkout, paths: paths.filter((path) => !isIgnored(path)) })
  const result = await checkNamed(of(checkout.paths), scope)
  const deleted = checkout.isRepository ? deletionsIn(checkout.root) : undefined
  if (!deleted?.paths.length) return result
  const { checkSince } = await import('./since.ts')
  return joined(result, await checkSince(of(deleted.paths), scope.since ?? deleted.base, scope.options))
}

export async function checkWorkspace(checkout: Checkout, given: Scope): Promise<Result> {
  const configPath = given.options.configPath && slashed(relative(checkout.root, resolve(given.options.configPath)))
  const scope = { ...given, options: { ...given.options, configPath } }
  return scope.isHook ? checkCommit(checkout, scope) : checkNamed(checkout, scope)
}
