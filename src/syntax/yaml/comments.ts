import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import type { Span } from '../source.ts'
import type { Template } from '../template/template.ts'
import type { Value } from '../value.ts'
import { isAlias, isBlockScalar } from './layout.ts'

export interface Comment {
  readonly text: string
  /** What stands before it on its line, or else on the next line that is no comment. */
  readonly subject: string
  /** The spaces that part it from the text on its line. None where it has the line to itself. */
  readonly padding: string | undefined
}

/** A line's content, whatever its indentation, dashes and quotes. */
function gist(line: string): string {
  return line.replace(/^[\s-]+|["']/g, '').trim()
}

/** The keys and scalars of a value, in which `#` is text. The header of a block scalar can have a comment. */
function textsOf(value: Value): Span[] {
  const { file, key, start, end } = value
  const own =
    'members' in value && !isAlias(value)
      ? value.members.flatMap(textsOf)
      : [{ start: isBlockScalar(value) ? file.lineAround(start).end : start, end }]
  return key ? [key, ...own] : own
}

/** The comments in a stretch of the text of a value, or around it. */
export function commentsIn({ start, end }: Span, value: Value, { masked }: Template): Comment[] {
  const { file } = value
  const text = masked.slice(start, end)
  if (!text.includes('#')) return []
  const texts = textsOf(value).sort((a, b) => a.start - b.start)
  const starts = texts.map((span) => span.start)
  const comments: Comment[] = []
  const nextLine = /^[ \t]*[^\s#].*?(?= #|$)/gm
  let covered = 0
  for (const { index } of text.matchAll(/(?<!\S)#/g)) {
    const at = start + index
    if (at < covered || at < (texts[lastIndexAtOrBefore(starts, at)]?.end ?? 0)) continue
    const line = file.lineAround(at)
    const before = file.text.slice(line.start, at)
    const isTrailing = before.trim() !== ''
    nextLine.lastIndex = index
    covered = line.end
    comments.push({
      text: file.text.slice(at, line.end).trimEnd(),
      subject: gist(isTrailing ? before : (nextLine.exec(text)?.[0] ?? '')),
      padding: isTrailing ? before.slice(before.trimEnd().length) || ' ' : undefined,
    })
  }
  return comments
}

/** The comments on lines of their own. A suppression is left out, as it would fall on another line. */
export function commentLines(comments: readonly Comment[], column: number): string[] {
  return comments.flatMap(({ text }) => (text.includes('shiftlint-ignore') ? [] : ' '.repeat(column) + text))
}

/** Newly written lines, with each comment at the line that says what its old one said, or else at the top. */
export function withComments(lines: readonly string[], comments: readonly Comment[]): string[] {
  const valueOf = (content: string): string => content.replace(/^[^:]*: /, '')
  const indexByContent = new Map(
    [valueOf, String].flatMap((part) => lines.map((line, index) => [part(gist(line)), index] as const).reverse()),
  )
  const groups = lines.map((line) => ({ above: [] as string[], line, isCommented: false }))
  for (const comment of comments) {
    const index = indexByContent.get(comment.subject) ?? indexByContent.get(valueOf(comment.subject))
    const group = groups[index ?? 0]!
    if (comment.padding && index !== undefined && !group.isCommented) {
      group.line += comment.padding + comment.text
      group.isCommented = true
    } else group.above.push(...commentLines([comment], group.line.search(/\S/)))
  }
  return groups.flatMap(({ above, line }) => [...above, line])
}
