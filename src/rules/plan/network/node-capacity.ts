import { ADDRESS_BITS, usableAddresses } from '../../../formats/address.ts'
import { NODE_ROLES } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals, type SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Field } from '../../../syntax/field.ts'

/** The nodes that the cluster is known to have. */
function nodeCountOf({ listedNodes, replicas }: Plan): number {
  return listedNodes?.count ?? NODE_ROLES.reduce((sum, role) => sum + (replicas[role].count ?? 0), 0)
}

function checkSubnets(field: Field, capacity: number, plan: Plan, { report }: SharedContext): void {
  const nodes = nodeCountOf(plan)
  if (!(capacity >= 1 && capacity < nodes)) return
  report(field, `The pod network has subnets for ${capacity} of the cluster's ${nodes} nodes.`, {
    refusedBy: { agent: '4.20+' },
    consequence: 'The others never become ready.',
    help: 'Widen it, or give each node a smaller subnet.',
  })
}

function checkPodNetwork(plan: Plan, context: SharedContext): void {
  const { pod } = plan.networks
  for (const family of pod.families) {
    const first = pod.known.find((network) => network.family === family)
    if (first) checkSubnets(first.field, pod.nodeCapacity(family) ?? NaN, plan, context)
  }
}

function checkHostBits(plan: Plan, context: SharedContext): void {
  const { pod, hostBits } = plan.networks
  if (!hostBits) return
  for (const { family, prefix, field } of pod.known) {
    const blamed = [field, hostBits].find(({ isWritten }) => isWritten) ?? plan.listedNodes?.field ?? field
    checkSubnets(blamed, 2 ** (ADDRESS_BITS[family] - prefix - Number(hostBits.text)), plan, context)
  }
}

function checkMachineNetwork(plan: Plan, { report }: SharedContext): void {
  const { machine } = plan.networks
  const nodes = nodeCountOf(plan)
  for (const family of machine.families) {
    const networks = machine.known.filter((network) => network.family === family)
    const capacity = networks.reduce((sum, network) => sum + usableAddresses(network), 0)
    if (!networks[0] || capacity >= nodes) continue
    report(networks[0].field, `The machine network has addresses for ${capacity} of the cluster's ${nodes} nodes.`, {
      help: 'Widen it.',
    })
  }
}

export default {
  id: 'network/node-capacity',
  severity: 'warning',
  check: withRefusals(checkPodNetwork, checkHostBits, checkMachineNetwork),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Every node needs a subnet in the pod network and an address in the machine network.',
  why:
    'A /14 cut into /23s serves 512 nodes, but a /21 only four. From 4.20 the agent-based installer counts ' + 'them.',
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
