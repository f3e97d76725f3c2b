import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SWITCH_WORDS } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../../public-cloud/sample.ts'

export default {
  id: 'azure/machine-choice',
  severity: 'error',
  releases: '4.11+',
  check: table(machineSettingsOf('azure'), [
    { at: 'ultraSSDCapability', oneOf: ['Enabled', 'Disabled'], aliases: SWITCH_WORDS },
    { at: 'vmNetworkingType', oneOf: ['Accelerated', 'Basic'] },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`ultraSSDCapability` and `vmNetworkingType` hold allowed values.',
  why: 'Both are words with a capital letter, not switches.',
  examples: [mutate(onMachines('azure', 'vmNetworkingType: Accelerated'), 'Accelerated', 'accelerated')],
})
