import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { effectiveSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

export default {
  id: 'aws/iam-profile',
  severity: 'error',
  releases: '4.17+',
  check: table(effectiveSettingsOf('aws'), [{ at: 'iamRole', excludes: 'iamProfile' }]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A pool has `iamProfile` or `iamRole`, not both.',
  why:
    'An instance profile already holds its role. A value that the pool inherits from `defaultMachinePlatform` counts ' +
    'too.',
  examples: [
    mutate(
      onMachines('aws', 'iamProfile: nodes'),
      `
              iamProfile: nodes`,
      `
              iamProfile: nodes
              iamRole: nodes`,
    ),
  ],
})
