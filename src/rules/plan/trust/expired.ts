import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { EXPIRED_CERTIFICATE, sampleBundle } from './sample.ts'

export default {
  id: 'trust/expired',
  severity: 'warning',
  releases: '4.1+',
  check({ trustBundle, certificates }, { report, today }) {
    for (const certificate of certificates().certificates) {
      const end = new Date(certificate.validTo)
      if (!(end < today)) continue
      const owner = quote((certificate.subject ?? '').replaceAll('\n', ', '))
      report(trustBundle, `The certificate of ${owner} expired on ${end.toISOString().slice(0, 10)}.`, {
        consequence: 'Nodes will trust nothing that it signed.',
        help: 'Replace it or take it out.',
        subject: certificate.fingerprint,
        onKey: true,
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The certificates in `additionalTrustBundle` should not have expired.',
  why:
    'The installer does not look at dates. Nodes refuse a proxy or mirror whose chain ends in an expired ' +
    'certificate.',
  symptom: 'Image pulls fail with `x509: certificate has expired or is not yet valid`.',
  examples: [{ wrong: sampleBundle('|', EXPIRED_CERTIFICATE), right: sampleBundle('|') }],
})
