// Written by `npm run generate`.
import openstackControlPlane from './control-plane.ts'
import openstackExternalDns from './external-dns.ts'
import openstackExternalNetwork from './external-network.ts'
import openstackFlavor from './flavor.ts'
import openstackNetworks from './networks.ts'
import openstackOsImage from './os-image.ts'
import openstackPlacement from './placement.ts'
import openstackRootVolume from './root-volume.ts'

export default [
  openstackControlPlane,
  openstackExternalDns,
  openstackExternalNetwork,
  openstackFlavor,
  openstackNetworks,
  openstackOsImage,
  openstackPlacement,
  openstackRootVolume,
]
