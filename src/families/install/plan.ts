import { planOf, type NtpServers, type Plan } from '../../model/plan.ts'
import type { ProxySettings } from '../../model/proxy.ts'
import type { Target } from '../../model/target.ts'
import { lazy, memoizedLatest } from '../../support/memoized.ts'
import { PUBLIC_CLOUDS } from './facts/platforms.ts'
import type { InstallCluster } from './load/cluster.ts'
import { otherCallsOf, serversOf } from './load/endpoints.ts'
import { plannedHostsOf } from './load/host-lists.ts'
import { joinSubnetOf, pluginOf } from './load/networks.ts'
import { checksProvisioningNetwork, withProvisioningNetwork } from './load/provisioning.ts'
import { replicasOf } from './load/roles.ts'
import { mayBeUserManaged, vipsOf } from './load/vips.ts'

const isAgent = (target: Target): boolean => target.isMethod('agent')

const CONSUMERS: Plan['consumers'] = { installer: true, agent: isAgent, assisted: isAgent }

function isPublic({ config, platformName }: InstallCluster): boolean {
  if (!PUBLIC_CLOUDS.some((name) => name === platformName)) return false
  return ['publish', 'operatorPublishingStrategy.ingress'].every((path) => config.get(path).text !== 'Internal')
}

function proxyOf({ config }: InstallCluster): ProxySettings {
  const section = config.child('proxy')
  return {
    section,
    http: section.child('httpProxy'),
    https: section.child('httpsProxy'),
    noProxy: section.child('noProxy'),
  }
}

function mirrorsOf({ config }: InstallCluster): Plan['mirrors'] {
  const digests = config.child('imageDigestSources')
  const contents = config.child('imageContentSources')
  const entries = digests.children.concat(contents.children)
  return {
    entries: entries.map((entry) => ({ source: entry.child('source'), mirrors: entry.child('mirrors') })),
    isComplete: digests.count !== undefined && contents.count !== undefined,
  }
}

function ntpOf(cluster: InstallCluster): NtpServers[] {
  const baremetal = cluster.config.get('platform.baremetal')
  const isChecked = (target: Target): boolean =>
    withProvisioningNetwork(baremetal) && checksProvisioningNetwork(cluster, target)
  return [
    { servers: cluster.agent.child('additionalNTPSources').children, consumers: { agent: true, assisted: true } },
    { servers: baremetal.child('additionalNTPServers').children, consumers: { installer: isChecked } },
  ]
}

/** The plan is the same for every target, so that a rule which asks nothing of the target runs once. */
export const planFor = memoizedLatest((cluster: InstallCluster): Plan => {
  const { config, agent, platform } = cluster
  const hosts = lazy(() => plannedHostsOf(cluster))
  return planOf({
    consumers: CONSUMERS,
    name: config.get('metadata.name'),
    baseDomain: config.child('baseDomain'),
    platform: cluster.platformName,
    isPublic: isPublic(cluster),
    isBootstrappedInPlace: config.child('bootstrapInPlace').isPresent,
    replicas: replicasOf(cluster),
    architecture: config.get('controlPlane.architecture'),
    networks: {
      plugin: pluginOf(cluster),
      joinSubnet: joinSubnetOf(cluster),
      ipFamily: platform.child('ipFamily'),
      ...cluster.networks,
    },
    vips: vipsOf(cluster),
    mayHaveOwnLoadBalancer: mayBeUserManaged(cluster),
    bootstrapAddresses: [agent.child('rendezvousIP'), platform.child('bootstrapExternalStaticIP')],
    rendezvous: agent.child('rendezvousIP'),
    otherAddresses: () => platform.all('externalDNS.*').map((field) => ({ field, host: field.text })),
    servers: () => serversOf(cluster),
    ntp: ntpOf(cluster),
    hostLists: () => hosts().lists,
    hosts: () => hosts().inUse,
    proxy: proxyOf(cluster),
    otherCalls: (target) => otherCallsOf(cluster, target),
    mirrors: mirrorsOf(cluster),
    trustBundle: config.child('additionalTrustBundle'),
    pullSecret: config.child('pullSecret'),
    sshKey: config.child('sshKey'),
    fips: config.child('fips'),
    capabilities: config.child('capabilities'),
    cloudController: platform.child('cloudControllerManager'),
  })
})
