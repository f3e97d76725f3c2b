"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_util = require("node:util");
const require_engine = require("./engine.js");
const require_unchecked = require("./unchecked.js");
const require_wording = require("./wording.js");
// src/report/text.ts
const COLOURS = {
	error: "red",
	warning: "yellow",
	notice: "cyan"
};
const FRAME_WIDTH = 140;
const MOST_CLUSTERS_NAMED = 3;
function frameOf(source, range, mark, paint) {
	const line = source.lineSpan(range.line);
	const start = Math.min(line.start + range.column - 1, line.end);
	const from = start - line.start > 100 ? start - 40 : line.start;
	const to = Math.min(line.end, from + FRAME_WIDTH);
	const end = range.endLine > range.line ? to : Math.min(to, line.start + range.endColumn - 1);
	const shown = (a, b) => require_engine.printable(source.text.slice(a, b));
	const lead = (from > line.start ? "…" : "") + shown(from, start);
	const gutter = (label) => paint("dim", `${label.padStart(6)} │`);
	return [`${gutter(String(range.line))} ${lead}${shown(start, to)}${to < line.end ? "…" : ""}`, `${gutter("")} ${" ".repeat(lead.length)}${mark("^".repeat(Math.max(1, shown(start, end).length)))}`];
}
function findingLines(finding, source, paint) {
	const { file, line, column, severity, rule, message, related, fix } = finding;
	const mark = (text) => paint(COLOURS[severity], text);
	return [
		`${paint("bold", `${require_engine.printable(file)}:${line}:${column}`)}: ${mark(severity)} ${paint("dim", rule)}`,
		`  ${message}`,
		...frameOf(source, finding, mark, paint),
		...related.map((each) => `  See ${each.label} at ${require_engine.printable(each.file)}:${each.line}:${each.column}`),
		...fix ? [`  ${paint("green", "Fix:")} ${fix.title}`] : [],
		""
	];
}
function namesOf(group) {
	const names = group.slice(0, MOST_CLUSTERS_NAMED).map(({ path }) => require_engine.printable(path));
	return names.join(", ") + (group.length > names.length ? ` and ${group.length - names.length} more` : "");
}
function uncheckedLines(files) {
	const alike = require_engine.groupBy(files, require_unchecked.uncheckedValuesIn);
	return Array.from(alike).flatMap(([sentence, group]) => sentence ? `${namesOf(group)}: ${sentence}` : []);
}
function assumptionLines({ clusters, files }) {
	const alike = require_engine.groupBy(clusters.filter(({ assumed }) => assumed.length), ({ assumed }) => assumed.join(" "));
	return [
		...Array.from(alike, ([assumed, group]) => `${namesOf(group)}: ${assumed}`),
		...files.flatMap(({ path, skipped }) => skipped ? `${require_engine.printable(path)} was skipped. ${skipped}` : []),
		...uncheckedLines(files)
	];
}
function waiverLine(waiver) {
	const { file, line, hides } = waiver;
	const rules = hides.length ? `, of ${[...new Set(hides.map(({ rule }) => rule))].join(", ")}` : "";
	return `${require_engine.printable(file)}:${line}: ${require_wording.waiverMessage(waiver)}${rules}.`;
}
function closingLine({ findings, existing, fixed, files, clusters }) {
	if (!files.length) return "Found no cluster to check.";
	const fixable = findings.filter(({ fix }) => fix).length;
	return [
		`${require_wording.tally(findings)} in ${require_wording.counted(clusters.length, "cluster")} (${require_wording.counted(files.length, "file")}).`,
		fixable ? `--fix repairs ${require_wording.counted(fixable, "finding")}.` : "",
		existing.length || fixed.length ? `The change fixes ${require_wording.counted(fixed.length, "finding")} and leaves ${existing.length} as before.` : ""
	].filter(Boolean).join(" ");
}
function toText(result, hasColour) {
	const paint = (style, text) => hasColour ? (0, node_util.styleText)(style, text, { validateStream: false }) : text;
	return `${[
		...Array.from(require_engine.groupBy(result.findings, ({ file }) => file)).flatMap(([path, findings]) => {
			const source = result.sources.get(path).shown;
			return findings.flatMap((finding) => findingLines(finding, source, paint));
		}),
		...result.waivers.map(waiverLine),
		...assumptionLines(result).map((line) => paint("dim", line)),
		paint("bold", closingLine(result))
	].join("\n").replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::")}\n`;
}
exports.toText = toText;
