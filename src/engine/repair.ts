import { groupBy } from '../support/grouping.ts'
import { applyEdits, combine } from '../syntax/edits.ts'
import type { SourceFile } from '../syntax/source.ts'
import type { Edit } from '../syntax/value.ts'
import { fileOf, type Remedy, type Result, type TextEdit } from './result.ts'

/** A finding's edits, from lines and columns back to offsets. */
export function editsIn(source: SourceFile, edits: readonly TextEdit[]): Edit[] {
  return edits.map(({ line, column, endLine, endColumn, text }) => ({
    file: source,
    start: source.offsetAt({ line, column }),
    end: source.offsetAt({ line: endLine, column: endColumn }),
    text,
  }))
}

/** The text of a file with some fixes. A fix that overlaps an earlier one waits for the next round. */
function repaired(file: SourceFile, fixes: readonly Remedy[]): string {
  const proposals = fixes.map((fix) => ({ edits: editsIn(file, fix.edits) }))
  const { edits } = combine(proposals)
  const { verbatim = file.text } = file.saved
  const hasOnlyReturns = verbatim !== file.text && !verbatim.includes('\n')
  const text = applyEdits(verbatim, edits)
  return hasOnlyReturns ? text.replaceAll('\n', '\r') : text
}

/** The new text of each file that a fix edits, with the line ends that it was saved with. */
export function repairsOf({ findings, sources }: Result): Map<string, string> {
  const byFile = groupBy(
    findings.flatMap(({ fix }) => fix ?? []),
    fileOf,
  )
  return new Map(Array.from(byFile, ([path, own]) => [path, repaired(sources.get(path)!.original, own)]))
}
