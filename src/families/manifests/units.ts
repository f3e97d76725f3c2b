import { ofKind } from '../../model/family.ts'
import { isWithin, parentOf } from '../../support/paths.ts'
import type { Extras } from './kustomize/extra-paths.ts'
import type { Home, Routed } from './kustomize/routes.ts'
import { holdsSecret, type ManifestClaim, type ManifestUnit } from './recognise.ts'

/** A kustomization with more patch files than this has them for many clusters. */
const MOST_COMMON_PATCHES = 16

export const pathOf = ({ file }: ManifestClaim): string => file.path
export const folderOf = ({ file }: ManifestClaim): string => parentOf(file.path)

/** The kustomizations and patches that give some files their values. */
export function sourcesAbove(claims: readonly Routed[]): ManifestClaim[] {
  const isNamed = ({ file }: ManifestClaim): boolean => {
    const name = /^ +name: *["']?([\w.-]+)/m.exec(file.text)?.[1] ?? ''
    return claims.some((claim) => claim.file.text.includes(name))
  }
  return [...new Set(claims.flatMap(({ layers = [] }) => layers))].flatMap(({ claim, patches }) => [
    claim,
    ...[...patches.values()]
      .filter((patch) => patches.size <= MOST_COMMON_PATCHES || isNamed(patch))
      .map((patch): ManifestClaim => ({ ...patch, kind: 'patch' })),
  ])
}

/** What is known of the whole tree. */
export interface Tree {
  readonly byFolder: ReadonlyMap<string, readonly ManifestClaim[]>
  /** In how many homes a file or a layer takes part. */
  readonly usesOf: (claim: ManifestClaim) => number
  readonly namesakesOf: Extras['namesakesOf']
}

/** The overlays of one base go by their own kustomizations: each the outermost that fewest others share. */
function overlayOf(files: readonly Routed[], above: readonly ManifestClaim[], usesOf: Tree['usesOf']): ManifestClaim[] {
  const isBaseOf = (overlay: ManifestClaim): boolean =>
    files.some((each) => !isWithin(pathOf(each), folderOf(overlay)) && usesOf(overlay) <= usesOf(each))
  const overlays = ofKind(above, 'kustomization').filter(isBaseOf).reverse()
  return overlays.sort((a, b) => usesOf(a) - usesOf(b)).slice(0, 1)
}

/** The loose objects of a home are one unit, and each site is another. */
export function unitsAt({ claims, roots }: Home, { byFolder, usesOf, namesakesOf }: Tree): ManifestUnit[] {
  const own = new Set(claims.map(pathOf))
  const folders = new Set(claims.map((claim) => folderOf(claim.lister ?? claim)))
  const beside = [...folders].flatMap((folder) => byFolder.get(folder) ?? [])
  const companions = ofKind([...claims, ...beside.filter((each) => !own.has(pathOf(each)))], 'image-set', 'companion')
  const listers = [...new Set(claims.flatMap(({ lister }) => lister ?? []))]
  const loose = ofKind(claims, 'manifest', 'image-set')
  const parts = [...ofKind(claims, 'site').map((site) => [site]), ...(loose.length ? [loose] : [])]
  const secrets = parts.length === 1 ? ofKind(claims, 'companion').filter(({ file }) => holdsSecret(file)) : []
  // What the only unit of a home holds itself need not be read a second time.
  const held = new Set(parts.length === 1 ? [...parts.flat(), ...secrets] : [])
  const shared = companions.filter((claim) => !held.has(claim))
  const isShelved = !roots.length && beside.some(({ kind }) => kind === 'kustomization')
  return parts.flatMap((part): ManifestUnit[] => {
    const files = [...part, ...secrets]
    const above = sourcesAbove(files)
    const [main, ...others] = new Set([
      ...(parts.length === 1 ? overlayOf(part, above, usesOf) : []),
      ...files,
      ...above,
      ...part.flatMap(({ kind, file, lister }: Routed) =>
        kind === 'site' && lister ? namesakesOf(file, folderOf(lister)) : [],
      ),
    ])
    const dependsOn = part === loose ? [...shared, ...listers] : shared
    return main ? [{ members: [main, ...others], dependsOn, appliedBy: roots.map(pathOf), isShelved }] : []
  })
}
