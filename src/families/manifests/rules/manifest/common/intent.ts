import { nearest, squeezed } from '../../../../../support/nearest.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { Fault, Typed } from '../../../objects/decode.ts'

/** Keys that mean the same in different kinds. */
const SYNONYMS = [
  ['sshPublicKey', 'sshAuthorizedKey', 'sshKey'],
  ['installConfigSecretRef', 'installConfigSecretTemplateRef'],
  ['additionalNTPSources', 'additionalNTPServers'],
  ['machineNetwork', 'machineNetworks'],
  ['pullSecretRef', 'pullSecret'],
  ['apiVIPs', 'apiVIP'],
  ['ingressVIPs', 'ingressVIP'],
]

/** The key of its own map that an unknown one is a slip for. */
function respelt({ name }: Field, { schema }: Typed): string | undefined {
  const names = Object.keys(schema.keys ?? {})
  const synonyms = SYNONYMS.find((group) => group.includes(name)) ?? []
  return (
    names.find((each) => squeezed(each) === squeezed(name)) ??
    names.find((each) => synonyms.includes(each)) ??
    nearest(name, names)
  )
}

function freeIn({ field, schema: { keys = {} } }: Typed, name: string): Field[] {
  return Object.hasOwn(keys, name) && field.child(name).isUnset ? [field.child(name)] : []
}

/** The one free place for a key in a map around its own, or else in a section of its own map. */
function relocated({ name }: Field, map: Typed): Field | undefined {
  for (let { outer } = map; outer?.outer; outer = outer.outer) {
    const [place] = freeIn(outer, name)
    if (place) return place
  }
  const below = Object.entries(map.schema.keys ?? {}).flatMap(([key, schema]) =>
    freeIn({ field: map.field.child(key), schema }, name),
  )
  const written = below.filter(({ parent }) => parent?.isWritten)
  const places = written.length ? written : below
  return places.length === 1 ? places[0] : undefined
}

/** The field that an unknown key was most likely meant to be. */
export function intentOf({ field, outer }: Fault): Field | undefined {
  if (!outer) return undefined
  const name = respelt(field, outer)
  return name ? outer.field.child(name) : relocated(field, outer)
}

/** Whether two look-ups lead to the same place of one object. */
export function isSameField(a: Field | undefined, b: Field | undefined): boolean {
  return a && b ? a.step === b.step && isSameField(a.parent, b.parent) : a === b
}
