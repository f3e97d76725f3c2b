import { SKIPPED_TEMPLATE } from '../rules/file/syntax/skipped-template.ts'
import { groupBy } from '../support/grouping.ts'
import type { Identified } from './finding.ts'
import type { Inspection } from './inspect.ts'
import { rank } from './judge/diagnostic.ts'
import type { Finding, Result } from './result.ts'

/** Which lines around a finding must agree, from the surest match to any. */
const CONTEXTS = [[-2, -1, 0, 1], [-1, 0], [0, 1], [0], []]

/** Sorts the findings of both sides into introduced, existing and fixed. `renamed` gives a base path's new name. */
export function sortFindings(
  base: Inspection,
  head: Inspection,
  renamed: (path: string) => string,
): Pick<Result, 'findings' | 'existing' | 'fixed'> {
  const unmatched = new Set<Identified>(base.findings)
  const existing = new Set<Identified>()
  // Among like findings, the new one is the one whose surroundings the base does not have.
  for (const context of CONTEXTS) {
    const keyOf = (side: Inspection, { file, line, identity }: Identified): string => {
      const source = side.sources.get(file)!.original
      const lines = context.map((distance) => source.lineSpan(line + distance))
      const around = lines.map(({ start, end }) => source.text.slice(start, Math.min(end, start + 200)).trim())
      return [side === base ? renamed(file) : file, identity, ...around].join('\n')
    }
    const before = groupBy([...unmatched].reverse(), (finding) => keyOf(base, finding))
    for (const finding of head.findings) {
      const twins = existing.has(finding) ? undefined : before.get(keyOf(head, finding))
      const twin = twins?.pop()
      if (twin) unmatched.delete(twin)
      if (twin && rank(twin.severity) >= rank(finding.severity)) existing.add(finding)
    }
  }

  const wasReadable = new Set(base.files.filter(({ skipped }) => !skipped).map(({ path }) => renamed(path)))
  const escalated = (finding: Identified): Finding =>
    finding.rule === SKIPPED_TEMPLATE && wasReadable.has(finding.file)
      ? { ...finding, severity: 'error', message: `${finding.message} It could be read before this change.` }
      : finding
  return {
    findings: head.findings.filter((finding) => !existing.has(finding)).map(escalated),
    existing: [...existing],
    fixed: [...unmatched],
  }
}
