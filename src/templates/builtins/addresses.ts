import {
  ADDRESS_BITS,
  cidrAround,
  contains,
  formatAddress,
  formatCidr,
  parseAddress,
  single,
  type AddressRange,
  type Cidr,
  type IpFamily,
} from '../../formats/address.ts'
import type { Call, Rows } from '../call.ts'
import { ABSENT, datumOf, truthOf, type Datum, type Result } from '../datum.ts'
import { giveUp } from '../limits.ts'

/** An address and the network that it is written with, which for a bare address is itself. */
interface Interface {
  readonly address: AddressRange
  readonly network: Cidr
  readonly hasPrefix: boolean
}

function netmaskOf({ family, first, last }: Cidr): bigint {
  return BigInt.asUintN(ADDRESS_BITS[family], ~(last - first))
}

/** Nothing for what is surely no address. Gives up on the looser forms that netaddr reads in some releases. */
function interfaceOf(written: string): Interface | undefined {
  const [base = '', suffix, more] = written.split('/', 3)
  const address = parseAddress(base)
  if (!address) return /^[\d.]+$|^[\da-f]*:.*[.%]/i.test(base) ? giveUp() : undefined
  if (more !== undefined || (address.family === 4 && base.includes(':'))) giveUp()
  const bits = ADDRESS_BITS[address.family]
  const mask = parseAddress(suffix)?.first
  const prefix = mask === undefined ? Number(suffix ?? bits) : mask.toString(2).replace(/0+$/, '').length
  if (mask === undefined && !/^\d+$/.test(suffix ?? '0')) giveUp()
  if (prefix > bits) return undefined
  const network = cidrAround(address, prefix)
  return mask === undefined || mask === netmaskOf(network) ? { address, network, hasPrefix: !!suffix } : giveUp()
}

function at({ family }: AddressRange, number: bigint): string {
  return number >= 0n && number >> BigInt(ADDRESS_BITS[family]) === 0n
    ? formatAddress(single(family, number))
    : giveUp()
}

function nth(network: Cidr, index: number): string | false {
  const number = index < 0 ? network.last + 1n + BigInt(index) : network.first + BigInt(index)
  return contains(network, single(network.family, number)) && at(network, number)
}

function withPrefix({ address, network }: Interface): string {
  return `${formatAddress(address)}/${network.prefix}`
}

/** A network that has room for hosts between its ends. Releases differ on the others. */
function roomy({ network }: Interface): Cidr {
  return network.last - network.first > 1n ? network : giveUp()
}

function isNetwork({ address, network }: Interface): boolean {
  return network.last > network.first && address.first === network.first
}

const QUERIES = new Map<string, (given: Interface) => Result>(
  Object.entries({
    address: (given) => (isNetwork(given) ? giveUp() : formatAddress(given.address)),
    host: (given) => (isNetwork(given) ? giveUp() : withPrefix(given)),
    net: (given) => (isNetwork(given) ? formatCidr(given.network) : giveUp()),
    cidr: withPrefix,
    network: ({ network }) => formatAddress(network),
    subnet: ({ network }) => formatCidr(network),
    'network/prefix': ({ network }) => formatCidr(network),
    prefix: ({ network }) => network.prefix,
    netmask: ({ network }) => at(network, netmaskOf(network)),
    hostmask: ({ network }) => at(network, network.last - network.first),
    broadcast: (given) => at(given.network, roomy(given).last),
    first_usable: (given) => nth(roomy(given), 1),
    last_usable: (given) => nth(roomy(given), -2),
    size: ({ network }) => Number(network.last - network.first + 1n),
    version: ({ network }) => network.family,
    bool: () => true,
  } satisfies Record<string, (given: Interface) => Result>),
)

function queried(call: Call, value: Datum, query: Datum, family?: IpFamily): Result {
  if (value.kind === 'list') {
    const answers = call
      .items(value)
      .map((item) => datumOf(call.budget.nested(() => queried(call, item, query, family))))
    return answers.filter((answer) => truthOf(answer))
  }
  const given = interfaceOf(call.text(value))
  if (!given || (family && given.address.family !== family)) return false
  const asked = call.string(query, '')
  const normal = given.hasPrefix ? withPrefix(given) : formatAddress(given.address)
  if (asked === '') return normal === value.value ? value : normal
  if (!/^-?\d{1,15}$/.test(asked)) return (QUERIES.get(asked) ?? giveUp())(given)
  const host = nth(roomy(given), Number(asked))
  return host && `${host}/${given.network.prefix}`
}

function required(call: Call, value: Datum): Interface {
  return interfaceOf(call.text(value)) ?? giveUp()
}

function bracketed(call: Call, value: Datum): Result {
  const written = call.text(value)
  return interfaceOf(written)?.address.family === 6 ? written.replace(/^[^/]+/, '[$&]') : value
}

/** The filters of the `ansible.utils` collection, which were once Ansible's own. */
export const ADDRESS_FILTERS: Rows = {
  'ipaddr(query)': (call, value, query) => queried(call, value, query),
  'ipv4(query)': (call, value, query) => queried(call, value, query, 4),
  'ipv6(query)': (call, value, query) => queried(call, value, query, 6),
  ipwrap: (call, value) =>
    value.kind === 'list' ? call.items(value).map((item) => bracketed(call, item)) : bracketed(call, value),
  ipmath: (call, value, amount) => {
    const { address } = required(call, value)
    return at(address, address.first + BigInt(call.int(amount)))
  },
  nthhost: (call, value, index) => {
    const written = call.string(index)
    return /^-?\d{1,15}$/.test(written) ? nth(roomy(required(call, value)), Number(written)) : giveUp()
  },
  next_nth_usable: (call, value, offset) => {
    const given = required(call, value)
    const [{ first, last }, number] = [roomy(given), given.address.first + BigInt(call.int(offset))]
    return number > first && number < last ? at(given.address, number) : giveUp()
  },
  network_in_network: (call, outer, inner) => contains(required(call, outer).network, required(call, inner).network),
  ipsubnet: (call, value, size, index) => {
    const { address, network, hasPrefix } = required(call, value)
    if (size === ABSENT) return formatCidr(network)
    const [prefix, bits] = [call.int(size), ADDRESS_BITS[address.family]]
    if (prefix < 0 || prefix > bits || (hasPrefix && prefix < network.prefix)) giveUp()
    if (!hasPrefix) return index === ABSENT ? formatCidr(cidrAround(address, prefix)) : giveUp()
    const start = BigInt(call.int(index)) << BigInt(bits - prefix)
    const first = start + (start < 0n ? network.last + 1n : network.first)
    return contains(network, single(network.family, first)) ? `${at(network, first)}/${prefix}` : giveUp()
  },
}

function isOf(family?: IpFamily): Rows[string] {
  return (call, value) => {
    const given = interfaceOf(call.text(value))
    if (given?.hasPrefix) giveUp()
    return given !== undefined && (!family || given.address.family === family)
  }
}

export const ADDRESS_TESTS: Rows = {
  'ip ip_address': isOf(),
  'ipv4 ipv4_address': isOf(4),
  'ipv6 ipv6_address': isOf(6),
}
