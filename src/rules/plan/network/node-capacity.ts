import { networkVariablesOf } from '../../../families/ansible/load/networks.ts'
import { familiesOf, networksOf, nodeCapacityOf } from '../../../families/install/load/networks.ts'
import { ADDRESS_BITS, usableAddresses } from '../../../formats/address.ts'
import { networkIn } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

function shortage(capacity: number, nodes: number): string {
  return `The pod network has subnets for ${capacity} of the cluster's ${nodes} nodes, and the others never become ready. Widen it, or give each node a smaller subnet.`
}

export default {
  id: 'network/node-capacity',
  severity: 'warning',
  check: byFamily({
    install(cluster, { report, target }) {
      const nodes = cluster.pools.reduce((sum, pool) => sum + (pool.child('replicas').number ?? 0), 0)
      const { machine, pod } = networksOf(cluster)
      for (const family of familiesOf(pod)) {
        const capacity = nodeCapacityOf(cluster, family)
        if (!capacity || capacity >= nodes) continue
        const isRefused = target.isMethod('agent') && target.isRelease('4.20+')
        const { field } = pod.known.find((network) => network.family === family)!
        report(field, shortage(capacity, nodes), { severity: isRefused ? 'error' : 'warning' })
      }
      for (const family of familiesOf(machine)) {
        const networks = machine.known.filter((network) => network.family === family)
        const capacity = networks.reduce((sum, network) => sum + usableAddresses(network), 0)
        if (capacity >= nodes) continue
        report(
          networks[0]!.field,
          `The machine network has addresses for ${capacity} of the cluster's ${nodes} nodes.`,
          { help: 'Widen it.' },
        )
      }
    },
    ansible(cluster, { report, target }) {
      const { pod, hostBits } = networkVariablesOf(cluster.vars, target)
      const nodes = cluster.group('nodes').hosts.length + cluster.group('new_nodes').hosts.length
      for (const { family, prefix } of networkIn(pod, 'pod')) {
        const capacity = 2 ** (ADDRESS_BITS[family] - prefix - Number(hostBits.text))
        const field = [pod, hostBits].find(({ isWritten }) => isWritten) ?? cluster.group('nodes').at
        if (capacity >= 1 && capacity < nodes) report(field, shortage(capacity, nodes))
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Every node needs a subnet in the pod network and an address in the machine network.',
  why: 'A /14 cut into /23s serves 512 nodes, but a /21 only four. Only the agent-based installer counts them, from 4.20.',
  symptom: 'Some nodes stay `NotReady`, and the network controller logs that no subnets are available.',
  reports: ['https://github.com/openshift/openshift-docs/pull/118400'],
  examples: [
    {
      wrong: `
        networking:
          clusterNetwork:
          - cidr: 10.128.0.0/22
            hostPrefix: 23`,
      right: `
        networking:
          clusterNetwork:
          - cidr: 10.128.0.0/18
            hostPrefix: 23`,
    },
    {
      release: '3.11',
      wrong: { hosts: 'osm_cluster_network_cidr=10.128.0.0/23' },
      right: { hosts: 'osm_cluster_network_cidr=10.128.0.0/18' },
    },
  ],
})
