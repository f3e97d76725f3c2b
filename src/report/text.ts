import { styleText } from 'node:util'
import { fileOf, type Finding, type Range, type Remedy, type Result, type Waiver } from '../engine/result.ts'
import { groupBy } from '../support/grouping.ts'
import { printable, sentences } from '../support/quote.ts'
import type { SourceFile } from '../syntax/source.ts'
import { withoutCommands } from './runner-commands.ts'
import { uncheckedValuesIn } from './unchecked.ts'
import { counted, tally, waiverMessage } from './wording.ts'

type Style = Parameters<typeof styleText>[0]
type Paint = (style: Style, text: string) => string

const COLOURS = { error: 'red', warning: 'yellow', notice: 'cyan' } as const
const FRAME_WIDTH = 140
const MOST_CLUSTERS_NAMED = 3

/** The first line of a range with a mark under it. A long line is cut to the part around the mark. */
function frameOf(source: SourceFile, range: Range, mark: (text: string) => string, paint: Paint): string[] {
  const line = source.lineSpan(range.line)
  const start = Math.min(line.start + range.column - 1, line.end)
  const from = start - line.start > FRAME_WIDTH - 40 ? start - 40 : line.start
  const to = Math.min(line.end, from + FRAME_WIDTH)
  const end = range.endLine > range.line ? to : Math.min(to, line.start + range.endColumn - 1)
  const shown = (a: number, b: number): string => printable(source.text.slice(a, b))
  const lead = (from > line.start ? '…' : '') + shown(from, start)
  const gutter = (label: string): string => paint('dim', `${label.padStart(6)} │`)
  return [
    `${gutter(String(range.line))} ${lead}${shown(start, to)}${to < line.end ? '…' : ''}`,
    `${gutter('')} ${' '.repeat(lead.length)}${mark('^'.repeat(Math.max(1, shown(start, end).length)))}`,
  ]
}

function findingLines(finding: Finding, source: SourceFile, paint: Paint): string[] {
  const { file, line, column, severity, rule, message, related, fix, offers = [] } = finding
  const titleOf = (remedy: Remedy): string =>
    remedy.title + (fileOf(remedy) === file ? '' : ` in ${printable(fileOf(remedy))}`)
  const mark = (text: string): string => paint(COLOURS[severity], text)
  return [
    `${paint('bold', `${printable(file)}:${line}:${column}`)}: ${mark(severity)} ${paint('dim', rule)}`,
    `  ${message}`,
    ...frameOf(source, finding, mark, paint),
    ...related.map((each) => `  See ${each.label} at ${printable(each.file)}:${each.line}:${each.column}`),
    ...(fix ? [`  ${paint('green', 'Fix:')} ${titleOf(fix)}`] : []),
    ...offers.map((offer) => `  ${paint('green', 'Option:')} ${titleOf(offer)}`),
    '',
  ]
}

function namesOf(group: readonly { path: string; instance?: string }[]): string {
  const names = group
    .slice(0, MOST_CLUSTERS_NAMED)
    .map(({ path, instance }) => printable(instance ? `${path} with ${instance}` : path))
  return names.join(', ') + (group.length > names.length ? ` and ${group.length - names.length} more` : '')
}

function uncheckedLines(files: Result['files']): string[] {
  const alike = groupBy(files, uncheckedValuesIn)
  return Array.from(alike).flatMap(([sentence, group]) => (sentence ? `${namesOf(group)}: ${sentence}` : []))
}

function assumptionLines({ clusters, files }: Result): string[] {
  const alike = groupBy(
    clusters.filter(({ assumed }) => assumed.length),
    ({ assumed }) => assumed.join(' '),
  )
  return [
    ...Array.from(alike, ([assumed, group]) => `${namesOf(group)}: ${assumed}`),
    ...files.flatMap(({ path, skipped }) => (skipped ? `${printable(path)} was skipped. ${skipped}` : [])),
    ...uncheckedLines(files),
  ]
}

function waiverLine(waiver: Waiver): string {
  const { file, line, hides } = waiver
  const rules = hides.length ? `, of ${[...new Set(hides.map(({ rule }) => rule))].join(', ')}` : ''
  return `${printable(file)}:${line}: ${waiverMessage(waiver)}${rules}.`
}

function closingLine({ findings, existing, fixed, files, clusters, deleted }: Result): string {
  if (!files.length) return deleted ? 'Found no changed cluster to check.' : 'Found no cluster to check.'
  const fixable = findings.filter(({ fix }) => fix).length
  return sentences(
    `${tally(findings)} in ${counted(clusters.length, 'cluster')} (${counted(files.length, 'file')}).`,
    fixable ? `--fix repairs ${counted(fixable, 'finding')}.` : '',
    existing.length || fixed.length
      ? `The change fixes ${counted(fixed.length, 'finding')} and leaves ${existing.length} as before.`
      : '',
  )
}

/** Even where it is not to look at the stream, `styleText` would by default open standard output as one. */
const NO_STREAM = { validateStream: false, stream: {} as NodeJS.WritableStream }

export function toText(result: Result, hasColour: boolean): string {
  const paint: Paint = (style, text) => (hasColour ? styleText(style, text, NO_STREAM) : text)
  const lines = [
    ...Array.from(groupBy(result.findings, ({ file }) => file)).flatMap(([path, findings]) => {
      const masked = result.sources.get(path)!
      return findings.flatMap((finding) => {
        const start = masked.original.offsetAt(finding)
        return findingLines(finding, masked.shownAt({ start, end: start }), paint)
      })
    }),
    ...result.waivers.map(waiverLine),
    ...assumptionLines(result).map((line) => paint('dim', line)),
    paint('bold', closingLine(result)),
  ]
  return `${withoutCommands(lines.join('\n'))}\n`
}
