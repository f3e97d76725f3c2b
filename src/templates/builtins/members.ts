import { builtin, type Call } from '../call.ts'
import { datumOf, influenced, text, truthOf, type Datum } from '../datum.ts'
import { giveUp } from '../limits.ts'
import { FIRM, isDefinition, OVERRIDABLE } from '../provenance.ts'

/** The member with this key or index, or an undefined value, whose absence is as firm as its owner. */
export function memberOf(call: Call, owner: Datum, key: Datum): Datum {
  if (owner.kind === 'undefined') return owner
  const known = call.known(owner)
  const name = known.kind === 'list' && key.kind === 'int' ? String(call.int(key)) : call.key(key)
  let member: Datum | undefined
  if (known.kind === 'map') member = known.value.get(name)
  else if (key.kind === 'int' && known.kind === 'list')
    member = known.value.isOpen ? giveUp() : known.value.items.at(key.value)
  else if (key.kind === 'int' && known.kind === 'text') member = call.items(known).at(key.value)
  const within = known.kind === 'map' ? known.value : undefined
  return member ?? { kind: 'undefined', value: name, within, place: call.place, from: FIRM }
}

/** What the `attribute` of Jinja's filters names, such as `nics.0.mac`. */
export function memberAt(call: Call, owner: Datum, path: Datum): Datum {
  if (path.value === null) return owner
  const keys = path.kind === 'text' ? call.text(path).split('.') : [call.key(path)]
  call.budget.spend('steps', keys.length)
  const get = builtin(memberOf)
  return keys.reduce(
    (inner, key) => call.apply(get, [inner, /^\d+$/.test(key) ? datumOf(Number(key)) : text(key)]),
    owner,
  )
}

/** What stands in for a missing value. A literal there is meant to be overridden. */
export function standIn(fallback: Datum): Datum {
  const { origin } = fallback.from
  return origin && isDefinition(origin) ? fallback : influenced(fallback, OVERRIDABLE)
}

/** An empty fallback stands for a value that must be given, so it is never tried. */
export function isFallbackTried({ evaluator }: Call, value: Datum, fallback: Datum): boolean {
  return evaluator.journal.options.takesDefaults === true && value.kind === 'unknown' && truthOf(fallback) === true
}
