import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { workersIn } from './sample.ts'

export default {
  id: 'scale-up/rhel-workers',
  severity: 'error',
  releases: '4.19+',
  check(cluster, { report }) {
    const group = [cluster.group('new_workers'), cluster.group('workers')].find(({ hosts }) => hosts.length)
    if (!group) return
    report(group.at, 'From 4.19 there are no RHEL workers.', {
      consequence: 'The playbooks refuse them.',
      help: 'Use RHCOS machines in their place.',
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'From 4.19 no RHEL workers are added or upgraded.',
  why: 'The playbooks refuse a cluster of 4.19 or later. Its workers run RHCOS, and need no inventory.',
  examples: [{ wrong: workersIn('[new_workers]\nrhel1.example.com'), right: workersIn('[new_workers]') }],
})
