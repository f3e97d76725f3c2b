import { FAMILIES } from '../../families/index.ts'
import type { Claim, Explorer, Family, Specimen, Unit } from '../../model/family.ts'
import { sourceOf, type Snapshot } from '../../snapshot/snapshot.ts'
import { inOrderOf } from '../../support/grouping.ts'
import { lazy, memoized } from '../../support/memoized.ts'
import { foldersAbove, parentOf } from '../../support/paths.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { crashAt } from '../judge/crash.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import type { Options } from '../options.ts'
import { mayBeOursBySuffix } from './suffixes.ts'

export interface FamilyUnit extends Unit {
  readonly family: Family
}

/** One pass that spares nearly every foreign file all further work. */
const ANY_MARK = new RegExp(FAMILIES.map(({ marks }) => marks.source).join('|'), 'im')

/** Only so much foreign text is in memory at a time. */
const READ_BATCH = 2000

export function mayBeSatellite(path: string): boolean {
  return FAMILIES.some((family) => family.mayBeSatellite(path))
}

export function isWorthReading(path: string): boolean {
  return mayBeOursBySuffix(path) || FAMILIES.some((family) => family.mayBeSatellite(path) && family.isKnownPath(path))
}

export function specimenOf({ path, text, saved }: SourceFile, formerKind?: string): Specimen {
  const isPartial = saved.isCut === true || saved.failure !== undefined
  return { path, text: text.replace(/^\uFEFF/, ''), isPartial, formerKind }
}

/** The files of a snapshot that some family claims, as far as they have been read. Nothing is read twice. */
export class Survey {
  readonly snapshot: Snapshot
  readonly crashes: Diagnostic[] = []
  readonly #claims = new Map(FAMILIES.map((family) => [family, new Map<string, Claim>()]))
  readonly #seen = new Set<string>()
  readonly #listed = new Set<string>()
  readonly onRead: Options['onRead']

  constructor(snapshot: Snapshot, { onRead }: Options) {
    this.snapshot = snapshot
    this.onRead = onRead
  }

  get paths(): string[] {
    return [...this.#claims.values()].flatMap((claims) => [...claims.keys()])
  }

  claimsOn(path: string): [Family, Claim][] {
    return [...this.#claims].flatMap(([family, claims]) => {
      const claim = claims.get(path)
      return claim ? [[family, claim]] : []
    })
  }

  readonly #allPaths = lazy(() => this.snapshot.walk(''))
  readonly #filesIn = memoized(async (folder: string) => new Set(await this.snapshot.list(folder)))

  readonly explorerFor = memoized((family: Family): Explorer => ({
    paths: this.#allPaths,
    exists: async (path) => {
      const siblings = await this.#filesIn(parentOf(path))
      // A submodule is not listed, and so looks like an empty folder.
      return siblings.has(path) || !siblings.size || (await this.snapshot.walk(path)).length > 0
    },
    peek: (paths) => this.snapshot.read(paths),
    read: (paths) => this.read(paths),
    claimOn: (path) => this.#claims.get(family)?.get(path),
  }))

  recognise(family: Family, file: SourceFile, formerKind?: string): void {
    try {
      const kind = family.recognise(specimenOf(file, formerKind))
      if (kind) this.#claims.get(family)?.set(file.path, { file, kind })
    } catch (error) {
      this.crashes.push(crashAt(file, 'Recognising this file', error))
    }
  }

  async read(paths: readonly string[]): Promise<void> {
    const fresh = paths.filter((path) => isWorthReading(path) && !this.#seen.has(path) && this.#seen.add(path))
    for (let from = 0; from < fresh.length; from += READ_BATCH) {
      for (const [path, content] of await this.snapshot.read(fresh.slice(from, from + READ_BATCH))) {
        if (!ANY_MARK.test(content.text) && !FAMILIES.some((family) => family.isKnownPath(path))) continue
        const file = sourceOf(path, content)
        for (const family of FAMILIES) this.recognise(family, file)
      }
    }
  }

  /** The files in the folders where the clusters of these paths can lie, unless they were listed before. */
  async neighboursOf(paths: readonly string[]): Promise<string[]> {
    const folders = [...this.#claims]
      .flatMap(([family, claims]) => paths.flatMap((path) => family.homesOf(path, claims.get(path)?.kind)))
      .filter((folder) => !this.#listed.has(folder) && this.#listed.add(folder))
    return (await Promise.all(folders.map((folder) => this.snapshot.list(folder)))).flat()
  }

  /**
   * Reads all that belongs with some paths: their neighbours, what names those, and their satellites. `other` is the
   * other side of a change, which knows whose a deleted file was.
   */
  async grow(paths: readonly string[], other: Survey = this): Promise<void> {
    const near = [...paths, ...(await this.neighboursOf(paths))]
    await this.read(near)
    for (const [family, claims] of this.#claims) {
      const isOwn = (path: string): boolean => claims.has(path) || other.#claims.get(family)?.has(path) === true
      if (paths.some(isOwn)) await family.follow?.(near.filter(isOwn), this.explorerFor(family))
    }
    const territories = new Set(
      [...this.#claims].flatMap(([family, claims]) => family.territoriesOf([...claims.values()])),
    )
    const tops = [...territories].filter((folder) => !foldersAbove(folder).some((above) => territories.has(above)))
    const satellites = (await Promise.all(tops.map((top) => this.snapshot.walk(top)))).flat().filter(mayBeSatellite)
    // A nearer cluster may claim a satellite, so the folders between are read with it.
    await this.read([...satellites, ...(await this.neighboursOf(satellites))])
  }

  async link(): Promise<FamilyUnit[]> {
    const linked = [...this.#claims].map(async ([family, claims]) => {
      const sorted = [...claims.values()].sort(inOrderOf(({ file }) => file.path))
      return (await family.link(sorted, this.explorerFor(family))).map((unit) => ({ ...unit, family }))
    })
    return (await Promise.all(linked)).flat()
  }
}
