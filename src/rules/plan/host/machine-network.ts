import { isFullyStatic, subnetOf } from '../../../model/addressing.ts'
import { mutate } from '../../../model/example.ts'
import { quoteNetworks, relatedNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { staticHost } from './sample.ts'

export default {
  id: 'host/machine-network',
  severity: 'warning',
  releases: '4.1+',
  check({ hosts, networks: { machine } }, { report }) {
    const reported = new Set<bigint | undefined>()
    for (const host of hosts()) {
      const [first] = host.addresses
      if (!first || !host.addresses.every(({ address }) => address && machine.excludes(address))) continue
      const subnet = subnetOf(first)?.first
      if (reported.has(subnet) || !machine.known.some(({ family }) => isFullyStatic(host, family))) continue
      reported.add(subnet)
      report(first.field, `${first.field.shown} is outside the machine network, ${quoteNetworks(machine)}.`, {
        consequence: 'Hosts on its subnet may not join the cluster.',
        help: `Correct the address, or add the subnet to ${machine.list.label}.`,
        related: relatedNetwork(machine.known[0]),
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A host with static addresses has one in the machine network.',
  why:
    'Nodes choose their own address from the machine network, which is also what the proxy exempts. It is ' +
    '10.0.0.0/16 unless you set it.',
  symptom: '`agent wait-for bootstrap-complete` repeats `Host does not belong to machine network CIDRs`.',
  reports: ['https://github.com/openshift-assisted/assisted-installer-ui/pull/4056'],
  examples: [mutate(staticHost(), 'ip: 10.0.0.10', 'ip: 10.1.0.10')],
})
