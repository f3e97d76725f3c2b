import { groupBy } from '../support/grouping.ts'
import { memoized } from '../support/memoized.ts'
import { nameOf, parentOf } from '../support/paths.ts'
import type { FileChange } from './snapshot.ts'
import { NO_ENTRIES, united, type Entries, type Tree } from './tree.ts'

/**
 * The base of a change, made of its head, so that the two share what is listed and read of the unchanged files.
 * `former` holds the old versions of the changed ones.
 */
export function undone(head: Tree, changes: readonly FileChange[], former: Tree): Tree {
  const touched = new Set(changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()))
  const touchedIn = groupBy(touched, parentOf)
  const isReplaced = (path: string): boolean => touched.has(path) || (path !== '' && isReplaced(parentOf(path)))

  async function keptIn(folder: string): Promise<Entries> {
    if (isReplaced(folder)) return NO_ENTRIES
    const [all, gone] = [await head.entries(folder), touchedIn.get(folder)]
    if (!gone) return all
    const kept = new Map(all)
    for (const path of gone) kept.delete(nameOf(path))
    return kept
  }

  return {
    entries: memoized(async (folder) => united(await keptIn(folder), await former.entries(folder))),
    read: (path) => (isReplaced(path) ? former : head).read(path),
  }
}
