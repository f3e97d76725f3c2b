import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { repeatsIn } from '../../../../support/grouping.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'

const NAME = 'openshift_hostname'

const nodes = (second: string): string => `
  [nodes]
  master1.example.com
  node1.example.com ${NAME}=node1.internal.example.com openshift_node_labels="{'region': 'infra'}"
  node2.example.com ${NAME}=${second}.internal.example.com`

export default {
  id: 'groups/shared-identity',
  severity: 'warning',
  releases: '3.1-3.9',
  check(cluster, { report }) {
    for (const variable of [NAME, 'openshift_ip']) {
      for (const [host, owner] of repeatsIn(cluster.group('nodes').hosts, ({ vars }) => vars.child(variable).text)) {
        const field = host.vars.child(variable)
        const both = quoteAll([owner.name, host.name], 'and')
        report(field, `${field.shown} is the ${field.label} of both ${both}.`, {
          consequence: 'They will act as one node.',
          help: 'Give each its own.',
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'No two nodes have the same `openshift_hostname` or `openshift_ip`.',
  why:
    'A node registers under that name and address, so two machines would act as one node. Set for a group, the ' +
    'variable gives all its hosts the same value.',
  symptom: 'The cluster lists fewer nodes than the inventory.',
  examples: [{ wrong: nodes('node1'), right: nodes('node2') }],
})
