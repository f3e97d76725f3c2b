import { patternFormat } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../../public-cloud/sample.ts'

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
      format: patternFormat(/\bssh-rsa\s/, 'an RSA key'),
      severity: 'warning',
      consequence: '`create cluster` takes no other type on Power VS.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A Power VS cluster has an SSH key.',
  why: 'Power VS creates no machine without one. From 4.22, `create cluster` also wants it to be an RSA key.',
  examples: [mutate(onCloud('powervs'), 'sshKey: <public key>', "sshKey: ''")],
})
