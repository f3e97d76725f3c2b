import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { nutanix } from './sample.ts'

const sections = platformOf('nutanix')

export default {
  id: 'nutanix/subnets',
  severity: 'error',
  check: table(
    (cluster) => sections(cluster).flatMap((section) => [section, ...section.all('failureDomains.*')]),
    [
      { at: 'subnetUUIDs', required: true },
      { at: 'subnetUUIDs.0', required: true, when: (section) => section.child('subnetUUIDs').isSet },
      { at: 'subnetUUIDs', maxItems: 1, releases: '4.11-4.17' },
      { at: 'subnetUUIDs', maxItems: 32, releases: '4.18+' },
      { at: 'subnetUUIDs.*', unique: true, releases: '4.18+' },
    ],
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The platform and each failure domain list their subnets, each once.',
  why: 'A machine gets one interface for each subnet. Before 4.18 there is exactly one; later there can be 32.',
  examples: [mutate(nutanix(), '[c7938dc6-7659-453e-a688-e26020c68e43]', '[]')],
})
