import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { inventoryOf } from '../groups/sample.ts'

const consequence = 'The scale-up stops.'

export default {
  id: 'scale-up/new-hosts',
  severity: 'warning',
  releases: '3.5-3.11',
  check(cluster, { target, report }) {
    const nodes = cluster.group('new_nodes')
    for (const { name, at, groups } of nodes.isComplete ? cluster.group('new_masters').hosts : []) {
      if (groups.has('new_nodes') || !target.isRelease(nodes.hosts.length ? '3.8+' : '3.5-3.6, 3.8+')) continue
      report(at, `The new master ${quote(name)} is not in \`new_nodes\`.`, { consequence, subject: name })
    }
    for (const { name, at, groups } of cluster.group('new_etcd').hosts) {
      if (!(groups.has('new_masters') || groups.has('new_nodes')) || !target.isRelease('3.8+')) continue
      report(at, `${quote(name)} is in \`new_etcd\` while it is still a new master or node.`, {
        consequence,
        help: 'Scale those up first.',
        subject: `etcd ${name}`,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A new master is in `new_nodes` too, and a new etcd host is not a new master or node.',
  why:
    'The scale-up playbooks refuse these groups. Add a host as a master or node first, and to etcd in a later run. ' +
    'An empty `new_*` group matters only to its own scale-up playbook, and is not reported.',
  examples: [
    {
      wrong: inventoryOf({ new_masters: ['master2'], new_nodes: ['node1'] }),
      right: inventoryOf({ new_masters: ['master2'], new_nodes: ['master2', 'node1'] }),
    },
  ],
})
