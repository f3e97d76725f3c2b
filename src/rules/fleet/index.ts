// Written by `npm run generate`.
import fleetAddress from './fleet/address.ts'
import fleetBmc from './fleet/bmc.ts'
import fleetCopy from './fleet/copy.ts'
import fleetDomain from './fleet/domain.ts'
import fleetMac from './fleet/mac.ts'
import fleetName from './fleet/name.ts'

export default [
  fleetAddress,
  fleetBmc,
  fleetCopy,
  fleetDomain,
  fleetMac,
  fleetName,
]
