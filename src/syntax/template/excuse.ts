import { memoizedWeakly } from '../../support/memoized.ts'
import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import type { Grounds, Parsed, ReadError } from '../parsed.ts'
import type { SourceFile, Span } from '../source.ts'
import type { Template } from './template.ts'

interface Line extends Span {
  readonly indent: number
  readonly isItem: boolean
}

/** The masked lines that hold more than a comment, from the one after an offset's, upwards or downwards. */
function* linesFrom(offset: number, step: 1 | -1, file: SourceFile, masked: string): Generator<Line> {
  for (let number = file.positionAt(offset).line + step; number >= 1 && number <= file.lineCount; number += step) {
    const line = lineOf(file.lineSpan(number), masked)
    if (line.start + line.indent < line.end && masked[line.start + line.indent] !== '#') yield line
  }
}

function lineOf(span: Span, masked: string): Line {
  const text = masked.slice(span.start, span.end)
  const content = text.trimStart()
  return { ...span, indent: text.length - content.length, isItem: /^-(?:\s|$)/.test(content) }
}

function startAbove(line: Line, file: SourceFile, masked: string, isFirst: (above: Line) => boolean): number {
  for (const above of linesFrom(line.start, -1, file, masked)) if (isFirst(above)) return above.start
  return 0
}

/** The text that decides whether a line has an error of each sort. */
const SPAN_OF: Record<Grounds, (line: Line, file: SourceFile, masked: string) => Span> = {
  indentation: ({ start, indent }) => ({ start, end: start + indent }),
  line: (line) => line,
  neighbours(line, file, masked) {
    // A list may stand at the indentation of its key, so an item settles nothing about a key that follows it.
    const isFirst = ({ indent, isItem }: Line): boolean =>
      indent < line.indent || (indent === line.indent && (line.isItem || !isItem))
    return { start: startAbove(line, file, masked, isFirst), end: line.end }
  },
  entry(line, file, masked) {
    const opensEntry = ({ start, indent }: Line): boolean => !indent && /\w/.test(masked.charAt(start))
    let { end } = line
    for (const below of linesFrom(line.start, 1, file, masked)) {
      if (opensEntry(below)) break
      end = below.end
    }
    return { start: startAbove(line, file, masked, opensEntry), end }
  },
  file: (_, { text }) => ({ start: 0, end: text.length }),
}

const startsOf = memoizedWeakly(({ seams }: Template) => seams.map(({ start }) => start))

export function hasSeamIn({ start, end }: Span, template: Template): boolean {
  const seam = template.seams[lastIndexAtOrBefore(startsOf(template), end - 1)]
  return seam !== undefined && seam.end > start
}

/** Whether an error may come from masking the template, and be gone once it is rendered. */
export function isExcused({ kind, place, grounds }: ReadError, { template }: Pick<Parsed, 'template'>): boolean {
  if (!template.seams.length || (kind !== 'yaml' && kind !== 'ini')) return false
  const line = lineOf(place.file.lineAround(place.start), template.masked)
  const spanOf = SPAN_OF[grounds ?? (kind === 'yaml' ? 'neighbours' : 'file')]
  return hasSeamIn(spanOf(line, place.file, template.masked), template)
}
