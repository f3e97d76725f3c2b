import { parseAddress } from '../../../formats/address.ts'
import type { UsedAddress } from '../../../model/endpoint.ts'
import { describeNetwork, internalNetworksOf, relatedNetwork, type Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { lazy } from '../../../support/memoized.ts'
import { quote } from '../../../support/quote.ts'
import type { Field } from '../../../syntax/field.ts'
import { relocationsOf } from './common/relocation.ts'

function addressesIn(plan: Plan): UsedAddress[] {
  const used: UsedAddress[] = []
  const add = (field: Field): unknown => used.push({ field, host: field.text })
  const hosts = plan.hosts()
  for (const { addresses } of hosts) for (const { field, text } of addresses) used.push({ field, host: text })
  plan.bootstrapAddresses.forEach(add)
  for (const { gateways } of hosts) gateways.forEach(add)
  for (const { network } of hosts) network.existing('dns-resolver.config.server.*').forEach(add)
  for (const other of plan.otherAddresses()) used.push(other)
  for (const { items } of plan.vips) items.forEach(add)
  return used.concat(plan.endpoints())
}

/** One address for each network, since it is the network that has to move. */
function worstAddressesIn(plan: Plan): Map<Network, UsedAddress> {
  // Where a network overlaps the machines' own, that has a finding already.
  const { machine } = plan.networks
  const internal = lazy(() =>
    internalNetworksOf(plan.ranges().filter((each) => each.role !== 'ingress' && !machine.overlaps(each))),
  )
  const worst = new Map<Network, UsedAddress>()
  for (const used of addressesIn(plan)) {
    const address = parseAddress(used.host)
    const network = address && internal().around(address)
    if (!network || worst.get(network)?.isOnNode) continue
    if (used.isOnNode || !worst.has(network)) worst.set(network, used)
  }
  return worst
}

export default {
  id: 'network/host-address',
  severity: 'warning',
  yieldsTo: ['vip/machine-network'],
  check(plan, { report }) {
    for (const [network, { field, host = '', isOnNode }] of worstAddressesIn(plan)) {
      report(field, `The address ${quote(host)} lies in ${describeNetwork(network)}.`, {
        consequence: isOnNode
          ? 'The SDN gives this node no subnet, so it never becomes ready.'
          : 'Nodes will route it into the cluster and never reach it.',
        help: 'Move that network.',
        related: relatedNetwork(network),
        offers: relocationsOf([network], plan.ranges()),
        severity: isOnNode ? 'error' : 'warning',
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'No host may have an address in the pod or service network.',
  why:
    'Nodes route those ranges, defaults included, into the cluster. That hides a gateway, DNS server, vCenter, BMC ' +
    'or mirror there. In 3.x it is an error for a node under the OpenShift SDN, which gives it no subnet.',
  symptom: 'In 3.x the node waits for a subnet, and the master logs that its IP `conflicts with cluster network`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/979'],
  examples: [
    {
      wrong: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors: [172.30.8.4:5000/ocp]`,
      right: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors: [172.20.8.4:5000/ocp]`,
    },
    {
      release: '3.11',
      wrong: {
        hosts: `
          [lb]
          lb1.example.com openshift_ip=172.30.1.10`,
      },
      right: {
        hosts: `
          openshift_portal_net=172.29.0.0/16
          [lb]
          lb1.example.com openshift_ip=172.30.1.10`,
      },
    },
  ],
})
