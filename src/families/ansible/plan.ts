import { parseAddress } from '../../formats/address.ts'
import { endpointsIn, type UsedAddress } from '../../model/endpoint.ts'
import { planOf, type Plan } from '../../model/plan.ts'
import type { Target } from '../../model/target.ts'
import type { AnsibleCluster } from './load/cluster.ts'
import { isNode } from './load/groups.ts'
import { inventoryNetworksOf, masterNetworksOf, usesOpenShiftSdn } from './load/networks.ts'
import { callsOf, noProxyListsOf, proxySettingsOf } from './load/proxy.ts'

const CONSUMERS: Plan['consumers'] = { master: true }

function* addressesIn(cluster: AnsibleCluster): Generator<UsedAddress> {
  for (const host of cluster.hosts) {
    const { name, vars } = host
    const own = vars.child('openshift_ip')
    const login = vars.child('ansible_host')
    const isAddress = parseAddress(name) !== undefined
    const isOnNode = (own.isPresent || isAddress) && isNode(host) && usesOpenShiftSdn(vars)
    if (own.text) yield { field: own, host: own.text, isOnNode }
    // Ansible may reach a host at a floating address, which is on none of its interfaces.
    if (isAddress) yield { field: host.at, host: name, isOnNode: isOnNode && own.isAbsent && login.isAbsent }
    if (login.text && login.text !== own.text) yield { field: login, host: login.text }
  }
  const { http, https } = proxySettingsOf(cluster.vars)
  yield* endpointsIn('the proxy', [http, https])
}

/** The cluster as the inventory has it, and then as each master-config does. A 4.x inventory only adds workers. */
export function plansOf(cluster: AnsibleCluster, target: Target): Plan[] {
  if (!target.isRelease('3.1-3.11')) return []
  const { vars, masterConfigs } = cluster
  const dockerOptions = vars.child('openshift_docker_options')
  const nodes = cluster.group('nodes')
  const inventory = planOf({
    consumers: CONSUMERS,
    listedNodes: { count: nodes.hosts.length + cluster.group('new_nodes').hosts.length, field: nodes.at },
    networks: { dockerOptions, ...inventoryNetworksOf(vars, target) },
    otherAddresses: () => addressesIn(cluster),
    proxy: proxySettingsOf(vars),
    otherCalls: () => callsOf(vars),
    uncheckedNoProxy: () => noProxyListsOf(cluster),
  })
  const masters = masterConfigs.map((config) =>
    planOf({ consumers: CONSUMERS, networks: { dockerOptions, ...masterNetworksOf(config) } }),
  )
  return [inventory, ...masters]
}
