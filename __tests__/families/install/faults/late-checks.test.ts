import { generateKeyPairSync } from 'node:crypto'
import {
  AWS,
  AZURE,
  BARE_METAL,
  FLAT_VSPHERE,
  GCP,
  IBM_CLOUD,
  NONE,
  NUTANIX,
  OPENSTACK,
  POWER_VS,
  VSPHERE,
} from './clusters.ts'
import { error, faults, warning } from './table.ts'

const workersOn = (platform, base) => ({ base, under: `compute.0.platform.${platform}` })

faults('aws/ami', { base: AWS }, [
  error('controlPlane.platform.aws.amiID: ami-1, compute.0.replicas: 0, platform.aws.region: <<us-east-1|cn-north-1>>'),
  warning('controlPlane.platform.aws.amiID: ami-1, compute.0.replicas: <<0|2>>, platform.aws.region: eusc-de-east-1', {
    line: 'region',
  }),
])

faults('aws/iam-profile', workersOn('aws', AWS), [
  error('iamProfile: nodes, /platform.aws.defaultMachinePlatform: { <<type: m6i.xlarge|iamRole: nodes>> }'),
])

faults('aws/edge-pool', { base: AWS, release: '4.18' }, [
  error(
    'platform.aws.defaultMachinePlatform.zones: [us-east-1a], compute.1: { name: edge, <<platform: { aws: {} }|>> }',
    {
      line: '- name: edge',
    },
  ),
])

faults('public-cloud/instance-size', {}, [
  error('controlPlane.platform.aws.type: <<c5|c4>>.2xlarge', { base: AWS }),
  error('compute.0.platform.aws.type: <<m2.xlarge|c1.xlarge>>', { base: AWS }),
  error('compute.0.platform.gcp.type: <<n4|c4>>-standard-2', { base: GCP }),
  error('compute.0.platform.gcp.type: <<tpu7x-standard-1t|n1-highcpu-8>>', { base: GCP }),
])

faults('azure/machine-choice', workersOn('azure', AZURE), [
  warning('type: Standard_<<D8as|NV8as>>_v4'),
  warning('type: Standard_<<E96bds|E112ibds>>_v5'),
])

faults('azure/identity', workersOn('azure', AZURE), [
  warning('identity: { type: UserAssigned, userAssignedIdentities: [{ name: nodes, <<resourceGroup: ids|>> }] }', {
    line: '- name: nodes',
  }),
])

faults('azure/encryption-key', workersOn('azure', AZURE), [
  warning('osDisk.securityProfile.diskEncryptionSet: { name: set, <<resourceGroup: keys|>> }', {
    line: 'diskEncryptionSet',
  }),
])

faults('gcp/disk-for-machine', workersOn('gcp', GCP), [
  error('type: n4-standard-4, osDisk.diskType: <<hyperdisk-balanced|pd-ssd>>', { release: '4.17' }),
  error('type: n4d-standard-4, osDisk.diskType: <<hyperdisk-balanced|pd-ssd>>'),
  error('type: n2-standard-4, osDisk.diskType: <<pd-ssd|hyperdisk-balanced>>'),
  error('type: c3-standard-4, osDisk.diskType: <<pd-ssd|pd-standard>>'),
  error('type: m3-ultramem-32, osDisk.diskType: <<pd-ssd|pd-standard>>'),
  error('type: g2-standard-4, osDisk.diskType: <<pd-ssd|pd-standard>>'),
  error('type: h3-standard-88, osDisk.diskType: <<pd-balanced|pd-ssd>>'),
  warning('type: n4-standard-4, osDisk.diskType: <<hyperdisk-balanced|pd-ssd>>', { release: '4.16' }),
  error('type: n4-standard-4, /platform.gcp.defaultMachinePlatform.osDisk.diskType: <<hyperdisk-balanced|pd-ssd>>', {
    release: '5.0',
  }),
  warning('type: <<n2|n4>>-standard-4', {
    release: '4.18',
    line: 'defaultMachine',
    under: 'platform.gcp.defaultMachinePlatform',
  }),
  warning('type: <<n2|n9>>-standard-4', { line: 'defaultMachine', under: 'platform.gcp.defaultMachinePlatform' }),
  warning('type: <<n2|z3>>-highmem-8', { release: '4.18' }),
])

faults('gcp/confidential-compute', workersOn('gcp', GCP), [
  error('confidentialCompute: Enabled, onHostMaintenance: Terminate, type: <<n2d|n2>>-standard-4'),
  error('confidentialCompute: Enabled, onHostMaintenance: <<Terminate|Migrate>>, type: n2d-standard-4'),
])

faults('ibmcloud/vpc', { base: IBM_CLOUD, under: 'platform.ibmcloud' }, [
  warning(
    `vpcName: vpc, networkResourceGroupName: net, controlPlaneSubnets: [a], computeSubnets: [b],
    /compute.0.platform.ibmcloud.zones: [us-south-1<<|, us-south-2>>]`,
    { line: 'computeSubnets' },
  ),
])

faults('powervs/zone', { base: POWER_VS, under: 'platform.powervs' }, [
  error('zone: <<dal14|dal99>>'),
  warning('vpcRegion: <<us-south|dal>>'),
])

faults('powervs/machine-choice', workersOn('powervs', POWER_VS), [
  warning('sysType: <<s1022|s1224>>'),
  error('sysType: <<s1022|power10>>'),
  error('sysType: <<s1022|s1224>>', { release: '4.18' }),
])

function rsaKey(modulusLength) {
  const { n, e } = generateKeyPairSync('rsa', { modulusLength }).publicKey.export({ format: 'jwk' })
  const modulus = Buffer.concat([Buffer.of(0), Buffer.from(n, 'base64url')])
  const parts = [Buffer.from('ssh-rsa'), Buffer.from(e, 'base64url'), modulus]
  const blob = Buffer.concat(parts.flatMap((part) => [Buffer.of(0, 0, part.length >> 8, part.length & 255), part]))
  return `ssh-rsa ${blob.toString('base64')}`
}

faults('powervs/ssh-key', { base: POWER_VS }, [
  warning(`sshKey: '<<${rsaKey(2048)}|${rsaKey(1024)}>>'`),
  warning('sshKey: <<<public key>|ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA>>'),
])

const openStack = { base: OPENSTACK, under: 'platform.openstack' }

faults('openstack/external-network', openStack, [
  warning("/networking.machineNetwork: [{ cidr: 'fd00::/64' }], <<|externalNetwork: public>>"),
])

faults('openstack/os-image', openStack, [warning('clusterOSImage: <<https|ftp>>://example.com/rhcos.qcow2')])

faults('openstack/root-volume', workersOn('openstack', OPENSTACK), [
  warning('rootVolume: { size: 100, types: [fast], zones: [a<<|, b>>] }', { line: 'zones' }),
])

faults('vsphere/user-domain', { under: 'platform.vsphere' }, [
  warning("vcenters.0.user: '<<CORP\\|>>installer'", { base: VSPHERE }),
  warning('username: installer<<@vsphere.local|>>', { base: FLAT_VSPHERE, release: '4.12' }),
])

faults('baremetal/redfish-path', { base: BARE_METAL, under: 'platform.baremetal.hosts.2.bmc' }, [
  warning('address: idrac-virtualmedia://10.9.0.3/redfish/v1/<<Systems/System.Embedded.1|Managers/iDRAC.Embedded.1>>'),
  warning('address: redfish+https://10.9.0.3/redfish/v1/<<|Systems>>'),
  warning('address: redfish://10.9.0.3/redfish/v1/<<Systems/1/|>>', { release: '4.17' }),
])

const IN_PLACE = 'controlPlane.replicas: 1, <<|bootstrapInPlace.installationDisk: /dev/sda>>'

faults('cluster/bootstrap-in-place', { base: AWS }, [error(IN_PLACE, { release: '4.10' })])

faults('baremetal/bootstrap-in-place', { base: BARE_METAL, release: '4.21' }, [
  warning(IN_PLACE, { method: 'upi' }),
  error(IN_PLACE),
])

faults('baremetal/bootstrap-network', { base: BARE_METAL, under: 'platform.baremetal' }, [
  error('<<|bootstrapExternalStaticIP: 10.0.0.9>>'),
])

faults('pools/single-worker', { base: AWS, release: '4.7' }, [warning('compute.0.replicas: <<0|1>>')])

faults('agent/ignored-setting', { method: 'agent' }, [
  warning('additionalTrustBundlePolicy: <<Proxyonly|Always>>', { base: NONE, release: '4.17' }),
  warning('platform.vsphere.loadBalancer.type: <<OpenShiftManagedDefault|UserManaged>>', { base: VSPHERE }),
  warning('platform.nutanix.loadBalancer.type: <<OpenShiftManagedDefault|UserManaged>>', { base: NUTANIX }),
])

const LACKS_OLM = `capabilities: { baselineCapabilitySet: <<vCurrent|v4.13>>,
  additionalEnabledCapabilities: [Ingress] }`

faults('capability/needed', { base: NONE }, [
  warning(LACKS_OLM, { release: '4.16' }),
  error(LACKS_OLM, { release: '4.17' }),
])
