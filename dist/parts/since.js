"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_linked_change = require("./linked-change.js");
const require_engine = require("./engine.js");
const require_lint = require("./lint.js");
// src/snapshot/local/commit.ts
const KINDS = {
	"040000": "folder",
	"160000": "folder",
	"120000": "link"
};
function mergeBaseWith(root, ref) {
	try {
		return require_lint.git(root, [
			"merge-base",
			"--end-of-options",
			ref,
			"HEAD"
		]).toString().trim();
	} catch (error) {
		throw new require_engine.UsageError(`Git finds no merge base of HEAD and ${require_engine.quote(ref)}. In a shallow clone, fetch more history.`, { cause: error });
	}
}
function changesSince(root, commit) {
	const fields = require_lint.gitFields(root, [
		"diff",
		"--name-status",
		"--find-renames",
		"--no-ext-diff",
		"-z",
		commit,
		"--"
	]).reverse();
	const changes = [];
	for (let status; status = fields.pop();) {
		const path = fields.pop();
		changes.push({
			before: status === "A" ? void 0 : path,
			after: status === "D" ? void 0 : /^[RC]/.test(status) ? fields.pop() : path
		});
	}
	return [...changes, ...require_lint.gitFields(root, [
		"ls-files",
		"--others",
		"--exclude-standard",
		"-z"
	]).map((after) => ({ after }))];
}
function readBlobs(root, ids) {
	const output = require_lint.git(root, ["cat-file", "--batch"], `${ids.join("\n")}\n`);
	const contents = new Map();
	let at = 0;
	for (const id of ids) {
		const start = output.indexOf("\n", at) + 1;
		const size = Number(output.toString("latin1", at, start).split(" ")[2]);
		if (Number.isNaN(size)) throw new require_engine.UsageError(`Git cannot read the object ${id}.`);
		contents.set(id, {
			text: output.toString("utf8", start, start + Math.min(size, require_engine.LIMITS.fileBytes)),
			isCut: size > require_engine.LIMITS.fileBytes
		});
		at = start + size + 1;
	}
	return contents;
}
function commitTree(root, commit) {
	const entries = require_lint.gitFields(root, [
		"ls-tree",
		"-r",
		"-t",
		"-z",
		commit
	]).map((field) => {
		const tab = field.indexOf("	");
		const [mode, , id] = field.slice(0, tab).split(" ");
		return {
			path: field.slice(tab + 1),
			id,
			kind: KINDS[mode] ?? "file"
		};
	});
	const folders = new Map(Array.from(require_engine.groupBy(entries, ({ path }) => require_engine.parentOf(path)), ([folder, own]) => [folder, new Map(own.map((entry) => [require_engine.nameOf(entry.path), entry]))]));
	let wanted = [];
	let batch;
	return {
		links: entries.filter(({ kind }) => kind === "link").map(({ path }) => path),
		entries: async (folder) => folders.get(folder) ?? new Map(),
		async read(path) {
			const id = folders.get(require_engine.parentOf(path))?.get(require_engine.nameOf(path))?.id;
			if (!id) return void 0;
			wanted.push(id);
			batch ??= new Promise(setImmediate).then(() => {
				const ids = wanted;
				[wanted, batch] = [[], void 0];
				return readBlobs(root, ids);
			});
			return (await batch).get(id);
		}
	};
}
// src/cli/since.ts
async function checkSince(workspace, ref, options) {
	const { root, paths, isRepository } = workspace;
	if (!isRepository) throw new require_engine.UsageError("--since needs a Git repository.");
	const commit = mergeBaseWith(root, ref);
	const trees = {
		base: commitTree(root, commit),
		head: commitTree(root, "HEAD")
	};
	const direct = changesSince(root, commit);
	const linked = trees.head.links.length ? await require_linked_change.changesThroughLinks(trees, trees.head.links, direct) : [];
	const isNamed = (path) => path !== void 0 && paths.some((named) => require_lint.isInside(`/${named}`, `/${path}`));
	const changes = [...direct, ...linked].filter(({ before, after }) => isNamed(before) || isNamed(after));
	return require_linked_change.checkChange(require_engine.followingLinks(trees.base), require_lint.folderSnapshot(workspace), changes, options);
}
exports.checkSince = checkSince;
