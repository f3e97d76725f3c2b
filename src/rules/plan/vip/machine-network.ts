import { describeNetwork, relatedNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { ByPlatform } from '../../../model/platform.ts'
import { refuserOf, withRefusals, type RefusedBy } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { groupBy } from '../../../support/grouping.ts'
import { isAssisted } from '../assisted/common/service.ts'
import { vsphereWith } from './sample.ts'

const REFUSED_BY: ByPlatform<RefusedBy> = {
  vsphere: { agent: '4.19+' },
  nutanix: { agent: '4.19+' },
  ovirt: { installer: '4.12+' },
}

export default {
  id: 'vip/machine-network',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals((plan, { report, target }) => {
    const { platform } = plan
    const { machine } = plan.networks
    // OpenStack once looked at the first network alone.
    const isFirstOnly = machine.known.length > 1 && platform === 'openstack' && target.isRelease('4.1-4.11')
    const networks = isFirstOnly && machine.isComplete ? machine.firstOnly() : machine
    const refusedBy = (platform && REFUSED_BY[platform]) ?? { installer: 'all' }
    const outside = plan.knownVips().filter((vip) => networks.excludes(vip))
    if (!outside.length) return
    const byFamily = groupBy(networks.known, ({ family }) => family)
    for (const vip of outside) {
      const [network] = byFamily.get(vip.family) ?? networks.known
      if (!network) continue
      const isExcused =
        plan.mayHaveOwnLoadBalancer && (!refuserOf(plan, refusedBy, target) || target.isRelease('4.15+'))
      if (isExcused && !isAssisted(plan, target)) return
      const which = isFirstOnly ? ', and this release looks at no other' : ''
      report(vip.field, `The VIP ${vip.field.shown} lies outside ${describeNetwork(network)}${which}.`, {
        refusedBy: { ...(!isExcused && refusedBy), assisted: 'all' },
        consequence: `Either no node can hold it, or ${machine.list.label} is wrong.`,
        help: 'Make both name the subnet that the nodes are on.',
        related: relatedNetwork(network),
      })
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'VIPs must lie in a machine network.',
  why:
    'A node can hold a VIP only in its own subnet. The installer lets this through on vSphere and Nutanix, and on ' +
    'oVirt before 4.12, where it only warns. From 4.15 a `UserManaged` load balancer may have any address. The ' +
    'assisted service makes none of these exceptions.',
  symptom: 'The API or the routes never answer at their address, or nodes pick the wrong address for themselves.',
  reports: ['https://github.com/okd-project/okd/issues/1489'],
  examples: [
    {
      wrong: vsphereWith('apiVIPs: [192.168.4.5]', 'ingressVIPs: [192.168.40.6]'),
      right: vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.6]'),
    },
  ],
})
