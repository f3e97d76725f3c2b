import { lazy } from '../../support/memoized.ts'
import { childOf, isWithin, parentOf } from '../../support/paths.ts'
import { followingLinks, resolve, type WalkPolicy } from '../links.ts'
import type { Snapshot } from '../snapshot.ts'
import type { EntryKind, Tree } from '../tree.ts'
import type { DiskTree } from './disk.ts'
import { ignoredIn, trackedAmong } from './tracking.ts'

const NEVER_ENTERED = new Set(['.git', 'node_modules'])

/** The tree that some named paths lie in. Its root holds the config, and no cluster reaches above it. */
export interface Workspace {
  /** A real path. */
  readonly root: string
  readonly isRepository: boolean
  /** From the root. */
  readonly paths: readonly string[]
}

export interface FolderSnapshot extends Snapshot {
  /** Whether Git ignores a path, or a folder above it. */
  isGitIgnored(path: string): boolean
}

/**
 * The working tree: `disk`, or a `tree` that adds to it. Listings leave out untracked files that Git ignores, unless
 * such a file is named, whose companions are likely to be ignored with it.
 */
export function folderSnapshot(
  { root, isRepository, paths }: Workspace,
  policy: WalkPolicy,
  disk: DiskTree,
  tree: Tree = disk,
): FolderSnapshot {
  const ignored = lazy(() => (isRepository ? ignoredIn(root) : new Set<string>()))
  const isGitIgnored = (path: string): boolean =>
    path !== '' && (ignored().has(path) || ignored().has(`${path}/`) || isGitIgnored(parentOf(path)))
  const homes = lazy(() => [...new Set(paths.filter((path) => ignored().has(path)).map(parentOf))])

  function hides(folder: string, name: string, kind: EntryKind): boolean {
    if (kind !== 'file' && NEVER_ENTERED.has(name)) return true
    if (!ignored().size) return false
    const path = childOf(folder, name)
    if (!ignored().has(kind === 'folder' ? `${path}/` : path)) return false
    const mayBeCompanion = (home: string): boolean =>
      policy.isBoundToPlace(path) ? isWithin(path, home) : kind !== 'folder' && isWithin(home, folder)
    return !homes().some(mayBeCompanion)
  }

  const snapshot = followingLinks(tree, { ...policy, hides })
  return {
    ...snapshot,
    isGitIgnored,
    async read(wanted) {
      const contents = await snapshot.read(wanted.filter((path) => !isWithin(path, '..')))
      // Only `--config` names a file above the root.
      for (const path of wanted.filter((each) => isWithin(each, '..'))) {
        const content = disk.readFile(path)
        if (content) contents.set(path, content)
      }
      return contents
    },
    async tracked(wanted) {
      const real = await Promise.all(wanted.map(async (path) => (await resolve(tree, path)).path))
      const tracked = trackedAmong(root, real)
      return new Set(wanted.filter((_, index) => tracked.has(real[index] ?? '')))
    },
  }
}
