"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_manifests = require("./manifests.js");
const require_sections = require("./sections.js");
const LABEL = require_engine.patternFormat(/^[a-z\d](?:[a-z\d-]*[a-z\d])?$/, "made of lower-case letters, digits and inner hyphens");
const IMAGE = require_engine.patternFormat(/^\w\S+$/, "an image with no white space", (text) => text.trim());
const PAUSE = require_engine.patternFormat(/^(?:\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d.*|[Tt]rue|[Ff]alse)$/, "`true`, `false` or a time such as `2030-01-31T08:00:00Z`");
const AWS_TAG = require_engine.patternFormat(/^[\w.:/=+@-]+$/, "made of letters, digits and `_.:/=+@-`");
const AWS_TAGS = ["platform.aws.resourceTags.*.key", "platform.aws.resourceTags.*.value"];
const PLAIN_UUID = require_engine.patternFormat(new RegExp(`^${require_engine.DASHED_UUID}$`), "a UUID");
function azureId(resource, flags = "") {
	const path = `/subscriptions/NAME/resourceGroups/NAME/providers/${resource}`;
	return require_engine.patternFormat(new RegExp(`^${path.replaceAll("NAME", "[^/]*[^/.]")}$`, flags), `an ID of the form ${require_engine.quote(path)}`);
}
const AZURE_SUBNET = azureId("Microsoft.Network/virtualNetworks/NAME/subnets/NAME");
const AZURE = "platform.azure";
const IDENTITIES = `${AZURE}.azureAuthenticationConfig`;
const KMS = "secretEncryption.kms";
const checkAws$1 = require_manifests.specTable("", [
	{
		at: AWS_TAGS,
		format: AWS_TAG,
		...require_manifests.NEWER_HUBS_REFUSE
	},
	{
		at: "autoNode.provisionerConfig.karpenter.aws.roleARN",
		format: require_engine.patternFormat(/^arn:aws(?:-cn|-us-gov)?:iam::\d{12}:role\/.+$/, "the ARN of an IAM role")
	},
	{
		at: [`${KMS}.aws.activeKey.arn`, `${KMS}.aws.backupKey.arn`],
		format: require_engine.patternFormat(/^arn:/, "an ARN"),
		...require_manifests.NEWER_HUBS_REFUSE
	},
	{
		at: `${KMS}.ibmcloud.keyList.*.url`,
		format: require_engine.urlFormat("https"),
		...require_manifests.NEWER_HUBS_REFUSE
	}
]);
const checkAzure$1 = require_manifests.specTable("", [
	{
		at: [`${AZURE}.subnetID`, `${AZURE}.private.privateLink.natSubnetID`],
		format: AZURE_SUBNET
	},
	{
		at: [
			`${IDENTITIES}.managedIdentities.controlPlane.*.clientID`,
			`${IDENTITIES}.workloadIdentities.*.clientID`,
			`${KMS}.azure.*.clientID`,
			`${AZURE}.private.privateLink.additionalAllowedSubscriptions.*`
		],
		format: PLAIN_UUID
	},
	{
		at: `${AZURE}.containerRegistry.credentials.managedIdentity.resourceID`,
		format: azureId("Microsoft.ManagedIdentity/userAssignedIdentities/NAME", "i")
	},
	{
		at: `${AZURE}.private.swift.podNetworkInstance`,
		format: LABEL
	},
	{
		at: `${IDENTITIES}.workloadIdentities`,
		needs: `${IDENTITIES}.workloadIdentities.controlPlaneOperator`,
		when: { [`${AZURE}.private.type`]: "PrivateLink" }
	},
	{
		at: `${KMS}.azure.kms`,
		excludes: `${KMS}.azure.workloadIdentity`
	},
	{
		at: `${KMS}.azure`,
		needs: `${KMS}.azure.kms`,
		when: { [`${KMS}.azure.workloadIdentity`]: require_engine.UNSET }
	}
]);
const checkBlocks$4 = require_sections.checkUnions([
	{
		at: AZURE,
		by: "topology",
		blocks: { private: ["Private", "PublicAndPrivate"] }
	},
	{
		at: `${AZURE}.private`,
		by: "type",
		blocks: {
			privateLink: "PrivateLink",
			swift: "Swift"
		}
	},
	{
		at: IDENTITIES,
		by: "azureAuthenticationConfigType",
		blocks: {
			managedIdentities: "ManagedIdentities",
			workloadIdentities: "WorkloadIdentities"
		}
	},
	{
		at: `${AZURE}.containerRegistry.credentials`,
		by: "type",
		blocks: { managedIdentity: "ManagedIdentity" }
	}
]);
function checkVaults({ spec }, { report }) {
	const [active, backup] = [spec.get(`${KMS}.azure.activeKey.keyVaultName`), spec.get(`${KMS}.azure.backupKey.keyVaultName`)];
	if (active.text && backup.text && active.text !== backup.text) report(backup, "The backup key must be in the vault of the active key.", { related: { "the vault of the active key": active } });
}
var cloud_default = {
	id: "hosted/cloud",
	severity: "error",
	yieldsTo: ["manifest/pattern"],
	check: require_manifests.forObjects("HostedCluster", checkAws$1, checkAzure$1, checkBlocks$4, checkVaults)
};
const NEVER_VALID = { consequence: require_engine.REFUSALS.hypershift };
const STRATEGY = "servicePublishingStrategy";
function strategyOf(spec, name) {
	return spec.existing("services.*").find((entry) => entry.child("service").text === name)?.child(STRATEGY);
}
const DOMAIN = require_engine.patternFormat(/^(?:(?:[a-z\d-]+\.)+[a-z]{2,}|[a-z\d-]+)$/i, "a DNS name that ends in letters, with no final dot", (text) => text.replace(/\.$/, ""));
const checkForms$1 = require_manifests.specTable("", [
	{
		at: ["release.image", "controlPlaneRelease.image"],
		format: IMAGE
	},
	{
		at: [
			"dns.baseDomain",
			"dns.baseDomainPrefix",
			"kubeAPIServerDNSName"
		],
		format: DOMAIN
	},
	{
		at: "infraID",
		format: LABEL
	},
	{
		at: "clusterID",
		format: require_engine.UUID
	},
	{
		at: ["issuerURL", "updateService"],
		format: require_engine.URI
	},
	{
		at: "pausedUntil",
		format: PAUSE
	},
	{
		at: "nodeSelector",
		maxItems: 20
	},
	{
		at: "autoscaling.balancingIgnoredLabels.*",
		format: require_manifests.LABEL_KEY
	},
	{
		at: "etcd.managed.storage.restoreSnapshotURL",
		maxItems: 1
	},
	{
		at: "etcd.managed.storage.restoreSnapshotURL.*",
		format: require_engine.urlFormat("https", "s3"),
		...require_manifests.NEWER_HUBS_REFUSE
	}
]);
const checkBlocks$3 = require_sections.checkUnions([
	{
		at: "etcd",
		by: "managementType",
		blocks: {
			managed: "Managed",
			unmanaged: "Unmanaged"
		}
	},
	{
		at: "autoscaling",
		by: "scaling",
		blocks: { scaleDown: "ScaleUpAndScaleDown" },
		optional: ["scaleDown"]
	},
	{
		at: "autoNode.provisionerConfig",
		by: "name",
		blocks: { karpenter: "Karpenter" }
	},
	{
		at: "autoNode.provisionerConfig.karpenter",
		by: "platform",
		blocks: { aws: "AWS" }
	}
]);
const checkPlatform = require_manifests.specTable("platform", [
	{
		at: "agent",
		required: true,
		when: { type: "Agent" },
		...NEVER_VALID
	},
	{
		at: "aws",
		required: true,
		when: { type: "AWS" },
		...NEVER_VALID
	},
	{
		at: "azure",
		required: true,
		when: { type: "Azure" },
		...NEVER_VALID
	}
]);
function checkCapabilities({ spec }, { report }) {
	const list = spec.get("capabilities.disabled");
	const itemOf = (name) => list.children.find(({ text }) => name && text === name);
	for (const enabled of spec.existing("capabilities.enabled.*")) {
		const disabled = itemOf(enabled.text);
		if (disabled) report(disabled, `${disabled.shown} is both enabled and disabled.`, { related: { "the other entry": enabled } });
	}
	const ingress = itemOf("Ingress");
	if (ingress && !itemOf("Console") && list.count && list.children.every(({ isPresent }) => isPresent)) report(ingress, "`Ingress` can be disabled only together with `Console`.", { subject: "Console" });
}
var cluster_default = {
	id: "hosted/cluster",
	severity: "error",
	yieldsTo: ["manifest/pattern"],
	check: require_manifests.forObjects("HostedCluster", checkForms$1, checkBlocks$3, checkPlatform, checkCapabilities)
};
const PROVIDERS = "configuration.authentication.oidcProviders.*";
const BALANCER = "operatorConfiguration.ingressOperator.endpointPublishingStrategy.loadBalancer";
const AWS_BALANCERS = `${BALANCER}.providerParameters.aws.*`;
const ISSUER = require_engine.patternFormat(/^https:\/\/[^?#@\s]+$/, "an `https://` URL with no user, query or fragment");
const EXTRA_KEY = {
	expected: "a path after a domain of your own, such as `example.com/team`",
	test(text) {
		const [, domain = "", path = ""] = /^([^/]*)\/(.+)$/.exec(text) ?? [];
		return require_engine.DNS_SUBDOMAIN.test(domain) && !/(?:^|\.)(?:kubernetes|k8s|openshift)\.io$/.test(domain) && path.length <= 256;
	}
};
const REGISTRY = {
	expected: "a registry or repository with no scheme, tag or digest, or a wildcard such as `*.example.com`",
	test: (text) => require_engine.DNS_SUBDOMAIN.test(text.replace(/^\*\.|:\d+$/, "").toLowerCase()) || require_engine.isRepository(text)
};
const IDLE_TIME = {
	expected: "a duration of at least `5m`",
	test: (text) => (require_sections.secondsIn(text) ?? 0) >= 300
};
const checkProviders = require_manifests.specTable(PROVIDERS, [
	{
		at: ["issuer.issuerURL", "issuer.discoveryURL"],
		format: ISSUER,
		...require_manifests.NEWER_HUBS_REFUSE
	},
	{
		at: ["issuer.issuerURL", "issuer.discoveryURL"],
		unique: true
	},
	{
		at: "claimMappings.extra.*.key",
		format: EXTRA_KEY
	},
	{
		at: "claimMappings.groups.expression",
		excludes: ["claimMappings.groups.claim", "claimMappings.groups.prefix"]
	},
	{
		at: "claimMappings.username.prefixPolicy",
		noneOf: ["Prefix"],
		when: { "claimMappings.username.expression": require_engine.SET }
	}
]);
const checkClaims = ["uid", "username"].map((name) => require_manifests.specTable(`${PROVIDERS}.claimMappings.${name}`, [{
	at: "claim",
	required: true,
	when: { expression: require_engine.UNSET }
}, {
	at: "claim",
	excludes: "expression"
}]));
const checkOthers = require_manifests.specTable("configuration", [
	{
		at: "image.registrySources.blockedRegistries",
		excludes: "image.registrySources.allowedRegistries",
		...require_manifests.NEWER_HUBS_REFUSE
	},
	{
		at: [
			"allowed",
			"blocked",
			"insecure"
		].map((list) => `image.registrySources.${list}Registries.*`),
		format: REGISTRY,
		...require_manifests.NEWER_HUBS_REFUSE
	},
	{
		at: ["network.networkDiagnostics.sourcePlacement", "network.networkDiagnostics.targetPlacement"],
		forbidden: true,
		when: { "network.networkDiagnostics.mode": "Disabled" }
	},
	{
		at: "oauth.tokenConfig.accessTokenInactivityTimeout",
		format: IDLE_TIME
	}
]);
const checkBalancer = require_engine.allOf(require_manifests.specTable(BALANCER, [{
	at: ["providerParameters.aws.networkLoadBalancer.eipAllocations", "providerParameters.openstack.floatingIP"],
	forbidden: true,
	when: { scope: "Internal" }
}, {
	at: "providerParameters.openstack.floatingIP",
	format: require_engine.IP_ADDRESS
}]), require_manifests.specTable(AWS_BALANCERS, [
	{
		at: "subnets",
		needs: "subnets.ids",
		when: { "subnets.names": require_engine.UNSET }
	},
	{
		at: [
			"subnets.ids.*",
			"subnets.names.*",
			"eipAllocations.*"
		],
		unique: true
	},
	{
		at: "subnets.names.*",
		format: require_engine.patternFormat(/^(?!subnet-)[^,]*$/, "a name with no comma, and not an ID")
	},
	{
		at: "eipAllocations.*",
		format: require_engine.patternFormat(/^eipalloc-[\da-fA-F]{17}$/, "`eipalloc-` and 17 hexadecimal digits")
	}
]));
function checkSubnetCount({ spec }, { report }) {
	for (const subnets of spec.existing(`${AWS_BALANCERS}.subnets`)) {
		const count = (subnets.child("ids").count ?? NaN) + (subnets.child("names").count ?? NaN);
		const addresses = subnets.parent?.child("eipAllocations").count;
		if (count > 10 || count && addresses && count !== addresses) report(subnets, `${subnets.label} names ${count}, but must name at most 10, and one for each of \`eipAllocations\`.`);
	}
}
const checkBlocks$2 = require_sections.checkUnions([
	{
		at: `${PROVIDERS}.claimMappings.username`,
		by: "prefixPolicy",
		blocks: { prefix: "Prefix" }
	},
	{
		at: `${PROVIDERS}.claimValidationRules.*`,
		by: "type",
		blocks: {
			cel: "CEL",
			requiredClaim: "RequiredClaim"
		},
		outcomeOf: () => require_manifests.NEWER_HUBS_REFUSE
	},
	{
		at: `${BALANCER}.providerParameters`,
		by: "type",
		blocks: { openstack: "OpenStack" },
		optional: ["openstack"]
	}
]);
var configuration_default = {
	id: "hosted/configuration",
	severity: "error",
	yieldsTo: ["manifest/pattern"],
	check: require_manifests.forObjects("HostedCluster", checkProviders, ...checkClaims, checkOthers, checkBalancer, checkSubnetCount, checkBlocks$2)
};
const OPERATOR = "operatorConfiguration.clusterNetworkOperator";
const OVN = `${OPERATOR}.ovnKubernetesConfig`;
const LISTS = [
	["pod", "clusterNetwork"],
	["service", "serviceNetwork"],
	["machine", "machineNetwork"]
];
const DEFAULT_ADDRESSES = {
	4: "172.20.0.1",
	6: "fd00::1"
};
const internalSubnets = (family) => [
	`ipv${family}.internalJoinSubnet`,
	`ipv${family}.internalTransitSwitchSubnet`,
	`v${family}InternalSubnet`
].map((key) => `${OVN}.${key}`);
function subnetFormat(family, longest) {
	return {
		expected: `an IPv${family} network with a prefix of at most ${longest}${family === 4 ? ", outside 0.0.0.0/8" : ""}`,
		test(text) {
			const cidr = require_engine.parseCidr(text);
			return cidr?.family === family && cidr.prefix <= longest && !text.startsWith("0.");
		}
	};
}
const checkSettings = require_manifests.specTable("", [
	{
		at: "networking.apiServer.allowedCIDRBlocks.*",
		format: require_engine.CIDR
	},
	{
		at: LISTS.map(([, key]) => `networking.${key}.*.cidr`),
		format: require_engine.CIDR,
		unique: true,
		when: { "platform.type": "IBMCloud" }
	},
	{
		at: "networking.apiServer.advertiseAddress",
		format: require_engine.IP_ADDRESS,
		...NEVER_VALID
	},
	{
		at: "networking.networkType",
		noneOf: ["OpenShiftSDN"],
		when: (spec) => require_engine.not("PowerVS")(spec.get("platform.type")),
		releases: "4.11+",
		fixTo: "OVNKubernetes",
		...NEVER_VALID
	},
	{
		at: "networking.networkType",
		oneOf: ["Other"],
		when: { "networking.allocateNodeCIDRs": "Enabled" }
	},
	{
		at: "networking.networkType",
		oneOf: ["Other"],
		when: { [`${OPERATOR}.disableMultiNetwork`]: true }
	},
	{
		at: OVN,
		forbidden: true,
		when: { "networking.networkType": require_engine.not("OVNKubernetes") }
	},
	{
		at: internalSubnets(4),
		format: subnetFormat(4, 30)
	},
	{
		at: internalSubnets(6),
		format: subnetFormat(6, 125)
	}
]);
function networksOf(spec, pattern) {
	return LISTS.flatMap(([role, key]) => spec.existing(`networking.${key}.${pattern}.cidr`).flatMap((cidr) => require_engine.networkIn(cidr, role)));
}
function checkAdvertiseAddress(spec, { report }) {
	const [stated, firsts] = [spec.get("networking.apiServer.advertiseAddress"), networksOf(spec, "0")];
	const [pod] = firsts;
	const text = stated.isUnset && pod?.role === "pod" ? DEFAULT_ADDRESSES[pod.family] : stated.text;
	const address = require_engine.parseAddress(text);
	if (!text || !address) return;
	const which = `the API's ${stated.isUnset ? "default " : ""}advertise address ${require_engine.quote(text)}`;
	for (const network of firsts) {
		const isForeign = network.family !== address.family;
		if (!isForeign && !require_engine.contains(network, address)) continue;
		const relation = isForeign ? "is of another IP family than" : "holds";
		const [field, subject] = network.field.isWritten ? [network.field, "advertise address"] : [stated, network.role];
		report(field, `The first range is ${require_engine.describeNetwork(network)}, which ${relation} ${which}.`, {
			__proto__: Object.prototype,
			...NEVER_VALID,
			related: { "the advertise address": stated.isWritten ? stated : void 0 },
			subject
		});
	}
}
function checkNodePort(spec, { report }) {
	const block = strategyOf(spec, "APIServer")?.child("nodePort");
	if (!block?.isPresent) return;
	const [field, port, range] = [
		block.child("address"),
		block.child("port"),
		spec.get("configuration.network.serviceNodePortRange")
	];
	const address = require_engine.parseAddress(field.text);
	const holder = networksOf(spec, "*").find((network) => address && network.role === "service" && require_engine.contains(network, address));
	if (holder) report(field, `${field.shown} lies in ${require_engine.describeNetwork(holder)}.`, {
		__proto__: Object.prototype,
		...NEVER_VALID,
		related: { "the service network": holder.field }
	});
	const [least = NaN, most = NaN] = (range.isUnset ? "30000-32767" : range.text ?? "-").split("-").map((bound) => Number.parseInt(bound));
	if (port.number && (port.number < least || port.number > most)) report(port, `${port.label} is ${port.shown}, but node ports go from ${least} to ${most}.`, NEVER_VALID);
}
function checkInternalSubnets(spec, { report }) {
	const earlier = networksOf(spec, "*").map((cidr) => ({
		cidr,
		what: require_engine.describeNetwork(cidr)
	}));
	const paths = [...internalSubnets(4), ...internalSubnets(6)];
	for (const cidr of paths.flatMap((path) => require_engine.networkIn(spec.get(path), "join"))) {
		const other = earlier.find((each) => require_engine.overlaps(each.cidr, cidr));
		if (other) report(cidr.field, `${cidr.field.shown} overlaps ${other.what}.`, {
			__proto__: Object.prototype,
			...NEVER_VALID,
			related: { "the other range": other.cidr.field },
			subject: "overlap"
		});
		earlier.push({
			cidr,
			what: cidr.field.label
		});
	}
}
function checkAddresses({ spec }, context) {
	if (!require_engine.not("IBMCloud")(spec.get("platform.type"))) return;
	for (const check of [
		checkAdvertiseAddress,
		checkNodePort,
		checkInternalSubnets
	]) check(spec, context);
}
var network_default = {
	id: "hosted/network",
	severity: "error",
	check: require_manifests.forObjects("HostedCluster", checkSettings, checkAddresses)
};
const NO_NODES = { consequence: "The pool gets no nodes." };
const MARKETPLACE = [
	"publisher",
	"offer",
	"sku",
	"version"
];
const checkPool = require_manifests.specTable("", [
	{
		at: "clusterName",
		format: LABEL
	},
	{
		at: "release.image",
		format: IMAGE
	},
	{
		at: "pausedUntil",
		format: PAUSE
	},
	{
		at: "replicas",
		excludes: "autoScaling"
	},
	{
		at: "autoScaling.min",
		min: 1,
		when: { "platform.type": require_engine.not("AWS", "Azure") }
	},
	{
		at: "taints.*.key",
		format: require_manifests.LABEL_KEY
	},
	{
		at: "taints.*.value",
		format: require_engine.patternFormat(/^[a-z\d](?:[\w.-]*[a-z\d])?$/i, "made of letters and digits, with dots, hyphens or underscores between them")
	},
	{
		at: "management.replace.rollingUpdate",
		required: true,
		when: {
			"management.upgradeType": "Replace",
			"management.replace.strategy": "RollingUpdate"
		},
		...NO_NODES
	},
	{
		at: "arch",
		oneOf: ["amd64", "arm64"],
		when: { "platform.type": [
			"AWS",
			"Azure",
			"GCP",
			"None"
		] },
		...NO_NODES
	},
	{
		at: "arch",
		oneOf: ["amd64", "s390x"],
		when: { "platform.type": "KubeVirt" },
		...NO_NODES
	},
	{
		at: "arch",
		oneOf: ["amd64"],
		when: { "platform.type": "OpenStack" },
		...NO_NODES
	},
	{
		at: "arch",
		oneOf: ["amd64"],
		when: { "platform.aws.imageType": "Windows" }
	},
	{
		at: "arch",
		noneOf: ["s390x"],
		when: { "platform.type": "Agent" },
		...require_manifests.NEWER_HUBS_REFUSE
	},
	{
		at: "arch",
		oneOf: ["ppc64le"],
		when: { "platform.type": "PowerVS" },
		severity: "warning",
		...NO_NODES
	},
	{
		at: AWS_TAGS,
		format: AWS_TAG,
		...require_manifests.NEWER_HUBS_REFUSE
	}
]);
const checkAws = require_engine.allOf(require_manifests.specTable("platform.aws.subnet", [{
	at: "id",
	required: true,
	format: require_engine.patternFormat(/^subnet-/, "an ID that starts with `subnet-`"),
	when: { filters: require_engine.UNSET }
}, {
	at: "filters",
	forbidden: true,
	when: { id: ({ text = "" }) => text.startsWith("subnet-") }
}]), require_manifests.specTable("platform.aws.placement", [
	{
		at: "capacityReservation",
		forbidden: true,
		when: { tenancy: "host" }
	},
	{
		at: "capacityReservation",
		forbidden: true,
		when: { marketType: "Spot" }
	},
	{
		at: "tenancy",
		oneOf: ["default"],
		when: { marketType: "Spot" }
	},
	{
		at: "capacityReservation",
		required: true,
		when: { marketType: "CapacityBlocks" }
	},
	{
		at: "capacityReservation.id",
		required: true,
		when: { "capacityReservation.marketType": "CapacityBlocks" }
	},
	{
		at: "capacityReservation.id",
		format: require_engine.patternFormat(/^cr-[a-f\d]{17}$/, "`cr-` and 17 hexadecimal digits")
	},
	{
		at: "capacityReservation.preference",
		noneOf: ["Open", "None"],
		when: { "capacityReservation.id": require_engine.SET }
	}
]));
const checkAzure = require_engine.allOf(require_manifests.specTable("platform.azure", [
	{
		at: "availabilityZone",
		oneOf: [
			"1",
			"2",
			"3"
		]
	},
	{
		at: "subnetID",
		format: AZURE_SUBNET
	},
	{
		at: "osDisk.encryptionSetID",
		format: azureId("Microsoft.Compute/diskEncryptionSets/NAME")
	},
	{
		at: "diagnostics.userManaged.storageAccountURI",
		format: require_engine.urlFormat("https")
	}
]), require_manifests.specTable("platform.azure.image.azureMarketplace", [{
	at: "",
	needs: MARKETPLACE,
	when: (image) => image.child("imageGeneration").isUnset || MARKETPLACE.some((key) => image.child(key).isSet)
}]));
const checkBlocks$1 = require_sections.checkUnions([
	{
		at: "management",
		by: "upgradeType",
		blocks: { inPlace: "InPlace" },
		optional: ["inPlace"]
	},
	{
		at: "management.replace",
		by: "strategy",
		blocks: { rollingUpdate: "RollingUpdate" },
		optional: ["rollingUpdate"]
	},
	{
		at: "platform.aws.placement",
		by: "marketType",
		blocks: { spot: "Spot" },
		optional: ["spot"]
	},
	{
		at: "platform.azure.diagnostics",
		by: "storageAccountType",
		blocks: { userManaged: "UserManaged" }
	},
	{
		at: "platform.azure.image",
		by: "type",
		blocks: {
			imageID: "ImageID",
			azureMarketplace: "AzureMarketplace"
		},
		optional: ["azureMarketplace"]
	}
]);
var node_pool_default = {
	id: "hosted/node-pool",
	severity: "error",
	yieldsTo: ["manifest/pattern"],
	check: require_manifests.forObjects("NodePool", checkPool, checkAws, checkAzure, checkBlocks$1, require_sections.checkRange("autoScaling.min", "autoScaling.max"))
};
function minorOf({ major, minor }) {
	return major === 4 ? minor : minor + 23;
}
const checkAge = require_manifests.forObjects(["HostedCluster", "NodePool"], ({ spec }, { report }) => {
	const image = spec.get("release.image");
	const release = require_manifests.releaseOfImage(image);
	if (!release || require_engine.isInRange(release, "4.14+")) return;
	report(image, `Release ${require_engine.formatRelease(release)} is older than 4.14.`, {
		severity: "warning",
		consequence: "Only hubs that are out of support install it."
	});
});
function checkSkew(cluster, { report }) {
	const own = cluster.settings.get("release.image");
	const ours = require_manifests.releaseOfImage(own);
	if (cluster.form !== "hosted" || !ours) return;
	for (const { spec } of require_manifests.linkedOf(cluster, "NodePool")) {
		const image = spec.get("release.image");
		const theirs = require_manifests.releaseOfImage(image);
		const ahead = theirs ? minorOf(theirs) - minorOf(ours) : 0;
		if (!theirs || ahead <= 0 && ahead >= -3) continue;
		report(image, `The pool has release ${require_engine.formatRelease(theirs)}, and its cluster ${require_engine.formatRelease(ours)}.`, {
			__proto__: Object.prototype,
			...ahead > 0 ? { consequence: "A pool cannot be of a newer minor release than its control plane, so it gets no nodes." } : {
				severity: "warning",
				consequence: "More than three minor releases between them are not supported."
			},
			related: { "the release of the cluster": own },
			subject: "skew"
		});
	}
}
var release_default = {
	id: "hosted/release",
	severity: "error",
	check: require_engine.allOf(checkAge, checkSkew)
};
const ROUTED = [
	"OAuthServer",
	"Konnectivity",
	"Ignition"
];
const HOST_NAME = require_engine.patternFormat(/^(?:[a-z\d-]+\.)+[a-z]{2,}$/i, "a host name with a domain, and no scheme, port or final dot");
const NODE_ADDRESS = {
	expected: "an IP address, or a host name with a domain",
	test: (text) => text === "localhost" || HOST_NAME.test(text) || /^(?:\d{1,3}\.){3}\d{1,3}$/.test(text) || require_engine.parseAddress(text) !== void 0
};
const HOST_NAMES = ["route", "loadBalancer"].map((block) => `services.*.${STRATEGY}.${block}.hostname`);
const checkForms = require_manifests.specTable("", [
	{
		at: "services",
		minItems: 4,
		when: (spec) => require_engine.not("IBMCloud")(spec.get("platform.type"))
	},
	{
		at: "services",
		minItems: 3,
		when: { "platform.type": "IBMCloud" }
	},
	{
		at: HOST_NAMES,
		format: HOST_NAME
	},
	{
		at: HOST_NAMES,
		unique: true,
		...NEVER_VALID
	},
	{
		at: `services.*.${STRATEGY}.nodePort.address`,
		format: NODE_ADDRESS
	}
]);
const ONLY_IF_NEW = {
	severity: "warning",
	consequence: "The hub refuses this in a cluster that it does not have yet."
};
const checkBlocks = require_sections.checkUnions([{
	at: `services.*.${STRATEGY}`,
	by: "type",
	blocks: {
		nodePort: "NodePort",
		route: "Route",
		loadBalancer: "LoadBalancer"
	},
	optional: ["route", "loadBalancer"],
	outcomeOf: ({ text }) => text === "None" ? ONLY_IF_NEW : void 0
}]);
function typesAllowed(spec, name) {
	const platform = spec.get("platform.type").text;
	if (platform === "AWS") return name === "APIServer" ? ["Route", "LoadBalancer"] : ["Route"];
	if (platform !== "Azure" || name === "APIServer") return void 0;
	const identities = spec.get("platform.azure.azureAuthenticationConfig.azureAuthenticationConfigType");
	return name === "OAuthServer" && !require_engine.not("WorkloadIdentities")(identities) ? ["Route", "LoadBalancer"] : ["Route"];
}
function checkCloud({ spec }, { report }) {
	const [list, platform] = [spec.child("services"), spec.get("platform.type")];
	const isKnown = (list.count ?? 0) >= 4 && list.all("*.service").every(({ isPresent }) => isPresent);
	for (const name of ["APIServer", ...ROUTED]) {
		const [allowed, type] = [typesAllowed(spec, name), strategyOf(spec, name)?.child("type")];
		if (!allowed || (type ? !type.text || allowed.includes(type.text) : !isKnown)) continue;
		report(type ?? list, `On ${platform.shown}, the service ${require_engine.quote(name)} must be published as ${require_engine.quoteAll(allowed)}.`, {
			__proto__: Object.prototype,
			...NEVER_VALID,
			subject: name
		});
	}
	const api = strategyOf(spec, "APIServer");
	if (platform.text === "AWS" && api?.child("type").text === "Route" && api.get("route.hostname").isUnset) report(api.child("type"), "On AWS, a route to the API server needs `route.hostname`.", NEVER_VALID);
	const balancer = api?.get("loadBalancer.hostname");
	for (const name of spec.existing("configuration.apiServer.servingCerts.namedCertificates.*.names.*")) {
		if (!name.text || name.text !== balancer?.text) continue;
		report(name, "A named certificate cannot be for the host name of the API's load balancer.", {
			__proto__: Object.prototype,
			...require_manifests.NEWER_HUBS_REFUSE,
			related: { "the host name": balancer }
		});
	}
}
var hosted_default = [
	cloud_default,
	cluster_default,
	configuration_default,
	network_default,
	node_pool_default,
	release_default,
	{
		id: "hosted/services",
		severity: "error",
		check: require_manifests.forObjects("HostedCluster", checkForms, checkBlocks, checkCloud)
	}
];
exports.default = hosted_default;
