import { checkPaths } from '../engine/check.ts'
import { checkChange } from '../engine/compare/change.ts'
import { isWorthReading, mayBeSatellite } from '../engine/discover/survey.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { FAMILIES } from '../families/index.ts'
import { changesThroughLinks } from '../snapshot/linked-changes.ts'
import { followingLinks } from '../snapshot/links.ts'
import type { Content, FileChange, Snapshot } from '../snapshot/snapshot.ts'
import type { Comparison } from './comparison.ts'
import { snapshotOf } from './snapshot.ts'
import type { CommitTree } from './tree.ts'

export async function checkCommit(head: CommitTree, options: Options, paths = ['']): Promise<Result> {
  const result = await checkPaths(followingLinks(head, WALK_POLICY), paths, options)
  return atRealPaths(result, { base: head, head })
}

/** The check has read these files already, so asking costs no request. */
async function hasMarks(side: Snapshot, paths: readonly (string | undefined)[]): Promise<boolean> {
  const contents = await side.read(paths.flatMap((path) => (path && isWorthReading(path) ? path : [])))
  const isMarked = ([path, { text }]: [string, Content]): boolean =>
    FAMILIES.some(
      (family) => (family.marks.test(text) && !family.isIncidental?.({ path, text })) || family.kindByName(path),
    )
  return [...contents].some(isMarked)
}

/** Whether a link's own name or place can make a file ours that is not ours where it lies. */
function mayRecast(link: string): boolean {
  return WALK_POLICY.isBoundToPlace(link) || mayBeSatellite(link) || FAMILIES.some((family) => family.isKnownPath(link))
}

/** Following links takes the listing and their targets, which a change with nothing of ours should not pay for. */
async function linksToFollow(
  head: CommitTree,
  { base, isListed, changes }: Comparison,
  { clusters, deleted = [] }: Result,
): Promise<string[]> {
  const [before, after] = [changes.map((change) => change.before), changes.map((change) => change.after)]
  const isOurs =
    clusters.length + deleted.length > 0 ||
    [...before, ...after].some((path) => path && mayBeSatellite(path) && isWorthReading(path))
  const mayBeOurs =
    isOurs ||
    (await hasMarks(snapshotOf(head, isListed), after)) ||
    (await hasMarks(snapshotOf(base, isListed), before))
  if (!mayBeOurs) return []
  await head.entries('')
  const links = [...head.links]
  return isOurs || links.some(mayRecast) ? links : []
}

export async function checkComparison(head: CommitTree, comparison: Comparison, options: Options): Promise<Result> {
  const { base, isListed, changes } = comparison
  const check = (all: readonly FileChange[]): Promise<Result> =>
    checkChange(snapshotOf(base, isListed), snapshotOf(head, isListed), all, options)
  const result = await check(changes)
  const links = await linksToFollow(head, comparison, result)
  if (!isListed()) return result
  const further = await changesThroughLinks({ base, head, links, policy: WALK_POLICY, tops: [''] }, changes)
  return atRealPaths(further.length ? await check([...changes, ...further]) : result, { base, head })
}
