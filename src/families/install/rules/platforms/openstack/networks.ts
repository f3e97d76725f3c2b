import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { UNSET } from '../../../../../model/table/row.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { AT_PREFLIGHT, RANDOM_UUID } from './common/preflight.ts'
import { machineSettings, platformSections } from './common/scopes.ts'
import { openstack } from './sample.ts'

export default {
  id: 'openstack/networks',
  severity: 'error',
  check: allOf(
    table(platformSections, [{ at: 'machinesSubnet', format: RANDOM_UUID, refusedIn: '4.5, 4.14+' }]),
    table(within(platformSections, 'controlPlanePort'), [
      { at: ['network.id', 'fixedIPs.*.subnet.id'], format: RANDOM_UUID, when: ({ isWritten }) => isWritten },
      { at: 'fixedIPs', maxItems: 2 },
      { at: 'fixedIPs', required: true, releases: '4.17+' },
    ]),
    table(within(platformSections, 'controlPlanePort.fixedIPs.*'), [
      { at: 'subnet.id', required: true, when: { 'subnet.name': UNSET }, releases: '4.17+' },
    ]),
    table(machineSettings, [
      {
        at: ['additionalNetworkIDs.*', 'additionalSecurityGroupIDs.*'],
        format: RANDOM_UUID,
        ...AT_PREFLIGHT,
        refusedIn: '4.5',
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Existing networks, subnets and security groups are given by their IDs.',
  why: 'The control plane port takes one subnet, or two for dual stack, each by `id` or by `name`.',
  examples: [mutate(openstack('controlPlanePort: { fixedIPs: [{ subnet: { name: nodes } }] }'), 'name:', 'id:')],
})
