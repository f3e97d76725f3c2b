import type { ReleaseRange } from '../../../formats/release.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { ByPlatform } from '../../../model/platform.ts'
import { isReadBy, withRefusals, type RefusedBy } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { quoteAll } from '../../../support/quote.ts'
import { vsphereWith } from './sample.ts'

const DNS_VIP_RELEASES: ByPlatform<ReleaseRange> = { baremetal: '4.2-4.4', vsphere: '4.4', ovirt: '4.4-4.5' }

/** Whether the platform can go without VIPs, behind a load balancer that the user runs. */
function mayHaveNone(plan: Plan, target: Target): boolean {
  const { platform } = plan
  if (platform !== 'vsphere' && platform !== 'nutanix') return false
  if (isReadBy(plan, 'agent', target)) return false
  return !(platform === 'vsphere' && target.isMethod('ipi') && target.isRelease('4.5-4.11'))
}

function refusalOf(isLookedUp: boolean, plan: Plan, target: Target): RefusedBy {
  const isAgent = isReadBy(plan, 'agent', target)
  // Only the installer asks DNS, and a hub's service comes before it.
  if (isLookedUp) return isAgent ? {} : { assisted: 'all' }
  const hasNone = plan.vips.every(({ holder }) => holder.isUnset)
  return isAgent && hasNone ? { agent: '4.19+', assisted: 'all' } : { installer: 'all' }
}

export default {
  id: 'vip/required',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals((plan, { report, target }) => {
    const { vips, platform } = plan
    const dns = vips[2]
    if (!vips.length || (!vips.some(({ holder }) => holder.isSet) && mayHaveNone(plan, target))) return
    const dnsReleases = platform && DNS_VIP_RELEASES[platform]
    const missing = vips.filter(
      (each) => each.holder.isUnset && (each !== dns || (dnsReleases && target.isRelease(dnsReleases))),
    )
    if (!missing[0]) return
    const isLookedUp = platform === 'baremetal' && missing.every((each) => each !== dns)
    const names = missing.map(({ holder, formerKey = {} }) => target.pick(formerKey) ?? holder.name)
    report(missing[0].holder, `${quoteAll(names, 'and')} ${names.length > 1 ? 'are' : 'is'} not set.`, {
      refusedBy: refusalOf(isLookedUp, plan, target),
      consequence: 'The install stops unless DNS has the answer.',
      help: 'Give each VIP a free address in the machine network.',
    })
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'An on-premises cluster needs its API and ingress VIPs together.',
  why:
    'vSphere and Nutanix may leave out both, except with the agent-based installer, and with `create ' +
    'cluster` on vSphere up to 4.11. On bare metal the installer looks a missing VIP up in DNS, so that only warns. ' +
    'The first releases also need a DNS VIP.',
  examples: [
    {
      wrong: vsphereWith('apiVIPs: [192.168.40.5]'),
      right: vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.6]'),
    },
  ],
})
