import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { INSTALLER_STOPS, installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { AT_PREFLIGHT } from './common/preflight.ts'
import { machineSettings } from './common/scopes.ts'
import { openstack } from './sample.ts'

/** Each zone gets the entry at its own position, unless one entry serves them all. */
const checkLengths: Check<InstallCluster> = (cluster, { report }) => {
  const hasZones = machineSettings(cluster).some((pool) => !pool.child('zones').isUnset)
  for (const pool of machineSettings(cluster)) {
    const zones = pool.child('zones')
    for (const list of [pool.get('rootVolume.types'), pool.get('rootVolume.zones')]) {
      const [wanted = 0, given = 0] = [zones.count, list.count]
      const isFree = zones.count === undefined || (list.step === 'types' && wanted < 2)
      // A block without zones may be merged with one that has them.
      if (isFree || given < 2 || wanted === given || (!wanted && hasZones)) continue
      report(list, `The root volume has ${given} ${list.label} for ${wanted} compute zones.`, {
        consequence: INSTALLER_STOPS,
        help: 'Give one for all, or one for each.',
        related: { 'the compute zones': zones },
        severity: list.step === 'types' ? 'error' : AT_PREFLIGHT.severity,
      })
    }
  }
}

export default {
  id: 'openstack/root-volume',
  severity: 'error',
  check: allOf(
    table(within(machineSettings, 'rootVolume'), [
      { at: 'type', required: true, releases: '4.2-4.13', refusedIn: '4.2-4.5' },
      { at: 'types', required: true, releases: '4.14+' },
      { at: 'size', required: true, min: 1, releases: '4.2-4.5' },
      { at: 'size', required: true, min: 25, releases: '4.7+', ...AT_PREFLIGHT },
    ]),
    table(machineSettings, [
      {
        at: 'rootVolume.zones',
        required: true,
        when: (pool) => pool.child('rootVolume').isSet && pool.child('zones').isSet,
        releases: '4.14+',
        consequence: installerStops('a pool with compute zones needs the zones of its root volumes too'),
      },
    ]),
    checkLengths,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A root volume has a type, a size, and zones that match those of its machines.',
  why:
    'Machines with a root volume boot from Cinder. From 4.14, a pool with `zones` must also say in which zones its ' +
    'volumes are.',
  examples: [mutate(openstack('  rootVolume: { size: 100, types: [fast] }'), ', types: [fast]', '')],
})
