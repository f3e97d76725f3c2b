import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs'
import { LIMITS } from '../../support/limits.ts'
import { memoized } from '../../support/memoized.ts'
import { childOf, nameOf, parentOf } from '../../support/paths.ts'
import { readThroughLinks, type EntryKind, type Tree } from '../links.ts'
import { contentOf, unreadable, type Content, type Snapshot } from '../snapshot.ts'
import { ignoredIn, trackedAmong } from './tracking.ts'

const NEVER_ENTERED = new Set(['.git', 'node_modules'])
const NOTHING_THERE = new Set(['ENOENT', 'ENOTDIR', 'EISDIR', 'ELOOP'])
/** Enough of an oversized file to tell whether it is ours. */
const SAMPLE_BYTES = 512_000
/** Ends a walk through links that lead in a circle. */
const MOST_FOLDER_LINKS = 4

function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if (NOTHING_THERE.has((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}

export function statOf(path: string): Stats | undefined {
  return unlessAbsent(() => statSync(path, { throwIfNoEntry: false }))
}

const sample = Buffer.allocUnsafe(SAMPLE_BYTES)

/** Nearly every file fits the sample, which spares a large tree a look at each file's size. */
function readContent(path: string): Content {
  const descriptor = openSync(path, 'r')
  try {
    let length = 0
    while (length < SAMPLE_BYTES) {
      const count = readSync(descriptor, sample, length, SAMPLE_BYTES - length, length)
      if (!count) break
      length += count
    }
    const text = sample.toString('utf8', 0, length)
    if (length < SAMPLE_BYTES) return contentOf(text)
    return fstatSync(descriptor).size > LIMITS.fileBytes
      ? { text, isCut: true }
      : { text: readFileSync(descriptor, 'utf8') }
  } finally {
    closeSync(descriptor)
  }
}

function causeOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException
  return code === 'EACCES' || code === 'EPERM' ? 'permission to read it is denied' : `reading it failed with ${code}`
}

export interface Folder {
  readonly root: string
  readonly isRepository: boolean
  /** Whether a link to a folder is entered under this path. */
  readonly entersLink: (path: string) => boolean
  /** Told of each file or folder that the system refuses to read. */
  readonly onRefused: (path: string, cause: string) => void
}

/** The working tree. Listings leave out untracked files that Git ignores. */
export function folderSnapshot({ root, isRepository, entersLink, onRefused }: Folder): Snapshot {
  let ignored: Set<string> | undefined

  function attempt<T>(path: string, read: () => T, otherwise: (cause: string) => T): T | undefined {
    try {
      return unlessAbsent(read)
    } catch (error) {
      onRefused(path, causeOf(error))
      return otherwise(causeOf(error))
    }
  }

  const entriesOf = memoized((folder: string) => {
    const entries = attempt<Dirent[]>(
      folder,
      () => readdirSync(`${root}/${folder}`, { withFileTypes: true }),
      () => [],
    )
    return entries ?? []
  })
  const kindsIn = memoized((folder: string) => {
    const kindOf = (entry: Dirent): EntryKind =>
      entry.isSymbolicLink() ? 'link' : entry.isDirectory() ? 'folder' : 'file'
    return new Map(entriesOf(folder).map((entry) => [entry.name, { kind: kindOf(entry) }]))
  })
  const readFile = (path: string): Content | undefined =>
    attempt(path, () => readContent(`${root}/${path}`), unreadable)
  const tree: Tree = {
    entries: async (folder) => kindsIn(folder),
    read: async (path) =>
      kindsIn(parentOf(path)).get(nameOf(path))?.kind === 'link'
        ? { text: readlinkSync(`${root}/${path}`) }
        : readFile(path),
  }

  function collect(folder: string, isDeep: boolean, files: string[] = [], links = 0): string[] {
    const entries = entriesOf(folder)
    if (entries.length) ignored ??= isRepository ? ignoredIn(root) : new Set()
    for (const entry of entries) {
      const path = childOf(folder, entry.name)
      const isLink = entry.isSymbolicLink()
      const target = isLink
        ? attempt(
            path,
            () => statOf(`${root}/${path}`),
            () => undefined,
          )
        : entry
      if ((!target || target.isFile()) && !ignored!.has(path)) files.push(path)
      if (!isDeep || !target?.isDirectory() || NEVER_ENTERED.has(entry.name) || ignored!.has(`${path}/`)) continue
      // Ansible follows a link to shared vars. Any other folder is found under its own name, or is not ours to check.
      if (!isLink || (links < MOST_FOLDER_LINKS && entersLink(path))) collect(path, true, files, links + Number(isLink))
    }
    return files
  }

  return {
    list: async (folder) => collect(folder, false),
    walk: async (folder) => collect(folder, true),
    async read(paths) {
      const contents = new Map<string, Content>()
      for (const path of paths) {
        const content = path.startsWith('../')
          ? readFile(path)
          : isRepository
            ? await readThroughLinks(tree, path)
            : (readFile(path) ?? (await readThroughLinks(tree, path)))
        if (content) contents.set(path, content)
      }
      return contents
    },
    tracked: async (paths) => trackedAmong(root, paths),
  }
}
