import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { NOT_FALSE } from '../../scopes.ts'
import { storagePoolsOf } from './common/pools.ts'

const EXTERNAL = `
  openshift_storage_glusterfs_is_native=false
  [glusterfs]
  store[1:3].example.com`

export default {
  id: 'glusterfs/devices',
  severity: 'error',
  releases: '3.6+',
  check(cluster, { report }) {
    for (const { group, setting } of storagePoolsOf(cluster)) {
      if (!NOT_FALSE(setting('heketi_topology_load'))) continue
      for (const { name, at, vars } of group.hosts) {
        const devices = vars.child('glusterfs_devices')
        if (devices.isAbsent) {
          report(at, `${quote(name)} has no ${devices.label}.`, {
            consequence: 'The installer stops when it lists the disks for GlusterFS.',
          })
        } else if (devices.text && /^\/[\w/:.-]+$/.test(devices.text)) {
          report(devices, `${devices.label} must be a list.`, {
            consequence: 'The installer takes each letter for a disk.',
            fix: fix('Put the path in a list', set(devices, [devices.text])),
          })
        }
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Each GlusterFS host lists its disks in `glusterfs_devices`.',
  why:
    'The installer builds the storage topology from these lists, for external clusters too, unless ' +
    '`openshift_storage_glusterfs_heketi_topology_load` is off. A path that is not in a list is read letter by ' +
    'letter.',
  symptom: 'With the cluster already up, the GlusterFS role fails while it writes or loads the heketi topology.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/5071'],
  examples: [
    { wrong: EXTERNAL, right: `${EXTERNAL} glusterfs_devices='["/dev/sdc"]'` },
    { wrong: `${EXTERNAL} glusterfs_devices=/dev/sdc`, right: `${EXTERNAL} glusterfs_devices="['/dev/sdc']"` },
  ],
})
