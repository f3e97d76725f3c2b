import { describeNetwork, relatedNetwork } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals, type SharedContext } from '../../../model/refusal.ts'
import { fix, type Rule } from '../../../model/rule.ts'
import type { Vips } from '../../../model/vip.ts'
import { swap } from '../../../syntax/change.ts'
import { dualStackWith, vsphereWith } from './sample.ts'

/** These put a pair of VIPs in order for the user. */
const SORTING_PLATFORMS = new Set<string | undefined>(['nutanix', 'ovirt'])

function checkPrimary({ items, known: [first, second] }: Vips, plan: Plan, { report }: SharedContext): void {
  const { machine, service, pod } = plan.networks
  if (!first || first.field !== items[0] || service.families.length < 2) return
  const other = [machine, service, pod].find(({ isComplete, known }) => isComplete && known[0]?.family !== first.family)
  const primary = other?.known[0]
  if (!primary || (items.length > 1 && SORTING_PLATFORMS.has(plan.platform))) return
  const loneReleases = plan.platform === 'baremetal' ? '4.9+' : '4.12+'
  const cause = `${describeNetwork(primary)} makes IPv${primary.family} the primary family`
  report(first.field, `The first VIP, ${first.field.shown}, is IPv${first.family}, but ${cause}.`, {
    refusedBy: {
      installer: items.length === 1 && other === machine ? loneReleases : '4.20+',
      assisted: other === machine ? 'all' : undefined,
    },
    help: `Put an IPv${primary.family} VIP first.`,
    related: relatedNetwork(primary),
    fix: second && fix('Swap the two VIPs', swap(first.field, second.field)),
  })
}

function checkPairs({ vips: [api, ingress] }: Plan, { report }: SharedContext): void {
  if (!api || !ingress || [api, ingress].some(({ holder }) => holder.count === undefined)) return
  const [fewer, more] = api.items.length < ingress.items.length ? [api, ingress] : [ingress, api]
  if (fewer.items.length !== 1 || more.known.length !== 2 || more.known[0]?.family === more.known[1]?.family) return
  report(fewer.holder, `${fewer.holder.label} has one address, but ${more.holder.label} has two.`, {
    refusedBy: { assisted: '4.15+' },
    help: 'Give both the same IP families.',
    related: { 'the other VIPs': more.holder },
  })
}

export default {
  id: 'vip/families',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals(checkPairs, (plan, context) => {
    const { report, target } = context
    const { plugin } = plan.networks
    for (const vips of plan.vips) {
      const { holder, items, known } = vips
      const ipv6 = known.find(({ family }) => family === 6)
      if (items.length > 2 || (known.length === 2 && known[0]?.family === known[1]?.family)) {
        report(items.at(-1) ?? holder, `${holder.label} holds more than one IPv4 and one IPv6 address.`, {
          refusedBy: { installer: 'all', assisted: 'all' },
          help: 'Keep one of each family.',
        })
      } else if (ipv6 && plugin.text === 'OpenShiftSDN' && target.isRelease('4.12-4.14')) {
        report(ipv6.field, `OpenShiftSDN cannot serve the IPv6 VIP ${ipv6.field.shown}.`, {
          refusedBy: { installer: 'all' },
          help: 'Use `OVNKubernetes`.',
          related: { 'the network type': plugin },
        })
      } else {
        checkPrimary(vips, plan, context)
      }
    }
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A service has one VIP, or one of each IP family with the primary family first.',
  why:
    'In a dual-stack cluster a lone VIP must be of the family of the first machine network. From 4.20 the first VIP ' +
    'must match the first entry of every network list. OpenShiftSDN takes no IPv6 VIP. The assisted service ' +
    'wants as many ingress VIPs as API VIPs.',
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
