import { overlapsIn } from '../../../model/network.ts'
import type { Page, Snippet } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { isReadBy, withRefusals } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { reportOverlap } from './common/overlap.ts'
import { relocationsOf } from './common/relocation.ts'

const masterConfigWith = (pods: string): Snippet => ({
  'master-config.yaml': `networkConfig: { clusterNetworkCIDR: ${pods}, serviceNetworkCIDR: 10.2.0.0/16 }`,
})

export default {
  id: 'network/overlap',
  severity: 'error',
  check: withRefusals((plan, context) => {
    // 0.0.0.0/0 overlaps everything, and has a finding of its own where the installer reads it.
    const ranges = plan.ranges().filter(({ first }) => first > 0n || !isReadBy(plan, 'installer', context.target))
    for (const pair of overlapsIn(ranges))
      reportOverlap(
        pair,
        {
          refusedBy: { installer: 'all', assisted: 'all', hypershift: 'all', master: 'all' },
          offers: relocationsOf(pair.toReversed(), ranges),
        },
        context,
      )
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "A cluster's machine, pod, service and other networks must not overlap.",
  why:
    'Defaults count too: 10.0.0.0/16 for machines, 10.128.0.0/14 for pods (10.1.0.0/16 up to 3.3) and 172.30.0.0/16 ' +
    'for services.',
  symptom: 'In 3.x the master does not start, because it refuses the network settings in its config.',
  examples: [
    {
      wrong: `
        networking:
          machineNetwork:
          - cidr: 172.16.0.0/12`,
      right: `
        networking:
          machineNetwork:
          - cidr: 172.16.0.0/16`,
    },
    {
      release: '3.11',
      wrong: { hosts: 'openshift_portal_net=10.129.0.0/16' },
      right: { hosts: 'openshift_portal_net=10.132.0.0/16' },
    },
    { release: '3.6', wrong: masterConfigWith('10.0.0.0/8'), right: masterConfigWith('10.1.0.0/16') },
  ],
})
