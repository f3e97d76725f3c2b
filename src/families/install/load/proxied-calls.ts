import { parseAddress, parseCidr } from '../../../formats/address.ts'
import { DOMAIN_NAME } from '../../../formats/name.ts'
import { bypassTest } from '../../../formats/no-proxy.ts'
import type { Target } from '../../../model/target.ts'
import { listedEntries, type Proxy } from '../../../rules/plan/proxy/common/proxy.ts'
import { PUBLIC_CLOUDS } from '../facts/platforms.ts'
import { rendezvousOf } from './agent.ts'
import type { InstallCluster } from './cluster.ts'
import { endpointsIn, endpointsOf, type Endpoint } from './endpoints.ts'
import { networksOf } from './networks.ts'

/** The internal calls of a 4.x cluster that would go to its proxy. */
interface ProxiedCalls {
  /** The cluster's domain, if its routes are not exempt. */
  readonly domain: string | undefined
  readonly endpoints: readonly Endpoint[]
  /** What would exempt them all. Every fix adds these, so that fixes of one line never conflict. */
  readonly entries: readonly string[]
}

function privateDomainOf({ config, platformName }: InstallCluster): string | undefined {
  const [name, base] = [config.get('metadata.name').text, config.child('baseDomain').text]
  const ingress = [config.child('publish'), config.get('operatorPublishingStrategy.ingress')]
  // A public cluster's routes are open to the proxy as to anyone else.
  const isPublic =
    PUBLIC_CLOUDS.some((name) => name === platformName) && !ingress.some(({ text }) => text === 'Internal')
  if (isPublic) return undefined
  return name && base && DOMAIN_NAME.test(`${name}.${base}`) ? `${name}.${base}`.replace(/\.$/, '') : undefined
}

function provisioningOf({ platform }: InstallCluster): Endpoint[] {
  const field = platform.child('provisioningNetworkCIDR')
  const isUsed = field.isWritten && platform.child('provisioningNetwork').text !== 'Disabled'
  return isUsed && field.text ? [{ service: 'the provisioning network', host: field.text, field }] : []
}

export function proxiedCallsOf(cluster: InstallCluster, proxy: Proxy, target: Target): ProxiedCalls {
  const listed = listedEntries(proxy)
  const networks = Object.values(networksOf(cluster))
  const added = networks.flatMap(({ known }) => known.map(({ field }) => field.text!))
  const isListed = bypassTest(listed)
  const isExempt = bypassTest([...listed, ...added, '127.0.0.1', 'localhost', '.svc', '.cluster.local'])
  const mayBeAdded = (host: string): boolean =>
    !networks.every(({ isComplete }) => isComplete) && (parseAddress(host) ?? parseCidr(host)) !== undefined

  const endpoints = [
    ...[...endpointsOf(cluster), ...provisioningOf(cluster)].filter(({ host }) => !isExempt(host) && !mayBeAdded(host)),
    // Until 4.18, hosts booted from the agent image get the list as written, without the machine network.
    ...endpointsIn('the rendezvous host', [rendezvousOf(cluster, target)]).filter(
      ({ host }) => !isListed(host) && target.isRelease('4.12-4.17'),
    ),
  ]
  const candidate = privateDomainOf(cluster)
  const domain = candidate && !isListed(`oauth-openshift.apps.${candidate}`) ? candidate : undefined
  const entries = new Set([...(domain ? [`.${domain}`] : []), ...endpoints.map(({ host }) => host)])
  return { domain, endpoints, entries: [...entries] }
}
