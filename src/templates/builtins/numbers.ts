import type { Call, Implementation, Rows } from '../call.ts'
import { ABSENT, float, isNumberLike, isNumeric, type Datum, type Result } from '../datum.ts'
import { giveUp } from '../limits.ts'
import { integers } from '../loops.ts'
import { isTie } from '../printing/format.ts'

const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i

/** The same number of another type is still the value that was written. */
function converted(number: number, kind: 'int' | 'float', value: Datum): Result {
  const isSame = isNumeric(value) ? value.value === number : value.value === String(number)
  if (kind === 'float') return float(number, isSame ? value.from : undefined)
  return isSame && Number.isSafeInteger(number) ? { kind, value: number, from: value.from } : number
}

/** Nothing for what is surely no number. */
function numberIn(call: Call, value: Datum): number | undefined {
  const known = call.known(value)
  if (isNumberLike(known)) return Number(known.value)
  if (known.kind !== 'text') return undefined
  const written = call.text(known).trim()
  return DECIMAL.test(written) ? Number(written) : /\d_\d|inf|nan|^[-+]?0[xob]/i.test(written) ? giveUp() : undefined
}

export function arithmetic(operate: (a: number, b: number) => number, isFloat = false): Implementation {
  return (call, left, right) => {
    const result = operate(call.number(left), call.number(right))
    return isFloat || left.kind === 'float' || right.kind === 'float' || result % 1 !== 0 ? float(result) : result
  }
}

export const NUMBER_FILTERS: Rows = {
  'int(default base)': (call, value, fallback, base) => {
    const radix = call.int(base, 10)
    if (radix !== 10 && value.kind === 'text') {
      const pattern =
        radix === 16 ? /^(?:0x)?[\da-f]+$/i : radix === 8 ? /^[0-7]+$/ : radix === 2 ? /^[01]+$/ : giveUp()
      return pattern.test(call.text(value)) ? parseInt(value.value, radix) : giveUp()
    }
    const number = numberIn(call, value)
    return number === undefined ? (fallback === ABSENT ? 0 : fallback) : converted(Math.trunc(number), 'int', value)
  },
  'float(default)': (call, value, fallback) => {
    const number = numberIn(call, value)
    return number === undefined ? (fallback === ABSENT ? float(0) : fallback) : converted(number, 'float', value)
  },
  abs: (call, value) => converted(Math.abs(call.number(value)), value.kind === 'float' ? 'float' : 'int', value),
  pow: arithmetic((a, b) => a ** b, true),
  'round(precision method)': (call, value, precision, method) => {
    const [number, places, way] = [call.number(value), call.int(precision, 0), call.text(method, 'common')]
    if (places < 0 || places > 15 || !['common', 'ceil', 'floor'].includes(way)) giveUp()
    const scale = 10 ** places
    if (way === 'ceil' || way === 'floor') return float(Math[way](number * scale) / scale)
    if (value.kind !== 'float') return value
    return float(
      isTie(number, places) ? (2 * Math.round((number * scale) / 2)) / scale : Number(number.toFixed(places)),
    )
  },
}

/** Sprig takes what is no integer for zero. */
function goInt(call: Call, value: Datum): number {
  if (value.kind === 'text' && /^[-+]?0\d|\.|e|\s/i.test(value.value) && DECIMAL.test(value.value.trim())) giveUp()
  return Math.trunc(numberIn(call, value) ?? 0)
}

function folding(operate: (a: number, b: number) => number): Implementation {
  return (call, first, ...rest) => rest.reduce((sum, next) => operate(sum, goInt(call, next)), goInt(call, first))
}

function rounding(round: (value: number) => number): Implementation {
  return (call, value) => float(round(numberIn(call, value) ?? 0))
}

export const NUMBER_FUNCTIONS: Rows = {
  'int int64': (call, value) => converted(goInt(call, value), 'int', value),
  atoi: (call, value) => converted(/^[-+]?\d+$/.test(call.text(value)) ? Number(value.value) : 0, 'int', value),
  float64: (call, value) => converted(numberIn(call, value) ?? 0, 'float', value),
  'add(*)': folding((a, b) => a + b),
  'mul(*)': folding((a, b) => a * b),
  'max(*)': folding(Math.max),
  'min(*)': folding(Math.min),
  add1: (call, value) => goInt(call, value) + 1,
  sub: (call, a, b) => goInt(call, a) - goInt(call, b),
  div: (call, a, b) => Math.trunc(goInt(call, a) / goInt(call, b)),
  mod: (call, a, b) => goInt(call, a) % goInt(call, b),
  floor: rounding(Math.floor),
  ceil: rounding(Math.ceil),
  until: (call, count) => integers(call, 0, call.int(count), call.int(count) < 0 ? -1 : 1),
  untilStep: (call, start, stop, step) => integers(call, call.int(start), call.int(stop), call.int(step)),
}
