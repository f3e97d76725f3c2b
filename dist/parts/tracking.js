"use strict";
const require_engine = require("./engine.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
// src/snapshot/local/disk.ts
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
function kindOf(entry) {
	return entry.isFile() ? "file" : entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "link" : void 0;
}
function diskTree(root, isUnbounded) {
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
		const cause = refusals.get(path);
		return content ?? (cause ? require_engine.unreadable(cause) : void 0);
	}
	const entriesOf = require_engine.memoized((folder) => {
		const entries = new Map();
		for (const entry of attempt(folder, (path) => (0, node_fs.readdirSync)(path, { withFileTypes: true })) ?? []) {
			const kind = kindOf(entry);
			if (kind) entries.set(entry.name, { kind });
		}
		return entries;
	});
	return {
		isUnbounded,
		refusals,
		entries: async (folder) => entriesOf(folder),
		readFile: (path) => readWith(path, contentAt),
		async read(path) {
			return readWith(path, entriesOf(require_engine.parentOf(path)).get(require_engine.nameOf(path))?.kind === "link" ? (link) => ({ text: targetOf(link) }) : contentAt);
		}
	};
}
// src/snapshot/local/git.ts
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
		const real = (0, node_path.join)(root, path);
		const repository = nearestWith(".git", (0, node_path.dirname)(real));
		return repository !== void 0 && isTrackedIn(repository)(real);
	}));
}
Object.defineProperty(exports, "diskTree", {
	enumerable: true,
	get: function() {
		return diskTree;
	}
});
Object.defineProperty(exports, "git", {
	enumerable: true,
	get: function() {
		return git;
	}
});
Object.defineProperty(exports, "gitAnswer", {
	enumerable: true,
	get: function() {
		return gitAnswer;
	}
});
Object.defineProperty(exports, "gitFields", {
	enumerable: true,
	get: function() {
		return gitFields;
	}
});
Object.defineProperty(exports, "ignoredIn", {
	enumerable: true,
	get: function() {
		return ignoredIn;
	}
});
Object.defineProperty(exports, "nearestWith", {
	enumerable: true,
	get: function() {
		return nearestWith;
	}
});
Object.defineProperty(exports, "slashed", {
	enumerable: true,
	get: function() {
		return slashed;
	}
});
Object.defineProperty(exports, "trackedAmong", {
	enumerable: true,
	get: function() {
		return trackedAmong;
	}
});
Object.defineProperty(exports, "withoutFilters", {
	enumerable: true,
	get: function() {
		return withoutFilters;
	}
});
