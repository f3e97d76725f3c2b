"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_linked_changes = require("./linked-changes.js");
const require_engine = require("./engine.js");
const require_local = require("./local.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const KINDS = {
	"160000": "folder",
	"120000": "link"
};
function readBlobs(root, ids) {
	const output = require_local.git(root, ["cat-file", "--batch"], { input: ids.map((id) => `${id}\n`).join("") });
	const contents = new Map();
	let at = 0;
	for (const id of ids) {
		const start = output.indexOf("\n", at) + 1;
		const size = Number(output.toString("latin1", at, start).split(" ")[2]);
		at = Number.isNaN(size) ? start : start + size + 1;
		if (Number.isNaN(size)) continue;
		const bytes = output.subarray(start, start + Math.min(size, require_engine.LIMITS.fileBytes));
		contents.set(id, require_engine.contentOf(bytes, size > require_engine.LIMITS.fileBytes));
	}
	return contents;
}
function readFetchedBlobs(root, ids) {
	try {
		return readBlobs(root, ids);
	} catch {
		const all = require_local.git(root, [
			"cat-file",
			"--batch-all-objects",
			"--unordered",
			"--batch-check=%(objectname)"
		]);
		const fetched = new Set(all.toString().split("\n"));
		return readBlobs(root, ids.filter((id) => fetched.has(id)));
	}
}
function storedTree(root, lines, format, refusals) {
	const entriesOf = require_engine.memoized((_folder) => new Map());
	const links = [];
	for (const line of lines) {
		const [, mode = "", id, path] = format.exec(line) ?? [];
		if (!path) continue;
		const kind = KINDS[mode] ?? "file";
		if (kind === "link") links.push(path);
		entriesOf(require_engine.parentOf(path)).set(require_engine.nameOf(path), {
			path,
			kind,
			id
		});
		for (let at = require_engine.parentOf(path); at && !entriesOf(require_engine.parentOf(at)).has(require_engine.nameOf(at)); at = require_engine.parentOf(at)) entriesOf(require_engine.parentOf(at)).set(require_engine.nameOf(at), {
			path: at,
			kind: "folder"
		});
	}
	let wanted = [];
	let batch;
	return {
		links,
		refusals,
		entries: async (folder) => entriesOf(folder),
		async read(path) {
			const id = entriesOf(require_engine.parentOf(path)).get(require_engine.nameOf(path))?.id;
			if (!id) return void 0;
			wanted.push(id);
			batch ??= new Promise(setImmediate).then(() => {
				const ids = wanted;
				[wanted, batch] = [[], void 0];
				return readFetchedBlobs(root, ids);
			});
			const content = (await batch).get(id);
			if (content) return content;
			const cause = `this partial clone has not fetched its content (object ${id.slice(0, 8)})`;
			refusals.set(path, cause);
			return require_engine.unreadable(cause);
		}
	};
}
function commitTree(root, commit) {
	return storedTree(root, require_local.gitFields(root, [
		"ls-tree",
		"-r",
		"-z",
		commit
	]), /^(\d+) \w+ (\w+)\t(.*)/s, new Map());
}
function withSparseFiles(root, onDisk) {
	const left = storedTree(root, require_local.gitFields(root, [
		"ls-files",
		"--stage",
		"-t",
		"-z"
	]), /^S (\d+) (\w+) \d\t(.*)/s, onDisk.refusals);
	return {
		entries: require_engine.memoized(async (folder) => new Map([...await left.entries(folder), ...await onDisk.entries(folder)])),
		read: async (path) => await onDisk.read(path) ?? left.read(path)
	};
}
function commitNamed(root, ref) {
	if (ref.startsWith("-")) return "";
	const id = require_local.gitAnswer(root, "rev-parse", "--verify", "--quiet", ref);
	return id && require_local.gitAnswer(root, "rev-parse", "--verify", "--quiet", `${id}^{commit}`);
}
function mergeHeads(root) {
	const file = (0, node_path.resolve)(root, require_local.gitAnswer(root, "rev-parse", "--git-path", "MERGE_HEAD"));
	if ((0, node_fs.existsSync)(file)) return (0, node_fs.readFileSync)(file, "utf8").match(/^[\da-f]+$/gm) ?? [];
	return Object.keys(process.env).flatMap((name) => /^GITHEAD_([\da-f]+)$/.exec(name)?.[1] ?? []);
}
function basesSince(root, ref) {
	const head = commitNamed(root, "HEAD");
	const commit = ref === "HEAD" ? head : commitNamed(root, ref);
	if (!head && (commit || [
		"HEAD",
		"@",
		require_local.gitAnswer(root, "symbolic-ref", "--quiet", "--short", "HEAD")
	].includes(ref))) return [require_local.gitAnswer(root, "hash-object", "-t", "tree", "--stdin")];
	const parents = [head, ...mergeHeads(root)];
	if (commit && commit === head) return parents;
	const base = commit && require_local.gitAnswer(root, "merge-base", commit, ...parents);
	if (base) return [base];
	const problem = commit ? `HEAD and ${require_engine.quote(ref)} have no commit in common.` : `Git knows no commit ${require_engine.quote(ref)}.`;
	const isShallow = require_local.gitAnswer(root, "rev-parse", "--is-shallow-repository") === "true";
	throw new require_engine.UsageError(isShallow ? `${problem} This is a shallow clone, so fetch more history.` : problem);
}
function differences(root, base) {
	const options = { settings: require_local.withoutFilters(root) };
	const flags = [
		"--name-status",
		"--no-ext-diff",
		"--no-textconv",
		"--ignore-submodules=all",
		"-z"
	];
	const diff = (renames) => require_local.gitFields(root, [
		"diff",
		...flags,
		renames,
		base,
		"--"
	], options);
	try {
		return diff("--find-renames");
	} catch {
		return diff("--find-renames=100%");
	}
}
function changesSince(root, base) {
	const fields = differences(root, base).reverse();
	const changes = [];
	for (let status; status = fields.pop();) {
		const path = fields.pop();
		changes.push({
			before: status === "A" ? void 0 : path,
			after: status === "D" ? void 0 : /^[RC]/.test(status) ? fields.pop() : path
		});
	}
	const untracked = require_local.gitFields(root, [
		"ls-files",
		"--others",
		"--exclude-standard",
		"-z"
	]);
	return [...changes, ...untracked.map((after) => ({ after }))];
}
const BASE_NOT_FETCHED = "Git could not fetch earlier versions of the checked files, so their old findings count as new.";
async function namedButIgnored(snapshot, paths) {
	const named = paths.filter((path) => snapshot.isGitIgnored(path));
	const below = await Promise.all(named.map((path) => snapshot.walk(path)));
	return [...named, ...below.flat()].map((after) => ({ after }));
}
async function draftChanges({ drafts }, base, known) {
	const changed = new Set(known.map(({ after }) => after));
	const paths = [...drafts.keys()].filter((path) => !changed.has(path));
	return Promise.all(paths.map(async (path) => ({
		before: await base.read(path) && path,
		after: path
	})));
}
async function linksAmong(tree, paths) {
	const links = new Set();
	for (const path of paths) if ((await tree.entries(require_engine.parentOf(path))).get(require_engine.nameOf(path))?.kind === "link") links.add(path);
	return [...links];
}
function newToBoth(first, second) {
	const fingerprints = new Set(second.findings.map(({ fingerprint }) => fingerprint));
	return {
		...first,
		findings: first.findings.filter(({ fingerprint }) => fingerprints.has(fingerprint)),
		existing: [...first.existing, ...first.findings.filter(({ fingerprint }) => !fingerprints.has(fingerprint))]
	};
}
async function checkSince(workspace, disk, ref, options) {
	const { root, paths, isRepository } = workspace;
	if (!isRepository) throw new require_engine.UsageError("--since needs a Git repository.");
	const commits = basesSince(root, ref);
	const head = withSparseFiles(root, disk);
	const snapshot = require_local.folderSnapshot(workspace, require_engine.WALK_POLICY, disk, head);
	const ignored = await namedButIgnored(snapshot, paths);
	const results = [];
	for (const commit of commits) {
		const base = commitTree(root, commit);
		const saved = [...changesSince(root, commit), ...ignored];
		const direct = [...saved, ...await draftChanges(disk, base, saved)];
		const links = await linksAmong(head, [...base.links, ...direct.flatMap(({ after }) => after ?? [])]);
		const linked = await require_linked_changes.changesThroughLinks({
			base,
			head,
			links,
			policy: require_engine.WALK_POLICY,
			tops: paths
		}, direct);
		const result = await require_linked_changes.checkChange(require_engine.followingLinks(base, require_engine.WALK_POLICY), snapshot, [...direct, ...linked], options, paths);
		if (result.files.some(({ path }) => base.refusals.has(path))) require_local.remark(BASE_NOT_FETCHED);
		results.push(await require_engine.atRealPaths(result, {
			base,
			head
		}));
	}
	return results.reduce(newToBoth);
}
exports.checkSince = checkSince;
