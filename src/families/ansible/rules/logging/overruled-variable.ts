import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { lazy } from '../../../../support/memoized.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { hasOtherUse } from '../variable/common/names.ts'
import { renaming } from '../variable/common/reporting.ts'

const PREFIX = 'openshift_logging_'

/** The settings that the logging role hands to its parts, each with the names under which the parts get it. */
const HANDED_ON = {
  es_cluster_size: 'elasticsearch_replica_count',
  es_host: 'curator_es_host kibana_es_host',
  es_port: 'curator_es_port kibana_es_port',
  es_pv_selector: 'elasticsearch_pvc_pv_selector',
  es_pvc_size: 'elasticsearch_pvc_size',
  es_pvc_storage_class_name: 'elasticsearch_pvc_storage_class_name',
  image_pull_secret: 'curator_image_pull_secret fluentd_image_pull_secret mux_image_pull_secret',
  kibana_replica_count: 'kibana_replicas',
  master_public_url: 'kibana_master_public_url',
  master_url: 'curator_master_url fluentd_master_url kibana_master_url mux_master_url',
}

const settingByName = lazy(() => {
  const pairs = Object.entries(HANDED_ON).flatMap(([setting, names]) =>
    names.split(' ').map((name) => [PREFIX + name, PREFIX + setting] as const),
  )
  return new Map(pairs)
})

export default {
  id: 'logging/overruled-variable',
  severity: 'warning',
  releases: '3.6+',
  yieldsTo: ['variable/unread'],
  check(cluster, context) {
    for (const [name, setting] of settingByName()) {
      const fields = cluster.definitions.byName.get(name)
      if (!fields || hasOtherUse(name, cluster, context)) continue
      const effective = cluster.vars.child(setting)
      for (const field of fields) {
        if (effective.isUnknown || (field.text !== undefined && field.text === effective.text)) continue
        context.report(field, `The logging role replaces ${field.label} with the value of ${quote(setting)}.`, {
          consequence: 'This value has no effect.',
          help: `Set ${quote(setting)}.`,
          onKey: true,
          fix: effective.isAbsent ? renaming(field, setting, context.target) : undefined,
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Logging is set up through the variables of the logging role, not those that it passes to its parts.',
  why:
    'The roles for Elasticsearch, Kibana, Curator and Fluentd have variables of their own. The logging role sets ' +
    'some of them as it calls each part, which beats the inventory.',
  symptom: 'Nothing in the log: logging comes up with the default in place of your setting.',
  examples: [{ wrong: 'openshift_logging_elasticsearch_pvc_size=50Gi', right: 'openshift_logging_es_pvc_size=50Gi' }],
})
