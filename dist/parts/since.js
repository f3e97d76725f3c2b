"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_undone = require("./undone.js");
const require_engine = require("./engine.js");
const require_local = require("./local.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
function commitNamed(root, ref) {
	if (ref.startsWith("-")) return "";
	const idOf = (name) => require_local.gitAnswer(root, "rev-parse", "--verify", "--quiet", name);
	return idOf(ref.startsWith(":/") ? ref : `${ref}^{commit}`);
}
function mergeHeads(file) {
	if ((0, node_fs.existsSync)(file)) return (0, node_fs.readFileSync)(file, "utf8").match(/^[\da-f]+$/gm) ?? [];
	return Object.keys(process.env).flatMap((name) => /^GITHEAD_([\da-f]+)$/.exec(name)?.[1] ?? []);
}
function basesSince(root, ref) {
	const answer = require_local.gitAnswer(root, "rev-parse", "--git-path", "MERGE_HEAD", "--verify", "--quiet", "HEAD");
	const [, mergeFile = "", head = ""] = /^(.*MERGE_HEAD)\n?(.*)/s.exec(answer) ?? [];
	const commit = ref === "HEAD" ? head : commitNamed(root, ref);
	if (!head && (commit || [
		"HEAD",
		"@",
		require_local.gitAnswer(root, "symbolic-ref", "--quiet", "--short", "HEAD")
	].includes(ref))) return [require_local.gitAnswer(root, "hash-object", "-t", "tree", "--stdin")];
	const parents = [head, ...mergeHeads((0, node_path.resolve)(root, mergeFile))];
	if (commit && commit === head) return parents;
	const base = commit && require_local.gitAnswer(root, "merge-base", commit, ...parents);
	if (base) return [base];
	const problem = commit ? `HEAD and ${require_engine.quote(ref)} have no commit in common.` : `Git knows no commit ${require_engine.quote(ref)}.`;
	const isShallow = require_local.gitAnswer(root, "rev-parse", "--is-shallow-repository") === "true";
	throw new require_engine.UsageError(isShallow ? `${problem} This is a shallow clone, so fetch more history.` : problem);
}
function diffFields(root, base) {
	const options = { settings: require_local.withoutFilters(root) };
	const flags = [
		"--raw",
		"--no-abbrev",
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
function differenceFrom(root, base) {
	const fields = diffFields(root, base).reverse();
	const difference = {
		changes: [],
		former: []
	};
	for (let heading; heading = fields.pop();) {
		const [mode = "", , id = "", , status = ""] = heading.slice(1).split(" ");
		const path = fields.pop() ?? "";
		difference.changes.push({
			before: status === "A" ? void 0 : path,
			after: status === "D" ? void 0 : /^[RC]/.test(status) ? fields.pop() : path
		});
		if (status !== "A") difference.former.push({
			path,
			mode,
			id
		});
	}
	return difference;
}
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
function storedTree(root, files, refusals) {
	const entriesOf = require_engine.entriesAmong(files.map(({ path, mode }) => [path, KINDS[mode] ?? "file"]));
	const idsByPath = new Map(files.map(({ path, id }) => [path, id]));
	let wanted = [];
	let batch;
	return {
		entries: async (folder) => entriesOf(folder),
		async read(path) {
			const id = idsByPath.get(path);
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
function indexOf(root) {
	const lines = `\0${require_local.git(root, [
		"ls-files",
		"--stage",
		"--others",
		"--exclude-standard",
		"-t",
		"-z"
	]).toString()}`;
	const stored = (pattern) => Array.from(lines.matchAll(pattern), ([, mode = "", id = "", path = ""]) => ({
		path,
		mode,
		id
	}));
	return {
		links: stored(/\0\w (120000) (\w+) \d\t([^\0]+)/g).map(({ path }) => path),
		sparse: stored(/\0S (\d+) (\w+) \d\t([^\0]+)/g),
		submodules: stored(/\0\w (160000) (\w+) \d\t([^\0]+)/g),
		untracked: Array.from(lines.matchAll(/\0\? ([^\0]+)/g), ([, path = ""]) => path)
	};
}
function withSparseFiles(root, disk, { sparse }) {
	if (!sparse.length) return disk;
	const stored = storedTree(root, sparse, disk.refusals);
	return {
		__proto__: Object.prototype,
		...disk,
		entries: require_engine.memoized(async (folder) => require_engine.united(await stored.entries(folder), await disk.entries(folder))),
		read: async (path) => await disk.read(path) ?? stored.read(path)
	};
}
const BASE_NOT_FETCHED = "Git could not fetch earlier versions of the checked files, so their old findings count as new.";
function sharingReads(disk) {
	const kept = new Map();
	return {
		__proto__: Object.prototype,
		...disk,
		read(path) {
			const content = kept.get(path) ?? disk.read(path);
			if (!kept.delete(path)) kept.set(path, content);
			return content;
		}
	};
}
function asAdded(paths) {
	return Array.from(paths, (path) => ({ after: path.replace(/\/$/, "") }));
}
async function namedButIgnored(snapshot, paths) {
	const named = paths.filter((path) => snapshot.isGitIgnored(path));
	const below = await Promise.all(named.map((path) => snapshot.walk(path)));
	return asAdded([...named, ...below.flat()]);
}
async function draftChanges(drafts, base, known) {
	const changed = new Set(known.map(({ after }) => after));
	const paths = [...drafts.keys()].filter((path) => !changed.has(path));
	return Promise.all(paths.map(async (path) => ({
		before: await base.read(path) && path,
		after: path
	})));
}
async function linksAmong(tree, paths) {
	const links = new Set();
	for (const path of paths) if ((await require_engine.entryAt(tree, path))?.kind === "link") links.add(path);
	return [...links];
}
function newToBoth(first, second) {
	const fingerprints = new Set(second.findings.map(({ fingerprint }) => fingerprint));
	return {
		__proto__: Object.prototype,
		...first,
		findings: first.findings.filter(({ fingerprint }) => fingerprints.has(fingerprint)),
		existing: [...first.existing, ...first.findings.filter(({ fingerprint }) => !fingerprints.has(fingerprint))]
	};
}
async function checkSince(checkout, ref, options) {
	const { root, paths, isRepository, drafts } = checkout;
	if (!isRepository) throw new require_engine.UsageError("--since needs a Git repository.");
	const commits = basesSince(root, ref);
	const index = indexOf(root);
	const disk = sharingReads(withSparseFiles(root, checkout.disk, index));
	const head = require_local.withDrafts(disk, drafts);
	const headSnapshot = require_local.folderSnapshot(checkout, require_engine.WALK_POLICY, head);
	const untracked = [...asAdded(index.untracked), ...await namedButIgnored(headSnapshot, paths)];
	const uncompared = asAdded([...headSnapshot.ignored(), ...index.submodules.map(({ path }) => path)]);
	async function checkAgainst(commit) {
		const { changes, former } = differenceFrom(root, commit);
		const saved = [...changes, ...untracked];
		const unfetched = new Map();
		const base = require_undone.undone(disk, [...saved, ...uncompared], storedTree(root, [...index.submodules, ...former], unfetched));
		const direct = [...saved, ...await draftChanges(drafts, base, saved)];
		const links = await linksAmong(head, [...index.links, ...direct.flatMap(({ after }) => after ?? [])]);
		const linked = await require_undone.changesThroughLinks({
			base,
			head,
			links,
			policy: require_engine.WALK_POLICY,
			tops: paths
		}, direct);
		const baseSnapshot = require_engine.followingLinks(base, {
			__proto__: Object.prototype,
			...require_engine.WALK_POLICY,
			hides: require_local.isNeverEntered
		});
		const result = await require_undone.checkChange(baseSnapshot, headSnapshot, [...direct, ...linked], options, paths);
		if (result.files.some(({ path }) => unfetched.has(path))) require_local.remark(BASE_NOT_FETCHED);
		return require_engine.atRealPaths(result, {
			base,
			head
		});
	}
	const results = [];
	for (const commit of commits) results.push(await checkAgainst(commit));
	return results.reduce(newToBoth);
}
exports.checkSince = checkSince;
