import { unescaped } from '../../syntax/escapes.ts'
import { UNEVALUATED, type Builtin } from '../call.ts'
import { ABSENT, float, unknown, type Result } from '../datum.ts'
import { Tokens } from '../tokens.ts'
import type { Expression, Named } from '../tree.ts'
import { filterNamed, testNamed } from './language.ts'
import { operator } from './operators.ts'

const CONSTANTS = new Map<string, Result>([
  ...['true', 'True'].map((name) => [name, true] as const),
  ...['false', 'False'].map((name) => [name, false] as const),
  ...['none', 'None'].map((name) => [name, null] as const),
])
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in']
/** Loosest first. */
const ARITHMETIC = [['+', '-'], ['~'], ['*', '/', '//', '%'], ['**']]

interface Arguments {
  readonly args: Expression[]
  readonly named?: Named | undefined
  /** It has `*list` or `**map`. */
  readonly isSpread?: boolean
}

export class JinjaExpressions extends Tokens {
  /** Between the `{{ }}` of a variable, Ansible keeps the backslashes in strings as they are. */
  keepsBackslashes = false

  name(): string {
    return this.peek().kind === 'name' ? this.take().text : this.fail('A name is missing here.')
  }

  isConstant(name: string): boolean {
    return CONSTANTS.has(name)
  }

  /** One expression, or a tuple without brackets. */
  expressions(item: () => Expression = () => this.expression(), mayBeEmpty = false): Expression {
    const { start } = this.peek()
    const isAtEnd = (): boolean => this.peek().kind === 'close' || this.sees(')')
    if (mayBeEmpty && isAtEnd()) return this.apply(start, operator('tuple'), [])
    const items = [item()]
    if (items[0] && !this.sees(',')) return items[0]
    while (this.skips(',') && !isAtEnd()) items.push(item())
    return this.apply(start, operator('tuple'), items)
  }

  expression(): Expression {
    return this.nested(() => {
      const { start } = this.peek()
      let yes = this.unconditional()
      while (this.skips('if')) {
        const test = this.unconditional()
        const no = this.skips('else') ? this.expression() : this.apply(start, operator('nothing'), [])
        yes = { kind: 'choice', test, yes, no, place: this.placeFrom(start) }
      }
      return yes
    })
  }

  unconditional(kind: 'or' | 'and' = 'or'): Expression {
    const { start } = this.peek()
    const operand = (): Expression => (kind === 'or' ? this.unconditional('and') : this.#negation())
    let left = operand()
    while (this.skips(kind)) left = { kind, left, right: operand(), place: this.placeFrom(start) }
    return left
  }

  #negation(): Expression {
    const { start } = this.peek()
    if (this.skips('not')) return this.apply(start, operator('not'), [this.nested(() => this.#negation())])
    let left = this.#arithmetic(0)
    let chain: Expression | undefined
    for (;;) {
      const isNegated = this.sees('not') && this.sees('in', 1) && this.skips('not')
      if (!COMPARISONS.some((mark) => this.sees(mark))) return chain ?? left
      const compare = operator(this.take().text)
      const operands = [left, (left = this.#arithmetic(0))]
      const plain = this.apply(start, compare, operands)
      const right = isNegated ? this.apply(start, operator('not'), [plain]) : plain
      chain = chain ? { kind: 'and', left: chain, right, place: right.place } : right
    }
  }

  #arithmetic(level: number): Expression {
    const marks = ARITHMETIC[level]
    const { start } = this.peek()
    if (!marks) return this.filtered(start, this.#signed())
    let left = this.#arithmetic(level + 1)
    while (marks.some((mark) => this.sees(mark))) {
      left = this.apply(start, operator(this.take().text), [left, this.#arithmetic(level + 1)])
    }
    return left
  }

  #signed(): Expression {
    const { start } = this.peek()
    if (this.sees('-') || this.sees('+')) {
      return this.apply(start, operator(`sign${this.take().text}`), [this.nested(() => this.#signed())])
    }
    let value = this.#primary()
    for (;;) {
      if (this.skips('.')) value = this.#member(start, value)
      else if (this.skips('[')) value = this.#subscript(start, value)
      else if (this.sees('(')) value = this.#called(start, operator('call'), [value])
      else return value
    }
  }

  #member(start: number, of: Expression): Expression {
    const { kind, text, start: keyStart } = this.peek()
    const isIndex = kind === 'number' && /^\d+$/.test(text) && Boolean(this.take())
    const name = isIndex ? Number(text) : this.name()
    const key = this.literal(keyStart, name)
    if (this.sees('(') && !isIndex) return this.#called(start, operator('method'), [of, key])
    return this.apply(start, operator('attribute'), [of, key])
  }

  #subscript(start: number, of: Expression): Expression {
    const subscripts = this.#separated(']', () => {
      const bound = (): Expression =>
        [':', ']', ','].some((mark) => this.sees(mark)) ? this.literal(this.end, ABSENT) : this.expression()
      const bounds = [this.sees(':') ? bound() : this.expression()]
      while (bounds.length < 3 && this.skips(':')) bounds.push(bound())
      return bounds
    })
    const [bounds, more] = subscripts
    if (!bounds || more) return this.literal(start, unknown())
    return this.apply(start, operator(bounds.length > 1 ? 'slice' : 'item'), [of, ...bounds])
  }

  #separated<Item>(closer: string, item: () => Item): Item[] {
    const items: Item[] = []
    while (!this.skips(closer)) {
      items.push(item())
      if (!this.sees(closer) && !this.skips(',')) this.fail(`A comma or \`${closer}\` is missing here.`)
    }
    return items
  }

  #primary(): Expression {
    const token = this.take()
    const { kind, text, start } = token
    if (kind === 'name') {
      const constant = CONSTANTS.get(text)
      if (constant !== undefined) return this.literal(start, constant)
      return { kind, name: text, isCalled: this.sees('('), place: this.placeFrom(start) }
    }
    if (kind === 'number') {
      const value = Number(text.replaceAll('_', ''))
      const isFloat = /^[\d_]+[.e]/i.test(text) && Number.isFinite(value)
      return this.literal(start, isFloat ? float(value) : value)
    }
    if (kind === 'string') {
      let written = text.slice(1, -1)
      while (this.peek().kind === 'string') written += this.take().text.slice(1, -1)
      if (this.keepsBackslashes) return this.literal(start, written)
      if (written.includes('\\N{')) return this.literal(start, unknown())
      const value = unescaped(written, 'python')
      return this.literal(start, value ?? this.fail('A backslash in this string starts an incomplete escape.', token))
    }
    if (text === '(') {
      const inner = this.expressions(undefined, true)
      this.expect(')')
      return inner
    }
    if (text === '[') {
      const items = this.#separated(']', () => this.expression())
      return this.apply(start, operator('list'), items)
    }
    if (text !== '{') return this.fail('A value is missing here.', token)
    const isDoubled = this.sees('{') && this.peek().start === start + 1
    if (isDoubled) this.fail('Braces do not nest: inside a tag, write a name without them.', { start, end: start + 2 })
    const pairs = this.#separated('}', () => [this.expression(), this.expect(':') && this.expression()])
    return this.apply(start, operator('map'), pairs.flat())
  }

  arguments(): Arguments {
    const args: Expression[] = []
    const named: [string, Expression][] = []
    let isSpread = false
    if (!this.skips('(')) return { args }
    this.#separated(')', () => {
      if (this.skips('*') || this.skips('**')) isSpread = Boolean(this.expression())
      else if (this.peek().kind === 'name' && this.sees('=', 1)) {
        named.push([this.take().text, this.take() && this.expression()])
      } else if (named.length > 0 || isSpread) this.fail('An argument without a name must come before those with one.')
      else args.push(this.expression())
    })
    return { args, named: named.length > 0 ? named : undefined, isSpread }
  }

  #called(start: number, builtin: Builtin, first: Expression[]): Expression {
    const { args, named, isSpread } = this.arguments()
    return this.apply(start, isSpread ? UNEVALUATED : builtin, [...first, ...args], named)
  }

  #dottedName(): string {
    let name = this.name()
    while (this.skips('.')) name += `.${this.name()}`
    return name
  }

  filter(start: number, subject: Expression): Expression {
    return this.#called(start, filterNamed(this.#dottedName()), [subject])
  }

  filtered(start: number, subject: Expression): Expression {
    for (let value = subject; ;) {
      if (this.skips('|')) value = this.filter(start, value)
      else if (this.skips('is')) value = this.#test(start, value)
      else if (this.sees('(')) value = this.#called(start, operator('call'), [value])
      else return value
    }
  }

  #test(start: number, subject: Expression): Expression {
    const isNegated = this.skips('not')
    const builtin = testNamed(this.#dottedName())
    const { kind, text } = this.peek()
    if (this.sees('is')) this.fail('One test cannot follow another.')
    const isWord = ['name', 'string', 'number'].includes(kind) && !['else', 'or', 'and'].includes(text)
    const test =
      isWord || this.sees('[') || this.sees('{')
        ? this.apply(start, builtin, [subject, this.nested(() => this.#signed())])
        : this.#called(start, builtin, [subject])
    return isNegated ? this.apply(start, operator('not'), [test]) : test
  }
}
