import type { Call, Implementation, Rows } from '../call.ts'
import {
  ABSENT,
  influenced,
  list,
  mapping,
  NONE,
  pairsOf,
  text,
  truthOf,
  tuple,
  type Datum,
  type Mapping,
  type Pair,
} from '../datum.ts'
import { Dict } from '../dict.ts'
import { giveUp } from '../limits.ts'
import { hasKey } from './compare.ts'
import { memberOf, standIn } from './members.ts'

export function mapOf(call: Call, pairs: Iterable<Pair>): Mapping {
  const dict = new Dict()
  for (const [key, member] of pairs) dict.set(call.key(key), member, key)
  return mapping(dict)
}

export function inPairs(items: readonly Datum[]): Pair[] {
  return items.flatMap((key, index): Pair[] => (index % 2 === 0 ? [[key, items[index + 1] ?? text('')]] : []))
}

/** The members keep their own trust, so that a weak map does not weaken what is merged with it. */
function ownPairs(call: Call, map: Datum): Pair[] {
  const known = call.evaluator.defined(map)
  const pairs = known.kind === 'map' && !known.value.isOpen ? pairsOf(known) : giveUp()
  call.budget.spend('steps', pairs.length)
  return pairs
}

type Resolve = (ours: Datum, theirs: Datum) => Datum

function merged(call: Call, maps: readonly Datum[], isDeep: boolean, resolve: Resolve): Mapping {
  const dict = new Dict()
  for (const [key, theirs] of maps.flatMap((map) => ownPairs(call, map))) {
    const name = key.kind === 'text' ? key.value : call.key(key)
    const ours = dict.get(name)
    const mayBeMaps = ours && isDeep && [ours, theirs].every(({ kind }) => kind === 'map' || kind === 'unknown')
    const both = { run: (inner: Call, ...pair: Datum[]) => merged(inner, pair, true, resolve), parameters: ['*'] }
    dict.set(name, mayBeMaps ? call.apply(both, [ours, theirs]) : ours ? resolve(ours, theirs) : theirs, key)
  }
  return mapping(dict)
}

/** Changes a map in place. Under an unknown condition we know afterwards only that it may have changed. */
function changed(call: Call, owner: Datum, changes: () => Iterable<readonly [Datum, Datum | undefined]>): Datum {
  const { value } = call.map(owner)
  let isFollowed = false
  try {
    for (const [key, member] of changes()) {
      const name = call.key(key)
      if (!call.evaluator.isCertain) value.forget(name)
      else if (member) value.set(name, influenced(member, call.evaluator.runner.control), key)
      else value.delete(name)
    }
    isFollowed = true
    return owner
  } finally {
    if (!isFollowed) value.forget()
  }
}

/** The arguments of Python's `dict` and `update`. */
function given(call: Call, source: Datum): Pair[] {
  const pairOf = (item: Datum): Pair => inPairs(call.items(item))[0] ?? giveUp()
  const pairs =
    source === ABSENT ? [] : source.kind === 'list' ? call.items(source).map(pairOf) : ownPairs(call, source)
  return [...pairs, ...Array.from(call.named, ([name, member]): Pair => [text(name), member])]
}

export function itemTuples(call: Call, map: Datum): Datum[] {
  return call.pairs(map).map((pair) => tuple([...pair]))
}

export const newDict: Implementation = (call, source) => mapOf(call, given(call, source))

function memberOr(call: Call, map: Datum, key: Datum, fallback: Datum): Datum {
  const member = memberOf(call, call.map(map), key)
  return member.kind === 'undefined' ? standIn(fallback) : member
}

export const MAP_FILTERS: Rows = {
  'combine(* **)': (call, ...maps) => {
    const lists = call.text(call.named.get('list_merge') ?? ABSENT, 'replace')
    const resolve: Resolve = (ours, theirs) => {
      if (lists === 'replace' || call.known(ours).kind !== 'list' || call.known(theirs).kind !== 'list') return theirs
      const order = lists === 'append' ? [ours, theirs] : lists === 'prepend' ? [theirs, ours] : giveUp()
      return list(order.flatMap((items) => call.items(items)))
    }
    const all = maps.flatMap((map) => (map.kind === 'list' ? call.items(map) : [map]))
    return merged(call, all, call.isTrue(call.named.get('recursive') ?? ABSENT), resolve)
  },
  'dict2items(key_name value_name)': (call, map, keyName, valueName) => {
    const names = [text(call.text(keyName, 'key')), text(call.text(valueName, 'value'))] as const
    return call.pairs(map).map(([key, member]) => mapOf(call, inPairs([names[0], key, names[1], member])))
  },
  'items2dict(key_name value_name)': (call, items, keyName, valueName) => {
    const member = (item: Datum, name: string): Datum => call.map(item).value.get(name) ?? giveUp()
    const [key, value] = [call.text(keyName, 'key'), call.text(valueName, 'value')]
    return mapOf(
      call,
      call.items(items).map((item) => [member(item, key), member(item, value)]),
    )
  },
  items: itemTuples,
  'extract(container morekeys)': (call, key, container, more) => {
    const keys = [key, ...(more === ABSENT ? [] : more.kind === 'list' ? call.items(more) : [more])]
    return keys.reduce((owner, each) => memberOf(call, owner, each), container)
  },
}

export const MAP_METHODS: Rows = {
  items: itemTuples,
  keys: (call, map) => call.items(map),
  values: (call, map) => call.pairs(map).map(([, member]) => member),
  get: (call, map, key, fallback) => memberOr(call, map, key, fallback === ABSENT ? NONE : fallback),
  copy: (call, map) => mapOf(call, ownPairs(call, map)),
  'update(**)': (call, map, source) => changed(call, map, () => given(call, source)) && null,
  'pop popitem setdefault clear(*)': (call, map) => changed(call, map, giveUp),
}

function merging(overwrites: boolean): Implementation {
  return (call, target, ...sources) => {
    const resolve: Resolve = (ours, theirs) => (overwrites || !(truthOf(ours) ?? giveUp()) ? theirs : ours)
    return changed(call, target, () => pairsOf(merged(call, [target, ...sources], true, resolve)))
  }
}

function chosen(keeps: boolean): Implementation {
  return (call, map, ...keys) => {
    const names = new Set(keys.map((key) => call.text(key)))
    return mapOf(
      call,
      call.pairs(map).filter(([key]) => names.has(call.key(key)) === keeps),
    )
  }
}

function copied(call: Call, datum: Datum): Datum {
  const inner = (member: Datum): Datum => call.budget.nested(() => copied(call, member))
  if (datum.kind === 'list') return list(datum.value.items.map(inner), datum.from, datum.value.isOpen)
  if (datum.kind !== 'map') return datum
  const dict = new Dict()
  for (const [key, member] of ownPairs(call, datum)) dict.set(key.value as string, inner(member), key)
  return mapping(dict, datum.from)
}

/** Go gives `keys` and `values` in any order, of which ours is one. */
export const MAP_FUNCTIONS: Rows = {
  'dict(*)': (call, ...items) => mapOf(call, inPairs(items)),
  hasKey,
  get: (call, map, key) => memberOr(call, map, key, text('')),
  'dig(*)': (call, ...args) => {
    const [fallback = ABSENT, map = ABSENT] = args.slice(-2)
    const found = args
      .slice(0, -2)
      .reduce(
        (owner, key) => (owner.kind === 'undefined' ? owner : memberOf(call, call.map(owner), key)),
        call.map(map),
      )
    return found.kind === 'undefined' ? standIn(fallback) : found
  },
  set: (call, map, key, member) => changed(call, map, () => [[key, member]]),
  unset: (call, map, key) => changed(call, map, () => [[key, undefined]]),
  keys: (call, map) => call.pairs(map, true).map(([key]) => key),
  values: (call, map) => call.pairs(map, true).map(([, member]) => member),
  'pick(*)': chosen(true),
  'omit(*)': chosen(false),
  'pluck(*)': (call, key, ...maps) => maps.flatMap((map) => (hasKey(call, map, key) ? memberOf(call, map, key) : [])),
  'merge(*)': merging(false),
  'mergeOverwrite(*)': merging(true),
  deepCopy: copied,
}
