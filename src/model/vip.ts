import { parseAddress, type AddressRange } from '../formats/address.ts'
import type { ByRelease } from '../formats/release.ts'
import type { Field } from '../syntax/field.ts'

export interface Vip extends AddressRange {
  readonly field: Field
}

/** The virtual addresses of one service. */
export interface Vips {
  /** The list, or the single key where that is what the file or its release has. */
  readonly holder: Field
  readonly items: readonly Field[]
  /** The items that are addresses. */
  readonly known: readonly Vip[]
  /** The key to write in releases that do not have the holder's. */
  readonly formerKey?: ByRelease<string>
}

/** Those of the API, the ingress and, in early releases, DNS. None where the cluster can have none. */
export type ClusterVips = readonly [api: Vips, ingress: Vips, ...dns: Vips[]] | readonly []

/** The addresses in a list, or else in the older key that takes a single one. */
export function vipsIn(list: Field, single?: Field): Vips {
  const singles = single && !single.isUnset ? [single] : []
  const items = list.isUnset ? singles : list.children
  const known = items.flatMap((field) => {
    const address = parseAddress(field.text)
    return address ? { field, ...address } : []
  })
  return { holder: singles.find(({ isWritten }) => isWritten && !list.isWritten) ?? list, items, known }
}
