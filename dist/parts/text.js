"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_util = require("node:util");
const require_engine = require("./engine.js");
const FAIL_LEVELS = [
	"error",
	"warning",
	"never"
];
function fileOf({ edits }) {
	return edits[0].file;
}
function countOf(findings, severity) {
	return findings.filter((finding) => finding.severity === severity).length;
}
function hiddenBy(waivers) {
	return waivers.flatMap(({ hides }) => hides);
}
function fails(findings, level) {
	const isGrave = ({ severity }) => level !== "never" && (severity === "error" || severity === level);
	return findings.some((finding) => isGrave(finding) || finding.rule === require_engine.crash_default.id);
}
const LONGEST_PROSE = 2e3;
function backticksAround(text, least) {
	const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
	return "`".repeat(Math.max(least, longest + 1));
}
function code(text) {
	const ticks = backticksAround(text, 1);
	const padding = ticks.length > 1 ? " " : "";
	return ticks + padding + require_engine.printable(text) + padding + ticks;
}
function codeBlock(language, lines) {
	const fence = backticksAround(lines.join("\n"), 3);
	return [
		fence + language,
		...lines,
		fence
	].join("\n");
}
function shorten(text, longest) {
	return text.length > longest ? `${text.slice(0, longest)}\u2026` : text;
}
function prose(message) {
	return require_engine.printable(shorten(message, LONGEST_PROSE)).replace(/`[^`]+`|[\\`*_~<>[\]&$@]/g, (match) => {
		if (match.length > 1) return match;
		return match === "@" ? "@&#8203;" : `\\${match}`;
	});
}
function tableRow(cells) {
	return `| ${cells.map((cell) => cell.replaceAll("|", "\\u007c")).join(" | ")} |`;
}
function paragraphs(...texts) {
	return texts.filter(Boolean).join("\n\n");
}
function fitting(items, room, sizeOf) {
	const tooMany = items.findIndex((item) => (room -= sizeOf(item)) < 0);
	return tooMany < 0 ? items : items.slice(0, tooMany);
}
const MOST_HIDDEN_LISTED = 5;
const MOST_PLACES_LISTED = 5;
function counted(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function tally(findings) {
	return `${counted(countOf(findings, "error"), "error")} and ${counted(countOf(findings, "warning"), "warning")}`;
}
function gravestFirst(findings) {
	return findings.toSorted((a, b) => require_engine.SEVERITIES.indexOf(b.severity) - require_engine.SEVERITIES.indexOf(a.severity));
}
function placeText({ file, line }, { filesUrl }) {
	const label = code(`${file}:${line}`);
	if (!filesUrl) return label;
	return `[${label}](${filesUrl}/${encodeURIComponent(file).replaceAll("%2F", "/").replaceAll("(", "%28").replaceAll(")", "%29")}#L${line})`;
}
function findingText(finding, links, isOnItsLine = false) {
	const { severity, rule, message, related } = finding;
	const place = isOnItsLine ? "" : ` at ${placeText(finding, links)}`;
	const other = related.map((each) => ` See ${prose(each.label)} at ${placeText(each, links)}.`).join("");
	const page = require_engine.ruleLink(rule, links.home ?? require_engine.PUBLISHED);
	return `**${severity}** [${code(rule)}](${page})${place}: ${prose(message)}${other}`;
}
function sameCauseText(others, links) {
	if (!others.length) return "";
	const places = others.slice(0, MOST_PLACES_LISTED).map((each) => placeText(each, links));
	if (others.length > places.length) places.push(counted(others.length - places.length, "more place"));
	return ` The same goes for ${require_engine.listInWords(places, "and")}.`;
}
function remedyText(label, remedy, { file }) {
	return `**${label}:** ${prose(remedy.title)}${fileOf(remedy) === file ? "" : ` in ${code(fileOf(remedy))}`}.`;
}
function repeatsMessage({ title }, { message }) {
	return title.match(/`[^`]+`/g)?.every((span) => message.includes(span)) ?? false;
}
function waiverMessage({ description, hides }) {
	return `${description.replace(/`$/, "`.")} It hides ${hides.length ? tally(hides) : "no error or warning"}`;
}
function waiverText(waiver, links, most = MOST_HIDDEN_LISTED) {
	const { hides } = waiver;
	const items = gravestFirst(hides).slice(0, most).map((finding) => findingText(finding, links));
	if (hides.length > most) items.push(`And ${hides.length - most} more.`);
	const sentences = prose(waiverMessage(waiver)) + (hides.length ? ":" : ".");
	return [`**waiver** at ${placeText(waiver, links)}: ${sentences}`, ...items.map((item) => `- ${item}`)].join("\n");
}
function silencingHint(findings, { home = require_engine.PUBLISHED }, isOnSeveralLines = false) {
	const [finding] = findings.filter(({ rule }) => !rule.startsWith("shiftlint/"));
	if (!finding) return void 0;
	const { rule, file } = finding;
	const line = isOnSeveralLines ? `line ${finding.line}` : "its line";
	const [page, way] = file.endsWith(".json") ? ["configuration.md#shiftlintyml", `set ${code(`${rule}: off`)} for this file in the config`] : ["configuration.md#silencing-one-finding", `put ${code(`# shiftlint-ignore ${rule}: REASON`)} above ${line}`];
	return `<sub>To [silence](${require_engine.pageLink(page, home)}) this, ${way}.</sub>`;
}
const MOST_KEYS_NAMED = 4;
const REASONS = {
	expression: "a template expression",
	placeholder: "a placeholder",
	encrypted: "encrypted"
};
function uncheckedValuesIn({ unknown }) {
	const parts = Array.from(require_engine.groupBy(unknown, ({ why }) => why), ([why, values]) => {
		const keys = [...new Set(values.map(({ key }) => key))];
		const named = keys.slice(0, MOST_KEYS_NAMED).map(require_engine.quote);
		if (keys.length > named.length) named.push(`${keys.length - named.length} more`);
		return `${require_engine.listInWords(named, "and")} (${REASONS[why]})`;
	});
	return parts.length ? `Not checked: ${parts.join("; ")}.` : void 0;
}
function withoutCommands(text) {
	return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}
var text_exports = require_rolldown_runtime.__exportAll({ toText: () => toText });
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
	const lead = (from > line.start ? "\u2026" : "") + shown(from, start);
	const gutter = (label) => paint("dim", `${label.padStart(6)} \u2502`);
	return [`${gutter(String(range.line))} ${lead}${shown(start, to)}${to < line.end ? "\u2026" : ""}`, `${gutter("")} ${" ".repeat(lead.length)}${mark("^".repeat(Math.max(1, shown(start, end).length)))}`];
}
function findingLines(finding, source, paint) {
	const { file, line, column, severity, rule, message, related, fix, offers = [] } = finding;
	const titleOf = (remedy) => remedy.title + (fileOf(remedy) === file ? "" : ` in ${require_engine.printable(fileOf(remedy))}`);
	const mark = (text) => paint(COLOURS[severity], text);
	return [
		`${paint("bold", `${require_engine.printable(file)}:${line}:${column}`)}: ${mark(severity)} ${paint("dim", rule)}`,
		`  ${message}`,
		...frameOf(source, finding, mark, paint),
		...related.map((each) => `  See ${each.label} at ${require_engine.printable(each.file)}:${each.line}:${each.column}`),
		...fix ? [`  ${paint("green", "Fix:")} ${titleOf(fix)}`] : [],
		...offers.map((offer) => `  ${paint("green", "Option:")} ${titleOf(offer)}`),
		""
	];
}
function namesOf(group) {
	const names = group.slice(0, MOST_CLUSTERS_NAMED).map(({ path, instance }) => require_engine.printable(instance ? `${path} with ${instance}` : path));
	return names.join(", ") + (group.length > names.length ? ` and ${group.length - names.length} more` : "");
}
function uncheckedLines(files) {
	const alike = require_engine.groupBy(files, uncheckedValuesIn);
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
	return `${require_engine.printable(file)}:${line}: ${waiverMessage(waiver)}${rules}.`;
}
function closingLine({ findings, existing, fixed, files, clusters, deleted }) {
	if (!files.length) return deleted ? "Found no changed cluster to check." : "Found no cluster to check.";
	const fixable = findings.filter(({ fix }) => fix).length;
	return [
		`${tally(findings)} in ${counted(clusters.length, "cluster")} (${counted(files.length, "file")}).`,
		fixable ? `--fix repairs ${counted(fixable, "finding")}.` : "",
		existing.length || fixed.length ? `The change fixes ${counted(fixed.length, "finding")} and leaves ${existing.length} as before.` : ""
	].filter(Boolean).join(" ");
}
const NO_STREAM = {
	validateStream: false,
	stream: {}
};
function toText(result, hasColour) {
	const paint = (style, text) => hasColour ? (0, node_util.styleText)(style, text, NO_STREAM) : text;
	return `${withoutCommands([
		...Array.from(require_engine.groupBy(result.findings, ({ file }) => file)).flatMap(([path, findings]) => {
			const masked = result.sources.get(path);
			const [start = 0, end = start] = [findings[0], findings.at(-1)].map((each) => each && masked.original.offsetAt(each));
			const source = masked.shownAt({
				start,
				end
			});
			return findings.flatMap((finding) => findingLines(finding, source, paint));
		}),
		...result.waivers.map(waiverLine),
		...assumptionLines(result).map((line) => paint("dim", line)),
		paint("bold", closingLine(result))
	].join("\n"))}\n`;
}
exports.FAIL_LEVELS = FAIL_LEVELS;
exports.code = code;
exports.codeBlock = codeBlock;
exports.countOf = countOf;
exports.counted = counted;
exports.fails = fails;
exports.fileOf = fileOf;
exports.findingText = findingText;
exports.fitting = fitting;
exports.gravestFirst = gravestFirst;
exports.hiddenBy = hiddenBy;
exports.paragraphs = paragraphs;
exports.prose = prose;
exports.remedyText = remedyText;
exports.repeatsMessage = repeatsMessage;
exports.sameCauseText = sameCauseText;
exports.shorten = shorten;
exports.silencingHint = silencingHint;
exports.tableRow = tableRow;
exports.tally = tally;
exports.text_exports = text_exports;
exports.uncheckedValuesIn = uncheckedValuesIn;
exports.waiverText = waiverText;
exports.withoutCommands = withoutCommands;
