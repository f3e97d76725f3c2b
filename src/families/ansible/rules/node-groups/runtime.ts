import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { NOT_TRUE, TRUE } from '../../scopes.ts'

const NO_RUNTIME = 'The node service finds no container runtime and does not start.'

const node = (settings: string): string => `
  [nodes]
  master1.example.com openshift_node_group_name=node-config-master-infra
  node.example.com openshift_node_group_name=node-config-compute${settings}`

export default {
  id: 'node-groups/runtime',
  severity: 'warning',
  releases: '3.10.50+',
  check(cluster, { report }) {
    for (const vars of cluster.varsOf('nodes', 'new_nodes')) {
      const group = vars.child('openshift_node_group_name')
      if (!group.text || !vars.child('openshift_node_groups').isAbsent) continue
      const [crio, only] = [vars.child('openshift_use_crio'), vars.child('openshift_use_crio_only')]
      const needsCrio = group.text.endsWith('-crio')
      if (needsCrio && NOT_TRUE(crio)) {
        report(group, `${group.shown} runs pods with CRI-O, which is not installed.`, {
          consequence: NO_RUNTIME,
          help: 'Set `openshift_use_crio=true`.',
        })
      } else if (!needsCrio && TRUE(only)) {
        report(only, `${only.label} leaves Docker out, but some nodes are in a group that needs it.`, {
          consequence: NO_RUNTIME,
          help: 'Use the groups that end in `-crio`.',
          related: { 'the group of one such node': group },
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "A node's group selects a container runtime that the node has.",
  why:
    '`openshift_use_crio` only installs CRI-O. The node uses it when its group says so, as the default groups that ' +
    'end in `-crio` do. Groups of your own are not checked.',
  symptom: 'The node service finds no container runtime and does not start.',
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/10907',
    'https://github.com/openshift/openshift-ansible/pull/9732',
  ],
  examples: [{ wrong: node('-crio'), right: node('-crio openshift_use_crio=true') }],
})
