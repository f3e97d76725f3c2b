import { UUID } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { ovirt } from './sample.ts'

export default {
  id: 'ovirt/ids',
  severity: 'error',
  releases: '4.4-4.13',
  check: table(platformOf('ovirt'), [
    { at: ['ovirt_cluster_id', 'ovirt_storage_domain_id'], required: true, format: UUID },
    { at: 'vnicProfileID', format: UUID },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The cluster, storage domain and vNIC profile are given by their UUIDs.',
  why: 'The installer does not look these up by name.',
  examples: [mutate(ovirt(), '68833f9f-e89c-4891-b768-e2ba0815b76b', 'Default')],
})
