import { gcpFamilyOf } from '../../../../../formats/instance-type.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { Row } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { effectiveSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../../public-cloud/sample.ts'

/** Machine families, and the disk types that they lack. */
const LACKING_DISKS: [string[], string[]][] = [
  [
    ['a4', 'a4x', 'c4', 'c4a', 'c4d', 'g4', 'h4d', 'm4', 'n4', 'n4a', 'n4d', 'x4'],
    ['pd-standard', 'pd-balanced', 'pd-ssd'],
  ],
  [['a2', 'c2', 'c2d', 'e2', 'g2', 'n1', 'n2', 'n2d', 't2a', 't2d'], ['hyperdisk-balanced']],
  [['a3', 'c3', 'c3d', 'g2', 'h3', 'm1', 'm2', 'm3', 'z3'], ['pd-standard']],
]

export default {
  id: 'gcp/disk-for-machine',
  severity: 'warning',
  releases: '4.5+',
  check: table(
    effectiveSettingsOf('gcp'),
    LACKING_DISKS.map(([families, noneOf]): Row => ({
      at: 'osDisk.diskType',
      when: { type: ({ text = '' }) => families.includes(gcpFamilyOf(text)) },
      noneOf,
      consequence: 'This machine family cannot attach such a disk.',
    })),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A disk type is one that the pool's machine family can attach.",
  why:
    'The newest families take only Hyperdisk, and the older ones cannot use it. GCP keeps widening what each family ' +
    'supports, so this is a warning.',
  symptom: 'The installer stops with `instance requires one of the following disk types`.',
  examples: [
    mutate(
      onMachines('gcp', 'type: n4-standard-4', 'osDisk:', '  diskType: hyperdisk-balanced'),
      'hyperdisk-balanced',
      'pd-ssd',
    ),
  ],
})
