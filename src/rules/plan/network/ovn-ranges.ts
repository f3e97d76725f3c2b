import { addressPlanOf, joinSubnetOf, pluginOf } from '../../../families/install/load/networks.ts'
import { overlaps, parseCidr } from '../../../formats/address.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import { describeNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

const MOVABLE_JOIN = '100.64.0.0/16'

/** Before 4.12 nothing could move the join subnet, so an overlap was sure to fail. */
const RESERVED = (
  [
    { use: 'join', cidr: MOVABLE_JOIN, releases: '4.1+', failsIn: '4.1-4.11, 4.19+' },
    { use: 'join', cidr: 'fd98::/64', releases: '4.1+', failsIn: '4.1-4.11, 4.19+' },
    { use: 'transit', cidr: '100.88.0.0/16', releases: '4.14+', failsIn: '4.19+' },
    { use: 'transit', cidr: 'fd97::/64', releases: '4.14+', failsIn: '4.19+' },
    { use: 'masquerade', cidr: '169.254.169.0/29', releases: '4.1-4.16' },
    { use: 'masquerade', cidr: 'fd69::/125', releases: '4.1-4.16' },
    { use: 'masquerade', cidr: '169.254.0.0/17', releases: '4.17+', failsIn: '4.19+' },
    { use: 'masquerade', cidr: 'fd69::/112', releases: '4.17+', failsIn: '4.19+' },
  ] as readonly { use: string; cidr: string; releases: ReleaseRange; failsIn?: ReleaseRange }[]
).map((reserved) => ({ ...reserved, range: parseCidr(reserved.cidr)! }))

export default {
  id: 'network/ovn-ranges',
  severity: 'error',
  yieldsTo: ['network/cidr'],
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report, target }) {
      if (pluginOf(cluster).text !== 'OVNKubernetes') return
      const reserved = RESERVED.filter(({ cidr }) => cidr !== MOVABLE_JOIN || joinSubnetOf(cluster).isUnset)
      for (const network of addressPlanOf(cluster)) {
        const hit = reserved.find(({ range, releases }) => overlaps(network, range) && target.isRelease(releases))
        if (!hit) continue
        const fails = network.role !== 'join' && hit.failsIn !== undefined && target.isRelease(hit.failsIn)
        const canMove = hit.cidr === MOVABLE_JOIN && target.isRelease('4.18+')
        const outcome = fails ? 'The install fails.' : 'The install fails unless a manifest moves that subnet.'
        const advice = canMove
          ? 'Choose another range, or set `ovnKubernetesConfig.ipv4.internalJoinSubnet`.'
          : 'Choose another range.'
        report(
          network.field,
          `OVN-Kubernetes keeps \`${hit.cidr}\` as its ${hit.use} subnet, and ${describeNetwork(network)} overlaps it. ${outcome} ${advice}`,
          { severity: fails ? 'error' : 'warning' },
        )
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'No network may overlap the join, transit or masquerade subnet of OVN-Kubernetes.',
  why: 'They are 100.64.0.0/16, 100.88.0.0/16 and 169.254.0.0/17, and fd98::/64, fd97::/64 and fd69::/112. The installer refuses an overlap from 4.19. From 4.12 to 4.18 it only warns, since a manifest may move the subnet.',
  symptom: 'The `ovnkube` pods crash with `illegal network configuration`, and nodes never become ready.',
  reports: [
    'https://github.com/ovn-kubernetes/ovn-kubernetes/issues/1802',
    'https://github.com/openshift/installer/pull/9428',
  ],
  examples: [
    {
      wrong: `
        networking:
          machineNetwork:
          - cidr: 100.64.8.0/24`,
      right: `
        networking:
          machineNetwork:
          - cidr: 100.64.8.0/24
          ovnKubernetesConfig:
            ipv4:
              internalJoinSubnet: 100.68.0.0/16`,
    },
  ],
})
