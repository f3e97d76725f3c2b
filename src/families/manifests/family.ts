import type { Family } from '../../model/family.ts'
import { parentOf } from '../../support/paths.ts'
import { agentKindOf, isKustomization, isRetired, MARKS, recognise, type ManifestKind } from './recognise.ts'

/** The manifests from which a hub installs clusters. */
export const manifests: Family<ManifestKind> = {
  marks: MARKS,
  isKnownPath: (path) => isKustomization(path) || agentKindOf(path) !== undefined,
  recognise,
  kindByName: () => undefined,
  isRetired,
  mayBeSatellite: () => false,
  homesOf: (path) => [parentOf(path)],
  territoriesOf: () => [],
  async link(claims) {
    const hasObjects = claims.some(({ kind }) => kind !== 'kustomization' && kind !== 'companion')
    return hasObjects ? (await import('./link.ts')).link(claims) : []
  },
  loader: async () => (await import('./loader.ts')).LOADER,
}
