import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isEmptyGroup } from '../../load/groups.ts'
import { workersIn } from './sample.ts'

const workers = (old: string, added: string): string => workersIn(`[workers]\n${old}\n[new_workers]\n${added}`)

export default {
  id: 'scale-up/workers',
  severity: 'warning',
  releases: '4.1-4.18',
  check(cluster, { target, report }) {
    const added = cluster.group('new_workers')
    if ([added, cluster.group('workers')].every(isEmptyGroup)) {
      report(added.at, 'Neither `new_workers` nor `workers` has a host.', {
        consequence: 'Both the scale-up and the upgrade stop.',
      })
    }
    for (const { at, groups } of added.hosts) {
      if (!groups.has('workers') || !target.isRelease('4.2+')) continue
      report(at, 'This host is in both `workers` and `new_workers`.', {
        consequence: 'The scale-up stops on a host that is a node already.',
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A 4.x inventory has hosts in `new_workers` or `workers`, and none in both.',
  why:
    '`scaleup.yml` adds the hosts in `new_workers`, and from 4.2 refuses one that is a node already. `upgrade.yml` ' +
    'works on `workers`.',
  examples: [
    {
      wrong: workers('rhel1.example.com', 'rhel1.example.com'),
      right: workers('rhel1.example.com', 'rhel2.example.com'),
    },
  ],
})
