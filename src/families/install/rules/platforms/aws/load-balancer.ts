import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { DUAL_STACK } from './common/conditions.ts'

export default {
  id: 'aws/load-balancer',
  severity: 'error',
  releases: '4.12+',
  check: table(platformOf('aws'), [
    {
      at: 'lbType',
      oneOf: ['Classic', 'NLB'],
      aliases: { network: 'NLB' },
      severity: 'warning',
      consequence:
        'The installer does not check this value, and the ingress will not get the load balancer that was meant.',
    },
    { at: 'lbType', when: DUAL_STACK, noneOf: ['Classic'], fixTo: 'NLB' },
    { at: 'publicIpv4Pool', when: { '/publish': 'Internal' }, forbidden: true },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`lbType` and `publicIpv4Pool` suit the cluster.',
  why:
    'The installer does not check the spelling of `lbType`. A `Classic` load balancer cannot serve a dual-stack ' +
    'cluster. A pool of public addresses is of no use to a private cluster.',
  examples: [mutate(onCloud('aws', 'lbType: NLB'), 'NLB', 'nlb')],
})
