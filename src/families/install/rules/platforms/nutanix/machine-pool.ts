import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { nutanixPool } from './sample.ts'

const settings = machineSettingsOf('nutanix')

export default {
  id: 'nutanix/machine-pool',
  severity: 'error',
  methods: ['ipi', 'upi'],
  check: allOf(
    table(settings, [
      { at: 'bootType', oneOf: ['Legacy', 'UEFI', 'SecureBoot'] },
      {
        at: ['cpus', 'coresPerSocket', 'memoryMiB', 'osDisk.diskSizeGiB'],
        min: 1,
        zeroIsUnset: true,
        severity: 'warning',
        consequence: 'Prism will not create the machines.',
      },
      {
        at: ['categories.*.key', 'categories.*.value'],
        required: true,
        maxLength: 64,
        releases: '4.13+',
        severity: 'warning',
        consequence: 'The Machine API refuses such a category.',
      },
      {
        at: ['gpus', 'dataDisks'],
        forbidden: true,
        when: ({ path }) => !path.startsWith('compute'),
        consequence: installerStops(
          'these settings apply to the control plane, and only workers can have GPUs and data disks',
        ),
      },
    ]),
    table(within(settings, 'project'), [
      { at: 'type', required: true, oneOf: ['name', 'uuid'] },
      { at: 'name', required: true, when: { type: 'name' } },
      { at: 'uuid', required: true, when: { type: 'uuid' } },
    ]),
    table(within(settings, 'gpus.*'), [
      { at: 'type', required: true, oneOf: ['Name', 'DeviceID'] },
      { at: 'name', required: true, when: { type: 'Name' } },
      { at: 'deviceID', required: true, when: { type: 'DeviceID' } },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A pool's boot type, project and GPUs are well formed.",
  why: 'The installer checks these only when it writes the manifests. GPUs and data disks are for workers alone.',
  examples: [mutate(nutanixPool('bootType: UEFI'), 'UEFI', 'uefi')],
})
