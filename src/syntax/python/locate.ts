import { HOLE } from '../../formats/placeholder.ts'
import { addMember, draftList, draftMap, finishMap, scalarAt, stringAt, type Site } from '../draft.ts'
import type { Span } from '../source.ts'
import type { Collection, Key, Notation, Value } from '../value.ts'
import type { Literal } from './parse.ts'

/** How a literal's text lies in its file. */
export interface Setting {
  readonly text: string
  readonly spanOf: (inText: Span) => Span
  /** For the values inside the literal. */
  readonly notation: Notation | undefined
}

export function locateLiteral(literal: Literal, site: Site, setting: Setting): Value {
  const { text, spanOf, notation } = setting
  if (literal.kind === 'scalar') {
    const { value, start, end } = literal
    return typeof value === 'string' ? stringAt(site, value) : scalarAt(site, value, text.slice(start, end))
  }
  const inner = (member: Literal, parent: Collection, key?: Key): Value => {
    const { start, end } = spanOf(member)
    return locateLiteral(member, { file: site.file, start, end, notation, key, parent }, setting)
  }
  if (literal.kind === 'map') {
    const map = draftMap(site)
    for (const [key, member] of literal.pairs) {
      const { start, end } = spanOf(key)
      addMember(map, inner(member, map, { name: key.kind === 'scalar' ? String(key.value) : HOLE, start, end }))
    }
    finishMap(map)
    return map
  }
  // Outside quotes, one expression may write any number of items.
  const isOpen = literal.items.some(({ start }) => text[start] === HOLE)
  const list = draftList(site, isOpen)
  list.members = literal.items.map((item) => inner(item, list))
  return list
}
