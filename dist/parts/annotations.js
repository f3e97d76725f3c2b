"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
var annotations_exports = require_rolldown_runtime.__exportAll({ toWorkflowCommands: () => toWorkflowCommands });
function annotationOf({ rule, file, line, column, endLine, endColumn, message, fix }) {
	const columns = line === endLine && {
		startColumn: column,
		endColumn: Math.max(column, endColumn - 1)
	};
	return {
		text: require_engine.printable(`${file}:${line}: ${message}${fix ? ` Fix: ${fix.title}.` : ""}`),
		properties: {
			title: rule,
			file: require_engine.printable(file),
			startLine: line,
			endLine,
			...columns
		}
	};
}
function commandOf(finding) {
	const { text, properties } = annotationOf(finding);
	const { startLine: line, startColumn: col, ...others } = properties;
	const pairs = Object.entries({
		__proto__: Object.prototype,
		...others,
		line,
		col
	}).flatMap(([name, value]) => value === void 0 ? [] : `${name}=${String(value).replace(/[%:,]/g, encodeURIComponent)}`);
	return `::${finding.severity} ${pairs.join(",")}::${text.replaceAll("%", "%25")}\n`;
}
function toWorkflowCommands({ findings }) {
	return `${require_engine.gravestFirst(findings).map(commandOf).join("")}${require_engine.tally(findings)}.\n`;
}
exports.annotationOf = annotationOf;
exports.annotations_exports = annotations_exports;
