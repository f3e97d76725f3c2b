import { parseUrl } from '../../../formats/url.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'
import { proxyUrlsOf } from './common/proxy.ts'

export default {
  id: 'proxy/percent-in-credentials',
  severity: 'warning',
  releases: '4.2-4.15',
  check: byFamily({
    install(cluster, { report, target }) {
      for (const field of proxyUrlsOf(cluster)) {
        if (!parseUrl(field.partialText)?.userinfo.includes('%')) continue
        if (target.isRelease('4.14+') && !target.isMethod('agent')) return
        report(
          field,
          `The credentials in ${field.label} hold a percent sign, which makes systemd drop the proxy on the first machine, so its image pulls time out.`,
          { help: 'Use credentials that need no percent-encoding.' },
        )
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Proxy credentials should need no percent-encoding.',
  why: 'The installer copies the URL into a systemd file, where `%` starts a specifier. It escapes the character from late 4.14, and in agent images from 4.16.',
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
