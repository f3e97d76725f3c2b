import type { Format } from '../../../../../formats/format.ts'
import { splitAzureSize } from '../../../../../formats/instance-type.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { effectiveSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const PREMIUM_SIZE: Format = {
  expected: 'a size with an `s` after its number, such as `Standard_D8s_v3`',
  test: (text) => splitAzureSize(text).features?.includes('s') ?? true,
}

function hasPremiumDisk(machine: Field): boolean {
  const type = machine.get('osDisk.diskType')
  return type.isUnset || type.text === 'Premium_LRS'
}

export default {
  id: 'azure/premium-storage',
  severity: 'warning',
  check: table(effectiveSettingsOf('azure'), [
    {
      at: 'type',
      when: hasPremiumDisk,
      format: PREMIUM_SIZE,
      consequence: 'Azure will not attach a `Premium_LRS` disk, which is the default, to it.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A machine with a premium disk has a size that supports premium storage.',
  why:
    'The OS disk is `Premium_LRS` by default, and only sizes with an `s` in their name can attach one. This is read ' +
    "from the size's name, so it is a warning.",
  symptom: 'The installer asks Azure about the type, and stops with `PremiumIO not supported for instance type`.',
  reports: ['https://github.com/openshift/installer/pull/4726'],
  examples: [mutate(onMachines('azure', 'type: Standard_D8s_v3'), 'Standard_D8s_v3', 'Standard_D8_v3')],
})
