import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { ByPlatform } from '../../../../model/platform.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { poolsWithMachines, settingsIn } from '../../load/machines.ts'
import { vspherePool } from '../platforms/vsphere/sample.ts'

const SIZE_PATHS: ByPlatform<string> = {
  aws: 'rootVolume.size',
  azure: 'osDisk.diskSizeGB',
  gcp: 'osDisk.DiskSizeGB',
  nutanix: 'osDisk.diskSizeGiB',
  ovirt: 'osDisk.sizeGB',
  vsphere: 'osDisk.diskSizeGB',
}

/** The least that the installer takes on OpenStack, where it does check. */
const LEAST_GB = 25

export default {
  id: 'pools/small-disk',
  severity: 'warning',
  methods: ['ipi'],
  yieldsTo: ['gcp/os-disk'],
  check(cluster, { report }) {
    const { platformName } = cluster
    const path = platformName && SIZE_PATHS[platformName]
    if (!path) return
    for (const pool of poolsWithMachines(cluster)) {
      const size = settingsIn(cluster, pool, platformName).get(path)
      if (!size.number || size.number < 0 || size.number >= LEAST_GB) continue
      report(size, `A disk of ${size.shown} GB is too small for a node.`, {
        consequence: 'It cannot hold the operating system and the images of the release.',
        help: 'Use 120.',
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A machine's root disk has at least 25 GB.",
  why: 'The installer accepts a disk that is hardly larger than the boot image, or smaller. 120 GB is usual.',
  symptom: 'The machines cannot be created, or their pods are evicted for lack of disk space.',
  examples: [mutate(vspherePool('osDisk: { diskSizeGB: 120 }'), '120', '12', { method: 'ipi' })],
})
