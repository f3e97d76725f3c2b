import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { controlPlaneSettingsOf, machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

export default {
  id: 'azure/os-disk',
  severity: 'error',
  check: allOf(
    table(machineSettingsOf('azure'), [
      { at: 'osDisk.diskSizeGB', min: 0 },
      { at: 'osDisk.diskSizeGB', max: 32_767, severity: 'warning', consequence: 'Azure has no larger disk.' },
      {
        at: 'osDisk.diskType',
        oneOf: ['Premium_LRS', 'StandardSSD_LRS', 'Standard_LRS'],
        aliases: { premium_ssd: 'Premium_LRS', standard_ssd: 'StandardSSD_LRS', standard_hdd: 'Standard_LRS' },
      },
    ]),
    table(controlPlaneSettingsOf('azure'), [
      {
        at: 'osDisk.diskType',
        noneOf: ['Standard_LRS'],
        offers: ['Premium_LRS', 'StandardSSD_LRS'],
        consequence: installerStops('the control plane needs `Premium_LRS` or `StandardSSD_LRS`'),
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An OS disk has a size that is not negative, and a type that suits its pool.',
  why:
    '`Standard_LRS` is a spinning disk, too slow for etcd. It is refused for the control plane and in ' +
    '`defaultMachinePlatform`.',
  examples: [mutate(onMachines('azure', 'osDisk:', '  diskType: Premium_LRS'), 'Premium_LRS', 'premium_lrs')],
})
