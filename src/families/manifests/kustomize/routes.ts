import { groupBy } from '../../../support/grouping.ts'
import { parentOf } from '../../../support/paths.ts'
import { holdsObjects, type ManifestClaim } from '../recognise.ts'
import { kustomizationIn, pathsOf, type Entry } from './kustomizations.ts'

/** A kustomization with those of its entries that lead nowhere. */
export interface Listing extends ManifestClaim {
  readonly missing: ReadonlySet<string>
}

/** A kustomization or component that changes the objects below it. */
export interface Layer {
  readonly claim: Listing
  readonly patches: ReadonlyMap<string, ManifestClaim>
  /** It has a component that we cannot see. */
  readonly isOpaque: boolean
}

/** A file on one of its ways through the kustomizations. */
export interface Routed extends ManifestClaim {
  readonly lister?: Listing
  /** The nearest first. */
  readonly layers?: readonly Layer[]
  readonly isPartial?: boolean
}

/** Files whose objects can refer to each other. */
export interface Home {
  readonly claims: readonly Routed[]
  /** The kustomizations that reach it, and that no other one lists. */
  readonly roots: readonly Listing[]
}

/** The files of one home, on their way up to a root. */
type Bundle = readonly Routed[]

/** Overlays of overlays multiply. Past this many, a file's further ways are not followed, and it is partial. */
const MOST_BUNDLES = 20_000

function describesCluster({ kind, file }: Routed): boolean {
  return kind === 'site' || /^kind: *["']?(?:ClusterDeployment|HostedCluster)\b/m.test(file.text)
}

function keyOf(bundle: Bundle): string {
  return bundle
    .flatMap(({ file, layers = [] }) => [file.path, ...layers.map(({ claim }) => claim.file.path)])
    .join('\n')
}

function distinct(bundles: readonly Bundle[]): Bundle[] {
  if (bundles.length < 2) return [...bundles]
  const unique = [...new Map(bundles.map((bundle) => [keyOf(bundle), bundle])).values()]
  if (unique.reduce((sum, { length }) => sum + length, 0) <= MOST_BUNDLES) return unique
  const byFile = groupBy(unique.flat(), ({ file }) => file)
  if (byFile.size * 2 > MOST_BUNDLES) return unique
  return Array.from(byFile.values(), (ways) => ways.slice(0, 1).map((way) => ({ ...way, isPartial: true })))
}

/** The kustomizations of a tree, as far as they have been read, and the ways that they give its files. */
export class Routes {
  readonly #listings: ReadonlyMap<string, Listing>
  readonly #files: ReadonlyMap<string, ManifestClaim>
  readonly #bundles = new Map<Listing, readonly Bundle[]>()

  constructor(listings: readonly Listing[], files: readonly ManifestClaim[]) {
    this.#listings = new Map(listings.map((listing) => [parentOf(listing.file.path), listing]))
    this.#files = new Map(files.map((claim) => [claim.file.path, claim]))
  }

  get homes(): Home[] {
    const all = [...this.#listings.values()]
    const listed = new Set(all.flatMap((listing) => this.namedBy(listing)))
    const ways = all
      .filter((root) => !listed.has(root))
      .flatMap((root) => this.#bundlesOf(root).map((claims) => ({ root, claims })))
      .filter(({ claims }) => claims.some(holdsObjects))
    return Array.from(groupBy(ways, ({ claims }) => keyOf(claims)).values(), (alike) => ({
      claims: alike[0]?.claims ?? [],
      roots: alike.map(({ root }) => root),
    }))
  }

  /** The files and kustomizations that one names itself. */
  namedBy({ file }: Listing): ManifestClaim[] {
    const paths = pathsOf(kustomizationIn(file).entries)
    return paths.flatMap((path) => this.#files.get(path) ?? this.#listings.get(path) ?? [])
  }

  reachesObjects(listing: Listing): boolean {
    return this.#bundlesOf(listing).some((bundle) => bundle.some(holdsObjects))
  }

  #listingsAt(entries: readonly Entry[]): Listing[] {
    return pathsOf(entries).flatMap((path) => this.#listings.get(path) ?? [])
  }

  #bundlesOf(listing: Listing): readonly Bundle[] {
    const known = this.#bundles.get(listing)
    if (known) return known
    // Kustomize refuses a circle, so nothing comes of one.
    this.#bundles.set(listing, [])
    const bundles = this.#accumulated(listing, [], new Set())
    this.#bundles.set(listing, bundles)
    return bundles
  }

  /** `earlier` is what the kustomization that uses a component has gathered so far. The component changes that too. */
  #accumulated(listing: Listing, earlier: readonly Bundle[], used: Set<Listing>): Bundle[] {
    const { resources, components, patchFiles, modifies } = kustomizationIn(listing.file)
    const own = pathsOf(resources).flatMap((path): Routed | [] => {
      const claim = this.#files.get(path)
      return claim && claim.kind !== 'patch' ? { file: claim.file, kind: claim.kind, lister: listing } : []
    })
    const below = this.#listingsAt(resources).flatMap((base) => this.#bundlesOf(base))
    // The Secrets of an application in the next folder are no cluster's.
    const wanted = own.some(holdsObjects) ? below : below.filter((bundle) => bundle.some(holdsObjects))
    let bundles = [...earlier, ...wanted, ...(own.length ? [own] : [])]
    const usable = this.#listingsAt(components)
    for (const component of usable)
      if (!used.has(component)) bundles = this.#accumulated(component, bundles, used.add(component))
    // An overlay can put one cluster together from several folders.
    const mayJoin = bundles.length > 1 && (modifies || own.length > 0)
    if (mayJoin && bundles.flat().filter(describesCluster).length <= 1) bundles = [bundles.flat()]
    if (!modifies) return distinct(bundles)

    const patches = pathsOf(patchFiles).flatMap((path) => this.#files.get(path) ?? [])
    const layer: Layer = {
      claim: listing,
      patches: new Map(patches.map((claim) => [claim.file.path, claim])),
      isOpaque: usable.length < components.length,
    }
    return distinct(bundles.map((bundle) => bundle.map((way) => ({ ...way, layers: [...(way.layers ?? []), layer] }))))
  }
}
