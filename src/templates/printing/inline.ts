import type { Call } from '../call.ts'
import { isCollection, isTextual, membersOf, text, type Datum, type Known, type Textual } from '../datum.ts'
import { giveUp } from '../limits.ts'
import { HOLES, isWhollyUnknown, TextBuilder, wrapped, type Escapes } from '../text.ts'
import { ESCAPES } from './escapes.ts'

/** A notation with brackets: Python's, Go's or JSON. */
export interface Style {
  readonly words: readonly [none: string, yes: string, no: string]
  readonly float: (value: number) => string
  readonly quoting: (value: string) => readonly [mark: string, escapes?: Escapes]
  readonly separators: readonly [member: string, key: string]
  readonly map?: readonly [string, string]
  readonly isJson?: boolean
  readonly isSorted?: boolean
  readonly indent?: number | undefined
}

function exponential(value: number): string {
  return value.toExponential().replace(/e([-+])(\d)$/, 'e$10$2')
}

export function pythonFloat(value: number): string {
  const size = Math.abs(value)
  if (size >= 1e16 || (size > 0 && size < 1e-4)) return exponential(value)
  return Number.isInteger(value) ? `${Object.is(value, -0) ? '-' : ''}${value}.0` : String(value)
}

export function goFloat(value: number): string {
  const size = Math.abs(value)
  return size >= 1e6 || (size > 0 && size < 1e-4) ? exponential(value) : String(value)
}

export const PYTHON: Style = {
  words: ['None', 'True', 'False'],
  float: pythonFloat,
  quoting: (value) =>
    value.includes("'") && !value.includes('"') ? ['"', ESCAPES.pythonDouble] : ["'", ESCAPES.pythonSingle],
  separators: [', ', ': '],
}

export const PYTHON_JSON: Style = {
  ...PYTHON,
  words: ['null', 'true', 'false'],
  quoting: () => ['"', ESCAPES.asciiJson],
  isJson: true,
}

export const GO_VALUE: Style = {
  words: ['<nil>', 'true', 'false'],
  float: goFloat,
  quoting: () => [''],
  separators: [' ', ':'],
  map: ['map[', ']'],
  isSorted: true,
}

export const GO_JSON: Style = {
  ...PYTHON_JSON,
  float: String,
  quoting: () => ['"', ESCAPES.htmlJson],
  separators: [',', ':'],
  isSorted: true,
}

export function scalarIn({ words, float }: Pick<Style, 'words' | 'float'>, datum: Known): string {
  if (datum.kind === 'none') return words[0]
  if (datum.kind === 'bool') return words[datum.value ? 1 : 2]
  return datum.kind === 'float' ? float(datum.value) : datum.kind === 'int' ? String(datum.value) : giveUp()
}

export function quoted(call: Call, datum: Textual, [mark, escapes]: ReturnType<Style['quoting']>): Textual {
  return wrapped(datum, [mark, mark], call.budget, escapes)
}

/** A value in a notation. Each leaf keeps its origin, and one that is unknown is a hole. */
export function inline(call: Call, root: Datum, style: Style): Textual {
  const out = new TextBuilder(call.budget)
  const lineBreak = (depth: number): string => {
    if (style.indent === undefined) return ''
    call.budget.reserve(style.indent * depth)
    return `\n${' '.repeat(Math.max(style.indent, 0) * depth)}`
  }
  const write = (given: Datum, depth: number): unknown => {
    const datum = call.evaluator.defined(given)
    const { from } = datum
    if (isWhollyUnknown(datum)) return out.write(HOLES, from)
    if (isTextual(datum)) return out.add(quoted(call, datum, style.quoting(datum.value)))
    if (!isCollection(datum)) return out.write(scalarIn(style, datum), from)
    if (datum.value.isOpen) return out.write(HOLES, from)
    const members = membersOf(datum, style.isSorted)
    const [open, close] = datum.kind === 'map' ? (style.map ?? ['{', '}']) : ['[', ']']
    out.write(open, from)
    for (const [index, [key, member]] of members.entries()) {
      const before = (index > 0 ? style.separators[0] : '') + lineBreak(depth + 1)
      if (before) out.write(before, from)
      if (key) {
        write(style.isJson && key.kind !== 'text' ? text(call.key(key), key.from) : key, depth)
        out.write(style.separators[1], from)
      }
      call.budget.nested(() => write(member, depth + 1))
    }
    return out.write((members.length > 0 ? lineBreak(depth) : '') + close, from)
  }
  write(root, 0)
  return out.finish()
}

/** A value as a template prints it: text as it is, and all else in the language's notation. */
export function printed(call: Call, given: Datum, style: Style): Textual {
  const datum = call.evaluator.defined(given)
  if (isTextual(datum)) return datum
  if (isCollection(datum)) return inline(call, datum, style)
  return text(scalarIn(style, datum), datum.from)
}
