import type { Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

/** In base64, a key of 2048 bits takes 368 characters or more. */
const LONG_RSA_KEY: Format = {
  expected: 'an RSA key of at least 2048 bits',
  test: (text) => /\bssh-rsa\s+[\w+/]{368}/.test(text),
}

export default {
  id: 'powervs/ssh-key',
  severity: 'error',
  releases: '4.16+',
  check: table(platformOf('powervs'), [
    { at: '/sshKey', required: true, consequence: 'The installer needs it on Power VS.' },
    {
      at: '/sshKey',
      releases: '4.22+',
      methods: ['ipi'],
      format: LONG_RSA_KEY,
      severity: 'warning',
      consequence: '`create cluster` takes no other key on Power VS.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A Power VS cluster has an SSH key.',
  why:
    'Power VS creates no machine without one. From 4.22, `create cluster` also wants an RSA key of 2048 bits or ' +
    'more.',
  examples: [mutate(onCloud('powervs'), 'sshKey: <public key>', "sshKey: ''")],
})
