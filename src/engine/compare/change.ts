import type { FileChange, Snapshot } from '../../snapshot/snapshot.ts'
import { reportEmptyFiles } from '../discover/named-files.ts'
import { checkFleetChange } from '../fleet/fleet.ts'
import { Inspector } from '../inspect/inspector.ts'
import type { Options } from '../options.ts'
import { hiddenBy, type Result } from '../result.ts'
import { sortFindings } from './introduced.ts'
import { reportLosses } from './losses.ts'
import { readSides } from './sides.ts'
import { waiversOf } from './waivers.ts'

/**
 * Checks both sides of a change, each with its own config, and sorts the findings into introduced, existing and fixed.
 * `paths` chooses among the clusters as it does for `checkPaths`.
 */
export async function checkChange(
  baseSnapshot: Snapshot,
  headSnapshot: Snapshot,
  changes: readonly FileChange[],
  options: Options,
  paths: readonly string[] = [''],
): Promise<Result> {
  const sides = await readSides([baseSnapshot, headSnapshot], changes, paths, options)
  const { base, head, renamed } = sides
  const baseInspector = new Inspector(base.survey, base.settings, base.selection)
  const headInspector = new Inspector(head.survey, head.settings, head.selection)
  headInspector.checkFixesAgainst(head.units)
  await baseInspector.inspect(base.concerned, options.onProgress)
  await headInspector.inspect(head.concerned, options.onProgress)
  await checkFleetChange(sides, baseInspector, headInspector)
  await reportLosses(sides, baseInspector, headInspector)
  await reportEmptyFiles(paths, headSnapshot, headInspector)

  const [before, after] = [await baseInspector.finish(), await headInspector.finish()]
  const waivers = await waiversOf(sides, paths, baseInspector, [before, after])
  const removed = new Set(changes.flatMap((change) => (change.after ? [] : change.before)))
  const deleted = before.clusters.filter(({ path }) => removed.has(path))
  const { files, clusters, sources } = after
  return { files, clusters, deleted, sources, waivers, ...sortFindings(before, after, renamed, hiddenBy(waivers)) }
}
