import { memoizedUpTo } from '../support/memoized.ts'
import type { Format } from './format.ts'

export type IpFamily = 4 | 6

/** A run of addresses. A single address is a run of one, so `contains` and `overlaps` take either. */
export interface AddressRange {
  readonly family: IpFamily
  readonly first: bigint
  readonly last: bigint
}

export interface Cidr extends AddressRange {
  readonly prefix: number
  /** No host bits are set in what was written. */
  readonly isAligned: boolean
}

export const ADDRESS_BITS = { 4: 32, 6: 128 } as const

const OCTET = /(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)/.source
const IPV4 = new RegExp(`^${OCTET}\\.${OCTET}\\.${OCTET}\\.${OCTET}$`)
const IPV4_MAPPED = 0xffffn

/** The URL parser is as strict about IPv6 as Go, prints the shortest form, and unlike `node:net` is already loaded. */
function shortestIpv6(text: string): string | undefined {
  const url = `http://[${text}]`
  return /^[\da-f:.]{2,45}$/i.test(text) && URL.canParse(url) ? new URL(url).hostname.slice(1, -1) : undefined
}

function ipv6Number(text: string): bigint | undefined {
  const [head, tail = []] =
    shortestIpv6(text)
      ?.split('::')
      .map((half) => half.split(':')) ?? []
  if (!head) return undefined
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill(''), ...tail]
  return BigInt(`0x${groups.map((group) => group.padStart(4, '0')).join('')}`)
}

export function single(family: IpFamily, number: bigint): AddressRange {
  return { family, first: number, last: number }
}

/** An address as Go reads it: no zone, no leading zeros, and `::ffff:10.0.0.1` is IPv4. */
export function parseAddress(text: string | undefined): AddressRange | undefined {
  if (text === undefined) return undefined
  const octets = IPV4.exec(text)
  if (octets) return single(4, BigInt(((+octets[1]! * 256 + +octets[2]!) * 256 + +octets[3]!) * 256 + +octets[4]!))
  const number = text.includes(':') ? ipv6Number(text) : undefined
  if (number === undefined) return undefined
  return number >> 32n === IPV4_MAPPED ? single(4, BigInt.asUintN(32, number)) : single(6, number)
}

/** The network of this size around an address. */
export function cidrAround({ family, first }: AddressRange, prefix: number): Cidr {
  const hostMask = (1n << BigInt(ADDRESS_BITS[family] - prefix)) - 1n
  return { family, first: first & ~hostMask, last: first | hostMask, prefix, isAligned: (first & hostMask) === 0n }
}

const NETWORKS_REMEMBERED = 256

/** Remembered, as many rules and clusters read the same few networks. */
export const parseCidr = memoizedUpTo(NETWORKS_REMEMBERED, (text: string | undefined): Cidr | undefined => {
  const [, base, length] = /^([^/]+)\/(\d+)$/.exec(text ?? '') ?? []
  const address = parseAddress(base)
  if (!base || !address) return undefined
  const bits = ADDRESS_BITS[address.family]
  const prefix = Number(length) - (base.includes(':') ? ADDRESS_BITS[6] - bits : 0)
  return prefix >= 0 && prefix <= bits ? cidrAround(address, prefix) : undefined
})

/** The first address of a range, in its shortest form: equal addresses give equal text. */
export function formatAddress({ family, first }: AddressRange): string {
  if (family === 4) return [24n, 16n, 8n, 0n].map((shift) => (first >> shift) & 255n).join('.')
  return shortestIpv6(first.toString(16).padStart(32, '0').match(/.{4}/g)!.join(':'))!
}

export function formatCidr(cidr: Cidr): string {
  return `${formatAddress(cidr)}/${cidr.prefix}`
}

/** How many addresses hosts can have: all but the first and the last, unless the network has no others. */
export function usableAddresses({ first, last }: Cidr): number {
  const size = Number(last - first) + 1
  return size > 2 ? size - 2 : size
}

export function contains(outer: AddressRange, inner: AddressRange): boolean {
  return outer.family === inner.family && outer.first <= inner.first && inner.last <= outer.last
}

export function overlaps(a: AddressRange, b: AddressRange): boolean {
  return a.family === b.family && a.first <= b.last && b.first <= a.last
}

/** A 48-bit hardware address in any notation that Go reads, as lower-case pairs with colons. */
export function parseMac(text: string | undefined): string | undefined {
  if (!text || !/^(?:\w\w([:-])(?:\w\w\1){4}\w\w|\w{4}\.\w{4}\.\w{4})$/.test(text)) return undefined
  const pairs = text.toLowerCase().match(/[\da-f]{2}/g)
  return pairs?.length === 6 ? pairs.join(':') : undefined
}

export const IP_ADDRESS: Format = {
  expected: 'an IP address',
  test: (text) => parseAddress(text) !== undefined,
  repair: (text) => text.trim().replace(/\/\d+$/, ''),
}

export const CIDR: Format = {
  expected: 'a network in CIDR notation, such as `10.0.0.0/16`',
  test: (text) => parseCidr(text) !== undefined,
  repair: (text) => text.replace(/\s/g, ''),
}

export const MAC_ADDRESS: Format = {
  expected: 'a unicast MAC address, such as `52:54:00:12:34:56`',
  test: (text) => /^.[02468ace]/.test(parseMac(text) ?? ''),
}
