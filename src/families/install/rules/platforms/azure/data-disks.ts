import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Context, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { ETCD_DISK } from '../../pools/sample.ts'
import { onCloud } from '../public-cloud/sample.ts'

const DISKS = 'platform.azure.dataDisks'
const BLOCK_OF_TYPE = new Map([
  ['etcd', 'etcd'],
  ['swap', 'swap'],
  ['user-defined', 'userDefined'],
])

function poolsWithDisks({ pools }: InstallCluster): Field[] {
  return pools.filter((pool) => pool.child('diskSetup').isSet && pool.get(DISKS).isSet)
}

function checkPair(setup: Field, disk: Field, { report }: Context): void {
  if (disk.isAbsent) {
    return report(setup, 'This entry has no disk at the same position in `dataDisks`.', {
      consequence: INSTALLER_STOPS,
    })
  }
  const block = setup.child(BLOCK_OF_TYPE.get(setup.child('type').text ?? '') ?? '')
  const [id, name] = [block.child('platformDiskID'), disk.child('nameSuffix')]
  if (!block.isSet || id.isUnknown || name.isUnknown || id.text === name.text) return
  const contrast = `the entry at the same position in \`diskSetup\` names ${id.shown}`
  report(name, `${name.label} is ${name.shown}, but ${contrast}.`, {
    consequence: 'The installer wants them equal.',
    related: { 'that entry': id },
  })
}

const checkPairs: Check<InstallCluster> = (cluster, context) => {
  for (const pool of poolsWithDisks(cluster)) {
    const [setups, disks] = [pool.child('diskSetup'), pool.get(DISKS)]
    if (setups.count === undefined || disks.count === undefined) continue
    for (const [index, setup] of setups.children.entries()) checkPair(setup, disks.child(index), context)
  }
}

export default {
  id: 'azure/data-disks',
  severity: 'error',
  releases: '4.20+',
  check: allOf(
    table(platformOf('azure'), [
      {
        at: 'defaultMachinePlatform.dataDisks',
        forbidden: true,
        consequence: INSTALLER_STOPS,
        help: 'Give each pool its own data disks.',
      },
    ]),
    table(poolsWithDisks, [
      { at: `${DISKS}.*.lun`, required: true, min: 0, max: 63, unique: true },
      { at: `${DISKS}.*.diskSizeGB`, required: true, min: 1 },
    ]),
    checkPairs,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Data disks belong to one pool, and match its `diskSetup` entry by entry.',
  why:
    'The installer pairs the two lists by position, and finds each disk by its LUN. It checks the disks only where ' +
    'the pool has a `diskSetup`.',
  examples: [
    mutate(
      `${ETCD_DISK}
          platform:
            azure:
              dataDisks:
              - nameSuffix: etcd
                diskSizeGB: 64
                lun: 0${onCloud('azure')}`,
      'nameSuffix: etcd',
      'nameSuffix: data',
    ),
  ],
})
