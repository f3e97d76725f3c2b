import { maskPlaceholderWords } from '../formats/placeholder-words.ts'
import { hasHole } from '../formats/placeholder.ts'
import { evidenceIn } from './template/evidence.ts'
import { whyMasked } from './template/tags.ts'
import type { Key, ListValue, MapValue, Scalar, UnknownValue, Value, Why } from './value.ts'

/** Where a value stands, which a reader knows before it knows the value. */
export type Site = Pick<Value, 'file' | 'start' | 'end' | 'notation' | 'key' | 'parent' | 'tag'>

/** A map that a reader is still filling. */
export interface MapDraft extends MapValue {
  entries: Map<string, Value>
  members: Value[]
  isOpen: boolean
  end: number
}

export interface ListDraft extends ListValue {
  members: Value[]
  end: number
}

export function draftMap({ file, start, end, notation, key, parent, tag }: Site): MapDraft {
  return { kind: 'map', entries: new Map(), members: [], isOpen: false, tag, file, start, end, notation, key, parent }
}

export function draftList({ file, start, end, notation, key, parent, tag }: Site, isOpen = false): ListDraft {
  return { kind: 'list', members: [], isOpen, tag, file, start, end, notation, key, parent }
}

/** A key with a hole could be any key, so it only opens the map. */
export function addMember(map: MapDraft, member: Value): void {
  const { name } = member.key as Key
  map.members.push(member)
  if (hasHole(name)) map.isOpen = true
  else map.entries.set(name, member)
}

/** An array that has grown keeps room for 16 more, which is most of what a small map takes. */
export function finishMap(map: MapDraft): void {
  map.members = map.members.slice()
}

export function scalarAt({ file, start, end, notation, key, parent, tag }: Site, value: Scalar, text: string): Value {
  return { kind: 'scalar', value, text, tag, file, start, end, notation, key, parent }
}

/** A written text of which only `literal` can be read. */
export function unreadAt(site: Site, text: string, literal: string, why?: Why): UnknownValue {
  const spelling = hasHole(text) ? undefined : text
  why ??= spelling === undefined ? whyMasked(site.file.slice(site)) : 'placeholder'
  return { ...site, kind: 'unknown', text: literal, why, spelling }
}

/** The unknown value that a text is, if it has a hole or a placeholder word. */
export function placeholderAt(site: Site, text: string): UnknownValue | undefined {
  const literal = maskPlaceholderWords(text, site.key?.name, (style) => evidenceIn(site.file)(style))
  return hasHole(literal) ? unreadAt(site, text, literal) : undefined
}

export function stringAt(site: Site, text: string): Value {
  return placeholderAt(site, text) ?? scalarAt(site, text, text)
}
