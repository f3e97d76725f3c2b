"use strict";
const require_rule_link = require("./rule-link.js");
const require_engine = require("./engine.js");
// src/report/markup.ts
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
	return text.length > longest ? `${text.slice(0, longest)}…` : text;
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
// src/report/wording.ts
const MOST_HIDDEN_LISTED = 5;
function counted(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function tally(findings) {
	return `${counted(require_rule_link.countOf(findings, "error"), "error")} and ${counted(require_rule_link.countOf(findings, "warning"), "warning")}`;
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
	return `**${severity}** [${code(rule)}](${require_rule_link.ruleLink(rule, links.home ?? require_rule_link.PUBLISHED)})${place}: ${prose(message)}${other}`;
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
function silencingHint(findings, { home = require_rule_link.PUBLISHED }) {
	const [finding] = findings.filter(({ rule }) => !rule.startsWith("shiftlint/"));
	if (!finding) return void 0;
	const { rule, file } = finding;
	const [page, way] = file.endsWith(".json") ? ["configuration.md#shiftlintyml", `set ${code(`${rule}: off`)} for this file in the config`] : ["configuration.md#silencing-one-finding", `put ${code(`# shiftlint-ignore ${rule}: REASON`)} above its line`];
	return `<sub>To [silence](${require_rule_link.pageLink(page, home)}) this, ${way}.</sub>`;
}
Object.defineProperty(exports, "code", {
	enumerable: true,
	get: function() {
		return code;
	}
});
Object.defineProperty(exports, "codeBlock", {
	enumerable: true,
	get: function() {
		return codeBlock;
	}
});
Object.defineProperty(exports, "counted", {
	enumerable: true,
	get: function() {
		return counted;
	}
});
Object.defineProperty(exports, "findingText", {
	enumerable: true,
	get: function() {
		return findingText;
	}
});
Object.defineProperty(exports, "fitting", {
	enumerable: true,
	get: function() {
		return fitting;
	}
});
Object.defineProperty(exports, "gravestFirst", {
	enumerable: true,
	get: function() {
		return gravestFirst;
	}
});
Object.defineProperty(exports, "paragraphs", {
	enumerable: true,
	get: function() {
		return paragraphs;
	}
});
Object.defineProperty(exports, "prose", {
	enumerable: true,
	get: function() {
		return prose;
	}
});
Object.defineProperty(exports, "shorten", {
	enumerable: true,
	get: function() {
		return shorten;
	}
});
Object.defineProperty(exports, "silencingHint", {
	enumerable: true,
	get: function() {
		return silencingHint;
	}
});
Object.defineProperty(exports, "tableRow", {
	enumerable: true,
	get: function() {
		return tableRow;
	}
});
Object.defineProperty(exports, "tally", {
	enumerable: true,
	get: function() {
		return tally;
	}
});
Object.defineProperty(exports, "waiverMessage", {
	enumerable: true,
	get: function() {
		return waiverMessage;
	}
});
Object.defineProperty(exports, "waiverText", {
	enumerable: true,
	get: function() {
		return waiverText;
	}
});
