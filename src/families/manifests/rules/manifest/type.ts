import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { refusedFaults } from './common/faults.ts'
import { describeType } from './common/types.ts'

export default {
  id: 'manifest/type',
  severity: 'error',
  check: refusedFaults('type', describeType),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'Every value of a manifest must have the type that its key takes.',
  why:
    'Kubernetes converts nothing: `true` and `4.21` are not text, and `"3"` is not a number. Only the SiteConfig ' +
    'generator takes any scalar where it wants text.',
  examples: [
    mutate('spec:\n  holdInstallation: true', 'true', '"true"'),
    mutate('spec:\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23', '23', '"23"'),
    mutate('spec:\n  additionalNTPSources:\n    - ntp.example.com', '\n    -', ''),
  ],
})
