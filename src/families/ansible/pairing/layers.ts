import { lazy } from '../../../support/memoized.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { Value } from '../../../syntax/value.ts'
import type { Trust } from '../../../templates/provenance.ts'
import type { Binding } from '../../../templates/scope.ts'
import { isOpenOrUnknown } from '../load/inventory.ts'
import { variableErrorsIn, variablesIn } from './documents.ts'
import type { Files } from './files.ts'
import { isSample } from './samples.ts'

/** One source of variables. It answers `doubted` where it does not set a name now, but is meant to be changed. */
export type Layer = (name: string) => Binding | 'doubted' | undefined

export const EMPTY: Layer = () => undefined
/** May set any name. */
export const OPAQUE: Layer = () => 'unknown'
export const DOUBTING: Layer = () => 'doubted'

function weakened(found: ReturnType<Layer>): ReturnType<Layer> {
  return typeof found === 'object' && 'value' in found ? { ...found, trust: 'overridable' } : found
}

export function overridable(layer: Layer): Layer {
  return (name) => weakened(layer(name))
}

/** Layers, weakest first, as one. */
export function stack(layers: readonly Layer[]): Layer {
  return (name) => {
    let isDoubted = false
    for (let index = layers.length - 1; index >= 0; index--) {
      const found = layers[index]?.(name)
      if (found === 'doubted') isDoubted = true
      else if (found) return isDoubted ? weakened(found) : found
    }
    return isDoubted ? 'doubted' : undefined
  }
}

export function unknownNames(names: readonly (string | undefined)[]): Layer {
  return (name) => (names.includes(name) ? 'unknown' : undefined)
}

/** Nothing, `''`, `{}`, or a list of dashes with nothing after them. */
function isBlank(value: Value): boolean {
  if (value.kind === 'list') return value.members.length > 0 && value.members.every(isBlank)
  return value.kind === 'map' ? !value.entries.size : value.kind === 'scalar' && (value.value ?? '') === ''
}

export function layerOf(variables: Value | undefined, trust: Trust = 'firm'): Layer {
  if (!variables) return EMPTY
  // Old playbooks write `vars` as a list of maps.
  if (variables.kind === 'list') return stack(variables.members.map((member) => layerOf(member, trust)))
  const rest = isOpenOrUnknown(variables) ? 'unknown' : undefined
  const given = isSample(variables.file.path) ? 'overridable' : trust
  return (name) => {
    const value = variables.kind === 'map' ? variables.entries.get(name) : undefined
    // A blank is there to be filled in, and until then decides conditions as it stands.
    return value ? { value, trust: isBlank(value) ? 'overridable' : given } : rest
  }
}

/** The file is parsed only when a name is sought in it. */
export function layerIn(file: SourceFile | undefined, trust: Trust = 'firm'): Layer {
  if (!file || file.saved.failure || file.saved.isCut) return OPAQUE
  const layer = lazy(() => layerOf(variablesIn(file), trust))
  return (name) => layer()(name)
}

export function fileLayer(files: Files, path: string, trust?: Trust): Layer {
  return layerIn(files.get(path, variableErrorsIn), trust)
}

/** A sample in the place of the absent copy, which may set more. */
export function standInLayer(files: Files, sample: string): Layer {
  return stack([DOUBTING, fileLayer(files, sample, 'overridable')])
}

/** Whether a task runs. It is `overridable` where that follows from a value that is. */
export interface Verdict {
  readonly holds: boolean | undefined
  readonly trust: Trust
}

export const ALWAYS: Verdict = { holds: true, trust: 'firm' }
export const PERHAPS: Verdict = { holds: undefined, trust: 'firm' }

export function isNever({ holds, trust }: Verdict): boolean {
  return holds === false && trust === 'firm'
}

export function both(first: Verdict, second: Verdict): Verdict {
  const telling = [first, second].find(isNever) ?? [first, second].find(({ holds }) => holds === false)
  if (telling) return telling
  return { holds: first.holds && second.holds, trust: first.trust === 'firm' ? second.trust : first.trust }
}

/** What a task that sets these variables leaves behind. */
export function effectOf(verdict: Verdict, layer: Layer): Layer {
  if (verdict.holds) return verdict.trust === 'firm' ? layer : overridable(layer)
  if (isNever(verdict)) return EMPTY
  return (name) => {
    const found = layer(name)
    return found && (verdict.holds === false || found === 'doubted' ? 'doubted' : 'unknown')
  }
}
