import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { fix, type Rule } from '../../../model/rule.ts'
import { set } from '../../../syntax/change.ts'

const PROXY = `
  proxy:
    noProxy: .example.com
    httpProxy: http://proxy.example.net:3128`

export default {
  id: 'proxy/http-only',
  severity: 'warning',
  yieldsTo: ['proxy/url'],
  releases: '4.1+',
  check({ proxy: { http, https } }, { report }) {
    if (!http.text || !https.isUnset) return
    report(https, `${http.label} is set, but ${https.label} is not.`, {
      consequence: 'Image pulls and other HTTPS calls will not use the proxy.',
      fix: fix('Use the same proxy for HTTPS', set(https, http.text)),
    })
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'With `httpProxy`, set `httpsProxy` too.',
  why:
    'Older documentation says that `httpProxy` then serves both, but it does not. Registries and cloud APIs are all ' +
    'called over HTTPS.',
  symptom: 'Image pulls skip the proxy and time out.',
  reports: ['https://github.com/openshift/openshift-docs/pull/37150'],
  examples: [{ wrong: PROXY, right: `${PROXY}\n    httpsProxy: http://proxy.example.net:3128` }],
})
