import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { settingsIn } from '../../../load/machines.ts'
import { AT_PREFLIGHT } from './common/preflight.ts'
import { openstack } from './sample.ts'

export default {
  id: 'openstack/flavor',
  severity: 'warning',
  releases: '4.7+',
  check(cluster, { report }) {
    if (cluster.platformName !== 'openstack') return
    const types = cluster.pools.map((pool) => settingsIn(cluster, pool, 'openstack').child('type'))
    const missing = types.find((type) => type.isUnset)
    if (!missing) return
    report(missing, 'A machine pool has no flavor, and OpenStack has no default one.', {
      consequence: AT_PREFLIGHT.consequence,
      help: 'Set `type` in each pool, or in `defaultMachinePlatform`.',
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Every machine pool on OpenStack has a flavor.',
  why: 'The installer looks up the flavor of each pool, even of one with no replicas.',
  symptom: 'The installer stops with `Flavor name must be provided`.',
  examples: [mutate(openstack(), 'type: m1.xlarge', 'zones: [az0]')],
})
