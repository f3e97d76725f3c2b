import type { ByRelease, ReleaseRange } from '../../../formats/release.ts'
import { BASELINES, capabilityReleases, FEATURE_SETS } from '../../../model/facts/features.ts'
import { choicesByRelease } from '../../../model/table/row.ts'
import { DUAL_STACK_FAMILIES } from '../facts/platforms.ts'
import {
  awsRegions,
  azureRegions,
  gcpRegions,
  ibmCloudRegions,
  powerVsRegions,
  powerVsVpcRegions,
  powerVsZones,
} from '../facts/regions.ts'

/** The values of a key, or those that each range of releases adds. */
export type Choices = readonly (string | number)[] | ByRelease<readonly (string | number)[]>

const SWITCH = ['Enabled', 'Disabled']
const VISIBILITY = ['External', 'Internal']
const VSPHERE_OBJECTS = ['Datacenter', 'ComputeCluster', 'HostGroup']

const ofTable = (table: Readonly<Record<string, ReleaseRange>>): Choices => choicesByRelease(Object.entries(table))

/** Keys for which shiftlint reports every other value, named as the descriptions are. */
export const CLOSED_CHOICES: Readonly<Record<string, Choices>> = {
  publish: { '4.1+': VISIBILITY, '4.15+': ['Mixed'] },
  featureSet: ofTable(FEATURE_SETS),
  baselineCapabilitySet: ofTable(BASELINES),
  additionalEnabledCapabilities: ofTable(capabilityReleases()),
  additionalTrustBundlePolicy: ['Proxyonly', 'Always'],
  cpuPartitioningMode: ['None', 'AllNodes'],
  credentialsMode: ['Mint', 'Passthrough', 'Manual'],
  architecture: { '4.1+': ['amd64'], '4.2+': ['s390x'], '4.3+': ['ppc64le'], '4.9+': ['arm64'] },
  hyperthreading: SWITCH,
  sourcePolicy: ['NeverContactSource', 'AllowContactingSource'],
  provisioningNetwork: ['Managed', 'Unmanaged', 'Disabled'],
  bootMode: { '4.1+': ['UEFI', 'legacy'], '4.8+': ['UEFISecureBoot'] },
  lbType: ['Classic', 'NLB'],
  outboundType: {
    '4.1+': ['Loadbalancer', 'UserDefinedRouting'],
    '4.14-4.19': ['NatGateway'],
    '4.20+': ['NATGatewaySingleZone'],
    '4.21+': ['NATGatewayMultiZone'],
  },
  'vsphere.Platform.diskType': ['thin', 'thick', 'eagerZeroedThick'],
}

/** Keys that take more than these, or that are judged only in some settings. An editor offers these values. */
export const OPEN_CHOICES: Readonly<Record<string, Choices>> = {
  'types.InstallConfig.apiVersion': ['v1'],
  'agent.Config.apiVersion': ['v1beta1'],
  'agent.Config.kind': ['AgentConfig'],
  networkType: { '4.1+': ['OVNKubernetes'], '4.1-4.14': ['OpenShiftSDN'] },
  'types.MachinePool.name': { '4.1+': ['master', 'worker'], '4.13+': ['edge'], '4.19+': ['arbiter'] },
  role: { '4.1+': ['master', 'worker'], '4.19+': ['arbiter'] },
  'vsphere.Host.role': ['bootstrap', 'control-plane', 'compute'],
  'azure.SubnetSpec.role': ['control-plane', 'node'],
  'aws.Platform.region': awsRegions(),
  'azure.Platform.region': azureRegions(),
  'gcp.Platform.region': gcpRegions(),
  'ibmcloud.Platform.region': ibmCloudRegions(),
  'powervs.Platform.region': powerVsRegions(),
  'powervs.Platform.zone': powerVsZones(),
  vpcRegion: powerVsVpcRegions(),
  apiserver: VISIBILITY,
  ingress: VISIBILITY,
  dnsRecordsType: VISIBILITY,
  ipFamily: ['IPv4', ...DUAL_STACK_FAMILIES],
  userProvisionedDNS: SWITCH,
  secureBoot: SWITCH,
  virtualizedTrustedPlatformModule: SWITCH,
  ultraSSDCapability: SWITCH,
  certificateVerification: SWITCH,
  management: ['MachineAPI', 'ClusterAPI'],
  osImageStream: ['rhel-9', 'rhel-10'],
  algorithm: ['RSA', 'ECDSA'],
  curve: ['P256', 'P384', 'P521'],
  cloudControllerManager: ['External', 'None'],
  'types.Disk.type': ['etcd', 'swap', 'user-defined'],
  'config.type': ['OpenShiftManagedDefault', 'UserManaged'],
  'aws.EC2RootVolume.type': ['gp3', 'gp2', 'io1', 'io2'],
  authentication: ['Required', 'Optional'],
  affinity: ['AnyAvailable', 'DedicatedHost'],
  cloudName: { '4.1+': ['AzurePublicCloud', 'AzureUSGovernmentCloud', 'AzureChinaCloud'], '4.9+': ['AzureStackCloud'] },
  'azure.diskType': ['Premium_LRS', 'StandardSSD_LRS', 'Standard_LRS'],
  'azure.BootDiagnostics.type': ['Disabled', 'Managed', 'UserManaged'],
  'azure.VMIdentity.type': ['None', 'UserAssigned'],
  vmNetworkingType: ['Accelerated', 'Basic'],
  securityType: ['ConfidentialVM', 'TrustedLaunch'],
  securityEncryptionType: ['VMGuestStateOnly', 'DiskWithVMGuestState'],
  plan: ['WithPurchasePlan', 'NoPurchasePlan'],
  'gcp.diskType': { '4.1+': ['pd-ssd', 'pd-standard'], '4.16+': ['pd-balanced', 'hyperdisk-balanced'] },
  onHostMaintenance: ['Migrate', 'Terminate'],
  firewallRulesManagement: ['Managed', 'Unmanaged'],
  serverGroupPolicy: ['affinity', 'anti-affinity', 'soft-affinity', 'soft-anti-affinity'],
  vmType: ['desktop', 'server', 'high_performance'],
  autoPinningPolicy: ['none', 'resize_and_pin'],
  procType: ['Shared', 'Dedicated', 'Capped'],
  bootType: ['Legacy', 'UEFI', 'SecureBoot'],
  deviceType: ['Disk', 'CDRom'],
  diskMode: ['Standard', 'Flash'],
  regionType: VSPHERE_OBJECTS,
  zoneType: VSPHERE_OBJECTS,
  provisioningMode: ['Thin', 'Thick', 'EagerlyZeroed'],
}
