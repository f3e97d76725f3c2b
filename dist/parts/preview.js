"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rewrite = require("./rewrite.js");
const require_engine = require("./engine.js");
const require_text = require("./text.js");
const require_local = require("./local.js");
const MOST_CONTEXT = 3;
function harmless(line) {
	const [, body = "", end = ""] = /^([^]*?)(\r?)$/.exec(line) ?? [];
	return require_text.withoutCommands(require_rewrite.printableLine(body)) + end;
}
function hunksOf({ before, after }, context) {
	const patch = require_rewrite.structuredPatch("", "", before.text, after.text, void 0, void 0, { context });
	const [oldLines, newLines] = [before.shown.split("\n"), require_engine.maskSecrets(after.shown).split("\n")];
	let isExact = true;
	const hunks = patch.hunks.map((hunk) => {
		let [oldIndex, newIndex] = [hunk.oldStart - 1, hunk.newStart - 1];
		const lines = hunk.lines.map((line) => {
			const sign = line.charAt(0);
			if (sign === "\\") return line;
			const shown = harmless(sign + ((sign === "+" ? newLines[newIndex] : oldLines[oldIndex]) ?? ""));
			if (sign !== "+") oldIndex++;
			if (sign !== "-") newIndex++;
			isExact &&= shown === line;
			return shown;
		});
		return {
			...hunk,
			lines
		};
	});
	return {
		text: require_rewrite.formatPatch({
			...patch,
			hunks
		}, require_rewrite.OMIT_HEADERS),
		isExact
	};
}
function unifiedDiff(path, revision) {
	let diff = hunksOf(revision, MOST_CONTEXT);
	for (let context = 2; context >= 0 && !diff.isExact; context--) diff = hunksOf(revision, context);
	const name = harmless(require_engine.printable(path)) + (path.includes(" ") ? "	" : "");
	return {
		...diff,
		text: `--- a/${name}\n+++ b/${name}\n${diff.text}`
	};
}
function previewOf({ revisions, last }, shown) {
	const diffs = Array.from(revisions, ([path, revision]) => {
		const { text, isExact } = unifiedDiff(shown(path), revision);
		if (!isExact) require_local.remark(`The diff of ${require_engine.printable(shown(path))} has masked text, so only --fix can apply it.`);
		return text;
	});
	require_local.remark(`--fix would change ${require_text.counted(revisions.size, "file")}, and leave ${require_text.tally(last.findings)}.`);
	return diffs;
}
exports.previewOf = previewOf;
