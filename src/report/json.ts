import type { Result } from '../engine/result.ts'

export function toJson({ files, findings }: Result): string {
  const shown = findings.map(({ rule, severity, file, line, column, endLine, endColumn, message, related, fix }) => ({
    rule,
    severity,
    file,
    line,
    column,
    endLine,
    endColumn,
    message,
    related: related[0],
    fix: fix && !fix.holdsSecret ? { title: fix.title, edits: fix.edits } : undefined,
  }))
  return `${JSON.stringify({ files, findings: shown }, undefined, 2)}\n`
}
