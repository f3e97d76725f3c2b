import { formatAddress } from '../../../formats/address.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { ByPlatform } from '../../../model/platform.ts'
import { withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { mayKnowOfLoadBalancer } from '../assisted/common/service.ts'
import { vsphereWith } from './sample.ts'

const REFUSED_IN: ByPlatform<ReleaseRange> = { vsphere: '4.5+', baremetal: '4.10+', nutanix: '4.11+' }

export default {
  id: 'vip/distinct',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals((plan, { report, target }) => {
    const { platform, mayHaveOwnLoadBalancer } = plan
    const [api, ingress] = plan.vips
    if (!api || !ingress) return
    const apiFields = new Map(api.known.map((vip) => [formatAddress(vip), vip.field]))
    for (const vip of ingress.known) {
      const twin = apiFields.get(formatAddress(vip))
      if (!twin) continue
      const installerAllows = mayHaveOwnLoadBalancer && target.isRelease('4.15+')
      if (installerAllows && mayKnowOfLoadBalancer(plan, target)) continue
      const installer = installerAllows ? undefined : ((platform && REFUSED_IN[platform]) ?? '4.12+')
      const [field, related] = vip.field.isWritten ? [vip.field, twin] : [twin, vip.field]
      const other = related.isWritten ? '' : `, as ${related.label} has it by default`
      report(field, `The API and the ingress share the address ${field.shown}${other}.`, {
        refusedBy: { installer, assisted: 'all' },
        consequence: 'One of the two will not answer there.',
        help: 'Give each its own.',
        related: { 'the other VIP': related },
      })
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The API and ingress VIPs must be different addresses.',
  why:
    'Each floats between its own set of nodes. From 4.15 they may be equal behind a `UserManaged` load balancer, ' +
    'except in an agent-based install. On ' +
    'OpenStack, a VIP that is left out is the fifth or seventh address of the machine network.',
  symptom: 'Where the installer lets it through, the API or the routes do not answer at the shared address.',
  reports: ['https://github.com/openshift/openshift-docs/pull/54694'],
  examples: [
    {
      wrong: vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.5]'),
      right: vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.6]'),
    },
  ],
})
