import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SET, UNSET } from '../../../../../model/table/row.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import { forObjects, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'
import { checkFilled, checkOnePlatform } from '../../common/sections.ts'

const checkCredentials = specTable('platform', [
  { at: 'aws.credentialsSecretRef.name', required: true, when: { aws: SET, 'aws.credentialsAssumeRole': UNSET } },
  { at: 'aws.credentialsAssumeRole', excludes: 'aws.credentialsSecretRef.name' },
  { at: 'vsphere.vCenter', required: true, when: { vsphere: SET, 'vsphere.infrastructure.vcenters': UNSET } },
  {
    at: ['vsphere.infrastructure.password', 'vsphere.infrastructure.vcenters.*.password'],
    forbidden: true,
    help: 'It belongs in the Secret with the credentials.',
  },
])

const NOT_EMPTY = [
  ...['aws', 'azure', 'gcp', 'ibmcloud'].map((name) => `${name}.region`),
  ...['azure', 'gcp', 'ibmcloud', 'nutanix', 'openstack', 'vsphere'].map((name) => `${name}.credentialsSecretRef.name`),
  'openstack.cloud',
  'openstack.certificatesSecretRef.name',
  'vsphere.certificatesSecretRef.name',
  'nutanix.prismCentral.address',
  'nutanix.prismCentral.port',
]

export default {
  id: 'hive/platform',
  severity: 'error',
  check: forObjects(['ClusterDeployment', 'ClusterPool'], checkOnePlatform, checkCredentials, checkFilled(NOT_EMPTY)),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A ClusterDeployment or ClusterPool has one platform, with its credentials and its region.',
  why:
    'The schema lets all of them be empty, and the webhook of Hive does not. AWS takes a Secret or a role, not ' +
    'both.',
  examples: [
    mutate(
      specOf('cluster-pool', 'platform: { aws: { region: us-east-1, credentialsSecretRef: { name: aws } } }'),
      ', credentialsSecretRef: { name: aws }',
      '',
    ),
    mutate(
      specOf('cluster-pool', 'platform: { gcp: { region: us-east1, credentialsSecretRef: { name: gcp } } }'),
      'us-east1',
      "''",
    ),
  ],
})
