"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_repair = require("./repair.js");
const require_engine = require("./engine.js");
const require_cli = require("../cli.js");
const require_workspace = require("./workspace2.js");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
// src/cli/write.ts
const SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGQUIT"
];
async function withSignalsHeld(work) {
	let received;
	const hold = (signal) => void (received = signal);
	for (const signal of SIGNALS) process.on(signal, hold);
	try {
		return work();
	} finally {
		await (0, node_timers_promises.setImmediate)();
		await (0, node_timers_promises.setImmediate)();
		for (const signal of SIGNALS) process.off(signal, hold);
		if (received) process.kill(process.pid, received);
	}
}
function replace(path, old, bytes) {
	const stats = (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
	if (!stats?.isFile()) return "it is not in the working tree";
	if (!(stats.mode & 146)) return "it is read-only";
	if (stats.nlink > 1) return "it has other hard links, which would keep the old text";
	(0, node_fs.accessSync)(path, node_fs.constants.W_OK);
	const draft = (0, node_path.join)((0, node_path.dirname)(path), `.shiftlint-${process.pid}.swp`);
	try {
		(0, node_fs.writeFileSync)(draft, bytes, {
			mode: 384,
			flag: "wx",
			flush: true
		});
		if (process.getuid?.() === 0) (0, node_fs.chownSync)(draft, stats.uid, stats.gid);
		(0, node_fs.chmodSync)(draft, stats.mode);
		if (!(0, node_fs.readFileSync)(path).equals(old)) return "it has changed since it was read";
		(0, node_fs.renameSync)(draft, path);
		return;
	} finally {
		(0, node_fs.rmSync)(draft, { force: true });
	}
}
function replaceFile(path, old, bytes) {
	try {
		return replace(path, old, bytes);
	} catch (error) {
		const { syscall, message } = error;
		if (!syscall) throw error;
		return `writing it failed (${message.split(",")[0]})`;
	}
}
// src/cli/fix.ts
const MOST_ROUNDS = 10;
async function fixWorkspace({ root, paths }, check) {
	const folders = paths.map((path) => (0, node_path.join)(root, path)).map((path) => require_workspace.isFolder(path) ? path : (0, node_path.dirname)(path));
	const fixed = new Set();
	const refused = new Set();
	function write(result) {
		const readDirectly = new Set(result.files.map(({ path }) => path));
		let hasWritten = false;
		for (const [path, text] of require_repair.repairsOf(result)) {
			const source = result.sources.get(path)?.original;
			if (!source || refused.has(path)) continue;
			const { saved } = source;
			const absolute = (0, node_path.join)(root, path);
			const obstacle = readDirectly.has(path) || folders.some((folder) => require_workspace.isInside(folder, absolute)) ? replaceFile(absolute, require_engine.encode(saved.verbatim ?? source.text, saved), require_engine.encode(text, saved)) : "a link leads to it from the checked folder, and it lies outside";
			if (obstacle) require_cli.remark(`${require_workspace.shownPath(root, path)} was not fixed, as ${obstacle}.`);
			else if (!fixed.has(path)) require_cli.remark(`Fixed ${require_workspace.shownPath(root, path)}.`);
			(obstacle ? refused : fixed).add(path);
			hasWritten ||= !obstacle;
		}
		return hasWritten;
	}
	for (let round = 0;; round++) {
		const result = await check();
		if (round === MOST_ROUNDS || !await withSignalsHeld(() => write(result))) return result;
	}
}
exports.fixWorkspace = fixWorkspace;
