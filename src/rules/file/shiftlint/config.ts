import type { Page } from '../../../model/page.ts'
import type { RuleHeader } from '../../../model/rule.ts'

export default {
  id: 'shiftlint/config',
  severity: 'error',
} satisfies RuleHeader

export const page = (): Page => ({
  summary: '`.shiftlint.yml` must hold only valid settings.',
  why:
    'A misspelt setting would leave clusters judged for the wrong release, or rules on that were meant to be off. A ' +
    'config under a name that is not read, such as `.shiftlint.yaml`, is a warning. This rule cannot be turned off.',
  examples: [
    { wrong: { '.shiftlint.yml': 'relase: 4.20' }, right: { '.shiftlint.yml': 'release: 4.20' } },
    { wrong: { '.shiftlint.yml': 'method: IPI' }, right: { '.shiftlint.yml': 'method: ipi' } },
  ],
})
