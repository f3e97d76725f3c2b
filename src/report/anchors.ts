import type { Result } from '../engine/result.ts'
import { memoized } from '../support/memoized.ts'

/** Whole lines of a file, counted from 1, both ends included. */
export interface Lines {
  readonly first: number
  readonly last: number
}

/** Says whether a comment can stand on these lines of a file and replace them. */
export type CanAnchor = (file: string, lines: Lines) => boolean

/** The new file's lines in a patch, split at each deleted line: GitHub cannot commit a suggestion that spans one. */
function unbrokenRuns(patch: string): Lines[] {
  const runs: Lines[] = []
  let [first, next] = [0, 0]
  for (const line of [...patch.split('\n'), '-']) {
    if (/^[ +]/.test(line)) next++
    else if (/^[-@]/.test(line)) {
      if (next > first) runs.push({ first, last: next - 1 })
      first = next = Number(/^@@ -\S+ \+(\d+)/.exec(line)?.[1] ?? next)
    }
  }
  return runs
}

/** Git knows no UTF-16, and ends a line only at LF, so in these files a line's number may mean another to GitHub. */
export function anchorsAnywhere(sources: Result['sources']): CanAnchor {
  return (file) => {
    const { encoding, flaw, verbatim } = sources.get(file)?.original.saved ?? {}
    return !encoding && flaw !== 'wide' && verbatim === undefined
  }
}

export function anchorsIn(patches: ReadonlyMap<string, string>, sources: Result['sources']): CanAnchor {
  const isCountedAlike = anchorsAnywhere(sources)
  const runsIn = memoized((file: string) => unbrokenRuns(patches.get(file) ?? ''))
  return (file, lines) =>
    isCountedAlike(file, lines) && runsIn(file).some(({ first, last }) => first <= lines.first && lines.last <= last)
}
