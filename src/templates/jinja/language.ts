import { ADDRESS_FILTERS, ADDRESS_TESTS } from '../builtins/addresses.ts'
import { COMPARISONS, contains } from '../builtins/compare.ts'
import { ENCODING_FILTERS } from '../builtins/encodings.ts'
import { LIST_FILTERS } from '../builtins/lists.ts'
import { MAP_FILTERS, newDict } from '../builtins/maps.ts'
import { isFallbackTried, memberAt, standIn } from '../builtins/members.ts'
import { NUMBER_FILTERS } from '../builtins/numbers.ts'
import { REGEX_FILTERS, REGEX_TESTS } from '../builtins/regex.ts'
import { TEXT_FILTERS } from '../builtins/text.ts'
import { VERSION_TESTS } from '../builtins/versions.ts'
import { table, UNEVALUATED, type Builtin, type Call, type Implementation, type Rows } from '../call.ts'
import { ABSENT, text, truthOf, type Datum } from '../datum.ts'
import { giveUp } from '../limits.ts'
import { integers } from '../loops.ts'
import { printed, PYTHON } from '../printing/inline.ts'
import type { Language } from '../tree.ts'

function selecting(keeps: boolean, byAttribute: boolean): Implementation {
  return (call, items, ...args) => {
    const attribute = byAttribute ? (args.shift() ?? giveUp()) : ABSENT
    const [name, ...rest] = args
    const test = name && testNamed(call.text(name))
    return call.items(items).filter((item) => {
      const subject = memberAt(call, item, attribute)
      return call.isTrue(test ? call.apply(test, [subject, ...rest], call.named) : subject) === keeps
    })
  }
}

const CHOICES: Rows = {
  'default d(default_value boolean)': (call, value, fallback, evenIfFalse) => {
    if (isFallbackTried(call, value, fallback)) return standIn(fallback)
    const isMissing = value.kind === 'undefined' || (call.isTrue(evenIfFalse) && !(truthOf(value) ?? giveUp()))
    if (isMissing && value.kind !== 'undefined') call.note(value)
    return isMissing ? standIn(fallback === ABSENT ? text('') : fallback) : value
  },
  'mandatory(msg)': (_, value, _message) => (value.kind === 'undefined' ? giveUp() : value),
  'ternary(true_val false_val none_val)': (call, test, yes, no, none) =>
    no === ABSENT ? giveUp() : call.isTrue(test) ? yes : test.kind === 'none' && none.value !== null ? none : no,
  bool: (call, value) => {
    const known = call.known(value)
    if (known.kind === 'bool') return known
    return known.kind === 'text' ? /^(?:yes|on|true|1)$/i.test(known.value) : known.value === 1
  },
  'select(* **)': selecting(true, false),
  'reject(* **)': selecting(false, false),
  'selectattr(* **)': selecting(true, true),
  'rejectattr(* **)': selecting(false, true),
  'map(* **)': (call, items, ...args) => {
    const [name, ...rest] = args
    const filter = name && filterNamed(call.text(name))
    const fallback = call.named.get('default')
    return call.items(items).map((item) => {
      if (filter) return call.apply(filter, [item, ...rest], call.named)
      const member = memberAt(call, item, call.named.get('attribute') ?? giveUp())
      return member.kind === 'undefined' && fallback ? standIn(fallback) : member
    })
  },
}

function isDefined(call: Call, value: Datum): boolean {
  call.note(value)
  return value.kind === 'unknown' && value.value === '' ? giveUp() : value.kind !== 'undefined'
}

function isOf(...kinds: Datum['kind'][]): Implementation {
  return (call, value) => kinds.includes(call.known(value).kind)
}

const TESTS: Rows = {
  defined: isDefined,
  undefined: (call, value) => !isDefined(call, value),
  none: isOf('none'),
  string: isOf('text'),
  mapping: isOf('map'),
  boolean: isOf('bool'),
  integer: isOf('int'),
  float: isOf('float'),
  number: isOf('int', 'float', 'bool'),
  'iterable sequence': isOf('text', 'list', 'map'),
  true: (call, value) => call.known(value).value === true,
  false: (call, value) => call.known(value).value === false,
  sameas: (call, value, other) =>
    other.kind === 'bool' || other.kind === 'none' ? call.known(value).value === other.value : giveUp(),
  truthy: (call, value) => call.isTrue(value),
  falsy: (call, value) => !call.isTrue(value),
  even: (call, value) => call.int(value) % 2 === 0,
  odd: (call, value) => call.int(value) % 2 !== 0,
  divisibleby: (call, value, divisor) => call.int(value) % (call.int(divisor) || giveUp()) === 0,
  contains,
  'subset issubset': (call, ours, theirs) => call.items(ours).every((item) => contains(call, theirs, item)),
  'superset issuperset': (call, ours, theirs) => call.items(theirs).every((item) => contains(call, ours, item)),
  any: (call, items) => call.items(items).some((item) => call.isTrue(item)),
  all: (call, items) => call.items(items).every((item) => call.isTrue(item)),
}

const filters = table(
  CHOICES,
  TEXT_FILTERS,
  NUMBER_FILTERS,
  LIST_FILTERS,
  MAP_FILTERS,
  ENCODING_FILTERS,
  REGEX_FILTERS,
  ADDRESS_FILTERS,
)
const tests = table(TESTS, COMPARISONS, REGEX_TESTS, VERSION_TESTS, ADDRESS_TESTS)
const globals = table({
  range: (call, first, second, step) =>
    second === ABSENT
      ? integers(call, 0, call.int(first))
      : integers(call, call.int(first), call.int(second), call.int(step, 1)),
  'dict namespace(**)': newDict,
})

const COLLECTION = /^ansible\.(?:builtin|legacy|utils|netcommon)\./

export function filterNamed(name: string): Builtin {
  const short = name.replace(COLLECTION, '')
  const filter = filters(short)
  return filter ? { ...filter, passesUndefined: !['default', 'd', 'mandatory'].includes(short) } : UNEVALUATED
}

export function testNamed(name: string): Builtin {
  return tests(name.replace(COLLECTION, '')) ?? UNEVALUATED
}

export const JINJA: Language = {
  name: 'jinja',
  print: (call, datum) => printed(call, datum, PYTHON),
  functionNamed: globals,
}
