import { lastIndexAtOrBefore } from '../support/sorted.ts'
import { contains, overlaps, type AddressRange, type Cidr } from './address.ts'

/** Puts IPv6 addresses after all of IPv4. */
function positionOf({ family }: AddressRange, address: bigint): bigint {
  return family === 4 ? address : address + 2n ** 32n
}

interface Nested<Item> {
  readonly network: Item
  /** The smallest network around it. */
  readonly outer: Nested<Item> | undefined
  /** Of it and those around it, the position of the first in the list. */
  readonly earliest: number
}

/** The smallest network that holds a range, among one and those around it. */
function holderOf<Item extends Cidr>(range: AddressRange, from: Nested<Item> | undefined): Nested<Item> | undefined {
  return !from || contains(from.network, range) ? from : holderOf(range, from.outer)
}

/** Networks that can be searched without trying each. It relies on two CIDRs being either nested or apart. */
export class CidrList<Item extends Cidr> {
  readonly #items: readonly Item[]
  /** The distinct networks by address, and where each starts. */
  readonly #sorted: Nested<Item>[] = []
  readonly #starts: bigint[] = []

  constructor(items: readonly Item[]) {
    this.#items = items
    const numbered = items.map((network, index) => ({ network, index }))
    for (const { network, index } of numbered.sort((a, b) => byAddress(a.network, b.network))) {
      const outer = holderOf(network, this.#sorted.at(-1))
      if (outer?.network.prefix === network.prefix) continue
      this.#sorted.push({ network, outer, earliest: Math.min(index, outer?.earliest ?? index) })
      this.#starts.push(positionOf(network, network.first))
    }
  }

  /** The last network that starts before a range ends. */
  #lastUpTo(range: AddressRange): Nested<Item> | undefined {
    const index = lastIndexAtOrBefore(this.#starts, positionOf(range, range.last))
    return index < 0 ? undefined : this.#sorted[index]
  }

  /** The first network in the list that holds a range. */
  around(range: AddressRange): Item | undefined {
    const holder = holderOf(range, this.#lastUpTo(range))
    return holder && this.#items[holder.earliest]
  }

  overlaps(range: AddressRange): boolean {
    for (let each = this.#lastUpTo(range); each; each = each.outer) if (overlaps(each.network, range)) return true
    return false
  }
}

/** A network comes before those inside it. */
export function byAddress(a: Cidr, b: Cidr): number {
  return a.family - b.family || Number(a.first - b.first) || a.prefix - b.prefix
}
