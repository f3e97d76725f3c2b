import { contains, parseAddress } from '../../../formats/address.ts'
import { mutate } from '../../../model/example.ts'
import { describeNetwork, relatedNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { edgeOf } from '../host/common/subnet.ts'
import { vsphereWith } from './sample.ts'

export default {
  id: 'vip/taken',
  severity: 'warning',
  releases: '4.1+',
  check: withRefusals((plan, { report }) => {
    for (const vip of plan.knownVips()) {
      const owner = plan.bootstrapAddresses.find(({ text }) => {
        const address = parseAddress(text)
        return address && contains(address, vip)
      })
      const network = plan.networks.machine.around(vip)
      const isBroadcast = network && edgeOf(network, vip) === 'broadcast'
      const use = owner ? `also ${owner.label}` : isBroadcast && `the broadcast address of ${describeNetwork(network)}`
      if (!use) continue
      const isRendezvous = owner && owner.value === plan.rendezvous?.value
      report(vip.field, `The VIP ${vip.field.shown} is ${use}.`, {
        refusedBy: { assisted: isRendezvous ? 'all' : isBroadcast ? '4.14+' : undefined },
        consequence: plan.mayHaveOwnLoadBalancer ? undefined : 'No node can hold it.',
        help: 'Give it a free address.',
        related: owner ? { 'the other use': owner } : relatedNetwork(network),
      })
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A VIP is neither the address of the first machine nor the broadcast address.',
  why:
    'A VIP moves from node to node, so nothing else may answer for it. The rendezvous host and the bootstrap machine ' +
    'need addresses of their own. It is an error where the assisted service refuses it.',
  symptom:
    'An agent-based install never passes validation, and reports that a VIP `is already in use in cidr` or `is the ' +
    'broadcast address of machine-network-cidr`.',
  examples: [
    mutate(vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.6]'), '40.6', '40.255'),
    mutate(
      {
        'install-config.yaml': 'platform:\n  baremetal: { apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.7] }',
        'agent-config.yaml': 'rendezvousIP: 10.0.0.10',
      },
      '0.10',
      '0.5',
    ),
  ],
})
