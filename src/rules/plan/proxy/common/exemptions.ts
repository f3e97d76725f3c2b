import type { Proxy } from '../../../../model/proxy.ts'
import { fix, type Fix } from '../../../../model/rule.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import { append, set, type Change } from '../../../../syntax/change.ts'
import { Field } from '../../../../syntax/field.ts'

const MOST_HOSTS_LISTED = 4

export function listHosts(hosts: readonly string[]): string {
  const rest = hosts.length - MOST_HOSTS_LISTED
  return rest > 1
    ? `${hosts.slice(0, MOST_HOSTS_LISTED).map(quote).join(', ')} and ${rest} more`
    : quoteAll(hosts, 'and')
}

/** Where a finding about a missing entry goes: the list, or else the line that turns the proxy on. */
export function anchorOf({ url, noProxy }: Proxy): Field {
  return noProxy.isWritten ? noProxy : url
}

export function exempt(proxy: Proxy, entries: readonly string[]): Fix {
  return fix(`Add ${listHosts(entries)} to ${proxy.noProxy.label}`, extension(proxy, entries))
}

function extension({ url, noProxy }: Proxy, entries: readonly string[]): Change {
  if (noProxy.value?.kind === 'list') return append(noProxy, ...entries)
  const list = [noProxy.text?.trimEnd().replace(/,$/, '') ?? [], entries].flat().join(',')
  // A new list belongs beside the URL, in whichever file that stands.
  return set(noProxy.value ? noProxy : new Field(url.value?.parent).child(noProxy.name), list)
}
