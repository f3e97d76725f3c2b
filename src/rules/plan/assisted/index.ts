// Written by `npm run generate`.
import assistedControlPlane from './control-plane.ts'
import assistedDomain from './domain.ts'
import assistedNetworkCount from './network-count.ts'
import assistedNetworkSize from './network-size.ts'
import assistedSshKey from './ssh-key.ts'

export default [
  assistedControlPlane,
  assistedDomain,
  assistedNetworkCount,
  assistedNetworkSize,
  assistedSshKey,
]
