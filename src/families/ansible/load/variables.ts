import { Field } from '../../../syntax/field.ts'
import type { MapValue, Plain, Value } from '../../../syntax/value.ts'
import { isOpenOrUnknown } from './inventory.ts'
import { References } from './references.ts'

/** Says what stands in for a variable that no layer sets. */
export type Fallback = (name: string) => Value | undefined

/** Past this many layers, as a host in thousands of groups has, it pays to merge them once. */
const MOST_LAYERS_SEARCHED = 200

function winnersOf(layers: readonly Value[]): Map<string, Value> {
  return new Map(layers.flatMap((layer) => (layer.kind === 'map' ? [...layer.entries] : [])))
}

export function namesIn(layer: Value): string[] {
  return layer.kind === 'map' ? [...layer.entries.keys()] : []
}

/**
 * Layers of variables, weakest first, seen as one map. Nothing is copied, so each of many hosts can have its own.
 * A finding about an absent variable lands on `home`, and a fix adds the variable there.
 */
export function variablesOf(layers: readonly Value[], home: Value, fallback: Fallback): Field {
  const isOpen = layers.some(isOpenOrUnknown)
  const entries = new Layered(layers, fallback)
  if (home.kind === 'map') return new Field({ ...home, entries, isOpen })
  // A YAML key with nothing after it becomes a map when it gets its first member.
  const notation = home.notation && {
    ...home.notation,
    add: (_: MapValue, key: string, value: Plain) => home.notation?.set(home, { [key]: value }),
  }
  return new Field({ ...home, kind: 'map', members: [], entries, isOpen, notation })
}

class Layered implements Entries {
  readonly #layers: readonly Value[]
  readonly #fallback: Fallback
  #winners: Map<string, Value> | undefined
  #references: References | undefined
  #merged: Map<string, Value> | undefined

  constructor(layers: readonly Value[], fallback: Fallback) {
    this.#layers = layers
    this.#fallback = fallback
  }

  #written(name: string): Value | undefined {
    if (this.#layers.length > MOST_LAYERS_SEARCHED) return (this.#winners ??= winnersOf(this.#layers)).get(name)
    for (let index = this.#layers.length - 1; index >= 0; index--) {
      const layer = this.#layers[index]
      const value = layer?.kind === 'map' ? layer.entries.get(name) : undefined
      if (value) return value
    }
    return undefined
  }

  get #all(): Map<string, Value> {
    return (this.#merged ??= new Map(this.#layers.flatMap(namesIn).map((name) => [name, this.get(name)!])))
  }

  get(name: string): Value | undefined {
    const value = this.#written(name)
    if (!value) return this.#fallback(name)
    if (value.kind === 'scalar') return value
    return (this.#references ??= new References((other) => this.#written(other))).valueOf(name)
  }

  has(name: string): boolean {
    return this.#written(name) !== undefined
  }

  get size(): number {
    return this.#all.size
  }

  forEach(...visit: Parameters<Entries['forEach']>): void {
    this.#all.forEach(...visit)
  }

  keys(): MapIterator<string> {
    return this.#all.keys()
  }

  values(): MapIterator<Value> {
    return this.#all.values()
  }

  entries(): MapIterator<[string, Value]> {
    return this.#all.entries()
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries()
  }
}

type Entries = MapValue['entries']
