import { join, relative, resolve } from 'node:path'
import { checkPaths } from '../engine/check.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { diskTree, slashed, type DiskTree } from '../snapshot/local/disk.ts'
import { folderSnapshot, type Workspace } from '../snapshot/local/folder.ts'
import { isWithin } from '../support/paths.ts'
import { UsageError } from '../support/usage-error.ts'
import { remark } from './output.ts'
import { fromWorkingDirectory, joined } from './results.ts'
import { isFolder, shownPath, workspacesOf } from './workspace.ts'

export interface Request {
  readonly names: readonly string[]
  readonly since: string | undefined
  readonly fixes: boolean
  /** With `configPath` from the working directory. */
  readonly options: Options
}

async function check(workspace: Workspace, disk: DiskTree, { since, options: given }: Request): Promise<Result> {
  const configPath = given.configPath && slashed(relative(workspace.root, resolve(given.configPath)))
  const options = { ...given, configPath }
  if (since !== undefined) return (await import('./since.ts')).checkSince(workspace, disk, since, options)
  const result = await checkPaths(folderSnapshot(workspace, WALK_POLICY, disk), workspace.paths, options)
  return atRealPaths(result, { base: disk, head: disk })
}

/** Says what the report leaves out. What was asked for and could not be read ends the run. */
function remarkOnUnchecked({ root, paths }: Workspace, { refusals }: DiskTree, result: Result, request: Request): void {
  const reported = new Set([...result.files.map(({ path }) => path), ...result.sources.keys()])
  for (const [path, cause] of refusals) {
    if (reported.has(path)) continue
    if (paths.some((named) => isWithin(named, path)))
      throw new UsageError(`${shownPath(root, path)} cannot be checked, as ${cause}.`)
    remark(`${shownPath(root, path)} was skipped, as ${cause}.`)
  }
  // pre-commit names every staged file.
  if (request.since !== undefined || process.env.PRE_COMMIT) return
  for (const path of paths)
    if (!reported.has(path) && !isFolder(join(root, path)))
      remark(`${shownPath(root, path)} is no install-config, inventory or other file that shiftlint checks.`)
}

/** Checks, and perhaps fixes, what the command line names. */
export async function lint(request: Request): Promise<{ result: Result; hasSeenAll: boolean }> {
  const results: Result[] = []
  let hasSeenAll = true
  for (const workspace of workspacesOf(request.names)) {
    const disk = diskTree(workspace.root, !workspace.isRepository)
    const checkOnce = (): Promise<Result> => check(workspace, disk, request)
    const result = await (request.fixes ? (await import('./fix.ts')).fixWorkspace(workspace, checkOnce) : checkOnce())
    remarkOnUnchecked(workspace, disk, result, request)
    // An unreadable folder of variables may belong to a cluster that has been judged without it.
    const hidden = [...disk.refusals.keys()].filter(
      (path) => !result.sources.has(path) && isFolder(join(workspace.root, path)),
    )
    if (result.files.length && hidden.some(WALK_POLICY.isBoundToPlace)) hasSeenAll = false
    results.push(fromWorkingDirectory(result, workspace.root))
  }
  return { result: results.reduce(joined), hasSeenAll }
}
