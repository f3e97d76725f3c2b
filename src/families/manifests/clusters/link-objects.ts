import { groupBy } from '../../../support/grouping.ts'
import { memoized } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import type { ObjectSet } from '../objects/object-set.ts'
import type { ManifestObject } from '../objects/object.ts'
import { ownerOf, selectionAmong, type OwnedKind } from '../objects/references.ts'
import type { Form, Linked } from './cluster.ts'

function clusterOf(form: Form, main: ManifestObject, others: readonly ManifestObject[] = [], name = main.name): Linked {
  return { form, main, settings: main.spec, name, linked: [main, ...others] }
}

function sitesIn(set: ObjectSet): Linked[] {
  const siteOf = (main: ManifestObject, settings: Field): Linked => ({
    ...clusterOf('site', main, [], settings.child('clusterName')),
    settings,
  })
  return [
    ...set.all('ClusterInstance').map((main) => siteOf(main, main.spec)),
    ...set.all('SiteConfig').flatMap((main) => main.spec.all('clusters.*').map((entry) => siteOf(main, entry))),
  ]
}

/** Sorts objects into clusters by their references. `set` holds those of them that are whole. */
export function linkObjects(objects: readonly ManifestObject[], set: ObjectSet): Linked[] {
  const clusters = sitesIn(set)
  // Most files of a fleet hold one site and nothing else.
  if (objects.every((object) => clusters[0]?.main === object)) return clusters

  const ownerIn = (object: ManifestObject, ownKind: OwnedKind): ManifestObject | undefined => {
    const { kind, name, namespace } = ownerOf(object, ownKind)
    return set.find(kind, name, namespace)
  }
  const byOwner = memoized((kind: OwnedKind) => groupBy(set.unrivalled(kind), (object) => ownerIn(object, kind)))
  const ownedBy = (owner: ManifestObject, kind: OwnedKind): ManifestObject[] => byOwner(kind).get(owner) ?? []
  const networksFor = selectionAmong(set.unrivalled('NMStateConfig'))
  const hostsOf = (infraEnv: ManifestObject): ManifestObject[] => [
    ...ownedBy(infraEnv, 'BareMetalHost'),
    ...networksFor(infraEnv.spec.child('nmStateConfigLabelSelector')),
  ]
  const below = (deployment: ManifestObject): ManifestObject[] => [
    ...new Set(ownedBy(deployment, 'InfraEnv').flatMap((infraEnv) => [infraEnv, ...hostsOf(infraEnv)])),
    ...ownedBy(deployment, 'MachinePool'),
  ]

  for (const main of set.all('AgentClusterInstall')) {
    const deployment = ownerIn(main, 'AgentClusterInstall')
    const others = deployment ? [deployment, ...below(deployment)] : []
    clusters.push(clusterOf('assisted', main, others, deployment?.spec.child('clusterName')))
  }
  const taken = new Set(clusters.flatMap(({ linked }) => linked))
  const addRest = (mains: readonly ManifestObject[], make: (main: ManifestObject) => Linked): void => {
    for (const cluster of mains.filter((main) => !taken.has(main)).map(make)) {
      clusters.push(cluster)
      for (const object of cluster.linked) taken.add(object)
    }
  }
  addRest(set.all('ClusterDeployment'), (main) => clusterOf('hive', main, below(main), main.spec.child('clusterName')))
  addRest(set.all('ClusterPool'), (main) => clusterOf('hive', main))
  addRest(set.all('HostedCluster'), (main) => clusterOf('hosted', main, ownedBy(main, 'NodePool')))
  addRest(set.all('InfraEnv'), (main) => clusterOf('loose', main, hostsOf(main)))
  addRest(objects, (main) => clusterOf('loose', main))
  return clusters
}
