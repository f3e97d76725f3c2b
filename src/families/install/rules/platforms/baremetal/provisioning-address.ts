import { contains, IP_ADDRESS, parseAddress, parseCidr, type AddressRange } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Check, type Details, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Target } from '../../../../../model/target.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { checksProvisioning, checksProvisioningNetwork, hasProvisioningNetwork } from '../../../load/provisioning.ts'
import { platformOf } from '../../../scopes.ts'

const isDisabled = { provisioningNetwork: 'Disabled' }

/** Why an address cannot be used where it is, given the mode of the provisioning network. */
function faultOf(
  address: AddressRange,
  cluster: InstallCluster,
  target: Target,
): { text: string; related: Details['related'] } | undefined {
  const baremetal = cluster.config.get('platform.baremetal')
  const { machine } = cluster.networks
  const isSeparate = hasProvisioningNetwork(baremetal)
  if (isSeparate === false && machine.excludes(address)) {
    return {
      text: 'must be in a machine network, since the provisioning network is disabled',
      related: { 'the machine networks': machine.list },
    }
  }
  const field = baremetal.child('provisioningNetworkCIDR')
  const cidr = parseCidr(field.text)
  if (isSeparate && cidr && !contains(cidr, address)) {
    return {
      text: `must be in the provisioning network, ${field.shown}`,
      related: { 'the provisioning network': field },
    }
  }
  // Later releases refuse the overlap of the two networks.
  const shared = machine.known.find((network) => contains(network, address))
  return shared && target.isRelease('4.3-4.4')
    ? { text: 'must not be in a machine network', related: { 'the machine network': shared.field } }
    : undefined
}

function placementOf(key: string): Check<InstallCluster> {
  return (cluster, { report, target }) => {
    const field = cluster.config.get('platform.baremetal').child(key)
    const address = parseAddress(field.text)
    const fault = address && faultOf(address, cluster, target)
    if (fault) {
      report(field, `${field.label} is ${field.shown}, but ${fault.text}.`, {
        consequence: INSTALLER_STOPS,
        related: fault.related,
      })
    }
  }
}

export default {
  id: 'baremetal/provisioning-address',
  severity: 'error',
  check: allOf(
    table(platformOf('baremetal'), [
      { at: ['clusterProvisioningIP', 'bootstrapProvisioningIP'], format: IP_ADDRESS },
      { at: 'clusterProvisioningIP', required: true, when: isDisabled, releases: '4.6' },
      { at: 'bootstrapProvisioningIP', required: true, when: isDisabled, releases: '4.6', methods: ['ipi'] },
    ]),
    onlyIf(checksProvisioningNetwork, placementOf('clusterProvisioningIP')),
    onlyIf(checksProvisioning, placementOf('bootstrapProvisioningIP')),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The provisioning services have addresses on the network that hosts boot from.',
  why: 'That is the provisioning network, or a machine network when `provisioningNetwork` is `Disabled`.',
  examples: [mutate(bareMetal('clusterProvisioningIP: 172.22.0.3'), '172.22', '172.23', { method: 'ipi' })],
})
