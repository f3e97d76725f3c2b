import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quoteAll } from '../../../../support/quote.ts'
import { MASTER_FAILS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyMaster, NOT_TRUE } from '../../scopes.ts'
import { CA_PATH_IS_FIXED, LDAP, OPENID, PROVIDERS, providersIn, REQUEST_HEADER } from './common/providers.ts'

const CA_VARIABLES = new Map([
  [LDAP, 'openshift_master_ldap_ca'],
  [OPENID, 'openshift_master_openid_ca'],
  [REQUEST_HEADER, 'openshift_master_request_header_ca'],
])

const SECURE_LDAP =
  `${PROVIDERS}=[{'name': 'corp', 'kind': '${LDAP}', 'url': 'ldaps://ldap.example.com/dc=example', 'attributes': ` +
  "{'id': ['dn']}}]"

export default {
  id: 'identity/ca-file',
  severity: 'warning',
  releases: CA_PATH_IS_FIXED,
  check(cluster, { target, report }) {
    for (const vars of everyMaster(cluster, target)) {
      for (const provider of providersIn(vars)) {
        const kind = provider.child('kind')
        const variable = CA_VARIABLES.get(kind.text ?? '')
        if (!variable || !NOT_TRUE(provider.child('insecure'))) continue
        const sources = [`${variable}_file`, variable]
        if (!sources.every((name) => vars.child(name).isUnset)) continue
        report(kind, `The installer points this ${kind.shown} at a CA file that nothing writes.`, {
          consequence: MASTER_FAILS,
          help: `Set ${quoteAll(sources)}.`,
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A provider for LDAP over TLS, OpenID or request headers comes with its CA variable.',
  why:
    'The playbooks point these providers at a CA file of their own choosing, whatever `ca` says and even for a ' +
    'public CA, but write the file only when the variable is set. The master starts only if something else has put ' +
    'it there.',
  symptom: "The master API keeps restarting, and the install fails with `Control plane pods didn't come up`.",
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/10933',
    'https://github.com/openshift/openshift-ansible/issues/9988',
  ],
  examples: [{ wrong: SECURE_LDAP, right: `${SECURE_LDAP}\nopenshift_master_ldap_ca_file=files/ldap-ca.crt` }],
})
