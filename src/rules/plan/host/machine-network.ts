import { hostsInUse, isFullyStatic, subnetOf } from '../../../families/install/load/hosts.ts'
import { isOutside, networksOf, quoteNetworks } from '../../../families/install/load/networks.ts'
import { staticHost } from '../../../families/install/rules/agent/sample.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

export default {
  id: 'host/machine-network',
  severity: 'warning',
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report }) {
      const { machine } = networksOf(cluster)
      const reported = new Set<bigint | undefined>()
      for (const host of hostsInUse(cluster)) {
        const [first] = host.addresses
        if (!first || !host.addresses.every(({ address }) => address && isOutside(machine, address))) continue
        const subnet = subnetOf(first)?.first
        if (reported.has(subnet) || !machine.known.some(({ family }) => isFullyStatic(host, family))) continue
        reported.add(subnet)
        report(
          first.field,
          `${first.field.shown} is outside the machine network, ${quoteNetworks(machine)}, so hosts on its subnet may not join the cluster.`,
          {
            consequence: 'Correct the address, or add the subnet to `machineNetwork`.',
            related: { UNLABELLED: machine.known[0]?.field },
          },
        )
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A host with static addresses has one in the machine network.',
  why: 'Nodes choose their own address from the machine network, which is also what the proxy exempts. It is 10.0.0.0/16 unless you set it.',
  symptom: '`agent wait-for bootstrap-complete` repeats `Host does not belong to machine network CIDRs`.',
  reports: ['https://github.com/openshift-assisted/assisted-installer-ui/pull/4056'],
  examples: [mutate(staticHost(), 'ip: 10.0.0.10', 'ip: 10.1.0.10')],
})
