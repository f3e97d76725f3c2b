import {
  ADDRESS_BITS,
  cidrAround,
  parseAddress,
  type AddressRange,
  type Cidr,
  type IpFamily,
} from '../formats/address.ts'
import type { Field } from '../syntax/field.ts'

/** An address that a host is given without DHCP. */
export interface StaticAddress {
  readonly field: Field
  /** Without a prefix length, and not yet known to be well formed. Missing for a placeholder. */
  readonly text: string | undefined
  readonly address: AddressRange | undefined
  readonly prefixLength: number | undefined
}

/** How a host gets its addresses. */
export interface Addressing {
  readonly addresses: readonly StaticAddress[]
  readonly gateways: readonly Field[]
  /** Whether DHCP or a template may give it more addresses of a family. */
  readonly mayHaveMore: (family: IpFamily) => boolean
}

export function staticAddress(field: Field, text: string | undefined, prefix: string | undefined): StaticAddress {
  return { field, text, address: parseAddress(text), prefixLength: prefix ? Number(prefix) : undefined }
}

function isStaticOnly(settings: Field): boolean {
  const isOff = (option: Field): boolean => option.isUnset || option.flag === false
  if (settings.child('enabled').flag === false) return true
  return (
    isOff(settings.child('dhcp')) && isOff(settings.child('autoconf')) && settings.child('address').count !== undefined
  )
}

export function nmstateAddressing(document: Field): Addressing {
  const links = document.child('interfaces')
  const addresses = links.children
    .flatMap((link) => [link.child('ipv4'), link.child('ipv6')])
    .filter((family) => family.child('enabled').flag !== false)
    .flatMap((family) => family.all('address.*'))
    .map((item) => staticAddress(item.child('ip'), item.child('ip').text, item.child('prefix-length').text))
  return {
    addresses,
    gateways: document.all('routes.config.*.next-hop-address').filter((hop) => !hop.isUnset),
    mayHaveMore: (family) => links.count === undefined || !links.all(`*.ipv${family}`).every(isStaticOnly),
  }
}

/** Whether a host has addresses of this family, and can have none but those that we read. */
export function isFullyStatic(host: Addressing, family: IpFamily): boolean {
  const families = host.addresses.map(({ address }) => address?.family)
  return families.includes(family) && !families.includes(undefined) && !host.mayHaveMore(family)
}

/** The network that a static address is on, where both of its parts are well formed. */
export function subnetOf({ address, prefixLength = NaN }: StaticAddress): Cidr | undefined {
  const isValid =
    address && Number.isInteger(prefixLength) && prefixLength >= 0 && prefixLength <= ADDRESS_BITS[address.family]
  return isValid ? cidrAround(address, prefixLength) : undefined
}
