import { SEVERITIES } from '../../src/model/rule.ts'
import { groupBy } from '../../src/support/grouping.ts'
import { printable } from '../../src/support/quote.ts'
import { identityOf, type Finding, type Replay, type Step } from './replay.ts'

const SLOW_SECONDS = 10

function lineOf({ severity, rule, file, line, message }: Finding): string {
  return `${severity} ${rule} ${file}:${line}: ${message}`
}

function isBlocked({ findings }: Step): boolean {
  return findings.some(({ severity }) => severity === 'error')
}

function differencesOf({ findings, baseline, failure }: Step): string[] {
  if (!baseline || failure) return []
  if (baseline.failure) return [`The baseline failed: ${baseline.failure}`]
  // A new wording is no difference.
  const keyOf = (each: Finding): string => `${each.severity} ${each.line} ${identityOf({ ...each, message: '' })}`
  const onlyIn = (these: readonly Finding[], those: readonly Finding[], sign: string): string[] => {
    const others = new Set(those.map(keyOf))
    return these.filter((each) => !others.has(keyOf(each))).map((each) => `${sign} ${lineOf(each)}`)
  }
  return [...onlyIn(baseline.findings, findings, '-'), ...onlyIn(findings, baseline.findings, '+')]
}

function totalsOf(findings: readonly Finding[]): string[] {
  return SEVERITIES.toReversed().flatMap((severity) =>
    Array.from(
      groupBy(
        findings.filter((each) => each.severity === severity),
        ({ rule }) => rule,
      ),
    )
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([rule, all]) => {
        const repaired = all.filter(({ repairedBy }) => repairedBy).length
        return `${String(all.length).padStart(6)} ${severity.padEnd(7)} ${rule} (${repaired} repaired)`
      }),
  )
}

export function reportOf(replays: readonly Replay[]): string {
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length ? [`## ${title}`, ...lines, ''] : []
  const byCommit = (linesOf: (step: Step) => string[]): string[] =>
    replays.flatMap(({ clone, steps }) =>
      steps.flatMap((step) => {
        const lines = linesOf(step).map((line) => `  ${line}`)
        return lines.length ? [`${clone} ${step.commit.slice(0, 10)} ${step.subject}`, ...lines] : []
      }),
    )
  const repairs = ({ findings }: Step): string[] =>
    findings.flatMap((each) => (each.repairedBy ? `by ${each.repairedBy.slice(0, 10)}: ${lineOf(each)}` : []))
  const steps = replays.flatMap((each) => each.steps)
  const total = replays.reduce((sum, each) => sum + each.total, 0)
  const count = (holds: (step: Step) => unknown): number => steps.filter(holds).length
  return [
    ...titled(
      'Blocked commits',
      byCommit((step) => (isBlocked(step) ? step.findings.map(lineOf) : [])),
    ),
    ...titled(
      'Failed runs',
      byCommit(({ failure }) => failure?.split('\n') ?? []),
    ),
    ...titled(
      `Runs of more than ${SLOW_SECONDS} s`,
      byCommit(({ seconds }) => (seconds > SLOW_SECONDS ? [`${seconds} s`] : [])),
    ),
    ...titled('Findings that a later commit repairs', byCommit(repairs)),
    ...titled('Differences from the baseline', byCommit(differencesOf)),
    ...titled('Totals', totalsOf(steps.flatMap(({ findings }) => findings))),
    `Replayed ${steps.length} of ${total} commits: ${count(({ files }) => files.length)} affect a cluster, ` +
      `${count(isBlocked)} blocked, ${count(({ failure }) => failure !== undefined)} failed.`,
  ]
    .map(printable)
    .join('\n')
}
