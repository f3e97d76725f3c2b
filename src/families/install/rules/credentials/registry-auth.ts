import { isBase64 } from '../../../../formats/base64.ts'
import { parsePullSecret } from '../../../../formats/pull-secret.ts'
import type { Page } from '../../../../model/page.ts'
import { REFUSALS } from '../../../../model/refusal.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { InstallCluster } from '../../load/cluster.ts'

function isLogin(auth: unknown): boolean {
  return typeof auth === 'string' && isBase64(auth) && Buffer.from(auth, 'base64').includes(':')
}

export default {
  id: 'credentials/registry-auth',
  severity: 'warning',
  check({ config }, { report, target }) {
    const secret = config.child('pullSecret')
    const entries = [...(parsePullSecret(secret.text ?? '{}').auths ?? [])]
    for (const [index, [registry, { auth }]] of entries.entries()) {
      if (!auth || isLogin(auth)) continue
      // The registry's name is part of the secret, and would be masked.
      const login = `The login of registry ${index + 1} of ${entries.length} in ${secret.label}`
      const isRefused = target.isMethod('agent')
      report(secret, `${login} is not \`user:password\` in base64.`, {
        consequence: isRefused
          ? REFUSALS.assisted
          : 'The installer lets it through, and the nodes then cannot pull images.',
        severity: isRefused ? 'error' : 'warning',
        subject: registry,
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Each `auth` in the pull secret must be `user:password` in base64.',
  why:
    'The installer checks only that `auth` is there. The container tools on the bootstrap node decode it, and one ' +
    'bad entry can stop every pull. In an agent-based install it is an error, as the assisted service refuses it.',
  symptom:
    '`bootkube.service` starts again and again with `illegal base64 data at input byte`, or a pull fails with ' +
    '`unable to parse auth field`.',
  reports: ['https://github.com/cragr/okd4_files/issues/15', 'https://github.com/okd-project/okd/issues/1786'],
  examples: [
    {
      wrong: `pullSecret: '{"auths":{"registry.example.com":{"auth":"id:pass"}}}'`,
      right: `pullSecret: '{"auths":{"registry.example.com":{"auth":"aWQ6cGFzcw=="}}}'`,
    },
  ],
})
