import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'gcp/service-account',
  severity: 'error',
  releases: '4.13-4.16',
  check: table(platformOf('gcp'), [
    {
      at: '/compute.*.platform.gcp.serviceAccount',
      forbidden: true,
      consequence: installerStops('before 4.17 only the control plane may have one'),
    },
    { at: '/controlPlane.platform.gcp.serviceAccount', needs: 'networkProjectID' },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Before 4.17, only the control plane of a shared VPC install has a `serviceAccount`.',
  why: 'Those releases create the service accounts themselves in every other case.',
  examples: [
    mutate(
      `
        compute:
        - name: worker${onCloud('gcp')}`,
      `
        - name: worker`,
      `
        - name: worker
          platform:
            gcp:
              serviceAccount: nodes@example.com`,
    ),
  ],
})
