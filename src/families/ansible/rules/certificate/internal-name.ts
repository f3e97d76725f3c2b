import { hostIn } from '../../../../formats/url.ts'
import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstDefined } from '../../load/filters.ts'
import { NAMED, namedCertificatesIn } from './common/named.ts'

const [INTERNAL, PUBLIC] = ['openshift_master_cluster_hostname', 'openshift_master_cluster_public_hostname']
const consequence = 'Nodes trust only the cluster CA there, and will fail with x509 errors.'

/** A wildcard stands for the first label. */
function covers(pattern: string | undefined, host: string): boolean {
  return [host, host.replace(/^[^.]+/, '*')].includes(pattern?.toLowerCase() ?? '')
}

function checkNames(certificates: Field, internal: string | undefined, { report }: Context): void {
  if (!internal) return
  for (const name of certificates.all('*.names.*').filter(({ text }) => covers(text, internal.toLowerCase()))) {
    report(name, `A named certificate will be served for ${quote(internal)}, the internal name of the API.`, {
      consequence,
      help: 'Keep it to a separate public name.',
    })
  }
}

function internalName(cluster: AnsibleCluster): string | undefined {
  const name = firstDefined(cluster.vars, INTERNAL, 'openshift_hostname')
  return name.isAbsent ? cluster.group('masters').hosts[0]?.name : name.text
}

const inventory = (internal: string): string => `
  ${INTERNAL}=${internal}
  ${PUBLIC}=console.example.com
  ${NAMED}=[{'certfile': 'web.crt', 'keyfile': 'web.key', 'cafile': 'ca.crt', 'names': ['console.example.com']}]`

export default {
  id: 'certificate/internal-name',
  severity: 'warning',
  check(cluster, context) {
    for (const config of cluster.masterConfigs) {
      checkNames(config.get('servingInfo.namedCertificates'), hostIn(config.get('oauthConfig.masterURL').text), context)
    }
    const named = namedCertificatesIn(cluster.vars)
    checkNames(named, internalName(cluster), context)

    // Without `names` a certificate is served for those that it holds, among which the public name will be.
    const [internal, external] = [cluster.vars.child(INTERNAL), cluster.vars.child(PUBLIC)]
    if (internal.text && internal.text === external.text && named.all('*.names').some(({ isAbsent }) => isAbsent)) {
      const problem = `${internal.label} is the public name too, so a named certificate will be served for it.`
      context.report(internal, problem, { consequence, related: { 'the public name': external } })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'No named certificate covers the internal name of the API.',
  why:
    `The master picks a certificate by the name that the client asks for. The internal name is \`${INTERNAL}\`, or ` +
    'else that of the master; in `master-config.yaml` it is the host of `masterURL`.',
  symptom: 'Nodes and other components cannot call the API, and log `x509: certificate signed by unknown authority`.',
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/6971',
    'https://github.com/openshift/openshift-docs/issues/1143',
  ],
  examples: [{ wrong: inventory('console.example.com'), right: inventory('api.internal.example.com') }],
})
