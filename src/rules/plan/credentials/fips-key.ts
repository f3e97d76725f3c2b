import { sshKeyType } from '../../../formats/ssh-key.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { REFUSALS } from '../../../model/refusal.ts'
import { fix, type Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { set } from '../../../syntax/change.ts'

const FIPS_TYPES = /^(?:ssh-rsa|ecdsa-sha2-nistp\d{3})$/

export default {
  id: 'credentials/fips-key',
  severity: 'error',
  releases: '4.1+',
  check({ fips, sshKey: key }, { report, target }) {
    if (!fips.flag || !key) return
    const lines = key.split('\n').filter((line) => line.isUnknown || sshKeyType(line.text ?? ''))
    for (const line of lines) {
      const type = sshKeyType(line.text ?? '')
      if (!type || FIPS_TYPES.test(type)) continue
      const isRefused = line === lines[0] && target.isRelease('4.9+')
      report(line, `${key.label} has a key of type ${quote(type)}, but FIPS mode allows only RSA and ECDSA.`, {
        consequence: isRefused ? REFUSALS.installer : 'Nobody can log in with this key.',
        severity: isRefused ? 'error' : 'warning',
        related: { 'the setting of `fips`': fips },
        offers: [fix('Turn FIPS mode off, if the cluster need not comply', set(fips, false))],
      })
    }
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'With `fips: true`, SSH keys must be RSA or ECDSA.',
  why:
    'Nodes in FIPS mode refuse every other key type. From OpenShift 4.9 the installer checks the first key; a key ' +
    'that it does not check gets a warning.',
  symptom: 'The install goes through, but SSH to a node ends in `Permission denied (publickey)`.',
  reports: ['https://github.com/openshift/openshift-docs/issues/30879'],
  examples: [
    {
      wrong: 'fips: true\nsshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH',
      right: 'fips: true\nsshKey: <an RSA or ECDSA key>',
    },
  ],
})
