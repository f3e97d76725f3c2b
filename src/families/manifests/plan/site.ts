import type { NodeRole, Replicas } from '../../../model/host.ts'
import type { Description } from '../../../model/plan.ts'
import { memoizedLatest } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import type { Linked } from '../clusters/cluster.ts'
import { given, hostOfNode } from './hosts.ts'
import { installerPartsIn } from './overrides.ts'
import { ASSISTED, HOST_READERS, lacksVips, networksIn, platformPartsIn, proxyIn } from './settings.ts'

/** How many nodes of a ClusterInstance or SiteConfig have each role, unless a template decides. */
export const nodeCountsOf = memoizedLatest(({ settings }: Linked): Record<NodeRole, number> | undefined => {
  const roles = settings.all('nodes.*.role')
  if (settings.child('nodes').count === undefined || roles.some(({ isUnknown }) => isUnknown)) return undefined
  const countOf = (role: NodeRole): number => roles.filter(({ text = 'master' }) => text === role).length
  return { master: countOf('master'), arbiter: countOf('arbiter'), worker: countOf('worker') }
})

/** Templates for image-based installs and hosted control planes make no AgentClusterInstall. */
export const isAssisted = memoizedLatest(({ settings }: Linked): boolean => {
  const isImageBased = settings.all('templateRefs.*.name').some(({ text = '' }) => /\bibi\b|image-based/.test(text))
  return !isImageBased && settings.child('clusterType').text !== 'HostedControlPlane'
})

function isStock({ text = '' }: Field): boolean {
  return /^ai-(?:cluster|node)-templates-v1$/.test(text)
}

/** Whether the team may render one kind of object from a template of its own, for the cluster or for one node. */
export function hasOwnTemplate({ main, settings }: Linked, kind: string, node = settings): boolean {
  if (main.kind === 'ClusterInstance') return !node.all('templateRefs.*.name').every(isStock)
  return [main.spec, settings, node].some((section) => !section.child('crTemplates').child(kind).isUnset)
}

/** A ClusterInstance that is rendered by the templates that come with the operator, for the assisted installer. */
export function hasStockTemplates({ main, settings }: Linked): boolean {
  const names = ['templateRefs.*.name', 'nodes.*.templateRefs.*.name'].flatMap((pattern) => settings.all(pattern))
  return main.kind === 'ClusterInstance' && names.length > 0 && names.every(isStock)
}

export function describeSite(cluster: Linked): Description {
  const { main, settings, name } = cluster
  const list = settings.child('nodes')
  const counts = nodeCountsOf(cluster)
  const isSingle = counts?.master ? counts.master === 1 : undefined
  // The workers of a single-node cluster join after the install.
  const type = settings.child('clusterType')
  const leavesWorkers = main.kind === 'SiteConfig' ? isSingle : type.text === 'SNO' || (type.isUnknown && isSingle)
  const replicasOf = (role: NodeRole): Replicas => ({
    count: role === 'worker' && leavesWorkers ? 0 : counts?.[role],
    field: list,
  })
  const mayManageNetworking = !isSingle && lacksVips(settings) && hasOwnTemplate(cluster, 'AgentClusterInstall')
  const consumers = isAssisted(cluster) ? ASSISTED : {}
  const isComplete = list.count !== undefined && !(leavesWorkers && list.count > 1)
  return {
    consumers,
    name: given(name),
    baseDomain: main.spec.child('baseDomain'),
    ...(isAssisted(cluster) && platformPartsIn(settings, mayManageNetworking ? undefined : isSingle)),
    replicas: { master: replicasOf('master'), arbiter: replicasOf('arbiter'), worker: replicasOf('worker') },
    networks: networksIn(settings, isAssisted(cluster)),
    proxy: proxyIn(settings),
    sshKey: main.spec.child('sshPublicKey'),
    ...(isAssisted(cluster) && installerPartsIn(cluster)),
    ntp: [{ servers: settings.child('additionalNTPSources').children, consumers: { assisted: true } }],
    hostLists: () => {
      const hosts = list.children.filter(({ isPresent }) => isPresent).map((node) => hostOfNode(node, settings))
      return [{ kind: 'discovered', list, hosts, isComplete, consumers: HOST_READERS }]
    },
  }
}
