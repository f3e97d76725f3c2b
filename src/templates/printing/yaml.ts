import { resolvePlain, type Dialect } from '../../syntax/yaml/scalars.ts'
import type { Call } from '../call.ts'
import {
  isCollection,
  isTextual,
  membersOf,
  type Datum,
  type List,
  type Mapping,
  type Member,
  type Textual,
} from '../datum.ts'
import type { Provenance } from '../provenance.ts'
import { HOLES, isWhollyUnknown, TextBuilder } from '../text.ts'
import { ESCAPES } from './escapes.ts'
import { goFloat, pythonFloat, scalarIn } from './inline.ts'

export interface YamlStyle {
  readonly dialect: Dialect
  readonly indent: number
  readonly width: number
  /** Which collections are written in brackets. */
  readonly flow: 'none' | 'innermost' | 'all'
  readonly isSorted: boolean
}

const WORDS = ['null', 'true', 'false'] as const
const FLOATS = {
  ansible: (value: number) => pythonFloat(value).replace(/^(-?\d)e/, '$1.0e'),
  go: (value: number) => (Number.isSafeInteger(value) ? String(value) : goFloat(value)),
}
const NOT_PLAIN = /^(?:[-?:](?: |$)|---|\.\.\.|[ #,[\]{}&*!|>'"%@`])|: |:$| #| $|\n/
const NOT_PLAIN_IN_BRACKETS = /[,?[\]{}:]/
const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d(?:$|[Tt ]\d\d?:\d\d:\d\d)|[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$)/
// oxlint-disable-next-line no-control-regex
const NEEDS_ESCAPES = /[\0-\x09\x0b-\x1f\x7f-\x9f]| \n/

/** go-yaml puts `eth2` before `eth10`, and marks before letters. */
function naturally([a]: Member, [b]: Member): number {
  const [left = '', right = ''] = [a, b].map((key) =>
    (key?.kind === 'text' ? key.value : '').replace(/\d+|[^\p{L}]/gu, (run) =>
      /\d/.test(run) ? `\x02${run.padStart(20, '0')}` : `\x01${run}`,
    ),
  )
  return left < right ? -1 : 1
}

/** Lays YAML out as libyaml does, of which both PyYAML and go-yaml are copies. */
class Emitter {
  readonly out: TextBuilder
  readonly #call: Call
  readonly #style: YamlStyle
  #column = 0

  constructor(call: Call, style: YamlStyle) {
    this.out = new TextBuilder(call.budget)
    this.#call = call
    this.#style = style
  }

  #write(text: string, from?: Provenance): void {
    if (text) this.out.write(text, from)
    const lineStart = text.lastIndexOf('\n') + 1
    this.#column = (lineStart > 0 ? 0 : this.#column) + text.length - lineStart
  }

  /** Moves to a column, on a new line unless this one has only indentation and dashes before it. */
  #moveTo(indent: number, from: Provenance, staysOnLine = false): void {
    const stays = this.#column === 0 || staysOnLine
    this.#write(stays ? ' '.repeat(Math.max(indent - this.#column, 0)) : `\n${' '.repeat(indent)}`, from)
  }

  /** `outer` is the indentation of the collection around it, or -1. */
  node(given: Datum, outer: number, after: 'start' | 'key' | 'dash', inBrackets = false): void {
    const datum = this.#call.evaluator.defined(given)
    const { indent, flow } = this.#style
    const deeper = Math.max(outer, 0) + indent
    const space = (): unknown => after !== 'start' && this.#write(' ', datum.from)
    if (!isCollection(datum) || datum.value.isOpen) {
      space()
      if (isCollection(datum) || isWhollyUnknown(datum)) return this.#write(HOLES, datum.from)
      if (isTextual(datum)) return this.#string(datum, deeper, inBrackets)
      return this.#write(scalarIn({ words: WORDS, float: FLOATS[this.#style.dialect] }, datum), datum.from)
    }
    const members = this.#membersOf(datum)
    const isInnermost = flow === 'innermost' && !members.some(([, member]) => isCollection(member))
    const isFlow = inBrackets || flow === 'all' || isInnermost || members.length === 0
    const own = isFlow ? deeper : outer < 0 ? 0 : datum.kind === 'list' && after === 'key' ? outer : deeper
    if (isFlow) {
      space()
      this.#write(datum.kind === 'map' ? '{' : '[', datum.from)
    }
    for (const [index, [key, member]] of members.entries()) {
      if (isFlow && index > 0) this.#write(',', datum.from)
      if (!isFlow || this.#column > this.#style.width)
        this.#moveTo(own, datum.from, !isFlow && !index && after === 'dash')
      else if (index > 0) this.#write(' ', datum.from)
      if (key?.kind === 'text') this.#string(key, undefined, isFlow)
      else if (key) this.node(key, own, 'start', isFlow)
      if (key || !isFlow) this.#write(key ? ':' : '-', datum.from)
      this.#call.budget.nested(() => this.node(member, own, key ? 'key' : isFlow ? 'start' : 'dash', isFlow))
    }
    if (isFlow) this.#write(datum.kind === 'map' ? '}' : ']', datum.from)
  }

  #membersOf(datum: List | Mapping): Member[] {
    const members = membersOf(datum, this.#style.isSorted)
    const isNatural = this.#style.dialect === 'go' && members.every(([key]) => key?.kind === 'text')
    return isNatural ? members.sort(naturally) : members
  }

  /** A key has no indentation, as it is never folded. */
  #string({ value, from }: Textual, indent: number | undefined, inBrackets: boolean): void {
    const { dialect } = this.#style
    const isGo = dialect === 'go'
    this.#call.budget.reserve(value.length + (indent ?? 0) * value.split(/[\n ]/).length)
    const isTyped =
      typeof resolvePlain(value, dialect) !== 'string' || (DATE_OR_TIME.test(value) && !/^0\d*:/.test(value))
    const isBlock = isGo && value.includes('\n') && indent !== undefined
    const needsEscapes = NEEDS_ESCAPES.test(value) || (isBlock ? value.endsWith(' ') : value.includes('\n '))
    if (isBlock && !needsEscapes) {
      const chomping = !value.endsWith('\n') ? '-' : /(?:^|\n)\n$/.test(value) ? '+' : ''
      const lines = value.replace(/^(?=[^\n])/gm, ' '.repeat(indent))
      return this.#write(`|${/^[ \n]/.test(value) ? 2 : ''}${chomping}\n${lines}`, from)
    }
    const isPlain = !isTyped && !NOT_PLAIN.test(value) && !(inBrackets && NOT_PLAIN_IN_BRACKETS.test(value))
    const isDouble = needsEscapes || (isGo && (isTyped || DATE_OR_TIME.test(value)))
    const body = isDouble ? value.replace(...ESCAPES.go) : isPlain ? value : value.replaceAll("'", "''")
    const mark = isDouble ? '"' : isPlain ? '' : "'"
    this.#write(mark, from)
    for (const [index, part] of body.split(/((?<=[^ \n]) (?=[^ \n])|\n+)/).entries()) {
      const breaks = index % 2 === 1 && indent !== undefined && (part !== ' ' || this.#column > this.#style.width)
      this.#write(breaks ? `${part.replace(' ', '')}\n${' '.repeat(indent)}` : part, from)
    }
    this.#write(mark, from)
  }

  finish(): Textual {
    if (this.#column > 0) this.#write('\n')
    return this.out.finish()
  }
}

/** A value as a YAML document, which ends in a line break. Each leaf keeps its origin. */
export function toYaml(call: Call, datum: Datum, style: YamlStyle): Textual {
  if (datum.kind === 'unknown' && !datum.value) return datum
  const emitter = new Emitter(call, style)
  emitter.node(datum, -1, 'start')
  return emitter.finish()
}
