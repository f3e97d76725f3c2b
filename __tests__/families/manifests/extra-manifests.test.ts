import { expect, test } from 'vitest'
import { machineConfig } from '../../../src/families/manifests/rules/site/common/extras.ts'
import { check, compare } from '../../support/memory.ts'
import { found, kustomization, object } from './objects.ts'

const NODE = '{ hostName: a, crSuppression: [BareMetalHost] }'
const site = (...lines) => ({
  'kustomization.yaml': kustomization('generators: [sites/a.yaml]'),
  'sites/a.yaml': object(
    'SiteConfig',
    'clusters:',
    '- clusterName: edge',
    `  nodes: [${NODE}]`,
    ...lines.map((line) => `  ${line}`),
  ),
})
const searching = (...lines) =>
  site('extraManifests:', '  searchPaths:', '  - one/ # stock', '  # ours', '  - "two"', ...lines)
const AUDIT = machineConfig('audit')
const TWICE = { 'one/a.yaml': AUDIT, 'two/b.yaml': AUDIT }

test('an object that two search paths define is reported in the later one', async () => {
  expect(await found({ ...searching(), ...TWICE })).toEqual(['warning site/extra-object two/b.yaml'])
})

test.each([
  ['a later file replaces the earlier', { ...searching(), 'one/a.yaml': AUDIT, 'two/a.yaml': AUDIT }],
  ['the kinds differ', { ...searching(), ...TWICE, 'two/b.yaml': AUDIT.replace('MachineConfig', 'KubeletConfig') }],
  ['the namespaces differ', { ...searching(), ...TWICE, 'two/b.yaml': `${AUDIT}\n  namespace: b` }],
  ['one is excluded', { ...searching('  filter: { exclude: [a.yaml] }'), ...TWICE }],
  ['only one is included', { ...searching('  filter: { inclusionDefault: exclude, include: [a.yaml] }'), ...TWICE }],
  ['they are merged', { ...searching('mergeDefaultMachineConfigs: true'), ...TWICE }],
  ['one lies deeper', { ...site('extraManifestPath: one'), 'one/a.yaml': AUDIT, 'one/old/b.yaml': AUDIT }],
  ['no site names the folder', { ...site(), 'extra-manifests/a.yaml': AUDIT, 'extra-manifests/b.yaml': AUDIT }],
])('namesakes are no fault if %s', async (_, files) => {
  expect(await found(files)).toEqual([])
})

test('only the manifests in a folder that a site names are checked', async () => {
  const { files } = await check({
    ...site('extraManifestPath: one'),
    'one/a.yaml': AUDIT,
    'extra-manifests/a.yaml': AUDIT,
  })
  expect(files.map(({ path }) => path)).toEqual(['kustomization.yaml', 'one/a.yaml', 'sites/a.yaml'])
})

test('a change that only adds an extra manifest is checked', async () => {
  const base = { ...site('extraManifestPath: extra-manifests'), 'extra-manifests/a.yaml': AUDIT }
  const head = { ...base, 'extra-manifests/b.yaml': AUDIT }
  expect((await compare(base, head)).findings).toMatchObject([{ rule: 'site/extra-object' }])
  expect((await compare(head, { ...head, 'extra-manifests/a.yaml': machineConfig('a') })).counts).toEqual([0, 0, 1])
  expect((await compare(head, { ...head, 'extra-manifests/b.yaml': machineConfig('b') })).counts).toEqual([0, 0, 1])
})

test('an extra manifest must parse', async () => {
  const files = { ...site('extraManifestPath: one'), 'one/a.yaml': `${AUDIT}\nspec: [` }
  expect(await found(files)).toEqual([expect.stringMatching(/^error .* one\/a.yaml$/)])
})

test('a change that only breaks an extra manifest is checked, whatever its folder is called', async () => {
  const base = { ...site('extraManifestPath: one'), 'one/a.yaml': AUDIT, 'other/a.yaml': AUDIT }
  const broken = `${AUDIT}\nspec: [`
  expect((await compare(base, { ...base, 'one/a.yaml': broken })).findings).toMatchObject([{ file: 'one/a.yaml' }])
  expect((await compare(base, { ...base, 'other/a.yaml': broken })).findings).toEqual([])
})

test('a search path must exist, unless it is in the image of the generator', async () => {
  expect(await found({ ...searching(), 'one/a.yaml': AUDIT })).toEqual(['error site/extra-path sites/a.yaml'])
  expect(await found(site('extraManifests: { searchPaths: [/kustomize/extra] }'))).toEqual([])
})
