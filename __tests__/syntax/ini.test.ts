import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { append, remove, rename, set } from '../../src/syntax/change.ts'
import { Field } from '../../src/syntax/field.ts'
import { readIni } from '../../src/syntax/ini/read.ts'
import { formatWord, spansInWord, splitWords } from '../../src/syntax/ini/shell.ts'
import { messageOf } from '../../src/syntax/parsed.ts'
import { formatLiteral } from '../../src/syntax/python/format.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { literalTemplate } from '../../src/syntax/template/template.ts'
import { toPlain } from '../../src/syntax/value.ts'
import { edited, errorsOf, textAt } from '../support/ansible.ts'
import { literalText, plainValue, RUNS, soup } from '../support/arbitraries.ts'

const wordsOf = (line) => splitWords(line, { start: 0, end: line.length })
const read = (text) => readIni(new SourceFile('hosts', text), literalTemplate(text))

/** The variables of the last section, or of its host `h`. */
function varsOf(text) {
  const { type, body } = read(text).sections.at(-1)
  return type === 'vars' ? new Field(body) : new Field(body).child('h')
}

describe('shell words', () => {
  it.each([
    [`a  "b c"'d' e\\ f`, ['a', 'b cd', 'e f']],
    [String.raw`"C:\dir\"" 'x\y' C:\temp`, [String.raw`C:\dir"`, String.raw`x\y`, 'C:temp']],
    ['a=b#c d', ['a=b']],
    [`"#" ''`, ['#', '']],
  ])('splits %s', (line, words) => {
    expect(wordsOf(line).map(({ text }) => text)).toEqual(words)
  })

  it.each([`a "b`, `it's`, 'a\\'])('sees that %s is unclosed', (line) => {
    expect(wordsOf(line).at(-1).isUnclosed).toBe(true)
  })

  it('reads back what formatWord writes, and finds each character', () => {
    const roundTrip = fc.property(soup().filter(Boolean), fc.constantFrom(undefined, '"', "'"), (text, mark) => {
      const line = formatWord(text, mark)
      const [word, ...rest] = wordsOf(line)
      expect([word.text, rest]).toEqual([text, []])
      for (let start = 0; start < text.length; start++) {
        expect(line[spansInWord(line, word, start)({ start: 0, end: 1 }).end - 1]).toBe(text[start])
      }
    })
    fc.assert(roundTrip, RUNS)
  })
})

describe('places', () => {
  it('reach inside a literal in a quoted word', () => {
    const vars = varsOf(String.raw`h a="{\"k\": ['x', 2]}" b=3.10`)
    expect(textAt(vars.get('a.k.0').place)).toBe("'x'")
    expect(textAt({ file: vars.value.file, ...vars.get('a.k').value.key })).toBe(String.raw`\"k\"`)
    expect([vars.child('b').number, vars.child('b').text]).toEqual([3.1, '3.10'])
  })

  it('lie inside the file, whatever it holds', () => {
    const text = soup('\n', '\r\n', '\n[g:vars]\n', '\n[g]\n', '\n[g:children]\n', 'v=', '\uFEFF', '\u2028')
    const inside = fc.property(text, (ini) => {
      const { sections, errors } = read(ini)
      const within = (value) => [value, ...(value.key ? [value.key] : []), ...(value.members ?? []).flatMap(within)]
      const spans = [...sections.flatMap(({ body }) => within(body)), ...errors.map(({ place }) => place)]
      expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= ini.length))).toEqual([])
    })
    fc.assert(inside, RUNS)
  })
})

describe('edits', () => {
  it.each([
    ['[g:vars]\na=x\n', (vars) => set(vars.child('a'), 'y z'), '[g:vars]\na=y z\n'],
    ["[g:vars]\na = 'x'\n", (vars) => set(vars.child('a'), 'y'), "[g:vars]\na = 'y'\n"],
    ['[g:vars]\na=1 # note\n', (vars) => set(vars.child('a'), 'y'), '[g:vars]\na="y" # note\n'],
    ['[g:vars]\r\na=1\r\n\r\n# end', (vars) => set(vars.child('b'), true), '[g:vars]\r\na=1\r\nb=True\r\n\r\n# end'],
    ['[g:vars] # none', (vars) => set(vars.child('b'), '3.10'), '[g:vars] # none\nb="3.10"'],
    ['[g:vars]\n  a=1 # x\nb=2', (vars) => remove(vars.child('a')), '[g:vars]\n  # x\nb=2'],
    ['[g:vars]\na=[{"k": 1, "f": 2}]', (vars) => remove(vars.get('a.0.f')), '[g:vars]\na=[{"k": 1}]'],
    ['[g:vars]\na=["x"]', (vars) => append(vars.child('a'), 'y'), '[g:vars]\na=["x", "y"]'],
    ['h a=3.10 # note', (vars) => set(vars.child('a'), '3.10'), `h a="'3.10'" # note`],
    ['h a=1 b=2', (vars) => remove(vars.child('a')), 'h b=2'],
    ['h # note', (vars) => set(vars.child('a'), { k: 'v' }), `h a="{'k': 'v'}" # note`],
    [`h a='{"k": 1}'`, (vars) => rename(vars.get('a.k'), 'j'), `h a='{"j": 1}'`],
    [`h a="{}"`, (vars) => set(vars.get('a.k'), 'v'), `h a="{'k': 'v'}"`],
    [`h a="{'k': 1}"`, (vars) => remove(vars.get('a.k')), `h a="{}"`],
    ['[g]\nh\n', (vars) => set(vars.parent.child('i'), { a: 1 }), '[g]\nh\ni a=1\n'],
    [`h a="{'k':"1}`, (vars) => set(vars.get('a.k'), 'v'), undefined],
    ['[g:vars]\na=(1, 2)', (vars) => remove(vars.get('a.0')), undefined],
  ])('change %j as little as they can', (text, change, result) => {
    expect(edited(change(varsOf(text))())).toBe(result)
  })

  const spellings = [
    (value) => `[g:vars]\r\nv=${formatLiteral(value)} # note\r\nz=1`,
    (value) => `[g:vars]\nv = ${formatLiteral(value, '"')}\nz=1\n`,
    (value) => `h v=${formatWord(formatLiteral(value), '"')} z=1`,
    (value) => `h v=${formatWord(formatLiteral(value, '"'), "'")} z=1 # note`,
  ]
  const changes = [
    (vars, _, to) => [set(vars.child('v'), to), { v: to, z: 1 }],
    (vars, v, to) => [set(vars.child('n'), to), { v, z: 1, n: to }],
    (vars) => [remove(vars.child('v')), { z: 1 }],
    (vars, v) => [rename(vars.child('v'), 'w'), { w: v, z: 1 }],
    (vars, v, to) => [set(vars.get('v.k'), to), { v: { ...v, k: to }, z: 1 }],
    (vars, v, to) => [set(vars.get('v.n'), to), { v: { ...v, n: to }, z: 1 }],
    (vars, v, to) => [append(vars.get('v.list'), to), { v: { ...v, list: [...v.list, to] }, z: 1 }],
    (vars, { list }) => [remove(vars.get('v.k')), { v: { list }, z: 1 }],
    (vars, { k, list }) => [rename(vars.get('v.k'), 'j'), { v: { j: k, list }, z: 1 }],
  ]

  it('give the value that was asked for, and leave the others', () => {
    const start = fc.record(
      { k: plainValue(), list: fc.array(literalText, { maxLength: 2 }) },
      { noNullPrototype: true },
    )
    const parts = [fc.constantFrom(...spellings), fc.constantFrom(...changes), start, plainValue()]
    const faithful = fc.property(...parts, (spell, changeOf, v, to) => {
      const [change, expected] = changeOf(varsOf(spell(v)), v, to)
      expect(toPlain(varsOf(edited(change())).value)).toEqual(expected)
    })
    fc.assert(faithful, RUNS)
  })
})

describe('a line that Ansible refuses', () => {
  it.each([
    ['\uFEFF[g]', '[g]'],
    ['[ g ]', '[g]'],
    ['[g] ; note', '[g] # note'],
    ['[g]\n[g:vars', '[g]\n[g:vars]'],
    ['[g]\n[g:var]\na=1', '[g]\n[g:vars]\na=1'],
    ['[g]\n[p:child]\ng', '[g]\n[p:children]\ng'],
    ['[g]\n[p:children]\ng ; note', '[g]\n[p:children]\ng # note'],
    ['[all:vars]\na: b c', '[all:vars]\na=b c'],
    ["[all:vars]\r\na=[\r\n  {'k': 'x=1'},\r\n  2\r\n]\r\nb=1", "[all:vars]\r\na=[{'k': 'x=1'}, 2]\r\nb=1"],
    ['[all:vars]\na=--one \\\n  --two', '[all:vars]\na=--one --two'],
    ['h a = 1 b= 2', 'h a=1 b=2'],
    ['h a=1 ; spare', 'h a=1 # spare'],
    ["h a={'k': 'v'} b=1", `h a="{'k': 'v'}" b=1`],
    ['h a="x b=1', 'h a="x" b=1'],
    ["h a=x'", "h a='x'"],
    ['h a: 1', 'h a=1'],
    ['[OSEv3:children]\nnode\n[nodes]', '[OSEv3:children]\nnodes\n[nodes]'],
    ['[OSEv3:children]\nnodes\n[node]', '[OSEv3:children]\nnodes\n[nodes]'],
    ['[OSEv3:children]\nlb\n', '[OSEv3:children]\nlb\n\n[lb]\n'],
  ])('%j is one problem with a fix', (wrong, right) => {
    expect(errorsOf(wrong).map(({ fix }) => edited(fix?.edits))).toEqual([right])
    expect(errorsOf(right)).toEqual([])
  })

  it.each([
    'h1 h2',
    "h note=it's",
    `h ${'a'.repeat(300_000)} b`,
    '[all:vars]\nword',
    '[p:children]\nh a=1',
    '[g]\nh:',
    '[2001:db8::1]',
    '[OSEv3:children]\nmasters',
  ])('%# is one problem with no guess', (wrong) => {
    expect(errorsOf(wrong).map(({ fix }) => fix)).toEqual([undefined])
  })

  it('is not quoted, since it may hold a secret', () => {
    const errors = errorsOf("h password=hunter2' x\n[all:vars]\npassword: hunter2\nhunter2")
    expect(errors.map((error) => messageOf(error).includes('hunter2'))).toEqual([false, false, false])
  })
})
