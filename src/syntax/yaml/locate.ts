import { hasHole, HOLE } from '../../formats/placeholder.ts'
import { interned } from '../../support/interned.ts'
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
import { headingOf } from '../field.ts'
import { replace } from '../lines.ts'
import type { ReadError } from '../parsed.ts'
import type { SourceFile } from '../source.ts'
import type { Template } from '../template/template.ts'
import { unknownAt, type Collection, type Key, type Notation, type Value } from '../value.ts'
import { aliasFaultIn, isValueToo, type AliasFault } from './aliases.ts'
import type { Budget } from './budget.ts'
import type { Pair, YamlNode } from './nodes.ts'
import { singleQuoted } from './render.ts'
import { resolvePlain, type Dialect } from './scalars.ts'

const TODO_COMMENT = /[ \t]+#[ \t]*(?:TODO|FIXME)\b:?[ \t]*(?:$|replace|change|fill|set|use|your)/imy
/** A comment that stands in for the whole value, on the key's line or the next. */
const STAND_IN_COMMENT = /:?[ \t]*(?:\r?\n[ \t]*)?#+[ \t]*(?:change|replace|fill)[-_ ]?(?:me|this|in)\W{0,9}$/imy
const TYPING_TAG = /:(?:int|float|bool|null)$/

function isToDo({ file: { text }, end }: Site, isBlank: boolean): boolean {
  if (text[end] === '\n' && !isBlank) return false
  TODO_COMMENT.lastIndex = STAND_IN_COMMENT.lastIndex = end
  return TODO_COMMENT.test(text) || (isBlank && STAND_IN_COMMENT.test(text))
}

export interface LocateOptions {
  readonly file: SourceFile
  readonly template: Template
  /** Where in the file the parsed text starts. */
  readonly offset: number
  readonly dialect: Dialect
  readonly notation: Notation
  readonly findsPlaceholders: boolean
  readonly mayHaveAliases: boolean
  readonly budget: Budget
}

/** Turns one document's nodes into located values. */
export class Locator {
  error: ReadError | undefined
  readonly #options: LocateOptions
  readonly #anchors = new Map<string, Value>()

  constructor(options: LocateOptions) {
    this.#options = options
  }

  locate(root: YamlNode): Value {
    const fault = this.#options.mayHaveAliases && aliasFaultIn(root, this.#options.budget)
    return fault ? this.#refuse(fault) : this.#locate(root)
  }

  #locate(node: YamlNode, key?: Key, parent?: Collection): Value {
    const value = this.#valueOf(node, this.#siteOf(node, key, parent))
    if (node.anchor) this.#anchors.set(node.anchor, value)
    return value
  }

  #siteOf(node: YamlNode, key?: Key, parent?: Collection): Site {
    const { file, template, offset, notation } = this.#options
    const start = node.start + offset
    let end = node.end + offset
    while (end > start && template.masked.charCodeAt(end - 1) <= 32) end--
    return { file, start, end, notation, key, parent, tag: node.tag }
  }

  #valueOf(node: YamlNode, site: Site): Value {
    if (node.kind === 'alias') return this.#alias(node.text, site)
    if (node.kind !== 'map' && node.kind !== 'list') return this.#scalar(site, node.text, node.kind === 'plain')
    let collection, last
    if (node.kind === 'map') {
      collection = draftMap(site)
      for (const pair of node.items) last = this.#addPair(collection, pair)
      finishMap(collection)
    } else {
      const list = (collection = draftList(site))
      list.members = node.items.map((item) => this.#locate(item, undefined, list))
      last = list.members.at(-1)
    }
    if (!node.isFlow && last) collection.end = last.end
    return collection
  }

  #scalar(site: Site, text: string, isPlain: boolean): Value {
    const { dialect, findsPlaceholders } = this.#options
    const { tag } = site
    if (tag?.startsWith('!vault')) return unreadAt(site, text, HOLE, 'encrypted')
    if (findsPlaceholders && isToDo(site, isPlain && !text)) return unreadAt(site, text, HOLE)
    const unread = findsPlaceholders ? placeholderAt(site, text) : hasHole(text) && unreadAt(site, text, text)
    return unread || scalarAt(site, (tag ? TYPING_TAG.test(tag) : isPlain) ? resolvePlain(text, dialect) : text, text)
  }

  #addPair(map: MapDraft, pair: Pair): Value {
    const key = this.#keyOf(pair.key)
    const member = pair.value
      ? this.#locate(pair.value, key, map)
      : scalarAt({ file: map.file, start: key.end, end: key.end, notation: undefined, key, parent: map }, null, '')
    if (hasHole(key.name)) map.isOpen = true
    else if (key.name === '<<' && pair.key.kind === 'plain') this.#merge(map, member)
    else addMember(map, member)
    return member
  }

  /** A tag such as `!include` may bring one, and so may a template's lines below an empty value. */
  #mayStandForMap(value: Value): boolean {
    const isBlank = value.kind === 'scalar' && !value.text
    return value.kind === 'unknown' || value.tag !== undefined || (isBlank && this.#options.template.hasBlocks)
  }

  /** Applies a merge key, in which earlier maps win. */
  #merge(map: MapDraft, merged: Value): void {
    map.members.push(merged)
    for (const source of merged.kind === 'list' ? merged.members : [merged]) {
      if (source.kind !== 'map' || source.isOpen) map.isOpen = true
      if (source.kind === 'map') {
        for (const [name, value] of source.entries) if (!map.entries.has(name)) map.entries.set(name, value)
      } else if (!this.#mayStandForMap(source)) {
        const problem = 'The key `<<` merges a map or a list of maps, and this is neither.'
        this.error ??= {
          kind: 'yaml',
          place: headingOf(merged),
          problem,
          help: 'An alias starts with `*`.',
          grounds: 'entry',
        }
      }
    }
  }

  #keyOf(node: YamlNode): Key {
    const { file, offset } = this.#options
    const start = node.start + offset
    const end = node.end + offset
    const value = isValueToo(node) ? this.#locate(node) : undefined
    if (node.kind === 'plain' || node.kind === 'string') return { name: interned(node.text), start, end }
    if (value?.kind === 'scalar') return { name: value.text, start, end }
    return { name: value?.kind === 'unknown' ? (value.spelling ?? HOLE) : file.text.slice(start, end), start, end }
  }

  #alias(name: string, site: Site): Value {
    const { start, end, key, parent } = site
    return { ...(this.#anchors.get(name) ?? unknownAt(site)), start, end, key, parent }
  }

  #refuse({ alias, limit }: AliasFault): Value {
    const place = unknownAt(this.#siteOf(alias))
    const written = place.file.slice(place)
    this.error = limit
      ? { kind: 'limit', place, problem: limit }
      : {
          kind: 'yaml',
          place,
          problem: 'A leading `*` makes this an alias, but no anchor of its name comes before it.',
          help: 'Quote the value if it is text.',
          fix: {
            title: 'Quote the value',
            edits: replace(place, singleQuoted(written)),
            isGuess: !written.startsWith('*.'),
          },
          grounds: (this.#options.template.gaps[0]?.start ?? Infinity) < place.start ? 'file' : 'line',
        }
    return place
  }
}
