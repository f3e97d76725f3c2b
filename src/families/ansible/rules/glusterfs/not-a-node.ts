import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isNode } from '../../load/groups.ts'
import { NOT_FALSE } from '../../scopes.ts'
import { storagePoolsOf } from './common/pools.ts'
import { storageNodes } from './sample.ts'

export default {
  id: 'glusterfs/not-a-node',
  severity: 'error',
  releases: '3.6+',
  check(cluster, { report }) {
    const nodes = cluster.group('nodes')
    if (!nodes.isComplete || !nodes.hosts.length) return
    for (const { group, setting } of storagePoolsOf(cluster)) {
      if (!NOT_FALSE(setting('is_native'))) continue
      for (const { name, at } of group.hosts.filter((host) => !isNode(host))) {
        report(at, `${quote(name)} is in ${quote(group.name)} but not in \`nodes\`.`, {
          consequence: 'The installer stops when it tries to run GlusterFS there.',
          help: 'Make it a node.',
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Each host of containerized GlusterFS is a node.',
  why: `GlusterFS runs in pods, and the installer labels each of its hosts as a node to put them there. The hosts of an
    external cluster, with \`openshift_storage_glusterfs_is_native=false\`, need not be nodes.`,
  symptom: 'The task `Label GlusterFS nodes` fails with `Error from server (NotFound)`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/6053'],
  examples: [
    {
      wrong: `
        [glusterfs]
        store[1:3].example.com glusterfs_devices='["/dev/sdc"]'`,
      right: storageNodes(3),
    },
  ],
})
