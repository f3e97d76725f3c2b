import { expect, test } from 'vitest'
import { VOCABULARY } from '../../src/families/manifests/vocabulary.ts'
import { MaskedFile } from '../../src/secrets/masked-file.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { object } from '../families/manifests/objects.ts'
import { listing, overlay, site } from '../families/manifests/sites.ts'
import { check, withFixes } from '../support/memory.ts'

const shown = (text) => new MaskedFile(new SourceFile('a.yaml', text), VOCABULARY).shown.text
const operation = (path) => `- op: add\n  path: ${path}\n  value: walnut\n`
const escaped = (json) => `installConfigOverrides: ${JSON.stringify(JSON.stringify(json))}`

test('overrides with escaped quotes show the values of known keys, and keep their fixes', async () => {
  const filesWith = (baselineCapabilitySet) => ({
    'a.yaml': object('ClusterInstance', escaped({ capabilities: { baselineCapabilitySet } })),
  })
  const result = await check(filesWith('vcurrent'))
  expect(result.findings).toMatchObject([{ message: expect.stringContaining('`vcurrent`') }])
  expect(withFixes(filesWith('vcurrent'), result)).toEqual(filesWith('vCurrent'))
})

test.each([
  { pullSecret: 'walnut' },
  { unheardOf: 'walnut' },
  { fips: true, platform: { vsphere: { password: 'a", "name": "walnut' } } },
  { capabilities: { baselineCapabilitySet: 'None' }, unheardOf: ['walnut'] },
])('overrides with escaped quotes hide %j', (json) => {
  expect(shown(escaped(json))).not.toContain('walnut')
})

test('a finding quotes the value that a JSON patch gives a public key', async () => {
  const { findings } = await check({
    'base/site.yaml': site(1),
    'base/kustomization.yaml': listing('site.yaml'),
    'lab/kustomization.yaml': overlay({ '/spec/nodes/0/bootMode': 'walnut' }),
  })
  expect(findings).toMatchObject([{ message: expect.stringContaining('`walnut`') }])
})

test.each([
  operation('/spec/clusterName'),
  operation('"/spec/apiVIPs/-"'),
  operation('/metadata/labels/example.com~1site'),
  '- { op: add, path: /spec/nodes/0/hostName, value: walnut }',
])('the value shows in %j', (text) => {
  expect(shown(text)).toContain('walnut')
})

test.each([
  ...[
    '/data/name',
    '/stringData/password',
    '/spec/unheardOf',
    '/spec/unheardOf/name',
    '/spec/clusterName x',
    '/spec/nodes/0/ignitionConfigOverride',
    '/spec/installConfigOverrides',
    '/spec/kernelArguments/0/value',
    '/spec/provisioning/installerEnv/0/name',
    '/spec/template/spec/containers/0/args/0',
    '/metadata/annotations/token',
    '/metadata/annotations/bmac.agent-install.openshift.io~1ignition-config-overrides',
  ].map(operation),
  '- op: remove\n  path: /spec/clusterName\n- value: walnut\n  path: /data/password',
  '- op: remove\n  path: /spec/clusterName\n-\n  value: walnut\n  path: /data/password',
  '[{ op: remove, path: /spec/clusterName }, { value: walnut, path: /data/password }]',
  '- op: add\n  path: /spec/kernelArguments/-\n  value:\n    value: walnut',
  '- op: add\n  path: /spec/proxy/httpProxy\n  value: http://svc:walnut@proxy.example.com',
  '- op: add\n  path: /spec/nodes/0\n  value: { password: walnut }',
])('the value is hidden in %j', (text) => {
  expect(shown(text)).not.toContain('walnut')
})
