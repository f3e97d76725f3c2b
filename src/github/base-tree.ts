import type { FileChange } from '../snapshot/snapshot.ts'
import { entriesAmong, entryAt, type EntryKind, type Tree } from '../snapshot/tree.ts'
import { undone } from '../snapshot/undone.ts'
import { lazy } from '../support/memoized.ts'

/** A changed file is taken to have been of the kind that it is now, and a deleted one to have been no link. */
async function formerFiles(head: Tree, changes: readonly FileChange[]): Promise<[string, EntryKind][]> {
  const now = await Promise.all(changes.map(async ({ after }) => (after ? entryAt(head, after) : undefined)))
  return changes.flatMap(({ before }, index) => (before ? [[before, now[index]?.kind ?? 'file']] : []))
}

/** Where the base's listing `canBeDerived` from the head's, it takes no request. */
export function baseTree(base: Tree, head: Tree, changes: readonly FileChange[], canBeDerived: boolean): Tree {
  const formerEntries = lazy(async () => entriesAmong(await formerFiles(head, changes)))
  const derived = undone(head, changes, {
    entries: async (folder) => (await formerEntries())(folder),
    read: (path) => base.read(path),
  })
  return canBeDerived ? derived : { ...derived, entries: (folder) => base.entries(folder) }
}
