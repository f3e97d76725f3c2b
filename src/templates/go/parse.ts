import type { SourceFile, Span } from '../../syntax/source.ts'
import {
  sourceOf,
  treeOrFault,
  type Body,
  type Expression,
  type Source,
  type Statement,
  type TemplateFault,
  type Tree,
} from '../tree.ts'
import { GO, INCLUDE } from './language.ts'
import { lexGo } from './lex.ts'
import { GoPipelines } from './pipelines.ts'

/** Holds the value of a pipeline for its block. No template can write this name. */
const SUBJECT = ' '

class GoParser extends GoPipelines {
  readonly defines = new Map<string, Tree>()
  #loops = 0

  tree(body: Body, start: number): Tree {
    return { kind: 'tree', language: GO, place: this.placeFrom(start), body, defines: this.defines, finalNewlines: 0 }
  }

  /** The statements up to `else` or `end`, which is taken and given back. */
  body(opening?: Span): [Statement[], string] {
    const body: Statement[] = []
    for (;;) {
      const { kind, start } = this.peek()
      if (kind === 'end') return opening ? this.fail('This block has no `end`.', opening) : [body, '']
      if (kind === 'text') body.push(this.textStatement())
      else if (this.take() && (this.sees('end') || this.sees('else'))) {
        return opening ? [body, this.take().text] : this.fail(`No block is open for this \`${this.peek().text}\`.`)
      } else body.push(...this.nested(() => this.#action(start, !opening)))
    }
  }

  #action(start: number, isAtTop: boolean): Statement[] {
    const { text: keyword } = this.peek()
    if (keyword === 'if' || keyword === 'with' || keyword === 'range') return [this.#block(start)]
    if (keyword === 'break' || keyword === 'continue') {
      if (this.#loops === 0) this.fail(`\`${keyword}\` belongs inside a \`range\`.`)
      this.take()
      this.expect('}}')
      return [{ kind: keyword, place: this.placeFrom(start) }]
    }
    if (keyword === 'define' && !isAtTop) this.fail('`define` cannot stand inside a block.')
    if (keyword === 'define' || keyword === 'template' || keyword === 'block') return this.#named(start)
    const { value, names, kind } = this.pipeline()
    this.expect('}}')
    const [target] = names
    const place = this.placeFrom(start)
    return [target ? { kind, target, value, place } : { kind: 'print', value, place }]
  }

  #named(start: number): Statement[] {
    const keyword = this.take().text
    const token = /^["`]/.test(this.peek().text) ? this.take() : this.fail('A name in double quotes is missing here.')
    const name = String(this.stringOf(token))
    const hasDot = keyword === 'block' || (keyword === 'template' && !this.sees('}}'))
    const dot = hasDot ? this.pipeline().value : this.literal(start, null)
    const { end } = this.expect('}}')
    const value = this.apply(start, INCLUDE, [this.literal(token.start, name), dot])
    if (keyword !== 'template') {
      const outer = [this.declared, this.added, this.#loops] as const
      ;[this.declared, this.added, this.#loops] = [new Set(['$']), [], 0]
      const body = this.#lastBody({ start, end })
      ;[this.declared, this.added, this.#loops] = outer
      const isBlank = (statements: Body): boolean =>
        statements.every((each) => each.kind === 'text' && !each.text.trim())
      const isTaken = !isBlank(this.defines.get(name)?.body ?? [])
      if (isTaken && !isBlank(body)) this.fail('Another `define` in this file has this name.', token)
      if (!isTaken) this.defines.set(name, this.tree(body, start))
    }
    return keyword === 'define' ? [] : [{ kind: 'print', value, place: value.place }]
  }

  #lastBody(opening: Span): Body {
    const [body, closer] = this.body(opening)
    if (closer === 'else') this.fail('`else` does not belong here.', { start: this.end - 4, end: this.end })
    this.expect('}}')
    return body
  }

  #block(start: number): Statement {
    const keyword = this.take().text
    const [outer, from] = [this.added, this.peek().start]
    this.added = []
    const { value, names, kind } = this.pipeline(keyword === 'range' ? 2 : 1)
    const subject = this.textFrom(from)
    const opening = { start, end: this.expect('}}').end }
    const place = this.placeFrom(start)
    const loops = this.#loops
    if (keyword === 'range') this.#loops++
    const [own, closer] = this.body(opening)
    this.#loops = loops
    const isChained = closer === 'else' && keyword !== 'range' && this.sees(keyword)
    if (!isChained) this.expect('}}')
    const chained = isChained ? [this.nested(() => this.#block(this.end))] : undefined
    const otherwise = chained ?? (closer === 'else' ? this.#lastBody(opening) : [])
    for (const name of this.added) this.declared.delete(name)
    this.added = outer
    const block = { place, subject, otherwise, isInline: this.isOneLineFrom(opening.end) }
    const named = (name: string): Expression => ({ kind: 'name', name, place })
    const bound = (target: string | undefined, name: string): Statement[] =>
      target ? [{ kind: target === '.' ? 'set' : kind, target, value: named(name), place }] : []
    if (keyword === 'range') {
      const body = [...bound(names.at(-2), SUBJECT), ...bound(names.at(-1), '.'), ...own]
      return { kind: 'for', target: [SUBJECT, '.'], over: value, body, ...block }
    }
    const scoped = (body: Body): Statement => ({ kind: 'scope', body, place })
    const arms = { ...block, otherwise: [scoped(otherwise)] }
    if (keyword === 'if' && names.length === 0) return { kind: 'if', test: value, body: [scoped(own)], ...arms }
    const body = [scoped([...bound(keyword === 'with' ? '.' : undefined, SUBJECT), ...own])]
    const condition: Statement = { kind: 'if', test: named(SUBJECT), body, ...arms }
    return scoped([{ kind: 'set', target: SUBJECT, value, place }, ...bound(names[0], SUBJECT), condition])
  }
}

export function parseGoSource(source: Source, isHelm = false): Tree | TemplateFault {
  return treeOrFault(() => {
    const parser = new GoParser(source, lexGo(source))
    parser.isHelm = isHelm
    return parser.tree(parser.body()[0], 0)
  })
}

/** Other programs run Go templates with other functions, so only `isHelm` makes a fault of one that Helm lacks. */
export function parseGo(file: SourceFile, { isHelm = false } = {}): Tree | TemplateFault {
  return parseGoSource(sourceOf(file), isHelm)
}
