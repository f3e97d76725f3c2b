import { groupBy } from '../../support/grouping.ts'
import { LIMITS } from '../../support/limits.ts'
import { nameOf, parentOf } from '../../support/paths.ts'
import { quote } from '../../support/quote.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { EntryKind, Tree } from '../links.ts'
import { contentOf, unreadable, type Content, type FileChange } from '../snapshot.ts'
import { git, gitFields } from './git.ts'

const KINDS: Readonly<Record<string, EntryKind>> = { '040000': 'folder', '160000': 'folder', '120000': 'link' }

export function mergeBaseWith(root: string, ref: string): string {
  try {
    return git(root, ['merge-base', '--end-of-options', ref, 'HEAD']).toString().trim()
  } catch (error) {
    throw new UsageError(`Git finds no merge base of HEAD and ${quote(ref)}. In a shallow clone, fetch more history.`, {
      cause: error,
    })
  }
}

/** How the working tree differs from a commit, new files that Git does not ignore included. */
export function changesSince(root: string, commit: string): FileChange[] {
  const fields = gitFields(root, [
    'diff',
    '--name-status',
    '--find-renames',
    '--no-ext-diff',
    '-z',
    commit,
    '--',
  ]).reverse()
  const changes: FileChange[] = []
  for (let status; (status = fields.pop());) {
    const path = fields.pop()
    changes.push({
      before: status === 'A' ? undefined : path,
      after: status === 'D' ? undefined : /^[RC]/.test(status) ? fields.pop() : path,
    })
  }
  return [
    ...changes,
    ...gitFields(root, ['ls-files', '--others', '--exclude-standard', '-z']).map((after) => ({ after })),
  ]
}

function readBlobs(root: string, ids: readonly string[]): Map<string, Content> {
  const output = git(root, ['cat-file', '--batch'], `${ids.join('\n')}\n`)
  const contents = new Map<string, Content>()
  let at = 0
  for (const id of ids) {
    const start = output.indexOf('\n', at) + 1
    const size = Number(output.toString('latin1', at, start).split(' ')[2])
    if (Number.isNaN(size)) {
      contents.set(id, unreadable('this partial clone does not hold its content'))
      at = start
      continue
    }
    const text = output.toString('utf8', start, start + Math.min(size, LIMITS.fileBytes))
    contents.set(id, contentOf(text, size > LIMITS.fileBytes))
    at = start + size + 1
  }
  return contents
}

/** A commit of the local repository. Reads that are asked for together share one Git process. */
export function commitTree(root: string, commit: string): Tree & { readonly links: readonly string[] } {
  const entries = gitFields(root, ['ls-tree', '-r', '-t', '-z', commit]).map((field) => {
    const tab = field.indexOf('\t')
    const [mode, , id] = field.slice(0, tab).split(' ')
    return { path: field.slice(tab + 1), id: id!, kind: KINDS[mode!] ?? 'file' }
  })
  const folders = new Map(
    Array.from(
      groupBy(entries, ({ path }) => parentOf(path)),
      ([folder, own]) => [folder, new Map(own.map((entry) => [nameOf(entry.path), entry]))],
    ),
  )
  let wanted: string[] = []
  let batch: Promise<Map<string, Content>> | undefined

  return {
    links: entries.filter(({ kind }) => kind === 'link').map(({ path }) => path),
    entries: async (folder) => folders.get(folder) ?? new Map(),
    async read(path) {
      const id = folders.get(parentOf(path))?.get(nameOf(path))?.id
      if (!id) return undefined
      wanted.push(id)
      batch ??= new Promise(setImmediate).then(() => {
        const ids = wanted
        ;[wanted, batch] = [[], undefined]
        return readBlobs(root, ids)
      })
      return (await batch).get(id)
    },
  }
}
