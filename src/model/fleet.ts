import type { Field } from '../syntax/field.ts'
import type { Place } from '../syntax/source.ts'
import type { Details, RuleHeader } from './rule.ts'

/** What a hub knows a cluster by, beside its plan. */
export interface Membership {
  /** The names of its objects. No two clusters of a hub can have one key. */
  readonly names: readonly { readonly field: Field; readonly key: string }[]
  /** Tells apart the clusters that overlays make of one text. */
  readonly route: string
  /** Where its overlay names the base. */
  readonly overlay: Field | undefined
  /** The clusters of one file are applied together. */
  readonly file: string | undefined
  /** Other objects register its hosts, and so repeat their MACs and BMCs. */
  readonly hasHostsElsewhere: boolean
}

export type TraitKind = 'name' | 'domain' | 'mac' | 'bmc' | 'address'

/** A value that only one cluster should have. It keeps no parsed value alive. */
export interface Trait {
  readonly kind: TraitKind
  /** Equal for all ways to write the value. */
  readonly key: string
  /** As a message may show it. */
  readonly text: string
  readonly place: Place
  /** The keys that lead to it. */
  readonly path: string
  /** A MAC that a host boots from, or an address that is a VIP. */
  readonly isPrimary?: boolean
  readonly subnet?: string
}

/** What is kept of a cluster for the comparison with others. Its values hold in every view of a template. */
export interface FleetRecord {
  /** Hosts that we cannot tie to a cluster have none. */
  readonly name: string | undefined
  readonly route: string
  readonly overlay: Place | undefined
  readonly file: string | undefined
  readonly traits: readonly Trait[]
  /** For a template's cluster, whether its name or a value is free of the secrets that the template prints. */
  readonly isPublic?: (text: string) => boolean
}

export interface Holding {
  readonly record: FleetRecord
  readonly trait: Trait
}

/** A value of one cluster that another had first. */
export interface Clash extends Holding {
  readonly other: Holding
  /** The other cluster, as a noun phrase. */
  readonly whose: string
  /** Otherwise the cluster is new, and nothing says where either is installed. */
  readonly isAppliedTogether: boolean
  /** The addresses that each cluster of the group has in the value's subnet. */
  readonly subnetPlans: () => ReadonlyMap<FleetRecord, ReadonlySet<string>>
}

/** A rule about two clusters. */
export interface FleetRule extends RuleHeader {
  readonly check: (
    clash: Clash,
    report: (problem: string, details: Pick<Details, 'consequence' | 'help'>) => void,
  ) => void
}
