import { lazy } from '../support/memoized.ts'
import { formatAddress, parseAddress, parseCidr } from './address.ts'
import { CidrList } from './cidr-list.ts'
import { DOMAIN_NAME, LONGEST_NAME } from './name.ts'
import { hasHole } from './placeholder.ts'

export function isDomainEntry(entry: string): boolean {
  return DOMAIN_NAME.test(entry.replace(/^\./, ''))
}

/** The entries that the author meant, through the usual slips: other separators, `*.domain`, `10.1.*` and URLs. */
export function intendedEntries(list: string): string[] {
  return list
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((entry) => starredRange(entry) ?? entry.replace(/^\*(?=\.)|^https?:\/\/|\/$/g, ''))
}

function starredRange(entry: string): string | undefined {
  const octets = /^((?:\d{1,3}\.){1,3})\*(?:\.\*){0,2}$/.exec(entry)?.[1]?.match(/\d+/g)
  return octets ? `${[...octets, 0, 0, 0].slice(0, 4).join('.')}/${octets.length * 8}` : undefined
}

/**
 * Tells whether a lower-case name, an address or a range bypasses the proxy. A name covers itself and all below it, and
 * `.name` only what is below. A placeholder may stand for any entries, so it covers everything.
 */
export function bypassTest(entries: readonly string[]): (host: string) => boolean {
  if (entries.some((entry) => entry === '*' || hasHole(entry))) return () => true
  const ranges = lazy(() => new CidrList(entries.map(parseCidr).filter((cidr) => cidr !== undefined)))
  const listed = new Set(entries.map(normalized))
  return (host) => {
    const name = normalized(host)
    if (listed.has(name)) return true
    const range = parseAddress(host) ?? parseCidr(host)
    if (range) return ranges().around(range) !== undefined
    const tail = name.slice(-LONGEST_NAME)
    for (let dot = tail.indexOf('.'); dot >= 0; dot = tail.indexOf('.', dot + 1))
      if (listed.has(tail.slice(dot)) || listed.has(tail.slice(dot + 1))) return true
    return false
  }
}

function normalized(entry: string): string {
  // An IPv4 address has only one spelling.
  const address = entry.includes(':') && parseAddress(entry)
  return address ? formatAddress(address) : entry.replace(/(?<=[^:]):\d+$|\.$/, '')
}
