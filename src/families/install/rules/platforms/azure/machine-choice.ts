import { patternFormat } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { SWITCH_WORDS } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const NOT_WINDOWS_ONLY = patternFormat(/^(?!Standard_NV\d+as_v4$)/, 'outside the NVv4 family, which runs only Windows')
const NOT_NVME_ONLY = patternFormat(/^(?!Standard_E\d+ibd?s_v5$)/, 'outside the isolated Ebsv5 and Ebdsv5 families')
const NOT_CONFIDENTIAL = patternFormat(
  /^(?!Standard_[DE]C\d+i?ad?s_v5$)/,
  'outside the confidential families before 4.14',
)

/** The installer asks Azure for the family of a size. */
const REFUSED_FAMILY = { severity: 'warning', consequence: 'The installer refuses that family.' } as const
const UNUSABLE_FAMILY = { severity: 'warning', consequence: 'This release cannot make such a machine.' } as const

export default {
  id: 'azure/machine-choice',
  severity: 'error',
  releases: '4.11+',
  check: table(machineSettingsOf('azure'), [
    { at: 'ultraSSDCapability', oneOf: ['Enabled', 'Disabled'], aliases: SWITCH_WORDS },
    { at: 'vmNetworkingType', oneOf: ['Accelerated', 'Basic'] },
    { at: 'type', format: NOT_WINDOWS_ONLY, releases: '4.12+', ...REFUSED_FAMILY },
    { at: 'type', format: NOT_NVME_ONLY, releases: '4.15+', ...REFUSED_FAMILY },
    { at: 'type', format: NOT_NVME_ONLY, releases: '4.11-4.14', ...UNUSABLE_FAMILY },
    { at: 'type', format: NOT_CONFIDENTIAL, releases: '4.11-4.13', ...UNUSABLE_FAMILY },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`ultraSSDCapability` and `vmNetworkingType` hold allowed values, and the size is of a usable family.',
  why: 'Both are words with a capital letter, not switches. The installer refuses a few families of sizes.',
  examples: [mutate(onMachines('azure', 'vmNetworkingType: Accelerated'), 'Accelerated', 'accelerated')],
})
