import type { DiskTree } from '../snapshot/local/disk.ts'
import type { Content } from '../snapshot/snapshot.ts'
import { entriesAmong, united } from '../snapshot/tree.ts'
import { memoized } from '../support/memoized.ts'

/** Texts that are only in memory, by their paths: standard input, and fixes that are not to be written. */
export type Drafts = Map<string, Content>

/** The disk as it would be with the drafts saved. */
export function withDrafts(disk: DiskTree, drafts: Drafts): DiskTree {
  if (!drafts.size) return disk
  const draftsIn = entriesAmong(Array.from(drafts.keys(), (path) => [path, 'file']))
  return {
    ...disk,
    entries: memoized(async (folder) => united(draftsIn(folder), await disk.entries(folder))),
    readFile: (path) => drafts.get(path) ?? disk.readFile(path),
    read: async (path) => drafts.get(path) ?? disk.read(path),
  }
}
