import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { wholeConfig } from '../../scopes.ts'

export default {
  id: 'trust/policy',
  severity: 'error',
  check: table(wholeConfig, [{ at: 'additionalTrustBundlePolicy', oneOf: ['Proxyonly', 'Always'] }]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`additionalTrustBundlePolicy` must be `Proxyonly` or `Always`.',
  why: 'The installer compares the exact spelling, and `Proxyonly` has a lower-case `o`.',
  examples: [{ wrong: 'additionalTrustBundlePolicy: ProxyOnly', right: 'additionalTrustBundlePolicy: Proxyonly' }],
})
