import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { errorsOfKind } from './common/errors.ts'

export default {
  id: 'syntax/yaml',
  severity: 'error',
  check: errorsOfKind('yaml'),
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A YAML file must parse.',
  why:
    'The installer and Ansible stop before they read any setting. Neither a placeholder in a value nor template ' +
    'syntax elsewhere in the file excuses the error, since the rendered file has it too.',
  examples: [
    { wrong: 'baseDomain:example.com', right: 'baseDomain: example.com' },
    { wrong: 'pullSecret: "{"auths":{}}"', right: `pullSecret: '{"auths":{}}'` },
    { wrong: 'metadata:\n\tname: edge', right: 'metadata:\n  name: edge' },
  ],
})
