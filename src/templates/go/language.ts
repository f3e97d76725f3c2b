import { areEqual, order, relationRows } from '../builtins/compare.ts'
import { ENCODING_FUNCTIONS } from '../builtins/encodings.ts'
import { LIST_FUNCTIONS } from '../builtins/lists.ts'
import { MAP_FUNCTIONS } from '../builtins/maps.ts'
import { isFallbackTried, memberOf, standIn } from '../builtins/members.ts'
import { NUMBER_FUNCTIONS } from '../builtins/numbers.ts'
import { REGEX_FUNCTIONS } from '../builtins/regex.ts'
import { TEXT_FUNCTIONS } from '../builtins/text.ts'
import { VERSION_FUNCTIONS } from '../builtins/versions.ts'
import { builtin, table, type Builtin, type Call, type Rows } from '../call.ts'
import { ABSENT, isCollection, isTextual, truthOf, type Datum } from '../datum.ts'
import { giveUp } from '../limits.ts'
import { GO_VALUE, printed } from '../printing/inline.ts'
import { computedFrom, isDefinition } from '../provenance.ts'
import { textual } from '../text.ts'
import { sourceWithin, type Language, type Tree } from '../tree.ts'
import { frameAround } from './documents.ts'
import { parseGoSource } from './parse.ts'

/** Helm stops at a field of what is missing, unless that stands in brackets. */
function field(isLenient: boolean): Builtin {
  return builtin((call, owner, key) => {
    if (owner.kind === 'undefined' && isLenient) return owner
    call.evaluator.noteUndefined(owner)
    return memberOf(call, call.map(owner), key)
  })
}

export const FIELD = field(false)
export const FIELD_OF_PIPELINE = field(true)
/** Only Helm's own objects have methods, as in `.Files.Get "name"`. */
export const METHOD = builtin(giveUp, '*')

function rendered(call: Call, tree: Tree, dot: Datum): Datum {
  return call.evaluator.capture(tree.body, frameAround(dot))
}

export const INCLUDE = builtin((call, name, dot) => {
  const tree = call.evaluator.treeNamed(name, call.place) ?? giveUp()
  call.evaluator.journal.included.set(tree, dot === ABSENT ? giveUp() : dot)
  return rendered(call, tree, dot)
})

function tpl(call: Call, template: Datum, dot: Datum): Datum {
  const written = call.text(template)
  if (!written.includes('{{')) return template
  call.budget.spend('steps', written.length)
  const { origin } = template.from
  const tree = parseGoSource(sourceWithin(written, origin && isDefinition(origin) ? origin : call.place))
  const result = tree.kind === 'tree' && tree.defines.size === 0 ? rendered(call, tree, dot) : giveUp()
  // The offsets of the string are not those of a file, so it keeps no pieces.
  return result.value ? textual(call.textual(result).value, computedFrom([template.from, result.from])) : result
}

/** Go compares only values of one basic type, and an integer not even with a float. */
function comparable(call: Call, left: Datum, right: Datum): [Datum, Datum] {
  const [a, b] = [call.known(left), call.known(right)]
  const isBasic = a.kind === b.kind && !isCollection(a)
  return isBasic || a.kind === 'none' || b.kind === 'none' ? [a, b] : giveUp()
}

function isEmpty(call: Call, value: Datum): boolean {
  const isFalse = !(truthOf(value) ?? giveUp())
  if (isFalse && value.kind !== 'undefined') call.note(value)
  return isFalse
}

const KINDS = new Map(
  Object.entries({
    text: 'string',
    int: 'int',
    float: 'float64',
    bool: 'bool',
    list: 'slice',
    map: 'map',
    none: 'invalid',
  }),
)

const CHOICES: Rows = {
  ...relationRows((call, left, right) => order(call, ...comparable(call, left, right))),
  'eq(*)': (call, left, ...others) => others.some((other) => areEqual(call, ...comparable(call, left, other))),
  ne: (call, left, right) => !areEqual(call, ...comparable(call, left, right)),
  deepEqual: areEqual,
  'not empty': (call, value) => !call.isTrue(value),
  default: (call, fallback, value) =>
    (value.kind === 'unknown' ? isFallbackTried(call, value, fallback) : isEmpty(call, value))
      ? standIn(fallback)
      : value,
  'coalesce(*)': (call, ...values) => {
    const found = values.find((value) => !isEmpty(call, value))
    return found ? (found === values[0] ? found : standIn(found)) : null
  },
  ternary: (call, yes, no, test) => (test.kind === 'bool' ? (call.isTrue(test) ? yes : no) : giveUp()),
  required: (_, message, value) => {
    if (!isTextual(message)) giveUp()
    const isMissing = value.kind === 'undefined' || value.kind === 'none' || (value.kind === 'text' && !value.value)
    return isMissing ? giveUp() : value
  },
  fail: giveUp,
  kindOf: (call, value) => KINDS.get(call.known(value).kind) ?? giveUp(),
  kindIs: (call, kind, value) => KINDS.get(call.known(value).kind) === call.text(kind),
  'index(*)': (call, whole, ...keys) =>
    keys.reduce((owner, key) => {
      const isListed = owner.kind === 'list' && call.int(key) >= 0 && call.int(key) < owner.value.items.length
      return memberOf(call, isListed ? owner : call.map(owner), key)
    }, whole),
  include: INCLUDE.run,
  tpl,
}

const functions = table(
  CHOICES,
  TEXT_FUNCTIONS,
  NUMBER_FUNCTIONS,
  LIST_FUNCTIONS,
  MAP_FUNCTIONS,
  ENCODING_FUNCTIONS,
  REGEX_FUNCTIONS,
  VERSION_FUNCTIONS,
)

/** Sprig's `mustToJson` and its like differ from the others only in how they fail. */
export function functionNamed(name: string): Builtin | undefined {
  return functions(name.replace(/^must([A-Z])/, (_, letter: string) => letter.toLowerCase()))
}

export const GO: Language = {
  name: 'go',
  print: (call, datum) => printed(call, datum, GO_VALUE),
  functionNamed,
}
