import { join, relative, resolve } from 'node:path'
import { checkPaths } from '../engine/check.ts'
import type { Options } from '../engine/options.ts'
import { repairsOf } from '../engine/repair.ts'
import type { Result } from '../engine/result.ts'
import { varsHomeOf } from '../families/ansible/paths.ts'
import { folderSnapshot, statOf } from '../snapshot/local/folder.ts'
import { printable } from '../support/quote.ts'
import { fromWorkingDirectory, joined } from './results.ts'
import { slashed, workspacesOf, type Workspace } from './workspace.ts'
import { replaceFile, writablePath } from './write.ts'

export interface Request {
  readonly names: readonly string[]
  readonly since: string | undefined
  readonly fixes: boolean
  /** With `configPath` from the working directory. */
  readonly options: Options
  /** Takes what is worth saying but is no part of the report. */
  readonly remark: (line: string) => void
}

/** One fix can uncover the next, as a renamed key's value is then checked. */
const MOST_FIX_ROUNDS = 10

async function checkWorkspace(workspace: Workspace, { since, options: given, remark }: Request): Promise<Result> {
  const configPath = given.configPath && slashed(relative(workspace.root, resolve(given.configPath)))
  const options = { ...given, configPath }
  const refused = new Map<string, string>()
  const snapshot = folderSnapshot({
    ...workspace,
    entersLink: (path) => varsHomeOf(`${path}/`) !== undefined,
    onRefused: (path, cause) => refused.set(path, cause),
  })
  const result = await (since === undefined
    ? checkPaths(snapshot, workspace.paths, options)
    : (await import('./since.ts')).checkSince(workspace, snapshot, since, options))
  for (const { path } of result.files) refused.delete(path)
  for (const [path, cause] of refused)
    remark(`${printable(relative('', join(workspace.root, path)))} was skipped, as ${cause}.`)
  return result
}

async function fixWorkspace(workspace: Workspace, request: Request): Promise<Result> {
  const written = new Set<string>()
  for (let round = 0; ; round++) {
    const result = await checkWorkspace(workspace, request)
    const repairs = Array.from(repairsOf(result), ([path, text]) => ({
      path,
      text,
      real: writablePath(workspace, path),
    }))
    // Two links to one file may want different texts, so the second waits a round.
    const writable = new Map(repairs.flatMap(({ real, text }) => (real ? [[real, text] as const] : [])))
    if (writable.size && round < MOST_FIX_ROUNDS) {
      for (const [real, text] of writable) replaceFile(real, text)
      for (const real of writable.keys()) written.add(real)
      continue
    }
    for (const real of written) request.remark(`Fixed ${printable(relative('', real))}.`)
    for (const { path, real } of repairs)
      if (!real) request.remark(`${printable(path)} was not fixed, as a link leads out of the checked folder.`)
    return result
  }
}

/** Checks, and perhaps fixes, what the command line names. */
export async function lint(request: Request): Promise<Result> {
  const results: Result[] = []
  for (const workspace of workspacesOf(request.names)) {
    const result = await (request.fixes ? fixWorkspace : checkWorkspace)(workspace, request)
    const checked = new Set(result.files.map(({ path }) => path))
    for (const path of request.since === undefined ? workspace.paths : []) {
      const absolute = join(workspace.root, path)
      if (checked.has(path) || !statOf(absolute)?.isFile()) continue
      request.remark(
        `${printable(relative('', absolute))} is no install-config, inventory or other file that shiftlint checks.`,
      )
    }
    results.push(fromWorkingDirectory(result, workspace.root))
  }
  return results.reduce(joined)
}
