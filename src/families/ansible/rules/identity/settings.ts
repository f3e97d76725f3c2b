import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { MASTER_FAILS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { allProviders, inventoryProviders, LDAP, ofKind, OPENID, PROVIDERS } from './common/providers.ts'

const LDAP_URL = patternFormat(/^ldaps?:\/\//i, 'a URL that starts with `ldap://` or `ldaps://`')
const NOT_PLAIN_HTTP = patternFormat(/^(?!http:)/i, 'a URL that starts with `https://`')
const NAME = patternFormat(/^[^:/%]*$/, 'free of colons, slashes and percent signs')

const ldap = (settings: string): string =>
  `${PROVIDERS}=[{'name': 'corp', 'kind': '${LDAP}', 'insecure': True, 'url': 'ldap://ldap.example.com/dc=example', ` +
  `${settings}}]`

export default {
  id: 'identity/settings',
  severity: 'error',
  yieldsTo: ['identity/keys', 'identity/attributes'],
  check: allOf(
    table(inventoryProviders, [{ at: 'name', format: NAME, consequence: MASTER_FAILS }]),
    table(ofKind(allProviders, LDAP), [
      { at: 'url', format: LDAP_URL, severity: 'warning', consequence: MASTER_FAILS },
      {
        at: 'attributes.id',
        required: true,
        when: (provider) => provider.child('attributes').value?.kind === 'map',
        consequence: MASTER_FAILS,
      },
      {
        at: 'bindDN',
        needs: 'bindPassword',
        when: (provider) => provider.child('bind_password').isUnset,
        severity: 'warning',
        consequence: MASTER_FAILS,
      },
      {
        at: 'bindPassword',
        needs: 'bindDN',
        when: (provider) => provider.child('bind_dn').isUnset,
        severity: 'warning',
        consequence: MASTER_FAILS,
      },
    ]),
    table(ofKind(allProviders, OPENID), [{ at: 'urls.*', format: NOT_PLAIN_HTTP, consequence: MASTER_FAILS }]),
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The settings of an identity provider are ones that the master accepts.',
  why:
    'The playbooks pass these values on unchecked. LDAP needs an `ldap` or `ldaps` URL, an `id` attribute, and ' +
    'both or neither of `bindDN` and `bindPassword`. OpenID needs `https` URLs. What a script may still fill ' +
    'in only warns.',
  symptom:
    'The master does not start, and logs a reason such as `at least one id attribute is required` or `bindDN and ' +
    'bindPassword must both be specified, or both be empty`.',
  examples: [
    { wrong: ldap(`'attributes': {'name': ['cn']}`), right: ldap(`'attributes': {'id': ['dn'], 'name': ['cn']}`) },
    {
      wrong: ldap(`'attributes': {'id': ['dn']}, 'bindDN': 'cn=reader'`),
      right: ldap(`'attributes': {'id': ['dn']}, 'bindDN': 'cn=reader', 'bindPassword': '{{ vault_ldap }}'`),
    },
  ],
})
