import type { Call, Implementation, Rows } from '../call.ts'
import { ABSENT, isTextual, mapping, text, type Datum, type Textual } from '../datum.ts'
import { Dict } from '../dict.ts'
import { giveUp } from '../limits.ts'
import { ESCAPES } from '../printing/escapes.ts'
import { braceFormat, padded, printf } from '../printing/format.ts'
import { quoted } from '../printing/inline.ts'
import { isWhollyUnknown, relaid, TextBuilder, wrapped } from '../text.ts'

export function joined(call: Call, items: readonly Datum[], separator = ''): Textual {
  const out = new TextBuilder(call.budget)
  for (const [index, item] of items.entries())
    (index > 0 && separator ? out.write(separator) : out).add(call.printed(item))
  return out.finish()
}

export function repeated(call: Call, value: string, count: number): string {
  call.budget.reserve(value.length * count)
  return value.repeat(Math.max(count, 0))
}

export function trimmed(call: Call, datum: Textual, sides: 'start' | 'end' | 'both', characters?: string): Textual {
  const { value } = datum
  const set = characters === undefined ? undefined : new Set(characters)
  const isTrimmed = (at: number): boolean => set?.has(value.charAt(at)) ?? /\s/.test(value.charAt(at))
  let [start, end] = [0, value.length]
  if (sides !== 'end') while (start < end && isTrimmed(start)) start++
  if (sides !== 'start') while (end > start && isTrimmed(end - 1)) end--
  call.budget.spend('characters', value.length - end + start)
  if (end - start === value.length) return datum
  const cuts = [
    { start: 0, end: start, by: '' },
    { start: end, end: value.length, by: '' },
  ]
  const result = relaid(datum, cuts, call.budget)
  // Only white space is layout. Without other characters it is another value.
  return set ? text(call.text(result)) : result
}

function replaced(call: Call, value: string, old: string, by: string, count = -1): string {
  const parts = old === '' ? ['', ...Array.from(value), ''] : value.split(old)
  call.budget.reserve(value.length + parts.length * by.length)
  if (count < 0 || count >= parts.length - 1) return parts.join(by)
  return parts.slice(0, count + 1).join(by) + old + parts.slice(count + 1).join(old)
}

function split(call: Call, value: Datum, separator: Datum, most: Datum, fromEnd = false): string[] {
  const [whole, count] = [call.text(value), call.int(most, -1)]
  if (separator === ABSENT || separator.kind === 'none') return count < 0 ? (whole.match(/\S+/g) ?? []) : giveUp()
  const mark = call.text(separator) || giveUp()
  const parts = whole.split(mark)
  if (count < 0 || count >= parts.length) return parts
  const cut = fromEnd ? parts.length - count : count
  const [head, tail] = [parts.slice(0, cut), parts.slice(cut)]
  return fromEnd ? [head.join(mark), ...tail] : [...head, tail.join(mark)]
}

function changing(change: (value: string) => string | boolean): Implementation {
  return (call, value) => {
    const before = call.evaluator.isGo ? call.text(value) : call.string(value)
    const after = change(before)
    return after === value.value ? value : after
  }
}

function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()
}

function stripping(sides: 'start' | 'end' | 'both'): Implementation {
  return (call, value, characters) =>
    trimmed(call, call.printed(value), sides, characters.value === null ? undefined : call.text(characters))
}

function affix(has: 'startsWith' | 'endsWith'): Implementation {
  return (call, value, wanted) =>
    (wanted.kind === 'list' ? call.items(wanted) : [wanted]).some((each) => call.text(value)[has](call.text(each)))
}

function withoutPrefix(value: string, prefix: string): string {
  return value.startsWith(prefix) ? value.slice(prefix.length) : value
}

function withoutSuffix(value: string, suffix: string): string {
  return value.endsWith(suffix) ? value.slice(0, value.length - suffix.length) : value
}

const CASES: Rows = {
  lower: changing((value) => value.toLowerCase()),
  upper: changing((value) => value.toUpperCase()),
}

const FILTERS_AND_METHODS: Rows = {
  ...CASES,
  capitalize: changing(capitalized),
  'replace(old new count)': (call, value, old, by, count) =>
    replaced(call, call.string(value), call.string(old), call.string(by), call.int(count, -1)),
  'split(sep maxsplit)': (call, value, separator, most) => split(call, value, separator, most),
}

export const TEXT_FILTERS: Rows = {
  ...FILTERS_AND_METHODS,
  string: (call, value) => call.printed(value),
  safe: (_, value) => value,
  title: changing((value) => value.replace(/[^-\s({[<]+/g, capitalized)),
  'trim(chars)': stripping('both'),
  'indent(width first blank)': (call, value, width, first, blank) => {
    const datum = call.textual(value)
    const margin = width.kind === 'text' ? call.text(width) : repeated(call, ' ', call.int(width, 4))
    const lineBreaks = call.isTrue(blank) ? /\r?\n/g : /\r?\n(?=[^\r\n])/g
    const start = call.isTrue(first) ? margin : ''
    return !start && isWhollyUnknown(datum)
      ? datum
      : wrapped(datum, [start, ''], call.budget, [lineBreaks, () => `\n${margin}`])
  },
  quote: (call, value) => {
    const datum = value.kind === 'none' ? text('', value.from) : call.printed(value)
    if (datum.kind === 'unknown') giveUp()
    return /^[\w@%+=:,./-]+$/.test(datum.value) ? datum : quoted(call, datum, ["'", [/'/g, () => `'"'"'`]])
  },
  'format(* **)': (call, format, ...args) =>
    printf(call, format, args, call.named.size > 0 ? (name) => call.named.get(name) ?? giveUp() : undefined),
  basename: (call, path) => call.text(path).split('/').at(-1) ?? '',
  dirname: (call, path) => {
    const whole = call.text(path)
    const head = whole.slice(0, whole.lastIndexOf('/') + 1)
    return trimmed(call, text(head), 'end', '/').value || head
  },
}

export const TEXT_METHODS: Rows = {
  ...FILTERS_AND_METHODS,
  'rsplit(sep maxsplit)': (call, value, separator, most) => split(call, value, separator, most, true),
  splitlines: (call, value) =>
    call
      .text(value)
      .split(/\r\n|[\n\r]/)
      .filter((line, at, all) => line || at < all.length - 1),
  strip: stripping('both'),
  lstrip: stripping('start'),
  rstrip: stripping('end'),
  startswith: affix('startsWith'),
  endswith: affix('endsWith'),
  removeprefix: (call, value, prefix) => withoutPrefix(call.text(value), call.text(prefix)),
  removesuffix: (call, value, suffix) => withoutSuffix(call.text(value), call.text(suffix)),
  find: (call, value, part) => call.text(value).indexOf(call.text(part)),
  count: (call, value, part) => call.text(value).split(call.text(part) || giveUp()).length - 1,
  isdigit: changing((value) => /^\d+$/.test(value)),
  zfill: (call, value, width) => padded(call, call.text(value), call.int(width), 'zeros'),
  ljust: (call, value, width, fill) => padded(call, call.text(value), call.int(width), 'right', call.text(fill, ' ')),
  rjust: (call, value, width, fill) => padded(call, call.text(value), call.int(width), 'left', call.text(fill, ' ')),
  join: (call, separator, items) => joined(call, call.items(items).map(call.textual.bind(call)), call.text(separator)),
  'format(* **)': (call, format, ...args) => braceFormat(call, format, args),
}

function indented(start: string): Implementation {
  return (call, width, value) => {
    const margin = repeated(call, ' ', call.int(width))
    return wrapped(call.textual(value), [start + margin, ''], call.budget, [/\n/g, () => `\n${margin}`])
  }
}

/** Sprig leaves out a nil wherever it makes texts of values. */
export function present(call: Call, items: readonly Datum[]): Datum[] {
  const isMissing = (item: Datum): boolean => call.evaluator.defined(item).kind === 'none'
  for (const item of items.filter(isMissing)) call.note(item)
  return items.filter((item) => !isMissing(item))
}

/** A missing value is worth a note where it leaves a gap in the output. */
function quoting(quote: Parameters<typeof quoted>[2]): Implementation {
  return (call, ...items) => {
    for (const item of items) call.evaluator.noteUndefined(item)
    const each = present(call, items).map((item) => quoted(call, call.printed(item), quote))
    return joined(call, each, ' ')
  }
}

export const TEXT_FUNCTIONS: Rows = {
  ...CASES,
  title: changing((value) => value.replace(/(?<![\p{L}\d_])\p{L}/gu, (letter) => letter.toUpperCase())),
  toString: (call: Call, value: Datum) => call.printed(value),
  'quote(*)': quoting(['"', ESCAPES.go]),
  'squote(*)': quoting(["'"]),
  indent: indented(''),
  nindent: indented('\n'),
  trim: (call, value) => trimmed(call, call.textual(value), 'both'),
  trimAll: (call, characters, value) => trimmed(call, call.textual(value), 'both', call.text(characters)),
  trimPrefix: (call, prefix, value) => withoutPrefix(call.text(value), call.text(prefix)),
  trimSuffix: (call, suffix, value) => {
    const kept = withoutSuffix(call.text(value), call.text(suffix))
    return kept === value.value ? value : kept
  },
  nospace: changing((value) => value.replace(/\s/g, '')),
  trunc: (call, length, value) => {
    const [count, whole] = [call.int(length), call.text(value)]
    return Math.abs(count) >= whole.length ? value : count < 0 ? whole.slice(count) : whole.slice(0, count)
  },
  substr: (call, start, end, value) =>
    call.text(value).slice(Math.max(call.int(start), 0), call.int(end) < 0 ? undefined : call.int(end)),
  repeat: (call, count, value) => (call.int(count) < 0 ? giveUp() : repeated(call, call.text(value), call.int(count))),
  replace: (call, old, by, value) => replaced(call, call.text(value), call.text(old), call.text(by)),
  contains: (call, part, value) => call.text(value).includes(call.text(part)),
  hasPrefix: (call, prefix, value) => call.text(value).startsWith(call.text(prefix)),
  hasSuffix: (call, suffix, value) => call.text(value).endsWith(call.text(suffix)),
  splitList: (call, separator, value) => call.text(value).split(call.text(separator)),
  split: (call, separator, value) => {
    const parts = call.text(value).split(call.text(separator))
    call.budget.spend('steps', parts.length)
    return mapping(Dict.of(Object.fromEntries(parts.map((part, index) => [`_${index}`, text(part, call.from)]))))
  },
  join: (call, separator, items) =>
    joined(call, present(call, items.kind === 'list' ? call.items(items) : [items]), call.text(separator)),
  'cat(*)': (call, ...items) => joined(call, present(call, items), ' '),
  'print(*)': (call, ...items) => {
    // An unknown value may be text, so the space beside it is part of its hole.
    const isSpaced = (item: Datum | undefined): boolean => item !== undefined && !isTextual(item)
    return joined(
      call,
      items.flatMap((item, at) => (isSpaced(item) && isSpaced(items[at - 1]) ? [text(' '), item] : item)),
    )
  },
  'println(*)': (call, ...items) => wrapped(joined(call, items, ' '), ['', '\n'], call.budget),
  'printf(*)': (call, format, ...args) => printf(call, format, args),
}
