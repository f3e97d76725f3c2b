import { hasHole, HOLE } from '../../formats/placeholder.ts'
import { interned } from '../../support/interned.ts'
import { LIMITS, TOO_DEEP, TOO_MANY_ALIASED } from '../../support/limits.ts'
import {
  addMember,
  draftList,
  draftMap,
  finishMap,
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
import type { Pair, YamlNode } from './nodes.ts'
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
    const start = node.start + offset
    let end = node.end + offset
    while (end > start && template.masked.charCodeAt(end - 1) <= 32) end--
    const site = { file, start, end, notation, key, parent, tag: node.tag }

    if (node.kind === 'alias') return this.#alias(node.text, site, depth)
    if (node.kind !== 'map' && node.kind !== 'list') return this.#scalar(site, node.text, node.kind === 'plain')
    let collection, last
    if (node.kind === 'map') {
      collection = draftMap(site)
      for (const pair of node.items) last = this.#addPair(collection, pair, depth + 1)
      finishMap(collection)
    } else {
      const list = (collection = draftList(site))
      list.members = node.items.map((item) => this.locate(item, undefined, list, depth + 1))
      last = list.members.at(-1)
    }
    if (!node.isFlow && last) collection.end = last.end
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

  #addPair(map: MapDraft, pair: Pair, depth: number): Value {
    const key = this.#keyOf(pair.key, depth)
    const member = pair.value
      ? this.locate(pair.value, key, map, depth)
      : scalarAt({ file: map.file, start: key.end, end: key.end, notation: undefined, key, parent: map }, null, '')
    if (hasHole(key.name)) map.isOpen = true
    else if (key.name === '<<') merge(map, member)
    else addMember(map, member)
    return member
  }

  #keyOf(node: YamlNode, depth: number): Key {
    const { file, offset } = this.#options
    const start = node.start + offset
    const end = node.end + offset
    const isScalar = node.kind === 'plain' || node.kind === 'string'
    // A key is a value too, to an alias that it is or that names it.
    const value = node.anchor || !isScalar ? this.locate(node, undefined, undefined, depth) : undefined
    if (isScalar) return { name: interned(node.text), start, end }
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
