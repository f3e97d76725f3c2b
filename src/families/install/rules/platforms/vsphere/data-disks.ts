import { patternFormat } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { poolSettingsOf } from './common/scopes.ts'
import { vspherePool } from './sample.ts'

const DISK_NAME = patternFormat(
  /^(?![_-])[\w-]+(?<![_-])$/,
  'letters and digits, with hyphens and underscores only inside',
)

export default {
  id: 'vsphere/data-disks',
  severity: 'error',
  releases: '4.19+',
  check: table(poolSettingsOf, [
    { at: 'dataDisks', maxItems: 29 },
    { at: 'dataDisks.*.name', required: true, maxLength: 80, format: DISK_NAME },
    { at: 'dataDisks.*.sizeGiB', required: true, zeroIsUnset: true, max: 16_384 },
    {
      at: 'dataDisks.*.provisioningMode',
      oneOf: ['Thin', 'Thick', 'EagerlyZeroed'],
      aliases: { eagerzeroedthick: 'EagerlyZeroed' },
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A data disk has a name and a size that vSphere allows.',
  why: 'A machine can have 29 disks beside its first, of up to 16,384 GiB each.',
  examples: [mutate(vspherePool('dataDisks: [{ name: etcd, sizeGiB: 20, provisioningMode: Thin }]'), 'Thin', 'thin')],
})
