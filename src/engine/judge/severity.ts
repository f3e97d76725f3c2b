import { compareReleases, formatRange, type Release } from '../../formats/release.ts'
import type { Severity } from '../../model/rule.ts'
import type { Candidate, Candidates, Method } from '../../model/target.ts'
import { quote } from '../../support/quote.ts'
import { rank, type Diagnostic } from './diagnostic.ts'

/** A diagnostic as some candidates see it. */
export interface Observation {
  readonly diagnostic: Diagnostic
  readonly candidates: Candidates
}

/** The gravest observation for a method, in the newest release among equals. */
function gravestOf(observations: readonly Observation[], method: Method | undefined): Diagnostic | undefined {
  let gravest: { diagnostic: Diagnostic; release: Release } | undefined
  for (const { diagnostic, candidates } of observations) {
    for (const { release, method: own } of candidates.list) {
      if (own !== method) continue
      const lead = gravest
        ? rank(diagnostic.severity) - rank(gravest.diagnostic.severity) || compareReleases(release, gravest.release)
        : 1
      if (lead > 0) gravest = { diagnostic, release }
    }
  }
  return gravest?.diagnostic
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
export function verdictOn(
  observations: readonly Observation[],
  candidates: readonly Candidate[],
  method: Method | undefined,
): Diagnostic | undefined {
  const diagnostic = gravestOf(observations, method)
  if (!diagnostic) return undefined
  const peak = diagnostic.severity
  const atPeak = observations.filter((each) => rank(each.diagnostic.severity) >= rank(peak))
  const holds = (candidate: Candidate): boolean => isSeenBy(candidate, atPeak)
  const hedge = hedgeOf(holds, candidates, method, peak)
  const severity: Severity = hedge && peak === 'error' ? 'warning' : peak
  const primary = candidates.filter((candidate) => candidate.method === method)
  const heldIn = primary.filter((candidate) => isSeenBy(candidate, observations)).map(({ release }) => release)
  // A fix must be right for every candidate release.
  const partly = heldIn.length < primary.length && { heldIn, fix: undefined, offers: undefined }
  return { ...diagnostic, severity, hedge, ...partly }
}
