import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { volumeTable } from './common/volumes.ts'

export default {
  id: 'storage/hostpath-access',
  severity: 'error',
  releases: '3.10+',
  check: volumeTable((prefix) => [
    {
      at: `${prefix}_access_modes.0`,
      when: { [`${prefix}_kind`]: 'hostpath' },
      oneOf: ['ReadWriteOnce'],
      fixTo: 'ReadWriteOnce',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Host path storage has the access mode `ReadWriteOnce`.',
  why: 'A folder on one node cannot be shared with others. The installer looks at the first mode in the list.',
  examples: [
    {
      wrong: `
        openshift_hosted_registry_storage_kind=hostpath
        openshift_hosted_registry_storage_access_modes=['ReadWriteMany']`,
      right: `
        openshift_hosted_registry_storage_kind=hostpath
        openshift_hosted_registry_storage_access_modes=['ReadWriteOnce']`,
    },
  ],
})
