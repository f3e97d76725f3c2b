"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_shared = require("./shared.js");
const LARGE_REFUSED_IN = {
	vsphere: "4.19+",
	nutanix: "4.19+",
	external: "4.19-4.22"
};
function isOffered(count, { replicas: { arbiter } }, target) {
	if (count === 2) return target.isRelease(arbiter.count === 0 ? "4.20+" : "4.19+");
	return count === 4 || count === 5 ? target.isRelease("4.18+") : count <= 3;
}
function checkSize(plan, { report, target }) {
	const { master, worker } = plan.replicas;
	const refusedBy = { assisted: "all" };
	if (master.count === 1 && worker.count) report(worker.field.isWritten ? worker.field : master.field, "A single control plane node has workers beside it.", {
		refusedBy,
		help: "Add them after the install."
	});
	else if (master.count && !isOffered(master.count, plan, target)) report(master.field, `The control plane has ${master.count} nodes.`, {
		refusedBy,
		help: "Use one or three."
	});
}
function checkLarge({ replicas: { master }, platform, architecture }, { report }) {
	if (master.count !== 4 && master.count !== 5) return;
	const refuse = (where, assisted) => report(master.field, `A control plane of ${master.count} nodes is not available on ${where}.`, {
		refusedBy: { assisted },
		help: "Use three.",
		subject: where
	});
	const releases = platform && LARGE_REFUSED_IN[platform];
	if (releases) refuse(`the platform ${require_engine.quote(platform)}`, releases);
	if (architecture && /^(?:arm64|ppc64le|s390x)$/.test(architecture.text ?? "")) refuse(architecture.shown, "4.19+");
}
var control_plane_default = {
	id: "assisted/control-plane",
	severity: "error",
	releases: "4.1+",
	yieldsTo: ["agent/control-plane", "agent/single-node"],
	check: require_engine.whereAssisted(checkSize, checkLarge)
};
const LONGEST_APPS_DOMAIN = 191;
const LONGEST_LABEL = 63;
const REFUSED = [
	{
		pattern: /\.$/,
		fault: "ends in a dot",
		releases: "4.12-4.13, 4.15+"
	},
	{
		pattern: /^[^.]+\.$/,
		fault: "ends in a dot",
		releases: "4.14"
	},
	{
		pattern: /\.[^.]\.?$/,
		fault: "ends in a label of one character",
		releases: "4.1+"
	},
	{
		pattern: /^[^.]$/,
		fault: "has only one character",
		releases: "4.14+"
	},
	{
		pattern: /\d\.\d+\.\d+\.\d/,
		fault: "has four numbers in a row, like an IP address",
		releases: "4.16+"
	},
	{
		pattern: /^[^.]{63}$/,
		fault: "is a single label of 63 characters",
		releases: "4.16+"
	},
	{
		pattern: /--/,
		fault: "has two hyphens in a row",
		releases: "4.12-4.13"
	},
	{
		pattern: /\.[a-z]*[\d-][^.]*$/,
		fault: "has more than letters in its last label",
		releases: "4.12-4.13"
	},
	{
		pattern: /^[^.]+[^.-]-[^.]*$/,
		fault: "is a single label with a hyphen",
		releases: "4.14"
	},
	{
		pattern: /-[^.-]+-[^.]*\.?$/,
		fault: "has hyphens in two places of its last label",
		releases: "4.14-4.15"
	}
];
const checkForm = require_engine.sharedTable(({ baseDomain }) => [baseDomain], [{
	at: "",
	format: require_engine.DOMAIN_NAME,
	refusedBy: { assisted: "all" }
}]);
function checkBaseDomain(plan, { report, target }) {
	const { baseDomain } = plan;
	const { text } = baseDomain;
	if (!text || !require_engine.DOMAIN_NAME.test(text)) return;
	for (const { pattern, fault, releases } of REFUSED) {
		const refusedBy = { assisted: releases };
		if (!pattern.test(text) || !require_engine.refuserOf(plan, refusedBy, target)) continue;
		const fix = fault === "ends in a dot" ? require_engine.setTo(baseDomain, text.slice(0, -1)) : void 0;
		return report(baseDomain, `${baseDomain.label} ${fault}.`, {
			refusedBy,
			fix
		});
	}
}
function checkLength({ name, baseDomain }, { report }) {
	const refusedBy = { assisted: "all" };
	for (const field of [name, baseDomain]) {
		if (!field.text?.split(".").some((label) => label.length > LONGEST_LABEL)) continue;
		report(field, `${field.label} has a label of over ${LONGEST_LABEL} characters.`, {
			refusedBy,
			subject: "label"
		});
	}
	if (!name.text || !baseDomain.text || `apps.${name.text}.${baseDomain.text}`.length <= LONGEST_APPS_DOMAIN) return;
	report(baseDomain, `The domain of the cluster's routes has over ${LONGEST_APPS_DOMAIN} characters.`, {
		refusedBy,
		related: { "the cluster name": name },
		subject: "length"
	});
}
function checkDots({ name, platform }, { report }) {
	if (!platform || platform === "none" || !name.text?.includes(".")) return;
	report(name, `The cluster name ${name.shown} has a dot, which only the platform \`none\` allows.`, { refusedBy: { assisted: "4.13+" } });
}
var domain_default = {
	id: "assisted/domain",
	severity: "error",
	releases: "4.1+",
	yieldsTo: ["cluster/base-domain", "cluster/name"],
	check: require_engine.whereAssisted(checkForm, checkBaseDomain, checkLength, checkDots)
};
var network_count_default = {
	id: "assisted/network-count",
	severity: "error",
	releases: "4.1+",
	check: require_engine.whereAssisted((plan, { report, target }) => {
		const { machine, service, pod } = plan.networks;
		const isDualStack = [
			machine,
			service,
			pod
		].some(({ families }) => families.length > 1);
		if (isDualStack && machine.list.isUnset && !plan.mayHaveOwnLoadBalancer) report(machine.list, `A dual-stack cluster must set ${machine.list.label}.`, { refusedBy: { assisted: "all" } });
		for (const { role, known } of [machine, pod]) for (const [{ family, field }, first] of require_engine.repeatsIn(known, (network) => `IPv${network.family}`)) {
			const isSingleStackMachine = role === "machine" && !isDualStack;
			if (isSingleStackMachine && require_engine.mayKnowOfLoadBalancer(plan, target)) break;
			report(field, `${field.shown} is a second IPv${family} ${role} network.`, {
				refusedBy: { assisted: isSingleStackMachine ? "4.13+" : "all" },
				help: "Keep one of each IP family.",
				related: { [`the first ${role} network`]: first.field }
			});
		}
	})
};
function fewestAddresses({ role }, { replicas, mayHaveOwnLoadBalancer }) {
	if (role !== "machine") return 128;
	if ((replicas.master.count ?? 1) === 1) return 2;
	return mayHaveOwnLoadBalancer ? 4 : 16;
}
var network_size_default = {
	id: "assisted/network-size",
	severity: "warning",
	releases: "4.1+",
	yieldsTo: ["network/node-capacity", "network/host-prefix"],
	check: require_engine.whereAssisted((plan, { report, target }) => {
		const { machine, service, pod } = plan.networks;
		for (const network of [
			...machine.known,
			...service.known,
			...pod.known
		]) {
			const [size, fewest] = [2 ** (require_engine.ADDRESS_BITS[network.family] - network.prefix), fewestAddresses(network, plan)];
			if (size >= fewest || require_engine.isReadBy(plan, "agent", target)) continue;
			report(network.field, `There are fewer than ${fewest} addresses in ${require_engine.describeNetwork(network)}.`, {
				consequence: "The hub will refuse a later change to the cluster's networks.",
				help: "Widen it."
			});
		}
	})
};
const PLAIN_KEY = /^(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-nistp(?:256|384|521)) [\dA-Za-z+/]+=*(?: |$)/;
const NO_KEY = "is not a public key";
function faultOf(line) {
	const type = require_shared.sshKeyType(line);
	if (!type) return NO_KEY;
	if (/^sk-|-cert-/.test(type)) return "is a certificate or a key on a security token";
	return PLAIN_KEY.test(line) ? void 0 : "has options before the key, or more than a space between its parts";
}
var assisted_default = [
	control_plane_default,
	domain_default,
	network_count_default,
	network_size_default,
	{
		id: "assisted/ssh-key",
		severity: "error",
		releases: "4.1+",
		yieldsTo: ["credentials/ssh-key"],
		check: require_engine.whereAssisted(({ sshKey }, { report }) => {
			if (sshKey?.text === void 0) return;
			const refusedBy = { assisted: "all" };
			const faults = sshKey.split("\n").filter((line) => line.text?.trim()).map((line) => ({
				line,
				fault: faultOf(line.text?.trim() ?? "")
			}));
			if (faults.every(({ fault }) => fault === NO_KEY)) return report(sshKey, `${sshKey.label} holds no whole public key.`, { refusedBy });
			for (const { line, fault } of faults) {
				if (!fault) continue;
				report(line, `This line of ${sshKey.label} ${fault}.`, {
					refusedBy,
					help: "Give each line an RSA, ECDSA or Ed25519 key, as its `.pub` file has it."
				});
			}
			if (sshKey.text.trim().includes("\n\n")) report(sshKey, `${sshKey.label} has an empty line between its keys.`, {
				refusedBy,
				subject: "empty line"
			});
		})
	}
];
exports.default = assisted_default;
