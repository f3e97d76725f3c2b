import type { Content } from './snapshot.ts'

export type EntryKind = 'file' | 'folder' | 'link'

/** Files as Git stores them, with no link followed. */
export interface Tree {
  /** What lies directly in a folder, by name. An absent folder is empty. */
  entries(folder: string): Promise<ReadonlyMap<string, { readonly kind: EntryKind }>>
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
