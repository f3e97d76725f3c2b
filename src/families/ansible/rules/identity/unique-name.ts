import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { HTPASSWD, providerLists, PROVIDERS } from './common/providers.ts'

export default {
  id: 'identity/unique-name',
  severity: 'error',
  check: table(providerLists, [{ at: '*.name', unique: true }]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'No two identity providers share a name.',
  why: 'The name is part of the identity of each user, so the playbooks refuse a repeat.',
  examples: [
    {
      wrong:
        `${PROVIDERS}=[{'name': 'local', 'kind': '${HTPASSWD}'}, {'name': 'local', 'kind': ` +
        "'DenyAllPasswordIdentityProvider'}]",
      right:
        `${PROVIDERS}=[{'name': 'local', 'kind': '${HTPASSWD}'}, {'name': 'nobody', 'kind': ` +
        "'DenyAllPasswordIdentityProvider'}]",
    },
  ],
})
