// Changes to trees of values. What they do not touch is shared, and every value keeps the place where it was written.
import { Field } from '../../../syntax/field.ts'
import { unknownAt, type MapValue, type Value } from '../../../syntax/value.ts'

/** `members` stays as written, since fixes go by it. */
export function withEntry(map: MapValue, key: string, value: Value | undefined): MapValue {
  const entries = new Map(map.entries)
  if (value) entries.set(key, value)
  else entries.delete(key)
  return { ...map, entries }
}

/** A strategic merge. Kustomize knows no merge keys for custom resources, so a list takes the place of the old one. */
export function merged(base: Value | undefined, patch: Value): Value | undefined {
  if (patch.kind === 'scalar' && patch.value === null) return undefined
  if (patch.kind === 'list')
    return patch.members.some((item) => new Field(item).child('$patch').isPresent) ? unknownAt(patch) : patch
  if (patch.kind !== 'map') return patch
  const directive = new Field(patch).child('$patch').text
  if (directive === 'delete') return undefined
  if (patch.isOpen) return unknownAt(patch)
  if (base?.kind === 'unknown' && directive !== 'replace') return base
  const kept = base?.kind === 'map' && directive !== 'replace' ? base : undefined
  const entries = new Map(kept?.entries)
  for (const [key, member] of patch.entries) {
    const value = key === '$patch' ? undefined : merged(entries.get(key), member)
    if (value) entries.set(key, value)
    else entries.delete(key)
  }
  return { ...(kept ?? patch), entries }
}

type Operation = 'add' | 'replace' | 'remove'

/** One operation of a JSON patch. It gives nothing where the path leads nowhere, or through something unknown. */
export function operated(at: Value, steps: readonly string[], operation: Operation, value?: Value): Value | undefined {
  const [step, ...rest] = steps
  if (step === undefined || (at.kind !== 'map' && at.kind !== 'list')) return undefined
  const old = new Field(at).child(step).value
  const next = rest.length ? old && operated(old, rest, operation, value) : value
  const isRemoval = operation === 'remove' && !rest.length
  if (isRemoval ? !old : !next) return undefined
  if (at.kind === 'map') return withEntry(at, step, next)
  const index = step === '-' ? at.members.length : /^\d+$/.test(step) ? Number(step) : Infinity
  const isInsertion = operation === 'add' && !rest.length
  if (at.isOpen || index > at.members.length || (!old && !isInsertion)) return undefined
  const members = at.members.toSpliced(index, isInsertion ? 0 : 1, ...(next ? [next] : []))
  return { ...at, members, notation: undefined }
}

/** Makes what lies at a path unknown. A step that picks among the items of a list stands for them all. */
export function obscured(at: Value, [step, ...rest]: readonly string[]): Value {
  if (step === undefined) return unknownAt(at)
  if (at.kind === 'list') {
    const isPicked = (index: number): boolean => !/^\d+$/.test(step) || index === Number(step)
    const members = at.members.map((item, index) => (isPicked(index) ? obscured(item, rest) : item))
    return { ...at, members, isOpen: at.isOpen || !members.some((_, index) => isPicked(index)) }
  }
  if (at.kind !== 'map') return unknownAt(at)
  const member = at.entries.get(step)
  if (!member && /[[\\*]/.test(step)) return unknownAt(at)
  return withEntry(at, step, member ? obscured(member, rest) : { ...unknownAt(at), key: undefined })
}
