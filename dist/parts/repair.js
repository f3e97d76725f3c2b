"use strict";
const require_engine = require("./engine.js");
const require_text = require("./text.js");
function editsIn(source, edits) {
	return edits.map(({ line, column, endLine, endColumn, text }) => ({
		file: source,
		start: source.offsetAt({
			line,
			column
		}),
		end: source.offsetAt({
			line: endLine,
			column: endColumn
		}),
		text
	}));
}
function repaired(file, fixes) {
	const proposals = fixes.map((fix) => ({ edits: editsIn(file, fix.edits) }));
	const { edits } = require_engine.combine(proposals);
	const { verbatim = file.text } = file.saved;
	const hasOnlyReturns = verbatim !== file.text && !verbatim.includes("\n");
	const text = require_engine.applyEdits(verbatim, edits);
	return hasOnlyReturns ? text.replaceAll("\n", "\r") : text;
}
function repairsOf({ findings, sources }) {
	const byFile = require_engine.groupBy(findings.flatMap(({ fix }) => fix ?? []), require_text.fileOf);
	return new Map(Array.from(byFile, ([path, own]) => [path, repaired(sources.get(path).original, own)]));
}
exports.editsIn = editsIn;
exports.repairsOf = repairsOf;
