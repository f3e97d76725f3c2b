import { nameOf, parentOf } from '../support/paths.ts'
import type { Content } from './snapshot.ts'

export type EntryKind = 'file' | 'folder' | 'link'

export interface Entry {
  readonly kind: EntryKind
}

/** What lies directly in a folder, by name. */
export type Entries<E extends Entry = Entry> = ReadonlyMap<string, E>

/** Files as Git stores them, with no link followed. */
export interface Tree<E extends Entry = Entry> {
  /** An absent folder is empty. */
  entries(folder: string): Promise<Entries<E>>
  /** The content of a file, or the target of a link. */
  read(path: string): Promise<Content | undefined>
  /** Outside a repository the root is no boundary, so a link may lead to a path that starts with `..`. */
  readonly isUnbounded?: boolean
}

/** The two sides of a change. */
export interface Trees {
  readonly base: Tree
  readonly head: Tree
}

export const NO_ENTRIES: Entries<never> = new Map<string, never>()

export async function entryAt<E extends Entry>(tree: Tree<E>, path: string): Promise<E | undefined> {
  return (await tree.entries(parentOf(path))).get(nameOf(path))
}

/** The entries of each folder in a tree that holds only these files. */
export function entriesAmong(files: Iterable<readonly [path: string, kind: EntryKind]>): (folder: string) => Entries {
  const folders = new Map<string, Map<string, Entry>>()
  function add(path: string, kind: EntryKind): void {
    const folder = parentOf(path)
    if (folder && !folders.has(folder)) add(folder, 'folder')
    folders.set(folder, (folders.get(folder) ?? new Map()).set(nameOf(path), { kind }))
  }
  for (const [path, kind] of files) add(path, kind)
  return (folder) => folders.get(folder) ?? NO_ENTRIES
}

/** The entries of both. Of two with one name, the second's counts. */
export function united(first: Entries, second: Entries): Entries {
  return first.size && second.size ? new Map([...first, ...second]) : first.size ? first : second
}
