import type { Family } from '../../model/family.ts'
import type { FleetRecord } from '../../model/fleet.ts'
import type { Matcher } from '../config/globs.ts'
import { mainPathOf } from '../discover/selection.ts'
import type { EvaluatedUnit } from '../evaluate/units.ts'

/** The group of all clusters of a family that is installed by hand. Only a new one is compared in it. */
export const ANYWHERE = 'anywhere'

/** A cluster as it takes part in the comparison. */
export interface Entrant {
  readonly family: Family
  /** Its unit's main file. */
  readonly path: string
  /** Tells its unit from the others, on both sides of a change. */
  readonly id: string
  readonly record: FleetRecord
  /** Two clusters are compared if they have one of these in common. */
  readonly groups: readonly string[]
  /** The run is about it, so it can get a finding. */
  readonly isChecked: boolean
  /** The change adds it. */
  readonly isNew: boolean
}

type Recorded = ReadonlyMap<EvaluatedUnit, readonly FleetRecord[]>

export function idOf(unit: EvaluatedUnit, renamed = (path: string): string => path): string {
  return `${renamed(mainPathOf(unit))}\n${unit.templating?.instance?.name ?? ''}`
}

function groupsOf(unit: EvaluatedUnit, { file }: FleetRecord, hubs: readonly Matcher[]): string[] {
  const { appliedBy, isShelved, templating } = unit
  // Each set of variables makes its own files.
  const instance = templating?.instance?.name ?? ''
  const paths = [mainPathOf(unit), ...(appliedBy ?? []), ...(templating?.ownPaths ?? [])]
  return [
    ...(appliedBy?.map((root) => `root ${root}\n${instance}`) ?? [ANYWHERE]),
    ...(file && !appliedBy?.length ? [`file ${file}\n${instance}`] : []),
    ...hubs.flatMap((covers, index) => (!isShelved && paths.some(covers) ? `hub ${index}` : [])),
  ]
}

export function entrantsOf(
  recorded: Recorded,
  hubs: readonly Matcher[],
  isChecked: boolean,
  renamed?: (path: string) => string,
): Entrant[] {
  return [...recorded].flatMap(([unit, records]) =>
    records.map((record) => ({
      family: unit.family,
      path: renamed?.(mainPathOf(unit)) ?? mainPathOf(unit),
      id: idOf(unit, renamed),
      record,
      groups: groupsOf(unit, record, hubs),
      isChecked,
      isNew: false,
    })),
  )
}
