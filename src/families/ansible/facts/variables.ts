import type { ReleaseRange } from '../../../formats/release.ts'
import { lazy } from '../../../support/memoized.ts'
import NAMES_BY_RANGE from './variables.json'

/**
 * Each variable of openshift-ansible, with the releases whose last build reads it. The range is empty for a name that
 * only the example inventories know.
 */
export const knownVariables = lazy((): ReadonlyMap<string, ReleaseRange> => {
  const rangeByName = new Map<string, ReleaseRange>()
  for (const [range, names] of Object.entries(NAMES_BY_RANGE)) {
    for (const name of names.split(' ')) rangeByName.set(name, range as ReleaseRange)
  }
  return rangeByName
})
