"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_digest = require("./digest.js");
const SEVERITIES = {
	error: "critical",
	warning: "minor",
	notice: "info"
};
function toCodeQuality({ findings }) {
	const issues = findings.map(({ rule, severity, file, line, message, fix, fingerprint }) => ({
		description: fix ? `${message} Fix: ${fix.title}.` : message,
		check_name: rule,
		fingerprint: require_digest.hashOf(`${file}:${fingerprint}`),
		severity: SEVERITIES[severity],
		location: {
			path: file,
			lines: { begin: line }
		}
	}));
	return `${JSON.stringify(issues, void 0, 2)}\n`;
}
exports.toCodeQuality = toCodeQuality;
