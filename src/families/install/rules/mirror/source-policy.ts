import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'

export default {
  id: 'mirror/source-policy',
  severity: 'error',
  releases: '4.21+',
  check: table<InstallCluster>(
    ({ config }) => config.all('imageDigestSources.*'),
    [{ at: 'sourcePolicy', oneOf: ['NeverContactSource', 'AllowContactingSource'], needs: 'mirrors' }],
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`sourcePolicy` is `NeverContactSource` or `AllowContactingSource`, and needs a mirror.',
  why: 'It says whether a node may fall back on the source when every mirror fails.',
  examples: [
    {
      wrong: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors: [mirror.example.com/ocp]
          sourcePolicy: neverContactSource`,
      right: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors: [mirror.example.com/ocp]
          sourcePolicy: NeverContactSource`,
    },
  ],
})
