import { sourceOf, type FileChange, type Snapshot } from '../../snapshot/snapshot.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Settings } from '../config/settings.ts'
import { leadsFurther, readImplicated } from '../discover/implicated.ts'
import { mainPathOf, selectionOf, unitsWith, type Selection } from '../discover/selection.ts'
import { isWorthReading, mayBeSatellite, Survey } from '../discover/survey.ts'
import { fedBy, mayFeed } from '../evaluate/feeds.ts'
import { evaluatedUnits, type EvaluatedUnit } from '../evaluate/units.ts'
import type { Options } from '../options.ts'
import { readSideSettings, type Pair, type SideSettings } from './side-settings.ts'

/** The base or the head of a change, read as far as the change reaches. */
export interface Side {
  readonly survey: Survey
  readonly settings: Settings
  readonly selection: Selection
  readonly units: readonly EvaluatedUnit[]
  /** Those of the units that the change bears on. */
  readonly concerned: readonly EvaluatedUnit[]
}

export interface Sides extends Omit<SideSettings, 'settings'> {
  readonly base: Side
  readonly head: Side
  /** What the head has in place of each changed file that the base claims, by the base's path. */
  readonly successors: ReadonlyMap<string, SourceFile>
  /** A path of the base as the head names it. */
  readonly renamed: (path: string) => string
}

function both<T, R>([base, head]: Pair<T>, work: (each: T, index: 0 | 1) => Promise<R>): Promise<[R, R]> {
  return Promise.all([work(base, 0), work(head, 1)])
}

/** Reads the changed files and both sides' settings. All goes out in one round. */
async function readChanged(surveys: Pair<Survey>, changed: Pair<string[]>, options: Options): Promise<SideSettings> {
  const [base, head] = surveys
  const all = [...new Set(changed.flat())]
  // Only its neighbours can tell whether a satellite is ours.
  const satellites = all.filter((path) => mayBeSatellite(path) && isWorthReading(path))
  const neighbours = await both(surveys, (survey) => survey.neighboursOf(satellites))
  // A search for templates follows links, whose targets can go out with these reads once the listing is there.
  if (all.some(mayFeed)) await both(surveys, ({ snapshot }) => snapshot.list(''))
  const [settings] = await Promise.all([
    readSideSettings([base.snapshot, head.snapshot], changed, options),
    both(surveys, (survey, side) => survey.read([...changed[side], ...neighbours[side]])),
  ])
  return settings
}

/**
 * Tells each family what the changed files were before. A link stays when its target is deleted, so those are sought
 * too.
 */
async function readSuccessors(
  [base, head]: Pair<Survey>,
  changes: readonly FileChange[],
): Promise<Map<string, SourceFile>> {
  const pairs = changes.flatMap(({ before, after }) =>
    before && base.claimsOn(before).length ? [[before, after ?? before] as const] : [],
  )
  const unclaimed = await head.snapshot.read(
    pairs.map(([, after]) => after).filter((path) => !head.claimsOn(path).length),
  )
  const successors = new Map<string, SourceFile>()
  for (const [before, after] of pairs) {
    const content = unclaimed.get(after)
    const file = content ? sourceOf(after, content) : head.claimsOn(after)[0]?.[1].file
    if (!file) continue
    successors.set(before, file)
    if (isWorthReading(after))
      for (const [family, { kind }] of base.claimsOn(before)) head.recognise(family, file, kind)
  }
  return successors
}

/** Reads, on both sides, the templates that the changed files may feed on either. */
async function readFed(
  surveys: Pair<Survey>,
  changed: Pair<readonly string[]>,
  settings: Pair<Settings>,
  isHeeded: (path: string) => boolean,
): Promise<string[]> {
  const found = await both(surveys, (survey, side) => fedBy(changed[side].filter(isHeeded), survey, settings[side]))
  const fed = found.flat().filter(isHeeded)
  await both(surveys, (survey) => survey.read(fed))
  return fed
}

/** A cluster that one side touches is checked on the other too, under its old or new name. */
function concernedAmong(
  units: Pair<EvaluatedUnit[]>,
  touched: ReadonlySet<string>,
  selection: Selection,
  renamed: Sides['renamed'],
): Pair<EvaluatedUnit[]> {
  const reached = units.flatMap((own) =>
    unitsWith(
      unitsWith(own, (path) => touched.has(path)),
      selection.covers,
    ),
  )
  const paths = new Set(
    reached.flatMap(({ members }) => members.flatMap(({ file }) => [file.path, renamed(file.path)])),
  )
  // Of a template's clusters, only those that read a changed file.
  const nameOf = (unit: EvaluatedUnit): string => `${renamed(mainPathOf(unit))}\n${unit.templating?.instance?.name}`
  const names = new Set(reached.map(nameOf))
  const among = (own: EvaluatedUnit[]): EvaluatedUnit[] =>
    own.filter((unit) => (unit.templating?.instance ? names.has(nameOf(unit)) : paths.has(renamed(mainPathOf(unit)))))
  return [among(units[0]), among(units[1])]
}

export async function readSides(
  snapshots: Pair<Snapshot>,
  changes: readonly FileChange[],
  paths: readonly string[],
  options: Options,
): Promise<Sides> {
  const surveys = [new Survey(snapshots[0], options), new Survey(snapshots[1], options)] as const
  const changed = [changes.flatMap(({ before }) => before ?? []), changes.flatMap(({ after }) => after ?? [])] as const
  const { settings, former, editedIn } = await readChanged(surveys, changed, options)
  const concernsAll = editedIn !== undefined
  const selections = [selectionOf(paths, settings[0]), selectionOf(paths, settings[1])] as const
  if (concernsAll) await both(surveys, async (survey) => survey.read(await survey.snapshot.walk('')))
  const successors = await readSuccessors(surveys, changes)

  const isHeeded = (path: string): boolean => !selections[1].isIgnored(path)
  const fed = concernsAll ? [] : await readFed(surveys, changed, settings, isHeeded)

  const implicated = concernsAll ? [] : await readImplicated(...surveys, changes)

  const claimed = new Set(surveys.flatMap((survey) => survey.paths))
  const touched = new Set((concernsAll ? [...claimed] : [...changed.flat(), ...implicated]).filter(isHeeded))
  const seeds = [...touched, ...fed].filter((path) => leadsFurther(path, surveys))
  if (!concernsAll && seeds.length) await both(surveys, (survey, side) => survey.grow(seeds, surveys[1 - side]))

  const renames = new Map(changes.flatMap(({ before, after }) => (before && after ? [[before, after] as const] : [])))
  const renamed = (path: string): string => renames.get(path) ?? path
  const units = await both(surveys, (survey, side) => evaluatedUnits(survey, settings[side], selections[side]))
  const concerned = concernedAmong(units, touched, selections[1], renamed)
  const sideOf = (side: 0 | 1): Side => ({
    survey: surveys[side],
    settings: settings[side],
    selection: selections[side],
    units: units[side],
    concerned: concerned[side],
  })
  return { base: sideOf(0), head: sideOf(1), successors, renamed, former, editedIn }
}
