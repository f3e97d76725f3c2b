import { posix } from 'node:path'
import type { FileChange } from '../snapshot/snapshot.ts'
import type { EntryKind, Tree } from '../snapshot/tree.ts'
import { childOf, parentOf } from '../support/paths.ts'
import { entryAt, type CommitTree } from './tree.ts'

/** The base's listing without a request for it: the head's, with the changes undone. */
function entriesBefore(head: CommitTree, changes: readonly FileChange[]): Tree['entries'] {
  const added = new Set(changes.map(({ after }) => after))
  const restored = new Map<string, Map<string, FileChange | 'folder'>>()
  for (const change of changes) {
    for (let path = change.before; path; path = parentOf(path)) {
      const siblings = restored.get(parentOf(path)) ?? new Map()
      restored.set(parentOf(path), siblings.set(posix.basename(path), path === change.before ? change : 'folder'))
    }
  }
  async function list(folder: string): ReturnType<Tree['entries']> {
    const entries = new Map<string, { kind: EntryKind }>(await head.entries(folder))
    for (const name of entries.keys()) if (added.has(childOf(folder, name))) entries.delete(name)
    for (const [name, change] of restored.get(folder) ?? []) {
      const kind = change === 'folder' ? change : change.after && (await entryAt(head, change.after))?.kind
      entries.set(name, { kind: kind || 'file' })
    }
    return entries
  }
  const listings = new Map<string, ReturnType<typeof list>>()
  return (folder) => listings.get(folder) ?? listings.set(folder, list(folder)).get(folder)!
}

/** Files that did not change are read at the head, so that both sides share one read. */
export function baseTree(
  base: CommitTree,
  head: CommitTree,
  changes: readonly FileChange[],
  canBeDerived: boolean,
): Tree {
  const entries = canBeDerived ? entriesBefore(head, changes) : base.entries.bind(base)
  const touched = new Set(changes.flatMap(({ before, after }) => [before, after]))
  return { entries, read: (path) => (touched.has(path) ? base : head).read(path) }
}
