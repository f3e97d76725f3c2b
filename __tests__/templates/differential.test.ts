import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { hasHole } from '../../src/formats/placeholder.ts'
import { render } from '../../src/templates/render.ts'
import { ansibleScope, go, helmScope, jinja } from './support.ts'

const fixture = (name) => readFileSync(new URL(`../fixtures/renderings/${name}`, import.meta.url), 'utf8')
const VARIABLES = fixture('variables.yml')
const INCLUDES = {
  'part.j2': 'part of {{ name }}\n',
  'macros.j2': '{% macro pair(a, b=2) %}{{ a }}={{ b }}{% endmacro %}{% set port = 6443 %}',
}

/** Where the real program fails to render, we must not claim to know the output. */
function verdictOf({ template, output, fails }, parse, scope) {
  const tree = parse(template)
  if (tree.kind === 'fault' || fails === 'compiling')
    return tree.kind === 'fault' && fails === 'compiling' ? 'same' : 'other'
  const { text } = render(tree, scope)
  if (fails) return hasHole(text) ? 'same' : 'other'
  return text === output ? 'same' : hasHole(text) ? 'unknown' : 'other'
}

function exceptionsIn(name, parse, scope) {
  const cases = fixture(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const verdicts = cases.map((each) => verdictOf(each, parse, scope))
  const having = (verdict) => cases.filter((_, index) => verdicts[index] === verdict).map(({ template }) => template)
  return { unknown: having('unknown'), other: having('other') }
}

test('renders as Ansible does', () => {
  const { unknown, other } = exceptionsIn('ansible.jsonl', jinja, ansibleScope(VARIABLES, '{}', INCLUDES))
  // Releases before 2.19 take quoted settings, and many templates have them.
  expect(other).toEqual([expect.stringContaining('lstrip_blocks: "True"')])
  expect(unknown).toMatchInlineSnapshot(`
    [
      "a: {{ numbers | union([1]) | sort }}",
      "a: {{ numbers | difference([1]) | length }}",
      "a: {{ hosts | groupby('role') | map('first') | list }}",
      "a: {{ name | hash('sha1') }}",
      "a: {{ cidr | ansible.utils.ipaddr('address') }}",
      "a: {{ address is ansible.utils.in_network cidr }}",
      "a{{ range(*[1, 3]) | list }}",
    ]
  `)
})

test('renders as Helm does', () => {
  // Helm drops a null from the values before any template sees them.
  const { unknown, other } = exceptionsIn('helm.jsonl', go, helmScope(VARIABLES.replace('nothing: null\n', '')))
  expect(other).toEqual([])
  expect(unknown).toMatchInlineSnapshot(`
    [
      "a: {{ typeOf .Values.name }}",
      "a: {{ printf "%s" }}",
      "a: {{ sha256sum .Values.name }}",
      "a: {{ lookup "v1" "Secret" "a" "b" }}",
      "a: {{ .Release.Name }}",
      "{{ ($a := 1) }}{{ $a }}",
    ]
  `)
})
