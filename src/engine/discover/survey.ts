import { childOf, parentOf } from '../../snapshot/links.ts'
import { sourceOf, type Snapshot } from '../../snapshot/snapshot.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { tuneForReading } from '../tuning.ts'
import { isNamedAsConfig, isWorthReading, mayBeSatellite, varsHomeOf } from './paths.ts'
import { recognise, type Recognised } from './recognise.ts'

export interface Found {
  readonly file: SourceFile
  readonly kind: Recognised
}

/** Folders in which an inventory uses the `group_vars` of the playbooks one level up. */
export const INVENTORY_FOLDERS = ['inventory', 'inventories']

/** Only so much foreign text is in memory at a time. */
const READ_BATCH = 2000

export function foldersAbove(path: string): string[] {
  const folders = []
  for (let folder = path; folder;) folders.push((folder = parentOf(folder)))
  return folders
}

/** The folders in which the cluster of a path can have its main file. */
function homesOf(path: string, kind: Recognised | undefined): string[] {
  const varsHome = varsHomeOf(path)
  const looksUpward = mayBeSatellite(path) || kind === 'sysconfig' || kind === 'master-config'
  if (varsHome === undefined) return looksUpward ? foldersAbove(path) : [parentOf(path)]
  return [varsHome, ...foldersAbove(varsHome), ...INVENTORY_FOLDERS.map((name) => childOf(varsHome, name))]
}

/** The files of a snapshot that are ours, as far as they have been read. Nothing is read twice. */
export class Survey {
  readonly found = new Map<string, Found>()
  readonly #snapshot: Snapshot
  readonly #seen = new Set<string>()
  readonly #listed = new Set<string>()

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot
  }

  async read(paths: readonly string[]): Promise<void> {
    const fresh = paths.filter((path) => !this.#seen.has(path) && this.#seen.add(path) && isWorthReading(path))
    for (let from = 0; from < fresh.length; from += READ_BATCH) {
      for (const [path, content] of await this.#snapshot.read(fresh.slice(from, from + READ_BATCH))) {
        const file = sourceOf(path, content)
        tuneForReading(file.text)
        // The start of an oversized file may not show what it is.
        const kind =
          recognise(path, file.text) ?? (file.saved.isCut && isNamedAsConfig(path) ? 'install-config' : undefined)
        if (kind) this.found.set(path, { file, kind })
      }
    }
  }

  /** The files in the folders where the clusters of these paths can lie, unless they were listed before. */
  async neighboursOf(paths: readonly string[]): Promise<string[]> {
    const folders = paths
      .flatMap((path) => homesOf(path, this.found.get(path)?.kind))
      .filter((folder) => !this.#listed.has(folder) && this.#listed.add(folder))
    return (await Promise.all(folders.map((folder) => this.#snapshot.list(folder)))).flat()
  }

  /** Reads all that belongs with some paths: their neighbours, then what hangs below the inventories among those. */
  async grow(paths: readonly string[]): Promise<void> {
    await this.read([...paths, ...(await this.neighboursOf(paths))])
    const homes = new Set<string>()
    for (const [path, { kind }] of this.found) {
      const folder = parentOf(path)
      if (kind === 'vars') homes.add(varsHomeOf(path)!)
      else if (kind === 'inventory' || kind === 'inventory-part') {
        homes.add(
          INVENTORY_FOLDERS.some((name) => folder === childOf(parentOf(folder), name)) ? parentOf(folder) : folder,
        )
      }
    }
    const tops = [...homes].filter((home) => !foldersAbove(home).some((above) => homes.has(above)))
    const satellites = (await Promise.all(tops.map((top) => this.#snapshot.walk(top)))).flat().filter(mayBeSatellite)
    // A nearer inventory may claim a satellite, so the folders between are read with it.
    await this.read([...satellites, ...(await this.neighboursOf(satellites))])
  }
}
