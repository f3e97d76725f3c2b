import { structuredPatch } from 'diff'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Finding, Result } from '../../src/engine/result.ts'
import { anchorsIn } from '../../src/report/anchors.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { code, prose } from '../../src/report/markup.ts'
import { notesOn } from '../../src/report/note.ts'
import { MaskedFile } from '../../src/secrets/masked-file.ts'
import { Vocabulary } from '../../src/secrets/vocabulary.ts'
import { applyEdits } from '../../src/syntax/edits.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { suggestionOf } from '../stand-in/pull-request.ts'

type Edit = [start: number, end: number, text: string]

/** A result with one finding for each fix. */
function resultOf(text: string, fixes: Edit[][], holdsSecret = false): Result {
  const source = new SourceFile('hosts', text)
  const findings = fixes.map((fix, index): Finding => {
    const edits = fix.map(([start, end, added]) => {
      const { line: endLine, column: endColumn } = source.positionAt(end)
      return { file: 'hosts', ...source.positionAt(start), endLine, endColumn, text: added }
    })
    const about = {
      rule: 'a/b',
      severity: 'error',
      related: [],
      file: 'hosts',
      cluster: 'hosts',
      message: 'It is wrong.',
    } as const
    return { ...edits[0], ...about, fingerprint: String(index), fix: { title: 'Put it right', edits, holdsSecret } }
  })
  return {
    findings,
    sources: new Map([['hosts', new MaskedFile(source, new Vocabulary({ top: 'open' }))]]),
    files: [],
    clusters: [],
    existing: [],
    fixed: [],
    waivers: [],
  }
}

/** The comments on a file that a pull request changes from `before`: their lines, and any suggestion. */
function commentsOn(before: string, text: string, fixes: Edit[][], holdsSecret = false) {
  const patch = structuredPatch('', '', before, text, '', '', { context: 3 })
    .hunks.map((hunk) =>
      [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`, ...hunk.lines].join('\n'),
    )
    .join('\n')
  const notes = notesOn(resultOf(text, fixes, holdsSecret), {
    canAnchor: anchorsIn(new Map([['hosts', patch]]), new Map()),
  })
  return notes.map(({ comment }) => comment && ([comment.first, comment.last, suggestionOf(comment.body)] as const))
}

describe('a suggestion', () => {
  test('holds only the lines that change', () => {
    expect(commentsOn('', 'a\nb\nc\n', [[[0, 6, 'a\nB\nc\n']]])).toEqual([[2, 2, ['B']]])
  })

  test('deletes with an empty block, and blanks with an empty line', () => {
    expect(commentsOn('', 'a\nb\nc\n', [[[0, 2, '']], [[4, 5, '']]])).toEqual([
      [3, 3, ['']],
      [1, 1, []],
    ])
  })

  test('serves all the fixes that share a line', () => {
    expect(commentsOn('', 'a b\n', [[[0, 1, 'A']], [[2, 3, 'B']], [[4, 4, 'c\n']]])).toEqual([[1, 1, ['A B', 'c']]])
  })

  test('hangs an insertion on the neighbour that is in the diff', () => {
    expect(commentsOn('a\nb\nc\nd\ne\n', 'A\nb\nc\nd\ne\n', [[[8, 8, 'x\n']]])).toEqual([[4, 4, ['d', 'x']]])
  })

  test('has a longer fence than any in it', () => {
    expect(commentsOn('', 'a\n', [[[0, 1, '````\nb']]])).toEqual([[1, 1, ['````', 'b']]])
  })

  test('is made once where two clusters want the same, and for the first where they differ', () => {
    const fixes: Edit[][] = [[[0, 1, 'A']], [[0, 1, 'A']], [[0, 1, 'B']]]
    expect(commentsOn('', 'a\n', fixes)).toEqual([
      [1, 1, ['A']],
      [1, 1, undefined],
    ])
  })

  test.for([
    ['would span a deleted line', 'a\nb\n', 'a\nc\n', [0, 3, 'A\nC']],
    ['would repeat a control character', '', 'a \u001b\n', [0, 1, 'A']],
    ['would lose a byte that is not UTF-8', '', 'a \uFFFD\n', [0, 1, 'A']],
    ['would repeat a secret', '', 'a=http://me:hunter2@proxy\n', [0, 1, 'A']],
    ['would be too long for a comment', '', `a${'.'.repeat(70_000)}\n`, [0, 1, 'A']],
  ] as [string, string, string, Edit][])('gives way to a diff where it %s', ([, before, text, edit]) => {
    expect(commentsOn(before, text, [[edit]])).toEqual([[1, 1, undefined]])
  })

  test('never shows an edit that holds a secret', () => {
    const markdown = toMarkdown(resultOf('a\n', [[[0, 1, 'hunter2']]], true))
    expect(markdown).toContain('```diff\n-a\n+*******\n```')
  })

  test('committed with the others of its file makes what the fixes make', () => {
    const piece = fc.constantFrom('a', 'b', '`', '\n', '\n', ' ')
    const part = fc.record({
      kept: fc.string({ unit: piece, minLength: 1, maxLength: 5 }),
      old: fc.string({ unit: piece, maxLength: 3 }),
      added: fc.string({ unit: piece, maxLength: 3 }),
    })
    const property = fc.property(
      fc.array(part, { minLength: 1, maxLength: 6 }),
      fc.constantFrom('\n', '\r\n'),
      (parts, lineBreak) => {
        const spelt = (text: string) => text.replaceAll('\n', lineBreak)
        let text = ''
        const edits = parts.map(({ kept, old, added }) => {
          const start = (text += spelt(kept)).length
          return { start, end: (text += spelt(old)).length, text: spelt(`${added}!`) }
        })
        text += spelt('.\n')
        const lines = text.split(lineBreak)
        const comments = commentsOn(
          '',
          text,
          edits.map((edit) => [[edit.start, edit.end, edit.text]]),
        )
        for (const [first, last, suggestion] of comments.map((comment) => comment!))
          lines.splice(first - 1, last - first + 1, ...suggestion!)
        expect(lines.join(lineBreak)).toBe(applyEdits(text, edits))
      },
    )
    fc.assert(property, { seed: 1, numRuns: 500 })
  })
})

test('text from a file has no effect as Markdown', () => {
  expect(code('`` @a\n')).toBe('``` `` @a\\n ```')
  expect(prose('Use `<b>` for <b>, ![c](d) and @e `.')).toBe('Use `<b>` for \\<b\\>, !\\[c\\](d) and @&#8203;e \\`.')
})

test('the review is printed with each comment under its lines, and not at all if there is none', () => {
  expect(toMarkdown(resultOf('a\nb\n', [[[0, 3, 'c']]]))).toMatch(
    /found 1 error and 0 warnings\.\n\n### `hosts:1-2`\n\n[^]*```suggestion\nc\n```\n\n<sub>.*\n$/,
  )
  expect(toMarkdown(resultOf('a\n', []))).toBe('')
})
