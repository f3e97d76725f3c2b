import { LIMITS } from '../../support/limits.ts'
import { memoized } from '../../support/memoized.ts'
import { nameOf, parentOf } from '../../support/paths.ts'
import { contentOf, unreadable, type Content } from '../snapshot.ts'
import type { EntryKind, Tree } from '../tree.ts'
import type { DiskTree } from './disk.ts'
import { git, gitFields } from './git.ts'

const KINDS: Readonly<Record<string, EntryKind>> = { '160000': 'folder', '120000': 'link' }

export interface StoredTree extends Tree {
  readonly links: readonly string[]
  /** The files that could not be read so far, each with the cause. */
  readonly refusals: ReadonlyMap<string, string>
}

interface Stored {
  readonly path: string
  readonly kind: EntryKind
  readonly id?: string
}

function readBlobs(root: string, ids: readonly string[]): Map<string, Content> {
  const output = git(root, ['cat-file', '--batch'], { input: ids.map((id) => `${id}\n`).join('') })
  const contents = new Map<string, Content>()
  let at = 0
  for (const id of ids) {
    const start = output.indexOf('\n', at) + 1
    const size = Number(output.toString('latin1', at, start).split(' ')[2])
    at = Number.isNaN(size) ? start : start + size + 1
    if (Number.isNaN(size)) continue
    const bytes = output.subarray(start, start + Math.min(size, LIMITS.fileBytes))
    contents.set(id, contentOf(bytes, size > LIMITS.fileBytes))
  }
  return contents
}

/** Git may stop at the first object that a partial clone cannot fetch, so then it is asked which it has. */
function readFetchedBlobs(root: string, ids: readonly string[]): Map<string, Content> {
  try {
    return readBlobs(root, ids)
  } catch {
    const all = git(root, ['cat-file', '--batch-all-objects', '--unordered', '--batch-check=%(objectname)'])
    const fetched = new Set(all.toString().split('\n'))
    return readBlobs(
      root,
      ids.filter((id) => fetched.has(id)),
    )
  }
}

/** Files among Git's objects, from lines that match `format`. Reads that are asked for together share one process. */
function storedTree(root: string, lines: readonly string[], format: RegExp, refusals: Map<string, string>): StoredTree {
  const entriesOf = memoized((_folder: string) => new Map<string, Stored>())
  const links: string[] = []
  for (const line of lines) {
    const [, mode = '', id, path] = format.exec(line) ?? []
    if (!path) continue
    const kind = KINDS[mode] ?? 'file'
    if (kind === 'link') links.push(path)
    entriesOf(parentOf(path)).set(nameOf(path), { path, kind, id })
    for (let at = parentOf(path); at && !entriesOf(parentOf(at)).has(nameOf(at)); at = parentOf(at))
      entriesOf(parentOf(at)).set(nameOf(at), { path: at, kind: 'folder' })
  }
  let wanted: string[] = []
  let batch: Promise<Map<string, Content>> | undefined

  return {
    links,
    refusals,
    entries: async (folder) => entriesOf(folder),
    async read(path) {
      const id = entriesOf(parentOf(path)).get(nameOf(path))?.id
      if (!id) return undefined
      wanted.push(id)
      batch ??= new Promise(setImmediate).then(() => {
        const ids = wanted
        ;[wanted, batch] = [[], undefined]
        return readFetchedBlobs(root, ids)
      })
      const content = (await batch).get(id)
      if (content) return content
      const cause = `this partial clone has not fetched its content (object ${id.slice(0, 8)})`
      refusals.set(path, cause)
      return unreadable(cause)
    },
  }
}

/** A commit of the local repository. */
export function commitTree(root: string, commit: string): StoredTree {
  return storedTree(root, gitFields(root, ['ls-tree', '-r', '-z', commit]), /^(\d+) \w+ (\w+)\t(.*)/s, new Map())
}

/** The working tree, with the files that a sparse checkout leaves out as the index has them. */
export function withSparseFiles(root: string, onDisk: DiskTree): Tree {
  const index = gitFields(root, ['ls-files', '--stage', '-t', '-z'])
  const left = storedTree(root, index, /^S (\d+) (\w+) \d\t(.*)/s, onDisk.refusals)
  return {
    entries: memoized(async (folder) => new Map([...(await left.entries(folder)), ...(await onDisk.entries(folder))])),
    read: async (path) => (await onDisk.read(path)) ?? left.read(path),
  }
}
