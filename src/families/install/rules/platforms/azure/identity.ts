import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

export default {
  id: 'azure/identity',
  severity: 'error',
  releases: '4.19+',
  check: table(within(machineSettingsOf('azure'), 'identity'), [
    { at: 'type', required: true, oneOf: ['None', 'UserAssigned'] },
    { at: 'userAssignedIdentities', when: { type: 'None' }, forbidden: true, emptyListIsSet: true },
    {
      at: ['name', 'resourceGroup'].map((key) => `userAssignedIdentities.*.${key}`),
      required: true,
      severity: 'warning',
      consequence: 'Azure cannot find the identity without it.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A machine's identity has the type `None` or `UserAssigned`, and only the latter lists identities.",
  why: 'The installer does not support system-assigned identities.',
  examples: [mutate(onMachines('azure', 'identity:', '  type: None'), 'None', 'none')],
})
