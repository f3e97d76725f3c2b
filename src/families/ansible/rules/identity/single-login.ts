import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { TRUE } from '../../scopes.ts'
import { HTPASSWD, providerLists, PROVIDERS } from './common/providers.ts'

const providers = (login: string): string =>
  `${PROVIDERS}=[{'name': 'local', 'login': 'true', 'kind': '${HTPASSWD}'}, {'name': 'anyone', 'login': '${login}', ` +
  "'kind': 'AllowAllPasswordIdentityProvider'}]"

export default {
  id: 'identity/single-login',
  severity: 'error',
  releases: '3.1',
  check(cluster, { target, report }) {
    for (const list of providerLists(cluster, target)) {
      const [first, second] = list.all('*.login').filter(TRUE)
      if (!second) continue
      report(second, 'A second provider has `login` on.', {
        consequence: INSTALLER_STOPS,
        related: { 'the first': first },
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'In 3.1 only one identity provider has `login` on.',
  why: 'The login page offers a choice of providers from 3.2.',
  examples: [{ wrong: providers('true'), right: providers('false') }],
})
