import type { Page } from '../../../../model/page.ts'
import type { Context, Rule } from '../../../../model/rule.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { FALSE } from '../../scopes.ts'
import { meantBy } from '../variable/common/names.ts'
import { renaming } from '../variable/common/reporting.ts'
import { signOfProvisioning } from './common/signs.ts'

const ARN = 'openshift_aws_elb_cert_arn'
const PATHS = ['openshift_aws_iam_cert_path', 'openshift_aws_iam_cert_key_path']
const consequence =
  "Provisioning stops when it creates the masters' load balancer, whose TLS listener has no certificate."

/** Reports the variables that are misspellings of a missing one, and says whether there are any. */
function reportSlips(missing: readonly string[], cluster: AnsibleCluster, context: Context): boolean {
  const slips = cluster.definitions
    .named((name) => name.includes('aws'))
    .flatMap((field) => meantBy(field.name, cluster, context).map((meant) => ({ field, meant })))
    .filter(({ meant }) => missing.includes(meant))
  for (const { field, meant } of slips) {
    context.report(field, `No release reads ${field.label}.`, {
      consequence,
      help: `The name is ${quote(meant)}.`,
      onKey: true,
      fix: renaming(field, meant, context.target),
    })
  }
  return slips.length > 0
}

function reportMissing(missing: readonly string[], vars: Field, sign: Field, { report }: Context): void {
  const paths = PATHS.map((name) => vars.child(name)).filter(({ value }) => value)
  const written = paths.find(({ isUnset }) => isUnset) ?? paths[0]
  const advice = `Give ${quoteAll(missing, 'and')} a value, or name an uploaded certificate in ${quote(ARN)}`
  report(written ?? sign, 'There is no certificate to upload or to use.', {
    consequence,
    help: written ? `${advice}.` : `${advice}, unless you do so on the command line.`,
    severity: written ? 'error' : 'warning',
    onKey: !written,
  })
}

export default {
  id: 'provisioning/elb-certificate',
  severity: 'error',
  releases: '3.7+',
  check(cluster, context) {
    const { vars } = cluster
    const sign = signOfProvisioning(cluster, 'aws')
    if (!sign || !vars.child(ARN).isUnset || vars.child('openshift_aws_elb_dict').value) return

    const missing = PATHS.filter((name) => vars.child(name).isUnset)
    const upload = vars.child('openshift_aws_create_iam_cert')
    if (missing.length) {
      if (!reportSlips([ARN, ...missing], cluster, context)) reportMissing(missing, vars, sign, context)
    } else if (FALSE(upload)) {
      context.report(upload, `${upload.label} is off, and ${quote(ARN)} is not set.`, { consequence })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "AWS provisioning has a certificate for the masters' load balancer.",
  why: `Name a certificate that AWS already holds in \`${ARN}\`, or give both ${quoteAll(PATHS, 'and')} and leave
    \`openshift_aws_create_iam_cert\` on. Otherwise the upload is skipped without a word. Where none of them is written
    they may come from the command line, so the rule only warns. Your own \`openshift_aws_elb_dict\` turns it off.`,
  symptom: 'Provisioning fails at the load balancer with `Secure Listeners need to specify a SSLCertificateId`.',
  reports: ['https://bugzilla.redhat.com/show_bug.cgi?id=1506537'],
  examples: [
    {
      wrong: {
        'provisioning_vars.yml': `
          openshift_aws_base_ami: ami-0123456789abcdef0
          openshift_aws_iam_cert_path: /srv/certs/edge.crt
          openshift_aws_iam_key_path: /srv/certs/edge.key`,
      },
      right: {
        'provisioning_vars.yml': `
          openshift_aws_base_ami: ami-0123456789abcdef0
          openshift_aws_iam_cert_path: /srv/certs/edge.crt
          openshift_aws_iam_cert_key_path: /srv/certs/edge.key`,
      },
    },
    {
      wrong: { 'provisioning_vars.yml': 'openshift_aws_base_ami: ami-0123456789abcdef0' },
      right: {
        'provisioning_vars.yml': `
          openshift_aws_base_ami: ami-0123456789abcdef0
          openshift_aws_elb_cert_arn: arn:aws:iam::123456789012:server-certificate/edge`,
      },
    },
  ],
})
