import { memoizedWeakly } from '../../support/memoized.ts'
import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import type { Place, SourceFile, Span } from '../source.ts'
import { indentFilterIn, swallowsLineBreak } from '../template-lines.ts'
import type { Template } from '../template/template.ts'
import type { Value } from '../value.ts'

export function firstCharacter({ file, start, end }: Place): string {
  return end > start ? file.text[start]! : ''
}

export function isBracketed(value: Value | undefined): boolean {
  return (value?.kind === 'map' || value?.kind === 'list') && /[[{]/.test(firstCharacter(value))
}

export function isAlias(value: Value): boolean {
  return firstCharacter(value) === '*'
}

export function isBlockCollection(value: Value): boolean {
  return (value.kind === 'map' || value.kind === 'list') && !isBracketed(value) && !isAlias(value)
}

export function isBlockScalar(value: Value): boolean {
  return /[|>]/.test(firstCharacter(value))
}

export function columnOf(file: SourceFile, offset: number): number {
  return file.positionAt(offset).column - 1
}

/** Where a member's own text starts: at its key, or at its dash, which is none in a comment or an anchor's name. */
export function memberStart({ file, key, start }: Value): number {
  if (key) return key.start
  let dash = file.text.lastIndexOf('-', start - 1)
  while (dash > 0 && /[^ -]/.test(file.text.slice(file.lineAround(dash).start, dash)))
    dash = file.text.lastIndexOf('-', dash - 1)
  return dash
}

export function startsLine(member: Value): boolean {
  const start = memberStart(member)
  return !member.file.text.slice(member.file.lineAround(start).start, start).trim()
}

/** The value whose text comes last in a value. */
function lastLeaf(value: Value): Value {
  const last = isBlockCollection(value) && 'members' in value && value.members.find(({ end }) => end === value.end)
  return last ? lastLeaf(last) : value
}

function keepsBlankLines(value: Value): boolean {
  return /^[|>]\d?\+/.test(value.file.slice(value))
}

/** Whether lines below a value could be part of it. */
export function mayGoOn(value: Value): boolean {
  return value.end === value.start || isBlockScalar(value) || isBlockCollection(value)
}

function gapOn({ start, end }: Span, { gaps }: Template): Span | undefined {
  const gap = gaps[lastIndexAtOrBefore(gapStartsOf(gaps), end - 1)]
  return gap && gap.end > start ? gap : undefined
}

const gapStartsOf = memoizedWeakly((gaps: readonly Span[]) => gaps.map(({ start }) => start))

/** A line that the reader does not see, or one that it does. `column` is where its output starts. */
export interface Line extends Span {
  readonly kind: 'text' | 'comment' | 'expression' | 'tag' | 'blank'
  readonly column: number
}

export function lineAt(file: SourceFile, number: number, template: Template): Line {
  const span = file.lineSpan(number)
  const written = file.slice(span)
  const seen = template.masked.slice(span.start, span.end).trim()
  const column = written.search(/\S/)
  if (seen) return { ...span, column, kind: seen.startsWith('#') ? 'comment' : 'text' }
  if (column < 0 || !gapOn(span, template)) return { ...span, column, kind: column < 0 ? 'blank' : 'tag' }
  const filter = indentFilterIn(written)
  return { ...span, kind: 'expression', column: filter && (filter.breaksLine || !column) ? filter.width : column }
}

export function* linesBelow({ file, end }: Place, template: Template): Generator<Line> {
  for (let number = file.positionAt(end).line + 1; number <= file.lineCount; number++)
    yield lineAt(file, number, template)
}

/**
 * The end of a member's last line. Its value stops short of the comments and the whole-line expressions below it,
 * and of the tags that close its branches. There is none where only rendering would tell whose a line is.
 */
export function endOf(member: Value, template: Template): number | undefined {
  const { file } = member
  const start = memberStart(member)
  const column = columnOf(file, start)
  const branch = template.branchAt(start)
  const takesBlankLines = keepsBlankLines(lastLeaf(member))
  let { end } = file.lineAround(member.end)
  for (const line of linesBelow(member, template)) {
    const isInside = line.column > column
    if (line.kind === 'text' && !isInside) break
    if (line.kind === 'expression' && !isInside) {
      if (mayGoOn(member)) return undefined
      break
    }
    const isOwn =
      line.kind === 'tag'
        ? template.branchAt(end) !== branch
        : line.kind === 'blank'
          ? takesBlankLines && line.start < file.text.length
          : isInside && (line.kind !== 'comment' || line.start <= end + 2)
    if (isOwn) end = line.end
  }
  return template.branchAt(end) === branch && !swallowsLineBreak(file, end) ? end : undefined
}

/** Whether a line added at `end` could change the line breaks in which the member's block scalar ends. */
export function endsOpen(member: Value, end: number): boolean {
  const leaf = lastLeaf(member)
  return keepsBlankLines(leaf) || (end === member.file.text.length && isBlockScalar(leaf))
}

/**
 * Whether the block scalar above a member would end in other line breaks without it. It would gain the blank lines
 * below, and at the end of a config in a Secret it would lose its own.
 */
export function guardsBlankLines(member: Value, end: number): boolean {
  const { file, parent } = member
  const previous = parent?.members.findLast(({ start }) => start < member.start)
  if (!previous || !keepsBlankLines(lastLeaf(previous))) return false
  const isBlank = (line: number): boolean => line < file.lineCount && !file.slice(file.lineSpan(line)).trim()
  const mayEndEmbedded = columnOf(file, memberStart(member)) > 0
  return (
    isBlank(file.positionAt(end).line + 1) || (mayEndEmbedded && isBlank(file.positionAt(memberStart(member)).line - 1))
  )
}
