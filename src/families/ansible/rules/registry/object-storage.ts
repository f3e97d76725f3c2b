import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { NOT_FALSE } from '../../scopes.ts'

const KIND = 'openshift_hosted_registry_storage_kind'
const PROVIDER = 'openshift_hosted_registry_storage_provider'
const S3 = 'openshift_hosted_registry_storage_s3'
const ON_S3 = { [PROVIDER]: 's3' }

function withObjectStorage({ vars }: AnsibleCluster): Field[] {
  return vars.child(KIND).text === 'object' && NOT_FALSE(vars.child('openshift_hosted_manage_registry')) ? [vars] : []
}

export default {
  id: 'registry/object-storage',
  severity: 'error',
  releases: '3.2+',
  check: table(withObjectStorage, [
    { at: KIND, when: { [KIND]: 'object' }, needsDefined: PROVIDER },
    { at: PROVIDER, oneOf: ['s3'], releases: '3.2-3.4' },
    {
      at: PROVIDER,
      oneOf: ['s3', 'gcs', 'azure_blob', 'swift'],
      aliases: { aws: 's3', azure: 'azure_blob', gce: 'gcs', gcp: 'gcs', openstack: 'swift' },
      releases: '3.5+',
      severity: 'warning',
      consequence: "The registry's configuration will name no storage.",
    },
    {
      at: PROVIDER,
      when: ON_S3,
      needsDefined: [`${S3}_bucket`, `${S3}_region`, `${S3}_accesskey`, `${S3}_secretkey`],
      releases: '3.2-3.5',
    },
    { at: PROVIDER, when: ON_S3, needsDefined: [`${S3}_bucket`, `${S3}_region`], releases: '3.6+' },
    {
      at: `${S3}_cloudfront_baseurl`,
      when: ON_S3,
      needsDefined: [`${S3}_cloudfront_privatekeyfile`, `${S3}_cloudfront_keypairid`],
      releases: '3.5+',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "The registry's object storage names a provider and has the settings for it.",
  why:
    "S3 needs a bucket and a region, and up to 3.5 also the keys, which later releases can take from the instance's " +
    'role. CloudFront needs its key. Before 3.5 S3 is the only provider.',
  examples: [
    {
      wrong: `
        openshift_hosted_registry_storage_kind=object
        openshift_hosted_registry_storage_provider=s3
        openshift_hosted_registry_storage_s3_region=us-east-1`,
      right: `
        openshift_hosted_registry_storage_kind=object
        openshift_hosted_registry_storage_provider=s3
        openshift_hosted_registry_storage_s3_region=us-east-1
        openshift_hosted_registry_storage_s3_bucket=images`,
    },
  ],
})
