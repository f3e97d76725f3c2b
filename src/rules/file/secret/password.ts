import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { committedIn } from './common/committed.ts'

export default {
  id: 'secret/password',
  severity: 'warning',
  needsTracking: true,
  check(parsed, report) {
    for (const { place, name } of committedIn(parsed, 'password')) {
      const holder = name === undefined ? 'This line' : quote(name)
      report(place, `${holder} holds a literal credential.`, {
        consequence: 'Git keeps it in history.',
        help: 'Encrypt it, or fill it in when the file is rendered.',
        subject: name,
      })
    }
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A literal password should not be tracked by Git.',
  why:
    'Anyone who can read the repository can use it, or crack its hash. This covers passwords, tokens and keys in ' +
    'any setting, credentials in a URL, and htpasswd hashes. Dummies, placeholders, encrypted values and files ' +
    'that Git does not track pass. So do plain words in a comment, as samples have them.',
  examples: [
    {
      wrong: { hosts: 'oreg_auth_password=Tr0ub4dor-3' },
      right: { hosts: `oreg_auth_password="{{ lookup('env', 'REGISTRY_PASSWORD') }}"` },
    },
  ],
})
