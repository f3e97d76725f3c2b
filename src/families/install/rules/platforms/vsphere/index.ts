// Written by `npm run generate`.
import vsphereCredentials from './credentials.ts'
import vsphereDataDisks from './data-disks.ts'
import vsphereDiskType from './disk-type.ts'
import vsphereFailureDomain from './failure-domain.ts'
import vsphereInventoryPath from './inventory-path.ts'
import vsphereMachineSize from './machine-size.ts'
import vsphereNodeNetworking from './node-networking.ts'
import vsphereSameHardware from './same-hardware.ts'
import vsphereStaticHosts from './static-hosts.ts'
import vsphereTopology from './topology.ts'
import vsphereUserDomain from './user-domain.ts'
import vsphereVcenter from './vcenter.ts'
import vsphereVcenterReference from './vcenter-reference.ts'
import vsphereZones from './zones.ts'

export default [
  vsphereCredentials,
  vsphereDataDisks,
  vsphereDiskType,
  vsphereFailureDomain,
  vsphereInventoryPath,
  vsphereMachineSize,
  vsphereNodeNetworking,
  vsphereSameHardware,
  vsphereStaticHosts,
  vsphereTopology,
  vsphereUserDomain,
  vsphereVcenter,
  vsphereVcenterReference,
  vsphereZones,
]
