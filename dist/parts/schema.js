"use strict";
const require_engine = require("./engine.js");
const require_shared = require("./shared.js");
var MapType = class {
	kind = "map";
	name;
	#entries;
	#read;
	constructor(name, entries) {
		this.name = name;
		this.#entries = entries;
	}
	get #members() {
		return this.#read ??= withEntries({
			keys: new Map(),
			required: [],
			ignoresOthers: false
		}, this.#entries);
	}
	get keys() {
		return this.#members.keys;
	}
	get required() {
		return this.#members.required;
	}
	get ignoresOthers() {
		return this.#members.ignoresOthers;
	}
};
function pairsIn(table) {
	return require_engine.namesIn$1(table).flatMap((entry) => {
		const [word = "", others = ""] = entry.split(":");
		return others.split(",").map((other) => [word, require_engine.squeezed(other)]);
	});
}
function scalarType(text) {
	if (text.includes("|")) return {
		kind: "choice",
		choices: text.match(/[^#|]+/g) ?? [],
		isNumbered: text.startsWith("#")
	};
	const [isNumber, strict, sign, bits, min, max] = /^(=?)(?:([ui])(\d+)|(\d+)\.\.(\d+))$/.exec(text) ?? [];
	if (!isNumber) return {
		kind: "named",
		name: text
	};
	const size = 2 ** (Number(bits) - Number(sign === "i"));
	return {
		kind: "number",
		...sign ? {
			min: sign === "i" ? -size : 0,
			max: size - 1
		} : {
			min: Number(min),
			max: Number(max)
		},
		mayBeQuoted: !strict
	};
}
const mapNamed = require_engine.memoized((name) => new MapType(name, `+${name}`));
function typeOf(text) {
	if (text.startsWith("[")) return {
		kind: "list",
		item: typeOf(text.slice(1, -1))
	};
	return Object.hasOwn(require_shared.MAPS, text) ? mapNamed(text) : scalarType(text);
}
function add(members, key, type) {
	const names = key.replace("!", "").split("/");
	for (const name of names) members.keys.set(name, {
		type,
		names
	});
	if (key.endsWith("!")) members.required.push(...names);
}
function withEntries(members, entries = "") {
	for (const entry of require_engine.namesIn$1(entries)) {
		const [keys = "", typeName = ""] = entry.split(":");
		if (entry === "?") members.ignoresOthers = true;
		else if (entry.startsWith("+")) withEntries(members, require_shared.MAPS[entry.slice(1)]);
		else {
			const type = typeOf(typeName);
			for (const key of keys.split(",")) add(members, key, type);
		}
	}
	return members;
}
const schema = require_engine.lazy(() => {
	const interfaceWith = (entries) => new MapType("interface", `+interface ${entries}`);
	return {
		document: mapNamed("document"),
		anyInterface: interfaceWith(Object.values(require_shared.INTERFACE_TYPES).join(" ").replace(/:\S+/g, ":any")),
		interfaces: new Map(Object.entries(require_shared.INTERFACE_TYPES).map(([type, entries]) => [type, interfaceWith(entries)]))
	};
});
exports.pairsIn = pairsIn;
exports.schema = schema;
