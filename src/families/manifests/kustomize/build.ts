import { groupBy } from '../../../support/grouping.ts'
import type { Written } from '../objects/object.ts'
import type { Kustomization, Kustomizations } from './kustomizations.ts'

/** Objects that are applied together: what one kustomization yields, or those of a folder that none lists. */
export interface Build {
  readonly kustomization: Kustomization | undefined
  readonly objects: readonly Written[]
}

// An overlay may lie where a run does not look, so these names speak for it.
const BASE_PATH = /(?:^|\/)(?:bases?|components)\/(?:[^/]+\/)?[^/]+$/
const PATCH_PATH = /(?:\b|_)(?:patch(?:es)?|overlays?)(?:\b|_)[^/]*(?:\/[^/]+){0,2}$/i

function placed(object: Written, kustomizations: Kustomizations): Written {
  const { path } = object.value.file
  const bearing = kustomizations.bearingOn(path)
  const isPatch = bearing.length ? bearing.some(({ patches }) => patches.has(path)) : PATCH_PATH.test(path)
  const isBase = bearing.some(({ modifies }) => modifies) || (bearing.length > 0 && BASE_PATH.test(path))
  return {
    ...object,
    isPartial: isPatch || isBase,
    namespace: bearing.map(({ root }) => root.child('namespace')).findLast(({ isUnset }) => !isUnset),
  }
}

/**
 * What the kustomizations make of the objects of a unit's files. Patches are not applied: they, and the objects that
 * they may change, come out as partial.
 */
export function buildsOf(objects: readonly Written[], kustomizations: Kustomizations): Build[] {
  const byOwner = groupBy(objects, ({ value }) => kustomizations.naming(value.file.path)[0])
  return Array.from(byOwner, ([kustomization, own]) => ({
    kustomization,
    objects: own.map((object) => placed(object, kustomizations)),
  }))
}
