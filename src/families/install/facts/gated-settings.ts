import type { ByRelease } from '../../../formats/release.ts'
import type { Platform } from '../../../model/platform.ts'
import { topOf } from '../../../model/table/row.ts'
import type { Field } from '../../../syntax/field.ts'
import { DUAL_STACK_FAMILIES } from './platforms.ts'

export interface GatedSetting {
  readonly at: readonly string[]
  /** By default, any value. */
  readonly when?: (field: Field) => boolean
  /** The gate, in the releases that check it. `PREVIEW` stands for a check of the feature set itself. */
  readonly gates: ByRelease<string>
}

export const PREVIEW = 'TechPreviewNoUpgrade'

const is =
  (...values: readonly string[]) =>
  (field: Field) =>
    values.includes(field.text ?? '')
const ENABLED = is('Enabled')
const DUAL_STACK = is(...DUAL_STACK_FAMILIES)
const SEVERAL = (field: Field): boolean => field.children.length > 1

const inPools = (path: string): string[] => [`controlPlane.${path}`, `compute.*.${path}`]
const on = (platforms: Platform | Platform[], ...paths: string[]): string[] =>
  [platforms].flat().flatMap((platform) => paths.map((path) => `platform.${platform}.${path}`))

export const GATED_SETTINGS: readonly GatedSetting[] = [
  { at: ['arbiter'], gates: { '4.19-4.21': 'HighlyAvailableArbiter' } },
  { at: ['controlPlane.fencing'], gates: { '4.19+': 'DualReplica' } },
  { at: inPools('diskSetup'), gates: { '4.20+': 'MultiDiskSetup' } },
  { at: inPools('diskSetup.*.type'), when: is('swap'), gates: { '4.20': 'NodeSwap' } },
  { at: ['controlPlane.management'], when: is('ClusterAPI'), gates: { '4.22': 'ClusterAPIControlPlaneInstall' } },
  { at: ['compute.0.management'], when: is('ClusterAPI'), gates: { '4.22': 'ClusterAPIComputeInstall' } },
  // From 4.23 the default stream needs no gate, and it differs between the two majors.
  { at: ['osImageStream'], gates: { '4.22': 'OSStreams' } },
  { at: ['osImageStream'], when: is('rhel-10'), gates: { '4.23': 'OSStreams' } },
  { at: ['osImageStream'], when: is('rhel-9'), gates: { '5.0+': 'OSStreams' } },
  { at: ['pki'], gates: { '4.23+': 'ConfigurablePKI' } },

  {
    at: on('aws', 'userProvisionedDNS'),
    when: ENABLED,
    gates: { '4.18-4.19': 'AWSClusterHostedDNS', '4.20+': 'AWSClusterHostedDNSInstall' },
  },
  { at: on('aws', 'ipFamily'), when: DUAL_STACK, gates: { '4.22+': 'AWSDualStackInstall' } },
  {
    at: on('aws', 'region'),
    when: ({ text = '' }) => text.startsWith('eusc-'),
    gates: { '4.22+': 'AWSEuropeanSovereignCloudInstall' },
  },
  {
    at: ['compute.*.management'],
    when: (field) => field.text === 'ClusterAPI' && topOf(field).get('platform.aws').isPresent,
    gates: { '4.23+': 'ClusterAPIMachineManagementAWS' },
  },
  { at: ['compute.*.platform.aws.hostPlacement'], gates: { '4.22+': 'AWSDedicatedHosts' } },

  { at: on('azure', 'userTags'), when: (tags) => tags.children.length > 0, gates: { '4.13': PREVIEW } },
  {
    at: ['controlPlane.platform.azure', 'platform.azure.defaultMachinePlatform'].map(
      (settings) => `${settings}.identity.userAssignedIdentities`,
    ),
    when: SEVERAL,
    gates: { '4.19+': 'MachineAPIMigration' },
  },
  {
    at: [...inPools('platform.azure.dataDisks'), ...on('azure', 'defaultMachinePlatform.dataDisks')],
    gates: { '4.20+': 'AzureMultiDisk' },
  },
  { at: on('azure', 'userProvisionedDNS'), when: ENABLED, gates: { '4.20-4.21': 'AzureClusterHostedDNSInstall' } },
  { at: on('azure', 'ipFamily'), when: DUAL_STACK, gates: { '4.22+': 'AzureDualStackInstall' } },

  { at: on('gcp', 'networkProjectID', 'privateDNSZone.project', 'publicDNSZone.project'), gates: { '4.12': PREVIEW } },
  { at: on('gcp', 'createFirewallRules'), when: (field) => !ENABLED(field), gates: { '4.12': PREVIEW } },
  { at: on('gcp', 'userLabels', 'userTags'), gates: { '4.14': PREVIEW, '4.15-4.17': 'GCPLabelsTags' } },
  {
    at: on('gcp', 'userProvisionedDNS'),
    when: ENABLED,
    gates: { '4.15-4.19': 'GCPClusterHostedDNS', '4.20': 'GCPClusterHostedDNSInstall' },
  },
  {
    at: on('gcp', 'serviceEndpoints'),
    gates: { '4.19': 'GCPCustomAPIEndpoints', '4.20': 'GCPCustomAPIEndpointsInstall' },
  },

  { at: on(['baremetal', 'nutanix', 'vsphere'], 'loadBalancer'), gates: { '4.13-4.15': PREVIEW } },
  {
    at: [...on(['openstack', 'ovirt'], 'loadBalancer'), 'controlPlane.platform.openstack.failureDomains'],
    gates: { '4.13': PREVIEW },
  },
  {
    at: on('openstack', 'controlPlanePort'),
    when: (port) => port.parent?.child('machinesSubnet').isUnset === true,
    gates: { '4.14': PREVIEW },
  },
  {
    at: on(['baremetal', 'nutanix', 'openstack', 'vsphere'], 'dnsRecordsType'),
    when: is('External'),
    gates: { '4.21+': 'OnPremDNSRecords' },
  },

  {
    at: [
      ...on('vsphere', 'vcenters', 'failureDomains', 'defaultMachinePlatform.zones'),
      'controlPlane.platform.vsphere.zones',
      'compute.0.platform.vsphere.zones',
    ],
    gates: { '4.12': PREVIEW },
  },
  { at: on('vsphere', 'hosts'), gates: { '4.14': PREVIEW, '4.15-4.18': 'VSphereStaticIPs' } },
  { at: on('vsphere', 'vcenters'), when: SEVERAL, gates: { '4.17-4.18': 'VSphereMultiVCenters' } },
  {
    at: on('vsphere', 'failureDomains.*.topology.networks'),
    when: SEVERAL,
    gates: { '4.18+': 'VSphereMultiNetworks' },
  },
  { at: on('vsphere', 'nodeNetworking'), gates: { '4.18+': 'VSphereMultiNetworks' } },
  {
    at: on('vsphere', 'failureDomains.*.zoneType'),
    when: is('HostGroup'),
    gates: { '4.19-4.21': 'VSphereHostVMGroupZonal' },
  },
  { at: on('vsphere', 'failureDomains.*.topology.hostGroup'), gates: { '4.19-4.21': 'VSphereHostVMGroupZonal' } },
  { at: inPools('platform.vsphere.dataDisks'), gates: { '4.19+': 'VSphereMultiDisk' } },
]
