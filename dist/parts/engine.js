"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_util = require("node:util");
let node_path = require("node:path");
const ANY_HOLE = new RegExp("\uE000");
function hasHole(text) {
	return ANY_HOLE.test(text);
}
function holesFor(text) {
	return "\uE000".repeat(text.length);
}
function rememberedIn(results, resultOf) {
	return (key) => {
		let result = results.get(key);
		if (result === void 0 && !results.has(key)) results.set(key, result = resultOf(key));
		return result;
	};
}
function memoized(resultOf) {
	return rememberedIn(new Map(), resultOf);
}
function memoizedWeakly(resultOf) {
	return rememberedIn(new WeakMap(), resultOf);
}
function memoizedLatest(resultOf) {
	let latest;
	return (key) => {
		if (!latest || latest.key !== key) latest = {
			key,
			result: resultOf(key)
		};
		return latest.result;
	};
}
function memoizedUpTo(limit, resultOf) {
	const results = new Map();
	return (key) => {
		const known = results.get(key);
		if (known !== void 0) return known;
		if (results.size >= limit) results.clear();
		const result = resultOf(key);
		if (result !== void 0) results.set(key, result);
		return result;
	};
}
function lazy(resultOf) {
	let known;
	return () => (known ??= { result: resultOf() }).result;
}
const HOLES = new RegExp(`\uE000+`, "g");
const PLAIN = new RegExp(`^[ -_a-~]{1,120}$`);
const ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
function printable(text) {
	return text.replace(/[^ -~]/gu, (character) => ESCAPES[character] ?? (invisibleCharacter().test(character) ? escaped(character) : character));
}
const invisibleCharacter = lazy(() => new RegExp("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}]", "u"));
function escaped(character) {
	return `\\u${character.codePointAt(0).toString(16).padStart(4, "0")}`;
}
function quote(value) {
	if (PLAIN.test(String(value))) return `\`${value}\``;
	const text = String(value).replace(HOLES, "\u2026");
	return `\`${printable(text.length > 120 ? `${text.slice(0, 120)}\u2026` : text).replaceAll("`", escaped("`")) || "\"\""}\``;
}
function sentences(...parts) {
	return parts.filter(Boolean).join(" ");
}
function listInWords(phrases, conjunction) {
	return phrases.length > 1 ? `${phrases.slice(0, -1).join(", ")} ${conjunction} ${phrases.at(-1)}` : phrases[0] ?? "";
}
function quoteAll(values, conjunction = "or") {
	return listInWords(Array.from(values, quote), conjunction);
}
const MOST_CHOICES_LISTED = 12;
function quoteSome(choices) {
	return (choices.length > MOST_CHOICES_LISTED ? "a value such as " : "") + quoteAll(choices.slice(0, MOST_CHOICES_LISTED));
}
var UsageError = class extends Error {};
function describeFailure(error) {
	if (!(error instanceof Error)) return String(error);
	if (error instanceof UsageError || "syscall" in error) return printable(error.message);
	const origin = error.cause instanceof Error ? error.cause : error;
	const frames = origin.stack?.split("\n").filter((line) => line.startsWith("    at ")) ?? [];
	return [`${origin === error ? "The run failed" : printable(error.message)} (${origin.name}). This is a fault in shiftlint.`, ...frames].join("\n");
}
function rangesOf(table) {
	return Object.keys(table);
}
function entriesOf$1(table) {
	return Object.entries(table);
}
function unionOf(ranges) {
	return ranges.join(", ");
}
function onwardsFrom(range) {
	return range.replace(/[-+,].*|$/, "+");
}
const LAST_PATCH = 99999;
function parseRelease(text) {
	const match = /^v?([1-9])\.(0|[1-9]\d?)(?:\.(\d{1,4}))?$/.exec(text);
	if (!match) return void 0;
	const release = {
		major: Number(match[1]),
		minor: Number(match[2])
	};
	return match[3] === void 0 ? release : {
		__proto__: Object.prototype,
		...release,
		patch: Number(match[3])
	};
}
function formatRelease({ major, minor, patch }) {
	return patch === void 0 ? `${major}.${minor}` : `${major}.${minor}.${patch}`;
}
function ordinal({ major, minor, patch }, defaultPatch = LAST_PATCH) {
	return (major * 100 + minor) * 1e5 + (patch ?? defaultPatch);
}
function compareReleases(a, b) {
	return ordinal(a) - ordinal(b);
}
function parseBounds(part) {
	const [, from = "", end] = /^ ?([\d.]+)(\+|-[\d.]+)?$/.exec(part) ?? [];
	const [first, last] = [from, end?.startsWith("-") ? end.slice(1) : from].map(parseRelease);
	if (!first || !last || ordinal(first, 0) > ordinal(last)) throw new Error(`Malformed release range "${part}"`);
	return {
		first: ordinal(first, 0),
		last: end === "+" ? 1e400 : ordinal(last)
	};
}
const boundsOf = memoized((range) => range.split(",").map(parseBounds));
const startOf$1 = memoized((range) => Math.min(...boundsOf(range).map(({ first }) => first)));
function compareStarts(a, b) {
	return startOf$1(a) - startOf$1(b);
}
function isInRange(release, range) {
	const position = ordinal(release);
	return boundsOf(range).some(({ first, last }) => first <= position && position <= last);
}
function adjoins(earlier, later) {
	if (earlier.major === later.major) return later.minor - earlier.minor <= 1;
	return earlier.major === 4 && earlier.minor === 23 && later.major === 5 && later.minor === 0;
}
function formatRange(releases) {
	const runs = [];
	for (const release of releases.toSorted(compareReleases)) {
		const run = runs.at(-1);
		if (run && adjoins(run.last, release)) run.last = release;
		else runs.push({
			first: release,
			last: release
		});
	}
	return runs.map(({ first, last }) => compareReleases(first, last) ? `${formatRelease(first)}-${formatRelease(last)}` : formatRelease(first)).join(", ");
}
function minors(major, last) {
	return Array.from({ length: last }, (_, index) => ({
		major,
		minor: index + 1
	}));
}
const ANSIBLE_RELEASES = minors(3, 11);
const INSTALLER_RELEASES = [...minors(4, 23), {
	major: 5,
	minor: 0
}];
const STILL_INSTALLED = "4.14+";
function standInFor(release) {
	return INSTALLER_RELEASES.some(({ major, minor }) => major === release.major && minor === release.minor) ? void 0 : INSTALLER_RELEASES.findLast((known) => compareReleases(known, release) < 0);
}
const METHODS = [
	"ipi",
	"upi",
	"agent"
];
var Candidates = class Candidates {
	list;
	#splits = new Map();
	constructor(list) {
		this.list = list;
	}
	byRelease(range) {
		return this.#splits.get(range) ?? this.#split(range, ({ release }) => isInRange(release, range));
	}
	byMethod(methods) {
		const question = methods.join();
		return this.#splits.get(question) ?? this.#split(question, ({ method }) => methods.some((each) => each === method));
	}
	#split(question, answer) {
		const yes = this.list.filter(answer);
		const no = this.list.filter((candidate) => !yes.includes(candidate));
		const split = {
			yes: no.length ? new Candidates(yes) : this,
			no: yes.length ? new Candidates(no) : this
		};
		this.#splits.set(question, split);
		return split;
	}
};
var Target = class {
	questions = 0;
	#candidates;
	#postponed;
	constructor(candidates, postponed) {
		this.#candidates = candidates;
		this.#postponed = postponed;
	}
	get candidates() {
		this.questions++;
		return this.#candidates;
	}
	isRelease(range) {
		return this.#narrow(this.candidates.byRelease(range));
	}
	#narrow({ yes, no }) {
		if (!yes.list.length) return false;
		if (no.list.length) this.#postponed.push(no);
		this.#candidates = yes;
		return true;
	}
	isMethod(...methods) {
		return this.#narrow(this.candidates.byMethod(methods));
	}
	pick(byRange) {
		for (const range of rangesOf(byRange)) if (this.isRelease(range)) return byRange[range];
	}
};
function forEachGroup(all, judge) {
	const postponed = [];
	for (let next = all.list.length ? all : void 0; next; next = postponed.pop()) judge(new Target(next, postponed));
}
function explore(all, judge) {
	const outcomes = [];
	forEachGroup(all, (target) => outcomes.push({
		result: judge(target),
		candidates: target.candidates
	}));
	return outcomes;
}
function areRivals(a, b) {
	return a.major === 3 === (b.major === 3);
}
function withLoser({ value, by }, index, all) {
	const isBeaten = (other) => areRivals(value, other.value) && formatRelease(value) !== formatRelease(other.value);
	const loser = all.slice(index + 1).find(isBeaten);
	return {
		value,
		by: loser ? `${by}, which outranks ${formatRelease(loser.value)} from ${loser.by}` : by
	};
}
function statedTarget(sections, options, configPath) {
	const sources = [
		...sections.filter(({ paths }) => paths).map((each) => ({
			__proto__: Object.prototype,
			...each,
			by: `an override in ${quote(configPath)}`
		})),
		{
			release: options.releases ?? [],
			method: options.method,
			by: "the command line or workflow"
		},
		...sections.filter(({ paths }) => !paths).map((each) => ({
			__proto__: Object.prototype,
			...each,
			by: quote(configPath)
		}))
	];
	return {
		releases: sources.flatMap(({ release, by }) => release.map((value) => ({
			value,
			by
		}))).map(withLoser),
		method: sources.flatMap(({ method, by }) => method ? {
			value: method,
			by
		} : [])[0]
	};
}
function choiceOf$2(name, text, choices) {
	const choice = choices.find((each) => each === text);
	if (!choice) throw new UsageError(`${name} is ${quote(text)}, but must be ${quoteAll(choices)}.`);
	return choice;
}
function methodOf(name, text) {
	return choiceOf$2(name, text, METHODS);
}
function releaseOf(name, text) {
	const release = parseRelease(text);
	const is3x = ANSIBLE_RELEASES.some(({ major, minor }) => release?.major === major && release.minor === minor);
	if (release && (is3x || compareReleases({
		__proto__: Object.prototype,
		...release,
		patch: void 0
	}, INSTALLER_RELEASES[0]) >= 0)) return release;
	const known = `${formatRange(ANSIBLE_RELEASES)}, or ${formatRange(INSTALLER_RELEASES)} and later`;
	throw new UsageError(`${name} is ${quote(text)}, but must be a release such as \`4.21\` or \`3.11.154\` (${known}).`);
}
function releasesOf(name, text) {
	const words = new Set(text.match(/[^\s,]+/g) ?? [text]);
	const releases = Array.from(words, (word) => releaseOf(name, word)).sort(compareReleases);
	for (const release of releases) {
		const rivals = releases.filter((other) => areRivals(release, other)).map(formatRelease);
		if (rivals.length > 1) throw new UsageError(`${name} names ${quoteAll(rivals, "and")}, but takes at most one 3.x and one later release.`);
	}
	return releases;
}
var crash_default = {
	id: "shiftlint/crash",
	severity: "error"
};
const FAIL_LEVELS = [
	"error",
	"warning",
	"never"
];
function fileOf({ edits }) {
	return edits[0].file;
}
function countOf$2(findings, severity) {
	return findings.filter((finding) => finding.severity === severity).length;
}
function hiddenBy(waivers) {
	return waivers.flatMap(({ hides }) => hides);
}
function fails(findings, level) {
	const isGrave = ({ severity }) => level !== "never" && (severity === "error" || severity === level);
	return findings.some((finding) => isGrave(finding) || finding.rule === crash_default.id);
}
var version = "0.2.0";
var homepage = "https://github.com/shiftlint/shiftlint";
const VERSION = version;
const PUBLISHED = {
	url: homepage,
	ref: `v${version}`
};
function pageLink(page, { url, ref }) {
	return `${url}/blob/${ref}/docs/${page}`;
}
function ruleLink(id, home) {
	return pageLink(`rules/${id}.md`, home);
}
function flatMap(step, self) {
	const all = [];
	for (let index = 0, { length } = this; index < length; index++) {
		if (this[index] === void 0 && !(index in this)) continue;
		const part = step.call(self, this[index], index, this);
		if (!Array.isArray(part)) all.push(part);
		else for (let at = 0; at < part.length; at++) if (part[at] !== void 0 || at in part) all.push(part[at]);
	}
	return all;
}
function flat(depth = 1) {
	return flatMap.call(this, (item) => {
		if (depth < 1) return [item];
		return depth >= 2 && Array.isArray(item) ? flat.call(item, depth - 1) : item;
	});
}
function speedUpFlattening() {
	Object.assign(Array.prototype, {
		flat,
		flatMap
	});
}
const LARGE_INPUT = 25e3;
const HUGE_FILE = 8e6;
const IS_NODE_20 = process.versions.v8.startsWith("11.");
let characters = 0;
function setFlags(...flags) {
	process.getBuiltinModule("node:crypto");
	process.getBuiltinModule("node:v8").setFlagsFromString(flags.join(" "));
}
function calmOptimiser() {
	setFlags("--no-turbo-inlining");
	if (IS_NODE_20) setFlags("--interrupt-budget=600000", "--no-incremental-marking-task");
}
function tuneForReading(count) {
	const before = characters;
	characters += count;
	if (count >= HUGE_FILE) setFlags("--heap-growing-percent=100");
	if (before >= LARGE_INPUT || characters < LARGE_INPUT) return;
	setFlags("--semi-space-growth-factor=16", "--no-parallel-scavenge");
	calmOptimiser();
	if (IS_NODE_20) speedUpFlattening();
}
const MARKED_ENCODINGS = new Map([[65534, "utf-16le"], [65279, "utf-16be"]]);
const PADDED_CHARACTERS = /^[\0\uFFFD]{0,7}(?:[^\0]\0{1,3}){4}/;
const LONE_RETURN = /\r(?!\n)/g;
const strictDecoderOf = memoized((encoding) => new TextDecoder(encoding, {
	fatal: true,
	ignoreBOM: true
}));
function withLineFeeds(verbatim) {
	const text = verbatim.includes("\r") ? verbatim.replace(LONE_RETURN, "\n") : verbatim;
	return text === verbatim ? { text } : {
		text,
		verbatim
	};
}
function decode(bytes) {
	const encoding = bytes.length > 1 ? MARKED_ENCODINGS.get(bytes.readUInt16BE()) : void 0;
	let text;
	let flaw;
	try {
		text = strictDecoderOf(encoding).decode(bytes);
	} catch {
		text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
		flaw = "invalid-bytes";
	}
	if (PADDED_CHARACTERS.test(text)) return {
		__proto__: Object.prototype,
		...withLineFeeds(text.replace(/[\0\uFFFD]/g, "")),
		flaw: "wide"
	};
	return encoding || flaw ? {
		__proto__: Object.prototype,
		...withLineFeeds(text),
		encoding,
		flaw
	} : withLineFeeds(text);
}
function encode(text, { encoding }) {
	const bytes = Buffer.from(text, encoding ? "utf16le" : "utf8");
	return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
function lastIndexAtOrBefore(numbers, number) {
	let low = -1;
	let high = numbers.length - 1;
	while (low < high) {
		const middle = low + high + 1 >> 1;
		if (numbers[middle] <= number) low = middle;
		else high = middle - 1;
	}
	return low;
}
function lineBreaksIn(text) {
	let count = 0;
	for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
	return count;
}
function lineStartsIn(text) {
	const starts = new Uint32Array(lineBreaksIn(text) + 1);
	if (text.startsWith("\uFEFF")) starts[0] = 1;
	for (let line = 1, at = 0; line < starts.length; line++) starts[line] = at = text.indexOf("\n", at) + 1;
	return starts;
}
var SourceFile = class SourceFile {
	path;
	text;
	saved;
	#lineStarts;
	constructor(path, text, saved = {}) {
		this.saved = saved;
		this.path = path;
		this.text = text;
	}
	withText(text) {
		return new SourceFile(this.path, text, this.saved);
	}
	get #starts() {
		return this.#lineStarts ??= lineStartsIn(this.text);
	}
	get lineCount() {
		return this.#starts.length;
	}
	positionAt(offset) {
		const index = Math.max(0, lastIndexAtOrBefore(this.#starts, offset));
		return {
			line: index + 1,
			column: Math.max(0, offset - this.#starts[index]) + 1
		};
	}
	offsetAt({ line, column }) {
		return (this.#starts[line - 1] ?? this.text.length) + column - 1;
	}
	lineSpan(line) {
		const next = this.#starts[line];
		const end = next === void 0 ? this.text.length : next - (this.text[next - 2] === "\r" ? 2 : 1);
		return {
			start: this.#starts[line - 1] ?? this.text.length,
			end
		};
	}
	lineAround(offset) {
		return this.lineSpan(this.positionAt(offset).line);
	}
	get firstLine() {
		const { text } = this;
		const next = text.indexOf("\n");
		const end = next < 0 ? text.length : next - Number(text[next - 1] === "\r");
		return {
			file: this,
			start: Number(text.startsWith("\uFEFF")),
			end
		};
	}
	lineBreakAt(offset) {
		const next = this.text.indexOf("\n", offset);
		return this.text[(next < 0 ? this.text.lastIndexOf("\n") : next) - 1] === "\r" ? "\r\n" : "\n";
	}
	slice({ start, end }) {
		return this.text.slice(start, end);
	}
};
function unreadable(failure) {
	return {
		text: "",
		failure
	};
}
const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:oid sha256:([\da-f]{8}))?/;
function contentOf(saved, isCut = false) {
	const content = typeof saved === "string" ? withLineFeeds(saved) : decode(saved);
	const pointer = LFS_POINTER.exec(content.text);
	if (pointer) return unreadable(`only its Git LFS pointer is here${pointer[1] ? ` (object ${pointer[1]})` : ""}`);
	return isCut ? {
		__proto__: Object.prototype,
		...content,
		isCut
	} : content;
}
function sourceOf(path, { text, ...saved }) {
	return new SourceFile(path, text, saved);
}
const LIMITS = {
	fileBytes: 20971520,
	nesting: 100,
	hosts: 2e5,
	tokens: 2e6,
	templateTags: 2e5,
	aliasedValues: 1e6,
	referenceDepth: 50,
	referencedCharacters: 1e6,
	branchesTimesBytes: 1e8,
	branchesTimesHosts: 2e5,
	findingsPerRule: 5e3
};
const TOO_MANY_HOSTS = `The inventory has more than ${LIMITS.hosts / 1e3},000 hosts, which is the limit.`;
const SO_UNCHECKED = "so the file was not checked.";
const TOO_DEEP = `Values are nested deeper than the limit of ${LIMITS.nesting} levels, ${SO_UNCHECKED}`;
const TOO_MANY_ALIASED = `Aliases add more than the limit of ${LIMITS.aliasedValues} values, ${SO_UNCHECKED}`;
const TOO_MANY_TAGS = `The template has more than the limit of ${LIMITS.templateTags} tags, ${SO_UNCHECKED}`;
const TOO_MANY_TOKENS = `The file has more than the limit of ${LIMITS.tokens / 1e6} million keys, values and marks, so it was not checked.`;
function endOfMatchPast(most, pattern, text) {
	if (text.length <= most) return void 0;
	const matcher = new RegExp(pattern);
	for (let count = 1; matcher.test(text); count++) if (count > most) return matcher.lastIndex;
}
function matchesIn(text, pattern) {
	const matches = [];
	pattern.lastIndex = 0;
	for (let match; match = pattern.exec(text);) matches.push(match);
	return matches;
}
var require_damerau_levenshtein = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = function(__this, that, limit) {
		var thisLength = __this.length, thatLength = that.length, matrix = [];
		limit = (limit || (thatLength > thisLength ? thatLength : thisLength)) + 1;
		for (var i = 0; i < limit; i++) {
			matrix[i] = [i];
			matrix[i].length = limit;
		}
		for (i = 0; i < limit; i++) matrix[0][i] = i;
		if (Math.abs(thisLength - thatLength) > (limit || 100)) return prepare(limit || 100);
		if (thisLength === 0) return prepare(thatLength);
		if (thatLength === 0) return prepare(thisLength);
		var j, this_i, that_j, cost, min, t;
		for (i = 1; i <= thisLength; ++i) {
			this_i = __this[i - 1];
			for (j = 1; j <= thatLength; ++j) {
				if (i === j && matrix[i][j] > 4) return prepare(thisLength);
				that_j = that[j - 1];
				cost = this_i === that_j ? 0 : 1;
				min = matrix[i - 1][j] + 1;
				if ((t = matrix[i][j - 1] + 1) < min) min = t;
				if ((t = matrix[i - 1][j - 1] + cost) < min) min = t;
				matrix[i][j] = i > 1 && j > 1 && this_i === that[j - 2] && __this[i - 2] === that_j && (t = matrix[i - 2][j - 2] + cost) < min ? t : min;
			}
		}
		return prepare(matrix[thisLength][thatLength]);
		function prepare(steps) {
			var length = Math.max(thisLength, thatLength);
			var relative = length === 0 ? 0 : steps / length;
			return {
				steps,
				relative,
				similarity: 1 - relative
			};
		}
	};
}));
var import_damerau_levenshtein = require_rolldown_runtime.__toESM(require_damerau_levenshtein(), 1);
const MOST_SLIPS = 2;
const counts = new Int16Array(32);
function surplusLetters(word, other) {
	counts.fill(0);
	for (let at = 0; at < other.length; at++) counts[other.charCodeAt(at) % counts.length]++;
	let surplus = 0;
	for (let at = 0; at < word.length; at++) if (counts[word.charCodeAt(at) % counts.length]-- <= 0) surplus++;
	return surplus;
}
function slipsBetween(word, other, most) {
	return Math.abs(word.length - other.length) > most || surplusLetters(word, other) > most ? 1e400 : (0, import_damerau_levenshtein.default)(word, other).steps;
}
function slipsAllowedIn(word) {
	return Math.min(Math.floor(word.length / 4), MOST_SLIPS);
}
function nearest(word, choices) {
	const typed = word.toLowerCase();
	let best = [];
	let bestSteps = slipsAllowedIn(typed);
	for (const choice of choices) {
		if (Math.abs(choice.length - typed.length) > bestSteps) continue;
		const steps = slipsBetween(typed, choice.toLowerCase(), bestSteps);
		if (steps < bestSteps) [best, bestSteps] = [[choice], steps];
		else if (steps === bestSteps) best.push(choice);
	}
	return best.length === 1 ? best[0] : void 0;
}
function squeezed(word) {
	return word.toLowerCase().replace(/[\s_-]/g, "");
}
function nearestChoice(text, choices) {
	const digits = (word) => word.replace(/\D/g, "");
	const match = choices.find((choice) => squeezed(choice) === squeezed(text)) ?? (isRecombined(text, choices) ? void 0 : nearest(text, choices));
	return match !== void 0 && digits(match) === digits(text) ? match : void 0;
}
function isRecombined(text, choices) {
	const words = text.split("-");
	return words.length > 1 && words.every((word) => choices.some((choice) => choice.split("-").includes(word)));
}
const SECRET_WORD = new RegExp([
	"pas{1,2}w(?:o?r?d|rod)|pwd|(?<!by|com)pass(?:phrase|code)?(?![a-z])|secret|token",
	"(?:access|account|private|api)[_-]?key|(?:admin|heketi_user|shared)[_-]?key$",
	"credentials?$|^auth$|^psk$|^mka-cak$|dockerc(?:onfigjson|fg)|^pull.?se"
].join("|"), "i");
const ABOUT_A_SECRET = new RegExp("(?:file|path|dir|name|ref|references|url|mode|policy|seconds|config|type|store|namespace|kind|replace|manage_htpasswd|image_pull_secret|_id)$", "i");
const NAMES_REMEMBERED$1 = 1e3;
const OFTEN_MISSPELT = [
	"password",
	"passphrase",
	"secret",
	"secretkey",
	"accesskey"
];
const SHORT_FORM = /^(?:pw|creds?|pin|sig|signature)$/i;
function wordsOf(name) {
	return name.split(/[^A-Za-z\d]+|(?<=[a-z\d])(?=[A-Z])/).flatMap((word) => word.toLowerCase() || []);
}
const isSecretName = memoizedUpTo(NAMES_REMEMBERED$1, (name) => SECRET_WORD.test(name) && !ABOUT_A_SECRET.test(name));
function hintsAtSecret(name) {
	if (ABOUT_A_SECRET.test(name)) return false;
	return SECRET_WORD.test(name) || wordsOf(name).some((word) => SHORT_FORM.test(word) || nearest(word, OFTEN_MISSPELT));
}
function endsInSecretWord(name) {
	return /(?:pass(?:word|wd|phrase)?|secrets?|tokens?|key|credentials?)$/i.test(name) || /^[a-z_-]{1,8}$/.test(name);
}
const SHAPES = [
	{
		kind: "private-key",
		pattern: /PRIVATE KEY-----(?<=BEGIN [A-Z ]{11,30}-----)([\w+/=\s\\:,#]+(?:-(?!-)[\w+/=\s\\:,#]*){0,99}(?:\.{3})?)/g
	},
	{
		kind: "registry-auth",
		pattern: /auth\\?["'] {0,9}: {0,9}\\?["']([^"'\\\s]+)/g
	},
	{
		kind: "password",
		pattern: /:\/\/([^\s"'/@:]{0,200}(?:@[^\s"'/@:]{1,100})?:(?!\d{1,5}[^\s@]{0,200}(?:\s|$))[^\n]{0,200})(?=@)/g
	},
	{
		kind: "password",
		pattern: /:\/\/([^\s"'/:]{1,200})(?=@)/g
	},
	{
		kind: "password",
		pattern: /proxy["']? {0,3}[:=] {0,3}["']?([\w.\\-]{1,100}:(?!\/\/|\d{1,5}\s)[^\n]{1,200})(?=@)/gi
	},
	{
		kind: "hash",
		pattern: /(\$(?:apr1|2[abxy]|[156y])\$[\w./$]+|\{SHA\}[\w+/=]+)/g
	},
	{
		kind: "encoded",
		pattern: /(?:install-config[\w.]{0,9}|\.key)"?: {1,9}["']?([\w+/]{16}[\w+/=]*)/g
	}
];
const ASSIGNMENT$1 = /((?:pas|pwd|psk|cak|sec|tok|key|cred|auth|dockerc|pull|install-c)[\w.-]{0,80})\\?["']?[ \t]{0,20}([:=])[ \t]*/gi;
const LEAD_BEFORE = /(?<=^\uFEFF?([ \t#"'-]{0,200}))/my;
const NAME_BEFORE = /(?<=([\w.-]{0,120}))/y;
const QUOTED_OR_BRACKETED = /'[^'\n]*'?|"(?:[^"\\\n]|\\.){0,9999}"?|[[{][^\r\n]*/y;
const UP_TO_NEXT_VARIABLE = /.*?(?=\s[a-z_]\w{0,99}=|$)/my;
const UP_TO_NEXT_KEY = /.*?(?=, {0,9}\\?["']?[a-z][\w.-]{0,99}\\?["']?:|\\n|[}\]]{1,9}(?:,\s|["']?$)|$)/my;
function endOfDeeperLines(text, from, indent) {
	const nextLine = /\s*\n( *)(- )?[^\r\n]*/y;
	let end = nextLine.lastIndex = from;
	for (let line; (line = nextLine.exec(text)) && line[1].length + (line[2] ? 1 : 0) > indent;) end = nextLine.lastIndex;
	return end;
}
function endOf$1(pattern, text, from) {
	pattern.lastIndex = from;
	return pattern.test(text) ? pattern.lastIndex : from;
}
function valueEnd(text, keyStart, start, separator) {
	LEAD_BEFORE.lastIndex = keyStart;
	const lead = LEAD_BEFORE.exec(text)?.[1];
	if (lead === void 0) return endOf$1(separator === "=" ? UP_TO_NEXT_VARIABLE : UP_TO_NEXT_KEY, text, endOf$1(QUOTED_OR_BRACKETED, text, start));
	const lineEnd = endOf$1(/[^\r\n]*/y, text, start);
	if (separator === "=") return lineEnd;
	if (/^['"]?\{/.test(text.slice(start, start + 2)) && !/\}\s*['"]?\s*(?:#.*)?$/.test(text.slice(Math.max(start, lineEnd - 200), lineEnd))) {
		const nextKey = /\n *[\w-]+:(?:\s|$)/g;
		nextKey.lastIndex = lineEnd;
		return nextKey.exec(text)?.index ?? text.length;
	}
	return endOfDeeperLines(text, lineEnd, lead.replace(/["']/g, "").length);
}
function assignedSecrets(text) {
	const secrets = [];
	ASSIGNMENT$1.lastIndex = 0;
	for (let match; match = ASSIGNMENT$1.exec(text);) {
		const start = ASSIGNMENT$1.lastIndex;
		NAME_BEFORE.lastIndex = match.index;
		const head = NAME_BEFORE.exec(text)[1];
		const name = head + match[1];
		const isEncoded = name.startsWith("install-config") && /^[|>]\S*\s+[\w+/]{16}/.test(text.slice(start, start + 200));
		if (name.includes(".") && /^:\d{1,5}(?:\/|$)/.test(text.slice(start - 1, start + 7)) || !isEncoded && !isSecretName(name)) continue;
		const end = valueEnd(text, match.index - head.length, start, match[2]);
		if (/[^\s"'{}[\]]/.test(text.slice(start, end))) secrets.push({
			kind: isEncoded ? "encoded" : "password",
			start,
			end,
			name
		});
		ASSIGNMENT$1.lastIndex = Math.max(end, start);
	}
	return secrets;
}
function shapedSecrets(text) {
	return SHAPES.flatMap(({ kind, pattern }) => matchesIn(text, pattern).map(({ 0: match, 1: secret = "", index }) => {
		const end = index + match.length;
		return {
			kind,
			start: end - secret.length,
			end
		};
	}));
}
function findSecrets(text) {
	if (!/[:=$]|\{SHA|KEY--/.test(text)) return [];
	return [...assignedSecrets(text), ...shapedSecrets(text)].sort((a, b) => a.start - b.start);
}
const SCHEME = /:\/\/+|\bhttps?(?::\/?|;?\/\/?)(?=[^\s/])/gi;
const END_OF_USER = /@(?!sha\d{3}\b)/g;
const WORD$1 = /[^\s"',=[\]{}]+/g;
const NO_PASSWORD$1 = new RegExp(String.raw`^(?:\d{0,5}(?:[/?#;)]|$)|[\da-f]{0,4}:[\da-f:.]*(?:/|$)|[a-z]$|[$<%${"\uE000"}][A-Z_({<=${"\uE000"}])`);
function lastEndOfUser(text) {
	return matchesIn(text, END_OF_USER).at(-1)?.index ?? text.lastIndexOf("%40");
}
function startsLikeLogin(word) {
	const colon = word.search(/[:/?]/);
	return word[colon] === ":" && !NO_PASSWORD$1.test(word.slice(colon + 1));
}
function userAfterScheme(text) {
	const word = /^[^\s"',]*/.exec(text)?.[0] ?? "";
	const end = lastEndOfUser(text);
	if (end < 0) return !word.startsWith("[") && !/:[{<]/.test(word) && startsLikeLogin(word.replace(/[\]}]{1,9}$/, "")) ? {
		start: 0,
		end: word.length
	} : void 0;
	return /^(?:[\w-]+\.[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?:\/[^@:]*)?$/i.test(word) && !word.includes("%40") ? userWithoutScheme(text, word.length) : {
		start: 0,
		end
	};
}
function userWithoutScheme(text, from = 0) {
	const end = lastEndOfUser(text);
	if (end < 0) return void 0;
	for (const { 0: word, index } of text.slice(from).matchAll(WORD$1)) {
		const start = from + index;
		if (start > end) break;
		const at = lastEndOfUser(word);
		const hasColon = word.slice(0, Math.max(at, 0)).includes(":");
		if (at < 0 ? startsLikeLogin(word) : hasColon || /^(?:@|%40)[\w.-]+[:/]/.test(word.slice(at))) return {
			start,
			end
		};
	}
}
const QUERY = /\?(?:(?<=[\w/] ?\?)(?=[\w%&?-]{1,80}=)|(?<=\/[^\s"',]{1,200})(?=[\w%&?=]))/;
const QUERY_AFTER_SCHEME = /^[^\s"',?&#=]*[?&#=]/;
const END_OF_QUERY = /["'](?![\w%&=])|\s(?:#|[a-z]+_\w+=)|$/;
function queryIn(text, scheme) {
	const start = (scheme === void 0 || /ldaps?$/i.test(scheme) ? void 0 : QUERY_AFTER_SCHEME.exec(text)?.[0].length) ?? (text.includes("?") ? text.search(QUERY) + 1 : 0);
	if (!start) return void 0;
	const query = text.slice(start);
	return {
		start: start + (/^[A-Za-z-]{1,20}\d{0,3}(?:sum)?=(?=[^\s=])/.exec(text[start - 1] === "?" ? query : "")?.[0] ?? "").length,
		end: start + query.search(END_OF_QUERY)
	};
}
const FOLDED = /^ +[^\s#{}[\]-]\S*$(?<!:)/;
const PROXY = /https?_?proxy["']?(?::\s|=)[\s"']{0,9}(?:\w{1,9}:\/\/)?(?:[^\s@]{0,200}@|[\w.-]{1,200}:\d{1,5}:)?/i;
function loginOfProxy(line) {
	const match = PROXY.exec(line);
	if (!match) return void 0;
	const start = match.index + match[0].length;
	const word = /^[\w.\\-]+:(?![/{<])\S+/.exec(line.slice(start))?.[0] ?? "";
	return startsLikeLogin(word.replace(/["',\]}]{1,9}$/, "")) && !word.includes("@") ? {
		start,
		end: start + word.length
	} : void 0;
}
function partsInLine(line, offset, spans) {
	const add = (span, at) => {
		if (span && span.end > span.start) spans.push({
			start: offset + at + span.start,
			end: offset + at + span.end
		});
	};
	const schemes = matchesIn(line, SCHEME);
	const head = line.slice(0, schemes[0]?.index);
	add(loginOfProxy(line), 0);
	add(userWithoutScheme(head), 0);
	add(queryIn(head, void 0), 0);
	for (const [position, { 0: marks, index }] of schemes.entries()) {
		const start = index + marks.length;
		const rest = line.slice(start, schemes[position + 1]?.index);
		const user = userAfterScheme(rest);
		const host = user?.start === 0 ? user.end : 0;
		add(user, start);
		add(queryIn(rest.slice(host), line.slice(Math.max(0, index - 5), index)), start + host);
	}
}
const MAY_HOLD_URL = /[@?]|\/\/|%40|http/i;
function privateUrlParts(text) {
	const spans = [];
	if (!MAY_HOLD_URL.test(text)) return spans;
	let isInUrl = false;
	const lines = /[^\r\n]+/g;
	for (let match; match = lines.exec(text);) {
		const { 0: line, index } = match;
		const isFolded = isInUrl && FOLDED.test(line) && !line.includes("://");
		isInUrl = isFolded || line.slice(line.lastIndexOf(" ") + 1).includes("://");
		if (isFolded) spans.push({
			start: index,
			end: index + line.length
		});
		if (MAY_HOLD_URL.test(line)) partsInLine(line, index, spans);
	}
	return spans;
}
const LOOSE_KEY = /(?<=PRIVATE KEY-{0,9}(?:\s|\\n))(?:\s|\\n){0,99}[A-Za-z\d+/]{20}[\w+/=\s\\]*/g;
const ENCODED = /\b(?:eyJ|ewo[gJ]|LS0tLS1CRUdJT|b3BlbnNzaC1rZXk|YXBpVmVyc2lvbj|sha256~)[\w+/=.-]{12}[\w+/=.-]*/g;
function alwaysMasked(text) {
	const loose = [...text.includes("PRIVATE KEY") ? matchesIn(text, LOOSE_KEY) : [], ...matchesIn(text, ENCODED)];
	return [...privateUrlParts(text), ...loose.map(({ 0: match, index }) => ({
		start: index,
		end: index + match.length
	}))];
}
function masked(text, spans) {
	if (!spans.length) return text;
	const pieces = [];
	let done = 0;
	for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
		if (end <= done) continue;
		const from = Math.max(start, done);
		pieces.push(text.slice(done, from), text.slice(from, end).replace(/\S+/g, (word) => "*".repeat(word.length)));
		done = end;
	}
	return pieces.join("") + text.slice(done);
}
function maskSecrets(text) {
	return masked(text, [...findSecrets(text), ...alwaysMasked(text)]);
}
function maskValue(text) {
	const key = matchesIn(text, /(?<=\s)[A-Za-z_-]{2,80}(?=[^\w+/])/g).find(([word]) => hintsAtSecret(word));
	return masked(maskSecrets(text), key ? [{
		start: key.index + key[0].length,
		end: text.length
	}] : []);
}
const LONGEST_PROSE = 2e3;
function backticksAround(text, least) {
	const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
	return "`".repeat(Math.max(least, longest + 1));
}
function code(text) {
	const ticks = backticksAround(text, 1);
	const padding = ticks.length > 1 ? " " : "";
	return ticks + padding + printable(text) + padding + ticks;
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
	return printable(shorten(message, LONGEST_PROSE)).replace(/`[^`]+`|[\\`*_~<>[\]&$@]/g, (match) => {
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
const SEVERITIES = [
	"notice",
	"warning",
	"error"
];
function fix(title, ...changes) {
	return {
		title,
		changes
	};
}
function reportingTo(context, report, severity = context.severity) {
	const { target, today, isOwnVariable } = context;
	return {
		target,
		today,
		severity,
		isOwnVariable,
		report
	};
}
function gathered(check) {
	let forAny;
	return (subject, context) => {
		const known = forAny?.get(subject);
		if (known) return known;
		const { questions } = context.target;
		const reports = [];
		check(subject, reportingTo(context, (...report) => reports.push(report)));
		if (reports.length && context.target.questions === questions) (forAny ??= new WeakMap()).set(subject, reports);
		return reports;
	};
}
function allOf(...checks) {
	return (subject, context) => {
		for (const check of checks) check(subject, context);
	};
}
function onlyIf(holds, check) {
	const reportsOn = gathered(check);
	return (subject, context) => {
		const reports = reportsOn(subject, context);
		if (reports.length && holds(subject, context.target)) for (const report of reports) context.report(...report);
	};
}
const MOST_HIDDEN_LISTED = 5;
const MOST_PLACES_LISTED = 5;
function counted(count, noun) {
	return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function tally(findings) {
	return `${counted(countOf$2(findings, "error"), "error")} and ${counted(countOf$2(findings, "warning"), "warning")}`;
}
function gravestFirst(findings) {
	return findings.toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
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
	const page = ruleLink(rule, links.home ?? PUBLISHED);
	return `**${severity}** [${code(rule)}](${page})${place}: ${prose(message)}${other}`;
}
function sameCauseText(others, links) {
	if (!others.length) return "";
	const places = others.slice(0, MOST_PLACES_LISTED).map((each) => placeText(each, links));
	if (others.length > places.length) places.push(counted(others.length - places.length, "more place"));
	return ` The same goes for ${listInWords(places, "and")}.`;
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
function silencingHint(findings, { home = PUBLISHED }, isOnSeveralLines = false) {
	const [finding] = findings.filter(({ rule }) => !rule.startsWith("shiftlint/"));
	if (!finding) return void 0;
	const { rule, file } = finding;
	const line = isOnSeveralLines ? `line ${finding.line}` : "its line";
	const [page, way] = file.endsWith(".json") ? ["configuration.md#shiftlintyml", `set ${code(`${rule}: off`)} for this file in the config`] : ["configuration.md#silencing-one-finding", `put ${code(`# shiftlint-ignore ${rule}: REASON`)} above ${line}`];
	return `<sub>To [silence](${pageLink(page, home)}) this, ${way}.</sub>`;
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}
function repeatsIn(items, keyOf) {
	const firsts = new Map();
	const repeats = [];
	for (const item of items) {
		const key = keyOf(item);
		if (key === void 0) continue;
		const first = firsts.get(key);
		if (first === void 0) firsts.set(key, item);
		else repeats.push([item, first]);
	}
	return repeats;
}
function inOrderOf(textOf) {
	return (a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b));
}
function trimmed({ file, start, end, text }) {
	const old = file.text.slice(start, end);
	const most = Math.min(old.length, text.length);
	let head = 0;
	while (head < most && old[head] === text[head]) head++;
	while (head > 0 && isJoined$1(old, head)) head--;
	let tail = 0;
	while (tail < most - head && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
	while (tail > 0 && isJoined$1(old, old.length - tail)) tail--;
	return {
		file,
		start: start + head,
		end: end - tail,
		text: text.slice(head, text.length - tail)
	};
}
function isJoined$1(text, offset) {
	return /^(?:\r\n|[\uD800-\uDBFF][\uDC00-\uDFFF])$/.test(text.slice(offset - 1, offset + 1));
}
function inOrder(edits) {
	return edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
}
function applyEdits(text, edits) {
	let result = "";
	let copied = 0;
	for (const edit of edits) {
		result += text.slice(copied, edit.start) + edit.text;
		copied = edit.end;
	}
	return result + text.slice(copied);
}
function combine(fixes) {
	const distinct = (some) => inOrder([...new Map(some.flatMap((fix) => fix.edits.map((edit) => [keyOf$1(edit), edit]))).values()]);
	const overlapping = new Set();
	let end = 0;
	for (const edit of distinct(fixes)) if (edit.start < end) overlapping.add(keyOf$1(edit));
	else end = edit.end;
	const taken = fixes.filter(({ edits }) => !edits.some((edit) => overlapping.has(keyOf$1(edit))));
	return {
		taken,
		edits: distinct(taken)
	};
}
function keyOf$1({ start, end, text }) {
	return `${start} ${end} ${text}`;
}
const MOST_KEYS_NAMED = 4;
const REASONS = {
	expression: "a template expression",
	placeholder: "a placeholder",
	encrypted: "encrypted"
};
function uncheckedValuesIn({ unknown }) {
	const parts = Array.from(groupBy(unknown, ({ why }) => why), ([why, values]) => {
		const keys = [...new Set(values.map(({ key }) => key))];
		const named = keys.slice(0, MOST_KEYS_NAMED).map(quote);
		if (keys.length > named.length) named.push(`${keys.length - named.length} more`);
		return `${listInWords(named, "and")} (${REASONS[why]})`;
	});
	return parts.length ? `Not checked: ${parts.join("; ")}.` : void 0;
}
const RULE_IDS = [
	"agent/architecture",
	"agent/boot-artifacts",
	"agent/cluster-name",
	"agent/control-plane",
	"agent/feature-set",
	"agent/ignored-setting",
	"agent/platform",
	"agent/rendezvous-address",
	"agent/rendezvous-host",
	"agent/single-node",
	"agent/vsphere-folder",
	"alibabacloud/metadata-address",
	"alibabacloud/vpc",
	"assisted/control-plane",
	"assisted/domain",
	"assisted/network-count",
	"assisted/network-size",
	"assisted/settings",
	"assisted/single-vip",
	"assisted/ssh-key",
	"assisted/user-managed",
	"aws/ami",
	"aws/edge-pool",
	"aws/host-placement",
	"aws/hosted-zone",
	"aws/iam-profile",
	"aws/load-balancer",
	"aws/machine-choice",
	"aws/root-volume",
	"aws/security-groups",
	"aws/subnet-roles",
	"aws/subnet-size",
	"aws/subnets",
	"aws/user-tags",
	"aws/vpc-size",
	"azure/boot-diagnostics",
	"azure/cloud-name",
	"azure/data-disks",
	"azure/dns-resource-group",
	"azure/dual-stack",
	"azure/encryption-key",
	"azure/identity",
	"azure/machine-choice",
	"azure/os-disk",
	"azure/os-image",
	"azure/outbound-type",
	"azure/premium-storage",
	"azure/security-type",
	"azure/stack",
	"azure/user-tags",
	"azure/virtual-network",
	"baremetal/bmc",
	"baremetal/bmc-driver",
	"baremetal/boot-mode",
	"baremetal/bootstrap-in-place",
	"baremetal/bootstrap-network",
	"baremetal/dhcp-range",
	"baremetal/empty-host",
	"baremetal/os-image",
	"baremetal/provisioning-address",
	"baremetal/provisioning-gateway",
	"baremetal/provisioning-network",
	"baremetal/redfish-path",
	"capability/name",
	"capability/needed",
	"certificate/files",
	"certificate/internal-name",
	"certificate/named-ca",
	"cloud/ingress-range",
	"cloud/kind",
	"cloud/openstack-login",
	"cloud/settings",
	"cluster/api-version",
	"cluster/base-domain",
	"cluster/bootstrap-in-place",
	"cluster/name",
	"cluster/option",
	"cluster/pki",
	"cluster/publish",
	"component/autoscaler",
	"component/efs-provisioner",
	"component/management",
	"component/metering",
	"component/problem-detector",
	"component/service-broker",
	"credentials/fips-key",
	"credentials/mode",
	"credentials/pull-secret",
	"credentials/registry-auth",
	"credentials/ssh-key",
	"deployment/become-for-all",
	"deployment/broker-removal",
	"deployment/container-runtime",
	"deployment/health-check",
	"deployment/host-name",
	"deployment/host-name-length",
	"deployment/image-pattern",
	"deployment/json-text",
	"deployment/kubelet-name",
	"deployment/registry-login",
	"deployment/two-types",
	"deployment/type",
	"external/cloud-controller",
	"feature/gated",
	"feature/gates",
	"feature/set",
	"feature/unknown-gate",
	"fleet/address",
	"fleet/bmc",
	"fleet/copy",
	"fleet/domain",
	"fleet/mac",
	"fleet/name",
	"gcp/cluster-name",
	"gcp/confidential-compute",
	"gcp/disk-for-machine",
	"gcp/firewall-rules",
	"gcp/licenses",
	"gcp/machine-choice",
	"gcp/network",
	"gcp/network-tags",
	"gcp/os-disk",
	"gcp/os-image",
	"gcp/project",
	"gcp/service-account",
	"gcp/user-labels",
	"gcp/user-tags",
	"glusterfs/devices",
	"glusterfs/host-count",
	"glusterfs/image-tag",
	"glusterfs/not-a-node",
	"glusterfs/untagged-image",
	"groups/load-balancer-on-master",
	"groups/master-not-node",
	"groups/required",
	"groups/shared-identity",
	"groups/size",
	"hive/deployment",
	"hive/image-set",
	"hive/ingress",
	"hive/install-config",
	"hive/machine-pool",
	"hive/platform",
	"host/count",
	"host/gateway",
	"host/interface-name",
	"host/mac-address",
	"host/machine-network",
	"host/name",
	"host/network-config",
	"host/ntp-server",
	"host/overlapping-subnets",
	"host/prefix-length",
	"host/repeated-address",
	"host/role",
	"host/root-device",
	"hosted/cloud",
	"hosted/cluster",
	"hosted/configuration",
	"hosted/network",
	"hosted/node-pool",
	"hosted/release",
	"hosted/services",
	"ibmcloud/boot-volume",
	"ibmcloud/dedicated-hosts",
	"ibmcloud/vpc",
	"identity/attributes",
	"identity/ca-file",
	"identity/challenge",
	"identity/grant-method",
	"identity/htpasswd-file",
	"identity/htpasswd-hash",
	"identity/keys",
	"identity/kind",
	"identity/ldap-insecure",
	"identity/list",
	"identity/mapping-method",
	"identity/session-secrets",
	"identity/settings",
	"identity/single-login",
	"identity/unique-name",
	"inventory/broken-literal",
	"inventory/cut-value",
	"inventory/endless-reference",
	"inventory/group-as-host",
	"inventory/group-key",
	"inventory/host-pattern",
	"inventory/lost-quotes",
	"inventory/misplaced-comma",
	"inventory/misspelt-boolean",
	"inventory/multi-line-value",
	"inventory/overridden",
	"inventory/release-as-number",
	"inventory/repeated-variable",
	"inventory/stray-quotes",
	"inventory/trailing-comment",
	"inventory/unquoted-template",
	"inventory/unread-file",
	"inventory/variable-as-host",
	"inventory/variable-name",
	"json/ignition",
	"json/installer-args",
	"json/overrides",
	"json/splice",
	"json/syntax",
	"key/conflict",
	"key/deprecated",
	"key/duplicate",
	"key/reprinted",
	"key/type",
	"key/unknown",
	"kubevirt/settings",
	"kustomize/missing-resource",
	"libvirt/uri",
	"link/companion",
	"link/generated-name",
	"link/host-count",
	"link/owner",
	"link/secret-encoding",
	"link/secret-keys",
	"link/selector",
	"link/site-namespace",
	"load-balancer/dns-records",
	"load-balancer/type",
	"logging/node-selector",
	"logging/overruled-variable",
	"logging/settings",
	"manifest/api-version",
	"manifest/bounds",
	"manifest/choice",
	"manifest/duplicate-key",
	"manifest/metadata",
	"manifest/pattern",
	"manifest/required",
	"manifest/type",
	"manifest/unknown-key",
	"master/cluster-hostname",
	"master/cluster-method",
	"master/console-port",
	"master/import-registries",
	"master/restart-mode",
	"master/subdomain",
	"master/unmounted-path",
	"metal/bmc",
	"metal/host",
	"metal/repeated-bmc",
	"metrics/cassandra-storage",
	"metrics/subdomain",
	"mirror/credentials",
	"mirror/direction",
	"mirror/release-repositories",
	"mirror/repository",
	"mirror/source-policy",
	"mirror/trust-bundle",
	"network/cidr",
	"network/container-bridge",
	"network/equal-host-prefixes",
	"network/families",
	"network/family-order",
	"network/host-address",
	"network/host-prefix",
	"network/ipv6-support",
	"network/join-subnet",
	"network/loopback",
	"network/mtu",
	"network/node-capacity",
	"network/overlap",
	"network/ovn-ranges",
	"network/plugin",
	"network/plugin-name",
	"network/provisioning-overlap",
	"network/service-network",
	"nmstate/address",
	"nmstate/balance-alb",
	"nmstate/base-interface",
	"nmstate/bond",
	"nmstate/bridge",
	"nmstate/conflict",
	"nmstate/default-route",
	"nmstate/dns",
	"nmstate/interface",
	"nmstate/key",
	"nmstate/port",
	"nmstate/route",
	"nmstate/route-rule",
	"nmstate/value",
	"node-groups/definition",
	"node-groups/kubelet-argument",
	"node-groups/name",
	"node-groups/roles",
	"node-groups/runtime",
	"nutanix/data-disks",
	"nutanix/failure-domain",
	"nutanix/machine-pool",
	"nutanix/prism",
	"nutanix/subnets",
	"openstack/control-plane",
	"openstack/external-dns",
	"openstack/external-network",
	"openstack/flavor",
	"openstack/networks",
	"openstack/os-image",
	"openstack/placement",
	"openstack/root-volume",
	"ovirt/affinity-groups",
	"ovirt/ids",
	"ovirt/machine-pool",
	"platform/missing",
	"platform/several",
	"platform/unsupported",
	"pools/arbiter",
	"pools/architecture",
	"pools/choice",
	"pools/disk-setup",
	"pools/fencing",
	"pools/fencing-credential",
	"pools/management",
	"pools/mixed-architecture",
	"pools/name",
	"pools/other-platform",
	"pools/replicas",
	"pools/single-node-platform",
	"pools/single-node-workers",
	"pools/single-worker",
	"pools/small-disk",
	"pools/small-machine",
	"pools/two-control-plane-nodes",
	"powervs/machine-choice",
	"powervs/machine-network",
	"powervs/machine-size",
	"powervs/ssh-key",
	"powervs/workspace",
	"powervs/zone",
	"provisioning/base-image",
	"provisioning/dns-zone",
	"provisioning/elb-certificate",
	"provisioning/openstack-network",
	"proxy/api-not-exempt",
	"proxy/apps-not-exempt",
	"proxy/endpoint-not-exempt",
	"proxy/etcd-not-exempt",
	"proxy/everything-exempt",
	"proxy/http-only",
	"proxy/inside-cluster-network",
	"proxy/no-proxy-entry",
	"proxy/node-sysconfig",
	"proxy/nodes-not-exempt",
	"proxy/percent-in-credentials",
	"proxy/tls-by-address",
	"proxy/url",
	"public-cloud/instance-architecture",
	"public-cloud/instance-size",
	"public-cloud/ip-family",
	"public-cloud/region",
	"public-cloud/service-endpoint",
	"public-cloud/shared-network-credentials",
	"public-cloud/zone",
	"registry/glusterfs-source",
	"registry/object-storage",
	"scale-up/new-hosts",
	"scale-up/rhel-workers",
	"scale-up/workers",
	"scheduling/no-matching-node",
	"scheduling/selector-form",
	"scheduling/unschedulable-master",
	"sdn/dnsmasq",
	"sdn/one-plugin",
	"sdn/plugin-name",
	"sdn/plugin-settings",
	"secret/password",
	"secret/private-key",
	"secret/pull-secret",
	"shiftlint/config",
	"shiftlint/crash",
	"shiftlint/suppression",
	"site/extra-object",
	"site/extra-path",
	"site/generated",
	"site/generator",
	"site/ignored-setting",
	"site/nodes",
	"site/templates",
	"storage/dynamic-provisioning",
	"storage/hostpath-access",
	"storage/kind",
	"storage/nfs-host",
	"storage/nfs-unsupported",
	"storage/volume",
	"syntax/conflict-marker",
	"syntax/document-order",
	"syntax/encoding",
	"syntax/ini",
	"syntax/limit",
	"syntax/new-placeholder",
	"syntax/secret-entry",
	"syntax/skipped-template",
	"syntax/template-block",
	"syntax/unrecognised",
	"syntax/yaml",
	"template/indentation",
	"template/missing-braces",
	"template/misspelt-variable",
	"template/syntax",
	"template/unquoted-json",
	"template/whitespace",
	"trust/bundle",
	"trust/expired",
	"trust/no-authority",
	"trust/policy",
	"variable/deprecated",
	"variable/misspelt",
	"variable/removed",
	"variable/standalone-prometheus",
	"variable/unknown",
	"variable/unread",
	"version/docker",
	"version/etcd-image",
	"version/image-tag",
	"version/mismatch",
	"version/package-dash",
	"version/release",
	"version/unpinned-containers",
	"version/unreleased",
	"vip/address",
	"vip/distinct",
	"vip/families",
	"vip/machine-network",
	"vip/required",
	"vip/taken",
	"vsphere/credentials",
	"vsphere/data-disks",
	"vsphere/disk-type",
	"vsphere/failure-domain",
	"vsphere/inventory-path",
	"vsphere/machine-size",
	"vsphere/node-networking",
	"vsphere/same-hardware",
	"vsphere/static-hosts",
	"vsphere/topology",
	"vsphere/user-domain",
	"vsphere/vcenter",
	"vsphere/vcenter-reference",
	"vsphere/zones"
];
const CONFIG_PATH = ".shiftlint.yml";
const RULE_LEVELS = [...SEVERITIES, "off"];
function areaSelectorOf(id) {
	return `${id.slice(0, id.indexOf("/"))}/*`;
}
const SELECTORS = [...new Set(RULE_IDS.map(areaSelectorOf)), ...RULE_IDS];
const NEGATION = /^!(?!\()/;
async function matcherOf(patterns, globsOf = (glob) => [glob]) {
	if (!patterns.length) return () => false;
	const { default: picomatch } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./picomatch.js").default, 1));
	const matchers = patterns.map((pattern) => ({
		includes: !NEGATION.test(pattern),
		matches: picomatch(globsOf(pattern.replace(NEGATION, "")).filter(Boolean), {
			dot: true,
			nonegate: true
		})
	}));
	return (text) => matchers.findLast(({ matches }) => matches(text))?.includes ?? false;
}
function pathMatcherOf(patterns) {
	return matcherOf(patterns, (written) => {
		const glob = written.replace(/^\.?\/|\/$/g, "") || "**";
		return [glob, `${glob}/**`];
	});
}
async function scopeOf$1({ paths }) {
	if (!paths) return () => true;
	return pathMatcherOf(NEGATION.test(paths[0] ?? "") ? ["**", ...paths] : paths);
}
var config_default = {
	id: "shiftlint/config",
	severity: "error"
};
const SNAKE = /(?=[A-Z0-9_]{0,80}?[A-Z]{3})[A-Z][A-Z0-9]{0,40}(?:_[A-Z0-9]{1,40}){1,12}/;
const FENCED = /__\w{1,80}__|_[A-Z_]{3,80}_/;
const TOKEN$1 = new RegExp(`${SNAKE.source}|${FENCED.source}`);
const SETTING_NOUNS = ["ADDRESS|API|BASE|CIDR|CLUSTER|COUNT|DISK|DNS|DOMAIN|GATEWAY|HOST|INGRESS|IP|KEY|LOCATION|MAC|MASTERS|NAME|NETWORK", "NUM|PORT|PROXY|PUB|PULL|REGION|REGISTRY|SECRET|SIZE|SSH|SUBNET|URL|VCENTER|VERSION|VIP|WORKERS|ZONE"].join("|");
const TELLING_WORDS = [
	"ADDR|ARCH|ARN|BUNDLE|CERT|CERTIFICATE|DATACENTER|DATASTORE|DEVICE|FILE|FLAVOR|FOLDER|FQDN|GROUP|HOSTNAME|ID|IMAGE",
	"INTERFACE|MASK|MODE|NET|NIC|NUMBER|PASS|PASSWD|PASSWORD|PATH|POOL|PREFIX|PROJECT|PWD|RANGE|REPLICA|SERVER|TOKEN",
	"TYPE|URI|USER|USERNAME|UUID|VALUE|VAR|VLAN|VPC",
	"CHANGE|ENTER|EXAMPLE|FILL|HERE|INSERT|MY|PLACEHOLDER|REPLACE|REPLACED|SAMPLE|SET|SOME|TBD|TODO|YOUR"
].join("|");
const TELLING_WORD = lazy(() => new RegExp(`^(?:${SETTING_NOUNS}|${TELLING_WORDS}){1,4}S?\\d*$`));
const BASE64_RUN = "[A-Za-z\\d+/]{30}";
const SPELLINGS = [
	{
		pattern: new RegExp(`(?<![\\w%@])(?:${FENCED.source})(?![\\w=])`),
		hint: /_[A-Z_]/
	},
	{
		pattern: new RegExp(`(?<![\\w%@])${SNAKE.source}(?![\\w=])`),
		hint: /[A-Z\d]_[A-Z\d]/,
		style: "snake"
	},
	{
		pattern: new RegExp(`(?<![\\w%@+-])(?=[A-Z]{2})(?<!${BASE64_RUN})(?:(?:MASTER|WORKER)-?)?(?:(?:${SETTING_NOUNS})-?){1,4}\\d?(?![\\w=+-]|${BASE64_RUN}|[A-Z ]{1,20}----)`),
		hint: new RegExp(`\\b(?:MASTER|WORKER|${SETTING_NOUNS})`)
	},
	{
		pattern: /\b(?:GUID|TODO|TBD|FIXME|PLACEHOLDER|REDACTED)\b/,
		hint: /GUID|TODO|TBD|FIXME|PLACE|REDACT/
	},
	{
		pattern: /\b(?:[Cc]hange|CHANGE|[Rr]eplace|REPLACE)[-_]?(?:[Mm]e|ME|[Tt]his|THIS|[Ii]n|IN)\b/,
		hint: /hange|HANGE|eplace|EPLACE/
	},
	{
		pattern: /\b(?:[Uu]pdate|UPDATE|[Ff]ill|FILL)[-_]?(?:[Mm]e|ME|[Tt]his|THIS|[Ii]n|IN)\b/,
		hint: /pdate|PDATE|ill|FILL/
	},
	{
		pattern: /\b(?:[Yy]our|YOUR)[-_ A-Z][\w -]{1,80}|\b\w{1,80}[-_ ](?:here|HERE)\b/,
		hint: /our|YOUR|here|HERE/
	},
	{
		pattern: /\.{3,9}(?<=[a-z\d]\.{3,9})(?=[a-z]{2,20}(?:\.[a-z]{2,20}){0,9}(?:[:/,]|$))(?![a-f]+$)/,
		hint: /\.\./,
		style: "elided"
	},
	{
		pattern: /\.{3,}| \.\. |\u2026|\?{3,}|X{5,}|x{5,}|Z{9,}|\b[xX]{3,4}\b/,
		hint: /\.\.|\u2026|\?\?|[xX]{2}|ZZZ/
	},
	{
		pattern: /\b[xX]{1,2}(?=[.:][xX]{1,3}\b|\.\d)/,
		hint: /[xX][.:][xX\d]/
	},
	{
		pattern: /(?<=[.:][xX]{1,3}[.:]|\d\.\d{1,3}\.\d{1,3}[./])[xX]{1,2}\b/,
		hint: /[.:/][xX]{1,2}\b/
	},
	{
		pattern: /(?<=[a-z-])X{2,4}(?=[.-]|$)/,
		hint: /[xX]{2}/
	},
	{
		pattern: /\b[a-z]{1,30}[a-wyz]x{3,4}\b/,
		hint: /[xX]{2}/,
		style: "crossed"
	},
	{
		pattern: /^\/\/ [A-Za-z].*/,
		hint: /^\/\/ /
	},
	{
		pattern: /^<[A-Za-z][\w -]{0,80}$/,
		hint: /^</
	},
	{
		pattern: /(?<=BEGIN [A-Z ]{1,40}-----\n)(?:#.*|[A-Za-z]+ [A-Za-z ]+(?=\n)|-----END)/,
		hint: /-\n/
	},
	{
		pattern: /^(?!(?:TRUE|FALSE|NULL|NONE|UEFI|DHCP|HTTPS?|LDAP)$)[A-Z]{4,40}\d?$/,
		hint: /^[A-Z]+\d?$/,
		style: "capitals"
	}
];
const ANY_HINT = lazy(() => new RegExp([...new Set(SPELLINGS.map(({ hint }) => hint.source))].join("|")));
const SEARCHES = lazy(() => SPELLINGS.map((each) => ({
	__proto__: Object.prototype,
	...each,
	pattern: new RegExp(each.pattern, "g")
})));
function replaceSpellings(text, replacement) {
	const searches = SEARCHES().filter(({ hint }) => hint.test(text));
	const matches = [];
	let [result, done] = ["", 0];
	for (;;) {
		let first;
		for (const [index, { pattern, style }] of searches.entries()) {
			let match = matches[index];
			if (match === void 0 || match && match.index < done) {
				pattern.lastIndex = done;
				match = matches[index] = pattern.exec(text);
			}
			if (match && (!first || match.index < first.match.index)) first = {
				match,
				style
			};
		}
		if (!first) return result + text.slice(done);
		const { 0: word, index } = first.match;
		result += text.slice(done, index) + replacement(word, first.style);
		done = index + word.length;
	}
}
const REGION = /^[A-Z]{2,12}_(?:GOV_)?(?:NORTH|SOUTH|EAST|WEST|CENTRAL){1,2}_?\d[A-Z]?$/;
function namesSetting(token, key = "") {
	const keyWords = key.split(/[^a-zA-Z]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toUpperCase());
	return token.replace(/x+$/, "").toUpperCase().split("_").some((word) => TELLING_WORD().test(word) || word.length > 2 && keyWords.includes(word));
}
const VARIABLE_NAME = /^(?:[A-Z]{4,40}|[a-z]{2,20}[_A-Z][A-Za-z_]{1,40})$/;
function namesItsKey(text, key) {
	if (!VARIABLE_NAME.test(text)) return false;
	const [value, name] = [text, key].map((each) => each.toUpperCase().replaceAll("_", ""));
	if (text !== value) return value === name || value === `CLUSTER${name}`;
	return name.endsWith(value) || name.length > 2 && value.endsWith(name);
}
const CREDENTIAL_NOTES = [
	/^(?:ssh|ecdsa)-\S+ +\S{1,20}(?:\s|$)/,
	/(?<![a-z])(?:your|here|insert|paste|copy|removed|redacted|omitted|snip)(?![a-z])/i,
	/^(?:my[ _-]?)?(?:ssh|pub|key|pull|secret|test|dummy|fake|sample|example|none)[a-z\s_-]*$/i,
	/^[a-z ]*(?:ssh|key|secret)[a-z ]*$/i,
	/^(?:an?|the|my|our|some|add|put|enter|user|core|admin|public|rsa|id|ocp)[_-][a-z_-]*(?:ssh|key|secret)[a-z_-]*$/i,
	/^[\sxX'"*_-]+$|^(?:ref\+\w+|op|vault):\/\//
];
function standsInForCredentials(text, key) {
	if (key !== "sshKey" && key !== "pullSecret" && key !== "sshPublicKey" && key !== "sshAuthorizedKey") return false;
	return /\.\.(?!\/)|\*\*\*|EXAMPLE|[xX]{8}/.test(text) || text.length <= 80 && CREDENTIAL_NOTES.some((note) => note.test(text.trimEnd()));
}
const UNSEEN_FILE = (style) => style !== "capitals";
function maskPlaceholderWords(text, key, usesStyle = UNSEEN_FILE) {
	if (key !== void 0 && (standsInForCredentials(text, key) || namesItsKey(text, key))) return holesFor(text);
	if (!ANY_HINT().test(text)) return text;
	return replaceSpellings(text, (word, style) => {
		if (!style) return holesFor(word);
		return style !== "capitals" && namesSetting(word, key) || !REGION.test(word) && usesStyle(style) ? holesFor(word) : word;
	});
}
const ROLE_BY_KEYWORD = new Map(Object.entries({
	if: "if with unless",
	loop: "for range",
	else: "else elif elsif",
	end: "end endif endfor endwith endset endmacro endcall endblock endfilter",
	capture: "macro call",
	define: "define block filter",
	value: "include template"
}).flatMap(([role, keywords]) => keywords.split(" ").map((keyword) => [keyword, role])));
const CLOSERS = {
	"{{": "}}",
	"{%": "%}",
	"{#": "#}",
	"%{": "}",
	"<%": "%>",
	"${": "}"
};
const LONGEST_TAG = 4e3;
const OPENERS = new RegExp([/\{\{|\{%|\{#(?<![^\s}]..)|%\{(?=~? *(?:if|for|else|end))|<%|\$\{/, ...[
	/\$[A-Z_][A-Z0-9_]*(?![\w$])|\$(?<![\w$].)[a-zA-Z]\w*(?![\w$])/,
	/\$\([^()\n]{1,200}\)|\(\([\w./-]{1,80}\)\)|%\(\w{1,80}\)[sd]|#\{[\w.]{1,80}\}#?/,
	/\[\[ [^\]\n]{1,200} \]\]|#@(?<=: ..).+/,
	/< ?[^\s<>:=][^<>\n]{0,200}>/,
	/\{(?!component|version)(?:\.?[\w-]){1,80}\}/,
	/\[(?<=[:=] ?.)(?:[A-Z]{1,40}_[A-Z_]{1,80}|(?:[Yy]our|YOUR|[Ii]nsert|INSERT)[\w -]{1,80})\]/,
	/@@?[A-Z_]{3,80}@@?|%%?[A-Z_]{3,80}%%?|##?[A-Z_]{3,80}##?/,
	/@(?<![^\s.="'].)@?\w{2,80}@@?|%(?<![^\s.="'].)%?[A-Za-z]\w{2,80}%%?/,
	/\*\*\*(?<=(?:[:=-] |=)...)\**|ENC\[AES256_GCM,[\w:,+/=]*\]/
]].map(({ source }) => source).join("|"), "g");
function isBracedComment(body) {
	return /^(?:!|-? *\/\*)/.test(body);
}
function roleInBraces(body, keyword) {
	if (isBracedComment(body) || /^-?\s*\$\w+ *:?=/.test(body)) return "silent";
	if (/^[#^]\w/.test(body)) return /^(?:\^|#if|#unless)/.test(body) ? "if" : "loop";
	if (/^\/\w/.test(body)) return "end";
	return keyword === "for" ? "value" : ROLE_BY_KEYWORD.get(keyword) ?? "value";
}
function roleOf(opener, body) {
	if (opener === "${") return "value";
	if (opener === "{#") return "silent";
	const keyword = /^[-+~]?\s*([a-z]+)(?![\w.|])/.exec(body)?.[1] ?? "";
	if (opener === "{{") return roleInBraces(body, keyword);
	const role = ROLE_BY_KEYWORD.get(keyword);
	if (opener === "<%") return body.startsWith("=") ? "value" : role ?? (/\bdo\b/.test(body) ? "loop" : "silent");
	return keyword === "set" && !body.includes("=") ? "capture" : role ?? "silent";
}
function isImagePattern(text, start, body) {
	return body === "component" || body === "version" && text.endsWith("${component}:", start);
}
function lineBefore(text, offset) {
	const before = text.slice(Math.max(0, offset - LONGEST_TAG), offset);
	return before.slice(before.lastIndexOf("\n") + 1);
}
function isInComment(text, offset) {
	return /(?:^|\s)#|^;/.test(lineBefore(text, offset));
}
function isBypassEntry(text, start, written) {
	if (written !== "<local>" && written !== "<-loopback>") return false;
	return text[start + written.length] === ";" || /; ?$|no_?proxy/i.test(lineBefore(text, start));
}
function tagsIn(text) {
	const tags = [];
	const nextCloser = new Map();
	OPENERS.lastIndex = 0;
	for (let match; tags.length <= LIMITS.templateTags && (match = OPENERS.exec(text));) {
		const { 0: opener, index: start } = match;
		const closer = CLOSERS[opener];
		if (!closer) {
			if (!isBypassEntry(text, start, opener)) tags.push({
				role: "value",
				start,
				end: OPENERS.lastIndex
			});
			continue;
		}
		let close = nextCloser.get(closer) ?? 0;
		if (close >= 0 && close < start + 2) nextCloser.set(closer, close = text.indexOf(closer, start + 2));
		if (close < 0 || opener !== "{#" && close - start > LONGEST_TAG) continue;
		const body = text.slice(start + 2, close);
		if ((opener === "${" || opener === "{{" && !isBracedComment(body)) && /\n[^\S\n]*[\w-]+: /.test(body)) continue;
		if (opener === "${" && isImagePattern(text, start, body)) continue;
		const end = (/^-? *["`]\{\{/.test(body) ? Math.max(close, text.indexOf(closer, close + 2)) : close) + closer.length;
		tags.push({
			role: roleOf(opener, body),
			start,
			end
		});
		OPENERS.lastIndex = end;
	}
	return tags;
}
const EXPRESSION = /\uE000|\{[{%#]|[%#]\{|<%|\$[\w{(]|[(%]\(|\[\[ |#@/;
function whyMasked(source) {
	if (source.includes("ENC[AES256_GCM,")) return "encrypted";
	return EXPRESSION.test(source) ? "expression" : "placeholder";
}
const TEMPLATE_WORD = /(?<![a-z])(?:template|tmpl|tpl|tftpl|j2|jinja2?|erb|sample|example|skel)s?(?![a-z]|\.(?:com|org|net))/i;
const ONE_WORD = /^[ \t-]{0,200}(?:([\w.-]{1,200}) ?[:=] {0,50}|(?<=- ))["']?(\w{4,80})["']?[ \t]*(?:#|\r?$)/gm;
const STYLES = [
	["snake", /^[A-Z\d]+_[A-Z\d_]+$/],
	["capitals", /^[A-Z]+\d?$/],
	["crossed", /^[a-z]+xxx$/]
];
function isTemplate({ path, text }) {
	if (TEMPLATE_WORD.test(path.split("/").slice(-2).join("/"))) return true;
	return tagsIn(text).some(({ start, end }) => !isInComment(text, start) && whyMasked(text.slice(start, end)) !== "encrypted");
}
function stylesIn(text) {
	const styles = new Set();
	for (const [, key, word = ""] of text.matchAll(ONE_WORD)) {
		const style = STYLES.find(([, pattern]) => pattern.test(word))?.[0];
		if (style && !styles.has(style) && hasHole(maskPlaceholderWords(word, key, () => false))) styles.add(style);
	}
	return styles;
}
const evidenceIn = memoizedWeakly((file) => {
	const styles = lazy(() => stylesIn(file.text));
	const isFilledIn = lazy(() => isTemplate(file));
	return (style) => style !== "capitals" && isFilledIn() || styles().has(style);
});
function draftMap({ file, start, end, notation, key, parent, tag }) {
	return {
		kind: "map",
		entries: new Map(),
		members: [],
		isOpen: false,
		tag,
		file,
		start,
		end,
		notation,
		key,
		parent
	};
}
function draftList({ file, start, end, notation, key, parent, tag }, isOpen = false) {
	return {
		kind: "list",
		members: [],
		isOpen,
		tag,
		file,
		start,
		end,
		notation,
		key,
		parent
	};
}
function addMember(map, member) {
	const { name } = member.key;
	map.members.push(member);
	if (hasHole(name)) map.isOpen = true;
	else map.entries.set(name, member);
}
function finishMap(map) {
	map.members = map.members.slice();
}
function scalarAt({ file, start, end, notation, key, parent, tag }, value, text) {
	return {
		kind: "scalar",
		value,
		text,
		tag,
		file,
		start,
		end,
		notation,
		key,
		parent
	};
}
function unreadAt(site, text, literal, why) {
	const spelling = hasHole(text) ? void 0 : text;
	why ??= spelling === void 0 ? whyMasked(site.file.slice(site)) : "placeholder";
	return {
		__proto__: Object.prototype,
		...site,
		kind: "unknown",
		text: literal,
		why,
		spelling
	};
}
function placeholderAt(site, text) {
	const literal = maskPlaceholderWords(text, site.key?.name, (style) => evidenceIn(site.file)(style));
	return hasHole(literal) ? unreadAt(site, text, literal) : void 0;
}
function stringAt(site, text) {
	return placeholderAt(site, text) ?? scalarAt(site, text, text);
}
function isPlainList(plain) {
	return Array.isArray(plain);
}
function toPlain(value) {
	if (value.kind === "scalar") return value.value;
	if (value.kind === "unknown" || value.isOpen) return void 0;
	if (value.kind === "list") {
		const items = value.members.map(toPlain);
		return items.includes(void 0) ? void 0 : items;
	}
	const entries = Array.from(value.entries, ([key, member]) => [key, toPlain(member)]);
	return entries.some(([, member]) => member === void 0) ? void 0 : Object.fromEntries(entries);
}
var Written = class {
	value;
	constructor(value) {
		this.value = value;
	}
};
function implied(content, origin) {
	if (content instanceof Written) return content.value;
	const { file, start, end } = origin;
	const site = {
		file,
		start,
		end,
		notation: void 0,
		key: void 0,
		parent: void 0,
		isImplied: true
	};
	if (content === null || typeof content !== "object") return {
		kind: "scalar",
		value: content,
		text: String(content ?? ""),
		...site
	};
	if (Array.isArray(content)) return {
		kind: "list",
		members: content.map((item) => implied(item, origin)),
		isOpen: false,
		...site
	};
	const entries = new Map();
	for (const [name, member] of Object.entries(content)) if (member !== void 0) entries.set(name, implied(member, origin));
	return {
		kind: "map",
		entries,
		members: [],
		isOpen: false,
		...site
	};
}
function unknownAt(site, text = "") {
	const { file, start, end, key, parent, why } = site;
	return {
		kind: "unknown",
		text,
		why,
		file,
		start,
		end,
		notation: void 0,
		key,
		parent
	};
}
const stepsOf = memoized((path) => path ? path.split(".") : []);
var Field = class Field {
	constructor(value, parent, step, mayExist = false) {
		this.value = value;
		this.parent = parent;
		this.step = step;
		this.isUnknown = value ? value.kind === "unknown" : mayExist;
	}
	get isPresent() {
		return this.value !== void 0 && !this.isUnknown;
	}
	get isAbsent() {
		return this.value === void 0 && !this.isUnknown;
	}
	get isSet() {
		const { value } = this;
		if (value?.kind === "scalar") return value.value !== null && value.value !== "";
		return value?.kind === "list" ? value.members.length > 0 : value?.kind === "map";
	}
	get isUnset() {
		return !this.isUnknown && !this.isSet && !this.isOpen;
	}
	get isWritten() {
		return this.value !== void 0 && !this.value.isImplied;
	}
	get isOpen() {
		const { value } = this;
		return value?.kind === "map" || value?.kind === "list" ? value.isOpen : this.isUnknown;
	}
	get scalar() {
		return this.value?.kind === "scalar" ? this.value.value : void 0;
	}
	get text() {
		const { value } = this;
		if (value?.kind !== "scalar" || value.value === null) return void 0;
		return (typeof value.value === "string" ? value.value : value.text) || void 0;
	}
	get partialText() {
		return this.value?.kind === "unknown" ? this.value.text || "\uE000" : this.text;
	}
	get number() {
		return typeof this.scalar === "number" ? this.scalar : void 0;
	}
	get flag() {
		return typeof this.scalar === "boolean" ? this.scalar : void 0;
	}
	child(step) {
		const { value } = this;
		if (value?.kind === "map") return new Field(value.entries.get(String(step)), this, step, value.isOpen);
		if (value?.kind === "list") return new Field(value.members[Number(step)], this, Number(step), value.isOpen);
		return new Field(void 0, this, step, this.isUnknown);
	}
	get(path) {
		return stepsOf(path).reduce(childAt, this);
	}
	all(pattern) {
		return this.follow(stepsOf(pattern), true);
	}
	existing(pattern) {
		return this.follow(stepsOf(pattern), false);
	}
	follow(steps, takesMissing, found = [], index = 0) {
		const { value } = this;
		const step = steps[index];
		if (!value && !takesMissing) return found;
		if (step === void 0) found.push(this);
		else if (step === "*") this.children.forEach((child) => child.follow(steps, takesMissing, found, index + 1));
		else if (takesMissing || value?.kind !== "map" || value.entries.has(step)) this.child(step).follow(steps, takesMissing, found, index + 1);
		return found;
	}
	get children() {
		const { value } = this;
		if (value?.kind === "list") return value.members.map((item, index) => new Field(item, this, index));
		const children = [];
		if (value?.kind === "map") value.entries.forEach((member, key) => children.push(new Field(member, this, key)));
		return children;
	}
	get count() {
		const { value } = this;
		if (this.isOpen) return void 0;
		return value?.kind === "list" ? value.members.length : value?.kind === "map" ? value.entries.size : 0;
	}
	split(separator) {
		const { value, partialText } = this;
		if (!value || partialText === void 0) return [];
		const source = value.file.slice(value);
		let searched = 0;
		return partialText.split(separator).map((text, index) => {
			const at = text.trim() ? source.indexOf(text.trim(), searched) : -1;
			if (at >= 0) searched = at + text.trim().length;
			const place = at < 0 ? value : {
				start: value.start + at,
				end: value.start + searched
			};
			const site = {
				file: value.file,
				start: place.start,
				end: place.end,
				notation: void 0,
				key: void 0,
				parent: void 0
			};
			const part = hasHole(text) ? unknownAt(site, text) : value.isImplied ? implied(text, site) : scalarAt(site, text, text);
			return new Field(part, this, index);
		});
	}
	get name() {
		return this.value?.key?.name ?? (typeof this.step === "string" ? this.step : this.parent?.name ?? "");
	}
	get path() {
		const above = this.parent?.path ?? "";
		return typeof this.step !== "string" ? above : above ? `${above}.${this.step}` : this.step;
	}
	get label() {
		return quote(this.name);
	}
	get shown() {
		if (this.isSecret) return quote("***");
		const kind = this.value?.kind;
		return kind === "map" || kind === "list" ? `a ${kind}` : quote(maskValue(this.partialText ?? ""));
	}
	get isSecret() {
		const { parent } = this;
		return isSecretName(this.name) || parent !== void 0 && parent.isSecret && !/credentials$/i.test(parent.name);
	}
	get place() {
		const { value } = this;
		if (value && !value.isImplied) return (value.kind === "scalar" || value.kind === "unknown") && value.end > value.start ? value : headingOf(value);
		const blank = this.blankMember;
		if (blank) return headingOf(blank);
		return (value && this.children.find(holdsWritten) || this.parent)?.place ?? value;
	}
	get blankMember() {
		const map = this.parent?.value;
		if (map?.kind !== "map" || this.isWritten) return void 0;
		return map.members.find((member) => member.key?.name === this.step && new Field(member).isUnset);
	}
};
const UNSEEN = new Field(void 0, void 0, void 0, true);
function holdsWritten(field) {
	return field.isWritten || field.children.some(holdsWritten);
}
function childAt(field, step) {
	return field.child(step);
}
function headingOf(value) {
	const { file, key, start, end } = value;
	return {
		file,
		start: key?.start ?? start,
		end: key?.end ?? Math.min(end, file.lineAround(start).end)
	};
}
const TELLING_LENGTH = 300;
function textFrom({ file, start }) {
	return file.text.slice(start, file.lineAround(start).end).trim() || file.text.slice(start, start + 2 * TELLING_LENGTH).replace(/\s/g, "").slice(0, TELLING_LENGTH);
}
function diagnosticAt(rule, place, problem, details = {}) {
	const { severity = rule.severity, subject = "", consequence, help, fix, offers, related = {} } = details;
	return {
		rule,
		severity,
		peak: severity,
		place,
		keyStart: place.start,
		topic: subject,
		value: "",
		substance: rule.needsTracking ? textFrom(place) : "",
		owners: [],
		problem,
		consequence,
		help,
		hedge: void 0,
		heldIn: void 0,
		branch: void 0,
		related: Object.entries(related).flatMap(([label, field]) => field?.place ? {
			label,
			place: field.place
		} : []),
		fix,
		offers
	};
}
function ownersOf(field) {
	const owners = [field.value?.parent?.key?.name];
	for (let at = field.parent; at; at = at.parent) if (typeof at.step === "number") owners.push(at.child("hostname").text ?? at.child("name").text);
	return owners.filter((owner) => owner !== void 0);
}
function siteOf(rule, field, { onKey, subject = "" }, fallback) {
	const { value } = field;
	return {
		rule,
		place: (onKey && value?.key && field.isWritten ? headingOf(value) : field.place) ?? fallback,
		topic: `${field.path} ${subject}`
	};
}
function diagnosticOn({ rule, place, topic }, field, problem, details) {
	const { value } = field;
	return {
		__proto__: Object.prototype,
		...diagnosticAt(rule, place, problem, details),
		keyStart: (value?.key ?? (value?.parent ? void 0 : field.parent?.value?.key) ?? place).start,
		topic,
		value: details.onKey ? "" : field.shown,
		substance: details.onKey ? "" : field.partialText ?? "",
		owners: ownersOf(field)
	};
}
function rank(severity) {
	return SEVERITIES.indexOf(severity);
}
function keyOf({ rule, place, topic }) {
	return `${rule.id}\n${place.file.path}\n${place.start}\n${topic}`;
}
function distinct(diagnostics) {
	const gravest = new Map();
	for (const diagnostic of diagnostics) {
		const key = keyOf(diagnostic);
		const other = gravest.get(key);
		if (!other || rank(diagnostic.severity) > rank(other.severity)) gravest.set(key, diagnostic);
	}
	return [...gravest.values()];
}
function messageOf({ problem, help, consequence }) {
	return sentences(problem, help, consequence);
}
function pastLimit(file, offset, problem) {
	return {
		kind: "limit",
		place: {
			file,
			start: offset,
			end: offset + 1
		},
		problem
	};
}
function viewOf(chosen) {
	const shown = new Set([void 0]);
	for (let branch = chosen; branch; branch = branch.parent) shown.add(branch);
	return (branch) => shown.has(branch);
}
function viewsOf(templates) {
	return [void 0, ...templates.flatMap(({ branches }) => branches)].map(viewOf);
}
function literalTemplate(text) {
	return {
		masked: text,
		gaps: [],
		branches: [],
		hasBlocks: false,
		seams: [],
		branchAt: () => void 0
	};
}
const NAME$1 = /(?<![\w.])[\w.]+?(?=\.\w+\(|[^\w.(])/g;
const VERSION_WORD = /^(?:version|release|ver|major|minor)s?$/;
const PRODUCT_WORD = /^(?:ocp|okd|openshift|ose|installer)$/;
const NEUTRAL_WORDS = new Set(["values spec item vars var config global env data cluster install target desired current full short", "image name number num tag parts info stream x y z is"].flatMap((words) => words.split(" ")));
const RELEASE_NUMBER = /(?<![\d.])(?:4\.\d{1,2}|3\.(?:[4-9]|1[01]))(?!\d|\.\d+\.\d)/;
function namesRelease(name) {
	if (/^\.?Release\./.test(name)) return false;
	const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
	const others = words.filter((word) => !VERSION_WORD.test(word));
	if (others.length === words.length) return false;
	return /openshift/i.test(name) || others.some((word) => PRODUCT_WORD.test(word)) || others.every((word) => NEUTRAL_WORDS.has(word));
}
function testsRelease(tag) {
	if (/\bversion(?:_compare)?\(|semver/i.test(tag) && RELEASE_NUMBER.test(tag)) return true;
	return (tag.replace(/\[["'](\w+)["']\]/g, ".$1").replace(/"[^"]*"|'[^']*'/g, "").match(NAME$1) ?? []).some(namesRelease);
}
const WRITES_STRUCTURE = /yaml|indent|include|template|\\n|\bend[a-z]*\W*$/i;
const EATS_NEXT_SPACE = /[-~](?:[}%#]\}|\})$/;
const REST_OF_LINE = /[ \t]*\r?(?:\n|$)/y;
const SPACE = /\s*/y;
function lengthOf(pattern, text, offset) {
	pattern.lastIndex = offset;
	return pattern.exec(text)?.[0].length;
}
function seamOf({ role, start, end }, text) {
	const source = text.slice(start, end);
	const before = lineBefore(text, start);
	const startsLine = !before.trim();
	const isJinja = role !== "value" && /^\{[%#]/.test(source);
	const endsLine = lengthOf(REST_OF_LINE, text, end) !== void 0;
	if (EATS_NEXT_SPACE.test(source) || isJinja && endsLine && (!startsLine || source[2] === "-")) return {
		start,
		end: end + (lengthOf(SPACE, text, end) ?? 0) + 1
	};
	if (role === "value") return startsLine || WRITES_STRUCTURE.test(source) ? {
		start,
		end
	} : void 0;
	return startsLine && endsLine && !(isJinja && before) && (role === "if" || role === "loop" || role === "silent") ? void 0 : {
		start,
		end
	};
}
function seamsOf(tags, gaps, text) {
	return [...tags.flatMap((tag) => seamOf(tag, text) ?? []), ...gaps].sort((a, b) => a.start - b.start);
}
const INI_HEADING = /^\[[\w.:-]+\]\s*$/m;
const WHOLE_LINE_VALUE = new RegExp(`^([ \\t]*)(\uE000+- .*|\uE000(?:[\uE000 \\t]*\uE000)?|${TOKEN$1.source}|\\.\\.\\.)[ \\t]*$`, "gm");
function blank$1(text) {
	return text.replace(/[^\r\n]/g, " ");
}
function foldBlocks(tags, text) {
	const folded = [];
	const open = [];
	const lineBreaks = tags.some(({ role }) => role === "end") ? Array.from(text.matchAll(/\n/g), ({ index }) => index) : [];
	const lineOf = (offset) => lastIndexAtOrBefore(lineBreaks, offset - 1);
	for (const tag of tags) {
		const opening = tag.role === "end" ? open.pop() : void 0;
		const isCaptured = opening?.tag.role === "capture";
		if (opening && (isCaptured || lineOf(tag.start) === lineOf(opening.tag.end))) {
			folded.length = opening.index;
			folded.push({
				role: isCaptured ? "silent" : "value",
				start: opening.tag.start,
				end: tag.end
			});
			continue;
		}
		if ([
			"if",
			"loop",
			"capture",
			"define"
		].includes(tag.role)) open.push({
			tag,
			index: folded.length
		});
		folded.push(tag);
	}
	return folded;
}
function maskOf({ role, start, end }, text) {
	const source = text.slice(start, end);
	const startsBlock = text[start - 1] === ":" && /yaml|indent/i.test(source);
	if (role === "value") return startsBlock ? ` ${holesFor(source.slice(1))}` : holesFor(source);
	return role === "define" && source.includes("define") && text[start - 1] === "\n" ? `---${blank$1(source.slice(3))}` : blank$1(source);
}
function branchesOf(tags, text) {
	const branches = [];
	const offsets = [];
	const innermost = [];
	const stack = [];
	let current;
	for (const { role, start, end } of tags) {
		if (role === "value" || role === "silent") continue;
		const closes = (role === "else" || role === "end") && stack.length > 0;
		const closed = closes && current !== stack.at(-1) ? current : void 0;
		if (closed) closed.end = start;
		if (closes) current = stack.pop();
		if (role !== "end") stack.push(current);
		if (role === "if" || role === "loop" || role === "else") {
			const repeats = role === "loop" || current?.repeats === true;
			const isGuarded = (closed ?? current)?.testsRelease === true || testsRelease(text.slice(start, end));
			branches.push(current = {
				start: end,
				end: text.length,
				parent: current,
				repeats,
				testsRelease: isGuarded
			});
		}
		offsets.push(start);
		innermost.push(current);
	}
	return {
		branches,
		branchAt: (offset) => innermost[lastIndexAtOrBefore(offsets, offset)]
	};
}
const maskTemplate = memoizedLatest((text) => {
	const written = tagsIn(text);
	const tags = foldBlocks(written, text);
	let masked = "";
	for (const tag of tags) masked += text.slice(masked.length, tag.start) + maskOf(tag, text);
	masked += text.slice(masked.length);
	const gaps = [];
	const isIni = lazy(() => INI_HEADING.test(text));
	let gapless = "";
	for (const { 0: line, 1: indent = "", index: at } of masked.matchAll(WHOLE_LINE_VALUE)) {
		if (line.startsWith("...") && !isIni()) continue;
		gapless += masked.slice(gapless.length, at) + blank$1(line);
		if (gaps.push({
			start: at + indent.length,
			end: at + line.trimEnd().length
		}) > LIMITS.templateTags) break;
	}
	if (!tags.length && !gaps.length) return literalTemplate(text);
	masked = gapless + masked.slice(gapless.length);
	const hasBlocks = gaps.length > 0 || tags.some(({ role }) => role !== "value");
	const seams = hasBlocks ? seamsOf(tags, gaps, text) : [];
	const overflow = (written[LIMITS.templateTags] ?? gaps[LIMITS.templateTags])?.start;
	return {
		masked,
		gaps,
		hasBlocks,
		seams,
		overflow,
		...branchesOf(tags, text)
	};
});
var RenderedFile = class extends SourceFile {
	template;
	constructor(path, text, template) {
		super(path, text);
		this.template = template;
	}
};
function templateIn(file) {
	return file instanceof RenderedFile ? file.template : maskTemplate(file.text);
}
const budgets = new WeakMap();
function newBudget(file) {
	const budget = {
		tokens: LIMITS.tokens,
		aliasedValues: LIMITS.aliasedValues
	};
	budgets.set(file, budget);
	return budget;
}
function budgetLeft(file) {
	return budgets.get(file) ?? newBudget(file);
}
const library = lazy(() => process.getBuiltinModule("node:module").createRequire(require("url").pathToFileURL(__filename).href)("#yaml"));
const lenientLexer = lazy(() => {
	class LenientLexer extends library().Lexer {}
	const internals = LenientLexer.prototype;
	for (const method of ["parseQuotedScalar", "parseFlowCollection"]) {
		const lex = internals[method];
		internals[method] = function* () {
			const { indentNext } = this;
			this.indentNext = 0;
			const state = yield* lex.call(this);
			this.indentNext = indentNext;
			return state;
		};
	}
	return LenientLexer;
});
function lexemesOf(text) {
	return new (lenientLexer())().lex(text);
}
const TOLERATED = /^(?:Comments must be separated|Unresolved tag|Invalid escape sequence \\')/;
function strayTab(text, { offset, stack }) {
	return (offset === 0 || text[offset - 1] === "\n") && !stack.some(({ type }) => type === "flow-collection") ? new (library()).YAMLParseError([offset, offset + 1], "TAB_AS_INDENT", "Stray tab") : void 0;
}
const SIGNALS = new Set([
	"",
	"",
	""
]);
var TokenCount = class {
	total = 0;
	#isLineEmpty = true;
	add(lexeme) {
		if (lexeme === "\n" || lexeme === "\r\n") {
			if (this.#isLineEmpty) this.total++;
			this.#isLineEmpty = true;
		} else if (lexeme.charCodeAt(0) > 32 || lexeme.includes("\n")) {
			this.total += 1 + lineBreaksIn(lexeme);
			this.#isLineEmpty = false;
		}
	}
};
function tokenRefusal(text, most) {
	const count = new TokenCount();
	let offset = 0;
	for (const lexeme of lexemesOf(text)) {
		count.add(lexeme);
		if (count.total > most) return {
			refusal: TOO_MANY_TOKENS,
			offset
		};
		if (!SIGNALS.has(lexeme)) offset += lexeme.length;
	}
}
function depthRefusal({ stack, offset }) {
	return stack.length > LIMITS.nesting + 2 ? {
		refusal: TOO_DEEP,
		offset: offset - 1
	} : void 0;
}
function nestingRefusal(text) {
	const parser = new (library()).Parser();
	for (const lexeme of lexemesOf(text)) {
		for (const steps = parser.next(lexeme); !steps.next().done;);
		const refusal = depthRefusal(parser);
		if (refusal) return refusal;
		const top = parser.stack.at(-1);
		if (top && "items" in top && top.items.length > 8) top.items.splice(0, top.items.length - 2);
	}
}
function nodeOf(node) {
	const { isAlias, isMap, isScalar } = library();
	const { 0: start, 1: end } = node.range;
	const { anchor, tag } = node;
	if (isAlias(node)) return {
		kind: "alias",
		text: node.source,
		start,
		end,
		anchor,
		tag
	};
	if (isScalar(node)) return {
		kind: node.type === "PLAIN" ? "plain" : "string",
		text: node.source,
		start,
		end,
		anchor,
		tag
	};
	const isFlow = node.flow === true;
	if (!isMap(node)) return {
		kind: "list",
		items: node.items.map(nodeOf),
		isFlow,
		start,
		end,
		anchor,
		tag
	};
	return {
		kind: "map",
		items: node.items.map(({ key, value }) => ({
			key: nodeOf(key),
			value: value ? nodeOf(value) : void 0
		})),
		isFlow,
		start,
		end,
		anchor,
		tag
	};
}
function parseFully(text) {
	const { Composer, Parser } = library();
	const parser = new Parser();
	const tokens = [];
	const tabByDocument = [];
	let ended = 0;
	const count = new TokenCount();
	for (const lexeme of lexemesOf(text)) {
		count.add(lexeme);
		if (lexeme[0] === "	") tabByDocument[ended] ??= strayTab(text, parser);
		for (const token of parser.next(lexeme)) {
			tokens.push(token);
			if (token.type === "document") ended++;
		}
		const refusal = depthRefusal(parser);
		if (refusal) return refusal;
	}
	tokens.push(...parser.end());
	const composer = new Composer({
		schema: "failsafe",
		resolveKnownTags: false,
		uniqueKeys: false,
		prettyErrors: false
	});
	return {
		documents: Array.from(composer.compose(tokens, true, text.length), ({ contents, range, errors }, index) => {
			const [error] = errors.concat(tabByDocument[index] ?? []).filter(({ message }) => !TOLERATED.test(message)).sort((a, b) => a.pos[0] - b.pos[0]);
			return {
				contents: contents && !error ? nodeOf(contents) : void 0,
				start: range[0],
				end: range[2],
				error
			};
		}),
		tokens: count.total
	};
}
var DEFAULT_SNIPPET_OPTIONS = (() => ({
	maxLength: 79,
	indent: 1,
	linesBefore: 3,
	linesAfter: 2
}))();
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
	let head = "";
	let tail = "";
	const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
	if (position - lineStart > maxHalfLength) {
		head = " ... ";
		lineStart = position - maxHalfLength + head.length;
	}
	if (lineEnd - position > maxHalfLength) {
		tail = " ...";
		lineEnd = position + maxHalfLength - tail.length;
	}
	return {
		str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
		pos: position - lineStart + head.length
	};
}
function padStart(string, max) {
	return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
	if (!mark.buffer) return null;
	const opts = {
		__proto__: Object.prototype,
		...DEFAULT_SNIPPET_OPTIONS,
		...options
	};
	const re = /\r?\n|\r|\0/g;
	const lineStarts = [0];
	const lineEnds = [];
	let match;
	let foundLineNo = -1;
	while (match = re.exec(mark.buffer)) {
		lineEnds.push(match.index);
		lineStarts.push(match.index + match[0].length);
		if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
	}
	if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
	let result = "";
	const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
	const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
	for (let i = 1; i <= opts.linesBefore; i++) {
		if (foundLineNo - i < 0) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
		result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line.str}\n${result}`;
	}
	const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
	result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}\n`;
	result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^\n`;
	for (let i = 1; i <= opts.linesAfter; i++) {
		if (foundLineNo + i >= lineEnds.length) break;
		const line = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
		result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line.str}\n`;
	}
	return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
	let where = "";
	if (!exception.mark) return exception.reason;
	if (exception.mark.name) where += `in "${exception.mark.name}" `;
	where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
	if (!compact && exception.mark.snippet) where += `\n\n${exception.mark.snippet}`;
	return `${exception.reason} ${where}`;
}
var YAMLException = class YAMLException extends Error {
	reason;
	mark;
	constructor(reason, mark) {
		super();
		this.name = "YAMLException";
		this.reason = reason;
		this.mark = mark;
		this.message = formatError(this, false);
		if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
	}
	toString(compact) {
		return `${this.name}: ${formatError(this, compact)}`;
	}
	static throwAt(source, position, message, filename = "") {
		let line = 0;
		let lineStart = 0;
		for (let index = 0; index < position; index++) {
			const ch = source.charCodeAt(index);
			if (ch === 10) {
				line++;
				lineStart = index + 1;
			} else if (ch === 13) {
				line++;
				if (source.charCodeAt(index + 1) === 10) index++;
				lineStart = index + 1;
			}
		}
		const mark = {
			name: filename,
			buffer: source,
			position,
			line,
			column: position - lineStart
		};
		mark.snippet = makeSnippet(mark);
		throw new YAMLException(message, mark);
	}
};
var EVENT_ID = (() => ({
	DOCUMENT: 1,
	SEQUENCE: 2,
	MAPPING: 3,
	SCALAR: 4,
	ALIAS: 5,
	POP: 6
}))();
var SCALAR_STYLE = (() => ({
	PLAIN: 1,
	SINGLE_QUOTED: 2,
	DOUBLE_QUOTED: 3,
	LITERAL_BLOCK: 4,
	FOLDED_BLOCK: 5
}))();
var COLLECTION_STYLE = (() => ({
	BLOCK: 1,
	FLOW: 2
}))();
var CHOMPING_MODE = (() => ({
	CLIP: 1,
	STRIP: 2,
	KEEP: 3
}))();
var NO_RANGE$3 = (() => -1)();
function simpleEscapeSequence(c) {
	switch (c) {
		case 48: return "\0";
		case 97: return "\x07";
		case 98: return "\b";
		case 116: return "	";
		case 9: return "	";
		case 110: return "\n";
		case 118: return "\v";
		case 102: return "\f";
		case 114: return "\r";
		case 101: return "\x1B";
		case 32: return " ";
		case 34: return "\"";
		case 47: return "/";
		case 92: return "\\";
		case 78: return "\u0085";
		case 95: return "\u00A0";
		case 76: return "\u2028";
		case 80: return "\u2029";
		default: return "";
	}
}
var simpleEscapeCheck = (() => new Array(256))();
var simpleEscapeMap = (() => new Array(256))();
for (let i = 0; i < 256; i++) {
	simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
	simpleEscapeMap[i] = simpleEscapeSequence(i);
}
function charFromCodepoint(c) {
	if (c <= 65535) return String.fromCharCode(c);
	return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
	if (c >= 48 && c <= 57) return c - 48;
	return (c | 32) - 87;
}
function escapedHexLen$1(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	return 8;
}
function skipFoldedBreaks(input, position, end) {
	let breaks = 0;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10) {
			breaks++;
			position++;
		} else if (ch === 13) {
			breaks++;
			position++;
			if (input.charCodeAt(position) === 10) position++;
		} else if (ch === 32 || ch === 9) position++;
		else break;
	}
	return {
		position,
		breaks
	};
}
function foldedBreaks(count) {
	if (count === 1) return " ";
	return "\n".repeat(count - 1);
}
function getPlainValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 39) {
			result += input.slice(captureStart, position) + "'";
			position += 2;
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
	let result = "";
	let position = start;
	let captureStart = start;
	let captureEnd = start;
	while (position < end) {
		const ch = input.charCodeAt(position);
		if (ch === 92) {
			result += input.slice(captureStart, position);
			position++;
			const escaped = input.charCodeAt(position);
			if (escaped === 10 || escaped === 13) {
				const fold = skipFoldedBreaks(input, position, end);
				result += "\n".repeat(fold.breaks - 1);
				position = fold.position;
			} else if (escaped < 256 && simpleEscapeCheck[escaped]) {
				result += simpleEscapeMap[escaped];
				position++;
			} else {
				let hexLength = escapedHexLen$1(escaped);
				let hexResult = 0;
				for (; hexLength > 0; hexLength--) {
					position++;
					const digit = fromHexCode$1(input.charCodeAt(position));
					hexResult = (hexResult << 4) + digit;
				}
				result += charFromCodepoint(hexResult);
				position++;
			}
			captureStart = captureEnd = position;
		} else if (ch === 10 || ch === 13) {
			result += input.slice(captureStart, captureEnd);
			const fold = skipFoldedBreaks(input, position, end);
			result += foldedBreaks(fold.breaks);
			position = captureStart = captureEnd = fold.position;
		} else {
			position++;
			if (ch !== 32 && ch !== 9) captureEnd = position;
		}
	}
	return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
	const textIndent = indent < 0 ? 0 : indent;
	const region = input.slice(start, end).replace(/\r\n?/g, "\n");
	const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
	let result = "";
	let didReadContent = false;
	let emptyLines = 0;
	let atMoreIndented = false;
	for (const line of lines) {
		let column = 0;
		while (column < textIndent && line.charCodeAt(column) === 32) column++;
		if (indent < 0 || column >= line.length) {
			emptyLines++;
			continue;
		}
		const content = line.slice(textIndent);
		const first = content.charCodeAt(0);
		if (folded) {
			if (first === 32 || first === 9) {
				atMoreIndented = true;
				result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
			} else if (atMoreIndented) {
				atMoreIndented = false;
				result += "\n".repeat(emptyLines + 1);
			} else if (emptyLines === 0) {
				if (didReadContent) result += " ";
			} else result += "\n".repeat(emptyLines);
		} else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
		result += content;
		didReadContent = true;
		emptyLines = 0;
	}
	if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
	else if (chomping !== CHOMPING_MODE.STRIP) {
		if (didReadContent) result += "\n";
	}
	return result;
}
function getScalarValue(input, scalar) {
	if (scalar.valueStart === NO_RANGE$3) return "";
	const { valueStart, valueEnd } = scalar;
	if (scalar.fast) return input.slice(valueStart, valueEnd);
	switch (scalar.style) {
		case SCALAR_STYLE.SINGLE_QUOTED: return getSingleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.DOUBLE_QUOTED: return getDoubleQuotedValue(input, valueStart, valueEnd);
		case SCALAR_STYLE.LITERAL_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
		case SCALAR_STYLE.FOLDED_BLOCK: return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
		default: return getPlainValue(input, valueStart, valueEnd);
	}
}
var NO_RANGE$1 = (() => -1)();
var HAS_OWN = (() => Object.prototype.hasOwnProperty)();
var CONTEXT_FLOW_IN = 1;
var CONTEXT_FLOW_OUT = 2;
var CONTEXT_BLOCK_IN = 3;
var CONTEXT_BLOCK_OUT = 4;
var PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
var PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
var NS_URI_CHAR = (() => String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`)();
var NS_TAG_CHAR = (() => String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`)();
var PATTERN_TAG_URI = (() => new RegExp(`^(?:${NS_URI_CHAR})*$`))();
var PATTERN_TAG_SUFFIX = (() => new RegExp(`^(?:${NS_TAG_CHAR})+$`))();
var PATTERN_TAG_PREFIX = (() => new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`))();
var DEFAULT_PARSER_OPTIONS = (() => ({
	filename: "",
	maxDepth: 100
}))();
function addDocumentEvent(state, explicitStart, explicitEnd) {
	state.events.push({
		type: EVENT_ID.DOCUMENT,
		explicitStart,
		explicitEnd,
		directives: state.directives
	});
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.SEQUENCE,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
	state.events.push({
		type: EVENT_ID.MAPPING,
		start,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style
	});
}
function insertFlowPairMappingEvent(state, snapshot) {
	state.events.splice(snapshot.eventsLength, 0, {
		type: EVENT_ID.MAPPING,
		start: snapshot.position,
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1,
		style: COLLECTION_STYLE.FLOW
	});
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
	state.events.push({
		type: EVENT_ID.SCALAR,
		valueStart,
		valueEnd,
		anchorStart,
		anchorEnd,
		tagStart,
		tagEnd,
		style,
		chomping,
		indent,
		fast
	});
}
function addAliasEvent(state, anchorStart, anchorEnd) {
	state.events.push({
		type: EVENT_ID.ALIAS,
		anchorStart,
		anchorEnd
	});
}
function addPopEvent(state) {
	state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
	addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
	return {
		anchorStart: NO_RANGE$1,
		anchorEnd: NO_RANGE$1,
		tagStart: NO_RANGE$1,
		tagEnd: NO_RANGE$1
	};
}
function snapshotState(state) {
	return {
		position: state.position,
		line: state.line,
		lineStart: state.lineStart,
		lineIndent: state.lineIndent,
		firstTabInLine: state.firstTabInLine,
		eventsLength: state.events.length
	};
}
function restoreState(state, snapshot) {
	state.position = snapshot.position;
	state.line = snapshot.line;
	state.lineStart = snapshot.lineStart;
	state.lineIndent = snapshot.lineIndent;
	state.firstTabInLine = snapshot.firstTabInLine;
	state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
	YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
	return c === 10 || c === 13;
}
function isWhiteSpace(c) {
	return c === 9 || c === 32;
}
function isWsOrEol(c) {
	return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
	return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
	return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
	return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
	if (c >= 48 && c <= 57) return c - 48;
	const lc = c | 32;
	if (lc >= 97 && lc <= 102) return lc - 97 + 10;
	return -1;
}
function escapedHexLen(c) {
	if (c === 120) return 2;
	if (c === 117) return 4;
	if (c === 85) return 8;
	return 0;
}
function isSimpleEscape(c) {
	return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
	if (state.input.charCodeAt(state.position) === 10) state.position++;
	else {
		state.position++;
		if (state.input.charCodeAt(state.position) === 10) state.position++;
	}
	state.line++;
	state.lineStart = state.position;
	state.lineIndent = 0;
	state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
	let lineBreaks = 0;
	let ch = state.input.charCodeAt(state.position);
	let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
	while (ch !== 0) {
		while (isWhiteSpace(ch)) {
			hasSeparation = true;
			if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
			ch = state.input.charCodeAt(++state.position);
		}
		if (allowComments && hasSeparation && ch === 35) do
			ch = state.input.charCodeAt(++state.position);
		while (!isEol(ch) && ch !== 0);
		if (!isEol(ch)) break;
		consumeLineBreak(state);
		lineBreaks++;
		hasSeparation = true;
		ch = state.input.charCodeAt(state.position);
		while (ch === 32) {
			state.lineIndent++;
			ch = state.input.charCodeAt(++state.position);
		}
	}
	return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
	const ch = state.input.charCodeAt(position);
	if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
		const following = state.input.charCodeAt(position + 3);
		return following === 0 || isWsOrEol(following);
	}
	return false;
}
function skipByteOrderMark(state) {
	if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
		state.position++;
		state.lineStart = state.position;
	}
}
function testDocumentBoundary(state) {
	if (state.position !== state.lineStart) return false;
	if (testDocumentSeparator(state)) return true;
	if (state.input.charCodeAt(state.position) !== 65279) return false;
	const snapshot = snapshotState(state);
	skipByteOrderMark(state);
	skipSeparationSpace(state, true);
	const ch = state.input.charCodeAt(state.position);
	const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
	restoreState(state, snapshot);
	return result;
}
function skipUntilLineEnd(state) {
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
	const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
	if (match !== null) {
		state.position = start + match.index + match[0].length - 1;
		throwError(state, "the stream contains non-printable characters");
	}
}
function readTagProperty(state, props, inFlow) {
	if (state.input.charCodeAt(state.position) !== 33) return false;
	if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
	const start = state.position;
	let isVerbatim = false;
	let isNamed = false;
	let tagHandle = "!";
	let ch = state.input.charCodeAt(++state.position);
	if (ch === 60) {
		isVerbatim = true;
		ch = state.input.charCodeAt(++state.position);
	} else if (ch === 33) {
		isNamed = true;
		tagHandle = "!!";
		ch = state.input.charCodeAt(++state.position);
	}
	let suffixStart = state.position;
	let tagName;
	if (isVerbatim) {
		while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
		if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
		tagName = state.input.slice(suffixStart, state.position);
		state.position++;
	} else {
		while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
			if (ch === 33) {
				if (!isNamed) {
					tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
					if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
					isNamed = true;
					suffixStart = state.position + 1;
				} else throwError(state, "tag suffix cannot contain exclamation marks");
			}
			ch = state.input.charCodeAt(++state.position);
		}
		tagName = state.input.slice(suffixStart, state.position);
		if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
	}
	if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
	if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
	props.tagStart = start;
	props.tagEnd = state.position;
	return true;
}
function readAnchorProperty(state, props) {
	if (state.input.charCodeAt(state.position) !== 38) return false;
	if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
	props.anchorStart = start;
	props.anchorEnd = state.position;
	return true;
}
function readAlias(state, props) {
	if (state.input.charCodeAt(state.position) !== 42) return false;
	if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
	state.position++;
	const start = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
	if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
	addAliasEvent(state, start, state.position);
	return true;
}
function readFlowScalarBreak(state, nodeIndent) {
	skipSeparationSpace(state, false);
	if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 39) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 39) {
			if (state.input.charCodeAt(state.position + 1) === 39) {
				simple = false;
				state.position += 2;
				continue;
			}
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
	if (state.input.charCodeAt(state.position) !== 34) return false;
	state.position++;
	const start = state.position;
	let simple = true;
	while (state.input.charCodeAt(state.position) !== 0) {
		const ch = state.input.charCodeAt(state.position);
		if (ch === 34) {
			const end = state.position;
			state.position++;
			addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
			return true;
		}
		if (ch === 92) {
			simple = false;
			const escapeStart = state.position;
			const escaped = state.input.charCodeAt(++state.position);
			if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
			else if (isSimpleEscape(escaped)) state.position++;
			else {
				let hexLength = escapedHexLen(escaped);
				let codePoint = 0;
				if (hexLength === 0) throwError(state, "unknown escape sequence");
				while (hexLength-- > 0) {
					state.position++;
					const digit = fromHexCode(state.input.charCodeAt(state.position));
					if (digit < 0) throwError(state, "expected hexadecimal character");
					codePoint = codePoint * 16 + digit;
				}
				if (codePoint > 1114111) {
					state.position = escapeStart;
					throwError(state, "expected a valid Unicode code point");
				}
				state.position++;
			}
		} else if (isEol(ch)) {
			simple = false;
			readFlowScalarBreak(state, nodeIndent);
		} else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
		else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
		else state.position++;
	}
	throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	let chomping = CHOMPING_MODE.CLIP;
	let indent = -1;
	let detectedIndent = false;
	if (ch !== 124 && ch !== 62) return false;
	const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		const current = state.input.charCodeAt(state.position);
		const digit = fromDecimalCode(current);
		if (current === 43 || current === 45) {
			if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
			chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
			state.position++;
		} else if (digit >= 0) {
			if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
			if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
			indent = parentIndent + digit - 1;
			detectedIndent = true;
			state.position++;
		} else break;
	}
	let hadWhitespace = false;
	while (isWhiteSpace(state.input.charCodeAt(state.position))) {
		hadWhitespace = true;
		state.position++;
	}
	if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
	let contentIndent = detectedIndent ? indent : -1;
	let maxLeadingIndent = 0;
	const valueStart = state.position;
	let valueEnd = state.position;
	while (state.input.charCodeAt(state.position) !== 0) {
		const linePosition = state.position;
		let column = 0;
		while (state.input.charCodeAt(linePosition + column) === 32) column++;
		const first = state.input.charCodeAt(linePosition + column);
		if (first === 0) {
			if (contentIndent >= 0) {
				if (column > contentIndent) valueEnd = linePosition + column;
			} else if (column > 0) valueEnd = linePosition + column;
			break;
		}
		if (testDocumentBoundary(state)) break;
		if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
		if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
			if (first === 9 && column < parentIndent) {
				state.position = linePosition + column;
				throwError(state, "tab characters must not be used in indentation");
			}
			if (column >= parentIndent && column < maxLeadingIndent) {
				state.position = linePosition + column;
				throwError(state, "bad indentation of a mapping entry");
			}
		}
		if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
		const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
		if (first !== 0 && !isEol(first) && column < requiredIndent) {
			state.lineIndent = column;
			state.position = linePosition + column;
			break;
		}
		skipUntilLineEnd(state);
		valueEnd = state.position;
		if (isEol(state.input.charCodeAt(state.position))) {
			consumeLineBreak(state);
			valueEnd = state.position;
		}
	}
	checkPrintable(state, valueStart, valueEnd);
	addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
	return true;
}
function canStartPlainScalar(state, nodeContext) {
	const ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
	if (ch === 63 || ch === 45) {
		const following = state.input.charCodeAt(state.position + 1);
		if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
	}
	return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
	if (!canStartPlainScalar(state, nodeContext)) return false;
	const start = state.position;
	let end = state.position;
	let ch = state.input.charCodeAt(state.position);
	const inFlow = nodeContext === CONTEXT_FLOW_IN;
	let multiline = false;
	while (ch !== 0) {
		if (testDocumentBoundary(state)) break;
		if (ch === 58) {
			const following = state.input.charCodeAt(state.position + 1);
			if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
		} else if (ch === 35) {
			if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
		} else if (inFlow && isFlowIndicator(ch)) break;
		else if (isEol(ch)) {
			const savedPosition = state.position;
			const savedLine = state.line;
			const savedLineStart = state.lineStart;
			const savedLineIndent = state.lineIndent;
			skipSeparationSpace(state, false);
			if (state.lineIndent >= nodeIndent) {
				multiline = true;
				ch = state.input.charCodeAt(state.position);
				continue;
			}
			state.position = savedPosition;
			state.line = savedLine;
			state.lineStart = savedLineStart;
			state.lineIndent = savedLineIndent;
			break;
		}
		if (!isWhiteSpace(ch)) end = state.position + 1;
		ch = state.input.charCodeAt(++state.position);
	}
	if (end === start) return false;
	checkPrintable(state, start, end);
	addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
	return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
	const startLine = state.line;
	skipSeparationSpace(state, true);
	if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
	const ch = state.input.charCodeAt(state.position);
	const isMapping = ch === 123;
	const start = state.position;
	let readNext = true;
	if (ch !== 91 && ch !== 123) return false;
	const terminator = isMapping ? 125 : 93;
	if (isMapping) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
	state.position++;
	while (state.input.charCodeAt(state.position) !== 0) {
		skipFlowSeparationSpace(state, nodeIndent);
		let ch = state.input.charCodeAt(state.position);
		if (ch === terminator) {
			state.position++;
			addPopEvent(state);
			return true;
		} else if (!readNext) throwError(state, "missed comma between flow collection entries");
		else if (ch === 44) throwError(state, "expected the node content, but found ','");
		let isPair = false;
		let isExplicitPair = false;
		if (ch === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
			isPair = isExplicitPair = true;
			state.position += 1;
			skipFlowSeparationSpace(state, nodeIndent);
		}
		const entryLine = state.line;
		const entryStart = snapshotState(state);
		const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
		skipFlowSeparationSpace(state, nodeIndent);
		ch = state.input.charCodeAt(state.position);
		if ((isMapping || isExplicitPair || state.line === entryLine) && ch === 58) {
			isPair = true;
			state.position++;
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) {
				insertFlowPairMappingEvent(state, entryStart);
				if (!keyWasRead) addEmptyScalarEvent(state);
			} else if (!keyWasRead) addEmptyScalarEvent(state);
			if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
			skipFlowSeparationSpace(state, nodeIndent);
			if (!isMapping) addPopEvent(state);
		} else if (isMapping && isPair) {
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
		} else if (isMapping) addEmptyScalarEvent(state);
		else if (isPair) {
			insertFlowPairMappingEvent(state, entryStart);
			if (!keyWasRead) addEmptyScalarEvent(state);
			addEmptyScalarEvent(state);
			addPopEvent(state);
		}
		ch = state.input.charCodeAt(state.position);
		if (ch === 44) {
			readNext = true;
			state.position++;
		} else readNext = false;
	}
	throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
	if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
	addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
	while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
		if (state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const entryLine = state.line;
		state.position++;
		const hadBreak = skipSeparationSpace(state, true) > 0;
		if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
		if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
		else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
		skipSeparationSpace(state, true);
		if (state.lineIndent < nodeIndent || state.position >= state.length) break;
		if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
		if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
	}
	addPopEvent(state);
	return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
	let atExplicitKey = false;
	let detected = false;
	let mappingOpened = false;
	let pendingExplicitKey = false;
	if (state.firstTabInLine !== -1) return false;
	let ch = state.input.charCodeAt(state.position);
	while (ch !== 0) {
		if (!atExplicitKey && state.firstTabInLine !== -1) {
			state.position = state.firstTabInLine;
			throwError(state, "tab characters must not be used in indentation");
		}
		const following = state.input.charCodeAt(state.position + 1);
		const entryLine = state.line;
		if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
			if (!mappingOpened) {
				addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
				mappingOpened = true;
			}
			if (ch === 63) {
				if (atExplicitKey) addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = true;
			} else if (atExplicitKey) atExplicitKey = false;
			else {
				addEmptyScalarEvent(state);
				detected = true;
				atExplicitKey = false;
			}
			state.position += 1;
			pendingExplicitKey = true;
		} else {
			if (atExplicitKey) {
				addEmptyScalarEvent(state);
				atExplicitKey = false;
			}
			const beforeKey = snapshotState(state);
			if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
			if (state.line === entryLine) {
				ch = state.input.charCodeAt(state.position);
				while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
				if (ch === 58) {
					ch = state.input.charCodeAt(++state.position);
					if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
					if (!mappingOpened) {
						state.events.splice(beforeKey.eventsLength, 0, {
							type: EVENT_ID.MAPPING,
							start: beforeKey.position,
							anchorStart: props.anchorStart,
							anchorEnd: props.anchorEnd,
							tagStart: props.tagStart,
							tagEnd: props.tagEnd,
							style: COLLECTION_STYLE.BLOCK
						});
						mappingOpened = true;
					}
					detected = true;
					atExplicitKey = false;
					pendingExplicitKey = false;
				} else if (detected) throwError(state, "expected ':' after a mapping key");
				else {
					if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
						restoreState(state, beforeKey);
						return false;
					}
					return true;
				}
			} else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
			else {
				if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
					restoreState(state, beforeKey);
					return false;
				}
				return true;
			}
		}
		if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
		if (!atExplicitKey) {
			if (pendingExplicitKey) {
				addEmptyScalarEvent(state);
				pendingExplicitKey = false;
			}
		}
		skipSeparationSpace(state, true);
		ch = state.input.charCodeAt(state.position);
		if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
		else if (state.lineIndent < nodeIndent) break;
	}
	if (!detected) return false;
	if (atExplicitKey) addEmptyScalarEvent(state);
	if (mappingOpened) addPopEvent(state);
	return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
	if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
	state.depth++;
	let indentStatus = 1;
	let atNewLine = false;
	let hasContent = false;
	let propertyStart = null;
	const props = emptyProperties();
	let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
	let allowBlockCollections = allowBlockScalars;
	const allowBlockStyles = allowBlockScalars;
	if (allowToSeek && skipSeparationSpace(state, true)) {
		atNewLine = true;
		if (state.lineIndent > parentIndent) indentStatus = 1;
		else if (state.lineIndent === parentIndent) indentStatus = 0;
		else indentStatus = -1;
	}
	if (indentStatus === 1) while (true) {
		const ch = state.input.charCodeAt(state.position);
		if (ch !== 33 && ch !== 38) break;
		if (atNewLine && indentStatus !== 1) break;
		if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
			const fallbackState = snapshotState(state);
			const flowIndent = parentIndent + 1;
			if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
				state.depth--;
				return true;
			}
			restoreState(state, fallbackState);
		}
		if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
		const propertyState = snapshotState(state);
		if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
		if (propertyStart === null) propertyStart = propertyState;
		if (skipSeparationSpace(state, true)) {
			atNewLine = true;
			allowBlockCollections = allowBlockStyles;
			if (state.lineIndent > parentIndent) indentStatus = 1;
			else if (state.lineIndent === parentIndent) indentStatus = 0;
			else indentStatus = -1;
		} else allowBlockCollections = false;
	}
	if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
	if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
		const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
		const blockIndent = state.position - state.lineStart;
		if (indentStatus === 1) {
			if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
			else {
				const ch = state.input.charCodeAt(state.position);
				if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
					const fallbackState = snapshotState(state);
					const propertyIndent = propertyStart.position - propertyStart.lineStart;
					restoreState(state, propertyStart);
					if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
					else restoreState(state, fallbackState);
				}
				if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
			}
		} else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
	}
	allowBlockScalars = allowBlockScalars && !hasContent;
	if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
		addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
		hasContent = true;
	}
	state.depth--;
	return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
	if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
	state.position++;
	const nameStart = state.position;
	while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
	const name = state.input.slice(nameStart, state.position);
	const args = [];
	if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
	while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
		while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
		if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
		const start = state.position;
		while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
		args.push(state.input.slice(start, state.position));
	}
	if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
	if (name === "YAML") {
		if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
		if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
		const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
		if (match === null) throwError(state, "ill-formed argument of the YAML directive");
		if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
		state.directives.push({
			kind: "yaml",
			version: args[0]
		});
	} else if (name === "TAG") {
		if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
		const [handle, prefix] = args;
		if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
		if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
		if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
		state.tagHandlers[handle] = prefix;
		state.directives.push({
			kind: "tag",
			handle,
			prefix
		});
	}
	return true;
}
function readDocument(state) {
	state.directives = [];
	state.tagHandlers = Object.create(null);
	let hasDirectives = false;
	skipSeparationSpace(state, true);
	while (readDirective(state)) {
		hasDirectives = true;
		skipSeparationSpace(state, true);
	}
	let explicitStart = false;
	let explicitEnd = false;
	let allowCompact = true;
	if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
		explicitStart = true;
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		allowCompact = state.line > markerLine;
	} else if (hasDirectives) throwError(state, "directives end mark is expected");
	const documentEventIndex = state.events.length;
	if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
		const markerLine = state.line;
		state.position += 3;
		skipSeparationSpace(state, true);
		if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		return;
	}
	addDocumentEvent(state, explicitStart, false);
	if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
	skipSeparationSpace(state, true);
	if (state.position === state.lineStart && testDocumentSeparator(state)) {
		explicitEnd = state.input.charCodeAt(state.position) === 46;
		if (explicitEnd) {
			const markerLine = state.line;
			state.position += 3;
			skipSeparationSpace(state, true);
			if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
		}
	}
	const documentEvent = state.events[documentEventIndex];
	if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
	addPopEvent(state);
	if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
	const nullpos = input.indexOf("\0");
	if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", options?.filename);
	const state = {
		__proto__: Object.prototype,
		...DEFAULT_PARSER_OPTIONS,
		...options,
		input: [input, "\0"].join(""),
		length: input.length,
		position: 0,
		line: 0,
		lineStart: 0,
		lineIndent: 0,
		firstTabInLine: -1,
		depth: 0,
		directives: [],
		tagHandlers: Object.create(null),
		events: []
	};
	while (state.position < state.length) {
		skipByteOrderMark(state);
		skipSeparationSpace(state, true);
		if (state.position >= state.length) break;
		const documentStart = state.position;
		readDocument(state);
		if (state.position === documentStart) throwError(state, "can not read a document");
	}
	return state.events;
}
const DISPUTED = /[\t\uFEFF]|\r(?!\n)|^ +---|\\\r?\n *\r?\n/;
const PROPERTY = /[&!]\w[\w.-]*(?=[ \r\n])/y;
const BLOCK_HEADER = /[|>]-?(?: +#.*| *)\r?\n *[^ \r\n]/y;
const LONGEST_KEY = 1e3;
var Declined = class extends Error {};
function demand(condition) {
	if (!condition) throw new Declined();
}
var Walk = class {
	tokens = 0;
	#text;
	#events;
	#anchors = new Set();
	#at = 0;
	constructor(text) {
		this.#text = text;
		this.#events = parseEvents(text, { maxDepth: LIMITS.nesting / 2 }).reverse();
	}
	documents() {
		const documents = [];
		for (let event; event = this.#events.pop();) {
			demand(event.type === EVENT_ID.DOCUMENT);
			if (event.explicitStart) this.#take("---");
			this.#anchors.clear();
			const contents = this.#node();
			demand(this.#closes() && (contents.kind === "map" || contents.kind === "list" || contents.start === contents.end));
			documents.push({
				contents,
				start: contents.start,
				end: contents.end,
				error: void 0
			});
		}
		demand(this.#next() === this.#text.length);
		return documents;
	}
	#next() {
		const text = this.#text;
		let at = this.#at;
		for (let code; (code = text.charCodeAt(at)) <= 32 || code === 35;) at = code === 35 ? text.indexOf("\n", at) + 1 || text.length : at + 1;
		return this.#at = at;
	}
	#pastSpaces() {
		let at = this.#at;
		while (this.#text.charCodeAt(at) === 32) at++;
		return at;
	}
	#take(mark) {
		demand(this.#text.startsWith(mark, this.#next()));
		this.#moveTo(this.#at + mark.length);
	}
	#moveTo(end) {
		this.tokens++;
		return this.#at = end;
	}
	#closes() {
		return this.#events.at(-1)?.type === EVENT_ID.POP && this.#events.pop() !== void 0;
	}
	#property(start, end) {
		PROPERTY.lastIndex = this.#pastSpaces();
		demand(PROPERTY.lastIndex === start && PROPERTY.test(this.#text) && PROPERTY.lastIndex === end);
		return this.#text.slice(start, this.#moveTo(end));
	}
	#node = () => {
		const event = this.#events.pop();
		demand(event !== void 0 && event.type !== EVENT_ID.DOCUMENT && event.type !== EVENT_ID.POP);
		const { anchorStart, anchorEnd } = event;
		if (event.type === EVENT_ID.ALIAS) {
			const text = this.#text.slice(anchorStart, anchorEnd);
			const start = this.#next();
			demand(start === anchorStart - 1 && this.#anchors.has(text));
			return {
				kind: "alias",
				text,
				start,
				end: this.#moveTo(anchorEnd),
				anchor: void 0,
				tag: void 0
			};
		}
		const anchor = anchorStart < 0 ? void 0 : this.#property(anchorStart - 1, anchorEnd).slice(1);
		const tag = event.tagStart < 0 ? void 0 : this.#property(event.tagStart, event.tagEnd);
		const node = event.type === EVENT_ID.SCALAR ? this.#scalar(event, anchor, tag) : this.#collection(event, anchor, tag);
		if (anchor) this.#anchors.add(anchor);
		return node;
	};
	#scalar(event, anchor, tag) {
		const { style, valueStart, valueEnd } = event;
		const text = getScalarValue(this.#text, event);
		const kind = style === SCALAR_STYLE.PLAIN ? "plain" : "string";
		if (valueStart < 0) return {
			kind,
			text,
			start: this.#pastSpaces(),
			end: this.#pastSpaces(),
			anchor,
			tag
		};
		const start = this.#next();
		const quotes = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0;
		if (quotes || kind === "plain") demand(start === valueStart - quotes);
		else {
			BLOCK_HEADER.lastIndex = start;
			demand(BLOCK_HEADER.test(this.#text) && BLOCK_HEADER.lastIndex <= valueEnd);
		}
		return {
			kind,
			text,
			start,
			end: this.#moveTo(valueEnd + quotes),
			anchor,
			tag
		};
	}
	#collection(event, anchor, tag) {
		const { start } = event;
		const isFlow = event.style === COLLECTION_STYLE.FLOW;
		demand(start === this.#next());
		if (event.type === EVENT_ID.MAPPING) return {
			kind: "map",
			items: isFlow ? this.#bracketed("{", "}", this.#pair) : this.#aligned(this.#pair),
			isFlow,
			start,
			end: this.#at,
			anchor,
			tag
		};
		return {
			kind: "list",
			items: isFlow ? this.#bracketed("[", "]", this.#node) : this.#aligned(this.#dashed),
			isFlow,
			start,
			end: this.#at,
			anchor,
			tag
		};
	}
	#items(read) {
		const items = [];
		while (!this.#closes()) items.push(read());
		return items.slice();
	}
	#aligned(read) {
		const first = this.#at;
		const column = first - this.#text.lastIndexOf("\n", first) - 1;
		return this.#items(() => {
			const previous = this.#at;
			const line = this.#next() - column;
			demand(this.#at === first || line >= previous && this.#text[line - 1] === "\n");
			return read();
		});
	}
	#bracketed(opening, closing, read) {
		this.#take(opening);
		const items = this.#items(() => {
			const item = read();
			if (this.#text[this.#next()] !== closing) this.#take(",");
			return item;
		});
		this.#take(closing);
		return items;
	}
	#dashed = () => {
		this.#take("-");
		return this.#node();
	};
	#pair = () => {
		const event = this.#events.pop();
		demand(event?.type === EVENT_ID.SCALAR && event.fast);
		const key = this.#scalar(event, void 0, void 0);
		const colon = this.#pastSpaces();
		demand(this.#text[colon] === ":" && colon - key.start < LONGEST_KEY);
		this.#moveTo(colon + 1);
		return {
			key,
			value: this.#node()
		};
	};
};
function parseQuickly(text) {
	if (DISPUTED.test(text)) return void 0;
	try {
		const walk = new Walk(text);
		return {
			documents: walk.documents(),
			tokens: walk.tokens
		};
	} catch (error) {
		if (error instanceof Declined || error instanceof YAMLException) return void 0;
		throw error;
	}
}
const PIECE = /(?<=: )\w[\w./:-]{0,200}(?<!:)\r?\n|(?<=\w):\r?\n|[^\s,:#!"'|>[\]{}]+|[^ \t]/g;
const MANY_TOKENS = 75e4;
function mayHaveMore(tokens, text) {
	return endOfMatchPast(tokens, PIECE, text) !== void 0;
}
function parseDocuments(text, budget) {
	const refusal = mayHaveMore(budget.tokens, text) && tokenRefusal(text, budget.tokens);
	if (refusal) {
		budget.tokens = 0;
		return refusal;
	}
	const parsed = parseQuickly(text) ?? (mayHaveMore(MANY_TOKENS, text) && nestingRefusal(text) || parseFully(text));
	if ("refusal" in parsed) return parsed;
	budget.tokens -= parsed.tokens;
	return parsed.documents;
}
const CONTROL = /[\0-\x1f\x7f-\x9f]/;
function hasControlCharacter(text) {
	return CONTROL.test(text);
}
function signed(magnitude) {
	return (text) => (text.startsWith("-") ? -1 : 1) * magnitude(text.replace(/^[-+]|_/g, ""));
}
const decimal = signed(Number);
const octal = signed((digits) => parseInt(digits, 8));
const sexagesimal = signed((digits) => digits.split(":").reduce((sum, part) => sum * 60 + Number(part), 0));
const COMMON = [
	[/^(?:~|null|Null|NULL|)$/, () => null],
	[/^(?:true|True|TRUE|yes|Yes|YES|on|On|ON)$/, () => true],
	[/^(?:false|False|FALSE|no|No|NO|off|Off|OFF)$/, () => false],
	[/^[-+]?0[0-7_]+$/, octal],
	[/^[-+]?(?:0|[1-9][\d_]*|0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*)$/, decimal],
	[/^[-+]?\.(?:inf|Inf|INF)$/, signed(() => 1e400)],
	[/^\.(?:nan|NaN|NAN)$/, () => NaN]
];
const RESOLVERS = {
	go: [
		[/^0[xX]0*[1-9a-fA-F][\da-fA-F]{16,}$/, (text) => text],
		...COMMON,
		[/^[yY]$/, () => true],
		[/^[nN]$/, () => false],
		[/^[-+]?(?:0[oO][0-7]+|0X[\da-fA-F]+|(?:\.\d+|\d[\d_]*(?:\.[\d_]*)?)(?:[eE][-+]?\d{1,2})?)$/, decimal]
	],
	ansible: [
		...COMMON,
		[/^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$/, decimal],
		[/^[-+]?(?:[1-9][\d_]*(?::[0-5]?\d)+|\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)$/, sexagesimal]
	]
};
const MAY_BE_TYPED = /^(?:[-+.\d][-+.:\w]*|[~a-zA-Z]{0,5})$/;
function resolvePlain(text, dialect) {
	if (!MAY_BE_TYPED.test(text)) return text;
	for (const [pattern, resolve] of RESOLVERS[dialect]) if (pattern.test(text)) return resolve(text);
	return text;
}
function singleQuoted(text) {
	return `'${text.replaceAll("'", "''")}'`;
}
function isSafeUnquoted(text, inBrackets) {
	if (!/^[\w./(]/.test(text) || /: |\s#|[:\s]$/.test(text) || inBrackets && /[,:[\]{}]/.test(text)) return false;
	return resolvePlain(text, "go") === text && resolvePlain(text, "ansible") === text;
}
function renderScalar(value, quote, inBrackets) {
	if (typeof value !== "string") return String(value);
	if (quote === "\"" && (inBrackets || !value.includes("\"")) || hasControlCharacter(value)) return JSON.stringify(value);
	return !quote && isSafeUnquoted(value, inBrackets) ? value : singleQuoted(value);
}
function renderInline(value, quote = "", inBrackets = false) {
	if (value === null || typeof value !== "object") return renderScalar(value, quote, inBrackets);
	if (isPlainList(value)) return `[${value.map((item) => renderInline(item, quote, true)).join(", ")}]`;
	return `{${Object.entries(value).map(([key, member]) => renderInlineMember(key, member, quote)).join(", ")}}`;
}
function renderInlineMember(key, value, quote) {
	return `${renderInline(key, quote, true)}: ${renderInline(value, quote, true)}`;
}
function fitsOneLine(value) {
	return value === null || typeof value !== "object" || Object.keys(value).length === 0;
}
function indented(lines, columns) {
	return lines.map((line) => line && " ".repeat(columns) + line);
}
function renderBlock(value, listIndent) {
	if (fitsOneLine(value)) return [renderInline(value)];
	if (isPlainList(value)) return value.flatMap((item) => renderBlock(item, listIndent).map((line, index) => (index ? "  " : "- ") + line));
	return Object.entries(value).flatMap(([key, member]) => fitsOneLine(member) ? [`${renderInline(key)}: ${renderInline(member)}`] : [`${renderInline(key)}:`, ...renderBelowKey(member, listIndent)]);
}
function renderBelowKey(value, listIndent) {
	return indented(renderBlock(value, listIndent), isPlainList(value) ? listIndent : 2);
}
const STEP = 2;
const LINE = /^([ \t]*)(?=[^\s#])((?:- +)*)(.*)/gm;
function linesIn(within) {
	return Array.from(within.file.slice(within).matchAll(LINE), ({ index, 1: indent = "", 2: dashes = "", 3: rest }) => ({
		start: within.start + index,
		indent,
		column: indent.length + dashes.length,
		opensBlock: /:\s*$|: +#/.test(rest ?? ""),
		isItem: dashes !== ""
	}));
}
function widthBetween(above, first, below) {
	const next = below?.indent.length ?? 0;
	if (above.opensBlock) return next > above.column ? next : above.column + STEP;
	const own = first.isItem ? above.indent.length : above.column;
	const isOnlyLevel = own <= STEP && (above.isItem || !first.isItem);
	return own > 0 && (isOnlyLevel || next === own) ? own : void 0;
}
function spacesForTabs(within, faulty) {
	const lines = linesIn(within);
	const edits = [];
	for (let at = 0; at < lines.length; at++) {
		const [above, first] = [lines[at - 1], lines[at]];
		if (!first || !(first.indent.startsWith("	") || first.start === faulty.start)) continue;
		const run = [first];
		for (let next; (next = lines[at + 1])?.indent.startsWith(first.indent); at++) if (next) run.push(next);
		const below = lines[at + 1];
		const width = above && !below?.indent.includes("	") ? widthBetween(above, first, below) : void 0;
		if (width === void 0) return void 0;
		for (const { start, indent } of run) {
			const text = " ".repeat(width) + indent.slice(first.indent.length).replaceAll("	", " ".repeat(STEP));
			edits.push({
				file: within.file,
				start,
				end: start + indent.length,
				text
			});
		}
	}
	return edits;
}
const KEY = String.raw`^[ \t-]{0,200}[\w./][\w./-]{0,200}`;
const TIGHT_COLON = new RegExp(`:(?<=${KEY}:)(?=[^\\s/])`);
const PLAIN_VALUE = new RegExp(`[@%\`,](?<=${KEY}: {1,50}.)\\S*(?=\\s*$|\\s+#)`);
const QUOTED_JSON = new RegExp(`"(?<=${KEY}: {1,50}")\\{".*\\}"`);
const VALUE_WITH_COLON = new RegExp(`[^\\s'"](?<=${KEY}: {1,50}.)[^#]*[^\\s#](?=\\s*$|\\s+#)`);
const ASSIGNMENT = / ?=(?<=^ {0,200}\w{1,200} ?=) */;
const TAB_INDENT = {
	applies: (line) => /^ *\t/.test(line),
	grounds: "indentation",
	problem: "This line is indented with a tab, which YAML forbids.",
	help: "Indent with spaces."
};
const CAUSES = [
	{
		applies: (line) => /^\t\s*(?:#|$)/.test(line),
		grounds: "indentation",
		problem: "This line starts with a tab, which the YAML parser refuses even on a blank line or before a comment.",
		fix: [
			"Remove the tab",
			/^[ \t]+/,
			() => ""
		]
	},
	TAB_INDENT,
	{
		applies: (line) => /^ *\u00a0|:\u00a0/.test(line),
		grounds: "line",
		problem: "This line has a no-break space, which YAML does not count as a space.",
		help: "Such spaces come from web pages.",
		fix: [
			"Use plain spaces",
			/\u00a0+/g,
			(spaces) => " ".repeat(spaces.length)
		]
	},
	{
		applies: (line) => QUOTED_JSON.test(line),
		grounds: "line",
		problem: "The double quotes inside this value end it early.",
		help: "Put the JSON in single quotes.",
		fix: [
			"Use single quotes",
			QUOTED_JSON,
			(text) => singleQuoted(text.slice(1, -1))
		]
	},
	{
		applies: (line) => TIGHT_COLON.test(line) && !line.includes(": "),
		problem: "YAML needs a space after the colon, or it reads the line as one word.",
		fix: [
			"Add a space after the colon",
			TIGHT_COLON,
			() => ": "
		]
	},
	{
		applies: (_, { code }) => code === "BAD_SCALAR_START",
		grounds: "line",
		problem: "An unquoted value cannot start with this character.",
		help: "Quote the value.",
		fix: [
			"Quote the value",
			PLAIN_VALUE,
			singleQuoted
		]
	},
	{
		applies: (line, { code }) => code === "BLOCK_AS_IMPLICIT_KEY" && line.split(/:(?: |$)/).length > 2,
		grounds: "line",
		problem: "A second colon on this line starts a map where a value should be.",
		help: "Quote the value, or give each key its own line.",
		fix: [
			"Quote the value",
			VALUE_WITH_COLON,
			singleQuoted
		],
		isGuess: (line) => !isSecretName(/[\w.]+(?=:)/.exec(line.slice(0, 200))?.[0] ?? "")
	},
	{
		applies: (_, { code }) => code === "BAD_DQ_ESCAPE",
		grounds: "line",
		problem: "In double quotes a backslash starts an escape, and YAML does not know this one.",
		help: "Use single quotes."
	},
	{
		applies: (_, { code, message }) => /^Flow |^Missing ,/.test(message) || code === "BLOCK_IN_FLOW",
		grounds: "entry",
		problem: "A bracket is not closed, or a comma between its entries is missing."
	},
	{
		applies: (line, { message }) => message.startsWith("Implicit") && !/:(?: |$)|^ *- /.test(line),
		problem: "This line is no `key: value` pair.",
		help: "Look for a missing colon or dash, or a value that needs more indentation.",
		fix: [
			"Use a colon",
			ASSIGNMENT,
			() => ": "
		]
	},
	{
		applies: (_, { code }) => /INDENT|IMPLICIT_KEY|MISSING_CHAR/.test(code),
		problem: "The indentation of this line does not fit the lines around it."
	}
];
function runawayQuote(text, from, { pos: [at], message }) {
	const before = text.slice(0, at);
	const opening = /^[ \t-]{0,200}(?:[\w./][\w./-]*: +)?(['"])/gm;
	opening.lastIndex = from;
	let last;
	for (let match; match = opening.exec(before);) {
		const closing = match[1] === "\"" ? /(?<!\\)"/g : /(?<!')'(?!')|(?<=: ')'/g;
		closing.lastIndex = opening.lastIndex;
		last = {
			start: opening.lastIndex - 1,
			end: closing.exec(text)?.index ?? text.length
		};
		opening.lastIndex = last.end + 1;
	}
	if (!last) return void 0;
	return text.slice(last.start, last.end).includes("\n") && !text.slice(last.end, at).includes("\n") || message.startsWith("Missing closing") ? last.start : void 0;
}
function closingOf({ file, end }, opening) {
	const value = file.text.slice(opening, end).trimEnd();
	if (!/^(?:\s*$|\s*(?:#|(?:- +)?[\w./-]+:\s))/.test(file.text.slice(end, end + 400))) return void 0;
	const at = opening + value.length;
	return {
		title: "Close the quote",
		edits: [{
			file,
			start: at,
			end: at,
			text: value.charAt(0)
		}],
		isGuess: /\s/.test(value) || !/[\w=}]$/.test(value)
	};
}
function explain(error, text, documentStart, within) {
	const { file } = within;
	const lineAt = (offset) => ({
		file,
		...file.lineAround(Math.min(within.start + offset, within.end - 1))
	});
	const quoteAt = runawayQuote(text, documentStart, error);
	if (quoteAt !== void 0) {
		const problem = "The quote that opens this value is not closed.";
		const place = lineAt(quoteAt);
		return {
			kind: "yaml",
			place,
			problem,
			grounds: "entry",
			fix: closingOf(place, within.start + quoteAt)
		};
	}
	const rest = text.slice(error.pos[0]);
	const colon = error.code === "BLOCK_AS_IMPLICIT_KEY" ? rest.search(/:\s/) : -1;
	const skipped = error.code === "TAB_AS_INDENT" ? 0 : rest.search(/^[ \t]*[^\s#]/m);
	const place = lineAt(error.pos[0] + Math.max(colon, skipped, 0));
	const line = file.slice(place);
	const cause = CAUSES.find(({ applies }) => applies(line, error));
	if (!cause) return {
		kind: "yaml",
		place,
		problem: "This line is not valid YAML."
	};
	const { problem, help, grounds } = cause;
	const explained = {
		kind: "yaml",
		place,
		problem,
		help,
		grounds
	};
	const spaced = cause === TAB_INDENT && spacesForTabs(within, place);
	if (spaced) return {
		__proto__: Object.prototype,
		...explained,
		fix: {
			title: "Replace the tabs with spaces",
			edits: spaced
		}
	};
	if (!cause.fix) return explained;
	const [title, pattern, replace] = cause.fix;
	return {
		__proto__: Object.prototype,
		...explained,
		fix: {
			title,
			edits: [{
				__proto__: Object.prototype,
				...place,
				text: line.replace(pattern, replace)
			}],
			isGuess: cause.isGuess?.(line)
		}
	};
}
const NAMES_REMEMBERED = 1e4;
const ONE_OF_MANY = /\.|\d\d/;
const interned = memoizedUpTo(NAMES_REMEMBERED, (name) => ONE_OF_MANY.test(name) ? name : Object.keys({ [name]: true })[0] ?? name);
function replace({ file, start, end }, text) {
	return [{
		file,
		start,
		end,
		text
	}];
}
function addLineAfter({ file, end }, text) {
	const lineEnd = file.text.indexOf("\n", end);
	const lineBreak = file.lineBreakAt(end);
	const at = lineEnd < 0 ? file.text.length : lineEnd + 1;
	return replace({
		file,
		start: at,
		end: at
	}, lineEnd < 0 ? lineBreak + text : text + lineBreak);
}
function linesInView(map, template, view) {
	if (!template.branches.length) return map;
	const shown = new Set(map.members.filter(({ key }) => view(template.branchAt(key.start))));
	const members = map.members.map((member) => shown.has(member) ? member : unknownAt(member));
	const named = [...members, ...shown].filter(({ key }) => map.entries.has(key.name));
	return {
		__proto__: Object.prototype,
		...map,
		members,
		entries: new Map(named.map((member) => [member.key.name, member]))
	};
}
const NO_EDIT = () => void 0;
const LINE_NOTATION = {
	set: NO_EDIT,
	add: NO_EDIT,
	append: NO_EDIT,
	rename: ({ file, key }, to) => key && replace({
		file,
		...key
	}, to),
	remove({ file, key, start, end }) {
		const lineEnd = file.text.indexOf("\n", end);
		const { line } = file.positionAt(key?.start ?? start);
		const comment = /^\s*([#;].*)/.exec(file.text.slice(end, file.lineAround(end).end))?.[1];
		if (comment && !comment.includes("shiftlint-ignore")) return replace({
			file,
			start: key?.start ?? start,
			end: file.lineAround(end).end
		}, comment);
		return replace({
			file,
			start: lineEnd < 0 && line > 1 ? file.lineSpan(line - 1).end : file.lineSpan(line).start,
			end: lineEnd < 0 ? file.text.length : lineEnd + 1
		}, "");
	}
};
function isValueToo({ kind, anchor }) {
	return anchor !== void 0 || kind !== "plain" && kind !== "string";
}
function aliasFaultIn(root, budget) {
	const anchors = new Map();
	let fault;
	let size = 0;
	function follow(alias, name, depth) {
		const anchor = anchors.get(name);
		if (!anchor) {
			fault = { alias };
			return 0;
		}
		size += anchor.size;
		budget.aliasedValues -= anchor.size;
		if (depth + anchor.height > LIMITS.nesting) fault = {
			alias,
			limit: TOO_DEEP
		};
		else if (budget.aliasedValues < 0) fault = {
			alias,
			limit: TOO_MANY_ALIASED
		};
		return anchor.height;
	}
	function heightOf(node, depth) {
		if (!node || fault) return -1;
		const sizeBefore = size++;
		let height = node.kind === "alias" ? follow(node, node.text, depth) : 0;
		if (node.kind === "list") for (const item of node.items) height = Math.max(height, 1 + heightOf(item, depth + 1));
		if (node.kind === "map") for (const { key, value } of node.items) {
			if (isValueToo(key)) height = Math.max(height, 1 + heightOf(key, depth + 1));
			height = Math.max(height, 1 + heightOf(value, depth + 1));
		}
		if (node.anchor) anchors.set(node.anchor, {
			size: size - sizeBefore,
			height
		});
		return height;
	}
	heightOf(root, 0);
	return fault;
}
const TODO_COMMENT = /[ \t]+#[ \t]*(?:TODO|FIXME)\b:?[ \t]*(?:$|replace|change|fill|set|use|your)/imy;
const STAND_IN_COMMENT = /:?[ \t]*(?:\r?\n[ \t]*)?#+[ \t]*(?:change|replace|fill)[-_ ]?(?:me|this|in)\W{0,9}$/imy;
const TYPING_TAG = /:(?:int|float|bool|null)$/;
function isToDo({ file: { text }, end }, isBlank) {
	if (text[end] === "\n" && !isBlank) return false;
	TODO_COMMENT.lastIndex = STAND_IN_COMMENT.lastIndex = end;
	return TODO_COMMENT.test(text) || isBlank && STAND_IN_COMMENT.test(text);
}
var Locator = class {
	error;
	#options;
	#anchors = new Map();
	constructor(options) {
		this.#options = options;
	}
	locate(root) {
		const fault = this.#options.mayHaveAliases && aliasFaultIn(root, this.#options.budget);
		return fault ? this.#refuse(fault) : this.#locate(root);
	}
	#locate(node, key, parent) {
		const value = this.#valueOf(node, this.#siteOf(node, key, parent));
		if (node.anchor) this.#anchors.set(node.anchor, value);
		return value;
	}
	#siteOf(node, key, parent) {
		const { file, template, offset, notation } = this.#options;
		const start = node.start + offset;
		let end = node.end + offset;
		while (end > start && template.masked.charCodeAt(end - 1) <= 32) end--;
		return {
			file,
			start,
			end,
			notation,
			key,
			parent,
			tag: node.tag
		};
	}
	#valueOf(node, site) {
		if (node.kind === "alias") return this.#alias(node.text, site);
		if (node.kind !== "map" && node.kind !== "list") return this.#scalar(site, node.text, node.kind === "plain");
		let collection, last;
		if (node.kind === "map") {
			collection = draftMap(site);
			for (const pair of node.items) last = this.#addPair(collection, pair);
			finishMap(collection);
		} else {
			const list = collection = draftList(site);
			list.members = node.items.map((item) => this.#locate(item, void 0, list));
			last = list.members.at(-1);
		}
		if (!node.isFlow && last) collection.end = last.end;
		return collection;
	}
	#scalar(site, text, isPlain) {
		const { dialect, findsPlaceholders } = this.#options;
		const { tag } = site;
		if (tag?.startsWith("!vault")) return unreadAt(site, text, "\uE000", "encrypted");
		if (findsPlaceholders && isToDo(site, isPlain && !text)) return unreadAt(site, text, "\uE000");
		return (findsPlaceholders ? placeholderAt(site, text) : hasHole(text) && unreadAt(site, text, text)) || scalarAt(site, (tag ? TYPING_TAG.test(tag) : isPlain) ? resolvePlain(text, dialect) : text, text);
	}
	#addPair(map, pair) {
		const key = this.#keyOf(pair.key);
		const member = pair.value ? this.#locate(pair.value, key, map) : scalarAt({
			file: map.file,
			start: key.end,
			end: key.end,
			notation: void 0,
			key,
			parent: map
		}, null, "");
		if (hasHole(key.name)) map.isOpen = true;
		else if (key.name === "<<" && pair.key.kind === "plain") this.#merge(map, member);
		else addMember(map, member);
		return member;
	}
	#mayStandForMap(value) {
		const isBlank = value.kind === "scalar" && !value.text;
		return value.kind === "unknown" || value.tag !== void 0 || isBlank && this.#options.template.hasBlocks;
	}
	#merge(map, merged) {
		map.members.push(merged);
		for (const source of merged.kind === "list" ? merged.members : [merged]) {
			if (source.kind !== "map" || source.isOpen) map.isOpen = true;
			if (source.kind === "map") {
				for (const [name, value] of source.entries) if (!map.entries.has(name)) map.entries.set(name, value);
			} else if (!this.#mayStandForMap(source)) {
				const problem = "The key `<<` merges a map or a list of maps, and this is neither.";
				this.error ??= {
					kind: "yaml",
					place: headingOf(merged),
					problem,
					help: "An alias starts with `*`.",
					grounds: "entry"
				};
			}
		}
	}
	#keyOf(node) {
		const { file, offset } = this.#options;
		const start = node.start + offset;
		const end = node.end + offset;
		const value = isValueToo(node) ? this.#locate(node) : void 0;
		if (node.kind === "plain" || node.kind === "string") return {
			name: interned(node.text),
			start,
			end
		};
		if (value?.kind === "scalar") return {
			name: value.text,
			start,
			end
		};
		return {
			name: value?.kind === "unknown" ? value.spelling ?? "\uE000" : file.text.slice(start, end),
			start,
			end
		};
	}
	#alias(name, site) {
		const { start, end, key, parent } = site;
		return {
			__proto__: Object.prototype,
			...this.#anchors.get(name) ?? unknownAt(site),
			start,
			end,
			key,
			parent
		};
	}
	#refuse({ alias, limit }) {
		const place = unknownAt(this.#siteOf(alias));
		const written = place.file.slice(place);
		this.error = limit ? {
			kind: "limit",
			place,
			problem: limit
		} : {
			kind: "yaml",
			place,
			problem: "A leading `*` makes this an alias, but no anchor of its name comes before it.",
			help: "Quote the value if it is text.",
			fix: {
				title: "Quote the value",
				edits: replace(place, singleQuoted(written)),
				isGuess: !written.startsWith("*.")
			},
			grounds: (this.#options.template.gaps[0]?.start ?? 1e400) < place.start ? "file" : "line"
		};
		return place;
	}
};
function startOf(member) {
	return member.key ? keyStart(member) : member.start;
}
function keyStart({ file, key }) {
	const start = key?.start ?? 0;
	return /['"]/.test(file.text[start - 1] ?? "") && file.text[start - 1] === file.text[key.end] ? start - 1 : start;
}
function addBetweenBrackets(collection, text) {
	const { file, members } = collection;
	const last = members.at(-1);
	if (!last) return [{
		file,
		start: collection.end - 1,
		end: collection.end - 1,
		text
	}];
	const lead = file.text.slice(file.lineAround(startOf(last)).start, startOf(last));
	const space = lead.trim() ? " " : file.lineBreakAt(last.end) + lead;
	const lineEnd = file.lineAround(last.end).end;
	const [, comma, comment] = /^\s*(,?)\s*(#?)/.exec(file.text.slice(last.end, lineEnd));
	if (lead.trim() || !comment) return [{
		file,
		start: last.end,
		end: last.end,
		text: `,${space}${text}`
	}];
	return [{
		file,
		start: last.end,
		end: last.end,
		text: comma ? "" : ","
	}, {
		file,
		start: lineEnd,
		end: lineEnd,
		text: space + text + comma
	}];
}
function removeBetweenBrackets(member) {
	const { file, parent } = member;
	const index = parent?.members.findIndex(({ start }) => start === member.start) ?? -1;
	if (!parent || index < 0) return void 0;
	const [previous, next] = [parent.members[index - 1], parent.members[index + 1]];
	const cut = (start, end) => [{
		file,
		start,
		end,
		text: ""
	}];
	const before = file.text.slice(previous?.end ?? parent.start + 1, startOf(member));
	const after = file.text.slice(member.end, next ? startOf(next) : parent.end - 1);
	const isBare = (between) => /^[\s,]*$/.test(between);
	if (/(?:^|[\s,])[&!]\S*\s+$/.test(before)) return void 0;
	if (next && isBare(after)) return cut(startOf(member), startOf(next));
	if (!next && isBare(before + after)) return previous ? cut(previous.end, member.end) : cut(parent.start + 1, parent.end - 1);
	const comma = /^\s*,\s*/.exec(after)?.[0];
	const isLast = !next && /^\s*(?:#|$)/.test(after) && (before + after).includes("#");
	return comma || isLast ? cut(startOf(member), member.end + (comma?.length ?? 0)) : void 0;
}
const ANCHOR = /(?<![^\s[{,])&([^\s[\]{},]+)/g;
const ALIAS = /(?<![^\s[{,])\*([\w-]+)/g;
const aliasesIn = memoizedWeakly(({ text }) => new Set(Array.from(text.matchAll(ALIAS), ([, name]) => name)));
function holdsUsedAnchor(place) {
	return [...place.file.slice(place).matchAll(ANCHOR)].some(([, name]) => aliasesIn(place.file).has(/^[\w-]*/.exec(name)[0]));
}
function leadOf(value) {
	const { file, key, parent, start } = value;
	if (key || !parent) return {
		file,
		start: key?.end ?? start,
		end: start
	};
	return {
		file,
		start: parent.members.findLast(({ end }) => end <= start && end < value.end)?.end ?? parent.start,
		end: start
	};
}
function isRepeated(value) {
	if (!value || !aliasesIn(value.file).size) return false;
	return holdsUsedAnchor(leadOf(value)) || isRepeated(value.parent);
}
function aliasesUnder(value) {
	if (value.file.text[value.start] === "*") return [value];
	return "members" in value ? value.members.flatMap(aliasesUnder) : [];
}
const aliasesByText = memoizedWeakly((root) => groupBy(aliasesUnder(root), (alias) => alias.file.slice(alias)));
const anchorsByName = memoizedWeakly(({ text }) => groupBy(text.matchAll(ANCHOR), ([, name]) => name));
function inlining(holder) {
	const { file, parent: root } = holder;
	const name = /^: +&([\w-]+) +$/.exec(file.slice(leadOf(holder)))?.[1];
	const text = file.slice(holder);
	if (!name || !root || root.parent || holder.kind !== "scalar" || !/^(["']?)[\w./-]+\1$/.test(text)) return void 0;
	const isOnlyAnchor = anchorsByName(file).get(name)?.length === 1;
	const aliases = aliasesByText(root).get(`*${name}`) ?? [];
	const removal = holder.notation && isOnlyAnchor && aliases.length ? LINE_NOTATION.remove(holder) : void 0;
	return removal && [...removal, ...aliases.flatMap((alias) => replace(alias, text))];
}
function swallowsLineBreak(file, offset) {
	const line = file.slice(file.lineAround(offset)).trim();
	return /(?:%|-\}|~)\}$/.test(line) && !/^(?:\{%[^%]*%|\{\{[^{}]*\}|%\{[^{}]*)\}$/.test(line);
}
function indentFilterIn(text) {
	const [, breaksLine, width] = /\b(n?)indent[ (]+(?:width=)?(\d+)/.exec(text) ?? [];
	return width ? {
		width: Number(width),
		breaksLine: breaksLine === "n"
	} : void 0;
}
function firstCharacter({ file, start, end }) {
	return end > start ? file.text[start] : "";
}
function isBracketed(value) {
	return (value?.kind === "map" || value?.kind === "list") && /[[{]/.test(firstCharacter(value));
}
function isAlias(value) {
	return firstCharacter(value) === "*";
}
function isBlockCollection(value) {
	return (value.kind === "map" || value.kind === "list") && !isBracketed(value) && !isAlias(value);
}
function isBlockScalar(value) {
	return /[|>]/.test(firstCharacter(value));
}
function columnOf(file, offset) {
	return file.positionAt(offset).column - 1;
}
function memberStart({ file, key, start }) {
	if (key) return key.start;
	let dash = file.text.lastIndexOf("-", start - 1);
	while (dash > 0 && /[^ -]/.test(file.text.slice(file.lineAround(dash).start, dash))) dash = file.text.lastIndexOf("-", dash - 1);
	return dash;
}
function startsLine(member) {
	const start = memberStart(member);
	return !member.file.text.slice(member.file.lineAround(start).start, start).trim();
}
function lastLeaf(value) {
	const last = isBlockCollection(value) && "members" in value && value.members.find(({ end }) => end === value.end);
	return last ? lastLeaf(last) : value;
}
function keepsBlankLines(value) {
	return /^[|>]\d?\+/.test(value.file.slice(value));
}
function mayGoOn(value) {
	return value.end === value.start || isBlockScalar(value) || isBlockCollection(value);
}
function gapOn({ start, end }, { gaps }) {
	const gap = gaps[lastIndexAtOrBefore(gapStartsOf(gaps), end - 1)];
	return gap && gap.end > start ? gap : void 0;
}
const gapStartsOf = memoizedWeakly((gaps) => gaps.map(({ start }) => start));
function lineAt(file, number, template) {
	const span = file.lineSpan(number);
	const written = file.slice(span);
	const seen = template.masked.slice(span.start, span.end).trim();
	const column = written.search(/\S/);
	if (seen) return {
		__proto__: Object.prototype,
		...span,
		column,
		kind: seen.startsWith("#") ? "comment" : "text"
	};
	if (column < 0 || !gapOn(span, template)) return {
		__proto__: Object.prototype,
		...span,
		column,
		kind: column < 0 ? "blank" : "tag"
	};
	const filter = indentFilterIn(written);
	return {
		__proto__: Object.prototype,
		...span,
		kind: "expression",
		column: filter && (filter.breaksLine || !column) ? filter.width : column
	};
}
function* linesBelow({ file, end }, template) {
	for (let number = file.positionAt(end).line + 1; number <= file.lineCount; number++) yield lineAt(file, number, template);
}
function endOf(member, template) {
	const { file } = member;
	const start = memberStart(member);
	const column = columnOf(file, start);
	const branch = template.branchAt(start);
	const takesBlankLines = keepsBlankLines(lastLeaf(member));
	let { end } = file.lineAround(member.end);
	for (const line of linesBelow(member, template)) {
		const isInside = line.column > column;
		if (line.kind === "text" && !isInside) break;
		if (line.kind === "expression" && !isInside) {
			if (mayGoOn(member)) return void 0;
			break;
		}
		if (line.kind === "tag" ? template.branchAt(end) !== branch : line.kind === "blank" ? takesBlankLines && line.start < file.text.length : isInside && (line.kind !== "comment" || line.start <= end + 2)) end = line.end;
	}
	return template.branchAt(end) === branch && !swallowsLineBreak(file, end) ? end : void 0;
}
function endsOpen(member, end) {
	const leaf = lastLeaf(member);
	return keepsBlankLines(leaf) || end === member.file.text.length && isBlockScalar(leaf);
}
function guardsBlankLines(member, end) {
	const { file, parent } = member;
	const previous = parent?.members.findLast(({ start }) => start < member.start);
	if (!previous || !keepsBlankLines(lastLeaf(previous))) return false;
	const isBlank = (line) => line < file.lineCount && !file.slice(file.lineSpan(line)).trim();
	const mayEndEmbedded = columnOf(file, memberStart(member)) > 0;
	return isBlank(file.positionAt(end).line + 1) || mayEndEmbedded && isBlank(file.positionAt(memberStart(member)).line - 1);
}
function gist(line) {
	return line.replace(/^[\s-]+|["']/g, "").trim();
}
function textsOf(value) {
	const { file, key, start, end } = value;
	const own = "members" in value && !isAlias(value) ? value.members.flatMap(textsOf) : [{
		start: isBlockScalar(value) ? file.lineAround(start).end : start,
		end
	}];
	return key ? [key, ...own] : own;
}
function commentsIn({ start, end }, value, { masked }) {
	const { file } = value;
	const text = masked.slice(start, end);
	if (!text.includes("#")) return [];
	const texts = textsOf(value).sort((a, b) => a.start - b.start);
	const starts = texts.map((span) => span.start);
	const comments = [];
	const nextLine = /^[ \t]*[^\s#].*?(?= #|$)/gm;
	let covered = 0;
	for (const { index } of text.matchAll(/(?<!\S)#/g)) {
		const at = start + index;
		if (at < covered || at < (texts[lastIndexAtOrBefore(starts, at)]?.end ?? 0)) continue;
		const line = file.lineAround(at);
		const before = file.text.slice(line.start, at);
		const isTrailing = before.trim() !== "";
		nextLine.lastIndex = index;
		covered = line.end;
		comments.push({
			text: file.text.slice(at, line.end).trimEnd(),
			subject: gist(isTrailing ? before : nextLine.exec(text)?.[0] ?? ""),
			padding: isTrailing ? before.slice(before.trimEnd().length) || " " : void 0
		});
	}
	return comments;
}
function commentLines(comments, column) {
	return comments.flatMap(({ text }) => text.includes("shiftlint-ignore") ? [] : " ".repeat(column) + text);
}
function withComments(lines, comments) {
	const valueOf = (content) => content.replace(/^[^:]*: /, "");
	const indexByContent = new Map([valueOf, String].flatMap((part) => lines.map((line, index) => [part(gist(line)), index]).reverse()));
	const groups = lines.map((line) => ({
		above: [],
		line,
		isCommented: false
	}));
	for (const comment of comments) {
		const index = indexByContent.get(comment.subject) ?? indexByContent.get(valueOf(comment.subject));
		const group = groups[index ?? 0];
		if (comment.padding && index !== void 0 && !group.isCommented) {
			group.line += comment.padding + comment.text;
			group.isCommented = true;
		} else group.above.push(...commentLines([comment], group.line.search(/\S/)));
	}
	return groups.flatMap(({ above, line }) => [...above, line]);
}
function depthOf(branch) {
	return branch ? 1 + depthOf(branch.parent) : 0;
}
function neighboursIn(collection, { branchAt }) {
	const branchOf = (member) => branchAt(memberStart(member));
	const own = branchAt(collection.key?.start ?? collection.start);
	const members = collection.members.filter((member) => branchOf(member) === own || !branchOf(member)?.repeats);
	const least = members.reduce((depth, member) => Math.min(depth, depthOf(branchOf(member))), 1e400);
	return members.filter((member) => depthOf(branchOf(member)) === least).sort((a, b) => a.start - b.start);
}
function openingIn(collection, template, except) {
	if (isAlias(collection)) return void 0;
	const { file } = collection;
	const members = neighboursIn(collection, template).filter(({ start }) => start !== except?.start);
	const beside = (member, at) => ({
		file,
		at,
		column: columnOf(file, memberStart(member))
	});
	const isSecret = ({ key }) => Number(key !== void 0 && isSecretName(key.name));
	const candidates = collection.kind === "list" ? members.slice(-1) : members.toReversed();
	for (const member of candidates.toSorted((a, b) => isSecret(a) - isSecret(b))) {
		const end = endOf(member, template);
		if (end !== void 0 && !endsOpen(member, end)) return beside(member, file.text.indexOf("\n", end) + 1 || file.text.length);
	}
	const next = collection.kind === "map" ? members.find(startsLine) : void 0;
	return next && beside(next, file.lineAround(memberStart(next)).start);
}
function insertion({ file, at }, lines) {
	const lineBreak = file.lineBreakAt(Math.max(0, at - 1));
	const text = lines.join(lineBreak);
	return {
		file,
		start: at,
		end: at,
		text: at === file.text.length && !file.text.endsWith("\n") ? lineBreak + text : text + lineBreak
	};
}
function sparingComments(edit, value, template) {
	const { file } = edit;
	const line = file.lineAround(edit.start);
	const text = commentLines(commentsIn(edit, value, template), file.slice(line).search(/\S/)).map((comment) => comment + file.lineBreakAt(line.start)).join("");
	return text ? [{
		file,
		start: line.start,
		end: line.start,
		text
	}, edit] : [edit];
}
function replaceLines({ file, start, end }, lines) {
	const from = file.lineAround(start).start;
	if (lines.length) return {
		file,
		start: from,
		end,
		text: lines.join(file.lineBreakAt(start))
	};
	const next = file.text.indexOf("\n", end) + 1;
	return {
		file,
		start: next ? from : file.lineAround(from - 1).end,
		end: next || file.text.length,
		text: ""
	};
}
function isAlone(member, parent, template) {
	if (parent.members.length > 1 || parent.isOpen || !parent.parent) return false;
	const from = memberStart(parent);
	return !(template.masked.slice(from, member.start) !== member.file.text.slice(from, member.start)) && endOf(parent, template) !== void 0 && endOf(parent, template) === endOf(member, template);
}
function takeOut(member, end, left, template) {
	const { file, parent } = member;
	const start = memberStart(member);
	if (!parent || guardsBlankLines(member, end)) return void 0;
	const empty = isAlone(member, parent, template) ? parent.kind === "map" ? "{}" : "[]" : void 0;
	const lineBreak = file.lineBreakAt(start);
	if (empty && parent.key) {
		const colon = /:(?:[ \t]+[&!]\S*)*/.exec(file.text.slice(parent.key.end, start));
		const at = parent.key.end + colon.index + colon[0].length;
		return [{
			file,
			start: at,
			end: at,
			text: ` ${empty}`
		}, replaceLines({
			file,
			start,
			end
		}, left)];
	}
	if (empty) return [{
		file,
		start,
		end,
		text: [empty, ...left].join(lineBreak)
	}];
	if (startsLine(member)) return [replaceLines({
		file,
		start,
		end
	}, left)];
	const next = parent.members.find((other) => other.start > member.start);
	if (!next) return void 0;
	const between = file.text.slice(end, memberStart(next)).split(/\r?\n/).slice(1, -1);
	if (between.some((line) => !/^\s*(?:#|$)/.test(line))) return void 0;
	const lead = file.text.slice(file.lineAround(start).start, start);
	const lines = [...[...left, ...between].filter((line) => line.trim()).map((line) => /^ */.exec(lead)[0] + line.trim()), lead];
	return [replaceLines({
		file,
		start,
		end: memberStart(next)
	}, lines)];
}
function remove$1(member, template) {
	const { file, parent } = member;
	if (isBracketed(parent)) return removeBetweenBrackets(member)?.flatMap((edit) => sparingComments(edit, member, template));
	const start = memberStart(member);
	const end = parent && endOf(member, template);
	if (end === void 0) return void 0;
	return takeOut(member, end, commentLines(commentsIn({
		start,
		end
	}, member, template), columnOf(file, start)), template);
}
function carried(member, end, path, column, template) {
	const { file } = member;
	const key = member.key;
	const shift = column + 2 * (path.length - 1) - columnOf(file, key.start);
	const shifted = (line) => shift < 0 ? line.replace(new RegExp(`^ {0,${-shift}}`), "") : line && " ".repeat(shift) + line;
	const lines = path.map((name, depth) => " ".repeat(column + 2 * depth) + name + (depth < path.length - 1 ? ":" : ""));
	lines.push(lines.pop() + file.text.slice(key.end, file.lineAround(key.end).end));
	for (const line of linesBelow({
		file,
		...key
	}, template)) {
		if (line.start > end) break;
		lines.push(line.kind === "tag" ? file.slice(line) : shifted(file.slice(line)));
	}
	const indentsItself = /\bn?indent[ (]/;
	const setsColumn = indentsItself.test(file.text.slice(key.end, end)) && !indentsItself.test(template.masked.slice(key.end, end));
	return shift && setsColumn ? void 0 : lines;
}
function columnInPlace(member, end, into, template) {
	const { file } = member;
	let holder = member.parent;
	while (holder && holder.parent?.start !== into.start) holder = holder.parent;
	if (!holder?.key || !startsLine(member) || template.branchAt(member.key.start)?.repeats) return void 0;
	const column = columnOf(file, holder.key.start);
	for (const line of linesBelow({
		file,
		start: end,
		end
	}, template)) {
		if (line.kind === "expression") return void 0;
		if (line.kind === "text") return line.column < column || line.column === column && !/^\s*- /.test(file.slice(line)) ? column : void 0;
	}
	return column;
}
function move$1(member, into, path, template) {
	const { file, key, parent } = member;
	if (!key || isBracketed(into) || isBracketed(parent)) return void 0;
	const end = endOf(member, template);
	if (end === void 0) return void 0;
	const opening = openingIn(into, template, member);
	const isInBranch = opening && template.branchAt(opening.at - 1) === template.branchAt(key.start);
	const ownColumn = !isInBranch || parent.members.length > 1 ? columnInPlace(member, end, into, template) : void 0;
	const column = ownColumn ?? (isInBranch ? opening.column : void 0);
	const lines = column === void 0 ? void 0 : carried(member, end, path, column, template);
	if (!lines) return void 0;
	const place = {
		file,
		start: key.start,
		end
	};
	const source = replaceLines(place, []);
	if (ownColumn === void 0 && opening && (opening.at < source.start || opening.at > source.end)) return takeOut(member, end, [], template)?.concat(insertion(opening, lines));
	return startsLine(member) ? [replaceLines(place, lines)] : void 0;
}
function quoteOf(place) {
	const first = place && firstCharacter(place);
	return first === "\"" || first === "'" ? first : "";
}
function quoteIn(collection) {
	const { file, members, key, parent } = collection;
	const sample = members[0]?.key ?? members[0] ?? key;
	return quoteOf(sample && {
		file,
		...sample
	}) || (isBracketed(parent) ? quoteIn(parent) : "");
}
const listIndentOf = memoizedWeakly(({ text }) => /^( *)\w[^\r\n]*:[ \r]*\n\1- /m.test(text) ? 0 : 2);
function hasUnseenLines(value, template) {
	if (!template.hasBlocks || !value.parent || isBracketed(value.parent) || !mayGoOn(value)) return false;
	const end = endOf(value, template);
	if (end === void 0) return true;
	for (const line of linesBelow({
		__proto__: Object.prototype,
		...value,
		end: (value.key ?? value).start
	}, template)) {
		if (line.start > end) break;
		if (line.kind === "expression") return true;
	}
	return false;
}
function isIrreplaceable(value, template) {
	return isRepeated(value) || holdsUsedAnchor(value) || hasUnseenLines(value, template);
}
function set$1(value, to, template) {
	const { file, key, parent, start, end } = value;
	if (isIrreplaceable(value, template)) return void 0;
	const inBrackets = isBracketed(parent);
	const isBlock = isBlockCollection(value);
	const quote = quoteOf(value) || (inBrackets ? quoteIn(parent) : "");
	const lineBreak = file.lineBreakAt(start);
	const replaced = (from, text) => sparingComments({
		file,
		start: from,
		end: end > start ? end : from,
		text
	}, value, template);
	if (key && isBlockScalar(value) && typeof to === "string" && /^\S.*\n[^]*\S\n$/.test(to)) return replaced(start, ["|", ...indented(to.trimEnd().split("\n"), columnOf(file, key.start) + 2)].join(lineBreak));
	const isInline = inBrackets || fitsOneLine(to) || isBracketed(value) && value.members.length > 0;
	if (isInline && !isBlock && end > start) return replaced(start, renderInline(to, quote, inBrackets));
	if (!key) {
		if (!parent || end === start) return void 0;
		return replaced(start, renderBlock(to, listIndentOf(file)).join(lineBreak + " ".repeat(columnOf(file, start))));
	}
	const afterColon = file.text.indexOf(":", key.end) + 1;
	if (isInline) return replaced(afterColon, ` ${renderInline(to, quote, inBrackets)}`);
	const old = {
		file,
		start: afterColon,
		end: file.lineAround(end > start ? end : afterColon).end
	};
	const comments = commentsIn({
		__proto__: Object.prototype,
		...old,
		start: key.start
	}, value, template);
	const onKey = commentsIn({
		start: key.start,
		end: file.lineAround(key.start).end
	}, value, template);
	const kept = onKey.map(({ padding, text }) => padding + text);
	const lines = indented(renderBelowKey(to, listIndentOf(file)), columnOf(file, key.start));
	return [{
		__proto__: Object.prototype,
		...old,
		text: [kept.join(""), ...withComments(lines, comments.slice(onKey.length))].join(lineBreak)
	}];
}
function yamlNotation(template) {
	function add(collection, block, inline) {
		if (isRepeated(collection)) return void 0;
		if (!isBracketed(collection)) {
			const opening = openingIn(collection, template);
			const lines = renderBlock(block, listIndentOf(collection.file));
			return opening && [insertion(opening, indented(lines, opening.column))];
		}
		return !collection.members.length && !collection.isOpen && !isBracketed(collection.parent) ? set$1(collection, block, template) : addBetweenBrackets(collection, inline(quoteIn(collection)));
	}
	return {
		set: (value, to) => set$1(value, to, template),
		remove: (member) => isIrreplaceable(member, template) ? void 0 : remove$1(member, template),
		move: (member, into, path) => isRepeated(member.parent) || isRepeated(into) ? void 0 : move$1(member, into, path, template),
		add: (map, key, value) => add(map, { [key]: value }, (quote) => renderInlineMember(key, value, quote)),
		append: (list, item) => add(list, [item], (quote) => renderInline(item, quote, true)),
		rename({ file, key, parent }, to) {
			if (!key || isRepeated(parent)) return void 0;
			return [{
				file,
				start: key.start,
				end: key.end,
				text: renderInline(to, quoteOf({
					file,
					...key
				}))
			}];
		}
	};
}
const CONTROL_CHARACTER = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]/;
function isVaulted(text) {
	return text.startsWith("$ANSIBLE_VAULT;") && !/[:=] /.test(text);
}
function encodingProblem(text, { file, start }) {
	const at = text.search(CONTROL_CHARACTER);
	if (at < 0) return void 0;
	return {
		kind: "encoding",
		place: {
			file,
			start: start + at,
			end: start + at + 1
		},
		problem: "This line holds a control character, which YAML forbids.",
		help: "Remove it, and save the file as UTF-8."
	};
}
function textToParse({ masked, hasBlocks }, within) {
	const text = (within ? masked.slice(within.start, within.end).replace(/^(\s*)---/, "$1   ") : masked).replace(/[\x85\u2028\u2029]/g, "\n");
	return hasBlocks ? text.replace(/^[ \t]+$/gm, (spaces) => "\n".repeat(spaces.length)) : text;
}
function readYaml(file, options) {
	const { dialect, within, embeddedIn, isLiteral, template = templateIn(file) } = options;
	const place = {
		file,
		start: 0,
		end: file.text.length,
		...within
	};
	const text = textToParse(template, within);
	const unread = (...errors) => ({
		file,
		template,
		roots: [unknownAt(place)],
		errors,
		errorOf: () => errors[0]
	});
	if (isVaulted(file.text)) return {
		__proto__: Object.prototype,
		...unread(),
		roots: [unknownAt({
			__proto__: Object.prototype,
			...place,
			why: "encrypted"
		})]
	};
	const unreadable = encodingProblem(text, place);
	if (unreadable) return unread(unreadable);
	if (template.overflow !== void 0) return unread(pastLimit(file, template.overflow, TOO_MANY_TAGS));
	const budget = within || embeddedIn ? budgetLeft(embeddedIn ?? file) : newBudget(file);
	const documents = parseDocuments(text, budget);
	if ("refusal" in documents) return unread(pastLimit(file, place.start + documents.offset, documents.refusal));
	const roots = [];
	const problemByRoot = new Map();
	const locating = {
		file,
		template,
		offset: place.start,
		dialect,
		notation: yamlNotation(template),
		findsPlaceholders: !isLiteral,
		mayHaveAliases: text.includes("*"),
		budget
	};
	for (const { contents, error, start, end } of documents) {
		const locator = new Locator(locating);
		const root = contents && !error ? locator.locate(contents) : void 0;
		const problem = error ? explain(error, text, text.lastIndexOf("\n", start) + 1, place) : locator.error;
		if (problem?.kind === "limit") return unread(problem);
		if (problem) {
			roots.push(unknownAt({
				file,
				start: place.start + start,
				end: place.start + end
			}));
			problemByRoot.set(roots.at(-1), problem);
		} else if (root && root.end > root.start) roots.push(root);
	}
	const errors = [...problemByRoot.values()];
	const second = roots[1];
	if (dialect === "ansible" && second) {
		const problem = "A second YAML document starts here, and Ansible reads only files that hold one.";
		errors.push({
			kind: "yaml",
			place: {
				file,
				...file.lineAround(second.start)
			},
			problem,
			grounds: "file"
		});
	}
	return {
		file,
		template,
		roots,
		errors,
		errorOf: (root) => problemByRoot.get(root)
	};
}
function partIn(collection, branch) {
	if (!branch || branch.repeats) return collection;
	const isInside = ({ start, end }) => branch.start <= start && end <= branch.end;
	const members = collection.members.filter((member) => member.notation && isInside(member.key ?? member));
	const last = members.at(-1);
	return last && !isInside(collection) ? {
		__proto__: Object.prototype,
		...collection,
		members,
		end: last.end
	} : collection;
}
function pathInto(field) {
	const path = [];
	for (let at = field; at; at = at.parent) {
		if (at.isWritten) return at.value?.kind === "map" && path.length ? {
			map: at.value,
			path
		} : void 0;
		if (typeof at.step !== "string" || at.blankMember) return void 0;
		path.unshift(at.step);
	}
}
function set(field, to) {
	return (branch) => {
		const written = field.isWritten ? field.value : field.blankMember;
		if (written) return written.notation?.set(written, to);
		const { parent, step } = field;
		if (!parent || typeof step !== "string") return void 0;
		const map = parent.value;
		return map?.kind === "map" && !map.isImplied ? map.notation?.add(partIn(map, branch), step, to) : set(parent, { [step]: to })(branch);
	};
}
function append(list, ...items) {
	return (branch) => {
		const { value } = list;
		if (value?.kind !== "list" || value.isImplied) return list.isUnset ? set(list, items)(branch) : void 0;
		if (!value.members.length) return set(list, items)(branch);
		return editsOf(items.map((item) => () => value.notation?.append(partIn(value, branch), item)));
	};
}
function swap(a, b) {
	return () => a.isSet && b.isSet ? editsOf([set(a, b.scalar ?? null), set(b, a.scalar ?? null)]) : void 0;
}
function rename({ value }, to) {
	return () => value?.key ? value.notation?.rename(value, to) : void 0;
}
function remove({ value }) {
	return () => value?.notation?.remove(value);
}
function move(member, to) {
	return (branch) => {
		const { value } = member;
		const target = pathInto(to);
		if (!value) return void 0;
		const carried = target && value.notation?.move?.(value, partIn(target.map, branch), target.path);
		const plain = toPlain(value);
		return carried ?? (plain === void 0 ? void 0 : editsOf([remove(member), set(to, plain)], branch));
	};
}
function editsOf(changes, branch) {
	const edits = changes.map((change) => change(branch));
	return edits.includes(void 0) ? void 0 : edits.flat();
}
function setTo(field, value) {
	return fix(`${field.isAbsent ? `Set ${field.label}` : "Change"} to ${quote(value)}`, set(field, value));
}
function choiceOf$1(field, values) {
	return values.map((value) => fix(`Set ${field.label} to ${quote(value)}`, set(field, value)));
}
function offersAmong(choices, field) {
	const distinct = [...new Set(choices)].filter((choice) => choice !== "");
	return distinct.length > 3 ? [] : choiceOf$1(field, distinct);
}
function renameTo(field, name) {
	return fix(`Rename to ${quote(name)}`, rename(field, name));
}
function removalOf(field) {
	return fix(`Remove ${typeof field.step === "number" ? entryName(field) : field.label}`, remove(field));
}
function entryName(item) {
	return item.text === void 0 ? `entry ${Number(item.step) + 1} of ${item.label}` : item.shown;
}
const MOST_KEYS_LISTED = 8;
var FieldReader = class {
	diagnostics = [];
	report(field, problem, { onKey, fix, help } = {}) {
		const place = onKey ? headingOf(field.value) : field.place;
		this.diagnostics.push(diagnosticAt(config_default, place, problem, {
			subject: field.path,
			fix,
			help
		}));
	}
	members(map, allowed, noun) {
		if (map.value?.kind !== "map") {
			if (map.isSet) this.report(map, `${map.parent ? map.label : "The file"} must be a map.`);
			return [];
		}
		for (const written of map.value.members) {
			const member = new Field(written, map, written.key.name);
			if (member.name === "<<") continue;
			if (!allowed.includes(member.name)) this.#reportUnknown(member, allowed, noun);
			else if (map.child(member.name).value !== written) this.report(member, `${member.label} is set again below, so this line has no effect.`, { onKey: true });
		}
		return map.children.filter(({ name }) => allowed.includes(name));
	}
	#reportUnknown(member, allowed, noun) {
		const meant = nearest(member.name, allowed);
		const choices = allowed.length > MOST_KEYS_LISTED ? "`shiftlint rules` lists them." : `Use ${quoteAll(allowed)}.`;
		const help = meant ? `Did you mean ${quote(meant)}?` : choices;
		const fix = meant ? renameTo(member, meant) : void 0;
		this.report(member, `There is no ${noun} ${member.label}.`, {
			help,
			fix,
			onKey: true
		});
	}
	items(list) {
		if (list.value?.kind === "list") return list.children;
		if (list.isSet) this.report(list, `${list.label} must be a list.`);
		return [];
	}
	choice(field, choices) {
		const choice = choices.find((each) => each === field.text);
		if (choice || field.isAbsent) return choice;
		const meant = nearest(field.text ?? "", choices);
		const message = `${field.label} is ${field.shown}, but must be ${meant ? quote(meant) : quoteAll(choices)}.`;
		this.report(field, message, { fix: meant ? setTo(field, meant) : void 0 });
	}
	#strings(field) {
		if (field.isUnset) return [];
		const items = field.value?.kind === "list" ? field.children : [field];
		for (const item of items) if (!item.text) this.report(item, `${field.label} must be a string or a list of strings.`);
		return items.filter(({ text }) => text);
	}
	texts(field) {
		return this.#strings(field).map(({ text }) => text);
	}
	releases(field) {
		return this.#strings(field).flatMap((item) => {
			try {
				return releaseOf(field.label, item.text);
			} catch (error) {
				if (!(error instanceof UsageError)) throw error;
				this.report(item, error.message);
				return [];
			}
		});
	}
};
function setting(shape, description) {
	return {
		__proto__: Object.prototype,
		...shape,
		schema: {
			description,
			...shape.schema
		}
	};
}
function required(shape, description) {
	return {
		__proto__: Object.prototype,
		...setting(shape, description),
		isRequired: true
	};
}
const oneOrMore = (item) => ({ anyOf: [item, {
	type: "array",
	items: item
}] });
const TEXTS = {
	schema: oneOrMore({ type: "string" }),
	read: (field, reader) => reader.texts(field)
};
function choiceOf(choices) {
	return {
		schema: { enum: choices },
		read: (field, reader) => reader.choice(field, choices)
	};
}
function listOf(item) {
	return {
		schema: {
			type: "array",
			items: item.schema
		},
		read: (field, reader) => reader.items(field).map((each) => item.read(each, reader))
	};
}
function levelsBy(selectors, levels) {
	return {
		schema: {
			type: "object",
			propertyNames: { enum: selectors },
			additionalProperties: { enum: [...levels, false] }
		},
		read: (field, reader) => new Map(reader.members(field, selectors, "rule").flatMap((member) => {
			const level = reader.choice(member, levels);
			return level ? [[member.name, level]] : [];
		}))
	};
}
function mapOf$1(table, subject) {
	const rows = Object.entries(table);
	const needed = rows.filter(([, { isRequired }]) => isRequired).map(([key]) => key);
	return {
		schema: {
			type: "object",
			additionalProperties: false,
			...needed.length ? { required: needed } : {},
			properties: Object.fromEntries(rows.map(([key, { schema }]) => [key, schema]))
		},
		read(map, reader) {
			reader.members(map, Object.keys(table), "setting");
			const values = rows.map(([key, row]) => {
				const value = row.read(map.child(key), reader);
				if (row.isRequired && Array.isArray(value) && !value.length) reader.report(map, `${subject} needs ${quote(key)}.`);
				return [key, value];
			});
			return Object.fromEntries(values);
		}
	};
}
const SECTION = {
	release: setting({
		schema: oneOrMore({ anyOf: [{
			type: "string",
			pattern: "^v?[3-9]\\.\\d{1,2}(\\.\\d{1,4})?$"
		}, { type: "number" }] }),
		read: (field, reader) => reader.releases(field)
	}, "The release to judge for. List a 3.x and a later one to cover both kinds of file."),
	method: setting(choiceOf(METHODS), "The install method to judge for."),
	rules: setting(levelsBy(SELECTORS, RULE_LEVELS), "A severity or off, by rule id or by area/*.")
};
const OVERRIDE = {
	paths: required(TEXTS, "Files and folders, as globs."),
	...SECTION
};
const TEMPLATE = {
	paths: required(TEXTS, "Templates, as globs."),
	vars: required(TEXTS, "Files of variables or Helm values, from the top of the repository. The last one wins.")
};
const CONFIG_SHAPE = mapOf$1({
	__proto__: Object.prototype,
	...SECTION,
	ignore: setting(TEXTS, "Files and folders to leave alone, as globs from the top of the repository."),
	variables: setting(TEXTS, "The team's own inventory variables, as globs."),
	templates: setting(listOf(mapOf$1(TEMPLATE, "An entry of `templates`")), "The variables of templates, where they cannot be found. Each entry is one cluster."),
	hubs: setting(listOf(TEXTS), "For each hub, the clusters that are applied to it, as globs."),
	overrides: setting(listOf(mapOf$1(OVERRIDE, "An override")), "Settings for some paths. Later entries win.")
}, "The file");
function readConfig(file) {
	const { roots, errors } = file ? readYaml(file, {
		dialect: "ansible",
		template: literalTemplate(file.text),
		isLiteral: true
	}) : {
		roots: [],
		errors: []
	};
	const reader = new FieldReader();
	const values = CONFIG_SHAPE.read(new Field(roots[0]?.kind === "unknown" ? void 0 : roots[0]), reader);
	return {
		__proto__: Object.prototype,
		...values,
		sections: [values, ...values.overrides],
		diagnostics: [...errors.map((error) => diagnosticAt(config_default, error.place, messageOf(error))), ...reader.diagnostics]
	};
}
const NEAR_NAMES = [
	".shiftlint.yaml",
	".shiftlintrc",
	"shiftlint.yml",
	"shiftlint.yaml"
];
function misnamedConfigIn(contents) {
	const file = Array.from(contents, ([path, content]) => sourceOf(path, content)).find((each) => each.path.startsWith(".") || each.text.trim() && !readConfig(each).diagnostics.length);
	if (!file) return void 0;
	return diagnosticAt(config_default, file.firstLine, `${quote(file.path)} is not read as the config.`, {
		severity: "warning",
		consequence: "None of its settings applies.",
		help: `Rename it to ${quote(CONFIG_PATH)}.`
	});
}
async function loadSettings(snapshot, options, mayLackConfig = false) {
	const path = options.configPath ?? ".shiftlint.yml";
	const contents = await snapshot.read(options.configPath ? [path] : [path, ...NEAR_NAMES]);
	const content = contents.get(path);
	if (!content && options.configPath && !mayLackConfig) throw new UsageError(`The config file ${quote(path)} does not exist.`);
	if (content?.failure && !mayLackConfig) throw new UsageError(`The config file ${quote(path)} cannot be read, as ${content.failure}.`);
	if (content?.isCut) throw new UsageError(`The config file ${quote(path)} is over the size limit.`);
	const configFile = content && sourceOf(path, content);
	const misnamed = content ? void 0 : misnamedConfigIn(contents);
	const config = {
		__proto__: Object.prototype,
		...readConfig(configFile),
		...misnamed && { diagnostics: [misnamed] }
	};
	const matchers = await Promise.all(config.sections.map(scopeOf$1));
	const sectionsFor = (file) => config.sections.filter((_, index) => matchers[index](file)).reverse();
	return {
		hasConfig: content !== void 0,
		configFile: configFile ?? misnamed?.place.file,
		config,
		environment: {
			today: options.today,
			isOwnVariable: await matcherOf(config.variables)
		},
		isIgnored: await pathMatcherOf(config.ignore),
		targetOf: (file) => statedTarget(sectionsFor(file), options, path),
		levelOf({ id }, file) {
			const area = areaSelectorOf(id);
			return sectionsFor(file).map(({ rules }) => rules.get(id) ?? rules.get(area)).find(Boolean);
		}
	};
}
function ofKind(claims, ...kinds) {
	return claims.filter(({ kind }) => kinds.includes(kind));
}
function withFiles({ members: [main, ...others], ...rest }, replace) {
	const replaced = (claim) => ({
		__proto__: Object.prototype,
		...claim,
		file: replace(claim.file)
	});
	return {
		__proto__: Object.prototype,
		...rest,
		members: [replaced(main), ...others.map(replaced)]
	};
}
function nameOf(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function parentOf(path) {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function childOf(folder, name) {
	return folder ? `${folder}/${name}` : name;
}
function isWithin$1(path, top) {
	return !top || path === top || path.startsWith(`${top}/`);
}
function foldersAbove(path) {
	const folders = [];
	for (let folder = path; folder;) folders.push(folder = parentOf(folder));
	return folders;
}
const TEMPLATE_SUFFIX = /\.(?:j2|jinja2?|tpl|tftpl|tmpl|template)$/;
function renderedName(name) {
	return name.replace(TEMPLATE_SUFFIX, "");
}
function isNamedAsJinja(path) {
	return /\.(?:j2|jinja2?)$/.test(path);
}
function isNamedAsTemplate(path) {
	return TEMPLATE_SUFFIX.test(path) || /(?:^|\/)templates\//.test(path);
}
const VARS_FOLDER = /(?:^|\/)(?:group|host)_vars\//;
const ROLE_INTERNALS = /(?:^|\/)roles\/.*\/(?:defaults|vars|tasks|meta|handlers)\//;
const SYSCONFIG_NAME = /^(?:(?:atomic-openshift|origin)-(?:node|master)|master\.env)/;
const INVENTORY_FOLDERS = ["inventory", "inventories"];
function varsHomeOf(path) {
	const at = path.search(VARS_FOLDER);
	return at < 0 ? void 0 : path.slice(0, at);
}
function isInsideRole(path) {
	return ROLE_INTERNALS.test(path);
}
function isNamedAsSysconfig(path) {
	return SYSCONFIG_NAME.test(nameOf(path));
}
function isNamedAsInventory(path) {
	return /^(?:hosts|inventory)(?:\.(?:ini|ya?ml))?$/.test(renderedName(nameOf(path)));
}
function mayBeSatellite$1(path) {
	if (VARS_FOLDER.test(path)) return !/\.(?:md|swp)$/i.test(path);
	return isNamedAsSysconfig(path) || nameOf(path).includes("master-config");
}
function homesOf(path, kind) {
	const varsHome = varsHomeOf(path);
	const looksUpward = mayBeSatellite$1(path) || kind === "sysconfig" || kind === "master-config";
	if (varsHome === void 0) return looksUpward ? foldersAbove(path) : [parentOf(path)];
	return [
		varsHome,
		...foldersAbove(varsHome),
		...INVENTORY_FOLDERS.map((name) => childOf(varsHome, name))
	];
}
function territoriesOf(claims) {
	return [...ofKind(claims, "inventory", "inventory-part").map(({ file }) => {
		const folder = parentOf(file.path);
		return INVENTORY_FOLDERS.includes(nameOf(folder)) ? parentOf(folder) : folder;
	}), ...ofKind(claims, "vars").flatMap(({ file }) => varsHomeOf(file.path) ?? [])];
}
function filledSections({ file }) {
	return Array.from(file.text.matchAll(/^(\[[^\]\n]+\]).*\n(?:[ \t\r]*(?:[#;].*)?\n){0,200}[ \t]*[^\s#;[]/gm), ([, heading]) => heading);
}
function inventoriesAmong(files, vars) {
	const candidates = ofKind(files, "inventory", "inventory-part");
	const recognised = ofKind(files, "inventory");
	const whole = !recognised.length && hasOurVars(vars) ? candidates : recognised;
	if (candidates.length < 2 || !whole.length) return whole.map((inventory) => [inventory]);
	const sections = candidates.map((candidate) => [...new Set(filledSections(candidate))]);
	return sections.every((each) => each.length) && new Set(sections.flat()).size === sections.flat().length ? [candidates] : whole.map((inventory) => [inventory]);
}
function isOwnInventory(home, above) {
	return /inventor/i.test(home.slice(parentOf(above).length));
}
function nearestOf(folders, inventories) {
	return folders.find((folder) => inventories.has(folder));
}
function hasOurVars(vars = []) {
	return vars.some(({ kind }) => kind === "vars");
}
function borrowerOf(home, varsByHome, inventories) {
	const besidePlaybooks = nearestOf(INVENTORY_FOLDERS.map((name) => childOf(home, name)), inventories);
	const above = hasOurVars(varsByHome.get(home)) ? nearestOf(foldersAbove(home), inventories) : void 0;
	const folder = besidePlaybooks ?? (above !== void 0 && isOwnInventory(home, above) ? void 0 : above);
	return folder !== void 0 && varsByHome.has(folder) ? void 0 : folder;
}
function link$1(claims) {
	const folderOf = ({ file }) => parentOf(file.path);
	const varsByHome = groupBy(ofKind(claims, "vars", "foreign-vars"), ({ file }) => varsHomeOf(file.path));
	const inventories = new Map();
	for (const [folder, neighbours] of groupBy(claims, folderOf)) {
		const own = inventoriesAmong(neighbours, varsByHome.get(folder));
		if (own.length) inventories.set(folder, own);
	}
	const borrowed = groupBy([...varsByHome.keys()].filter((home) => !inventories.has(home)), (home) => borrowerOf(home, varsByHome, inventories));
	const satellites = groupBy(ofKind(claims, "sysconfig", "master-config"), ({ file }) => nearestOf(foldersAbove(file.path), inventories));
	const provisioning = groupBy(ofKind(claims, "provisioning-vars"), folderOf);
	const loneVars = (borrowed.get(void 0) ?? []).map((home) => varsByHome.get(home)).filter(hasOurVars);
	const loneFiles = [...satellites.get(void 0) ?? [], ...[...provisioning].flatMap(([folder, own]) => inventories.has(folder) ? [] : own)];
	const clusters = [...loneVars.map((vars) => [...ofKind(vars, "vars"), ...ofKind(vars, "foreign-vars")]), ...loneFiles.map((claim) => [claim])];
	for (const [folder, own] of inventories) for (const inventory of own) for (const home of borrowed.get(folder) ?? [folder]) {
		const members = [
			...inventory,
			...varsByHome.get(home) ?? [],
			...satellites.get(folder) ?? []
		];
		for (const extra of provisioning.get(folder) ?? [[]]) clusters.push(members.concat(extra));
	}
	return clusters.map(([main, ...others]) => ({
		members: [main, ...others],
		dependsOn: []
	}));
}
const YAML_OPENING = /^(?:---|%YAML|\{|["']?[\w./-]+["']? *:(?!\d+(?:\s|$)))/;
const INI_OPENING = /^\[|^\S+(?:\s+\S+=\S*)*\s*$|^\w+ *=/;
function openingOf(masked) {
	return /^[ \t]*([^\s#;].{0,500})/m.exec(masked)?.[1] ?? "";
}
function hasConflict(masked) {
	return /^<{7} /m.test(masked);
}
function opensAsYaml(masked) {
	return YAML_OPENING.test(openingOf(masked)) || hasConflict(masked);
}
function opensAsIni(masked) {
	return INI_OPENING.test(openingOf(masked)) || hasConflict(masked);
}
function hasShebang(text) {
	return /^#! ?\//.test(text);
}
function isScript(text) {
	return hasShebang(text) || /^ ?(?:cat|tee) .{0,200}<</m.test(text);
}
function isBlank(text) {
	return !/^[ \t]*(?!---[ \t\r]*$)[^\s#]/m.test(text);
}
function topKeysOf(masked) {
	const first = /^([ \t]*)([^\s#%].?)/m.exec(masked.replace(/^[^\S\r\n\u2028\u2029]*---.*/m, ""));
	if (!first || /^-\s?$/.test(first[2])) return new Map();
	const pattern = first[2].startsWith("{") ? /["']?\b(\w{1,40})["']?\s*:\s*["']?([\w./-]*)/g : new RegExp(`^ {0,${first[1].length}}["']?(\\w+)["']? *: *["']?([\\w./-]*)`, "gm");
	const keys = new Map();
	for (const [, key, value] of masked.matchAll(pattern)) if (!keys.has(key.toLowerCase())) keys.set(key.toLowerCase(), value);
	return keys;
}
const MARKS$2 = /MasterConfig|OSEv3|openshift_|^\s{0,9}\[(?:new_)?(?:masters|nodes|etcd|lb|workers|glusterfs)|-config\.yaml/im;
const INSTALLER_NAMES = [
	/openshift_(?:deployment_type|release|image_tag|pkg_version|portal_net|disable_check)/,
	/openshift_node_(?:group_name|groups|labels)/,
	/openshift_(?:master|hosted|cloudprovider|metrics|logging|storage|use|docker)_\w+/,
	/(?:os[mn]|os_sdn|oreg)_\w+/,
	/deployment_type(?=["' :=]+(?:origin|openshift-enterprise))/
].map(({ source }) => source);
const INSTALLER_VARIABLE = new RegExp(`^[^#;\\n]{0,200}?\\b(?:${INSTALLER_NAMES.join("|")})["']? *[:=]`, "gm");
const PROVISIONING_VARIABLE = /^openshift_(?:aws|gcp|openstack)_\w+ *:/gm;
const TELLING_COUNT = 3;
function countOf$1(variable, text) {
	return new Set(text.match(variable)).size;
}
function setsInstallerVariable(text) {
	return text.search(INSTALLER_VARIABLE) >= 0;
}
function recogniseVars(text, path) {
	const needed = text.includes("deployment_type") ? 1 : TELLING_COUNT;
	return /_vars\/OSEv3\b/.test(path) || countOf$1(INSTALLER_VARIABLE, text) >= needed ? "vars" : "foreign-vars";
}
function recogniseIniInventory(masked) {
	const headings = new Set(Array.from(masked.matchAll(/^[ \t]*\[([\w.-]+)(?::\w+)?\]/gm), ([, group]) => group));
	const has = (...groups) => groups.some((group) => headings.has(group));
	const isNodeList = has("nodes") && !/master[s\]]|etcd|:vars\]|deployment_type/i.test(masked) && !hasHole(masked);
	if (has("OSEv3", "OSEV3", "osev3")) return isNodeList ? "inventory-part" : "inventory";
	if ((has("new_workers") || has("workers") && masked.includes("openshift_kubeconfig_path")) && !has("masters")) return masked.includes("openshift_") ? "inventory" : void 0;
	const servesOtherAutomation = has("workers", "bootstrap");
	if ((has("masters", "new_nodes") || has("nodes") && /:vars\]|deployment_type/.test(masked)) && !servesOtherAutomation && setsInstallerVariable(masked)) return "inventory";
	return has("masters", "nodes", "etcd", "lb", "glusterfs", "new_nodes", "new_masters") ? "inventory-part" : void 0;
}
function recogniseYamlInventory(masked) {
	const keys = topKeysOf(masked);
	if (!(keys.has("osev3") || keys.has("all") || keys.has("masters") && keys.has("nodes"))) return void 0;
	const has = (...names) => new RegExp(`^[ \\t]*"?(?:${names.join("|")})"? *:`, "m").test(masked);
	return (has("OSEv3", "new_workers") || has("nodes") && setsInstallerVariable(masked)) && has("hosts", "children", "vars") ? "inventory" : void 0;
}
function recogniseProvisioningVars(masked, path) {
	const count = countOf$1(PROVISIONING_VARIABLE, masked);
	return (nameOf(path).includes("provision") ? count > 0 : count >= TELLING_COUNT && /^openshift_(?:deployment_type|aws_(?:clusterid|base_ami|ami))/m.test(masked)) && !isInsideRole(path) ? "provisioning-vars" : void 0;
}
function isSysconfig(text, path) {
	if (isNamedAsSysconfig(path)) return !/^\[/m.test(text) && /^(?:#\s*|export )?[A-Za-z_]+=/m.test(text);
	return /^CONFIG_FILE=.*(?:node|master)-config\.yaml/m.test(text) && /^OPTIONS=/m.test(text);
}
function isMasterConfig(masked) {
	return (masked.includes("MasterConfig") ? masked.split(/^---.*/m) : []).some((document) => topKeysOf(document).get("kind") === "MasterConfig");
}
function recogniseYaml$1(masked, path) {
	if (isMasterConfig(masked)) return "master-config";
	return recogniseYamlInventory(masked) ?? recogniseProvisioningVars(masked, path);
}
const SHELL_PROMPT = /^\[[\w.-]+@[^\]]+\] ?[$#]/;
function mayBeIni(masked, path) {
	const hasUsualName = /hosts|inventory/i.test(nameOf(path)) && !path.endsWith(".txt");
	if (!hasUsualName && SHELL_PROMPT.test(openingOf(masked))) return false;
	if (opensAsIni(masked) && !opensAsYaml(masked)) return true;
	return (hasUsualName || opensAsIni(masked)) && /^\[/m.test(masked);
}
function recogniseAfresh({ path, text }) {
	if (varsHomeOf(path) !== void 0) return isScript(text) ? void 0 : recogniseVars(text, path);
	if (isVaulted(text) || !(MARKS$2.test(text) || isNamedAsSysconfig(path)) || isScript(text)) return void 0;
	if (isSysconfig(text, path)) return "sysconfig";
	const { masked } = maskTemplate(text);
	return (opensAsYaml(masked) ? recogniseYaml$1(masked, path) : void 0) ?? (mayBeIni(masked, path) ? recogniseIniInventory(masked) : void 0);
}
function recognise$2(specimen) {
	const { formerKind, path, text } = specimen;
	const kind = recogniseAfresh(specimen);
	return formerKind === "vars" && kind === "foreign-vars" || (formerKind === "vars" || formerKind === "foreign-vars") && !kind && varsHomeOf(path) !== void 0 || formerKind === "inventory" && kind === "inventory-part" || formerKind === "provisioning-vars" && !kind && countOf$1(PROVISIONING_VARIABLE, text) > 0 ? formerKind : kind;
}
const ansible = {
	marks: MARKS$2,
	isKnownPath: mayBeSatellite$1,
	recognise: recognise$2,
	hasLiveValues: true,
	kindByName: (path) => isNamedAsInventory(path) ? "inventory" : void 0,
	isRetired: (specimen) => specimen.formerKind === "foreign-vars" || recognise$2(specimen) !== void 0,
	selfContained: ["inventory"],
	mayBeSatellite: mayBeSatellite$1,
	homesOf,
	territoriesOf,
	link: link$1,
	loader: async () => (await Promise.resolve().then(() => require("./ansible.js")).then((n) => n.loader_exports)).LOADER
};
const READ_BY_ANSIBLE = /\.(?:ya?ml|ini|j2|jinja2?)(?:\.(?:sample|example|dist))?$|^ansible\.cfg$|hosts|inventory/;
const FOLDERS_OF_ANY_NAME = /(?:^|\/)(?:inventor[^/]*|environments|envs|templates|vars|defaults)\//;
const HIDDEN = /(?:^|\/)\./;
const PLAIN_NAME = /^[a-z][a-z\d_-]*$/;
function mayFeed$1(path) {
	if (HIDDEN.test(path) || path.endsWith(".md")) return false;
	const name = nameOf(path);
	return READ_BY_ANSIBLE.test(name) || PLAIN_NAME.test(name) || FOLDERS_OF_ANY_NAME.test(path) || varsHomeOf(path) !== void 0;
}
const ansiblePairing = {
	language: "jinja",
	mayFeed: mayFeed$1,
	pairer: async () => (await Promise.resolve().then(() => require("./pairer2.js"))).PAIRER
};
function variantOf({ file }) {
	return renderedName(nameOf(file.path)).replace(/(?:install|agent)[-_]?config|\.(?:ya?ml|j2|tpl|template)\b|[-_.]/gi, "");
}
function clusterNameOf({ file }) {
	return /^metadata:.*\n(?:[ #].*\n){0,9}? +name: *["']?([\w.-]+)/m.exec(file.text.replaceAll("\r", ""))?.[1];
}
function agentsByPartners(configs, agents) {
	if (!agents.length) return new Map();
	const [byVariant, byName] = [groupBy(configs, variantOf), groupBy(configs, clusterNameOf)];
	byName.delete(void 0);
	return groupBy(agents, (agent) => {
		if (configs.length === 1) return configs;
		const variant = variantOf(agent);
		return byVariant.get(`agent${variant}`) ?? byVariant.get(`abi${variant}`) ?? byVariant.get(variant) ?? byName.get(clusterNameOf(agent)) ?? byVariant.get("") ?? [];
	});
}
function unitsInFolder(claims) {
	const [configs, dependsOn] = [ofKind(claims, "install-config"), ofKind(claims, "release-hint")];
	const units = [];
	const unpaired = new Set(configs);
	for (const [partners, agents] of agentsByPartners(configs, ofKind(claims, "agent-config"))) {
		for (const partner of partners) unpaired.delete(partner);
		if (partners.length === 1 || partners.length && agents.length === 1) {
			for (const config of partners) for (const agent of agents) units.push({
				members: [config, agent],
				dependsOn
			});
			continue;
		}
		const withAgents = [...dependsOn, ...agents];
		for (const config of partners) units.push({
			members: [config],
			dependsOn: withAgents
		});
		for (const agent of agents) if (!isBlank(agent.file.text)) units.push({
			members: [agent],
			dependsOn
		});
	}
	for (const alone of [...unpaired, ...ofKind(claims, "embedded")]) units.push({
		members: [alone],
		dependsOn
	});
	return units;
}
function link(claims) {
	return [...groupBy(claims, ({ file }) => parentOf(file.path)).values()].flatMap(unitsInFolder);
}
const MARKS$1 = /basedomain|pullsecret|controlplane|install-config|AgentConfig|rendezvousIP|imageSet|release:[45]|okd:4/im;
const RELEASE_HINT = /imageSetRef|ClusterImageSet|(?:ocp-release|okd|scos-release):[45]\./;
const NAMED_ENTRY = /install-config[\w.]*["']?\s*:/;
const HEADING_KEYS = ["apiversion", "metadata"];
const SETTING_KEYS = [
	"basedomain",
	"pullsecret",
	"controlplane",
	"compute",
	"networking",
	"platform",
	"sshkey"
];
const HELM_VALUES_NAME = /(?:^|[-_.])values[-_.]/;
const FRAGMENT_NAME = /patch|overlay|override|snippet|fragment|partial/i;
const SETTINGS_NEEDED = {
	underItsName: [
		3,
		1,
		1
	],
	underAnother: [
		1e400,
		4,
		2
	]
};
const SETTINGS_BEYOND_DOUBT = 3;
function kindByOwnName(path) {
	return /^((?:install|agent)-config)(?:\.ya?ml)?$/.exec(renderedName(nameOf(path)))?.[1];
}
function kindByName(path) {
	return /^((?:install|agent)-config).*\.ya?ml/.exec(nameOf(path))?.[1];
}
function countOf(wanted, keys) {
	return wanted.filter((key) => keys.has(key)).length;
}
function isBeyondDoubt(keys) {
	return countOf([
		"basedomain",
		"platform",
		"metadata"
	], keys) === 3 && countOf(SETTING_KEYS, keys) >= SETTINGS_BEYOND_DOUBT;
}
function isInstallConfig(keys, name) {
	if (HELM_VALUES_NAME.test(name) && !keys.has("apiversion")) return false;
	if (FRAGMENT_NAME.test(name) && !(keys.has("basedomain") && keys.has("platform"))) return false;
	const needed = kindByOwnName(name) === "install-config" ? SETTINGS_NEEDED.underItsName : SETTINGS_NEEDED.underAnother;
	return countOf(SETTING_KEYS, keys) >= needed[countOf(HEADING_KEYS, keys)];
}
function recogniseDocument(masked, name) {
	const keys = topKeysOf(masked);
	const [kind, apiVersion] = [keys.get("kind")?.toLowerCase(), keys.get("apiversion")];
	if (keys.has("rendezvousip") && (keys.has("apiversion") || kind)) return "agent-config";
	const isForeignGroup = apiVersion?.includes("/") && !apiVersion.includes("openshift.io/");
	if (kind === "agentconfig") return !isForeignGroup || keys.has("hosts") ? "agent-config" : void 0;
	if (!isForeignGroup && (!kind || kind === "installconfig")) return isInstallConfig(keys, name) ? "install-config" : void 0;
	return isBeyondDoubt(keys) && !NAMED_ENTRY.test(masked) ? "install-config" : void 0;
}
function mayEmbedConfig(masked) {
	return (NAMED_ENTRY.test(masked) || masked.includes("baseDomain") && /pullSecret(?!Ref)|controlPlane(?!Agents|Config)/.test(masked)) && /\b(?:(?:string|encrypted|binary)?[dD]ata)["']?:|^kind: *(?:Secret|ConfigMap)\b/m.test(masked);
}
function recogniseYaml(masked, name) {
	const kinds = masked.split(/^---.*/m).map((document) => recogniseDocument(document, name));
	return ["install-config", "agent-config"].find((each) => kinds.includes(each)) ?? (mayEmbedConfig(masked) ? "embedded" : void 0);
}
function recogniseSlipped(masked, named) {
	const keys = new Set(Array.from(masked.matchAll(/^[ \t-]{0,20}(\w+) ?:/gm), ([, key]) => key.toLowerCase()));
	const first = /^[- ]*(\w*)/.exec(openingOf(masked.replace(/^---.*/m, "")))[1].toLowerCase();
	if (![
		...HEADING_KEYS,
		...SETTING_KEYS,
		"kind",
		"rendezvousip"
	].includes(first)) return void 0;
	if (named === "install-config") return isBeyondDoubt(keys) && !topKeysOf(masked).has("kind") ? named : void 0;
	return (keys.has("rendezvousip") || keys.has("hosts") && /\bkind: *AgentConfig\b/i.test(masked)) && !keys.has("spec") ? named : void 0;
}
function recogniseAfterFirstLine(masked, name) {
	if (!/\.ya?ml$/.test(renderedName(name)) || openingOf(masked).startsWith("- ")) return void 0;
	const rest = masked.replace(openingOf(masked), "");
	if (!opensAsYaml(rest)) return void 0;
	const keys = topKeysOf(rest);
	if (isBeyondDoubt(keys)) return "install-config";
	return keys.has("rendezvousip") ? "agent-config" : void 0;
}
function recogniseText(text, path) {
	const [name, named] = [nameOf(path), kindByName(path)];
	if (kindByOwnName(path) && named ? hasShebang(text) : isScript(text)) return void 0;
	const { masked } = maskTemplate(text);
	if (!named && !opensAsYaml(masked)) return recogniseAfterFirstLine(masked, name);
	return recogniseYaml(masked, name) ?? (named && recogniseSlipped(masked, named)) ?? (RELEASE_HINT.test(text) ? "release-hint" : void 0);
}
function recognise$1({ path, text, isPartial }) {
	const named = kindByName(path);
	if (!named && /(?:^|\/)(?:group|host)_vars\//.test(path)) return void 0;
	if (isVaulted(text)) return nameOf(path).includes("install-config") ? "install-config" : void 0;
	if (named && kindByOwnName(path) && isBlank(text)) return named;
	return (MARKS$1.test(text) ? recogniseText(text, path) : void 0) ?? (isPartial ? named : void 0);
}
function isRetired$1({ text, formerKind }) {
	return formerKind === "embedded" && /^kind: *\w/m.test(text) && !/install-config\.ya?ml *:|baseDomain/i.test(text.replace(/^ +baseDomain.*/gm, ""));
}
const install = {
	marks: MARKS$1,
	isKnownPath: (path) => kindByName(path) !== void 0,
	recognise: recognise$1,
	kindByName,
	isRetired: isRetired$1,
	mayBeSatellite: () => false,
	homesOf: (path) => [parentOf(path)],
	territoriesOf: () => [],
	peersOf: async (_, explorer) => (await explorer.paths()).filter((path) => /(?:install|agent).?config/i.test(path)),
	link,
	loader: async () => (await Promise.resolve().then(() => require("./install.js")).then((n) => n.loader_exports)).LOADER
};
const GROUPS = {
	ClusterInstance: "siteconfig.open-cluster-management.io",
	SiteConfig: "ran.openshift.io",
	AgentClusterInstall: "extensions.hive.openshift.io",
	ClusterDeployment: "hive.openshift.io",
	InfraEnv: "agent-install.openshift.io",
	NMStateConfig: "agent-install.openshift.io",
	BareMetalHost: "metal3.io",
	HostedCluster: "hypershift.openshift.io",
	NodePool: "hypershift.openshift.io",
	ClusterPool: "hive.openshift.io",
	MachinePool: "hive.openshift.io",
	ClusterImageSet: "hive.openshift.io"
};
const KINDS$1 = Object.keys(GROUPS);
const OUR_GROUPS = [...new Set(Object.values(GROUPS))];
const OUR_HEADING = new RegExp(`kind["']? *: *["']?(?:${KINDS$1.join("|")})\\b|(?:${OUR_GROUPS.join("|").replaceAll(".", "\\.")})/v\\d`, "i");
const COMPANION_HEADING = /^kind: *["']?(?:Secret|ConfigMap)\b/m;
const SETTINGS_HEADING = /^apiVersion: *["']?(?:machineconfiguration|config|operator)\.openshift\.io\//m;
const JSON_PATCH = /^ *(?:[-[{] *)*["']?op["']?: *["']?(?:add|replace|remove|move|copy)\b/m;
const MARKS = new RegExp([
	OUR_HEADING,
	COMPANION_HEADING,
	SETTINGS_HEADING,
	JSON_PATCH
].map(({ source }) => source).join("|"), "im");
const KUSTOMIZATION_NAMES = [
	"kustomization.yaml",
	"kustomization.yml",
	"Kustomization"
];
const CLUSTER_SECRET = /(?<![a-z])(?:bm[ch]|idrac|ilo|ipmi|redfish|metal3|agent-install|hive)(?![a-z])|pull-?secret/i;
const CLUSTER_POINTER = new RegExp(`\\bpath["']?: *["']?/spec/(?!(?:template|jobTemplate|replicas|selector|strategy|schedule|ports|type|rules|tls|host)\\b)`);
const COMMON_NAMES = [
	"ClusterInstance",
	"SiteConfig",
	"NodePool",
	"MachinePool",
	"ClusterPool"
];
const AGENT_FILES = new Map([
	["agent-cluster-install.yaml", "AgentClusterInstall"],
	["cluster-deployment.yaml", "ClusterDeployment"],
	["cluster-image-set.yaml", "ClusterImageSet"],
	["infraenv.yaml", "InfraEnv"],
	["nmstateconfig.yaml", "NMStateConfig"]
]);
function agentKindOf(path) {
	return /(?:^|\/)cluster-manifests\/[^/]+$/.test(path) ? AGENT_FILES.get(renderedName(nameOf(path))) : void 0;
}
function isKustomization(path) {
	return KUSTOMIZATION_NAMES.includes(nameOf(path));
}
function kindOfHeading(apiVersion = "", written = "", hasSpec = true) {
	const group = /^v\d\w*$/.test(apiVersion) ? "" : apiVersion.replace(/\/.*/, "");
	const kind = KINDS$1.find((each) => each === written);
	if (!kind) return nearest(written, KINDS$1.filter((each) => GROUPS[each] === group));
	if (!group) return hasSpec && !COMMON_NAMES.includes(kind) ? kind : void 0;
	return OUR_GROUPS.includes(group) || nearest(group, [GROUPS[kind]]) ? kind : void 0;
}
function wrappedUnder(kind = "") {
	return kind === "Template" ? "objects" : kind.endsWith("List") ? "items" : void 0;
}
function entriesOf(masked, key) {
	const list = masked.slice(masked.search(new RegExp(`^${key}:`, "m")));
	const margin = /^ *(?=- )/m.exec(list)?.[0] ?? "";
	const [, ...entries] = list.split(new RegExp(`^${margin}-(?= )`, "m"));
	return entries.map((entry) => `${margin} ${entry}`);
}
function kindsIn(masked, mayWrap = true) {
	const keys = topKeysOf(masked);
	const wrapped = mayWrap && wrappedUnder(keys.get("kind"));
	if (wrapped) return entriesOf(masked, wrapped).flatMap((entry) => kindsIn(entry, false));
	const kind = kindOfHeading(keys.get("apiversion"), keys.get("kind"), keys.has("spec"));
	return kind ? [kind] : [];
}
function kindsInFile(text) {
	if (!OUR_HEADING.test(text) || isScript(text)) return [];
	const { masked } = maskTemplate(text);
	return opensAsYaml(masked) ? masked.split(/^---.*/m).flatMap((document) => kindsIn(document)) : [];
}
function isJsonPatch(text) {
	return JSON_PATCH.test(text) && !/^\w/m.test(text);
}
function isExtraPath(path) {
	return /extra[-_]?manifest[^/]{0,80}\/(?:[^/]+\/)?[^/]+\.ya?ml$/i.test(path);
}
function otherKindOf(path, text) {
	if (COMPANION_HEADING.test(text)) return "companion";
	if (isJsonPatch(text)) return "patch";
	return SETTINGS_HEADING.test(text) || isExtraPath(path) && /^kind:/m.test(text) ? "extra" : void 0;
}
function recognise({ path, text }) {
	if (isKustomization(path)) return "kustomization";
	const named = agentKindOf(path);
	const kinds = named && /^spec:/m.test(text) ? [named] : kindsInFile(text);
	if (!kinds.length) return otherKindOf(path, text);
	if (kinds.includes("ClusterImageSet")) return "image-set";
	return kinds.every((kind) => kind === "ClusterInstance" || kind === "SiteConfig") ? "site" : "manifest";
}
function isRetired({ text, formerKind }) {
	return formerKind && !holdsObjects({ kind: formerKind }) || /^kind: *\w/m.test(text) && !OUR_HEADING.test(text);
}
function holdsObjects({ kind }) {
	return kind === "site" || kind === "manifest" || kind === "image-set";
}
function holdsSecret({ text }) {
	return /^kind: *["']?Secret\b/m.test(text);
}
function isIncidental({ path, text }) {
	if (OUR_HEADING.test(text) || agentKindOf(path)) return false;
	if (isKustomization(path)) return !/^generators:/m.test(text);
	if (isExtraPath(path)) return false;
	return !(COMPANION_HEADING.test(text) ? CLUSTER_SECRET.test(`${path}\n${text}`) : CLUSTER_POINTER.test(text));
}
const FAMILIES = [
	{
		marks: MARKS,
		isKnownPath: (path) => isKustomization(path) || isExtraPath(path) || agentKindOf(path) !== void 0,
		recognise,
		kindByName: () => void 0,
		isRetired,
		mayBeSatellite: () => false,
		homesOf: (path) => [parentOf(path)],
		territoriesOf: () => [],
		isIncidental,
		async implicatedBy(change, explorer) {
			if (isKustomization(change.after.path)) return (await Promise.resolve().then(() => require("./edits.js"))).implicatedBy(change, explorer);
			return isIncidental(change.after) ? (await Promise.resolve().then(() => require("./dependents.js"))).dependentsOf(change, explorer) : [];
		},
		follow: async (paths, explorer) => (await Promise.resolve().then(() => require("./follow.js"))).follow(paths, explorer),
		peersOf: async (paths, explorer) => (await Promise.resolve().then(() => require("./follow.js"))).peersOf(paths, explorer),
		link: async (claims, explorer) => claims.some(holdsObjects) ? (await Promise.resolve().then(() => require("./manifests.js")).then((n) => n.link_exports)).link(claims, explorer) : [],
		loader: async () => (await Promise.resolve().then(() => require("./manifests.js")).then((n) => n.loader_exports)).LOADER
	},
	install,
	ansible
];
const PAIRINGS = [ansiblePairing];
var unrecognised_default = {
	id: "syntax/unrecognised",
	severity: "error"
};
function crashAt(file, what, error) {
	const { name, stack = "" } = error instanceof Error ? error : new Error();
	const origin = /^ {4}at .*?([\w.-]+:\d+:\d+)\)?$/m.exec(stack)?.[1] ?? "an unknown place";
	return diagnosticAt(crash_default, file.firstLine, `${what} failed with ${quote(name)} at ${quote(origin)}.`, {
		consequence: "This is a fault in shiftlint, and the cluster was not checked in full.",
		help: "Please report it.",
		subject: what
	});
}
const FOREIGN_SUFFIXES = new Set(`md markdown adoc asciidoc rst html htm xml css scss svg pdf doc docx odt ppt pptx xls xlsx csv tsv log patch
  diff rej lock sum mod sh bash zsh ps1 bat py pyc ipynb rb pl go rs c h cc cpp hpp cs java kt scala groovy
  gradle js mjs cjs jsx ts tsx vue php lua sql proto tf tfvars tfstate hcl toml properties spec service ign bu
  map snap retry swp pem crt cer key pub csr der p12 jks png jpg jpeg gif ico webp bmp mp3 mp4 mov woff woff2 ttf
  eot otf zip gz tgz bz2 xz zst tar jar war rpm deb iso img qcow2 ova bin exe dll so o a class wasm db`.split(/\s+/));
const SUFFIX = new RegExp(`\\.(\\w+)(?:${TEMPLATE_SUFFIX.source}|$)`, "i");
function mayBeOursBySuffix(path) {
	if (FOREIGN_SUFFIXES.has(path.slice(path.lastIndexOf(".") + 1)) && path.includes(".")) return false;
	const suffix = SUFFIX.exec(path)?.[1]?.toLowerCase() ?? "";
	return suffix === "json" ? /(?:install|agent).?config|inventory|hosts|patch/i.test(nameOf(path)) : !FOREIGN_SUFFIXES.has(suffix);
}
const ANY_MARK = new RegExp(FAMILIES.map(({ marks }) => marks.source).join("|"), "im");
const READ_BATCH = 2e3;
function mayBeSatellite(path) {
	return FAMILIES.some((family) => family.mayBeSatellite(path));
}
function isWorthReading(path) {
	return mayBeOursBySuffix(path) || FAMILIES.some((family) => family.mayBeSatellite(path) && family.isKnownPath(path));
}
function specimenOf({ path, text, saved }, formerKind) {
	const isPartial = saved.isCut === true || saved.failure !== void 0;
	return {
		path,
		text: text.replace(/^\uFEFF/, ""),
		isPartial,
		formerKind
	};
}
var Survey = class {
	snapshot;
	crashes = [];
	#claims = new Map(FAMILIES.map((family) => [family, new Map()]));
	#seen = new Set();
	#listed = new Set();
	onRead;
	constructor(snapshot, { onRead }) {
		this.snapshot = snapshot;
		this.onRead = onRead;
	}
	get paths() {
		return [...this.#claims.values()].flatMap((claims) => [...claims.keys()]);
	}
	claimsOn(path) {
		return [...this.#claims].flatMap(([family, claims]) => {
			const claim = claims.get(path);
			return claim ? [[family, claim]] : [];
		});
	}
	#allPaths = lazy(() => this.snapshot.walk(""));
	#filesIn = memoized(async (folder) => new Set(await this.snapshot.list(folder)));
	explorerFor = memoized((family) => ({
		paths: this.#allPaths,
		exists: async (path) => {
			const siblings = await this.#filesIn(parentOf(path));
			return siblings.has(path) || !siblings.size || (await this.snapshot.walk(path)).length > 0;
		},
		peek: (paths) => this.snapshot.read(paths),
		read: (paths) => this.read(paths),
		claimOn: (path) => this.#claims.get(family)?.get(path)
	}));
	recognise(family, file, formerKind) {
		try {
			const kind = family.recognise(specimenOf(file, formerKind));
			if (kind) this.#claims.get(family)?.set(file.path, {
				file,
				kind
			});
		} catch (error) {
			this.crashes.push(crashAt(file, "Recognising this file", error));
		}
	}
	async read(paths) {
		const fresh = paths.filter((path) => isWorthReading(path) && !this.#seen.has(path) && this.#seen.add(path));
		for (let from = 0; from < fresh.length; from += READ_BATCH) for (const [path, content] of await this.snapshot.read(fresh.slice(from, from + READ_BATCH))) {
			if (!ANY_MARK.test(content.text) && !FAMILIES.some((family) => family.isKnownPath(path))) continue;
			const file = sourceOf(path, content);
			for (const family of FAMILIES) this.recognise(family, file);
		}
	}
	async neighboursOf(paths) {
		const folders = [...this.#claims].flatMap(([family, claims]) => paths.flatMap((path) => family.homesOf(path, claims.get(path)?.kind))).filter((folder) => !this.#listed.has(folder) && this.#listed.add(folder));
		return (await Promise.all(folders.map((folder) => this.snapshot.list(folder)))).flat();
	}
	async grow(paths, other = this) {
		const near = [...paths, ...await this.neighboursOf(paths)];
		await this.read(near);
		for (const [family, claims] of this.#claims) {
			const isOwn = (path) => claims.has(path) || other.#claims.get(family)?.has(path) === true;
			if (paths.some(isOwn)) await family.follow?.(near.filter(isOwn), this.explorerFor(family));
		}
		const territories = new Set([...this.#claims].flatMap(([family, claims]) => family.territoriesOf([...claims.values()])));
		const tops = [...territories].filter((folder) => !foldersAbove(folder).some((above) => territories.has(above)));
		const satellites = (await Promise.all(tops.map((top) => this.snapshot.walk(top)))).flat().filter(mayBeSatellite);
		await this.read([...satellites, ...await this.neighboursOf(satellites)]);
	}
	async link() {
		const linked = [...this.#claims].map(async ([family, claims]) => {
			const sorted = [...claims.values()].sort(inOrderOf(({ file }) => file.path));
			return (await family.link(sorted, this.explorerFor(family))).map((unit) => ({
				__proto__: Object.prototype,
				...unit,
				family
			}));
		});
		return (await Promise.all(linked)).flat();
	}
};
async function reportEmptyFiles(paths, snapshot, inspector) {
	for (const family of FAMILIES) for (const [path, content] of await snapshot.read(paths.filter((each) => family.kindByName(each)))) {
		const file = sourceOf(path, content);
		if (!isBlank(specimenOf(file).text) || file.saved.failure && inspector.files.has(path)) continue;
		const place = file.firstLine;
		const problem = `The file was named to be checked, but ${file.saved.failure ?? "it is empty"}.`;
		await inspector.object(family, family.kindByName(path), {
			rule: unrecognised_default,
			place,
			problem
		});
	}
}
function selectionOf(paths, settings) {
	const isUnder = (tops, path) => tops.size > 0 && (tops.has("") || tops.has(path) || foldersAbove(path).some((folder) => tops.has(folder)));
	const named = new Set(paths);
	const forced = new Set(paths.filter((path) => path && settings.isIgnored(path)));
	const isIgnored = (path) => settings.isIgnored(path) && !isUnder(forced, path);
	return {
		isIgnored,
		covers: (path) => isUnder(named, path) && !isIgnored(path)
	};
}
function unitsWith(units, holds) {
	const hasAny = (claims) => claims.some(({ file }) => holds(file.path));
	const dependsOnAny = memoized(hasAny);
	return units.filter(({ members, dependsOn }) => hasAny(members) || dependsOnAny(dependsOn));
}
function mainPathOf({ members: [main] }) {
	return main.file.path;
}
const OF_A_CHART = /(?:^|\/)(?:Chart\.yaml|templates\/(?:.*\/)?_[^/]*)$/;
const GITOPS_FOLDER = /(?:^|\/)(?:site|env|environment|cluster|override|config)s?\//;
function mayHoldValues(path) {
	if (!/\.ya?ml$/.test(path) || /(?:^|\/)(?:templates|\.github|(?:group|host)_vars)\/|(?:install|agent)-config/.test(path)) return false;
	return /values|(?:^|[/._-])app(?:lication)?(?:set)?s?[/._-]|argo|gitops/i.test(path) || GITOPS_FOLDER.test(path);
}
const helm = {
	language: "go",
	mayFeed: (path) => OF_A_CHART.test(path) || mayHoldValues(path),
	pairer: async () => (await Promise.resolve().then(() => require("./pairer.js"))).PAIRER
};
const ALL_PAIRINGS = [...PAIRINGS, helm];
const GO_SIGN = /\{\{-?\s*(?:[.$]|\/\*|end\s*-?\}\}|(?:if|range|with|define|include|template)\s|\w+ +\(?\$?\.[A-Za-z])/;
const GO_END = /^ *\{\{-?\s*end\s*-?\}\}/m;
function languageOf({ path, text, saved }, family) {
	if (!/\{[{%]/.test(text) || saved.isCut || saved.flaw || saved.encoding || saved.verbatim) return void 0;
	if (family.hasLiveValues && !isNamedAsTemplate(path)) return void 0;
	const isJinja = isNamedAsJinja(path) ? text.includes("{%") || !GO_END.test(text) : /\{%-? *raw\b/.test(text);
	return GO_SIGN.test(text) && !isJinja ? "go" : "jinja";
}
function readerOf({ snapshot }) {
	const files = new Map();
	return async (paths) => {
		const fresh = [...new Set(paths)].filter((path) => !files.has(path));
		const batch = fresh.length ? snapshot.read(fresh) : void 0;
		const fileAt = async (path) => {
			const content = (await batch)?.get(path);
			return content && sourceOf(path, content);
		};
		for (const path of fresh) files.set(path, fileAt(path));
		const read = await Promise.all(paths.map(async (path) => files.get(path)));
		return new Map(read.flatMap((file) => file ? [[file.path, file]] : []));
	};
}
const repositoryOf = memoizedWeakly((survey) => ({
	list: memoized((folder) => survey.snapshot.list(folder)),
	walk: memoized((folder) => survey.snapshot.walk(folder)),
	read: readerOf(survey)
}));
async function statedFor(paths, survey, { config }) {
	const entries = config.templates.filter(({ vars }) => varsOf(vars).some((path) => paths.includes(path)));
	if (!entries.length) return [];
	const matchers = await Promise.all(entries.map((entry) => pathMatcherOf(entry.paths)));
	return (await repositoryOf(survey).walk("")).filter((path) => matchers.some((matches) => matches(path)));
}
function varsOf(written) {
	return written.map((path) => path.replace(/^\.?\//, ""));
}
function mayFeed(path) {
	return ALL_PAIRINGS.some((pairing) => pairing.mayFeed(path));
}
function isFinished(path, survey) {
	const [family, claim] = survey.claimsOn(path)[0] ?? [];
	if (!claim) return false;
	if (family?.selfContained?.includes(claim.kind)) return true;
	const { text } = claim.file;
	return /^apiVersion:/m.test(text) && !/\{[{%]|argoproj\.io\//.test(text);
}
async function pairedWith(paths, survey) {
	const repository = repositoryOf(survey);
	const feeding = paths.filter((path) => mayFeed(path) && !isFinished(path, survey));
	if (!feeding.length || !(await repository.walk("")).some(isNamedAsTemplate)) return [];
	const found = ALL_PAIRINGS.map(async (pairing) => {
		const own = feeding.filter((path) => pairing.mayFeed(path));
		return own.length ? (await pairing.pairer()).fedBy(own, repository) : [];
	});
	return (await Promise.all(found)).flat();
}
async function fedBy(paths, survey, settings) {
	return [...new Set((await Promise.all([pairedWith(paths, survey), statedFor(paths, survey, settings)])).flat())];
}
const INPUT_KIND = "template-vars";
function withTemplating(unit) {
	const languages = unit.members.flatMap(({ file }) => {
		const language = languageOf(file, unit.family);
		return language ? [[file.path, language]] : [];
	});
	return languages.length ? {
		__proto__: Object.prototype,
		...unit,
		templating: {
			languages: new Map(languages),
			linked: unit.dependsOn
		}
	} : unit;
}
async function unitsIn(survey, settings, selection) {
	const units = (await survey.link()).map(withTemplating);
	if (!units.some(({ templating }) => templating)) return units;
	return (await Promise.resolve().then(() => require("./templates.js")).then((n) => n.instances_exports)).withInstances(units, survey, settings, selection);
}
async function evaluatedUnits(survey, settings, selection) {
	const units = await unitsIn(survey, settings, selection);
	const inputs = new Set(units.flatMap(({ templating }) => templating?.instance?.dependsOn ?? []));
	if (!inputs.size) return units;
	const known = new Set(survey.paths);
	await survey.read((await fedBy([...inputs], survey, settings)).filter((path) => !selection.isIgnored(path)));
	const others = survey.paths.filter((path) => !known.has(path));
	if (!others.length) return units;
	await survey.grow(others);
	return unitsIn(survey, settings, selection);
}
var suppression_default = {
	id: "shiftlint/suppression",
	severity: "warning"
};
const COMMENT = /(?<![^\s\uFEFF])[#;][ \t]{0,9}shiftlint-ignore\b[ \t]*([^\s:]*):?([^\r\n]*)/g;
function suppressionsIn(file) {
	if (!file.text.includes("shiftlint-ignore")) return [];
	let nextContent = 0;
	return Array.from(file.text.matchAll(COMMENT), ({ 0: comment, 1: rule = "", 2: reason = "", index: start }) => {
		let { line } = file.positionAt(start);
		if (!file.text.slice(file.lineSpan(line).start, start).trim()) {
			line = Math.max(line, nextContent);
			while (line < file.lineCount && /^\s*(?:[#;]|$)/.test(file.slice(file.lineSpan(line)))) line++;
			nextContent = line;
		}
		return {
			place: {
				file,
				start,
				end: start + comment.length
			},
			rule,
			reason: reason.trim(),
			line,
			silenced: new Set(),
			silencedLines: new Set()
		};
	});
}
function addressOf({ place }) {
	return `${place.start}:${place.file.path}`;
}
var Suppressions = class {
	#byFile = new Map();
	#unjudged = new Set();
	#disregarded;
	constructor(disregarded = []) {
		this.#disregarded = new Set(disregarded.map(addressOf));
	}
	watch(file, isJudged) {
		if (!isJudged) this.#unjudged.add(file.path);
		if (this.#byFile.has(file.path)) return;
		const byTarget = groupBy(suppressionsIn(file).filter((each) => !this.#disregarded.has(addressOf(each))), ({ rule, line }) => `${rule} ${line}`);
		this.#byFile.set(file.path, byTarget);
	}
	get all() {
		return [...this.#byFile.values()].flatMap((byTarget) => [...byTarget.values()].flat());
	}
	silences({ rule, place: { file, start }, keyStart, topic, substance, owners }) {
		const byTarget = this.#byFile.get(file.path);
		if (!byTarget?.size) return false;
		const [suppression] = [start, keyStart].flatMap((offset) => byTarget.get(`${rule.id} ${file.positionAt(offset).line}`) ?? []);
		suppression?.silenced.add([
			topic,
			substance,
			...owners
		].join("\n"));
		suppression?.silencedLines.add(file.positionAt(start).line);
		return suppression !== void 0;
	}
	hasSilenced(rule, file) {
		return [...this.#byFile.get(file.path)?.values() ?? []].flat().some((suppression) => suppression.rule === rule && suppression.silenced.size > 0);
	}
	unused() {
		return this.all.filter(({ silenced, place }) => !silenced.size && !this.#unjudged.has(place.file.path)).map(({ place, rule }) => {
			const meant = nearest(rule, RULE_IDS);
			const [reason, help] = RULE_IDS.some((id) => id === rule) ? [`${quote(rule)} has no finding on the line that it stands above or on`, "Remove or move it."] : [`there is no rule ${quote(rule)}`, meant && `Did you mean ${quote(meant)}?`];
			return diagnosticAt(suppression_default, place, `This comment silences nothing, as ${reason}.`, {
				help,
				subject: rule
			});
		});
	}
};
const SHORTEST_STEM = 3;
const namesOf$1 = memoizedWeakly((table) => {
	const names = [...table.keys()];
	return {
		names,
		text: names.join("\n"),
		byLength: groupBy(names, ({ length }) => length)
	};
});
function misspelt(name, table) {
	const { text, byLength } = namesOf$1(table);
	const typed = squeezed(name);
	let fewest = slipsAllowedIn(name);
	if (typed.split("").filter((letter) => !text.includes(letter)).length > fewest) return [];
	let names = [];
	for (let length = typed.length - fewest; length <= typed.length + fewest; length++) for (const known of byLength.get(length) ?? []) {
		const steps = slipsBetween(typed, known, fewest);
		if (steps * 4 > length + 1) continue;
		if (steps < fewest) [names, fewest] = [[known], steps];
		else if (steps === fewest) names.push(known);
	}
	return names;
}
function sharesStem(a, b) {
	return a === b || Math.min(a.length, b.length) >= SHORTEST_STEM && (a.startsWith(b) || b.startsWith(a));
}
function reworded(name, table) {
	const all = wordsOf(name);
	if (all.length < 2) return [];
	const words = all.length > 3 ? all.slice(1) : all;
	const stems = words.map((word) => word.slice(0, SHORTEST_STEM));
	const { names, text } = namesOf$1(table);
	if (!stems.every((stem) => text.includes(stem))) return [];
	return stems.reduce((left, stem) => left.filter((known) => known.includes(stem)), names).flatMap((known) => table.get(known) ?? []).filter((key) => {
		const others = wordsOf(key.name);
		return (others.length === all.length || all.length > 2 && others.length === all.length + 1) && words.every((word) => others.some((other) => sharesStem(word, other)));
	});
}
function likeliest(name, table) {
	const keys = misspelt(name, table).flatMap((known) => table.get(known) ?? []);
	return keys.length ? keys : reworded(name, table);
}
const ACCESSES = [
	"secret",
	"sealed",
	"closed",
	"public",
	"open"
];
function tableOf(lists) {
	const groups = lists.map(([access, listed]) => {
		const names = [...listed];
		const forms = squeezed(names.join("\0")).split("\0");
		const keyOf = memoized((form) => {
			const name = names[forms.lastIndexOf(form)] ?? form;
			return {
				name,
				access: isShown(access) && isSecretName(name) ? "secret" : access
			};
		});
		return {
			forms: new Set(forms),
			keyOf
		};
	});
	return {
		keys: () => new Set(groups.flatMap(({ forms }) => [...forms])),
		get: (form) => groups.findLast(({ forms }) => forms.has(form))?.keyOf(form)
	};
}
var Vocabulary = class {
	top;
	hasHostLines;
	#table;
	constructor({ keys = () => [], top = "closed", hasHostLines = false }) {
		this.top = top;
		this.hasHostLines = hasHostLines;
		this.#table = lazy(() => tableOf(keys()));
	}
	accessOf(key) {
		return this.#table().get(squeezed(key))?.access;
	}
	accessOfMeant(key) {
		const isSuspect = hintsAtSecret(key) || /.key$/i.test(key);
		const isAsSuspect = (name) => /pass|secret|token|cred|key/i.test(name) && name.length < key.length + 3;
		const meant = likeliest(key, this.#table()).filter(({ name, access }) => !isSuspect || !isShown(access) || isAsSuspect(name)).map(({ access }) => access);
		return ACCESSES.find((access) => meant.includes(access));
	}
};
function isShown(access) {
	return access === "public" || access === "open";
}
function namesIn$1(text) {
	return text.trim().split(/\s+/);
}
const CONFIG_VOCABULARY = new Vocabulary({ top: "open" });
const ADDRESS_BITS = {
	4: 32,
	6: 128
};
const OCTET = /(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)/.source;
const IPV4 = new RegExp(`^${OCTET}\\.${OCTET}\\.${OCTET}\\.${OCTET}$`);
const IPV4_MAPPED = 65535n;
function shortestIpv6(text) {
	const url = `http://[${text}]`;
	return /^[\da-f:.]{2,45}$/i.test(text) && URL.canParse(url) ? new URL(url).hostname.slice(1, -1) : void 0;
}
function ipv6Number(text) {
	const [head, tail = []] = shortestIpv6(text)?.split("::").map((half) => half.split(":")) ?? [];
	if (!head) return void 0;
	const groups = [
		...head,
		...Array(8 - head.length - tail.length).fill(""),
		...tail
	];
	return BigInt(`0x${groups.map((group) => group.padStart(4, "0")).join("")}`);
}
function single(family, number) {
	return {
		family,
		first: number,
		last: number
	};
}
function parseAddress(text) {
	if (text === void 0) return void 0;
	const octets = IPV4.exec(text);
	if (octets) return single(4, BigInt(((+octets[1] * 256 + +octets[2]) * 256 + +octets[3]) * 256 + +octets[4]));
	const number = text.includes(":") ? ipv6Number(text) : void 0;
	if (number === void 0) return void 0;
	return number >> 32n === IPV4_MAPPED ? single(4, BigInt.asUintN(32, number)) : single(6, number);
}
function cidrAround({ family, first }, prefix) {
	const hostMask = (1n << BigInt(ADDRESS_BITS[family] - prefix)) - 1n;
	return {
		family,
		first: first & ~hostMask,
		last: first | hostMask,
		prefix,
		isAligned: (first & hostMask) === 0n
	};
}
const parseCidr = memoizedUpTo(256, (text) => {
	const [, base, length] = /^([^/]+)\/(\d+)$/.exec(text ?? "") ?? [];
	const address = parseAddress(base);
	if (!base || !address) return void 0;
	const bits = ADDRESS_BITS[address.family];
	const prefix = Number(length) - (base.includes(":") ? ADDRESS_BITS[6] - bits : 0);
	return prefix >= 0 && prefix <= bits ? cidrAround(address, prefix) : void 0;
});
function formatAddress({ family, first }) {
	if (family === 4) return [
		24n,
		16n,
		8n,
		0n
	].map((shift) => first >> shift & 255n).join(".");
	return shortestIpv6(first.toString(16).padStart(32, "0").match(/.{4}/g).join(":"));
}
function formatCidr(cidr) {
	return `${formatAddress(cidr)}/${cidr.prefix}`;
}
function usableAddresses({ first, last }) {
	const size = Number(last - first) + 1;
	return size > 2 ? size - 2 : size;
}
function contains(outer, inner) {
	return outer.family === inner.family && outer.first <= inner.first && inner.last <= outer.last;
}
function overlaps(a, b) {
	return a.family === b.family && a.first <= b.last && b.first <= a.last;
}
function parseMac(text) {
	if (!text || !/^(?:\w\w([:-])(?:\w\w\1){4}\w\w|\w{4}\.\w{4}\.\w{4})$/.test(text)) return void 0;
	const pairs = text.toLowerCase().match(/[\da-f]{2}/g);
	return pairs?.length === 6 ? pairs.join(":") : void 0;
}
const IP_ADDRESS = {
	expected: "an IP address",
	test: (text) => parseAddress(text) !== void 0,
	repair: (text) => text.trim().replace(/\/\d+$/, "")
};
const CIDR = {
	expected: "a network in CIDR notation, such as `10.0.0.0/16`",
	test: (text) => parseCidr(text) !== void 0,
	repair: (text) => text.replace(/\s/g, "")
};
const MAC_ADDRESS = {
	expected: "a unicast MAC address, such as `52:54:00:12:34:56`",
	test: (text) => /^.[02468ace]/.test(parseMac(text) ?? "")
};
const PARTS = new RegExp(`^(?:([a-z\uE000][a-z\\d+.\uE000-]*):)?(?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#([^]*))?$`, "i");
const HOST_AND_PORT = new RegExp(`^(?:\\[([^]*)\\]|(?!\\[)([^:]*|[^]*(?=:[^:]*$)))(?::([\\d\uE000]*))?$`);
const USERINFO = new RegExp(`^[\\w.:~!$&'()*+,;=%@\uE000-]*$`);
const BAD_IN_HOST = /[ \\^`{|}]|%(?!25|[89a-f][\da-f])/i;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
function parseUrl(text) {
	if (text === void 0 || hasControlCharacter(text)) return void 0;
	const { 1: scheme = "", 2: authority = "", 3: path = "", 4: query = "", 5: fragment = "" } = PARTS.exec(text);
	const at = authority.lastIndexOf("@");
	const userinfo = authority.slice(0, Math.max(at, 0));
	const hostAndPort = authority.slice(at + 1);
	const server = HOST_AND_PORT.exec(hostAndPort);
	if (!server || BAD_IN_HOST.test(hostAndPort) || userinfo && !USERINFO.test(userinfo)) return void 0;
	const isOpaque = scheme !== "" && !path.startsWith("/");
	if (text.includes("%") && [
		userinfo,
		isOpaque ? "" : path,
		fragment
	].some((part) => BAD_ESCAPE.test(part))) return void 0;
	if (!scheme && /^[^/]*:/.test(path)) return void 0;
	return {
		scheme: scheme.toLowerCase(),
		userinfo,
		host: server[1] ?? server[2] ?? "",
		port: server[3] ?? "",
		path,
		query
	};
}
function hostIn(text) {
	if (parseAddress(text)) return text?.toLowerCase();
	const host = text && parseUrl(text.includes("://") ? text : `//${text}`)?.host;
	return host && !hasHole(host) ? host.toLowerCase() : void 0;
}
const URI = {
	expected: "a URL that starts with a scheme, such as `https://`",
	test: (text) => Boolean(parseUrl(text)?.scheme)
};
function urlFormat(...schemes) {
	return {
		expected: `a URL that starts with ${schemes.map((scheme) => `\`${scheme}://\``).join(" or ")}`,
		test: (text) => schemes.includes(parseUrl(text)?.scheme ?? "")
	};
}
const WITHOUT_SECURE_BOOT = [
	"ipmi",
	"libvirt",
	"ibmc",
	"idrac"
];
const BMC_DRIVERS = [
	...WITHOUT_SECURE_BOOT,
	...[
		"redfish",
		"idrac",
		"ilo4",
		"ilo5"
	].map((family) => `${family}-virtualmedia`),
	"redfish",
	"idrac-redfish",
	"ilo5-redfish",
	"ilo4",
	"ilo5",
	"irmc"
];
function bmcDriverOf(address) {
	const name = (/^([a-z][a-z\d+.-]*):\/\//i.exec(address)?.[1] ?? "ipmi").toLowerCase().replace(/\+https?$/, "");
	return {
		name,
		hasVirtualMedia: name.endsWith("-virtualmedia"),
		hasSecureBoot: !WITHOUT_SECURE_BOOT.includes(name)
	};
}
function redfishResourceOf(address) {
	if (address === void 0 || !/redfish|^(?:idrac|ilo5)-virtualmedia$/.test(bmcDriverOf(address).name)) return void 0;
	const [empty, service, version, ...steps] = parseUrl(address)?.path.split("/") ?? [];
	return empty === "" && service === "redfish" && version === "v1" ? steps.filter(Boolean).join("/") : void 0;
}
const BMC_ADDRESS = /^(?:([a-z][\w+.-]*):\/\/)?(?:[^/]*@)?(\[[^\]]+\]|[^/:?#]+)(?::(\d+))?([/?].*)?$/i;
function bmcIdentityOf(address = "") {
	const [, scheme = "ipmi", host, port, path = ""] = BMC_ADDRESS.exec(address) ?? [];
	if (!host) return void 0;
	const usual = /^(?:ipmi|libvirt)$/i.test(scheme) ? "623" : /\+http$/i.test(scheme) ? "80" : "443";
	return `${host.toLowerCase()}${port && port !== usual ? `:${port}` : ""}${path.replace(/\/$/, "")}`;
}
function staticAddress(field, text, prefix) {
	return {
		field,
		text,
		address: parseAddress(text),
		prefixLength: prefix ? Number(prefix) : void 0
	};
}
function isStaticOnly(settings) {
	const isOff = (option) => option.isUnset || option.flag === false;
	if (settings.child("enabled").flag === false) return true;
	return isOff(settings.child("dhcp")) && isOff(settings.child("autoconf")) && settings.child("address").count !== void 0;
}
function nmstateAddressing(document) {
	const links = document.child("interfaces");
	return {
		addresses: links.children.flatMap((link) => [link.child("ipv4"), link.child("ipv6")]).filter((family) => family.child("enabled").flag !== false).flatMap((family) => family.all("address.*")).map((item) => staticAddress(item.child("ip"), item.child("ip").text, item.child("prefix-length").text)),
		gateways: document.all("routes.config.*.next-hop-address").filter((hop) => !hop.isUnset),
		mayHaveMore: (family) => links.count === void 0 || !links.all(`*.ipv${family}`).every(isStaticOnly)
	};
}
function isFullyStatic(host, family) {
	const families = host.addresses.map(({ address }) => address?.family);
	return families.includes(family) && !families.includes(void 0) && !host.mayHaveMore(family);
}
function subnetOf({ address, prefixLength = NaN }) {
	return address && Number.isInteger(prefixLength) && prefixLength >= 0 && prefixLength <= ADDRESS_BITS[address.family] ? cidrAround(address, prefixLength) : void 0;
}
const STAND_IN_MAC = /^aa:bb:cc:dd:ee:/;
const USUAL_PREFIXES = {
	4: 24,
	6: 64
};
function placeOf(field) {
	const place = field?.isWritten ? field.place : void 0;
	return place && {
		file: place.file,
		start: place.start,
		end: place.end
	};
}
function traitAt(kind, field, key, more = {}) {
	const place = key ? placeOf(field) : void 0;
	if (!key || !place) return [];
	return [{
		kind,
		key,
		text: more.text ?? key,
		place,
		path: field.path,
		isPrimary: more.isPrimary,
		subnet: more.subnet
	}];
}
function bmcTraitAt(field) {
	const text = bmcIdentityOf(field.text);
	if (!text) return [];
	return traitAt("bmc", field, text, { text: text.replace(/\?.*/, "") });
}
function addressTraitAt(field, address, subnet, isPrimary) {
	const network = subnet ?? cidrAround(address, USUAL_PREFIXES[address.family]);
	return traitAt("address", field, formatAddress(address), {
		subnet: formatCidr(network),
		isPrimary
	});
}
function traitsOfHost({ bootMac, cards, bmc, addresses }) {
	const macs = [...bootMac ? [bootMac] : [], ...cards?.entries.map(({ mac }) => mac) ?? []].flatMap((field) => traitAt("mac", field, parseMac(field.text), { isPrimary: field === bootMac }));
	if (macs.some(({ key }) => STAND_IN_MAC.test(key))) return [];
	return [
		...macs,
		...bmc ? bmcTraitAt(bmc) : [],
		...addresses.flatMap((each) => each.address ? addressTraitAt(each.field, each.address, subnetOf(each), false) : [])
	];
}
function traitsOfPlan({ name, baseDomain, hosts, knownVips }) {
	const subnets = lazy(() => hosts().flatMap(({ addresses }) => addresses.flatMap((each) => subnetOf(each) ?? [])));
	const subnetAround = (vip) => subnets().find((subnet) => contains(subnet, vip));
	return [
		...traitAt("domain", name, name.text && baseDomain.text && `${name.text}.${baseDomain.text}`.toLowerCase()),
		...knownVips().flatMap((vip) => addressTraitAt(vip.field, vip, subnetAround(vip), true)),
		...hosts().flatMap(traitsOfHost)
	];
}
function keyOfTrait({ kind, key }) {
	return `${kind} ${key}`;
}
function recordOf$1(plans, membership) {
	const names = membership?.names.flatMap(({ field, key }) => traitAt("name", field, key, { text: field.text })) ?? [];
	const isOwn = ({ kind }) => !membership?.hasHostsElsewhere || kind !== "mac" && kind !== "bmc";
	const seen = new Set();
	const all = [...names, ...plans.flatMap(traitsOfPlan).filter(isOwn)];
	return {
		name: plans[0]?.name.text ?? names[0]?.text,
		route: membership?.route ?? "",
		overlay: placeOf(membership?.overlay),
		file: membership?.file,
		traits: all.filter((trait) => !seen.has(keyOfTrait(trait)) && seen.add(keyOfTrait(trait)))
	};
}
var Recorder = class {
	#entries = [];
	get records() {
		return this.#entries.map(({ record }) => record).filter(({ traits }) => traits.length);
	}
	add({ part, branch }, plans, membership) {
		const record = recordOf$1(plans, membership);
		if (!branch) {
			this.#entries.push({
				part,
				record
			});
			return;
		}
		const kept = new Set(record.traits.map(keyOfTrait));
		for (const entry of this.#entries.filter((each) => each.part === part)) entry.record = {
			__proto__: Object.prototype,
			...entry.record,
			traits: entry.record.traits.filter((trait) => kept.has(keyOfTrait(trait)))
		};
	}
};
function withoutEchoes(diagnostics) {
	if (!diagnostics.some(({ rule }) => rule.yieldsTo)) return diagnostics;
	const lineKey = (id, { file, start }) => `${id}\n${file.path}\n${file.positionAt(start).line}`;
	const byLine = new Map(diagnostics.map((diagnostic) => [lineKey(diagnostic.rule.id, diagnostic.place), diagnostic]));
	const kept = new Map(diagnostics.map((diagnostic) => [diagnostic, diagnostic]));
	for (const echo of diagnostics) {
		const cause = echo.rule.yieldsTo?.map((id) => byLine.get(lineKey(id, echo.place))).find((each) => each && kept.has(each));
		if (!cause) continue;
		const { severity, peak, heldIn } = kept.get(echo);
		kept.delete(echo);
		const known = kept.get(cause);
		const graver = rank(severity) > rank(known.severity) && {
			severity,
			peak
		};
		kept.set(cause, {
			__proto__: Object.prototype,
			...known,
			...graver,
			heldIn: heldIn && known.heldIn && [...known.heldIn, ...heldIn]
		});
	}
	return [...kept.values()];
}
function withoutEffects(diagnostics) {
	const placeKey = ({ place }) => `${place.file.path}\n${place.start}-${place.end}`;
	const causes = new Map(diagnostics.filter(({ rule }) => rule.isRootCause).map((cause) => [placeKey(cause), cause]));
	if (!causes.size) return diagnostics;
	const gravest = new Map();
	return diagnostics.filter((diagnostic) => {
		const cause = diagnostic.rule.isRootCause ? void 0 : causes.get(placeKey(diagnostic));
		if (cause && rank(diagnostic.severity) > rank((gravest.get(cause) ?? cause).severity)) gravest.set(cause, diagnostic);
		return !cause;
	}).map((diagnostic) => {
		const effect = gravest.get(diagnostic);
		if (!effect) return diagnostic;
		const { severity, peak, help, hedge } = effect;
		const consequence = sentences(effect.problem, effect.consequence);
		return {
			__proto__: Object.prototype,
			...diagnostic,
			severity,
			peak,
			consequence,
			help,
			hedge,
			heldIn: diagnostic.heldIn && effect.heldIn
		};
	});
}
function byCause(diagnostics) {
	return withoutEchoes(withoutEffects(diagnostics));
}
function isBase64(text) {
	const digits = text.replace(/[\r\n]/g, "");
	return digits.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(digits);
}
const KINDS = [
	"private-key",
	"pull-secret",
	"password"
];
const SHORTEST_TOKEN = 30;
const SHORTEST_KEY = 60;
const LONG_BASE64 = /^[\w+/=\s]{40}[\w+/=\s]*$/;
const NO_PASSWORD = /^[[{/~!*&]|^[\w-]+:\s|^- |\n|,\w+=\w|^[a-z][A-Za-z_]*(?:_key|Key)(?:_id|Id)?$/;
const HOLDS_NO_PASSWORD = /pull.?se|dockerc|secrets$/i;
const DUMMY = new RegExp([
	"example|fake|dummy|sample|change.?me|replace|placeholder|redacted|your|secret|passw",
	String.raw`^(?:test|none|null|true|false|user|pass|foo|bar)|(.)\1{4}|\.\.\.`,
	"^(?:my|some|the)[ _-]?(?:pass|pwd?|key|token)"
].join("|"), "i");
function looksReal(text) {
	return text.length >= 4 && !hasHole(text) && !DUMMY.test(text);
}
function isSample(value, name = "") {
	return /^[a-z]{1,12}(?:[ _-][a-z]{1,12}){0,2}$/.test(value) || name.toLowerCase().includes(value.toLowerCase());
}
function decoded(text) {
	return Buffer.from(text, "base64").toString("latin1");
}
function readingsOf(text) {
	const plain = isBase64(text) ? decoded(text).trimEnd() : "";
	return /^[ -~]{4,}$/.test(plain) ? [text, plain] : [text];
}
function isWholeKey(body) {
	return !/\.\.\.|[xX]{8}|[^\w+/=\s\\:,#-]/.test(body) && body.replace(/\s|\\n/g, "").length >= SHORTEST_KEY;
}
function kindOfLogin(base64) {
	const [, user, token] = /^([!-9;-~]+):([!-~]+)$/.exec(decoded(base64).trim()) ?? [];
	if (!token || /example|fake|dummy|test/i.test(user) || !looksReal(token.slice(0, SHORTEST_TOKEN))) return void 0;
	if (maskPlaceholderWords(base64, void 0) !== base64) return void 0;
	return token.length >= SHORTEST_TOKEN ? "pull-secret" : "password";
}
function bare(text) {
	return text.replace(/^[|>][-+]?\s+/, "").replace(/(?:^|\s)#.*/, "").trim().replace(/^\\?["']|\\?["']$/g, "");
}
function gravestIn(text) {
	const kinds = findSecrets(text).filter(({ kind }) => kind !== "encoded").map((secret) => kindOf(secret, text.slice(secret.start, secret.end)));
	return KINDS.find((kind) => kinds.includes(kind));
}
function kindOf({ kind, name }, text, isInComment = false) {
	if (kind === "private-key") return isWholeKey(text) ? kind : void 0;
	if (kind === "registry-auth") return kindOfLogin(text);
	const value = bare(text);
	if (LONG_BASE64.test(value)) {
		const inner = gravestIn(decoded(value));
		if (inner || kind === "encoded") return inner;
	}
	if (NO_PASSWORD.test(value) || HOLDS_NO_PASSWORD.test(name ?? "")) return void 0;
	const password = name === void 0 && kind === "password" ? /:(.*)/.exec(value)?.[1] : value;
	if (!password || isInComment && isSample(password, name)) return void 0;
	const isReal = (reading) => looksReal(reading) && maskPlaceholderWords(reading, name) === reading;
	return readingsOf(password).every(isReal) ? "password" : void 0;
}
const allCommittedIn = memoizedLatest(({ file, template }) => {
	const lines = new Set();
	return findSecrets(template.masked).flatMap((secret) => {
		const line = file.lineAround(secret.start);
		const isInComment = /^\s*[#;]/.test(file.text.slice(line.start, Math.min(secret.start, line.start + 200)));
		const kind = kindOf(secret, (secret.kind === "private-key" ? file.text : template.masked).slice(secret.start, secret.end), isInComment);
		if (!kind || lines.has(`${kind} ${line.start}`)) return [];
		lines.add(`${kind} ${line.start}`);
		return {
			kind,
			name: secret.name,
			place: {
				file,
				start: secret.start,
				end: Math.min(secret.end, line.end)
			}
		};
	});
});
function committedIn(parsed, kind) {
	return allCommittedIn(parsed).filter((secret) => secret.kind === kind);
}
var password_default = {
	id: "secret/password",
	severity: "warning",
	needsTracking: true,
	check(parsed, report) {
		for (const { place, name } of committedIn(parsed, "password")) report(place, `${name === void 0 ? "This line" : quote(name)} holds a literal credential.`, {
			consequence: "Git keeps it in history.",
			help: "Encrypt it, or fill it in when the file is rendered.",
			subject: name
		});
	}
};
var private_key_default = {
	id: "secret/private-key",
	severity: "error",
	needsTracking: true,
	check(parsed, report) {
		for (const { place } of committedIn(parsed, "private-key")) report(place, "This is a private key.", {
			consequence: "Git keeps it in history.",
			help: "Replace the key, and keep the new one out of the repository."
		});
	}
};
var pull_secret_default = {
	id: "secret/pull-secret",
	severity: "error",
	needsTracking: true,
	check(parsed, report) {
		for (const { place } of committedIn(parsed, "pull-secret")) report(place, "This is a real registry token.", {
			consequence: "Git keeps it in history.",
			help: "Revoke it, and fill in the pull secret when the file is rendered."
		});
	}
};
function* linesFrom(offset, step, file, masked) {
	for (let number = file.positionAt(offset).line + step; number >= 1 && number <= file.lineCount; number += step) {
		const line = lineOf(file.lineSpan(number), masked);
		if (line.start + line.indent < line.end && masked[line.start + line.indent] !== "#") yield line;
	}
}
function lineOf(span, masked) {
	const text = masked.slice(span.start, span.end);
	const content = text.trimStart();
	return {
		__proto__: Object.prototype,
		...span,
		indent: text.length - content.length,
		isItem: /^-(?:\s|$)/.test(content)
	};
}
function startAbove(line, file, masked, isFirst) {
	for (const above of linesFrom(line.start, -1, file, masked)) if (isFirst(above)) return above.start;
	return 0;
}
const SPAN_OF = {
	indentation: ({ start, indent }) => ({
		start,
		end: start + indent
	}),
	line: (line) => line,
	neighbours(line, file, masked) {
		const isFirst = ({ indent, isItem }) => indent < line.indent || indent === line.indent && (line.isItem || !isItem);
		return {
			start: startAbove(line, file, masked, isFirst),
			end: line.end
		};
	},
	entry(line, file, masked) {
		const opensEntry = ({ start, indent }) => !indent && /\w/.test(masked.charAt(start));
		let { end } = line;
		for (const below of linesFrom(line.start, 1, file, masked)) {
			if (opensEntry(below)) break;
			end = below.end;
		}
		return {
			start: startAbove(line, file, masked, opensEntry),
			end
		};
	},
	file: (_, { text }) => ({
		start: 0,
		end: text.length
	})
};
const startsOf = memoizedWeakly(({ seams }) => seams.map(({ start }) => start));
function hasSeamIn({ start, end }, template) {
	const seam = template.seams[lastIndexAtOrBefore(startsOf(template), end - 1)];
	return seam !== void 0 && seam.end > start;
}
function isExcused({ kind, place, grounds }, { template }) {
	if (!template.seams.length || kind !== "yaml" && kind !== "ini") return false;
	const line = lineOf(place.file.lineAround(place.start), template.masked);
	return hasSeamIn((0, SPAN_OF[grounds ?? (kind === "yaml" ? "neighbours" : "file")])(line, place.file, template.masked), template);
}
function errorsOfKind(kind) {
	return (parsed, report) => {
		for (const error of parsed.errors) {
			if (error.kind !== kind || isExcused(error, parsed)) continue;
			const { place, problem, consequence, help, fix: repair } = error;
			const made = repair && fix(repair.title, () => repair.edits);
			report(place, problem, {
				consequence,
				help,
				...made && repair.isGuess ? { offers: [made] } : { fix: made },
				subject: messageOf(error)
			});
		}
	};
}
var conflict_marker_default = {
	id: "syntax/conflict-marker",
	severity: "error",
	check: errorsOfKind("conflict-marker")
};
const READER_NAMES = {
	yaml: "YAML readers",
	"ansible-yaml": "Ansible",
	ini: "Ansible",
	sysconfig: "systemd"
};
const NOT_UTF_8 = "This line holds bytes that are not UTF-8, as in a file saved as Latin-1 or Windows-1252.";
function invalidBytesIn(file) {
	if (file.saved.flaw !== "invalid-bytes") return [];
	return Array.from(file.text.matchAll(/\uFFFD.*/g), ({ index }) => ({
		file,
		start: index,
		end: index + 1
	}));
}
function savedFormError(file, reader) {
	const { failure, isCut, encoding, flaw } = file.saved;
	const place = file.firstLine;
	if (failure) return {
		kind: "encoding",
		place,
		problem: `The file was not checked, as ${failure}.`
	};
	if (isCut) return {
		kind: "limit",
		place,
		problem: `The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB, so it was not checked.`
	};
	const refusal = {
		kind: "encoding",
		place,
		help: "Save the file as UTF-8."
	};
	const unread = `which ${READER_NAMES[reader]} cannot read`;
	if (flaw === "wide") return {
		__proto__: Object.prototype,
		...refusal,
		problem: `The file is UTF-16 without a byte-order mark, or UTF-32, ${unread}.`
	};
	if (encoding && reader !== "yaml") return {
		__proto__: Object.prototype,
		...refusal,
		problem: `The file is saved as UTF-16, ${unread}.`
	};
	if (!flaw || reader === "ini" || reader === "sysconfig") return void 0;
	return {
		__proto__: Object.prototype,
		...refusal,
		place: invalidBytesIn(file)[0] ?? place,
		problem: encoding ? "This line holds bytes that are not valid UTF-16." : NOT_UTF_8,
		consequence: "YAML allows none, even in a comment."
	};
}
const reportRefusals = errorsOfKind("encoding");
var encoding_default = {
	id: "syntax/encoding",
	severity: "error",
	check(parsed, report) {
		reportRefusals(parsed, report);
		if (parsed.errors.length) return;
		const { file } = parsed;
		const places = invalidBytesIn(file);
		const inSetting = places.find(({ start }) => !/^[#;]/.test(file.slice(file.lineAround(start))));
		const place = inSetting ?? places[0];
		if (!place) return;
		report(place, NOT_UTF_8, {
			severity: inSetting ? "warning" : "notice",
			consequence: inSetting && "Some readers refuse them, as Ansible does on Python 2.",
			help: "Save the file as UTF-8. Until then, no fix is offered in it."
		});
	}
};
var ini_default = {
	id: "syntax/ini",
	severity: "error",
	check: errorsOfKind("ini")
};
var limit_default = {
	id: "syntax/limit",
	severity: "error",
	check: errorsOfKind("limit")
};
const rule = {
	id: "syntax/skipped-template",
	severity: "warning",
	check(parsed, report) {
		const error = parsed.errors.find((each) => isExcused(each, parsed));
		if (!error) return;
		report(error.place, "The template does not parse with its tags masked, so it was skipped.", { help: messageOf(error) });
	}
};
function asStandIn(read, { place, problem }) {
	return {
		__proto__: Object.prototype,
		...read,
		errors: [],
		hidden: "It is a placeholder.",
		objections: [{
			rule,
			place,
			problem
		}]
	};
}
const ENGINES = [
	{
		opener: /^\{%[-+]?\s*(if|for|macro|block|filter)\b/,
		closer: /^\{%[-+]?\s*end(if|for|macro|block|filter)\b/
	},
	{
		opener: /^%\{~?\s*(if|for)\b/,
		closer: /^%\{~?\s*end(if|for)\b/
	},
	{
		opener: /^\{\{-?\s*(?:if\b|with\b|range\b(?!\s*\([^\s,]*[,)])|(?:define|block)\s+["`])/,
		closer: /^\{\{-?\s*end\s*-?\}\}/
	},
	{
		opener: /^\{\{~?[#^]\s*([\w.]+)/,
		closer: /^\{\{~?\/\s*([\w.]+)/
	}
];
function outsideRaw(tags) {
	let isRaw = false;
	return tags.filter(({ source }) => {
		const mark = /\{%[-+]?\s*(end)?raw\b/.exec(source);
		if (mark) isRaw = !mark[1];
		return !isRaw;
	});
}
function unmatchedFor({ opener, closer }, tags) {
	const open = [];
	for (const { source, start, end } of tags) {
		const opening = opener.exec(source);
		if (opening) open.push({
			start,
			end,
			name: opening[1]
		});
		const closing = closer.exec(source);
		if (!closing) continue;
		if (!open.findLast(({ name }) => name === closing[1])) return {
			start,
			end,
			opens: false
		};
		if (open.at(-1)?.name !== closing[1]) break;
		open.pop();
	}
	const last = open.at(-1);
	return last && {
		start: last.start,
		end: last.end,
		opens: true
	};
}
const unmatchedTag = memoizedLatest((text) => {
	const tags = outsideRaw(tagsIn(text).map(({ start, end }) => ({
		start,
		end,
		source: text.slice(start, end)
	})));
	for (const engine of ENGINES) {
		const isSign = ({ source, start }) => (engine.opener.test(source) || engine.closer.test(source) && !/^\{\{ *end/.test(source)) && !isInComment(text, start);
		const unmatched = tags.some(isSign) ? unmatchedFor(engine, tags) : void 0;
		if (unmatched) return unmatched;
	}
});
var template_block_default = {
	id: "syntax/template-block",
	severity: "error",
	check({ file, template }, report) {
		if (file instanceof RenderedFile) return;
		const tag = template.hasBlocks && template.overflow === void 0 ? unmatchedTag(file.text) : void 0;
		if (!tag) return;
		const problem = tag.opens ? "The block that this tag opens is never closed." : "This tag closes no open block.";
		report({
			file,
			start: tag.start,
			end: tag.end
		}, problem, {
			consequence: "The template cannot be rendered.",
			help: tag.opens ? "Add its closing tag." : "Remove it, or add the tag that opens the block.",
			severity: lineBefore(file.text, tag.start).trim() ? "warning" : void 0
		});
	}
};
var yaml_default = {
	id: "syntax/yaml",
	severity: "error",
	check: errorsOfKind("yaml")
};
const TAG_UNDER_KEY = /^([ -]*)([\w.-]+): *([|>][-+]?)? *\r?\n( *)(\{\{[^-].*[^-]\}\}) *\r?$/gm;
const INDENT = /\|\s*indent\s*(?:\(\s*(?:width\s*=\s*)?(\d+)\s*(,.*?)?\)|(\d+))\s*\}\}$/;
const RESHAPES = /indent|replace|join|split|json|b64enc|quote/i;
const WRITES_LINES = /to_nice_yaml|toYaml/;
const READS_FILE = /lookup\(\s*["'][\w.]*file["']|\.Files\.Get/;
function columnsOf(tag, column) {
	const [filter, jinjaWidth, flags = "", goWidth] = INDENT.exec(tag) ?? [];
	if (RESHAPES.test(filter ? tag.replace(filter, "") : tag)) return void 0;
	const width = Number(jinjaWidth ?? goWidth ?? 0);
	return [column + (goWidth !== void 0 || /^,\s*(?:\w*first\s*=\s*)?true/i.test(flags) ? width : 0), width];
}
function losesLines([, margin = "", key, block, spaces = "", tag = ""], output) {
	const columns = columnsOf(tag, spaces.length);
	if (!columns) return false;
	const [first, rest] = columns;
	if (!output.includes("\uE000")) return Boolean(block) && first > margin.length && new RegExp(`\\n {0,${margin.length}}\\S`).test(output);
	return (block && key === "additionalTrustBundle" && (first > 0 || rest > 0 || READS_FILE.test(tag)) || WRITES_LINES.test(tag) && first > 0) && (rest < first || first <= margin.length);
}
function indenting(tag, column) {
	const written = tag.file.slice(tag);
	if (!column || !/^\{\{ *[\w.]+(?:\([^()]*\))?(?: *\| *(?!indent)\w+)* *\}\}$/.test(written)) return void 0;
	return fix(`Indent its lines by ${column}`, () => replace(tag, written.replace(/ *\}\}$/, ` | indent(${column})$&`)));
}
function outputsIn(file, { renderings }) {
	const outputs = new Map();
	for (const { text, pieces } of renderings.map(({ rendering }) => rendering)) for (const { source, start, end } of pieces.filter((piece) => !piece.isLiteral && piece.source.file === file)) outputs.set(source.start, (outputs.get(source.start) ?? "") + text.slice(start, end));
	return outputs;
}
var indentation_default = {
	id: "template/indentation",
	severity: "warning",
	explainsOutput: true,
	check({ file, evaluation }, report) {
		if (!evaluation || evaluation.isPaired) return;
		const outputs = lazy(() => outputsIn(file, evaluation));
		for (const match of file.text.matchAll(TAG_UNDER_KEY)) {
			const { 0: lines, 4: spaces = "", 5: tag = "" } = match;
			const start = match.index + lines.lastIndexOf(tag);
			const output = outputs().get(start);
			if (!output || !losesLines(match, output)) continue;
			const place = {
				file,
				start,
				end: start + tag.length
			};
			report(place, "This value has many lines, and they are not all indented under their key.", {
				consequence: "The lines fall out of the block, and the output is not the YAML that was meant.",
				help: "The spaces before a tag indent only its first line. An `indent` filter does the rest.",
				fix: evaluation.language === "jinja" ? indenting(place, spaces.length) : void 0
			});
		}
	}
};
const keysIn = memoizedWeakly(({ text }) => new Set(text.replace(/^[ \t]*#.*/gm, "").match(/(?<!\S)[A-Za-z_]\w{0,99}(?= ?[:=])/g)));
function keysOf({ sources }) {
	return new Set(sources.flatMap((file) => [...keysIn(file)]));
}
function isDefined(name, { sources, input }) {
	return sources.some((file) => keysIn(file).has(name)) && typeof input.scope.lookup(name) === "object";
}
const NAME_AS_VALUE = /^([ -]*[\w.-]+(?:: +|=)["']?)([a-z][a-z\d]*(?:_[a-z\d]+){1,9})["']? *\r?$/gm;
var missing_braces_default = {
	id: "template/missing-braces",
	severity: "warning",
	check({ file, evaluation }, report) {
		if (evaluation?.instance === void 0 || evaluation.language !== "jinja") return;
		for (const { 1: key = "", 2: name = "", index } of file.text.matchAll(NAME_AS_VALUE)) {
			if (!isDefined(name, evaluation)) continue;
			const start = index + key.length;
			report({
				file,
				start,
				end: start + name.length
			}, "This is the name of a variable, but it has no braces.", {
				consequence: "The name is written out in place of its value.",
				help: "Put it in `{{ }}`, unless a later step replaces it."
			});
		}
	}
};
const MOST_NAMES = 50;
var misspelt_variable_default = {
	id: "template/misspelt-variable",
	severity: "warning",
	check({ file, evaluation }, report) {
		if (evaluation?.instance === void 0) return;
		const missing = evaluation.renderings.flatMap(({ rendering }) => rendering.undefinedNames);
		for (const { name, place, siblings } of missing.slice(0, MOST_NAMES)) {
			const near = nearestChoice(name, siblings?.() ?? [...keysOf(evaluation)].filter((key) => key !== name));
			if (!near || !(siblings || isDefined(near, evaluation))) continue;
			if (!place.file.slice(place).includes(name) || isPair(name, near, file.text)) continue;
			report(place, `Nothing defines ${quote(name)}, but ${quote(near)} is defined.`, {
				consequence: evaluation.language === "go" ? "Helm prints nothing for it." : "Ansible stops here, unless the run sets it.",
				help: "Spell it alike in the template and where it is set.",
				subject: name
			});
		}
	}
};
function isPair(name, near, template) {
	return name.replaceAll("s", "") === near.replaceAll("s", "") && template.split(/\W+/).includes(near);
}
const JINJA_REPAIRS = [
	[
		"Write `elif`",
		/(\{%[-+]? *)(?:else ?if|elsif)\b/,
		"$1elif"
	],
	[
		"Remove the inner braces",
		/(\{%[^%'"]{0,200}?)\{\{ *([\w.]+) *\}\}/,
		"$1$2"
	],
	[
		"Quote the name",
		/(\{%[-+]? *include +)([\w/-]+(?:\.[\w-]+)*\.(?:j2|ya?ml))(?= *-?%\})/,
		"$1'$2'"
	]
];
function repairOf({ file, start }) {
	const line = {
		file,
		...file.lineAround(start)
	};
	const written = file.slice(line);
	const found = JINJA_REPAIRS.find(([, slip]) => slip.test(written));
	return found && fix(found[0], () => replace(line, written.replace(found[1], found[2])));
}
var syntax_default = {
	id: "template/syntax",
	severity: "error",
	editsTags: true,
	check({ file, evaluation }, report) {
		if (evaluation?.tree.kind !== "fault" || evaluation.tree.isLimit) return;
		const { tree, language, isRendererKnown } = evaluation;
		const isJinja = language === "jinja";
		const isPlain = isJinja ? isNamedAsJinja(file.path) : /\{\{-?\s*\.Values\./.test(file.text);
		if (!(isRendererKnown || isPlain) || unmatchedTag(file.text)) return;
		report(tree.place, `${isJinja ? "Jinja" : "Go"} cannot compile the template.`, {
			help: tree.message,
			severity: isRendererKnown ? "error" : "warning",
			fix: isJinja ? repairOf(tree.place) : void 0
		});
	}
};
const UNQUOTED = /^( *pullSecret: +)(\{\{ [^{}\n]{1,300} \}\}) *\r?$/gm;
const FILE_AS_IT_IS = /^\{\{ +(?:lookup\( *["'][\w.]*\bfile["'][^|]*\)|\$?\.Files\.Get [^|]*)(?: *\| *trim)? +\}\}$/;
var unquoted_json_default = {
	id: "template/unquoted-json",
	severity: "warning",
	check({ file, evaluation }, report) {
		if (!evaluation) return;
		for (const { 1: key = "", 2: tag = "", index } of file.text.matchAll(UNQUOTED)) {
			if (!FILE_AS_IT_IS.test(tag)) continue;
			report({
				file,
				start: index + key.length,
				end: index + key.length + tag.length
			}, "The pull secret is printed from its file without quotes.", {
				consequence: "YAML takes its JSON for a map, and the installer needs text.",
				help: "Put the tag in single quotes, unless the file has quotes of its own."
			});
		}
	}
};
const SETTING = /^([ \t]*)((?:- +)?[\w./-]+:(?=\s|$)|- |\w+=|\[[\w:]+\])/;
function settingsIn({ text, pieces, branches }) {
	const armEnds = new Set(branches.map(({ end }) => end));
	const seams = new Set(branches.map(({ start }) => start).filter((start) => armEnds.has(start)));
	const startsLine = ({ isLiteral, source: { file, start } }) => isLiteral === true && !/\S/.test(file.text.charAt(start - 1));
	return pieces.filter(startsLine).flatMap(({ source: { file, start }, start: from, end }) => {
		const [, spaces = "", opening] = SETTING.exec(text.slice(from, end)) ?? [];
		if (!opening || seams.has(from)) return [];
		const written = lineBefore(file.text, start + spaces.length);
		if (written.trim()) return [];
		const place = {
			file,
			start: start + spaces.length,
			end: start + spaces.length + opening.length
		};
		const at = from + spaces.length;
		return {
			place,
			at,
			before: lineBefore(text, at),
			indent: written.length
		};
	});
}
function isJoined({ place, before }) {
	if (/^[\s-]*$|^\s*\uE000+\s*$|,\s*$|[[{][^\]}]*$/.test(before)) return false;
	return !place.file.slice(place).endsWith("=") || !/\s$/.test(before);
}
function isShifted({ at, before, indent }, parsed) {
	if (!parsed || before.trim() || before.length === indent) return false;
	const lineAt = (offset) => parsed.file.positionAt(offset).line;
	return parsed.errors.some(({ kind, place }) => kind === "yaml" && Math.abs(lineAt(place.start) - lineAt(at)) <= 1);
}
function keepingBreak({ file, start }) {
	const line = file.lineAround(start);
	const endsInTag = /[^-]%\}\r?$/.test(lineBefore(file.text, line.start - 1));
	const at = {
		file,
		start: line.start,
		end: line.start
	};
	return endsInTag ? fix("Add a blank line", () => replace(at, file.lineBreakAt(start))) : void 0;
}
function unindentingTags(file) {
	const indents = Array.from(file.text.matchAll(/^[ \t]+(?=\{%.*%\}\r?$|\{#.*#\}\r?$)/gm));
	return fix("Move the block tags to the margin", () => indents.flatMap(({ 0: spaces, index }) => replace({
		file,
		start: index,
		end: index + spaces.length
	}, "")));
}
var file_default = [
	password_default,
	private_key_default,
	pull_secret_default,
	conflict_marker_default,
	encoding_default,
	ini_default,
	limit_default,
	rule,
	template_block_default,
	yaml_default,
	indentation_default,
	missing_braces_default,
	misspelt_variable_default,
	syntax_default,
	unquoted_json_default,
	{
		id: "template/whitespace",
		severity: "warning",
		editsTags: true,
		explainsOutput: true,
		check({ evaluation }, report) {
			if (!evaluation || !(evaluation.isRendererKnown || evaluation.language === "go")) return;
			const isJinja = evaluation.language === "jinja";
			for (const { rendering, parsed } of evaluation.renderings) {
				const settings = settingsIn(rendering);
				for (const { place } of settings.filter(isJoined)) report(place, "This line is rendered at the end of the line before it.", {
					help: isJinja ? "Ansible drops the line break after a block tag, and a `-` in a tag drops all white space on its side." : "A `-` in a tag drops all white space on its side, line breaks included.",
					fix: isJinja ? keepingBreak(place) : void 0
				});
				const shifted = settings.find((setting) => isShifted(setting, parsed));
				if (!shifted) continue;
				const { place, before, indent } = shifted;
				report(place, `This line is rendered with an indentation of ${before.length}, not ${indent}.`, {
					consequence: "The output is not valid YAML.",
					help: "The spaces before a tag stay, and the white space that the tag drops after it does not.",
					fix: isJinja ? unindentingTags(place.file) : void 0
				});
			}
		}
	}
];
const PLATFORMS = [
	"alibabacloud",
	"aws",
	"azure",
	"baremetal",
	"gcp",
	"ibmcloud",
	"libvirt",
	"none",
	"external",
	"powervc",
	"openstack",
	"vsphere",
	"ovirt",
	"kubevirt",
	"powervs",
	"nutanix"
];
const WITH_REQUIRED_KEYS = [
	...PLATFORMS,
	"load-balancer",
	"pools",
	"public-cloud",
	"vip"
];
function mayBeLifted({ id, widens }, field, { fix }) {
	if (widens === "support") return true;
	if (field.isUnset) return WITH_REQUIRED_KEYS.some((area) => id.startsWith(`${area}/`));
	return widens === "names" && !fix;
}
function inNewerRelease(rule, field, details) {
	if ((details.severity ?? rule.severity) !== "error" || !mayBeLifted(rule, field, details)) return details;
	const consequence = "The newest release that shiftlint knows refuses this, but yours may not.";
	return {
		__proto__: Object.prototype,
		...details,
		severity: "warning",
		consequence
	};
}
const REFUSALS = {
	installer: "The installer stops on this.",
	agent: "The agent-based installer stops on this.",
	assisted: "The assisted service refuses this, so the install never starts.",
	metal: "The hub refuses the BareMetalHost.",
	hypershift: "HyperShift marks the cluster as invalid, and does not create it.",
	master: "The master will not start."
};
const CONSUMERS = Object.keys(REFUSALS);
function isReadBy({ consumers }, consumer, target) {
	const reads = consumers[consumer];
	return typeof reads === "function" ? reads(target) : reads === true;
}
function isRead(subject, target) {
	return CONSUMERS.some((consumer) => isReadBy(subject, consumer, target));
}
function mayHaveRelented(subject, consumer, releases, target) {
	return consumer === "assisted" && !releases.endsWith("+") && !isReadBy(subject, "agent", target);
}
function refuserOf(subject, refusedBy, target) {
	return CONSUMERS.find((consumer) => {
		const releases = refusedBy[consumer];
		if (!releases || !isReadBy(subject, consumer, target)) return false;
		return releases === "all" || target.isRelease(releases) && !mayHaveRelented(subject, consumer, releases, target);
	});
}
function resolved({ refusedBy, ...details }, subject, target) {
	if (!refusedBy) return details;
	const refuser = refuserOf(subject, refusedBy, target);
	if (refuser) return {
		__proto__: Object.prototype,
		...details,
		severity: "error",
		consequence: REFUSALS[refuser]
	};
	return details.consequence ? {
		__proto__: Object.prototype,
		...details,
		severity: details.severity ?? "warning"
	} : void 0;
}
function withRefusals(...checks) {
	const reportsOn = gathered((subject, context) => {
		for (const check of checks) check(subject, context);
	});
	return (subject, context) => reportsOn(subject, context).forEach(([field, problem, stated = {}]) => {
		const details = resolved(stated, subject, context.target);
		if (details) context.report(field, problem, details);
	});
}
function patternFormat(pattern, expected, repair) {
	return {
		expected,
		test: (text) => pattern.test(text),
		repair
	};
}
const LABELS = /^(?:(?!-)[a-z\d-]+(?<!-)(?:\.(?!$)|$))+$/;
const lowerCase = (text) => text.trim().toLowerCase();
const DNS_SUBDOMAIN = {
	expected: `a DNS name of at most 253 lower-case letters, digits, dots and inner hyphens`,
	test: (text) => text.length <= 253 && LABELS.test(text),
	repair: lowerCase
};
const DOMAIN_NAME = {
	__proto__: Object.prototype,
	...DNS_SUBDOMAIN,
	test: (text) => DNS_SUBDOMAIN.test(text.replace(/\.$/, ""))
};
const HOST = {
	expected: "a lower-case host name or an IP address, with no scheme, port or path",
	test: (text) => DNS_SUBDOMAIN.test(text) || parseAddress(text) !== void 0,
	repair: (text) => lowerCase(text).replace(/^https?:\/\/|(?::443)?(?:\/|\/sdk)?$/g, "")
};
const DASHED_UUID = "[\\da-fA-F]{8}(?:-[\\da-fA-F]{4}){3}-[\\da-fA-F]{12}";
const UUID = patternFormat(new RegExp(`^(?:(?:urn:uuid:)?${DASHED_UUID}|.${DASHED_UUID}.|[\\da-f]{32})$`, "i"), "a UUID");
function spellingOf({ value, text }) {
	return value?.kind === "unknown" ? value.spelling : text;
}
function isSurelyWrong(field, nearChoice) {
	return !field.isUnknown || nearChoice !== void 0 && squeezed(nearChoice) === squeezed(spellingOf(field) ?? "");
}
const SET = (field) => field.isSet;
const UNSET = (field) => field.isUnset;
function not(...values) {
	return (field) => !field.isUnknown && !values.includes(field.scalar ?? null);
}
const SWITCH_WORDS = {
	true: "Enabled",
	yes: "Enabled",
	on: "Enabled",
	false: "Disabled",
	no: "Disabled",
	off: "Disabled"
};
function fieldAt(scope, path) {
	return path.startsWith("/") ? topOf(scope).get(path.slice(1)) : scope.get(path);
}
function topOf(field) {
	return field.parent ? topOf(field.parent) : field;
}
function pathName(path) {
	return path.replace(/^\//, "");
}
function choicesByRelease(choices) {
	const byRange = {};
	for (const [choice, range] of choices) (byRange[range] ??= []).push(choice);
	return byRange;
}
function folded(text, row) {
	return row.ignoreCase ? String(text).toLowerCase() : String(text);
}
function isAmong(text, choices, row) {
	if (choices.includes(text)) return true;
	if (!row.ignoreCase) return choices.includes(Number(text)) && String(Number(text)) === text;
	return choices.some((choice) => folded(choice, row) === folded(text, row));
}
function numberOf({ number, text }) {
	return number ?? (text === void 0 ? NaN : Number(text));
}
function beyond(field, demand, limit) {
	return {
		text: `is ${field.shown}, but must be ${demand} ${limit}`,
		offers: choiceOf$1(field, [limit])
	};
}
function oneOf(choices, { field, row }) {
	const text = spellingOf(field);
	if (text === void 0 || isAmong(text, choices, row)) return void 0;
	const words = choices.filter((choice) => typeof choice === "string");
	const meant = words.find((word) => word === row.aliases?.[text.toLowerCase()]) ?? nearestChoice(text, words);
	if (!isSurelyWrong(field, meant)) return void 0;
	const shown = field.isUnknown ? quote(text) : field.shown;
	if (meant) return {
		text: `is ${shown}, which should be ${quote(meant)}`,
		meant
	};
	return {
		text: `is ${shown}, but must be ${quoteSome(choices)}`,
		offers: offersAmong(choices, field)
	};
}
function oneOfByRelease(byRange, trial) {
	const { field, row, target } = trial;
	const { text } = field;
	const ranges = rangesOf(byRange);
	const choicesIn = (range) => byRange[range] ?? [];
	const knownIn = ranges.filter((range) => text !== void 0 && isAmong(text, choicesIn(range), row));
	if (knownIn.some((range) => target.isRelease(range))) return void 0;
	if (!knownIn.length && !oneOf(ranges.flatMap(choicesIn), trial)) return void 0;
	const choices = ranges.filter((range) => target.isRelease(range)).flatMap(choicesIn);
	if (!knownIn.length || row.aliases?.[text?.toLowerCase() ?? ""]) return oneOf(choices, trial);
	return {
		text: `is ${field.shown}, which only OpenShift ${knownIn.join(", ")} knows`,
		offers: offersAmong(choices, field)
	};
}
function needs(isMissing) {
	return (paths, { scope }) => {
		const missing = [paths].flat().filter((path) => isMissing(fieldAt(scope, path)));
		return missing.length > 0 && {
			text: `needs ${quoteAll(missing.map(pathName), "and")} to be set too`,
			onKey: true
		};
	};
}
function listOfText(_, { field }) {
	const isList = field.value?.kind === "list";
	const items = isList ? field.children : [field];
	if (isList && items.every((item) => item.isUnknown || typeof item.scalar === "string")) return void 0;
	const texts = items.flatMap((item) => item.text ?? []);
	const mayHoldSeveral = texts.some((text) => /^[[{(]/.test(text) || /[\s,]/.test(text) && !/[=<]/.test(text));
	const isClear = texts.length === items.length && !mayHoldSeveral;
	return {
		text: isList ? "must hold only strings" : `is ${field.shown}, but must be a list of strings`,
		fix: isClear ? fix("Make it a list of strings", set(field, texts)) : void 0
	};
}
function itemAround(field) {
	return [field, field.parent].find((each) => typeof each?.step === "number");
}
const JUDGES = {
	required: () => false,
	forbidden: (_, { field }) => ({
		text: "must not be set",
		onKey: true,
		offers: [removalOf(field)]
	}),
	is: (kind, { field }) => field.value?.kind !== (kind === "list" ? "list" : "map") && { text: `must be a ${kind}` },
	listOfText,
	oneOf,
	oneOfByRelease,
	noneOf: (choices, { field, row }) => field.text !== void 0 && isAmong(field.text, choices, row) && { text: `must not be ${field.shown}` },
	format: ({ test, expected, repair }, { field }) => {
		if (field.text === void 0 || test(field.text)) return false;
		const repaired = repair?.(field.text);
		const meant = repaired !== void 0 && test(repaired) ? repaired : void 0;
		return {
			text: `is ${field.shown}, but must be ${expected}`,
			meant
		};
	},
	keyFormat: ({ test, expected }, { field }) => !hasHole(field.name) && !test(field.name) && {
		text: `is refused as a key, which must be ${expected}`,
		onKey: true,
		offers: [removalOf(field)]
	},
	min: (min, { field }) => numberOf(field) < min && beyond(field, "at least", min),
	max: (max, { field }) => numberOf(field) > max && beyond(field, "at most", max),
	multipleOf: (step, { field }) => Math.abs(numberOf(field) % step) > 0 && { text: `is ${field.shown}, but must be a multiple of ${step}` },
	minLength: (min, { field: { text } }) => text !== void 0 && text.length < min && { text: `has ${text.length} characters, but needs at least ${min}` },
	maxLength: (max, { field: { text } }) => text !== void 0 && text.length > max && { text: `has ${text.length} characters, but may have at most ${max}` },
	minItems: (min, { field: { count } }) => count !== void 0 && count < min && { text: `needs at least ${min} entries, but has ${count}` },
	maxItems: (max, { field: { children } }) => children.length > max && {
		text: `has ${children.length} entries, but may have at most ${max}`,
		offers: children.length === max + 1 && max < 3 ? children.toReversed().map(removalOf) : []
	},
	needs: needs((field) => field.isUnset),
	needsDefined: needs((field) => field.isAbsent),
	excludes: (paths, { field, scope, row }) => {
		const other = [paths].flat().map((path) => fieldAt(scope, path)).find((each) => each.isSet && !isZero(each, row));
		return other && {
			text: `cannot be set together with ${other.label}`,
			related: { [other.label]: other },
			onKey: true,
			offers: [field, other].map(removalOf)
		};
	},
	unique: (_, { field, row, seen }) => {
		if (field.text === void 0 || !seen) return false;
		const first = seen.get(folded(field.text, row));
		if (!first) seen.set(folded(field.text, row), field);
		return first && {
			text: `repeats ${field.shown}, but each must be different`,
			related: { "the first use": first },
			offers: [field, first].flatMap((each) => itemAround(each) ?? []).map(removalOf)
		};
	}
};
function isZero({ scalar }, row) {
	return (scalar === 0 || scalar === false) && row.zeroIsUnset === true;
}
const JUDGED_WHEN_UNKNOWN = new Set([
	"oneOf",
	"oneOfByRelease",
	"keyFormat"
]);
function prepare(row) {
	const paths = (typeof row.at === "string" ? [row.at] : row.at).map((path) => ({
		isFromTop: path !== pathName(path),
		steps: stepsOf(pathName(path))
	}));
	const startsWithKey = paths.every(({ isFromTop, steps: [first = "*"] }) => !isFromTop && first !== "*");
	return {
		row,
		paths,
		demands: Object.keys(row).filter((name) => name in JUDGES).map((name) => ({
			judge: JUDGES[name],
			demand: row[name],
			takesUnknown: JUDGED_WHEN_UNKNOWN.has(name)
		})),
		keys: startsWithKey && !row.required ? paths.flatMap(({ steps }) => steps.slice(0, 1)) : void 0,
		when: row.when,
		isRequired: row.required === true,
		isUnique: row.unique === true
	};
}
function mayApply({ keys }, { value }) {
	if (!keys || value?.kind !== "map") return true;
	for (const key of keys) if (value.entries.get(key)) return true;
	return false;
}
function table(scopesOf, rows) {
	let prepared;
	return (cluster, context) => {
		let seenByRow;
		for (const scope of scopesOf(cluster, context.target)) for (const each of prepared ??= rows.map(prepare)) {
			if (!mayApply(each, scope)) continue;
			const { row } = each;
			const seen = each.isUnique ? seenByRow?.get(row) ?? new Map() : void 0;
			if (seen && row.at === "") (seenByRow ??= new Map()).set(row, seen);
			checkRow(each, scope, cluster, context, seen);
		}
	};
}
function within(scopesOf, pattern) {
	const steps = stepsOf(pattern);
	return (cluster, target) => {
		const fields = [];
		for (const scope of scopesOf(cluster, target)) scope.follow(steps, false, fields);
		return fields.filter((field) => field.isPresent);
	};
}
function checkRow({ row, paths, demands, when, isRequired }, scope, cluster, context, seen) {
	const { target } = context;
	const fields = [];
	for (const { isFromTop, steps } of paths) (isFromTop ? topOf(scope) : scope).follow(steps, isRequired, fields);
	let applies;
	for (const field of fields) {
		if (typeof when === "object" && !(applies ??= holds(when, scope))) return;
		const trial = {
			field,
			scope,
			row,
			target,
			seen
		};
		const violation = violationOf(trial, demands);
		if (!violation) continue;
		if (typeof when === "function" && !(applies ??= when(scope, cluster))) return;
		if (row.releases && !target.isRelease(row.releases) || row.methods && !target.isMethod(...row.methods)) return;
		reportViolation(violation, trial, context);
	}
}
function respelling(field, meant, scope, { repeatedIn = [] }) {
	const { title, changes } = setTo(field, meant);
	const written = field.text ?? meant;
	const repeats = repeatedIn.flatMap((path) => (path === pathName(path) ? scope : topOf(scope)).existing(pathName(path))).flatMap((each) => each.isWritten && each.text?.startsWith(written) ? set(each, meant + each.text.slice(written.length).toLowerCase()) : []);
	return {
		title: repeats.length ? `${title}, here and where it is repeated` : title,
		changes: [...changes, ...repeats]
	};
}
function reportViolation({ text, meant, ...details }, { field, scope, row }, context) {
	const cause = typeof row.when === "object" ? causeOf(row.when, scope, row.at) : void 0;
	const problem = `${field.label} ${text}${cause?.text ?? ""}.`;
	const severity = severityOf(row, context.target) ?? context.severity;
	const { help, consequence = severity === "error" ? "The install fails on this." : void 0 } = row;
	const own = meant === void 0 ? details.fix : respelling(field, meant, scope, row);
	const fix = row.fixTo === void 0 ? own ?? row.fix?.(field, scope) : setTo(field, row.fixTo);
	const stated = typeof row.offers === "function" ? row.offers(field, scope) : row.offers && choiceOf$1(field, row.offers);
	const related = cause?.field && { [`the setting of ${cause.field.label}`]: cause.field };
	context.report(field, problem, {
		consequence,
		help,
		related,
		severity,
		...details,
		fix,
		offers: stated ?? details.offers
	});
}
function severityOf({ severity, refusedIn }, target) {
	if (!refusedIn) return severity;
	return target.isRelease(refusedIn) ? "error" : "warning";
}
function violationOf(trial, demands) {
	const { field, row } = trial;
	if (field.isUnset && !(row.emptyListIsSet && field.value?.kind === "list") || isZero(field, row)) return row.required && {
		text: `must be set${row.oneOf ? ` to ${quoteAll(row.oneOf)}` : ""}`,
		offers: offersAmong(row.oneOf ?? [], field)
	};
	for (const { judge, demand, takesUnknown } of demands) {
		const violation = (takesUnknown || !field.isUnknown) && judge(demand, trial);
		if (violation) return violation;
	}
}
function isMet(wanted, field) {
	if (typeof wanted === "function") return wanted(field);
	return Array.isArray(wanted) ? wanted.includes(field.scalar) : wanted === field.scalar;
}
function holds(condition, scope) {
	for (const path in condition) if (!isMet(condition[path] ?? null, fieldAt(scope, path))) return false;
	return true;
}
function causeOf(condition, scope, at) {
	const paths = Object.keys(condition);
	return {
		text: ` when ${paths.map((path) => {
			const [field, name] = [fieldAt(scope, path), quote(pathName(path))];
			if (condition[path] === UNSET || field.isUnset) return `${name} is not set`;
			if (condition[path] === SET) return `${name} is set`;
			const items = field.children.flatMap((item) => item.text ?? []);
			return `${name} is ${items.length ? quoteAll(items, "and") : field.shown}`;
		}).join(" and ")}`,
		field: paths.filter((path) => path !== at).map((path) => fieldAt(scope, path)).find((f) => f.isWritten)
	};
}
const at = "";
function installersName(plan, target) {
	return isReadBy(plan, "installer", target) ? [plan.name] : [];
}
function onPlatform(...names) {
	return (_, { platform }) => platform !== void 0 && names.includes(platform);
}
const NAME = {
	__proto__: Object.prototype,
	...DNS_SUBDOMAIN,
	expected: "made of lower-case letters, digits, dots and inner hyphens",
	repair: (text) => text.trim().toLowerCase().replaceAll("_", "-")
};
const LETTER_FIRST = patternFormat(/^\D/, "a name that starts with a letter on this platform");
const NO_DOT = patternFormat(/^[^.]*$/, "a name without dots on this platform");
const azureReserved = lazy(() => `access azure bing bizspark biztalk cortana directx dotnet dynamics excel exchange forefront groove hololens hyperv
  kinect lync msdn o365 office office365 onedrive onenote outlook powerpoint sharepoint skype visio visualstudio
  web.config xbox`.split(/\s+/));
const AZURE_TRADEMARK = /^login|microsoft|windows/;
const AZURE_NAME = {
	expected: "free of the words that Azure reserves: `login` at the start, `microsoft`, `windows`, or a product name alone",
	test: (text) => !AZURE_TRADEMARK.test(text) && !azureReserved().includes(text)
};
function hyphenated(name) {
	const words = name.text?.toLowerCase().match(/[a-z\d]+/g);
	return words ? choiceOf$1(name, [words.join("-")]) : [];
}
var name_default = {
	id: "cluster/name",
	severity: "error",
	releases: "4.1+",
	check: table(installersName, [
		{
			at,
			required: true,
			format: NAME,
			offers: hyphenated
		},
		{
			at,
			maxLength: 54,
			releases: "4.2+"
		},
		{
			at,
			maxLength: 14,
			when: onPlatform("openstack"),
			releases: "4.2-4.9"
		},
		{
			at,
			maxLength: 14,
			when: onPlatform("ovirt"),
			releases: "4.7-4.11"
		},
		{
			at,
			format: LETTER_FIRST,
			when: onPlatform("gcp"),
			releases: "4.3+"
		},
		{
			at,
			format: LETTER_FIRST,
			when: onPlatform("azure"),
			releases: "4.4+"
		},
		{
			at,
			format: AZURE_NAME,
			when: onPlatform("azure"),
			releases: "4.22+"
		},
		{
			at,
			format: AZURE_NAME,
			when: (name, plan) => plan.platform === "azure" && AZURE_TRADEMARK.test(name.text ?? ""),
			releases: "4.2-4.21",
			severity: "warning",
			consequence: "Azure will refuse the public names that are made from it."
		},
		{
			at,
			format: NO_DOT,
			offers: hyphenated,
			when: onPlatform("openstack"),
			releases: "4.6+"
		},
		{
			at,
			format: NO_DOT,
			offers: hyphenated,
			when: onPlatform("baremetal", "nutanix", "powervc", "vsphere"),
			releases: "4.11+"
		},
		{
			at,
			format: NO_DOT,
			offers: hyphenated,
			when: (_, { platform, vips }) => platform === "openstack" || vips.some(({ holder }) => holder.isSet),
			severity: "warning",
			consequence: "A dot breaks the settings of keepalived, which serves the virtual addresses."
		}
	])
};
function sharedTable(fieldsOf, rows) {
	const checks = rows.map((row) => ({
		refusedBy: row.refusedBy,
		check: table((fields) => fields, [row])
	}));
	return (subject, context) => {
		const fields = fieldsOf(subject).filter((field) => field !== void 0);
		if (!fields.length) return;
		for (const { refusedBy, check } of checks) {
			const report = (field, problem, details) => context.report(field, problem, {
				__proto__: Object.prototype,
				...details,
				refusedBy
			});
			check(fields, reportingTo(context, report, refusedBy ? "warning" : context.severity));
		}
	};
}
const checkForm = sharedTable(({ networks: { machine, service, pod, ingress } }) => [
	machine,
	service,
	pod,
	ingress
].filter(({ isComplete }) => !isComplete).flatMap(({ entries }) => entries.map(({ cidr }) => cidr)), [{
	at: "",
	format: CIDR,
	refusedBy: {
		installer: "all",
		assisted: "all",
		hypershift: "all",
		master: "all"
	}
}]);
const SMALLEST_NETWORK = 8n;
function isHostAddress(cidr = "") {
	return (parseAddress(cidr.split("/")[0])?.first ?? 0n) % SMALLEST_NETWORK !== 0n;
}
function startingThere(cidr = "", prefix) {
	const [address] = cidr.split("/");
	return Array.from({ length: ADDRESS_BITS[6] - prefix }, (_, index) => `${address}/${prefix + index + 1}`).filter((each) => parseCidr(each)?.isAligned).slice(0, 1);
}
function checkFirstAddress({ ranges }, { report }) {
	for (const network of ranges()) {
		const { field, role, prefix, first, isAligned } = network;
		if (!isAligned) {
			const isHost = isHostAddress(field.text);
			const rounded = `Write ${quote(formatCidr(network))} for the /${prefix} around that address`;
			report(field, `The ${role} network ${field.shown} has host bits set.`, {
				refusedBy: { installer: "all" },
				consequence: "It will be rounded down or refused.",
				help: `${rounded}${isHost ? "" : ", or lengthen the prefix if the network starts there"}.`,
				fix: isHost ? setTo(field, formatCidr(network)) : void 0,
				offers: choiceOf$1(field, [formatCidr(network), ...startingThere(field.text, prefix)])
			});
		} else if (first === 0n) report(field, `The ${role} network ${field.shown} names no address.`, {
			refusedBy: { installer: "all" },
			help: "Give the range that is really in use."
		});
	}
}
function checkBlankEntries({ networks, platform, mayHaveOwnLoadBalancer }, { report }) {
	const needsVipNetwork = (platform === "baremetal" || platform === "openstack") && !mayHaveOwnLoadBalancer;
	for (const { role, list, entries } of [
		networks.machine,
		networks.pod,
		networks.service
	]) {
		const blanks = entries.filter(({ cidr }) => cidr.isUnset);
		const fails = role === "service" || role === "machine" && needsVipNetwork && blanks.length === list.count;
		for (const { cidr } of blanks) report(cidr, `An entry of ${list.label} has no CIDR.`, {
			severity: fails ? "error" : "warning",
			consequence: fails ? "The install fails on this." : "The cluster gets an empty network."
		});
	}
}
var cidr_default = {
	id: "network/cidr",
	severity: "error",
	check: withRefusals(checkForm, checkFirstAddress, checkBlankEntries)
};
function positionOf({ family }, address) {
	return family === 4 ? address : address + 2n ** 32n;
}
function holderOf(range, from) {
	return !from || contains(from.network, range) ? from : holderOf(range, from.outer);
}
var CidrList = class {
	#items;
	#sorted = [];
	#starts = [];
	constructor(items) {
		this.#items = items;
		const numbered = items.map((network, index) => ({
			network,
			index
		}));
		for (const { network, index } of numbered.sort((a, b) => byAddress(a.network, b.network))) {
			const outer = holderOf(network, this.#sorted.at(-1));
			if (outer?.network.prefix === network.prefix) continue;
			this.#sorted.push({
				network,
				outer,
				earliest: Math.min(index, outer?.earliest ?? index)
			});
			this.#starts.push(positionOf(network, network.first));
		}
	}
	#lastUpTo(range) {
		const index = lastIndexAtOrBefore(this.#starts, positionOf(range, range.last));
		return index < 0 ? void 0 : this.#sorted[index];
	}
	around(range) {
		const holder = holderOf(range, this.#lastUpTo(range));
		return holder && this.#items[holder.earliest];
	}
	overlaps(range) {
		for (let each = this.#lastUpTo(range); each; each = each.outer) if (overlaps(each.network, range)) return true;
		return false;
	}
};
function byAddress(a, b) {
	return a.family - b.family || Number(a.first - b.first) || a.prefix - b.prefix;
}
function networkIn(field, role, hostPrefix) {
	const cidr = parseCidr(field.text);
	return cidr ? [{
		role,
		field,
		hostPrefix,
		...cidr
	}] : [];
}
var Networks = class Networks {
	role;
	list;
	entries;
	known;
	isComplete;
	#ranges;
	constructor(role, list, entries) {
		this.role = role;
		this.list = list;
		this.entries = entries;
		this.known = entries.flatMap(({ cidr, hostPrefix }) => networkIn(cidr, role, hostPrefix));
		this.isComplete = this.known.length > 0 && this.known.length === entries.length && list.count !== void 0;
	}
	get families() {
		return this.isComplete ? [...new Set(this.known.map(({ family }) => family))] : [];
	}
	get #searchable() {
		return this.#ranges ??= new CidrList(this.known);
	}
	around(range) {
		return this.#searchable.around(range);
	}
	overlaps(range) {
		return this.#searchable.overlaps(range);
	}
	excludes(range) {
		return this.isComplete && !this.around(range);
	}
	firstOnly() {
		return new Networks(this.role, this.list, this.entries.slice(0, 1));
	}
	nodeCapacity(family) {
		const spareBits = this.known.filter((network) => network.family === family).map(({ hostPrefix, prefix }) => (hostPrefix?.number ?? NaN) - prefix);
		return this.isComplete && spareBits.every((bits) => bits >= 0) ? spareBits.reduce((sum, bits) => sum + 2 ** bits, 0) : void 0;
	}
};
function describeNetwork({ role, field }) {
	return `the ${field.isWritten ? "" : "default "}${role} network ${field.shown}`;
}
function quoteNetworks({ known }) {
	return quoteAll(known.map(formatCidr), "and");
}
function relatedNetwork(network) {
	return network ? { [`the ${network.role} network`]: network.field } : {};
}
function internalNetworksOf(networks) {
	return new CidrList(networks.filter(({ role }) => role !== "machine"));
}
function overlapsIn(networks) {
	const sorted = networks.map((network, index) => ({
		index,
		...network
	})).sort(byAddress);
	const pairs = [];
	let outer;
	for (const network of sorted) if (!outer || !overlaps(outer, network)) outer = network;
	else pairs.push(outer.index < network.index ? [outer, network] : [network, outer]);
	return pairs;
}
const RANGES = {
	pod: {
		4: [
			"10.128.0.0/14",
			"10.132.0.0/14",
			"172.20.0.0/14"
		],
		6: ["fd01::/48", "fd03::/48"]
	},
	service: {
		4: [
			"172.30.0.0/16",
			"172.31.0.0/16",
			"10.224.0.0/16"
		],
		6: ["fd02::/112", "fd04::/112"]
	}
};
const searchable = memoizedLatest((networks) => new CidrList(networks));
function relocationsOf(networks, taken) {
	const isFree = (text) => {
		const range = parseCidr(text);
		return range !== void 0 && !searchable(taken).overlaps(range);
	};
	return networks.flatMap(({ role, family, field }) => {
		const free = RANGES[role]?.[family].find(isFree);
		return free ? fix(`Move the ${role} network to ${quote(free)}`, set(field, free)) : [];
	});
}
const DOCKER = "172.17.0.0/16";
const PODMAN = "10.88.0.0/16";
const help$1 = "Choose another range.";
function clashOf(runtime, bridge, network) {
	if (!bridge || !overlaps(network, bridge)) return void 0;
	return `${runtime}'s bridge takes ${quote(formatCidr(bridge))}, and ${describeNetwork(network)} overlaps it.`;
}
function checkUsualBridges({ ranges, platform }, { report }) {
	for (const network of ranges()) {
		const docker = clashOf("Docker", parseCidr(DOCKER), network);
		const podman = clashOf("Podman", parseCidr(PODMAN), network);
		if (docker) report(network.field, docker, {
			refusedBy: { installer: platform === "libvirt" ? "all" : "4.1-4.5" },
			consequence: "A machine that runs Docker cannot reach those addresses.",
			help: help$1,
			offers: relocationsOf([network], ranges())
		});
		else if (podman) report(network.field, podman, {
			consequence: "Nodes lose those addresses once a container uses it.",
			help: help$1
		});
	}
}
function checkOwnBridge({ ranges }, options, { report }) {
	if (options.isUnknown && options.isWritten) return;
	const bridge = parseCidr(/--bip[= ]+([\d./]+)/.exec(options.text ?? "")?.[1]) ?? parseCidr(DOCKER);
	for (const network of ranges()) {
		const problem = clashOf("Docker", bridge, network);
		const field = network.field.isWritten ? network.field : options;
		if (problem) report(field, problem, {
			consequence: "The SDN will not start on the nodes.",
			help: help$1,
			offers: relocationsOf([network], ranges())
		});
	}
}
var container_bridge_default = {
	id: "network/container-bridge",
	severity: "warning",
	yieldsTo: ["network/cidr", "network/overlap"],
	check: withRefusals((plan, context) => {
		const { dockerOptions } = plan.networks;
		if (dockerOptions) checkOwnBridge(plan, dockerOptions, context);
		else checkUsualBridges(plan, context);
	})
};
var equal_host_prefixes_default = {
	id: "network/equal-host-prefixes",
	severity: "error",
	yieldsTo: ["network/host-prefix"],
	releases: "4.1+",
	check: withRefusals(({ networks: { pod, plugin } }, { report }) => {
		const [first, ...rest] = pod.known.flatMap(({ family, hostPrefix }) => family === 4 && hostPrefix || []).filter((field) => !field.isUnknown);
		for (const field of rest.filter(({ number }) => number && number !== first?.number)) report(field, `${field.label} is ${field.shown} here but not in the first IPv4 pod network.`, {
			refusedBy: { installer: "4.19+" },
			consequence: plugin.text === "OVNKubernetes" ? "Their pods cannot reach each other." : void 0,
			help: "Use one value for all.",
			related: { "the first prefix length": first },
			offers: first?.number && field.number ? [...choiceOf$1(field, [first.number]), ...choiceOf$1(first, [field.number])] : []
		});
	})
};
function isAssisted(plan, target) {
	return isReadBy(plan, "assisted", target);
}
function whereAssisted(...checks) {
	return onlyIf(isAssisted, withRefusals(...checks));
}
function mayKnowOfLoadBalancer(plan, target) {
	return plan.mayHaveOwnLoadBalancer && !isReadBy(plan, "agent", target);
}
function needsMachineNetwork(plan, target) {
	return plan.replicas.master.count === 1 || plan.knownVips().length > 0 && !mayKnowOfLoadBalancer(plan, target);
}
function usesHostPrefix({ networks: { plugin } }) {
	return plugin.isUnset || plugin.text === "OVNKubernetes" || plugin.text === "OpenShiftSDN";
}
function hostPrefixReleases(plan) {
	return usesHostPrefix(plan) ? "all" : "4.12-4.13";
}
var families_default = {
	id: "network/families",
	severity: "error",
	yieldsTo: ["network/ipv6-support"],
	releases: "4.1+",
	check: withRefusals((plan, { report, target }) => {
		const { machine, service, pod } = plan.networks;
		const wanted = service.families;
		const related = { "the service networks": service.list };
		for (const { role, list, families } of [machine, pod]) {
			const missing = wanted.find((family) => !families.includes(family));
			const isObtained = role === "machine" && missing === 6 && (plan.platform ?? "aws") === "aws";
			if (!families.length || !wanted.length || isObtained) continue;
			if (missing) {
				const isCompared = role === "pod" || wanted.length > 1 || needsMachineNetwork(plan, target);
				report(list, `${service.list.label} has an IPv${missing} network, but ${list.label} has none.`, {
					refusedBy: {
						installer: wanted.length > 1 ? "all" : void 0,
						assisted: isCompared ? "all" : void 0
					},
					consequence: "The install fails without one.",
					related
				});
			} else if (families.length > wanted.length) report(list, `${list.label} is dual-stack, but ${service.list.label} is not.`, {
				refusedBy: { assisted: "all" },
				consequence: role === "pod" ? "The network operator refuses this." : void 0,
				help: "Give both the same IP families.",
				related
			});
		}
	})
};
const EITHER_ORDER = {
	baremetal: "4.13+",
	vsphere: "4.14+",
	openstack: "4.15+",
	powervc: "4.15+",
	none: "4.19+",
	external: "4.19+"
};
function mayLead(family, { platform, networks: { ipFamily } }, target) {
	if (!platform || ipFamily?.isUnknown) return true;
	if (platform === "azure" && target.isRelease("4.23+")) return true;
	if (ipFamily?.text === "DualStackIPv6Primary" && (platform === "aws" || platform === "azure")) return family === 6 || platform === "azure";
	const releases = EITHER_ORDER[platform];
	return family === 4 || target.isRelease("4.1-4.7") || releases !== void 0 && target.isRelease(releases);
}
function exchange(first, other) {
	const prefixes = first.hostPrefix && other.hostPrefix ? [swap(first.hostPrefix, other.hostPrefix)] : [];
	return fix(`Put the IPv${other.family} network first`, swap(first.field, other.field), ...prefixes);
}
const IPV4_FIRST_IF_ASSISTED = new Set([
	"external",
	"nutanix",
	"vsphere"
]);
function refusalOf$1(family, plan, target) {
	if (!mayLead(family, plan, target)) return { installer: "all" };
	if (family === 4) return {};
	const { service, pod, machine } = plan.networks;
	return { assisted: [
		machine,
		service,
		pod
	].some(({ families }) => families[0] === 4) || IPV4_FIRST_IF_ASSISTED.has(plan.platform) ? "all" : "4.12-4.20" };
}
var family_order_default = {
	id: "network/family-order",
	severity: "error",
	widens: "support",
	yieldsTo: ["network/ipv6-support"],
	releases: "4.1+",
	check: withRefusals((plan, { report, target }) => {
		const { machine, service, pod } = plan.networks;
		if (service.families.length < 2) return;
		for (const { list, known, isComplete } of [
			machine,
			service,
			pod
		]) {
			const first = known[0];
			const other = known.find(({ family }) => family !== first?.family);
			if (!isComplete || !first || !other) continue;
			report(first.field, `${list.label} starts with IPv${first.family}, but here IPv${other.family} must come first.`, {
				refusedBy: refusalOf$1(first.family, plan, target),
				related: { [`the IPv${other.family} network`]: other.field },
				fix: exchange(first, other)
			});
		}
	})
};
function addressesIn(plan) {
	const used = [];
	const add = (field) => used.push({
		field,
		host: field.text
	});
	const hosts = plan.hosts();
	for (const { addresses } of hosts) for (const { field, text } of addresses) used.push({
		field,
		host: text
	});
	plan.bootstrapAddresses.forEach(add);
	for (const { gateways } of hosts) gateways.forEach(add);
	for (const { network } of hosts) network.existing("dns-resolver.config.server.*").forEach(add);
	for (const other of plan.otherAddresses()) used.push(other);
	for (const { items } of plan.vips) items.forEach(add);
	return used.concat(plan.endpoints());
}
function worstAddressesIn(plan) {
	const { machine } = plan.networks;
	const internal = lazy(() => internalNetworksOf(plan.ranges().filter((each) => each.role !== "ingress" && !machine.overlaps(each))));
	const worst = new Map();
	for (const used of addressesIn(plan)) {
		const address = parseAddress(used.host);
		const network = address && internal().around(address);
		if (!network || worst.get(network)?.isOnNode) continue;
		if (used.isOnNode || !worst.has(network)) worst.set(network, used);
	}
	return worst;
}
var host_address_default = {
	id: "network/host-address",
	severity: "warning",
	yieldsTo: ["vip/machine-network"],
	check(plan, { report }) {
		for (const [network, { field, host = "", isOnNode }] of worstAddressesIn(plan)) report(field, `The address ${quote(host)} lies in ${describeNetwork(network)}.`, {
			consequence: isOnNode ? "The SDN gives this node no subnet, so it never becomes ready." : "Nodes will route it into the cluster and never reach it.",
			help: "Move that network.",
			related: relatedNetwork(network),
			offers: relocationsOf([network], plan.ranges()),
			severity: isOnNode ? "error" : "warning"
		});
	}
};
const IPV6_HOST_PREFIX = 64;
const USUAL_HOST_PREFIX = 23;
const USUAL_POD_PREFIX = 14;
const ROOMY_POD_PREFIX = 16;
const LONGEST_FOR_ASSISTED = 25;
const FEWEST_HOST_BITS = 2;
function agentRefusals(plan) {
	return {
		agent: "4.20+",
		assisted: hostPrefixReleases(plan)
	};
}
const firstPrefixIn = memoizedLatest(({ known }) => known.find(({ family, hostPrefix }) => family === 4 && (hostPrefix?.number ?? 0) > 0)?.hostPrefix?.number);
function missingPrefixOf(network, { networks }) {
	return firstPrefixIn(networks.pod) ?? (network.prefix <= ROOMY_POD_PREFIX ? USUAL_HOST_PREFIX : void 0);
}
function checkHostPrefix(network, plan, { report }) {
	const field = network.hostPrefix;
	if (!field || field.isUnknown) return;
	const prefix = field.number ?? 0;
	const only = network.family === 6 ? setTo(field, IPV6_HOST_PREFIX) : void 0;
	if (prefix <= 0) {
		const isNeeded = prefix < 0 || plan.networks.plugin.isSet && usesHostPrefix(plan);
		const missing = missingPrefixOf(network, plan);
		report(field, `There is no positive ${field.label} for ${describeNetwork(network)}.`, {
			refusedBy: isNeeded ? { installer: "all" } : {
				installer: "4.1-4.5",
				...agentRefusals(plan)
			},
			help: "Give the prefix length of each node's share.",
			fix: only ?? (missing === void 0 ? void 0 : setTo(field, missing)),
			offers: choiceOf$1(field, [USUAL_HOST_PREFIX, LONGEST_FOR_ASSISTED].filter((each) => each > network.prefix))
		});
	} else if (prefix < network.prefix) report(field, `A /${prefix} for each node cannot be cut from ${describeNetwork(network)}.`, {
		refusedBy: { installer: "all" },
		help: `Raise ${field.label} or widen the network.`,
		related: relatedNetwork(network),
		fix: only,
		offers: network.prefix < USUAL_HOST_PREFIX ? choiceOf$1(field, [USUAL_HOST_PREFIX]) : choiceOf$1(network.field, [`${network.field.text?.split("/")[0]}/${USUAL_POD_PREFIX}`])
	});
	else if (network.family === 6) {
		if (prefix === IPV6_HOST_PREFIX) return;
		report(field, `${field.label} is ${prefix}, but must be ${IPV6_HOST_PREFIX} for an IPv6 network.`, {
			refusedBy: { installer: "4.6+" },
			fix: only
		});
	} else if (prefix > LONGEST_FOR_ASSISTED) {
		const isEmpty = prefix > ADDRESS_BITS[4] - FEWEST_HOST_BITS;
		const room = isEmpty ? "no" : "too few";
		report(field, `${field.label} is ${prefix}, which leaves a node ${room} addresses for pods.`, {
			refusedBy: agentRefusals(plan),
			severity: "error",
			consequence: isEmpty ? "The network operator refuses this." : void 0,
			help: `Use at most ${LONGEST_FOR_ASSISTED}; the usual value is ${USUAL_HOST_PREFIX}.`,
			offers: choiceOf$1(field, [USUAL_HOST_PREFIX, LONGEST_FOR_ASSISTED])
		});
	}
}
function checkHostBits$1(hostBits, network, { report }) {
	if (hostBits.text === void 0) return;
	const bits = Number(hostBits.text);
	if (!Number.isInteger(bits) || bits < FEWEST_HOST_BITS) {
		const wanted = `a whole number of host bits, at least ${FEWEST_HOST_BITS}`;
		report(hostBits, `${hostBits.label} is ${hostBits.shown}, but must be ${wanted}.`, { refusedBy: { master: "all" } });
	} else if (network && bits > ADDRESS_BITS[network.family] - network.prefix) {
		const meant = ADDRESS_BITS[network.family] - bits;
		const isPrefixLength = hostBits.isWritten && meant >= FEWEST_HOST_BITS && meant < bits && bits > network.prefix;
		const problem = `A subnet of ${bits} host bits for each node does not fit in ${describeNetwork(network)}.`;
		report(hostBits.isWritten ? hostBits : network.field, problem, {
			refusedBy: { master: "all" },
			help: `Lower ${hostBits.label}, in which 9 gives a /23, or widen the network.`,
			related: hostBits.isWritten ? relatedNetwork(network) : { "the number of host bits": hostBits },
			fix: isPrefixLength ? setTo(hostBits, meant) : void 0
		});
	}
}
var host_prefix_default = {
	id: "network/host-prefix",
	severity: "error",
	check: withRefusals((plan, context) => {
		const { pod, hostBits } = plan.networks;
		if (hostBits) checkHostBits$1(hostBits, pod.known[0], context);
		for (const network of pod.known) checkHostPrefix(network, plan, context);
	})
};
const IPV6_RELEASES = {
	none: "4.3+",
	baremetal: "4.3+",
	vsphere: "4.12+",
	openstack: "4.12+",
	powervc: "4.12+",
	ovirt: "4.12+",
	nutanix: "4.12+",
	external: "4.14+"
};
const DUAL_STACK_RELEASES = {
	__proto__: Object.prototype,
	...IPV6_RELEASES,
	azure: "4.3-4.7"
};
const AZURE_IP_FAMILY = "4.23+";
const refusedBy = { installer: "all" };
var ipv6_support_default = {
	id: "network/ipv6-support",
	severity: "error",
	widens: "support",
	releases: "4.1+",
	check: withRefusals(({ platform, networks: { service, ipFamily }, ranges }, { report, target }) => {
		const isIpv6 = ({ family }) => family === 6;
		const ipv6 = service.known.find(isIpv6);
		const anyIpv6 = ipv6 ?? ranges().find(isIpv6);
		if (anyIpv6 && target.isRelease("4.1-4.2")) return report(anyIpv6.field, `${anyIpv6.field.shown} is an IPv6 network, which needs 4.3 or later.`, { refusedBy });
		if (!platform || !service.isComplete || ipFamily?.isUnknown) return;
		const isDual = service.families.length > 1;
		const asksForBoth = /^DualStackIPv[46]Primary$/.test(ipFamily?.text ?? "");
		if (platform === "azure" && asksForBoth && isDual && target.isRelease(AZURE_IP_FAMILY)) return;
		if (platform === "aws" && ipFamily && asksForBoth) {
			if (isDual) return;
			const problem = `${ipFamily.label} is ${ipFamily.shown}, but ${service.list.label} has only one IP family.`;
			return report(service.known[0]?.field.isWritten ? service.list : ipFamily, problem, {
				refusedBy,
				help: "List an IPv4 and an IPv6 network.",
				related: { "the choice of dual stack": ipFamily }
			});
		}
		const releases = (isDual ? DUAL_STACK_RELEASES : IPV6_RELEASES)[platform];
		if (!ipv6 || releases && target.isRelease(releases)) return;
		const canAsk = platform === "aws" && isDual && ipFamily && target.isRelease("4.22+");
		const support = `${quote(platform)} ${releases ? `supports only in ${releases}` : "does not support"}`;
		report(ipv6.field, `${ipv6.field.shown} makes the cluster ${isDual ? "dual-stack" : "IPv6-only"}, which ${support}.`, {
			refusedBy,
			help: `${canAsk ? `Set the platform's ${ipFamily.label}, or use` : "Use"} IPv4 networks alone.`
		});
	})
};
const REGISTRY_LABEL = /^(?!-)[a-z\d-]+(?<!-)$/i;
const PATH_STEP = /^[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*$/;
const LONGEST_NAME = 255;
const PUBLIC_REGISTRIES = [/(?:^|\.)(?:quay|docker|redhat|gcr|ghcr|icr|azurecr|jfrog|k8s|ocir)\.io$/, /(?:^|\.)(?:(?:redhat|amazonaws|gitlab|aliyuncs)\.com|pkg\.dev|ecr\.aws|openshift\.org)$/];
function isPublicRegistry(host) {
	return PUBLIC_REGISTRIES.some((pattern) => pattern.test(host));
}
function registryOf(repository) {
	return repository.split("/", 1)[0];
}
function isWithin(repository, scope) {
	return `${repository}/`.startsWith(`${scope}/`);
}
function isRepository(text) {
	const [registry = "", ...path] = text.split("/");
	const labels = registry.replace(/:\d+$/, "").split(".");
	const isRewritten = registry === "index.docker.io" || registry === "docker.io" && path.length === 1;
	return text.length <= LONGEST_NAME && !isRewritten && /[.:]|^localhost$/.test(registry) && (labels.every((label) => REGISTRY_LABEL.test(label)) || PATH_STEP.test(registry)) && path.length > 0 && path.every((step) => PATH_STEP.test(step));
}
function isBareRegistry(text) {
	return HOST.test(/^([^:]+)(?::\w[\w.-]*)?$/.exec(text)?.[1] ?? "");
}
function intendedRepository(text) {
	const [registry, ...path] = text.trim().replace(/^\w+:\/\//, "").split("/");
	return [registry, ...path.filter(Boolean).map((step) => step.split(/[:@]/)[0])].join("/");
}
function endpointsIn(service, fields) {
	return fields.flatMap((field) => {
		const host = hostIn(field.partialText);
		return host && !isPublicRegistry(host) ? {
			service,
			host,
			field
		} : [];
	});
}
function needingListing(releases, endpoints) {
	return endpoints.map((endpoint) => ({
		__proto__: Object.prototype,
		...endpoint,
		needsListingIn: releases
	}));
}
var loopback_default = {
	id: "network/loopback",
	severity: "warning",
	releases: "4.1+",
	check({ proxy, mirrorRepositories }, { report }) {
		const endpoints = [...endpointsIn("the proxy", [proxy.http, proxy.https]), ...endpointsIn("the mirror registry", mirrorRepositories())];
		for (const { service, host, field } of endpoints) {
			if (!/^(?:localhost|127\.[\d.]+|::1)$/.test(host)) continue;
			report(field, `The host of ${service} is ${quote(host)}, a loopback address.`, {
				consequence: "Each node will look for it on itself.",
				help: "Give a name or address that the nodes can reach."
			});
		}
	}
};
const BLOCK = /^-----BEGIN ([\w ]+)-----[ \t]*\r?\n([\s\da-zA-Z+/=]*)^-----END \1-----[ \t]*\r?(?:\n|$(?![^]))/gm;
const LOOSE_BLOCK = /-----BEGIN CERTIFICATE-----([\s\da-zA-Z+/=]*)-----END CERTIFICATE-----/g;
function readCertificate(base64) {
	const crypto = process.getBuiltinModule("node:crypto");
	try {
		return new crypto.X509Certificate(Buffer.from(base64, "base64"));
	} catch {
		return;
	}
}
const certificateOf = memoizedUpTo(256, readCertificate);
function parseBundle(text) {
	if (!text.includes("-----BEGIN")) return {
		certificates: [],
		unreadable: 0,
		skipped: 0,
		rest: text
	};
	const blocks = Array.from(text.matchAll(BLOCK), (match) => ({
		base64: match[2].replace(/\s/g, ""),
		end: match.index + match[0].length
	})).filter(({ base64 }) => isBase64(base64));
	const certificates = blocks.flatMap(({ base64 }) => certificateOf(base64) ?? []);
	return {
		certificates,
		unreadable: blocks.length - certificates.length,
		skipped: text.split("-----BEGIN").length - 1 - blocks.length,
		rest: text.slice(blocks.at(-1)?.end)
	};
}
function tidyBundle(text) {
	if (text.replace(LOOSE_BLOCK, "").trim()) return void 0;
	const certificates = Array.from(text.matchAll(LOOSE_BLOCK), ([, body]) => certificateOf(body.replace(/\s/g, "")));
	return certificates.length && certificates.every(Boolean) ? certificates.join("") : void 0;
}
const NODE_ROLES = [
	"master",
	"arbiter",
	"worker"
];
function cardsIn(section) {
	const list = section.child("interfaces");
	return {
		list,
		entries: list.children.map((card) => ({
			name: card.child("name"),
			mac: card.child("macAddress")
		}))
	};
}
const HOST_KINDS = [
	"discovered",
	"provisioned",
	"cloned"
];
function isDomainEntry(entry) {
	return DOMAIN_NAME.test(entry.replace(/^\./, ""));
}
function intendedEntries(list) {
	return list.toLowerCase().split(/[\s,;]+/).filter(Boolean).map((entry) => starredRange(entry) ?? entry.replace(/^\*(?=\.)|^https?:\/\/|\/$/g, ""));
}
function starredRange(entry) {
	const octets = /^((?:\d{1,3}\.){1,3})\*(?:\.\*){0,2}$/.exec(entry)?.[1]?.match(/\d+/g);
	return octets ? `${[
		...octets,
		0,
		0,
		0
	].slice(0, 4).join(".")}/${octets.length * 8}` : void 0;
}
function bypassTest(entries) {
	if (entries.some((entry) => entry === "*" || hasHole(entry))) return () => true;
	const ranges = lazy(() => new CidrList(entries.map(parseCidr).filter((cidr) => cidr !== void 0)));
	const listed = new Set(entries.map(normalized));
	return (host) => {
		const name = normalized(host);
		if (listed.has(name)) return true;
		const range = parseAddress(host) ?? parseCidr(host);
		if (range) return ranges().around(range) !== void 0;
		const tail = name.slice(-253);
		for (let dot = tail.indexOf("."); dot >= 0; dot = tail.indexOf(".", dot + 1)) if (listed.has(tail.slice(dot)) || listed.has(tail.slice(dot + 1))) return true;
		return false;
	};
}
function normalized(entry) {
	const address = entry.includes(":") && parseAddress(entry);
	return address ? formatAddress(address) : entry.replace(/(?<=[^:]):\d+$|\.$/, "");
}
function proxyInUse({ http, https, noProxy }) {
	const url = [https, http].find((each) => each.partialText?.replaceAll("\uE000", ""));
	return url && {
		url,
		noProxy
	};
}
function listedEntries({ noProxy }) {
	if (noProxy.count === void 0) return ["\uE000"];
	return [noProxy, ...noProxy.children].flatMap(({ partialText }) => partialText ?? []).flatMap((list) => list.split(",")).map((entry) => entry.trim().toLowerCase());
}
function legacyBypassTest(proxy) {
	return bypassTest(listedEntries(proxy).map((entry) => entry.replace(/^\./, "")));
}
const LOCAL_RANGES = [
	"127.0.0.0/8",
	"169.254.0.0/16",
	"::1/128"
];
function listsAddresses(proxy, besides = []) {
	const hostless = [...besides, ...LOCAL_RANGES.flatMap((range) => parseCidr(range) ?? [])];
	return listedEntries(proxy).some((entry) => {
		const range = parseAddress(entry) ?? parseCidr(entry);
		return range ? !hostless.some((outer) => contains(outer, range)) : entry === "*" || hasHole(entry);
	});
}
function literalTextOf({ value, text }) {
	return value?.kind === "unknown" && value.why === "placeholder" ? value.text : text;
}
const UNCOUNTED = {
	count: void 0,
	field: UNSEEN
};
const none = () => [];
const unknownNetworks = memoized((role) => new Networks(role, UNSEEN, []));
function nodeCountOf({ listedNodes, replicas }) {
	return listedNodes?.count ?? NODE_ROLES.reduce((sum, role) => sum + (replicas[role].count ?? 0), 0);
}
function rangesIn({ machine, service, pod, joinSubnet, ingress }) {
	return [
		...machine.known,
		...service.known,
		...pod.known,
		...networkIn(joinSubnet, "join"),
		...ingress.known
	];
}
function networkingOf(given = {}) {
	return {
		machine: given.machine ?? unknownNetworks("machine"),
		service: given.service ?? unknownNetworks("service"),
		pod: given.pod ?? unknownNetworks("pod"),
		ingress: given.ingress ?? unknownNetworks("ingress"),
		plugin: given.plugin ?? UNSEEN,
		joinSubnet: given.joinSubnet ?? UNSEEN,
		ipFamily: given.ipFamily,
		hostBits: given.hostBits,
		dockerOptions: given.dockerOptions
	};
}
function planOf(given) {
	const plan = {
		consumers: given.consumers,
		name: given.name ?? UNSEEN,
		baseDomain: given.baseDomain ?? UNSEEN,
		platform: given.platform,
		isPublic: given.isPublic ?? false,
		isBootstrappedInPlace: given.isBootstrappedInPlace ?? false,
		replicas: given.replicas ?? {
			master: UNCOUNTED,
			arbiter: UNCOUNTED,
			worker: UNCOUNTED
		},
		architecture: given.architecture,
		listedNodes: given.listedNodes,
		networks: networkingOf(given.networks),
		vips: given.vips ?? [],
		mayHaveOwnLoadBalancer: given.mayHaveOwnLoadBalancer ?? false,
		bootstrapAddresses: given.bootstrapAddresses ?? [],
		rendezvous: given.rendezvous,
		otherAddresses: given.otherAddresses ?? none,
		servers: given.servers ?? none,
		ntp: given.ntp ?? [],
		proxy: given.proxy ?? {
			http: UNSEEN,
			https: UNSEEN,
			noProxy: UNSEEN
		},
		otherCalls: given.otherCalls ?? none,
		uncheckedNoProxy: given.uncheckedNoProxy,
		mirrors: given.mirrors ?? {
			entries: [],
			isComplete: false
		},
		trustBundle: given.trustBundle ?? UNSEEN,
		pullSecret: given.pullSecret ?? UNSEEN,
		sshKey: given.sshKey,
		fips: given.fips ?? UNSEEN,
		capabilities: given.capabilities ?? UNSEEN,
		cloudController: given.cloudController,
		hostLists: lazy(given.hostLists ?? none),
		hosts: lazy(given.hosts ?? (() => plan.hostLists().flatMap(({ hosts }) => hosts))),
		ranges: lazy(() => rangesIn(plan.networks)),
		knownVips: lazy(() => plan.vips.flatMap(({ known }) => known)),
		proxyInUse: lazy(() => proxyInUse(plan.proxy)),
		mirrorRepositories: lazy(() => plan.mirrors.entries.flatMap(({ mirrors }) => mirrors.children)),
		endpoints: lazy(() => [...plan.servers(), ...endpointsIn("the mirror registry", plan.mirrorRepositories())]),
		certificates: lazy(() => parseBundle(plan.trustBundle.text ?? ""))
	};
	return plan;
}
const FEWEST_SUBNETS = 4;
const ASSUMED_HOST_PREFIX = {
	4: 25,
	6: 64
};
const help = "Widen it, or give each node a smaller subnet.";
function shortage(capacity, nodes) {
	return capacity < nodes ? `The pod network has subnets for ${capacity} of the cluster's ${nodes} nodes.` : `The pod network has subnets for ${capacity} nodes, but a cluster of several needs ${FEWEST_SUBNETS}.`;
}
function checkSubnets(field, capacity, plan, { report }) {
	const nodes = nodeCountOf(plan);
	if (!(capacity >= 1 && capacity < nodes)) return;
	report(field, shortage(capacity, nodes), {
		consequence: "The others never become ready.",
		help
	});
}
function checkAlone({ field, family, prefix, hostPrefix }, plan, context) {
	const nodes = nodeCountOf(plan);
	const forService = nodes > 1 ? Math.max(nodes, FEWEST_SUBNETS) : nodes;
	const written = 2 ** ((hostPrefix?.number ?? NaN) - prefix);
	const assumed = 2 ** Math.max(ASSUMED_HOST_PREFIX[family] - prefix, 0);
	if (!(written < forService || assumed < forService)) return false;
	const isThirdParty = plan.networks.plugin.isSet && !usesHostPrefix(plan);
	const unmet = [
		[
			written,
			nodes - (plan.replicas.arbiter.count ?? 0),
			{ agent: "4.20+" }
		],
		[
			written,
			forService,
			{ assisted: hostPrefixReleases(plan) }
		],
		[
			isThirdParty ? assumed : NaN,
			forService,
			{ assisted: "4.14+" }
		]
	].find(([capacity, needed, refusedBy]) => capacity >= 1 && capacity < needed && refuserOf(plan, refusedBy, context.target));
	if (unmet) context.report(field, shortage(unmet[0], nodes), {
		refusedBy: unmet[2],
		help
	});
	return unmet !== void 0;
}
function checkPodNetwork(plan, context) {
	const { pod } = plan.networks;
	const refused = pod.known.filter((network) => checkAlone(network, plan, context));
	for (const family of pod.families) {
		const first = pod.known.find((network) => network.family === family);
		if (first && !refused.includes(first)) checkSubnets(first.field, pod.nodeCapacity(family) ?? NaN, plan, context);
	}
}
function checkHostBits(plan, context) {
	const { pod, hostBits } = plan.networks;
	if (!hostBits) return;
	for (const { family, prefix, field } of pod.known) checkSubnets([field, hostBits].find(({ isWritten }) => isWritten) ?? plan.listedNodes?.field ?? field, 2 ** (ADDRESS_BITS[family] - prefix - Number(hostBits.text)), plan, context);
}
function checkMachineNetwork(plan, { report }) {
	const { machine } = plan.networks;
	const nodes = nodeCountOf(plan);
	for (const family of machine.families) {
		const networks = machine.known.filter((network) => network.family === family);
		const capacity = networks.reduce((sum, network) => sum + usableAddresses(network), 0);
		if (!networks[0] || capacity >= nodes) continue;
		report(networks[0].field, `The machine network has addresses for ${capacity} of the cluster's ${nodes} nodes.`, { help: "Widen it." });
	}
}
var node_capacity_default = {
	id: "network/node-capacity",
	severity: "warning",
	check: withRefusals(checkPodNetwork, checkHostBits, checkMachineNetwork)
};
function reportOverlap([earlier, later], outcome, { report }) {
	const [blamed, other] = later.field.isWritten ? [later, earlier] : [earlier, later];
	report(blamed.field, `${describeNetwork(blamed).replace(/^the/, "The")} overlaps ${describeNetwork(other)}.`, {
		__proto__: Object.prototype,
		...outcome,
		help: "Move one of them.",
		related: relatedNetwork(other),
		subject: other.field.text
	});
}
var overlap_default = {
	id: "network/overlap",
	severity: "error",
	check: withRefusals((plan, context) => {
		const ranges = plan.ranges().filter(({ first }) => first > 0n || !isReadBy(plan, "installer", context.target));
		for (const pair of overlapsIn(ranges)) reportOverlap(pair, {
			refusedBy: {
				installer: "all",
				assisted: "all",
				hypershift: "all",
				master: "all"
			},
			offers: relocationsOf(pair.toReversed(), ranges)
		}, context);
	})
};
const MOVABLE_JOIN = "100.64.0.0/16";
const JOIN_IS_FIXED_IN = "4.1-4.11";
const RESERVED = {
	4: [
		{
			use: "join",
			cidr: MOVABLE_JOIN,
			releases: "4.1+"
		},
		{
			use: "transit",
			cidr: "100.88.0.0/16",
			releases: "4.14+"
		},
		{
			use: "masquerade",
			cidr: "169.254.169.0/29",
			releases: "4.1-4.16"
		},
		{
			use: "masquerade",
			cidr: "169.254.0.0/17",
			releases: "4.17+"
		}
	],
	6: [
		{
			use: "join",
			cidr: "fd98::/64",
			releases: "4.1+"
		},
		{
			use: "transit",
			cidr: "fd97::/64",
			releases: "4.14+"
		},
		{
			use: "masquerade",
			cidr: "fd69::/125",
			releases: "4.1-4.16"
		},
		{
			use: "masquerade",
			cidr: "fd69::/112",
			releases: "4.17+"
		}
	]
};
function consequenceFor({ role }, isFixed) {
	if (role === "machine") return "Pods may not reach the hosts that lie in both.";
	return isFixed ? "The install fails." : "The install fails unless a manifest moves that subnet.";
}
var ovn_ranges_default = {
	id: "network/ovn-ranges",
	severity: "error",
	yieldsTo: ["network/cidr"],
	releases: "4.1+",
	check: withRefusals(({ networks: { plugin, joinSubnet }, ranges }, { report, target }) => {
		if (plugin.text !== "OVNKubernetes") return;
		for (const network of ranges()) {
			const hit = RESERVED[network.family].find(({ cidr, releases }) => {
				if (cidr === MOVABLE_JOIN && !joinSubnet.isUnset) return false;
				const range = parseCidr(cidr);
				return range && overlaps(network, range) && target.isRelease(releases);
			});
			if (!hit) continue;
			const isInternal = network.role === "pod" || network.role === "service";
			const isFixed = hit.use === "join" && isInternal && target.isRelease(JOIN_IS_FIXED_IN);
			const canMove = hit.cidr === MOVABLE_JOIN && target.isRelease("4.18+");
			const kept = `OVN-Kubernetes keeps ${quote(hit.cidr)} as its ${hit.use} subnet`;
			report(network.field, `${kept}, and ${describeNetwork(network)} overlaps it.`, {
				refusedBy: network.role === "join" ? {} : { installer: "4.19+" },
				severity: isFixed ? "error" : "warning",
				consequence: consequenceFor(network, isFixed),
				help: `Choose another range${canMove ? `, or set ${quote(joinSubnet.path)}` : ""}.`,
				offers: relocationsOf([network], ranges())
			});
		}
	})
};
function limitsOf(plugin, plan) {
	const { platform, replicas, networks } = plan;
	const isSdn = plugin === "OpenShiftSDN";
	const [removed, alone] = ["in a new cluster from 4.15", "on a single node"];
	const limits = [];
	if (isSdn || plugin === "Kuryr") limits.push({
		where: removed,
		refusedBy: { installer: "4.15+" }
	});
	else if (plugin.toLowerCase() === "kuryr") limits.push({
		where: removed,
		refusedBy: { installer: "4.19+" }
	});
	if (isSdn && networks.service.families.includes(6)) limits.push({
		where: "with IPv6",
		refusedBy: { installer: "all" }
	});
	if (isSdn && plan.isBootstrappedInPlace) limits.push({
		where: alone,
		refusedBy: { installer: "4.11+" }
	});
	if (isSdn && plan.ranges().some(({ family }) => family === 6)) limits.push({
		where: "with IPv6",
		refusedBy: { assisted: "all" }
	});
	if (platform === "none" || platform === "external") {
		const isSingle = replicas.master.count === 1 && replicas.worker.count === 0;
		limits.push({
			where: alone,
			refusedBy: { agent: isSingle ? "all" : "4.12-4.13" }
		});
	}
	if (isSdn && replicas.master.count === 1) limits.push({
		where: alone,
		refusedBy: { assisted: "all" }
	});
	return limits;
}
var plugin_default = {
	id: "network/plugin",
	severity: "error",
	releases: "4.1+",
	check: withRefusals((plan, { report, target }) => {
		const { plugin } = plan.networks;
		if (!plugin.text || plugin.text === "OVNKubernetes") return;
		const limit = limitsOf(plugin.text, plan).find(({ refusedBy }) => refuserOf(plan, refusedBy, target));
		if (!limit) return;
		report(plugin, `The network type ${plugin.shown} cannot be used ${limit.where}.`, {
			refusedBy: limit.refusedBy,
			help: "Use `OVNKubernetes`.",
			fix: /^(?:openshiftsdn|kuryr|ovnkubernetes)$/i.test(plugin.text) ? setTo(plugin, "OVNKubernetes") : void 0
		});
	})
};
const BUILT_IN = [
	"OVNKubernetes",
	"OpenShiftSDN",
	"Kuryr"
];
function intendedPlugin(text) {
	if (/^(?:openshift[ _-]?)?ovn(?:[ _-]?(?:k|k8s|kube|kubernetes))?$/i.test(text)) return "OVNKubernetes";
	return /^(?:ovs|(?:ovs[ _-]?)?sdn)$/i.test(text) ? "OpenShiftSDN" : nearestChoice(text, BUILT_IN);
}
var plugin_name_default = {
	id: "network/plugin-name",
	severity: "warning",
	yieldsTo: ["network/plugin"],
	releases: "4.1+",
	check({ networks: { plugin } }, { report, target }) {
		const text = spellingOf(plugin);
		if (!text || BUILT_IN.includes(text)) return;
		const meant = intendedPlugin(text);
		if (!meant || !isSurelyWrong(plugin, meant)) return;
		const choice = meant !== "OVNKubernetes" && target.isRelease("4.15+") ? "OVNKubernetes" : meant;
		report(plugin, `${quote(text)} is not a built-in network type.`, {
			consequence: "The cluster gets no network plug-in, and its nodes never become ready.",
			help: `Use ${quote(choice)}.`,
			fix: setTo(plugin, choice)
		});
	}
};
const SHORTEST_PREFIX = {
	4: 12,
	6: 108
};
const USUAL_PREFIX = {
	4: 16,
	6: 112
};
const DNS_ADDRESS_OFFSET = 10n;
const FEWEST_FOR_OWN_SERVICES = 64n;
function usualSizeOf(field, family) {
	return choiceOf$1(field, [`${field.text?.split("/")[0]}/${USUAL_PREFIX[family]}`]);
}
var plan_default = [
	name_default,
	cidr_default,
	container_bridge_default,
	equal_host_prefixes_default,
	families_default,
	family_order_default,
	host_address_default,
	host_prefix_default,
	ipv6_support_default,
	loopback_default,
	node_capacity_default,
	overlap_default,
	ovn_ranges_default,
	plugin_default,
	plugin_name_default,
	{
		id: "network/service-network",
		severity: "error",
		releases: "4.1+",
		yieldsTo: ["assisted/network-size"],
		check: withRefusals(({ networks: { service } }, { report }) => {
			const firsts = new Map();
			for (const { family, field } of service.known) if (!firsts.has(family)) firsts.set(family, field);
			for (const { family, prefix, field, first: start, last: end } of service.known) {
				const first = firsts.get(family);
				if (first !== field) report(field, `${field.shown} is a second IPv${family} service network, but a cluster can have only one.`, {
					refusedBy: {
						installer: firsts.has(4) ? "all" : void 0,
						assisted: "all"
					},
					consequence: "The cluster cannot use it.",
					related: { "the first service network": first },
					offers: [field, first ?? field].map(removalOf)
				});
				else if (prefix < SHORTEST_PREFIX[family]) report(field, `The service network ${field.shown} is larger than a /${SHORTEST_PREFIX[family]}.`, {
					refusedBy: { installer: "4.8+" },
					consequence: "The API server does not allow that.",
					help: `Narrow it; a /${USUAL_PREFIX[family]} is usual.`,
					offers: usualSizeOf(field, family)
				});
				else if (end - start < FEWEST_FOR_OWN_SERVICES) {
					const lacksDns = end - start < DNS_ADDRESS_OFFSET && field === service.known[0]?.field && service.isComplete;
					report(field, `The service network ${field.shown} is too small for the cluster's own services.`, {
						severity: lacksDns ? "error" : "warning",
						consequence: lacksDns ? "The machine config operator stops, as it gives the tenth address to DNS." : "Operators will find no address for theirs.",
						help: `Widen it; a /${USUAL_PREFIX[family]} is usual.`,
						offers: usualSizeOf(field, family)
					});
				}
			}
		})
	}
];
const ON_DEMAND = {
	assisted: () => Promise.resolve().then(() => require("./assisted.js")),
	capability: () => Promise.resolve().then(() => require("./shared.js")).then((n) => n.capability_exports),
	credentials: () => Promise.resolve().then(() => require("./shared.js")).then((n) => n.credentials_exports),
	host: () => Promise.resolve().then(() => require("./host.js")),
	mirror: () => Promise.resolve().then(() => require("./shared.js")).then((n) => n.mirror_exports),
	nmstate: () => Promise.resolve().then(() => require("./nmstate.js")),
	proxy: () => Promise.resolve().then(() => require("./proxy.js")),
	trust: () => Promise.resolve().then(() => require("./shared.js")).then((n) => n.trust_exports),
	vip: () => Promise.resolve().then(() => require("./shared.js")).then((n) => n.vip_exports)
};
const HAS_SUBJECT = {
	assisted: (plan, candidates) => explore(candidates, (target) => isReadBy(plan, "assisted", target)).some(({ result }) => result),
	capability: ({ capabilities }) => capabilities.isPresent,
	credentials: ({ fips }) => fips.isPresent,
	host: ({ hostLists, hosts, ntp }) => hostLists().length > 0 || hosts().length > 0 || ntp.some(({ servers }) => servers.length),
	mirror: ({ mirrors }) => mirrors.entries.length > 0,
	nmstate: ({ hostLists }) => hostLists().some(({ hosts }) => hosts.some(({ network }) => network.isSet)),
	proxy: ({ proxy: { http, https, noProxy, section }, uncheckedNoProxy }) => uncheckedNoProxy !== void 0 || [
		http,
		https,
		noProxy,
		section
	].some((field) => field?.value !== void 0),
	trust: ({ trustBundle }) => trustBundle.isPresent,
	vip: ({ vips }) => vips.length > 0
};
const AREAS = Object.keys(HAS_SUBJECT);
const rulesOfAreas = memoized(async (names) => {
	return [plan_default, ...(await Promise.all(AREAS.filter((area) => names.includes(area)).map((area) => ON_DEMAND[area]()))).map((area) => area.default)].flat().sort(inOrderOf(({ id }) => id));
});
function planRulesFor(plan, candidates) {
	return rulesOfAreas(AREAS.filter((area) => HAS_SUBJECT[area](plan, candidates)).join());
}
function gravestOf(observations, method) {
	let gravest;
	for (const [index, { severity, candidates }] of observations.entries()) for (const { release, method: own } of candidates.list) {
		if (own !== method) continue;
		if ((gravest ? rank(severity) - rank(gravest.peak) || compareReleases(release, gravest.release) : 1) > 0) gravest = {
			index,
			peak: severity,
			release
		};
	}
	return gravest;
}
function isSeenBy(candidate, observations) {
	return observations.some(({ candidates }) => candidates.list.includes(candidate));
}
function hedgeOf(holds, candidates, method, peak) {
	const primary = candidates.filter((candidate) => candidate.method === method);
	if (!primary.every(holds)) {
		const releases = formatRange(primary.filter(holds).map(({ release }) => release));
		return `This ${peak === "error" ? "is an error in" : "holds for"} ${releases}; set ${quote("release")} to get a verdict for yours.`;
	}
	const lenient = new Set(candidates.filter((candidate) => !holds(candidate)).map((candidate) => candidate.method));
	return lenient.size ? `Method ${[...lenient].join(" or ")} would let it pass; set ${quote("method")} to get a verdict for yours.` : "";
}
function verdictOn(observations, candidates, method) {
	const gravest = gravestOf(observations, method);
	if (!gravest) return void 0;
	const { index, peak } = gravest;
	const atPeak = observations.filter((each) => rank(each.severity) >= rank(peak));
	const holds = (candidate) => isSeenBy(candidate, atPeak);
	const hedge = hedgeOf(holds, candidates, method, peak);
	const severity = hedge && peak === "error" ? "warning" : peak;
	const primary = candidates.filter((candidate) => candidate.method === method);
	const heldIn = primary.filter((candidate) => isSeenBy(candidate, observations)).map(({ release }) => release);
	return {
		index,
		outcome: {
			severity,
			hedge,
			...heldIn.length < primary.length && {
				heldIn,
				fix: void 0,
				offers: void 0
			}
		}
	};
}
function verdictsFor(candidates, method) {
	let sets = 0;
	const numberOf = memoized(() => sets++);
	const verdicts = new Map();
	return (observations) => {
		const key = observations.map((each) => `${numberOf(each.candidates)} ${each.severity}`).join();
		if (!verdicts.has(key)) verdicts.set(key, verdictOn(observations, candidates, method));
		return verdicts.get(key);
	};
}
function capped(reports, rule) {
	if (reports.length <= LIMITS.findingsPerRule + 1) return reports;
	const rest = reports.splice(LIMITS.findingsPerRule);
	const rankOf = ({ details }) => rank(details.severity ?? rule.severity);
	const gravest = rest.reduce((a, b) => rankOf(b) > rankOf(a) ? b : a);
	const help = `It is one of ${rest.length} more of this rule, which are past the limit and not listed.`;
	return [...reports, {
		__proto__: Object.prototype,
		...gravest,
		details: {
			__proto__: Object.prototype,
			...gravest.details,
			help,
			subject: `${rest.length} more`
		}
	}];
}
function scopeOf({ releases, methods }, among, method) {
	const inReleases = releases ? among.byRelease(releases).yes : among;
	if (!methods || !method) return inReleases;
	return methods.includes(method) ? inReleases.byMethod(methods).yes : void 0;
}
function diagnosticsOf(sightings, possible, method) {
	const verdictOn = verdictsFor(possible, method);
	return [...groupBy(sightings, ({ site }) => keyOf(site)).values()].flatMap((alike) => {
		const verdict = verdictOn(alike);
		const gravest = verdict && alike[verdict.index];
		if (!gravest) return [];
		return Object.assign(diagnosticOn(gravest.site, gravest.at, gravest.problem, gravest.details), verdict.outcome);
	});
}
async function judgeVariant(loader, variant, assumptions, { today, isOwnVariable, only }, top) {
	const { candidates, method } = assumptions;
	const sightings = [];
	const crashes = [];
	const reports = [];
	const report = (at, problem, details = {}) => reports.push({
		at,
		problem,
		details
	});
	function run(rule, subject, target) {
		try {
			rule.check(subject, {
				target,
				severity: rule.severity,
				today,
				isOwnVariable,
				report
			});
		} catch (error) {
			crashes.push(crashAt(top.file, `Rule ${quote(rule.id)}`, error));
		}
		if (!reports.length) return;
		for (const { at, problem, details: stated } of capped(reports.splice(0), rule)) {
			const details = assumptions.isNewerThanKnown ? inNewerRelease(rule, at, stated) : stated;
			const { severity = rule.severity } = details;
			const site = siteOf(rule, at, details, top);
			sightings.push({
				at,
				problem,
				details,
				site,
				severity,
				candidates: target.candidates
			});
		}
	}
	function runAll(rules, subject, among) {
		for (const rule of only ? rules.filter(({ id }) => only.has(id)) : rules) {
			const scope = scopeOf(rule, among, method);
			if (scope) forEachGroup(scope, (target) => run(rule, subject, target));
		}
	}
	const loadings = explore(candidates, (target) => variant.load(target, assumptions));
	let first;
	for (const { result: cluster, candidates: ofCluster } of loadings) {
		runAll(await loader.rules(cluster), cluster, ofCluster);
		for (const { result: plans, candidates: ofPlans } of explore(ofCluster, (target) => loader.plans(cluster, target))) {
			first ??= plans;
			const reported = method ? ofPlans.byMethod([method]).yes : ofPlans;
			for (const plan of plans) runAll(await planRulesFor(plan, reported), plan, ofPlans);
		}
	}
	const cluster = loadings[0]?.result;
	const plans = first ?? [];
	if (!sightings.length) return {
		diagnostics: crashes,
		cluster,
		plans
	};
	return {
		diagnostics: [...diagnosticsOf(sightings, candidates.list.filter((each) => each.method === method || loader.admits(cluster, each)), method), ...crashes],
		cluster,
		plans
	};
}
function judgeFile(read) {
	return [...file_default.flatMap((rule) => {
		const reports = [];
		try {
			rule.check(read, (at, problem, details = {}) => reports.push({
				at,
				problem,
				details
			}));
		} catch (error) {
			return crashAt(read.file, `Rule ${quote(rule.id)}`, error);
		}
		return capped(reports, rule).map(({ at, problem, details }) => diagnosticAt(rule, at, problem, details));
	}), ...(read.objections ?? []).map((each) => diagnosticAt(each.rule, each.place, each.problem, each))];
}
function collect(value, steps, found) {
	if (value.kind === "unknown" && value.why) found.push({
		key: steps.join("."),
		value
	});
	else if (value.kind === "list") for (const item of value.members) collect(item, steps, found);
	else if (value.kind === "map") value.entries.forEach((member, name) => {
		if (member.kind === "scalar") return;
		steps.push(name);
		collect(member, steps, found);
		steps.pop();
	});
}
function unknownSettingsIn(tops) {
	const found = [];
	for (const { value, path } of tops) if (value) collect(value, path ? [path] : [], found);
	return found;
}
function branchAt({ file, start }, branched) {
	return branched.find((read) => read.file === file)?.template.branchAt(start);
}
function setsBranchesAgainstEachOther({ place, related }, branched) {
	if (!branched.length) return false;
	const own = branchAt(place, branched);
	return related.map((each) => branchAt(each.place, branched)).some((other) => !viewOf(own)(other) && !viewOf(other)(own));
}
function inVariant(diagnostic, { part, branch }, branched) {
	if (!part && !branched.length) return diagnostic;
	const { place, severity, owners } = diagnostic;
	const isGuarded = branchAt(place, branched)?.testsRelease;
	return {
		__proto__: Object.prototype,
		...diagnostic,
		severity: isGuarded && severity === "error" ? "warning" : severity,
		owners: part ? [part, ...owners] : owners,
		branch
	};
}
function judgeFiles(files, isLoaded) {
	return files.flatMap((read) => {
		const found = judgeFile(read);
		if (!read.errors.length && !read.hidden) return found;
		const unchecked = isLoaded ? [read] : files;
		const substance = process.getBuiltinModule("node:crypto").hash("sha256", unchecked.map(({ file }) => file.text).join("\0"));
		return found.map((diagnostic) => diagnostic.rule.needsTracking ? diagnostic : {
			__proto__: Object.prototype,
			...diagnostic,
			substance
		});
	});
}
async function judgeOrThrow(unit, { loader, stated, environment, recordsOnlyMembers }, earlier) {
	const reading = await loader.read(unit);
	const { file } = unit.members[0];
	const top = file.firstLine;
	const branched = reading.files.filter(({ template }) => template.branches.length);
	const found = [];
	const unknown = [];
	const all = [];
	const recorder = new Recorder();
	let summary;
	for (const variant of reading.variants()) {
		const assumptions = earlier?.assumptions[all.length] ?? variant.assume(stated);
		const { diagnostics, cluster, plans } = await judgeVariant(loader, variant, assumptions, environment, top);
		all.push(assumptions);
		const possible = diagnostics.filter((diagnostic) => !setsBranchesAgainstEachOther(diagnostic, branched));
		found.push(possible.map((diagnostic) => inVariant(diagnostic, variant, branched)));
		if (earlier || environment.only) continue;
		if (loader.membership || !recordsOnlyMembers) recorder.add(variant, plans, loader.membership?.(cluster));
		unknown.push(unknownSettingsIn(loader.settings(cluster)));
		const overview = summary?.overview.networks.length ? void 0 : loader.overview(cluster);
		if (overview && (!summary || overview.networks.length)) summary = {
			overview,
			assumptions
		};
	}
	const diagnostics = byCause(distinct([...judgeFiles(reading.files, all.length > 0), ...found.flat()]));
	return {
		files: reading.files,
		diagnostics,
		unknown: unknown.flat(),
		assumptions: all,
		summary,
		records: recorder.records
	};
}
async function judge(unit, task, earlier) {
	try {
		return await judgeOrThrow(unit, task, earlier);
	} catch (error) {
		return {
			files: [],
			diagnostics: [crashAt(unit.members[0].file, "Reading the cluster", error)],
			unknown: [],
			assumptions: [],
			summary: void 0
		};
	}
}
async function narrowed({ diagnostics, summary }, unit, survey, isIgnored) {
	const partial = diagnostics.filter(({ heldIn, severity }) => severity !== "error" && heldIn?.every(({ major }) => major > 3));
	if (!summary || !partial.length) return {
		summary,
		unlikely: new Set()
	};
	const { assumptions } = summary;
	const candidates = new Set([...assumptions.candidates.list.map(({ release }) => release), ...partial.flatMap(({ heldIn = [] }) => heldIn)]);
	const { unlikelyAmong } = await Promise.resolve().then(() => require("./likely.js"));
	const { unlikely, reasons: added } = await unlikelyAmong(partial, [...candidates], unit, survey, isIgnored);
	const reasons = [...assumptions.reasons, ...added];
	return {
		summary: {
			__proto__: Object.prototype,
			...summary,
			assumptions: {
				__proto__: Object.prototype,
				...assumptions,
				reasons
			}
		},
		unlikely: new Set(unlikely)
	};
}
function targetOf({ summary }) {
	return {
		release: summary?.assumptions.release ?? "",
		assumed: summary?.assumptions.reasons ?? []
	};
}
function whySkipped(read) {
	const [error] = read.errors;
	if (!error) return read.hidden;
	return isExcused(error, read) ? "Its template cannot be read without rendering it." : "It cannot be parsed.";
}
function recordOf(read, family, judgement, earlier, isJudged) {
	const skipped = whySkipped(read);
	return {
		file: read.file,
		family,
		kind: read.kind,
		...targetOf(judgement),
		skipped,
		parts: (read.parts ?? []).map(({ name, place, isVacant }) => ({
			name,
			place,
			isVacant
		})),
		unknown: earlier?.unknown ?? new Map(),
		isJudged: isJudged && !skipped && earlier?.isJudged !== false
	};
}
function bareRecordOf(file, kind, skipped) {
	return {
		file,
		kind,
		release: "",
		assumed: [],
		skipped,
		parts: [],
		unknown: new Map(),
		isJudged: !skipped
	};
}
function checkedFile(record, isOn) {
	const { file, kind, release, assumed, skipped, isJudged } = record;
	const unknown = [...record.unknown].sort(([a], [b]) => a - b).flatMap(([start, { key, why }]) => why ? {
		key,
		line: file.positionAt(start).line,
		why
	} : []);
	return {
		path: file.path,
		kind,
		release,
		assumed,
		skipped,
		unknown,
		wasJudgedBy: (rule) => isJudged && isOn(rule)
	};
}
function checkedCluster(path, judgement) {
	return {
		overview: judgement.summary?.overview ?? {
			name: void 0,
			platform: void 0,
			networks: []
		},
		path,
		...targetOf(judgement)
	};
}
function withFlows(hidden, flows) {
	if (!flows) return hidden;
	const shown = flows.public.toSorted((a, b) => a.start - b.start);
	const starts = shown.map(({ start }) => start);
	return [...hidden.flatMap((span) => {
		if (span.isSecret) return span;
		const parts = [];
		let { start } = span;
		for (let index = Math.max(lastIndexAtOrBefore(starts, start), 0); index < shown.length; index++) {
			const cut = shown[index];
			if (!cut || cut.start >= span.end) break;
			if (cut.start > start) parts.push({
				__proto__: Object.prototype,
				...span,
				start,
				end: cut.start
			});
			start = Math.max(start, cut.end);
		}
		return start < span.end ? [...parts, {
			__proto__: Object.prototype,
			...span,
			start
		}] : parts;
	}), ...flows.secret.map(({ start, end }) => ({
		start,
		end,
		isSecret: true
	}))];
}
const HARMLESS = [
	/true|false|yes|no|on|off|null|none/,
	/\d{1,4}(?:[kmgt]i?b?|[sh%])?|v?\d{1,3}(?:\.\d{1,3}){1,3}(?:\/\d{1,2})?/,
	/[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?:\/\d{1,3})?/,
	/\{\{ ?[\w.]{1,80} ?\}\}|\$\{\w{1,80}\}/
].map(({ source }) => source).join("|");
const WHOLE_VALUE = new RegExp(String.raw`(["']?)(?:${HARMLESS})\1(?=[ \t]{0,80}$|[,\]}]|[ \t]{1,80}(?:#|\w+=))`, "iy");
const WHOLE_TEXT = new RegExp(`^(?:${HARMLESS})$`, "i");
function isHarmless(text) {
	return WHOLE_TEXT.test(text);
}
function startsHarmlessValue(line, at) {
	WHOLE_VALUE.lastIndex = at;
	return WHOLE_VALUE.test(line);
}
function looksGenerated(text) {
	return (text.match(/[A-Za-z\d]{8}[A-Za-z\d]*/g) ?? []).some((run) => {
		const changes = Array.from(run.matchAll(/\d(?=[A-Za-z])|[a-z](?=[A-Z])/g), ({ index }) => index);
		return changes.some((at, index) => (changes[index + 3] ?? 1e400) - at <= 8) || changes.length >= 3 && changes.length * 5 >= run.length;
	});
}
function isOddName(name) {
	return /[A-Z]/.test(name) && /[a-z]/.test(name) && looksGenerated(name);
}
const ADDRESS = /^(?:[a-z]+:\/\/|[a-z\d-]+\.[a-z\d-]+\.[a-z]|\/[a-z]+\/)/;
const NUMBERED = /(?:master|worker|infra|node|plane|host|server|cluster|rack|zone|site|bond|vlan|rhel)\d{1,4}/gi;
const PASSWORD_MARK = /[A-Za-z\d][!@$%^&*+#~][A-Za-z\d]/;
function isOrdinaryWord(word) {
	if (looksGenerated(word)) return false;
	if (ADDRESS.test(word)) return true;
	const runs = word.replace(NUMBERED, "").match(/[A-Za-z\d]+/g) ?? [];
	return !PASSWORD_MARK.test(word) && runs.every((run) => run.length <= 5 || run.length <= 30 && !/\d/.test(run));
}
function doubtfulIn(prose, isPublicKey) {
	const spans = [];
	const from = /^[#;\s]*shiftlint-ignore\b[ \t]*[^\s:]*/.exec(prose)?.[0].length ?? 0;
	for (const { 0: word, index } of prose.slice(from).matchAll(/\S+/g)) {
		const start = from + index;
		const { 0: lead = "", 1: name = "", 2: sign } = /^\W{0,9}([\w.-]{1,120})["']?([:=])?/.exec(word) ?? [];
		if ((sign === "=" || sign === ":" && /[a-z][_A-Z]/.test(name) || hintsAtSecret(name)) && !isPublicKey(name)) return [...spans, {
			start: isOrdinaryWord(name) ? start + lead.length : start,
			end: prose.length
		}];
		if (!isOrdinaryWord(word)) spans.push({
			start,
			end: start + word.length
		});
	}
	return spans;
}
const MOST_SEARCHES = 1e3;
var Keys = class {
	vocabulary;
	#borrowed;
	#known = new Map();
	#searches = 0;
	constructor(vocabulary, borrowed = new Set()) {
		this.vocabulary = vocabulary;
		this.#borrowed = borrowed;
	}
	hintsAtSecret = memoizedUpTo(MOST_SEARCHES, hintsAtSecret);
	known(name) {
		if (this.#known.has(name)) return this.#known.get(name);
		let access = this.vocabulary.accessOf(name);
		if (!access && this.#searches++ >= MOST_SEARCHES) return void 0;
		this.#known.set(name, access ??= this.vocabulary.accessOfMeant(name));
		return access;
	}
	accessOf(name, above) {
		const known = this.known(name);
		if (above === "sealed") return known === "secret" || this.hintsAtSecret(name) ? "secret" : "closed";
		if (above === "open" && known !== "secret" && !this.vocabulary.accessOf(name)) return this.hintsAtSecret(name) ? "secret" : "open";
		if (known) return known === "public" && above === "open" ? above : known;
		if (this.hintsAtSecret(name)) return "secret";
		return this.#borrowed.has(name) ? "open" : "closed";
	}
};
var Balance = class {
	brackets = 0;
	#quote = "";
	#isEmpty = true;
	get isOpen() {
		return this.#quote !== "" || this.brackets > 0;
	}
	get isEmpty() {
		return this.#isEmpty;
	}
	read(text) {
		for (let at = 0; at < text.length; at++) {
			const character = text.charAt(at);
			if (this.#quote) {
				if (character === "\\" && this.#quote === "\"") at++;
				else if (character === this.#quote && text[at + 1] === "'" && character === "'") at++;
				else if (character === this.#quote) this.#quote = "";
			} else if (character === "\"" || character === "'") {
				if (this.#isEmpty || this.brackets > 0) this.#quote = character;
			} else if (character === "[" || character === "{") this.brackets++;
			else if (character === "]" || character === "}") this.brackets--;
			if (character > " ") this.#isEmpty = false;
		}
	}
};
var MaskedValue = class {
	balance = new Balance();
	#line;
	#start;
	#read;
	constructor(line, start) {
		this.#line = line;
		this.#start = this.#read = start;
	}
	#readUpTo(end) {
		this.balance.read(this.#line.slice(this.#read, end));
		this.#read = end;
	}
	nextMemberAt({ name, sign, start, isTight, isQuoted }, vocabulary) {
		if (!sign || isTight) return void 0;
		const before = this.#line.slice(Math.max(0, start - 40), start);
		const isAfterJoint = sign === "=" ? /\s$/.test(before) : /,[\s{]*\\?["']?$/.test(before);
		const isName = isQuoted || /^[a-z]+_[a-z_\d]+$/.test(name) || vocabulary.accessOf(name) !== void 0;
		if (!isAfterJoint || !isName) return void 0;
		const at = start - (/\\?["']$/.exec(before)?.[0].length ?? 0);
		this.#readUpTo(at);
		return this.balance.isOpen ? void 0 : at;
	}
	endBefore(limit) {
		this.#readUpTo(limit);
		let end = limit;
		while (end > this.#start && " 	,{}[]".includes(this.#line.charAt(end - 1))) end--;
		if (/^(?:''|""|)$/.test(this.#line.slice(this.#start, end))) return this.#start;
		return /["']/.test(this.#line.charAt(end - 1)) && !/[[{]/.test(this.#line.charAt(this.#start)) && !this.balance.isOpen ? end : limit;
	}
};
const POINTER = /[ \t]{0,40}(["']?)\/((?:spec|metadata)\/[\w./~-]{1,300})\1[ \t]{0,40}(?:$|,|(?<=\s)#)/y;
function pointedAccess(line, at, keys) {
	POINTER.lastIndex = at;
	const steps = POINTER.exec(line)?.[2]?.split("/") ?? [];
	let access;
	for (const step of steps.filter((each) => !/^(?:\d+|-)$/.test(each))) {
		const name = step.replaceAll("~1", "/");
		if (access && !isShown(access) || access !== "open" && !keys.vocabulary.accessOf(name)) return void 0;
		access = keys.accessOf(name, access ?? "closed");
	}
	return access;
}
const TOKEN = new RegExp([
	String.raw`(?<![\w./-])(?!- )([\w./-]{1,150})(?![\w./-])(?:(\\?["'])?[ \t]{0,40}(:|(?<! )=|=(?!= )))?`,
	String.raw`\{\{[^{}:=]{0,200}\}\}|\$\{\w{1,80}\}`,
	String.raw`([[\]{}]|,(?=[\s"'])|(?<=["']),|(?<=\s)#|(?<=\s);(?=\s))`
].join("|"), "g");
function* tokensOf(line, from) {
	for (let end = from;;) {
		TOKEN.lastIndex = end;
		const match = TOKEN.exec(line);
		if (!match) return;
		const { 1: name, 2: quote, 3: sign, 4: mark, index: start } = match;
		end = TOKEN.lastIndex;
		if (mark) yield {
			mark,
			start,
			end
		};
		if (!name) continue;
		const isTight = sign === ":" && !quote && /[^\s"'[{]/.test(line.charAt(end));
		yield {
			name,
			sign: sign === "=" && /^=?["',]?$/.test(line.slice(end, end + 3)) && !/[_.-]/.test(name) ? void 0 : sign,
			isQuoted: quote !== void 0,
			isTight,
			start,
			end
		};
	}
}
const BLOCK_START = /(?:[!&]\S{0,80}[ \t]{1,9}){0,2}(?:([|>])[-+\d]{0,2})?[ \t]{0,80}(?:$|(?<=\s)#)/y;
const NOT_PUNCTUATION = /[A-Za-z\d]|[^\t -~]/;
const JOINTS = " 	,\"'\\{}[]";
var Line = class {
	#text;
	#start;
	#around;
	#treatment;
	#done;
	#words = 0;
	#awaitsValue = false;
	#pointed;
	#masked;
	constructor(text, start, around) {
		this.#text = text;
		this.#start = start;
		this.#around = around;
		this.#treatment = start.treatment;
		this.#done = start.indent;
		const { nesting } = around;
		if (start.kind === "other" && nesting.pointed?.indent === start.indent) this.#pointed = nesting.pointed;
		nesting.pointed = void 0;
	}
	scan() {
		const { length } = this.#text;
		for (const token of tokensOf(this.#text, this.#done)) {
			if (this.#masked?.isLast) break;
			if ("name" in token) this.#endMasked(this.#masked?.value.nextMemberAt(token, this.#around.keys.vocabulary));
			if (this.#masked) continue;
			if ("name" in token) this.#word(token);
			else if ("#;".includes(token.mark)) {
				this.#judgeUpTo(token.start);
				this.#treatment = "prose";
				break;
			} else this.#mark(token);
		}
		const masked = this.#masked;
		const isInBrackets = this.#around.nesting.depth > 0;
		this.#endMasked(length);
		this.#judgeUpTo(length);
		if (!masked?.isSecret) return void 0;
		const { balance } = masked.value;
		return {
			balance,
			indent: this.#start.indent,
			isInBrackets,
			isBelow: balance.isEmpty
		};
	}
	#endMasked(limit) {
		if (!this.#masked || limit === void 0) return;
		const { value, isSecret } = this.#masked;
		this.#hide(this.#done, value.endBefore(limit), isSecret);
		this.#done = limit;
		this.#masked = void 0;
		if (value.balance.brackets < 0) this.#around.nesting.close(-value.balance.brackets);
	}
	#hide(start, end, isSecret = false) {
		const { offset } = this.#start;
		if (end > start) this.#around.hidden.push({
			start: offset + start,
			end: offset + end,
			isSecret
		});
	}
	#judgeUpTo(end) {
		let start = this.#done;
		this.#done = end;
		if (this.#treatment === "shown") return;
		const { keys } = this.#around;
		if (this.#treatment === "prose") {
			const spans = doubtfulIn(this.#text.slice(start, end), (name) => isShown(keys.vocabulary.accessOf(name)));
			for (const span of spans) this.#hide(start + span.start, start + span.end);
			return;
		}
		while (start < end && JOINTS.includes(this.#text.charAt(start))) start++;
		while (start < end && JOINTS.includes(this.#text.charAt(end - 1))) end--;
		const text = this.#text.slice(start, end);
		if (NOT_PUNCTUATION.test(text) && !isHarmless(text)) this.#hide(start, end);
	}
	#mark({ mark, start, end }) {
		const { nesting } = this.#around;
		if (mark === "," && !nesting.depth) return;
		this.#judgeUpTo(start);
		this.#done = end;
		if (mark !== ",") this.#pointed = nesting.pointed = void 0;
		if (mark === "[" || mark === "{") return nesting.open(mark);
		if (mark === ",") nesting.leave(0);
		else nesting.close();
		if (!isShown(nesting.owner.access)) this.#treatment = this.#start.kind === "host" ? this.#treatment : "hidden";
		else if (mark === "," || nesting.depth) this.#treatment = nesting.isInMap ? "prose" : "shown";
	}
	#word(word) {
		const { keys, nesting } = this.#around;
		const { name, start } = word;
		const { kind, indent } = this.#start;
		const isFirst = !this.#words++ && !/[^"'\\]/.test(this.#text.slice(indent, start));
		if (this.#isKey(word, isFirst)) {
			const isTail = !isFirst && this.#treatment === "hidden" && kind !== "host" && !nesting.depth;
			return this.#key(word, isFirst, isTail ? "secret" : void 0);
		}
		const isValue = this.#awaitsValue;
		const isHost = isFirst && kind === "host";
		this.#awaitsValue = false;
		if (isValue) nesting.expectsSecret = keys.hintsAtSecret(name);
		if (this.#isStraySecretKey(word, isValue || isHost && !name.includes("_"))) {
			const isNamed = word.sign !== void 0 || keys.known(name) !== void 0 || endsInSecretWord(name);
			return this.#key(isNamed ? word : {
				__proto__: Object.prototype,
				...word,
				name: "",
				end: start
			}, isFirst, "secret");
		}
		if (isFirst && kind === "other" && this.#treatment !== "shown" && !nesting.depth && /^\w/.test(name) && keys.known(name)) {
			this.#key(word, isFirst, keys.vocabulary.accessOf(name) ? void 0 : "closed");
			this.#awaitsValue = false;
		} else if (isHost) {
			if (isOddName(name)) this.#hide(start, word.end);
		} else if (kind === "host" && !isValue && !nesting.depth && this.#text[start - 1] === " ") {
			this.#judgeUpTo(start);
			const isStray = this.#words === 2 && !name.includes(".") && !this.#start.listsGroups;
			if (this.#treatment === "shown") this.#treatment = isStray ? "hidden" : "prose";
		}
	}
	#isStraySecretKey({ name, sign, start, end }, isName) {
		const { keys, nesting } = this.#around;
		if (name.includes(".") && (!sign || /^\d{1,5}\b/.test(this.#text.slice(end, end + 6))) || name.includes("/") || this.#text[end] === "@") return false;
		if (isName && !sign && keys.vocabulary.accessOf(name) !== "secret") return false;
		if (this.#text[start - 1] === "+" || this.#text[end] === "+" || name.startsWith("AAAA") || nesting.owner.isBlock && !sign && /^=?$/.test(this.#text.slice(end))) return false;
		return keys.hintsAtSecret(name) && !isShown(keys.known(name));
	}
	#isKey({ name, sign, isTight, start }, isFirst) {
		const { keys, nesting } = this.#around;
		if (!sign) return false;
		const startsLine = isFirst && this.#start.kind !== "item";
		if (isTight) return startsLine && !this.#text.startsWith("//", start + name.length + 1) && !!keys.known(name);
		if (sign === ":") return true;
		if (startsLine) return !nesting.owner.isBlock && !(nesting.depth && /["']/.test(this.#text.charAt(start - 1)));
		return /\s/.test(this.#text.charAt(start - 1)) && (this.#start.kind === "host" || /^[a-z]+_/i.test(name));
	}
	#key(word, isFirst, stated) {
		const { keys, nesting } = this.#around;
		const { name, start, end } = word;
		const { indent } = this.#start;
		this.#judgeUpTo(start);
		const isInValue = !isFirst && !nesting.depth && word.sign === ":" && nesting.owner.access === "open";
		nesting.leave(indent);
		const above = isInValue ? "open" : nesting.owner.access;
		const foretold = nesting.expectsSecret ? "secret" : this.#pointed?.access;
		const access = stated ?? (name === "value" ? foretold : void 0) ?? keys.accessOf(name, above);
		const pointed = name === "path" ? pointedAccess(this.#text, end, keys) : void 0;
		this.#pointed = nesting.pointed = pointed && {
			access: pointed,
			indent
		};
		nesting.expectsSecret = false;
		if ((isOddName(name) || nesting.owner.isBlock && !isShown(nesting.owner.access) && !keys.known(name)) && !keys.vocabulary.accessOf(name)) this.#hide(start, start + name.length);
		const frame = nesting.enter(access, indent);
		let at = end;
		while (this.#text[at] === " " || this.#text[at] === "	") at++;
		BLOCK_START.lastIndex = at;
		const block = BLOCK_START.exec(this.#text);
		frame.isBlock = block?.[1] !== void 0;
		this.#done = at;
		this.#awaitsValue = true;
		this.#treatment = isShown(access) || block ? "shown" : "hidden";
		if (isShown(access)) return;
		const isPlain = !block && !/^["']?(?:\[|\{\s*(?:\}|$|["'\\\w-]+\s*:))/.test(this.#text.slice(at, at + 80));
		if (access !== "secret" && (!isPlain || startsHarmlessValue(this.#text, at))) return;
		const isLast = isFirst && !nesting.depth && this.#start.kind !== "host";
		this.#masked = {
			value: new MaskedValue(this.#text, at),
			isSecret: access === "secret",
			isLast
		};
	}
};
var Nesting = class {
	#top;
	#frames = [];
	#brackets = [];
	outerIndent = -1;
	expectsSecret = false;
	pointed;
	constructor(top) {
		this.#top = {
			access: top,
			indent: -1,
			depth: 0,
			hasKeys: true
		};
	}
	get owner() {
		return this.#frames.at(-1) ?? this.#top;
	}
	get depth() {
		return this.#brackets.length;
	}
	get isInMap() {
		return this.#brackets.at(-1) ?? false;
	}
	leave(indent) {
		const { depth } = this;
		this.#dropWhile((frame) => depth ? frame.depth >= depth : frame.depth > 0 || frame.indent >= indent);
	}
	enter(access, indent) {
		this.owner.hasKeys = true;
		if (!this.depth) this.outerIndent = indent;
		this.#frames.push({
			access,
			indent,
			depth: this.depth
		});
		return this.owner;
	}
	open(bracket) {
		this.#brackets.push(bracket === "{");
	}
	close(count = 1) {
		this.#brackets.length = Math.max(0, this.depth - count);
		this.#dropWhile((frame) => frame.depth > this.depth);
	}
	#dropWhile(isOver) {
		while (this.#frames.length && isOver(this.owner)) this.#frames.pop();
	}
};
const HEADING = /^\uFEFF?[ \t]{0,8}\[[ \t]{0,9}[\w.-]{1,200}[ \t]{0,9}(?::[ \t]{0,9}(\w{0,20}))?[ \t]{0,9}(?:\]|$)/m;
const HAS_HEADINGS = /^\uFEFF?\[[\w.: -]{1,200}(?:\]|\r?$)/m;
const LEADING_KEY = /^(["']?)([\w./-]{1,150})["']?[ \t]{0,40}(?::(?:\s|$)|=(?!=?$)|(?<=_\w+)=)/;
const STRUCTURE = /^(?:---(?!\S)|\.\.\.|<{7}|={7}|>{7}|```|\{%|\{\{|\{#|<%|%YAML|<<:)/;
const REFERENCE = /\{\{-? *([A-Za-z_]\w*)/g;
var Scan = class {
	keys;
	hidden = [];
	templated = [];
	nesting;
	#hasHeadings;
	#isInHosts;
	#listsGroups = false;
	#spill;
	constructor(text, { start, end }, keys) {
		this.keys = keys;
		this.nesting = new Nesting(keys.vocabulary.top);
		this.#hasHeadings = keys.vocabulary.hasHostLines && HAS_HEADINGS.test(text);
		this.#isInHosts = this.#hasHeadings;
		for (const { 0: line, index } of text.slice(start, end).matchAll(/[^\r\n]+/g)) this.#line(line, start + index);
	}
	#line(line, offset) {
		const margin = line.search(/\S/);
		if (margin < 0) return;
		const indent = margin + (/^(?:-(?:[ \t]{1,80}|$)){0,20}/.exec(line.slice(margin))?.[0].length ?? 0);
		const content = line.slice(indent);
		const heading = this.#hasHeadings ? HEADING.exec(line) : null;
		if (this.#spill && !(heading && !margin) && this.#goesOn(this.#spill, content, margin, indent > margin)) {
			this.#spill.balance.read(content);
			this.hidden.push({
				start: offset + margin,
				end: offset + line.length,
				isSecret: true
			});
			return;
		}
		if (/^[#;]/.test(content)) return this.#prose(content, offset + indent);
		this.#spill = void 0;
		if (heading) {
			this.nesting = new Nesting(this.keys.vocabulary.top);
			this.#isInHosts = !/^v/i.test(heading[1] ?? "");
			this.#listsGroups = /^c/i.test(heading[1] ?? "");
			if (isOddName(heading[0])) return this.#prose(line, offset);
			return this.#prose(line.slice(heading[0].length), offset + heading[0].length);
		}
		const { kind, treatment } = this.#place(content, margin, indent);
		const start = {
			offset,
			indent,
			listsGroups: this.#listsGroups,
			kind,
			treatment
		};
		this.#spill = new Line(line, start, this).scan();
		if (line.includes("{{") && isShown(this.nesting.owner.access)) this.templated.push({
			start: offset,
			end: offset + line.length
		});
	}
	#prose(text, offset) {
		for (const { start, end } of doubtfulIn(text, (name) => isShown(this.keys.vocabulary.accessOf(name)))) this.hidden.push({
			start: offset + start,
			end: offset + end,
			isSecret: false
		});
	}
	#goesOn({ balance, indent, isInBrackets, isBelow }, content, margin, isItem) {
		const [, quote, key] = LEADING_KEY.exec(content) ?? [];
		if (margin > indent) return !isInBrackets || balance.isOpen || key === void 0;
		if (content.trimEnd() === "---") return false;
		if (balance.isOpen && !this.#isInHosts) return key === void 0 || quote !== "" || !this.keys.known(key);
		if (isItem) return isBelow && margin === indent;
		if (this.#isInHosts) return isBelow || balance.isOpen ? !/^[\w-]+[.[]/.test(content) : /^["'{[]/.test(content);
		return key === void 0 && !/^[#;[\]{}]/.test(content) && !this.keys.known(/^[\w-]{0,150}/.exec(content)?.[0] ?? "");
	}
	#place(content, margin, indent) {
		const { nesting } = this;
		const isItem = indent > margin;
		if (STRUCTURE.test(content) && !isItem) return {
			kind: "other",
			treatment: "prose"
		};
		const isFresh = this.#isInHosts ? /^\w/.test(content) : LEADING_KEY.exec(content)?.[1] === "";
		if (isFresh && margin <= nesting.outerIndent) nesting.close(nesting.depth);
		if (!nesting.depth) nesting.leave(isItem ? margin + 1 : margin);
		if (this.#isInHosts && !nesting.depth) return {
			kind: "host",
			treatment: isFresh ? "shown" : "prose"
		};
		return {
			kind: isItem ? "item" : "other",
			treatment: this.#keyless(content, isItem)
		};
	}
	#keyless(content, isItem) {
		const { owner, depth, isInMap } = this.nesting;
		if (!isShown(owner.access)) return "hidden";
		if (owner.isBlock || depth && !isInMap) return "shown";
		if (isItem) return /^[^\s"'[{]\S*\s+[^\s#]/.test(content) || owner.hasKeys ? "prose" : "shown";
		return owner.hasKeys && owner.access !== "open" ? "hidden" : "prose";
	}
};
function referencesIn(text, spans) {
	return spans.flatMap(({ start, end }) => Array.from(text.slice(start, end).matchAll(REFERENCE), ([, name = ""]) => name));
}
function stretchAround({ start, end }, text, { hasHostLines }) {
	if (text.includes("{{")) return {
		start: 0,
		end: text.length
	};
	const above = hasHostLines ? text.lastIndexOf("\n[", start - 1) + 1 : 0;
	return {
		start: /^\[[\w.-]{1,190}(?::\w{1,9})?\]/.test(text.slice(above, above + 210)) ? above : 0,
		end: text.indexOf("\n", end) + 1 || text.length
	};
}
function hiddenIn(text, vocabulary, stretch = {
	start: 0,
	end: text.length
}) {
	const lines = text.slice(stretch.start, stretch.end);
	const shaped = [...shapedSecrets(lines), ...alwaysMasked(lines)].map((span) => ({
		start: stretch.start + span.start,
		end: stretch.start + span.end,
		isSecret: true
	}));
	const scan = new Scan(text, stretch, new Keys(vocabulary));
	const hidden = [...scan.hidden, ...shaped];
	if (!scan.templated.length) return hidden;
	const borrowed = new Set(referencesIn(text, scan.templated));
	for (const name of referencesIn(text, hidden)) borrowed.delete(name);
	return borrowed.size ? [...new Scan(text, stretch, new Keys(vocabulary, borrowed)).hidden, ...shaped] : hidden;
}
const WORD = /\\(?:[nrt]|u[\da-f]{4})|[A-Za-z\d\u00c0-\u1fff\u2c00-\u2fff\u3040-\ud7ff]+/g;
const SHORTEST_TELLING = 4;
const DEEPEST_ENCODING = 2;
const BEYOND_ASCII = /[\u00c0-\ud7ff]/g;
function fileIn(value) {
	const bare = value.replace(/^!\S+\s+/, "").replace(/^["']|["']$/g, "");
	const text = /^[\w+/=\s]+$/.test(bare) ? Buffer.from(bare, "base64").toString() : bare.replace(/\\\r?\n[ \t]*\\?/g, "").replace(/\r?\n[ \t]*/g, " ").replace(/\\(["\\n])/g, (_, escaped) => escaped === "n" ? "\n" : escaped);
	return /^["{\s]{0,9}[\w-]{1,80}"?:\s/m.test(text) && text.includes("\n") ? text : void 0;
}
function* wordsIn(text) {
	yield* text.matchAll(WORD);
	const plain = text.replace(BEYOND_ASCII, " ");
	if (plain !== text) yield* plain.matchAll(WORD);
}
function joined(text, spans) {
	const all = [];
	for (const span of spans.toSorted((a, b) => a.start - b.start)) {
		const last = all.at(-1);
		if (!last || text.slice(last.end, span.start).trim()) all.push(span);
		else all[all.length - 1] = {
			__proto__: Object.prototype,
			...last,
			end: Math.max(last.end, span.end),
			isSecret: last.isSecret || span.isSecret
		};
	}
	return all;
}
function hasWithin(offsets, { start, end }) {
	return (offsets[lastIndexAtOrBefore(offsets, end - 1)] ?? -1) >= start;
}
var HiddenWords = class {
	#vocabulary;
	#words = new Map();
	constructor(text, shown, hidden, vocabulary) {
		this.#vocabulary = vocabulary;
		const shownTexts = [[shown]];
		this.#collect(text, hidden, shownTexts, 0);
		for (const [each, holder] of shownTexts) for (const { 0: word, index } of each.matchAll(WORD)) this.#words.get(word.toLowerCase())?.shownAt.push(holder ?? index);
		for (const { shownAt, hiddenAt } of this.#words.values()) for (const offsets of [shownAt, hiddenAt]) offsets.sort((a, b) => a - b);
	}
	#collect(text, hidden, shown, depth, holder) {
		for (const { start, end, isSecret } of joined(text, hidden)) {
			const value = text.slice(start, end);
			const inner = depth < DEEPEST_ENCODING ? fileIn(value) : void 0;
			if (inner !== void 0) {
				const spans = hiddenIn(inner, this.#vocabulary);
				shown.push([masked(inner, spans), holder ?? start]);
				this.#collect(inner, spans, shown, depth + 1, holder ?? start);
				continue;
			}
			for (const { 0: word, index } of wordsIn(value.replace(KEY_OF_JSON, blank))) {
				const key = word.toLowerCase();
				const at = holder ?? start + index;
				let sightings = this.#words.get(key);
				if (sightings) sightings.hiddenAt.push(at);
				else this.#words.set(key, sightings = {
					hiddenAt: [at],
					shownAt: [],
					isTelling: false
				});
				sightings.isTelling ||= word.length >= SHORTEST_TELLING && (isSecret || looksGenerated(word));
			}
		}
	}
	has(word, place) {
		const sightings = this.#words.get(word.toLowerCase());
		if (!sightings) return false;
		const { hiddenAt, shownAt, isTelling } = sightings;
		if (hasWithin(hiddenAt, place)) return !hasWithin(shownAt, place);
		return isTelling && !shownAt.length;
	}
};
const KEY_OF_JSON = /["'][a-z\d][\w./-]{0,200}(?::\d{1,5}[\w./-]{0,200})?\\?["'](?= {0,9}:)/g;
function blank(text) {
	return " ".repeat(text.length);
}
const MASK = "***";
const PATTERN = /^[^@?=]*"<\w+>"\}+$/;
var MaskedFile = class {
	original;
	#vocabulary;
	#flows;
	#expected = {
		start: 1e400,
		end: 0
	};
	#stretch;
	constructor(original, vocabulary, flows) {
		this.original = original;
		this.#vocabulary = vocabulary;
		this.#flows = flows;
	}
	get shown() {
		return this.#whole.shown;
	}
	expect({ start, end }) {
		this.#expected = {
			start: Math.min(start, this.#expected.start),
			end: Math.max(end, this.#expected.end)
		};
	}
	shownAt(span) {
		if (!this.#stretch) this.expect(span);
		const { start, end, shown } = this.#stretch ?? this.#scan(this.#expected);
		return start <= span.start && span.end < end ? shown : this.shown;
	}
	get #whole() {
		const [known, { length }] = [this.#stretch, this.original.text];
		return known?.start === 0 && known.end === length ? known : this.#scan({
			start: 0,
			end: length
		});
	}
	#scan(span) {
		const { text } = this.original;
		const least = stretchAround(span, text, this.#vocabulary);
		const { start, end } = least.end - least.start > text.length / 2 ? {
			start: 0,
			end: text.length
		} : least;
		const hidden = withFlows(hiddenIn(text, this.#vocabulary, {
			start,
			end
		}), this.#flows);
		const shown = this.original.withText(masked(text.slice(0, end), [{
			start: 0,
			end: start
		}, ...hidden]));
		return this.#stretch = {
			start,
			end,
			hidden,
			shown
		};
	}
	#words = lazy(() => {
		const { text } = this.original;
		const { shown, hidden } = this.#whole;
		return new HiddenWords(text, shown.text, hidden, this.#vocabulary);
	});
	#wordsShownAt({ start, end }) {
		const around = this.shownAt({
			start,
			end
		}).text.slice(Math.max(0, start - 1), end + 1);
		const whole = matchesIn(around, WORD).filter(({ 0: word, index }) => index && index + word.length < around.length);
		return new Set(whole.map(([word]) => word.toLowerCase()));
	}
	#withoutHiddenWords(text, place) {
		const shown = lazy(() => this.#wordsShownAt(place));
		const isHidden = (word) => !word.startsWith("\\") && !this.#vocabulary.accessOf(word) && !shown().has(word.toLowerCase()) && this.#words().has(word, place);
		return text.replace(WORD, (word) => isHidden(word) ? MASK : word);
	}
	redacted(message, place) {
		return message.replace(/`[^`]+`/g, (span) => {
			const quoted = span.slice(1, -1);
			if (this.#vocabulary.accessOf(quoted)) return span;
			const whole = quoted.length > 120 && this.#isMasked(place) ? quoted.replace(/[A-Za-z\d]{1,120}\u2026$/, "\u2026") : quoted;
			const safe = this.#withoutHiddenWords(PATTERN.test(whole) ? whole : maskSecrets(whole), place);
			return `\`${safe === quoted ? safe : safe.replace(/\*{3,}(?:[^\w*]{1,3}\*{3,})*/g, MASK)}\``;
		});
	}
	#isMasked(place) {
		return this.shownAt(place).slice(place) !== this.original.slice(place);
	}
	hides(edit) {
		const { text } = edit;
		return this.#isMasked(edit) || this.#withoutHiddenWords(maskSecrets(text), edit) !== text;
	}
};
function rangeOf({ file, start, end }) {
	const { line, column } = file.positionAt(start);
	const last = file.positionAt(end);
	return {
		line,
		column,
		endLine: last.line,
		endColumn: last.column
	};
}
const MOST_CLUSTERS_NAMED$1 = 3;
function clustersNamed(instances) {
	if (!instances.length) return "";
	const named = instances.slice(0, MOST_CLUSTERS_NAMED$1).map(quote);
	if (instances.length > named.length) named.push(`${instances.length - named.length} more`);
	return ` This is in cluster${instances.length > 1 ? "s" : ""} ${listInWords(named, "and")}.`;
}
function identified(diagnostic, repairs, cluster, sourceOf, instances) {
	const { rule, severity, place, related, topic, value, substance, owners, problem, consequence, help, hedge } = diagnostic;
	const source = sourceOf(place.file);
	const redacted = (text) => source.redacted(text, place);
	const remedyOf = ({ title, edits }) => ({
		title: edits.reduce((safe, edit) => edit.file === place.file ? safe : sourceOf(edit.file).redacted(safe, edit), redacted(title)),
		edits: edits.map((edit) => ({
			file: edit.file.path,
			...rangeOf(edit),
			text: edit.text
		})),
		holdsSecret: edits.some((edit) => sourceOf(edit.file).hides(edit))
	});
	const [fix] = repairs.filter(({ isSure }) => isSure).map(remedyOf);
	const offers = repairs.filter(({ isSure }) => !isSure).map(remedyOf);
	return {
		finding: {
			rule: rule.id,
			severity,
			file: place.file.path,
			...rangeOf(place),
			message: sentences(redacted(sentences(problem, consequence, help)), hedge) + clustersNamed(instances),
			related: related.map((each) => ({
				file: each.place.file.path,
				...rangeOf(each.place),
				label: redacted(each.label)
			})),
			fix,
			...offers.length > 0 && { offers },
			fingerprint: [
				place.file.path,
				rule.id,
				topic,
				redacted(value).replace(/\*+/g, "*")
			].join("\n"),
			cluster,
			...instances.length > 0 && { instances }
		},
		identity: {
			topic,
			substance,
			owners,
			problem
		}
	};
}
function numbered(all) {
	const byFile = inOrderOf(({ file }) => file);
	const counts = new Map();
	return all.toSorted(({ finding: a }, { finding: b }) => byFile(a, b) || a.line - b.line || a.column - b.column).map(({ finding, identity }) => {
		const occurrence = counts.get(finding.fingerprint) ?? 0;
		counts.set(finding.fingerprint, occurrence + 1);
		return {
			finding: {
				__proto__: Object.prototype,
				...finding,
				fingerprint: `${finding.fingerprint}\n${occurrence}`
			},
			identity
		};
	});
}
const NO_KNOWN_KEYS = new Vocabulary({});
function entryKeyOf(diagnostic) {
	const { instance, related, usedAt } = diagnostic;
	const others = instance === void 0 ? [] : related.filter(({ place }) => place !== usedAt);
	return [keyOf(diagnostic), ...others.map(({ place }) => `${place.start} ${place.file.path}`)].join("\n");
}
function detached(diagnostic) {
	const bare = ({ file, start, end }) => ({
		file,
		start,
		end
	});
	const { place, related } = diagnostic;
	return {
		__proto__: Object.prototype,
		...diagnostic,
		place: bare(place),
		related: related.map((each) => ({
			label: each.label,
			place: bare(each.place)
		})),
		fix: void 0,
		offers: void 0
	};
}
var Findings = class {
	sources = new Map();
	#entries = new Map();
	#vocabularies = new Map();
	#printed = [];
	addPrinted(printed) {
		this.#printed.push(...printed);
	}
	#holdsForAnyVariables(diagnostic) {
		const own = this.#entries.get(keyOf({
			__proto__: Object.prototype,
			...diagnostic,
			place: diagnostic.usedAt ?? diagnostic.place
		}));
		return own !== void 0 && !own.instances.length && rank(own.diagnostic.severity) >= rank(diagnostic.severity);
	}
	add(diagnostic, cluster, vocabulary, repairs = []) {
		const { instance, place, severity } = diagnostic;
		if (instance !== void 0 && this.#holdsForAnyVariables(diagnostic)) return;
		for (const { file } of [place, ...repairs.flatMap(({ edits }) => edits)]) if ((this.#vocabularies.get(file.path) ?? NO_KNOWN_KEYS) === NO_KNOWN_KEYS) this.#vocabularies.set(file.path, vocabulary);
		const key = entryKeyOf(diagnostic);
		const other = this.#entries.get(key);
		const lead = other ? rank(severity) - rank(other.diagnostic.severity) : 1;
		const instances = instance === void 0 ? [] : [instance];
		if (lead > 0) this.#entries.set(key, {
			diagnostic: detached(diagnostic),
			cluster,
			repairs,
			instances
		});
		else if (lead === 0 && other?.instances.length) other.instances.push(...instances);
	}
	async list(snapshot, stands) {
		const entries = [...this.#entries.values()];
		const pathOf = ({ diagnostic }) => diagnostic.place.file.path;
		const asked = new Set(entries.filter(({ diagnostic }) => diagnostic.rule.needsTracking).map(pathOf));
		const tracked = asked.size ? await snapshot.tracked([...asked]) : asked;
		const kept = entries.filter((entry) => !entry.diagnostic.rule.needsTracking || tracked.has(pathOf(entry)));
		const printedFrom = groupBy(kept.length ? this.#printed.flatMap((values) => values.paths.map((path) => ({
			path,
			values
		}))) : [], ({ path }) => path);
		const sourceOf = (file) => {
			const { path } = file;
			const known = this.sources.get(path);
			if (known) return known;
			const all = printedFrom.get(path)?.map(({ values }) => values.flowsIn(path)) ?? [];
			const flows = {
				public: all.flatMap((each) => each.public),
				secret: all.flatMap((each) => each.secret)
			};
			const source = new MaskedFile(file, this.#vocabularies.get(path) ?? NO_KNOWN_KEYS, flows);
			this.sources.set(path, source);
			return source;
		};
		const standing = kept.map((entry) => ({
			__proto__: Object.prototype,
			...entry,
			repairs: entry.repairs.filter(({ edits }) => stands(edits))
		}));
		for (const { diagnostic, repairs } of standing) for (const place of [diagnostic.place, ...repairs.flatMap(({ edits }) => edits)]) sourceOf(place.file).expect(place);
		return numbered(standing.map(({ diagnostic, cluster, repairs, instances }) => identified(diagnostic, repairs, cluster, sourceOf, [...new Set(instances)])));
	}
};
function ballotOf(edits) {
	return JSON.stringify(edits.map(({ file, start, end, text }) => [
		file.path,
		start,
		end,
		text
	]));
}
var SharedFixes = class {
	#holders;
	#heard = new Set();
	#readers = new Map();
	#stretches = new Map();
	#votes = new Map();
	#contested = new Set();
	constructor(units) {
		const holdings = units.flatMap((unit) => {
			const inputs = unit.templating?.instance ? ofKind(unit.dependsOn, INPUT_KIND) : [];
			return [...unit.members, ...inputs].map(({ file }) => ({
				unit,
				path: file.path
			}));
		});
		this.#holders = groupBy(holdings, ({ path }) => path);
	}
	#isShared(path) {
		return (this.#holders.get(path)?.length ?? 0) > 1;
	}
	hear(unit, { files, reads = [] }, fixes) {
		this.#heard.add(unit);
		const { instance, isPaired } = unit.templating ?? {};
		const stretches = groupBy(instance ? reads : [], ({ file }) => file.path);
		for (const [path, own] of stretches) {
			const all = this.#stretches.get(path) ?? [];
			this.#stretches.set(path, all);
			all.push(own.map(({ start, end }) => ({
				start,
				end
			})));
		}
		for (const { file, isUnused, kind } of isPaired ? [] : files) {
			if (isUnused || kind === "template-vars" || stretches.has(file.path) || !this.#isShared(file.path)) continue;
			this.#readers.set(file.path, (this.#readers.get(file.path) ?? 0) + 1);
		}
		const shared = [...fixes].filter((edits) => edits.some(({ file }) => this.#isShared(file.path)));
		for (const { file } of shared.flat()) this.#contested.add(file.path);
		if (isPaired) return;
		for (const ballot of new Set(shared.map(ballotOf))) this.#votes.set(ballot, (this.#votes.get(ballot) ?? 0) + 1);
	}
	get unheard() {
		const holders = [...this.#contested].flatMap((path) => this.#holders.get(path) ?? []);
		return [...new Set(holders.map(({ unit }) => unit))].filter((unit) => !this.#heard.has(unit));
	}
	isAgreed(edits) {
		if (!edits.some(({ file }) => this.#isShared(file.path))) return true;
		const readersOf = ({ file, start, end }) => {
			const touches = (span) => span.start <= end && start <= span.end;
			const clusters = this.#stretches.get(file.path)?.filter((spans) => spans.some(touches));
			return (this.#readers.get(file.path) ?? 0) + (clusters?.length ?? 0);
		};
		return (this.#votes.get(ballotOf(edits)) ?? 0) >= Math.max(...edits.map(readersOf));
	}
};
async function fixesAmong(all, wanted, recheck) {
	if (!wanted.some(({ fix, offers }) => fix ?? offers?.length)) return new Map();
	return (await Promise.resolve().then(() => require("./fixes.js"))).checkedFixes(all, wanted, recheck);
}
var Inspector = class {
	files = new Map();
	records = new Map();
	#clusters = new Map();
	#findings = new Findings();
	#suppressions;
	#survey;
	#settings;
	#selection;
	#sharedFixes;
	#recordsOnlyMembers = false;
	constructor(survey, settings, selection, suppressions = new Suppressions()) {
		this.#suppressions = suppressions;
		this.#survey = survey;
		this.#settings = settings;
		this.#selection = selection;
	}
	checkFixesAgainst(units) {
		this.#sharedFixes = new SharedFixes(units.filter((unit) => !this.#selection.isIgnored(mainPathOf(unit))));
	}
	expectNoNewCluster() {
		this.#recordsOnlyMembers = !this.#settings.config.hubs.length;
	}
	async inspect(units, onProgress) {
		for (const [index, unit] of units.entries()) {
			onProgress?.(index, units.length);
			await this.#inspectUnit(unit);
		}
		for (const unit of this.#sharedFixes?.unheard ?? []) {
			const judgement = await this.#judge(unit);
			await this.#fixesOf(unit, judgement, judgement.diagnostics);
		}
		onProgress?.(units.length, units.length);
	}
	async object(family, kind, objection) {
		const { file } = objection.place;
		if (!this.files.has(file.path)) this.files.set(file.path, {
			__proto__: Object.prototype,
			...bareRecordOf(file, kind, "It is not recognised."),
			family
		});
		this.#suppressions.watch(file, false);
		const diagnostic = this.#levelled(diagnosticAt(objection.rule, objection.place, objection.problem, objection));
		if (diagnostic) this.#findings.add(diagnostic, file.path, (await family.loader()).vocabulary);
	}
	async add(cluster, diagnostic) {
		const kept = this.#levelled(diagnostic);
		if (kept) this.#findings.add(kept, cluster, await this.#vocabularyOf(diagnostic.place.file.path));
	}
	discount(path) {
		const record = this.files.get(path);
		if (record) this.files.set(path, {
			__proto__: Object.prototype,
			...record,
			isJudged: false
		});
	}
	async finish() {
		for (const diagnostic of [...this.#suppressions.unused(), ...this.#survey.crashes]) await this.add(diagnostic.place.file.path, diagnostic);
		await this.#inspectConfig();
		return {
			files: Array.from(this.files.values(), (record) => checkedFile(record, (rule) => this.#isOn(rule, record))).sort(inOrderOf(({ path }) => path)),
			clusters: [...this.#clusters.values()].sort(inOrderOf(({ path }) => path)),
			findings: await this.#findings.list(this.#survey.snapshot, (edits) => this.#mayMake(edits)),
			suppressions: this.#suppressions.all,
			sources: this.#findings.sources
		};
	}
	#mayMake(edits) {
		const isOffLimits = ({ file }) => file !== this.#settings.configFile && this.#selection.isIgnored(file.path);
		return !edits.some(isOffLimits) && (this.#sharedFixes?.isAgreed(edits) ?? true);
	}
	#targetOf(unit) {
		const settings = this.#settings;
		const isOverridden = (path) => !(0, node_util.isDeepStrictEqual)(settings.targetOf(path), settings.targetOf(""));
		return settings.targetOf(unit.templating?.ownPaths?.findLast(isOverridden) ?? mainPathOf(unit));
	}
	async #judge(unit) {
		const { family, templating } = unit;
		const task = {
			loader: await family.loader(),
			stated: this.#targetOf(unit),
			environment: this.#settings.environment,
			recordsOnlyMembers: this.#recordsOnlyMembers
		};
		if (templating) return (await Promise.resolve().then(() => require("./templates.js")).then((n) => n.judge_templates_exports)).judgeTemplated(unit, templating, task);
		const judgement = await judge(unit, task);
		return {
			__proto__: Object.prototype,
			...judgement,
			recheck: (edited) => judge(withFiles(unit, edited), task, judgement)
		};
	}
	async #fixesOf(unit, judgement, wanted) {
		if (!this.#sharedFixes) return new Map();
		const fixes = await fixesAmong(judgement.diagnostics, wanted, judgement.recheck);
		if (!unit.isAuxiliary) this.#sharedFixes.hear(unit, judgement, [...fixes.values()].flat().map(({ edits }) => edits));
		return fixes;
	}
	async #inspectUnit(unit) {
		const verdict = await this.#judge(unit);
		const { summary, unlikely } = await narrowed(verdict, unit, this.#survey, this.#selection.isIgnored);
		const judgement = {
			__proto__: Object.prototype,
			...verdict,
			summary
		};
		this.#recordCluster(unit, judgement);
		this.#recordFiles(unit, judgement);
		await this.#keepFindings(unit, judgement, unlikely);
	}
	#recordCluster(unit, judgement) {
		const path = mainPathOf(unit);
		const instance = unit.templating?.instance?.name;
		this.records.set(unit, judgement.records ?? []);
		if (judgement.files.length && !unit.templating?.isPaired && !unit.isAuxiliary) this.#clusters.set(`${path}\n${instance}`, {
			__proto__: Object.prototype,
			...checkedCluster(path, judgement),
			...instance && { instance }
		});
	}
	#recordFiles(unit, judgement) {
		const isJudged = judgement.summary !== void 0 || unit.isAuxiliary === true;
		this.#findings.addPrinted(judgement.printed ?? []);
		for (const read of judgement.files.filter(({ file }) => !this.#selection.isIgnored(file.path))) {
			const earlier = this.files.get(read.file.path);
			if (read.kind !== "template-vars" || (earlier?.kind ?? "template-vars") === "template-vars") this.files.set(read.file.path, recordOf(read, unit.family, judgement, earlier, isJudged));
			this.#suppressions.watch(read.file, isJudged && !read.errors.length);
		}
		for (const { key, value } of judgement.unknown) this.files.get(value.file.path)?.unknown.set(value.start, {
			key,
			why: value.why,
			end: value.end
		});
	}
	async #keepFindings(unit, judgement, unlikely) {
		const kept = new Map(judgement.diagnostics.map((diagnostic) => [diagnostic, this.#levelled(diagnostic)]));
		for (const diagnostic of unlikely) kept.delete(diagnostic);
		const wanted = judgement.diagnostics.filter((each) => kept.get(each));
		const fixes = await this.#fixesOf(unit, judgement, wanted);
		const { vocabulary } = await unit.family.loader();
		const inputs = new Set(judgement.files.flatMap(({ file, kind }) => kind === "template-vars" ? file.path : []));
		kept.forEach((levelled, diagnostic) => {
			const words = inputs.has(diagnostic.place.file.path) ? NO_KNOWN_KEYS : vocabulary;
			if (levelled) this.#findings.add(levelled, mainPathOf(unit), words, fixes.get(diagnostic));
		});
	}
	async #inspectConfig() {
		const { configFile, config } = this.#settings;
		if (!configFile || !config.diagnostics.length) return;
		const fixes = await fixesAmong(config.diagnostics, config.diagnostics, async (edited) => readConfig(edited(configFile)));
		for (const each of config.diagnostics) this.#findings.add(each, configFile.path, CONFIG_VOCABULARY, fixes.get(each));
		this.files.set(configFile.path, bareRecordOf(configFile, "shiftlint-config"));
	}
	#levelled(diagnostic) {
		if (diagnostic.rule === crash_default) return diagnostic;
		const { path } = diagnostic.place.file;
		const level = this.#settings.levelOf(diagnostic.rule, path);
		const { usedAt } = diagnostic;
		const sightings = usedAt ? [diagnostic, {
			__proto__: Object.prototype,
			...diagnostic,
			place: usedAt,
			keyStart: usedAt.start
		}] : [diagnostic];
		const isSilenced = () => sightings.some((each) => this.#suppressions.silences(each));
		if (this.#selection.isIgnored(path) || isSilenced() || level === "off") return void 0;
		return level ? {
			__proto__: Object.prototype,
			...diagnostic,
			severity: level
		} : diagnostic;
	}
	#isOn(rule, { file }) {
		return this.#settings.levelOf({ id: rule }, file.path) !== "off" && !this.#suppressions.hasSilenced(rule, file);
	}
	async #vocabularyOf(path) {
		if (this.files.get(path)?.kind === "template-vars") return NO_KNOWN_KEYS;
		return (await (this.files.get(path)?.family ?? FAMILIES[0]).loader()).vocabulary;
	}
};
async function checkPaths(snapshot, paths, options) {
	const [settings, listings] = await Promise.all([loadSettings(snapshot, options), Promise.all(paths.map((path) => snapshot.walk(path)))]);
	const isWhole = paths.includes("");
	const selection = selectionOf(paths, settings);
	const namedFiles = paths.filter((path, index) => path && !listings[index]?.length);
	const survey = new Survey(snapshot, options);
	const covered = [...namedFiles, ...listings.flat()].filter(selection.covers);
	await survey.read(covered);
	const hasReadAll = isWhole && !settings.config.ignore.length;
	if (!isWhole) {
		const fed = await fedBy(covered, survey, settings);
		await survey.read(fed.filter((path) => !selection.isIgnored(path)));
	}
	if (!hasReadAll) await survey.grow(survey.paths);
	const units = await evaluatedUnits(survey, settings, selection);
	const inspector = new Inspector(survey, settings, selection);
	inspector.checkFixesAgainst(units);
	inspector.expectNoNewCluster();
	await inspector.inspect(unitsWith(units, selection.covers), options.onProgress);
	if ([...inspector.records.values()].flat().length > (isWhole ? 1 : 0)) {
		const { checkFleet } = await Promise.resolve().then(() => require("./fleet.js")).then((n) => n.fleet_exports);
		await checkFleet({
			survey,
			settings,
			selection,
			units
		}, inspector, isWhole);
	}
	await reportEmptyFiles(namedFiles, snapshot, inspector);
	const { files, clusters, sources, findings } = await inspector.finish();
	return {
		files,
		clusters,
		sources,
		findings: findings.map(({ finding }) => finding),
		existing: [],
		fixed: [],
		waivers: []
	};
}
const NO_ENTRIES = new Map();
async function entryAt(tree, path) {
	return (await tree.entries(parentOf(path))).get(nameOf(path));
}
function entriesAmong(files) {
	const folders = new Map();
	function add(path, kind) {
		const folder = parentOf(path);
		if (folder && !folders.has(folder)) add(folder, "folder");
		folders.set(folder, (folders.get(folder) ?? new Map()).set(nameOf(path), { kind }));
	}
	for (const [path, kind] of files) add(path, kind);
	return (folder) => folders.get(folder) ?? NO_ENTRIES;
}
function united(first, second) {
	return first.size && second.size ? new Map([...first, ...second]) : first.size ? first : second;
}
const MOST_LINKS_IN_PATH = 40;
const MOST_LINKS_IN_WALK = 1e4;
const DANGLES = "it is a symbolic link whose target is missing";
const LOOPS = "it is a symbolic link that leads in a circle";
const LEADS_OUT = "it is a symbolic link that leads out of the repository";
function isAboveRoot(path) {
	return path === ".." || path.startsWith("../");
}
async function resolve(tree, path, start = "") {
	const stuck = (failure) => ({
		path: childOf(start, path),
		failure
	});
	let links = 0;
	async function follow(from, way) {
		let at = {
			path: from,
			kind: "folder"
		};
		for (const step of way.split("/")) {
			if (step === "" || step === ".") continue;
			if (at.kind !== "folder") return stuck(at.failure);
			const next = node_path.posix.join(at.path, step).replace(/^\.$/, "");
			if (isAboveRoot(next) && !tree.isUnbounded) return stuck(LEADS_OUT);
			const kind = step === ".." ? "folder" : (await tree.entries(at.path)).get(step)?.kind;
			at = kind === "link" ? await behind(next) : {
				path: next,
				kind
			};
		}
		return at;
	}
	async function behind(link) {
		if (++links > MOST_LINKS_IN_PATH) return stuck(LOOPS);
		const { text = "", failure } = await tree.read(link) ?? {};
		if (failure || node_path.posix.isAbsolute(text)) return stuck(failure ?? LEADS_OUT);
		const found = await follow(parentOf(link), text);
		return found.kind ? found : stuck(found.failure ?? DANGLES);
	}
	const folder = await follow(start, parentOf(path));
	if (folder.kind !== "folder") return stuck();
	const found = await follow(folder.path, nameOf(path));
	return found.kind ? found : {
		__proto__: Object.prototype,
		...found,
		path: childOf(folder.path, nameOf(path))
	};
}
function entersLink({ isBoundToPlace }, link, target, top) {
	if (isWithin$1(link, target)) return false;
	return isBoundToPlace(link) || !(isWithin$1(target, top) || isAboveRoot(target));
}
async function readEach(paths, read) {
	const contents = await Promise.all(paths.map(read));
	const found = new Map();
	paths.forEach((path, index) => contents[index] && found.set(path, contents[index]));
	return found;
}
function pathsIn$1(listing, paths = []) {
	for (const each of listing) if (typeof each === "string") paths.push(each);
	else pathsIn$1(each, paths);
	return paths;
}
function followingLinks(tree, policy) {
	const realFolders = new Set();
	const resolved = memoized((folder) => resolve(tree, folder));
	const folderAt = (path) => realFolders.has(path) ? {
		path,
		kind: "folder"
	} : resolved(path);
	async function entriesIn({ path, kind }) {
		return kind === "folder" ? tree.entries(path) : NO_ENTRIES;
	}
	async function list(folder) {
		const real = await folderAt(folder);
		return [...await entriesIn(real)].filter(([name, { kind }]) => kind !== "folder" && !policy.hides?.(real.path, name, kind)).map(([name]) => childOf(folder, name));
	}
	const listingUnder = memoized(async (top) => {
		const start = await folderAt(top);
		let links = 0;
		async function visit(folder, real, above) {
			if (above.includes(real)) return [];
			const trail = [...above, real];
			const files = [];
			const below = [];
			(await tree.entries(real)).forEach(({ kind }, name) => {
				if (policy.hides?.(real, name, kind)) return;
				const path = childOf(folder, name);
				if (kind === "file") files.push(path);
				else below.push(kind === "folder" ? visit(path, childOf(real, name), trail) : visitLink(path, real, trail));
			});
			if (folder === real) realFolders.add(real);
			return below.length ? [files, await Promise.all(below)] : files;
		}
		async function visitLink(path, from, trail) {
			const found = await resolve(tree, nameOf(path), from);
			if (found.kind !== "folder") return [path];
			if (!entersLink(policy, path, found.path, start.path)) return [];
			if (++links > MOST_LINKS_IN_WALK) throw new UsageError(`A folder leads through more than ${MOST_LINKS_IN_WALK} symbolic links.`);
			return visit(path, found.path, trail);
		}
		return start.kind === "folder" ? visit(top, start.path, []) : [];
	});
	async function readThroughLink(name, folder) {
		const found = await resolve(tree, name, folder);
		if (found.failure) return unreadable(found.failure);
		return found.kind === "file" ? tree.read(found.path) : void 0;
	}
	async function read(paths) {
		const folders = await Promise.all(Array.from(new Set(paths.map(parentOf)), async (folder) => {
			const real = await folderAt(folder);
			return [folder, {
				real,
				entries: await entriesIn(real)
			}];
		})).then((all) => new Map(all));
		return readEach(paths, (path) => {
			const folder = parentOf(path);
			const { real, entries } = folders.get(folder) ?? {};
			if (real?.kind !== "folder") return Promise.resolve(void 0);
			const name = nameOf(path);
			if (entries?.get(name)?.kind !== "file") return readThroughLink(name, real.path);
			return tree.read(real.path === folder ? path : childOf(real.path, name));
		});
	}
	const walk = async (top) => pathsIn$1(await listingUnder(top));
	return {
		list,
		walk,
		read,
		tracked: async (paths) => new Set(paths)
	};
}
function pathsIn({ file, related, fix, offers = [] }) {
	const edits = [...fix ? [fix] : [], ...offers].flatMap((remedy) => remedy.edits);
	return [file, ...[...related, ...edits].map((place) => place.file)];
}
function withPaths(finding, pathOf) {
	const moved = (place) => ({
		__proto__: Object.prototype,
		...place,
		file: pathOf(place.file)
	});
	const withEdits = (remedy) => ({
		__proto__: Object.prototype,
		...remedy,
		edits: remedy.edits.map(moved)
	});
	const { related, fix, offers } = finding;
	return {
		__proto__: Object.prototype,
		...moved(finding),
		related: related.map(moved),
		fix: fix && withEdits(fix),
		offers: offers?.map(withEdits)
	};
}
const WALK_POLICY = { isBoundToPlace: (path) => /(?:^|\/)(?:(?:group|host)_vars(?:\/|$)|(?:inventory|inventories|etc)$)/.test(path) };
function moverIn(tree) {
	const destinationOf = memoized((path) => resolve(tree, path));
	return async (place) => {
		const { path } = await destinationOf(place.file);
		return path === place.file ? place : {
			__proto__: Object.prototype,
			...place,
			file: path
		};
	};
}
async function findingsAtRealPaths(move, findings) {
	const real = new Map();
	for (const file of new Set(findings.flatMap(pathsIn))) real.set(file, (await move({ file })).file);
	if ([...real].every(([path, destination]) => path === destination)) return [...findings];
	return [...groupBy(findings.map((each) => ({
		finding: withPaths(each, (path) => real.get(path) ?? path),
		through: each.file
	})), ({ finding: { rule, file, line, column } }) => `${rule}:${line}:${column}:${file}`).values()].flatMap((group) => {
		const gravest = SEVERITIES.findLast((severity) => group.some(({ finding }) => finding.severity === severity));
		const ways = new Set(group.filter(({ finding }) => finding.severity === gravest).map(({ through }) => through));
		const said = new Set();
		return group.filter(({ finding: { message }, through }) => ways.has(through) && !said.has(message) && said.add(message)).map(({ finding }) => finding);
	}).sort((a, b) => a.line - b.line || a.column - b.column).sort(inOrderOf(({ file }) => file));
}
async function atRealPaths(result, { base, head }) {
	const move = moverIn(head);
	const sources = await Promise.all(Array.from(result.sources, ([file, source]) => move({
		file,
		source
	})));
	return {
		__proto__: Object.prototype,
		...result,
		findings: await findingsAtRealPaths(move, result.findings),
		existing: await findingsAtRealPaths(move, result.existing),
		fixed: await findingsAtRealPaths(moverIn(base), result.fixed),
		waivers: await Promise.all(result.waivers.map(async (each) => move({
			__proto__: Object.prototype,
			...each,
			hides: await findingsAtRealPaths(move, each.hides)
		}))),
		sources: new Map(sources.map(({ file, source }) => [file, source]))
	};
}
const DEEPEST = 1e4;
function isTooDeep(text) {
	let [depth, isInString] = [0, false];
	for (let at = 0; at < text.length && depth <= DEEPEST; at++) {
		const character = text[at];
		if (character === "\\") at++;
		else if (character === "\"") isInString = !isInString;
		else if (!isInString && (character === "[" || character === "{")) depth++;
		else if (!isInString && (character === "]" || character === "}")) depth--;
	}
	return depth > DEEPEST;
}
function parseJson(text) {
	if (text.length > DEEPEST && isTooDeep(text)) return void 0;
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
const LETTERS = "abfnrtv";
const CONTROLS = "\x07\b\f\n\r	\v";
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-7]{1,3})|([^]))/g;
function unescaped(written, language) {
	if (!written.includes("\\")) return written;
	let isValid = true;
	const value = written.replace(ESCAPE, (whole, ...groups) => {
		const [x, u, wide, octal, other] = groups;
		if (other === void 0) {
			const code = octal ? parseInt(octal, 8) : parseInt(x ?? u ?? wide ?? "", 16);
			isValid &&= code <= 1114111 && !(language === "go" && octal && octal.length < 3);
			return isValid ? String.fromCodePoint(code) : "";
		}
		if ("abfnrtv".includes(other)) return CONTROLS.charAt(LETTERS.indexOf(other));
		if (other === "\\" || other === "\"") return other;
		isValid &&= language === "python" && !"xuUN".includes(other);
		return other === "'" ? other : other === "\n" ? "" : whole;
	});
	return isValid ? value : void 0;
}
function reachOf(gap, file) {
	const filter = indentFilterIn(file.slice(gap));
	const column = file.positionAt(gap.start).column - 1;
	return filter && !column ? filter.width : Math.min(column, filter?.width ?? column);
}
function mapOf(map, shown, hidden, isOpen) {
	const keys = new Set(shown.map(({ key }) => key.name));
	const others = new Map(hidden.filter(({ key }) => !keys.has(key.name)).map((member) => [member.key.name, unknownAt(member)]));
	const members = [...shown, ...others.values()];
	const entries = new Map(map.entries);
	for (const member of members) if (member.key.name !== "<<") entries.set(member.key.name, member);
	return {
		__proto__: Object.prototype,
		...map,
		members,
		entries,
		isOpen
	};
}
const offsetsIn = memoizedWeakly(({ gaps, branches }) => {
	const gapStarts = gaps.map(({ start }) => start);
	return {
		gapStarts,
		cuts: [...gapStarts, ...branches.map(({ start }) => start)].sort((a, b) => a - b)
	};
});
function inView(root, template, view) {
	const { gaps, branches, branchAt } = template;
	if (!gaps.length && !branches.length) return root;
	const { file } = root;
	const { gapStarts, cuts } = offsetsIn(template);
	function gapsIn(start, end) {
		return gaps.slice(lastIndexAtOrBefore(gapStarts, start - 1) + 1, lastIndexAtOrBefore(gapStarts, end - 1) + 1);
	}
	function isReached(start, end, column) {
		return gapsIn(start, end).some((gap) => reachOf(gap, file) <= column);
	}
	function isOpenedByGap({ key, start }) {
		const columnAt = (offset) => file.positionAt(offset).column;
		if (!key) return false;
		return gapsIn(key.end, start).map((gap) => columnAt(gap.start)).some((column) => columnAt(key.start) <= column && column < columnAt(start));
	}
	function project(value, next) {
		if (value.kind === "map" || value.kind === "list") return file.text[value.start] === "*" ? value : projectCollection(value, next);
		const isCut = lastIndexAtOrBefore(cuts, (value.key ?? value).start) !== lastIndexAtOrBefore(cuts, value.end);
		const mayContinue = value.start === value.end || /[|>]/.test(file.text[value.start]);
		if (isCut) return unknownAt(value);
		return mayContinue && isReached(value.end, next, 1e400) ? {
			__proto__: Object.prototype,
			...unknownAt(value),
			notation: value.notation,
			why: "expression"
		} : value;
	}
	function projectCollection(collection, next) {
		if (isOpenedByGap(collection)) return unknownAt(collection);
		const { key, parent, start, members } = collection;
		const outer = key && branchAt(key.start);
		const column = file.positionAt(start).column - 1;
		const shown = [];
		const hidden = [];
		let isOpen = collection.isOpen || isReached(key?.end ?? (parent ? start : 0), start, column);
		members.forEach((member, index) => {
			const following = members[index + 1];
			const end = following ? (following.key ?? following).start : next;
			const branch = branchAt((member.key ?? member).start);
			if (view(branch)) shown.push(project(member, end));
			else hidden.push(member);
			isOpen ||= isReached(member.end, end, column) || collection.kind === "list" && branch !== outer && branch?.repeats === true;
		});
		if (!shown.length && hidden.length) return unknownAt(collection);
		if (collection.kind === "map") return mapOf(collection, shown, hidden, isOpen);
		return {
			__proto__: Object.prototype,
			...collection,
			members: shown,
			isOpen: isOpen || hidden.length > 0
		};
	}
	const nextDocument = file.text.indexOf("\n---", root.end);
	return project(root, nextDocument < 0 ? file.text.length : nextDocument);
}
function withoutCommands(text) {
	return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}
const SOPS_SIGNATURE = /(?:\b|sops_)mac["']?\s*[:=]\s*["']?ENC\[/;
const isEditable = memoizedWeakly(({ text, saved }) => !saved.flaw && !SOPS_SIGNATURE.test(text));
const templateOf = memoizedWeakly(({ text }) => maskTemplate(text));
const tagsOf = memoizedWeakly(({ text }) => {
	const tags = tagsIn(text);
	return {
		tags,
		starts: tags.map(({ start }) => start)
	};
});
function homeOf({ branch, place }) {
	return branch ?? templateOf(place.file).branchAt(place.start);
}
function tagBefore(file, offset) {
	const { tags, starts } = tagsOf(file);
	return tags[lastIndexAtOrBefore(starts, offset - 1)];
}
function firstArmOf(branch, file) {
	const tag = tagBefore(file, branch.start);
	const before = tag?.role === "else" ? templateOf(file).branchAt(tag.start - 1) : void 0;
	return before ? firstArmOf(before, file) : branch;
}
function blockTagsIn(text) {
	return tagsIn(text).flatMap(({ role, start, end }) => role === "value" ? [] : text.slice(start, end));
}
function isInsideTag(file, offset) {
	const tag = tagBefore(file, offset);
	return tag !== void 0 && tag.role !== "value" && offset < tag.end;
}
function cutsTemplate(edits) {
	return edits.flatMap((edit) => blockTagsIn(edit.file.slice(edit))).join() !== edits.flatMap(({ text }) => blockTagsIn(text)).join() || edits.some(({ file, start, end }) => isInsideTag(file, start) || isInsideTag(file, end));
}
function leavesBranch({ file, start, end }, home) {
	const { branchAt } = templateOf(file);
	return (end > start ? [branchAt(start), branchAt(end - 1)] : [branchAt(start - 1)]).some((branch) => branch?.start !== home?.start || branch?.end !== home?.end);
}
function joinsLineAbove({ file, start, end, text }) {
	return start === end && text.endsWith("\n") && file.text[start - 1] === "\n" && swallowsLineBreak(file, start - 1);
}
function harmsTemplate(edits, home) {
	return cutsTemplate(edits) || edits.some((edit) => leavesBranch(edit, home) || joinsLineAbove(edit));
}
const CONTENT = /^(?!---)[ \t]*[^\s#].*/gm;
const VARIABLES_OR_NONE = /:(?:\s|$)|["']:|^\s*(?:!!\w+ +)?(?:\{ *\}|\[ *\]|null|~|""|''|\.\.\.)\s*(?:#|$)/;
function standInErrors(file) {
	const [first, second] = file.text.matchAll(CONTENT);
	if (!first || second || VARIABLES_OR_NONE.test(first[0])) return [];
	const problem = "This file holds a placeholder in place of variables, so what it should set was not checked.";
	return [{
		kind: "yaml",
		place: {
			file,
			...file.lineAround(first.index)
		},
		problem,
		isStandIn: true
	}];
}
function statedRelease({ releases }, is3x) {
	const stated = releases.find(({ value }) => value.major === 3 === is3x);
	return stated && {
		releases: [stated.value],
		why: `Release ${formatRelease(stated.value)} is set by ${stated.by}.`
	};
}
function candidatesIn(release, ways) {
	if (!ways) return [{ release }];
	return ways.methods.filter((method, index) => index === 0 || ways.existsIn(method, release)).map((method) => ({
		release,
		method
	}));
}
const shared = new Map();
function assumptionsOf(evidence, ways) {
	const standIn = evidence.releases.map(standInFor).findLast((release) => release !== void 0);
	const known = [...new Set(evidence.releases.map((release) => standInFor(release) ?? release))];
	const withMethod = ways ? known.filter((release) => ways.existsIn(ways.methods[0], release)) : [];
	const releases = withMethod.length ? withMethod : known;
	const release = formatRange(releases);
	const key = `${release} ${ways?.methods.join()}`;
	const candidates = shared.get(key) ?? new Candidates(releases.flatMap((each) => candidatesIn(each, ways)));
	shared.set(key, candidates);
	const newer = standIn && `It is judged as ${formatRelease(standIn)}, the newest that shiftlint knows.`;
	const reasons = [
		evidence.why,
		newer,
		ways?.why
	].filter((reason) => typeof reason === "string");
	return {
		candidates,
		method: ways?.methods[0],
		isNewerThanKnown: standIn !== void 0,
		release,
		reasons
	};
}
function conflictIn(file) {
	const marker = file.text.search(/^\uFEFF?(?:<{7}|>{7})(?: |\r?$)/m);
	if (marker < 0) return void 0;
	return {
		kind: "conflict-marker",
		problem: "A merge conflict was left in the file. Keep one side and remove the markers.",
		place: {
			file,
			...file.lineAround(marker)
		}
	};
}
function costOf({ masked, branches }) {
	if (!branches.length) return 0;
	const starts = [0, ...Array.from(masked.matchAll(/^---/gm), ({ index }) => index)];
	const documentAt = (offset) => lastIndexAtOrBefore(starts, offset);
	return branches.map(({ start, end }) => (starts[documentAt(end) + 1] ?? masked.length) - starts[documentAt(start)]).reduce((sum, size) => sum + size);
}
function refusalOf(file, syntax) {
	const error = savedFormError(file, syntax) ?? conflictIn(file);
	if (error) return {
		file,
		template: literalTemplate(file.text),
		errors: [error]
	};
	const template = templateIn(file);
	if (costOf(template) <= LIMITS.branchesTimesBytes) return void 0;
	const excess = `exceed the limit of ${LIMITS.branchesTimesBytes / 1e6} million`;
	return {
		file,
		template,
		errors: [{
			kind: "limit",
			problem: `The template's ${template.branches.length} branches times its size ${excess}, so it was not checked.`,
			place: file.firstLine
		}]
	};
}
function namesIn(list, key = "") {
	const names = list.children.flatMap((entry) => entry.get(key).text ?? []);
	const blanks = key ? 0 : list.children.filter((entry) => entry.isUnset).length;
	return names.length + blanks === list.count ? names : void 0;
}
const MOST_COMPARED = 100;
const setOf = memoizedLatest((names) => new Set(names));
function checkReference(field, { names, what, severity, nameFor }, { report }) {
	const { text } = field;
	if (text === void 0 || !names || setOf(names).has(text)) return;
	const isFew = names.length <= MOST_COMPARED;
	const meant = isFew ? nameFor?.(text) ?? nearestChoice(text, names) : void 0;
	const choices = meant === void 0 ? [...new Set(names.slice(0, MOST_COMPARED))] : [meant];
	report(field, `${field.shown} in ${field.label} is not ${what}.`, {
		consequence: "The installer will not find it.",
		help: names.length ? `Use ${quoteSome(choices)}, or add it there.` : "Add it there.",
		severity,
		fix: meant === void 0 ? void 0 : setTo(field, meant),
		offers: isFew ? offersAmong(names, field) : []
	});
}
const MOST_HOSTS_LISTED = 4;
function listHosts(hosts) {
	const rest = hosts.length - MOST_HOSTS_LISTED;
	return rest > 1 ? `${hosts.slice(0, MOST_HOSTS_LISTED).map(quote).join(", ")} and ${rest} more` : quoteAll(hosts, "and");
}
function anchorOf({ url, noProxy }) {
	return noProxy.isWritten ? noProxy : url;
}
function exempt(proxy, entries) {
	return fix(`Add ${listHosts(entries)} to ${proxy.noProxy.label}`, extension(proxy, entries));
}
function extension({ url, noProxy }, entries) {
	if (noProxy.value?.kind === "list") return append(noProxy, ...entries);
	const list = [noProxy.text?.trimEnd().replace(/,$/, "") ?? [], entries].flat().join(",");
	return set(noProxy.value ? noProxy : new Field(url.value?.parent).child(noProxy.name), list);
}
function vipsIn(list, single) {
	const singles = single && !single.isUnset ? [single] : [];
	const items = list.isUnset ? singles : list.children;
	const known = items.flatMap((field) => {
		const address = parseAddress(field.text);
		return address ? {
			field,
			...address
		} : [];
	});
	return {
		holder: singles.find(({ isWritten }) => isWritten && !list.isWritten) ?? list,
		items,
		known
	};
}
function lazyTable(scopesOf, rowsOf) {
	const checkOf = lazy(() => table(scopesOf, rowsOf()));
	return (cluster, context) => {
		if (scopesOf(cluster, context.target).length) checkOf()(cluster, context);
	};
}
const manifestKeys = () => [
	["public", namesIn$1("apiVersion kind metadata name namespace type items objects spec immutable parameters")],
	["open", namesIn$1("labels annotations matchLabels nodeSelector")],
	["sealed", namesIn$1("data stringData binaryData")],
	["closed", namesIn$1("install-config install-config.yaml agent-config.yaml")],
	["secret", namesIn$1("kubeconfig ssh-privatekey osServicePrincipal.json osServiceAccount.json")]
];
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
	const shown = (a, b) => printable(source.text.slice(a, b));
	const lead = (from > line.start ? "\u2026" : "") + shown(from, start);
	const gutter = (label) => paint("dim", `${label.padStart(6)} \u2502`);
	return [`${gutter(String(range.line))} ${lead}${shown(start, to)}${to < line.end ? "\u2026" : ""}`, `${gutter("")} ${" ".repeat(lead.length)}${mark("^".repeat(Math.max(1, shown(start, end).length)))}`];
}
function findingLines(finding, source, paint) {
	const { file, line, column, severity, rule, message, related, fix, offers = [] } = finding;
	const titleOf = (remedy) => remedy.title + (fileOf(remedy) === file ? "" : ` in ${printable(fileOf(remedy))}`);
	const mark = (text) => paint(COLOURS[severity], text);
	return [
		`${paint("bold", `${printable(file)}:${line}:${column}`)}: ${mark(severity)} ${paint("dim", rule)}`,
		`  ${message}`,
		...frameOf(source, finding, mark, paint),
		...related.map((each) => `  See ${each.label} at ${printable(each.file)}:${each.line}:${each.column}`),
		...fix ? [`  ${paint("green", "Fix:")} ${titleOf(fix)}`] : [],
		...offers.map((offer) => `  ${paint("green", "Option:")} ${titleOf(offer)}`),
		""
	];
}
function namesOf(group) {
	const names = group.slice(0, MOST_CLUSTERS_NAMED).map(({ path, instance }) => printable(instance ? `${path} with ${instance}` : path));
	return names.join(", ") + (group.length > names.length ? ` and ${group.length - names.length} more` : "");
}
function uncheckedLines(files) {
	const alike = groupBy(files, uncheckedValuesIn);
	return Array.from(alike).flatMap(([sentence, group]) => sentence ? `${namesOf(group)}: ${sentence}` : []);
}
function assumptionLines({ clusters, files }) {
	const alike = groupBy(clusters.filter(({ assumed }) => assumed.length), ({ assumed }) => assumed.join(" "));
	return [
		...Array.from(alike, ([assumed, group]) => `${namesOf(group)}: ${assumed}`),
		...files.flatMap(({ path, skipped }) => skipped ? `${printable(path)} was skipped. ${skipped}` : []),
		...uncheckedLines(files)
	];
}
function waiverLine(waiver) {
	const { file, line, hides } = waiver;
	const rules = hides.length ? `, of ${[...new Set(hides.map(({ rule }) => rule))].join(", ")}` : "";
	return `${printable(file)}:${line}: ${waiverMessage(waiver)}${rules}.`;
}
function closingLine({ findings, existing, fixed, files, clusters, deleted }) {
	if (!files.length) return deleted ? "Found no changed cluster to check." : "Found no cluster to check.";
	const fixable = findings.filter(({ fix }) => fix).length;
	return sentences(`${tally(findings)} in ${counted(clusters.length, "cluster")} (${counted(files.length, "file")}).`, fixable ? `--fix repairs ${counted(fixable, "finding")}.` : "", existing.length || fixed.length ? `The change fixes ${counted(fixed.length, "finding")} and leaves ${existing.length} as before.` : "");
}
const NO_STREAM = {
	validateStream: false,
	stream: {}
};
function toText(result, hasColour) {
	const paint = (style, text) => hasColour ? (0, node_util.styleText)(style, text, NO_STREAM) : text;
	return `${withoutCommands([
		...Array.from(groupBy(result.findings, ({ file }) => file)).flatMap(([path, findings]) => {
			const masked = result.sources.get(path);
			return findings.flatMap((finding) => {
				const start = masked.original.offsetAt(finding);
				return findingLines(finding, masked.shownAt({
					start,
					end: start
				}), paint);
			});
		}),
		...result.waivers.map(waiverLine),
		...assumptionLines(result).map((line) => paint("dim", line)),
		paint("bold", closingLine(result))
	].join("\n"))}\n`;
}
const isAlwaysExempt = lazy(() => bypassTest([
	"127.0.0.1",
	"localhost",
	".svc",
	".cluster.local"
]));
function privateDomainOf({ name, baseDomain, isPublic }) {
	if (isPublic || !name.text || !baseDomain.text) return void 0;
	const domain = `${name.text}.${baseDomain.text}`;
	return DOMAIN_NAME.test(domain) ? domain.replace(/\.$/, "") : void 0;
}
const listTestOf = memoizedLatest((proxy) => bypassTest(listedEntries(proxy)));
function isAddedBy({ networks: { machine, service, pod } }, host) {
	const range = parseAddress(host) ?? parseCidr(host);
	return isAlwaysExempt()(host) || range !== void 0 && [
		machine,
		service,
		pod
	].some((each) => !each.excludes(range));
}
function proxiedCallsOf(plan, proxy, target) {
	const isListed = target.isRelease("3.1-3.11") ? legacyBypassTest(proxy) : listTestOf(proxy);
	const endpoints = [...plan.endpoints(), ...plan.otherCalls(target)].filter(({ host, needsListingIn }) => needsListingIn ? !isListed(host) && target.isRelease(needsListingIn) : !listTestOf(proxy)(host) && !isAddedBy(plan, host));
	const candidate = privateDomainOf(plan);
	const domain = candidate && !isListed(`oauth-openshift.apps.${candidate}`) ? candidate : void 0;
	return {
		domain,
		endpoints,
		entries: [...new Set([...domain ? [`.${domain}`] : [], ...endpoints.map(({ host }) => host)])]
	};
}
exports.ADDRESS_BITS = ADDRESS_BITS;
exports.ALL_PAIRINGS = ALL_PAIRINGS;
exports.ANSIBLE_RELEASES = ANSIBLE_RELEASES;
exports.BMC_DRIVERS = BMC_DRIVERS;
exports.CIDR = CIDR;
exports.CONFIG_PATH = CONFIG_PATH;
exports.CONTROLS = CONTROLS;
exports.DASHED_UUID = DASHED_UUID;
exports.DNS_SUBDOMAIN = DNS_SUBDOMAIN;
exports.DOMAIN_NAME = DOMAIN_NAME;
exports.FAIL_LEVELS = FAIL_LEVELS;
exports.FAMILIES = FAMILIES;
exports.Field = Field;
exports.GROUPS = GROUPS;
exports.HOST = HOST;
exports.HOST_KINDS = HOST_KINDS;
exports.INPUT_KIND = INPUT_KIND;
exports.INSTALLER_RELEASES = INSTALLER_RELEASES;
exports.IP_ADDRESS = IP_ADDRESS;
exports.Inspector = Inspector;
exports.KINDS = KINDS$1;
exports.KUSTOMIZATION_NAMES = KUSTOMIZATION_NAMES;
exports.LETTERS = LETTERS;
exports.LIMITS = LIMITS;
exports.LINE_NOTATION = LINE_NOTATION;
exports.MAC_ADDRESS = MAC_ADDRESS;
exports.METHODS = METHODS;
exports.MaskedFile = MaskedFile;
exports.NODE_ROLES = NODE_ROLES;
exports.NO_EDIT = NO_EDIT;
exports.NO_ENTRIES = NO_ENTRIES;
exports.Networks = Networks;
exports.PLATFORMS = PLATFORMS;
exports.PUBLISHED = PUBLISHED;
exports.REFUSALS = REFUSALS;
exports.RenderedFile = RenderedFile;
exports.SET = SET;
exports.SPELLINGS = SPELLINGS;
exports.STILL_INSTALLED = STILL_INSTALLED;
exports.SWITCH_WORDS = SWITCH_WORDS;
exports.SourceFile = SourceFile;
exports.Suppressions = Suppressions;
exports.Survey = Survey;
exports.TEMPLATE_SUFFIX = TEMPLATE_SUFFIX;
exports.TOO_MANY_HOSTS = TOO_MANY_HOSTS;
exports.TOO_MANY_TAGS = TOO_MANY_TAGS;
exports.TOO_MANY_TOKENS = TOO_MANY_TOKENS;
exports.UNSEEN = UNSEEN;
exports.UNSET = UNSET;
exports.URI = URI;
exports.UUID = UUID;
exports.UsageError = UsageError;
exports.VERSION = VERSION;
exports.Vocabulary = Vocabulary;
exports.WALK_POLICY = WALK_POLICY;
exports.Written = Written;
exports.addBetweenBrackets = addBetweenBrackets;
exports.addLineAfter = addLineAfter;
exports.addMember = addMember;
exports.agentKindOf = agentKindOf;
exports.allOf = allOf;
exports.anchorOf = anchorOf;
exports.append = append;
exports.applyEdits = applyEdits;
exports.areRivals = areRivals;
exports.areaSelectorOf = areaSelectorOf;
exports.asStandIn = asStandIn;
exports.assumptionsOf = assumptionsOf;
exports.atRealPaths = atRealPaths;
exports.bmcDriverOf = bmcDriverOf;
exports.bmcIdentityOf = bmcIdentityOf;
exports.byCause = byCause;
exports.bypassTest = bypassTest;
exports.calmOptimiser = calmOptimiser;
exports.cardsIn = cardsIn;
exports.checkPaths = checkPaths;
exports.checkReference = checkReference;
exports.childOf = childOf;
exports.choiceOf = choiceOf$1;
exports.choiceOf$1 = choiceOf$2;
exports.choicesByRelease = choicesByRelease;
exports.cidrAround = cidrAround;
exports.code = code;
exports.codeBlock = codeBlock;
exports.combine = combine;
exports.compareReleases = compareReleases;
exports.compareStarts = compareStarts;
exports.config_default = config_default;
exports.contains = contains;
exports.contentOf = contentOf;
exports.countOf = countOf$2;
exports.counted = counted;
exports.crashAt = crashAt;
exports.crash_default = crash_default;
exports.describeFailure = describeFailure;
exports.describeNetwork = describeNetwork;
exports.diagnosticAt = diagnosticAt;
exports.distinct = distinct;
exports.draftList = draftList;
exports.draftMap = draftMap;
exports.editsOf = editsOf;
exports.encode = encode;
exports.endOfMatchPast = endOfMatchPast;
exports.endpointsIn = endpointsIn;
exports.entersLink = entersLink;
exports.entriesAmong = entriesAmong;
exports.entriesOf = entriesOf$1;
exports.entryAt = entryAt;
exports.evaluatedUnits = evaluatedUnits;
exports.exempt = exempt;
exports.fails = fails;
exports.fedBy = fedBy;
exports.fileOf = fileOf;
exports.findingText = findingText;
exports.finishMap = finishMap;
exports.firstArmOf = firstArmOf;
exports.fitting = fitting;
exports.fix = fix;
exports.foldersAbove = foldersAbove;
exports.followingLinks = followingLinks;
exports.formatAddress = formatAddress;
exports.formatCidr = formatCidr;
exports.formatRange = formatRange;
exports.formatRelease = formatRelease;
exports.gravestFirst = gravestFirst;
exports.groupBy = groupBy;
exports.harmsTemplate = harmsTemplate;
exports.hasControlCharacter = hasControlCharacter;
exports.hasHole = hasHole;
exports.hasSeamIn = hasSeamIn;
exports.headingOf = headingOf;
exports.hiddenBy = hiddenBy;
exports.hiddenIn = hiddenIn;
exports.holdsObjects = holdsObjects;
exports.holdsSecret = holdsSecret;
exports.homeOf = homeOf;
exports.hostIn = hostIn;
exports.implied = implied;
exports.inOrder = inOrder;
exports.inOrderOf = inOrderOf;
exports.inView = inView;
exports.inlining = inlining;
exports.install = install;
exports.intendedEntries = intendedEntries;
exports.intendedRepository = intendedRepository;
exports.internalNetworksOf = internalNetworksOf;
exports.interned = interned;
exports.isAboveRoot = isAboveRoot;
exports.isAssisted = isAssisted;
exports.isBareRegistry = isBareRegistry;
exports.isBase64 = isBase64;
exports.isBlank = isBlank;
exports.isDomainEntry = isDomainEntry;
exports.isEditable = isEditable;
exports.isExtraPath = isExtraPath;
exports.isFullyStatic = isFullyStatic;
exports.isInRange = isInRange;
exports.isKustomization = isKustomization;
exports.isNamedAsTemplate = isNamedAsTemplate;
exports.isPlainList = isPlainList;
exports.isPublicRegistry = isPublicRegistry;
exports.isRead = isRead;
exports.isReadBy = isReadBy;
exports.isRepeated = isRepeated;
exports.isRepository = isRepository;
exports.isSecretName = isSecretName;
exports.isVaulted = isVaulted;
exports.isWithin = isWithin;
exports.isWithin$1 = isWithin$1;
exports.isWorthReading = isWorthReading;
exports.judge = judge;
exports.judgeFile = judgeFile;
exports.judgeFiles = judgeFiles;
exports.keyOf = keyOf;
exports.keyOfTrait = keyOfTrait;
exports.kindByOwnName = kindByOwnName;
exports.kindOfHeading = kindOfHeading;
exports.kindsIn = kindsIn;
exports.lastIndexAtOrBefore = lastIndexAtOrBefore;
exports.lazy = lazy;
exports.lazyTable = lazyTable;
exports.legacyBypassTest = legacyBypassTest;
exports.limit_default = limit_default;
exports.linesInView = linesInView;
exports.listHosts = listHosts;
exports.listInWords = listInWords;
exports.listsAddresses = listsAddresses;
exports.literalTemplate = literalTemplate;
exports.literalTextOf = literalTextOf;
exports.loadSettings = loadSettings;
exports.mainPathOf = mainPathOf;
exports.manifestKeys = manifestKeys;
exports.maskPlaceholderWords = maskPlaceholderWords;
exports.maskSecrets = maskSecrets;
exports.maskTemplate = maskTemplate;
exports.maskValue = maskValue;
exports.mayBeSatellite = mayBeSatellite;
exports.mayBeSatellite$1 = mayBeSatellite$1;
exports.mayFeed = mayFeed;
exports.mayHoldValues = mayHoldValues;
exports.mayKnowOfLoadBalancer = mayKnowOfLoadBalancer;
exports.memoized = memoized;
exports.memoizedLatest = memoizedLatest;
exports.memoizedUpTo = memoizedUpTo;
exports.memoizedWeakly = memoizedWeakly;
exports.messageOf = messageOf;
exports.methodOf = methodOf;
exports.move = move;
exports.nameOf = nameOf;
exports.namesIn = namesIn;
exports.namesIn$1 = namesIn$1;
exports.nearest = nearest;
exports.nearestChoice = nearestChoice;
exports.needingListing = needingListing;
exports.needsMachineNetwork = needsMachineNetwork;
exports.networkIn = networkIn;
exports.nmstateAddressing = nmstateAddressing;
exports.nodeCountOf = nodeCountOf;
exports.not = not;
exports.ofKind = ofKind;
exports.onlyIf = onlyIf;
exports.onwardsFrom = onwardsFrom;
exports.opensAsYaml = opensAsYaml;
exports.overlaps = overlaps;
exports.overlapsIn = overlapsIn;
exports.pageLink = pageLink;
exports.paragraphs = paragraphs;
exports.parentOf = parentOf;
exports.parseAddress = parseAddress;
exports.parseCidr = parseCidr;
exports.parseJson = parseJson;
exports.parseMac = parseMac;
exports.parseRelease = parseRelease;
exports.parseUrl = parseUrl;
exports.pastLimit = pastLimit;
exports.pathMatcherOf = pathMatcherOf;
exports.patternFormat = patternFormat;
exports.planOf = planOf;
exports.printable = printable;
exports.prose = prose;
exports.proxiedCallsOf = proxiedCallsOf;
exports.proxyInUse = proxyInUse;
exports.quote = quote;
exports.quoteAll = quoteAll;
exports.quoteNetworks = quoteNetworks;
exports.rank = rank;
exports.readEach = readEach;
exports.readYaml = readYaml;
exports.recogniseDocument = recogniseDocument;
exports.redfishResourceOf = redfishResourceOf;
exports.refusalOf = refusalOf;
exports.refuserOf = refuserOf;
exports.registryOf = registryOf;
exports.relatedNetwork = relatedNetwork;
exports.releasesOf = releasesOf;
exports.relocationsOf = relocationsOf;
exports.remedyText = remedyText;
exports.removalOf = removalOf;
exports.remove = remove;
exports.removeBetweenBrackets = removeBetweenBrackets;
exports.rename = rename;
exports.renameTo = renameTo;
exports.renderedName = renderedName;
exports.repeatsIn = repeatsIn;
exports.repeatsMessage = repeatsMessage;
exports.replace = replace;
exports.reportEmptyFiles = reportEmptyFiles;
exports.reportOverlap = reportOverlap;
exports.repositoryOf = repositoryOf;
exports.resolve = resolve;
exports.resolvePlain = resolvePlain;
exports.rule = rule;
exports.ruleLink = ruleLink;
exports.sameCauseText = sameCauseText;
exports.savedFormError = savedFormError;
exports.scalarAt = scalarAt;
exports.scopeOf = scopeOf$1;
exports.selectionOf = selectionOf;
exports.sentences = sentences;
exports.set = set;
exports.setTo = setTo;
exports.sharedTable = sharedTable;
exports.shorten = shorten;
exports.silencingHint = silencingHint;
exports.single = single;
exports.sourceOf = sourceOf;
exports.specimenOf = specimenOf;
exports.squeezed = squeezed;
exports.standInErrors = standInErrors;
exports.standInFor = standInFor;
exports.statedRelease = statedRelease;
exports.staticAddress = staticAddress;
exports.stringAt = stringAt;
exports.subnetOf = subnetOf;
exports.suppression_default = suppression_default;
exports.swap = swap;
exports.table = table;
exports.tableRow = tableRow;
exports.tally = tally;
exports.templateIn = templateIn;
exports.testsRelease = testsRelease;
exports.text_exports = text_exports;
exports.tidyBundle = tidyBundle;
exports.toPlain = toPlain;
exports.topOf = topOf;
exports.trimmed = trimmed;
exports.tuneForReading = tuneForReading;
exports.uncheckedValuesIn = uncheckedValuesIn;
exports.unescaped = unescaped;
exports.unionOf = unionOf;
exports.united = united;
exports.unitsWith = unitsWith;
exports.unknownAt = unknownAt;
exports.unreadable = unreadable;
exports.unrecognised_default = unrecognised_default;
exports.urlFormat = urlFormat;
exports.usableAddresses = usableAddresses;
exports.varsHomeOf = varsHomeOf;
exports.varsOf = varsOf;
exports.viewOf = viewOf;
exports.viewsOf = viewsOf;
exports.vipsIn = vipsIn;
exports.waiverText = waiverText;
exports.whereAssisted = whereAssisted;
exports.withFiles = withFiles;
exports.withPaths = withPaths;
exports.withRefusals = withRefusals;
exports.within = within;
exports.withoutCommands = withoutCommands;
exports.wrappedUnder = wrappedUnder;
