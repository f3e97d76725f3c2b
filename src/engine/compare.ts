import type { FileChange, Snapshot } from '../snapshot/snapshot.ts'
import { CONFIG_PATH } from './config/config.ts'
import { loadSettings, type Settings } from './config/settings.ts'
import type { Bundle } from './discover/bundle.ts'
import { bundlesOf, holdingAny } from './discover/bundles.ts'
import { isWorthReading, mayBeSatellite } from './discover/paths.ts'
import { Survey } from './discover/survey.ts'
import { inspect, type Inspection } from './inspect.ts'
import { sortFindings } from './introduced.ts'
import type { Options } from './options.ts'
import type { Result } from './result.ts'
import { addedSuppressions, configWaivers } from './waivers.ts'
import { inputsBefore, isWorkflow } from './workflow.ts'

interface Side {
  readonly snapshot: Snapshot
  readonly survey: Survey
  /** The changed paths, as this side names them. */
  readonly changed: readonly string[]
}

function sideOf(snapshot: Snapshot, changed: (string | undefined)[]): Side {
  return { snapshot, survey: new Survey(snapshot), changed: changed.filter((path) => path !== undefined) }
}

function both<T>([base, head]: readonly [Side, Side], work: (side: Side) => Promise<T>): Promise<[T, T]> {
  return Promise.all([work(base), work(head)])
}

function pathsIn(bundles: readonly Bundle[]): string[] {
  return bundles.flatMap(({ members }) =>
    members.filter(({ kind }) => kind !== 'release-hint').map(({ file }) => file.path),
  )
}

/** Checks both sides of a change, each with its own config, and sorts the findings into introduced, existing and fixed. */
export async function checkChange(
  baseSnapshot: Snapshot,
  headSnapshot: Snapshot,
  changes: readonly FileChange[],
  options: Options,
): Promise<Result> {
  const base = sideOf(
    baseSnapshot,
    changes.map(({ before }) => before),
  )
  const head = sideOf(
    headSnapshot,
    changes.map(({ after }) => after),
  )
  const sides = [base, head] as const
  const changed = [...new Set([...base.changed, ...head.changed])]

  // Only its neighbours can tell whether a vars file is ours, so they are read in the same round.
  const satellites = changed.filter((path) => mayBeSatellite(path) && isWorthReading(path))
  const neighbours = await both(sides, ({ survey }) => survey.neighboursOf(satellites))
  const [headSettings, unbumped, workflows] = await Promise.all([
    loadSettings(headSnapshot, options),
    loadSettings(baseSnapshot, options, true),
    both(sides, (side) => side.snapshot.read(side.changed.filter(isWorkflow))),
    both(sides, (side) => side.survey.read([...side.changed, ...neighbours[sides.indexOf(side)]!])),
  ])
  const earlierInputs = inputsBefore(...workflows, options)
  const baseSettings = earlierInputs
    ? await loadSettings(baseSnapshot, { ...options, ...earlierInputs }, true)
    : unbumped

  const concernsAll = earlierInputs !== undefined || changed.includes(options.configPath ?? CONFIG_PATH)
  if (concernsAll) await both(sides, async ({ survey, snapshot }) => survey.read(await snapshot.walk('')))
  const foundPaths = new Set(sides.flatMap(({ survey }) => [...survey.found.keys()]))
  const touched = new Set(
    (concernsAll ? [...foundPaths] : changed).filter((path) => foundPaths.has(path) && !headSettings.isIgnored(path)),
  )
  if (!concernsAll && touched.size) await both(sides, ({ survey }) => survey.grow([...touched]))

  // A cluster that one side touches is checked on the other too, under its old or new name.
  const renames = new Map(changes.flatMap(({ before, after }) => (before && after ? [[before, after] as const] : [])))
  const renamed = (path: string): string => renames.get(path) ?? path
  const [baseBundles, headBundles] = [bundlesOf(base.survey), bundlesOf(head.survey)]
  const concerned = new Set([
    ...pathsIn(holdingAny(baseBundles, touched)),
    ...pathsIn(holdingAny(headBundles, touched)),
  ])
  const inspectSide = (side: Side, bundles: Bundle[], settings: Settings): Promise<Inspection> => {
    const own = bundles.filter(({ main }) => concerned.has(main.file.path) || concerned.has(renamed(main.file.path)))
    return inspect(side.snapshot, own, settings, {
      isIgnored: settings.isIgnored,
      wantsFixes: side === head,
      onProgress: options.onProgress,
    })
  }
  const before = await inspectSide(base, baseBundles, baseSettings)
  const after = await inspectSide(head, headBundles, headSettings)

  const waivers = [
    ...configWaivers(baseSettings, headSettings),
    ...addedSuppressions(before.suppressions, after.suppressions, renamed),
  ]
  return {
    files: after.files,
    clusters: after.clusters,
    sources: after.sources,
    waivers,
    ...sortFindings(before, after, renamed),
  }
}
