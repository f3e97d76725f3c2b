"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
var apps_not_exempt_default = {
	id: "proxy/apps-not-exempt",
	severity: "warning",
	yieldsTo: ["proxy/no-proxy-entry"],
	releases: "4.1+",
	check(plan, { report, target }) {
		const proxy = plan.proxyInUse();
		if (!proxy) return;
		const { domain, entries } = require_engine.proxiedCallsOf(plan, proxy, target);
		if (!domain) return;
		report(require_engine.anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers the routes under ${require_engine.quote(`apps.${domain}`)}.`, {
			consequence: "Operators will call them through the proxy, and stay degraded unless it can reach the cluster.",
			help: "List the cluster's domain there.",
			fix: require_engine.exempt(proxy, entries)
		});
	}
};
var endpoint_not_exempt_default = {
	id: "proxy/endpoint-not-exempt",
	severity: "warning",
	yieldsTo: ["proxy/no-proxy-entry"],
	check(plan, { report, target }) {
		const proxy = plan.proxyInUse();
		if (!proxy) return;
		const { endpoints, entries } = require_engine.proxiedCallsOf(plan, proxy, target);
		for (const [service, alike] of require_engine.groupBy(endpoints, ({ service }) => service)) {
			const hosts = require_engine.listHosts([...new Set(alike.map(({ host }) => host))]);
			report(require_engine.anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${service} at ${hosts}.`, {
				consequence: "The cluster will call it through the proxy, which fails unless the proxy can reach it.",
				fix: require_engine.exempt(proxy, entries),
				related: { [`the setting for ${service}`]: alike[0]?.field },
				subject: service
			});
		}
	}
};
var http_only_default = {
	id: "proxy/http-only",
	severity: "warning",
	yieldsTo: ["proxy/url"],
	releases: "4.1+",
	check({ proxy: { http, https } }, { report }) {
		if (!http.text || !https.isUnset) return;
		report(https, `${http.label} is set, but ${https.label} is not.`, {
			consequence: "Image pulls and other HTTPS calls will not use the proxy.",
			fix: require_engine.fix("Use the same proxy for HTTPS", require_engine.set(https, http.text))
		});
	}
};
var inside_cluster_network_default = {
	id: "proxy/inside-cluster-network",
	severity: "error",
	releases: "4.1+",
	check: require_engine.withRefusals(({ proxy, ranges }, { report }) => {
		for (const field of [proxy.http, proxy.https]) {
			const host = require_engine.hostIn(field.partialText);
			const address = require_engine.parseAddress(host);
			const network = address && require_engine.internalNetworksOf(ranges()).around(address);
			if (!host || !network) continue;
			report(field, `The proxy's address ${require_engine.quote(host)} lies in ${require_engine.describeNetwork(network)}.`, {
				refusedBy: { installer: "4.8+" },
				consequence: "Nodes cannot reach it there.",
				help: "Move one of them.",
				related: require_engine.relatedNetwork(network),
				offers: require_engine.relocationsOf([network], ranges())
			});
		}
	})
};
function isAccepted(entry, target) {
	if (require_engine.isDomainEntry(entry) || require_engine.parseCidr(entry)) return true;
	return require_engine.parseAddress(entry) !== void 0 && target.isRelease("4.13+");
}
function tidying(list) {
	const tidy = [...new Set(require_engine.intendedEntries(list.text ?? ""))].join(",");
	return tidy && tidy !== list.text ? require_engine.fix("Rewrite the list", require_engine.set(list, tidy)) : void 0;
}
const help = "List names, `.domain` suffixes, addresses and CIDRs, with only commas between them.";
function reporterOf(list, { report }) {
	let isFirst = true;
	return (field, problem, details) => {
		report(field, problem, {
			help,
			fix: isFirst ? tidying(list) : void 0,
			...details
		});
		isFirst = false;
	};
}
function holdsForeignMark(entry, list) {
	return (entry.isPresent || require_engine.literalTextOf(list) !== void 0) && /[*;]/.test(entry.partialText ?? "");
}
function isRefused(entry, list, target) {
	if (entry.isUnknown) return holdsForeignMark(entry, list);
	const text = entry.text?.trim() ?? "";
	return (list.isPresent || text !== "") && !isAccepted(text, target);
}
function repeatedEntries(list, entries) {
	if (require_engine.literalTextOf(list)?.includes("*") !== false) return [];
	return require_engine.repeatsIn(entries, ({ text }) => text?.trim() ? text : void 0).map(([repeat]) => repeat);
}
function checkValidated(plan, context) {
	const { target } = context;
	const list = plan.proxy.noProxy;
	if (list.text === "*" && target.isRelease("4.6+")) return;
	const report = reporterOf(list, context);
	const entries = list.split(",");
	const refused = new Set(entries.filter((entry) => isRefused(entry, list, target)));
	for (const entry of refused) {
		const fault = entry.isUnset ? "an empty entry" : `the invalid entry ${entry.shown}`;
		report(entry, `${list.label} has ${fault}.`, { refusedBy: { installer: "all" } });
	}
	const refusedBy = { assisted: "4.19+" };
	for (const entry of repeatedEntries(list, entries)) {
		if (refused.has(entry) || !require_engine.refuserOf(plan, refusedBy, target)) continue;
		report(entry, `${list.label} repeats ${entry.shown}.`, {
			refusedBy,
			help: "List it once."
		});
	}
	const holds = (character) => list.isPresent && entries.some((entry) => !refused.has(entry) && entry.text?.includes(character));
	if (holds(" ")) report(list, `${list.label} holds a space.`, {
		refusedBy: { installer: "4.7+" },
		severity: "error",
		consequence: "The install fails late on this."
	});
	else if (holds("\n")) report(list, `${list.label} holds a line break.`, {
		severity: "warning",
		consequence: "It is copied into the nodes' settings."
	});
}
function checkCopied({ list, isReadByShell }, context) {
	const report = reporterOf(list, context);
	const idle = list.split(",").filter((entry) => entry.text !== "*" && holdsForeignMark(entry, list));
	for (const entry of idle) report(entry, `${entry.shown} in ${list.label} matches no host.`, {
		severity: "warning",
		consequence: "Those calls still go to the proxy."
	});
	if (isReadByShell && list.text?.includes(", ")) report(list, `${list.label} holds a space.`, {
		severity: "warning",
		consequence: "A shell that reads the list cuts it short there."
	});
}
var no_proxy_entry_default = {
	id: "proxy/no-proxy-entry",
	severity: "error",
	check: require_engine.withRefusals((plan, context) => {
		if (plan.uncheckedNoProxy) for (const list of plan.uncheckedNoProxy()) checkCopied(list, context);
		else checkValidated(plan, context);
	})
};
const UNCHECKED_PLATFORMS = new Set([
	"none",
	"external",
	"vsphere",
	"nutanix"
]);
var nodes_not_exempt_default = {
	id: "proxy/nodes-not-exempt",
	severity: "warning",
	yieldsTo: ["proxy/no-proxy-entry"],
	releases: "4.1+",
	check(plan, { report }) {
		const proxy = plan.proxyInUse();
		if (!proxy || !UNCHECKED_PLATFORMS.has(plan.platform)) return;
		const { machine, pod, service } = plan.networks;
		const [assumed] = machine.known;
		if (!assumed || !machine.isComplete || machine.known.some(({ field }) => field.isWritten)) return;
		if (plan.knownVips().some((vip) => machine.around(vip)) || require_engine.listsAddresses(proxy, [...pod.known, ...service.known])) return;
		report(require_engine.anchorOf(proxy), `Without ${machine.list.label}, only nodes in ${assumed.field.shown} bypass the proxy.`, {
			consequence: "Others call each other through it.",
			help: `Set ${require_engine.quote(machine.list.path)} to the nodes' range.`
		});
	}
};
var percent_in_credentials_default = {
	id: "proxy/percent-in-credentials",
	severity: "warning",
	releases: "4.2-4.15",
	check(plan, { report, target }) {
		for (const field of [plan.proxy.http, plan.proxy.https]) {
			if (!require_engine.parseUrl(field.partialText)?.userinfo.includes("%")) continue;
			if (target.isRelease("4.14+") && !require_engine.isReadBy(plan, "agent", target)) return;
			report(field, `The credentials in ${field.label} hold a percent sign.`, {
				consequence: "That makes systemd drop the proxy on the first machine, so its image pulls time out.",
				help: "Use credentials that need no percent-encoding."
			});
		}
	}
};
var tls_by_address_default = {
	id: "proxy/tls-by-address",
	severity: "warning",
	releases: "4.1+",
	check({ proxy: { https }, trustBundle, certificates }, { report }) {
		const url = require_engine.parseUrl(https.partialText);
		if (url?.scheme !== "https" || !require_engine.parseAddress(url.host) || trustBundle.isUnknown) return;
		if (certificates().certificates.some((certificate) => certificate.checkIP(url.host))) return;
		report(https, `${https.label} names a TLS proxy by its address, ${require_engine.quote(url.host)}.`, {
			consequence: "The handshake fails unless the proxy's certificate lists that address.",
			help: "Name the proxy as its certificate does, or use `http://` if it does not speak TLS."
		});
	}
};
const UNESCAPED = /[^\w.:~!$&'()*+,;=%-]|%(?![\da-f]{2})/giu;
const HIGHEST_PORT = 65535;
function parseRequestUrl(text) {
	return require_engine.parseUrl(text.replaceAll("#", " "));
}
function percentEncoded(character) {
	return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
function escapeCredentials(field, text) {
	const escaped = text.replace(/(?<=^\w+:\/\/).*(?=@)/, (userinfo) => userinfo.replace(UNESCAPED, percentEncoded));
	return escaped === text ? void 0 : require_engine.fix("Percent-encode the credentials", require_engine.set(field, escaped));
}
function isBrokenAroundHoles(field) {
	const credentials = /^https?:\/\/(.*)@/.exec(require_engine.literalTextOf(field) ?? "")?.[1];
	return credentials !== void 0 && !parseRequestUrl(`http://${credentials.replaceAll("\uE000", "0")}@proxy`);
}
function checkUrl(field, schemes, { report }) {
	const text = field.partialText;
	if (text === void 0) return;
	const { scheme, port = "" } = parseRequestUrl(text) ?? {};
	if (scheme && schemes.includes(scheme)) {
		if (!(/^\d+$/.test(port) && (Number(port) === 0 || Number(port) > HIGHEST_PORT))) return;
		return report(field, `The port of ${field.label} is not from 1 to ${HIGHEST_PORT}.`, { consequence: "The network operator refuses this." });
	}
	const wanted = `${field.label} must start with ${require_engine.quoteAll(schemes.map((each) => `${each}://`))}.`;
	if (scheme && !require_engine.hasHole(scheme) && text.includes("://")) report(field, wanted, {
		refusedBy: {
			installer: "4.7+",
			assisted: "all"
		},
		consequence: "The cluster cannot use another kind of proxy here.",
		offers: field.isUnknown ? [] : [require_engine.fix("Use `http://`", require_engine.set(field, text.replace(/^[^:]*/, "http")))]
	});
	else if (field.isUnknown && !isBrokenAroundHoles(field)) return;
	else if (text.includes("://")) report(field, `${field.label} is not a valid URL.`, {
		refusedBy: { installer: "all" },
		help: "Check its host and port, and percent-encode hash signs, slashes, spaces and the like in credentials.",
		fix: field.isUnknown ? void 0 : escapeCredentials(field, text)
	});
	else report(field, wanted, {
		consequence: "The install fails on a bare host and port.",
		fix: require_engine.fix("Put `http://` in front", require_engine.set(field, `http://${text}`))
	});
}
function checkTls(plan, { report, target }) {
	const { https } = plan.proxy;
	if (!/^https:\/\//i.test(https.partialText ?? "") || !require_engine.isAssisted(plan, target)) return;
	report(https, `${https.label} starts with \`https://\`.`, {
		refusedBy: { assisted: "4.12-4.22" },
		consequence: require_engine.isReadBy(plan, "agent", target) ? void 0 : "All but the newest hubs refuse that.",
		help: "Give the proxy's `http://` address, through which it also carries HTTPS.",
		subject: "scheme",
		offers: https.text ? [require_engine.fix("Use `http://`", require_engine.set(https, https.text.replace(/^https/i, "http")))] : []
	});
}
var proxy_default = [
	apps_not_exempt_default,
	endpoint_not_exempt_default,
	http_only_default,
	inside_cluster_network_default,
	no_proxy_entry_default,
	nodes_not_exempt_default,
	percent_in_credentials_default,
	tls_by_address_default,
	{
		id: "proxy/url",
		severity: "error",
		releases: "4.1+",
		check: require_engine.withRefusals(checkTls, ({ proxy: { section, http, https } }, context) => {
			if (section?.isPresent && http.isUnset && https.isUnset) context.report(section, `${section.label} has neither ${http.label} nor ${https.label}.`, {
				refusedBy: { installer: "all" },
				help: "Set one, or remove the block.",
				...section.count === 0 ? { fix: require_engine.removalOf(section) } : { offers: [require_engine.removalOf(section)] }
			});
			checkUrl(http, ["http"], context);
			checkUrl(https, ["http", "https"], context);
		})
	}
];
exports.default = proxy_default;
