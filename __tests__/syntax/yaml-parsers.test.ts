import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { SourceFile } from '../../src/syntax/source.ts'
import { maskTemplate } from '../../src/syntax/template/mask.ts'
import { nestingRefusal, parseFully } from '../../src/syntax/yaml/full-parser.ts'
import { Locator } from '../../src/syntax/yaml/locate.ts'
import { parseQuickly } from '../../src/syntax/yaml/quick-parser.ts'
import { plainValue, runs, soup } from '../support/arbitraries.ts'

function outline(value: any) {
  const { parent, entries, members } = value
  const keys = entries && [...entries.keys()]
  return { ...value, file: undefined, entries: keys, parent: parent?.start, members: members?.map(outline) }
}

/** The located values of each document that is not empty, or its problem. */
function valuesOf(parsed, text) {
  if (parsed.refusal) return parsed
  const [file, template] = [new SourceFile('a.yaml', text), { masked: text, gaps: [] }]
  return parsed.documents.flatMap(({ contents, error }) => {
    const budget = { aliasedValues: 1000 }
    const locator = new Locator({ file, template, offset: 0, dialect: 'go', findsPlaceholders: true, budget } as any)
    const root = contents && locator.locate(contents)
    return error?.message ?? locator.error?.problem ?? (root?.end > root?.start ? outline(root) : [])
  })
}

/** Whether the quick parser takes a text. If it does, the full one must agree. */
function isTaken(text) {
  const quick = parseQuickly(text)
  if (!quick) return false
  const full: any = parseFully(text)
  const [found, expected] = [valuesOf(quick, text), valuesOf(full, text)]
  if (JSON.stringify(found) !== JSON.stringify(expected)) expect(found, JSON.stringify(text)).toEqual(expected)
  expect(quick.tokens).toBeLessThanOrEqual(full.tokens)
  return true
}

function shareTaken(texts, count) {
  let [taken, all] = [0, 0]
  fc.assert(
    fc.property(texts, (text) => {
      all++
      taken += Number(isTaken(text))
    }),
    runs(count),
  )
  return taken / all
}

const stringsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap((member) => stringsIn(member))

const FIXTURES = [
  ...new Set<string>(
    readdirSync('__tests__/fixtures', { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(?:jsonl|ya?ml)$/.test(name))
      .flatMap((name) => {
        const text = readFileSync(`__tests__/fixtures/${name}`, 'utf8')
        return name.endsWith('.jsonl')
          ? text
              .trim()
              .split('\n')
              .flatMap((line) => stringsIn(JSON.parse(line)))
          : text
      })
      .filter((text) => /^[\w-]+:\s[^]*\n/m.test(text))
      .map((text) => maskTemplate(text).masked),
  ),
]

const PIECES = [
  ...`ab1:-,#"'|>[]{}&*!?%@\\ \n\t.`.split(''),
  ...': |- |\n  |\n |\n\n|\r\n|a: |\nb: |\n  c: |\n- |\n  - |---\n|\n--- |\n...\n'.split('|'),
  ..." # c|&x |*x|!t |!!str |<<: |? |\\n|\\\n|\\u00e9|''|\uE000|\u00a0|\u{1F600}".split('|'),
  ...'|\n  ,>\n  ,|-\n ,>+\n ,|2\n  '.split(','),
]
const piece = fc.constantFrom(...PIECES)

function mutated(texts) {
  const slips = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.oneof(piece, fc.constant(''))), { maxLength: 3 })
  return fc.tuple(texts, fc.noBias(slips)).map(([text, all]) =>
    all.reduce((slipped: string, [place, cut, added]) => {
      const at = place % (slipped.length + 1)
      return slipped.slice(0, at) + added + slipped.slice(at + cut)
    }, text),
  )
}

const written = fc
  .tuple(
    fc.dictionary(soup(), plainValue(soup('\n', '\n ', 'some words ').map((text) => text.replaceAll('\t', ' '))), {
      maxKeys: 3,
    }),
    fc.record({
      collectionStyle: fc.constantFrom('any', 'flow'),
      defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED', 'BLOCK_LITERAL'),
      defaultKeyType: fc.constant('PLAIN'),
      indentSeq: fc.boolean(),
      lineWidth: fc.constantFrom(20, 80),
      nullStr: fc.constantFrom('', '~'),
    }),
    fc.constantFrom('\n', '\r\n'),
  )
  .map(([value, options, lineBreak]) => stringify(value, options as any).replaceAll('\n', lineBreak))

/** Lines at any indentation, so that each form meets each other. */
const lines = fc
  .array(
    fc.tuple(
      fc.constantFrom('', '', '', ' ', '  ', '  ', '    '),
      fc.constantFrom('a:', 'a: ', 'b: ', '"c" : ', '- ', '-', '- a: ', '- - ', '<<: ', '', '', '# c', '--- '),
      fc.constantFrom('', '', '', '', '&x ', '!t ', '&x !t '),
      fc.constantFrom(
        '',
        '',
        '',
        'v',
        'v w',
        '*x',
        '|',
        '>',
        '>-',
        '[',
        ']',
        '{',
        '}',
        '[v, ]',
        '{a: }',
        '"',
        "'",
        '\\',
      ),
      fc.constantFrom('\n', '\n', '\n', ' \n', ' # c\n', '\n\n', ',\n', '\r\n', ''),
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((all) => all.flat().join(''))

test('both parsers agree on every fixture, and the quick one takes most', () => {
  expect(FIXTURES.length).toBeGreaterThan(500)
  expect(FIXTURES.filter(isTaken).length / FIXTURES.length).toBeGreaterThan(0.85)
})

test.each([
  ['fixtures with slips', mutated(fc.constantFrom(...FIXTURES.filter(({ length }) => length < 1500))), 500, 0.3],
  ['written documents', mutated(written), 1000, 0.1],
  ['lines of every form', lines, 10_000, 0.05],
  ['loose marks', fc.array(piece, { maxLength: 8 }).map((pieces) => `a: ${pieces.join('')}`), 10_000, 0.1],
])('both parsers agree on %s', (_, texts, count, least) => {
  expect(shareTaken(texts, count)).toBeGreaterThan(least)
})

test.each([' ---\na:\n', '  a:\n  - - [v]b: c\n', 'a: "b\\\n\n c"\n'])(
  '%j is declined, though js-yaml takes it',
  (text) => {
    expect(parseQuickly(text)).toBeUndefined()
  },
)

test('deep nesting is found at the same place with or without the tree', () => {
  const items = fc.constantFrom('k: v\n', 'k:\n  - v\n  # c\n', 'k: [a, b, c, d, e, f, g, h, i, j]\n', '? k\n', 'k:\n')
  const nests = fc.tuple(fc.constantFrom('[', '{a: ', '- ', '[1, '), fc.integer({ min: 95, max: 105 }))
  fc.assert(
    fc.property(fc.array(items, { maxLength: 30, size: 'max' }), nests, (before, [opening, depth]) => {
      const text = `${before.join('')}z:\n  ${opening.repeat(depth)}x`
      const parsed = parseFully(text)
      expect(nestingRefusal(text)).toEqual('refusal' in parsed ? parsed : undefined)
    }),
    runs(100),
  )
})
