import { describe, expect, test } from 'vitest'
import { append, move, remove, rename, set } from '../../src/syntax/change.ts'
import { applyEdits, inOrder } from '../../src/syntax/edits.ts'
import { Field } from '../../src/syntax/field.ts'
import { readIni } from '../../src/syntax/ini/read.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { literalTemplate } from '../../src/syntax/template/template.ts'
import { readYaml } from '../../src/syntax/yaml/read.ts'

function edited(text, change) {
  const { roots } = readYaml(new SourceFile('a.yaml', text), { dialect: 'go' })
  const edits = change(new Field(roots[0]))()
  return edits && applyEdits(text, inOrder(edits))
}

const setting = (path, to) => (root) => set(root.get(path), to)
const removing = (path) => (root) => remove(root.get(path))
const moving = (from, to) => (root) => move(root.get(from), root.get(to))
const appending = (path, item) => (root) => append(root.get(path), item)

/** Each case is a text, a change, and the result, or nothing where no edit is safe. */
const CASES = {
  'a value keeps the lines below it': [
    ['a: |\n  ${A}\n', setting('k', 1), 'a: |\n  ${A}\nk: 1\n'],
    ['a: 1\nb: |\n${B}\n', setting('k', 1), 'a: 1\nk: 1\nb: |\n${B}\n'],
    ['b: |\n${B}\n', setting('k', 1), 'k: 1\nb: |\n${B}\n'],
    ['a: |+\n  x\n\n', setting('k', 1), 'k: 1\na: |+\n  x\n\n'],
    ['a: |+\n  x\n\nb: 1\n', removing('a'), 'b: 1\n'],
    ['a: 1\nb: |\n  x', setting('k', 1), 'a: 1\nk: 1\nb: |\n  x'],
    ['a:\n  b: 1\n  {{ k }}: 2\n', setting('k', 1), 'a:\n  b: 1\n  {{ k }}: 2\nk: 1\n'],
    [
      'a: |\n{% for k in keys %}\n  {{ k }}\n{% endfor %}\n',
      setting('k', 1),
      'a: |\n{% for k in keys %}\n  {{ k }}\n{% endfor %}\nk: 1\n',
    ],
    ['l:\n- a: |\n    ${A}\n', appending('l', 2), 'l:\n- a: |\n    ${A}\n- 2\n'],
    ['l:\n{% for x in y %}\n- a\n{% endfor %}\n', appending('l', 2), undefined],
    ['a: |\n  ${A}\nb: 1\n', removing('a'), undefined],
    ['a: |\n${A}\nb: 1\n', removing('a'), undefined],
    ['a:\n  b: 1\n  ${MORE}\n', removing('a.b'), 'a:\n  ${MORE}\n'],
    ['a:\n  b: 1\n  ${MORE}\n', setting('a', [1]), undefined],
    ['a:\n  x: 1\n  b: |\n    ${B}\nc: 1\n', moving('a.b', 'b'), 'a:\n  x: 1\nb: |\n  ${B}\nc: 1\n'],
    ['a:\n  b: |\n    ${B}\n  x: 1\n', moving('a.b', 'b'), 'a:\n  x: 1\nb: |\n  ${B}\n'],
    ['a:\n  x: 1\n  b:\n    y: 1\n{{ toYaml .b | indent 4 }}\nc: 1\n', moving('a.b', 'b'), undefined],
    ['a: [\n  x,\n  {{ more }}\n  ]\n', removing('a.0'), 'a: [\n  {{ more }}\n  ]\n'],
  ],
  'aliases and merges keep their values': [
    ['a: &n x\nb: *n\n', setting('a', 'y'), undefined],
    ['a: &n x\nb: *n\n', setting('b', 'z'), 'a: &n x\nb: z\n'],
    ['a: &n x\n', setting('a', 'z'), 'a: &n z\n'],
    ['a: &n x\nb: *n\n', (root) => rename(root.get('a'), 'c'), 'c: &n x\nb: *n\n'],
    ['a: &n\n  k: 1\nb:\n  <<: *n\n', setting('b.k', 2), undefined],
    ['a: &n\n  k: 1\nb:\n  <<: *n\n', setting('b.j', 2), 'a: &n\n  k: 1\nb:\n  <<: *n\n  j: 2\n'],
    ['a: &n\n  k: 1\nb: *n\n', setting('a.j', 2), undefined],
    ['a: &n\n  k: 1\nb: *n\n', (root) => rename(root.get('a.k'), 'j'), undefined],
    ['a: &n\n  k: 1\n  j: 1\nb: *n\n', moving('a.k', 'k'), undefined],
    ['l:\n- &my-n\n  k: 1\n- *my-n\n', setting('l.0.k', 2), undefined],
    ['l: [1, &n 2]\nb: *n\n', setting('l.1', 3), undefined],
    ['l: [1, &n 2]\nb: *n\n', setting('l.0', 3), 'l: [3, &n 2]\nb: *n\n'],
    ['a:\n  k: &n 1\nb: *n\n', removing('a'), undefined],
  ],
  'comments stay': [
    ['a: # a\n  # above\n  k: 1 # k\n', setting('a', [{ k: 1 }]), 'a: # a\n  # above\n  - k: 1 # k\n'],
    ['a:\n- k: x # x\n# z\n- k: z\n', setting('a', ['x', 'z']), 'a:\n- x # x\n# z\n- z\n'],
    ['a:\n- 1 # one\n', setting('a', 1), 'a: 1 # one\n'],
    ['a: [\n  1, # one\n  2]\n', setting('a', [3]), '# one\na: [3]\n'],
    ['a:\n  k: "x # y"\n', setting('a', [1]), 'a:\n  - 1\n'],
    ['a:\n  x: 1\n# b\n  b: 1\nc: 1\n', moving('a.b', 'b'), 'a:\n  x: 1\n# b\nb: 1\nc: 1\n'],
    ['- a: 1\n  # b\n  b: 2\n', removing('0.a'), '# b\n- b: 2\n'],
    ['a: # a\n  # b\n  b: 1\n', removing('a.b'), 'a: {} # a\n  # b\n'],
    ['a: | # old\n  # text\nb: 2\n', removing('a'), '# old\nb: 2\n'],
    ['a: 1 # old\nb: 2\n', removing('a'), '# old\nb: 2\n'],
    ['a: 1 # shiftlint-ignore key/type: old\nb: 2\n', removing('a'), 'b: 2\n'],
    ['a: [\n  x,\n  # z\n  z]\n', removing('a.0'), 'a: [\n  # z\n  z]\n'],
    ['a: [\n  x # x\n  ]\n', appending('a', 'z'), 'a: [\n  x, # x\n  z\n  ]\n'],
  ],
  'JSON stays JSON': [
    ['{"a": [{"k": "x"}]}', setting('a.0', 'x'), '{"a": ["x"]}'],
    ['{"a": [1]}', appending('a', 'x'), '{"a": [1, "x"]}'],
    ['{"a": [{}]}', setting('a.0.k', 'x'), '{"a": [{"k": "x"}]}'],
    ['{"a": [[]]}', setting('a.0', { k: 'x' }), '{"a": [{"k": "x"}]}'],
  ],
}

describe.each(Object.entries<any[][]>(CASES))('%s', (_, cases) => {
  test.each(cases)('%j', (text, change, expected) => {
    expect(edited(text, change)).toBe(expected)
    expect(edited(text.replaceAll('\n', '\r\n'), change)).toBe(expected?.replaceAll('\n', '\r\n'))
  })
})

test.each([
  ['[g:vars]\na=text # why\n', '[g:vars]\n# why\n'],
  ['[g:vars]\na="x # y"\n', '[g:vars]\n'],
  ['[g]\na k=1 # why\n', '[g]\n# why\n'],
])('a line that goes from the inventory %j leaves its comment', (text, expected) => {
  const { sections } = readIni(new SourceFile('hosts', text), literalTemplate(text))
  expect(applyEdits(text, remove(new Field(sections[1].body).child('a'))() ?? [])).toBe(expected)
})
