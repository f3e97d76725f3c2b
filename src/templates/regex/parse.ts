import { giveUp, type Budget } from '../limits.ts'
import { matchAt } from '../tokens.ts'

export type Pattern =
  /** One character, or a place such as the start of a line. Testing one never backtracks. */
  | { readonly kind: 'character' | 'place'; readonly test: RegExp }
  | { readonly kind: 'either'; readonly options: readonly (readonly Pattern[])[] }
  | { readonly kind: 'group'; readonly inner: Pattern; readonly index: number }
  | { readonly kind: 'ahead' | 'behind'; readonly inner: Pattern; readonly isNegated: boolean }
  | { readonly kind: 'repeat'; readonly inner: Pattern; readonly min: number; readonly max: number; isLazy: boolean }

export interface Regex {
  readonly pattern: Pattern
  /** The name of each group, with an empty one for the whole match and for those without. */
  readonly groups: readonly string[]
}

const LONGEST = 5000
const QUANTIFIER = /[*+?]|\{(?:\d+,?\d*|,\d+)\}/y
const CHARACTER = /\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\]|\\x[\da-fA-F]{2}|\\[^]|[^]/y
const GROUP = /\((?:\?(?::|<?[=!]|P?<\w+>))?/y
const POSIX_CLASSES = new Map(
  Object.entries({ alpha: 'a-zA-Z', digit: '0-9', alnum: 'a-zA-Z0-9', upper: 'A-Z', lower: 'a-z', space: '\\s' }),
)

/** Reads what Python's `re` and Go's `regexp` have in common, and Python's look-arounds. Gives up on all else. */
export function parseRegex(written: string, givenFlags: string, isGo: boolean, budget: Budget): Regex {
  if (written.length > LONGEST) budget.pass('regex')
  budget.spend('regex', written.length * 20)
  const inlineFlags = /^\(\?([ims]+)\)/.exec(written)
  const flags = givenFlags + (inlineFlags?.[1] ?? '')
  const isMultiline = flags.includes('m')
  const places = new Map([
    ['^', isMultiline ? '(?<![^\\n])' : '^'],
    ['$', isMultiline ? '(?![^\\n])' : isGo ? '$' : '(?=\\n?$)'],
    ...Object.entries({ '\\A': '^', '\\Z': '$', '\\z': '$', '\\b': '\\b', '\\B': '\\B' }),
  ])
  const groups = ['']
  let at = inlineFlags?.[0].length ?? 0

  function take(pattern: RegExp): string | undefined {
    const taken = matchAt(pattern, written, at)
    at += taken?.length ?? 0
    return taken
  }

  function single(): Pattern {
    const source = take(CHARACTER) ?? giveUp()
    const place = places.get(source)
    if (place) return { kind: 'place', test: new RegExp(place, 'y') }
    const hasOddEscape = /\\[^\Wdswnrtfvx_DSW]/.test(source.replaceAll('\\\\', ''))
    if (hasOddEscape || /^[[*+?\\]$/.test(source)) giveUp()
    const translated = source
      .replace(/^\.$/, flags.includes('s') ? '[^]' : '[^\\n]')
      .replace(/^(\[\^?)\](?=.)/, (whole, start: string) => (source.startsWith('[') ? `${start}\\]` : whole))
      .replace(/\[:(\w+):\]/g, (_, name: string) => (isGo && POSIX_CLASSES.get(name)) || giveUp())
    try {
      return { kind: 'character', test: new RegExp(translated, flags.includes('i') ? 'iy' : 'y') }
    } catch {
      return giveUp()
    }
  }

  function atom(): Pattern {
    const opener = take(GROUP)
    if (!opener) return single()
    const isGroup = !/[:=!]$/.test(opener)
    const index = isGroup ? groups.push(/<(\w+)>/.exec(opener)?.[1] ?? '') - 1 : 0
    const inner = budget.nested(either)
    if (written[at++] !== ')') giveUp()
    if (isGroup) return { kind: 'group', inner, index }
    if (opener === '(?:') return inner
    return isGo ? giveUp() : { kind: opener.includes('<') ? 'behind' : 'ahead', inner, isNegated: opener.endsWith('!') }
  }

  function repeated(): Pattern {
    const inner = atom()
    const quantifier = take(QUANTIFIER)
    if (!quantifier) return inner
    const counts = { '*': '0,', '+': '1,', '?': '0,1' }[quantifier] ?? quantifier.slice(1, -1)
    const [min, max = min] = counts.split(',')
    return { kind: 'repeat', inner, min: Number(min), max: max ? Number(max) : Infinity, isLazy: Boolean(take(/\?/y)) }
  }

  function either(): Pattern {
    const options: Pattern[][] = []
    do {
      const sequence: Pattern[] = []
      while (at < written.length && written[at] !== '|' && written[at] !== ')') sequence.push(repeated())
      options.push(sequence)
    } while (take(/\|/y))
    return { kind: 'either', options }
  }

  const pattern = either()
  return at < written.length ? giveUp() : { pattern, groups }
}
