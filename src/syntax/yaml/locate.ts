import { hasHole, HOLE } from '../../formats/placeholder.ts'
import { LIMITS, TOO_DEEP, TOO_MANY_ALIASED } from '../../support/limits.ts'
import { interned } from '../../support/memoized.ts'
import {
  addMember,
  draftList,
  draftMap,
  placeholderAt,
  scalarAt,
  unreadAt,
  type MapDraft,
  type Site,
} from '../draft.ts'
import type { ReadError } from '../parsed.ts'
import type { SourceFile } from '../source.ts'
import type { Template } from '../template/template.ts'
import { unknownAt, type Collection, type Key, type Notation, type Value } from '../value.ts'
import type { Budget } from './budget.ts'
import { isAlias, isMap, isScalar, type YamlNode } from './documents.ts'
import { resolvePlain, type Dialect } from './scalars.ts'

const TODO_COMMENT = /[ \t]+#[ \t]*(?:TODO|FIXME)\b:?[ \t]*(?:$|replace|change|fill|set|use|your)/imy
const TYPING_TAG = /:(?:int|float|bool|null)$/

export interface LocateOptions {
  readonly file: SourceFile
  readonly template: Template
  /** Where in the file the parsed text starts. */
  readonly offset: number
  readonly dialect: Dialect
  readonly notation: Notation
  readonly findsPlaceholders: boolean
  readonly budget: Budget
}

/** Turns one document's nodes into located values. */
export class Locator {
  error: ReadError | undefined
  readonly #options: LocateOptions
  readonly #anchors = new Map<string, { value: Value; size: number; height: number }>()
  #size = 0
  #deepest = 0

  constructor(options: LocateOptions) {
    this.#options = options
  }

  locate(node: YamlNode, key?: Key, parent?: Collection, depth = 0): Value {
    const sizeBefore = this.#size++
    const deepestBefore = this.#deepest
    this.#deepest = depth
    const value = this.#valueOf(node, key, parent, depth)
    if (node.anchor)
      this.#anchors.set(node.anchor, { value, size: this.#size - sizeBefore, height: this.#deepest - depth })
    this.#deepest = Math.max(this.#deepest, deepestBefore)
    return value
  }

  #valueOf(node: YamlNode, key: Key | undefined, parent: Collection | undefined, depth: number): Value {
    const { file, template, offset, notation } = this.#options
    const start = node.range[0] + offset
    let end = node.range[1] + offset
    while (end > start && template.masked.charCodeAt(end - 1) <= 32) end--
    const site = { file, start, end, notation, key, parent, tag: node.tag }

    if (isAlias(node)) return this.#alias(node.source, site, depth)
    if (isScalar(node)) return this.#scalar(site, node.source, node.type === 'PLAIN')
    let collection
    if (isMap(node)) {
      collection = draftMap(site)
      for (const pair of node.items) this.#addPair(collection, pair.key, pair.value, depth + 1)
    } else {
      collection = draftList(site)
      for (const item of node.items) collection.members.push(this.locate(item, undefined, collection, depth + 1))
    }
    // The library lets a block collection run on over the comments that follow it.
    const last = collection.members.at(-1)
    if (!node.flow && last && !collection.isOpen) collection.end = last.end
    return collection
  }

  #scalar(site: Site, text: string, isPlain: boolean): Value {
    const { file, dialect, findsPlaceholders } = this.#options
    const { tag } = site
    if (tag?.startsWith('!vault')) return unreadAt(site, text, HOLE, 'encrypted')
    TODO_COMMENT.lastIndex = site.end
    if (findsPlaceholders && TODO_COMMENT.test(file.text)) return unreadAt(site, text, HOLE)
    const unread = findsPlaceholders ? placeholderAt(site, text) : hasHole(text) && unreadAt(site, text, text)
    return unread || scalarAt(site, (tag ? TYPING_TAG.test(tag) : isPlain) ? resolvePlain(text, dialect) : text, text)
  }

  #addPair(map: MapDraft, keyNode: YamlNode, valueNode: YamlNode | null, depth: number): void {
    const key = this.#keyOf(keyNode, depth)
    // A key without a colon, as in `{ a }`, has a null.
    const member = valueNode
      ? this.locate(valueNode, key, map, depth)
      : scalarAt({ file: map.file, start: key.end, end: key.end, notation: undefined, key, parent: map }, null, '')
    if (hasHole(key.name)) map.isOpen = true
    else if (key.name === '<<') merge(map, member)
    else addMember(map, member)
  }

  #keyOf(node: YamlNode, depth: number): Key {
    const { file, offset } = this.#options
    const start = node.range[0] + offset
    const end = node.range[1] + offset
    // A key is a value too, to an alias that it is or that names it.
    const value = node.anchor || !isScalar(node) ? this.locate(node, undefined, undefined, depth) : undefined
    if (isScalar(node)) return { name: interned(node.source), start, end }
    if (value?.kind === 'scalar') return { name: value.text, start, end }
    return { name: value?.kind === 'unknown' ? (value.spelling ?? HOLE) : file.text.slice(start, end), start, end }
  }

  #alias(name: string, site: Site, depth: number): Value {
    const { budget, template } = this.#options
    const anchor = this.#anchors.get(name)
    if (!anchor) {
      return this.#refuse(site, {
        kind: 'yaml',
        problem: 'A leading `*` makes this an alias, but no anchor of its name comes before it.',
        help: 'Quote the value if it is text.',
        grounds: (template.gaps[0]?.start ?? Infinity) < site.start ? 'file' : 'line',
      })
    }
    this.#size += anchor.size
    budget.aliasedValues -= anchor.size
    this.#deepest = depth + anchor.height
    if (this.#deepest > LIMITS.nesting) return this.#refuse(site, { kind: 'limit', problem: TOO_DEEP })
    if (budget.aliasedValues < 0) return this.#refuse(site, { kind: 'limit', problem: TOO_MANY_ALIASED })
    const { start, end, key, parent } = site
    return { ...anchor.value, start, end, key, parent }
  }

  #refuse(site: Site, error: Omit<ReadError, 'place'>): Value {
    const place = unknownAt(site)
    this.error ??= { ...error, place }
    return place
  }
}

/** Applies a merge key, in which earlier maps win. */
function merge(map: MapDraft, merged: Value): void {
  map.members.push(merged)
  for (const source of merged.kind === 'list' ? merged.members : [merged]) {
    if (source.kind !== 'map' || source.isOpen) map.isOpen = true
    if (source.kind !== 'map') continue
    for (const [name, value] of source.entries) if (!map.entries.has(name)) map.entries.set(name, value)
  }
}
