import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { quote } from '../../support/quote.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { FileChange } from '../snapshot.ts'
import { gitAnswer, gitFields, withoutFilters } from './git.ts'
import type { StoredFile } from './objects.ts'

function commitNamed(root: string, ref: string): string {
  if (ref.startsWith('-')) return ''
  const idOf = (name: string): string => gitAnswer(root, 'rev-parse', '--verify', '--quiet', name)
  // A search such as `:/text` would take a suffix for part of itself, and finds only commits.
  return idOf(ref.startsWith(':/') ? ref : `${ref}^{commit}`)
}

/** The commits that are being merged into HEAD. Before it has written their file, Git names them to its hooks. */
function mergeHeads(file: string): string[] {
  if (existsSync(file)) return readFileSync(file, 'utf8').match(/^[\da-f]+$/gm) ?? []
  return Object.keys(process.env).flatMap((name) => /^GITHEAD_([\da-f]+)$/.exec(name)?.[1] ?? [])
}

/** What the working tree is compared with: one commit, each parent of a merge in the making, or the empty tree. */
export function basesSince(root: string, ref: string): string[] {
  const answer = gitAnswer(root, 'rev-parse', '--git-path', 'MERGE_HEAD', '--verify', '--quiet', 'HEAD')
  const [, mergeFile = '', head = ''] = /^(.*MERGE_HEAD)\n?(.*)/s.exec(answer) ?? []
  const commit = ref === 'HEAD' ? head : commitNamed(root, ref)
  if (!head && (commit || ['HEAD', '@', gitAnswer(root, 'symbolic-ref', '--quiet', '--short', 'HEAD')].includes(ref)))
    return [gitAnswer(root, 'hash-object', '-t', 'tree', '--stdin')]

  const parents = [head, ...mergeHeads(resolve(root, mergeFile))]
  if (commit && commit === head) return parents
  const base = commit && gitAnswer(root, 'merge-base', commit, ...parents)
  if (base) return [base]
  const problem = commit ? `HEAD and ${quote(ref)} have no commit in common.` : `Git knows no commit ${quote(ref)}.`
  const isShallow = gitAnswer(root, 'rev-parse', '--is-shallow-repository') === 'true'
  throw new UsageError(isShallow ? `${problem} This is a shallow clone, so fetch more history.` : problem)
}

function diffFields(root: string, base: string): string[] {
  const options = { settings: withoutFilters(root) }
  const flags = ['--raw', '--no-abbrev', '--no-ext-diff', '--no-textconv', '--ignore-submodules=all', '-z']
  const diff = (renames: string): string[] => gitFields(root, ['diff', ...flags, renames, base, '--'], options)
  try {
    return diff('--find-renames')
  } catch {
    // A partial clone may lack the contents by which files are found to be alike.
    return diff('--find-renames=100%')
  }
}

interface Difference {
  readonly changes: FileChange[]
  /** The base's versions of the changed files. */
  readonly former: StoredFile[]
}

/** How the tracked files of the working tree differ from a base. */
export function differenceFrom(root: string, base: string): Difference {
  const fields = diffFields(root, base).reverse()
  const difference: Difference = { changes: [], former: [] }
  for (let heading; (heading = fields.pop());) {
    const [mode = '', , id = '', , status = ''] = heading.slice(1).split(' ')
    const path = fields.pop() ?? ''
    difference.changes.push({
      before: status === 'A' ? undefined : path,
      after: status === 'D' ? undefined : /^[RC]/.test(status) ? fields.pop() : path,
    })
    if (status !== 'A') difference.former.push({ path, mode, id })
  }
  return difference
}
