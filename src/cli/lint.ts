import { join, relative } from 'node:path'
import { WALK_POLICY } from '../engine/links.ts'
import type { Result } from '../engine/result.ts'
import { install } from '../families/install/family.ts'
import { resolve } from '../snapshot/links.ts'
import { diskTree, slashed } from '../snapshot/local/disk.ts'
import type { Workspace } from '../snapshot/local/folder.ts'
import { nearestWith } from '../snapshot/local/tracking.ts'
import { memoized } from '../support/memoized.ts'
import { isWithin } from '../support/paths.ts'
import { printable } from '../support/quote.ts'
import { tuneForReading } from '../support/tuning.ts'
import { UsageError } from '../support/usage-error.ts'
import { checkWorkspace, type Scope } from './check.ts'
import type { Drafts } from './drafts.ts'
import { remark } from './output.ts'
import { joined, withPathsShown } from './results.ts'
import { isStream, readStreams, type Stream } from './streams.ts'
import { isFolder, locate, workspacesOf, type Checkout } from './workspace.ts'

export interface Request extends Scope {
  readonly stdinName: string | undefined
  readonly mode: 'check' | 'fix' | 'diff'
  /** From the top of the repository, in place of the working directory. */
  readonly showsPathsFromTop: boolean
}

export interface Outcome {
  readonly result: Result
  readonly hasSeenAll: boolean
  /** The diffs, or the fixed stream, which take the place of the report on standard output. */
  readonly fixedText?: readonly (string | Buffer)[]
}

/** A checkout, with the names that a report gives its files. */
interface ShownCheckout extends Checkout {
  /** By their real paths in the workspace. */
  readonly streams: ReadonlyMap<string, Stream>
  readonly shown: (path: string) => string
}

async function checkoutOf(
  workspace: Workspace,
  all: readonly Stream[],
  { showsPathsFromTop }: Request,
): Promise<ShownCheckout> {
  const { root, paths, isRepository } = workspace
  const disk = diskTree(root, !isRepository, tuneForReading)
  const drafts: Drafts = new Map()
  const streams = new Map<string, Stream>()
  for (const stream of all) {
    const named = slashed(relative(root, stream.path))
    if (!paths.includes(named)) continue
    const { path } = await resolve(disk, named)
    streams.set(path, stream)
    drafts.set(path, stream.content)
  }
  const start = (showsPathsFromTop && nearestWith('.git', process.cwd())) || process.cwd()
  const shown = memoized(
    (path: string) => streams.get(path)?.label ?? (start === root ? path : slashed(relative(start, join(root, path)))),
  )
  return { ...workspace, disk, drafts, streams, shown }
}

/** Says what the report leaves out, and whether the run has still seen all that it needs to pass. */
function accountFor(
  { root, paths, disk, drafts, streams, shown }: ShownCheckout,
  result: Result,
  request: Request,
): boolean {
  const reported = new Set([...result.files.map(({ path }) => path), ...result.sources.keys()])
  const labelOf = (path: string): string => printable(shown(path) || '.')
  for (const [path, cause] of disk.refusals) {
    if (reported.has(path)) continue
    if (paths.some((named) => isWithin(named, path)))
      throw new UsageError(`${labelOf(path)} cannot be checked, as ${cause}.`)
    remark(`${labelOf(path)} was skipped, as ${cause}.`)
  }
  // An unreadable folder of variables may belong to a cluster that has been judged without it.
  const hidden = [...disk.refusals.keys()].filter((path) => !result.sources.has(path) && isFolder(join(root, path)))
  let hasSeenAll = !result.files.length || !hidden.some(WALK_POLICY.isBoundToPlace)

  // pre-commit names every staged file, and a change leaves out those that it does not touch.
  const namesOthers = request.isHook || request.since !== undefined || process.env.PRE_COMMIT
  for (const path of namesOthers ? streams.keys() : paths) {
    if (reported.has(path) || isFolder(join(root, path))) continue
    const isEmpty = !(drafts.get(path) ?? disk.readFile(path))?.text.trim()
    remark(
      `${labelOf(path)} is ${isEmpty ? 'empty' : 'no install-config, inventory or other file that shiftlint checks'}.`,
    )
    // An empty file is what a failed command leaves. Unlike `hosts`, the installer's names are seldom another's.
    const wasMeant = (isEmpty && /\.ya?ml$/.test(path)) || install.kindByName(path)
    if (streams.has(path) || (wasMeant && !result.files.length)) hasSeenAll = false
  }
  return hasSeenAll
}

async function work(checkout: ShownCheckout, request: Request): Promise<Omit<Outcome, 'hasSeenAll'>> {
  const { streams, shown } = checkout
  const check = (): Promise<Result> => checkWorkspace(checkout, request)
  if (request.mode === 'check') return { result: await check() }
  const { fixWorkspace, rehearseFixes } = await import('./fix.ts')
  if (request.mode === 'diff') {
    const rehearsal = await rehearseFixes(checkout, check, [...streams.keys()][0])
    return { result: rehearsal.first, fixedText: (await import('./preview.ts')).previewOf(rehearsal, shown) }
  }
  for (const [path, { bytes }] of streams) {
    const { last, revisions } = await rehearseFixes(checkout, check, path)
    return { result: last, fixedText: [revisions.get(path)?.bytes ?? bytes] }
  }
  return { result: await fixWorkspace(checkout, check) }
}

/** Checks, and perhaps fixes, what the command line names. */
export async function lint(request: Request): Promise<Outcome> {
  const { names, mode } = request
  if (mode !== 'check' && names.length > 1 && names.some(isStream))
    throw new UsageError(`With --${mode}, standard input must be the only path.`)
  const saved = names.filter((name) => !isStream(name)).map(locate)
  const streams = await readStreams(names.filter(isStream), request.stdinName)
  const workspaces = names.length
    ? workspacesOf([...saved, ...streams.map(({ path }) => path)])
    : workspacesOf([locate('.')]).map((workspace) => (request.isHook ? { ...workspace, paths: [] } : workspace))

  const outcomes: Outcome[] = []
  for (const workspace of workspaces) {
    const checkout = await checkoutOf(workspace, streams, request)
    const { result, fixedText } = await work(checkout, request)
    const hasSeenAll = accountFor(checkout, result, request)
    outcomes.push({ result: withPathsShown(result, checkout.shown), hasSeenAll, fixedText })
  }
  return outcomes.reduce((a, b) => ({
    result: joined(a.result, b.result),
    hasSeenAll: a.hasSeenAll && b.hasSeenAll,
    fixedText: a.fixedText && b.fixedText && [...a.fixedText, ...b.fixedText],
  }))
}
