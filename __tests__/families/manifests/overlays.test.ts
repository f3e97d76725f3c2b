import { expect, test } from 'vitest'
import { check, compare, withFixes } from '../../support/memory.ts'
import { found, kustomization, object } from './objects.ts'
import { fleet, listing, overlay, site } from './sites.ts'

const BASE = { 'base/site.yaml': site(1), 'base/kustomization.yaml': listing('site.yaml') }
const HEADING = site(1).replace(/^spec:[^]*/m, 'spec:\n')

test('a finding and its fix are in the inline patch that gave the value', async () => {
  const filesWith = (mode) => ({ ...BASE, 'lab/kustomization.yaml': overlay({ '/spec/nodes/0/bootMode': mode }) })
  const result = await check(filesWith('uefi'))
  expect(result.findings).toMatchObject([
    { file: 'lab/kustomization.yaml', line: 9, message: expect.stringContaining('`bootMode`') },
  ])
  expect(withFixes(filesWith('uefi'), result)).toEqual(filesWith('UEFI'))
})

test('a finding and its fix are in the patch file that gave the key', async () => {
  const filesWith = (key) => ({
    ...BASE,
    'lab/kustomization.yaml': kustomization('resources: [../base]\npatches: [{ path: a.yaml }]'),
    'lab/a.yaml': `${HEADING}  ${key}: OVNKubernetes\n`,
  })
  const result = await check(filesWith('networktype'))
  expect(result.findings).toMatchObject([{ rule: 'manifest/unknown-key', file: 'lab/a.yaml' }])
  expect(withFixes(filesWith('networktype'), result)).toEqual(filesWith('networkType'))
})

test('an overlay elsewhere completes a file that a change touches', async () => {
  const part = site(1).replace('  baseDomain: example.com\n', '')
  const files = { 'common/site.yaml': part, 'common/kustomization.yaml': listing('site.yaml') }
  const lab = {
    'far/lab/kustomization.yaml': overlay({ '/spec/baseDomain': 'example.com' }).replace('../base', '../../common'),
  }
  expect((await compare(lab, { ...lab, ...files })).findings).toEqual([])
  expect((await compare({}, files)).findings).toMatchObject([{ rule: 'manifest/required' }])
})

test('a change to a JSON patch alone is checked', async () => {
  const filesWith = (mode) => ({
    ...BASE,
    'lab/kustomization.yaml': kustomization(
      'resources: [../base]\npatches: [{ path: a.yaml, target: { name: site1 } }]',
    ),
    'lab/a.yaml': `- op: add\n  path: /spec/nodes/0/bootMode\n  value: ${mode}\n`,
  })
  expect((await compare(filesWith('UEFI'), filesWith('x'))).findings).toMatchObject([{ file: 'lab/a.yaml', line: 3 }])
})

test('a patch for a remote base lacks no key', async () => {
  const text = kustomization('resources: [https://example.com/base]\npatches: [{ path: a.yaml }]')
  expect(await found({ 'kustomization.yaml': text, 'a.yaml': `${HEADING}  clusterName: lab\n` })).toEqual([])
})

test('overlays of overlays do not multiply without end', async () => {
  const levels = Array.from({ length: 30 }, (_, level) => [
    ...['a', 'b'].map((side) => [
      `${level}${side}/kustomization.yaml`,
      kustomization(`namePrefix: ${side}\nresources: [../${level}]`),
    ]),
    [`${level + 1}/kustomization.yaml`, listing(`../${level}a`, `../${level}b`)],
  ])
  const files = {
    ...Object.fromEntries(levels.flat()),
    '0/kustomization.yaml': listing('a.yaml'),
    '0/a.yaml': object('ClusterPool'),
  }
  expect(await found(files)).toEqual([])
})

test.each([
  ['one site', { 'a.yaml': site(1) }],
  ['several sites', { 'a.yaml': site(1), 'b.yaml': site(2) }],
])('a Secret beside %s is checked, and one elsewhere is not', async (_, sites) => {
  const secret = 'apiVersion: v1\nkind: Secret\nmetadata: { name: bmc }\nstringData: { username: root }\n'
  const { files } = await check({ ...sites, 'secret.yaml': secret, 'app/secret.yaml': secret })
  expect(files.map(({ path }) => path)).toEqual([...Object.keys(sites), 'secret.yaml'])
})

test('a missing entry is named, unless it is a Secret', async () => {
  const { findings } = await check({
    'a.yaml': site(1),
    'kustomization.yaml': listing('a.yaml', 'b.yaml', 'secret.yaml'),
  })
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('`b.yaml`')])
})

test.each(['eats', 'eats.yaml'])('a change that lists %s in place of a new site is reported', async (entry) => {
  const head = fleet({ north: site(1), east: site(2) }, ['north', entry])
  expect((await compare(fleet({ north: site(1) }), head)).findings).toMatchObject([
    { rule: 'kustomize/missing-resource', file: 'sites/kustomization.yaml' },
  ])
})
