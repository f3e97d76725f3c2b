import { formatCidr, overlaps, parseCidr, type AddressRange, type Cidr, type IpFamily } from '../formats/address.ts'
import { byAddress, CidrList } from '../formats/cidr-list.ts'
import { quoteAll } from '../support/quote.ts'
import type { Field } from '../syntax/field.ts'

export type Role = 'machine' | 'service' | 'pod' | 'join' | 'provisioning' | 'ingress'

/** A range of a 3.x or 4.x cluster, with the field that holds its text, which may be a default. */
export interface Network extends Cidr {
  readonly role: Role
  readonly field: Field
  /** For a pod network: the prefix length of each node's share. */
  readonly hostPrefix?: Field
}

/** The field's network, or none if it is absent, unknown or malformed. */
export function networkIn(field: Field, role: Role, hostPrefix?: Field): Network[] {
  const cidr = parseCidr(field.text)
  return cidr ? [{ role, field, hostPrefix, ...cidr }] : []
}

export interface NetworkEntry {
  readonly cidr: Field
  readonly hostPrefix?: Field
}

/** The networks of one role. Only the constructor makes one, so what it lists is always what it searches. */
export class Networks {
  readonly role: Role
  /** The setting that holds them all. */
  readonly list: Field
  readonly entries: readonly NetworkEntry[]
  readonly known: readonly Network[]
  /** There is at least one, and none is hidden by a template or malformed. */
  readonly isComplete: boolean
  #ranges: CidrList<Network> | undefined

  constructor(role: Role, list: Field, entries: readonly NetworkEntry[]) {
    this.role = role
    this.list = list
    this.entries = entries
    this.known = entries.flatMap(({ cidr, hostPrefix }) => networkIn(cidr, role, hostPrefix))
    this.isComplete = this.known.length > 0 && this.known.length === entries.length && list.count !== undefined
  }

  /** The IP families, the primary one first. There are none unless all the networks are known. */
  get families(): IpFamily[] {
    return this.isComplete ? [...new Set(this.known.map(({ family }) => family))] : []
  }

  get #searchable(): CidrList<Network> {
    return (this.#ranges ??= new CidrList(this.known))
  }

  /** The first network that holds a range. */
  around(range: AddressRange): Network | undefined {
    return this.#searchable.around(range)
  }

  overlaps(range: AddressRange): boolean {
    return this.#searchable.overlaps(range)
  }

  /** Whether a range is known to lie in none of the networks. */
  excludes(range: AddressRange): boolean {
    return this.isComplete && !this.around(range)
  }

  firstOnly(): Networks {
    return new Networks(this.role, this.list, this.entries.slice(0, 1))
  }

  /** How many nodes the pod networks of a family have subnets for, unless a prefix is missing or wrong. */
  nodeCapacity(family: IpFamily): number | undefined {
    const spareBits = this.known
      .filter((network) => network.family === family)
      .map(({ hostPrefix, prefix }) => (hostPrefix?.number ?? NaN) - prefix)
    const isKnown = this.isComplete && spareBits.every((bits) => bits >= 0)
    return isKnown ? spareBits.reduce((sum, bits) => sum + 2 ** bits, 0) : undefined
  }
}

/** "the default pod network `10.128.0.0/14`" */
export function describeNetwork({ role, field }: Network): string {
  return `the ${field.isWritten ? '' : 'default '}${role} network ${field.shown}`
}

/** "`10.0.0.0/16` and `fd00::/64`" */
export function quoteNetworks({ known }: Networks): string {
  return quoteAll(known.map(formatCidr), 'and')
}

/** A network as a finding's related place. */
export function relatedNetwork(network: Network | undefined): Record<string, Field> {
  return network ? { [`the ${network.role} network`]: network.field } : {}
}

/** The networks that nodes route into the cluster. */
export function internalNetworksOf(networks: readonly Network[]): CidrList<Network> {
  return new CidrList(networks.filter(({ role }) => role !== 'machine'))
}

/** Each network that lies inside another, as a pair in the given order. Two CIDRs can overlap in no other way. */
export function overlapsIn<Item extends Cidr>(networks: readonly Item[]): [earlier: Item, later: Item][] {
  const sorted = networks.map((network, index) => ({ index, ...network })).sort(byAddress)
  const pairs: [Item, Item][] = []
  let outer: (typeof sorted)[number] | undefined
  for (const network of sorted) {
    if (!outer || !overlaps(outer, network)) outer = network
    else pairs.push(outer.index < network.index ? [outer, network] : [network, outer])
  }
  return pairs
}
