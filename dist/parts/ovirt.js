"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const checkRepeats = ({ config }, { report }) => {
	const groups = config.all("platform.ovirt.affinityGroups.*");
	for (const [group, first] of require_engine.repeatsIn(groups, (each) => each.child("name").text)) {
		const name = group.child("name");
		const differing = [
			"priority",
			"description",
			"enforcing"
		].find((key) => {
			const [a, b] = [first.child(key), group.child(key)];
			return !a.isUnknown && !b.isUnknown && (a.scalar || null) !== (b.scalar || null);
		});
		if (!differing) continue;
		report(name, `The affinity group ${name.shown} is defined again with another ${require_engine.quote(differing)}.`, {
			consequence: require_install.INSTALLER_STOPS,
			help: "Keep one definition.",
			related: { "the first definition": first.child("name") }
		});
	}
};
var affinity_groups_default = {
	id: "ovirt/affinity-groups",
	severity: "error",
	releases: "4.8-4.13",
	check: require_engine.allOf(require_engine.table(require_engine.within(require_install.platformOf("ovirt"), "affinityGroups.*"), [{
		at: "name",
		required: true
	}, {
		at: "priority",
		min: 0,
		max: 5
	}]), checkRepeats)
};
var ids_default = {
	id: "ovirt/ids",
	severity: "error",
	releases: "4.4-4.13",
	check: require_engine.table(require_install.platformOf("ovirt"), [{
		at: ["ovirt_cluster_id", "ovirt_storage_domain_id"],
		required: true,
		format: require_engine.UUID
	}, {
		at: "vnicProfileID",
		format: require_engine.UUID
	}])
};
const settings = require_install.machineSettingsOf("ovirt");
var ovirt_default = [
	affinity_groups_default,
	ids_default,
	{
		id: "ovirt/machine-pool",
		severity: "error",
		releases: "4.4-4.13",
		check: require_engine.allOf(require_engine.table(settings, [
			{
				at: "instanceTypeID",
				format: require_engine.UUID,
				excludes: ["cpu", "memoryMB"],
				zeroIsUnset: true
			},
			{
				at: "memoryMB",
				min: 0,
				releases: "4.7+"
			},
			{
				at: "vmType",
				oneOf: [
					"desktop",
					"server",
					"high_performance"
				]
			},
			{
				at: "autoPinningPolicy",
				oneOf: ["none", "resize_and_pin"],
				refusedIn: "4.9+"
			},
			{
				at: "hugepages",
				oneOf: [2048, 1048576],
				zeroIsUnset: true,
				refusedIn: "4.9+"
			},
			{
				at: "format",
				oneOf: ["raw", "cow"],
				refusedIn: "4.11+"
			}
		]), require_engine.table(require_engine.within(settings, "cpu"), [
			{
				at: ["cores", "sockets"],
				required: true,
				min: 1
			},
			{
				at: "threads",
				min: 1,
				zeroIsUnset: true
			},
			{
				at: "threads",
				required: true,
				zeroIsUnset: true,
				when: ({ path }) => path.startsWith("platform"),
				releases: "4.11+"
			}
		]), require_engine.table(require_engine.within(settings, "osDisk"), [{
			at: "sizeGB",
			required: true,
			min: 1
		}]))
	}
];
exports.default = ovirt_default;
