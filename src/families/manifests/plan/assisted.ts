import type { Replicas } from '../../../model/host.ts'
import type { Description } from '../../../model/plan.ts'
import { UNSEEN } from '../../../syntax/field.ts'
import { linkedOf, type Linked } from '../clusters/cluster.ts'
import type { ManifestObject } from '../objects/object.ts'
import { given, hostsAmong } from './hosts.ts'
import { installerPartsIn } from './overrides.ts'
import { ASSISTED, HOST_READERS, networksIn, platformPartsIn, proxyIn } from './settings.ts'

/** What InfraEnvs and their hosts say. More hosts may be booted by hand, or be meant for later. */
export function describeHosts(cluster: Linked): Description {
  const consumers = { assisted: true } as const
  const sources = cluster.linked.flatMap(({ spec }) => [spec.child('additionalNTPSources'), spec.child('ntpSources')])
  return {
    consumers,
    ntp: sources.map(({ children }) => ({ servers: children, consumers })),
    hostLists: () => [
      { kind: 'discovered', list: UNSEEN, hosts: hostsAmong(cluster), isComplete: false, consumers: HOST_READERS },
    ],
  }
}

export function describeAssisted(cluster: Linked): Description {
  const { settings } = cluster
  const deployment = linkedOf(cluster, 'ClusterDeployment')[0]?.spec ?? UNSEEN
  const replicasAt = (key: string, fallback?: number): Replicas => {
    const field = settings.child('provisionRequirements').child(key)
    return { field, count: field.isUnset ? fallback : field.number }
  }
  const master = replicasAt('controlPlaneAgents')
  const stated = settings.get('networking.userManagedNetworking')
  const isUndecided = stated.isUnknown || master.count === undefined
  return {
    ...describeHosts(cluster),
    consumers: ASSISTED,
    name: given(deployment.child('clusterName')),
    baseDomain: deployment.child('baseDomain'),
    ...platformPartsIn(settings, stated.flag || (isUndecided ? undefined : master.count === 1)),
    replicas: { master, arbiter: replicasAt('arbiterAgents', 0), worker: replicasAt('workerAgents', 0) },
    networks: networksIn(settings.child('networking'), true),
    proxy: proxyIn(settings),
    sshKey: settings.child('sshPublicKey'),
    cloudController: settings.get('external.cloudControllerManager'),
    ...installerPartsIn(cluster),
  }
}

/** What an InfraEnv says of the discovery image alone. */
export function describeImage({ spec }: ManifestObject): Description {
  return {
    consumers: { assisted: true },
    proxy: proxyIn(spec),
    sshKey: spec.child('sshAuthorizedKey'),
    trustBundle: spec.child('additionalTrustBundle'),
  }
}
