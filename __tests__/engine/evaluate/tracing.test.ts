import { describe, expect, test } from 'vitest'
import { chart, helmConfig, TEMPLATE, values, VALUES } from '../../support/charts.ts'
import { folderOf } from '../../support/cli.ts'
import { AGENT_CONFIG, installConfig, inventory } from '../../support/clusters.ts'
import { brief, check, compare, withFixes } from '../../support/memory.ts'

const RELEASE = { release: '4.21' }
const SDN = values({ plugin: 'OpenShiftSDN' })
const [EAST, WEST] = ['chart/values-east.yaml', 'chart/values-west.yaml']
const PAIR = { [EAST]: 'name: east\n', [WEST]: 'name: west\n' }
const found = async (files) => (await check(files, RELEASE)).findings.map(brief)

describe('a finding', () => {
  test('stands at the definition, names the cluster, points to the template, and is fixed there', () => {
    const folder = folderOf(chart({ ...PAIR, [WEST]: 'name: west\nplugin: OpenShiftSDN # old\n' }))
    const [finding, ...others] = folder.json(['--release', '4.21']).findings
    expect(others).toEqual([])
    expect(finding).toMatchObject({ rule: 'network/plugin', file: WEST, line: 2, related: { file: TEMPLATE, line: 9 } })
    expect(finding.message).toMatch(/`OpenShiftSDN`.*cluster `west`/)
    expect(folder.run(['--release', '4.21', WEST]).status).toBe(1)
    expect(folder.run(['--release', '4.21', EAST]).status).toBe(0)
    expect(folder.run(['--release', '4.21', '--fix']).status).toBe(0)
    expect(folder.read(WEST)).toBe('name: west\nplugin: OVNKubernetes # old\n')
  })

  test('of a shared definition is one, and names each cluster that uses it', async () => {
    const files = chart({ ...PAIR, [VALUES]: SDN, 'chart/values-new.yaml': 'plugin: OVNKubernetes\n' })
    const result = await check(files, RELEASE)
    expect(result.findings.map(brief)).toEqual([`error network/plugin ${VALUES}:3`])
    expect(result.findings[0]!.message).toContain('clusters `east` and `west`.')
    expect(result.clusters.map(({ instance }) => instance)).toEqual(['east', 'new', 'west'])
    expect(withFixes(files, result)[VALUES]).toBe(values())
  })

  test("of the template's own text is one, names no cluster, and is fixed in the template", async () => {
    const files = chart({ ...PAIR, [TEMPLATE]: helmConfig('publish: external') })
    const result = await check(files, RELEASE)
    expect(result.findings.map(brief)).toEqual([`error cluster/publish ${TEMPLATE}:12`])
    expect(result.findings[0]!.message).not.toContain('cluster `')
    expect(withFixes(files, result)[TEMPLATE]).toBe(helmConfig('publish: External'))
  })

  test('has no fix that another reader of the definition does not ask for', () => {
    const other = helmConfig()
      .replace('{{ .Values.plugin }}', 'OVNKubernetes')
      .replace('.Values.name', '.Values.plugin | lower')
    const folder = folderOf(chart({ [VALUES]: SDN, 'chart/templates/other/install-config.yaml': other }))
    for (const path of ['.', TEMPLATE]) {
      const { findings } = folder.json(['--release', '4.21', path])
      expect(findings.map(({ rule, fix }) => [rule, fix])).toEqual([['network/plugin', undefined]])
    }
  })

  test('in an inventory goes to the variable too', async () => {
    const files = {
      'hosts.j2': inventory('openshift_pkg_version={{ package }}'),
      'okd.yml': 'package: "3.11.0"\n',
      '.shiftlint.yml': 'templates:\n- { paths: hosts.j2, vars: okd.yml }\n',
    }
    const result = await check(files, { release: '3.11' })
    expect(result.findings).toMatchObject([{ severity: 'error', file: 'okd.yml', line: 1 }])
    expect(withFixes(files, result)['okd.yml']).toBe('package: "-3.11.0"\n')
  })
})

describe('an overridable value', () => {
  test('warns of its own fault', async () => {
    const template = helmConfig().replace('.Values.plugin', '.Values.other | default "OpenShiftSDN"')
    expect(await found(chart({ [TEMPLATE]: template }))).toEqual([`warning network/plugin ${TEMPLATE}:9`])
  })

  test('is in no conflict', async () => {
    const service = (expression) => chart({ [TEMPLATE]: helmConfig('  serviceNetwork:', `  - {{ ${expression} }}`) })
    expect(await found(service('.Values.machines'))).toContain(`error network/overlap ${VALUES}:4`)
    expect(await found(service('.Values.services | default "10.0.0.0/16"'))).toEqual([])
  })

  test('leaves no required key missing, and neither does a name with no definition', async () => {
    const template = helmConfig().replace(/baseDomain.*/, '{{- if .Values.dns }}\n$&\n{{- end }}')
    expect(await found(chart({ [TEMPLATE]: template }))).toEqual([])
    expect(await found(chart({ [VALUES]: values().replace(/domain.*\n/, '') }))).toEqual([])
    expect(await found(chart({ [TEMPLATE]: template, [VALUES]: values({}, 'dns: false') }))).toHaveLength(1)
  })
})

describe('what is not known', () => {
  test.each([
    "'{{ .Values.gone }}'",
    '{{ .Values.gone }}-a',
    '{{ .Values.gone | quote }}',
    '{{ .Values.gone.deeper }}',
  ])('is no fault, where %s has no definition', async (name) =>
    expect(await found(chart({ [TEMPLATE]: helmConfig().replace('{{ .Values.name }}', name) }))).toEqual([]),
  )

  test('is listed where it is written', async () => {
    const { files } = await check(chart({ [TEMPLATE]: helmConfig('sshKey: {{ .Files.Get "key" }}') }), RELEASE)
    expect(Object.fromEntries(files.map(({ path, unknown }) => [path, unknown]))).toEqual({
      [TEMPLATE]: [{ key: 'sshKey', line: 12, why: 'expression' }],
      [VALUES]: [{ key: 'pullSecret', line: 5, why: 'placeholder' }],
    })
  })

  test('is said where no variables are found, and the setting states them', async () => {
    const files = { 'install-config.yaml': helmConfig(), 'lab.yaml': SDN }
    expect((await check(files, RELEASE)).clusters[0]!.assumed.join()).toMatch(/variables were not found.*`templates`/)
    const stating = (vars) => ({ ...files, '.shiftlint.yml': `templates:\n- { paths: '*.yaml', vars: ${vars} }\n` })
    expect(await found(stating('lab.yaml'))).toEqual(['error network/plugin lab.yaml:3'])
    expect(await found(stating('gone.yaml'))).toEqual(['error shiftlint/config install-config.yaml:1'])
    const change = await compare({ ...stating('lab.yaml'), 'lab.yaml': values() }, stating('lab.yaml'), RELEASE)
    expect(change.counts).toEqual([1, 0, 0])
  })

  test('is said where a limit ends the rendering', async () => {
    const endless = '{{- range until 2000 }}{{ range until 2000 }}{{ end }}{{ end }}'
    expect(await found(chart({ [TEMPLATE]: helmConfig(endless) }))).toEqual([`error syntax/limit ${TEMPLATE}:1`])
  })

  test('may be whole lines, though the line break before it is trimmed', async () => {
    const template = helmConfig().replace(/\nbaseDomain.*/, '\n{{- include "elsewhere" . }}')
    expect(await found({ 'install-config.yaml': template })).toEqual([])
  })
})

describe('arms that cannot stand one after another are each judged', () => {
  const agent = (...lines) => ({ 'agent-config.yaml.j2': `${AGENT_CONFIG}hosts:\n${lines.join('\n')}\n` })
  const nic = (mac) => ['  interfaces:', '  - name: eno1', `    macAddress: ${mac}`]

  test('where both open an item', async () => {
    const opening = ['{% if a %}', '- hostname: {{ a }}', '{% else %}', '- hostname: {{ b }}', '{% endif %}']
    expect(await found(agent(...opening, ...nic('52:54:00:aa:bb:01')))).toEqual([])
    expect(await found(agent(...opening, ...nic('52:54')))).toEqual(['error host/mac-address agent-config.yaml.j2:14'])
  })

  test('where one ends at another depth', async () => {
    const arms = [
      '{% if a %}',
      '  networkType: OVNKubernetes',
      'fips: true',
      '{% else %}',
      '  networkType: OpenShiftSDN',
    ]
    const files = { 'install-config.yaml.j2': installConfig('networking:', ...arms, '{% endif %}') }
    expect(await found(files)).toEqual(['error network/plugin install-config.yaml.j2:13'])
  })

  test('up to a limit, which is said', async () => {
    const lines = Array.from(
      { length: 64 },
      (_, n) => `{% if a${n} %}\n- hostname: a${n}\n{% else %}\n- hostname: b${n}\n{% endif %}\n  role: worker`,
    )
    const { findings } = await check({ 'install-config.yaml.j2': installConfig('notes:', ...lines) }, RELEASE)
    expect(findings.map(({ rule, severity }) => `${severity} ${rule}`)).toEqual([
      'warning syntax/limit',
      'warning key/unknown',
    ])
  }, 60_000)

  test('and braces in a string end no tag', async () => {
    const bundle = ['additionalTrustBundle: |', "{{ lookup('file', '{{ dir }}/root.pem') | indent(2, true) }}"]
    expect(await found({ 'install-config.yaml.j2': installConfig(...bundle) })).toEqual([])
  })
})

describe('settings hold at the definition', () => {
  const files = chart({ ...PAIR, [WEST]: 'plugin: OpenShiftSDN\n' })
  test.each([
    ['a suppression comment', { [WEST]: 'plugin: OpenShiftSDN # shiftlint-ignore network/plugin: old\n' }],
    [
      'one in the template',
      { [TEMPLATE]: helmConfig().replace('plugin }}', '$& # shiftlint-ignore network/plugin: old') },
    ],
    ['ignore', { '.shiftlint.yml': `ignore: ${WEST}\n` }],
    ['a level', { '.shiftlint.yml': `overrides:\n- { paths: ${WEST}, rules: { network/plugin: 'off' } }\n` }],
  ])('%s', async (_, more) => {
    expect(await found(files)).toHaveLength(1)
    expect(await found({ ...files, ...more })).toEqual([])
  })

  test('a release', async () => {
    const config = `overrides:\n- { paths: ${WEST}, release: '4.12' }\n`
    const { clusters } = await check({ ...files, '.shiftlint.yml': config }, RELEASE)
    expect(clusters.map(({ release }) => release)).toEqual(['4.21', '4.12'])
  })
})

describe('a change', () => {
  const base = chart({ ...PAIR, [TEMPLATE]: helmConfig('publish: external'), [EAST]: 'plugin: OpenShiftSDN\n' })

  test('to a variable touches just the clusters that read it', () => {
    const folder = folderOf().commit(base)
    folder.write({ [WEST]: 'name: west\nmachines: 10.128.0.0/24\n' })
    const args = ['--release', '4.21', '--since', 'main']
    expect(folder.json(args).findings.map(brief)).toEqual([`error network/overlap ${WEST}:2`])
    expect(folder.run(args).stdout).toContain('in 1 cluster')
  })

  test('keeps an old finding old, and sees it fixed', async () => {
    expect((await compare(base, { ...base, [EAST]: `# East\n${base[EAST]}` }, RELEASE)).counts).toEqual([0, 2, 0])
    expect((await compare(base, { ...base, [EAST]: 'plugin: OVNKubernetes\n' }, RELEASE)).counts).toEqual([0, 1, 1])
  })

  test("that adds a cluster does not bring the template's old fault", async () => {
    expect((await compare(base, { ...base, 'chart/values-new.yaml': 'name: new\n' }, RELEASE)).counts).toEqual([
      0, 1, 0,
    ])
  })

  test.each([
    ['TODO', 'syntax/skipped-template'],
    ['# West\n---\n<fill in>', 'syntax/skipped-template'],
    ['${VALUES}', 'syntax/skipped-template'],
    ['Not Found', 'syntax/yaml'],
    ['- name', 'syntax/yaml'],
  ])('that overwrites a file of values with %j is not green', async (text, rule) => {
    const { findings } = await compare(base, { ...base, [WEST]: `${text}\n` }, RELEASE)
    expect(findings).toMatchObject([{ severity: 'error', rule, file: WEST }])
  })

  test.each(['', '{}', '---\n# Nothing yet', 'null'])(
    'that leaves %j in a file of values hides no others',
    async (text) => {
      const { findings } = await check(chart({ [VALUES]: SDN, [WEST]: `${text}\n` }), RELEASE)
      expect(findings.map(brief)).toEqual([`error network/plugin ${VALUES}:3`])
    },
  )

  test('that breaks a file of values is not green', async () => {
    const { findings } = await compare(base, { ...base, [WEST]: 'name: a: b\n' }, RELEASE)
    expect(findings.map(brief)).toEqual([`error syntax/yaml ${WEST}:1`])
  })
})

test('a real credential is reported at its definition', async () => {
  const template = helmConfig().replace('none: {}', 'vsphere:\n    password: {{ .Values.login }}')
  expect(await found(chart({ [TEMPLATE]: template, [VALUES]: values({}, 'login: Hors3Staple') }))).toContain(
    `warning secret/password ${VALUES}:6`,
  )
})

test('lines may end in CRLF', async () => {
  const crlf = (files) =>
    Object.fromEntries(Object.entries<any>(files).map(([path, text]) => [path, text.replaceAll('\n', '\r\n')]))
  const arms = (publish) =>
    helmConfig('{{- if .Release.IsInstall }}', `publish: ${publish}`, '{{- else }}', 'publish: External', '{{- end }}')
  const files = crlf(chart({ [VALUES]: SDN, [TEMPLATE]: arms('external') }))
  expect(withFixes(files, await check(files, RELEASE))).toEqual(crlf(chart({ [TEMPLATE]: arms('External') })))
})

describe('no output shows', () => {
  const outputsOf = (files) => {
    const folder = folderOf(files)
    const formats = ['text', 'json', 'sarif', 'markdown'].map((format) => ['--format', format])
    return [...formats, ['--diff']].map((args) => folder.run(['--release', '4.21', ...args]).stdout).join()
  }

  test('a variable that flows into a secret key, though it fills a public one too', () => {
    const files = chart({ [VALUES]: values({ plugin: 'Tr0ub4dorSDN', machines: 'Hors3Staple' }) })
    expect(outputsOf(files)).toContain('Hors3Staple')
    const shown = outputsOf({ ...files, [TEMPLATE]: helmConfig().replace('.Values.pull', '.Values.machines') })
    expect(shown).toContain(`${VALUES}:4`)
    expect(shown).not.toContain('Hors3Staple')
  })

  test('a variable that no template makes public', () => {
    const oneLine = '{name: edge, domain: example.com, plugin: OpenShiftSDN, bmc: Hors3Staple, region: c0rrect}\n'
    const shown = outputsOf(chart({ [VALUES]: oneLine }))
    expect(shown).toMatch(/│ .*OpenShiftSDN/)
    expect(shown).not.toMatch(/Hors3Staple|c0rrect/)
  })
})

test('files without template syntax load no evaluator', () => {
  const listing = 'process.on("exit", () => console.error(Object.keys(require.cache).join()))'
  const folder = folderOf({ 'plain/install-config.yaml': installConfig(), 'list.cjs': listing, ...chart() })
  const loadedFor = (path) => folder.run([path], { env: { NODE_OPTIONS: '--require ./list.cjs' } }).stderr
  expect(loadedFor('plain')).not.toMatch(/templates\.js|pairer/)
  expect(loadedFor('chart')).toContain('templates.js')
})
