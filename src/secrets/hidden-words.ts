import { lastIndexAtOrBefore } from '../support/sorted.ts'
import type { Span } from '../syntax/source.ts'
import { looksGenerated } from './harmless.ts'
import type { Hidden } from './line.ts'
import { masked } from './mask.ts'
import { hiddenIn } from './scan.ts'
import type { Vocabulary } from './vocabulary.ts'

/** The letters of an escape are no part of the word after it, and neither is punctuation such as curly quotes. */
export const WORD = /\\(?:[nrt]|u[\da-f]{4})|[A-Za-z\d\u00c0-\u1fff\u2c00-\u2fff\u3040-\ud7ff]+/g

/** Shorter words are in any text, and masking them elsewhere would only give them away. */
const SHORTEST_TELLING = 4
const DEEPEST_ENCODING = 2
const BEYOND_ASCII = /[\u00c0-\ud7ff]/g

interface Sightings {
  readonly hiddenAt: number[]
  readonly shownAt: number[]
  /** It is part of a secret, or could be nothing else. */
  isTelling: boolean
}

/** The file that a masked value holds, in base64 or with its line breaks escaped. */
function fileIn(value: string): string | undefined {
  const bare = value.replace(/^!\S+\s+/, '').replace(/^["']|["']$/g, '')
  const text = /^[\w+/=\s]+$/.test(bare)
    ? Buffer.from(bare, 'base64').toString()
    : bare
        .replace(/\\\r?\n[ \t]*\\?/g, '')
        .replace(/\r?\n[ \t]*/g, ' ')
        .replace(/\\(["\\n])/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped))
  return /^["{\s]{0,9}[\w-]{1,80}"?:\s/m.test(text) && text.includes('\n') ? text : undefined
}

/** With what is left of them where a repair drops the letters beyond ASCII. */
function* wordsIn(text: string): Generator<RegExpExecArray> {
  yield* text.matchAll(WORD)
  const plain = text.replace(BEYOND_ASCII, ' ')
  if (plain !== text) yield* plain.matchAll(WORD)
}

/** In order, with spans that overlap or have only spaces between them as one. */
function joined(text: string, spans: readonly Hidden[]): Hidden[] {
  const all: Hidden[] = []
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1)
    if (!last || text.slice(last.end, span.start).trim()) all.push(span)
    else all[all.length - 1] = { ...last, end: Math.max(last.end, span.end), isSecret: last.isSecret || span.isSecret }
  }
  return all
}

function hasWithin(offsets: readonly number[], { start, end }: Span): boolean {
  return (offsets[lastIndexAtOrBefore(offsets, end - 1)] ?? -1) >= start
}

/** The words of a file's masked text, by which a piece of it is known again in a message or an edit. */
export class HiddenWords {
  readonly #vocabulary: Vocabulary
  readonly #words = new Map<string, Sightings>()

  constructor(text: string, shown: string, hidden: readonly Hidden[], vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary
    const shownTexts: [text: string, holder?: number][] = [[shown]]
    this.#collect(text, hidden, shownTexts, 0)
    for (const [each, holder] of shownTexts) {
      for (const { 0: word, index } of each.matchAll(WORD))
        this.#words.get(word.toLowerCase())?.shownAt.push(holder ?? index)
    }
    for (const { shownAt, hiddenAt } of this.#words.values())
      for (const offsets of [shownAt, hiddenAt]) offsets.sort((a, b) => a - b)
  }

  #collect(text: string, hidden: readonly Hidden[], shown: [string, number?][], depth: number, holder?: number): void {
    for (const { start, end, isSecret } of joined(text, hidden)) {
      const value = text.slice(start, end)
      const inner = depth < DEEPEST_ENCODING ? fileIn(value) : undefined
      if (inner !== undefined) {
        const spans = hiddenIn(inner, this.#vocabulary)
        shown.push([masked(inner, spans), holder ?? start])
        this.#collect(inner, spans, shown, depth + 1, holder ?? start)
        continue
      }
      for (const { 0: word, index } of wordsIn(value.replace(KEY_OF_JSON, blank))) {
        const key = word.toLowerCase()
        const at = holder ?? start + index
        let sightings = this.#words.get(key)
        // Most words are seen once, and an array that is pushed to takes room for many.
        if (sightings) sightings.hiddenAt.push(at)
        else this.#words.set(key, (sightings = { hiddenAt: [at], shownAt: [], isTelling: false }))
        sightings.isTelling ||= word.length >= SHORTEST_TELLING && (isSecret || looksGenerated(word))
      }
    }
  }

  /** Whether a word of a text about some place may have come from masked text. */
  has(word: string, place: Span): boolean {
    const sightings = this.#words.get(word.toLowerCase())
    if (!sightings) return false
    const { hiddenAt, shownAt, isTelling } = sightings
    if (hasWithin(hiddenAt, place)) return !hasWithin(shownAt, place)
    return isTelling && !shownAt.length
  }
}

/** The registries of a pull secret are its keys, and no secret. */
const KEY_OF_JSON = /["'][a-z\d][\w./-]{0,200}(?::\d{1,5}[\w./-]{0,200})?\\?["'](?= {0,9}:)/g

function blank(text: string): string {
  return ' '.repeat(text.length)
}
