// The second phase of a check: once each cluster is judged by itself, their records are compared.
import type { Trait } from '../../model/fleet.ts'
import { groupBy } from '../../support/grouping.ts'
import type { Side, Sides } from '../compare/sides.ts'
import { pathMatcherOf, type Matcher } from '../config/globs.ts'
import { mainPathOf, unitsWith } from '../discover/selection.ts'
import { isWorthReading } from '../discover/survey.ts'
import { fedBy } from '../evaluate/feeds.ts'
import { evaluatedUnits } from '../evaluate/units.ts'
import { Inspector } from '../inspect/inspector.ts'
import { clashesAmong, type IsOld } from './clashes.ts'
import { ANYWHERE, entrantsOf, idOf, type Entrant } from './entrants.ts'
import { keyOfTrait } from './records.ts'
import { searchFor } from './search.ts'

type Scene = Pick<Side, 'survey' | 'settings' | 'selection' | 'units'>

function hubsOf({ settings }: Scene): Promise<Matcher[]> {
  return Promise.all(settings.config.hubs.map(pathMatcherOf))
}

/** A cluster that nothing applies with another has no peers to look for. */
function seeksPeers({ groups, isNew }: Entrant): boolean {
  return groups.some((group) => (group === ANYWHERE ? isNew : !group.startsWith('file ')))
}

async function candidatesFor(
  seekers: readonly Entrant[],
  { survey, units }: Scene,
  hubs: readonly Matcher[],
): Promise<string[]> {
  const found = [...groupBy(seekers, ({ family }) => family)].map(async ([family, own]) => {
    const explorer = survey.explorerFor(family)
    const groups = new Set(own.flatMap((entrant) => entrant.groups))
    const ownHubs = hubs.filter((_, index) => groups.has(`hub ${index}`))
    const inHubs = ownHubs.length
      ? (await explorer.paths()).filter((path) => ownHubs.some((covers) => covers(path)))
      : []
    return [...inHubs, ...((await family.peersOf?.([...own.map(({ path }) => path), ...inHubs], explorer)) ?? [])]
  })
  const variables = units.flatMap(({ templating }) => templating?.ownPaths ?? [])
  return [...new Set([...(await Promise.all(found)).flat(), ...variables])]
}

/** The clusters outside the run that have some of its values. Their texts are searched, and only matches are parsed. */
async function peersOf(entrants: readonly Entrant[], checked: Inspector, scene: Scene): Promise<Entrant[]> {
  const { survey, settings, selection } = scene
  const seekers = entrants.filter(seeksPeers)
  if (!seekers.length) return []
  const hubs = await hubsOf(scene)
  const candidates = (await candidatesFor(seekers, scene, hubs)).filter(
    (path) => isWorthReading(path) && !selection.isIgnored(path),
  )
  const search = searchFor(seekers.flatMap(({ record }) => record.traits))
  const matches = new Set(
    [...(await survey.snapshot.read(candidates))].flatMap(([path, { text }]) => (search.test(text) ? path : [])),
  )
  const unchecked = [...matches].filter((path) => !checked.files.has(path))
  const isShared = seekers.some(({ record }) => record.overlay)
  if (!unchecked.length && !isShared) return []

  await survey.read(unchecked)
  await survey.grow([...matches, ...(await fedBy(unchecked, survey, settings))])
  const known = new Set(Array.from(checked.records.keys(), (unit) => idOf(unit)))
  const units = unitsWith(
    (await evaluatedUnits(survey, settings, selection)).filter(({ isAuxiliary }) => !isAuxiliary),
    (path) => matches.has(path),
  )
  const inspector = new Inspector(survey, settings, selection)
  await inspector.inspect(
    units.filter((unit) => !known.has(idOf(unit)) && !selection.isIgnored(mainPathOf(unit))),
    undefined,
  )
  return entrantsOf(inspector.records, hubs, false)
}

async function report(entrants: readonly Entrant[], isOld: IsOld, inspector: Inspector): Promise<void> {
  for (const [{ path }, diagnostic] of clashesAmong(entrants, isOld)) await inspector.add(path, diagnostic)
}

/** `isWhole` says that every cluster of the tree has been inspected. */
export async function checkFleet(scene: Scene, inspector: Inspector, isWhole: boolean): Promise<void> {
  const entrants = entrantsOf(inspector.records, await hubsOf(scene), true)
  const peers = isWhole ? [] : await peersOf(entrants, inspector, scene)
  await report([...peers, ...entrants], () => true, inspector)
}

/** The clusters that a change leaves alone are the same on both sides, so they are read once. */
export async function checkFleetChange(
  { base, head, renamed }: Sides,
  before: Inspector,
  after: Inspector,
): Promise<void> {
  const former = entrantsOf(before.records, await hubsOf(base), true, renamed)
  const existing = new Set(base.units.map((unit) => idOf(unit, renamed)))
  const current = entrantsOf(after.records, await hubsOf(head), true).map((each) => ({
    ...each,
    isNew: !existing.has(each.id),
  }))
  const peers = await peersOf([...former, ...current], after, head)
  const keyOf = ({ id }: Entrant, group: string, trait: Trait): string => [id, group, keyOfTrait(trait)].join('\n')
  const held = new Set(
    former.flatMap((each) =>
      each.groups.flatMap((group) => each.record.traits.map((trait) => keyOf(each, group, trait))),
    ),
  )
  const isOld: IsOld = (entrant, group, trait) => held.has(keyOf(entrant, group, trait))
  await report([...peers, ...former], () => true, before)
  await report([...peers, ...current], isOld, after)
}
