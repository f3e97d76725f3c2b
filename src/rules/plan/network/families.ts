import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { needsMachineNetwork } from '../assisted/common/service.ts'

const podsWith = (...more: string[]): string => `
  platform:
    none: {}
  networking:
    machineNetwork: [{ cidr: 192.168.40.0/24 }, { cidr: 'fd00:40::/64' }]
    serviceNetwork: [172.30.0.0/16, 'fd02::/112']
    clusterNetwork: [${['{ cidr: 10.128.0.0/14, hostPrefix: 23 }', ...more].join(', ')}]`

export default {
  id: 'network/families',
  severity: 'error',
  yieldsTo: ['network/ipv6-support'],
  releases: '4.1+',
  check: withRefusals((plan, { report, target }) => {
    const { machine, service, pod } = plan.networks
    const wanted = service.families
    const related = { 'the service networks': service.list }
    for (const { role, list, families } of [machine, pod]) {
      const missing = wanted.find((family) => !families.includes(family))
      const isObtained = role === 'machine' && missing === 6 && (plan.platform ?? 'aws') === 'aws'
      if (!families.length || !wanted.length || isObtained) continue
      if (missing) {
        const isCompared = role === 'pod' || wanted.length > 1 || needsMachineNetwork(plan, target)
        report(list, `${service.list.label} has an IPv${missing} network, but ${list.label} has none.`, {
          refusedBy: { installer: wanted.length > 1 ? 'all' : undefined, assisted: isCompared ? 'all' : undefined },
          consequence: 'The install fails without one.',
          related,
        })
      } else if (families.length > wanted.length) {
        report(list, `${list.label} is dual-stack, but ${service.list.label} is not.`, {
          refusedBy: { assisted: 'all' },
          consequence: role === 'pod' ? 'The network operator refuses this.' : undefined,
          help: 'Give both the same IP families.',
          related,
        })
      }
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The machine and pod networks must have every IP family that the service networks have.',
  why:
    'The installer checks this for dual stack, except for the machine network on AWS, whose IPv6 range it can ' +
    'obtain. With a single stack the mismatch surfaces in the network operator, and only warns here. The assisted ' +
    'service refuses it, and also a machine network of a family that the others lack.',
  examples: [{ wrong: podsWith(), right: podsWith("{ cidr: 'fd01::/48', hostPrefix: 64 }") }],
})
