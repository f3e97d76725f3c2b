import { contains, IP_ADDRESS, parseAddress, parseCidr, type AddressRange } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { checksProvisioningNetwork, hasProvisioningNetwork } from '../../../load/provisioning.ts'
import { platformOf } from '../../../scopes.ts'

function faultOf(gateway: AddressRange, baremetal: Field): string | undefined {
  const network = baremetal.child('provisioningNetworkCIDR')
  const cidr = parseCidr(network.text)
  const service = parseAddress(baremetal.child('clusterProvisioningIP').text)
  if (service && contains(service, gateway)) return 'is also `clusterProvisioningIP`'
  if (!cidr) return undefined
  if (!contains(cidr, gateway)) return `is outside the provisioning network, ${network.shown}`
  const isReserved = cidr.family === 4 && cidr.prefix < 31 && [cidr.first, cidr.last].includes(gateway.first)
  return isReserved ? `is the network or broadcast address of ${network.shown}` : undefined
}

export default {
  id: 'baremetal/provisioning-gateway',
  severity: 'error',
  releases: '4.22+',
  check: allOf(
    table(platformOf('baremetal'), [{ at: 'provisioningNetworkGateway', format: IP_ADDRESS }]),
    onlyIf(checksProvisioningNetwork, ({ config }, { report }) => {
      const baremetal = config.get('platform.baremetal')
      const field = baremetal.child('provisioningNetworkGateway')
      const gateway = parseAddress(field.text)
      const fault = gateway && hasProvisioningNetwork(baremetal) && faultOf(gateway, baremetal)
      if (fault) {
        report(field, `The gateway ${field.shown} ${fault}.`, {
          consequence: INSTALLER_STOPS,
          help: 'Give the address of the router on that network.',
        })
      }
    }),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The gateway of the provisioning network is a free address on that network.',
  why: 'DHCP hands this address to the hosts as their router.',
  examples: [
    mutate(bareMetal('provisioningNetworkGateway: 172.22.0.1'), '172.22.0.1', '172.22.0.0', { method: 'ipi' }),
  ],
})
