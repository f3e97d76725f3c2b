import type { InstallCluster } from '../../../families/install/load/cluster.ts'
import { vipsOf } from '../../../families/install/load/vips.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { quoteAll } from '../../../support/quote.ts'
import { byFamily } from '../interim.ts'
import { vsphereWith } from './sample.ts'

const DNS_VIP_RELEASES: Readonly<Record<string, ReleaseRange>> = {
  baremetal: '4.2-4.4',
  vsphere: '4.4',
  ovirt: '4.4-4.5',
}

/** Whether the platform can go without VIPs, behind a load balancer that the user runs. */
function mayHaveNone({ platformName }: InstallCluster, target: Target): boolean {
  if (platformName !== 'vsphere' && platformName !== 'nutanix') return false
  if (target.isMethod('agent')) return !target.isRelease('4.19+')
  return !(platformName === 'vsphere' && target.isMethod('ipi') && target.isRelease('4.5-4.11'))
}

export default {
  id: 'vip/required',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report, target }) {
      const [api, ingress, dns] = vipsOf(cluster)
      if (!api || !ingress || !dns) return
      const holders = [api.holder, ingress.holder, dns.holder]
      if (!holders.some((holder) => holder.isSet) && mayHaveNone(cluster, target)) return
      const dnsReleases = DNS_VIP_RELEASES[cluster.platformName!]
      const missing = holders.filter(
        (holder) => holder.isUnset && (holder !== dns.holder || (dnsReleases && target.isRelease(dnsReleases))),
      )
      if (!missing[0]) return
      const isLookedUp = cluster.platformName === 'baremetal' && !missing.includes(dns.holder)
      const names = missing.map(({ name }) => (target.isRelease('4.1-4.11') ? name.replace(/s$/, '') : name))
      const outcome = isLookedUp ? 'stops unless DNS has the answer' : 'stops'
      report(missing[0], `Without ${quoteAll(names, 'and')} the installer ${outcome}.`, {
        consequence: 'Each VIP is a free address in the machine network.',
        severity: isLookedUp ? 'warning' : 'error',
      })
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'An on-premises cluster needs its API and ingress VIPs together.',
  why: 'vSphere and Nutanix may leave out both, except with the agent-based installer from 4.19, and with `create cluster` on vSphere up to 4.11. On bare metal the installer looks a missing VIP up in DNS, so that only warns. The first releases also need a DNS VIP.',
  examples: [
    {
      wrong: vsphereWith('apiVIPs: [192.168.40.5]'),
      right: vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.6]'),
    },
  ],
})
