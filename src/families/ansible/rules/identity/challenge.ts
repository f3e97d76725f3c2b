import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { inventoryProviders, ofKind, PROVIDERS } from './common/providers.ts'

const github = (challenge: string): string =>
  `${PROVIDERS}=[{'name': 'github', 'kind': 'GitHubIdentityProvider', 'challenge': ${challenge}, 'clientID': ` +
  "'openshift', 'clientSecret': '{{ vault_secret }}'}]"

export default {
  id: 'identity/challenge',
  severity: 'error',
  releases: '3.1-3.4, 3.7+',
  check: table(ofKind(inventoryProviders, 'GitHubIdentityProvider', 'GoogleIdentityProvider'), [
    {
      at: 'challenge',
      noneOf: ['true', 'yes', 'on', 1],
      ignoreCase: true,
      fixTo: false,
      consequence: 'GitHub and Google cannot answer a password challenge, and the installer stops on this.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'GitHub and Google providers have `challenge` off.',
  why: 'They sign users in through a browser, and cannot check a password that a command-line client sends.',
  examples: [{ wrong: github('True'), right: github('False') }],
})
