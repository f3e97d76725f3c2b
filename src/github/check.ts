import { checkPaths } from '../engine/check.ts'
import { checkChange } from '../engine/compare/change.ts'
import { mayBeSatellite, Survey } from '../engine/discover/survey.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { changesThroughLinks } from '../snapshot/linked-changes.ts'
import { followingLinks } from '../snapshot/links.ts'
import type { FileChange, Snapshot } from '../snapshot/snapshot.ts'
import type { Comparison } from './comparison.ts'
import { snapshotOf } from './snapshot.ts'
import type { CommitTree } from './tree.ts'

export async function checkCommit(head: CommitTree, options: Options, paths = ['']): Promise<Result> {
  const result = await checkPaths(followingLinks(head, WALK_POLICY), paths, options)
  return atRealPaths(result, { base: head, head })
}

/** A link may still lead to such a file. The check has read it already, so asking costs no request. */
async function deletesOurs(base: Snapshot, changes: readonly FileChange[], options: Options): Promise<boolean> {
  const survey = new Survey(base, options)
  await survey.read(changes.flatMap(({ before, after }) => (before && !after ? before : [])))
  return survey.paths.length > 0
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
    result.files.length > 0 ||
    changes.some(({ before, after }) => mayBeSatellite(after ?? before ?? '')) ||
    (await deletesOurs(snapshotOf(base, isListed), changes, options))
  const links = mayConcernUs ? [...head.links] : []
  const further = await changesThroughLinks({ base, head, links, policy: WALK_POLICY, tops: [''] }, changes)
  return atRealPaths(further.length ? await check([...changes, ...further]) : result, { base, head })
}
