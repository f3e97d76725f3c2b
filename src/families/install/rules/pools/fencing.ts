import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { not, SET, UNSET } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import { installerStops } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { platformIsNot, wholeConfig } from '../../scopes.ts'
import { FENCED_CLUSTER } from './sample.ts'

const CREDENTIALS = 'controlPlane.fencing.credentials'

export default {
  id: 'pools/fencing',
  severity: 'error',
  widens: 'support',
  releases: '4.19+',
  check: table(wholeConfig, [
    { at: 'compute.*.fencing', forbidden: true, consequence: installerStops('only the control plane is fenced') },
    {
      at: 'controlPlane.fencing',
      when: platformIsNot('baremetal', 'none', 'external'),
      forbidden: true,
      consequence: installerStops('only `baremetal`, `none` and `external` have fencing'),
    },
    {
      at: CREDENTIALS,
      when: { 'controlPlane.fencing': SET, 'controlPlane.replicas': 2, arbiter: UNSET },
      required: true,
      minItems: 2,
      maxItems: 2,
    },
    {
      at: CREDENTIALS,
      when: { 'controlPlane.replicas': not(2), arbiter: UNSET },
      forbidden: true,
      consequence: installerStops('only a control plane of two nodes is fenced'),
    },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Fencing belongs to a control plane of two nodes, with one credential for each.',
  why:
    'Fencing lets either node of a two-node cluster power the other off. It works on `baremetal`, `none` and ' +
    '`external`.',
  examples: [mutate(FENCED_CLUSTER, '2', '3')],
})
