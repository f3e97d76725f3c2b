import type { Place } from '../source.ts'
import type { Edit } from '../value.ts'

const STEP = 2
const LINE = /^([ \t]*)(?=[^\s#])((?:- +)*)(.*)/gm

interface Line {
  readonly start: number
  readonly indent: string
  /** Of its key, past any dashes. */
  readonly column: number
  readonly opensBlock: boolean
  readonly isItem: boolean
}

function linesIn(within: Place): Line[] {
  return Array.from(within.file.slice(within).matchAll(LINE), ({ index, 1: indent = '', 2: dashes = '', 3: rest }) => ({
    start: within.start + index,
    indent,
    column: indent.length + dashes.length,
    opensBlock: /:\s*$|: +#/.test(rest ?? ''),
    isItem: dashes !== '',
  }))
}

/** The one indentation that fits lines between two others. Below a nested value, several would. */
function widthBetween(above: Line, first: Line, below: Line | undefined): number | undefined {
  const next = below?.indent.length ?? 0
  if (above.opensBlock) return next > above.column ? next : above.column + STEP
  const own = first.isItem ? above.indent.length : above.column
  const isOnlyLevel = own <= STEP && (above.isItem || !first.isItem)
  return own > 0 && (isOnlyLevel || next === own) ? own : undefined
}

/** Turns the tabs that indent a text into spaces, unless the depth of some line is in doubt. */
export function spacesForTabs(within: Place, faulty: Place): Edit[] | undefined {
  const lines = linesIn(within)
  const edits: Edit[] = []
  for (let at = 0; at < lines.length; at++) {
    const [above, first] = [lines[at - 1], lines[at]]
    // After spaces, a tab may be the content of a block of text.
    if (!first || !(first.indent.startsWith('\t') || first.start === faulty.start)) continue
    const run = [first]
    for (let next; (next = lines[at + 1])?.indent.startsWith(first.indent); at++) if (next) run.push(next)
    const below = lines[at + 1]
    const width = above && !below?.indent.includes('\t') ? widthBetween(above, first, below) : undefined
    if (width === undefined) return undefined
    for (const { start, indent } of run) {
      const text = ' '.repeat(width) + indent.slice(first.indent.length).replaceAll('\t', ' '.repeat(STEP))
      edits.push({ file: within.file, start, end: start + indent.length, text })
    }
  }
  return edits
}
