import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GATED_SETTINGS, PREVIEW } from '../../../src/families/install/facts/gated-settings.ts'
import { elementOf, INSTALL_CONFIG, kindOf, structOf } from '../../../src/families/install/facts/keys.ts'
import { installEvidence } from '../../../src/families/install/load/evidence.ts'
import { isGateOn } from '../../../src/families/install/load/gates.ts'
import { loadInstall } from '../../../src/families/install/load/load.ts'
import { formatRange, isInRange, parseRelease } from '../../../src/formats/release.ts'
import { GATES } from '../../../src/model/facts/features.ts'
import { INSTALLER_RELEASES } from '../../../src/model/releases.ts'
import { Candidates, explore } from '../../../src/model/target.ts'
import { SourceFile } from '../../../src/syntax/source.ts'
import { toPlain } from '../../../src/syntax/value.ts'
import { readYaml } from '../../../src/syntax/yaml/read.ts'
import { check } from '../../support/memory.ts'

function inputOf(text) {
  const [config] = readYaml(new SourceFile('install-config.yaml', text), { dialect: 'go' }).roots
  return { config, agent: undefined, isEmbedded: false, isNewerThanKnown: false }
}

function load(text, release = '4.22', ask = (cluster) => cluster) {
  const candidates = new Candidates([{ release: parseRelease(release), method: 'ipi' }])
  return explore(candidates, (target) => ask(loadInstall(inputOf(text), target), target))[0].result
}

function seen(text, path, release) {
  const field = load(text, release).config.get(path)
  return field.isUnknown ? 'unknown' : field.value && toPlain(field.value)
}

describe('decoding', () => {
  test.each([
    ['0123', '83'],
    ['1.10', '1.1'],
    ['yes', 'true'],
    ['1_000', '1000'],
    ['1e3', '1000'],
    ['0.00001', '1e-05'],
    ['012345678901', '1.2345679e+10'],
    ['0x5000c500a1b2c3d4', '5764824129537754068'],
    ['12:30', '12:30'],
  ])('%s becomes the text %s', (written, text) => {
    expect(seen(`baseDomain: ${written}`, 'baseDomain')).toBe(text)
  })

  test.each([
    ['BASEDOMAIN: a', 'baseDomain', 'a'],
    ['sshKey: ssh-ed25519 AAA .. me', 'sshKey', 'unknown'],
    ['pullSecret: paste it here', 'pullSecret', 'unknown'],
    ['basedomain: a\nbaseDomain: b', 'baseDomain', 'a'],
    ['platform: {none: }', 'platform.none', undefined],
    ['controlPlane: {replicas: 3.0}', 'controlPlane.replicas', 3],
    ['controlPlane: {replicas: "3"}', 'controlPlane.replicas', 'unknown'],
    ['networking: {clusterNetworkMTU: -1}', 'networking.clusterNetworkMTU', 'unknown'],
    ['networking: {serviceNetwork: [10.0.0.0]}', 'networking.serviceNetwork.0', 'unknown'],
    ['platform: {baremetal: {hosts: [null]}}', 'platform.baremetal.hosts', [{}]],
  ])('%s gives %s the value %j', (text, path, value) => {
    expect(seen(text, path)).toEqual(value)
  })

  test('a key whose case changed is known in every release that has it', () => {
    const text = 'controlPlane: {platform: {gcp: {osDisk: {DiskType: pd-ssd}}}}'
    expect(seen(text, 'controlPlane.platform.gcp.osDisk.diskType', '4.8')).toBe('pd-ssd')
  })

  test('known keys with values of any shape give findings, not a crash', { timeout: 60_000 }, async () => {
    const anything = fc.jsonValue({ maxDepth: 1 })
    const shaped = (type) => {
      const struct = structOf(type)
      if (!struct) return kindOf(type) === 'list' ? fc.array(mostly(elementOf(type)), { maxLength: 2 }) : anything
      const model = struct.keys.map((key) => [key.name, mostly(key.type)])
      return fc.record({ ...Object.fromEntries(model), name: anything, region: anything }, { requiredKeys: [] })
    }
    const mostly = (type) => fc.oneof({ arbitrary: shaped(type), weight: 5 }, anything)
    const property = fc.asyncProperty(shaped(INSTALL_CONFIG), async (config) => {
      const text = JSON.stringify({
        ...config,
        apiVersion: 'v2',
        kind: undefined,
        baseDomain: 'example.com',
        pullSecret: '',
      })
      const { findings } = await check({ 'install-config.yaml': text }, { release: '4.22' })
      expect(findings).not.toEqual([])
    })
    await fc.assert(property, { seed: 1, numRuns: 10 })
  })
})

describe('conversions and defaults', () => {
  const FLAT = 'platform: {vsphere: {vCenter: vc, datacenter: dc, cluster: main, network: lan}}'

  test.each([
    ['networking: {machineCIDR: 10.1.0.0/16}', 'networking.machineNetwork', [{ cidr: '10.1.0.0/16' }]],
    [
      'networking: {clusterNetworks: [{cidr: 10.128.0.0/14, hostSubnetLength: 9}]}',
      'networking.clusterNetwork.0.hostPrefix',
      23,
    ],
    ['networking: {type: a, networkType: b}', 'networking.networkType', 'b'],
    ['networking: {networkType: ovnkubernetes}', 'networking.networkType', 'OVNKubernetes'],
    ['networking: {machineCIDR: <network>}', 'networking.machineNetwork.0.cidr', 'unknown'],
    ['platform: {azure: {computeSubnet: a}}', 'platform.azure.subnets', [{ name: 'a', role: 'node' }]],
    ['platform: {openstack: {}}', 'platform.openstack.ingressVIPs', ['10.0.0.7']],
    ['platform: {baremetal: {}}', 'platform.baremetal.provisioningDHCPRange', '172.22.0.10,172.22.0.254'],
    ['platform: {baremetal: {provisioningDHCPExternal: true}}', 'platform.baremetal.provisioningNetwork', 'Unmanaged'],
    ['platform: {baremetal: {provisioningNetworkCIDR: <x>}}', 'platform.baremetal.clusterProvisioningIP', 'unknown'],
    ['compute: [{name: edge}]', 'compute.1.replicas', 3],
    [FLAT, 'platform.vsphere.vcenters', [{ server: 'vc', port: 443, datacenters: ['dc'] }]],
    [FLAT, 'platform.vsphere.failureDomains.0.topology.computeCluster', '/dc/host/main'],
  ])('%s gives %s the value %j', (text, path, value) => {
    expect(seen(text, path)).toEqual(value)
  })

  test('a converted value keeps its place', () => {
    const { place } = load(FLAT).config.get('platform.vsphere.failureDomains.0.topology.computeCluster')
    expect(place.file.slice(place)).toBe('main')
  })

  test('loading leaves the parsed file as it was', () => {
    const input = inputOf(FLAT)
    const before = toPlain(input.config)
    explore(new Candidates(INSTALLER_RELEASES.map((release) => ({ release }))), (target) => loadInstall(input, target))
    expect(toPlain(input.config)).toEqual(before)
  })
})

describe('unknown keys', () => {
  test.each([
    ['computes: []', 'compute'],
    ['proxy: {no_proxy: a}', 'proxy.noProxy'],
    ['bootstrapInPlace: {installDisk: a}', 'bootstrapInPlace.installationDisk'],
    ['controlPlane: {platform: {aws: {instanceType: a}}}', 'controlPlane.platform.aws.type'],
    ['networkType: a', 'networking.networkType'],
    ['networking: {proxy: {}}', 'proxy'],
    ['compute: [{name: worker}]\ncontrolPlane: {name: master}\nreplicas: 3', 'controlPlane.replicas'],
    ['replicas: 3\ncompute: [{name: worker}]\ncontrolPlane: {name: master}', undefined],
    ['platform:\n  aws:\n  region: a', 'platform.aws.region'],
    ['platform: {aws: {}}\ncompute: [{zones: []}]', 'compute.platform.aws.zones'],
    ['ntpServers: []', undefined],
  ])('in %s the author meant %s', (text, path) => {
    expect(load(text).unknownKeys[0].intent?.field.path).toBe(path)
  })

  test.each([
    ['baseDomain', 'baseDomian'],
    ['metadata', 'metdata'],
    ['pullSecret', 'pullSecrets'],
    ['aws', 'a_w_s'],
    ['region', 'regoin'],
  ])('a misspelt %s gives one error, with its fix, even where unknown keys only warn', async (key, slip) => {
    const valid = `{apiVersion: v1, baseDomain: example.com, metadata: {name: edge}, pullSecret: '',
      platform: {aws: {region: eu-west-1}}}`
    const { findings } = await check({ 'install-config.yaml': valid.replace(key, slip) }, { release: '4.18' })
    expect(findings).toMatchObject([{ rule: 'key/unknown', severity: 'error', fix: { edits: [expect.anything()] } }])
  })
})

test.each([
  ['baseDomain: a', '4.1-5.0'],
  ['imageDigestSources: []', '4.14-5.0'],
  ['platform: {vsphere: {vcenters: [{}]}}', '4.13-5.0'],
  ['platform: {gcp: {createFirewallRules: Enabled}}', '4.12-5.0'],
  ['platform: {alibabacloud: {}}\nfeatureSet: a', '4.12-4.15'],
  ['platform: {kubevirt: {}}\nfeatureSet: a', '4.7-4.9, 4.12-5.0'],
])('%s points to %s', (text, range) => {
  expect(formatRange(installEvidence(inputOf(text)).releases)).toBe(range)
})

describe('feature gates', () => {
  test.each([
    ['fips: false', '4.19', false],
    ['fips: false', '4.20', true],
    ['featureSet: TechPreviewNoUpgrade', '4.19', true],
    ['featureSet: CustomNoUpgrade', '4.20', false],
    ['featureSet: CustomNoUpgrade\nfeatureGates: [VSphereMultiDisk=true]', '4.19', true],
    ['featureSet: <set>', '4.19', undefined],
  ])('with %s in %s, VSphereMultiDisk is %s', (text, release, isOn) => {
    expect(load(text, release, (cluster, target) => isGateOn(cluster, 'VSphereMultiDisk', target))).toBe(isOn)
  })

  test('each gated setting has a path that some release knows', () => {
    const typeBelow = (type = '', step) =>
      elementOf(type) ?? structOf(type)?.keys.find(({ name }) => name === step)?.type
    const paths = GATED_SETTINGS.flatMap(({ at }) => at)
    expect(paths.filter((path) => !path.split('.').reduce(typeBelow, INSTALL_CONFIG))).toEqual([])
  })

  test('each gate that guards a setting exists in the releases that check it', () => {
    const checks = GATED_SETTINGS.flatMap(({ gates }) => Object.entries(gates)).filter(([, gate]) => gate !== PREVIEW)
    const lacking = checks.filter(([range, gate]) =>
      INSTALLER_RELEASES.some(
        (release) =>
          isInRange(release, range) && !Object.values(GATES[gate] ?? {}).some((has) => isInRange(release, has)),
      ),
    )
    expect(lacking).toEqual([])
  })
})
