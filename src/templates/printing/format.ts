import type { Call } from '../call.ts'
import { text, type Datum, type Textual } from '../datum.ts'
import { giveUp } from '../limits.ts'
import { computedFrom } from '../provenance.ts'
import { TextBuilder } from '../text.ts'
import { ESCAPES } from './escapes.ts'
import { inline, PYTHON, quoted } from './inline.ts'

const RADIXES = new Map(Object.entries({ d: 10, i: 10, x: 16, X: 16, o: 8, b: 2 }))

interface Directive {
  readonly flags: string
  readonly width: number
  readonly precision: string | undefined
  readonly verb: string
}

/** JavaScript rounds a tie away from zero, and both languages to the even digit. */
export function isTie(value: number, places: number): boolean {
  return /50{20}$/.test(value.toFixed(places + 21))
}

/** What Go prints for a value of the wrong type. Helm's numbers are floats, so `%d` often meets one. */
function goMismatch(call: Call, datum: Datum, verb: string): Textual | undefined {
  if (verb !== 'd' && verb !== 's') return undefined
  const { kind } = call.evaluator.defined(datum)
  if (kind === 'none') return text(`%!${verb}(<nil>)`, computedFrom([datum.from]))
  return kind === 'float' ? text(`%!${verb}(float64=${call.string(datum)})`) : undefined
}

function converted(call: Call, datum: Datum, { verb, precision }: Directive): Textual {
  const { isGo } = call.evaluator
  const radix = RADIXES.get(verb)
  if (datum.kind === 'unknown') return verb === 'q' ? quoted(call, datum, ['"', ESCAPES.go]) : datum
  const mismatch = isGo && goMismatch(call, datum, verb)
  if (mismatch) return mismatch
  if (radix && precision === undefined) {
    const digits = Math.trunc(isGo ? call.int(datum) : call.number(datum)).toString(radix)
    return text(verb === 'X' ? digits.toUpperCase() : digits, datum.from)
  }
  if (verb === 'f' && (!isGo || datum.kind === 'float') && Number(precision ?? 6) <= 20) {
    const [value, places] = [call.number(datum), Number(precision ?? 6)]
    return isTie(value, places) || Math.abs(value) >= 1e21 ? giveUp() : text(value.toFixed(places), datum.from)
  }
  if (verb === 's' && precision !== undefined) return text(call.text(datum).slice(0, Number(precision)))
  if (precision !== undefined) return giveUp()
  if (!isGo) return verb === 's' ? call.printed(datum) : verb === 'r' ? inline(call, datum, PYTHON) : giveUp()
  if (verb === 'v' || (verb === 't' && datum.kind === 'bool')) return call.printed(datum)
  if (verb === 'q') return quoted(call, call.textual(datum), ['"', ESCAPES.go])
  return verb === 's' ? call.textual(datum) : giveUp()
}

export function padded(call: Call, value: string, width: number, side: 'left' | 'right' | 'zeros', fill = ' '): string {
  call.budget.reserve(fill.length === 1 ? width : giveUp())
  if (side !== 'zeros') return side === 'left' ? value.padStart(width, fill) : value.padEnd(width, fill)
  const sign = /^[-+]/.exec(value)?.[0] ?? ''
  return sign + value.slice(sign.length).padStart(width - sign.length, '0')
}

function formatted(call: Call, datum: Datum, directive: Directive): Textual {
  const { flags, width } = directive
  const value = /[+# ]/.test(flags) ? giveUp() : converted(call, datum, directive)
  if (width === 0) return value
  const hasZeros = flags.includes('0') && !flags.includes('-')
  const side = flags.includes('-') ? 'right' : hasZeros && datum.kind !== 'text' ? 'zeros' : 'left'
  // Only Go fills a text with zeros too.
  return text(padded(call, call.text(value), width, side, hasZeros && call.evaluator.isGo ? '0' : ' '))
}

function filled(call: Call, format: Datum, pattern: RegExp, fill: (match: RegExpExecArray) => Textual): Textual {
  const template = call.text(format)
  const out = new TextBuilder(call.budget)
  let copied = 0
  for (const match of template.matchAll(pattern)) {
    out.write(template.slice(copied, match.index)).add(fill(match))
    copied = match.index + match[0].length
  }
  return out.write(template.slice(copied)).finish()
}

/** Python's `%` and Go's `printf`. */
export function printf(call: Call, format: Datum, args: readonly Datum[], byName?: (name: string) => Datum): Textual {
  let taken = 0
  const result = filled(call, format, /%(?:\((\w+)\))?([-+ #0]{0,5})(\d*)(?:\.(\d+))?([^]?)/g, (match) => {
    const [, name, flags = '', width, precision, verb = ''] = match
    if (verb === '%') return text('%')
    const datum = (name === undefined ? args[taken++] : byName?.(name)) ?? giveUp()
    return formatted(call, datum, { flags, width: Number(width), precision, verb })
  })
  return taken === args.length || (byName && taken === 0) ? result : giveUp()
}

/** Python's `str.format`. */
export function braceFormat(call: Call, format: Datum, args: readonly Datum[]): Textual {
  let taken = 0
  return filled(call, format, /\{\{|\}\}|\{(\w*)(?::([<>]?)(0?)(\d{0,9})(?:\.(\d+))?([a-zX]?))?\}|[{}]/g, (match) => {
    const [whole, name, align, zero, width, precision, verb] = match
    if (name === undefined) return whole.length === 2 ? text(whole.charAt(0)) : giveUp()
    const datum = (/^\d*$/.test(name) ? args[name ? Number(name) : taken++] : call.named.get(name)) ?? giveUp()
    if (zero && (align || datum.kind === 'text')) giveUp()
    const flags = align === '<' || (!align && datum.kind === 'text') ? '-' : (zero ?? '')
    return formatted(call, datum, { flags, width: Number(width ?? 0), precision, verb: verb || 's' })
  })
}
