import { diffArrays, formatPatch, OMIT_HEADERS, type StructuredPatchHunk } from 'diff'
import { maskSecrets } from '../secrets/mask.ts'
import { printable } from '../support/quote.ts'
import { printableLine } from './rewrite.ts'
import { withoutCommands } from './runner-commands.ts'

interface Version {
  readonly text: string
  /** The same lines, with secrets masked. */
  readonly shown: string
}

/** A file before and after its fixes. */
export interface Revision {
  readonly before: Version
  readonly after: Version
}

export interface Diff {
  readonly text: string
  /** No line is masked or escaped, so the diff can be applied. */
  readonly isExact: boolean
}

/** A line of either version or both, with how many lines of each come before it. */
interface Row {
  readonly sign: ' ' | '-' | '+'
  readonly oldIndex: number
  readonly newIndex: number
}

const CONTEXTS = [3, 2, 1, 0]

function linesIn(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}

function harmless(line: string): string {
  const end = line.endsWith('\r') ? '\r' : ''
  return withoutCommands(printableLine(line.slice(0, line.length - end.length))) + end
}

/** The search takes time by the square of the differences, so it never sees the lines that only one side has. */
function commonLines(before: readonly string[], after: readonly string[]): string[] {
  const [inBefore, inAfter] = [new Set(before), new Set(after)]
  const parts = diffArrays(
    before.filter((line) => inAfter.has(line)),
    after.filter((line) => inBefore.has(line)),
  )
  return parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value))
}

function rowsOf(before: readonly string[], after: readonly string[]): Row[] {
  const rows: Row[] = []
  let [oldIndex, newIndex] = [0, 0]
  for (const line of [...commonLines(before, after), undefined]) {
    while (before[oldIndex] !== line) rows.push({ sign: '-', oldIndex: oldIndex++, newIndex })
    while (after[newIndex] !== line) rows.push({ sign: '+', oldIndex, newIndex: newIndex++ })
    if (line !== undefined) rows.push({ sign: ' ', oldIndex: oldIndex++, newIndex: newIndex++ })
  }
  return rows
}

/** The changed rows with those around them, in unbroken runs. */
function runsIn(rows: readonly Row[], context: number): Row[][] {
  const runs: { start: number; end: number }[] = []
  for (const [index, { sign }] of rows.entries()) {
    if (sign === ' ') continue
    const [start, end, last] = [Math.max(0, index - context), index + context + 1, runs.at(-1)]
    if (last && start <= last.end) last.end = end
    else runs.push({ start, end })
  }
  return runs.map(({ start, end }) => rows.slice(start, end))
}

function hunkOf(run: readonly Row[], linesOf: (row: Row) => string[]): StructuredPatchHunk {
  return {
    oldStart: (run[0]?.oldIndex ?? 0) + 1,
    oldLines: run.filter(({ sign }) => sign !== '+').length,
    newStart: (run[0]?.newIndex ?? 0) + 1,
    newLines: run.filter(({ sign }) => sign !== '-').length,
    lines: run.flatMap(linesOf),
  }
}

/** A unified diff. It has fewer lines of context where that keeps masked ones out of it. */
export function unifiedDiff(path: string, { before, after }: Revision): Diff {
  const real = [linesIn(before.text), linesIn(after.text)] as const
  const masked = [linesIn(before.shown), linesIn(maskSecrets(after.shown))] as const
  const lineIn = ([old, now]: typeof real, { sign, oldIndex, newIndex }: Row): string =>
    sign + ((sign === '+' ? now[newIndex] : old[oldIndex]) ?? '')
  const shownOf = (row: Row): string => harmless(lineIn(masked, row).replace(/\n$/, ''))
  const isShownExactly = (row: Row): boolean => shownOf(row) === lineIn(real, row).replace(/\n$/, '')
  const linesOf = (row: Row): string[] =>
    lineIn(real, row).endsWith('\n') ? [shownOf(row)] : [shownOf(row), '\\ No newline at end of file']

  const rows = rowsOf(...real)
  const context = CONTEXTS.find((each) => runsIn(rows, each).every((run) => run.every(isShownExactly)))
  const hunks = runsIn(rows, context ?? 0).map((run) => hunkOf(run, linesOf))
  const unnamed = { oldFileName: undefined, newFileName: undefined, oldHeader: undefined, newHeader: undefined }
  const name = harmless(printable(path)) + (path.includes(' ') ? '\t' : '')
  return {
    text: `--- a/${name}\n+++ b/${name}\n${formatPatch({ ...unnamed, hunks }, OMIT_HEADERS)}`,
    isExact: context !== undefined,
  }
}
