import { CST, Lexer } from 'yaml'
import type { Place } from '../source.ts'
import type { Template } from '../template/template.ts'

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

/** The comments in a stretch of YAML that starts outside any scalar. */
export function commentsIn({ file, start, end }: Place, { masked }: Template): Comment[] {
  const margin = ' '.repeat(file.positionAt(start).column - 1)
  const text = masked.slice(start, end)
  if (!text.includes('#')) return []
  const comments: Comment[] = []
  const nextLine = /^[ \t]*[^\s#].*?(?= #|$)/gm
  let at = -margin.length
  let previous = ''
  for (const lexeme of new Lexer().lex(margin + text)) {
    if (lexeme[0] === '#' && previous !== CST.SCALAR) {
      const before = file.text.slice(file.lineAround(start + at).start, start + at)
      const isTrailing = before.trim() !== ''
      nextLine.lastIndex = at
      comments.push({
        text: file.text.slice(start + at, start + at + lexeme.length).trimEnd(),
        subject: gist(isTrailing ? before : (nextLine.exec(text)?.[0] ?? '')),
        padding: isTrailing ? before.slice(before.trimEnd().length) || ' ' : undefined,
      })
    }
    if (![CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(lexeme)) at += lexeme.length
    previous = lexeme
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
