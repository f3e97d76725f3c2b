import { COMPARISONS } from '../builtins/compare.ts'
import { LIST_METHODS } from '../builtins/lists.ts'
import { inPairs, MAP_METHODS, mapOf } from '../builtins/maps.ts'
import { memberOf } from '../builtins/members.ts'
import { arithmetic } from '../builtins/numbers.ts'
import { joined, repeated, TEXT_METHODS } from '../builtins/text.ts'
import { table, UNEVALUATED, type Builtin, type Call, type Rows } from '../call.ts'
import { datumOf, float, itemsOf, list, text, tuple, type Datum, type Result } from '../datum.ts'
import { giveUp } from '../limits.ts'
import { integers } from '../loops.ts'
import { printf } from '../printing/format.ts'
import { isWhollyUnknown } from '../text.ts'

const METHODS = new Map([
  ['text', table(TEXT_METHODS)],
  ['list', table(LIST_METHODS)],
  ['map', table(MAP_METHODS)],
])

function called(call: Call, callee: Datum, ...args: Datum[]): Datum {
  const known = call.known(callee)
  return known.kind === 'function' ? call.apply(known.value, args, call.named) : giveUp()
}

function isText(datum: Datum): boolean {
  return datum.kind === 'text' || (datum.kind === 'unknown' && !isWhollyUnknown(datum))
}

function added(call: Call, left: Datum, right: Datum): Result {
  if (isText(left) || isText(right)) return joined(call, [call.textual(left), call.textual(right)])
  if (left.kind !== 'list' || right.kind !== 'list') return arithmetic((a, b) => a + b)(call, left, right)
  call.budget.spend('steps', (left.value.items.length + right.value.items.length) / 10)
  return list([...itemsOf(left), ...itemsOf(right)], undefined, left.value.isOpen || right.value.isOpen)
}

function multiplied(call: Call, left: Datum, right: Datum): Result {
  const [value, count] = left.kind === 'int' ? [right, left] : [left, right]
  if (value.kind === 'text') return repeated(call, call.text(value), call.int(count))
  if (value.kind !== 'list') return arithmetic((a, b) => a * b)(call, left, right)
  return integers(call, 0, call.int(count)).flatMap(() => call.items(value))
}

function sliced(call: Call, whole: Datum, from: Datum, to: Datum, by: Datum): Result {
  const items = whole.kind === 'map' ? giveUp() : call.items(whole)
  const step = by.value === null ? 1 : call.int(by)
  const [least, most] = step > 0 ? [0, items.length] : [-1, items.length - 1]
  const bound = (given: Datum, fallback: number): number => {
    const index = given.value === null ? undefined : call.int(given)
    return index === undefined ? fallback : Math.min(Math.max(index < 0 ? index + items.length : index, least), most)
  }
  const indexes = integers(call, bound(from, step > 0 ? least : most), bound(to, step > 0 ? most : least), step)
  const kept = indexes.flatMap((index) => items[index] ?? [])
  return whole.kind === 'text' ? kept.map(({ value }) => value as string).join('') : kept
}

const OPERATORS: Rows = {
  '+': added,
  '-': arithmetic((a, b) => a - b),
  '*': multiplied,
  '/': arithmetic((a, b) => a / b, true),
  '//': arithmetic((a, b) => Math.floor(a / b)),
  '**': arithmetic((a, b) => a ** b),
  '%': (call, left, right) => {
    if (left.kind !== 'text') return arithmetic((a, b) => a - b * Math.floor(a / b))(call, left, right)
    const args = right.kind === 'list' && right.value.isTuple ? call.items(right) : [right]
    return printf(call, left, args, right.kind === 'map' ? (name) => memberOf(call, right, text(name)) : undefined)
  },
  '~': (call, left, right) => joined(call, [left, right]),
  'sign-': (call, value) => (value.kind === 'float' ? float(-call.number(value)) : -call.int(value)),
  'sign+': (call, value) => (value.kind === 'float' ? value : call.int(value)),
  not: (call, value) => !call.isTrue(value),
  /** What `a if b` gives where `b` is false. */
  nothing: () => '',
  'list(*)': (_, ...items) => list(items),
  'tuple(*)': (_, ...items) => tuple(items),
  'map(*)': (call, ...items) => mapOf(call, inPairs(items)),
  item: memberOf,
  // With a dot, Python finds a method before a member of the same name.
  attribute: (call, owner, key) => (METHODS.get(owner.kind)?.(call.key(key)) ? giveUp() : memberOf(call, owner, key)),
  slice: sliced,
  'call(* **)': called,
  'method(* **)': (call, owner, key, ...args) => {
    if (owner.kind === 'undefined') return owner
    const name = call.text(key)
    const method = METHODS.get(owner.kind)?.(name)
    if (method) return call.apply(method, [owner, ...args], call.named)
    return owner.kind === 'map' ? called(call, memberOf(call, owner, datumOf(name)), ...args) : giveUp()
  },
}

const operators = table(OPERATORS, COMPARISONS)

export function operator(name: string): Builtin {
  return operators(name) ?? UNEVALUATED
}
