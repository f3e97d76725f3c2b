import type { Page } from '../../../model/page.ts'
import type { RuleHeader } from '../../../model/rule.ts'

export default { id: 'shiftlint/crash', severity: 'error' } satisfies RuleHeader

export const page = (): Page => ({
  summary: 'shiftlint must be able to finish every rule on every cluster.',
  why:
    'This is a fault in shiftlint, not in your files, but a cluster that was not checked in full cannot pass. The ' +
    'other rules and clusters are still checked. It fails the check whatever `fail-on` says, and cannot be turned off.',
  examples: [],
})
