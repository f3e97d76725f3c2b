import { execFileSync } from 'node:child_process'
import { FAMILIES } from '../../src/families/index.ts'

export interface Commit {
  readonly id: string
  readonly subject: string
  readonly changes: readonly { readonly path: string; readonly blob: string }[]
}

const MAY_BE_TEXT = /(?:^|\/)[^./]+$|\.(?:ya?ml|json|ini|j2|jinja2?|te?mpl|tpl|template)\b|inventory|hosts/i
/** What feeds or configures a cluster, and is not known by its content. */
const IS_INPUT =
  /(?:^|\/)(?:(?:group_vars|host_vars|vars|defaults)\/|(?:(?:values|vars)[^/]*|kustomization|\.shiftlint)\.ya?ml$)/
const BLOBS_AT_ONCE = 500

export function git(folder: string, args: readonly string[], input?: string): Buffer {
  const env = { ...process.env, GIT_LFS_SKIP_SMUDGE: '1' }
  return execFileSync('git', args, { cwd: folder, env, input, stdio: 'pipe', maxBuffer: Infinity })
}

/** Oldest first, along first parents, so that a merge stands for its pull request. */
function commitsOf(folder: string): Commit[] {
  const flags = ['--first-parent', '-m', '--reverse', '--raw', '--no-abbrev', '--no-renames', '-z']
  const log = git(folder, ['log', ...flags, '--format=%x00%x00%H %s']).toString()
  return log.split(/\0\0(?=[\da-f]{40,} )/).flatMap((entry) => {
    const [, id, subject = ''] = /^([\da-f]+) ([^\0]*)/.exec(entry) ?? []
    const lines = entry.matchAll(/:\d+ \d+ \w+ (\w+) \w\0([^\0]+)/g)
    return id ? { id, subject, changes: Array.from(lines, ([, blob = '', path = '']) => ({ path, blob })) } : []
  })
}

/** A blob that the clone lacks reads as empty. */
function textsOf(folder: string, blobs: readonly string[]): string[] {
  const output = git(folder, ['cat-file', '--batch=%(objectsize)'], `${blobs.join('\n')}\n`)
  let offset = 0
  return blobs.map(() => {
    const start = output.indexOf('\n', offset) + 1
    const size = Number(output.toString('utf8', offset, start))
    offset = Number.isNaN(size) ? start : start + size + 1
    return output.toString('utf8', start, offset)
  })
}

function isRecognised(path: string, text: string): boolean {
  return FAMILIES.some(
    (family) =>
      (family.isKnownPath(path) || text.search(family.marks) >= 0) &&
      family.recognise({ path, text, isPartial: false }),
  )
}

/** The paths whose first or last version a family recognises. */
function recognisedPaths(folder: string, commits: readonly Commit[]): Set<string> {
  const changes = commits
    .flatMap((each) => each.changes)
    .filter(({ path, blob }) => MAY_BE_TEXT.test(path) && /[^0]/.test(blob))
  const lastOf = (list: typeof changes): typeof changes => [...new Map(list.map((each) => [each.path, each])).values()]
  const versions = [...new Set([...lastOf(changes), ...lastOf(changes.toReversed())])]
  const paths = new Set<string>()
  for (let start = 0; start < versions.length; start += BLOBS_AT_ONCE) {
    const batch = versions.slice(start, start + BLOBS_AT_ONCE)
    const texts = textsOf(
      folder,
      batch.map(({ blob }) => blob),
    )
    for (const [index, { path }] of batch.entries()) if (isRecognised(path, texts[index] ?? '')) paths.add(path)
  }
  return paths
}

/** The commits that touch a file which could concern shiftlint, oldest first. */
export function commitsOfConcern(folder: string): Commit[] {
  const commits = commitsOf(folder)
  const recognised = recognisedPaths(folder, commits)
  const first = commits.findIndex(({ changes }) => changes.some(({ path }) => recognised.has(path)))
  if (first < 0) return []
  return commits
    .slice(first)
    .filter(({ changes }) => changes.some(({ path }) => recognised.has(path) || IS_INPUT.test(path)))
}
