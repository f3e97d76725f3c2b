import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { LIMITS } from '../../../support/limits.ts'
import { errorsOfKind } from './common/errors.ts'

export default {
  id: 'syntax/limit',
  severity: 'error',
  check: errorsOfKind('limit'),
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A file must stay within the limits of what shiftlint reads.',
  why:
    `A file past a limit is not checked, so it cannot pass. The limits are ${LIMITS.fileBytes / 2 ** 20} MB a file, ` +
    `${LIMITS.nesting} levels of nesting, ${LIMITS.hosts} hosts after ranges, ${LIMITS.tokens} keys, values and ` +
    `marks (comments, and in YAML blank lines, among them), ${LIMITS.aliasedValues} values added by aliases, ` +
    `${LIMITS.templateTags} template tags, and ${LIMITS.branchesTimesBytes / 1e6} million for a template's branches ` +
    'times its bytes. All the documents of a file, and the configs embedded in them, count together.',
  examples: [{ wrong: { hosts: '[lb]\nlb[1:999999].example.com' }, right: { hosts: '[lb]\nlb[1:2].example.com' } }],
})
