import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { errorsOfKind } from './common/errors.ts'

export default {
  id: 'syntax/encoding',
  severity: 'error',
  check: errorsOfKind('encoding'),
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A file must be UTF-8 text that its reader accepts.',
  why: 'YAML forbids control characters, such as the colour codes that a copy from a terminal brings along. Ansible takes a byte-order mark before the first heading for part of a host name. UTF-16, which PowerShell writes by default, and lines that end in CR alone cannot be checked or reviewed.',
  examples: [{ wrong: 'baseDomain: \u001b[0mexample.com', right: 'baseDomain: example.com' }],
})
