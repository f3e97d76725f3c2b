import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SPELLINGS } from '../../src/formats/placeholder-words.ts'
import { mayBeLiteral } from '../../src/syntax/ini/value.ts'
import { parseLiteral } from '../../src/syntax/python/parse.ts'
import { parseDocuments } from '../../src/syntax/yaml/documents.ts'
import { parseFully } from '../../src/syntax/yaml/full-parser.ts'
import { resolvePlain, RESOLVERS } from '../../src/syntax/yaml/scalars.ts'
import { runs } from '../support/arbitraries.ts'

const textOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom<string>(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''))

/** The generator knows no assertions, so they are left out, and the text around a match is drawn as well. */
const withoutAssertions = (source) => source.replace(/\(\?<?[=!](?:[^()]|\([^()]*\))*\)|\\b/g, '')

test.each(SPELLINGS)('a text that $pattern matches passes its hint', ({ pattern, hint }) => {
  const before = fc.constantFrom('', 'a', 'a-', 'a ', '1.2.3.', '.x.', '/', 'BEGIN KEY-----\n')
  const after = fc.constantFrom('', '.1', ':x', 'org', ' a', '\n')
  const texts = fc
    .sample(fc.tuple(before, fc.stringMatching(new RegExp(withoutAssertions(pattern.source))), after), runs(2000))
    .map((parts) => parts.join(''))
    .filter((text) => pattern.test(text))
  expect(texts.length).toBeGreaterThan(5)
  expect(texts.filter((text) => !hint.test(text))).toEqual([])
})

test.each(['go', 'ansible'] as const)('no typed scalar of %s is passed over as a word', (dialect) => {
  const resolvers = RESOLVERS[dialect]
  for (const [pattern] of resolvers) {
    const typed = fc.sample(fc.stringMatching(pattern), runs(200))
    const resolved = typed.map((text) => resolvers.find(([each]) => each.test(text))![1](text))
    expect(typed.map((text) => resolvePlain(text, dialect))).toEqual(resolved)
  }
})

test('no Python literal is passed over as a word', () => {
  const pieces = [...'01.-+,()[]{}\'" \tjebrRu#_'.split(''), 'True', 'False', 'None', 'set', '...', '0x']
  fc.assert(
    fc.property(textOf(pieces, 5), (text) => {
      expect(mayBeLiteral(text) || parseLiteral(text).kind === 'fault').toBe(true)
    }),
    runs(5000),
  )
})

test('YAML is refused before it is built whenever it has more tokens than are left', () => {
  const pieces = [...'a,:#"\'|>[]{}&*!?-%@ \t\n'.split(''), ': ', ': a\n', ': a:a\n', 'a:\n', '- ', '---', '\r\n']
  fc.assert(
    fc.property(textOf(pieces, 20), (text) => {
      const used = (parseFully(text) as any).tokens
      const isRefused = (tokens) => 'refusal' in parseDocuments(text, { tokens, aliasedValues: 0 })
      expect([isRefused(used), isRefused(used - 1)]).toEqual([false, used > 0])
    }),
    runs(2000),
  )
})
