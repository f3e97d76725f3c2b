"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_document = require("./document.js");
const require_shared = require("./shared.js");
const CLONED_ROLES = {
	"control-plane": "master",
	compute: "worker"
};
function tally({ hosts, isComplete }, known) {
	const roles = hosts.map(({ role }) => role);
	if (!isComplete || roles.some((role) => role.isUnknown)) return void 0;
	const counts = {
		none: 0,
		other: 0
	};
	for (const role of known) counts[role] = 0;
	for (const { text } of roles) counts[known.find((role) => role === text) ?? (text ? "other" : "none")]++;
	return counts;
}
function askedFor({ count, field }) {
	return `the cluster asks for ${count}${field.isWritten || !count ? "" : " by default"}`;
}
function checkProvisioned(hosts, { report, target }, { replicas }) {
	const { list } = hosts;
	const listed = tally(hosts, require_engine.NODE_ROLES);
	if (!listed) return;
	if (list.isAbsent) return report(list, `${list.label} must list the machines to provision.`, { refusedBy: { installer: "all" } });
	const gapOf = (role) => (replicas[role].count ?? 0) - listed[role];
	const short = require_engine.NODE_ROLES.filter((role) => gapOf(role) > 0);
	const role = short.at(-1);
	if (!role) return;
	const spare = listed.none + listed.other + (listed.arbiter && target.isRelease("4.9-4.18") ? listed.arbiter : 0);
	const missing = (target.isRelease("4.9+") ? short : require_engine.NODE_ROLES).reduce((sum, each) => sum + gapOf(each), 0) - spare;
	if (missing <= 0) return;
	report(list, `${list.label} is ${missing} short, as ${askedFor(replicas[role])} in the role ${require_engine.quote(role)}.`, {
		refusedBy: { installer: "4.5+" },
		help: `Add hosts, or lower ${replicas[role].field.label}.`,
		related: { "the number of replicas": replicas[role].field },
		offers: role === "worker" ? require_engine.choiceOf(replicas.worker.field, [Math.max((replicas.worker.count ?? 0) - missing, 0)]) : []
	});
}
function looksShort(role, count, { hosts }, { field }) {
	if (count > 0) return true;
	const isStatic = (host) => require_engine.isFullyStatic(host, 4) || require_engine.isFullyStatic(host, 6);
	return role === "worker" && !field.isWritten && hosts.length > 1 && hosts.every(isStatic);
}
function checkDiscovered(hosts, { report, target }, plan) {
	const { list } = hosts;
	const listed = tally(hosts, require_engine.NODE_ROLES);
	if (!listed) return;
	let unassigned = listed.none;
	for (const role of require_engine.NODE_ROLES) {
		const replicas = plan.replicas[role];
		const wanted = replicas.count ?? 1e400;
		const taken = role === "worker" ? unassigned : Math.min(unassigned, Math.max(wanted - listed[role], 0));
		unassigned -= taken;
		const count = listed[role] + taken;
		const isShort = count < (replicas.count ?? 0) && !listed.other && looksShort(role, count, hosts, replicas);
		if (count <= wanted && !isShort || !require_engine.isReadBy(plan, "assisted", target)) continue;
		const problem = `${list.label} has ${count} in the role ${require_engine.quote(role)}, but ${askedFor(replicas)}.`;
		const related = { "the number of replicas": replicas.field };
		const offers = require_engine.choiceOf(replicas.field, [count]);
		if (isShort) report(list, problem, {
			severity: "warning",
			consequence: "Unless the others boot unlisted, the install waits for them without end.",
			help: `List them, or lower ${replicas.field.label}.`,
			related,
			offers,
			subject: `too few ${role}`
		});
		else report(list, problem, {
			refusedBy: { agent: "4.13+" },
			consequence: "The install may never start.",
			help: `Remove hosts, or raise ${replicas.field.label}.`,
			related,
			offers,
			subject: role
		});
	}
}
function checkCloned(hosts, { report }, plan) {
	const { list } = hosts;
	const listed = tally(hosts, [
		"bootstrap",
		"control-plane",
		"compute"
	]);
	if (!listed || listed.none || listed.other) return;
	if (listed.bootstrap !== 1) report(list, `${list.label} needs exactly one \`bootstrap\` host, but has ${listed.bootstrap}.`, { refusedBy: { installer: "all" } });
	for (const role of ["control-plane", "compute"]) {
		const replicas = plan.replicas[CLONED_ROLES[role]];
		if (replicas.count === void 0 || replicas.count === listed[role]) continue;
		report(list, `${list.label} has ${listed[role]} in the role ${require_engine.quote(role)}, but ${askedFor(replicas)}.`, {
			refusedBy: { installer: "all" },
			help: "Make the two equal.",
			offers: require_engine.choiceOf(replicas.field, [listed[role]]),
			related: { "the number of replicas": replicas.field },
			subject: role
		});
	}
}
const CHECKS = {
	provisioned: checkProvisioned,
	discovered: checkDiscovered,
	cloned: checkCloned
};
var count_default = {
	id: "host/count",
	severity: "error",
	releases: "4.1+",
	check: require_document.forHosts(require_engine.HOST_KINDS, (list, context, plan) => CHECKS[list.kind](list, context, plan))
};
const NEEDS_NO_SUBNET = /^(?:fe80:|169\.254\.|0\.0\.0\.0$|::$)/i;
function checkGateway(field, host, { report }) {
	const gateway = require_engine.parseAddress(field.text);
	if (!gateway || NEEDS_NO_SUBNET.test(field.text ?? "")) return;
	const own = host.addresses.find(({ address }) => address && require_engine.contains(address, gateway));
	if (own) return report(field, `The gateway ${field.shown} is the host's own address.`, {
		consequence: "Nothing will leave its subnet.",
		help: "Give the router's address.",
		related: { "the host's address": own.field }
	});
	const subnets = host.addresses.map(require_engine.subnetOf);
	const holds = (subnet) => subnet !== void 0 && require_engine.contains(subnet, gateway);
	if (subnets.some((subnet) => holds(subnet) && !require_shared.edgeOf(subnet, gateway))) return;
	const index = subnets.findIndex(holds);
	if (index >= 0) return report(field, `The gateway ${field.shown} is the ${require_shared.edgeOf(subnets[index], gateway)} address of its subnet.`, {
		consequence: "No router can have that address.",
		help: "Correct it, or the prefix length.",
		related: { "the host's address": host.addresses[index]?.field }
	});
	const others = subnets.filter((subnet) => subnet !== void 0).filter((subnet) => subnet.first !== subnet.last);
	if (others.length < host.addresses.length || !require_engine.isFullyStatic(host, gateway.family)) return;
	report(field, `The gateway ${field.shown} is outside ${require_engine.quoteAll(others.map(require_engine.formatCidr), "and")}.`, {
		consequence: "The host cannot reach it.",
		help: "Correct it, or the prefix length.",
		related: { "the host's address": host.addresses[0]?.field }
	});
}
var gateway_default = {
	id: "host/gateway",
	severity: "warning",
	releases: "4.1+",
	check({ hosts }, context) {
		for (const host of hosts()) for (const gateway of host.gateways) checkGateway(gateway, host, context);
	}
};
const PORTS = [
	"link-aggregation.port.*",
	"link-aggregation.ports.*",
	"link-aggregation.slaves.*",
	"vlan.base-iface",
	"bridge.port.*.name"
];
function cardsOf(links) {
	const isCard = (link) => link.child("type").isUnset || link.child("type").text === "ethernet";
	const isByName = (link) => link.child("identifier").text !== "mac-address";
	const defined = links.children.map((link) => link.child("name"));
	const ports = PORTS.flatMap((path) => links.all(`*.${path}`)).filter((port) => !port.isUnset);
	if (links.count === void 0 || [...defined, ...ports].some(({ text }) => text === void 0)) return void 0;
	const names = new Set(defined.map(({ text }) => text));
	return [...links.children.filter((link) => isCard(link) && isByName(link)).map((link) => link.child("name")), ...ports.filter(({ text }) => !names.has(text))];
}
function textsOf(names, list) {
	const texts = names.flatMap(({ text }) => text ?? []);
	return texts.length === list.count ? texts : void 0;
}
const checkRepeats = require_engine.sharedTable(({ entries }) => entries.map(({ name }) => name), [{
	at: "",
	unique: true,
	refusedBy: {
		agent: "all",
		assisted: "all"
	}
}]);
const PREDICTABLE = /^en[PsvxXbucaipod]/;
function unmappedIn(links, listed) {
	const isByMac = (link) => !link.child("identifier").isUnset && link.child("identifier").text !== "name";
	const inUse = links.children.filter((link) => link.child("state").text !== "absent");
	const ofType = (type) => inUse.filter((link) => link.child("type").text === type);
	const others = links.children.filter((link) => isByMac(link) || link.child("type").text !== "ethernet");
	const excused = new Set([...listed, ...others.map((link) => link.child("name").text)]);
	const unmapped = new Map();
	const cards = ofType("ethernet").map((link) => link.child("name"));
	for (const name of [...cards, ...ofType("bond").flatMap((link) => link.all("link-aggregation.port.*"))]) {
		const { text } = name;
		if (text && !excused.has(text) && !PREDICTABLE.test(text) && !unmapped.has(text)) unmapped.set(text, name);
	}
	return unmapped;
}
const UNMAPPED = {
	refusedBy: { assisted: "4.17+" },
	consequence: "The settings apply only if the kernel happens to use that name."
};
function checkNames({ list, entries }, network, { report }) {
	const names = entries.map(({ name }) => name);
	const links = network.child("interfaces");
	const [listed, cards = []] = [textsOf(names, list), cardsOf(links)];
	const known = new Set(listed);
	const [card, ...more] = cards.filter(({ text = "" }) => !known.has(text));
	if (!listed?.length || !card?.text) return;
	const unmapped = unmappedIn(links, listed);
	const used = new Set([...cards, ...links.all("*.name")].map(({ text }) => text));
	const unused = names.filter(({ text }) => !used.has(text));
	for (const name of unused) report(name, `${network.label} sets up ${card.shown}, but ${list.label} calls this card ${name.shown}.`, {
		refusedBy: unmapped.has(card.text) ? UNMAPPED.refusedBy : {},
		consequence: "The settings apply only if the kernel happens to use that other name.",
		help: "Use one name in both.",
		related: { "the other name": card },
		fix: unused.length === 1 && !more.length ? require_engine.setTo(name, card.text) : void 0
	});
	if (unused.length) unmapped.delete(card.text);
	for (const name of unmapped.values()) report(name, `${list.label} has no MAC address for ${name.shown}.`, {
		__proto__: Object.prototype,
		...UNMAPPED,
		help: "Add the card to it.",
		related: { "the list of cards": list }
	});
}
function checkOwnMacs(links, { report }) {
	if (!cardsOf(links)) return;
	const withMac = links.children.filter((link) => !link.child("mac-address").isUnset);
	const listed = withMac.length ? withMac.map((link) => link.child("name").text ?? "") : ["boot"];
	for (const name of unmappedIn(links, listed).values()) report(name, `${name.shown} has no \`mac-address\`.`, {
		__proto__: Object.prototype,
		...UNMAPPED,
		help: "Give it that of its card."
	});
}
function checkMacs({ list, entries }, network, { report }) {
	const listed = new Map(entries.map(({ name, mac }) => [name.text, mac]));
	for (const link of network.all("interfaces.*")) {
		const [name, mac] = [link.child("name"), link.child("mac-address")];
		const other = name.text === void 0 ? void 0 : listed.get(name.text);
		const [here, there] = [require_engine.parseMac(mac.text), require_engine.parseMac(other?.text)];
		if (!other || !here || !there || here === there) continue;
		report(mac, `${name.shown} has the MAC address ${mac.shown} here and ${other.shown} in ${list.label}.`, {
			consequence: "The card will take on an address that is not its own.",
			help: "Use one in both.",
			severity: "warning",
			related: { "the other address": other }
		});
	}
}
function checkRoutes(network, { report }) {
	const list = network.child("interfaces");
	const links = textsOf(list.all("*.name"), list) ?? [];
	const [first] = links;
	for (const link of network.all("routes.config.*.next-hop-interface")) {
		if (!link.text || !first || links.includes(link.text)) continue;
		report(link, `This route leaves by ${link.shown}, which ${network.label} does not set up.`, {
			consequence: "The host will not get the route.",
			severity: "warning",
			fix: links.length === 1 ? require_engine.setTo(link, first) : void 0
		});
	}
}
var interface_name_default = {
	id: "host/interface-name",
	severity: "error",
	releases: "4.1+",
	check: require_document.forAssistedHosts(({ hosts }, context) => {
		for (const { cards, network } of hosts) {
			if (!network.isSet) continue;
			if (!cards) {
				checkOwnMacs(network.child("interfaces"), context);
				continue;
			}
			checkRepeats(cards, context);
			checkNames(cards, network, context);
			checkMacs(cards, network, context);
			checkRoutes(network, context);
		}
	})
};
const WITH_COLONS = {
	expected: "a unicast MAC address with colons, such as `52:54:00:12:34:56`",
	test: (text) => require_engine.MAC_ADDRESS.test(text) && text.includes(":"),
	repair: require_engine.parseMac
};
const unrecognised = "The host will not be recognised when it boots.";
const withColons = {
	at: "",
	format: WITH_COLONS,
	severity: "warning",
	consequence: unrecognised
};
const refusedBy$1 = { agent: "all" };
const oneOfItsKind = {
	at: "",
	format: require_engine.MAC_ADDRESS,
	unique: true,
	ignoreCase: true,
	severity: "error",
	refusedBy: refusedBy$1,
	consequence: unrecognised
};
function macsOf({ cards }) {
	return cards?.entries.map(({ mac }) => mac) ?? [];
}
const checkBootMacs = require_document.hostTable(({ bootMac }) => bootMac, [{
	at: "",
	required: true,
	unique: true,
	ignoreCase: true,
	refusedBy: {
		installer: "4.5+",
		agent: "all"
	},
	consequence: unrecognised
}, withColons]);
const CARD_CHECKS = [
	require_document.hostTable(({ bootMac, network }) => network.isUnset ? bootMac : void 0, [{
		at: "",
		format: require_engine.MAC_ADDRESS,
		refusedBy: refusedBy$1
	}]),
	require_document.hostTable(({ bootMac, cards }) => bootMac ? void 0 : cards?.list, [{
		at: "",
		required: true,
		refusedBy: refusedBy$1
	}]),
	require_document.hostTable(({ network, cards }) => network.isSet ? cards?.list : void 0, [{
		at: "",
		required: true,
		refusedBy: {
			agent: "all",
			assisted: "4.17+"
		}
	}]),
	require_document.hostTable(({ bootMac }) => bootMac, [oneOfItsKind]),
	require_document.hostTable(macsOf, [
		{
			at: "",
			required: true,
			refusedBy: refusedBy$1,
			consequence: unrecognised
		},
		oneOfItsKind,
		withColons
	]),
	require_document.hostTable((host) => host.network.isSet ? macsOf(host) : [], [{
		at: "",
		format: WITH_COLONS,
		refusedBy: refusedBy$1
	}])
];
var mac_address_default = {
	id: "host/mac-address",
	severity: "error",
	releases: "4.1+",
	check: require_engine.allOf(require_document.forHosts(["discovered", "provisioned"], checkBootMacs), require_document.forHosts(["discovered"], ...CARD_CHECKS))
};
const checkAnyNetwork = ({ hosts, networks: { machine } }, { report }) => {
	const reported = new Set();
	for (const host of hosts()) {
		const [first] = host.addresses;
		if (!first || !host.addresses.every(({ address }) => address && machine.excludes(address))) continue;
		const subnet = require_engine.subnetOf(first)?.first;
		if (reported.has(subnet) || !machine.known.some(({ family }) => require_engine.isFullyStatic(host, family))) continue;
		reported.add(subnet);
		report(first.field, `${first.field.shown} is outside the machine network, ${require_engine.quoteNetworks(machine)}.`, {
			consequence: "Hosts on its subnet may not join the cluster.",
			help: `Correct the address, or add the subnet to ${machine.list.label}.`,
			related: require_engine.relatedNetwork(machine.known[0])
		});
	}
};
const checkBothFamilies = require_document.forAssistedHosts(({ hosts }, { report, target }, plan) => {
	const { machine } = plan.networks;
	if (machine.known.length !== 2 || machine.families.length !== 2) return;
	for (const host of hosts) {
		if (host.addresses.some(({ address }) => !address)) continue;
		const inside = host.addresses.filter(({ address }) => address && machine.around(address));
		const missed = machine.known.find(({ family }) => inside.every(({ address }) => address?.family !== family));
		if (!inside[0] || !missed || host.mayHaveMore(missed.family) || !require_engine.needsMachineNetwork(plan, target)) continue;
		report(inside[0].field, `The host with ${inside[0].field.shown} has no address in ${require_engine.describeNetwork(missed)}.`, {
			consequence: "It never passes validation, unless another card gets one by DHCP.",
			help: "Give it an address of each IP family.",
			related: require_engine.relatedNetwork(missed),
			subject: `IPv${missed.family}`
		});
	}
});
var machine_network_default = {
	id: "host/machine-network",
	severity: "warning",
	releases: "4.1+",
	check: require_engine.allOf(checkAnyNetwork, checkBothFamilies)
};
const namesObject = "It becomes the name of a Kubernetes object, which the cluster will refuse.";
const neverValid = "The host will never pass validation.";
const NO_UUID = {
	expected: "something other than a UUID",
	test: (text) => !require_engine.UUID.test(text)
};
const LONGEST_NAME = 63;
const LOCALHOST = /^localhost([46]?)(?:\.localdomain\1)?$/;
function checkLocalhost(list, { report, target }) {
	for (const { name } of list.hosts) {
		if (!LOCALHOST.test(name.text ?? "")) continue;
		report(name, `${name.label} must not be ${name.shown}.`, {
			refusedBy: { assisted: require_engine.isReadBy(list, "agent", target) ? "4.12-4.13" : "all" },
			consequence: "The host will be named after its MAC address instead."
		});
	}
}
var name_default = {
	id: "host/name",
	severity: "error",
	releases: "4.1+",
	check: require_engine.allOf(require_document.forHosts(["provisioned"], require_document.hostTable(({ name }) => name, [
		{
			at: "",
			required: true,
			unique: true,
			refusedBy: { installer: "4.5+" },
			consequence: namesObject
		},
		{
			at: "",
			format: require_engine.DNS_SUBDOMAIN,
			consequence: namesObject
		},
		{
			at: "",
			format: NO_UUID,
			releases: "4.10+",
			severity: "warning",
			consequence: "The bare metal operator refuses a host of such a name."
		}
	])), require_document.forHosts(["discovered"], require_document.hostTable(({ name }) => name, [
		{
			at: "",
			format: require_engine.DNS_SUBDOMAIN,
			unique: true,
			consequence: neverValid
		},
		{
			at: "",
			maxLength: LONGEST_NAME,
			when: ({ text = "" }) => text.length === 64,
			refusedBy: { assisted: "4.17+" },
			consequence: "That is too long for the label that names its node."
		},
		{
			at: "",
			maxLength: LONGEST_NAME,
			when: ({ text = "" }) => text.length > 64,
			refusedBy: { assisted: "all" }
		}
	]), checkLocalhost))
};
function checkShape({ hosts }, { report }) {
	for (const { network } of hosts) {
		if (network.isSet && network.value?.kind !== "map" || require_shared.isBoundToBeText(network)) report(network, `${network.label} must be a map of NMState settings, not text or a list.`, { refusedBy: { installer: "all" } });
		for (const mtu of network.existing("interfaces.*.mtu")) {
			if (!mtu.isPresent || mtu.number !== void 0) continue;
			const number = Number(mtu.text);
			report(mtu, `${mtu.label} is ${mtu.shown}, but must be a number without quotes.`, {
				refusedBy: require_document.MTU_REFUSERS,
				fix: Number.isInteger(number) ? require_engine.fix("Remove the quotes", require_engine.set(mtu, number)) : void 0
			});
		}
	}
}
var network_config_default = {
	id: "host/network-config",
	severity: "error",
	releases: "4.10+",
	check: require_engine.allOf(require_document.forDocuments(require_document.faultsOfKind("address")), require_document.forHosts(["provisioned"], checkShape))
};
const SERVER = {
	__proto__: Object.prototype,
	...require_engine.HOST,
	test: (text) => require_engine.HOST.test(text) || require_engine.DOMAIN_NAME.test(text)
};
const SHORT_NAME = {
	expected: "an IP address, or a lower-case name of 2 to 63 characters with no final dot",
	test: (text) => require_engine.IP_ADDRESS.test(text) || /^[a-z\d][a-z\d.-]{0,61}[a-z\d]$/.test(text),
	repair: (text) => text.toLowerCase().replace(/\.$/, "")
};
const refusedBy = {
	installer: "all",
	agent: "all"
};
const consequence = "The hosts may not be able to use this server.";
const checkServers = require_engine.withRefusals(require_engine.sharedTable(({ servers }) => servers, [
	{
		at: "",
		required: true,
		refusedBy
	},
	{
		at: "",
		format: SERVER,
		when: ({ text = "" }) => SHORT_NAME.test(text),
		refusedBy,
		consequence
	},
	{
		at: "",
		format: SERVER,
		when: ({ text = "" }) => !SHORT_NAME.test(text),
		refusedBy: {
			__proto__: Object.prototype,
			...refusedBy,
			assisted: "all"
		},
		consequence
	},
	{
		at: "",
		format: SHORT_NAME,
		when: ({ text = "" }) => SERVER.test(text),
		refusedBy: { assisted: "all" }
	}
]));
var ntp_server_default = {
	id: "host/ntp-server",
	severity: "error",
	releases: "4.1+",
	check({ ntp }, context) {
		for (const list of ntp) if (list.servers.length) checkServers(list, context);
	}
};
function linkOf({ field }) {
	return field.parent?.parent?.parent?.parent;
}
function isSeenAsWritten(address) {
	const link = linkOf(address);
	const [type, state] = [link?.child("type"), link?.child("state")];
	const isListed = type?.isUnset || [
		"ethernet",
		"bond",
		"vlan"
	].includes(type?.text ?? "");
	const isUp = state?.isUnset || state?.text === "up";
	const isPlain = !/^(?:fe80:|169\.254\.)/i.test(address.text ?? "") && address.prefixLength !== 128;
	return isListed && isUp && isPlain && address.field.parent?.parent?.parent?.child("enabled").flag === true;
}
function subnetsOf({ addresses }) {
	const subnets = new Map();
	for (const address of addresses) {
		const [subnet, link] = [require_engine.subnetOf(address), linkOf(address)?.child("name")];
		if (!subnet || !link?.text || !isSeenAsWritten(address)) continue;
		const key = `${require_engine.formatCidr(subnet)} ${link.text}`;
		if (!subnets.has(key)) subnets.set(key, {
			field: address.field,
			link,
			...subnet
		});
	}
	return [...subnets.values()];
}
const describe = (subnet) => `${require_engine.quote(require_engine.formatCidr(subnet))} on ${subnet.link.shown}`;
var overlapping_subnets_default = {
	id: "host/overlapping-subnets",
	severity: "error",
	releases: "4.1+",
	check: require_document.forAssistedHosts(({ hosts }, { report }, { networks: { service, pod } }) => {
		for (const host of hosts) {
			if (host.addresses.length < 2) continue;
			for (const [earlier, later] of require_engine.overlapsIn(subnetsOf(host))) {
				const isInUse = [...service.known, ...pod.known].some(({ family }) => family === later.family);
				if (!isInUse && service.isComplete) continue;
				report(later.field, `The subnet ${describe(later)} overlaps ${describe(earlier)}.`, {
					refusedBy: isInUse ? { assisted: "all" } : {},
					consequence: "The host never passes validation in a cluster of that IP family.",
					help: "Give each interface a subnet of its own, or bond the two.",
					related: { "the other address": earlier.field }
				});
			}
		}
	})
};
function subnetsIn(network, { addresses }) {
	return addresses.filter(({ address }) => address && require_engine.contains(network, address)).map((address) => ({
		address,
		subnet: isSeenAsWritten(address) ? require_engine.subnetOf(address) : void 0
	}));
}
function listsEveryNode({ hosts, isComplete }, plan) {
	const isCounted = Object.values(plan.replicas).every(({ count }) => count !== void 0);
	return isComplete && isCounted && hosts.length >= require_engine.nodeCountOf(plan);
}
function checkNetwork(network, list, plan, { report, target }) {
	const wrong = list.hosts.map((host) => subnetsIn(network, host)).filter((found) => found.every(({ subnet }) => subnet && subnet.prefix !== network.prefix)).flatMap((found) => found.slice(0, 1));
	if (!wrong.length || require_engine.mayKnowOfLoadBalancer(plan, target)) return;
	const isSure = wrong.length === list.hosts.length && listsEveryNode(list, plan) && list.hosts.every((host) => require_engine.isFullyStatic(host, network.family));
	const isPrimary = network === plan.networks.machine.known[0];
	const reported = new Set();
	for (const { address, subnet } of wrong) {
		const cidr = subnet && require_engine.formatCidr(subnet);
		if (!cidr || reported.has(cidr)) continue;
		reported.add(cidr);
		report(address.field.parent?.child("prefix-length") ?? address.field, `This puts the host on ${require_engine.quote(cidr)}, which is not ${require_engine.describeNetwork(network)}.`, {
			refusedBy: isSure ? { assisted: isPrimary ? "all" : "4.15+" } : {},
			consequence: "The cluster may never pass validation.",
			help: "Give both the same prefix length.",
			related: require_engine.relatedNetwork(network),
			subject: cidr
		});
	}
}
var prefix_length_default = {
	id: "host/prefix-length",
	severity: "error",
	releases: "4.1+",
	check: require_document.forAssistedHosts((list, context, plan) => {
		const { machine } = plan.networks;
		const networks = new Set(plan.vips[0]?.known.flatMap((vip) => machine.around(vip) ?? []));
		for (const network of networks) checkNetwork(network, list, plan, context);
	})
};
var repeated_address_default = {
	id: "host/repeated-address",
	severity: "error",
	releases: "4.1+",
	check(plan, { report }) {
		const vips = plan.mayHaveOwnLoadBalancer ? [] : plan.knownVips();
		const owners = new Map(vips.map(({ first, field }) => [first, { field }]));
		for (const host of plan.hosts()) for (const { field, address } of host.addresses) {
			if (!address) continue;
			const owner = owners.get(address.first);
			if (!owner) owners.set(address.first, {
				field,
				host
			});
			if (!owner || owner.host === host) continue;
			const other = owner.host ? "another host's" : `in ${owner.field.label}`;
			report(field, `The address ${field.shown} is also ${other}.`, {
				consequence: "The two will take traffic from each other.",
				help: "Give this host its own.",
				related: { "the first use": owner.field },
				severity: plan.networks.machine.around(address) ? "error" : "warning"
			});
		}
	}
};
const aliases = {
	"control-plane": "master",
	controlplane: "master",
	compute: "worker"
};
const roleOf = ({ role }) => role;
var role_default = {
	id: "host/role",
	severity: "error",
	widens: "names",
	releases: "4.1+",
	check: require_engine.allOf(require_document.forHosts(["discovered"], require_document.hostTable(roleOf, [{
		at: "",
		oneOfByRelease: {
			"4.1+": ["master", "worker"],
			"4.20+": ["arbiter"]
		},
		aliases,
		refusedBy: { agent: "all" },
		consequence: "The host will not get this role."
	}])), require_document.forHosts(["provisioned"], require_document.hostTable(roleOf, [{
		at: "",
		oneOfByRelease: {
			"4.1+": ["master", "worker"],
			"4.19+": ["arbiter"]
		},
		aliases,
		severity: "warning",
		consequence: "The installer will choose a role for this host."
	}])), require_document.forHosts(["cloned"], require_document.hostTable(roleOf, [{
		at: "",
		required: true,
		oneOf: [
			"bootstrap",
			"control-plane",
			"compute"
		],
		aliases: {
			master: "control-plane",
			worker: "compute"
		},
		refusedBy: { installer: "all" }
	}])))
};
function asWwnHint(device, hints) {
	const wwn = /^\/dev\/disk\/by-id\/wwn-(0x[\da-f]{16})$/.exec(device.text ?? "")?.[1];
	return wwn && hints.child("wwn").isAbsent ? require_engine.fix("Use the hint `wwn`", require_engine.rename(device, "wwn"), require_engine.set(device, wwn)) : void 0;
}
const HINT_ROWS = [{
	at: "deviceName",
	format: {
		expected: "a path directly under `/dev/` or `/dev/disk/by-path/`",
		test: (text) => /^\/dev\/(?:disk\/by-path\/)?[^/]*$/.test(text),
		repair: (text) => text.replace(/^(?:dev\/)?(?=(?:sd|vd|xvd|nvme)\w+$)/, "/dev/")
	},
	refusedBy: {
		installer: "4.14+",
		agent: "4.14+",
		metal: "4.14+"
	},
	consequence: "No other path matches a disk.",
	help: "In place of a `by-id` link, use the hint `wwn` or `serialNumber`.",
	fix: asWwnHint
}, {
	at: ["wwnWithExtension", "wwnVendorExtension"],
	forbidden: true,
	refusedBy: { agent: "all" },
	help: "Use `wwn`."
}];
const BY_PATH_ROW = {
	at: "deviceName",
	format: require_engine.patternFormat(/^(?!\/dev\/disk\/by-path\/)/, "a kernel name such as `/dev/sda` before 4.12"),
	releases: "4.1-4.11",
	severity: "warning",
	consequence: "No disk will match."
};
var host_default = [
	count_default,
	gateway_default,
	interface_name_default,
	mac_address_default,
	machine_network_default,
	name_default,
	network_config_default,
	ntp_server_default,
	overlapping_subnets_default,
	prefix_length_default,
	repeated_address_default,
	role_default,
	{
		id: "host/root-device",
		severity: "error",
		releases: "4.1+",
		check: require_engine.allOf(require_document.forHosts(["discovered", "provisioned"], require_document.hostTable(({ rootDeviceHints }) => rootDeviceHints, HINT_ROWS)), require_document.forHosts(["provisioned"], require_document.hostTable(({ rootDeviceHints }) => rootDeviceHints, [BY_PATH_ROW]), require_document.hostTable(({ hardwareProfile }) => hardwareProfile, [{
			at: "",
			oneOf: [
				"default",
				"unknown",
				"empty",
				"libvirt",
				"dell",
				"dell-raid",
				"openstack"
			],
			severity: "warning",
			consequence: "No other profile of default hints exists.",
			help: "Use root device hints in its place."
		}])))
	}
];
exports.default = host_default;
