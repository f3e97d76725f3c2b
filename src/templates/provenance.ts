import type { Place } from '../syntax/source.ts'
import type { Value } from '../syntax/value.ts'

/** Role defaults, `default()` literals, samples and the absence of a name are all meant to be overridden. */
export type Trust = 'firm' | 'overridable'

/** A definition that the scope gave, or the place of a key or of a literal in a template. */
export type Origin = Value | Place

export interface Provenance {
  /** That of the weakest input. */
  readonly trust: Trust
  /** Where the value is written, if it is that value unchanged. */
  readonly origin?: Origin | undefined
  readonly inputs?: readonly Provenance[] | undefined
}

export const FIRM: Provenance = { trust: 'firm' }
export const OVERRIDABLE: Provenance = { trust: 'overridable' }

export function isDefinition(origin: Origin): origin is Value {
  return 'kind' in origin
}

/** It is one value, and no collection. */
export function isLeaf(origin: Origin): boolean {
  return !isDefinition(origin) || origin.kind === 'scalar' || origin.kind === 'unknown'
}

export function isWeak({ trust }: Provenance): boolean {
  return trust === 'overridable'
}

export function computedFrom(inputs: readonly Provenance[]): Provenance {
  return { trust: inputs.some(isWeak) ? 'overridable' : 'firm', inputs }
}

export function weakened(from: Provenance): Provenance {
  return isWeak(from) ? from : { ...from, trust: 'overridable' }
}

/** The one place of an unchanged value, or else all that fed it, definitions first. */
export function originsOf(from: Provenance): Origin[] {
  if (from.origin) return [from.origin]
  const origins = new Set<Origin>()
  const reached = new Set([from])
  for (const { origin, inputs = [] } of reached) {
    if (origin) origins.add(origin)
    else for (const input of inputs) reached.add(input)
  }
  const definitions = [...origins].filter(isDefinition)
  if (!definitions.length || definitions.length === origins.size) return [...origins]
  // The literals of a template inside a variable have the place of that variable.
  const spotOf = ({ file, start, end }: Place): string => `${start} ${end} ${file.path}`
  const taken = new Set(definitions.map(spotOf))
  return [...definitions, ...[...origins].filter((origin) => !taken.has(spotOf(origin)))]
}
