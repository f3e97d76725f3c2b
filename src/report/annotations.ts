import type { Finding, Result } from '../engine/result.ts'
import { printable } from '../support/quote.ts'
import { gravestFirst, tally } from './wording.ts'

export interface Annotation {
  readonly text: string
  readonly properties: {
    readonly title: string
    readonly file: string
    readonly startLine: number
    readonly endLine: number
    readonly startColumn?: number
    readonly endColumn?: number
  }
}

/** The text names the file, as the runner's log does not. GitHub takes columns only within one line. */
export function annotationOf({ rule, file, line, column, endLine, endColumn, message, fix }: Finding): Annotation {
  const columns = line === endLine && { startColumn: column, endColumn: Math.max(column, endColumn - 1) }
  return {
    text: printable(`${file}:${line}: ${message}${fix ? ` Fix: ${fix.title}.` : ''}`),
    properties: { title: rule, file: printable(file), startLine: line, endLine, ...columns },
  }
}

function commandOf(finding: Finding): string {
  const { text, properties } = annotationOf(finding)
  const { startLine: line, startColumn: col, ...others } = properties
  const pairs = Object.entries({ ...others, line, col }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${String(value).replace(/[%:,]/g, encodeURIComponent)}`,
  )
  return `::${finding.severity} ${pairs.join(',')}::${text.replaceAll('%', '%25')}\n`
}

/** Workflow commands for GitHub Actions. The runner shows only ten of each severity beside the code. */
export function toWorkflowCommands({ findings }: Result): string {
  return `${gravestFirst(findings).map(commandOf).join('')}${tally(findings)}.\n`
}
