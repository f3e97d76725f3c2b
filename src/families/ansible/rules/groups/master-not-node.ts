import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isNode } from '../../load/groups.ts'
import { addingHost } from '../../membership.ts'
import { inventoryOf } from './sample.ts'

export default {
  id: 'groups/master-not-node',
  severity: 'error',
  releases: '3.10+',
  check(cluster, { report }) {
    if (!cluster.group('nodes').isComplete) return
    for (const { name, at } of cluster.group('masters').hosts.filter((host) => !isNode(host))) {
      report(at, `The master ${quote(name)} is not in \`nodes\`.`, {
        consequence: 'Nothing starts its control plane.',
        help: 'Add it there.',
        subject: name,
        offers: ['node-config-master', 'node-config-master-infra'].map((group) =>
          addingHost(cluster, 'nodes', name, { openshift_node_group_name: group }, `Add it as ${quote(group)}`),
        ),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'From 3.10 every master is in `nodes` too.',
  why:
    'The control plane runs as static pods, which the node service starts. Nothing checks this, and the install ' +
    'fails minutes in.',
  symptom:
    'The prerequisites pass, and the install then fails with `Destination /etc/sysconfig/origin-node does not exist ' +
    '!`.',
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/11224',
    'https://github.com/openshift/openshift-ansible/issues/9932',
  ],
  examples: [{ wrong: inventoryOf({ nodes: ['node1'] }), right: inventoryOf({ nodes: ['master1', 'node1'] }) }],
})
