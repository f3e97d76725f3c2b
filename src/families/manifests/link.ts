import { ofKind, type Claim, type Unit } from '../../model/family.ts'
import { groupBy } from '../../support/grouping.ts'
import { parentOf } from '../../support/paths.ts'
import { Kustomizations } from './kustomize/kustomizations.ts'
import type { ManifestKind } from './recognise.ts'

export type ManifestClaim = Claim<ManifestKind>
export type ManifestUnit = Unit<ManifestKind>

function unitsAtHome(claims: readonly ManifestClaim[], kustomizations: Kustomizations): ManifestUnit[] {
  const bearing = new Set(claims.flatMap(({ file }) => kustomizations.bearingOn(file.path)).map(({ claim }) => claim))
  const dependsOn = [...ofKind(claims, 'image-set', 'companion'), ...bearing]
  const [main, ...others] = ofKind(claims, 'manifest', 'image-set')
  const sites = ofKind(claims, 'site').map((site): ManifestUnit => ({ members: [site], dependsOn }))
  return main ? [...sites, { members: [main, ...others], dependsOn }] : sites
}

/**
 * A file's home is the folder of the one kustomization that names it, or else its own. The loose objects of a home are
 * one unit, and each site is another. Only kustomizations are parsed for this, so a fleet is never in memory at once.
 */
export function link(claims: readonly ManifestClaim[]): ManifestUnit[] {
  const kustomizations = new Kustomizations(claims)
  const homes = groupBy(
    claims.filter(({ kind }) => kind !== 'kustomization'),
    ({ file }) => kustomizations.ownerOf(file.path)?.folder ?? parentOf(file.path),
  )
  return [...homes.values()].flatMap((home) => unitsAtHome(home, kustomizations))
}
