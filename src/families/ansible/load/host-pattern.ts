import { LIMITS } from '../../../support/limits.ts'
import { lazy } from '../../../support/memoized.ts'

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const INTEGER = /^\s*[-+]?\d+(?:_\d+)*\s*$/
const RANGE = /\[(?:[a-z]:[a-z]|\d+:\d+)(?::\d+)?\]/gi
/** As a literal, its Unicode classes would be looked up whenever the program loads. */
const label = lazy(() => new RegExp('^(?!-)[\\p{L}\\p{N}_-]*[\\p{L}\\p{N}]$', 'u'))

interface HostPattern {
  readonly names: readonly string[]
  readonly port: number | undefined
}

/** Why a pattern gives no hosts: a sentence about its range, or `undefined` where it gives too many. */
interface PatternFault {
  readonly fault: string | undefined
}

/** The hosts and port that `node[01:10].example.com:2222` stands for. */
export function expandHostPattern(pattern: string): HostPattern | PatternFault {
  if (!/[[:]/.test(pattern)) return { names: [pattern], port: undefined }
  const { address, port } = splitPort(pattern)
  let names = ['']
  let rest = address
  for (let open = rest.indexOf('['); open >= 0 && names.length; open = rest.indexOf('[')) {
    const close = rest.indexOf(']')
    const values =
      close < open || rest.includes('|')
        ? { fault: 'It must be closed with `]`.' }
        : valuesOf(rest.slice(open + 1, close))
    if ('fault' in values) return values
    const count = names.length * values.length
    if (count > LIMITS.hosts || count * address.length > LIMITS.fileBytes) return { fault: undefined }
    const head = rest.slice(0, open)
    names = names.flatMap((name) => values.map((value) => name + head + value))
    rest = rest.slice(close + 1)
  }
  return { names: names.map((name) => name + rest), port }
}

/** Ansible sees a port only after something that looks like a host name or an address. */
function splitPort(pattern: string): { address: string; port: number | undefined } {
  const [, address, port] = /^(.+):(\d+)$/.exec(pattern) ?? []
  if (address !== undefined) {
    const bracketed = /^\[(.+)\]$/.exec(address)?.[1]
    const plain = (bracketed ?? address).replace(RANGE, '0')
    const isIpv6 = bracketed !== undefined && /::|^(?:[^:]+:){7}/.test(plain) && /^[\da-f:.]+$/i.test(plain)
    if (isIpv6 || plain.split('.').every((each) => label().test(each))) {
      return { address: bracketed ?? address, port: Number(port) }
    }
  }
  return { address: pattern, port: undefined }
}

function valuesOf(range: string): string[] | PatternFault {
  const [written, last, stride = '1', ...extra] = range.split(':')
  const first = written || '0'
  if (!last || extra.length) return { fault: 'It must be `[first:last]` or `[first:last:step]`.' }
  const width = /^0./.test(first) ? first.length : 0
  if (width && width !== last.length) return { fault: 'With leading zeros, both ends must have the same width.' }
  const isLetters = LETTERS.includes(first) && LETTERS.includes(last)
  const [from, to] = [first, last].map((end) => (isLetters ? LETTERS.indexOf(end) : integerOf(end))) as [number, number]
  const step = integerOf(stride)
  if (Number.isNaN(from + to)) return { fault: 'Its ends must be two numbers or two letters.' }
  if (!step) return { fault: 'Its step must be a number other than 0.' }
  if (isLetters && from > to) return { fault: 'Its letters must be in order.' }
  const length = Math.max(0, Math.ceil((to + 1 - from) / step))
  if (!(length <= LIMITS.hosts)) return { fault: undefined }
  const valueAt = (position: number): string =>
    isLetters ? LETTERS.charAt(position) : String(position).padStart(width, '0')
  return Array.from({ length }, (_, index) => valueAt(from + index * step))
}

/** As Python's `int` reads text, or NaN. */
export function integerOf(text: string): number {
  return INTEGER.test(text) ? Number(text.replaceAll('_', '')) : NaN
}
