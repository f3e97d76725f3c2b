import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

export default {
  id: 'azure/boot-diagnostics',
  severity: 'error',
  releases: '4.19+',
  check: table(within(machineSettingsOf('azure'), 'bootDiagnostics'), [
    { at: 'type', required: true, oneOf: ['Disabled', 'Managed', 'UserManaged'] },
    { at: ['resourceGroup', 'storageAccountName'], when: { type: 'UserManaged' }, required: true },
    { at: ['resourceGroup', 'storageAccountName'], when: { type: ['Disabled', 'Managed'] }, forbidden: true },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Boot diagnostics name a storage account exactly when their type is `UserManaged`.',
  why: 'With `Managed`, Azure keeps the logs in an account of its own.',
  examples: [
    mutate(
      onMachines(
        'azure',
        'bootDiagnostics:',
        '  type: UserManaged',
        '  resourceGroup: logs',
        '  storageAccountName: bootlogs',
      ),
      'storageAccountName: bootlogs',
      '',
    ),
  ],
})
