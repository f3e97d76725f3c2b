import { unescaped } from '../../syntax/escapes.ts'
import { UNEVALUATED } from '../call.ts'
import { float, unknown, type Result } from '../datum.ts'
import { Tokens, type Token } from '../tokens.ts'
import type { Expression } from '../tree.ts'
import { isHelmFunction } from './helm-functions.ts'
import { FIELD, FIELD_OF_PIPELINE, functionNamed, METHOD } from './language.ts'

export interface Pipeline {
  readonly value: Expression
  /** The variables before `:=` or `=`. */
  readonly names: readonly string[]
  readonly kind: 'set' | 'reassign'
}

const CONSTANTS = new Map<string, Result>(Object.entries({ true: true, false: false, nil: null }))
const KEYWORDS = ['if', 'else', 'end', 'range', 'with', 'define', 'template', 'block', 'break', 'continue']

export class GoPipelines extends Tokens {
  /** The variables in reach, as Go refuses any other. */
  declared = new Set(['$'])
  /** Those of them that the innermost block has added. */
  added: string[] = []
  /** Helm's functions are all that there are. */
  isHelm = false

  pipeline(mostNames = 1): Pipeline {
    const names: string[] = []
    let kind: Pipeline['kind'] = 'set'
    const isVariable = (): boolean => this.peek().kind === 'name' && this.peek().text.startsWith('$')
    if (isVariable() && [':=', '=', ','].some((mark) => this.sees(mark, 1))) {
      do names.push(isVariable() && names.length < mostNames ? this.take().text : this.fail('`:=` is missing here.'))
      while (this.skips(','))
      if (this.skips('=')) kind = 'reassign'
      else this.expect(':=')
      for (const name of names) if (this.declared.size < this.declared.add(name).size) this.added.push(name)
    }
    const { start } = this.peek()
    let value = this.#command(start)
    while (this.skips('|') && !this.#isAtEnd) value = this.#command(start, value)
    return { value, names, kind }
  }

  get #isAtEnd(): boolean {
    return this.sees('}}') || this.sees(')')
  }

  #command(start: number, piped?: Expression): Expression {
    const head = this.peek()
    const isFunction = this.#isFunction(head) && !this.#touches(this.peek(1), head.end, '.')
    const isValue = head.kind === 'string' || head.kind === 'number' || CONSTANTS.has(head.text) || head.text === '.'
    if (piped && isValue) this.fail('Only a function can follow `|`.')
    const first = isFunction ? void this.take() : this.#operand()
    const args: Expression[] = []
    while (!this.#isAtEnd && !this.sees('|')) {
      if (this.peek().start === this.end) this.fail('A space or the end of the tag is missing here.')
      args.push(this.#operand())
    }
    if (piped) args.push(piped)
    if (first) return args.length === 0 && head.text !== 'nil' ? first : this.apply(start, METHOD, [first, ...args])
    return this.#applied(start, head, args)
  }

  #applied(start: number, token: Token, args: Expression[]): Expression {
    const { text: name } = token
    if (this.isHelm && !isHelmFunction(name)) this.fail('Helm has no function of this name.', token)
    const place = this.placeFrom(start)
    if ((name === 'and' || name === 'or') && args.length > 0) {
      return args.reduce((left, right) => ({ kind: name, left, right, place }))
    }
    return this.apply(start, functionNamed(name) ?? UNEVALUATED, args)
  }

  #isFunction({ kind, text }: Token): boolean {
    return kind === 'name' && !/^[.$]/.test(text) && !CONSTANTS.has(text) && !KEYWORDS.includes(text)
  }

  #touches(token: Token, end: number, prefix: string): boolean {
    return token.kind === 'name' && token.start === end && token.text.startsWith(prefix) && token.text !== prefix
  }

  #operand(): Expression {
    const { start, text, kind } = this.peek()
    const startsWithField = this.#touches(this.peek(), start, '.')
    let value: Expression = startsWithField ? { kind: 'name', name: '.', place: this.placeFrom(start) } : this.#term()
    let field = text === '(' ? FIELD_OF_PIPELINE : FIELD
    for (let end = startsWithField ? start : this.end; this.#touches(this.peek(), end, '.'); end = this.end) {
      if (kind === 'string' || text === '.' || CONSTANTS.has(text)) this.fail('This value has no fields.')
      const name = this.take()
      value = this.apply(start, field, [value, this.literal(name.start, name.text.slice(1))])
      field = FIELD
    }
    return value
  }

  #term(): Expression {
    const token = this.take()
    const { kind, text, start } = token
    if (kind === 'string') return this.literal(start, this.stringOf(token))
    if (kind === 'number') return this.literal(start, this.#numberOf(token))
    if (text === '(') {
      const { value } = this.nested(() => this.pipeline())
      this.expect(')')
      return value
    }
    if (this.#isFunction(token)) return this.#applied(start, token, [])
    const constant = CONSTANTS.get(text)
    if (constant !== undefined) return this.literal(start, constant)
    if (!/^[.$]/.test(text)) this.fail('A value is missing here.', token)
    if (text !== '.' && !this.declared.has(text)) this.fail('No `:=` in reach declares this variable.', token)
    return { kind: 'name', name: text, place: this.placeFrom(start) }
  }

  stringOf(token: Token): string | number {
    const written = token.text.slice(1, -1)
    if (token.text.startsWith('`')) return written.replaceAll('\r', '')
    const isCharacter = token.text.startsWith("'")
    const value = isCharacter && written === "\\'" ? "'" : unescaped(written, 'go')
    if (value === undefined) return this.fail('Go knows no such escape. Double the backslash, or use backticks.', token)
    if (!isCharacter) return value
    const code = value.codePointAt(0)
    if (code !== undefined && String.fromCodePoint(code) === value) return code
    return this.fail('Single quotes hold one character in a Go template. Use double quotes.', token)
  }

  #numberOf(token: Token): Result {
    const digits = token.text.replace(/^[-+]|_/g, '')
    if (/^(?:[\d.e+-]+i|0x[\da-f.]+p[-+]?\d+)$/i.test(digits)) return unknown()
    const value = (token.text.startsWith('-') ? -1 : 1) * Number(digits.replace(/^0(?=\d+$)/, '0o'))
    if (!Number.isFinite(value)) this.fail('This is no number. Text needs double quotes.', token)
    return /^\d*[.e]/i.test(digits) ? float(value) : value
  }
}
