import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SET } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

export default {
  id: 'aws/machine-choice',
  severity: 'error',
  releases: '4.11+',
  check: table(machineSettingsOf('aws'), [
    { at: 'metadataService.authentication', oneOf: ['Required', 'Optional'] },
    {
      at: 'cpuOptions.confidentialCompute',
      when: { cpuOptions: SET },
      required: true,
      oneOf: ['Disabled', 'AMDEncryptedVirtualizationNestedPaging'],
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`metadataService` and `cpuOptions` hold allowed values.',
  why: '`authentication: Required` turns on IMDSv2. A `cpuOptions` block may not be empty.',
  examples: [mutate(onMachines('aws', 'metadataService:', '  authentication: Required'), 'Required', 'required')],
})
