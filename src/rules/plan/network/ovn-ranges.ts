import { overlaps, parseCidr, type IpFamily } from '../../../formats/address.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import { describeNetwork, type Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { relocationsOf } from './common/relocation.ts'

const MOVABLE_JOIN = '100.64.0.0/16'

/** Nothing could move the join subnet yet, so an overlap was sure to fail. */
const JOIN_IS_FIXED_IN = '4.1-4.11'

const RESERVED: Readonly<Record<IpFamily, readonly { use: string; cidr: string; releases: ReleaseRange }[]>> = {
  4: [
    { use: 'join', cidr: MOVABLE_JOIN, releases: '4.1+' },
    { use: 'transit', cidr: '100.88.0.0/16', releases: '4.14+' },
    { use: 'masquerade', cidr: '169.254.169.0/29', releases: '4.1-4.16' },
    { use: 'masquerade', cidr: '169.254.0.0/17', releases: '4.17+' },
  ],
  6: [
    { use: 'join', cidr: 'fd98::/64', releases: '4.1+' },
    { use: 'transit', cidr: 'fd97::/64', releases: '4.14+' },
    { use: 'masquerade', cidr: 'fd69::/125', releases: '4.1-4.16' },
    { use: 'masquerade', cidr: 'fd69::/112', releases: '4.17+' },
  ],
}

function consequenceFor({ role }: Network, isFixed: boolean): string {
  // OVN-Kubernetes compares only the ranges that it is configured with, and the machine network is not one.
  if (role === 'machine') return 'Pods may not reach the hosts that lie in both.'
  return isFixed ? 'The install fails.' : 'The install fails unless a manifest moves that subnet.'
}

export default {
  id: 'network/ovn-ranges',
  severity: 'error',
  yieldsTo: ['network/cidr'],
  releases: '4.1+',
  check: withRefusals(({ networks: { plugin, joinSubnet }, ranges }, { report, target }) => {
    if (plugin.text !== 'OVNKubernetes') return
    for (const network of ranges()) {
      const hit = RESERVED[network.family].find(({ cidr, releases }) => {
        if (cidr === MOVABLE_JOIN && !joinSubnet.isUnset) return false
        const range = parseCidr(cidr)
        return range && overlaps(network, range) && target.isRelease(releases)
      })
      if (!hit) continue
      const isInternal = network.role === 'pod' || network.role === 'service'
      const isFixed = hit.use === 'join' && isInternal && target.isRelease(JOIN_IS_FIXED_IN)
      const canMove = hit.cidr === MOVABLE_JOIN && target.isRelease('4.18+')
      const kept = `OVN-Kubernetes keeps ${quote(hit.cidr)} as its ${hit.use} subnet`
      report(network.field, `${kept}, and ${describeNetwork(network)} overlaps it.`, {
        refusedBy: network.role === 'join' ? {} : { installer: '4.19+' },
        severity: isFixed ? 'error' : 'warning',
        consequence: consequenceFor(network, isFixed),
        help: `Choose another range${canMove ? `, or set ${quote(joinSubnet.path)}` : ''}.`,
        offers: relocationsOf([network], ranges()),
      })
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'No network may overlap the join, transit or masquerade subnet of OVN-Kubernetes.',
  why:
    'They are 100.64.0.0/16, 100.88.0.0/16 and 169.254.0.0/17, and fd98::/64, fd97::/64 and fd69::/112. The ' +
    'installer refuses an overlap from 4.19. From 4.12 to 4.18 it only warns, since a manifest may move the subnet. ' +
    'Before 4.19 a machine network always only warns.',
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
