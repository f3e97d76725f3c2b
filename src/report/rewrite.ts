import { structuredPatch } from 'diff'
import { editsIn } from '../engine/repair.ts'
import { fileOf, type Remedy, type Result, type TextEdit } from '../engine/result.ts'
import { maskSecrets } from '../secrets/mask.ts'
import type { MaskedFile } from '../secrets/masked-file.ts'
import { printable } from '../support/quote.ts'
import { applyEdits } from '../syntax/edits.ts'
import type { SourceFile } from '../syntax/source.ts'
import type { Edit } from '../syntax/value.ts'
import type { Lines } from './anchors.ts'
import { fitting, shorten } from './markup.ts'

const LONGEST_DIFF = 2500
const LONGEST_DIFF_LINE = 1000

/** Whole lines and what takes their place. An insertion replaces none, so its `last` comes before its `first`. */
export interface Rewrite extends Lines {
  readonly lines: readonly string[]
}

export function linesOf(source: SourceFile, { first, last }: Lines): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => source.slice(source.lineSpan(first + index)))
}

export function printableLine(line: string): string {
  return line.split('\t').map(printable).join('\t')
}

/** The lines that edits change, and no others. The edits are in order and do not overlap. */
export function rewriteOf(source: SourceFile, edits: readonly Edit[]): Rewrite {
  const touched = { first: source.positionAt(edits[0]!.start).line, last: source.positionAt(edits.at(-1)!.end).line }
  const { start } = source.lineSpan(touched.first)
  const text = source.slice({ start, end: source.lineSpan(touched.last).end })
  const shifted = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }))
  const [before, after] = [linesOf(source, touched), applyEdits(text, shifted).split(/\r?\n/)]

  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  while (head + tail < shorter && before[head] === after[head]) head++
  return { first: touched.first + head, last: touched.last - tail, lines: after.slice(head, after.length - tail) }
}

/** With stars for a text that holds a secret. */
export function shownEditsOf({ edits, holdsSecret }: Remedy): readonly TextEdit[] {
  return holdsSecret ? edits.map((edit) => ({ ...edit, text: edit.text.replace(/\S/g, '*') })) : edits
}

/** A file as it may be shown, which is sure to hold only these lines. */
export function shownOn(masked: MaskedFile, { first, last }: Lines): SourceFile {
  return masked.shownAt({ start: masked.original.lineSpan(first).start, end: masked.original.lineSpan(last).end })
}

/** A fix as the `-` and `+` lines of a diff, with secrets masked. */
export function diffOf(sources: Result['sources'], remedy: Remedy): string[] {
  const edits = shownEditsOf(remedy)
  const source = shownOn(sources.get(fileOf(remedy))!, { first: edits[0]!.line, last: edits.at(-1)!.endLine })
  const rewrite = rewriteOf(source, editsIn(source, edits))
  const joined = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('')
  const [before, after] = [joined(linesOf(source, rewrite)), maskSecrets(joined(rewrite.lines))]
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 0 })
  const lines = hunks.flatMap((hunk) => ['@@', ...hunk.lines]).slice(1)
  const printed = lines.map((line) => printableLine(shorten(line, LONGEST_DIFF_LINE)))
  const shown = fitting(printed, LONGEST_DIFF, (line) => line.length + 1)
  return shown.length < lines.length ? [...shown, '…'] : printed
}
