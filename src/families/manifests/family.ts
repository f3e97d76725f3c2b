import type { Family } from '../../model/family.ts'
import { parentOf } from '../../support/paths.ts'
import {
  agentKindOf,
  holdsObjects,
  isExtraPath,
  isIncidental,
  isKustomization,
  isRetired,
  MARKS,
  recognise,
  type ManifestKind,
} from './recognise.ts'

/** The manifests from which a hub installs clusters. */
export const manifests: Family<ManifestKind> = {
  marks: MARKS,
  isKnownPath: (path) => isKustomization(path) || isExtraPath(path) || agentKindOf(path) !== undefined,
  recognise,
  kindByName: () => undefined,
  isRetired,
  mayBeSatellite: () => false,
  homesOf: (path) => [parentOf(path)],
  territoriesOf: () => [],
  isIncidental,
  async implicatedBy(change, explorer) {
    if (isKustomization(change.after.path)) return (await import('./kustomize/edits.ts')).implicatedBy(change, explorer)
    return isIncidental(change.after) ? (await import('./dependents.ts')).dependentsOf(change, explorer) : []
  },
  follow: async (paths, explorer) => (await import('./kustomize/follow.ts')).follow(paths, explorer),
  peersOf: async (paths, explorer) => (await import('./kustomize/follow.ts')).peersOf(paths, explorer),
  link: async (claims, explorer) =>
    claims.some(holdsObjects) ? (await import('./link.ts')).link(claims, explorer) : [],
  loader: async () => (await import('./loader.ts')).LOADER,
}
