import { LIMITS } from '../../support/limits.ts'
import { contentOf, unreadable, type Content } from '../snapshot.ts'
import { entriesAmong, type EntryKind, type Tree } from '../tree.ts'
import { git } from './git.ts'

const KINDS: Readonly<Record<string, EntryKind>> = { '160000': 'folder', '120000': 'link' }

/** A file among Git's objects. */
export interface StoredFile {
  readonly path: string
  readonly mode: string
  readonly id: string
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

/** Reads that are asked for together share one process. `refusals` gains each file that Git lacks, with the cause. */
export function storedTree(root: string, files: readonly StoredFile[], refusals: Map<string, string>): Tree {
  const entriesOf = entriesAmong(files.map(({ path, mode }) => [path, KINDS[mode] ?? 'file']))
  const idsByPath = new Map(files.map(({ path, id }) => [path, id]))
  let wanted: string[] = []
  let batch: Promise<Map<string, Content>> | undefined

  return {
    entries: async (folder) => entriesOf(folder),
    async read(path) {
      const id = idsByPath.get(path)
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
