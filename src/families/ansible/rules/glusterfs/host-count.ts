import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { NOT_FALSE } from '../../scopes.ts'
import { storagePoolsOf } from './common/pools.ts'
import { storageNodes } from './sample.ts'

const FEWEST_HOSTS = 3

export default {
  id: 'glusterfs/host-count',
  severity: 'error',
  releases: '3.6+',
  check(cluster, { report }) {
    for (const { group, setting } of storagePoolsOf(cluster)) {
      if (!group.isComplete || group.hosts.length >= FEWEST_HOSTS || !NOT_FALSE(setting('is_native'))) continue
      const count = `${quote(group.name)} has ${group.hosts.length}`
      report(group.at, `Containerized GlusterFS needs at least ${FEWEST_HOSTS} hosts, but ${count}.`, {
        consequence: 'The installer stops on this after the cluster is up.',
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'Containerized GlusterFS has at least three hosts.',
  why:
    'Each volume has three replicas. The installer counts the hosts only once the rest of the cluster is up. An ' +
    'external cluster, with `openshift_storage_glusterfs_is_native=false`, may have any number.',
  symptom:
    'With the cluster already up, the install stops with `There must be at least three GlusterFS nodes specified`.',
  reports: ['https://github.com/heketi/heketi/issues/1619'],
  examples: [{ wrong: storageNodes(2), right: storageNodes(3) }],
})
