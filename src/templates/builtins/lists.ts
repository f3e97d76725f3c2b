import type { Call, Implementation, Rows } from '../call.ts'
import { ABSENT, datumOf, influenced, list, NONE, truthOf, tuple, type Datum } from '../datum.ts'
import { giveUp } from '../limits.ts'
import { integers } from '../loops.ts'
import { areEqual, contains, folded, order, unique } from './compare.ts'
import { itemTuples } from './maps.ts'
import { memberAt, memberOf } from './members.ts'
import { arithmetic } from './numbers.ts'
import { joined, present } from './text.ts'

function sorted(call: Call, items: readonly Datum[], keyOf: (item: Datum) => Datum, sign = 1): Datum[] {
  const keyed = items.map((item) => ({ item, key: keyOf(item) }))
  return keyed.sort((a, b) => sign * order(call, a.key, b.key)).map(({ item }) => item)
}

function keyBy(call: Call, keepsCase: Datum, attribute: Datum): (item: Datum) => Datum {
  const isSensitive = call.isTrue(keepsCase)
  return (item) => folded(memberAt(call, item, attribute), isSensitive)
}

function extreme(sign: number): Implementation {
  return (call, items, keepsCase, attribute) =>
    sorted(call, call.items(items), keyBy(call, keepsCase, attribute), sign)[0] ?? giveUp()
}

function flattened(call: Call, items: Datum, levels: number): Datum[] {
  return call.items(items).flatMap((item) => {
    const known = call.known(item)
    if (known.value === null || known.value === 'None' || known.value === 'null') return []
    return known.kind === 'list' && levels > 0 ? call.budget.nested(() => flattened(call, known, levels - 1)) : [item]
  })
}

function end(index: number): Implementation {
  return (call, items) =>
    items.kind === 'map' ? (call.items(items).at(index) ?? giveUp()) : memberOf(call, call.known(items), datumOf(index))
}

/** Ansible makes sets of these, so the order of more than one member is not known. */
function unordered(items: Datum[]): Datum {
  return items.length > 1 ? list([], undefined, true) : list(items)
}

function sifted(keeps: boolean): Implementation {
  return (call, ours, theirs) =>
    unordered(unique(call, call.items(ours)).filter((item) => contains(call, theirs, item) === keeps))
}

export const LIST_FILTERS: Rows = {
  'length count': (call, items) => call.items(items).length,
  list: (call, items) => call.items(items),
  first: end(0),
  last: end(-1),
  reverse: (call, items) =>
    items.kind === 'text' ? joined(call, call.items(items).toReversed()).value : call.items(items).toReversed(),
  'join(d attribute)': (call, items, separator, attribute) =>
    joined(
      call,
      call.items(items).map((item) => memberAt(call, item, attribute)),
      call.string(separator, ''),
    ),
  'sort(reverse case_sensitive attribute)': (call, items, reverse, keepsCase, attribute) =>
    sorted(call, call.items(items), keyBy(call, keepsCase, attribute), call.isTrue(reverse) ? -1 : 1),
  'unique(case_sensitive attribute)': (call, items, keepsCase, attribute) =>
    unique(call, call.items(items), keyBy(call, keepsCase, attribute)),
  'dictsort(case_sensitive by reverse)': (call, map, keepsCase, by, reverse) => {
    const column = datumOf(call.text(by, 'key') === 'key' ? 0 : 1)
    return sorted(call, itemTuples(call, map), keyBy(call, keepsCase, column), call.isTrue(reverse) ? -1 : 1)
  },
  'min(case_sensitive attribute)': extreme(1),
  'max(case_sensitive attribute)': extreme(-1),
  'sum(attribute start)': (call, items, attribute, start) => {
    const members = call.items(items).map((item) => memberAt(call, item, attribute))
    if (start.kind === 'list') return [start, ...members].flatMap((each) => call.items(each))
    const add = arithmetic((a, b) => a + b)
    return members.reduce((sum, next) => datumOf(add(call, sum, next)), start === ABSENT ? datumOf(0) : start)
  },
  'flatten(levels)': (call, items, levels) => flattened(call, items, call.int(levels, Infinity)),
  'zip(*)': (call, ...lists) => {
    const columns = lists.map((each) => call.items(each))
    const length = columns.reduce((least, column) => Math.min(least, column.length), Infinity)
    return (columns[0] ?? []).slice(0, length).map((_, row) => tuple(columns.map((column) => column[row] ?? NONE)))
  },
  product: (call, ours, theirs) => call.items(ours).flatMap((a) => call.items(theirs).map((b) => tuple([a, b]))),
  batch: (call, items, size) => {
    const [all, length] = [call.items(items), call.int(size)]
    return integers(call, 0, all.length, length > 0 ? length : giveUp()).map((start) =>
      all.slice(start, start + length),
    )
  },
  subelements: (call, items, path) =>
    call
      .items(items)
      .flatMap((item) => listed(call, memberAt(call, item, path)).map((member) => tuple([item, member]))),
  difference: sifted(false),
  intersect: sifted(true),
  union: (call, ours, theirs) => unordered(unique(call, [...call.items(ours), ...call.items(theirs)])),
}

/** Changes a list in place. Under an unknown condition we know afterwards only that it may have changed. */
function changing(
  change: (call: Call, items: Datum[], argument: Datum) => Datum | undefined,
  adds = false,
): Implementation {
  return (call, owner, argument) => {
    if (owner.kind !== 'list') return giveUp()
    const { value } = owner
    const [{ items, isOpen }, { isCertain, runner }] = [value, call.evaluator]
    Object.assign(value, { isOpen: true, items: adds ? items : [] })
    if (!isCertain || isOpen) return adds ? null : giveUp()
    const result = change(call, items, argument === ABSENT ? argument : influenced(argument, runner.control))
    Object.assign(value, { isOpen, items })
    return result ?? null
  }
}

function indexIn(call: Call, items: readonly Datum[], wanted: Datum): number {
  const index = items.findIndex((item) => areEqual(call, item, wanted))
  return index < 0 ? giveUp() : index
}

export const LIST_METHODS: Rows = {
  append: changing((_, items, item) => void items.push(item), true),
  extend: changing((call, items, more) => {
    for (const item of call.items(more)) items.push(item)
    return undefined
  }, true),
  pop: changing((call, items, index) => {
    call.budget.spend('steps', items.length / 100)
    return items.splice(call.int(index, -1), 1)[0] ?? giveUp()
  }),
  remove: changing((call, items, item) => void items.splice(indexIn(call, items, item), 1)),
  'insert sort reverse clear(* **)': changing(giveUp),
  index: (call, items, item) => indexIn(call, call.items(items), item),
  count: (call, items, wanted) => call.items(items).filter((item) => areEqual(call, item, wanted)).length,
  copy: (call, items) => call.items(items),
}

function listed(call: Call, items: Datum): readonly Datum[] {
  return items.kind === 'list' ? call.items(items) : giveUp()
}

function textsOf(call: Call, items: Datum): Datum[] {
  return present(call, listed(call, items)).map((item) => call.printed(item))
}

export const LIST_FUNCTIONS: Rows = {
  'list tuple(*)': (_, ...items) => list(items),
  len: (call, items) => (items.kind === 'text' ? Buffer.byteLength(call.text(items)) : call.items(items).length),
  first: (call, items) => listed(call, items)[0] ?? null,
  last: (call, items) => listed(call, items).at(-1) ?? null,
  rest: (call, items) => listed(call, items).slice(1),
  initial: (call, items) => listed(call, items).slice(0, -1),
  reverse: (call, items) => listed(call, items).toReversed(),
  'append push': (call, items, item) => [...listed(call, items), item],
  prepend: (call, items, item) => [item, ...listed(call, items)],
  'concat(*)': (call, ...lists) => lists.flatMap((items) => listed(call, items)),
  uniq: (call, items) => unique(call, listed(call, items)),
  compact: (call, items) => listed(call, items).filter((item) => truthOf(call.known(item)) ?? giveUp()),
  'without(*)': (call, items, ...unwanted) =>
    listed(call, items).filter((item) => !contains(call, list(unwanted), item)),
  has: (call, item, items) => call.known(items).kind !== 'none' && contains(call, list([...listed(call, items)]), item),
  slice: (call, items, start, stop) => {
    const all = listed(call, items)
    const [from, to] = [call.int(start, 0), call.int(stop, all.length)]
    return from >= 0 && from <= to && to <= all.length ? all.slice(from, to) : giveUp()
  },
  toStrings: textsOf,
  sortAlpha: (call, items) => sorted(call, textsOf(call, items), (item) => item),
}
