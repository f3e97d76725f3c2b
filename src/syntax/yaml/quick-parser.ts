import {
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type MappingEvent,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml'
import { LIMITS } from '../../support/limits.ts'
import type { Documents, Pair, YamlDocument, YamlNode } from './nodes.ts'

/**
 * The parsers disagree about tabs, byte-order marks, lines that end in CR alone, an indented `---` at the start, and a
 * blank line after an escaped line break.
 */
const DISPUTED = /[\t\uFEFF]|\r(?!\n)|^ +---|\\\r?\n *\r?\n/
const PROPERTY = /[&!]\w[\w.-]*(?=[ \r\n])/y
const BLOCK_HEADER = /[|>]-?(?: +#.*| *)\r?\n *[^ \r\n]/y
/** YAML allows 1024 characters up to the colon. */
const LONGEST_KEY = 1000

class Declined extends Error {}

function demand(condition: boolean): asserts condition {
  if (!condition) throw new Declined()
}

/**
 * Follows the events through the text. They do not say where a bracket closes or an empty value stands, so this steps
 * over each mark between them, and declines at one that it does not expect.
 */
class Walk {
  /** Blank lines, comments and the further lines of a value cost this parser nothing, and are not counted. */
  tokens = 0
  readonly #text: string
  /** Last first, so that each is freed once it is taken. */
  readonly #events: Event[]
  readonly #anchors = new Set<string>()
  #at = 0

  constructor(text: string) {
    this.#text = text
    this.#events = parseEvents(text, { maxDepth: LIMITS.nesting / 2 }).reverse()
  }

  documents(): YamlDocument[] {
    const documents: YamlDocument[] = []
    for (let event; (event = this.#events.pop());) {
      demand(event.type === EVENT_ID.DOCUMENT)
      if (event.explicitStart) this.#take('---')
      this.#anchors.clear()
      const contents = this.#node()
      demand(this.#closes() && (contents.kind === 'map' || contents.kind === 'list' || contents.start === contents.end))
      documents.push({ contents, start: contents.start, end: contents.end, error: undefined })
    }
    demand(this.#next() === this.#text.length)
    return documents
  }

  /** Moves past spaces, line breaks and comments. */
  #next(): number {
    const text = this.#text
    let at = this.#at
    for (let code; (code = text.charCodeAt(at)) <= 32 || code === 35;) {
      at = code === 35 ? text.indexOf('\n', at) + 1 || text.length : at + 1
    }
    return (this.#at = at)
  }

  #pastSpaces(): number {
    let at = this.#at
    while (this.#text.charCodeAt(at) === 32) at++
    return at
  }

  #take(mark: string): void {
    demand(this.#text.startsWith(mark, this.#next()))
    this.#moveTo(this.#at + mark.length)
  }

  #moveTo(end: number): number {
    this.tokens++
    return (this.#at = end)
  }

  #closes(): boolean {
    return this.#events.at(-1)?.type === EVENT_ID.POP && this.#events.pop() !== undefined
  }

  /** An anchor or a tag with a simple name, which stands on the line of its key or dash. */
  #property(start: number, end: number): string {
    PROPERTY.lastIndex = this.#pastSpaces()
    demand(PROPERTY.lastIndex === start && PROPERTY.test(this.#text) && PROPERTY.lastIndex === end)
    return this.#text.slice(start, this.#moveTo(end))
  }

  readonly #node = (): YamlNode => {
    const event = this.#events.pop()
    demand(event !== undefined && event.type !== EVENT_ID.DOCUMENT && event.type !== EVENT_ID.POP)
    const { anchorStart, anchorEnd } = event
    if (event.type === EVENT_ID.ALIAS) {
      const text = this.#text.slice(anchorStart, anchorEnd)
      const start = this.#next()
      demand(start === anchorStart - 1 && this.#anchors.has(text))
      return { kind: 'alias', text, start, end: this.#moveTo(anchorEnd), anchor: undefined, tag: undefined }
    }
    const anchor = anchorStart < 0 ? undefined : this.#property(anchorStart - 1, anchorEnd).slice(1)
    const tag = event.tagStart < 0 ? undefined : this.#property(event.tagStart, event.tagEnd)
    const node =
      event.type === EVENT_ID.SCALAR ? this.#scalar(event, anchor, tag) : this.#collection(event, anchor, tag)
    if (anchor) this.#anchors.add(anchor)
    return node
  }

  #scalar(event: ScalarEvent, anchor: string | undefined, tag: string | undefined): YamlNode {
    const { style, valueStart, valueEnd } = event
    const text = getScalarValue(this.#text, event)
    const kind = style === SCALAR_STYLE.PLAIN ? 'plain' : 'string'
    if (valueStart < 0) return { kind, text, start: this.#pastSpaces(), end: this.#pastSpaces(), anchor, tag }
    const start = this.#next()
    const quotes = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0
    if (quotes || kind === 'plain') demand(start === valueStart - quotes)
    else {
      BLOCK_HEADER.lastIndex = start
      demand(BLOCK_HEADER.test(this.#text) && BLOCK_HEADER.lastIndex <= valueEnd)
    }
    return { kind, text, start, end: this.#moveTo(valueEnd + quotes), anchor, tag }
  }

  #collection(event: MappingEvent | SequenceEvent, anchor: string | undefined, tag: string | undefined): YamlNode {
    const { start } = event
    const isFlow = event.style === COLLECTION_STYLE.FLOW
    demand(start === this.#next())
    if (event.type === EVENT_ID.MAPPING) {
      const items = isFlow ? this.#bracketed('{', '}', this.#pair) : this.#aligned(this.#pair)
      return { kind: 'map', items, isFlow, start, end: this.#at, anchor, tag }
    }
    const items = isFlow ? this.#bracketed('[', ']', this.#node) : this.#aligned(this.#dashed)
    return { kind: 'list', items, isFlow, start, end: this.#at, anchor, tag }
  }

  #items<Item>(read: () => Item): Item[] {
    const items: Item[] = []
    while (!this.#closes()) items.push(read())
    // An array that has grown keeps room for more.
    return items.slice()
  }

  /** js-yaml lets an item follow another on its line. */
  #aligned<Item>(read: () => Item): Item[] {
    const first = this.#at
    const column = first - this.#text.lastIndexOf('\n', first) - 1
    return this.#items(() => {
      const previous = this.#at
      const line = this.#next() - column
      demand(this.#at === first || (line >= previous && this.#text[line - 1] === '\n'))
      return read()
    })
  }

  #bracketed<Item>(opening: string, closing: string, read: () => Item): Item[] {
    this.#take(opening)
    const items = this.#items(() => {
      const item = read()
      if (this.#text[this.#next()] !== closing) this.#take(',')
      return item
    })
    this.#take(closing)
    return items
  }

  readonly #dashed = (): YamlNode => {
    this.#take('-')
    return this.#node()
  }

  readonly #pair = (): Pair => {
    const event = this.#events.pop()
    demand(event?.type === EVENT_ID.SCALAR && event.fast)
    const key = this.#scalar(event, undefined, undefined)
    const colon = this.#pastSpaces()
    demand(this.#text[colon] === ':' && colon - key.start < LONGEST_KEY)
    this.#moveTo(colon + 1)
    return { key, value: this.#node() }
  }
}

/** Reads well-formed YAML of the usual forms several times faster than `parseFully`, and declines all else. */
export function parseQuickly(text: string): Documents | undefined {
  if (DISPUTED.test(text)) return undefined
  try {
    const walk = new Walk(text)
    return { documents: walk.documents(), tokens: walk.tokens }
  } catch (error) {
    if (error instanceof Declined || error instanceof YAMLException) return undefined
    throw error
  }
}
