import { checkChange } from '../engine/compare/change.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { changesThroughLinks } from '../snapshot/linked-changes.ts'
import { followingLinks } from '../snapshot/links.ts'
import { commitTree, withSparseFiles } from '../snapshot/local/commit.ts'
import { folderSnapshot, type FolderSnapshot, type Workspace } from '../snapshot/local/folder.ts'
import { basesSince, changesSince } from '../snapshot/local/history.ts'
import type { FileChange } from '../snapshot/snapshot.ts'
import type { Tree } from '../snapshot/tree.ts'
import { nameOf, parentOf } from '../support/paths.ts'
import { UsageError } from '../support/usage-error.ts'
import type { DraftTree } from './drafts.ts'
import { remark } from './output.ts'

const BASE_NOT_FETCHED =
  'Git could not fetch earlier versions of the checked files, so their old findings count as new.'

/** Git's diff leaves out what it ignores, so such files count as added once they are named. */
async function namedButIgnored(snapshot: FolderSnapshot, paths: readonly string[]): Promise<FileChange[]> {
  const named = paths.filter((path) => snapshot.isGitIgnored(path))
  const below = await Promise.all(named.map((path) => snapshot.walk(path)))
  return [...named, ...below.flat()].map((after) => ({ after }))
}

/** Git does not see a text that is only in memory. */
async function draftChanges({ drafts }: DraftTree, base: Tree, known: readonly FileChange[]): Promise<FileChange[]> {
  const changed = new Set(known.map(({ after }) => after))
  const paths = [...drafts.keys()].filter((path) => !changed.has(path))
  return Promise.all(paths.map(async (path) => ({ before: (await base.read(path)) && path, after: path })))
}

async function linksAmong(tree: Tree, paths: readonly string[]): Promise<string[]> {
  const links = new Set<string>()
  for (const path of paths) if ((await tree.entries(parentOf(path))).get(nameOf(path))?.kind === 'link') links.add(path)
  return [...links]
}

/** A merge introduces only what none of its parents has. */
function newToBoth(first: Result, second: Result): Result {
  const fingerprints = new Set(second.findings.map(({ fingerprint }) => fingerprint))
  return {
    ...first,
    findings: first.findings.filter(({ fingerprint }) => fingerprints.has(fingerprint)),
    existing: [...first.existing, ...first.findings.filter(({ fingerprint }) => !fingerprints.has(fingerprint))],
  }
}

/** Judges the working tree against its merge base with a ref, as the Action judges a pull request. */
export async function checkSince(
  workspace: Workspace,
  disk: DraftTree,
  ref: string,
  options: Options,
): Promise<Result> {
  const { root, paths, isRepository } = workspace
  if (!isRepository) throw new UsageError('--since needs a Git repository.')
  const commits = basesSince(root, ref)
  const head = withSparseFiles(root, disk)
  const snapshot = folderSnapshot(workspace, WALK_POLICY, disk, head)
  const ignored = await namedButIgnored(snapshot, paths)

  const results: Result[] = []
  for (const commit of commits) {
    const base = commitTree(root, commit)
    const saved = [...changesSince(root, commit), ...ignored]
    const direct = [...saved, ...(await draftChanges(disk, base, saved))]
    const links = await linksAmong(head, [...base.links, ...direct.flatMap(({ after }) => after ?? [])])
    const linked = await changesThroughLinks({ base, head, links, policy: WALK_POLICY, tops: paths }, direct)
    const result = await checkChange(
      followingLinks(base, WALK_POLICY),
      snapshot,
      [...direct, ...linked],
      options,
      paths,
    )
    if (result.files.some(({ path }) => base.refusals.has(path))) remark(BASE_NOT_FETCHED)
    results.push(await atRealPaths(result, { base, head }))
  }
  return results.reduce(newToBoth)
}
