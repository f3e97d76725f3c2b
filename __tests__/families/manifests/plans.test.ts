import { describe, expect, test } from 'vitest'
import { check } from '../../support/memory.ts'
import { found, kustomization, object } from './objects.ts'

const OVERLAPPING = 'machineNetwork: [{ cidr: 10.128.0.0/24 }]'

describe('shared rules', () => {
  test.each([
    ['ClusterInstance', OVERLAPPING],
    ['AgentClusterInstall', `networking: { ${OVERLAPPING} }`],
  ])('judge the networks of %s', async (kind, member) => {
    expect(await found({ 'a.yaml': object(kind, member) })).toEqual([expect.stringContaining('network/overlap')])
  })

  test('get the networks of a HostedCluster', async () => {
    const { clusters } = await check({ 'a.yaml': object('HostedCluster', `networking: { ${OVERLAPPING} }`) })
    expect(clusters[0]?.overview.networks).toContainEqual({ role: 'machine', cidr: '10.128.0.0/24' })
  })

  test('judge each cluster of a SiteConfig', async () => {
    const mac = 'bootMACAddress: 52:54:00:ab:00:0'
    const cluster = (name) => `{ clusterName: ${name}, ${OVERLAPPING}, nodes: [{ hostName: ${name}, ${mac}${name} }] }`
    const text = object('SiteConfig', 'clusters:', `- ${cluster('a')}`, `- ${cluster('b')}`, 'stray: 1')
    expect((await found({ 'a.yaml': text })).toSorted()).toEqual([
      'error network/overlap a.yaml',
      'error network/overlap a.yaml',
      'warning manifest/unknown-key a.yaml',
    ])
  })
})

describe('links', () => {
  const address = '{ enabled: true, dhcp: false, address: [{ ip: 192.168.99.5, prefix-length: 24 }] }'
  const files = {
    'install.yaml': object('AgentClusterInstall', 'networking: { machineNetwork: [{ cidr: 192.168.40.0/24 }] }'),
    'deployment.yaml': object('ClusterDeployment'),
    'env.yaml': object(
      'InfraEnv',
      'clusterRef: { name: edge, namespace: edge }',
      'nmStateConfigLabelSelector: { matchLabels: { site: edge } }',
    ),
    'net.yaml': object(
      'NMStateConfig',
      `config: { interfaces: [{ name: eno1, type: ethernet, state: up, ipv4: ${address} }] }`,
    ).replace('namespace: edge', 'namespace: edge, labels: { site: edge }'),
  }
  const isLinked = async (changed) =>
    (await found({ ...files, ...changed })).some((finding) => finding.includes('host/machine-network'))

  test('an NMStateConfig joins the cluster whose InfraEnv selects it', async () => {
    expect(await isLinked({})).toBe(true)
    expect(await isLinked({ 'net.yaml': files['net.yaml'].replace('site: edge', 'site: core') })).toBe(false)
    expect(
      await isLinked({ 'deployment.yaml': files['deployment.yaml'].replace('namespace: edge', 'namespace: b') }),
    ).toBe(false)
  })

  test('only what a kustomization lists is applied together', async () => {
    const listing = (names) => ({ 'kustomization.yaml': kustomization(`resources: [${names.join(', ')}]`) })
    expect(await isLinked(listing(Object.keys(files)))).toBe(true)
    expect(await isLinked(listing(Object.keys(files).slice(0, -1)))).toBe(false)
  })

  test('of two alternatives, neither is taken', async () => {
    expect(await isLinked({ 'net-old.yaml': files['net.yaml'] })).toBe(false)
  })
})

describe('the release', () => {
  const assumed = async (files, release?) =>
    (await check(files, { release })).files.find(({ path }) => path === 'a.yaml')?.assumed.join(' ')
  const site = (name) => ({ 'a.yaml': object('ClusterInstance', `clusterImageSetNameRef: ${name}`) })

  test('in the name of an image set outranks a stated one', async () => {
    expect(await assumed(site('img4.17.4-x86-64'), '4.20')).toMatch(/^Release 4.17.4 .* outranks the 4.20 set by/)
    expect(await assumed(site('img4.17.4-x86-64'), '4.17')).not.toContain('outranks')
    expect(await assumed(site('rack4-2'), '4.20')).toMatch(/^Release 4.20 is set by/)
  })

  test('in the image set beside it outranks that name', async () => {
    const imageSet = object('ClusterImageSet').replace('name: edge', 'name: img4.17')
    expect(await assumed({ ...site('img4.17'), 'set.yaml': imageSet })).toMatch(/^Release 4.21.3 /)
  })

  test('decides the verdict', async () => {
    const withSdn = (name) => ({ 'a.yaml': `${site(name)['a.yaml']}  networkType: OpenShiftSDN\n` })
    expect(await found(withSdn('img4.16'), { release: '4.12' })).toContain('error network/plugin a.yaml')
  })
})
