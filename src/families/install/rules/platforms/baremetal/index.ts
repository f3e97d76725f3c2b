// Written by `npm run generate`.
import baremetalBmc from './bmc.ts'
import baremetalBmcDriver from './bmc-driver.ts'
import baremetalBootMode from './boot-mode.ts'
import baremetalBootstrapInPlace from './bootstrap-in-place.ts'
import baremetalBootstrapNetwork from './bootstrap-network.ts'
import baremetalDhcpRange from './dhcp-range.ts'
import baremetalEmptyHost from './empty-host.ts'
import baremetalOsImage from './os-image.ts'
import baremetalProvisioningAddress from './provisioning-address.ts'
import baremetalProvisioningGateway from './provisioning-gateway.ts'
import baremetalProvisioningNetwork from './provisioning-network.ts'
import baremetalRedfishPath from './redfish-path.ts'

export default [
  baremetalBmc,
  baremetalBmcDriver,
  baremetalBootMode,
  baremetalBootstrapInPlace,
  baremetalBootstrapNetwork,
  baremetalDhcpRange,
  baremetalEmptyHost,
  baremetalOsImage,
  baremetalProvisioningAddress,
  baremetalProvisioningGateway,
  baremetalProvisioningNetwork,
  baremetalRedfishPath,
]
