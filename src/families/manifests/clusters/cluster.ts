import { memoized, memoizedLatest } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import type { ObjectSet } from '../objects/object-set.ts'
import type { ManifestObject } from '../objects/object.ts'

/**
 * How a cluster is described: by a ClusterInstance or an entry of a SiteConfig (`site`), an AgentClusterInstall
 * (`assisted`), a ClusterDeployment that has none or a ClusterPool (`hive`), or a HostedCluster (`hosted`). An InfraEnv
 * with its hosts, a partial object, and any other that belongs to no cluster are `loose`.
 */
export type Form = 'site' | 'assisted' | 'hive' | 'hosted' | 'loose'

export interface Linked {
  readonly form: Form
  readonly main: ManifestObject
  /** The main object's `spec`, or the cluster's entry in a SiteConfig. */
  readonly settings: Field
  readonly name: Field
  /** All its objects, starting with the main one. Alternatives of one cluster can share some. */
  readonly linked: readonly ManifestObject[]
}

export interface ManifestCluster extends Linked {
  /** The objects that rules about single objects judge here. Each is in one cluster's list only. */
  readonly objects: readonly ManifestObject[]
  /** The whole objects that are applied with it. */
  readonly neighbours: ObjectSet
  /** The image sets or Secrets of its home, listed or not. They are parsed on first use. */
  readonly companions: (kind: 'ClusterImageSet' | 'Secret') => ObjectSet
  /** The extra manifests that its file may name, as far as two have a name in common. */
  readonly extras: readonly Field[]
  /** Where an overlay takes it from a base. */
  readonly overlay: Field | undefined
}

/** Works out something once for each object of a cluster, however many rules ask. */
export function oncePerObject<Result>(
  resultOf: (cluster: Linked, object: ManifestObject) => Result,
): (cluster: Linked, object: ManifestObject) => Result {
  const resultsIn = memoizedLatest((cluster: Linked) => memoized((object: ManifestObject) => resultOf(cluster, object)))
  return (cluster, object) => resultsIn(cluster)(object)
}

export function linkedOf({ linked }: Linked, kind: ManifestObject['kind']): ManifestObject[] {
  return linked.filter((object) => object.kind === kind)
}
