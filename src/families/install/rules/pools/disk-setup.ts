import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../model/rule.ts'
import { table, within } from '../../../../model/table/table.ts'
import { installerStops } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { everyPool, platformIsNot, wholeConfig } from '../../scopes.ts'
import { onCloud } from '../platforms/public-cloud/sample.ts'
import { ETCD_DISK } from './sample.ts'

const checkSingleDisks: Check<InstallCluster> = ({ pools }, { report }) => {
  for (const pool of pools) {
    const types = pool.existing('diskSetup.*.type')
    if (types.length < 2) continue
    for (const single of ['etcd', 'swap']) {
      const [first, second] = types.filter((type) => type.text === single)
      if (second) {
        report(second, `This pool has a second ${second.shown} disk.`, {
          consequence: 'The installer allows one.',
          related: { 'the first one': first },
        })
      }
    }
  }
}

export default {
  id: 'pools/disk-setup',
  severity: 'error',
  releases: '4.20+',
  check: allOf(
    table(within(everyPool, 'diskSetup.*'), [
      {
        at: 'type',
        oneOf: ['etcd', 'swap', 'user-defined'],
        severity: 'warning',
        consequence: 'The installer does not set this disk up.',
      },
      { at: 'etcd', when: { type: 'etcd' }, required: true },
      { at: 'swap', when: { type: 'swap' }, required: true },
      { at: 'userDefined', when: { type: 'user-defined' }, required: true },
      { at: 'userDefined.platformDiskID', when: { type: 'user-defined' }, maxLength: 12 },
    ]),
    table(wholeConfig, [
      {
        at: ['compute.*.diskSetup.*.type', 'arbiter.diskSetup.*.type'],
        noneOf: ['etcd'],
        consequence: installerStops('only the control plane may have an etcd disk'),
      },
    ]),
    table(everyPool, [
      {
        at: 'diskSetup',
        when: platformIsNot('azure', 'vsphere'),
        forbidden: true,
        severity: 'warning',
        consequence: 'Only Azure and vSphere can set up disks, so the installer stops when it writes the manifests.',
      },
    ]),
    checkSingleDisks,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary:
    'Each entry of `diskSetup` has the block that its type names, and a pool has one etcd and one swap disk at most.',
  why:
    'The installer turns these entries into partitions and mounts. Only the control plane runs etcd, and the ID of a ' +
    'user-defined disk becomes a file system label, which holds 12 characters.',
  examples: [
    mutate(
      `${ETCD_DISK}${onCloud('azure')}`,
      `
            etcd:
              platformDiskID: etcd`,
      '',
    ),
  ],
})
