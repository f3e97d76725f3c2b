import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import type { Field } from '../../../../syntax/field.ts'
import { checkKeys, type Keys } from '../../dictionary-keys.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { KINDS } from './common/kinds.ts'
import { HTPASSWD, inventoryProviders, LDAP, PROVIDERS } from './common/providers.ts'

const COMMON = ['login', 'challenge', 'mappingMethod']

function keysFor(provider: Field, target: Target): Keys {
  const kind = provider.child('kind')
  const keys = KINDS.get(kind.text ?? '')
  const usual = { kind: /^ldaps?:/i.test(provider.child('url').partialText ?? '') ? LDAP : undefined }
  if (!keys) return { what: 'This identity provider', required: ['name', 'kind'], usual }
  const later = Object.entries(keys.later ?? {}).flatMap(([key, releases]) => (target.isRelease(releases) ? key : []))
  return {
    what: `This ${kind.shown}`,
    required: ['name', 'kind', ...(keys.required ?? [])],
    optional: [...COMMON, ...(keys.optional ?? []), ...later],
  }
}

export default {
  id: 'identity/keys',
  severity: 'error',
  check(cluster, context) {
    const { target } = context
    for (const provider of inventoryProviders(cluster, target)) checkKeys(provider, keysFor(provider, target), context)
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Each identity provider has a name, a kind and the keys that its kind needs, and no others.',
  why:
    'The playbooks check the keys only as they write the configuration of the master. Most keys may also be written ' +
    'in snake_case, such as `bind_dn`.',
  symptom: 'The install stops on a provider with `missing required key` or `contains unknown keys`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/9913'],
  examples: [
    {
      wrong:
        `${PROVIDERS}=[{'name': 'google', 'kind': 'GoogleIdentityProvider', 'clientId': 'openshift', 'clientSecret': ` +
        "'{{ vault_secret }}'}]",
      right:
        `${PROVIDERS}=[{'name': 'google', 'kind': 'GoogleIdentityProvider', 'clientID': 'openshift', 'clientSecret': ` +
        "'{{ vault_secret }}'}]",
    },
    {
      wrong: `${PROVIDERS}=[{'kind': '${HTPASSWD}'}]`,
      right: `${PROVIDERS}=[{'name': 'local', 'kind': '${HTPASSWD}'}]`,
    },
  ],
})
