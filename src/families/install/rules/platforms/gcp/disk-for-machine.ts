import { gcpFamilyOf } from '../../../../../formats/instance-type.ts'
import type { ReleaseRange } from '../../../../../formats/release.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import type { Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Target } from '../../../../../model/target.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { effectiveSettingsOf, machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const PERSISTENT = ['pd-standard', 'pd-balanced', 'pd-ssd']

/** Machine families, the disk types that they lack, and the releases whose installer knows that. */
const LACKING_DISKS: [families: string[], disks: string[], refusedIn: ReleaseRange][] = [
  [['c4', 'c4a', 'n4'], PERSISTENT, '4.17+'],
  [['a4', 'a4x', 'c4d', 'g4', 'h4d', 'm4', 'n4a', 'n4d', 'x4'], PERSISTENT, '4.19+'],
  [['a2', 'c2', 'c2d', 'e2', 'n1', 'n2', 'n2d', 't2a', 't2d'], ['hyperdisk-balanced'], '4.17+'],
  [['a3', 'c3', 'c3d', 'm1'], ['pd-standard'], '4.17+'],
  [['m2', 'm3', 'z3'], ['pd-standard'], '4.19+'],
  [['g2'], ['pd-standard', 'hyperdisk-balanced'], '4.19+'],
  [['h3'], ['pd-standard', 'pd-ssd'], '4.19+'],
]

function familiesWith(test: (entry: (typeof LACKING_DISKS)[number]) => boolean): string[] {
  return LACKING_DISKS.filter(test).flatMap(([families]) => families)
}

function isAmong(families: readonly string[]): (type: Field) => boolean {
  return ({ text = '' }) => families.includes(gcpFamilyOf(text))
}

function isOutside(families: readonly string[]): (type: Field) => boolean {
  return (type) => type.text !== undefined && !isAmong(families)(type)
}

const FIRST_LISTED = familiesWith(([, , refusedIn]) => refusedIn === '4.17+')

const MISMATCHES = LACKING_DISKS.map(([families, noneOf, refusedIn]): Row => ({
  at: 'osDisk.diskType',
  when: { type: isAmong(families) },
  noneOf,
  refusedIn,
  consequence: 'This machine family cannot attach such a disk.',
}))

/** From 4.19 to 4.22, a pool that names its own type gets a fitting disk, not the one of the defaults. */
function pairedSettingsOf(cluster: InstallCluster, target: Target): Field[] {
  const isInherited = ({ path }: Field): boolean => path.startsWith('platform.')
  return effectiveSettingsOf('gcp')(cluster).filter(
    (settings) =>
      isInherited(settings.child('type')) ||
      !isInherited(settings.get('osDisk.diskType')) ||
      !target.isRelease('4.19-4.22'),
  )
}

export default {
  id: 'gcp/disk-for-machine',
  severity: 'warning',
  releases: '4.5+',
  check: allOf(
    table(machineSettingsOf('gcp'), MISMATCHES),
    table(pairedSettingsOf, MISMATCHES),
    table(effectiveSettingsOf('gcp'), [
      {
        at: 'osDisk.diskType',
        when: { type: isAmong(familiesWith(([, disks]) => disks.includes('pd-ssd'))) },
        releases: '4.17-4.18',
        required: true,
        consequence: 'This machine family cannot attach the default, `pd-ssd`.',
      },
      {
        at: 'osDisk.diskType',
        when: { type: isOutside(familiesWith(() => true)) },
        releases: '4.19+',
        required: true,
        consequence: 'The installer has no default for a machine family that it does not know.',
      },
      {
        at: 'type',
        format: {
          expected: 'of a machine family that this release lists',
          test: (type) => FIRST_LISTED.includes(gcpFamilyOf(type)),
        },
        releases: '4.17-4.18',
        consequence: 'The installer refuses other families, unless a late patch has added them.',
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A disk type is one that the pool's machine family can attach.",
  why:
    'The newest families take only Hyperdisk, and the older ones cannot use it. From 4.17 the installer holds a ' +
    'table of them, and from 4.19 it picks the disk for a family in that table.',
  symptom: 'The installer stops with `instance requires one of the following disk types`.',
  examples: [
    mutate(
      onMachines('gcp', 'type: n4-standard-4', 'osDisk:', '  diskType: hyperdisk-balanced'),
      'hyperdisk-balanced',
      'pd-ssd',
    ),
  ],
})
