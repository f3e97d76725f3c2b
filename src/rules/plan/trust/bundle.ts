import { tidyBundle, type CertificateBundle } from '../../../formats/certificate.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals } from '../../../model/refusal.ts'
import { fix, type Rule } from '../../../model/rule.ts'
import { set } from '../../../syntax/change.ts'
import { sampleBundle } from './sample.ts'

const LAYOUT = 'Write the certificates after `|`, all at one indentation, each `BEGIN` and `END` line on its own.'

function refusalOf({ certificates, unreadable, rest }: CertificateBundle): string | undefined {
  if (unreadable) return 'a PEM block that is not a certificate'
  if (!certificates.length) return 'no well-formed certificate'
  return rest ? 'something after its last well-formed certificate' : undefined
}

export default {
  id: 'trust/bundle',
  severity: 'error',
  releases: '4.1+',
  check: withRefusals(({ trustBundle: field, certificates }, { report }) => {
    if (!field.text) return
    const refusal = refusalOf(certificates())
    if (!refusal && !certificates().skipped) return
    const tidy = tidyBundle(field.text)
    report(field, `${field.label} holds ${refusal ?? 'a damaged certificate'}.`, {
      refusedBy: refusal ? { installer: 'all', assisted: 'all' } : {},
      consequence: 'Nodes will not trust what cannot be read.',
      help: LAYOUT,
      fix: tidy ? fix('Lay the certificates out afresh', set(field, tidy)) : undefined,
      onKey: true,
    })
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: '`additionalTrustBundle` must hold PEM certificates, with nothing after the last one.',
  why:
    'The installer passes over comments and damaged blocks before a certificate, but refuses anything after the ' +
    'last, even an empty line. A damaged block that it passes over gets a warning, since nodes will not trust that ' +
    'certificate.',
  examples: [{ wrong: sampleBundle('>'), right: sampleBundle('|') }],
})
