import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'alibabacloud/vpc',
  severity: 'error',
  releases: '4.10-4.15',
  check: table(platformOf('alibabacloud'), [
    { at: ['vswitchIDs', 'privateZoneID'], needs: 'vpcID' },
    { at: 'vswitchIDs.*', unique: true },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Existing vSwitches and a private zone come with their VPC, and no vSwitch is listed twice.',
  why: 'They belong to a VPC, so they cannot exist before the one that the installer would make.',
  examples: [
    mutate(onCloud('alibabacloud', 'vpcID: vpc-0a1b2c3d', 'vswitchIDs: [vsw-0a1b2c3d]'), 'vpcID: vpc-0a1b2c3d', ''),
  ],
})
