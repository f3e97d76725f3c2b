import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { not, UNSET } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { edgePools } from '../../load/machines.ts'
import { wholeConfig } from '../../scopes.ts'

const MTU = { at: 'networking.clusterNetworkMTU', zeroIsUnset: true } as const

const awsWith = (mtu: number): string => `
  platform:
    aws:
      region: us-east-1
  networking:
    clusterNetworkMTU: ${mtu}`

export default {
  id: 'network/mtu',
  severity: 'error',
  widens: 'support',
  releases: '4.15+',
  check: table(wholeConfig, [
    { ...MTU, forbidden: true, when: { 'platform.aws': UNSET } },
    { ...MTU, forbidden: true, when: { 'networking.networkType': not('OVNKubernetes') } },
    { ...MTU, min: 1000, max: 8901 },
    {
      ...MTU,
      max: 1200,
      when: (_, cluster) => edgePools(cluster).length > 0,
      severity: 'warning',
      consequence: 'Most zones of an edge pool drop larger packets on the way to the region.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`clusterNetworkMTU` is for OVNKubernetes on AWS, from 1000 to 8901.',
  why:
    'A VPC carries 9001 bytes, and the overlay needs 100 of them. Most Local and Wavelength Zones carry only 1300, ' +
    'so an edge pool gets a warning above 1200.',
  examples: [{ wrong: awsWith(9001), right: awsWith(8901) }],
})
