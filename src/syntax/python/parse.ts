import { HOLE } from '../../formats/placeholder.ts'
import { LIMITS } from '../../support/limits.ts'
import { unescaped } from '../escapes.ts'
import type { Span } from '../source.ts'
import type { Scalar } from '../value.ts'

/** A Python literal, with offsets into the text it was read from. Tuples and sets count as lists. */
export type Literal = Span &
  (
    | { readonly kind: 'scalar'; readonly value: Scalar }
    | { readonly kind: 'list'; readonly items: Literal[]; readonly opener: '[' | '(' | '{' | '' }
    | { readonly kind: 'map'; readonly pairs: [key: Literal, value: Literal][] }
  )

/** Where a text stops being a literal. Ansible keeps it as text on a `syntax` fault, and refuses it on the others. */
export interface LiteralError {
  readonly kind: 'fault'
  readonly reason: 'syntax' | 'unhashable' | 'nesting'
  readonly at: number
}

const BLANK = /[ \t\f]*(?:#.*)?/sy
/** A string or whole number as most are written, with no prefix, escape or neighbour. */
const SIMPLE = /(?:'[^'\\]+'|"[^"\\]+"|[1-9]\d*)(?=[,:\]}]|$)/y
const STRING_START = /(br?|rb?|u)?("""|'''|"|')/iy
const WORD = new RegExp(`[\\w.${HOLE}]+(?:(?<=[\\d.][eE])[+-][\\w.]+)?`, 'y')
const EMPTY_SET = /set *\( *\)/y
const IMAGINARY = /^(?:\d{1,15}\.?\d{0,4}|\.\d{1,4})j$/i
const DECIMAL = /^(?:0+|[1-9]\d*|(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+)$/i
const RADIX = /^0(?:x[\da-f]+|o[0-7]+|b[01]+)$/i
const CONSTANTS = new Map<string, Scalar>(Object.entries({ True: true, False: false, None: null, '...': '...' }))
const CLOSERS = { '[': ']', '(': ')', '{': '}' }

/** Reads one line as Python 3's `ast.literal_eval` does. A run of holes outside quotes is read as a string. */
export function parseLiteral(text: string): Literal | LiteralError {
  const parser = new Parser(text)
  return parser.whole() ?? { kind: 'fault', reason: parser.reason, at: parser.at }
}

function numberOf(word: string): number | undefined {
  const isRadix = /^0[xob]/i.test(word)
  const digits = word.replace(isRadix ? /(?<!_)_(?=[\da-f])/gi : /(?<=\d)_(?=\d)/g, '')
  return (isRadix ? RADIX : DECIMAL).test(digits) ? Number(digits) : undefined
}

/** `sign` is 0 where the word has none. */
function scalarOf(word: string, sign: number): Scalar | undefined {
  const number = numberOf(word)
  if (number !== undefined) return sign < 0 ? 0 - number : number
  if (word.includes(HOLE)) return word
  if (sign) return undefined
  return IMAGINARY.test(word) ? `${parseFloat(word)}j` : CONSTANTS.get(word)
}

function isHashable(literal: Literal): boolean {
  return literal.kind === 'list' ? literal.opener === '(' && literal.items.every(isHashable) : literal.kind === 'scalar'
}

/** Each method gives nothing on a fault and leaves `at` there. Most values are no literal, so nothing is thrown. */
class Parser {
  at = 0
  reason: LiteralError['reason'] = 'syntax'
  readonly #text: string
  #depth = 0
  #hasUnhashable = false

  constructor(text: string) {
    this.#text = text
  }

  whole(): Literal | undefined {
    const first = this.#value()
    const isTuple = this.#next() === ','
    const items = first && this.#rest([first], undefined, () => this.#value())
    if (!items) return undefined
    if (this.#hasUnhashable) return void (this.reason = 'unhashable')
    return isTuple ? { kind: 'list', items, opener: '', start: first.start, end: items.at(-1)!.end } : first
  }

  #next(): string | undefined {
    if (this.#text[this.at] === ' ') this.at++
    if (' \t\f#'.includes(this.#text[this.at]!)) this.#match(BLANK)
    return this.#text[this.at]
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at
    const match = pattern.exec(this.#text)
    if (match) this.at = pattern.lastIndex
    return match
  }

  #take(character: string | undefined): boolean {
    const isNext = this.#next() === character
    if (isNext && character) this.at++
    return isNext
  }

  /** The items after the first, up to and with the closing bracket or the end of the text. */
  #rest<T>(items: T[], closer: string | undefined, read: () => T | undefined): T[] | undefined {
    while (this.#take(',') && this.#next() !== closer) {
      const item = read()
      if (!item) return undefined
      items.push(item)
    }
    return this.#take(closer) ? items : undefined
  }

  #value(): Literal | undefined {
    const opener = this.#next()
    if (opener !== '[' && opener !== '(' && opener !== '{') return this.#simple() ?? this.#strings() ?? this.#word()
    if (++this.#depth > LIMITS.nesting) return void (this.reason = 'nesting')
    const collection = this.#collection(opener)
    this.#depth--
    return collection
  }

  #collection(opener: '[' | '(' | '{'): Literal | undefined {
    const start = this.at++
    const closer = CLOSERS[opener]
    if (this.#take(closer)) {
      const span = { start, end: this.at }
      return opener === '{' ? { kind: 'map', pairs: [], ...span } : { kind: 'list', items: [], opener, ...span }
    }
    const first = this.#value()
    if (!first) return undefined
    if (opener === '(' && this.#take(')')) return first.kind === 'scalar' ? { ...first, start, end: this.at } : first
    if (opener === '{' && this.#next() === ':') {
      const pair = this.#pair(first)
      const pairs = pair && this.#rest([pair], closer, () => this.#pair(this.#value()))
      return pairs && { kind: 'map', pairs, start, end: this.at }
    }
    const items = this.#rest([first], closer, () => this.#value())
    if (opener === '{' && items?.every(isHashable) === false) this.#hasUnhashable = true
    return items && { kind: 'list', items, opener, start, end: this.at }
  }

  #pair(key: Literal | undefined): [Literal, Literal] | undefined {
    const value = key && this.#take(':') ? this.#value() : undefined
    if (key && !isHashable(key)) this.#hasUnhashable = true
    return value && [key!, value]
  }

  #simple(): Literal | undefined {
    const start = (SIMPLE.lastIndex = this.at)
    if (!SIMPLE.test(this.#text)) return undefined
    const end = (this.at = SIMPLE.lastIndex)
    const isString = this.#text[start] === "'" || this.#text[start] === '"'
    const value = isString ? this.#text.slice(start + 1, end - 1) : Number(this.#text.slice(start, end))
    return { kind: 'scalar', value, start, end }
  }

  /** Adjacent strings are one. */
  #strings(): Literal | undefined {
    const start = this.at
    const isBytes = (): boolean => /^r?b/i.test(this.#text.slice(this.at, this.at + 2))
    const startsAsBytes = isBytes()
    let [value, end] = ['', start]
    for (let piece; isBytes() === startsAsBytes && (piece = this.#string()) !== undefined; this.#next()) {
      value += piece
      end = this.at
    }
    return end > start ? { kind: 'scalar', value, start, end } : undefined
  }

  #string(): string | undefined {
    const start = this.at
    const [, prefix = '', mark] = this.#match(STRING_START) ?? []
    if (!mark) return undefined
    let end = this.at
    while (end < this.#text.length && !this.#text.startsWith(mark, end)) end += this.#text[end] === '\\' ? 2 : 1
    const body = this.#text.slice(this.at, end)
    const value = end >= this.#text.length ? undefined : /r/i.test(prefix) ? body : unescaped(body, 'python')
    this.at = value === undefined ? start : end + mark.length
    return value
  }

  #word(): Literal | undefined {
    const start = this.at
    if (this.#match(EMPTY_SET)) return { kind: 'list', items: [], opener: '{', start, end: this.at }
    const sign = this.#take('-') ? -1 : this.#take('+') ? 1 : 0
    this.#next()
    const word = this.#match(WORD)?.[0] ?? ''
    const value = scalarOf(word, sign)
    if (value !== undefined) return { kind: 'scalar', value, start, end: this.at }
    this.at = start
    return undefined
  }
}
