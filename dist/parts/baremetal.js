"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
var bmc_default = {
	id: "baremetal/bmc",
	severity: "error",
	releases: "4.5+",
	check: require_engine.onlyIf(require_install.checksProvisioningNetwork, require_engine.allOf(require_engine.table(require_engine.within(require_install.platformOf("baremetal"), "hosts.*"), [
		{
			at: "bmc",
			required: true
		},
		{
			at: "bmc.address",
			required: true,
			when: (host) => host.child("bmc").isSet
		},
		{
			at: ["bmc.username", "bmc.password"],
			required: true,
			when: (host, { input }) => host.child("bmc").isSet && !input.isEmbedded
		}
	]), require_engine.table(require_install.platformOf("baremetal"), [{
		at: "hosts.*.bmc.address",
		unique: true
	}])))
};
function withDriver(address, from, to) {
	const { text = "" } = address;
	return to === void 0 ? void 0 : require_engine.fix(`Use the ${require_engine.quote(to)} driver`, require_engine.set(address, to + text.slice(from.length)));
}
function checkDriver(bmc, baremetal, { report, target }) {
	if (bmc.text === void 0) return;
	const { name, hasVirtualMedia } = require_engine.bmcDriverOf(bmc.text);
	const exists = require_engine.BMC_DRIVERS.includes(name);
	const needsMedia = require_install.hasProvisioningNetwork(baremetal) === false;
	if (exists && (hasVirtualMedia || !needsMedia)) return;
	const severity = needsMedia && target.isRelease("4.11+") ? "error" : "warning";
	if (!exists) return report(bmc, `There is no BMC driver ${require_engine.quote(name)}.`, {
		consequence: "This host cannot be powered on.",
		help: "Use a scheme such as `redfish-virtualmedia`, `redfish` or `ipmi`.",
		severity,
		fix: withDriver(bmc, name, require_engine.nearestChoice(name, require_engine.BMC_DRIVERS))
	});
	report(bmc, `The ${require_engine.quote(name)} driver boots hosts over the provisioning network, which is disabled.`, {
		consequence: "This host cannot boot.",
		help: "Use a virtual media driver, such as `redfish-virtualmedia`.",
		severity,
		related: { "the setting of `provisioningNetwork`": baremetal.child("provisioningNetwork") },
		fix: withDriver(bmc, name, name === "redfish" ? "redfish-virtualmedia" : void 0)
	});
}
var bmc_driver_default = {
	id: "baremetal/bmc-driver",
	severity: "error",
	check: require_engine.onlyIf(require_install.checksProvisioningNetwork, ({ config }, context) => {
		const baremetal = config.get("platform.baremetal");
		for (const bmc of baremetal.all("hosts.*.bmc.address")) checkDriver(bmc, baremetal, context);
	})
};
function lacksSecureBoot(host) {
	const address = host.get("bmc.address").text;
	return address !== void 0 && !require_engine.bmcDriverOf(address).hasSecureBoot;
}
var boot_mode_default = {
	id: "baremetal/boot-mode",
	severity: "error",
	releases: "4.6+",
	check: require_engine.onlyIf(require_install.checksHosts, require_engine.table(require_engine.within(require_install.platformOf("baremetal"), "hosts.*"), [{
		at: "bootMode",
		oneOfByRelease: {
			"4.6+": ["UEFI", "legacy"],
			"4.8+": ["UEFISecureBoot"]
		},
		aliases: { bios: "legacy" }
	}, {
		at: "bootMode",
		noneOf: ["UEFISecureBoot"],
		when: lacksSecureBoot,
		releases: "4.10+",
		consequence: require_install.installerStops("this host's BMC driver cannot turn secure boot on"),
		help: "Use a Redfish driver."
	}]))
};
const ON_ONE_NODE = {
	at: "/bootstrapInPlace",
	forbidden: true,
	when: { "/controlPlane.replicas": 1 },
	help: "Use the platform `none`."
};
var bootstrap_in_place_default = {
	id: "baremetal/bootstrap-in-place",
	severity: "error",
	releases: "4.8+",
	check: require_engine.table(require_install.platformOf("baremetal"), [{
		__proto__: Object.prototype,
		...ON_ONE_NODE,
		releases: "4.22+",
		consequence: "The installer refuses this on bare metal."
	}, {
		__proto__: Object.prototype,
		...ON_ONE_NODE,
		releases: "4.8-4.21",
		methods: ["ipi", "upi"],
		severity: "warning",
		consequence: "The node will not finish its bootstrap on bare metal."
	}])
};
const MAC_KEYS = ["externalMACAddress", "provisioningMACAddress"];
const [IP, GATEWAY, DNS] = [
	"bootstrapExternalStaticIP",
	"bootstrapExternalStaticGateway",
	"bootstrapExternalStaticDNS"
];
const checkTogether = ({ config }, { report, target }) => {
	const fields = [
		IP,
		GATEWAY,
		DNS
	].map((key) => config.get("platform.baremetal").child(key));
	const given = fields.find((field) => field.isSet);
	if (!given) return;
	const missing = fields.filter((field) => field.isUnset && (field.step !== DNS || target.isRelease("4.14+")));
	if (!missing.length) return;
	const names = missing.map(({ name }) => name);
	report(given, `${given.label} needs ${require_engine.quoteAll(names, "and")} to be set too.`, {
		consequence: require_install.installerStops("the bootstrap machine needs all of its static network settings, or none"),
		onKey: true
	});
};
var bootstrap_network_default = {
	id: "baremetal/bootstrap-network",
	severity: "error",
	methods: ["ipi"],
	check: require_engine.allOf(checkTogether, require_engine.table(require_install.platformOf("baremetal"), [{
		at: MAC_KEYS,
		format: require_engine.MAC_ADDRESS,
		unique: true,
		ignoreCase: true
	}, {
		at: [IP, GATEWAY],
		format: require_engine.IP_ADDRESS,
		severity: "warning",
		consequence: "The bootstrap machine will have no network."
	}]))
};
const FIXED_ADDRESSES = [
	"clusterProvisioningIP",
	"bootstrapProvisioningIP",
	"provisioningNetworkGateway"
];
function endsOf(text) {
	const [first, last, ...more] = text?.split(",").map(require_engine.parseAddress) ?? [];
	return first && last && !more.length ? [first, last] : void 0;
}
const TWO_ADDRESSES = {
	expected: "two IP addresses with only a comma between them",
	test: (text) => endsOf(text) !== void 0,
	repair: (text) => text.trim().replace(/[\s,-]+/, ",")
};
function checkInNetwork(ends, baremetal, { report }) {
	const [range, network] = [baremetal.child("provisioningDHCPRange"), baremetal.child("provisioningNetworkCIDR")];
	const cidr = require_engine.parseCidr(network.text);
	if (!cidr || ends.every((end) => require_engine.contains(cidr, end))) return true;
	const problem = `The DHCP range ${range.shown} must lie in the provisioning network, ${network.shown}.`;
	report(range.isWritten ? range : network, problem, {
		consequence: require_install.INSTALLER_STOPS,
		related: { "the provisioning network": network }
	});
	return false;
}
function checkFixedAddresses([start, end], baremetal, { report, target }) {
	const range = baremetal.child("provisioningDHCPRange");
	for (const field of FIXED_ADDRESSES.map((key) => baremetal.child(key))) {
		const address = require_engine.parseAddress(field.text);
		if (!address || !require_engine.contains({
			__proto__: Object.prototype,
			...start,
			last: end.last
		}, address)) continue;
		report(field.isWritten ? field : range, `${field.label} is ${field.shown}, inside the DHCP range ${range.shown}.`, {
			consequence: "A host may be given the same address.",
			help: "Move one of them.",
			related: field.isWritten ? { "the DHCP range": range } : { "the address": field },
			subject: field.name,
			offers: range.isWritten ? [require_engine.removalOf(range)] : [],
			severity: target.isRelease("4.6+") ? "error" : "warning"
		});
	}
}
const checkPlacement = ({ config }, context) => {
	const baremetal = config.get("platform.baremetal");
	const ends = endsOf(baremetal.child("provisioningDHCPRange").text);
	if (!ends || !require_install.hasProvisioningNetwork(baremetal)) return;
	if (checkInNetwork(ends, baremetal, context)) checkFixedAddresses(ends, baremetal, context);
};
var dhcp_range_default = {
	id: "baremetal/dhcp-range",
	severity: "error",
	releases: "4.4+",
	check: require_engine.onlyIf(require_install.checksProvisioningNetwork, require_engine.allOf(require_engine.table(require_install.platformOf("baremetal"), [{
		at: "provisioningDHCPRange",
		format: TWO_ADDRESSES,
		when: require_install.withProvisioningNetwork
	}]), checkPlacement))
};
function isNull({ value, count }) {
	return value?.kind === "map" && count === 0 && !value.file.slice(value).startsWith("{");
}
var empty_host_default = {
	id: "baremetal/empty-host",
	severity: "error",
	isRootCause: true,
	check({ platform, platformName }, { report }) {
		if (platformName !== "baremetal") return;
		for (const host of platform.all("hosts.*").filter(isNull)) report(host, "This item of `hosts` is empty.", {
			consequence: "The installer crashes on it.",
			fix: require_engine.fix("Remove the empty item", require_engine.remove(host))
		});
	}
};
const CHECKED_IMAGE = {
	expected: "an `http` or `https` URL with a `sha256` parameter of 64 characters",
	test(text) {
		const url = require_engine.parseUrl(text);
		return /^https?$/.test(url?.scheme ?? "") && new URLSearchParams(url?.query).get("sha256")?.length === 64;
	}
};
const COMPRESSED_IMAGE = {
	expected: "the address of a `.qcow2.gz` or `.qcow2.xz` file",
	test: (text) => /\.qcow2\.[gx]z$/.test(require_engine.parseUrl(text)?.path ?? "")
};
`${"0123456789abcdef".repeat(4)}`;
var os_image_default = {
	id: "baremetal/os-image",
	severity: "error",
	check: require_engine.onlyIf(require_install.checksProvisioning, require_engine.table(require_install.platformOf("baremetal"), [{
		at: ["bootstrapOSImage", "clusterOSImage"],
		format: CHECKED_IMAGE
	}, {
		at: "clusterOSImage",
		format: COMPRESSED_IMAGE,
		releases: "4.8+",
		consequence: "The bare metal operator refuses its settings, so no worker is provisioned."
	}]))
};
const isDisabled = { provisioningNetwork: "Disabled" };
function faultOf$1(address, cluster, target) {
	const baremetal = cluster.config.get("platform.baremetal");
	const { machine } = cluster.networks;
	const isSeparate = require_install.hasProvisioningNetwork(baremetal);
	if (isSeparate === false && machine.excludes(address)) return {
		text: "must be in a machine network, since the provisioning network is disabled",
		related: { "the machine networks": machine.list }
	};
	const field = baremetal.child("provisioningNetworkCIDR");
	const cidr = require_engine.parseCidr(field.text);
	if (isSeparate && cidr && !require_engine.contains(cidr, address)) return {
		text: `must be in the provisioning network, ${field.shown}`,
		related: { "the provisioning network": field }
	};
	const shared = machine.known.find((network) => require_engine.contains(network, address));
	return shared && target.isRelease("4.3-4.4") ? {
		text: "must not be in a machine network",
		related: { "the machine network": shared.field }
	} : void 0;
}
function placementOf(key) {
	return (cluster, { report, target }) => {
		const field = cluster.config.get("platform.baremetal").child(key);
		const address = require_engine.parseAddress(field.text);
		const fault = address && faultOf$1(address, cluster, target);
		if (fault) report(field, `${field.label} is ${field.shown}, but ${fault.text}.`, {
			consequence: require_install.INSTALLER_STOPS,
			related: fault.related
		});
	};
}
var provisioning_address_default = {
	id: "baremetal/provisioning-address",
	severity: "error",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("baremetal"), [
		{
			at: ["clusterProvisioningIP", "bootstrapProvisioningIP"],
			format: require_engine.IP_ADDRESS
		},
		{
			at: "clusterProvisioningIP",
			required: true,
			when: isDisabled,
			releases: "4.6"
		},
		{
			at: "bootstrapProvisioningIP",
			required: true,
			when: isDisabled,
			releases: "4.6",
			methods: ["ipi"]
		}
	]), require_engine.onlyIf(require_install.checksProvisioningNetwork, placementOf("clusterProvisioningIP")), require_engine.onlyIf(require_install.checksProvisioning, placementOf("bootstrapProvisioningIP")))
};
function faultOf(gateway, baremetal) {
	const network = baremetal.child("provisioningNetworkCIDR");
	const cidr = require_engine.parseCidr(network.text);
	const service = require_engine.parseAddress(baremetal.child("clusterProvisioningIP").text);
	if (service && require_engine.contains(service, gateway)) return "is also `clusterProvisioningIP`";
	if (!cidr) return void 0;
	if (!require_engine.contains(cidr, gateway)) return `is outside the provisioning network, ${network.shown}`;
	return cidr.family === 4 && cidr.prefix < 31 && [cidr.first, cidr.last].includes(gateway.first) ? `is the network or broadcast address of ${network.shown}` : void 0;
}
var provisioning_gateway_default = {
	id: "baremetal/provisioning-gateway",
	severity: "error",
	releases: "4.22+",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("baremetal"), [{
		at: "provisioningNetworkGateway",
		format: require_engine.IP_ADDRESS
	}]), require_engine.onlyIf(require_install.checksProvisioningNetwork, ({ config }, { report }) => {
		const baremetal = config.get("platform.baremetal");
		const field = baremetal.child("provisioningNetworkGateway");
		const gateway = require_engine.parseAddress(field.text);
		const fault = gateway && require_install.hasProvisioningNetwork(baremetal) && faultOf(gateway, baremetal);
		if (fault) report(field, `The gateway ${field.shown} ${fault}.`, {
			consequence: require_install.INSTALLER_STOPS,
			help: "Give the address of the router on that network."
		});
	}))
};
const DEFAULT_DHCP_START = 10n;
const checkCidr = ({ config }, { report, target }) => {
	const baremetal = config.get("platform.baremetal");
	const field = baremetal.child("provisioningNetworkCIDR");
	const cidr = require_engine.parseCidr(field.text);
	if (!cidr || !require_install.hasProvisioningNetwork(baremetal)) return;
	const isManaged = baremetal.child("provisioningNetwork").text === "Managed";
	const hasNoRange = baremetal.count !== void 0 && !baremetal.child("provisioningDHCPRange").isWritten;
	if (!cidr.isAligned && target.isRelease("4.10+")) {
		const aligned = require_engine.formatCidr(cidr);
		report(field, `${field.shown} has host bits set.`, {
			consequence: require_install.INSTALLER_STOPS,
			help: `Write the network as ${require_engine.quote(aligned)}.`,
			fix: require_engine.setTo(field, aligned)
		});
	} else if (isManaged && cidr.last - cidr.first < DEFAULT_DHCP_START && hasNoRange) report(field, `${field.shown} is too small for the default DHCP range.`, {
		consequence: require_install.INSTALLER_STOPS,
		help: "Set `provisioningDHCPRange`."
	});
	else if (isManaged && cidr.family === 6 && cidr.prefix < 64 && target.isRelease("4.9+")) report(field, `${field.shown} is too large for the DHCP server of a managed provisioning network.`, {
		consequence: require_install.INSTALLER_STOPS,
		help: "Use a /64 or smaller."
	});
	else if (isManaged && cidr.family === 6 && cidr.prefix !== 64 && target.isRelease("4.4-4.6")) report(field, `${field.shown} is not a /64, which the DHCP server of this release takes it to be.`, {
		severity: "warning",
		consequence: "The hosts will not boot from the network."
	});
};
var baremetal_default = [
	bmc_default,
	bmc_driver_default,
	boot_mode_default,
	bootstrap_in_place_default,
	bootstrap_network_default,
	dhcp_range_default,
	empty_host_default,
	os_image_default,
	provisioning_address_default,
	provisioning_gateway_default,
	{
		id: "baremetal/provisioning-network",
		severity: "error",
		check: require_engine.allOf(require_engine.table(require_install.platformOf("baremetal"), [{
			at: "provisioningNetwork",
			oneOf: [
				"Managed",
				"Unmanaged",
				"Disabled"
			]
		}]), require_engine.onlyIf(require_install.checksProvisioningNetwork, require_engine.allOf(checkCidr, require_engine.table(require_install.platformOf("baremetal"), [{
			at: "provisioningNetworkInterface",
			required: true,
			when: require_install.withProvisioningNetwork,
			releases: "4.4-4.8"
		}]))))
	},
	{
		id: "baremetal/redfish-path",
		severity: "warning",
		methods: ["ipi"],
		check({ config }, { report, target }) {
			for (const address of config.all("platform.baremetal.hosts.*.bmc.address")) {
				const resource = require_engine.redfishResourceOf(address.text);
				if (resource === void 0 || /^Systems\/[^/]+$/i.test(resource)) continue;
				if (resource === "" && target.isRelease("4.18+")) continue;
				report(address, `The Redfish path in ${address.label} names no system.`, {
					consequence: "The host cannot be registered.",
					help: "End it in `/redfish/v1/Systems/` and the ID that the BMC lists there."
				});
			}
		}
	}
];
exports.default = baremetal_default;
