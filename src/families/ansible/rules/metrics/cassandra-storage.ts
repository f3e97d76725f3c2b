import { entriesOf } from '../../../../formats/release.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { SET } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { NOT_TRUE, whereOn } from '../../scopes.ts'

const TYPE = 'openshift_metrics_cassandra_storage_type'
const TYPES = ['emptydir', 'pv', 'dynamic', 'nfs']

function hasCassandra(vars: Field): boolean {
  return NOT_TRUE(vars.child('openshift_metrics_heapster_standalone'))
}

export default {
  id: 'metrics/cassandra-storage',
  severity: 'error',
  releases: '3.5+',
  yieldsTo: ['storage/kind'],
  check: table(whereOn('openshift_metrics_install_metrics', 'openshift_hosted_metrics_deploy'), [
    { at: TYPE, when: hasCassandra, oneOf: TYPES, aliases: { persistent: 'pv', pvc: 'pv' } },
    ...entriesOf({ '3.5-3.6': 'openshift_hosted_metrics', '3.7+': 'openshift_metrics' }).map(([releases, prefix]) => ({
      at: `${prefix}_storage_kind`,
      when: (vars: Field) => hasCassandra(vars) && vars.child(TYPE).isAbsent,
      oneOf: TYPES,
      releases,
      consequence: "The metrics role takes it for Cassandra's storage type, and stops.",
      help: `To keep this kind, add \`${TYPE}=pv\`.`,
    })),
    {
      at: 'openshift_metrics_cassandra_replicas',
      when: { openshift_metrics_cassandra_pvc_name: SET },
      max: 1,
      releases: '3.11.142+',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "Cassandra's storage is of a type that the metrics role knows, with a claim for each replica.",
  why: `Where \`${TYPE}\` is not set, the role takes the metrics' storage kind for it, so a
    kind such as \`glusterfs\` needs the type \`pv\` beside it. Stand-alone Heapster has no Cassandra.`,
  examples: [
    {
      wrong: `
        openshift_metrics_install_metrics=true
        openshift_metrics_cassandra_storage_type=emptyDir`,
      right: `
        openshift_metrics_install_metrics=true
        openshift_metrics_cassandra_storage_type=emptydir`,
    },
  ],
})
