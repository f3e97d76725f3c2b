import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isSupportedOnly, NOT_FALSE, NOT_TRUE } from '../../scopes.ts'

function lacksProvisioner(vars: Field): boolean {
  return (
    vars.child('openshift_cloudprovider_kind').isAbsent &&
    NOT_TRUE(vars.child('openshift_master_dynamic_provisioning_enabled')) &&
    NOT_FALSE(vars.child('dynamic_volumes_check')) &&
    isSupportedOnly(vars)
  )
}

export default {
  id: 'storage/dynamic-provisioning',
  severity: 'error',
  releases: '3.7+',
  check(cluster, { report }) {
    const names = [...cluster.definitions.byName.keys()].filter((name) => /^openshift_.*_storage_kind/.test(name))
    for (const vars of cluster.varsOf()) {
      for (const kind of names.map((name) => vars.child(name))) {
        if (kind.text !== 'dynamic' || !lacksProvisioner(vars)) continue
        report(kind, `${kind.label} is \`dynamic\`, but nothing provisions volumes.`, {
          consequence: INSTALLER_STOPS,
          help:
            'Set `openshift_cloudprovider_kind`, or `openshift_master_dynamic_provisioning_enabled=true` if you ' +
            'bring a provisioner.',
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Dynamic storage has a cloud provider, or dynamic provisioning switched on.',
  why: `Otherwise no volume would ever be made for the claim. \`dynamic_volumes_check=False\` and
    \`openshift_enable_unsupported_configurations\` waive the check.`,
  examples: [
    {
      wrong: 'openshift_metrics_storage_kind=dynamic',
      right: `
        openshift_metrics_storage_kind=dynamic
        openshift_master_dynamic_provisioning_enabled=true`,
    },
  ],
})
