import { mutate } from '../../../model/example.ts'
import type { Host } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Field } from '../../../syntax/field.ts'

export default {
  id: 'host/repeated-address',
  severity: 'error',
  releases: '4.1+',
  check(plan, { report }) {
    const vips = plan.mayHaveOwnLoadBalancer ? [] : plan.knownVips()
    const owners = new Map<bigint, { field: Field; host?: Host }>(vips.map(({ first, field }) => [first, { field }]))
    for (const host of plan.hosts()) {
      for (const { field, address } of host.addresses) {
        if (!address) continue
        const owner = owners.get(address.first)
        if (!owner) owners.set(address.first, { field, host })
        if (!owner || owner.host === host) continue
        const other = owner.host ? "another host's" : `in ${owner.field.label}`
        report(field, `The address ${field.shown} is also ${other}.`, {
          consequence: 'The two will take traffic from each other.',
          help: 'Give this host its own.',
          related: { 'the first use': owner.field },
          severity: plan.networks.machine.around(address) ? 'error' : 'warning',
        })
      }
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A static address belongs to one host, and is not a virtual address.',
  why:
    'Two machines that answer for one address take traffic from each other. Outside the machine network the two may ' +
    'be on separate links, so there it is a warning.',
  symptom:
    'An agent-based install never passes validation, and reports `Collisions detected for host ID` or that a VIP `is ' +
    'already in use in cidr`.',
  reports: ['https://github.com/openshift/assisted-service/pull/4459'],
  examples: [
    mutate(
      {
        'agent-config.yaml': `
          rendezvousIP: 10.0.0.10
          hosts:
            - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]
              networkConfig:
                interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.10, prefix-length: 24 }] } }]
            - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:02' }]
              networkConfig:
                interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.11, prefix-length: 24 }] } }]`,
      },
      '10.0.0.11',
      '10.0.0.10',
    ),
  ],
})
