import type { Content } from '../snapshot/snapshot.ts'
import { entryAt, NO_ENTRIES, type Entries, type Entry, type EntryKind, type Tree } from '../snapshot/tree.ts'
import { childOf, nameOf, parentOf } from '../support/paths.ts'
import { quote } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'
import type { Api } from './api.ts'

export interface CommitEntry extends Entry {
  readonly sha: string
  readonly size?: number
}

const KINDS: Readonly<Record<string, EntryKind>> = { '040000': 'folder', '120000': 'link' }

/** A commit on GitHub. One request lists it all, unless it is so large that it has to be listed folder by folder. */
export class CommitTree implements Tree<CommitEntry> {
  readonly commit: string
  /** The links that listing has shown so far. Their targets are on order, so following them costs no request. */
  readonly links = new Set<string>()
  readonly #api: Api
  readonly #folders = new Map<string, Map<string, CommitEntry>>()
  readonly #listings = new Map<string, Promise<void>>()

  constructor(api: Api, commit: string) {
    this.#api = api
    this.commit = commit
  }

  get isListed(): boolean {
    return this.#listings.size > 0
  }

  read(path: string): Promise<Content | undefined> {
    const size = this.#folders.get(parentOf(path))?.get(nameOf(path))?.size
    return this.#api.orderFile(this.commit, path, size)()
  }

  async entries(folder: string): Promise<Entries<CommitEntry>> {
    if (!this.#folders.has(folder)) {
      if (!this.#listings.has(folder)) this.#listings.set(folder, this.#list(folder))
      await this.#listings.get(folder)
    }
    return this.#folders.get(folder) ?? NO_ENTRIES
  }

  async #list(folder: string): Promise<void> {
    const entry = folder ? await entryAt(this, folder) : { kind: 'folder', sha: this.commit }
    if (entry?.kind !== 'folder' || this.#folders.has(folder)) return
    if ((await this.#fetch(folder, entry.sha, true)) || (await this.#fetch(folder, entry.sha, false))) return
    throw new UsageError(`The folder ${quote(folder || '.')} holds more files than GitHub will list.`)
  }

  /** Says whether the listing came whole. */
  async #fetch(folder: string, sha: string, isDeep: boolean): Promise<boolean> {
    const { octokit, repository } = this.#api
    const { data } = await octokit.git.getTree({ ...repository, tree_sha: sha, recursive: isDeep ? '1' : undefined })
    const entries = data.tree
      .filter(({ type }) => type !== 'commit')
      .map((each) => ({ ...each, path: childOf(folder, each.path), kind: KINDS[each.mode] ?? 'file' }))
    for (const { path } of entries.filter(({ kind }) => kind === 'link')) {
      this.links.add(path)
      this.#api.orderFile(this.commit, path)
    }
    if (data.truncated) return false
    this.#folders.set(folder, new Map())
    for (const { path, kind } of entries) if (isDeep && kind === 'folder') this.#folders.set(path, new Map())
    for (const entry of entries) this.#folders.get(parentOf(entry.path))!.set(nameOf(entry.path), entry)
    return true
  }
}
