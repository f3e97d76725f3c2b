import { IP_ADDRESS } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformSections } from './common/scopes.ts'
import { openstack } from './sample.ts'

export default {
  id: 'openstack/external-dns',
  severity: 'error',
  check: table(platformSections, [
    { at: 'externalDNS.*', required: true, format: IP_ADDRESS },
    {
      at: 'externalDNS',
      excludes: ['machinesSubnet', 'controlPlanePort'],
      refusedIn: '4.5',
      help: 'Set the DNS servers on the existing subnet.',
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`externalDNS` lists IP addresses, for a subnet that the installer creates.',
  why: 'The servers are set on the new subnet. An existing subnet keeps its own.',
  examples: [mutate(openstack('externalDNS: [192.0.2.53]'), '192.0.2.53', 'dns.example.com')],
})
