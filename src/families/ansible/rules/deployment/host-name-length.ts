import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost } from '../../scopes.ts'

const LONG_NAME = 'master1-public-endpoint-of-the-staging-cluster-in-west.example.com'

export default {
  id: 'deployment/host-name-length',
  severity: 'error',
  check: table(everyHost, [
    { at: 'openshift_hostname', maxLength: 64, releases: '3.1-3.6' },
    { at: 'openshift_hostname', maxLength: 63, releases: '3.7-3.10.53, 3.11.0-3.11.22' },
    { at: 'openshift_public_hostname', maxLength: 63, releases: '3.7+' },
    { at: 'openshift_kubelet_name_override', maxLength: 63, releases: '3.10.54-3.10, 3.11.23+' },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A name that the inventory gives a host has at most 63 characters, or 64 up to 3.6.',
  why: 'The name goes into a node label and a certificate, which limit its length.',
  examples: [
    { wrong: `openshift_public_hostname=${LONG_NAME}`, right: 'openshift_public_hostname=master1.example.com' },
  ],
})
