import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import type { Span } from '../source.ts'

/** A word of a shell command, with its span as written. */
export interface Word extends Span {
  /** Without the quotes and backslashes that the shell drops. */
  readonly text: string
  /** For each dropped character, the index in `text` that it stood before. */
  readonly dropped: readonly number[]
  /** It ends inside quotes or after a backslash. */
  readonly isUnclosed: boolean
}

/** Most words are nothing else, and need no look at each character. */
const BARE_RUN = /[^\s#"'\\]*/y
const NONE: readonly number[] = []

/** Splits part of a line as Python's `shlex.split` does, where `#` starts a comment even inside a word. */
export function splitWords(source: string, { start, end }: Span): Word[] {
  const words: Word[] = []
  for (let at = start; at < end && source[at] !== '#';) {
    const word = source[at] === ' ' || source[at] === '\t' ? undefined : readWord(source, at, end)
    if (word) words.push(word)
    at = word?.end ?? at + 1
  }
  return words
}

function readWord(source: string, start: number, end: number): Word {
  BARE_RUN.lastIndex = start
  BARE_RUN.test(source)
  const bareEnd = Math.min(BARE_RUN.lastIndex, end)
  if (bareEnd === end || source[bareEnd] === ' ')
    return { start, end: bareEnd, text: source.slice(start, bareEnd), dropped: NONE, isUnclosed: false }
  const dropped: number[] = []
  let text = ''
  let kept = start
  let mark: string | undefined
  let at = start
  for (; at < end; at++) {
    const character = source[at]
    if (!mark && (character === ' ' || character === '\t' || character === '#')) break
    const isMark = mark ? character === mark : character === '"' || character === "'"
    const isEscape = character === '\\' && (!mark || (mark === '"' && /["\\]/.test(source.charAt(at + 1))))
    if (!isMark && !isEscape) continue
    text += source.slice(kept, at)
    dropped.push(text.length)
    kept = at + 1
    if (isMark) mark = mark ? undefined : character
    else at++
  }
  const isUnclosed = mark !== undefined || at > end
  return { start, end: Math.min(at, end), text: text + source.slice(kept, Math.min(at, end)), dropped, isUnclosed }
}

function droppedUpTo({ dropped }: Word, index: number): number {
  return dropped.length && lastIndexAtOrBefore(dropped, index) + 1
}

/** Where the first characters of a word's text end as they are written. */
export function endInWord(word: Word, count: number): number {
  return word.start + count + droppedUpTo(word, count - 1)
}

/**
 * For the text of a word from `offset` on: where a span of it is written, with the backslash that may escape its first
 * character.
 */
export function spansInWord(source: string, word: Word, offset: number): (inText: Span) => Span {
  return (inText) => {
    const start = offset + inText.start
    const dropped = droppedUpTo(word, start)
    const first = word.start + start + dropped
    const isEscaped = dropped > 0 && source[first - 1] === '\\' && word.dropped[dropped - 1] === start
    return { start: isEscaped ? first - 1 : first, end: Math.max(first, endInWord(word, offset + inText.end)) }
  }
}

/** Text as it must be written between the given quotes. */
export function escapeWithin(mark: string, text: string): string {
  return mark === '"' ? text.replace(/["\\]/g, '\\$&') : text.replaceAll("'", `'"'"'`)
}

/** Text as one word: in the given quotes, or else in those that it needs. */
export function formatWord(text: string, mark?: string): string {
  if (!mark && !/[\s"'\\#]/.test(text)) return text
  const chosen = mark && !text.includes(mark) ? mark : text.includes('"') && !text.includes("'") ? "'" : '"'
  return chosen + escapeWithin(chosen, text) + chosen
}
