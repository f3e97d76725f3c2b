import crash from '../../rules/file/shiftlint/crash.ts'
import skippedTemplate from '../../rules/file/syntax/skipped-template.ts'
import { groupBy } from '../../support/grouping.ts'
import { memoized } from '../../support/memoized.ts'
import type { Identified } from '../inspect/finding.ts'
import type { Inspection } from '../inspect/inspector.ts'
import { rank } from '../judge/diagnostic.ts'
import type { Finding, Result } from '../result.ts'

type Renamed = (path: string) => string

/** Which lines around a finding must agree, from the surest match to any. */
const CONTEXTS = [[-2, -1, 0, 1], [-1, 0], [0, 1], [0], []]
const LONGEST_CONTEXT = 200

function linesAround({ sources }: Inspection, { file, line }: Finding, context: readonly number[]): string[] {
  const source = sources.get(file)!.original
  const spans = context.map((distance) => source.lineSpan(line + distance))
  return spans.map(({ start, end }) => source.text.slice(start, Math.min(end, start + LONGEST_CONTEXT)).trim())
}

function quotedIn({ identity }: Identified): string[] {
  return identity.problem.match(/`[^`]+`/g) ?? []
}

/** An old finding accounts for one that is no graver and names nothing new, as when a part of it has been repaired. */
function accountsFor(old: Identified, now: Identified): boolean {
  const known = new Set(quotedIn(old))
  const isMilder = rank(now.finding.severity) <= rank(old.finding.severity)
  return now.finding.rule !== crash.id && isMilder && quotedIn(now).every((text) => known.has(text))
}

/** Pairs each finding of the head with the base's that it continues. Among like ones, the lines around them decide. */
function twinsOf(base: Inspection, head: Inspection, renamed: Renamed): Map<Identified, Identified> {
  const twins = new Map<Identified, Identified>()
  const unmatched = new Set(base.findings)
  function pair(
    candidates: Iterable<Identified>,
    more: (side: Inspection, each: Identified) => readonly string[],
  ): void {
    const keyOf = (side: Inspection, each: Identified): string => {
      const { finding, identity } = each
      const file = side === base ? renamed(finding.file) : finding.file
      return [file, finding.rule, identity.topic, identity.substance, ...more(side, each)].join('\n')
    }
    const before = groupBy([...candidates].reverse(), (each) => keyOf(base, each))
    for (const each of before.size ? head.findings : []) {
      const twin = twins.has(each) ? undefined : before.get(keyOf(head, each))?.pop()
      if (twin && unmatched.delete(twin)) twins.set(each, twin)
    }
  }
  for (const context of CONTEXTS)
    pair(unmatched, (side, { finding, identity }) => [...identity.owners, ...linesAround(side, finding, context)])

  // A fault that moves to another host or Secret is new, but one whose host is renamed is not.
  const wordsIn = memoized((path: string) => new Set(head.sources.get(path)?.original.text.split(/[^\w.-]+/)))
  const isOrphan = ({ finding, identity }: Identified): boolean =>
    identity.owners.some((owner) =>
      owner.split(/[^\w.-]+/).some((word) => word && !wordsIn(renamed(finding.file)).has(word)),
    )
  pair([...unmatched].filter(isOrphan), () => [])
  return twins
}

/** Sorts the findings of both sides into introduced, existing and fixed. */
export function sortFindings(
  base: Inspection,
  head: Inspection,
  renamed: Renamed,
  hidden: readonly Finding[],
): Pick<Result, 'findings' | 'existing' | 'fixed'> {
  const twins = twinsOf(base, head, renamed)
  const { true: existing = [], false: introduced = [] } = Object.fromEntries(
    groupBy(head.findings, (each) => String(twins.has(each) && accountsFor(twins.get(each)!, each))),
  )
  const wasReadable = new Set(base.files.filter(({ skipped }) => !skipped).map(({ path }) => renamed(path)))
  const escalated = ({ finding }: Identified): Finding =>
    finding.rule === skippedTemplate.id && wasReadable.has(finding.file)
      ? { ...finding, severity: 'error', message: `${finding.message} It could be read before this change.` }
      : finding

  const continued = new Set(twins.values())
  const subjectOf = (file: string, { finding, identity }: Identified): string =>
    [file, finding.rule, identity.topic].join('\n')
  // One wrong value in place of another repairs nothing.
  const replaced = new Set(introduced.map((each) => subjectOf(each.finding.file, each)))
  const headFiles = new Map(head.files.map((file) => [file.path, file]))
  const waived = new Set(hidden.map(({ file, rule }) => `${rule} ${file}`))
  const isFixed = (each: Identified): boolean => {
    const file = headFiles.get(renamed(each.finding.file))
    const isNowUnknown = file?.unknown.some(({ key }) => each.identity.topic.startsWith(`${key} `))
    const isGone = !continued.has(each) && !replaced.has(subjectOf(renamed(each.finding.file), each))
    const isWaived = waived.has(`${each.finding.rule} ${file?.path}`)
    return isGone && file?.wasJudgedBy(each.finding.rule) === true && !isNowUnknown && !isWaived
  }
  return {
    findings: introduced.map(escalated),
    existing: existing.map(({ finding }) => finding),
    fixed: base.findings.filter(isFixed).map(({ finding }) => finding),
  }
}
