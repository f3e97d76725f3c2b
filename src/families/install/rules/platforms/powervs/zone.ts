import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { powerVsRegions, powerVsVpcRegions, powerVsZones } from '../../../facts/regions.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'powervs/zone',
  severity: 'error',
  widens: 'names',
  releases: '4.11+',
  check: table(platformOf('powervs'), [
    { at: 'zone', required: true, oneOfByRelease: powerVsZones(), refusedIn: '4.13+' },
    {
      at: 'vpcRegion',
      oneOfByRelease: powerVsVpcRegions(),
      releases: '4.13+',
      methods: ['ipi'],
      severity: 'warning',
      consequence: '`create cluster` takes only the VPC region of a Power VS region.',
    },
    { at: 'region', releases: '4.11-4.12', required: true },
    { at: 'region', oneOfByRelease: powerVsRegions() },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The zone, the region and the VPC region are ones that the release supports.',
  why:
    'Each release holds a list of them, and 4.15 dropped several that later came back. From 4.13 the zone is ' +
    'required and the region follows from it.',
  examples: [mutate(onCloud('powervs'), 'dal10', 'DAL10')],
})
