"use strict";
const require_engine = require("./engine.js");
// src/engine/repair.ts
function editsIn(source, edits) {
	return edits.map(({ endLine, endColumn, text, ...start }) => ({
		file: source,
		start: source.offsetAt(start),
		end: source.offsetAt({
			line: endLine,
			column: endColumn
		}),
		text
	}));
}
function repaired(file, findings) {
	const proposals = findings.map(({ fix }) => ({ edits: editsIn(file, fix.edits) }));
	const { edits } = require_engine.combine(proposals);
	const { verbatim = file.text } = file.saved;
	const hasOnlyReturns = verbatim !== file.text && !verbatim.includes("\n");
	const text = require_engine.applyEdits(verbatim, edits);
	return hasOnlyReturns ? text.replaceAll("\n", "\r") : text;
}
function repairsOf({ findings, sources }) {
	const byFile = require_engine.groupBy(findings.filter(({ fix }) => fix), ({ file }) => file);
	return new Map(Array.from(byFile, ([path, own]) => [path, repaired(sources.get(path).original, own)]));
}
Object.defineProperty(exports, "editsIn", {
	enumerable: true,
	get: function() {
		return editsIn;
	}
});
Object.defineProperty(exports, "repairsOf", {
	enumerable: true,
	get: function() {
		return repairsOf;
	}
});
