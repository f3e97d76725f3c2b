import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { controlPlaneSettingsOf, machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

export default {
  id: 'gcp/os-disk',
  severity: 'error',
  releases: '4.5+',
  check: allOf(
    table(controlPlaneSettingsOf('gcp'), [
      { at: 'osDisk.diskType', oneOfByRelease: { '4.5+': ['pd-ssd'], '4.16+': ['pd-balanced', 'hyperdisk-balanced'] } },
    ]),
    table(machineSettingsOf('gcp'), [
      { at: 'osDisk.DiskSizeGB', min: 16, max: 65_536, zeroIsUnset: true },
      {
        at: 'osDisk.diskType',
        oneOfByRelease: {
          '4.5+': ['pd-ssd', 'pd-standard'],
          '4.14+': ['pd-balanced'],
          '4.16+': ['hyperdisk-balanced'],
        },
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An OS disk holds 16 to 65536 GB, and has a type that suits its pool.',
  why:
    '`pd-standard` is too slow for etcd, so it is refused for the control plane and in `defaultMachinePlatform`. ' +
    'Before 4.16 those two take only `pd-ssd`.',
  examples: [mutate(onMachines('gcp', 'osDisk:', '  diskType: pd-ssd'), 'pd-ssd', 'pd_ssd')],
})
