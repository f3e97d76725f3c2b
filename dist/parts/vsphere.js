"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const require_failure_domains = require("./failure-domains.js");
var credentials_default = {
	id: "vsphere/credentials",
	severity: "error",
	check(cluster, { report, target }) {
		for (const { server, user, password, datacenters } of require_install.vcentersOf(cluster, target)) {
			const wanted = cluster.input.isEmbedded ? [server, datacenters] : [
				server,
				user,
				password,
				datacenters
			];
			const missing = wanted.filter((field) => field.isUnset);
			if (!missing[0]) continue;
			const isBlank = !wanted.some((field) => field.isSet);
			if (target.isMethod("agent") && (isBlank || !target.isRelease("4.15+"))) continue;
			const keys = isBlank && server.step === "vCenter" && target.isRelease("4.13+") ? ["vcenters"] : missing.map(({ name }) => name);
			report(missing[0], `vCenter cannot be used without ${require_engine.quoteAll(keys, "and")}.`, { consequence: require_install.INSTALLER_STOPS });
		}
	}
};
function writtenDomainsOf({ config }) {
	return config.all("platform.vsphere.failureDomains.*").filter((domain) => domain.isWritten && domain.isPresent);
}
function poolSettingsOf({ pools }) {
	return pools.map((pool) => pool.get("platform.vsphere")).filter((settings) => settings.isPresent);
}
const DISK_NAME = require_engine.patternFormat(/^(?![_-])[\w-]+(?<![_-])$/, "letters and digits, with hyphens and underscores only inside");
var data_disks_default = {
	id: "vsphere/data-disks",
	severity: "error",
	releases: "4.19+",
	check: require_engine.table(poolSettingsOf, [
		{
			at: "dataDisks",
			maxItems: 29
		},
		{
			at: "dataDisks.*.name",
			required: true,
			maxLength: 80,
			format: DISK_NAME
		},
		{
			at: "dataDisks.*.sizeGiB",
			required: true,
			zeroIsUnset: true,
			max: 16384
		},
		{
			at: "dataDisks.*.provisioningMode",
			oneOf: [
				"Thin",
				"Thick",
				"EagerlyZeroed"
			],
			aliases: { eagerzeroedthick: "EagerlyZeroed" }
		}
	])
};
var disk_type_default = {
	id: "vsphere/disk-type",
	severity: "error",
	check: require_engine.table(require_install.platformOf("vsphere"), [{
		at: "diskType",
		oneOf: [
			"thin",
			"thick",
			"eagerZeroedThick"
		],
		refusedIn: "4.11+"
	}])
};
function checksVcenters(_cluster, target) {
	return !target.isMethod("agent") || !target.isRelease("4.13-4.14");
}
function checksFailureDomains(cluster, target) {
	const first = cluster.config.get("platform.vsphere.failureDomains.0");
	const isGenerated = first.child("name").text === "generated-failure-domain" || ["region", "zone"].some((key) => first.child(key).text === `generated-${key}`);
	return checksVcenters(cluster, target) && !(isGenerated && target.isMethod("agent"));
}
function needsClusterAndNetwork(vsphere) {
	return vsphere.child("vCenter").isUnset || !vsphere.child("cluster").isUnset || !vsphere.child("network").isUnset;
}
function placeOf(domain) {
	const names = [domain.child("region").text, domain.child("zone").text];
	return names.includes(void 0) ? void 0 : JSON.stringify(names);
}
const checkZonesDiffer = (cluster, { report, target }) => {
	const domains = writtenDomainsOf(cluster);
	const byZone = require_engine.groupBy(domains, (each) => each.child("zone").text);
	for (const [domain, first] of require_engine.repeatsIn(domains, placeOf)) {
		const [zone, region] = [domain.child("zone"), domain.child("region")];
		const isNoticed = byZone.get(zone.text)?.[0] === first;
		report(zone, `Two failure domains have the zone ${zone.shown} in the region ${region.shown}.`, {
			consequence: "The cluster cannot tell them apart.",
			help: "Give each its own zone.",
			related: { "the first use": first.child("zone") },
			severity: isNoticed && target.isRelease("4.20+") ? "error" : "warning"
		});
	}
};
var failure_domain_default = {
	id: "vsphere/failure-domain",
	severity: "error",
	releases: "4.12+",
	check: require_engine.onlyIf(checksFailureDomains, require_engine.allOf(require_engine.table(require_install.platformOf("vsphere"), [{
		at: "failureDomains.*.name",
		unique: true,
		refusedIn: "4.15+"
	}, {
		at: "vcenters",
		needs: "failureDomains",
		releases: "4.12"
	}]), require_engine.table(writtenDomainsOf, [
		{
			at: [
				"name",
				"region",
				"zone"
			],
			required: true
		},
		{
			at: "server",
			required: true,
			releases: "4.13+"
		},
		{
			at: "regionType",
			noneOf: ["HostGroup"],
			needs: "zoneType"
		},
		{
			at: "zoneType",
			needs: "regionType"
		},
		{
			at: "zoneType",
			oneOf: ["HostGroup"],
			when: { regionType: "ComputeCluster" }
		},
		{
			at: "topology.hostGroup",
			required: true,
			when: { zoneType: "HostGroup" }
		},
		{
			at: ["regionType", "zoneType"],
			oneOf: [
				"Datacenter",
				"ComputeCluster",
				"HostGroup"
			],
			severity: "warning"
		}
	]), checkZonesDiffer))
};
const FOLDERS = {
	computeCluster: "host",
	resourcePool: "host",
	datastore: "datastore",
	folder: "vm"
};
function isPlaced(kind, path, topology, target) {
	const marker = `/${FOLDERS[kind]}/`;
	const at = path.indexOf(marker, 1);
	if (!path.startsWith("/") || at < 0) return false;
	const named = path.slice(1, at);
	const datacenter = topology.child("datacenter").text ?? named;
	if (FOLDERS[kind] !== "host") return path.includes(datacenter);
	if (datacenter !== named && !(datacenter.includes(named) && target.isRelease("4.16+"))) return false;
	const [cluster = "", ...below] = path.slice(at + marker.length).split("/");
	return kind !== "resourcePool" || below.length > 0 && (topology.child("computeCluster").text ?? cluster).includes(cluster);
}
function reportPath(field, prefix, { report }) {
	const { text = "" } = field;
	const [datacenter = ""] = /^\/[^/]+\//.exec(prefix) ?? [];
	const name = text.startsWith(datacenter) ? text.slice(datacenter.length) : text;
	const isName = !name.startsWith("/") && !/\/(?:host|vm)\//.test(text) && !(name !== text && name.includes("/"));
	const isKnown = !prefix.includes("<");
	report(field, `${field.label} is ${field.shown}, but must be a full path that starts with ${require_engine.quote(prefix)}.`, {
		consequence: require_install.INSTALLER_STOPS,
		fix: isName && isKnown ? require_engine.setTo(field, prefix + name) : void 0,
		offers: isKnown ? require_engine.choiceOf(field, [prefix + text.slice(text.lastIndexOf("/") + 1)]) : []
	});
}
const checkDomains$2 = ({ config }, context) => {
	for (const topology of config.all("platform.vsphere.failureDomains.*.topology")) {
		const datacenter = topology.child("datacenter").text ?? "<datacenter>";
		for (const kind of Object.keys(FOLDERS)) {
			const field = topology.child(kind);
			if (field.text === void 0 || !field.isWritten || isPlaced(kind, field.text, topology, context.target)) continue;
			if (kind === "datastore" && !context.target.isRelease("4.13+")) continue;
			const cluster = topology.child("computeCluster").text ?? `/${datacenter}/host/<cluster>`;
			reportPath(field, kind === "resourcePool" ? `${cluster}/Resources/` : `/${datacenter}/${FOLDERS[kind]}/`, context);
		}
	}
};
const checkFlatKeys$1 = ({ config }, context) => {
	const section = config.get("platform.vsphere");
	const [datacenter, cluster] = [section.child("datacenter"), section.child("cluster")];
	const check = (field, prefix, releases) => {
		if (field.text?.startsWith(prefix) === false && context.target.isRelease(releases)) reportPath(field, prefix, context);
	};
	if (datacenter.text === void 0) return;
	check(section.child("folder"), `/${datacenter.text}/vm/`, "4.5-4.12");
	if (cluster.isUnknown) return;
	check(section.child("resourcePool"), `/${datacenter.text}/host/${cluster.text ?? "<cluster>"}/Resources/`, "4.10-4.12");
};
var inventory_path_default = {
	id: "vsphere/inventory-path",
	severity: "error",
	check: require_engine.allOf(checkFlatKeys$1, require_engine.onlyIf(checksFailureDomains, checkDomains$2))
};
const DEFAULT_COUNT = 4;
function isRefused(cpus, cores, target) {
	if (target.isRelease("4.12+")) return (cpus || DEFAULT_COUNT) % (cores || DEFAULT_COUNT) !== 0;
	if (!target.isRelease("4.11")) return cores > cpus && target.isRelease("4.10");
	return cpus ? cpus % (cores || 1) !== 0 || cpus % DEFAULT_COUNT !== 0 : cores > DEFAULT_COUNT;
}
const checkSockets = (cluster, { report, target }) => {
	for (const settings of poolSettingsOf(cluster)) {
		const [cpus, cores] = [settings.child("cpus"), settings.child("coresPerSocket")];
		const [cpuCount, coreCount] = [cpus.number ?? 0, cores.number ?? 0];
		if (cpus.isUnknown || cores.isUnknown || cpuCount < 0 || coreCount < 0 || !isRefused(cpuCount, coreCount, target)) continue;
		const shown = (count) => count ? require_engine.quote(count) : "not set";
		const demand = target.pick({
			"4.10": "`cpus` must be set, and be at least `coresPerSocket`",
			"4.11": `\`cpus\` must be a multiple of both \`coresPerSocket\` and ${DEFAULT_COUNT}`,
			"4.12+": `\`cpus\` must be a multiple of \`coresPerSocket\`, and each is ${DEFAULT_COUNT} by default`
		});
		const [here, related] = cpuCount ? [cpus, cores] : [cores, void 0];
		report(here, `\`cpus\` is ${shown(cpuCount)} and \`coresPerSocket\` is ${shown(coreCount)}.`, {
			consequence: demand && require_install.installerStops(demand),
			related: { "the number of cores": related },
			offers: cpuCount && coreCount ? [...require_engine.choiceOf(cores, [cpuCount]), ...require_engine.choiceOf(cpus, [Math.ceil(cpuCount / coreCount) * coreCount])] : []
		});
	}
};
var machine_size_default = {
	id: "vsphere/machine-size",
	severity: "error",
	releases: "4.5+",
	check: require_engine.allOf(require_engine.table(poolSettingsOf, [{
		at: [
			"cpus",
			"coresPerSocket",
			"memoryMB",
			"osDisk.diskSizeGB"
		],
		min: 1,
		zeroIsUnset: true
	}]), checkSockets)
};
const checkNetworks = ({ config }, context) => {
	const section = config.get("platform.vsphere");
	const domains = section.child("failureDomains");
	const used = section.all("nodeNetworking.*.network");
	if (!used.length || domains.count === void 0) return;
	const lists = domains.all("*.topology.networks").map((list) => require_engine.namesIn(list));
	const names = lists.includes(void 0) ? void 0 : lists.flatMap((list) => list ?? []);
	for (const network of used) require_engine.checkReference(network, {
		names,
		what: "among the failure domains' `networks`"
	}, context);
};
var node_networking_default = {
	id: "vsphere/node-networking",
	severity: "error",
	releases: "4.18+",
	check: require_engine.allOf(require_engine.table(require_engine.within(require_install.platformOf("vsphere"), "nodeNetworking.*"), [{
		at: ["networkSubnetCidr.*", "excludeNetworkSubnetCidr.*"],
		required: true,
		format: require_engine.CIDR
	}]), checkNetworks)
};
const PLACE = [
	"server",
	"topology.datacenter",
	"topology.computeCluster",
	"topology.hostGroup",
	"topology.datastore"
];
function hardwareOf(domain) {
	const parts = PLACE.map((path) => domain.get(path));
	return parts.every(({ isUnknown }) => !isUnknown) && domain.get("topology.computeCluster").isSet ? JSON.stringify(parts.map(({ text }) => text)) : void 0;
}
var same_hardware_default = {
	id: "vsphere/same-hardware",
	severity: "warning",
	releases: "4.12+",
	check(cluster, { report }) {
		for (const [domain, first] of require_engine.repeatsIn(writtenDomainsOf(cluster), hardwareOf)) {
			const field = domain.get("topology.computeCluster");
			report(field, `Two failure domains use the same hosts and datastore of ${field.shown}.`, {
				consequence: "Machines that are spread over them still fail together.",
				help: "Give each its own compute cluster or host group.",
				related: { "the first use": first.get("topology.computeCluster") }
			});
		}
	}
};
const ADDRESS_WITH_PREFIX = {
	__proto__: Object.prototype,
	...require_engine.CIDR,
	expected: "an address with its prefix length, such as `10.0.0.10/24`"
};
const checkDomains$1 = ({ config }, context) => {
	const section = config.get("platform.vsphere");
	const definitions = require_failure_domains.domainNamesOf(section);
	for (const domain of section.all("hosts.*.failureDomain")) require_engine.checkReference(domain, definitions, context);
};
var static_hosts_default = {
	id: "vsphere/static-hosts",
	severity: "error",
	releases: "4.14+",
	methods: ["ipi", "upi"],
	check: require_engine.allOf(require_engine.table(require_engine.within(require_install.platformOf("vsphere"), "hosts.*"), [
		{
			at: "networkDevice.ipAddrs",
			required: true
		},
		{
			at: "networkDevice.ipAddrs.*",
			required: true,
			format: ADDRESS_WITH_PREFIX
		},
		{
			at: "networkDevice.nameservers",
			maxItems: 3
		},
		{
			at: ["networkDevice.gateway", "networkDevice.nameservers.*"],
			format: require_engine.IP_ADDRESS
		}
	]), checkDomains$1)
};
const TAG = require_engine.patternFormat(new RegExp(`^urn:vmomi:InventoryServiceTag:${require_engine.DASHED_UUID}:[^:]+$`), "a tag ID of the form `urn:vmomi:InventoryServiceTag:<UUID>:GLOBAL`");
const FLAT_KEYS = [
	"vCenter",
	"datacenter",
	"defaultDatastore",
	"cluster",
	"network"
];
const hasNoDomains = (section) => {
	const domains = section.child("failureDomains");
	return domains.count !== void 0 && !domains.children.some((domain) => domain.isWritten);
};
const isFlat = (section) => hasNoDomains(section) && FLAT_KEYS.some((key) => !section.child(key).isUnset);
const isModern = (_domain, { platform }) => needsClusterAndNetwork(platform);
const lacksAnyTopology = (section) => hasNoDomains(section) && !isFlat(section);
const usesFlatKeys = (section) => !section.child("vCenter").isUnset || section.child("vcenters").isUnset;
const checkFlatKeys = require_engine.table(require_install.platformOf("vsphere"), [
	{
		at: "defaultDatastore",
		required: true,
		when: usesFlatKeys,
		releases: "4.1-4.12"
	},
	{
		at: ["cluster", "network"],
		required: true,
		when: usesFlatKeys,
		releases: "4.5-4.12",
		methods: ["ipi"]
	},
	{
		at: "defaultDatastore",
		required: true,
		when: isFlat,
		releases: "4.13+"
	},
	{
		at: "datacenter",
		required: true,
		when: (section) => isFlat(section) && section.child("vcenters").isWritten,
		releases: "4.13+"
	},
	{
		at: "cluster",
		required: true,
		when: (section) => isFlat(section) && needsClusterAndNetwork(section),
		releases: "4.13+"
	}
]);
const checkAnyTopology = (cluster, { report, target }) => {
	for (const section of require_install.platformOf("vsphere")(cluster).filter(lacksAnyTopology)) {
		if (!target.isRelease("4.13+")) return;
		report(section, "There are no `failureDomains`, which say where in vSphere the machines go.", { consequence: require_install.INSTALLER_STOPS });
	}
};
const checkDomains = require_engine.table(writtenDomainsOf, [
	{
		at: ["topology.datacenter", "topology.datastore"],
		required: true,
		releases: "4.13+"
	},
	{
		at: ["topology.computeCluster", "topology.networks"],
		required: true,
		when: isModern,
		releases: "4.13+"
	},
	{
		at: "topology.networks",
		required: true,
		when: { "/platform.vsphere.network": require_engine.UNSET },
		releases: "4.12"
	},
	{
		at: "topology.networks",
		maxItems: 1,
		releases: "4.16-4.17"
	},
	{
		at: "topology.networks",
		maxItems: 10,
		releases: "4.19+"
	},
	{
		at: "topology.tagIDs",
		maxItems: 10
	},
	{
		at: "topology.tagIDs.*",
		required: true,
		format: TAG
	},
	{
		at: "topology.template",
		excludes: "/platform.vsphere.clusterOSImage",
		refusedIn: "4.21+"
	}
]);
var topology_default = {
	id: "vsphere/topology",
	severity: "error",
	check: require_engine.allOf(require_engine.onlyIf((_, target) => !target.isMethod("agent"), require_engine.allOf(checkFlatKeys, checkAnyTopology)), require_engine.onlyIf(checksFailureDomains, checkDomains))
};
var user_domain_default = {
	id: "vsphere/user-domain",
	severity: "warning",
	releases: "4.10+",
	check(cluster, { report, target }) {
		for (const { user } of require_install.vcentersOf(cluster, target)) {
			if (!user.text || /[@\\]/.test(user.text)) continue;
			report(user, `${user.label} names a vCenter account without its domain.`, {
				consequence: "The installer can log in with it, but the storage driver cannot.",
				help: "Write it like `name@vsphere.local`."
			});
		}
	}
};
const SECRET_KEY = {
	__proto__: Object.prototype,
	...require_engine.HOST,
	test: (text) => /^[\w.-]+$/.test(text)
};
const LOWER_CASE = {
	__proto__: Object.prototype,
	...require_engine.HOST,
	test: (text) => text === text.toLowerCase()
};
var vcenter_default = {
	id: "vsphere/vcenter",
	severity: "error",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("vsphere"), [
		{
			at: "vCenter",
			format: SECRET_KEY,
			releases: "4.1-4.7",
			consequence: "The bootstrap will never finish."
		},
		{
			at: "vCenter",
			format: LOWER_CASE,
			releases: "4.1-4.7",
			refusedIn: "4.7"
		},
		{
			at: "vCenter",
			format: require_engine.HOST,
			releases: "4.8-4.12"
		}
	]), require_engine.onlyIf(checksVcenters, require_engine.table(require_install.platformOf("vsphere"), [{
		at: "vcenters.*.server",
		format: require_engine.HOST,
		repeatedIn: ["failureDomains.*.server"]
	}, {
		at: "vcenters",
		maxItems: 1,
		releases: "4.12-4.16"
	}])))
};
var vcenter_reference_default = {
	id: "vsphere/vcenter-reference",
	severity: "error",
	releases: "4.12+",
	yieldsTo: ["vsphere/vcenter"],
	check: require_engine.onlyIf(checksFailureDomains, (cluster, context) => {
		const { target } = context;
		const vcenters = cluster.config.get("platform.vsphere.vcenters");
		const names = require_engine.namesIn(vcenters, "server");
		if (!vcenters.isSet || !names?.every(require_engine.HOST.test)) return;
		const nameFor = (text) => names.find((name) => name === require_engine.HOST.repair?.(text));
		let hasMatched = false;
		for (const domain of writtenDomainsOf(cluster)) {
			const server = domain.child("server");
			const index = names.indexOf(server.text ?? "");
			if (index < 0) {
				const severity = !hasMatched || target.isMethod("ipi") || target.isRelease("4.23+") ? "error" : "warning";
				require_engine.checkReference(server, {
					names,
					what: "a `server` of `vcenters`",
					severity,
					nameFor
				}, context);
			}
			hasMatched ||= index >= 0 || server.isUnknown;
			const datacenters = require_engine.namesIn(vcenters.child(index).child("datacenters"));
			const datacenter = domain.get("topology.datacenter");
			if (!datacenters?.length || datacenters.includes(datacenter.text ?? "")) continue;
			const severity = target.isRelease("4.22+") ? "error" : "warning";
			require_engine.checkReference(datacenter, {
				names: datacenters,
				what: "among its vCenter's `datacenters`",
				severity
			}, context);
		}
	})
};
const ZONE_NAME = {
	expected: "a lower-case DNS name that starts with a letter",
	test: (text) => /^[a-z]/.test(text) && require_engine.DNS_SUBDOMAIN.test(text)
};
const checkDefined = (cluster, context) => {
	const { platform, platformName } = cluster;
	if (platformName !== "vsphere") return;
	const definitions = require_failure_domains.domainNamesOf(platform);
	for (const zone of poolSettingsOf(cluster).flatMap((settings) => settings.all("zones.*"))) require_engine.checkReference(zone, definitions, context);
	for (const zone of platform.all("defaultMachinePlatform.zones.*")) require_engine.checkReference(zone, {
		__proto__: Object.prototype,
		...definitions,
		severity: "warning"
	}, context);
};
var vsphere_default = [
	credentials_default,
	data_disks_default,
	disk_type_default,
	failure_domain_default,
	inventory_path_default,
	machine_size_default,
	node_networking_default,
	same_hardware_default,
	static_hosts_default,
	topology_default,
	user_domain_default,
	vcenter_default,
	vcenter_reference_default,
	{
		id: "vsphere/zones",
		severity: "error",
		releases: "4.12+",
		check: require_engine.allOf(checkDefined, require_engine.table(poolSettingsOf, [{
			at: "zones.*",
			required: true,
			maxLength: 54,
			format: ZONE_NAME
		}, {
			at: "zones.*",
			unique: true,
			refusedIn: "4.15+"
		}]))
	}
];
exports.default = vsphere_default;
