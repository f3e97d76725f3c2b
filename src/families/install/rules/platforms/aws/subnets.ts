import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { hasRole, SUBNET_ROLES } from './common/roles.ts'

export default {
  id: 'aws/subnets',
  severity: 'error',
  releases: '4.19+',
  check: allOf(
    table(platformOf('aws'), [{ at: 'vpc.subnets.*.id', unique: true }]),
    table(within(platformOf('aws'), 'vpc.subnets.*'), [
      { at: 'roles.*.type', required: true, oneOf: SUBNET_ROLES, unique: true },
      {
        at: 'roles.*.type',
        when: (subnet) => hasRole(subnet, 'EdgeNode'),
        noneOf: SUBNET_ROLES.filter((role) => role !== 'EdgeNode'),
        consequence: installerStops('a subnet with the role `EdgeNode` has no other'),
      },
      {
        at: 'roles.*.type',
        when: (subnet) => hasRole(subnet, 'ControlPlaneInternalLB'),
        noneOf: ['ControlPlaneExternalLB'],
        consequence: installerStops('the subnet has the role `ControlPlaneInternalLB` already'),
      },
      { at: 'roles.*.type', when: { '/publish': 'Internal' }, noneOf: ['ControlPlaneExternalLB'] },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Each subnet is listed once, and its roles are known and go together.',
  why: 'An edge subnet has no other role, and the internal and external API load balancers need subnets of their own.',
  examples: [
    mutate(
      onCloud('aws', 'vpc:', '  subnets:', '  - id: subnet-0a1b2c3d', '  - id: subnet-4e5f6a7b'),
      'subnet-4e5f6a7b',
      'subnet-0a1b2c3d',
    ),
  ],
})
