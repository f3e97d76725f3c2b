import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { committedIn } from './common/committed.ts'

const STAND_IN = 'These bytes stand in for the body of a key, and are none.'
const pem = (edge: string): string => `-----${edge} PRIVATE KEY-----`

export default {
  id: 'secret/private-key',
  severity: 'error',
  needsTracking: true,
  check(parsed, report) {
    for (const { place } of committedIn(parsed, 'private-key')) {
      report(place, 'This is a private key.', {
        consequence: 'Git keeps it in history.',
        help: 'Replace the key, and keep the new one out of the repository.',
      })
    }
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A private key must not be tracked by Git.',
  why:
    'Anyone who can read the repository, now or later, has the key. `sshKey` and `additionalTrustBundle` take ' +
    'only public keys and certificates.',
  examples: [
    {
      wrong: [pem('BEGIN'), btoa(STAND_IN), pem('END')].map((line) => `# ${line}`).join('\n'),
      right: '# The key is kept in the vault.',
    },
  ],
})
