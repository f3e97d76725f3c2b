"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_engine = require("./engine.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
function remark(line) {
	process.stderr.write(`shiftlint: ${line}\n`);
}
function writeAtOnce(bytes) {
	let rest = bytes;
	try {
		while (rest.length) rest = rest.subarray((0, node_fs.writeSync)(1, rest));
	} catch (error) {
		if (error.code !== "EAGAIN") throw error;
	}
	return rest;
}
function writeToStream(bytes) {
	if (!process.stdout.listenerCount("error")) process.stdout.on("error", () => {});
	return new Promise((done, fail) => process.stdout.write(bytes, (error) => error ? fail(error) : done()));
}
async function print(pieces) {
	const needsStream = process.platform === "win32" && !(0, node_fs.fstatSync)(1).isFile();
	try {
		for (const piece of pieces) {
			const bytes = typeof piece === "string" ? Buffer.from(piece) : piece;
			const rest = needsStream ? bytes : writeAtOnce(bytes);
			if (rest.length) await writeToStream(rest);
		}
	} catch (error) {
		const { code, syscall, message } = error;
		if (!syscall) throw error;
		if (code !== "EPIPE") throw new require_engine.UsageError(`The output could not be written (${message.split(",")[0]}).`);
	}
}
const NOTHING_THERE = new Set([
	"ENOENT",
	"ENOTDIR",
	"EISDIR"
]);
const SAMPLE_BYTES = 512e3;
function slashed(path) {
	return path.replaceAll(node_path.sep, "/");
}
const sample = Buffer.allocUnsafe(SAMPLE_BYTES);
function contentAt(path) {
	const descriptor = (0, node_fs.openSync)(path, "r");
	try {
		let length = 0;
		while (length < SAMPLE_BYTES) {
			const count = (0, node_fs.readSync)(descriptor, sample, length, SAMPLE_BYTES - length, length);
			if (!count) return require_engine.contentOf(sample.subarray(0, length));
			length += count;
		}
		return (0, node_fs.fstatSync)(descriptor).size > require_engine.LIMITS.fileBytes ? require_engine.contentOf(sample, true) : require_engine.contentOf((0, node_fs.readFileSync)(descriptor));
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function targetOf(link) {
	const folder = (0, node_path.dirname)(link);
	try {
		return slashed((0, node_path.relative)(folder, node_fs.realpathSync.native(link))) || ".";
	} catch {
		return slashed((0, node_path.relative)(folder, (0, node_path.resolve)(folder, (0, node_fs.readlinkSync)(link))));
	}
}
const [FILE, FOLDER, LINK] = [
	{ kind: "file" },
	{ kind: "folder" },
	{ kind: "link" }
];
function kindOf(entry) {
	return entry.isFile() ? FILE : entry.isDirectory() ? FOLDER : entry.isSymbolicLink() ? LINK : void 0;
}
function diskTree(root, isUnbounded, onRead) {
	const refusals = new Map();
	function attempt(path, read) {
		try {
			return read(`${root}/${path}`);
		} catch (error) {
			const { code, syscall } = error;
			if (!code || !syscall) throw error;
			const isDenied = code === "EACCES" || code === "EPERM";
			if (!NOTHING_THERE.has(code)) refusals.set(path, isDenied ? "permission to read it is denied" : `reading it failed with ${code}`);
			return;
		}
	}
	function readWith(path, read) {
		const content = attempt(path, read);
		if (content) onRead?.(content.text.length);
		const cause = !content && refusals.get(path);
		return cause ? require_engine.unreadable(cause) : content;
	}
	const links = new Set();
	const entriesOf = require_engine.memoized((folder) => {
		const entries = new Map();
		for (const entry of attempt(folder, (path) => (0, node_fs.readdirSync)(path, { withFileTypes: true })) ?? []) {
			const kind = kindOf(entry);
			if (kind) entries.set(entry.name, kind);
			if (kind === LINK) links.add(require_engine.childOf(folder, entry.name));
		}
		onRead?.(entries.size * folder.length);
		return entries;
	});
	return {
		isUnbounded,
		refusals,
		entries: async (folder) => entriesOf(folder),
		readFile: (path) => readWith(path, contentAt),
		read: async (path) => readWith(path, links.has(path) ? (link) => ({ text: targetOf(link) }) : contentAt)
	};
}
const NO_PROGRAMS = ["core.fsmonitor=false", `core.hooksPath=${node_os.devNull}`];
const ENVIRONMENT = {
	GIT_TERMINAL_PROMPT: "0",
	GIT_OPTIONAL_LOCKS: "0",
	LC_ALL: "C"
};
function git(folder, args, options = {}) {
	const { input, settings = [], isQuestion } = options;
	const { spawnSync } = process.getBuiltinModule("node:child_process");
	const { status, stdout, stderr, error } = spawnSync("git", [
		...[...NO_PROGRAMS, ...settings].flatMap((setting) => ["-c", setting]),
		"--literal-pathspecs",
		...args
	], {
		cwd: folder,
		env: {
			__proto__: Object.prototype,
			...process.env,
			...ENVIRONMENT
		},
		input,
		maxBuffer: 1e400
	});
	if (status === 0 || status === 1 && isQuestion) return stdout;
	if (error && "code" in error && error.code === "ENOENT") throw new require_engine.UsageError("Git is not installed, or not on PATH.");
	const said = stderr?.toString().trim() ?? "";
	if (/dubious ownership|unsafe repository/.test(said)) {
		const remedy = `git config --global --add safe.directory ${require_engine.printable(folder)}`;
		throw new require_engine.UsageError(`Git refuses this repository for its dubious ownership. If you trust it, run: ${remedy}`);
	}
	const reason = /^fatal: (.*)/m.exec(said)?.[1] ?? error?.message ?? said.split("\n")[0];
	throw new require_engine.UsageError(`git ${args[0]} failed${reason ? `: ${require_engine.printable(reason)}` : "."}`);
}
function gitFields(folder, args, options) {
	return git(folder, args, options).toString().split("\0").slice(0, -1);
}
function gitAnswer(folder, ...args) {
	return git(folder, args, { isQuestion: true }).toString().trim();
}
function withoutFilters(folder) {
	const names = gitFields(folder, [
		"config",
		"-z",
		"--name-only",
		"--get-regexp",
		"^filter\\."
	], { isQuestion: true });
	const odd = names.find((name) => name.includes("="));
	if (odd) throw new require_engine.UsageError(`The Git setting ${require_engine.quote(odd)} cannot be switched off, so Git was not run.`);
	return names.map((name) => `${name}=`);
}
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
		const tracked = new Set(names);
		return (real) => !names || tracked.has(slashed((0, node_path.relative)(repository, real)));
	});
	return new Set(paths.filter((path) => {
		const real = (0, node_path.join)(root, path);
		const repository = nearestWith(".git", (0, node_path.dirname)(real));
		return repository !== void 0 && isTrackedIn(repository)(real);
	}));
}
function isNeverEntered(_folder, name, kind) {
	return kind !== "file" && (name === ".git" || name === "node_modules");
}
function folderSnapshot({ root, isRepository, paths }, policy, disk) {
	const ignored = require_engine.lazy(() => isRepository ? ignoredIn(root) : new Set());
	const isGitIgnored = (path) => path !== "" && (ignored().has(path) || ignored().has(`${path}/`) || isGitIgnored(require_engine.parentOf(path)));
	const homes = require_engine.lazy(() => [...new Set(paths.filter((path) => ignored().has(path)).map(require_engine.parentOf))]);
	function hides(folder, name, kind) {
		if (isNeverEntered(folder, name, kind)) return true;
		if (!ignored().size) return false;
		const path = require_engine.childOf(folder, name);
		if (!ignored().has(kind === "folder" ? `${path}/` : path)) return false;
		const mayBeCompanion = (home) => policy.isBoundToPlace(path) ? require_engine.isWithin$1(path, home) : kind !== "folder" && require_engine.isWithin$1(home, folder);
		return !homes().some(mayBeCompanion);
	}
	const snapshot = require_engine.followingLinks(disk, {
		__proto__: Object.prototype,
		...policy,
		hides
	});
	return {
		__proto__: Object.prototype,
		...snapshot,
		ignored,
		isGitIgnored,
		async read(wanted) {
			const above = wanted.filter(require_engine.isAboveRoot);
			const contents = await snapshot.read(above.length ? wanted.filter((path) => !require_engine.isAboveRoot(path)) : wanted);
			for (const path of above) {
				const content = disk.readFile(path);
				if (content) contents.set(path, content);
			}
			return contents;
		},
		async tracked(wanted) {
			const real = await Promise.all(wanted.map(async (path) => (await require_engine.resolve(disk, path)).path));
			const tracked = trackedAmong(root, real);
			return new Set(wanted.filter((_, index) => tracked.has(real[index] ?? "")));
		}
	};
}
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
	if (!require_engine.WALK_POLICY.isBoundToPlace(slashed(here)) && (isFolder(here) || !(0, node_fs.lstatSync)(here).isSymbolicLink())) return real;
	const repository = nearestWith(".git", (0, node_path.dirname)(here));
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
	const marked = nearestWith(".git", folder) ?? nearestWith(".shiftlint.yml", folder);
	if (marked) return marked;
	const home = (0, node_path.resolve)(require_engine.varsHomeOf(`${slashed(folder)}/`) ?? folder);
	if (isInside(process.cwd(), home)) return process.cwd();
	return require_engine.mayBeSatellite$1(slashed(path)) ? (0, node_path.resolve)(slashed(home).replace(/\/etc\/(?:sysconfig|origin\/master)$/, "")) : home;
}
function locateUnsaved(name) {
	const real = (path) => (0, node_fs.existsSync)(path) ? node_fs.realpathSync.native(path) : (0, node_path.join)(real((0, node_path.dirname)(path)), (0, node_path.basename)(path));
	if (isFolder(name)) throw new require_engine.UsageError(`--stdin-filename is ${require_engine.quote(name)}, which is a folder.`);
	return (0, node_fs.existsSync)(name) ? locate(name) : real((0, node_path.resolve)(name));
}
function workspacesOf(located) {
	return Array.from(require_engine.groupBy(located, rootOf), ([root, paths]) => ({
		root: (0, node_fs.existsSync)(root) ? node_fs.realpathSync.native(root) : root,
		isRepository: (0, node_fs.existsSync)((0, node_path.join)(root, ".git")),
		paths: paths.map((path) => slashed((0, node_path.relative)(root, path)))
	}));
}
function deletionsIn(root) {
	const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to } = process.env;
	return {
		paths: gitFields(root, [
			"diff",
			"--name-only",
			"-z",
			"--no-renames",
			"--diff-filter=D",
			...from && to ? ["--end-of-options", `${from}...${to}`] : ["--cached"]
		]),
		base: from || "HEAD"
	};
}
function withDrafts(disk, drafts) {
	if (!drafts.size) return disk;
	const draftsIn = require_engine.entriesAmong(Array.from(drafts.keys(), (path) => [path, "file"]));
	return {
		__proto__: Object.prototype,
		...disk,
		entries: require_engine.memoized(async (folder) => require_engine.united(draftsIn(folder), await disk.entries(folder))),
		readFile: (path) => drafts.get(path) ?? disk.readFile(path),
		read: async (path) => drafts.get(path) ?? disk.read(path)
	};
}
const NOTHING_CHECKED = {
	files: [],
	clusters: [],
	findings: [],
	existing: [],
	fixed: [],
	waivers: [],
	sources: new Map()
};
function withPathsShown(result, shown) {
	const withPath = (item) => ({
		__proto__: Object.prototype,
		...item,
		path: shown(item.path)
	});
	const withFile = (item) => ({
		__proto__: Object.prototype,
		...item,
		file: shown(item.file)
	});
	const moved = (finding) => ({
		__proto__: Object.prototype,
		...require_engine.withPaths(finding, shown),
		cluster: shown(finding.cluster)
	});
	return {
		files: result.files.map(withPath),
		clusters: result.clusters.map(withPath),
		deleted: result.deleted?.map(withPath),
		findings: result.findings.map(moved),
		existing: result.existing.map(moved),
		fixed: result.fixed.map(moved),
		waivers: result.waivers.map((waiver) => ({
			__proto__: Object.prototype,
			...withFile(waiver),
			hides: waiver.hides.map(moved)
		})),
		sources: new Map(Array.from(result.sources, ([path, source]) => [shown(path), source]))
	};
}
function joined(a, b) {
	function union(first, second, keyOf) {
		const keys = new Set(first.map(keyOf));
		return [...first, ...second.filter((item) => !keys.has(keyOf(item)))];
	}
	const pathOf = ({ path }) => path;
	const identityOf = ({ file, fingerprint }) => `${file}:${fingerprint}`;
	return {
		files: union(a.files, b.files, pathOf),
		clusters: union(a.clusters, b.clusters, pathOf),
		deleted: (a.deleted ?? b.deleted) && union(a.deleted ?? [], b.deleted ?? [], pathOf),
		findings: union(a.findings, b.findings, identityOf),
		existing: union(a.existing, b.existing, identityOf),
		fixed: union(a.fixed, b.fixed, identityOf),
		waivers: union(a.waivers, b.waivers, ({ file, line, description }) => `${file}:${line}:${description}`),
		sources: new Map([...a.sources, ...b.sources])
	};
}
async function checkAsItIs(checkout, options) {
	const disk = withDrafts(checkout.disk, checkout.drafts);
	const result = await require_engine.checkPaths(folderSnapshot(checkout, require_engine.WALK_POLICY, disk), checkout.paths, options);
	return require_engine.atRealPaths(result, {
		base: disk,
		head: disk
	});
}
function withoutClusters(folders, { files }) {
	const ours = files.filter(({ kind }) => kind !== "shiftlint-config");
	const taken = new Set(ours.flatMap(({ path }) => ["", ...require_engine.foldersAbove(path)]));
	return folders.filter((folder) => !taken.has(folder));
}
async function foldersToUncover(checkout, result, scope) {
	const { root, paths, isRepository } = checkout;
	const isChange = scope.since !== void 0;
	const takesTop = scope.names.length > 0 && !isChange;
	const empty = withoutClusters(paths.filter((path) => (path || takesTop) && isFolder((0, node_path.join)(root, path))), result);
	const ignored = isRepository && empty.length ? [...ignoredIn(root)] : [];
	const hiding = empty.filter((folder) => ignored.some((path) => require_engine.isWithin$1(path, folder)));
	if (!isChange || !hiding.length) return hiding;
	return withoutClusters(hiding, await checkAsItIs({
		__proto__: Object.prototype,
		...checkout,
		paths: hiding
	}, scope.options));
}
async function checkNamed(checkout, scope) {
	const { since, options } = scope;
	if (!checkout.paths.length) return NOTHING_CHECKED;
	const result = await (since === void 0 ? checkAsItIs(checkout, options) : (await Promise.resolve().then(() => require("./since.js"))).checkSince(checkout, since, options));
	const paths = await foldersToUncover(checkout, result, scope);
	if (!paths.length) return result;
	return joined(result, await checkAsItIs({
		__proto__: Object.prototype,
		...checkout,
		isRepository: false,
		paths
	}, options));
}
async function checkCommit(checkout, scope) {
	const disk = withDrafts(checkout.disk, checkout.drafts);
	const { isIgnored } = await require_engine.loadSettings(folderSnapshot(checkout, require_engine.WALK_POLICY, disk), scope.options);
	const of = (paths) => ({
		__proto__: Object.prototype,
		...checkout,
		paths: paths.filter((path) => !isIgnored(path))
	});
	const result = await checkNamed(of(checkout.paths), scope);
	const deleted = checkout.isRepository ? deletionsIn(checkout.root) : void 0;
	if (!deleted?.paths.length) return result;
	const { checkSince } = await Promise.resolve().then(() => require("./since.js"));
	return joined(result, await checkSince(of(deleted.paths), scope.since ?? deleted.base, scope.options));
}
async function checkWorkspace(checkout, given) {
	const configPath = given.options.configPath && slashed((0, node_path.relative)(checkout.root, (0, node_path.resolve)(given.options.configPath)));
	const scope = {
		__proto__: Object.prototype,
		...given,
		options: {
			__proto__: Object.prototype,
			...given.options,
			configPath
		}
	};
	return scope.isHook ? checkCommit(checkout, scope) : checkNamed(checkout, scope);
}
const STANDARD_INPUT = /^(?:-|\/dev\/stdin|\/dev\/fd\/0)$/;
function isStream(name) {
	return STANDARD_INPUT.test(name) || /^\/(?:dev|proc\/self)\/fd\/\d+$/.test(name);
}
async function readStream(name, stdinName) {
	const isStandard = STANDARD_INPUT.test(name);
	const label = isStandard ? "<stdin>" : name;
	const path = locateUnsaved(stdinName ?? (0, node_path.resolve)(`<${label.replace(/\W/g, "")}>`, "input"));
	const bytes = isStandard ? Buffer.concat(await process.stdin.toArray()) : (0, node_fs.readFileSync)(name);
	require_engine.tuneForReading(bytes.length);
	const content = require_engine.contentOf(bytes.subarray(0, require_engine.LIMITS.fileBytes), bytes.length > require_engine.LIMITS.fileBytes);
	return {
		path,
		label: stdinName === void 0 ? label : void 0,
		bytes,
		content
	};
}
function readStreams(names, stdinName) {
	if (stdinName !== void 0 && names.length !== 1) throw new require_engine.UsageError("--stdin-filename needs exactly one `-` among the paths.");
	if (names.filter((name) => STANDARD_INPUT.test(name)).length > 1) throw new require_engine.UsageError("Standard input can be read only once.");
	return Promise.all(names.map((name) => readStream(name, stdinName)));
}
var lint_exports = require_rolldown_runtime.__exportAll({ lint: () => lint });
async function checkoutOf(workspace, all, { showsPathsFromTop }) {
	const { root, paths, isRepository } = workspace;
	const disk = diskTree(root, !isRepository, require_engine.tuneForReading);
	const drafts = new Map();
	const streams = new Map();
	for (const stream of all) {
		const named = slashed((0, node_path.relative)(root, stream.path));
		if (!paths.includes(named)) continue;
		const { path } = await require_engine.resolve(disk, named);
		streams.set(path, stream);
		drafts.set(path, stream.content);
	}
	const start = showsPathsFromTop && nearestWith(".git", process.cwd()) || process.cwd();
	const shown = require_engine.memoized((path) => streams.get(path)?.label ?? (start === root ? path : slashed((0, node_path.relative)(start, (0, node_path.join)(root, path)))));
	return {
		__proto__: Object.prototype,
		...workspace,
		disk,
		drafts,
		streams,
		shown
	};
}
function accountFor({ root, paths, disk, drafts, streams, shown }, result, request) {
	const reported = new Set([...result.files.map(({ path }) => path), ...result.sources.keys()]);
	const labelOf = (path) => require_engine.printable(shown(path) || ".");
	for (const [path, cause] of disk.refusals) {
		if (reported.has(path)) continue;
		if (paths.some((named) => require_engine.isWithin$1(named, path))) throw new require_engine.UsageError(`${labelOf(path)} cannot be checked, as ${cause}.`);
		remark(`${labelOf(path)} was skipped, as ${cause}.`);
	}
	const hidden = [...disk.refusals.keys()].filter((path) => !result.sources.has(path) && isFolder((0, node_path.join)(root, path)));
	let hasSeenAll = !result.files.length || !hidden.some(require_engine.WALK_POLICY.isBoundToPlace);
	const namesOthers = request.isHook || request.since !== void 0 || process.env.PRE_COMMIT;
	for (const path of namesOthers ? streams.keys() : paths) {
		if (reported.has(path) || isFolder((0, node_path.join)(root, path))) continue;
		const isEmpty = !(drafts.get(path) ?? disk.readFile(path))?.text.trim();
		remark(`${labelOf(path)} is ${isEmpty ? "empty" : "no install-config, inventory or other file that shiftlint checks"}.`);
		const wasMeant = isEmpty && /\.ya?ml$/.test(path) || require_engine.install.kindByName(path);
		if (streams.has(path) || wasMeant && !result.files.length) hasSeenAll = false;
	}
	return hasSeenAll;
}
async function work(checkout, request) {
	const { streams, shown } = checkout;
	const check = () => checkWorkspace(checkout, request);
	if (request.mode === "check") return { result: await check() };
	const { fixWorkspace, rehearseFixes } = await Promise.resolve().then(() => require("./fix.js"));
	if (request.mode === "diff") {
		const rehearsal = await rehearseFixes(checkout, check, [...streams.keys()][0]);
		return {
			result: rehearsal.first,
			fixedText: (await Promise.resolve().then(() => require("./preview.js"))).previewOf(rehearsal, shown)
		};
	}
	for (const [path, { bytes }] of streams) {
		const { last, revisions } = await rehearseFixes(checkout, check, path);
		return {
			result: last,
			fixedText: [revisions.get(path)?.bytes ?? bytes]
		};
	}
	return { result: await fixWorkspace(checkout, check) };
}
async function lint(request) {
	const { names, mode } = request;
	if (mode !== "check" && names.length > 1 && names.some(isStream)) throw new require_engine.UsageError(`With --${mode}, standard input must be the only path.`);
	const saved = names.filter((name) => !isStream(name)).map(locate);
	const streams = await readStreams(names.filter(isStream), request.stdinName);
	const workspaces = names.length ? workspacesOf([...saved, ...streams.map(({ path }) => path)]) : workspacesOf([locate(".")]).map((workspace) => request.isHook ? {
		__proto__: Object.prototype,
		...workspace,
		paths: []
	} : workspace);
	const outcomes = [];
	for (const workspace of workspaces) {
		const checkout = await checkoutOf(workspace, streams, request);
		const { result, fixedText } = await work(checkout, request);
		const hasSeenAll = accountFor(checkout, result, request);
		outcomes.push({
			result: withPathsShown(result, checkout.shown),
			hasSeenAll,
			fixedText
		});
	}
	return outcomes.reduce((a, b) => ({
		result: joined(a.result, b.result),
		hasSeenAll: a.hasSeenAll && b.hasSeenAll,
		fixedText: a.fixedText && b.fixedText && [...a.fixedText, ...b.fixedText]
	}));
}
exports.diskTree = diskTree;
exports.folderSnapshot = folderSnapshot;
exports.git = git;
exports.gitAnswer = gitAnswer;
exports.gitFields = gitFields;
exports.isFolder = isFolder;
exports.isInside = isInside;
exports.isNeverEntered = isNeverEntered;
exports.lint_exports = lint_exports;
exports.print = print;
exports.remark = remark;
exports.shownPath = shownPath;
exports.slashed = slashed;
exports.withDrafts = withDrafts;
exports.withoutFilters = withoutFilters;
