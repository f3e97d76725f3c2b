import { IP_ADDRESS } from '../../../../formats/address.ts'
import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, MISREAD } from '../../scopes.ts'

const BARE_NAME = patternFormat(
  /^(?!\w+:\/\/|[^:]*:\d+$)[^/]*$/,
  'a bare host name, with no scheme, port or path',
  (text) => text.replace(/^https?:\/\/|\/$/g, ''),
)

export default {
  id: 'deployment/host-name',
  severity: 'warning',
  yieldsTo: MISREAD,
  check: table(everyHost, [
    {
      at: [
        'openshift_master_cluster_hostname',
        'openshift_master_cluster_public_hostname',
        'openshift_public_hostname',
      ],
      format: BARE_NAME,
      consequence: 'The URLs that are built from it will not work.',
    },
    {
      at: 'openshift_ip',
      format: IP_ADDRESS,
      releases: '3.1-3.9',
      consequence: 'Services cannot listen on anything else.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A variable for a host name holds a bare name, and one for an address holds an address.',
  why:
    'The playbooks put a scheme and a port around each name, and list names and addresses in certificates. The port ' +
    'of the API is `openshift_master_api_port`.',
  symptom: 'The install waits in vain for the API at a malformed URL, or the console redirects to one.',
  examples: [
    {
      wrong: 'openshift_master_cluster_public_hostname=https://console.example.com',
      right: 'openshift_master_cluster_public_hostname=console.example.com',
    },
  ],
})
