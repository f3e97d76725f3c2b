import { bmcIdentityOf } from '../../../../formats/bmc.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { repeatsIn } from '../../../../support/grouping.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { node, specOf } from '../common/sample.ts'
import { machinesOf } from './common/machines.ts'

export default {
  id: 'metal/repeated-bmc',
  severity: 'error',
  check(cluster, { report }) {
    const addresses = cluster.linked.flatMap((object) => machinesOf(cluster, object)).map(({ address }) => address)
    if (addresses.length < 2) return
    for (const [repeat, first] of repeatsIn(addresses, ({ text }) => bmcIdentityOf(text))) {
      report(repeat, 'Two hosts have the same BMC address.', {
        consequence: 'One server is booted for both, so the install waits for a host that never comes.',
        related: { 'the first use': first },
      })
    }
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'No two hosts of a cluster have the same BMC.',
  why: 'Addresses are the same if their host, port and path are, whatever the driver. It comes from copying a node.',
  examples: [
    mutate(
      specOf('cluster-instance', 'clusterType: SNO', 'nodes:', ...node(0), ...node(1, 'role: worker')),
      '50.11',
      '50.10',
    ),
  ],
})
