import { namesIn } from '../../../../secrets/vocabulary.ts'
import { lazy } from '../../../../support/memoized.ts'
import { squeezed } from '../../../../support/nearest.ts'
import { INTERFACE_TYPES, MAPS } from './facts.ts'

export interface MapType {
  readonly kind: 'map'
  readonly name: string
  readonly keys: Map<string, Key>
  readonly required: string[]
  ignoresOthers: boolean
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

function emptyMap(name: string): MapType {
  return { kind: 'map', name, keys: new Map(), required: [], ignoresOthers: false }
}

function build(): { document: MapType; anyInterface: MapType; interfaces: Map<string, MapType> } {
  const maps = new Map(Object.keys(MAPS).map((name) => [name, emptyMap(name)]))
  const typeOf = (text: string): Type =>
    text.startsWith('[') ? { kind: 'list', item: typeOf(text.slice(1, -1)) } : (maps.get(text) ?? scalarType(text))
  const filled = (map: MapType, entries = ''): MapType => {
    for (const entry of namesIn(entries).filter(Boolean)) {
      const [keys = '', typeName = ''] = entry.split(':')
      if (entry === '?') map.ignoresOthers = true
      else if (entry.startsWith('+')) filled(map, MAPS[entry.slice(1)])
      else for (const key of keys.split(',')) add(map, key, typeOf(typeName))
    }
    return map
  }
  for (const [name, map] of maps) filled(map, MAPS[name])
  const interfaceWith = (keys: string): MapType => filled(emptyMap('interface'), `+interface ${keys}`)
  const anyInterface = interfaceWith(Object.values(INTERFACE_TYPES).join(' ').replace(/:\S+/g, ':any'))
  return {
    document: filled(emptyMap('document'), '+document'),
    anyInterface,
    interfaces: new Map(Object.entries(INTERFACE_TYPES).map(([type, keys]) => [type, interfaceWith(keys)])),
  }
}

function add(map: MapType, key: string, type: Type): void {
  const names = key.replace('!', '').split('/')
  for (const name of names) map.keys.set(name, { type, names })
  if (key.endsWith('!')) map.required.push(...names)
}

/** The facts as types. `anyInterface` has the keys of every type of interface, and does not look inside them. */
export const schema = lazy(build)
