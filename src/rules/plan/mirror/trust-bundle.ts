import { endpointsIn } from '../../../model/endpoint.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { sampleBundle } from '../trust/sample.ts'

const MIRRORED = `imageDigestSources:
- source: quay.io/openshift-release-dev
  mirrors: [mirror.example.com:8443/ocp]`

export default {
  id: 'mirror/trust-bundle',
  severity: 'warning',
  yieldsTo: ['mirror/repository'],
  releases: '4.1+',
  check({ trustBundle, mirrorRepositories }, { report }) {
    if (!trustBundle.isUnset) return
    const [mirror] = endpointsIn('the mirror', mirrorRepositories())
    if (!mirror) return
    report(mirror.field, `${quote(mirror.host)} is a private mirror, but ${trustBundle.label} is not set.`, {
      consequence: 'Pulls from it fail unless a public authority signed its certificate.',
      help: 'Put its CA in the bundle.',
    })
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A private mirror usually needs its CA in `additionalTrustBundle`.',
  why:
    "Nodes trust only public authorities. Turn this rule off if one of them signed your mirror's certificate. It is " +
    'silent for well-known hosted registries.',
  symptom: 'The bootstrap machine cannot pull the release image: `x509: certificate signed by unknown authority`.',
  reports: ['https://github.com/openshift/openshift-docs/issues/19398'],
  examples: [{ wrong: MIRRORED, right: `${MIRRORED}\n${sampleBundle('|')}` }],
})
