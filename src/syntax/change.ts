import type { Field } from './field.ts'
import type { Span } from './source.ts'
import type { Branch } from './template/template.ts'
import { toPlain, type Collection, type Edit, type MapValue, type Plain } from './value.ts'

/**
 * A repair that a rule asks for. It is worked out only if the finding is kept, and gives nothing if it cannot be made.
 * What it adds goes into `branch`, if the finding belongs to one.
 */
export type Change = (branch?: Branch) => Edit[] | undefined

/** The part of a collection that stands in a branch, so that a new member joins it there. A loop would repeat it. */
function partIn<Whole extends Collection>(collection: Whole, branch: Branch | undefined): Whole {
  if (!branch || branch.repeats) return collection
  const isInside = ({ start, end }: Span): boolean => branch.start <= start && end <= branch.end
  const members = collection.members.filter((member) => member.notation && isInside(member.key ?? member))
  const last = members.at(-1)
  return last && !isInside(collection) ? { ...collection, members, end: last.end } : collection
}

/** The nearest written map above an absent field, and the keys that lead from it, if none of them is written. */
function pathInto(field: Field): { map: MapValue; path: string[] } | undefined {
  const path: string[] = []
  for (let at: Field | undefined = field; at; at = at.parent) {
    if (at.isWritten) return at.value?.kind === 'map' && path.length ? { map: at.value, path } : undefined
    if (typeof at.step !== 'string' || at.blankMember) return undefined
    path.unshift(at.step)
  }
  return undefined
}

/** Gives a field a value, adding its key and the keys above it where they are absent. */
export function set(field: Field, to: Plain): Change {
  return (branch) => {
    const written = field.isWritten ? field.value : field.blankMember
    if (written) return written.notation?.set(written, to)
    const { parent, step } = field
    if (!parent || typeof step !== 'string') return undefined
    const map = parent.value
    return map?.kind === 'map' && !map.isImplied
      ? map.notation?.add(partIn(map, branch), step, to)
      : set(parent, { [step]: to })(branch)
  }
}

/** Adds items at the end of a list, which may be absent. */
export function append(list: Field, ...items: Plain[]): Change {
  return (branch) => {
    const { value } = list
    if (value?.kind !== 'list' || value.isImplied) return list.isUnset ? set(list, items)(branch) : undefined
    if (!value.members.length) return set(list, items)(branch)
    return editsOf(items.map((item) => () => value.notation?.append(partIn(value, branch), item)))
  }
}

/** Exchanges the values of two scalars. */
export function swap(a: Field, b: Field): Change {
  return () => (a.isSet && b.isSet ? editsOf([set(a, b.scalar ?? null), set(b, a.scalar ?? null)]) : undefined)
}

export function rename({ value }: Field, to: string): Change {
  return () => (value?.key ? value.notation?.rename(value, to) : undefined)
}

/** Takes a member out of its map, or an item out of its list. */
export function remove({ value }: Field): Change {
  return () => value?.notation?.remove(value)
}

/** Puts a member where the absent field `to` would be. */
export function move(member: Field, to: Field): Change {
  return (branch) => {
    const { value } = member
    const target = pathInto(to)
    if (!value) return undefined
    const carried = target && value.notation?.move?.(value, partIn(target.map, branch), target.path)
    const plain = toPlain(value)
    return carried ?? (plain === undefined ? undefined : editsOf([remove(member), set(to, plain)], branch))
  }
}

/** The edits of all the changes, or nothing if one of them cannot be made. */
export function editsOf(changes: readonly Change[], branch?: Branch): Edit[] | undefined {
  const edits = changes.map((change) => change(branch))
  return edits.includes(undefined) ? undefined : (edits as Edit[][]).flat()
}
