import type { ReleaseRange } from '../../../formats/release.ts'
import type { Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { ByPlatform } from '../../../model/platform.ts'
import { withRefusals, type RefusedBy } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { dualStack } from './sample.ts'

const IPV6_RELEASES: ByPlatform<ReleaseRange> = {
  none: '4.3+',
  baremetal: '4.3+',
  vsphere: '4.12+',
  openstack: '4.12+',
  powervc: '4.12+',
  ovirt: '4.12+',
  nutanix: '4.12+',
  external: '4.14+',
}
const DUAL_STACK_RELEASES: ByPlatform<ReleaseRange> = { ...IPV6_RELEASES, azure: '4.3-4.7' }
const AZURE_IP_FAMILY = '4.23+'

const refusedBy: RefusedBy = { installer: 'all' }

export default {
  id: 'network/ipv6-support',
  severity: 'error',
  widens: 'support',
  releases: '4.1+',
  check: withRefusals(({ platform, networks: { service, ipFamily }, ranges }, { report, target }) => {
    const isIpv6 = ({ family }: Network): boolean => family === 6
    const ipv6 = service.known.find(isIpv6)
    const anyIpv6 = ipv6 ?? ranges().find(isIpv6)
    if (anyIpv6 && target.isRelease('4.1-4.2')) {
      return report(anyIpv6.field, `${anyIpv6.field.shown} is an IPv6 network, which needs 4.3 or later.`, {
        refusedBy,
      })
    }
    if (!platform || !service.isComplete || ipFamily?.isUnknown) return
    const isDual = service.families.length > 1
    const asksForBoth = /^DualStackIPv[46]Primary$/.test(ipFamily?.text ?? '')
    if (platform === 'azure' && asksForBoth && isDual && target.isRelease(AZURE_IP_FAMILY)) return
    if (platform === 'aws' && ipFamily && asksForBoth) {
      if (isDual) return
      const problem = `${ipFamily.label} is ${ipFamily.shown}, but ${service.list.label} has only one IP family.`
      return report(service.known[0]?.field.isWritten ? service.list : ipFamily, problem, {
        refusedBy,
        help: 'List an IPv4 and an IPv6 network.',
        related: { 'the choice of dual stack': ipFamily },
      })
    }
    const releases = (isDual ? DUAL_STACK_RELEASES : IPV6_RELEASES)[platform]
    if (!ipv6 || (releases && target.isRelease(releases))) return
    const canAsk = platform === 'aws' && isDual && ipFamily && target.isRelease('4.22+')
    const support = `${quote(platform)} ${releases ? `supports only in ${releases}` : 'does not support'}`
    report(
      ipv6.field,
      `${ipv6.field.shown} makes the cluster ${isDual ? 'dual-stack' : 'IPv6-only'}, which ${support}.`,
      {
        refusedBy,
        help: `${canAsk ? `Set the platform's ${ipFamily.label}, or use` : 'Use'} IPv4 networks alone.`,
      },
    )
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'IPv6 and dual stack need a platform and release that support them.',
  why:
    'The service networks decide the stack. `none` and bare metal take IPv6 from 4.3, and the other on-premises ' +
    'platforms from 4.12. AWS takes dual stack from 4.22, exactly when `ipFamily` asks for it, and Azure from 4.23.',
  examples: [{ wrong: dualStack('gcp: { projectID: edge, region: us-east1 }'), right: dualStack('none: {}') }],
})
