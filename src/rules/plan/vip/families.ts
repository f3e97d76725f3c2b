import type { InstallCluster } from '../../../families/install/load/cluster.ts'
import { familiesOf, networksOf, pluginOf } from '../../../families/install/load/networks.ts'
import { vipsOf, type Vips } from '../../../families/install/load/vips.ts'
import { describeNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { fix, type Context, type Rule } from '../../../model/rule.ts'
import { swap } from '../../../syntax/change.ts'
import { byFamily } from '../interim.ts'
import { dualStackWith, vsphereWith } from './sample.ts'

/** These put a pair of VIPs in order for the user. */
const SORTING_PLATFORMS = new Set<string | undefined>(['nutanix', 'ovirt'])

function checkPrimary(
  { items, known: [first, second] }: Vips,
  cluster: InstallCluster,
  { report, target }: Context,
): void {
  const { machine, service, pod } = networksOf(cluster)
  if (!first || first.field !== items[0] || familiesOf(service).length < 2) return
  const other = [machine, service, pod].find(
    (networks) => networks.isComplete && networks.known[0]!.family !== first.family,
  )
  if (!other || (items.length > 1 && SORTING_PLATFORMS.has(cluster.platformName))) return
  const loneReleases = cluster.platformName === 'baremetal' ? '4.9+' : '4.12+'
  if (!target.isRelease(items.length === 1 && other === machine ? loneReleases : '4.20+')) return
  const primary = other.known[0]!
  report(
    first.field,
    `The first VIP, ${first.field.shown}, is IPv${first.family}, but ${describeNetwork(primary)} makes IPv${primary.family} the primary family.`,
    {
      consequence: 'The installer needs them to agree.',
      related: { UNLABELLED: primary.field },
      fix: second && fix('Swap the two VIPs', swap(first.field, second.field)),
    },
  )
}

export default {
  id: 'vip/families',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install(cluster, context) {
      const { report, target } = context
      for (const vips of vipsOf(cluster)) {
        const { holder, items, known } = vips
        const ipv6 = known.find(({ family }) => family === 6)
        if (items.length > 2 || (known.length === 2 && known[0]!.family === known[1]!.family)) {
          report(
            items.at(-1)!,
            `${holder.label} may hold one IPv4 and one IPv6 address, and the installer refuses any more.`,
          )
        } else if (ipv6 && pluginOf(cluster).text === 'OpenShiftSDN' && target.isRelease('4.12-4.14')) {
          report(ipv6.field, `OpenShiftSDN cannot serve the IPv6 VIP ${ipv6.field.shown}, so the installer stops.`, {
            help: 'Use OVNKubernetes.',
            related: { UNLABELLED: pluginOf(cluster) },
          })
        } else {
          checkPrimary(vips, cluster, context)
        }
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A service has one VIP, or one of each IP family with the primary family first.',
  why: 'In a dual-stack cluster a lone VIP must be of the family of the first machine network. From 4.20 the first VIP must match the first entry of every network list. OpenShiftSDN takes no IPv6 VIP.',
  examples: [
    {
      wrong: vsphereWith('apiVIPs: [192.168.40.5, 192.168.40.7]', 'ingressVIPs: [192.168.40.6]'),
      right: vsphereWith('apiVIPs: [192.168.40.5]', 'ingressVIPs: [192.168.40.6]'),
    },
    {
      wrong: dualStackWith("apiVIPs: ['fd00:40::5', '192.168.40.5']", 'ingressVIPs: [192.168.40.6]'),
      right: dualStackWith("apiVIPs: ['192.168.40.5', 'fd00:40::5']", 'ingressVIPs: [192.168.40.6]'),
    },
  ],
})
