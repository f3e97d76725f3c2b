import { describe, expect, test } from 'vitest'
import { chart, helmConfig, TEMPLATE as HELM_TEMPLATE, values, VALUES } from '../../support/charts.ts'
import { installConfig, inventory } from '../../support/clusters.ts'
import { check, withFixes } from '../../support/memory.ts'

const TEMPLATE = 'templates/install-config.yaml.j2'
const PEM = '"-----BEGIN CERTIFICATE-----\\nAAAA\\n-----END CERTIFICATE-----"'

const alone = (...lines) => ({ [TEMPLATE]: installConfig(...lines) })
const played = (vars, lines, options = '') => ({
  ...alone(...lines),
  'site.yml': `- hosts: all\n  tasks:\n  - template: src=install-config.yaml.j2 dest=/out/{{ inventory_hostname }}/a ${options}\n`,
  hosts: '[all]\neast\nwest\n',
  'host_vars/east.yml': `${vars}\nsite: east\n`,
  'host_vars/west.yml': `${vars}\nsite: west\n`,
})
const helm = (line, ...given) => chart({ [HELM_TEMPLATE]: helmConfig(line), [VALUES]: values({}, ...given) })

async function found(files) {
  const { findings } = await check(files)
  return findings.filter(({ rule }) => !rule.startsWith('secret/')).map(({ severity, rule }) => `${severity} ${rule}`)
}

const pullSecret = (tag) => ({ [TEMPLATE]: installConfig().replace(/pullSecret.*/, `pullSecret: ${tag}`) })
const FIPS = ['fips: {% if secure %}true{% else %}false{% endif %}', 'publish: External']
const BUNDLE = 'additionalTrustBundle: |'

describe('a fault of a template is reported once', () => {
  test.each([
    ['a stray bracket', played('a: 1', ['fips: {{ a) }}']), 'error template/syntax'],
    ['a stray bracket, with no task', alone('fips: {{ a) }}'), 'warning template/syntax'],
    ['a block that is never closed', played('a: 1', ['{% if a %}', 'fips: true']), 'error syntax/template-block'],
    ['text in single quotes in a chart', helm("fips: {{ .Values.fips | default 'no' }}"), 'error template/syntax'],
    ['a function that Helm lacks', helm('fips: {{ .Values.fips | to_yaml }}'), 'error template/syntax'],
    ['joined lines', played('secure: true', FIPS), 'error template/whitespace'],
    [
      'lines that Go joins',
      helm('fips: {{ .Values.fips -}}\npublish: External', 'fips: true'),
      'error template/whitespace',
    ],
    ['a known value of many lines', played(`ca: ${PEM}`, [BUNDLE, '  {{ ca }}']), 'error template/indentation'],
    ['a first line at the margin', alone(BUNDLE, '{{ ca | indent(2) }}'), 'warning template/indentation'],
    ['quotes around a boolean', played('a: true', ["fips: '{{ a }}'"]), 'error key/type'],
    ['a block scalar for a map', alone('proxy: |', '  {{ proxy | indent(2) }}'), 'error key/type'],
    [
      'a file of JSON without quotes',
      pullSecret("{{ lookup('file', path) | trim }}"),
      'warning template/unquoted-json',
    ],
    ['a bad default', alone("publish: {{ how | default('Extrenal') }}"), 'warning cluster/publish'],
    [
      'a misspelt member',
      played('ocp: { secure: true }', ['fips: {{ ocp.secrue }}']),
      'warning template/misspelt-variable',
    ],
    [
      'a misspelt value of a chart',
      helm('fips: {{ .Values.secrue }}', 'secure: true'),
      'warning template/misspelt-variable',
    ],
    [
      'a dummy pull secret',
      { [TEMPLATE]: installConfig().replace(/pullSecret.*/, 'pullSecret: abc123') },
      'warning credentials/pull-secret',
    ],
  ])('%s', async (_, files, finding) => expect(await found(files)).toEqual([finding]))
})

describe('a sound template is left alone', () => {
  test.each([
    ['a task that keeps line breaks', played('secure: true', FIPS, 'trim_blocks=no')],
    ['white space, where no renderer is known', alone(...FIPS)],
    ['lines joined on purpose', played('a: 1', ['compute:', '- {% if a %}', 'name: worker', '{% endif %}'])],
    ['an indented bundle', alone(BUNDLE, '  {{ ca | indent(2) }}')],
    ['a bundle indented from the margin', alone(BUNDLE, '{{ ca | indent(2, true) }}')],
    ['braces of another engine', { 'install-config.yaml': installConfig("sshKey: '{{ my ssh key }}'") }],
    [
      'quotes in a file that Ansible may load as variables',
      { 'install-config.yaml': installConfig("fips: '{{ a }}'") },
    ],
    ['a variable that may hold its quotes', pullSecret('{{ secret }}')],
    ['a file that a filter quotes', pullSecret("{{ lookup('file', path) | to_json }}")],
    ['an empty default', alone("publish: {{ how | default('') }}")],
    ['an undefined name like no other', played('secure: true', ['fips: {{ hardened }}'])],
    ['names that differ in a number', played('mode1: true', ['fips: {{ mode2 }}'])],
    ['a note for a key', { 'install-config.yaml': installConfig('sshKey: my-super-secret-sshKey') }],
    [
      'a blank inside a map',
      { ...played('ocp: { domain: "" }', []), [TEMPLATE]: installConfig().replace('example.com', '{{ ocp.domain }}') },
    ],
    [
      'a null inside a map',
      { ...played('ocp: { domain: }', []), [TEMPLATE]: installConfig().replace('example.com', '"{{ ocp.domain }}"') },
    ],
    [
      'a list with an optional member',
      {
        'hosts.j2': inventory(
          "openshift_master_open_ports=[{'service': 'a', 'port': '1/tcp'}{% if b %}, {'service': 'b', 'port': '2/tcp'}{% endif %}]",
        ),
      },
    ],
  ])('%s', async (_, files) => expect(await found(files)).toEqual([]))
})

test.each([
  ["fips: '{{ a }}'", 'fips: {{ a }}'],
  ['{% if {{ a }} %}\nfips: true\n{% endif %}', '{% if a %}\nfips: true\n{% endif %}'],
  ['{% if a %}\n{% else if b %}\n{% endif %}', '{% if a %}\n{% elif b %}\n{% endif %}'],
])('%s is fixed', async (wrong, right) => {
  expect(withFixes(alone(wrong), await check(alone(wrong)))).toEqual(alone(right))
})
