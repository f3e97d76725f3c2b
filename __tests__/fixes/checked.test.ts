import { expect, test } from 'vitest'
import { checkedFixes } from '../../src/engine/judge/fixes.ts'
import { SourceFile } from '../../src/syntax/source.ts'

/** A diagnostic about a part of a file, whose fix replaces that part. */
function about(file, part, text, more = {}): any {
  const start = file.text.indexOf(part)
  const place = { file, start, end: start + part.length }
  const fix = { title: 'Replace it', changes: [() => [{ ...place, text }]] }
  return { rule: { id: 'some/rule' }, severity: 'warning', peak: 'warning', place, topic: part, fix, ...more }
}

const findsNothing = async () => ({ diagnostics: [] })

async function isAccepted(text, part, replacement) {
  const diagnostic = about(new SourceFile('a.yaml', text), part, replacement)
  return (await checkedFixes([diagnostic], [diagnostic], findsNothing)).has(diagnostic)
}

test.each([
  ['error', ['a: 1']],
  ['warning', ['a: 1', 'b: 1']],
])('where one of two fixes brings a new %s, those for %j are accepted', async (peak, accepted) => {
  const file = new SourceFile('a.yaml', 'a: 1\nb: 1\n')
  const all = [about(file, 'a: 1', 'a: 2'), about(file, 'b: 1', 'b: 2')]
  const fixes = await checkedFixes(all, all, async (edited) => {
    const isBrought = edited(file).text.includes('b: 2')
    return { diagnostics: isBrought ? [about(edited(file), 'b: 2', '', { rule: { id: 'other/rule' }, peak })] : [] }
  })
  expect([...fixes.keys()].map(({ topic }) => topic)).toEqual(accepted)
})

test('a fix that leaves its finding in place is not accepted', async () => {
  const all = [about(new SourceFile('a.yaml', 'a: 1\n'), 'a: 1', 'a: 2')]
  expect(await checkedFixes(all, all, async () => ({ diagnostics: all }))).toEqual(new Map())
})

test.each([
  ['a: 1 {# why #} 2\n', '1 {# why #} 2', '3', false],
  ['a: 1\n{% set b = 2 %}\nc: 3\n', '1\n{% set b = 2 %}\nc', '1\nc', false],
  ['a: x{% if b %}y{% endif %}z\n', 'x{% if b %}y{% endif %}z', 'xyz', false],
  ['{# a: 1 #}\n', 'a: 1', 'a: 2', false],
  ['a: 1 {# why #} 2\n', '1 {# why #} 2', '3 {# why #} 4', true],
  ['a: x{{ b }}\n', 'x{{ b }}', '"x{{ b }}"', true],
])('in %j, turning %j into %j is accepted: %j', async (text, part, replacement, expected) => {
  expect(await isAccepted(text, part, replacement)).toBe(expected)
})

test("many fixes that fail do not cost another rule's fixes between them", async () => {
  const keys = Array.from({ length: 200 }, (_, index) => `k${index}: 1`)
  const file = new SourceFile('a.yaml', keys.join('\n'))
  const [good, bad] = [{ id: 'good/rule' }, { id: 'bad/rule' }]
  const all = keys.map((key, index) => about(file, key, index % 2 ? 'bad' : 'good', { rule: index % 2 ? bad : good }))
  const fixes = await checkedFixes(all, all, async (edited) => {
    const isBrought = edited(file).text.includes('bad')
    return {
      diagnostics: isBrought ? [about(edited(file), 'bad', '', { rule: { id: 'other/rule' }, peak: 'error' })] : [],
    }
  })
  expect([...fixes.keys()]).toEqual(all.filter(({ rule }) => rule === good))
})
