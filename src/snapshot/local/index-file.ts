import { memoized } from '../../support/memoized.ts'
import { united } from '../tree.ts'
import type { DiskTree } from './disk.ts'
import { git } from './git.ts'
import { storedTree, type StoredFile } from './objects.ts'

/** What Git's index says of a working tree. */
export interface Index {
  readonly links: readonly string[]
  /** The files that a sparse checkout leaves out. */
  readonly sparse: readonly StoredFile[]
  readonly submodules: readonly StoredFile[]
  /** The files that are neither in it nor ignored. A nested repository stands as its folder, with a closing slash. */
  readonly untracked: readonly string[]
}

export function indexOf(root: string): Index {
  const listing = git(root, ['ls-files', '--stage', '--others', '--exclude-standard', '-t', '-z'])
  const lines = `\0${listing.toString()}`
  const stored = (pattern: RegExp): StoredFile[] =>
    Array.from(lines.matchAll(pattern), ([, mode = '', id = '', path = '']) => ({ path, mode, id }))
  return {
    links: stored(/\0\w (120000) (\w+) \d\t([^\0]+)/g).map(({ path }) => path),
    sparse: stored(/\0S (\d+) (\w+) \d\t([^\0]+)/g),
    submodules: stored(/\0\w (160000) (\w+) \d\t([^\0]+)/g),
    untracked: Array.from(lines.matchAll(/\0\? ([^\0]+)/g), ([, path = '']) => path),
  }
}

/** The working tree, with the files that a sparse checkout leaves out as the index has them. */
export function withSparseFiles(root: string, disk: DiskTree, { sparse }: Index): DiskTree {
  if (!sparse.length) return disk
  const stored = storedTree(root, sparse, disk.refusals)
  return {
    ...disk,
    entries: memoized(async (folder) => united(await stored.entries(folder), await disk.entries(folder))),
    read: async (path) => (await disk.read(path)) ?? stored.read(path),
  }
}
