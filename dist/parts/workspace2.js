"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_engine = require("./engine.js");
const require_links = require("./links.js");
const require_tracking = require("./tracking.js");
// src/cli/workspace.ts
function shownPath(root, path) {
	return require_engine.printable((0, node_path.relative)("", (0, node_path.join)(root, path)) || ".");
}
function isFolder(path) {
	return (0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
function isInside(folder, path) {
	const way = (0, node_path.relative)(folder, path);
	return way !== ".." && !way.startsWith(`..${node_path.sep}`) && !(0, node_path.isAbsolute)(way);
}
function withoutAliases(path) {
	if ((0, node_path.dirname)(path) === path) return path;
	const here = (0, node_path.join)(withoutAliases((0, node_path.dirname)(path)), (0, node_path.basename)(path));
	const real = node_fs.realpathSync.native(here);
	if (!require_links.WALK_POLICY.isBoundToPlace(require_tracking.slashed(here)) && (isFolder(here) || !(0, node_fs.lstatSync)(here).isSymbolicLink())) return real;
	const repository = require_tracking.nearestWith(".git", (0, node_path.dirname)(here));
	return !repository || isInside(repository, real) ? here : real;
}
function locate(name) {
	if (!(0, node_fs.existsSync)(name)) {
		const isLink = (0, node_fs.lstatSync)(name, { throwIfNoEntry: false });
		throw new require_engine.UsageError(`${require_engine.quote(name)} ${isLink ? "is a symbolic link that leads nowhere" : "does not exist"}.`);
	}
	if (!isFolder(name) && !(0, node_fs.statSync)(name).isFile()) throw new require_engine.UsageError(`${require_engine.quote(name)} is neither a file nor a folder.`);
	return withoutAliases((0, node_path.resolve)(name));
}
function rootOf(path) {
	const folder = isFolder(path) ? path : (0, node_path.dirname)(path);
	const marked = require_tracking.nearestWith(".git", folder) ?? require_tracking.nearestWith(".shiftlint.yml", folder);
	if (marked) return marked;
	const home = (0, node_path.resolve)(require_engine.varsHomeOf(`${require_tracking.slashed(folder)}/`) ?? folder);
	if (isInside(process.cwd(), home)) return process.cwd();
	return require_engine.mayBeSatellite$1(require_tracking.slashed(path)) ? (0, node_path.resolve)(require_tracking.slashed(home).replace(/\/etc\/(?:sysconfig|origin\/master)$/, "")) : home;
}
function workspacesOf(names) {
	return Array.from(require_engine.groupBy(names.map(locate), rootOf), ([root, paths]) => ({
		root: node_fs.realpathSync.native(root),
		isRepository: (0, node_fs.existsSync)((0, node_path.join)(root, ".git")),
		paths: paths.map((path) => require_tracking.slashed((0, node_path.relative)(root, path)))
	}));
}
Object.defineProperty(exports, "isFolder", {
	enumerable: true,
	get: function() {
		return isFolder;
	}
});
Object.defineProperty(exports, "isInside", {
	enumerable: true,
	get: function() {
		return isInside;
	}
});
Object.defineProperty(exports, "shownPath", {
	enumerable: true,
	get: function() {
		return shownPath;
	}
});
Object.defineProperty(exports, "workspacesOf", {
	enumerable: true,
	get: function() {
		return workspacesOf;
	}
});
