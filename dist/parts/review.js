"use strict";
const require_engine = require("./engine.js");
const require_digest = require("./digest.js");
const require_rewrite = require("./rewrite.js");
let node_util = require("node:util");
function unbrokenRuns(patch) {
	const runs = [];
	let [first, next] = [0, 0];
	for (const line of [...patch.split("\n"), "-"]) if (/^[ +]/.test(line)) next++;
	else if (/^[-@]/.test(line)) {
		if (next > first) runs.push({
			first,
			last: next - 1
		});
		first = next = Number(/^@@ -\S+ \+(\d+)/.exec(line)?.[1] ?? next);
	}
	return runs;
}
function anchorsAnywhere(sources) {
	return (file) => {
		const { encoding, flaw, verbatim } = sources.get(file)?.original.saved ?? {};
		return !encoding && flaw !== "wide" && verbatim === void 0;
	};
}
function anchorsIn(patches, sources) {
	const isCountedAlike = anchorsAnywhere(sources);
	const runsIn = require_engine.memoized((file) => unbrokenRuns(patches.get(file) ?? ""));
	return (file, lines) => isCountedAlike(file, lines) && runsIn(file).some(({ first, last }) => first <= lines.first && lines.last <= last);
}
const MOST_RELEASES_NAMED = 3;
function releasesIn({ clusters, findings }) {
	const faulty = new Set(findings.map(({ cluster }) => cluster));
	const concerned = clusters.filter(({ path, release }) => release && (!faulty.size || faulty.has(path)));
	const releases = [...new Set(concerned.map(({ release }) => release))].sort();
	if (!releases.length) return "";
	if (releases.length > MOST_RELEASES_NAMED) return ` for ${releases.length} releases`;
	return ` for OpenShift ${require_engine.listInWords(releases, "and")}`;
}
function headingOf(result, byline) {
	const found = `found ${require_engine.tally(result.findings)}`;
	const hidden = require_engine.hiddenBy(result.waivers).length;
	const waived = hidden ? `, and the change's waivers hide ${require_engine.counted(hidden, "more finding")}` : "";
	const claim = `${found}${releasesIn(result)}${waived}.`;
	return {
		text: `**shiftlint**${byline?.job ? ` (${require_engine.code(byline.job)})` : ""} ${claim}${byline?.summaryUrl ? ` [Summary of ${byline.commit.slice(0, 7)}](${byline.summaryUrl}).` : ""}`,
		agreesWith: (earlier) => earlier.includes(claim) || earlier.includes(`${found}.`)
	};
}
const OPENING = "<!-- shiftlint:1 ";
const MARKER = new RegExp(`^${OPENING}([0-9a-f]+) \\[([0-9a-f,]*)\\] -->`);
const SIGNATURE = /^(<!-- shiftlint:1 [^>\n]*-->)<!-- job ([0-9a-f]+) -->/;
const SUGGESTION = /^(`{3,})suggestion(?=\r?$)/gm;
const REVIEW_MARKER = `${OPENING}review -->`;
function marked({ key, digests }, text) {
	return `${OPENING}${key} [${digests.join(",")}] -->\n${text}`;
}
function signed(post, signature) {
	return post.replace("-->", `--><!-- job ${signature} -->`);
}
function signatureOf(post) {
	return SIGNATURE.exec(post)?.[2];
}
function markerOf(note) {
	const match = MARKER.exec(note);
	return match ? {
		key: match[1],
		digests: match[2].split(",").filter(Boolean)
	} : void 0;
}
function partsOf(body) {
	return body.startsWith("<!-- shiftlint:1 review -->") ? body.split(`\n\n${OPENING}`).map(restoreOpening) : [];
}
function restoreOpening(part, index) {
	return index ? OPENING + part : part;
}
function findingsIn(note) {
	return Array.from(note.matchAll(/^\*\*\w+\*\* \[`([\w/-]+)`\]\(\S+?\)(?: at \[?(`+) ?(.+?):\d+ ?\2)?/gm), ([, rule = "", , file]) => ({
		rule,
		file
	}));
}
function holdsSuggestion(note) {
	return note.search(SUGGESTION) >= 0;
}
function retired(note, reason) {
	const text = note.replace(SIGNATURE, "$1").replace(MARKER, "").replace(SUGGESTION, "$1text").trim();
	return require_engine.paragraphs(`${OPENING}retired -->\n${reason}`, "<details><summary>Earlier note</summary>", text, "</details>");
}
const LONGEST_SUGGESTION = 1e4;
const MOST_FINDINGS = 12;
const MOST_LINES_OF_A_CHOICE = 40;
const UNDECODED_BYTE = "\uFFFD";
function widened(source, rewrite, ...others) {
	const first = Math.min(rewrite.first, ...others.map((lines) => lines.first));
	const last = Math.max(rewrite.last, ...others.map((lines) => lines.last));
	const above = require_rewrite.linesOf(source, {
		first,
		last: rewrite.first - 1
	});
	const below = require_rewrite.linesOf(source, {
		first: rewrite.last + 1,
		last
	});
	return {
		first,
		last,
		lines: [
			...above,
			...rewrite.lines,
			...below
		]
	};
}
function isFitToPost(masked, rewrite) {
	const text = rewrite.lines.join("\n");
	return text.length <= LONGEST_SUGGESTION && !text.includes(UNDECODED_BYTE) && rewrite.lines.every((line) => require_rewrite.printableLine(line) === line) && require_engine.maskSecrets(text) === text && (0, node_util.isDeepStrictEqual)(require_rewrite.linesOf(masked.original, rewrite), require_rewrite.linesOf(require_rewrite.shownOn(masked, rewrite), rewrite));
}
function placings(source, rewrite, finding) {
	if (rewrite.first <= rewrite.last) return [rewrite];
	return (finding.line === rewrite.first ? [rewrite.first, rewrite.last] : [rewrite.last, rewrite.first]).filter((line) => rewrite.lines.length && line > 0).map((line) => widened(source, rewrite, {
		first: line,
		last: line
	}));
}
function suggestionFor(masked, finding, remedy, canAnchor) {
	const source = masked.original;
	if (!remedy || remedy.holdsSecret) return void 0;
	const edits = require_rewrite.editsIn(source, remedy.edits);
	const rewrite = placings(source, require_rewrite.rewriteOf(source, edits), finding).find((each) => canAnchor(require_engine.fileOf(remedy), each) && isFitToPost(masked, each));
	return rewrite && {
		__proto__: Object.prototype,
		...rewrite,
		findings: [finding],
		edits
	};
}
function merged(masked, a, b) {
	const source = masked.original;
	if (a.findings.length === MOST_FINDINGS) return void 0;
	const further = b.edits.filter((edit) => !a.edits.some((other) => (0, node_util.isDeepStrictEqual)(edit, other)));
	const edits = require_engine.inOrder([...a.edits, ...further]);
	if (edits.some((edit, index) => index && edit.start < edits[index - 1].end)) return void 0;
	const rewrite = widened(source, require_rewrite.rewriteOf(source, edits), a, b);
	return isFitToPost(masked, rewrite) ? {
		__proto__: Object.prototype,
		...rewrite,
		findings: [...a.findings, ...b.findings],
		edits
	} : void 0;
}
function choiceFor(sources, finding, canAnchor) {
	const taken = new Map();
	let choice;
	for (const offer of finding.offers ?? []) {
		const file = require_engine.fileOf(offer);
		const masked = sources.get(file);
		const own = (choice?.file ?? file) === file && suggestionFor(masked, finding, offer, canAnchor);
		if (!own) continue;
		const { first, last } = widened(masked.original, own, choice ?? own);
		const all = [...taken, [offer, own]].map(([each, rewrite]) => [each, widened(masked.original, rewrite, {
			first,
			last
		})]);
		if (!(!choice || last - first < MOST_LINES_OF_A_CHOICE) || !canAnchor(file, {
			first,
			last
		}) || !all.every(([, each]) => isFitToPost(masked, each))) continue;
		taken.set(offer, own);
		choice = {
			file,
			first,
			last,
			blocks: new Map(all.map(([each, { lines }]) => [each, lines]))
		};
	}
	return choice;
}
function suggestionsIn(source, findings, canAnchor) {
	const singles = findings.flatMap((finding) => suggestionFor(source, finding, finding.fix, canAnchor) ?? []);
	const suggestions = [];
	for (const next of singles.sort((a, b) => a.first - b.first)) {
		const previous = suggestions.at(-1);
		if (!previous || previous.last < next.first) suggestions.push(next);
		else suggestions[suggestions.length - 1] = merged(source, previous, next) ?? previous;
	}
	return suggestions;
}
function keyOf(said) {
	return require_digest.hashOf(JSON.stringify(said));
}
function firstLineInDiff({ file, line, endLine }, canAnchor) {
	for (let at = line; at <= endLine; at++) if (canAnchor(file, {
		first: at,
		last: at
	})) return {
		first: at,
		last: at
	};
}
function remediesText(finding, sources, { suggestion, choice }) {
	const { fix, offers = [] } = finding;
	const diff = (remedy) => {
		const lines = require_rewrite.diffOf(sources, remedy);
		return lines.length > 0 && require_engine.codeBlock("diff", lines);
	};
	if (fix && suggestion) return require_engine.repeatsMessage(fix, finding) ? "" : require_engine.remedyText("Fix", fix, finding);
	if (fix) return require_engine.paragraphs(require_engine.remedyText("Fix", fix, finding), diff(fix));
	return require_engine.paragraphs(...offers.flatMap((offer, index) => {
		const block = choice?.blocks.get(offer);
		return [require_engine.remedyText(offers.length > 1 ? `Option ${index + 1}` : "One option", offer, finding), block ? require_engine.codeBlock("suggestion", block) : diff(offer)];
	}));
}
function noteOn(group, sources, { canAnchor, ...links }) {
	const { findings, suggestion, choice } = group;
	const digests = findings.map(require_digest.digestOf);
	const keyFor = (some, diffs = some.map(() => [])) => keyOf([
		some.map(require_digest.digestOf),
		some.map(({ severity }) => severity),
		diffs
	]);
	const marker = {
		digests,
		key: keyFor(findings, findings.map(({ fix }) => fix ? require_rewrite.diffOf(sources, fix) : [])),
		formerKeys: findings.map((finding) => keyFor([finding]))
	};
	const file = choice?.file ?? (suggestion ? group.file : findings[0].file);
	const [told, alike] = findings[0].fix ? [findings, []] : [findings.slice(0, 1), findings.slice(1)];
	const write = (on) => {
		const parts = told.map((finding) => {
			const isOnItsLine = on && file === finding.file && on.first <= finding.endLine && finding.line <= on.last;
			return require_engine.paragraphs(require_engine.findingText(finding, links, isOnItsLine) + require_engine.sameCauseText(alike, links), remediesText(finding, sources, on ? group : {}));
		});
		const block = on && suggestion && require_engine.codeBlock("suggestion", suggestion.lines);
		return marked(marker, require_engine.paragraphs(...parts, block, require_engine.silencingHint(findings, links, on && on.first < on.last)));
	};
	const lines = suggestion ?? choice ?? firstLineInDiff(findings[0], canAnchor);
	const text = write();
	if (lines) return {
		__proto__: Object.prototype,
		...marker,
		text,
		comment: {
			file,
			first: lines.first,
			last: lines.last,
			body: write(lines)
		}
	};
	const related = findings[0].related.find((each) => firstLineInDiff(each, canAnchor));
	const otherLines = related && firstLineInDiff(related, canAnchor);
	return {
		__proto__: Object.prototype,
		...marker,
		text,
		comment: otherLines && {
			file: related.file,
			...otherLines,
			body: text
		}
	};
}
function writtenOnDemand(write) {
	const note = require_engine.lazy(write);
	return {
		get key() {
			return note().key;
		},
		get digests() {
			return note().digests;
		},
		get formerKeys() {
			return note().formerKeys;
		},
		get text() {
			return note().text;
		},
		get comment() {
			return note().comment;
		}
	};
}
function noteOnWaiver(waiver, links) {
	const { file, description, hides } = waiver;
	const marker = {
		key: keyOf([
			file,
			description,
			hides.map(require_digest.digestOf)
		]),
		digests: []
	};
	return {
		__proto__: Object.prototype,
		...marker,
		formerKeys: [keyOf([file, description])],
		text: marked(marker, require_engine.waiverText(waiver, links))
	};
}
function causeOf(finding) {
	const { rule, severity, related, fix, offers } = finding;
	return related.length && offers && !fix ? JSON.stringify([
		rule,
		severity,
		related,
		offers
	]) : finding;
}
function groupsIn(file, findings, sources, canAnchor) {
	const suggestions = suggestionsIn(sources.get(file), findings, canAnchor);
	const numbersOf = ({ first, last }) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
	const taken = new Set(suggestions.flatMap(numbersOf));
	const isFree = (path, lines) => canAnchor(path, lines) && (path !== file || !numbersOf(lines).some((line) => taken.has(line)));
	const unfixed = (alike) => {
		const choice = choiceFor(sources, alike[0], isFree);
		if (choice?.file === file) for (const line of numbersOf(choice)) taken.add(line);
		return {
			file,
			findings: alike,
			choice
		};
	};
	const suggested = new Set(suggestions.flatMap((suggestion) => suggestion.findings));
	const groups = [...suggestions.map((suggestion) => ({
		file,
		findings: require_engine.gravestFirst(suggestion.findings),
		suggestion
	})), ...Array.from(require_engine.groupBy(findings.filter((finding) => !suggested.has(finding)), causeOf).values(), unfixed)];
	const lineOf = (group) => (group.suggestion ?? group.choice)?.first ?? group.findings[0].line;
	return groups.sort((a, b) => lineOf(b) - lineOf(a));
}
function notesOn({ findings, waivers, sources }, placement) {
	const groups = [...require_engine.groupBy(findings.filter(({ severity }) => severity !== "notice"), ({ file, fix }) => fix ? require_engine.fileOf(fix) : file)].flatMap(([file, own]) => groupsIn(file, own, sources, placement.canAnchor));
	const hasError = (group) => require_engine.countOf(group.findings, "error") > 0;
	const noteFor = (group) => writtenOnDemand(() => noteOn(group, sources, placement));
	return [
		...groups.filter(hasError).map(noteFor),
		...waivers.map((waiver) => noteOnWaiver(waiver, placement)),
		...groups.filter((group) => !hasError(group)).map(noteFor)
	];
}
const MOST_NOTES = 30;
const ROOM_FOR_NOTES = 55e3;
function leadingAmong(notes) {
	return require_engine.fitting(notes.slice(0, MOST_NOTES), ROOM_FOR_NOTES, (note) => note.text.length);
}
function openingOf({ text }, notes, said = 0) {
	const left = notes.length - leadingAmong(notes).length;
	return require_engine.sentences(text, said > 0 && `See also ${require_engine.counted(said, "earlier note")}.`, left > 0 && `The job summary has the rest, which would take ${require_engine.counted(left, "more note")}.`);
}
function reheaded(start, heading, notes) {
	return heading.agreesWith(start) ? start : `${start.split(/\r?\n/)[0]}\n${openingOf(heading, notes)}`;
}
function planReview(heading, notes, isSaid) {
	const leading = leadingAmong(notes);
	const fresh = leading.filter((note) => !isSaid(note));
	if (!fresh.length) return void 0;
	const opening = `${REVIEW_MARKER}\n${openingOf(heading, notes, leading.length - fresh.length)}`;
	return {
		body: require_engine.paragraphs(opening, ...fresh.map((note) => !note.comment && note.text)),
		comments: fresh.flatMap((note) => note.comment ?? [])
	};
}
exports.anchorsAnywhere = anchorsAnywhere;
exports.anchorsIn = anchorsIn;
exports.findingsIn = findingsIn;
exports.headingOf = headingOf;
exports.holdsSuggestion = holdsSuggestion;
exports.markerOf = markerOf;
exports.notesOn = notesOn;
exports.partsOf = partsOf;
exports.planReview = planReview;
exports.reheaded = reheaded;
exports.retired = retired;
exports.signatureOf = signatureOf;
exports.signed = signed;
