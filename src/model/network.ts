import { overlaps, parseCidr, type Cidr } from '../formats/address.ts'
import { byAddress, CidrList } from '../formats/cidr-list.ts'
import type { Field } from '../syntax/field.ts'

export type Role = 'machine' | 'service' | 'pod' | 'join' | 'provisioning' | 'ingress'

/** A range of a 3.x or 4.x cluster, with the field that holds its text, which may be a default. */
export interface Network extends Cidr {
  readonly role: Role
  readonly field: Field
}

/** The field's network, or none if it is absent, unknown or malformed. */
export function networkIn(field: Field, role: Role): Network[] {
  const cidr = parseCidr(field.text)
  return cidr ? [{ role, field, ...cidr }] : []
}

/** "the default pod network `10.128.0.0/14`" */
export function describeNetwork({ role, field }: Network): string {
  return `the ${field.isWritten ? '' : 'default '}${role} network ${field.shown}`
}

/** The networks that nodes route into the cluster. */
export function internalNetworksOf(plan: readonly Network[]): CidrList<Network> {
  return new CidrList(plan.filter(({ role }) => role !== 'machine'))
}

/** Each network that lies inside another, as a pair in the plan's order. Two CIDRs can overlap in no other way. */
export function overlapsIn(plan: readonly Network[]): [earlier: Network, later: Network][] {
  const sorted = plan.map((network, index) => ({ index, ...network })).sort(byAddress)
  const pairs: [Network, Network][] = []
  let outer: (typeof sorted)[number] | undefined
  for (const network of sorted) {
    if (!outer || !overlaps(outer, network)) outer = network
    else pairs.push(outer.index < network.index ? [outer, network] : [network, outer])
  }
  return pairs
}
