"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const require_schema = require("./schema.js");
const require_shared = require("./shared.js");
const require_regions = require("./regions.js");
const require_manifests = require("./manifests.js");
const UNJUDGED = {
	type: [
		"null",
		"string",
		"object"
	],
	maxProperties: 1,
	additionalProperties: { type: "null" },
	pattern: ["^$|[$<{%@[]", ...require_engine.SPELLINGS.map(({ pattern }) => pattern.source)].join("|")
};
const TOOL_KEY = "[$<{]|^sops$";
function anyCase(words) {
	const either = (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`;
	return words.map((word) => word.replace(/[a-z]/gi, either)).join("|");
}
function demanding(demands) {
	return {
		if: { $ref: "#/definitions/unjudged" },
		else: demands
	};
}
function offering(values) {
	return { defaultSnippets: values.map(String).map((text) => ({
		label: text,
		bodyText: text
	})) };
}
const SCALAR = demanding({ type: [
	"string",
	"number",
	"boolean"
] });
const BOOLEAN = {
	__proto__: Object.prototype,
	...demanding({
		type: ["boolean", "string"],
		pattern: `^(?:${anyCase([
			"y",
			"n",
			"yes",
			"no",
			"on",
			"off"
		])})$`,
		patternErrorMessage: "Expected true or false, without quotes."
	}),
	...offering([true, false])
};
function oneOf(choices, alsoTaken = []) {
	return {
		__proto__: Object.prototype,
		...demanding({ enum: [...choices, ...alsoTaken] }),
		...offering(choices)
	};
}
function listOf(items) {
	return {
		__proto__: Object.prototype,
		...demanding({ type: "array" }),
		items
	};
}
function mapOf(properties, others, otherNames) {
	return {
		__proto__: Object.prototype,
		...demanding({ type: "object" }),
		properties,
		...others === false && { patternProperties: { [otherNames ? `${TOOL_KEY}|${otherNames}` : TOOL_KEY]: true } },
		additionalProperties: others
	};
}
function documentOf(name, root, definitions) {
	return {
		$schema: "http://json-schema.org/draft-07/schema#",
		$comment: `${name}, from shiftlint`,
		...root,
		definitions: {
			unjudged: UNJUDGED,
			...definitions
		}
	};
}
const DESCRIPTIONS$2 = {
	interfaces: "The host's cards, bonds, VLANs and bridges.",
	routes: "Static routes, the default route among them.",
	"route-rules": "Rules that send traffic to other routing tables.",
	"dns-resolver": "Name servers and search domains.",
	hostname: "The host's name.",
	config: "The settings to apply.",
	running: "What a running host reports. It is not applied.",
	server: "Addresses of name servers, in the order in which they are asked.",
	search: "Domains to append to short names.",
	"dns.options": "Options for resolv.conf, such as `rotate`.",
	destination: "The network that the route leads to. `0.0.0.0/0` or `::/0` makes it the default route.",
	"next-hop-address": "The router's address.",
	"next-hop-interface": "The interface that the router is reached through.",
	metric: "Among routes to one network, the lowest wins.",
	"table-id": "The routing table. The main one is 254.",
	"interface.name": "The name by which bonds, VLANs and routes refer to the interface.",
	"interface.type": "The kind of interface, which decides the section that it may have.",
	"interface.state": "Whether to bring the interface up, take it down, remove it or leave it alone.",
	identifier: "What the card is matched by.",
	"mac-address": "The hardware address to match or to set.",
	controller: "The bond or bridge that this interface is a port of.",
	mtu: "The largest packet, in bytes.",
	ipv4: "IPv4 addresses and DHCP.",
	ipv6: "IPv6 addresses, DHCPv6 and autoconfiguration.",
	"wait-ip": "The address families to wait for before the interface counts as up.",
	enabled: "Turns this section on.",
	dhcp: "Ask a DHCP server for an address.",
	autoconf: "Derive an address from router advertisements.",
	"auto-dns": "Use the name servers that the network announces.",
	"auto-gateway": "Use the default route that the network announces.",
	"auto-routes": "Use the routes that the network announces.",
	address: "Static addresses.",
	ip: "The address, without its prefix length.",
	"prefix-length": "How many bits of the address are the network's.",
	ethernet: "Speed, duplex and SR-IOV of a card.",
	ethtool: "Driver settings, such as offloads and ring sizes.",
	"link-aggregation": "The mode and the ports of a bond.",
	"bond.mode": "How the bond spreads traffic over its ports.",
	"bond.options": "Settings of the kernel's bonding driver.",
	port: "The member interfaces.",
	miimon: "Milliseconds between checks of each link.",
	primary: "The port to prefer while it is up.",
	vlan: "VLAN tagging.",
	"vlan.id": "The VLAN tag.",
	"base-iface": "The interface that this one is built on.",
	bridge: "The bridge and its settings."
};
const NMSTATE = { $ref: "#/definitions/nmstate.document" };
function nmstateDefinitions() {
	const { document, anyInterface, interfaces } = require_schema.schema();
	const definitions = {};
	const described = ({ name: map }, key, node) => [key, {
		description: DESCRIPTIONS$2[`${map}.${key}`] ?? DESCRIPTIONS$2[key],
		...node
	}];
	function defineInterface() {
		const properties = Array.from(anyInterface.keys.keys(), (key) => {
			if (key === "type") return described(anyInterface, key, oneOf([...interfaces.keys()], ["unknown"]));
			const types = Array.from(interfaces.values()).flatMap(({ keys }) => keys.get(key)?.type ?? []);
			const nodes = [...new Map(types.map(nodeOf).map((node) => [JSON.stringify(node), node])).values()];
			return described(anyInterface, key, nodes.length > 1 ? { anyOf: nodes } : { ...nodes[0] });
		});
		return {
			if: {
				type: "object",
				required: ["state"],
				properties: { state: { const: "absent" } }
			},
			else: mapOf(Object.fromEntries(properties), false)
		};
	}
	function define(map) {
		if (map.name === "interface") return defineInterface();
		const properties = Array.from(map.keys).flatMap(([key, { type }]) => key === "*" ? [] : [described(map, key, nodeOf(type))]);
		const node = mapOf(Object.fromEntries(properties), map.ignoresOthers || map.keys.has("*"));
		return map.name === "ovs-stp" ? { anyOf: [node, SCALAR] } : node;
	}
	function nodeOf(type) {
		if (type.kind === "list") return listOf(nodeOf(type.item));
		if (type.kind === "number") return demanding({
			type: ["integer", "string"],
			minimum: type.min,
			maximum: type.max
		});
		if (type.kind === "choice") return oneOf(type.choices, type.isNumbered ? type.choices.flatMap((_, index) => [index, String(index)]) : []);
		if (type.kind === "named") return type.name === "any" ? {} : {
			__proto__: Object.prototype,
			...SCALAR,
			.../^(?:flag|bool)$/.test(type.name) && offering([true, false])
		};
		const name = `nmstate.${type.name}`;
		definitions[name] ??= define(type);
		return { $ref: `#/definitions/${name}` };
	}
	nodeOf(document);
	return definitions;
}
const SWITCH = ["Enabled", "Disabled"];
const VISIBILITY = ["External", "Internal"];
const VSPHERE_OBJECTS = [
	"Datacenter",
	"ComputeCluster",
	"HostGroup"
];
const ofTable = (table) => require_engine.choicesByRelease(Object.entries(table));
const CLOSED_CHOICES = {
	publish: {
		"4.1+": VISIBILITY,
		"4.15+": ["Mixed"]
	},
	featureSet: ofTable(require_shared.FEATURE_SETS),
	baselineCapabilitySet: ofTable(require_shared.BASELINES),
	additionalEnabledCapabilities: ofTable(require_shared.capabilityReleases()),
	additionalTrustBundlePolicy: ["Proxyonly", "Always"],
	cpuPartitioningMode: ["None", "AllNodes"],
	credentialsMode: [
		"Mint",
		"Passthrough",
		"Manual"
	],
	architecture: {
		"4.1+": ["amd64"],
		"4.2+": ["s390x"],
		"4.3+": ["ppc64le"],
		"4.9+": ["arm64"]
	},
	hyperthreading: SWITCH,
	sourcePolicy: ["NeverContactSource", "AllowContactingSource"],
	provisioningNetwork: [
		"Managed",
		"Unmanaged",
		"Disabled"
	],
	bootMode: {
		"4.1+": ["UEFI", "legacy"],
		"4.8+": ["UEFISecureBoot"]
	},
	lbType: ["Classic", "NLB"],
	outboundType: {
		"4.1+": ["Loadbalancer", "UserDefinedRouting"],
		"4.14-4.19": ["NatGateway"],
		"4.20+": ["NATGatewaySingleZone"],
		"4.21+": ["NATGatewayMultiZone"]
	},
	"vsphere.Platform.diskType": [
		"thin",
		"thick",
		"eagerZeroedThick"
	]
};
const OPEN_CHOICES = {
	"types.InstallConfig.apiVersion": ["v1"],
	"agent.Config.apiVersion": ["v1beta1"],
	"agent.Config.kind": ["AgentConfig"],
	networkType: {
		"4.1+": ["OVNKubernetes"],
		"4.1-4.14": ["OpenShiftSDN"]
	},
	"types.MachinePool.name": {
		"4.1+": ["master", "worker"],
		"4.13+": ["edge"],
		"4.19+": ["arbiter"]
	},
	role: {
		"4.1+": ["master", "worker"],
		"4.19+": ["arbiter"]
	},
	"vsphere.Host.role": [
		"bootstrap",
		"control-plane",
		"compute"
	],
	"azure.SubnetSpec.role": ["control-plane", "node"],
	"aws.Platform.region": require_regions.awsRegions(),
	"azure.Platform.region": require_regions.azureRegions(),
	"gcp.Platform.region": require_regions.gcpRegions(),
	"ibmcloud.Platform.region": require_regions.ibmCloudRegions(),
	"powervs.Platform.region": require_regions.powerVsRegions(),
	"powervs.Platform.zone": require_regions.powerVsZones(),
	vpcRegion: require_regions.powerVsVpcRegions(),
	apiserver: VISIBILITY,
	ingress: VISIBILITY,
	dnsRecordsType: VISIBILITY,
	ipFamily: ["IPv4", ...require_install.DUAL_STACK_FAMILIES],
	userProvisionedDNS: SWITCH,
	secureBoot: SWITCH,
	virtualizedTrustedPlatformModule: SWITCH,
	ultraSSDCapability: SWITCH,
	certificateVerification: SWITCH,
	management: ["MachineAPI", "ClusterAPI"],
	osImageStream: ["rhel-9", "rhel-10"],
	algorithm: ["RSA", "ECDSA"],
	curve: [
		"P256",
		"P384",
		"P521"
	],
	cloudControllerManager: ["External", "None"],
	"types.Disk.type": [
		"etcd",
		"swap",
		"user-defined"
	],
	"config.type": ["OpenShiftManagedDefault", "UserManaged"],
	"aws.EC2RootVolume.type": [
		"gp3",
		"gp2",
		"io1",
		"io2"
	],
	authentication: ["Required", "Optional"],
	affinity: ["AnyAvailable", "DedicatedHost"],
	cloudName: {
		"4.1+": [
			"AzurePublicCloud",
			"AzureUSGovernmentCloud",
			"AzureChinaCloud"
		],
		"4.9+": ["AzureStackCloud"]
	},
	"azure.diskType": [
		"Premium_LRS",
		"StandardSSD_LRS",
		"Standard_LRS"
	],
	"azure.BootDiagnostics.type": [
		"Disabled",
		"Managed",
		"UserManaged"
	],
	"azure.VMIdentity.type": ["None", "UserAssigned"],
	vmNetworkingType: ["Accelerated", "Basic"],
	securityType: ["ConfidentialVM", "TrustedLaunch"],
	securityEncryptionType: ["VMGuestStateOnly", "DiskWithVMGuestState"],
	plan: ["WithPurchasePlan", "NoPurchasePlan"],
	"gcp.diskType": {
		"4.1+": ["pd-ssd", "pd-standard"],
		"4.16+": ["pd-balanced", "hyperdisk-balanced"]
	},
	onHostMaintenance: ["Migrate", "Terminate"],
	firewallRulesManagement: ["Managed", "Unmanaged"],
	serverGroupPolicy: [
		"affinity",
		"anti-affinity",
		"soft-affinity",
		"soft-anti-affinity"
	],
	vmType: [
		"desktop",
		"server",
		"high_performance"
	],
	autoPinningPolicy: ["none", "resize_and_pin"],
	procType: [
		"Shared",
		"Dedicated",
		"Capped"
	],
	bootType: [
		"Legacy",
		"UEFI",
		"SecureBoot"
	],
	deviceType: ["Disk", "CDRom"],
	diskMode: ["Standard", "Flash"],
	regionType: VSPHERE_OBJECTS,
	zoneType: VSPHERE_OBJECTS,
	provisioningMode: [
		"Thin",
		"Thick",
		"EagerlyZeroed"
	]
};
const CLOUD_DESCRIPTIONS = {
	userTags: "Tags for the resources that the cluster creates.",
	userProvisionedDNS: "Whether you provide the cluster's DNS records in place of the cloud.",
	ipFamily: "The address families of the cluster, and which comes first.",
	serviceEndpoints: "URLs to use in place of the cloud's own for some of its services.",
	url: "The service's URL.",
	subnets: "Existing subnets to install into.",
	controlPlaneSubnet: "An existing subnet for the control plane.",
	computeSubnet: "An existing subnet for the workers.",
	controlPlaneSubnets: "Existing subnets for the control plane.",
	computeSubnets: "Existing subnets for the workers.",
	vpc: "An existing VPC to install into.",
	vpcName: "The name of an existing VPC to install into.",
	osImage: "The image that the machines boot.",
	confidentialCompute: "Whether and how the machines' memory is encrypted.",
	encryptionKey: "Your own key for encrypting the disk.",
	secureBoot: "Whether the machines boot only signed code.",
	resourceGroupName: "An existing resource group for the cluster's resources.",
	networkResourceGroupName: "The resource group of the existing network.",
	instanceType: "The instance type of the machines.",
	imageID: "The image that the machines boot.",
	systemDiskCategory: "The class of the boot disk.",
	systemDiskSize: "The size of the boot disk, in GiB.",
	privateZoneID: "An existing private DNS zone.",
	resourceGroupID: "An existing resource group for the cluster's resources.",
	"alibabacloud.tags": "Tags for the resources that the cluster creates.",
	vpcID: "An existing VPC to install into.",
	vswitchIDs: "Existing switches to install into.",
	amiID: "The AMI that the machines boot.",
	additionalSecurityGroupIDs: "Existing security groups to add to the machines.",
	cpuOptions: "Processor features of the machines.",
	hostPlacement: "Whether the machines run on dedicated hosts.",
	affinity: "Whether any host will do, or only the listed ones.",
	dedicatedHost: "The dedicated hosts to run on.",
	iamProfile: "An existing instance profile for the machines.",
	iamRole: "An existing IAM role for the machines.",
	metadataService: "Access to the instance's metadata.",
	authentication: "Whether the metadata service demands a token (IMDSv2).",
	iops: "The operations a second to provision.",
	throughput: "The MiB a second to provision, for gp3.",
	kmsKeyARN: "The KMS key that encrypts the volume.",
	"aws.EC2RootVolume.type": "The EBS volume type.",
	"aws.SubnetRole.type": "One use of the subnet.",
	roles: "What the subnet is used for.",
	bestEffortDeleteIgnition: "Go on if the bootstrap's Ignition object cannot be deleted from S3.",
	preserveBootstrapIgnition: "Leave the bootstrap's Ignition object in S3.",
	propagateUserTags: "Have the cluster's operators apply the tags too.",
	experimentalPropagateUserTags: "Have the cluster's operators apply the tags too.",
	hostedZone: "An existing private zone in Route 53.",
	hostedZoneRole: "The role to assume for a zone in another account.",
	lbType: "The kind of load balancer for routes.",
	publicIpv4Pool: "Your own pool of public addresses.",
	cloudName: "Which Azure cloud this is.",
	armEndpoint: "The Resource Manager URL of an Azure Stack.",
	baseDomainResourceGroupName: "The resource group that holds the DNS zone of the base domain.",
	virtualNetwork: "An existing virtual network to install into.",
	outboundType: "How the nodes reach the internet.",
	allowSharedKeyAccess: "Whether the cluster's storage account accepts shared keys.",
	customerManagedKey: "Your own key for encrypting the storage account.",
	keyVault: "The vault that holds the key.",
	keyName: "The key's name in the vault.",
	userAssignedIdentityKey: "The identity that may read the key.",
	resourceGroup: "The resource group that it lies in.",
	subscription: "The subscription that it lies in.",
	subscriptionId: "The subscription that it lies in.",
	bootDiagnostics: "Where the machines' boot logs are kept.",
	"azure.BootDiagnostics.type": "Whether boot logs are kept, and in whose storage.",
	storageAccountName: "Your storage account for boot logs.",
	identity: "The managed identity of the machines.",
	"azure.VMIdentity.type": "Whether the machines have an identity.",
	userAssignedIdentities: "Existing identities to give the machines.",
	encryptionAtHost: "Encrypt temporary disks and caches on the host too.",
	ultraSSDCapability: "Whether Ultra disks can be attached.",
	vmNetworkingType: "Whether the cards use accelerated networking.",
	settings: "Trusted launch or confidential machines.",
	securityType: "The kind of protected machine.",
	confidentialVM: "Settings for confidential machines.",
	trustedLaunch: "Settings for trusted launch.",
	uefiSettings: "Secure boot and the virtual TPM.",
	virtualizedTrustedPlatformModule: "Whether the machines have a virtual TPM.",
	securityProfile: "Encryption of the disk of a confidential machine.",
	securityEncryptionType: "Whether the whole disk is encrypted, or only the machine's state.",
	diskEncryptionSet: "The encryption set with your key for the disk.",
	publisher: "The image's publisher in the marketplace.",
	offer: "The image's offer in the marketplace.",
	sku: "The image's SKU in the marketplace.",
	version: "The image's version.",
	plan: "Whether the image comes with a purchase plan.",
	"azure.SubnetSpec.role": "Which machines the subnet is for.",
	cachingType: "How the host caches the disk.",
	lun: "The disk's number, which is unique in the machine.",
	managedDisk: "The class and the encryption of the disk.",
	nameSuffix: "What follows the machine's name in the disk's.",
	storageAccountType: "The class of disk.",
	projectID: "The project that it lies in.",
	project: "The project that it lies in.",
	"gcp.Platform.projectID": "The project that the cluster is created in.",
	"gcp.network": "An existing VPC to install into.",
	networkProjectID: "The host project of a shared VPC.",
	createFirewallRules: "Whether the installer creates firewall rules.",
	firewallRulesManagement: "Whether the cluster creates its firewall rules, or you do.",
	dns: "The cluster's DNS zones.",
	privateZone: "The private zone for the cluster's records.",
	privateDNSZone: "The private zone for the cluster's records.",
	publicDNSZone: "The public zone for the cluster's records.",
	"gcp.endpoint": "A Private Service Connect endpoint for Google's APIs.",
	clusterUseOnly: "Only the cluster uses the endpoint, and the installer does not.",
	licenses: "Licences to attach to the nodes' image.",
	userLabels: "Labels for the resources that the cluster creates.",
	parentID: "The organisation or project that defines the tag.",
	"gcp.tags": "Network tags for the machines.",
	serviceAccount: "An existing service account for the machines.",
	onHostMaintenance: "Whether a machine moves or stops when its host is serviced.",
	DiskSizeGB: "The size, in GB.",
	DiskType: "The class of disk.",
	kmsKey: "The key in Cloud KMS.",
	kmsKeyServiceAccount: "The service account that uses the key.",
	keyRing: "The ring that holds the key.",
	location: "Where the key ring is kept.",
	bootVolume: "The volume that the machines boot from.",
	dedicatedHosts: "A dedicated host for each zone.",
	profile: "The profile of a dedicated host to create.",
	vpcResourceGroupName: "The resource group of the existing VPC.",
	"powervs.zone": "The zone that the cluster is created in.",
	powervsResourceGroup: "The resource group for the cluster's resources.",
	userID: "Your IBM Cloud login.",
	vpcRegion: "The region of the VPC for the cluster's load balancers.",
	vpcSubnets: "Existing subnets of the VPC.",
	serviceInstanceGUID: "An existing Power workspace.",
	serviceInstanceID: "An existing Power workspace.",
	pvsNetworkName: "An existing network of the workspace.",
	cloudConnectionName: "An existing connection between the workspace and the VPC.",
	tgName: "An existing transit gateway.",
	memoryGiB: "The memory of each machine, in GiB.",
	processors: "The processors of each machine, which may be a fraction.",
	procType: "Whether processors are shared.",
	smtLevel: "How many threads each core runs.",
	sysType: "The model of Power system.",
	volumeIDs: "Existing volumes to attach."
};
const DESCRIPTIONS$1 = {
	apiVersion: "The version of this file's format.",
	kind: "What the document is.",
	metadata: "Holds the cluster's name.",
	"meta.ObjectMeta.name": "The cluster's name, which goes before the base domain in every DNS name.",
	baseDomain: "The DNS domain under which the cluster's names lie, as in `api.<name>.<baseDomain>`.",
	pullSecret: "Registry credentials as JSON, for pulling the images of the release.",
	sshKey: "Public SSH keys, one a line, that may log in to the nodes as `core`.",
	fips: "Run the nodes in FIPS mode. This cannot be changed later.",
	publish: "Whether the cluster's API and routes can be reached from the internet.",
	operatorPublishingStrategy: "What is public and what is private, where `publish` is `Mixed`.",
	apiserver: "Whether the API is public.",
	ingress: "Whether the routes are public.",
	credentialsMode: "How the cluster's operators get their cloud credentials.",
	featureSet: "A set of features beyond the default ones. Most sets rule out upgrades.",
	featureGates: "Single features as `Name=true` or `Name=false`, with the feature set `CustomNoUpgrade`.",
	cpuPartitioningMode: "Whether the cluster's own workloads can be held to reserved CPUs.",
	osImageStream: "The version of the operating system that the nodes run.",
	capabilities: "Which optional parts of OpenShift are installed.",
	baselineCapabilitySet: "The set of optional parts to start from.",
	additionalEnabledCapabilities: "Optional parts to add to the baseline.",
	additionalTrustBundle: "Further CA certificates in PEM, such as those of a mirror or a proxy.",
	additionalTrustBundlePolicy: "Whether the cluster trusts the bundle always, or only where a proxy is set.",
	imageContentSources: "Mirrors from which to pull the images of the release.",
	imageDigestSources: "Mirrors from which to pull images by digest.",
	source: "The repository that the mirrors stand in for, without a tag.",
	mirrors: "Repositories with the same images, in the order in which they are tried.",
	sourcePolicy: "Whether the source itself is tried once the mirrors have failed.",
	proxy: "The proxy through which the cluster reaches the outside.",
	httpProxy: "The URL of the proxy for HTTP.",
	httpsProxy: "The URL of the proxy for HTTPS.",
	noProxy: "Domains, addresses and networks to reach directly, with commas between them.",
	bootstrapInPlace: "Installs a single node with no separate bootstrap machine.",
	installationDisk: "The disk that the single node is installed on.",
	pki: "The keys of the cluster's own certificates.",
	signerCertificates: "Settings for the certificates that sign others.",
	"types.CertificateConfig.key": "The kind and the size of the keys.",
	algorithm: "The kind of key.",
	rsa: "Settings for RSA keys.",
	ecdsa: "Settings for ECDSA keys.",
	keySize: "The length of the key, in bits.",
	curve: "The elliptic curve.",
	networking: "The networks of machines, pods and services. They must not overlap.",
	networkType: "The plug-in that connects pods.",
	machineNetwork: "The networks that the nodes' own addresses lie in.",
	machineCIDR: "The network that the nodes' own addresses lie in.",
	clusterNetwork: "The networks that pods get their addresses from.",
	serviceNetwork: "The network that services get their addresses from, one for each address family.",
	cidr: "A network, as its first address and a prefix length.",
	hostPrefix: "The prefix length of each node's share of the pod network. 23 gives a node 510 addresses.",
	clusterNetworkMTU: "The largest packet between pods, in bytes.",
	ovnKubernetesConfig: "Settings of OVN-Kubernetes.",
	ipv4: "Its IPv4 settings.",
	internalJoinSubnet: "The network that OVN uses between its own routers.",
	controlPlane: "The machines that run the API and etcd.",
	compute: "The pools of machines that run workloads.",
	arbiter: "A small machine that gives two control plane nodes a third vote in etcd.",
	"types.MachinePool.name": "Which pool this is.",
	"types.MachinePool.platform": "The pool's machines, in the terms of the cluster's platform.",
	replicas: "How many machines the pool has.",
	architecture: "The processor architecture of the pool's machines.",
	hyperthreading: "Whether each core runs several threads.",
	management: "The API that manages the pool's machines.",
	diskSetup: "What further disks are used for.",
	"types.Disk.type": "What the disk is for.",
	etcd: "A disk for etcd's data.",
	swap: "A disk for swap space.",
	userDefined: "A disk to mount at a path of your choice.",
	mountPath: "Where the disk is mounted.",
	platformDiskID: "The disk's name among the platform's data disks.",
	fencing: "How each of two control plane nodes can switch the other off.",
	credentials: "Each node's management controller.",
	hostName: "The node that this controller belongs to.",
	certificateVerification: "Whether the controller's certificate is checked.",
	platform: "Where the cluster runs. Set exactly one key below it.",
	alibabacloud: "Alibaba Cloud.",
	aws: "Amazon Web Services.",
	azure: "Microsoft Azure, or Azure Stack Hub.",
	baremetal: "Physical machines, with virtual addresses that the cluster manages.",
	external: "A provider whose integration comes from outside OpenShift.",
	gcp: "Google Cloud.",
	ibmcloud: "IBM Cloud VPC.",
	kubevirt: "Virtual machines in another cluster.",
	libvirt: "Virtual machines on one host, for development.",
	none: "No integration: you provide the machines, DNS and load balancers. Write `{}`.",
	nutanix: "Nutanix AOS.",
	openstack: "OpenStack.",
	ovirt: "oVirt, or Red Hat Virtualization.",
	powervc: "IBM PowerVC.",
	powervs: "IBM Power Virtual Server.",
	vsphere: "VMware vSphere.",
	platformName: "The provider's name.",
	cloudControllerManager: "Whether the provider brings a cloud controller of its own.",
	defaultMachinePlatform: "Machine settings for every pool that does not state its own.",
	region: "The region that the cluster is created in.",
	zones: "The zones to spread the machines over.",
	type: "The instance type or flavour of the machines.",
	rootVolume: "The volume that the machines boot from.",
	osDisk: "The disk that the machines boot from.",
	dataDisks: "Further disks for each machine.",
	size: "The size, in GiB.",
	diskSizeGB: "The size, in GB.",
	diskType: "The class of disk.",
	clusterOSImage: "The image for the nodes, in place of the one that comes with the release.",
	failureDomains: "Places that fail independently, to spread the machines over.",
	username: "The user to log in as.",
	password: "That user's password.",
	name: "Its name.",
	id: "Its ID.",
	uuid: "Its UUID.",
	key: "The key of the pair.",
	value: "The value of the pair.",
	rendezvousIP: "The address of the control plane host that leads the install.",
	additionalNTPSources: "Further time servers for every host.",
	bootArtifactsBaseURL: "Where the hosts fetch the files that the boot image leaves out.",
	minimalISO: "Make a small image, which fetches its root file system at boot.",
	hostname: "The name that the host takes.",
	interfaces: "The host's cards, by which it is recognised.",
	"assisted-service.name": "The card's name, as `networkConfig` uses it.",
	macAddress: "The card's hardware address.",
	BMC: "The host's management controller."
};
const ON_PREMISES_DESCRIPTIONS = {
	apiVIP: "The virtual address of the API, in the machine network.",
	apiVIPs: "The virtual addresses of the API, one for each address family.",
	ingressVIP: "The virtual address of routes, in the machine network.",
	ingressVIPs: "The virtual addresses of routes, one for each address family.",
	dnsVIP: "The virtual address of the cluster's own DNS.",
	loadBalancer: "Who balances the traffic to the virtual addresses.",
	"config.type": "Whether the cluster runs the load balancer, or you do.",
	dnsRecordsType: "Whether the cluster serves the DNS records of its API and routes, or you do.",
	hosts: "The machines of the cluster.",
	role: "What the host becomes.",
	cpus: "The virtual CPUs of each machine.",
	cpu: "The virtual CPUs of each machine.",
	coresPerSocket: "How the CPUs are grouped into sockets.",
	memory: "The memory of each machine.",
	memoryMB: "The memory of each machine, in MB.",
	memoryMiB: "The memory of each machine, in MiB.",
	network: "The network to attach to.",
	bmc: "The host's management controller.",
	address: "The management controller's URL, whose scheme picks the driver.",
	disableCertificateVerification: "Accept the controller's certificate unchecked.",
	bmcVerifyCA: "The CA, in PEM, that signs the controllers' certificates.",
	bootMACAddress: "The hardware address of the card that the host boots from.",
	bootMode: "The firmware mode that the host boots in.",
	hardwareProfile: "A preset for choosing the disk. `rootDeviceHints` is more exact.",
	networkConfig: "The host's network, as an NMState document.",
	rootDeviceHints: "Which disk to install on. It must match every hint.",
	deviceName: "The path of the disk, such as `/dev/sda` or one under `/dev/disk/by-path`.",
	hctl: "The disk's SCSI address, such as `0:0:0:0`.",
	minSizeGigabytes: "The least size of the disk, in GB.",
	model: "A part of the name of the disk's model.",
	vendor: "A part of the name of the disk's maker.",
	rotational: "Whether the disk spins.",
	serialNumber: "The disk's serial number.",
	wwn: "The disk's World Wide Name, in quotes.",
	wwnVendorExtension: "The maker's extension of the World Wide Name.",
	wwnWithExtension: "The World Wide Name with its extension.",
	additionalNTPServers: "Further time servers for every host.",
	bootstrapOSImage: "The URL of the image for the bootstrap machine, with its checksum.",
	bootstrapExternalStaticIP: "A static address for the bootstrap machine.",
	bootstrapExternalStaticGateway: "The router for that address.",
	bootstrapExternalStaticDNS: "The name server for that address.",
	bootstrapProvisioningIP: "The bootstrap machine's address in the provisioning network.",
	clusterProvisioningIP: "The address of the cluster's own provisioning service.",
	provisioningHostIP: "The address of the cluster's own provisioning service.",
	externalBridge: "The installer host's bridge to the machine network.",
	externalMACAddress: "The bootstrap machine's hardware address in the machine network.",
	libvirtURI: "The libvirt that runs the bootstrap machine.",
	provisioningNetwork: "Whether there is a network for booting hosts, and whether the cluster serves DHCP in it.",
	provisioningNetworkCIDR: "The network for booting hosts.",
	provisioningNetworkGateway: "The router of the provisioning network.",
	provisioningNetworkInterface: "The control plane's card in the provisioning network.",
	provisioningBridge: "The installer host's bridge to the provisioning network.",
	provisioningMACAddress: "The bootstrap machine's hardware address in the provisioning network.",
	provisioningDHCPRange: "The first and the last address to hand out, with a comma between them.",
	provisioningDHCPExternal: "Another server provides DHCP in the provisioning network.",
	vcenters: "The vCenters that the cluster runs in.",
	vCenter: "The vCenter's host name or address.",
	server: "The vCenter's host name or address, with no scheme.",
	user: "The user to log in as, with its domain.",
	port: "The port to connect to.",
	datacenters: "The data centres of this vCenter that the cluster uses.",
	datacenter: "The data centre's name.",
	cluster: "The vSphere cluster's name.",
	defaultDatastore: "The datastore for machines and volumes.",
	"vsphere.region": "The tag, in the category `openshift-region`, of the domain's region.",
	"vsphere.zone": "The tag, in the category `openshift-zone`, of the domain's zone.",
	"vsphere.zones": "The names of the failure domains to spread the machines over.",
	"vsphere.diskType": "How the space of the machines' disks is allocated.",
	regionType: "The kind of object that has the tag of the region.",
	zoneType: "The kind of object that has the tag of the zone.",
	topology: "Where in vCenter the failure domain lies.",
	computeCluster: "The path of the vSphere cluster: `/<datacenter>/host/<cluster>`.",
	datastore: "The path of the datastore: `/<datacenter>/datastore/<name>`.",
	folder: "The path of an existing folder for the machines: `/<datacenter>/vm/<name>`.",
	resourcePool: "The path of an existing resource pool.",
	hostGroup: "The group of hosts that makes up the zone.",
	networks: "The port groups to attach the machines to.",
	template: "The path of an existing template to clone the machines from.",
	tagIDs: "Existing tags to put on the machines, as URNs.",
	failureDomain: "The name of the failure domain that the host lies in.",
	networkDevice: "The host's static addresses.",
	ipAddrs: "Addresses, each with its prefix length.",
	gateway: "The router's address.",
	nameservers: "Addresses of name servers.",
	nodeNetworking: "Which of a machine's addresses become the node's.",
	internal: "How the node's internal address is chosen.",
	"config.external": "How the node's external address is chosen.",
	networkSubnetCidr: "Networks that the address may lie in.",
	excludeNetworkSubnetCidr: "Networks that the address must not lie in.",
	provisioningMode: "How the disk's space is allocated.",
	sizeGiB: "The size, in GiB.",
	prismCentral: "The Prism Central that manages the machines.",
	prismElements: "The Prism Elements that run the machines.",
	prismElement: "The Prism Element of the failure domain.",
	endpoint: "Its address and port.",
	"nutanix.address": "A host name or address, with no scheme.",
	subnetUUIDs: "The subnets to attach the machines to.",
	preloadedOSImageName: "An image that Prism Central already holds.",
	prismAPICallTimeout: "The minutes to wait for a call to Prism.",
	bootType: "The firmware mode that the machines boot in.",
	categories: "Prism categories to put on the machines.",
	gpus: "GPUs to attach to each machine.",
	"machine.type": "Which of the other keys identifies it.",
	deviceID: "The GPU's device number.",
	diskSize: "The size, such as `100Gi`.",
	diskSizeGiB: "The size, in GiB.",
	dataSourceImage: "The image that the disk starts from.",
	dataSourceImages: "Images that disks in this failure domain can start from.",
	deviceProperties: "How the disk is attached.",
	adapterType: "The bus that the disk is attached to.",
	deviceIndex: "The disk's place on its bus.",
	deviceType: "Whether it is a disk or a CD drive.",
	storageConfig: "Where the disk is stored.",
	diskMode: "Whether the disk is pinned to flash.",
	storageContainer: "The container that holds the disk.",
	storageContainers: "Containers that disks in this failure domain can use.",
	referenceName: "The name by which pools refer to it in every failure domain.",
	cloud: "The entry of clouds.yaml to use.",
	externalNetwork: "The network that gives floating addresses and the way out.",
	externalDNS: "Name servers for the subnet that the installer creates.",
	apiFloatingIP: "An existing floating address for the API.",
	lbFloatingIP: "An existing floating address for the API.",
	ingressFloatingIP: "An existing floating address for routes.",
	computeFlavor: "The flavour of the machines.",
	machinesSubnet: "The UUID of an existing subnet for the machines.",
	controlPlanePort: "The existing network and subnets for the machines.",
	fixedIPs: "The subnets in which the port gets an address.",
	subnet: "The subnet, by its ID or name.",
	portTargets: "The networks of the machines in this failure domain.",
	computeAvailabilityZone: "The zone of the machines.",
	storageAvailabilityZone: "The zone of their volumes.",
	clusterOSImageProperties: "Glance properties for the uploaded image.",
	additionalNetworkIDs: "Further networks to attach the machines to.",
	serverGroupPolicy: "Whether the machines are kept together or apart.",
	"openstack.RootVolume.type": "The Cinder volume type.",
	"powervc.RootVolume.type": "The volume type.",
	types: "The volume types, one for all zones or one for each.",
	octaviaSupport: "Whether the cloud has Octavia.",
	trunkSupport: "Whether the cloud has trunk ports.",
	imageName: "The image that the machines boot.",
	api_vip: "The virtual address of the API, in the machine network.",
	api_vips: "The virtual addresses of the API, one for each address family.",
	ingress_vip: "The virtual address of routes, in the machine network.",
	ingress_vips: "The virtual addresses of routes, one for each address family.",
	dns_vip: "The virtual address of the cluster's own DNS.",
	ovirt_cluster_id: "The UUID of the oVirt cluster.",
	ovirt_network_name: "The network to attach the machines to.",
	ovirt_storage_domain_id: "The UUID of the storage domain.",
	vnicProfileID: "The UUID of the profile for the machines' cards.",
	affinityGroups: "Groups to create, whose machines are kept apart.",
	affinityGroupsNames: "The groups that the machines join.",
	description: "A note on what it is for.",
	enforcing: "A machine does not start unless it can be kept apart.",
	priority: "The group's rank among the others.",
	autoPinningPolicy: "Whether CPUs are sized and pinned to match the host's.",
	clone: "Copy the template's disks in place of sharing them.",
	format: "The format of the machines' disks.",
	sparse: "Allocate the disks' space as it is used.",
	hugepages: "The size of huge pages, in KiB.",
	instanceTypeID: "An instance type, in place of CPUs and memory.",
	vmType: "The workload that the machines are tuned for.",
	sockets: "The sockets of each machine.",
	cores: "The cores of each socket.",
	threads: "The threads of each core.",
	sizeGB: "The size, in GB.",
	"kubevirt.namespace": "The namespace of the outer cluster that holds the machines.",
	networkName: "The network to attach the machines to.",
	storageClass: "The storage class of the machines' disks.",
	storageSize: "The size of each machine's disk.",
	persistentVolumeAccessMode: "The access mode of the machines' disks.",
	URI: "The libvirt to connect to.",
	if: "The name of the bridge to create.",
	dnsmasqOptions: "Further options for the network's dnsmasq."
};
const SCALARS = {
	bool: BOOLEAN,
	cidr: demanding({
		type: "string",
		pattern: "^[0-9A-Fa-f.:]+/[0-9]+$"
	}),
	any: {}
};
const MERGED = require_install.MERGED_KEYS.flatMap(({ platform, keys, successor, releases }) => keys.map((key) => ({
	at: `platform.${platform}.${key}`,
	successor,
	releases
})));
function entryFor(table, owner, { name }) {
	return table[`${owner}.${name}`] ?? table[`${owner.split(".")[0]}.${name}`] ?? table[name];
}
function keysAt(type, [step = "", ...rest], holds) {
	const [element, struct] = [require_install.elementOf(type), require_install.structOf(type)];
	if (element) return keysAt(element, rest, holds);
	if (!struct) return [];
	const keys = step === "*" ? struct.keys : [struct.keyFor(step) ?? []].flat();
	return rest.length ? keys.flatMap((key) => keysAt(require_install.typeOf(key, holds), rest, holds)) : keys;
}
function successorsOf(holds) {
	const current = [...require_install.DEPRECATIONS, ...MERGED].filter(({ releases }) => holds(releases));
	return new Map(current.flatMap(({ at, successor }) => keysAt(require_install.INSTALL_CONFIG, at.split("."), holds).map((key) => [key, successor])));
}
function valuesOf(choices, holds) {
	const lists = Array.isArray(choices) ? [choices] : require_engine.entriesOf(choices).flatMap(([range, list]) => holds(range) ? [list] : []);
	return [...new Set(lists.flat())];
}
function configSchema(kind, stated) {
	const release = require_engine.standInFor(stated) ?? stated;
	const isNewer = release !== stated;
	const holds = (range) => require_engine.isInRange(release, range);
	const successors = successorsOf(holds);
	const descriptions = {
		__proto__: Object.prototype,
		...DESCRIPTIONS$1,
		...CLOUD_DESCRIPTIONS,
		...ON_PREMISES_DESCRIPTIONS
	};
	const definitions = nmstateDefinitions();
	function choiceNode(owner, key) {
		const closed = entryFor(CLOSED_CHOICES, owner, key);
		const values = valuesOf(closed ?? entryFor(OPEN_CHOICES, owner, key) ?? [], holds);
		if (!values.length) return void 0;
		return closed && !isNewer ? oneOf(values) : {
			__proto__: Object.prototype,
			...SCALAR,
			...offering(values)
		};
	}
	function propertyOf(owner, key) {
		const successor = successors.get(key);
		const deprecationMessage = successor && `${key.name} is deprecated. Use ${successor}.`;
		const node = key.name === "networkConfig" ? NMSTATE : nodeOf(require_install.typeOf(key, holds), choiceNode(owner, key));
		const description = successor ? `Deprecated in favour of \`${successor}\`.` : entryFor(descriptions, owner, key);
		return [key.name, {
			description,
			...successor && {
				deprecated: true,
				deprecationMessage
			},
			...node
		}];
	}
	function structNode(type) {
		const keys = (require_install.structOf(type)?.keys ?? []).filter((key) => holds(key.releases));
		const properties = Object.fromEntries(keys.map((key) => propertyOf(type, key)));
		return mapOf(properties, isNewer, `^(?:${anyCase(Object.keys(properties))})$`);
	}
	function nodeOf(type, choice) {
		const [element, limits] = [require_install.elementOf(type), require_install.INTEGER_LIMITS[type]];
		if (element) return require_install.kindOf(type) === "list" ? listOf(nodeOf(element, choice)) : mapOf({}, nodeOf(element, choice));
		if (limits) return demanding({
			type: "integer",
			minimum: limits[0],
			maximum: limits[1]
		});
		if (!require_install.structOf(type)) return SCALARS[type] ?? choice ?? SCALAR;
		definitions[type] ??= structNode(type);
		return { $ref: `#/definitions/${type}` };
	}
	const root = structNode(kind === "agent-config" ? require_install.AGENT_CONFIG : require_install.INSTALL_CONFIG);
	return documentOf(`${kind}.yaml for OpenShift ${require_engine.formatRelease(stated)}`, root, definitions);
}
const DESCRIBED_MAPS = /^\w+(?:\.spec(?:\.(?:clusters|nodes|networking|provision\w+|proxy|bmc|\w+Network))*)?$/;
const SUCCESSORS = {
	apiVIP: "apiVIPs",
	ingressVIP: "ingressVIPs"
};
const DESCRIPTIONS = {
	metadata: "The object's name, namespace, labels and annotations.",
	spec: "What the hub is to bring about.",
	status: "What the hub reports. It is not applied.",
	clusterName: "The cluster's name, which goes before the base domain in every DNS name.",
	baseDomain: "The DNS domain under which the cluster's names lie.",
	pullSecretRef: "The Secret with the registry credentials.",
	pullSecret: "The Secret with the registry credentials.",
	sshPublicKey: "A public SSH key that may log in to the nodes as `core`.",
	sshAuthorizedKey: "A public SSH key that may log in to the hosts while they are discovered.",
	sshKey: "The Secret with a public SSH key for the nodes.",
	sshPrivateKeySecretRef: "The Secret with a private SSH key for the nodes.",
	imageSetRef: "The ClusterImageSet that names the release.",
	clusterImageSetNameRef: "The name of the ClusterImageSet that names the release.",
	releaseImage: "The image of the release, by tag or digest.",
	release: "The release to run.",
	clusterDeploymentRef: "The ClusterDeployment that this belongs to.",
	clusterRef: "The ClusterDeployment that the hosts join.",
	clusterInstallRef: "The object that installs the cluster, such as an AgentClusterInstall.",
	clusterMetadata: "The identity and the credentials of a cluster that is installed.",
	platform: "Where the machines run.",
	platformType: "The platform that the cluster integrates with.",
	external: "The provider, where the platform is `External`.",
	holdInstallation: "Prepare everything, but do not start the install.",
	diskEncryption: "How the nodes' disks are encrypted.",
	cpuPartitioningMode: "Whether the cluster's own workloads can be held to reserved CPUs.",
	cpuArchitecture: "The processor architecture.",
	architecture: "The processor architecture.",
	arch: "The processor architecture.",
	installConfigOverrides: "Settings to merge into the generated install-config, as JSON in a string.",
	ignitionConfigOverride: "Ignition to merge into the generated one, as JSON in a string.",
	ignitionEndpoint: "Where hosts that join later fetch their Ignition.",
	additionalTrustBundle: "Further CA certificates to trust.",
	caBundleRef: "The ConfigMap with further CA certificates to trust.",
	mirrorRegistryRef: "The ConfigMap that describes registry mirrors.",
	imageContentSources: "Mirrors from which to pull the images of the release.",
	additionalNTPSources: "Further time servers for every host.",
	ntpSources: "The time servers for every host.",
	proxy: "The proxy through which the outside is reached.",
	httpProxy: "The URL of the proxy for HTTP.",
	httpsProxy: "The URL of the proxy for HTTPS.",
	noProxy: "Domains, addresses and networks to reach directly, with commas between them.",
	networking: "The networks of machines, pods and services. They must not overlap.",
	networkType: "The plug-in that connects pods.",
	machineNetwork: "The networks that the nodes' own addresses lie in.",
	clusterNetwork: "The networks that pods get their addresses from.",
	serviceNetwork: "The networks that services get their addresses from.",
	cidr: "A network, as its first address and a prefix length.",
	hostPrefix: "The prefix length of each node's share of the pod network.",
	userManagedNetworking: "You provide DNS and load balancers, and the cluster has no virtual addresses.",
	apiVIP: "The virtual address of the API.",
	apiVIPs: "The virtual addresses of the API, one for each address family.",
	ingressVIP: "The virtual address of routes.",
	ingressVIPs: "The virtual addresses of routes, one for each address family.",
	loadBalancer: "Who balances the traffic to the virtual addresses.",
	provisionRequirements: "How many hosts of each role the install waits for.",
	controlPlaneAgents: "How many control plane hosts there are.",
	workerAgents: "How many workers there are.",
	arbiterAgents: "How many arbiters there are.",
	controlPlane: "Settings for the control plane.",
	compute: "Settings for the workers.",
	arbiter: "Settings for the arbiter.",
	mastersSchedulable: "Let workloads run on the control plane.",
	manifestsConfigMapRef: "A ConfigMap of manifests to add to the install.",
	manifestsConfigMapRefs: "ConfigMaps of manifests to add to the install.",
	extraManifestsRefs: "ConfigMaps of manifests to add to the install.",
	clusters: "The clusters of the site.",
	clusterType: "The shape of the cluster, such as a single node.",
	clusterLabels: "Labels for the ManagedCluster, by which policies select it.",
	nodes: "The cluster's hosts.",
	hostName: "The host's name.",
	hostRef: "An existing BareMetalHost to use.",
	role: "What the host becomes.",
	bmc: "The host's management controller.",
	address: "The management controller's URL, whose scheme picks the driver.",
	bmcAddress: "The management controller's URL, whose scheme picks the driver.",
	credentialsName: "The Secret with the controller's user and password.",
	bmcCredentialsName: "The Secret with the controller's user and password.",
	disableCertificateVerification: "Accept the controller's certificate unchecked.",
	bootMACAddress: "The hardware address of the card that the host boots from.",
	bootMode: "The firmware mode that the host boots in.",
	rootDeviceHints: "Which disk to install on. It must match every hint.",
	automatedCleaningMode: "Whether the host's disks are cleaned before and after use.",
	ironicInspect: "Whether the host's hardware is inspected first.",
	inspectionMode: "Whether the host's hardware is inspected first.",
	installerArgs: "Further arguments for coreos-installer, as a JSON list in a string.",
	nodeLabels: "Labels for the nodes.",
	nodeNetwork: "The host's cards and static network.",
	interfaces: "The host's cards, each with the name that `config` uses and its hardware address.",
	config: "The host's network, as an NMState document.",
	templateRefs: "The ConfigMaps with the templates that the objects are made from.",
	extraLabels: "Labels for the generated objects, by kind.",
	extraAnnotations: "Annotations for the generated objects, by kind.",
	suppressedManifests: "Kinds of object not to generate.",
	pruneManifests: "Generated objects to delete.",
	reinstall: "Installs the cluster again when its generation changes.",
	crTemplates: "Files to use in place of the built-in templates, by kind.",
	crAnnotations: "Annotations for the generated objects, by kind.",
	crSuppression: "Kinds of object not to generate.",
	extraManifestPath: "A folder of manifests to add to the install.",
	extraManifests: "Where further manifests are found, and which of them are used.",
	biosConfigRef: "A file with firmware settings.",
	cpuset: "The CPUs that are reserved for the cluster's own workloads.",
	diskPartition: "Further partitions to create.",
	online: "Whether the host is to be switched on.",
	externallyProvisioned: "Something else has installed the host.",
	image: "The image to write to the disk.",
	customDeploy: "A deploy step to run in place of writing an image.",
	consumerRef: "The object that uses the host.",
	userData: "What the host's first boot is given.",
	networkData: "The Secret with the installed host's network.",
	preprovisioningNetworkDataName: "The Secret with the host's network before it is installed.",
	raid: "The host's RAID volumes.",
	firmware: "The host's firmware settings.",
	taints: "Taints for the nodes.",
	nmStateConfigLabelSelector: "Selects the NMStateConfigs to build into the discovery image.",
	agentLabels: "Labels for each host that is discovered.",
	kernelArguments: "Further kernel arguments for the discovery image.",
	imageType: "Whether the discovery image is whole, or fetches the rest at boot.",
	osImageVersion: "The release whose operating system the discovery image has.",
	ipxeScriptType: "Whether the iPXE script always boots the discovery image.",
	provisioning: "What Hive runs the installer with.",
	installConfigSecretRef: "The Secret with the install-config.",
	installConfigSecretTemplateRef: "The Secret with the install-config that each cluster starts from.",
	installed: "The cluster exists already, so Hive adopts it.",
	installAttemptsLimit: "How often the install is tried.",
	manageDNS: "Hive creates the DNS zone of the base domain.",
	powerState: "Whether the cluster runs or hibernates.",
	hibernateAfter: "How long the cluster runs before it hibernates.",
	preserveOnDelete: "Keep the cluster's machines when this object is deleted.",
	size: "How many unclaimed clusters the pool keeps.",
	maxSize: "The most clusters that the pool may have, claimed or not.",
	maxConcurrent: "The most clusters that are created or deleted at once.",
	runningCount: "How many unclaimed clusters are kept awake.",
	claimLifetime: "How long a claimed cluster lives.",
	"MachinePool.name": "The pool's name, such as `worker`.",
	replicas: "How many machines the pool has, unless it scales by itself.",
	autoscaling: "How the number of machines follows the load.",
	autoScaling: "The least and the most machines, in place of `replicas`.",
	services: "How each service of the hosted control plane is exposed.",
	dns: "The cluster's base domain and zones.",
	etcd: "Where etcd runs and keeps its data.",
	fips: "Run the nodes in FIPS mode.",
	infraID: "The prefix of the names of the cluster's cloud resources.",
	controllerAvailabilityPolicy: "Whether the control plane has several replicas.",
	infrastructureAvailabilityPolicy: "Whether the services on the nodes have several replicas.",
	configuration: "Settings of OpenShift itself, such as OAuth and ingress.",
	secretEncryption: "How Secrets are encrypted in etcd.",
	pausedUntil: "Leave the object alone until this time, or for as long as this is `true`.",
	"NodePool.clusterName": "The HostedCluster that the nodes join.",
	"NodePool.config": "ConfigMaps with MachineConfigs and the like for the nodes.",
	management: "How the nodes are upgraded and repaired.",
	tuningConfig: "ConfigMaps with tuning profiles for the nodes."
};
const NMSTATE_PATH = /^NMStateConfig\.spec\.config$|\.nodeNetwork\.config$/;
function propertyOf(owner, name, schema) {
	const path = `${owner}.${name}`;
	const node = NMSTATE_PATH.test(path) ? NMSTATE : nodeOf(schema, path);
	if (!DESCRIBED_MAPS.test(owner)) return [name, node];
	const description = DESCRIPTIONS[`${owner.split(".")[0]}.${name}`] ?? DESCRIPTIONS[name];
	const successor = SUCCESSORS[name];
	return [name, {
		description,
		...successor && {
			deprecated: true,
			deprecationMessage: `${name} is deprecated. Use ${successor}.`
		},
		...node
	}];
}
function nodeOf({ type, keys = {}, each, choices, bounds }, path) {
	if (!type) return {};
	if (type === "list") return listOf(nodeOf(each ?? {}, path));
	if (type === "map") {
		const properties = Object.entries(keys).map(([name, member]) => propertyOf(path, name, member));
		return mapOf(Object.fromEntries(properties), each ? nodeOf(each, `${path}.*`) : false);
	}
	if (type === "boolean" || type === "switch") return BOOLEAN;
	if (choices) return oneOf(choices);
	if (type === "scalar" || type === "int-or-string") return SCALAR;
	if (type === "string") return demanding({ type });
	return demanding({
		type,
		minimum: bounds?.[0] ?? void 0,
		maximum: bounds?.[1] ?? void 0
	});
}
async function manifestSchema(kind) {
	const { versions, schema } = await require_manifests.factsOf(kind);
	const root = nodeOf(schema, kind);
	const properties = {
		__proto__: Object.prototype,
		...root.properties,
		apiVersion: {
			description: "The API group and its version.",
			...offering(versions.map((each) => `${require_engine.GROUPS[kind]}/${each}`))
		},
		kind: {
			description: "What the object is.",
			...offering([kind])
		}
	};
	return documentOf(kind, {
		__proto__: Object.prototype,
		...root,
		properties
	}, nmstateDefinitions());
}
async function schemaOf(releases, name = "install-config") {
	const kind = require_engine.choiceOf$1("--kind", name, [
		"install-config",
		"agent-config",
		...require_engine.KINDS
	]);
	if (kind !== "install-config" && kind !== "agent-config") return manifestSchema(kind);
	const range = kind === "agent-config" ? require_install.AGENT_RELEASES : "4.1+";
	const release = releases?.find((each) => require_engine.isInRange(each, range));
	if (!release) throw new require_engine.UsageError(`The schema of ${kind} needs --release with ${range.replace("+", " or later")}.`);
	return configSchema(kind, release);
}
exports.schemaOf = schemaOf;
