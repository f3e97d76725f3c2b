import type { DiskTree } from '../snapshot/local/disk.ts'
import type { Content } from '../snapshot/snapshot.ts'
import type { EntryKind } from '../snapshot/tree.ts'
import { foldersAbove, nameOf, parentOf } from '../support/paths.ts'

export interface DraftTree extends DiskTree {
  /** Texts that are only in memory, by the paths that they stand at. */
  readonly drafts: ReadonlyMap<string, Content>
  setDraft(path: string, content: Content): void
}

/** The disk, with room for standard input and for fixes that are not to be written. */
export function withDrafts(disk: DiskTree): DraftTree {
  const drafts = new Map<string, Content>()
  const added = new Map<string, Map<string, { kind: EntryKind }>>()
  const add = (path: string, kind: EntryKind): unknown =>
    added.set(parentOf(path), (added.get(parentOf(path)) ?? new Map()).set(nameOf(path), { kind }))
  return {
    ...disk,
    drafts,
    setDraft(path, content) {
      drafts.set(path, content)
      add(path, 'file')
      for (const folder of foldersAbove(path)) if (folder) add(folder, 'folder')
    },
    async entries(folder) {
      const [saved, more] = [await disk.entries(folder), added.get(folder)]
      return more && [...more.keys()].some((name) => !saved.has(name)) ? new Map([...more, ...saved]) : saved
    },
    readFile: (path) => drafts.get(path) ?? disk.readFile(path),
    read: async (path) => drafts.get(path) ?? disk.read(path),
  }
}
