import { IP_ADDRESS } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { AT_PREFLIGHT } from './common/preflight.ts'
import { openstack } from './sample.ts'

const FLOATING_IPS = ['apiFloatingIP', 'ingressFloatingIP']

export default {
  id: 'openstack/external-network',
  severity: 'error',
  check: allOf(
    table(platformOf('openstack'), [
      { at: FLOATING_IPS, format: IP_ADDRESS, unique: true, needs: 'externalNetwork', ...AT_PREFLIGHT },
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
