import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { DUAL_STACK_FAMILIES } from '../../../facts/platforms.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { wholeConfig } from '../../../scopes.ts'
import { onCloud } from './sample.ts'

export default {
  id: 'public-cloud/ip-family',
  severity: 'error',
  releases: '4.22+',
  check: table(wholeConfig, [
    {
      at: ['platform.aws.ipFamily', 'platform.azure.ipFamily'],
      oneOf: ['IPv4', ...DUAL_STACK_FAMILIES],
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`ipFamily` is `IPv4` or one of the two dual-stack values.',
  why: 'A dual-stack value also says which family comes first.',
  examples: [mutate(onCloud('aws', 'ipFamily: IPv4'), 'IPv4', 'ipv4')],
})
