import { dirname, join } from 'node:path'
import { repairsOf } from '../engine/repair.ts'
import type { Result } from '../engine/result.ts'
import type { Workspace } from '../snapshot/local/folder.ts'
import { encode } from '../syntax/encoding.ts'
import { remark } from './output.ts'
import { isFolder, isInside, shownPath } from './workspace.ts'
import { replaceFile, withSignalsHeld } from './write.ts'

/** One fix can uncover the next, as a renamed key's value is then checked. */
const MOST_ROUNDS = 10

/** Checks and writes in turn until nothing is left to fix, and gives the last result. */
export async function fixWorkspace({ root, paths }: Workspace, check: () => Promise<Result>): Promise<Result> {
  const folders = paths.map((path) => join(root, path)).map((path) => (isFolder(path) ? path : dirname(path)))
  const fixed = new Set<string>()
  const refused = new Set<string>()

  /** Says whether it changed any file. */
  function write(result: Result): boolean {
    const readDirectly = new Set(result.files.map(({ path }) => path))
    let hasWritten = false
    for (const [path, text] of repairsOf(result)) {
      const source = result.sources.get(path)?.original
      if (!source || refused.has(path)) continue
      const { saved } = source
      const absolute = join(root, path)
      const obstacle =
        readDirectly.has(path) || folders.some((folder) => isInside(folder, absolute))
          ? replaceFile(absolute, encode(saved.verbatim ?? source.text, saved), encode(text, saved))
          : 'a link leads to it from the checked folder, and it lies outside'
      if (obstacle) remark(`${shownPath(root, path)} was not fixed, as ${obstacle}.`)
      else if (!fixed.has(path)) remark(`Fixed ${shownPath(root, path)}.`)
      ;(obstacle ? refused : fixed).add(path)
      hasWritten ||= !obstacle
    }
    return hasWritten
  }

  for (let round = 0; ; round++) {
    const result = await check()
    if (round === MOST_ROUNDS || !(await withSignalsHeld(() => write(result)))) return result
  }
}
