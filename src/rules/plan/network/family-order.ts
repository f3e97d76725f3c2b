import type { IpFamily } from '../../../formats/address.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import type { Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { ByPlatform } from '../../../model/platform.ts'
import { withRefusals, type RefusedBy } from '../../../model/refusal.ts'
import { fix, type Fix, type Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { swap } from '../../../syntax/change.ts'
import { dualStack } from './sample.ts'

/** The releases in which a platform lets IPv6 come first. No release before 4.8 looks at the order. */
const EITHER_ORDER: ByPlatform<ReleaseRange> = {
  baremetal: '4.13+',
  vsphere: '4.14+',
  openstack: '4.15+',
  powervc: '4.15+',
  none: '4.19+',
  external: '4.19+',
}

function mayLead(family: IpFamily, { platform, networks: { ipFamily } }: Plan, target: Target): boolean {
  if (!platform || ipFamily?.isUnknown) return true
  // Only the service networks have an order there, which is a rule of Azure's.
  if (platform === 'azure' && target.isRelease('4.23+')) return true
  if (ipFamily?.text === 'DualStackIPv6Primary' && (platform === 'aws' || platform === 'azure'))
    return family === 6 || platform === 'azure'
  const releases = EITHER_ORDER[platform]
  return family === 4 || target.isRelease('4.1-4.7') || (releases !== undefined && target.isRelease(releases))
}

function exchange(first: Network, other: Network): Fix {
  const prefixes = first.hostPrefix && other.hostPrefix ? [swap(first.hostPrefix, other.hostPrefix)] : []
  return fix(`Put the IPv${other.family} network first`, swap(first.field, other.field), ...prefixes)
}

/** These platforms are closed to an IPv6 primary family in every release of assisted-service. */
const IPV4_FIRST_IF_ASSISTED = new Set<string | undefined>(['external', 'nutanix', 'vsphere'])

/** Who refuses a list of both families for the one that it starts with. */
function refusalOf(family: IpFamily, plan: Plan, target: Target): RefusedBy {
  if (!mayLead(family, plan, target)) return { installer: 'all' }
  if (family === 4) return {}
  const { service, pod, machine } = plan.networks
  const isMixed = [machine, service, pod].some(({ families }) => families[0] === 4)
  return { assisted: isMixed || IPV4_FIRST_IF_ASSISTED.has(plan.platform) ? 'all' : '4.12-4.20' }
}

export default {
  id: 'network/family-order',
  severity: 'error',
  widens: 'support',
  yieldsTo: ['network/ipv6-support'],
  releases: '4.1+',
  check: withRefusals((plan, { report, target }) => {
    const { machine, service, pod } = plan.networks
    if (service.families.length < 2) return
    for (const { list, known, isComplete } of [machine, service, pod]) {
      const first = known[0]
      const other = known.find(({ family }) => family !== first?.family)
      if (!isComplete || !first || !other) continue
      report(
        first.field,
        `${list.label} starts with IPv${first.family}, but here IPv${other.family} must come first.`,
        {
          refusedBy: refusalOf(first.family, plan, target),
          related: { [`the IPv${other.family} network`]: other.field },
          fix: exchange(first, other),
        },
      )
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'In a dual-stack cluster, each list of networks starts with the primary IP family.',
  why:
    'IPv6 may be primary on bare metal from 4.13, vSphere from 4.14, OpenStack from 4.15, and `none` and `external` ' +
    'from 4.19. On AWS, `ipFamily` decides. From 4.23 Azure takes its machine and pod networks in either order. ' +
    'The assisted service allows IPv6 first from 4.21, on bare metal and `none`, if every list agrees.',
  reports: ['https://github.com/karmab/kcli/issues/384'],
  examples: [
    { release: '4.18', wrong: dualStack('none: {}', ['fd02::/112', '172.30.0.0/16']), right: dualStack('none: {}') },
  ],
})
