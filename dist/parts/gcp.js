"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const require_instance_type = require("./instance-type.js");
var cluster_name_default = {
	id: "gcp/cluster-name",
	severity: "error",
	releases: "4.2+",
	check: require_engine.table(require_install.platformOf("gcp"), [{
		at: "/metadata.name",
		format: require_engine.patternFormat(/^(?!goog|.*g[o0]{2}gle)/, "a name that neither starts with `goog` nor holds `google` or `g00gle`"),
		refusedIn: "4.8+",
		consequence: "GCP refuses storage buckets with such names."
	}])
};
const FAMILIES = {
	Enabled: [
		"c2d",
		"c3d",
		"n2d"
	],
	AMDEncryptedVirtualization: [
		"c2d",
		"c3d",
		"n2d"
	],
	AMDEncryptedVirtualizationNestedPaging: ["n2d"],
	IntelTrustedDomainExtensions: ["c3"]
};
const TERMINATES = {
	at: "onHostMaintenance",
	required: true,
	oneOf: ["Terminate"],
	fixTo: "Terminate",
	consequence: "A confidential machine cannot be migrated."
};
var confidential_compute_default = {
	id: "gcp/confidential-compute",
	severity: "error",
	releases: "4.13+",
	check: require_engine.allOf(require_engine.table(require_install.machineSettingsOf("gcp"), [{
		__proto__: Object.prototype,
		...TERMINATES,
		when: { confidentialCompute: "Enabled" },
		releases: "4.16-4.18"
	}]), require_engine.table(require_install.effectiveSettingsOf("gcp"), [{
		__proto__: Object.prototype,
		...TERMINATES,
		when: { confidentialCompute: Object.keys(FAMILIES) },
		refusedIn: "4.19+"
	}, ...Object.entries(FAMILIES).map(([confidentialCompute, families]) => ({
		at: "type",
		when: { confidentialCompute },
		required: true,
		format: {
			expected: `of the family ${require_engine.quoteAll(families)}`,
			test: (type) => families.includes(require_instance_type.gcpFamilyOf(type))
		},
		refusedIn: "4.19+",
		consequence: "GCP has this technology only in some machine families, and not in the default one."
	}))]))
};
const PERSISTENT = [
	"pd-standard",
	"pd-balanced",
	"pd-ssd"
];
const LACKING_DISKS = [
	[
		[
			"c4",
			"c4a",
			"n4"
		],
		PERSISTENT,
		"4.17+"
	],
	[
		[
			"a4",
			"a4x",
			"c4d",
			"g4",
			"h4d",
			"m4",
			"n4a",
			"n4d",
			"x4"
		],
		PERSISTENT,
		"4.19+"
	],
	[
		[
			"a2",
			"c2",
			"c2d",
			"e2",
			"n1",
			"n2",
			"n2d",
			"t2a",
			"t2d"
		],
		["hyperdisk-balanced"],
		"4.17+"
	],
	[
		[
			"a3",
			"c3",
			"c3d",
			"m1"
		],
		["pd-standard"],
		"4.17+"
	],
	[
		[
			"m2",
			"m3",
			"z3"
		],
		["pd-standard"],
		"4.19+"
	],
	[
		["g2"],
		["pd-standard", "hyperdisk-balanced"],
		"4.19+"
	],
	[
		["h3"],
		["pd-standard", "pd-ssd"],
		"4.19+"
	]
];
function familiesWith(test) {
	return LACKING_DISKS.filter(test).flatMap(([families]) => families);
}
function isAmong(families) {
	return ({ text = "" }) => families.includes(require_instance_type.gcpFamilyOf(text));
}
function isOutside(families) {
	return (type) => type.text !== void 0 && !isAmong(families)(type);
}
const FIRST_LISTED = familiesWith(([, , refusedIn]) => refusedIn === "4.17+");
const MISMATCHES = LACKING_DISKS.map(([families, noneOf, refusedIn]) => ({
	at: "osDisk.diskType",
	when: { type: isAmong(families) },
	noneOf,
	refusedIn,
	consequence: "This machine family cannot attach such a disk."
}));
function pairedSettingsOf(cluster, target) {
	const isInherited = ({ path }) => path.startsWith("platform.");
	return require_install.effectiveSettingsOf("gcp")(cluster).filter((settings) => isInherited(settings.child("type")) || !isInherited(settings.get("osDisk.diskType")) || !target.isRelease("4.19-4.22"));
}
var disk_for_machine_default = {
	id: "gcp/disk-for-machine",
	severity: "warning",
	releases: "4.5+",
	check: require_engine.allOf(require_engine.table(require_install.machineSettingsOf("gcp"), MISMATCHES), require_engine.table(pairedSettingsOf, MISMATCHES), require_engine.table(require_install.effectiveSettingsOf("gcp"), [
		{
			at: "osDisk.diskType",
			when: { type: isAmong(familiesWith(([, disks]) => disks.includes("pd-ssd"))) },
			releases: "4.17-4.18",
			required: true,
			consequence: "This machine family cannot attach the default, `pd-ssd`."
		},
		{
			at: "osDisk.diskType",
			when: { type: isOutside(familiesWith(() => true)) },
			releases: "4.19+",
			required: true,
			consequence: "The installer has no default for a machine family that it does not know."
		},
		{
			at: "type",
			format: {
				expected: "of a machine family that this release lists",
				test: (type) => FIRST_LISTED.includes(require_instance_type.gcpFamilyOf(type))
			},
			releases: "4.17-4.18",
			consequence: "The installer refuses other families, unless a late patch has added them."
		}
	]))
};
var firewall_rules_default = {
	id: "gcp/firewall-rules",
	severity: "error",
	releases: "4.12+",
	check: require_engine.table(require_install.platformOf("gcp"), [
		{
			at: "createFirewallRules",
			oneOf: ["Enabled", "Disabled"],
			aliases: require_engine.SWITCH_WORDS
		},
		{
			at: "firewallRulesManagement",
			oneOf: ["Managed", "Unmanaged"]
		},
		{
			at: "firewallRulesManagement",
			when: { network: require_engine.UNSET },
			methods: ["ipi"],
			noneOf: ["Unmanaged"],
			severity: "warning",
			consequence: "`create cluster` needs an existing network that has the rules."
		}
	])
};
var licenses_default = {
	id: "gcp/licenses",
	severity: "error",
	releases: "4.6-4.13",
	check: require_engine.table(require_install.platformOf("gcp"), [{
		at: "licenses.*",
		required: true,
		format: require_engine.urlFormat("https")
	}])
};
const consequence = "The setting is ignored, or fails when the machines are made.";
var machine_choice_default = {
	id: "gcp/machine-choice",
	severity: "warning",
	releases: "4.13+",
	check: require_engine.table(require_install.machineSettingsOf("gcp"), [
		{
			at: "secureBoot",
			oneOf: ["Enabled", "Disabled"],
			aliases: require_engine.SWITCH_WORDS,
			consequence
		},
		{
			at: "onHostMaintenance",
			oneOf: ["Migrate", "Terminate"],
			consequence
		},
		{
			at: "onHostMaintenance",
			when: { type: ({ text = "" }) => text.startsWith("a2-") },
			noneOf: ["Migrate"],
			fixTo: "Terminate",
			consequence: "A machine with a GPU cannot be migrated, so the Machine API refuses it."
		},
		{
			at: "confidentialCompute",
			oneOfByRelease: {
				"4.13+": ["Enabled", "Disabled"],
				"4.19+": [
					"AMDEncryptedVirtualization",
					"AMDEncryptedVirtualizationNestedPaging",
					"IntelTrustedDomainExtensions"
				]
			},
			aliases: require_engine.SWITCH_WORDS,
			consequence
		}
	])
};
var network_default = {
	id: "gcp/network",
	severity: "error",
	releases: "4.3+",
	check: require_engine.table(require_install.platformOf("gcp"), [
		{
			at: "network",
			needs: ["controlPlaneSubnet", "computeSubnet"]
		},
		{
			at: [
				"networkProjectID",
				"controlPlaneSubnet",
				"computeSubnet",
				"endpoint"
			],
			needs: "network"
		},
		{
			at: "dns.privateZone",
			needs: ["networkProjectID", "dns.privateZone.name"]
		},
		{
			at: "endpoint.name",
			when: { endpoint: require_engine.SET },
			required: true
		},
		{
			at: "userProvisionedDNS",
			when: { endpoint: require_engine.SET },
			noneOf: ["Enabled"]
		},
		{
			at: "endpoint",
			when: require_install.inSovereignGcp,
			releases: "4.23+",
			forbidden: true,
			consequence: require_install.installerStops("a sovereign cloud takes no other endpoint")
		}
	])
};
const TAG = require_engine.patternFormat(/^[a-z](?:[a-z\d-]{0,61}[a-z\d])?$/, "up to 63 lower-case letters, digits and inner hyphens, starting with a letter", (tag) => tag.toLowerCase());
var network_tags_default = {
	id: "gcp/network-tags",
	severity: "error",
	releases: "4.12+",
	check: require_engine.table(require_install.machineSettingsOf("gcp"), [{
		at: "tags.*",
		required: true,
		format: TAG
	}])
};
var os_disk_default = {
	id: "gcp/os-disk",
	severity: "error",
	releases: "4.5+",
	check: require_engine.allOf(require_engine.table(require_install.controlPlaneSettingsOf("gcp"), [{
		at: "osDisk.diskType",
		oneOfByRelease: {
			"4.5+": ["pd-ssd"],
			"4.16+": ["pd-balanced", "hyperdisk-balanced"]
		}
	}]), require_engine.table(require_install.machineSettingsOf("gcp"), [{
		at: "osDisk.DiskSizeGB",
		min: 16,
		max: 65536,
		zeroIsUnset: true
	}, {
		at: "osDisk.diskType",
		oneOfByRelease: {
			"4.5+": ["pd-ssd", "pd-standard"],
			"4.14+": ["pd-balanced"],
			"4.16+": ["hyperdisk-balanced"]
		}
	}]))
};
const PARTS = ["name", "project"];
const SOVEREIGN = {
	when: require_install.inSovereignGcp,
	releases: "4.23+",
	required: true,
	consequence: require_install.installerStops("a sovereign cloud has no published boot image")
};
var os_image_default = {
	id: "gcp/os-image",
	severity: "error",
	releases: "4.12+",
	check: require_engine.allOf(require_engine.table(require_install.effectiveSettingsOf("gcp"), [{
		at: "osImage",
		...SOVEREIGN
	}]), require_engine.table(require_engine.within(require_install.effectiveSettingsOf("gcp"), "osImage"), [{
		at: PARTS,
		...SOVEREIGN
	}]), require_engine.table(require_engine.within(require_install.machineSettingsOf("gcp"), "osImage"), [{
		at: PARTS,
		required: true,
		severity: "warning",
		consequence: "GCP cannot find the image without it."
	}]))
};
var project_default = {
	id: "gcp/project",
	severity: "warning",
	releases: "4.2+",
	check: require_engine.table(require_install.platformOf("gcp"), [{
		at: "projectID",
		required: true,
		consequence: "The installer's requests to GCP fail without it."
	}])
};
var service_account_default = {
	id: "gcp/service-account",
	severity: "error",
	releases: "4.13-4.16",
	check: require_engine.table(require_install.platformOf("gcp"), [{
		at: "/compute.*.platform.gcp.serviceAccount",
		forbidden: true,
		consequence: require_install.installerStops("before 4.17 only the control plane may have one")
	}, {
		at: "/controlPlane.platform.gcp.serviceAccount",
		needs: "networkProjectID"
	}])
};
const CHARACTERS = "up to 63 lower-case letters, digits, `_` and `-`";
function lowerCase(pattern, expected) {
	return require_engine.patternFormat(pattern, expected, (text) => text.toLowerCase());
}
var user_labels_default = {
	id: "gcp/user-labels",
	severity: "error",
	releases: "4.14+",
	check: require_engine.table(require_install.platformOf("gcp"), [
		{
			at: "userLabels",
			maxItems: 32
		},
		{
			at: "userLabels.*.key",
			required: true,
			format: lowerCase(/^[a-z][a-z\d_-]{0,62}$/, `${CHARACTERS}, starting with a letter`)
		},
		{
			at: "userLabels.*.key",
			format: require_engine.patternFormat(/^(?!kubernetes-io|openshift-io)/, "free of the prefixes `kubernetes-io` and `openshift-io`")
		},
		{
			at: "userLabels.*.value",
			required: true,
			format: lowerCase(/^[a-z\d_-]{1,63}$/, CHARACTERS)
		}
	])
};
const PARENT = require_engine.patternFormat(/^(?:[1-9]\d{0,31}|[a-z][a-z\d-]{4,28}[a-z\d])$/, "the number of an organization or the ID of a project");
const KEY = require_engine.patternFormat(/^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/i, "up to 63 letters and digits, with `_.-` between them");
const VALUE = require_engine.patternFormat(/^[a-z\d](?:[\w.@%=+:,*#&()[\]{}\s-]{0,61}[a-z\d])?$/i, "up to 63 letters and digits, with spaces or `_.@%=+:,*#&()[]{}-` between them");
const LOOKED_UP = {
	refusedIn: "4.14-4.15",
	consequence: "The installer will not find the tag in GCP."
};
var gcp_default = [
	cluster_name_default,
	confidential_compute_default,
	disk_for_machine_default,
	firewall_rules_default,
	licenses_default,
	machine_choice_default,
	network_default,
	network_tags_default,
	os_disk_default,
	os_image_default,
	project_default,
	service_account_default,
	user_labels_default,
	{
		id: "gcp/user-tags",
		severity: "error",
		releases: "4.14+",
		check: require_engine.table(require_install.platformOf("gcp"), [
			{
				at: "userTags",
				maxItems: 50
			},
			{
				at: "userTags.*.parentID",
				required: true,
				format: PARENT,
				...LOOKED_UP
			},
			{
				at: "userTags.*.key",
				required: true,
				format: KEY,
				...LOOKED_UP
			},
			{
				at: "userTags.*.value",
				required: true,
				format: VALUE,
				...LOOKED_UP
			}
		])
	}
];
exports.default = gcp_default;
