import { checkChange } from '../engine/compare/change.ts'
import { atRealPaths, WALK_POLICY } from '../engine/links.ts'
import type { Options } from '../engine/options.ts'
import type { Result } from '../engine/result.ts'
import { changesThroughLinks } from '../snapshot/linked-changes.ts'
import { followingLinks } from '../snapshot/links.ts'
import type { DiskTree } from '../snapshot/local/disk.ts'
import { folderSnapshot, isNeverEntered, type FolderSnapshot } from '../snapshot/local/folder.ts'
import { basesSince, differenceFrom } from '../snapshot/local/history.ts'
import { indexOf, withSparseFiles } from '../snapshot/local/index-file.ts'
import { storedTree } from '../snapshot/local/objects.ts'
import type { Content, FileChange } from '../snapshot/snapshot.ts'
import { entryAt, type Tree } from '../snapshot/tree.ts'
import { undone } from '../snapshot/undone.ts'
import { UsageError } from '../support/usage-error.ts'
import { withDrafts, type Drafts } from './drafts.ts'
import { remark } from './output.ts'
import type { Checkout } from './workspace.ts'

const BASE_NOT_FETCHED =
  'Git could not fetch earlier versions of the checked files, so their old findings count as new.'

/** The two sides mostly ask for the same files, so what one has read is kept until the other takes it. */
function sharingReads(disk: DiskTree): DiskTree {
  const kept = new Map<string, Promise<Content | undefined>>()
  return {
    ...disk,
    read(path) {
      const content = kept.get(path) ?? disk.read(path)
      if (!kept.delete(path)) kept.set(path, content)
      return content
    },
  }
}

function asAdded(paths: Iterable<string>): FileChange[] {
  return Array.from(paths, (path) => ({ after: path.replace(/\/$/, '') }))
}

/** Git's diff leaves out what it ignores, so such files count as added once they are named. */
async function namedButIgnored(snapshot: FolderSnapshot, paths: readonly string[]): Promise<FileChange[]> {
  const named = paths.filter((path) => snapshot.isGitIgnored(path))
  const below = await Promise.all(named.map((path) => snapshot.walk(path)))
  return asAdded([...named, ...below.flat()])
}

/** Git does not see a text that is only in memory. */
async function draftChanges(drafts: Drafts, base: Tree, known: readonly FileChange[]): Promise<FileChange[]> {
  const changed = new Set(known.map(({ after }) => after))
  const paths = [...drafts.keys()].filter((path) => !changed.has(path))
  return Promise.all(paths.map(async (path) => ({ before: (await base.read(path)) && path, after: path })))
}

async function linksAmong(tree: Tree, paths: readonly string[]): Promise<string[]> {
  const links = new Set<string>()
  for (const path of paths) if ((await entryAt(tree, path))?.kind === 'link') links.add(path)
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
export async function checkSince(checkout: Checkout, ref: string, options: Options): Promise<Result> {
  const { root, paths, isRepository, drafts } = checkout
  if (!isRepository) throw new UsageError('--since needs a Git repository.')
  const commits = basesSince(root, ref)
  const index = indexOf(root)
  const disk = sharingReads(withSparseFiles(root, checkout.disk, index))
  const head = withDrafts(disk, drafts)
  const headSnapshot = folderSnapshot(checkout, WALK_POLICY, head)
  const untracked = [...asAdded(index.untracked), ...(await namedButIgnored(headSnapshot, paths))]
  // Git's diff is silent on these, so the base cannot be taken to have held what they hold now.
  const uncompared = asAdded([...headSnapshot.ignored(), ...index.submodules.map(({ path }) => path)])

  async function checkAgainst(commit: string): Promise<Result> {
    const { changes, former } = differenceFrom(root, commit)
    const saved = [...changes, ...untracked]
    const unfetched = new Map<string, string>()
    const base = undone(disk, [...saved, ...uncompared], storedTree(root, [...index.submodules, ...former], unfetched))
    const direct = [...saved, ...(await draftChanges(drafts, base, saved))]
    const links = await linksAmong(head, [...index.links, ...direct.flatMap(({ after }) => after ?? [])])
    const linked = await changesThroughLinks({ base, head, links, policy: WALK_POLICY, tops: paths }, direct)
    const baseSnapshot = followingLinks(base, { ...WALK_POLICY, hides: isNeverEntered })
    const result = await checkChange(baseSnapshot, headSnapshot, [...direct, ...linked], options, paths)
    if (result.files.some(({ path }) => unfetched.has(path))) remark(BASE_NOT_FETCHED)
    return atRealPaths(result, { base, head })
  }

  const results: Result[] = []
  for (const commit of commits) results.push(await checkAgainst(commit))
  return results.reduce(newToBoth)
}
