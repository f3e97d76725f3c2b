import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { whereOn } from '../../scopes.ts'

const INSTALL = 'openshift_cluster_autoscaler_install'

/** A credential of the autoscaler, which falls back on the cloud provider's. */
function credential(own: string, shared: string): Row<AnsibleCluster> {
  return {
    at: INSTALL,
    when: (vars) => {
      const cloud = vars.child('openshift_cluster_autoscaler_cloud_provider')
      return (cloud.isAbsent || cloud.text === 'aws') && vars.child(shared).isUnset
    },
    needs: own,
    consequence: `The installer stops without it or \`${shared}\`.`,
  }
}

export default {
  id: 'component/autoscaler',
  severity: 'error',
  releases: '3.11',
  check: table(whereOn(INSTALL), [
    credential('openshift_cluster_autoscaler_aws_key', 'openshift_cloudprovider_aws_access_key'),
    credential('openshift_cluster_autoscaler_aws_secret_key', 'openshift_cloudprovider_aws_secret_key'),
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The cluster autoscaler has AWS credentials.',
  why: "It takes its own key and secret, or else those of the cloud provider. An instance's role is not enough.",
  examples: [
    {
      wrong: 'openshift_cluster_autoscaler_install=true',
      right: `
        openshift_cluster_autoscaler_install=true
        openshift_cluster_autoscaler_aws_key="{{ lookup('env', 'AWS_ACCESS_KEY_ID') }}"
        openshift_cluster_autoscaler_aws_secret_key="{{ lookup('env', 'AWS_SECRET_ACCESS_KEY') }}"`,
    },
  ],
})
