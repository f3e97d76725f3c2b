import { hasHole, HOLE, maskPlaceholderWords } from '../../formats/placeholder.ts'
import { LIMITS, TOO_DEEP } from '../../support/limits.ts'
import { interned } from '../../support/memoized.ts'
import { quote } from '../../support/quote.ts'
import type { ReadError } from '../parsed.ts'
import type { SourceFile } from '../source.ts'
import { whyMasked } from '../template/tags.ts'
import type { Collection, Key, Notation, Value } from '../value.ts'
import { isAlias, isMap, isScalar, type YamlNode } from './documents.ts'
import { resolvePlain, type Dialect } from './scalars.ts'

const TOO_MANY = `Aliases add more than the limit of ${LIMITS.aliasedValues} values, so the file was not checked.`

const TODO_COMMENT = /[ \t]+#[ \t]*(?:TODO|FIXME)\b:?[ \t]*(?:$|replace|change|fill|set|use|your)/imy
const TYPING_TAG = /:(?:int|float|bool|null)$/

type Mutable<T> = { -readonly [Name in keyof T]: T[Name] }

export interface LocateOptions {
  readonly file: SourceFile
  readonly masked: string
  /** Where in the file the parsed text starts. */
  readonly offset: number
  readonly dialect: Dialect
  readonly notation: Notation
  readonly findsPlaceholders: boolean
}

/** Turns one document's nodes into located values. */
export class Locator {
  problem: ReadError | undefined
  readonly #options: LocateOptions
  readonly #anchors = new Map<string, { value: Value; size: number; height: number }>()
  #size = 0
  #aliased = 0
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
    const { file, masked, offset, notation, dialect, findsPlaceholders } = this.#options
    const start = node.range[0] + offset
    let end = node.range[1] + offset
    while (end > start && masked.charCodeAt(end - 1) <= 32) end--

    if (isAlias(node))
      return this.#alias(node.source, { kind: 'unknown', text: '', file, start, end, notation, key, parent }, depth)
    if (isScalar(node)) {
      const { source: text, tag } = node
      TODO_COMMENT.lastIndex = end
      const isHidden = tag?.startsWith('!vault') || (findsPlaceholders && TODO_COMMENT.test(file.text))
      const literal = isHidden ? HOLE : findsPlaceholders ? maskPlaceholderWords(text, key?.name) : text
      if (hasHole(literal)) {
        const spelling = hasHole(text) ? undefined : text
        const written = spelling === undefined ? whyMasked(file.text.slice(start, end)) : 'placeholder'
        const why = tag?.startsWith('!vault') ? 'encrypted' : written
        return { kind: 'unknown', text: literal, why, spelling, tag, file, start, end, notation, key, parent }
      }
      const value = (tag ? TYPING_TAG.test(tag) : node.type === 'PLAIN') ? resolvePlain(text, dialect) : text
      return { kind: 'scalar', value, text, tag, file, start, end, notation, key, parent }
    }

    const members: Value[] = []
    let collection: Mutable<Collection>
    if (isMap(node)) {
      const entries = new Map<string, Value>()
      collection = {
        kind: 'map',
        entries,
        members,
        isOpen: false,
        tag: node.tag,
        file,
        start,
        end,
        notation,
        key,
        parent,
      }
      for (const pair of node.items) {
        const memberKey = this.#keyOf(pair.key)
        const member = pair.value
          ? this.locate(pair.value, memberKey, collection, depth + 1)
          : this.#blank(memberKey, collection)
        if (hasHole(memberKey.name)) {
          collection.isOpen = true
          continue
        }
        members.push(member)
        if (memberKey.name !== '<<') entries.set(memberKey.name, member)
        else if (!mergeInto(entries, member)) collection.isOpen = true
      }
    } else {
      collection = { kind: 'list', members, isOpen: false, tag: node.tag, file, start, end, notation, key, parent }
      for (const item of node.items) members.push(this.locate(item, undefined, collection, depth + 1))
    }
    // The library lets a block collection run on over the comments that follow it.
    const last = members.at(-1)
    if (!node.flow && last && !collection.isOpen) collection.end = last.end
    return collection
  }

  #keyOf(node: YamlNode): Key {
    const { file, offset } = this.#options
    const start = node.range[0] + offset
    const end = node.range[1] + offset
    return { name: isScalar(node) ? interned(node.source) : file.text.slice(start, end), start, end }
  }

  /** The null of a key without a colon, as in `{ a }`. */
  #blank(key: Key, parent: Collection): Value {
    const { file } = this.#options
    return {
      kind: 'scalar',
      value: null,
      text: '',
      file,
      start: key.end,
      end: key.end,
      notation: undefined,
      key,
      parent,
    }
  }

  #alias(name: string, site: Value, depth: number): Value {
    const anchor = this.#anchors.get(name)
    if (!anchor) {
      const message = `A leading ${quote('*')} makes this an alias, but no anchor of its name comes before it. Quote the value if it is text.`
      return this.#refuse('yaml', site, message)
    }
    this.#size += anchor.size
    this.#aliased += anchor.size
    this.#deepest = depth + anchor.height
    if (this.#deepest > LIMITS.nesting) return this.#refuse('limit', site, TOO_DEEP)
    if (this.#aliased > LIMITS.aliasedValues) return this.#refuse('limit', site, TOO_MANY)
    const { start, end, key, parent } = site
    return { ...anchor.value, start, end, key, parent }
  }

  #refuse(kind: ReadError['kind'], site: Value, message: string): Value {
    this.problem ??= { kind, place: site, message }
    return site
  }
}

/** Applies a merge key, in which earlier maps win. Says whether all that it merges is known. */
function mergeInto(entries: Map<string, Value>, merged: Value): boolean {
  const sources = merged.kind === 'list' ? merged.members : [merged]
  for (const source of sources) {
    if (source.kind === 'map')
      for (const [name, value] of source.entries) if (!entries.has(name)) entries.set(name, value)
  }
  return sources.every((source) => source.kind === 'map' && !source.isOpen)
}
