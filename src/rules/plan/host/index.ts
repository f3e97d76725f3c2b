// Written by `npm run generate`.
import hostCount from './count.ts'
import hostGateway from './gateway.ts'
import hostInterfaceName from './interface-name.ts'
import hostMacAddress from './mac-address.ts'
import hostMachineNetwork from './machine-network.ts'
import hostName from './name.ts'
import hostNetworkConfig from './network-config.ts'
import hostNtpServer from './ntp-server.ts'
import hostOverlappingSubnets from './overlapping-subnets.ts'
import hostPrefixLength from './prefix-length.ts'
import hostRepeatedAddress from './repeated-address.ts'
import hostRole from './role.ts'
import hostRootDevice from './root-device.ts'

export default [
  hostCount,
  hostGateway,
  hostInterfaceName,
  hostMacAddress,
  hostMachineNetwork,
  hostName,
  hostNetworkConfig,
  hostNtpServer,
  hostOverlappingSubnets,
  hostPrefixLength,
  hostRepeatedAddress,
  hostRole,
  hostRootDevice,
]
