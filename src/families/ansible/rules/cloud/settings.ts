import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost } from '../../scopes.ts'

const KIND = 'openshift_cloudprovider_kind'

function settings(kind: string, endings: string): Row<AnsibleCluster> {
  const names = endings.split(' ').map((ending) => `openshift_cloudprovider_${kind}_${ending}`)
  return { at: KIND, when: { [KIND]: kind }, needsDefined: names }
}

export default {
  id: 'cloud/settings',
  severity: 'error',
  releases: '3.7+',
  check: table(everyHost, [
    { at: KIND, when: { [KIND]: 'aws' }, needsDefined: 'openshift_clusterid' },
    { at: KIND, when: { [KIND]: 'gce' }, needs: ['openshift_gcp_project', 'openshift_gcp_prefix'], releases: '3.9+' },
    { ...settings('vsphere', 'username password host datacenter datastore'), releases: '3.9+' },
    {
      ...settings('azure', 'client_id client_secret tenant_id subscription_id resource_group location'),
      releases: '3.10+',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A cloud provider has the settings that it needs.',
  why:
    'AWS needs a cluster id from 3.7, vSphere its vCenter and GCE its project and prefix from 3.9, and Azure its ' +
    'service principal and place from 3.10.',
  reports: ['https://github.com/openshift/openshift-ansible-contrib/pull/961'],
  examples: [
    {
      wrong: 'openshift_cloudprovider_kind=aws',
      right: `
        openshift_cloudprovider_kind=aws
        openshift_clusterid=prod`,
    },
  ],
})
