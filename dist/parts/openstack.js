"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const PLATFORMS = ["openstack", "powervc"];
function platformSections(cluster) {
	return PLATFORMS.flatMap((name) => require_install.platformOf(name)(cluster));
}
function machineSettings(cluster) {
	return PLATFORMS.flatMap((name) => require_install.machineSettingsOf(name)(cluster));
}
var control_plane_default = {
	id: "openstack/control-plane",
	severity: "error",
	releases: "4.8+",
	methods: ["ipi"],
	check: require_engine.table(platformSections, [{
		at: "/controlPlane.replicas",
		max: 3
	}])
};
var external_dns_default = {
	id: "openstack/external-dns",
	severity: "error",
	check: require_engine.table(platformSections, [{
		at: "externalDNS.*",
		required: true,
		format: require_engine.IP_ADDRESS
	}, {
		at: "externalDNS",
		excludes: ["machinesSubnet", "controlPlanePort"],
		refusedIn: "4.5",
		help: "Set the DNS servers on the existing subnet."
	}])
};
const AT_PREFLIGHT = {
	severity: "warning",
	consequence: "The installer's preflight checks stop on this."
};
const RANDOM_UUID = {
	expected: "a version 4 UUID, not a name",
	test: (text) => require_engine.UUID.test(text) && /^(?:urn:uuid:|\W)?\w{8}-?\w{4}-?4/i.test(text)
};
function hasOnlyIpv6(_, cluster) {
	const { list, known } = cluster.networks.machine;
	return list.count === 1 && known[0]?.family === 6;
}
var external_network_default = {
	id: "openstack/external-network",
	severity: "error",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("openstack"), [{
		at: ["apiFloatingIP", "ingressFloatingIP"],
		format: require_engine.IP_ADDRESS,
		unique: true,
		needs: "externalNetwork",
		...AT_PREFLIGHT
	}, {
		at: "externalNetwork",
		when: hasOnlyIpv6,
		releases: "4.18+",
		forbidden: true,
		...AT_PREFLIGHT,
		help: "A cluster with only an IPv6 machine network has no floating addresses."
	}]), require_engine.table(require_install.platformOf("powervc"), [{
		at: "externalNetwork",
		forbidden: true,
		consequence: "The installer refuses it on PowerVC."
	}]))
};
var flavor_default = {
	id: "openstack/flavor",
	severity: "warning",
	releases: "4.7+",
	check(cluster, { report }) {
		if (cluster.platformName !== "openstack") return;
		const missing = cluster.pools.map((pool) => require_install.settingsIn(cluster, pool, "openstack").child("type")).find((type) => type.isUnset);
		if (!missing) return;
		report(missing, "A machine pool has no flavor, and OpenStack has no default one.", {
			consequence: AT_PREFLIGHT.consequence,
			help: "Set `type` in each pool, or in `defaultMachinePlatform`."
		});
	}
};
var networks_default = {
	id: "openstack/networks",
	severity: "error",
	check: require_engine.allOf(require_engine.table(platformSections, [{
		at: "machinesSubnet",
		format: RANDOM_UUID,
		refusedIn: "4.5, 4.14+"
	}]), require_engine.table(require_engine.within(platformSections, "controlPlanePort"), [
		{
			at: ["network.id", "fixedIPs.*.subnet.id"],
			format: RANDOM_UUID,
			when: ({ isWritten }) => isWritten
		},
		{
			at: "fixedIPs",
			maxItems: 2
		},
		{
			at: "fixedIPs",
			required: true,
			releases: "4.17+"
		}
	]), require_engine.table(require_engine.within(platformSections, "controlPlanePort.fixedIPs.*"), [{
		at: "subnet.id",
		required: true,
		when: { "subnet.name": require_engine.UNSET },
		releases: "4.17+"
	}]), require_engine.table(machineSettings, [{
		at: ["additionalNetworkIDs.*", "additionalSecurityGroupIDs.*"],
		format: RANDOM_UUID,
		...AT_PREFLIGHT,
		refusedIn: "4.5"
	}]))
};
var os_image_default = {
	id: "openstack/os-image",
	severity: "warning",
	check: require_engine.table(platformSections, [{
		at: "clusterOSImage",
		format: {
			expected: "the name of a Glance image, or a URL that starts with `http://`, `https://` or `file://`",
			test: (text) => !text.startsWith("/") && [
				"",
				"http",
				"https",
				"file"
			].includes(require_engine.parseUrl(text)?.scheme ?? ""),
			repair: (text) => text.startsWith("/") ? `file://${text}` : void 0
		},
		...AT_PREFLIGHT
	}])
};
const isNotControlPlane = ({ path }) => !path.startsWith("controlPlane");
const consequence = require_install.installerStops("this release allows it only on the control plane");
var placement_default = {
	id: "openstack/placement",
	severity: "error",
	check: require_engine.allOf(require_engine.table(machineSettings, [
		{
			at: "serverGroupPolicy",
			oneOf: [
				"affinity",
				"anti-affinity",
				"soft-affinity",
				"soft-anti-affinity"
			]
		},
		{
			at: "serverGroupPolicy",
			forbidden: true,
			when: isNotControlPlane,
			releases: "4.9",
			consequence
		},
		{
			at: "failureDomains",
			forbidden: true,
			when: isNotControlPlane,
			consequence
		},
		{
			at: "failureDomains",
			excludes: ["zones.0", "rootVolume.zones.0"]
		}
	]), require_engine.table(require_engine.within(machineSettings, "failureDomains.*"), [{
		at: "portTargets.*.id",
		unique: true
	}]))
};
const checkLengths = (cluster, { report }) => {
	const hasZones = machineSettings(cluster).some((pool) => !pool.child("zones").isUnset);
	for (const pool of machineSettings(cluster)) {
		const zones = pool.child("zones");
		for (const list of [pool.get("rootVolume.types"), pool.get("rootVolume.zones")]) {
			const [wanted = 0, given = 0] = [zones.count, list.count];
			if (zones.count === void 0 || list.step === "types" && wanted < 2 || given < 2 || wanted === given || !wanted && hasZones) continue;
			report(list, `The root volume has ${given} ${list.label} for ${wanted} compute zones.`, {
				consequence: require_install.INSTALLER_STOPS,
				help: "Give one for all, or one for each.",
				related: { "the compute zones": zones },
				severity: list.step === "types" ? "error" : AT_PREFLIGHT.severity
			});
		}
	}
};
var openstack_default = [
	control_plane_default,
	external_dns_default,
	external_network_default,
	flavor_default,
	networks_default,
	os_image_default,
	placement_default,
	{
		id: "openstack/root-volume",
		severity: "error",
		check: require_engine.allOf(require_engine.table(require_engine.within(machineSettings, "rootVolume"), [
			{
				at: "type",
				required: true,
				releases: "4.2-4.13",
				refusedIn: "4.2-4.5"
			},
			{
				at: "types",
				required: true,
				releases: "4.14+"
			},
			{
				at: "size",
				required: true,
				min: 1,
				releases: "4.2-4.5"
			},
			{
				at: "size",
				required: true,
				min: 25,
				releases: "4.7+",
				...AT_PREFLIGHT
			}
		]), require_engine.table(machineSettings, [{
			at: "rootVolume.zones",
			required: true,
			when: (pool) => pool.child("rootVolume").isSet && pool.child("zones").isSet,
			releases: "4.14+",
			consequence: require_install.installerStops("a pool with compute zones needs the zones of its root volumes too")
		}]), checkLengths)
	}
];
exports.default = openstack_default;
