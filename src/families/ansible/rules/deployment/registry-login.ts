import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { deploymentTypeOf } from '../../load/deployment.ts'
import { everyHost, isEnterprise } from '../../scopes.ts'

const RED_HAT = 'registry.redhat.io'

export default {
  id: 'deployment/registry-login',
  severity: 'warning',
  releases: '3.11',
  check(cluster, { target, report }) {
    for (const vars of everyHost(cluster, target)) {
      const pattern = vars.child('oreg_url')
      const needsLogin = pattern.isAbsent ? isEnterprise(vars) : pattern.partialText?.includes(RED_HAT)
      const missing = ['oreg_auth_user', 'oreg_auth_password'].filter((name) => vars.child(name).isUnset)
      if (!needsLogin || !missing.length) continue
      report(
        pattern.isAbsent ? deploymentTypeOf(vars) : pattern,
        `Images come from \`${RED_HAT}\`, which needs a login.`,
        {
          consequence: 'The installer stops without one.',
          help: `Set ${quoteAll(missing, 'and')} here or with \`-e\`.`,
        },
      )
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: `An install from \`${RED_HAT}\` has \`oreg_auth_user\` and \`oreg_auth_password\`.`,
  why:
    'That registry is the default of an enterprise install, and needs a login. The password is often passed with ' +
    '`-e`, so this is only a warning.',
  symptom: 'The sanity checks stop with `oreg_auth_user and oreg_auth_password must be provided`.',
  reports: ['https://github.com/openshift/openshift-docs/pull/12495'],
  examples: [
    {
      wrong: 'openshift_deployment_type=openshift-enterprise',
      right: `
        openshift_deployment_type=openshift-enterprise
        oreg_auth_user=installer
        oreg_auth_password="{{ vault_registry_password }}"`,
    },
  ],
})
