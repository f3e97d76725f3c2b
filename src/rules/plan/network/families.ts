import { familiesOf, networksOf } from '../../../families/install/load/networks.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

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
  check: byFamily({
    install(cluster, { report }) {
      const { machine, service, pod } = networksOf(cluster)
      const wanted = familiesOf(service)
      for (const networks of [machine, pod]) {
        const families = familiesOf(networks)
        const missing = wanted.find((family) => !families.includes(family))
        const isObtained = networks === machine && missing === 6 && (cluster.platformName ?? 'aws') === 'aws'
        if (!families.length || !wanted.length || isObtained) continue
        if (missing) {
          const message = `\`serviceNetwork\` has an IPv${missing} network, so the install fails without one in ${networks.list.label} too.`
          report(networks.list, message, {
            related: { UNLABELLED: service.list },
            severity: wanted.length > 1 ? 'error' : 'warning',
          })
        } else if (networks === pod && families.length > wanted.length) {
          const message =
            '`clusterNetwork` is dual-stack but `serviceNetwork` is not, which the network operator refuses. Give both the same IP families.'
          report(pod.list, message, { related: { UNLABELLED: service.list }, severity: 'warning' })
        }
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The machine and pod networks must have every IP family that the service networks have.',
  why: 'The installer checks this for dual stack, except for the machine network on AWS, whose IPv6 range it can obtain. With a single stack the mismatch surfaces in the network operator, and only warns here.',
  examples: [{ wrong: podsWith(), right: podsWith("{ cidr: 'fd01::/48', hostPrefix: 64 }") }],
})
