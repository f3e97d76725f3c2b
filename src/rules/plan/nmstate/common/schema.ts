import { namesIn } from '../../../../secrets/vocabulary.ts'
import { lazy, memoized } from '../../../../support/memoized.ts'
import { squeezed } from '../../../../support/nearest.ts'
import { INTERFACE_TYPES, MAPS } from './facts.ts'

interface Members {
  readonly keys: Map<string, Key>
  readonly required: string[]
  ignoresOthers: boolean
}

/** Its entries are read on first use, as a document has few of the many maps. */
export class MapType {
  readonly kind = 'map'
  readonly name: string
  readonly #entries: string
  #read: Members | undefined

  constructor(name: string, entries: string) {
    this.name = name
    this.#entries = entries
  }

  get #members(): Members {
    return (this.#read ??= withEntries({ keys: new Map(), required: [], ignoresOthers: false }, this.#entries))
  }

  get keys(): ReadonlyMap<string, Key> {
    return this.#members.keys
  }

  get required(): readonly string[] {
    return this.#members.required
  }

  get ignoresOthers(): boolean {
    return this.#members.ignoresOthers
  }
}

export type ScalarType =
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly mayBeQuoted: boolean }
  | { readonly kind: 'choice'; readonly choices: readonly string[]; readonly isNumbered: boolean }
  | { readonly kind: 'named'; readonly name: string }

export type Type = MapType | ScalarType | { readonly kind: 'list'; readonly item: Type }

export interface Key {
  readonly type: Type
  /** Every name of the key, the usual one first. */
  readonly names: readonly string[]
}

/** The pairs of a table of `word:other,other`. */
export function pairsIn(table: string): [word: string, other: string][] {
  return namesIn(table).flatMap((entry) => {
    const [word = '', others = ''] = entry.split(':')
    return others.split(',').map((other): [string, string] => [word, squeezed(other)])
  })
}

function scalarType(text: string): ScalarType {
  if (text.includes('|')) {
    return { kind: 'choice', choices: text.match(/[^#|]+/g) ?? [], isNumbered: text.startsWith('#') }
  }
  const [isNumber, strict, sign, bits, min, max] = /^(=?)(?:([ui])(\d+)|(\d+)\.\.(\d+))$/.exec(text) ?? []
  if (!isNumber) return { kind: 'named', name: text }
  const size = 2 ** (Number(bits) - Number(sign === 'i'))
  const range = sign ? { min: sign === 'i' ? -size : 0, max: size - 1 } : { min: Number(min), max: Number(max) }
  return { kind: 'number', ...range, mayBeQuoted: !strict }
}

const mapNamed = memoized((name: string) => new MapType(name, `+${name}`))

function typeOf(text: string): Type {
  if (text.startsWith('[')) return { kind: 'list', item: typeOf(text.slice(1, -1)) }
  return Object.hasOwn(MAPS, text) ? mapNamed(text) : scalarType(text)
}

function add(members: Members, key: string, type: Type): void {
  const names = key.replace('!', '').split('/')
  for (const name of names) members.keys.set(name, { type, names })
  if (key.endsWith('!')) members.required.push(...names)
}

function withEntries(members: Members, entries = ''): Members {
  for (const entry of namesIn(entries)) {
    const [keys = '', typeName = ''] = entry.split(':')
    if (entry === '?') members.ignoresOthers = true
    else if (entry.startsWith('+')) withEntries(members, MAPS[entry.slice(1)])
    else {
      const type = typeOf(typeName)
      for (const key of keys.split(',')) add(members, key, type)
    }
  }
  return members
}

/** The facts as types. `anyInterface` has the keys of every type of interface, and does not look inside them. */
export const schema = lazy(() => {
  const interfaceWith = (entries: string): MapType => new MapType('interface', `+interface ${entries}`)
  return {
    document: mapNamed('document'),
    anyInterface: interfaceWith(Object.values(INTERFACE_TYPES).join(' ').replace(/:\S+/g, ':any')),
    interfaces: new Map(Object.entries(INTERFACE_TYPES).map(([type, entries]) => [type, interfaceWith(entries)])),
  }
})
