import { describe, expect, test } from 'vitest'
import { KINDS } from '../../../src/families/manifests/facts/kinds.ts'
import { check, compare } from '../../support/memory.ts'
import { found, kustomization, object } from './objects.ts'

const asItem = (text) => `- ${text.trimEnd().replaceAll('\n', '\n  ')}\n`
const SECRET = 'apiVersion: v1\nkind: Secret\nmetadata: { name: bmc }\nstringData:\n  nonsense: [1]\n'
const mistyped = object('BareMetalHost', 'online: "true"')

describe('recognition', () => {
  test.each(KINDS)('a valid %s is checked and passes', async (kind) => {
    const { files, findings } = await check({ 'a.yaml': object(kind) })
    expect([files.map(({ path, kind }) => `${path} ${kind}`), findings]).toEqual([['a.yaml manifest'], []])
  })

  test.each([
    ['a List', `apiVersion: v1\nkind: List\nitems:\n${asItem(SECRET)}${asItem(mistyped)}`],
    ['a Template', `apiVersion: template.openshift.io/v1\nkind: Template\nobjects:\n${asItem(mistyped)}`],
    ['a later document', `${SECRET}---\n${mistyped}`],
    ['a branch', `{{- if .Values.hosts }}\n${mistyped.replace('name: edge', 'name: "{{ .name }}"')}{{- end }}\n`],
  ])('an object in %s is judged', async (_, text) => {
    expect(await found({ 'a.yaml': text })).toEqual(['error manifest/type a.yaml'])
  })

  test.each([
    ['another NodePool', 'apiVersion: karpenter.sh/v1\nkind: NodePool\nspec: { size: x }\n'],
    ['another MachinePool', 'apiVersion: cluster.x-k8s.io/v1beta1\nkind: MachinePool\nspec: {}\n'],
    ['another kind of our group', 'apiVersion: hive.openshift.io/v1\nkind: SyncSet\nspec: {}\n'],
    ['a policy', `apiVersion: policy.open-cluster-management.io/v1\nkind: Policy\nspec:\n${asItem(mistyped)}`],
    ['a playbook', asItem(mistyped)],
    ['a Secret', SECRET],
  ])('%s is not ours', async (_, text) => {
    const { files, findings } = await check({ 'a.yaml': text, 'kustomization.yaml': kustomization('resources: [') })
    expect([files, findings]).toEqual([[], []])
  })

  test('the agent installer needs no heading, ignores case and applies no schema', async () => {
    const text = 'metadata: { name: edge }\nspec:\n  BaseDomain: example.com\n  installed: "no"\n'
    const path = 'cluster-manifests/cluster-deployment.yaml'
    expect(await found({ [path]: text })).toEqual([`warning manifest/type ${path}`])
  })

  test('a file that stops being a manifest fails the change', async () => {
    const { findings } = await compare({ 'a.yaml': object('InfraEnv') }, { 'a.yaml': 'oops\n' })
    expect(findings.map(({ rule }) => rule)).toEqual(['syntax/unrecognised'])
  })
})

describe('decoding', () => {
  test('only the SiteConfig generator turns scalars into text, and it refuses a repeated key', async () => {
    const site = object('SiteConfig').replace('clusterName: edge', 'clusterName: edge, clusterLabels: { common: true }')
    expect(await found({ 'a.yaml': site })).toEqual([])
    expect(await found({ 'a.yaml': `${site}  baseDomain: example.org\n` })).toEqual([
      'error manifest/duplicate-key a.yaml',
    ])
    const instance = object('ClusterInstance', 'extraLabels: { ManagedCluster: { common: true } }')
    expect(await found({ 'a.yaml': instance })).toEqual(['error manifest/type a.yaml'])
  })

  test('a repeated key is found beside a merge key', async () => {
    const labels = '{ A: &common { a: b, c: d, e: f }, B: { <<: *common, g: h, g: i } }'
    expect(await found({ 'a.yaml': object('ClusterInstance', `extraLabels: ${labels}`) })).toEqual([
      'warning manifest/duplicate-key a.yaml',
    ])
  })

  test('a misspelt required key is one finding', async () => {
    const text = object('ClusterPool').replace('size', 'Size')
    expect(await found({ 'a.yaml': text })).toEqual(['error manifest/unknown-key a.yaml'])
  })

  test('a retired version warns, and its keys are not judged', async () => {
    const text = object('NodePool', 'nodeCount: 2').replace('v1beta1', 'v1alpha1')
    expect(await found({ 'a.yaml': text })).toEqual(['warning manifest/api-version a.yaml'])
  })

  test('lines that go on from a macro are unknown', async () => {
    const lines = ['config:', '  interfaces:', '    {{ net.link("eno1") }}', '      ipv4: { enabled: false }']
    expect(await found({ 'a.yaml.j2': object('NMStateConfig', ...lines) })).toEqual([])
  })

  test('a pattern with nested repeats ends on a long text', async () => {
    const text = object('InfraEnv', `kernelArguments: [{ operation: append, value: ${'a'.repeat(200)} b }]`)
    expect(await found({ 'a.yaml': text })).toEqual(['error manifest/pattern a.yaml'])
  })

  test('a Secret beside a finding is never shown', async () => {
    const secret = 'apiVersion: v1\nkind: Secret\nstringData: { name: Zq8vLw3Tn }\n'
    const { findings, sources } = await check({ 'a.yaml': `${secret}---\n${mistyped}` })
    expect(findings).toHaveLength(1)
    expect(sources.get('a.yaml')?.shown.text).toMatch(/^(?![^]*Zq8vLw3Tn)[^]*online: "true"/)
  })
})

describe('partial objects', () => {
  const part = 'apiVersion: hive.openshift.io/v1\nkind: ClusterPool\nmetadata: { name: edge }\nspec: { size: 1 }\n'

  test('a listed object lacks its keys', async () => {
    const files = { 'kustomization.yaml': kustomization('resources: [a.yaml]'), 'a.yaml': part }
    expect(await found(files)).toContain('error manifest/required a.yaml')
  })

  test.each([
    ['a patch', { 'site/kustomization.yaml': kustomization('patches: [{ path: a.yaml }]') }],
    [
      'a base',
      {
        'site/kustomization.yaml': kustomization('resources: [a.yaml]'),
        'lab/kustomization.yaml': kustomization('resources: [../site]\ncomponents: [https://example.com/sizes]'),
      },
    ],
  ])('%s lacks none, and a value in it only warns', async (_, others) => {
    expect(await found({ ...others, 'site/a.yaml': part })).toEqual([])
    expect(await found({ ...others, 'site/a.yaml': part.replace('size: 1', 'size: -1') })).toEqual([
      'warning manifest/bounds site/a.yaml',
    ])
  })
})
