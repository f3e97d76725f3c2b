import type { HostKind, HostList } from '../../../model/host.ts'
import type { Target } from '../../../model/target.ts'
import { agentBorrowsHosts } from './agent.ts'
import { checksHosts } from './baremetal.ts'
import type { InstallCluster } from './cluster.ts'
import { listedHostsOf, type Host, type ListedHosts } from './hosts.ts'

function listOf(kind: HostKind, { list, hosts }: ListedHosts, consumers: HostList['consumers']): HostList {
  return { kind, list, hosts, isComplete: list.count === hosts.length, consumers }
}

/**
 * Each list of hosts with the programs that read it, and the hosts whose addresses count: where agent-config lists any,
 * install-config's are passed over.
 */
export function plannedHostsOf(cluster: InstallCluster): { lists: HostList[]; inUse: readonly Host[] } {
  const agent = listedHostsOf(cluster, 'agent')
  const baremetal = listedHostsOf(cluster, 'baremetal')
  const vsphere = listedHostsOf(cluster, 'vsphere')
  const borrows = (target: Target): boolean => agentBorrowsHosts(cluster, target)
  const lists = [
    baremetal.list.parent?.isPresent &&
      listOf('provisioned', baremetal, { installer: (target) => checksHosts(cluster, target) }),
    agent.list.isSet && listOf('discovered', agent, { agent: true, assisted: true }),
    agent.list.isUnset &&
      baremetal.list.isSet &&
      listOf('discovered', baremetal, { agent: borrows, assisted: borrows }),
    vsphere.list.isPresent && listOf('cloned', vsphere, { installer: (target) => !target.isMethod('agent') }),
  ]
  return {
    lists: lists.filter((list) => typeof list === 'object'),
    inUse: agent.hosts.length ? agent.hosts : [...baremetal.hosts, ...vsphere.hosts],
  }
}
