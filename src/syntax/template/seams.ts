import type { Span } from '../source.ts'
import { lineBefore, type Tag } from './tags.ts'

/** An expression that writes lines, or a block that was folded into one value. */
const WRITES_STRUCTURE = /yaml|indent|include|template|\\n|\bend[a-z]*\W*$/i
const EATS_NEXT_SPACE = /[-~](?:[}%#]\}|\})$/
const REST_OF_LINE = /[ \t]*\r?(?:\n|$)/y
const SPACE = /\s*/y

function lengthOf(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset
  return pattern.exec(text)?.[0].length
}

function seamOf({ role, start, end }: Tag, text: string): Span | undefined {
  const source = text.slice(start, end)
  const before = lineBefore(text, start)
  const startsLine = !before.trim()
  // Ansible's Jinja drops the line break after a block tag, so the next line goes on from what stands before the tag.
  const isJinja = role !== 'value' && /^\{[%#]/.test(source)
  const endsLine = lengthOf(REST_OF_LINE, text, end) !== undefined
  const joinsNext = EATS_NEXT_SPACE.test(source) || (isJinja && endsLine && (!startsLine || source[2] === '-'))
  if (joinsNext) return { start, end: end + (lengthOf(SPACE, text, end) ?? 0) + 1 }
  if (role === 'value') return startsLine || WRITES_STRUCTURE.test(source) ? { start, end } : undefined
  const isAlone = startsLine && endsLine && !(isJinja && before)
  // Whenever a branch is rendered, so is the line above the tag that opens it.
  const keepsOrder = role === 'if' || role === 'loop' || role === 'silent'
  return isAlone && keepsOrder ? undefined : { start, end }
}

/** The tags and gaps at which masked text may differ from rendered text by more than a value. */
export function seamsOf(tags: readonly Tag[], gaps: readonly Span[], text: string): Span[] {
  return [...tags.flatMap((tag) => seamOf(tag, text) ?? []), ...gaps].sort((a, b) => a.start - b.start)
}
