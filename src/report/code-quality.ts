import type { Result } from '../engine/result.ts'
import { hashOf } from './digest.ts'

const SEVERITIES = { error: 'critical', warning: 'minor', notice: 'info' } as const

/** GitLab's Code Quality report. It merges findings with one fingerprint, and tells new from old by it. */
export function toCodeQuality({ findings }: Result): string {
  const issues = findings.map(({ rule, severity, file, line, message, fix, fingerprint }) => ({
    description: fix ? `${message} Fix: ${fix.title}.` : message,
    check_name: rule,
    fingerprint: hashOf(`${file}:${fingerprint}`),
    severity: SEVERITIES[severity],
    location: { path: file, lines: { begin: line } },
  }))
  return `${JSON.stringify(issues, undefined, 2)}\n`
}
