import { parseJson } from '../../../../formats/json.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, MISREAD } from '../../scopes.ts'

/** The playbooks test these in the same way. They test the identity providers too, which have a rule of their own. */
const STRUCTURED = [
  'container_runtime_extra_storage',
  'openshift_additional_projects',
  'openshift_additional_repos',
  'openshift_builddefaults_json',
  'openshift_buildoverrides_json',
  'openshift_crio_docker_gc_node_selector',
  'openshift_hosted_routers',
  'openshift_master_admission_plugin_config',
  'openshift_master_audit_config',
  'openshift_master_htpasswd_users',
  'openshift_master_image_policy_allowed_registries_for_import',
  'openshift_master_image_policy_config',
  'openshift_master_oauth_templates',
  'openshift_master_open_ports',
  'openshift_node_open_ports',
]

export default {
  id: 'deployment/json-text',
  severity: 'error',
  releases: '3.11',
  yieldsTo: MISREAD,
  check(cluster, { target, report }) {
    for (const field of everyHost(cluster, target).flatMap((vars) => STRUCTURED.map((name) => vars.child(name)))) {
      if (typeof field.scalar !== 'string' || parseJson(field.scalar) !== undefined) continue
      report(field, `${field.label} is neither a Python literal nor JSON.`, {
        consequence: INSTALLER_STOPS,
        help: 'Look for a missing bracket, quote or comma, or for `true` beside single quotes.',
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A variable that holds a list or dictionary is a Python literal or JSON.',
  why:
    'Ansible keeps an INI value as text unless it is a Python literal, and 3.11 refuses such text unless it is JSON. ' +
    "`{'enabled': true}` is neither.",
  symptom: 'The sanity checks stop with `Found invalid json format variables`.',
  examples: [
    { wrong: 'openshift_master_audit_config=enabled', right: `openshift_master_audit_config={"enabled": true}` },
  ],
})
