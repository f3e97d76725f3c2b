import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quoteAll } from '../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { missingRoleLabels, nodeGroupsOf, roleLabel } from '../../node-labels.ts'
import { groupsWith, MASTER_GROUP } from './sample.ts'

export default {
  id: 'node-groups/roles',
  severity: 'error',
  releases: '3.10+',
  check(cluster, { target, report }) {
    const groups = nodeGroupsOf(cluster, target)
    const missing = groups ? missingRoleLabels(groups) : []
    if (!missing.length) return
    report(cluster.vars.child('openshift_node_groups'), `No node group has the label ${quoteAll(missing)}.`, {
      consequence: INSTALLER_STOPS,
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Some node group has the label of the master role, and some that of the infra role.',
  why: '`openshift_node_groups` replaces all the default groups, and the playbooks insist on these two labels.',
  examples: [
    { wrong: `openshift_node_groups=[${MASTER_GROUP}]`, right: groupsWith(`'labels': ['${roleLabel('compute')}']`) },
  ],
})
