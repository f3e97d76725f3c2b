import type { Page } from '../../../../model/page.ts'
import { allOf, type Rule } from '../../../../model/rule.ts'
import { table, within } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import { keysOf } from '../../dictionary-keys.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { inventoryProviders, LDAP, ofKind, OPENID, PROVIDERS, REQUEST_HEADER } from './common/providers.ts'

const USER_DETAILS = ['email', 'name', 'preferredUsername']
const ldapProviders = ofKind(inventoryProviders, LDAP)
const openIdProviders = ofKind(inventoryProviders, OPENID)

const isDictionary = (key: string) => (provider: Field) => provider.child(key).value?.kind === 'map'

const ldap = (attributes: string): string =>
  `${PROVIDERS}=[{'name': 'corp', 'kind': '${LDAP}', 'url': 'ldap://ldap.example.com/dc=example', 'insecure': ` +
  `'true', 'attributes': ${attributes}}]`

export default {
  id: 'identity/attributes',
  severity: 'error',
  check: allOf(
    table(ldapProviders, [
      { at: 'attributes', is: 'dictionary' },
      { at: 'attributes.*', listOfText: true, when: isDictionary('attributes') },
    ]),
    table(openIdProviders, [
      { at: ['claims', 'urls', 'extraAuthorizeParameters', 'extra_authorize_parameters'], is: 'dictionary' },
      { at: 'claims.*', listOfText: true, when: isDictionary('claims') },
      { at: ['extraScopes', 'extra_scopes'], listOfText: true },
    ]),
    table(ofKind(inventoryProviders, REQUEST_HEADER), [{ at: 'headers', listOfText: true }]),
    keysOf(within(ldapProviders, 'attributes'), { required: [], optional: ['id', ...USER_DETAILS] }),
    keysOf(within(openIdProviders, 'claims'), { required: ['id'], optional: USER_DETAILS, usual: { id: ['sub'] } }),
    keysOf(within(openIdProviders, 'urls'), { required: ['authorize', 'token'], optional: ['userInfo'] }),
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'LDAP attributes, OpenID claims and URLs, and request headers have the shape that the playbooks expect.',
  why:
    'Attributes and claims are lists under `id`, `email`, `name` and `preferredUsername`. OpenID needs the `id` ' +
    'claim and the `authorize` and `token` URLs, and may have a `userInfo` URL.',
  examples: [
    { wrong: ldap(`{'id': 'dn'}`), right: ldap(`{'id': ['dn']}`) },
    {
      wrong: ldap(`{'id': ['dn'], 'preferredUserName': ['uid']}`),
      right: ldap(`{'id': ['dn'], 'preferredUsername': ['uid']}`),
    },
  ],
})
