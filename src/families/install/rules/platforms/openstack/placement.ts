import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettings } from './common/scopes.ts'
import { openstack } from './sample.ts'

const isNotControlPlane = ({ path }: Field): boolean => !path.startsWith('controlPlane')
const consequence = installerStops('this release allows it only on the control plane')

export default {
  id: 'openstack/placement',
  severity: 'error',
  check: allOf(
    table(machineSettings, [
      { at: 'serverGroupPolicy', oneOf: ['affinity', 'anti-affinity', 'soft-affinity', 'soft-anti-affinity'] },
      { at: 'serverGroupPolicy', forbidden: true, when: isNotControlPlane, releases: '4.9', consequence },
      { at: 'failureDomains', forbidden: true, when: isNotControlPlane, consequence },
      { at: 'failureDomains', excludes: ['zones.0', 'rootVolume.zones.0'] },
    ]),
    table(within(machineSettings, 'failureDomains.*'), [{ at: 'portTargets.*.id', unique: true }]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A pool's server group policy and failure domains are ones that the release has.",
  why:
    'The policy tells Nova whether to keep the machines on one hypervisor or apart. Only 4.13 has `failureDomains`, ' +
    'in place of `zones`.',
  examples: [mutate(openstack('  serverGroupPolicy: anti-affinity'), 'anti-affinity', 'antiAffinity')],
})
