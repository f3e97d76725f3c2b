"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const ANY_HOLE = new RegExp("");
function hasHole(text) {
	return ANY_HOLE.test(text);
}
function holesFor(text) {
	return "".repeat(text.length);
}
const TOKEN = /(?=[A-Z0-9_]{0,80}?[A-Z]{3})[A-Z][A-Z0-9]{0,40}(?:_[A-Z0-9]{1,40}){1,12}|__\w{1,80}__|_[A-Z_]{3,80}_/;
const SETTING_NOUNS = ["ADDRESS|API|BASE|CIDR|CLUSTER|COUNT|DISK|DNS|DOMAIN|GATEWAY|HOST|INGRESS|IP|KEY|LOCATION|MAC|MASTERS|NAME|NETWORK", "NUM|PORT|PROXY|PUB|PULL|REGION|REGISTRY|SECRET|SIZE|SSH|SUBNET|URL|VCENTER|VERSION|VIP|WORKERS|ZONE"].join("|");
const SPELLINGS = [
	new RegExp(`(?<![\\w%@])(?:${TOKEN.source})(?![\\w=])`),
	new RegExp(`(?<![\\w%@+-])(?:(?:MASTER|WORKER)-?)?(?:(?:${SETTING_NOUNS})-?){1,4}\\d?(?![\\w=+-])`),
	/\b(?:GUID|TODO|TBD|FIXME|PLACEHOLDER|REDACTED)\b/,
	/\b(?:[Cc]hange|CHANGE|[Rr]eplace|REPLACE|[Uu]pdate|UPDATE|[Ff]ill|FILL)[-_]?(?:[Mm]e|ME|[Tt]his|THIS|[Ii]n|IN)\b/,
	/\b(?:[Yy]our|YOUR)[-_ A-Z][\w -]{1,80}|\b\w{1,80}[-_ ](?:here|HERE)\b/,
	/\.{3,}| \.\. |…|\?{3,}|X{5,}|x{5,}|Z{9,}|\b[xX]{3,4}\b/,
	/\b[xX]{1,2}(?=[.:][xX]{1,3}\b|\.\d)|(?<=[.:][xX]{1,3}[.:]|\d\.\d{1,3}\.\d{1,3}[./])[xX]{1,2}\b/,
	/(?<=[a-z-])X{2,4}(?=[.-]|$)/,
	/^<[A-Za-z][\w -]{0,80}$|(?<=BEGIN [A-Z ]{1,40}-----\n)(?:#.*|[A-Za-z]+ [A-Za-z ]+(?=\n)|-----END)/
];
const WORDS = new RegExp(SPELLINGS.map(({ source }) => source).join("|"), "g");
const MAY_HOLD_WORD = /^(?:\w[\w.:/-]{0,40})?[A-Z]{2}|[A-Z\d]_[A-Z\d]|__|GUID|TODO|TBD|FIXME|PLACE|REDACT|HANGE|hange|eplace|pdate|ill|our[-_ A-Z]|here\b|\.\.|…|\?\?|[xX][xX.:][xX]|[.:/][xX]{1,2}\b|^<|-\n(?:#|-|\w+ |ZZ)/;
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
	/^[\sxX'"*_-]+$|^(?:ref\+\w+|op|vault):\/\//
];
function standsInForCredentials(text, key) {
	if (key !== "sshKey" && key !== "pullSecret") return false;
	return /\.\.(?!\/)|\*\*\*|EXAMPLE/.test(text) || text.length <= 80 && CREDENTIAL_NOTES.some((note) => note.test(text));
}
function maskPlaceholderWords(text, key) {
	if (key !== void 0 && (standsInForCredentials(text, key) || namesItsKey(text, key))) return holesFor(text);
	return MAY_HOLD_WORD.test(text) ? text.replace(WORDS, holesFor) : text;
}
// src/secrets/find.ts
const SECRET_WORD = /pas{1,2}w(?:o?r?d|rod)|pwd|(?<!by|com)pass(?:phrase|code)?(?![a-z])|secret|token|(?:access|account|private|api)[_-]?key|credentials?$|^auth$|dockerc(?:onfigjson|fg)|^pull.?se/i;
const ABOUT_A_SECRET = /(?:file|path|dir|name|ref|url|mode|policy|seconds|config|type|store|namespace|kind|manage_htpasswd|_id)$/i;
function isSecretName(name) {
	return SECRET_WORD.test(name) && !ABOUT_A_SECRET.test(name);
}
const SHAPES = [
	["private-key", /PRIVATE KEY-----(?<=BEGIN [A-Z ]{11,30}-----)((?:[\w+/=\s\\:,#]|-(?!-))+)/g],
	["registry-auth", /auth\\?["'] {0,9}: {0,9}\\?["']([^"'\\\s]+)/g],
	["password", /:\/\/([^\s"'/@:]{0,200}(?:@[^\s"'/@:]{1,100})?:(?!\d{1,5}[^\s@]{0,200}(?:\s|$))[^\n]{0,200})(?=@)/g],
	["password", /:\/\/([^\s"'/:]{1,200})(?=@)/g],
	["password", /proxy["']? {0,3}[:=] {0,3}["']?([\w.\\-]{1,100}:(?!\/\/|\d{1,5}\s)[^\n]{1,200})(?=@)/gi],
	["hash", /(\$(?:apr1|2[abxy]|[156y])\$[\w./$]+|\{SHA\}[\w+/=]+)/g],
	["encoded", /(?:install-config[\w.]{0,9}|\.key)"?: {1,9}["']?([\w+/]{16}[\w+/=]*)/g]
];
const ASSIGNMENT = /((?:pas|pwd|sec|tok|key|cred|auth|dockerc|pull|install-c)[\w.-]{0,80})\\?["']?[ \t]{0,20}([:=])[ \t]*/gi;
const LEAD_BEFORE = /(?<=^\uFEFF?([ \t#"'-]{0,200}))/my;
const NAME_BEFORE = /(?<=([\w.-]{0,120}))/y;
const QUOTED_OR_BRACKETED = /'[^'\n]*'?|"(?:[^"\\\n]|\\.){0,9999}"?|[[{][^\r\n]*/y;
const UP_TO_NEXT_VARIABLE = /.*?(?=\s[a-z_]\w{0,99}=|$)/my;
const UP_TO_NEXT_KEY = /.*?(?=, {0,9}\\?["']?[a-z][\w.-]{0,99}\\?["']?:|\\n|[}\]]{1,9}(?:,\s|["']?$)|$)/my;
function endOfDeeperLines(text, from, indent) {
	const nextLine = /(?:[ \t\r]*\n)+( *)(- )?[^\r\n]*/y;
	let end = nextLine.lastIndex = from;
	for (let line; (line = nextLine.exec(text)) && line[1].length + (line[2] ? 1 : 0) > indent;) end = nextLine.lastIndex;
	return end;
}
function endOf(pattern, text, from) {
	pattern.lastIndex = from;
	return pattern.test(text) ? pattern.lastIndex : from;
}
function valueEnd(text, keyStart, start, separator) {
	LEAD_BEFORE.lastIndex = keyStart;
	const lead = LEAD_BEFORE.exec(text)?.[1];
	if (lead === void 0) return endOf(separator === "=" ? UP_TO_NEXT_VARIABLE : UP_TO_NEXT_KEY, text, endOf(QUOTED_OR_BRACKETED, text, start));
	const lineEnd = endOf(/[^\r\n]*/y, text, start);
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
		if (!isEncoded && !isSecretName(name)) continue;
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
function findSecrets(text) {
	if (!/[:=$]|\{SHA|KEY--/.test(text)) return [];
	const secrets = assignedSecrets(text);
	for (const [kind, pattern] of SHAPES) for (let match; match = pattern.exec(text);) secrets.push({
		kind,
		start: pattern.lastIndex - match[1].length,
		end: pattern.lastIndex
	});
	return secrets.sort((a, b) => a.start - b.start);
}
function maskSecrets(text, secrets = findSecrets(text)) {
	let masked = "";
	for (const { start, end } of secrets) {
		const from = Math.max(start, masked.length);
		masked += text.slice(masked.length, from) + text.slice(from, end).replace(/\S/g, "*");
	}
	return masked + text.slice(masked.length);
}
const DUMMY = /example|fake|dummy|sample|change.?me|replace|placeholder|redacted|your|secret|passw|^(?:test|none|null|true|false|user|pass|foo|bar)|(.)\1{4}|\.\.\./i;
function looksReal(text) {
	return text.length >= 4 && !hasHole(text) && !DUMMY.test(text);
}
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
const interned$1 = memoized((name) => Object.keys({ [name]: true })[0]);
// src/support/quote.ts
const HOLES = new RegExp(`+`, "g");
const LONGEST_QUOTE = 120;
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
	const text = maskSecrets(String(value)).replace(HOLES, "…");
	return `\`${printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text).replaceAll("`", escaped("`")) || "\"\""}\``;
}
function listInWords(phrases, conjunction) {
	return phrases.length > 1 ? `${phrases.slice(0, -1).join(", ")} ${conjunction} ${phrases.at(-1)}` : phrases[0] ?? "";
}
function quoteAll(values, conjunction = "or") {
	return listInWords(Array.from(values, quote), conjunction);
}
// src/formats/release.ts
function rangesOf(table) {
	return Object.keys(table);
}
function entriesOf(table) {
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
var UsageError = class extends Error {};
function choiceOf(name, text, choices) {
	const choice = choices.find((each) => each === text);
	if (!choice) throw new UsageError(`${name} is ${quote(text)}, but must be ${quoteAll(choices)}.`);
	return choice;
}
function methodOf(name, text) {
	return choiceOf(name, text, METHODS);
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
// src/support/limits.ts
const LIMITS = {
	fileBytes: 20971520,
	nesting: 100,
	hosts: 2e5,
	yamlTokens: 2e6,
	aliasedValues: 1e6,
	referenceDepth: 50,
	referencedCharacters: 1e6,
	branchesTimesBytes: 1e8
};
const TOO_MANY_HOSTS = `The inventory has more than ${LIMITS.hosts / 1e3},000 hosts, which is the limit.`;
const TOO_DEEP = `Values are nested deeper than the limit of ${LIMITS.nesting} levels, so the file was not checked.`;
const TOO_MANY_TOKENS = `The file has more than the limit of ${LIMITS.yamlTokens / 1e6} million keys, values and marks, so it was not checked.`;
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
	"component/problem-detector",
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
	"logging/settings",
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
	"shiftlint/suppression",
	"storage/dynamic-provisioning",
	"storage/hostpath-access",
	"storage/kind",
	"storage/nfs-host",
	"storage/nfs-unsupported",
	"storage/volume",
	"syntax/conflict-marker",
	"syntax/encoding",
	"syntax/ini",
	"syntax/limit",
	"syntax/skipped-template",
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
// src/engine/config/config.ts
const CONFIG_PATH = ".shiftlint.yml";
const RULE_LEVELS = [...SEVERITIES, "off"];
const NO_CONFIG = {
	sections: [],
	ignore: [],
	variables: [],
	diagnostics: []
};
function areaSelectorOf(id) {
	return id.replace(/\/.*/s, "/*");
}
const SELECTORS = [...new Set(RULE_IDS.map(areaSelectorOf)), ...RULE_IDS];
// src/rules/file/shiftlint/config.ts
var config_default = {
	id: "shiftlint/config",
	severity: "error"
};
// src/syntax/draft.ts
function draftMap({ file, start, end, notation, key, parent }) {
	return {
		kind: "map",
		entries: new Map(),
		members: [],
		isOpen: false,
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
function scalarAt({ file, start, end, notation, key, parent }, value, text) {
	return {
		kind: "scalar",
		value,
		text,
		file,
		start,
		end,
		notation,
		key,
		parent
	};
}
function stringAt(site, text) {
	const masked = maskPlaceholderWords(text, site.key?.name);
	if (!hasHole(masked)) return scalarAt(site, text, text);
	return {
		...site,
		kind: "unknown",
		text: masked,
		spelling: hasHole(text) ? void 0 : text
	};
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
function unknownAt({ file, start, end, key, parent }, text = "") {
	return {
		kind: "unknown",
		text,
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
		return kind === "map" || kind === "list" ? `a ${kind}` : quote(this.partialText ?? "");
	}
	get isSecret() {
		return isSecretName(this.name) || this.parent !== void 0 && this.parent.isSecret;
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
		branchAt: () => void 0
	};
}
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
function tagsIn(text) {
	const tags = [];
	const nextCloser = new Map();
	OPENERS.lastIndex = 0;
	for (let match; match = OPENERS.exec(text);) {
		const { 0: opener, index: start } = match;
		const closer = CLOSERS[opener];
		if (!closer) {
			tags.push({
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
// src/syntax/template/mask.ts
const MAY_BE_TEMPLATE = /\{[{%#\w]|[$<%]|@\w+@|#@|[A-Z]#|\(\(|\[\[|\*\*\*|ENC\[|[:=] ?\[[A-Zyi]|^[ \t]*(?:[A-Z_]\w*|\.\.\.)[ \t]*$/m;
const WHOLE_LINE_VALUE = new RegExp(`^([ \\t]*)(+- .*|(?:[ \\t]*)?|${TOKEN.source}|${/(?<= )\.\.\.|\.\.\.(?=\s+\w)/.source})[ \\t]*$`, "gm");
function blank(text) {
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
	return role === "define" && source.includes("define") && text[start - 1] === "\n" ? `---${blank(source.slice(3))}` : blank(source);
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
			const testsRelease = /version|release/i.test(text.slice(start, end)) || (closed ?? current)?.testsRelease === true;
			branches.push(current = {
				start: end,
				end: text.length,
				parent: current,
				repeats,
				testsRelease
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
	if (!MAY_BE_TEMPLATE.test(text)) return literalTemplate(text);
	const tags = foldBlocks(tagsIn(text), text);
	let masked = "";
	for (const tag of tags) masked += text.slice(masked.length, tag.start) + maskOf(tag, text);
	masked += text.slice(masked.length);
	const gaps = [];
	masked = masked.replace(WHOLE_LINE_VALUE, (line, indent, _, at) => {
		gaps.push({
			start: at + indent.length,
			end: at + line.trimEnd().length
		});
		return blank(line);
	});
	const hasBlocks = gaps.length > 0 || tags.some(({ role }) => role !== "value");
	return {
		masked,
		gaps,
		hasBlocks,
		...branchesOf(tags, text)
	};
});
// node_modules/yaml/browser/dist/nodes/identity.js
const ALIAS = Symbol.for("yaml.alias");
const DOC = Symbol.for("yaml.document");
const MAP = Symbol.for("yaml.map");
const PAIR = Symbol.for("yaml.pair");
const SCALAR$1 = Symbol.for("yaml.scalar");
const SEQ = Symbol.for("yaml.seq");
const NODE_TYPE = Symbol.for("yaml.node.type");
const isAlias$1 = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS;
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
function isNode$1(node) {
	if (node && typeof node === "object") switch (node[NODE_TYPE]) {
		case ALIAS:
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
	if (isNode$1(ctrl) || isPair(ctrl)) {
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
	if (isNode$1(ctrl) || isPair(ctrl)) {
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
		if (doc && tagEntries.length > 0 && isNode$1(doc.contents)) {
			const tags = {};
			visit$1(doc.contents, (_key, node) => {
				if (isNode$1(node) && node.tag) tags[node.tag] = true;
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
		super(ALIAS);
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
	if (isNode$1(value)) return value;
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
		copy.items = copy.items.map((it) => isNode$1(it) || isPair(it) ? it.clone(schema) : it);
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
	const node = isNode$1(item) ? item : ctx.doc.createNode(item, { onTagObj: (o) => tagObj = o });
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
	let keyComment = isNode$1(key) && key.comment || null;
	if (simpleKeys) {
		if (keyComment) throw new Error("With simple keys, key nodes cannot have comments");
		if (isCollection(key) || !isNode$1(key) && typeof key === "object") throw new Error("With simple keys, collection cannot be used as a key value");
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
	if (isNode$1(value)) {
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
const merge = {
	identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
	default: "key",
	tag: "tag:yaml.org,2002:merge",
	test: /^<<$/,
	resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), { addToJSMap: addMergeToJSMap }),
	stringify: () => MERGE_KEY
};
const isMergeKey = (ctx, key) => (merge.identify(key) || isScalar(key) && (!key.type || key.type === Scalar.PLAIN) && merge.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default);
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
	if (isNode$1(key) && key.addToJSMap) key.addToJSMap(ctx, map, value);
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
	if (isNode$1(key) && ctx?.doc) {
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
		if (isNode$1(key)) key = key.clone(schema);
		if (isNode$1(value)) value = value.clone(schema);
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
		if (isNode$1(item)) {
			if (!chompKeep && item.spaceBefore) lines.push("");
			addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
			if (item.comment) comment = item.comment;
		} else if (isPair(item)) {
			const ik = isNode$1(item.key) ? item.key : null;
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
		if (isNode$1(item)) {
			if (item.spaceBefore) lines.push("");
			addCommentBefore(ctx, lines, item.commentBefore, false);
			if (item.comment) comment = item.comment;
		} else if (isPair(item)) {
			const ik = isNode$1(item.key) ? item.key : null;
			if (ik) {
				if (ik.spaceBefore) lines.push("");
				addCommentBefore(ctx, lines, ik.commentBefore, false);
				if (ik.comment) reqNewline = true;
			}
			const iv = isNode$1(item.value) ? item.value : null;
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
const schema$2 = [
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
const schema$1 = [map, seq].concat(jsonScalars, {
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
const schema = [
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
	merge,
	omap,
	pairs,
	set$2,
	intTime,
	floatTime,
	timestamp
];
// node_modules/yaml/browser/dist/schema/tags.js
const schemas = new Map([
	["core", schema$2],
	["failsafe", [
		map,
		seq,
		string
	]],
	["json", schema$1],
	["yaml11", schema],
	["yaml-1.1", schema]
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
	merge,
	null: nullTag,
	omap,
	pairs,
	seq,
	set: set$2,
	timestamp
};
const coreKnownTags = {
	"tag:yaml.org,2002:binary": binary,
	"tag:yaml.org,2002:merge": merge,
	"tag:yaml.org,2002:omap": omap,
	"tag:yaml.org,2002:pairs": pairs,
	"tag:yaml.org,2002:set": set$2,
	"tag:yaml.org,2002:timestamp": timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
	const schemaTags = schemas.get(schemaName);
	if (schemaTags && !customTags) return addMergeTag && !schemaTags.includes(merge) ? schemaTags.concat(merge) : schemaTags.slice();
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
	if (addMergeTag) tags = tags.concat(merge);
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
		if (isNode$1(doc.contents)) {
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
		copy.contents = isNode$1(this.contents) ? this.contents.clone(copy.schema) : this.contents;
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
	const node = isNode$1(res) ? res : new Scalar(res);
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
function isToken(lexeme) {
	return lexeme.charCodeAt(0) > 32 && lexeme[0] !== "#";
}
function parseDocuments(text) {
	const parser = new Parser();
	const tokens = [];
	const tabByDocument = [];
	let documents = 0;
	let count = 0;
	for (const lexeme of new LenientLexer().lex(text)) {
		if (lexeme[0] === "	") tabByDocument[documents] ??= strayTab(text, parser);
		for (const token of parser.next(lexeme)) {
			tokens.push(token);
			if (token.type === "document") documents++;
		}
		if (parser.stack.length > LIMITS.nesting + 2) return {
			refusal: TOO_DEEP,
			offset: parser.offset - 1
		};
		if (isToken(lexeme) && ++count > LIMITS.yamlTokens) return {
			refusal: TOO_MANY_TOKENS,
			offset: parser.offset - 1
		};
	}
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
		message: "This line starts with a tab, which the YAML parser refuses even on a blank line or before a comment.",
		fix: [
			"Remove the tab",
			/^[ \t]+/,
			() => ""
		]
	},
	{
		applies: (line) => /^ *\t/.test(line),
		message: "This line is indented with a tab, which YAML forbids. Indent with spaces."
	},
	{
		applies: (line) => /^ *\u00a0|:\u00a0/.test(line),
		message: "This line has a no-break space, which YAML does not count as a space. Such spaces come from web pages.",
		fix: [
			"Use plain spaces",
			/\u00a0+/g,
			(spaces) => " ".repeat(spaces.length)
		]
	},
	{
		applies: (line) => QUOTED_JSON.test(line),
		message: "The double quotes inside this value end it early. Put the JSON in single quotes.",
		fix: [
			"Use single quotes",
			QUOTED_JSON,
			(text) => singleQuoted(text.slice(1, -1))
		]
	},
	{
		applies: (line) => TIGHT_COLON.test(line) && !line.includes(": "),
		message: "YAML needs a space after the colon, or it reads the line as one word.",
		fix: [
			"Add a space after the colon",
			TIGHT_COLON,
			() => ": "
		]
	},
	{
		applies: (_, { code }) => code === "BAD_SCALAR_START",
		message: "An unquoted value cannot start with this character. Quote the value.",
		fix: [
			"Quote the value",
			PLAIN_VALUE,
			singleQuoted
		]
	},
	{
		applies: (line, { code }) => code === "BLOCK_AS_IMPLICIT_KEY" && line.split(/:(?: |$)/).length > 2,
		message: "A second colon on this line starts a map where a value should be. Quote the value, or give each key its own line."
	},
	{
		applies: (_, { code }) => code === "BAD_DQ_ESCAPE",
		message: "In double quotes a backslash starts an escape, and YAML does not know this one. Use single quotes."
	},
	{
		applies: (_, { code, message }) => /^Flow |^Missing ,/.test(message) || code === "BLOCK_IN_FLOW",
		message: "A bracket is not closed, or a comma between its entries is missing."
	},
	{
		applies: (line, { message }) => message.startsWith("Implicit") && !/:(?: |$)|^ *- /.test(line),
		message: "This line is no `key: value` pair. Look for a missing colon or dash, or a value that needs more indentation."
	},
	{
		applies: (_, { code }) => /INDENT|IMPLICIT_KEY|MISSING_CHAR/.test(code),
		message: "The indentation of this line does not fit the lines around it."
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
		message: "The quote that opens this value is not closed."
	};
	const rest = text.slice(error.pos[0]);
	const colon = error.code === "BLOCK_AS_IMPLICIT_KEY" ? rest.search(/:\s/) : -1;
	const skipped = error.code === "TAB_AS_INDENT" ? 0 : rest.search(/^[ \t]*[^\s#]/m);
	const place = lineAt(error.pos[0] + Math.max(colon, skipped, 0));
	const line = file.slice(place);
	const cause = CAUSES.find(({ applies }) => applies(line, error));
	const problem = {
		kind: "yaml",
		place,
		message: cause?.message ?? "This line is not valid YAML."
	};
	if (!cause?.fix) return problem;
	const [title, pattern, replace] = cause.fix;
	return {
		...problem,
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
const TOO_MANY = `Aliases add more than the limit of ${LIMITS.aliasedValues} values, so the file was not checked.`;
const TODO_COMMENT = /[ \t]+#[ \t]*(?:TODO|FIXME)\b:?[ \t]*(?:$|replace|change|fill|set|use|your)/imy;
const TYPING_TAG = /:(?:int|float|bool|null)$/;
var Locator = class {
	problem;
	#options;
	#anchors = new Map();
	#size = 0;
	#aliased = 0;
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
		const { file, masked, offset, notation, dialect, findsPlaceholders } = this.#options;
		const start = node.range[0] + offset;
		let end = node.range[1] + offset;
		while (end > start && masked.charCodeAt(end - 1) <= 32) end--;
		if (isAlias$1(node)) return this.#alias(node.source, {
			kind: "unknown",
			text: "",
			file,
			start,
			end,
			notation,
			key,
			parent
		}, depth);
		if (isScalar(node)) {
			const { source: text, tag } = node;
			TODO_COMMENT.lastIndex = end;
			const literal = tag?.startsWith("!vault") || findsPlaceholders && TODO_COMMENT.test(file.text) ? "" : findsPlaceholders ? maskPlaceholderWords(text, key?.name) : text;
			if (hasHole(literal)) return {
				kind: "unknown",
				text: literal,
				spelling: hasHole(text) ? void 0 : text,
				tag,
				file,
				start,
				end,
				notation,
				key,
				parent
			};
			return {
				kind: "scalar",
				value: (tag ? TYPING_TAG.test(tag) : node.type === "PLAIN") ? resolvePlain(text, dialect) : text,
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
		const members = [];
		let collection;
		if (isMap(node)) {
			const entries = new Map();
			collection = {
				kind: "map",
				entries,
				members,
				isOpen: false,
				tag: node.tag,
				file,
				start,
				end,
				notation,
				key,
				parent
			};
			for (const pair of node.items) {
				const memberKey = this.#keyOf(pair.key);
				const member = pair.value ? this.locate(pair.value, memberKey, collection, depth + 1) : this.#blank(memberKey, collection);
				if (hasHole(memberKey.name)) {
					collection.isOpen = true;
					continue;
				}
				members.push(member);
				if (memberKey.name !== "<<") entries.set(memberKey.name, member);
				else if (!mergeInto(entries, member)) collection.isOpen = true;
			}
		} else {
			collection = {
				kind: "list",
				members,
				isOpen: false,
				tag: node.tag,
				file,
				start,
				end,
				notation,
				key,
				parent
			};
			for (const item of node.items) members.push(this.locate(item, void 0, collection, depth + 1));
		}
		const last = members.at(-1);
		if (!node.flow && last && !collection.isOpen) collection.end = last.end;
		return collection;
	}
	#keyOf(node) {
		const { file, offset } = this.#options;
		const start = node.range[0] + offset;
		const end = node.range[1] + offset;
		return {
			name: isScalar(node) ? interned$1(node.source) : file.text.slice(start, end),
			start,
			end
		};
	}
	#blank(key, parent) {
		const { file } = this.#options;
		return {
			kind: "scalar",
			value: null,
			text: "",
			file,
			start: key.end,
			end: key.end,
			notation: void 0,
			key,
			parent
		};
	}
	#alias(name, site, depth) {
		const anchor = this.#anchors.get(name);
		if (!anchor) {
			const message = `A leading ${quote("*")} makes this an alias, but no anchor of its name comes before it. Quote the value if it is text.`;
			return this.#refuse("yaml", site, message);
		}
		this.#size += anchor.size;
		this.#aliased += anchor.size;
		this.#deepest = depth + anchor.height;
		if (this.#deepest > LIMITS.nesting) return this.#refuse("limit", site, TOO_DEEP);
		if (this.#aliased > LIMITS.aliasedValues) return this.#refuse("limit", site, TOO_MANY);
		const { start, end, key, parent } = site;
		return {
			...anchor.value,
			start,
			end,
			key,
			parent
		};
	}
	#refuse(kind, site, message) {
		this.problem ??= {
			kind,
			place: site,
			message
		};
		return site;
	}
};
function mergeInto(entries, merged) {
	const sources = merged.kind === "list" ? merged.members : [merged];
	for (const source of sources) if (source.kind === "map") {
		for (const [name, value] of source.entries) if (!entries.has(name)) entries.set(name, value);
	}
	return sources.every((source) => source.kind === "map" && !source.isOpen);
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
	return [{
		file,
		start: last.end,
		end: last.end,
		text: `,${space}${text}`
	}];
}
function removeBetweenBrackets(member) {
	const { file, parent } = member;
	const index = parent?.members.findIndex(({ start }) => start === member.start) ?? -1;
	if (!parent || index < 0) return void 0;
	const [previous, next] = [parent.members[index - 1], parent.members[index + 1]];
	if (next) return [{
		file,
		start: startOf(member),
		end: startOf(next),
		text: ""
	}];
	if (previous) return [{
		file,
		start: previous.end,
		end: member.end,
		text: ""
	}];
	return [{
		file,
		start: parent.start + 1,
		end: parent.end - 1,
		text: ""
	}];
}
// src/syntax/yaml/notation.ts
function firstCharacter({ file, start, end }) {
	return end > start ? file.text[start] : "";
}
function isBracketed(value) {
	return (value?.kind === "map" || value?.kind === "list") && /[[{]/.test(firstCharacter(value));
}
function isAlias(value) {
	return firstCharacter(value) === "*";
}
function quoteOf(place) {
	const first = place && firstCharacter(place);
	return first === "\"" || first === "'" ? first : "";
}
function quoteIn({ file, members: [first], key }) {
	const sample = first?.key ?? first ?? key;
	return quoteOf(sample && {
		file,
		start: sample.start,
		end: sample.end
	});
}
function columnOf(file, offset) {
	return file.positionAt(offset).column - 1;
}
const listIndentOf = memoizedWeakly(({ text }) => /^( *)\w[^\r\n]*:[ \r]*\n\1- /m.test(text) ? 0 : 2);
function memberStart(member) {
	return member.key?.start ?? member.file.text.lastIndexOf("-", member.start - 1);
}
function linesOf(member) {
	const { file } = member;
	const first = file.lineAround(memberStart(member));
	if (file.text.slice(first.start, memberStart(member)).trim()) return void 0;
	const end = file.text.indexOf("\n", member.end) + 1;
	return end ? {
		file,
		start: first.start,
		end
	} : {
		file,
		start: file.lineAround(first.start - 1).end,
		end: file.text.length
	};
}
function linesAfter({ file, end }, lines) {
	const lineBreak = file.lineBreakAt(end);
	const next = file.text.indexOf("\n", end) + 1;
	const at = next || file.text.length;
	return {
		file,
		start: at,
		end: at,
		text: next ? lines.join(lineBreak) + lineBreak : lineBreak + lines.join(lineBreak)
	};
}
function set$1(value, to) {
	const { file, key, parent, start, end } = value;
	const inBrackets = isBracketed(parent);
	const isBlock = (value.kind === "map" || value.kind === "list") && !isBracketed(value) && !isAlias(value);
	const quote = quoteOf(value) || (inBrackets && key ? quoteIn(parent) : "");
	if (key && /[|>]/.test(firstCharacter(value)) && typeof to === "string" && /^\S.*\n[^]*\S\n$/.test(to)) return [{
		file,
		start,
		end,
		text: ["|", ...indented(to.trimEnd().split("\n"), columnOf(file, key.start) + 2)].join(file.lineBreakAt(start))
	}];
	const isInline = inBrackets || fitsOneLine(to) || isBracketed(value) && value.members.length > 0;
	if (isInline && !isBlock && end > start) return [{
		file,
		start,
		end,
		text: renderInline(to, quote, inBrackets)
	}];
	const lineBreak = file.lineBreakAt(start);
	if (!key) {
		if (!parent || end === start) return void 0;
		return [{
			file,
			start,
			end,
			text: renderBlock(to, listIndentOf(file)).join(lineBreak + " ".repeat(columnOf(file, start)))
		}];
	}
	const afterColon = file.text.indexOf(":", key.end) + 1;
	const old = {
		file,
		start: afterColon,
		end: end > start ? end : afterColon
	};
	if (isInline) return [{
		...old,
		text: ` ${renderInline(to, quote, inBrackets)}`
	}];
	const lines = indented(renderBelowKey(to, listIndentOf(file)), columnOf(file, key.start));
	const comment = isBlock ? "" : file.text.slice(old.end, file.lineAround(old.end).end);
	return [{
		...old,
		end: old.end + comment.length,
		text: comment + lineBreak + lines.join(lineBreak)
	}];
}
function remove$1(member) {
	const { file, parent } = member;
	if (!parent) return void 0;
	if (isBracketed(parent)) return removeBetweenBrackets(member);
	if (parent.members.length === 1 && !parent.isOpen && parent.parent) return set$1(parent, parent.kind === "map" ? {} : []);
	const lines = linesOf(member);
	if (lines) return [{
		...lines,
		text: ""
	}];
	const next = parent.members.find(({ start }) => start > member.start);
	return next && [{
		file,
		start: memberStart(member),
		end: memberStart(next),
		text: ""
	}];
}
function yamlNotation({ branchAt }) {
	function addLines(collection, lines, except) {
		const branch = branchAt(collection.key?.start ?? collection.start);
		const members = collection.members.filter(({ start, end }) => start !== except?.start && branchAt(start) === branch && branchAt(end) === branch);
		const last = members.findLast(({ key }) => !key || !isSecretName(key.name)) ?? members.at(-1);
		if (!last || isAlias(collection)) return void 0;
		return linesAfter(last, indented(lines, columnOf(last.file, memberStart(last))));
	}
	function add(collection, block, inline) {
		if (!isBracketed(collection)) {
			const edit = addLines(collection, renderBlock(block, listIndentOf(collection.file)));
			return edit && [edit];
		}
		return !collection.members.length && !isBracketed(collection.parent) ? set$1(collection, block) : addBetweenBrackets(collection, inline(quoteIn(collection)));
	}
	function move(member, into, path) {
		const { file, key, parent } = member;
		const source = linesOf(member);
		if (!source || !key || isBracketed(into) || isBracketed(parent)) return void 0;
		const margin = new RegExp(`^ {0,${columnOf(file, key.start)}}`);
		const end = file.lineAround(member.end).end;
		const own = (path.at(-1) + file.text.slice(key.end, end)).split(/\r?\n/).map((line) => line.replace(margin, ""));
		const added = addLines(into, path.slice(0, -1).reduceRight((below, name) => [`${name}:`, ...indented(below, 2)], own), member);
		if (!added) return void 0;
		if (added.start < source.start || added.start > source.end) return remove$1(member)?.concat(added);
		return [{
			file,
			start: file.lineAround(key.start).start,
			end,
			text: added.text.replace(/^\r?\n|\r?\n$/, "")
		}];
	}
	return {
		set: set$1,
		remove: remove$1,
		move,
		add: (map, key, value) => add(map, { [key]: value }, (quote) => renderInlineMember(key, value, quote)),
		append: (list, item) => add(list, [item], (quote) => renderInline(item, quote, true)),
		rename: ({ file, key }, to) => key && [{
			file,
			start: key.start,
			end: key.end,
			text: renderInline(to, quoteOf({
				file,
				...key
			}))
		}]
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
		message: "This line holds a control character, which YAML forbids. Remove it, and save the file as UTF-8."
	};
}
function textToParse({ masked, hasBlocks }, within) {
	const text = (within ? masked.slice(within.start, within.end).replace(/^(\s*)---/, "$1   ") : masked).replace(/[\x85\u2028\u2029]/g, "\n");
	return hasBlocks ? text.replace(/^[ \t]+$/gm, (spaces) => "\n".repeat(spaces.length)) : text;
}
function readYaml(file, options) {
	const { dialect, within, isLiteral, template = maskTemplate(file.text) } = options;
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
	if (isVaulted(file.text)) return unread();
	const unreadable = encodingProblem(text, place);
	if (unreadable) return unread(unreadable);
	const documents = parseDocuments(text);
	if ("refusal" in documents) {
		const start = place.start + documents.offset;
		return unread({
			kind: "limit",
			place: {
				file,
				start,
				end: start + 1
			},
			message: documents.refusal
		});
	}
	const roots = [];
	const problemByRoot = new Map();
	const notation = yamlNotation(template);
	for (const { contents, error, start, end } of documents) {
		const locator = new Locator({
			file,
			masked: template.masked,
			offset: place.start,
			dialect,
			notation,
			findsPlaceholders: !isLiteral
		});
		const root = contents && !error ? locator.locate(contents) : void 0;
		const problem = error ? explain(error, text, text.lastIndexOf("\n", start) + 1, place) : locator.problem;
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
		const message = "A second YAML document starts here, and Ansible reads only files that hold one.";
		errors.push({
			kind: "yaml",
			place: {
				file,
				...file.lineAround(second.start)
			},
			message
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
// src/rules/file/secret/common/committed.ts
const KINDS$1 = [
	"private-key",
	"pull-secret",
	"password"
];
const SHORTEST_TOKEN = 30;
const SHORTEST_KEY = 60;
const LONG_BASE64 = /^[\w+/=\s]{40,}$/;
const NO_PASSWORD = /^[[{/~!*&]|^[\w-]+:\s|^- |\n|,\w+=\w|^[a-z][A-Za-z_]*(?:_key|Key)(?:_id|Id)?$/;
const HOLDS_NO_PASSWORD = /pull.?se|dockerc|secrets$/i;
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
	return KINDS$1.find((kind) => kinds.includes(kind));
}
function kindOf({ kind, name }, text) {
	if (kind === "private-key") return isWholeKey(text) ? kind : void 0;
	if (kind === "registry-auth") return kindOfLogin(text);
	const value = bare(text);
	if (LONG_BASE64.test(value)) {
		const inner = gravestIn(decoded(value));
		if (inner || kind === "encoded") return inner;
	}
	if (NO_PASSWORD.test(value) || HOLDS_NO_PASSWORD.test(name ?? "")) return void 0;
	const password = name === void 0 && kind === "password" ? /:(.*)/.exec(value)?.[1] : value;
	return password && looksReal(maskPlaceholderWords(password, name)) ? "password" : void 0;
}
const allCommittedIn = memoizedLatest(({ file, template }) => {
	const lines = new Set();
	return findSecrets(template.masked).flatMap((secret) => {
		const kind = kindOf(secret, template.masked.slice(secret.start, secret.end));
		const line = kind && file.lineAround(secret.start);
		if (!kind || !line || lines.has(`${kind} ${line.start}`)) return [];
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
		for (const { place, name } of committedIn(parsed, "password")) report(place, `${name === void 0 ? "This line" : quote(name)} holds a literal credential, and Git keeps it in history.`, {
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
		for (const { place } of committedIn(parsed, "private-key")) report(place, "This is a private key, and Git keeps it in history.", { help: "Replace the key, and keep the new one out of the repository." });
	}
};
// src/rules/file/secret/pull-secret.ts
var pull_secret_default = {
	id: "secret/pull-secret",
	severity: "error",
	needsTracking: true,
	check(parsed, report) {
		for (const { place } of committedIn(parsed, "pull-secret")) report(place, "This is a real registry token, and Git keeps it in history.", { help: "Revoke it, and fill in the pull secret when the file is rendered." });
	}
};
// src/rules/file/syntax/common/errors.ts
function isExcused({ kind }, { template }) {
	return template.hasBlocks && (kind === "yaml" || kind === "ini");
}
function errorsOfKind(kind) {
	return (parsed, report) => {
		for (const error of parsed.errors) {
			if (error.kind !== kind || isExcused(error, parsed)) continue;
			const repair = error.fix;
			report(error.place, error.message, {
				fix: repair && fix(repair.title, () => repair.edits),
				subject: error.message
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
// src/rules/file/syntax/encoding.ts
var encoding_default = {
	id: "syntax/encoding",
	severity: "error",
	check: errorsOfKind("encoding")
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
const SKIPPED_TEMPLATE = "syntax/skipped-template";
// src/rules/file/index.ts
var file_default = [
	password_default,
	private_key_default,
	pull_secret_default,
	conflict_marker_default,
	encoding_default,
	ini_default,
	limit_default,
	{
		id: SKIPPED_TEMPLATE,
		severity: "warning",
		check(parsed, report) {
			const error = parsed.errors.find((each) => isExcused(each, parsed));
			if (error) report(error.place, `The template does not parse with its tags masked, so it was skipped. ${error.message}`);
		}
	},
	{
		id: "syntax/yaml",
		severity: "error",
		check: errorsOfKind("yaml")
	}
];
// src/formats/address.ts
const ADDRESS_BITS = {
	4: 32,
	6: 128
};
const OCTET = /(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)/.source;
const IPV4$1 = new RegExp(`^${OCTET}\\.${OCTET}\\.${OCTET}\\.${OCTET}$`);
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
	const octets = IPV4$1.exec(text);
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
const parseCidr = memoized((text) => {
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
// src/families/install/load/hosts.ts
const hostsOf = memoizedLatest(({ agent, config }) => {
	const listed = (list, form) => list.children.filter((entry) => entry.isPresent).map((entry) => hostOf(entry, form));
	return [
		...listed(agent.child("hosts"), "agent"),
		...listed(config.get("platform.baremetal.hosts"), "baremetal"),
		...listed(config.get("platform.vsphere.hosts"), "vsphere")
	];
});
function hostsInUse(cluster) {
	const hosts = hostsOf(cluster);
	return hosts[0]?.form === "agent" ? hosts.filter(({ form }) => form === "agent") : hosts;
}
function hostOf(entry, form) {
	const network = entry.child("networkConfig");
	return {
		form,
		entry,
		name: entry.child(form === "agent" ? "hostname" : "name"),
		role: entry.child("role"),
		bmc: entry.get("bmc.address"),
		network,
		...form === "vsphere" ? deviceAddresses(entry.child("networkDevice")) : nmstateAddresses(network)
	};
}
function deviceAddresses(device) {
	return {
		addresses: device.all("ipAddrs.*").map((field) => {
			const [text, prefix] = field.text?.split("/") ?? [];
			return staticAddress(field, text, prefix);
		}),
		gateways: device.all("gateway").filter((gateway) => !gateway.isUnset)
	};
}
function nmstateAddresses(network) {
	return {
		addresses: network.all("interfaces.*").flatMap((link) => [link.child("ipv4"), link.child("ipv6")]).filter((family) => family.child("enabled").flag !== false).flatMap((family) => family.all("address.*")).map((item) => staticAddress(item.child("ip"), item.child("ip").text, item.child("prefix-length").text)),
		gateways: network.all("routes.config.*.next-hop-address").filter((hop) => !hop.isUnset)
	};
}
function staticAddress(field, text, prefix) {
	return {
		field,
		text,
		address: parseAddress(text),
		prefixLength: prefix ? Number(prefix) : void 0
	};
}
function isFullyStatic({ form, entry, network, addresses }, family) {
	if (!addresses.every(({ address }) => address) || !addresses.some(({ address }) => address?.family === family)) return false;
	if (form === "vsphere") return entry.get("networkDevice.ipAddrs").count !== void 0;
	const links = network.child("interfaces");
	return links.count !== void 0 && links.all(`*.ipv${family}`).every(isStaticOnly);
}
function isStaticOnly(settings) {
	const isOff = (option) => option.isUnset || option.flag === false;
	if (settings.child("enabled").flag === false) return true;
	return isOff(settings.child("dhcp")) && isOff(settings.child("autoconf")) && settings.child("address").count !== void 0;
}
function subnetOf({ address, prefixLength = NaN }) {
	return address && Number.isInteger(prefixLength) && prefixLength >= 0 && prefixLength <= ADDRESS_BITS[address.family] ? cidrAround(address, prefixLength) : void 0;
}
// src/families/install/load/agent.ts
function agentBorrowsHosts({ agent }, target) {
	return agent.child("hosts").isUnset && target.isMethod("agent") && target.isRelease("4.15+");
}
function agentHostsOf(cluster, target) {
	const borrowed = cluster.config.get("platform.baremetal.hosts");
	const isBorrowed = !borrowed.isUnset && agentBorrowsHosts(cluster, target);
	const form = isBorrowed ? "baremetal" : "agent";
	return {
		list: isBorrowed ? borrowed : cluster.agent.child("hosts"),
		hosts: hostsOf(cluster).filter((host) => host.form === form)
	};
}
function agentConfigOf({ agent }) {
	return agent.isPresent ? [agent] : [];
}
function rendezvousOf(cluster, target) {
	const given = cluster.agent.child("rendezvousIP");
	if (!cluster.agent.isPresent || !given.isUnset) return given;
	const { hosts } = agentHostsOf(cluster, target);
	return [...hosts.filter(({ role }) => role.text === "master"), ...hosts.filter(({ role }) => role.isUnset)].flatMap(({ addresses }) => addresses)[0]?.field ?? given;
}
function agentEntriesOf(cluster, target) {
	return agentHostsOf(cluster, target).hosts.map(({ entry }) => entry);
}
// src/families/install/facts/features.json
var baselines = {
	"None": "4.11-4.22",
	"v4.11": "4.11-4.22",
	"v4.12": "4.12-4.22",
	"v4.13": "4.13-4.22",
	"v4.14": "4.14-4.22",
	"v4.15": "4.15-4.22",
	"v4.16": "4.16-4.22",
	"v4.17": "4.17-4.22",
	"v4.18": "4.18-4.22",
	"vCurrent": "4.11-4.22"
};
var capabilities = {
	"Build": { "v4.14": "4.14-4.22" },
	"CSISnapshot": { "v4.12": "4.12-4.22" },
	"CloudControllerManager": { "v4.16": "4.16-4.22" },
	"CloudCredential": { "v4.15": "4.15-4.22" },
	"Console": { "v4.12": "4.12-4.22" },
	"DeploymentConfig": { "v4.14": "4.14-4.22" },
	"ImageRegistry": { "v4.14": "4.14-4.22" },
	"Ingress": { "v4.16": "4.16-4.22" },
	"Insights": { "v4.12": "4.12-4.22" },
	"MachineAPI": { "v4.11": "4.14-4.22" },
	"NodeTuning": { "v4.13": "4.13-4.22" },
	"OperatorLifecycleManager": { "v4.15": "4.15-4.22" },
	"OperatorLifecycleManagerV1": { "v4.18": "4.18-4.22" },
	"Storage": { "v4.12": "4.12-4.22" },
	"baremetal": { "v4.11": "4.11-4.22" },
	"marketplace": { "v4.11": "4.11-4.22" },
	"openshift-samples": { "v4.11": "4.11-4.22" }
};
var featureSets = {
	"CustomNoUpgrade": "4.12-4.22",
	"DevPreviewNoUpgrade": "4.16-4.22",
	"LatencySensitive": "4.12-4.15",
	"OKD": "4.22",
	"TechPreviewNoUpgrade": "4.12-4.22"
};
var gates = {
	"AWSClusterHostedDNS": { "TechPreviewNoUpgrade": "4.18-4.22" },
	"AWSClusterHostedDNSInstall": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"AWSDedicatedHosts": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"AWSDualStackInstall": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"AWSEFSDriverVolumeMetrics": { "Default": "4.17-4.19" },
	"AWSEuropeanSovereignCloudInstall": { "TechPreviewNoUpgrade": "4.22" },
	"AWSServiceLBNetworkSecurityGroup": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.20-4.21"
	},
	"AdditionalRoutingCapabilities": {
		"Default": "4.19-4.21",
		"TechPreviewNoUpgrade": "4.17-4.18"
	},
	"AdditionalStorageConfig": { "TechPreviewNoUpgrade": "4.22" },
	"AdminNetworkPolicy": {
		"Default": "4.16-4.21",
		"TechPreviewNoUpgrade": "4.14-4.15"
	},
	"AdmissionWebhookMatchConditions": { "TechPreviewNoUpgrade": "4.14" },
	"AlibabaPlatform": { "Default": "4.14-4.21" },
	"AutomatedEtcdBackup": { "TechPreviewNoUpgrade": "4.14-4.22" },
	"AzureClusterHostedDNSInstall": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.20-4.21"
	},
	"AzureDedicatedHosts": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"AzureDualStackInstall": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"AzureMultiDisk": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"AzureWorkloadIdentity": { "Default": "4.14-4.22" },
	"BareMetalLoadBalancer": { "Default": "4.16-4.19" },
	"BootImageSkewEnforcement": {
		"Default": "4.22",
		"DevPreviewNoUpgrade": "4.20",
		"TechPreviewNoUpgrade": "4.21"
	},
	"BootcNodeManagement": { "TechPreviewNoUpgrade": "4.17-4.22" },
	"BuildCSIVolumes": { "Default": "4.14-4.22" },
	"CBORServingAndStorage": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"CPMSMachineNamePrefix": {
		"Default": "4.20-4.21",
		"TechPreviewNoUpgrade": "4.19"
	},
	"CRDCompatibilityRequirementOperator": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"CRIOCredentialProviderConfig": { "TechPreviewNoUpgrade": "4.22" },
	"CSIDriverSharedResource": { "TechPreviewNoUpgrade": "4.14-4.18" },
	"ChunkSizeMiB": {
		"Default": "4.17-4.20",
		"TechPreviewNoUpgrade": "4.16"
	},
	"ClientsAllowCBOR": {
		"CustomNoUpgrade": "4.22",
		"TechPreviewNoUpgrade": "4.21"
	},
	"ClientsPreferCBOR": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"CloudDualStackNodeIPs": { "Default": "4.14-4.19" },
	"ClusterAPIComputeInstall": { "DevPreviewNoUpgrade": "4.22" },
	"ClusterAPIControlPlaneInstall": { "DevPreviewNoUpgrade": "4.22" },
	"ClusterAPIInstall": { "CustomNoUpgrade": "4.15-4.22" },
	"ClusterAPIInstallAWS": { "Default": "4.16-4.17" },
	"ClusterAPIInstallAzure": {
		"CustomNoUpgrade": "4.16",
		"Default": "4.17"
	},
	"ClusterAPIInstallGCP": {
		"Default": "4.17",
		"TechPreviewNoUpgrade": "4.16"
	},
	"ClusterAPIInstallIBMCloud": {
		"CustomNoUpgrade": "4.16-4.19",
		"TechPreviewNoUpgrade": "4.20-4.22"
	},
	"ClusterAPIInstallNutanix": { "Default": "4.16-4.17" },
	"ClusterAPIInstallOpenStack": { "Default": "4.16-4.17" },
	"ClusterAPIInstallPowerVS": {
		"Default": "4.17",
		"TechPreviewNoUpgrade": "4.16"
	},
	"ClusterAPIInstallVSphere": { "Default": "4.16-4.17" },
	"ClusterAPIMachineManagement": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"ClusterAPIMachineManagementAWS": { "TechPreviewNoUpgrade": "4.22" },
	"ClusterAPIMachineManagementAzure": { "TechPreviewNoUpgrade": "4.22" },
	"ClusterAPIMachineManagementBareMetal": { "TechPreviewNoUpgrade": "4.22" },
	"ClusterAPIMachineManagementGCP": { "TechPreviewNoUpgrade": "4.22" },
	"ClusterAPIMachineManagementOpenStack": { "TechPreviewNoUpgrade": "4.22" },
	"ClusterAPIMachineManagementPowerVS": { "TechPreviewNoUpgrade": "4.22" },
	"ClusterAPIMachineManagementVSphere": {
		"DevPreviewNoUpgrade": "4.21",
		"TechPreviewNoUpgrade": "4.22"
	},
	"ClusterMonitoringConfig": { "TechPreviewNoUpgrade": "4.17-4.22" },
	"ClusterUpdateAcceptRisks": { "TechPreviewNoUpgrade": "4.22" },
	"ClusterUpdatePreflight": { "DevPreviewNoUpgrade": "4.22" },
	"ClusterVersionOperatorConfiguration": {
		"DevPreviewNoUpgrade": "4.19-4.20",
		"TechPreviewNoUpgrade": "4.21-4.22"
	},
	"ConfidentialCluster": { "DevPreviewNoUpgrade": "4.22" },
	"ConfigurablePKI": { "TechPreviewNoUpgrade": "4.22" },
	"ConsolePluginContentSecurityPolicy": {
		"Default": "4.20-4.22",
		"TechPreviewNoUpgrade": "4.18-4.19"
	},
	"DNSNameResolver": { "TechPreviewNoUpgrade": "4.15-4.22" },
	"DRAPartitionableDevices": { "TechPreviewNoUpgrade": "4.22" },
	"DisableKubeletCloudCredentialProviders": {
		"CustomNoUpgrade": "4.15",
		"Default": "4.16-4.19"
	},
	"DualReplica": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.19-4.21"
	},
	"DyanmicServiceEndpointIBMCloud": { "TechPreviewNoUpgrade": "4.19-4.22" },
	"DynamicResourceAllocation": { "TechPreviewNoUpgrade": "4.14-4.21" },
	"EVPN": { "TechPreviewNoUpgrade": "4.22" },
	"EtcdBackendQuota": { "TechPreviewNoUpgrade": "4.16-4.22" },
	"EventTTL": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.21"
	},
	"EventedPLEG": { "CustomNoUpgrade": "4.14-4.22" },
	"Example": { "TechPreviewNoUpgrade": "4.16-4.22" },
	"Example2": { "DevPreviewNoUpgrade": "4.19-4.22" },
	"ExternalCloudProvider": {
		"Default": "4.15-4.17",
		"TechPreviewNoUpgrade": "4.14"
	},
	"ExternalCloudProviderAzure": { "Default": "4.14-4.17" },
	"ExternalCloudProviderExternal": { "Default": "4.14-4.17" },
	"ExternalCloudProviderGCP": {
		"Default": "4.15-4.17",
		"TechPreviewNoUpgrade": "4.14"
	},
	"ExternalOIDC": {
		"Default": "4.21-4.22",
		"TechPreviewNoUpgrade": "4.16-4.20"
	},
	"ExternalOIDCExternalClaimsSourcing": { "DevPreviewNoUpgrade": "4.22" },
	"ExternalOIDCWithUIDAndExtraClaimMappings": {
		"Default": "4.21-4.22",
		"TechPreviewNoUpgrade": "4.20"
	},
	"ExternalOIDCWithUpstreamParity": { "TechPreviewNoUpgrade": "4.22" },
	"ExternalRouteCertificate": { "TechPreviewNoUpgrade": "4.16" },
	"ExternalSnapshotMetadata": { "DevPreviewNoUpgrade": "4.20-4.22" },
	"GCPClusterHostedDNS": { "TechPreviewNoUpgrade": "4.15-4.21" },
	"GCPClusterHostedDNSInstall": {
		"Default": "4.21",
		"TechPreviewNoUpgrade": "4.20"
	},
	"GCPCustomAPIEndpoints": { "TechPreviewNoUpgrade": "4.19-4.22" },
	"GCPCustomAPIEndpointsInstall": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"GCPDualStackInstall": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"GCPLabelsTags": {
		"Default": "4.17-4.19",
		"TechPreviewNoUpgrade": "4.14-4.16"
	},
	"GatewayAPI": {
		"Default": "4.20-4.21",
		"DevPreviewNoUpgrade": "4.16-4.18",
		"TechPreviewNoUpgrade": "4.14-4.15, 4.19"
	},
	"GatewayAPIController": {
		"Default": "4.20-4.21",
		"TechPreviewNoUpgrade": "4.19"
	},
	"GatewayAPIWithoutOLM": { "TechPreviewNoUpgrade": "4.22" },
	"HardwareSpeed": {
		"Default": "4.17-4.19",
		"TechPreviewNoUpgrade": "4.16"
	},
	"HighlyAvailableArbiter": {
		"Default": "4.20-4.21",
		"TechPreviewNoUpgrade": "4.19"
	},
	"HyperShiftOnlyDynamicResourceAllocation": { "CustomNoUpgrade": "4.22" },
	"ImageModeStatusReporting": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"ImagePolicy": { "TechPreviewNoUpgrade": "4.16" },
	"ImageStreamImportMode": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.18-4.21"
	},
	"ImageVolume": {
		"Default": "4.21",
		"TechPreviewNoUpgrade": "4.20"
	},
	"IngressControllerDynamicConfigurationManager": {
		"DevPreviewNoUpgrade": "4.21",
		"TechPreviewNoUpgrade": "4.18-4.20, 4.22"
	},
	"IngressControllerLBSubnetsAWS": { "Default": "4.17-4.20" },
	"InsightsConfig": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.16-4.21"
	},
	"InsightsConfigAPI": { "TechPreviewNoUpgrade": "4.14-4.20" },
	"InsightsOnDemandDataGather": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.16-4.21"
	},
	"InsightsRuntimeExtractor": { "TechPreviewNoUpgrade": "4.18-4.20" },
	"InstallAlternateInfrastructureAWS": { "TechPreviewNoUpgrade": "4.15-4.17" },
	"IrreconcilableMachineConfig": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"KMSEncryption": { "TechPreviewNoUpgrade": "4.22" },
	"KMSEncryptionProvider": {
		"DevPreviewNoUpgrade": "4.22",
		"TechPreviewNoUpgrade": "4.19-4.21"
	},
	"KMSv1": { "Default": "4.16-4.22" },
	"MachineAPIMigration": {
		"CustomNoUpgrade": "4.17-4.19",
		"TechPreviewNoUpgrade": "4.20-4.22"
	},
	"MachineAPIMigrationAWS": { "TechPreviewNoUpgrade": "4.22" },
	"MachineAPIMigrationOpenStack": { "TechPreviewNoUpgrade": "4.22" },
	"MachineAPIMigrationVSphere": { "DevPreviewNoUpgrade": "4.22" },
	"MachineAPIOperatorDisableMachineHealthCheckController": { "CustomNoUpgrade": "4.14-4.22" },
	"MachineAPIProviderOpenStack": { "TechPreviewNoUpgrade": "4.14-4.19" },
	"MachineConfigNodes": {
		"Default": "4.20-4.21",
		"TechPreviewNoUpgrade": "4.15-4.19"
	},
	"ManagedBootImages": {
		"Default": "4.17-4.21",
		"TechPreviewNoUpgrade": "4.15-4.16"
	},
	"ManagedBootImagesAWS": {
		"Default": "4.18-4.21",
		"TechPreviewNoUpgrade": "4.17"
	},
	"ManagedBootImagesAzure": {
		"Default": "4.21",
		"TechPreviewNoUpgrade": "4.20"
	},
	"ManagedBootImagesCPMS": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.21"
	},
	"ManagedBootImagesvSphere": {
		"Default": "4.21",
		"TechPreviewNoUpgrade": "4.20"
	},
	"MaxUnavailableStatefulSet": { "TechPreviewNoUpgrade": "4.14-4.22" },
	"MetricsCollectionProfiles": {
		"Default": "4.20-4.22",
		"TechPreviewNoUpgrade": "4.16-4.19"
	},
	"MetricsServer": {
		"Default": "4.16-4.17",
		"TechPreviewNoUpgrade": "4.15"
	},
	"MinimumKubeletVersion": { "TechPreviewNoUpgrade": "4.18-4.22" },
	"MixedCPUsAllocation": { "TechPreviewNoUpgrade": "4.15-4.22" },
	"MultiArchInstallAWS": { "Default": "4.17-4.19" },
	"MultiArchInstallAzure": { "CustomNoUpgrade": "4.17-4.22" },
	"MultiArchInstallGCP": { "Default": "4.17-4.19" },
	"MultiDiskSetup": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"MutableCSINodeAllocatableCount": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.21"
	},
	"MutatingAdmissionPolicy": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"NetworkConnect": { "DevPreviewNoUpgrade": "4.22" },
	"NetworkDiagnosticsConfig": { "Default": "4.16-4.21" },
	"NetworkLiveMigration": {
		"Default": "4.16-4.21",
		"TechPreviewNoUpgrade": "4.15"
	},
	"NetworkSegmentation": {
		"Default": "4.19-4.21",
		"TechPreviewNoUpgrade": "4.17-4.18"
	},
	"NewOLM": {
		"Default": "4.18-4.22",
		"TechPreviewNoUpgrade": "4.16-4.17"
	},
	"NewOLMBoxCutterRuntime": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"NewOLMCatalogdAPIV1Metas": { "TechPreviewNoUpgrade": "4.19-4.22" },
	"NewOLMConfigAPI": { "TechPreviewNoUpgrade": "4.22" },
	"NewOLMOwnSingleNamespace": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"NewOLMPreflightPermissionChecks": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"NewOLMWebhookProviderOpenshiftServiceCA": {
		"Default": "4.21-4.22",
		"TechPreviewNoUpgrade": "4.20"
	},
	"NoOverlayMode": { "TechPreviewNoUpgrade": "4.22" },
	"NoRegistryClusterInstall": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"NoRegistryClusterOperations": { "DevPreviewNoUpgrade": "4.20" },
	"NodeDisruptionPolicy": {
		"Default": "4.17-4.19",
		"TechPreviewNoUpgrade": "4.16"
	},
	"NodeSwap": { "TechPreviewNoUpgrade": "4.14-4.20" },
	"NutanixMultiSubnets": { "TechPreviewNoUpgrade": "4.18-4.22" },
	"OSStreams": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"OVNObservability": { "TechPreviewNoUpgrade": "4.17-4.22" },
	"OnClusterBuild": {
		"Default": "4.20",
		"TechPreviewNoUpgrade": "4.15-4.19"
	},
	"OnPremDNSRecords": { "TechPreviewNoUpgrade": "4.21-4.22" },
	"OpenShiftPodSecurityAdmission": {
		"Default": "4.14-4.16, 4.18-4.22",
		"TechPreviewNoUpgrade": "4.17"
	},
	"PersistentIPsForVirtualization": {
		"Default": "4.19",
		"TechPreviewNoUpgrade": "4.17-4.18"
	},
	"PinnedImages": {
		"Default": "4.20-4.21",
		"TechPreviewNoUpgrade": "4.16-4.19"
	},
	"PlatformOperators": { "TechPreviewNoUpgrade": "4.16-4.19" },
	"PreconfiguredUDNAddresses": {
		"Default": "4.21",
		"TechPreviewNoUpgrade": "4.20"
	},
	"PrivateHostedZoneAWS": { "Default": "4.14-4.19" },
	"ProcMountType": {
		"Default": "4.20-4.21",
		"TechPreviewNoUpgrade": "4.17-4.19"
	},
	"ProvisioningRequestAvailable": { "DevPreviewNoUpgrade": "4.21-4.22" },
	"RetroactiveDefaultStorageClass": { "TechPreviewNoUpgrade": "4.14" },
	"RouteAdvertisements": {
		"Default": "4.20-4.21",
		"TechPreviewNoUpgrade": "4.17-4.19"
	},
	"RouteExternalCertificate": {
		"Default": "4.20-4.22",
		"TechPreviewNoUpgrade": "4.14-4.19"
	},
	"SELinuxChangePolicy": { "DevPreviewNoUpgrade": "4.19" },
	"SELinuxMount": {
		"DevPreviewNoUpgrade": "4.19-4.20",
		"TechPreviewNoUpgrade": "4.21-4.22"
	},
	"ServiceAccountTokenNodeBinding": {
		"Default": "4.20-4.22",
		"TechPreviewNoUpgrade": "4.16-4.19"
	},
	"ServiceAccountTokenNodeBindingValidation": { "TechPreviewNoUpgrade": "4.16" },
	"ServiceAccountTokenPodNodeInfo": { "TechPreviewNoUpgrade": "4.16" },
	"SetEIPForNLBIngressController": { "Default": "4.17-4.20" },
	"ShortCertRotation": {
		"CustomNoUpgrade": "4.20-4.22",
		"DevPreviewNoUpgrade": "4.19"
	},
	"SignatureStores": { "TechPreviewNoUpgrade": "4.15-4.22" },
	"SigstoreImageVerification": {
		"Default": "4.21-4.22",
		"TechPreviewNoUpgrade": "4.14-4.20"
	},
	"SigstoreImageVerificationPKI": {
		"Default": "4.22",
		"DevPreviewNoUpgrade": "4.19",
		"TechPreviewNoUpgrade": "4.20-4.21"
	},
	"StoragePerformantSecurityPolicy": {
		"Default": "4.21-4.22",
		"TechPreviewNoUpgrade": "4.20"
	},
	"TLSAdherence": { "TechPreviewNoUpgrade": "4.22" },
	"TranslateStreamCloseWebsocketRequests": { "TechPreviewNoUpgrade": "4.16-4.21" },
	"UpgradeStatus": {
		"Default": "4.21-4.22",
		"TechPreviewNoUpgrade": "4.16-4.20"
	},
	"UserNamespacesPodSecurityStandards": {
		"Default": "4.20-4.22",
		"TechPreviewNoUpgrade": "4.18-4.19"
	},
	"UserNamespacesSupport": {
		"Default": "4.20-4.22",
		"TechPreviewNoUpgrade": "4.17-4.19"
	},
	"VSphereConfigurableMaxAllowedBlockVolumesPerNode": { "TechPreviewNoUpgrade": "4.20-4.22" },
	"VSphereControlPlaneMachineSet": {
		"Default": "4.16-4.19",
		"TechPreviewNoUpgrade": "4.15"
	},
	"VSphereDriverConfiguration": {
		"Default": "4.17-4.19",
		"TechPreviewNoUpgrade": "4.16"
	},
	"VSphereHostVMGroupZonal": {
		"Default": "4.22",
		"TechPreviewNoUpgrade": "4.19-4.21"
	},
	"VSphereMixedNodeEnv": {
		"DevPreviewNoUpgrade": "4.20",
		"TechPreviewNoUpgrade": "4.21-4.22"
	},
	"VSphereMultiDisk": {
		"Default": "4.20-4.22",
		"TechPreviewNoUpgrade": "4.19"
	},
	"VSphereMultiNetworks": {
		"Default": "4.20-4.22",
		"TechPreviewNoUpgrade": "4.18-4.19"
	},
	"VSphereMultiVCenterDay2": { "DevPreviewNoUpgrade": "4.22" },
	"VSphereMultiVCenters": {
		"Default": "4.18-4.19",
		"TechPreviewNoUpgrade": "4.16-4.17"
	},
	"VSphereStaticIPs": {
		"Default": "4.16-4.19",
		"TechPreviewNoUpgrade": "4.14-4.15"
	},
	"ValidatingAdmissionPolicy": {
		"Default": "4.17-4.19",
		"TechPreviewNoUpgrade": "4.14-4.16"
	},
	"VolumeAttributesClass": {
		"Default": "4.21",
		"TechPreviewNoUpgrade": "4.18-4.20"
	},
	"VolumeGroupSnapshot": { "TechPreviewNoUpgrade": "4.16-4.22" }
};
// src/families/install/facts/features.ts
const BASELINES = baselines;
const FEATURE_SETS = featureSets;
const FIRST_BASELINES = capabilities;
const CAPABILITIES = Object.fromEntries(Object.entries(FIRST_BASELINES).map(([name, baselines]) => [name, unionOf(Object.values(baselines))]));
const GATES = gates;
// src/families/install/load/capabilities.ts
function isCapabilityOn({ config }, name, target) {
	const capabilities = config.child("capabilities");
	const baseline = capabilities.child("baselineCapabilitySet");
	const added = capabilities.child("additionalEnabledCapabilities");
	if (baseline.isUnset || baseline.text === "vCurrent" || added.children.some(({ text }) => text === name)) return true;
	const { text = "" } = baseline;
	const [first, releases] = Object.entries(FIRST_BASELINES[name])[0];
	if (Object.hasOwn(BASELINES, text) && text >= first || !target.isRelease(releases)) return true;
	return added.count === void 0 || added.children.some((each) => !Object.hasOwn(CAPABILITIES, each.text ?? "")) || !Object.hasOwn(BASELINES, text) ? void 0 : false;
}
// src/families/install/load/baremetal.ts
function checksHosts(cluster, target) {
	if (target.isMethod("agent")) return false;
	return target.isMethod("ipi") || !target.isRelease("4.17+") || isCapabilityOn(cluster, "MachineAPI", target) !== false;
}
// src/families/install/load/roles.ts
const NODE_ROLES = [
	"master",
	"arbiter",
	"worker"
];
function replicasOf({ config }) {
	const ofPool = (pool) => {
		const field = pool.child("replicas");
		return {
			count: field.isUnset ? 0 : field.number,
			field
		};
	};
	const compute = config.child("compute");
	const pools = compute.children.map(ofPool);
	const isKnown = compute.count !== void 0 && pools.every(({ count }) => count !== void 0);
	return {
		master: ofPool(config.child("controlPlane")),
		arbiter: ofPool(config.child("arbiter")),
		worker: {
			count: isKnown ? pools.reduce((sum, { count }) => sum + count, 0) : void 0,
			field: pools.find(({ count }) => count)?.field ?? pools[0]?.field ?? compute
		}
	};
}
// src/rules/plan/interim.ts
function byFamily(checks) {
	return ({ install, ansible }, context) => install ? checks.install?.(install, context) : checks.ansible?.(ansible, context);
}
// src/rules/plan/host/count.ts
const VSPHERE_ROLES = {
	"control-plane": "master",
	compute: "worker"
};
function tally$1(list, known) {
	const roles = list.all("*.role");
	if (list.count === void 0 || roles.some((role) => role.isUnknown)) return void 0;
	const counts = Object.fromEntries([
		...known,
		"none",
		"other"
	].map((role) => [role, 0]));
	for (const { text } of roles) counts[known.find((role) => role === text) ?? (text ? "other" : "none")]++;
	return counts;
}
function askedFor({ count, field }) {
	return `install-config asks for ${count}${field.isWritten || !count ? "" : " by default"}`;
}
const checkBareMetal = (cluster, { report, target }) => {
	const list = cluster.config.get("platform.baremetal.hosts");
	const listed = list.parent.isPresent ? tally$1(list, NODE_ROLES) : void 0;
	if (!listed) return;
	if (list.isAbsent) return report(list, "`hosts` must list the machines to provision.", { consequence: "The installer stops on this." });
	const replicas = replicasOf(cluster);
	const gapOf = (role) => (replicas[role].count ?? 0) - listed[role];
	const short = NODE_ROLES.filter((role) => gapOf(role) > 0);
	if (!short.length || !target.isRelease("4.5+")) return;
	const spare = listed.none + listed.other + (listed.arbiter && target.isRelease("4.9-4.18") ? listed.arbiter : 0);
	const missing = (target.isRelease("4.9+") ? short : NODE_ROLES).reduce((sum, role) => sum + gapOf(role), 0) - spare;
	if (missing <= 0) return;
	const role = short.at(-1);
	report(list, `\`hosts\` is ${missing} short, and the installer stops on this: ${askedFor(replicas[role])} in the role ${quote(role)}.`, {
		help: "Add hosts, or lower `replicas`.",
		related: { UNLABELLED: replicas[role].field }
	});
};
const checkAgent = (cluster, { report, target }) => {
	const { list } = agentHostsOf(cluster, target);
	const listed = list.isSet && tally$1(list, NODE_ROLES);
	if (!listed) return;
	const replicas = replicasOf(cluster);
	let unassigned = listed.none;
	for (const role of NODE_ROLES) {
		const wanted = replicas[role].count;
		const taken = role === "worker" ? unassigned : Math.min(unassigned, Math.max((wanted ?? 1e400) - listed[role], 0));
		unassigned -= taken;
		if (wanted === void 0 || listed[role] + taken <= wanted || !target.isMethod("agent")) continue;
		report(list, `\`hosts\` has ${listed[role] + taken} in the role ${quote(role)}, but ${askedFor(replicas[role])}.`, {
			help: "Remove hosts, or raise `replicas`.",
			related: { UNLABELLED: replicas[role].field },
			subject: role,
			severity: target.isRelease("4.13+") ? "error" : "warning"
		});
	}
};
const checkVsphere = (cluster, { report, target }) => {
	const list = cluster.config.get("platform.vsphere.hosts");
	const listed = list.isPresent && tally$1(list, [
		"bootstrap",
		"control-plane",
		"compute"
	]);
	if (!listed || listed.none || listed.other || target.isMethod("agent")) return;
	if (listed.bootstrap !== 1) report(list, `\`hosts\` needs exactly one \`bootstrap\` host, but has ${listed.bootstrap}.`, { consequence: "The installer stops on this." });
	for (const role of ["control-plane", "compute"]) {
		const replicas = replicasOf(cluster)[VSPHERE_ROLES[role]];
		if (replicas.count === void 0 || replicas.count === listed[role]) continue;
		report(list, `\`hosts\` has ${listed[role]} in the role ${quote(role)}, but ${askedFor(replicas)}.`, {
			consequence: "The installer stops unless the two are equal.",
			related: { UNLABELLED: replicas.field },
			subject: role
		});
	}
};
var count_default = {
	id: "host/count",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install: allOf(onlyIf(checksHosts, checkBareMetal), checkAgent, checkVsphere) })
};
// src/rules/plan/host/gateway.ts
const NEEDS_NO_SUBNET = /^(?:fe80:|169\.254\.|0\.0\.0\.0$|::$)/i;
function rulesOut(subnet, gateway) {
	return subnet.first !== subnet.last && !contains(subnet, gateway);
}
function checkGateway(field, host, { report }) {
	const gateway = parseAddress(field.text);
	if (!gateway || NEEDS_NO_SUBNET.test(field.text)) return;
	const own = host.addresses.find(({ address }) => address && contains(address, gateway));
	if (own) return report(field, `The gateway ${field.shown} is the host's own address, so nothing will leave its subnet.`, {
		help: "Give the router's address.",
		related: { UNLABELLED: own.field }
	});
	const subnets = host.addresses.map(subnetOf);
	if (!subnets.every((subnet) => subnet && rulesOut(subnet, gateway)) || !isFullyStatic(host, gateway.family)) return;
	const listed = subnets.map((subnet) => formatCidr(subnet));
	report(field, `The gateway ${field.shown} is outside ${quoteAll(listed, "and")}, so the host cannot reach it.`, {
		consequence: "Correct it, or the prefix length.",
		related: { UNLABELLED: host.addresses[0]?.field }
	});
}
var gateway_default = {
	id: "host/gateway",
	severity: "warning",
	releases: "4.1+",
	check: byFamily({ install(cluster, context) {
		for (const host of hostsInUse(cluster)) for (const gateway of host.gateways) checkGateway(gateway, host, context);
	} })
};
// src/syntax/change.ts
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
	return () => {
		const written = field.isWritten ? field.value : field.blankMember;
		if (written) return written.notation?.set(written, to);
		const { parent, step } = field;
		if (!parent || typeof step !== "string") return void 0;
		const map = parent.value;
		return map?.kind === "map" && !map.isImplied ? map.notation?.add(map, step, to) : set(parent, { [step]: to })();
	};
}
function append(list, ...items) {
	return () => {
		const { value } = list;
		if (value?.kind !== "list" || value.isImplied) return list.isUnset ? set(list, items)() : void 0;
		if (!value.members.length) return set(list, items)();
		return editsOf(items.map((item) => () => value.notation?.append(value, item)));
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
	return () => {
		const { value } = member;
		const target = pathInto(to);
		if (!value) return void 0;
		const carried = target && value.notation?.move?.(value, target.map, target.path);
		const plain = toPlain(value);
		return carried ?? (plain === void 0 ? void 0 : editsOf([remove(member), set(to, plain)]));
	};
}
function editsOf(changes) {
	const edits = changes.map((change) => change());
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
const LETTERS_PER_SLIP = 4;
const MOST_SLIPS = 2;
function nearest(word, choices) {
	const typed = word.toLowerCase();
	let best = [];
	let bestSteps = Math.min(Math.floor(typed.length / LETTERS_PER_SLIP), MOST_SLIPS);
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
// src/families/install/references.ts
function namesIn(list, key = "") {
	const names = list.children.flatMap((entry) => entry.get(key).text ?? []);
	const blanks = key ? 0 : list.children.filter((entry) => entry.isUnset).length;
	return names.length + blanks === list.count ? names : void 0;
}
function checkReference(field, { names, what, severity, nameFor }, { report }) {
	const { text } = field;
	if (text === void 0 || !names || names.includes(text)) return;
	const meant = nameFor?.(text) ?? nearestChoice(text, names);
	const advice = names.length ? `Use ${quoteAll(new Set(names))}, or add it there.` : "Add it there.";
	report(field, `${field.shown} in ${field.label} is not ${what}, so the installer will not find it. ${advice}`, {
		severity,
		fix: meant === void 0 ? void 0 : setTo(field, meant)
	});
}
function domainNamesOf(platform) {
	const domains = platform.child("failureDomains");
	return {
		names: namesIn(domains, "name"),
		what: "the `name` of a failure domain",
		nameFor(text) {
			const inZone = domains.children.filter((domain) => domain.child("zone").text === text);
			return inZone.length === 1 ? inZone[0].child("name").text : void 0;
		}
	};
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
function numberOf({ number, text }) {
	return number ?? (text === void 0 ? NaN : Number(text));
}
function oneOf(choices, { field, row }) {
	const text = field.value?.kind === "unknown" ? field.value.spelling : field.text;
	if (text === void 0 || isAmong(text, choices, row)) return void 0;
	const words = choices.filter((choice) => typeof choice === "string");
	const meant = words.find((word) => word === row.aliases?.[text.toLowerCase()]) ?? nearestChoice(text, words);
	if (field.isUnknown && (meant === void 0 || squeezed(meant) !== squeezed(text))) return void 0;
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
	const ranges = rangesOf(byRange);
	const knownIn = ranges.filter((range) => field.text !== void 0 && isAmong(field.text, byRange[range], row));
	if (knownIn.some((range) => target.isRelease(range))) return void 0;
	if (!knownIn.length && !oneOf(ranges.flatMap((range) => byRange[range]), trial)) return void 0;
	const violation = oneOf(ranges.flatMap((range) => target.isRelease(range) ? byRange[range] : []), trial);
	if (!knownIn.length || row.aliases?.[field.text.toLowerCase()]) return violation;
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
	min: (min, { field }) => numberOf(field) < min && { text: `is ${field.shown}, but must be at least ${min}` },
	max: (max, { field }) => numberOf(field) > max && { text: `is ${field.shown}, but must be at most ${max}` },
	multipleOf: (step, { field }) => Math.abs(numberOf(field) % step) > 0 && { text: `is ${field.shown}, but must be a multiple of ${step}` },
	minLength: (min, { field: { text } }) => text !== void 0 && text.length < min && { text: `has ${text.length} characters, but needs at least ${min}` },
	maxLength: (max, { field: { text } }) => text !== void 0 && text.length > max && { text: `has ${text.length} characters, but may have at most ${max}` },
	minItems: (min, { field: { count } }) => count !== void 0 && count < min && { text: `needs at least ${min} entries, but has ${count}` },
	maxItems: (max, { field: { children } }) => children.length > max && { text: `has ${children.length} entries, but may have at most ${max}` },
	needs: needs((field) => field.isUnset),
	needsDefined: needs((field) => field.isAbsent),
	excludes: (paths, { scope, row }) => {
		const other = [paths].flat().map((path) => fieldAt(scope, path)).find((each) => each.isSet && !isZero(each, row));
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
function isZero({ scalar }, row) {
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
		keys: startsWithKey && !row.required ? paths.map(({ steps }) => steps[0]) : void 0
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
		for (const scope of scopesOf(cluster, context.target)) for (const each of prepared ??= rows.map(prepare)) if (mayApply(each, scope)) checkRow(each, scope, cluster, context);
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
function checkRow({ row, paths, demands }, scope, cluster, { target, report, severity: usual }) {
	const { at, when } = row;
	const fields = [];
	for (const { isFromTop, steps } of paths) (isFromTop ? topOf(scope) : scope).follow(steps, row.required === true, fields);
	let applies;
	const seen = row.unique && new Map();
	for (const field of fields) {
		if (typeof when === "object" && !(applies ??= holds(when, scope))) return;
		const violation = violationOf({
			field,
			scope,
			row,
			target,
			seen
		}, demands);
		if (!violation) continue;
		if (typeof when === "function" && !(applies ??= when(scope, cluster))) return;
		if (row.releases && !target.isRelease(row.releases) || row.methods && !target.isMethod(...row.methods)) return;
		const { text, ...details } = violation;
		const cause = typeof when === "object" ? causeOf(when, scope, at) : void 0;
		const problem = `${field.label} ${text}${cause?.text ?? ""}.`;
		const severity = severityOf(row, target) ?? usual;
		const { help, consequence = severity === "error" && !help ? "The installer stops on this." : void 0 } = row;
		const fix = row.fixTo === void 0 ? details.fix : setTo(field, row.fixTo);
		report(field, problem, {
			consequence,
			help,
			related: cause?.field && { [`the setting of ${cause.field.label}`]: cause.field },
			severity,
			...details,
			fix
		});
	}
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
	if (field.isUnset && !(row.emptyListIsSet && field.value?.kind === "list") || isZero(field, row)) return row.required && { text: `must be set${row.oneOf ? ` to ${quoteAll(row.oneOf)}` : ""}` };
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
function checkNames({ entry, network }, { report }) {
	const [listed, cards] = [namesIn(entry.child("interfaces"), "name"), cardsOf(network.child("interfaces"))];
	const unlisted = cards?.filter(({ text }) => !listed?.includes(text)) ?? [];
	if (!listed || !unlisted.length) return;
	const used = new Set([...cards, ...network.all("interfaces.*.name")].map(({ text }) => text));
	const unused = entry.all("interfaces.*.name").filter(({ text }) => !used.has(text));
	const card = unlisted[0];
	for (const name of unused) report(name, `\`networkConfig\` sets up ${card.shown}, but \`interfaces\` calls this card ${name.shown}.`, {
		consequence: "The settings apply only if the kernel happens to use that other name.",
		help: "Use one name in both.",
		severity: "warning",
		related: { UNLABELLED: card },
		fix: unused.length === 1 && unlisted.length === 1 ? setTo(name, card.text) : void 0
	});
}
function checkMacs({ entry, network }, { report }) {
	const listed = new Map(entry.all("interfaces.*").map((card) => [card.child("name").text, card.child("macAddress")]));
	for (const link of network.all("interfaces.*")) {
		const [name, mac] = [link.child("name"), link.child("mac-address")];
		const related = name.text === void 0 ? void 0 : listed.get(name.text);
		const [here, there] = [parseMac(mac.text), parseMac(related?.text)];
		if (!here || !there || here === there) continue;
		report(mac, `${name.shown} has the MAC address ${mac.shown} here and ${related.shown} in \`interfaces\`, so the card will take on an address that is not its own.`, {
			help: "Use one in both.",
			severity: "warning",
			related: { UNLABELLED: related }
		});
	}
}
function checkRoutes({ network }, { report }) {
	const links = namesIn(network.child("interfaces"), "name");
	for (const link of network.all("routes.config.*.next-hop-interface")) {
		if (!link.text || !links?.length || links.includes(link.text)) continue;
		report(link, `This route leaves by ${link.shown}, which \`networkConfig\` does not set up, so the host will not get the route.`, {
			severity: "warning",
			fix: links.length === 1 ? setTo(link, links[0]) : void 0
		});
	}
}
var interface_name_default = {
	id: "host/interface-name",
	severity: "error",
	releases: "4.12+",
	methods: ["agent"],
	check: byFamily({ install: allOf(table(within(agentConfigOf, "hosts.*"), [{
		at: "interfaces.*.name",
		unique: true,
		when: (host) => host.child("networkConfig").isSet
	}]), (cluster, context) => {
		for (const host of hostsOf(cluster).filter(({ form, network }) => form === "agent" && network.isSet)) {
			checkNames(host, context);
			checkMacs(host, context);
			checkRoutes(host, context);
		}
	}) })
};
// src/families/install/scopes.ts
function wholeConfig({ config }) {
	return [config];
}
function platformOf(name) {
	return ({ config }) => [config.child("platform").child(name)].filter((section) => section.isPresent);
}
function everyPool({ pools }) {
	return pools;
}
function onPlatform(...names) {
	return (_, { platformName }) => platformName !== void 0 && names.includes(platformName);
}
function platformIsNot(...names) {
	return (_, { platformName }) => platformName !== void 0 && !names.includes(platformName);
}
// src/rules/plan/host/mac-address.ts
const WITH_COLONS = {
	expected: "a unicast MAC address with colons, such as `52:54:00:12:34:56`",
	test: (text) => MAC_ADDRESS.test(text) && text.includes(":"),
	repair: parseMac
};
const unrecognised = {
	format: WITH_COLONS,
	severity: "warning",
	consequence: "The host will not be recognised by it."
};
var mac_address_default = {
	id: "host/mac-address",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install: allOf(onlyIf((cluster, target) => checksHosts(cluster, target) || agentBorrowsHosts(cluster, target), table(platformOf("baremetal"), [{
		at: "hosts.*.bootMACAddress",
		required: true,
		unique: true,
		ignoreCase: true,
		refusedIn: "4.5+"
	}, {
		at: "hosts.*.bootMACAddress",
		...unrecognised
	}])), table(agentEntriesOf, [{
		at: "bootMACAddress",
		format: MAC_ADDRESS,
		when: (host) => host.child("networkConfig").isUnset
	}]), table(agentConfigOf, [{
		at: "hosts.*.interfaces",
		required: true
	}, {
		at: "hosts.*.interfaces.*.macAddress",
		required: true,
		format: MAC_ADDRESS,
		unique: true,
		ignoreCase: true
	}]), table(within(agentConfigOf, "hosts.*"), [{
		at: "interfaces.*.macAddress",
		format: WITH_COLONS,
		when: (host) => host.child("networkConfig").isSet
	}, {
		at: "interfaces.*.macAddress",
		...unrecognised
	}])) })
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
function networkIn(field, role) {
	const cidr = parseCidr(field.text);
	return cidr ? [{
		role,
		field,
		...cidr
	}] : [];
}
function describeNetwork({ role, field }) {
	return `the ${field.isWritten ? "" : "default "}${role} network ${field.shown}`;
}
function internalNetworksOf(plan) {
	return new CidrList(plan.filter(({ role }) => role !== "machine"));
}
function overlapsIn(plan) {
	const sorted = plan.map((network, index) => ({
		index,
		...network
	})).sort(byAddress);
	const pairs = [];
	let outer;
	for (const network of sorted) if (!outer || !overlaps(outer, network)) outer = network;
	else pairs.push(outer.index < network.index ? [outer, network] : [network, outer]);
	return pairs;
}
// src/families/install/load/networks.ts
function readList(role, list, pattern) {
	const known = list.all(pattern).flatMap((field) => networkIn(field, role));
	return {
		list,
		known,
		ranges: new CidrList(known),
		isComplete: known.length > 0 && known.length === list.count
	};
}
const networksOf = memoizedLatest((cluster) => {
	const networking = cluster.config.child("networking");
	return {
		machine: readList("machine", networking.child("machineNetwork"), "*.cidr"),
		service: readList("service", networking.child("serviceNetwork"), "*"),
		pod: readList("pod", networking.child("clusterNetwork"), "*.cidr")
	};
});
function isOutside({ ranges, isComplete }, range) {
	return isComplete && !ranges.around(range);
}
function joinSubnetOf({ config }) {
	return config.get("networking.ovnKubernetesConfig.ipv4.internalJoinSubnet");
}
function addressPlanOf(cluster) {
	const { machine, service, pod } = networksOf(cluster);
	return [
		...machine.known,
		...service.known,
		...pod.known,
		...networkIn(joinSubnetOf(cluster), "join")
	];
}
function pluginOf({ config }) {
	return config.get("networking.networkType");
}
function familiesOf({ known, isComplete }) {
	return isComplete ? [...new Set(known.map(({ family }) => family))] : [];
}
function hostPrefixOf(podNetwork) {
	return podNetwork.field.parent.child("hostPrefix");
}
function nodeCapacityOf(cluster, family) {
	const { known, isComplete } = networksOf(cluster).pod;
	const spareBits = known.filter((network) => network.family === family).map((network) => (hostPrefixOf(network).number ?? NaN) - network.prefix);
	return isComplete && spareBits.every((bits) => bits >= 0) ? spareBits.reduce((sum, bits) => sum + 2 ** bits, 0) : void 0;
}
function quoteNetworks({ known }) {
	return quoteAll(known.map(formatCidr), "and");
}
// src/rules/plan/host/machine-network.ts
var machine_network_default$1 = {
	id: "host/machine-network",
	severity: "warning",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report }) {
		const { machine } = networksOf(cluster);
		const reported = new Set();
		for (const host of hostsInUse(cluster)) {
			const [first] = host.addresses;
			if (!first || !host.addresses.every(({ address }) => address && isOutside(machine, address))) continue;
			const subnet = subnetOf(first)?.first;
			if (reported.has(subnet) || !machine.known.some(({ family }) => isFullyStatic(host, family))) continue;
			reported.add(subnet);
			report(first.field, `${first.field.shown} is outside the machine network, ${quoteNetworks(machine)}, so hosts on its subnet may not join the cluster.`, {
				consequence: "Correct the address, or add the subnet to `machineNetwork`.",
				related: { UNLABELLED: machine.known[0]?.field }
			});
		}
	} })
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
var name_default = {
	id: "host/name",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install: allOf(onlyIf(checksHosts, table(platformOf("baremetal"), [{
		at: "hosts.*.name",
		required: true,
		unique: true,
		refusedIn: "4.5+"
	}, {
		at: "hosts.*.name",
		format: DNS_SUBDOMAIN,
		consequence: "It becomes the name of a Kubernetes object, which the cluster will refuse."
	}])), table((cluster, target) => [agentHostsOf(cluster, target).list], [{
		at: ["*.hostname", "*.name"],
		format: DNS_SUBDOMAIN,
		unique: true,
		consequence: "The host will never pass validation."
	}, {
		at: "*.hostname",
		maxLength: 63,
		noneOf: ["localhost", "localhost.localdomain"],
		severity: "warning",
		consequence: "The host will never pass validation."
	}])) })
};
// src/rules/plan/host/network-config.ts
const ADDRESS_ROWS = [
	{
		at: ["interfaces.*.ipv4.address.*.ip", "interfaces.*.ipv6.address.*.ip"],
		required: true,
		format: {
			expected: "an IP address, with its prefix length in `prefix-length`",
			test: IP_ADDRESS.test
		}
	},
	{
		at: "interfaces.*.ipv4.address.*.prefix-length",
		required: true,
		min: 0,
		max: 32
	},
	{
		at: "interfaces.*.ipv6.address.*.prefix-length",
		required: true,
		min: 0,
		max: 128
	},
	{
		at: "routes.config.*.next-hop-address",
		format: IP_ADDRESS
	}
];
const checkShape = (cluster, { report, target }) => {
	for (const { form, network } of hostsOf(cluster)) {
		if (form !== "baremetal") continue;
		if (network.isSet && network.value?.kind !== "map") report(network, "`networkConfig` must be a map of NMState settings, not text or a list.", { consequence: "The installer stops on this." });
		for (const mtu of network.all("interfaces.*.mtu")) {
			if (!mtu.isPresent || mtu.number !== void 0 || !target.isRelease("4.20+")) continue;
			const number = Number(mtu.text);
			report(mtu, `\`mtu\` is ${mtu.shown}, but must be a number without quotes.`, {
				consequence: "The installer stops on this.",
				fix: Number.isInteger(number) ? fix("Remove the quotes", set(mtu, number)) : void 0
			});
		}
	}
};
var network_config_default = {
	id: "host/network-config",
	severity: "error",
	releases: "4.10+",
	check: byFamily({ install: allOf(table(within(agentEntriesOf, "networkConfig"), ADDRESS_ROWS), onlyIf(checksHosts, allOf(checkShape, table(within(platformOf("baremetal"), "hosts.*.networkConfig"), ADDRESS_ROWS.map((row) => ({
		...row,
		severity: "warning",
		consequence: "The host will not be provisioned."
	})))))) })
};
// src/families/install/load/provisioning.ts
function checksProvisioning(_cluster, target) {
	return target.isMethod("ipi") || target.isRelease("4.1-4.5");
}
function checksProvisioningNetwork(cluster, target) {
	if (checksProvisioning(cluster, target)) return true;
	if (!target.isMethod("agent") || !target.isRelease("4.15+")) return false;
	return hostsOf(cluster).some(({ form, bmc }) => form === "baremetal" && !bmc.isUnset);
}
function hasProvisioningNetwork(baremetal) {
	const mode = baremetal.child("provisioningNetwork");
	if (mode.text === "Disabled") return false;
	return mode.isUnset || mode.text === "Managed" || mode.text === "Unmanaged" || void 0;
}
function withProvisioningNetwork(baremetal) {
	return hasProvisioningNetwork(baremetal) === true;
}
// src/rules/plan/host/ntp-server.ts
const SERVER = {
	...HOST,
	test: (text) => HOST.test(text) || DOMAIN_NAME.test(text)
};
var ntp_server_default = {
	id: "host/ntp-server",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install: allOf(table(agentConfigOf, [{
		at: "additionalNTPSources.*",
		required: true,
		format: SERVER
	}]), onlyIf(checksProvisioningNetwork, table(platformOf("baremetal"), [{
		at: "additionalNTPServers.*",
		required: true,
		format: SERVER,
		when: withProvisioningNetwork
	}])), table(platformOf("baremetal"), [{
		at: "additionalNTPServers.*",
		format: SERVER,
		severity: "warning",
		consequence: "The hosts may not be able to use this server."
	}])) })
};
// src/families/install/facts/platforms.ts
const PUBLIC_CLOUDS = [
	"alibabacloud",
	"aws",
	"azure",
	"gcp",
	"ibmcloud",
	"powervs"
];
const PLATFORMS_WITH_VIPS = [
	"baremetal",
	"kubevirt",
	"nutanix",
	"openstack",
	"ovirt",
	"powervc",
	"vsphere"
];
const DUAL_STACK_FAMILIES = ["DualStackIPv4Primary", "DualStackIPv6Primary"];
const AGENT_RELEASES = "4.12+";
const AGENT_PLATFORMS = new Map([
	["baremetal", AGENT_RELEASES],
	["vsphere", AGENT_RELEASES],
	["none", AGENT_RELEASES],
	["external", "4.14+"],
	["nutanix", "4.19+"]
]);
// src/families/install/load/vips.ts
function vipsOf({ platform, platformName }) {
	if (!PLATFORMS_WITH_VIPS.some((name) => name === platformName)) return [];
	const read = (service) => {
		const key = platformName === "ovirt" ? `${service}_vip` : `${service}VIP`;
		const [single, list] = [platform.child(key), platform.child(`${key}s`)];
		const items = list.isUnset ? [single].filter((field) => !field.isUnset) : list.children;
		const known = items.flatMap((field) => {
			const address = parseAddress(field.text);
			return address ? {
				field,
				...address
			} : [];
		});
		return {
			holder: service === "dns" || single.isWritten && !single.isUnset && !list.isWritten ? single : list,
			items,
			known
		};
	};
	return [
		read("api"),
		read("ingress"),
		read("dns")
	];
}
function mayBeUserManaged({ platform }) {
	const type = platform.get("loadBalancer.type");
	return type.isUnknown || type.text === "UserManaged";
}
// src/rules/plan/host/repeated-address.ts
var repeated_address_default = {
	id: "host/repeated-address",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report }) {
		const hosts = hostsInUse(cluster);
		if (!hosts.length) return;
		const { machine } = networksOf(cluster);
		const vips = mayBeUserManaged(cluster) ? [] : vipsOf(cluster).flatMap(({ known }) => known);
		const owners = new Map(vips.map(({ first, field }) => [first, { field }]));
		for (const host of hosts) for (const { field, address } of host.addresses) {
			if (!address) continue;
			const owner = owners.get(address.first);
			if (!owner) owners.set(address.first, {
				field,
				host
			});
			if (!owner || owner.host === host) continue;
			const other = owner.host ? "another host's" : `in ${owner.field.label}`;
			report(field, `The address ${field.shown} is also ${other}, so the two will take traffic from each other.`, {
				help: "Give this host its own.",
				related: { UNLABELLED: owner.field },
				severity: machine.ranges.around(address) ? "error" : "warning"
			});
		}
	} })
};
// src/rules/plan/host/role.ts
const aliases = {
	"control-plane": "master",
	controlplane: "master",
	compute: "worker"
};
const roles = (arbiterReleases) => ({
	at: "role",
	oneOfByRelease: {
		"4.1+": ["master", "worker"],
		[arbiterReleases]: ["arbiter"]
	},
	aliases
});
var role_default = {
	id: "host/role",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install: allOf(table(agentEntriesOf, [roles("4.20+")]), onlyIf(checksHosts, table(within(platformOf("baremetal"), "hosts.*"), [{
		...roles("4.19+"),
		severity: "warning",
		consequence: "The installer will choose a role for this host."
	}])), table(within(platformOf("vsphere"), "hosts.*"), [{
		at: "role",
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
		methods: ["ipi", "upi"]
	}])) })
};
// src/rules/plan/host/root-device.ts
const deviceName = {
	at: "rootDeviceHints.deviceName",
	format: {
		expected: "a path directly under `/dev/` or `/dev/disk/by-path/`",
		test: (text) => /^\/dev\/(?:disk\/by-path\/)?[^/]*$/.test(text),
		repair: (text) => text.replace(/^(?:dev\/)?(?=(?:sd|vd|xvd|nvme)\w+$)/, "/dev/")
	},
	refusedIn: "4.14+",
	consequence: "No other path matches a disk. In place of a `by-id` link, use the hint `wwn` or `serialNumber`."
};
var root_device_default = {
	id: "host/root-device",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install: allOf(onlyIf(checksHosts, table(within(platformOf("baremetal"), "hosts.*"), [deviceName, {
		at: "hardwareProfile",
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
		help: "Use `rootDeviceHints` in its place."
	}])), table(agentEntriesOf, [deviceName, {
		at: ["rootDeviceHints.wwnWithExtension", "rootDeviceHints.wwnVendorExtension"],
		forbidden: true,
		consequence: "The agent-based installer refuses this hint.",
		help: "Use `wwn`."
	}])) })
};
// src/families/install/load/mirrors.ts
function mirrorListsOf({ config }) {
	return [config.child("imageDigestSources"), config.child("imageContentSources")];
}
function mirrorsOf(cluster) {
	return mirrorListsOf(cluster).flatMap((list) => list.all("*.mirrors.*"));
}
// src/formats/image.ts
const REGISTRY_LABEL = /^(?!-)[a-z\d-]+(?<!-)$/i;
const PATH_STEP = /^[a-z\d]+(?:(?:\.|__?|-+)[a-z\d]+)*$/;
const LONGEST_NAME = 255;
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
	return text.length <= LONGEST_NAME && !isRewritten && /[.:]|^localhost$/.test(registry) && (labels.every((label) => REGISTRY_LABEL.test(label)) || PATH_STEP.test(registry)) && path.length > 0 && path.every((step) => PATH_STEP.test(step));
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
	check: byFamily({ install(cluster, { report }) {
		const mirrors = mirrorsOf(cluster);
		const secret = cluster.config.child("pullSecret");
		const auths = mirrors.length && secret.text ? parsePullSecret(secret.text).auths : void 0;
		if (!auths?.size) return;
		const scopes = Array.from(auths.keys(), scopeOf$1);
		const reported = new Set();
		for (const mirror of mirrors) {
			const { text } = mirror;
			if (!text || reported.has(registryOf(text)) || scopes.some((scope) => isWithin(text, scope))) continue;
			reported.add(registryOf(text));
			report(mirror, `\`pullSecret\` has no entry for ${quote(registryOf(text))}, so pulls fail if the mirror wants a login.`, { help: "Add one with exactly this host and port." });
		}
	} })
};
// src/rules/plan/mirror/direction.ts
const ORIGIN = "quay.io/openshift-release-dev";
var direction_default = {
	id: "mirror/direction",
	severity: "warning",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report }) {
		for (const item of mirrorListsOf(cluster).flatMap((list) => list.children)) {
			const [source, mirrors] = [item.child("source"), item.child("mirrors")];
			if (!source.text) continue;
			if (mirrors.isUnset) report(source, `${source.shown} has no \`mirrors\`, so nodes will pull from it directly.`);
			const only = mirrors.child(0);
			if (mirrors.count !== 1 || !isWithin(only.text ?? "", ORIGIN) || isPublicRegistry(registryOf(source.text))) continue;
			report(source, `${source.shown} is the source and ${only.shown} its mirror, which is the wrong way round.`, { fix: fix("Swap the two", swap(source, only)) });
		}
	} })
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
	check: byFamily({ install(cluster, { report }) {
		const lists = mirrorListsOf(cluster);
		const sources = lists.flatMap((list) => list.children).filter((entry) => !entry.child("mirrors").isUnset).map((entry) => entry.child("source"));
		if (lists.some(({ count }) => count === void 0) || sources.some(({ isUnknown }) => isUnknown)) return;
		const [release, components] = [RELEASE, COMPONENTS].map((repository) => sources.find(({ text }) => text && isWithin(repository, intendedRepository(text))));
		const [mirrored, missing] = release ? [release, COMPONENTS] : [components, RELEASE];
		if (!mirrored || release && components || sources.some(({ text }) => STAND_INS[missing].test(text ?? ""))) return;
		report(mirrored, `${mirrored.shown} has a mirror, but ${quote(missing)} has none, so a disconnected install cannot pull part of the release.`, { help: "Add it as a source too." });
	} })
};
// src/rules/plan/mirror/repository.ts
var repository_default = {
	id: "mirror/repository",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		const isAccepted = (text) => isRepository(text) || isBareRegistry(text) && target.isRelease("4.10+");
		const repositories = mirrorListsOf(cluster).flatMap((list) => [...list.all("*.source"), ...list.all("*.mirrors.*")]);
		for (const field of repositories) {
			if (!field.isUnset && (field.text === void 0 || isAccepted(field.text))) continue;
			const meant = intendedRepository(field.text ?? "");
			report(field, `${field.label} ${field.isSet ? `has ${field.shown}` : "is empty"}, but the installer needs a repository such as \`registry.example.com/team/app\`: in lower case, with no scheme, wildcard, tag or digest.`, { fix: isAccepted(meant) ? setTo(field, meant) : void 0 });
		}
	} })
};
// src/rules/plan/mirror/source-policy.ts
var source_policy_default = {
	id: "mirror/source-policy",
	severity: "error",
	releases: "4.21+",
	check: byFamily({ install: table(({ config }) => config.all("imageDigestSources.*"), [{
		at: "sourcePolicy",
		oneOf: ["NeverContactSource", "AllowContactingSource"],
		needs: "mirrors"
	}]) })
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
// src/families/install/load/endpoints.ts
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
const endpointsOf = memoizedLatest((cluster) => {
	const { config, platform } = cluster;
	const bmcs = [...hostsOf(cluster).map(({ bmc }) => bmc), ...config.all("controlPlane.fencing.credentials.*.address")];
	return [
		...endpointsIn("vCenter", [platform.child("vCenter"), ...platform.all("vcenters.*.server")]),
		...endpointsIn("Prism Central", platform.all("prismCentral.endpoint.address")),
		...endpointsIn("the BMC", bmcs),
		...endpointsIn("the mirror registry", mirrorsOf(cluster))
	];
});
// src/rules/plan/mirror/trust-bundle.ts
var trust_bundle_default = {
	id: "mirror/trust-bundle",
	severity: "warning",
	yieldsTo: ["mirror/repository"],
	releases: "4.1+",
	check: byFamily({ install(cluster, { report }) {
		if (!cluster.config.child("additionalTrustBundle").isUnset) return;
		const [mirror] = endpointsIn("the mirror", mirrorsOf(cluster));
		if (!mirror) return;
		report(mirror.field, `Pulls from ${quote(mirror.host)} fail unless a public authority signed its certificate.`, { help: "Put its CA in `additionalTrustBundle`." });
	} })
};
// src/families/ansible/load/filters.ts
function truthOf(field) {
	return field.isPresent ? /^(?:true|yes|on|1)$/i.test(String(field.scalar)) : void 0;
}
function firstDefined(vars, ...names) {
	return names.map((name) => vars.child(name)).find((field) => !field.isAbsent) ?? vars.child(names[0]);
}
function asPythonPrints(scalar) {
	if (typeof scalar !== "boolean") return String(scalar);
	return scalar ? "True" : "False";
}
// src/families/ansible/load/networks.ts
function withDefault(field, value) {
	const origin = field.parent?.value;
	return field.isAbsent && origin ? new Field(implied(value, origin), field.parent, field.step) : field;
}
function networkVariablesOf(vars, target) {
	const [pod, hostBits] = [vars.child("osm_cluster_network_cidr"), vars.child("osm_host_subnet_length")];
	const sdn = vars.child("openshift_use_openshift_sdn");
	const hasDefaults = sdn.isAbsent || truthOf(sdn) === true;
	const isEarly = hasDefaults && (pod.isAbsent || hostBits.isAbsent) && target.isRelease("3.1-3.3");
	return {
		service: withDefault(firstDefined(vars, "openshift_portal_net", "openshift_master_portal_net"), "172.30.0.0/16"),
		pod: hasDefaults ? withDefault(pod, isEarly ? "10.1.0.0/16" : "10.128.0.0/14") : pod,
		ingress: vars.child("openshift_master_ingress_ip_network_cidr"),
		hostBits: hasDefaults ? withDefault(hostBits, isEarly ? 8 : 9) : hostBits
	};
}
function planOf(fields) {
	return [
		"service",
		"pod",
		"ingress"
	].flatMap((role) => [fields[role]].flat().flatMap((field) => networkIn(field, role))).filter(({ last }) => last > 0n);
}
function masterPlanOf(masterConfig) {
	const section = masterConfig.child("networkConfig");
	const pods = section.all("clusterNetworks.*.cidr");
	return planOf({
		service: section.child("serviceNetworkCIDR"),
		pod: pods.length ? pods : section.child("clusterNetworkCIDR"),
		ingress: section.child("ingressIPNetworkCIDR")
	});
}
function addressPlansOf({ vars, masterConfigs }, target) {
	return [planOf(networkVariablesOf(vars, target)), ...masterConfigs.map(masterPlanOf)];
}
// src/rules/plan/network/cidr.ts
function checkAlignment(network, severity, { report }) {
	if (network.isAligned) return;
	const { field, role, prefix } = network;
	const outcome = severity === "error" ? "the installer refuses" : "the master rounds down or refuses";
	report(field, `The ${role} network ${field.shown} has host bits set, which ${outcome}.`, {
		consequence: `The /${prefix} around that address is ${quote(formatCidr(network))}.`,
		severity,
		fix: setTo(field, formatCidr(network))
	});
}
function checkBlankEntries(cluster, { report }) {
	const { machine, pod, service } = networksOf(cluster);
	const needsVipNetwork = ["baremetal", "openstack"].includes(cluster.platformName ?? "") && !mayBeUserManaged(cluster);
	for (const { list } of [
		machine,
		pod,
		service
	]) {
		const blanks = list.all(list === service.list ? "*" : "*.cidr").filter(({ isUnset }) => isUnset);
		const isRefused = list === service.list || list === machine.list && needsVipNetwork && blanks.length === list.count;
		const outcome = isRefused ? "the install fails" : "the cluster gets an empty network";
		for (const blank of blanks) report(blank, `An entry of ${list.label} has no CIDR, so ${outcome}.`, { severity: isRefused ? "error" : "warning" });
	}
}
var cidr_default = {
	id: "network/cidr",
	severity: "error",
	check: byFamily({
		install(cluster, context) {
			for (const network of addressPlanOf(cluster)) {
				const { field, role, first, isAligned } = network;
				checkAlignment(network, "error", context);
				if (first === 0n && isAligned) context.report(field, `The ${role} network ${field.shown} names no address, so the installer stops.`, { help: "Give the range that is really in use." });
			}
			checkBlankEntries(cluster, context);
		},
		ansible: allOf(table(({ vars }, target) => {
			const { service, pod, ingress } = networkVariablesOf(vars, target);
			return [
				service,
				pod,
				ingress
			];
		}, [{
			at: "",
			format: CIDR,
			consequence: "The master will not start."
		}]), (cluster, context) => {
			for (const network of addressPlansOf(cluster, context.target).flat()) checkAlignment(network, "warning", context);
		})
	})
};
// src/rules/plan/network/container-bridge.ts
const DOCKER = parseCidr("172.17.0.0/16");
const PODMAN = parseCidr("10.88.0.0/16");
function clash(runtime, bridge, network, outcome) {
	return `${runtime}'s bridge takes \`${formatCidr(bridge)}\`, and ${describeNetwork(network)} overlaps it, so ${outcome}. Choose another range.`;
}
var container_bridge_default = {
	id: "network/container-bridge",
	severity: "warning",
	yieldsTo: ["network/cidr", "network/overlap"],
	check: byFamily({
		install(cluster, { report, target }) {
			for (const network of addressPlanOf(cluster)) if (overlaps(network, DOCKER)) {
				const isRefused = cluster.platformName === "libvirt" || target.isRelease("4.1-4.5");
				const outcome = isRefused ? "the installer stops" : "a machine that runs Docker cannot reach those addresses";
				report(network.field, clash("Docker", DOCKER, network, outcome), { severity: isRefused ? "error" : "warning" });
			} else if (overlaps(network, PODMAN)) report(network.field, clash("Podman", PODMAN, network, "nodes lose those addresses once a container uses it"));
		},
		ansible(cluster, { report, target }) {
			const options = cluster.vars.child("openshift_docker_options");
			const bridge = parseCidr(/--bip[= ]+([\d./]+)/.exec(options.text ?? "")?.[1]) ?? DOCKER;
			if (options.isUnknown && options.isWritten) return;
			const networks = addressPlansOf(cluster, target).flat();
			for (const network of networks.filter((each) => overlaps(each, bridge))) report(network.field.isWritten ? network.field : options, clash("Docker", bridge, network, "the SDN will not start on the nodes"));
		}
	})
};
// src/rules/plan/network/equal-host-prefixes.ts
var equal_host_prefixes_default = {
	id: "network/equal-host-prefixes",
	severity: "error",
	yieldsTo: ["network/host-prefix"],
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		const [first, ...rest] = networksOf(cluster).pod.known.filter(({ family }) => family === 4).map(hostPrefixOf).filter((field) => !field.isUnknown);
		for (const field of rest.filter(({ number }) => number && number !== first.number)) {
			const isRefused = target.isRelease("4.19+");
			if (!isRefused && pluginOf(cluster).text !== "OVNKubernetes") return;
			const outcome = isRefused ? "the installer stops" : "their pods cannot reach each other";
			report(field, `\`hostPrefix\` is ${field.shown} here but not in the first IPv4 pod network, so ${outcome}.`, {
				help: "Use one value for all.",
				related: { UNLABELLED: first },
				severity: isRefused ? "error" : "warning"
			});
		}
	} })
};
// src/rules/plan/network/families.ts
var families_default$1 = {
	id: "network/families",
	severity: "error",
	yieldsTo: ["network/ipv6-support"],
	releases: "4.1+",
	check: byFamily({ install(cluster, { report }) {
		const { machine, service, pod } = networksOf(cluster);
		const wanted = familiesOf(service);
		for (const networks of [machine, pod]) {
			const families = familiesOf(networks);
			const missing = wanted.find((family) => !families.includes(family));
			const isObtained = networks === machine && missing === 6 && (cluster.platformName ?? "aws") === "aws";
			if (!families.length || !wanted.length || isObtained) continue;
			if (missing) {
				const message = `\`serviceNetwork\` has an IPv${missing} network, so the install fails without one in ${networks.list.label} too.`;
				report(networks.list, message, {
					related: { UNLABELLED: service.list },
					severity: wanted.length > 1 ? "error" : "warning"
				});
			} else if (networks === pod && families.length > wanted.length) report(pod.list, "`clusterNetwork` is dual-stack but `serviceNetwork` is not, which the network operator refuses. Give both the same IP families.", {
				related: { UNLABELLED: service.list },
				severity: "warning"
			});
		}
	} })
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
function mayLead(family, { platformName, platform }, target) {
	const stated = platform.child("ipFamily");
	if (!platformName || stated.isUnknown) return true;
	if (platformName === "aws" && stated.text === "DualStackIPv6Primary") return family === 6;
	const releases = EITHER_ORDER[platformName];
	return family === 4 || target.isRelease("4.1-4.7") || releases !== void 0 && target.isRelease(releases);
}
function exchange(first, other) {
	const prefixes = first.role === "pod" ? [swap(hostPrefixOf(first), hostPrefixOf(other))] : [];
	return fix(`Put the IPv${other.family} network first`, swap(first.field, other.field), ...prefixes);
}
var family_order_default = {
	id: "network/family-order",
	severity: "error",
	yieldsTo: ["network/ipv6-support"],
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		const lists = networksOf(cluster);
		if (familiesOf(lists.service).length < 2) return;
		for (const { list, known, isComplete } of Object.values(lists)) {
			const first = known[0];
			const other = known.find(({ family }) => family !== first?.family);
			if (!isComplete || !first || !other || mayLead(first.family, cluster, target)) continue;
			report(first.field, `${list.label} starts with IPv${first.family}, but here the installer needs IPv${other.family} first.`, {
				related: { UNLABELLED: other.field },
				fix: exchange(first, other)
			});
		}
	} })
};
// src/families/ansible/load/groups.ts
const HOST_GROUPS = [
	"masters",
	"nodes",
	"etcd",
	"lb",
	"nfs",
	"glusterfs",
	"glusterfs_registry",
	"new_masters",
	"new_nodes",
	"new_etcd"
];
const CLUSTER_GROUP = "OSEv3";
function isEmptyGroup({ hosts, isComplete }) {
	return isComplete && !hosts.length;
}
function isMaster({ groups }) {
	return groups.has("masters") || groups.has("new_masters");
}
function isNode({ groups }) {
	return groups.has("nodes") || groups.has("new_nodes");
}
// src/rules/plan/network/host-address.ts
function checkSightings(sightings, plan, { report }) {
	const internal = internalNetworksOf(plan);
	const worst = new Map();
	for (const sighting of sightings) {
		const address = parseAddress(sighting.host);
		const network = address && internal.around(address);
		if (!network || worst.get(network)?.isOnNode) continue;
		if (sighting.isOnNode || !worst.has(network)) worst.set(network, sighting);
	}
	for (const [network, { field, host, isOnNode }] of worst) {
		const outcome = isOnNode ? "the SDN will not start" : "nodes will route it into the cluster and never reach it";
		report(field, `The address ${quote(host)} lies in ${describeNetwork(network)}, so ${outcome}.`, {
			help: "Move that network.",
			related: { UNLABELLED: network.field },
			severity: isOnNode ? "error" : "warning"
		});
	}
}
function* sightingsIn(cluster) {
	for (const host of cluster.hosts) {
		const { name, vars } = host;
		const own = vars.child("openshift_ip");
		const login = vars.child("ansible_host");
		yield {
			field: own,
			host: own.text,
			isOnNode: isNode(host)
		};
		if (parseAddress(name)) yield {
			field: host.at,
			host: name,
			isOnNode: isNode(host) && own.isAbsent && login.isAbsent
		};
		yield {
			field: login,
			host: login.text
		};
	}
	yield* endpointsIn("the proxy", ["openshift_http_proxy", "openshift_https_proxy"].map((name) => cluster.vars.child(name)));
}
var host_address_default = {
	id: "network/host-address",
	severity: "warning",
	yieldsTo: ["vip/machine-network"],
	check: byFamily({
		install(cluster, context) {
			const hosts = hostsInUse(cluster);
			const others = [
				cluster.agent.child("rendezvousIP"),
				...hosts.flatMap(({ gateways }) => gateways),
				...hosts.flatMap(({ network }) => network.all("dns-resolver.config.server.*")),
				...cluster.platform.all("externalDNS.*"),
				...vipsOf(cluster).flatMap(({ items }) => items)
			];
			const sightings = [
				...hosts.flatMap(({ addresses }) => addresses.map(({ field, text }) => ({
					field,
					host: text
				}))),
				...others.map((field) => ({
					field,
					host: field.text
				})),
				...endpointsOf(cluster)
			];
			const { machine } = networksOf(cluster);
			checkSightings(sightings, addressPlanOf(cluster).filter((network) => !machine.ranges.overlaps(network)), context);
		},
		ansible(cluster, context) {
			const [plan] = addressPlansOf(cluster, context.target);
			checkSightings(sightingsIn(cluster), plan.filter(({ role }) => role !== "ingress"), context);
		}
	})
};
// src/rules/plan/network/host-prefix.ts
const IPV6_HOST_PREFIX = 64;
const LONGEST_FOR_AGENT = 25;
const FEWEST_HOST_BITS = 2;
function checkHostPrefix(network, isNeeded, { report, target }) {
	const field = hostPrefixOf(network);
	const prefix = field.number ?? 0;
	const only = network.family === 6 ? setTo(field, IPV6_HOST_PREFIX) : void 0;
	if (field.isUnknown) return;
	if (prefix <= 0) {
		if (prefix === 0 && !isNeeded && target.isRelease("4.6+")) return;
		report(field, `The installer needs a positive \`hostPrefix\` for ${describeNetwork(network)}: the prefix length of each node's share.`, { fix: only });
	} else if (prefix < network.prefix) report(field, `A /${prefix} for each node cannot be cut from ${describeNetwork(network)}, so the installer stops. Raise \`hostPrefix\` or widen the network.`, {
		related: { UNLABELLED: network.field },
		fix: only
	});
	else if (network.family === 6) {
		if (prefix === IPV6_HOST_PREFIX || !target.isRelease("4.6+")) return;
		report(field, `\`hostPrefix\` is ${prefix}, but the installer takes only ${IPV6_HOST_PREFIX} for an IPv6 network.`, { fix: only });
	} else if (prefix > LONGEST_FOR_AGENT && target.isMethod("agent")) report(field, `\`hostPrefix\` is ${prefix}, but an agent-based install fails with any above ${LONGEST_FOR_AGENT}.`);
	else if (prefix > ADDRESS_BITS[4] - FEWEST_HOST_BITS) report(field, `A /${prefix} leaves a node no addresses for pods, so the network will not start. The usual \`hostPrefix\` is 23.`, { severity: "warning" });
}
var host_prefix_default = {
	id: "network/host-prefix",
	severity: "error",
	check: byFamily({
		install(cluster, context) {
			const isNeeded = ["OVNKubernetes", "OpenShiftSDN"].includes(pluginOf(cluster).text ?? "");
			for (const network of networksOf(cluster).pod.known) checkHostPrefix(network, isNeeded, context);
		},
		ansible({ vars }, { report, target }) {
			const { pod, hostBits } = networkVariablesOf(vars, target);
			const [network] = networkIn(pod, "pod");
			if (hostBits.text === void 0) return;
			const bits = Number(hostBits.text);
			if (!Number.isInteger(bits) || bits < FEWEST_HOST_BITS) report(hostBits, `${hostBits.label} is ${hostBits.shown}, but the master needs a whole number of host bits, at least ${FEWEST_HOST_BITS}.`);
			else if (network && bits > ADDRESS_BITS[network.family] - network.prefix) {
				const [field, related] = hostBits.isWritten ? [hostBits, pod] : [pod, hostBits];
				const meant = ADDRESS_BITS[network.family] - bits;
				const isPrefixLength = hostBits.isWritten && meant >= FEWEST_HOST_BITS && meant < bits && bits > network.prefix;
				report(field, `A subnet of ${bits} host bits for each node does not fit in ${describeNetwork(network)}, so the master will not start. ${hostBits.label} counts host bits: 9 gives a /23.`, {
					related: { UNLABELLED: related },
					fix: isPrefixLength ? setTo(hostBits, meant) : void 0
				});
			}
		}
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
var ipv6_support_default = {
	id: "network/ipv6-support",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		const { platformName, platform } = cluster;
		const { service } = networksOf(cluster);
		const families = familiesOf(service);
		const isDual = families.length > 1;
		const ipv6 = service.known.find(({ family }) => family === 6);
		const anyIpv6 = ipv6 ?? addressPlanOf(cluster).find(({ family }) => family === 6);
		if (anyIpv6 && target.isRelease("4.1-4.2")) return report(anyIpv6.field, `${anyIpv6.field.shown} is an IPv6 network, which the installer refuses before 4.3.`);
		const ipFamily = platform.child("ipFamily");
		if (!platformName || !families.length || ipFamily.isUnknown) return;
		if (platformName === "aws" && DUAL_STACK_FAMILIES.includes(ipFamily.text ?? "")) {
			if (isDual) return;
			const message = `\`ipFamily\` is ${ipFamily.shown}, so the installer needs an IPv4 and an IPv6 network in \`serviceNetwork\`.`;
			return report(service.known[0].field.isWritten ? service.list : ipFamily, message, { related: { UNLABELLED: ipFamily } });
		}
		const releases = (isDual ? DUAL_STACK_RELEASES : IPV6_RELEASES)[platformName];
		if (!ipv6 || releases && target.isRelease(releases)) return;
		const advice = platformName === "aws" && isDual && target.isRelease("4.22+") ? "Set `platform.aws.ipFamily`, or use" : "Use";
		report(ipv6.field, `${ipv6.field.shown} makes the cluster ${isDual ? "dual-stack" : "IPv6-only"}, which the installer refuses on \`${platformName}\`${releases ? ` outside ${releases}` : ""}. ${advice} IPv4 networks alone.`);
	} })
};
// src/rules/plan/network/join-subnet.ts
const ROUTER_ADDRESSES = 1;
var join_subnet_default = {
	id: "network/join-subnet",
	severity: "error",
	releases: "4.18+",
	check: byFamily({ install(cluster, { report }) {
		const settings = cluster.config.get("networking.ovnKubernetesConfig");
		if (!settings.isPresent) return;
		const plugin = pluginOf(cluster);
		if (plugin.text && plugin.text.toLowerCase() !== "ovnkubernetes") report(settings, `${settings.label} is set while the network type is ${plugin.shown}, so the installer stops. It applies only to \`OVNKubernetes\`.`, { related: { UNLABELLED: plugin } });
		const field = joinSubnetOf(cluster);
		const subnet = parseCidr(field.text);
		const nodes = nodeCapacityOf(cluster, 4) ?? 0;
		if (subnet?.family === 6) report(field, `${field.label} is ${field.shown}, but the installer needs an IPv4 network.`);
		else if (subnet && usableAddresses(subnet) <= nodes + ROUTER_ADDRESSES) report(field, `The join subnet ${field.shown} is too small for the ${nodes} nodes that the pod network has room for, so the installer stops.`, { help: "Widen it." });
	} })
};
// src/rules/plan/proxy/common/proxy.ts
function proxyOf(urls, noProxy) {
	const url = urls.find((each) => each.partialText?.replaceAll("", ""));
	return url && {
		url,
		noProxy
	};
}
function proxyUrlsOf({ config }) {
	return [config.get("proxy.httpProxy"), config.get("proxy.httpsProxy")];
}
function installProxy({ config }) {
	const proxy = config.child("proxy");
	return proxyOf([proxy.child("httpsProxy"), proxy.child("httpProxy")], proxy.child("noProxy"));
}
function inventoryProxy(vars) {
	return proxyOf([vars.child("openshift_https_proxy"), vars.child("openshift_http_proxy")], vars.child("openshift_no_proxy"));
}
function sysconfigProxy(sysconfig) {
	const variable = (name) => {
		const [upper, lower] = [sysconfig.child(name), sysconfig.child(name.toLowerCase())];
		return upper.isUnset && !lower.isUnset ? lower : upper;
	};
	return proxyOf([variable("HTTPS_PROXY"), variable("HTTP_PROXY")], variable("NO_PROXY"));
}
function sysconfigProxies({ sysconfigs }, service) {
	return sysconfigs.filter(({ value }) => value?.file.path.split("/").at(-1)?.includes(service)).flatMap((sysconfig) => sysconfigProxy(sysconfig) ?? []);
}
function listedEntries({ noProxy }) {
	if (noProxy.count === void 0) return [""];
	return [noProxy, ...noProxy.children].flatMap(({ partialText }) => partialText ?? []).flatMap((list) => list.split(",")).map((entry) => entry.trim().toLowerCase());
}
const LOCAL_RANGES = [
	"127.0.0.0/8",
	"169.254.0.0/16",
	"::1/128"
];
function listsAddresses(proxy, besides = []) {
	const hostless = [...besides, ...LOCAL_RANGES.map((range) => parseCidr(range))];
	return listedEntries(proxy).some((entry) => {
		const range = parseAddress(entry) ?? parseCidr(entry);
		return range ? !hostless.some((outer) => contains(outer, range)) : entry === "*" || hasHole(entry);
	});
}
// src/rules/plan/network/loopback.ts
var loopback_default = {
	id: "network/loopback",
	severity: "warning",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report }) {
		const endpoints = [...endpointsIn("the proxy", proxyUrlsOf(cluster)), ...endpointsIn("the mirror registry", mirrorsOf(cluster))];
		for (const { service, host, field } of endpoints) {
			if (!/^(?:localhost|127\.[\d.]+|::1)$/.test(host)) continue;
			report(field, `Each node will look for ${service} on itself, at ${quote(host)}.`, { help: "Give a name or address that the nodes can reach." });
		}
	} })
};
// src/rules/plan/network/mtu.ts
const MTU = {
	at: "networking.clusterNetworkMTU",
	zeroIsUnset: true
};
var mtu_default = {
	id: "network/mtu",
	severity: "error",
	releases: "4.15+",
	check: byFamily({ install: table(wholeConfig, [
		{
			...MTU,
			forbidden: true,
			when: { "platform.aws": UNSET }
		},
		{
			...MTU,
			forbidden: true,
			when: { "networking.networkType": not("OVNKubernetes") }
		},
		{
			...MTU,
			min: 1e3,
			max: 8901
		},
		{
			...MTU,
			max: 1200,
			when: (config) => config.all("compute.*.name").some(({ text }) => text === "edge"),
			severity: "warning",
			consequence: "Most zones of an edge pool drop larger packets on the way to the region."
		}
	]) })
};
// src/rules/plan/network/node-capacity.ts
function shortage(capacity, nodes) {
	return `The pod network has subnets for ${capacity} of the cluster's ${nodes} nodes, and the others never become ready. Widen it, or give each node a smaller subnet.`;
}
var node_capacity_default = {
	id: "network/node-capacity",
	severity: "warning",
	check: byFamily({
		install(cluster, { report, target }) {
			const nodes = cluster.pools.reduce((sum, pool) => sum + (pool.child("replicas").number ?? 0), 0);
			const { machine, pod } = networksOf(cluster);
			for (const family of familiesOf(pod)) {
				const capacity = nodeCapacityOf(cluster, family);
				if (!capacity || capacity >= nodes) continue;
				const isRefused = target.isMethod("agent") && target.isRelease("4.20+");
				const { field } = pod.known.find((network) => network.family === family);
				report(field, shortage(capacity, nodes), { severity: isRefused ? "error" : "warning" });
			}
			for (const family of familiesOf(machine)) {
				const networks = machine.known.filter((network) => network.family === family);
				const capacity = networks.reduce((sum, network) => sum + usableAddresses(network), 0);
				if (capacity >= nodes) continue;
				report(networks[0].field, `The machine network has addresses for ${capacity} of the cluster's ${nodes} nodes.`, { help: "Widen it." });
			}
		},
		ansible(cluster, { report, target }) {
			const { pod, hostBits } = networkVariablesOf(cluster.vars, target);
			const nodes = cluster.group("nodes").hosts.length + cluster.group("new_nodes").hosts.length;
			for (const { family, prefix } of networkIn(pod, "pod")) {
				const capacity = 2 ** (ADDRESS_BITS[family] - prefix - Number(hostBits.text));
				const field = [pod, hostBits].find(({ isWritten }) => isWritten) ?? cluster.group("nodes").at;
				if (capacity >= 1 && capacity < nodes) report(field, shortage(capacity, nodes));
			}
		}
	})
};
// src/rules/plan/network/common/overlap.ts
function reportOverlap([earlier, later], outcome, { report }, severity) {
	const [blamed, other] = later.field.isWritten ? [later, earlier] : [earlier, later];
	const subject = describeNetwork(blamed).replace(/^the/, "The");
	report(blamed.field, `${subject} overlaps ${describeNetwork(other)}, so ${outcome}.`, {
		help: "Move one of them.",
		related: { UNLABELLED: other.field },
		subject: other.field.text,
		severity
	});
}
// src/rules/plan/network/overlap.ts
var overlap_default = {
	id: "network/overlap",
	severity: "error",
	check: byFamily({
		install(cluster, context) {
			const plan = addressPlanOf(cluster).filter(({ first }) => first > 0n);
			for (const pair of overlapsIn(plan)) reportOverlap(pair, "the installer stops", context);
		},
		ansible(cluster, context) {
			for (const pair of addressPlansOf(cluster, context.target).flatMap(overlapsIn)) reportOverlap(pair, "the master will not start", context);
		}
	})
};
// src/rules/plan/network/ovn-ranges.ts
const MOVABLE_JOIN = "100.64.0.0/16";
const RESERVED = [
	{
		use: "join",
		cidr: MOVABLE_JOIN,
		releases: "4.1+",
		failsIn: "4.1-4.11, 4.19+"
	},
	{
		use: "join",
		cidr: "fd98::/64",
		releases: "4.1+",
		failsIn: "4.1-4.11, 4.19+"
	},
	{
		use: "transit",
		cidr: "100.88.0.0/16",
		releases: "4.14+",
		failsIn: "4.19+"
	},
	{
		use: "transit",
		cidr: "fd97::/64",
		releases: "4.14+",
		failsIn: "4.19+"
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
		releases: "4.17+",
		failsIn: "4.19+"
	},
	{
		use: "masquerade",
		cidr: "fd69::/112",
		releases: "4.17+",
		failsIn: "4.19+"
	}
].map((reserved) => ({
	...reserved,
	range: parseCidr(reserved.cidr)
}));
var ovn_ranges_default = {
	id: "network/ovn-ranges",
	severity: "error",
	yieldsTo: ["network/cidr"],
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		if (pluginOf(cluster).text !== "OVNKubernetes") return;
		const reserved = RESERVED.filter(({ cidr }) => cidr !== MOVABLE_JOIN || joinSubnetOf(cluster).isUnset);
		for (const network of addressPlanOf(cluster)) {
			const hit = reserved.find(({ range, releases }) => overlaps(network, range) && target.isRelease(releases));
			if (!hit) continue;
			const fails = network.role !== "join" && hit.failsIn !== void 0 && target.isRelease(hit.failsIn);
			const canMove = hit.cidr === MOVABLE_JOIN && target.isRelease("4.18+");
			const outcome = fails ? "The install fails." : "The install fails unless a manifest moves that subnet.";
			const advice = canMove ? "Choose another range, or set `ovnKubernetesConfig.ipv4.internalJoinSubnet`." : "Choose another range.";
			report(network.field, `OVN-Kubernetes keeps \`${hit.cidr}\` as its ${hit.use} subnet, and ${describeNetwork(network)} overlaps it. ${outcome} ${advice}`, { severity: fails ? "error" : "warning" });
		}
	} })
};
// src/rules/plan/network/plugin.ts
function isSingleAgentNode({ config, pools, platformName }, target) {
	if (platformName !== "none" && platformName !== "external" || !target.isMethod("agent")) return false;
	if (target.isRelease("4.12-4.13")) return true;
	const workers = pools.filter((pool) => pool.name === "compute");
	return config.get("controlPlane.replicas").number === 1 && workers.every((pool) => pool.child("replicas").number === 0);
}
function refusalOf$1(plugin, cluster, target) {
	const isSdn = plugin === "OpenShiftSDN";
	const isRemoved = (isSdn || plugin === "Kuryr") && target.isRelease("4.15+");
	const isRemovedInAnyCase = plugin.toLowerCase() === "kuryr" && target.isRelease("4.19+");
	if (isRemoved || isRemovedInAnyCase) return "in a new cluster from 4.15";
	if (isSdn && familiesOf(networksOf(cluster).service).includes(6)) return "with IPv6";
	return isSdn && cluster.config.child("bootstrapInPlace").isPresent && target.isRelease("4.11+") || isSingleAgentNode(cluster, target) ? "on a single node" : void 0;
}
var plugin_default = {
	id: "network/plugin",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		const field = pluginOf(cluster);
		const refusal = field.text && field.text !== "OVNKubernetes" && refusalOf$1(field.text, cluster, target);
		if (!refusal) return;
		report(field, `The installer refuses the network type ${field.shown} ${refusal}.`, {
			help: "Use `OVNKubernetes`.",
			fix: /^(?:openshiftsdn|kuryr|ovnkubernetes)$/i.test(field.text) ? setTo(field, "OVNKubernetes") : void 0
		});
	} })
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
	check: byFamily({ install(cluster, { report, target }) {
		const field = pluginOf(cluster);
		const meant = field.text && !BUILT_IN.includes(field.text) && intendedPlugin(field.text);
		if (!meant) return;
		const choice = meant !== "OVNKubernetes" && target.isRelease("4.15+") ? "OVNKubernetes" : meant;
		report(field, `${field.shown} is not a built-in network type, so the cluster gets no network plug-in and its nodes never become ready.`, {
			help: `Use ${quote(choice)}.`,
			fix: setTo(field, choice)
		});
	} })
};
// src/rules/plan/network/provisioning-overlap.ts
var provisioning_overlap_default = {
	id: "network/provisioning-overlap",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install(cluster, context) {
		const mode = cluster.platform.child("provisioningNetwork");
		const [provisioning] = networkIn(cluster.platform.child("provisioningNetworkCIDR"), "provisioning");
		if (!provisioning || mode.isUnknown || mode.text === "Disabled") return;
		for (const network of addressPlanOf(cluster).filter((each) => overlaps(each, provisioning))) {
			if (!checksProvisioningNetwork(cluster, context.target)) return;
			const isRefused = network.role === "machine" && context.target.isRelease("4.5+");
			reportOverlap([network, provisioning], isRefused ? "the installer stops" : "hosts may not reach their boot images", context, isRefused ? "error" : "warning");
		}
	} })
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
	check: byFamily({ install(cluster, { report, target }) {
		const { known } = networksOf(cluster).service;
		const firsts = new Map(known.toReversed().map(({ family, field }) => [family, field]));
		for (const { family, prefix, field } of known) {
			const first = firsts.get(family);
			if (first !== field) report(field, `${field.shown} is a second IPv${family} service network, but a cluster can have only one.`, {
				related: { UNLABELLED: first },
				severity: firsts.has(4) ? "error" : "warning"
			});
			else if (prefix < SHORTEST_PREFIX[family]) report(field, `The service network ${field.shown} is larger than the /${SHORTEST_PREFIX[family]} that the API server allows. A /${USUAL_PREFIX[family]} is usual.`, { severity: target.isRelease("4.8+") ? "error" : "warning" });
		}
	} })
};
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
// src/families/install/load/proxied-calls.ts
function privateDomainOf({ config, platformName }) {
	const [name, base] = [config.get("metadata.name").text, config.child("baseDomain").text];
	const ingress = [config.child("publish"), config.get("operatorPublishingStrategy.ingress")];
	if (PUBLIC_CLOUDS.some((name) => name === platformName) && !ingress.some(({ text }) => text === "Internal")) return void 0;
	return name && base && DOMAIN_NAME.test(`${name}.${base}`) ? `${name}.${base}`.replace(/\.$/, "") : void 0;
}
function provisioningOf({ platform }) {
	const field = platform.child("provisioningNetworkCIDR");
	return field.isWritten && platform.child("provisioningNetwork").text !== "Disabled" && field.text ? [{
		service: "the provisioning network",
		host: field.text,
		field
	}] : [];
}
function proxiedCallsOf(cluster, proxy, target) {
	const listed = listedEntries(proxy);
	const networks = Object.values(networksOf(cluster));
	const added = networks.flatMap(({ known }) => known.map(({ field }) => field.text));
	const isListed = bypassTest(listed);
	const isExempt = bypassTest([
		...listed,
		...added,
		"127.0.0.1",
		"localhost",
		".svc",
		".cluster.local"
	]);
	const mayBeAdded = (host) => !networks.every(({ isComplete }) => isComplete) && (parseAddress(host) ?? parseCidr(host)) !== void 0;
	const endpoints = [...[...endpointsOf(cluster), ...provisioningOf(cluster)].filter(({ host }) => !isExempt(host) && !mayBeAdded(host)), ...endpointsIn("the rendezvous host", [rendezvousOf(cluster, target)]).filter(({ host }) => !isListed(host) && target.isRelease("4.12-4.17"))];
	const candidate = privateDomainOf(cluster);
	const domain = candidate && !isListed(`oauth-openshift.apps.${candidate}`) ? candidate : void 0;
	return {
		domain,
		endpoints,
		entries: [...new Set([...domain ? [`.${domain}`] : [], ...endpoints.map(({ host }) => host)])]
	};
}
// src/rules/plan/proxy/common/exemptions.ts
const MOST_HOSTS_LISTED = 4;
function listHosts(hosts) {
	const rest = hosts.length - MOST_HOSTS_LISTED;
	return rest > 1 ? `${hosts.slice(0, MOST_HOSTS_LISTED).map(quote).join(", ")} and ${rest} more` : quoteAll(hosts, "and");
}
function nameOf$1({ name, vars }) {
	return vars.child("openshift_hostname").partialText ?? name;
}
function anchorOf({ url, noProxy }) {
	return noProxy.isWritten ? noProxy : url;
}
function legacyBypassTest(proxy) {
	return bypassTest(listedEntries(proxy).map((entry) => entry.replace(/^\./, "")));
}
function exempt(proxy, entries) {
	return fix(`Add ${listHosts(entries)} to ${proxy.noProxy.label}`, extension(proxy, entries));
}
function extension({ url, noProxy }, entries) {
	if (noProxy.value?.kind === "list") return append(noProxy, ...entries);
	const list = [noProxy.text?.trimEnd().replace(/,$/, "") ?? [], entries].flat().join(",");
	return set(noProxy.value ? noProxy : new Field(url.value?.parent).child(noProxy.name), list);
}
// src/rules/plan/proxy/apps-not-exempt.ts
var apps_not_exempt_default = {
	id: "proxy/apps-not-exempt",
	severity: "warning",
	yieldsTo: ["proxy/no-proxy-entry"],
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		const proxy = installProxy(cluster);
		if (!proxy) return;
		const { domain, entries } = proxiedCallsOf(cluster, proxy, target);
		if (!domain) return;
		report(anchorOf(proxy), `Operators will call the routes under ${quote(`apps.${domain}`)} through the proxy, and stay degraded unless it can reach the cluster.`, {
			help: "List the cluster's domain in `noProxy`.",
			fix: exempt(proxy, entries)
		});
	} })
};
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
// src/rules/plan/proxy/endpoint-not-exempt.ts
const METADATA_ADDRESS = "169.254.169.254";
function reportProxied(proxy, endpoints, entries, { report }) {
	for (const [service, alike] of groupBy(endpoints, ({ service }) => service)) {
		const hosts = listHosts([...new Set(alike.map(({ host }) => host))]);
		report(anchorOf(proxy), `The cluster will call ${service} at ${hosts} through the proxy, which fails unless the proxy can reach it.`, {
			consequence: `No entry of ${proxy.noProxy.label} covers it.`,
			fix: exempt(proxy, entries),
			related: { UNLABELLED: alike[0].field },
			subject: service
		});
	}
}
function metadataOf(kind) {
	return [
		"aws",
		"azure",
		"openstack"
	].includes(kind.text ?? "") ? [{
		service: "the cloud's metadata service",
		host: METADATA_ADDRESS,
		field: kind
	}] : [];
}
function proxiedIn(vars, proxy, target) {
	const isListed = legacyBypassTest(proxy);
	const missing = (endpoints, releases) => endpoints.filter(({ host }) => !isListed(host) && target.isRelease(releases));
	return [...missing([...endpointsIn("the image registry", [vars.child("oreg_url")]).filter(({ host }) => host.includes(".")), ...endpointsIn("vCenter", [vars.child("openshift_cloudprovider_vsphere_host")])], "3.1+"), ...missing(metadataOf(vars.child("openshift_cloudprovider_kind")), "3.1-3.9")];
}
var endpoint_not_exempt_default = {
	id: "proxy/endpoint-not-exempt",
	severity: "warning",
	yieldsTo: ["proxy/no-proxy-entry"],
	check: byFamily({
		install(cluster, context) {
			const proxy = installProxy(cluster);
			if (!proxy) return;
			const { endpoints, entries } = proxiedCallsOf(cluster, proxy, context.target);
			reportProxied(proxy, endpoints, entries, context);
		},
		ansible({ vars }, context) {
			const proxy = inventoryProxy(vars);
			if (!proxy) return;
			const endpoints = proxiedIn(vars, proxy, context.target);
			reportProxied(proxy, endpoints, [...new Set(endpoints.map(({ host }) => host))], context);
		}
	})
};
// src/rules/plan/proxy/everything-exempt.ts
var everything_exempt_default = {
	id: "proxy/everything-exempt",
	severity: "warning",
	yieldsTo: ["network/cidr"],
	releases: "4.1+",
	check: byFamily({ install(cluster, { report }) {
		const old = cluster.config.get("networking.machineCIDR");
		if (parseCidr(old.text)?.prefix !== 0 || !installProxy(cluster)) return;
		report(old, `${old.label} is ${old.shown}, which the network operator exempts from the proxy, so no call to an address will use it.`, { fix: removalOf(old) });
	} })
};
// src/rules/plan/proxy/http-only.ts
var http_only_default = {
	id: "proxy/http-only",
	severity: "warning",
	yieldsTo: ["proxy/url"],
	releases: "4.1+",
	check: byFamily({ install({ config }, { report }) {
		const [http, https] = [config.get("proxy.httpProxy"), config.get("proxy.httpsProxy")];
		if (!http.text || !https.isUnset) return;
		report(https, "`httpsProxy` is not set, so image pulls and other HTTPS calls will not use the proxy.", { fix: fix("Use the same proxy for HTTPS", set(https, http.text)) });
	} })
};
// src/rules/plan/proxy/inside-cluster-network.ts
var inside_cluster_network_default = {
	id: "proxy/inside-cluster-network",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		for (const field of proxyUrlsOf(cluster)) {
			const host = hostIn(field.partialText);
			const address = parseAddress(host);
			const network = address && internalNetworksOf(addressPlanOf(cluster)).around(address);
			if (!host || !network) continue;
			report(field, `The proxy's address ${quote(host)} lies in ${describeNetwork(network)}, where nodes cannot reach it.`, {
				help: "Move one of them.",
				related: { UNLABELLED: network.field },
				severity: target.isRelease("4.8+") ? "error" : "warning"
			});
		}
	} })
};
// src/rules/plan/proxy/no-proxy-entry.ts
const ALLOWED = "List names, `.domain` suffixes, addresses and CIDRs, with only commas between them.";
function isAccepted(entry, target) {
	if (isDomainEntry(entry) || parseCidr(entry)) return true;
	return parseAddress(entry) !== void 0 && target.isRelease("4.13+");
}
function tidying(list) {
	const tidy = intendedEntries(list.text ?? "").join(",");
	return tidy && tidy !== list.text ? fix("Rewrite the list", set(list, tidy)) : void 0;
}
var no_proxy_entry_default = {
	id: "proxy/no-proxy-entry",
	severity: "error",
	check: byFamily({
		install({ config }, { report, target }) {
			const list = config.get("proxy.noProxy");
			if (list.text === "*" && target.isRelease("4.6+")) return;
			const refused = list.split(",").filter((entry) => entry.isPresent && (list.isPresent || entry.text?.trim())).find((entry) => !isAccepted(entry.text?.trim() ?? "", target));
			if (refused) report(refused, `The installer refuses ${refused.isSet ? `the entry ${refused.shown}` : "an empty entry"} in \`noProxy\`. ${ALLOWED}`, { fix: tidying(list) });
			else if (list.text?.includes(" ")) report(list, `\`noProxy\` holds a space, which stops the install. ${ALLOWED}`, { fix: tidying(list) });
			else if (list.text?.includes("\n")) report(list, `\`noProxy\` holds a line break, which the installer copies into the nodes' settings. ${ALLOWED}`, {
				fix: tidying(list),
				severity: "warning"
			});
		},
		ansible({ definitions, sysconfigs }, { report }) {
			const lists = [...definitions, ...sysconfigs.flatMap((sysconfig) => sysconfig.children)].filter(({ name }) => /^(?:openshift_(?:\w+_)?)?no_proxy$/i.test(name));
			for (const list of lists.flatMap((each) => [each, ...each.children])) {
				const entry = list.split(",").find(({ text }) => text !== "*" && /[*;]/.test(text ?? ""));
				const details = {
					fix: tidying(list),
					severity: "warning"
				};
				if (entry) report(entry, `${entry.shown} in ${list.label} matches no host, so those calls still go to the proxy. ${ALLOWED}`, details);
				else if (list.name === "openshift_no_proxy" && list.text?.includes(", ")) report(list, `${list.label} holds a space, at which a shell that reads it cuts the list short. ${ALLOWED}`, details);
			}
		}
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
	check: byFamily({ install(cluster, { report }) {
		const proxy = installProxy(cluster);
		if (!proxy || !UNCHECKED_PLATFORMS.has(cluster.platformName)) return;
		const { machine, pod, service } = networksOf(cluster);
		if (!machine.isComplete || machine.known.some(({ field }) => field.isWritten)) return;
		if (vipsOf(cluster).some(({ known }) => known.some((vip) => !isOutside(machine, vip))) || listsAddresses(proxy, [...pod.known, ...service.known])) return;
		report(anchorOf(proxy), `Without \`machineNetwork\`, only nodes in ${machine.known[0].field.shown} bypass the proxy, and others call each other through it.`, { help: "Set `networking.machineNetwork` to the nodes' range." });
	} })
};
// src/rules/plan/proxy/percent-in-credentials.ts
var percent_in_credentials_default = {
	id: "proxy/percent-in-credentials",
	severity: "warning",
	releases: "4.2-4.15",
	check: byFamily({ install(cluster, { report, target }) {
		for (const field of proxyUrlsOf(cluster)) {
			if (!parseUrl(field.partialText)?.userinfo.includes("%")) continue;
			if (target.isRelease("4.14+") && !target.isMethod("agent")) return;
			report(field, `The credentials in ${field.label} hold a percent sign, which makes systemd drop the proxy on the first machine, so its image pulls time out.`, { help: "Use credentials that need no percent-encoding." });
		}
	} })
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
const certificateOf = memoized(readCertificate);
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
// src/rules/plan/proxy/tls-by-address.ts
var tls_by_address_default = {
	id: "proxy/tls-by-address",
	severity: "warning",
	releases: "4.1+",
	check: byFamily({ install({ config }, { report }) {
		const field = config.get("proxy.httpsProxy");
		const url = parseUrl(field.partialText);
		const bundle = config.child("additionalTrustBundle");
		if (url?.scheme !== "https" || !parseAddress(url.host) || bundle.isUnknown) return;
		if (parseBundle(bundle.text ?? "").certificates.some((certificate) => certificate.checkIP(url.host))) return;
		report(field, `The TLS handshake with the proxy fails unless its certificate lists the address ${quote(url.host)}.`, { help: "Name the proxy as its certificate does, or use `http://` if it does not speak TLS." });
	} })
};
// src/rules/plan/proxy/url.ts
const SCHEMES = {
	httpProxy: ["http"],
	httpsProxy: ["http", "https"]
};
const UNESCAPED = /[^\w.:~!$&'()*+,;=%-]|%(?![\da-f]{2})/giu;
function percentEncoded(character) {
	return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
function escapeCredentials(field, text) {
	const escaped = text.replace(/(?<=^\w+:\/\/).*(?=@)/, (userinfo) => userinfo.replace(UNESCAPED, percentEncoded));
	return escaped === text ? void 0 : fix("Percent-encode the credentials", set(field, escaped));
}
function checkUrl(field, schemes, { report, target }) {
	const text = field.partialText;
	if (text === void 0) return;
	const scheme = parseUrl(text.replaceAll("#", " "))?.scheme;
	if (scheme && schemes.includes(scheme)) return;
	const wanted = `${field.label} must start with ${quoteAll(schemes.map((each) => `${each}://`))}`;
	if (scheme && !hasHole(scheme) && text.includes("://")) {
		const severity = target.isRelease("4.7+") ? "error" : "warning";
		report(field, `${wanted}.`, {
			consequence: "The cluster cannot use another kind of proxy here.",
			severity
		});
	} else if (field.isUnknown) return;
	else if (text.includes("://")) report(field, `${field.label} is not a valid URL, so the installer stops. Check its host and port, and percent-encode characters such as hash signs, slashes and spaces in credentials.`, { fix: escapeCredentials(field, text) });
	else report(field, `${wanted}. The install fails on a bare host and port.`, { fix: fix("Put `http://` in front", set(field, `http://${text}`)) });
}
var url_default = {
	id: "proxy/url",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install({ config }, context) {
		const proxy = config.child("proxy");
		if (!proxy.isPresent) return;
		if (Object.keys(SCHEMES).every((key) => proxy.child(key).isUnset)) context.report(proxy, "`proxy` has neither `httpProxy` nor `httpsProxy`, so the installer stops.", { help: "Set one, or remove the block." });
		for (const [key, schemes] of Object.entries(SCHEMES)) checkUrl(proxy.child(key), schemes, context);
	} })
};
// src/rules/plan/trust/bundle.ts
const LAYOUT = "Write the certificates after `|`, all at one indentation, each `BEGIN` and `END` line on its own.";
function refusalOf({ certificates, unreadable, rest }) {
	if (unreadable) return "a PEM block that is not a certificate";
	if (!certificates.length) return "no well-formed certificate";
	return rest ? "something after its last well-formed certificate" : void 0;
}
var bundle_default = {
	id: "trust/bundle",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install({ config }, { report }) {
		const field = config.child("additionalTrustBundle");
		if (!field.text) return;
		const bundle = parseBundle(field.text);
		const refusal = refusalOf(bundle);
		if (!refusal && !bundle.skipped) return;
		const tidy = tidyBundle(field.text);
		const fault = refusal ? `${refusal}, so the installer stops` : "a damaged certificate, which the installer leaves out";
		report(field, `${field.label} holds ${fault}. ${LAYOUT}`, {
			severity: refusal ? "error" : "warning",
			fix: tidy ? fix("Lay the certificates out afresh", set(field, tidy)) : void 0,
			onKey: true
		});
	} })
};
// src/rules/plan/trust/expired.ts
var expired_default = {
	id: "trust/expired",
	severity: "warning",
	releases: "4.1+",
	check: byFamily({ install({ config }, { report, today }) {
		const field = config.child("additionalTrustBundle");
		if (!field.text) return;
		for (const { subject, validTo, fingerprint } of parseBundle(field.text).certificates) {
			const end = new Date(validTo);
			if (!(end < today)) continue;
			report(field, `The certificate of ${quote((subject ?? "").replaceAll("\n", ", "))} expired on ${end.toISOString().slice(0, 10)}, so nodes will trust nothing that it signed.`, {
				help: "Replace it or take it out.",
				subject: fingerprint,
				onKey: true
			});
		}
	} })
};
// src/rules/plan/trust/policy.ts
var policy_default = {
	id: "trust/policy",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install: table(wholeConfig, [{
		at: "additionalTrustBundlePolicy",
		oneOf: ["Proxyonly", "Always"]
	}]) })
};
// src/rules/plan/vip/sample.ts
const VSPHERE = `
platform:
  vsphere:
    vCenter: vcenter.example.com
    username: installer
    password: <password>
    datacenter: dc1
    cluster: rack1
    defaultDatastore: ds1
    network: segment-40`;
const IPV4 = `
networking:
  machineNetwork: [{ cidr: 192.168.40.0/24 }]`;
function vsphereWith(...lines) {
	return [IPV4 + VSPHERE, ...lines].join("\n    ");
}
// src/rules/plan/vip/address.ts
var address_default = {
	id: "vip/address",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install: table((cluster) => vipsOf(cluster).flatMap(({ items }) => items.filter((item) => item.isWritten)), [{
		at: "",
		required: true,
		format: IP_ADDRESS
	}]) })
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
	check: byFamily({ install(cluster, { report, target }) {
		const [api, ingress] = vipsOf(cluster);
		const apiFields = new Map(api?.known.map((vip) => [formatAddress(vip), vip.field]));
		for (const vip of ingress?.known ?? []) {
			const twin = apiFields.get(formatAddress(vip));
			if (!twin || mayBeUserManaged(cluster) && target.isRelease("4.15+")) continue;
			const [field, related] = vip.field.isWritten ? [vip.field, twin] : [twin, vip.field];
			const other = related.isWritten ? "" : `, as ${related.label} has it by default`;
			report(field, `The API and the ingress share the address ${field.shown}${other}.`, {
				consequence: "Each needs its own, or the install fails.",
				related: { UNLABELLED: related },
				severity: target.isRelease(REFUSED_IN[cluster.platformName] ?? "4.12+") ? "error" : "warning"
			});
		}
	} })
};
// src/rules/plan/vip/families.ts
const SORTING_PLATFORMS = new Set(["nutanix", "ovirt"]);
function checkPrimary({ items, known: [first, second] }, cluster, { report, target }) {
	const { machine, service, pod } = networksOf(cluster);
	if (!first || first.field !== items[0] || familiesOf(service).length < 2) return;
	const other = [
		machine,
		service,
		pod
	].find((networks) => networks.isComplete && networks.known[0].family !== first.family);
	if (!other || items.length > 1 && SORTING_PLATFORMS.has(cluster.platformName)) return;
	const loneReleases = cluster.platformName === "baremetal" ? "4.9+" : "4.12+";
	if (!target.isRelease(items.length === 1 && other === machine ? loneReleases : "4.20+")) return;
	const primary = other.known[0];
	report(first.field, `The first VIP, ${first.field.shown}, is IPv${first.family}, but ${describeNetwork(primary)} makes IPv${primary.family} the primary family.`, {
		consequence: "The installer needs them to agree.",
		related: { UNLABELLED: primary.field },
		fix: second && fix("Swap the two VIPs", swap(first.field, second.field))
	});
}
var families_default = {
	id: "vip/families",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install(cluster, context) {
		const { report, target } = context;
		for (const vips of vipsOf(cluster)) {
			const { holder, items, known } = vips;
			const ipv6 = known.find(({ family }) => family === 6);
			if (items.length > 2 || known.length === 2 && known[0].family === known[1].family) report(items.at(-1), `${holder.label} may hold one IPv4 and one IPv6 address, and the installer refuses any more.`);
			else if (ipv6 && pluginOf(cluster).text === "OpenShiftSDN" && target.isRelease("4.12-4.14")) report(ipv6.field, `OpenShiftSDN cannot serve the IPv6 VIP ${ipv6.field.shown}, so the installer stops.`, {
				help: "Use OVNKubernetes.",
				related: { UNLABELLED: pluginOf(cluster) }
			});
			else checkPrimary(vips, cluster, context);
		}
	} })
};
// src/rules/plan/vip/machine-network.ts
function isChecked({ platformName }, target) {
	if (platformName === "vsphere" || platformName === "nutanix") return target.isMethod("agent") && target.isRelease("4.19+");
	return platformName !== "ovirt" || target.isRelease("4.12+");
}
var machine_network_default = {
	id: "vip/machine-network",
	severity: "error",
	releases: "4.1+",
	check: byFamily({ install(cluster, { report, target }) {
		const { machine } = networksOf(cluster);
		const networks = machine.known.length > 1 && cluster.platformName === "openstack" && target.isRelease("4.1-4.11") ? {
			...machine,
			known: machine.known.slice(0, 1)
		} : machine;
		for (const vip of vipsOf(cluster).flatMap(({ known }) => known)) {
			if (!isOutside(networks, vip)) continue;
			const isRefused = isChecked(cluster, target);
			if (mayBeUserManaged(cluster) && (!isRefused || target.isRelease("4.15+"))) return;
			const network = networks.known.find(({ family }) => family === vip.family) ?? networks.known[0];
			const outcome = isRefused ? "the installer stops" : "either no node can hold it or `machineNetwork` is wrong";
			report(vip.field, `The VIP ${vip.field.shown} lies outside ${describeNetwork(network)}, so ${outcome}.`, {
				consequence: "Both must name the subnet that the nodes are on.",
				related: { UNLABELLED: network.field },
				severity: isRefused ? "error" : "warning"
			});
		}
	} })
};
// src/rules/plan/vip/required.ts
const DNS_VIP_RELEASES = {
	baremetal: "4.2-4.4",
	vsphere: "4.4",
	ovirt: "4.4-4.5"
};
function mayHaveNone({ platformName }, target) {
	if (platformName !== "vsphere" && platformName !== "nutanix") return false;
	if (target.isMethod("agent")) return !target.isRelease("4.19+");
	return !(platformName === "vsphere" && target.isMethod("ipi") && target.isRelease("4.5-4.11"));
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
	source_policy_default,
	trust_bundle_default,
	cidr_default,
	container_bridge_default,
	equal_host_prefixes_default,
	families_default$1,
	family_order_default,
	host_address_default,
	host_prefix_default,
	ipv6_support_default,
	join_subnet_default,
	loopback_default,
	mtu_default,
	node_capacity_default,
	overlap_default,
	ovn_ranges_default,
	plugin_default,
	plugin_name_default,
	provisioning_overlap_default,
	service_network_default,
	apps_not_exempt_default,
	endpoint_not_exempt_default,
	everything_exempt_default,
	http_only_default,
	inside_cluster_network_default,
	no_proxy_entry_default,
	nodes_not_exempt_default,
	percent_in_credentials_default,
	tls_by_address_default,
	url_default,
	bundle_default,
	expired_default,
	policy_default,
	address_default,
	distinct_default,
	families_default,
	machine_network_default,
	{
		id: "vip/required",
		severity: "error",
		releases: "4.1+",
		check: byFamily({ install(cluster, { report, target }) {
			const [api, ingress, dns] = vipsOf(cluster);
			if (!api || !ingress || !dns) return;
			const holders = [
				api.holder,
				ingress.holder,
				dns.holder
			];
			if (!holders.some((holder) => holder.isSet) && mayHaveNone(cluster, target)) return;
			const dnsReleases = DNS_VIP_RELEASES[cluster.platformName];
			const missing = holders.filter((holder) => holder.isUnset && (holder !== dns.holder || dnsReleases && target.isRelease(dnsReleases)));
			if (!missing[0]) return;
			const isLookedUp = cluster.platformName === "baremetal" && !missing.includes(dns.holder);
			const names = missing.map(({ name }) => target.isRelease("4.1-4.11") ? name.replace(/s$/, "") : name);
			const outcome = isLookedUp ? "stops unless DNS has the answer" : "stops";
			report(missing[0], `Without ${quoteAll(names, "and")} the installer ${outcome}.`, {
				consequence: "Each VIP is a free address in the machine network.",
				severity: isLookedUp ? "warning" : "error"
			});
		} })
	},
	{
		id: "vip/taken",
		severity: "warning",
		releases: "4.1+",
		check: byFamily({ install(cluster, { report }) {
			if (mayBeUserManaged(cluster)) return;
			const fixed = [cluster.agent.child("rendezvousIP"), cluster.platform.child("bootstrapExternalStaticIP")];
			for (const vip of vipsOf(cluster).flatMap(({ known }) => known)) {
				const owner = fixed.find(({ text }) => parseAddress(text)?.first === vip.first);
				const network = networksOf(cluster).machine.ranges.around(vip);
				const isBroadcast = network?.family === 4 && network.last === vip.first && network.prefix < 31;
				const use = owner ? `also ${owner.label}` : isBroadcast && `the broadcast address of ${describeNetwork(network)}`;
				if (!use) continue;
				report(vip.field, `The VIP ${vip.field.shown} is ${use}, so no node can hold it.`, {
					help: "Give it a free address.",
					related: { UNLABELLED: owner ?? network?.field }
				});
			}
		} })
	}
];
// src/engine/judge/candidates.ts
const NEWEST = INSTALLER_RELEASES.at(-1);
function hasAgent(release) {
	return isInRange(release, AGENT_RELEASES);
}
function agentTakes(platform, release) {
	const releases = platform === void 0 ? AGENT_RELEASES : AGENT_PLATFORMS.get(platform);
	return releases !== void 0 && isInRange(release, releases);
}
function releasesFor(subject, stated) {
	const is3x = !subject.agent && subject.evidence().releases[0].major === 3;
	const setting = stated.releases.find(({ value }) => value.major === 3 === is3x);
	if (!setting) return subject.evidence();
	const { value, by } = setting;
	const [named, another] = is3x && value.patch === void 0 ? subject.evidence().releases : [];
	return {
		releases: [named?.minor === value.minor && !another ? named : value],
		why: `Release ${formatRelease(value)} is set by ${by}.`
	};
}
function methodFor({ agent }, stated) {
	if (!agent) return { methods: [] };
	if (stated.method && !agent.isAlone) return {
		methods: [stated.method.value],
		why: `Method ${stated.method.value} is set by ${stated.method.by}.`
	};
	if (agent.isPresent) return {
		methods: ["agent"],
		why: "The method is agent, as there is an AgentConfig."
	};
	return {
		methods: METHODS,
		why: "No method is stated, so it is judged as ipi, and a fault that upi or agent would let pass only warns."
	};
}
function candidatesIn(release, methods) {
	if (!methods.length) return [{ release }];
	return methods.filter((method, index) => index === 0 || method !== "agent" || hasAgent(release)).map((method) => ({
		release,
		method
	}));
}
const interned = new Map();
function assume(subject, stated) {
	const named = releasesFor(subject, stated);
	const { methods, why } = methodFor(subject, stated);
	const isNewer = (release) => compareReleases(release, NEWEST) > 0;
	const isNewerThanKnown = named.releases.some(isNewer);
	const known = [...new Set(named.releases.map((release) => isNewer(release) ? NEWEST : release))];
	const withAgent = methods[0] === "agent" ? known.filter(hasAgent) : [];
	const releases = withAgent.length ? withAgent : known;
	const release = formatRange(releases);
	const key = `${release} ${methods.join()}`;
	if (!interned.has(key)) interned.set(key, new Candidates(releases.flatMap((each) => candidatesIn(each, methods))));
	const newer = isNewerThanKnown ? `It is judged as ${formatRelease(NEWEST)}, the newest that shiftlint knows.` : void 0;
	const reasons = [
		named.why,
		newer,
		why
	].filter((reason) => reason !== void 0);
	return {
		candidates: interned.get(key),
		method: methods[0],
		isNewerThanKnown,
		release,
		reasons
	};
}
// src/engine/judge/diagnostic.ts
function rank(severity) {
	return SEVERITIES.indexOf(severity);
}
function keyOf$1({ rule, place, topic }) {
	return `${rule.id}\n${place.file.path}\n${place.start}\n${topic}`;
}
function distinct(diagnostics) {
	const gravest = new Map();
	for (const diagnostic of diagnostics) {
		const other = gravest.get(keyOf$1(diagnostic));
		if (!other || rank(diagnostic.severity) > rank(other.severity)) gravest.set(keyOf$1(diagnostic), diagnostic);
	}
	return [...gravest.values()];
}
// src/engine/judge/severity.ts
function gravestOf(sightings, method) {
	let gravest;
	for (const { diagnostic, candidates } of sightings) for (const { release, method: own } of candidates.list) {
		if (own !== method) continue;
		if ((gravest ? rank(diagnostic.severity) - rank(gravest.diagnostic.severity) || compareReleases(release, gravest.release) : 1) > 0) gravest = {
			diagnostic,
			release
		};
	}
	return gravest?.diagnostic;
}
function isSeenBy(candidate, sightings) {
	return sightings.some(({ candidates }) => candidates.list.includes(candidate));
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
function verdictOn(sightings, candidates, method) {
	const diagnostic = gravestOf(sightings, method);
	if (!diagnostic) return void 0;
	const peak = diagnostic.severity;
	const atPeak = sightings.filter((each) => rank(each.diagnostic.severity) >= rank(peak));
	const holds = (candidate) => isSeenBy(candidate, atPeak);
	const hedge = hedgeOf(holds, candidates, method, peak);
	const severity = hedge && peak === "error" ? "warning" : peak;
	const isEverywhere = candidates.every((candidate) => candidate.method !== method || isSeenBy(candidate, sightings));
	return {
		peak,
		...diagnostic,
		severity,
		hedge,
		fix: isEverywhere ? diagnostic.fix : void 0
	};
}
// src/engine/judge/run-rules.ts
function relatedOf({ related = {} }) {
	return Object.entries(related).flatMap(([label, field]) => field?.place ? {
		label,
		place: field.place
	} : []);
}
function diagnosticOf(rule, field, problem, details, fallback) {
	const { value } = field;
	const place = (details.onKey && value?.key && field.isWritten ? headingOf(value) : field.place) ?? fallback;
	return {
		rule,
		severity: details.severity ?? rule.severity,
		place,
		keyStart: (value?.key ?? (value?.parent ? void 0 : field.parent?.value?.key) ?? place).start,
		topic: `${field.path} ${details.subject ?? ""}`,
		value: details.onKey ? "" : field.shown,
		problem,
		consequence: details.consequence,
		help: details.help,
		related: relatedOf(details),
		fix: details.fix
	};
}
function scopeOf({ releases, methods }, candidates, { agent }) {
	const [inReleases] = releases ? candidates.byRelease(releases) : [candidates];
	return methods && agent ? inReleases.byMethod(methods)[0] : inReleases;
}
async function judgeSubject(subject, assumptions, { today, isOwnVariable }, fallback) {
	const { candidates, method } = assumptions;
	const variants = explore(candidates, (target) => subject.load(target, assumptions));
	const sightings = [];
	const reports = [];
	const report = (...args) => reports.push(args);
	function run(rule, checked, target) {
		try {
			rule.check(checked, {
				target,
				severity: rule.severity,
				today,
				isOwnVariable,
				report
			});
		} catch (cause) {
			throw new Error(`Rule ${rule.id} failed on ${fallback.file.path}`, { cause });
		}
		if (!reports.length) return;
		for (const [field, problem, details = {}] of reports.splice(0)) sightings.push({
			diagnostic: diagnosticOf(rule, field, problem, details, fallback),
			candidates: target.candidates
		});
	}
	function runAll(rules, checked, among) {
		for (const rule of rules) {
			if (method && rule.methods && !rule.methods.includes(method)) continue;
			explore(scopeOf(rule, among, subject), (target) => run(rule, checked, target));
		}
	}
	for (const { result: loaded, candidates: ofVariant } of variants) {
		runAll(await loaded.rules, loaded.cluster, ofVariant);
		for (const { result: plans, candidates: ofPlans } of explore(ofVariant, loaded.plans)) for (const plan of plans) runAll(plan_default, plan, ofPlans);
	}
	const overview = variants[0].result.overview();
	if (!sightings.length) return {
		diagnostics: [],
		overview
	};
	const possible = candidates.list.filter((each) => each.method !== "agent" || method === "agent" || agentTakes(overview.platform, each.release));
	return {
		diagnostics: [...groupBy(sightings, ({ diagnostic }) => keyOf$1(diagnostic)).values()].flatMap((alike) => verdictOn(alike, possible, method) ?? []),
		overview
	};
}
function diagnosticAt(rule, place, problem, details = {}) {
	const severity = details.severity ?? rule.severity;
	return {
		rule,
		severity,
		peak: severity,
		place,
		keyStart: place.start,
		topic: details.subject ?? "",
		value: "",
		problem,
		consequence: details.consequence,
		help: details.help,
		related: relatedOf(details),
		fix: details.fix
	};
}
async function judgeFiles(files) {
	const diagnostics = [];
	for (const parsed of files) for (const rule of file_default) rule.check(parsed, (place, problem, details) => diagnostics.push(diagnosticAt(rule, place, problem, details)));
	return diagnostics;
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
// src/engine/config/read.ts
function readConfig(file) {
	const { roots, errors } = readYaml(file, {
		dialect: "ansible",
		template: literalTemplate(file.text),
		isLiteral: true
	});
	const top = new Field(roots[0]?.kind === "unknown" ? void 0 : roots[0]);
	const read = new FieldReader();
	function sectionIn(map, ownKeys) {
		read.members(map, [
			"release",
			"method",
			"rules",
			...ownKeys
		], "setting");
		const rules = new Map();
		for (const member of read.members(map.child("rules"), SELECTORS, "rule")) {
			const level = read.choice(member, RULE_LEVELS);
			if (level) rules.set(member.name, level);
		}
		return {
			releases: read.releases(map.child("release")),
			method: read.choice(map.child("method"), METHODS),
			rules
		};
	}
	function overrideIn(map) {
		const paths = read.texts(map.child("paths"));
		if (!paths.length) read.report(map, "An override needs `paths`.");
		return {
			...sectionIn(map, ["paths"]),
			paths
		};
	}
	return {
		sections: [sectionIn(top, [
			"ignore",
			"variables",
			"overrides"
		]), ...read.items(top.child("overrides")).map(overrideIn)],
		ignore: read.texts(top.child("ignore")),
		variables: read.texts(top.child("variables")),
		diagnostics: [...errors.map(({ place, message }) => diagnosticAt(config_default, place, message)), ...read.diagnostics]
	};
}
// src/engine/config/settings.ts
async function matcherOf(globs) {
	if (!globs.length) return () => false;
	const { default: picomatch } = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./picomatch.js").default, 1));
	return picomatch([...globs], { dot: true });
}
function pathMatcherOf(globs) {
	return matcherOf(globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "") || "**").flatMap((glob) => [glob, `${glob}/**`]));
}
async function loadSettings(snapshot, options, mayLackConfig = false) {
	const path = options.configPath ?? ".shiftlint.yml";
	const content = (await snapshot.read([path])).get(path);
	if (!content && options.configPath && !mayLackConfig) throw new UsageError(`The config file ${quote(path)} does not exist.`);
	if (content?.isCut) throw new UsageError(`The config file ${quote(path)} is over the size limit.`);
	const configFile = content && new SourceFile(path, content.text);
	const config = configFile ? readConfig(configFile) : NO_CONFIG;
	const matchers = await Promise.all(config.sections.map(({ paths }) => paths ? pathMatcherOf(paths) : Promise.resolve(() => true)));
	const sectionsFor = (file) => config.sections.filter((_, index) => matchers[index](file)).reverse();
	const byOptions = "the command line or workflow";
	return {
		configFile,
		config,
		surroundings: {
			today: options.today,
			isOwnVariable: await matcherOf(config.variables)
		},
		isIgnored: await pathMatcherOf(config.ignore),
		targetOf(file) {
			const sections = sectionsFor(file);
			const releases = sections.flatMap((section) => section.releases.map((value) => ({
				value,
				by: quote(path)
			})));
			const method = sections.find((section) => section.method)?.method;
			return {
				releases: options.release ? [{
					value: options.release,
					by: byOptions
				}, ...releases] : releases,
				method: options.method ? {
					value: options.method,
					by: byOptions
				} : method && {
					value: method,
					by: quote(path)
				}
			};
		},
		levelOf({ id }, file) {
			const area = areaSelectorOf(id);
			return sectionsFor(file).map(({ rules }) => rules.get(id) ?? rules.get(area)).find(Boolean);
		}
	};
}
// src/engine/discover/bundle.ts
function withFiles(bundle, replace) {
	const replaced = (member) => ({
		...member,
		file: replace(member.file)
	});
	return {
		...bundle,
		main: replaced(bundle.main),
		members: bundle.members.map(replaced)
	};
}
function ofKind(files, ...kinds) {
	return files.filter(({ kind }) => kinds.includes(kind));
}
// src/engine/discover/paths.ts
const FOREIGN_SUFFIXES = new Set(`md markdown adoc asciidoc rst html htm xml css scss svg pdf doc docx odt ppt pptx xls xlsx csv tsv log patch diff rej lock sum mod
  sh bash zsh ps1 bat py pyc ipynb rb pl go rs c h cc cpp hpp cs java kt scala groovy gradle js mjs cjs jsx ts tsx vue php lua sql proto
  tf tfvars tfstate hcl toml properties spec service ign bu map snap retry swp pem crt cer key pub csr der p12 jks
  png jpg jpeg gif ico webp bmp mp3 mp4 mov woff woff2 ttf eot otf zip gz tgz bz2 xz zst tar jar war rpm deb iso img qcow2 ova bin exe dll so o a class wasm db`.split(/\s+/));
const VARS_FOLDER = /(?:^|\/)(?:group|host)_vars\//;
const ROLE_INTERNALS = /(?:^|\/)roles\/.*\/(?:defaults|vars|tasks|meta|handlers)\//;
const SYSCONFIG_NAME = /^(?:(?:atomic-openshift|origin)-(?:node|master)|master\.env)/;
function nameOf(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function varsHomeOf(path) {
	const at = path.search(VARS_FOLDER);
	return at < 0 ? void 0 : path.slice(0, at);
}
function isInsideRole(path) {
	return ROLE_INTERNALS.test(path);
}
function isNamedAsConfig(path) {
	return /^(?:install|agent)-config.*\.ya?ml/.test(nameOf(path));
}
function isNamedAsSysconfig(path) {
	return SYSCONFIG_NAME.test(nameOf(path));
}
function mayBeSatellite(path) {
	return VARS_FOLDER.test(path) || isNamedAsSysconfig(path) || nameOf(path).includes("master-config");
}
function isWorthReading(path) {
	const name = nameOf(path).toLowerCase();
	if (VARS_FOLDER.test(path) && !/\.(?:md|swp)$/.test(name)) return true;
	const suffix = /\.(\w+?)(?:\.j2)?$/.exec(name)?.[1] ?? "";
	return suffix === "json" ? /(?:install|agent).?config|inventory|hosts/.test(name) : !FOREIGN_SUFFIXES.has(suffix);
}
// src/snapshot/links.ts
const MOST_LINKS_IN_PATH = 40;
const MOST_LINKS_IN_WALK = 1e4;
function childOf(folder, name) {
	return folder ? `${folder}/${name}` : name;
}
function parentOf(path) {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
async function resolve(tree, path) {
	const steps = path.split("/");
	let at = {
		path: "",
		kind: "folder"
	};
	let links = 0;
	for (let step = steps.shift(); step !== void 0; step = steps.shift()) {
		if (step === "" || step === ".") continue;
		if (step === "..") {
			if (!at.path) return void 0;
			at = {
				path: parentOf(at.path),
				kind: "folder"
			};
			continue;
		}
		const next = childOf(at.path, step);
		const kind = (await tree.entries(at.path)).get(step)?.kind;
		if (kind !== "link") {
			at = {
				path: next,
				kind
			};
			continue;
		}
		const target = (await tree.read(next))?.text;
		if (!target || node_path.posix.isAbsolute(target) || ++links > MOST_LINKS_IN_PATH) return void 0;
		steps.unshift(...target.split("/"));
	}
	return at;
}
async function filesIn(tree, folder) {
	const found = await resolve(tree, folder);
	return (found?.kind === "folder" ? [...await tree.entries(found.path)] : []).filter(([, { kind }]) => kind !== "folder").map(([name]) => childOf(folder, name));
}
async function filesUnder(tree, top) {
	let links = 0;
	async function visit(path, found, above) {
		if (found?.kind === "file") return [path];
		if (found?.kind !== "folder" || above.includes(found.path)) return [];
		const trail = [...above, found.path];
		const lists = Array.from(await tree.entries(found.path), async ([name, { kind }]) => {
			const child = childOf(found.path, name);
			if (kind === "link" && ++links > MOST_LINKS_IN_WALK) throw new UsageError(`A folder leads through more than ${MOST_LINKS_IN_WALK} symbolic links.`);
			return visit(childOf(path, name), kind === "link" ? await resolve(tree, child) : {
				path: child,
				kind
			}, trail);
		});
		return (await Promise.all(lists)).flat();
	}
	const found = await resolve(tree, top);
	return found?.kind === "folder" ? visit(top, found, []) : [];
}
async function readEach(paths, read) {
	const contents = await Promise.all(paths.map(read));
	return new Map(paths.flatMap((path, index) => contents[index] ? [[path, contents[index]]] : []));
}
async function readThroughLinks(tree, path) {
	const found = await resolve(tree, path);
	return found?.kind === "file" ? tree.read(found.path) : void 0;
}
function followingLinks(tree) {
	return {
		list: (folder) => filesIn(tree, folder),
		walk: (folder) => filesUnder(tree, folder),
		read: (paths) => readEach(paths, (path) => readThroughLinks(tree, path)),
		tracked: async (paths) => new Set(paths)
	};
}
// src/snapshot/snapshot.ts
function sourceOf(path, { text, ...saved }) {
	return new SourceFile(path, text, saved);
}
// src/engine/tuning.ts
const LARGE_INPUT = 1e5;
let characters = 0;
function tuneForReading(text) {
	const wasSmall = characters < LARGE_INPUT;
	characters += text.length;
	if (!wasSmall || characters < LARGE_INPUT) return;
	const flags = [
		"--no-turbo-inlining",
		"--semi-space-growth-factor=16",
		"--no-parallel-scavenge"
	];
	if (process.versions.v8.startsWith("11.")) flags.push("--interrupt-budget=600000");
	process.getBuiltinModule("node:v8").setFlagsFromString(flags.join(" "));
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
function countOf(variable, text) {
	return new Set(text.match(variable)).size;
}
function setsInstallerVariable(text) {
	return text.search(INSTALLER_VARIABLE) >= 0;
}
function recogniseVars(text, path) {
	const needed = text.includes("deployment_type") ? 1 : TELLING_COUNT;
	return /_vars\/OSEv3\b/.test(path) || countOf(INSTALLER_VARIABLE, text) >= needed ? "vars" : "foreign-vars";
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
	const count = countOf(PROVISIONING_VARIABLE, masked);
	return (nameOf(path).includes("provision") ? count > 0 : count >= TELLING_COUNT && /^openshift_(?:deployment_type|aws_(?:clusterid|base_ami|ami))/m.test(masked)) && !isInsideRole(path) ? "provisioning-vars" : void 0;
}
// src/families/install/recognise.ts
const KINDS = [
	"install-config",
	"agent-config",
	"master-config"
];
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
const OWN_NAME = /^install-config(?:\.ya?ml)?(?:\.j2)?$/;
const FRAGMENT_NAME = /patch|overlay|override|snippet|fragment|partial/i;
function isInstallConfig(keys, name) {
	if (FRAGMENT_NAME.test(name) && !(keys.has("basedomain") && keys.has("platform"))) return false;
	const countOf = (wanted) => wanted.filter((key) => keys.has(key)).length;
	const needed = OWN_NAME.test(name) ? SETTINGS_NEEDED.underItsName : SETTINGS_NEEDED.underAnother;
	return countOf(SETTING_KEYS) >= needed[countOf(HEADING_KEYS)];
}
function recogniseDocument(masked, name) {
	const keys = topKeysOf(masked);
	const [kind, apiVersion] = [keys.get("kind"), keys.get("apiversion")];
	if (kind === "MasterConfig") return "master-config";
	if (apiVersion?.includes("/") && !apiVersion.includes("openshift.io/")) return void 0;
	if (kind === "AgentConfig" || !kind && keys.has("rendezvousip") && keys.has("apiversion")) return "agent-config";
	return (!kind || kind === "InstallConfig") && isInstallConfig(keys, name) ? "install-config" : void 0;
}
function mayEmbedConfig(masked) {
	return (/install-config[\w.]*["']?\s*:/.test(masked) || masked.includes("baseDomain") && /pullSecret|controlPlane/.test(masked)) && /\b(?:data|stringData|encryptedData)["']?:/.test(masked);
}
function recogniseConfig(masked, name) {
	const kinds = masked.split(/^---.*/m).map((document) => recogniseDocument(document, name));
	return KINDS.find((kind) => kinds.includes(kind)) ?? (mayEmbedConfig(masked) ? "embedded" : void 0);
}
// src/syntax/saved-form.ts
const UNREVIEWABLE = [{
	applies: (saved) => saved.startsWith("��"),
	restore: (saved) => saved.slice(2).replaceAll("\0", ""),
	message: "The file is saved as UTF-16, so it was not checked. Save it as UTF-8."
}, {
	applies: (saved) => !saved.includes("\n") && /\r./.test(saved),
	restore: (saved) => saved.replaceAll("\r", "\n"),
	message: "The lines of the file end in CR alone, so it was not checked. Save it with LF or CRLF."
}];
function textToRecognise(saved) {
	return (UNREVIEWABLE.find(({ applies }) => applies(saved))?.restore(saved) ?? saved).replace(/^\uFEFF/, "");
}
function savedFormError(file, _syntax) {
	const place = {
		file,
		...file.lineAround(0)
	};
	if (file.saved.isCut) return {
		kind: "limit",
		place,
		message: `The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB, so it was not checked.`
	};
	const message = UNREVIEWABLE.find(({ applies }) => applies(file.text))?.message;
	return message === void 0 ? void 0 : {
		kind: "encoding",
		place,
		message
	};
}
// src/engine/discover/recognise.ts
const MAY_BE_OURS = /basedomain|pullsecret|controlplane|install-config|AgentConfig|rendezvousIP|MasterConfig|OSEv3|openshift_|^\s{0,9}\[(?:new_)?(?:masters|nodes|etcd|lb|workers|glusterfs)|-config\.yaml|imageSet|release:[45]|okd:4/im;
const RELEASE_HINT = /imageSetRef|ClusterImageSet|(?:ocp-release|okd|scos-release):[45]\./;
const YAML_OPENING = /^(?:---|%YAML|\{|["']?[\w./-]+["']? *:(?!\d+(?:\s|$)))/;
const INI_OPENING = /^\[|^\S+(?:\s+\S+=\S*)*\s*$|^\w+ *=/;
function isScript(text) {
	return text.startsWith("#!") || /^ ?(?:cat|tee) .{0,200}<</m.test(text);
}
function isSysconfig(text, path) {
	if (isNamedAsSysconfig(path)) return !/^\[/m.test(text) && /^(?:#\s*|export )?[A-Za-z_]+=/m.test(text);
	return /^CONFIG_FILE=.*(?:node|master)-config\.yaml/m.test(text) && /^OPTIONS=/m.test(text);
}
function syntaxesOf(masked, name) {
	if (/^<{7} /m.test(masked)) return {
		mayBeYaml: true,
		mayBeIni: true
	};
	const opening = /^[ \t]*([^\s#;].{0,500})/m.exec(masked)?.[1] ?? "";
	const mayBeYaml = YAML_OPENING.test(opening) || isNamedAsConfig(name);
	const isNamedAsInventory = /hosts|inventory/i.test(name) && !name.endsWith(".txt");
	const opensAsIni = INI_OPENING.test(opening);
	return {
		mayBeYaml,
		mayBeIni: opensAsIni && !mayBeYaml || (opensAsIni || isNamedAsInventory) && /^\[/m.test(masked)
	};
}
function recognise(path, saved) {
	const text = textToRecognise(saved);
	const name = nameOf(path);
	if (varsHomeOf(path) !== void 0) return isScript(text) ? void 0 : recogniseVars(text, path);
	if (isVaulted(text)) return name.includes("install-config") ? "install-config" : void 0;
	if (!(MAY_BE_OURS.test(text) || isNamedAsSysconfig(path)) || isScript(text)) return void 0;
	if (isSysconfig(text, path)) return "sysconfig";
	const { masked } = maskTemplate(text);
	const { mayBeYaml, mayBeIni } = syntaxesOf(masked, name);
	const asYaml = mayBeYaml ? recogniseConfig(masked, name) ?? recogniseYamlInventory(masked) ?? recogniseProvisioningVars(masked, path) : void 0;
	const asHint = mayBeYaml && RELEASE_HINT.test(text) ? "release-hint" : void 0;
	return asYaml ?? (mayBeIni ? recogniseIniInventory(masked) : void 0) ?? asHint;
}
// src/engine/discover/survey.ts
const INVENTORY_FOLDERS = ["inventory", "inventories"];
const READ_BATCH = 2e3;
function foldersAbove(path) {
	const folders = [];
	for (let folder = path; folder;) folders.push(folder = parentOf(folder));
	return folders;
}
function homesOf(path, kind) {
	const varsHome = varsHomeOf(path);
	const looksUpward = mayBeSatellite(path) || kind === "sysconfig" || kind === "master-config";
	if (varsHome === void 0) return looksUpward ? foldersAbove(path) : [parentOf(path)];
	return [
		varsHome,
		...foldersAbove(varsHome),
		...INVENTORY_FOLDERS.map((name) => childOf(varsHome, name))
	];
}
var Survey = class {
	found = new Map();
	#snapshot;
	#seen = new Set();
	#listed = new Set();
	constructor(snapshot) {
		this.#snapshot = snapshot;
	}
	async read(paths) {
		const fresh = paths.filter((path) => !this.#seen.has(path) && this.#seen.add(path) && isWorthReading(path));
		for (let from = 0; from < fresh.length; from += READ_BATCH) for (const [path, content] of await this.#snapshot.read(fresh.slice(from, from + READ_BATCH))) {
			const file = sourceOf(path, content);
			tuneForReading(file.text);
			const kind = recognise(path, file.text) ?? (file.saved.isCut && isNamedAsConfig(path) ? "install-config" : void 0);
			if (kind) this.found.set(path, {
				file,
				kind
			});
		}
	}
	async neighboursOf(paths) {
		const folders = paths.flatMap((path) => homesOf(path, this.found.get(path)?.kind)).filter((folder) => !this.#listed.has(folder) && this.#listed.add(folder));
		return (await Promise.all(folders.map((folder) => this.#snapshot.list(folder)))).flat();
	}
	async grow(paths) {
		await this.read([...paths, ...await this.neighboursOf(paths)]);
		const homes = new Set();
		for (const [path, { kind }] of this.found) {
			const folder = parentOf(path);
			if (kind === "vars") homes.add(varsHomeOf(path));
			else if (kind === "inventory" || kind === "inventory-part") homes.add(INVENTORY_FOLDERS.some((name) => folder === childOf(parentOf(folder), name)) ? parentOf(folder) : folder);
		}
		const tops = [...homes].filter((home) => !foldersAbove(home).some((above) => homes.has(above)));
		const satellites = (await Promise.all(tops.map((top) => this.#snapshot.walk(top)))).flat().filter(mayBeSatellite);
		await this.read([...satellites, ...await this.neighboursOf(satellites)]);
	}
};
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
function ansibleBundles(files, byFolder) {
	const varsByHome = groupBy(ofKind(files, "vars", "foreign-vars"), ({ file }) => varsHomeOf(file.path));
	const hasOurVars = (home) => varsByHome.get(home)?.some(({ kind }) => kind === "vars") ?? false;
	const inventoriesByFolder = new Map();
	for (const [folder, neighbours] of byFolder) {
		const inventories = inventoriesAmong(neighbours, hasOurVars(folder));
		if (inventories.length) inventoriesByFolder.set(folder, inventories);
	}
	const nearestInventory = (folders) => folders.find((folder) => inventoriesByFolder.has(folder));
	const bundles = [];
	const add = (members) => bundles.push({
		family: "ansible",
		main: members[0],
		members
	});
	const borrowed = new Map();
	for (const [home, vars] of varsByHome) {
		if (inventoriesByFolder.has(home)) continue;
		const besidePlaybooks = nearestInventory(INVENTORY_FOLDERS.map((name) => childOf(home, name)));
		const above = hasOurVars(home) ? nearestInventory(foldersAbove(home)) : void 0;
		const folder = besidePlaybooks ?? (above !== void 0 && isOwnInventory(home, above) ? void 0 : above);
		if (folder !== void 0 && !varsByHome.has(folder)) borrowed.set(folder, [...borrowed.get(folder) ?? [], vars]);
		else if (hasOurVars(home)) add([...ofKind(vars, "vars"), ...ofKind(vars, "foreign-vars")]);
	}
	const satellites = groupBy(ofKind(files, "sysconfig", "master-config"), ({ file }) => nearestInventory(foldersAbove(file.path)));
	for (const alone of satellites.get(void 0) ?? []) add([alone]);
	const provisioning = groupBy(ofKind(files, "provisioning-vars"), ({ file }) => parentOf(file.path));
	for (const [folder, extras] of provisioning) if (!inventoriesByFolder.has(folder)) extras.forEach((extra) => add([extra]));
	for (const [folder, inventories] of inventoriesByFolder) for (const inventory of inventories) for (const vars of borrowed.get(folder) ?? [varsByHome.get(folder) ?? []]) {
		const members = [
			...inventory,
			...vars,
			...satellites.get(folder) ?? []
		];
		for (const extra of provisioning.get(folder) ?? [void 0]) add(extra ? [...members, extra] : members);
	}
	return bundles;
}
// src/families/install/link.ts
function variantOf({ file }) {
	return nameOf(file.path).replace(/(?:install|agent)[-_]?config|\.(?:ya?ml|j2|tpl|template)\b|[-_.]/gi, "");
}
function clusterNameOf({ file }) {
	return /^metadata:.*\n(?:[ #].*\n){0,9}? +name: *["']?([\w.-]+)/m.exec(file.text.replaceAll("\r", ""))?.[1];
}
function agentsByConfig(configs, agents) {
	if (!agents.length) return new Map();
	const byVariant = groupBy(configs, variantOf);
	const byName = groupBy(configs, clusterNameOf);
	byName.delete(void 0);
	const grouped = groupBy(agents.flatMap((agent) => {
		return ((configs.length === 1 ? configs : byVariant.get(variantOf(agent)) ?? byName.get(clusterNameOf(agent))) ?? byVariant.get("") ?? []).map((config) => ({
			config,
			agent
		}));
	}), ({ config }) => config);
	return new Map(Array.from(grouped, ([config, each]) => [config, each.map(({ agent }) => agent)]));
}
function installBundles(files) {
	const [configs, agents, hints] = [
		ofKind(files, "install-config"),
		ofKind(files, "agent-config"),
		ofKind(files, "release-hint")
	];
	const bundle = (main, ...others) => ({
		family: "install",
		main,
		members: [
			main,
			...others,
			...hints
		]
	});
	const paired = agentsByConfig(configs, agents);
	const taken = new Set([...paired.values()].flat());
	return [...configs.flatMap((config) => paired.get(config)?.map((agent) => bundle(config, agent)) ?? bundle(config)), ...[...agents.filter((agent) => !taken.has(agent)), ...ofKind(files, "embedded")].map((main) => bundle(main))];
}
// src/engine/discover/bundles.ts
function bundlesOf({ found }) {
	const files = [...found.values()].sort(inOrderOf(({ file }) => file.path));
	const byFolder = groupBy(files, ({ file }) => parentOf(file.path));
	return [...[...byFolder.values()].flatMap(installBundles), ...ansibleBundles(files, byFolder)];
}
function holdingAny(bundles, paths) {
	return bundles.filter(({ members }) => members.some(({ file }) => paths.has(file.path)));
}
// src/secrets/masked-file.ts
const UNMISTAKABLE_LENGTH = 12;
const MOST_SECRETS_SOUGHT = 200;
var MaskedFile = class {
	original;
	shown;
	vocabulary;
	#unmistakable;
	constructor(original, vocabulary) {
		const { path, text } = original;
		const secrets = text.startsWith("��") || !text.includes("\n") && /\r./.test(text) ? [{
			kind: "encoded",
			start: 0,
			end: text.length
		}] : findSecrets(text);
		this.original = original;
		this.vocabulary = vocabulary;
		this.shown = secrets.length ? new SourceFile(path, maskSecrets(text, secrets)) : original;
		const texts = secrets.map((span) => original.slice(span).trim().replace(/^["']|["']$/g, ""));
		this.#unmistakable = [...new Set(texts.filter(({ length }) => length >= UNMISTAKABLE_LENGTH))].slice(0, MOST_SECRETS_SOUGHT);
	}
	#touchesSecret(place) {
		return this.shown.slice(place) !== this.original.slice(place);
	}
	#isMaskedIn(place, text) {
		const source = this.original.slice(place);
		const at = source.indexOf(text);
		const isKey = /^\\?["']\s*:/.test(source.slice(at + text.length, at + text.length + 9));
		return text.length > 1 && at >= 0 && !isKey && !this.shown.slice(place).includes(text);
	}
	redacted(message, place) {
		const isOnSecret = this.#touchesSecret(place);
		return message.replace(/`[^`]+`/g, (quoted) => {
			if (isOnSecret && this.#isMaskedIn(place, quoted.slice(1, -1).replace(/…$/, ""))) return "`***`";
			return this.#unmistakable.reduce((text, secret) => text.replaceAll(secret, "***"), quoted);
		});
	}
	hides(edit) {
		const { text } = edit;
		return this.#touchesSecret(edit) || findSecrets(text).length > 0 || this.#unmistakable.some((secret) => text.includes(secret));
	}
};
// src/engine/checked.ts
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
function checkedFile(read, judgement) {
	return {
		path: read.file.path,
		kind: read.kind,
		...targetOf(judgement),
		skipped: whySkipped(read)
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
			isUsed: false
		};
	});
}
var Suppressions = class {
	#byFile = new Map();
	#unjudged = new Set();
	watch(file, isJudged) {
		if (!isJudged) this.#unjudged.add(file);
		if (this.#byFile.has(file)) return;
		const byTarget = groupBy(suppressionsIn(file), ({ rule, line }) => `${rule} ${line}`);
		this.#byFile.set(file, byTarget);
	}
	get all() {
		return [...this.#byFile.values()].flatMap((byTarget) => [...byTarget.values()].flat());
	}
	silences({ rule, place: { file, start }, keyStart }) {
		const byTarget = this.#byFile.get(file);
		if (!byTarget?.size) return false;
		const [suppression] = [start, keyStart].flatMap((offset) => byTarget.get(`${rule.id} ${file.positionAt(offset).line}`) ?? []);
		if (suppression) suppression.isUsed = true;
		return suppression !== void 0;
	}
	unused() {
		return this.all.filter(({ isUsed, place }) => !isUsed && !this.#unjudged.has(place.file)).map(({ place, rule }) => {
			const meant = nearest(rule, RULE_IDS);
			const [reason, help] = RULE_IDS.some((id) => id === rule) ? [`${quote(rule)} has no finding on the line that it stands above or on`, "Remove or move it."] : [`there is no rule ${quote(rule)}`, meant && `Did you mean ${quote(meant)}?`];
			return diagnosticAt(suppression_default, place, `This comment silences nothing, as ${reason}.`, {
				help,
				subject: rule
			});
		});
	}
};
// src/engine/config/vocabulary.ts
const CONFIG_VOCABULARY = { knows: () => true };
// src/engine/finding.ts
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
function findingOf(diagnostic, edits, cluster, source) {
	const { rule, severity, place, related, fix } = diagnostic;
	const { problem, consequence, help, hedge } = diagnostic;
	return {
		rule: rule.id,
		severity,
		file: place.file.path,
		...rangeOf(place),
		message: source.redacted([
			problem,
			consequence,
			help,
			hedge
		].filter(Boolean).join(" "), place),
		related: related.map((each) => ({
			file: each.place.file.path,
			...rangeOf(each.place),
			label: source.redacted(each.label, place)
		})),
		fix: fix && edits && {
			title: source.redacted(fix.title, place),
			edits: edits.map((edit) => ({
				...rangeOf(edit),
				text: edit.text
			})),
			holdsSecret: edits.some((edit) => source.hides(edit))
		},
		identity: `${rule.id}\n${diagnostic.topic}\n${source.redacted(diagnostic.value, place).replace(/\*+/g, "*")}`,
		cluster
	};
}
function numbered(findings) {
	const byFile = inOrderOf(({ file }) => file);
	const counts = new Map();
	return findings.toSorted((a, b) => byFile(a, b) || a.line - b.line || a.column - b.column).map((finding) => {
		const key = `${finding.file}\n${finding.identity}`;
		const occurrence = counts.get(key) ?? 0;
		counts.set(key, occurrence + 1);
		const digest = () => process.getBuiltinModule("node:crypto").hash("sha256", `${key}\n${occurrence}`).slice(0, 16);
		return Object.defineProperty(finding, "digest", {
			get: digest,
			enumerable: true
		});
	});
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
	const distinct = (some) => inOrder([...new Map(some.flatMap((fix) => fix.edits.map((edit) => [keyOf(edit), edit]))).values()]);
	const overlapping = new Set();
	let end = 0;
	for (const edit of distinct(fixes)) if (edit.start < end) overlapping.add(keyOf(edit));
	else end = edit.end;
	const taken = fixes.filter(({ edits }) => !edits.some((edit) => overlapping.has(keyOf(edit))));
	return {
		taken,
		edits: distinct(taken)
	};
}
function keyOf({ start, end, text }) {
	return `${start} ${end} ${text}`;
}
// src/engine/judge/fixes.ts
const MOST_TRIALS = 16;
function cutsTemplate(edit) {
	return tagsIn(edit.file.slice(edit)).some(({ role }) => role !== "value");
}
const hasUndecodedBytes = memoizedLatest(({ text }) => text.includes("�"));
function proposalOf(diagnostic) {
	const edits = editsOf(diagnostic.fix?.changes ?? [])?.map(trimmed).filter(({ start, end, text }) => end > start || text);
	const { file } = diagnostic.place;
	return edits?.length && edits.every((edit) => edit.file === file && !cutsTemplate(edit)) && !hasUndecodedBytes(file) ? [{
		diagnostic,
		edits: inOrder(edits)
	}] : [];
}
function byFile(proposals) {
	return groupBy(proposals, ({ diagnostic }) => diagnostic.place.file);
}
function editedFiles(proposals) {
	const edit = (file, own) => file.withText(applyEdits(file.text, combine(own).edits));
	const edited = new Map(Array.from(byFile(proposals), ([file, own]) => [file, edit(file, own)]));
	return (file) => edited.get(file) ?? file;
}
function tally(diagnostics, keyOf) {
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
	const [countExpected, countAfter] = [tally(expected, ruleAndTopic), tally(after, ruleAndTopic)];
	const errorsExpected = tally(errorsAmong(expected), ruleAndFile);
	const errorsAfter = tally(errorsAmong(after), ruleAndFile);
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
	await attempt([...byFile(wanted.flatMap(proposalOf)).values()].flatMap((own) => combine(own).taken));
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
// src/engine/judge/judge.ts
async function read(bundle) {
	if (bundle.family === "install") return (await Promise.resolve().then(() => require("./install.js")).then((n) => n.loader_exports)).readInstall(bundle);
	return (await Promise.resolve().then(() => require("./ansible.js")).then((n) => n.loader_exports)).readAnsibleBundle(bundle);
}
function softened(diagnostic, branched) {
	const { file, start } = diagnostic.place;
	return branched.find((each) => each.file === file)?.template.branchAt(start)?.testsRelease && diagnostic.severity === "error" ? {
		...diagnostic,
		severity: "warning"
	} : diagnostic;
}
async function judge(bundle, stated, surroundings, earlier) {
	const { files, subjects, vocabulary } = await read(bundle);
	const top = {
		file: bundle.main.file,
		...bundle.main.file.lineAround(0)
	};
	const diagnostics = await judgeFiles(files);
	const branched = files.filter(({ template }) => template.branches.length);
	const all = [];
	let summary;
	for (const subject of subjects()) {
		const assumptions = earlier?.assumptions[all.length] ?? assume(subject, stated);
		const { diagnostics: found, overview } = await judgeSubject(subject, assumptions, surroundings, top);
		all.push(assumptions);
		for (const diagnostic of found) diagnostics.push(softened(diagnostic, branched));
		if (!summary || !summary.overview.networks.length && overview.networks.length) summary = {
			overview,
			assumptions
		};
	}
	return {
		files,
		vocabulary,
		diagnostics: byCause(distinct(diagnostics)),
		assumptions: all,
		summary
	};
}
// src/engine/inspect.ts
async function inspect(snapshot, bundles, settings, options) {
	const files = new Map();
	const clusters = new Map();
	const sources = new Map();
	const findings = new Map();
	const vocabularies = new Map();
	const ifTracked = new Map();
	const suppressions = new Suppressions();
	function keep(diagnostic, edits, cluster) {
		const key = keyOf$1(diagnostic);
		const other = findings.get(key);
		if (other && rank(other.severity) >= rank(diagnostic.severity)) return;
		const { file } = diagnostic.place;
		if (!sources.has(file.path)) sources.set(file.path, new MaskedFile(file, vocabularies.get(file.path) ?? CONFIG_VOCABULARY));
		findings.set(key, findingOf(diagnostic, edits, cluster, sources.get(file.path)));
		if (diagnostic.rule.needsTracking) ifTracked.set(key, diagnostic.place.file.path);
	}
	function levelled(diagnostic) {
		const { path } = diagnostic.place.file;
		const level = settings.levelOf(diagnostic.rule, path);
		if (options.isIgnored(path) || suppressions.silences(diagnostic) || level === "off") return void 0;
		return level ? {
			...diagnostic,
			severity: level
		} : diagnostic;
	}
	for (const [index, bundle] of bundles.entries()) {
		options.onProgress?.(index, bundles.length);
		const { path } = bundle.main.file;
		const stated = settings.targetOf(path);
		const judgement = await judge(bundle, stated, settings.surroundings);
		if (!judgement.files.length) continue;
		clusters.set(path, checkedCluster(path, judgement));
		for (const read of judgement.files) {
			vocabularies.set(read.file.path, judgement.vocabulary);
			if (options.isIgnored(read.file.path)) continue;
			files.set(read.file.path, checkedFile(read, judgement));
			suppressions.watch(read.file, judgement.summary !== void 0 && !read.errors.length);
		}
		const kept = new Map(judgement.diagnostics.map((diagnostic) => [diagnostic, levelled(diagnostic)]));
		const wanted = options.wantsFixes ? judgement.diagnostics.filter((diagnostic) => diagnostic.fix && kept.get(diagnostic)) : [];
		const fixes = await checkedFixes(judgement.diagnostics, wanted, (edited) => judge(withFiles(bundle, edited), stated, settings.surroundings, judgement));
		for (const [diagnostic, reported] of kept) if (reported) keep(reported, fixes.get(diagnostic), path);
	}
	options.onProgress?.(bundles.length, bundles.length);
	for (const diagnostic of suppressions.unused().map(levelled)) if (diagnostic) keep(diagnostic, void 0, diagnostic.place.file.path);
	const { configFile, config } = settings;
	if (configFile && config.diagnostics.length) {
		const fixes = await checkedFixes(config.diagnostics, config.diagnostics, async (edited) => readConfig(edited(configFile)));
		for (const diagnostic of config.diagnostics) keep(diagnostic, fixes.get(diagnostic), configFile.path);
		files.set(configFile.path, {
			path: configFile.path,
			kind: "shiftlint-config",
			release: "",
			assumed: []
		});
	}
	if (ifTracked.size) {
		const tracked = await snapshot.tracked([...new Set(ifTracked.values())]);
		for (const [key, path] of ifTracked) if (!tracked.has(path)) findings.delete(key);
	}
	return {
		files: [...files.values()].sort(inOrderOf(({ path }) => path)),
		clusters: [...clusters.values()].sort(inOrderOf(({ path }) => path)),
		findings: numbered([...findings.values()]),
		suppressions: suppressions.all,
		sources
	};
}
// src/engine/check.ts
async function checkPaths(snapshot, paths, options) {
	const [settings, listings] = await Promise.all([loadSettings(snapshot, options), Promise.all(paths.map((path) => snapshot.walk(path)))]);
	const forced = new Set();
	const seeds = paths.flatMap((path, index) => {
		const files = listings[index].length || !path ? listings[index] : [path];
		if (!path || !settings.isIgnored(path)) return files.filter((file) => !settings.isIgnored(file));
		for (const file of files) forced.add(file);
		return files;
	});
	const survey = new Survey(snapshot);
	await survey.read(seeds);
	if (!(paths.includes("") && !settings.config.ignore.length)) await survey.grow([...survey.found.keys()]);
	const bundles = holdingAny(bundlesOf(survey), new Set(seeds));
	const isIgnored = (path) => !forced.has(path) && settings.isIgnored(path);
	return {
		...await inspect(snapshot, bundles, settings, {
			isIgnored,
			wantsFixes: true,
			onProgress: options.onProgress
		}),
		existing: [],
		fixed: [],
		waivers: []
	};
}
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
		return isCut || mayContinue && isReached(value.end, next, 1e400) ? unknownAt(value) : value;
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
Object.defineProperty(exports, "ADDRESS_BITS", {
	enumerable: true,
	get: function() {
		return ADDRESS_BITS;
	}
});
Object.defineProperty(exports, "AGENT_PLATFORMS", {
	enumerable: true,
	get: function() {
		return AGENT_PLATFORMS;
	}
});
Object.defineProperty(exports, "AGENT_RELEASES", {
	enumerable: true,
	get: function() {
		return AGENT_RELEASES;
	}
});
Object.defineProperty(exports, "ANSIBLE_RELEASES", {
	enumerable: true,
	get: function() {
		return ANSIBLE_RELEASES;
	}
});
Object.defineProperty(exports, "BASELINES", {
	enumerable: true,
	get: function() {
		return BASELINES;
	}
});
Object.defineProperty(exports, "CAPABILITIES", {
	enumerable: true,
	get: function() {
		return CAPABILITIES;
	}
});
Object.defineProperty(exports, "CIDR", {
	enumerable: true,
	get: function() {
		return CIDR;
	}
});
Object.defineProperty(exports, "CLUSTER_GROUP", {
	enumerable: true,
	get: function() {
		return CLUSTER_GROUP;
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
Object.defineProperty(exports, "DUAL_STACK_FAMILIES", {
	enumerable: true,
	get: function() {
		return DUAL_STACK_FAMILIES;
	}
});
Object.defineProperty(exports, "FEATURE_SETS", {
	enumerable: true,
	get: function() {
		return FEATURE_SETS;
	}
});
Object.defineProperty(exports, "Field", {
	enumerable: true,
	get: function() {
		return Field;
	}
});
Object.defineProperty(exports, "GATES", {
	enumerable: true,
	get: function() {
		return GATES;
	}
});
Object.defineProperty(exports, "HOST", {
	enumerable: true,
	get: function() {
		return HOST;
	}
});
Object.defineProperty(exports, "HOST_GROUPS", {
	enumerable: true,
	get: function() {
		return HOST_GROUPS;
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
Object.defineProperty(exports, "SKIPPED_TEMPLATE", {
	enumerable: true,
	get: function() {
		return SKIPPED_TEMPLATE;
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
Object.defineProperty(exports, "Survey", {
	enumerable: true,
	get: function() {
		return Survey;
	}
});
Object.defineProperty(exports, "TOO_MANY_HOSTS", {
	enumerable: true,
	get: function() {
		return TOO_MANY_HOSTS;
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
Object.defineProperty(exports, "agentConfigOf", {
	enumerable: true,
	get: function() {
		return agentConfigOf;
	}
});
Object.defineProperty(exports, "agentHostsOf", {
	enumerable: true,
	get: function() {
		return agentHostsOf;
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
Object.defineProperty(exports, "asPythonPrints", {
	enumerable: true,
	get: function() {
		return asPythonPrints;
	}
});
Object.defineProperty(exports, "bundlesOf", {
	enumerable: true,
	get: function() {
		return bundlesOf;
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
Object.defineProperty(exports, "checksHosts", {
	enumerable: true,
	get: function() {
		return checksHosts;
	}
});
Object.defineProperty(exports, "checksProvisioning", {
	enumerable: true,
	get: function() {
		return checksProvisioning;
	}
});
Object.defineProperty(exports, "checksProvisioningNetwork", {
	enumerable: true,
	get: function() {
		return checksProvisioningNetwork;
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
		return choiceOf;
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
Object.defineProperty(exports, "domainNamesOf", {
	enumerable: true,
	get: function() {
		return domainNamesOf;
	}
});
Object.defineProperty(exports, "draftMap", {
	enumerable: true,
	get: function() {
		return draftMap;
	}
});
Object.defineProperty(exports, "entriesOf", {
	enumerable: true,
	get: function() {
		return entriesOf;
	}
});
Object.defineProperty(exports, "everyPool", {
	enumerable: true,
	get: function() {
		return everyPool;
	}
});
Object.defineProperty(exports, "exempt", {
	enumerable: true,
	get: function() {
		return exempt;
	}
});
Object.defineProperty(exports, "firstDefined", {
	enumerable: true,
	get: function() {
		return firstDefined;
	}
});
Object.defineProperty(exports, "fix", {
	enumerable: true,
	get: function() {
		return fix;
	}
});
Object.defineProperty(exports, "followingLinks", {
	enumerable: true,
	get: function() {
		return followingLinks;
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
Object.defineProperty(exports, "hasProvisioningNetwork", {
	enumerable: true,
	get: function() {
		return hasProvisioningNetwork;
	}
});
Object.defineProperty(exports, "headingOf", {
	enumerable: true,
	get: function() {
		return headingOf;
	}
});
Object.defineProperty(exports, "holdingAny", {
	enumerable: true,
	get: function() {
		return holdingAny;
	}
});
Object.defineProperty(exports, "hostIn", {
	enumerable: true,
	get: function() {
		return hostIn;
	}
});
Object.defineProperty(exports, "hostsOf", {
	enumerable: true,
	get: function() {
		return hostsOf;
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
Object.defineProperty(exports, "inView", {
	enumerable: true,
	get: function() {
		return inView;
	}
});
Object.defineProperty(exports, "inspect", {
	enumerable: true,
	get: function() {
		return inspect;
	}
});
Object.defineProperty(exports, "interned", {
	enumerable: true,
	get: function() {
		return interned$1;
	}
});
Object.defineProperty(exports, "inventoryProxy", {
	enumerable: true,
	get: function() {
		return inventoryProxy;
	}
});
Object.defineProperty(exports, "isCapabilityOn", {
	enumerable: true,
	get: function() {
		return isCapabilityOn;
	}
});
Object.defineProperty(exports, "isEmptyGroup", {
	enumerable: true,
	get: function() {
		return isEmptyGroup;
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
Object.defineProperty(exports, "isMaster", {
	enumerable: true,
	get: function() {
		return isMaster;
	}
});
Object.defineProperty(exports, "isNode", {
	enumerable: true,
	get: function() {
		return isNode;
	}
});
Object.defineProperty(exports, "isOutside", {
	enumerable: true,
	get: function() {
		return isOutside;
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
Object.defineProperty(exports, "isWorthReading", {
	enumerable: true,
	get: function() {
		return isWorthReading;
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
		return nameOf;
	}
});
Object.defineProperty(exports, "nameOf$1", {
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
Object.defineProperty(exports, "networksOf", {
	enumerable: true,
	get: function() {
		return networksOf;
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
Object.defineProperty(exports, "onPlatform", {
	enumerable: true,
	get: function() {
		return onPlatform;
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
Object.defineProperty(exports, "patternFormat", {
	enumerable: true,
	get: function() {
		return patternFormat;
	}
});
Object.defineProperty(exports, "platformIsNot", {
	enumerable: true,
	get: function() {
		return platformIsNot;
	}
});
Object.defineProperty(exports, "platformOf", {
	enumerable: true,
	get: function() {
		return platformOf;
	}
});
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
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
Object.defineProperty(exports, "readEach", {
	enumerable: true,
	get: function() {
		return readEach;
	}
});
Object.defineProperty(exports, "readThroughLinks", {
	enumerable: true,
	get: function() {
		return readThroughLinks;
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
Object.defineProperty(exports, "repeatsIn", {
	enumerable: true,
	get: function() {
		return repeatsIn;
	}
});
Object.defineProperty(exports, "replicasOf", {
	enumerable: true,
	get: function() {
		return replicasOf;
	}
});
Object.defineProperty(exports, "resolve", {
	enumerable: true,
	get: function() {
		return resolve;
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
Object.defineProperty(exports, "sysconfigProxies", {
	enumerable: true,
	get: function() {
		return sysconfigProxies;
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
Object.defineProperty(exports, "truthOf", {
	enumerable: true,
	get: function() {
		return truthOf;
	}
});
Object.defineProperty(exports, "unionOf", {
	enumerable: true,
	get: function() {
		return unionOf;
	}
});
Object.defineProperty(exports, "unknownAt", {
	enumerable: true,
	get: function() {
		return unknownAt;
	}
});
Object.defineProperty(exports, "urlFormat", {
	enumerable: true,
	get: function() {
		return urlFormat;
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
Object.defineProperty(exports, "vipsOf", {
	enumerable: true,
	get: function() {
		return vipsOf;
	}
});
Object.defineProperty(exports, "vsphereWith", {
	enumerable: true,
	get: function() {
		return vsphereWith;
	}
});
Object.defineProperty(exports, "wholeConfig", {
	enumerable: true,
	get: function() {
		return wholeConfig;
	}
});
Object.defineProperty(exports, "withProvisioningNetwork", {
	enumerable: true,
	get: function() {
		return withProvisioningNetwork;
	}
});
Object.defineProperty(exports, "within", {
	enumerable: true,
	get: function() {
		return within;
	}
});
