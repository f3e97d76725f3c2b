import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { vsphere } from './sample.ts'

export default {
  id: 'vsphere/disk-type',
  severity: 'error',
  check: table(platformOf('vsphere'), [
    { at: 'diskType', oneOf: ['thin', 'thick', 'eagerZeroedThick'], refusedIn: '4.11+' },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The disk type is one that vSphere has.',
  why: "It decides how the machines' disks are provisioned. Without one, the datastore's storage policy applies.",
  examples: [mutate(vsphere('diskType: thin'), 'thin', 'Thin')],
})
