import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { sampleBundle, SERVER_CERTIFICATE } from './sample.ts'

/** The version opens a certificate, after two headers of up to four bytes. Version 1 leaves it out. */
function isVersion3(der: Buffer): boolean {
  return der.subarray(0, 13).includes('a003020102', 0, 'hex')
}

export default {
  id: 'trust/no-authority',
  severity: 'warning',
  releases: '4.1+',
  yieldsTo: ['trust/bundle'],
  check({ trustBundle, certificates }, { report, target }) {
    const all = certificates().certificates
    // A certificate of version 1 cannot say whether it is an authority.
    if (!all.length || all.some(({ ca, raw }) => ca || (!isVersion3(raw) && !target.isRelease('4.2')))) return
    report(trustBundle, `No certificate in ${trustBundle.label} is that of a certificate authority.`, {
      consequence: 'Nodes are likely to go on distrusting the proxy or mirror.',
      help: "Add the certificate of the authority that signed the server's.",
      onKey: true,
    })
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: '`additionalTrustBundle` should hold the certificate of an authority, not only that of a server.',
  why:
    'The bundle that nodes trust is made of authorities. In 4.2 the installer drops any other certificate, and ' +
    'later it only logs a line.',
  symptom: 'Image pulls fail with `x509: certificate signed by unknown authority`.',
  reports: ['https://github.com/openshift/installer/issues/2484'],
  examples: [{ wrong: sampleBundle('|', SERVER_CERTIFICATE), right: sampleBundle('|') }],
})
