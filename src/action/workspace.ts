import { existsSync, realpathSync } from 'node:fs'
import { isAbsolute, relative, resolve } from 'node:path'
import { checkPaths } from '../engine/check.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { isAboveRoot } from '../snapshot/links.ts'
import { diskTree, slashed } from '../snapshot/local/disk.ts'
import { folderSnapshot } from '../snapshot/local/folder.ts'
import { isWithin } from '../support/paths.ts'
import { quote } from '../support/quote.ts'
import { tuneForReading } from '../support/tuning.ts'
import { UsageError } from '../support/usage-error.ts'

export interface CheckedWorkspace {
  readonly result: Result
  /** A sentence on each path that could not be checked. Any of them fails the step. */
  readonly gaps: readonly string[]
}

function pathIn(workspace: string, name: string): string {
  const path = slashed(relative(workspace, resolve(workspace, name)))
  if (isAboveRoot(path) || isAbsolute(path))
    throw new UsageError(`The input \`paths\` names ${quote(name)}, which is outside the workspace.`)
  return path
}

/** Checks what earlier steps have written. That is seldom tracked, so what Git ignores counts too. */
export async function checkWorkspace(names: readonly string[], options: Options): Promise<CheckedWorkspace> {
  const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd()
  const root = realpathSync.native(workspace)
  const paths = names.map((name) => pathIn(workspace, name))
  const disk = diskTree(root, false, tuneForReading)
  const snapshot = folderSnapshot({ root, isRepository: false, paths }, WALK_POLICY, disk)
  const result = await atRealPaths(await checkPaths(snapshot, paths, options), { base: disk, head: disk })

  const ours = result.files.filter(({ kind }) => kind !== 'shiftlint-config')
  const empty = paths
    .filter((top) => !ours.some(({ path }) => isWithin(path, top)))
    .map((top) => {
      const state = existsSync(resolve(root, top)) ? 'holds nothing to check' : 'does not exist'
      return `The input \`paths\` names ${quote(top || '.')}, which ${state}.`
    })
  const refused = [...disk.refusals]
    .filter(([path]) => paths.some((top) => isWithin(path, top)))
    .map(([path, cause]) => `${quote(path)} cannot be checked, as ${cause}.`)
  return { result, gaps: [...empty, ...refused] }
}
