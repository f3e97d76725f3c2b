"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_templates = require("./templates.js");
let node_timers_promises = require("node:timers/promises");
const require_ansible = require("./ansible.js");
let node_path = require("node:path");
const PAIRING_LIMITS = {
	playbooks: 500,
	inventories: 500,
	scripts: 50,
	files: 2e4,
	rounds: 40,
	steps: 3e5,
	allSteps: 2e6,
	depth: 30,
	instances: 2e3
};
function mayEnter(path, trail) {
	return !trail.includes(path) && trail.length < PAIRING_LIMITS.depth;
}
const SAMPLE_WORD = /(?:^|[-_.])(?:sample|example)s?(?:[-_]|(?:\.(?:ya?ml|ini|json))?$)/i;
const SAMPLE_EXTENSION = /\.(?:sample|example|dist)$/;
const SAMPLE_SUFFIX = /[-_.](?:sample|example|dist)(?=$|\.(?:ya?ml|ini|json)$)/;
function isSample(path) {
	return (require_engine.varsHomeOf(path) ?? path).split("/").some((step) => SAMPLE_WORD.test(step)) || SAMPLE_EXTENSION.test(path);
}
function copyOf(path) {
	return path.slice(0, -require_engine.nameOf(path).length) + require_engine.nameOf(path).replace(SAMPLE_SUFFIX, "");
}
function sampleFor(path, files) {
	return files.directlyIn(require_engine.parentOf(path)).find((other) => copyOf(other) === path);
}
function isTrial(playbook) {
	return /(?:^|\/)tests\/|(?:^|[-_/])tests?(?:[-_][^/]*)?\.ya?ml$/.test(playbook);
}
var Files = class {
	misses = 0;
	#repository;
	#paths;
	#byFolder = new Map();
	#byParent;
	#read = new Map();
	#ordered = new Set();
	#errorFinders = new Map();
	#batch;
	#round = 0;
	constructor(repository, paths) {
		this.#repository = repository;
		this.#paths = new Set(paths);
		const sorted = paths.toSorted();
		this.#byParent = require_engine.groupBy(sorted, require_engine.parentOf);
		for (const path of sorted) for (const folder of require_engine.foldersAbove(path)) {
			const inside = this.#byFolder.get(folder);
			if (inside) inside.push(path);
			else this.#byFolder.set(folder, [path]);
		}
	}
	has(path) {
		return this.#paths.has(path);
	}
	under(folder) {
		return this.#byFolder.get(folder) ?? [];
	}
	directlyIn(folder) {
		return this.#byParent.get(folder) ?? [];
	}
	get(path, errorsOf) {
		if (errorsOf) this.#errorFinders.set(path, errorsOf);
		if (this.has(path) && !this.#read.has(path) && this.#read.size + this.#ordered.size < PAIRING_LIMITS.files) this.#ordered.add(path);
		if (this.#ordered.has(path)) this.misses++;
		return this.#read.get(path);
	}
	first(places) {
		const path = places.find((place) => this.has(place));
		return path === void 0 ? void 0 : this.get(path);
	}
	errorsIn(paths) {
		return paths.flatMap((path) => {
			const file = this.#read.get(path);
			return file && !isSample(path) && this.#errorFinders.get(path)?.(file) || [];
		});
	}
	async settle(work) {
		for (let round = 0; round < PAIRING_LIMITS.rounds; round++) {
			const before = this.misses;
			const result = work();
			if (this.misses === before) return result;
			await (this.#batch ??= this.#fetch());
		}
	}
	async #fetch() {
		await (0, node_timers_promises.setImmediate)();
		const paths = [...this.#ordered];
		const found = await this.#repository.read(paths);
		for (const path of paths) {
			const file = found.get(path);
			this.#read.set(path, file?.saved.failure || file?.saved.isCut ? void 0 : file);
			this.#ordered.delete(path);
		}
		this.#round++;
		this.#batch = void 0;
	}
	memoized(resultOf) {
		const results = new Map();
		return (key) => {
			const known = results.get(key);
			if (known?.round === this.#round) this.misses++;
			if (known && (known.round ?? this.#round) === this.#round) return known.result;
			const before = this.misses;
			const result = resultOf(key);
			results.set(key, {
				result,
				round: this.misses === before ? void 0 : this.#round
			});
			return result;
		};
	}
};
const mappingIn = require_engine.memoizedWeakly((file) => require_ansible.readMapping(file, false, require_engine.literalTemplate(file.text)));
function variablesIn(file) {
	return mappingIn(file).root;
}
function faultsIn(file) {
	const { errors } = mappingIn(file);
	if (!errors.length || require_ansible.isRenderedFirst(file)) return [];
	const masked = require_ansible.readMapping(file).errors;
	return masked.length ? masked : errors.filter(({ place }) => file.slice(file.lineAround(place.start)).includes("{{"));
}
const variableErrorsIn = require_engine.memoizedWeakly((file) => {
	const faults = faultsIn(file);
	return faults.length || variablesIn(file)?.kind !== "unknown" ? faults : require_engine.standInErrors(file);
});
const listIn = require_engine.memoizedWeakly((file) => {
	const { roots, errors } = require_engine.readYaml(file, {
		dialect: "ansible",
		template: require_engine.literalTemplate(file.text)
	});
	const [root] = roots;
	return errors.length ? void 0 : !root ? [] : root.kind === "list" ? root.members : void 0;
});
function memberOf(map, name) {
	return map?.kind === "map" ? map.entries.get(name) : void 0;
}
function itemsIn(value) {
	if (!value || value.kind === "scalar" && value.value === null) return [];
	return value.kind === "list" ? value.members : [value];
}
function textIn(value) {
	if (value?.kind === "unknown") return value.spelling;
	return value?.kind === "scalar" && value.value !== null ? value.text : void 0;
}
function flagIn(value) {
	const text = textIn(value) ?? "";
	return /^(?:y|yes|on|true|1)$/i.test(text) ? true : /^(?:n|no|off|false|0)$/i.test(text) ? false : void 0;
}
const EMPTY = () => void 0;
const OPAQUE = () => "unknown";
const DOUBTING = () => "doubted";
function weakened(found) {
	return typeof found === "object" && "value" in found ? {
		__proto__: Object.prototype,
		...found,
		trust: "overridable"
	} : found;
}
function overridable(layer) {
	return (name) => weakened(layer(name));
}
function stack(layers) {
	return (name) => {
		let isDoubted = false;
		for (let index = layers.length - 1; index >= 0; index--) {
			const found = layers[index]?.(name);
			if (found === "doubted") isDoubted = true;
			else if (found) return isDoubted ? weakened(found) : found;
		}
		return isDoubted ? "doubted" : void 0;
	};
}
function unknownNames(names) {
	return (name) => names.includes(name) ? "unknown" : void 0;
}
function isBlank(value) {
	if (value.kind === "list") return value.members.length > 0 && value.members.every(isBlank);
	return value.kind === "map" ? !value.entries.size : value.kind === "scalar" && (value.value ?? "") === "";
}
function layerOf(variables, trust = "firm") {
	if (!variables) return EMPTY;
	if (variables.kind === "list") return stack(variables.members.map((member) => layerOf(member, trust)));
	const rest = require_ansible.isOpenOrUnknown(variables) ? "unknown" : void 0;
	const given = isSample(variables.file.path) ? "overridable" : trust;
	return (name) => {
		const value = variables.kind === "map" ? variables.entries.get(name) : void 0;
		return value ? {
			value,
			trust: isBlank(value) ? "overridable" : given
		} : rest;
	};
}
function layerIn(file, trust = "firm") {
	if (!file || file.saved.failure || file.saved.isCut) return OPAQUE;
	const layer = require_engine.lazy(() => layerOf(variablesIn(file), trust));
	return (name) => layer()(name);
}
function fileLayer(files, path, trust) {
	return layerIn(files.get(path, variableErrorsIn), trust);
}
function standInLayer(files, sample) {
	return stack([DOUBTING, fileLayer(files, sample, "overridable")]);
}
const ALWAYS = {
	holds: true,
	trust: "firm"
};
const PERHAPS = {
	holds: void 0,
	trust: "firm"
};
function isNever({ holds, trust }) {
	return holds === false && trust === "firm";
}
function both(first, second) {
	const telling = [first, second].find(isNever) ?? [first, second].find(({ holds }) => holds === false);
	if (telling) return telling;
	return {
		holds: first.holds && second.holds,
		trust: first.trust === "firm" ? second.trust : first.trust
	};
}
function effectOf(verdict, layer) {
	if (verdict.holds) return verdict.trust === "firm" ? layer : overridable(layer);
	if (isNever(verdict)) return EMPTY;
	return (name) => {
		const found = layer(name);
		return found && (verdict.holds === false || found === "doubted" ? "doubted" : "unknown");
	};
}
const CHECKOUT = "/.checkout";
function absolute(path) {
	return node_path.posix.join(CHECKOUT, path);
}
function joined(folder, written) {
	const path = node_path.posix.resolve(absolute(folder), written);
	return written.startsWith("~") || !`${path}/`.startsWith(`${CHECKOUT}/`) ? void 0 : path.slice(11);
}
function placesOf(written, folders, kind) {
	return [...new Set(folders)].flatMap((folder) => [require_engine.childOf(folder, kind), folder]).flatMap((start) => joined(start, written) ?? []);
}
function fitsParts(text, parts) {
	const [first = "", ...middle] = parts;
	const last = middle.pop();
	if (last === void 0) return text === first;
	let at = text.startsWith(first) ? first.length : 1e400;
	for (const part of middle) at = text.includes(part, at) ? text.indexOf(part, at) + part.length : 1e400;
	return at <= text.length - last.length && text.endsWith(last);
}
function filesAt(places, files) {
	const matches = (place) => {
		if (!require_engine.hasHole(place)) return files.has(place) ? [place] : [];
		const parts = place.split(new RegExp(`\uE000+`));
		return files.under((parts[0] ?? "").replace(/\/?[^/]*$/, "")).filter((path) => fitsParts(path, parts));
	};
	for (const place of places) {
		const found = matches(place);
		if (found.length) return found;
	}
	return [];
}
const LOCALHOST = [
	"localhost",
	"127.0.0.1",
	"::1"
];
function regexOf(pattern) {
	if (pattern.startsWith("~")) return pattern.slice(1);
	return `${pattern.replace(/[^\w*?[\]!-]/g, "\\$&").replaceAll("*", ".*").replaceAll("?", ".").replaceAll("[!", "[^")}$`;
}
function matching(pattern, names) {
	if (!/^~|[*?[]/.test(pattern)) return names.has(pattern) ? [pattern] : [];
	const budget = new require_templates.Budget();
	const find = () => {
		const regex = require_templates.parseRegex(regexOf(pattern), "", false, budget);
		return [...names.keys()].filter((name) => !require_templates.matchesIn(name, regex, budget, true).next().done);
	};
	return require_templates.attempt(find, () => []);
}
function hostsOfTerm(term, site) {
	const [, pattern = term, index, first, last] = (term.startsWith("~") ? null : /^(.+)\[(?:(-?\d+)|(\d+)[:-](\d*))\]$/.exec(term)) ?? [];
	const groups = matching(pattern, site.inventory.groups);
	const named = !groups.length || /^~|[.?*[]/.test(pattern) ? matching(pattern, site.inventory.hosts) : [];
	const found = [...new Set([...groups.flatMap((group) => site.hostsIn(group)), ...named])];
	if (!found.length && LOCALHOST.includes(pattern)) return [site.localhost];
	if (index) return found.slice(Number(index)).slice(0, 1);
	return first ? found.slice(Number(first), last ? Number(last) + 1 : void 0) : found;
}
function selectHosts(patterns, site) {
	const terms = patterns.flatMap((text) => text.includes(",") ? text.split(",") : text.match(/(?:[^\s:[\]]|\[[^\]]{0,99}\]){1,999}/g) ?? []).map((term) => term.trim()).filter(Boolean);
	const plain = terms.filter((term) => !/^[!&]/.test(term));
	let hosts = [...new Set((plain.length ? plain : ["all"]).flatMap((term) => hostsOfTerm(term, site)))];
	for (const term of terms.filter((each) => !plain.includes(each))) {
		const others = new Set(hostsOfTerm(term.slice(1), site));
		hosts = hosts.filter((host) => others.has(host) === term.startsWith("&"));
	}
	return hosts;
}
const INVENTORY_FOLDER = /^(?:inventor(?:y|ies)(?:[-_.][^/]*)?|environments|envs|hosts)\//;
const INVENTORY_NAME = /^(?:[\w-]+[-_.])?(?:hosts|inventory)(?:[-_.][\w.-]+)?$/;
const POSSIBLE_NAME = /^[a-z][\w-]*$|\.ini$/;
const NEVER_READ = /(?:^\.|~$|\.(?:md|txt|rst|cfg|orig|bak|swp|retry|pyc|j2|jinja2?|tpl|tmpl|template)$)/;
const NO_INVENTORIES = /(?:^|\/)(?:\.[^/]*|roles|templates|files|tasks|vars|molecule)\//;
const parsed = require_engine.memoizedWeakly((file) => {
	const read = require_ansible.readInventoryFile(file, !isSample(file.path));
	const isBroken = read.errors.length > 0;
	return {
		sections: isBroken ? [] : read.sections(() => true),
		isOpaque: read.isOpaque || isBroken,
		isBroken
	};
});
const errorsIn = require_engine.memoizedWeakly((file) => parsed(file).isBroken ? require_ansible.readInventoryFile(file).errors : []);
function sourceAt(path, files) {
	const file = files.get(path, errorsIn);
	return file ? parsed(file) : {
		sections: [],
		isOpaque: true
	};
}
function isInventory(path, isExpected, files) {
	const file = files.get(path);
	if (!file || !(isExpected || /^\[/m.test(file.text))) return false;
	const { sections, isOpaque, isBroken } = parsed(file);
	if (!isOpaque) return sections.some(({ members }) => members.length);
	return isExpected && (!isBroken || /^(?:\[\w|all:)/m.test(file.text));
}
function mayBeRead(path) {
	return require_engine.varsHomeOf(path) === void 0 && !NEVER_READ.test(require_engine.nameOf(path));
}
function inventoriesAmong(paths, files) {
	const claimsOf = ({ type, heading, members }) => type === "children" ? [] : members.map((member) => `${require_ansible.nameOf(heading)} ${type === "vars" ? require_ansible.nameOf(member) : ""}`);
	const claims = paths.flatMap((path) => [...new Set(sourceAt(path, files).sections.flatMap(claimsOf))]);
	return new Set(claims).size === claims.length ? [paths] : paths.map((path) => [path]);
}
function candidatesUnder(base, files) {
	const isOwn = (folder) => folder === base || !require_engine.isWithin$1(folder, base) || !(files.has(require_engine.childOf(folder, "ansible.cfg")) || files.under(require_engine.childOf(folder, "roles")).length);
	const hasVars = (folder) => ["group_vars", "host_vars"].some((name) => files.under(require_engine.childOf(folder, name)).length);
	const inside = (path) => require_ansible.pathInFolder(path, base);
	const isExpected = (path) => INVENTORY_FOLDER.test(inside(path)) || INVENTORY_NAME.test(require_engine.nameOf(path));
	const isCandidate = (path) => {
		if (!mayBeRead(path) || NO_INVENTORIES.test(inside(path))) return false;
		if (INVENTORY_FOLDER.test(inside(path))) return true;
		const folder = require_engine.parentOf(path);
		return (INVENTORY_NAME.test(require_engine.nameOf(path)) || POSSIBLE_NAME.test(require_engine.nameOf(path))) && (folder === base || hasVars(folder) && require_engine.foldersAbove(path).every(isOwn));
	};
	return files.under(base).filter(isCandidate).slice(0, PAIRING_LIMITS.inventories).map((path) => ({
		path,
		isExpected: isExpected(path)
	}));
}
const candidatesIn = require_engine.memoizedWeakly((files) => require_engine.memoized((base) => candidatesUnder(base, files)));
function inventoriesUnder(base, files) {
	const found = candidatesIn(files)(base).flatMap(({ path, isExpected }) => isInventory(path, isExpected, files) ? [path] : []);
	return [...require_engine.groupBy(found, require_engine.parentOf)].flatMap(([folder, paths]) => {
		const real = paths.filter((path) => !isSample(path));
		const kept = real.length ? real : paths;
		return folder === base ? kept.map((path) => [path]) : inventoriesAmong(kept, files);
	});
}
function inventoriesFor(folder, config, files) {
	const configured = config.inventory.flatMap((path) => files.has(path) ? [path] : files.under(path).filter(mayBeRead));
	const top = config.path === void 0 ? void 0 : require_engine.parentOf(config.path);
	const others = new Map();
	for (const base of [folder, ...require_engine.foldersAbove(folder)]) {
		for (const paths of inventoriesUnder(base, files)) others.set(paths.join("\n"), paths);
		if (top === void 0 ? others.size > 0 : base === top) break;
	}
	const rest = [...others.values()].filter((paths) => !paths.some((path) => configured.includes(path)));
	const all = configured.length ? [configured, ...rest] : rest;
	const real = all.filter((paths) => !paths.every(isSample));
	return real.length ? real : all;
}
var Site = class {
	paths;
	inventory;
	isDynamic;
	isSample;
	localhost;
	#files;
	#precedence;
	#varsIn;
	constructor(paths, files) {
		const sources = paths.map((path) => sourceAt(path, files));
		this.paths = paths;
		this.#files = files;
		this.inventory = new require_ansible.Inventory(sources.flatMap(({ sections }) => sections));
		this.isDynamic = sources.some(({ isOpaque }) => isOpaque) || this.inventory.errors.length > 0;
		this.isSample = paths.some(isSample);
		this.localhost = LOCALHOST.find((name) => this.inventory.hosts.has(name)) ?? "localhost";
		this.#precedence = new require_ansible.Precedence(this.inventory, () => []);
		this.#varsIn = require_engine.memoized((folder) => {
			const named = ["group_vars", "host_vars"].flatMap((name) => files.under(require_engine.childOf(folder, name))).map((path) => new require_engine.SourceFile(path, ""));
			return new require_ansible.VarsFiles(named, (path) => require_ansible.pathInFolder(path, folder).replace(SAMPLE_EXTENSION, ""));
		});
	}
	hostsIn = require_engine.memoized((name) => {
		const top = this.inventory.groups.get(name);
		const groups = new Set(top && [top]);
		for (const group of groups) for (const child of this.#childrenOf(group)) groups.add(child);
		const own = [...groups].flatMap((group) => [...group.hosts]);
		return [...new Set(own.map((host) => host.name))];
	});
	#childrenOf(parent) {
		const joinsAt = (child) => {
			const link = child.parents.get(parent);
			if (!link) return child.heading && child !== this.inventory.ungrouped ? require_engine.LIMITS.fileBytes + child.heading.start : -1;
			return Math.max(link.start, child.heading?.file === link.file ? child.heading.start : 0);
		};
		return parent.children.toSorted((a, b) => joinsAt(a) - joinsAt(b));
	}
	groupsOf(name) {
		const host = this.inventory.hosts.get(name);
		return host ? [...this.#precedence.membershipOf(host).groups] : ["all"];
	}
	placeOf(name) {
		const mention = this.inventory.hosts.get(name)?.mentions[0];
		return mention && require_engine.headingOf(mention);
	}
	variablesOf(name, folder) {
		const folders = [...[...new Set(this.paths.map(require_engine.parentOf))].filter((home) => home !== folder), folder].map(this.#varsIn);
		const pathsFor = (kind, names) => folders.flatMap((found) => names.flatMap((each) => found.of(kind, each).map(({ path }) => path)));
		const layerAt = (path) => (SAMPLE_EXTENSION.test(path) ? standInLayer : fileLayer)(this.#files, path);
		const sectionsOf = (groups) => groups.flatMap((group) => this.inventory.groups.get(group)?.layers ?? []).map((layer) => layerOf(layer));
		const groups = this.groupsOf(name);
		const groupPaths = [...pathsFor("group_vars", ["all"]), ...pathsFor("group_vars", groups.slice(1))];
		const hostPaths = pathsFor("host_vars", [name]);
		const inline = (this.inventory.hosts.get(name)?.layers ?? []).map((layer) => layerOf(layer));
		const isImplicit = name === this.localhost && !this.inventory.hosts.has(name);
		const ofGroups = stack([...sectionsOf(groups), ...groupPaths.map(layerAt)]);
		const own = stack([
			...inline,
			this.isDynamic && !isImplicit ? OPAQUE : EMPTY,
			...hostPaths.map(layerAt)
		]);
		const ofAnyGroup = (variable) => {
			const names = [...this.inventory.groups.keys(), ...folders.flatMap((found) => found.names("group_vars"))];
			const others = [...new Set(names)].filter((group) => !groups.includes(group));
			return stack([...sectionsOf(others), ...pathsFor("group_vars", others).map(layerAt)])(variable);
		};
		const trusted = (layer) => this.isSample || name === "" ? overridable(layer) : layer;
		return {
			ofGroups: trusted(ofGroups),
			own: trusted(own),
			ofAnyGroup,
			sources: [...groupPaths, ...hostPaths]
		};
	}
};
const SET_BY_ANSIBLE = new RegExp("^(?:(?:ansible|facter|ohai|getent|template|inventory)_.+|role_(?:path|names|uuid)|playbook_dir|play_hosts|group_names|groups|hostvars|vars|environment|omit|discovered_interpreter_python)$");
const CONNECTION = /^ansible_(?:host|port|user|password|connection|(?:ssh|become)(?!_host_key).*|\w+_interpreter)$/;
const GATHERED = (name) => name.startsWith("ansible_") && !CONNECTION.test(name) ? "unknown" : void 0;
const PROVIDED = (name) => SET_BY_ANSIBLE.test(name) ? "unknown" : void 0;
function magicAt({ run, host, context, time }) {
	const { site } = run;
	const { play } = context;
	const trust = site.isSample ? "overridable" : "firm";
	const known = (content) => ({
		value: require_engine.implied(content, site.placeOf(host.name) ?? play.node),
		trust
	});
	const list = (names) => known(names.map((name) => new require_engine.Written(require_engine.implied(name, site.placeOf(name) ?? play.node))));
	const isNamed = host.name !== "";
	const areGroupsKnown = run.areHostsKnownAt(time);
	const role = context.roles.at(-1)?.role;
	return (name) => {
		switch (name) {
			case "inventory_hostname": return isNamed ? known(host.name) : "unknown";
			case "inventory_hostname_short": return isNamed && !/^[\d.]+$/.test(host.name) ? known(host.name.replace(/\..*/, "")) : "unknown";
			case "group_names": return areGroupsKnown ? known(site.groupsOf(host.name).slice(1).sort()) : "unknown";
			case "groups": {
				const { groups } = site.inventory;
				const lookup = (group) => groups.get(group) && list(site.hostsIn(group));
				return areGroupsKnown ? { members: {
					lookup,
					names: () => groups.keys()
				} } : "unknown";
			}
			case "ansible_play_hosts":
			case "ansible_play_hosts_all": return areGroupsKnown && play.hosts && !play.ended.size ? list(play.hosts.map((each) => each.name)) : "unknown";
			case "role_name": return role && known(require_engine.nameOf(role.folder));
			default: return;
		}
	};
}
function foldersAt({ run, context }) {
	const [inventory] = run.site.paths;
	const folders = new Map([
		["playbook_dir", require_engine.parentOf(context.play.playbook)],
		["role_path", context.roles.at(-1)?.role.folder],
		["inventory_dir", inventory && require_engine.parentOf(inventory)]
	]);
	return (name) => {
		const folder = folders.get(name);
		return folder === void 0 ? void 0 : {
			value: require_engine.implied(absolute(folder), context.play.node),
			trust: "firm"
		};
	};
}
function configuredFolderOf(start, files) {
	return [start, ...require_engine.foldersAbove(start)].find((folder) => files.has(require_engine.childOf(folder, "ansible.cfg")));
}
function configAbove(start, files) {
	const folder = configuredFolderOf(start, files);
	const path = folder === void 0 ? void 0 : require_engine.childOf(folder, "ansible.cfg");
	const defaults = (path && files.get(path)?.text || "").split(/^\[/m).find((section) => section.startsWith("defaults]")) ?? "";
	const setting = (name) => (new RegExp(`^(?:${name})[ \\t]*[=:](.*)`, "m").exec(defaults)?.[1] ?? "").replace(/\s;.*/, "").trim();
	const paths = (name, separator) => setting(name).split(separator).flatMap((written) => written.trim() ? joined(folder ?? "", written.trim().replace(/^\$PWD\//, "")) ?? [] : []);
	return {
		path,
		inventory: paths("inventory|hostfile", ","),
		rolesPath: paths("roles_path", ":"),
		mergesMaps: setting("hash_behaviour") === "merge",
		hasPrivateRoleVars: /^(?:yes|true|on|1)$/i.test(setting("private_role_vars"))
	};
}
const ACTIONS = [
	"template",
	"k8s",
	"set_fact",
	"include_vars",
	"include",
	"include_tasks",
	"import_tasks",
	"include_role",
	"import_role",
	"add_host",
	"group_by",
	"meta"
];
const WORD = /(?:\{\{[^{}]{0,999}\}\}|"[^"]{0,999}"|'[^']{0,999}'|\S){1,999}/g;
const LOOKUP = /\b(?:lookup|query|q) *\( *(["'])(?:ansible\.builtin\.)?template\1 *,([^(),]{1,300})\)/g;
function shortName(action) {
	return action.replace(/^(?:ansible\.(?:builtin|legacy)|kubernetes\.core|community\.(?:kubernetes|okd))\./, "");
}
function argumentsIn(given) {
	if (!given || given.kind === "map") return [...given?.entries ?? []];
	return (textIn(given)?.match(WORD) ?? []).map((word) => {
		const [, name = "", text = word] = /^((?:\w|\{\{[^{}]*\}\})+)=(.*)$/s.exec(word) ?? [];
		return [name, require_engine.implied(text.replace(/^(["'])(.*)\1$/s, "$2"), given)];
	});
}
function lookupsIn(value) {
	if (value.kind === "map" || value.kind === "list") return value.members.flatMap(lookupsIn);
	return Array.from(textIn(value)?.matchAll(LOOKUP) ?? [], ([, , name]) => require_engine.implied(`{{${name}}}`, value));
}
function callsIn(node) {
	const long = memberOf(node, "action") ?? memberOf(node, "local_action");
	if (!long) return node.kind === "map" ? [...node.entries] : [];
	const [module = "", ...rest] = (textIn(memberOf(long, "module") ?? long) ?? "").split(" ");
	return [[module, long.kind === "map" ? long : require_engine.implied(rest.join(" "), long)]];
}
const taskOf = require_engine.memoizedWeakly((node) => {
	const calls = new Map(callsIn(node).map(([module, given]) => [shortName(module), given]));
	const action = ACTIONS.find((name) => calls.has(name));
	const args = new Map(action && [...argumentsIn(memberOf(node, "args")), ...argumentsIn(calls.get(action))]);
	return {
		node,
		action,
		args,
		sources: [...itemsIn(action === "template" ? args.get("src") : action === "k8s" ? args.get("template") : void 0).map((source) => memberOf(source, "path") ?? source), ...lookupsIn(node)]
	};
});
function targetOf({ action, args }) {
	return action?.endsWith("role") ? args.get("name") ?? args.get("role") : args.get("file") ?? args.get("");
}
const PLAYBOOK_FOLDERS = [
	"playbooks",
	"playbook",
	"plays",
	"ansible"
];
const NO_PLAYBOOKS = /(?:^|\/)(?:\.[^/]*|(?:group|host)_vars|defaults|vars|handlers|meta|templates|files|molecule|roles\/[^/]+)\//;
const PLAY_KEY = /\b(?:hosts|import_playbook|include)["']?[ \t]*:/;
function homeOf(template) {
	const inRole = /(?:^|\/)roles\//.exec(template);
	const inTemplates = /(?:^|\/)(?:templates?|files)\//.exec(template);
	const at = (inRole ?? inTemplates)?.index;
	return at === void 0 ? require_engine.parentOf(template) : template.slice(0, at);
}
function territoryOf(home, files) {
	const above = require_engine.foldersAbove(home);
	const configured = configuredFolderOf(home, files);
	const beside = above.flatMap((folder) => PLAYBOOK_FOLDERS.map((name) => require_engine.childOf(folder, name)));
	return {
		deep: [home, ...configured === void 0 ? beside : [configured]],
		shallow: above
	};
}
function importIn(entry) {
	if (entry.kind !== "map") return void 0;
	return [...entry.entries].find(([key]) => ["import_playbook", "include"].includes(shortName(key)))?.[1];
}
function playsIn(path, files) {
	const file = files.get(path);
	const entries = file && PLAY_KEY.test(file.text) && listIn(file) || [];
	return entries.every((entry) => memberOf(entry, "hosts") ?? importIn(entry)) ? entries : [];
}
function isInInstaller(path, files) {
	return require_engine.foldersAbove(path).some((folder) => files.has(require_engine.childOf(folder, "roles/openshift_facts/meta/main.yml")));
}
function playbooksNear(template, files) {
	const { deep, shallow } = territoryOf(homeOf(template), files);
	const nearness = (path) => require_engine.foldersAbove(template).findIndex((folder) => require_engine.isWithin$1(path, folder));
	const paths = [...deep.flatMap((top) => files.under(top)), ...shallow.flatMap((top) => files.directlyIn(top))];
	const playbooks = [...new Set(paths)].filter((path) => /\.ya?ml$/.test(path) && !NO_PLAYBOOKS.test(path) && !isInInstaller(path, files)).map((path) => ({
		path,
		distance: nearness(path) * 100 + require_engine.foldersAbove(path).length
	})).sort((a, b) => a.distance - b.distance).slice(0, PAIRING_LIMITS.playbooks).map(({ path }) => path).filter((path) => playsIn(path, files).length);
	const imported = new Set(playbooks.flatMap((path) => playsIn(path, files).map((entry) => joined(require_engine.parentOf(path), textIn(importIn(entry)) ?? ""))));
	return playbooks.filter((path) => !imported.has(path));
}
const SCRIPT = /(?:^|\/)(?:[Mm]akefile|[Jj]ustfile|[^/]*\.sh)$/;
const EXTRA_VARS = /(?<=\s)(?:-e|--extra-vars)[= ]*("[^"]{0,999}"|'[^']{0,999}'|\S{1,999})/g;
function namesGiven(argument, script, files) {
	const written = /^["']?@([^"']*)/.exec(argument)?.[1];
	if (written === void 0) return argument.match(/\b\w+(?=["'\\]{0,2} ?[=:])/g) ?? [];
	const file = files.first(require_engine.foldersAbove(script).flatMap((folder) => joined(folder, written) ?? []));
	const variables = file && variablesIn(file);
	return variables ? require_ansible.namesIn(variables) : [];
}
function extraVarsFor(playbook, files) {
	const names = require_engine.foldersAbove(playbook).flatMap((folder) => [folder, require_engine.childOf(folder, "scripts")]).flatMap((folder) => files.directlyIn(folder).filter((path) => SCRIPT.test(path))).slice(0, PAIRING_LIMITS.scripts).flatMap((script) => {
		const text = files.get(script)?.text ?? "";
		return (text.includes(require_engine.nameOf(playbook)) ? text.replace(/\\\r?\n/g, " ").split("\n") : []).filter((line) => line.includes(require_engine.nameOf(playbook)) && !line.trimStart().startsWith("#")).flatMap((line) => Array.from(line.matchAll(EXTRA_VARS), ([, argument = ""]) => argument)).flatMap((argument) => namesGiven(argument, script, files));
	});
	return new Set(names);
}
function before(time, things) {
	return things.filter((since) => since.time < time).map(({ thing }) => thing);
}
function scopeOf(layer, mergesMaps = false) {
	const lookup = (name) => {
		const found = layer(name);
		if (found === "doubted") return void 0;
		return typeof found === "object" && "value" in found && found.value.kind === "map" && mergesMaps ? "unknown" : found;
	};
	return { lookup: require_engine.memoized(lookup) };
}
function lowestAt({ run, host, time }) {
	return host.name === "" || time > run.blindAt ? OPAQUE : PROVIDED;
}
function inventoryAt({ run, host, context, time }) {
	const { ofGroups, ofAnyGroup, own } = host.variables(require_engine.parentOf(context.play.playbook));
	return [
		ofGroups,
		time > run.regroupedAt ? effectOf(PERHAPS, ofAnyGroup) : EMPTY,
		own,
		GATHERED
	];
}
function factsAt({ run, host, time }) {
	return [
		host.included,
		host.facts,
		run.elsewhere
	].flatMap((layers) => before(time, layers));
}
function extraVarsAt({ run }) {
	const names = run.extraVars();
	return (name) => names.has(name) ? "unknown" : void 0;
}
function hostvarsAt(moment) {
	const { run, host, time } = moment;
	const { site } = run;
	const isWhole = run.areHostsKnownAt(time);
	const scopeFor = (other) => {
		host.consulted.add(other);
		const theirs = {
			__proto__: Object.prototype,
			...moment,
			host: other
		};
		return scopeOf(stack([
			lowestAt(theirs),
			...inventoryAt(theirs),
			...factsAt(theirs),
			extraVarsAt(theirs),
			magicAt(theirs)
		]), run.config.mergesMaps);
	};
	const lookup = (name) => {
		if (site.inventory.hosts.has(name)) return { scope: scopeFor(run.hostNamed(name)) };
		if (LOCALHOST.includes(name)) return { scope: scopeFor(run.hostNamed(site.localhost)) };
		return isWhole ? void 0 : "unknown";
	};
	return { members: {
		lookup,
		names: isWhole ? () => site.inventory.hosts.keys() : void 0
	} };
}
function layersAt(moment, ofPlay = moment.context.play.varsOf(moment.host)) {
	const { context, time } = moment;
	const withDependencies = ({ role, dependencies }) => [...dependencies, role];
	const exposed = before(time, context.play.exposed).flatMap(withDependencies);
	const chain = context.roles.map(({ role }) => role);
	const own = context.roles.slice(-1);
	const dependencies = own.flatMap((lineage) => lineage.dependencies);
	return [
		lowestAt(moment),
		...[
			...exposed,
			...dependencies,
			...chain
		].map(({ defaults }) => defaults),
		...inventoryAt(moment),
		ofPlay,
		...exposed.map(({ vars }) => vars),
		...chain.flatMap(({ given, vars }) => [given, vars]),
		...dependencies.map(({ vars }) => vars),
		...own.flatMap(({ role }) => [role.vars, role.given]),
		...context.vars,
		...factsAt(moment),
		...chain.map(({ params }) => params),
		...context.params,
		extraVarsAt(moment),
		magicAt(moment),
		(name) => name === "hostvars" ? hostvarsAt(moment) : void 0
	];
}
function scopeAt(moment) {
	return scopeOf(stack(layersAt(moment)), moment.run.config.mergesMaps);
}
function pathScopeAt(moment, ofPlay) {
	return scopeOf(stack([...layersAt(moment, ofPlay), foldersAt(moment)]), moment.run.config.mergesMaps);
}
function searchPathAt({ context: { roles, trail, play } }) {
	return [...roles.map(({ role }) => role.folder).reverse(), ...[trail.at(-1) ?? "", play.playbook].map(require_engine.parentOf)];
}
function loopIn(task) {
	return task.kind === "map" ? [...task.entries].find(([key]) => key === "loop" || key.startsWith("with_")) : void 0;
}
function globbed(patterns, moment) {
	const { run } = moment;
	const texts = itemsIn(patterns).map((pattern) => run.textOf(pattern, () => pathScopeAt(moment)).text);
	if (texts.some((text) => require_engine.hasHole(text) || /[?[]/.test(text) || require_engine.parentOf(text).includes("*"))) return void 0;
	return texts.flatMap((text) => {
		return (placesOf(text, searchPathAt(moment), "files").map(require_engine.parentOf).map((folder) => run.files.directlyIn(folder).filter((path) => fitsParts(require_engine.nameOf(path), require_engine.nameOf(text).split("*")))).find((paths) => paths.length) ?? []).map((path) => require_engine.implied(absolute(path), patterns));
	});
}
function itemsOf([keyword, written], moment) {
	if (keyword === "with_fileglob") return globbed(written, moment)?.map((value) => ({
		value,
		trust: "firm"
	}));
	const { value, trust } = moment.run.valueOf(written, scopeAt(moment));
	const isUnknown = (each) => each.kind === "unknown";
	let items;
	if (keyword === "loop" || keyword === "with_list") items = value.kind === "list" ? value.members : void 0;
	else if (keyword === "with_items") items = itemsIn(value).some(isUnknown) ? void 0 : itemsIn(value).flatMap(itemsIn);
	else if (keyword === "with_dict" && value.kind === "map") items = Array.from(value.entries, ([key, member]) => require_engine.implied({
		key,
		value: new require_engine.Written(member)
	}, member));
	return items?.map((item) => ({
		value: item,
		trust
	}));
}
function* turnsOf(task, moment, adjust = (turn) => turn) {
	const { run, context } = moment;
	const loop = loopIn(task);
	const items = loop && itemsOf(loop, moment);
	const control = memberOf(task, "loop_control");
	const itemName = textIn(memberOf(control, "loop_var")) ?? "item";
	const indexName = textIn(memberOf(control, "index_var"));
	const given = loop && !items ? both(context.verdict, PERHAPS) : context.verdict;
	const standIn = {
		value: require_engine.unknownAt(task),
		trust: "firm"
	};
	for (const [index, item] of (items ?? [standIn]).entries()) {
		run.steps++;
		if (run.isSpent) return;
		const position = items ? {
			value: require_engine.implied(index, task),
			trust: item.trust
		} : "unknown";
		const ofLoop = (name) => name === itemName ? item : name === indexName ? position : void 0;
		const inLoop = {
			__proto__: Object.prototype,
			...context,
			params: [...context.params, ofLoop],
			turns: [...context.turns, index]
		};
		const turn = adjust(loop ? {
			__proto__: Object.prototype,
			...moment,
			context: inLoop
		} : moment);
		const verdict = run.verdictOf(context.conditions, require_engine.lazy(() => scopeAt(turn)), given);
		if (!isNever(verdict)) yield {
			__proto__: Object.prototype,
			...turn,
			verdict
		};
	}
}
function settingsOf({ action, args }) {
	const settings = {};
	for (const [name, value] of action === "template" ? args : []) {
		const setting = name.endsWith("_blocks") ? flagIn(value) : name.endsWith("_string") ? textIn(value) : void 0;
		if (setting !== void 0) settings[name] = setting;
	}
	return settings;
}
function includer(folders, files, sources, settings) {
	return (name) => {
		const path = placesOf(name, folders, "templates").find((place) => files.has(place));
		const file = path === void 0 ? void 0 : files.get(path);
		if (path !== void 0) sources.add(path);
		const tree = file && require_templates.treeOf(file, "jinja", settings);
		return tree?.kind === "tree" ? tree : void 0;
	};
}
function filesNamed(text, folders, files) {
	if (require_engine.hasHole(require_engine.nameOf(text)) && !/^[^.]*[a-z]/i.test(require_engine.nameOf(text))) return [];
	if (!text.startsWith("\uE000") || !text.includes("/")) return filesAt(placesOf(text, folders, "templates"), files);
	return filesAt(placesOf(text.slice(text.indexOf("/") + 1).replace(/^(?:\.\.?\/)+/, ""), [...folders, ...require_engine.foldersAbove(folders.at(-1) ?? "")], "templates"), files);
}
function renderAt({ turn, task, isGuessed }, template) {
	const { run, host, context } = turn;
	const settings = settingsOf(task);
	const { lookup } = scopeAt(turn);
	const isWeak = isGuessed || !context.play.hosts || isTrial(context.trail[0] ?? "");
	const include = includer([...searchPathAt(turn), require_engine.parentOf(template)], run.files, host.sources, settings);
	const scope = {
		lookup: isWeak ? scopeOf(overridable(lookup)).lookup : lookup,
		include
	};
	const dest = task.args.get("dest");
	return {
		turn,
		scope,
		settings,
		destination: require_engine.lazy(() => dest ? require_engine.parentOf(run.textOf(dest, () => pathScopeAt(turn)).text) : "\uE000")
	};
}
function namingsIn({ task, moments }) {
	const turns = moments.flatMap((moment) => [...turnsOf(task.node, moment)]);
	const namingsAt = (turn, source) => {
		const { text } = turn.run.textOf(source, () => pathScopeAt(turn));
		const paths = filesNamed(text, searchPathAt(turn), turn.run.files);
		return paths.map((path) => ({
			path,
			turn,
			task,
			isGuessed: paths.length > 1 || require_engine.hasHole(require_engine.nameOf(text))
		}));
	};
	const namings = turns.filter(({ verdict }) => verdict.holds !== false).flatMap((turn) => task.sources.flatMap((source) => namingsAt(turn, source)));
	return require_engine.groupBy(namings, ({ path }) => path);
}
const namingsOf = require_engine.memoizedWeakly((files) => files.memoized(namingsIn));
function rendersOf({ path }, { visits, run }) {
	const mayName = (source) => path.endsWith(/[^/}]*$/.exec(textIn(source)?.slice(-255) ?? "")?.[0] ?? "");
	return visits.filter(({ task }) => task.sources.some(mayName)).flatMap((visit) => namingsOf(run.files)(visit).get(path) ?? []).map((naming) => renderAt(naming, path));
}
function partnerOf(main, isAlone, others) {
	if (isAlone && others.length === 1) return others[0];
	const folder = main.destination();
	const beside = others.filter((other) => other.destination() === folder);
	const sameTurn = beside.find(({ turn }) => turn.context.turns.join() === main.turn.context.turns.join());
	return require_engine.hasHole(folder) || beside.length > 1 ? sameTurn : beside[0];
}
function clustersIn(walk, templates) {
	const [first, ...rest] = templates.map((template) => ({
		template,
		byHost: require_engine.groupBy(rendersOf(template, walk), ({ turn }) => turn.host)
	})).filter(({ byHost }) => byHost.size);
	if (!first) return [];
	return [...first.byHost].flatMap(([host, renders]) => renders.map((main) => {
		const partners = rest.flatMap(({ template, byHost }) => {
			const partner = partnerOf(main, renders.length === 1, byHost.get(host) ?? []);
			return partner ? [[template, partner]] : [];
		});
		return [[first.template, main], ...partners];
	}));
}
function outcomeOf(cluster) {
	return cluster.map(([template, { scope, settings }]) => {
		const tree = require_templates.treeOf(template, "jinja", settings);
		if (tree.kind !== "tree") return template.path;
		const { text, used, pieces } = require_templates.renderAhead(tree, scope);
		const places = [...used].flatMap(({ file, start, isImplied }) => isImplied ? [] : [`${file.path}:${start}`]);
		return [
			template.path,
			text,
			...places,
			pieces.map(({ from }) => from.trust[0]).join("")
		].join("\n");
	}).join("\0");
}
function sourcesOf(cluster) {
	const [[, { turn }]] = cluster;
	const hosts = new Set([turn.host]);
	for (const host of hosts) for (const other of host.consulted) hosts.add(other);
	return [turn.run, ...hosts].flatMap(({ sources }) => [...sources]);
}
function traitsOf([[, { turn }]]) {
	const { host, context, run } = turn;
	const [playbook = ""] = context.trail;
	const items = context.turns.length ? ` item ${context.turns.map((index) => index + 1).join(".")}` : "";
	return [
		host.name || playbook,
		items,
		` in ${run.site.paths[0]}`,
		` by ${playbook}`
	];
}
function namesOf(clusters) {
	const all = clusters.map(traitsOf);
	const byHost = require_engine.groupBy(all, ([host]) => host);
	const tells = require_engine.memoized((host) => {
		const [first = [], ...others] = byHost.get(host) ?? [];
		return first.map((trait, index) => !index || others.some((other) => other[index] !== trait));
	});
	const counts = new Map();
	return all.map((traits) => {
		const name = traits.filter((_, index) => tells(traits[0])[index]).join("");
		const count = (counts.get(name) ?? 0) + 1;
		counts.set(name, count);
		return count > 1 ? `${name} (${count})` : name;
	});
}
function instancesOf(clusters, files) {
	const alike = [...require_engine.groupBy(clusters, outcomeOf).values()];
	const firsts = alike.flatMap((group) => group.slice(0, 1));
	const names = namesOf(firsts);
	return firsts.map((first, index) => {
		const inputs = new Map(first.map(([{ path }, { scope, settings }]) => [path, {
			scope,
			settings
		}]));
		const dependsOn = [...new Set(alike[index]?.flatMap(sourcesOf))];
		return {
			name: names[index] ?? "",
			inputs,
			dependsOn,
			errors: files.errorsIn(dependsOn)
		};
	});
}
var Run = class {
	files;
	config;
	site;
	extraVars;
	sources;
	elsewhere = [];
	time = 0;
	steps = 0;
	regroupedAt = 1e400;
	blindAt = 1e400;
	#depth = 0;
	constructor(files, config, site, extraVars) {
		this.extraVars = extraVars;
		this.files = files;
		this.config = config;
		this.site = site;
		this.sources = new Set([...site.paths, ...config.path ? [config.path] : []]);
	}
	get isSpent() {
		return this.steps > PAIRING_LIMITS.steps;
	}
	areHostsKnownAt(time) {
		return this.site.paths.length > 0 && !this.site.isDynamic && time <= this.regroupedAt;
	}
	hostNamed = require_engine.memoized((name) => {
		const sources = new Set();
		return {
			name,
			variables: this.files.memoized((folder) => {
				const found = this.site.variablesOf(name, folder);
				for (const path of found.sources) sources.add(path);
				return found;
			}),
			included: [],
			facts: [],
			sources,
			consulted: new Set()
		};
	});
	#bounded(work) {
		if (this.isSpent || this.#depth >= PAIRING_LIMITS.depth) return void 0;
		this.#depth++;
		const result = work();
		this.#depth--;
		this.steps += result.limit ? PAIRING_LIMITS.steps / 4 : 1;
		return result;
	}
	valueOf(value, scope) {
		const trust = isSample(value.file.path) ? "overridable" : "firm";
		return this.#bounded(() => require_templates.evaluate({
			value,
			trust
		}, scope)) ?? {
			value: require_engine.unknownAt(value),
			trust
		};
	}
	textOf(value, scope) {
		if (!require_templates.jinjaIn(value)) return {
			text: textIn(value) ?? "\uE000",
			trust: "firm"
		};
		const { value: result, trust } = this.valueOf(value, scope());
		return {
			text: textIn(result) ?? (result.kind === "unknown" && result.text || "\uE000"),
			trust
		};
	}
	verdictOf(conditions, scope, given) {
		let verdict = given;
		for (const condition of conditions) {
			if (isNever(verdict)) break;
			verdict = both(verdict, this.#bounded(() => require_templates.evaluateCondition(condition, scope())) ?? PERHAPS);
		}
		return verdict;
	}
};
const KEYWORDS = new Set(`role name vars when tags become become_user become_method become_flags become_exe delegate_to delegate_facts
  connection port remote_user environment no_log run_once ignore_errors ignore_unreachable check_mode diff
  any_errors_fatal throttle timeout debugger collections module_defaults`.split(/\s+/));
function findRole(name, playbook, parent, config, files) {
	const folder = require_engine.parentOf(playbook);
	const own = [
		require_engine.childOf(folder, "roles"),
		...config.rolesPath,
		...parent ? [require_engine.parentOf(parent.folder)] : [],
		folder
	];
	const above = require_engine.foldersAbove(playbook).map((each) => require_engine.childOf(each, "roles"));
	const inCollection = /^\w+\.\w+\.(\w+)$/.exec(name)?.[1];
	const collections = above.filter((roles) => inCollection && files.has(require_engine.childOf(require_engine.parentOf(roles), "galaxy.yml")));
	const places = [...[...own, ...above].map((start) => joined(start, name)), ...collections.map((roles) => `${roles}/${inCollection}`)];
	const parts = [
		"tasks",
		"defaults",
		"vars",
		"meta"
	];
	return places.find((place) => place !== void 0 && parts.some((part) => files.under(require_engine.childOf(place, part)).length));
}
function variableFilesUnder(folder, files) {
	return files.under(folder).filter((path) => require_ansible.VARS_EXTENSIONS.includes(require_ansible.extensionOf(path)) && require_engine.nameOf(path)[0] !== ".");
}
function roleAt(folder, files, entry, args) {
	const sources = [];
	const stemOf = (part) => `${require_engine.childOf(folder, part)}/${textIn(args?.get(`${part}_from`)) ?? "main"}`;
	const pathOf = (part) => [
		".yml",
		".yaml",
		".json",
		""
	].map((extension) => stemOf(part) + extension).find((path) => files.has(path));
	const partIn = (part) => {
		const path = pathOf(part);
		const paths = path ? [path] : variableFilesUnder(stemOf(part), files);
		const sample = paths.length ? void 0 : sampleFor(`${stemOf(part)}.yml`, files);
		sources.push(...sample ? [sample] : paths);
		if (sample) return standInLayer(files, sample);
		return stack(paths.map((each) => fileLayer(files, each, part === "vars" ? "firm" : "overridable")));
	};
	const [tasks, meta] = [pathOf("tasks"), pathOf("meta")];
	const metaFile = meta === void 0 ? void 0 : files.get(meta);
	if (meta) sources.push(meta);
	const inline = layerOf(entry?.kind === "map" && !args ? entry : void 0);
	return {
		folder,
		tasks,
		defaults: partIn("defaults"),
		vars: partIn("vars"),
		given: layerOf(memberOf(entry, "vars")),
		params: (name) => KEYWORDS.has(name) ? void 0 : inline(name),
		dependencies: itemsIn(memberOf(metaFile && variablesIn(metaFile), "dependencies")),
		sources
	};
}
const BY_SYSTEM = /\{\{ *ansible_(?:facts\W+)?(?:os_family|distribution|system|architecture)/;
function varsFileAmong(places, { run: { files }, host }) {
	if (places.some(require_engine.hasHole)) return OPAQUE;
	const path = places.find((place) => files.has(place));
	const found = path ?? places.map((place) => sampleFor(place, files)).find(Boolean);
	if (found === void 0) return OPAQUE;
	host.sources.add(found);
	return path ? fileLayer(files, path) : standInLayer(files, found);
}
function chosenWeakly(layer) {
	return stack([DOUBTING, effectOf({
		holds: true,
		trust: "overridable"
	}, layer)]);
}
function filesLayer(paths, { run, host }) {
	for (const path of paths) host.sources.add(path);
	return stack(paths.map((path) => fileLayer(run.files, path)));
}
function includedIn({ node, args }, turn) {
	const { run } = turn;
	const role = turn.context.roles.at(-1)?.role;
	if (role && !args.has("name") && BY_SYSTEM.test(node.file.slice(node))) return effectOf(PERHAPS, filesLayer(variableFilesUnder(require_engine.childOf(role.folder, "vars"), run.files), turn));
	const written = args.get("dir") ?? args.get("file") ?? args.get("");
	const hasOptions = [...args.keys()].some((key) => ![
		"",
		"file",
		"dir",
		"name"
	].includes(key));
	if (!written || hasOptions) return OPAQUE;
	const { text, trust } = run.textOf(written, () => pathScopeAt(turn));
	const places = placesOf(text, searchPathAt(turn), "vars");
	const inFolder = args.has("dir") && places.map((place) => variableFilesUnder(place, run.files)).find((all) => all[0]);
	const layer = inFolder ? filesLayer(inFolder, turn) : varsFileAmong(places, turn);
	if (textIn(args.get("name")) === void 0) return trust === "firm" ? layer : chosenWeakly(layer);
	const file = run.files.first(places);
	const value = file && variablesIn(file);
	const whole = value ? {
		value,
		trust: isSample(value.file.path) ? "overridable" : trust
	} : "unknown";
	return () => whole;
}
function includedBy(task, moment) {
	const under = task.args.get("name");
	const layerOf = moment.run.files.memoized((at) => {
		const layers = Array.from(turnsOf(task.node, at), (turn) => effectOf(turn.verdict, includedIn(task, turn)));
		return at.run.isSpent ? OPAQUE : stack(layers);
	});
	if (under && require_templates.jinjaIn(under)) return OPAQUE;
	return (name) => under && textIn(under) !== name ? void 0 : layerOf(moment)(name);
}
function isAmbiguous(value) {
	return value.kind === "scalar" && typeof value.value === "string" && /^(?:yes|no|true|false)$/i.test(value.value);
}
function factsIn({ args }, turn) {
	const scope = scopeAt(turn);
	const facts = new Map();
	for (const [name, written] of args) {
		const fact = turn.run.valueOf(written, scope);
		facts.set(name, isAmbiguous(fact.value) ? "unknown" : fact);
	}
	return (name) => facts.get(name);
}
function factsBy(task, moment) {
	const { args, node } = task;
	if ([...args.keys()].some((name) => !/^\w+$/.test(name))) return OPAQUE;
	const layerOf = moment.run.files.memoized((at) => {
		let layer = EMPTY;
		const withEarlier = (turn) => {
			const facts = [...turn.host.facts.filter(({ time }) => time < at.time), {
				time: 0,
				thing: layer
			}];
			return {
				__proto__: Object.prototype,
				...turn,
				host: {
					__proto__: Object.prototype,
					...turn.host,
					facts
				}
			};
		};
		for (const turn of turnsOf(node, at, withEarlier)) {
			const next = stack([layer, effectOf(turn.verdict, factsIn(task, turn))]);
			const found = new Map(Array.from(args.keys(), (name) => [name, next(name)]));
			layer = (name) => found.get(name);
		}
		return at.run.isSpent ? OPAQUE : layer;
	});
	return (name) => args.has(name) ? layerOf(moment)(name) : void 0;
}
function hostsOf(node, vars, run) {
	const scope = () => scopeOf(vars);
	const patterns = itemsIn(memberOf(node, "hosts")).map((pattern) => run.textOf(pattern, scope).text);
	if (patterns.some(require_engine.hasHole)) return void 0;
	const names = selectHosts(patterns, run.site);
	const mayHaveOthers = !run.areHostsKnownAt(run.time);
	return (names.length || !mayHaveOthers ? names : [""]).map(run.hostNamed);
}
function startPlay(node, imported, run) {
	const { trail, conditions } = imported;
	const playbook = trail.at(-1) ?? "";
	const prompted = itemsIn(memberOf(node, "vars_prompt")).map((prompt) => textIn(memberOf(prompt, "name")));
	const vars = stack([
		layerOf(memberOf(node, "vars")),
		...imported.vars,
		unknownNames(prompted)
	]);
	const time = ++run.time;
	const varsOf = run.files.memoized((host) => {
		const moment = {
			run,
			host,
			context,
			time
		};
		const layers = [vars];
		for (const entry of itemsIn(memberOf(node, "vars_files"))) {
			const names = itemsIn(entry).map((name) => run.textOf(name, () => pathScopeAt(moment, stack(layers))));
			const layer = varsFileAmong(names.flatMap(({ text }) => placesOf(text, [require_engine.parentOf(playbook)], "vars")), moment);
			layers.push(names.every(({ trust }) => trust === "firm") ? layer : chosenWeakly(layer));
		}
		return stack(layers);
	});
	const hosts = hostsOf(node, vars, run);
	const context = {
		play: {
			node,
			playbook,
			hosts,
			varsOf,
			exposed: [],
			done: new Set(),
			ended: new Set()
		},
		trail,
		roles: [],
		vars: [],
		params: [],
		conditions,
		verdict: hosts ? ALWAYS : PERHAPS,
		turns: [],
		readAt: 0
	};
	const listed = run.site.hostsIn("all");
	return {
		context,
		hosts: hosts ?? (listed.length ? listed : [""]).map(run.hostNamed)
	};
}
function load(name, moment, above, entry, task) {
	const { run, context } = moment;
	const { text } = run.textOf(name, () => pathScopeAt(moment));
	const parent = above.at(-1) ?? context.roles.at(-1)?.role;
	const folder = findRole(text, context.play.playbook, parent, run.config, run.files);
	const trail = above.map((role) => role.folder);
	run.steps += 20;
	if (folder === void 0 || run.isSpent || !mayEnter(folder, trail)) return void 0;
	const role = roleAt(folder, run.files, entry ?? task?.node, task?.args);
	for (const path of role.sources) run.sources.add(path);
	const needs = role.dependencies.map((each) => loadRole(each, moment, [...above, role]));
	return {
		role,
		dependencies: needs.flatMap((need) => need ? [...need.dependencies, need.role] : []),
		entry,
		needs
	};
}
function loadRole(entry, moment, above = []) {
	return load(memberOf(entry, "role") ?? memberOf(entry, "name") ?? entry, moment, above, entry);
}
function loadIncludedRole(name, task, moment) {
	return load(name, moment, [], void 0, task);
}
function conditionsOf(node, { conditions }) {
	return [...conditions, ...itemsIn(memberOf(node, "when"))];
}
function inside(node, context) {
	const verdict = itemsIn(memberOf(node, "tags")).some((tag) => textIn(tag) === "never") ? both(context.verdict, PERHAPS) : context.verdict;
	return {
		__proto__: Object.prototype,
		...context,
		conditions: conditionsOf(node, context),
		verdict
	};
}
var Walk = class {
	run;
	visits = [];
	constructor(playbook, run) {
		this.run = run;
		this.#playbook({
			trail: [playbook],
			vars: [],
			conditions: []
		});
	}
	#playbook(imported) {
		const { run } = this;
		const { trail } = imported;
		const path = trail.at(-1) ?? "";
		run.sources.add(path);
		for (const entry of playsIn(path, run.files)) {
			if (run.isSpent) return;
			run.steps++;
			const written = importIn(entry);
			if (!written) {
				this.#play(entry, imported);
				continue;
			}
			const vars = [layerOf(memberOf(entry, "vars")), ...imported.vars];
			const next = joined(require_engine.parentOf(path), run.textOf(written, () => scopeOf(OPAQUE)).text);
			if (next === void 0 || !run.files.has(next) || !mayEnter(next, trail)) this.#goBlind();
			else this.#playbook({
				trail: [...trail, next],
				vars,
				conditions: conditionsOf(entry, imported)
			});
		}
	}
	#play(node, imported) {
		const { context, hosts } = startPlay(node, imported, this.run);
		const [host] = hosts;
		if (!host) return;
		const moment = {
			run: this.run,
			host,
			context,
			time: this.run.time
		};
		const roles = itemsIn(memberOf(node, "roles")).map((entry) => loadRole(entry, moment));
		for (const thing of roles) if (thing && !this.run.config.hasPrivateRoleVars) context.play.exposed.push({
			time: 0,
			thing
		});
		this.#tasks(itemsIn(memberOf(node, "pre_tasks")), context, hosts);
		for (const role of roles) this.#role(role, context, hosts);
		for (const part of ["tasks", "post_tasks"]) this.#tasks(itemsIn(memberOf(node, part)), context, hosts);
	}
	#goBlind() {
		this.run.blindAt = Math.min(this.run.blindAt, this.run.time++);
	}
	#role(tree, outer, hosts) {
		if (!tree) return this.#goBlind();
		const { role, entry, needs } = tree;
		const context = {
			__proto__: Object.prototype,
			...inside(entry, outer),
			roles: [...outer.roles, tree]
		};
		for (const need of needs) this.#role(need, context, hosts);
		const isPlain = entry !== void 0 && (entry.kind !== "map" || entry.entries.size === 1) && !outer.readAt;
		if (isPlain && context.play.done.has(role.folder)) return;
		if (isPlain && !context.conditions.length) context.play.done.add(role.folder);
		if (role.tasks) this.#file(role.tasks, context, hosts);
	}
	#file(path, context, hosts) {
		const { run } = this;
		run.sources.add(path);
		run.steps += 20;
		const file = run.files.get(path);
		const tasks = file && mayEnter(path, context.trail) && listIn(file);
		if (tasks) return this.#tasks(tasks, {
			__proto__: Object.prototype,
			...context,
			trail: [...context.trail, path]
		}, hosts);
		const thing = effectOf(context.verdict, OPAQUE);
		for (const host of hosts) host.facts.push({
			time: run.time,
			thing
		});
	}
	#tasks(nodes, outer, all) {
		const { run } = this;
		for (const node of nodes) {
			if (run.isSpent) return;
			run.steps++;
			const { ended } = outer.play;
			const hosts = ended.size ? all.filter((host) => !ended.has(host)) : all;
			const context = {
				__proto__: Object.prototype,
				...inside(node, outer),
				vars: [...outer.vars, layerOf(memberOf(node, "vars"))]
			};
			if (!memberOf(node, "block")) {
				this.#task(taskOf(node), context, hosts);
				continue;
			}
			this.#tasks(itemsIn(memberOf(node, "block")), context, hosts);
			this.#tasks(itemsIn(memberOf(node, "rescue")), {
				__proto__: Object.prototype,
				...context,
				verdict: both(context.verdict, PERHAPS)
			}, hosts);
			this.#tasks(itemsIn(memberOf(node, "always")), context, hosts);
		}
	}
	#task(task, context, hosts) {
		const { run } = this;
		const { node, action, args, sources } = task;
		const registered = textIn(memberOf(node, "register"));
		if (!action && !registered && !sources.length) return;
		run.steps += hosts.length;
		const time = ++run.time;
		const moments = hosts.map((host) => ({
			run,
			host,
			context,
			time
		}));
		const [first] = moments;
		if (!first) return;
		const isOnce = flagIn(memberOf(node, "run_once"));
		const note = (kind, layerAt) => {
			const shared = isOnce ? layerAt(first) : void 0;
			for (const moment of moments) {
				if (shared) moment.host.consulted.add(first.host);
				moment.host[kind].push({
					time,
					thing: shared ?? layerAt(moment)
				});
			}
		};
		if (sources.length) this.visits.push({
			task,
			moments: isOnce ? [first] : moments
		});
		if (action === "add_host" || action === "group_by") run.regroupedAt = Math.min(run.regroupedAt, time);
		if (action === "add_host" || action === "set_fact" && flagIn(memberOf(node, "delegate_facts"))) run.elsewhere.push({
			time,
			thing: unknownNames([...args.keys()].filter((name) => !/^(?:name|groups?)$/.test(name)))
		});
		else if (action === "set_fact") note("facts", (moment) => factsBy(task, moment));
		else if (action === "include_vars") note("included", (moment) => includedBy(task, moment));
		else if (action === "meta") this.#meta(task, moments);
		else if (action?.startsWith("import")) this.#enter(task, first, hosts);
		else if (action?.startsWith("include")) this.#include(task, moments);
		if (registered) note("facts", () => unknownNames([registered]));
	}
	#meta({ node, args }, moments) {
		if (!["end_host", "end_play"].includes(textIn(args.get("")) ?? "")) return;
		for (const moment of moments) if (turnsOf(node, moment).next().value?.verdict.holds) moment.context.play.ended.add(moment.host);
	}
	#include(task, moments) {
		const { node, args } = task;
		const apply = args.get("apply");
		const turns = moments.flatMap((moment) => [...turnsOf(node, moment)]);
		const isAlike = [loopIn(node)?.[1], targetOf(task)].every((part) => !part?.file.slice(part).match(/\{[{%]|^\*/));
		const kindOf = ({ verdict, context }) => `${verdict.holds} ${verdict.trust} ${context.turns.at(-1)}`;
		const groups = require_engine.groupBy(turns, (turn) => isAlike ? kindOf(turn) : turn);
		for (const group of groups.values()) {
			const [turn] = group;
			if (!turn) continue;
			const { context: outer, verdict } = turn;
			const loopLayers = loopIn(node) ? 1 : 0;
			const params = outer.params.toSpliced(outer.params.length - loopLayers, 0, layerOf(memberOf(node, "vars")));
			const vars = [...outer.vars, layerOf(memberOf(apply, "vars"))];
			const context = inside(apply, {
				__proto__: Object.prototype,
				...outer,
				params,
				vars,
				verdict,
				conditions: [],
				readAt: turn.time
			});
			const hosts = group.map(({ host }) => host);
			this.#enter(task, {
				__proto__: Object.prototype,
				...turn,
				context
			}, hosts);
		}
	}
	#enter(task, moment, hosts) {
		const { run } = this;
		const { context } = moment;
		const target = targetOf(task);
		if (!target) return this.#goBlind();
		if (task.action?.endsWith("role")) {
			const thing = loadIncludedRole(target, task, moment);
			const isPublic = flagIn(task.args.get("public")) ?? (task.action === "import_role" && !run.config.hasPrivateRoleVars);
			const inherited = context.roles.slice(-1).map(({ role }) => role.params);
			this.#role(thing, {
				__proto__: Object.prototype,
				...context,
				params: [...context.params, ...inherited]
			}, hosts);
			if (thing && isPublic) context.play.exposed.push({
				time: context.readAt,
				thing
			});
			context.play.exposed.sort((a, b) => a.time - b.time);
			return;
		}
		const { text, trust } = run.textOf(target, () => pathScopeAt(moment));
		const paths = filesAt([...[...new Set(context.trail.map(require_engine.parentOf).reverse())].flatMap((folder) => joined(folder, text) ?? []), ...placesOf(text, searchPathAt(moment), "tasks")], run.files);
		if (require_engine.hasHole(text) || !paths.length) this.#goBlind();
		const verdict = both(context.verdict, require_engine.hasHole(text) ? PERHAPS : {
			__proto__: Object.prototype,
			...ALWAYS,
			trust
		});
		const possible = paths.filter((path) => !require_engine.hasHole(text) || /\.ya?ml$/.test(path) && !context.trail.includes(path));
		for (const path of possible) this.#file(path, {
			__proto__: Object.prototype,
			...context,
			verdict
		}, hosts);
	}
};
const TOO_LARGE = { why: "its playbooks are larger than the limit up to which they are followed" };
var Project = class {
	files;
	#playbooksNear;
	#walksOf;
	constructor(files) {
		this.files = files;
		this.#playbooksNear = files.memoized((template) => playbooksNear(template, files));
		const siteOf = files.memoized((paths) => new Site(paths ? paths.split("\0") : [], files));
		const setupIn = files.memoized((folder) => {
			const config = configAbove(folder, files);
			return {
				config,
				inventories: inventoriesFor(folder, config, files)
			};
		});
		this.#walksOf = files.memoized((playbook) => {
			const { config, inventories } = setupIn(require_engine.parentOf(playbook));
			const extraVars = files.memoized(() => extraVarsFor(playbook, files));
			return (inventories.length ? inventories : [[]]).map((paths) => files.memoized(() => new Walk(playbook, new Run(files, config, siteOf(paths.join("\0")), extraVars))));
		});
	}
	pair(templates) {
		const { files } = this;
		const before = files.misses;
		const playbooks = this.#playbooksNear(templates[0]?.path ?? "");
		if (!playbooks.length) return { why: "no playbook lies near it" };
		const clusters = [];
		let steps = 0;
		let isCut = false;
		for (const walkOf of playbooks.flatMap(this.#walksOf)) {
			if (steps > PAIRING_LIMITS.allSteps) return TOO_LARGE;
			const walk = walkOf();
			const found = clustersIn(walk, templates);
			if (found.length && walk.run.isSpent) return TOO_LARGE;
			for (const cluster of found) clusters.push(cluster);
			steps += walk.run.steps + 100;
			isCut ||= walk.run.isSpent;
		}
		if (files.misses > before) return [];
		if (clusters.length > PAIRING_LIMITS.instances || isCut && !clusters.length) return TOO_LARGE;
		return clusters.length ? instancesOf(clusters, files) : { why: "no `template` task that a playbook runs names it" };
	}
};
function tasksIn(list = []) {
	return list.flatMap((node) => [taskOf(node), ...[
		"block",
		"rescue",
		"always"
	].flatMap((part) => tasksIn(itemsIn(memberOf(node, part))))]);
}
function ownerOf(template) {
	const folder = require_engine.foldersAbove(template).find((each) => require_engine.nameOf(each) === "templates");
	return folder && require_engine.parentOf(folder);
}
function inputsInRole(templates, files) {
	const inputs = templates.flatMap(({ path }) => {
		const name = require_engine.nameOf(path);
		const owner = ownerOf(path);
		const task = (owner === void 0 ? [] : files.under(require_engine.childOf(owner, "tasks"))).flatMap((each) => files.get(each) ?? []).flatMap((file) => file.text.includes(name) ? tasksIn(listIn(file)) : []).find(({ sources }) => sources.some((source) => require_engine.nameOf(textIn(source) ?? "") === name));
		return task ? [[path, {
			scope: require_templates.NOTHING_KNOWN,
			settings: settingsOf(task)
		}]] : [];
	});
	return new Map(inputs);
}
const projectOf = require_engine.memoizedWeakly(async (repository) => new Project(new Files(repository, await repository.walk(""))));
const ANSIBLE_FOLDER = /(?:^|\/)(?:(?:group_|host_)?vars|inventor[^/]*|environments|envs|roles|tasks)\//;
function isJinjaTemplate(path, files) {
	return require_engine.isNamedAsTemplate(path) && !files.has(require_engine.childOf(homeOf(path), "Chart.yaml"));
}
function fedBy(changed, files) {
	const owners = new Set(changed.map(require_engine.parentOf));
	for (const path of changed) {
		const at = path.search(ANSIBLE_FOLDER);
		if (at >= 0) owners.add(path.slice(0, at)).add(require_engine.parentOf(require_engine.varsHomeOf(path) ?? path));
	}
	const enclosing = new Set(changed.flatMap(require_engine.foldersAbove));
	const isFed = require_engine.memoized((home) => {
		const { deep, shallow } = territoryOf(home, files);
		return deep.some((top) => enclosing.has(top)) || shallow.some((top) => owners.has(top));
	});
	return files.under("").filter((path) => isJinjaTemplate(path, files) && isFed(homeOf(path)));
}
function stated(template, vars, files) {
	const owner = ownerOf(template.path);
	const folder = owner ?? require_engine.parentOf(template.path);
	const role = owner !== void 0 && files.under(require_engine.childOf(owner, "tasks")).length ? roleAt(owner, files) : void 0;
	const sources = new Set([...vars.map(({ path }) => path), ...role?.sources ?? []]);
	const given = vars.map((file) => layerIn(file));
	const { lookup } = scopeOf(stack([
		PROVIDED,
		role?.defaults ?? EMPTY,
		role?.vars ?? EMPTY,
		...given
	]));
	const scope = {
		lookup,
		include: includer([folder, require_engine.parentOf(template.path)], files, sources)
	};
	const tree = require_templates.treeOf(template, "jinja");
	if (tree.kind === "tree") require_templates.renderAhead(tree, scope);
	return {
		inputs: new Map([[template.path, { scope }]]),
		dependsOn: [...sources]
	};
}
const PAIRER = {
	async pair(templates, repository) {
		const project = await projectOf(repository);
		const { files } = project;
		const paired = await files.settle(() => project.pair(templates)) ?? TOO_LARGE;
		return "why" in paired ? {
			__proto__: Object.prototype,
			...paired,
			inputs: await files.settle(() => inputsInRole(templates, files))
		} : paired;
	},
	fedBy: async (changed, repository) => fedBy(changed, (await projectOf(repository)).files),
	async stated(template, vars, repository) {
		const { files } = await projectOf(repository);
		const unknown = {
			inputs: new Map([[template.path, { scope: require_templates.NOTHING_KNOWN }]]),
			dependsOn: []
		};
		return await files.settle(() => stated(template, vars, files)) ?? unknown;
	}
};
exports.PAIRER = PAIRER;
