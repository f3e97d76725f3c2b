import { parseAddress, parseCidr } from '../../../../formats/address.ts'
import { DOMAIN_NAME } from '../../../../formats/name.ts'
import { bypassTest } from '../../../../formats/no-proxy.ts'
import type { Call, Endpoint } from '../../../../model/endpoint.ts'
import type { Plan } from '../../../../model/plan.ts'
import { legacyBypassTest, listedEntries, type Proxy } from '../../../../model/proxy.ts'
import type { Target } from '../../../../model/target.ts'

/** The internal calls of a cluster that would go to its proxy. */
interface ProxiedCalls {
  /** The cluster's domain, if its routes are not exempt. */
  readonly domain: string | undefined
  readonly endpoints: readonly Endpoint[]
  /** What would exempt them all. Every fix adds these, so that fixes of one line never conflict. */
  readonly entries: readonly string[]
}

const ALWAYS_EXEMPT = ['127.0.0.1', 'localhost', '.svc', '.cluster.local']

function privateDomainOf({ name, baseDomain, isPublic }: Plan): string | undefined {
  // A public cluster's routes are open to the proxy as to anyone else.
  if (isPublic || !name.text || !baseDomain.text) return undefined
  const domain = `${name.text}.${baseDomain.text}`
  return DOMAIN_NAME.test(domain) ? domain.replace(/\.$/, '') : undefined
}

/** Whether a host may be exempt once the cluster has added its own names and networks to the list. */
function exemptionTest({ networks: { machine, service, pod } }: Plan, proxy: Proxy): (host: string) => boolean {
  const added = [machine, service, pod].flatMap(({ known }) => known.flatMap(({ field }) => field.text ?? []))
  const isExempt = bypassTest([...listedEntries(proxy), ...added, ...ALWAYS_EXEMPT])
  const mayAddMore = !machine.isComplete || !service.isComplete || !pod.isComplete
  return (host) => isExempt(host) || (mayAddMore && (parseAddress(host) ?? parseCidr(host)) !== undefined)
}

export function proxiedCallsOf(plan: Plan, proxy: Proxy, target: Target): ProxiedCalls {
  const isListed = target.isRelease('3.1-3.11') ? legacyBypassTest(proxy) : bypassTest(listedEntries(proxy))
  const mayBeExempt = exemptionTest(plan, proxy)
  const calls: Call[] = [...plan.endpoints(), ...plan.otherCalls(target)]
  const endpoints = calls.filter(({ host, needsListingIn }) =>
    needsListingIn ? !isListed(host) && target.isRelease(needsListingIn) : !mayBeExempt(host),
  )
  const candidate = privateDomainOf(plan)
  const domain = candidate && !isListed(`oauth-openshift.apps.${candidate}`) ? candidate : undefined
  const entries = new Set([...(domain ? [`.${domain}`] : []), ...endpoints.map(({ host }) => host)])
  return { domain, endpoints, entries: [...entries] }
}
