// Written by `npm run generate`.
import hostCount from './host/count.ts'
import hostGateway from './host/gateway.ts'
import hostInterfaceName from './host/interface-name.ts'
import hostMacAddress from './host/mac-address.ts'
import hostMachineNetwork from './host/machine-network.ts'
import hostName from './host/name.ts'
import hostNetworkConfig from './host/network-config.ts'
import hostNtpServer from './host/ntp-server.ts'
import hostRepeatedAddress from './host/repeated-address.ts'
import hostRole from './host/role.ts'
import hostRootDevice from './host/root-device.ts'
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
import nmstateAddress from './nmstate/address.ts'
import nmstateBalanceAlb from './nmstate/balance-alb.ts'
import nmstateBaseInterface from './nmstate/base-interface.ts'
import nmstateBond from './nmstate/bond.ts'
import nmstateBridge from './nmstate/bridge.ts'
import nmstateConflict from './nmstate/conflict.ts'
import nmstateDefaultRoute from './nmstate/default-route.ts'
import nmstateDns from './nmstate/dns.ts'
import nmstateInterface from './nmstate/interface.ts'
import nmstateKey from './nmstate/key.ts'
import nmstatePort from './nmstate/port.ts'
import nmstateRoute from './nmstate/route.ts'
import nmstateRouteRule from './nmstate/route-rule.ts'
import nmstateValue from './nmstate/value.ts'
import proxyAppsNotExempt from './proxy/apps-not-exempt.ts'
import proxyEndpointNotExempt from './proxy/endpoint-not-exempt.ts'
import proxyHttpOnly from './proxy/http-only.ts'
import proxyInsideClusterNetwork from './proxy/inside-cluster-network.ts'
import proxyNoProxyEntry from './proxy/no-proxy-entry.ts'
import proxyNodesNotExempt from './proxy/nodes-not-exempt.ts'
import proxyPercentInCredentials from './proxy/percent-in-credentials.ts'
import proxyTlsByAddress from './proxy/tls-by-address.ts'
import proxyUrl from './proxy/url.ts'
import trustBundle from './trust/bundle.ts'
import trustExpired from './trust/expired.ts'
import vipAddress from './vip/address.ts'
import vipDistinct from './vip/distinct.ts'
import vipFamilies from './vip/families.ts'
import vipMachineNetwork from './vip/machine-network.ts'
import vipRequired from './vip/required.ts'
import vipTaken from './vip/taken.ts'

export default [
  hostCount,
  hostGateway,
  hostInterfaceName,
  hostMacAddress,
  hostMachineNetwork,
  hostName,
  hostNetworkConfig,
  hostNtpServer,
  hostRepeatedAddress,
  hostRole,
  hostRootDevice,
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
  nmstateAddress,
  nmstateBalanceAlb,
  nmstateBaseInterface,
  nmstateBond,
  nmstateBridge,
  nmstateConflict,
  nmstateDefaultRoute,
  nmstateDns,
  nmstateInterface,
  nmstateKey,
  nmstatePort,
  nmstateRoute,
  nmstateRouteRule,
  nmstateValue,
  proxyAppsNotExempt,
  proxyEndpointNotExempt,
  proxyHttpOnly,
  proxyInsideClusterNetwork,
  proxyNoProxyEntry,
  proxyNodesNotExempt,
  proxyPercentInCredentials,
  proxyTlsByAddress,
  proxyUrl,
  trustBundle,
  trustExpired,
  vipAddress,
  vipDistinct,
  vipFamilies,
  vipMachineNetwork,
  vipRequired,
  vipTaken,
]
