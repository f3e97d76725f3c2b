import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { not } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import { installerStops } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { vsphere } from '../platforms/vsphere/sample.ts'
import { balancedPlatformsOf } from './common/scopes.ts'

export default {
  id: 'load-balancer/dns-records',
  severity: 'error',
  releases: '4.21+',
  check: table(balancedPlatformsOf, [
    {
      at: 'dnsRecordsType',
      noneOf: ['External'],
      when: { 'loadBalancer.type': not('UserManaged') },
      consequence: installerStops('external records need the type `UserManaged`'),
    },
    {
      at: 'dnsRecordsType',
      oneOf: ['Internal', 'External'],
      severity: 'warning',
      consequence: 'The cluster will refuse it during bootstrap.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'External DNS records go with a load balancer that you manage.',
  why:
    'With `dnsRecordsType: External` the nodes run no DNS server of their own, which the load balancer of OpenShift ' +
    'depends on.',
  examples: [
    mutate(
      vsphere('dnsRecordsType: External', 'loadBalancer: { type: UserManaged }') +
        '\n    featureSet: TechPreviewNoUpgrade',
      'UserManaged',
      'OpenShiftManagedDefault',
    ),
  ],
})
