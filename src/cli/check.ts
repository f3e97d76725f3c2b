import { join, relative, resolve } from 'node:path'
import { checkPaths } from '../engine/check.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { slashed } from '../snapshot/local/disk.ts'
import { folderSnapshot, type Workspace } from '../snapshot/local/folder.ts'
import { ignoredIn } from '../snapshot/local/tracking.ts'
import { foldersAbove, isWithin } from '../support/paths.ts'
import type { DraftTree } from './drafts.ts'
import { joined, NOTHING_CHECKED } from './results.ts'
import { isFolder } from './workspace.ts'

export interface Scope {
  readonly names: readonly string[]
  readonly since: string | undefined
  /** The run is a pre-commit hook, which is not told of deleted files. */
  readonly isHook: boolean
  /** With `configPath` from the working directory. */
  readonly options: Options
}

async function checkAsItIs(workspace: Workspace, disk: DraftTree, options: Options): Promise<Result> {
  const result = await checkPaths(folderSnapshot(workspace, WALK_POLICY, disk), workspace.paths, options)
  return atRealPaths(result, { base: disk, head: disk })
}

function withoutClusters(folders: readonly string[], { files }: Result): string[] {
  const ours = files.filter(({ kind }) => kind !== 'shiftlint-config')
  const taken = new Set(ours.flatMap(({ path }) => ['', ...foldersAbove(path)]))
  return folders.filter((folder) => !taken.has(folder))
}

/** The named folders whose only clusters, if any, are in files that Git ignores, as rendered ones often are. */
async function foldersToUncover(
  workspace: Workspace,
  disk: DraftTree,
  result: Result,
  scope: Scope,
): Promise<string[]> {
  const { root, paths, isRepository } = workspace
  const isChange = scope.since !== undefined
  // What a whole repository ignores is mostly others' code, so that takes a `.` and no comparison.
  const takesTop = scope.names.length > 0 && !isChange
  const folders = paths.filter((path) => (path || takesTop) && isFolder(join(root, path)))
  const empty = withoutClusters(folders, result)
  const ignored = isRepository && empty.length ? [...ignoredIn(root)] : []
  const hiding = empty.filter((folder) => ignored.some((path) => isWithin(path, folder)))
  if (!isChange || !hiding.length) return hiding
  // A change says nothing of the clusters that it leaves alone.
  return withoutClusters(hiding, await checkAsItIs({ ...workspace, paths: hiding }, disk, scope.options))
}

async function checkNamed(workspace: Workspace, disk: DraftTree, scope: Scope): Promise<Result> {
  const { since, options } = scope
  if (!workspace.paths.length) return NOTHING_CHECKED
  const result = await (since === undefined
    ? checkAsItIs(workspace, disk, options)
    : (await import('./since.ts')).checkSince(workspace, disk, since, options))
  const paths = await foldersToUncover(workspace, disk, result, scope)
  if (!paths.length) return result
  return joined(result, await checkAsItIs({ ...workspace, isRepository: false, paths }, disk, options))
}

export async function checkWorkspace(workspace: Workspace, disk: DraftTree, given: Scope): Promise<Result> {
  const configPath = given.options.configPath && slashed(relative(workspace.root, resolve(given.options.configPath)))
  const scope = { ...given, options: { ...given.options, configPath } }
  const result = await checkNamed(workspace, disk, scope)
  if (!scope.isHook || !workspace.isRepository) return result
  return joined(result, await (await import('./deletions.ts')).checkDeletions(workspace, disk, scope))
}
