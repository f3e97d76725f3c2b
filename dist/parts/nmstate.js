"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_shared = require("./shared.js");
const require_document = require("./document.js");
const SMALLEST_IPV6_MTU = 1280;
function checkAddresses(link, { report }) {
	for (const stack of link.stacks) {
		const { family } = stack;
		for (const each of stack.addresses) {
			const { field, address, text = "", prefixLength = 0 } = each;
			const edge = address && require_shared.edgeOf(require_engine.subnetOf(each), address);
			if (family === 4 && prefixLength > 32) continue;
			if (address && require_document.familyOf(text) !== family) report(field, `${field.shown} is an IPv${require_document.familyOf(text)} address, but stands under ${stack.settings.label}.`, require_document.REFUSED);
			else if (edge && stack.isOn && link.type !== "loopback") report(field, `${field.shown} is the ${edge} address of its subnet.`, {
				__proto__: Object.prototype,
				...require_document.passed("Other machines may not reach the host."),
				help: "Correct it, or the prefix length."
			});
		}
	}
}
function isNeeded(link, family, document) {
	if (document.routes.some((route) => route.family === family && document.linkAt(route.exit) === link)) return true;
	const isIdle = (other) => other.ip(family).isOff || !other.ip(family).mayHaveAddress;
	return document.nameServers.children.some(({ text }) => text && require_document.familyOf(text) === family) && document.isComplete && document.listed.every(isIdle);
}
function checkEnabled(link, { report }, document) {
	for (const stack of link.stacks) {
		if (!document.isSound || !stack.isOff || !stack.mayHaveAddress) continue;
		const { family } = stack;
		const enabled = stack.settings.child("enabled");
		const isRefused = isNeeded(link, family, document);
		if (!isRefused && !enabled.isAbsent) continue;
		report(enabled, `${`IPv${family} is off on ${link.name.shown}, as ${enabled.label} is not \`true\``}${isRefused ? ", but a route or name server needs it" : ""}.`, {
			__proto__: Object.prototype,
			...isRefused ? require_document.REFUSED : require_document.passed("NMState ignores its addresses and DHCP."),
			fix: enabled.isAbsent ? require_engine.setTo(enabled, true) : void 0
		});
	}
}
function checkIpv6(link, { report }, { isSound }) {
	if (!link.ip(6).isOn) return;
	const [settings, mtu] = [link.ip(6).settings, link.field.child("mtu")];
	const [autoconf, token] = [settings.child("autoconf"), settings.child("token")];
	if (require_document.numberOf(mtu) < SMALLEST_IPV6_MTU && link.type !== "ovs-bridge") report(mtu, `${mtu.label} is ${mtu.shown}, but IPv6 needs at least ${SMALLEST_IPV6_MTU}.`, require_document.REFUSED);
	if (isSound && require_document.isOn(autoconf) && require_document.isOff(settings.child("dhcp"))) report(autoconf, `${autoconf.label} needs \`dhcp\` to be on too.`, require_document.REFUSED);
	if (require_document.flagOf(autoconf) === false && token.text && token.text !== "::") report(token, `${token.label} cannot be set while ${autoconf.label} is off.`, require_document.REFUSED);
}
function checkWait(link, { report }, { isSound }) {
	const wait = link.field.child("wait-ip");
	const stack = link.stacks.find((each) => each.isOff && wait.text?.includes(`ipv${each.family}`));
	if (!stack || !isSound || stack.mayHaveAddress) return;
	report(wait, `${wait.label} is ${wait.shown}, but IPv${stack.family} is off.`, require_document.passed("It waits for an address that never comes."));
}
function checkLoopback(link, { report }) {
	for (const stack of link.stacks) {
		const { family, settings } = stack;
		const dhcp = settings.child("dhcp");
		if (stack.isOn && require_document.isOn(dhcp)) report(dhcp, "The loopback interface cannot use DHCP.", require_document.REFUSED);
		if (require_document.flagOf(settings.child("enabled")) !== false) continue;
		const problem = `IPv${family} cannot be off on the loopback interface.`;
		report(settings.child("enabled"), problem, family === 4 ? require_document.REFUSED : require_document.REFUSED_BY_SOME);
	}
}
var address_default = {
	id: "nmstate/address",
	severity: "error",
	releases: "4.10+",
	check: require_document.forDocuments(require_document.eachLink("all", checkAddresses, checkEnabled, checkIpv6, checkWait), require_document.eachLink(["loopback"], checkLoopback))
};
function holdsNodeAddress(link, { links, routes }, { networks }) {
	const hasIp = ({ stacks }) => stacks.some(({ isOff }) => !isOff);
	const addresses = link.stacks.flatMap((stack) => stack.addresses);
	return hasIp(link) && (links.filter(hasIp).length === 1 || addresses.some(({ address }) => address && networks.machine.around(address)) || routes.some(({ isDefault, exit }) => isDefault && exit.text === link.name.text));
}
function checkBonds(document, { report }, plan) {
	if (plan.networks.plugin.text !== "OVNKubernetes") return;
	for (const link of document.links) {
		if (!link.hasMode("balance-alb") || !holdsNodeAddress(link, document, plan)) continue;
		report(link.section.child("mode"), `The bond ${link.name.shown} holds the node's address and uses \`balance-alb\`.`, {
			consequence: "OVN-Kubernetes moves it under `br-ex`, where that mode is not supported.",
			help: "Use `active-backup` or `802.3ad`."
		});
	}
}
var balance_alb_default = {
	id: "nmstate/balance-alb",
	severity: "warning",
	releases: "4.16+",
	check: require_document.forDocuments(checkBonds)
};
const LARGEST_VLAN_ID = 4094;
function checkExists(name, { report }, document) {
	if (!document.lacks(name) || require_document.CARD_NAME.test(name.text ?? "")) return;
	const cards = document.host.cards;
	if (cards && cards.list.count === void 0) return;
	if (cards?.entries.some((entry) => entry.name.isUnknown || entry.name.text === name.text)) return;
	const names = document.links.flatMap((link) => link.name.text ?? []);
	const meant = require_engine.nearestChoice(name.text ?? "", names);
	report(name, `${name.shown} is not set up in ${document.root.label}, and is not named like a card.`, {
		__proto__: Object.prototype,
		...require_document.passed("What is built on it will not come up."),
		fix: meant ? require_engine.setTo(name, meant) : void 0
	});
}
function checkBase(link, context, document) {
	const { base, field, state } = link;
	if (link.type === "linux-bridge") for (const port of link.ports) checkExists(port, context, document);
	if (!base.isSet) return;
	checkExists(base, context, document);
	const below = document.linkAt(base);
	if (below === link) return context.report(base, `${base.shown} is layered on itself.`, require_document.passed("It will not come up."));
	if (below?.state === "absent" && below.type && below.type !== "ethernet" && state === "up") context.report(base, `${link.name.shown} is layered on ${base.shown}, whose state is \`absent\`.`, require_document.REFUSED);
	const [mtu, limit] = [field.child("mtu"), below?.field.child("mtu")];
	if (limit && require_document.numberOf(mtu) > require_document.numberOf(limit)) context.report(mtu, `${mtu.label} is ${mtu.shown}, but ${base.shown} below it has only ${limit.shown}.`, {
		__proto__: Object.prototype,
		...require_document.passed("The kernel does not allow that."),
		related: { "the smaller MTU": limit }
	});
}
function checkVlanId({ section }, { report }, { isSound }) {
	const id = section.child("id");
	if (!isSound || !(require_document.numberOf(id) > LARGEST_VLAN_ID)) return;
	report(id, `${id.label} is ${id.shown}, but a VLAN's is at most ${LARGEST_VLAN_ID}.`, require_document.passed("The VLAN will not come up."));
}
var base_interface_default = {
	id: "nmstate/base-interface",
	severity: "error",
	releases: "4.10+",
	check: require_document.forDocuments(require_document.eachLink("all", checkBase), require_document.eachLink(["vlan"], checkVlanId))
};
function checkMode(link, { report }, { isSound }) {
	const { section, field, name, state } = link;
	const [mode, options, mac] = [
		section.child("mode"),
		section.child("options"),
		field.child("mac-address")
	];
	if (!isSound) return;
	if (mode.isUnset && state === "up") return report(mode, `The bond ${name.shown} needs a ${mode.label}.`, require_document.REFUSED);
	if (mac.isSet && link.hasMode("active-backup") && /^(?:active|1)$/.test(options.child("fail_over_mac").text ?? "")) report(mac, `An active-backup bond with \`fail_over_mac: active\` cannot have a ${mac.label}.`, require_document.REFUSED);
	const slb = [options.child("balance-slb"), options.child("balance_slb")].find(require_document.isOn);
	const policy = options.child("xmit_hash_policy");
	const fitsPolicy = policy.isUnknown || policy.text === "vlan+srcmac" || policy.text === "5";
	if (slb && mode.isSet && !(link.hasMode("balance-xor") && fitsPolicy)) report(slb, `${slb.label} needs the mode \`balance-xor\` and the hash policy \`vlan+srcmac\`.`, require_document.REFUSED);
}
function checkOptions({ section }, { report }) {
	const options = section.child("options");
	const [mii, arp, system] = [
		options.child("miimon"),
		options.child("arp_interval"),
		options.child("ad_actor_system")
	];
	if (require_document.numberOf(mii) > 0 && require_document.numberOf(arp) > 0) report(arp, `${arp.label} cannot be used together with ${mii.label}.`, {
		__proto__: Object.prototype,
		...require_document.REFUSED,
		related: { [mii.label]: mii }
	});
	if (/^01:00:5e/i.test(system.text ?? "")) report(system, `${system.label} cannot be a multicast address.`, require_document.REFUSED);
}
function sortedNames(list, pattern) {
	const names = list.all(pattern).map(({ text }) => text);
	return list.isPresent && list.count !== void 0 && names.every(Boolean) ? names.map(String).sort().join(" ") : void 0;
}
function checkPortSettings({ section }, { report }) {
	const [list, settings] = [require_document.portListOf(section), section.child("ports-config")];
	if (!settings.isSet) return;
	const [listed, configured] = [sortedNames(list, "*"), sortedNames(settings, "*.name")];
	if (listed !== void 0 && configured !== void 0 && listed !== configured) report(settings, `${settings.label} must name the same ports as ${list.label}.`, require_document.REFUSED);
	const queues = settings.existing("*.queue-id").filter((id) => require_document.numberOf(id) > 0);
	for (const [id, first] of require_engine.repeatsIn(queues, (each) => String(require_document.numberOf(each)))) report(id, `Two ports have the ${id.label} ${id.shown}.`, {
		__proto__: Object.prototype,
		...require_document.REFUSED,
		related: { "the first use": first }
	});
}
var bond_default = {
	id: "nmstate/bond",
	severity: "error",
	releases: "4.10+",
	check: require_document.forDocuments(require_document.eachLink(["bond"], checkMode, checkOptions, checkPortSettings))
};
function checkOverlap(tags, { report }) {
	const spans = tags.children.map((field) => {
		const [id, range] = [field.child("id"), field.child("id-range")];
		const [min, max] = id.isAbsent ? [range.child("min"), range.child("max")] : [id, id];
		if (id.isAbsent && range.isAbsent) report(field, "A trunk tag needs an `id` or an `id-range`.", require_document.REFUSED);
		return {
			field,
			min: require_document.numberOf(min),
			max: require_document.numberOf(max)
		};
	});
	let widest;
	for (const span of spans.filter(({ min, max }) => min <= max).sort((a, b) => a.min - b.min)) {
		if (widest && span.min <= widest.max) report(span.field, `${tags.label} holds the tag ${span.min} twice.`, {
			__proto__: Object.prototype,
			...require_document.REFUSED,
			related: { "its other use": widest.field }
		});
		if (!widest || span.max > widest.max) widest = span;
	}
}
function checkPortVlan(vlan, context) {
	const { report } = context;
	const [mode, tag, tags] = [
		vlan.child("mode").text,
		vlan.child("tag"),
		vlan.child("trunk-tags")
	];
	const native = vlan.child("enable-native");
	if (mode === "trunk" && require_document.numberOf(tag) > 0 && require_document.isOff(native)) report(tag, `On a trunk port, ${tag.label} needs ${native.label} to be on.`, require_document.REFUSED);
	if (mode === "trunk" && tags.isAbsent) report(tags, `A trunk port needs ${tags.label}.`, require_document.REFUSED);
	const stray = mode === "access" && (tags.isSet ? tags : require_document.isOn(native) && native);
	if (stray) report(stray, `${stray.label} is only for a port whose mode is \`trunk\`.`, require_document.REFUSED);
	checkOverlap(tags, context);
}
function checkBridge({ section }, context, { isSound }) {
	if (!isSound) return;
	const [options, ports] = [section.child("options"), require_document.portListOf(section)];
	const vlans = ports.all("*.vlan").filter(({ count }) => count !== 0);
	for (const vlan of vlans) checkPortVlan(vlan, context);
	const pvid = options.child("vlan-default-pvid");
	if (Math.abs(require_document.numberOf(pvid) - 1) > 0 && ports.count !== void 0 && !vlans.length) context.report(pvid, `${pvid.label} must be 1 unless a port has \`vlan\` settings.`, require_document.REFUSED);
	const [mask, older] = [options.child("group-fwd-mask"), options.child("group-forward-mask")];
	if (Math.abs(require_document.numberOf(mask) - require_document.numberOf(older)) > 0) context.report(older, `${older.label} differs from ${mask.label}, which is the same setting.`, require_document.REFUSED);
}
function checkOvsAddresses(link, { report }) {
	const stack = link.stacks.find((each) => each.isOn);
	if (!stack) return;
	report(stack.settings, `The OVS bridge ${link.name.shown} cannot hold IP settings.`, {
		__proto__: Object.prototype,
		...require_document.passed("NMState drops them."),
		help: "Put them on an `ovs-interface` that is one of its ports."
	});
}
var bridge_default = {
	id: "nmstate/bridge",
	severity: "error",
	releases: "4.10+",
	check: require_document.forDocuments(require_document.eachLink(["linux-bridge", "ovs-bridge"], checkBridge), require_document.eachLink(["ovs-bridge"], checkOvsAddresses))
};
const has = (list, text) => list.children.some((item) => item.text === text);
const isZero = (field) => field.isUnset || require_document.numberOf(field) === 0;
const lengthOf = ({ text }) => text?.length ?? NaN;
const OF_INTERFACES = [
	{
		at: ["type"],
		when: ({ text }) => text === "xfrm",
		problem: "is `xfrm`, for which NMState writes no profile"
	},
	{
		at: ["dispatch"],
		when: () => true,
		problem: "cannot be turned into connection profiles"
	},
	{
		at: ["mptcp.address-flags"],
		when: (flags) => has(flags, "signal") && has(flags, "fullmesh"),
		problem: "cannot hold both `signal` and `fullmesh`"
	},
	{
		at: ["ethernet.sr-iov.vfs.*.vlan-proto"],
		when: ({ text }, vf) => text === "802.1ad" && isZero(vf.child("vlan-id")) && isZero(vf.child("qos")),
		problem: "can be `802.1ad` only with a `vlan-id` or `qos`"
	},
	{
		at: ["mac-vlan.mode", "mac-vtap.mode"],
		when: ({ text }, section) => text !== "passthru" && ["promiscuous", "accept-all-mac"].some((key) => require_document.flagOf(section.child(key)) === false),
		problem: "must be `passthru` where `promiscuous` is off"
	},
	{
		at: ["ipvlan.vepa"],
		when: (vepa, section) => require_document.isOn(vepa) && require_document.isOn(section.child("private")),
		problem: "cannot be on together with `private`"
	},
	{
		at: ["macsec.mka-cak", "macsec.mka-ckn"],
		when: (_, section) => section.child("mka-cak").isUnset || section.child("mka-ckn").isUnset,
		problem: "is one of `mka-cak` and `mka-ckn`, which must be set together"
	},
	{
		at: ["macsec.mka-cak"],
		when: (key) => Math.abs(lengthOf(key) - 32) > 0,
		problem: "must have 32 characters"
	},
	{
		at: ["macsec.mka-ckn"],
		when: (name) => lengthOf(name) > 64 || lengthOf(name) % 2 === 1,
		problem: "must have an even number of characters, at most 64"
	},
	{
		at: ["patch"],
		when: (_, link) => link.child("mtu").isSet || require_document.isOn(link.get("ipv4.enabled")) || require_document.isOn(link.get("ipv6.enabled")),
		problem: "makes this a patch port, which can have neither IP nor an `mtu`"
	},
	{
		at: ["mac-address"],
		when: (_, link) => link.child("type").text === "ovs-bridge",
		problem: "belongs on an `ovs-interface`, not on the bridge"
	}
];
const OF_DOCUMENTS = [{
	at: ["ovs-db.external_ids.ovn-bridge-mappings"],
	when: () => true,
	problem: "is kept for NMState, which makes it from `ovn.bridge-mappings`"
}, {
	at: ["ovn.bridge-mappings.*.localnet"],
	when: (_, mapping) => {
		const state = mapping.child("state");
		return mapping.child("bridge").isUnset && (state.isUnset || state.text === "present");
	},
	problem: "needs a `bridge`"
}];
function checkConflicts(scope, conflicts, { report }) {
	for (const { at, when, problem } of conflicts) for (const path of at) for (const field of scope.existing(path)) if (field.isSet && field.parent && when(field, field.parent)) report(field, `${field.label} ${problem}.`, require_document.REFUSED);
}
function checkDocument({ root, links, isSound }, context) {
	if (!isSound) return;
	checkConflicts(root, OF_DOCUMENTS, context);
	for (const { field } of links) checkConflicts(field, OF_INTERFACES, context);
	for (const [name, first] of require_engine.repeatsIn(root.existing("ovn.bridge-mappings.*.localnet"), ({ text }) => text)) context.report(name, `The network ${name.shown} is mapped twice.`, {
		__proto__: Object.prototype,
		...require_document.REFUSED,
		related: { "the first use": first }
	});
}
var conflict_default = {
	id: "nmstate/conflict",
	severity: "error",
	releases: "4.10+",
	check: require_document.forDocuments(checkDocument)
};
function isStatic({ listed, isComplete }) {
	const stacks = listed.flatMap((link) => link.stacks).filter(({ isOff }) => !isOff);
	const hasAddress = stacks.some(({ addresses }) => addresses.length > 0);
	return isComplete && hasAddress && !stacks.some(({ mayBeDynamic }) => mayBeDynamic);
}
function checkStaticHost(document, { report }) {
	const { root, routes, nameServers } = document;
	const mayBeDefault = ({ isDefault, destination }) => isDefault || !destination.isSet || destination.text?.startsWith("0.") === true;
	const lacksRoute = root.get("routes.config").count === routes.length && !routes.some(mayBeDefault);
	if (!lacksRoute && !nameServers.isUnset || !isStatic(document)) return;
	const lacking = [lacksRoute && "default route", nameServers.isUnset && "name server"].flatMap((each) => each || []);
	report(root, `This host has only static addresses, and no ${require_engine.listInWords(lacking, "or")}.`, {
		consequence: "It fails the checks before the install, unless another card gets that by DHCP.",
		help: "Routes go under `routes.config`, and name servers under `dns-resolver.config.server`."
	});
}
var default_route_default = {
	id: "nmstate/default-route",
	severity: "warning",
	releases: "4.12+",
	check: require_document.forDocumentsOf(["discovered"], checkStaticHost)
};
function checkZones(servers, { report }, document) {
	const zoned = servers.flatMap((server) => server.text?.includes("%") ? server.split("%").slice(1).map((zone) => ({
		server,
		zone
	})) : []);
	for (const [index, { server, zone }] of zoned.entries()) if (index) report(server, "Only one name server may be tied to an interface.", require_document.REFUSED_BY_SOME);
	else if (document.lacks(zone) || document.linkAt(zone)?.ip(6).mayHaveAddress === false) report(server, `${server.shown} is reached by ${zone.shown}, which has no IPv6 address.`, require_document.REFUSED);
}
function checkServers(document, context) {
	if (!document.isSound) return;
	const servers = document.nameServers.children.filter(({ text }) => text);
	const isOf = (family, { text = "" }) => require_document.familyOf(text) === family;
	const stranded = [4, 6].flatMap((family) => {
		const server = servers.find((each) => isOf(family, each));
		return server && document.cannotResolveOver(family) ? {
			server,
			family
		} : [];
	});
	for (const { server, family } of stranded) {
		if (document.routes.some((route) => route.family === family && document.linkAt(route.exit)?.ip(family).isOff)) continue;
		context.report(server, `The name server ${server.shown} is IPv${family}, but no interface has such an address.`, require_document.REFUSED);
	}
	if (stranded.length) return;
	const [, back] = servers.filter((server, index) => index > 0 && isOf(4, server) !== isOf(4, servers[index - 1] ?? server));
	if (back) {
		const problem = `${back.shown} is parted from the other name servers of its IP family.`;
		context.report(back, problem, {
			__proto__: Object.prototype,
			...require_document.REFUSED,
			help: "List those of one family first."
		});
	}
	checkZones(servers, context, document);
}
function checkSearch({ root, nameServers, listed, isComplete }, { report }) {
	if (!isComplete || !listed.length || !nameServers.isUnset) return;
	const setting = root.existing("dns-resolver.config.*").find(({ isSet }) => isSet);
	if (setting && listed.every((link) => link.stacks.every(({ isOff, mayHaveAddress }) => isOff && !mayHaveAddress))) report(setting, `${setting.label} needs an interface with IP on.`, require_document.REFUSED);
}
var dns_default = {
	id: "nmstate/dns",
	severity: "error",
	releases: "4.10+",
	check: require_document.forDocuments(checkServers, checkSearch)
};
const LONGEST_NAME = 15;
function checkList({ root, listed, nameServers, isComplete }, { report }) {
	if (isComplete && !listed.length && root.count) {
		const isFruitless = nameServers.isSet || root.child("routes").isUnset && root.child("route-rules").isUnset;
		report(root, `${root.label} lists no \`interfaces\`.`, {
			consequence: "It sets up no card.",
			...isFruitless ? { refusedBy: require_document.REFUSED.refusedBy } : { severity: "warning" }
		});
	}
	for (const [{ name }, first] of require_engine.repeatsIn(listed, ({ isSetUp, key }) => isSetUp ? key : void 0)) report(name, `The interface ${name.shown} is listed twice.`, {
		__proto__: Object.prototype,
		...require_document.passed("NMState keeps only the last entry."),
		related: { "the first entry": first.name }
	});
}
function checkIdentity({ field, name, type }, { report }, { isSound }) {
	const [identifier, mac] = [field.child("identifier"), field.child("mac-address")];
	if (isSound && identifier.text === "mac-address" && mac.isUnset) report(identifier, `${name.shown} is found by its MAC address, but has no ${mac.label}.`, require_document.passed("Its profile is tied to no card."));
	if (typeof mac.scalar === "string" && mac.text && type !== "infiniband" && !require_engine.parseMac(mac.text)) report(mac, `${mac.label} is ${mac.shown}, which is not a MAC address.`, require_document.passed("NetworkManager will not use it."));
	if (type && ![
		"ethernet",
		"ovs-bridge",
		"ovs-interface",
		"ipsec"
	].includes(type) && name.text && name.text.length > LONGEST_NAME) report(name, `${name.shown} has ${name.text.length} characters, but the kernel allows ${LONGEST_NAME}.`, require_document.passed("The interface will not be created, unless a shorter name is put in at boot."));
}
function checkCopiedMac({ field }, { report }, document) {
	const source = field.child("copy-mac-from");
	const other = document.linkAt(source)?.field;
	if (document.isSound && other?.child("mac-address").isUnset && other.child("permanent-mac-address").isUnset || document.lacks(source)) report(source, `The document gives no MAC address for ${source.shown}, so none can be copied.`, require_document.REFUSED_BY_SOME);
}
function checkSection({ section, type, name, state }, { report }, { isSound }) {
	if (!isSound || state !== "up") return;
	const table = section.child("route-table-id");
	if (type === "vrf" && (table.isUnset || require_document.numberOf(table) === 0)) report(table, `The VRF ${name.shown} needs a ${table.label} other than 0.`, require_document.REFUSED);
	else if (section.isUnset) report(section, `${name.shown} is of type ${require_engine.quote(type ?? "")}, but has no ${section.label} section.`, require_document.passed("NetworkManager cannot create it."));
}
var interface_default = {
	id: "nmstate/interface",
	severity: "error",
	releases: "4.10+",
	check: require_document.forDocuments(checkList, require_document.eachLink("all", checkIdentity), require_document.eachLink([
		"bond",
		"linux-bridge",
		"ovs-interface"
	], checkCopiedMac), require_document.eachLink([
		"vlan",
		"vxlan",
		"vrf",
		"mac-vlan",
		"mac-vtap",
		"ipvlan",
		"macsec",
		"hsr"
	], checkSection))
};
var key_default = {
	id: "nmstate/key",
	severity: "error",
	releases: "4.10+",
	check: require_document.forDocuments(require_document.faultsOfKind("key"))
};
const MOST_LEVELS = 4;
function checkAttachment({ port, controller }, { report }, document) {
	const link = document.linkAt(port);
	if (link?.state !== "up" || !link.type) return;
	const related = { [`its place in ${controller.name.shown}`]: port };
	const stack = link.stacks.find(({ isOn }) => isOn);
	if (stack && controller.type !== "vrf" && link.type !== "ovs-interface") {
		const problem = `${link.name.shown} is a port of ${controller.name.shown}, so it cannot have IPv${stack.family} on.`;
		const help = "Give the IP settings to the interface above it.";
		report(stack.settings.child("enabled"), problem, {
			__proto__: Object.prototype,
			...require_document.REFUSED,
			help,
			related
		});
	}
	const mayTakeInfiniband = controller.hasMode("active-backup") || controller.section.child("mode").isUnknown;
	if (link.type === "infiniband" && !mayTakeInfiniband) report(port, `${port.shown} is InfiniBand, so it can be a port only of an active-backup bond.`, require_document.REFUSED);
}
function attachmentBy(link, owners, { report }, document) {
	const named = link.field.child("controller");
	if (typeof named.scalar !== "string") return [];
	const owner = link.name.text === void 0 ? void 0 : owners.get(link.name.text);
	const controller = document.controllerAt(named);
	if (owner) {
		if (owner.name.text && owner.name.text !== named.scalar && owner !== controller) report(named, `${named.label} is ${named.shown}, but ${link.name.shown} is a port of ${owner.name.shown}.`, require_document.REFUSED);
	} else if (document.lacks(named)) report(named, `${named.label} is ${named.shown}, which the document does not set up.`, require_document.REFUSED);
	else if (controller?.portList?.isAbsent) return [{
		port: link.name,
		controller
	}];
	else if (document.isComplete && controller?.portList?.count !== void 0 && controller.ports.every(({ text }) => text)) report(named, `${named.shown} does not list ${link.name.shown} among its ports.`, require_document.REFUSED);
	return [];
}
function checkNesting(attachments, { report }, document) {
	const above = new Map(attachments.map(({ port, controller }) => [document.linkAt(port), controller]));
	for (const { port, controller } of attachments) {
		const link = document.linkAt(port);
		const chain = [controller];
		for (let next = above.get(controller); next && chain.length <= MOST_LEVELS; next = above.get(next)) chain.push(next);
		if (link && chain.includes(link)) return report(port, `${port.shown} ends up as a port of itself.`, require_document.REFUSED);
		if (new Set(chain).size <= MOST_LEVELS) continue;
		const outcome = require_document.passed("NMState refuses that, unless each is listed before its ports.");
		return report(port, `${port.shown} lies below more than ${MOST_LEVELS} bonds and bridges.`, outcome);
	}
}
function checkPorts(document, context) {
	const links = document.links.filter(({ state }) => state === "up");
	if (links.every(({ portList, field }) => !portList && field.child("controller").isAbsent)) return;
	const listed = links.flatMap((controller) => controller.ports.map((port) => ({
		port,
		controller
	})));
	for (const [{ port }, first] of require_engine.repeatsIn(listed, (each) => each.port.text)) {
		const problem = `${port.shown} is already a port of ${first.controller.name.shown}.`;
		context.report(port, problem, {
			__proto__: Object.prototype,
			...require_document.REFUSED,
			related: { "the first use": first.port }
		});
	}
	const owners = new Map(listed.map(({ port, controller }) => [port.text, controller]));
	const named = links.flatMap((link) => attachmentBy(link, owners, context, document));
	const attachments = [...listed, ...named];
	for (const attachment of attachments) checkAttachment(attachment, context, document);
	checkNesting(attachments, context, document);
}
function checkKind({ field, destination, hop, exit, family }, { report }, { isSound }) {
	const [type, weight] = [field.child("route-type"), field.child("weight")];
	if (!isSound) return;
	const stray = hop.isSet ? hop : exit.isSet && exit.text !== "lo" && exit;
	if (type.isSet && stray) report(stray, `A route of type ${type.shown} cannot have a ${stray.label}.`, require_document.REFUSED);
	if (!type.isUnset) return;
	if (exit.isAbsent || exit.scalar === null) report(exit, `This route needs a ${exit.label}.`, field.child("vrf-name").isAbsent ? require_document.REFUSED : require_document.REFUSED_BY_SOME);
	if (destination.isUnset) report(destination, `This route has no ${destination.label}.`, require_document.passed("The host will not get it."));
	if (destination.text?.startsWith("0.") && (require_engine.parseCidr(destination.text)?.prefix ?? 32) >= 8) report(destination, `${destination.shown} lies in \`0.0.0.0/8\`, to which nothing is routed.`, {
		__proto__: Object.prototype,
		...require_document.REFUSED,
		help: "The default route is `0.0.0.0/0`.",
		fix: destination.text === "0.0.0.0" ? require_engine.setTo(destination, "0.0.0.0/0") : void 0
	});
	if (family === 6 && weight.isSet) report(weight, `An IPv6 route has a ${weight.label}.`, require_document.REFUSED_BY_SOME);
}
function checkExit({ exit, family }, { report }, document) {
	const link = document.linkAt(exit);
	if (document.lacks(exit) && document.listed.length && !document.host.cards) report(exit, `This route leaves by ${exit.shown}, which ${document.root.label} does not set up.`, require_document.passed("The host will not get the route."));
	if (!link || !family || !document.isSound) return;
	if (link.state === "absent") report(exit, `This route leaves by ${exit.shown}, whose state is \`absent\`.`, require_document.REFUSED);
	else if (link.isSetUp && link.ip(family).isOff && !link.ip(family).mayHaveAddress && link.type !== "loopback") report(exit, `This IPv${family} route leaves by ${exit.shown}, which has IPv${family} off.`, {
		__proto__: Object.prototype,
		...require_document.REFUSED,
		related: { "the interface": link.name }
	});
}
function checkHop({ field, hop, exit, family, destination }, { report }, document) {
	const router = require_engine.parseAddress(hop.text);
	if (!router || !family || !destination.isSet || !document.isSound) return;
	if (router.family !== family) return report(hop, `The next hop ${hop.shown} is IPv${router.family}, but the destination is IPv${family}.`, require_document.passed("The host will not get the route."));
	const own = document.linkAt(exit)?.ip(family);
	if (!own?.isOn || own.mayBeDynamic || !field.child("onlink").isUnset) return;
	const reaches = (address) => {
		const subnet = require_engine.subnetOf(address);
		return subnet && require_engine.contains(subnet, router);
	};
	const other = own.addresses.length > 0 && own.addresses.every((address) => reaches(address) === false) && own.addresses.length === own.settings.child("address").count && document.links.find((each) => each.ip(family).isOn && each.ip(family).addresses.some(reaches));
	if (!other) return;
	report(exit, `This route leaves by ${exit.shown}, but its next hop is on the subnet of ${other.name.shown}.`, {
		__proto__: Object.prototype,
		...require_document.passed("The host cannot reach the router that way."),
		related: { "the other interface": other.name }
	});
}
function checkRoutes(document, context) {
	for (const route of document.routes) for (const check of [
		checkKind,
		checkExit,
		checkHop
	]) check(route, context, document);
}
function checkRule(rule, { report }, document) {
	const [from, to, family] = [
		rule.child("ip-from"),
		rule.child("ip-to"),
		rule.child("family")
	];
	const [mask, incoming] = [rule.child("fwmask"), rule.child("iif")];
	if (from.isUnset && to.isUnset && family.isUnset) report(family, "A route rule needs `ip-from`, `ip-to` or `family`.", require_document.REFUSED);
	const [first, ...others] = [
		family,
		from,
		to
	].filter(({ text }) => text);
	const isIpv6 = ({ text = "" }) => text === "ipv6" || require_document.familyOf(text) === 6;
	const other = first && others.find((each) => isIpv6(each) !== isIpv6(first));
	if (other) report(other, `${other.shown} is not of the IP family that ${first.label} gives.`, require_document.REFUSED);
	if (mask.isSet && rule.child("fwmark").isUnset) report(mask, `${mask.label} needs \`fwmark\` to be set too.`, require_document.REFUSED);
	if (document.lacks(incoming) && !document.listed.some(({ ports }) => ports.some(({ text }) => !text || text === incoming.text))) report(incoming, `${incoming.label} is ${incoming.shown}, which the document does not set up.`, require_document.REFUSED);
}
function checkRules(document, context) {
	if (document.isSound) for (const rule of require_document.addedIn(document.root.get("route-rules.config"))) checkRule(rule, context, document);
}
function isInstallersOwn(field, { root, list }, target) {
	if (list.kind !== "provisioned") return false;
	const isTextMtu = field.step === "mtu" && field.number === void 0;
	return field === root || isTextMtu && require_engine.refuserOf(list, require_document.MTU_REFUSERS, target) !== void 0;
}
var nmstate_default = [
	address_default,
	balance_alb_default,
	base_interface_default,
	bond_default,
	bridge_default,
	conflict_default,
	default_route_default,
	dns_default,
	interface_default,
	key_default,
	{
		id: "nmstate/port",
		severity: "error",
		releases: "4.10+",
		check: require_document.forDocuments(checkPorts)
	},
	{
		id: "nmstate/route",
		severity: "error",
		releases: "4.10+",
		check: require_document.forDocuments(checkRoutes)
	},
	{
		id: "nmstate/route-rule",
		severity: "error",
		releases: "4.10+",
		check: require_document.forDocuments(checkRules)
	},
	{
		id: "nmstate/value",
		severity: "error",
		releases: "4.10+",
		check: require_document.forDocuments(require_document.faultsOfKind("value", isInstallersOwn))
	}
];
exports.default = nmstate_default;
