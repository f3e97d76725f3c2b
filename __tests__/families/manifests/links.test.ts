import { expect, test } from 'vitest'
import { completeManifest } from '../../support/complete-manifest.ts'
import { check, compare, withFixes } from '../../support/memory.ts'
import { found, object } from './objects.ts'
import { listing, site } from './sites.ts'

const secret = (name, entries = 'username: admin, password: <password>') =>
  `apiVersion: v1\nkind: Secret\nmetadata: { name: ${name}, namespace: edge }\nstringData: { ${entries} }\n`
const host = (name) => object('BareMetalHost', `bmc: { address: 192.168.50.10, credentialsName: ${name} }`)
const pool = (release) => object('NodePool', `release: { image: 'registry.example.com/release:${release}' }`)

test.each([
  ['the Secret of another node', { 'a.yaml': host('node-1-bmc'), 'b.yaml': secret('node-2-bmc') }],
  ['a Secret for another purpose', { 'a.yaml': host('edge-bmc'), 'b.yaml': secret('edge-bmh', 'token: <token>') }],
  ['a Secret that a controller fills', { 'a.yaml': host('edge-bmc'), 'b.yaml': secret('edge-bmc', '') }],
  [
    'a Secret that a template names',
    { 'a.yaml': host('edge-bmc'), 'b.yaml': `${secret('edge-bmh')}---\n${secret("'{{ name }}'")}` },
  ],
  [
    'the image set of another release',
    {
      'a.yaml': object('ClusterInstance', 'clusterImageSetNameRef: img4.21.3'),
      'b.yaml': completeManifest('ClusterImageSet', 'metadata: { name: img4.21.4 }'),
    },
  ],
  [
    'a selector with expressions',
    {
      'a.yaml': object('InfraEnv', 'nmStateConfigLabelSelector: { matchExpressions: [{ key: a, operator: Exists }] }'),
      'b.yaml': object('NMStateConfig'),
    },
  ],
  ['a pool three releases behind', { 'a.yaml': object('HostedCluster'), 'b.yaml': pool('4.18.9') }],
])('%s is no near miss', async (_, files) => {
  expect(await found(files)).toEqual([])
})

test('a pool far behind its cluster only warns', async () => {
  expect(await found({ 'a.yaml': object('HostedCluster'), 'b.yaml': pool('4.17.9') })).toEqual([
    'warning hosted/release b.yaml',
  ])
})

test('an NMStateConfig without the label is given it', async () => {
  const files = {
    'a.yaml': object('InfraEnv', 'nmStateConfigLabelSelector: { matchLabels: { site: edge } }'),
    'b.yaml': completeManifest('NMStateConfig', 'metadata:\n  name: edge'),
  }
  expect(await found(files)).toEqual(['warning link/selector b.yaml'])
  expect(await found(withFixes(files, await check(files)))).toEqual([])
})

test('a BMC password and a pull secret beside a cluster are reported', async () => {
  const auth = btoa('robot:0a1b2c3d4e5f6g7h8i9j0k1l2m3n4o5p6q')
  const encoded = (name, key, text) => secret(name, `${key}: ${btoa(text)}`).replace('stringData', 'data')
  const files = {
    'site.yaml': object('ClusterInstance'),
    'bmc.yaml': encoded('bmc', `username: ${btoa('admin')}, password`, 'Tr0ub4dor-3'),
    'pull.yaml': encoded('pull', '.dockerconfigjson', `{"auths":{"quay.io":{"auth":"${auth}"}}}`),
  }
  expect((await found(files)).sort()).toEqual([
    'error secret/pull-secret pull.yaml',
    'warning secret/password bmc.yaml',
  ])
})

test('a dummy password in base64 passes', async () => {
  const bmc = secret('bmc', `username: ${btoa('admin')}, password: ${btoa('changeme')}`).replace('stringData', 'data')
  expect(await found({ 'site.yaml': object('ClusterInstance'), 'bmc.yaml': bmc })).toEqual([])
})

test.each([
  ['link/secret-keys', 'north/creds.yaml', 'username:', 'user:'],
  ['link/secret-keys', 'north/private/creds.yaml', 'password:', 'pass:'],
  ['link/companion', 'north/creds.yaml', 'name: north-login', 'name: north-logn'],
])('%s is found where only %s changes, which names no BMC', async (rule, path, old, changed) => {
  const login =
    'apiVersion: v1\nkind: Secret\nmetadata:\n  name: north-login\nstringData:\n  username: a\n  password: ""\n'
  const base = {
    'north/kustomization.yaml': listing('site.yaml', path.replace('north/', '')),
    'north/site.yaml': site(1).replace('name: bmc', 'name: north-login'),
    [path]: login,
  }
  expect((await compare(base, { ...base, [path]: login.replace(old, changed) })).findings).toMatchObject([{ rule }])
})
