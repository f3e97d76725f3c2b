"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_engine = require("./engine.js");
const require_local = require("./local.js");
function pathIn(workspace, name) {
	const path = require_local.slashed((0, node_path.relative)(workspace, (0, node_path.resolve)(workspace, name)));
	if (require_engine.isAboveRoot(path) || (0, node_path.isAbsolute)(path)) throw new require_engine.UsageError(`The input \`paths\` names ${require_engine.quote(name)}, which is outside the workspace.`);
	return path;
}
async function checkWorkspace(names, options) {
	const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
	const root = node_fs.realpathSync.native(workspace);
	const paths = names.map((name) => pathIn(workspace, name));
	const disk = require_local.diskTree(root, false, require_engine.tuneForReading);
	const snapshot = require_local.folderSnapshot({
		root,
		isRepository: false,
		paths
	}, require_engine.WALK_POLICY, disk);
	const result = await require_engine.atRealPaths(await require_engine.checkPaths(snapshot, paths, options), {
		base: disk,
		head: disk
	});
	const ours = result.files.filter(({ kind }) => kind !== "shiftlint-config");
	const empty = paths.filter((top) => !ours.some(({ path }) => require_engine.isWithin$1(path, top))).map((top) => {
		const state = (0, node_fs.existsSync)((0, node_path.resolve)(root, top)) ? "holds nothing to check" : "does not exist";
		return `The input \`paths\` names ${require_engine.quote(top || ".")}, which ${state}.`;
	});
	const refused = [...disk.refusals].filter(([path]) => paths.some((top) => require_engine.isWithin$1(path, top))).map(([path, cause]) => `${require_engine.quote(path)} cannot be checked, as ${cause}.`);
	return {
		result,
		gaps: [...empty, ...refused]
	};
}
exports.checkWorkspace = checkWorkspace;
