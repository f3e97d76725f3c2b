import { ofKind, type Claim } from '../../../model/family.ts'
import type { ManifestKind } from '../recognise.ts'
import { pathFrom, pathsOf, type Kustomization } from './kustomizations.ts'

const SETTING = /\bextraManifestPath: *["']?([\w.][\w./-]*)/g

/**
 * The folders of extra manifests that a kustomization's SiteConfigs name. The generator runs in the kustomization's
 * folder. Sites are not parsed yet, so this may find too many.
 */
export function extraPathsOf(
  { folder, resources }: Kustomization,
  claims: ReadonlyMap<string, Claim<ManifestKind>>,
): string[] {
  const sites = ofKind(
    pathsOf(resources).flatMap((path) => claims.get(path) ?? []),
    'site',
  )
  const written = sites.flatMap(({ file }) => Array.from(file.text.matchAll(SETTING), ([, path = '']) => path))
  return [...new Set(written)].map((path) => pathFrom(folder, path)).filter((path) => !path.startsWith('..'))
}
