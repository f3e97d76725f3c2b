"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rewrite = require("./rewrite.js");
const require_engine = require("./engine.js");
const require_local = require("./local.js");
const CONTEXTS = [
	3,
	2,
	1,
	0
];
function linesIn(text) {
	return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function harmless(line) {
	const end = line.endsWith("\r") ? "\r" : "";
	return require_engine.withoutCommands(require_rewrite.printableLine(line.slice(0, line.length - end.length))) + end;
}
function commonLines(before, after) {
	const [inBefore, inAfter] = [new Set(before), new Set(after)];
	return require_rewrite.diffArrays(before.filter((line) => inAfter.has(line)), after.filter((line) => inBefore.has(line))).flatMap(({ added, removed, value }) => added || removed ? [] : value);
}
function rowsOf(before, after) {
	const rows = [];
	let [oldIndex, newIndex] = [0, 0];
	for (const line of [...commonLines(before, after), void 0]) {
		while (before[oldIndex] !== line) rows.push({
			sign: "-",
			oldIndex: oldIndex++,
			newIndex
		});
		while (after[newIndex] !== line) rows.push({
			sign: "+",
			oldIndex,
			newIndex: newIndex++
		});
		if (line !== void 0) rows.push({
			sign: " ",
			oldIndex: oldIndex++,
			newIndex: newIndex++
		});
	}
	return rows;
}
function runsIn(rows, context) {
	const runs = [];
	for (const [index, { sign }] of rows.entries()) {
		if (sign === " ") continue;
		const [start, end, last] = [
			Math.max(0, index - context),
			index + context + 1,
			runs.at(-1)
		];
		if (last && start <= last.end) last.end = end;
		else runs.push({
			start,
			end
		});
	}
	return runs.map(({ start, end }) => rows.slice(start, end));
}
function hunkOf(run, linesOf) {
	return {
		oldStart: (run[0]?.oldIndex ?? 0) + 1,
		oldLines: run.filter(({ sign }) => sign !== "+").length,
		newStart: (run[0]?.newIndex ?? 0) + 1,
		newLines: run.filter(({ sign }) => sign !== "-").length,
		lines: run.flatMap(linesOf)
	};
}
function unifiedDiff(path, { before, after }) {
	const real = [linesIn(before.text), linesIn(after.text)];
	const masked = [linesIn(before.shown), linesIn(require_engine.maskSecrets(after.shown))];
	const lineIn = ([old, now], { sign, oldIndex, newIndex }) => sign + ((sign === "+" ? now[newIndex] : old[oldIndex]) ?? "");
	const shownOf = (row) => harmless(lineIn(masked, row).replace(/\n$/, ""));
	const isShownExactly = (row) => shownOf(row) === lineIn(real, row).replace(/\n$/, "");
	const linesOf = (row) => lineIn(real, row).endsWith("\n") ? [shownOf(row)] : [shownOf(row), "\\ No newline at end of file"];
	const rows = rowsOf(...real);
	const context = CONTEXTS.find((each) => runsIn(rows, each).every((run) => run.every(isShownExactly)));
	const hunks = runsIn(rows, context ?? 0).map((run) => hunkOf(run, linesOf));
	const unnamed = {
		oldFileName: void 0,
		newFileName: void 0,
		oldHeader: void 0,
		newHeader: void 0
	};
	const name = harmless(require_engine.printable(path)) + (path.includes(" ") ? "	" : "");
	return {
		text: `--- a/${name}\n+++ b/${name}\n${require_rewrite.formatPatch({
			__proto__: Object.prototype,
			...unnamed,
			hunks
		}, require_rewrite.OMIT_HEADERS)}`,
		isExact: context !== void 0
	};
}
function previewOf({ revisions, last }, shown) {
	const diffs = Array.from(revisions, ([path, revision]) => {
		const { text, isExact } = unifiedDiff(shown(path), revision);
		if (!isExact) require_local.remark(`The diff of ${require_engine.printable(shown(path))} has masked text, so only --fix can apply it.`);
		return text;
	});
	require_local.remark(`--fix would change ${require_engine.counted(revisions.size, "file")}, and leave ${require_engine.tally(last.findings)}.`);
	return diffs;
}
exports.previewOf = previewOf;
