"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
// src/support/memoized.ts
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
function lazy(resultOf) {
	let result;
	return () => result ??= resultOf();
}
const interned = memoized((name) => Object.keys({ [name]: true })[0]);
const ANY_HOLE = new RegExp("");
function hasHole(text) {
	return ANY_HOLE.test(text);
}
function holesFor(text) {
	return "".repeat(text.length);
}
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
		hint: /\b[A-Z]{2}/
	},
	{
		pattern: /\b(?:GUID|TODO|TBD|FIXME|PLACEHOLDER|REDACTED)\b/,
		hint: /\b[A-Z]{2}/
	},
	{
		pattern: /\b(?:[Cc]hange|CHANGE|[Rr]eplace|REPLACE)[-_]?(?:[Mm]e|ME|[Tt]his|THIS|[Ii]n|IN)\b/,
		hint: /hange|eplace|\b[A-Z]{2}/
	},
	{
		pattern: /\b(?:[Uu]pdate|UPDATE|[Ff]ill|FILL)[-_]?(?:[Mm]e|ME|[Tt]his|THIS|[Ii]n|IN)\b/,
		hint: /pdate|ill|\b[A-Z]{2}/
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
		pattern: /\.{3,}| \.\. |…|\?{3,}|X{5,}|x{5,}|Z{9,}|\b[xX]{3,4}\b/,
		hint: /\.\.|…|\?\?|[xX]{2}|ZZZ/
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
		pattern: /^<[A-Za-z][\w -]{0,80}$/,
		hint: /^</
	},
	{
		pattern: /(?<=BEGIN [A-Z ]{1,40}-----\n)(?:#.*|[A-Za-z]+ [A-Za-z ]+(?=\n)|-----END)/,
		hint: /-\n/
	},
	{
		pattern: /^(?!(?:TRUE|FALSE|NULL|NONE|UEFI|DHCP|HTTPS?|LDAP)$)[A-Z]{4,40}\d?$/,
		hint: /\b[A-Z]{2}/,
		style: "capitals"
	}
];
const ANY_HINT = lazy(() => new RegExp([...new Set(SPELLINGS.map(({ hint }) => hint.source))].join("|")));
const ANY_SPELLING = lazy(() => new RegExp(SPELLINGS.map(({ pattern }) => `(${pattern.source})`).join("|"), "g"));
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
	/^[\sxX'"*_-]+$|^(?:ref\+\w+|op|vault):\/\//
];
function standsInForCredentials(text, key) {
	if (key !== "sshKey" && key !== "pullSecret") return false;
	return /\.\.(?!\/)|\*\*\*|EXAMPLE/.test(text) || text.length <= 80 && CREDENTIAL_NOTES.some((note) => note.test(text));
}
const UNSEEN_FILE = (style) => style !== "capitals";
function maskPlaceholderWords(text, key, usesStyle = UNSEEN_FILE) {
	if (key !== void 0 && (standsInForCredentials(text, key) || namesItsKey(text, key))) return holesFor(text);
	if (!ANY_HINT().test(text)) return text;
	return text.replace(ANY_SPELLING(), (word, ...groups) => {
		const style = SPELLINGS[groups.indexOf(word)]?.style;
		if (!style) return holesFor(word);
		return style !== "capitals" && namesSetting(word, key) || !REGION.test(word) && usesStyle(style) ? holesFor(word) : word;
	});
}
// src/support/quote.ts
const HOLES = new RegExp(`+`, "g");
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
	const text = String(value).replace(HOLES, "…");
	return `\`${printable(text.length > 120 ? `${text.slice(0, 120)}…` : text).replaceAll("`", escaped("`")) || "\"\""}\``;
}
function listInWords(phrases, conjunction) {
	return phrases.length > 1 ? `${phrases.slice(0, -1).join(", ")} ${conjunction} ${phrases.at(-1)}` : phrases[0] ?? "";
}
function quoteAll(values, conjunction = "or") {
	return listInWords(Array.from(values, quote), conjunction);
}
// src/support/usage-error.ts
var UsageError = class extends Error {};
// src/formats/release.ts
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
	return [ordinal(first, 0), end === "+" ? 1e400 : ordinal(last)];
}
const boundsOf = memoized((range) => range.split(",").map(parseBounds));
function isInRange(release, range) {
	const position = ordinal(release);
	return boundsOf(range).some(([first, last]) => first <= position && position <= last);
}
function formatRange(releases) {
	const runs = [];
	for (const release of releases.toSorted(compareReleases)) {
		const run = runs.at(-1);
		if (run && run[1].major === release.major && release.minor - run[1].minor <= 1) run[1] = release;
		else runs.push([release, release]);
	}
	return runs.map((run) => [...new Set(run.map(formatRelease))].join("-")).join(", ");
}
// src/model/releases.ts
function minors(major, last) {
	return Array.from({ length: last }, (_, index) => ({
		major,
		minor: index + 1
	}));
}
const ANSIBLE_RELEASES = minors(3, 11);
const INSTALLER_RELEASES = minors(4, 22);
// src/model/target.ts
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
		const split = [no.length ? new Candidates(yes) : this, yes.length ? new Candidates(no) : this];
		this.#splits.set(question, split);
		return split;
	}
};
var Target = class {
	candidates;
	#postponed;
	constructor(candidates, postponed) {
		this.candidates = candidates;
		this.#postponed = postponed;
	}
	isRelease(range) {
		return this.#narrow(this.candidates.byRelease(range));
	}
	#narrow([yes, no]) {
		if (!yes.list.length) return false;
		if (no.list.length) this.#postponed.push(no);
		this.candidates = yes;
		return true;
	}
	isMethod(...methods) {
		return this.#narrow(this.candidates.byMethod(methods));
	}
	pick(byRange) {
		for (const range of rangesOf(byRange)) if (this.isRelease(range)) return byRange[range];
	}
};
function explore(all, judge) {
	const outcomes = [];
	const postponed = all.list.length ? [all] : [];
	for (let next = postponed.pop(); next; next = postponed.pop()) {
		const target = new Target(next, postponed);
		const result = judge(target);
		outcomes.push({
			result,
			candidates: target.candidates
		});
	}
	return outcomes;
}
// src/engine/options.ts
function choiceOf$1(name, text, choices) {
	const choice = choices.find((each) => each === text);
	if (!choice) throw new UsageError(`${name} is ${quote(text)}, but must be ${quoteAll(choices)}.`);
	return choice;
}
function methodOf(name, text) {
	return choiceOf$1(name, text, METHODS);
}
function releaseOf(name, text) {
	const release = parseRelease(text);
	const is3x = ANSIBLE_RELEASES.some(({ major, minor }) => release?.major === major && release.minor === minor);
	if (release && (is3x || compareReleases({
		...release,
		patch: void 0
	}, INSTALLER_RELEASES[0]) >= 0)) return release;
	const known = `${formatRange(ANSIBLE_RELEASES)}, or ${formatRange(INSTALLER_RELEASES)} and later`;
	throw new UsageError(`${name} is ${quote(text)}, but must be a release such as \`4.21\` or \`3.11.154\` (${known}).`);
}
// src/rules/file/shiftlint/crash.ts
var crash_default = {
	id: "shiftlint/crash",
	severity: "error"
};
// src/syntax/encoding.ts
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
		...withLineFeeds(text.replace(/[\0\uFFFD]/g, "")),
		flaw: "wide"
	};
	return encoding || flaw ? {
		...withLineFeeds(text),
		encoding,
		flaw
	} : withLineFeeds(text);
}
function encode(text, { encoding }) {
	const bytes = Buffer.from(text, encoding ? "utf16le" : "utf8");
	return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
// src/support/sorted.ts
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
		if (this.#lineStarts) return this.#lineStarts;
		const starts = [this.text.startsWith("﻿") ? 1 : 0];
		for (let at = this.text.indexOf("\n"); at >= 0; at = this.text.indexOf("\n", at + 1)) starts.push(at + 1);
		return this.#lineStarts = starts;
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
	lineBreakAt(offset) {
		const next = this.text.indexOf("\n", offset);
		return this.text[(next < 0 ? this.text.lastIndexOf("\n") : next) - 1] === "\r" ? "\r\n" : "\n";
	}
	slice({ start, end }) {
		return this.text.slice(start, end);
	}
};
// src/snapshot/snapshot.ts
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
		...content,
		isCut
	} : content;
}
function sourceOf(path, { text, ...saved }) {
	return new SourceFile(path, text, saved);
}
// src/support/limits.ts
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
// node_modules/damerau-levenshtein/index.js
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
// src/support/nearest.ts
var import_damerau_levenshtein = require_rolldown_runtime.__toESM(require_damerau_levenshtein(), 1);
const LETTERS_PER_SLIP$1 = 4;
const MOST_SLIPS$1 = 2;
function nearest(word, choices) {
	const typed = word.toLowerCase();
	let best = [];
	let bestSteps = Math.min(Math.floor(typed.length / LETTERS_PER_SLIP$1), MOST_SLIPS$1);
	for (const choice of choices) {
		if (Math.abs(choice.length - typed.length) > bestSteps) continue;
		const { steps } = (0, import_damerau_levenshtein.default)(typed, choice.toLowerCase());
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
// src/secrets/names.ts
const SECRET_WORD = new RegExp([
	"pas{1,2}w(?:o?r?d|rod)|pwd|(?<!by|com)pass(?:phrase|code)?(?![a-z])|secret|token",
	"(?:access|account|private|api)[_-]?key|(?:admin|heketi_user|shared)[_-]?key$",
	"credentials?$|^auth$|^psk$|^mka-cak$|dockerc(?:onfigjson|fg)|^pull.?se"
].join("|"), "i");
const ABOUT_A_SECRET = new RegExp("(?:file|path|dir|name|ref|references|url|mode|policy|seconds|config|type|store|namespace|kind|replace|manage_htpasswd|image_pull_secret|_id)$", "i");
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
function isSecretName(name) {
	return SECRET_WORD.test(name) && !ABOUT_A_SECRET.test(name);
}
function hintsAtSecret(name) {
	if (ABOUT_A_SECRET.test(name)) return false;
	return SECRET_WORD.test(name) || wordsOf(name).some((word) => SHORT_FORM.test(word) || nearest(word, OFTEN_MISSPELT));
}
function endsInSecretWord(name) {
	return /(?:pass(?:word|wd|phrase)?|secrets?|tokens?|key|credentials?)$/i.test(name) || /^[a-z_-]{1,8}$/.test(name);
}
// src/secrets/find.ts
const SHAPES = [
	["private-key", /PRIVATE KEY-----(?<=BEGIN [A-Z ]{11,30}-----)([\w+/=\s\\:,#]+(?:-(?!-)[\w+/=\s\\:,#]*){0,99})/g],
	["registry-auth", /auth\\?["'] {0,9}: {0,9}\\?["']([^"'\\\s]+)/g],
	["password", /:\/\/([^\s"'/@:]{0,200}(?:@[^\s"'/@:]{1,100})?:(?!\d{1,5}[^\s@]{0,200}(?:\s|$))[^\n]{0,200})(?=@)/g],
	["password", /:\/\/([^\s"'/:]{1,200})(?=@)/g],
	["password", /proxy["']? {0,3}[:=] {0,3}["']?([\w.\\-]{1,100}:(?!\/\/|\d{1,5}\s)[^\n]{1,200})(?=@)/gi],
	["hash", /(\$(?:apr1|2[abxy]|[156y])\$[\w./$]+|\{SHA\}[\w+/=]+)/g],
	["encoded", /(?:install-config[\w.]{0,9}|\.key)"?: {1,9}["']?([\w+/]{16}[\w+/=]*)/g]
];
const ASSIGNMENT = /((?:pas|pwd|psk|cak|sec|tok|key|cred|auth|dockerc|pull|install-c)[\w.-]{0,80})\\?["']?[ \t]{0,20}([:=])[ \t]*/gi;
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
	ASSIGNMENT.lastIndex = 0;
	for (let match; match = ASSIGNMENT.exec(text);) {
		const start = ASSIGNMENT.lastIndex;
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
		ASSIGNMENT.lastIndex = Math.max(end, start);
	}
	return secrets;
}
function shapedSecrets(text) {
	return SHAPES.flatMap(([kind, pattern]) => Array.from(text.matchAll(pattern), ({ 0: match, 1: secret = "", index }) => {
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
// src/secrets/url-parts.ts
const SCHEME = /:\/\/+|\bhttps?(?::\/?|;?\/\/?)(?=[^\s/])/gi;
const END_OF_USER = /@(?!sha\d{3}\b)/g;
const WORD$1 = /[^\s"',=[\]{}]+/g;
const NO_PASSWORD$1 = new RegExp(String.raw`^(?:\d{0,5}(?:[/?#;)]|$)|[\da-f]{0,4}:[\da-f:.]*(?:/|$)|[a-z]$|[$<%${""}][A-Z_({<=${""}])`);
function lastEndOfUser(text) {
	let last = -1;
	for (const { index } of text.matchAll(END_OF_USER)) last = index;
	return last < 0 ? text.lastIndexOf("%40") : last;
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
	const schemes = [...line.matchAll(SCHEME)];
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
function privateUrlParts(text) {
	const spans = [];
	let isInUrl = false;
	for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
		const isFolded = isInUrl && FOLDED.test(line) && !line.includes("://");
		isInUrl = isFolded || line.slice(line.lastIndexOf(" ") + 1).includes("://");
		if (isFolded) spans.push({
			start: index,
			end: index + line.length
		});
		if (/[@?]|\/\/|%40|http/i.test(line)) partsInLine(line, index, spans);
	}
	return spans;
}
// src/secrets/mask.ts
const LOOSE_SHAPES = [/(?<=PRIVATE KEY-{0,9}(?:\s|\\n))(?:\s|\\n){0,99}[A-Za-z\d+/]{20}[\w+/=\s\\]*/g, /\b(?:eyJ|ewo[gJ]|LS0tLS1CRUdJT|b3BlbnNzaC1rZXk|YXBpVmVyc2lvbj|sha256~)[\w+/=.-]{12}[\w+/=.-]*/g];
function alwaysMasked(text) {
	const loose = LOOSE_SHAPES.flatMap((pattern) => [...text.matchAll(pattern)]);
	return [...privateUrlParts(text), ...loose.map(({ 0: match, index }) => ({
		start: index,
		end: index + match.length
	}))];
}
function masked(text, spans) {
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
	const key = [...text.matchAll(/(?<=\s)[A-Za-z_-]{2,80}(?=[^\w+/])/g)].find(([word]) => hintsAtSecret(word));
	return masked(maskSecrets(text), key ? [{
		start: key.index + key[0].length,
		end: text.length
	}] : []);
}
// src/model/rule.ts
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
function allOf(...checks) {
	return (subject, context) => {
		for (const check of checks) check(subject, context);
	};
}
function onlyIf(holds, check) {
	return (subject, context) => check(subject, {
		...context,
		report: (...finding) => holds(subject, context.target) && context.report(...finding)
	});
}
// src/support/grouping.ts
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
// src/syntax/edits.ts
function trimmed({ file, start, end, text }) {
	const old = file.text.slice(start, end);
	const most = Math.min(old.length, text.length);
	let head = 0;
	while (head < most && old[head] === text[head]) head++;
	while (head > 0 && isJoined(old, head)) head--;
	let tail = 0;
	while (tail < most - head && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
	while (tail > 0 && isJoined(old, old.length - tail)) tail--;
	return {
		file,
		start: start + head,
		end: end - tail,
		text: text.slice(head, text.length - tail)
	};
}
function isJoined(text, offset) {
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
// src/model/rule-ids.ts
const RULE_IDS = [
	"agent/architecture",
	"agent/boot-artifacts",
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
	"aws/subnets",
	"aws/user-tags",
	"aws/vpc-size",
	"azure/boot-diagnostics",
	"azure/cloud-name",
	"azure/data-disks",
	"azure/dns-resource-group",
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
	"gcp/cluster-name",
	"gcp/confidential-compute",
	"gcp/disk-for-machine",
	"gcp/firewall-rules",
	"gcp/licenses",
	"gcp/machine-choice",
	"gcp/network",
	"gcp/network-tags",
	"gcp/os-disk",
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
	"host/count",
	"host/gateway",
	"host/interface-name",
	"host/mac-address",
	"host/machine-network",
	"host/name",
	"host/network-config",
	"host/ntp-server",
	"host/repeated-address",
	"host/role",
	"host/root-device",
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
	"key/conflict",
	"key/deprecated",
	"key/duplicate",
	"key/reprinted",
	"key/type",
	"key/unknown",
	"kubevirt/settings",
	"libvirt/uri",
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
	"openstack/networks",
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
	"pools/mixed-architecture",
	"pools/name",
	"pools/other-platform",
	"pools/replicas",
	"pools/single-node-platform",
	"pools/single-node-workers",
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
	"trust/bundle",
	"trust/expired",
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
	"vsphere/static-hosts",
	"vsphere/topology",
	"vsphere/vcenter",
	"vsphere/vcenter-reference",
	"vsphere/zones"
];
// src/engine/config/config.ts
const CONFIG_PATH = ".shiftlint.yml";
const RULE_LEVELS = [...SEVERITIES, "off"];
function areaSelectorOf(id) {
	return id.replace(/\/.*/s, "/*");
}
const SELECTORS = [...new Set(RULE_IDS.map(areaSelectorOf)), ...RULE_IDS];
// src/engine/config/globs.ts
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
async function scopeOf$2({ paths }) {
	if (!paths) return () => true;
	return pathMatcherOf(NEGATION.test(paths[0] ?? "") ? ["**", ...paths] : paths);
}
// src/rules/file/shiftlint/config.ts
var config_default = {
	id: "shiftlint/config",
	severity: "error"
};
// src/syntax/template/tags.ts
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
function roleOf$1(opener, body) {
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
			role: roleOf$1(opener, body),
			start,
			end
		});
		OPENERS.lastIndex = end;
	}
	return tags;
}
const EXPRESSION = /\{[{%#]|[%#]\{|<%|\$[\w{(]|[(%]\(|\[\[ |#@/;
function whyMasked(source) {
	if (source.includes("ENC[AES256_GCM,")) return "encrypted";
	return EXPRESSION.test(source) ? "expression" : "placeholder";
}
// src/syntax/template/evidence.ts
const TEMPLATE_WORD = /(?<![a-z])(?:template|tmpl|tpl|tftpl|j2|jinja2?|erb|sample|example|skel)s?(?![a-z]|\.(?:com|org|net))/i;
const ONE_WORD = /^[ \t-]{0,200}(?:([\w.-]{1,200}) ?[:=] {0,50}|(?<=- ))["']?(\w{4,80})["']?[ \t]*(?:#|\r?$)/gm;
const STYLES = [
	["snake", /^[A-Z\d]+_[A-Z\d_]+$/],
	["capitals", /^[A-Z]+\d?$/],
	["crossed", /^[a-z]+xxx$/]
];
function isTemplate({ path, text }) {
	if (path.split("/").slice(-2).some((name) => TEMPLATE_WORD.test(name))) return true;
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
// src/syntax/draft.ts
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
// src/syntax/value.ts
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
	if (content === null || typeof content !== "object") return {
		kind: "scalar",
		value: content,
		text: String(content ?? ""),
		file,
		start,
		end,
		notation: void 0,
		key: void 0,
		parent: void 0,
		isImplied: true
	};
	if (Array.isArray(content)) return {
		kind: "list",
		members: content.map((item) => implied(item, origin)),
		isOpen: false,
		file,
		start,
		end,
		notation: void 0,
		key: void 0,
		parent: void 0,
		isImplied: true
	};
	const entries = new Map();
	for (const [name, member] of Object.entries(content)) if (member !== void 0) entries.set(name, implied(member, origin));
	return {
		kind: "map",
		entries,
		members: [],
		isOpen: false,
		file,
		start,
		end,
		notation: void 0,
		key: void 0,
		parent: void 0,
		isImplied: true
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
// src/syntax/field.ts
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
		return this.value?.kind === "unknown" ? this.value.text || "" : this.text;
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
		if (!this.value && !takesMissing) return found;
		if (index === steps.length) found.push(this);
		else if (steps[index] !== "*") this.child(steps[index]).follow(steps, takesMissing, found, index + 1);
		else for (const child of this.children) child.follow(steps, takesMissing, found, index + 1);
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
// src/engine/judge/diagnostic.ts
const TELLING_LENGTH = 300;
function textFrom({ file, start }) {
	return file.text.slice(start, file.lineAround(start).end).trim() || file.text.slice(start, start + 2 * TELLING_LENGTH).replace(/\s/g, "").slice(0, TELLING_LENGTH);
}
function diagnosticAt(rule, place, problem, details = {}) {
	const { severity = rule.severity, subject = "", consequence, help, fix, related = {} } = details;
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
		related: Object.entries(related).flatMap(([label, field]) => field?.place ? {
			label,
			place: field.place
		} : []),
		fix
	};
}
function ownersOf(field) {
	const owners = [field.value?.parent?.key?.name];
	for (let at = field.parent; at; at = at.parent) if (typeof at.step === "number") owners.push(at.child("hostname").text ?? at.child("name").text);
	return owners.filter((owner) => owner !== void 0);
}
function diagnosticOn(rule, field, problem, details, fallback) {
	const { value } = field;
	const place = (details.onKey && value?.key && field.isWritten ? headingOf(value) : field.place) ?? fallback;
	return {
		...diagnosticAt(rule, place, problem, details),
		keyStart: (value?.key ?? (value?.parent ? void 0 : field.parent?.value?.key) ?? place).start,
		topic: `${field.path} ${details.subject ?? ""}`,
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
// src/syntax/parsed.ts
function messageOf({ problem, help, consequence }) {
	return [
		problem,
		help,
		consequence
	].filter(Boolean).join(" ");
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
// src/syntax/template/template.ts
const UNCONDITIONAL = (branch) => branch === void 0;
function viewsOf(templates) {
	const viewOf = (chosen) => {
		const shown = new Set([void 0]);
		for (let branch = chosen; branch; branch = branch.parent) shown.add(branch);
		return (branch) => shown.has(branch);
	};
	return [UNCONDITIONAL, ...templates.flatMap((template) => template.branches.map(viewOf))];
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
// src/syntax/template/condition.ts
const NAME = /(?<![\w.])[\w.]+?(?=\.\w+\(|[^\w.(])/g;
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
	return (tag.replace(/\[["'](\w+)["']\]/g, ".$1").replace(/"[^"]*"|'[^']*'/g, "").match(NAME) ?? []).some(namesRelease);
}
// src/syntax/template/seams.ts
const WRITES_STRUCTURE = /yaml|indent|include|template|\\n|\bend[a-z]*\W*$/i;
const EATS_NEXT_SPACE = /[-~](?:[}%#]\}|\})$/;
const REST_OF_LINE = /[ \t]*\r?(?:\n|$)/y;
const SPACE = /\s*/y;
function lengthOf$1(pattern, text, offset) {
	pattern.lastIndex = offset;
	return pattern.exec(text)?.[0].length;
}
function seamOf({ role, start, end }, text) {
	const source = text.slice(start, end);
	const before = lineBefore(text, start);
	const startsLine = !before.trim();
	const isJinja = role !== "value" && /^\{[%#]/.test(source);
	const endsLine = lengthOf$1(REST_OF_LINE, text, end) !== void 0;
	if (EATS_NEXT_SPACE.test(source) || isJinja && endsLine && (!startsLine || source[2] === "-")) return {
		start,
		end: end + (lengthOf$1(SPACE, text, end) ?? 0) + 1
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
// src/syntax/template/mask.ts
const INI_HEADING = /^\[[\w.:-]+\]\s*$/m;
const WHOLE_LINE_VALUE = new RegExp(`^([ \\t]*)(+- .*|(?:[ \\t]*)?|${TOKEN$1.source}|\\.\\.\\.)[ \\t]*$`, "gm");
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
// src/syntax/yaml/budget.ts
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
// node_modules/yaml/browser/dist/nodes/identity.js
const ALIAS$1 = Symbol.for("yaml.alias");
const DOC = Symbol.for("yaml.document");
const MAP = Symbol.for("yaml.map");
const PAIR = Symbol.for("yaml.pair");
const SCALAR$1 = Symbol.for("yaml.scalar");
const SEQ = Symbol.for("yaml.seq");
const NODE_TYPE = Symbol.for("yaml.node.type");
const isAlias$1 = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS$1;
const isDocument = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === DOC;
const isMap = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === MAP;
const isPair = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === PAIR;
const isScalar = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SCALAR$1;
const isSeq = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SEQ;
function isCollection(node) {
	if (node && typeof node === "object") switch (node[NODE_TYPE]) {
		case MAP:
		case SEQ: return true;
	}
	return false;
}
function isNode(node) {
	if (node && typeof node === "object") switch (node[NODE_TYPE]) {
		case ALIAS$1:
		case MAP:
		case SCALAR$1:
		case SEQ: return true;
	}
	return false;
}
const hasAnchor = (node) => (isScalar(node) || isCollection(node)) && !!node.anchor;
// node_modules/yaml/browser/dist/visit.js
const BREAK$1 = Symbol("break visit");
const SKIP$1 = Symbol("skip children");
const REMOVE$1 = Symbol("remove node");
function visit$1(node, visitor) {
	const visitor_ = initVisitor(visitor);
	if (isDocument(node)) {
		if (visit_(null, node.contents, visitor_, Object.freeze([node])) === REMOVE$1) node.contents = null;
	} else visit_(null, node, visitor_, Object.freeze([]));
}
visit$1.BREAK = BREAK$1;
visit$1.SKIP = SKIP$1;
visit$1.REMOVE = REMOVE$1;
function visit_(key, node, visitor, path) {
	const ctrl = callVisitor(key, node, visitor, path);
	if (isNode(ctrl) || isPair(ctrl)) {
		replaceNode(key, path, ctrl);
		return visit_(key, ctrl, visitor, path);
	}
	if (typeof ctrl !== "symbol") {
		if (isCollection(node)) {
			path = Object.freeze(path.concat(node));
			for (let i = 0; i < node.items.length; ++i) {
				const ci = visit_(i, node.items[i], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) {
					node.items.splice(i, 1);
					i -= 1;
				}
			}
		} else if (isPair(node)) {
			path = Object.freeze(path.concat(node));
			const ck = visit_("key", node.key, visitor, path);
			if (ck === BREAK$1) return BREAK$1;
			else if (ck === REMOVE$1) node.key = null;
			const cv = visit_("value", node.value, visitor, path);
			if (cv === BREAK$1) return BREAK$1;
			else if (cv === REMOVE$1) node.value = null;
		}
	}
	return ctrl;
}
async function visitAsync(node, visitor) {
	const visitor_ = initVisitor(visitor);
	if (isDocument(node)) {
		if (await visitAsync_(null, node.contents, visitor_, Object.freeze([node])) === REMOVE$1) node.contents = null;
	} else await visitAsync_(null, node, visitor_, Object.freeze([]));
}
visitAsync.BREAK = BREAK$1;
visitAsync.SKIP = SKIP$1;
visitAsync.REMOVE = REMOVE$1;
async function visitAsync_(key, node, visitor, path) {
	const ctrl = await callVisitor(key, node, visitor, path);
	if (isNode(ctrl) || isPair(ctrl)) {
		replaceNode(key, path, ctrl);
		return visitAsync_(key, ctrl, visitor, path);
	}
	if (typeof ctrl !== "symbol") {
		if (isCollection(node)) {
			path = Object.freeze(path.concat(node));
			for (let i = 0; i < node.items.length; ++i) {
				const ci = await visitAsync_(i, node.items[i], visitor, path);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK$1) return BREAK$1;
				else if (ci === REMOVE$1) {
					node.items.splice(i, 1);
					i -= 1;
				}
			}
		} else if (isPair(node)) {
			path = Object.freeze(path.concat(node));
			const ck = await visitAsync_("key", node.key, visitor, path);
			if (ck === BREAK$1) return BREAK$1;
			else if (ck === REMOVE$1) node.key = null;
			const cv = await visitAsync_("value", node.value, visitor, path);
			if (cv === BREAK$1) return BREAK$1;
			else if (cv === REMOVE$1) node.value = null;
		}
	}
	return ctrl;
}
function initVisitor(visitor) {
	if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) return Object.assign({
		Alias: visitor.Node,
		Map: visitor.Node,
		Scalar: visitor.Node,
		Seq: visitor.Node
	}, visitor.Value && {
		Map: visitor.Value,
		Scalar: visitor.Value,
		Seq: visitor.Value
	}, visitor.Collection && {
		Map: visitor.Collection,
		Seq: visitor.Collection
	}, visitor);
	return visitor;
}
function callVisitor(key, node, visitor, path) {
	if (typeof visitor === "function") return visitor(key, node, path);
	if (isMap(node)) return visitor.Map?.(key, node, path);
	if (isSeq(node)) return visitor.Seq?.(key, node, path);
	if (isPair(node)) return visitor.Pair?.(key, node, path);
	if (isScalar(node)) return visitor.Scalar?.(key, node, path);
	if (isAlias$1(node)) return visitor.Alias?.(key, node, path);
}
function replaceNode(key, path, node) {
	const parent = path[path.length - 1];
	if (isCollection(parent)) parent.items[key] = node;
	else if (isPair(parent)) {
		if (key === "key") parent.key = node;
		else parent.value = node;
	} else if (isDocument(parent)) parent.contents = node;
	else {
		const pt = isAlias$1(parent) ? "alias" : "scalar";
		throw new Error(`Cannot replace node with ${pt} parent`);
	}
}
// node_modules/yaml/browser/dist/doc/directives.js
const escapeChars = {
	"!": "%21",
	",": "%2C",
	"[": "%5B",
	"]": "%5D",
	"{": "%7B",
	"}": "%7D"
};
const escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
var Directives = class Directives {
	constructor(yaml, tags) {
		this.docStart = null;
		this.docEnd = false;
		this.yaml = Object.assign({}, Directives.defaultYaml, yaml);
		this.tags = Object.assign({}, Directives.defaultTags, tags);
	}
	clone() {
		const copy = new Directives(this.yaml, this.tags);
		copy.docStart = this.docStart;
		return copy;
	}
	atDocument() {
		const res = new Directives(this.yaml, this.tags);
		switch (this.yaml.version) {
			case "1.1":
				this.atNextDocument = true;
				break;
			case "1.2":
				this.atNextDocument = false;
				this.yaml = {
					explicit: Directives.defaultYaml.explicit,
					version: "1.2"
				};
				this.tags = Object.assign({}, Directives.defaultTags);
		}
		return res;
	}
	add(line, onError) {
		if (this.atNextDocument) {
			this.yaml = {
				explicit: Directives.defaultYaml.explicit,
				version: "1.1"
			};
			this.tags = Object.assign({}, Directives.defaultTags);
			this.atNextDocument = false;
		}
		const parts = line.trim().split(/[ \t]+/);
		const name = parts.shift();
		switch (name) {
			case "%TAG": {
				if (parts.length !== 2) {
					onError(0, "%TAG directive should contain exactly two parts");
					if (parts.length < 2) return false;
				}
				const [handle, prefix] = parts;
				this.tags[handle] = prefix;
				return true;
			}
			case "%YAML": {
				this.yaml.explicit = true;
				if (parts.length !== 1) {
					onError(0, "%YAML directive should contain exactly one part");
					return false;
				}
				const [version] = parts;
				if (version === "1.1" || version === "1.2") {
					this.yaml.version = version;
					return true;
				} else {
					const isValid = /^\d+\.\d+$/.test(version);
					onError(6, `Unsupported YAML version ${version}`, isValid);
					return false;
				}
			}
			default:
				onError(0, `Unknown directive ${name}`, true);
				return false;
		}
	}
	tagName(source, onError) {
		if (source === "!") return "!";
		if (source[0] !== "!") {
			onError(`Not a valid tag: ${source}`);
			return null;
		}
		if (source[1] === "<") {
			const verbatim = source.slice(2, -1);
			if (verbatim === "!" || verbatim === "!!") {
				onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
				return null;
			}
			if (source[source.length - 1] !== ">") onError("Verbatim tags must end with a >");
			return verbatim;
		}
		const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
		if (!suffix) onError(`The ${source} tag has no suffix`);
		const prefix = this.tags[handle];
		if (prefix) try {
			return prefix + decodeURIComponent(suffix);
		} catch (error) {
			onError(String(error));
			return null;
		}
		if (handle === "!") return source;
		onError(`Could not resolve tag: ${source}`);
		return null;
	}
	tagString(tag) {
		for (const [handle, prefix] of Object.entries(this.tags)) if (tag.startsWith(prefix)) return handle + escapeTagName(tag.substring(prefix.length));
		return tag[0] === "!" ? tag : `!<${tag}>`;
	}
	toString(doc) {
		const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
		const tagEntries = Object.entries(this.tags);
		let tagNames;
		if (doc && tagEntries.length > 0 && isNode(doc.contents)) {
			const tags = {};
			visit$1(doc.contents, (_key, node) => {
				if (isNode(node) && node.tag) tags[node.tag] = true;
			});
			tagNames = Object.keys(tags);
		} else tagNames = [];
		for (const [handle, prefix] of tagEntries) {
			if (handle === "!!" && prefix === "tag:yaml.org,2002:") continue;
			if (!doc || tagNames.some((tn) => tn.startsWith(prefix))) lines.push(`%TAG ${handle} ${prefix}`);
		}
		return lines.join("\n");
	}
};
Directives.defaultYaml = {
	explicit: false,
	version: "1.2"
};
Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };
// node_modules/yaml/browser/dist/doc/anchors.js
function anchorIsValid(anchor) {
	if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
		const msg = `Anchor must not contain whitespace or control characters: ${JSON.stringify(anchor)}`;
		throw new Error(msg);
	}
	return true;
}
function anchorNames(root) {
	const anchors = new Set();
	visit$1(root, { Value(_key, node) {
		if (node.anchor) anchors.add(node.anchor);
	} });
	return anchors;
}
function findNewAnchor(prefix, exclude) {
	for (let i = 1;; ++i) {
		const name = `${prefix}${i}`;
		if (!exclude.has(name)) return name;
	}
}
function createNodeAnchors(doc, prefix) {
	const aliasObjects = [];
	const sourceObjects = new Map();
	let prevAnchors = null;
	return {
		onAnchor: (source) => {
			aliasObjects.push(source);
			prevAnchors ?? (prevAnchors = anchorNames(doc));
			const anchor = findNewAnchor(prefix, prevAnchors);
			prevAnchors.add(anchor);
			return anchor;
		},
		setAnchors: () => {
			for (const source of aliasObjects) {
				const ref = sourceObjects.get(source);
				if (typeof ref === "object" && ref.anchor && (isScalar(ref.node) || isCollection(ref.node))) ref.node.anchor = ref.anchor;
				else {
					const error = new Error("Failed to resolve repeated object (this should not happen)");
					error.source = source;
					throw error;
				}
			}
		},
		sourceObjects
	};
}
// node_modules/yaml/browser/dist/doc/applyReviver.js
function applyReviver(reviver, obj, key, val) {
	if (val && typeof val === "object") {
		if (Array.isArray(val)) for (let i = 0, len = val.length; i < len; ++i) {
			const v0 = val[i];
			const v1 = applyReviver(reviver, val, String(i), v0);
			if (v1 === void 0) delete val[i];
			else if (v1 !== v0) val[i] = v1;
		}
		else if (val instanceof Map) for (const k of Array.from(val.keys())) {
			const v0 = val.get(k);
			const v1 = applyReviver(reviver, val, k, v0);
			if (v1 === void 0) val.delete(k);
			else if (v1 !== v0) val.set(k, v1);
		}
		else if (val instanceof Set) for (const v0 of Array.from(val)) {
			const v1 = applyReviver(reviver, val, v0, v0);
			if (v1 === void 0) val.delete(v0);
			else if (v1 !== v0) {
				val.delete(v0);
				val.add(v1);
			}
		}
		else for (const [k, v0] of Object.entries(val)) {
			const v1 = applyReviver(reviver, val, k, v0);
			if (v1 === void 0) delete val[k];
			else if (v1 !== v0) val[k] = v1;
		}
	}
	return reviver.call(obj, key, val);
}
// node_modules/yaml/browser/dist/nodes/toJS.js
function toJS(value, arg, ctx) {
	if (Array.isArray(value)) return value.map((v, i) => toJS(v, String(i), ctx));
	if (value && typeof value.toJSON === "function") {
		if (!ctx || !hasAnchor(value)) return value.toJSON(arg, ctx);
		const data = {
			aliasCount: 0,
			count: 1,
			res: void 0
		};
		ctx.anchors.set(value, data);
		ctx.onCreate = (res) => {
			data.res = res;
			delete ctx.onCreate;
		};
		const res = value.toJSON(arg, ctx);
		if (ctx.onCreate) ctx.onCreate(res);
		return res;
	}
	if (typeof value === "bigint" && !ctx?.keep) return Number(value);
	return value;
}
// node_modules/yaml/browser/dist/nodes/Node.js
var NodeBase = class {
	constructor(type) {
		Object.defineProperty(this, NODE_TYPE, { value: type });
	}
	clone() {
		const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
		if (this.range) copy.range = this.range.slice();
		return copy;
	}
	toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
		if (!isDocument(doc)) throw new TypeError("A document argument is required");
		const ctx = {
			anchors: new Map(),
			doc,
			keep: true,
			mapAsMap: mapAsMap === true,
			mapKeyWarned: false,
			maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
		};
		const res = toJS(this, "", ctx);
		if (typeof onAnchor === "function") for (const { count, res } of ctx.anchors.values()) onAnchor(res, count);
		return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
	}
};
// node_modules/yaml/browser/dist/nodes/Alias.js
var Alias = class extends NodeBase {
	constructor(source) {
		super(ALIAS$1);
		this.source = source;
		Object.defineProperty(this, "tag", { set() {
			throw new Error("Alias nodes cannot have tags");
		} });
	}
	resolve(doc, ctx) {
		if (ctx?.maxAliasCount === 0) throw new ReferenceError("Alias resolution is disabled");
		let nodes;
		if (ctx?.aliasResolveCache) nodes = ctx.aliasResolveCache;
		else {
			nodes = [];
			visit$1(doc, { Node: (_key, node) => {
				if (isAlias$1(node) || hasAnchor(node)) nodes.push(node);
			} });
			if (ctx) ctx.aliasResolveCache = nodes;
		}
		let found = void 0;
		for (const node of nodes) {
			if (node === this) break;
			if (node.anchor === this.source) found = node;
		}
		if (found && ctx) {
			const { anchors, doc, maxAliasCount } = ctx;
			let data = anchors.get(found);
			if (!data) {
				toJS(found, null, ctx);
				data = anchors.get(found);
			}
			if (data?.res === void 0) throw new ReferenceError("This should not happen: Alias anchor was not resolved?");
			if (maxAliasCount >= 0) {
				data.count += 1;
				if (data.aliasCount === 0) data.aliasCount = getAliasCount(doc, found, anchors);
				if (data.count * data.aliasCount > maxAliasCount) throw new ReferenceError("Excessive alias count indicates a resource exhaustion attack");
			}
		}
		return found;
	}
	toJSON(_arg, ctx) {
		if (!ctx) return { source: this.source };
		const source = this.resolve(ctx.doc, ctx);
		if (!source) {
			const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
			throw new ReferenceError(msg);
		}
		return ctx.anchors.get(source).res;
	}
	toString(ctx, _onComment, _onChompKeep) {
		const src = `*${this.source}`;
		if (ctx) {
			anchorIsValid(this.source);
			if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
				const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
				throw new Error(msg);
			}
			if (ctx.implicitKey) return `${src} `;
		}
		return src;
	}
};
function getAliasCount(doc, node, anchors) {
	if (isAlias$1(node)) {
		const source = node.resolve(doc);
		const anchor = anchors && source && anchors.get(source);
		return anchor ? anchor.count * anchor.aliasCount : 0;
	} else if (isCollection(node)) {
		let count = 0;
		for (const item of node.items) {
			const c = getAliasCount(doc, item, anchors);
			if (c > count) count = c;
		}
		return count;
	} else if (isPair(node)) {
		const kc = getAliasCount(doc, node.key, anchors);
		const vc = getAliasCount(doc, node.value, anchors);
		return Math.max(kc, vc);
	}
	return 1;
}
// node_modules/yaml/browser/dist/nodes/Scalar.js
const isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
var Scalar = class extends NodeBase {
	constructor(value) {
		super(SCALAR$1);
		this.value = value;
	}
	toJSON(arg, ctx) {
		return ctx?.keep ? this.value : toJS(this.value, arg, ctx);
	}
	toString() {
		return String(this.value);
	}
};
Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
Scalar.PLAIN = "PLAIN";
Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";
// node_modules/yaml/browser/dist/doc/createNode.js
const defaultTagPrefix = "tag:yaml.org,2002:";
function findTagObject(value, tagName, tags) {
	if (tagName) {
		const match = tags.filter((t) => t.tag === tagName);
		const tagObj = match.find((t) => !t.format) ?? match[0];
		if (!tagObj) throw new Error(`Tag ${tagName} not found`);
		return tagObj;
	}
	return tags.find((t) => t.identify?.(value) && !t.format);
}
function createNode(value, tagName, ctx) {
	if (isDocument(value)) value = value.contents;
	if (isNode(value)) return value;
	if (isPair(value)) {
		const map = ctx.schema[MAP].createNode?.(ctx.schema, null, ctx);
		map.items.push(value);
		return map;
	}
	if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) value = value.valueOf();
	const { aliasDuplicateObjects, onAnchor, onTagObj, schema, sourceObjects } = ctx;
	let ref = void 0;
	if (aliasDuplicateObjects && value && typeof value === "object") {
		ref = sourceObjects.get(value);
		if (ref) {
			ref.anchor ?? (ref.anchor = onAnchor(value));
			return new Alias(ref.anchor);
		} else {
			ref = {
				anchor: null,
				node: null
			};
			sourceObjects.set(value, ref);
		}
	}
	if (tagName?.startsWith("!!")) tagName = defaultTagPrefix + tagName.slice(2);
	let tagObj = findTagObject(value, tagName, schema.tags);
	if (!tagObj) {
		if (value && typeof value.toJSON === "function") value = value.toJSON();
		if (!value || typeof value !== "object") {
			const node = new Scalar(value);
			if (ref) ref.node = node;
			return node;
		}
		tagObj = value instanceof Map ? schema[MAP] : Symbol.iterator in Object(value) ? schema[SEQ] : schema[MAP];
	}
	if (onTagObj) {
		onTagObj(tagObj);
		delete ctx.onTagObj;
	}
	const node = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar(value);
	if (tagName) node.tag = tagName;
	else if (!tagObj.default) node.tag = tagObj.tag;
	if (ref) ref.node = node;
	return node;
}
// node_modules/yaml/browser/dist/nodes/Collection.js
function collectionFromPath(schema, path, value) {
	let v = value;
	for (let i = path.length - 1; i >= 0; --i) {
		const k = path[i];
		if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
			const a = [];
			a[k] = v;
			v = a;
		} else v = new Map([[k, v]]);
	}
	return createNode(v, void 0, {
		aliasDuplicateObjects: false,
		keepUndefined: false,
		onAnchor: () => {
			throw new Error("This should not happen, please report a bug.");
		},
		schema,
		sourceObjects: new Map()
	});
}
const isEmptyPath = (path) => path == null || typeof path === "object" && !!path[Symbol.iterator]().next().done;
var Collection = class extends NodeBase {
	constructor(type, schema) {
		super(type);
		Object.defineProperty(this, "schema", {
			value: schema,
			configurable: true,
			enumerable: false,
			writable: true
		});
	}
	clone(schema) {
		const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
		if (schema) copy.schema = schema;
		copy.items = copy.items.map((it) => isNode(it) || isPair(it) ? it.clone(schema) : it);
		if (this.range) copy.range = this.range.slice();
		return copy;
	}
	addIn(path, value) {
		if (isEmptyPath(path)) this.add(value);
		else {
			const [key, ...rest] = path;
			const node = this.get(key, true);
			if (isCollection(node)) node.addIn(rest, value);
			else if (node === void 0 && this.schema) this.set(key, collectionFromPath(this.schema, rest, value));
			else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
		}
	}
	deleteIn(path) {
		const [key, ...rest] = path;
		if (rest.length === 0) return this.delete(key);
		const node = this.get(key, true);
		if (isCollection(node)) return node.deleteIn(rest);
		else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
	}
	getIn(path, keepScalar) {
		const [key, ...rest] = path;
		const node = this.get(key, true);
		if (rest.length === 0) return !keepScalar && isScalar(node) ? node.value : node;
		else return isCollection(node) ? node.getIn(rest, keepScalar) : void 0;
	}
	hasAllNullValues(allowScalar) {
		return this.items.every((node) => {
			if (!isPair(node)) return false;
			const n = node.value;
			return n == null || allowScalar && isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
		});
	}
	hasIn(path) {
		const [key, ...rest] = path;
		if (rest.length === 0) return this.has(key);
		const node = this.get(key, true);
		return isCollection(node) ? node.hasIn(rest) : false;
	}
	setIn(path, value) {
		const [key, ...rest] = path;
		if (rest.length === 0) this.set(key, value);
		else {
			const node = this.get(key, true);
			if (isCollection(node)) node.setIn(rest, value);
			else if (node === void 0 && this.schema) this.set(key, collectionFromPath(this.schema, rest, value));
			else throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
		}
	}
};
// node_modules/yaml/browser/dist/stringify/stringifyComment.js
const stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
function indentComment(comment, indent) {
	if (/^\n+$/.test(comment)) return comment.substring(1);
	return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
}
const lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;
// node_modules/yaml/browser/dist/stringify/foldFlowLines.js
const FOLD_FLOW = "flow";
const FOLD_BLOCK = "block";
const FOLD_QUOTED = "quoted";
function foldFlowLines(text, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
	if (!lineWidth || lineWidth < 0) return text;
	if (lineWidth < minContentWidth) minContentWidth = 0;
	const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
	if (text.length <= endStep) return text;
	const folds = [];
	const escapedFolds = {};
	let end = lineWidth - indent.length;
	if (typeof indentAtStart === "number") {
		if (indentAtStart > lineWidth - Math.max(2, minContentWidth)) folds.push(0);
		else end = lineWidth - indentAtStart;
	}
	let split = void 0;
	let prev = void 0;
	let overflow = false;
	let i = -1;
	let escStart = -1;
	let escEnd = -1;
	if (mode === "block") {
		i = consumeMoreIndentedLines(text, i, indent.length);
		if (i !== -1) end = i + endStep;
	}
	for (let ch; ch = text[i += 1];) {
		if (mode === "quoted" && ch === "\\") {
			escStart = i;
			switch (text[i + 1]) {
				case "x":
					i += 3;
					break;
				case "u":
					i += 5;
					break;
				case "U":
					i += 9;
					break;
				default: i += 1;
			}
			escEnd = i;
		}
		if (ch === "\n") {
			if (mode === "block") i = consumeMoreIndentedLines(text, i, indent.length);
			end = i + indent.length + endStep;
			split = void 0;
		} else {
			if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
				const next = text[i + 1];
				if (next && next !== " " && next !== "\n" && next !== "	") split = i;
			}
			if (i >= end) {
				if (split) {
					folds.push(split);
					end = split + endStep;
					split = void 0;
				} else if (mode === "quoted") {
					while (prev === " " || prev === "	") {
						prev = ch;
						ch = text[i += 1];
						overflow = true;
					}
					const j = i > escEnd + 1 ? i - 2 : escStart - 1;
					if (escapedFolds[j]) return text;
					folds.push(j);
					escapedFolds[j] = true;
					end = j + endStep;
					split = void 0;
				} else overflow = true;
			}
		}
		prev = ch;
	}
	if (overflow && onOverflow) onOverflow();
	if (folds.length === 0) return text;
	if (onFold) onFold();
	let res = text.slice(0, folds[0]);
	for (let i = 0; i < folds.length; ++i) {
		const fold = folds[i];
		const end = folds[i + 1] || text.length;
		if (fold === 0) res = `\n${indent}${text.slice(0, end)}`;
		else {
			if (mode === "quoted" && escapedFolds[fold]) res += `${text[fold]}\\`;
			res += `\n${indent}${text.slice(fold + 1, end)}`;
		}
	}
	return res;
}
function consumeMoreIndentedLines(text, i, indent) {
	let end = i;
	let start = i + 1;
	let ch = text[start];
	while (ch === " " || ch === "	") if (i < start + indent) ch = text[++i];
	else {
		do
			ch = text[++i];
		while (ch && ch !== "\n");
		end = i;
		start = i + 1;
		ch = text[start];
	}
	return end;
}
// node_modules/yaml/browser/dist/stringify/stringifyString.js
const getFoldOptions = (ctx, isBlock) => ({
	indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
	lineWidth: ctx.options.lineWidth,
	minContentWidth: ctx.options.minContentWidth
});
const containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
function lineLengthOverLimit(str, lineWidth, indentLength) {
	if (!lineWidth || lineWidth < 0) return false;
	const limit = lineWidth - indentLength;
	const strLen = str.length;
	if (strLen <= limit) return false;
	for (let i = 0, start = 0; i < strLen; ++i) if (str[i] === "\n") {
		if (i - start > limit) return true;
		start = i + 1;
		if (strLen - start <= limit) return false;
	}
	return true;
}
function doubleQuotedString(value, ctx) {
	const json = JSON.stringify(value);
	if (ctx.options.doubleQuotedAsJSON) return json;
	const { implicitKey } = ctx;
	const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
	const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
	let str = "";
	let start = 0;
	for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
		if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
			str += json.slice(start, i) + "\\ ";
			i += 1;
			start = i;
			ch = "\\";
		}
		if (ch === "\\") switch (json[i + 1]) {
			case "u":
				{
					str += json.slice(start, i);
					const code = json.substr(i + 2, 4);
					switch (code) {
						case "0000":
							str += "\\0";
							break;
						case "0007":
							str += "\\a";
							break;
						case "000b":
							str += "\\v";
							break;
						case "001b":
							str += "\\e";
							break;
						case "0085":
							str += "\\N";
							break;
						case "00a0":
							str += "\\_";
							break;
						case "2028":
							str += "\\L";
							break;
						case "2029":
							str += "\\P";
							break;
						default: if (code.substr(0, 2) === "00") str += "\\x" + code.substr(2);
						else str += json.substr(i, 6);
					}
					i += 5;
					start = i + 1;
				}
				break;
			case "n":
				if (implicitKey || json[i + 2] === "\"" || json.length < minMultiLineLength) i += 1;
				else {
					str += json.slice(start, i) + "\n\n";
					while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== "\"") {
						str += "\n";
						i += 2;
					}
					str += indent;
					if (json[i + 2] === " ") str += "\\";
					i += 1;
					start = i + 1;
				}
				break;
			default: i += 1;
		}
	}
	str = start ? str + json.slice(start) : json;
	return implicitKey ? str : foldFlowLines(str, indent, FOLD_QUOTED, getFoldOptions(ctx, false));
}
function singleQuotedString(value, ctx) {
	if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value)) return doubleQuotedString(value, ctx);
	const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
	const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&\n${indent}`) + "'";
	return ctx.implicitKey ? res : foldFlowLines(res, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function quotedString(value, ctx) {
	const { singleQuote } = ctx.options;
	let qs;
	if (singleQuote === false) qs = doubleQuotedString;
	else {
		const hasDouble = value.includes("\"");
		const hasSingle = value.includes("'");
		if (hasDouble && !hasSingle) qs = singleQuotedString;
		else if (hasSingle && !hasDouble) qs = doubleQuotedString;
		else qs = singleQuote ? singleQuotedString : doubleQuotedString;
	}
	return qs(value, ctx);
}
let blockEndNewlines;
try {
	blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
} catch {
	blockEndNewlines = /\n+(?!\n|$)/g;
}
function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
	const { blockQuote, commentString, lineWidth } = ctx.options;
	if (!blockQuote || /\n[\t ]+$/.test(value)) return quotedString(value, ctx);
	const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
	const literal = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.BLOCK_FOLDED ? false : type === Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
	if (!value) return literal ? "|\n" : ">\n";
	let chomp;
	let endStart;
	for (endStart = value.length; endStart > 0; --endStart) {
		const ch = value[endStart - 1];
		if (ch !== "\n" && ch !== "	" && ch !== " ") break;
	}
	let end = value.substring(endStart);
	const endNlPos = end.indexOf("\n");
	if (endNlPos === -1) chomp = "-";
	else if (value === end || endNlPos !== end.length - 1) {
		chomp = "+";
		if (onChompKeep) onChompKeep();
	} else chomp = "";
	if (end) {
		value = value.slice(0, -end.length);
		if (end[end.length - 1] === "\n") end = end.slice(0, -1);
		end = end.replace(blockEndNewlines, `$&${indent}`);
	}
	let startWithSpace = false;
	let startEnd;
	let startNlPos = -1;
	for (startEnd = 0; startEnd < value.length; ++startEnd) {
		const ch = value[startEnd];
		if (ch === " ") startWithSpace = true;
		else if (ch === "\n") startNlPos = startEnd;
		else break;
	}
	let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
	if (start) {
		value = value.substring(start.length);
		start = start.replace(/\n+/g, `$&${indent}`);
	}
	let header = (startWithSpace ? indent ? "2" : "1" : "") + chomp;
	if (comment) {
		header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
		if (onComment) onComment();
	}
	if (!literal) {
		const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
		let literalFallback = false;
		const foldOptions = getFoldOptions(ctx, true);
		if (blockQuote !== "folded" && type !== Scalar.BLOCK_FOLDED) foldOptions.onOverflow = () => {
			literalFallback = true;
		};
		const body = foldFlowLines(`${start}${foldedValue}${end}`, indent, FOLD_BLOCK, foldOptions);
		if (!literalFallback) return `>${header}\n${indent}${body}`;
	}
	value = value.replace(/\n+/g, `$&${indent}`);
	return `|${header}\n${indent}${start}${value}${end}`;
}
function plainString(item, ctx, onComment, onChompKeep) {
	const { type, value } = item;
	const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
	if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) return quotedString(value, ctx);
	if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
	if (!implicitKey && !inFlow && type !== Scalar.PLAIN && value.includes("\n")) return blockString(item, ctx, onComment, onChompKeep);
	if (containsDocumentMarker(value)) {
		if (indent === "") {
			ctx.forceBlockIndent = true;
			return blockString(item, ctx, onComment, onChompKeep);
		} else if (implicitKey && indent === indentStep) return quotedString(value, ctx);
	}
	const str = value.replace(/\n+/g, `$&\n${indent}`);
	if (actualString) {
		const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
		const { compat, tags } = ctx.doc.schema;
		if (tags.some(test) || compat?.some(test)) return quotedString(value, ctx);
	}
	return implicitKey ? str : foldFlowLines(str, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function stringifyString(item, ctx, onComment, onChompKeep) {
	const { implicitKey, inFlow } = ctx;
	const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
	let { type } = item;
	if (type !== Scalar.QUOTE_DOUBLE) {
		if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value)) type = Scalar.QUOTE_DOUBLE;
	}
	const _stringify = (_type) => {
		switch (_type) {
			case Scalar.BLOCK_FOLDED:
			case Scalar.BLOCK_LITERAL: return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
			case Scalar.QUOTE_DOUBLE: return doubleQuotedString(ss.value, ctx);
			case Scalar.QUOTE_SINGLE: return singleQuotedString(ss.value, ctx);
			case Scalar.PLAIN: return plainString(ss, ctx, onComment, onChompKeep);
			default: return null;
		}
	};
	let res = _stringify(type);
	if (res === null) {
		const { defaultKeyType, defaultStringType } = ctx.options;
		const t = implicitKey && defaultKeyType || defaultStringType;
		res = _stringify(t);
		if (res === null) throw new Error(`Unsupported default string type ${t}`);
	}
	return res;
}
// node_modules/yaml/browser/dist/stringify/stringify.js
function createStringifyContext(doc, options) {
	const opt = Object.assign({
		blockQuote: true,
		commentString: stringifyComment,
		defaultKeyType: null,
		defaultStringType: "PLAIN",
		directives: null,
		doubleQuotedAsJSON: false,
		doubleQuotedMinMultiLineLength: 40,
		falseStr: "false",
		flowCollectionPadding: true,
		indentSeq: true,
		lineWidth: 80,
		minContentWidth: 20,
		nullStr: "null",
		simpleKeys: false,
		singleQuote: null,
		trailingComma: false,
		trueStr: "true",
		verifyAliasOrder: true
	}, doc.schema.toStringOptions, options);
	let inFlow;
	switch (opt.collectionStyle) {
		case "block":
			inFlow = false;
			break;
		case "flow":
			inFlow = true;
			break;
		default: inFlow = null;
	}
	return {
		anchors: new Set(),
		doc,
		flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
		indent: "",
		indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
		inFlow,
		options: opt
	};
}
function getTagObject(tags, item) {
	if (item.tag) {
		const match = tags.filter((t) => t.tag === item.tag);
		if (match.length > 0) return match.find((t) => t.format === item.format) ?? match[0];
	}
	let tagObj = void 0;
	let obj;
	if (isScalar(item)) {
		obj = item.value;
		let match = tags.filter((t) => t.identify?.(obj));
		if (match.length > 1) {
			const testMatch = match.filter((t) => t.test);
			if (testMatch.length > 0) match = testMatch;
		}
		tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
	} else {
		obj = item;
		tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
	}
	if (!tagObj) {
		const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
		throw new Error(`Tag not resolved for ${name} value`);
	}
	return tagObj;
}
function stringifyProps(node, tagObj, { anchors, doc }) {
	if (!doc.directives) return "";
	const props = [];
	const anchor = (isScalar(node) || isCollection(node)) && node.anchor;
	if (anchor && anchorIsValid(anchor)) {
		anchors.add(anchor);
		props.push(`&${anchor}`);
	}
	const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
	if (tag) props.push(doc.directives.tagString(tag));
	return props.join(" ");
}
function stringify(item, ctx, onComment, onChompKeep) {
	if (isPair(item)) return item.toString(ctx, onComment, onChompKeep);
	if (isAlias$1(item)) {
		if (ctx.doc.directives) return item.toString(ctx);
		if (ctx.resolvedAliases?.has(item)) throw new TypeError(`Cannot stringify circular structure without alias nodes`);
		else {
			if (ctx.resolvedAliases) ctx.resolvedAliases.add(item);
			else ctx.resolvedAliases = new Set([item]);
			item = item.resolve(ctx.doc);
		}
	}
	let tagObj = void 0;
	const node = isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o) => tagObj = o });
	tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node));
	const props = stringifyProps(node, tagObj, ctx);
	if (props.length > 0) ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
	const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : isScalar(node) ? stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
	if (!props) return str;
	return isScalar(node) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}\n${ctx.indent}${str}`;
}
// node_modules/yaml/browser/dist/stringify/stringifyPair.js
function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
	const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
	let keyComment = isNode(key) && key.comment || null;
	if (simpleKeys) {
		if (keyComment) throw new Error("With simple keys, key nodes cannot have comments");
		if (isCollection(key) || !isNode(key) && typeof key === "object") throw new Error("With simple keys, collection cannot be used as a key value");
	}
	let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || isCollection(key) || (isScalar(key) ? key.type === Scalar.BLOCK_FOLDED || key.type === Scalar.BLOCK_LITERAL : typeof key === "object"));
	ctx = Object.assign({}, ctx, {
		allNullValues: false,
		implicitKey: !explicitKey && (simpleKeys || !allNullValues),
		indent: indent + indentStep
	});
	let keyCommentDone = false;
	let chompKeep = false;
	let str = stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
	if (!explicitKey && !ctx.inFlow && str.length > 1024) {
		if (simpleKeys) throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
		explicitKey = true;
	}
	if (ctx.inFlow) {
		if (allNullValues || value == null) {
			if (keyCommentDone && onComment) onComment();
			return str === "" ? "?" : explicitKey ? `? ${str}` : str;
		}
	} else if (allNullValues && !simpleKeys || value == null && explicitKey) {
		str = `? ${str}`;
		if (keyComment && !keyCommentDone) str += lineComment(str, ctx.indent, commentString(keyComment));
		else if (chompKeep && onChompKeep) onChompKeep();
		return str;
	}
	if (keyCommentDone) keyComment = null;
	if (explicitKey) {
		if (keyComment) str += lineComment(str, ctx.indent, commentString(keyComment));
		str = `? ${str}\n${indent}:`;
	} else {
		str = `${str}:`;
		if (keyComment) str += lineComment(str, ctx.indent, commentString(keyComment));
	}
	let vsb, vcb, valueComment;
	if (isNode(value)) {
		vsb = !!value.spaceBefore;
		vcb = value.commentBefore;
		valueComment = value.comment;
	} else {
		vsb = false;
		vcb = null;
		valueComment = null;
		if (value && typeof value === "object") value = doc.createNode(value);
	}
	ctx.implicitKey = false;
	if (!explicitKey && !keyComment && isScalar(value)) ctx.indentAtStart = str.length + 1;
	chompKeep = false;
	if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && isSeq(value) && !value.flow && !value.tag && !value.anchor) ctx.indent = ctx.indent.substring(2);
	let valueCommentDone = false;
	const valueStr = stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
	let ws = " ";
	if (keyComment || vsb || vcb) {
		ws = vsb ? "\n" : "";
		if (vcb) {
			const cs = commentString(vcb);
			ws += `\n${indentComment(cs, ctx.indent)}`;
		}
		if (valueStr === "" && !ctx.inFlow) {
			if (ws === "\n" && valueComment) ws = "\n\n";
		} else ws += `\n${ctx.indent}`;
	} else if (!explicitKey && isCollection(value)) {
		const vs0 = valueStr[0];
		const nl0 = valueStr.indexOf("\n");
		const hasNewline = nl0 !== -1;
		const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
		if (hasNewline || !flow) {
			let hasPropsLine = false;
			if (hasNewline && (vs0 === "&" || vs0 === "!")) {
				let sp0 = valueStr.indexOf(" ");
				if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") sp0 = valueStr.indexOf(" ", sp0 + 1);
				if (sp0 === -1 || nl0 < sp0) hasPropsLine = true;
			}
			if (!hasPropsLine) ws = `\n${ctx.indent}`;
		}
	} else if (valueStr === "" || valueStr[0] === "\n") ws = "";
	str += ws + valueStr;
	if (ctx.inFlow) {
		if (valueCommentDone && onComment) onComment();
	} else if (valueComment && !valueCommentDone) str += lineComment(str, ctx.indent, commentString(valueComment));
	else if (chompKeep && onChompKeep) onChompKeep();
	return str;
}
// node_modules/yaml/browser/dist/log.js
function warn(logLevel, warning) {
	if (logLevel === "debug" || logLevel === "warn") console.warn(warning);
}
// node_modules/yaml/browser/dist/schema/yaml-1.1/merge.js
const MERGE_KEY = "<<";
const merge$1 = {
	identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
	default: "key",
	tag: "tag:yaml.org,2002:merge",
	test: /^<<$/,
	resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), { addToJSMap: addMergeToJSMap }),
	stringify: () => MERGE_KEY
};
const isMergeKey = (ctx, key) => (merge$1.identify(key) || isScalar(key) && (!key.type || key.type === Scalar.PLAIN) && merge$1.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge$1.tag && tag.default);
function addMergeToJSMap(ctx, map, value) {
	const source = resolveAliasValue(ctx, value);
	if (isSeq(source)) for (const it of source.items) mergeValue(ctx, map, it);
	else if (Array.isArray(source)) for (const it of source) mergeValue(ctx, map, it);
	else mergeValue(ctx, map, source);
}
function mergeValue(ctx, map, value) {
	const source = resolveAliasValue(ctx, value);
	if (!isMap(source)) throw new Error("Merge sources must be maps or map aliases");
	const srcMap = source.toJSON(null, ctx, Map);
	for (const [key, value] of srcMap) if (map instanceof Map) {
		if (!map.has(key)) map.set(key, value);
	} else if (map instanceof Set) map.add(key);
	else if (!Object.prototype.hasOwnProperty.call(map, key)) Object.defineProperty(map, key, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
	return map;
}
function resolveAliasValue(ctx, value) {
	return ctx && isAlias$1(value) ? value.resolve(ctx.doc, ctx) : value;
}
// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
function addPairToJSMap(ctx, map, { key, value }) {
	if (isNode(key) && key.addToJSMap) key.addToJSMap(ctx, map, value);
	else if (isMergeKey(ctx, key)) addMergeToJSMap(ctx, map, value);
	else {
		const jsKey = toJS(key, "", ctx);
		if (map instanceof Map) map.set(jsKey, toJS(value, jsKey, ctx));
		else if (map instanceof Set) map.add(jsKey);
		else {
			const stringKey = stringifyKey(key, jsKey, ctx);
			const jsValue = toJS(value, stringKey, ctx);
			if (stringKey in map) Object.defineProperty(map, stringKey, {
				value: jsValue,
				writable: true,
				enumerable: true,
				configurable: true
			});
			else map[stringKey] = jsValue;
		}
	}
	return map;
}
function stringifyKey(key, jsKey, ctx) {
	if (jsKey === null) return "";
	if (typeof jsKey !== "object") return String(jsKey);
	if (isNode(key) && ctx?.doc) {
		const strCtx = createStringifyContext(ctx.doc, {});
		strCtx.anchors = new Set();
		for (const node of ctx.anchors.keys()) strCtx.anchors.add(node.anchor);
		strCtx.inFlow = true;
		strCtx.inStringifyKey = true;
		const strKey = key.toString(strCtx);
		if (!ctx.mapKeyWarned) {
			let jsonStr = JSON.stringify(strKey);
			if (jsonStr.length > 40) jsonStr = jsonStr.substring(0, 36) + "...\"";
			warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
			ctx.mapKeyWarned = true;
		}
		return strKey;
	}
	return JSON.stringify(jsKey);
}
// node_modules/yaml/browser/dist/nodes/Pair.js
function createPair(key, value, ctx) {
	return new Pair(createNode(key, void 0, ctx), createNode(value, void 0, ctx));
}
var Pair = class Pair {
	constructor(key, value = null) {
		Object.defineProperty(this, NODE_TYPE, { value: PAIR });
		this.key = key;
		this.value = value;
	}
	clone(schema) {
		let { key, value } = this;
		if (isNode(key)) key = key.clone(schema);
		if (isNode(value)) value = value.clone(schema);
		return new Pair(key, value);
	}
	toJSON(_, ctx) {
		return addPairToJSMap(ctx, ctx?.mapAsMap ? new Map() : {}, this);
	}
	toString(ctx, onComment, onChompKeep) {
		return ctx?.doc ? stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
	}
};
// node_modules/yaml/browser/dist/stringify/stringifyCollection.js
function stringifyCollection(collection, ctx, options) {
	return (ctx.inFlow ?? collection.flow ? stringifyFlowCollection : stringifyBlockCollection)(collection, ctx, options);
}
function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
	const { indent, options: { commentString } } = ctx;
	const itemCtx = Object.assign({}, ctx, {
		indent: itemIndent,
		type: null
	});
	let chompKeep = false;
	const lines = [];
	for (let i = 0; i < items.length; ++i) {
		const item = items[i];
		let comment = null;
		if (isNode(item)) {
			if (!chompKeep && item.spaceBefore) lines.push("");
			addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
			if (item.comment) comment = item.comment;
		} else if (isPair(item)) {
			const ik = isNode(item.key) ? item.key : null;
			if (ik) {
				if (!chompKeep && ik.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
			}
		}
		chompKeep = false;
		let str = stringify(item, itemCtx, () => comment = null, () => chompKeep = true);
		if (comment) str += lineComment(str, itemIndent, commentString(comment));
		if (chompKeep && comment) chompKeep = false;
		lines.push(blockItemPrefix + str);
	}
	let str;
	if (lines.length === 0) str = flowChars.start + flowChars.end;
	else {
		str = lines[0];
		for (let i = 1; i < lines.length; ++i) {
			const line = lines[i];
			str += line ? `\n${indent}${line}` : "\n";
		}
	}
	if (comment) {
		str += "\n" + indentComment(commentString(comment), indent);
		if (onComment) onComment();
	} else if (chompKeep && onChompKeep) onChompKeep();
	return str;
}
function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
	const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
	itemIndent += indentStep;
	const itemCtx = Object.assign({}, ctx, {
		indent: itemIndent,
		inFlow: true,
		type: null
	});
	let reqNewline = false;
	let linesAtValue = 0;
	const lines = [];
	for (let i = 0; i < items.length; ++i) {
		const item = items[i];
		let comment = null;
		if (isNode(item)) {
			if (item.spaceBefore) lines.push("");
			addCommentBefore(ctx, lines, item.commentBefore, false);
			if (item.comment) comment = item.comment;
		} else if (isPair(item)) {
			const ik = isNode(item.key) ? item.key : null;
			if (ik) {
				if (ik.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, ik.commentBefore, false);
				if (ik.comment) reqNewline = true;
			}
			const iv = isNode(item.value) ? item.value : null;
			if (iv) {
				if (iv.comment) comment = iv.comment;
				if (iv.commentBefore) reqNewline = true;
			} else if (item.value == null && ik?.comment) comment = ik.comment;
		}
		if (comment) reqNewline = true;
		let str = stringify(item, itemCtx, () => comment = null);
		reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
		if (i < items.length - 1) str += ",";
		else if (ctx.options.trailingComma) {
			if (ctx.options.lineWidth > 0) reqNewline || (reqNewline = lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
			if (reqNewline) str += ",";
		}
		if (comment) str += lineComment(str, itemIndent, commentString(comment));
		lines.push(str);
		linesAtValue = lines.length;
	}
	const { start, end } = flowChars;
	if (lines.length === 0) return start + end;
	else {
		if (!reqNewline) {
			const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
			reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
		}
		if (reqNewline) {
			let str = start;
			for (const line of lines) str += line ? `\n${indentStep}${indent}${line}` : "\n";
			return `${str}\n${indent}${end}`;
		} else return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
	}
}
function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
	if (comment && chompKeep) comment = comment.replace(/^\n+/, "");
	if (comment) {
		const ic = indentComment(commentString(comment), indent);
		lines.push(ic.trimStart());
	}
}
// node_modules/yaml/browser/dist/nodes/YAMLMap.js
function findPair(items, key) {
	const k = isScalar(key) ? key.value : key;
	for (const it of items) if (isPair(it)) {
		if (it.key === key || it.key === k) return it;
		if (isScalar(it.key) && it.key.value === k) return it;
	}
}
var YAMLMap = class extends Collection {
	static get tagName() {
		return "tag:yaml.org,2002:map";
	}
	constructor(schema) {
		super(MAP, schema);
		this.items = [];
	}
	static from(schema, obj, ctx) {
		const { keepUndefined, replacer } = ctx;
		const map = new this(schema);
		const add = (key, value) => {
			if (typeof replacer === "function") value = replacer.call(obj, key, value);
			else if (Array.isArray(replacer) && !replacer.includes(key)) return;
			if (value !== void 0 || keepUndefined) map.items.push(createPair(key, value, ctx));
		};
		if (obj instanceof Map) for (const [key, value] of obj) add(key, value);
		else if (obj && typeof obj === "object") for (const key of Object.keys(obj)) add(key, obj[key]);
		if (typeof schema.sortMapEntries === "function") map.items.sort(schema.sortMapEntries);
		return map;
	}
	add(pair, overwrite) {
		let _pair;
		if (isPair(pair)) _pair = pair;
		else if (!pair || typeof pair !== "object" || !("key" in pair)) _pair = new Pair(pair, pair?.value);
		else _pair = new Pair(pair.key, pair.value);
		const prev = findPair(this.items, _pair.key);
		const sortEntries = this.schema?.sortMapEntries;
		if (prev) {
			if (!overwrite) throw new Error(`Key ${_pair.key} already set`);
			if (isScalar(prev.value) && isScalarValue(_pair.value)) prev.value.value = _pair.value;
			else prev.value = _pair.value;
		} else if (sortEntries) {
			const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
			if (i === -1) this.items.push(_pair);
			else this.items.splice(i, 0, _pair);
		} else this.items.push(_pair);
	}
	delete(key) {
		const it = findPair(this.items, key);
		if (!it) return false;
		return this.items.splice(this.items.indexOf(it), 1).length > 0;
	}
	get(key, keepScalar) {
		const node = findPair(this.items, key)?.value;
		return (!keepScalar && isScalar(node) ? node.value : node) ?? void 0;
	}
	has(key) {
		return !!findPair(this.items, key);
	}
	set(key, value) {
		this.add(new Pair(key, value), true);
	}
	toJSON(_, ctx, Type) {
		const map = Type ? new Type() : ctx?.mapAsMap ? new Map() : {};
		if (ctx?.onCreate) ctx.onCreate(map);
		for (const item of this.items) addPairToJSMap(ctx, map, item);
		return map;
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		for (const item of this.items) if (!isPair(item)) throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
		if (!ctx.allNullValues && this.hasAllNullValues(false)) ctx = Object.assign({}, ctx, { allNullValues: true });
		return stringifyCollection(this, ctx, {
			blockItemPrefix: "",
			flowChars: {
				start: "{",
				end: "}"
			},
			itemIndent: ctx.indent || "",
			onChompKeep,
			onComment
		});
	}
};
// node_modules/yaml/browser/dist/schema/common/map.js
const map = {
	collection: "map",
	default: true,
	nodeClass: YAMLMap,
	tag: "tag:yaml.org,2002:map",
	resolve(map, onError) {
		if (!isMap(map)) onError("Expected a mapping for this tag");
		return map;
	},
	createNode: (schema, obj, ctx) => YAMLMap.from(schema, obj, ctx)
};
// node_modules/yaml/browser/dist/nodes/YAMLSeq.js
var YAMLSeq = class extends Collection {
	static get tagName() {
		return "tag:yaml.org,2002:seq";
	}
	constructor(schema) {
		super(SEQ, schema);
		this.items = [];
	}
	add(value) {
		this.items.push(value);
	}
	delete(key) {
		const idx = asItemIndex(key);
		if (typeof idx !== "number") return false;
		return this.items.splice(idx, 1).length > 0;
	}
	get(key, keepScalar) {
		const idx = asItemIndex(key);
		if (typeof idx !== "number") return void 0;
		const it = this.items[idx];
		return !keepScalar && isScalar(it) ? it.value : it;
	}
	has(key) {
		const idx = asItemIndex(key);
		return typeof idx === "number" && idx < this.items.length;
	}
	set(key, value) {
		const idx = asItemIndex(key);
		if (typeof idx !== "number") throw new Error(`Expected a valid index, not ${key}.`);
		const prev = this.items[idx];
		if (isScalar(prev) && isScalarValue(value)) prev.value = value;
		else this.items[idx] = value;
	}
	toJSON(_, ctx) {
		const seq = [];
		if (ctx?.onCreate) ctx.onCreate(seq);
		let i = 0;
		for (const item of this.items) seq.push(toJS(item, String(i++), ctx));
		return seq;
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		return stringifyCollection(this, ctx, {
			blockItemPrefix: "- ",
			flowChars: {
				start: "[",
				end: "]"
			},
			itemIndent: (ctx.indent || "") + "  ",
			onChompKeep,
			onComment
		});
	}
	static from(schema, obj, ctx) {
		const { replacer } = ctx;
		const seq = new this(schema);
		if (obj && Symbol.iterator in Object(obj)) {
			let i = 0;
			for (let it of obj) {
				if (typeof replacer === "function") {
					const key = obj instanceof Set ? it : String(i++);
					it = replacer.call(obj, key, it);
				}
				seq.items.push(createNode(it, void 0, ctx));
			}
		}
		return seq;
	}
};
function asItemIndex(key) {
	let idx = isScalar(key) ? key.value : key;
	if (idx && typeof idx === "string") idx = Number(idx);
	return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
}
// node_modules/yaml/browser/dist/schema/common/seq.js
const seq = {
	collection: "seq",
	default: true,
	nodeClass: YAMLSeq,
	tag: "tag:yaml.org,2002:seq",
	resolve(seq, onError) {
		if (!isSeq(seq)) onError("Expected a sequence for this tag");
		return seq;
	},
	createNode: (schema, obj, ctx) => YAMLSeq.from(schema, obj, ctx)
};
// node_modules/yaml/browser/dist/schema/common/string.js
const string = {
	identify: (value) => typeof value === "string",
	default: true,
	tag: "tag:yaml.org,2002:str",
	resolve: (str) => str,
	stringify(item, ctx, onComment, onChompKeep) {
		ctx = Object.assign({ actualString: true }, ctx);
		return stringifyString(item, ctx, onComment, onChompKeep);
	}
};
// node_modules/yaml/browser/dist/schema/common/null.js
const nullTag = {
	identify: (value) => value == null,
	createNode: () => new Scalar(null),
	default: true,
	tag: "tag:yaml.org,2002:null",
	test: /^(?:~|[Nn]ull|NULL)?$/,
	resolve: () => new Scalar(null),
	stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
};
// node_modules/yaml/browser/dist/schema/core/bool.js
const boolTag = {
	identify: (value) => typeof value === "boolean",
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
	resolve: (str) => new Scalar(str[0] === "t" || str[0] === "T"),
	stringify({ source, value }, ctx) {
		if (source && boolTag.test.test(source)) {
			if (value === (source[0] === "t" || source[0] === "T")) return source;
		}
		return value ? ctx.options.trueStr : ctx.options.falseStr;
	}
};
// node_modules/yaml/browser/dist/stringify/stringifyNumber.js
function stringifyNumber({ format, minFractionDigits, tag, value }) {
	if (typeof value === "bigint") return String(value);
	const num = typeof value === "number" ? value : Number(value);
	if (!isFinite(num)) return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
	let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
	if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
		let i = n.indexOf(".");
		if (i < 0) {
			i = n.length;
			n += ".";
		}
		let d = minFractionDigits - (n.length - i - 1);
		while (d-- > 0) n += "0";
	}
	return n;
}
// node_modules/yaml/browser/dist/schema/core/float.js
const floatNaN$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
	resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
	stringify: stringifyNumber
};
const floatExp$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "EXP",
	test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
	resolve: (str) => parseFloat(str),
	stringify(node) {
		const num = Number(node.value);
		return isFinite(num) ? num.toExponential() : stringifyNumber(node);
	}
};
const float$1 = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
	resolve(str) {
		const node = new Scalar(parseFloat(str));
		const dot = str.indexOf(".");
		if (dot !== -1 && str[str.length - 1] === "0") node.minFractionDigits = str.length - dot - 1;
		return node;
	},
	stringify: stringifyNumber
};
// node_modules/yaml/browser/dist/schema/core/int.js
const intIdentify$2 = (value) => typeof value === "bigint" || Number.isInteger(value);
const intResolve$1 = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
function intStringify$1(node, radix, prefix) {
	const { value } = node;
	if (intIdentify$2(value) && value >= 0) return prefix + value.toString(radix);
	return stringifyNumber(node);
}
const intOct$1 = {
	identify: (value) => intIdentify$2(value) && value >= 0,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "OCT",
	test: /^0o[0-7]+$/,
	resolve: (str, _onError, opt) => intResolve$1(str, 2, 8, opt),
	stringify: (node) => intStringify$1(node, 8, "0o")
};
const int$1 = {
	identify: intIdentify$2,
	default: true,
	tag: "tag:yaml.org,2002:int",
	test: /^[-+]?[0-9]+$/,
	resolve: (str, _onError, opt) => intResolve$1(str, 0, 10, opt),
	stringify: stringifyNumber
};
const intHex$1 = {
	identify: (value) => intIdentify$2(value) && value >= 0,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "HEX",
	test: /^0x[0-9a-fA-F]+$/,
	resolve: (str, _onError, opt) => intResolve$1(str, 2, 16, opt),
	stringify: (node) => intStringify$1(node, 16, "0x")
};
// node_modules/yaml/browser/dist/schema/core/schema.js
const schema$3 = [
	map,
	seq,
	string,
	nullTag,
	boolTag,
	intOct$1,
	int$1,
	intHex$1,
	floatNaN$1,
	floatExp$1,
	float$1
];
// node_modules/yaml/browser/dist/schema/json/schema.js
function intIdentify$1(value) {
	return typeof value === "bigint" || Number.isInteger(value);
}
const stringifyJSON = ({ value }) => JSON.stringify(value);
const jsonScalars = [
	{
		identify: (value) => typeof value === "string",
		default: true,
		tag: "tag:yaml.org,2002:str",
		resolve: (str) => str,
		stringify: stringifyJSON
	},
	{
		identify: (value) => value == null,
		createNode: () => new Scalar(null),
		default: true,
		tag: "tag:yaml.org,2002:null",
		test: /^null$/,
		resolve: () => null,
		stringify: stringifyJSON
	},
	{
		identify: (value) => typeof value === "boolean",
		default: true,
		tag: "tag:yaml.org,2002:bool",
		test: /^true$|^false$/,
		resolve: (str) => str === "true",
		stringify: stringifyJSON
	},
	{
		identify: intIdentify$1,
		default: true,
		tag: "tag:yaml.org,2002:int",
		test: /^-?(?:0|[1-9][0-9]*)$/,
		resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
		stringify: ({ value }) => intIdentify$1(value) ? value.toString() : JSON.stringify(value)
	},
	{
		identify: (value) => typeof value === "number",
		default: true,
		tag: "tag:yaml.org,2002:float",
		test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
		resolve: (str) => parseFloat(str),
		stringify: stringifyJSON
	}
];
const schema$2 = [map, seq].concat(jsonScalars, {
	default: true,
	tag: "",
	test: /^/,
	resolve(str, onError) {
		onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
		return str;
	}
});
// node_modules/yaml/browser/dist/schema/yaml-1.1/binary.js
const binary = {
	identify: (value) => value instanceof Uint8Array,
	default: false,
	tag: "tag:yaml.org,2002:binary",
	resolve(src, onError) {
		if (typeof atob === "function") {
			const str = atob(src.replace(/[\n\r]/g, ""));
			const buffer = new Uint8Array(str.length);
			for (let i = 0; i < str.length; ++i) buffer[i] = str.charCodeAt(i);
			return buffer;
		} else {
			onError("This environment does not support reading binary tags; either Buffer or atob is required");
			return src;
		}
	},
	stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
		if (!value) return "";
		const buf = value;
		let str;
		if (typeof btoa === "function") {
			let s = "";
			for (let i = 0; i < buf.length; ++i) s += String.fromCharCode(buf[i]);
			str = btoa(s);
		} else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
		type ?? (type = Scalar.BLOCK_LITERAL);
		if (type !== Scalar.QUOTE_DOUBLE) {
			const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
			const n = Math.ceil(str.length / lineWidth);
			const lines = new Array(n);
			for (let i = 0, o = 0; i < n; ++i, o += lineWidth) lines[i] = str.substr(o, lineWidth);
			str = lines.join(type === Scalar.BLOCK_LITERAL ? "\n" : " ");
		}
		return stringifyString({
			comment,
			type,
			value: str
		}, ctx, onComment, onChompKeep);
	}
};
// node_modules/yaml/browser/dist/schema/yaml-1.1/pairs.js
function resolvePairs(seq, onError) {
	if (isSeq(seq)) for (let i = 0; i < seq.items.length; ++i) {
		let item = seq.items[i];
		if (isPair(item)) continue;
		else if (isMap(item)) {
			if (item.items.length > 1) onError("Each pair must have its own sequence indicator");
			const pair = item.items[0] || new Pair(new Scalar(null));
			if (item.commentBefore) pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}\n${pair.key.commentBefore}` : item.commentBefore;
			if (item.comment) {
				const cn = pair.value ?? pair.key;
				cn.comment = cn.comment ? `${item.comment}\n${cn.comment}` : item.comment;
			}
			item = pair;
		}
		seq.items[i] = isPair(item) ? item : new Pair(item);
	}
	else onError("Expected a sequence for this tag");
	return seq;
}
function createPairs(schema, iterable, ctx) {
	const { replacer } = ctx;
	const pairs = new YAMLSeq(schema);
	pairs.tag = "tag:yaml.org,2002:pairs";
	let i = 0;
	if (iterable && Symbol.iterator in Object(iterable)) for (let it of iterable) {
		if (typeof replacer === "function") it = replacer.call(iterable, String(i++), it);
		let key, value;
		if (Array.isArray(it)) {
			if (it.length === 2) {
				key = it[0];
				value = it[1];
			} else throw new TypeError(`Expected [key, value] tuple: ${it}`);
		} else if (it && it instanceof Object) {
			const keys = Object.keys(it);
			if (keys.length === 1) {
				key = keys[0];
				value = it[key];
			} else throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
		} else key = it;
		pairs.items.push(createPair(key, value, ctx));
	}
	return pairs;
}
const pairs = {
	collection: "seq",
	default: false,
	tag: "tag:yaml.org,2002:pairs",
	resolve: resolvePairs,
	createNode: createPairs
};
// node_modules/yaml/browser/dist/schema/yaml-1.1/omap.js
var YAMLOMap = class YAMLOMap extends YAMLSeq {
	constructor() {
		super();
		this.add = YAMLMap.prototype.add.bind(this);
		this.delete = YAMLMap.prototype.delete.bind(this);
		this.get = YAMLMap.prototype.get.bind(this);
		this.has = YAMLMap.prototype.has.bind(this);
		this.set = YAMLMap.prototype.set.bind(this);
		this.tag = YAMLOMap.tag;
	}
	toJSON(_, ctx) {
		if (!ctx) return super.toJSON(_);
		const map = new Map();
		if (ctx?.onCreate) ctx.onCreate(map);
		for (const pair of this.items) {
			let key, value;
			if (isPair(pair)) {
				key = toJS(pair.key, "", ctx);
				value = toJS(pair.value, key, ctx);
			} else key = toJS(pair, "", ctx);
			if (map.has(key)) throw new Error("Ordered maps must not include duplicate keys");
			map.set(key, value);
		}
		return map;
	}
	static from(schema, iterable, ctx) {
		const pairs = createPairs(schema, iterable, ctx);
		const omap = new this();
		omap.items = pairs.items;
		return omap;
	}
};
YAMLOMap.tag = "tag:yaml.org,2002:omap";
const omap = {
	collection: "seq",
	identify: (value) => value instanceof Map,
	nodeClass: YAMLOMap,
	default: false,
	tag: "tag:yaml.org,2002:omap",
	resolve(seq, onError) {
		const pairs = resolvePairs(seq, onError);
		const seenKeys = [];
		for (const { key } of pairs.items) if (isScalar(key)) {
			if (seenKeys.includes(key.value)) onError(`Ordered maps must not include duplicate keys: ${key.value}`);
			else seenKeys.push(key.value);
		}
		return Object.assign(new YAMLOMap(), pairs);
	},
	createNode: (schema, iterable, ctx) => YAMLOMap.from(schema, iterable, ctx)
};
// node_modules/yaml/browser/dist/schema/yaml-1.1/bool.js
function boolStringify({ value, source }, ctx) {
	if (source && (value ? trueTag : falseTag).test.test(source)) return source;
	return value ? ctx.options.trueStr : ctx.options.falseStr;
}
const trueTag = {
	identify: (value) => value === true,
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
	resolve: () => new Scalar(true),
	stringify: boolStringify
};
const falseTag = {
	identify: (value) => value === false,
	default: true,
	tag: "tag:yaml.org,2002:bool",
	test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
	resolve: () => new Scalar(false),
	stringify: boolStringify
};
// node_modules/yaml/browser/dist/schema/yaml-1.1/float.js
const floatNaN = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
	resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
	stringify: stringifyNumber
};
const floatExp = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "EXP",
	test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
	resolve: (str) => parseFloat(str.replace(/_/g, "")),
	stringify(node) {
		const num = Number(node.value);
		return isFinite(num) ? num.toExponential() : stringifyNumber(node);
	}
};
const float = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
	resolve(str) {
		const node = new Scalar(parseFloat(str.replace(/_/g, "")));
		const dot = str.indexOf(".");
		if (dot !== -1) {
			const f = str.substring(dot + 1).replace(/_/g, "");
			if (f[f.length - 1] === "0") node.minFractionDigits = f.length;
		}
		return node;
	},
	stringify: stringifyNumber
};
// node_modules/yaml/browser/dist/schema/yaml-1.1/int.js
const intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
function intResolve(str, offset, radix, { intAsBigInt }) {
	const sign = str[0];
	if (sign === "-" || sign === "+") offset += 1;
	str = str.substring(offset).replace(/_/g, "");
	if (intAsBigInt) {
		switch (radix) {
			case 2:
				str = `0b${str}`;
				break;
			case 8:
				str = `0o${str}`;
				break;
			case 16: str = `0x${str}`;
		}
		const n = BigInt(str);
		return sign === "-" ? BigInt(-1) * n : n;
	}
	const n = parseInt(str, radix);
	return sign === "-" ? -1 * n : n;
}
function intStringify(node, radix, prefix) {
	const { value } = node;
	if (intIdentify(value)) {
		const str = value.toString(radix);
		return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
	}
	return stringifyNumber(node);
}
const intBin = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "BIN",
	test: /^[-+]?0b[0-1_]+$/,
	resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
	stringify: (node) => intStringify(node, 2, "0b")
};
const intOct = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "OCT",
	test: /^[-+]?0[0-7_]+$/,
	resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
	stringify: (node) => intStringify(node, 8, "0")
};
const int = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	test: /^[-+]?[0-9][0-9_]*$/,
	resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
	stringify: stringifyNumber
};
const intHex = {
	identify: intIdentify,
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "HEX",
	test: /^[-+]?0x[0-9a-fA-F_]+$/,
	resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
	stringify: (node) => intStringify(node, 16, "0x")
};
// node_modules/yaml/browser/dist/schema/yaml-1.1/set.js
var YAMLSet = class YAMLSet extends YAMLMap {
	constructor(schema) {
		super(schema);
		this.tag = YAMLSet.tag;
	}
	add(key) {
		let pair;
		if (isPair(key)) pair = key;
		else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null) pair = new Pair(key.key, null);
		else pair = new Pair(key, null);
		if (!findPair(this.items, pair.key)) this.items.push(pair);
	}
	get(key, keepPair) {
		const pair = findPair(this.items, key);
		return !keepPair && isPair(pair) ? isScalar(pair.key) ? pair.key.value : pair.key : pair;
	}
	set(key, value) {
		if (typeof value !== "boolean") throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
		const prev = findPair(this.items, key);
		if (prev && !value) this.items.splice(this.items.indexOf(prev), 1);
		else if (!prev && value) this.items.push(new Pair(key));
	}
	toJSON(_, ctx) {
		return super.toJSON(_, ctx, Set);
	}
	toString(ctx, onComment, onChompKeep) {
		if (!ctx) return JSON.stringify(this);
		if (this.hasAllNullValues(true)) return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
		else throw new Error("Set items must all have null values");
	}
	static from(schema, iterable, ctx) {
		const { replacer } = ctx;
		const set = new this(schema);
		if (iterable && Symbol.iterator in Object(iterable)) for (let value of iterable) {
			if (typeof replacer === "function") value = replacer.call(iterable, value, value);
			set.items.push(createPair(value, null, ctx));
		}
		return set;
	}
};
YAMLSet.tag = "tag:yaml.org,2002:set";
const set$2 = {
	collection: "map",
	identify: (value) => value instanceof Set,
	nodeClass: YAMLSet,
	default: false,
	tag: "tag:yaml.org,2002:set",
	createNode: (schema, iterable, ctx) => YAMLSet.from(schema, iterable, ctx),
	resolve(map, onError) {
		if (isMap(map)) {
			if (map.hasAllNullValues(true)) return Object.assign(new YAMLSet(), map);
			else onError("Set items must all have null values");
		} else onError("Expected a mapping for this tag");
		return map;
	}
};
// node_modules/yaml/browser/dist/schema/yaml-1.1/timestamp.js
function parseSexagesimal(str, asBigInt) {
	const sign = str[0];
	const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
	const num = (n) => asBigInt ? BigInt(n) : Number(n);
	const res = parts.replace(/_/g, "").split(":").reduce((res, p) => res * num(60) + num(p), num(0));
	return sign === "-" ? num(-1) * res : res;
}
function stringifySexagesimal(node) {
	let { value } = node;
	let num = (n) => n;
	if (typeof value === "bigint") num = (n) => BigInt(n);
	else if (isNaN(value) || !isFinite(value)) return stringifyNumber(node);
	let sign = "";
	if (value < 0) {
		sign = "-";
		value *= num(-1);
	}
	const _60 = num(60);
	const parts = [value % _60];
	if (value < 60) parts.unshift(0);
	else {
		value = (value - parts[0]) / _60;
		parts.unshift(value % _60);
		if (value >= 60) {
			value = (value - parts[0]) / _60;
			parts.unshift(value);
		}
	}
	return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
}
const intTime = {
	identify: (value) => typeof value === "bigint" || Number.isInteger(value),
	default: true,
	tag: "tag:yaml.org,2002:int",
	format: "TIME",
	test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
	resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
	stringify: stringifySexagesimal
};
const floatTime = {
	identify: (value) => typeof value === "number",
	default: true,
	tag: "tag:yaml.org,2002:float",
	format: "TIME",
	test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
	resolve: (str) => parseSexagesimal(str, false),
	stringify: stringifySexagesimal
};
const timestamp = {
	identify: (value) => value instanceof Date,
	default: true,
	tag: "tag:yaml.org,2002:timestamp",
	test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
	resolve(str) {
		const match = str.match(timestamp.test);
		if (!match) throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
		const [, year, month, day, hour, minute, second] = match.map(Number);
		const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
		let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
		const tz = match[8];
		if (tz && tz !== "Z") {
			let d = parseSexagesimal(tz, false);
			if (Math.abs(d) < 30) d *= 60;
			date -= 6e4 * d;
		}
		return new Date(date);
	},
	stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
};
// node_modules/yaml/browser/dist/schema/yaml-1.1/schema.js
const schema$1 = [
	map,
	seq,
	string,
	nullTag,
	trueTag,
	falseTag,
	intBin,
	intOct,
	int,
	intHex,
	floatNaN,
	floatExp,
	float,
	binary,
	merge$1,
	omap,
	pairs,
	set$2,
	intTime,
	floatTime,
	timestamp
];
// node_modules/yaml/browser/dist/schema/tags.js
const schemas = new Map([
	["core", schema$3],
	["failsafe", [
		map,
		seq,
		string
	]],
	["json", schema$2],
	["yaml11", schema$1],
	["yaml-1.1", schema$1]
]);
const tagsByName = {
	binary,
	bool: boolTag,
	float: float$1,
	floatExp: floatExp$1,
	floatNaN: floatNaN$1,
	floatTime,
	int: int$1,
	intHex: intHex$1,
	intOct: intOct$1,
	intTime,
	map,
	merge: merge$1,
	null: nullTag,
	omap,
	pairs,
	seq,
	set: set$2,
	timestamp
};
const coreKnownTags = {
	"tag:yaml.org,2002:binary": binary,
	"tag:yaml.org,2002:merge": merge$1,
	"tag:yaml.org,2002:omap": omap,
	"tag:yaml.org,2002:pairs": pairs,
	"tag:yaml.org,2002:set": set$2,
	"tag:yaml.org,2002:timestamp": timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
	const schemaTags = schemas.get(schemaName);
	if (schemaTags && !customTags) return addMergeTag && !schemaTags.includes(merge$1) ? schemaTags.concat(merge$1) : schemaTags.slice();
	let tags = schemaTags;
	if (!tags) {
		if (Array.isArray(customTags)) tags = [];
		else {
			const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
			throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
		}
	}
	if (Array.isArray(customTags)) for (const tag of customTags) tags = tags.concat(tag);
	else if (typeof customTags === "function") tags = customTags(tags.slice());
	if (addMergeTag) tags = tags.concat(merge$1);
	return tags.reduce((tags, tag) => {
		const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
		if (!tagObj) {
			const tagName = JSON.stringify(tag);
			const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
			throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
		}
		if (!tags.includes(tagObj)) tags.push(tagObj);
		return tags;
	}, []);
}
// node_modules/yaml/browser/dist/schema/Schema.js
const sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
var Schema = class Schema {
	constructor({ compat, customTags, merge, resolveKnownTags, schema, sortMapEntries, toStringDefaults }) {
		this.compat = Array.isArray(compat) ? getTags(compat, "compat") : compat ? getTags(null, compat) : null;
		this.name = typeof schema === "string" && schema || "core";
		this.knownTags = resolveKnownTags ? coreKnownTags : {};
		this.tags = getTags(customTags, this.name, merge);
		this.toStringOptions = toStringDefaults ?? null;
		Object.defineProperty(this, MAP, { value: map });
		Object.defineProperty(this, SCALAR$1, { value: string });
		Object.defineProperty(this, SEQ, { value: seq });
		this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
	}
	clone() {
		const copy = Object.create(Schema.prototype, Object.getOwnPropertyDescriptors(this));
		copy.tags = this.tags.slice();
		return copy;
	}
};
// node_modules/yaml/browser/dist/stringify/stringifyDocument.js
function stringifyDocument(doc, options) {
	const lines = [];
	let hasDirectives = options.directives === true;
	if (options.directives !== false && doc.directives) {
		const dir = doc.directives.toString(doc);
		if (dir) {
			lines.push(dir);
			hasDirectives = true;
		} else if (doc.directives.docStart) hasDirectives = true;
	}
	if (hasDirectives) lines.push("---");
	const ctx = createStringifyContext(doc, options);
	const { commentString } = ctx.options;
	if (doc.commentBefore) {
		if (lines.length !== 1) lines.unshift("");
		const cs = commentString(doc.commentBefore);
		lines.unshift(indentComment(cs, ""));
	}
	let chompKeep = false;
	let contentComment = null;
	if (doc.contents) {
		if (isNode(doc.contents)) {
			if (doc.contents.spaceBefore && hasDirectives) lines.push("");
			if (doc.contents.commentBefore) {
				const cs = commentString(doc.contents.commentBefore);
				lines.push(indentComment(cs, ""));
			}
			ctx.forceBlockIndent = !!doc.comment;
			contentComment = doc.contents.comment;
		}
		const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
		let body = stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
		if (contentComment) body += lineComment(body, "", commentString(contentComment));
		if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") lines[lines.length - 1] = `--- ${body}`;
		else lines.push(body);
	} else lines.push(stringify(doc.contents, ctx));
	if (doc.directives?.docEnd) {
		if (doc.comment) {
			const cs = commentString(doc.comment);
			if (cs.includes("\n")) {
				lines.push("...");
				lines.push(indentComment(cs, ""));
			} else lines.push(`... ${cs}`);
		} else lines.push("...");
	} else {
		let dc = doc.comment;
		if (dc && chompKeep) dc = dc.replace(/^\n+/, "");
		if (dc) {
			if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "") lines.push("");
			lines.push(indentComment(commentString(dc), ""));
		}
	}
	return lines.join("\n") + "\n";
}
// node_modules/yaml/browser/dist/doc/Document.js
var Document = class Document {
	constructor(value, replacer, options) {
		this.commentBefore = null;
		this.comment = null;
		this.errors = [];
		this.warnings = [];
		Object.defineProperty(this, NODE_TYPE, { value: DOC });
		let _replacer = null;
		if (typeof replacer === "function" || Array.isArray(replacer)) _replacer = replacer;
		else if (options === void 0 && replacer) {
			options = replacer;
			replacer = void 0;
		}
		const opt = Object.assign({
			intAsBigInt: false,
			keepSourceTokens: false,
			logLevel: "warn",
			prettyErrors: true,
			strict: true,
			stringKeys: false,
			uniqueKeys: true,
			version: "1.2"
		}, options);
		this.options = opt;
		let { version } = opt;
		if (options?._directives) {
			this.directives = options._directives.atDocument();
			if (this.directives.yaml.explicit) version = this.directives.yaml.version;
		} else this.directives = new Directives({ version });
		this.setSchema(version, options);
		this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
	}
	clone() {
		const copy = Object.create(Document.prototype, { [NODE_TYPE]: { value: DOC } });
		copy.commentBefore = this.commentBefore;
		copy.comment = this.comment;
		copy.errors = this.errors.slice();
		copy.warnings = this.warnings.slice();
		copy.options = Object.assign({}, this.options);
		if (this.directives) copy.directives = this.directives.clone();
		copy.schema = this.schema.clone();
		copy.contents = isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
		if (this.range) copy.range = this.range.slice();
		return copy;
	}
	add(value) {
		if (assertCollection(this.contents)) this.contents.add(value);
	}
	addIn(path, value) {
		if (assertCollection(this.contents)) this.contents.addIn(path, value);
	}
	createAlias(node, name) {
		if (!node.anchor) {
			const prev = anchorNames(this);
			node.anchor = !name || prev.has(name) ? findNewAnchor(name || "a", prev) : name;
		}
		return new Alias(node.anchor);
	}
	createNode(value, replacer, options) {
		let _replacer = void 0;
		if (typeof replacer === "function") {
			value = replacer.call({ "": value }, "", value);
			_replacer = replacer;
		} else if (Array.isArray(replacer)) {
			const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
			const asStr = replacer.filter(keyToStr).map(String);
			if (asStr.length > 0) replacer = replacer.concat(asStr);
			_replacer = replacer;
		} else if (options === void 0 && replacer) {
			options = replacer;
			replacer = void 0;
		}
		const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
		const { onAnchor, setAnchors, sourceObjects } = createNodeAnchors(this, anchorPrefix || "a");
		const ctx = {
			aliasDuplicateObjects: aliasDuplicateObjects ?? true,
			keepUndefined: keepUndefined ?? false,
			onAnchor,
			onTagObj,
			replacer: _replacer,
			schema: this.schema,
			sourceObjects
		};
		const node = createNode(value, tag, ctx);
		if (flow && isCollection(node)) node.flow = true;
		setAnchors();
		return node;
	}
	createPair(key, value, options = {}) {
		return new Pair(this.createNode(key, null, options), this.createNode(value, null, options));
	}
	delete(key) {
		return assertCollection(this.contents) ? this.contents.delete(key) : false;
	}
	deleteIn(path) {
		if (isEmptyPath(path)) {
			if (this.contents == null) return false;
			this.contents = null;
			return true;
		}
		return assertCollection(this.contents) ? this.contents.deleteIn(path) : false;
	}
	get(key, keepScalar) {
		return isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
	}
	getIn(path, keepScalar) {
		if (isEmptyPath(path)) return !keepScalar && isScalar(this.contents) ? this.contents.value : this.contents;
		return isCollection(this.contents) ? this.contents.getIn(path, keepScalar) : void 0;
	}
	has(key) {
		return isCollection(this.contents) ? this.contents.has(key) : false;
	}
	hasIn(path) {
		if (isEmptyPath(path)) return this.contents !== void 0;
		return isCollection(this.contents) ? this.contents.hasIn(path) : false;
	}
	set(key, value) {
		if (this.contents == null) this.contents = collectionFromPath(this.schema, [key], value);
		else if (assertCollection(this.contents)) this.contents.set(key, value);
	}
	setIn(path, value) {
		if (isEmptyPath(path)) this.contents = value;
		else if (this.contents == null) this.contents = collectionFromPath(this.schema, Array.from(path), value);
		else if (assertCollection(this.contents)) this.contents.setIn(path, value);
	}
	setSchema(version, options = {}) {
		if (typeof version === "number") version = String(version);
		let opt;
		switch (version) {
			case "1.1":
				if (this.directives) this.directives.yaml.version = "1.1";
				else this.directives = new Directives({ version: "1.1" });
				opt = {
					resolveKnownTags: false,
					schema: "yaml-1.1"
				};
				break;
			case "1.2":
			case "next":
				if (this.directives) this.directives.yaml.version = version;
				else this.directives = new Directives({ version });
				opt = {
					resolveKnownTags: true,
					schema: "core"
				};
				break;
			case null:
				if (this.directives) delete this.directives;
				opt = null;
				break;
			default: {
				const sv = JSON.stringify(version);
				throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
			}
		}
		if (options.schema instanceof Object) this.schema = options.schema;
		else if (opt) this.schema = new Schema(Object.assign(opt, options));
		else throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
	}
	toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
		const ctx = {
			anchors: new Map(),
			doc: this,
			keep: !json,
			mapAsMap: mapAsMap === true,
			mapKeyWarned: false,
			maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
		};
		const res = toJS(this.contents, jsonArg ?? "", ctx);
		if (typeof onAnchor === "function") for (const { count, res } of ctx.anchors.values()) onAnchor(res, count);
		return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
	}
	toJSON(jsonArg, onAnchor) {
		return this.toJS({
			json: true,
			jsonArg,
			mapAsMap: false,
			onAnchor
		});
	}
	toString(options = {}) {
		if (this.errors.length > 0) throw new Error("Document with errors cannot be stringified");
		if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
			const s = JSON.stringify(options.indent);
			throw new Error(`"indent" option must be a positive integer, not ${s}`);
		}
		return stringifyDocument(this, options);
	}
};
function assertCollection(contents) {
	if (isCollection(contents)) return true;
	throw new Error("Expected a YAML collection as document contents");
}
// node_modules/yaml/browser/dist/errors.js
var YAMLError = class extends Error {
	constructor(name, pos, code, message) {
		super();
		this.name = name;
		this.code = code;
		this.message = message;
		this.pos = pos;
	}
};
var YAMLParseError = class extends YAMLError {
	constructor(pos, code, message) {
		super("YAMLParseError", pos, code, message);
	}
};
var YAMLWarning = class extends YAMLError {
	constructor(pos, code, message) {
		super("YAMLWarning", pos, code, message);
	}
};
// node_modules/yaml/browser/dist/compose/resolve-props.js
function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
	let spaceBefore = false;
	let atNewline = startOnNewline;
	let hasSpace = startOnNewline;
	let comment = "";
	let commentSep = "";
	let hasNewline = false;
	let reqSpace = false;
	let tab = null;
	let anchor = null;
	let tag = null;
	let newlineAfterProp = null;
	let comma = null;
	let found = null;
	let start = null;
	for (const token of tokens) {
		if (reqSpace) {
			if (token.type !== "space" && token.type !== "newline" && token.type !== "comma") onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
			reqSpace = false;
		}
		if (tab) {
			if (atNewline && token.type !== "comment" && token.type !== "newline") onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
			tab = null;
		}
		switch (token.type) {
			case "space":
				if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) tab = token;
				hasSpace = true;
				break;
			case "comment": {
				if (!hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
				const cb = token.source.substring(1) || " ";
				if (!comment) comment = cb;
				else comment += commentSep + cb;
				commentSep = "";
				atNewline = false;
				break;
			}
			case "newline":
				if (atNewline) {
					if (comment) comment += token.source;
					else if (!found || indicator !== "seq-item-ind") spaceBefore = true;
				} else commentSep += token.source;
				atNewline = true;
				hasNewline = true;
				if (anchor || tag) newlineAfterProp = token;
				hasSpace = true;
				break;
			case "anchor":
				if (anchor) onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
				if (token.source.endsWith(":")) onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
				anchor = token;
				start ?? (start = token.offset);
				atNewline = false;
				hasSpace = false;
				reqSpace = true;
				break;
			case "tag":
				if (tag) onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
				tag = token;
				start ?? (start = token.offset);
				atNewline = false;
				hasSpace = false;
				reqSpace = true;
				break;
			case indicator:
				if (anchor || tag) onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
				if (found) onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
				found = token;
				atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
				hasSpace = false;
				break;
			case "comma": if (flow) {
				if (comma) onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
				comma = token;
				atNewline = false;
				hasSpace = false;
				break;
			}
			default:
				onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
				atNewline = false;
				hasSpace = false;
		}
	}
	const last = tokens[tokens.length - 1];
	const end = last ? last.offset + last.source.length : offset;
	if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
	if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq")) onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
	return {
		comma,
		found,
		spaceBefore,
		comment,
		hasNewline,
		anchor,
		tag,
		newlineAfterProp,
		end,
		start: start ?? end
	};
}
// node_modules/yaml/browser/dist/compose/util-contains-newline.js
function containsNewline(key) {
	if (!key) return null;
	switch (key.type) {
		case "alias":
		case "scalar":
		case "double-quoted-scalar":
		case "single-quoted-scalar":
			if (key.source.includes("\n")) return true;
			if (key.end) {
				for (const st of key.end) if (st.type === "newline") return true;
			}
			return false;
		case "flow-collection":
			for (const it of key.items) {
				for (const st of it.start) if (st.type === "newline") return true;
				if (it.sep) {
					for (const st of it.sep) if (st.type === "newline") return true;
				}
				if (containsNewline(it.key) || containsNewline(it.value)) return true;
			}
			return false;
		default: return true;
	}
}
// node_modules/yaml/browser/dist/compose/util-flow-indent-check.js
function flowIndentCheck(indent, fc, onError) {
	if (fc?.type === "flow-collection") {
		const end = fc.end[0];
		if (end.indent === indent && (end.source === "]" || end.source === "}") && containsNewline(fc)) onError(end, "BAD_INDENT", "Flow end indicator should be more indented than parent", true);
	}
}
// node_modules/yaml/browser/dist/compose/util-map-includes.js
function mapIncludes(ctx, items, search) {
	const { uniqueKeys } = ctx.options;
	if (uniqueKeys === false) return false;
	const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a, b) => a === b || isScalar(a) && isScalar(b) && a.value === b.value;
	return items.some((pair) => isEqual(pair.key, search));
}
// node_modules/yaml/browser/dist/compose/resolve-block-map.js
const startColMsg = "All mapping items must start at the same column";
function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
	const map = new ((tag?.nodeClass) ?? YAMLMap)(ctx.schema);
	if (ctx.atRoot) ctx.atRoot = false;
	let offset = bm.offset;
	let commentEnd = null;
	for (const collItem of bm.items) {
		const { start, key, sep, value } = collItem;
		const keyProps = resolveProps(start, {
			indicator: "explicit-key-ind",
			next: key ?? sep?.[0],
			offset,
			onError,
			parentIndent: bm.indent,
			startOnNewline: true
		});
		const implicitKey = !keyProps.found;
		if (implicitKey) {
			if (key) {
				if (key.type === "block-seq") onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
				else if ("indent" in key && key.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
			}
			if (!keyProps.anchor && !keyProps.tag && !sep) {
				commentEnd = keyProps.end;
				if (keyProps.comment) {
					if (map.comment) map.comment += "\n" + keyProps.comment;
					else map.comment = keyProps.comment;
				}
				continue;
			}
			if (keyProps.newlineAfterProp || containsNewline(key)) onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
		} else if (keyProps.found?.indent !== bm.indent) onError(offset, "BAD_INDENT", startColMsg);
		ctx.atKey = true;
		const keyStart = keyProps.end;
		const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
		if (ctx.schema.compat) flowIndentCheck(bm.indent, key, onError);
		ctx.atKey = false;
		if (mapIncludes(ctx, map.items, keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
		const valueProps = resolveProps(sep ?? [], {
			indicator: "map-value-ind",
			next: value,
			offset: keyNode.range[2],
			onError,
			parentIndent: bm.indent,
			startOnNewline: !key || key.type === "block-scalar"
		});
		offset = valueProps.end;
		if (valueProps.found) {
			if (implicitKey) {
				if (value?.type === "block-map" && !valueProps.hasNewline) onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
				if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024) onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
			}
			const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
			if (ctx.schema.compat) flowIndentCheck(bm.indent, value, onError);
			offset = valueNode.range[2];
			const pair = new Pair(keyNode, valueNode);
			if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
			map.items.push(pair);
		} else {
			if (implicitKey) onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
			if (valueProps.comment) {
				if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
				else keyNode.comment = valueProps.comment;
			}
			const pair = new Pair(keyNode);
			if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
			map.items.push(pair);
		}
	}
	if (commentEnd && commentEnd < offset) onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
	map.range = [
		bm.offset,
		offset,
		commentEnd ?? offset
	];
	return map;
}
// node_modules/yaml/browser/dist/compose/resolve-block-seq.js
function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
	const seq = new ((tag?.nodeClass) ?? YAMLSeq)(ctx.schema);
	if (ctx.atRoot) ctx.atRoot = false;
	if (ctx.atKey) ctx.atKey = false;
	let offset = bs.offset;
	let commentEnd = null;
	for (const { start, value } of bs.items) {
		const props = resolveProps(start, {
			indicator: "seq-item-ind",
			next: value,
			offset,
			onError,
			parentIndent: bs.indent,
			startOnNewline: true
		});
		if (!props.found) {
			if (props.anchor || props.tag || value) {
				if (value?.type === "block-seq") onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
				else onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
			} else {
				commentEnd = props.end;
				if (props.comment) seq.comment = props.comment;
				continue;
			}
		}
		const node = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
		if (ctx.schema.compat) flowIndentCheck(bs.indent, value, onError);
		offset = node.range[2];
		seq.items.push(node);
	}
	seq.range = [
		bs.offset,
		offset,
		commentEnd ?? offset
	];
	return seq;
}
// node_modules/yaml/browser/dist/compose/resolve-end.js
function resolveEnd(end, offset, reqSpace, onError) {
	let comment = "";
	if (end) {
		let hasSpace = false;
		let sep = "";
		for (const token of end) {
			const { source, type } = token;
			switch (type) {
				case "space":
					hasSpace = true;
					break;
				case "comment": {
					if (reqSpace && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
					const cb = source.substring(1) || " ";
					if (!comment) comment = cb;
					else comment += sep + cb;
					sep = "";
					break;
				}
				case "newline":
					if (comment) sep += source;
					hasSpace = true;
					break;
				default: onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
			}
			offset += source.length;
		}
	}
	return {
		comment,
		offset
	};
}
// node_modules/yaml/browser/dist/compose/resolve-flow-collection.js
const blockMsg = "Block collections are not allowed within flow collections";
const isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
	const isMap = fc.start.source === "{";
	const fcName = isMap ? "flow map" : "flow sequence";
	const coll = new ((tag?.nodeClass) ?? (isMap ? YAMLMap : YAMLSeq))(ctx.schema);
	coll.flow = true;
	const atRoot = ctx.atRoot;
	if (atRoot) ctx.atRoot = false;
	if (ctx.atKey) ctx.atKey = false;
	let offset = fc.offset + fc.start.source.length;
	for (let i = 0; i < fc.items.length; ++i) {
		const collItem = fc.items[i];
		const { start, key, sep, value } = collItem;
		const props = resolveProps(start, {
			flow: fcName,
			indicator: "explicit-key-ind",
			next: key ?? sep?.[0],
			offset,
			onError,
			parentIndent: fc.indent,
			startOnNewline: false
		});
		if (!props.found) {
			if (!props.anchor && !props.tag && !sep && !value) {
				if (i === 0 && props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
				else if (i < fc.items.length - 1) onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
				if (props.comment) {
					if (coll.comment) coll.comment += "\n" + props.comment;
					else coll.comment = props.comment;
				}
				offset = props.end;
				continue;
			}
			if (!isMap && ctx.options.strict && containsNewline(key)) onError(key, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
		}
		if (i === 0) {
			if (props.comma) onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
		} else {
			if (!props.comma) onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
			if (props.comment) {
				let prevItemComment = "";
				loop: for (const st of start) switch (st.type) {
					case "comma":
					case "space": break;
					case "comment":
						prevItemComment = st.source.substring(1);
						break loop;
					default: break loop;
				}
				if (prevItemComment) {
					let prev = coll.items[coll.items.length - 1];
					if (isPair(prev)) prev = prev.value ?? prev.key;
					if (prev.comment) prev.comment += "\n" + prevItemComment;
					else prev.comment = prevItemComment;
					props.comment = props.comment.substring(prevItemComment.length + 1);
				}
			}
		}
		if (!isMap && !sep && !props.found) {
			const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep, null, props, onError);
			coll.items.push(valueNode);
			offset = valueNode.range[2];
			if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
		} else {
			ctx.atKey = true;
			const keyStart = props.end;
			const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
			if (isBlock(key)) onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
			ctx.atKey = false;
			const valueProps = resolveProps(sep ?? [], {
				flow: fcName,
				indicator: "map-value-ind",
				next: value,
				offset: keyNode.range[2],
				onError,
				parentIndent: fc.indent,
				startOnNewline: false
			});
			if (valueProps.found) {
				if (!isMap && !props.found && ctx.options.strict) {
					if (sep) for (const st of sep) {
						if (st === valueProps.found) break;
						if (st.type === "newline") {
							onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
							break;
						}
					}
					if (props.start < valueProps.found.offset - 1024) onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
				}
			} else if (value) {
				if ("source" in value && value.source?.[0] === ":") onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
				else onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
			}
			const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError) : null;
			if (valueNode) {
				if (isBlock(value)) onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
			} else if (valueProps.comment) {
				if (keyNode.comment) keyNode.comment += "\n" + valueProps.comment;
				else keyNode.comment = valueProps.comment;
			}
			const pair = new Pair(keyNode, valueNode);
			if (ctx.options.keepSourceTokens) pair.srcToken = collItem;
			if (isMap) {
				const map = coll;
				if (mapIncludes(ctx, map.items, keyNode)) onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
				map.items.push(pair);
			} else {
				const map = new YAMLMap(ctx.schema);
				map.flow = true;
				map.items.push(pair);
				const endRange = (valueNode ?? keyNode).range;
				map.range = [
					keyNode.range[0],
					endRange[1],
					endRange[2]
				];
				coll.items.push(map);
			}
			offset = valueNode ? valueNode.range[2] : valueProps.end;
		}
	}
	const expectedEnd = isMap ? "}" : "]";
	const [ce, ...ee] = fc.end;
	let cePos = offset;
	if (ce?.source === expectedEnd) cePos = ce.offset + ce.source.length;
	else {
		const name = fcName[0].toUpperCase() + fcName.substring(1);
		const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
		onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
		if (ce && ce.source.length !== 1) ee.unshift(ce);
	}
	if (ee.length > 0) {
		const end = resolveEnd(ee, cePos, ctx.options.strict, onError);
		if (end.comment) {
			if (coll.comment) coll.comment += "\n" + end.comment;
			else coll.comment = end.comment;
		}
		coll.range = [
			fc.offset,
			cePos,
			end.offset
		];
	} else coll.range = [
		fc.offset,
		cePos,
		cePos
	];
	return coll;
}
// node_modules/yaml/browser/dist/compose/compose-collection.js
function resolveCollection(CN, ctx, token, onError, tagName, tag) {
	const coll = token.type === "block-map" ? resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection(CN, ctx, token, onError, tag);
	const Coll = coll.constructor;
	if (tagName === "!" || tagName === Coll.tagName) {
		coll.tag = Coll.tagName;
		return coll;
	}
	if (tagName) coll.tag = tagName;
	return coll;
}
function composeCollection(CN, ctx, token, props, onError) {
	const tagToken = props.tag;
	const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
	if (token.type === "block-seq") {
		const { anchor, newlineAfterProp: nl } = props;
		const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
		if (lastProp && (!nl || nl.offset < lastProp.offset)) onError(lastProp, "MISSING_CHAR", "Missing newline after block sequence props");
	}
	const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
	if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.tagName && expType === "seq") return resolveCollection(CN, ctx, token, onError, tagName);
	let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
	if (!tag) {
		const kt = ctx.schema.knownTags[tagName];
		if (kt?.collection === expType) {
			ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
			tag = kt;
		} else {
			if (kt) onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
			else onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
			return resolveCollection(CN, ctx, token, onError, tagName);
		}
	}
	const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
	const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
	const node = isNode(res) ? res : new Scalar(res);
	node.range = coll.range;
	node.tag = tagName;
	if (tag?.format) node.format = tag.format;
	return node;
}
// node_modules/yaml/browser/dist/compose/resolve-block-scalar.js
function resolveBlockScalar(ctx, scalar, onError) {
	const start = scalar.offset;
	const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
	if (!header) return {
		value: "",
		type: null,
		comment: "",
		range: [
			start,
			start,
			start
		]
	};
	const type = header.mode === ">" ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL;
	const lines = scalar.source ? splitLines(scalar.source) : [];
	let chompStart = lines.length;
	for (let i = lines.length - 1; i >= 0; --i) {
		const content = lines[i][1];
		if (content === "" || content === "\r") chompStart = i;
		else break;
	}
	if (chompStart === 0) {
		const value = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
		let end = start + header.length;
		if (scalar.source) end += scalar.source.length;
		return {
			value,
			type,
			comment: header.comment,
			range: [
				start,
				end,
				end
			]
		};
	}
	let trimIndent = scalar.indent + header.indent;
	let offset = scalar.offset + header.length;
	let contentStart = 0;
	for (let i = 0; i < chompStart; ++i) {
		const [indent, content] = lines[i];
		if (content === "" || content === "\r") {
			if (header.indent === 0 && indent.length > trimIndent) trimIndent = indent.length;
		} else {
			if (indent.length < trimIndent) onError(offset + indent.length, "MISSING_CHAR", "Block scalars with more-indented leading empty lines must use an explicit indentation indicator");
			if (header.indent === 0) trimIndent = indent.length;
			contentStart = i;
			if (trimIndent === 0 && !ctx.atRoot) onError(offset, "BAD_INDENT", "Block scalar values in collections must be indented");
			break;
		}
		offset += indent.length + content.length + 1;
	}
	for (let i = lines.length - 1; i >= chompStart; --i) if (lines[i][0].length > trimIndent) chompStart = i + 1;
	let value = "";
	let sep = "";
	let prevMoreIndented = false;
	for (let i = 0; i < contentStart; ++i) value += lines[i][0].slice(trimIndent) + "\n";
	for (let i = contentStart; i < chompStart; ++i) {
		let [indent, content] = lines[i];
		offset += indent.length + content.length + 1;
		const crlf = content[content.length - 1] === "\r";
		if (crlf) content = content.slice(0, -1);
		if (content && indent.length < trimIndent) {
			const message = `Block scalar lines must not be less indented than their ${header.indent ? "explicit indentation indicator" : "first line"}`;
			onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
			indent = "";
		}
		if (type === Scalar.BLOCK_LITERAL) {
			value += sep + indent.slice(trimIndent) + content;
			sep = "\n";
		} else if (indent.length > trimIndent || content[0] === "	") {
			if (sep === " ") sep = "\n";
			else if (!prevMoreIndented && sep === "\n") sep = "\n\n";
			value += sep + indent.slice(trimIndent) + content;
			sep = "\n";
			prevMoreIndented = true;
		} else if (content === "") {
			if (sep === "\n") value += "\n";
			else sep = "\n";
		} else {
			value += sep + content;
			sep = " ";
			prevMoreIndented = false;
		}
	}
	switch (header.chomp) {
		case "-": break;
		case "+":
			for (let i = chompStart; i < lines.length; ++i) value += "\n" + lines[i][0].slice(trimIndent);
			if (value[value.length - 1] !== "\n") value += "\n";
			break;
		default: value += "\n";
	}
	const end = start + header.length + scalar.source.length;
	return {
		value,
		type,
		comment: header.comment,
		range: [
			start,
			end,
			end
		]
	};
}
function parseBlockScalarHeader({ offset, props }, strict, onError) {
	if (props[0].type !== "block-scalar-header") {
		onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
		return null;
	}
	const { source } = props[0];
	const mode = source[0];
	let indent = 0;
	let chomp = "";
	let error = -1;
	for (let i = 1; i < source.length; ++i) {
		const ch = source[i];
		if (!chomp && (ch === "-" || ch === "+")) chomp = ch;
		else {
			const n = Number(ch);
			if (!indent && n) indent = n;
			else if (error === -1) error = offset + i;
		}
	}
	if (error !== -1) onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
	let hasSpace = false;
	let comment = "";
	let length = source.length;
	for (let i = 1; i < props.length; ++i) {
		const token = props[i];
		switch (token.type) {
			case "space": hasSpace = true;
			case "newline":
				length += token.source.length;
				break;
			case "comment":
				if (strict && !hasSpace) onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
				length += token.source.length;
				comment = token.source.substring(1);
				break;
			case "error":
				onError(token, "UNEXPECTED_TOKEN", token.message);
				length += token.source.length;
				break;
			default: {
				onError(token, "UNEXPECTED_TOKEN", `Unexpected token in block scalar header: ${token.type}`);
				const ts = token.source;
				if (ts && typeof ts === "string") length += ts.length;
			}
		}
	}
	return {
		mode,
		indent,
		chomp,
		comment,
		length
	};
}
function splitLines(source) {
	const split = source.split(/\n( *)/);
	const first = split[0];
	const m = first.match(/^( *)/);
	const lines = [m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first]];
	for (let i = 1; i < split.length; i += 2) lines.push([split[i], split[i + 1]]);
	return lines;
}
// node_modules/yaml/browser/dist/compose/resolve-flow-scalar.js
function resolveFlowScalar(scalar, strict, onError) {
	const { offset, type, source, end } = scalar;
	let _type;
	let value;
	const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
	switch (type) {
		case "scalar":
			_type = Scalar.PLAIN;
			value = plainValue(source, _onError);
			break;
		case "single-quoted-scalar":
			_type = Scalar.QUOTE_SINGLE;
			value = singleQuotedValue(source, _onError);
			break;
		case "double-quoted-scalar":
			_type = Scalar.QUOTE_DOUBLE;
			value = doubleQuotedValue(source, _onError);
			break;
		default:
			onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
			return {
				value: "",
				type: null,
				comment: "",
				range: [
					offset,
					offset + source.length,
					offset + source.length
				]
			};
	}
	const valueEnd = offset + source.length;
	const re = resolveEnd(end, valueEnd, strict, onError);
	return {
		value,
		type: _type,
		comment: re.comment,
		range: [
			offset,
			valueEnd,
			re.offset
		]
	};
}
function plainValue(source, onError) {
	let badChar = "";
	switch (source[0]) {
		case "	":
			badChar = "a tab character";
			break;
		case ",":
			badChar = "flow indicator character ,";
			break;
		case "%":
			badChar = "directive indicator character %";
			break;
		case "|":
		case ">":
			badChar = `block scalar indicator ${source[0]}`;
			break;
		case "@":
		case "`": badChar = `reserved character ${source[0]}`;
	}
	if (badChar) onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
	return unfoldLines(source);
}
function singleQuotedValue(source, onError) {
	if (source[source.length - 1] !== "'" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
	return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
}
function unfoldLines(source) {
	const line = /(.*?)\r?\n/sy;
	let match = line.exec(source);
	if (!match) return source;
	let trimEnd, trimBoth;
	try {
		trimEnd = new RegExp("(?<![ 	])[ 	]+$");
		trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
	} catch {
		trimEnd = /[ \t]+$/;
		trimBoth = /^[ \t]+|[ \t]+$/g;
	}
	let res = match[1].replace(trimEnd, "");
	let sep = " ";
	let pos = line.lastIndex;
	while (match = line.exec(source)) {
		const lm = match[1].replace(trimBoth, "");
		if (lm === "") {
			if (sep === "\n") res += sep;
			else sep = "\n";
		} else {
			res += sep + lm;
			sep = " ";
		}
		pos = line.lastIndex;
	}
	const last = /[ \t]*(.*)/sy;
	last.lastIndex = pos;
	match = last.exec(source);
	return res + sep + (match?.[1] ?? "");
}
function doubleQuotedValue(source, onError) {
	let res = "";
	for (let i = 1; i < source.length - 1; ++i) {
		const ch = source[i];
		if (ch === "\r" && source[i + 1] === "\n") continue;
		if (ch === "\n") {
			const { fold, offset } = foldNewline(source, i);
			res += fold;
			i = offset;
		} else if (ch === "\\") {
			let next = source[++i];
			const cc = escapeCodes[next];
			if (cc) res += cc;
			else if (next === "\n") {
				next = source[i + 1];
				while (next === " " || next === "	") next = source[++i + 1];
			} else if (next === "\r" && source[i + 1] === "\n") {
				next = source[++i + 1];
				while (next === " " || next === "	") next = source[++i + 1];
			} else if (next === "x" || next === "u" || next === "U") {
				const length = next === "x" ? 2 : next === "u" ? 4 : 8;
				res += parseCharCode(source, i + 1, length, onError);
				i += length;
			} else {
				const raw = source.substr(i - 1, 2);
				onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
				res += raw;
			}
		} else if (ch === " " || ch === "	") {
			const wsStart = i;
			let next = source[i + 1];
			while (next === " " || next === "	") next = source[++i + 1];
			if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n")) res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
		} else res += ch;
	}
	if (source[source.length - 1] !== "\"" || source.length === 1) onError(source.length, "MISSING_CHAR", "Missing closing \"quote");
	return res;
}
function foldNewline(source, offset) {
	let fold = "";
	let ch = source[offset + 1];
	while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
		if (ch === "\r" && source[offset + 2] !== "\n") break;
		if (ch === "\n") fold += "\n";
		offset += 1;
		ch = source[offset + 1];
	}
	if (!fold) fold = " ";
	return {
		fold,
		offset
	};
}
const escapeCodes = {
	"0": "\0",
	a: "\x07",
	b: "\b",
	e: "\x1B",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v",
	N: "",
	_: "\xA0",
	L: "\u2028",
	P: "\u2029",
	" ": " ",
	"\"": "\"",
	"/": "/",
	"\\": "\\",
	"	": "	"
};
function parseCharCode(source, offset, length, onError) {
	const cc = source.substr(offset, length);
	const code = cc.length === length && /^[0-9a-fA-F]+$/.test(cc) ? parseInt(cc, 16) : NaN;
	try {
		return String.fromCodePoint(code);
	} catch {
		const raw = source.substr(offset - 2, length + 2);
		onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
		return raw;
	}
}
// node_modules/yaml/browser/dist/compose/compose-scalar.js
function composeScalar(ctx, token, tagToken, onError) {
	const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar(ctx, token, onError) : resolveFlowScalar(token, ctx.options.strict, onError);
	const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
	let tag;
	if (ctx.options.stringKeys && ctx.atKey) tag = ctx.schema[SCALAR$1];
	else if (tagName) tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
	else if (token.type === "scalar") tag = findScalarTagByTest(ctx, value, token, onError);
	else tag = ctx.schema[SCALAR$1];
	let scalar;
	try {
		const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
		scalar = isScalar(res) ? res : new Scalar(res);
	} catch (error) {
		const msg = error instanceof Error ? error.message : String(error);
		onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
		scalar = new Scalar(value);
	}
	scalar.range = range;
	scalar.source = value;
	if (type) scalar.type = type;
	if (tagName) scalar.tag = tagName;
	if (tag.format) scalar.format = tag.format;
	if (comment) scalar.comment = comment;
	return scalar;
}
function findScalarTagByName(schema, value, tagName, tagToken, onError) {
	if (tagName === "!") return schema[SCALAR$1];
	const matchWithTest = [];
	for (const tag of schema.tags) if (!tag.collection && tag.tag === tagName) {
		if (tag.default && tag.test) matchWithTest.push(tag);
		else return tag;
	}
	for (const tag of matchWithTest) if (tag.test?.test(value)) return tag;
	const kt = schema.knownTags[tagName];
	if (kt && !kt.collection) {
		schema.tags.push(Object.assign({}, kt, {
			default: false,
			test: void 0
		}));
		return kt;
	}
	onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
	return schema[SCALAR$1];
}
function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
	const tag = schema.tags.find((tag) => (tag.default === true || atKey && tag.default === "key") && tag.test?.test(value)) || schema[SCALAR$1];
	if (schema.compat) {
		const compat = schema.compat.find((tag) => tag.default && tag.test?.test(value)) ?? schema[SCALAR$1];
		if (tag.tag !== compat.tag) onError(token, "TAG_RESOLVE_FAILED", `Value may be parsed as either ${directives.tagString(tag.tag)} or ${directives.tagString(compat.tag)}`, true);
	}
	return tag;
}
// node_modules/yaml/browser/dist/compose/util-empty-scalar-position.js
function emptyScalarPosition(offset, before, pos) {
	if (before) {
		pos ?? (pos = before.length);
		for (let i = pos - 1; i >= 0; --i) {
			let st = before[i];
			switch (st.type) {
				case "space":
				case "comment":
				case "newline":
					offset -= st.source.length;
					continue;
			}
			st = before[++i];
			while (st?.type === "space") {
				offset += st.source.length;
				st = before[++i];
			}
			break;
		}
	}
	return offset;
}
// node_modules/yaml/browser/dist/compose/compose-node.js
const CN = {
	composeNode,
	composeEmptyNode
};
function composeNode(ctx, token, props, onError) {
	const atKey = ctx.atKey;
	const { spaceBefore, comment, anchor, tag } = props;
	let node;
	let isSrcToken = true;
	switch (token.type) {
		case "alias":
			node = composeAlias(ctx, token, onError);
			if (anchor || tag) onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
			break;
		case "scalar":
		case "single-quoted-scalar":
		case "double-quoted-scalar":
		case "block-scalar":
			node = composeScalar(ctx, token, tag, onError);
			if (anchor) node.anchor = anchor.source.substring(1);
			break;
		case "block-map":
		case "block-seq":
		case "flow-collection":
			try {
				node = composeCollection(CN, ctx, token, props, onError);
				if (anchor) node.anchor = anchor.source.substring(1);
			} catch (error) {
				onError(token, "RESOURCE_EXHAUSTION", error instanceof Error ? error.message : String(error));
			}
			break;
		default:
			onError(token, "UNEXPECTED_TOKEN", token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`);
			isSrcToken = false;
	}
	node ?? (node = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
	if (anchor && node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
	if (atKey && ctx.options.stringKeys && (!isScalar(node) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) onError(tag ?? token, "NON_STRING_KEY", "With stringKeys, all keys must be strings");
	if (spaceBefore) node.spaceBefore = true;
	if (comment) {
		if (token.type === "scalar" && token.source === "") node.comment = comment;
		else node.commentBefore = comment;
	}
	if (ctx.options.keepSourceTokens && isSrcToken) node.srcToken = token;
	return node;
}
function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
	const node = composeScalar(ctx, {
		type: "scalar",
		offset: emptyScalarPosition(offset, before, pos),
		indent: -1,
		source: ""
	}, tag, onError);
	if (anchor) {
		node.anchor = anchor.source.substring(1);
		if (node.anchor === "") onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
	}
	if (spaceBefore) node.spaceBefore = true;
	if (comment) {
		node.comment = comment;
		node.range[2] = end;
	}
	return node;
}
function composeAlias({ options }, { offset, source, end }, onError) {
	const alias = new Alias(source.substring(1));
	if (alias.source === "") onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
	if (alias.source.endsWith(":")) onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
	const valueEnd = offset + source.length;
	const re = resolveEnd(end, valueEnd, options.strict, onError);
	alias.range = [
		offset,
		valueEnd,
		re.offset
	];
	if (re.comment) alias.comment = re.comment;
	return alias;
}
// node_modules/yaml/browser/dist/compose/compose-doc.js
function composeDoc(options, directives, { offset, start, value, end }, onError) {
	const doc = new Document(void 0, Object.assign({ _directives: directives }, options));
	const ctx = {
		atKey: false,
		atRoot: true,
		directives: doc.directives,
		options: doc.options,
		schema: doc.schema
	};
	const props = resolveProps(start, {
		indicator: "doc-start",
		next: value ?? end?.[0],
		offset,
		onError,
		parentIndent: 0,
		startOnNewline: true
	});
	if (props.found) {
		doc.directives.docStart = true;
		if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline) onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
	}
	doc.contents = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
	const contentEnd = doc.contents.range[2];
	const re = resolveEnd(end, contentEnd, false, onError);
	if (re.comment) doc.comment = re.comment;
	doc.range = [
		offset,
		contentEnd,
		re.offset
	];
	return doc;
}
// node_modules/yaml/browser/dist/compose/composer.js
function getErrorPos(src) {
	if (typeof src === "number") return [src, src + 1];
	if (Array.isArray(src)) return src.length === 2 ? src : [src[0], src[1]];
	const { offset, source } = src;
	return [offset, offset + (typeof source === "string" ? source.length : 1)];
}
function parsePrelude(prelude) {
	let comment = "";
	let atComment = false;
	let afterEmptyLine = false;
	for (let i = 0; i < prelude.length; ++i) {
		const source = prelude[i];
		switch (source[0]) {
			case "#":
				comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
				atComment = true;
				afterEmptyLine = false;
				break;
			case "%":
				if (prelude[i + 1]?.[0] !== "#") i += 1;
				atComment = false;
				break;
			default:
				if (!atComment) afterEmptyLine = true;
				atComment = false;
		}
	}
	return {
		comment,
		afterEmptyLine
	};
}
var Composer = class {
	constructor(options = {}) {
		this.doc = null;
		this.atDirectives = false;
		this.prelude = [];
		this.errors = [];
		this.warnings = [];
		this.onError = (source, code, message, warning) => {
			const pos = getErrorPos(source);
			if (warning) this.warnings.push(new YAMLWarning(pos, code, message));
			else this.errors.push(new YAMLParseError(pos, code, message));
		};
		this.directives = new Directives({ version: options.version || "1.2" });
		this.options = options;
	}
	decorate(doc, afterDoc) {
		const { comment, afterEmptyLine } = parsePrelude(this.prelude);
		if (comment) {
			const dc = doc.contents;
			if (afterDoc) doc.comment = doc.comment ? `${doc.comment}\n${comment}` : comment;
			else if (afterEmptyLine || doc.directives.docStart || !dc) doc.commentBefore = comment;
			else if (isCollection(dc) && !dc.flow && dc.items.length > 0) {
				let it = dc.items[0];
				if (isPair(it)) it = it.key;
				const cb = it.commentBefore;
				it.commentBefore = cb ? `${comment}\n${cb}` : comment;
			} else {
				const cb = dc.commentBefore;
				dc.commentBefore = cb ? `${comment}\n${cb}` : comment;
			}
		}
		if (afterDoc) {
			for (let i = 0; i < this.errors.length; ++i) doc.errors.push(this.errors[i]);
			for (let i = 0; i < this.warnings.length; ++i) doc.warnings.push(this.warnings[i]);
		} else {
			doc.errors = this.errors;
			doc.warnings = this.warnings;
		}
		this.prelude = [];
		this.errors = [];
		this.warnings = [];
	}
	streamInfo() {
		return {
			comment: parsePrelude(this.prelude).comment,
			directives: this.directives,
			errors: this.errors,
			warnings: this.warnings
		};
	}
	*compose(tokens, forceDoc = false, endOffset = -1) {
		for (const token of tokens) yield* this.next(token);
		yield* this.end(forceDoc, endOffset);
	}
	*next(token) {
		switch (token.type) {
			case "directive":
				this.directives.add(token.source, (offset, message, warning) => {
					const pos = getErrorPos(token);
					pos[0] += offset;
					this.onError(pos, "BAD_DIRECTIVE", message, warning);
				});
				this.prelude.push(token.source);
				this.atDirectives = true;
				break;
			case "document": {
				const doc = composeDoc(this.options, this.directives, token, this.onError);
				if (this.atDirectives && !doc.directives.docStart) this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
				this.decorate(doc, false);
				if (this.doc) yield this.doc;
				this.doc = doc;
				this.atDirectives = false;
				break;
			}
			case "byte-order-mark":
			case "space": break;
			case "comment":
			case "newline":
				this.prelude.push(token.source);
				break;
			case "error": {
				const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
				const error = new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
				if (this.atDirectives || !this.doc) this.errors.push(error);
				else this.doc.errors.push(error);
				break;
			}
			case "doc-end": {
				if (!this.doc) {
					this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", "Unexpected doc-end without preceding document"));
					break;
				}
				this.doc.directives.docEnd = true;
				const end = resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
				this.decorate(this.doc, true);
				if (end.comment) {
					const dc = this.doc.comment;
					this.doc.comment = dc ? `${dc}\n${end.comment}` : end.comment;
				}
				this.doc.range[2] = end.offset;
				break;
			}
			default: this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
		}
	}
	*end(forceDoc = false, endOffset = -1) {
		if (this.doc) {
			this.decorate(this.doc, true);
			yield this.doc;
			this.doc = null;
		} else if (forceDoc) {
			const doc = new Document(void 0, Object.assign({ _directives: this.directives }, this.options));
			if (this.atDirectives) this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
			doc.range = [
				0,
				endOffset,
				endOffset
			];
			this.decorate(doc, false);
			yield doc;
		}
	}
};
// node_modules/yaml/browser/dist/parse/cst-visit.js
const BREAK = Symbol("break visit");
const SKIP = Symbol("skip children");
const REMOVE = Symbol("remove item");
function visit(cst, visitor) {
	if ("type" in cst && cst.type === "document") cst = {
		start: cst.start,
		value: cst.value
	};
	_visit(Object.freeze([]), cst, visitor);
}
visit.BREAK = BREAK;
visit.SKIP = SKIP;
visit.REMOVE = REMOVE;
visit.itemAtPath = (cst, path) => {
	let item = cst;
	for (const [field, index] of path) {
		const tok = item?.[field];
		if (tok && "items" in tok) item = tok.items[index];
		else return void 0;
	}
	return item;
};
visit.parentCollection = (cst, path) => {
	const parent = visit.itemAtPath(cst, path.slice(0, -1));
	const field = path[path.length - 1][0];
	const coll = parent?.[field];
	if (coll && "items" in coll) return coll;
	throw new Error("Parent collection not found");
};
function _visit(path, item, visitor) {
	let ctrl = visitor(item, path);
	if (typeof ctrl === "symbol") return ctrl;
	for (const field of ["key", "value"]) {
		const token = item[field];
		if (token && "items" in token) {
			for (let i = 0; i < token.items.length; ++i) {
				const ci = _visit(Object.freeze(path.concat([[field, i]])), token.items[i], visitor);
				if (typeof ci === "number") i = ci - 1;
				else if (ci === BREAK) return BREAK;
				else if (ci === REMOVE) {
					token.items.splice(i, 1);
					i -= 1;
				}
			}
			if (typeof ctrl === "function" && field === "key") ctrl = ctrl(item, path);
		}
	}
	return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
}
function tokenType(source) {
	switch (source) {
		case "﻿": return "byte-order-mark";
		case "": return "doc-mode";
		case "": return "flow-error-end";
		case "": return "scalar";
		case "---": return "doc-start";
		case "...": return "doc-end";
		case "":
		case "\n":
		case "\r\n": return "newline";
		case "-": return "seq-item-ind";
		case "?": return "explicit-key-ind";
		case ":": return "map-value-ind";
		case "{": return "flow-map-start";
		case "}": return "flow-map-end";
		case "[": return "flow-seq-start";
		case "]": return "flow-seq-end";
		case ",": return "comma";
	}
	switch (source[0]) {
		case " ":
		case "	": return "space";
		case "#": return "comment";
		case "%": return "directive-line";
		case "*": return "alias";
		case "&": return "anchor";
		case "!": return "tag";
		case "'": return "single-quoted-scalar";
		case "\"": return "double-quoted-scalar";
		case "|":
		case ">": return "block-scalar-header";
	}
	return null;
}
// node_modules/yaml/browser/dist/parse/lexer.js
function isEmpty(ch) {
	switch (ch) {
		case void 0:
		case " ":
		case "\n":
		case "\r":
		case "	": return true;
		default: return false;
	}
}
const hexDigits = new Set("0123456789ABCDEFabcdef");
const tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
const flowIndicatorChars = new Set(",[]{}");
const invalidAnchorChars = new Set(" ,[]{}\n\r	");
const isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
var Lexer = class {
	constructor() {
		this.atEnd = false;
		this.blockScalarIndent = -1;
		this.blockScalarKeep = false;
		this.buffer = "";
		this.flowKey = false;
		this.flowLevel = 0;
		this.indentNext = 0;
		this.indentValue = 0;
		this.lineEndPos = null;
		this.next = null;
		this.pos = 0;
	}
	*lex(source, incomplete = false) {
		if (source) {
			if (typeof source !== "string") throw TypeError("source is not a string");
			this.buffer = this.buffer ? this.buffer + source : source;
			this.lineEndPos = null;
		}
		this.atEnd = !incomplete;
		let next = this.next ?? "stream";
		while (next && (incomplete || this.hasChars(1))) next = yield* this.parseNext(next);
	}
	atLineEnd() {
		let i = this.pos;
		let ch = this.buffer[i];
		while (ch === " " || ch === "	") ch = this.buffer[++i];
		if (!ch || ch === "#" || ch === "\n") return true;
		if (ch === "\r") return this.buffer[i + 1] === "\n";
		return false;
	}
	charAt(n) {
		return this.buffer[this.pos + n];
	}
	continueScalar(offset) {
		let ch = this.buffer[offset];
		if (this.indentNext > 0) {
			let indent = 0;
			while (ch === " ") ch = this.buffer[++indent + offset];
			if (ch === "\r") {
				const next = this.buffer[indent + offset + 1];
				if (next === "\n" || !next && !this.atEnd) return offset + indent + 1;
			}
			return ch === "\n" || indent >= this.indentNext || !ch && !this.atEnd ? offset + indent : -1;
		}
		if (ch === "-" || ch === ".") {
			const dt = this.buffer.substr(offset, 3);
			if ((dt === "---" || dt === "...") && isEmpty(this.buffer[offset + 3])) return -1;
		}
		return offset;
	}
	getLine() {
		let end = this.lineEndPos;
		if (typeof end !== "number" || end !== -1 && end < this.pos) {
			end = this.buffer.indexOf("\n", this.pos);
			this.lineEndPos = end;
		}
		if (end === -1) return this.atEnd ? this.buffer.substring(this.pos) : null;
		if (this.buffer[end - 1] === "\r") end -= 1;
		return this.buffer.substring(this.pos, end);
	}
	hasChars(n) {
		return this.pos + n <= this.buffer.length;
	}
	setNext(state) {
		this.buffer = this.buffer.substring(this.pos);
		this.pos = 0;
		this.lineEndPos = null;
		this.next = state;
		return null;
	}
	peek(n) {
		return this.buffer.substr(this.pos, n);
	}
	*parseNext(next) {
		switch (next) {
			case "stream": return yield* this.parseStream();
			case "line-start": return yield* this.parseLineStart();
			case "block-start": return yield* this.parseBlockStart();
			case "doc": return yield* this.parseDocument();
			case "flow": return yield* this.parseFlowCollection();
			case "quoted-scalar": return yield* this.parseQuotedScalar();
			case "block-scalar": return yield* this.parseBlockScalar();
			case "plain-scalar": return yield* this.parsePlainScalar();
		}
	}
	*parseStream() {
		let line = this.getLine();
		if (line === null) return this.setNext("stream");
		if (line[0] === "﻿") {
			yield* this.pushCount(1);
			line = line.substring(1);
		}
		if (line[0] === "%") {
			let dirEnd = line.length;
			let cs = line.indexOf("#");
			while (cs !== -1) {
				const ch = line[cs - 1];
				if (ch === " " || ch === "	") {
					dirEnd = cs - 1;
					break;
				} else cs = line.indexOf("#", cs + 1);
			}
			while (true) {
				const ch = line[dirEnd - 1];
				if (ch === " " || ch === "	") dirEnd -= 1;
				else break;
			}
			const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
			yield* this.pushCount(line.length - n);
			this.pushNewline();
			return "stream";
		}
		if (this.atLineEnd()) {
			const sp = yield* this.pushSpaces(true);
			yield* this.pushCount(line.length - sp);
			yield* this.pushNewline();
			return "stream";
		}
		yield "";
		return yield* this.parseLineStart();
	}
	*parseLineStart() {
		const ch = this.charAt(0);
		if (!ch && !this.atEnd) return this.setNext("line-start");
		if (ch === "-" || ch === ".") {
			if (!this.atEnd && !this.hasChars(4)) return this.setNext("line-start");
			const s = this.peek(3);
			if ((s === "---" || s === "...") && isEmpty(this.charAt(3))) {
				yield* this.pushCount(3);
				this.indentValue = 0;
				this.indentNext = 0;
				return s === "---" ? "doc" : "stream";
			}
		}
		this.indentValue = yield* this.pushSpaces(false);
		if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1))) this.indentNext = this.indentValue;
		return yield* this.parseBlockStart();
	}
	*parseBlockStart() {
		const [ch0, ch1] = this.peek(2);
		if (!ch1 && !this.atEnd) return this.setNext("block-start");
		if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty(ch1)) {
			const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
			this.indentNext = this.indentValue + 1;
			this.indentValue += n;
			return "block-start";
		}
		return "doc";
	}
	*parseDocument() {
		yield* this.pushSpaces(true);
		const line = this.getLine();
		if (line === null) return this.setNext("doc");
		let n = yield* this.pushIndicators();
		switch (line[n]) {
			case "#": yield* this.pushCount(line.length - n);
			case void 0:
				yield* this.pushNewline();
				return yield* this.parseLineStart();
			case "{":
			case "[":
				yield* this.pushCount(1);
				this.flowKey = false;
				this.flowLevel = 1;
				return "flow";
			case "}":
			case "]":
				yield* this.pushCount(1);
				return "doc";
			case "*":
				yield* this.pushUntil(isNotAnchorChar);
				return "doc";
			case "\"":
			case "'": return yield* this.parseQuotedScalar();
			case "|":
			case ">":
				n += yield* this.parseBlockScalarHeader();
				n += yield* this.pushSpaces(true);
				yield* this.pushCount(line.length - n);
				yield* this.pushNewline();
				return yield* this.parseBlockScalar();
			default: return yield* this.parsePlainScalar();
		}
	}
	*parseFlowCollection() {
		let nl, sp;
		let indent = -1;
		do {
			nl = yield* this.pushNewline();
			if (nl > 0) {
				sp = yield* this.pushSpaces(false);
				this.indentValue = indent = sp;
			} else sp = 0;
			sp += yield* this.pushSpaces(true);
		} while (nl + sp > 0);
		const line = this.getLine();
		if (line === null) return this.setNext("flow");
		if (indent !== -1 && indent < this.indentNext && line[0] !== "#" || indent === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty(line[3])) {
			if (!(indent === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}"))) {
				this.flowLevel = 0;
				yield "";
				return yield* this.parseLineStart();
			}
		}
		let n = 0;
		while (line[n] === ",") {
			n += yield* this.pushCount(1);
			n += yield* this.pushSpaces(true);
			this.flowKey = false;
		}
		n += yield* this.pushIndicators();
		switch (line[n]) {
			case void 0: return "flow";
			case "#":
				yield* this.pushCount(line.length - n);
				return "flow";
			case "{":
			case "[":
				yield* this.pushCount(1);
				this.flowKey = false;
				this.flowLevel += 1;
				return "flow";
			case "}":
			case "]":
				yield* this.pushCount(1);
				this.flowKey = true;
				this.flowLevel -= 1;
				return this.flowLevel ? "flow" : "doc";
			case "*":
				yield* this.pushUntil(isNotAnchorChar);
				return "flow";
			case "\"":
			case "'":
				this.flowKey = true;
				return yield* this.parseQuotedScalar();
			case ":": {
				const next = this.charAt(1);
				if (this.flowKey || isEmpty(next) || next === ",") {
					this.flowKey = false;
					yield* this.pushCount(1);
					yield* this.pushSpaces(true);
					return "flow";
				}
			}
			default:
				this.flowKey = false;
				return yield* this.parsePlainScalar();
		}
	}
	*parseQuotedScalar() {
		const quote = this.charAt(0);
		let end = this.buffer.indexOf(quote, this.pos + 1);
		if (quote === "'") while (end !== -1 && this.buffer[end + 1] === "'") end = this.buffer.indexOf("'", end + 2);
		else while (end !== -1) {
			let n = 0;
			while (this.buffer[end - 1 - n] === "\\") n += 1;
			if (n % 2 === 0) break;
			end = this.buffer.indexOf("\"", end + 1);
		}
		const qb = this.buffer.substring(0, end);
		let nl = qb.indexOf("\n", this.pos);
		if (nl !== -1) {
			while (nl !== -1) {
				const cs = this.continueScalar(nl + 1);
				if (cs === -1) break;
				nl = qb.indexOf("\n", cs);
			}
			if (nl !== -1) end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
		}
		if (end === -1) {
			if (!this.atEnd) return this.setNext("quoted-scalar");
			end = this.buffer.length;
		}
		yield* this.pushToIndex(end + 1, false);
		return this.flowLevel ? "flow" : "doc";
	}
	*parseBlockScalarHeader() {
		this.blockScalarIndent = -1;
		this.blockScalarKeep = false;
		let i = this.pos;
		while (true) {
			const ch = this.buffer[++i];
			if (ch === "+") this.blockScalarKeep = true;
			else if (ch > "0" && ch <= "9") this.blockScalarIndent = Number(ch) - 1;
			else if (ch !== "-") break;
		}
		return yield* this.pushUntil((ch) => isEmpty(ch) || ch === "#");
	}
	*parseBlockScalar() {
		let nl = this.pos - 1;
		let indent = 0;
		let ch;
		loop: for (let i = this.pos; ch = this.buffer[i]; ++i) switch (ch) {
			case " ":
				indent += 1;
				break;
			case "\n":
				nl = i;
				indent = 0;
				break;
			case "\r": {
				const next = this.buffer[i + 1];
				if (!next && !this.atEnd) return this.setNext("block-scalar");
				if (next === "\n") break;
			}
			default: break loop;
		}
		if (!ch && !this.atEnd) return this.setNext("block-scalar");
		if (indent >= this.indentNext) {
			if (this.blockScalarIndent === -1) this.indentNext = indent;
			else this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
			do {
				const cs = this.continueScalar(nl + 1);
				if (cs === -1) break;
				nl = this.buffer.indexOf("\n", cs);
			} while (nl !== -1);
			if (nl === -1) {
				if (!this.atEnd) return this.setNext("block-scalar");
				nl = this.buffer.length;
			}
		}
		let i = nl + 1;
		ch = this.buffer[i];
		while (ch === " ") ch = this.buffer[++i];
		if (ch === "	") {
			while (ch === "	" || ch === " " || ch === "\r" || ch === "\n") ch = this.buffer[++i];
			nl = i - 1;
		} else if (!this.blockScalarKeep) do {
			let i = nl - 1;
			let ch = this.buffer[i];
			if (ch === "\r") ch = this.buffer[--i];
			const lastChar = i;
			while (ch === " ") ch = this.buffer[--i];
			if (ch === "\n" && i >= this.pos && i + 1 + indent > lastChar) nl = i;
			else break;
		} while (true);
		yield "";
		yield* this.pushToIndex(nl + 1, true);
		return yield* this.parseLineStart();
	}
	*parsePlainScalar() {
		const inFlow = this.flowLevel > 0;
		let end = this.pos - 1;
		let i = this.pos - 1;
		let ch;
		while (ch = this.buffer[++i]) if (ch === ":") {
			const next = this.buffer[i + 1];
			if (isEmpty(next) || inFlow && flowIndicatorChars.has(next)) break;
			end = i;
		} else if (isEmpty(ch)) {
			let next = this.buffer[i + 1];
			if (ch === "\r") {
				if (next === "\n") {
					i += 1;
					ch = "\n";
					next = this.buffer[i + 1];
				} else end = i;
			}
			if (next === "#" || inFlow && flowIndicatorChars.has(next)) break;
			if (ch === "\n") {
				const cs = this.continueScalar(i + 1);
				if (cs === -1) break;
				i = Math.max(i, cs - 2);
			}
		} else {
			if (inFlow && flowIndicatorChars.has(ch)) break;
			end = i;
		}
		if (!ch && !this.atEnd) return this.setNext("plain-scalar");
		yield "";
		yield* this.pushToIndex(end + 1, true);
		return inFlow ? "flow" : "doc";
	}
	*pushCount(n) {
		if (n > 0) {
			yield this.buffer.substr(this.pos, n);
			this.pos += n;
			return n;
		}
		return 0;
	}
	*pushToIndex(i, allowEmpty) {
		const s = this.buffer.slice(this.pos, i);
		if (s) {
			yield s;
			this.pos += s.length;
			return s.length;
		} else if (allowEmpty) yield "";
		return 0;
	}
	*pushIndicators() {
		let n = 0;
		loop: while (true) {
			switch (this.charAt(0)) {
				case "!":
					n += yield* this.pushTag();
					n += yield* this.pushSpaces(true);
					continue loop;
				case "&":
					n += yield* this.pushUntil(isNotAnchorChar);
					n += yield* this.pushSpaces(true);
					continue loop;
				case "-":
				case "?":
				case ":": {
					const inFlow = this.flowLevel > 0;
					const ch1 = this.charAt(1);
					if (isEmpty(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
						if (!inFlow) this.indentNext = this.indentValue + 1;
						else if (this.flowKey) this.flowKey = false;
						n += yield* this.pushCount(1);
						n += yield* this.pushSpaces(true);
						continue loop;
					}
				}
			}
			break loop;
		}
		return n;
	}
	*pushTag() {
		if (this.charAt(1) === "<") {
			let i = this.pos + 2;
			let ch = this.buffer[i];
			while (!isEmpty(ch) && ch !== ">") ch = this.buffer[++i];
			return yield* this.pushToIndex(ch === ">" ? i + 1 : i, false);
		} else {
			let i = this.pos + 1;
			let ch = this.buffer[i];
			while (ch) if (tagChars.has(ch)) ch = this.buffer[++i];
			else if (ch === "%" && hexDigits.has(this.buffer[i + 1]) && hexDigits.has(this.buffer[i + 2])) ch = this.buffer[i += 3];
			else break;
			return yield* this.pushToIndex(i, false);
		}
	}
	*pushNewline() {
		const ch = this.buffer[this.pos];
		if (ch === "\n") return yield* this.pushCount(1);
		else if (ch === "\r" && this.charAt(1) === "\n") return yield* this.pushCount(2);
		else return 0;
	}
	*pushSpaces(allowTabs) {
		let i = this.pos - 1;
		let ch;
		do
			ch = this.buffer[++i];
		while (ch === " " || allowTabs && ch === "	");
		const n = i - this.pos;
		if (n > 0) {
			yield this.buffer.substr(this.pos, n);
			this.pos = i;
		}
		return n;
	}
	*pushUntil(test) {
		let i = this.pos;
		let ch = this.buffer[i];
		while (!test(ch)) ch = this.buffer[++i];
		return yield* this.pushToIndex(i, false);
	}
};
// node_modules/yaml/browser/dist/parse/parser.js
function includesToken(list, type) {
	for (let i = 0; i < list.length; ++i) if (list[i].type === type) return true;
	return false;
}
function findNonEmptyIndex(list) {
	for (let i = 0; i < list.length; ++i) switch (list[i].type) {
		case "space":
		case "comment":
		case "newline": break;
		default: return i;
	}
	return -1;
}
function isFlowToken(token) {
	switch (token?.type) {
		case "alias":
		case "scalar":
		case "single-quoted-scalar":
		case "double-quoted-scalar":
		case "flow-collection": return true;
		default: return false;
	}
}
function getPrevProps(parent) {
	switch (parent.type) {
		case "document": return parent.start;
		case "block-map": {
			const it = parent.items[parent.items.length - 1];
			return it.sep ?? it.start;
		}
		case "block-seq": return parent.items[parent.items.length - 1].start;
		default: return [];
	}
}
function getFirstKeyStartProps(prev) {
	if (prev.length === 0) return [];
	let i = prev.length;
	loop: while (--i >= 0) switch (prev[i].type) {
		case "doc-start":
		case "explicit-key-ind":
		case "map-value-ind":
		case "seq-item-ind":
		case "newline": break loop;
	}
	while (prev[++i]?.type === "space");
	return prev.splice(i, prev.length);
}
function arrayPushArray(target, source) {
	if (source.length < 1e5) Array.prototype.push.apply(target, source);
	else for (let i = 0; i < source.length; ++i) target.push(source[i]);
}
function fixFlowSeqItems(fc) {
	if (fc.start.type === "flow-seq-start") {
		for (const it of fc.items) if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
			if (it.key) it.value = it.key;
			delete it.key;
			if (isFlowToken(it.value)) {
				if (it.value.end) arrayPushArray(it.value.end, it.sep);
				else it.value.end = it.sep;
			} else arrayPushArray(it.start, it.sep);
			delete it.sep;
		}
	}
}
var Parser = class {
	constructor(onNewLine) {
		this.atNewLine = true;
		this.atScalar = false;
		this.indent = 0;
		this.offset = 0;
		this.onKeyLine = false;
		this.stack = [];
		this.source = "";
		this.type = "";
		this.lexer = new Lexer();
		this.onNewLine = onNewLine;
	}
	*parse(source, incomplete = false) {
		if (this.onNewLine && this.offset === 0) this.onNewLine(0);
		for (const lexeme of this.lexer.lex(source, incomplete)) yield* this.next(lexeme);
		if (!incomplete) yield* this.end();
	}
	*next(source) {
		this.source = source;
		if (this.atScalar) {
			this.atScalar = false;
			yield* this.step();
			this.offset += source.length;
			return;
		}
		const type = tokenType(source);
		if (!type) {
			const message = `Not a YAML token: ${source}`;
			yield* this.pop({
				type: "error",
				offset: this.offset,
				message,
				source
			});
			this.offset += source.length;
		} else if (type === "scalar") {
			this.atNewLine = false;
			this.atScalar = true;
			this.type = "scalar";
		} else {
			this.type = type;
			yield* this.step();
			switch (type) {
				case "newline":
					this.atNewLine = true;
					this.indent = 0;
					if (this.onNewLine) this.onNewLine(this.offset + source.length);
					break;
				case "space":
					if (this.atNewLine && source[0] === " ") this.indent += source.length;
					break;
				case "explicit-key-ind":
				case "map-value-ind":
				case "seq-item-ind":
					if (this.atNewLine) this.indent += source.length;
					break;
				case "doc-mode":
				case "flow-error-end": return;
				default: this.atNewLine = false;
			}
			this.offset += source.length;
		}
	}
	*end() {
		while (this.stack.length > 0) yield* this.pop();
	}
	get sourceToken() {
		return {
			type: this.type,
			offset: this.offset,
			indent: this.indent,
			source: this.source
		};
	}
	*step() {
		const top = this.peek(1);
		if (this.type === "doc-end" && top?.type !== "doc-end") {
			while (this.stack.length > 0) yield* this.pop();
			this.stack.push({
				type: "doc-end",
				offset: this.offset,
				source: this.source
			});
			return;
		}
		if (!top) return yield* this.stream();
		switch (top.type) {
			case "document": return yield* this.document(top);
			case "alias":
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return yield* this.scalar(top);
			case "block-scalar": return yield* this.blockScalar(top);
			case "block-map": return yield* this.blockMap(top);
			case "block-seq": return yield* this.blockSequence(top);
			case "flow-collection": return yield* this.flowCollection(top);
			case "doc-end": return yield* this.documentEnd(top);
		}
		yield* this.pop();
	}
	peek(n) {
		return this.stack[this.stack.length - n];
	}
	*pop(error) {
		const token = error ?? this.stack.pop();
		if (!token) yield {
			type: "error",
			offset: this.offset,
			source: "",
			message: "Tried to pop an empty stack"
		};
		else if (this.stack.length === 0) yield token;
		else {
			const top = this.peek(1);
			if (token.type === "block-scalar") token.indent = "indent" in top ? top.indent : 0;
			else if (token.type === "flow-collection" && top.type === "document") token.indent = 0;
			if (token.type === "flow-collection") fixFlowSeqItems(token);
			switch (top.type) {
				case "document":
					top.value = token;
					break;
				case "block-scalar":
					top.props.push(token);
					break;
				case "block-map": {
					const it = top.items[top.items.length - 1];
					if (it.value) {
						top.items.push({
							start: [],
							key: token,
							sep: []
						});
						this.onKeyLine = true;
						return;
					} else if (it.sep) it.value = token;
					else {
						Object.assign(it, {
							key: token,
							sep: []
						});
						this.onKeyLine = !it.explicitKey;
						return;
					}
					break;
				}
				case "block-seq": {
					const it = top.items[top.items.length - 1];
					if (it.value) top.items.push({
						start: [],
						value: token
					});
					else it.value = token;
					break;
				}
				case "flow-collection": {
					const it = top.items[top.items.length - 1];
					if (!it || it.value) top.items.push({
						start: [],
						key: token,
						sep: []
					});
					else if (it.sep) it.value = token;
					else Object.assign(it, {
						key: token,
						sep: []
					});
					return;
				}
				default:
					yield* this.pop();
					yield* this.pop(token);
			}
			if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
				const last = token.items[token.items.length - 1];
				if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
					if (top.type === "document") top.end = last.start;
					else top.items.push({ start: last.start });
					token.items.splice(-1, 1);
				}
			}
		}
	}
	*stream() {
		switch (this.type) {
			case "directive-line":
				yield {
					type: "directive",
					offset: this.offset,
					source: this.source
				};
				return;
			case "byte-order-mark":
			case "space":
			case "comment":
			case "newline":
				yield this.sourceToken;
				return;
			case "doc-mode":
			case "doc-start": {
				const doc = {
					type: "document",
					offset: this.offset,
					start: []
				};
				if (this.type === "doc-start") doc.start.push(this.sourceToken);
				this.stack.push(doc);
				return;
			}
		}
		yield {
			type: "error",
			offset: this.offset,
			message: `Unexpected ${this.type} token in YAML stream`,
			source: this.source
		};
	}
	*document(doc) {
		if (doc.value) return yield* this.lineEnd(doc);
		switch (this.type) {
			case "doc-start":
				if (findNonEmptyIndex(doc.start) !== -1) {
					yield* this.pop();
					yield* this.step();
				} else doc.start.push(this.sourceToken);
				return;
			case "anchor":
			case "tag":
			case "space":
			case "comment":
			case "newline":
				doc.start.push(this.sourceToken);
				return;
		}
		const bv = this.startBlockValue(doc);
		if (bv) this.stack.push(bv);
		else yield {
			type: "error",
			offset: this.offset,
			message: `Unexpected ${this.type} token in YAML document`,
			source: this.source
		};
	}
	*scalar(scalar) {
		if (this.type === "map-value-ind") {
			const start = getFirstKeyStartProps(getPrevProps(this.peek(2)));
			let sep;
			if (scalar.end) {
				sep = scalar.end;
				sep.push(this.sourceToken);
				delete scalar.end;
			} else sep = [this.sourceToken];
			const map = {
				type: "block-map",
				offset: scalar.offset,
				indent: scalar.indent,
				items: [{
					start,
					key: scalar,
					sep
				}]
			};
			this.onKeyLine = true;
			this.stack[this.stack.length - 1] = map;
		} else yield* this.lineEnd(scalar);
	}
	*blockScalar(scalar) {
		switch (this.type) {
			case "space":
			case "comment":
			case "newline":
				scalar.props.push(this.sourceToken);
				return;
			case "scalar":
				scalar.source = this.source;
				this.atNewLine = true;
				this.indent = 0;
				if (this.onNewLine) {
					let nl = this.source.indexOf("\n") + 1;
					while (nl !== 0) {
						this.onNewLine(this.offset + nl);
						nl = this.source.indexOf("\n", nl) + 1;
					}
				}
				yield* this.pop();
				break;
			default:
				yield* this.pop();
				yield* this.step();
		}
	}
	*blockMap(map) {
		const it = map.items[map.items.length - 1];
		switch (this.type) {
			case "newline":
				this.onKeyLine = false;
				if (it.value) {
					const end = "end" in it.value ? it.value.end : void 0;
					if ((Array.isArray(end) ? end[end.length - 1] : void 0)?.type === "comment") end?.push(this.sourceToken);
					else map.items.push({ start: [this.sourceToken] });
				} else if (it.sep) it.sep.push(this.sourceToken);
				else it.start.push(this.sourceToken);
				return;
			case "space":
			case "comment":
				if (it.value) map.items.push({ start: [this.sourceToken] });
				else if (it.sep) it.sep.push(this.sourceToken);
				else {
					if (this.atIndentedComment(it.start, map.indent)) {
						const end = map.items[map.items.length - 2]?.value?.end;
						if (Array.isArray(end)) {
							arrayPushArray(end, it.start);
							end.push(this.sourceToken);
							map.items.pop();
							return;
						}
					}
					it.start.push(this.sourceToken);
				}
				return;
		}
		if (this.indent >= map.indent) {
			const atMapIndent = !this.onKeyLine && this.indent === map.indent;
			const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
			let start = [];
			if (atNextItem && it.sep && !it.value) {
				const nl = [];
				for (let i = 0; i < it.sep.length; ++i) {
					const st = it.sep[i];
					switch (st.type) {
						case "newline":
							nl.push(i);
							break;
						case "space": break;
						case "comment":
							if (st.indent > map.indent) nl.length = 0;
							break;
						default: nl.length = 0;
					}
				}
				if (nl.length >= 2) start = it.sep.splice(nl[1]);
			}
			switch (this.type) {
				case "anchor":
				case "tag":
					if (atNextItem || it.value) {
						start.push(this.sourceToken);
						map.items.push({ start });
						this.onKeyLine = true;
					} else if (it.sep) it.sep.push(this.sourceToken);
					else it.start.push(this.sourceToken);
					return;
				case "explicit-key-ind":
					if (!it.sep && !it.explicitKey) {
						it.start.push(this.sourceToken);
						it.explicitKey = true;
					} else if (atNextItem || it.value) {
						start.push(this.sourceToken);
						map.items.push({
							start,
							explicitKey: true
						});
					} else this.stack.push({
						type: "block-map",
						offset: this.offset,
						indent: this.indent,
						items: [{
							start: [this.sourceToken],
							explicitKey: true
						}]
					});
					this.onKeyLine = true;
					return;
				case "map-value-ind":
					if (it.explicitKey) {
						if (!it.sep) {
							if (includesToken(it.start, "newline")) Object.assign(it, {
								key: null,
								sep: [this.sourceToken]
							});
							else {
								const start = getFirstKeyStartProps(it.start);
								this.stack.push({
									type: "block-map",
									offset: this.offset,
									indent: this.indent,
									items: [{
										start,
										key: null,
										sep: [this.sourceToken]
									}]
								});
							}
						} else if (it.value) map.items.push({
							start: [],
							key: null,
							sep: [this.sourceToken]
						});
						else if (includesToken(it.sep, "map-value-ind")) this.stack.push({
							type: "block-map",
							offset: this.offset,
							indent: this.indent,
							items: [{
								start,
								key: null,
								sep: [this.sourceToken]
							}]
						});
						else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
							const start = getFirstKeyStartProps(it.start);
							const key = it.key;
							const sep = it.sep;
							sep.push(this.sourceToken);
							delete it.key;
							delete it.sep;
							this.stack.push({
								type: "block-map",
								offset: this.offset,
								indent: this.indent,
								items: [{
									start,
									key,
									sep
								}]
							});
						} else if (start.length > 0) it.sep = it.sep.concat(start, this.sourceToken);
						else it.sep.push(this.sourceToken);
					} else if (!it.sep) Object.assign(it, {
						key: null,
						sep: [this.sourceToken]
					});
					else if (it.value || atNextItem) map.items.push({
						start,
						key: null,
						sep: [this.sourceToken]
					});
					else if (includesToken(it.sep, "map-value-ind")) this.stack.push({
						type: "block-map",
						offset: this.offset,
						indent: this.indent,
						items: [{
							start: [],
							key: null,
							sep: [this.sourceToken]
						}]
					});
					else it.sep.push(this.sourceToken);
					this.onKeyLine = true;
					return;
				case "alias":
				case "scalar":
				case "single-quoted-scalar":
				case "double-quoted-scalar": {
					const fs = this.flowScalar(this.type);
					if (atNextItem || it.value) {
						map.items.push({
							start,
							key: fs,
							sep: []
						});
						this.onKeyLine = true;
					} else if (it.sep) this.stack.push(fs);
					else {
						Object.assign(it, {
							key: fs,
							sep: []
						});
						this.onKeyLine = true;
					}
					return;
				}
				default: {
					const bv = this.startBlockValue(map);
					if (bv) {
						if (bv.type === "block-seq") {
							if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
								yield* this.pop({
									type: "error",
									offset: this.offset,
									message: "Unexpected block-seq-ind on same line with key",
									source: this.source
								});
								return;
							}
						} else if (atMapIndent) map.items.push({ start });
						this.stack.push(bv);
						return;
					}
				}
			}
		}
		yield* this.pop();
		yield* this.step();
	}
	*blockSequence(seq) {
		const it = seq.items[seq.items.length - 1];
		switch (this.type) {
			case "newline":
				if (it.value) {
					const end = "end" in it.value ? it.value.end : void 0;
					if ((Array.isArray(end) ? end[end.length - 1] : void 0)?.type === "comment") end?.push(this.sourceToken);
					else seq.items.push({ start: [this.sourceToken] });
				} else it.start.push(this.sourceToken);
				return;
			case "space":
			case "comment":
				if (it.value) seq.items.push({ start: [this.sourceToken] });
				else {
					if (this.atIndentedComment(it.start, seq.indent)) {
						const end = seq.items[seq.items.length - 2]?.value?.end;
						if (Array.isArray(end)) {
							arrayPushArray(end, it.start);
							end.push(this.sourceToken);
							seq.items.pop();
							return;
						}
					}
					it.start.push(this.sourceToken);
				}
				return;
			case "anchor":
			case "tag":
				if (it.value || this.indent <= seq.indent) break;
				it.start.push(this.sourceToken);
				return;
			case "seq-item-ind":
				if (this.indent !== seq.indent) break;
				if (it.value || includesToken(it.start, "seq-item-ind")) seq.items.push({ start: [this.sourceToken] });
				else it.start.push(this.sourceToken);
				return;
		}
		if (this.indent > seq.indent) {
			const bv = this.startBlockValue(seq);
			if (bv) {
				this.stack.push(bv);
				return;
			}
		}
		yield* this.pop();
		yield* this.step();
	}
	*flowCollection(fc) {
		const it = fc.items[fc.items.length - 1];
		if (this.type === "flow-error-end") {
			let top;
			do {
				yield* this.pop();
				top = this.peek(1);
			} while (top?.type === "flow-collection");
		} else if (fc.end.length === 0) {
			switch (this.type) {
				case "comma":
				case "explicit-key-ind":
					if (!it || it.sep) fc.items.push({ start: [this.sourceToken] });
					else it.start.push(this.sourceToken);
					return;
				case "map-value-ind":
					if (!it || it.value) fc.items.push({
						start: [],
						key: null,
						sep: [this.sourceToken]
					});
					else if (it.sep) it.sep.push(this.sourceToken);
					else Object.assign(it, {
						key: null,
						sep: [this.sourceToken]
					});
					return;
				case "space":
				case "comment":
				case "newline":
				case "anchor":
				case "tag":
					if (!it || it.value) fc.items.push({ start: [this.sourceToken] });
					else if (it.sep) it.sep.push(this.sourceToken);
					else it.start.push(this.sourceToken);
					return;
				case "alias":
				case "scalar":
				case "single-quoted-scalar":
				case "double-quoted-scalar": {
					const fs = this.flowScalar(this.type);
					if (!it || it.value) fc.items.push({
						start: [],
						key: fs,
						sep: []
					});
					else if (it.sep) this.stack.push(fs);
					else Object.assign(it, {
						key: fs,
						sep: []
					});
					return;
				}
				case "flow-map-end":
				case "flow-seq-end":
					fc.end.push(this.sourceToken);
					return;
			}
			const bv = this.startBlockValue(fc);
			if (bv) this.stack.push(bv);
			else {
				yield* this.pop();
				yield* this.step();
			}
		} else {
			const parent = this.peek(2);
			if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
				yield* this.pop();
				yield* this.step();
			} else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
				const start = getFirstKeyStartProps(getPrevProps(parent));
				fixFlowSeqItems(fc);
				const sep = fc.end.splice(1, fc.end.length);
				sep.push(this.sourceToken);
				const map = {
					type: "block-map",
					offset: fc.offset,
					indent: fc.indent,
					items: [{
						start,
						key: fc,
						sep
					}]
				};
				this.onKeyLine = true;
				this.stack[this.stack.length - 1] = map;
			} else yield* this.lineEnd(fc);
		}
	}
	flowScalar(type) {
		if (this.onNewLine) {
			let nl = this.source.indexOf("\n") + 1;
			while (nl !== 0) {
				this.onNewLine(this.offset + nl);
				nl = this.source.indexOf("\n", nl) + 1;
			}
		}
		return {
			type,
			offset: this.offset,
			indent: this.indent,
			source: this.source
		};
	}
	startBlockValue(parent) {
		switch (this.type) {
			case "alias":
			case "scalar":
			case "single-quoted-scalar":
			case "double-quoted-scalar": return this.flowScalar(this.type);
			case "block-scalar-header": return {
				type: "block-scalar",
				offset: this.offset,
				indent: this.indent,
				props: [this.sourceToken],
				source: ""
			};
			case "flow-map-start":
			case "flow-seq-start": return {
				type: "flow-collection",
				offset: this.offset,
				indent: this.indent,
				start: this.sourceToken,
				items: [],
				end: []
			};
			case "seq-item-ind": return {
				type: "block-seq",
				offset: this.offset,
				indent: this.indent,
				items: [{ start: [this.sourceToken] }]
			};
			case "explicit-key-ind": {
				this.onKeyLine = true;
				const start = getFirstKeyStartProps(getPrevProps(parent));
				start.push(this.sourceToken);
				return {
					type: "block-map",
					offset: this.offset,
					indent: this.indent,
					items: [{
						start,
						explicitKey: true
					}]
				};
			}
			case "map-value-ind": {
				this.onKeyLine = true;
				const start = getFirstKeyStartProps(getPrevProps(parent));
				return {
					type: "block-map",
					offset: this.offset,
					indent: this.indent,
					items: [{
						start,
						key: null,
						sep: [this.sourceToken]
					}]
				};
			}
		}
		return null;
	}
	atIndentedComment(start, indent) {
		if (this.type !== "comment") return false;
		if (this.indent <= indent) return false;
		return start.every((st) => st.type === "newline" || st.type === "space");
	}
	*documentEnd(docEnd) {
		if (this.type !== "doc-mode") {
			if (docEnd.end) docEnd.end.push(this.sourceToken);
			else docEnd.end = [this.sourceToken];
			if (this.type === "newline") yield* this.pop();
		}
	}
	*lineEnd(token) {
		switch (this.type) {
			case "comma":
			case "doc-start":
			case "doc-end":
			case "flow-seq-end":
			case "flow-map-end":
			case "map-value-ind":
				yield* this.pop();
				yield* this.step();
				break;
			case "newline": this.onKeyLine = false;
			default:
				if (token.end) token.end.push(this.sourceToken);
				else token.end = [this.sourceToken];
				if (this.type === "newline") yield* this.pop();
		}
	}
};
// src/support/matches.ts
function endOfMatchPast(most, pattern, text) {
	if (text.length <= most) return void 0;
	const matcher = new RegExp(pattern);
	for (let count = 1; matcher.test(text); count++) if (count > most) return matcher.lastIndex;
}
// src/syntax/yaml/documents.ts
var LenientLexer = class extends Lexer {};
for (const method of ["parseQuotedScalar", "parseFlowCollection"]) {
	const lex = Lexer.prototype[method];
	LenientLexer.prototype[method] = function* () {
		const { indentNext } = this;
		this.indentNext = 0;
		const state = yield* lex.call(this);
		this.indentNext = indentNext;
		return state;
	};
}
const TOLERATED = /^(?:Comments must be separated|Unresolved tag|Invalid escape sequence \\')/;
function strayTab(text, { offset, stack }) {
	return (offset === 0 || text[offset - 1] === "\n") && !stack.some(({ type }) => type === "flow-collection") ? new YAMLParseError([offset, offset + 1], "TAB_AS_INDENT", "Stray tab") : void 0;
}
function lineBreaksIn(text) {
	let count = 0;
	for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
	return count;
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
const PIECE = /[^\s,:#!"'|>[\]{}]+|[^ \t]/g;
function offsetPast(most, text) {
	if (endOfMatchPast(most, PIECE, text) === void 0) return void 0;
	const count = new TokenCount();
	let offset = 0;
	for (const lexeme of new LenientLexer().lex(text)) {
		count.add(lexeme);
		if (count.total > most) return offset;
		if (!SIGNALS.has(lexeme)) offset += lexeme.length;
	}
}
function parseDocuments(text, budget) {
	const offset = offsetPast(budget.tokens, text);
	if (offset !== void 0) {
		budget.tokens = 0;
		return {
			refusal: TOO_MANY_TOKENS,
			offset
		};
	}
	const parser = new Parser();
	const tokens = [];
	const tabByDocument = [];
	let documents = 0;
	const count = new TokenCount();
	for (const lexeme of new LenientLexer().lex(text)) {
		count.add(lexeme);
		if (lexeme[0] === "	") tabByDocument[documents] ??= strayTab(text, parser);
		for (const token of parser.next(lexeme)) {
			tokens.push(token);
			if (token.type === "document") documents++;
		}
		if (parser.stack.length > LIMITS.nesting + 2) return {
			refusal: TOO_DEEP,
			offset: parser.offset - 1
		};
	}
	budget.tokens -= count.total;
	tokens.push(...parser.end());
	const composer = new Composer({
		schema: "failsafe",
		resolveKnownTags: false,
		uniqueKeys: false,
		prettyErrors: false
	});
	return Array.from(composer.compose(tokens, true, text.length), ({ contents, range, errors }, index) => ({
		contents,
		start: range[0],
		end: range[2],
		error: errors.concat(tabByDocument[index] ?? []).filter(({ message }) => !TOLERATED.test(message)).sort((a, b) => a.pos[0] - b.pos[0])[0]
	}));
}
// src/formats/control.ts
const CONTROL = /[\0-\x1f\x7f-\x9f]/;
function hasControlCharacter(text) {
	return CONTROL.test(text);
}
// src/syntax/yaml/scalars.ts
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
// src/syntax/yaml/render.ts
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
// src/syntax/yaml/explain.ts
const KEY = String.raw`^[ \t-]{0,200}[\w./][\w./-]{0,200}`;
const TIGHT_COLON = new RegExp(`:(?<=${KEY}:)(?=[^\\s/])`);
const PLAIN_VALUE = new RegExp(`[@%\`,](?<=${KEY}: {1,50}.)\\S*(?=\\s*$|\\s+#)`);
const QUOTED_JSON = new RegExp(`"(?<=${KEY}: {1,50}")\\{".*\\}"`);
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
	{
		applies: (line) => /^ *\t/.test(line),
		grounds: "indentation",
		problem: "This line is indented with a tab, which YAML forbids.",
		help: "Indent with spaces."
	},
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
		help: "Quote the value, or give each key its own line."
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
		help: "Look for a missing colon or dash, or a value that needs more indentation."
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
function explain(error, text, documentStart, within) {
	const { file } = within;
	const lineAt = (offset) => ({
		file,
		...file.lineAround(Math.min(within.start + offset, within.end - 1))
	});
	const quoteAt = runawayQuote(text, documentStart, error);
	if (quoteAt !== void 0) return {
		kind: "yaml",
		place: lineAt(quoteAt),
		problem: "The quote that opens this value is not closed.",
		grounds: "entry"
	};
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
	if (!cause.fix) return explained;
	const [title, pattern, replace] = cause.fix;
	return {
		...explained,
		fix: {
			title,
			edits: [{
				...place,
				text: line.replace(pattern, replace)
			}]
		}
	};
}
// src/syntax/yaml/locate.ts
const TODO_COMMENT = /[ \t]+#[ \t]*(?:TODO|FIXME)\b:?[ \t]*(?:$|replace|change|fill|set|use|your)/imy;
const TYPING_TAG = /:(?:int|float|bool|null)$/;
var Locator = class {
	error;
	#options;
	#anchors = new Map();
	#size = 0;
	#deepest = 0;
	constructor(options) {
		this.#options = options;
	}
	locate(node, key, parent, depth = 0) {
		const sizeBefore = this.#size++;
		const deepestBefore = this.#deepest;
		this.#deepest = depth;
		const value = this.#valueOf(node, key, parent, depth);
		if (node.anchor) this.#anchors.set(node.anchor, {
			value,
			size: this.#size - sizeBefore,
			height: this.#deepest - depth
		});
		this.#deepest = Math.max(this.#deepest, deepestBefore);
		return value;
	}
	#valueOf(node, key, parent, depth) {
		const { file, template, offset, notation } = this.#options;
		const start = node.range[0] + offset;
		let end = node.range[1] + offset;
		while (end > start && template.masked.charCodeAt(end - 1) <= 32) end--;
		const site = {
			file,
			start,
			end,
			notation,
			key,
			parent,
			tag: node.tag
		};
		if (isAlias$1(node)) return this.#alias(node.source, site, depth);
		if (isScalar(node)) return this.#scalar(site, node.source, node.type === "PLAIN");
		let collection;
		if (isMap(node)) {
			collection = draftMap(site);
			for (const pair of node.items) this.#addPair(collection, pair.key, pair.value, depth + 1);
		} else {
			collection = draftList(site);
			for (const item of node.items) collection.members.push(this.locate(item, void 0, collection, depth + 1));
		}
		const last = collection.members.at(-1);
		if (!node.flow && last && !collection.isOpen) collection.end = last.end;
		return collection;
	}
	#scalar(site, text, isPlain) {
		const { file, dialect, findsPlaceholders } = this.#options;
		const { tag } = site;
		if (tag?.startsWith("!vault")) return unreadAt(site, text, "", "encrypted");
		TODO_COMMENT.lastIndex = site.end;
		if (findsPlaceholders && TODO_COMMENT.test(file.text)) return unreadAt(site, text, "");
		return (findsPlaceholders ? placeholderAt(site, text) : hasHole(text) && unreadAt(site, text, text)) || scalarAt(site, (tag ? TYPING_TAG.test(tag) : isPlain) ? resolvePlain(text, dialect) : text, text);
	}
	#addPair(map, keyNode, valueNode, depth) {
		const key = this.#keyOf(keyNode, depth);
		const member = valueNode ? this.locate(valueNode, key, map, depth) : scalarAt({
			file: map.file,
			start: key.end,
			end: key.end,
			notation: void 0,
			key,
			parent: map
		}, null, "");
		if (hasHole(key.name)) map.isOpen = true;
		else if (key.name === "<<") merge(map, member);
		else addMember(map, member);
	}
	#keyOf(node, depth) {
		const { file, offset } = this.#options;
		const start = node.range[0] + offset;
		const end = node.range[1] + offset;
		const value = node.anchor || !isScalar(node) ? this.locate(node, void 0, void 0, depth) : void 0;
		if (isScalar(node)) return {
			name: interned(node.source),
			start,
			end
		};
		if (value?.kind === "scalar") return {
			name: value.text,
			start,
			end
		};
		return {
			name: value?.kind === "unknown" ? value.spelling ?? "" : file.text.slice(start, end),
			start,
			end
		};
	}
	#alias(name, site, depth) {
		const { budget, template } = this.#options;
		const anchor = this.#anchors.get(name);
		if (!anchor) return this.#refuse(site, {
			kind: "yaml",
			problem: "A leading `*` makes this an alias, but no anchor of its name comes before it.",
			help: "Quote the value if it is text.",
			grounds: (template.gaps[0]?.start ?? 1e400) < site.start ? "file" : "line"
		});
		this.#size += anchor.size;
		budget.aliasedValues -= anchor.size;
		this.#deepest = depth + anchor.height;
		if (this.#deepest > LIMITS.nesting) return this.#refuse(site, {
			kind: "limit",
			problem: TOO_DEEP
		});
		if (budget.aliasedValues < 0) return this.#refuse(site, {
			kind: "limit",
			problem: TOO_MANY_ALIASED
		});
		const { start, end, key, parent } = site;
		return {
			...anchor.value,
			start,
			end,
			key,
			parent
		};
	}
	#refuse(site, error) {
		const place = unknownAt(site);
		this.error ??= {
			...error,
			place
		};
		return place;
	}
};
function merge(map, merged) {
	map.members.push(merged);
	for (const source of merged.kind === "list" ? merged.members : [merged]) {
		if (source.kind !== "map" || source.isOpen) map.isOpen = true;
		if (source.kind !== "map") continue;
		for (const [name, value] of source.entries) if (!map.entries.has(name)) map.entries.set(name, value);
	}
}
// src/syntax/commas.ts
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
// src/syntax/yaml/anchors.ts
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
// src/syntax/template-lines.ts
function swallowsLineBreak(file, offset) {
	const line = file.slice(file.lineAround(offset)).trim();
	return /(?:%|-\}|~)\}$/.test(line) && !/^(?:\{%[^%]*%|\{\{[^{}]*\}|%\{[^{}]*)\}$/.test(line);
}
// src/syntax/yaml/layout.ts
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
		...span,
		column,
		kind: seen.startsWith("#") ? "comment" : "text"
	};
	if (column < 0 || !gapOn(span, template)) return {
		...span,
		column,
		kind: column < 0 ? "blank" : "tag"
	};
	const [, breaksLine, width] = /\b(n?)indent[ (]+(?:width=)?(\d+)/.exec(written) ?? [];
	return {
		...span,
		kind: "expression",
		column: width && (breaksLine || !column) ? Number(width) : column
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
// src/syntax/yaml/comments.ts
function gist(line) {
	return line.replace(/^[\s-]+|["']/g, "").trim();
}
function textsOf$1(value) {
	const { file, key, start, end } = value;
	const own = "members" in value && !isAlias(value) ? value.members.flatMap(textsOf$1) : [{
		start: isBlockScalar(value) ? file.lineAround(start).end : start,
		end
	}];
	return key ? [key, ...own] : own;
}
function commentsIn({ start, end }, value, { masked }) {
	const { file } = value;
	const text = masked.slice(start, end);
	if (!text.includes("#")) return [];
	const texts = textsOf$1(value).sort((a, b) => a.start - b.start);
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
// src/syntax/yaml/insert.ts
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
// src/syntax/yaml/remove.ts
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
	if (!parent) return void 0;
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
// src/syntax/yaml/move.ts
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
// src/syntax/yaml/notation.ts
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
// src/syntax/yaml/read.ts
const CONTROL_CHARACTER = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]/;
function isVaulted(text) {
	return text.startsWith("$ANSIBLE_VAULT;");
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
	const { dialect, within, embeddedIn, isLiteral, template = maskTemplate(file.text) } = options;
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
		...unread(),
		roots: [unknownAt({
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
	const notation = yamlNotation(template);
	const findsPlaceholders = !isLiteral;
	for (const { contents, error, start, end } of documents) {
		const locator = new Locator({
			file,
			template,
			offset: place.start,
			dialect,
			notation,
			findsPlaceholders,
			budget
		});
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
// src/syntax/change.ts
function partIn(collection, branch) {
	if (!branch || branch.repeats) return collection;
	const isInside = ({ start, end }) => branch.start <= start && end <= branch.end;
	const members = collection.members.filter((member) => member.notation && isInside(member.key ?? member));
	const last = members.at(-1);
	return last && !isInside(collection) ? {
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
// src/model/fixes.ts
function setTo(field, value) {
	return fix(`${field.isAbsent ? `Set ${field.label}` : "Change"} to ${quote(value)}`, set(field, value));
}
function renameTo(field, name) {
	return fix(`Rename to ${quote(name)}`, rename(field, name));
}
function removalOf(field) {
	return fix(`Remove ${field.label}`, remove(field));
}
// src/engine/config/field-reader.ts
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
// src/engine/config/shapes.ts
function setting(shape, description) {
	return {
		...shape,
		schema: {
			description,
			...shape.schema
		}
	};
}
function required(shape, description) {
	return {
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
// src/engine/config/keys.ts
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
const CONFIG_SHAPE = mapOf$1({
	...SECTION,
	ignore: setting(TEXTS, "Files and folders to leave alone, as globs from the top of the repository."),
	variables: setting(TEXTS, "The team's own inventory variables, as globs."),
	overrides: setting(listOf(mapOf$1(OVERRIDE, "An override")), "Settings for some paths. Later entries win.")
}, "The file");
// src/engine/config/read.ts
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
		...values,
		sections: [values, ...values.overrides],
		diagnostics: [...errors.map((error) => diagnosticAt(config_default, error.place, messageOf(error))), ...reader.diagnostics]
	};
}
// src/engine/config/misnamed.ts
const NEAR_NAMES = [
	".shiftlint.yaml",
	".shiftlintrc",
	"shiftlint.yml",
	"shiftlint.yaml"
];
function misnamedConfigIn(contents) {
	const file = Array.from(contents, ([path, content]) => sourceOf(path, content)).find((each) => each.path.startsWith(".") || each.text.trim() && !readConfig(each).diagnostics.length);
	if (!file) return void 0;
	return diagnosticAt(config_default, {
		file,
		...file.lineAround(0)
	}, `${quote(file.path)} is not read as the config.`, {
		severity: "warning",
		consequence: "None of its settings applies.",
		help: `Rename it to ${quote(CONFIG_PATH)}.`
	});
}
// src/engine/config/target.ts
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
			...each,
			by: `an override in ${quote(configPath)}`
		})),
		{
			release: options.release ? [options.release] : [],
			method: options.method,
			by: "the command line or workflow"
		},
		...sections.filter(({ paths }) => !paths).map((each) => ({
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
// src/engine/config/settings.ts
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
		...readConfig(configFile),
		...misnamed && { diagnostics: [misnamed] }
	};
	const matchers = await Promise.all(config.sections.map(scopeOf$2));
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
// src/model/family.ts
function ofKind(claims, ...kinds) {
	return claims.filter(({ kind }) => kinds.includes(kind));
}
// src/support/paths.ts
function nameOf$1(path) {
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
// src/support/template-names.ts
const TEMPLATE_SUFFIX = /\.(?:j2|jinja2?|tpl|tftpl|tmpl|template)$/;
function renderedName(name) {
	return name.replace(TEMPLATE_SUFFIX, "");
}
// src/families/ansible/paths.ts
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
	return SYSCONFIG_NAME.test(nameOf$1(path));
}
function isNamedAsInventory(path) {
	return /^(?:hosts|inventory)(?:\.(?:ini|ya?ml))?$/.test(renderedName(nameOf$1(path)));
}
function mayBeSatellite$1(path) {
	if (VARS_FOLDER.test(path)) return !/\.(?:md|swp)$/i.test(path);
	return isNamedAsSysconfig(path) || nameOf$1(path).includes("master-config");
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
		return INVENTORY_FOLDERS.includes(nameOf$1(folder)) ? parentOf(folder) : folder;
	}), ...ofKind(claims, "vars").flatMap(({ file }) => varsHomeOf(file.path) ?? [])];
}
// src/families/ansible/link.ts
function filledSections({ file }) {
	return Array.from(file.text.matchAll(/^(\[[^\]\n]+\]).*\n(?:[ \t\r]*(?:[#;].*)?\n){0,200}[ \t]*[^\s#;[]/gm), ([, heading]) => heading);
}
function inventoriesAmong(files, hasOurVars) {
	const candidates = ofKind(files, "inventory", "inventory-part");
	const whole = hasOurVars && !ofKind(files, "inventory").length ? candidates : ofKind(files, "inventory");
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
		const own = inventoriesAmong(neighbours, hasOurVars(varsByHome.get(folder)));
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
// src/syntax/opening.ts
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
// src/syntax/yaml/top-keys.ts
function topKeysOf(masked) {
	const first = /^([ \t]*)([^\s#%].?)/m.exec(masked.replace(/^[^\S\r\n\u2028\u2029]*---.*/m, ""));
	if (!first || /^-\s?$/.test(first[2])) return new Map();
	const pattern = first[2].startsWith("{") ? /["']?\b(\w{1,40})["']?\s*:\s*["']?([\w./-]*)/g : new RegExp(`^ {0,${first[1].length}}["']?(\\w+)["']? *: *["']?([\\w./-]*)`, "gm");
	const keys = new Map();
	for (const [, key, value] of masked.matchAll(pattern)) if (!keys.has(key.toLowerCase())) keys.set(key.toLowerCase(), value);
	return keys;
}
// src/families/ansible/recognise.ts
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
	if (has("OSEv3", "OSEV3", "osev3")) return "inventory";
	if ((has("new_workers") || has("workers") && masked.includes("openshift_kubeconfig_path")) && !has("masters")) return masked.includes("openshift_") ? "inventory" : void 0;
	const servesOtherAutomation = has("workers", "bootstrap");
	if (has("nodes", "masters", "new_nodes") && !servesOtherAutomation && setsInstallerVariable(masked)) return "inventory";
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
	return (nameOf$1(path).includes("provision") ? count > 0 : count >= TELLING_COUNT && /^openshift_(?:deployment_type|aws_(?:clusterid|base_ami|ami))/m.test(masked)) && !isInsideRole(path) ? "provisioning-vars" : void 0;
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
function mayBeIni(masked, path) {
	if (opensAsIni(masked) && !opensAsYaml(masked)) return true;
	return (/hosts|inventory/i.test(nameOf$1(path)) && !path.endsWith(".txt") || opensAsIni(masked)) && /^\[/m.test(masked);
}
function recogniseAfresh({ path, text }) {
	if (varsHomeOf(path) !== void 0) return isScript(text) ? void 0 : recogniseVars(text, path);
	if (isVaulted(text) || !(MARKS$2.test(text) || isNamedAsSysconfig(path)) || isScript(text)) return void 0;
	if (isSysconfig(text, path)) return "sysconfig";
	const { masked } = maskTemplate(text);
	return (opensAsYaml(masked) ? recogniseYaml$1(masked, path) : void 0) ?? (mayBeIni(masked, path) ? recogniseIniInventory(masked) : void 0);
}
function recognise$2(specimen) {
	const { formerKind, text } = specimen;
	const kind = recogniseAfresh(specimen);
	return formerKind === "vars" && kind === "foreign-vars" || formerKind === "inventory" && kind === "inventory-part" || formerKind === "provisioning-vars" && !kind && countOf$1(PROVISIONING_VARIABLE, text) > 0 ? formerKind : kind;
}
// src/families/ansible/family.ts
const ansible = {
	marks: MARKS$2,
	isKnownPath: mayBeSatellite$1,
	recognise: recognise$2,
	kindByName: (path) => isNamedAsInventory(path) ? "inventory" : void 0,
	isRetired: (specimen) => specimen.formerKind === "foreign-vars" || recognise$2(specimen) !== void 0,
	mayBeSatellite: mayBeSatellite$1,
	homesOf,
	territoriesOf,
	link: link$1,
	loader: async () => (await Promise.resolve().then(() => require("./ansible.js")).then((n) => n.loader_exports)).LOADER
};
// src/families/install/link.ts
function variantOf({ file }) {
	return renderedName(nameOf$1(file.path)).replace(/(?:install|agent)[-_]?config|\.(?:ya?ml|j2|tpl|template)\b|[-_.]/gi, "");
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
		return byVariant.get(variantOf(agent)) ?? byName.get(clusterNameOf(agent)) ?? byVariant.get("") ?? [];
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
// src/families/install/recognise.ts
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
	return /^((?:install|agent)-config)(?:\.ya?ml)?$/.exec(renderedName(nameOf$1(path)))?.[1];
}
function kindByName(path) {
	return /^((?:install|agent)-config).*\.ya?ml/.exec(nameOf$1(path))?.[1];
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
	return (NAMED_ENTRY.test(masked) || masked.includes("baseDomain") && /pullSecret|controlPlane/.test(masked)) && /\b(?:(?:string|encrypted|binary)?[dD]ata)["']?:|^kind: *(?:Secret|ConfigMap)\b/m.test(masked);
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
	return isBeyondDoubt(topKeysOf(rest)) ? "install-config" : topKeysOf(rest).has("rendezvousip") ? "agent-config" : void 0;
}
function recogniseText(text, path) {
	const [name, named] = [nameOf$1(path), kindByName(path)];
	if (kindByOwnName(path) && named ? hasShebang(text) : isScript(text)) return void 0;
	const { masked } = maskTemplate(text);
	if (!named && !opensAsYaml(masked)) return recogniseAfterFirstLine(masked, name);
	return recogniseYaml(masked, name) ?? (named && recogniseSlipped(masked, named)) ?? (RELEASE_HINT.test(text) ? "release-hint" : void 0);
}
function recognise$1({ path, text, isPartial }) {
	const named = kindByName(path);
	if (!named && /(?:^|\/)(?:group|host)_vars\//.test(path)) return void 0;
	if (isVaulted(text)) return nameOf$1(path).includes("install-config") ? "install-config" : void 0;
	if (named && kindByOwnName(path) && isBlank(text)) return named;
	return (MARKS$1.test(text) ? recogniseText(text, path) : void 0) ?? (isPartial ? named : void 0);
}
function isRetired$1({ text, formerKind }) {
	return formerKind === "embedded" && /^kind: *\w/m.test(text) && !/install-config\.ya?ml *:|baseDomain/i.test(text.replace(/^ +baseDomain.*/gm, ""));
}
// src/families/install/family.ts
const install = {
	marks: MARKS$1,
	isKnownPath: (path) => kindByName(path) !== void 0,
	recognise: recognise$1,
	kindByName,
	isRetired: isRetired$1,
	mayBeSatellite: () => false,
	homesOf: (path) => [parentOf(path)],
	territoriesOf: () => [],
	link,
	loader: async () => (await Promise.resolve().then(() => require("./install.js")).then((n) => n.loader_exports)).LOADER
};
// src/families/manifests/facts/kinds.ts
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
// src/families/manifests/recognise.ts
const OUR_GROUPS = [...new Set(Object.values(GROUPS))];
const OUR_HEADING = new RegExp(`kind["']? *: *["']?(?:${KINDS$1.join("|")})\\b|(?:${OUR_GROUPS.join("|").replaceAll(".", "\\.")})/v\\d`, "i");
const COMPANION_HEADING = /^kind: *["']?(?:Secret|ConfigMap)\b/m;
const MARKS = new RegExp(`${OUR_HEADING.source}|${COMPANION_HEADING.source}`, "im");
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
	return /(?:^|\/)cluster-manifests\/[^/]+$/.test(path) ? AGENT_FILES.get(renderedName(nameOf$1(path))) : void 0;
}
function isKustomization(path) {
	return /(?:^|\/)(?:kustomization\.ya?ml|Kustomization)$/.test(path);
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
function recognise({ path, text }) {
	if (isKustomization(path)) return "kustomization";
	const named = agentKindOf(path);
	const kinds = named && /^spec:/m.test(text) ? [named] : kindsInFile(text);
	if (!kinds.length) return COMPANION_HEADING.test(text) ? "companion" : void 0;
	if (kinds.includes("ClusterImageSet")) return "image-set";
	return kinds.every((kind) => kind === "ClusterInstance" || kind === "SiteConfig") ? "site" : "manifest";
}
function isRetired({ text }) {
	return /^kind: *\w/m.test(text) && !OUR_HEADING.test(text);
}
// src/families/index.ts
const FAMILIES$1 = [
	{
		marks: MARKS,
		isKnownPath: (path) => isKustomization(path) || agentKindOf(path) !== void 0,
		recognise,
		kindByName: () => void 0,
		isRetired,
		mayBeSatellite: () => false,
		homesOf: (path) => [parentOf(path)],
		territoriesOf: () => [],
		async link(claims) {
			return claims.some(({ kind }) => kind !== "kustomization" && kind !== "companion") ? (await Promise.resolve().then(() => require("./manifests.js")).then((n) => n.link_exports)).link(claims) : [];
		},
		loader: async () => (await Promise.resolve().then(() => require("./manifests.js")).then((n) => n.loader_exports)).LOADER
	},
	install,
	ansible
];
// src/rules/file/syntax/unrecognised.ts
var unrecognised_default = {
	id: "syntax/unrecognised",
	severity: "error"
};
// src/engine/judge/crash.ts
function crashAt(file, what, error) {
	const { name, stack = "" } = error instanceof Error ? error : new Error();
	const origin = /^ {4}at .*?([\w.-]+:\d+:\d+)\)?$/m.exec(stack)?.[1] ?? "an unknown place";
	return diagnosticAt(crash_default, {
		file,
		...file.lineAround(0)
	}, `${what} failed with ${quote(name)} at ${quote(origin)}.`, {
		consequence: "This is a fault in shiftlint, and the cluster was not checked in full.",
		help: "Please report it.",
		subject: what
	});
}
// src/engine/discover/suffixes.ts
const FOREIGN_SUFFIXES = new Set(`md markdown adoc asciidoc rst html htm xml css scss svg pdf doc docx odt ppt pptx xls xlsx csv tsv log patch
  diff rej lock sum mod sh bash zsh ps1 bat py pyc ipynb rb pl go rs c h cc cpp hpp cs java kt scala groovy
  gradle js mjs cjs jsx ts tsx vue php lua sql proto tf tfvars tfstate hcl toml properties spec service ign bu
  map snap retry swp pem crt cer key pub csr der p12 jks png jpg jpeg gif ico webp bmp mp3 mp4 mov woff woff2 ttf
  eot otf zip gz tgz bz2 xz zst tar jar war rpm deb iso img qcow2 ova bin exe dll so o a class wasm db`.split(/\s+/));
function mayBeOursBySuffix(path) {
	const name = renderedName(nameOf$1(path).toLowerCase());
	const suffix = /\.(\w+)$/.exec(name)?.[1] ?? "";
	return suffix === "json" ? /(?:install|agent).?config|inventory|hosts/.test(name) : !FOREIGN_SUFFIXES.has(suffix);
}
// src/engine/discover/survey.ts
const ANY_MARK = new RegExp(FAMILIES$1.map(({ marks }) => marks.source).join("|"), "im");
const READ_BATCH = 2e3;
function mayBeSatellite(path) {
	return FAMILIES$1.some((family) => family.mayBeSatellite(path));
}
function isWorthReading(path) {
	return mayBeOursBySuffix(path) || FAMILIES$1.some((family) => family.isKnownPath(path) && family.mayBeSatellite(path));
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
	#claims = new Map(FAMILIES$1.map((family) => [family, new Map()]));
	#seen = new Set();
	#listed = new Set();
	#onRead;
	constructor(snapshot, { onRead }) {
		this.snapshot = snapshot;
		this.#onRead = onRead;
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
		const fresh = paths.filter((path) => !this.#seen.has(path) && this.#seen.add(path) && isWorthReading(path));
		for (let from = 0; from < fresh.length; from += READ_BATCH) for (const [path, content] of await this.snapshot.read(fresh.slice(from, from + READ_BATCH))) {
			this.#onRead?.(content.text.length);
			if (!ANY_MARK.test(content.text) && !FAMILIES$1.some((family) => family.isKnownPath(path))) continue;
			const file = sourceOf(path, content);
			for (const family of FAMILIES$1) this.recognise(family, file);
		}
	}
	async neighboursOf(paths) {
		const folders = [...this.#claims].flatMap(([family, claims]) => paths.flatMap((path) => family.homesOf(path, claims.get(path)?.kind))).filter((folder) => !this.#listed.has(folder) && this.#listed.add(folder));
		return (await Promise.all(folders.map((folder) => this.snapshot.list(folder)))).flat();
	}
	async grow(paths) {
		await this.read([...paths, ...await this.neighboursOf(paths)]);
		const territories = new Set([...this.#claims].flatMap(([family, claims]) => family.territoriesOf([...claims.values()])));
		const tops = [...territories].filter((folder) => !foldersAbove(folder).some((above) => territories.has(above)));
		const satellites = (await Promise.all(tops.map((top) => this.snapshot.walk(top)))).flat().filter(mayBeSatellite);
		await this.read([...satellites, ...await this.neighboursOf(satellites)]);
	}
	async link() {
		const linked = [...this.#claims].map(async ([family, claims]) => {
			const sorted = [...claims.values()].sort(inOrderOf(({ file }) => file.path));
			return (await family.link(sorted)).map((unit) => ({
				...unit,
				family
			}));
		});
		return (await Promise.all(linked)).flat();
	}
};
// src/engine/discover/named-files.ts
async function reportEmptyFiles(paths, snapshot, inspector) {
	for (const family of FAMILIES$1) for (const [path, content] of await snapshot.read(paths.filter((each) => family.kindByName(each)))) {
		const file = sourceOf(path, content);
		if (!isBlank(specimenOf(file).text) || file.saved.failure && inspector.files.has(path)) continue;
		const place = {
			file,
			...file.lineAround(0)
		};
		const problem = `The file was named to be checked, but ${file.saved.failure ?? "it is empty"}.`;
		await inspector.object(family, family.kindByName(path), {
			rule: unrecognised_default,
			place,
			problem
		});
	}
}
// src/engine/discover/selection.ts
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
// src/rules/file/shiftlint/suppression.ts
var suppression_default = {
	id: "shiftlint/suppression",
	severity: "warning"
};
// src/engine/config/suppression.ts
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
		if (!isJudged) this.#unjudged.add(file);
		if (this.#byFile.has(file)) return;
		const byTarget = groupBy(suppressionsIn(file).filter((each) => !this.#disregarded.has(addressOf(each))), ({ rule, line }) => `${rule} ${line}`);
		this.#byFile.set(file, byTarget);
	}
	get all() {
		return [...this.#byFile.values()].flatMap((byTarget) => [...byTarget.values()].flat());
	}
	silences({ rule, place: { file, start }, keyStart, topic, substance, owners }) {
		const byTarget = this.#byFile.get(file);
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
		return [...this.#byFile.get(file)?.values() ?? []].flat().some((suppression) => suppression.rule === rule && suppression.silenced.size > 0);
	}
	unused() {
		return this.all.filter(({ silenced, place }) => !silenced.size && !this.#unjudged.has(place.file)).map(({ place, rule }) => {
			const meant = nearest(rule, RULE_IDS);
			const [reason, help] = RULE_IDS.some((id) => id === rule) ? [`${quote(rule)} has no finding on the line that it stands above or on`, "Remove or move it."] : [`there is no rule ${quote(rule)}`, meant && `Did you mean ${quote(meant)}?`];
			return diagnosticAt(suppression_default, place, `This comment silences nothing, as ${reason}.`, {
				help,
				subject: rule
			});
		});
	}
};
// src/secrets/likeliest.ts
const LETTERS_PER_SLIP = 4;
const MOST_SLIPS = 2;
const SHORTEST_STEM = 3;
function surplusLetters(word, other, counts) {
	counts.fill(0);
	for (let at = 0; at < other.length; at++) counts[other.charCodeAt(at) % counts.length]++;
	let surplus = 0;
	for (let at = 0; at < word.length; at++) if (counts[word.charCodeAt(at) % counts.length]-- <= 0) surplus++;
	return surplus;
}
function misspelt(name, table) {
	const typed = squeezed(name);
	const counts = new Int16Array(32);
	let fewest = Math.min(Math.floor(name.length / LETTERS_PER_SLIP), MOST_SLIPS);
	let keys = [];
	for (const [known, key] of table) {
		if (Math.abs(known.length - typed.length) > fewest || surplusLetters(typed, known, counts) > fewest) continue;
		const { steps } = (0, import_damerau_levenshtein.default)(typed, known);
		if (steps * LETTERS_PER_SLIP > known.length + 1) continue;
		if (steps < fewest) [keys, fewest] = [[key], steps];
		else if (steps === fewest) keys.push(key);
	}
	return keys;
}
function sharesStem(a, b) {
	return a === b || Math.min(a.length, b.length) >= SHORTEST_STEM && (a.startsWith(b) || b.startsWith(a));
}
function reworded(name, table) {
	const all = wordsOf(name);
	if (all.length < 2) return [];
	const words = all.length > 3 ? all.slice(1) : all;
	const stems = words.map((word) => word.slice(0, SHORTEST_STEM));
	const keys = [];
	for (const [known, key] of table) {
		if (!stems.every((stem) => known.includes(stem))) continue;
		const others = wordsOf(key.name);
		if ((others.length === all.length || all.length > 2 && others.length === all.length + 1) && words.every((word) => others.some((other) => sharesStem(word, other)))) keys.push(key);
	}
	return keys;
}
function likeliest(name, table) {
	const keys = misspelt(name, table);
	return keys.length ? keys : reworded(name, table);
}
// src/secrets/vocabulary.ts
const ACCESSES = [
	"secret",
	"sealed",
	"closed",
	"public",
	"open"
];
var Vocabulary = class {
	top;
	hasHostLines;
	#table;
	constructor({ keys = () => [], top = "closed", hasHostLines = false }) {
		this.top = top;
		this.hasHostLines = hasHostLines;
		this.#table = lazy(() => {
			const table = new Map();
			for (const [access, names] of keys()) for (const name of names) table.set(squeezed(name), {
				name,
				access: isShown(access) && isSecretName(name) ? "secret" : access
			});
			return table;
		});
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
// src/engine/config/vocabulary.ts
const CONFIG_VOCABULARY = new Vocabulary({ top: "open" });
// src/engine/judge/harm.ts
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
// src/engine/judge/fixes.ts
const MOST_TRIALS = 16;
function proposalOf(diagnostic) {
	const { file } = diagnostic.place;
	if (!isEditable(file)) return [];
	const home = homeOf(diagnostic);
	const whole = editsOf(diagnostic.fix?.changes ?? [], home);
	if (!whole || whole.some((edit) => edit.file !== file) || harmsTemplate(whole, home)) return [];
	const edits = whole.map(trimmed).filter(({ start, end, text }) => end > start || text);
	return edits.length ? [{
		diagnostic,
		edits: inOrder(edits)
	}] : [];
}
function conditionalKeyOf({ diagnostic, edits }) {
	return homeOf(diagnostic) && edits.every(({ start, end }) => start === end) ? /^\s*(\w+)[:=]/.exec(edits[0].text)?.[1] : void 0;
}
function withoutRivals(proposals) {
	const conditionOf = ({ diagnostic }) => firstArmOf(homeOf(diagnostic), diagnostic.place.file).start;
	const rivals = new Set([...groupBy(proposals, conditionalKeyOf)].flatMap(([key, alike]) => key && new Set(alike.map(conditionOf)).size > 1 ? alike : []));
	return proposals.filter((proposal) => !rivals.has(proposal));
}
function byFile(proposals) {
	return groupBy(proposals, ({ diagnostic }) => diagnostic.place.file);
}
function editedFiles(proposals) {
	const edit = (file, own) => file.withText(applyEdits(file.text, combine(own).edits));
	const edited = new Map(Array.from(byFile(proposals), ([file, own]) => [file, edit(file, own)]));
	return (file) => edited.get(file) ?? file;
}
function tally$1(diagnostics, keyOf) {
	const groups = groupBy(diagnostics, keyOf);
	return (diagnostic) => groups.get(keyOf(diagnostic))?.length ?? 0;
}
const ruleAndFile = ({ rule, place }) => `${rule.id}\n${place.file.path}`;
const ruleAndTopic = (diagnostic) => `${ruleAndFile(diagnostic)}\n${diagnostic.topic}`;
const errorsAmong = (diagnostics) => diagnostics.filter(({ peak }) => peak === "error");
async function outcomeOf(proposals, before, recheck) {
	const { diagnostics: after } = await recheck(editedFiles(proposals));
	const fixed = new Set(proposals.map(({ diagnostic }) => diagnostic));
	const expected = before.filter((diagnostic) => !fixed.has(diagnostic));
	const [countExpected, countAfter] = [tally$1(expected, ruleAndTopic), tally$1(after, ruleAndTopic)];
	const errorsExpected = tally$1(errorsAmong(expected), ruleAndFile);
	const errorsAfter = tally$1(errorsAmong(after), ruleAndFile);
	return {
		staying: new Set(proposals.filter(({ diagnostic }) => countAfter(diagnostic) > countExpected(diagnostic))),
		bringsError: errorsAmong(after).some((diagnostic) => errorsAfter(diagnostic) > errorsExpected(diagnostic))
	};
}
async function checkedFixes(all, wanted, recheck) {
	let accepted = [];
	let trials = 0;
	async function attempt(proposals) {
		if (!proposals.length || ++trials > MOST_TRIALS) return;
		const together = [...accepted, ...proposals];
		const { staying, bringsError } = await outcomeOf(together, all, recheck);
		if (!staying.size && !bringsError) accepted = together;
		else if (proposals.length > 1) {
			const suspects = proposals.filter((proposal) => staying.has(proposal));
			const parts = suspects.length && suspects.length < proposals.length ? [proposals.filter((proposal) => !staying.has(proposal)), suspects] : [proposals.slice(0, proposals.length >> 1), proposals.slice(proposals.length >> 1)];
			for (const part of parts) await attempt(part);
		}
	}
	await attempt([...byFile(wanted.flatMap(proposalOf)).values()].flatMap((own) => combine(withoutRivals(own)).taken));
	return new Map(accepted.map(({ diagnostic, edits }) => [diagnostic, edits]));
}
// src/engine/judge/causes.ts
function withoutEchoes(diagnostics) {
	if (!diagnostics.some(({ rule }) => rule.yieldsTo)) return diagnostics;
	const lineKey = (id, { file, start }) => `${id}\n${file.path}\n${file.positionAt(start).line}`;
	const byLine = new Map(diagnostics.map((diagnostic) => [lineKey(diagnostic.rule.id, diagnostic.place), diagnostic]));
	const kept = new Map(diagnostics.map((diagnostic) => [diagnostic, diagnostic]));
	for (const echo of diagnostics) {
		const cause = echo.rule.yieldsTo?.map((id) => byLine.get(lineKey(id, echo.place))).find((each) => each && kept.has(each));
		if (!cause) continue;
		const { severity, peak } = kept.get(echo);
		kept.delete(echo);
		if (rank(severity) > rank(kept.get(cause).severity)) kept.set(cause, {
			...cause,
			severity,
			peak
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
		const consequence = [effect.problem, effect.consequence].filter(Boolean).join(" ");
		return {
			...diagnostic,
			severity,
			peak,
			consequence,
			help,
			hedge
		};
	});
}
function byCause(diagnostics) {
	return withoutEchoes(withoutEffects(diagnostics));
}
// src/rules/file/secret/common/committed.ts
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
function isWholeKey(body) {
	return !/\.\.\.|[xX]{8}|[^\w+/=\s\\:,#-]/.test(body) && body.replace(/\s|\\n/g, "").length >= SHORTEST_KEY;
}
function kindOfLogin(base64) {
	if (maskPlaceholderWords(base64, void 0) !== base64) return void 0;
	const [, user, token] = /^([!-9;-~]+):([!-~]+)$/.exec(decoded(base64).trim()) ?? [];
	if (!token || /example|fake|dummy|test/i.test(user) || !looksReal(token.slice(0, SHORTEST_TOKEN))) return void 0;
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
	return looksReal(maskPlaceholderWords(password, name)) ? "password" : void 0;
}
const allCommittedIn = memoizedLatest(({ file, template }) => {
	const lines = new Set();
	return findSecrets(template.masked).flatMap((secret) => {
		const line = file.lineAround(secret.start);
		const isInComment = /^\s*[#;]/.test(file.text.slice(line.start, Math.min(secret.start, line.start + 200)));
		const kind = kindOf(secret, template.masked.slice(secret.start, secret.end), isInComment);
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
// src/rules/file/secret/password.ts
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
// src/rules/file/secret/private-key.ts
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
// src/rules/file/secret/pull-secret.ts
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
// src/syntax/template/excuse.ts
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
// src/rules/file/syntax/common/errors.ts
function errorsOfKind(kind) {
	return (parsed, report) => {
		for (const error of parsed.errors) {
			if (error.kind !== kind || isExcused(error, parsed)) continue;
			const { place, problem, consequence, help, fix: repair } = error;
			report(place, problem, {
				consequence,
				help,
				fix: repair && fix(repair.title, () => repair.edits),
				subject: messageOf(error)
			});
		}
	};
}
// src/rules/file/syntax/conflict-marker.ts
var conflict_marker_default = {
	id: "syntax/conflict-marker",
	severity: "error",
	check: errorsOfKind("conflict-marker")
};
// src/syntax/saved-form.ts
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
	const place = {
		file,
		...file.lineAround(0)
	};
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
		...refusal,
		problem: `The file is UTF-16 without a byte-order mark, or UTF-32, ${unread}.`
	};
	if (encoding && reader !== "yaml") return {
		...refusal,
		problem: `The file is saved as UTF-16, ${unread}.`
	};
	if (!flaw || reader === "ini" || reader === "sysconfig") return void 0;
	return {
		...refusal,
		place: invalidBytesIn(file)[0] ?? place,
		problem: encoding ? "This line holds bytes that are not valid UTF-16." : NOT_UTF_8,
		consequence: "YAML allows none, even in a comment."
	};
}
// src/rules/file/syntax/encoding.ts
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
// src/rules/file/syntax/ini.ts
var ini_default = {
	id: "syntax/ini",
	severity: "error",
	check: errorsOfKind("ini")
};
// src/rules/file/syntax/limit.ts
var limit_default = {
	id: "syntax/limit",
	severity: "error",
	check: errorsOfKind("limit")
};
// src/rules/file/syntax/skipped-template.ts
var skipped_template_default = {
	id: "syntax/skipped-template",
	severity: "warning",
	check(parsed, report) {
		const error = parsed.errors.find((each) => isExcused(each, parsed));
		if (!error) return;
		report(error.place, "The template does not parse with its tags masked, so it was skipped.", { help: messageOf(error) });
	}
};
// src/syntax/template/balance.ts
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
function unmatchedTag(text) {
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
}
// src/rules/file/index.ts
var file_default = [
	password_default,
	private_key_default,
	pull_secret_default,
	conflict_marker_default,
	encoding_default,
	ini_default,
	limit_default,
	skipped_template_default,
	{
		id: "syntax/template-block",
		severity: "error",
		check({ file, template }, report) {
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
	},
	{
		id: "syntax/yaml",
		severity: "error",
		check: errorsOfKind("yaml")
	}
];
// src/model/host.ts
const NODE_ROLES = [
	"master",
	"arbiter",
	"worker"
];
const HOST_KINDS = [
	"discovered",
	"provisioned",
	"cloned"
];
// src/model/refusal.ts
const REFUSALS = {
	installer: "The installer stops on this.",
	agent: "The agent-based installer stops on this.",
	assisted: "The assisted service refuses this, so the install never starts.",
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
function refuserOf(subject, refusedBy, target) {
	return CONSUMERS.find((consumer) => {
		const releases = refusedBy[consumer];
		return releases && isReadBy(subject, consumer, target) && (releases === "all" || target.isRelease(releases));
	});
}
function resolved({ refusedBy, ...details }, subject, target) {
	if (!refusedBy) return details;
	const refuser = refuserOf(subject, refusedBy, target);
	if (refuser) return {
		...details,
		severity: "error",
		consequence: REFUSALS[refuser]
	};
	return details.consequence ? {
		...details,
		severity: details.severity ?? "warning"
	} : void 0;
}
function withRefusals(...checks) {
	return (subject, context) => {
		const shared = {
			...context,
			report(field, problem, stated = {}) {
				const details = resolved(stated, subject, context.target);
				if (details) context.report(field, problem, details);
			}
		};
		for (const check of checks) check(subject, shared);
	};
}
// src/model/spelling.ts
function spellingOf({ value, text }) {
	return value?.kind === "unknown" ? value.spelling : text;
}
function isSurelyWrong(field, nearChoice) {
	return !field.isUnknown || nearChoice !== void 0 && squeezed(nearChoice) === squeezed(spellingOf(field) ?? "");
}
// src/model/table/row.ts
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
// src/model/table/demands.ts
const MOST_CHOICES_LISTED = 12;
function folded(text, row) {
	return row.ignoreCase ? String(text).toLowerCase() : String(text);
}
function isAmong(text, choices, row) {
	return choices.includes(text) || choices.some((choice) => folded(choice, row) === folded(text, row));
}
function numberOf$1({ number, text }) {
	return number ?? (text === void 0 ? NaN : Number(text));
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
		fix: setTo(field, meant)
	};
	const listed = quoteAll(choices.slice(0, MOST_CHOICES_LISTED));
	return { text: `is ${shown}, but must be ${choices.length > MOST_CHOICES_LISTED ? "a value such as " : ""}${listed}` };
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
	return { text: `is ${field.shown}, which only OpenShift ${knownIn.join(", ")} knows` };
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
const JUDGES = {
	required: () => false,
	forbidden: () => ({
		text: "must not be set",
		onKey: true
	}),
	is: (kind, { field }) => field.value?.kind !== (kind === "list" ? "list" : "map") && { text: `must be a ${kind}` },
	listOfText,
	oneOf,
	oneOfByRelease,
	noneOf: (choices, { field, row }) => field.text !== void 0 && isAmong(field.text, choices, row) && { text: `must not be ${field.shown}` },
	format: ({ test, expected, repair }, { field }) => {
		if (field.text === void 0 || test(field.text)) return false;
		const repaired = repair?.(field.text);
		const offer = repaired !== void 0 && test(repaired) ? setTo(field, repaired) : void 0;
		return {
			text: `is ${field.shown}, but must be ${expected}`,
			fix: offer
		};
	},
	keyFormat: ({ test, expected }, { field: { name } }) => !hasHole(name) && !test(name) && {
		text: `is refused as a key, which must be ${expected}`,
		onKey: true
	},
	min: (min, { field }) => numberOf$1(field) < min && { text: `is ${field.shown}, but must be at least ${min}` },
	max: (max, { field }) => numberOf$1(field) > max && { text: `is ${field.shown}, but must be at most ${max}` },
	multipleOf: (step, { field }) => Math.abs(numberOf$1(field) % step) > 0 && { text: `is ${field.shown}, but must be a multiple of ${step}` },
	minLength: (min, { field: { text } }) => text !== void 0 && text.length < min && { text: `has ${text.length} characters, but needs at least ${min}` },
	maxLength: (max, { field: { text } }) => text !== void 0 && text.length > max && { text: `has ${text.length} characters, but may have at most ${max}` },
	minItems: (min, { field: { count } }) => count !== void 0 && count < min && { text: `needs at least ${min} entries, but has ${count}` },
	maxItems: (max, { field: { children } }) => children.length > max && { text: `has ${children.length} entries, but may have at most ${max}` },
	needs: needs((field) => field.isUnset),
	needsDefined: needs((field) => field.isAbsent),
	excludes: (paths, { scope, row }) => {
		const other = [paths].flat().map((path) => fieldAt(scope, path)).find((each) => each.isSet && !isZero$1(each, row));
		return other && {
			text: `cannot be set together with ${other.label}`,
			related: { [other.label]: other },
			onKey: true
		};
	},
	unique: (_, { field, row, seen }) => {
		if (field.text === void 0 || !seen) return false;
		const first = seen.get(folded(field.text, row));
		if (!first) seen.set(folded(field.text, row), field);
		return first && {
			text: `repeats ${field.shown}, but each must be different`,
			related: { "the first use": first }
		};
	}
};
function isZero$1({ scalar }, row) {
	return row.zeroIsUnset === true && (scalar === 0 || scalar === false);
}
// src/model/table/table.ts
function prepare(row) {
	const paths = (typeof row.at === "string" ? [row.at] : row.at).map((path) => ({
		isFromTop: path !== pathName(path),
		steps: stepsOf(pathName(path))
	}));
	const startsWithKey = paths.every(({ isFromTop, steps: [first = "*"] }) => !isFromTop && first !== "*");
	return {
		row,
		paths,
		demands: Object.keys(row).filter((name) => name in JUDGES),
		keys: startsWithKey && !row.required ? paths.flatMap(({ steps }) => steps.slice(0, 1)) : void 0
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
			const seen = row.unique && (seenByRow?.get(row) ?? new Map());
			if (seen && row.at === "") (seenByRow ??= new Map()).set(row, seen);
			checkRow(each, scope, cluster, context, seen);
		}
	};
}
function within$1(scopesOf, pattern) {
	const steps = stepsOf(pattern);
	return (cluster, target) => {
		const fields = [];
		for (const scope of scopesOf(cluster, target)) scope.follow(steps, false, fields);
		return fields.filter((field) => field.isPresent);
	};
}
function checkRow({ row, paths, demands }, scope, cluster, context, seen) {
	const { when } = row;
	const { target } = context;
	const fields = [];
	for (const { isFromTop, steps } of paths) (isFromTop ? topOf(scope) : scope).follow(steps, row.required === true, fields);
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
function reportViolation({ text, ...details }, { field, scope, row }, context) {
	const cause = typeof row.when === "object" ? causeOf(row.when, scope, row.at) : void 0;
	const problem = `${field.label} ${text}${cause?.text ?? ""}.`;
	const severity = severityOf(row, context.target) ?? context.severity;
	const { help, consequence = severity === "error" ? "The install fails on this." : void 0 } = row;
	const fix = row.fixTo === void 0 ? details.fix : setTo(field, row.fixTo);
	const related = cause?.field && { [`the setting of ${cause.field.label}`]: cause.field };
	context.report(field, problem, {
		consequence,
		help,
		related,
		severity,
		...details,
		fix
	});
}
function severityOf({ severity, refusedIn }, target) {
	if (!refusedIn) return severity;
	return target.isRelease(refusedIn) ? "error" : "warning";
}
const JUDGED_WHEN_UNKNOWN = new Set([
	"oneOf",
	"oneOfByRelease",
	"keyFormat"
]);
function violationOf(trial, demands) {
	const { field, row } = trial;
	if (field.isUnset && !(row.emptyListIsSet && field.value?.kind === "list") || isZero$1(field, row)) return row.required && { text: `must be set${row.oneOf ? ` to ${quoteAll(row.oneOf)}` : ""}` };
	for (const name of demands) {
		if (field.isUnknown && !JUDGED_WHEN_UNKNOWN.has(name)) continue;
		const violation = (0, JUDGES[name])(row[name], trial);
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
// src/model/table/shared-table.ts
function sharedTable(fieldsOf, rows) {
	const checks = rows.map((row) => ({
		row,
		check: table((fields) => fields, [row])
	}));
	return (subject, context) => {
		const fields = fieldsOf(subject).filter((field) => field !== void 0);
		if (!fields.length) return;
		for (const { row, check } of checks) {
			const { refusedBy } = row;
			check(fields, {
				...context,
				severity: refusedBy ? "warning" : context.severity,
				report: (field, problem, details) => context.report(field, problem, {
					...details,
					refusedBy
				})
			});
		}
	};
}
// src/rules/plan/host/common/lists.ts
function forHosts(kinds, ...checks) {
	const check = onlyIf(isRead, withRefusals(...checks));
	return ({ hostLists }, context) => {
		for (const list of hostLists()) if (kinds.includes(list.kind)) check(list, context);
	};
}
function hostTable(fieldsOf, rows) {
	return sharedTable(({ hosts }) => hosts.flatMap(fieldsOf), rows);
}
// src/rules/plan/host/count.ts
const CLONED_ROLES = {
	"control-plane": "master",
	compute: "worker"
};
function tally({ hosts, isComplete }, known) {
	const roles = hosts.map(({ role }) => role);
	if (!isComplete || roles.some((role) => role.isUnknown)) return void 0;
	const counts = Object.fromEntries([
		...known,
		"none",
		"other"
	].map((role) => [role, 0]));
	for (const { text } of roles) counts[known.find((role) => role === text) ?? (text ? "other" : "none")]++;
	return counts;
}
function askedFor({ count, field }) {
	return `the cluster asks for ${count}${field.isWritten || !count ? "" : " by default"}`;
}
function checkProvisioned(hosts, { replicas }, { report, target }) {
	const { list } = hosts;
	const listed = tally(hosts, NODE_ROLES);
	if (!listed) return;
	if (list.isAbsent) return report(list, `${list.label} must list the machines to provision.`, { refusedBy: { installer: "all" } });
	const gapOf = (role) => (replicas[role].count ?? 0) - listed[role];
	const short = NODE_ROLES.filter((role) => gapOf(role) > 0);
	const role = short.at(-1);
	if (!role) return;
	const spare = listed.none + listed.other + (listed.arbiter && target.isRelease("4.9-4.18") ? listed.arbiter : 0);
	const missing = (target.isRelease("4.9+") ? short : NODE_ROLES).reduce((sum, each) => sum + gapOf(each), 0) - spare;
	if (missing <= 0) return;
	report(list, `${list.label} is ${missing} short, as ${askedFor(replicas[role])} in the role ${quote(role)}.`, {
		refusedBy: { installer: "4.5+" },
		help: `Add hosts, or lower ${replicas[role].field.label}.`,
		related: { "the number of replicas": replicas[role].field }
	});
}
function checkDiscovered(hosts, plan, { report, target }) {
	const { list } = hosts;
	const listed = tally(hosts, NODE_ROLES);
	if (!listed) return;
	let unassigned = listed.none;
	for (const role of NODE_ROLES) {
		const replicas = plan.replicas[role];
		const wanted = replicas.count ?? 1e400;
		const taken = role === "worker" ? unassigned : Math.min(unassigned, Math.max(wanted - listed[role], 0));
		unassigned -= taken;
		if (listed[role] + taken <= wanted || !isReadBy(plan, "assisted", target)) continue;
		report(list, `${list.label} has ${listed[role] + taken} in the role ${quote(role)}, but ${askedFor(replicas)}.`, {
			refusedBy: { agent: "4.13+" },
			consequence: "The install may never start.",
			help: `Remove hosts, or raise ${replicas.field.label}.`,
			related: { "the number of replicas": replicas.field },
			subject: role
		});
	}
}
function checkCloned(hosts, plan, { report }) {
	const { list } = hosts;
	const listed = tally(hosts, [
		"bootstrap",
		"control-plane",
		"compute"
	]);
	if (!listed || listed.none || listed.other) return;
	if (listed.bootstrap !== 1) report(list, `${list.label} needs exactly one \`bootstrap\` host, but has ${listed.bootstrap}.`, { refusedBy: { installer: "all" } });
	for (const role of ["control-plane", "compute"]) {
		const replicas = plan.replicas[CLONED_ROLES[role]];
		if (replicas.count === void 0 || replicas.count === listed[role]) continue;
		report(list, `${list.label} has ${listed[role]} in the role ${quote(role)}, but ${askedFor(replicas)}.`, {
			refusedBy: { installer: "all" },
			help: "Make the two equal.",
			related: { "the number of replicas": replicas.field },
			subject: role
		});
	}
}
const CHECKS = {
	provisioned: checkProvisioned,
	discovered: checkDiscovered,
	cloned: checkCloned
};
var count_default = {
	id: "host/count",
	severity: "error",
	releases: "4.1+",
	check(plan, context) {
		forHosts(HOST_KINDS, (list, shared) => CHECKS[list.kind](list, plan, shared))(plan, context);
	}
};
// src/support/recent.ts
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
// src/formats/address.ts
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
// src/model/addressing.ts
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
// src/rules/plan/host/common/subnet.ts
function edgeOf(subnet, { family, first }) {
	if (subnet?.family !== 4 || family !== 4 || subnet.prefix > 30) return void 0;
	return first === subnet.first ? "network" : first === subnet.last ? "broadcast" : void 0;
}
// src/rules/plan/host/gateway.ts
const NEEDS_NO_SUBNET = /^(?:fe80:|169\.254\.|0\.0\.0\.0$|::$)/i;
function rulesOut(subnet, gateway) {
	return subnet.first !== subnet.last && !contains(subnet, gateway);
}
function checkGateway(field, host, { report }) {
	const gateway = parseAddress(field.text);
	if (!gateway || NEEDS_NO_SUBNET.test(field.text ?? "")) return;
	const own = host.addresses.find(({ address }) => address && contains(address, gateway));
	if (own) return report(field, `The gateway ${field.shown} is the host's own address.`, {
		consequence: "Nothing will leave its subnet.",
		help: "Give the router's address.",
		related: { "the host's address": own.field }
	});
	const [edge, ...more] = host.addresses.flatMap((each) => {
		const subnet = subnetOf(each);
		return subnet && contains(subnet, gateway) ? {
			name: edgeOf(subnet, gateway),
			field: each.field
		} : [];
	});
	if (edge?.name && more.every(({ name }) => name)) return report(field, `The gateway ${field.shown} is the ${edge.name} address of its subnet.`, {
		consequence: "No router can have that address.",
		help: "Correct it, or the prefix length.",
		related: { "the host's address": edge.field }
	});
	const others = host.addresses.flatMap((each) => subnetOf(each) ?? []).filter((subnet) => rulesOut(subnet, gateway));
	if (others.length < host.addresses.length || !isFullyStatic(host, gateway.family)) return;
	report(field, `The gateway ${field.shown} is outside ${quoteAll(others.map(formatCidr), "and")}.`, {
		consequence: "The host cannot reach it.",
		help: "Correct it, or the prefix length.",
		related: { "the host's address": host.addresses[0]?.field }
	});
}
var gateway_default = {
	id: "host/gateway",
	severity: "warning",
	releases: "4.1+",
	check({ hosts }, context) {
		for (const host of hosts()) for (const gateway of host.gateways) checkGateway(gateway, host, context);
	}
};
// src/rules/plan/host/interface-name.ts
const PORTS = [
	"link-aggregation.port.*",
	"link-aggregation.ports.*",
	"link-aggregation.slaves.*",
	"vlan.base-iface",
	"bridge.port.*.name"
];
function cardsOf(links) {
	const isCard = (link) => link.child("type").isUnset || link.child("type").text === "ethernet";
	const isByName = (link) => link.child("identifier").text !== "mac-address";
	const defined = links.children.map((link) => link.child("name"));
	const ports = PORTS.flatMap((path) => links.all(`*.${path}`)).filter((port) => !port.isUnset);
	if (links.count === void 0 || [...defined, ...ports].some(({ text }) => text === void 0)) return void 0;
	const names = new Set(defined.map(({ text }) => text));
	return [...links.children.filter((link) => isCard(link) && isByName(link)).map((link) => link.child("name")), ...ports.filter(({ text }) => !names.has(text))];
}
function textsOf(names, list) {
	const texts = names.flatMap(({ text }) => text ?? []);
	return texts.length === list.count ? texts : void 0;
}
const checkRepeats = sharedTable(({ entries }) => entries.map(({ name }) => name), [{
	at: "",
	unique: true,
	refusedBy: {
		agent: "all",
		assisted: "all"
	}
}]);
function checkNames({ list, entries }, network, { report }) {
	const names = entries.map(({ name }) => name);
	const [listed, cards = []] = [textsOf(names, list), cardsOf(network.child("interfaces"))];
	const [card, ...more] = cards.filter(({ text = "" }) => !listed?.includes(text));
	if (!listed || !card?.text) return;
	const used = new Set([...cards, ...network.all("interfaces.*.name")].map(({ text }) => text));
	const unused = names.filter(({ text }) => !used.has(text));
	for (const name of unused) report(name, `${network.label} sets up ${card.shown}, but ${list.label} calls this card ${name.shown}.`, {
		consequence: "The settings apply only if the kernel happens to use that other name.",
		help: "Use one name in both.",
		severity: "warning",
		related: { "the other name": card },
		fix: unused.length === 1 && !more.length ? setTo(name, card.text) : void 0
	});
}
function checkMacs({ list, entries }, network, { report }) {
	const listed = new Map(entries.map(({ name, mac }) => [name.text, mac]));
	for (const link of network.all("interfaces.*")) {
		const [name, mac] = [link.child("name"), link.child("mac-address")];
		const other = name.text === void 0 ? void 0 : listed.get(name.text);
		const [here, there] = [parseMac(mac.text), parseMac(other?.text)];
		if (!other || !here || !there || here === there) continue;
		report(mac, `${name.shown} has the MAC address ${mac.shown} here and ${other.shown} in ${list.label}.`, {
			consequence: "The card will take on an address that is not its own.",
			help: "Use one in both.",
			severity: "warning",
			related: { "the other address": other }
		});
	}
}
function checkRoutes$1(network, { report }) {
	const list = network.child("interfaces");
	const links = textsOf(list.all("*.name"), list) ?? [];
	const [first] = links;
	for (const link of network.all("routes.config.*.next-hop-interface")) {
		if (!link.text || !first || links.includes(link.text)) continue;
		report(link, `This route leaves by ${link.shown}, which ${network.label} does not set up.`, {
			consequence: "The host will not get the route.",
			severity: "warning",
			fix: links.length === 1 ? setTo(link, first) : void 0
		});
	}
}
var interface_name_default = {
	id: "host/interface-name",
	severity: "error",
	releases: "4.12+",
	check: onlyIf((plan, target) => isReadBy(plan, "assisted", target), forHosts(["discovered"], ({ hosts }, context) => {
		for (const { cards, network } of hosts) {
			if (!cards || !network.isSet) continue;
			checkRepeats(cards, context);
			checkNames(cards, network, context);
			checkMacs(cards, network, context);
			checkRoutes$1(network, context);
		}
	}))
};
// src/rules/plan/host/mac-address.ts
const WITH_COLONS = {
	expected: "a unicast MAC address with colons, such as `52:54:00:12:34:56`",
	test: (text) => MAC_ADDRESS.test(text) && text.includes(":"),
	repair: parseMac
};
const unrecognised = "The host will not be recognised when it boots.";
const withColons = {
	at: "",
	format: WITH_COLONS,
	severity: "warning",
	consequence: unrecognised
};
const refusedBy$2 = { agent: "all" };
function macsOf({ cards }) {
	return cards?.entries.map(({ mac }) => mac) ?? [];
}
const checkBootMacs = hostTable(({ bootMac }) => bootMac, [{
	at: "",
	required: true,
	unique: true,
	ignoreCase: true,
	refusedBy: {
		installer: "4.5+",
		agent: "all"
	},
	consequence: unrecognised
}, withColons]);
const CARD_CHECKS = [
	hostTable(({ bootMac, network }) => network.isUnset ? bootMac : void 0, [{
		at: "",
		format: MAC_ADDRESS,
		refusedBy: refusedBy$2
	}]),
	hostTable(({ bootMac, cards }) => bootMac ? void 0 : cards?.list, [{
		at: "",
		required: true,
		refusedBy: refusedBy$2
	}]),
	hostTable(macsOf, [{
		at: "",
		required: true,
		format: MAC_ADDRESS,
		unique: true,
		ignoreCase: true,
		refusedBy: refusedBy$2,
		consequence: unrecognised
	}, withColons]),
	hostTable((host) => host.network.isSet ? macsOf(host) : [], [{
		at: "",
		format: WITH_COLONS,
		refusedBy: refusedBy$2
	}])
];
var mac_address_default = {
	id: "host/mac-address",
	severity: "error",
	releases: "4.1+",
	check: allOf(forHosts(["discovered", "provisioned"], checkBootMacs), forHosts(["discovered"], ...CARD_CHECKS))
};
// src/formats/cidr-list.ts
function positionOf({ family }, address) {
	return family === 4 ? address : address + 2n ** 32n;
}
var CidrList = class {
	#starts = [];
	#nests = [];
	constructor(items) {
		for (const outer of items.toSorted(byAddress)) {
			if (this.overlaps(outer)) continue;
			this.#starts.push(positionOf(outer, outer.first));
			this.#nests.push({
				outer,
				items: []
			});
		}
		for (const item of items) this.#nestUpTo(item).items.push(item);
	}
	#nestUpTo(range) {
		return this.#nests[lastIndexAtOrBefore(this.#starts, positionOf(range, range.last))];
	}
	around(range) {
		return this.#nestUpTo(range)?.items.find((item) => contains(item, range));
	}
	overlaps(range) {
		const nest = this.#nestUpTo(range);
		return nest !== void 0 && overlaps(nest.outer, range);
	}
};
function byAddress(a, b) {
	return a.family - b.family || Number(a.first - b.first) || a.prefix - b.prefix;
}
// src/model/network.ts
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
// src/rules/plan/host/machine-network.ts
var machine_network_default$1 = {
	id: "host/machine-network",
	severity: "warning",
	releases: "4.1+",
	check({ hosts, networks: { machine } }, { report }) {
		const reported = new Set();
		for (const host of hosts()) {
			const [first] = host.addresses;
			if (!first || !host.addresses.every(({ address }) => address && machine.excludes(address))) continue;
			const subnet = subnetOf(first)?.first;
			if (reported.has(subnet) || !machine.known.some(({ family }) => isFullyStatic(host, family))) continue;
			reported.add(subnet);
			report(first.field, `${first.field.shown} is outside the machine network, ${quoteNetworks(machine)}.`, {
				consequence: "Hosts on its subnet may not join the cluster.",
				help: `Correct the address, or add the subnet to ${machine.list.label}.`,
				related: relatedNetwork(machine.known[0])
			});
		}
	}
};
// src/formats/format.ts
function patternFormat(pattern, expected, repair) {
	return {
		expected,
		test: (text) => pattern.test(text),
		repair
	};
}
// src/formats/name.ts
const LABEL = /^(?!-)[a-z\d-]+(?<!-)$/;
const lowerCase = (text) => text.trim().toLowerCase();
const DNS_SUBDOMAIN = {
	expected: `a DNS name of at most 253 lower-case letters, digits, dots and inner hyphens`,
	test: (text) => text.length <= 253 && text.split(".").every((label) => LABEL.test(label)),
	repair: lowerCase
};
const DOMAIN_NAME = {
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
// src/rules/plan/host/name.ts
const namesObject = "It becomes the name of a Kubernetes object, which the cluster will refuse.";
const neverValid = "The host will never pass validation.";
var name_default = {
	id: "host/name",
	severity: "error",
	releases: "4.1+",
	check: allOf(forHosts(["provisioned"], hostTable(({ name }) => name, [{
		at: "",
		required: true,
		unique: true,
		refusedBy: { installer: "4.5+" },
		consequence: namesObject
	}, {
		at: "",
		format: DNS_SUBDOMAIN,
		consequence: namesObject
	}])), forHosts(["discovered"], hostTable(({ name }) => name, [{
		at: "",
		format: DNS_SUBDOMAIN,
		unique: true,
		consequence: neverValid
	}, {
		at: "",
		maxLength: 63,
		noneOf: ["localhost", "localhost.localdomain"],
		severity: "warning",
		consequence: neverValid
	}])))
};
// src/rules/plan/nmstate/common/facts.ts
const MAPS = {
	document: `interfaces:[interface] routes:routes route-rules:route-rules dns-resolver:dns-resolver hostname:hostname
    description:scalar ovs-db:global-ovs-db ovn:ovn`,
	hostname: "config,running:scalar",
	"dns-resolver": "config:dns running:any",
	dns: "server:[name-server] search:[scalar] options:[resolver-option]",
	routes: "config:[route] running:any",
	route: `destination:network next-hop-interface:scalar next-hop-address,source:ip state:absent|ignore
    metric:i64 table-id:u32 weight:1..256 route-type:blackhole|unreachable|prohibit cwnd:=1..4294967295
    initcwnd,initrwnd,mtu,lock-mtu,quickack,advmss,onlink,vrf-name:any`,
	"route-rules": "config:[route-rule]",
	"route-rule": `ip-from,ip-to:network family:ipv4|ipv6|unknown state:absent| priority:i64 route-table,fwmark,fwmask:u32
    action:blackhole|unreachable|prohibit iif:scalar suppress-prefix-length/suppress_prefixlength:=0..2147483647`,
	"global-ovs-db": "external_ids,other_config:ovs-settings",
	"ovs-settings": "*:any",
	ovn: "bridge-mappings:[bridge-mapping]",
	"bridge-mapping": "? localnet!,bridge:scalar state:present|absent",
	interface: `name!,type,profile-name,description,driver,controller,copy-mac-from,mac-address,permanent-mac-address:text
    state:up|down|absent|ignore|unknown identifier:name|mac-address|pci-address mtu:u64 min-mtu,max-mtu:=u64
    ipv4:ipv4 ipv6:ipv6 wait-ip:any|ipv4|ipv6|ipv4+ipv6 accept-all-mac-addresses:flag mptcp:mptcp ovs-db:ovs-db
    802.1x:802.1x lldp:lldp ethtool:ethtool dispatch,alt-names,pci-address:any`,
	addressing: `enabled,dhcp,auto-dns,auto-gateway,auto-routes:flag auto-route-table-id,auto-route-metric:u32
    allow-extra-address,dhcp-send-hostname:bool dhcp-client-id,dhcp-duid,dhcp-custom-hostname,addr-gen-mode:text
    forwarding,prefix-route-metric:any`,
	ipv4: "+addressing address:[ipv4-address] token:text",
	ipv6: "+addressing address:[ipv6-address] token:ipv6-token autoconf:flag",
	address: `ip!:host-ip mptcp-flags:[signal|subflow|backup|fullmesh] valid-life-time/valid-left/valid-lft:text
    preferred-life-time/preferred-left/preferred-lft:text`,
	"ipv4-address": "+address prefix-length!:0..32",
	"ipv6-address": "+address prefix-length!:0..128",
	mptcp: "address-flags:[signal|subflow|backup|fullmesh]",
	"ovs-db": "external_ids,other_config:any",
	"802.1x": `? identity,private-key,private-key-password,client-cert,ca-cert,phase2-auth,password:text
    eap-methods:[text]`,
	lldp: "enabled!:flag neighbors:any",
	ethtool: "pause:pause feature:features coalesce:coalesce ring:ring fec,channels:any",
	pause: "rx,tx,autoneg:flag",
	features: `esp-hw-offload,esp-tx-csum-hw-offload,fcoe-mtu,generic-receive-offload,generic-segmentation-offload:flag
    gro,gso,highdma,hw-tc-offload,l2-fwd-offload,large-receive-offload,loopback,lro,macsec-hw-offload:flag
    ntuple,ntuple-filters,receive-hashing,rx,rx-all,rx-checksum,rx-checksumming,rx-fcs,rx-gro,rx-gro-hw:flag
    rx-gro-list,rx-hashing,rx-lro,rx-ntuple-filter,rx-udp-gro-forwarding,rx-udp_tunnel-port-offload:flag
    rx-vlan-filter,rx-vlan-hw-parse,rx-vlan-offload,rx-vlan-stag-filter,rx-vlan-stag-hw-parse,rxhash:flag
    rxvlan,sg,tls-hw-record,tls-hw-rx-offload,tls-hw-tx-offload,tso,tx,tx-checksum-fcoe-crc:flag
    tx-checksum-ip-generic,tx-checksum-ipv4,tx-checksum-ipv6,tx-checksum-sctp,tx-esp-segmentation:flag
    tx-fcoe-segmentation,tx-generic-segmentation,tx-gre-csum-segmentation,tx-gre-segmentation:flag
    tx-gso-list,tx-gso-partial,tx-gso-robust,tx-ipxip4-segmentation,tx-ipxip6-segmentation:flag
    tx-nocache-copy,tx-scatter-gather,tx-scatter-gather-fraglist,tx-sctp-segmentation:flag
    tx-tcp-ecn-segmentation,tx-tcp-mangleid-segmentation,tx-tcp-segmentation,tx-tcp6-segmentation:flag
    tx-tunnel-remcsum-segmentation,tx-udp-segmentation,tx-udp_tnl-csum-segmentation:flag
    tx-udp_tnl-segmentation,tx-vlan-hw-insert,tx-vlan-offload,tx-vlan-stag-hw-insert,txvlan:flag`,
	coalesce: `adaptive-rx,adaptive-tx:flag pkt-rate-high,pkt-rate-low,sample-interval,stats-block-usecs:u32
    rx-frames,rx-frames-high,rx-frames-irq,rx-frames-low,rx-usecs,rx-usecs-high,rx-usecs-irq,rx-usecs-low:u32
    tx-frames,tx-frames-high,tx-frames-irq,tx-frames-low,tx-usecs,tx-usecs-high,tx-usecs-irq,tx-usecs-low:u32`,
	ring: "rx,rx-max,rx-jumbo,rx-jumbo-max,rx-mini,rx-mini-max,tx,tx-max:u32",
	ethernet: "auto-negotiation:flag speed:u32 duplex:full|half sr-iov:sr-iov qeth:any",
	"sr-iov": "total-vfs:u32 drivers-autoprobe:flag vfs:[vf] max-vfs:any",
	vf: `id!,min-tx-rate,max-tx-rate,vlan-id,qos:u32 iface-name,mac-address:text spoof-check,trust:flag
    vlan-proto:802.1q|802.1ad`,
	veth: "? peer!:text",
	bond: `mode:#balance-rr|active-backup|balance-xor|broadcast|802.3ad|balance-tlb|balance-alb port/ports:[text]
    options:bond-options ports-config:[bond-port]`,
	"bond-port": "? name!:text priority:i32 queue-id:u16",
	"bond-options": `miimon,updelay,downdelay,arp_interval,lp_interval,min_links,packets_per_slave,resend_igmp:u32
    ad_actor_sys_prio,ad_user_port_key:u16 num_grat_arp,num_unsol_na,arp_missed_max:u8
    primary,arp_ip_target,ad_actor_system:text tlb_dynamic_lb,use_carrier,balance-slb/balance_slb:flag
    ad_select:#stable|bandwidth|count all_slaves_active:#dropped|delivered arp_all_targets:#any|all
    arp_validate:#none|active|backup|all|filter|filter_active|filter_backup fail_over_mac:#none|active|follow
    lacp_rate:#slow|fast primary_reselect:#always|better|failure
    xmit_hash_policy:#layer2|layer3+4|layer2+3|encap2+3|encap3+4|vlan+srcmac lacp_active,ns_ip6_target:any`,
	vlan: `base-iface!:text id!:u16 protocol:802.1q|802.1ad registration-protocol:gvrp|mvrp|none
    reorder-headers,loose-binding:bool ingress-qos-map,egress-qos-map:any`,
	vxlan: "base-iface:text id!:u32 learning:bool local,remote:ip destination-port:u16",
	vrf: "port/ports:[text] route-table-id:u32",
	"mac-vlan": "base-iface!:text mode!:vepa|bridge|private|passthru|source|unknown promiscuous/accept-all-mac:flag",
	ipvlan: "base-iface:text mode:l2|l3|l3s private,vepa:flag",
	infiniband: "mode!:datagram|connected base-iface:text pkey:u16",
	macsec: `? base-iface!,mka-cak,mka-ckn:text encrypt!,send-sci!:bool port!:=u32 validation!:disabled|check|strict
    offload:off|phy|mac`,
	hsr: "? port1!,port2!,supervision-address:text multicast-spec!:=u8 protocol!,interlink:any",
	libreswan: `right!,rightid,rightrsasigkey,rightcert,rightsubnet,left,leftid,leftrsasigkey,leftcert,leftsubnet:text
    ikev2,psk,ikelifetime,salifetime,ike,esp,dpdaction,authby:text dpddelay,dpdtimeout:u64 type:tunnel|transport
    leftmodecfgclient,require-id-on-certificate:bool hostaddrfamily,clientaddrfamily:ipv4|ipv6
    ipsec-interface:ipsec-interface
    nm-auto-defaults,rightca,leftprotoport,rightprotoport,leftsubnets,rightsubnets,leftsendcert:any`,
	"linux-bridge": "options:bridge-options port/ports:[bridge-port]",
	"bridge-port": "name!:text stp-hairpin-mode:flag stp-path-cost:u32 stp-priority:u16 vlan:port-vlan",
	"bridge-options": `stp:stp group-addr:text group-forward-mask,group-fwd-mask:u16 gc-timer,hello-timer:=u64
    hash-max,mac-ageing-time,multicast-last-member-count,multicast-startup-query-count:u32
    multicast-last-member-interval,multicast-membership-interval,multicast-querier-interval:u64
    multicast-query-interval,multicast-query-response-interval,multicast-startup-query-interval:u64
    multicast-querier,multicast-query-use-ifaddr,multicast-snooping:flag multicast-router:multicast-router
    vlan-protocol:802.1q|802.1ad vlan-default-pvid:=u16`,
	stp: "enabled:flag forward-delay:2..30 hello-time:1..10 max-age:6..40 priority:u16",
	"port-vlan": "mode:trunk|access enable-native:flag tag:u16 trunk-tags:[trunk-tag]",
	"trunk-tag": "id:u16 id-range:tag-range",
	"tag-range": "min!,max!:u16",
	"ovs-bridge": "options:ovs-options port/ports:[ovs-port] allow-extra-patch-ports:bool allow-extra-ports:any",
	"ovs-options": "stp:ovs-stp rstp,mcast-snooping-enable:flag fail-mode,datapath:text",
	"ovs-stp": "enabled:flag forward-delay,hello-time,max-age:u8 priority:u16",
	"ovs-port": "name!:text link-aggregation:ovs-bond vlan:port-vlan",
	"ovs-bond": `mode:active-backup|balance-slb|balance-tcp|lacp port/ports:[ovs-bond-port] ovs-db:ovs-db
    bond-downdelay,bond-updelay:u32`,
	"ovs-bond-port": "? name!:text",
	patch: "peer!:text",
	dpdk: "devargs!:text rx-queue/n_rxq:=u32 n_rxq_desc,n_txq_desc:queue-size lsc-interrupt:any"
};
const INTERFACE_TYPES = {
	ethernet: "ethernet:ethernet veth:veth",
	veth: "ethernet:ethernet veth:veth",
	bond: "link-aggregation:bond",
	vlan: "vlan:vlan",
	"linux-bridge": "bridge:linux-bridge",
	"ovs-bridge": "bridge:ovs-bridge",
	"ovs-interface": "patch:patch dpdk:dpdk",
	vrf: "vrf:vrf",
	vxlan: "vxlan:vxlan",
	"mac-vlan": "mac-vlan:mac-vlan",
	"mac-vtap": "mac-vtap:mac-vlan",
	ipvlan: "ipvlan:ipvlan",
	infiniband: "infiniband:infiniband",
	macsec: "macsec:macsec",
	hsr: "hsr:hsr",
	ipsec: "libreswan:libreswan",
	"ip-tunnel": "ip-tunnel:any",
	dummy: "",
	loopback: "",
	xfrm: ""
};
const OTHER_NAMES = `interfaces:ethernets,nics,devices,links dns-resolver:dns,nameservers,resolver,dns-config
  route-rules:routing-policy,rules routes:static-routes,routing server:nameserver,nameservers,addresses,dns
  search:domain,domains,search-domains,searches,dns-search name:device,ifname,interface-name,interface,set-name
  mac-address:mac,hwaddr,macaddr,cloned-mac-address controller:master link-aggregation:bond,bonding
  address:addresses,ipaddr,ip-address,ips dhcp:dhcp4,dhcp6 autoconf:accept-ra,slaac ip:address,addr,ipaddr,ip-address
  prefix-length:prefix,prefixlen,netmask,mask,subnet-mask,cidr,subnet destination:to,dest,dst,network
  next-hop-address:via,gateway,gw,next-hop,next-hop-ip next-hop-interface:dev,device,interface,next-hop-iface
  table-id:table,route-table,route-table-id route-table:table,table-id route-table-id:table,table-id,route-table
  ip-from:from ip-to:to port:slaves,interfaces,members options:parameters,bonding-opts id:vlan-id,vid,tag
  base-iface:link,parent,physdev,base-interface,base,dev miimon:mii-monitor-interval auto-negotiation:autoneg
  xmit_hash_policy:transmit-hash-policy feature:features,offload`;
const OTHER_KEYS = {
	"Add a route to `0.0.0.0/0` or `::/0` under `routes.config`.": "gateway gateway4 gateway6 gw default-gateway defroute",
	"List name servers under `dns-resolver.config.server`.": "dns dns1 dns2 dns-servers nameserver nameservers",
	"List domains under `dns-resolver.config.search`.": "dns-search search-domains",
	"Set `enabled`, `dhcp` and `address` under `ipv4` or `ipv6`.": "method bootproto dhcp4 dhcp6 addresses ipaddr ip-address netmask prefix ipv6init ipv6addr",
	"Set `state` to `up` or `down`.": "onboot autoconnect",
	"Set `auto-dns`, `auto-gateway` or `auto-routes` under `ipv4` or `ipv6`.": "peerdns peerroutes ignore-auto-dns ignore-auto-routes never-default dhcp4-overrides dhcp6-overrides",
	"List every link under `interfaces`, each with its `type`.": "ethernets bonds vlans bridges",
	"Set `mode`, `options` and `port` under `link-aggregation`.": "slaves bonding-opts bond-mode parameters",
	"Set `identifier` and `mac-address`.": "match",
	"Start the document at `interfaces`.": "desiredState network networkConfig spec apiVersion kind renderer version"
};
const OTHER_CHOICES = `802.3ad:lacp,8023ad,802.3 balance-rr:round-robin active-backup:failover,active-passive
  balance-xor:xor balance-tlb:tlb balance-alb:alb mac-address:mac up:present,enabled,active down:disabled
  802.1q:dot1q 802.1ad:qinq linux-bridge:bridge bond:bonding ethernet:eth,802-3-ethernet,physical`;
// src/rules/plan/nmstate/common/refusal.ts
const REFUSED = {
	refusedBy: {
		agent: "all",
		assisted: "all"
	},
	consequence: "The host will not be provisioned."
};
const REFUSED_BY_SOME = {
	severity: "warning",
	consequence: "Some versions of NMState refuse this."
};
const MTU_REFUSERS = { installer: "4.20+" };
function passed(consequence) {
	return {
		severity: "warning",
		consequence
	};
}
// src/rules/plan/nmstate/common/schema.ts
function pairsIn(table) {
	return namesIn$1(table).flatMap((entry) => {
		const [word = "", others = ""] = entry.split(":");
		return others.split(",").map((other) => [word, squeezed(other)]);
	});
}
function scalarType(text) {
	if (text.includes("|")) return {
		kind: "choice",
		choices: text.match(/[^#|]+/g) ?? [],
		isNumbered: text.startsWith("#")
	};
	const [isNumber, strict, sign, bits, min, max] = /^(=?)(?:([ui])(\d+)|(\d+)\.\.(\d+))$/.exec(text) ?? [];
	if (!isNumber) return {
		kind: "named",
		name: text
	};
	const size = 2 ** (Number(bits) - Number(sign === "i"));
	return {
		kind: "number",
		...sign ? {
			min: sign === "i" ? -size : 0,
			max: size - 1
		} : {
			min: Number(min),
			max: Number(max)
		},
		mayBeQuoted: !strict
	};
}
function emptyMap(name) {
	return {
		kind: "map",
		name,
		keys: new Map(),
		required: [],
		ignoresOthers: false
	};
}
function build() {
	const maps = new Map(Object.keys(MAPS).map((name) => [name, emptyMap(name)]));
	const typeOf = (text) => text.startsWith("[") ? {
		kind: "list",
		item: typeOf(text.slice(1, -1))
	} : maps.get(text) ?? scalarType(text);
	const filled = (map, entries = "") => {
		for (const entry of namesIn$1(entries).filter(Boolean)) {
			const [keys = "", typeName = ""] = entry.split(":");
			if (entry === "?") map.ignoresOthers = true;
			else if (entry.startsWith("+")) filled(map, MAPS[entry.slice(1)]);
			else for (const key of keys.split(",")) add(map, key, typeOf(typeName));
		}
		return map;
	};
	for (const [name, map] of maps) filled(map, MAPS[name]);
	const interfaceWith = (keys) => filled(emptyMap("interface"), `+interface ${keys}`);
	const anyInterface = interfaceWith(Object.values(INTERFACE_TYPES).join(" ").replace(/:\S+/g, ":any"));
	return {
		document: filled(emptyMap("document"), "+document"),
		anyInterface,
		interfaces: new Map(Object.entries(INTERFACE_TYPES).map(([type, keys]) => [type, interfaceWith(keys)]))
	};
}
function add(map, key, type) {
	const names = key.replace("!", "").split("/");
	for (const name of names) map.keys.set(name, {
		type,
		names
	});
	if (key.endsWith("!")) map.required.push(...names);
}
const schema = lazy(build);
// src/rules/plan/nmstate/common/values.ts
function flagOf({ flag, text = "" }) {
	return flag ?? (/^(?:1|true|yes|on|y)$/i.test(text) || (/^(?:0|false|no|off|n)$/i.test(text) ? false : void 0));
}
const isOn = (field) => flagOf(field) === true;
const isOff = (field) => field.isUnset || flagOf(field) === false;
function numberOf({ number, text = "" }) {
	if (number !== void 0) return Number.isInteger(number) ? number : NaN;
	return /^(?:[-+]?\d+|0x[\da-fA-F]+)$/.test(text) ? Number(text) : NaN;
}
const PLAIN_OPTIONS = `debug edns0 inet6 ip6-bytestring ip6-dotint no-aaaa no-check-names no-ip6-dotint no-reload
  no-tld-query rotate single-request single-request-reopen trust-ad use-vc`;
const FORMATS = {
	ip: IP_ADDRESS,
	"host-ip": {
		expected: "an IP address, with its prefix length in `prefix-length`",
		test: IP_ADDRESS.test
	},
	network: {
		expected: "an address or a network, such as `0.0.0.0/0`",
		test: (text) => (parseCidr(text) ?? parseAddress(text)) !== void 0,
		repair: (text) => text.replace(/\s/g, "")
	},
	"name-server": {
		...IP_ADDRESS,
		test: (text) => IP_ADDRESS.test(text.replace(/(?<=:\w*)%[^%]*$/, ""))
	},
	"resolver-option": {
		expected: "an option of `resolv.conf`, such as `rotate` or `ndots:2`",
		test: (text) => /^(?:ndots|timeout|attempts):/.test(text) || namesIn$1(PLAIN_OPTIONS).includes(text),
		repair: (text) => nearestChoice(text, namesIn$1(PLAIN_OPTIONS)) ?? text.replace(/[= ]/, ":")
	},
	"ipv6-token": {
		expected: "an IPv6 address whose first 64 bits are zero",
		test: (text) => text.includes(":") && (parseAddress(text)?.first ?? -1n) >> 64n === 0n
	},
	"queue-size": {
		expected: "0 or a power of two up to 4096",
		test: (text) => Number(text) <= 4096 && (Number(text) & Number(text) - 1) === 0
	},
	"multicast-router": {
		expected: "`auto`, `disabled` or `enabled`",
		test: (text) => /^(?:[012]|auto|disabled|enabled)$/i.test(text)
	},
	"ipsec-interface": {
		expected: "a number, `yes` or `no`",
		test: (text) => /^(?:\d+|yes|no)$/.test(text)
	}
};
function nameOf(field) {
	return typeof field.step === "number" ? `An entry of ${field.label}` : field.label;
}
function within(map) {
	return typeof map.step === "number" ? `in an entry of ${map.label}` : `under ${map.label}`;
}
function mustBe(field, expected, meant) {
	const problem = `${nameOf(field)} is ${field.isSet ? field.shown : "empty"}, but must be ${expected}.`;
	return {
		...REFUSED,
		problem,
		fix: meant === void 0 ? void 0 : setTo(field, meant)
	};
}
const otherChoices = lazy(() => pairsIn(OTHER_CHOICES));
function choiceMeantBy(text, choices) {
	return otherChoices().find(([choice, other]) => other === squeezed(text) && choices.includes(choice))?.[0] ?? nearestChoice(text, choices);
}
function choiceObjection(field, choices, isNumbered) {
	const { scalar, text = "" } = field;
	if (scalar === null && typeof field.step === "string" || choices.includes(text) || isNumbered && /^\d$/.test(text) && choices[Number(text)]) return;
	return mustBe(field, quoteAll(choices), choiceMeantBy(text, choices));
}
function prefixLengthIn(text) {
	const bits = text.includes(".") ? parseAddress(text)?.first.toString(2) : void 0;
	if (bits?.length === 32 && /^1+0*$/.test(bits)) return bits.lastIndexOf("1") + 1;
	return /^\/\d\d?$/.test(text) ? Number(text.slice(1)) : void 0;
}
function unquoted(field, value) {
	const problem = `${field.label} is ${field.shown}, which NMState takes only as ${quote(value)}, without quotes.`;
	return {
		...REFUSED,
		problem,
		fix: setTo(field, value)
	};
}
function namedObjection(field, name) {
	const { scalar, text } = field;
	if (name === "flag" || name === "bool") {
		const flag = flagOf(field);
		if (flag === void 0) return name === "bool" && scalar === null ? void 0 : mustBe(field, "`true` or `false`");
		return name === "bool" && field.flag === void 0 ? unquoted(field, flag) : void 0;
	}
	const isBlankItem = scalar === null && typeof field.step === "number" && name !== "scalar";
	if (text === void 0) return isBlankItem ? mustBe(field, "text") : void 0;
	if (name === "text" && typeof scalar !== "string") return {
		...mustBe(field, "text, in quotes"),
		fix: fix("Add quotes", set(field, text))
	};
	const format = FORMATS[name];
	if (!format || format.test(text)) return void 0;
	const repaired = format.repair?.(text);
	return mustBe(field, format.expected, repaired !== void 0 && format.test(repaired) ? repaired : void 0);
}
function objectionTo(field, type) {
	if (type.kind === "named") return namedObjection(field, type.name);
	if (type.kind === "choice") return choiceObjection(field, type.choices, type.isNumbered);
	const { min, max, mayBeQuoted } = type;
	const number = numberOf(field);
	if (number >= min && number <= max) return mayBeQuoted || field.number !== void 0 ? void 0 : unquoted(field, number);
	if (!mayBeQuoted && field.scalar === null) return void 0;
	const range = max < 2 ** 32 ? ` from ${min} to ${max}` : min < 0 ? "" : " that is not negative";
	const meant = field.step === "prefix-length" ? prefixLengthIn(field.text ?? "") : void 0;
	return mustBe(field, `a whole number${range}`, meant);
}
// src/rules/plan/nmstate/common/link.ts
const FAMILIES = [4, 6];
const PORT_SECTIONS = new Map([
	["bond", "link-aggregation"],
	["linux-bridge", "bridge"],
	["ovs-bridge", "bridge"],
	["vrf", "vrf"]
]);
const MODE_NUMBERS = {
	"active-backup": "1",
	"balance-xor": "2",
	"balance-alb": "6"
};
function portListOf(section) {
	const ports = section.child("ports");
	return ports.isPresent ? ports : section.child("port");
}
function namesOfPort(port) {
	if (port.value?.kind !== "map") return [port];
	const bond = port.child("link-aggregation");
	return bond.isAbsent ? [port.child("name")] : portListOf(bond).all("*.name");
}
var Link = class {
	field;
	name;
	type;
	state;
	constructor(field) {
		const [type, state] = [field.child("type"), field.child("state")];
		this.field = field;
		this.name = field.child("name");
		this.type = type.isUnset ? "ethernet" : type.text;
		this.state = state.isUnset ? "up" : state.text;
	}
	get isSetUp() {
		return this.field.value?.kind === "map" && (this.state === "up" || this.state === "down");
	}
	get key() {
		return this.type && this.name.text && `${this.type === "ovs-bridge"} ${this.name.text}`;
	}
	get names() {
		return [
			this.name,
			...this.field.existing("profile-name"),
			...this.field.existing("alt-names.*.name")
		];
	}
	get section() {
		return this.field.child(PORT_SECTIONS.get(this.type ?? "") ?? this.type ?? "");
	}
	get base() {
		return this.section.child("base-iface");
	}
	get portList() {
		if (!PORT_SECTIONS.has(this.type ?? "")) return void 0;
		const list = portListOf(this.section);
		return list.isAbsent ? this.section.child("ports-config") : list;
	}
	get ports() {
		const list = this.portList;
		return list?.value?.kind === "list" ? list.children.flatMap(namesOfPort) : [];
	}
	hasMode(mode) {
		const { text } = this.section.child("mode");
		return this.type === "bond" && (text === mode || text === MODE_NUMBERS[mode]);
	}
	ip(family) {
		return this.field.child(family === 4 ? "ipv4" : "ipv6");
	}
	isOn(family) {
		return isOn(this.ip(family).child("enabled"));
	}
	isOff(family) {
		return isOff(this.ip(family).child("enabled"));
	}
	mayBeDynamic(family) {
		const settings = this.ip(family);
		return !isOff(settings.child("dhcp")) || !isOff(settings.child("autoconf"));
	}
	mayHaveAddress(family) {
		return this.mayBeDynamic(family) || !this.ip(family).child("address").isUnset;
	}
	addresses(family) {
		return this.ip(family).existing("address.*").map((item) => staticAddress(item.child("ip"), item.child("ip").text, item.child("prefix-length").text));
	}
};
// src/rules/plan/nmstate/common/keys.ts
const keyNames = lazy(() => {
	const keys = namesIn$1([...Object.values(MAPS), ...Object.values(INTERFACE_TYPES)].join(" ")).filter((entry) => entry.includes(":")).map((entry) => entry.slice(0, entry.indexOf(":")));
	return new Set(keys.join(",").match(/[\w.-]+/g));
});
function isNmstateKey(name) {
	return keyNames().has(name);
}
const nmstateKeys = () => [
	["public", keyNames()],
	["open", namesIn$1("networkConfig interfaces routes route-rules dns-resolver ipv4 ipv6 link-aggregation vlan")],
	["closed", namesIn$1("libreswan macsec 802.1x dispatch")],
	["secret", namesIn$1("psk mka-cak mka-ckn password private-key private-key-password")]
];
// src/rules/plan/nmstate/common/unknown-key.ts
const otherNames = lazy(() => pairsIn(OTHER_NAMES));
function nearestUsual(word, keys) {
	const usual = [...keys].flatMap(([name, { names }]) => names[0] === name ? name : []);
	const isCutFrom = (name) => name.length === 4 && [
		0,
		1,
		2,
		3
	].some((at) => name.slice(0, at) + name.slice(at + 1) === word);
	const [whole, ...others] = usual.filter(isCutFrom);
	return nearest(word, usual) ?? (others.length ? void 0 : whole);
}
function keyMeantBy(name, { keys }) {
	const word = squeezed(name);
	const names = [...keys.keys()];
	return names.find((key) => squeezed(key) === word) ?? otherNames().find(([key, other]) => other === word && keys.has(key))?.[0] ?? (isNmstateKey(name) ? void 0 : nearest(name, names) ?? nearestUsual(word, keys));
}
function placesBelow(field, { keys }, name, depth) {
	return [...keys].flatMap(([key, { type }]) => {
		if (type.kind !== "map" || !depth) return [];
		const below = field.child(key);
		return type.keys.has(name) ? [below.child(name)] : placesBelow(below, type, name, depth - 1);
	});
}
function placesFor(name, scope) {
	for (let { outer } = scope; outer; outer = outer.outer) if (outer.type.keys.has(name)) return [outer.field.child(name)];
	const places = placesBelow(scope.field, scope.type, name, 2);
	const existing = places.filter(({ parent }) => parent?.isSet);
	return existing.length ? existing : places;
}
function moveTo(member, place) {
	return place.parent && place.isAbsent ? fix(`Move under ${place.parent.label}`, move(member, place)) : void 0;
}
function misplaced(member, scope) {
	const places = placesFor(String(member.step), scope);
	const [place, ...others] = places;
	const problem = `${member.label} does not belong directly ${within(scope.field)}.`;
	if (!place) return { problem };
	return {
		problem,
		help: `It goes under ${quoteAll(places.map(({ parent }) => parent?.name ?? ""))}.`,
		fix: others.length ? void 0 : moveTo(member, place)
	};
}
function explained(member, scope) {
	const name = String(member.step);
	const problem = `NMState has no key ${member.label} ${within(scope.field)}.`;
	const meant = keyMeantBy(name, scope.type);
	if (meant) {
		const isFree = scope.type.keys.get(meant)?.names.every((each) => scope.field.child(each).isAbsent);
		return {
			problem,
			meant,
			help: `Its key is ${quote(meant)}.`,
			fix: isFree ? renameTo(member, meant) : void 0
		};
	}
	if (isNmstateKey(name)) return misplaced(member, scope);
	const isListed = ([, keys]) => namesIn$1(keys).map(squeezed).includes(squeezed(name));
	const [help] = Object.entries(OTHER_KEYS).find(isListed) ?? [];
	return help === void 0 ? void 0 : {
		problem,
		help
	};
}
function explainKey(member, scope) {
	const explanation = explained(member, scope);
	const problem = `${member.label} is not a known key of NMState ${within(scope.field)}.`;
	if (scope.type.ignoresOthers) return {
		problem,
		...explanation,
		...passed("NMState ignores it."),
		onKey: true
	};
	if (!explanation) return {
		problem,
		...passed("NMState refuses it, unless a recent version added it."),
		onKey: true
	};
	const refusedBy = member.step === "slaves" ? {
		agent: "4.16+",
		assisted: "4.16+"
	} : REFUSED.refusedBy;
	return {
		...explanation,
		...REFUSED,
		refusedBy,
		onKey: true
	};
}
// src/rules/plan/nmstate/common/walk.ts
const CARD_NAME = /^(?:en[PsvxXbucaipod]|eth\d|em\d|p\d+p\d|ib[\dPops]|\w+_ib\d|wl)/;
const ADDRESS_PATH = /(?:\.ipv[46]\.address\.(?:ip|prefix-length)|\.routes\.config\.next-hop-address)$/;
function valueFault(field, objection) {
	return {
		...objection,
		field,
		kind: ADDRESS_PATH.test(field.path) ? "address" : "value"
	};
}
function addressIn(text) {
	const [ip = "", length] = text?.split("/") ?? [];
	return parseCidr(text) && {
		ip,
		"prefix-length": Number(length)
	};
}
function reshaped(field, type) {
	const { text, value } = field;
	const plain = value && toPlain(value);
	if (plain === void 0) return void 0;
	if (type.kind === "list") {
		if (type.item.kind !== "map") return text?.match(/[^\s,]+/g) ?? void 0;
		const { keys } = type.item;
		const item = value?.kind === "map" && field.children.every(({ step }) => keys.has(String(step))) ? plain : reshaped(field, type.item);
		return item === void 0 ? void 0 : [item];
	}
	if (type.kind !== "map") return field.count === 1 ? field.child(value?.kind === "map" ? "name" : 0).text : void 0;
	const inner = type.keys.get("config")?.type;
	if (inner && inner.kind !== "map" && inner.kind === "list" === (value?.kind === "list")) return { config: plain };
	if (type.keys.has("enabled") && field.flag !== void 0) return { enabled: field.flag };
	if (type.name.endsWith("-port") && text) return { name: text };
	if (type.name === "trunk-tag" && field.number) return { id: field.number };
	return type.keys.has("ip") ? addressIn(text) : void 0;
}
function rewrite(field, to) {
	return to === void 0 ? void 0 : fix("Write it in NMState's form", set(field, to));
}
function wrongForm(field, type) {
	const someKeys = type.kind === "map" && type.required.length ? ` with ${quoteAll(type.required, "and")}` : "";
	const expected = type.kind === "map" || type.kind === "list" ? `a ${type.kind}${someKeys}` : "a single value";
	return valueFault(type.kind === "map" && type.keys.has("ip") ? field.child("ip") : field, {
		...mustBe(field, expected),
		fix: rewrite(field, reshaped(field, type))
	});
}
function typesWith(key) {
	return [...schema().interfaces].flatMap(([name, { keys }]) => name !== "veth" && keys.has(key) ? name : []);
}
function typeFault(link, own, isKnown) {
	const { anyInterface, interfaces } = schema();
	const type = link.child("type");
	const section = link.children.find(({ step }) => anyInterface.keys.has(String(step)) && !own.keys.has(String(step)));
	if (!section && isKnown) return void 0;
	const fitting = section ? typesWith(String(section.step)) : [...interfaces.keys()];
	const only = fitting.length === 1 ? fitting[0] : void 0;
	if (!section || !isKnown) {
		const meant = only ?? choiceMeantBy(type.text ?? "", fitting);
		const problem = `${type.label} is ${type.shown}, which is not a known type of interface.`;
		return valueFault(type, {
			...section ? REFUSED : passed("NMState takes it for Ethernet."),
			problem,
			fix: meant ? setTo(type, meant) : void 0
		});
	}
	const isSure = only && (type.isUnset || type.text === "ethernet") && !CARD_NAME.test(link.child("name").text ?? "");
	return {
		...REFUSED,
		kind: "key",
		field: section,
		problem: `${section.label} is only for an interface of type ${quoteAll(fitting)}.`,
		onKey: true,
		related: { "its type": type.isSet ? type : void 0 },
		fix: isSure ? setTo(type, only) : void 0
	};
}
function isMissing(key, { keys }) {
	if (!key.isUnset || key.step === "prefix-length" && addressIn(key.parent?.child("ip").text)) return false;
	const type = keys.get(String(key.step))?.type;
	if (!key.isPresent || !type) return true;
	return key.value?.kind === "scalar" && type.kind !== "map" && type.kind !== "list" && !objectionTo(key, type);
}
function asAddress({ step, parent, text }) {
	if (step === "ip" && parent?.count === 1) return { fix: rewrite(parent, addressIn(text)) };
	const isIpv6InIpv4 = parent?.path.endsWith("ipv4.address") && parent.child("ip").text?.includes(":");
	return step === "prefix-length" && isIpv6InIpv4 ? { help: "An IPv6 address goes under `ipv6`." } : void 0;
}
function inPlaceOf(key, fault) {
	return {
		...fault,
		...REFUSED,
		...ADDRESS_PATH.test(key.path) && {
			kind: "address",
			field: key,
			onKey: false
		}
	};
}
function missingFault(key) {
	const problem = `${key.label} must be set ${within(key.parent ?? key)}.`;
	return valueFault(key, {
		...key.scalar !== "" || ADDRESS_PATH.test(key.path) ? REFUSED : passed("NMState passes an empty one, which is of no use."),
		problem
	});
}
var Walk = class {
	faults = [];
	missing = [];
	visit(field, type, outer) {
		const { value } = field;
		if (!value || value.kind === "unknown" || type.kind === "named" && type.name === "any") return;
		if (type.kind !== "map" && type.kind !== "list") {
			const objection = value.kind === "scalar" && objectionTo(field, type);
			if (objection) this.faults.push(valueFault(field, {
				...objection,
				...asAddress(field)
			}));
			else if (value.kind !== "scalar") this.faults.push(wrongForm(field, type));
		} else if (value.kind !== type.kind) {
			const isEmpty = field.scalar === null && typeof field.step === "string";
			const isShorthand = type.kind === "map" && type.name === "ovs-stp" && flagOf(field) !== void 0;
			if (!isEmpty && !isShorthand) this.faults.push(wrongForm(field, type));
		} else if (type.kind === "list") for (const item of field.children) this.visit(item, type.item, outer);
		else if (type.name === "interface") this.visitInterface(field, outer);
		else this.visitMap({
			field,
			type,
			outer
		});
	}
	visitInterface(field, outer) {
		const { anyInterface, interfaces } = schema();
		const state = field.child("state");
		if (state.scalar === null) this.faults.push(valueFault(state, mustBe(state, "a state such as `up`, or left out")));
		if (state.text === "absent" && !field.child("name").isUnset) return;
		const type = field.child("type");
		const named = interfaces.get(type.text ?? "");
		const isUnreadable = !type.isUnset && typeof type.scalar !== "string";
		const own = isUnreadable ? anyInterface : named ?? interfaces.get("ethernet") ?? anyInterface;
		const fault = typeFault(field, own, named !== void 0 || isUnreadable || type.isUnset || type.text === "unknown");
		const isTypeMisspelt = type.isAbsent && field.children.some(({ step }) => !anyInterface.keys.has(String(step)));
		if (fault && !isTypeMisspelt) this.faults.push(fault);
		this.visitMap({
			field,
			type: fault ? anyInterface : own,
			outer
		});
	}
	visitMap(scope) {
		const { field, type } = scope;
		const strangers = [];
		for (const member of field.children) {
			const name = String(member.step);
			const key = type.keys.get(name) ?? type.keys.get("*");
			if (key) this.visit(member, key.type, scope);
			else if (!hasHole(name)) strangers.push(member);
			const [usual = name] = key?.names ?? [];
			if (usual !== name && field.child(usual).isPresent) {
				const problem = `${member.label} is another name for ${quote(usual)}, which is set too.`;
				this.faults.push({
					...REFUSED,
					kind: "key",
					field: member,
					problem,
					onKey: true
				});
			}
		}
		const missing = new Set(type.required.filter((name) => isMissing(field.child(name), type)));
		for (const member of strangers) this.reportStranger(member, scope, missing);
		for (const name of missing) this.missing.push(field.child(name));
	}
	reportStranger(member, scope, missing) {
		const { meant = "", ...objection } = explainKey(member, scope);
		const key = scope.field.child(meant);
		const fault = {
			...objection,
			kind: "key",
			field: member
		};
		this.faults.push(missing.delete(meant) ? inPlaceOf(key, fault) : fault);
	}
};
function faultsIn(document) {
	const walk = new Walk();
	walk.visit(document, schema().document, void 0);
	const { faults, missing } = walk;
	if (!missing.length) return faults;
	const strays = groupBy(faults, ({ kind, field }) => kind === "key" ? field.step : void 0);
	const merged = new Map();
	const unexplained = [...groupBy(missing, ({ step }) => step)].flatMap(([name, keys]) => {
		const [[key], [stray, ...others] = []] = [keys, strays.get(name)];
		if (!key || !stray || keys.length > 1 || others.length) return keys;
		const help = `It is missing ${within(key.parent ?? key)}.`;
		merged.set(stray, inPlaceOf(key, {
			...stray,
			help,
			fix: moveTo(stray.field, key)
		}));
		return [];
	});
	return [...faults.map((fault) => merged.get(fault) ?? fault), ...unexplained.map(missingFault)];
}
// src/rules/plan/nmstate/common/document.ts
function familyOf(text) {
	return text.includes(":") ? 6 : 4;
}
function addedIn(list) {
	return list.children.filter((entry) => entry.value?.kind === "map" && entry.child("state").isUnset);
}
function routeOf(field) {
	const destination = field.child("destination");
	return {
		field,
		destination,
		family: destination.isUnknown ? void 0 : familyOf(destination.text ?? ""),
		isDefault: destination.text?.endsWith("/0") === true,
		hop: field.child("next-hop-address"),
		exit: field.child("next-hop-interface")
	};
}
var Nmstate = class {
	host;
	list;
	root;
	faults;
	listed;
	links;
	routes;
	nameServers;
	isSound;
	isComplete;
	#named = new Map();
	#bridges = new Map();
	constructor(host, list) {
		const root = host.network;
		const interfaces = root.child("interfaces");
		this.host = host;
		this.list = list;
		this.root = root;
		this.faults = faultsIn(root);
		this.listed = interfaces.children.map((field) => new Link(field));
		this.routes = addedIn(root.get("routes.config")).map(routeOf);
		this.nameServers = root.get("dns-resolver.config.server");
		this.isSound = !this.faults.length;
		this.isComplete = this.isSound && interfaces.count !== void 0 && this.listed.every(({ name }) => name.text);
		for (const link of this.listed) {
			const byName = link.type === "ovs-bridge" ? this.#bridges : this.#named;
			for (const { text } of link.names) if (text) byName.set(text, link);
		}
		const last = new Map(this.listed.map((link) => [link.key, link]));
		this.links = this.listed.filter((link) => link.isSetUp && (!link.key || last.get(link.key) === link));
	}
	linkAt({ text = "" }) {
		return this.#named.get(text);
	}
	controllerAt(name) {
		return this.#bridges.get(name.text ?? "") ?? this.linkAt(name);
	}
	lacks(name) {
		return this.isComplete && name.text !== void 0 && name.text !== "lo" && !this.controllerAt(name);
	}
	cannotResolveOver(family) {
		return this.isComplete && this.listed.length > 0 && !this.listed.some((link) => link.mayHaveAddress(family));
	}
};
const readerFor = memoizedLatest(() => memoized((list) => list.hosts.filter(({ network }) => network.isSet).map((host) => new Nmstate(host, list))));
function forDocumentsOf(kinds, ...checks) {
	return (plan, context) => forHosts(kinds, (list, shared) => {
		for (const document of readerFor(plan)(list)) for (const check of checks) check(document, shared, plan);
	})(plan, context);
}
function forDocuments(...checks) {
	return forDocumentsOf(["discovered", "provisioned"], ...checks);
}
function eachLink(types, ...checks) {
	return (document, context) => {
		for (const link of document.links) if (types === "all" || types.includes(link.type ?? "")) for (const check of checks) check(link, context, document);
	};
}
function faultsOfKind(wanted, isExcepted) {
	return (document, { report, target }) => {
		for (const { kind, field, problem, ...details } of document.faults) if (kind === wanted && !isExcepted?.(field, document, target)) report(field, problem, details);
	};
}
// src/rules/plan/host/network-config.ts
function checkShape({ hosts }, { report }) {
	for (const { network } of hosts) {
		if (network.isSet && network.value?.kind !== "map") report(network, `${network.label} must be a map of NMState settings, not text or a list.`, { refusedBy: { installer: "all" } });
		for (const mtu of network.existing("interfaces.*.mtu")) {
			if (!mtu.isPresent || mtu.number !== void 0) continue;
			const number = Number(mtu.text);
			report(mtu, `${mtu.label} is ${mtu.shown}, but must be a number without quotes.`, {
				refusedBy: MTU_REFUSERS,
				fix: Number.isInteger(number) ? fix("Remove the quotes", set(mtu, number)) : void 0
			});
		}
	}
}
var network_config_default = {
	id: "host/network-config",
	severity: "error",
	releases: "4.10+",
	check: allOf(forDocuments(faultsOfKind("address")), forHosts(["provisioned"], checkShape))
};
// src/rules/plan/host/ntp-server.ts
const SERVER = {
	...HOST,
	test: (text) => HOST.test(text) || DOMAIN_NAME.test(text)
};
const refusedBy$1 = {
	installer: "all",
	agent: "all"
};
const checkServers$1 = withRefusals(sharedTable(({ servers }) => servers, [{
	at: "",
	required: true,
	refusedBy: refusedBy$1
}, {
	at: "",
	format: SERVER,
	refusedBy: refusedBy$1,
	consequence: "The hosts may not be able to use this server."
}]));
var ntp_server_default = {
	id: "host/ntp-server",
	severity: "error",
	releases: "4.1+",
	check({ ntp }, context) {
		for (const list of ntp) if (list.servers.length) checkServers$1(list, context);
	}
};
// src/rules/plan/host/repeated-address.ts
var repeated_address_default = {
	id: "host/repeated-address",
	severity: "error",
	releases: "4.1+",
	check(plan, { report }) {
		const vips = plan.mayHaveOwnLoadBalancer ? [] : plan.knownVips();
		const owners = new Map(vips.map(({ first, field }) => [first, { field }]));
		for (const host of plan.hosts()) for (const { field, address } of host.addresses) {
			if (!address) continue;
			const owner = owners.get(address.first);
			if (!owner) owners.set(address.first, {
				field,
				host
			});
			if (!owner || owner.host === host) continue;
			const other = owner.host ? "another host's" : `in ${owner.field.label}`;
			report(field, `The address ${field.shown} is also ${other}.`, {
				consequence: "The two will take traffic from each other.",
				help: "Give this host its own.",
				related: { "the first use": owner.field },
				severity: plan.networks.machine.around(address) ? "error" : "warning"
			});
		}
	}
};
// src/rules/plan/host/role.ts
const aliases = {
	"control-plane": "master",
	controlplane: "master",
	compute: "worker"
};
const roleOf = ({ role }) => role;
var role_default = {
	id: "host/role",
	severity: "error",
	releases: "4.1+",
	check: allOf(forHosts(["discovered"], hostTable(roleOf, [{
		at: "",
		oneOfByRelease: {
			"4.1+": ["master", "worker"],
			"4.20+": ["arbiter"]
		},
		aliases,
		refusedBy: { agent: "all" },
		consequence: "The host will not get this role."
	}])), forHosts(["provisioned"], hostTable(roleOf, [{
		at: "",
		oneOfByRelease: {
			"4.1+": ["master", "worker"],
			"4.19+": ["arbiter"]
		},
		aliases,
		severity: "warning",
		consequence: "The installer will choose a role for this host."
	}])), forHosts(["cloned"], hostTable(roleOf, [{
		at: "",
		required: true,
		oneOf: [
			"bootstrap",
			"control-plane",
			"compute"
		],
		aliases: {
			master: "control-plane",
			worker: "compute"
		},
		refusedBy: { installer: "all" }
	}])))
};
var root_device_default = {
	id: "host/root-device",
	severity: "error",
	releases: "4.1+",
	check: allOf(forHosts(["discovered", "provisioned"], hostTable(({ rootDeviceHints }) => rootDeviceHints, [{
		at: "deviceName",
		format: {
			expected: "a path directly under `/dev/` or `/dev/disk/by-path/`",
			test: (text) => /^\/dev\/(?:disk\/by-path\/)?[^/]*$/.test(text),
			repair: (text) => text.replace(/^(?:dev\/)?(?=(?:sd|vd|xvd|nvme)\w+$)/, "/dev/")
		},
		refusedBy: {
			installer: "4.14+",
			agent: "4.14+"
		},
		consequence: "No other path matches a disk.",
		help: "In place of a `by-id` link, use the hint `wwn` or `serialNumber`."
	}, {
		at: ["wwnWithExtension", "wwnVendorExtension"],
		forbidden: true,
		refusedBy: { agent: "all" },
		help: "Use `wwn`."
	}])), forHosts(["provisioned"], hostTable(({ hardwareProfile }) => hardwareProfile, [{
		at: "",
		oneOf: [
			"default",
			"unknown",
			"empty",
			"libvirt",
			"dell",
			"dell-raid",
			"openstack"
		],
		severity: "warning",
		consequence: "No other profile of default hints exists.",
		help: "Use root device hints in its place."
	}])))
};
// src/formats/image.ts
const REGISTRY_LABEL = /^(?!-)[a-z\d-]+(?<!-)$/i;
const PATH_STEP = /^[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*$/;
const LONGEST_NAME$1 = 255;
const PUBLIC_REGISTRY = /(?:^|\.)(?:(?:quay|docker|redhat|gcr|ghcr|icr|azurecr|jfrog|k8s|ocir)\.io|(?:redhat|amazonaws|gitlab|aliyuncs)\.com|pkg\.dev|ecr\.aws|openshift\.org)$/;
function isPublicRegistry(host) {
	return PUBLIC_REGISTRY.test(host);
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
	return text.length <= LONGEST_NAME$1 && !isRewritten && /[.:]|^localhost$/.test(registry) && (labels.every((label) => REGISTRY_LABEL.test(label)) || PATH_STEP.test(registry)) && path.length > 0 && path.every((step) => PATH_STEP.test(step));
}
function isBareRegistry(text) {
	return HOST.test(/^([^:]+)(?::\w[\w.-]*)?$/.exec(text)?.[1] ?? "");
}
function intendedRepository(text) {
	const [registry, ...path] = text.trim().replace(/^\w+:\/\//, "").split("/");
	return [registry, ...path.filter(Boolean).map((step) => step.split(/[:@]/)[0])].join("/");
}
// src/formats/json.ts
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
// src/formats/pull-secret.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const parsePullSecret = memoizedLatest((text) => {
	const json = parseJson(text);
	if (json === void 0) return { fault: "json" };
	if (!isObject(json)) return { fault: "shape" };
	const key = Object.keys(json).findLast((name) => name.toLowerCase() === "auths");
	if (key === void 0) return Object.keys(json).length ? { fault: "no-auths" } : { auths: new Map() };
	const auths = json[key] ?? {};
	if (!isObject(auths)) return { fault: "shape" };
	const entries = new Map();
	for (const [registry, entry] of Object.entries(auths)) {
		if (entry !== null && !isObject(entry)) return { fault: "shape" };
		entries.set(registry, entry ?? {});
	}
	return { auths: entries };
});
// src/rules/plan/mirror/credentials.ts
function scopeOf$1(key) {
	const scope = /^https?:\/\/([^/]*)/.exec(key)?.[1] ?? key;
	return scope === "index.docker.io" ? "docker.io" : scope;
}
var credentials_default = {
	id: "mirror/credentials",
	severity: "warning",
	yieldsTo: ["mirror/repository"],
	releases: "4.1+",
	check({ mirrorRepositories, pullSecret }, { report }) {
		const mirrors = mirrorRepositories();
		const auths = mirrors.length && pullSecret.text ? parsePullSecret(pullSecret.text).auths : void 0;
		if (!auths?.size) return;
		const scopes = Array.from(auths.keys(), scopeOf$1);
		const reported = new Set();
		for (const mirror of mirrors) {
			const { text } = mirror;
			if (!text || reported.has(registryOf(text)) || scopes.some((scope) => isWithin(text, scope))) continue;
			reported.add(registryOf(text));
			report(mirror, `${pullSecret.label} has no entry for ${quote(registryOf(text))}.`, {
				consequence: "Pulls fail if the mirror wants a login.",
				help: "Add one with exactly this host and port."
			});
		}
	}
};
// src/rules/plan/mirror/direction.ts
const ORIGIN = "quay.io/openshift-release-dev";
var direction_default = {
	id: "mirror/direction",
	severity: "warning",
	releases: "4.1+",
	check(plan, { report }) {
		const consequence = "Nodes will pull from the public repository directly.";
		for (const { source, mirrors } of plan.mirrors.entries) {
			if (!source.text) continue;
			if (mirrors.isUnset) report(source, `${source.shown} has no ${mirrors.label}.`, { consequence });
			const only = mirrors.child(0);
			if (mirrors.count !== 1 || !isWithin(only.text ?? "", ORIGIN) || isPublicRegistry(registryOf(source.text))) continue;
			report(source, `${source.shown} is the source and ${only.shown} its mirror, which is the wrong way round.`, {
				consequence,
				fix: fix("Swap the two", swap(source, only))
			});
		}
	}
};
// src/rules/plan/mirror/release-repositories.ts
const RELEASE = "quay.io/openshift-release-dev/ocp-release";
const COMPONENTS = "quay.io/openshift-release-dev/ocp-v4.0-art-dev";
const STAND_INS = {
	[RELEASE]: /\/(?:ocp-)?release(?:-[\w-]+)?$/,
	[COMPONENTS]: /\/ocp-v[5-9]\.0-art-dev$/
};
var release_repositories_default = {
	id: "mirror/release-repositories",
	severity: "warning",
	yieldsTo: ["mirror/repository"],
	releases: "4.1+",
	check({ mirrors: { entries, isComplete } }, { report }) {
		const sources = entries.filter(({ mirrors }) => !mirrors.isUnset).map(({ source }) => source);
		if (!isComplete || sources.some(({ isUnknown }) => isUnknown)) return;
		const [release, components] = [RELEASE, COMPONENTS].map((repository) => sources.find(({ text }) => text && isWithin(repository, intendedRepository(text))));
		const [mirrored, missing] = release ? [release, COMPONENTS] : [components, RELEASE];
		if (!mirrored || release && components || sources.some(({ text }) => STAND_INS[missing].test(text ?? ""))) return;
		report(mirrored, `${mirrored.shown} has a mirror, but ${quote(missing)} has none.`, {
			consequence: "A disconnected install cannot pull part of the release.",
			help: "Add it as a source too."
		});
	}
};
// src/rules/plan/mirror/repository.ts
var repository_default = {
	id: "mirror/repository",
	severity: "error",
	releases: "4.1+",
	check: withRefusals(({ mirrors, mirrorRepositories }, { report, target }) => {
		const isAccepted = (text) => isRepository(text) || isBareRegistry(text) && target.isRelease("4.10+");
		for (const field of [...mirrors.entries.map(({ source }) => source), ...mirrorRepositories()]) {
			if (!field.isUnset && (field.text === void 0 || isAccepted(field.text))) continue;
			const meant = intendedRepository(field.text ?? "");
			report(field, `${field.label} ${field.isSet ? `has ${field.shown}, which is no repository` : "is empty"}.`, {
				refusedBy: { installer: "all" },
				help: "Write it like `registry.example.com/team/app`: in lower case, with no scheme, wildcard, tag or digest.",
				fix: isAccepted(meant) ? setTo(field, meant) : void 0
			});
		}
	})
};
// src/formats/url.ts
const PARTS = new RegExp(`^(?:([a-z][a-z\\d+.-]*):)?(?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#([^]*))?$`, "i");
const HOST_AND_PORT = new RegExp(`^(?:\\[([^]*)\\]|(?!\\[)([^:]*|[^]*(?=:[^:]*$)))(?::([\\d]*))?$`);
const USERINFO = new RegExp(`^[\\w.:~!$&'()*+,;=%@-]*$`);
const BAD_IN_HOST = /[ \\^`{|}]|%(?!25|[89a-f][\da-f])/i;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
function parseUrl(text) {
	if (text === void 0 || hasControlCharacter(text)) return void 0;
	const [, scheme = "", authority = "", path = "", query = "", fragment = ""] = PARTS.exec(text);
	const at = authority.lastIndexOf("@");
	const [userinfo, hostAndPort] = [authority.slice(0, Math.max(at, 0)), authority.slice(at + 1)];
	const [matched, ipv6, name, port = ""] = HOST_AND_PORT.exec(hostAndPort) ?? [];
	const escaped = [
		userinfo,
		scheme !== "" && !path.startsWith("/") ? "" : path,
		fragment
	];
	if (matched === void 0 || BAD_IN_HOST.test(hostAndPort) || !USERINFO.test(userinfo)) return void 0;
	if (escaped.some((part) => BAD_ESCAPE.test(part)) || !scheme && /^[^/]*:/.test(path)) return void 0;
	return {
		scheme: scheme.toLowerCase(),
		userinfo,
		host: ipv6 ?? name ?? "",
		port,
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
// src/model/endpoint.ts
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
		...endpoint,
		needsListingIn: releases
	}));
}
// src/rules/plan/mirror/trust-bundle.ts
var trust_bundle_default = {
	id: "mirror/trust-bundle",
	severity: "warning",
	yieldsTo: ["mirror/repository"],
	releases: "4.1+",
	check({ trustBundle, mirrorRepositories }, { report }) {
		if (!trustBundle.isUnset) return;
		const [mirror] = endpointsIn("the mirror", mirrorRepositories());
		if (!mirror) return;
		report(mirror.field, `${quote(mirror.host)} is a private mirror, but ${trustBundle.label} is not set.`, {
			consequence: "Pulls from it fail unless a public authority signed its certificate.",
			help: "Put its CA in the bundle."
		});
	}
};
function checkFirstAddress({ ranges }, { report }) {
	for (const network of ranges()) {
		const { field, role, prefix, first, isAligned } = network;
		if (!isAligned) report(field, `The ${role} network ${field.shown} has host bits set.`, {
			refusedBy: { installer: "all" },
			consequence: "It will be rounded down or refused.",
			help: `Write ${quote(formatCidr(network))} for the /${prefix} around that address.`,
			fix: setTo(field, formatCidr(network))
		});
		else if (first === 0n) report(field, `The ${role} network ${field.shown} names no address.`, {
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
	check: withRefusals(sharedTable(({ networks: { machine, service, pod, ingress } }) => [
		machine,
		service,
		pod,
		ingress
	].flatMap(({ entries, isComplete }) => isComplete ? [] : entries.map(({ cidr }) => cidr)), [{
		at: "",
		format: CIDR,
		refusedBy: {
			installer: "all",
			master: "all"
		}
	}]), checkFirstAddress, checkBlankEntries)
};
// src/rules/plan/network/container-bridge.ts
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
			help: help$1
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
			help: help$1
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
// src/rules/plan/network/equal-host-prefixes.ts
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
			related: { "the first prefix length": first }
		});
	})
};
// src/rules/plan/network/families.ts
var families_default$1 = {
	id: "network/families",
	severity: "error",
	yieldsTo: ["network/ipv6-support"],
	releases: "4.1+",
	check: withRefusals(({ platform, networks: { machine, service, pod } }, { report }) => {
		const wanted = service.families;
		const related = { "the service networks": service.list };
		for (const { role, list, families } of [machine, pod]) {
			const missing = wanted.find((family) => !families.includes(family));
			const isObtained = role === "machine" && missing === 6 && (platform ?? "aws") === "aws";
			if (!families.length || !wanted.length || isObtained) continue;
			if (missing) report(list, `${service.list.label} has an IPv${missing} network, but ${list.label} has none.`, {
				refusedBy: wanted.length > 1 ? { installer: "all" } : {},
				consequence: "The install fails without one.",
				related
			});
			else if (role === "pod" && families.length > wanted.length) report(list, `${list.label} is dual-stack, but ${service.list.label} is not.`, {
				severity: "warning",
				consequence: "The network operator refuses this.",
				help: "Give both the same IP families.",
				related
			});
		}
	})
};
// src/rules/plan/network/family-order.ts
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
	if (platform === "aws" && ipFamily?.text === "DualStackIPv6Primary") return family === 6;
	const releases = EITHER_ORDER[platform];
	return family === 4 || target.isRelease("4.1-4.7") || releases !== void 0 && target.isRelease(releases);
}
function exchange(first, other) {
	const prefixes = first.hostPrefix && other.hostPrefix ? [swap(first.hostPrefix, other.hostPrefix)] : [];
	return fix(`Put the IPv${other.family} network first`, swap(first.field, other.field), ...prefixes);
}
var family_order_default = {
	id: "network/family-order",
	severity: "error",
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
			if (!isComplete || !first || !other || mayLead(first.family, plan, target)) continue;
			report(first.field, `${list.label} starts with IPv${first.family}, but here IPv${other.family} must come first.`, {
				refusedBy: { installer: "all" },
				related: { [`the IPv${other.family} network`]: other.field },
				fix: exchange(first, other)
			});
		}
	})
};
// src/rules/plan/network/host-address.ts
function* addressesIn(plan) {
	const used = (field) => ({
		field,
		host: field.text
	});
	const hosts = plan.hosts();
	for (const { addresses } of hosts) for (const { field, text } of addresses) yield {
		field,
		host: text
	};
	yield* plan.bootstrapAddresses.map(used);
	yield* hosts.flatMap(({ gateways }) => gateways).map(used);
	yield* hosts.flatMap(({ network }) => network.existing("dns-resolver.config.server.*")).map(used);
	yield* plan.otherAddresses();
	yield* plan.vips.flatMap(({ items }) => items).map(used);
	yield* plan.endpoints();
}
function worstAddressesIn(plan) {
	const { machine } = plan.networks;
	const internal = internalNetworksOf(plan.ranges().filter((each) => each.role !== "ingress" && !machine.overlaps(each)));
	const worst = new Map();
	for (const used of addressesIn(plan)) {
		const address = parseAddress(used.host);
		const network = address && internal.around(address);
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
			consequence: isOnNode ? "The SDN will not start." : "Nodes will route it into the cluster and never reach it.",
			help: "Move that network.",
			related: relatedNetwork(network),
			severity: isOnNode ? "error" : "warning"
		});
	}
};
// src/rules/plan/network/host-prefix.ts
const IPV6_HOST_PREFIX = 64;
const LONGEST_FOR_ASSISTED = 25;
const FEWEST_HOST_BITS = 2;
function checkHostPrefix(network, plan, { report, target }) {
	const field = network.hostPrefix;
	if (!field || field.isUnknown) return;
	const prefix = field.number ?? 0;
	const only = network.family === 6 ? setTo(field, IPV6_HOST_PREFIX) : void 0;
	if (prefix <= 0) {
		const isNeeded = prefix < 0 || ["OVNKubernetes", "OpenShiftSDN"].includes(plan.networks.plugin.text ?? "");
		report(field, `There is no positive ${field.label} for ${describeNetwork(network)}.`, {
			refusedBy: { installer: isNeeded ? "all" : "4.1-4.5" },
			help: "Give the prefix length of each node's share.",
			fix: only
		});
	} else if (prefix < network.prefix) report(field, `A /${prefix} for each node cannot be cut from ${describeNetwork(network)}.`, {
		refusedBy: { installer: "all" },
		help: `Raise ${field.label} or widen the network.`,
		related: relatedNetwork(network),
		fix: only
	});
	else if (network.family === 6) {
		if (prefix === IPV6_HOST_PREFIX) return;
		report(field, `${field.label} is ${prefix}, but must be ${IPV6_HOST_PREFIX} for an IPv6 network.`, {
			refusedBy: { installer: "4.6+" },
			fix: only
		});
	} else if (prefix > LONGEST_FOR_ASSISTED) {
		const isEmpty = prefix > ADDRESS_BITS[4] - FEWEST_HOST_BITS;
		if (!isEmpty && !isReadBy(plan, "assisted", target)) return;
		report(field, `${field.label} is ${prefix}, which leaves a node ${isEmpty ? "no" : "too few"} addresses for pods.`, {
			refusedBy: {
				agent: "4.20+",
				assisted: "all"
			},
			consequence: "The network will not start.",
			help: `Use at most ${LONGEST_FOR_ASSISTED}; the usual value is 23.`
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
// src/rules/plan/network/ipv6-support.ts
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
	...IPV6_RELEASES,
	azure: "4.3-4.7"
};
const refusedBy = { installer: "all" };
var ipv6_support_default = {
	id: "network/ipv6-support",
	severity: "error",
	releases: "4.1+",
	check: withRefusals(({ platform, networks: { service, ipFamily }, ranges }, { report, target }) => {
		const isIpv6 = ({ family }) => family === 6;
		const ipv6 = service.known.find(isIpv6);
		const anyIpv6 = ipv6 ?? ranges().find(isIpv6);
		if (anyIpv6 && target.isRelease("4.1-4.2")) return report(anyIpv6.field, `${anyIpv6.field.shown} is an IPv6 network, which needs 4.3 or later.`, { refusedBy });
		const isDual = service.families.length > 1;
		if (!platform || !service.isComplete || ipFamily?.isUnknown) return;
		if (platform === "aws" && ipFamily && /^DualStackIPv[46]Primary$/.test(ipFamily.text ?? "")) {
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
// src/rules/plan/network/loopback.ts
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
// src/rules/plan/network/node-capacity.ts
function nodeCountOf({ listedNodes, replicas }) {
	return listedNodes?.count ?? NODE_ROLES.reduce((sum, role) => sum + (replicas[role].count ?? 0), 0);
}
function checkSubnets(field, capacity, plan, { report }) {
	const nodes = nodeCountOf(plan);
	if (!(capacity >= 1 && capacity < nodes)) return;
	report(field, `The pod network has subnets for ${capacity} of the cluster's ${nodes} nodes.`, {
		refusedBy: { agent: "4.20+" },
		consequence: "The others never become ready.",
		help: "Widen it, or give each node a smaller subnet."
	});
}
function checkPodNetwork(plan, context) {
	const { pod } = plan.networks;
	for (const family of pod.families) {
		const first = pod.known.find((network) => network.family === family);
		if (first) checkSubnets(first.field, pod.nodeCapacity(family) ?? NaN, plan, context);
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
// src/rules/plan/network/common/overlap.ts
function reportOverlap([earlier, later], outcome, { report }) {
	const [blamed, other] = later.field.isWritten ? [later, earlier] : [earlier, later];
	report(blamed.field, `${describeNetwork(blamed).replace(/^the/, "The")} overlaps ${describeNetwork(other)}.`, {
		...outcome,
		help: "Move one of them.",
		related: relatedNetwork(other),
		subject: other.field.text
	});
}
// src/rules/plan/network/overlap.ts
var overlap_default = {
	id: "network/overlap",
	severity: "error",
	check: withRefusals((plan, context) => {
		const ranges = plan.ranges().filter(({ first }) => first > 0n || !isReadBy(plan, "installer", context.target));
		for (const pair of overlapsIn(ranges)) reportOverlap(pair, { refusedBy: {
			installer: "all",
			master: "all"
		} }, context);
	})
};
// src/rules/plan/network/ovn-ranges.ts
const MOVABLE_JOIN = "100.64.0.0/16";
const JOIN_IS_FIXED_IN = "4.1-4.11";
const RESERVED = [
	{
		use: "join",
		cidr: MOVABLE_JOIN,
		releases: "4.1+"
	},
	{
		use: "join",
		cidr: "fd98::/64",
		releases: "4.1+"
	},
	{
		use: "transit",
		cidr: "100.88.0.0/16",
		releases: "4.14+"
	},
	{
		use: "transit",
		cidr: "fd97::/64",
		releases: "4.14+"
	},
	{
		use: "masquerade",
		cidr: "169.254.169.0/29",
		releases: "4.1-4.16"
	},
	{
		use: "masquerade",
		cidr: "fd69::/125",
		releases: "4.1-4.16"
	},
	{
		use: "masquerade",
		cidr: "169.254.0.0/17",
		releases: "4.17+"
	},
	{
		use: "masquerade",
		cidr: "fd69::/112",
		releases: "4.17+"
	}
];
var ovn_ranges_default = {
	id: "network/ovn-ranges",
	severity: "error",
	yieldsTo: ["network/cidr"],
	releases: "4.1+",
	check: withRefusals(({ networks: { plugin, joinSubnet }, ranges }, { report, target }) => {
		if (plugin.text !== "OVNKubernetes") return;
		const reserved = RESERVED.filter(({ cidr }) => cidr !== MOVABLE_JOIN || joinSubnet.isUnset);
		for (const network of ranges()) {
			const hit = reserved.find(({ cidr, releases }) => {
				const range = parseCidr(cidr);
				return range && overlaps(network, range) && target.isRelease(releases);
			});
			if (!hit) continue;
			const isFixed = hit.use === "join" && network.role !== "join" && target.isRelease(JOIN_IS_FIXED_IN);
			const canMove = hit.cidr === MOVABLE_JOIN && target.isRelease("4.18+");
			const kept = `OVN-Kubernetes keeps ${quote(hit.cidr)} as its ${hit.use} subnet`;
			report(network.field, `${kept}, and ${describeNetwork(network)} overlaps it.`, {
				refusedBy: network.role === "join" ? {} : { installer: "4.19+" },
				severity: isFixed ? "error" : "warning",
				consequence: isFixed ? "The install fails." : "The install fails unless a manifest moves that subnet.",
				help: `Choose another range${canMove ? `, or set ${quote(joinSubnet.path)}` : ""}.`
			});
		}
	})
};
// src/rules/plan/network/plugin.ts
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
	if (platform === "none" || platform === "external") {
		const isSingle = replicas.master.count === 1 && replicas.worker.count === 0;
		limits.push({
			where: alone,
			refusedBy: { agent: isSingle ? "all" : "4.12-4.13" }
		});
	}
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
// src/rules/plan/network/plugin-name.ts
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
// src/rules/plan/network/service-network.ts
const SHORTEST_PREFIX = {
	4: 12,
	6: 108
};
const USUAL_PREFIX = {
	4: 16,
	6: 112
};
var service_network_default = {
	id: "network/service-network",
	severity: "error",
	releases: "4.1+",
	check: withRefusals(({ networks: { service } }, { report }) => {
		const firsts = new Map(service.known.toReversed().map(({ family, field }) => [family, field]));
		for (const { family, prefix, field } of service.known) {
			const first = firsts.get(family);
			if (first !== field) report(field, `${field.shown} is a second IPv${family} service network, but a cluster can have only one.`, {
				refusedBy: firsts.has(4) ? { installer: "all" } : {},
				consequence: "The cluster cannot use it.",
				related: { "the first service network": first }
			});
			else if (prefix < SHORTEST_PREFIX[family]) report(field, `The service network ${field.shown} is larger than a /${SHORTEST_PREFIX[family]}.`, {
				refusedBy: { installer: "4.8+" },
				consequence: "The API server does not allow that.",
				help: `Narrow it; a /${USUAL_PREFIX[family]} is usual.`
			});
		}
	})
};
// src/rules/plan/nmstate/address.ts
const SMALLEST_IPV6_MTU = 1280;
function checkAddresses(link, { report }) {
	for (const family of FAMILIES) for (const each of link.addresses(family)) {
		const { field, address, text = "", prefixLength = 0 } = each;
		const edge = address && edgeOf(subnetOf(each), address);
		if (family === 4 && prefixLength > 32) continue;
		if (address && familyOf(text) !== family) report(field, `${field.shown} is an IPv${familyOf(text)} address, but stands under ${link.ip(family).label}.`, REFUSED);
		else if (edge && link.isOn(family) && link.type !== "loopback") report(field, `${field.shown} is the ${edge} address of its subnet.`, {
			...passed("Other machines may not reach the host."),
			help: "Correct it, or the prefix length."
		});
	}
}
function isNeeded(link, family, document) {
	if (document.routes.some((route) => route.family === family && document.linkAt(route.exit) === link)) return true;
	const isIdle = (other) => other.isOff(family) || !other.mayHaveAddress(family);
	return document.nameServers.children.some(({ text }) => text && familyOf(text) === family) && document.isComplete && document.listed.every(isIdle);
}
function checkEnabled(link, { report }, document) {
	for (const family of FAMILIES) {
		if (!document.isSound || !link.isOff(family) || !link.mayHaveAddress(family)) continue;
		const enabled = link.ip(family).child("enabled");
		const isRefused = isNeeded(link, family, document);
		if (!isRefused && !enabled.isAbsent) continue;
		report(enabled, `${`IPv${family} is off on ${link.name.shown}, as ${enabled.label} is not \`true\``}${isRefused ? ", but a route or name server needs it" : ""}.`, {
			...isRefused ? REFUSED : passed("NMState ignores its addresses and DHCP."),
			fix: enabled.isAbsent ? setTo(enabled, true) : void 0
		});
	}
}
function checkIpv6(link, { report }, { isSound }) {
	if (!link.isOn(6)) return;
	const [settings, mtu] = [link.ip(6), link.field.child("mtu")];
	const [autoconf, token] = [settings.child("autoconf"), settings.child("token")];
	if (numberOf(mtu) < SMALLEST_IPV6_MTU && link.type !== "ovs-bridge") report(mtu, `${mtu.label} is ${mtu.shown}, but IPv6 needs at least ${SMALLEST_IPV6_MTU}.`, REFUSED);
	if (isSound && isOn(autoconf) && isOff(settings.child("dhcp"))) report(autoconf, `${autoconf.label} needs \`dhcp\` to be on too.`, REFUSED);
	if (flagOf(autoconf) === false && token.text && token.text !== "::") report(token, `${token.label} cannot be set while ${autoconf.label} is off.`, REFUSED);
}
function checkWait(link, { report }, { isSound }) {
	const wait = link.field.child("wait-ip");
	const family = FAMILIES.find((each) => wait.text?.includes(`ipv${each}`) && link.isOff(each));
	if (!family || !isSound || link.mayHaveAddress(family)) return;
	report(wait, `${wait.label} is ${wait.shown}, but IPv${family} is off.`, passed("It waits for an address that never comes."));
}
function checkLoopback(link, { report }) {
	for (const family of FAMILIES) {
		const settings = link.ip(family);
		const dhcp = settings.child("dhcp");
		if (link.isOn(family) && isOn(dhcp)) report(dhcp, "The loopback interface cannot use DHCP.", REFUSED);
		if (flagOf(settings.child("enabled")) !== false) continue;
		const problem = `IPv${family} cannot be off on the loopback interface.`;
		report(settings.child("enabled"), problem, family === 4 ? REFUSED : REFUSED_BY_SOME);
	}
}
var address_default$1 = {
	id: "nmstate/address",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(eachLink("all", checkAddresses, checkEnabled, checkIpv6, checkWait), eachLink(["loopback"], checkLoopback))
};
// src/rules/plan/nmstate/balance-alb.ts
function holdsNodeAddress(link, { links, routes }, { networks }) {
	const hasIp = (each) => FAMILIES.some((family) => !each.isOff(family));
	const addresses = FAMILIES.flatMap((family) => link.addresses(family));
	return hasIp(link) && (links.filter(hasIp).length === 1 || addresses.some(({ address }) => address && networks.machine.around(address)) || routes.some(({ isDefault, exit }) => isDefault && exit.text === link.name.text));
}
function checkBonds(document, { report }, plan) {
	if (plan.networks.plugin.text !== "OVNKubernetes") return;
	for (const link of document.links) {
		if (!link.hasMode("balance-alb") || !holdsNodeAddress(link, document, plan)) continue;
		report(link.section.child("mode"), `The bond ${link.name.shown} holds the node's address and uses \`balance-alb\`.`, {
			consequence: "OVN-Kubernetes moves it under `br-ex`, where that mode is not supported.",
			help: "Use `active-backup` or `802.3ad`."
		});
	}
}
var balance_alb_default = {
	id: "nmstate/balance-alb",
	severity: "warning",
	releases: "4.16+",
	check: forDocuments(checkBonds)
};
// src/rules/plan/nmstate/base-interface.ts
const LARGEST_VLAN_ID = 4094;
function checkExists(name, { report }, document) {
	if (!document.lacks(name) || CARD_NAME.test(name.text ?? "")) return;
	const cards = document.host.cards;
	if (cards && cards.list.count === void 0) return;
	if (cards?.entries.some((entry) => entry.name.isUnknown || entry.name.text === name.text)) return;
	const names = document.links.flatMap((link) => link.name.text ?? []);
	const meant = nearestChoice(name.text ?? "", names);
	report(name, `${name.shown} is not set up in ${document.root.label}, and is not named like a card.`, {
		...passed("What is built on it will not come up."),
		fix: meant ? setTo(name, meant) : void 0
	});
}
function checkBase(link, context, document) {
	const { base, field, state } = link;
	if (link.type === "linux-bridge") for (const port of link.ports) checkExists(port, context, document);
	if (!base.isSet) return;
	checkExists(base, context, document);
	const below = document.linkAt(base);
	if (below === link) return context.report(base, `${base.shown} is layered on itself.`, passed("It will not come up."));
	if (below?.state === "absent" && below.type && below.type !== "ethernet" && state === "up") context.report(base, `${link.name.shown} is layered on ${base.shown}, whose state is \`absent\`.`, REFUSED);
	const [mtu, limit] = [field.child("mtu"), below?.field.child("mtu")];
	if (limit && numberOf(mtu) > numberOf(limit)) context.report(mtu, `${mtu.label} is ${mtu.shown}, but ${base.shown} below it has only ${limit.shown}.`, {
		...passed("The kernel does not allow that."),
		related: { "the smaller MTU": limit }
	});
}
function checkVlanId({ section }, { report }, { isSound }) {
	const id = section.child("id");
	if (!isSound || !(numberOf(id) > LARGEST_VLAN_ID)) return;
	report(id, `${id.label} is ${id.shown}, but a VLAN's is at most ${LARGEST_VLAN_ID}.`, passed("The VLAN will not come up."));
}
var base_interface_default = {
	id: "nmstate/base-interface",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(eachLink("all", checkBase), eachLink(["vlan"], checkVlanId))
};
// src/rules/plan/nmstate/bond.ts
function checkMode(link, { report }, { isSound }) {
	const { section, field, name, state } = link;
	const [mode, options, mac] = [
		section.child("mode"),
		section.child("options"),
		field.child("mac-address")
	];
	if (!isSound) return;
	if (mode.isUnset && state === "up") return report(mode, `The bond ${name.shown} needs a ${mode.label}.`, REFUSED);
	if (mac.isSet && link.hasMode("active-backup") && /^(?:active|1)$/.test(options.child("fail_over_mac").text ?? "")) report(mac, `An active-backup bond with \`fail_over_mac: active\` cannot have a ${mac.label}.`, REFUSED);
	const slb = [options.child("balance-slb"), options.child("balance_slb")].find(isOn);
	const policy = options.child("xmit_hash_policy");
	const fitsPolicy = policy.isUnknown || policy.text === "vlan+srcmac" || policy.text === "5";
	if (slb && mode.isSet && !(link.hasMode("balance-xor") && fitsPolicy)) report(slb, `${slb.label} needs the mode \`balance-xor\` and the hash policy \`vlan+srcmac\`.`, REFUSED);
}
function checkOptions({ section }, { report }) {
	const options = section.child("options");
	const [mii, arp, system] = [
		options.child("miimon"),
		options.child("arp_interval"),
		options.child("ad_actor_system")
	];
	if (numberOf(mii) > 0 && numberOf(arp) > 0) report(arp, `${arp.label} cannot be used together with ${mii.label}.`, {
		...REFUSED,
		related: { [mii.label]: mii }
	});
	if (/^01:00:5e/i.test(system.text ?? "")) report(system, `${system.label} cannot be a multicast address.`, REFUSED);
}
function sortedNames(list, pattern) {
	const names = list.all(pattern).map(({ text }) => text);
	return list.isPresent && list.count !== void 0 && names.every(Boolean) ? names.map(String).sort().join(" ") : void 0;
}
function checkPortSettings({ section }, { report }) {
	const [list, settings] = [portListOf(section), section.child("ports-config")];
	if (!settings.isSet) return;
	const [listed, configured] = [sortedNames(list, "*"), sortedNames(settings, "*.name")];
	if (listed !== void 0 && configured !== void 0 && listed !== configured) report(settings, `${settings.label} must name the same ports as ${list.label}.`, REFUSED);
	const queues = settings.existing("*.queue-id").filter((id) => numberOf(id) > 0);
	for (const [id, first] of repeatsIn(queues, (each) => String(numberOf(each)))) report(id, `Two ports have the ${id.label} ${id.shown}.`, {
		...REFUSED,
		related: { "the first use": first }
	});
}
var bond_default = {
	id: "nmstate/bond",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(eachLink(["bond"], checkMode, checkOptions, checkPortSettings))
};
// src/rules/plan/nmstate/bridge.ts
function checkOverlap(tags, { report }) {
	const spans = tags.children.map((field) => {
		const [id, range] = [field.child("id"), field.child("id-range")];
		const [min, max] = id.isAbsent ? [range.child("min"), range.child("max")] : [id, id];
		if (id.isAbsent && range.isAbsent) report(field, "A trunk tag needs an `id` or an `id-range`.", REFUSED);
		return {
			field,
			min: numberOf(min),
			max: numberOf(max)
		};
	});
	let widest;
	for (const span of spans.filter(({ min, max }) => min <= max).sort((a, b) => a.min - b.min)) {
		if (widest && span.min <= widest.max) report(span.field, `${tags.label} holds the tag ${span.min} twice.`, {
			...REFUSED,
			related: { "its other use": widest.field }
		});
		if (!widest || span.max > widest.max) widest = span;
	}
}
function checkPortVlan(vlan, context) {
	const { report } = context;
	const [mode, tag, tags] = [
		vlan.child("mode").text,
		vlan.child("tag"),
		vlan.child("trunk-tags")
	];
	const native = vlan.child("enable-native");
	if (mode === "trunk" && numberOf(tag) > 0 && isOff(native)) report(tag, `On a trunk port, ${tag.label} needs ${native.label} to be on.`, REFUSED);
	if (mode === "trunk" && tags.isAbsent) report(tags, `A trunk port needs ${tags.label}.`, REFUSED);
	const stray = mode === "access" && (tags.isSet ? tags : isOn(native) && native);
	if (stray) report(stray, `${stray.label} is only for a port whose mode is \`trunk\`.`, REFUSED);
	checkOverlap(tags, context);
}
function checkBridge({ section }, context, { isSound }) {
	if (!isSound) return;
	const [options, ports] = [section.child("options"), portListOf(section)];
	const vlans = ports.all("*.vlan").filter(({ count }) => count !== 0);
	for (const vlan of vlans) checkPortVlan(vlan, context);
	const pvid = options.child("vlan-default-pvid");
	if (Math.abs(numberOf(pvid) - 1) > 0 && ports.count !== void 0 && !vlans.length) context.report(pvid, `${pvid.label} must be 1 unless a port has \`vlan\` settings.`, REFUSED);
	const [mask, older] = [options.child("group-fwd-mask"), options.child("group-forward-mask")];
	if (Math.abs(numberOf(mask) - numberOf(older)) > 0) context.report(older, `${older.label} differs from ${mask.label}, which is the same setting.`, REFUSED);
}
function checkOvsAddresses(link, { report }) {
	const family = FAMILIES.find((each) => link.isOn(each));
	if (!family) return;
	report(link.ip(family), `The OVS bridge ${link.name.shown} cannot hold IP settings.`, {
		...passed("NMState drops them."),
		help: "Put them on an `ovs-interface` that is one of its ports."
	});
}
var bridge_default = {
	id: "nmstate/bridge",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(eachLink(["linux-bridge", "ovs-bridge"], checkBridge), eachLink(["ovs-bridge"], checkOvsAddresses))
};
// src/rules/plan/nmstate/conflict.ts
const has = (list, text) => list.children.some((item) => item.text === text);
const isZero = (field) => field.isUnset || numberOf(field) === 0;
const lengthOf = ({ text }) => text?.length ?? NaN;
const OF_INTERFACES = [
	{
		at: ["type"],
		when: ({ text }) => text === "xfrm",
		problem: "is `xfrm`, for which NMState writes no profile"
	},
	{
		at: ["dispatch"],
		when: () => true,
		problem: "cannot be turned into connection profiles"
	},
	{
		at: ["mptcp.address-flags"],
		when: (flags) => has(flags, "signal") && has(flags, "fullmesh"),
		problem: "cannot hold both `signal` and `fullmesh`"
	},
	{
		at: ["ethernet.sr-iov.vfs.*.vlan-proto"],
		when: ({ text }, vf) => text === "802.1ad" && isZero(vf.child("vlan-id")) && isZero(vf.child("qos")),
		problem: "can be `802.1ad` only with a `vlan-id` or `qos`"
	},
	{
		at: ["mac-vlan.mode", "mac-vtap.mode"],
		when: ({ text }, section) => text !== "passthru" && ["promiscuous", "accept-all-mac"].some((key) => flagOf(section.child(key)) === false),
		problem: "must be `passthru` where `promiscuous` is off"
	},
	{
		at: ["ipvlan.vepa"],
		when: (vepa, section) => isOn(vepa) && isOn(section.child("private")),
		problem: "cannot be on together with `private`"
	},
	{
		at: ["macsec.mka-cak", "macsec.mka-ckn"],
		when: (_, section) => section.child("mka-cak").isUnset || section.child("mka-ckn").isUnset,
		problem: "is one of `mka-cak` and `mka-ckn`, which must be set together"
	},
	{
		at: ["macsec.mka-cak"],
		when: (key) => Math.abs(lengthOf(key) - 32) > 0,
		problem: "must have 32 characters"
	},
	{
		at: ["macsec.mka-ckn"],
		when: (name) => lengthOf(name) > 64 || lengthOf(name) % 2 === 1,
		problem: "must have an even number of characters, at most 64"
	},
	{
		at: ["patch"],
		when: (_, link) => link.child("mtu").isSet || isOn(link.get("ipv4.enabled")) || isOn(link.get("ipv6.enabled")),
		problem: "makes this a patch port, which can have neither IP nor an `mtu`"
	},
	{
		at: ["mac-address"],
		when: (_, link) => link.child("type").text === "ovs-bridge",
		problem: "belongs on an `ovs-interface`, not on the bridge"
	}
];
const OF_DOCUMENTS = [{
	at: ["ovs-db.external_ids.ovn-bridge-mappings"],
	when: () => true,
	problem: "is kept for NMState, which makes it from `ovn.bridge-mappings`"
}, {
	at: ["ovn.bridge-mappings.*.localnet"],
	when: (_, mapping) => {
		const state = mapping.child("state");
		return mapping.child("bridge").isUnset && (state.isUnset || state.text === "present");
	},
	problem: "needs a `bridge`"
}];
function checkConflicts(scope, conflicts, { report }) {
	for (const { at, when, problem } of conflicts) for (const path of at) for (const field of scope.existing(path)) if (field.isSet && field.parent && when(field, field.parent)) report(field, `${field.label} ${problem}.`, REFUSED);
}
function checkDocument({ root, links, isSound }, context) {
	if (!isSound) return;
	checkConflicts(root, OF_DOCUMENTS, context);
	for (const { field } of links) checkConflicts(field, OF_INTERFACES, context);
	for (const [name, first] of repeatsIn(root.existing("ovn.bridge-mappings.*.localnet"), ({ text }) => text)) context.report(name, `The network ${name.shown} is mapped twice.`, {
		...REFUSED,
		related: { "the first use": first }
	});
}
var conflict_default = {
	id: "nmstate/conflict",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(checkDocument)
};
// src/rules/plan/nmstate/default-route.ts
function isStatic({ listed, isComplete }) {
	const stacks = listed.flatMap((link) => FAMILIES.filter((family) => !link.isOff(family)).map((family) => ({
		link,
		family
	})));
	const hasAddress = stacks.some(({ link, family }) => link.addresses(family).length > 0);
	return isComplete && hasAddress && !stacks.some(({ link, family }) => link.mayBeDynamic(family));
}
function checkStaticHost(document, { report }) {
	const { root, routes, nameServers } = document;
	const mayBeDefault = ({ isDefault, destination }) => isDefault || !destination.isSet || destination.text?.startsWith("0.") === true;
	const lacking = [root.get("routes.config").count === routes.length && !routes.some(mayBeDefault) && "default route", nameServers.isUnset && "name server"].flatMap((each) => each || []);
	if (!lacking.length || !isStatic(document)) return;
	report(root, `This host has only static addresses, and no ${listInWords(lacking, "or")}.`, {
		consequence: "It fails the checks before the install, unless another card gets that by DHCP.",
		help: "Routes go under `routes.config`, and name servers under `dns-resolver.config.server`."
	});
}
var default_route_default = {
	id: "nmstate/default-route",
	severity: "warning",
	releases: "4.12+",
	check: forDocumentsOf(["discovered"], checkStaticHost)
};
// src/rules/plan/nmstate/dns.ts
function checkZones(servers, { report }, document) {
	const zoned = servers.flatMap((server) => server.text?.includes("%") ? server.split("%").slice(1).map((zone) => ({
		server,
		zone
	})) : []);
	for (const [index, { server, zone }] of zoned.entries()) if (index) report(server, "Only one name server may be tied to an interface.", REFUSED_BY_SOME);
	else if (document.lacks(zone) || document.linkAt(zone)?.mayHaveAddress(6) === false) report(server, `${server.shown} is reached by ${zone.shown}, which has no IPv6 address.`, REFUSED);
}
function checkServers(document, context) {
	if (!document.isSound) return;
	const servers = document.nameServers.children.filter(({ text }) => text);
	const isOf = (family, { text = "" }) => familyOf(text) === family;
	const stranded = FAMILIES.flatMap((family) => {
		const server = servers.find((each) => isOf(family, each));
		return server && document.cannotResolveOver(family) ? {
			server,
			family
		} : [];
	});
	for (const { server, family } of stranded) {
		if (document.routes.some((route) => route.family === family && document.linkAt(route.exit)?.isOff(family))) continue;
		context.report(server, `The name server ${server.shown} is IPv${family}, but no interface has such an address.`, REFUSED);
	}
	if (stranded.length) return;
	const [, back] = servers.filter((server, index) => index > 0 && isOf(4, server) !== isOf(4, servers[index - 1] ?? server));
	if (back) {
		const problem = `${back.shown} is parted from the other name servers of its IP family.`;
		context.report(back, problem, {
			...REFUSED,
			help: "List those of one family first."
		});
	}
	checkZones(servers, context, document);
}
function checkSearch({ root, nameServers, listed, isComplete }, { report }) {
	if (!isComplete || !listed.length || !nameServers.isUnset) return;
	const setting = root.existing("dns-resolver.config.*").find(({ isSet }) => isSet);
	if (setting && listed.every((link) => FAMILIES.every((family) => link.isOff(family) && !link.mayHaveAddress(family)))) report(setting, `${setting.label} needs an interface with IP on.`, REFUSED);
}
var dns_default = {
	id: "nmstate/dns",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(checkServers, checkSearch)
};
// src/rules/plan/nmstate/interface.ts
const LONGEST_NAME = 15;
function checkList({ root, listed, nameServers, isComplete }, { report }) {
	if (isComplete && !listed.length && root.count) {
		const isFruitless = nameServers.isSet || root.child("routes").isUnset && root.child("route-rules").isUnset;
		report(root, `${root.label} lists no \`interfaces\`.`, {
			consequence: "It sets up no card.",
			...isFruitless ? { refusedBy: REFUSED.refusedBy } : { severity: "warning" }
		});
	}
	for (const [{ name }, first] of repeatsIn(listed, ({ isSetUp, key }) => isSetUp ? key : void 0)) report(name, `The interface ${name.shown} is listed twice.`, {
		...passed("NMState keeps only the last entry."),
		related: { "the first entry": first.name }
	});
}
function checkIdentity({ field, name, type }, { report }, { isSound }) {
	const [identifier, mac] = [field.child("identifier"), field.child("mac-address")];
	if (isSound && identifier.text === "mac-address" && mac.isUnset) report(identifier, `${name.shown} is found by its MAC address, but has no ${mac.label}.`, passed("Its profile is tied to no card."));
	if (typeof mac.scalar === "string" && mac.text && type !== "infiniband" && !parseMac(mac.text)) report(mac, `${mac.label} is ${mac.shown}, which is not a MAC address.`, passed("NetworkManager will not use it."));
	if (type && ![
		"ethernet",
		"ovs-bridge",
		"ovs-interface",
		"ipsec"
	].includes(type) && name.text && name.text.length > LONGEST_NAME) report(name, `${name.shown} has ${name.text.length} characters, but the kernel allows ${LONGEST_NAME}.`, passed("The interface will not be created, unless a shorter name is put in at boot."));
}
function checkCopiedMac({ field }, { report }, document) {
	const source = field.child("copy-mac-from");
	const other = document.linkAt(source)?.field;
	if (document.isSound && other?.child("mac-address").isUnset && other.child("permanent-mac-address").isUnset || document.lacks(source)) report(source, `The document gives no MAC address for ${source.shown}, so none can be copied.`, REFUSED_BY_SOME);
}
function checkSection({ section, type, name, state }, { report }, { isSound }) {
	if (!isSound || state !== "up") return;
	const table = section.child("route-table-id");
	if (type === "vrf" && (table.isUnset || numberOf(table) === 0)) report(table, `The VRF ${name.shown} needs a ${table.label} other than 0.`, REFUSED);
	else if (section.isUnset) report(section, `${name.shown} is of type ${quote(type ?? "")}, but has no ${section.label} section.`, passed("NetworkManager cannot create it."));
}
var interface_default = {
	id: "nmstate/interface",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(checkList, eachLink("all", checkIdentity), eachLink([
		"bond",
		"linux-bridge",
		"ovs-interface"
	], checkCopiedMac), eachLink([
		"vlan",
		"vxlan",
		"vrf",
		"mac-vlan",
		"mac-vtap",
		"ipvlan",
		"macsec",
		"hsr"
	], checkSection))
};
// src/rules/plan/nmstate/key.ts
var key_default = {
	id: "nmstate/key",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(faultsOfKind("key"))
};
// src/rules/plan/nmstate/port.ts
const MOST_LEVELS = 4;
function checkAttachment({ port, controller }, { report }, document) {
	const link = document.linkAt(port);
	if (link?.state !== "up" || !link.type) return;
	const related = { [`its place in ${controller.name.shown}`]: port };
	const family = FAMILIES.find((each) => link.isOn(each));
	if (family && controller.type !== "vrf" && link.type !== "ovs-interface") {
		const problem = `${link.name.shown} is a port of ${controller.name.shown}, so it cannot have IPv${family} on.`;
		const help = "Give the IP settings to the interface above it.";
		report(link.ip(family).child("enabled"), problem, {
			...REFUSED,
			help,
			related
		});
	}
	const mayTakeInfiniband = controller.hasMode("active-backup") || controller.section.child("mode").isUnknown;
	if (link.type === "infiniband" && !mayTakeInfiniband) report(port, `${port.shown} is InfiniBand, so it can be a port only of an active-backup bond.`, REFUSED);
}
function attachmentBy(link, owners, { report }, document) {
	const named = link.field.child("controller");
	if (typeof named.scalar !== "string") return [];
	const owner = link.name.text === void 0 ? void 0 : owners.get(link.name.text);
	const controller = document.controllerAt(named);
	if (owner) {
		if (owner.name.text && owner.name.text !== named.scalar && owner !== controller) report(named, `${named.label} is ${named.shown}, but ${link.name.shown} is a port of ${owner.name.shown}.`, REFUSED);
	} else if (document.lacks(named)) report(named, `${named.label} is ${named.shown}, which the document does not set up.`, REFUSED);
	else if (controller?.portList?.isAbsent) return [{
		port: link.name,
		controller
	}];
	else if (document.isComplete && controller?.portList?.count !== void 0 && controller.ports.every(({ text }) => text)) report(named, `${named.shown} does not list ${link.name.shown} among its ports.`, REFUSED);
	return [];
}
function checkNesting(attachments, { report }, document) {
	const above = new Map(attachments.map(({ port, controller }) => [document.linkAt(port), controller]));
	for (const { port, controller } of attachments) {
		const link = document.linkAt(port);
		const chain = [controller];
		for (let next = above.get(controller); next && chain.length <= MOST_LEVELS; next = above.get(next)) chain.push(next);
		if (link && chain.includes(link)) return report(port, `${port.shown} ends up as a port of itself.`, REFUSED);
		if (new Set(chain).size <= MOST_LEVELS) continue;
		const outcome = passed("NMState refuses that, unless each is listed before its ports.");
		return report(port, `${port.shown} lies below more than ${MOST_LEVELS} bonds and bridges.`, outcome);
	}
}
function checkPorts(document, context) {
	const links = document.links.filter(({ state }) => state === "up");
	const listed = links.flatMap((controller) => controller.ports.map((port) => ({
		port,
		controller
	})));
	for (const [{ port }, first] of repeatsIn(listed, (each) => each.port.text)) {
		const problem = `${port.shown} is already a port of ${first.controller.name.shown}.`;
		context.report(port, problem, {
			...REFUSED,
			related: { "the first use": first.port }
		});
	}
	const owners = new Map(listed.map(({ port, controller }) => [port.text, controller]));
	const named = links.flatMap((link) => attachmentBy(link, owners, context, document));
	const attachments = [...listed, ...named];
	for (const attachment of attachments) checkAttachment(attachment, context, document);
	checkNesting(attachments, context, document);
}
var port_default = {
	id: "nmstate/port",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(checkPorts)
};
// src/rules/plan/nmstate/route.ts
function checkKind({ field, destination, hop, exit, family }, { report }, { isSound }) {
	const [type, weight] = [field.child("route-type"), field.child("weight")];
	if (!isSound) return;
	const stray = hop.isSet ? hop : exit.isSet && exit.text !== "lo" && exit;
	if (type.isSet && stray) report(stray, `A route of type ${type.shown} cannot have a ${stray.label}.`, REFUSED);
	if (!type.isUnset) return;
	if (exit.isAbsent || exit.scalar === null) report(exit, `This route needs a ${exit.label}.`, field.child("vrf-name").isAbsent ? REFUSED : REFUSED_BY_SOME);
	if (destination.isUnset) report(destination, `This route has no ${destination.label}.`, passed("The host will not get it."));
	if (destination.text?.startsWith("0.") && (parseCidr(destination.text)?.prefix ?? 32) >= 8) report(destination, `${destination.shown} lies in \`0.0.0.0/8\`, to which nothing is routed.`, {
		...REFUSED,
		help: "The default route is `0.0.0.0/0`.",
		fix: destination.text === "0.0.0.0" ? setTo(destination, "0.0.0.0/0") : void 0
	});
	if (family === 6 && weight.isSet) report(weight, `An IPv6 route has a ${weight.label}.`, REFUSED_BY_SOME);
}
function checkExit({ exit, family }, { report }, document) {
	const link = document.linkAt(exit);
	if (document.lacks(exit) && document.listed.length && !document.host.cards) report(exit, `This route leaves by ${exit.shown}, which ${document.root.label} does not set up.`, passed("The host will not get the route."));
	if (!link || !family || !document.isSound) return;
	if (link.state === "absent") report(exit, `This route leaves by ${exit.shown}, whose state is \`absent\`.`, REFUSED);
	else if (link.isSetUp && link.isOff(family) && !link.mayHaveAddress(family) && link.type !== "loopback") report(exit, `This IPv${family} route leaves by ${exit.shown}, which has IPv${family} off.`, {
		...REFUSED,
		related: { "the interface": link.name }
	});
}
function checkHop({ field, hop, exit, family, destination }, { report }, document) {
	const [router, link] = [parseAddress(hop.text), document.linkAt(exit)];
	if (!router || !family || !destination.isSet || !document.isSound) return;
	if (router.family !== family) return report(hop, `The next hop ${hop.shown} is IPv${router.family}, but the destination is IPv${family}.`, passed("The host will not get the route."));
	if (!link?.isOn(family) || link.mayBeDynamic(family) || !field.child("onlink").isUnset) return;
	const reaches = (each) => each.addresses(family).map(subnetOf).some((subnet) => subnet && contains(subnet, router));
	const own = link.addresses(family).map(subnetOf);
	const other = own.length > 0 && own.length === link.ip(family).child("address").count && own.every((subnet) => subnet && !contains(subnet, router)) && document.links.find((each) => each.isOn(family) && reaches(each));
	if (!other) return;
	report(exit, `This route leaves by ${exit.shown}, but its next hop is on the subnet of ${other.name.shown}.`, {
		...passed("The host cannot reach the router that way."),
		related: { "the other interface": other.name }
	});
}
function checkRoutes(document, context) {
	for (const route of document.routes) for (const check of [
		checkKind,
		checkExit,
		checkHop
	]) check(route, context, document);
}
var route_default = {
	id: "nmstate/route",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(checkRoutes)
};
// src/rules/plan/nmstate/route-rule.ts
function checkRule(rule, { report }, document) {
	const [from, to, family] = [
		rule.child("ip-from"),
		rule.child("ip-to"),
		rule.child("family")
	];
	const [mask, incoming] = [rule.child("fwmask"), rule.child("iif")];
	if (from.isUnset && to.isUnset && family.isUnset) report(family, "A route rule needs `ip-from`, `ip-to` or `family`.", REFUSED);
	const [first, ...others] = [
		family,
		from,
		to
	].filter(({ text }) => text);
	const isIpv6 = ({ text = "" }) => text === "ipv6" || familyOf(text) === 6;
	const other = first && others.find((each) => isIpv6(each) !== isIpv6(first));
	if (other) report(other, `${other.shown} is not of the IP family that ${first.label} gives.`, REFUSED);
	if (mask.isSet && rule.child("fwmark").isUnset) report(mask, `${mask.label} needs \`fwmark\` to be set too.`, REFUSED);
	if (document.lacks(incoming) && !document.listed.some(({ ports }) => ports.some(({ text }) => !text || text === incoming.text))) report(incoming, `${incoming.label} is ${incoming.shown}, which the document does not set up.`, REFUSED);
}
function checkRules(document, context) {
	if (document.isSound) for (const rule of addedIn(document.root.get("route-rules.config"))) checkRule(rule, context, document);
}
var route_rule_default = {
	id: "nmstate/route-rule",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(checkRules)
};
// src/rules/plan/nmstate/value.ts
function isInstallersOwn(field, { root, list }, target) {
	if (list.kind !== "provisioned") return false;
	const isTextMtu = field.step === "mtu" && field.number === void 0;
	return field === root || isTextMtu && refuserOf(list, MTU_REFUSERS, target) !== void 0;
}
var value_default = {
	id: "nmstate/value",
	severity: "error",
	releases: "4.10+",
	check: forDocuments(faultsOfKind("value", isInstallersOwn))
};
// src/rules/plan/proxy/common/exemptions.ts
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
// src/formats/no-proxy.ts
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
	const ranges = new CidrList(entries.map(parseCidr).filter((cidr) => cidr !== void 0));
	const listed = new Set(entries.map(normalized));
	return (host) => {
		const range = parseAddress(host) ?? parseCidr(host);
		const name = normalized(host);
		if (listed.has(name)) return true;
		if (range) return ranges.around(range) !== void 0;
		const tail = name.slice(-253);
		return Array.from(tail.matchAll(/\./g), ({ index }) => tail.slice(index + 1)).some((parent) => listed.has(parent) || listed.has(`.${parent}`));
	};
}
function normalized(entry) {
	const address = parseAddress(entry);
	return address ? formatAddress(address) : entry.replace(/(?<=[^:]):\d+$|\.$/, "");
}
// src/model/proxy.ts
function proxyInUse({ http, https, noProxy }) {
	const url = [https, http].find((each) => each.partialText?.replaceAll("", ""));
	return url && {
		url,
		noProxy
	};
}
function listedEntries({ noProxy }) {
	if (noProxy.count === void 0) return [""];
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
// src/rules/plan/proxy/common/proxied-calls.ts
const ALWAYS_EXEMPT = [
	"127.0.0.1",
	"localhost",
	".svc",
	".cluster.local"
];
function privateDomainOf({ name, baseDomain, isPublic }) {
	if (isPublic || !name.text || !baseDomain.text) return void 0;
	const domain = `${name.text}.${baseDomain.text}`;
	return DOMAIN_NAME.test(domain) ? domain.replace(/\.$/, "") : void 0;
}
function exemptionTest({ networks: { machine, service, pod } }, proxy) {
	const added = [
		machine,
		service,
		pod
	].flatMap(({ known }) => known.flatMap(({ field }) => field.text ?? []));
	const isExempt = bypassTest([
		...listedEntries(proxy),
		...added,
		...ALWAYS_EXEMPT
	]);
	const mayAddMore = !machine.isComplete || !service.isComplete || !pod.isComplete;
	return (host) => isExempt(host) || mayAddMore && (parseAddress(host) ?? parseCidr(host)) !== void 0;
}
function proxiedCallsOf(plan, proxy, target) {
	const isListed = target.isRelease("3.1-3.11") ? legacyBypassTest(proxy) : bypassTest(listedEntries(proxy));
	const mayBeExempt = exemptionTest(plan, proxy);
	const endpoints = [...plan.endpoints(), ...plan.otherCalls(target)].filter(({ host, needsListingIn }) => needsListingIn ? !isListed(host) && target.isRelease(needsListingIn) : !mayBeExempt(host));
	const candidate = privateDomainOf(plan);
	const domain = candidate && !isListed(`oauth-openshift.apps.${candidate}`) ? candidate : void 0;
	return {
		domain,
		endpoints,
		entries: [...new Set([...domain ? [`.${domain}`] : [], ...endpoints.map(({ host }) => host)])]
	};
}
// src/rules/plan/proxy/apps-not-exempt.ts
var apps_not_exempt_default = {
	id: "proxy/apps-not-exempt",
	severity: "warning",
	yieldsTo: ["proxy/no-proxy-entry"],
	releases: "4.1+",
	check(plan, { report, target }) {
		const proxy = plan.proxyInUse();
		if (!proxy) return;
		const { domain, entries } = proxiedCallsOf(plan, proxy, target);
		if (!domain) return;
		report(anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers the routes under ${quote(`apps.${domain}`)}.`, {
			consequence: "Operators will call them through the proxy, and stay degraded unless it can reach the cluster.",
			help: "List the cluster's domain there.",
			fix: exempt(proxy, entries)
		});
	}
};
// src/rules/plan/proxy/endpoint-not-exempt.ts
var endpoint_not_exempt_default = {
	id: "proxy/endpoint-not-exempt",
	severity: "warning",
	yieldsTo: ["proxy/no-proxy-entry"],
	check(plan, { report, target }) {
		const proxy = plan.proxyInUse();
		if (!proxy) return;
		const { endpoints, entries } = proxiedCallsOf(plan, proxy, target);
		for (const [service, alike] of groupBy(endpoints, ({ service }) => service)) {
			const hosts = listHosts([...new Set(alike.map(({ host }) => host))]);
			report(anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${service} at ${hosts}.`, {
				consequence: "The cluster will call it through the proxy, which fails unless the proxy can reach it.",
				fix: exempt(proxy, entries),
				related: { [`the setting for ${service}`]: alike[0]?.field },
				subject: service
			});
		}
	}
};
// src/rules/plan/proxy/http-only.ts
var http_only_default = {
	id: "proxy/http-only",
	severity: "warning",
	yieldsTo: ["proxy/url"],
	releases: "4.1+",
	check({ proxy: { http, https } }, { report }) {
		if (!http.text || !https.isUnset) return;
		report(https, `${http.label} is set, but ${https.label} is not.`, {
			consequence: "Image pulls and other HTTPS calls will not use the proxy.",
			fix: fix("Use the same proxy for HTTPS", set(https, http.text))
		});
	}
};
// src/rules/plan/proxy/inside-cluster-network.ts
var inside_cluster_network_default = {
	id: "proxy/inside-cluster-network",
	severity: "error",
	releases: "4.1+",
	check: withRefusals(({ proxy, ranges }, { report }) => {
		for (const field of [proxy.http, proxy.https]) {
			const host = hostIn(field.partialText);
			const address = parseAddress(host);
			const network = address && internalNetworksOf(ranges()).around(address);
			if (!host || !network) continue;
			report(field, `The proxy's address ${quote(host)} lies in ${describeNetwork(network)}.`, {
				refusedBy: { installer: "4.8+" },
				consequence: "Nodes cannot reach it there.",
				help: "Move one of them.",
				related: relatedNetwork(network)
			});
		}
	})
};
// src/rules/plan/proxy/no-proxy-entry.ts
function isAccepted(entry, target) {
	if (isDomainEntry(entry) || parseCidr(entry)) return true;
	return parseAddress(entry) !== void 0 && target.isRelease("4.13+");
}
function tidying(list) {
	const tidy = intendedEntries(list.text ?? "").join(",");
	return tidy && tidy !== list.text ? fix("Rewrite the list", set(list, tidy)) : void 0;
}
const help = "List names, `.domain` suffixes, addresses and CIDRs, with only commas between them.";
function reporterOf(list, { report }) {
	let isFirst = true;
	return (field, problem, details) => {
		report(field, problem, {
			help,
			fix: isFirst ? tidying(list) : void 0,
			...details
		});
		isFirst = false;
	};
}
function holdsForeignMark(entry, list) {
	return (entry.isPresent || literalTextOf(list) !== void 0) && /[*;]/.test(entry.partialText ?? "");
}
function isRefused(entry, list, target) {
	if (entry.isUnknown) return holdsForeignMark(entry, list);
	const text = entry.text?.trim() ?? "";
	return (list.isPresent || text !== "") && !isAccepted(text, target);
}
function checkValidated(list, context) {
	const { target } = context;
	if (list.text === "*" && target.isRelease("4.6+")) return;
	const report = reporterOf(list, context);
	const entries = list.split(",");
	const refused = new Set(entries.filter((entry) => isRefused(entry, list, target)));
	for (const entry of refused) {
		const fault = entry.isUnset ? "an empty entry" : `the invalid entry ${entry.shown}`;
		report(entry, `${list.label} has ${fault}.`, { refusedBy: { installer: "all" } });
	}
	const holds = (character) => list.isPresent && entries.some((entry) => !refused.has(entry) && entry.text?.includes(character));
	if (holds(" ")) report(list, `${list.label} holds a space.`, {
		refusedBy: { installer: "4.7+" },
		severity: "error",
		consequence: "The install fails late on this."
	});
	else if (holds("\n")) report(list, `${list.label} holds a line break.`, {
		severity: "warning",
		consequence: "It is copied into the nodes' settings."
	});
}
function checkCopied({ list, isReadByShell }, context) {
	const report = reporterOf(list, context);
	const idle = list.split(",").filter((entry) => entry.text !== "*" && holdsForeignMark(entry, list));
	for (const entry of idle) report(entry, `${entry.shown} in ${list.label} matches no host.`, {
		severity: "warning",
		consequence: "Those calls still go to the proxy."
	});
	if (isReadByShell && list.text?.includes(", ")) report(list, `${list.label} holds a space.`, {
		severity: "warning",
		consequence: "A shell that reads the list cuts it short there."
	});
}
var no_proxy_entry_default = {
	id: "proxy/no-proxy-entry",
	severity: "error",
	check: withRefusals(({ proxy, uncheckedNoProxy }, context) => {
		if (uncheckedNoProxy) for (const list of uncheckedNoProxy()) checkCopied(list, context);
		else checkValidated(proxy.noProxy, context);
	})
};
// src/rules/plan/proxy/nodes-not-exempt.ts
const UNCHECKED_PLATFORMS = new Set([
	"none",
	"external",
	"vsphere",
	"nutanix"
]);
var nodes_not_exempt_default = {
	id: "proxy/nodes-not-exempt",
	severity: "warning",
	yieldsTo: ["proxy/no-proxy-entry"],
	releases: "4.1+",
	check(plan, { report }) {
		const proxy = plan.proxyInUse();
		if (!proxy || !UNCHECKED_PLATFORMS.has(plan.platform)) return;
		const { machine, pod, service } = plan.networks;
		const [assumed] = machine.known;
		if (!assumed || !machine.isComplete || machine.known.some(({ field }) => field.isWritten)) return;
		if (plan.knownVips().some((vip) => machine.around(vip)) || listsAddresses(proxy, [...pod.known, ...service.known])) return;
		report(anchorOf(proxy), `Without ${machine.list.label}, only nodes in ${assumed.field.shown} bypass the proxy.`, {
			consequence: "Others call each other through it.",
			help: `Set ${quote(machine.list.path)} to the nodes' range.`
		});
	}
};
// src/rules/plan/proxy/percent-in-credentials.ts
var percent_in_credentials_default = {
	id: "proxy/percent-in-credentials",
	severity: "warning",
	releases: "4.2-4.15",
	check(plan, { report, target }) {
		for (const field of [plan.proxy.http, plan.proxy.https]) {
			if (!parseUrl(field.partialText)?.userinfo.includes("%")) continue;
			if (target.isRelease("4.14+") && !isReadBy(plan, "agent", target)) return;
			report(field, `The credentials in ${field.label} hold a percent sign.`, {
				consequence: "That makes systemd drop the proxy on the first machine, so its image pulls time out.",
				help: "Use credentials that need no percent-encoding."
			});
		}
	}
};
// src/rules/plan/proxy/tls-by-address.ts
var tls_by_address_default = {
	id: "proxy/tls-by-address",
	severity: "warning",
	releases: "4.1+",
	check({ proxy: { https }, trustBundle, certificates }, { report }) {
		const url = parseUrl(https.partialText);
		if (url?.scheme !== "https" || !parseAddress(url.host) || trustBundle.isUnknown) return;
		if (certificates().certificates.some((certificate) => certificate.checkIP(url.host))) return;
		report(https, `${https.label} names a TLS proxy by its address, ${quote(url.host)}.`, {
			consequence: "The handshake fails unless the proxy's certificate lists that address.",
			help: "Name the proxy as its certificate does, or use `http://` if it does not speak TLS."
		});
	}
};
// src/rules/plan/proxy/url.ts
const UNESCAPED = /[^\w.:~!$&'()*+,;=%-]|%(?![\da-f]{2})/giu;
function parseRequestUrl(text) {
	return parseUrl(text.replaceAll("#", " "));
}
function percentEncoded(character) {
	return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
function escapeCredentials(field, text) {
	const escaped = text.replace(/(?<=^\w+:\/\/).*(?=@)/, (userinfo) => userinfo.replace(UNESCAPED, percentEncoded));
	return escaped === text ? void 0 : fix("Percent-encode the credentials", set(field, escaped));
}
function isBrokenAroundHoles(field) {
	const credentials = /^https?:\/\/(.*)@/.exec(literalTextOf(field) ?? "")?.[1];
	return credentials !== void 0 && !parseRequestUrl(`http://${credentials.replaceAll("", "0")}@proxy`);
}
function checkUrl(field, schemes, { report }) {
	const text = field.partialText;
	if (text === void 0) return;
	const scheme = parseRequestUrl(text)?.scheme;
	if (scheme && schemes.includes(scheme)) return;
	const wanted = `${field.label} must start with ${quoteAll(schemes.map((each) => `${each}://`))}.`;
	if (scheme && !hasHole(scheme) && text.includes("://")) report(field, wanted, {
		refusedBy: { installer: "4.7+" },
		consequence: "The cluster cannot use another kind of proxy here."
	});
	else if (field.isUnknown && !isBrokenAroundHoles(field)) return;
	else if (text.includes("://")) report(field, `${field.label} is not a valid URL.`, {
		refusedBy: { installer: "all" },
		help: "Check its host and port, and percent-encode hash signs, slashes, spaces and the like in credentials.",
		fix: field.isUnknown ? void 0 : escapeCredentials(field, text)
	});
	else report(field, wanted, {
		consequence: "The install fails on a bare host and port.",
		fix: fix("Put `http://` in front", set(field, `http://${text}`))
	});
}
var url_default = {
	id: "proxy/url",
	severity: "error",
	releases: "4.1+",
	check: withRefusals(({ proxy: { section, http, https } }, context) => {
		if (section?.isPresent && http.isUnset && https.isUnset) context.report(section, `${section.label} has neither ${http.label} nor ${https.label}.`, {
			refusedBy: { installer: "all" },
			help: "Set one, or remove the block."
		});
		checkUrl(http, ["http"], context);
		checkUrl(https, ["http", "https"], context);
	})
};
// src/formats/certificate.ts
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
	const blocks = Array.from(text.matchAll(BLOCK), (match) => ({
		base64: match[2].replace(/\s/g, ""),
		end: match.index + match[0].length
	})).filter(({ base64 }) => base64.length % 4 === 0 && /^[^=]*={0,2}$/.test(base64));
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
// src/rules/plan/trust/bundle.ts
const LAYOUT = "Write the certificates after `|`, all at one indentation, each `BEGIN` and `END` line on its own.";
function refusalOf$1({ certificates, unreadable, rest }) {
	if (unreadable) return "a PEM block that is not a certificate";
	if (!certificates.length) return "no well-formed certificate";
	return rest ? "something after its last well-formed certificate" : void 0;
}
var bundle_default = {
	id: "trust/bundle",
	severity: "error",
	releases: "4.1+",
	check: withRefusals(({ trustBundle: field, certificates }, { report }) => {
		if (!field.text) return;
		const refusal = refusalOf$1(certificates());
		if (!refusal && !certificates().skipped) return;
		const tidy = tidyBundle(field.text);
		report(field, `${field.label} holds ${refusal ?? "a damaged certificate"}.`, {
			refusedBy: refusal ? { installer: "all" } : {},
			consequence: "Nodes will not trust what cannot be read.",
			help: LAYOUT,
			fix: tidy ? fix("Lay the certificates out afresh", set(field, tidy)) : void 0,
			onKey: true
		});
	})
};
// src/rules/plan/trust/expired.ts
var expired_default = {
	id: "trust/expired",
	severity: "warning",
	releases: "4.1+",
	check({ trustBundle, certificates }, { report, today }) {
		for (const { subject, validTo, fingerprint } of certificates().certificates) {
			const end = new Date(validTo);
			if (!(end < today)) continue;
			report(trustBundle, `The certificate of ${quote((subject ?? "").replaceAll("\n", ", "))} expired on ${end.toISOString().slice(0, 10)}.`, {
				consequence: "Nodes will trust nothing that it signed.",
				help: "Replace it or take it out.",
				subject: fingerprint,
				onKey: true
			});
		}
	}
};
// src/rules/plan/vip/address.ts
var address_default = {
	id: "vip/address",
	severity: "error",
	releases: "4.1+",
	check: withRefusals(sharedTable(({ vips }) => vips.flatMap(({ items }) => items.filter((item) => item.isWritten)), [{
		at: "",
		required: true,
		format: IP_ADDRESS,
		refusedBy: { installer: "all" }
	}]))
};
// src/rules/plan/vip/distinct.ts
const REFUSED_IN = {
	vsphere: "4.5+",
	baremetal: "4.10+",
	nutanix: "4.11+"
};
var distinct_default = {
	id: "vip/distinct",
	severity: "error",
	releases: "4.1+",
	check: withRefusals(({ vips: [api, ingress], platform, mayHaveOwnLoadBalancer }, { report, target }) => {
		const apiFields = new Map(api?.known.map((vip) => [formatAddress(vip), vip.field]));
		for (const vip of ingress?.known ?? []) {
			const twin = apiFields.get(formatAddress(vip));
			if (!twin || mayHaveOwnLoadBalancer && target.isRelease("4.15+")) continue;
			const [field, related] = vip.field.isWritten ? [vip.field, twin] : [twin, vip.field];
			const other = related.isWritten ? "" : `, as ${related.label} has it by default`;
			report(field, `The API and the ingress share the address ${field.shown}${other}.`, {
				refusedBy: { installer: (platform && REFUSED_IN[platform]) ?? "4.12+" },
				consequence: "One of the two will not answer there.",
				help: "Give each its own.",
				related: { "the other VIP": related }
			});
		}
	})
};
// src/rules/plan/vip/families.ts
const SORTING_PLATFORMS = new Set(["nutanix", "ovirt"]);
function checkPrimary({ items, known: [first, second] }, plan, { report }) {
	const { machine, service, pod } = plan.networks;
	if (!first || first.field !== items[0] || service.families.length < 2) return;
	const other = [
		machine,
		service,
		pod
	].find(({ isComplete, known }) => isComplete && known[0]?.family !== first.family);
	const primary = other?.known[0];
	if (!primary || items.length > 1 && SORTING_PLATFORMS.has(plan.platform)) return;
	const loneReleases = plan.platform === "baremetal" ? "4.9+" : "4.12+";
	const cause = `${describeNetwork(primary)} makes IPv${primary.family} the primary family`;
	report(first.field, `The first VIP, ${first.field.shown}, is IPv${first.family}, but ${cause}.`, {
		refusedBy: { installer: items.length === 1 && other === machine ? loneReleases : "4.20+" },
		help: `Put an IPv${primary.family} VIP first.`,
		related: relatedNetwork(primary),
		fix: second && fix("Swap the two VIPs", swap(first.field, second.field))
	});
}
var families_default = {
	id: "vip/families",
	severity: "error",
	releases: "4.1+",
	check: withRefusals((plan, context) => {
		const { report, target } = context;
		const { plugin } = plan.networks;
		for (const vips of plan.vips) {
			const { holder, items, known } = vips;
			const ipv6 = known.find(({ family }) => family === 6);
			if (items.length > 2 || known.length === 2 && known[0]?.family === known[1]?.family) report(items.at(-1) ?? holder, `${holder.label} holds more than one IPv4 and one IPv6 address.`, {
				refusedBy: { installer: "all" },
				help: "Keep one of each family."
			});
			else if (ipv6 && plugin.text === "OpenShiftSDN" && target.isRelease("4.12-4.14")) report(ipv6.field, `OpenShiftSDN cannot serve the IPv6 VIP ${ipv6.field.shown}.`, {
				refusedBy: { installer: "all" },
				help: "Use `OVNKubernetes`.",
				related: { "the network type": plugin }
			});
			else checkPrimary(vips, plan, context);
		}
	})
};
// src/rules/plan/vip/machine-network.ts
const REFUSED_BY = {
	vsphere: { agent: "4.19+" },
	nutanix: { agent: "4.19+" },
	ovirt: { installer: "4.12+" }
};
var machine_network_default = {
	id: "vip/machine-network",
	severity: "error",
	releases: "4.1+",
	check: withRefusals((plan, { report, target }) => {
		const { platform, networks: { machine } } = plan;
		const isFirstOnly = machine.known.length > 1 && platform === "openstack" && target.isRelease("4.1-4.11");
		const networks = isFirstOnly && machine.isComplete ? machine.firstOnly() : machine;
		const refusedBy = (platform && REFUSED_BY[platform]) ?? { installer: "all" };
		for (const vip of plan.knownVips()) {
			const network = networks.known.find(({ family }) => family === vip.family) ?? networks.known[0];
			if (!network || !networks.excludes(vip)) continue;
			if (plan.mayHaveOwnLoadBalancer && (!refuserOf(plan, refusedBy, target) || target.isRelease("4.15+"))) return;
			const which = isFirstOnly ? ", and this release looks at no other" : "";
			report(vip.field, `The VIP ${vip.field.shown} lies outside ${describeNetwork(network)}${which}.`, {
				refusedBy,
				consequence: `Either no node can hold it, or ${machine.list.label} is wrong.`,
				help: "Make both name the subnet that the nodes are on.",
				related: relatedNetwork(network)
			});
		}
	})
};
// src/rules/plan/vip/required.ts
const DNS_VIP_RELEASES = {
	baremetal: "4.2-4.4",
	vsphere: "4.4",
	ovirt: "4.4-4.5"
};
function mayHaveNone(plan, target) {
	const { platform } = plan;
	if (platform !== "vsphere" && platform !== "nutanix") return false;
	if (isReadBy(plan, "agent", target)) return !target.isRelease("4.19+");
	return !(platform === "vsphere" && target.isMethod("ipi") && target.isRelease("4.5-4.11"));
}
// src/rules/plan/index.ts
var plan_default = [
	count_default,
	gateway_default,
	interface_name_default,
	mac_address_default,
	machine_network_default$1,
	name_default,
	network_config_default,
	ntp_server_default,
	repeated_address_default,
	role_default,
	root_device_default,
	credentials_default,
	direction_default,
	release_repositories_default,
	repository_default,
	trust_bundle_default,
	cidr_default,
	container_bridge_default,
	equal_host_prefixes_default,
	families_default$1,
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
	service_network_default,
	address_default$1,
	balance_alb_default,
	base_interface_default,
	bond_default,
	bridge_default,
	conflict_default,
	default_route_default,
	dns_default,
	interface_default,
	key_default,
	port_default,
	route_default,
	route_rule_default,
	value_default,
	apps_not_exempt_default,
	endpoint_not_exempt_default,
	http_only_default,
	inside_cluster_network_default,
	no_proxy_entry_default,
	nodes_not_exempt_default,
	percent_in_credentials_default,
	tls_by_address_default,
	url_default,
	bundle_default,
	expired_default,
	address_default,
	distinct_default,
	families_default,
	machine_network_default,
	{
		id: "vip/required",
		severity: "error",
		releases: "4.1+",
		check: withRefusals((plan, { report, target }) => {
			const { vips, platform } = plan;
			const dns = vips[2];
			if (!vips.length || !vips.some(({ holder }) => holder.isSet) && mayHaveNone(plan, target)) return;
			const dnsReleases = platform && DNS_VIP_RELEASES[platform];
			const missing = vips.filter((each) => each.holder.isUnset && (each !== dns || dnsReleases && target.isRelease(dnsReleases)));
			if (!missing[0]) return;
			const isLookedUp = platform === "baremetal" && missing.every((each) => each !== dns);
			const names = missing.map(({ holder, formerKey = {} }) => target.pick(formerKey) ?? holder.name);
			report(missing[0].holder, `${quoteAll(names, "and")} ${names.length > 1 ? "are" : "is"} not set.`, {
				refusedBy: isLookedUp ? {} : { installer: "all" },
				consequence: "The install stops unless DNS has the answer.",
				help: "Give each VIP a free address in the machine network."
			});
		})
	},
	{
		id: "vip/taken",
		severity: "warning",
		releases: "4.1+",
		check(plan, { report }) {
			if (plan.mayHaveOwnLoadBalancer) return;
			for (const vip of plan.knownVips()) {
				const owner = plan.bootstrapAddresses.find(({ text }) => parseAddress(text)?.first === vip.first);
				const network = plan.networks.machine.around(vip);
				const isBroadcast = network?.family === 4 && network.last === vip.first && network.prefix < 31;
				const use = owner ? `also ${owner.label}` : isBroadcast && `the broadcast address of ${describeNetwork(network)}`;
				if (!use) continue;
				report(vip.field, `The VIP ${vip.field.shown} is ${use}.`, {
					consequence: "No node can hold it.",
					help: "Give it a free address.",
					related: owner ? { "the other use": owner } : relatedNetwork(network)
				});
			}
		}
	}
];
// src/engine/judge/severity.ts
function gravestOf(observations, method) {
	let gravest;
	for (const { diagnostic, candidates } of observations) for (const { release, method: own } of candidates.list) {
		if (own !== method) continue;
		if ((gravest ? rank(diagnostic.severity) - rank(gravest.diagnostic.severity) || compareReleases(release, gravest.release) : 1) > 0) gravest = {
			diagnostic,
			release
		};
	}
	return gravest?.diagnostic;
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
	const diagnostic = gravestOf(observations, method);
	if (!diagnostic) return void 0;
	const peak = diagnostic.severity;
	const atPeak = observations.filter((each) => rank(each.diagnostic.severity) >= rank(peak));
	const holds = (candidate) => isSeenBy(candidate, atPeak);
	const hedge = hedgeOf(holds, candidates, method, peak);
	const severity = hedge && peak === "error" ? "warning" : peak;
	const isEverywhere = candidates.every((candidate) => candidate.method !== method || isSeenBy(candidate, observations));
	return {
		...diagnostic,
		severity,
		hedge,
		fix: isEverywhere ? diagnostic.fix : void 0
	};
}
// src/engine/judge/run-rules.ts
function capped(reports, rule) {
	if (reports.length <= LIMITS.findingsPerRule + 1) return reports;
	const rest = reports.splice(LIMITS.findingsPerRule);
	const rankOf = ([, , details]) => rank(details?.severity ?? rule.severity);
	const [at, problem, details] = rest.reduce((a, b) => rankOf(b) > rankOf(a) ? b : a);
	const help = `It is one of ${rest.length} more of this rule, which are past the limit and not listed.`;
	return [...reports, [
		at,
		problem,
		{
			...details,
			help,
			subject: `${rest.length} more`
		}
	]];
}
function scopeOf({ releases, methods }, among, { method }) {
	const [inReleases] = releases ? among.byRelease(releases) : [among];
	return methods && method ? inReleases.byMethod(methods)[0] : inReleases;
}
async function judgeVariant(loader, variant, assumptions, { today, isOwnVariable }, top) {
	const { candidates, method } = assumptions;
	const observations = [];
	const crashes = [];
	const reports = [];
	const report = (...args) => reports.push(args);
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
		for (const [field, problem, details = {}] of capped(reports.splice(0), rule)) observations.push({
			diagnostic: diagnosticOn(rule, field, problem, details, top),
			candidates: target.candidates
		});
	}
	function runAll(rules, subject, among) {
		for (const rule of rules) {
			if (method && rule.methods && !rule.methods.includes(method)) continue;
			explore(scopeOf(rule, among, assumptions), (target) => run(rule, subject, target));
		}
	}
	const loadings = explore(candidates, (target) => variant.load(target, assumptions));
	for (const { result: cluster, candidates: ofCluster } of loadings) {
		runAll(await loader.rules(cluster), cluster, ofCluster);
		for (const { result: plans, candidates: ofPlans } of explore(ofCluster, (target) => loader.plans(cluster, target))) for (const plan of plans) runAll(plan_default, plan, ofPlans);
	}
	const cluster = loadings[0]?.result;
	if (!observations.length) return {
		diagnostics: crashes,
		cluster
	};
	const possible = candidates.list.filter((each) => each.method === method || loader.admits(cluster, each));
	return {
		diagnostics: [...groupBy(observations, ({ diagnostic }) => keyOf(diagnostic)).values()].flatMap((each) => verdictOn(each, possible, method) ?? []).concat(crashes),
		cluster
	};
}
function judgeFile(read) {
	return [...file_default.flatMap((rule) => {
		const reports = [];
		try {
			rule.check(read, (...args) => reports.push(args));
		} catch (error) {
			return crashAt(read.file, `Rule ${quote(rule.id)}`, error);
		}
		return capped(reports, rule).map((args) => diagnosticAt(rule, ...args));
	}), ...(read.objections ?? []).map((each) => diagnosticAt(each.rule, each.place, each.problem, each))];
}
// src/engine/judge/unknown-values.ts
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
// src/engine/judge/judge.ts
function inVariant(diagnostic, { part, branch }, branched) {
	const { place, severity, owners } = diagnostic;
	const isGuarded = branched.find(({ file }) => file === place.file)?.template.branchAt(place.start)?.testsRelease;
	return {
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
			...diagnostic,
			substance
		});
	});
}
async function judgeOrThrow(unit, { loader, stated, environment }, earlier) {
	const reading = await loader.read(unit);
	const { file } = unit.members[0];
	const top = {
		file,
		...file.lineAround(0)
	};
	const branched = reading.files.filter(({ template }) => template.branches.length);
	const found = [];
	const unknown = [];
	const all = [];
	let summary;
	for (const variant of reading.variants()) {
		const assumptions = earlier?.assumptions[all.length] ?? variant.assume(stated);
		const { diagnostics, cluster } = await judgeVariant(loader, variant, assumptions, environment, top);
		all.push(assumptions);
		found.push(diagnostics.map((diagnostic) => inVariant(diagnostic, variant, branched)));
		if (earlier) continue;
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
		summary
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
// src/engine/inspect/file-records.ts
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
function recordOf(read, family, judgement, earlier) {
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
		isJudged: judgement.summary !== void 0 && !skipped && earlier?.isJudged !== false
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
		...judgement.summary?.overview ?? {
			name: void 0,
			platform: void 0,
			networks: []
		},
		path,
		...targetOf(judgement)
	};
}
// src/secrets/harmless.ts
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
// src/secrets/keys.ts
const MOST_SEARCHES = 1e3;
var Keys = class {
	vocabulary;
	#borrowed;
	#searches = 0;
	constructor(vocabulary, borrowed = new Set()) {
		this.vocabulary = vocabulary;
		this.#borrowed = borrowed;
	}
	hintsAtSecret = memoized(hintsAtSecret);
	known = memoized((name) => {
		const { vocabulary } = this;
		return vocabulary.accessOf(name) ?? (this.#searches++ < MOST_SEARCHES ? vocabulary.accessOfMeant(name) : void 0);
	});
	accessOf(name, above) {
		const known = this.known(name);
		if (above === "sealed") return known === "secret" || this.hintsAtSecret(name) ? "secret" : "closed";
		if (above === "open" && known !== "secret" && !this.vocabulary.accessOf(name)) return this.hintsAtSecret(name) ? "secret" : "open";
		if (known) return known === "public" && above === "open" ? above : known;
		if (this.hintsAtSecret(name)) return "secret";
		return this.#borrowed.has(name) ? "open" : "closed";
	}
};
// src/secrets/balance.ts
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
// src/secrets/masked-value.ts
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
// src/secrets/tokens.ts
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
// src/secrets/line.ts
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
	#masked;
	constructor(text, start, around) {
		this.#text = text;
		this.#start = start;
		this.#around = around;
		this.#treatment = start.treatment;
		this.#done = start.indent;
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
			return this.#key(word, isFirst, isTail && !keys.vocabulary.accessOf(name) ? "secret" : void 0);
		}
		const isValue = this.#awaitsValue;
		const isHost = isFirst && kind === "host";
		this.#awaitsValue = false;
		if (isValue) nesting.expectsSecret = keys.hintsAtSecret(name);
		if (this.#isStraySecretKey(word, isValue || isHost && !name.includes("_"))) {
			const isNamed = word.sign !== void 0 || keys.known(name) !== void 0 || endsInSecretWord(name);
			return this.#key(isNamed ? word : {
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
		const access = stated ?? (nesting.expectsSecret && name === "value" ? "secret" : keys.accessOf(name, above));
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
		const isPlain = !block && !/^["']?(?:\[|\{\s*(?:\}|$|["'\w-]+\s*:))/.test(this.#text.slice(at, at + 80));
		if (access !== "secret" && (!isPlain || startsHarmlessValue(this.#text, at))) return;
		const isLast = isFirst && !nesting.depth && this.#start.kind !== "host";
		this.#masked = {
			value: new MaskedValue(this.#text, at),
			isSecret: access === "secret",
			isLast
		};
	}
};
// src/secrets/nesting.ts
var Nesting = class {
	#top;
	#frames = [];
	#brackets = [];
	outerIndent = -1;
	expectsSecret = false;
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
// src/secrets/scan.ts
const HEADING = /^\uFEFF?[ \t]{0,8}\[[ \t]{0,9}[\w.-]{1,200}[ \t]{0,9}(?::[ \t]{0,9}(\w{0,20}))?[ \t]{0,9}(?:\]|$)/m;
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
	constructor(text, keys) {
		this.keys = keys;
		this.nesting = new Nesting(keys.vocabulary.top);
		this.#hasHeadings = keys.vocabulary.hasHostLines && /^\uFEFF?\[[\w.: -]{1,200}(?:\]|\r?$)/m.test(text);
		this.#isInHosts = this.#hasHeadings;
		for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) this.#line(line, index);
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
		const start = {
			offset,
			indent,
			listsGroups: this.#listsGroups,
			...this.#place(content, margin, indent)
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
function hiddenIn(text, vocabulary) {
	const shaped = [...shapedSecrets(text), ...alwaysMasked(text)].map(({ start, end }) => ({
		start,
		end,
		isSecret: true
	}));
	const scan = new Scan(text, new Keys(vocabulary));
	const hidden = [...scan.hidden, ...shaped];
	if (!scan.templated.length) return hidden;
	const borrowed = new Set(referencesIn(text, scan.templated));
	for (const name of referencesIn(text, hidden)) borrowed.delete(name);
	return borrowed.size ? [...new Scan(text, new Keys(vocabulary, borrowed)).hidden, ...shaped] : hidden;
}
// src/secrets/hidden-words.ts
const WORD = /\\(?:[nrt]|u[\da-f]{4})|[A-Za-z\d\u00c0-\ud7ff]+/g;
const SHORTEST_TELLING = 4;
const DEEPEST_ENCODING = 2;
function fileIn(value) {
	const bare = value.replace(/^!\S+\s+/, "").replace(/^["']|["']$/g, "");
	const text = /^[\w+/=\s]+$/.test(bare) ? Buffer.from(bare, "base64").toString() : bare.replace(/\\\r?\n[ \t]*\\?/g, "").replace(/\r?\n[ \t]*/g, " ").replace(/\\(["\\n])/g, (_, escaped) => escaped === "n" ? "\n" : escaped);
	return /^["{\s]{0,9}[\w-]{1,80}"?:\s/m.test(text) && text.includes("\n") ? text : void 0;
}
function joined(text, spans) {
	const all = [];
	for (const span of spans.toSorted((a, b) => a.start - b.start)) {
		const last = all.at(-1);
		if (!last || text.slice(last.end, span.start).trim()) all.push(span);
		else all[all.length - 1] = {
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
		for (const { shownAt } of this.#words.values()) shownAt.sort((a, b) => a - b);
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
			for (const { 0: word, index } of value.replace(KEY_OF_JSON, blank).matchAll(WORD)) {
				const key = word.toLowerCase();
				const sightings = this.#words.get(key) ?? {
					hiddenAt: [],
					shownAt: [],
					isTelling: false
				};
				this.#words.set(key, sightings);
				sightings.hiddenAt.push(holder ?? start + index);
				sightings.isTelling ||= word.length >= SHORTEST_TELLING && (isSecret || looksGenerated(word));
			}
		}
	}
	has(word, place) {
		const sightings = this.#words.get(word.toLowerCase());
		if (!sightings || word.startsWith("\\") || this.#vocabulary.accessOf(word)) return false;
		const { hiddenAt, shownAt, isTelling } = sightings;
		if (hasWithin(hiddenAt, place)) return !hasWithin(shownAt, place);
		return isTelling && !shownAt.length;
	}
};
const KEY_OF_JSON = /["'][a-z\d][\w./-]{0,200}(?::\d{1,5}[\w./-]{0,200})?\\?["'](?= {0,9}:)/g;
function blank(text) {
	return " ".repeat(text.length);
}
// src/secrets/masked-file.ts
const MASK = "***";
const PATTERN = /^[^@?=]*"<\w+>"\}+$/;
var MaskedFile = class {
	original;
	shown;
	#vocabulary;
	#words;
	constructor(original, vocabulary) {
		const { text } = original;
		const hidden = hiddenIn(text, vocabulary);
		this.original = original;
		this.#vocabulary = vocabulary;
		this.shown = hidden.length ? original.withText(masked(text, hidden)) : original;
		this.#words = lazy(() => new HiddenWords(text, this.shown.text, hidden, vocabulary));
	}
	#withoutHiddenWords(text, place) {
		return text.replace(WORD, (word) => this.#words().has(word, place) ? MASK : word);
	}
	redacted(message, place) {
		return message.replace(/`[^`]+`/g, (span) => {
			const quoted = span.slice(1, -1);
			if (this.#vocabulary.accessOf(quoted)) return span;
			const whole = quoted.length > 120 && this.#isMasked(place) ? quoted.replace(/[A-Za-z\d]{1,120}…$/, "…") : quoted;
			const safe = this.#withoutHiddenWords(PATTERN.test(whole) ? whole : maskSecrets(whole), place);
			return `\`${safe === quoted ? safe : safe.replace(/\*{3,}(?:[^\w*]{1,3}\*{3,})*/g, MASK)}\``;
		});
	}
	#isMasked(place) {
		return this.shown.slice(place) !== this.original.slice(place);
	}
	hides(edit) {
		const { text } = edit;
		return this.#isMasked(edit) || this.#withoutHiddenWords(maskSecrets(text), edit) !== text;
	}
};
// src/engine/inspect/finding.ts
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
function identified(diagnostic, edits, cluster, source) {
	const { rule, severity, place, related, fix, topic, value, substance, owners, problem, consequence, help, hedge } = diagnostic;
	const redacted = (text) => source.redacted(text, place);
	return {
		finding: {
			rule: rule.id,
			severity,
			file: place.file.path,
			...rangeOf(place),
			message: redacted([
				problem,
				consequence,
				help,
				hedge
			].filter(Boolean).join(" ")),
			related: related.map((each) => ({
				file: each.place.file.path,
				...rangeOf(each.place),
				label: redacted(each.label)
			})),
			fix: fix && edits && {
				title: redacted(fix.title),
				edits: edits.map((edit) => ({
					...rangeOf(edit),
					text: edit.text
				})),
				holdsSecret: edits.some((edit) => source.hides(edit))
			},
			fingerprint: [
				place.file.path,
				rule.id,
				topic,
				redacted(value).replace(/\*+/g, "*")
			].join("\n"),
			cluster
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
				...finding,
				fingerprint: `${finding.fingerprint}\n${occurrence}`
			},
			identity
		};
	});
}
// src/engine/inspect/findings.ts
var Findings = class {
	sources = new Map();
	#entries = new Map();
	#sourceOf(file, vocabulary) {
		const source = this.sources.get(file.path) ?? new MaskedFile(file, vocabulary);
		this.sources.set(file.path, source);
		return source;
	}
	add(diagnostic, cluster, vocabulary, edits) {
		const key = keyOf(diagnostic);
		const other = this.#entries.get(key);
		if (other && rank(other.finding.severity) >= rank(diagnostic.severity)) return;
		const source = this.#sourceOf(diagnostic.place.file, vocabulary);
		const needsTracking = diagnostic.rule.needsTracking === true;
		this.#entries.set(key, {
			...identified(diagnostic, edits, cluster, source),
			edits,
			needsTracking
		});
	}
	async list(snapshot, stands) {
		const entries = [...this.#entries.values()];
		const asked = new Set(entries.filter(({ needsTracking }) => needsTracking).map(({ finding }) => finding.file));
		const tracked = asked.size ? await snapshot.tracked([...asked]) : asked;
		return numbered(entries.filter(({ finding, needsTracking }) => !needsTracking || tracked.has(finding.file)).map((entry) => !entry.edits || stands(entry.edits) ? entry : {
			...entry,
			finding: {
				...entry.finding,
				fix: void 0
			}
		}));
	}
};
// src/engine/inspect/shared-fixes.ts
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
	#votes = new Map();
	#contested = new Set();
	constructor(units) {
		const holdings = units.flatMap((unit) => unit.members.map(({ file }) => ({
			unit,
			path: file.path
		})));
		this.#holders = groupBy(holdings, ({ path }) => path);
	}
	#isShared(path) {
		return (this.#holders.get(path)?.length ?? 0) > 1;
	}
	hear(unit, { files }, fixes) {
		this.#heard.add(unit);
		for (const { file, isUnused } of files) if (!isUnused && this.#isShared(file.path)) this.#readers.set(file.path, (this.#readers.get(file.path) ?? 0) + 1);
		const shared = [...fixes].filter((edits) => edits.some(({ file }) => this.#isShared(file.path)));
		for (const { file } of shared.flat()) this.#contested.add(file.path);
		for (const ballot of new Set(shared.map(ballotOf))) this.#votes.set(ballot, (this.#votes.get(ballot) ?? 0) + 1);
	}
	get unheard() {
		const holders = [...this.#contested].flatMap((path) => this.#holders.get(path) ?? []);
		return [...new Set(holders.map(({ unit }) => unit))].filter((unit) => !this.#heard.has(unit));
	}
	isAgreed(edits) {
		const readers = Math.max(...edits.map(({ file }) => this.#readers.get(file.path) ?? 0));
		return readers <= 1 || (this.#votes.get(ballotOf(edits)) ?? 0) >= readers;
	}
};
// src/engine/inspect/inspector.ts
function withFiles({ members: [main, ...others], dependsOn }, edited) {
	const replaced = (claim) => ({
		...claim,
		file: edited(claim.file)
	});
	return {
		members: [replaced(main), ...others.map(replaced)],
		dependsOn
	};
}
var Inspector = class {
	files = new Map();
	#clusters = new Map();
	#findings = new Findings();
	#suppressions;
	#survey;
	#settings;
	#selection;
	#sharedFixes;
	constructor(survey, settings, selection, suppressions = new Suppressions()) {
		this.#suppressions = suppressions;
		this.#survey = survey;
		this.#settings = settings;
		this.#selection = selection;
	}
	checkFixesAgainst(units) {
		this.#sharedFixes = new SharedFixes(units.filter((unit) => !this.#selection.isIgnored(mainPathOf(unit))));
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
			...bareRecordOf(file, kind, "It is not recognised."),
			family
		});
		this.#suppressions.watch(file, false);
		const diagnostic = this.#levelled(diagnosticAt(objection.rule, objection.place, objection.problem, objection));
		if (diagnostic) this.#findings.add(diagnostic, file.path, (await family.loader()).vocabulary);
	}
	discount(path) {
		const record = this.files.get(path);
		if (record) this.files.set(path, {
			...record,
			isJudged: false
		});
	}
	async finish() {
		for (const diagnostic of [...this.#suppressions.unused(), ...this.#survey.crashes]) {
			const { path } = diagnostic.place.file;
			const kept = this.#levelled(diagnostic);
			if (kept) this.#findings.add(kept, path, await this.#vocabularyOf(path));
		}
		await this.#inspectConfig();
		return {
			files: Array.from(this.files.values(), (record) => checkedFile(record, (rule) => this.#isOn(rule, record))).sort(inOrderOf(({ path }) => path)),
			clusters: [...this.#clusters.values()].sort(inOrderOf(({ path }) => path)),
			findings: await this.#findings.list(this.#survey.snapshot, (edits) => this.#sharedFixes?.isAgreed(edits) ?? true),
			suppressions: this.#suppressions.all,
			sources: this.#findings.sources
		};
	}
	async #judge(unit, edited, earlier) {
		const stated = this.#settings.targetOf(mainPathOf(unit));
		return judge(edited ?? unit, {
			loader: await unit.family.loader(),
			stated,
			environment: this.#settings.environment
		}, earlier);
	}
	async #fixesOf(unit, judgement, wanted) {
		if (!this.#sharedFixes) return new Map();
		const recheck = (edited) => this.#judge(unit, withFiles(unit, edited), judgement);
		const fixes = await checkedFixes(judgement.diagnostics, wanted.filter(({ fix }) => fix), recheck);
		this.#sharedFixes.hear(unit, judgement, fixes.values());
		return fixes;
	}
	async #inspectUnit(unit) {
		const path = mainPathOf(unit);
		const judgement = await this.#judge(unit);
		if (judgement.files.length) this.#clusters.set(path, checkedCluster(path, judgement));
		for (const read of judgement.files.filter(({ file }) => !this.#selection.isIgnored(file.path))) {
			this.files.set(read.file.path, recordOf(read, unit.family, judgement, this.files.get(read.file.path)));
			this.#suppressions.watch(read.file, judgement.summary !== void 0 && !read.errors.length);
		}
		for (const { key, value } of judgement.unknown) this.files.get(value.file.path)?.unknown.set(value.start, {
			key,
			why: value.why,
			end: value.end
		});
		const kept = new Map(judgement.diagnostics.map((diagnostic) => [diagnostic, this.#levelled(diagnostic)]));
		const fixes = await this.#fixesOf(unit, judgement, judgement.diagnostics.filter((each) => kept.get(each)));
		const { vocabulary } = await unit.family.loader();
		for (const [diagnostic, levelled] of kept) if (levelled) this.#findings.add(levelled, path, vocabulary, fixes.get(diagnostic));
	}
	async #inspectConfig() {
		const { configFile, config } = this.#settings;
		if (!configFile || !config.diagnostics.length) return;
		const fixes = await checkedFixes(config.diagnostics, config.diagnostics, async (edited) => readConfig(edited(configFile)));
		for (const each of config.diagnostics) this.#findings.add(each, configFile.path, CONFIG_VOCABULARY, fixes.get(each));
		this.files.set(configFile.path, bareRecordOf(configFile, "shiftlint-config"));
	}
	#levelled(diagnostic) {
		if (diagnostic.rule === crash_default) return diagnostic;
		const { path } = diagnostic.place.file;
		const level = this.#settings.levelOf(diagnostic.rule, path);
		if (this.#selection.isIgnored(path) || this.#suppressions.silences(diagnostic) || level === "off") return void 0;
		return level ? {
			...diagnostic,
			severity: level
		} : diagnostic;
	}
	#isOn(rule, { file }) {
		return this.#settings.levelOf({ id: rule }, file.path) !== "off" && !this.#suppressions.hasSilenced(rule, file);
	}
	async #vocabularyOf(path) {
		return (await (this.files.get(path)?.family ?? FAMILIES$1[0]).loader()).vocabulary;
	}
};
// src/engine/check.ts
async function checkPaths(snapshot, paths, options) {
	const [settings, listings] = await Promise.all([loadSettings(snapshot, options), Promise.all(paths.map((path) => snapshot.walk(path)))]);
	const selection = selectionOf(paths, settings);
	const namedFiles = paths.filter((path, index) => path && !listings[index]?.length);
	const survey = new Survey(snapshot, options);
	await survey.read([...namedFiles, ...listings.flat()].filter(selection.covers));
	if (!(paths.includes("") && !settings.config.ignore.length)) await survey.grow(survey.paths);
	const units = await survey.link();
	const inspector = new Inspector(survey, settings, selection);
	inspector.checkFixesAgainst(units);
	await inspector.inspect(unitsWith(units, selection.covers), options.onProgress);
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
// src/rules/file/syntax/new-placeholder.ts
var new_placeholder_default = {
	id: "syntax/new-placeholder",
	severity: "warning"
};
// src/syntax/yaml/view.ts
function reachOf(gap, file) {
	const filter = /\bn?indent[ (]+(?:width=)?(\d+)/.exec(file.slice(gap));
	const column = file.positionAt(gap.start).column - 1;
	return filter && !column ? Number(filter[1]) : Math.min(column, Number(filter?.[1] ?? column));
}
function mapOf(map, shown, hidden, isOpen) {
	const keys = new Set(shown.map(({ key }) => key.name));
	const others = new Map(hidden.filter(({ key }) => !keys.has(key.name)).map((member) => [member.key.name, unknownAt(member)]));
	const members = [...shown, ...others.values()];
	const entries = new Map(map.entries);
	for (const member of members) if (member.key.name !== "<<") entries.set(member.key.name, member);
	return {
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
	function isReached(start, end, column) {
		return gaps.slice(lastIndexAtOrBefore(gapStarts, start - 1) + 1, lastIndexAtOrBefore(gapStarts, end - 1) + 1).some((gap) => reachOf(gap, file) <= column);
	}
	function project(value, next) {
		if (value.kind === "map" || value.kind === "list") return file.text[value.start] === "*" ? value : projectCollection(value, next);
		const isCut = lastIndexAtOrBefore(cuts, (value.key ?? value).start) !== lastIndexAtOrBefore(cuts, value.end);
		const mayContinue = value.start === value.end || /[|>]/.test(file.text[value.start]);
		if (isCut) return unknownAt(value);
		return mayContinue && isReached(value.end, next, 1e400) ? {
			...unknownAt(value),
			notation: value.notation,
			why: "expression"
		} : value;
	}
	function projectCollection(collection, next) {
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
			...collection,
			members: shown,
			isOpen: isOpen || hidden.length > 0
		};
	}
	const nextDocument = file.text.indexOf("\n---", root.end);
	return project(root, nextDocument < 0 ? file.text.length : nextDocument);
}
// src/model/assumptions.ts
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
	const newest = INSTALLER_RELEASES.at(-1);
	const isNewer = (release) => compareReleases(release, newest) > 0;
	const isNewerThanKnown = evidence.releases.some(isNewer);
	const known = [...new Set(evidence.releases.map((release) => isNewer(release) ? newest : release))];
	const withMethod = ways ? known.filter((release) => ways.existsIn(ways.methods[0], release)) : [];
	const releases = withMethod.length ? withMethod : known;
	const release = formatRange(releases);
	const key = `${release} ${ways?.methods.join()}`;
	const candidates = shared.get(key) ?? new Candidates(releases.flatMap((each) => candidatesIn(each, ways)));
	shared.set(key, candidates);
	const newer = isNewerThanKnown && `It is judged as ${formatRelease(newest)}, the newest that shiftlint knows.`;
	const reasons = [
		evidence.why,
		newer,
		ways?.why
	].filter((reason) => typeof reason === "string");
	return {
		candidates,
		method: ways?.methods[0],
		isNewerThanKnown,
		release,
		reasons
	};
}
// src/syntax/refusal.ts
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
	const template = maskTemplate(file.text);
	if (costOf(template) <= LIMITS.branchesTimesBytes) return void 0;
	const excess = `exceed the limit of ${LIMITS.branchesTimesBytes / 1e6} million`;
	return {
		file,
		template,
		errors: [{
			kind: "limit",
			problem: `The template's ${template.branches.length} branches times its size ${excess}, so it was not checked.`,
			place: {
				file,
				...file.lineAround(0)
			}
		}]
	};
}
// src/model/plan.ts
const unknownParts = lazy(() => {
	const unknown = new Field(void 0, void 0, void 0, true);
	const uncounted = {
		count: void 0,
		field: unknown
	};
	const none = () => [];
	return {
		name: unknown,
		baseDomain: unknown,
		platform: void 0,
		isPublic: false,
		isBootstrappedInPlace: false,
		replicas: {
			master: uncounted,
			arbiter: uncounted,
			worker: uncounted
		},
		networks: {
			machine: new Networks("machine", unknown, []),
			service: new Networks("service", unknown, []),
			pod: new Networks("pod", unknown, []),
			ingress: new Networks("ingress", unknown, []),
			plugin: unknown,
			joinSubnet: unknown
		},
		vips: [],
		mayHaveOwnLoadBalancer: false,
		bootstrapAddresses: [],
		otherAddresses: none,
		servers: none,
		ntp: [],
		hostLists: none,
		proxy: {
			http: unknown,
			https: unknown,
			noProxy: unknown
		},
		otherCalls: none,
		mirrors: {
			entries: [],
			isComplete: false
		},
		trustBundle: unknown,
		pullSecret: unknown
	};
});
function rangesIn({ machine, service, pod, joinSubnet, ingress }) {
	return [
		...machine.known,
		...service.known,
		...pod.known,
		...networkIn(joinSubnet, "join"),
		...ingress.known
	];
}
function planOf(description) {
	const unknown = unknownParts();
	const plan = {
		...unknown,
		...description,
		networks: {
			...unknown.networks,
			...description.networks
		},
		hostLists: lazy(description.hostLists ?? unknown.hostLists),
		hosts: lazy(description.hosts ?? (() => plan.hostLists().flatMap(({ hosts }) => hosts))),
		ranges: lazy(() => rangesIn(plan.networks)),
		knownVips: lazy(() => plan.vips.flatMap(({ known }) => known)),
		proxyInUse: lazy(() => proxyInUse(plan.proxy)),
		mirrorRepositories: lazy(() => plan.mirrors.entries.flatMap(({ mirrors }) => mirrors.children)),
		endpoints: lazy(() => [...plan.servers(), ...endpointsIn("the mirror registry", plan.mirrorRepositories())]),
		certificates: lazy(() => parseBundle(plan.trustBundle.text ?? ""))
	};
	return plan;
}
// src/model/references.ts
function namesIn(list, key = "") {
	const names = list.children.flatMap((entry) => entry.get(key).text ?? []);
	const blanks = key ? 0 : list.children.filter((entry) => entry.isUnset).length;
	return names.length + blanks === list.count ? names : void 0;
}
function checkReference(field, { names, what, severity, nameFor }, { report }) {
	const { text } = field;
	if (text === void 0 || !names || names.includes(text)) return;
	const meant = nameFor?.(text) ?? nearestChoice(text, names);
	report(field, `${field.shown} in ${field.label} is not ${what}.`, {
		consequence: "The installer will not find it.",
		help: names.length ? `Use ${quoteAll(new Set(names))}, or add it there.` : "Add it there.",
		severity,
		fix: meant === void 0 ? void 0 : setTo(field, meant)
	});
}
// src/rules/file/syntax/document-order.ts
var document_order_default = {
	id: "syntax/document-order",
	severity: "warning"
};
// src/rules/file/syntax/secret-entry.ts
var secret_entry_default = {
	id: "syntax/secret-entry",
	severity: "error"
};
// src/model/platform.ts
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
// src/model/vip.ts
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
// src/secrets/common-keys.ts
const manifestKeys = () => [
	["public", namesIn$1("apiVersion kind metadata name namespace type items objects spec immutable parameters")],
	["open", namesIn$1("labels annotations matchLabels nodeSelector")],
	["sealed", namesIn$1("data stringData binaryData")],
	["closed", namesIn$1("install-config install-config.yaml agent-config.yaml")],
	["secret", namesIn$1("kubeconfig ssh-privatekey osServicePrincipal.json osServiceAccount.json")]
];
Object.defineProperty(exports, "ADDRESS_BITS", {
	enumerable: true,
	get: function() {
		return ADDRESS_BITS;
	}
});
Object.defineProperty(exports, "ANSIBLE_RELEASES", {
	enumerable: true,
	get: function() {
		return ANSIBLE_RELEASES;
	}
});
Object.defineProperty(exports, "CIDR", {
	enumerable: true,
	get: function() {
		return CIDR;
	}
});
Object.defineProperty(exports, "CONFIG_PATH", {
	enumerable: true,
	get: function() {
		return CONFIG_PATH;
	}
});
Object.defineProperty(exports, "DASHED_UUID", {
	enumerable: true,
	get: function() {
		return DASHED_UUID;
	}
});
Object.defineProperty(exports, "DNS_SUBDOMAIN", {
	enumerable: true,
	get: function() {
		return DNS_SUBDOMAIN;
	}
});
Object.defineProperty(exports, "DOMAIN_NAME", {
	enumerable: true,
	get: function() {
		return DOMAIN_NAME;
	}
});
Object.defineProperty(exports, "FAMILIES", {
	enumerable: true,
	get: function() {
		return FAMILIES$1;
	}
});
Object.defineProperty(exports, "Field", {
	enumerable: true,
	get: function() {
		return Field;
	}
});
Object.defineProperty(exports, "GROUPS", {
	enumerable: true,
	get: function() {
		return GROUPS;
	}
});
Object.defineProperty(exports, "HOST", {
	enumerable: true,
	get: function() {
		return HOST;
	}
});
Object.defineProperty(exports, "INSTALLER_RELEASES", {
	enumerable: true,
	get: function() {
		return INSTALLER_RELEASES;
	}
});
Object.defineProperty(exports, "IP_ADDRESS", {
	enumerable: true,
	get: function() {
		return IP_ADDRESS;
	}
});
Object.defineProperty(exports, "Inspector", {
	enumerable: true,
	get: function() {
		return Inspector;
	}
});
Object.defineProperty(exports, "KINDS", {
	enumerable: true,
	get: function() {
		return KINDS$1;
	}
});
Object.defineProperty(exports, "LIMITS", {
	enumerable: true,
	get: function() {
		return LIMITS;
	}
});
Object.defineProperty(exports, "MAC_ADDRESS", {
	enumerable: true,
	get: function() {
		return MAC_ADDRESS;
	}
});
Object.defineProperty(exports, "METHODS", {
	enumerable: true,
	get: function() {
		return METHODS;
	}
});
Object.defineProperty(exports, "MaskedFile", {
	enumerable: true,
	get: function() {
		return MaskedFile;
	}
});
Object.defineProperty(exports, "Networks", {
	enumerable: true,
	get: function() {
		return Networks;
	}
});
Object.defineProperty(exports, "PLATFORMS", {
	enumerable: true,
	get: function() {
		return PLATFORMS;
	}
});
Object.defineProperty(exports, "SET", {
	enumerable: true,
	get: function() {
		return SET;
	}
});
Object.defineProperty(exports, "SEVERITIES", {
	enumerable: true,
	get: function() {
		return SEVERITIES;
	}
});
Object.defineProperty(exports, "SWITCH_WORDS", {
	enumerable: true,
	get: function() {
		return SWITCH_WORDS;
	}
});
Object.defineProperty(exports, "SourceFile", {
	enumerable: true,
	get: function() {
		return SourceFile;
	}
});
Object.defineProperty(exports, "Suppressions", {
	enumerable: true,
	get: function() {
		return Suppressions;
	}
});
Object.defineProperty(exports, "Survey", {
	enumerable: true,
	get: function() {
		return Survey;
	}
});
Object.defineProperty(exports, "TEMPLATE_SUFFIX", {
	enumerable: true,
	get: function() {
		return TEMPLATE_SUFFIX;
	}
});
Object.defineProperty(exports, "TOO_MANY_HOSTS", {
	enumerable: true,
	get: function() {
		return TOO_MANY_HOSTS;
	}
});
Object.defineProperty(exports, "TOO_MANY_TAGS", {
	enumerable: true,
	get: function() {
		return TOO_MANY_TAGS;
	}
});
Object.defineProperty(exports, "TOO_MANY_TOKENS", {
	enumerable: true,
	get: function() {
		return TOO_MANY_TOKENS;
	}
});
Object.defineProperty(exports, "UNSET", {
	enumerable: true,
	get: function() {
		return UNSET;
	}
});
Object.defineProperty(exports, "URI", {
	enumerable: true,
	get: function() {
		return URI;
	}
});
Object.defineProperty(exports, "UUID", {
	enumerable: true,
	get: function() {
		return UUID;
	}
});
Object.defineProperty(exports, "UsageError", {
	enumerable: true,
	get: function() {
		return UsageError;
	}
});
Object.defineProperty(exports, "Vocabulary", {
	enumerable: true,
	get: function() {
		return Vocabulary;
	}
});
Object.defineProperty(exports, "Written", {
	enumerable: true,
	get: function() {
		return Written;
	}
});
Object.defineProperty(exports, "addBetweenBrackets", {
	enumerable: true,
	get: function() {
		return addBetweenBrackets;
	}
});
Object.defineProperty(exports, "addMember", {
	enumerable: true,
	get: function() {
		return addMember;
	}
});
Object.defineProperty(exports, "agentKindOf", {
	enumerable: true,
	get: function() {
		return agentKindOf;
	}
});
Object.defineProperty(exports, "allOf", {
	enumerable: true,
	get: function() {
		return allOf;
	}
});
Object.defineProperty(exports, "anchorOf", {
	enumerable: true,
	get: function() {
		return anchorOf;
	}
});
Object.defineProperty(exports, "append", {
	enumerable: true,
	get: function() {
		return append;
	}
});
Object.defineProperty(exports, "applyEdits", {
	enumerable: true,
	get: function() {
		return applyEdits;
	}
});
Object.defineProperty(exports, "areRivals", {
	enumerable: true,
	get: function() {
		return areRivals;
	}
});
Object.defineProperty(exports, "areaSelectorOf", {
	enumerable: true,
	get: function() {
		return areaSelectorOf;
	}
});
Object.defineProperty(exports, "assumptionsOf", {
	enumerable: true,
	get: function() {
		return assumptionsOf;
	}
});
Object.defineProperty(exports, "bypassTest", {
	enumerable: true,
	get: function() {
		return bypassTest;
	}
});
Object.defineProperty(exports, "checkPaths", {
	enumerable: true,
	get: function() {
		return checkPaths;
	}
});
Object.defineProperty(exports, "checkReference", {
	enumerable: true,
	get: function() {
		return checkReference;
	}
});
Object.defineProperty(exports, "childOf", {
	enumerable: true,
	get: function() {
		return childOf;
	}
});
Object.defineProperty(exports, "choiceOf", {
	enumerable: true,
	get: function() {
		return choiceOf$1;
	}
});
Object.defineProperty(exports, "choicesByRelease", {
	enumerable: true,
	get: function() {
		return choicesByRelease;
	}
});
Object.defineProperty(exports, "combine", {
	enumerable: true,
	get: function() {
		return combine;
	}
});
Object.defineProperty(exports, "compareReleases", {
	enumerable: true,
	get: function() {
		return compareReleases;
	}
});
Object.defineProperty(exports, "contains", {
	enumerable: true,
	get: function() {
		return contains;
	}
});
Object.defineProperty(exports, "contentOf", {
	enumerable: true,
	get: function() {
		return contentOf;
	}
});
Object.defineProperty(exports, "crash_default", {
	enumerable: true,
	get: function() {
		return crash_default;
	}
});
Object.defineProperty(exports, "document_order_default", {
	enumerable: true,
	get: function() {
		return document_order_default;
	}
});
Object.defineProperty(exports, "draftList", {
	enumerable: true,
	get: function() {
		return draftList;
	}
});
Object.defineProperty(exports, "draftMap", {
	enumerable: true,
	get: function() {
		return draftMap;
	}
});
Object.defineProperty(exports, "encode", {
	enumerable: true,
	get: function() {
		return encode;
	}
});
Object.defineProperty(exports, "endOfMatchPast", {
	enumerable: true,
	get: function() {
		return endOfMatchPast;
	}
});
Object.defineProperty(exports, "endpointsIn", {
	enumerable: true,
	get: function() {
		return endpointsIn;
	}
});
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf$1;
	}
});
Object.defineProperty(exports, "exempt", {
	enumerable: true,
	get: function() {
		return exempt;
	}
});
Object.defineProperty(exports, "fix", {
	enumerable: true,
	get: function() {
		return fix;
	}
});
Object.defineProperty(exports, "formatAddress", {
	enumerable: true,
	get: function() {
		return formatAddress;
	}
});
Object.defineProperty(exports, "formatCidr", {
	enumerable: true,
	get: function() {
		return formatCidr;
	}
});
Object.defineProperty(exports, "formatRange", {
	enumerable: true,
	get: function() {
		return formatRange;
	}
});
Object.defineProperty(exports, "formatRelease", {
	enumerable: true,
	get: function() {
		return formatRelease;
	}
});
Object.defineProperty(exports, "groupBy", {
	enumerable: true,
	get: function() {
		return groupBy;
	}
});
Object.defineProperty(exports, "hasControlCharacter", {
	enumerable: true,
	get: function() {
		return hasControlCharacter;
	}
});
Object.defineProperty(exports, "hasHole", {
	enumerable: true,
	get: function() {
		return hasHole;
	}
});
Object.defineProperty(exports, "hasSeamIn", {
	enumerable: true,
	get: function() {
		return hasSeamIn;
	}
});
Object.defineProperty(exports, "headingOf", {
	enumerable: true,
	get: function() {
		return headingOf;
	}
});
Object.defineProperty(exports, "hostIn", {
	enumerable: true,
	get: function() {
		return hostIn;
	}
});
Object.defineProperty(exports, "implied", {
	enumerable: true,
	get: function() {
		return implied;
	}
});
Object.defineProperty(exports, "inOrder", {
	enumerable: true,
	get: function() {
		return inOrder;
	}
});
Object.defineProperty(exports, "inOrderOf", {
	enumerable: true,
	get: function() {
		return inOrderOf;
	}
});
Object.defineProperty(exports, "inView", {
	enumerable: true,
	get: function() {
		return inView;
	}
});
Object.defineProperty(exports, "interned", {
	enumerable: true,
	get: function() {
		return interned;
	}
});
Object.defineProperty(exports, "isBlank", {
	enumerable: true,
	get: function() {
		return isBlank;
	}
});
Object.defineProperty(exports, "isFullyStatic", {
	enumerable: true,
	get: function() {
		return isFullyStatic;
	}
});
Object.defineProperty(exports, "isInRange", {
	enumerable: true,
	get: function() {
		return isInRange;
	}
});
Object.defineProperty(exports, "isPlainList", {
	enumerable: true,
	get: function() {
		return isPlainList;
	}
});
Object.defineProperty(exports, "isSecretName", {
	enumerable: true,
	get: function() {
		return isSecretName;
	}
});
Object.defineProperty(exports, "isVaulted", {
	enumerable: true,
	get: function() {
		return isVaulted;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin$1;
	}
});
Object.defineProperty(exports, "isWorthReading", {
	enumerable: true,
	get: function() {
		return isWorthReading;
	}
});
Object.defineProperty(exports, "kindByOwnName", {
	enumerable: true,
	get: function() {
		return kindByOwnName;
	}
});
Object.defineProperty(exports, "kindOfHeading", {
	enumerable: true,
	get: function() {
		return kindOfHeading;
	}
});
Object.defineProperty(exports, "kindsIn", {
	enumerable: true,
	get: function() {
		return kindsIn;
	}
});
Object.defineProperty(exports, "lastIndexAtOrBefore", {
	enumerable: true,
	get: function() {
		return lastIndexAtOrBefore;
	}
});
Object.defineProperty(exports, "lazy", {
	enumerable: true,
	get: function() {
		return lazy;
	}
});
Object.defineProperty(exports, "legacyBypassTest", {
	enumerable: true,
	get: function() {
		return legacyBypassTest;
	}
});
Object.defineProperty(exports, "listHosts", {
	enumerable: true,
	get: function() {
		return listHosts;
	}
});
Object.defineProperty(exports, "listInWords", {
	enumerable: true,
	get: function() {
		return listInWords;
	}
});
Object.defineProperty(exports, "listsAddresses", {
	enumerable: true,
	get: function() {
		return listsAddresses;
	}
});
Object.defineProperty(exports, "literalTemplate", {
	enumerable: true,
	get: function() {
		return literalTemplate;
	}
});
Object.defineProperty(exports, "loadSettings", {
	enumerable: true,
	get: function() {
		return loadSettings;
	}
});
Object.defineProperty(exports, "mainPathOf", {
	enumerable: true,
	get: function() {
		return mainPathOf;
	}
});
Object.defineProperty(exports, "manifestKeys", {
	enumerable: true,
	get: function() {
		return manifestKeys;
	}
});
Object.defineProperty(exports, "maskPlaceholderWords", {
	enumerable: true,
	get: function() {
		return maskPlaceholderWords;
	}
});
Object.defineProperty(exports, "maskSecrets", {
	enumerable: true,
	get: function() {
		return maskSecrets;
	}
});
Object.defineProperty(exports, "maskTemplate", {
	enumerable: true,
	get: function() {
		return maskTemplate;
	}
});
Object.defineProperty(exports, "mayBeSatellite", {
	enumerable: true,
	get: function() {
		return mayBeSatellite;
	}
});
Object.defineProperty(exports, "mayBeSatellite$1", {
	enumerable: true,
	get: function() {
		return mayBeSatellite$1;
	}
});
Object.defineProperty(exports, "memoized", {
	enumerable: true,
	get: function() {
		return memoized;
	}
});
Object.defineProperty(exports, "memoizedLatest", {
	enumerable: true,
	get: function() {
		return memoizedLatest;
	}
});
Object.defineProperty(exports, "memoizedWeakly", {
	enumerable: true,
	get: function() {
		return memoizedWeakly;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "methodOf", {
	enumerable: true,
	get: function() {
		return methodOf;
	}
});
Object.defineProperty(exports, "move", {
	enumerable: true,
	get: function() {
		return move;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf$1;
	}
});
Object.defineProperty(exports, "namesIn", {
	enumerable: true,
	get: function() {
		return namesIn;
	}
});
Object.defineProperty(exports, "namesIn$1", {
	enumerable: true,
	get: function() {
		return namesIn$1;
	}
});
Object.defineProperty(exports, "nearest", {
	enumerable: true,
	get: function() {
		return nearest;
	}
});
Object.defineProperty(exports, "nearestChoice", {
	enumerable: true,
	get: function() {
		return nearestChoice;
	}
});
Object.defineProperty(exports, "needingListing", {
	enumerable: true,
	get: function() {
		return needingListing;
	}
});
Object.defineProperty(exports, "networkIn", {
	enumerable: true,
	get: function() {
		return networkIn;
	}
});
Object.defineProperty(exports, "new_placeholder_default", {
	enumerable: true,
	get: function() {
		return new_placeholder_default;
	}
});
Object.defineProperty(exports, "nmstateAddressing", {
	enumerable: true,
	get: function() {
		return nmstateAddressing;
	}
});
Object.defineProperty(exports, "nmstateKeys", {
	enumerable: true,
	get: function() {
		return nmstateKeys;
	}
});
Object.defineProperty(exports, "not", {
	enumerable: true,
	get: function() {
		return not;
	}
});
Object.defineProperty(exports, "ofKind", {
	enumerable: true,
	get: function() {
		return ofKind;
	}
});
Object.defineProperty(exports, "onlyIf", {
	enumerable: true,
	get: function() {
		return onlyIf;
	}
});
Object.defineProperty(exports, "onwardsFrom", {
	enumerable: true,
	get: function() {
		return onwardsFrom;
	}
});
Object.defineProperty(exports, "opensAsYaml", {
	enumerable: true,
	get: function() {
		return opensAsYaml;
	}
});
Object.defineProperty(exports, "overlaps", {
	enumerable: true,
	get: function() {
		return overlaps;
	}
});
Object.defineProperty(exports, "parentOf", {
	enumerable: true,
	get: function() {
		return parentOf;
	}
});
Object.defineProperty(exports, "parseAddress", {
	enumerable: true,
	get: function() {
		return parseAddress;
	}
});
Object.defineProperty(exports, "parseCidr", {
	enumerable: true,
	get: function() {
		return parseCidr;
	}
});
Object.defineProperty(exports, "parseJson", {
	enumerable: true,
	get: function() {
		return parseJson;
	}
});
Object.defineProperty(exports, "parseMac", {
	enumerable: true,
	get: function() {
		return parseMac;
	}
});
Object.defineProperty(exports, "parsePullSecret", {
	enumerable: true,
	get: function() {
		return parsePullSecret;
	}
});
Object.defineProperty(exports, "parseRelease", {
	enumerable: true,
	get: function() {
		return parseRelease;
	}
});
Object.defineProperty(exports, "parseUrl", {
	enumerable: true,
	get: function() {
		return parseUrl;
	}
});
Object.defineProperty(exports, "pastLimit", {
	enumerable: true,
	get: function() {
		return pastLimit;
	}
});
Object.defineProperty(exports, "pathMatcherOf", {
	enumerable: true,
	get: function() {
		return pathMatcherOf;
	}
});
Object.defineProperty(exports, "patternFormat", {
	enumerable: true,
	get: function() {
		return patternFormat;
	}
});
Object.defineProperty(exports, "planOf", {
	enumerable: true,
	get: function() {
		return planOf;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
Object.defineProperty(exports, "proxyInUse", {
	enumerable: true,
	get: function() {
		return proxyInUse;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote;
	}
});
Object.defineProperty(exports, "quoteAll", {
	enumerable: true,
	get: function() {
		return quoteAll;
	}
});
Object.defineProperty(exports, "quoteNetworks", {
	enumerable: true,
	get: function() {
		return quoteNetworks;
	}
});
Object.defineProperty(exports, "rank", {
	enumerable: true,
	get: function() {
		return rank;
	}
});
Object.defineProperty(exports, "readYaml", {
	enumerable: true,
	get: function() {
		return readYaml;
	}
});
Object.defineProperty(exports, "recogniseDocument", {
	enumerable: true,
	get: function() {
		return recogniseDocument;
	}
});
Object.defineProperty(exports, "refusalOf", {
	enumerable: true,
	get: function() {
		return refusalOf;
	}
});
Object.defineProperty(exports, "releaseOf", {
	enumerable: true,
	get: function() {
		return releaseOf;
	}
});
Object.defineProperty(exports, "removalOf", {
	enumerable: true,
	get: function() {
		return removalOf;
	}
});
Object.defineProperty(exports, "remove", {
	enumerable: true,
	get: function() {
		return remove;
	}
});
Object.defineProperty(exports, "removeBetweenBrackets", {
	enumerable: true,
	get: function() {
		return removeBetweenBrackets;
	}
});
Object.defineProperty(exports, "rename", {
	enumerable: true,
	get: function() {
		return rename;
	}
});
Object.defineProperty(exports, "renameTo", {
	enumerable: true,
	get: function() {
		return renameTo;
	}
});
Object.defineProperty(exports, "renderedName", {
	enumerable: true,
	get: function() {
		return renderedName;
	}
});
Object.defineProperty(exports, "repeatsIn", {
	enumerable: true,
	get: function() {
		return repeatsIn;
	}
});
Object.defineProperty(exports, "reportEmptyFiles", {
	enumerable: true,
	get: function() {
		return reportEmptyFiles;
	}
});
Object.defineProperty(exports, "reportOverlap", {
	enumerable: true,
	get: function() {
		return reportOverlap;
	}
});
Object.defineProperty(exports, "resolvePlain", {
	enumerable: true,
	get: function() {
		return resolvePlain;
	}
});
Object.defineProperty(exports, "savedFormError", {
	enumerable: true,
	get: function() {
		return savedFormError;
	}
});
Object.defineProperty(exports, "scalarAt", {
	enumerable: true,
	get: function() {
		return scalarAt;
	}
});
Object.defineProperty(exports, "scopeOf", {
	enumerable: true,
	get: function() {
		return scopeOf$2;
	}
});
Object.defineProperty(exports, "secret_entry_default", {
	enumerable: true,
	get: function() {
		return secret_entry_default;
	}
});
Object.defineProperty(exports, "selectionOf", {
	enumerable: true,
	get: function() {
		return selectionOf;
	}
});
Object.defineProperty(exports, "set", {
	enumerable: true,
	get: function() {
		return set;
	}
});
Object.defineProperty(exports, "setTo", {
	enumerable: true,
	get: function() {
		return setTo;
	}
});
Object.defineProperty(exports, "single", {
	enumerable: true,
	get: function() {
		return single;
	}
});
Object.defineProperty(exports, "skipped_template_default", {
	enumerable: true,
	get: function() {
		return skipped_template_default;
	}
});
Object.defineProperty(exports, "sourceOf", {
	enumerable: true,
	get: function() {
		return sourceOf;
	}
});
Object.defineProperty(exports, "specimenOf", {
	enumerable: true,
	get: function() {
		return specimenOf;
	}
});
Object.defineProperty(exports, "squeezed", {
	enumerable: true,
	get: function() {
		return squeezed;
	}
});
Object.defineProperty(exports, "statedRelease", {
	enumerable: true,
	get: function() {
		return statedRelease;
	}
});
Object.defineProperty(exports, "staticAddress", {
	enumerable: true,
	get: function() {
		return staticAddress;
	}
});
Object.defineProperty(exports, "stepsOf", {
	enumerable: true,
	get: function() {
		return stepsOf;
	}
});
Object.defineProperty(exports, "stringAt", {
	enumerable: true,
	get: function() {
		return stringAt;
	}
});
Object.defineProperty(exports, "suppression_default", {
	enumerable: true,
	get: function() {
		return suppression_default;
	}
});
Object.defineProperty(exports, "table", {
	enumerable: true,
	get: function() {
		return table;
	}
});
Object.defineProperty(exports, "toPlain", {
	enumerable: true,
	get: function() {
		return toPlain;
	}
});
Object.defineProperty(exports, "topOf", {
	enumerable: true,
	get: function() {
		return topOf;
	}
});
Object.defineProperty(exports, "unionOf", {
	enumerable: true,
	get: function() {
		return unionOf;
	}
});
Object.defineProperty(exports, "unitsWith", {
	enumerable: true,
	get: function() {
		return unitsWith;
	}
});
Object.defineProperty(exports, "unknownAt", {
	enumerable: true,
	get: function() {
		return unknownAt;
	}
});
Object.defineProperty(exports, "unreadable", {
	enumerable: true,
	get: function() {
		return unreadable;
	}
});
Object.defineProperty(exports, "unrecognised_default", {
	enumerable: true,
	get: function() {
		return unrecognised_default;
	}
});
Object.defineProperty(exports, "urlFormat", {
	enumerable: true,
	get: function() {
		return urlFormat;
	}
});
Object.defineProperty(exports, "usableAddresses", {
	enumerable: true,
	get: function() {
		return usableAddresses;
	}
});
Object.defineProperty(exports, "varsHomeOf", {
	enumerable: true,
	get: function() {
		return varsHomeOf;
	}
});
Object.defineProperty(exports, "viewsOf", {
	enumerable: true,
	get: function() {
		return viewsOf;
	}
});
Object.defineProperty(exports, "vipsIn", {
	enumerable: true,
	get: function() {
		return vipsIn;
	}
});
Object.defineProperty(exports, "withRefusals", {
	enumerable: true,
	get: function() {
		return withRefusals;
	}
});
Object.defineProperty(exports, "within", {
	enumerable: true,
	get: function() {
		return within$1;
	}
});
Object.defineProperty(exports, "wrappedUnder", {
	enumerable: true,
	get: function() {
		return wrappedUnder;
	}
});
