import type { Span } from '../syntax/source.ts'
import { shapedSecrets } from './find.ts'
import { doubtfulIn, isOddName } from './harmless.ts'
import { Keys } from './keys.ts'
import { Line, type Hidden, type LineStart, type Spill, type Surroundings, type Treatment } from './line.ts'
import { alwaysMasked } from './mask.ts'
import { Nesting } from './nesting.ts'
import { isShown, type Vocabulary } from './vocabulary.ts'

/** With or without a slip in it. */
const HEADING = /^\uFEFF?[ \t]{0,8}\[[ \t]{0,9}[\w.-]{1,200}[ \t]{0,9}(?::[ \t]{0,9}(\w{0,20}))?[ \t]{0,9}(?:\]|$)/m
const HAS_HEADINGS = /^\uFEFF?\[[\w.: -]{1,200}(?:\]|\r?$)/m
const LEADING_KEY = /^(["']?)([\w./-]{1,150})["']?[ \t]{0,40}(?::(?:\s|$)|=(?!=?$)|(?<=_\w+)=)/
const STRUCTURE = /^(?:---(?!\S)|\.\.\.|<{7}|={7}|>{7}|```|\{%|\{\{|\{#|<%|%YAML|<<:)/
const REFERENCE = /\{\{-? *([A-Za-z_]\w*)/g

/** Reads a text of any syntax line by line. It need not parse, since findings fall on the lines that do not. */
class Scan implements Surroundings {
  readonly keys: Keys
  readonly hidden: Hidden[] = []
  /** The lines where a template fills in a public value. */
  readonly templated: Span[] = []
  nesting: Nesting
  readonly #hasHeadings: boolean
  #isInHosts: boolean
  #listsGroups = false
  #spill: Spill | undefined

  constructor(text: string, { start, end }: Span, keys: Keys) {
    this.keys = keys
    this.nesting = new Nesting(keys.vocabulary.top)
    this.#hasHeadings = keys.vocabulary.hasHostLines && HAS_HEADINGS.test(text)
    this.#isInHosts = this.#hasHeadings
    for (const { 0: line, index } of text.slice(start, end).matchAll(/[^\r\n]+/g)) this.#line(line, start + index)
  }

  #line(line: string, offset: number): void {
    const margin = line.search(/\S/)
    if (margin < 0) return
    const indent = margin + (/^(?:-(?:[ \t]{1,80}|$)){0,20}/.exec(line.slice(margin))?.[0].length ?? 0)
    const content = line.slice(indent)
    const heading = this.#hasHeadings ? HEADING.exec(line) : null
    if (this.#spill && !(heading && !margin) && this.#goesOn(this.#spill, content, margin, indent > margin)) {
      this.#spill.balance.read(content)
      this.hidden.push({ start: offset + margin, end: offset + line.length, isSecret: true })
      return
    }
    if (/^[#;]/.test(content)) return this.#prose(content, offset + indent)
    this.#spill = undefined
    if (heading) {
      this.nesting = new Nesting(this.keys.vocabulary.top)
      this.#isInHosts = !/^v/i.test(heading[1] ?? '')
      this.#listsGroups = /^c/i.test(heading[1] ?? '')
      if (isOddName(heading[0])) return this.#prose(line, offset)
      return this.#prose(line.slice(heading[0].length), offset + heading[0].length)
    }
    const { kind, treatment } = this.#place(content, margin, indent)
    const start = { offset, indent, listsGroups: this.#listsGroups, kind, treatment }
    this.#spill = new Line(line, start, this).scan()
    if (line.includes('{{') && isShown(this.nesting.owner.access))
      this.templated.push({ start: offset, end: offset + line.length })
  }

  #prose(text: string, offset: number): void {
    for (const { start, end } of doubtfulIn(text, (name) => isShown(this.keys.vocabulary.accessOf(name))))
      this.hidden.push({ start: offset + start, end: offset + end, isSecret: false })
  }

  /** Whether a line is more of the secret above it. */
  #goesOn(
    { balance, indent, isInBrackets, isBelow }: Spill,
    content: string,
    margin: number,
    isItem: boolean,
  ): boolean {
    const [, quote, key] = LEADING_KEY.exec(content) ?? []
    if (margin > indent) return !isInBrackets || balance.isOpen || key === undefined
    if (content.trimEnd() === '---') return false
    if (balance.isOpen && !this.#isInHosts) return key === undefined || quote !== '' || !this.keys.known(key)
    if (isItem) return isBelow && margin === indent
    if (this.#isInHosts) return isBelow || balance.isOpen ? !/^[\w-]+[.[]/.test(content) : /^["'{[]/.test(content)
    return (
      key === undefined && !/^[#;[\]{}]/.test(content) && !this.keys.known(/^[\w-]{0,150}/.exec(content)?.[0] ?? '')
    )
  }

  /** Finds the key that a line belongs to, and from that what becomes of text that has none of its own. */
  #place(content: string, margin: number, indent: number): Pick<LineStart, 'kind' | 'treatment'> {
    const { nesting } = this
    const isItem = indent > margin
    if (STRUCTURE.test(content) && !isItem) return { kind: 'other', treatment: 'prose' }
    const isFresh = this.#isInHosts ? /^\w/.test(content) : LEADING_KEY.exec(content)?.[1] === ''
    // A bracket that was never closed ends at the next key of its level.
    if (isFresh && margin <= nesting.outerIndent) nesting.close(nesting.depth)
    if (!nesting.depth) nesting.leave(isItem ? margin + 1 : margin)
    if (this.#isInHosts && !nesting.depth) return { kind: 'host', treatment: isFresh ? 'shown' : 'prose' }
    return { kind: isItem ? 'item' : 'other', treatment: this.#keyless(content, isItem) }
  }

  #keyless(content: string, isItem: boolean): Treatment {
    const { owner, depth, isInMap } = this.nesting
    if (!isShown(owner.access)) return 'hidden'
    if (owner.isBlock || (depth && !isInMap)) return 'shown'
    if (isItem) return /^[^\s"'[{]\S*\s+[^\s#]/.test(content) || owner.hasKeys ? 'prose' : 'shown'
    return owner.hasKeys && owner.access !== 'open' ? 'hidden' : 'prose'
  }
}

function referencesIn(text: string, spans: readonly Span[]): string[] {
  return spans.flatMap(({ start, end }) =>
    Array.from(text.slice(start, end).matchAll(REFERENCE), ([, name = '']) => name),
  )
}

/** The lines to scan in order to mask a span. No secret runs over a heading, but a reference speaks for any line. */
export function stretchAround({ start, end }: Span, text: string, { hasHostLines }: Vocabulary): Span {
  if (text.includes('{{')) return { start: 0, end: text.length }
  const above = hasHostLines ? text.lastIndexOf('\n[', start - 1) + 1 : 0
  const isHeading = /^\[[\w.-]{1,190}(?::\w{1,9})?\]/.test(text.slice(above, above + 210))
  return { start: isHeading ? above : 0, end: text.indexOf('\n', end) + 1 || text.length }
}

/** All of a text that is not known to be harmless, or of a stretch that `stretchAround` gave. Spans may overlap. */
export function hiddenIn(text: string, vocabulary: Vocabulary, stretch = { start: 0, end: text.length }): Hidden[] {
  const lines = text.slice(stretch.start, stretch.end)
  const shaped = [...shapedSecrets(lines), ...alwaysMasked(lines)].map((span) => ({
    start: stretch.start + span.start,
    end: stretch.start + span.end,
    isSecret: true,
  }))
  const scan = new Scan(text, stretch, new Keys(vocabulary))
  const hidden = [...scan.hidden, ...shaped]
  if (!scan.templated.length) return hidden
  // A variable that fills in a public value, and no masked one, is as public as that value.
  const borrowed = new Set(referencesIn(text, scan.templated))
  for (const name of referencesIn(text, hidden)) borrowed.delete(name)
  return borrowed.size ? [...new Scan(text, stretch, new Keys(vocabulary, borrowed)).hidden, ...shaped] : hidden
}
