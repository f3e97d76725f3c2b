import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { maskPlaceholderWords } from '../../src/formats/placeholder-words.ts'
import { maskTemplate } from '../../src/syntax/template/mask.ts'
import { runs } from '../support/arbitraries.ts'
import { installConfig, OVERLAP } from '../support/clusters.ts'
import { brief, check } from '../support/memory.ts'

const findingsIn = async (text) =>
  (await check({ 'install-config.yaml.tpl': text }, { release: '4.21' })).findings.map((finding) =>
    brief(finding).replace(/ \S+:/, ' '),
  )
const findings = (...lines) => findingsIn(installConfig(...lines))

describe('a placeholder is unknown, and the rest is checked', () => {
  test.each([
    '{{ count }}',
    '{{ count | int }}',
    '{{ .Values.count }}',
    '$COUNT',
    '${count}',
    '$(nproc)',
    '<count>',
    '<number of nodes>',
    '<%= count %>',
    'NUM_WORKERS',
    '__WORKERS__',
    '@@COUNT@@',
    'REPLICAS',
    '@count@',
    '%count%',
    '%(count)d',
    '#{count}#',
    '{count}',
    '[NODE_COUNT]',
    '< how many >',
    '<Zähler>',
    '[[ count ]]',
    '#@ data.values.count',
    '#COUNT#',
    '_NODE_COUNT_',
    'WORKERS',
    'WORKER-COUNT',
    'your_number',
    'number-here',
    'updateme',
    "'???'",
    'changeme',
    'replace-me',
    '...',
    '******',
    'xxx',
    'many # TODO',
    '{% if big %}9{% else %}many{% endif %}',
    '{{ {"a": 1}\n  | length }}',
  ])('%s', async (placeholder) => {
    expect(await findings(...OVERLAP, 'compute:', '- name: worker', `  replicas: ${placeholder}`)).toEqual([
      'error network/overlap 10',
    ])
  })

  test('capitals that spell no word are a name, not a token', async () => {
    expect(await findings('publish: DC0_C0')).toHaveLength(1)
  })

  test('an allowed value in the wrong case is a mistake', async () => {
    expect(await findings('publish: EXTERNAL')).toHaveLength(1)
    expect(await findings('publish: PUBLISH')).toEqual([])
  })

  test.each([
    'sshKey: sshpub',
    'sshKey: my public key',
    "sshKey: |\n  ''",
    'sshKey: test',
    'sshKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQAB.. me',
  ])('%j is a note', async (line) => expect(await findings(line)).toEqual([]))

  test.each(['base_domain', 'baseDomain', 'sandboxXXXX.example.com'])('%s stands for a domain', async (domain) =>
    expect(await findingsIn(installConfig().replace('example.com', domain))).toEqual([]),
  )

  test.each([[[]], [['  the body goes in']], [['  ZZZZZZZZZZZZ']]])(
    'a certificate may have the body %j',
    async (body) => {
      expect(
        await findings(
          'additionalTrustBundle: |',
          '  -----BEGIN CERTIFICATE-----',
          ...body,
          '  -----END CERTIFICATE-----',
        ),
      ).toEqual([])
    },
  )

  test.each(['10.x.0.0/16', '192.168.x.0/24', '10.0.0.0/XX', 'x.x.x.x/24'])('%s stands for a network', async (cidr) =>
    expect(await findings('networking:', '  serviceNetwork:', `  - ${cidr}`)).toEqual([]),
  )

  test('a filter may supply the space after a colon', async () => {
    expect(await findings(...OVERLAP, 'proxy:{{ .proxy | toYaml | nindent 2 }}')).toEqual(['error network/overlap 10'])
  })

  test.each(['http://me:p@ss@proxy', 'p%abc%21', 'MASTER', '3.6.x', 'node{1..3}', 'ose-{component}'])(
    '%s is literal',
    (text) => expect(maskPlaceholderWords(maskTemplate(text).masked, undefined)).toBe(text),
  )

  test('a placeholder for a key may be any key', async () => {
    expect(await findingsIn(installConfig().replace('none: {}', '{{ cloud }}:\n    region: {{ region }}'))).toEqual([])
  })

  test('braces in a password do not swallow the lines below', async () => {
    expect(await findingsIn(`# {{ oops\n${installConfig(...OVERLAP)}`)).toEqual(['error network/overlap 11'])
  })
})

describe.each([
  ['Jinja', '{% if a %}', '{% else %}', '{% endif %}'],
  ['Helm', '{{- if .a }}', '{{- else }}', '{{- end }}'],
  ['Handlebars', '{{#if a}}', '{{else}}', '{{/if}}'],
  ['Terraform', '%{ if a }', '%{ else }', '%{ endif }'],
])('%s branches', (_, open, otherwise, end) => {
  const service = (cidr) => ['  serviceNetwork:', `  - ${cidr}`]
  const machine = (cidr) => ['  machineNetwork:', `  - cidr: ${cidr}`]

  test('hold no duplicates of each other, and each is checked', async () => {
    expect(
      await findings('networking:', open, ...service('172.30.0.0/16'), otherwise, ...service('10.128.0.0/16'), end),
    ).toEqual(['error network/overlap 14'])
  })

  test('are checked against unconditional values, never against each other', async () => {
    expect(
      await findings('networking:', ...machine('172.20.0.0/16'), open, ...service('172.20.0.0/16'), end),
    ).toHaveLength(1)
    expect(
      await findings('networking:', open, ...machine('172.20.0.0/16'), end, open, ...service('172.20.0.0/16'), end),
    ).toEqual([])
  })

  test('keep a default from applying', async () => {
    expect(
      await findings(
        'networking:',
        open,
        '  clusterNetwork:',
        '  - {cidr: 10.64.0.0/14, hostPrefix: 23}',
        end,
        ...service('10.128.0.0/16'),
      ),
    ).toEqual([])
  })
})

test('a tag after a block scalar is no part of it', async () => {
  expect(await findings('{% if a %}', 'publish: |-', '  External', '{% endif %}')).toEqual([])
})

test('a fault in a branch that tests the release only warns', async () => {
  expect(
    await findings(
      'networking:',
      "{% if ocp_version is version('4.12', '<') %}",
      '  networkType: OpenShiftSDN',
      '{% endif %}',
    ),
  ).toEqual([expect.stringMatching(/^warning /)])
})

test('a whole-line variable opens the maps that it can reach, and no others', async () => {
  const withoutDomain = (...lines) => findingsIn(installConfig(...lines).replace('baseDomain: example.com\n', ''))
  expect(await withoutDomain('${MORE_SETTINGS}')).toEqual([])
  expect(await withoutDomain('...', 'fips: false')).toContain('error cluster/base-domain 1')
  expect(await withoutDomain('...')).toHaveLength(1)
  expect(await withoutDomain('sshKey: |', '  ${KEY}')).toHaveLength(1)
})

describe('a file that does not parse', () => {
  test('is an error with value placeholders alone', async () => {
    expect(await findings('sshKey: {{ key }}', ' fips: true')).toEqual(['error syntax/yaml 9'])
  })

  test('is skipped with a warning if it has block tags', async () => {
    const result = await check({
      'install-config.yaml.j2': installConfig('{% if a %}', 'fips: true', '{% else %}', '- b', '{% endif %}'),
    })
    expect(result).toMatchObject({
      files: [{ skipped: expect.any(String) }],
      findings: [{ rule: 'syntax/skipped-template', severity: 'warning' }],
    })
  })
})

test('masking keeps every offset, and the branches nest', () => {
  const pieces = [
    '{{',
    '}}',
    '{%',
    '%}',
    '{#',
    '#}',
    ' if a ',
    ' else ',
    ' endif ',
    ' end ',
    ' for x ',
    ' set y ',
    ' endset ',
    '${',
    '}',
    '$A',
    '<b>',
    '\n',
    '\r\n',
    'k: v',
    ' ',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40 }), (parts) => {
      const text = parts.join('')
      const { masked, branches } = maskTemplate(text)
      expect(masked).toHaveLength(text.length)
      for (const { start, end, parent } of branches)
        expect([parent?.start ?? 0, start, end, parent?.end ?? text.length]).toSatisfy((offsets) =>
          offsets.every((offset, index) => !index || offsets[index - 1] <= offset),
        )
    }),
    runs(2000),
  )
})
