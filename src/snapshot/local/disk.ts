import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  type Dirent,
} from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'
import { LIMITS } from '../../support/limits.ts'
import { memoized } from '../../support/memoized.ts'
import { childOf } from '../../support/paths.ts'
import { contentOf, unreadable, type Content } from '../snapshot.ts'
import type { Entry, Tree } from '../tree.ts'

const NOTHING_THERE = new Set(['ENOENT', 'ENOTDIR', 'EISDIR'])
/** Enough of an oversized file to tell whether it is ours. */
const SAMPLE_BYTES = 512_000

export interface DiskTree extends Tree {
  /** The files and folders that the system has refused to read so far, each with the cause. */
  readonly refusals: Map<string, string>
  /** Reads a path as the system resolves it, wherever that leads. */
  readFile(path: string): Content | undefined
}

export function slashed(path: string): string {
  return path.replaceAll(sep, '/')
}

const sample = Buffer.allocUnsafe(SAMPLE_BYTES)

/** Nearly every file fits the sample, which spares a large tree a look at each file's size. */
function contentAt(path: string): Content {
  const descriptor = openSync(path, 'r')
  try {
    let length = 0
    while (length < SAMPLE_BYTES) {
      const count = readSync(descriptor, sample, length, SAMPLE_BYTES - length, length)
      if (!count) return contentOf(sample.subarray(0, length))
      length += count
    }
    return fstatSync(descriptor).size > LIMITS.fileBytes ? contentOf(sample, true) : contentOf(readFileSync(descriptor))
  } finally {
    closeSync(descriptor)
  }
}

/** The shortest way from a link's folder to its target, so that an absolute link within the tree stays within it. */
function targetOf(link: string): string {
  const folder = dirname(link)
  try {
    return slashed(relative(folder, realpathSync.native(link))) || '.'
  } catch {
    return slashed(relative(folder, resolve(folder, readlinkSync(link))))
  }
}

const [FILE, FOLDER, LINK] = [{ kind: 'file' }, { kind: 'folder' }, { kind: 'link' }] as const

/** Pipes, sockets and devices have none, as reading one may never end. */
function kindOf(entry: Dirent): Entry | undefined {
  return entry.isFile() ? FILE : entry.isDirectory() ? FOLDER : entry.isSymbolicLink() ? LINK : undefined
}

/**
 * The files under a real path. A folder is listed once, so a run that changes the listing needs a new tree. `onRead` is
 * told the length of each text, and of the paths in each listing.
 */
export function diskTree(root: string, isUnbounded: boolean, onRead?: (characters: number) => void): DiskTree {
  const refusals = new Map<string, string>()

  function attempt<T>(path: string, read: (absolute: string) => T): T | undefined {
    try {
      return read(`${root}/${path}`)
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException
      if (!code || !syscall) throw error
      const isDenied = code === 'EACCES' || code === 'EPERM'
      if (!NOTHING_THERE.has(code))
        refusals.set(path, isDenied ? 'permission to read it is denied' : `reading it failed with ${code}`)
      return undefined
    }
  }

  function readWith(path: string, read: (absolute: string) => Content): Content | undefined {
    const content = attempt(path, read)
    if (content) onRead?.(content.text.length)
    const cause = !content && refusals.get(path)
    return cause ? unreadable(cause) : content
  }

  /** Those that the listings have shown. Nothing follows a link before it has listed the link's folder. */
  const links = new Set<string>()
  const entriesOf = memoized((folder: string) => {
    const entries = new Map<string, Entry>()
    for (const entry of attempt(folder, (path) => readdirSync(path, { withFileTypes: true })) ?? []) {
      const kind = kindOf(entry)
      if (kind) entries.set(entry.name, kind)
      if (kind === LINK) links.add(childOf(folder, entry.name))
    }
    onRead?.(entries.size * folder.length)
    return entries
  })

  return {
    isUnbounded,
    refusals,
    entries: async (folder) => entriesOf(folder),
    readFile: (path) => readWith(path, contentAt),
    read: async (path) => readWith(path, links.has(path) ? (link) => ({ text: targetOf(link) }) : contentAt),
  }
}
