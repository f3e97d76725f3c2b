import { expect, test } from 'vitest'
import { machineConfig } from '../../src/families/manifests/rules/site/common/extras.ts'
import { kustomization } from '../families/manifests/objects.ts'
import { fleet, listing, site } from '../families/manifests/sites.ts'
import { numbered, scenario } from './scenario.ts'

test('a new site among 1,000 is compared with them all in at most 40 requests', async () => {
  const sites = numbered(1000, (index) => [`s${index}`, site(index + 1, { ip: `10.${index >> 8}.${index % 256}.9` })])
  const { pull, run } = await scenario(
    fleet(sites),
    fleet({ new: site(2000, { bmc: 778, ip: '10.9.0.9' }) }, [...Object.keys(sites), 'new']),
  )
  const job = await run()
  expect(job.annotations).toMatchObject([{ command: 'error', file: 'sites/new/site.yaml' }])
  expect(JSON.stringify(pull.threads)).toContain('sites/s777/site.yaml')
  expect(job.requests.length).toBeLessThanOrEqual(40)
})

const manifest = (kind, rest) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: web\n${rest}\n`
const withImage = (tag) => kustomization(`resources: [../base]\nimages: [{ name: web, newTag: ${tag} }]`)
const APPLICATION = {
  'web/base/deployment.yaml': manifest('Deployment', 'spec: { replicas: 1 }'),
  'web/base/database.yaml': manifest('Secret', 'stringData: { username: web, password: Hq4mXs9Rb }'),
  'web/base/service.yaml': manifest('Service', 'spec: {}'),
  'web/base/kustomization.yaml': listing('deployment.yaml'),
  'web/prod/kustomization.yaml': withImage('v1'),
}

test.for([
  ['a Deployment', { 'web/base/deployment.yaml': manifest('Deployment', 'spec: { replicas: 2 }') }],
  ['a Secret', { 'web/base/login.yaml': manifest('Secret', 'stringData: { password: Zq8vLw3Tn }') }],
  [
    'a password',
    { 'web/base/database.yaml': manifest('Secret', 'stringData: { username: web, password: Zq8vLw3Tn }') },
  ],
  ['a MachineConfig', { 'web/nodes/audit.yaml': machineConfig('audit') }],
  ['a ConfigMap', { 'web/base/settings.yaml': manifest('ConfigMap', 'data: { colour: blue }') }],
  ['an image', { 'web/prod/kustomization.yaml': withImage('v2') }],
  ['a new overlay', { 'web/test/kustomization.yaml': withImage('v2') }],
  ['a JSON patch', { 'web/prod/scale.yaml': '- op: replace\n  path: /spec/replicas\n  value: 3\n' }],
  [
    'new resources',
    {
      'web/base/kustomization.yaml': listing('deployment.yaml', 'service.yaml', 'cache.yaml'),
      'web/base/cache.yaml': manifest('StatefulSet', 'spec: {}'),
    },
  ],
] as const)('a change of %s in an application beside a fleet takes 3 requests', async ([, change]) => {
  const { run } = await scenario({ ...fleet({ a: site(1) }), ...APPLICATION }, change)
  const job = await run()
  expect(job).toMatchObject({ exitCode: 0, annotations: [] })
  expect(job.requests.length).toBeLessThanOrEqual(3)
})
