import { parseCidr, type IpFamily } from '../../../../formats/address.ts'
import { CidrList } from '../../../../formats/cidr-list.ts'
import type { Network, Role } from '../../../../model/network.ts'
import { fix, type Fix } from '../../../../model/rule.ts'
import { memoizedLatest } from '../../../../support/memoized.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'

/** The usual range of each network that only the cluster sees, and then other private ones of its size. */
const RANGES: { readonly [Name in Role]?: Readonly<Record<IpFamily, readonly string[]>> } = {
  pod: { 4: ['10.128.0.0/14', '10.132.0.0/14', '172.20.0.0/14'], 6: ['fd01::/48', 'fd03::/48'] },
  service: { 4: ['172.30.0.0/16', '172.31.0.0/16', '10.224.0.0/16'], 6: ['fd02::/112', 'fd04::/112'] },
}

/** Each finding of a cluster asks about the same networks. */
const searchable = memoizedLatest((networks: readonly Network[]) => new CidrList(networks))

/** Offers to move each of some networks to a range that is clear of all that the cluster has. */
export function relocationsOf(networks: readonly Network[], taken: readonly Network[]): Fix[] {
  const isFree = (text: string): boolean => {
    const range = parseCidr(text)
    return range !== undefined && !searchable(taken).overlaps(range)
  }
  return networks.flatMap(({ role, family, field }) => {
    const free = RANGES[role]?.[family].find(isFree)
    return free ? fix(`Move the ${role} network to ${quote(free)}`, set(field, free)) : []
  })
}
