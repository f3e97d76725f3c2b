import type { AddressRange, Cidr } from '../../../../formats/address.ts'

/** Which end of an IPv4 subnet an address is. Subnets of one or two addresses keep neither. */
export function edgeOf(subnet: Cidr | undefined, { family, first }: AddressRange): 'network' | 'broadcast' | undefined {
  if (subnet?.family !== 4 || family !== 4 || subnet.prefix > 30) return undefined
  return first === subnet.first ? 'network' : first === subnet.last ? 'broadcast' : undefined
}
