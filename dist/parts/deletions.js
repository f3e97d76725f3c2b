"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_local = require("./local.js");
const require_since = require("./since.js");
async function checkDeletions(workspace, disk, { since, options }) {
	const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to } = process.env;
	const range = from && to ? ["--end-of-options", `${from}...${to}`] : ["--cached"];
	const deleted = require_local.gitFields(workspace.root, [
		"diff",
		"--name-only",
		"-z",
		"--no-renames",
		"--diff-filter=D",
		...range
	]);
	if (!deleted.length) return require_local.NOTHING_CHECKED;
	const settings = await require_engine.loadSettings(require_local.folderSnapshot(workspace, require_engine.WALK_POLICY, disk), options);
	const paths = deleted.filter((path) => !settings.isIgnored(path));
	return require_since.checkSince({
		...workspace,
		paths
	}, disk, since ?? (from || "HEAD"), options);
}
exports.checkDeletions = checkDeletions;
