import { UUID } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

const LATE = { methods: ['ipi'], severity: 'warning', consequence: '`create cluster` stops on this.' } as const

export default {
  id: 'powervs/workspace',
  severity: 'error',
  releases: '4.11+',
  check: table(platformOf('powervs'), [
    { at: ['serviceInstanceID', 'serviceInstanceGUID'], format: UUID },
    { at: 'powervsResourceGroup', required: true, releases: '4.14+', ...LATE },
    { at: 'vpcSubnets', needs: 'vpcName', releases: '4.13+', ...LATE },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A Power VS cluster has a resource group, and names its workspace and VPC correctly.',
  why:
    'The workspace goes by its GUID, not its name. The installer looks at the resource group and the VPC only in ' +
    '`create cluster`.',
  examples: [
    mutate(
      onCloud('powervs', 'powervsResourceGroup: clusters', 'serviceInstanceGUID: 0a1b2c3d-0a1b-4c3d-8e5f-0a1b2c3d4e5f'),
      '0a1b2c3d-0a1b-4c3d-8e5f-0a1b2c3d4e5f',
      'my-workspace',
    ),
  ],
})
