import type { Severity } from '../../../../../model/rule.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { knownVariables } from '../../../facts/variables.ts'
import type { AnsibleCluster } from '../../../load/cluster.ts'
import { isSamePlace } from './rivals.ts'

/** Lists and dictionaries that every install reads. */
const ALWAYS_READ =
  /^openshift_(?:node_(?:groups|labels|kubelet_args|open_ports)|additional_repos|hosted_routers|master_(?:identity_providers|named_certificates|htpasswd_users|ca_certificate|audit_config|admission_plugin_config|image_policy_config|open_ports))$/

export function isInstallerVariable(name: string): boolean {
  return knownVariables().has(name) || name.startsWith('openshift_')
}

/** A list or dictionary that stays text is sure to stop the install only if it wins, and every install reads it. */
export function severityOfText({ name, value }: Field, cluster: AnsibleCluster): Severity {
  const wins = (vars: Field): boolean => isSamePlace(vars.child(name).value, value)
  return ALWAYS_READ.test(name) && cluster.varsOf().some(wins) ? 'error' : 'warning'
}
