import { lastIndexAtOrBefore } from '../support/sorted.ts'
import { contains, overlaps, type AddressRange, type Cidr } from './address.ts'

/** Puts IPv6 addresses after all of IPv4. */
function positionOf({ family }: AddressRange, address: bigint): bigint {
  return family === 4 ? address : address + 2n ** 32n
}

/** Networks that can be searched without trying each. It relies on two CIDRs being either nested or apart. */
export class CidrList<Item extends Cidr> {
  /** Where each network starts that lies in no other. */
  readonly #starts: bigint[] = []
  /** Each of those with the networks inside it, in the list's order. */
  readonly #nests: { outer: Item; items: Item[] }[] = []

  constructor(items: readonly Item[]) {
    for (const outer of items.toSorted(byAddress)) {
      if (this.overlaps(outer)) continue
      this.#starts.push(positionOf(outer, outer.first))
      this.#nests.push({ outer, items: [] })
    }
    for (const item of items) this.#nestUpTo(item)!.items.push(item)
  }

  /** The last nest that starts before a range ends. */
  #nestUpTo(range: AddressRange): { outer: Item; items: Item[] } | undefined {
    return this.#nests[lastIndexAtOrBefore(this.#starts, positionOf(range, range.last))]
  }

  /** The first network in the list that holds a range. */
  around(range: AddressRange): Item | undefined {
    return this.#nestUpTo(range)?.items.find((item) => contains(item, range))
  }

  overlaps(range: AddressRange): boolean {
    const nest = this.#nestUpTo(range)
    return nest !== undefined && overlaps(nest.outer, range)
  }
}

/** A network comes before those inside it. */
export function byAddress(a: Cidr, b: Cidr): number {
  return a.family - b.family || Number(a.first - b.first) || a.prefix - b.prefix
}
