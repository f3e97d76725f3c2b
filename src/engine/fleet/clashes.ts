import type { Clash, FleetRecord, Holding, Trait } from '../../model/fleet.ts'
import RULES from '../../rules/fleet/index.ts'
import { maskValue } from '../../secrets/mask.ts'
import { groupBy } from '../../support/grouping.ts'
import { lazy, memoized } from '../../support/memoized.ts'
import { quote } from '../../support/quote.ts'
import type { Place } from '../../syntax/source.ts'
import { diagnosticAt, type Diagnostic } from '../judge/diagnostic.ts'
import { ANYWHERE, type Entrant } from './entrants.ts'
import { keyOfTrait } from './records.ts'

/** How many earlier holders of a value are tried, since many may be one and the same. */
const MOST_RIVALS = 8

interface Held extends Holding {
  readonly entrant: Entrant
}

/** Whether a cluster had a value in a group before the change. */
export type IsOld = (entrant: Entrant, group: string, trait: Trait) => boolean

function isSamePlace(a: Place, b: Place): boolean {
  return a.file.path === b.file.path && a.start === b.start
}

/** Alternatives of one cluster, and two objects that select one host, read the same text in the same way. */
function areDistinct(a: Held, b: Held): boolean {
  return !isSamePlace(a.trait.place, b.trait.place) || a.record.route !== b.record.route
}

function plansBySubnet(entrants: readonly Entrant[]): (subnet: string | undefined) => Map<FleetRecord, Set<string>> {
  const holdings = lazy(() =>
    groupBy(
      entrants.flatMap(({ record }) => record.traits.map((trait) => ({ record, trait }))),
      ({ trait }) => trait.subnet,
    ),
  )
  return memoized((subnet) => {
    const byRecord = groupBy(holdings().get(subnet) ?? [], ({ record }) => record)
    return new Map(Array.from(byRecord, ([record, own]) => [record, new Set(own.map(({ trait }) => trait.key))]))
  })
}

function isPublic(text: string, records: readonly FleetRecord[]): boolean {
  return records.every((record) => record.isPublic?.(text) ?? true)
}

function diagnosticsOf(clash: Clash): Diagnostic[] {
  const { record, trait, other, whose } = clash
  // A value that two overlays keep from their base is for the overlay to replace.
  const overlay = isSamePlace(trait.place, other.trait.place) ? record.overlay : undefined
  const label = `the same value in ${record.name && record.name === other.record.name ? 'the other cluster' : whose}`
  const related = [
    {
      label: overlay ? 'the value that both keep from their base' : label,
      place: other.trait.place,
    },
  ]
  const found: Diagnostic[] = []
  for (const rule of RULES)
    rule.check(clash, (problem, details) => {
      const diagnostic = diagnosticAt(rule, overlay ?? trait.place, problem, details)
      const topic = `${trait.path} ${overlay ? trait.text : ''}`
      found.push({ ...diagnostic, topic, value: quote(trait.text), substance: trait.key, related })
    })
  return found
}

function nounFor({ record, entrant }: Held, own: FleetRecord): string {
  if (record.name && record.name !== own.name && isPublic(record.name, [record]))
    return `cluster ${quote(maskValue(record.name))}`
  return `${record.name ? 'the cluster' : 'a host'} in ${quote(entrant.path)}`
}

/** The holders of each value that several have, names first. */
function repeatedAmong(entrants: readonly Entrant[]): Held[][] {
  const held = entrants.flatMap((entrant) =>
    entrant.record.traits.map((trait) => ({ entrant, record: entrant.record, trait })),
  )
  const repeated = [...groupBy(held, ({ trait }) => keyOfTrait(trait)).values()].filter(({ length }) => length > 1)
  const isName = ([first]: Held[]): number => Number(first?.trait.kind === 'name')
  return repeated.sort((a, b) => isName(b) - isName(a))
}

function isJudgedIn(group: string, { isChecked, isNew }: Entrant): boolean {
  return isChecked && (group !== ANYWHERE || isNew)
}

function* clashesInGroup(group: string, entrants: readonly Entrant[], isOld: IsOld): Generator<[Entrant, Diagnostic]> {
  const plansIn = plansBySubnet(entrants)
  const isAppliedTogether = group !== ANYWHERE
  // A value belongs to whoever had it first, so the finding stands on the side that the change touches.
  const newness = ({ entrant, trait }: Held): number => (!entrant.isChecked ? 0 : isOld(entrant, group, trait) ? 1 : 2)
  const meetElsewhere = (a: Entrant, b: Entrant): boolean =>
    a.groups.some((each) => each !== group && b.groups.includes(each))
  const isRival = (own: Held, other: Held): boolean =>
    areDistinct(own, other) && (isAppliedTogether || !meetElsewhere(own.entrant, other.entrant))
  // One name gives one finding, though it is in the domain too.
  const named = new Set<Entrant>()
  for (const holders of repeatedAmong(entrants)) {
    for (const [index, own] of holders.sort((a, b) => newness(a) - newness(b)).entries()) {
      const { entrant, record, trait } = own
      if (!isJudgedIn(group, entrant)) continue
      const other = holders.slice(0, Math.min(index, MOST_RIVALS)).find((each) => isRival(own, each))
      const isOfName = trait.kind === 'name' || trait.kind === 'domain'
      if (!other || (isOfName && named.has(entrant))) continue
      if (isOfName) named.add(entrant)
      const whose = nounFor(other, record)
      const shown = isPublic(trait.text, [record, other.record]) ? trait : { ...trait, text: '***' }
      const clash = { record, trait: shown, other, whose, isAppliedTogether, subnetPlans: () => plansIn(trait.subnet) }
      for (const diagnostic of diagnosticsOf(clash)) yield [entrant, diagnostic]
    }
  }
}

/** What the checked clusters repeat of others in their groups. Families are not compared with each other. */
export function clashesAmong(entrants: readonly Entrant[], isOld: IsOld): [Entrant, Diagnostic][] {
  return [...groupBy(entrants, ({ family }) => family).values()].flatMap((own) => {
    const memberships = own.flatMap((entrant) => entrant.groups.map((group) => ({ group, entrant })))
    return [...groupBy(memberships, ({ group }) => group)].flatMap(([group, pairs]) => {
      const members = pairs.map(({ entrant }) => entrant)
      const isCompared = members.length > 1 && members.some((member) => isJudgedIn(group, member))
      return isCompared ? [...clashesInGroup(group, members, isOld)] : []
    })
  })
}
