import { mutate } from '../../../../../model/example.ts'
import { choiceOf, removalOf } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { SET, UNSET, type Condition } from '../../../../../model/table/row.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { effectiveSettingsOf, validatedSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'
import { edgeSettings } from './common/conditions.ts'

const WITH_IOPS = ['gp3', 'io1', 'io2']
const WITHOUT_IOPS = ['gp2', 'st1', 'sc1', 'standard']
const GP3_DEFAULT_IOPS = 3000
const IOPS_PER_MIBPS = 4
/** What a pool gets that has no `rootVolume`. */
const DEFAULT_SIZE = 120

const volumes = within(validatedSettingsOf('aws'), 'rootVolume')

function typeIs(...types: string[]): Condition {
  return { type: ({ text = '' }) => types.includes(text.toLowerCase()) }
}

const checkThroughputRatio: Check<InstallCluster> = (cluster, { target, report }) => {
  // The installer checks the defaults on their own only where they name a type.
  const typed = volumes(cluster, target).filter((volume) => volume.child('type').isSet)
  for (const volume of [...typed, ...within(effectiveSettingsOf('aws'), 'rootVolume')(cluster, target)]) {
    const [throughput, iops] = [volume.child('throughput'), volume.child('iops')]
    if (iops.isUnknown) continue
    const [needed, given] = [(throughput.number ?? 0) * IOPS_PER_MIBPS, iops.number || GP3_DEFAULT_IOPS]
    if (needed <= Math.max(given, 0)) continue
    report(
      throughput,
      `A throughput of ${throughput.shown} MiB/s needs at least ${needed} IOPS, but the volume has ${given}.`,
      {
        consequence: 'It cannot be created.',
        help: 'Raise `iops`.',
        related: { "the volume's IOPS": iops },
        severity: target.isRelease('4.22+') ? 'error' : 'warning',
      },
    )
  }
}

export default {
  id: 'aws/root-volume',
  severity: 'error',
  check: allOf(
    table(volumes, [
      { at: ['size', 'iops'], min: 0 },
      {
        at: 'type',
        oneOf: [...WITH_IOPS, ...WITHOUT_IOPS],
        ignoreCase: true,
        refusedIn: '4.11+',
        offers: ['gp3', 'gp2'],
      },
      {
        at: 'size',
        when: { type: SET },
        fixTo: DEFAULT_SIZE,
        releases: '4.11-4.20',
        required: true,
        zeroIsUnset: true,
      },
      { at: 'iops', when: typeIs('io1', 'io2'), releases: '4.11-4.20', required: true, zeroIsUnset: true },
      {
        at: 'iops',
        when: typeIs(...WITHOUT_IOPS),
        releases: '4.11+',
        forbidden: true,
        zeroIsUnset: true,
        offers: (iops, volume) => [...choiceOf(volume.child('type'), ['gp3']), removalOf(iops)],
      },
      { at: 'throughput', when: typeIs('io1', 'io2', ...WITHOUT_IOPS), forbidden: true },
      { at: 'throughput', min: 125, max: 2000 },
    ]),
    table(within(edgeSettings, 'rootVolume'), [
      {
        at: ['iops', 'throughput'],
        when: { type: UNSET },
        releases: '4.21+',
        forbidden: true,
        zeroIsUnset: true,
        consequence: installerStops('the volumes of an edge pool are `gp2` by default'),
      },
    ]),
    checkThroughputRatio,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A root volume has a known type, and a size, IOPS and throughput that suit it.',
  why:
    'Only `gp3`, `io1` and `io2` take `iops`, and only `gp3` takes `throughput`. From 4.11 to 4.20 a volume with a ' +
    '`type` needs a `size` beside it, and `io1` and `io2` need `iops`. From 4.21 a pool inherits from ' +
    '`defaultMachinePlatform` before it is checked, and its type is `gp3` by default, or `gp2` in an edge pool.',
  examples: [
    mutate(onMachines('aws', 'rootVolume:', '  type: gp3', '  iops: 4000'), 'gp3', 'gp2'),
    mutate(onMachines('aws', 'rootVolume:', '  type: gp3', '  size: 120'), 'size: 120', '', { release: '4.16' }),
  ],
})
