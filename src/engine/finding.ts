import type { MaskedFile } from '../secrets/masked-file.ts'
import { inOrderOf } from '../support/grouping.ts'
import type { Place } from '../syntax/source.ts'
import type { Edit } from '../syntax/value.ts'
import type { Diagnostic } from './judge/diagnostic.ts'
import type { Finding, Range } from './result.ts'

/** A finding with what a comparison needs. */
export interface Identified extends Finding {
  /** Its identity but for the file: rule, key path and faulty value. */
  readonly identity: string
}

function rangeOf({ file, start, end }: Place): Range {
  const { line, column } = file.positionAt(start)
  const last = file.positionAt(end)
  return { line, column, endLine: last.line, endColumn: last.column }
}

export function findingOf(
  diagnostic: Diagnostic,
  edits: readonly Edit[] | undefined,
  cluster: string,
  source: MaskedFile,
): Omit<Identified, 'digest'> {
  const { rule, severity, place, related, fix } = diagnostic
  const { problem, consequence, help, hedge } = diagnostic
  return {
    rule: rule.id,
    severity,
    file: place.file.path,
    ...rangeOf(place),
    message: source.redacted([problem, consequence, help, hedge].filter(Boolean).join(' '), place),
    related: related.map((each) => ({
      file: each.place.file.path,
      ...rangeOf(each.place),
      label: source.redacted(each.label, place),
    })),
    fix: fix &&
      edits && {
        title: source.redacted(fix.title, place),
        edits: edits.map((edit) => ({ ...rangeOf(edit), text: edit.text })),
        holdsSecret: edits.some((edit) => source.hides(edit)),
      },
    identity: `${rule.id}\n${diagnostic.topic}\n${source.redacted(diagnostic.value, place).replace(/\*+/g, '*')}`,
    cluster,
  }
}

/** Puts findings in order and gives each its digest, which is worked out only if a report asks for it. */
export function numbered(findings: readonly Omit<Identified, 'digest'>[]): Identified[] {
  const byFile = inOrderOf<{ file: string }>(({ file }) => file)
  const counts = new Map<string, number>()
  return findings
    .toSorted((a, b) => byFile(a, b) || a.line - b.line || a.column - b.column)
    .map((finding) => {
      const key = `${finding.file}\n${finding.identity}`
      const occurrence = counts.get(key) ?? 0
      counts.set(key, occurrence + 1)
      const digest = (): string =>
        process.getBuiltinModule('node:crypto').hash('sha256', `${key}\n${occurrence}`).slice(0, 16)
      return Object.defineProperty(finding, 'digest', { get: digest, enumerable: true }) as Identified
    })
}
