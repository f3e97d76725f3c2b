import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { hasNewVpc } from './common/conditions.ts'

export default {
  id: 'aws/hosted-zone',
  severity: 'error',
  releases: '4.7+',
  check: table(platformOf('aws'), [
    {
      at: 'hostedZone',
      when: hasNewVpc,
      forbidden: true,
      consequence: installerStops('the zone must be attached to an existing VPC'),
      help: "Give that VPC's subnets.",
    },
    { at: 'hostedZoneRole', needs: 'hostedZone' },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An existing hosted zone comes with existing subnets, and `hostedZoneRole` with a zone.',
  why: "A private zone must be attached to the cluster's VPC before the install starts.",
  examples: [
    mutate(
      onCloud('aws', 'hostedZone: Z0A1B2C3D', 'vpc:', '  subnets:', '  - id: subnet-0a1b2c3d'),
      `
            vpc:
              subnets:
              - id: subnet-0a1b2c3d`,
      '',
    ),
  ],
})
