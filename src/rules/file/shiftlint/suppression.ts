import type { Page } from '../../../model/page.ts'
import type { RuleHeader } from '../../../model/rule.ts'

export default {
  id: 'shiftlint/suppression',
  severity: 'warning',
} satisfies RuleHeader

export const page = (): Page => ({
  summary: 'A `shiftlint-ignore` comment should silence a finding.',
  why: 'One that silences nothing is misspelt, misplaced or left over, and would hide the next real fault on its line.',
  examples: [
    {
      wrong: '# shiftlint-ignore syntax/yaml: filled in later\nbaseDomain: example.com',
      right: 'baseDomain: example.com',
    },
  ],
})
