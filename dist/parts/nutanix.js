"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_install = require("./install.js");
const require_engine = require("./engine.js");
const require_failure_domains = require("./failure-domains.js");
const settings$1 = require_install.machineSettingsOf("nutanix");
const disks = require_engine.within(settings$1, "dataDisks.*");
const REFERENCES = {
	storageContainers: "storageConfig.storageContainer",
	dataSourceImages: "dataSourceImage"
};
function checkDefinedIn(domain, pool, context) {
	for (const [list, path] of Object.entries(REFERENCES)) {
		const names = require_engine.namesIn(domain.child(list), "referenceName");
		const what = `among the ${require_engine.quote(list)} of ${domain.child("name").shown}`;
		for (const name of pool.all(`dataDisks.*.${path}.referenceName`)) require_engine.checkReference(name, {
			names,
			what
		}, context);
	}
}
const checkReferences = (cluster, context) => {
	const domains = require_engine.groupBy(cluster.config.all("platform.nutanix.failureDomains.*"), (each) => each.child("name").text);
	for (const pool of settings$1(cluster)) for (const name of new Set(pool.all("failureDomains.*").flatMap(({ text }) => text ?? []))) for (const domain of domains.get(name) ?? []) checkDefinedIn(domain, pool, context);
};
var data_disks_default = {
	id: "nutanix/data-disks",
	severity: "error",
	releases: "4.17+",
	methods: ["ipi", "upi"],
	check: require_engine.allOf(require_engine.table(disks, [{
		at: "diskSize",
		required: true,
		format: require_install.quantityFormat("1Gi")
	}]), require_engine.table(require_engine.within(disks, "deviceProperties"), [
		{
			at: "deviceType",
			required: true,
			oneOf: ["Disk", "CDRom"]
		},
		{
			at: "adapterType",
			required: true,
			oneOf: [
				"SCSI",
				"IDE",
				"PCI",
				"SATA",
				"SPAPR"
			],
			when: { deviceType: "Disk" }
		},
		{
			at: "adapterType",
			required: true,
			oneOf: ["IDE", "SATA"],
			when: { deviceType: "CDRom" }
		},
		{
			at: "deviceIndex",
			min: 0
		}
	]), require_engine.table(require_engine.within(disks, "storageConfig"), [{
		at: "diskMode",
		required: true,
		oneOf: ["Standard", "Flash"]
	}]), require_engine.table(require_engine.within(disks, REFERENCES.storageContainers), [{
		at: "uuid",
		required: true,
		when: { referenceName: require_engine.UNSET }
	}]), require_engine.table(require_engine.within(disks, REFERENCES.dataSourceImages), [{
		at: "uuid",
		required: true,
		when: {
			referenceName: require_engine.UNSET,
			name: require_engine.UNSET
		}
	}]), checkReferences)
};
const NAME = require_engine.patternFormat(/[a-z\d]/, "a name of lower-case letters, digits and hyphens");
const checkPools = (cluster, context) => {
	const definitions = require_failure_domains.domainNamesOf(cluster.config.get("platform.nutanix"));
	for (const name of require_install.machineSettingsOf("nutanix")(cluster).flatMap((settings) => settings.all("failureDomains.*"))) require_engine.checkReference(name, definitions, context);
};
var failure_domain_default = {
	id: "nutanix/failure-domain",
	severity: "error",
	releases: "4.15+",
	check: require_engine.allOf(require_engine.table(require_engine.within(require_install.platformOf("nutanix"), "failureDomains.*"), [{
		at: "name",
		required: true,
		format: NAME
	}, {
		at: [
			"prismElement.uuid",
			"storageContainers.*.referenceName",
			"storageContainers.*.uuid",
			"dataSourceImages.*.referenceName"
		],
		required: true
	}]), require_engine.table(require_install.platformOf("nutanix"), [{
		at: "failureDomains.*.name",
		unique: true,
		severity: "warning",
		consequence: "Only the first is ever used."
	}]), require_engine.table(require_engine.within(require_install.platformOf("nutanix"), "failureDomains.*.dataSourceImages.*"), [{
		at: "uuid",
		required: true,
		when: { name: require_engine.UNSET }
	}]), require_engine.onlyIf((_, target) => !target.isMethod("agent"), checkPools))
};
const settings = require_install.machineSettingsOf("nutanix");
var machine_pool_default = {
	id: "nutanix/machine-pool",
	severity: "error",
	methods: ["ipi", "upi"],
	check: require_engine.allOf(require_engine.table(settings, [
		{
			at: "bootType",
			oneOf: [
				"Legacy",
				"UEFI",
				"SecureBoot"
			]
		},
		{
			at: [
				"cpus",
				"coresPerSocket",
				"memoryMiB",
				"osDisk.diskSizeGiB"
			],
			min: 1,
			zeroIsUnset: true,
			severity: "warning",
			consequence: "Prism will not create the machines."
		},
		{
			at: ["categories.*.key", "categories.*.value"],
			required: true,
			maxLength: 64,
			releases: "4.13+",
			severity: "warning",
			consequence: "The Machine API refuses such a category."
		},
		{
			at: ["gpus", "dataDisks"],
			forbidden: true,
			when: ({ path }) => !path.startsWith("compute"),
			consequence: require_install.installerStops("these settings apply to the control plane, and only workers can have GPUs and data disks")
		}
	]), require_engine.table(require_engine.within(settings, "project"), [
		{
			at: "type",
			required: true,
			oneOf: ["name", "uuid"]
		},
		{
			at: "name",
			required: true,
			when: { type: "name" }
		},
		{
			at: "uuid",
			required: true,
			when: { type: "uuid" }
		}
	]), require_engine.table(require_engine.within(settings, "gpus.*"), [
		{
			at: "type",
			required: true,
			oneOf: ["Name", "DeviceID"]
		},
		{
			at: "name",
			required: true,
			when: { type: "Name" }
		},
		{
			at: "deviceID",
			required: true,
			when: { type: "DeviceID" }
		}
	]))
};
const PRISM_PORT = 9440;
var prism_default = {
	id: "nutanix/prism",
	severity: "error",
	check: require_engine.table(require_install.platformOf("nutanix"), [
		{
			at: ["prismCentral.endpoint.address", "prismElements.*.endpoint.address"],
			required: true,
			format: require_engine.HOST
		},
		{
			at: ["prismCentral.endpoint.port", "prismElements.*.endpoint.port"],
			required: true,
			min: 1,
			max: 65535,
			fix: (port) => port.isUnset ? require_engine.setTo(port, PRISM_PORT) : void 0
		},
		{
			at: ["prismCentral.username", "prismCentral.password"],
			required: true,
			when: (_, { input }) => !input.isEmbedded
		},
		{
			at: "prismElements",
			required: true,
			maxItems: 1
		},
		{
			at: "prismElements.*.uuid",
			required: true
		},
		{
			at: "prismAPICallTimeout",
			min: 1
		}
	])
};
const sections = require_install.platformOf("nutanix");
var nutanix_default = [
	data_disks_default,
	failure_domain_default,
	machine_pool_default,
	prism_default,
	{
		id: "nutanix/subnets",
		severity: "error",
		check: require_engine.table((cluster) => sections(cluster).flatMap((section) => [section, ...section.all("failureDomains.*")]), [
			{
				at: "subnetUUIDs",
				required: true
			},
			{
				at: "subnetUUIDs.0",
				required: true,
				when: (section) => section.child("subnetUUIDs").isSet
			},
			{
				at: "subnetUUIDs",
				maxItems: 1,
				releases: "4.11-4.17"
			},
			{
				at: "subnetUUIDs",
				maxItems: 32,
				releases: "4.18+"
			},
			{
				at: "subnetUUIDs.*",
				unique: true,
				releases: "4.18+"
			}
		])
	}
];
exports.default = nutanix_default;
