import { describe, expect, it } from 'vitest'
import { stringify } from 'yaml'
import { check } from '../../support/memory.ts'

const SECTIONS = {
  aws: { region: 'us-east-1' },
  azure: { region: 'eastus', baseDomainResourceGroupName: 'dns' },
  gcp: { region: 'us-east1', projectID: 'my-project' },
  ibmcloud: { region: 'us-south' },
  powervs: { region: 'dal', zone: 'dal12' },
  none: {},
}

/** A cluster on one platform, with additions to its section, its two pools' settings for it, and its top level. */
function cluster(platform, { section, defaults, control, worker, ...top }: any = {}) {
  const pool = (name, settings) => ({
    name,
    architecture: platform === 'powervs' ? 'ppc64le' : undefined,
    platform: settings && { [platform]: settings },
  })
  return {
    apiVersion: 'v1',
    baseDomain: 'example.com',
    metadata: { name: 'edge' },
    controlPlane: pool('master', control),
    compute: [pool('worker', worker)],
    platform: { [platform]: { ...SECTIONS[platform], ...section, defaultMachinePlatform: defaults } },
    pullSecret: '<pull secret>',
    sshKey: '<public key>',
    ...top,
  }
}

async function findingsOf(config, release) {
  const { findings } = await check({ 'install-config.yaml': stringify(config) }, { release, method: 'ipi' })
  return findings
}

async function errorsOf(config, release) {
  return (await findingsOf(config, release)).filter(({ severity }) => severity === 'error').map(({ rule }) => rule)
}

const tags = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`key${index}`, 'value']))
const endpoint = (name, url) => ({ serviceEndpoints: [{ name, url }] })
const image = { publisher: 'redhat', offer: 'ocp', sku: 'ocp', version: '1' }
const vnet = {
  virtualNetwork: 'net',
  networkResourceGroupName: 'group',
  controlPlaneSubnet: 'one',
  computeSubnet: 'two',
}
const groups = { additionalSecurityGroupIDs: Object.keys(tags(11)) }
const armWorkers = { compute: [{ name: 'worker', architecture: 'arm64' }] }
const arbiter = { controlPlane: { replicas: 2 }, arbiter: { replicas: 1 } }

describe('a verdict that changes between releases', () => {
  it.each([
    ['pools/two-control-plane-nodes', '4.19', '4.18', 'none', { controlPlane: { replicas: 2 } }],
    ['pools/arbiter', '4.21', '4.22', 'none', arbiter],
    ['pools/mixed-architecture', '4.16', '4.17', 'aws', armWorkers],
    ['pools/name', '4.12', '4.13', 'aws', { compute: [{ name: 'edge' }] }],
    ['pools/other-platform', '4.9', '4.8', 'aws', { compute: [{ name: 'worker', platform: { openstack: {} } }] }],
    ['public-cloud/region', '4.4', '4.5', 'aws', { section: { region: 'ap-east-1' } }],
    ['public-cloud/region', '4.9', '4.10', 'gcp', { section: { region: 'europe-west9' } }],
    ['public-cloud/region', '4.18', '4.19', 'ibmcloud', { section: { region: 'ca-mon' } }],
    ['public-cloud/zone', '4.5', '4.4', 'gcp', { worker: { zones: [null] } }],
    ['public-cloud/instance-size', '4.7', '4.6', 'azure', { control: { type: 'Standard_D2s_v3' } }],
    [
      'public-cloud/service-endpoint',
      '4.18',
      '4.19',
      'ibmcloud',
      { section: endpoint('IAM', 'iam.example.com/api/v2') },
    ],
    ['aws/ami', '4.9', '4.10', 'aws', { section: { region: 'us-gov-west-1' } }],
    ['aws/root-volume', '4.20', '4.21', 'aws', { worker: { rootVolume: { type: 'IO1', size: 120 } } }],
    ['aws/root-volume', '4.22', '4.21', 'aws', { worker: { rootVolume: { throughput: 1000 } } }],
    ['aws/root-volume', '4.22', '4.21', 'aws', { defaults: { rootVolume: { throughput: 1000 } } }],
    ['aws/security-groups', '4.16', '4.15', 'aws', { section: { subnets: ['subnet-1'] }, worker: groups }],
    ['aws/user-tags', '4.10', '4.11', 'aws', { section: { userTags: tags(9) } }],
    ['aws/user-tags', '4.18', '4.17', 'aws', { section: { userTags: { team: null } } }],
    ['aws/user-tags', '4.16', '4.17', 'aws', { section: { userTags: { team: 'a b' }, propagateUserTags: true } }],
    ['azure/os-image', '4.13', '4.14', 'azure', { control: { osImage: image } }],
    ['azure/outbound-type', '4.20', '4.21', 'azure', { section: { ...vnet, outboundType: 'NATGatewaySingleZone' } }],
    [
      'azure/user-tags',
      '4.21',
      '4.22',
      'azure',
      { section: { cloudName: 'AzureUSGovernmentCloud', userTags: tags(1) } },
    ],
    ['azure/virtual-network', '4.21', '4.20', 'azure', { section: { ...vnet, computeSubnet: 'one' } }],
    ['gcp/confidential-compute', '4.18', '4.15', 'gcp', { worker: { confidentialCompute: 'Enabled' } }],
    ['gcp/os-disk', '4.15', '4.16', 'gcp', { control: { osDisk: { diskType: 'pd-balanced' } } }],
    ['gcp/service-account', '4.16', '4.17', 'gcp', { control: { serviceAccount: 'nodes@example.com' } }],
    ['powervs/machine-size', '4.12', '4.11', 'powervs', { worker: { processors: '2' } }],
    ['powervs/machine-size', '4.11', '4.12', 'powervs', { worker: { memoryGiB: 128 } }],
    ['powervs/zone', '4.15', '4.16', 'powervs', { section: { region: undefined, zone: 'osa21' } }],
  ])('%s refuses in %s what %s takes', async (rule, refusing, taking, platform, parts) => {
    expect(await errorsOf(cluster(platform, parts), refusing)).toEqual([rule])
    expect(await errorsOf(cluster(platform, parts), taking)).toEqual([])
  })
})

it.each([
  ['azure/identity', 'azure', { worker: { identity: { type: 'None', userAssignedIdentities: [] } } }],
  ['ibmcloud/vpc', 'ibmcloud', { section: { computeSubnets: [] } }],
  ['ibmcloud/dedicated-hosts', 'ibmcloud', { worker: { dedicatedHosts: [] } }],
])('%s counts an empty list as set', async (rule, platform, parts) => {
  expect(await errorsOf(cluster(platform, parts), '4.21')).toEqual([rule])
})

describe('defaultMachinePlatform', () => {
  it('is part of each pool from 4.21', async () => {
    const config = cluster('aws', {
      defaults: { rootVolume: { type: 'gp2', size: 120 } },
      worker: { rootVolume: { iops: 4000 } },
    })
    expect(await errorsOf(config, '4.21')).toEqual(['aws/root-volume'])
    expect(await errorsOf(config, '4.20')).toEqual([])
  })

  it('gives one finding for a fault that every pool inherits', async () => {
    const own = { type: 'm6i.xlarge', rootVolume: { size: 120 } }
    const config = cluster('aws', { defaults: { rootVolume: { type: 'gp2', iops: 4000 } }, control: own, worker: own })
    expect(await errorsOf(config, '4.21')).toEqual(['aws/root-volume'])
  })

  it('yields to what a pool sets', async () => {
    const config = cluster('gcp', { defaults: { type: 'n2-standard-2' }, control: { type: 'n2-standard-4' } })
    expect(await errorsOf(config, '4.21')).toEqual([])
  })

  it('may hold what a pool lacks, when it is a placeholder', async () => {
    const config = cluster('aws', {
      section: { region: 'cn-north-1' },
      defaults: '<settings>',
      worker: { type: 'm5.large' },
    })
    expect(await errorsOf(config, '4.21')).toEqual([])
  })
})

describe('a plain cluster', () => {
  it.each([
    ['aws', '4.1'],
    ['azure', '4.2'],
    ['gcp', '4.2'],
    ['ibmcloud', '4.10'],
    ['powervs', '4.11'],
  ])('on %s has no finding in %s', async (platform, release) => {
    expect(await findingsOf(cluster(platform), release)).toEqual([])
  })
})
