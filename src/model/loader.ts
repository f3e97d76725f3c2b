import type { Vocabulary } from '../secrets/vocabulary.ts'
import type { Field } from '../syntax/field.ts'
import type { Place } from '../syntax/source.ts'
import type { Branch } from '../syntax/template/template.ts'
import type { Assumptions, StatedTarget } from './assumptions.ts'
import type { SeenFile } from './evaluation.ts'
import type { Overview } from './evidence.ts'
import type { Unit } from './family.ts'
import type { Membership } from './fleet.ts'
import type { Plan } from './plan.ts'
import type { Details, Rule, RuleHeader } from './rule.ts'
import type { Candidate, Target } from './target.ts'

/** What reading found amiss in a file that parses. */
export interface Objection extends Details {
  readonly rule: RuleHeader
  readonly place: Place
  readonly problem: string
}

/** A cluster's description that is one of several parts of its file, such as the entry of a Secret. */
export interface Part {
  readonly name: string
  readonly place: Place
  /** It holds nothing of ours, and no template or encryption accounts for that. */
  readonly isVacant: boolean
}

export interface ReadFile extends SeenFile {
  /** As reports name it. */
  readonly kind: string
  /** Why its content cannot be seen, though nothing is wrong with it. */
  readonly hidden?: string
  /** It lies with the cluster's files, but whatever installs the cluster never opens it. */
  readonly isUnused?: boolean
  readonly objections?: readonly Objection[]
  readonly parts?: readonly Part[]
}

/** One cluster in one view of its templates. */
export interface Variant<Cluster> {
  /** Tells it from the other clusters of its file. */
  readonly part?: string
  /** The branch that the view shows. */
  readonly branch?: Branch
  assume(stated: StatedTarget): Assumptions
  load(target: Target, assumptions: Assumptions): Cluster
}

/** A unit once it is parsed. Variants come one at a time, since a template can have hundreds. */
export interface Reading<Cluster> {
  readonly files: readonly ReadFile[]
  variants(): Iterable<Variant<Cluster>>
}

/** The part of a family that parses, loads and has the rules. Only the family knows what its `Cluster` is. */
export interface Loader<Kind extends string = string, Cluster = unknown> {
  readonly vocabulary: Vocabulary
  read(unit: Unit<Kind>): Reading<Cluster> | Promise<Reading<Cluster>>
  /** Whether a cluster could be installed in this way, which nobody stated. */
  admits(cluster: Cluster, candidate: Candidate): boolean
  rules(cluster: Cluster): Promise<readonly Rule<never>[]>
  plans(cluster: Cluster, target: Target): readonly Plan[]
  /** Where a hub knows the cluster by more than its plan. */
  membership?(cluster: Cluster): Membership
  overview(cluster: Cluster): Overview
  /** The tops of the values that rules read. */
  settings(cluster: Cluster): Iterable<Field>
}
