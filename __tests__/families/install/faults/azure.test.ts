import { AZURE, UUID } from './clusters.ts'
import { error, faults, upTo, warning } from './table.ts'

const section = { base: AZURE, under: 'platform.azure' }
const workers = { base: AZURE, under: 'compute.0.platform.azure' }
const NETWORK = 'virtualNetwork: net, networkResourceGroupName: group'
const CONTROL_SUBNET = '{ name: control, role: control-plane }'
const nodeSubnet = (name) => `{ name: ${name}, role: node }`

faults('azure/boot-diagnostics', workers, [
  error('bootDiagnostics.type: <<Managed|Enabled>>'),
  error('bootDiagnostics: { type: Managed, <<|resourceGroup: group>> }'),
])

faults('azure/cloud-name', section, [
  error('cloudName: <<AzureStackCloud|AzurePublicCloud>>, armEndpoint: https://arm.example.com', {
    line: 'armEndpoint',
  }),
])

const ETCD_DISK = `controlPlane.diskSetup: [{ type: etcd, etcd: { platformDiskID: etcd } }],
  controlPlane.platform.azure.dataDisks: [{ nameSuffix: etcd, lun: 0, diskSizeGB: 64 }]`

faults('azure/data-disks', { base: `${AZURE}, ${ETCD_DISK}`, under: 'controlPlane.platform.azure.dataDisks.0' }, [
  error('<<|/controlPlane.diskSetup.1: { type: swap, swap: { platformDiskID: swap } }>>'),
  error('/<<compute.0.platform.azure|platform.azure.defaultMachinePlatform>>.dataDisks: [{ lun: 0 }]', {
    line: 'dataDisks',
  }),
  error('lun: <<63|64>>'),
  error('diskSizeGB: <<1|0>>'),
])

const SET = 'compute.0.platform.azure.osDisk.diskEncryptionSet'

faults(
  'azure/encryption-key',
  { base: `${AZURE}, ${SET}: { subscriptionId: ${UUID}, resourceGroup: keys, name: disks }`, under: SET },
  [
    error('<<|subscriptionId: null>>', { release: '4.21', line: 'diskEncryptionSet' }),
    error(`subscriptionId: <<${UUID}|production>>`),
    error('name: <<my-disks|my.disks>>'),
  ],
)

const KEY = 'platform.azure.customerManagedKey'
const WITH_KEY = `${AZURE}, ${KEY}: { keyVault: { resourceGroup: keys, name: vault, keyName: key },
  userAssignedIdentityKey: reader }`

faults('azure/encryption-key', { base: WITH_KEY, under: KEY }, [
  error('keyVault.resourceGroup: <<keys|keys.>>'),
  error('keyVault.name: <<my-vault|my--vault>>'),
  error('keyVault.keyName: <<my-key|my_key>>'),
  error('userAssignedIdentityKey: <<abc|ab>>'),
])

faults('azure/os-disk', workers, [error('osDisk.diskSizeGB: <<128|-1>>')])

faults('azure/os-image', workers, [
  error('osImage: { publisher: redhat, offer: ocp, sku: ocp, version: latest, plan: <<NoPurchasePlan|None>> }'),
])

const SINGLE_ZONE = 'outboundType: NATGatewaySingleZone'

faults('azure/outbound-type', { ...section, line: 'outboundType' }, [
  error(`outboundType: UserDefinedRouting, <<${NETWORK}|>>`),
  error('outboundType: NatGateway, <</featureSet: TechPreviewNoUpgrade|>>', { release: '4.19' }),
  error(`${SINGLE_ZONE}, /publish: <<External|Internal>>`),
  error(`${SINGLE_ZONE}, /publish: Mixed, /operatorPublishingStrategy.<<apiserver|ingress>>: Internal`),
  error(`${SINGLE_ZONE}, subnets: [${upTo(1, (n) => nodeSubnet(`nodes-${n}`))}]`),
  error(`outboundType: NATGatewayMultiZone, subnets: [${nodeSubnet('one')}, <<${nodeSubnet('two')}|>>]`),
])

const ENCRYPTION = 'osDisk.securityProfile.securityEncryptionType'
const UEFI = 'settings.confidentialVM.uefiSettings'
const CONFIDENTIAL = `${AZURE}, compute.0.platform.azure: {
  osDisk: { securityProfile: { securityEncryptionType: DiskWithVMGuestState } },
  settings: { securityType: ConfidentialVM, confidentialVM: { uefiSettings: { secureBoot: Enabled } } } }`

faults('azure/security-type', { ...workers, base: CONFIDENTIAL }, [
  error('<<|settings: null>>', { line: 'securityProfile' }),
  error(`${ENCRYPTION}: <<VMGuestStateOnly|Full>>`),
  error(`<<|${UEFI}: null>>`),
  error(`${UEFI}.virtualizedTrustedPlatformModule: <<Enabled|Disabled>>`),
  error(`${UEFI}.secureBoot: <<Enabled|Disabled>>`),
  error('encryptionAtHost: <<false|true>>'),
  error('<<|settings.securityType: null>>', { line: 'settings' }),
])

faults('azure/security-type', workers, [
  error('settings: { securityType: TrustedLaunch, <<trustedLaunch: { uefiSettings: { secureBoot: Enabled } }|>> }', {
    line: 'settings',
  }),
  warning(
    'settings: { securityType: <<TrustedLaunch|Trusted>>, trustedLaunch: { uefiSettings: { secureBoot: Disabled } } }',
  ),
])

const STACK = `platform.azure: { region: lab, baseDomainResourceGroupName: dns, cloudName: AzureStackCloud,
  armEndpoint: 'https://arm.example.com', clusterOSImage: 'https://images.example.com/rhcos.vhd' }`

faults('azure/stack', { ...section, base: STACK }, [
  warning('<<|clusterOSImage: null>>', { line: 'azure' }),
  error('outboundType: <<Loadbalancer|UserDefinedRouting>>'),
  error('<<|customerManagedKey.userAssignedIdentityKey: reader>>'),
  error('<<|userProvisionedDNS: Enabled>>'),
  error('allowSharedKeyAccess: <<true|false>>'),
])

faults('azure/stack', { ...workers, base: STACK }, [
  error('osDisk.diskSizeGB: <<1023|1024>>'),
  warning('osDisk.diskType: <<Premium_LRS|StandardSSD_LRS>>'),
  error('encryptionAtHost: <<false|true>>'),
  error('type: Standard_DS4_v2, <<|settings.securityType: TrustedLaunch>>', { release: '4.15' }),
  error('settings.securityType: <<TrustedLaunch|ConfidentialVM>>', { release: '4.14' }),
  error('bootDiagnostics.type: <<Disabled|Managed>>'),
])

faults('azure/user-tags', section, [
  error('userTags: { team: one, <<owner|Team>>: two }'),
  error(`userTags: { ${upTo(10, (n) => `key${n}: value`)} }`, { line: 'userTags' }),
  error('userTags.team: <<a-b|a b>>'),
  error('cloudName: <<AzurePublicCloud|AzureChinaCloud>>, userTags.team: one', { line: 'userTags' }),
])

faults('azure/virtual-network', section, [
  error(`${NETWORK}, subnets: [${CONTROL_SUBNET}, ${nodeSubnet('one')}, { name: two, role: <<node|control-plane>> }]`),
  error(`${NETWORK}, computeSubnet: nodes, <<controlPlaneSubnet: control|>>`, { line: 'virtualNetwork' }),
  error(`${NETWORK}, controlPlaneSubnet: control, <<computeSubnet: nodes|>>`, { line: 'virtualNetwork' }),
  error(`<<${NETWORK}|>>, subnets: [${CONTROL_SUBNET}, ${nodeSubnet('one')}]`, { line: 'azure' }),
  error(`${NETWORK}, subnets: [${CONTROL_SUBNET}, ${nodeSubnet('one')}, { name: two, role: <<node|worker>> }]`),
])
