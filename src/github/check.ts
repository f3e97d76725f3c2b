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

/** A file that is nothing of ours where it lies may be one under a link's name. The check has read it already. */
async function hasMarks(side: Snapshot, paths: readonly (string | undefined)[]): Promise<boolean> {
  const contents = await side.read(paths.flatMap((path) => (path && isWorthReading(path) ? path : [])))
  const isMarked = ([path, { text }]: [string, Content]): boolean =>
    FAMILIES.some((family) => family.marks.test(text) || family.kindByName(path))
  return [...contents].some(isMarked)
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
  const mayConcernUs =
    result.clusters.length > 0 ||
    changes.some(({ before, after }) => mayBeSatellite(after ?? before ?? '')) ||
    (await hasMarks(
      snapshotOf(head, isListed),
      changes.map(({ after }) => after),
    )) ||
    (await hasMarks(
      snapshotOf(base, isListed),
      changes.map(({ before }) => before),
    ))
  if (mayConcernUs) await head.entries('')
  if (!isListed()) return result
  const links = mayConcernUs ? [...head.links] : []
  const further = await changesThroughLinks({ base, head, links, policy: WALK_POLICY, tops: [''] }, changes)
  return atRealPaths(further.length ? await check([...changes, ...further]) : result, { base, head })
}
