import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { append, move, remove, rename, set } from '../../src/syntax/change.ts'
import { applyEdits, inOrder, trimmed } from '../../src/syntax/edits.ts'
import { Field } from '../../src/syntax/field.ts'
import { messageOf } from '../../src/syntax/parsed.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { toPlain } from '../../src/syntax/value.ts'
import { readYaml } from '../../src/syntax/yaml/read.ts'
import { runs } from '../support/arbitraries.ts'

const read = (text, dialect: any = 'go') => readYaml(new SourceFile('a.yaml', text), { dialect })
const plainOf = (text, dialect?) => toPlain(read(text, dialect).roots[0]!) as any

function edited(text, changeOf) {
  const edits = changeOf(new Field(read(text).roots[0]))()
  return edits && applyEdits(text, inOrder(edits.map(trimmed)))
}

test.each([
  ['yes', true, true],
  ['Off', false, false],
  ['y', true, 'y'],
  ['0123', 83, 83],
  ['0x10', 16, 16],
  ['1_000', 1000, 1000],
  ['089', 89, '089'],
  ['1e3', 1000, '1e3'],
  ['3.10', 3.1, 3.1],
  ['22:22', '22:22', 1342],
  ['2031-06-30', '2031-06-30', '2031-06-30'],
  ['~', null, null],
  ['!!str 7', '7', '7'],
])('%s is read as the installer and Ansible read it', (text, inGo, inAnsible) => {
  expect([plainOf(`a: ${text}`, 'go').a, plainOf(`a: ${text}`, 'ansible').a]).toEqual([inGo, inAnsible])
})

test.each([
  ["a:\n  b: '{x:\n1}'\n  c: 2\n", { a: { b: '{x: 1}', c: 2 } }],
  ['a:\n  b: [1,\n2]\n  c: 2\n', { a: { b: [1, 2], c: 2 } }],
  ['a: [1,\n\t# note\n\t2]\nb:\t"x\n\t\n y"\n', { a: [1, 2], b: 'x\ny' }],
  ['a: 1\u2028\nb: 2\n', { a: 1, b: 2 }],
  ['a: "x"# note\n', { a: 'x' }],
  ['base: &b {x: 1, y: 2}\na:\n  y: 3\n  <<: *b\n', { base: { x: 1, y: 2 }, a: { x: 1, y: 3 } }],
  ['"<<": 1\n', { '<<': 1 }],
  ['__proto__: 1\n', JSON.parse('{"__proto__": 1}')],
])('%j is accepted as libyaml accepts it', (text, plain) => expect(plainOf(text)).toEqual(plain))

test.each(['<<:\n  {{ common }}', '<<:\n{% include "common" %}', '<<: !include common.yaml'])(
  '%j may merge any keys',
  (text) => expect(read(`${text}\na: 1\n`)).toMatchObject({ errors: [], roots: [{ isOpen: true }] }),
)

test.each([
  ['a: 1\n\tb: 2\n', 2, /tab/],
  ['a: &a {x: 1}\nb:\n  <<: a\n', 3, /merges a map/],
  ['a: &a 1\nb:\n  <<: [{x: 1}, *a]\n', 3, /merges a map/],
  ['a: 1\n\t\nb: 2\n', 2, /blank line/],
  ['a: 1\n---\nb:\n\t# note\n', 4, /before a comment/],
  ['a: 1\nb:2\nc: 3\n', 2, /space after the colon/],
  ['a: 1\nb: not: real\n', 2, /second colon/],
  ["a: 'open\nb: 2\nc: 'x'\n", 1, /not closed/],
  ["a: 1\nb: 'open\nc: 2\n", 2, /not closed/],
  ["a: '{\n}'\nb: 1\n  c: 2\n", 4, /indentation/],
  ['a:\n    b: 1\n  c: 2\n', 3, /indentation/],
  ['a: 1\n# note: x\n\n- b\n', 4, /./],
  ['a: 1\nb: *missing\n', 2, /alias/],
  ['a: 1\nb: @home\n', 2, /Quote the value/],
  ['a: 1\nb:\u00a02\nc: 3\n', 2, /no-break/],
])('%j is refused on the line at fault', (text, line, message) => {
  const { errors, file } = read(text)
  expect(errors.map((problem) => [file.positionAt(problem.place.start).line, messageOf(problem)])).toEqual([
    [line, expect.stringMatching(message)],
  ])
})

describe('an edit keeps comments, quotes and style', () => {
  test.each([
    ['a: "x"  # note\n', (root) => set(root.get('a'), 'y'), 'a: "y"  # note\n'],
    ['a: x\n', (root) => set(root.get('a'), '1.10'), "a: '1.10'\n"],
    ['a: x # note\nb: 1\n', (root) => set(root.get('a'), ['x']), 'a: # note\n  - x\nb: 1\n'],
    ['l:\n- 1\na:\n', (root) => set(root.get('a.b'), [2]), 'l:\n- 1\na:\n  b:\n  - 2\n'],
    ['{"a": 1}', (root) => set(root.get('b.c'), 'x'), '{"a": 1, "b": {"c": "x"}}'],
    ['a: 1\npassword: x\n', (root) => set(root.get('b'), 2), 'a: 1\nb: 2\npassword: x\n'],
    ['a: [x]\n', (root) => append(root.get('a'), 'z'), 'a: [x, z]\n'],
    ['- a: 1\n  b: 2\n', (root) => remove(root.get('0.a')), '- b: 2\n'],
    ['a:\n  b: 1\nc: 2\n', (root) => remove(root.get('a.b')), 'a: {}\nc: 2\n'],
    ['"a": 1\n', (root) => rename(root.get('a'), 'b'), '"b": 1\n'],
    [
      'a:\n  x: 1\nb: # note\n- 2\n',
      (root) => move(root.get('b'), root.get('a.b')),
      'a:\n  x: 1\n  b: # note\n  - 2\n',
    ],
  ])('%j', (text, change, expected) => expect(edited(text, change)).toBe(expected))
})

test('any edit of any document gives the data that it asks for', () => {
  const key = fc.constantFrom('a', 'b', 'c', 'd')
  const scalar = fc.oneof(
    fc.integer(),
    fc.boolean(),
    fc.constantFrom('x', 'a b', "it's", '1.10', 'k: v', '#', '- z', 'é', 'two\nlines', 'a,b'),
  )
  const { tree } = fc.letrec((tie) => ({
    tree: fc.dictionary(key, tie('node'), { minKeys: 1, noNullPrototype: true }),
    node: fc.oneof({ maxDepth: 2 }, scalar, fc.array(tie('node'), { minLength: 1, maxLength: 3 }), tie('tree')),
  }))
  const style = fc.record({
    collectionStyle: fc.constantFrom<any>('block', 'flow'),
    indentSeq: fc.boolean(),
    indent: fc.constantFrom(2, 4),
  })
  const fieldsUnder = (field) => field.children.flatMap((child) => [child, ...fieldsUnder(child)])
  const stepsTo = (field) => (field.parent ? [...stepsTo(field.parent), field.step] : [])

  fc.assert(
    fc.property(
      tree,
      style,
      fc.constantFrom('\n', '\r\n'),
      fc.nat(),
      fc.constantFrom('set', 'remove', 'grow'),
      fc.oneof(scalar, tree),
      (data, options, lineBreak, pick, action, value) => {
        const text = stringify(data, { ...options, aliasDuplicateObjects: false }).replaceAll('\n', lineBreak)
        const fields = fieldsUnder(new Field(read(text).roots[0]))
        const field = fields[pick % fields.length]
        const expected = JSON.parse(JSON.stringify(data))
        const holder = stepsTo(field.parent).reduce((node, step) => node[step], expected)
        let change
        if (action === 'set') [change, holder[field.step]] = [set(field, value), value]
        else if (action === 'remove') {
          change = remove(field)
          if (Array.isArray(holder)) holder.splice(field.step, 1)
          else delete holder[field.step]
        } else if (Array.isArray(holder)) [change, holder[holder.length]] = [append(field.parent, value), value]
        else [change, holder.e] = [set(field.parent.child('e'), value), value]
        fc.pre(Object.keys(expected).length > 0)
        expect(plainOf(edited(text, () => change))).toEqual(expected)
      },
    ),
    runs(1000),
  )
})

test.each([
  ['"{{ a }}.example.com"', 'expression'],
  ['$A', 'expression'],
  ['<domain>', 'placeholder'],
  ['changeme', 'placeholder'],
  ['b # TODO', 'placeholder'],
  ['!vault b', 'encrypted'],
  ['ENC[AES256_GCM,data:b]', 'encrypted'],
])('%s says why it is unknown', (text, why) =>
  expect(new Field(read(`a: ${text}\n`).roots[0]).get('a').value).toMatchObject({ kind: 'unknown', why }),
)

test.each(['a: |+\n  x\nb: 1\n\nc: 2\n', '  a: |+\n    x\n\n  b: 1\n'])(
  'a member stays whose removal could change the blank lines that a scalar keeps: %j',
  (text) => expect(edited(text, (root) => remove(root.child('b')))).toBeUndefined(),
)
