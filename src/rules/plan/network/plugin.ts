import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { refuserOf, withRefusals, type RefusedBy } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'

interface Limit {
  /** Completes "This plug-in cannot be used ...". */
  readonly where: string
  readonly refusedBy: RefusedBy
}

function limitsOf(plugin: string, plan: Plan): Limit[] {
  const { platform, replicas, networks } = plan
  const isSdn = plugin === 'OpenShiftSDN'
  const [removed, alone] = ['in a new cluster from 4.15', 'on a single node']
  const limits: Limit[] = []
  if (isSdn || plugin === 'Kuryr') limits.push({ where: removed, refusedBy: { installer: '4.15+' } })
  else if (plugin.toLowerCase() === 'kuryr') limits.push({ where: removed, refusedBy: { installer: '4.19+' } })
  if (isSdn && networks.service.families.includes(6))
    limits.push({ where: 'with IPv6', refusedBy: { installer: 'all' } })
  if (isSdn && plan.isBootstrappedInPlace) limits.push({ where: alone, refusedBy: { installer: '4.11+' } })
  if (isSdn && plan.ranges().some(({ family }) => family === 6))
    limits.push({ where: 'with IPv6', refusedBy: { assisted: 'all' } })
  if (platform === 'none' || platform === 'external') {
    // The first agent-based installers take platform `none` to mean one node.
    const isSingle = replicas.master.count === 1 && replicas.worker.count === 0
    limits.push({ where: alone, refusedBy: { agent: isSingle ? 'all' : '4.12-4.13' } })
  }
  if (isSdn && replicas.master.count === 1) limits.push({ where: alone, refusedBy: { assisted: 'all' } })
  return limits
}

export default {
  id: 'network/plugin',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals((plan, { report, target }) => {
    const { plugin } = plan.networks
    if (!plugin.text || plugin.text === 'OVNKubernetes') return
    const limit = limitsOf(plugin.text, plan).find(({ refusedBy }) => refuserOf(plan, refusedBy, target))
    if (!limit) return
    report(plugin, `The network type ${plugin.shown} cannot be used ${limit.where}.`, {
      refusedBy: limit.refusedBy,
      help: 'Use `OVNKubernetes`.',
      fix: /^(?:openshiftsdn|kuryr|ovnkubernetes)$/i.test(plugin.text) ? setTo(plugin, 'OVNKubernetes') : undefined,
    })
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The release and the kind of cluster must support `networkType`.',
  why:
    'OpenShiftSDN and Kuryr are gone from 4.15. Before that, OpenShiftSDN supports neither IPv6 nor, from 4.11, a ' +
    'single node. A single node installed by the agent needs OVNKubernetes.',
  reports: ['https://github.com/red-hat-storage/ocs-ci/issues/9254'],
  examples: [
    {
      wrong: `
        networking:
          networkType: OpenShiftSDN`,
      right: `
        networking:
          networkType: OVNKubernetes`,
    },
  ],
})
