"use strict";
const require_engine = require("./engine.js");
const require_links = require("./links.js");
const require_tracking = require("./tracking.js");
// src/snapshot/local/folder.ts
const NEVER_ENTERED = new Set([".git", "node_modules"]);
function folderSnapshot({ root, isRepository, paths }, policy, disk, tree = disk) {
	const ignored = require_engine.lazy(() => isRepository ? require_tracking.ignoredIn(root) : new Set());
	const isGitIgnored = (path) => path !== "" && (ignored().has(path) || ignored().has(`${path}/`) || isGitIgnored(require_engine.parentOf(path)));
	const homes = require_engine.lazy(() => [...new Set(paths.filter((path) => ignored().has(path)).map(require_engine.parentOf))]);
	function hides(path, kind) {
		if (kind !== "file" && NEVER_ENTERED.has(require_engine.nameOf(path))) return true;
		if (!ignored().has(kind === "folder" ? `${path}/` : path)) return false;
		const folder = require_engine.parentOf(path);
		const mayBeCompanion = (home) => policy.isBoundToPlace(path) ? require_engine.isWithin(path, home) : kind !== "folder" && require_engine.isWithin(home, folder);
		return !homes().some(mayBeCompanion);
	}
	const snapshot = require_links.followingLinks(tree, {
		...policy,
		hides
	});
	return {
		...snapshot,
		isGitIgnored,
		async read(wanted) {
			const contents = await snapshot.read(wanted.filter((path) => !require_engine.isWithin(path, "..")));
			for (const path of wanted.filter((each) => require_engine.isWithin(each, ".."))) {
				const content = disk.readFile(path);
				if (content) contents.set(path, content);
			}
			return contents;
		},
		async tracked(wanted) {
			const real = await Promise.all(wanted.map(async (path) => (await require_links.resolve(tree, path)).path));
			const tracked = require_tracking.trackedAmong(root, real);
			return new Set(wanted.filter((_, index) => tracked.has(real[index] ?? "")));
		}
	};
}
Object.defineProperty(exports, "folderSnapshot", {
	enumerable: true,
	get: function() {
		return folderSnapshot;
	}
});
