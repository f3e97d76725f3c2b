// Written by `npm run generate`.
import capabilityName from './capability/name.ts'
import capabilityNeeded from './capability/needed.ts'
import clusterName from './cluster/name.ts'
import credentialsFipsKey from './credentials/fips-key.ts'
import mirrorCredentials from './mirror/credentials.ts'
import mirrorDirection from './mirror/direction.ts'
import mirrorReleaseRepositories from './mirror/release-repositories.ts'
import mirrorRepository from './mirror/repository.ts'
import mirrorTrustBundle from './mirror/trust-bundle.ts'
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
import trustBundle from './trust/bundle.ts'
import trustExpired from './trust/expired.ts'
import trustNoAuthority from './trust/no-authority.ts'
import vipAddress from './vip/address.ts'
import vipDistinct from './vip/distinct.ts'
import vipFamilies from './vip/families.ts'
import vipMachineNetwork from './vip/machine-network.ts'
import vipRequired from './vip/required.ts'
import vipTaken from './vip/taken.ts'

export default [
  capabilityName,
  capabilityNeeded,
  clusterName,
  credentialsFipsKey,
  mirrorCredentials,
  mirrorDirection,
  mirrorReleaseRepositories,
  mirrorRepository,
  mirrorTrustBundle,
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
  trustBundle,
  trustExpired,
  trustNoAuthority,
  vipAddress,
  vipDistinct,
  vipFamilies,
  vipMachineNetwork,
  vipRequired,
  vipTaken,
]

export const ON_DEMAND = {
  assisted: () => import('./assisted/index.ts'),
  host: () => import('./host/index.ts'),
  nmstate: () => import('./nmstate/index.ts'),
  proxy: () => import('./proxy/index.ts'),
}
