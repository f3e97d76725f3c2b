"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/report/json.ts
function toJson({ files, findings }) {
	const shown = findings.map(({ rule, severity, file, line, column, endLine, endColumn, message, related, fix }) => ({
		rule,
		severity,
		file,
		line,
		column,
		endLine,
		endColumn,
		message,
		related: related[0],
		fix: fix && !fix.holdsSecret ? {
			title: fix.title,
			edits: fix.edits
		} : void 0
	}));
	return `${JSON.stringify({
		files,
		findings: shown
	}, void 0, 2)}\n`;
}
exports.toJson = toJson;
