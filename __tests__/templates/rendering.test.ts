import { describe, expect, test } from 'vitest'
import { readIni } from '../../src/syntax/ini/read.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { maskTemplate } from '../../src/syntax/template/mask.ts'
import { toPlain } from '../../src/syntax/value.ts'
import { readYaml } from '../../src/syntax/yaml/read.ts'
import { evaluate, evaluateCondition } from '../../src/templates/evaluate.ts'
import { render, renderEachArm } from '../../src/templates/render.ts'
import { NOTHING_KNOWN } from '../../src/templates/scope.ts'
import { templateOf, tracerOf } from '../../src/templates/source-map.ts'
import { ansibleScope, go, helmScope, jinja, shown, valuesOf, written } from './support.ts'

const SCOPE = ansibleScope(
  `name: edge1
vip: 10.0.0.5
alias: '{{ vip }}'
fqdn: '{{ name }}.{{ domain }}'
url: 'https://{{ u }}/a'
net: {mtu: 1500, dns: ['{{ vip }}', '{{ domain }}'], key: '{{ lookup("env", "KEY") }}'}
vaulted: !vault abc
raw: !unsafe ['{{ name }}']
egg: '{{ hen }}'
hen: '{{ egg }}'
broken: '{{ name | }}'
`,
  'domain: example.com\nfips: true\nbase: {a: 1}',
  { part: 'b: {{ name }}\n' },
)
const HELM = helmScope('name: edge1\nnet: {mtu: 1500, dns: [10.0.0.5]}')

const read = (rendering) =>
  readYaml(new SourceFile('output', rendering.text), { dialect: 'go', template: templateOf(rendering) })

/** What the value at a path of the output came from. */
function traced(tree, scope, ...path) {
  const rendering = render(tree, scope)
  const value = path.reduce((owner, key) => owner.entries?.get(key) ?? owner.members[key], read(rendering).roots[0])
  const { origins, isUnchanged, trust, source } = tracerOf(rendering)(value)
  return [origins.map(written).join(' + '), isUnchanged, trust, written(source)]
}

describe('what cannot be known', () => {
  test.each([
    ['{{ u | default(1) }} {{ vaulted | default(1) }} {{ net.key | default(1, true) }}', '? ? ?'],
    ['{{ u.a.b | length + 1 }} {{ u is defined }} {{ name | novel | default(1) }}', '? ? ?'],
    ['{{ url }} {{ url | to_json }} {{ url | length }} {{ "a" + u }}', 'https://?/a "https://?/a" ? a?'],
    ['{{ {"a": u, "b": 1} | to_json }} {{ [u, 1] | length }} {{ [u, 1] | join("-") }}', '{"a": ?, "b": 1} 2 ?-1'],
    ['{{ namespace | default(1) }} {{ q is defined }} {{ q(1) }}', '1 False ?'],
    ['{{ egg }} {{ broken }} {{ raw.0 }}', '? ? {{ name }}'],
    ['{% if u and false %}a{% endif %}{% if u or true %}b{% endif %}', 'b'],
    ['a: {% if u %}1{% else %}2{% endif %}.', 'a: ?.'],
    ['{% set a, b = 1, 2 %}{% if u %}{% set a = 3 %}{% endif %}{{ a }}{{ b }}', '?2'],
    ['{% set a = 1 %}{% if u %}\n{% set a = 2 %}{{ a }}\n{% else %}\n{{ a }}\n{% endif %}', '2\n1\n'],
    ['{% set n = namespace(a=1) %}{% for _ in u %}{% set n.a = 2 %}{% endfor %}{{ n.a }}', '?'],
    ['{% set a = [1] %}{% if u %}{% do a.append(2) %}{% endif %}{{ a | length }}', '?'],
    ['{% set a = {"b": 1} %}{% do a.update(u) %}{{ a.b }} {{ a.c is defined }}', '? ?'],
    ['{% for a in [1, 2] if u %}\n{{ a }}{{ loop.index }}\n{% endfor %}', '1?\n2?\n'],
    ['{% import "absent" as m %}{{ m.a(1) }}\n{% include "absent" %}\na', '?\n?\na'],
    ['{{ name.constructor }} {{ net.__proto__ }} {{ net["toString"]() }} {{ name | valueOf }}', '? ? ? ?'],
  ])('%j', (template, output) => expect(shown(render(jinja(template), SCOPE).text)).toBe(output))

  test.each([
    ['{{ .Release.Name | default "a" | quote }} {{ printf "%s-a" .Release.Name }}', '"?" ?-a'],
    ['a:{{ .Files.Get "b" | nindent 2 }}', 'a:\n  ?'],
    ['{{ $a := 1 }}{{ range .Release.X }}{{ $a = 2 }}{{ end }}{{ $a }}', '?'],
    ['{{ $a := dict }}{{ if .Release.X }}{{ $_ := set $a "b" 1 }}{{ end }}{{ hasKey $a "b" }}', '?'],
    ['{{ define "a" }}{{ if .X }}\nb\n{{ else }}\nc\n{{ end }}{{ end }}{{ include "a" . | trim }}', '?'],
  ])('%j', (template, output) => expect(shown(render(go(template), HELM).text)).toBe(output))

  test('what follows a `break` that may be taken is in a branch', () => {
    const rendering = render(
      jinja('{% for a in [1, 2] %}\n{% if u %}{% break %}{% endif %}\n{{ a }}\n{% endfor %}'),
      SCOPE,
    )
    expect(rendering.text).toBe('1\n2\n')
    expect([0, 2].map(templateOf(rendering).branchAt)).not.toContain(undefined)
  })
})

describe('origins and trust', () => {
  test.each([
    ['{{ vip }}', '10.0.0.5', true, 'firm'],
    ['"{{ alias | default(1) | trim }}"', '10.0.0.5', true, 'firm'],
    ['{{ vip | to_json }}', '10.0.0.5', true, 'firm'],
    ['{{ absent | default(vip) }}', '10.0.0.5', true, 'firm'],
    ['{{ absent | default("b") }}', '"b"', true, 'overridable'],
    ['{{ domain }}', 'example.com', true, 'overridable'],
    ['{{ vip if fips else 1 }}', '10.0.0.5', true, 'overridable'],
    ['{{ (base | combine(net)).mtu }}', '1500', true, 'firm'],
    ['{{ (base | combine(net)).a }}', '1', true, 'overridable'],
    ['{{ name | upper }}', 'edge1', false, 'firm'],
    ['{{ name }}-1', 'edge1', false, 'firm'],
    ['{{ fqdn }}', "'{{ name }}.{{ domain }}' + edge1 + example.com", false, 'overridable'],
  ])('%s', (tag, ...trace) => expect(traced(jinja(`a: ${tag}\nb: 1`), SCOPE, 'a')).toEqual([...trace, tag]))

  test.each(['to_json', 'to_yaml | indent(2)', 'to_nice_yaml | trim | indent(2)'])('each leaf of %s', (filters) => {
    const tree = jinja(`a:\n  {{ net | ${filters} }}`)
    expect(traced(tree, SCOPE, 'a', 'dns', 0).slice(0, 3)).toEqual(['10.0.0.5', true, 'firm'])
    expect(traced(tree, SCOPE, 'a', 'dns', 1).slice(0, 3)).toEqual(['example.com', true, 'overridable'])
  })

  test('through `include`, `toYaml` and `nindent`', () => {
    const helper = '{{ define "a" }}b: own\nc: {{ .name | quote }}\n{{ toYaml .net }}{{ end }}'
    const tree = go(`${helper}a:{{ include "a" .Values | nindent 2 }}`)
    expect(traced(tree, HELM, 'a', 'b')).toEqual(['', false, 'firm', 'own'])
    expect(traced(tree, HELM, 'a', 'c')).toEqual(['edge1', true, 'firm', '{{ .name | quote }}'])
    expect(traced(tree, HELM, 'a', 'dns', 0)).toEqual(['10.0.0.5', true, 'firm', '{{ toYaml .net }}'])
  })

  test('text is no firmer than the condition that chose it', () => {
    const tree = jinja(
      '{% if fips %}\na: 1\n{% endif %}\n{% if absent is defined %}\nc: 1\n{% endif %}\n{% include "part" %}',
    )
    expect(traced(tree, SCOPE, 'a')).toEqual(['', false, 'overridable', '1'])
    expect(traced(tree, SCOPE, 'b')).toEqual(['edge1', true, 'firm', '{{ name }}'])
  })

  test('tells what was used and what was undefined', () => {
    const text =
      '{{ alias }}{{ a | d(1) }}{{ nmae }}{% if u %}{{ net.mut }}{% endif %}{{ lookup(1) }}{{ b | mandatory }}'
    const { used, undefinedNames } = render(jinja(text), SCOPE)
    expect([...used].map(({ key }) => key.name)).toEqual(['alias', 'vip', 'net'])
    expect(undefinedNames.map((each) => [each.name, written(each.place), each.siblings?.()])).toEqual([
      ['nmae', 'nmae', undefined],
      ['mut', 'net.mut', ['mtu', 'dns', 'key']],
    ])
  })

  test("a host's variables see that host's names", () => {
    const hosts = { m0: { scope: ansibleScope('name: m0\nfqdn: "{{ name }}.lab"') } }
    const hostvars = { members: { lookup: (name) => hosts[name], names: () => Object.keys(hosts) } }
    const scope = { lookup: (name) => (name === 'hostvars' ? hostvars : SCOPE.lookup(name)) }
    expect(render(jinja('{% for h in hostvars %}{{ hostvars[h].fqdn }} {{ name }}{% endfor %}'), scope).text).toBe(
      'm0.lab edge1',
    )
  })

  test('evaluates a variable and a condition by themselves', () => {
    const { value, trust } = evaluate({ value: valuesOf('["{{ alias }}", "{{ fqdn }}"]'), trust: 'firm' }, SCOPE)
    expect([toPlain(value), trust]).toEqual([['10.0.0.5', 'edge1.example.com'], 'overridable'])
    expect(value.members[0]).toBe(SCOPE.lookup('vip').value)
    const holds = (condition) => evaluateCondition(valuesOf(condition), SCOPE).holds
    expect(['name == "edge1"', 'false', 'u > 1', 'name |'].map(holds)).toEqual([true, false, undefined, undefined])
  })
})

describe('arms', () => {
  const HOSTS =
    '{% for n in u %}\n{% if n.a %}\n- name: a\n{% elif n.b %}\n- name: b\n{% else %}\n- name: c\n{% endif %}\n'

  test('each gets a rendering', () => {
    const renderings = renderEachArm(jinja(`${HOSTS}  mac: 1\n{% endfor %}`), SCOPE)
    expect(renderings.map(({ text }) => text)).toEqual(['a', 'b', 'c'].map((name) => `- name: ${name}\n  mac: 1\n`))
    expect(templateOf(renderings[1]).branchAt(0)).toMatchObject({ repeats: true, start: 0, end: 10 })
  })

  test('a loop within one line may write many', () => {
    expect(shown(render(jinja('a: |{% for b in u %}{{ "\\n  " + b }}{% endfor %}'), SCOPE).text)).toBe('a: |\n  ?')
  })

  test('only arms that follow one another, and unknown lines, excuse text that does not parse', () => {
    const tree = jinja('a: {{ u }}\n{% if u %}\nb: 1\n{% else %}\n- c\n{% endif %}\nd: {{ u | to_yaml }}')
    const seams = (rendering) =>
      templateOf(rendering).seams.map((seam) => shown(rendering.text.slice(seam.start, seam.end)))
    expect(seams(render(tree, SCOPE))).toEqual(['\n-', '\nd', '?'])
    expect(renderEachArm(tree, SCOPE).map(seams)).toEqual([['?'], ['?']])
  })

  test('a condition and its negation are one choice', () => {
    const renderings = renderEachArm(jinja('{% if u %}a{% endif %}{% if not u %}b{% endif %}'), SCOPE)
    expect(renderings.map(({ text }) => text)).toEqual(['a', 'b'])
  })

  test.each([
    [
      (text) => jinja(text, { trim_blocks: false }),
      '{% if version %}',
      '{% for a in b %}',
      '{% endfor %}',
      '{% else %}',
      '{% endif %}',
    ],
    [go, '{{- if .version }}', '{{- range .b }}', '{{- end }}', '{{- else }}', '{{- end }}'],
  ])('with nothing known, a rendering reads as the masked template does', (parse, ...tags) => {
    const value = parse === go ? '{{ .c }}' : '{{ c }}'
    const text =
      `a: x${value}\ne: <name>\n${tags[0]}\nb:\n${tags[1]}\n- 1\n` +
      `${tags[2]}\n${tags[3]}\nd: 2\n${tags[4]}\n${value}\n`
    const summary = (template) => ({
      lines: shown(template.masked).match(/\S.*\S/g),
      gaps: template.gaps.length,
      branches: template.branches.map(({ repeats, testsRelease, parent }) => [repeats, testsRelease, Boolean(parent)]),
    })
    expect(summary(templateOf(render(parse(text), NOTHING_KNOWN)))).toEqual(summary(maskTemplate(text)))
  })

  test('the INI reader takes a rendering', () => {
    const rendering = render(jinja('[masters]\n{{ name }}\n{{ u }}\n[nodes]\n'), SCOPE)
    const { errors } = readIni(new SourceFile('hosts', rendering.text), templateOf(rendering))
    expect([errors, rendering.gaps.length]).toEqual([[], 1])
  })
})

test.each([
  [jinja, 'a\n{% if b %}\n{% end %}', '{% end', '`end` does not belong here. The open `if` ends with `endif`.'],
  [jinja, 'a\n{% for b in c %}\n', '{% for b in c %}', 'This `for` has no `endfor`.'],
  [jinja, '{% if {{ a }} %}{% endif %}', '{{', 'Braces do not nest: inside a tag, write a name without them.'],
  [go, '{{ if .a }}{{ $b }}{{ end }}', '$b', 'No `:=` in reach declares this variable.'],
])('a fault has a place and a reason', (parse, template, place, message) => {
  const fault = parse(template)
  expect([written(fault.place), fault.message]).toEqual([place, message])
})
