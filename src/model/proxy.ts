import { contains, parseAddress, parseCidr, type AddressRange } from '../formats/address.ts'
import { bypassTest } from '../formats/no-proxy.ts'
import { hasHole, HOLE } from '../formats/placeholder.ts'
import type { Field } from '../syntax/field.ts'

/** The proxy's keys, set or not. */
export interface ProxySettings {
  readonly http: Field
  readonly https: Field
  readonly noProxy: Field
  /** The block that holds them, where that reaches the installer even without a URL. */
  readonly section?: Field
}

/** A no-proxy list that is copied to the hosts without a check. */
export interface UncheckedList {
  readonly list: Field
  readonly isReadByShell: boolean
}

/** A proxy that is in use. */
export interface Proxy {
  /** The URL that turns it on. */
  readonly url: Field
  readonly noProxy: Field
}

export function proxyInUse({ http, https, noProxy }: ProxySettings): Proxy | undefined {
  // A value that is all placeholder may turn out empty.
  const url = [https, http].find((each) => each.partialText?.replaceAll(HOLE, ''))
  return url && { url, noProxy }
}

/** The entries that the author lists, as text or as a list. A hole stands for those we cannot see. */
export function listedEntries({ noProxy }: Proxy): string[] {
  if (noProxy.count === undefined) return [HOLE]
  const lists = [noProxy, ...noProxy.children].flatMap(({ partialText }) => partialText ?? [])
  return lists.flatMap((list) => list.split(',')).map((entry) => entry.trim().toLowerCase())
}

/** The Go that built 3.x lets `.name` cover the name itself too. */
export function legacyBypassTest(proxy: Proxy): (host: string) => boolean {
  return bypassTest(listedEntries(proxy).map((entry) => entry.replace(/^\./, '')))
}

const LOCAL_RANGES = ['127.0.0.0/8', '169.254.0.0/16', '::1/128']

/** Whether the list may cover hosts whose addresses we do not know: it has an address outside these ranges. */
export function listsAddresses(proxy: Proxy, besides: readonly AddressRange[] = []): boolean {
  const hostless = [...besides, ...LOCAL_RANGES.flatMap((range) => parseCidr(range) ?? [])]
  return listedEntries(proxy).some((entry) => {
    const range = parseAddress(entry) ?? parseCidr(entry)
    return range ? !hostless.some((outer) => contains(outer, range)) : entry === '*' || hasHole(entry)
  })
}

/** A setting's text, with holes for placeholders. Missing under a template, which may drop or change the rest. */
export function literalTextOf({ value, text }: Field): string | undefined {
  return value?.kind === 'unknown' && value.why === 'placeholder' ? value.text : text
}
