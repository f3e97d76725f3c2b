import { wholeConfig } from '../../../families/install/scopes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { table } from '../../../model/table/table.ts'
import { byFamily } from '../interim.ts'

export default {
  id: 'trust/policy',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install: table(wholeConfig, [{ at: 'additionalTrustBundlePolicy', oneOf: ['Proxyonly', 'Always'] }]),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: '`additionalTrustBundlePolicy` must be `Proxyonly` or `Always`.',
  why: 'The installer compares the exact spelling, and `Proxyonly` has a lower-case `o`.',
  examples: [{ wrong: 'additionalTrustBundlePolicy: ProxyOnly', right: 'additionalTrustBundlePolicy: Proxyonly' }],
})
