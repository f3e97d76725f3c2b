import { hasHole, maskPlaceholderWords } from '../formats/placeholder.ts'
import { whyMasked } from './template/tags.ts'
import type { Key, MapValue, Scalar, Value } from './value.ts'

/** Where a value stands, which a reader knows before it knows the value. */
export type Site = Pick<Value, 'file' | 'start' | 'end' | 'notation' | 'key' | 'parent'>

/** A map that a reader is still filling. */
export interface MapDraft extends MapValue {
  entries: Map<string, Value>
  members: Value[]
  isOpen: boolean
  end: number
}

export function draftMap({ file, start, end, notation, key, parent }: Site): MapDraft {
  return { kind: 'map', entries: new Map(), members: [], isOpen: false, file, start, end, notation, key, parent }
}

/** A key with a hole could be any key, so it only opens the map. */
export function addMember(map: MapDraft, member: Value): void {
  const { name } = member.key as Key
  map.members.push(member)
  if (hasHole(name)) map.isOpen = true
  else map.entries.set(name, member)
}

export function scalarAt({ file, start, end, notation, key, parent }: Site, value: Scalar, text: string): Value {
  return { kind: 'scalar', value, text, file, start, end, notation, key, parent }
}

/** A string, which is unknown if it has a hole or a placeholder word. */
export function stringAt(site: Site, text: string): Value {
  const masked = maskPlaceholderWords(text, site.key?.name)
  if (!hasHole(masked)) return scalarAt(site, text, text)
  if (hasHole(text)) return { ...site, kind: 'unknown', text: masked, why: whyMasked(site.file.slice(site)) }
  return { ...site, kind: 'unknown', text: masked, why: 'placeholder', spelling: text }
}
