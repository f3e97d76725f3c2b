"use strict";
const require_engine = require("./engine.js");
const require_install = require("./install.js");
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
function emptyMap(name) {
	return {
		kind: "map",
		name,
		keys: new Map(),
		required: [],
		ignoresOthers: false
	};
}
function build() {
	const maps = new Map(Object.keys(require_install.MAPS).map((name) => [name, emptyMap(name)]));
	const typeOf = (text) => text.startsWith("[") ? {
		kind: "list",
		item: typeOf(text.slice(1, -1))
	} : maps.get(text) ?? scalarType(text);
	const filled = (map, entries = "") => {
		for (const entry of require_engine.namesIn$1(entries).filter(Boolean)) {
			const [keys = "", typeName = ""] = entry.split(":");
			if (entry === "?") map.ignoresOthers = true;
			else if (entry.startsWith("+")) filled(map, require_install.MAPS[entry.slice(1)]);
			else for (const key of keys.split(",")) add(map, key, typeOf(typeName));
		}
		return map;
	};
	for (const [name, map] of maps) filled(map, require_install.MAPS[name]);
	const interfaceWith = (keys) => filled(emptyMap("interface"), `+interface ${keys}`);
	const anyInterface = interfaceWith(Object.values(require_install.INTERFACE_TYPES).join(" ").replace(/:\S+/g, ":any"));
	return {
		document: filled(emptyMap("document"), "+document"),
		anyInterface,
		interfaces: new Map(Object.entries(require_install.INTERFACE_TYPES).map(([type, keys]) => [type, interfaceWith(keys)]))
	};
}
function add(map, key, type) {
	const names = key.replace("!", "").split("/");
	for (const name of names) map.keys.set(name, {
		type,
		names
	});
	if (key.endsWith("!")) map.required.push(...names);
}
const schema = require_engine.lazy(build);
exports.pairsIn = pairsIn;
exports.schema = schema;
