import { patternFormat } from '../../../../../formats/format.ts'
import { UUID } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const SYSTEM_TYPES = {
  '4.15+': ['s922', 'e980', 's1022'],
  '4.16+': ['e1080'],
  '4.19+': ['e1050', 's1122', 'e1150', 'e1180'],
}

const MODEL = patternFormat(/^[es]\d/, 'a Power model such as `s1022` or `e1080`', (text) => text.toLowerCase())

export default {
  id: 'powervs/machine-choice',
  severity: 'error',
  releases: '4.11+',
  check: table(machineSettingsOf('powervs'), [
    { at: 'procType', oneOf: ['Shared', 'Dedicated', 'Capped'] },
    {
      at: 'smtLevel',
      oneOf: ['on', 'off', '1', '2', '3', '4', '5', '6', '7', '8'],
      aliases: { true: 'on', false: 'off' },
    },
    { at: 'sysType', releases: '4.11-4.14', format: patternFormat(/^(?:e980|s922(?:-.*)?)$/, '`s922` or `e980`') },
    { at: 'sysType', releases: '4.15-4.18', oneOfByRelease: SYSTEM_TYPES },
    { at: 'sysType', releases: '4.19+', format: MODEL },
    {
      at: 'sysType',
      releases: '4.19+',
      when: (pool) => MODEL.test(pool.child('sysType').text ?? ''),
      oneOfByRelease: SYSTEM_TYPES,
      severity: 'warning',
      consequence: 'The installer stops unless the zone offers it.',
    },
    { at: 'volumeIDs.*', required: true, format: UUID, unique: true },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The system type, processor type, SMT level and volumes of a machine hold allowed values.',
  why:
    'From 4.19 the installer asks the zone for its system types, so a model that shiftlint does not know only ' +
    'warns.',
  examples: [mutate(onMachines('powervs', 'procType: Shared'), 'Shared', 'shared')],
})
