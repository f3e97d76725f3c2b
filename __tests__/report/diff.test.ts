import { applyPatch } from 'diff'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { unifiedDiff } from '../../src/report/diff.ts'
import { RUNS } from '../support/arbitraries.ts'

const plain = (text) => ({ text, shown: text })

test('a diff turns any text into any other', () => {
  const texts = fc.string({ unit: fc.constantFrom('a\n', 'b\n', 'c\n', 'd', 'e', '\n'), maxLength: 40, size: 'max' })
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      fc.pre(before !== after)
      const { text, isExact } = unifiedDiff('hosts', { before: plain(before), after: plain(after) })
      expect([applyPatch(before, text), isExact]).toEqual([after, true])
    }),
    RUNS,
  )
})

test('the context stops short of a masked line', () => {
  const version = (port) => ({ text: `key\nb\n${port}\nd\ne\n`, shown: `***\nb\n${port}\nd\ne\n` })
  expect(unifiedDiff('hosts', { before: version(80), after: version(443) })).toEqual({
    text: '--- a/hosts\n+++ b/hosts\n@@ -2,3 +2,3 @@\n b\n-80\n+443\n d\n',
    isExact: true,
  })
})
