import type { SourceFile, Span } from '../../syntax/source.ts'
import { unknown } from '../datum.ts'
import {
  sourceOf,
  treeOrFault,
  type Body,
  type Expression,
  type Parameter,
  type Source,
  type Statement,
  type Target,
  type TemplateFault,
  type Tree,
} from '../tree.ts'
import { JinjaClauses } from './clauses.ts'
import { JINJA } from './language.ts'
import { lexJinja, type JinjaSettings } from './lex.ts'
import { operator } from './operators.ts'

/** The tag that opened a block. */
interface Opening extends Span {
  readonly keyword: string
}

const BLOCKS = ['if', 'for', 'set', 'macro', 'call', 'filter', 'with', 'block', 'autoescape', 'raw']

class JinjaParser extends JinjaClauses {
  isVariable = false
  /** It has `extends`, so another template decides what is printed. */
  isChild = false
  #loops = 0
  readonly #blockNames = new Set<string>()

  /** The statements up to a tag with one of these keywords, which is taken and given back. */
  body(opening?: Opening, ...closers: string[]): [Statement[], string] {
    const body: Statement[] = []
    for (;;) {
      const { kind, text, start } = this.peek()
      if (kind === 'end') {
        return opening
          ? this.fail(`This \`${opening.keyword}\` has no \`end${opening.keyword}\`.`, opening)
          : [body, '']
      }
      if (kind === 'text') {
        body.push(this.textStatement())
        continue
      }
      this.take()
      this.keepsBackslashes = this.isVariable && text === '{{'
      if (text === '{{') {
        const value = this.expressions()
        this.expect('}}')
        body.push({ kind: 'print', value, place: this.placeFrom(start) })
        continue
      }
      const keyword = this.name()
      if (closers.includes(keyword)) return [body, keyword]
      for (const statement of this.nested(() => this.#tag(keyword, start, opening))) body.push(statement)
    }
  }

  #open(keyword: string, start: number): Opening {
    this.skips(':')
    return { keyword, start, end: this.expect('%}').end }
  }

  /** The rest of an opening tag, and all up to and with its closing tag. */
  #enclosed(keyword: string, start: number, name?: string): Body {
    const [body] = this.body(this.#open(keyword, start), `end${keyword}`)
    if (name) this.skips(name)
    this.expect('%}')
    return body
  }

  #tag(keyword: string, start: number, around: Opening | undefined): Statement[] {
    const closed = <Rest>(rest: Rest): (Rest & Pick<Statement, 'place'>)[] => {
      this.expect('%}')
      return [{ ...rest, place: this.placeFrom(start) }]
    }
    const place = this.placeFrom(start)
    switch (keyword) {
      case 'if':
        return [this.#condition(start)]
      case 'for':
        return [this.#loop(start)]
      case 'set':
        return [this.#assignment(start)]
      case 'do':
      case 'print':
        return closed({ kind: keyword, value: this.expressions() })
      case 'break':
      case 'continue':
        if (this.#loops === 0) this.fail(`\`${keyword}\` belongs inside a loop.`, { start, end: this.end })
        return closed({ kind: keyword })
      case 'include': {
        const name = this.expression()
        this.skipsPair('ignore', 'missing')
        this.skipContext()
        return closed({ kind: 'include', name } as const)
      }
      case 'extends':
        this.isChild = true
        return closed({ kind: 'do', value: this.expression() } as const)
      case 'debug':
        return closed({ kind: 'print', value: this.literal(start, unknown()) } as const)
      case 'import':
      case 'from':
        return this.imports(keyword, start)
      case 'macro':
        return [{ kind: 'set', target: this.name(), value: this.#macro(keyword, start, this.parameters()), place }]
      case 'call': {
        const parameters = this.sees('(') ? this.parameters() : []
        const call = this.expression()
        if (call.kind !== 'apply') return this.fail('`call` needs a macro and its arguments.', { start, end: this.end })
        const named = [...(call.named ?? []), ['caller', this.#macro(keyword, start, parameters)] as const]
        return [{ kind: 'print', value: { ...call, named }, place }]
      }
      case 'filter':
        return [{ kind: 'print', value: this.#captured(keyword, start), place }]
      case 'with':
        return [{ kind: 'scope', body: [this.#bindings(start), ...this.#enclosed(keyword, start)], place }]
      case 'block': {
        const name = this.name()
        if (this.#blockNames.has(name)) this.fail('Another block has this name.', { start, end: this.end })
        this.#blockNames.add(name)
        for (const modifier of ['scoped', 'required']) this.skips(modifier)
        return [{ kind: 'scope', body: this.#enclosed(keyword, start, name), place }]
      }
      case 'autoescape':
        this.expression()
        this.#enclosed(keyword, start)
        return [{ kind: 'print', value: this.literal(start, unknown()), place }]
    }
    const isPart = ['else', 'elif', 'end', ...BLOCKS.map((block) => `end${block}`)].includes(keyword)
    const problem = isPart ? `\`${keyword}\` does not belong here.` : 'Jinja has no tag of this name.'
    const hint = around ? ` The open \`${around.keyword}\` ends with \`end${around.keyword}\`.` : ''
    return this.fail(problem + hint, { start, end: this.end })
  }

  #condition(start: number, first?: Opening): Statement {
    const from = this.peek().start
    const test = this.expressions(() => this.unconditional())
    const subject = this.textFrom(from)
    const own = this.#open('if', start)
    const place = this.placeFrom(start)
    const opening = first ?? own
    const [body, closer] = this.body(opening, 'elif', 'else', 'endif')
    const otherwise =
      closer === 'elif' ? [this.nested(() => this.#condition(this.end, opening))] : this.#otherwise(opening, closer)
    return { kind: 'if', test, subject, body, otherwise, place, isInline: this.isOneLineFrom(own.end) }
  }

  #otherwise(opening: Opening, closer: string): Body {
    if (closer === 'else') this.#open(closer, this.end)
    const [body] = closer === 'else' ? this.body(opening, `end${opening.keyword}`) : [[]]
    this.expect('%}')
    return body
  }

  #loop(start: number): Statement {
    const target = this.target()
    if ([target].flat().includes('loop')) this.fail('`loop` is the name of the loop itself.', { start, end: this.end })
    const from = this.expect('in').end
    const over = this.expressions(() => this.unconditional())
    const subject = this.textFrom(from)
    const filter = this.skips('if') ? this.expression() : undefined
    const isRecursive = this.skips('recursive')
    const opening = this.#open('for', start)
    const place = this.placeFrom(start)
    this.#loops++
    const [body, closer] = this.body(opening, 'else', 'endfor')
    this.#loops--
    const otherwise = this.#otherwise(opening, closer)
    const isInline = this.isOneLineFrom(opening.end)
    return { kind: 'for', target, over, filter, isRecursive, subject, body, otherwise, place, isInline }
  }

  #assignment(start: number): Statement {
    const target = this.target()
    const place = this.placeFrom(start)
    const member = typeof target === 'string' && this.skips('.') ? this.name() : undefined
    const isInline = this.skips('=')
    const value = isInline ? this.expressions() : this.#captured('set', start)
    if (isInline) this.expect('%}')
    if (member === undefined || typeof target !== 'string') return { kind: 'set', target, value, place }
    return { kind: 'setMember', owner: { kind: 'name', name: target, place }, name: member, value, place }
  }

  /** The names that `with` sets, all at once. */
  #bindings(start: number): Statement {
    const place = this.placeFrom(start)
    const target: Target[] = []
    const values: Expression[] = []
    while (!this.sees('%}')) {
      if (target.length > 0) this.expect(',')
      target.push(this.target())
      this.expect('=')
      values.push(this.expression())
    }
    return { kind: 'set', target, value: this.apply(start, operator('list'), values), place }
  }

  /** A block whose output goes through the filters in its opening tag. */
  #captured(keyword: string, start: number): Expression {
    const capture = { kind: 'capture' as const, body: [] as Body, place: this.placeFrom(start) }
    const value = this.filtered(start, keyword === 'filter' ? this.filter(start, capture) : capture)
    capture.body = this.#enclosed(keyword, start)
    return value
  }

  #macro(keyword: string, start: number, parameters: Parameter[]): Expression {
    const loops = this.#loops
    this.#loops = 0
    const body = this.#enclosed(keyword, start)
    this.#loops = loops
    return { kind: 'macro', parameters, body, place: this.placeFrom(start) }
  }
}

export function parseJinjaSource(
  source: Source,
  { isVariable = false, ...settings }: Partial<JinjaSettings> & { isVariable?: boolean },
): Tree | TemplateFault {
  return treeOrFault(() => {
    const parser = new JinjaParser(source, lexJinja(source, settings))
    parser.isVariable = isVariable
    const [own] = parser.body()
    const { text } = source
    const place = source.placeOf(0, text.length)
    const body: Body = parser.isChild ? [{ kind: 'print', value: parser.literal(0, unknown()), place }] : own
    let finalNewlines = 0
    while (text[text.length - 1 - finalNewlines] === '\n') finalNewlines++
    return { kind: 'tree', language: JINJA, place, body, defines: new Map(), finalNewlines }
  })
}

/** Parses a file as Ansible's `template` task does. */
export function parseJinja(file: SourceFile, settings: Partial<JinjaSettings> = {}): Tree | TemplateFault {
  return parseJinjaSource(sourceOf(file), settings)
}
