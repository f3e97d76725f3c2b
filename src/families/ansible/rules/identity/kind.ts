import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { MASTER_FAILS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { KINDS } from './common/kinds.ts'
import { allProviders, PROVIDERS } from './common/providers.ts'

/** `ldap` and `LDAPIdentityProvider` for `LDAPPasswordIdentityProvider`, and so on. */
const SHORT_NAMES = Object.fromEntries(
  [...KINDS.keys()].flatMap((kind) => {
    const stem = kind.replace(/(Password)?IdentityProvider$/, '').toLowerCase()
    return ['', 'identityprovider', 'passwordidentityprovider'].map((ending) => [stem + ending, kind])
  }),
)

export default {
  id: 'identity/kind',
  severity: 'error',
  check: table(allProviders, [
    { at: 'kind', oneOf: [...KINDS.keys()], aliases: SHORT_NAMES, consequence: MASTER_FAILS },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Each identity provider is of a kind that the master knows.',
  why: 'The playbooks copy an unknown kind into the configuration of the master, which then cannot load it.',
  symptom: 'The master does not start, and logs `could not load config file`.',
  examples: [
    {
      wrong: `${PROVIDERS}=[{'name': 'anyone', 'kind': 'AllowAllIdentityProvider'}]`,
      right: `${PROVIDERS}=[{'name': 'anyone', 'kind': 'AllowAllPasswordIdentityProvider'}]`,
    },
  ],
})
