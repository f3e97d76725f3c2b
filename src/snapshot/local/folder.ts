import { lazy } from '../../support/memoized.ts'
import { childOf, isWithin, parentOf } from '../../support/paths.ts'
import { followingLinks, isAboveRoot, resolve, type WalkPolicy } from '../links.ts'
import type { Snapshot } from '../snapshot.ts'
import type { EntryKind } from '../tree.ts'
import type { DiskTree } from './disk.ts'
import { ignoredIn, trackedAmong } from './tracking.ts'

/** Whether an entry is one that no listing shows, whatever Git says of it. */
export function isNeverEntered(_folder: string, name: string, kind: EntryKind): boolean {
  return kind !== 'file' && (name === '.git' || name === 'node_modules')
}

/** The tree that some named paths lie in. Its root holds the config, and no cluster reaches above it. */
export interface Workspace {
  /** A real path. */
  readonly root: string
  readonly isRepository: boolean
  /** From the root. */
  readonly paths: readonly string[]
}

export interface FolderSnapshot extends Snapshot {
  /** The untracked files and folders (with a closing slash) that Git ignores. */
  readonly ignored: () => ReadonlySet<string>
  /** Whether Git ignores a path, or a folder above it. */
  isGitIgnored(path: string): boolean
}

/**
 * The working tree. Listings leave out untracked files that Git ignores, unless such a file is named, whose companions
 * are likely to be ignored with it.
 */
export function folderSnapshot(
  { root, isRepository, paths }: Workspace,
  policy: WalkPolicy,
  disk: DiskTree,
): FolderSnapshot {
  const ignored = lazy(() => (isRepository ? ignoredIn(root) : new Set<string>()))
  const isGitIgnored = (path: string): boolean =>
    path !== '' && (ignored().has(path) || ignored().has(`${path}/`) || isGitIgnored(parentOf(path)))
  const homes = lazy(() => [...new Set(paths.filter((path) => ignored().has(path)).map(parentOf))])

  function hides(folder: string, name: string, kind: EntryKind): boolean {
    if (isNeverEntered(folder, name, kind)) return true
    if (!ignored().size) return false
    const path = childOf(folder, name)
    if (!ignored().has(kind === 'folder' ? `${path}/` : path)) return false
    const mayBeCompanion = (home: string): boolean =>
      policy.isBoundToPlace(path) ? isWithin(path, home) : kind !== 'folder' && isWithin(home, folder)
    return !homes().some(mayBeCompanion)
  }

  const snapshot = followingLinks(disk, { ...policy, hides })
  return {
    ...snapshot,
    ignored,
    isGitIgnored,
    async read(wanted) {
      // Only `--config` names a file above the root.
      const above = wanted.filter(isAboveRoot)
      const contents = await snapshot.read(above.length ? wanted.filter((path) => !isAboveRoot(path)) : wanted)
      for (const path of above) {
        const content = disk.readFile(path)
        if (content) contents.set(path, content)
      }
      return contents
    },
    async tracked(wanted) {
      const real = await Promise.all(wanted.map(async (path) => (await resolve(disk, path)).path))
      const tracked = trackedAmong(root, real)
      return new Set(wanted.filter((_, index) => tracked.has(real[index] ?? '')))
    },
  }
}
