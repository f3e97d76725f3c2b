import type { Page } from '../../../model/page.ts'
import type { RuleHeader } from '../../../model/rule.ts'

export default { id: 'syntax/new-placeholder', severity: 'warning' } satisfies RuleHeader

export const page = (): Page => ({
  summary: 'A change should not turn a checked value into a placeholder by mistake.',
  why:
    'A value that is taken for a placeholder goes unchecked. Where a change puts one in place of a literal, it may ' +
    'as well be a wrong value. Template expressions, and placeholders for secrets, pass.',
  examples: [{ before: 'baseDomain: example.com', wrong: 'baseDomain: BASE_DOMAIN', right: 'baseDomain: example.org' }],
})
