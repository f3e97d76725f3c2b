import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import { DUAL_STACK_FAMILIES } from '../../../facts/platforms.ts'
import type { InstallCluster } from '../../../load/cluster.ts'

/** Azure cuts subnets of this length from the network. */
const SUBNET_PREFIX = 64
const NIBBLE = 4

export default {
  id: 'azure/dual-stack',
  severity: 'error',
  releases: '4.23+',
  yieldsTo: ['network/families', 'network/family-order', 'network/ipv6-support'],
  check(cluster, { report }) {
    if (cluster.platformName !== 'azure') return
    const { machine, service } = cluster.networks
    const ipFamily = cluster.platform.child('ipFamily')
    const ipv6 = machine.known.filter(({ family }) => family === 6)
    const consequence = INSTALLER_STOPS
    if (machine.isComplete && !ipv6.length && DUAL_STACK_FAMILIES.includes(ipFamily.text ?? '')) {
      report(ipFamily, `${ipFamily.label} is ${ipFamily.shown}, but ${machine.list.label} has no IPv6 network.`, {
        consequence,
        related: { 'the machine networks': machine.list },
      })
    }
    const [first] = service.known
    if (service.isComplete && service.families.length > 1 && first?.family === 6) {
      report(first.field, `On Azure, ${service.list.label} must start with IPv4, whichever family is primary.`, {
        consequence,
      })
    }
    for (const { field, prefix } of ipv6) {
      if (machine.isComplete && ipv6.length === machine.known.length) {
        report(field, `On Azure, the machine network ${field.shown} needs an IPv4 one beside it.`, { consequence })
      } else if (prefix >= SUBNET_PREFIX || prefix % NIBBLE !== 0) {
        report(field, `Azure cannot cut its /${SUBNET_PREFIX} subnets from ${field.shown}.`, {
          consequence,
          help: `Use a prefix length below ${SUBNET_PREFIX} that is a multiple of ${NIBBLE}, such as 56.`,
        })
      }
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A dual-stack cluster on Azure has machine networks of both families, and room for its IPv6 subnets.',
  why:
    'Each IPv6 subnet is a /64, and the installer splits the machine network only at a whole hexadecimal digit. ' +
    'The primary address of a node is always IPv4, so that service network comes first.',
  examples: [
    mutate(
      `
        featureSet: TechPreviewNoUpgrade
        networking:
          machineNetwork:
          - cidr: 10.0.0.0/16
          - cidr: fd00:30::/56
        platform:
          azure:
            region: eastus
            baseDomainResourceGroupName: dns
            ipFamily: DualStackIPv4Primary`,
      '/56',
      '/64',
    ),
  ],
})
