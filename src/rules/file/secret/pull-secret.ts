import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { committedIn } from './common/committed.ts'

export default {
  id: 'secret/pull-secret',
  severity: 'error',
  needsTracking: true,
  check(parsed, report) {
    for (const { place } of committedIn(parsed, 'pull-secret')) {
      report(place, 'This is a real registry token.', {
        consequence: 'Git keeps it in history.',
        help: 'Revoke it, and fill in the pull secret when the file is rendered.',
      })
    }
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A real pull secret must not be tracked by Git.',
  why:
    'Anyone who can read the repository, now or later, can pull as its owner. Dummies, placeholders and files ' +
    'that Git does not track pass.',
  examples: [
    {
      wrong: `pullSecret: '{"auths":{"quay.io":{"auth":"${btoa('robot:0a1b2c3d4e5f6g7h8i9j0k1l2m3n4o5p6q')}"}}}'`,
      right: "pullSecret: '{{ pull_secret }}'",
    },
  ],
})
