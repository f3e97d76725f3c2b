import { checkChange } from '../engine/compare/change.ts'
import { changesThroughLinks } from '../engine/linked-change.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { followingLinks } from '../snapshot/links.ts'
import { changesSince, commitTree, mergeBaseWith } from '../snapshot/local/commit.ts'
import type { Snapshot } from '../snapshot/snapshot.ts'
import { UsageError } from '../support/usage-error.ts'
import { isInside, type Workspace } from './workspace.ts'

/** Judges the working tree against its merge base with a ref, as the Action judges a pull request. */
export async function checkSince(
  workspace: Workspace,
  snapshot: Snapshot,
  ref: string,
  options: Options,
): Promise<Result> {
  const { root, paths, isRepository } = workspace
  if (!isRepository) throw new UsageError('--since needs a Git repository.')
  const commit = mergeBaseWith(root, ref)
  const trees = { base: commitTree(root, commit), head: commitTree(root, 'HEAD') }
  const direct = changesSince(root, commit)
  const linked = trees.head.links.length ? await changesThroughLinks(trees, trees.head.links, direct) : []
  const isNamed = (path: string | undefined): boolean =>
    path !== undefined && paths.some((named) => isInside(`/${named}`, `/${path}`))
  const changes = [...direct, ...linked].filter(({ before, after }) => isNamed(before) || isNamed(after))
  return checkChange(followingLinks(trees.base), snapshot, changes, options)
}
