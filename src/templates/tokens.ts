import type { Place, Span } from '../syntax/source.ts'
import type { Builtin } from './call.ts'
import { datumOf, type Result } from './datum.ts'
import { TEMPLATE_LIMITS } from './limits.ts'
import { TemplateFault, type Expression, type Named, type Source, type Statement } from './tree.ts'

export interface Token extends Span {
  readonly kind: 'text' | 'open' | 'close' | 'name' | 'string' | 'number' | 'mark' | 'end'
  /** As written, but for `open` and `close`, which are always `{{`, `{%`, `}}` or `%}`. */
  readonly text: string
}

export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at
  return pattern.exec(text)?.[0]
}

/** The offset after the quote that closes the one at `start`, or nothing. */
export function endOfString(text: string, start: number): number | undefined {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === text[start]) return at + 1
    if (text[at] === '\\') at++
  }
  return undefined
}

/** The token that the first of these patterns finds at an offset. */
export function wordAmong(
  patterns: readonly (readonly [Token['kind'], RegExp])[],
  text: string,
  start: number,
): Token | undefined {
  for (const [kind, pattern] of patterns) {
    const word = matchAt(pattern, text, start)
    if (word) return { kind, text: word, start, end: start + word.length }
  }
  return undefined
}

/** What the parsers of both languages do with their tokens. */
export class Tokens {
  readonly source: Source
  readonly #tokens: Iterator<Token, undefined>
  readonly #ahead: Token[] = []
  /** The end of the last token taken. */
  end = 0
  #depth = 0
  #taken = 0

  constructor(source: Source, tokens: Iterator<Token, undefined>) {
    this.source = source
    this.#tokens = tokens
  }

  peek(distance = 0): Token {
    const { length } = this.source.text
    for (;;) {
      const token = this.#ahead[distance]
      if (token) return token
      this.#ahead.push(this.#tokens.next().value ?? { kind: 'end', text: '', start: length, end: length })
    }
  }

  take(): Token {
    const token = this.peek()
    if (++this.#taken > TEMPLATE_LIMITS.tokens) this.#refuse(`${TEMPLATE_LIMITS.tokens / 1000},000 words and marks`)
    this.#ahead.shift()
    this.end = token.end
    return token
  }

  sees(text: string, distance = 0): boolean {
    const token = this.peek(distance)
    return token.text === text && token.kind !== 'text'
  }

  skips(text: string): boolean {
    return this.sees(text) && Boolean(this.take())
  }

  /** Takes two words, or neither. */
  skipsPair(first: string, second: string): boolean {
    return this.sees(first) && this.sees(second, 1) && this.skips(first) && this.skips(second)
  }

  expect(text: string): Token {
    if (this.sees(text)) return this.take()
    return this.fail(/^[%}]\}$/.test(text) ? 'The tag should end here.' : `\`${text}\` is missing here.`)
  }

  fail(message: string, { start, end }: Span = this.peek()): never {
    throw new TemplateFault(message, this.source.placeOf(start, end))
  }

  #refuse(limit: string): never {
    throw new TemplateFault(`The template has more than the limit of ${limit}.`, this.placeFrom(this.end), true)
  }

  nested<Parsed>(parse: () => Parsed): Parsed {
    if (++this.#depth > TEMPLATE_LIMITS.depth) this.#refuse(`${TEMPLATE_LIMITS.depth} levels of nesting`)
    const parsed = parse()
    this.#depth--
    return parsed
  }

  placeFrom(start: number): Place {
    return this.source.placeOf(start, this.end)
  }

  textFrom(start: number): string {
    return this.source.text.slice(start, this.end)
  }

  isOneLineFrom(start: number): boolean {
    return !this.textFrom(start).includes('\n')
  }

  literal(start: number, value: Result): Expression {
    const place = this.placeFrom(start)
    return { kind: 'literal', datum: { ...datumOf(value), from: { trust: 'firm', origin: place } }, place }
  }

  apply(start: number, builtin: Builtin, args: readonly Expression[], named?: Named): Expression {
    return { kind: 'apply', builtin, args, named, place: this.placeFrom(start) }
  }

  textStatement(): Statement {
    const { text, start } = this.take()
    const place = this.placeFrom(start)
    return { kind: 'text', text, place, from: { trust: 'firm', origin: place } }
  }
}
