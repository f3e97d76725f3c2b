import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { installerStops } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { everyPool } from '../../scopes.ts'
import { onCloud } from '../platforms/public-cloud/sample.ts'

export default {
  id: 'pools/management',
  severity: 'error',
  widens: 'support',
  releases: '4.23+',
  check: table(everyPool, [
    {
      at: 'management',
      noneOf: ['ClusterAPI'],
      when: ({ step }, { platformName = 'aws' }) => step === 'controlPlane' || platformName !== 'aws',
      consequence: installerStops('Cluster API manages only compute pools on AWS'),
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Only a compute pool on AWS is managed by Cluster API.',
  why: 'Every other pool stays with the Machine API, which is the default.',
  examples: [
    mutate(
      `
        controlPlane:
          name: master
          management: MachineAPI${onCloud('aws')}`,
      'MachineAPI',
      'ClusterAPI',
    ),
  ],
})
