import type { Snapshot } from '../snapshot/snapshot.ts'
import { loadSettings } from './config/settings.ts'
import { reportEmptyFiles } from './discover/named-files.ts'
import { selectionOf, unitsWith } from './discover/selection.ts'
import { Survey } from './discover/survey.ts'
import { fedBy } from './evaluate/feeds.ts'
import { evaluatedUnits } from './evaluate/units.ts'
import { Inspector } from './inspect/inspector.ts'
import type { Options } from './options.ts'
import type { Result } from './result.ts'

/** Checks the clusters with a file at or under some paths. `''` is the whole tree. */
export async function checkPaths(snapshot: Snapshot, paths: readonly string[], options: Options): Promise<Result> {
  const [settings, listings] = await Promise.all([
    loadSettings(snapshot, options),
    Promise.all(paths.map((path) => snapshot.walk(path))),
  ])
  const isWhole = paths.includes('')
  const selection = selectionOf(paths, settings)
  const namedFiles = paths.filter((path, index) => path && !listings[index]?.length)

  const survey = new Survey(snapshot, options)
  const covered = [...namedFiles, ...listings.flat()].filter(selection.covers)
  await survey.read(covered)
  const hasReadAll = isWhole && !settings.config.ignore.length
  if (!isWhole) {
    const fed = await fedBy(covered, survey, settings)
    await survey.read(fed.filter((path) => !selection.isIgnored(path)))
  }
  if (!hasReadAll) await survey.grow(survey.paths)
  const units = await evaluatedUnits(survey, settings, selection)

  const inspector = new Inspector(survey, settings, selection)
  inspector.checkFixesAgainst(units)
  inspector.expectNoNewCluster()
  await inspector.inspect(unitsWith(units, selection.covers), options.onProgress)
  const recorded = [...inspector.records.values()].flat().length
  // A lone cluster has nothing to clash with, but one of several may be all that was named.
  if (recorded > (isWhole ? 1 : 0)) {
    const { checkFleet } = await import('./fleet/fleet.ts')
    await checkFleet({ survey, settings, selection, units }, inspector, isWhole)
  }
  await reportEmptyFiles(namedFiles, snapshot, inspector)
  const { files, clusters, sources, findings } = await inspector.finish()
  return {
    files,
    clusters,
    sources,
    findings: findings.map(({ finding }) => finding),
    existing: [],
    fixed: [],
    waivers: [],
  }
}
