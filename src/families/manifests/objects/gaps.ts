import type { Span } from '../../../syntax/source.ts'
import { unknownAt, type Value } from '../../../syntax/value.ts'

/** Whether a gap between a key and its first member is indented less than that, and so opens what the member is in. */
function isOpenedByGap({ file, key, start }: Value, gaps: readonly Span[]): boolean {
  if (!key || !/[{$<]/.test(file.text.slice(key.end, start))) return false
  const columnAt = (offset: number): number => file.positionAt(offset).column
  const before = gaps.filter((gap) => key.end <= gap.start && gap.start < start).map((gap) => columnAt(gap.start))
  return before.some((column) => columnAt(key.start) <= column && column < columnAt(start))
}

/** A macro can start a list item that the lines below it go on with. What such lines seem to make is unknown. */
export function withoutContinuations(value: Value, gaps: readonly Span[]): Value {
  if (!gaps.length || (value.kind !== 'map' && value.kind !== 'list') || value.file.text[value.start] === '*')
    return value
  if (isOpenedByGap(value, gaps)) return unknownAt(value)
  const read = new Map(value.members.map((member) => [member, withoutContinuations(member, gaps)]))
  const members = [...read.values()]
  if (value.kind === 'list') return { ...value, members }
  const entries = new Map(Array.from(value.entries, ([name, member]) => [name, read.get(member) ?? member]))
  return { ...value, members, entries }
}
