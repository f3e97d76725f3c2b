import type { Call, Rows } from '../call.ts'
import { isNumberLike, text, type Datum } from '../datum.ts'
import { giveUp } from '../limits.ts'

export function areEqual(call: Call, left: Datum, right: Datum): boolean {
  const [a, b] = [call.known(left), call.known(right)]
  const same = (first: Datum, second: Datum | undefined): boolean =>
    second !== undefined && call.budget.nested(() => areEqual(call, first, second))
  if (a.kind === 'list' && b.kind === 'list') {
    const [ours, theirs] = [call.items(a), call.items(b)]
    const isAlike = a.value.isTuple === b.value.isTuple && ours.length === theirs.length
    return isAlike && ours.every((item, index) => same(item, theirs[index]))
  }
  if (a.kind === 'map' && b.kind === 'map') {
    const pairs = call.pairs(a)
    return pairs.length === call.pairs(b).length && pairs.every(([key, item]) => same(item, b.value.get(call.key(key))))
  }
  call.budget.spend('steps', a.kind === 'text' ? 1 + a.value.length / 1000 : 1)
  const isLoose = !call.evaluator.isGo && isNumberLike(a) && isNumberLike(b)
  return isLoose ? Number(a.value) === Number(b.value) : a.kind === b.kind && a.value === b.value
}

/** Below, at or above zero. Values of different kinds have no order. */
export function order(call: Call, left: Datum, right: Datum): number {
  call.budget.spend('steps')
  if (left.kind === 'text') {
    const [a, b] = [call.text(left), call.text(right)]
    return a < b ? -1 : Number(a > b)
  }
  if (left.kind !== 'list') return call.number(left) - call.number(right)
  const [ours, theirs] = [call.items(left), right.kind === 'list' ? call.items(right) : giveUp()]
  for (const [index, item] of ours.entries()) {
    const other = theirs[index]
    const difference = other ? call.budget.nested(() => order(call, item, other)) : 1
    if (difference !== 0) return difference
  }
  return ours.length - theirs.length
}

export function hasKey(call: Call, map: Datum, key: Datum): boolean {
  const [{ value }, name] = [call.map(map), call.key(key)]
  const member = value.get(name)
  return member?.kind === 'unknown' && !value.lists(name) ? giveUp() : member !== undefined
}

export function contains(call: Call, container: Datum, item: Datum): boolean {
  if (container.kind === 'text') return call.text(container).includes(call.text(item))
  if (container.kind === 'map') return hasKey(call, container, item)
  call.known(item)
  return call.items(container).some((member) => areEqual(call, member, item))
}

export function folded(datum: Datum, keepsCase: boolean): Datum {
  return datum.kind === 'text' && !keepsCase ? text(datum.value.toLowerCase(), datum.from) : datum
}

export function unique(call: Call, items: readonly Datum[], keyOf = (item: Datum): Datum => item): Datum[] {
  const keys: Datum[] = []
  const texts = new Set<string>()
  return items.filter((item) => {
    const key = keyOf(item)
    if (key.kind === 'text') return texts.size < texts.add(call.text(key)).size
    return !keys.some((seen) => areEqual(call, seen, key)) && keys.push(call.known(key))
  })
}

/** The relations, by each name that Jinja's operators and tests, Ansible's `version` and Go have for them. */
export const RELATIONS: Record<string, (difference: number) => boolean> = {
  '< lt lessthan': (difference) => difference < 0,
  '<= le': (difference) => difference <= 0,
  '> gt greaterthan': (difference) => difference > 0,
  '>= ge': (difference) => difference >= 0,
}

export function relationRows(orderOf: typeof order): Rows {
  const rows = Object.entries(RELATIONS).map(([names, holds]) => [
    names,
    (call: Call, left: Datum, right: Datum) => holds(orderOf(call, left, right)),
  ])
  return Object.fromEntries(rows)
}

export const COMPARISONS: Rows = {
  ...relationRows(order),
  '== eq equalto': areEqual,
  '!= ne': (call, left, right) => !areEqual(call, left, right),
  in: (call, item, container) => contains(call, container, item),
}
