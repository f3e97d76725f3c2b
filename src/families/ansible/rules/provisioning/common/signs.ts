import type { Field } from '../../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../../load/cluster.ts'

/** Variables that only the playbooks which create the machines read. */
const SIGNS = {
  aws: /^openshift_aws_/,
  gcp: /^openshift_gcp_(region|zone|iam_service_account_keyfile|node_group_config)$/,
  openstack: /^openshift_openstack_(clusterid|keypair_name|default_\w+|num_\w+|external_network_name)$/,
}

/** The first line to show that openshift-ansible is to create the machines on this cloud. */
export function signOfProvisioning(cluster: AnsibleCluster, cloud: keyof typeof SIGNS): Field | undefined {
  return cluster.definitions.named((name) => SIGNS[cloud].test(name))[0]
}
