import { ADDRESS_BITS, usableAddresses } from '../../../formats/address.ts'
import type { Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import { nodeCountOf, type Plan } from '../../../model/plan.ts'
import { refuserOf, withRefusals, type RefusedBy, type SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Field } from '../../../syntax/field.ts'
import { hostPrefixReleases, usesHostPrefix } from '../assisted/common/service.ts'

/** Beyond one node, assisted-service wants room for this many. */
const FEWEST_SUBNETS = 4
/** What it assumes for a third-party plug-in. */
const ASSUMED_HOST_PREFIX = { 4: 25, 6: 64 }

const help = 'Widen it, or give each node a smaller subnet.'

function shortage(capacity: number, nodes: number): string {
  return capacity < nodes
    ? `The pod network has subnets for ${capacity} of the cluster's ${nodes} nodes.`
    : `The pod network has subnets for ${capacity} nodes, but a cluster of several needs ${FEWEST_SUBNETS}.`
}

function checkSubnets(field: Field, capacity: number, plan: Plan, { report }: SharedContext): void {
  const nodes = nodeCountOf(plan)
  if (!(capacity >= 1 && capacity < nodes)) return
  report(field, shortage(capacity, nodes), { consequence: 'The others never become ready.', help })
}

/** The agent-based installer and the service judge each network alone. Tells whether one of them refuses this one. */
function checkAlone({ field, family, prefix, hostPrefix }: Network, plan: Plan, context: SharedContext): boolean {
  const nodes = nodeCountOf(plan)
  const forService = nodes > 1 ? Math.max(nodes, FEWEST_SUBNETS) : nodes
  const written = 2 ** ((hostPrefix?.number ?? NaN) - prefix)
  const assumed = 2 ** Math.max(ASSUMED_HOST_PREFIX[family] - prefix, 0)
  if (!(written < forService || assumed < forService)) return false
  const isThirdParty = plan.networks.plugin.isSet && !usesHostPrefix(plan)
  const demands: [capacity: number, needed: number, refusedBy: RefusedBy][] = [
    [written, nodes - (plan.replicas.arbiter.count ?? 0), { agent: '4.20+' }],
    [written, forService, { assisted: hostPrefixReleases(plan) }],
    [isThirdParty ? assumed : NaN, forService, { assisted: '4.14+' }],
  ]
  const unmet = demands.find(
    ([capacity, needed, refusedBy]) => capacity >= 1 && capacity < needed && refuserOf(plan, refusedBy, context.target),
  )
  if (unmet) context.report(field, shortage(unmet[0], nodes), { refusedBy: unmet[2], help })
  return unmet !== undefined
}

function checkPodNetwork(plan: Plan, context: SharedContext): void {
  const { pod } = plan.networks
  const refused = pod.known.filter((network) => checkAlone(network, plan, context))
  for (const family of pod.families) {
    const first = pod.known.find((network) => network.family === family)
    if (first && !refused.includes(first)) checkSubnets(first.field, pod.nodeCapacity(family) ?? NaN, plan, context)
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
    'A /14 cut into /23s serves 512 nodes, but a /21 only four. The assisted service counts them in each pod ' +
    'network alone, and wants at least four beyond a single node. Other methods do not count.',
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
