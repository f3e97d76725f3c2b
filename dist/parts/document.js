"use strict";
const require_engine = require("./engine.js");
const require_shared = require("./shared.js");
const require_schema = require("./schema.js");
const listsOf = require_engine.memoizedLatest((plan) => plan.hostLists().map((list) => ({
	consumers: list.consumers,
	list,
	plan
})));
function forHosts(kinds, ...checks) {
	const checkList = require_engine.onlyIf(require_engine.isRead, require_engine.withRefusals(({ list, plan }, context) => {
		for (const check of checks) check(list, context, plan);
	}));
	return (plan, context) => {
		for (const listed of listsOf(plan)) if (kinds.includes(listed.list.kind)) checkList(listed, context);
	};
}
function forAssistedHosts(check) {
	return require_engine.onlyIf(require_engine.isAssisted, forHosts(["discovered"], check));
}
function hostTable(fieldsOf, rows) {
	return require_engine.sharedTable(({ hosts }) => hosts.flatMap(fieldsOf), rows);
}
const REFUSED = {
	refusedBy: {
		agent: "all",
		assisted: "all"
	},
	consequence: "The host will not be provisioned."
};
const REFUSED_BY_SOME = {
	severity: "warning",
	consequence: "Some versions of NMState refuse this."
};
const MTU_REFUSERS = { installer: "4.20+" };
function passed(consequence) {
	return {
		severity: "warning",
		consequence
	};
}
function flagOf({ flag, text }) {
	if (flag !== void 0 || text === void 0) return flag;
	return /^(?:1|true|yes|on|y)$/i.test(text) || (/^(?:0|false|no|off|n)$/i.test(text) ? false : void 0);
}
const isOn = (field) => flagOf(field) === true;
const isOff = (field) => field.isUnset || flagOf(field) === false;
function numberOf({ number, text = "" }) {
	if (number !== void 0) return Number.isInteger(number) ? number : NaN;
	return /^(?:[-+]?\d+|0x[\da-fA-F]+)$/.test(text) ? Number(text) : NaN;
}
const PLAIN_OPTIONS = `debug edns0 inet6 ip6-bytestring ip6-dotint no-aaaa no-check-names no-ip6-dotint no-reload
  no-tld-query rotate single-request single-request-reopen trust-ad use-vc`;
const FORMATS = {
	ip: require_engine.IP_ADDRESS,
	"host-ip": {
		expected: "an IP address, with its prefix length in `prefix-length`",
		test: require_engine.IP_ADDRESS.test
	},
	network: {
		expected: "an address or a network, such as `0.0.0.0/0`",
		test: (text) => (require_engine.parseCidr(text) ?? require_engine.parseAddress(text)) !== void 0,
		repair: (text) => text.replace(/\s/g, "")
	},
	"name-server": {
		__proto__: Object.prototype,
		...require_engine.IP_ADDRESS,
		test: (text) => require_engine.IP_ADDRESS.test(text.replace(/(?<=:\w*)%[^%]*$/, ""))
	},
	"resolver-option": {
		expected: "an option of `resolv.conf`, such as `rotate` or `ndots:2`",
		test: (text) => /^(?:ndots|timeout|attempts):/.test(text) || require_engine.namesIn$1(PLAIN_OPTIONS).includes(text),
		repair: (text) => require_engine.nearestChoice(text, require_engine.namesIn$1(PLAIN_OPTIONS)) ?? text.replace(/[= ]/, ":")
	},
	"ipv6-token": {
		expected: "an IPv6 address whose first 64 bits are zero",
		test: (text) => text.includes(":") && (require_engine.parseAddress(text)?.first ?? -1n) >> 64n === 0n
	},
	"queue-size": {
		expected: "0 or a power of two up to 4096",
		test: (text) => Number(text) <= 4096 && (Number(text) & Number(text) - 1) === 0
	},
	"multicast-router": {
		expected: "`auto`, `disabled` or `enabled`",
		test: (text) => /^(?:[012]|auto|disabled|enabled)$/i.test(text)
	},
	"ipsec-interface": {
		expected: "a number, `yes` or `no`",
		test: (text) => /^(?:\d+|yes|no)$/.test(text)
	}
};
function nameOf(field) {
	return typeof field.step === "number" ? `An entry of ${field.label}` : field.label;
}
function within(map) {
	return typeof map.step === "number" ? `in an entry of ${map.label}` : `under ${map.label}`;
}
function mustBe(field, expected, meant) {
	const problem = `${nameOf(field)} is ${field.isSet ? field.shown : "empty"}, but must be ${expected}.`;
	return {
		__proto__: Object.prototype,
		...REFUSED,
		problem,
		fix: meant === void 0 ? void 0 : require_engine.setTo(field, meant)
	};
}
const otherChoices = require_engine.lazy(() => require_schema.pairsIn(require_shared.OTHER_CHOICES));
function choiceMeantBy(text, choices) {
	return otherChoices().find(([choice, other]) => other === require_engine.squeezed(text) && choices.includes(choice))?.[0] ?? require_engine.nearestChoice(text, choices);
}
function choiceObjection(field, choices, isNumbered) {
	const { scalar, text = "" } = field;
	if (scalar === null && typeof field.step === "string" || choices.includes(text) || isNumbered && /^\d$/.test(text) && choices[Number(text)]) return;
	return mustBe(field, require_engine.quoteAll(choices), choiceMeantBy(text, choices));
}
function prefixLengthIn(text) {
	const bits = text.includes(".") ? require_engine.parseAddress(text)?.first.toString(2) : void 0;
	if (bits?.length === 32 && /^1+0*$/.test(bits)) return bits.lastIndexOf("1") + 1;
	return /^\/\d\d?$/.test(text) ? Number(text.slice(1)) : void 0;
}
function unquoted(field, value) {
	const problem = `${field.label} is ${field.shown}, which NMState takes only as ${require_engine.quote(value)}, without quotes.`;
	return {
		__proto__: Object.prototype,
		...REFUSED,
		problem,
		fix: require_engine.setTo(field, value)
	};
}
function namedObjection(field, name) {
	const { scalar, text } = field;
	if (name === "flag" || name === "bool") {
		const flag = flagOf(field);
		if (flag === void 0) return name === "bool" && scalar === null ? void 0 : mustBe(field, "`true` or `false`");
		return name === "bool" && field.flag === void 0 ? unquoted(field, flag) : void 0;
	}
	const isBlankItem = scalar === null && typeof field.step === "number" && name !== "scalar";
	if (text === void 0) return isBlankItem ? mustBe(field, "text") : void 0;
	if (name === "text" && typeof scalar !== "string") return {
		__proto__: Object.prototype,
		...mustBe(field, "text, in quotes"),
		fix: require_engine.fix("Add quotes", require_engine.set(field, text))
	};
	const format = FORMATS[name];
	if (!format || format.test(text)) return void 0;
	const repaired = format.repair?.(text);
	return mustBe(field, format.expected, repaired !== void 0 && format.test(repaired) ? repaired : void 0);
}
function objectionTo(field, type) {
	if (type.kind === "named") return namedObjection(field, type.name);
	if (type.kind === "choice") return choiceObjection(field, type.choices, type.isNumbered);
	const { min, max, mayBeQuoted } = type;
	const number = numberOf(field);
	if (number >= min && number <= max) return mayBeQuoted || field.number !== void 0 ? void 0 : unquoted(field, number);
	if (!mayBeQuoted && field.scalar === null) return void 0;
	const range = max < 2 ** 32 ? ` from ${min} to ${max}` : min < 0 ? "" : " that is not negative";
	const meant = field.step === "prefix-length" ? prefixLengthIn(field.text ?? "") : void 0;
	return mustBe(field, `a whole number${range}`, meant);
}
const PORT_SECTIONS = new Map([
	["bond", "link-aggregation"],
	["linux-bridge", "bridge"],
	["ovs-bridge", "bridge"],
	["vrf", "vrf"]
]);
const MODE_NUMBERS = {
	"active-backup": "1",
	"balance-xor": "2",
	"balance-alb": "6"
};
function portListOf(section) {
	const ports = section.child("ports");
	return ports.isPresent ? ports : section.child("port");
}
function namesOfPort(port) {
	if (port.value?.kind !== "map") return [port];
	const bond = port.child("link-aggregation");
	return bond.isAbsent ? [port.child("name")] : portListOf(bond).all("*.name");
}
var Stack = class {
	family;
	settings;
	isOn;
	isOff;
	mayBeDynamic;
	mayHaveAddress;
	#addresses;
	constructor(family, settings) {
		const enabled = settings.child("enabled");
		this.family = family;
		this.settings = settings;
		this.isOn = isOn(enabled);
		this.isOff = isOff(enabled);
		this.mayBeDynamic = !isOff(settings.child("dhcp")) || !isOff(settings.child("autoconf"));
		this.mayHaveAddress = this.mayBeDynamic || !settings.child("address").isUnset;
	}
	get addresses() {
		return this.#addresses ??= this.settings.existing("address.*").map((item) => {
			const ip = item.child("ip");
			return require_engine.staticAddress(ip, ip.text, item.child("prefix-length").text);
		});
	}
};
var Link = class {
	field;
	name;
	type;
	state;
	key;
	stacks;
	constructor(field) {
		const [type, state] = [field.child("type"), field.child("state")];
		this.field = field;
		this.name = field.child("name");
		this.type = type.isUnset ? "ethernet" : type.text;
		this.state = state.isUnset ? "up" : state.text;
		this.key = this.type && this.name.text && `${this.type === "ovs-bridge"} ${this.name.text}`;
		this.stacks = [new Stack(4, field.child("ipv4")), new Stack(6, field.child("ipv6"))];
	}
	get isSetUp() {
		return this.field.value?.kind === "map" && (this.state === "up" || this.state === "down");
	}
	get names() {
		return [
			this.name,
			...this.field.existing("profile-name"),
			...this.field.existing("alt-names.*.name")
		];
	}
	get section() {
		return this.field.child(PORT_SECTIONS.get(this.type ?? "") ?? this.type ?? "");
	}
	get base() {
		return this.section.child("base-iface");
	}
	get portList() {
		if (!PORT_SECTIONS.has(this.type ?? "")) return void 0;
		const list = portListOf(this.section);
		return list.isAbsent ? this.section.child("ports-config") : list;
	}
	get ports() {
		const list = this.portList;
		return list?.value?.kind === "list" ? list.children.flatMap(namesOfPort) : [];
	}
	hasMode(mode) {
		const { text } = this.section.child("mode");
		return this.type === "bond" && (text === mode || text === MODE_NUMBERS[mode]);
	}
	ip(family) {
		return this.stacks[family === 4 ? 0 : 1];
	}
};
const ONCE_PASSED = new Map([["slaves", {
	agent: "4.16+",
	assisted: "4.16+"
}], ["macAddress", {
	agent: "all",
	assisted: "4.13+"
}]]);
const otherNames = require_engine.lazy(() => require_schema.pairsIn(require_shared.OTHER_NAMES));
function nearestUsual(word, keys) {
	const usual = [...keys].flatMap(([name, { names }]) => names[0] === name ? name : []);
	const isCutFrom = (name) => name.length === 4 && [
		0,
		1,
		2,
		3
	].some((at) => name.slice(0, at) + name.slice(at + 1) === word);
	const [whole, ...others] = usual.filter(isCutFrom);
	return require_engine.nearest(word, usual) ?? (others.length ? void 0 : whole);
}
function keyMeantBy(name, { keys }) {
	const word = require_engine.squeezed(name);
	const names = [...keys.keys()];
	return names.find((key) => require_engine.squeezed(key) === word) ?? otherNames().find(([key, other]) => other === word && keys.has(key))?.[0] ?? (require_shared.isNmstateKey(name) ? void 0 : require_engine.nearest(name, names) ?? nearestUsual(word, keys));
}
function placesBelow(field, { keys }, name, depth) {
	return [...keys].flatMap(([key, { type }]) => {
		if (type.kind !== "map" || !depth) return [];
		const below = field.child(key);
		return type.keys.has(name) ? [below.child(name)] : placesBelow(below, type, name, depth - 1);
	});
}
function placesFor(name, scope) {
	for (let { outer } = scope; outer; outer = outer.outer) if (outer.type.keys.has(name)) return [outer.field.child(name)];
	const places = placesBelow(scope.field, scope.type, name, 2);
	const existing = places.filter(({ parent }) => parent?.isSet);
	return existing.length ? existing : places;
}
function moveTo(member, place) {
	return place.parent && place.isAbsent ? require_engine.fix(`Move under ${place.parent.label}`, require_engine.move(member, place)) : void 0;
}
function misplaced(member, scope) {
	const places = placesFor(String(member.step), scope);
	const [place, ...others] = places;
	const problem = `${member.label} does not belong directly ${within(scope.field)}.`;
	if (!place) return { problem };
	return {
		problem,
		help: `It goes under ${require_engine.quoteAll(places.map(({ parent }) => parent?.name ?? ""))}.`,
		fix: others.length ? void 0 : moveTo(member, place)
	};
}
function explained(member, scope) {
	const name = String(member.step);
	const problem = `NMState has no key ${member.label} ${within(scope.field)}.`;
	const meant = keyMeantBy(name, scope.type);
	if (meant) {
		const isFree = scope.type.keys.get(meant)?.names.every((each) => scope.field.child(each).isAbsent);
		return {
			problem,
			meant,
			help: `Its key is ${require_engine.quote(meant)}.`,
			fix: isFree ? require_engine.renameTo(member, meant) : void 0
		};
	}
	if (require_shared.isNmstateKey(name)) return misplaced(member, scope);
	const isListed = ([, keys]) => require_engine.namesIn$1(keys).map(require_engine.squeezed).includes(require_engine.squeezed(name));
	const [help] = Object.entries(require_shared.OTHER_KEYS).find(isListed) ?? [];
	return help === void 0 ? void 0 : {
		problem,
		help
	};
}
function explainKey(member, scope) {
	const explanation = explained(member, scope);
	const problem = `${member.label} is not a known key of NMState ${within(scope.field)}.`;
	if (scope.type.ignoresOthers) return {
		problem,
		...explanation,
		...passed("NMState ignores it."),
		onKey: true
	};
	if (!explanation) return {
		problem,
		...passed("NMState refuses it, unless a recent version added it."),
		onKey: true
	};
	const refusedBy = ONCE_PASSED.get(member.name);
	return {
		__proto__: Object.prototype,
		...explanation,
		...refusedBy ? {
			__proto__: Object.prototype,
			...REFUSED_BY_SOME,
			refusedBy
		} : REFUSED,
		onKey: true
	};
}
const CARD_NAME = /^(?:en[PsvxXbucaipod]|eth\d|em\d|p\d+p\d|ib[\dPops]|\w+_ib\d|wl)/;
const ADDRESS_PATH = /(?:\.ipv[46]\.address\.(?:ip|prefix-length)|\.routes\.config\.next-hop-address)$/;
function valueFault(field, objection) {
	return {
		__proto__: Object.prototype,
		...objection,
		field,
		kind: ADDRESS_PATH.test(field.path) ? "address" : "value"
	};
}
function addressIn(text) {
	const [ip = "", length] = text?.split("/") ?? [];
	return require_engine.parseCidr(text) && {
		ip,
		"prefix-length": Number(length)
	};
}
function reshaped(field, type) {
	const { text, value } = field;
	const plain = value && require_engine.toPlain(value);
	if (plain === void 0) return void 0;
	if (type.kind === "list") {
		if (type.item.kind !== "map") return text?.match(/[^\s,]+/g) ?? void 0;
		const { keys } = type.item;
		const item = value?.kind === "map" && field.children.every(({ step }) => keys.has(String(step))) ? plain : reshaped(field, type.item);
		return item === void 0 ? void 0 : [item];
	}
	if (type.kind !== "map") return field.count === 1 ? field.child(value?.kind === "map" ? "name" : 0).text : void 0;
	const inner = type.keys.get("config")?.type;
	if (inner && inner.kind !== "map" && inner.kind === "list" === (value?.kind === "list")) return { config: plain };
	if (type.keys.has("enabled") && field.flag !== void 0) return { enabled: field.flag };
	if (type.name.endsWith("-port") && text) return { name: text };
	if (type.name === "trunk-tag" && field.number) return { id: field.number };
	return type.keys.has("ip") ? addressIn(text) : void 0;
}
function rewrite(field, to) {
	return to === void 0 ? void 0 : require_engine.fix("Write it in NMState's form", require_engine.set(field, to));
}
function wrongForm(field, type) {
	const someKeys = type.kind === "map" && type.required.length ? ` with ${require_engine.quoteAll(type.required, "and")}` : "";
	const expected = type.kind === "map" || type.kind === "list" ? `a ${type.kind}${someKeys}` : "a single value";
	return valueFault(type.kind === "map" && type.keys.has("ip") ? field.child("ip") : field, {
		__proto__: Object.prototype,
		...mustBe(field, expected),
		fix: rewrite(field, reshaped(field, type))
	});
}
function typesWith(key) {
	return [...require_schema.schema().interfaces].flatMap(([name, { keys }]) => name !== "veth" && keys.has(key) ? name : []);
}
function typeFault(link, own, isKnown) {
	const { anyInterface, interfaces } = require_schema.schema();
	const type = link.child("type");
	const section = link.children.find(({ step }) => !own.keys.has(String(step)) && anyInterface.keys.has(String(step)));
	if (!section && isKnown) return void 0;
	const fitting = section ? typesWith(String(section.step)) : [...interfaces.keys()];
	const only = fitting.length === 1 ? fitting[0] : void 0;
	if (!section || !isKnown) {
		const meant = only ?? choiceMeantBy(type.text ?? "", fitting);
		const problem = `${type.label} is ${type.shown}, which is not a known type of interface.`;
		return valueFault(type, {
			__proto__: Object.prototype,
			...section ? REFUSED : passed("NMState takes it for Ethernet."),
			problem,
			fix: meant ? require_engine.setTo(type, meant) : void 0
		});
	}
	const isSure = only && (type.isUnset || type.text === "ethernet") && !CARD_NAME.test(link.child("name").text ?? "");
	return {
		__proto__: Object.prototype,
		...REFUSED,
		kind: "key",
		field: section,
		problem: `${section.label} is only for an interface of type ${require_engine.quoteAll(fitting)}.`,
		onKey: true,
		related: { "its type": type.isSet ? type : void 0 },
		fix: isSure ? require_engine.setTo(type, only) : void 0
	};
}
function isMissing(key, { keys }) {
	if (!key.isUnset || key.step === "prefix-length" && addressIn(key.parent?.child("ip").text)) return false;
	const type = keys.get(String(key.step))?.type;
	if (!key.isPresent || !type) return true;
	return key.value?.kind === "scalar" && type.kind !== "map" && type.kind !== "list" && !objectionTo(key, type);
}
function asAddress({ step, parent, text }) {
	if (step === "ip" && parent?.count === 1) return { fix: rewrite(parent, addressIn(text)) };
	const isIpv6InIpv4 = parent?.path.endsWith("ipv4.address") && parent.child("ip").text?.includes(":");
	return step === "prefix-length" && isIpv6InIpv4 ? { help: "An IPv6 address goes under `ipv6`." } : void 0;
}
function standingAt(key, { value }) {
	const map = key.place;
	if (!value || value.file !== map?.file) return key;
	const heading = {
		name: key.name,
		start: map.start,
		end: map.end
	};
	const site = {
		__proto__: Object.prototype,
		...require_engine.headingOf(value),
		key: heading,
		notation: void 0,
		parent: void 0
	};
	return new require_engine.Field(require_engine.scalarAt(site, null, ""), key.parent, key.step);
}
function inPlaceOf(key, fault) {
	const refused = {
		__proto__: Object.prototype,
		...fault,
		...REFUSED
	};
	if (!ADDRESS_PATH.test(key.path)) return refused;
	return {
		__proto__: Object.prototype,
		...refused,
		kind: "address",
		field: standingAt(key, fault.field),
		onKey: false
	};
}
function missingFault(key) {
	const problem = `${key.label} must be set ${within(key.parent ?? key)}.`;
	return valueFault(key, {
		__proto__: Object.prototype,
		...key.scalar !== "" || ADDRESS_PATH.test(key.path) ? REFUSED : passed("NMState passes an empty one, which is of no use."),
		problem
	});
}
var Walk = class {
	faults = [];
	missing = [];
	visit(field, type, outer) {
		const { value } = field;
		if (!value || value.kind === "unknown" || type.kind === "named" && type.name === "any") return;
		if (type.kind !== "map" && type.kind !== "list") {
			const objection = value.kind === "scalar" && objectionTo(field, type);
			if (objection) this.faults.push(valueFault(field, {
				__proto__: Object.prototype,
				...objection,
				...asAddress(field)
			}));
			else if (value.kind !== "scalar") this.faults.push(wrongForm(field, type));
		} else if (value.kind !== type.kind) {
			const isEmpty = field.scalar === null && typeof field.step === "string";
			const isShorthand = type.kind === "map" && type.name === "ovs-stp" && flagOf(field) !== void 0;
			if (!isEmpty && !isShorthand) this.faults.push(wrongForm(field, type));
		} else if (type.kind === "list") for (const item of field.children) this.visit(item, type.item, outer);
		else if (type.name === "interface") this.visitInterface(field, outer);
		else this.visitMap({
			field,
			type,
			outer
		});
	}
	visitInterface(field, outer) {
		const { anyInterface, interfaces } = require_schema.schema();
		const state = field.child("state");
		if (state.scalar === null) this.faults.push(valueFault(state, mustBe(state, "a state such as `up`, or left out")));
		if (state.text === "absent" && !field.child("name").isUnset) return;
		const type = field.child("type");
		const named = interfaces.get(type.text ?? "");
		const isUnreadable = !type.isUnset && typeof type.scalar !== "string";
		const own = isUnreadable ? anyInterface : named ?? interfaces.get("ethernet") ?? anyInterface;
		const fault = typeFault(field, own, named !== void 0 || isUnreadable || type.isUnset || type.text === "unknown");
		const isTypeMisspelt = type.isAbsent && field.children.some(({ step }) => !anyInterface.keys.has(String(step)));
		if (fault && !isTypeMisspelt) this.faults.push(fault);
		this.visitMap({
			field,
			type: fault ? anyInterface : own,
			outer
		});
	}
	visitMap(scope) {
		const { field, type } = scope;
		const strangers = [];
		for (const member of field.children) {
			const name = String(member.step);
			const key = type.keys.get(name) ?? type.keys.get("*");
			if (key) this.visit(member, key.type, scope);
			else if (!require_engine.hasHole(name)) strangers.push(member);
			const usual = key?.names[0] ?? name;
			if (usual !== name && field.child(usual).isPresent) {
				const problem = `${member.label} is another name for ${require_engine.quote(usual)}, which is set too.`;
				this.faults.push({
					__proto__: Object.prototype,
					...REFUSED,
					kind: "key",
					field: member,
					problem,
					onKey: true
				});
			}
		}
		const lacking = type.required.filter((name) => isMissing(field.child(name), type));
		if (!lacking.length && !strangers.length) return;
		const missing = new Set(lacking);
		for (const member of strangers) this.reportStranger(member, scope, missing);
		for (const name of missing) this.missing.push(field.child(name));
	}
	reportStranger(member, scope, missing) {
		const { meant = "", ...objection } = explainKey(member, scope);
		const key = scope.field.child(meant);
		const fault = {
			__proto__: Object.prototype,
			...objection,
			kind: "key",
			field: member
		};
		this.faults.push(missing.delete(meant) ? inPlaceOf(key, fault) : fault);
	}
};
function faultsIn(document) {
	const walk = new Walk();
	walk.visit(document, require_schema.schema().document, void 0);
	const { faults, missing } = walk;
	if (!missing.length) return faults;
	const strays = require_engine.groupBy(faults, ({ kind, field }) => kind === "key" ? field.step : void 0);
	const merged = new Map();
	const unexplained = [...require_engine.groupBy(missing, ({ step }) => step)].flatMap(([name, keys]) => {
		const [[key], [stray, ...others] = []] = [keys, strays.get(name)];
		if (!key || !stray || keys.length > 1 || others.length) return keys;
		const help = `It is missing ${within(key.parent ?? key)}.`;
		merged.set(stray, inPlaceOf(key, {
			__proto__: Object.prototype,
			...stray,
			help,
			fix: moveTo(stray.field, key)
		}));
		return [];
	});
	return [...faults.map((fault) => merged.get(fault) ?? fault), ...unexplained.map(missingFault)];
}
function familyOf(text) {
	return text.includes(":") ? 6 : 4;
}
function addedIn(list) {
	return list.children.filter((entry) => entry.value?.kind === "map" && entry.child("state").isUnset);
}
function routeOf(field) {
	const destination = field.child("destination");
	return {
		field,
		destination,
		family: destination.isUnknown ? void 0 : familyOf(destination.text ?? ""),
		isDefault: destination.text?.endsWith("/0") === true,
		hop: field.child("next-hop-address"),
		exit: field.child("next-hop-interface")
	};
}
var Nmstate = class {
	host;
	list;
	root;
	faults;
	listed;
	links;
	routes;
	nameServers;
	isSound;
	isComplete;
	#named = new Map();
	#bridges = new Map();
	constructor(host, list) {
		const root = host.network;
		const interfaces = root.child("interfaces");
		this.host = host;
		this.list = list;
		this.root = root;
		this.faults = faultsIn(root);
		this.listed = interfaces.children.map((field) => new Link(field));
		this.routes = addedIn(root.get("routes.config")).map(routeOf);
		this.nameServers = root.get("dns-resolver.config.server");
		this.isSound = !this.faults.length;
		this.isComplete = this.isSound && interfaces.count !== void 0 && this.listed.every(({ name }) => name.text);
		for (const link of this.listed) {
			const byName = link.type === "ovs-bridge" ? this.#bridges : this.#named;
			for (const { text } of link.names) if (text) byName.set(text, link);
		}
		const last = new Map(this.listed.map((link) => [link.key, link]));
		this.links = this.listed.filter((link) => link.isSetUp && (!link.key || last.get(link.key) === link));
	}
	linkAt({ text = "" }) {
		return this.#named.get(text);
	}
	controllerAt(name) {
		return this.#bridges.get(name.text ?? "") ?? this.linkAt(name);
	}
	lacks(name) {
		return this.isComplete && name.text !== void 0 && name.text !== "lo" && !this.controllerAt(name);
	}
	cannotResolveOver(family) {
		return this.isComplete && this.listed.length > 0 && !this.listed.some((link) => link.ip(family).mayHaveAddress);
	}
};
const readerFor = require_engine.memoizedLatest(() => require_engine.memoized((list) => list.hosts.filter(({ network }) => network.isSet).map((host) => new Nmstate(host, list))));
function forDocumentsOf(kinds, ...checks) {
	return forHosts(kinds, (list, context, plan) => {
		for (const document of readerFor(plan)(list)) for (const check of checks) check(document, context, plan);
	});
}
function forDocuments(...checks) {
	return forDocumentsOf(["discovered", "provisioned"], ...checks);
}
function eachLink(types, ...checks) {
	return (document, context) => {
		for (const link of document.links) if (types === "all" || types.includes(link.type ?? "")) for (const check of checks) check(link, context, document);
	};
}
function faultsOfKind(wanted, isExcepted) {
	return (document, { report, target }) => {
		for (const { kind, field, problem, ...details } of document.faults) if (kind === wanted && !isExcepted?.(field, document, target)) report(field, problem, details);
	};
}
exports.CARD_NAME = CARD_NAME;
exports.MTU_REFUSERS = MTU_REFUSERS;
exports.REFUSED = REFUSED;
exports.REFUSED_BY_SOME = REFUSED_BY_SOME;
exports.addedIn = addedIn;
exports.eachLink = eachLink;
exports.familyOf = familyOf;
exports.faultsOfKind = faultsOfKind;
exports.flagOf = flagOf;
exports.forAssistedHosts = forAssistedHosts;
exports.forDocuments = forDocuments;
exports.forDocumentsOf = forDocumentsOf;
exports.forHosts = forHosts;
exports.hostTable = hostTable;
exports.isOff = isOff;
exports.isOn = isOn;
exports.numberOf = numberOf;
exports.passed = passed;
exports.portListOf = portListOf;
