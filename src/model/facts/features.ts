import { unionOf, type ReleaseRange } from '../../formats/release.ts'
import { lazy } from '../../support/memoized.ts'
import table from './features.json'

type Releases = Readonly<Record<string, ReleaseRange>>

export const BASELINES = table.baselines as Releases
export const FEATURE_SETS = table.featureSets as Releases

/** For each capability, the first baseline that holds it. Every later baseline holds it too. */
export const FIRST_BASELINES = table.capabilities as Readonly<Record<string, Releases>>

export const capabilityReleases = lazy((): Releases =>
  Object.fromEntries(
    Object.entries(FIRST_BASELINES).map(([name, baselines]) => [name, unionOf(Object.values(baselines))]),
  ),
)

/** For each gate, the first feature set that turns it on: `Default`, the two previews, or only `CustomNoUpgrade`. */
export const GATES = table.gates as Readonly<Record<string, Releases>>
