import { IP_ADDRESS } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { AT_PREFLIGHT } from './common/preflight.ts'
import { openstack } from './sample.ts'

const FLOATING_IPS = ['apiFloatingIP', 'ingressFloatingIP']

function hasOnlyIpv6(_: Field, cluster: InstallCluster): boolean {
  const { list, known } = cluster.networks.machine
  return list.count === 1 && known[0]?.family === 6
}

export default {
  id: 'openstack/external-network',
  severity: 'error',
  check: allOf(
    table(platformOf('openstack'), [
      { at: FLOATING_IPS, format: IP_ADDRESS, unique: true, needs: 'externalNetwork', ...AT_PREFLIGHT },
      {
        at: 'externalNetwork',
        when: hasOnlyIpv6,
        releases: '4.18+',
        forbidden: true,
        ...AT_PREFLIGHT,
        help: 'A cluster with only an IPv6 machine network has no floating addresses.',
      },
    ]),
    table(platformOf('powervc'), [
      { at: 'externalNetwork', forbidden: true, consequence: 'The installer refuses it on PowerVC.' },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Floating addresses differ and come with an external network, which PowerVC cannot have.',
  why: 'A floating address belongs to the external network and is attached to one port.',
  examples: [
    mutate(
      openstack('externalNetwork: public', 'apiFloatingIP: 192.0.2.5', 'ingressFloatingIP: 192.0.2.7'),
      '2.7',
      '2.5',
    ),
  ],
})
