"use strict";
const require_engine = require("./engine.js");
let node_path = require("node:path");
// src/snapshot/links.ts
const MOST_LINKS_IN_PATH = 40;
const MOST_LINKS_IN_WALK = 1e4;
const DANGLES = "it is a symbolic link whose target is missing";
const LOOPS = "it is a symbolic link that leads in a circle";
const LEADS_OUT = "it is a symbolic link that leads out of the repository";
function isAboveRoot(path) {
	return require_engine.isWithin(path, "..");
}
async function resolve(tree, path, start = "") {
	const stuck = (failure) => ({
		path: require_engine.childOf(start, path),
		failure
	});
	let links = 0;
	async function follow(from, way) {
		let at = {
			path: from,
			kind: "folder"
		};
		for (const step of way.split("/")) {
			if (step === "" || step === ".") continue;
			if (at.kind !== "folder") return stuck(at.failure);
			const next = node_path.posix.join(at.path, step).replace(/^\.$/, "");
			if (isAboveRoot(next) && !tree.isUnbounded) return stuck(LEADS_OUT);
			const kind = step === ".." ? "folder" : (await tree.entries(at.path)).get(step)?.kind;
			at = kind === "link" ? await behind(next) : {
				path: next,
				kind
			};
		}
		return at;
	}
	async function behind(link) {
		if (++links > MOST_LINKS_IN_PATH) return stuck(LOOPS);
		const { text = "", failure } = await tree.read(link) ?? {};
		if (failure || node_path.posix.isAbsolute(text)) return stuck(failure ?? LEADS_OUT);
		const found = await follow(require_engine.parentOf(link), text);
		return found.kind ? found : stuck(found.failure ?? DANGLES);
	}
	const folder = await follow(start, require_engine.parentOf(path));
	if (folder.kind !== "folder") return stuck();
	const found = await follow(folder.path, require_engine.nameOf(path));
	return found.kind ? found : {
		...found,
		path: require_engine.childOf(folder.path, require_engine.nameOf(path))
	};
}
function entersLink({ isBoundToPlace }, link, target, top) {
	if (require_engine.isWithin(link, target)) return false;
	return isBoundToPlace(link) || !(require_engine.isWithin(target, top) || isAboveRoot(target));
}
async function readEach(paths, read) {
	const contents = await Promise.all(paths.map(read));
	return new Map(paths.flatMap((path, index) => contents[index] ? [[path, contents[index]]] : []));
}
function followingLinks(tree, policy) {
	const folderAt = require_engine.memoized((folder) => resolve(tree, folder));
	async function listedIn({ path, kind }) {
		return (kind === "folder" ? [...await tree.entries(path)] : []).filter(([name, entry]) => !policy.hides?.(require_engine.childOf(path, name), entry.kind));
	}
	async function list(folder) {
		return (await listedIn(await folderAt(folder))).filter(([, { kind }]) => kind !== "folder").map(([name]) => require_engine.childOf(folder, name));
	}
	async function walk(top) {
		const start = await folderAt(top);
		let links = 0;
		async function visit(folder, real, above) {
			if (above.includes(real.path)) return [];
			const trail = [...above, real.path];
			const entries = await listedIn(real);
			const files = entries.filter(([, { kind }]) => kind === "file").map(([name]) => require_engine.childOf(folder, name));
			const lists = entries.filter(([, { kind }]) => kind !== "file").map(async ([name, { kind }]) => {
				const path = require_engine.childOf(folder, name);
				if (kind === "folder") return visit(path, {
					path: require_engine.childOf(real.path, name),
					kind
				}, trail);
				const found = await resolve(tree, name, real.path);
				if (found.kind !== "folder") return [path];
				if (!entersLink(policy, path, found.path, start.path)) return [];
				if (++links > MOST_LINKS_IN_WALK) throw new require_engine.UsageError(`A folder leads through more than ${MOST_LINKS_IN_WALK} symbolic links.`);
				return visit(path, found, trail);
			});
			return lists.length ? files.concat((await Promise.all(lists)).flat()) : files;
		}
		return visit(top, start, []);
	}
	async function read(path) {
		const folder = await folderAt(require_engine.parentOf(path));
		if (folder.kind !== "folder") return void 0;
		const name = require_engine.nameOf(path);
		if ((await tree.entries(folder.path)).get(name)?.kind === "file") return tree.read(require_engine.childOf(folder.path, name));
		const found = await resolve(tree, name, folder.path);
		if (found.failure) return require_engine.unreadable(found.failure);
		return found.kind === "file" ? tree.read(found.path) : void 0;
	}
	return {
		list,
		walk,
		read: (paths) => readEach(paths, read),
		tracked: async (paths) => new Set(paths)
	};
}
// src/engine/links.ts
const WALK_POLICY = { isBoundToPlace: (path) => /(?:^|\/)(?:(?:group|host)_vars(?:\/|$)|(?:inventory|inventories|etc)$)/.test(path) };
function moverIn(tree) {
	const destinationOf = require_engine.memoized((path) => resolve(tree, path));
	return async (place) => {
		const { path } = await destinationOf(place.file);
		return path === place.file ? place : {
			...place,
			file: path
		};
	};
}
async function findingsAtRealPaths(move, findings) {
	const sightings = [];
	for (const finding of findings) {
		const moved = await move(finding);
		const related = await Promise.all(finding.related.map(move));
		sightings.push({
			finding: related.length ? {
				...moved,
				related
			} : moved,
			through: finding.file
		});
	}
	if (sightings.every(({ finding, through }) => finding.file === through)) return sightings.map(({ finding }) => finding);
	return [...require_engine.groupBy(sightings, ({ finding: { rule, file, line, column } }) => `${rule}:${line}:${column}:${file}`).values()].flatMap((group) => {
		const gravest = require_engine.SEVERITIES.findLast((severity) => group.some(({ finding }) => finding.severity === severity));
		const ways = new Set(group.filter(({ finding }) => finding.severity === gravest).map(({ through }) => through));
		const said = new Set();
		return group.filter(({ finding: { message }, through }) => ways.has(through) && !said.has(message) && said.add(message)).map(({ finding }) => finding);
	}).sort((a, b) => a.line - b.line || a.column - b.column).sort(require_engine.inOrderOf(({ file }) => file));
}
async function atRealPaths(result, { base, head }) {
	const move = moverIn(head);
	const sources = await Promise.all(Array.from(result.sources, ([file, source]) => move({
		file,
		source
	})));
	return {
		...result,
		findings: await findingsAtRealPaths(move, result.findings),
		existing: await findingsAtRealPaths(move, result.existing),
		fixed: await findingsAtRealPaths(moverIn(base), result.fixed),
		waivers: await Promise.all(result.waivers.map(async (each) => move({
			...each,
			hides: await findingsAtRealPaths(move, each.hides)
		}))),
		sources: new Map(sources.map(({ file, source }) => [file, source]))
	};
}
Object.defineProperty(exports, "WALK_POLICY", {
	enumerable: true,
	get: function() {
		return WALK_POLICY;
	}
});
Object.defineProperty(exports, "atRealPaths", {
	enumerable: true,
	get: function() {
		return atRealPaths;
	}
});
Object.defineProperty(exports, "entersLink", {
	enumerable: true,
	get: function() {
		return entersLink;
	}
});
Object.defineProperty(exports, "followingLinks", {
	enumerable: true,
	get: function() {
		return followingLinks;
	}
});
Object.defineProperty(exports, "readEach", {
	enumerable: true,
	get: function() {
		return readEach;
	}
});
Object.defineProperty(exports, "resolve", {
	enumerable: true,
	get: function() {
		return resolve;
	}
});
