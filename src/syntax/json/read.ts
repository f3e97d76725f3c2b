import { parseJson } from '../../formats/json.ts'
import { LIMITS } from '../../support/limits.ts'
import { addMember, draftList, draftMap, scalarAt, stringAt, type Site } from '../draft.ts'
import type { Place } from '../source.ts'
import {
  unknownAt,
  type Collection,
  type Edit,
  type Key,
  type Notation,
  type Scalar,
  type ScalarValue,
  type Value,
} from '../value.ts'
import { Holder } from './holder.ts'

export interface JsonFault {
  readonly place: Place
  /** Completes "It is not JSON: ...", with nothing from the text. */
  readonly problem: string
  /** The one repair that makes the whole text JSON. */
  readonly repair?: { readonly title: string; readonly edits: Edit[] | undefined }
}

/** A fault beside a root lies after the end of that. */
export interface ReadJson {
  readonly root?: Value
  readonly fault?: JsonFault
}

const WORD = /[^\s,:[\]{}"]+|\S/y

/** Thrown at the first fault, with the span of the text and what would stand there instead. */
class Stop extends Error {
  readonly span: readonly [from: number, to: number]
  readonly repair: readonly [title: string, text: string] | undefined

  constructor(problem: string, span: Stop['span'], repair?: Stop['repair']) {
    super(problem)
    this.span = span
    this.repair = repair
  }
}

function notationIn(holder: Holder): Notation {
  const insert = (into: Collection, text: string): Edit[] | undefined => {
    const end = into.members.at(-1)?.end ?? into.start + 1
    return holder.edit({ file: into.file, start: end, end }, into.members.length ? `,${text}` : text)
  }
  return {
    set: (value, to) => holder.edit(value, JSON.stringify(to)),
    add: (map, key, value) => insert(map, `${JSON.stringify(key)}:${JSON.stringify(value)}`),
    append: (list, item) => insert(list, JSON.stringify(item)),
    rename: ({ file, key }, to) => key && holder.edit({ file, start: key.start, end: key.end }, JSON.stringify(to)),
    remove: () => undefined,
  }
}

class Reader {
  readonly #holder: Holder
  readonly #text: string
  readonly #notation: Notation
  /** The closing brackets that are still owed, the innermost last. */
  readonly #owed: string[] = []
  /** The latest token, which is empty at the end of the text. */
  #token = ''
  #from = 0
  #to = 0
  #previous: [from: number, to: number] = [0, 0]

  constructor(holder: Holder) {
    this.#holder = holder
    this.#text = holder.value.text
    this.#notation = notationIn(holder)
  }

  #next(): string {
    const text = this.#text
    this.#previous = [this.#from, this.#to]
    let at = this.#to
    while (at < text.length && ' \t\r\n'.includes(text.charAt(at))) at++
    this.#from = WORD.lastIndex = at
    if (text[at] === '"') for (at++; at < text.length && text[at] !== '"'; at++) at += Number(text[at] === '\\')
    else at += (WORD.exec(text)?.[0].length ?? 1) - 1
    this.#to = Math.min(at + 1, text.length)
    return (this.#token = text.slice(this.#from, this.#to))
  }

  #stop(problem: string): never {
    if (this.#token) throw new Stop(problem, [this.#from, this.#to])
    const [from, to] = this.#previous
    const closers = this.#owed.toReversed().join('')
    throw new Stop('it ends too soon', [from, to], ['Close the brackets', this.#text.slice(from, to) + closers])
  }

  #scalar(): Scalar {
    const token = this.#token
    const scalar = parseJson(token) as Scalar | undefined
    if (scalar !== undefined) return scalar
    if (/^0\d/.test(token)) this.#stop('a number starts with a zero')
    if (token.startsWith('"')) this.#stop('a string is not closed, or has a line break or a bad escape in it')
    return this.#stop(/^[,:\]}]/.test(token) ? 'a value is missing' : 'text stands outside double quotes')
  }

  #key(): Key {
    if (!this.#token.startsWith('"')) this.#stop('a key in double quotes is missing')
    const { start, end } = this.#holder.placeOf(this.#from, this.#to)
    const name = String(this.#scalar())
    if (this.#next() !== ':') this.#stop('a colon is missing')
    this.#next()
    return { name, start, end }
  }

  #collection(site: Site): Collection {
    const collection = this.#token === '{' ? draftMap(site) : draftList(site)
    const closer = collection.kind === 'map' ? '}' : ']'
    if (this.#owed.push(closer) > LIMITS.nesting) throw new RangeError('Nested too deeply')
    for (this.#next(); this.#token !== closer;) {
      if (collection.kind === 'map') addMember(collection, this.#value(collection, this.#key()))
      else collection.members.push(this.#value(collection))
      if (this.#next() === closer) break
      if (this.#token !== ',') this.#stop('a comma or a closing bracket is missing')
      if (this.#next() === closer)
        throw new Stop('a comma has nothing after it', this.#previous, ['Remove the comma', ''])
    }
    this.#owed.pop()
    collection.end = this.#holder.placeOf(this.#from, this.#to).end
    return collection
  }

  #value(parent?: Collection, key?: Key): Value {
    const token = this.#token
    const { file, start, end } = this.#holder.placeOf(this.#from, this.#to)
    const site = { file, start, end, notation: this.#notation, key, parent, tag: undefined }
    if (token === '{' || token === '[') return this.#collection(site)
    const scalar = this.#scalar()
    return typeof scalar === 'string' ? stringAt(site, scalar) : scalarAt(site, scalar, token)
  }

  #faultOf({ message, span: [from, to], repair }: Stop): JsonFault {
    const place = this.#holder.placeOf(from, to)
    if (!repair) return { place, problem: message }
    const [title, text] = repair
    if (parseJson(this.#text.slice(0, from) + text + this.#text.slice(to)) === undefined)
      return { place, problem: message }
    return { place, problem: message, repair: { title, edits: this.#holder.edit(place, text) } }
  }

  read(): ReadJson {
    let root: Value | undefined
    try {
      this.#next()
      root = this.#value()
      if (this.#next()) throw new Stop('text follows its end', [this.#from, this.#to], ['Remove that text', ''])
      return { root }
    } catch (error) {
      if (error instanceof Stop) return { root, fault: this.#faultOf(error) }
      if (error instanceof RangeError) return { root: unknownAt(this.#holder.value) }
      throw error
    }
  }
}

/** Reads the JSON in a YAML string. Each value has its own place in the file, and can be edited there. */
export function readJsonIn(string: ScalarValue): ReadJson {
  return new Reader(new Holder(string)).read()
}
