"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_digest = require("./digest.js");
const require_rule_pages = require("./rule-pages.js");
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
function artifactOf(path) {
	return { uri: encodeURIComponent(path).replaceAll("%2F", "/") };
}
function regionOf({ line, column, endLine, endColumn }) {
	return {
		startLine: line,
		startColumn: column,
		endLine,
		endColumn
	};
}
function messageOf(text) {
	return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}
function fixOf(remedy) {
	const replacements = remedy.edits.map((edit) => ({
		deletedRegion: regionOf(edit),
		insertedContent: { text: edit.text }
	}));
	return {
		description: messageOf(remedy.title),
		artifactChanges: [{
			artifactLocation: artifactOf(require_engine.fileOf(remedy)),
			replacements
		}]
	};
}
function resultOf(finding) {
	const { rule, severity, file, message, related, fix, offers = [] } = finding;
	const fixes = (fix ? [fix] : offers).filter(({ holdsSecret }) => !holdsSecret).map(fixOf);
	return {
		ruleId: rule,
		level: LEVELS[severity],
		message: messageOf(message),
		locations: [{ physicalLocation: {
			artifactLocation: artifactOf(file),
			region: regionOf(finding)
		} }],
		relatedLocations: related.map((place, id) => ({
			id,
			physicalLocation: {
				artifactLocation: artifactOf(place.file),
				region: regionOf(place)
			},
			message: messageOf(place.label)
		})),
		partialFingerprints: { "shiftlint/v1": require_digest.digestOf(finding) },
		fixes: fixes.length ? fixes : void 0
	};
}
function toSarif({ findings }, home = require_engine.PUBLISHED) {
	const reported = new Set(findings.map(({ rule }) => rule));
	const rules = require_rule_pages.rule_pages_default.filter(({ id }) => reported.has(id)).map(({ id, summary, why, severity }) => ({
		id,
		shortDescription: { text: summary },
		fullDescription: { text: why },
		help: { text: why },
		helpUri: require_engine.ruleLink(id, home),
		defaultConfiguration: { level: LEVELS[severity] }
	}));
	const log = {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: "shiftlint",
				version: require_engine.VERSION,
				informationUri: home.url,
				rules
			} },
			columnKind: "utf16CodeUnits",
			results: findings.map(resultOf)
		}]
	};
	return `${JSON.stringify(log, void 0, 2)}\n`;
}
exports.toSarif = toSarif;
