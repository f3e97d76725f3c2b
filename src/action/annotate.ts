import { error, notice, warning } from '@actions/core'
import type { Finding } from '../engine/result.ts'
import { gravestFirst } from '../report/wording.ts'
import { printable } from '../support/quote.ts'

const COMMANDS = { error, warning, notice }

/** The runner shows ten of each severity beside the code, and all of them in the log, which leaves out the file. */
export function annotate(findings: readonly Finding[]): void {
  for (const { rule, severity, file, line, column, endLine, endColumn, message, fix } of gravestFirst(findings)) {
    const text = `${file}:${line}: ${message}${fix ? ` Fix: ${fix.title}.` : ''}`
    const columns = line === endLine && { startColumn: column, endColumn: Math.max(column, endColumn - 1) }
    COMMANDS[severity](printable(text), { title: rule, file: printable(file), startLine: line, endLine, ...columns })
  }
}
