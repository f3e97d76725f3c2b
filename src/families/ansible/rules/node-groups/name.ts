import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { UNSET } from '../../../../model/table/row.ts'
import type { Target } from '../../../../model/target.ts'
import { checkReference, namesIn } from '../../../install/references.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { nodeGroupsOf } from '../../node-labels.ts'
import { groupToConfigure, MISREAD } from '../../scopes.ts'

const NAME = 'openshift_node_group_name'

function definedNames(cluster: AnsibleCluster, target: Target): string[] | undefined {
  const custom = cluster.vars.child('openshift_node_groups')
  if (custom.isAbsent) return [...(nodeGroupsOf(cluster, target)?.keys() ?? [])]
  return custom.count ? namesIn(custom, 'name') : undefined
}

const node = (settings: string): string => `
  [nodes]
  master1.example.com ${NAME}=node-config-master-infra
  node.example.com${settings}`

export default {
  id: 'node-groups/name',
  severity: 'error',
  releases: '3.10+',
  yieldsTo: [...MISREAD, 'inventory/variable-as-host'],
  check(cluster, context) {
    const nodes = groupToConfigure(cluster, 'nodes')
    const settings = cluster.varsOf(nodes.name).map((vars) => vars.child(NAME))
    const names = definedNames(cluster, context.target)
    for (const setting of settings) checkReference(setting, { names, what: 'in `openshift_node_groups`' }, context)

    if (!settings.some(UNSET)) return
    for (const missing of nodes.hosts.map(({ vars }) => vars.child(NAME)).filter(UNSET)) {
      context.report(missing, `This node has no \`${NAME}\`.`, {
        consequence: INSTALLER_STOPS,
        help: 'Name a group such as `node-config-compute`.',
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'From 3.10 every node names a node group that exists.',
  why:
    'The default groups are `node-config-` with `master`, `infra`, `compute`, `master-infra` or `all-in-one`, each ' +
    'also with `-crio`. `openshift_node_groups` replaces them all. While `new_nodes` has hosts, the playbooks check ' +
    'only those.',
  symptom: 'The sanity checks stop with `openshift_node_group_name must be defined for all nodes`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/8873'],
  examples: [
    { wrong: node(''), right: node(` ${NAME}=node-config-compute`) },
    { wrong: node(` ${NAME}=node-config-comptue`), right: node(` ${NAME}=node-config-compute`) },
  ],
})
