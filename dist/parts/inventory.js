"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_engine = require("./engine.js");
const require_ansible = require("./ansible.js");
const require_local = require("./local.js");
const INTERNAL = new Set(`ansible_diff_mode ansible_config_file ansible_facts ansible_forks ansible_inventory_sources ansible_limit
  ansible_playbook_python ansible_run_tags ansible_skip_tags ansible_verbosity ansible_version inventory_dir
  inventory_file inventory_hostname inventory_hostname_short groups group_names omit playbook_dir`.split(/\s+/));
function listInventory(files) {
	const refusals = files.inventories.flatMap((file) => require_engine.savedFormError(file, require_engine.opensAsYaml(file.text) ? "ansible-yaml" : "ini") ?? []);
	if (refusals.length) return { errors: refusals };
	const read = files.inventories.map((file) => require_ansible.readInventoryFile(file, true));
	const inventory = new require_ansible.Inventory(read.flatMap((file) => file.sections(() => true)));
	const errors = [
		...read.flatMap(({ file, isOpaque, errors }) => isOpaque && !errors.length ? [unreadable(file)] : errors),
		...inventory.errors,
		...require_ansible.undeclaredGroups(read)
	];
	if (errors.length) return { errors };
	const varsFiles = new require_ansible.VarsFiles(files.vars, (path) => require_ansible.pathInFolder(path, files.folder));
	const layersIn = require_engine.memoized((file) => {
		const refusal = require_engine.savedFormError(file, "ansible-yaml");
		const { root, errors: found } = refusal ? {
			root: void 0,
			errors: [refusal]
		} : require_ansible.readMapping(file, true);
		for (const problem of require_engine.isVaulted(file.text) ? [unreadable(file)] : found) errors.push(problem);
		return root ? [root] : [];
	});
	const precedence = new require_ansible.Precedence(inventory, (folder, name) => varsFiles.of(folder, name).flatMap(layersIn));
	const hosts = Array.from(inventory.hosts.values(), (host) => ({
		name: host.name,
		membership: precedence.membershipOf(host),
		ownLayers: precedence.ownLayers(host)
	}));
	return errors.length ? { errors } : { json: print([...inventory.groups.values()], hosts) };
}
function winnersAmong(lines) {
	return lines.toSorted(byName).filter(([name], at, sorted) => name !== sorted[at + 1]?.[0]);
}
function merged(shared, own) {
	const texts = [];
	let next = 0;
	for (const line of shared) {
		while (next < own.length && own[next][0] <= line[0]) texts.push(own[next++][1]);
		if (!next || own[next - 1][0] !== line[0]) texts.push(line[1]);
	}
	return texts.concat(own.slice(next).map(([, text]) => text));
}
function* print(groups, hosts) {
	const ofGroups = new Set(groups.flatMap(({ layers }) => layers));
	const linesOf = (layer) => pairsOf(layer).filter(([name]) => !INTERNAL.has(name) && !(name === "ansible_group_priority" && ofGroups.has(layer))).map(([name, value]) => [name, member(name, value, 4)]);
	const linesOfGroup = require_engine.memoized(linesOf);
	const sharedBy = require_engine.memoized(({ layers }) => winnersAmong(layers.flatMap(linesOfGroup)));
	yield "{\n    \"_meta\": {\n        \"hostvars\": {";
	let comma = "";
	for (const { name, membership, ownLayers } of hosts.toSorted(require_engine.inOrderOf((host) => host.name))) {
		const body = merged(sharedBy(membership), winnersAmong(ownLayers.flatMap(linesOf)));
		if (!body.length) continue;
		yield `${comma}${indent(3)}${JSON.stringify(name)}: {${body.join(",")}${indent(3)}}`;
		comma = ",";
	}
	const listed = groups.flatMap(listGroup).toSorted(byName);
	yield `${indent(2)}}${indent(1)}}${listed.map(([name, group]) => `,${member(name, group, 1)}`).join("")}\n}\n`;
}
function byName(a, b) {
	return a[0] < b[0] ? -1 : Number(a[0] > b[0]);
}
function indent(depth) {
	return `\n${"    ".repeat(depth)}`;
}
function member(name, value, depth) {
	return `\n${JSON.stringify(name)}: ${JSON.stringify(value, void 0, 4)}`.replaceAll("\n", indent(depth));
}
function unreadable(file) {
	const problem = require_engine.isVaulted(file.text) ? "This file is encrypted, and cannot be listed without its password." : "This inventory comes from a script or a plug-in, which shiftlint never runs.";
	return {
		kind: "ini",
		place: {
			file,
			...file.lineSpan(1)
		},
		problem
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
const SKIPPED_IN_FOLDER = /^\.|^(?:group_vars|host_vars|vars_plugins)$|(?:~|\.(?:py[co]|swp|bak|rpm|md|txt|rst|orig|cfg|retry))$/;
function fail(message, exitCode) {
	process.stderr.write(`${require_engine.printable(message)}\n`);
	return exitCode;
}
function failOn(errors) {
	const maskedOf = require_engine.memoized((file) => new require_engine.MaskedFile(file, require_ansible.VOCABULARY));
	for (const error of errors) {
		const { place } = error;
		const { line, column } = place.file.positionAt(place.start);
		fail(`${place.file.path}:${line}:${column}: ${maskedOf(place.file).redacted(require_engine.messageOf(error), place)}`, 1);
	}
	return 1;
}
async function inventoryCommand(path, write = require_local.print) {
	if (!(0, node_fs.existsSync)(path)) return fail(`${path} does not exist.`, 2);
	const home = require_local.isFolder(path) ? path : (0, node_path.dirname)(path);
	const folder = require_local.slashed(home).replace(/^\.(?:\/|$)|(?<=.)\/$/g, "");
	const disk = require_local.diskTree(node_fs.realpathSync.native(home), true);
	const snapshot = require_engine.followingLinks(disk, { isBoundToPlace: () => true });
	async function read(names) {
		const contents = await snapshot.read(names.toSorted(require_engine.inOrderOf((name) => name.replaceAll("/", "\0"))));
		return Array.from(contents, ([name, content]) => require_engine.sourceOf(require_engine.childOf(folder, name), content));
	}
	const isWanted = (name) => !name.split("/").some((step) => SKIPPED_IN_FOLDER.test(step));
	const inventories = await read(home === path ? (await snapshot.walk("")).filter(isWanted) : [(0, node_path.basename)(path)]);
	const vars = await read([...await snapshot.walk("group_vars"), ...await snapshot.walk("host_vars")]);
	for (const [name, cause] of disk.refusals) return fail(`${require_engine.childOf(folder, name)} cannot be read, as ${cause}.`, 2);
	if (!inventories.length) return fail(`${path} holds no inventory.`, 2);
	const result = listInventory({
		folder,
		inventories,
		vars
	});
	if ("errors" in result) return failOn(result.errors);
	await write(result.json);
	return 0;
}
exports.inventoryCommand = inventoryCommand;
