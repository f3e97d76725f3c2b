import { patternFormat } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

export default {
  id: 'powervs/machine-network',
  severity: 'error',
  releases: '4.17+',
  check: table(platformOf('powervs'), [
    { at: '/networking.machineNetwork.*.cidr', format: patternFormat(/\/24$/, 'a /24 on Power VS') },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A machine network on Power VS is a /24.',
  why:
    'The DHCP service of Power VS hands out networks of that size only. Before 4.17 the installer picks the network ' +
    'itself.',
  examples: [
    mutate(
      `
        networking:
          machineNetwork:
          - cidr: 192.168.0.0/24${onCloud('powervs')}`,
      '24',
      '22',
    ),
  ],
})
