import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseJson } from '../../src/formats/json.ts'
import { Field } from '../../src/syntax/field.ts'
import { readJsonIn } from '../../src/syntax/json/read.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { toPlain } from '../../src/syntax/value.ts'
import { readYaml } from '../../src/syntax/yaml/read.ts'
import { runs } from '../support/arbitraries.ts'

const STYLES = [
  (text) => `'${text.replaceAll("'", "''").replaceAll('\n', '\n  ')}'`,
  (text) => JSON.stringify(text),
  (text) => `|\n  ${text.replaceAll('\n', '\n  ')}`,
  (text) => `>-\n  ${text.replaceAll('\n', '\n  ')}`,
]

const holderIn = (yaml): any =>
  new Field(readYaml(new SourceFile('a.yaml', yaml), { dialect: 'go', isLiteral: true }).roots[0]).child('json').value

const word = fc.constantFrom('a', "it's", 'say "b"', 'c\\d', 'e\nf', 'é', 'g, h')
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(word, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(word, tie('json'), { maxKeys: 3, noNullPrototype: true }),
  ),
}))
const style = fc.constantFrom(...STYLES)

test('each value is read, and can be set in its place, in every style of string', () => {
  const property = fc.property(json, style, (before, written) => {
    const yaml = `json: ${written(JSON.stringify({ before, last: 1 }, null, 1))}\n`
    const { root } = readJsonIn(holderIn(yaml))
    expect(toPlain(root!)).toEqual({ before, last: 1 })
    const last = new Field(root).child('last').value!
    const [{ start, end, text }] = last.notation!.set(last, `it's "new"`)!
    const edited = holderIn(yaml.slice(0, start) + text + yaml.slice(end))
    expect(JSON.parse(edited.text)).toEqual({ before, last: `it's "new"` })
  })
  fc.assert(property, runs(200))
})

test('a damaged text has a fault exactly if it is not JSON, and a repair makes it JSON', () => {
  const piece = fc.constantFrom('', ',', '}', ']', '"', '0', ':', ' x', '\\')
  const property = fc.property(json, fc.nat(), piece, fc.boolean(), (value, index, inserted, replaces) => {
    const whole = JSON.stringify([value, 1], null, 1)
    const at = index % whole.length
    const yaml = `json: ${JSON.stringify(whole.slice(0, at) + inserted + whole.slice(at + Number(replaces)))}\n`
    const holder = holderIn(yaml)
    fc.pre(holder.kind === 'scalar')
    const { fault } = readJsonIn(holder)
    expect(fault === undefined).toBe(parseJson(holder.text) !== undefined)
    for (const { start, end, text } of fault?.repair?.edits ?? [])
      expect(parseJson(holderIn(yaml.slice(0, start) + text + yaml.slice(end)).text)).toBeDefined()
  })
  fc.assert(property, runs(400))
})

test('a fault is on its own line', () => {
  const { file, start } = readJsonIn(holderIn('json: |\n  {"a": 1,\n   "b": 0644,\n   "c": 2}\n')).fault!.place
  expect(file.positionAt(start).line).toBe(3)
})

test('endless nesting is unknown', () => {
  expect(readJsonIn(holderIn(`json: '${'['.repeat(5000)}'\n`)).root?.kind).toBe('unknown')
})
