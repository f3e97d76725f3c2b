import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { ByPlatform } from '../../../../model/platform.ts'
import type { Rule } from '../../../../model/rule.ts'
import { LIKELY_TIMEOUT } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { nodeSizeOf, poolsWithMachines, settingsIn } from '../../load/machines.ts'
import { vspherePool } from '../platforms/vsphere/sample.ts'

/** The keys that hold a machine's vCPUs and its memory in MiB. Nutanix and oVirt multiply sockets by cores. */
const SIZE_KEYS: ByPlatform<{ cpus?: string; memory: string }> = {
  vsphere: { cpus: 'cpus', memory: 'memoryMB' },
  nutanix: { memory: 'memoryMiB' },
  ovirt: { memory: 'memoryMB' },
}

/** Many write 16000 for 16 GiB, which does no harm. */
const MIB_PER_GIB = 1000

export default {
  id: 'pools/small-machine',
  severity: 'warning',
  yieldsTo: ['vsphere/machine-size', 'ovirt/machine-pool'],
  check(cluster, { report }) {
    const { platformName } = cluster
    const keys = platformName && SIZE_KEYS[platformName]
    if (!keys) return
    for (const pool of poolsWithMachines(cluster)) {
      const settings = settingsIn(cluster, pool, platformName)
      const { role, vcpus, memoryGiB } = nodeSizeOf(pool)
      const minimums = [
        { key: keys.cpus, least: vcpus },
        { key: keys.memory, least: memoryGiB * MIB_PER_GIB },
      ]
      for (const { key, least } of minimums) {
        const size = key === undefined ? undefined : settings.child(key)
        if (!size?.number || size.number < 0 || size.number >= least) continue
        const needs = `a ${role} node needs ${vcpus} vCPUs and ${memoryGiB * 1024} MiB`
        report(size, `${size.label} is ${size.shown}, but ${needs}.`, { consequence: LIKELY_TIMEOUT })
      }
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A virtual machine has 4 vCPUs and 16 GiB for the control plane, and half of that for compute.',
  why:
    'On vSphere, Nutanix and oVirt the installer makes machines of any size. Memory is given in MiB, so `16` is not ' +
    '16 GiB.',
  symptom: 'Pods are killed or stay `Pending` for lack of memory or CPU, and the install times out.',
  reports: ['https://github.com/okd-project/okd/issues/373'],
  examples: [mutate(vspherePool('memoryMB: 16384'), '16384', '16')],
})
