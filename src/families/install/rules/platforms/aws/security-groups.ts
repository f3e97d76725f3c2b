import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { hasNewVpc } from './common/conditions.ts'

export default {
  id: 'aws/security-groups',
  severity: 'error',
  releases: '4.14+',
  check: table(within(machineSettingsOf('aws'), 'additionalSecurityGroupIDs'), [
    {
      at: '',
      when: hasNewVpc,
      forbidden: true,
      consequence: installerStops('the groups must belong to an existing VPC'),
      help: "Give that VPC's subnets.",
    },
    { at: '', releases: '4.14-4.15', maxItems: 15 },
    { at: '', releases: '4.16+', maxItems: 10 },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Extra security groups come with existing subnets, and number ten at most.',
  why:
    'A security group belongs to a VPC, so it cannot exist before the VPC that the installer would make. 4.14 and ' +
    '4.15 allow 15 groups.',
  examples: [
    mutate(
      onCloud(
        'aws',
        'vpc:',
        '  subnets:',
        '  - id: subnet-0a1b2c3d',
        'defaultMachinePlatform:',
        '  additionalSecurityGroupIDs: [sg-0a1b2c3d]',
      ),
      `
            vpc:
              subnets:
              - id: subnet-0a1b2c3d`,
      '',
    ),
  ],
})
