import type { FileChange } from '../snapshot/snapshot.ts'
import { groupBy } from '../support/grouping.ts'
import { childOf, nameOf } from '../support/paths.ts'
import type { CommitEntry, CommitTree } from './tree.ts'

/** A path whose blob differs. A side on which it is absent has none. */
interface Difference {
  readonly path: string
  readonly oldBlob?: string
  readonly newBlob?: string
}

function blobOf(entry: CommitEntry | undefined): string | undefined {
  return entry?.kind === 'folder' ? undefined : entry?.sha
}

export async function differences(base: CommitTree, head: CommitTree, folder = ''): Promise<Difference[]> {
  const [oldEntries, newEntries] = await Promise.all([base.entries(folder), head.entries(folder)])
  const lists = Array.from(new Set([...oldEntries.keys(), ...newEntries.keys()]), async (name) => {
    const [before, after] = [oldEntries.get(name), newEntries.get(name)]
    if (before?.sha === after?.sha && before?.kind === after?.kind) return []
    const path = childOf(folder, name)
    const [oldBlob, newBlob] = [blobOf(before), blobOf(after)]
    const below = before?.kind === 'folder' || after?.kind === 'folder' ? await differences(base, head, path) : []
    return (oldBlob ?? newBlob) ? [{ path, oldBlob, newBlob }, ...below] : below
  })
  return (await Promise.all(lists)).flat()
}

/** Pairs each added file with a deleted one: by the old name that GitHub gives, or else by equal content and name. */
export function withRenames(
  all: readonly Difference[],
  oldNames: ReadonlyMap<string, string | undefined>,
): FileChange[] {
  const deleted = new Map(all.filter(({ newBlob }) => !newBlob).map(({ path, oldBlob }) => [path, oldBlob]))
  const take = (path: string | undefined): string | undefined => (path && deleted.delete(path) ? path : undefined)
  const present = all.filter(({ newBlob }) => newBlob)
  const told = present.map(({ path, oldBlob }) => (oldBlob ? path : take(oldNames.get(path))))

  const likeness = (path: string, blob?: string): string => `${blob} ${nameOf(path)}`
  const twins = groupBy(deleted.keys(), (path) => likeness(path, deleted.get(path)))
  const changes = present.map(({ path, newBlob }, index) => ({
    before: told[index] ?? take(twins.get(likeness(path, newBlob))?.shift()),
    after: path,
  }))
  return [...changes, ...Array.from(deleted.keys(), (before) => ({ before }))]
}
