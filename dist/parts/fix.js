"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_rewrite = require("./rewrite.js");
const require_engine = require("./engine.js");
const require_local = require("./local.js");
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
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
const MOST_ROUNDS = 10;
async function inRounds(check, apply) {
	for (let round = 0;; round++) {
		const result = await check();
		if (round === MOST_ROUNDS || !await apply(result)) return result;
	}
}
function reachOf({ root, paths }, { files }) {
	const folders = paths.map((path) => (0, node_path.join)(root, path)).map((path) => require_local.isFolder(path) ? path : (0, node_path.dirname)(path));
	const readDirectly = new Set(files.map(({ path }) => path));
	return (path) => readDirectly.has(path) || folders.some((folder) => require_local.isInside(folder, (0, node_path.join)(root, path)));
}
function fixWorkspace(workspace, check) {
	const { root } = workspace;
	const fixed = new Set();
	const refused = new Set();
	function write(result) {
		const isInReach = reachOf(workspace, result);
		let hasWritten = false;
		for (const [path, text] of require_rewrite.repairsOf(result)) {
			const source = result.sources.get(path)?.original;
			if (!source || refused.has(path)) continue;
			const { saved } = source;
			const obstacle = isInReach(path) ? replaceFile((0, node_path.join)(root, path), require_engine.encode(saved.verbatim ?? source.text, saved), require_engine.encode(text, saved)) : "a link leads to it from the checked folder, and it lies outside";
			if (obstacle) require_local.remark(`${require_local.shownPath(root, path)} was not fixed, as ${obstacle}.`);
			else if (!fixed.has(path)) require_local.remark(`Fixed ${require_local.shownPath(root, path)}.`);
			(obstacle ? refused : fixed).add(path);
			hasWritten ||= !obstacle;
		}
		return hasWritten;
	}
	return inRounds(check, (result) => withSignalsHeld(() => write(result)));
}
function maskedRepairsOf(result, revisions) {
	const starred = ({ fix, ...finding }) => ({
		__proto__: Object.prototype,
		...finding,
		fix: fix && {
			__proto__: Object.prototype,
			...fix,
			edits: require_rewrite.shownEditsOf(fix)
		}
	});
	const sources = Array.from(result.sources, ([path, { shown }]) => {
		return [path, { original: new require_engine.SourceFile(path, revisions.get(path)?.after.shown ?? shown.text) }];
	});
	return require_rewrite.repairsOf({
		__proto__: Object.prototype,
		...result,
		findings: result.findings.map(starred),
		sources: new Map(sources)
	});
}
async function rehearseFixes(checkout, check, only) {
	const revisions = new Map();
	let first;
	const last = await inRounds(check, (result) => {
		first ??= result;
		const mayChange = only === void 0 ? reachOf(checkout, result) : (path) => path === only;
		const masked = maskedRepairsOf(result, revisions);
		let hasChanged = false;
		for (const [path, text] of require_rewrite.repairsOf(result)) {
			const source = result.sources.get(path);
			if (!source || !mayChange(path)) continue;
			const bytes = require_engine.encode(text, source.original.saved);
			const content = require_engine.contentOf(bytes);
			const before = revisions.get(path)?.before ?? {
				text: source.original.text,
				shown: source.shown.text
			};
			revisions.set(path, {
				before,
				after: {
					text: content.text,
					shown: masked.get(path) ?? ""
				},
				bytes
			});
			checkout.drafts.set(path, content);
			hasChanged = true;
		}
		return hasChanged;
	});
	return {
		first: first ?? last,
		last,
		revisions
	};
}
exports.fixWorkspace = fixWorkspace;
exports.rehearseFixes = rehearseFixes;
