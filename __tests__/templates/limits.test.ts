import { expect, test } from 'vitest'
import { hasHole } from '../../src/formats/placeholder.ts'
import { render, renderEachArm } from '../../src/templates/render.ts'
import { ansibleScope, go, helmScope, jinja, shown } from './support.ts'

const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('')
const SCOPE = ansibleScope(
  numbered(400, (n) => `chain${n}: '{{ chain${n + 1} }}'\n`) +
    numbered(
      40,
      (n) => `text${n}: '{{ text${n + 1} }}{{ text${n + 1} }}'\nlist${n}: '{{ [list${n + 1}, list${n + 1}] }}'\n`,
    ) +
    'text40: a\nlist40: 1',
  '{}',
  { self: '{% include "self" %}' },
)
const THOUSAND = '{% for _ in range(1000) %}'

test.each([
  ['steps', `${THOUSAND.repeat(3)}${'{% endfor %}'.repeat(3)}`],
  ['steps', '{{ range(10 ** 12) | length }}'],
  ['steps', '{{ list0 | to_json }}'],
  ['steps', '{{ list0 | to_nice_yaml(indent=2) | length }}', ['steps', 'output']],
  ['steps', '{{ list0 == list0 }}'],
  ['steps', '{{ range(5000) | product(range(5000)) | length }}'],
  ['steps', '{{ range(5000) | unique | length }}'],
  ['steps', `{% set a = [1] %}${THOUSAND}{% do a.extend(a + []) %}{% endfor %}{{ a }}`],
  ['steps', `{% set n = namespace(a=[1]) %}${THOUSAND}{% set n.a = n.a + n.a %}{% endfor %}{{ n.a }}`],
  ['output', '{{ "a" * 10 ** 10 }}'],
  ['output', '{{ text0 }}', ['output', 'characters']],
  ['output', '{{ "%999999999s" % 1 }}'],
  ['output', '{{ ("a\n" * 100000) | indent(100000) }}'],
  ['output', '{{ ("a" * 100000) | replace("a", "b" * 100000) }}'],
  ['output', '{{ ("a" * 100000) | regex_replace("a", "b" * 100000) }}'],
  ['output', `${THOUSAND}{{ "a" * 10000 }}{% endfor %}`],
  ['characters', `{% set a = "a" * 1000000 %}${THOUSAND}{{ "b" in a }}{% endfor %}`],
  ['depth', '{{ chain0 }}'],
  ['depth', '{% include "self" %}'],
  ['depth', '{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}'],
  ['depth', '{% set a = [] %}{% do a.append(a) %}{{ a }}{{ a | to_yaml }}{{ a | flatten }}'],
  ['depth', `{{ 1${' + 1'.repeat(20000)} }}`],
  ['depth', `{% if 1${' and 1'.repeat(20000)} %}a{% endif %}`],
  ['depth', `{{ [${'1,'.repeat(100000)}] }}`],
  ['regex', '{{ ("a" * 40 ~ "b") is match("(a+)+$") }}'],
  ['regex', '{{ ("ab" * 50000) is match("(a|b)*$") }}'],
])('passes the limit on %s: %#', (limit, template, limits = [limit]) => {
  const rendering = render(jinja(template), SCOPE)
  expect(limits).toContain(rendering.limit)
  expect(hasHole(rendering.text)).toBe(true)
})

test.each([
  ['depth', '{{ define "a" }}{{ include "a" . }}{{ end }}{{ include "a" . }}'],
  ['depth', '{{ tpl .Values.a . }}'],
  ['steps', '{{ range 1000000000 }}a{{ end }}'],
  ['output', '{{ indent 1000000000 "a" }}'],
])('a Go template passes the limit on %s', (limit, template) => {
  expect(render(go(template), helmScope('a: "{{ tpl .Values.a . }}"')).limit).toBe(limit)
})

test('the rest is still rendered after one value passes a limit', () => {
  expect(shown(render(jinja('{{ "a" * 10 ** 10 }} {{ chain0 }} {{ 1 + 1 }}'), SCOPE).text)).toBe('? ? 2')
})

test('the deepest parsing and matching fit on the stack below the deepest evaluation', () => {
  const innermost = `{{ ("ab" * 5000) is match("(a|b)*$") }}{{ ${'a[a('.repeat(500)}`
  for (const last of [innermost, innermost.slice(0, innermost.indexOf('}}') + 2)]) {
    const scope = ansibleScope(`${numbered(78, (n) => `a${n}: '.{{ a${n + 1} }}'\n`)}a78: '${last}'`)
    expect(shown(render(jinja('{{ a0 }}'), scope).text)).toBe(`${'.'.repeat(78)}?`)
  }
})

test('the renderings for arms are limited', () => {
  const renderings = renderEachArm(jinja(numbered(100, (n) => `{% if u${n} %}a{% endif %}`)), SCOPE)
  expect([renderings.length, renderings[0].limit]).toEqual([64, 'renderings'])
})

test.each([
  [jinja, `{{ ${'('.repeat(5000)}`],
  [jinja, `{{ ${'a[a('.repeat(5000)}`],
  [jinja, `{{ ${'not '.repeat(5000)}`],
  [jinja, '{% if a %}'.repeat(5000)],
  [jinja, '{{ a }}'.repeat(200000)],
  [go, `{{ ${'('.repeat(5000)}`],
  [go, '{{ if 1 }}'.repeat(5000)],
])('parsing stops at a limit: %#', (parse, template) => expect(parse(template).isLimit).toBe(true))
