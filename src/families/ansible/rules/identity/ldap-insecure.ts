import { choiceOf, removalOf, setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { MASTER_FAILS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { TRUE } from '../../scopes.ts'
import { allProviders, LDAP, ofKind, PROVIDERS } from './common/providers.ts'

const ldap = (settings: string): string =>
  `${PROVIDERS}=[{'name': 'corp', 'kind': '${LDAP}', 'attributes': {'id': ['dn']}, ${settings}}]`

export default {
  id: 'identity/ldap-insecure',
  severity: 'error',
  check(cluster, { target, report }) {
    for (const provider of ofKind(allProviders, LDAP)(cluster, target)) {
      const [insecure, url, ca] = [provider.child('insecure'), provider.child('url'), provider.child('ca')]
      if (!TRUE(insecure)) continue
      const refusal = '`insecure` means no TLS at all, but the provider has'
      if (/^ldaps:/i.test(url.partialText ?? '')) {
        report(insecure, `${refusal} an \`ldaps\` URL.`, {
          consequence: MASTER_FAILS,
          related: { 'the URL': url },
          fix: setTo(insecure, false),
        })
      } else if (ca.isSet) {
        report(insecure, `${refusal} a \`ca\`.`, {
          consequence: MASTER_FAILS,
          help: 'Turn `insecure` off, or remove `ca`.',
          related: { 'the CA': ca },
          offers: [...choiceOf(insecure, [false]), removalOf(ca)],
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'An LDAP provider that is `insecure` has neither a CA nor an `ldaps` URL.',
  why:
    '`insecure` turns TLS off altogether; it does not skip the check of the certificate. The master refuses the ' +
    'contradiction.',
  symptom: 'The master does not start. For an `ldaps` URL it logs `Cannot use ldaps scheme with insecure=true`.',
  reports: [
    'https://github.com/openshift/openshift-docs/issues/18819',
    'https://github.com/openshift/openshift-ansible/pull/9889',
  ],
  examples: [
    {
      release: '3.9',
      wrong: ldap(`'url': 'ldaps://ldap.example.com/dc=example', 'insecure': True`),
      right: ldap(`'url': 'ldaps://ldap.example.com/dc=example', 'insecure': False`),
    },
    {
      wrong: ldap(`'url': 'ldap://ldap.example.com/dc=example', 'insecure': True, 'ca': 'ldap-ca.crt'`),
      right: ldap(`'url': 'ldap://ldap.example.com/dc=example', 'insecure': True`),
    },
  ],
})
