import { checkPaths } from '../engine/check.ts'
import { checkChange } from '../engine/compare/change.ts'
import { mayBeSatellite } from '../engine/discover/survey.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { changesThroughLinks } from '../snapshot/linked-changes.ts'
import { followingLinks } from '../snapshot/links.ts'
import type { FileChange } from '../snapshot/snapshot.ts'
import type { Comparison } from './comparison.ts'
import { snapshotOf } from './snapshot.ts'
import type { CommitTree } from './tree.ts'

export async function checkCommit(head: CommitTree, options: Options, paths = ['']): Promise<Result> {
  const result = await checkPaths(followingLinks(head, WALK_POLICY), paths, options)
  return atRealPaths(result, { base: head, head })
}

export async function checkComparison(
  head: CommitTree,
  { base, isListed, changes }: Comparison,
  options: Options,
): Promise<Result> {
  const check = (all: readonly FileChange[]): Promise<Result> =>
    checkChange(snapshotOf(base, isListed), snapshotOf(head, isListed), all, options)
  const result = await check(changes)
  // Following links takes the listing and their targets, which a change with nothing of ours should not pay for.
  if (!isListed()) return result
  const mayConcernUs =
    result.files.length > 0 || changes.some(({ before, after }) => mayBeSatellite(after ?? before ?? ''))
  const links = mayConcernUs ? [...head.links] : []
  const further = await changesThroughLinks({ base, head, links, policy: WALK_POLICY, tops: [''] }, changes)
  return atRealPaths(further.length ? await check([...changes, ...further]) : result, { base, head })
}
