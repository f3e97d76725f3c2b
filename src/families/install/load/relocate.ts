import { topOf } from '../../../model/table/row.ts'
import type { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import { elementOf, isKeyName, structOf, type KeyType, type KnownKey } from '../facts/keys.ts'
import type { Stray, Typed } from './decode.ts'

/** A longer list gives too many places to choose from, and is not searched. */
const MOST_ITEMS_SEARCHED = 3

/** A section as it stands in the file, where it may have no value. */
function writtenOf(section: Field): Value | undefined {
  return section.value ?? section.blankMember
}

/** The written maps at and below a field, and those that could be added. Of platforms, only the cluster's own. */
function sectionsBelow(field: Field, type: KeyType, platforms: Field): Typed[] {
  const struct = structOf(type)
  if (!struct) {
    const { value } = field
    const items = value?.kind === 'list' && value.members.length <= MOST_ITEMS_SEARCHED ? field.children : []
    return items.flatMap((item) => sectionsBelow(item, elementOf(type) ?? '', platforms))
  }
  const isOtherPlatform = field.parent?.step === 'platform' && !writtenOf(platforms.child(field.step ?? ''))
  if (field.isUnknown || isOtherPlatform) return []
  const keys = field.isPresent || field.step === 'platform' ? struct.keys : []
  return [{ field, type }, ...keys.flatMap((key) => sectionsBelow(field.child(key.name), key.type, platforms))]
}

function typeAt(outer: KeyType, step: string): KeyType {
  return elementOf(outer) ?? structOf(outer)?.keyFor(step)?.type ?? 'any'
}

/** The maps around a field, from the nearest to the root. */
function sectionsAbove(field: Field, rootType: KeyType): Typed[] {
  const { parent } = field
  if (!parent) return []
  const above = sectionsAbove(parent, rootType)
  const type = above[0] ? typeAt(above[0].type, String(parent.step)) : rootType
  return [{ field: parent, type }, ...above]
}

interface Destination {
  readonly field: Field
  readonly key: KnownKey
}

/** The sections that have a key of this name, and leave it free. */
function destinationsIn(sections: readonly Typed[], name: string): Destination[] {
  return sections.flatMap(({ field: section, type }) => {
    const key = structOf(type)?.keyFor(name)
    return key && section.child(key.name).isUnset ? { field: section.child(key.name), key } : []
  })
}

function writtenSectionOf({ field: { parent } }: Destination): Value | undefined {
  return parent && writtenOf(parent)
}

/** Where the last known member of a map that stands before a stray one ends. */
function endBefore(stray: Field, { field, type }: Typed): number {
  const start = stray.value?.start ?? 0
  const siblings = (structOf(type)?.keys ?? []).flatMap((key) => writtenOf(field.child(key.name)) ?? [])
  return Math.max(...siblings.map(({ end }) => end).filter((end) => end < start))
}

/** The place for a key at another level: in the section just before it, in a map around it, or below its own map. */
export function relocate({ field }: Stray, rootType: KeyType): Destination | undefined {
  const name = field.name.toLowerCase()
  if (!isKeyName(name)) return undefined
  const [own, ...around] = sectionsAbove(field, rootType)
  if (!own) return undefined
  const below = destinationsIn(sectionsBelow(own.field, own.type, topOf(field).child('platform')), name)
  const written = below.filter(writtenSectionOf)
  const end = endBefore(field, own)
  const justBefore = written.filter((place) => writtenSectionOf(place)?.end === end)
  const nearestAround = destinationsIn(around, name).slice(0, 1)
  const choices = [justBefore, nearestAround, written, below].find((places) => places.length)
  return choices?.length === 1 ? choices[0] : undefined
}
