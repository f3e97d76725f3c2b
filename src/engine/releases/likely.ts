import { compareReleases, formatRange, isInRange, type Release } from '../../formats/release.ts'
import { standInFor, STILL_INSTALLED } from '../../model/releases.ts'
import { nameOf } from '../../support/paths.ts'
import { quote } from '../../support/quote.ts'
import type { Survey } from '../discover/survey.ts'
import { repositoryOf } from '../evaluate/repository.ts'
import type { EvaluatedUnit } from '../evaluate/units.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import { hintsFor, type Hint } from './hints.ts'

/** The candidates that a cluster is likely meant for. They decide which warnings are shown, and make no error. */
interface Likely {
  readonly releases: readonly Release[]
  /** As a clause. */
  readonly why: string
}

function isAmong(release: Release, releases: readonly Release[] = []): boolean {
  return releases.some((each) => compareReleases(each, release) === 0)
}

async function byHints(hints: AsyncIterable<Hint>, candidates: readonly Release[]): Promise<Likely | undefined> {
  for await (const { releases: named, source } of hints) {
    const known = named.map((release) => standInFor(release) ?? release)
    const releases = candidates.filter((candidate) => isAmong(candidate, known))
    if (releases.length) return { releases, why: `it is likely meant for that, going by ${source}` }
  }
  return undefined
}

/** A value that only newer releases take, such as a capability or an arbiter, shows the release as a key does. */
function byValues(partial: readonly Diagnostic[], candidates: readonly Release[]): Likely {
  const recent = candidates.filter((release) => isInRange(release, STILL_INSTALLED))
  const newest = candidates.reduce((a, b) => (compareReleases(b, a) > 0 ? b : a))
  let likely = { releases: recent.length ? recent : candidates, why: 'older releases are long out of support' }
  for (const { rule, peak, heldIn, place } of partial) {
    if (!rule.widens || peak !== 'error' || isAmong(newest, heldIn)) continue
    const releases = likely.releases.filter((release) => !isAmong(release, heldIn))
    const line = `line ${place.file.positionAt(place.start).line} of ${quote(nameOf(place.file.path))}`
    if (releases.length < likely.releases.length) likely = { releases, why: `older releases refuse ${line}` }
  }
  return likely
}

/** Of the findings that hold for only some candidates, those that hold for no likely one, and a sentence on why. */
export async function unlikelyAmong(
  partial: readonly Diagnostic[],
  candidates: readonly Release[],
  unit: EvaluatedUnit,
  survey: Survey,
  isIgnored: (path: string) => boolean,
): Promise<{ unlikely: Diagnostic[]; reasons: string[] }> {
  const hinted = await byHints(hintsFor(unit, repositoryOf(survey), isIgnored), candidates)
  const { releases, why } = hinted ?? byValues(partial, candidates)
  const reason = `Warnings are shown only if they hold in ${formatRange(releases)}, as ${why}.`
  return {
    unlikely: partial.filter(({ heldIn }) => !releases.some((release) => isAmong(release, heldIn))),
    reasons: releases.length < candidates.length ? [reason] : [],
  }
}
