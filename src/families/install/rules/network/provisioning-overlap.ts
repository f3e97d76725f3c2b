import { overlaps } from '../../../../formats/address.ts'
import { networkIn } from '../../../../model/network.ts'
import type { Page } from '../../../../model/page.ts'
import type { Plan } from '../../../../model/plan.ts'
import { withRefusals, type RefusedBy } from '../../../../model/refusal.ts'
import type { Rule } from '../../../../model/rule.ts'
import { reportOverlap } from '../../../../rules/plan/network/common/overlap.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { checksProvisioningNetwork } from '../../load/provisioning.ts'
import { planFor } from '../../plan.ts'

const bareMetalWith = (provisioning: string): string => `
  networking:
    machineNetwork:
    - cidr: 192.168.40.0/24
  platform:
    baremetal:
      apiVIPs: [192.168.40.5]
      ingressVIPs: [192.168.40.6]
      provisioningNetworkCIDR: ${provisioning}
      hosts: <hosts>`

export default {
  id: 'network/provisioning-overlap',
  severity: 'error',
  check(cluster, context) {
    const mode = cluster.platform.child('provisioningNetwork')
    const [provisioning] = networkIn(cluster.platform.child('provisioningNetworkCIDR'), 'provisioning')
    if (!provisioning || mode.isUnknown || mode.text === 'Disabled') return
    const check = withRefusals<Plan>(({ ranges }, shared) => {
      const overlapping = ranges().filter((each) => overlaps(each, provisioning))
      if (!overlapping.length || !checksProvisioningNetwork(cluster, context.target)) return
      for (const network of overlapping) {
        const refusedBy: RefusedBy = network.role === 'machine' ? { installer: '4.5+' } : {}
        const consequence = 'Hosts may not reach their boot images.'
        reportOverlap([network, provisioning], { refusedBy, consequence }, shared)
      }
    })
    check(planFor(cluster), context)
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "The bare metal provisioning network must not overlap the cluster's other networks.",
  why:
    'It is 172.22.0.0/24 by default. `create cluster` refuses an overlap with a machine network; one with the pod or ' +
    'service network goes unchecked, and only warns.',
  reports: ['https://github.com/openshift/installer/pull/3358'],
  examples: [{ method: 'ipi', wrong: bareMetalWith('192.168.32.0/20'), right: bareMetalWith('172.22.0.0/24') }],
})
