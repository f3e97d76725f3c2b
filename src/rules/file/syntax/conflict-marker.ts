import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { errorsOfKind } from './common/errors.ts'

export default {
  id: 'syntax/conflict-marker',
  severity: 'error',
  check: errorsOfKind('conflict-marker'),
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A file must not hold the markers of a merge conflict.',
  why: 'Neither the installer nor Ansible can read them, whether or not the file is a template.',
  examples: [
    {
      wrong: ['<<<<<<< HEAD', 'baseDomain: example.com', '=======', 'baseDomain: example.org', '>>>>>>> main'].join(
        '\n',
      ),
      right: 'baseDomain: example.com',
    },
  ],
})
