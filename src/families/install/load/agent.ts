import type { Target } from '../../../model/target.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'
import { listedHostsOf, type ListedHosts } from './hosts.ts'

/** From 4.15, an agent-config that lists no hosts takes those of the bare metal section. */
export function agentBorrowsHosts({ agent }: InstallCluster, target: Target): boolean {
  return agent.child('hosts').isUnset && target.isMethod('agent') && target.isRelease('4.15+')
}

/** The list of hosts that the agent-based installer works with, and its entries. */
export function agentHostsOf(cluster: InstallCluster, target: Target): ListedHosts {
  const isBorrowed = !cluster.config.get('platform.baremetal.hosts').isUnset && agentBorrowsHosts(cluster, target)
  return listedHostsOf(cluster, isBorrowed ? 'baremetal' : 'agent')
}

/** The rendezvous address as given, or else the first static address of a host that may join the control plane. */
export function rendezvousOf(cluster: InstallCluster, target: Target): Field {
  const given = cluster.agent.child('rendezvousIP')
  if (!cluster.agent.isPresent || !given.isUnset) return given
  const { hosts } = agentHostsOf(cluster, target)
  const eligible = [...hosts.filter(({ role }) => role.text === 'master'), ...hosts.filter(({ role }) => role.isUnset)]
  return eligible.flatMap(({ addresses }) => addresses)[0]?.field ?? given
}
