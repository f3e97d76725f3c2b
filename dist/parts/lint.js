"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_engine = require("./engine.js");
const require_links = require("./links.js");
const require_tracking = require("./tracking.js");
const require_folder = require("./folder.js");
const require_cli = require("../cli.js");
const require_workspace = require("./workspace2.js");
// src/cli/results.ts
function fromWorkingDirectory(result, root) {
	if (root === process.cwd()) return result;
	const shown = (path) => require_tracking.slashed((0, node_path.relative)("", (0, node_path.join)(root, path)));
	const withPath = (item) => ({
		...item,
		path: shown(item.path)
	});
	const withFile = (item) => ({
		...item,
		file: shown(item.file)
	});
	const moved = (finding) => ({
		...withFile(finding),
		cluster: shown(finding.cluster),
		related: finding.related.map(withFile)
	});
	return {
		files: result.files.map(withPath),
		clusters: result.clusters.map(withPath),
		findings: result.findings.map(moved),
		existing: result.existing.map(moved),
		fixed: result.fixed.map(moved),
		waivers: result.waivers.map(withFile),
		sources: new Map(Array.from(result.sources, ([path, source]) => [shown(path), source]))
	};
}
function joined(a, b) {
	return {
		files: [...a.files, ...b.files],
		clusters: [...a.clusters, ...b.clusters],
		findings: [...a.findings, ...b.findings],
		existing: [...a.existing, ...b.existing],
		fixed: [...a.fixed, ...b.fixed],
		waivers: [...a.waivers, ...b.waivers],
		sources: new Map([...a.sources, ...b.sources])
	};
}
// src/cli/lint.ts
async function check(workspace, disk, { since, options: given }) {
	const configPath = given.configPath && require_tracking.slashed((0, node_path.relative)(workspace.root, (0, node_path.resolve)(given.configPath)));
	const options = {
		...given,
		configPath
	};
	if (since !== void 0) return (await Promise.resolve().then(() => require("./since.js"))).checkSince(workspace, disk, since, options);
	const result = await require_engine.checkPaths(require_folder.folderSnapshot(workspace, require_links.WALK_POLICY, disk), workspace.paths, options);
	return require_links.atRealPaths(result, {
		base: disk,
		head: disk
	});
}
function remarkOnUnchecked({ root, paths }, { refusals }, result, request) {
	const reported = new Set([...result.files.map(({ path }) => path), ...result.sources.keys()]);
	for (const [path, cause] of refusals) {
		if (reported.has(path)) continue;
		if (paths.some((named) => require_engine.isWithin(named, path))) throw new require_engine.UsageError(`${require_workspace.shownPath(root, path)} cannot be checked, as ${cause}.`);
		require_cli.remark(`${require_workspace.shownPath(root, path)} was skipped, as ${cause}.`);
	}
	if (request.since !== void 0 || process.env.PRE_COMMIT) return;
	for (const path of paths) if (!reported.has(path) && !require_workspace.isFolder((0, node_path.join)(root, path))) require_cli.remark(`${require_workspace.shownPath(root, path)} is no install-config, inventory or other file that shiftlint checks.`);
}
async function lint(request) {
	const results = [];
	let hasSeenAll = true;
	for (const workspace of require_workspace.workspacesOf(request.names)) {
		const disk = require_tracking.diskTree(workspace.root, !workspace.isRepository);
		const checkOnce = () => check(workspace, disk, request);
		const result = await (request.fixes ? (await Promise.resolve().then(() => require("./fix.js"))).fixWorkspace(workspace, checkOnce) : checkOnce());
		remarkOnUnchecked(workspace, disk, result, request);
		const hidden = [...disk.refusals.keys()].filter((path) => !result.sources.has(path) && require_workspace.isFolder((0, node_path.join)(workspace.root, path)));
		if (result.files.length && hidden.some(require_links.WALK_POLICY.isBoundToPlace)) hasSeenAll = false;
		results.push(fromWorkingDirectory(result, workspace.root));
	}
	return {
		result: results.reduce(joined),
		hasSeenAll
	};
}
exports.lint = lint;
