"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_engine = require("./engine.js");
const require_ansible = require("./ansible.js");
// src/families/ansible/listing.ts
const INTERNAL = /^(?:ansible_(?:diff_mode|config_file|facts|forks|inventory_sources|limit|playbook_python|run_tags|skip_tags|verbosity|version)|inventory_(?:dir|file|hostname|hostname_short)|groups|group_names|omit|playbook_dir)$/;
function listInventory(files) {
	const read = files.inventories.map((file) => require_ansible.readInventoryFile(file, true));
	const inventory = new require_ansible.Inventory(read.flatMap((file) => file.sections(() => true)));
	const errors = [
		...read.flatMap(({ file, isOpaque, errors }) => isOpaque && !errors.length ? [unreadable(file)] : errors),
		...inventory.errors,
		...require_ansible.undeclaredGroups(read)
	];
	if (errors.length) return { errors };
	const varsFiles = new require_ansible.VarsFiles(files.vars, (file) => require_ansible.pathInFolder(file, files.folder));
	const layersIn = require_engine.memoized((file) => {
		const { root, errors: found } = require_ansible.readMapping(file, true);
		for (const problem of require_engine.isVaulted(file.text) ? [unreadable(file)] : found) errors.push(problem);
		return root ? [root] : [];
	});
	const precedence = new require_ansible.Precedence(inventory, (folder, name) => varsFiles.of(folder, name).flatMap(layersIn));
	const layersByHost = Array.from(inventory.hosts.values(), (host) => [host.name, [...precedence.membershipOf(host).layers, ...precedence.ownLayers(host)]]);
	return errors.length ? { errors } : { json: print([...inventory.groups.values()], layersByHost) };
}
function* print(groups, layersByHost) {
	const ofGroups = new Set(groups.flatMap(({ layers }) => layers));
	const linesOf = require_engine.memoized((layer) => pairsOf(layer).filter(([name]) => !INTERNAL.test(name) && !(name === "ansible_group_priority" && ofGroups.has(layer))).map(([name, value]) => [name, member(name, value, 4)]));
	yield "{\n    \"_meta\": {\n        \"hostvars\": {";
	let comma = "";
	for (const [host, layers] of layersByHost.toSorted(byName)) {
		const lines = new Map();
		for (const layer of layers) for (const [name, line] of linesOf(layer)) lines.set(name, line);
		if (!lines.size) continue;
		const body = [...lines.keys()].toSorted().map((name) => lines.get(name));
		yield `${comma}${indent(3)}${JSON.stringify(host)}: {${body.join(",")}${indent(3)}}`;
		comma = ",";
	}
	const listed = groups.flatMap(listGroup).toSorted(byName);
	yield `${indent(2)}}${indent(1)}}${listed.map(([name, group]) => `,${member(name, group, 1)}`).join("")}\n}\n`;
}
function byName([a], [b]) {
	return a < b ? -1 : 1;
}
function indent(depth) {
	return `\n${"    ".repeat(depth)}`;
}
function member(name, value, depth) {
	return `\n${JSON.stringify(name)}: ${JSON.stringify(value, void 0, 4)}`.replaceAll("\n", indent(depth));
}
function unreadable(file) {
	const message = require_engine.isVaulted(file.text) ? "This file is encrypted, and cannot be listed without its password." : "This inventory comes from a script or a plug-in, which shiftlint never runs.";
	return {
		kind: "ini",
		place: {
			file,
			...file.lineSpan(1)
		},
		message
	};
}
function listGroup({ name, hosts, children }) {
	const names = Object.entries({
		children,
		hosts: name === "all" ? [] : [...hosts]
	}).filter(([, list]) => list.length).map(([kind, list]) => [kind, list.map((member) => member.name)]);
	return names.length ? [[name, Object.fromEntries(names)]] : [];
}
function pairsOf(map, isUnsafe = false) {
	return map.kind === "map" ? Array.from(map.entries, ([name, member]) => [name, plainOf(member, isUnsafe)]) : [];
}
function plainOf(value, isInUnsafe) {
	const isUnsafe = isInUnsafe || value.tag === "!unsafe";
	if (value.tag === "!vault" && value.kind === "unknown") return { __ansible_vault: value.spelling ?? "" };
	if (value.kind === "scalar") return isUnsafe && typeof value.value === "string" ? { __ansible_unsafe: value.text } : value.value;
	if (value.kind === "list") return value.members.map((item) => plainOf(item, isUnsafe));
	if (value.kind === "map") return Object.fromEntries(pairsOf(value, isUnsafe));
	return value.spelling ?? value.text;
}
// src/cli/inventory.ts
const SKIPPED_IN_FOLDER = /^\.|^(?:group_vars|host_vars|vars_plugins)$|(?:~|\.(?:py[co]|swp|bak|rpm|md|txt|rst|orig|cfg|retry))$/;
async function inventoryCommand(path) {
	const stats = (0, node_fs.statSync)(path, { throwIfNoEntry: false });
	if (!stats) return fail(`${path} does not exist.`, 2);
	const folder = stats.isDirectory() ? path : node_path.posix.dirname(path);
	const inventories = filesAt(path, (name) => !SKIPPED_IN_FOLDER.test(name));
	const vars = ["group_vars", "host_vars"].flatMap((name) => filesAt(node_path.posix.join(folder, name), () => true));
	if (!inventories.length) return fail(`${path} holds no inventory.`, 2);
	const tooLarge = [...inventories, ...vars].find((file) => (0, node_fs.statSync)(file).size > require_engine.LIMITS.fileBytes);
	if (tooLarge) return fail(`${tooLarge} is larger than ${require_engine.LIMITS.fileBytes / 2 ** 20} MB, which is the limit.`, 1);
	const result = listInventory({
		folder: node_path.posix.join(folder, ".").replace(/^\.\/?$|\/$/, ""),
		inventories: inventories.map(read),
		vars: vars.map(read)
	});
	if ("json" in result) {
		for (const piece of result.json) if (!process.stdout.write(piece)) await (0, node_events.once)(process.stdout, "drain");
		return 0;
	}
	for (const { place, message } of result.errors) {
		const { line, column } = place.file.positionAt(place.start);
		fail(`${place.file.path}:${line}:${column}: ${message}`, 1);
	}
	return 1;
}
function fail(message, exitCode) {
	process.stderr.write(`${require_engine.printable(message)}\n`);
	return exitCode;
}
function read(path) {
	return new require_engine.SourceFile(path, (0, node_fs.readFileSync)(path, "utf8"));
}
function filesAt(path, isWanted, above = []) {
	const stats = (0, node_fs.statSync)(path, { throwIfNoEntry: false });
	if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
	const real = (0, node_fs.realpathSync)(path);
	if (above.includes(real)) return [];
	return (0, node_fs.readdirSync)(path).filter(isWanted).toSorted().flatMap((name) => filesAt(node_path.posix.join(path, name), isWanted, [...above, real]));
}
exports.inventoryCommand = inventoryCommand;
