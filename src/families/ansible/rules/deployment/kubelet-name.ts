import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { not } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { groupToConfigure } from '../../scopes.ts'
import { inventoryOf } from '../groups/sample.ts'

export default {
  id: 'deployment/kubelet-name',
  severity: 'error',
  releases: '3.10.56-3.10, 3.11.30+',
  check: table(
    (cluster) => cluster.varsOf(groupToConfigure(cluster, 'nodes').name),
    [
      {
        at: 'openshift_kubelet_name_override',
        forbidden: true,
        when: (vars) => not('azure')(vars.child('openshift_cloudprovider_kind')),
        consequence: 'The installer refuses it for new hosts, except on Azure.',
        help: 'Give the host itself the name.',
      },
    ],
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Outside Azure, no new node sets `openshift_kubelet_name_override`.',
  why:
    'The variable exists to carry old node names through an upgrade, and `prerequisites.yml` refuses it. While ' +
    '`new_nodes` has hosts, only those are checked. Turn this rule off for a cluster that is only upgraded.',
  examples: [{ wrong: `${inventoryOf({})} openshift_kubelet_name_override=master1`, right: inventoryOf({}) }],
})
