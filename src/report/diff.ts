import { formatPatch, OMIT_HEADERS, structuredPatch } from 'diff'
import { maskSecrets } from '../secrets/mask.ts'
import { printable } from '../support/quote.ts'
import { printableLine } from './rewrite.ts'
import { withoutCommands } from './runner-commands.ts'

interface Version {
  readonly text: string
  /** The same lines, with secrets masked. */
  readonly shown: string
}

/** A file before and after its fixes. */
export interface Revision {
  readonly before: Version
  readonly after: Version
}

export interface Diff {
  readonly text: string
  /** No line is masked or escaped, so the diff can be applied. */
  readonly isExact: boolean
}

const MOST_CONTEXT = 3

function harmless(line: string): string {
  const [, body = '', end = ''] = /^([^]*?)(\r?)$/.exec(line) ?? []
  return withoutCommands(printableLine(body)) + end
}

function hunksOf({ before, after }: Revision, context: number): Diff {
  const patch = structuredPatch('', '', before.text, after.text, undefined, undefined, { context })
  const [oldLines, newLines] = [before.shown.split('\n'), maskSecrets(after.shown).split('\n')]
  let isExact = true
  const hunks = patch.hunks.map((hunk) => {
    let [oldIndex, newIndex] = [hunk.oldStart - 1, hunk.newStart - 1]
    const lines = hunk.lines.map((line) => {
      const sign = line.charAt(0)
      if (sign === '\\') return line
      const shown = harmless(sign + ((sign === '+' ? newLines[newIndex] : oldLines[oldIndex]) ?? ''))
      if (sign !== '+') oldIndex++
      if (sign !== '-') newIndex++
      isExact &&= shown === line
      return shown
    })
    return { ...hunk, lines }
  })
  return { text: formatPatch({ ...patch, hunks }, OMIT_HEADERS), isExact }
}

/** A unified diff. It has fewer lines of context where that keeps masked ones out of it. */
export function unifiedDiff(path: string, revision: Revision): Diff {
  let diff = hunksOf(revision, MOST_CONTEXT)
  for (let context = MOST_CONTEXT - 1; context >= 0 && !diff.isExact; context--) diff = hunksOf(revision, context)
  const name = harmless(printable(path)) + (path.includes(' ') ? '\t' : '')
  return { ...diff, text: `--- a/${name}\n+++ b/${name}\n${diff.text}` }
}
