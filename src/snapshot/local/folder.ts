import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs'
import type { Workspace } from '../../cli/workspace.ts'
import { varsHomeOf } from '../../engine/discover/paths.ts'
import { LIMITS } from '../../support/limits.ts'
import { childOf } from '../links.ts'
import type { Content, Snapshot } from '../snapshot.ts'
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
function contentOf(path: string): Content {
  const descriptor = openSync(path, 'r')
  try {
    let length = 0
    while (length < SAMPLE_BYTES) {
      const count = readSync(descriptor, sample, length, SAMPLE_BYTES - length, length)
      if (!count) break
      length += count
    }
    const text = sample.toString('utf8', 0, length)
    if (length < SAMPLE_BYTES) return { text }
    return fstatSync(descriptor).size > LIMITS.fileBytes
      ? { text, isCut: true }
      : { text: readFileSync(descriptor, 'utf8') }
  } finally {
    closeSync(descriptor)
  }
}

/** The working tree. Listings leave out untracked files that Git ignores. */
export function folderSnapshot({ root, isRepository }: Workspace): Snapshot {
  let ignored: Set<string> | undefined

  function collect(folder: string, isDeep: boolean, files: string[] = [], links = 0): string[] {
    const entries: Dirent[] = unlessAbsent(() => readdirSync(`${root}/${folder}`, { withFileTypes: true })) ?? []
    if (entries.length) ignored ??= isRepository ? ignoredIn(root) : new Set()
    for (const entry of entries) {
      const path = childOf(folder, entry.name)
      const isLink = entry.isSymbolicLink()
      const target = isLink ? statOf(`${root}/${path}`) : entry
      if (target?.isFile() && !ignored!.has(path)) files.push(path)
      if (!isDeep || !target?.isDirectory() || NEVER_ENTERED.has(entry.name) || ignored!.has(`${path}/`)) continue
      // Ansible follows a link to shared vars. Any other folder is found under its own name, or is not ours to check.
      if (!isLink || (links < MOST_FOLDER_LINKS && varsHomeOf(`${path}/`) !== undefined))
        collect(path, true, files, links + Number(isLink))
    }
    return files
  }

  return {
    list: async (folder) => collect(folder, false),
    walk: async (folder) => collect(folder, true),
    async read(paths) {
      const contents = new Map<string, Content>()
      for (const path of paths) {
        const content = unlessAbsent(() => contentOf(`${root}/${path}`))
        if (content) contents.set(path, content)
      }
      return contents
    },
    tracked: async (paths) => trackedAmong(root, paths),
  }
}
