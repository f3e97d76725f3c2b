import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { subnetCount } from './common/conditions.ts'

const checkOneControlPlaneSubnet: Check<InstallCluster> = ({ config }, { report }) => {
  const roles = config.all('platform.azure.subnets.*.role')
  const [first, second] = roles.filter((role) => role.text === 'control-plane')
  if (second) {
    report(second, 'This is a second subnet for the control plane.', {
      consequence: 'The installer allows one.',
      related: { 'the first one': first },
    })
  }
}

export default {
  id: 'azure/virtual-network',
  severity: 'error',
  releases: '4.3+',
  check: allOf(
    table(platformOf('azure'), [
      { at: 'virtualNetwork', needs: 'networkResourceGroupName' },
      { at: 'virtualNetwork', when: (azure) => subnetCount(azure, 'control-plane') === 0, needs: 'controlPlaneSubnet' },
      { at: 'virtualNetwork', when: (azure) => subnetCount(azure, 'node') === 0, needs: 'computeSubnet' },
      {
        at: 'virtualNetwork',
        when: (azure) => azure.child('subnets').isSet,
        required: true,
        consequence: 'The installer needs the network that holds the given subnets.',
      },
      { at: 'subnets.*.name', releases: '4.21+', unique: true },
      {
        at: 'subnets.*.role',
        required: true,
        oneOf: ['control-plane', 'node'],
        aliases: { master: 'control-plane', worker: 'node', compute: 'node' },
      },
    ]),
    checkOneControlPlaneSubnet,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An existing network comes with its resource group, one control plane subnet and a compute subnet.',
  why:
    'These keys go together, and the installer makes a network only if all are left out. From 4.21 the subnets may ' +
    'be listed under `subnets`, each with its own name.',
  examples: [
    mutate(
      onCloud(
        'azure',
        'virtualNetwork: shared',
        'networkResourceGroupName: network',
        'subnets:',
        '- { name: control, role: control-plane }',
        '- { name: compute, role: node }',
      ),
      'networkResourceGroupName: network',
      '',
    ),
  ],
})
