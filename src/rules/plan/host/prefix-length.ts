import { contains, formatCidr, type Cidr } from '../../../formats/address.ts'
import { isFullyStatic, subnetOf, type StaticAddress } from '../../../model/addressing.ts'
import { mutate } from '../../../model/example.ts'
import type { Host, HostList } from '../../../model/host.ts'
import { describeNetwork, relatedNetwork, type Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import { nodeCountOf, type Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { mayKnowOfLoadBalancer } from '../assisted/common/service.ts'
import { agentCluster } from '../assisted/sample.ts'
import { isSeenAsWritten } from './common/link.ts'
import { forAssistedHosts } from './common/lists.ts'

/** The addresses of a host that lie in a network, with their subnets. */
function subnetsIn(network: Network, { addresses }: Host): { address: StaticAddress; subnet: Cidr | undefined }[] {
  return addresses
    .filter(({ address }) => address && contains(network, address))
    .map((address) => ({ address, subnet: isSeenAsWritten(address) ? subnetOf(address) : undefined }))
}

function listsEveryNode({ hosts, isComplete }: HostList, plan: Plan): boolean {
  const isCounted = Object.values(plan.replicas).every(({ count }) => count !== undefined)
  return isComplete && isCounted && hosts.length >= nodeCountOf(plan)
}

/** The service takes the subnet from whichever host it meets first, so one right host may save the install. */
function checkNetwork(network: Network, list: HostList, plan: Plan, { report, target }: SharedContext): void {
  const wrong = list.hosts
    .map((host) => subnetsIn(network, host))
    .filter((found) => found.every(({ subnet }) => subnet && subnet.prefix !== network.prefix))
    .flatMap((found) => found.slice(0, 1))
  if (!wrong.length || mayKnowOfLoadBalancer(plan, target)) return
  const isSure =
    wrong.length === list.hosts.length &&
    listsEveryNode(list, plan) &&
    list.hosts.every((host) => isFullyStatic(host, network.family))
  const isPrimary = network === plan.networks.machine.known[0]
  const reported = new Set<string>()
  for (const { address, subnet } of wrong) {
    const cidr = subnet && formatCidr(subnet)
    if (!cidr || reported.has(cidr)) continue
    reported.add(cidr)
    const field = address.field.parent?.child('prefix-length') ?? address.field
    report(field, `This puts the host on ${quote(cidr)}, which is not ${describeNetwork(network)}.`, {
      refusedBy: isSure ? { assisted: isPrimary ? 'all' : '4.15+' } : {},
      consequence: 'The cluster may never pass validation.',
      help: 'Give both the same prefix length.',
      related: relatedNetwork(network),
      subject: cidr,
    })
  }
}

export default {
  id: 'host/prefix-length',
  severity: 'error',
  releases: '4.1+',
  check: forAssistedHosts((list, context, plan) => {
    const { machine } = plan.networks
    const networks = new Set(plan.vips[0]?.known.flatMap((vip) => machine.around(vip) ?? []))
    for (const network of networks) checkNetwork(network, list, plan, context)
  }),
} satisfies Rule<Plan>

const HOST = `
      hosts:
        - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]
          networkConfig:
            interfaces:
              - name: eno1
                type: ethernet
                ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }`

export const page = (): Page => ({
  summary: 'Where nodes carry the VIPs, their subnet is exactly the machine network.',
  why:
    "The assisted service works the machine network out from the host's subnet that holds the API VIP, and compares " +
    'the two. Lying inside it is not enough. It is an error where every node is listed, static and wrong.',
  symptom: 'The cluster never passes validation: its `Machine CIDR` `is different than the calculated CIDR`.',
  reports: ['https://github.com/openshift/assisted-service/pull/2511'],
  examples: [mutate(agentCluster('networking: { machineNetwork: [{ cidr: 10.0.0.0/24 }] }', HOST), '0/24', '0/16')],
})
