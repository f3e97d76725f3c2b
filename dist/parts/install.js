"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
const require_shared = require("./shared.js");
let node_util = require("node:util");
let node_path = require("node:path");
const PUBLIC_CLOUDS = [
	"alibabacloud",
	"aws",
	"azure",
	"gcp",
	"ibmcloud",
	"powervs"
];
const PLATFORMS_WITH_VIPS = [
	"baremetal",
	"kubevirt",
	"nutanix",
	"openstack",
	"ovirt",
	"powervc",
	"vsphere"
];
const DUAL_STACK_FAMILIES = ["DualStackIPv4Primary", "DualStackIPv6Primary"];
const AGENT_RELEASES = "4.12+";
const AGENT_PLATFORMS = new Map([
	["baremetal", AGENT_RELEASES],
	["vsphere", AGENT_RELEASES],
	["none", AGENT_RELEASES],
	["external", "4.14+"],
	["nutanix", "4.19+"]
]);
var keys_default = JSON.parse(`{
"agent.Config": {
"additionalNTPSources": {"[]string":"4.12-5.0"},
"apiVersion": {"string":"4.12-5.0"},
"bootArtifactsBaseURL": {"string":"4.14-5.0"},
"hosts": {"[]agent.Host":"4.12-5.0"},
"kind": {"string":"4.12-5.0"},
"metadata": {"meta.ObjectMeta":"4.12-5.0"},
"minimalISO": {"bool":"4.18-5.0"},
"rendezvousIP": {"string":"4.12-5.0"}
},
"agent.Host": {
"BMC": {"baremetal.BMC":"4.15-5.0"},
"hostname": {"string":"4.12-5.0"},
"interfaces": {"[]assisted-service.Interface":"4.12-5.0"},
"networkConfig": {"any":"4.12-5.0"},
"role": {"string":"4.12-5.0"},
"rootDeviceHints": {"baremetal.RootDeviceHints":"4.12-5.0"}
},
"alibabacloud.MachinePool": {
"imageID": {"string":"4.10-4.15"},
"instanceType": {"string":"4.10-4.15"},
"systemDiskCategory": {"string":"4.10-4.15"},
"systemDiskSize": {"int64":"4.10-4.15"},
"zones": {"[]string":"4.10-4.15"}
},
"alibabacloud.Platform": {
"defaultMachinePlatform": {"alibabacloud.MachinePool":"4.10-4.15"},
"privateZoneID": {"string":"4.10-4.15"},
"region": {"string":"4.10-4.15"},
"resourceGroupID": {"string":"4.10-4.15"},
"tags": {"map[string]string":"4.10-4.15"},
"vpcID": {"string":"4.10-4.15"},
"vswitchIDs": {"[]string":"4.10-4.15"}
},
"assisted-service.Interface": {
"macAddress": {"string":"4.12-5.0"},
"name": {"string":"4.12-5.0"}
},
"aws.CPUOptions": {
"confidentialCompute": {"string":"4.21-5.0"}
},
"aws.DedicatedHost": {
"id": {"string":"4.22-5.0"}
},
"aws.EC2Metadata": {
"authentication": {"string":"4.11-5.0"}
},
"aws.EC2RootVolume": {
"iops": {"int64":"4.1-5.0"},
"kmsKeyARN": {"string":"4.5-5.0"},
"size": {"int64":"4.1-5.0"},
"throughput": {"int32":"4.21-5.0"},
"type": {"string":"4.1-5.0"}
},
"aws.HostPlacement": {
"affinity": {"string":"4.22-5.0"},
"dedicatedHost": {"[]aws.DedicatedHost":"4.22-5.0"}
},
"aws.MachinePool": {
"additionalSecurityGroupIDs": {"[]string":"4.14-5.0"},
"amiID": {"string":"4.5-5.0"},
"cpuOptions": {"aws.CPUOptions":"4.21-5.0"},
"hostPlacement": {"aws.HostPlacement":"4.22-5.0"},
"iamProfile": {"string":"4.17-5.0"},
"iamRole": {"string":"4.7-5.0"},
"metadataService": {"aws.EC2Metadata":"4.11-5.0"},
"rootVolume": {"aws.EC2RootVolume":"4.1-5.0"},
"type": {"string":"4.1-5.0"},
"zones": {"[]string":"4.1-5.0"}
},
"aws.Platform": {
"amiID": {"string":"4.2-5.0"},
"bestEffortDeleteIgnition": {"bool":"4.16-5.0"},
"defaultMachinePlatform": {"aws.MachinePool":"4.1-5.0"},
"experimentalPropagateUserTags": {"bool":"4.7-4.19"},
"hostedZone": {"string":"4.7-5.0"},
"hostedZoneRole": {"string":"4.12-5.0"},
"ipFamily": {"string":"4.22-5.0"},
"lbType": {"string":"4.12-5.0"},
"preserveBootstrapIgnition": {"bool":"4.14-5.0"},
"propagateUserTags": {"bool":"4.12-5.0"},
"publicIpv4Pool": {"string":"4.16-5.0"},
"region": {"string":"4.1-5.0"},
"serviceEndpoints": {"[]aws.ServiceEndpoint":"4.5-5.0"},
"subnets": {"[]string":"4.3-5.0"},
"userProvisionedDNS": {"string":"4.18-5.0"},
"userTags": {"map[string]string":"4.1-5.0"},
"vpc": {"aws.VPC":"4.19-5.0"}
},
"aws.ServiceEndpoint": {
"name": {"string":"4.5-5.0"},
"url": {"string":"4.5-5.0"}
},
"aws.Subnet": {
"id": {"string":"4.19-5.0"},
"roles": {"[]aws.SubnetRole":"4.19-5.0"}
},
"aws.SubnetRole": {
"type": {"string":"4.19-5.0"}
},
"aws.VPC": {
"subnets": {"[]aws.Subnet":"4.19-5.0"}
},
"azure.BootDiagnostics": {
"resourceGroup": {"string":"4.19-5.0"},
"storageAccountName": {"string":"4.19-5.0"},
"type": {"string":"4.19-5.0"}
},
"azure.ConfidentialVM": {
"uefiSettings": {"azure.UEFISettings":"4.14-5.0"}
},
"azure.CustomerManagedKey": {
"keyVault": {"azure.KeyVault":"4.15-5.0"},
"userAssignedIdentityKey": {"string":"4.15-5.0"}
},
"azure.DiskEncryptionSet": {
"name": {"string":"4.11-5.0"},
"resourceGroup": {"string":"4.11-5.0"},
"subscriptionId": {"string":"4.11-5.0"}
},
"azure.KeyVault": {
"keyName": {"string":"4.15-5.0"},
"name": {"string":"4.15-5.0"},
"resourceGroup": {"string":"4.15-5.0"}
},
"azure.MachinePool": {
"bootDiagnostics": {"azure.BootDiagnostics":"4.19-5.0"},
"dataDisks": {"[]cluster-api-provider-azure.DataDisk":"4.20-5.0"},
"encryptionAtHost": {"bool":"4.11-5.0"},
"identity": {"azure.VMIdentity":"4.19-5.0"},
"osDisk": {"azure.OSDisk":"4.2-5.0"},
"osImage": {"azure.OSImage":"4.11-5.0"},
"settings": {"azure.SecuritySettings":"4.14-5.0"},
"type": {"string":"4.1-5.0"},
"ultraSSDCapability": {"string":"4.11-5.0"},
"vmNetworkingType": {"string":"4.11-5.0"},
"zones": {"[]string":"4.1-5.0"}
},
"azure.OSDisk": {
"diskEncryptionSet": {"azure.DiskEncryptionSet":"4.11-5.0"},
"diskSizeGB": {"int32":"4.2-5.0"},
"diskType": {"string":"4.5-5.0"},
"securityProfile": {"azure.VMDiskSecurityProfile":"4.14-5.0"}
},
"azure.OSImage": {
"offer": {"string":"4.11-5.0"},
"plan": {"string":"4.14-5.0"},
"publisher": {"string":"4.11-5.0"},
"sku": {"string":"4.11-5.0"},
"version": {"string":"4.11-5.0"}
},
"azure.Platform": {
"allowSharedKeyAccess": {"bool":"4.18-5.0"},
"armEndpoint": {"string":"4.9-5.0"},
"baseDomainResourceGroupName": {"string":"4.1-5.0"},
"cloudName": {"string":"4.6-5.0"},
"clusterOSImage": {"string":"4.10-5.0"},
"computeSubnet": {"string":"4.3-5.0"},
"controlPlaneSubnet": {"string":"4.3-5.0"},
"customerManagedKey": {"azure.CustomerManagedKey":"4.15-5.0"},
"defaultMachinePlatform": {"azure.MachinePool":"4.1-5.0"},
"ipFamily": {"string":"4.22-5.0"},
"networkResourceGroupName": {"string":"4.3-5.0"},
"outboundType": {"string":"4.6-5.0"},
"region": {"string":"4.1-5.0"},
"resourceGroupName": {"string":"4.6-5.0"},
"subnets": {"[]azure.SubnetSpec":"4.21-5.0"},
"userProvisionedDNS": {"string":"4.20-5.0"},
"userTags": {"map[string]string":"4.1, 4.13-5.0"},
"virtualNetwork": {"string":"4.3-5.0"}
},
"azure.SecuritySettings": {
"confidentialVM": {"azure.ConfidentialVM":"4.14-5.0"},
"securityType": {"string":"4.14-5.0"},
"trustedLaunch": {"azure.TrustedLaunch":"4.14-5.0"}
},
"azure.SubnetSpec": {
"name": {"string":"4.21-5.0"},
"role": {"string":"4.21-5.0"}
},
"azure.TrustedLaunch": {
"uefiSettings": {"azure.UEFISettings":"4.14-5.0"}
},
"azure.UEFISettings": {
"secureBoot": {"string":"4.14-5.0"},
"virtualizedTrustedPlatformModule": {"string":"4.14-5.0"}
},
"azure.UserAssignedIdentity": {
"name": {"string":"4.19-5.0"},
"resourceGroup": {"string":"4.19-5.0"},
"subscription": {"string":"4.19-5.0"}
},
"azure.VMDiskSecurityProfile": {
"diskEncryptionSet": {"azure.DiskEncryptionSet":"4.14-5.0"},
"securityEncryptionType": {"string":"4.14-5.0"}
},
"azure.VMIdentity": {
"type": {"string":"4.19-5.0"},
"userAssignedIdentities": {"[]azure.UserAssignedIdentity":"4.19-5.0"}
},
"baremetal.BMC": {
"address": {"string":"4.2-5.0"},
"disableCertificateVerification": {"bool":"4.4-5.0"},
"password": {"string":"4.2-5.0"},
"username": {"string":"4.2-5.0"}
},
"baremetal.Host": {
"bmc": {"baremetal.BMC":"4.2-5.0"},
"bootMACAddress": {"string":"4.2-5.0"},
"bootMode": {"string":"4.6-5.0"},
"hardwareProfile": {"string":"4.2-5.0"},
"name": {"string":"4.2-5.0"},
"networkConfig": {"any":"4.10-5.0"},
"role": {"string":"4.2-5.0"},
"rootDeviceHints": {"baremetal.RootDeviceHints":"4.6-5.0"}
},
"baremetal.Platform": {
"additionalNTPServers": {"[]string":"4.18-5.0"},
"apiVIP": {"string":"4.2-5.0"},
"apiVIPs": {"[]string":"4.12-5.0"},
"bmcVerifyCA": {"string":"4.21-5.0"},
"bootstrapExternalStaticDNS": {"string":"4.14-5.0"},
"bootstrapExternalStaticGateway": {"string":"4.11-5.0"},
"bootstrapExternalStaticIP": {"string":"4.11-5.0"},
"bootstrapOSImage": {"string":"4.3-5.0"},
"bootstrapProvisioningIP": {"string":"4.2-5.0"},
"clusterOSImage": {"string":"4.3-5.0"},
"clusterProvisioningIP": {"string":"4.7-5.0"},
"defaultMachinePlatform": {"baremetal.MachinePool":"4.2-5.0"},
"dnsRecordsType": {"string":"4.21-5.0"},
"dnsVIP": {"string":"4.2-4.4"},
"externalBridge": {"string":"4.2-5.0"},
"externalMACAddress": {"string":"4.7-5.0"},
"hosts": {"[]baremetal.Host":"4.2-5.0"},
"ingressVIP": {"string":"4.2-5.0"},
"ingressVIPs": {"[]string":"4.12-5.0"},
"libvirtURI": {"string":"4.2-5.0"},
"loadBalancer": {"config.BareMetalPlatformLoadBalancer":"4.13-5.0"},
"provisioningBridge": {"string":"4.2-5.0"},
"provisioningDHCPExternal": {"bool":"4.4-5.0"},
"provisioningDHCPRange": {"string":"4.4-5.0"},
"provisioningHostIP": {"string":"4.2-5.0"},
"provisioningMACAddress": {"string":"4.7-5.0"},
"provisioningNetwork": {"string":"4.6-5.0"},
"provisioningNetworkCIDR": {"cidr":"4.4-5.0"},
"provisioningNetworkGateway": {"string":"4.22-5.0"},
"provisioningNetworkInterface": {"string":"4.4-5.0"}
},
"baremetal.RootDeviceHints": {
"deviceName": {"string":"4.6-5.0"},
"hctl": {"string":"4.6-5.0"},
"minSizeGigabytes": {"int64":"4.6-5.0"},
"model": {"string":"4.6-5.0"},
"rotational": {"bool":"4.6-5.0"},
"serialNumber": {"string":"4.6-5.0"},
"vendor": {"string":"4.6-5.0"},
"wwn": {"string":"4.6-5.0"},
"wwnVendorExtension": {"string":"4.6-5.0"},
"wwnWithExtension": {"string":"4.6-5.0"}
},
"cluster-api-provider-azure.DataDisk": {
"cachingType": {"string":"4.20-5.0"},
"diskSizeGB": {"int32":"4.20-5.0"},
"lun": {"int32":"4.20-5.0"},
"managedDisk": {"cluster-api-provider-azure.ManagedDiskParameters":"4.20-5.0"},
"nameSuffix": {"string":"4.20-5.0"}
},
"cluster-api-provider-azure.DiskEncryptionSetParameters": {
"id": {"string":"4.20-5.0"}
},
"cluster-api-provider-azure.ManagedDiskParameters": {
"diskEncryptionSet": {"cluster-api-provider-azure.DiskEncryptionSetParameters":"4.20-5.0"},
"securityProfile": {"cluster-api-provider-azure.VMDiskSecurityProfile":"4.20-5.0"},
"storageAccountType": {"string":"4.20-5.0"}
},
"cluster-api-provider-azure.VMDiskSecurityProfile": {
"diskEncryptionSet": {"cluster-api-provider-azure.DiskEncryptionSetParameters":"4.20-5.0"},
"securityEncryptionType": {"string":"4.20-5.0"}
},
"config.BareMetalPlatformLoadBalancer": {
"type": {"string":"4.13-5.0"}
},
"config.GCPServiceEndpoint": {
"name": {"string":"4.19-4.20"},
"url": {"string":"4.19-4.20"}
},
"config.IBMCloudServiceEndpoint": {
"name": {"string":"4.15-5.0"},
"url": {"string":"4.15-5.0"}
},
"config.NutanixPlatformLoadBalancer": {
"type": {"string":"4.13-5.0"}
},
"config.OpenStackPlatformLoadBalancer": {
"type": {"string":"4.13-5.0"}
},
"config.OvirtPlatformLoadBalancer": {
"type": {"string":"4.13-5.0"}
},
"config.PowerVSServiceEndpoint": {
"name": {"string":"4.16-5.0"},
"url": {"string":"4.16-5.0"}
},
"config.VSpherePlatformLoadBalancer": {
"type": {"string":"4.13-5.0"}
},
"config.VSpherePlatformNodeNetworking": {
"external": {"config.VSpherePlatformNodeNetworkingSpec":"4.18-5.0"},
"internal": {"config.VSpherePlatformNodeNetworkingSpec":"4.18-5.0"}
},
"config.VSpherePlatformNodeNetworkingSpec": {
"excludeNetworkSubnetCidr": {"[]string":"4.18-5.0"},
"network": {"string":"4.18-5.0"},
"networkSubnetCidr": {"[]string":"4.18-5.0"}
},
"external.Platform": {
"cloudControllerManager": {"string":"4.14-5.0"},
"platformName": {"string":"4.14-5.0"}
},
"gcp.DNS": {
"privateZone": {"gcp.DNSZone":"4.20-5.0"}
},
"gcp.DNSZone": {
"id": {"string":"4.12"},
"name": {"string":"4.20-5.0"},
"project": {"string":"4.12"},
"projectID": {"string":"4.20-5.0"}
},
"gcp.EncryptionKeyReference": {
"kmsKey": {"gcp.KMSKeyReference":"4.7-5.0"},
"kmsKeyServiceAccount": {"string":"4.7-5.0"}
},
"gcp.KMSKeyReference": {
"keyRing": {"string":"4.7-5.0"},
"location": {"string":"4.7-5.0"},
"name": {"string":"4.7-5.0"},
"projectID": {"string":"4.7-5.0"}
},
"gcp.MachinePool": {
"confidentialCompute": {"string":"4.13-5.0"},
"onHostMaintenance": {"string":"4.13-5.0"},
"osDisk": {"gcp.OSDisk":"4.5-5.0"},
"osImage": {"gcp.OSImage":"4.12-5.0"},
"secureBoot": {"string":"4.13-5.0"},
"serviceAccount": {"string":"4.13-5.0"},
"tags": {"[]string":"4.12-5.0"},
"type": {"string":"4.2-5.0"},
"zones": {"[]string":"4.2-5.0"}
},
"gcp.OSDisk": {
"DiskSizeGB": {"int64":"4.5-5.0"},
"DiskType": {"string":"4.5-4.10"},
"diskType": {"string":"4.11-5.0"},
"encryptionKey": {"gcp.EncryptionKeyReference":"4.7-5.0"}
},
"gcp.OSImage": {
"name": {"string":"4.12-5.0"},
"project": {"string":"4.12-5.0"}
},
"gcp.PSCEndpoint": {
"clusterUseOnly": {"bool":"4.21-5.0"},
"name": {"string":"4.21-5.0"}
},
"gcp.Platform": {
"computeSubnet": {"string":"4.3-5.0"},
"controlPlaneSubnet": {"string":"4.3-5.0"},
"createFirewallRules": {"string":"4.12"},
"defaultMachinePlatform": {"gcp.MachinePool":"4.2-5.0"},
"dns": {"gcp.DNS":"4.20-5.0"},
"endpoint": {"gcp.PSCEndpoint":"4.21-5.0"},
"firewallRulesManagement": {"string":"4.21-5.0"},
"licenses": {"[]string":"4.6-4.13"},
"network": {"string":"4.3-5.0"},
"networkProjectID": {"string":"4.12-5.0"},
"privateDNSZone": {"gcp.DNSZone":"4.12"},
"projectID": {"string":"4.2-5.0"},
"publicDNSZone": {"gcp.DNSZone":"4.12"},
"region": {"string":"4.2-5.0"},
"serviceEndpoints": {"[]config.GCPServiceEndpoint":"4.19-4.20"},
"userLabels": {"[]gcp.UserLabel":"4.14-5.0"},
"userProvisionedDNS": {"string":"4.15-5.0"},
"userTags": {"[]gcp.UserTag":"4.14-5.0"}
},
"gcp.UserLabel": {
"key": {"string":"4.14-5.0"},
"value": {"string":"4.14-5.0"}
},
"gcp.UserTag": {
"key": {"string":"4.14-5.0"},
"parentID": {"string":"4.14-5.0"},
"value": {"string":"4.14-5.0"}
},
"ibmcloud.BootVolume": {
"encryptionKey": {"string":"4.9-5.0"}
},
"ibmcloud.DedicatedHost": {
"name": {"string":"4.10-5.0"},
"profile": {"string":"4.10-5.0"}
},
"ibmcloud.MachinePool": {
"bootVolume": {"ibmcloud.BootVolume":"4.9-5.0"},
"dedicatedHosts": {"[]ibmcloud.DedicatedHost":"4.10-5.0"},
"type": {"string":"4.9-5.0"},
"zones": {"[]string":"4.9-5.0"}
},
"ibmcloud.Platform": {
"computeSubnets": {"[]string":"4.12-5.0"},
"controlPlaneSubnets": {"[]string":"4.12-5.0"},
"defaultMachinePlatform": {"ibmcloud.MachinePool":"4.9-5.0"},
"networkResourceGroupName": {"string":"4.13-5.0"},
"region": {"string":"4.9-5.0"},
"resourceGroupName": {"string":"4.9-5.0"},
"serviceEndpoints": {"[]config.IBMCloudServiceEndpoint":"4.15-5.0"},
"subnets": {"[]string":"4.9"},
"vpc": {"string":"4.9"},
"vpcName": {"string":"4.12-5.0"},
"vpcResourceGroupName": {"string":"4.9"}
},
"kubevirt.MachinePool": {
"cpu": {"uint32":"4.7-4.9"},
"memory": {"string":"4.7-4.9"},
"storageSize": {"string":"4.7-4.9"}
},
"kubevirt.Platform": {
"apiVIP": {"string":"4.7-4.9"},
"defaultMachinePlatform": {"kubevirt.MachinePool":"4.7-4.9"},
"ingressVIP": {"string":"4.7-4.9"},
"namespace": {"string":"4.7-4.9"},
"networkName": {"string":"4.7-4.9"},
"persistentVolumeAccessMode": {"string":"4.7-4.9"},
"storageClass": {"string":"4.7-4.9"}
},
"libvirt.DnsmasqOption": {
"name": {"string":"4.8-4.15"},
"value": {"string":"4.8-4.15"}
},
"libvirt.Network": {
"dnsmasqOptions": {"[]libvirt.DnsmasqOption":"4.8-4.15"},
"if": {"string":"4.1-4.15"}
},
"libvirt.Platform": {
"URI": {"string":"4.1-4.15"},
"defaultMachinePlatform": {"libvirt.MachinePool":"4.1-4.15"},
"network": {"libvirt.Network":"4.1-4.15"}
},
"machine.NutanixCategory": {
"key": {"string":"4.13-5.0"},
"value": {"string":"4.13-5.0"}
},
"machine.NutanixGPU": {
"deviceID": {"int32":"4.17-5.0"},
"name": {"string":"4.17-5.0"},
"type": {"string":"4.17-5.0"}
},
"machine.NutanixResourceIdentifier": {
"name": {"string":"4.13-5.0"},
"type": {"string":"4.13-5.0"},
"uuid": {"string":"4.13-5.0"}
},
"machine.NutanixVMDiskDeviceProperties": {
"adapterType": {"string":"4.17-5.0"},
"deviceIndex": {"int32":"4.17-5.0"},
"deviceType": {"string":"4.17-5.0"}
},
"machine.SubnetFilter": {
"cidr": {"string":"4.13"},
"description": {"string":"4.13"},
"enableDhcp": {"bool":"4.13"},
"gateway_ip": {"string":"4.13"},
"id": {"string":"4.13"},
"ipVersion": {"int64":"4.13"},
"ipv6AddressMode": {"string":"4.13"},
"ipv6RaMode": {"string":"4.13"},
"limit": {"int64":"4.13"},
"marker": {"string":"4.13"},
"name": {"string":"4.13"},
"networkId": {"string":"4.13"},
"notTags": {"string":"4.13"},
"notTagsAny": {"string":"4.13"},
"projectId": {"string":"4.13"},
"sortDir": {"string":"4.13"},
"sortKey": {"string":"4.13"},
"subnetpoolId": {"string":"4.13"},
"tags": {"string":"4.13"},
"tagsAny": {"string":"4.13"},
"tenantId": {"string":"4.13"}
},
"meta.Initializer": {
"name": {"string":"4.1-4.2"}
},
"meta.Initializers": {
"pending": {"[]meta.Initializer":"4.1-4.2"},
"result": {"meta.Status":"4.1-4.2"}
},
"meta.ListMeta": {
"continue": {"string":"4.1-4.2"},
"resourceVersion": {"string":"4.1-4.2"},
"selfLink": {"string":"4.1-4.2"}
},
"meta.ManagedFieldsEntry": {
"apiVersion": {"string":"4.3-5.0"},
"fieldsType": {"string":"4.3-5.0"},
"fieldsV1": {"any":"4.3-5.0"},
"manager": {"string":"4.3-5.0"},
"operation": {"string":"4.3-5.0"},
"subresource": {"string":"4.10-5.0"},
"time": {"any":"4.3-5.0"}
},
"meta.ObjectMeta": {
"annotations": {"map[string]string":"4.1-5.0"},
"clusterName": {"string":"4.1-4.11"},
"creationTimestamp": {"any":"4.1-5.0"},
"deletionGracePeriodSeconds": {"int64":"4.1-5.0"},
"deletionTimestamp": {"any":"4.1-5.0"},
"finalizers": {"[]string":"4.1-5.0"},
"generateName": {"string":"4.1-5.0"},
"generation": {"int64":"4.1-5.0"},
"initializers": {"meta.Initializers":"4.1-4.2"},
"labels": {"map[string]string":"4.1-5.0"},
"managedFields": {"[]meta.ManagedFieldsEntry":"4.3-5.0"},
"name": {"string":"4.1-5.0"},
"namespace": {"string":"4.1-5.0"},
"ownerReferences": {"[]meta.OwnerReference":"4.1-5.0"},
"resourceVersion": {"string":"4.1-5.0"},
"selfLink": {"string":"4.1-5.0"},
"uid": {"string":"4.1-5.0"}
},
"meta.OwnerReference": {
"apiVersion": {"string":"4.1-5.0"},
"blockOwnerDeletion": {"bool":"4.1-5.0"},
"controller": {"bool":"4.1-5.0"},
"kind": {"string":"4.1-5.0"},
"name": {"string":"4.1-5.0"},
"uid": {"string":"4.1-5.0"}
},
"meta.Status": {
"apiVersion": {"string":"4.1-4.2"},
"code": {"int32":"4.1-4.2"},
"details": {"meta.StatusDetails":"4.1-4.2"},
"kind": {"string":"4.1-4.2"},
"message": {"string":"4.1-4.2"},
"metadata": {"meta.ListMeta":"4.1-4.2"},
"reason": {"string":"4.1-4.2"},
"status": {"string":"4.1-4.2"}
},
"meta.StatusCause": {
"field": {"string":"4.1-4.2"},
"message": {"string":"4.1-4.2"},
"reason": {"string":"4.1-4.2"}
},
"meta.StatusDetails": {
"causes": {"[]meta.StatusCause":"4.1-4.2"},
"group": {"string":"4.1-4.2"},
"kind": {"string":"4.1-4.2"},
"name": {"string":"4.1-4.2"},
"retryAfterSeconds": {"int32":"4.1-4.2"},
"uid": {"string":"4.1-4.2"}
},
"nutanix.DataDisk": {
"dataSourceImage": {"nutanix.StorageResourceReference":"4.17-5.0"},
"deviceProperties": {"machine.NutanixVMDiskDeviceProperties":"4.17-5.0"},
"diskSize": {"quantity":"4.17-5.0"},
"storageConfig": {"nutanix.StorageConfig":"4.17-5.0"}
},
"nutanix.FailureDomain": {
"dataSourceImages": {"[]nutanix.StorageResourceReference":"4.17-5.0"},
"name": {"string":"4.15-5.0"},
"prismElement": {"nutanix.PrismElement":"4.15-5.0"},
"storageContainers": {"[]nutanix.StorageResourceReference":"4.17-5.0"},
"subnetUUIDs": {"[]string":"4.15-5.0"}
},
"nutanix.MachinePool": {
"bootType": {"string":"4.13-5.0"},
"categories": {"[]machine.NutanixCategory":"4.13-5.0"},
"coresPerSocket": {"int64":"4.11-5.0"},
"cpus": {"int64":"4.11-5.0"},
"dataDisks": {"[]nutanix.DataDisk":"4.17-5.0"},
"failureDomains": {"[]string":"4.15-5.0"},
"gpus": {"[]machine.NutanixGPU":"4.17-5.0"},
"memoryMiB": {"int64":"4.11-5.0"},
"osDisk": {"nutanix.OSDisk":"4.11-5.0"},
"project": {"machine.NutanixResourceIdentifier":"4.13-5.0"}
},
"nutanix.OSDisk": {
"diskSizeGiB": {"int64":"4.11-5.0"}
},
"nutanix.Platform": {
"apiVIP": {"string":"4.11-5.0"},
"apiVIPs": {"[]string":"4.12-5.0"},
"clusterOSImage": {"string":"4.11-5.0"},
"defaultMachinePlatform": {"nutanix.MachinePool":"4.11-5.0"},
"dnsRecordsType": {"string":"4.21-5.0"},
"failureDomains": {"[]nutanix.FailureDomain":"4.15-5.0"},
"ingressVIP": {"string":"4.11-5.0"},
"ingressVIPs": {"[]string":"4.12-5.0"},
"loadBalancer": {"config.NutanixPlatformLoadBalancer":"4.13-5.0"},
"preloadedOSImageName": {"string":"4.18-5.0"},
"prismAPICallTimeout": {"int64":"4.16-5.0"},
"prismCentral": {"nutanix.PrismCentral":"4.11-5.0"},
"prismElements": {"[]nutanix.PrismElement":"4.11-5.0"},
"subnetUUIDs": {"[]string":"4.11-5.0"}
},
"nutanix.PrismCentral": {
"endpoint": {"nutanix.PrismEndpoint":"4.11-5.0"},
"password": {"string":"4.11-5.0"},
"username": {"string":"4.11-5.0"}
},
"nutanix.PrismElement": {
"endpoint": {"nutanix.PrismEndpoint":"4.11-5.0"},
"name": {"string":"4.11-5.0"},
"uuid": {"string":"4.11-5.0"}
},
"nutanix.PrismEndpoint": {
"address": {"string":"4.11-5.0"},
"port": {"int32":"4.11-5.0"}
},
"nutanix.StorageConfig": {
"diskMode": {"string":"4.17-5.0"},
"storageContainer": {"nutanix.StorageResourceReference":"4.17-5.0"}
},
"nutanix.StorageResourceReference": {
"name": {"string":"4.17-5.0"},
"referenceName": {"string":"4.17-5.0"},
"uuid": {"string":"4.17-5.0"}
},
"openstack.FailureDomain": {
"computeAvailabilityZone": {"string":"4.13"},
"portTargets": {"[]openstack.NamedPortTarget":"4.13"},
"storageAvailabilityZone": {"string":"4.13"}
},
"openstack.FixedIP": {
"subnet": {"machine.SubnetFilter":"4.13","openstack.SubnetFilter":"4.14-5.0"}
},
"openstack.MachinePool": {
"additionalNetworkIDs": {"[]string":"4.5-5.0"},
"additionalSecurityGroupIDs": {"[]string":"4.5-5.0"},
"failureDomains": {"[]openstack.FailureDomain":"4.13"},
"rootVolume": {"openstack.RootVolume":"4.2-5.0"},
"serverGroupPolicy": {"string":"4.9-5.0"},
"type": {"string":"4.1-5.0"},
"zones": {"[]string":"4.6-5.0"}
},
"openstack.NamedPortTarget": {
"fixedIPs": {"[]openstack.FixedIP":"4.13"},
"id": {"string":"4.13"},
"network": {"openstack.NetworkFilter":"4.13"}
},
"openstack.NetworkFilter": {
"id": {"string":"4.13-5.0"},
"name": {"string":"4.13-5.0"}
},
"openstack.Platform": {
"apiFloatingIP": {"string":"4.7-5.0"},
"apiVIP": {"string":"4.5-5.0"},
"apiVIPs": {"[]string":"4.12-5.0"},
"cloud": {"string":"4.1-5.0"},
"clusterOSImage": {"string":"4.3-5.0"},
"clusterOSImageProperties": {"map[string]string":"4.7-5.0"},
"computeFlavor": {"string":"4.1-5.0"},
"controlPlanePort": {"openstack.PortTarget":"4.14-5.0"},
"defaultMachinePlatform": {"openstack.MachinePool":"4.1-5.0"},
"dnsRecordsType": {"string":"4.21-5.0"},
"externalDNS": {"[]string":"4.3-5.0"},
"externalNetwork": {"string":"4.1-5.0"},
"ingressFloatingIP": {"string":"4.6-5.0"},
"ingressVIP": {"string":"4.5-5.0"},
"ingressVIPs": {"[]string":"4.12-5.0"},
"lbFloatingIP": {"string":"4.1-5.0"},
"loadBalancer": {"config.OpenStackPlatformLoadBalancer":"4.13-5.0"},
"machinesSubnet": {"string":"4.5-5.0"},
"octaviaSupport": {"string":"4.2-5.0"},
"region": {"string":"4.1-5.0"},
"trunkSupport": {"string":"4.1-5.0"}
},
"openstack.PortTarget": {
"fixedIPs": {"[]openstack.FixedIP":"4.14-5.0"},
"network": {"openstack.NetworkFilter":"4.14-5.0"}
},
"openstack.RootVolume": {
"size": {"int64":"4.2-5.0"},
"type": {"string":"4.2-5.0"},
"types": {"[]string":"4.14-5.0"},
"zones": {"[]string":"4.8-5.0"}
},
"openstack.SubnetFilter": {
"id": {"string":"4.14-5.0"},
"name": {"string":"4.14-5.0"}
},
"ovirt.AffinityGroup": {
"description": {"string":"4.8-5.0"},
"enforcing": {"bool":"4.8-5.0"},
"name": {"string":"4.8-5.0"},
"priority": {"int64":"4.8-5.0"}
},
"ovirt.CPU": {
"cores": {"int32":"4.4-5.0"},
"sockets": {"int32":"4.4-5.0"},
"threads": {"int32":"4.11-5.0"}
},
"ovirt.Disk": {
"sizeGB": {"int64":"4.4-5.0"}
},
"ovirt.MachinePool": {
"affinityGroupsNames": {"[]string":"4.8-5.0"},
"autoPinningPolicy": {"string":"4.9-5.0"},
"clone": {"bool":"4.11-5.0"},
"cpu": {"ovirt.CPU":"4.4-5.0"},
"format": {"string":"4.11-5.0"},
"hugepages": {"int32":"4.9-5.0"},
"instanceTypeID": {"string":"4.4-5.0"},
"memoryMB": {"int32":"4.4-5.0"},
"osDisk": {"ovirt.Disk":"4.4-5.0"},
"sparse": {"bool":"4.11-5.0"},
"vmType": {"string":"4.4-5.0"}
},
"ovirt.Platform": {
"affinityGroups": {"[]ovirt.AffinityGroup":"4.8-5.0"},
"api_vip": {"string":"4.4-5.0"},
"api_vips": {"[]string":"4.12-5.0"},
"defaultMachinePlatform": {"ovirt.MachinePool":"4.4-5.0"},
"dns_vip": {"string":"4.4-4.5"},
"ingress_vip": {"string":"4.4-5.0"},
"ingress_vips": {"[]string":"4.12-5.0"},
"loadBalancer": {"config.OvirtPlatformLoadBalancer":"4.13-5.0"},
"ovirt_cluster_id": {"string":"4.4-5.0"},
"ovirt_network_name": {"string":"4.4-5.0"},
"ovirt_storage_domain_id": {"string":"4.4-5.0"},
"vnicProfileID": {"string":"4.4-5.0"}
},
"powervc.FixedIP": {
"subnet": {"powervc.SubnetFilter":"4.21-5.0"}
},
"powervc.MachinePool": {
"additionalNetworkIDs": {"[]string":"4.21-5.0"},
"additionalSecurityGroupIDs": {"[]string":"4.21-5.0"},
"rootVolume": {"powervc.RootVolume":"4.21-5.0"},
"serverGroupPolicy": {"string":"4.21-5.0"},
"type": {"string":"4.21-5.0"},
"zones": {"[]string":"4.21-5.0"}
},
"powervc.NetworkFilter": {
"id": {"string":"4.21-5.0"},
"name": {"string":"4.21-5.0"}
},
"powervc.Platform": {
"apiFloatingIP": {"string":"4.21-5.0"},
"apiVIPs": {"[]string":"4.21-5.0"},
"cloud": {"string":"4.21-5.0"},
"clusterOSImage": {"string":"4.21-5.0"},
"clusterOSImageProperties": {"map[string]string":"4.21-5.0"},
"controlPlanePort": {"powervc.PortTarget":"4.21-5.0"},
"defaultMachinePlatform": {"powervc.MachinePool":"4.21-5.0"},
"externalDNS": {"[]string":"4.21-5.0"},
"externalNetwork": {"string":"4.21-5.0"},
"imageName": {"string":"4.21-5.0"},
"ingressFloatingIP": {"string":"4.21-5.0"},
"ingressVIPs": {"[]string":"4.21-5.0"},
"loadBalancer": {"config.OpenStackPlatformLoadBalancer":"4.21-5.0"}
},
"powervc.PortTarget": {
"fixedIPs": {"[]powervc.FixedIP":"4.21-5.0"},
"network": {"powervc.NetworkFilter":"4.21-5.0"}
},
"powervc.RootVolume": {
"size": {"int64":"4.21-5.0"},
"type": {"string":"4.21-5.0"},
"types": {"[]string":"4.21-5.0"},
"zones": {"[]string":"4.21-5.0"}
},
"powervc.SubnetFilter": {
"id": {"string":"4.21-5.0"},
"name": {"string":"4.21-5.0"}
},
"powervs.MachinePool": {
"memoryGiB": {"int32":"4.11-5.0"},
"procType": {"string":"4.11-5.0"},
"processors": {"int-or-string":"4.11-5.0"},
"smtLevel": {"string":"4.15-5.0"},
"sysType": {"string":"4.11-5.0"},
"volumeIDs": {"[]string":"4.11-5.0"}
},
"powervs.Platform": {
"cloudConnectionName": {"string":"4.12-4.14"},
"clusterOSImage": {"string":"4.11-5.0"},
"defaultMachinePlatform": {"powervs.MachinePool":"4.11-5.0"},
"powervsResourceGroup": {"string":"4.11-5.0"},
"pvsNetworkName": {"string":"4.11-4.14"},
"region": {"string":"4.11-5.0"},
"serviceEndpoints": {"[]config.PowerVSServiceEndpoint":"4.16-5.0"},
"serviceInstanceGUID": {"string":"4.15-5.0"},
"serviceInstanceID": {"string":"4.11-4.14"},
"subnets": {"[]string":"4.11"},
"tgName": {"string":"4.17-5.0"},
"userID": {"string":"4.11-5.0"},
"vpc": {"string":"4.11"},
"vpcName": {"string":"4.12-5.0"},
"vpcRegion": {"string":"4.11-5.0"},
"vpcSubnets": {"[]string":"4.12-5.0"},
"zone": {"string":"4.11-5.0"}
},
"types.BootstrapInPlace": {
"installationDisk": {"string":"4.8-5.0"}
},
"types.Capabilities": {
"additionalEnabledCapabilities": {"[]string":"4.11-5.0"},
"baselineCapabilitySet": {"string":"4.11-5.0"}
},
"types.CertificateConfig": {
"key": {"types.KeyConfig":"4.23-5.0"}
},
"types.ClusterNetworkEntry": {
"cidr": {"cidr":"4.1-5.0"},
"hostPrefix": {"int32":"4.1-5.0"},
"hostSubnetLength": {"int32":"4.1-5.0"}
},
"types.Credential": {
"address": {"string":"4.19-5.0"},
"certificateVerification": {"string":"4.20-5.0"},
"hostName": {"string":"4.19-5.0"},
"macAddress": {"string":"4.23-5.0"},
"password": {"string":"4.19-5.0"},
"username": {"string":"4.19-5.0"}
},
"types.Disk": {
"etcd": {"types.DiskEtcd":"4.20-5.0"},
"swap": {"types.DiskSwap":"4.20-5.0"},
"type": {"string":"4.20-5.0"},
"userDefined": {"types.DiskUserDefined":"4.20-5.0"}
},
"types.DiskEtcd": {
"platformDiskID": {"string":"4.20-5.0"}
},
"types.DiskSwap": {
"platformDiskID": {"string":"4.20-5.0"}
},
"types.DiskUserDefined": {
"mountPath": {"string":"4.20-5.0"},
"platformDiskID": {"string":"4.20-5.0"}
},
"types.ECDSAKeyConfig": {
"curve": {"string":"4.23-5.0"}
},
"types.Fencing": {
"credentials": {"[]types.Credential":"4.19-5.0"}
},
"types.IPv4OVNKubernetesConfig": {
"internalJoinSubnet": {"cidr":"4.18-5.0"}
},
"types.ImageContentSource": {
"mirrors": {"[]string":"4.2-5.0"},
"source": {"string":"4.2-5.0"}
},
"types.ImageDigestSource": {
"mirrors": {"[]string":"4.14-5.0"},
"source": {"string":"4.14-5.0"},
"sourcePolicy": {"string":"4.21-5.0"}
},
"types.InstallConfig": {
"additionalTrustBundle": {"string":"4.2-5.0"},
"additionalTrustBundlePolicy": {"string":"4.12-5.0"},
"apiVersion": {"string":"4.1-5.0"},
"arbiter": {"types.MachinePool":"4.19-5.0"},
"baseDomain": {"string":"4.1-5.0"},
"bootstrapInPlace": {"types.BootstrapInPlace":"4.8-5.0"},
"capabilities": {"types.Capabilities":"4.11-5.0"},
"compute": {"[]types.MachinePool":"4.1-5.0"},
"controlPlane": {"types.MachinePool":"4.1-5.0"},
"cpuPartitioningMode": {"string":"4.13-5.0"},
"credentialsMode": {"string":"4.5-5.0"},
"featureGates": {"[]string":"4.14-5.0"},
"featureSet": {"string":"4.12-5.0"},
"fips": {"bool":"4.3-5.0"},
"imageContentSources": {"[]types.ImageContentSource":"4.2-5.0"},
"imageDigestSources": {"[]types.ImageDigestSource":"4.14-5.0"},
"kind": {"string":"4.1-5.0"},
"metadata": {"meta.ObjectMeta":"4.1-5.0"},
"networking": {"types.Networking":"4.1-5.0"},
"operatorPublishingStrategy": {"types.OperatorPublishingStrategy":"4.15-5.0"},
"osImageStream": {"string":"4.22-5.0"},
"pki": {"types.PKIConfig":"4.23-5.0"},
"platform": {"types.Platform":"4.1-5.0"},
"proxy": {"types.Proxy":"4.2-5.0"},
"publish": {"string":"4.3-5.0"},
"pullSecret": {"string":"4.1-5.0"},
"sshKey": {"string":"4.1-5.0"}
},
"types.KeyConfig": {
"algorithm": {"string":"4.23-5.0"},
"ecdsa": {"types.ECDSAKeyConfig":"4.23-5.0"},
"rsa": {"types.RSAKeyConfig":"4.23-5.0"}
},
"types.MachineNetworkEntry": {
"cidr": {"cidr":"4.3-5.0"}
},
"types.MachinePool": {
"architecture": {"string":"4.2-5.0"},
"diskSetup": {"[]types.Disk":"4.20-5.0"},
"fencing": {"types.Fencing":"4.19-5.0"},
"hyperthreading": {"string":"4.1-5.0"},
"management": {"string":"4.22-5.0"},
"name": {"string":"4.1-5.0"},
"platform": {"types.MachinePoolPlatform":"4.1-5.0"},
"replicas": {"int64":"4.1-5.0"}
},
"types.MachinePoolPlatform": {
"alibabacloud": {"alibabacloud.MachinePool":"4.10-4.15"},
"aws": {"aws.MachinePool":"4.1-5.0"},
"azure": {"azure.MachinePool":"4.1-5.0"},
"baremetal": {"baremetal.MachinePool":"4.2-5.0"},
"gcp": {"gcp.MachinePool":"4.2-5.0"},
"ibmcloud": {"ibmcloud.MachinePool":"4.9-5.0"},
"kubevirt": {"kubevirt.MachinePool":"4.7-4.9"},
"libvirt": {"libvirt.MachinePool":"4.1-4.15"},
"nutanix": {"nutanix.MachinePool":"4.11-5.0"},
"openstack": {"openstack.MachinePool":"4.1-5.0"},
"ovirt": {"ovirt.MachinePool":"4.4-5.0"},
"powervc": {"powervc.MachinePool":"4.21-5.0"},
"powervs": {"powervs.MachinePool":"4.11-5.0"},
"vsphere": {"vsphere.MachinePool":"4.1-5.0"}
},
"types.Networking": {
"clusterNetwork": {"[]types.ClusterNetworkEntry":"4.1-5.0"},
"clusterNetworkMTU": {"uint32":"4.15-5.0"},
"clusterNetworks": {"[]types.ClusterNetworkEntry":"4.1-5.0"},
"machineCIDR": {"cidr":"4.1-5.0"},
"machineNetwork": {"[]types.MachineNetworkEntry":"4.3-5.0"},
"networkType": {"string":"4.1-5.0"},
"ovnKubernetesConfig": {"types.OVNKubernetesConfig":"4.18-5.0"},
"serviceCIDR": {"cidr":"4.1-5.0"},
"serviceNetwork": {"[]cidr":"4.1-5.0"},
"type": {"string":"4.1-5.0"}
},
"types.OVNKubernetesConfig": {
"ipv4": {"types.IPv4OVNKubernetesConfig":"4.18-5.0"}
},
"types.OperatorPublishingStrategy": {
"apiserver": {"string":"4.15-5.0"},
"ingress": {"string":"4.15-5.0"}
},
"types.PKIConfig": {
"signerCertificates": {"types.CertificateConfig":"4.23-5.0"}
},
"types.Platform": {
"alibabacloud": {"alibabacloud.Platform":"4.10-4.15"},
"aws": {"aws.Platform":"4.1-5.0"},
"azure": {"azure.Platform":"4.1-5.0"},
"baremetal": {"baremetal.Platform":"4.2-5.0"},
"external": {"external.Platform":"4.14-5.0"},
"gcp": {"gcp.Platform":"4.2-5.0"},
"ibmcloud": {"ibmcloud.Platform":"4.9-5.0"},
"kubevirt": {"kubevirt.Platform":"4.7-4.9"},
"libvirt": {"libvirt.Platform":"4.1-4.15"},
"none": {"none.Platform":"4.1-5.0"},
"nutanix": {"nutanix.Platform":"4.11-5.0"},
"openstack": {"openstack.Platform":"4.1-5.0"},
"ovirt": {"ovirt.Platform":"4.4-5.0"},
"powervc": {"powervc.Platform":"4.21-5.0"},
"powervs": {"powervs.Platform":"4.11-5.0"},
"vsphere": {"vsphere.Platform":"4.1-5.0"}
},
"types.Proxy": {
"httpProxy": {"string":"4.2-5.0"},
"httpsProxy": {"string":"4.2-5.0"},
"noProxy": {"string":"4.2-5.0"}
},
"types.RSAKeyConfig": {
"keySize": {"int32":"4.23-5.0"}
},
"vsphere.DataDisk": {
"name": {"string":"4.19-5.0"},
"provisioningMode": {"string":"4.19-5.0"},
"sizeGiB": {"int32":"4.19-5.0"}
},
"vsphere.FailureDomain": {
"name": {"string":"4.12-5.0"},
"region": {"string":"4.12-5.0"},
"regionType": {"string":"4.19-5.0"},
"server": {"string":"4.12-5.0"},
"topology": {"vsphere.Topology":"4.12-5.0"},
"zone": {"string":"4.12-5.0"},
"zoneType": {"string":"4.19-5.0"}
},
"vsphere.Host": {
"failureDomain": {"string":"4.14-5.0"},
"networkDevice": {"vsphere.NetworkDeviceSpec":"4.14-5.0"},
"role": {"string":"4.14-5.0"}
},
"vsphere.MachinePool": {
"coresPerSocket": {"int32":"4.4-5.0"},
"cpus": {"int32":"4.4-5.0"},
"dataDisks": {"[]vsphere.DataDisk":"4.19-5.0"},
"memoryMB": {"int64":"4.4-5.0"},
"osDisk": {"vsphere.OSDisk":"4.4-5.0"},
"zones": {"[]string":"4.12-5.0"}
},
"vsphere.NetworkDeviceSpec": {
"gateway": {"string":"4.14-5.0"},
"ipAddrs": {"[]string":"4.14-5.0"},
"nameservers": {"[]string":"4.14-5.0"}
},
"vsphere.OSDisk": {
"diskSizeGB": {"int32":"4.4-5.0"}
},
"vsphere.Platform": {
"apiVIP": {"string":"4.4-5.0"},
"apiVIPs": {"[]string":"4.12-5.0"},
"cluster": {"string":"4.4-5.0"},
"clusterOSImage": {"string":"4.4-5.0"},
"datacenter": {"string":"4.1-5.0"},
"defaultDatastore": {"string":"4.1-5.0"},
"defaultMachinePlatform": {"vsphere.MachinePool":"4.4-5.0"},
"diskType": {"string":"4.10-5.0"},
"dnsRecordsType": {"string":"4.21-5.0"},
"dnsVIP": {"string":"4.4"},
"failureDomains": {"[]vsphere.FailureDomain":"4.12-5.0"},
"folder": {"string":"4.4-5.0"},
"hosts": {"[]vsphere.Host":"4.14-5.0"},
"ingressVIP": {"string":"4.4-5.0"},
"ingressVIPs": {"[]string":"4.12-5.0"},
"loadBalancer": {"config.VSpherePlatformLoadBalancer":"4.13-5.0"},
"network": {"string":"4.4-5.0"},
"nodeNetworking": {"config.VSpherePlatformNodeNetworking":"4.18-5.0"},
"password": {"string":"4.1-5.0"},
"resourcePool": {"string":"4.10-5.0"},
"username": {"string":"4.1-5.0"},
"vCenter": {"string":"4.1-5.0"},
"vcenters": {"[]vsphere.VCenter":"4.12-5.0"}
},
"vsphere.Topology": {
"computeCluster": {"string":"4.12-5.0"},
"datacenter": {"string":"4.12-5.0"},
"datastore": {"string":"4.12-5.0"},
"folder": {"string":"4.12-5.0"},
"hostGroup": {"string":"4.19-5.0"},
"networks": {"[]string":"4.12-5.0"},
"resourcePool": {"string":"4.12-5.0"},
"tagIDs": {"[]string":"4.16-5.0"},
"template": {"string":"4.14-5.0"}
},
"vsphere.VCenter": {
"datacenters": {"[]string":"4.12-5.0"},
"password": {"string":"4.12-5.0"},
"port": {"int32":"4.13-5.0","uint64":"4.12"},
"server": {"string":"4.12-5.0"},
"user": {"string":"4.12-5.0"}
}
}
`);
const INSTALL_CONFIG = "types.InstallConfig";
const AGENT_CONFIG = "agent.Config";
const TABLE = keys_default;
var Struct = class {
	keys;
	#byName = new Map();
	constructor(type) {
		const variants = [];
		for (const [name, types] of Object.entries(TABLE[type] ?? {})) for (const [keyType, releases] of Object.entries(types)) variants.push({
			name,
			type: keyType,
			releases
		});
		for (const key of variants.sort((a, b) => require_engine.compareStarts(a.releases, b.releases))) {
			const older = this.#byName.get(key.name.toLowerCase());
			const former = older && older.type !== key.type ? older : older?.former;
			const merged = older ? {
				__proto__: Object.prototype,
				...key,
				releases: require_engine.unionOf([older.releases, key.releases]),
				former
			} : key;
			this.#byName.set(key.name.toLowerCase(), merged);
		}
		this.keys = [...this.#byName.values()];
		for (const key of this.keys) this.#byName.set(key.name, key);
	}
	keyFor(name) {
		return this.#byName.get(name) ?? this.#byName.get(name.toLowerCase());
	}
};
const structOf = require_engine.memoized((type) => isStruct(type) ? new Struct(type) : void 0);
function typeOf(key, isRelease) {
	return key.former && isRelease(key.former.releases) ? typeOf(key.former, isRelease) : key.type;
}
function isStruct(type) {
	return /^[\w-]+\./.test(type);
}
const elementOf = require_engine.memoized((type) => type.slice(type.indexOf("]") + 1 || type.length) || void 0);
const kindOf = require_engine.memoized((type) => {
	if (type.startsWith("[]")) return "list";
	return type.startsWith("map") || isStruct(type) ? "map" : "scalar";
});
const allNames = require_engine.lazy(() => new Set(Object.values(TABLE).flatMap((keys) => Object.keys(keys).map((key) => key.toLowerCase()))));
function isKeyName(name) {
	return allNames().has(name);
}
const INTEGER = /^([-+]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i;
const FLOAT32_DIGITS = [
	1,
	2,
	3,
	4,
	5,
	6,
	7,
	8,
	9
];
function integerOf(text) {
	const [, sign, digits] = INTEGER.exec(text.replaceAll("_", "")) ?? [];
	if (!digits) return void 0;
	const integer = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
	return integer >= -(2n ** 63n) && integer < 2n ** 64n ? integer : void 0;
}
function printFloat(number) {
	const float = Math.fround(number);
	if (Number.isNaN(float)) return "NaN";
	if (!Number.isFinite(float)) return float > 0 ? "+Inf" : "-Inf";
	const shortest = FLOAT32_DIGITS.map((digits) => Number(float.toPrecision(digits))).find((rounded) => Math.fround(rounded) === float);
	return shortest === 0 || Math.abs(shortest) >= 1e-4 && Math.abs(shortest) < 1e6 ? String(shortest) : shortest.toExponential().replace(/(?<=e[-+])\d$/, "0$&");
}
function reprintNumber(number, text) {
	return String(integerOf(text) ?? printFloat(number));
}
const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;
const PREFIXES = "num kMGTPE";
function parseQuantity(text) {
	const [, digits, binary, decimal = " ", exponent = "0"] = QUANTITY.exec(text) ?? [];
	if (digits === void 0) return void 0;
	const steps = PREFIXES.indexOf(binary?.replace("K", "k") ?? decimal) - PREFIXES.indexOf(" ");
	return Number(digits) * (binary ? 1024 : 1e3) ** steps * 10 ** Number(exponent);
}
function quantityFormat(least) {
	return {
		expected: `a quantity such as \`16Gi\`, and at least \`${least}\``,
		test: (text) => (parseQuantity(text) ?? 0) >= parseQuantity(least)
	};
}
const INTEGER_LIMITS = {
	int32: [-(2 ** 31), 2 ** 31 - 1],
	int64: [-(2 ** 63), 2 ** 63],
	uint32: [0, 2 ** 32 - 1],
	uint64: [0, 2 ** 64]
};
function fitsType(scalar, type) {
	const limits = INTEGER_LIMITS[type];
	if (limits) return Number.isInteger(scalar) && Number(scalar) >= limits[0] && Number(scalar) <= limits[1];
	if (type === "bool") return typeof scalar === "boolean";
	if (type === "cidr") return require_engine.parseCidr(String(scalar)) !== void 0;
	if (type === "int-or-string") return typeof scalar === "string" || Number.isInteger(scalar);
	return type === "quantity" ? parseQuantity(String(scalar).trim()) !== void 0 : type === "string";
}
function takesText(type) {
	return kindOf(type) === "scalar" && type !== "bool" && !INTEGER_LIMITS[type];
}
function isNull(value) {
	return value.kind === "scalar" && value.value === null;
}
function isHidden({ kind, notation }) {
	return kind === "unknown" && !notation;
}
function decode(document, rootType, target) {
	const strays = [];
	const mistyped = [];
	const reprinted = [];
	const isRelease = (range) => target.isRelease(range);
	function refuse(value, field, type) {
		mistyped.push({
			field,
			type
		});
		return require_engine.unknownAt(value);
	}
	function decodeScalar(value, type, field) {
		if (!fitsType(value.value, type)) return refuse(value, field, type);
		if (type !== "string") return value;
		const text = typeof value.value === "number" ? reprintNumber(value.value, value.text) : String(value.value);
		const decoded = {
			__proto__: Object.prototype,
			...value,
			value: text
		};
		if (text !== value.text) reprinted.push({
			field,
			becomes: new require_engine.Field(decoded, field.parent, field.step)
		});
		return decoded;
	}
	function decodeStruct(map, type, struct, field) {
		const entries = new Map();
		const decoded = {
			__proto__: Object.prototype,
			...map,
			entries
		};
		const self = new require_engine.Field(decoded, field.parent, field.step);
		map.entries.forEach((member, name) => {
			const key = struct.keyFor(name);
			if (key && target.isRelease(key.releases)) {
				const other = entries.get(key.name)?.key;
				if (isNull(member) || other && name < other.name) return;
				entries.set(key.name, decodeField(new require_engine.Field(member, self, key.name), typeOf(key, isRelease)));
			} else if (require_engine.hasHole(name)) decoded.isOpen = true;
			else if (!isHidden(member)) strays.push({
				field: new require_engine.Field(member, self, name),
				within: type,
				elsewhen: key
			});
		});
		return decoded;
	}
	function decodeField(field, type) {
		const value = field.value;
		if (type === "any" || type === "string" && typeof field.scalar === "string") return value;
		if (value.kind === "unknown") return require_shared.isBoundToBeText(field) && !takesText(type) ? refuse(value, field, type) : value;
		const struct = structOf(type);
		if (isNull(value)) return struct ? {
			__proto__: Object.prototype,
			...value,
			kind: "map",
			entries: new Map(),
			members: [],
			isOpen: false
		} : value;
		if (value.kind !== kindOf(type)) return refuse(value, field, type);
		if (value.kind === "scalar") return decodeScalar(value, type, field);
		if (value.kind === "map" && struct) return decodeStruct(value, type, struct, field);
		const element = elementOf(type) ?? "any";
		if (value.kind === "list") return {
			__proto__: Object.prototype,
			...value,
			members: field.children.map((item) => decodeField(item, element))
		};
		return {
			__proto__: Object.prototype,
			...value,
			entries: new Map(field.children.map((child) => [String(child.step), decodeField(child, element)]))
		};
	}
	return {
		root: new require_engine.Field(decodeField(new require_engine.Field(document), rootType)),
		strays,
		mistyped,
		reprinted
	};
}
function put(section, path, content) {
	const { value } = section;
	if (value?.kind !== "map" || content === void 0) return;
	const entries = value.entries;
	const dot = path.indexOf(".");
	if (dot < 0) return void entries.set(path, require_engine.implied(content, value));
	const key = path.slice(0, dot);
	if (section.child(key).isAbsent) entries.set(key, require_engine.implied({}, value));
	put(section.child(key), path.slice(dot + 1), content);
}
function fill(section, defaults) {
	for (const path in defaults) if (section.get(path).isUnset) put(section, path, defaults[path]);
}
function push({ value }, item) {
	if (value?.kind === "list") value.members.push(require_engine.implied(item, value));
}
function carried({ value }) {
	return value && new require_engine.Written(value);
}
function undecided(section) {
	return section.value && new require_engine.Written({
		__proto__: Object.prototype,
		...require_engine.unknownAt(section.value),
		key: void 0,
		isImplied: true
	});
}
function asList(old) {
	return old.value && [new require_engine.Written(old.value)];
}
function asHostPrefix({ number, parent }) {
	if (!parent) return void 0;
	const cidr = require_engine.parseCidr(parent.child("cidr").text);
	return cidr && number !== void 0 ? require_engine.ADDRESS_BITS[cidr.family] - number : undecided(parent);
}
function vip(name) {
	return {
		at: `platform.*.${name}`,
		successor: `${name}s`,
		releases: "4.12+",
		reshape: asList,
		refusesBoth: "if-different"
	};
}
function rootVolumeType(settings) {
	return {
		at: `${settings}.rootVolume.type`,
		successor: "types",
		releases: "4.14+",
		reshape: asList,
		refusesBoth: "always"
	};
}
const DEPRECATIONS = [
	{
		at: "networking.type",
		successor: "networkType",
		releases: "4.1+"
	},
	{
		at: "networking.serviceCIDR",
		successor: "serviceNetwork",
		releases: "4.1+",
		reshape: asList
	},
	{
		at: "networking.clusterNetworks",
		successor: "clusterNetwork",
		releases: "4.1+"
	},
	{
		at: "networking.clusterNetwork.*.hostSubnetLength",
		successor: "hostPrefix",
		releases: "4.1+",
		reshape: asHostPrefix
	},
	{
		at: "networking.machineCIDR",
		successor: "machineNetwork",
		releases: "4.3+",
		reshape: (old) => [{ cidr: carried(old) }]
	},
	{
		at: "imageContentSources",
		successor: "imageDigestSources",
		releases: "4.14+",
		refusesBoth: "always",
		isKept: true
	},
	...[
		"apiVIP",
		"ingressVIP",
		"api_vip",
		"ingress_vip"
	].map(vip),
	{
		at: "platform.aws.preserveBootstrapIgnition",
		successor: "bestEffortDeleteIgnition",
		releases: "4.16+"
	},
	{
		at: "platform.aws.experimentalPropagateUserTags",
		successor: "propagateUserTags",
		releases: "4.12-4.19"
	},
	{
		at: "platform.aws.amiID",
		successor: "defaultMachinePlatform.amiID",
		releases: "4.17+"
	},
	{
		at: "platform.aws.subnets",
		successor: "vpc.subnets",
		releases: "4.19+",
		reshape: (old) => old.count ? old.children.map((id) => ({ id: carried(id) })) : undecided(old),
		refusesBoth: "always"
	},
	{
		at: "platform.baremetal.provisioningDHCPExternal",
		successor: "provisioningNetwork",
		releases: "4.6+",
		reshape: (old) => old.isUnknown ? undecided(old) : "Unmanaged"
	},
	{
		at: "platform.baremetal.provisioningHostIP",
		successor: "clusterProvisioningIP",
		releases: "4.7+",
		refusesBoth: "if-different"
	},
	{
		at: "platform.openstack.lbFloatingIP",
		successor: "apiFloatingIP",
		releases: "4.7+",
		refusesBoth: "if-different"
	},
	{
		at: "platform.openstack.computeFlavor",
		successor: "defaultMachinePlatform.type",
		releases: "4.7+",
		refusesBoth: "if-different"
	},
	{
		at: "platform.openstack.machinesSubnet",
		successor: "controlPlanePort",
		releases: "4.14+",
		reshape: (old) => ({ fixedIPs: [{ subnet: { id: carried(old) } }] }),
		refusesBoth: "if-different"
	},
	...[
		"controlPlane.platform.openstack",
		"compute.*.platform.openstack",
		"platform.openstack.defaultMachinePlatform"
	].map(rootVolumeType)
];
const MERGED_KEYS = [
	{
		platform: "vsphere",
		releases: "4.13+",
		successor: "vcenters",
		keys: [
			"vCenter",
			"username",
			"password"
		]
	},
	{
		platform: "vsphere",
		releases: "4.13+",
		successor: "failureDomains",
		keys: [
			"datacenter",
			"cluster",
			"defaultDatastore",
			"network",
			"folder",
			"resourcePool"
		]
	},
	{
		platform: "azure",
		releases: "4.21+",
		successor: "subnets",
		keys: ["controlPlaneSubnet", "computeSubnet"]
	}
];
const UNSTATED = "No method is stated, so it is judged as ipi, and a fault that upi or agent would let pass only warns.";
function existsIn(method, release) {
	return method !== "agent" || require_engine.isInRange(release, "4.12+");
}
function methodsOf({ config, agent }, { method }) {
	if (method && config) return {
		methods: [method.value],
		why: `Method ${method.value} is set by ${method.by}.`,
		existsIn
	};
	if (agent) return {
		methods: ["agent"],
		why: "The method is agent, as there is an AgentConfig.",
		existsIn
	};
	return {
		methods: require_engine.METHODS,
		why: UNSTATED,
		existsIn
	};
}
function admits({ platformName }, { method, release }) {
	if (method !== "agent") return true;
	const releases = platformName === void 0 ? AGENT_RELEASES : AGENT_PLATFORMS.get(platformName);
	return releases !== void 0 && require_engine.isInRange(release, releases);
}
var document_order_default = {
	id: "syntax/document-order",
	severity: "warning"
};
const INSTALLER_STOPS = require_engine.REFUSALS.installer;
const AGENT_INSTALLER_STOPS = require_engine.REFUSALS.agent;
const LIKELY_TIMEOUT = "The install is likely to time out.";
function installerStops(reason) {
	return `${INSTALLER_STOPS.slice(0, -1)}: ${reason}.`;
}
var secret_entry_default = {
	id: "syntax/secret-entry",
	severity: "error"
};
const SECTIONS = {
	Secret: {
		data: "base64",
		stringData: "text"
	},
	ConfigMap: {
		data: "text",
		binaryData: "base64"
	}
};
const USUAL_SECTIONS = [
	"data",
	"stringData",
	"encryptedData"
];
const ENTRY_NAME = /^install-config(?:\.ya?ml)?$/;
function textOf(holder) {
	return holder.kind === "unknown" && holder.spelling || holder.text;
}
function fromBase64(text) {
	return require_engine.isBase64(text) ? Buffer.from(text, "base64").toString() : void 0;
}
function leniently(text) {
	return /^[\w+/=\s]{16,}%?$/.test(text) ? Buffer.from(text, "base64").toString().replace(/^\uFFFD{2}|\0/g, "") : text;
}
function isConfig(text, name) {
	return require_engine.recogniseDocument(require_engine.maskTemplate(text).masked, name) === "install-config";
}
function encodingFault(text, name, encoding) {
	const [once, twice] = [leniently(text), leniently(leniently(text))];
	if (encoding === "text") return once !== text && isConfig(twice, name) ? ["is in base64, but this section holds plain text", "Decode it."] : void 0;
	if (isConfig(text, name)) return ["is plain text, but this section holds base64", "In a Secret, use `stringData`."];
	if (!isConfig(twice, name)) return void 0;
	if (!require_engine.isBase64(text)) return ["is not valid base64", "Encode the file again, and paste nothing else."];
	return [once === twice ? "is the base64 of UTF-16" : "is encoded in base64 twice", "Encode the UTF-8 file once."];
}
function formFault(value, kind) {
	const section = value.parent?.key?.name ?? "";
	const sections = Object.keys(SECTIONS[kind]).map(require_engine.quote).join(" or ");
	if (!SECTIONS[kind][section]) return [`stands under ${require_engine.quote(section)}, which a ${kind} lacks`, `Put it under ${sections}.`];
	if (value.kind === "map" || value.kind === "list") return [`is a ${value.kind}, but must be text`, "Put `|` after its key."];
	const hasSpilt = !value.text.trim() && new require_engine.Field(value.parent?.parent).child("baseDomain").isWritten;
	const isLevel = !value.text.trim() && new require_engine.Field(value.parent).child("baseDomain").isWritten;
	return hasSpilt || isLevel ? ["is empty, as the lines below it are not indented", "Indent them under its key."] : void 0;
}
function entryOf(value, template) {
	const [key = "", section = ""] = [value.key?.name, value.parent?.key?.name];
	const object = new require_engine.Field(value.parent?.parent);
	const kind = object.child("kind").text ?? "";
	const [isNamed, isCore] = [ENTRY_NAME.test(key), Object.hasOwn(SECTIONS, kind)];
	if (!USUAL_SECTIONS.includes(section) && !(isNamed && isCore && section !== "metadata")) return void 0;
	const part = {
		name: ["metadata.namespace", "metadata.name"].flatMap((path) => object.get(path).text ?? []).join("/"),
		place: require_engine.headingOf(value),
		isVacant: false
	};
	const refused = ([problem, help]) => ({
		__proto__: Object.prototype,
		...part,
		hidden: "Its entry cannot be read.",
		objection: {
			rule: secret_entry_default,
			place: part.place,
			problem: `The entry ${require_engine.quote(key)} ${problem}.`,
			consequence: "The installer will not get this config.",
			help
		}
	});
	const misformed = isNamed && isCore ? formFault(value, kind) : void 0;
	if (misformed) return refused(misformed);
	if (value.kind === "map" || value.kind === "list") return void 0;
	if (section === "encryptedData" || value.file.text.startsWith("ENC[", value.start)) return isNamed ? {
		__proto__: Object.prototype,
		...part,
		hidden: "It is encrypted."
	} : void 0;
	const text = textOf(value);
	const encoding = SECTIONS[kind]?.[section];
	const decoded = encoding === "text" ? text : encoding ? fromBase64(text) : leniently(text);
	if (decoded !== void 0 && isConfig(decoded, key)) {
		const { roots, errors } = require_shared.readEmbedded(value, template, decoded);
		return {
			__proto__: Object.prototype,
			...part,
			root: roots[0],
			error: errors[0]
		};
	}
	const misencoded = encoding && encodingFault(text, key, encoding);
	if (misencoded) return refused(misencoded);
	if (!isNamed) return void 0;
	if (require_engine.hasHole(value.text)) return {
		__proto__: Object.prototype,
		...part,
		hidden: "A template fills in its config."
	};
	return {
		__proto__: Object.prototype,
		...part,
		isVacant: true,
		hidden: "Its entry holds no install-config."
	};
}
function* entriesIn(value, template) {
	const entry = value.key && entryOf(value, template);
	if (entry) yield entry;
	else if (value.kind === "map" || value.kind === "list") {
		if (value.file.text[value.start] !== "*") for (const member of value.members) yield* entriesIn(member, template);
	} else if (value.key?.name === "object-templates-raw") for (const root of require_shared.readEmbedded(value, template, textOf(value)).roots) yield* entriesIn(root, template);
}
function firstLineOf({ file, start }) {
	return {
		file,
		...file.lineAround(start)
	};
}
function withoutSops(root) {
	if (root.kind !== "map" || !root.entries.has("sops")) return root;
	const entries = new Map([...root.entries].filter(([key]) => key !== "sops"));
	return {
		__proto__: Object.prototype,
		...root,
		entries,
		members: root.members.filter(({ key }) => key?.name !== "sops")
	};
}
function harvestOf({ file, template, roots, errorOf }, claimed) {
	const harvest = {
		documents: [],
		entries: [],
		errors: []
	};
	const textOf = (root) => template.masked.slice(file.lineAround(root.start).start, root.end);
	const kinds = claimed !== "embedded" && roots.length === 1 ? [] : roots.map((root) => require_engine.recogniseDocument(textOf(root), require_engine.nameOf(file.path)));
	if (claimed !== "embedded" && !kinds.includes(claimed)) kinds[0] = claimed;
	for (const [index, root] of roots.entries()) {
		const [kind, error] = [kinds[index], errorOf?.(root)];
		if (index > 0 && kinds[0] === "install-config" && (kind !== "agent-config" || root.kind === "unknown")) continue;
		if (kind) harvest.documents.push({
			kind,
			root: withoutSops(root),
			template
		});
		else for (const entry of entriesIn(root, template)) harvest.entries.push(entry);
		if (error && (kind || /baseDomain|install-config\.ya?ml/i.test(textOf(root)))) harvest.errors.push(error);
	}
	for (const { root, error, name } of harvest.entries) {
		if (root) harvest.documents.push({
			kind: "install-config",
			root,
			template,
			part: name
		});
		if (error) harvest.errors.push(error);
	}
	return harvest;
}
function unreadSettings({ file, template, roots }, documents) {
	const config = documents.find(({ kind, part }) => kind === "install-config" && part === void 0);
	const branchOf = (root) => template.branchAt(root.start);
	if (!config || roots.length < 2 || roots.some((root) => branchOf(root) !== branchOf(config.root))) return [];
	const isSetting = (name) => structOf(INSTALL_CONFIG)?.keyFor(name) !== void 0;
	const holdsSettings = (root) => root.kind === "map" && !root.entries.has("kind") && [...root.entries.keys()].every(isSetting);
	const isFirst = config.root.start === roots[0].start;
	return (isFirst ? roots.slice(1).filter(holdsSettings) : require_engine.kindByOwnName(file.path) ? [config.root] : []).map((root) => ({
		rule: document_order_default,
		place: firstLineOf(root),
		problem: `${isFirst ? "These settings stand" : "The install-config stands"} after the first YAML document of the file.`,
		consequence: "The installer reads only the first.",
		help: isFirst ? "Remove the `---` or `...` above them, or give them a file of their own." : "Move what comes before it to a file of its own."
	}));
}
function blankFile(file, kind) {
	const objection = {
		rule: require_engine.unrecognised_default,
		place: file.firstLine,
		problem: `The file holds no ${kind}.`,
		consequence: INSTALLER_STOPS,
		help: "Restore its content, or delete it.",
		severity: "warning"
	};
	const parts = [{
		name: "",
		place: objection.place,
		isVacant: true
	}];
	return {
		file,
		kind,
		template: require_engine.literalTemplate(file.text),
		errors: [],
		hidden: "It is empty.",
		objections: [objection],
		parts
	};
}
function readInstallFile({ file, kind: claimed }) {
	const kind = claimed === "agent-config" ? claimed : "install-config";
	const refusal = require_engine.refusalOf(file, "yaml");
	if (refusal) return {
		file: {
			__proto__: Object.prototype,
			...refusal,
			kind
		},
		documents: []
	};
	if (require_engine.isBlank(file.text)) return {
		file: blankFile(file, kind),
		documents: []
	};
	const parsed = require_engine.readYaml(file, { dialect: "go" });
	const { documents, entries, errors } = harvestOf(parsed, claimed);
	const limit = parsed.errors.find((error) => error.kind === "limit");
	if (limit && !errors.includes(limit)) errors.push(limit);
	if (!documents.length && !entries.length && !errors.length) return { documents };
	const isSeen = documents.some(({ root }) => root.kind !== "unknown");
	const hidden = require_engine.isVaulted(file.text) ? "It is encrypted." : entries.findLast((entry) => entry.hidden)?.hidden;
	const objections = entries.length ? entries.flatMap(({ objection }) => objection ?? []) : unreadSettings(parsed, documents);
	return {
		file: {
			file,
			kind,
			template: parsed.template,
			errors,
			objections,
			parts: entries,
			hidden: isSeen ? void 0 : hidden
		},
		documents: errors.some((error) => error.kind === "limit") ? [] : documents
	};
}
const releasesShownBy = require_engine.memoized(({ releases }) => releases.includes("-") ? releases : `${releases}+`);
function collectRanges(value, type, keysByRange) {
	if (value?.kind === "list") for (const item of value.members) collectRanges(item, elementOf(type) ?? "", keysByRange);
	const struct = value?.kind === "map" && structOf(type);
	if (!struct) return;
	value.entries.forEach((member, name) => {
		const key = struct.keyFor(name);
		if (!key || isHidden(member)) return;
		const range = releasesShownBy(key);
		if (!keysByRange.has(range)) keysByRange.set(range, key.name);
		if (member.kind !== "scalar") collectRanges(member, key.type, keysByRange);
	});
}
const evidenceByKeys = new Map();
function installEvidence({ config, agent }) {
	const keysByRange = new Map();
	collectRanges(config, INSTALL_CONFIG, keysByRange);
	if (agent) keysByRange.set(AGENT_RELEASES, "AgentConfig");
	collectRanges(agent, AGENT_CONFIG, keysByRange);
	const top = new require_engine.Field(config);
	if (top.get("platform.vsphere.vcenters").isSet && top.child("featureSet").isUnset) keysByRange.set("4.13+", "vcenters");
	const keys = [...keysByRange.keys(), ...keysByRange.values()].join();
	const evidence = evidenceByKeys.get(keys) ?? evidenceIn$1(keysByRange);
	evidenceByKeys.set(keys, evidence);
	return evidence;
}
function evidenceIn$1(keysByRange) {
	const ranges = Array.from(keysByRange.keys());
	const scores = require_engine.INSTALLER_RELEASES.map((release) => ranges.filter((range) => require_engine.isInRange(release, range)).length);
	const best = Math.max(...scores);
	const releases = require_engine.INSTALLER_RELEASES.filter((_, index) => scores[index] === best);
	const isIn = (index, range) => require_engine.INSTALLER_RELEASES[index] && require_engine.isInRange(require_engine.INSTALLER_RELEASES[index], range);
	const oldest = scores.indexOf(best);
	const telling = new Set([oldest - 1, scores.lastIndexOf(best) + 1].flatMap((neighbour) => [...keysByRange].find(([range]) => isIn(oldest, range) && isIn(neighbour, range) === false)?.[1] ?? []));
	const reason = telling.size ? `the releases that have ${require_engine.quoteAll(telling, "and")}` : "as the keys in use fit them all";
	return {
		releases,
		why: `No release is stated, so it is judged for ${require_engine.formatRange(releases)}, ${reason}.`
	};
}
const FOLDERS_BY_KEY = {
	computeCluster: "host",
	datastore: "datastore",
	folder: "vm"
};
function makeVcenter(vsphere) {
	const [server, user, password, datacenter] = [
		"vCenter",
		"username",
		"password",
		"datacenter"
	].map((key) => carried(vsphere.child(key)));
	const named = [vsphere.child("datacenter"), ...vsphere.all("failureDomains.*.topology.datacenter")];
	put(vsphere, "vcenters", [{
		server,
		user,
		password,
		port: 443,
		datacenters: [...new Map(named.filter((each) => each.value && !each.isUnset).map((each) => [each.partialText, each])).values()].flatMap((each) => carried(each) ?? [])
	}]);
	for (const domain of vsphere.all("failureDomains.*")) fill(domain, {
		server,
		"topology.datacenter": datacenter
	});
}
function generatedDomain(vsphere) {
	const flat = (key) => carried(vsphere.child(key));
	const server = vsphere.get("vcenters.0.server");
	return {
		name: "generated-failure-domain",
		region: "generated-region",
		zone: "generated-zone",
		server: server.isUnknown ? undecided(vsphere) : carried(server),
		topology: {
			datacenter: flat("datacenter"),
			computeCluster: flat("cluster"),
			datastore: flat("defaultDatastore"),
			folder: flat("folder"),
			resourcePool: flat("resourcePool"),
			networks: [flat("network") ?? ""]
		}
	};
}
function joinPaths(topology) {
	const datacenter = topology.child("datacenter");
	for (const [key, folder] of Object.entries(FOLDERS_BY_KEY)) {
		const { value, text } = topology.child(key);
		if (value?.kind !== "scalar" || !text || text.startsWith("/")) continue;
		const joined = new require_engine.Written({
			__proto__: Object.prototype,
			...value,
			value: node_path.posix.join("/", datacenter.text ?? "", folder, text)
		});
		put(topology, key, datacenter.isUnknown ? undecided(topology) : joined);
	}
}
function convertVsphere(vsphere, target) {
	if (!vsphere.isPresent || !target.isRelease("4.13+")) return;
	if (vsphere.child("vcenters").isUnset) makeVcenter(vsphere);
	if (vsphere.child("failureDomains").isUnset) put(vsphere, "failureDomains", [generatedDomain(vsphere)]);
	const servers = vsphere.all("vcenters.*.server");
	const listed = servers.some(({ isUnknown }) => isUnknown) ? void 0 : new Set(servers.map(({ text }) => text));
	for (const domain of vsphere.all("failureDomains.*")) {
		const server = domain.child("server");
		if (!server.isUnknown && listed?.has(server.text) === false) return;
		joinPaths(domain.child("topology"));
	}
}
const MACHINE_NETWORKS = {
	libvirt: "192.168.126.0/24",
	powervs: "192.168.0.0/24"
};
const CREDENTIALS_MODES = {
	nutanix: "Manual",
	powervs: "Manual",
	openstack: "Passthrough"
};
function addressAt(network, position) {
	const cidr = require_engine.parseCidr(network.text);
	const host = cidr && require_engine.single(cidr.family, (position < 0 ? cidr.last : cidr.first) + BigInt(position));
	return host && require_engine.contains(cidr, host) ? require_engine.formatAddress(host) : void 0;
}
function fillBareMetal(platform, _config, target) {
	fill(platform, {
		libvirtURI: "qemu:///system",
		externalBridge: "baremetal",
		provisioningNetwork: "Managed"
	});
	const mode = platform.child("provisioningNetwork");
	if (mode.text === "Disabled") return;
	const unknown = undecided(platform);
	fill(platform, { provisioningNetworkCIDR: mode.isUnknown ? unknown : "172.22.0.0/24" });
	const network = platform.child("provisioningNetworkCIDR");
	const host = (position) => network.isUnknown ? unknown : addressAt(network, position);
	const placesHosts = platform.child("bootstrapProvisioningIP").isSet || platform.child("clusterProvisioningIP").isSet;
	fill(platform, {
		bootstrapProvisioningIP: host(2),
		clusterProvisioningIP: host(3),
		provisioningBridge: "provisioning"
	});
	if (mode.text === "Unmanaged" || !platform.child("provisioningDHCPRange").isUnset) return;
	const [start, end] = [addressAt(network, 10), addressAt(network, placesHosts && target.isRelease("4.1-4.5") ? 100 : -1)];
	put(platform, "provisioningDHCPRange", start && end && !mode.isUnknown ? `${start},${end}` : unknown);
}
function fillOpenStack(platform, config, target) {
	const balancer = platform.get("loadBalancer.type");
	if (balancer.text === "UserManaged" && target.isRelease("4.18+")) return;
	const network = config.get("networking.machineNetwork.0.cidr");
	const vips = (position) => {
		const vip = balancer.isUnknown ? void 0 : addressAt(network, position);
		return vip ? [vip] : undecided(platform);
	};
	fill(platform, {
		apiVIPs: vips(5),
		ingressVIPs: vips(7)
	});
}
const PLATFORM_DEFAULTS = {
	azure: (platform) => fill(platform, {
		cloudName: "AzurePublicCloud",
		outboundType: "Loadbalancer"
	}),
	baremetal: fillBareMetal,
	libvirt: (platform) => fill(platform, {
		URI: "qemu+tcp://192.168.122.1/system",
		"network.if": "tt0"
	}),
	openstack: fillOpenStack,
	ovirt: (platform) => fill(platform, { ovirt_network_name: "ovirtmgmt" }),
	powervs: (platform, config, target) => {
		if (target.isRelease("4.14-4.16")) put(config, "networking.machineNetwork", undecided(platform));
	},
	powervc: (platform, config, target) => {
		fillOpenStack(platform, config, target);
		put(platform, "loadBalancer.type", "UserManaged");
	}
};
const DEFAULT_NETWORKS = {
	machine: "10.0.0.0/16",
	service: "172.30.0.0/16",
	pod: "10.128.0.0/14"
};
function fillNetworking(config, platformName, target) {
	fill(config, {
		"networking.machineNetwork": [{ cidr: (platformName && MACHINE_NETWORKS[platformName]) ?? DEFAULT_NETWORKS.machine }],
		"networking.serviceNetwork": [DEFAULT_NETWORKS.service],
		"networking.clusterNetwork": [{
			cidr: DEFAULT_NETWORKS.pod,
			hostPrefix: 23
		}]
	});
	if (!config.get("networking.networkType").isUnset) return;
	put(config, "networking.networkType", target.isRelease(config.child("bootstrapInPlace").isAbsent ? "4.12+" : "4.11+") ? "OVNKubernetes" : "OpenShiftSDN");
}
function poolsOf(config) {
	return [
		config.child("controlPlane"),
		config.child("arbiter"),
		...config.all("compute.*")
	].filter((pool) => pool.isPresent);
}
function fillPools(config, platformName, target) {
	fill(config, {
		controlPlane: {},
		compute: [{ name: "worker" }]
	});
	put(config.child("controlPlane"), "name", "master");
	put(config.child("arbiter"), "name", "arbiter");
	const compute = config.child("compute");
	if (!compute.all("*.name").some((name) => name.isUnknown || name.text === "worker") && compute.count && target.isRelease("4.13+")) push(compute, { name: "worker" });
	for (const pool of poolsOf(config)) fill(pool, {
		replicas: ["edge", "arbiter"].includes(pool.child("name").text ?? "") ? 0 : platformName === "libvirt" ? 1 : 3,
		hyperthreading: "Enabled",
		architecture: "amd64"
	});
}
function applyDefaults(config, platformName, target) {
	fillNetworking(config, platformName, target);
	fillPools(config, platformName, target);
	fill(config, { publish: "External" });
	if (!platformName) return;
	const platform = config.child("platform").child(platformName);
	PLATFORM_DEFAULTS[platformName]?.(platform, config, target);
	fill(config, { credentialsMode: platform.child("cloudName").text === "AzureStackCloud" ? "Manual" : CREDENTIALS_MODES[platformName] });
}
function platformSectionsIn(config) {
	const names = new Set();
	for (const holder of [config, ...poolsOf(config)]) for (const { step } of holder.child("platform").children) names.add(String(step));
	return [...names].sort().join();
}
function bySections(entries) {
	return require_engine.memoized((sections) => {
		const mayMatch = (pattern) => {
			const platform = /\bplatform\.(\w+)/.exec(pattern)?.[1];
			return platform === void 0 || sections.split(",").includes(platform);
		};
		return entries.filter(({ at }) => [at].flat().some(mayMatch));
	});
}
const deprecationsFor = bySections(DEPRECATIONS);
const AZURE_SUBNET_ROLES = {
	controlPlaneSubnet: "control-plane",
	computeSubnet: "node"
};
function hasEffect(old) {
	return old.value !== void 0 && !old.isUnset && old.scalar !== false && old.scalar !== 0;
}
function convertKey(old, deprecation) {
	const section = old.parent;
	const successor = section.get(deprecation.successor);
	const replacement = require_engine.implied(deprecation.reshape?.(old) ?? new require_engine.Written(old.value), old.value);
	if (!successor.isUnknown && !hasEffect(successor) && !deprecation.isKept) put(section, deprecation.successor, new require_engine.Written(replacement));
	return {
		deprecation,
		old,
		successor,
		replacement
	};
}
function convertAzureSubnets(azure) {
	if (!azure.isPresent) return;
	for (const [key, role] of Object.entries(AZURE_SUBNET_ROLES)) {
		if (!hasEffect(azure.child(key))) continue;
		fill(azure, { subnets: [] });
		push(azure.child("subnets"), {
			name: carried(azure.child(key)),
			role
		});
	}
}
const RESPELT_PLUGINS = [{
	name: "OpenShiftSDN",
	releases: "4.6+"
}, {
	name: "OVNKubernetes",
	releases: "4.19+"
}];
function convertNetworkType(networking, target) {
	const { value, text } = networking.child("networkType");
	const plugin = RESPELT_PLUGINS.find(({ name }) => name.toLowerCase() === text?.toLowerCase());
	if (value?.kind === "scalar" && plugin && plugin.name !== text && target.isRelease(plugin.releases)) put(networking, "networkType", new require_engine.Written({
		__proto__: Object.prototype,
		...value,
		value: plugin.name
	}));
}
function convert(config, sections, target) {
	const conversions = [];
	for (const deprecation of deprecationsFor(sections)) for (const old of config.existing(deprecation.at)) if (hasEffect(old)) conversions.push(convertKey(old, deprecation));
	convertNetworkType(config.child("networking"), target);
	convertAzureSubnets(config.get("platform.azure"));
	convertVsphere(config.get("platform.vsphere"), target);
	return conversions;
}
function listedIn(role, list) {
	const entries = list.children.map((entry) => ({
		cidr: role === "service" ? entry : entry.child("cidr"),
		hostPrefix: role === "pod" ? entry.child("hostPrefix") : void 0
	}));
	return new require_engine.Networks(role, list, entries);
}
function networksIn(config) {
	const networking = config.child("networking");
	return {
		machine: listedIn("machine", networking.child("machineNetwork")),
		service: listedIn("service", networking.child("serviceNetwork")),
		pod: listedIn("pod", networking.child("clusterNetwork"))
	};
}
function joinSubnetOf({ config }) {
	return config.get("networking.ovnKubernetesConfig.ipv4.internalJoinSubnet");
}
function pluginOf({ config }) {
	return config.get("networking.networkType");
}
const MOST_ITEMS_SEARCHED = 3;
function writtenOf(section) {
	return section.value ?? section.blankMember;
}
function sectionsBelow(field, type, platforms) {
	const struct = structOf(type);
	if (!struct) {
		const { value } = field;
		return (value?.kind === "list" && value.members.length <= MOST_ITEMS_SEARCHED ? field.children : []).flatMap((item) => sectionsBelow(item, elementOf(type) ?? "", platforms));
	}
	const isOtherPlatform = field.parent?.step === "platform" && !writtenOf(platforms.child(field.step ?? ""));
	if (field.isUnknown || isOtherPlatform) return [];
	const keys = field.isPresent || field.step === "platform" ? struct.keys : [];
	return [{
		field,
		type
	}, ...keys.flatMap((key) => sectionsBelow(field.child(key.name), key.type, platforms))];
}
function typeAt(outer, step) {
	return elementOf(outer) ?? structOf(outer)?.keyFor(step)?.type ?? "any";
}
function sectionsAbove(field, rootType) {
	const { parent } = field;
	if (!parent) return [];
	const above = sectionsAbove(parent, rootType);
	return [{
		field: parent,
		type: above[0] ? typeAt(above[0].type, String(parent.step)) : rootType
	}, ...above];
}
function destinationsIn(sections, name) {
	return sections.flatMap(({ field: section, type }) => {
		const key = structOf(type)?.keyFor(name);
		return key && section.child(key.name).isUnset ? {
			field: section.child(key.name),
			key
		} : [];
	});
}
function writtenSectionOf({ field: { parent } }) {
	return parent && writtenOf(parent);
}
function endBefore(stray, { field, type }) {
	const start = stray.value?.start ?? 0;
	const siblings = (structOf(type)?.keys ?? []).flatMap((key) => writtenOf(field.child(key.name)) ?? []);
	return Math.max(...siblings.map(({ end }) => end).filter((end) => end < start));
}
function relocate({ field }, rootType) {
	const name = field.name.toLowerCase();
	if (!isKeyName(name)) return void 0;
	const [own, ...around] = sectionsAbove(field, rootType);
	if (!own) return void 0;
	const below = destinationsIn(sectionsBelow(own.field, own.type, require_engine.topOf(field).child("platform")), name);
	const written = below.filter(writtenSectionOf);
	const end = endBefore(field, own);
	const choices = [
		written.filter((place) => writtenSectionOf(place)?.end === end),
		destinationsIn(around, name).slice(0, 1),
		written,
		below
	].find((places) => places.length);
	return choices?.length === 1 ? choices[0] : void 0;
}
const SYNONYMS = new Map([
	["clustername", ["name"]],
	["count", ["replicas"]],
	["disksize", ["diskSizeGB", "diskSizeGiB"]],
	["flavor", ["type"]],
	["instancetype", ["type"]],
	["machinetype", ["type"]],
	["project", ["projectID"]],
	["sshpublickey", ["sshKey"]],
	["tags", ["userTags"]],
	["user", ["username"]],
	["username", ["user"]],
	["vmsize", ["type"]],
	["workers", ["compute"]]
]);
const WORD_BREAK = /(?<=[a-z])(?=[A-Z])/;
function sharesStems(a, b) {
	const [words, others] = [a.split(WORD_BREAK), b.split(WORD_BREAK)];
	const isAlike = (word, other = "") => word.startsWith(other) || other.startsWith(word);
	return words.length > 1 && words.length === others.length && words.every((word, index) => isAlike(word, others[index]));
}
function respell({ field, within }) {
	const struct = structOf(within);
	if (!struct) return void 0;
	const { keys } = struct;
	const name = require_engine.squeezed(field.name.replaceAll(".", ""));
	const near = SYNONYMS.get(name)?.find((each) => struct.keyFor(each)) ?? require_engine.nearest(name, keys.map((key) => key.name));
	return keys.find((key) => require_engine.squeezed(key.name) === name) ?? keys.find((key) => require_engine.squeezed(key.name) === `${name}s` || `${require_engine.squeezed(key.name)}s` === name) ?? struct.keyFor(near ?? "") ?? keys.find((key) => sharesStems(key.name, field.name));
}
function otherName({ within }, { name }) {
	const other = DEPRECATIONS.map(({ at, successor }) => [at.split(".").at(-1), successor]).find((pair) => pair.includes(name))?.find((each) => each !== name);
	return other === void 0 ? void 0 : structOf(within)?.keyFor(other);
}
function intentOf(stray, rootType, target) {
	const { field, elsewhen } = stray;
	const renamed = elsewhen ? otherName(stray, elsewhen) : respell(stray);
	const relocated = elsewhen ? void 0 : relocate(stray, rootType);
	const known = [renamed && field.parent && {
		key: renamed,
		field: field.parent.child(renamed.name),
		slip: "name"
	}, relocated && {
		__proto__: Object.prototype,
		...relocated,
		slip: "level"
	}].filter((guess) => guess !== void 0).filter(({ key }) => target.isRelease(key.releases));
	const guess = known.find(({ key }) => kindOf(key.type) === field.value?.kind) ?? known[0];
	return guess && {
		field: guess.field,
		type: guess.key.type,
		slip: guess.slip
	};
}
const REQUIRED = [
	"metadata",
	"metadata.name",
	"platform",
	"platform.nutanix.prismCentral",
	"pullSecret"
];
function deprivedBy({ field }, meant) {
	return [field.parent, meant?.parent].find((section) => section?.path === "platform" && section.count === 0) ?? (meant?.isUnset && REQUIRED.includes(meant.path) ? meant : void 0);
}
function putAt({ parent, step }, content, below = "") {
	const path = `${step}${below}`;
	if (parent?.isAbsent) putAt(parent, content, `.${path}`);
	else if (parent) put(parent, path, content);
}
function explainStrays({ strays }, rootType, target) {
	const isInAgentConfig = rootType === AGENT_CONFIG;
	const unknownKeys = strays.map((stray) => {
		const intent = intentOf(stray, rootType, target);
		return {
			isInAgentConfig,
			intent,
			deprives: isInAgentConfig ? void 0 : deprivedBy(stray, intent?.field),
			...stray
		};
	});
	for (const { field, intent, deprives } of unknownKeys) if (deprives) putAt(deprives, undecided(field));
	else if (intent?.field.isAbsent && intent.field.parent?.isPresent && kindOf(intent.type) !== "map") putAt(intent.field, new require_engine.Written({
		__proto__: Object.prototype,
		...require_engine.implied(null, require_engine.headingOf(field.value)),
		isImplied: false
	}));
	return unknownKeys;
}
const NOT_FOUND = {
	root: require_engine.UNSEEN,
	strays: [],
	mistyped: [],
	reprinted: []
};
function pickPlatform(platforms) {
	const { children, count } = platforms;
	const chosen = count === 1 ? children : children.filter(({ isPresent }) => isPresent);
	return require_engine.PLATFORMS.find((name) => chosen.some(({ step }) => step === name));
}
function loadInstall(input, target) {
	const read = (document, type) => document ? decode(document, type, target) : NOT_FOUND;
	const install = read(input.config, INSTALL_CONFIG);
	const agent = read(input.agent, AGENT_CONFIG);
	const unknownKeys = [...explainStrays(install, INSTALL_CONFIG, target), ...explainStrays(agent, AGENT_CONFIG, target)];
	const config = install.root;
	const platforms = config.child("platform");
	const platformName = pickPlatform(platforms);
	const sections = platformSectionsIn(config);
	const conversions = convert(config, sections, target);
	applyDefaults(config, platformName, target);
	return {
		input,
		config,
		agent: agent.root,
		platformName,
		platform: platforms.child(platformName ?? ""),
		sections,
		pools: poolsOf(config),
		networks: networksIn(config),
		unknownKeys,
		mistyped: [...install.mistyped, ...agent.mistyped],
		reprinted: [...install.reprinted, ...agent.reprinted],
		conversions
	};
}
function overviewOf(cluster) {
	const { machine, pod, service } = cluster.networks;
	return {
		name: cluster.config.get("metadata.name").text ?? cluster.agent.get("metadata.name").text,
		platform: cluster.platformName,
		networks: [
			...machine.known,
			...pod.known,
			...service.known
		].map(({ role, field }) => ({
			role,
			cidr: field.text ?? ""
		}))
	};
}
function deviceAddressing(device) {
	const list = device.child("ipAddrs");
	return {
		addresses: list.children.map((field) => {
			const [text, prefix] = field.text?.split("/") ?? [];
			return require_engine.staticAddress(field, text, prefix);
		}),
		gateways: [device.child("gateway")].filter((gateway) => !gateway.isUnset),
		mayHaveMore: () => list.count === void 0
	};
}
var Host = class {
	form;
	entry;
	#read;
	constructor(form, entry) {
		this.form = form;
		this.entry = entry;
	}
	get name() {
		return this.entry.child(this.form === "agent" ? "hostname" : "name");
	}
	get role() {
		return this.entry.child("role");
	}
	get network() {
		return this.entry.child("networkConfig");
	}
	get bmc() {
		return this.entry.get("bmc.address");
	}
	get bootMac() {
		return this.form === "baremetal" ? this.entry.child("bootMACAddress") : void 0;
	}
	get cards() {
		return this.form === "agent" ? require_engine.cardsIn(this.entry) : void 0;
	}
	get rootDeviceHints() {
		return this.entry.child("rootDeviceHints");
	}
	get hardwareProfile() {
		return this.entry.child("hardwareProfile");
	}
	get #addressing() {
		return this.#read ??= this.form === "vsphere" ? deviceAddressing(this.entry.child("networkDevice")) : require_engine.nmstateAddressing(this.network);
	}
	get addresses() {
		return this.#addressing.addresses;
	}
	get gateways() {
		return this.#addressing.gateways;
	}
	mayHaveMore(family) {
		return this.#addressing.mayHaveMore(family);
	}
};
function listedHostsOf({ agent, config }, form) {
	const list = (form === "agent" ? agent : config.child("platform").child(form)).child("hosts");
	return {
		list,
		hosts: list.children.filter((entry) => entry.isPresent).map((entry) => new Host(form, entry))
	};
}
function agentBorrowsHosts({ agent }, target) {
	return agent.child("hosts").isUnset && target.isMethod("agent") && target.isRelease("4.15+");
}
function agentHostsOf(cluster, target) {
	return listedHostsOf(cluster, !cluster.config.get("platform.baremetal.hosts").isUnset && agentBorrowsHosts(cluster, target) ? "baremetal" : "agent");
}
function rendezvousOf(cluster, target) {
	const given = cluster.agent.child("rendezvousIP");
	if (!cluster.agent.isPresent || !given.isUnset) return given;
	const { hosts } = agentHostsOf(cluster, target);
	return [...hosts.filter(({ role }) => role.text === "master"), ...hosts.filter(({ role }) => role.isUnset)].flatMap(({ addresses }) => addresses)[0]?.field ?? given;
}
function serversOf({ config, platform }) {
	const bmcs = ["platform.baremetal.hosts.*.bmc.address", "controlPlane.fencing.credentials.*.address"];
	return [
		...require_engine.endpointsIn("vCenter", [platform.child("vCenter"), ...platform.all("vcenters.*.server")]),
		...require_engine.endpointsIn("Prism Central", platform.all("prismCentral.endpoint.address")),
		...bmcs.flatMap((pattern) => require_engine.endpointsIn("the BMC", config.existing(pattern)))
	];
}
function provisioningOf({ platform }) {
	const field = platform.child("provisioningNetworkCIDR");
	return field.isWritten && platform.child("provisioningNetwork").text !== "Disabled" && field.text ? [{
		service: "the provisioning network",
		host: field.text,
		field
	}] : [];
}
function otherCallsOf(cluster, target) {
	const rendezvous = require_engine.needingListing("4.12-4.17", require_engine.endpointsIn("the rendezvous host", [rendezvousOf(cluster, target)]));
	return [...provisioningOf(cluster), ...rendezvous];
}
function checksHosts(cluster, target) {
	if (target.isMethod("agent")) return false;
	return target.isMethod("ipi") || !target.isRelease("4.17+") || require_shared.isCapabilityOn(cluster.config.child("capabilities"), "MachineAPI", target) !== false;
}
function listOf(kind, { list, hosts }, consumers) {
	return {
		kind,
		list,
		hosts,
		isComplete: list.count === hosts.length,
		consumers
	};
}
function plannedHostsOf(cluster) {
	const agent = listedHostsOf(cluster, "agent");
	const baremetal = listedHostsOf(cluster, "baremetal");
	const vsphere = listedHostsOf(cluster, "vsphere");
	const borrows = (target) => agentBorrowsHosts(cluster, target);
	return {
		lists: [
			baremetal.list.parent?.isPresent && listOf("provisioned", baremetal, { installer: (target) => checksHosts(cluster, target) }),
			agent.list.isSet && listOf("discovered", agent, {
				agent: true,
				assisted: true
			}),
			agent.list.isUnset && baremetal.list.isSet && listOf("discovered", baremetal, {
				agent: borrows,
				assisted: borrows
			}),
			vsphere.list.isPresent && listOf("cloned", vsphere, { installer: (target) => !target.isMethod("agent") })
		].filter((list) => typeof list === "object"),
		inUse: agent.hosts.length ? agent.hosts : [...baremetal.hosts, ...vsphere.hosts]
	};
}
function checksProvisioning(_cluster, target) {
	return target.isMethod("ipi") || target.isRelease("4.1-4.5");
}
function checksProvisioningNetwork(cluster, target) {
	if (checksProvisioning(cluster, target)) return true;
	if (!target.isMethod("agent") || !target.isRelease("4.15+")) return false;
	return listedHostsOf(cluster, "baremetal").hosts.some(({ bmc }) => !bmc.isUnset);
}
function hasProvisioningNetwork(baremetal) {
	const mode = baremetal.child("provisioningNetwork");
	if (mode.text === "Disabled") return false;
	return mode.isUnset || mode.text === "Managed" || mode.text === "Unmanaged" || void 0;
}
function withProvisioningNetwork(baremetal) {
	return hasProvisioningNetwork(baremetal) === true;
}
function replicasOf({ config }) {
	const ofPool = (pool) => {
		const field = pool.child("replicas");
		return {
			count: field.isUnset ? 0 : field.number,
			field
		};
	};
	const compute = config.child("compute");
	const pools = compute.children.map(ofPool);
	const isKnown = compute.count !== void 0 && pools.every(({ count }) => count !== void 0);
	return {
		master: ofPool(config.child("controlPlane")),
		arbiter: ofPool(config.child("arbiter")),
		worker: {
			count: isKnown ? pools.reduce((sum, { count }) => sum + (count ?? 0), 0) : void 0,
			field: pools.find(({ count }) => count)?.field ?? pools[0]?.field ?? compute
		}
	};
}
function vipsOf({ platform, platformName }) {
	if (!PLATFORMS_WITH_VIPS.some((name) => name === platformName)) return [];
	const read = (service) => {
		const key = platformName === "ovirt" ? `${service}_vip` : `${service}VIP`;
		const { holder, items, known } = require_engine.vipsIn(platform.child(`${key}s`), platform.child(key));
		return {
			holder: service === "dns" ? platform.child(key) : holder,
			items,
			known,
			formerKey: { "4.1-4.11": key }
		};
	};
	return [
		read("api"),
		read("ingress"),
		read("dns")
	];
}
function mayBeUserManaged({ platform }) {
	const type = platform.get("loadBalancer.type");
	return type.isUnknown || type.text === "UserManaged";
}
const isAgent = (target) => target.isMethod("agent");
const CONSUMERS = {
	installer: true,
	agent: isAgent,
	assisted: isAgent
};
function isPublic({ config, platformName }) {
	if (!PUBLIC_CLOUDS.some((name) => name === platformName)) return false;
	return ["publish", "operatorPublishingStrategy.ingress"].every((path) => config.get(path).text !== "Internal");
}
function proxyOf({ config }) {
	const section = config.child("proxy");
	return {
		section,
		http: section.child("httpProxy"),
		https: section.child("httpsProxy"),
		noProxy: section.child("noProxy")
	};
}
function mirrorsOf({ config }) {
	const digests = config.child("imageDigestSources");
	const contents = config.child("imageContentSources");
	return {
		entries: digests.children.concat(contents.children).map((entry) => ({
			source: entry.child("source"),
			mirrors: entry.child("mirrors")
		})),
		isComplete: digests.count !== void 0 && contents.count !== void 0
	};
}
function ntpOf(cluster) {
	const baremetal = cluster.config.get("platform.baremetal");
	const isChecked = (target) => withProvisioningNetwork(baremetal) && checksProvisioningNetwork(cluster, target);
	return [{
		servers: cluster.agent.child("additionalNTPSources").children,
		consumers: {
			agent: true,
			assisted: true
		}
	}, {
		servers: baremetal.child("additionalNTPServers").children,
		consumers: { installer: isChecked }
	}];
}
const planFor = require_engine.memoizedLatest((cluster) => {
	const { config, agent, platform } = cluster;
	const hosts = require_engine.lazy(() => plannedHostsOf(cluster));
	return require_engine.planOf({
		consumers: CONSUMERS,
		name: config.get("metadata.name"),
		baseDomain: config.child("baseDomain"),
		platform: cluster.platformName,
		isPublic: isPublic(cluster),
		isBootstrappedInPlace: config.child("bootstrapInPlace").isPresent,
		replicas: replicasOf(cluster),
		architecture: config.get("controlPlane.architecture"),
		networks: {
			plugin: pluginOf(cluster),
			joinSubnet: joinSubnetOf(cluster),
			ipFamily: platform.child("ipFamily"),
			...cluster.networks
		},
		vips: vipsOf(cluster),
		mayHaveOwnLoadBalancer: mayBeUserManaged(cluster),
		bootstrapAddresses: [agent.child("rendezvousIP"), platform.child("bootstrapExternalStaticIP")],
		rendezvous: agent.child("rendezvousIP"),
		otherAddresses: () => platform.all("externalDNS.*").map((field) => ({
			field,
			host: field.text
		})),
		servers: () => serversOf(cluster),
		ntp: ntpOf(cluster),
		hostLists: () => hosts().lists,
		hosts: () => hosts().inUse,
		proxy: proxyOf(cluster),
		otherCalls: (target) => otherCallsOf(cluster, target),
		mirrors: mirrorsOf(cluster),
		trustBundle: config.child("additionalTrustBundle"),
		pullSecret: config.child("pullSecret"),
		sshKey: config.child("sshKey"),
		fips: config.child("fips"),
		capabilities: config.child("capabilities"),
		cloudController: platform.child("cloudControllerManager")
	});
});
const HINTS = [["imageSetRef", /imageSetRef(?:"?:|\/name)\s{0,200}(?:\{ *)?(?:(?:name|value): *)?["']?[A-Za-z-]{0,80}([45][.-]\d{1,2})/g], ["release image", /releaseImage"?: *["']?[\w./:-]{1,200}:([45]\.\d{1,2})/g]];
const namedIn = require_engine.memoizedWeakly(({ text }) => {
	if (!/imageSetRef|releaseImage/.test(text)) return [];
	const uncommented = text.replace(/^ *#.*/gm, "");
	return HINTS.map(([, pattern]) => Array.from(uncommented.matchAll(pattern), ([, release]) => release.replace("-", ".")));
});
function evidenceIn(claims) {
	for (const [index, [hint]] of HINTS.entries()) {
		const named = new Map();
		for (const { file } of claims) for (const release of namedIn(file)[index] ?? []) named.set(release, file);
		const releases = [...named.keys()].flatMap((release) => require_engine.parseRelease(release) ?? []).filter(({ major, minor }) => major > 4 || minor > 0);
		const [file] = named.values();
		if (file && releases.length) return {
			releases,
			why: `The ${hint} in ${require_engine.quote(require_engine.nameOf(file.path))} names ${require_engine.formatRange(releases)}.`
		};
	}
}
const evidenceInFolder = require_engine.memoizedWeakly(evidenceIn);
function hintedRelease({ members, dependsOn }) {
	return evidenceIn(members) ?? evidenceInFolder(dependsOn);
}
const CONTROL_PLANE = {
	role: "control plane",
	vcpus: 4,
	memoryGiB: 16
};
const COMPUTE = {
	role: "compute",
	vcpus: 2,
	memoryGiB: 8
};
const MERGED_BLOCKS = new Set([
	"rootVolume",
	"metadataService",
	"osDisk"
]);
function nodeSizeOf(pool) {
	return pool.step === "controlPlane" ? CONTROL_PLANE : COMPUTE;
}
function edgePools({ pools }) {
	return pools.filter((pool) => pool.child("name").text === "edge");
}
function poolsWithMachines({ pools }) {
	return pools.filter((pool) => pool.child("replicas").number !== 0);
}
function defaultSettingsOf({ config }, platform) {
	return config.child("platform").child(platform).child("defaultMachinePlatform");
}
function settingsIn(cluster, pool, platform) {
	return overlay(defaultSettingsOf(cluster, platform), pool.child("platform").child(platform));
}
function overlay(shared, own) {
	if (shared.isAbsent || own.isUnknown) return own;
	return own.isUnset ? shared : new Overlaid(shared, own);
}
function withKeysOf({ value: shared }, own) {
	if (shared?.kind !== "map" || own?.kind !== "map") return own;
	const entries = new Map();
	for (const block of [shared, own]) block.entries.forEach((member, key) => entries.set(key, member));
	return {
		__proto__: Object.prototype,
		...own,
		entries
	};
}
var Overlaid = class extends require_engine.Field {
	#shared;
	#own;
	constructor(shared, own) {
		super(withKeysOf(shared, own.value), own.parent, own.step);
		this.#shared = shared;
		this.#own = own;
	}
	child(step) {
		const [inherited, own] = [this.#shared.child(step), this.#own.child(step)];
		if (MERGED_BLOCKS.has(String(step))) return overlay(inherited, own);
		return (own.isUnset || own.scalar === 0 || own.scalar === false) && !inherited.isAbsent ? inherited : own;
	}
};
function wholeConfig({ config }) {
	return [config];
}
function wholeAgentConfig({ agent }) {
	return agent.isPresent ? [agent] : [];
}
function platformOf(name) {
	return ({ config }) => {
		const section = config.child("platform").child(name);
		return section.isPresent ? [section] : [];
	};
}
function everyPool({ pools }) {
	return pools;
}
function platformIsNot(...names) {
	return (_, { platformName }) => platformName !== void 0 && !names.includes(platformName);
}
function inSovereignGcp(_, { config }) {
	return config.get("platform.gcp.projectID").text?.startsWith("eu0:") === true;
}
function machineSettingsOf(name) {
	return (cluster) => {
		const own = cluster.pools.map((pool) => pool.child("platform").child(name));
		return [defaultSettingsOf(cluster, name), ...own].filter((settings) => settings.isPresent);
	};
}
function controlPlaneSettingsOf(platform) {
	return (cluster) => [defaultSettingsOf(cluster, platform), cluster.config.get("controlPlane.platform").child(platform)].filter((settings) => settings.isPresent);
}
function effectiveSettingsOf(platform) {
	return (cluster) => cluster.platformName === platform ? cluster.pools.map((pool) => settingsIn(cluster, pool, platform)) : [];
}
function validatedSettingsOf(platform) {
	return (cluster, target) => {
		const shared = defaultSettingsOf(cluster, platform);
		if (shared.isAbsent || !target.isRelease("4.21+")) return machineSettingsOf(platform)(cluster);
		return [shared, ...effectiveSettingsOf(platform)(cluster)];
	};
}
function versionRow(current, ...older) {
	return {
		at: "apiVersion",
		required: true,
		format: {
			expected: `\`${current}\``,
			test: (text) => text === current || older.includes(text)
		},
		fixTo: current
	};
}
var api_version_default = {
	id: "cluster/api-version",
	severity: "error",
	check: require_engine.allOf(require_engine.table(wholeConfig, [versionRow("v1", "v1beta3", "v1beta4")]), require_engine.table(wholeAgentConfig, [versionRow("v1beta1", "v1alpha1")]))
};
const BASE_DOMAIN = {
	__proto__: Object.prototype,
	...require_engine.DOMAIN_NAME,
	repair: (text) => require_engine.DOMAIN_NAME.repair?.(text)?.replace(/^(?:https?:\/\/|\.)|\/$/g, "")
};
const WITHOUT_FINAL_DOT = {
	expected: "written without a final dot",
	test: (text) => !text.endsWith("."),
	repair: (text) => text.slice(0, -1)
};
const CONSOLE_ROUTE = "console-openshift-console.apps";
const checkLength = ({ config }, { report }) => {
	const [name, domain] = [config.get("metadata.name"), config.child("baseDomain")];
	const clusterDomain = `${name.text}.${domain.text}`;
	if (require_engine.DOMAIN_NAME.test(`${CONSOLE_ROUTE}.${clusterDomain}`)) return;
	if (!require_engine.DNS_SUBDOMAIN.test(name.text ?? "") || !require_engine.DOMAIN_NAME.test(domain.text ?? "")) return;
	const isRefused = !require_engine.DOMAIN_NAME.test(clusterDomain);
	const made = isRefused ? "a domain" : "a host name for the console";
	report(domain, `${domain.label} and the cluster name make ${made} of over 253 characters.`, {
		severity: isRefused ? "error" : "warning",
		consequence: isRefused ? INSTALLER_STOPS : "Its route will not be admitted.",
		related: { "the cluster name": name }
	});
};
var base_domain_default = {
	id: "cluster/base-domain",
	severity: "error",
	check: require_engine.allOf(require_engine.table(wholeConfig, [{
		at: "baseDomain",
		required: true,
		format: BASE_DOMAIN
	}, {
		at: "baseDomain",
		format: WITHOUT_FINAL_DOT,
		releases: "4.1-4.5",
		severity: "warning",
		consequence: "Before 4.6 the dot gets into URLs and certificates, which then do not match."
	}]), checkLength)
};
const when = { bootstrapInPlace: require_engine.SET };
const consequence$1 = "`create single-node-ignition-config` stops on this.";
var bootstrap_in_place_default = {
	id: "cluster/bootstrap-in-place",
	severity: "warning",
	methods: ["ipi", "upi"],
	yieldsTo: ["baremetal/bootstrap-in-place"],
	check: require_engine.table(wholeConfig, [
		{
			at: "bootstrapInPlace.installationDisk",
			when,
			required: true,
			consequence: consequence$1
		},
		{
			at: "controlPlane.replicas",
			when,
			max: 1,
			consequence: consequence$1
		},
		{
			at: "bootstrapInPlace",
			when: platformIsNot("none", "external"),
			releases: "4.10+",
			methods: ["ipi"],
			forbidden: true,
			severity: "error",
			consequence: "`create cluster` stops on this.",
			help: "Remove it: the installer makes a single node with a bootstrap machine."
		}
	])
};
const OKD_STREAM = "centos-10";
const consequence = "The installer does not check this, and leaves the feature off.";
var option_default = {
	id: "cluster/option",
	severity: "error",
	widens: "names",
	check: require_engine.table(wholeConfig, [
		{
			at: "osImageStream",
			oneOfByRelease: {
				"4.22+": ["rhel-9", "rhel-10"],
				"4.23+": [OKD_STREAM]
			}
		},
		{
			at: "osImageStream",
			noneOf: [OKD_STREAM],
			releases: "4.23+",
			severity: "warning",
			consequence: "Only the installer of OKD takes this stream."
		},
		{
			at: "cpuPartitioningMode",
			oneOf: ["None", "AllNodes"],
			severity: "warning",
			consequence
		},
		{
			at: "platform.*.userProvisionedDNS",
			oneOf: ["Enabled", "Disabled"],
			aliases: require_engine.SWITCH_WORDS,
			severity: "warning",
			consequence
		}
	])
};
function signerKeyOf({ config }) {
	return config.child("pki").isPresent ? [config.get("pki.signerCertificates.key")] : [];
}
const [RSA, ECDSA] = [{ algorithm: "RSA" }, { algorithm: "ECDSA" }];
var pki_default = {
	id: "cluster/pki",
	severity: "error",
	releases: "4.23+",
	check: require_engine.table(signerKeyOf, [
		{
			at: "algorithm",
			required: true,
			oneOf: ["RSA", "ECDSA"]
		},
		{
			at: "rsa.keySize",
			when: RSA,
			required: true,
			min: 2048,
			max: 8192,
			multipleOf: 1024
		},
		{
			at: "ecdsa",
			when: RSA,
			forbidden: true
		},
		{
			at: "ecdsa.curve",
			when: ECDSA,
			required: true,
			oneOf: [
				"P256",
				"P384",
				"P521"
			]
		},
		{
			at: "rsa",
			when: ECDSA,
			forbidden: true
		}
	])
};
const INTERNAL_REFUSED = {
	ibmcloud: "4.9-4.11",
	powervs: "4.11"
};
const INTERNAL_ALLOWED = [
	"alibabacloud",
	"aws",
	"azure",
	"gcp"
];
function isRefusedOn(platform, strategy, target) {
	if (strategy === "Mixed") return platform !== "azure" && target.isRelease("4.15+");
	if (strategy !== "Internal" || INTERNAL_ALLOWED.includes(platform)) return false;
	return target.isRelease(INTERNAL_REFUSED[platform] ?? "4.8+");
}
const checkPlatform = ({ config, platformName }, { report, target }) => {
	const publish = config.child("publish");
	if (!platformName || !isRefusedOn(platformName, publish.text, target)) return;
	report(publish, `${publish.label} is ${publish.shown}, which platform ${require_engine.quote(platformName)} lacks.`, { consequence: INSTALLER_STOPS });
};
var publish_default = {
	id: "cluster/publish",
	severity: "error",
	widens: "support",
	check: require_engine.allOf(checkPlatform, require_engine.table(wholeConfig, [
		{
			at: "publish",
			oneOfByRelease: {
				"4.1+": ["External", "Internal"],
				"4.15+": ["Mixed"]
			},
			aliases: {
				private: "Internal",
				public: "External"
			}
		},
		{
			at: "publish",
			when: { publish: "Mixed" },
			needs: "operatorPublishingStrategy",
			releases: "4.15+"
		},
		{
			at: "operatorPublishingStrategy",
			when: { publish: ["External", "Internal"] },
			forbidden: true
		},
		{
			at: "operatorPublishingStrategy.*",
			oneOf: ["External", "Internal"]
		},
		{
			at: "operatorPublishingStrategy.ingress",
			when: { "operatorPublishingStrategy.apiserver": "Internal" },
			noneOf: ["Internal"],
			consequence: INSTALLER_STOPS,
			help: "To make both internal, use `publish: Internal`."
		}
	]))
};
const ALL = [
	"Mint",
	"Passthrough",
	"Manual"
];
const SHORT_LIVED = /^(?:sts|wif|workload.?identity)$/i;
const ONLY_MANUAL = { "4.1+": ["Manual"] };
const MODES = {
	alibabacloud: ONLY_MANUAL,
	aws: { "4.1+": ALL },
	azure: {
		"4.1-4.6": ["Mint", "Passthrough"],
		"4.7-4.8": ALL,
		"4.9+": ["Passthrough", "Manual"]
	},
	gcp: {
		"4.1-4.6": ["Mint", "Passthrough"],
		"4.7+": ALL
	},
	ibmcloud: ONLY_MANUAL,
	nutanix: ONLY_MANUAL,
	openstack: { "4.21+": ["Passthrough"] },
	powervc: { "4.21+": ["Passthrough"] },
	powervs: ONLY_MANUAL
};
function modesOf({ platform }, name, target) {
	return platform.child("cloudName").text === "AzureStackCloud" && target.isRelease("4.9+") ? ["Manual"] : target.pick(MODES[name] ?? {}) ?? [];
}
var mode_default = {
	id: "credentials/mode",
	severity: "error",
	widens: "support",
	check(cluster, { report, target }) {
		const mode = cluster.config.child("credentialsMode");
		if (!mode.isWritten || mode.text === void 0 || !cluster.platformName) return;
		const modes = modesOf(cluster, cluster.platformName, target);
		if (modes.includes(mode.text)) return;
		const meant = modes.length === 1 ? modes[0] : require_engine.nearestChoice(mode.text.replace(SHORT_LIVED, "Manual"), modes);
		const allowed = modes.length ? `must be ${require_engine.quoteAll(modes)}` : "cannot be set";
		const problem = `${mode.label} is ${mode.shown}, but ${allowed} on platform ${require_engine.quote(cluster.platformName)}.`;
		const removal = modes.length ? void 0 : require_engine.removalOf(mode);
		report(mode, problem, {
			consequence: INSTALLER_STOPS,
			fix: meant ? require_engine.setTo(mode, meant) : removal
		});
	}
};
const SHAPE = "`{\"auths\":{\"<registry>\":{\"auth\":\"<base64>\"}}}`";
const FAULTS = {
	json: "is not valid JSON",
	shape: "is JSON of the wrong shape",
	"no-auths": "has no `auths` object"
};
function repair$2(secret, text) {
	const json = [
		text.replaceAll("'", "\""),
		Buffer.from(text, "base64").toString(),
		`{"auths":${text}}`,
		`{${text}}`
	].find((reading) => require_shared.parsePullSecret(reading).auths?.size);
	return json === void 0 ? void 0 : require_engine.fix("Write it as a JSON object with `auths`", require_engine.set(secret, json));
}
function severityOf(secret, text) {
	return !(/[\w+/]{40}|^[~.]*\/|\.(?:json|txt)$/.test(text) || repair$2(secret, text) !== void 0) && require_engine.isNamedAsTemplate(secret.value?.file.path ?? "") ? "warning" : void 0;
}
var pull_secret_default = {
	id: "credentials/pull-secret",
	severity: "error",
	check({ config }, { report }) {
		const secret = config.child("pullSecret");
		const { text } = secret;
		if (!text?.trim()) return;
		const { auths, fault } = require_shared.parsePullSecret(text);
		if (fault) {
			report(secret, `${secret.label} ${FAULTS[fault]}, but must look like ${SHAPE}.`, {
				consequence: INSTALLER_STOPS,
				severity: severityOf(secret, text),
				fix: repair$2(secret, text)
			});
			return;
		}
		const bare = Array.from(auths).filter(([, entry]) => !("auth" in entry || "credsStore" in entry));
		if (!bare.length) return;
		const registries = bare.map(([registry]) => registry);
		report(secret, `${secret.label} has no \`auth\` for ${require_engine.quoteAll(registries, "and")}.`, {
			consequence: INSTALLER_STOPS,
			severity: severityOf(secret, text)
		});
	}
};
function isLogin(auth) {
	return typeof auth === "string" && require_engine.isBase64(auth) && Buffer.from(auth, "base64").includes(":");
}
var registry_auth_default = {
	id: "credentials/registry-auth",
	severity: "warning",
	check({ config }, { report, target }) {
		const secret = config.child("pullSecret");
		const entries = [...require_shared.parsePullSecret(secret.text ?? "{}").auths ?? []];
		for (const [index, [registry, { auth }]] of entries.entries()) {
			if (!auth || isLogin(auth)) continue;
			const login = `The login of registry ${index + 1} of ${entries.length} in ${secret.label}`;
			const isRefused = target.isMethod("agent");
			report(secret, `${login} is not \`user:password\` in base64.`, {
				consequence: isRefused ? require_engine.REFUSALS.assisted : "The installer lets it through, and the nodes then cannot pull images.",
				severity: isRefused ? "error" : "warning",
				subject: registry
			});
		}
	}
};
function whatItHolds(text) {
	if (text.includes("PRIVATE KEY")) return "holds a private key";
	return /^[~./]\S*$|^\S*\.pub$/.test(text.trim()) ? "is a file name" : "holds no whole public key";
}
function reportNoKey(key, text, { report }) {
	const restored = require_shared.restoreSshKey(text);
	report(key, `${key.label} ${whatItHolds(text)}, but must be the one line of a \`.pub\` file: the key's type, then its data.`, {
		consequence: INSTALLER_STOPS,
		fix: restored ? require_engine.fix("Write the key as one line, with its type", require_engine.set(key, restored)) : void 0
	});
}
function checkStrayLine(line, key, fips, { report, target }) {
	const isRefused = !fips.flag && !fips.isUnknown && target.isRelease("4.20+");
	if (!isRefused && !/^\s*[^#\s]/.test(line.text ?? "")) return;
	report(line, `This line of ${key.label} is not a public key.`, {
		consequence: isRefused ? "From 4.20 the installer stops on it." : "It gives nobody access.",
		severity: isRefused ? "error" : "warning"
	});
}
var ssh_key_default = {
	id: "credentials/ssh-key",
	severity: "error",
	check({ config }, context) {
		const key = config.child("sshKey");
		const { text } = key;
		if (text === void 0 || !text.includes("\n") && require_shared.sshKeyType(text)) return;
		const lines = key.split("\n").filter((line) => line.text?.trim());
		const others = lines.filter((line) => !require_shared.sshKeyType(line.text ?? ""));
		if (others.length === lines.length) return reportNoKey(key, text, context);
		for (const line of others) checkStrayLine(line, key, config.child("fips"), context);
	}
};
var cloud_controller_default = {
	id: "external/cloud-controller",
	severity: "error",
	releases: "4.14+",
	check: require_engine.table(platformOf("external"), [
		{
			at: "cloudControllerManager",
			required: true,
			oneOf: ["External"],
			fixTo: "External",
			when: { platformName: "oci" },
			methods: ["agent"]
		},
		{
			at: "cloudControllerManager",
			oneOf: ["External", "None"],
			severity: "warning",
			consequence: "The cluster will expect no cloud controller."
		},
		{
			at: "platformName",
			required: true,
			oneOf: ["oci"],
			releases: "4.14",
			methods: ["agent"]
		}
	])
};
const PREVIEW = "TechPreviewNoUpgrade";
const is = (...values) => (field) => values.includes(field.text ?? "");
const ENABLED = is("Enabled");
const DUAL_STACK = is(...DUAL_STACK_FAMILIES);
const SEVERAL = (field) => field.children.length > 1;
const inPools = (path) => [`controlPlane.${path}`, `compute.*.${path}`];
const on = (platforms, ...paths) => [platforms].flat().flatMap((platform) => paths.map((path) => `platform.${platform}.${path}`));
const GATED_SETTINGS = [
	{
		at: ["arbiter"],
		gates: { "4.19-4.21": "HighlyAvailableArbiter" }
	},
	{
		at: ["controlPlane.fencing"],
		gates: { "4.19+": "DualReplica" }
	},
	{
		at: inPools("diskSetup"),
		gates: { "4.20+": "MultiDiskSetup" }
	},
	{
		at: inPools("diskSetup.*.type"),
		when: is("swap"),
		gates: { "4.20": "NodeSwap" }
	},
	{
		at: ["controlPlane.management"],
		when: is("ClusterAPI"),
		gates: { "4.22": "ClusterAPIControlPlaneInstall" }
	},
	{
		at: ["compute.0.management"],
		when: is("ClusterAPI"),
		gates: { "4.22": "ClusterAPIComputeInstall" }
	},
	{
		at: ["osImageStream"],
		gates: { "4.22": "OSStreams" }
	},
	{
		at: ["osImageStream"],
		when: is("rhel-10"),
		gates: { "4.23": "OSStreams" }
	},
	{
		at: ["osImageStream"],
		when: is("rhel-9"),
		gates: { "5.0+": "OSStreams" }
	},
	{
		at: ["pki"],
		gates: { "4.23+": "ConfigurablePKI" }
	},
	{
		at: on("aws", "userProvisionedDNS"),
		when: ENABLED,
		gates: {
			"4.18-4.19": "AWSClusterHostedDNS",
			"4.20+": "AWSClusterHostedDNSInstall"
		}
	},
	{
		at: on("aws", "ipFamily"),
		when: DUAL_STACK,
		gates: { "4.22+": "AWSDualStackInstall" }
	},
	{
		at: on("aws", "region"),
		when: ({ text = "" }) => text.startsWith("eusc-"),
		gates: { "4.22+": "AWSEuropeanSovereignCloudInstall" }
	},
	{
		at: ["compute.*.management"],
		when: (field) => field.text === "ClusterAPI" && require_engine.topOf(field).get("platform.aws").isPresent,
		gates: { "4.23+": "ClusterAPIMachineManagementAWS" }
	},
	{
		at: ["compute.*.platform.aws.hostPlacement"],
		gates: { "4.22+": "AWSDedicatedHosts" }
	},
	{
		at: on("azure", "userTags"),
		when: (tags) => tags.children.length > 0,
		gates: { "4.13": PREVIEW }
	},
	{
		at: ["controlPlane.platform.azure", "platform.azure.defaultMachinePlatform"].map((settings) => `${settings}.identity.userAssignedIdentities`),
		when: SEVERAL,
		gates: { "4.19+": "MachineAPIMigration" }
	},
	{
		at: [...inPools("platform.azure.dataDisks"), ...on("azure", "defaultMachinePlatform.dataDisks")],
		gates: { "4.20+": "AzureMultiDisk" }
	},
	{
		at: on("azure", "userProvisionedDNS"),
		when: ENABLED,
		gates: { "4.20-4.21": "AzureClusterHostedDNSInstall" }
	},
	{
		at: on("azure", "ipFamily"),
		when: DUAL_STACK,
		gates: { "4.22+": "AzureDualStackInstall" }
	},
	{
		at: on("gcp", "networkProjectID", "privateDNSZone.project", "publicDNSZone.project"),
		gates: { "4.12": PREVIEW }
	},
	{
		at: on("gcp", "createFirewallRules"),
		when: (field) => !ENABLED(field),
		gates: { "4.12": PREVIEW }
	},
	{
		at: on("gcp", "userLabels", "userTags"),
		gates: {
			"4.14": PREVIEW,
			"4.15-4.17": "GCPLabelsTags"
		}
	},
	{
		at: on("gcp", "userProvisionedDNS"),
		when: ENABLED,
		gates: {
			"4.15-4.19": "GCPClusterHostedDNS",
			"4.20": "GCPClusterHostedDNSInstall"
		}
	},
	{
		at: on("gcp", "serviceEndpoints"),
		gates: {
			"4.19": "GCPCustomAPIEndpoints",
			"4.20": "GCPCustomAPIEndpointsInstall"
		}
	},
	{
		at: on([
			"baremetal",
			"nutanix",
			"vsphere"
		], "loadBalancer"),
		gates: { "4.13-4.15": PREVIEW }
	},
	{
		at: [...on(["openstack", "ovirt"], "loadBalancer"), "controlPlane.platform.openstack.failureDomains"],
		gates: { "4.13": PREVIEW }
	},
	{
		at: on("openstack", "controlPlanePort"),
		when: (port) => port.parent?.child("machinesSubnet").isUnset === true,
		gates: { "4.14": PREVIEW }
	},
	{
		at: on([
			"baremetal",
			"nutanix",
			"openstack",
			"vsphere"
		], "dnsRecordsType"),
		when: is("External"),
		gates: { "4.21+": "OnPremDNSRecords" }
	},
	{
		at: [
			...on("vsphere", "vcenters", "failureDomains", "defaultMachinePlatform.zones"),
			"controlPlane.platform.vsphere.zones",
			"compute.0.platform.vsphere.zones"
		],
		gates: { "4.12": PREVIEW }
	},
	{
		at: on("vsphere", "hosts"),
		gates: {
			"4.14": PREVIEW,
			"4.15-4.18": "VSphereStaticIPs"
		}
	},
	{
		at: on("vsphere", "vcenters"),
		when: SEVERAL,
		gates: { "4.17-4.18": "VSphereMultiVCenters" }
	},
	{
		at: on("vsphere", "failureDomains.*.topology.networks"),
		when: SEVERAL,
		gates: { "4.18+": "VSphereMultiNetworks" }
	},
	{
		at: on("vsphere", "nodeNetworking"),
		gates: { "4.18+": "VSphereMultiNetworks" }
	},
	{
		at: on("vsphere", "failureDomains.*.zoneType"),
		when: is("HostGroup"),
		gates: { "4.19-4.21": "VSphereHostVMGroupZonal" }
	},
	{
		at: on("vsphere", "failureDomains.*.topology.hostGroup"),
		gates: { "4.19-4.21": "VSphereHostVMGroupZonal" }
	},
	{
		at: inPools("platform.vsphere.dataDisks"),
		gates: { "4.19+": "VSphereMultiDisk" }
	}
];
const TIERS_BY_SET = new Map([["TechPreviewNoUpgrade", ["Default", "TechPreviewNoUpgrade"]], ["DevPreviewNoUpgrade", [
	"Default",
	"TechPreviewNoUpgrade",
	"DevPreviewNoUpgrade"
]]]);
function parseGateSetting(text) {
	const [, name, on] = /^([^=]*)=(?:(1|t|T|true|True|TRUE)|0|f|F|false|False|FALSE)$/.exec(text) ?? [];
	return name === void 0 ? void 0 : {
		name,
		isOn: on !== void 0
	};
}
function isGateOn({ config }, gate, target) {
	const featureSet = config.child("featureSet");
	if (!featureSet.isUnset && !Object.hasOwn(require_shared.FEATURE_SETS, featureSet.text ?? "")) return void 0;
	if (featureSet.text !== "CustomNoUpgrade") {
		const ranges = (TIERS_BY_SET.get(featureSet.text ?? "") ?? ["Default"]).flatMap((tier) => require_shared.GATES[gate]?.[tier] ?? []);
		return ranges.length > 0 && target.isRelease(require_engine.unionOf(ranges));
	}
	const list = config.child("featureGates");
	if (list.children.map((entry) => parseGateSetting(entry.text ?? "")).some((setting) => setting?.name === gate && setting.isOn)) return true;
	return list.count === void 0 || list.children.some((entry) => entry.isUnknown) ? void 0 : false;
}
const gatedSettingsFor = bySections(GATED_SETTINGS);
function remedyFor(gate, cluster, target) {
	const featureSet = cluster.config.child("featureSet");
	if (gate === "TechPreviewNoUpgrade") return featureSet.isUnknown || featureSet.text === "TechPreviewNoUpgrade" ? void 0 : `\`featureSet: ${PREVIEW}\``;
	if (isGateOn(cluster, gate, target) !== false) return void 0;
	const byName = `${require_engine.quote(`${gate}=true`)} in \`featureGates\``;
	if (featureSet.text === "CustomNoUpgrade") return `${byName}, since a custom set has only the gates that it names`;
	const preview = Object.entries(require_shared.GATES[gate] ?? {}).find(([, releases]) => target.isRelease(releases))?.[0];
	return preview === void 0 || preview === "CustomNoUpgrade" ? `${byName} with \`CustomNoUpgrade\`` : `\`featureSet: ${preview}\`, or ${byName} with \`CustomNoUpgrade\``;
}
function firstUse(config, { at, when }) {
	for (const pattern of at) for (const use of config.existing(pattern)) if (use.isSet && use.isWritten && (when?.(use) ?? true)) return use;
}
var gated_default = {
	id: "feature/gated",
	severity: "error",
	widens: "support",
	check(cluster, { report, target }) {
		const { config } = cluster;
		const reported = new Set();
		for (const gated of gatedSettingsFor(cluster.sections)) {
			const { when, gates } = gated;
			const field = firstUse(config, gated);
			const gate = field && target.pick(gates);
			const remedy = gate && !reported.has(gate) && remedyFor(gate, cluster, target);
			if (!remedy) continue;
			reported.add(gate);
			const setting = field.text === void 0 ? `${field.label}${when ? " as written here" : ""}` : `${field.label} with ${field.shown}`;
			const isCustom = gate !== "TechPreviewNoUpgrade" && config.child("featureSet").text === "CustomNoUpgrade";
			report(field, `${setting} is behind a feature gate.`, {
				consequence: `The installer stops unless the file has ${remedy}.`,
				fix: isCustom ? require_engine.fix(`Turn on ${require_engine.quote(gate)}`, require_engine.append(config.child("featureGates"), `${gate}=true`)) : void 0,
				offers: [require_engine.fix(`Use ${require_engine.quote(PREVIEW)}, which rules out upgrades`, require_engine.set(config.child("featureSet"), PREVIEW)), require_engine.removalOf(field)]
			});
		}
	}
};
const SETTING = {
	expected: "`Name=true` or `Name=false`",
	test: (text) => parseGateSetting(text) !== void 0,
	repair: (text) => text.replace(/\s/g, "").replace(":", "=").replace(/^\w+$/, "$&=true").replace(/=(?:true|yes|on|enabled)$/i, "=true").replace(/=(?:false|no|off|disabled)$/i, "=false")
};
const checkFeatureSet = ({ config }, { report }) => {
	const [gates, featureSet] = [config.child("featureGates"), config.child("featureSet")];
	if (!gates.isSet || featureSet.isUnknown || featureSet.text === "CustomNoUpgrade") return;
	const custom = require_engine.fix("Set `featureSet` to `CustomNoUpgrade`, which rules out upgrades", require_engine.set(featureSet, "CustomNoUpgrade"));
	report(gates, `${gates.label} works only with \`featureSet: CustomNoUpgrade\`.`, {
		consequence: INSTALLER_STOPS,
		related: { "the feature set": featureSet.isSet ? featureSet : void 0 },
		fix: featureSet.isUnset ? custom : void 0
	});
};
var gates_default = {
	id: "feature/gates",
	severity: "error",
	check: require_engine.allOf(checkFeatureSet, require_engine.table(wholeConfig, [{
		at: "featureGates.*",
		required: true,
		format: SETTING
	}]))
};
const OKD_SET = "OKD";
const checkName = require_engine.lazyTable(wholeConfig, () => [{
	at: "featureSet",
	oneOfByRelease: require_engine.choicesByRelease(Object.entries(require_shared.FEATURE_SETS).filter(([name]) => name !== OKD_SET)),
	aliases: {
		techpreview: "TechPreviewNoUpgrade",
		devpreview: "DevPreviewNoUpgrade",
		custom: "CustomNoUpgrade"
	},
	offers: (field) => [...require_engine.choiceOf(field, ["TechPreviewNoUpgrade"]), require_engine.removalOf(field)]
}]);
var set_default = {
	id: "feature/set",
	severity: "error",
	widens: "names",
	check(cluster, context) {
		const featureSet = cluster.config.child("featureSet");
		if (featureSet.isUnset) return;
		if (featureSet.text === OKD_SET && context.target.isRelease("4.22+")) return context.report(featureSet, `${featureSet.label} is ${featureSet.shown}, which only OKD has.`, {
			consequence: "Any other installer stops on this.",
			severity: "warning",
			offers: [require_engine.removalOf(featureSet)]
		});
		if (!(featureSet.text === "LatencySensitive" && context.target.isRelease("4.16+")) && featureSet.text?.toLowerCase() !== "default") return checkName(cluster, context);
		context.report(featureSet, `${featureSet.label} is ${featureSet.shown}, which this release does not have.`, {
			consequence: INSTALLER_STOPS,
			help: "Leave the key out to get the default set, which is the same.",
			fix: require_engine.removalOf(featureSet)
		});
	}
};
var unknown_gate_default = {
	id: "feature/unknown-gate",
	severity: "warning",
	check({ config, input }, { report, target }) {
		if (input.isNewerThanKnown) return;
		const exists = (gate) => Object.hasOwn(require_shared.GATES, gate) && target.isRelease(require_engine.unionOf(Object.values(require_shared.GATES[gate] ?? {})));
		for (const entry of config.all("featureGates.*")) {
			const { text = "" } = entry;
			const name = parseGateSetting(text)?.name;
			if (name === void 0 || exists(name)) continue;
			const meant = require_engine.nearest(name, Object.keys(require_shared.GATES));
			const repair = meant && exists(meant) ? require_engine.setTo(entry, text.replace(name, meant)) : void 0;
			report(entry, `${require_engine.quote(name)} is not a feature gate of this release.`, {
				consequence: "The entry has no effect.",
				fix: repair
			});
		}
	}
};
function holds(whole, part) {
	if (typeof part !== "object" || part === null) return whole === part;
	if (typeof whole !== "object" || whole === null) return false;
	const items = Object.values(whole);
	const isListed = (item, index) => holds(items[index], item) || items.some((each) => holds(each, item));
	if (Array.isArray(part)) return part.every(isListed);
	return Object.entries(part).every(([key, member]) => holds(whole[key], member));
}
function repeatsOldValue({ successor, replacement }) {
	const [written, meant] = [successor.value && require_engine.toPlain(successor.value), require_engine.toPlain(replacement)];
	return written === void 0 || meant === void 0 ? void 0 : holds(written, meant);
}
var conflict_default = {
	id: "key/conflict",
	severity: "error",
	check({ conversions }, { report, target }) {
		for (const conversion of conversions) {
			const { old, successor, deprecation } = conversion;
			if (!deprecation.refusesBoth || !old.isSet || !successor.isSet) continue;
			const isRepeated = repeatsOldValue(conversion);
			const isAlways = deprecation.refusesBoth === "always";
			if (!(isAlways || isRepeated === false) || !target.isRelease(deprecation.releases)) continue;
			const clash = isAlways ? "cannot be set together with" : `is ${old.shown}, which disagrees with`;
			report(old, `${old.label} ${clash} ${require_engine.quote(deprecation.successor)}, the key that replaces it.`, {
				consequence: INSTALLER_STOPS,
				help: "Keep only the new key.",
				onKey: isAlways,
				related: { "the new key": successor },
				fix: isRepeated ? require_engine.removalOf(old) : void 0,
				offers: [require_engine.removalOf(old)]
			});
		}
	}
};
function isPrintedAsWritten(value) {
	if (value.kind === "map" || value.kind === "list") return value.members.every(isPrintedAsWritten);
	return value.kind === "scalar" && (typeof value.value !== "number" || String(value.value) === value.text);
}
function rewritable(value) {
	return value.kind !== "scalar" && /\s#/.test(value.file.slice(value)) || !isPrintedAsWritten(value) ? void 0 : require_engine.toPlain(value);
}
function convertingFix({ old, successor, replacement, deprecation }) {
	const title = `Replace with ${require_engine.quote(deprecation.successor)}`;
	const isSibling = !deprecation.successor.includes(".");
	if (!deprecation.reshape) return require_engine.fix(title, isSibling ? require_engine.rename(old, deprecation.successor) : require_engine.move(old, successor));
	const plain = require_engine.toPlain(replacement);
	if (plain === void 0 || !old.value || rewritable(old.value) === void 0) return void 0;
	return isSibling ? require_engine.fix(title, require_engine.rename(old, deprecation.successor), require_engine.set(old, plain)) : require_engine.fix(title, require_engine.remove(old), require_engine.set(successor, plain));
}
const checkConversions = ({ conversions }, { report, target }) => {
	for (const conversion of conversions) {
		const { old, successor, deprecation } = conversion;
		if (!old.value || isHidden(old.value) || !target.isRelease(deprecation.releases)) continue;
		const problem = `${old.label} is deprecated in favour of ${require_engine.quote(deprecation.successor)}`;
		if (!successor.isSet) {
			report(old, `${problem}.`, {
				onKey: true,
				fix: successor.isUnset ? convertingFix(conversion) : void 0
			});
			continue;
		}
		const removal = repeatsOldValue(conversion) ? require_engine.removalOf(old) : void 0;
		report(old, `${problem}, which is set too.`, {
			consequence: "The new key takes its place.",
			onKey: true,
			related: { "the new key": successor },
			fix: removal
		});
	}
};
const checkGroups = ({ config }, { report, target }) => {
	for (const { platform, releases, successor, keys } of MERGED_KEYS) {
		const section = config.child("platform").child(platform);
		if (!section.isPresent) continue;
		const used = keys.map((key) => section.child(key)).filter((field) => field.isWritten && !field.isUnset);
		if (!used[0] || !target.isRelease(releases)) continue;
		const names = used.map((field) => field.name);
		const verb = used.length > 1 ? "are" : "is";
		report(used[0], `${require_engine.quoteAll(names, "and")} ${verb} deprecated in favour of ${require_engine.quote(successor)}.`, { onKey: true });
	}
};
var deprecated_default = {
	id: "key/deprecated",
	severity: "warning",
	yieldsTo: ["key/conflict"],
	check: require_engine.allOf(checkConversions, checkGroups)
};
function membersOf(value) {
	if (value.kind === "list") return value.members.flatMap(membersOf);
	if (value.kind !== "map") return [];
	const isMerge = ({ key }) => key?.name === "<<";
	return value.members.some(isMerge) ? value.members.flatMap((each) => isMerge(each) ? membersOf(each) : each) : value.members;
}
function reportRepeat(first, second, { report, target }) {
	const isMerged = first.value?.parent !== second.value?.parent;
	const isRespelt = first.name !== second.name;
	const isRefused = !isRespelt && target.isRelease("4.10+");
	const plain = first.value && require_engine.toPlain(first.value);
	const isCopy = !isMerged && plain !== void 0 && (0, node_util.isDeepStrictEqual)(plain, second.value && require_engine.toPlain(second.value));
	const how = isRespelt ? `, as ${first.label}` : isMerged ? ", once through `<<`" : "";
	report(second, `${second.label} is set twice in this map${how}.`, {
		consequence: isRefused ? "The installer stops on a repeated key." : "Only one of the two values is used.",
		severity: isRefused ? "error" : "warning",
		onKey: true,
		related: { "the first use": first },
		fix: isCopy ? require_engine.fix("Remove the repeat", require_engine.remove(second)) : void 0,
		offers: isMerged ? [] : [require_engine.fix("Keep the first", require_engine.remove(second)), require_engine.fix("Keep the second", require_engine.remove(first))]
	});
}
function checkKeys(field, members, struct, context) {
	const seen = new Map();
	for (const member of members) {
		const written = member.key?.name;
		if (written === void 0 || require_engine.hasHole(written)) continue;
		const name = struct?.keyFor(written)?.name ?? written;
		const first = seen.get(name);
		if (first) reportRepeat(new require_engine.Field(first, field, name), new require_engine.Field(member, field, name), context);
		seen.set(name, member);
	}
}
function checkBelow(field, type, context) {
	const { value } = field;
	if (value?.kind === "list") for (const item of field.children) checkBelow(item, elementOf(type) ?? "", context);
	if (value?.kind !== "map") return;
	const struct = structOf(type);
	const members = membersOf(value);
	let mayRepeat = members !== value.members || members.length !== value.entries.size;
	for (const member of members) {
		const written = member.key?.name ?? "";
		const key = struct?.keyFor(written);
		mayRepeat ||= key !== void 0 && key.name !== written;
		if (member.kind !== "scalar" && member.key && !require_engine.hasHole(written)) checkBelow(new require_engine.Field(member, field, key?.name ?? written), key?.type ?? "", context);
	}
	if (mayRepeat) checkKeys(field, members, struct, context);
}
var duplicate_default = {
	id: "key/duplicate",
	severity: "error",
	check({ input }, context) {
		checkBelow(new require_engine.Field(input.config), INSTALL_CONFIG, context);
		checkBelow(new require_engine.Field(input.agent), AGENT_CONFIG, context);
	}
};
var reprinted_default = {
	id: "key/reprinted",
	severity: "warning",
	yieldsTo: ["cluster/option", "pools/choice"],
	check({ reprinted }, { report }) {
		for (const { field, becomes } of reprinted) report(field, `${field.label} is ${field.shown}, which YAML reads as a ${typeof field.scalar}.`, {
			consequence: `The installer uses ${becomes.shown}.`,
			help: "Quote it to keep it as written.",
			fix: field.text === void 0 ? void 0 : require_engine.fix("Quote the value", require_engine.set(field, field.text))
		});
	}
};
const SEPARATORS = new Map([
	["noProxy", ","],
	["provisioningDHCPRange", ","],
	["sshKey", "\n"],
	["additionalTrustBundle", "\n"]
]);
const MEGABYTES_PER_GIGABYTE = 1024;
function isScalar(plain) {
	return plain === null || typeof plain !== "object";
}
function toInteger(text, name) {
	const [, digits, unit] = /^\/?(0|-?[1-9]\d*) ?(?:([GM])i?B?)?$/.exec(text.trim()) ?? [];
	if (!digits) return void 0;
	const wanted = /([GM])i?B$/.exec(name)?.[1];
	if (!unit || unit === wanted) return Number(digits);
	return wanted === "M" ? Number(digits) * MEGABYTES_PER_GIGABYTE : void 0;
}
function toScalar(plain, type, name) {
	if (require_engine.isPlainList(plain)) {
		const separator = SEPARATORS.get(name);
		if (separator && plain.every(isScalar)) return plain.join(separator);
		const [sole] = plain;
		return sole !== void 0 && plain.length === 1 ? coerce(sole, type, name) : void 0;
	}
	if (!isScalar(plain)) {
		if (name === "pullSecret") return JSON.stringify(plain);
		const wrapped = plain[type];
		return wrapped !== void 0 && Object.keys(plain).length === 1 ? coerce(wrapped, type, name) : void 0;
	}
	if (fitsType(plain, type)) return plain;
	const text = String(plain);
	if (type === "int-or-string") return text;
	if (type !== "bool") return type.includes("int") ? toInteger(text, name) : void 0;
	if (/^(?:true|yes|on|enabled|1)$/i.test(text)) return true;
	return /^(?:false|no|off|disabled|0)$/i.test(text) ? false : void 0;
}
function toList(plain, element, name) {
	const items = (typeof plain === "string" ? plain.split(",").map((part) => part.trim()) : [plain]).map((part) => coerce(typeof part === "string" ? part.replace(/^-/, "") : part, element, name));
	return items.includes(void 0) ? void 0 : items;
}
function toMap(plain, type, name) {
	const struct = structOf(type);
	if (require_engine.isPlainList(plain)) {
		const members = plain.flatMap((item) => isScalar(item) || require_engine.isPlainList(item) ? [] : Object.entries(item));
		const map = Object.fromEntries(members);
		const isPair = !struct && "value" in map;
		return members.length >= plain.length && Object.keys(map).length === members.length && !isPair ? map : void 0;
	}
	if (!isScalar(plain)) return plain;
	if (name === "platform" && struct?.keyFor(String(plain))) return { [String(plain).toLowerCase()]: {} };
	if (type === "aws.Subnet") return { id: plain };
	return struct?.keyFor("cidr") && fitsType(plain, "cidr") ? { cidr: plain } : void 0;
}
function coerce(plain, type, name) {
	const [kind, element] = [kindOf(type), elementOf(type)];
	if (kind === "list" && element) return toList(plain, element, name);
	return kind === "map" ? toMap(plain, type, name) : toScalar(plain, type, name);
}
const EXPECTED = {
	string: "text",
	bool: "`true` or `false`",
	cidr: require_engine.CIDR.expected,
	quantity: "a quantity such as `100Gi`",
	"int-or-string": "a whole number or quoted text"
};
const NOUNS = {
	cidr: "a network",
	bool: "a boolean"
};
function expected({ field, type }) {
	const limits = INTEGER_LIMITS[type];
	if (!limits) return EXPECTED[type] ?? `a ${kindOf(type)}`;
	const { number = NaN } = field;
	if (!Number.isInteger(number)) return "a whole number";
	return number < limits[0] ? `at least ${limits[0]}` : `at most ${limits[1]}`;
}
function found({ field, type }) {
	if (field.isUnknown) return "text whatever the template puts there";
	if (field.value && field.value.kind !== "scalar") return `a ${field.value.kind}`;
	return typeof field.scalar === "string" && type !== "cidr" ? `the text ${field.shown}` : field.shown;
}
function isOnlyQuoted({ field: { scalar }, type }) {
	const pattern = type === "bool" ? /^(?:true|false)$/ : INTEGER_LIMITS[type] && /^(?:0|[1-9]\d*)$/;
	return typeof scalar === "string" && pattern?.test(scalar) === true;
}
function complaint(typed) {
	if (!isOnlyQuoted(typed)) return `is ${found(typed)}, but must be ${expected(typed)}`;
	return `is ${typed.field.shown} in quotes, which make it text and not ${NOUNS[typed.type] ?? "a number"}`;
}
function isBlankPullSecret({ path, value }) {
	if (path !== "pullSecret") return false;
	const plain = value && require_engine.toPlain(value);
	return plain === void 0 || require_shared.parsePullSecret(JSON.stringify(plain)).auths?.size === 0;
}
function respelt(cidr) {
	return require_engine.CIDR.repair?.(cidr)?.replace(":::", "::").replace(/^\d+\.\d+\.0(?=\/)/, "$&.0");
}
function defaultMeantBy(cidr) {
	const shorter = () => Array.from(cidr.matchAll(/\d/g), ({ index }) => cidr.slice(0, index) + cidr.slice(index + 1));
	return Object.values(DEFAULT_NETWORKS).find((network) => network.length + 1 === cidr.length && shorter().includes(network));
}
function unquoting({ value }) {
	if (!value || !/^(["'])\{\{[^{}]*\}\}\1$/.test(value.file.slice(value))) return void 0;
	const marks = [value.start, value.end - 1].map((start) => ({
		file: value.file,
		start,
		end: start + 1
	}));
	return require_engine.fix("Remove the quotes", () => marks.flatMap((mark) => require_engine.replace(mark, "")));
}
function repair$1(typed) {
	const { field, type } = typed;
	if (field.isUnknown) return kindOf(type) === "scalar" ? unquoting(field) : void 0;
	const plain = field.value && rewritable(field.value);
	if (plain === void 0) return void 0;
	const name = String(typeof field.step === "number" ? field.parent?.step : field.step);
	const usual = type === "cidr" && defaultMeantBy(field.text ?? "");
	if (usual) return require_engine.setTo(field, usual);
	const repaired = coerce((type === "cidr" && field.text ? respelt(field.text) : void 0) ?? plain, type, name);
	const title = isOnlyQuoted(typed) ? "Remove the quotes" : `Write it as ${NOUNS[type] ?? expected(typed)}`;
	return repaired === void 0 ? void 0 : require_engine.fix(title, require_engine.set(field, repaired));
}
var type_default$1 = {
	id: "key/type",
	severity: "error",
	check({ mistyped }, { report }) {
		for (const typed of mistyped) {
			const { field } = typed;
			if (isBlankPullSecret(field)) continue;
			report(field, `${typeof field.step === "number" ? `An item of ${field.label}` : field.label} ${complaint(typed)}.`, {
				consequence: "The installer cannot load the file.",
				fix: repair$1(typed)
			});
		}
	}
};
function sectionName({ parent }) {
	return parent?.path ? `under ${require_engine.quote(parent.path)}` : "at the top level";
}
function diagnosis({ field, elsewhen, intent }, target) {
	if (elsewhen) {
		const state = target.isRelease(require_engine.onwardsFrom(elsewhen.releases)) ? "has been removed" : "is too new for this release";
		const instead = intent ? `, and this one has ${require_engine.quote(String(intent.field.step))}` : "";
		return `${state}: it exists in OpenShift ${elsewhen.releases}${instead}`;
	}
	if (intent?.slip === "level") return `belongs ${sectionName(intent.field)}, not ${sectionName(field)}`;
	const guess = intent ? `, and is probably meant to be ${require_engine.quote(String(intent.field.step))}` : "";
	return `is not a key ${sectionName(field)}${guess}`;
}
const OBSOLETE = new Set([
	"dnsVIP",
	"octaviaSupport",
	"trunkSupport"
]);
function renaming(field, { field: meant, type }) {
	const { value } = field;
	const renamed = require_engine.renameTo(field, String(meant.step));
	if (!value || value.kind === "unknown" || value.kind === kindOf(type)) return renamed;
	const plain = rewritable(value);
	const reshaped = plain === void 0 ? void 0 : coerce(plain, type, String(meant.step));
	return reshaped === void 0 ? void 0 : require_engine.fix(renamed.title, ...renamed.changes, require_engine.set(field, reshaped));
}
function repair({ field, intent, elsewhen }) {
	if (OBSOLETE.has(elsewhen?.name ?? "")) return require_engine.removalOf(field);
	const { value } = field;
	if (!intent && !elsewhen && value && require_engine.isRepeated(value)) return require_engine.fix("Write the value in place of its aliases", () => require_engine.inlining(value));
	if (!intent?.field.isUnset) return void 0;
	if (intent.slip === "name") return renaming(field, intent);
	return require_engine.fix(`Move to ${require_engine.quote(intent.field.path)}`, require_engine.move(field, intent.field));
}
function outcome(key, input, target) {
	if (input.isNewerThanKnown && !(key.deprives && key.intent)) return ["The installer refuses it, unless it is newer than the releases that shiftlint knows.", false];
	if (key.deprives) return [`That leaves the file without ${key.deprives.path === "platform" ? "a platform" : require_engine.quote(key.deprives.path)}, so the installer stops.`, true];
	if (key.isInAgentConfig || target.isRelease(input.isEmbedded ? "4.10" : "4.10, 4.22+")) return ["The installer stops on a key that it does not know.", true];
	return ["The installer ignores the setting.", false];
}
var unknown_default = {
	id: "key/unknown",
	severity: "error",
	isRootCause: true,
	check({ unknownKeys, input }, { report, target }) {
		for (const key of unknownKeys) {
			const { field } = key;
			const [consequence, isError] = outcome(key, input, target);
			report(field, `${field.label} ${diagnosis(key, target)}.`, {
				consequence,
				severity: isError ? "error" : "warning",
				onKey: true,
				fix: repair(key),
				offers: isError && !key.deprives ? [require_engine.removalOf(field)] : []
			});
		}
	}
};
const rows = (at) => [{
	at,
	format: {
		__proto__: Object.prototype,
		...require_engine.URI,
		expected: "a URI with a scheme, such as `qemu:///system`"
	}
}];
var uri_default = {
	id: "libvirt/uri",
	severity: "error",
	check: require_engine.allOf(require_engine.table(platformOf("libvirt"), rows("URI")), require_engine.onlyIf(checksProvisioning, require_engine.table(platformOf("baremetal"), rows("libvirtURI"))))
};
const BALANCED = [
	"baremetal",
	"vsphere",
	"nutanix",
	"openstack",
	"ovirt"
];
function balancedPlatformsOf({ platform, platformName }) {
	return platformName && BALANCED.includes(platformName) ? [platform] : [];
}
var dns_records_default = {
	id: "load-balancer/dns-records",
	severity: "error",
	releases: "4.21+",
	check: require_engine.table(balancedPlatformsOf, [{
		at: "dnsRecordsType",
		noneOf: ["External"],
		when: { "loadBalancer.type": require_engine.not("UserManaged") },
		consequence: installerStops("external records need the type `UserManaged`")
	}, {
		at: "dnsRecordsType",
		oneOf: ["Internal", "External"],
		severity: "warning",
		consequence: "The cluster will refuse it during bootstrap."
	}])
};
var type_default = {
	id: "load-balancer/type",
	severity: "error",
	releases: "4.13+",
	check: require_engine.table(balancedPlatformsOf, [{
		at: "loadBalancer.type",
		required: true,
		oneOf: ["OpenShiftManagedDefault", "UserManaged"],
		aliases: { openshiftmanaged: "OpenShiftManagedDefault" },
		when: (platform) => platform.child("loadBalancer").isSet
	}])
};
var source_policy_default = {
	id: "mirror/source-policy",
	severity: "error",
	releases: "4.21+",
	check: require_engine.table(({ config }) => config.all("imageDigestSources.*"), [{
		at: "sourcePolicy",
		oneOf: ["NeverContactSource", "AllowContactingSource"],
		needs: "mirrors"
	}])
};
const ROUTER_ADDRESSES = 1;
var join_subnet_default = {
	id: "network/join-subnet",
	severity: "error",
	releases: "4.18+",
	check(cluster, { report, target }) {
		const settings = cluster.config.get("networking.ovnKubernetesConfig");
		if (!settings.isPresent) return;
		const consequence = INSTALLER_STOPS;
		const plugin = pluginOf(cluster);
		if (plugin.text && plugin.text.toLowerCase() !== "ovnkubernetes") report(settings, `${settings.label} is set while the network type is ${plugin.shown}.`, {
			consequence,
			help: "Remove it, or use `OVNKubernetes`.",
			related: { "the network type": plugin }
		});
		const field = joinSubnetOf(cluster);
		const subnet = require_engine.parseCidr(field.text);
		const { pod } = cluster.networks;
		const nodes = pod.nodeCapacity(4) ?? 0;
		if (subnet?.family === 6) report(field, `${field.label} is ${field.shown}, but must be an IPv4 network.`, { consequence });
		else if (subnet && pod.isComplete && !pod.families.includes(4) && !target.isMethod("agent")) report(field, `${field.label} is an IPv4 network, but the pods have no IPv4.`, {
			consequence: "The network operator refuses this.",
			help: "Remove it.",
			related: { "the pod networks": pod.list }
		});
		else if (subnet && require_engine.usableAddresses(subnet) <= nodes + ROUTER_ADDRESSES) report(field, `The join subnet ${field.shown} is too small for the ${nodes} nodes that the pod network allows.`, {
			consequence,
			help: "Widen it."
		});
	}
};
const MTU = {
	at: "networking.clusterNetworkMTU",
	zeroIsUnset: true
};
var mtu_default = {
	id: "network/mtu",
	severity: "error",
	widens: "support",
	releases: "4.15+",
	check: require_engine.table(wholeConfig, [
		{
			__proto__: Object.prototype,
			...MTU,
			forbidden: true,
			when: { "platform.aws": require_engine.UNSET }
		},
		{
			__proto__: Object.prototype,
			...MTU,
			forbidden: true,
			when: { "networking.networkType": require_engine.not("OVNKubernetes") }
		},
		{
			__proto__: Object.prototype,
			...MTU,
			min: 1e3,
			max: 8901
		},
		{
			__proto__: Object.prototype,
			...MTU,
			max: 1200,
			when: (_, cluster) => edgePools(cluster).length > 0,
			severity: "warning",
			consequence: "Most zones of an edge pool drop larger packets on the way to the region."
		}
	])
};
var provisioning_overlap_default = {
	id: "network/provisioning-overlap",
	severity: "error",
	check(cluster, context) {
		const mode = cluster.platform.child("provisioningNetwork");
		const [provisioning] = require_engine.networkIn(cluster.platform.child("provisioningNetworkCIDR"), "provisioning");
		if (!provisioning || mode.isUnknown || mode.text === "Disabled") return;
		require_engine.withRefusals(({ ranges }, shared) => {
			const overlapping = ranges().filter((each) => require_engine.overlaps(each, provisioning));
			if (!overlapping.length || !checksProvisioningNetwork(cluster, context.target)) return;
			for (const network of overlapping) {
				const refusedBy = network.role === "machine" ? { installer: "4.5+" } : {};
				require_engine.reportOverlap([network, provisioning], {
					refusedBy,
					consequence: "Hosts may not reach their boot images."
				}, shared);
			}
		})(planFor(cluster), context);
	}
};
var missing_default = {
	id: "platform/missing",
	severity: "error",
	check({ config }, { report }) {
		const platforms = config.child("platform");
		if (platforms.count !== 0) return;
		const blank = platforms.value?.kind === "map" ? platforms.value.members[0] : void 0;
		if (!blank?.key) {
			report(platforms, "`platform` must name one platform, such as `aws` or `none`.", { consequence: INSTALLER_STOPS });
			return;
		}
		const section = new require_engine.Field(blank, platforms, blank.key.name);
		report(section, `${section.label} has no value, so the file names no platform.`, {
			consequence: INSTALLER_STOPS,
			fix: require_engine.fix(`Write ${require_engine.quote(`${section.name}: {}`)}`, require_engine.set(section, {}))
		});
	}
};
const OVERLOOKED = ["none", "external"];
var several_default = {
	id: "platform/several",
	severity: "error",
	check({ config, platform, platformName }, { report }) {
		if (!platform.isPresent) return;
		for (const other of config.all("platform.*")) {
			if (other.step === platformName || !other.isPresent) continue;
			const isOverlooked = OVERLOOKED.includes(String(other.step)) || [platformName, other.step].includes("powervc");
			report(other, `${other.label} is a second platform beside ${platform.label}.`, {
				consequence: isOverlooked ? `The installer uses ${platform.label}.` : INSTALLER_STOPS,
				severity: isOverlooked ? "warning" : "error",
				related: { "the other platform": platform },
				fix: isOverlooked && other.count === 0 ? require_engine.removalOf(other) : void 0
			});
		}
	}
};
var unsupported_default = {
	id: "platform/unsupported",
	severity: "error",
	check: require_engine.table(wholeConfig, [{
		at: "platform.ovirt",
		forbidden: true,
		releases: "4.14+",
		consequence: installerStops("it dropped oVirt in OpenShift 4.14")
	}, {
		at: "platform.libvirt",
		forbidden: true,
		severity: "warning",
		consequence: "Only an installer built with the `libvirt` tag takes this platform."
	}])
};
var arbiter_default = {
	id: "pools/arbiter",
	severity: "error",
	widens: "support",
	releases: "4.19+",
	check: require_engine.table(wholeConfig, [
		{
			at: "arbiter.replicas",
			min: 1
		},
		{
			at: "controlPlane.replicas",
			when: { arbiter: require_engine.SET },
			min: 2
		},
		{
			at: "arbiter",
			when: platformIsNot("baremetal"),
			releases: "4.19-4.21",
			forbidden: true,
			consequence: installerStops("before 4.22, only bare metal has arbiters")
		},
		{
			at: "arbiter",
			when: platformIsNot("baremetal", "none", "external"),
			releases: "4.22+",
			forbidden: true,
			consequence: installerStops("only `baremetal`, `none` and `external` have arbiters")
		}
	])
};
const offersIn = require_engine.memoizedLatest((config) => {
	const written = [
		"controlPlane",
		"arbiter",
		"compute.*"
	].flatMap((pool) => config.existing(`${pool}.architecture`)).filter(({ isWritten }) => isWritten);
	const alike = require_engine.groupBy(written, ({ text }) => text);
	return require_engine.memoized((text) => ["amd64", "arm64"].map((name) => ({
		title: `Use ${require_engine.quote(name)}`,
		changes: alike.get(text)?.map((each) => require_engine.set(each, name)) ?? []
	})));
});
function inEveryPool(field) {
	return offersIn(require_engine.topOf(field))(field.text);
}
const NO_IBM_PROCESSORS = {
	at: "architecture",
	noneOf: ["s390x", "ppc64le"],
	offers: inEveryPool,
	consequence: "This cloud has only `amd64` and `arm64` machines."
};
var architecture_default = {
	id: "pools/architecture",
	severity: "error",
	check: require_engine.table(everyPool, [
		{
			at: "architecture",
			when: { "/platform.powervs": require_engine.SET },
			oneOf: ["ppc64le"],
			fixTo: "ppc64le"
		},
		{
			at: "architecture",
			when: (_, { config }) => !config.get("platform.powervs").isSet,
			oneOfByRelease: {
				"4.1+": ["amd64"],
				"4.2+": ["s390x"],
				"4.3+": ["ppc64le"],
				"4.9+": ["arm64"]
			},
			aliases: {
				x86_64: "amd64",
				"x86-64": "amd64",
				x64: "amd64",
				aarch64: "arm64"
			},
			offers: inEveryPool
		},
		{
			__proto__: Object.prototype,
			...NO_IBM_PROCESSORS,
			when: { "/platform.aws": require_engine.SET },
			refusedIn: "4.9+"
		},
		{
			__proto__: Object.prototype,
			...NO_IBM_PROCESSORS,
			when: { "/platform.azure": require_engine.SET },
			severity: "warning"
		},
		{
			__proto__: Object.prototype,
			...NO_IBM_PROCESSORS,
			when: { "/platform.gcp": require_engine.SET },
			severity: "warning"
		}
	])
};
var choice_default = {
	id: "pools/choice",
	severity: "error",
	check: require_engine.table(everyPool, [{
		at: "hyperthreading",
		oneOf: ["Enabled", "Disabled"],
		aliases: require_engine.SWITCH_WORDS
	}, {
		at: "management",
		oneOf: ["MachineAPI", "ClusterAPI"],
		severity: "warning",
		consequence: "The installer ignores this value."
	}])
};
const checkSingleDisks = ({ pools }, { report }) => {
	for (const pool of pools) {
		const types = pool.existing("diskSetup.*.type");
		if (types.length < 2) continue;
		for (const single of ["etcd", "swap"]) {
			const [first, second] = types.filter((type) => type.text === single);
			if (second) report(second, `This pool has a second ${second.shown} disk.`, {
				consequence: "The installer allows one.",
				related: { "the first one": first }
			});
		}
	}
};
var disk_setup_default = {
	id: "pools/disk-setup",
	severity: "error",
	releases: "4.20+",
	check: require_engine.allOf(require_engine.table(require_engine.within(everyPool, "diskSetup.*"), [
		{
			at: "type",
			oneOf: [
				"etcd",
				"swap",
				"user-defined"
			],
			severity: "warning",
			consequence: "The installer does not set this disk up."
		},
		{
			at: "etcd",
			when: { type: "etcd" },
			required: true
		},
		{
			at: "swap",
			when: { type: "swap" },
			required: true
		},
		{
			at: "userDefined",
			when: { type: "user-defined" },
			required: true
		},
		{
			at: "userDefined.platformDiskID",
			when: { type: "user-defined" },
			maxLength: 12
		}
	]), require_engine.table(wholeConfig, [{
		at: ["compute.*.diskSetup.*.type", "arbiter.diskSetup.*.type"],
		noneOf: ["etcd"],
		consequence: installerStops("only the control plane may have an etcd disk")
	}]), require_engine.table(everyPool, [{
		at: "diskSetup",
		when: platformIsNot("azure", "vsphere"),
		forbidden: true,
		severity: "warning",
		consequence: "Only Azure and vSphere can set up disks, so the installer stops when it writes the manifests."
	}]), checkSingleDisks)
};
const CREDENTIALS = "controlPlane.fencing.credentials";
var fencing_default = {
	id: "pools/fencing",
	severity: "error",
	widens: "support",
	releases: "4.19+",
	check: require_engine.table(wholeConfig, [
		{
			at: "compute.*.fencing",
			forbidden: true,
			consequence: installerStops("only the control plane is fenced")
		},
		{
			at: "controlPlane.fencing",
			when: platformIsNot("baremetal", "none", "external"),
			forbidden: true,
			consequence: installerStops("only `baremetal`, `none` and `external` have fencing")
		},
		{
			at: CREDENTIALS,
			when: {
				"controlPlane.fencing": require_engine.SET,
				"controlPlane.replicas": 2,
				arbiter: require_engine.UNSET
			},
			required: true,
			minItems: 2,
			maxItems: 2
		},
		{
			at: CREDENTIALS,
			when: {
				"controlPlane.replicas": require_engine.not(2),
				arbiter: require_engine.UNSET
			},
			forbidden: true,
			consequence: installerStops("only a control plane of two nodes is fenced")
		}
	])
};
const REDFISH_ADDRESS = {
	expected: "a Redfish URL, such as `redfish+https://bmc.example.com/redfish/v1/Systems/1`",
	test: (text) => {
		const url = require_engine.parseUrl(text);
		return url !== void 0 && text.includes("redfish") && (url.port !== "" || /http|redfish/.test(url.scheme));
	}
};
const credentialsOf = require_engine.within(wholeConfig, "controlPlane.fencing.credentials");
var fencing_credential_default = {
	id: "pools/fencing-credential",
	severity: "error",
	releases: "4.19+",
	check: require_engine.allOf(require_engine.table(require_engine.within(credentialsOf, "*"), [{
		at: "hostName",
		required: true,
		when: (credential) => credential.child("macAddress").isUnset
	}]), require_engine.table(credentialsOf, [
		{
			at: "*.hostName",
			unique: true
		},
		{
			at: "*.macAddress",
			format: require_engine.MAC_ADDRESS,
			unique: true,
			ignoreCase: true
		},
		{
			at: "*.address",
			required: true,
			unique: true
		},
		{
			at: ["*.username", "*.password"],
			required: true
		},
		{
			at: "*.address",
			format: REDFISH_ADDRESS,
			refusedIn: "4.22+",
			consequence: "The node cannot be fenced through it."
		},
		{
			at: "*.certificateVerification",
			oneOf: ["Enabled", "Disabled"]
		}
	]))
};
var management_default = {
	id: "pools/management",
	severity: "error",
	widens: "support",
	releases: "4.23+",
	check: require_engine.table(everyPool, [{
		at: "management",
		noneOf: ["ClusterAPI"],
		when: ({ step }, { platformName = "aws" }) => step === "controlPlane" || platformName !== "aws",
		consequence: installerStops("Cluster API manages only compute pools on AWS")
	}])
};
const ARCHITECTURES = new Set([
	"amd64",
	"arm64",
	"s390x",
	"ppc64le"
]);
function differ(one, other) {
	return one.text !== other.text && ARCHITECTURES.has(one.text) && ARCHITECTURES.has(other.text);
}
function mayMix(control, compute, platform, target) {
	if (platform === "aws" || platform === "gcp") return target.isRelease("4.17+");
	return platform === "baremetal" && control.text === "amd64" && compute.text === "arm64" && target.isRelease("4.21+");
}
function reportMix(one, other, { report }) {
	const [written, opposite] = one.isWritten ? [one, other] : [other, one];
	const contrast = `${opposite.isWritten ? "another pool" : "a pool that does not set it"} has ${opposite.shown}`;
	report(written, `${written.label} is ${written.shown}, but ${contrast}.`, {
		consequence: "The installer refuses this mix.",
		related: { "the other pool": opposite },
		fix: opposite.isWritten || !written.text ? void 0 : require_engine.setTo(opposite, written.text),
		offers: [require_engine.fix(`Use ${opposite.shown} here`, require_engine.set(written, opposite.text ?? "")), require_engine.fix(`Use ${written.shown} in the other pool`, require_engine.set(opposite, written.text ?? ""))]
	});
}
var mixed_architecture_default = {
	id: "pools/mixed-architecture",
	severity: "error",
	widens: "support",
	check({ config, platformName }, context) {
		if (platformName === void 0 || platformName === "powervs") return;
		const control = config.get("controlPlane.architecture");
		const computes = config.all("compute.*.architecture");
		for (const compute of computes) if (differ(control, compute) && !mayMix(control, compute, platformName, context.target)) reportMix(compute, control, context);
		const [first, second] = computes.filter((compute) => compute.isWritten);
		if (platformName === "aws" && first && second && differ(first, second)) reportMix(second, first, context);
	}
};
function hasOnePool(config) {
	return config.all("compute.*").filter((pool) => pool.isWritten).length === 1;
}
var name_default = {
	id: "pools/name",
	severity: "error",
	check: require_engine.table(wholeConfig, [
		{
			at: "compute.0.name",
			when: hasOnePool,
			required: true,
			oneOf: ["worker", "edge"],
			fixTo: "worker"
		},
		{
			at: "compute.*.name",
			required: true,
			oneOfByRelease: {
				"4.1+": ["worker"],
				"4.13+": ["edge"]
			},
			unique: true
		},
		{
			at: "compute.*.name",
			when: platformIsNot("aws"),
			noneOf: ["edge"],
			offers: (name) => [...require_engine.choiceOf(name, ["worker"]), require_engine.removalOf(name.parent ?? name)],
			consequence: installerStops("only AWS has edge pools")
		}
	])
};
const IGNORED_IN = {
	alibabacloud: "4.1+",
	nutanix: "4.1+",
	powervc: "4.1+",
	gcp: "4.1-4.4",
	vsphere: "4.1-4.4",
	openstack: "4.6-4.8"
};
function sureRemovalOf(settings, platform) {
	if (settings.count === 0) return require_engine.fix(`Remove the empty ${settings.label}`, require_engine.remove(settings));
	return platform === "none" || platform === "external" ? require_engine.removalOf(settings) : void 0;
}
var other_platform_default = {
	id: "pools/other-platform",
	severity: "error",
	check({ pools, platformName }, { target, report }) {
		if (platformName === void 0) return;
		for (const settings of pools.flatMap((pool) => pool.all("platform.*"))) {
			const name = settings.step;
			if (name === platformName || name === "openstack" && platformName === "powervc" || !settings.isWritten || !settings.isPresent) continue;
			const ignoredIn = IGNORED_IN[name];
			const isIgnored = ignoredIn !== void 0 && target.isRelease(ignoredIn);
			report(settings, `This pool has settings for ${settings.label}, but the cluster's platform is ${require_engine.quote(platformName)}.`, {
				consequence: isIgnored ? "The installer ignores them." : INSTALLER_STOPS,
				severity: isIgnored ? "warning" : "error",
				onKey: true,
				fix: sureRemovalOf(settings, platformName),
				offers: [require_engine.removalOf(settings)]
			});
		}
	}
};
var replicas_default = {
	id: "pools/replicas",
	severity: "error",
	check: require_engine.table(wholeConfig, [{
		at: "controlPlane.replicas",
		min: 1,
		offers: [3, 1]
	}, {
		at: "compute.*.replicas",
		min: 0
	}])
};
const SINGLE_NODE = {
	at: "controlPlane.replicas",
	noneOf: [1],
	offers: [3]
};
const lacksSingleNode = platformIsNot("aws", "azure", "gcp", "ibmcloud", "powervs", "none", "external");
var single_node_platform_default = {
	id: "pools/single-node-platform",
	severity: "warning",
	releases: "4.18+",
	yieldsTo: [
		"baremetal/bootstrap-in-place",
		"pools/arbiter",
		"agent/single-node"
	],
	check: require_engine.table(wholeConfig, [{
		__proto__: Object.prototype,
		...SINGLE_NODE,
		when: (config, cluster) => cluster.input.agent === void 0 && lacksSingleNode(config, cluster),
		consequence: "The installer makes no single-node cluster on this platform.",
		help: "Use three nodes, or the platform `none`."
	}, {
		__proto__: Object.prototype,
		...SINGLE_NODE,
		when: {
			"platform.external": require_engine.SET,
			"bootstrapInPlace.installationDisk": require_engine.UNSET
		},
		methods: ["ipi", "upi"],
		consequence: "The installer stops when it writes the manifests."
	}])
};
var single_node_workers_default = {
	id: "pools/single-node-workers",
	severity: "warning",
	yieldsTo: ["agent/single-node"],
	check({ config }, { report }) {
		const controlPlane = config.get("controlPlane.replicas");
		if (controlPlane.number !== 1) return;
		const workers = config.all("compute.*.replicas").find((replicas) => replicas.number && !replicas.isWritten);
		if (!workers) return;
		report(controlPlane, "The control plane has one node, but the number of workers is not given.", {
			consequence: `The installer expects ${workers.number} of them.`,
			help: "For a single-node cluster, give the `worker` pool `replicas: 0`."
		});
	}
};
var single_worker_default = {
	id: "pools/single-worker",
	severity: "warning",
	releases: "4.1-4.7",
	methods: ["ipi"],
	check(cluster, { report }) {
		const { count, field } = replicasOf(cluster).worker;
		if (count !== 1 || !field.isWritten || (cluster.platformName ?? "none") === "none") return;
		report(field, "There is one worker, but the two router pods each need their own.", {
			consequence: "The second stays pending, and the ingress operator is degraded.",
			help: "Ask for at least two."
		});
	}
};
const SIZE_PATHS = {
	aws: "rootVolume.size",
	azure: "osDisk.diskSizeGB",
	gcp: "osDisk.DiskSizeGB",
	nutanix: "osDisk.diskSizeGiB",
	ovirt: "osDisk.sizeGB",
	vsphere: "osDisk.diskSizeGB"
};
const LEAST_GB = 25;
var small_disk_default = {
	id: "pools/small-disk",
	severity: "warning",
	methods: ["ipi"],
	yieldsTo: ["gcp/os-disk"],
	check(cluster, { report }) {
		const { platformName } = cluster;
		const path = platformName && SIZE_PATHS[platformName];
		if (!path) return;
		for (const pool of poolsWithMachines(cluster)) {
			const size = settingsIn(cluster, pool, platformName).get(path);
			if (!size.number || size.number < 0 || size.number >= LEAST_GB) continue;
			report(size, `A disk of ${size.shown} GB is too small for a node.`, {
				consequence: "It cannot hold the operating system and the images of the release.",
				help: "Use 120."
			});
		}
	}
};
const SIZE_KEYS = {
	vsphere: {
		cpus: "cpus",
		memory: "memoryMB"
	},
	nutanix: { memory: "memoryMiB" },
	ovirt: { memory: "memoryMB" }
};
const MIB_PER_GIB = 1e3;
var rules_default = [
	api_version_default,
	base_domain_default,
	bootstrap_in_place_default,
	option_default,
	pki_default,
	publish_default,
	mode_default,
	pull_secret_default,
	registry_auth_default,
	ssh_key_default,
	cloud_controller_default,
	gated_default,
	gates_default,
	set_default,
	unknown_gate_default,
	conflict_default,
	deprecated_default,
	duplicate_default,
	reprinted_default,
	type_default$1,
	unknown_default,
	uri_default,
	dns_records_default,
	type_default,
	source_policy_default,
	join_subnet_default,
	mtu_default,
	provisioning_overlap_default,
	missing_default,
	several_default,
	unsupported_default,
	arbiter_default,
	architecture_default,
	choice_default,
	disk_setup_default,
	fencing_default,
	fencing_credential_default,
	management_default,
	mixed_architecture_default,
	name_default,
	other_platform_default,
	replicas_default,
	single_node_platform_default,
	single_node_workers_default,
	single_worker_default,
	small_disk_default,
	{
		id: "pools/small-machine",
		severity: "warning",
		yieldsTo: ["vsphere/machine-size", "ovirt/machine-pool"],
		check(cluster, { report }) {
			const { platformName } = cluster;
			const keys = platformName && SIZE_KEYS[platformName];
			if (!keys) return;
			for (const pool of poolsWithMachines(cluster)) {
				const settings = settingsIn(cluster, pool, platformName);
				const { role, vcpus, memoryGiB } = nodeSizeOf(pool);
				const minimums = [{
					key: keys.cpus,
					least: vcpus
				}, {
					key: keys.memory,
					least: memoryGiB * MIB_PER_GIB
				}];
				for (const { key, least } of minimums) {
					const size = key === void 0 ? void 0 : settings.child(key);
					if (!size?.number || size.number < 0 || size.number >= least) continue;
					const needs = `a ${role} node needs ${vcpus} vCPUs and ${memoryGiB * 1024} MiB`;
					report(size, `${size.label} is ${size.shown}, but ${needs}.`, { consequence: LIKELY_TIMEOUT });
				}
			}
		}
	},
	{
		id: "pools/two-control-plane-nodes",
		severity: "error",
		check({ config }, { target, report }) {
			const replicas = config.get("controlPlane.replicas");
			if (replicas.number !== 2 || !config.child("arbiter").isAbsent || !config.get("controlPlane.fencing").isAbsent) return;
			const isRefused = target.isRelease("4.19+");
			report(replicas, "Two control plane nodes cannot keep an etcd quorum by themselves.", {
				consequence: isRefused ? INSTALLER_STOPS : "The cluster fails whenever one of them restarts.",
				help: isRefused ? "Use three nodes, or add an `arbiter` or `fencing`." : "Use three nodes.",
				severity: isRefused ? "error" : "warning",
				offers: require_engine.choiceOf(replicas, [3])
			});
		}
	},
	{
		id: "proxy/everything-exempt",
		severity: "warning",
		yieldsTo: ["network/cidr"],
		check(cluster, { report }) {
			const old = cluster.config.get("networking.machineCIDR");
			if (require_engine.parseCidr(old.text)?.prefix !== 0 || !planFor(cluster).proxyInUse()) return;
			report(old, `${old.label} is ${old.shown}, which the network operator exempts from the proxy.`, {
				consequence: "No call to an address will use the proxy.",
				fix: require_engine.removalOf(old)
			});
		}
	},
	{
		id: "trust/policy",
		severity: "error",
		check: require_engine.table(wholeConfig, [{
			at: "additionalTrustBundlePolicy",
			oneOf: ["Proxyonly", "Always"]
		}])
	}
];
var platforms_default = {
	agent: () => Promise.resolve().then(() => require("./agent.js")),
	alibabacloud: () => Promise.resolve().then(() => require("./alibabacloud.js")),
	aws: () => Promise.resolve().then(() => require("./aws.js")),
	azure: () => Promise.resolve().then(() => require("./azure.js")),
	baremetal: () => Promise.resolve().then(() => require("./baremetal.js")),
	gcp: () => Promise.resolve().then(() => require("./gcp.js")),
	ibmcloud: () => Promise.resolve().then(() => require("./ibmcloud.js")),
	kubevirt: () => Promise.resolve().then(() => require("./kubevirt.js")),
	nutanix: () => Promise.resolve().then(() => require("./nutanix.js")),
	openstack: () => Promise.resolve().then(() => require("./openstack.js")),
	ovirt: () => Promise.resolve().then(() => require("./ovirt.js")),
	powervs: () => Promise.resolve().then(() => require("./powervs.js")),
	"public-cloud": () => Promise.resolve().then(() => require("./public-cloud.js")),
	vsphere: () => Promise.resolve().then(() => require("./vsphere.js"))
};
const BORROWED = { powervc: "openstack" };
function foldersFor(name) {
	const own = BORROWED[name] ?? name;
	return PUBLIC_CLOUDS.includes(name) ? [own, "public-cloud"] : [own];
}
const rulesOf = require_engine.memoized(async (names) => {
	const folders = new Set(names.split(",").flatMap(foldersFor));
	return [rules_default, ...(await Promise.all([...folders].flatMap((folder) => platforms_default[folder]?.() ?? []))).map((folder) => folder.default)].flat();
});
function rulesFor({ sections, input }) {
	return rulesOf(input.agent || input.method === "agent" ? `${sections},agent` : sections);
}
const OTHER_TOOLS_KEYS = "clusterName count diskSize flavor machineType sshPublicKey vmSize workers";
function keysOfType(pattern) {
	return Object.values(keys_default).flatMap((struct) => Object.entries(struct)).filter(([, types]) => Object.keys(types).some((type) => pattern.test(type))).map(([name]) => name);
}
const VOCABULARY = new require_engine.Vocabulary({ keys: () => [
	["public", keysOfType(/./)],
	["public", require_engine.namesIn$1(OTHER_TOOLS_KEYS)],
	["open", keysOfType(/^map/)],
	...require_engine.manifestKeys(),
	...require_shared.nmstateKeys(),
	["closed", ["credentials"]]
] });
var loader_exports = require_rolldown_runtime.__exportAll({ LOADER: () => LOADER });
const branchStartsIn = require_engine.memoizedWeakly(({ branches }) => branches.map(({ start }) => start));
const firstAgentIn = require_engine.memoizedWeakly((claims) => require_engine.ofKind(claims, "agent-config")[0]);
function templateOf({ root, template }) {
	if (!template.branches.length) return template;
	const around = [];
	for (let branch = template.branchAt(root.start); branch; branch = branch.parent) around.unshift(branch);
	const [first, last] = [root.start, root.end].map((offset) => require_engine.lastIndexAtOrBefore(branchStartsIn(template), offset) + 1);
	return {
		__proto__: Object.prototype,
		...template,
		branches: [...around, ...template.branches.slice(first, last)]
	};
}
function seenIn(document, view) {
	return document && require_engine.inView(document.root, document.template, view);
}
function* variantsOf(unit, documents) {
	const configs = documents.filter(({ kind }) => kind === "install-config");
	const agent = documents.find(({ kind }) => kind === "agent-config");
	const agentFile = (require_engine.ofKind(unit.members, "agent-config")[0] ?? firstAgentIn(unit.dependsOn))?.file;
	const hinted = hintedRelease(unit);
	for (const config of configs.length ? configs : [void 0]) {
		const present = [config, agent].filter((document) => document !== void 0);
		if (present.every(({ root }) => root.kind === "unknown")) continue;
		const templates = present.map(templateOf);
		const branches = [void 0, ...templates.flatMap((template) => template.branches)];
		for (const [index, view] of require_engine.viewsOf(templates).entries()) {
			const input = {
				config: seenIn(config, view),
				agent: seenIn(agent, view) ?? (agentFile && require_engine.unknownAt({
					file: agentFile,
					start: 0,
					end: 0
				})),
				isEmbedded: config?.part !== void 0,
				isNewerThanKnown: false
			};
			const evidence = () => hinted ?? installEvidence(input);
			yield {
				part: config?.part,
				branch: branches[index],
				assume: (stated) => require_engine.assumptionsOf(require_engine.statedRelease(stated, false) ?? evidence(), methodsOf(input, stated)),
				load: (target, { method, isNewerThanKnown }) => loadInstall({
					__proto__: Object.prototype,
					...input,
					method,
					isNewerThanKnown
				}, target)
			};
		}
	}
}
function read(unit) {
	const members = unit.members.map(readInstallFile);
	const documents = members.flatMap((each) => each.documents);
	return {
		files: members.flatMap(({ file }) => file ?? []),
		variants: () => variantsOf(unit, documents)
	};
}
const LOADER = {
	vocabulary: VOCABULARY,
	read,
	admits,
	rules: rulesFor,
	plans: (cluster) => [planFor(cluster)],
	overview: overviewOf,
	settings: ({ config, agent }) => [config, agent]
};
function vcentersOf({ config }, target) {
	const vsphere = config.get("platform.vsphere");
	const list = vsphere.child("vcenters");
	if (!vsphere.isPresent || list.count === void 0) return [];
	const listed = list.children.filter((entry) => entry.isWritten).map((entry) => ({
		server: entry.child("server"),
		user: entry.child("user"),
		password: entry.child("password"),
		datacenters: entry.child("datacenters")
	}));
	if (listed.length && target.isRelease("4.13+")) return listed;
	const gathered = list.get("0.datacenters");
	return [{
		server: vsphere.child("vCenter"),
		user: vsphere.child("username"),
		password: vsphere.child("password"),
		datacenters: listed.length || gathered.isUnset ? vsphere.child("datacenter") : gathered
	}, ...listed];
}
exports.AGENT_CONFIG = AGENT_CONFIG;
exports.AGENT_INSTALLER_STOPS = AGENT_INSTALLER_STOPS;
exports.AGENT_PLATFORMS = AGENT_PLATFORMS;
exports.AGENT_RELEASES = AGENT_RELEASES;
exports.CONTROL_PLANE = CONTROL_PLANE;
exports.DEPRECATIONS = DEPRECATIONS;
exports.DUAL_STACK_FAMILIES = DUAL_STACK_FAMILIES;
exports.INSTALLER_STOPS = INSTALLER_STOPS;
exports.INSTALL_CONFIG = INSTALL_CONFIG;
exports.INTEGER_LIMITS = INTEGER_LIMITS;
exports.LIKELY_TIMEOUT = LIKELY_TIMEOUT;
exports.MERGED_KEYS = MERGED_KEYS;
exports.agentHostsOf = agentHostsOf;
exports.checksHosts = checksHosts;
exports.checksProvisioning = checksProvisioning;
exports.checksProvisioningNetwork = checksProvisioningNetwork;
exports.controlPlaneSettingsOf = controlPlaneSettingsOf;
exports.defaultSettingsOf = defaultSettingsOf;
exports.edgePools = edgePools;
exports.effectiveSettingsOf = effectiveSettingsOf;
exports.elementOf = elementOf;
exports.everyPool = everyPool;
exports.hasProvisioningNetwork = hasProvisioningNetwork;
exports.inSovereignGcp = inSovereignGcp;
exports.installerStops = installerStops;
exports.kindOf = kindOf;
exports.loader_exports = loader_exports;
exports.machineSettingsOf = machineSettingsOf;
exports.nodeSizeOf = nodeSizeOf;
exports.platformOf = platformOf;
exports.quantityFormat = quantityFormat;
exports.replicasOf = replicasOf;
exports.settingsIn = settingsIn;
exports.structOf = structOf;
exports.typeOf = typeOf;
exports.validatedSettingsOf = validatedSettingsOf;
exports.vcentersOf = vcentersOf;
exports.wholeAgentConfig = wholeAgentConfig;
exports.wholeConfig = wholeConfig;
exports.withProvisioningNetwork = withProvisioningNetwork;
