import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { quote } from '../../support/quote.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { FileChange } from '../snapshot.ts'
import { gitAnswer, gitFields, withoutFilters } from './git.ts'

function commitNamed(root: string, ref: string): string {
  if (ref.startsWith('-')) return ''
  // A ref such as `:/text` would take a suffix for part of itself.
  const id = gitAnswer(root, 'rev-parse', '--verify', '--quiet', ref)
  return id && gitAnswer(root, 'rev-parse', '--verify', '--quiet', `${id}^{commit}`)
}

/** The commits that are being merged into HEAD. Before it has written their file, Git names them to its hooks. */
function mergeHeads(root: string): string[] {
  const file = resolve(root, gitAnswer(root, 'rev-parse', '--git-path', 'MERGE_HEAD'))
  if (existsSync(file)) return readFileSync(file, 'utf8').match(/^[\da-f]+$/gm) ?? []
  return Object.keys(process.env).flatMap((name) => /^GITHEAD_([\da-f]+)$/.exec(name)?.[1] ?? [])
}

/** What the working tree is compared with: one commit, each parent of a merge in the making, or the empty tree. */
export function basesSince(root: string, ref: string): string[] {
  const head = commitNamed(root, 'HEAD')
  const commit = ref === 'HEAD' ? head : commitNamed(root, ref)
  if (!head && (commit || ['HEAD', '@', gitAnswer(root, 'symbolic-ref', '--quiet', '--short', 'HEAD')].includes(ref)))
    return [gitAnswer(root, 'hash-object', '-t', 'tree', '--stdin')]

  const parents = [head, ...mergeHeads(root)]
  if (commit && commit === head) return parents
  const base = commit && gitAnswer(root, 'merge-base', commit, ...parents)
  if (base) return [base]
  const problem = commit ? `HEAD and ${quote(ref)} have no commit in common.` : `Git knows no commit ${quote(ref)}.`
  const isShallow = gitAnswer(root, 'rev-parse', '--is-shallow-repository') === 'true'
  throw new UsageError(isShallow ? `${problem} This is a shallow clone, so fetch more history.` : problem)
}

function differences(root: string, base: string): string[] {
  const options = { settings: withoutFilters(root) }
  const flags = ['--name-status', '--no-ext-diff', '--no-textconv', '--ignore-submodules=all', '-z']
  const diff = (renames: string): string[] => gitFields(root, ['diff', ...flags, renames, base, '--'], options)
  try {
    return diff('--find-renames')
  } catch {
    // A partial clone may lack the contents by which files are found to be alike.
    return diff('--find-renames=100%')
  }
}

/** How the working tree differs from a base, new files that Git does not ignore included. */
export function changesSince(root: string, base: string): FileChange[] {
  const fields = differences(root, base).reverse()
  const changes: FileChange[] = []
  for (let status; (status = fields.pop());) {
    const path = fields.pop()
    changes.push({
      before: status === 'A' ? undefined : path,
      after: status === 'D' ? undefined : /^[RC]/.test(status) ? fields.pop() : path,
    })
  }
  const untracked = gitFields(root, ['ls-files', '--others', '--exclude-standard', '-z'])
  return [...changes, ...untracked.map((after) => ({ after }))]
}
