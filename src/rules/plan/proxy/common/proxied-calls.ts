import { parseAddress, parseCidr } from '../../../../formats/address.ts'
import { DOMAIN_NAME } from '../../../../formats/name.ts'
import { bypassTest } from '../../../../formats/no-proxy.ts'
import type { Call, Endpoint } from '../../../../model/endpoint.ts'
import type { Plan } from '../../../../model/plan.ts'
import { legacyBypassTest, listedEntries, type Proxy } from '../../../../model/proxy.ts'
import type { Target } from '../../../../model/target.ts'
import { lazy, memoizedLatest } from '../../../../support/memoized.ts'

/** The internal calls of a cluster that would go to its proxy. */
interface ProxiedCalls {
  /** The cluster's domain, if its routes are not exempt. */
  readonly domain: string | undefined
  readonly endpoints: readonly Endpoint[]
  /** What would exempt them all. Every fix adds these, so that fixes of one line never conflict. */
  readonly entries: readonly string[]
}

const isAlwaysExempt = lazy(() => bypassTest(['127.0.0.1', 'localhost', '.svc', '.cluster.local']))

function privateDomainOf({ name, baseDomain, isPublic }: Plan): string | undefined {
  // A public cluster's routes are open to the proxy as to anyone else.
  if (isPublic || !name.text || !baseDomain.text) return undefined
  const domain = `${name.text}.${baseDomain.text}`
  return DOMAIN_NAME.test(domain) ? domain.replace(/\.$/, '') : undefined
}

/** Two rules ask, each perhaps for several releases. */
const listTestOf = memoizedLatest((proxy: Proxy) => bypassTest(listedEntries(proxy)))

/** Whether a host is exempt, or may be, by the names and networks that the cluster itself adds to the list. */
function isAddedBy({ networks: { machine, service, pod } }: Plan, host: string): boolean {
  const range = parseAddress(host) ?? parseCidr(host)
  return (
    isAlwaysExempt()(host) || (range !== undefined && [machine, service, pod].some((each) => !each.excludes(range)))
  )
}

export function proxiedCallsOf(plan: Plan, proxy: Proxy, target: Target): ProxiedCalls {
  const isListed = target.isRelease('3.1-3.11') ? legacyBypassTest(proxy) : listTestOf(proxy)
  const calls: Call[] = [...plan.endpoints(), ...plan.otherCalls(target)]
  const endpoints = calls.filter(({ host, needsListingIn }) =>
    needsListingIn
      ? !isListed(host) && target.isRelease(needsListingIn)
      : !listTestOf(proxy)(host) && !isAddedBy(plan, host),
  )
  const candidate = privateDomainOf(plan)
  const domain = candidate && !isListed(`oauth-openshift.apps.${candidate}`) ? candidate : undefined
  const entries = new Set([...(domain ? [`.${domain}`] : []), ...endpoints.map(({ host }) => host)])
  return { domain, endpoints, entries: [...entries] }
}
