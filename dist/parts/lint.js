"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_engine = require("./engine.js");
const require_repair = require("./repair.js");
let node_fs = require("node:fs");
// src/snapshot/local/git.ts
function git(folder, args, input) {
	const { spawnSync } = process.getBuiltinModule("node:child_process");
	const { status, stdout, stderr, error } = spawnSync("git", [
		"-c",
		"core.fsmonitor=false",
		"--literal-pathspecs",
		...args
	], {
		cwd: folder,
		input,
		maxBuffer: 1e400
	});
	if (status === 0) return stdout;
	const reason = error?.message ?? stderr.toString().trim().split("\n")[0];
	throw new require_engine.UsageError(`git ${args[0]} failed${reason ? `: ${require_engine.printable(reason)}` : "."}`);
}
function gitFields(folder, args) {
	return git(folder, args).toString().split("\0").slice(0, -1);
}
// src/snapshot/local/tracking.ts
function nearestWith(name, folder) {
	if ((0, node_fs.existsSync)((0, node_path.join)(folder, name))) return folder;
	return (0, node_path.dirname)(folder) === folder ? void 0 : nearestWith(name, (0, node_path.dirname)(folder));
}
function listFiles(repository, ...flags) {
	try {
		return gitFields(repository, [
			"ls-files",
			"-z",
			...flags
		]);
	} catch (error) {
		if (error instanceof require_engine.UsageError) return void 0;
		throw error;
	}
}
function ignoredIn(repository) {
	return new Set(listFiles(repository, "--others", "--ignored", "--exclude-standard", "--directory"));
}
function trackedAmong(root, paths) {
	const isTrackedIn = require_engine.memoized((repository) => {
		const names = listFiles(repository, "--cached");
		const tracked = new Set(names?.map((name) => (0, node_path.join)(repository, name)));
		return (real) => !names || tracked.has(real);
	});
	return new Set(paths.filter((path) => {
		const real = (0, node_fs.realpathSync)((0, node_path.join)(root, path));
		const repository = nearestWith(".git", (0, node_path.dirname)(real));
		return repository !== void 0 && isTrackedIn(repository)(real);
	}));
}
// src/snapshot/local/folder.ts
const NEVER_ENTERED = new Set([".git", "node_modules"]);
const NOTHING_THERE = new Set([
	"ENOENT",
	"ENOTDIR",
	"EISDIR",
	"ELOOP"
]);
const SAMPLE_BYTES = 512e3;
const MOST_FOLDER_LINKS = 4;
function unlessAbsent(read) {
	try {
		return read();
	} catch (error) {
		if (NOTHING_THERE.has(error.code ?? "")) return void 0;
		throw error;
	}
}
function statOf(path) {
	return unlessAbsent(() => (0, node_fs.statSync)(path, { throwIfNoEntry: false }));
}
const sample = Buffer.allocUnsafe(SAMPLE_BYTES);
function contentOf(path) {
	const descriptor = (0, node_fs.openSync)(path, "r");
	try {
		let length = 0;
		while (length < SAMPLE_BYTES) {
			const count = (0, node_fs.readSync)(descriptor, sample, length, SAMPLE_BYTES - length, length);
			if (!count) break;
			length += count;
		}
		const text = sample.toString("utf8", 0, length);
		if (length < SAMPLE_BYTES) return { text };
		return (0, node_fs.fstatSync)(descriptor).size > require_engine.LIMITS.fileBytes ? {
			text,
			isCut: true
		} : { text: (0, node_fs.readFileSync)(descriptor, "utf8") };
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function folderSnapshot({ root, isRepository }) {
	let ignored;
	function collect(folder, isDeep, files = [], links = 0) {
		const entries = unlessAbsent(() => (0, node_fs.readdirSync)(`${root}/${folder}`, { withFileTypes: true })) ?? [];
		if (entries.length) ignored ??= isRepository ? ignoredIn(root) : new Set();
		for (const entry of entries) {
			const path = require_engine.childOf(folder, entry.name);
			const isLink = entry.isSymbolicLink();
			const target = isLink ? statOf(`${root}/${path}`) : entry;
			if (target?.isFile() && !ignored.has(path)) files.push(path);
			if (!isDeep || !target?.isDirectory() || NEVER_ENTERED.has(entry.name) || ignored.has(`${path}/`)) continue;
			if (!isLink || links < MOST_FOLDER_LINKS && require_engine.varsHomeOf(`${path}/`) !== void 0) collect(path, true, files, links + Number(isLink));
		}
		return files;
	}
	return {
		list: async (folder) => collect(folder, false),
		walk: async (folder) => collect(folder, true),
		async read(paths) {
			const contents = new Map();
			for (const path of paths) {
				const content = unlessAbsent(() => contentOf(`${root}/${path}`));
				if (content) contents.set(path, content);
			}
			return contents;
		},
		tracked: async (paths) => trackedAmong(root, paths)
	};
}
// src/cli/workspace.ts
function slashed(path) {
	return path.replaceAll(node_path.sep, "/");
}
function isInside(folder, path) {
	const way = (0, node_path.relative)(folder, path);
	return way !== ".." && !way.startsWith(`..${node_path.sep}`) && !(0, node_path.isAbsolute)(way);
}
function rootOf(path) {
	const stats = statOf(path);
	if (!stats) throw new require_engine.UsageError(`${require_engine.quote((0, node_path.relative)("", path))} does not exist.`);
	if (!stats.isDirectory() && !stats.isFile()) throw new require_engine.UsageError(`${require_engine.quote((0, node_path.relative)("", path))} is neither a file nor a folder.`);
	const folder = stats.isDirectory() ? path : (0, node_path.dirname)(path);
	const marked = nearestWith(".git", folder) ?? nearestWith(".shiftlint.yml", folder);
	if (marked) return marked;
	const home = (0, node_path.resolve)(require_engine.varsHomeOf(`${slashed(folder)}/`) ?? folder);
	if (isInside(process.cwd(), home)) return process.cwd();
	return require_engine.mayBeSatellite(slashed(path)) ? (0, node_path.resolve)(slashed(home).replace(/\/etc\/(?:sysconfig|origin\/master)$/, "")) : home;
}
function workspacesOf(names) {
	return Array.from(require_engine.groupBy(names.map((name) => (0, node_path.resolve)(name)), rootOf), ([root, paths]) => ({
		root,
		isRepository: (0, node_fs.existsSync)((0, node_path.join)(root, ".git")),
		paths: paths.map((path) => slashed((0, node_path.relative)(root, path)))
	}));
}
// src/cli/results.ts
function fromWorkingDirectory(result, root) {
	if (root === process.cwd()) return result;
	const shown = (path) => slashed((0, node_path.relative)("", (0, node_path.join)(root, path)));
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
// src/cli/write.ts
function writablePath({ root, paths }, path) {
	const realRoot = (0, node_fs.realpathSync)(root);
	const real = (0, node_fs.realpathSync)((0, node_path.join)(root, path));
	const isDirect = real === (0, node_path.join)(realRoot, path);
	const folders = paths.map((named) => (0, node_path.join)(realRoot, (0, node_fs.statSync)((0, node_path.join)(root, named)).isDirectory() ? named : (0, node_path.join)(named, "..")));
	return isDirect || folders.some((folder) => isInside(folder, real)) ? real : void 0;
}
function replaceFile(path, text) {
	const { mode, uid, gid } = (0, node_fs.statSync)(path);
	const draft = `${path}.${process.pid}.shiftlint~`;
	(0, node_fs.writeFileSync)(draft, text, {
		mode,
		flag: "wx",
		flush: true
	});
	try {
		if (process.getuid?.() === 0) (0, node_fs.chownSync)(draft, uid, gid);
		(0, node_fs.chmodSync)(draft, mode);
		(0, node_fs.renameSync)(draft, path);
	} finally {
		(0, node_fs.rmSync)(draft, { force: true });
	}
}
// src/cli/lint.ts
const MOST_FIX_ROUNDS = 10;
async function checkWorkspace(workspace, { since, options: given }) {
	const configPath = given.configPath && slashed((0, node_path.relative)(workspace.root, (0, node_path.resolve)(given.configPath)));
	const options = {
		...given,
		configPath
	};
	if (since === void 0) return require_engine.checkPaths(folderSnapshot(workspace), workspace.paths, options);
	return (await Promise.resolve().then(() => require("./since.js"))).checkSince(workspace, since, options);
}
async function fixWorkspace(workspace, request) {
	const written = new Set();
	for (let round = 0;; round++) {
		const result = await checkWorkspace(workspace, request);
		const repairs = Array.from(require_repair.repairsOf(result), ([path, text]) => ({
			path,
			text,
			real: writablePath(workspace, path)
		}));
		const writable = new Map(repairs.flatMap(({ real, text }) => real ? [[real, text]] : []));
		if (writable.size && round < MOST_FIX_ROUNDS) {
			for (const [real, text] of writable) replaceFile(real, text);
			for (const real of writable.keys()) written.add(real);
			continue;
		}
		for (const real of written) request.remark(`Fixed ${require_engine.printable((0, node_path.relative)("", real))}.`);
		for (const { path, real } of repairs) if (!real) request.remark(`${require_engine.printable(path)} was not fixed, as a link leads out of the checked folder.`);
		return result;
	}
}
async function lint(request) {
	const results = [];
	for (const workspace of workspacesOf(request.names)) {
		const result = await (request.fixes ? fixWorkspace : checkWorkspace)(workspace, request);
		const checked = new Set(result.files.map(({ path }) => path));
		for (const path of request.since === void 0 ? workspace.paths : []) {
			const absolute = (0, node_path.join)(workspace.root, path);
			if (checked.has(path) || !statOf(absolute)?.isFile()) continue;
			request.remark(`${require_engine.printable((0, node_path.relative)("", absolute))} is no install-config, inventory or other file that shiftlint checks.`);
		}
		results.push(fromWorkingDirectory(result, workspace.root));
	}
	return results.reduce(joined);
}
exports.folderSnapshot = folderSnapshot;
exports.git = git;
exports.gitFields = gitFields;
exports.isInside = isInside;
exports.lint = lint;
