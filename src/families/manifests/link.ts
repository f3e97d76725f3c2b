import { ofKind, type Explorer } from '../../model/family.ts'
import { groupBy } from '../../support/grouping.ts'
import { lazy } from '../../support/memoized.ts'
import { foldersAbove } from '../../support/paths.ts'
import { extraPathsOf, extrasIn } from './kustomize/extra-paths.ts'
import { kustomizationIn, pathsOf } from './kustomize/kustomizations.ts'
import { Routes, type Home, type Listing, type Routed } from './kustomize/routes.ts'
import { holdsObjects, holdsSecret, type ManifestClaim, type ManifestUnit } from './recognise.ts'
import { folderOf, pathOf, sourcesAbove, unitsAt, type Tree } from './units.ts'

// An overlay may lie in another repository or in an Argo CD Application, so these names speak for it.
const BASE_PATH = /(?:^|\/)(?:bases?|components)\/(?:[^/]+\/)?[^/]+$/
const PATCH_PATH = /(?:\b|_)(?:patch(?:es)?|overlays?)(?:\b|_)[^/]*(?:\/[^/]+){0,2}$/i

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

function alone(claim: ManifestClaim, dependsOn: ManifestClaim[] = []): ManifestUnit {
  return { members: [claim], dependsOn, isAuxiliary: true }
}

/** The Secrets and extra manifests that are no one cluster's are checked alone. */
function unheldAmong(units: readonly ManifestUnit[], extras: readonly ManifestClaim[]): ManifestUnit[] {
  const held = new Set(units.flatMap(({ members }) => members.map(pathOf)))
  const shared = [...new Set(units.map(({ dependsOn }) => dependsOn))].flat()
  const secrets = ofKind(shared, 'companion').filter(({ file }) => holdsSecret(file))
  return [...secrets, ...extras]
    .filter((claim) => !held.has(pathOf(claim)) && held.add(pathOf(claim)))
    .map((claim) => alone(claim))
}

/** So are the kustomizations of a fleet. One that does not parse counts if it lies above some objects. */
function fleetListingsAmong(
  listings: readonly Listing[],
  files: readonly ManifestClaim[],
  routes: Routes,
): ManifestUnit[] {
  const overObjects = lazy(() => new Set(files.filter(holdsObjects).flatMap((claim) => foldersAbove(pathOf(claim)))))
  const isFleets = (listing: Listing): boolean =>
    kustomizationIn(listing.file).read.errors.length
      ? overObjects().has(folderOf(listing))
      : routes.reachesObjects(listing)
  return listings.filter(isFleets).map((listing) => alone(listing, routes.namedBy(listing)))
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
  const tree: Tree = {
    namesakesOf: extras.namesakesOf,
    byFolder: groupBy(claims, folderOf),
    usesOf: (claim) => uses.get(pathOf(claim))?.length ?? 0,
  }
  const units = [...listed, ...unlisted].flatMap((home) => unitsAt(home, tree))

  return [...units, ...unheldAmong(units, extras.all), ...fleetListingsAmong(listings, files, routes)]
}
