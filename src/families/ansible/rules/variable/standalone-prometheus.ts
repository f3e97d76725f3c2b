import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isSupportedOnly, TRUE } from '../../scopes.ts'

export default {
  id: 'variable/standalone-prometheus',
  severity: 'error',
  releases: '3.11.24+',
  check(cluster, { report }) {
    for (const vars of cluster.varsOf().filter(isSupportedOnly)) {
      const switches = ['openshift_hosted_prometheus_deploy', 'openshift_hosted_grafana_deploy']
      for (const field of switches.map((name) => vars.child(name)).filter(TRUE)) {
        report(field, `${field.label} asks for a role that is gone.`, {
          consequence: INSTALLER_STOPS,
          help: 'Leave it out: the cluster monitoring operator is on by default, and brings Prometheus and Grafana.',
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The stand-alone Prometheus and Grafana are not switched on in 3.11.',
  why: `The cluster monitoring operator has replaced both roles. A false value passes, and
    \`openshift_enable_unsupported_configurations\` waives the check.`,
  examples: [
    { wrong: 'openshift_hosted_prometheus_deploy=true', right: 'openshift_cluster_monitoring_operator_install=true' },
  ],
})
