import { describe, expect, test } from 'vitest'
import { LIMITS } from '../../src/support/limits.ts'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory } from '../support/clusters.ts'

const CONFIG = 'install-config.yaml'
const named = (name, ...lines) => installConfig(...lines).replace('edge', name)
const pool = (replicas) => ['compute:', '- name: worker', `  replicas: ${replicas}`]
const proxy = (url, noProxy) =>
  installConfig('proxy:', `  httpProxy: ${url}`, '  httpsProxy: http://p.example.com:80', `  noProxy: ${noProxy}`)

/** Checks each text as a cluster of its own, in one run of the built CLI. */
function expectFindings(rows: [text: string, findings: string[], name?: string][]) {
  const files = rows.map(([text, , name = CONFIG], index) => [`${index}/${name}`, text])
  const { findings } = folderOf(Object.fromEntries(files)).json(rows[0]![2] === 'hosts' ? [] : ['--release', '4.21'])
  const found = files.map(([path]) =>
    findings
      .filter(({ file, severity }) => file === path && severity !== 'notice')
      .map(({ severity, rule }) => `${severity} ${rule}`),
  )
  const labelled = (list, index) => [rows[index]![0].slice(0, 600), list]
  expect(found.map(labelled)).toEqual(rows.map(([, expected], index) => labelled(expected, index)))
}

describe('a word that could be a value', () => {
  const BAD_NAME = ['error cluster/name']

  test('is one, without further evidence', () =>
    expectFindings([
      [named('PROD_EAST'), BAD_NAME],
      [named('PROD_EAST', '# See <the wiki> or $HOME.'), BAD_NAME],
      [named('PROD_EAST'), BAD_NAME, `example.com/${CONFIG}`],
      [named('PROD_EAST', 'featureSet: TECH_PREVIEW_NO_UPGRADE'), [...BAD_NAME, 'error feature/set']],
      [named('PROD', 'fips: {{ fips }}'), BAD_NAME],
      [installConfig('networking:', '  networkType: OVN_KUBERNETES'), ['warning network/plugin-name']],
      [
        installConfig('fips: {{ fips }}').replace('none: {}', 'aws: {region: US_WEST_2}'),
        ['warning public-cloud/region'],
      ],
      [installConfig().replace('example.com', 'example...com'), ['error cluster/base-domain']],
      [installConfig(...pool('OSDSK')), ['error key/type']],
      [installConfig(...pool('threexxx')), ['error key/type']],
      [proxy('http://SVC_OCP:a#b@p.example.com:80', "'*'"), ['error proxy/url']],
      [proxy('http://p.example.com:80', 'a.example.com;<local>'), ['error proxy/no-proxy-entry']],
    ]))

  test('is a placeholder by what it names, or by its file', () =>
    expectFindings([
      [named('CLUSTER_ID'), []],
      [installConfig('fips: FIPS_ON'), []],
      [installConfig(...pool('countxxx')), []],
      [named('PROD_EAST'), [], 'install-config.sample.yaml'],
      [named('PROD_EAST'), [], `templates/${CONFIG}`],
      [named('PROD_EAST', 'fips: {{ fips }}'), []],
      [named('PROD_EAST', ...pool('NUM_WORKERS')), []],
      [named('CLUSTERNAME', ...pool('OSDSK')), []],
      [named('namexxx', ...pool('threexxx')), []],
      [installConfig('sshKey: SomePublicKeyBlob'), []],
    ]))
})

describe('template syntax', () => {
  const [BROKEN, SKIPPED] = [['error syntax/yaml'], ['warning syntax/skipped-template']]
  const BLOCK = ['{% if a %}', 'fips: true', '{% endif %}']

  test('excuses only the YAML errors that it could cause', () =>
    expectFindings([
      [installConfig('networking:', '\tnetworkType: x', 'sshKey: |', '  $SSH_KEY'), BROKEN],
      [installConfig('networking:', '{{ more }}', '\tnetworkType: x'), BROKEN],
      [installConfig(...BLOCK, 'publish: External', '  sshKey: x'), BROKEN],
      [installConfig('publish: External', '  sshKey: x', ...BLOCK), BROKEN],
      [installConfig(...BLOCK, 'publish: a: b'), BROKEN],
      [installConfig("publish: 'External", ...BLOCK), BROKEN],
      [installConfig('{% if a %}', '- b', '{% endif %}'), BROKEN],
      [installConfig('sshKey: *key', ...BLOCK), BROKEN],
      [installConfig('{{ anchors }}', 'fips: true', 'sshKey: *key'), SKIPPED],
      [installConfig('platform:', '  {{ key }}', '  - a', '  b: c'), SKIPPED],
      [installConfig(...BLOCK, 'proxy: {{ proxy | toYaml | nindent 2 }}', '  noProxy: x'), SKIPPED],
    ]))

  test('is no error where only its masked text would fail to parse', () =>
    expectFindings([
      [
        installConfig(
          'networking:',
          '{% if a %}',
          '    networkType: OVNKubernetes',
          '{% else %}',
          '  {}',
          '{% endif %}',
        ),
        [],
      ],
      [installConfig('{% if a -%}', '\tfips: true', '{% endif %}'), []],
      [
        installConfig('l: [', '{% for a in b %}', '"a"{% if c %},{% endif %}', '{% endfor %}', '"b"]'),
        ['warning key/unknown'],
      ],
    ]))

  test('excuses only the INI errors that it could cause', () =>
    expectFindings([
      [inventory('{% if a %}', 'b=1', '{% endif %}', 'c: 1'), ['error syntax/ini'], 'hosts'],
      [inventory('{{ more }}', 'c: 1'), ['error syntax/ini'], 'hosts'],
      [inventory('{% include "groups" %}', 'lb.example.com'), SKIPPED, 'hosts'],
      [inventory('{% if a %}', '[lb]', '{% else %}', '[lb:vars]', '{% endif %}', 'lb.example.com'), SKIPPED, 'hosts'],
      [inventory('b=[', '{%- for a in c %}', '1,', '{%- endfor %}', ']'), SKIPPED, 'hosts'],
    ]))

  test('softens errors only under a condition about the OpenShift release', () => {
    const under = (severity, conditions) =>
      conditions.map((tag) => [
        `${tag}\n${named('Not_a_name')}${tag.startsWith('{%') ? '{% endif %}' : '{{ end }}'}\n`,
        [`${severity} cluster/name`],
      ])
    expectFindings([
      ...under('error', [
        '{{- if .Release.IsInstall }}',
        '{{- if $.Release.Name }}',
        '{{ if .Chart.Version }}',
        '{% if ip_version == 4 %}',
        '{% if apiVersion %}',
        "{% if stage == 'release' %}",
        "{% if ansible_version.full is version('2.9', '>') %}",
      ]),
      ...under('warning', [
        "{% if release_version.split('.')[1]|int < 6 %}",
        "{% if cluster['version'] == wanted %}",
        '{% if ocp4_minor|int>11%}',
        "{% if v is version('4.12', '<') %}",
        '{{ if .Values.openShiftVersion }}',
        '{{ if semverCompare ">=4.12" .Values.v }}',
      ]),
    ])
  })

  test('must close each block once', () => {
    const UNPAIRED = ['error syntax/template-block']
    expectFindings([
      [installConfig('{% if a %}', 'fips: true'), UNPAIRED],
      [installConfig(...BLOCK, '{% endif %}'), UNPAIRED],
      [installConfig('{% for a in b %}', '{% if a %}', '{% endfor %}'), UNPAIRED],
      [installConfig('{{- range .a }}', '{{- with (index . 1) }}', '{{- end }}'), UNPAIRED],
      [installConfig('%{ if a }'), UNPAIRED],
      [installConfig('{{#if a}}', '{{/each}}'), UNPAIRED],
      [installConfig('fips: {% if a %}true'), ['warning syntax/template-block']],
      [installConfig('# Wrap this in {% if a %}.'), []],
      [installConfig('# {% if a %}', 'fips: true', '{% endif %}'), []],
      [installConfig('{% raw %}', '# {% if a %}', '{% endraw %}', ...BLOCK), []],
      [installConfig('fips: {{ range(3) | length }}', 'publish: {{ end }}'), []],
      [installConfig('{{ range (list 1 2) }}', '{{ else if .a }}', '{{ end }}'), []],
    ])
  })
})

test('three dots end a YAML document at the margin, and elsewhere leave lines out', () => {
  expectFindings([
    [installConfig('...'), []],
    [installConfig().replace('name: edge', '...'), []],
  ])
  const folder = folderOf({ [CONFIG]: installConfig().replace('platform:', '...\nplatform:') })
  expect(folder.run().status).toBe(1)
  expectFindings([[inventory('...', 'b=1'), [], 'hosts']])
})

test('a key may have an anchor or be an alias', () =>
  expectFindings([
    [installConfig('publish: External').replace('  name: edge', '  &k name: edge\n  labels: {by: *k}'), []],
    [named('&k fips', '*k : true'), []],
    [named('&k fips', '*k : 3'), ['error key/type']],
    [installConfig('*k : true'), ['error syntax/yaml']],
  ]))

describe('a limit counts for the whole file', () => {
  const LIMIT = ['error syntax/limit']
  const levels = [1, 2, 3, 4].map((level) => `- &a${level} [${`*a${level - 1},`.repeat(10)}]`)
  const aliases = installConfig('l:', `- &a0 [${'1,'.repeat(30)}]`, ...levels)
  const secret = (value) => `---\napiVersion: v1\nkind: Secret\nstringData:\n  ${CONFIG}: ${value}\n`

  test('across documents and embedded configs', () =>
    expectFindings([
      [aliases, ['warning key/unknown']],
      [`${aliases}---\n`.repeat(3), LIMIT],
      [secret(JSON.stringify(aliases)).repeat(3), LIMIT, 's.yaml'],
      [secret(`|\n${aliases.replace(/^/gm, '    ')}`).repeat(3), LIMIT, 's.yaml'],
    ]))

  test.each([
    ['comments', CONFIG, installConfig('#\n'.repeat(LIMITS.tokens))],
    ['blank lines', CONFIG, installConfig('\n'.repeat(LIMITS.tokens))],
    ['tags', CONFIG, installConfig(`l: [${'$A,'.repeat(LIMITS.templateTags + 1)}]`)],
    ['the values of an inventory', 'hosts', inventory(`l=[${'1,'.repeat(LIMITS.tokens)}]`)],
  ])('and for %s', { timeout: 60_000 }, (_, name, text) => expectFindings([[text, LIMIT, name]]))
})
