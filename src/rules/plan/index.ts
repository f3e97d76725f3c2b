// Written by `npm run generate`.
import clusterName from './cluster/name.ts'
import networkCidr from './network/cidr.ts'
import networkContainerBridge from './network/container-bridge.ts'
import networkEqualHostPrefixes from './network/equal-host-prefixes.ts'
import networkFamilies from './network/families.ts'
import networkFamilyOrder from './network/family-order.ts'
import networkHostAddress from './network/host-address.ts'
import networkHostPrefix from './network/host-prefix.ts'
import networkIpv6Support from './network/ipv6-support.ts'
import networkLoopback from './network/loopback.ts'
import networkNodeCapacity from './network/node-capacity.ts'
import networkOverlap from './network/overlap.ts'
import networkOvnRanges from './network/ovn-ranges.ts'
import networkPlugin from './network/plugin.ts'
import networkPluginName from './network/plugin-name.ts'
import networkServiceNetwork from './network/service-network.ts'

export default [
  clusterName,
  networkCidr,
  networkContainerBridge,
  networkEqualHostPrefixes,
  networkFamilies,
  networkFamilyOrder,
  networkHostAddress,
  networkHostPrefix,
  networkIpv6Support,
  networkLoopback,
  networkNodeCapacity,
  networkOverlap,
  networkOvnRanges,
  networkPlugin,
  networkPluginName,
  networkServiceNetwork,
]

export const ON_DEMAND = {
  assisted: () => import('./assisted/index.ts'),
  capability: () => import('./capability/index.ts'),
  credentials: () => import('./credentials/index.ts'),
  host: () => import('./host/index.ts'),
  mirror: () => import('./mirror/index.ts'),
  nmstate: () => import('./nmstate/index.ts'),
  proxy: () => import('./proxy/index.ts'),
  trust: () => import('./trust/index.ts'),
  vip: () => import('./vip/index.ts'),
}
