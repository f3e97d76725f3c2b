import type { Severity } from '../../../../../model/rule.ts'
import { memoized, memoizedLatest } from '../../../../../support/memoized.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { knownVariables } from '../../../facts/variables.ts'
import type { AnsibleCluster } from '../../../load/cluster.ts'
import { isInstallerName } from '../../../variable-names.ts'
import { placeKeyOf } from './rivals.ts'

/** Lists and dictionaries that every install reads, without their `openshift_`. */
const ALWAYS_READ = new Set(
  `node_groups node_labels node_kubelet_args node_open_ports additional_repos hosted_routers master_identity_providers
  master_named_certificates master_htpasswd_users master_ca_certificate master_audit_config
  master_admission_plugin_config master_image_policy_config master_open_ports`.split(/\s+/),
)

export function isInstallerVariable(name: string): boolean {
  return knownVariables().has(name) || isInstallerName(name)
}

/** For each variable, the places whose value some host ends up with. */
const winnersIn = memoizedLatest((cluster: AnsibleCluster) =>
  memoized((name: string) => {
    const ofHosts = [...cluster.varsOf(), ...cluster.hosts.map(({ vars }) => vars)]
    return new Set(ofHosts.map((vars) => placeKeyOf(vars.child(name))))
  }),
)

/** A list or dictionary that stays text is sure to stop the install only if it wins, and every install reads it. */
export function severityOfText(field: Field, cluster: AnsibleCluster): Severity {
  const { name } = field
  const isAlwaysRead = name.startsWith('openshift_') && ALWAYS_READ.has(name.slice('openshift_'.length))
  return isAlwaysRead && winnersIn(cluster)(name).has(placeKeyOf(field)) ? 'error' : 'warning'
}
