import type { Result } from '../engine/result.ts'
import type { Api } from '../github/api.ts'
import { checkCommit, checkComparison } from '../github/check.ts'
import { compare, type Comparison } from '../github/comparison.ts'
import { CommitTree } from '../github/tree.ts'
import type { Trigger } from './event.ts'
import type { Inputs } from './inputs.ts'

export interface Checked {
  readonly result: Result
  readonly comparison?: Comparison
  /** Sentences on what was asked for and could not be checked. */
  readonly gaps: readonly string[]
  /** Checks files that the result leaves out. Absent where the files are the workspace's, and no commit's. */
  readonly checkMore?: (paths: string[]) => Promise<Result>
}

/** Checks the workspace's `paths` if there are any, else the change, else the whole commit. */
export async function check(api: Api, trigger: Trigger, { options, paths }: Inputs): Promise<Checked> {
  if (paths.length) return (await import('./workspace.ts')).checkWorkspace(paths, options)
  const head = new CommitTree(api, trigger.head)
  const comparison = await compare(api, { ...trigger, head })
  const result = await (comparison ? checkComparison(head, comparison, options) : checkCommit(head, options))
  return { result, comparison, gaps: [], checkMore: (more) => checkCommit(head, options, more) }
}
