import { ofKind, type Claim, type Explorer, type Unit } from '../../model/family.ts'
import { groupBy } from '../../support/grouping.ts'
import { lazy } from '../../support/memoized.ts'
import { foldersAbove, isWithin, parentOf } from '../../support/paths.ts'
import { extraPathsOf, extrasIn, type Extras } from './kustomize/extra-paths.ts'
import { kustomizationIn, pathsOf } from './kustomize/kustomizations.ts'
import { Routes, type Home, type Layer, type Listing, type Routed } from './kustomize/routes.ts'
import { holdsObjects, holdsSecret, type ManifestKind } from './recognise.ts'

export type ManifestClaim = Claim<ManifestKind>
export type ManifestUnit = Unit<ManifestKind>

// An overlay may lie in another repository or in an Argo CD Application, so these names speak for it.
const BASE_PATH = /(?:^|\/)(?:bases?|components)\/(?:[^/]+\/)?[^/]+$/
const PATCH_PATH = /(?:\b|_)(?:patch(?:es)?|overlays?)(?:\b|_)[^/]*(?:\/[^/]+){0,2}$/i

/** A kustomization with more patch files than this has them for many clusters. */
const MOST_COMMON_PATCHES = 16

const pathOf = ({ file }: ManifestClaim): string => file.path
const folderOf = ({ file }: ManifestClaim): string => parentOf(file.path)

/** The kustomizations and patches that give some files their values. */
function sourcesAbove(claims: readonly Routed[]): ManifestClaim[] {
  const isNamed = ({ file }: ManifestClaim): boolean => {
    const name = /^ +name: *["']?([\w.-]+)/m.exec(file.text)?.[1] ?? ''
    return claims.some((claim) => claim.file.text.includes(name))
  }
  return [...new Set(claims.flatMap(({ layers = [] }) => layers))].flatMap(({ claim, patches }: Layer) => [
    claim,
    ...[...patches.values()]
      .filter((patch) => patches.size <= MOST_COMMON_PATCHES || isNamed(patch))
      .map((patch): ManifestClaim => ({ ...patch, kind: 'patch' })),
  ])
}

interface Context {
  readonly byFolder: ReadonlyMap<string, readonly ManifestClaim[]>
  /** In how many homes a file or a layer takes part. */
  readonly usesOf: (claim: ManifestClaim) => number
  readonly namesakesOf: Extras['namesakesOf']
}

/** The overlays of one base go by their own kustomizations: each the outermost that fewest others share. */
function overlayOf(
  files: readonly Routed[],
  above: readonly ManifestClaim[],
  usesOf: Context['usesOf'],
): ManifestClaim[] {
  const isBaseOf = (overlay: ManifestClaim): boolean =>
    files.some((each) => !isWithin(pathOf(each), folderOf(overlay)) && usesOf(overlay) <= usesOf(each))
  const overlays = ofKind(above, 'kustomization').filter(isBaseOf).reverse()
  return overlays.sort((a, b) => usesOf(a) - usesOf(b)).slice(0, 1)
}

/** The loose objects of a home are one unit, and each site is another. */
function unitsAt({ claims, roots }: Home, { byFolder, usesOf, namesakesOf }: Context): ManifestUnit[] {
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

/** A base or a component that no overlay in the tree completes is partial. */
function withUnseenOverlays({ claims, roots }: Home): Home {
  const isBase = ({ file }: Listing): boolean =>
    BASE_PATH.test(file.path) || kustomizationIn(file).root.child('kind').text === 'Component'
  return { roots, claims: roots.every(isBase) ? claims.map((claim) => ({ ...claim, isPartial: true })) : claims }
}

/** `paths` are those that it names and that no claim accounts for. */
async function listingOf(
  { file, kind }: ManifestClaim,
  paths: readonly string[],
  explorer: Explorer,
): Promise<Listing> {
  const missing = new Set<string>()
  for (const path of paths) if (!(await explorer.exists(path))) missing.add(path)
  return { file, kind, missing }
}

/**
 * A file's home is what a kustomization builds it with, once for each overlay, or else its folder. Only kustomizations
 * are parsed for this, so a fleet is never in memory at once.
 */
export async function link(claims: readonly ManifestClaim[], explorer: Explorer): Promise<ManifestUnit[]> {
  const files = claims.filter(({ kind }) => kind !== 'kustomization' && kind !== 'extra')
  const known = new Map(
    claims.map((claim) => [claim.kind === 'kustomization' ? folderOf(claim) : pathOf(claim), claim]),
  )
  const extraFolders = new Set<string>()
  const listings = await Promise.all(
    ofKind(claims, 'kustomization').map((claim) => {
      const kustomization = kustomizationIn(claim.file)
      const folders = extraPathsOf(kustomization, known)
      for (const folder of folders) extraFolders.add(folder)
      const unknown = [...pathsOf(kustomization.entries), ...folders].filter((path) => !known.has(path))
      return listingOf(claim, unknown, explorer)
    }),
  )
  const routes = new Routes(listings, files)
  const listed = routes.homes.map(withUnseenOverlays)
  const taken = listed.flatMap((home) => [...new Set([...home.claims, ...sourcesAbove(home.claims)].map(pathOf))])
  const uses = groupBy(taken, (path) => path)

  const patches = new Set(listings.flatMap(({ file }) => pathsOf(kustomizationIn(file).patchFiles)))
  const rest = files
    .filter((claim) => !uses.has(pathOf(claim)) && claim.kind !== 'patch')
    .map((claim): Routed => ({ ...claim, isPartial: patches.has(pathOf(claim)) || PATCH_PATH.test(pathOf(claim)) }))
  const unlisted = Array.from(groupBy(rest, folderOf).values(), (own): Home => ({ claims: own, roots: [] }))
  const extras = await extrasIn(extraFolders, explorer)
  const context: Context = {
    namesakesOf: extras.namesakesOf,
    byFolder: groupBy(claims, folderOf),
    usesOf: (claim) => uses.get(pathOf(claim))?.length ?? 0,
  }
  const units = [...listed, ...unlisted].flatMap((home) => unitsAt(home, context))

  // The kustomizations of a fleet, its extra manifests and the Secrets that are no one cluster's are checked alone.
  const overObjects = lazy(() => new Set(files.filter(holdsObjects).flatMap((claim) => foldersAbove(pathOf(claim)))))
  const isFleets = (listing: Listing): boolean =>
    kustomizationIn(listing.file).read.errors.length
      ? overObjects().has(folderOf(listing))
      : routes.reachesObjects(listing)
  const held = new Set(units.flatMap(({ members }) => members.map(pathOf)))
  const secrets = ofKind([...new Set(units.map(({ dependsOn }) => dependsOn))].flat(), 'companion').filter(({ file }) =>
    holdsSecret(file),
  )
  const alone = (claim: ManifestClaim, dependsOn: ManifestClaim[]): ManifestUnit => ({
    members: [claim],
    dependsOn,
    isAuxiliary: true,
  })
  return [
    ...units,
    ...secrets.filter((secret) => !held.has(pathOf(secret)) && held.add(pathOf(secret))).map((each) => alone(each, [])),
    ...extras.all.filter((extra) => !held.has(pathOf(extra))).map((each) => alone(each, [])),
    ...listings.filter(isFleets).map((listing) => alone(listing, routes.namedBy(listing))),
  ]
}
