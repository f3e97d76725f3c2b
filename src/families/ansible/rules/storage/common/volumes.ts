import type { ReleaseRange } from '../../../../../formats/release.ts'
import type { Check } from '../../../../../model/rule.ts'
import type { Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import { memoized } from '../../../../../support/memoized.ts'
import type { AnsibleCluster } from '../../../load/cluster.ts'
import { firstMaster, NOT_FALSE } from '../../../scopes.ts'

/** The components that the installer makes a persistent volume for, installed or not, by their variables' prefix. */
const COMPONENTS: Readonly<Record<string, ReleaseRange>> = {
  openshift_hosted_registry_storage: '3.1+',
  openshift_hosted_etcd_storage: '3.6+',
  openshift_hosted_metrics_storage: '3.3-3.6',
  openshift_hosted_logging_storage: '3.4-3.6',
  openshift_logging_storage: '3.7+',
  openshift_loggingops_storage: '3.7+',
  openshift_metrics_storage: '3.7+',
  openshift_prometheus_storage: '3.7-3.9',
  openshift_prometheus_alertmanager_storage: '3.7-3.9',
  openshift_prometheus_alertbuffer_storage: '3.7-3.9',
}

/** Rows for each component that gets a volume. */
export function volumeTable(rowsOf: (prefix: string) => Row<AnsibleCluster>[]): Check<AnsibleCluster> {
  const tableOf = memoized((prefix: string) => table(firstMaster, rowsOf(prefix)))
  return (cluster, context) => {
    const { vars } = cluster
    for (const [prefix, releases] of Object.entries(COMPONENTS)) {
      const hasVolume = vars.child(`${prefix}_kind`).isWritten && NOT_FALSE(vars.child(`${prefix}_create_pv`))
      if (hasVolume && context.target.isRelease(releases)) tableOf(prefix)(cluster, context)
    }
  }
}
