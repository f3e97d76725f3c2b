"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const require_instance_type = require("./instance-type.js");
var boot_diagnostics_default = {
	id: "azure/boot-diagnostics",
	severity: "error",
	releases: "4.19+",
	check: require_engine.table(require_engine.within(require_install.machineSettingsOf("azure"), "bootDiagnostics"), [
		{
			at: "type",
			required: true,
			oneOf: [
				"Disabled",
				"Managed",
				"UserManaged"
			]
		},
		{
			at: ["resourceGroup", "storageAccountName"],
			when: { type: "UserManaged" },
			required: true
		},
		{
			at: ["resourceGroup", "storageAccountName"],
			when: { type: ["Disabled", "Managed"] },
			forbidden: true
		}
	])
};
const MICROSOFT_CLOUDS = [
	"AzurePublicCloud",
	"AzureUSGovernmentCloud",
	"AzureChinaCloud",
	"AzureGermanCloud"
];
var cloud_name_default = {
	id: "azure/cloud-name",
	severity: "error",
	releases: "4.6+",
	check: require_engine.table(require_install.platformOf("azure"), [{
		at: "cloudName",
		oneOfByRelease: {
			"4.6+": MICROSOFT_CLOUDS,
			"4.9+": ["AzureStackCloud"]
		},
		aliases: {
			azurecloud: "AzurePublicCloud",
			azureusgovernment: "AzureUSGovernmentCloud",
			azurestack: "AzureStackCloud"
		}
	}, {
		at: ["armEndpoint", "clusterOSImage"],
		when: { cloudName: MICROSOFT_CLOUDS },
		forbidden: true,
		consequence: "The installer takes it only for `AzureStackCloud`."
	}])
};
const DISKS = "platform.azure.dataDisks";
const BLOCK_OF_TYPE = new Map([
	["etcd", "etcd"],
	["swap", "swap"],
	["user-defined", "userDefined"]
]);
function poolsWithDisks({ pools }) {
	return pools.filter((pool) => pool.child("diskSetup").isSet && pool.get(DISKS).isSet);
}
function checkPair(setup, disk, { report }) {
	if (disk.isAbsent) return report(setup, "This entry has no disk at the same position in `dataDisks`.", { consequence: require_install.INSTALLER_STOPS });
	const block = setup.child(BLOCK_OF_TYPE.get(setup.child("type").text ?? "") ?? "");
	const [id, name] = [block.child("platformDiskID"), disk.child("nameSuffix")];
	if (!block.isSet || id.isUnknown || name.isUnknown || id.text === name.text) return;
	const contrast = `the entry at the same position in \`diskSetup\` names ${id.shown}`;
	report(name, `${name.label} is ${name.shown}, but ${contrast}.`, {
		consequence: "The installer wants them equal.",
		related: { "that entry": id }
	});
}
const checkPairs = (cluster, context) => {
	for (const pool of poolsWithDisks(cluster)) {
		const [setups, disks] = [pool.child("diskSetup"), pool.get(DISKS)];
		if (setups.count === void 0 || disks.count === void 0) continue;
		for (const [index, setup] of setups.children.entries()) checkPair(setup, disks.child(index), context);
	}
};
var data_disks_default = {
	id: "azure/data-disks",
	severity: "error",
	releases: "4.20+",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("azure"), [{
		at: "defaultMachinePlatform.dataDisks",
		forbidden: true,
		consequence: require_install.INSTALLER_STOPS,
		help: "Give each pool its own data disks."
	}]), require_engine.table(poolsWithDisks, [{
		at: `${DISKS}.*.lun`,
		required: true,
		min: 0,
		max: 63,
		unique: true
	}, {
		at: `${DISKS}.*.diskSizeGB`,
		required: true,
		min: 1
	}]), checkPairs)
};
var dns_resource_group_default = {
	id: "azure/dns-resource-group",
	severity: "error",
	check: require_engine.table(require_install.platformOf("azure"), [{
		at: "baseDomainResourceGroupName",
		when: (_, { config }) => require_engine.not("Internal")(config.child("publish")),
		required: true,
		consequence: "The installer needs the resource group of the public DNS zone."
	}])
};
const SUBNET_PREFIX = 64;
const NIBBLE = 4;
var dual_stack_default = {
	id: "azure/dual-stack",
	severity: "error",
	releases: "4.23+",
	yieldsTo: [
		"network/families",
		"network/family-order",
		"network/ipv6-support"
	],
	check(cluster, { report }) {
		if (cluster.platformName !== "azure") return;
		const { machine, service } = cluster.networks;
		const ipFamily = cluster.platform.child("ipFamily");
		const ipv6 = machine.known.filter(({ family }) => family === 6);
		const consequence = require_install.INSTALLER_STOPS;
		if (machine.isComplete && !ipv6.length && require_install.DUAL_STACK_FAMILIES.includes(ipFamily.text ?? "")) report(ipFamily, `${ipFamily.label} is ${ipFamily.shown}, but ${machine.list.label} has no IPv6 network.`, {
			consequence,
			related: { "the machine networks": machine.list }
		});
		const [first] = service.known;
		if (service.isComplete && service.families.length > 1 && first?.family === 6) report(first.field, `On Azure, ${service.list.label} must start with IPv4, whichever family is primary.`, { consequence });
		for (const { field, prefix } of ipv6) if (machine.isComplete && ipv6.length === machine.known.length) report(field, `On Azure, the machine network ${field.shown} needs an IPv4 one beside it.`, { consequence });
		else if (prefix >= SUBNET_PREFIX || prefix % NIBBLE !== 0) report(field, `Azure cannot cut its /${SUBNET_PREFIX} subnets from ${field.shown}.`, {
			consequence,
			help: `Use a prefix length below ${SUBNET_PREFIX} that is a multiple of ${NIBBLE}, such as 56.`
		});
	}
};
const RESOURCE_GROUP = require_engine.patternFormat(/^[\w().-]{0,89}[\w()-]$/, "up to 90 letters, digits and `_().-`, with no dot at the end");
const VAULT_NAME = require_engine.patternFormat(/^(?!.*--)[a-z][a-z\d-]{1,22}[a-z\d]$/i, "3 to 24 letters, digits and single inner hyphens, starting with a letter");
const IDENTITY_NAME = require_engine.patternFormat(/^[a-z\d][\w-]{2,127}$/i, "3 to 128 letters, digits, `_` and `-`, starting with a letter or digit");
var encryption_key_default = {
	id: "azure/encryption-key",
	severity: "error",
	releases: "4.11+",
	check: require_engine.allOf(require_engine.table(require_engine.within(require_install.machineSettingsOf("azure"), "osDisk.diskEncryptionSet"), [
		{
			at: "subscriptionId",
			releases: "4.13-4.21",
			required: true
		},
		{
			at: "subscriptionId",
			format: require_engine.patternFormat(new RegExp(`^${require_engine.DASHED_UUID}$`), "a UUID with hyphens")
		},
		{
			at: "resourceGroup",
			required: true,
			format: RESOURCE_GROUP
		},
		{
			at: "name",
			required: true,
			format: require_engine.patternFormat(/^[\w-]{1,80}$/, "up to 80 letters, digits, `_` and `-`")
		}
	]), require_engine.table(require_engine.within(require_install.machineSettingsOf("azure"), "osDisk.securityProfile.diskEncryptionSet"), [{
		at: ["resourceGroup", "name"],
		required: true,
		severity: "warning",
		consequence: "Azure cannot find the encryption set without it."
	}]), require_engine.table(require_engine.within(require_install.platformOf("azure"), "customerManagedKey"), [
		{
			at: "keyVault.resourceGroup",
			required: true,
			format: RESOURCE_GROUP
		},
		{
			at: "keyVault.name",
			required: true,
			format: VAULT_NAME
		},
		{
			at: "keyVault.keyName",
			required: true,
			format: require_engine.patternFormat(/^[a-z\d-]{1,127}$/i, "up to 127 letters, digits and `-`")
		},
		{
			at: "userAssignedIdentityKey",
			required: true,
			format: IDENTITY_NAME
		}
	]))
};
var identity_default = {
	id: "azure/identity",
	severity: "error",
	releases: "4.19+",
	check: require_engine.table(require_engine.within(require_install.machineSettingsOf("azure"), "identity"), [
		{
			at: "type",
			required: true,
			oneOf: ["None", "UserAssigned"]
		},
		{
			at: "userAssignedIdentities",
			when: { type: "None" },
			forbidden: true,
			emptyListIsSet: true
		},
		{
			at: ["name", "resourceGroup"].map((key) => `userAssignedIdentities.*.${key}`),
			required: true,
			severity: "warning",
			consequence: "Azure cannot find the identity without it."
		}
	])
};
const NOT_WINDOWS_ONLY = require_engine.patternFormat(/^(?!Standard_NV\d+as_v4$)/, "outside the NVv4 family, which runs only Windows");
const NOT_NVME_ONLY = require_engine.patternFormat(/^(?!Standard_E\d+ibd?s_v5$)/, "outside the isolated Ebsv5 and Ebdsv5 families");
const NOT_CONFIDENTIAL = require_engine.patternFormat(/^(?!Standard_[DE]C\d+i?ad?s_v5$)/, "outside the confidential families before 4.14");
const REFUSED_FAMILY = {
	severity: "warning",
	consequence: "The installer refuses that family."
};
const UNUSABLE_FAMILY = {
	severity: "warning",
	consequence: "This release cannot make such a machine."
};
var machine_choice_default = {
	id: "azure/machine-choice",
	severity: "error",
	releases: "4.11+",
	check: require_engine.table(require_install.machineSettingsOf("azure"), [
		{
			at: "ultraSSDCapability",
			oneOf: ["Enabled", "Disabled"],
			aliases: require_engine.SWITCH_WORDS
		},
		{
			at: "vmNetworkingType",
			oneOf: ["Accelerated", "Basic"]
		},
		{
			at: "type",
			format: NOT_WINDOWS_ONLY,
			releases: "4.12+",
			...REFUSED_FAMILY
		},
		{
			at: "type",
			format: NOT_NVME_ONLY,
			releases: "4.15+",
			...REFUSED_FAMILY
		},
		{
			at: "type",
			format: NOT_NVME_ONLY,
			releases: "4.11-4.14",
			...UNUSABLE_FAMILY
		},
		{
			at: "type",
			format: NOT_CONFIDENTIAL,
			releases: "4.11-4.13",
			...UNUSABLE_FAMILY
		}
	])
};
var os_disk_default = {
	id: "azure/os-disk",
	severity: "error",
	check: require_engine.allOf(require_engine.table(require_install.machineSettingsOf("azure"), [
		{
			at: "osDisk.diskSizeGB",
			min: 0
		},
		{
			at: "osDisk.diskSizeGB",
			max: 32767,
			severity: "warning",
			consequence: "Azure has no larger disk."
		},
		{
			at: "osDisk.diskType",
			oneOf: [
				"Premium_LRS",
				"StandardSSD_LRS",
				"Standard_LRS"
			],
			aliases: {
				premium_ssd: "Premium_LRS",
				standard_ssd: "StandardSSD_LRS",
				standard_hdd: "Standard_LRS"
			}
		}
	]), require_engine.table(require_install.controlPlaneSettingsOf("azure"), [{
		at: "osDisk.diskType",
		noneOf: ["Standard_LRS"],
		offers: ["Premium_LRS", "StandardSSD_LRS"],
		consequence: require_install.installerStops("the control plane needs `Premium_LRS` or `StandardSSD_LRS`")
	}]))
};
function images(settingsOf) {
	return (cluster) => settingsOf(cluster).map((settings) => settings.child("osImage")).filter((image) => image.children.some((part) => part.isSet));
}
var os_image_default = {
	id: "azure/os-image",
	severity: "error",
	releases: "4.11+",
	check: require_engine.allOf(require_engine.table(images(require_install.machineSettingsOf("azure")), [{
		at: [
			"publisher",
			"offer",
			"sku",
			"version"
		],
		required: true
	}, {
		at: "plan",
		oneOf: ["WithPurchasePlan", "NoPurchasePlan"]
	}]), require_engine.table(images(require_install.controlPlaneSettingsOf("azure")), [{
		at: "",
		releases: "4.11-4.13",
		forbidden: true,
		consequence: require_install.installerStops("before 4.14 only a compute pool may have its own image")
	}]))
};
const ON_STACK = { "/platform.azure.cloudName": "AzureStackCloud" };
function subnetCount(azure, role) {
	const roles = azure.all("subnets.*.role");
	if (azure.child("subnets").count === void 0 || roles.some((each) => each.isUnknown)) return void 0;
	return roles.filter((each) => each.text === role).length;
}
const at = "outboundType";
const SINGLE_ZONE = "NATGatewaySingleZone";
const MULTI_ZONE = "NATGatewayMultiZone";
const TYPES$1 = {
	"4.6+": ["Loadbalancer", "UserDefinedRouting"],
	"4.14-4.19": ["NatGateway"],
	"4.20+": [SINGLE_ZONE],
	"4.21+": [MULTI_ZONE]
};
var outbound_type_default = {
	id: "azure/outbound-type",
	severity: "error",
	releases: "4.6+",
	check: require_engine.table(require_install.platformOf("azure"), [
		{
			at,
			oneOfByRelease: TYPES$1,
			aliases: { natgateway: SINGLE_ZONE }
		},
		{
			at,
			when: { virtualNetwork: require_engine.UNSET },
			noneOf: ["UserDefinedRouting"],
			consequence: require_install.installerStops("the routes must exist already, and so must the network")
		},
		{
			at,
			when: { "/featureSet": require_engine.not("TechPreviewNoUpgrade") },
			releases: "4.14-4.19",
			noneOf: ["NatGateway"],
			consequence: require_install.installerStops("it needs `TechPreviewNoUpgrade`")
		},
		{
			at,
			when: { virtualNetwork: require_engine.SET },
			releases: "4.14-4.20",
			noneOf: ["NatGateway", SINGLE_ZONE]
		},
		{
			at,
			when: { "/publish": "Internal" },
			releases: "4.21+",
			noneOf: [SINGLE_ZONE, MULTI_ZONE]
		},
		{
			at,
			when: {
				"/publish": "Mixed",
				"/operatorPublishingStrategy.ingress": "Internal"
			},
			releases: "4.21+",
			noneOf: [SINGLE_ZONE, MULTI_ZONE]
		},
		{
			at,
			when: (azure) => (subnetCount(azure, "node") ?? 0) > 1,
			noneOf: [SINGLE_ZONE],
			consequence: require_install.installerStops("several compute subnets need `NATGatewayMultiZone`")
		},
		{
			at,
			when: (azure) => subnetCount(azure, "node") === 1,
			noneOf: [MULTI_ZONE],
			consequence: require_install.installerStops("one compute subnet needs `NATGatewaySingleZone`")
		}
	])
};
function hasPremiumDisk(machine) {
	const type = machine.get("osDisk.diskType");
	return type.isUnset || type.text === "Premium_LRS";
}
var premium_storage_default = {
	id: "azure/premium-storage",
	severity: "warning",
	check: require_engine.table(require_install.effectiveSettingsOf("azure"), [{
		at: "type",
		when: hasPremiumDisk,
		format: {
			expected: "a size with an `s` after its number, such as `Standard_D8s_v3`",
			test: (text) => require_instance_type.splitAzureSize(text).features?.includes("s") ?? true
		},
		consequence: "Azure will not attach a `Premium_LRS` disk, which is the default, to it."
	}])
};
const TYPE = "settings.securityType";
const TYPES = ["ConfidentialVM", "TrustedLaunch"];
const ENCRYPTION = "osDisk.securityProfile.securityEncryptionType";
const CONFIDENTIAL_UEFI = "settings.confidentialVM.uefiSettings";
const CONFIDENTIAL = { [TYPE]: "ConfidentialVM" };
const WHOLE_DISK = {
	__proto__: Object.prototype,
	...CONFIDENTIAL,
	[ENCRYPTION]: "DiskWithVMGuestState"
};
function lacksType(machine) {
	return machine.child("settings").isSet && require_engine.not(...TYPES)(machine.get(TYPE));
}
function enablesTrustedLaunch(machine) {
	return machine.all("settings.trustedLaunch.uefiSettings.*").some((setting) => setting.text === "Enabled");
}
var security_type_default = {
	id: "azure/security-type",
	severity: "error",
	releases: "4.14+",
	check: require_engine.table(require_install.validatedSettingsOf("azure"), [
		{
			at: "osDisk.securityProfile",
			needs: "settings"
		},
		{
			at: ENCRYPTION,
			when: CONFIDENTIAL,
			required: true,
			oneOf: ["VMGuestStateOnly", "DiskWithVMGuestState"]
		},
		{
			at: CONFIDENTIAL_UEFI,
			when: CONFIDENTIAL,
			required: true
		},
		{
			at: `${CONFIDENTIAL_UEFI}.virtualizedTrustedPlatformModule`,
			when: CONFIDENTIAL,
			oneOf: ["Enabled"],
			aliases: require_engine.SWITCH_WORDS
		},
		{
			at: `${CONFIDENTIAL_UEFI}.secureBoot`,
			when: WHOLE_DISK,
			oneOf: ["Enabled"],
			aliases: require_engine.SWITCH_WORDS
		},
		{
			at: "encryptionAtHost",
			when: WHOLE_DISK,
			forbidden: true,
			zeroIsUnset: true
		},
		{
			at: "settings.trustedLaunch",
			when: { [TYPE]: "TrustedLaunch" },
			required: true
		},
		{
			at: TYPE,
			when: (machine) => lacksType(machine) && machine.get(ENCRYPTION).isSet,
			required: true,
			oneOf: ["ConfidentialVM"],
			consequence: "The installer refuses `securityEncryptionType` without it."
		},
		{
			at: TYPE,
			when: (machine) => lacksType(machine) && enablesTrustedLaunch(machine),
			required: true,
			oneOf: ["TrustedLaunch"],
			fixTo: "TrustedLaunch",
			consequence: "The installer refuses the settings under `trustedLaunch` without it."
		},
		{
			at: TYPE,
			oneOf: TYPES,
			severity: "warning",
			consequence: "The machines get no security features."
		}
	])
};
function onStack(rows) {
	return rows.map((row) => ({
		__proto__: Object.prototype,
		...row,
		when: ON_STACK
	}));
}
var stack_default = {
	id: "azure/stack",
	severity: "error",
	releases: "4.9+",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("azure"), onStack([
		{
			at: "armEndpoint",
			required: true
		},
		{
			at: "clusterOSImage",
			releases: "4.10+",
			methods: ["ipi"],
			required: true,
			severity: "warning",
			consequence: "`create cluster` stops without the address of an uploaded boot image."
		},
		{
			at: "outboundType",
			oneOf: ["Loadbalancer"]
		},
		{
			at: "customerManagedKey",
			forbidden: true
		},
		{
			at: "userProvisionedDNS",
			releases: "4.22+",
			forbidden: true
		},
		{
			at: "allowSharedKeyAccess",
			noneOf: [
				"false",
				"no",
				"off"
			],
			ignoreCase: true
		}
	])), require_engine.table(require_install.machineSettingsOf("azure"), onStack([
		{
			at: "osDisk.diskSizeGB",
			releases: "4.14+",
			min: 128,
			max: 1023,
			zeroIsUnset: true
		},
		{
			at: "osDisk.diskType",
			noneOf: ["StandardSSD_LRS"],
			severity: "warning",
			consequence: "Azure Stack has no such disks.",
			help: "Use `Premium_LRS` or `Standard_LRS`."
		},
		{
			at: ["osDisk.diskEncryptionSet", "encryptionAtHost"],
			forbidden: true,
			zeroIsUnset: true
		},
		{
			at: "settings",
			releases: "4.15+",
			forbidden: true
		},
		{
			at: "settings.securityType",
			releases: "4.14",
			noneOf: ["ConfidentialVM"]
		},
		{
			at: "bootDiagnostics.type",
			noneOf: ["Managed"]
		}
	])))
};
const KEY = require_engine.patternFormat(/^[a-z](?:[\w.-]{0,126}\w)?$/i, "up to 128 letters, digits and `_.-`, from a letter to a letter, digit or `_`");
const UNRESERVED_KEY = require_engine.patternFormat(/^(?!name$|kubernetes\.io|openshift\.io|microsoft|azure|windows)/i, "other than `name`, and free of the prefixes `kubernetes.io`, `openshift.io`, `microsoft`, `azure` and `windows`");
const checkKeyCase = ({ config }, { report }) => {
	for (const [tag, first] of require_engine.repeatsIn(config.all("platform.azure.userTags.*"), ({ name }) => name.toLowerCase())) report(tag, `${tag.label} and ${first.label} are one key to Azure, which ignores case.`, {
		consequence: require_install.INSTALLER_STOPS,
		related: { "the first use": first },
		onKey: true
	});
};
var user_tags_default = {
	id: "azure/user-tags",
	severity: "error",
	releases: "4.13+",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("azure"), [
		{
			at: "userTags",
			maxItems: 10
		},
		{
			at: "userTags.*",
			required: true,
			keyFormat: KEY,
			format: require_engine.patternFormat(/^[\w+-@]{1,256}$/, "up to 256 letters, digits and `_+,-./:;<=>?@`")
		},
		{
			at: "userTags.*",
			keyFormat: UNRESERVED_KEY
		},
		{
			at: "userTags",
			when: { cloudName: [
				"AzureChinaCloud",
				"AzureGermanCloud",
				"AzureStackCloud"
			] },
			maxItems: 0
		},
		{
			at: "userTags",
			when: { cloudName: "AzureUSGovernmentCloud" },
			releases: "4.13-4.21",
			maxItems: 0
		}
	]), checkKeyCase)
};
const checkOneControlPlaneSubnet = ({ config }, { report }) => {
	const [first, second] = config.all("platform.azure.subnets.*.role").filter((role) => role.text === "control-plane");
	if (second) report(second, "This is a second subnet for the control plane.", {
		consequence: "The installer allows one.",
		related: { "the first one": first }
	});
};
var azure_default = [
	boot_diagnostics_default,
	cloud_name_default,
	data_disks_default,
	dns_resource_group_default,
	dual_stack_default,
	encryption_key_default,
	identity_default,
	machine_choice_default,
	os_disk_default,
	os_image_default,
	outbound_type_default,
	premium_storage_default,
	security_type_default,
	stack_default,
	user_tags_default,
	{
		id: "azure/virtual-network",
		severity: "error",
		releases: "4.3+",
		check: require_engine.allOf(require_engine.table(require_install.platformOf("azure"), [
			{
				at: "virtualNetwork",
				needs: "networkResourceGroupName"
			},
			{
				at: "virtualNetwork",
				when: (azure) => subnetCount(azure, "control-plane") === 0,
				needs: "controlPlaneSubnet"
			},
			{
				at: "virtualNetwork",
				when: (azure) => subnetCount(azure, "node") === 0,
				needs: "computeSubnet"
			},
			{
				at: "virtualNetwork",
				when: (azure) => azure.child("subnets").isSet,
				required: true,
				consequence: "The installer needs the network that holds the given subnets."
			},
			{
				at: "subnets.*.name",
				releases: "4.21+",
				unique: true
			},
			{
				at: "subnets.*.role",
				required: true,
				oneOf: ["control-plane", "node"],
				aliases: {
					master: "control-plane",
					worker: "node",
					compute: "node"
				}
			}
		]), checkOneControlPlaneSubnet)
	}
];
exports.default = azure_default;
