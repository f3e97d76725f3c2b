"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_regions = require("./regions.js");
const require_install = require("./install.js");
const hasMachines = (pool) => Boolean(pool.child("replicas").number);
var ami_default = {
	id: "aws/ami",
	severity: "error",
	releases: "4.6+",
	check(cluster, { target, report }) {
		if (cluster.platformName !== "aws") return;
		const region = cluster.config.get("platform.aws.region");
		const range = require_engine.entriesOf(require_regions.awsRegionsWithoutAmi()).find(([, names]) => names.includes(region.text ?? ""))?.[0];
		const isLater = require_regions.AWS_LATER_REGIONS_WITHOUT_AMI.test(region.text ?? "");
		if (!range && !isLater) return;
		const lacking = cluster.pools.filter((pool) => require_install.settingsIn(cluster, pool, "aws").child("amiID").isUnset);
		const problem = `The region ${region.shown} has no published boot image.`;
		if (range && lacking.length && target.isRelease(range)) report(region, problem, { consequence: "The installer stops unless every pool has an `amiID`." });
		else if (isLater && lacking.some(hasMachines)) report(region, problem, {
			consequence: "Unless your release has one, the installer wants an `amiID` for every pool with machines.",
			severity: "warning"
		});
	}
};
function hasNewVpc(_, { config }) {
	return config.get("platform.aws.vpc.subnets").isUnset;
}
function newVpcOf(cluster) {
	const [network] = cluster.networks.machine.known;
	return cluster.platformName === "aws" && hasNewVpc(cluster.config, cluster) && network?.family === 4 ? network : void 0;
}
const DUAL_STACK = { "/platform.aws.ipFamily": require_install.DUAL_STACK_FAMILIES };
function edgeSettings(cluster) {
	return cluster.platformName === "aws" ? require_install.edgePools(cluster).map((pool) => require_install.settingsIn(cluster, pool, "aws")) : [];
}
var edge_pool_default = {
	id: "aws/edge-pool",
	severity: "error",
	releases: "4.13+",
	check: require_engine.allOf(require_engine.table(require_install.edgePools, [{
		at: "platform.aws",
		when: (pool, cluster) => hasNewVpc(pool, cluster) && require_install.defaultSettingsOf(cluster, "aws").child("zones").isSet,
		releases: "4.14-4.20",
		required: true,
		consequence: require_install.installerStops("an edge pool cannot take all of its settings from the defaults")
	}]), require_engine.table(edgeSettings, [
		{
			at: "zones",
			when: hasNewVpc,
			releases: "4.14+",
			required: true,
			consequence: "The installer stops on an edge pool with neither zones nor subnets."
		},
		{
			at: "/platform.aws.subnets",
			releases: "4.13",
			required: true,
			severity: "warning",
			consequence: "In 4.13 an edge pool works only in an existing VPC."
		},
		{
			at: "/platform.aws.vpc.subnets",
			when: DUAL_STACK,
			required: true,
			consequence: require_install.installerStops("a dual-stack edge pool works only in an existing VPC")
		}
	]))
};
function isOutsideWorkers({ parent: settings }) {
	if (settings?.step === "defaultMachinePlatform") return true;
	const name = settings?.parent?.parent?.child("name");
	return name !== void 0 && require_engine.not("worker")(name);
}
var host_placement_default = {
	id: "aws/host-placement",
	severity: "error",
	releases: "4.22+",
	check: require_engine.table(require_engine.within(require_install.machineSettingsOf("aws"), "hostPlacement"), [
		{
			at: "",
			when: isOutsideWorkers,
			forbidden: true,
			consequence: require_install.installerStops("only the `worker` pool may use dedicated hosts")
		},
		{
			at: "affinity",
			required: true,
			oneOf: ["AnyAvailable", "DedicatedHost"]
		},
		{
			at: "dedicatedHost",
			when: { affinity: "AnyAvailable" },
			forbidden: true
		},
		{
			at: "dedicatedHost",
			when: { affinity: "DedicatedHost" },
			required: true
		},
		{
			at: "dedicatedHost.*.id",
			required: true,
			unique: true
		}
	])
};
var hosted_zone_default = {
	id: "aws/hosted-zone",
	severity: "error",
	releases: "4.7+",
	check: require_engine.table(require_install.platformOf("aws"), [{
		at: "hostedZone",
		when: hasNewVpc,
		forbidden: true,
		consequence: require_install.installerStops("the zone must be attached to an existing VPC"),
		help: "Give that VPC's subnets."
	}, {
		at: "hostedZoneRole",
		needs: "hostedZone"
	}])
};
var iam_profile_default = {
	id: "aws/iam-profile",
	severity: "error",
	releases: "4.17+",
	check: require_engine.table(require_install.effectiveSettingsOf("aws"), [{
		at: "iamRole",
		excludes: "iamProfile"
	}])
};
var load_balancer_default = {
	id: "aws/load-balancer",
	severity: "error",
	releases: "4.12+",
	check: require_engine.table(require_install.platformOf("aws"), [
		{
			at: "lbType",
			oneOf: ["Classic", "NLB"],
			aliases: { network: "NLB" },
			severity: "warning",
			consequence: "The installer does not check this value, and the ingress will not get the load balancer that was meant."
		},
		{
			at: "lbType",
			when: DUAL_STACK,
			noneOf: ["Classic"],
			fixTo: "NLB"
		},
		{
			at: "publicIpv4Pool",
			when: { "/publish": "Internal" },
			forbidden: true
		}
	])
};
var machine_choice_default = {
	id: "aws/machine-choice",
	severity: "error",
	releases: "4.11+",
	check: require_engine.table(require_install.machineSettingsOf("aws"), [{
		at: "metadataService.authentication",
		oneOf: ["Required", "Optional"]
	}, {
		at: "cpuOptions.confidentialCompute",
		when: { cpuOptions: require_engine.SET },
		required: true,
		oneOf: ["Disabled", "AMDEncryptedVirtualizationNestedPaging"]
	}])
};
const WITH_IOPS = [
	"gp3",
	"io1",
	"io2"
];
const WITHOUT_IOPS = [
	"gp2",
	"st1",
	"sc1",
	"standard"
];
const GP3_DEFAULT_IOPS = 3e3;
const IOPS_PER_MIBPS = 4;
const DEFAULT_SIZE = 120;
const volumes = require_engine.within(require_install.validatedSettingsOf("aws"), "rootVolume");
function typeIs(...types) {
	return { type: ({ text = "" }) => types.includes(text.toLowerCase()) };
}
const checkThroughputRatio = (cluster, { target, report }) => {
	const typed = volumes(cluster, target).filter((volume) => volume.child("type").isSet);
	for (const volume of [...typed, ...require_engine.within(require_install.effectiveSettingsOf("aws"), "rootVolume")(cluster, target)]) {
		const [throughput, iops] = [volume.child("throughput"), volume.child("iops")];
		if (iops.isUnknown) continue;
		const [needed, given] = [(throughput.number ?? 0) * IOPS_PER_MIBPS, iops.number || GP3_DEFAULT_IOPS];
		if (needed <= Math.max(given, 0)) continue;
		report(throughput, `A throughput of ${throughput.shown} MiB/s needs at least ${needed} IOPS, but the volume has ${given}.`, {
			consequence: "It cannot be created.",
			help: "Raise `iops`.",
			related: { "the volume's IOPS": iops },
			severity: target.isRelease("4.22+") ? "error" : "warning"
		});
	}
};
var root_volume_default = {
	id: "aws/root-volume",
	severity: "error",
	check: require_engine.allOf(require_engine.table(volumes, [
		{
			at: ["size", "iops"],
			min: 0
		},
		{
			at: "type",
			oneOf: [...WITH_IOPS, ...WITHOUT_IOPS],
			ignoreCase: true,
			refusedIn: "4.11+",
			offers: ["gp3", "gp2"]
		},
		{
			at: "size",
			when: { type: require_engine.SET },
			fixTo: DEFAULT_SIZE,
			releases: "4.11-4.20",
			required: true,
			zeroIsUnset: true
		},
		{
			at: "iops",
			when: typeIs("io1", "io2"),
			releases: "4.11-4.20",
			required: true,
			zeroIsUnset: true
		},
		{
			at: "iops",
			when: typeIs(...WITHOUT_IOPS),
			releases: "4.11+",
			forbidden: true,
			zeroIsUnset: true,
			offers: (iops, volume) => [...require_engine.choiceOf(volume.child("type"), ["gp3"]), require_engine.removalOf(iops)]
		},
		{
			at: "throughput",
			when: typeIs("io1", "io2", ...WITHOUT_IOPS),
			forbidden: true
		},
		{
			at: "throughput",
			min: 125,
			max: 2e3
		}
	]), require_engine.table(require_engine.within(edgeSettings, "rootVolume"), [{
		at: ["iops", "throughput"],
		when: { type: require_engine.UNSET },
		releases: "4.21+",
		forbidden: true,
		zeroIsUnset: true,
		consequence: require_install.installerStops("the volumes of an edge pool are `gp2` by default")
	}]), checkThroughputRatio)
};
var security_groups_default = {
	id: "aws/security-groups",
	severity: "error",
	releases: "4.14+",
	check: require_engine.table(require_engine.within(require_install.machineSettingsOf("aws"), "additionalSecurityGroupIDs"), [
		{
			at: "",
			when: hasNewVpc,
			forbidden: true,
			consequence: require_install.installerStops("the groups must belong to an existing VPC"),
			help: "Give that VPC's subnets."
		},
		{
			at: "",
			releases: "4.14-4.15",
			maxItems: 15
		},
		{
			at: "",
			releases: "4.16+",
			maxItems: 10
		}
	])
};
const SUBNET_ROLES = [
	"BootstrapNode",
	"ClusterNode",
	"ControlPlaneExternalLB",
	"ControlPlaneInternalLB",
	"EdgeNode",
	"IngressControllerLB"
];
function hasRole(subnet, role) {
	return subnet.all("roles.*.type").some((type) => type.text === role);
}
const MOST_INGRESS_SUBNETS = 10;
function hasKnownRoles(subnet) {
	return Boolean(subnet.child("roles").count) && subnet.all("roles.*.type").every(({ text = "" }) => SUBNET_ROLES.includes(text));
}
function checkEachHasRoles(list, { report }) {
	for (const subnet of list.children.filter((each) => each.child("roles").isUnset)) report(subnet, "This subnet has no `roles`, but another has.", { consequence: require_install.installerStops("it wants roles on all subnets or on none") });
}
function checkIngressCount(list, { report }) {
	const extra = list.children.filter((subnet) => hasRole(subnet, "IngressControllerLB"))[MOST_INGRESS_SUBNETS];
	if (!extra) return;
	report(extra, `More than ${MOST_INGRESS_SUBNETS} subnets have the role \`IngressControllerLB\`.`, { consequence: require_install.INSTALLER_STOPS });
}
function checkEachRoleIsTaken(list, publish, { report }) {
	const subnets = list.children;
	if (list.count === void 0 || !subnets.every(hasKnownRoles)) return;
	const optional = publish.text === "External" ? ["EdgeNode"] : ["EdgeNode", "ControlPlaneExternalLB"];
	const missing = SUBNET_ROLES.filter((role) => !optional.includes(role) && !subnets.some((each) => hasRole(each, role)));
	if (!missing.length) return;
	report(list, `No subnet has the role ${require_engine.quoteAll(missing)}.`, { consequence: "Once roles are given, the installer stops unless each of these has a subnet." });
}
var subnet_roles_default = {
	id: "aws/subnet-roles",
	severity: "error",
	releases: "4.19+",
	check({ config }, context) {
		const list = config.get("platform.aws.vpc.subnets");
		if (!list.children.some((subnet) => subnet.child("roles").isSet)) return;
		checkEachHasRoles(list, context);
		checkIngressCount(list, context);
		checkEachRoleIsTaken(list, config.child("publish"), context);
	}
};
const SMALLEST_SUBNET = 28;
function zoneCountOf(cluster) {
	const edge = new Set(require_install.edgePools(cluster));
	const lists = cluster.pools.filter((pool) => !edge.has(pool)).map((pool) => require_install.settingsIn(cluster, pool, "aws").child("zones"));
	const named = new Set(lists.flatMap(({ children }) => children.flatMap(({ text }) => text ?? [])));
	const inRegion = (cluster.platform.child("region").text ?? "us-west-1") === "us-west-1" ? 2 : 3;
	return Math.max(named.size, lists.some(({ isUnset }) => isUnset) ? inRegion : 1);
}
function bitsFor(parts) {
	return Math.ceil(Math.log2(parts));
}
function subnetBitsOf(cluster, zones) {
	const blocks = zones + 1 + Math.min(require_install.edgePools(cluster).length, 1);
	const isPublic = cluster.config.child("publish").text === "External";
	return {
		"4.1-4.15": 1 + bitsFor(zones),
		"4.16+": isPublic ? bitsFor(blocks + 1) + bitsFor(zones) : bitsFor(blocks)
	};
}
var subnet_size_default = {
	id: "aws/subnet-size",
	severity: "warning",
	methods: ["ipi"],
	yieldsTo: ["aws/vpc-size"],
	check(cluster, { report, target }) {
		const network = newVpcOf(cluster);
		if (!network) return;
		const fits = (bits) => network.prefix + bits <= SMALLEST_SUBNET;
		const bitsByRelease = subnetBitsOf(cluster, zoneCountOf(cluster));
		const bits = Object.values(bitsByRelease).every(fits) ? void 0 : target.pick(bitsByRelease);
		if (bits === void 0 || fits(bits)) return;
		report(network.field, `Split over the zones, ${network.field.shown} gives subnets below a /${SMALLEST_SUBNET}.`, {
			consequence: "AWS cannot make them.",
			help: `Use at least a /${SMALLEST_SUBNET - bits}, or name fewer \`zones\` in each pool.`
		});
	}
};
var subnets_default = {
	id: "aws/subnets",
	severity: "error",
	releases: "4.19+",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("aws"), [{
		at: "vpc.subnets.*.id",
		unique: true
	}]), require_engine.table(require_engine.within(require_install.platformOf("aws"), "vpc.subnets.*"), [
		{
			at: "roles.*.type",
			required: true,
			oneOf: SUBNET_ROLES,
			unique: true
		},
		{
			at: "roles.*.type",
			when: (subnet) => hasRole(subnet, "EdgeNode"),
			noneOf: SUBNET_ROLES.filter((role) => role !== "EdgeNode"),
			consequence: require_install.installerStops("a subnet with the role `EdgeNode` has no other")
		},
		{
			at: "roles.*.type",
			when: (subnet) => hasRole(subnet, "ControlPlaneInternalLB"),
			noneOf: ["ControlPlaneExternalLB"],
			consequence: require_install.installerStops("the subnet has the role `ControlPlaneInternalLB` already")
		},
		{
			at: "roles.*.type",
			when: { "/publish": "Internal" },
			noneOf: ["ControlPlaneExternalLB"]
		}
	]))
};
const UNRESERVED_KEY = {
	expected: "other than `Name` and outside `kubernetes.io/cluster/`",
	test: (key) => key.toLowerCase() !== "name" && !key.startsWith("kubernetes.io/cluster/")
};
const OWN_NAMESPACE = require_engine.patternFormat(/^(?!(?:[^/]*\.)?(?:kubernetes|openshift).io\/)/, "outside the `kubernetes.io` and `openshift.io` namespaces");
const NO_SPACES = require_engine.patternFormat(/^\P{Z}*$/u, "free of spaces before 4.17");
function tagText(longest) {
	return require_engine.patternFormat(new RegExp(`^[\\w+-@\\p{Z}]{1,${longest}}$`, "u"), `up to ${longest} letters, digits, spaces and \`_+,-./:;<=>?@\``);
}
const STRICT_ROWS = [{
	at: "userTags.*",
	required: true,
	keyFormat: tagText(128),
	format: tagText(256)
}, {
	at: "userTags.*",
	keyFormat: OWN_NAMESPACE
}];
function isPropagated(aws) {
	return (aws.child("experimentalPropagateUserTags").flag ?? aws.child("propagateUserTags").flag) === true;
}
var user_tags_default = {
	id: "aws/user-tags",
	severity: "error",
	releases: "4.6+",
	check: require_engine.table(require_install.platformOf("aws"), [
		{
			at: "userTags",
			releases: "4.9-4.10",
			maxItems: 8
		},
		{
			at: "userTags",
			releases: "4.11+",
			maxItems: 25
		},
		{
			at: "userTags.*",
			keyFormat: UNRESERVED_KEY,
			fix: (tag, aws) => tag.name === `kubernetes.io/cluster/${require_engine.topOf(aws).get("metadata.name").text}` ? require_engine.removalOf(tag) : void 0
		},
		...STRICT_ROWS.flatMap((row) => [{
			__proto__: Object.prototype,
			...row,
			releases: "4.18+"
		}, {
			__proto__: Object.prototype,
			...row,
			when: isPropagated
		}]),
		{
			at: "userTags.*",
			when: isPropagated,
			releases: "4.7-4.16",
			keyFormat: NO_SPACES,
			format: NO_SPACES
		}
	])
};
const [LARGEST, SMALLEST] = [16, 28];
var aws_default = [
	ami_default,
	edge_pool_default,
	host_placement_default,
	hosted_zone_default,
	iam_profile_default,
	load_balancer_default,
	machine_choice_default,
	root_volume_default,
	security_groups_default,
	subnet_roles_default,
	subnet_size_default,
	subnets_default,
	user_tags_default,
	{
		id: "aws/vpc-size",
		severity: "warning",
		methods: ["ipi"],
		check(cluster, { report }) {
			const network = newVpcOf(cluster);
			if (!network || network.prefix >= LARGEST && network.prefix <= SMALLEST) return;
			report(network.field, `${network.field.shown} is not a size that a VPC can have.`, {
				consequence: "AWS cannot make the VPC.",
				help: `Choose a prefix length from ${LARGEST} to ${SMALLEST}.`
			});
		}
	}
];
exports.default = aws_default;
