import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { NAMED, namedCertificatesIn } from './common/named.ts'

const WAIVER = 'openshift_named_certificate_omit_cafile'

export default {
  id: 'certificate/named-ca',
  severity: 'error',
  releases: '3.11.319+',
  yieldsTo: ['certificate/files'],
  check({ vars }, { report }) {
    const [named, waiver] = [namedCertificatesIn(vars), vars.child(WAIVER)]
    // The playbook tests the waiver without `| bool`, so even the text `false` waives.
    if (waiver.isUnknown || waiver.scalar || named.value?.kind !== 'list') return
    if (!named.count || !named.all('*.cafile').every(({ isAbsent }) => isAbsent)) return
    report(named, 'No named certificate has a `cafile`.', {
      consequence: INSTALLER_STOPS,
      help: `Add one, or set \`${WAIVER}\`.`,
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'At least one named certificate has a `cafile`.',
  why: `The components of the cluster must trust the signer. Where they do already, \`${WAIVER}\` turns the check off.`,
  examples: [
    {
      wrong: `${NAMED}=[{'certfile': 'console.crt', 'keyfile': 'console.key'}]`,
      right: `${NAMED}=[{'certfile': 'console.crt', 'keyfile': 'console.key', 'cafile': 'ca.crt'}]`,
    },
  ],
})
