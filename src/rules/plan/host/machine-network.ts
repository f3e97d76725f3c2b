import { isFullyStatic, subnetOf } from '../../../model/addressing.ts'
import { mutate } from '../../../model/example.ts'
import { describeNetwork, quoteNetworks, relatedNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, type Check, type Rule } from '../../../model/rule.ts'
import { needsMachineNetwork } from '../assisted/common/service.ts'
import { forAssistedHosts } from './common/lists.ts'
import { staticHost } from './sample.ts'

const checkAnyNetwork: Check<Plan> = ({ hosts, networks: { machine } }, { report }) => {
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
}

const checkBothFamilies = forAssistedHosts(({ hosts }, { report, target }, plan) => {
  const { machine } = plan.networks
  if (machine.known.length !== 2 || machine.families.length !== 2) return
  for (const host of hosts) {
    if (host.addresses.some(({ address }) => !address)) continue
    const inside = host.addresses.filter(({ address }) => address && machine.around(address))
    const missed = machine.known.find(({ family }) => inside.every(({ address }) => address?.family !== family))
    if (!inside[0] || !missed || host.mayHaveMore(missed.family) || !needsMachineNetwork(plan, target)) continue
    report(inside[0].field, `The host with ${inside[0].field.shown} has no address in ${describeNetwork(missed)}.`, {
      consequence: 'It never passes validation, unless another card gets one by DHCP.',
      help: 'Give it an address of each IP family.',
      related: relatedNetwork(missed),
      subject: `IPv${missed.family}`,
    })
  }
})

export default {
  id: 'host/machine-network',
  severity: 'warning',
  releases: '4.1+',
  check: allOf(checkAnyNetwork, checkBothFamilies),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A host with static addresses has one in the machine network.',
  why:
    'Nodes choose their own address from the machine network, which is also what the proxy exempts. It is ' +
    '10.0.0.0/16 unless you set it. With VIPs or on one node, the assisted service wants an address in each.',
  symptom: '`agent wait-for bootstrap-complete` repeats `Host does not belong to machine network CIDRs`.',
  reports: ['https://github.com/openshift-assisted/assisted-installer-ui/pull/4056'],
  examples: [mutate(staticHost(), 'ip: 10.0.0.10', 'ip: 10.1.0.10')],
})
