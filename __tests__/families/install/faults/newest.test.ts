import { expect, test } from 'vitest'
import { formatRange } from '../../../../src/formats/release.ts'
import { INSTALLER_RELEASES } from '../../../../src/model/releases.ts'
import { check } from '../../../support/memory.ts'
import { AWS, AZURE, failureDomain, GCP, NONE, VSPHERE } from './clusters.ts'
import { error, faults, warning } from './table.ts'

const on = (base, release = '5.0') => ({ base, release })
const CUSTOM = 'featureSet: CustomNoUpgrade'
const RSA = 'algorithm: RSA, rsa.keySize'

test('a range runs on from 4.23 to 5.0', () => {
  expect(formatRange(INSTALLER_RELEASES)).toBe('4.1-5.0')
  expect(formatRange(INSTALLER_RELEASES.filter(({ minor }) => minor !== 23))).toBe('4.1-4.22, 5.0')
})

test.each([
  ['4.23.4', '4.23.4'],
  ['4.24', '4.23'],
  ['5.1', '5.0'],
])('release %s is judged as %s', async (release, judged) => {
  const { files } = await check({ 'install-config.yaml': 'apiVersion: v1\nbaseDomain: example.com' }, { release })
  expect(files).toMatchObject([{ release: judged }])
})

faults('cluster/pki', { ...on(NONE), under: 'pki.signerCertificates.key' }, [
  error('algorithm: <<RSA|DSA>>, rsa.keySize: 4096'),
  error(`${RSA}: <<3072|3000>>`),
  error(`${RSA}: 2048, <<|ecdsa.curve: P256>>`),
  error('algorithm: ECDSA, ecdsa.curve: P256, <<|rsa.keySize: 2048>>'),
])

faults('cluster/option', on(NONE), [warning('osImageStream: <<rhel-10|centos-10>>')])

faults('feature/gated', on(AWS), [
  error(`${CUSTOM}, osImageStream: <<rhel-10|rhel-9>>`),
  error(`${CUSTOM}, osImageStream: <<rhel-9|rhel-10>>`, { release: '4.23' }),
  error('<<|pki.signerCertificates.key.algorithm: RSA>>'),
  error('compute.0.management: <<MachineAPI|ClusterAPI>>'),
  warning('compute.0.management: <<MachineAPI|ClusterAPI>>', { release: '5.1' }),
])

faults('pools/management', on(GCP), [
  error('compute.0.management: <<MachineAPI|ClusterAPI>>'),
  warning('compute.0.management: <<MachineAPI|ClusterAPI>>', { release: '5.1' }),
])

const credential = (number, host) =>
  `{ address: 'redfish://bmc-${number}.example.com', username: admin, password: <password>, ${host} }`
const fenced = (host) => `controlPlane.replicas: 2,
  controlPlane.fencing.credentials: [${credential(1, "macAddress: '52:54:00:aa:bb:01'")}, ${credential(2, host)}]`

faults('pools/fencing-credential', on(NONE), [
  error(fenced("macAddress: '52:54:00:aa:bb:<<02|01>>'")),
  error(fenced("macAddress: '52:54:00:aa:bb<<:02|>>'")),
  error(fenced("<<macAddress: '52:54:00:aa:bb:02'|>>"), { line: '- address' }),
  warning(fenced("<<macAddress: '52:54:00:aa:bb:02'|>>"), { line: '- address', release: '5.1' }),
])

const DUAL_STACK = `platform.azure.ipFamily: DualStackIPv6Primary,
  networking.machineNetwork: [{ cidr: 10.0.0.0/16 }, { cidr: 'fd00::/56' }]`

faults('azure/dual-stack', on(AZURE), [
  error(`${DUAL_STACK}, networking.serviceNetwork: [<<172.30.0.0/16, 'fd02::/112'|'fd02::/112', 172.30.0.0/16>>]`),
  error('platform.azure.ipFamily: <<IPv4|DualStackIPv4Primary>>'),
  error("networking.machineNetwork: [{ cidr: 10.0.0.0/16 }, { cidr: 'fd00::/<<56|58>>' }]"),
  error("networking.machineNetwork: [{ cidr: '<<10.0.0.0/16|fd00::/56>>' }]"),
])

const SOVEREIGN = "platform.gcp: { projectID: 'eu0:my-project', region: u-germany-northeast1 }"
const IMAGE = 'osImage: { name: rhcos, project: images }'

faults('gcp/os-image', on(SOVEREIGN), [
  error(`platform.gcp.defaultMachinePlatform: { <<${IMAGE}|type: c3-standard-4>> }`, { line: 'defaultMachine' }),
  error('platform.gcp.defaultMachinePlatform.osImage: { name: rhcos, <<project: images|>> }', { line: 'osImage' }),
])

faults('gcp/network', { ...on(SOVEREIGN), under: 'platform.gcp' }, [
  error('network: vpc, controlPlaneSubnet: a, computeSubnet: b, <<|endpoint.name: private>>'),
])

faults('public-cloud/region', { ...on(SOVEREIGN), under: 'platform.gcp' }, [
  warning("projectID: '<<eu0:|>>my-project'", { line: 'region' }),
])

const secondDomain = failureDomain('b').replace('vcsa', '<<vcsa|other>>')

faults('vsphere/vcenter-reference', { ...on(VSPHERE), method: 'upi' }, [
  error(`platform.vsphere.failureDomains.1: ${secondDomain}`),
])

faults('capability/name', { ...on(NONE, '5.1'), under: 'capabilities' }, [
  warning('baselineCapabilitySet: vCurrent, additionalEnabledCapabilities: [<<ClusterAPI|Teleport>>]'),
  error('baselineCapabilitySet: vCurrent, additionalEnabledCapabilities: [<<ClusterAPI|ClusterApi>>]'),
])

faults('cluster/base-domain', on(NONE, '5.1'), [error("baseDomain: <<example.com|''>>")])
