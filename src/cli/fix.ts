import { dirname, join } from 'node:path'
import { repairsOf } from '../engine/repair.ts'
import type { Finding, Result } from '../engine/result.ts'
import type { Revision } from '../report/diff.ts'
import { shownEditsOf } from '../report/rewrite.ts'
import type { MaskedFile } from '../secrets/masked-file.ts'
import type { Workspace } from '../snapshot/local/folder.ts'
import { contentOf } from '../snapshot/snapshot.ts'
import { encode } from '../syntax/encoding.ts'
import { SourceFile } from '../syntax/source.ts'
import { remark } from './output.ts'
import { isFolder, isInside, shownPath, type Checkout } from './workspace.ts'
import { replaceFile, withSignalsHeld } from './write.ts'

type Check = () => Promise<Result>

/** One fix can uncover the next, as a renamed key's value is then checked. */
const MOST_ROUNDS = 10

/** Checks and applies in turn until `apply` says that it changed nothing, and gives the last result. */
async function inRounds(check: Check, apply: (result: Result) => boolean | Promise<boolean>): Promise<Result> {
  for (let round = 0; ; round++) {
    const result = await check()
    if (round === MOST_ROUNDS || !(await apply(result))) return result
  }
}

/** Tells the files that were asked for from those outside, which a link leads to. */
function reachOf({ root, paths }: Workspace, { files }: Result): (path: string) => boolean {
  const folders = paths.map((path) => join(root, path)).map((path) => (isFolder(path) ? path : dirname(path)))
  const readDirectly = new Set(files.map(({ path }) => path))
  return (path) => readDirectly.has(path) || folders.some((folder) => isInside(folder, join(root, path)))
}

/** Writes the fixes, and gives what is left. */
export function fixWorkspace(workspace: Workspace, check: Check): Promise<Result> {
  const { root } = workspace
  const fixed = new Set<string>()
  const refused = new Set<string>()

  function write(result: Result): boolean {
    const isInReach = reachOf(workspace, result)
    let hasWritten = false
    for (const [path, text] of repairsOf(result)) {
      const source = result.sources.get(path)?.original
      if (!source || refused.has(path)) continue
      const { saved } = source
      const obstacle = isInReach(path)
        ? replaceFile(join(root, path), encode(saved.verbatim ?? source.text, saved), encode(text, saved))
        : 'a link leads to it from the checked folder, and it lies outside'
      if (obstacle) remark(`${shownPath(root, path)} was not fixed, as ${obstacle}.`)
      else if (!fixed.has(path)) remark(`Fixed ${shownPath(root, path)}.`)
      ;(obstacle ? refused : fixed).add(path)
      hasWritten ||= !obstacle
    }
    return hasWritten
  }

  return inRounds(check, (result) => withSignalsHeld(() => write(result)))
}

/** The same repairs, made to the masked texts, so that what was hidden stays so under whichever key it ends up. */
function maskedRepairsOf(result: Result, revisions: ReadonlyMap<string, Revision>): Map<string, string> {
  const starred = ({ fix, ...finding }: Finding): Finding => ({
    ...finding,
    fix: fix && { ...fix, edits: shownEditsOf(fix) },
  })
  const sources = Array.from(result.sources, ([path, { shown }]) => {
    const original = new SourceFile(path, revisions.get(path)?.after.shown ?? shown.text)
    return [path, { original } as MaskedFile] as const
  })
  return repairsOf({ ...result, findings: result.findings.map(starred), sources: new Map(sources) })
}

export interface Rehearsal {
  readonly first: Result
  readonly last: Result
  readonly revisions: ReadonlyMap<string, Revision & { readonly bytes: Buffer }>
}

/** Makes the fixes in memory, to every file or to `only` one. */
export async function rehearseFixes(checkout: Checkout, check: Check, only?: string): Promise<Rehearsal> {
  const revisions = new Map<string, Revision & { bytes: Buffer }>()
  let first: Result | undefined
  const last = await inRounds(check, (result) => {
    first ??= result
    const mayChange = only === undefined ? reachOf(checkout, result) : (path: string): boolean => path === only
    const masked = maskedRepairsOf(result, revisions)
    let hasChanged = false
    for (const [path, text] of repairsOf(result)) {
      const source = result.sources.get(path)
      if (!source || !mayChange(path)) continue
      const bytes = encode(text, source.original.saved)
      const content = contentOf(bytes)
      const before = revisions.get(path)?.before ?? { text: source.original.text, shown: source.shown.text }
      revisions.set(path, { before, after: { text: content.text, shown: masked.get(path) ?? '' }, bytes })
      checkout.drafts.set(path, content)
      hasChanged = true
    }
    return hasChanged
  })
  return { first: first ?? last, last, revisions }
}
