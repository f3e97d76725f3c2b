import type { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import { elementOf, isKeyName, kindOf, structOf, type KeyType, type KnownKey } from '../facts/keys.ts'
import type { Stray, Typed } from './decode.ts'

/** A longer list gives too many places to choose from, and is not searched. */
const MOST_ITEMS_SEARCHED = 3

/** A section as it stands in the file, where it may have no value. */
function writtenOf(section: Field): Value | undefined {
  return section.value ?? section.blankMember
}

/** The written maps at and below a field, and those that could be added to them. Of platforms, only the cluster's own. */
function sectionsBelow(field: Field, type: KeyType, platforms: Field): Typed[] {
  const struct = structOf(type)
  if (!struct) {
    const items = kindOf(type) === 'list' && field.children.length <= MOST_ITEMS_SEARCHED ? field.children : []
    return items.flatMap((item) => sectionsBelow(item, elementOf(type)!, platforms))
  }
  const isOtherPlatform = field.parent?.step === 'platform' && !writtenOf(platforms.child(field.step!))
  if (field.isUnknown || isOtherPlatform) return []
  const keys = field.isPresent || field.step === 'platform' ? Array.from(struct.values()) : []
  return [{ field, type }, ...keys.flatMap((key) => sectionsBelow(field.child(key.name), key.type, platforms))]
}

/** The maps around a field, from the nearest to the root. */
function sectionsAbove(field: Field, rootType: KeyType): Typed[] {
  const { parent } = field
  if (!parent) return []
  const above = sectionsAbove(parent, rootType)
  const outer = above[0]?.type
  const type = outer ? (elementOf(outer) ?? structOf(outer)!.get(String(parent.step).toLowerCase())!.type) : rootType
  return [{ field: parent, type }, ...above]
}

/** The place for a key at another level: in the section just before it, in a map around it, or below its own map. */
export function relocate({ field }: Stray, rootType: KeyType): { field: Field; key: KnownKey } | undefined {
  const name = field.name.toLowerCase()
  if (!isKeyName(name)) return undefined
  const placesIn = (sections: readonly Typed[]): { field: Field; key: KnownKey }[] =>
    sections.flatMap(({ field: section, type }) => {
      const key = structOf(type)?.get(name)
      return key && section.child(key.name).isUnset ? { field: section.child(key.name), key } : []
    })
  const above = sectionsAbove(field, rootType)
  const [own, ...around] = above as [Typed, ...Typed[]]
  const below = placesIn(sectionsBelow(own.field, own.type, above.at(-1)!.field.child('platform')))
  const written = below.filter((place) => writtenOf(place.field.parent!))
  const siblings = Array.from(structOf(own.type)!.values()).flatMap((key) => writtenOf(own.field.child(key.name)) ?? [])
  const endBefore = Math.max(...siblings.map(({ end }) => end).filter((end) => end < field.value!.start))
  const justBefore = written.filter((place) => writtenOf(place.field.parent!)!.end === endBefore)
  const choices = [justBefore, placesIn(around).slice(0, 1), written, below].find((places) => places.length)
  return choices?.length === 1 ? choices[0] : undefined
}
