import { UUID } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { ovirt } from './sample.ts'

const settings = machineSettingsOf('ovirt')

export default {
  id: 'ovirt/machine-pool',
  severity: 'error',
  releases: '4.4-4.13',
  check: allOf(
    table(settings, [
      { at: 'instanceTypeID', format: UUID, excludes: ['cpu', 'memoryMB'], zeroIsUnset: true },
      { at: 'memoryMB', min: 0, releases: '4.7+' },
      { at: 'vmType', oneOf: ['desktop', 'server', 'high_performance'] },
      { at: 'autoPinningPolicy', oneOf: ['none', 'resize_and_pin'], refusedIn: '4.9+' },
      { at: 'hugepages', oneOf: [2048, 1_048_576], zeroIsUnset: true, refusedIn: '4.9+' },
      { at: 'format', oneOf: ['raw', 'cow'], refusedIn: '4.11+' },
    ]),
    table(within(settings, 'cpu'), [
      { at: ['cores', 'sockets'], required: true, min: 1 },
      { at: 'threads', min: 1, zeroIsUnset: true },
      // Only pools get one thread by default.
      {
        at: 'threads',
        required: true,
        zeroIsUnset: true,
        when: ({ path }) => path.startsWith('platform'),
        releases: '4.11+',
      },
    ]),
    table(within(settings, 'osDisk'), [{ at: 'sizeGB', required: true, min: 1 }]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A pool has either an instance type or its own sizes, and settings that oVirt knows.',
  why: 'An instance type already fixes the CPUs and memory of a machine.',
  examples: [
    mutate(ovirt('defaultMachinePlatform: { vmType: high_performance }'), 'high_performance', 'high-performance'),
  ],
})
