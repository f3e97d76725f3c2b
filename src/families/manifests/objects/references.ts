import { groupBy } from '../../../support/grouping.ts'
import type { Field } from '../../../syntax/field.ts'
import type { Kind } from '../facts/kinds.ts'
import type { ManifestObject } from './object.ts'

/** A name as written, so that two uses of one template expression are equal. */
export function identityOf({ value, text }: Field): string | undefined {
  return value?.kind === 'unknown' ? value.file.slice(value).replace(/["'\s]/g, '') : text
}

/** An object without a namespace gets that of whatever applies it. */
export function mayShareNamespace(a: Field, b: Field): boolean {
  return a.text === undefined || b.text === undefined || a.text === b.text
}

/** Whether an InfraEnv's selector is known to take an object. One that has no labels takes none. */
function selects(selector: Field, { labels }: ManifestObject): boolean {
  const wanted = selector.child('matchLabels').children
  const isMet = (label: Field): boolean => identityOf(labels.child(label.name)) === identityOf(label)
  return wanted.length > 0 && wanted.every(isMet) && selector.child('matchExpressions').isUnset
}

/** Finds the objects that a selector takes, without trying it on all. */
export function selectionAmong(objects: readonly ManifestObject[]): (selector: Field) => ManifestObject[] {
  const keyOf = (label: Field): string => `${label.name}=${identityOf(label)}`
  const labelled = objects.flatMap((object) => object.labels.children.map((label) => ({ object, label })))
  const byLabel = groupBy(labelled, ({ label }) => keyOf(label))
  return (selector) => {
    const holders = selector.child('matchLabels').children.map((label) => byLabel.get(keyOf(label)) ?? [])
    const [fewest = []] = holders.sort((a, b) => a.length - b.length)
    return fewest.map(({ object }) => object).filter((object) => selects(selector, object))
  }
}

/** A name that should be that of another object. */
export interface Reference {
  readonly kind: ManifestObject['kind']
  readonly name: Field
  readonly namespace: Field
}

/** For each kind that names its owner or partner: the kind of that, and where its name stands. */
const OWNERS = {
  AgentClusterInstall: ['ClusterDeployment', ({ spec }) => spec.get('clusterDeploymentRef.name')],
  ClusterDeployment: ['AgentClusterInstall', ({ spec }) => spec.get('clusterInstallRef.name')],
  BareMetalHost: ['InfraEnv', ({ labels }) => labels.child('infraenvs.agent-install.openshift.io')],
  InfraEnv: ['ClusterDeployment', ({ spec }) => spec.get('clusterRef.name')],
  MachinePool: ['ClusterDeployment', ({ spec }) => spec.get('clusterDeploymentRef.name')],
  NodePool: ['HostedCluster', ({ spec }) => spec.child('clusterName')],
} satisfies { [Name in Kind]?: [Kind, (object: ManifestObject) => Field] }

export type OwnedKind = keyof typeof OWNERS

/** What an object of one of those kinds says that it belongs to. */
export function ownerOf(object: ManifestObject, ownKind: OwnedKind): Reference {
  const [kind, nameIn] = OWNERS[ownKind]
  const stated = object.spec.get('clusterRef.namespace')
  return { kind, name: nameIn(object), namespace: stated.isUnset ? object.namespace : stated }
}
