import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HOLE } from '../../src/formats/placeholder.ts'
import { Budget } from '../../src/templates/limits.ts'
import { matchesIn } from '../../src/templates/regex/match.ts'
import { parseRegex } from '../../src/templates/regex/parse.ts'
import { render, renderEachArm } from '../../src/templates/render.ts'
import { templateOf, tracerOf } from '../../src/templates/source-map.ts'
import { RUNS } from '../support/arbitraries.ts'
import { ansibleScope, go, helmScope, jinja, valuesOf, written } from './support.ts'

const fixture = (name) => readFileSync(new URL(`../fixtures/renderings/${name}`, import.meta.url), 'utf8')
const templatesIn = (name) =>
  fixture(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).template)
const VARIABLES = fixture('variables.yml')
const NAMES = [...valuesOf(VARIABLES).entries.keys()]
const WORD = /\w+|"[^"]*"|'[^']*'|\{[{%]|[%}]\}|[^]/g

function helmHiding(hidden) {
  const { entries } = valuesOf(VARIABLES, 'go')
  const lookup = (name) =>
    hidden.includes(name) ? 'unknown' : entries.has(name) ? { value: entries.get(name), trust: 'firm' } : undefined
  return { lookup: (name) => (name === 'Values' ? { members: { lookup, names: () => entries.keys() } } : 'unknown') }
}

const ANSIBLE = ansibleScope(VARIABLES)
const LANGUAGES = [
  [
    'Jinja',
    jinja,
    templatesIn('ansible.jsonl'),
    ANSIBLE,
    (hidden) => ({ lookup: (name) => (hidden.includes(name) ? 'unknown' : ANSIBLE.lookup(name)) }),
  ],
  ['Go', go, templatesIn('helm.jsonl'), helmScope(VARIABLES), helmHiding],
]

/** A sound template with a few of its words replaced by those of others, mostly by ones of the same sort. */
function mutated(templates) {
  const words = [...new Set(templates.flatMap((template) => template.match(WORD)))]
  const sortOf = (word) => (NAMES.includes(word) || /^["'\d]/.test(word) ? 'value' : /^\w/.test(word) ? 'name' : 'mark')
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.integer({ min: 0, max: 4 })), { maxLength: 3 })
  return fc.tuple(fc.constantFrom(...templates), edits).map(([template, changes]) => {
    const parts = template.match(WORD)
    for (const [place, choice, isAlike] of changes) {
      const spots = parts.flatMap((part, index) => (!isAlike || sortOf(part) !== 'mark' ? [index] : []))
      const at = spots[place % spots.length] ?? 0
      const options = isAlike ? words.filter((word) => sortOf(word) === sortOf(parts[at])) : words
      parts[at] = options[choice % options.length]
    }
    return parts.join('')
  })
}

test.each(LANGUAGES)(
  '%s gives a fault within the text, or a rendering that its map covers',
  (_, parse, templates, scope, hiding) => {
    const property = fc.property(mutated(templates), fc.boolean(), (template, isKnown) => {
      const tree = parse(template)
      if (tree.kind === 'fault') return tree.place.start <= tree.place.end && tree.place.end <= template.length
      const rendering = render(tree, isKnown ? scope : hiding(NAMES))
      const { text, pieces, branches } = rendering
      expect(pieces.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text)
      for (const piece of pieces.filter(({ isLiteral }) => isLiteral)) {
        expect(written(tracerOf(rendering)(piece).source).replaceAll('\r', parse === go ? '\r' : '\n')).toContain(
          text.slice(piece.start, piece.end),
        )
      }
      for (const { start, end, parent = { start: 0, end: text.length } } of branches) {
        expect(parent.start <= start && start <= end && end <= parent.end).toBe(true)
      }
      expect(templateOf(rendering).masked).toHaveLength(text.length)
      expect(render(tree, isKnown ? scope : hiding(NAMES)).text).toBe(text)
    })
    fc.assert(property, RUNS)
  },
)

test.each(LANGUAGES)('%s never says something else when it knows less', (_, parse, templates, scope, hiding) => {
  const property = fc.property(mutated(templates), fc.subarray(NAMES), (template, hidden) => {
    const tree = parse(template)
    if (tree.kind === 'fault') return
    const whole = render(tree, scope).text
    const [partial, other] = renderEachArm(tree, hiding(hidden))
    if (whole.includes(HOLE) || other || partial.branches.length > 0) return
    // Quotes and line breaks in YAML depend on all of a value.
    if (partial.text.includes(HOLE) && /yaml/i.test(template)) return
    const literals = partial.text.split(new RegExp(`${HOLE}+`)).map((part) => part.replace(/\W/g, '\\$&'))
    expect(whole).toMatch(new RegExp(`^${literals.join('[^]*')}$`))
  })
  fc.assert(property, RUNS)
})

test("the bounded matcher finds what JavaScript's does", () => {
  const atom = fc.constantFrom('a', 'b', '.', '[ab]', '[^a]', '\\d', '(a|bb)', '(?:ab|a)', '(b+1)')
  const repeated = fc
    .tuple(atom, fc.constantFrom('', '*', '+', '?', '*?', '+?', '{2}', '{1,2}?'))
    .map((parts) => parts.join(''))
  const part = fc.oneof(repeated, repeated, fc.constantFrom('^', '$', '|', '\\b', '(?=a)', '(?<!b)'))
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '1', ' '), maxLength: 8 })
  const property = fc.property(fc.array(part, { maxLength: 5 }), text, (parts, subject) => {
    const [pattern, budget] = [parts.join(''), new Budget()]
    const ours = Array.from(matchesIn(subject, parseRegex(pattern, '', false, budget), budget), ({ groups }) => groups)
    expect(ours).toEqual(Array.from(subject.matchAll(new RegExp(pattern, 'g')), (match) => [...match]))
  })
  fc.assert(property, RUNS)
})
