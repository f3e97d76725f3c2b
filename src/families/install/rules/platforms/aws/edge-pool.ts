import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { defaultSettingsOf, edgePools } from '../../../load/machines.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { DUAL_STACK, edgeSettings, hasNewVpc } from './common/conditions.ts'

export default {
  id: 'aws/edge-pool',
  severity: 'error',
  releases: '4.13+',
  check: allOf(
    table(edgePools, [
      {
        at: 'platform.aws',
        when: (pool, cluster) => hasNewVpc(pool, cluster) && defaultSettingsOf(cluster, 'aws').child('zones').isSet,
        releases: '4.14-4.20',
        required: true,
        consequence: installerStops('an edge pool cannot take all of its settings from the defaults'),
      },
    ]),
    table(edgeSettings, [
      {
        at: 'zones',
        when: hasNewVpc,
        releases: '4.14+',
        required: true,
        consequence: 'The installer stops on an edge pool with neither zones nor subnets.',
      },
      {
        at: '/platform.aws.subnets',
        releases: '4.13',
        required: true,
        severity: 'warning',
        consequence: 'In 4.13 an edge pool works only in an existing VPC.',
      },
      {
        at: '/platform.aws.vpc.subnets',
        when: DUAL_STACK,
        required: true,
        consequence: installerStops('a dual-stack edge pool works only in an existing VPC'),
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An edge pool names its zones, unless existing subnets imply them.',
  why:
    'Edge machines run in Local Zones or Wavelength Zones, which the installer does not pick by itself. In 4.13, and ' +
    'in a dual-stack cluster, an edge pool needs existing subnets.',
  examples: [
    mutate(
      `
        compute:
        - name: edge
          platform:
            aws:
              zones: [us-east-1-nyc-1a]${onCloud('aws')}`,
      `
          platform:
            aws:
              zones: [us-east-1-nyc-1a]`,
      '',
    ),
  ],
})
