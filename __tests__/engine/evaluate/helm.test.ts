import { expect, test } from 'vitest'
import { application, chart, helmConfig, MANIFEST, TEMPLATE, values, VALUES } from '../../support/charts.ts'
import { brief, check, compare } from '../../support/memory.ts'

const RELEASE = { release: '4.21' }
const SDN = values({ plugin: 'OpenShiftSDN' })
const [BAD, GOOD] = ['plugin: OpenShiftSDN\n', 'plugin: OVNKubernetes\n']
const APP = 'apps/shop.yaml'
const HELPERS = 'chart/templates/_helpers.tpl'
const define = (body) => `{{- define "config" -}}\n${body}{{- end }}\n`
const SECRET = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: config\ndata:\n  install-config.yaml: '
const encoded = { [TEMPLATE]: `${SECRET}{{ include "config" . | b64enc }}\n`, [VALUES]: SDN }
const subchart = (parent, dependency = '') => ({
  'Chart.yaml': `${MANIFEST}dependencies:\n- name: chart\n${dependency}`,
  'values.yaml': parent,
  ...Object.fromEntries(Object.entries(chart()).map(([path, text]) => [`charts/${path}`, text])),
})

test.each([
  ["the chart's own", chart({ [VALUES]: SDN }), `${VALUES}:3`],
  ['a file beside them', chart({ [VALUES]: SDN, 'chart/values-a.yaml': GOOD })],
  ['a file in `values`', chart({ 'chart/values/a.yaml': BAD }), 'chart/values/a.yaml:1'],
  ['a common file', chart({ [VALUES]: SDN, 'chart/values-global.yaml': GOOD, 'chart/values-a.yaml': 'name: a\n' })],
  ['null, which deletes', chart({ [VALUES]: SDN, 'chart/values-a.yaml': 'plugin: null\n' })],
  [
    "an Application's last file",
    chart({ [APP]: application('shop', 'valueFiles: [../a.yaml, /b.yaml]'), 'a.yaml': GOOD, 'b.yaml': BAD }),
    'b.yaml:1',
  ],
  ['a file that is not there', chart({ [VALUES]: SDN, [APP]: application('shop', 'valueFiles: [gone.yaml]') })],
  [
    'one that may be missing',
    chart({ [VALUES]: SDN, [APP]: application('shop', 'valueFiles: [gone.yaml]\nignoreMissingValueFiles: true') }),
    `${VALUES}:3`,
  ],
  ['its `values`', chart({ [APP]: application('shop', `values: |\n  ${BAD}`) }), `${APP}:10`],
  ['its `valuesObject`', chart({ [APP]: application('shop', `valuesObject:\n  ${BAD}`) }), `${APP}:10`],
  [
    'its `parameters`',
    chart({
      [APP]: application('shop', `parameters:\n- {name: plugin, value: OpenShiftSDN}\nvaluesObject:\n  ${GOOD}`),
    }),
    `${APP}:10`,
  ],
  ['a parent chart', subchart(`chart:\n  ${BAD}`), 'values.yaml:2'],
  ['a parent chart, under an alias', subchart(`edge:\n  ${BAD}`, '  alias: edge\n'), 'values.yaml:2'],
  ['a parent that turns it off', subchart(`chart:\n  enabled: false\n  ${BAD}`, '  condition: chart.enabled\n')],
  [
    "a parent's `global`",
    { ...subchart(`global:\n  ${BAD}`), [`charts/${TEMPLATE}`]: helmConfig().replace('.plugin', '.global.plugin') },
    'values.yaml:2',
  ],
  ['the includer of an encoded config', chart({ ...encoded, [HELPERS]: define(helmConfig()) }), `${VALUES}:3`],
  [
    'the same, with a condition that is not known',
    chart({ ...encoded, [HELPERS]: define(helmConfig('{{- if .Release.IsInstall }}', 'fips: true', '{{- end }}')) }),
    `${VALUES}:3`,
  ],
  [
    'the chart, for a config that nobody includes',
    chart({ [VALUES]: SDN, [TEMPLATE]: define(helmConfig()) }),
    `${VALUES}:3`,
  ],
  [
    'a file that turns the template off',
    chart({ [VALUES]: `${SDN}wanted: false\n`, [TEMPLATE]: `{{- if .Values.wanted }}\n${helmConfig()}{{- end }}\n` }),
  ],
])('values come from %s', async (_, files, place?) => {
  const { findings } = await check(files, RELEASE)
  expect(findings.map(brief)).toEqual(place ? [`error network/plugin ${place}`] : [])
})

test('an encoded config is one cluster', async () => {
  expect((await check(chart({ ...encoded, [HELPERS]: define(helmConfig()) }), RELEASE)).clusters).toHaveLength(1)
})

test('values that look like an install-config are not one', async () => {
  const alike =
    'baseDomain: example.com\nmetadata:\n  name: a\nplatform: aws\ncontrolPlane: {}\ncompute: {}\nnetworking: {}\n'
  const { files, findings } = await check(chart({ [VALUES]: values() + alike }), RELEASE)
  expect(findings).toEqual([])
  expect(files.map(({ kind }) => kind)).toEqual(['install-config', 'template-vars'])
})

test.each([
  ['sites/shop.yaml', BAD],
  [APP, application('shop', `valuesObject:\n  ${BAD}`)],
  [HELPERS, '{{- define "plugin" }}OpenShiftSDN{{ end }}'],
])('a change to %s alone reaches its cluster', async (path, text) => {
  const base = chart({
    [APP]: application('shop', 'valueFiles: [../sites/shop.yaml]'),
    'sites/shop.yaml': GOOD,
    [HELPERS]: '{{- define "plugin" }}{{ .Values.plugin }}{{ end }}',
    [TEMPLATE]: helmConfig().replace('.Values.plugin', 'include "plugin" .'),
  })
  const { findings } = await compare(base, { ...base, [path]: text }, RELEASE)
  expect(findings).toMatchObject([{ rule: 'network/plugin', severity: 'error', file: path }])
})
