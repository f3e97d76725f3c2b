import { renameTo } from '../../../../model/fixes.ts'
import type { RefusedBy } from '../../../../model/refusal.ts'
import { fix, type Fix } from '../../../../model/rule.ts'
import { namesIn } from '../../../../secrets/vocabulary.ts'
import { lazy } from '../../../../support/memoized.ts'
import { nearest, squeezed } from '../../../../support/nearest.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import { move } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { OTHER_KEYS, OTHER_NAMES } from './facts.ts'
import { isNmstateKey } from './keys.ts'
import { passed, REFUSED, REFUSED_BY_SOME, type Objection } from './refusal.ts'
import { pairsIn, type MapType } from './schema.ts'
import { within } from './values.ts'

/** A map of the document, with its type and the map that it lies in. */
export interface Scope {
  readonly field: Field
  readonly type: MapType
  readonly outer: Scope | undefined
}

interface Explanation extends Objection {
  /** The key of the same map that it stands for. */
  readonly meant?: string
}

const ONCE_PASSED = new Map<string, RefusedBy>([
  // NMState knew it until 2.2.25, which is as old as OpenShift 4.15.
  ['slaves', { agent: '4.16+', assisted: '4.16+' }],
  // The SiteConfig generator's own examples had it until March 2023, so the hubs of those releases let it pass.
  ['macAddress', { agent: 'all', assisted: '4.13+' }],
])

const otherNames = lazy(() => pairsIn(OTHER_NAMES))

/** For the slips that `nearest` passes over: as near to two names of one key, or a letter dropped from a short one. */
function nearestUsual(word: string, keys: MapType['keys']): string | undefined {
  const usual = [...keys].flatMap(([name, { names }]) => (names[0] === name ? name : []))
  const isCutFrom = (name: string): boolean =>
    name.length === 4 && [0, 1, 2, 3].some((at) => name.slice(0, at) + name.slice(at + 1) === word)
  const [whole, ...others] = usual.filter(isCutFrom)
  return nearest(word, usual) ?? (others.length ? undefined : whole)
}

function keyMeantBy(name: string, { keys }: MapType): string | undefined {
  const word = squeezed(name)
  const names = [...keys.keys()]
  return (
    names.find((key) => squeezed(key) === word) ??
    otherNames().find(([key, other]) => other === word && keys.has(key))?.[0] ??
    (isNmstateKey(name) ? undefined : (nearest(name, names) ?? nearestUsual(word, keys)))
  )
}

/** The places for a key in the maps below one, at most `depth` maps down. */
function placesBelow(field: Field, { keys }: MapType, name: string, depth: number): Field[] {
  return [...keys].flatMap(([key, { type }]) => {
    if (type.kind !== 'map' || !depth) return []
    const below = field.child(key)
    return type.keys.has(name) ? [below.child(name)] : placesBelow(below, type, name, depth - 1)
  })
}

/** Where a key would be known: in the nearest map around it, or else below its own. Maps that exist come first. */
function placesFor(name: string, scope: Scope): Field[] {
  for (let { outer } = scope; outer; outer = outer.outer)
    if (outer.type.keys.has(name)) return [outer.field.child(name)]
  const places = placesBelow(scope.field, scope.type, name, 2)
  const existing = places.filter(({ parent }) => parent?.isSet)
  return existing.length ? existing : places
}

export function moveTo(member: Field, place: Field): Fix | undefined {
  return place.parent && place.isAbsent ? fix(`Move under ${place.parent.label}`, move(member, place)) : undefined
}

function misplaced(member: Field, scope: Scope): Objection {
  const places = placesFor(String(member.step), scope)
  const [place, ...others] = places
  const problem = `${member.label} does not belong directly ${within(scope.field)}.`
  if (!place) return { problem }
  return {
    problem,
    help: `It goes under ${quoteAll(places.map(({ parent }) => parent?.name ?? ''))}.`,
    fix: others.length ? undefined : moveTo(member, place),
  }
}

function explained(member: Field, scope: Scope): Explanation | undefined {
  const name = String(member.step)
  const problem = `NMState has no key ${member.label} ${within(scope.field)}.`
  const meant = keyMeantBy(name, scope.type)
  if (meant) {
    const isFree = scope.type.keys.get(meant)?.names.every((each) => scope.field.child(each).isAbsent)
    return { problem, meant, help: `Its key is ${quote(meant)}.`, fix: isFree ? renameTo(member, meant) : undefined }
  }
  if (isNmstateKey(name)) return misplaced(member, scope)
  const isListed = ([, keys]: [string, string]): boolean => namesIn(keys).map(squeezed).includes(squeezed(name))
  const [help] = Object.entries(OTHER_KEYS).find(isListed) ?? []
  return help === undefined ? undefined : { problem, help }
}

/** Why a map has a key that its type lacks. One that nothing explains may belong to a later NMState. */
export function explainKey(member: Field, scope: Scope): Explanation {
  const explanation = explained(member, scope)
  const problem = `${member.label} is not a known key of NMState ${within(scope.field)}.`
  if (scope.type.ignoresOthers) return { problem, ...explanation, ...passed('NMState ignores it.'), onKey: true }
  if (!explanation) return { problem, ...passed('NMState refuses it, unless a recent version added it.'), onKey: true }
  const refusedBy = ONCE_PASSED.get(member.name)
  return { ...explanation, ...(refusedBy ? { ...REFUSED_BY_SOME, refusedBy } : REFUSED), onKey: true }
}
