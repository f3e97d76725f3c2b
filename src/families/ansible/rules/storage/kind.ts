import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { volumeTable } from './common/volumes.ts'

export default {
  id: 'storage/kind',
  severity: 'error',
  check: volumeTable((prefix) => [
    {
      at: `${prefix}_kind`,
      oneOfByRelease: {
        '3.1+': ['nfs', 'openstack'],
        '3.2+': ['object'],
        '3.3+': ['dynamic'],
        '3.6+': ['glusterfs'],
        '3.10+': ['vsphere', 'hostpath'],
      },
      consequence: 'The installer stops when it makes the volumes.',
      aliases: {
        s3: 'object',
        gcs: 'object',
        swift: 'object',
        azure_blob: 'object',
        cinder: 'openstack',
        gluster: 'glusterfs',
      },
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "A component's storage kind is one that the release can make a volume for.",
  why:
    'The installer goes through the storage of the registry, logging, metrics and other components whether or not ' +
    'they are installed, unless `*_storage_create_pv` is off. S3 and its like are providers of the kind `object`.',
  examples: [
    {
      wrong: `
        openshift_hosted_registry_storage_kind=s3
        openshift_hosted_registry_storage_provider=s3
        openshift_hosted_registry_storage_s3_bucket=images
        openshift_hosted_registry_storage_s3_region=us-east-1`,
      right: `
        openshift_hosted_registry_storage_kind=object
        openshift_hosted_registry_storage_provider=s3
        openshift_hosted_registry_storage_s3_bucket=images
        openshift_hosted_registry_storage_s3_region=us-east-1`,
    },
  ],
})
