import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { HTPASSWD, providerLists, PROVIDERS } from './common/providers.ts'

export default {
  id: 'identity/mapping-method',
  severity: 'error',
  check: table(providerLists, [
    {
      at: ['*.mappingMethod', '*.mapping_method'],
      oneOf: ['add', 'claim', 'generate', 'lookup'],
      offers: ['claim', 'add', 'lookup'],
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'An identity provider maps users by `add`, `claim`, `generate` or `lookup`.',
  why: 'The playbooks refuse any other method. The default is `claim`.',
  examples: [
    {
      wrong: `${PROVIDERS}=[{'name': 'local', 'kind': '${HTPASSWD}', 'mappingMethod': 'Lookup'}]`,
      right: `${PROVIDERS}=[{'name': 'local', 'kind': '${HTPASSWD}', 'mappingMethod': 'lookup'}]`,
    },
  ],
})
