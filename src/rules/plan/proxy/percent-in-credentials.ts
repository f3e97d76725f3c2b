import { parseUrl } from '../../../formats/url.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { isReadBy } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'

export default {
  id: 'proxy/percent-in-credentials',
  severity: 'warning',
  releases: '4.2-4.15',
  check(plan, { report, target }) {
    for (const field of [plan.proxy.http, plan.proxy.https]) {
      if (!parseUrl(field.partialText)?.userinfo.includes('%')) continue
      if (target.isRelease('4.14+') && !isReadBy(plan, 'agent', target)) return
      report(field, `The credentials in ${field.label} hold a percent sign.`, {
        consequence: 'That makes systemd drop the proxy on the first machine, so its image pulls time out.',
        help: 'Use credentials that need no percent-encoding.',
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Proxy credentials should need no percent-encoding.',
  why:
    'The installer copies the URL into a systemd file, where `%` starts a specifier. It escapes the character from ' +
    'late 4.14, and in agent images from 4.16.',
  symptom: 'Image pulls on the bootstrap machine time out, because systemd has dropped the proxy variables.',
  reports: ['https://github.com/openshift/installer/pull/8265'],
  examples: [
    {
      release: '4.12',
      wrong: `
        proxy:
          httpProxy: http://ops%40corp:secret@proxy.example.com:3128`,
      right: `
        proxy:
          httpProxy: http://ops:secret@proxy.example.com:3128`,
    },
  ],
})
