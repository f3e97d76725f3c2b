import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import { set } from '../../../../syntax/change.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { TRUE } from '../../scopes.ts'
import { withLogging } from './common/scopes.ts'

function onInfraNodes(selector: string): Row['offers'] {
  return (_, vars) => [
    fix('Run Elasticsearch on the infra nodes', set(vars.child(selector), { 'node-role.kubernetes.io/infra': 'true' })),
  ]
}

export default {
  id: 'logging/node-selector',
  severity: 'error',
  releases: '3.5+',
  check: table(withLogging, [
    {
      at: 'openshift_logging_install_logging',
      needsDefined: 'openshift_logging_es_nodeselector',
      offers: onInfraNodes('openshift_logging_es_nodeselector'),
      releases: '3.11',
    },
    {
      at: 'openshift_logging_use_ops',
      when: { openshift_logging_use_ops: TRUE },
      needsDefined: 'openshift_logging_es_ops_nodeselector',
      offers: onInfraNodes('openshift_logging_es_ops_nodeselector'),
      releases: '3.11',
    },
    { at: 'openshift_logging_fluentd_nodeselector', maxItems: 1 },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Elasticsearch has a node selector in 3.11, and the selector of Fluentd has one label.',
  why:
    'Elasticsearch needs much memory, so 3.11 makes you choose its nodes, and those of the operations cluster too. ' +
    "The installer puts the one label of Fluentd's selector on the nodes itself.",
  examples: [
    {
      wrong: 'openshift_logging_install_logging=true',
      right: `
        openshift_logging_install_logging=true
        openshift_logging_es_nodeselector={'node-role.kubernetes.io/infra': 'true'}`,
    },
  ],
})
