import { compareReleases, formatRange, type Release } from '../../formats/release.ts'
import type { Severity } from '../../model/rule.ts'
import type { Candidate, Candidates, Method } from '../../model/target.ts'
import { memoized } from '../../support/memoized.ts'
import { quote } from '../../support/quote.ts'
import { rank, type Diagnostic } from './diagnostic.ts'

/** How grave a fault is for some candidates. */
export interface Observation {
  readonly severity: Severity
  readonly candidates: Candidates
}

interface Gravest {
  readonly index: number
  readonly peak: Severity
  readonly release: Release
}

export interface Verdict {
  /** Which of the observations words the finding. */
  readonly index: number
  readonly outcome: Pick<Diagnostic, 'severity' | 'hedge' | 'heldIn' | 'fix' | 'offers'>
}

/** Which observation is gravest for a method, in the newest release among equals. */
function gravestOf(observations: readonly Observation[], method: Method | undefined): Gravest | undefined {
  let gravest: Gravest | undefined
  for (const [index, { severity, candidates }] of observations.entries()) {
    for (const { release, method: own } of candidates.list) {
      if (own !== method) continue
      const lead = gravest ? rank(severity) - rank(gravest.peak) || compareReleases(release, gravest.release) : 1
      if (lead > 0) gravest = { index, peak: severity, release }
    }
  }
  return gravest
}

function isSeenBy(candidate: Candidate, observations: readonly Observation[]): boolean {
  return observations.some(({ candidates }) => candidates.list.includes(candidate))
}

function hedgeOf(
  holds: (candidate: Candidate) => boolean,
  candidates: readonly Candidate[],
  method: Method | undefined,
  peak: Severity,
): string {
  const primary = candidates.filter((candidate) => candidate.method === method)
  if (!primary.every(holds)) {
    const releases = formatRange(primary.filter(holds).map(({ release }) => release))
    const verb = peak === 'error' ? 'is an error in' : 'holds for'
    return `This ${verb} ${releases}; set ${quote('release')} to get a verdict for yours.`
  }
  const lenient = new Set(candidates.filter((candidate) => !holds(candidate)).map((candidate) => candidate.method))
  return lenient.size
    ? `Method ${[...lenient].join(' or ')} would let it pass; set ${quote('method')} to get a verdict for yours.`
    : ''
}

/** An error must hold for every candidate. What holds for only some is at most a warning, which names them. */
function verdictOn(
  observations: readonly Observation[],
  candidates: readonly Candidate[],
  method: Method | undefined,
): Verdict | undefined {
  const gravest = gravestOf(observations, method)
  if (!gravest) return undefined
  const { index, peak } = gravest
  const atPeak = observations.filter((each) => rank(each.severity) >= rank(peak))
  const holds = (candidate: Candidate): boolean => isSeenBy(candidate, atPeak)
  const hedge = hedgeOf(holds, candidates, method, peak)
  const severity: Severity = hedge && peak === 'error' ? 'warning' : peak
  const primary = candidates.filter((candidate) => candidate.method === method)
  const heldIn = primary.filter((candidate) => isSeenBy(candidate, observations)).map(({ release }) => release)
  // A fix must be right for every candidate release.
  const partly = heldIn.length < primary.length && { heldIn, fix: undefined, offers: undefined }
  return { index, outcome: { severity, hedge, ...partly } }
}

/** Gives the verdicts on one cluster's faults. Thousands may be observed alike, and are weighed once. */
export function verdictsFor(
  candidates: readonly Candidate[],
  method: Method | undefined,
): (observations: readonly Observation[]) => Verdict | undefined {
  let sets = 0
  const numberOf = memoized<Candidates, number>(() => sets++)
  const verdicts = new Map<string, Verdict | undefined>()
  return (observations) => {
    const key = observations.map((each) => `${numberOf(each.candidates)} ${each.severity}`).join()
    if (!verdicts.has(key)) verdicts.set(key, verdictOn(observations, candidates, method))
    return verdicts.get(key)
  }
}
