import { DUAL_STACK_FAMILIES } from '../../../families/install/facts/platforms.ts'
import { addressPlanOf, familiesOf, networksOf } from '../../../families/install/load/networks.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'
import { dualStack } from './sample.ts'

const IPV6_RELEASES: Readonly<Record<string, ReleaseRange>> = {
  none: '4.3+',
  baremetal: '4.3+',
  vsphere: '4.12+',
  openstack: '4.12+',
  powervc: '4.12+',
  ovirt: '4.12+',
  nutanix: '4.12+',
  external: '4.14+',
}
const DUAL_STACK_RELEASES: Readonly<Record<string, ReleaseRange>> = { ...IPV6_RELEASES, azure: '4.3-4.7' }

export default {
  id: 'network/ipv6-support',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report, target }) {
      const { platformName, platform } = cluster
      const { service } = networksOf(cluster)
      const families = familiesOf(service)
      const isDual = families.length > 1
      const ipv6 = service.known.find(({ family }) => family === 6)
      const anyIpv6 = ipv6 ?? addressPlanOf(cluster).find(({ family }) => family === 6)
      if (anyIpv6 && target.isRelease('4.1-4.2')) {
        return report(
          anyIpv6.field,
          `${anyIpv6.field.shown} is an IPv6 network, which the installer refuses before 4.3.`,
        )
      }
      const ipFamily = platform.child('ipFamily')
      if (!platformName || !families.length || ipFamily.isUnknown) return
      if (platformName === 'aws' && DUAL_STACK_FAMILIES.includes(ipFamily.text ?? '')) {
        if (isDual) return
        const message = `\`ipFamily\` is ${ipFamily.shown}, so the installer needs an IPv4 and an IPv6 network in \`serviceNetwork\`.`
        return report(service.known[0]!.field.isWritten ? service.list : ipFamily, message, {
          related: { UNLABELLED: ipFamily },
        })
      }
      const releases = (isDual ? DUAL_STACK_RELEASES : IPV6_RELEASES)[platformName]
      if (!ipv6 || (releases && target.isRelease(releases))) return
      const advice =
        platformName === 'aws' && isDual && target.isRelease('4.22+') ? 'Set `platform.aws.ipFamily`, or use' : 'Use'
      report(
        ipv6.field,
        `${ipv6.field.shown} makes the cluster ${isDual ? 'dual-stack' : 'IPv6-only'}, which the installer refuses on \`${platformName}\`${releases ? ` outside ${releases}` : ''}. ${advice} IPv4 networks alone.`,
      )
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'IPv6 and dual stack need a platform and release that support them.',
  why: 'The service networks decide the stack. `none` and bare metal take IPv6 from 4.3, and the other on-premises platforms from 4.12. AWS takes dual stack from 4.22, exactly when `ipFamily` asks for it.',
  examples: [{ wrong: dualStack('gcp: { projectID: edge, region: us-east1 }'), right: dualStack('none: {}') }],
})
