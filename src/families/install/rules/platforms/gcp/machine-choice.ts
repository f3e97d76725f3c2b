import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SWITCH_WORDS } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const consequence = 'The setting is ignored, or fails when the machines are made.'

export default {
  id: 'gcp/machine-choice',
  severity: 'warning',
  releases: '4.13+',
  check: table(machineSettingsOf('gcp'), [
    { at: 'secureBoot', oneOf: ['Enabled', 'Disabled'], aliases: SWITCH_WORDS, consequence },
    { at: 'onHostMaintenance', oneOf: ['Migrate', 'Terminate'], consequence },
    {
      at: 'onHostMaintenance',
      when: { type: ({ text = '' }) => text.startsWith('a2-') },
      noneOf: ['Migrate'],
      fixTo: 'Terminate',
      consequence: 'A machine with a GPU cannot be migrated, so the Machine API refuses it.',
    },
    {
      at: 'confidentialCompute',
      oneOfByRelease: {
        '4.13+': ['Enabled', 'Disabled'],
        '4.19+': [
          'AMDEncryptedVirtualization',
          'AMDEncryptedVirtualizationNestedPaging',
          'IntelTrustedDomainExtensions',
        ],
      },
      aliases: SWITCH_WORDS,
      consequence,
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`secureBoot`, `onHostMaintenance` and `confidentialCompute` hold allowed values.',
  why:
    'The installer does not check these words when it loads the file, so a near miss leaves the feature off or fails ' +
    'when the machines are made.',
  examples: [mutate(onMachines('gcp', 'secureBoot: Enabled'), 'Enabled', 'enabled')],
})
