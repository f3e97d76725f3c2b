// Written by `npm run generate`.
import proxyAppsNotExempt from './apps-not-exempt.ts'
import proxyEndpointNotExempt from './endpoint-not-exempt.ts'
import proxyHttpOnly from './http-only.ts'
import proxyInsideClusterNetwork from './inside-cluster-network.ts'
import proxyNoProxyEntry from './no-proxy-entry.ts'
import proxyNodesNotExempt from './nodes-not-exempt.ts'
import proxyPercentInCredentials from './percent-in-credentials.ts'
import proxyTlsByAddress from './tls-by-address.ts'
import proxyUrl from './url.ts'

export default [
  proxyAppsNotExempt,
  proxyEndpointNotExempt,
  proxyHttpOnly,
  proxyInsideClusterNetwork,
  proxyNoProxyEntry,
  proxyNodesNotExempt,
  proxyPercentInCredentials,
  proxyTlsByAddress,
  proxyUrl,
]
