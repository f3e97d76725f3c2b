import { unifiedDiff } from '../report/diff.ts'
import { counted, tally } from '../report/wording.ts'
import { printable } from '../support/quote.ts'
import type { Rehearsal } from './fix.ts'
import { remark } from './output.ts'

/** The diff of each file that `--fix` would change. */
export function previewOf({ revisions, last }: Rehearsal, shown: (path: string) => string): string[] {
  const diffs = Array.from(revisions, ([path, revision]) => {
    const { text, isExact } = unifiedDiff(shown(path), revision)
    if (!isExact) remark(`The diff of ${printable(shown(path))} has masked text, so only --fix can apply it.`)
    return text
  })
  remark(`--fix would change ${counted(revisions.size, 'file')}, and leave ${tally(last.findings)}.`)
  return diffs
}
