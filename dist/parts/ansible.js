"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
let node_path = require("node:path");
const INSTALLER_STOPS = "The installer stops on this.";
const MASTER_FAILS = "The master will not start.";
const UNREADABLE = "Ansible cannot read the inventory.";
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const INTEGER = /^\s*[-+]?\d+(?:_\d+)*\s*$/;
const RANGE = /\[(?:[a-z]:[a-z]|\d+:\d+)(?::\d+)?\]/gi;
const label = require_engine.lazy(() => new RegExp("^(?!-)[\\p{L}\\p{N}_-]*[\\p{L}\\p{N}]$", "u"));
function expandHostPattern(pattern) {
	if (!/[[:]/.test(pattern)) return {
		names: [pattern],
		port: void 0
	};
	const { address, port } = splitPort(pattern);
	let names = [""];
	let rest = address;
	for (let open = rest.indexOf("["); open >= 0 && names.length; open = rest.indexOf("[")) {
		const close = rest.indexOf("]");
		const values = close < open || rest.includes("|") ? { fault: "It must be closed with `]`." } : valuesOf(rest.slice(open + 1, close));
		if ("fault" in values) return values;
		const count = names.length * values.length;
		if (count > require_engine.LIMITS.hosts || count * address.length > require_engine.LIMITS.fileBytes) return { fault: void 0 };
		const head = rest.slice(0, open);
		names = names.flatMap((name) => values.map((value) => name + head + value));
		rest = rest.slice(close + 1);
	}
	return {
		names: names.map((name) => name + rest),
		port
	};
}
function splitPort(pattern) {
	const [, address, port] = /^(.+):(\d+)$/.exec(pattern) ?? [];
	if (address !== void 0) {
		const bracketed = /^\[(.+)\]$/.exec(address)?.[1];
		const plain = (bracketed ?? address).replace(RANGE, "0");
		if (bracketed !== void 0 && /::|^(?:[^:]+:){7}/.test(plain) && /^[\da-f:.]+$/i.test(plain) || plain.split(".").every((each) => label().test(each))) return {
			address: bracketed ?? address,
			port: Number(port)
		};
	}
	return {
		address: pattern,
		port: void 0
	};
}
function valuesOf(range) {
	const [written, last, stride = "1", ...extra] = range.split(":");
	const first = written || "0";
	if (!last || extra.length) return { fault: "It must be `[first:last]` or `[first:last:step]`." };
	const width = /^0./.test(first) ? first.length : 0;
	if (width && width !== last.length) return { fault: "With leading zeros, both ends must have the same width." };
	const isLetters = LETTERS.includes(first) && LETTERS.includes(last);
	const [from, to] = [first, last].map((end) => isLetters ? LETTERS.indexOf(end) : integerOf(end));
	const step = integerOf(stride);
	if (Number.isNaN(from + to)) return { fault: "Its ends must be two numbers or two letters." };
	if (!step) return { fault: "Its step must be a number other than 0." };
	if (isLetters && from > to) return { fault: "Its letters must be in order." };
	const length = Math.max(0, Math.ceil((to + 1 - from) / step));
	if (!(length <= require_engine.LIMITS.hosts)) return { fault: void 0 };
	const valueAt = (position) => isLetters ? LETTERS.charAt(position) : String(position).padStart(width, "0");
	return Array.from({ length }, (_, index) => valueAt(from + index * step));
}
function integerOf(text) {
	return INTEGER.test(text) ? Number(text.replaceAll("_", "")) : NaN;
}
function keyOf(member) {
	return member.key ?? {
		name: "",
		start: member.start,
		end: member.start
	};
}
function nameOf(member) {
	return keyOf(member).name;
}
const PRIORITY = "ansible_group_priority";
const MOST_MENTIONS = require_engine.LIMITS.hosts * 5;
const ONLY_HOLES = new RegExp(`^\uE000*$`);
function isOpenOrUnknown(value) {
	return value.kind === "unknown" || value.kind === "map" && value.isOpen;
}
var GroupNode = class {
	name;
	parents = new Map();
	children = [];
	hosts = new Set();
	layers = [];
	heading;
	depth;
	priority = 1;
	isOpen = false;
	constructor(name) {
		this.name = name;
	}
};
var Inventory = class {
	groups = new Map();
	hosts = new Map();
	errors = [];
	openParents = [];
	all = this.#group("all");
	ungrouped = this.#group("ungrouped");
	sections;
	#mentions = 0;
	constructor(sections) {
		this.sections = sections;
		this.ungrouped.parents.set(this.all, void 0);
		for (const section of sections) this.#add(section);
		this.all.depth = 0;
		for (const group of this.groups.values()) this.#measure(group, new Set());
		this.#settleUngrouped();
	}
	get layers() {
		const all = [];
		for (const nodes of [this.groups, this.hosts]) nodes.forEach(({ layers }) => layers.forEach((each) => all.push(each)));
		return all;
	}
	#settleUngrouped() {
		const { all, ungrouped } = this;
		const isGrouped = ({ groups }) => groups.some((group) => group !== all && group !== ungrouped);
		for (const host of ungrouped.hosts) if (isGrouped(host)) ungrouped.hosts.delete(host);
		if (!all.hosts.size) return;
		for (const host of this.hosts.values()) if (all.hosts.has(host) && !isGrouped(host)) ungrouped.hosts.add(host);
	}
	#group(name) {
		let group = this.groups.get(name);
		if (!group) this.groups.set(name, group = new GroupNode(name));
		return group;
	}
	#add({ type, heading, body, members }) {
		const group = this.#group(nameOf(heading));
		if (type !== "vars") group.heading ??= heading;
		const isOpen = isOpenOrUnknown(body);
		if (type === "vars") return this.#addVariables(group, body.kind === "scalar" ? require_engine.implied(nullsOf(members), body) : body);
		group.isOpen ||= isOpen || members.some((member) => member.kind === "unknown");
		if (type === "children" && isOpen) this.openParents.push(group);
		for (const member of members) if (type === "hosts") this.#addHosts(group, member);
		else this.#addChild(group, member);
	}
	#addVariables(group, variables) {
		group.layers.push(variables);
		for (const priority of variables.kind === "map" ? variables.members : []) {
			if (priority.key?.name !== "ansible_group_priority" || priority.kind === "unknown") continue;
			const value = priority.kind === "scalar" ? priority.value : null;
			const number = typeof value === "string" ? integerOf(value) : Math.trunc(Number(value ?? NaN));
			if (Number.isNaN(number)) this.#refuse(priority, `${require_engine.quote(PRIORITY)} must be a number.`);
			else group.priority = number;
		}
	}
	#addChild(parent, member) {
		const child = this.#group(nameOf(member));
		if (child === this.all) this.#refuse(member, "`all` holds every group, so it cannot be the child of one.");
		else child.parents.set(parent, member);
	}
	#addHosts(group, mention) {
		if (this.#mentions > MOST_MENTIONS) return this.#refuseSize(mention);
		const key = keyOf(mention);
		const hasExpression = require_engine.hasHole(key.name);
		const isTemplated = hasExpression || ONLY_HOLES.test(require_engine.maskPlaceholderWords(key.name, void 0));
		const pattern = hasExpression ? {
			names: [mention.file.slice(key)],
			port: 0
		} : expandHostPattern(key.name);
		if ("fault" in pattern) {
			if (pattern.fault) this.#refuse(mention, `${require_engine.quote(key.name)} has a malformed range.`, pattern.fault);
			else this.#refuseSize(mention);
			return;
		}
		group.isOpen ||= isTemplated;
		for (const name of pattern.names) {
			let host = this.hosts.get(name);
			if (++this.#mentions > MOST_MENTIONS || !host && this.hosts.size >= require_engine.LIMITS.hosts) return this.#refuseSize(mention);
			if (!host) {
				const layers = pattern.port ? [require_engine.implied({ ansible_port: pattern.port }, mention)] : [];
				this.hosts.set(name, host = {
					name,
					isTemplated,
					groups: [],
					mentions: [],
					layers
				});
			}
			const namesake = this.groups.get(name);
			if (namesake?.heading || namesake?.layers.length) this.#addVariables(namesake, mention);
			else host.layers = appended(host.layers, mention);
			if (mention.kind === "unknown") continue;
			host.groups = appended(host.groups, group);
			host.mentions = appended(host.mentions, mention);
			group.hosts.add(host);
		}
	}
	#measure(group, below) {
		if (group.depth !== void 0) return group.depth;
		below.add(group);
		let depth = 1;
		for (const [parent, link] of group.parents) {
			const isCircle = below.has(parent);
			const above = isCircle || below.size > require_engine.LIMITS.nesting ? 1e400 : this.#measure(parent, below);
			if (above < require_engine.LIMITS.nesting) depth = Math.max(depth, above + 1);
			else if (link && group.parents.delete(parent)) {
				if (isCircle) this.#refuse(link, `${require_engine.quote(group.name)} becomes a child of itself here.`);
				else this.#refuseOnce(link, `Groups are nested more than ${require_engine.LIMITS.nesting} levels deep, which is the limit.`);
			}
		}
		below.delete(group);
		if (!group.parents.size) group.parents.set(this.all, void 0);
		for (const parent of group.parents.keys()) parent.children.push(group);
		return group.depth = depth;
	}
	#refuse(at, problem, help) {
		this.errors.push({
			kind: "ini",
			place: require_engine.headingOf(at),
			problem,
			consequence: UNREADABLE,
			help
		});
	}
	#refuseSize(at) {
		this.#mentions = 1e400;
		this.#refuseOnce(at, require_engine.TOO_MANY_HOSTS);
	}
	#refuseOnce(at, problem) {
		if (this.errors.at(-1)?.problem !== problem) this.errors.push({
			kind: "limit",
			place: require_engine.headingOf(at),
			problem
		});
	}
};
function appended(list, item) {
	if (!list.length) return [item];
	list.push(item);
	return list;
}
function nullsOf(members) {
	return Object.fromEntries(members.map((member) => [nameOf(member), null]));
}
function templateOf(file, isLiteral) {
	return isLiteral ? require_engine.literalTemplate(file.text) : require_engine.templateIn(file);
}
function isEmpty$1(value) {
	return value.kind === "scalar" ? !value.value : value.kind === "list" && !value.members.length;
}
const KNOWN_TAG = /^(?:!(?:vault|vault-encrypted|unsafe)?$|tag:yaml\.org,2002:)/;
function unbuildable(value) {
	const { file, key, tag } = value;
	if (tag && !KNOWN_TAG.test(tag)) return [{
		kind: "yaml",
		place: require_engine.headingOf(value),
		problem: "A leading `!` starts a tag that Ansible does not know.",
		help: "Quote the value if it is text."
	}];
	if (value.kind === "scalar" && !tag && value.text === "=" && file.slice(value) === "=") return [{
		kind: "yaml",
		place: value,
		problem: "A lone `=` must be quoted.",
		consequence: "Ansible cannot read the file."
	}];
	if (key && file.text[key.start] === "{") return [{
		kind: "yaml",
		place: require_engine.headingOf(value),
		problem: "A value that starts with `{{` must be quoted.",
		consequence: "YAML takes it for a map."
	}];
	return (value.kind === "map" || value.kind === "list") && file.text[value.start] !== "*" ? value.members.flatMap(unbuildable) : [];
}
function readMapping(file, isLiteral = false, template = templateOf(file, isLiteral)) {
	const dialect = file.text.startsWith("{") && require_engine.parseJson(file.text) ? "go" : "ansible";
	const { roots, errors: faults } = require_engine.readYaml(file, {
		dialect,
		template,
		isLiteral
	});
	const [root] = roots;
	const errors = root && /[ \t][!=]|\{\{/.test(template.masked) ? [...faults, ...unbuildable(root)] : faults;
	const parsed = {
		file,
		template,
		errors
	};
	const unknown = require_engine.unknownAt({
		file,
		start: 0,
		end: 0
	});
	if (errors.length) return {
		__proto__: Object.prototype,
		...parsed,
		root: unknown
	};
	if (!root || isEmpty$1(root)) return {
		__proto__: Object.prototype,
		...parsed,
		root: template.gaps.length ? unknown : void 0
	};
	if (root.kind === "map" || root.kind === "unknown") return {
		__proto__: Object.prototype,
		...parsed,
		root
	};
	const problem = "Ansible reads this file as YAML and needs a map, with `name: value` on each line.";
	return {
		__proto__: Object.prototype,
		...parsed,
		errors: [{
			kind: "yaml",
			place: require_engine.headingOf(root),
			problem
		}],
		root: unknown
	};
}
function withAncestors(groups) {
	const found = new Set(groups);
	for (const group of found) for (const parent of group.parents.keys()) found.add(parent);
	return found;
}
function byStrength(a, b) {
	return (a.depth ?? 0) - (b.depth ?? 0) || a.priority - b.priority || (a.name < b.name ? -1 : 1);
}
var Precedence = class {
	#inventory;
	#fileLayers;
	#memberships = new Map();
	constructor(inventory, fileLayers) {
		this.#inventory = inventory;
		this.#fileLayers = fileLayers;
	}
	membershipOf(host) {
		const { ungrouped } = this.#inventory;
		if (ungrouped.hosts.has(host)) return this.#membershipInOne(ungrouped);
		if (host.groups.length === 1) return this.#membershipInOne(host.groups[0]);
		return this.membershipIn(host.groups.filter((group) => group !== ungrouped));
	}
	#membershipInOne = require_engine.memoized((group) => this.membershipIn([group]));
	membershipIn(direct) {
		const key = direct.map(({ name }) => name).join("\n");
		const known = this.#memberships.get(key);
		if (known) return known;
		const groups = [...withAncestors(direct)].toSorted(byStrength);
		const inFiles = groups.flatMap(({ name }) => this.#fileLayers("group_vars", name));
		const layers = [...groups.flatMap((group) => group.layers), ...inFiles];
		const membership = {
			key,
			groups: new Set(groups.map(({ name }) => name)),
			layers
		};
		this.#memberships.set(key, membership);
		return membership;
	}
	ownLayers(host) {
		const inFiles = this.#fileLayers("host_vars", host.name);
		return inFiles.length ? [...host.layers, ...inFiles] : host.layers;
	}
};
const BLANK = /[ \t\f]*(?:#.*)?/sy;
const SIMPLE = /(?:'[^'\\]+'|"[^"\\]+"|[1-9]\d*)(?=[,:\]}]|$)/y;
const STRING_START = /(br?|rb?|u)?("""|'''|"|')/iy;
const WORD = new RegExp(`[\\w.\uE000]+(?:(?<=[\\d.][eE])[+-][\\w.]+)?`, "y");
const EMPTY_SET = /set *\( *\)/y;
const IMAGINARY = /^(?:\d{1,15}\.?\d{0,4}|\.\d{1,4})j$/i;
const DECIMAL = /^(?:0+|[1-9]\d*|(?:\d+\.\d*|\.\d+)(?:e[+-]?\d+)?|\d+e[+-]?\d+)$/i;
const RADIX = /^0(?:x[\da-f]+|o[0-7]+|b[01]+)$/i;
const CONSTANTS = new Map(Object.entries({
	True: true,
	False: false,
	None: null,
	"...": "..."
}));
const CLOSERS = {
	"[": "]",
	"(": ")",
	"{": "}"
};
function parseLiteral(text) {
	const parser = new Parser(text);
	return parser.whole() ?? {
		kind: "fault",
		reason: parser.reason,
		at: parser.at
	};
}
function numberOf(word) {
	const isRadix = /^0[xob]/i.test(word);
	const digits = word.replace(isRadix ? /(?<!_)_(?=[\da-f])/gi : /(?<=\d)_(?=\d)/g, "");
	return (isRadix ? RADIX : DECIMAL).test(digits) ? Number(digits) : void 0;
}
function scalarOf(word, sign) {
	const number = numberOf(word);
	if (number !== void 0) return sign < 0 ? 0 - number : number;
	if (word.includes("\uE000")) return word;
	if (sign) return void 0;
	return IMAGINARY.test(word) ? `${parseFloat(word)}j` : CONSTANTS.get(word);
}
function isHashable(literal) {
	return literal.kind === "list" ? literal.opener === "(" && literal.items.every(isHashable) : literal.kind === "scalar";
}
var Parser = class {
	at = 0;
	reason = "syntax";
	#text;
	#depth = 0;
	#hasUnhashable = false;
	constructor(text) {
		this.#text = text;
	}
	whole() {
		const first = this.#value();
		const isTuple = this.#next() === ",";
		const items = first && this.#rest([first], void 0, () => this.#value());
		if (!items) return void 0;
		if (this.#hasUnhashable) return void (this.reason = "unhashable");
		return isTuple ? {
			kind: "list",
			items,
			opener: "",
			start: first.start,
			end: items.at(-1).end
		} : first;
	}
	#next() {
		if (this.#text[this.at] === " ") this.at++;
		if (" 	\f#".includes(this.#text[this.at])) this.#match(BLANK);
		return this.#text[this.at];
	}
	#match(pattern) {
		pattern.lastIndex = this.at;
		const match = pattern.exec(this.#text);
		if (match) this.at = pattern.lastIndex;
		return match;
	}
	#take(character) {
		const isNext = this.#next() === character;
		if (isNext && character) this.at++;
		return isNext;
	}
	#rest(items, closer, read) {
		while (this.#take(",") && this.#next() !== closer) {
			const item = read();
			if (!item) return void 0;
			items.push(item);
		}
		return this.#take(closer) ? items : void 0;
	}
	#value() {
		const opener = this.#next();
		if (opener !== "[" && opener !== "(" && opener !== "{") return this.#simple() ?? this.#strings() ?? this.#word();
		if (++this.#depth > require_engine.LIMITS.nesting) return void (this.reason = "nesting");
		const collection = this.#collection(opener);
		this.#depth--;
		return collection;
	}
	#collection(opener) {
		const start = this.at++;
		const closer = CLOSERS[opener];
		if (this.#take(closer)) {
			const span = {
				start,
				end: this.at
			};
			return opener === "{" ? {
				kind: "map",
				pairs: [],
				...span
			} : {
				kind: "list",
				items: [],
				opener,
				...span
			};
		}
		const first = this.#value();
		if (!first) return void 0;
		if (opener === "(" && this.#take(")")) return first.kind === "scalar" ? {
			__proto__: Object.prototype,
			...first,
			start,
			end: this.at
		} : first;
		if (opener === "{" && this.#next() === ":") {
			const pair = this.#pair(first);
			const pairs = pair && this.#rest([pair], closer, () => this.#pair(this.#value()));
			return pairs && {
				kind: "map",
				pairs,
				start,
				end: this.at
			};
		}
		const items = this.#rest([first], closer, () => this.#value());
		if (opener === "{" && items?.every(isHashable) === false) this.#hasUnhashable = true;
		return items && {
			kind: "list",
			items,
			opener,
			start,
			end: this.at
		};
	}
	#pair(key) {
		const value = key && this.#take(":") ? this.#value() : void 0;
		if (key && !isHashable(key)) this.#hasUnhashable = true;
		return value && [key, value];
	}
	#simple() {
		const start = SIMPLE.lastIndex = this.at;
		if (!SIMPLE.test(this.#text)) return void 0;
		const end = this.at = SIMPLE.lastIndex;
		return {
			kind: "scalar",
			value: this.#text[start] === "'" || this.#text[start] === "\"" ? this.#text.slice(start + 1, end - 1) : Number(this.#text.slice(start, end)),
			start,
			end
		};
	}
	#strings() {
		const start = this.at;
		const isBytes = () => /^r?b/i.test(this.#text.slice(this.at, this.at + 2));
		const startsAsBytes = isBytes();
		let [value, end] = ["", start];
		for (let piece; isBytes() === startsAsBytes && (piece = this.#string()) !== void 0; this.#next()) {
			value += piece;
			end = this.at;
		}
		return end > start ? {
			kind: "scalar",
			value,
			start,
			end
		} : void 0;
	}
	#string() {
		const start = this.at;
		const [, prefix = "", mark] = this.#match(STRING_START) ?? [];
		if (!mark) return void 0;
		let end = this.at;
		while (end < this.#text.length && !this.#text.startsWith(mark, end)) end += this.#text[end] === "\\" ? 2 : 1;
		const body = this.#text.slice(this.at, end);
		const value = end >= this.#text.length ? void 0 : /r/i.test(prefix) ? body : require_engine.unescaped(body, "python");
		this.at = value === void 0 ? start : end + mark.length;
		return value;
	}
	#word() {
		const start = this.at;
		if (this.#match(EMPTY_SET)) return {
			kind: "list",
			items: [],
			opener: "{",
			start,
			end: this.at
		};
		const sign = this.#take("-") ? -1 : this.#take("+") ? 1 : 0;
		this.#next();
		const value = scalarOf(this.#match(WORD)?.[0] ?? "", sign);
		if (value !== void 0) return {
			kind: "scalar",
			value,
			start,
			end: this.at
		};
		this.at = start;
	}
};
const LONGEST_SEARCHED = 2e3;
const REACH = 200;
const JSON_WORDS = {
	true: "True",
	false: "False",
	null: "None"
};
function isBracketedLiteral(text) {
	const literal = parseLiteral(text);
	return literal.kind === "map" || literal.kind === "list" && literal.opener === "[";
}
function withPythonWords(text) {
	return text.replace(/'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|\b(true|false|null)\b/gi, (whole, word) => word ? JSON_WORDS[word.toLowerCase()] : whole);
}
function withStraightQuotes(text) {
	return text.replace(/[\u2018\u2019]/g, "'").replace(/[\u201C\u201D]/g, "\"");
}
function repairLiteral(text) {
	const spelt = withPythonWords(withStraightQuotes(text));
	if (isBracketedLiteral(spelt)) return spelt;
	if (text.length > LONGEST_SEARCHED) return void 0;
	const repairs = (/["']/.test(spelt) ? slipsOf(withStraightQuotes(text)).map(withPythonWords) : [withQuotedWords(text)]).filter(isBracketedLiteral);
	return new Set(repairs.map((repair) => repair.replaceAll(" ", ""))).size === 1 ? repairs[0] : void 0;
}
function withQuotedWords(text) {
	return text.replace(/[^\s,:[\]{}]+/g, (word) => /^(?:\d+|True|False|None)$/.test(word) ? word : `'${word}'`);
}
function slipsOf(text) {
	const fault = parseLiteral(withPythonWords(text));
	const last = fault.kind === "fault" ? fault.at : text.length;
	const mark = text.includes("'") ? "'" : "\"";
	return Array.from(text.slice(0, last + REACH).matchAll(/(?<=\W)|(?=\W)|$/g), ({ index }) => index).flatMap((at) => {
		const isAtBreak = /^[,\]}]?$/.test(text.charAt(at));
		const nearFault = /^[^\s,:[{][\s,:\]}]|^[\s,:[{][^\s,:[\]{}'"]/.test(text.slice(at - 1, at + 1)) ? [",", mark] : [","];
		const added = [...isAtBreak ? ["]", "}"] : [], ...at > last - REACH ? nearFault : []].map((addition) => text.slice(0, at) + addition + text.slice(at));
		return isAtBreak ? [...added, text.slice(0, at) + text.slice(at + 1)] : added;
	});
}
const MOST_LINES = 200;
const LONGEST$1 = 2e4;
function continuationOf(text, value) {
	const nextLine = /[ \t\r]*\n[ \t]*([^\r\n]*)/y;
	let joined = text.slice(value.start, value.end);
	const isEscaped = joined.endsWith("\\");
	if (!isEscaped && (!/^[[{("']/.test(joined) || stateOf(joined) !== "open")) return void 0;
	nextLine.lastIndex = value.end;
	for (let count = 0; count < MOST_LINES && joined.length < LONGEST$1; count++) {
		const written = nextLine.exec(text)?.[1];
		if (written === void 0 || /^\[[\w.:-]+\]\s*$/.test(written) || /^[a-z]+_\w+=/.test(written)) break;
		const line = written.trimEnd();
		if (/^(?:[#;]|$)/.test(line)) break;
		const head = joined.replace(/ ?\\$/, "");
		joined = head + (/[[{(]$/.test(head) || /^[\]})]/.test(line) ? "" : " ") + line;
		if (!(isEscaped ? !line.endsWith("\\") : /[\]})"']$/.test(line))) continue;
		const state = isEscaped ? "complete" : stateOf(joined);
		if (state === "broken") break;
		if (state === "complete") return {
			start: value.start,
			end: nextLine.lastIndex - (written.length - line.length),
			joined
		};
	}
}
function stateOf(text) {
	const literal = parseLiteral(withPythonWords(text));
	if (literal.kind !== "fault") return "complete";
	return /^(?:$|\w{0,2}["'])/.test(text.slice(literal.at)) ? "open" : "broken";
}
const includesIn = require_engine.memoizedWeakly(({ gaps }) => require_engine.memoizedWeakly((file) => gaps.filter((gap) => /include|template/.test(file.slice(gap))).map(({ start }) => start)));
function groundsOf({ file, start, end }, headingAt, template) {
	const heading = template.branchAt(headingAt);
	if (heading && heading.end <= start) return "file";
	if (end > file.lineAround(start).end && require_engine.hasSeamIn({
		start,
		end
	}, template)) return "file";
	const includes = includesIn(template)(file);
	return (includes[require_engine.lastIndexAtOrBefore(includes, start)] ?? -1) >= headingAt ? "file" : "line";
}
const BARE_RUN = /[^\s#"'\\]*/y;
const NONE = [];
function splitWords(source, { start, end }) {
	const words = [];
	for (let at = start; at < end && source[at] !== "#";) {
		const word = source[at] === " " || source[at] === "	" ? void 0 : readWord(source, at, end);
		if (word) words.push(word);
		at = word?.end ?? at + 1;
	}
	return words;
}
function readWord(source, start, end) {
	BARE_RUN.lastIndex = start;
	BARE_RUN.test(source);
	const bareEnd = Math.min(BARE_RUN.lastIndex, end);
	if (bareEnd === end || source[bareEnd] === " ") return {
		start,
		end: bareEnd,
		text: source.slice(start, bareEnd),
		dropped: NONE,
		isUnclosed: false
	};
	const dropped = [];
	let text = "";
	let kept = start;
	let mark;
	let at = start;
	for (; at < end; at++) {
		const character = source[at];
		if (!mark && (character === " " || character === "	" || character === "#")) break;
		const isMark = mark ? character === mark : character === "\"" || character === "'";
		const isEscape = character === "\\" && (!mark || mark === "\"" && /["\\]/.test(source.charAt(at + 1)));
		if (!isMark && !isEscape) continue;
		text += source.slice(kept, at);
		dropped.push(text.length);
		kept = at + 1;
		if (isMark) mark = mark ? void 0 : character;
		else at++;
	}
	const isUnclosed = mark !== void 0 || at > end;
	return {
		start,
		end: Math.min(at, end),
		text: text + source.slice(kept, Math.min(at, end)),
		dropped,
		isUnclosed
	};
}
function droppedUpTo({ dropped }, index) {
	return dropped.length && require_engine.lastIndexAtOrBefore(dropped, index) + 1;
}
function endInWord(word, count) {
	return word.start + count + droppedUpTo(word, count - 1);
}
function spansInWord(source, word, offset) {
	return (inText) => {
		const start = offset + inText.start;
		const dropped = droppedUpTo(word, start);
		const first = word.start + start + dropped;
		return {
			start: dropped > 0 && source[first - 1] === "\\" && word.dropped[dropped - 1] === start ? first - 1 : first,
			end: Math.max(first, endInWord(word, offset + inText.end))
		};
	};
}
function escapeWithin(mark, text) {
	return mark === "\"" ? text.replace(/["\\]/g, "\\$&") : text.replaceAll("'", `'"'"'`);
}
function formatWord(text, mark) {
	if (!mark && !/[\s"'\\#]/.test(text)) return text;
	const chosen = mark && !text.includes(mark) ? mark : text.includes("\"") && !text.includes("'") ? "'" : "\"";
	return chosen + escapeWithin(chosen, text) + chosen;
}
const LOOSE_HEADING = /^\[\s*([\w.-]+)(?:\s*:\s*([a-z]+))?\s*(?:\]\s*(?:[;#](.*))?)?$/is;
function looseHeading(line) {
	const [, group, type, comment] = LOOSE_HEADING.exec(line) ?? [];
	if (!group) return void 0;
	const heading = `[${group}${type ? `:${type}` : ""}]`;
	return {
		group,
		type,
		mistake: {
			problem: `A heading must be written as ${require_engine.quote(heading)}, with no spaces inside and at most a \`#\` comment after it.`,
			repair: {
				title: `Write ${require_engine.quote(heading)}`,
				line: comment === void 0 ? heading : `${heading} #${comment}`
			}
		}
	};
}
const SECTION_TYPES = [
	"hosts",
	"children",
	"vars"
];
function meantType(type) {
	const meant = require_engine.nearest(type, SECTION_TYPES);
	return SECTION_TYPES.find((known) => known === meant || type.toLowerCase().startsWith(known.slice(0, 3)));
}
function unknownType(line, type) {
	const meant = meantType(type);
	return {
		problem: `${require_engine.quote(`:${type}`)} is not a kind of section.`,
		help: "A heading may end in `:vars` or `:children`.",
		repair: meant && {
			title: `Write \`:${meant}\``,
			line: line.replace(`:${type}`, `:${meant}`)
		}
	};
}
function notAnAssignment(line) {
	const [, name, value] = /^([a-z_]\w*)\s*:\s+(.+)$/is.exec(line) ?? [];
	if (!name) return { problem: "Every line of a `:vars` section must be `name=value` or a comment." };
	return {
		problem: `${require_engine.quote(name)} is set with a colon, as in YAML, but an INI inventory needs \`=\`.`,
		repair: {
			title: "Use `=`",
			line: `${name}=${value}`
		}
	};
}
function notAGroupName(line) {
	const uncommented = /^[^\s:;=]+\s+;/.test(line) ? line.replace(";", "#") : void 0;
	return {
		problem: "Every line of a `:children` section must be the name of one group.",
		help: "Hosts and variables go elsewhere.",
		repair: uncommented === void 0 ? void 0 : {
			title: "Start the comment with `#`",
			line: uncommented
		}
	};
}
const NOT_A_HOST = {
	problem: "This is not a host name.",
	help: "A line of YAML cannot stand in an INI inventory."
};
const LONGEST_REPAIRED = 1e3;
const BARE_LITERAL = /(?<=\s\w+=)[[{][^#]*?[\]}](?=\s+\w+=|\s+#|$)/g;
const HOST_LINE_REPAIRS = [
	["Remove the spaces around `=`", (line) => line.replace(/(?<=\s\w+)(?:\s+=\s*|=\s+(?=[^\s=]+(?:\s|$)))/g, "=")],
	["Start the comment with `#`", (line) => line.replace(/(?<=\s);/, "#")],
	["Put the value in quotes", (line) => line.replace(BARE_LITERAL, (literal) => formatWord(literal))],
	["Close the quote", (line) => line.replace(/(?<==)(["'])(?:[\w./:-]+|[[{][^#]*?[\]}])(?=\s+\w+=|$)/, "$&$1")],
	["Open the quote", (line) => line.replace(/(?<=\s\w+=)[\w./:-]+(["'])(?=\s|$)/, "$1$&")],
	["Use `=`", (line) => line.replace(/(?<=\s[a-z_]\w*):\s+/gi, "=")]
];
function isHostLine(line) {
	return splitWords(line, {
		start: 0,
		end: line.length
	}).every(({ text, isUnclosed }, index) => !isUnclosed && (index === 0 || /^\w+=/.test(text)));
}
function badHostLine(line, isUnclosed) {
	const repairs = (line.length > LONGEST_REPAIRED ? [] : HOST_LINE_REPAIRS).map(([title, repair]) => ({
		title,
		line: repair(line)
	}));
	return {
		problem: isUnclosed ? "A quote on this host line is never closed." : "After the host, every word must be `name=value`, with no spaces around `=` and quotes around a value that has spaces.",
		repair: repairs.find((repair) => repair.line !== line && isHostLine(repair.line))
	};
}
function formatLiteral(plain, mark = "'") {
	if (typeof plain === "string") {
		const body = JSON.stringify(plain).slice(1, -1).replace(/[\x85\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
		return mark + (mark === "\"" ? body : body.replaceAll("\\\"", "\"").replaceAll("'", "\\'")) + mark;
	}
	if (typeof plain === "number") return String(plain);
	if (typeof plain === "boolean" || plain === null) return plain === null ? "None" : plain ? "True" : "False";
	if (require_engine.isPlainList(plain)) return `[${plain.map((item) => formatLiteral(item, mark)).join(", ")}]`;
	return `{${Object.entries(plain).map(([key, member]) => formatPair(key, member, mark)).join(", ")}}`;
}
function formatPair(key, value, mark) {
	return `${formatLiteral(key, mark)}: ${formatLiteral(value, mark)}`;
}
function openingMark({ file, start, end }) {
	const first = start < end ? file.text[start] : void 0;
	return first === "\"" || first === "'" ? first : void 0;
}
function variableOf(value) {
	return value.notation === IN_LITERAL && value.parent ? variableOf(value.parent) : value;
}
function markInSection(at, variable) {
	return openingMark(at) ?? (/^[^']*?"/.test(at.file.slice(variable)) ? "\"" : "'");
}
function written(at, format) {
	const variable = variableOf(at);
	if (variable.notation !== HOST_VARIABLE) return format(markInSection(at, variable));
	const shellMark = isOneQuotedWord(variable) ? openingMark(variable) : void 0;
	return shellMark && escapeWithin(shellMark, format(shellMark === "\"" ? "'" : "\""));
}
function isOneQuotedWord(variable) {
	return /^(?:'[^']*'|"[^"]*")$/.test(variable.file.slice(variable).replace(/\\["\\]/g, ""));
}
function bracketsOf(collection) {
	const [, before = "", brackets] = /^(["']?\s*)(\[.*\]|\{.*\})\s*["']?$/s.exec(collection.file.slice(collection)) ?? [];
	const start = collection.start + before.length;
	return brackets ? {
		__proto__: Object.prototype,
		...collection,
		start,
		end: start + brackets.length
	} : void 0;
}
function addTo(collection, format) {
	const brackets = bracketsOf(collection);
	const text = brackets && written(collection, format);
	return brackets && text ? require_engine.addBetweenBrackets(brackets, text) : void 0;
}
const IN_COLLECTION = {
	add: (map, key, value) => addTo(map, (mark) => formatPair(key, value, mark)),
	append: (list, item) => addTo(list, (mark) => formatLiteral(item, mark))
};
const IN_LITERAL = {
	__proto__: Object.prototype,
	...IN_COLLECTION,
	set(value, to) {
		const text = written(value, (mark) => formatLiteral(to, mark));
		return text === void 0 ? void 0 : require_engine.replace(value, text);
	},
	rename(member, to) {
		const key = {
			__proto__: Object.prototype,
			...member,
			...member.key
		};
		const text = written(key, (mark) => formatLiteral(to, mark));
		return text === void 0 ? void 0 : require_engine.replace(key, text);
	},
	remove(member) {
		const parent = bracketsOf(member.parent);
		return parent && written(member, String) ? require_engine.removeBetweenBrackets({
			__proto__: Object.prototype,
			...member,
			parent
		}) : void 0;
	}
};
function staysBare(plain) {
	if (typeof plain !== "string" || require_engine.hasControlCharacter(plain) || !/^[^\s"'](?:.*\S)?$/.test(plain)) return false;
	const literal = parseLiteral(plain);
	return literal.kind === "fault" && literal.reason === "syntax" && !/\s[#;]/.test(plain);
}
function formatGroupValue(plain) {
	return staysBare(plain) ? plain : formatLiteral(plain, typeof plain === "string" ? "\"" : "'");
}
function formatHostValue(plain, shellMark) {
	return formatWord(staysBare(plain) ? plain : formatLiteral(plain, shellMark === "'" ? "\"" : "'"), shellMark);
}
const GROUP_VARIABLE = {
	__proto__: Object.prototype,
	...require_engine.LINE_NOTATION,
	...IN_COLLECTION,
	set(value, to) {
		const { file, end } = value;
		const isCommented = file.slice({
			start: end,
			end: file.lineAround(end).end
		}).includes("#");
		if (typeof to !== "string") return require_engine.replace(value, formatLiteral(to, markInSection(value, value)));
		const mark = openingMark(value) ?? (isCommented ? "\"" : void 0);
		return require_engine.replace(value, mark ? formatLiteral(to, mark) : formatGroupValue(to));
	},
	remove(member) {
		const bare = /^[^"'#]*\s(?=#\s)/.exec(member.file.slice(member))?.[0];
		return require_engine.LINE_NOTATION.remove(bare ? {
			__proto__: Object.prototype,
			...member,
			end: member.start + bare.length
		} : member);
	}
};
const HOST_VARIABLE = {
	__proto__: Object.prototype,
	...require_engine.LINE_NOTATION,
	...IN_COLLECTION,
	set: (value, to) => require_engine.replace(value, formatHostValue(to, openingMark(value))),
	remove({ file, key, end }) {
		const start = file.text.slice(0, key?.start).trimEnd().length;
		return require_engine.replace({
			file,
			start,
			end
		}, "");
	}
};
const HOST_LINE = {
	__proto__: Object.prototype,
	...require_engine.LINE_NOTATION,
	add: ({ file, end }, key, value) => require_engine.replace({
		file,
		start: end,
		end
	}, ` ${key}=${formatHostValue(value)}`)
};
const VARS_SECTION = {
	__proto__: Object.prototype,
	...require_engine.LINE_NOTATION,
	remove: () => void 0,
	add: (section, key, value) => require_engine.addLineAfter(section, `${key}=${formatGroupValue(value)}`)
};
const NAMES_SECTION = {
	__proto__: Object.prototype,
	...VARS_SECTION,
	add(section, name, variables) {
		const pairs = Object.entries(variables ?? {}).map(([key, value]) => `${key}=${formatHostValue(value)}`);
		return require_engine.addLineAfter(section, [name, ...pairs].join(" "));
	}
};
const TOKEN = /^[#;].*|[[({]|[^\s,=[({]+/gm;
function sizeError(file, { masked, overflow }) {
	if (overflow !== void 0) return require_engine.pastLimit(file, overflow, require_engine.TOO_MANY_TAGS);
	const end = require_engine.endOfMatchPast(require_engine.LIMITS.tokens, TOKEN, masked);
	return end === void 0 ? void 0 : require_engine.pastLimit(file, end - 1, require_engine.TOO_MANY_TOKENS);
}
function locateLiteral(literal, site, setting) {
	const { text, spanOf, notation } = setting;
	if (literal.kind === "scalar") {
		const { value, start, end } = literal;
		return typeof value === "string" ? require_engine.stringAt(site, value) : require_engine.scalarAt(site, value, text.slice(start, end));
	}
	const inner = (member, parent, key) => {
		const { start, end } = spanOf(member);
		return locateLiteral(member, {
			file: site.file,
			start,
			end,
			notation,
			key,
			parent
		}, setting);
	};
	if (literal.kind === "map") {
		const map = require_engine.draftMap(site);
		for (const [key, member] of literal.pairs) {
			const { start, end } = spanOf(key);
			require_engine.addMember(map, inner(member, map, {
				name: key.kind === "scalar" ? String(key.value) : "\uE000",
				start,
				end
			}));
		}
		require_engine.finishMap(map);
		return map;
	}
	const isOpen = literal.items.some(({ start }) => text[start] === "\uE000");
	const list = require_engine.draftList(site, isOpen);
	list.members = literal.items.map((item) => inner(item, list));
	return list;
}
const LITERAL_START = /^\s*(?!\d+\.\d+\.)(?:[-+\d.[({]|[bru]{0,2}["']|True|False|None|set *\()/i;
function mayBeLiteral(text) {
	return LITERAL_START.test(text);
}
function valueOf(site, setting, isShellWord) {
	const { text } = setting;
	const literal = parseLiteral(text);
	if (literal.kind === "fault") return literal.reason === "syntax" || require_engine.hasHole(text) ? require_engine.stringAt(site, text) : literal;
	return locateLiteral(literal, isShellWord ? site : {
		__proto__: Object.prototype,
		...site,
		...setting.spanOf(literal)
	}, setting);
}
const LINE = /(?:[^\s\x1c-\x1f\x85]|\uFEFF)(?:[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*(?:[^\s\x1c-\x1f\x85]|\uFEFF))?/g;
const HEADING = /^\[([^:\]\s]+)(?::(\w+))?\]\s*(?:#.*)?$/;
const CHILD = /^([^:\]\s]+)\s*(?:#.*)?$/;
function readIni(file, template) {
	const refusal = sizeError(file, template);
	if (refusal) return {
		file,
		template,
		errors: [refusal],
		sections: []
	};
	const reader = new Reader(file, template);
	return {
		file,
		template,
		errors: reader.errors,
		sections: reader.sections
	};
}
function isStray({ text }) {
	return !text.includes("=");
}
var Reader = class {
	errors = [];
	sections = [];
	#file;
	#template;
	#text;
	#hasTags;
	#skipTo = 0;
	#hostNames = new Set();
	constructor(file, template) {
		this.#file = file;
		this.#template = template;
		this.#text = template.masked;
		this.#hasTags = template.masked !== file.text;
		this.#open("hosts", {
			name: "ungrouped",
			start: 0,
			end: 0
		});
		for (const { 0: line, index: start } of this.#text.matchAll(LINE)) if (start >= this.#skipTo && line[0] !== "#" && line[0] !== ";") this.#line(line, start);
		const starts = this.sections.map(({ body }) => body.start);
		for (const { start } of template.gaps) this.sections[require_engine.lastIndexAtOrBefore(starts, start)].body.isOpen = true;
	}
	get #body() {
		return this.sections.at(-1).body;
	}
	#open(type, key) {
		const notation = type === "vars" ? VARS_SECTION : NAMES_SECTION;
		const body = require_engine.draftMap({
			file: this.#file,
			start: key.start,
			end: key.end,
			notation,
			key,
			parent: void 0
		});
		this.sections.push({
			type,
			body
		});
	}
	#line(line, start) {
		const span = {
			start,
			end: start + line.length
		};
		if (line.startsWith(`\uFEFF[`)) return this.#markedHeading(line, start);
		if (line[0] === "[" && this.#heading(line, span)) return;
		const { type, body } = this.sections.at(-1);
		if (type === "vars") this.#variable(line, span);
		else if (type === "hosts") this.#host(span);
		else this.#child(line, span);
		const { branches, branchAt } = this.#template;
		if (!branches.length || branchAt(start) === branchAt(body.start)) body.end = Math.max(span.end, body.end);
	}
	#markedHeading(line, start) {
		const heading = {
			file: this.#file,
			start: start + 1,
			end: start + line.length
		};
		this.errors.push({
			kind: "encoding",
			place: heading,
			problem: "An invisible byte-order mark stands before this heading, so Ansible cannot read the inventory.",
			fix: {
				title: "Remove the byte-order mark",
				edits: require_engine.replace({
					__proto__: Object.prototype,
					...heading,
					start,
					end: start + 1
				}, "")
			}
		});
		this.#line(line.slice(1), heading.start);
	}
	#heading(line, span) {
		const [, exactGroup, exactType] = HEADING.exec(line) ?? [];
		const isAssignment = this.sections.at(-1).type === "vars" && line.includes("=") && !line.endsWith("]");
		const loose = exactGroup || isAssignment ? void 0 : looseHeading(line);
		const name = exactGroup ?? loose?.group;
		const written = exactType ?? loose?.type ?? "hosts";
		if (name === void 0) {
			if (line.endsWith("]")) this.#refuse(span, { problem: "A line in brackets must be a heading, such as `[nodes]`." });
			return line.endsWith("]");
		}
		const type = SECTION_TYPES.find((known) => known === written);
		if (loose || !type) this.#refuse(span, loose?.mistake ?? unknownType(this.#file.slice(span), written));
		const start = span.start + line.indexOf(name, 1);
		this.#open(type ?? meantType(written) ?? "hosts", {
			name,
			start,
			end: start + name.length
		});
		return true;
	}
	#child(line, span) {
		const name = CHILD.exec(line)?.[1];
		if (name === void 0) return this.#refuse(span, notAGroupName(this.#file.slice(span)));
		const key = {
			name,
			start: span.start,
			end: span.start + name.length
		};
		const site = {
			file: this.#file,
			start: key.end,
			end: key.end,
			notation: require_engine.LINE_NOTATION,
			key,
			parent: this.#body
		};
		require_engine.addMember(this.#body, require_engine.scalarAt(site, null, ""));
	}
	#variable(line, span) {
		const equals = line.indexOf("=");
		if (equals < 0) return this.#strayLine(line, span);
		const name = line.slice(0, equals).trimEnd();
		const text = line.slice(equals + 1).trimStart();
		const start = span.end - text.length;
		const key = {
			name,
			start: span.start,
			end: span.start + name.length
		};
		const site = {
			file: this.#file,
			start,
			end: span.end,
			notation: GROUP_VARIABLE,
			key,
			parent: this.#body
		};
		const spanOf = (inText) => ({
			start: start + inText.start,
			end: start + inText.end
		});
		const value = mayBeLiteral(text) ? this.#literal(site, {
			text,
			spanOf,
			notation: IN_LITERAL
		}, false) : require_engine.stringAt(site, text);
		if (!require_engine.hasHole(text) && this.#hasTag(span)) require_engine.addMember(this.#body, require_engine.unknownAt({
			__proto__: Object.prototype,
			...site,
			why: "expression"
		}));
		else require_engine.addMember(this.#body, this.#isSpread(value) ? require_engine.unknownAt(site) : value);
	}
	#strayLine(line, span) {
		if (require_engine.hasHole(line) && !/^\w+\s*:\s/.test(line)) this.#body.isOpen = true;
		else this.#refuse(span, notAnAssignment(this.#file.slice(span)));
	}
	#isSpread(value) {
		const continuation = value.kind === "unknown" || value.kind === "scalar" && value.text.length === value.end - value.start ? continuationOf(this.#file.text, value) : void 0;
		const lines = continuation ? this.#text.slice(value.end, continuation.end).split("\n").slice(1) : [];
		if (!continuation || lines.every((line) => line.includes("=") && !/^\s*\[.*\]\s*$/.test(line))) return false;
		this.#skipTo = continuation.end;
		this.#refuse(continuation, {
			problem: `The value of ${require_engine.quote(value.key.name)} goes on over several lines, but an INI value must stay on one.`,
			repair: {
				title: "Join the lines",
				line: continuation.joined
			}
		});
		return true;
	}
	#hasTag({ start }) {
		if (!this.#hasTags) return false;
		const line = this.#file.lineAround(start);
		const written = this.#file.slice(line);
		return /\{%|%\{/.test(written) && written !== this.#text.slice(line.start, line.end);
	}
	#host(span) {
		const words = splitWords(this.#text, span);
		const name = words.shift();
		const last = words.at(-1) ?? name;
		const key = {
			name: name.text,
			start: name.start,
			end: name.end
		};
		const parent = this.#body;
		const host = require_engine.draftMap({
			file: this.#file,
			start: span.start,
			end: last.end,
			notation: HOST_LINE,
			key,
			parent
		});
		require_engine.addMember(parent, host);
		if (this.#hostNames.add(name.text).size > require_engine.LIMITS.hosts) return this.#giveUp(name);
		const strays = words.filter(isStray);
		const hasTag = this.#hasTag(span);
		const isRefused = last.isUnclosed || !hasTag && strays.some(({ text }) => !require_engine.hasHole(text));
		if (isRefused) this.#refuse(span, badHostLine(this.#file.slice(span), last.isUnclosed));
		else if (name.text.endsWith(":") || name.text === "---" || !name.text) this.#refuse(span, NOT_A_HOST);
		host.isOpen = isRefused || hasTag || strays.length > 0;
		if (isRefused) return;
		for (const word of words) if (!strays.length || !isStray(word)) require_engine.addMember(host, this.#hostVariable(word, host));
		require_engine.finishMap(host);
	}
	#giveUp({ start, end }) {
		this.#skipTo = 1e400;
		this.sections.length = 1;
		this.errors.push({
			kind: "limit",
			place: {
				file: this.#file,
				start,
				end
			},
			problem: require_engine.TOO_MANY_HOSTS
		});
	}
	#hostVariable(word, host) {
		const equals = word.text.indexOf("=");
		const text = word.text.slice(equals + 1);
		const start = endInWord(word, equals + 1);
		const key = {
			name: require_engine.interned(word.text.slice(0, equals)),
			start: word.start,
			end: start - 1
		};
		const notation = start === word.start + equals + 1 ? HOST_VARIABLE : void 0;
		const site = {
			file: this.#file,
			start,
			end: word.end,
			notation,
			key,
			parent: host
		};
		if (!mayBeLiteral(text)) return require_engine.stringAt(site, text);
		const spanOf = spansInWord(this.#text, word, equals + 1);
		return this.#literal(site, {
			text,
			spanOf,
			notation: notation && IN_LITERAL
		}, true);
	}
	#literal(site, setting, isShellWord) {
		const value = valueOf(site, setting, isShellWord);
		if (value.kind !== "fault") return value;
		const isTooDeep = value.reason === "nesting";
		const problem = isTooDeep ? `This value is nested more than ${require_engine.LIMITS.nesting} levels deep, which is the limit.` : "Ansible cannot read the inventory, because this value has a list or dictionary where a key belongs.";
		this.errors.push({
			kind: isTooDeep ? "limit" : "ini",
			place: site,
			problem,
			grounds: "line"
		});
		return require_engine.unknownAt(site);
	}
	#refuse({ start, end }, { problem, help, repair }) {
		const place = {
			file: this.#file,
			start,
			end
		};
		const fix = repair && {
			title: repair.title,
			edits: require_engine.replace(place, repair.line)
		};
		const consequence = "Ansible cannot read the inventory.";
		const grounds = groundsOf(place, this.#body.start, this.#template);
		this.errors.push({
			kind: "ini",
			place,
			problem,
			consequence,
			help,
			fix,
			grounds
		});
	}
};
const VARS_EXTENSIONS = [
	"",
	".yml",
	".yaml",
	".json"
];
const NO_FILES = [];
function extensionOf(path) {
	return /(?<=[^/.])\.[^./]*$/.exec(path)?.[0] ?? "";
}
const byPath = require_engine.inOrderOf(({ path }) => path.replaceAll("/", "\0"));
function isReadInFolder(steps) {
	return steps.every((step, index) => !/^\.|~$/.test(step) && (index < steps.length - 1 ? [""] : VARS_EXTENSIONS).includes(extensionOf(step)));
}
var VarsFiles = class {
	#entries = {
		group_vars: new Map(),
		host_vars: new Map()
	};
	constructor(files, inFolder) {
		const taken = new Set();
		for (const file of files.toSorted(byPath)) {
			const path = inFolder(file.path);
			const [folder, entry = "", ...steps] = path.split("/");
			if (folder !== "group_vars" && folder !== "host_vars") continue;
			const read = this.#entries[folder].get(entry) ?? [];
			if (isReadInFolder(steps) && !taken.has(path)) read.push(file);
			taken.add(path);
			this.#entries[folder].set(entry, read);
		}
	}
	of(folder, name) {
		const entries = this.#entries[folder];
		if (!entries.size) return NO_FILES;
		return VARS_EXTENSIONS.map((extension) => entries.get(name + extension)).find(Boolean) ?? NO_FILES;
	}
	names(folder) {
		return [...new Set(Array.from(this.#entries[folder].keys(), (entry) => entry.replace(/\.(?:ya?ml|json)$/, "")))];
	}
};
function pathInFolder(path, folder) {
	return folder ? path.slice(folder.length + 1) : path;
}
function isYaml(masked) {
	const line = /^[^\S\n\r]*([^\s#;].*)/m.exec(masked)?.[1] ?? "";
	return /^(?:---|%YAML|- |\{|[^\s[]\S*:(?:\s|$))/.test(line);
}
function readInventoryFile(file, isLiteral = false) {
	const template = templateOf(file, isLiteral);
	if (require_engine.isVaulted(file.text) || file.text.startsWith("#!") && !/^\[\w+:(?:children|vars)\]/m.test(file.text)) return {
		file,
		template,
		errors: [],
		isOpaque: true,
		sections: () => []
	};
	return (!isLiteral || VARS_EXTENSIONS.includes(extensionOf(file.path))) && isYaml(template.masked) ? readYamlInventory(file, template, isLiteral) : readIniInventory(file, template);
}
function readIniInventory(file, template) {
	const { errors, sections } = readIni(file, template);
	const sectionsIn = (view) => sections.map(({ type, body: heading }) => {
		const isShown = view(template.branchAt(heading.start));
		const body = require_engine.linesInView(heading, template, isShown ? view : () => false);
		return {
			type,
			heading,
			body,
			members: body.members
		};
	});
	return {
		file,
		template,
		errors,
		isOpaque: false,
		sections: sectionsIn
	};
}
function readYamlInventory(file, template, isLiteral) {
	const { root, errors } = readMapping(file, isLiteral, template);
	const isOpaque = root?.kind === "unknown" || root?.kind === "map" && root.entries.has("plugin");
	const groups = isOpaque ? void 0 : root;
	const sections = (view) => groups ? sectionsOfGroups(require_engine.inView(groups, template, view)) : [];
	const misshapen = sections(() => true).flatMap(shapeProblems);
	return {
		file,
		template,
		errors: [...errors, ...misshapen],
		isOpaque,
		sections
	};
}
function membersOf(body) {
	if (body.kind === "map") return [...body.entries.values()];
	if (body.kind !== "scalar" || typeof body.value !== "string") return [];
	return [{
		__proto__: Object.prototype,
		...require_engine.implied(null, body),
		key: {
			name: body.value,
			start: body.start,
			end: body.end
		}
	}];
}
function sectionsOfGroups(groups) {
	return membersOf(groups).flatMap((heading) => {
		const sections = [{
			type: "hosts",
			heading,
			body: heading,
			members: []
		}];
		if (heading.kind === "unknown") sections.push({
			type: "children",
			heading,
			body: heading,
			members: []
		});
		if (heading.kind !== "map") return isMapLike(heading) ? sections : [];
		for (const [type, body] of heading.entries) {
			if (type !== "hosts" && type !== "children" && type !== "vars") continue;
			const nested = type === "children" ? sectionsOfGroups(body) : [];
			for (const section of nested) sections.push(section);
			sections.push({
				type,
				heading,
				body,
				members: membersOf(body)
			});
		}
		return sections;
	});
}
function isMapLike(value) {
	return value.kind === "map" || value.kind === "unknown" || value.kind === "scalar" && value.value === null;
}
function shapeProblems({ type, heading, body, members }) {
	const refuse = (value, what) => ({
		kind: "yaml",
		place: require_engine.headingOf(value),
		problem: `${require_engine.quote(nameOf(value))} must be a map of ${what}.`,
		consequence: UNREADABLE
	});
	if (!isMapLike(body) && !members.length) return [refuse(body, `the ${type} of ${require_engine.quote(nameOf(heading))}`)];
	if (type === "vars") return [];
	const unnamed = [heading, ...members].filter((value) => !nameOf(value) || typeof require_engine.resolvePlain(value.file.slice(keyOf(value)), "ansible") !== "string");
	if (unnamed.length) return unnamed.map((value) => ({
		kind: "yaml",
		place: require_engine.headingOf(value),
		problem: "The name of a host or group must be text.",
		consequence: UNREADABLE,
		help: "Put it in quotes."
	}));
	return members.filter((member) => !isMapLike(member) && (type === "children" || !isEmpty$1(member))).map((member) => refuse(member, type === "hosts" ? "variables" : "`hosts`, `children` and `vars`"));
}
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
const KNOWN_GROUPS = [CLUSTER_GROUP, ...HOST_GROUPS];
const MOST_FIXES = 20;
function undeclaredGroups(inventories) {
	const declared = new Map().set("all", void 0).set("ungrouped", void 0);
	const errors = [];
	for (const inventory of inventories) {
		const sections = inventory.sections(() => true);
		if (inventory.isOpaque || sections.some(({ heading }) => require_engine.hasHole(nameOf(heading))) || inventory.template.gaps.length) break;
		for (const { type, heading } of sections) if (type !== "vars") declared.set(nameOf(heading), heading);
		const uses = sections.flatMap(({ type, heading, members }) => ({
			vars: [heading],
			children: members,
			hosts: []
		})[type]);
		for (const use of uses) {
			const name = nameOf(use);
			if (declared.has(name) || require_engine.hasHole(name)) continue;
			const problem = `The group ${require_engine.quote(name)} has no ${require_engine.quoteAll([`[${name}]`, `[${name}:children]`])} section.`;
			const fix = errors.length < MOST_FIXES ? repairOf$2(use, declared) : void 0;
			errors.push({
				kind: "ini",
				place: require_engine.headingOf(use),
				problem,
				consequence: UNREADABLE,
				fix
			});
		}
	}
	return errors;
}
function repairOf$2(use, declared) {
	const { file } = use;
	const name = nameOf(use);
	const similar = require_engine.nearest(name, declared.keys());
	if (similar === void 0) {
		const isOptional = /^(?:lb|nfs|new_)/.test(name) && KNOWN_GROUPS.includes(name);
		const lastLine = {
			file,
			start: 0,
			end: file.text.trimEnd().length
		};
		const edits = require_engine.addLineAfter(lastLine, `${file.lineBreakAt(lastLine.end)}[${name}]`);
		return isOptional ? {
			title: `Add an empty ${require_engine.quote(`[${name}]`)} section`,
			edits
		} : void 0;
	}
	const [misspelt, to] = KNOWN_GROUPS.includes(name) ? [declared.get(similar), name] : [use, similar];
	return misspelt && (KNOWN_GROUPS.includes(to) || to.toLowerCase() === name.toLowerCase()) ? {
		title: `Rename to ${require_engine.quote(to)}`,
		edits: require_engine.replace(require_engine.headingOf(misspelt), to)
	} : void 0;
}
var variables_default = JSON.parse(`{
"": "openshift_aws_elb_name openshift_node_set_node_ip openshift_ovirt_ssh_key openshift_persistentlocalstorage_provisionner_image",
"3.1": "docker_downgrade_result docker_state docker_version_result etcd_client_flannel_certs_missing etcd_needing_client_certs etcd_needing_server_certs openshift_cluster_metrics openshift_container_versions openshift_etcd_certificates openshift_hosted_router_nodes openshift_hosted_router_nodes_json openshift_infra_nodes openshift_master_ca openshift_node_config_file openshift_registry oreg_images oreg_results oreg_selector use_cluster_metrics",
"3.1, 3.7-3.11": "openshift_node_config_dir",
"3.1-3.10": "containerized openshift_cli openshift_hosted_logging_elasticsearch_cluster_size openshift_hosted_logging_hostname openshift_hosted_logging_master_public_url openshift_hosted_metrics_deploy openshift_hosted_metrics_storage_access_modes openshift_hosted_metrics_storage_annotations openshift_hosted_metrics_storage_create_pv openshift_hosted_metrics_storage_create_pvc openshift_hosted_metrics_storage_glusterfs_endpoints openshift_hosted_metrics_storage_glusterfs_path openshift_hosted_metrics_storage_glusterfs_readOnly openshift_hosted_metrics_storage_host openshift_hosted_metrics_storage_hostpath_path openshift_hosted_metrics_storage_kind openshift_hosted_metrics_storage_labels openshift_hosted_metrics_storage_nfs_directory openshift_hosted_metrics_storage_nfs_options openshift_hosted_metrics_storage_openstack_filesystem openshift_hosted_metrics_storage_openstack_volumeID openshift_hosted_metrics_storage_storageclass openshift_hosted_metrics_storage_volume_name openshift_hosted_metrics_storage_volume_size openshift_ip openshift_node_labels openshift_node_proxy_mode openshift_use_dnsmasq osm_default_subdomain osm_image",
"3.1-3.11": "debug_level deployment_type docker_check docker_dev_check docker_http_proxy docker_https_proxy docker_info docker_no_proxy docker_options docker_pv_name docker_service_status_changed docker_udev_workaround docker_upgrade docker_version docker_vg docker_vg_name etcd_advertise_client_urls etcd_backup_completed etcd_backup_failed etcd_ca etcd_ca_cert etcd_ca_crl_dir etcd_ca_crl_number etcd_ca_db etcd_ca_default_days etcd_ca_dir etcd_ca_exts_client etcd_ca_exts_peer etcd_ca_exts_self etcd_ca_exts_server etcd_ca_file etcd_ca_key etcd_ca_name etcd_ca_new_certs_dir etcd_ca_serial etcd_cert_config_dir etcd_cert_file etcd_cert_prefix etcd_cert_subdir etcd_certificates etcd_client_certs_missing etcd_client_port etcd_conf_dir etcd_container etcd_data_dir etcd_generated_certs_dir etcd_hostname etcd_hosts etcd_image etcd_initial_advertise_peer_urls etcd_initial_cluster_state etcd_initial_cluster_token etcd_ip etcd_is_atomic etcd_key_file etcd_listen_client_urls etcd_listen_peer_urls etcd_openssl_conf etcd_peer_ca_file etcd_peer_cert_file etcd_peer_key_file etcd_peer_port etcd_peer_url_scheme etcd_peers etcd_port etcd_req_ext etcd_server_certs_missing etcd_service etcd_url etcd_url_scheme etcd_urls etcd_use_ssl etcd_v3_ca_client etcd_v3_ca_peer etcd_v3_ca_self etcd_v3_ca_server etcd_v3_req flannel_etcd_key flannel_interface flannel_network flannel_register flannel_subnet_len logrotate_scripts nuage_ca nuage_ca_crt nuage_ca_crt_check nuage_ca_dir nuage_ca_key nuage_ca_key_check nuage_ca_master nuage_ca_master_crt_dir nuage_ca_master_plugin_crt nuage_ca_master_plugin_key nuage_ca_master_rest_server_crt nuage_ca_master_rest_server_key nuage_ca_serial nuage_common nuage_docker_bridge nuage_interface_mtu nuage_master nuage_master_crt_dir nuage_mon_rest_server_crt_dir nuage_mon_rest_server_host nuage_mon_rest_server_logdir nuage_mon_rest_server_port nuage_openshift_monitor_log_dir nuage_openshift_monitor_log_level nuage_openshift_monitor_rest_server_port nuage_plugin_crt_dir nuage_plugin_log_level nuage_plugin_rest_client_crt_dir nuage_service_account nuage_tasks openshift_additional openshift_additional_repos openshift_builddefaults openshift_builddefaults_git_http_proxy openshift_builddefaults_git_https_proxy openshift_builddefaults_http_proxy openshift_builddefaults_https_proxy openshift_builddefaults_json openshift_builddefaults_no_proxy openshift_cloud_provider openshift_cloudprovider_openstack_auth_url openshift_container_binary_sync openshift_data_dir openshift_deployment_type openshift_docker_additional_registries openshift_docker_blocked_registries openshift_docker_hosted_registry_insecure openshift_docker_hosted_registry_network openshift_docker_insecure_registries openshift_docker_log_driver openshift_docker_log_options openshift_docker_options openshift_examples openshift_examples_import_command openshift_examples_load_centos openshift_examples_load_db_templates openshift_examples_load_quickstarts openshift_examples_load_rhel openshift_examples_load_xpaas openshift_facts openshift_generate_no_proxy_hosts openshift_generated_configs_dir openshift_hosted openshift_hosted_registry_storage openshift_hosted_registry_storage_access_modes openshift_hosted_registry_storage_annotations openshift_hosted_registry_storage_create_pv openshift_hosted_registry_storage_create_pvc openshift_hosted_registry_storage_glusterfs_endpoints openshift_hosted_registry_storage_glusterfs_path openshift_hosted_registry_storage_glusterfs_readOnly openshift_hosted_registry_storage_host openshift_hosted_registry_storage_hostpath_path openshift_hosted_registry_storage_kind openshift_hosted_registry_storage_labels openshift_hosted_registry_storage_nfs_directory openshift_hosted_registry_storage_nfs_options openshift_hosted_registry_storage_openstack_filesystem openshift_hosted_registry_storage_openstack_volumeID openshift_hosted_registry_storage_storageclass openshift_hosted_registry_storage_volume_name openshift_hosted_registry_storage_volume_size openshift_hosted_router_certificate openshift_hosted_router_registryurl openshift_hosted_router_replicas openshift_hosted_router_selector openshift_http_proxy openshift_https_proxy openshift_image_tag openshift_install_examples openshift_manage_node openshift_manageiq openshift_master_access_token_max_seconds openshift_master_admission_plugin_config openshift_master_api_port openshift_master_api_url openshift_master_api_use_ssl openshift_master_auth_token_max_seconds openshift_master_bind_addr openshift_master_ca_cert openshift_master_ca_key openshift_master_ca_serial openshift_master_certificates openshift_master_cluster_hostname openshift_master_cluster_public_hostname openshift_master_config_file openshift_master_console_path openshift_master_console_port openshift_master_console_url openshift_master_console_use_ssl openshift_master_controllers_port openshift_master_count openshift_master_debug_level openshift_master_default_subdomain openshift_master_dns_port openshift_master_dynamic_provisioning_enabled openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_etcd_hosts openshift_master_etcd_port openshift_master_etcd_urls openshift_master_etcd_use_ssl openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions openshift_master_facts openshift_master_htpasswd_file openshift_master_htpasswd_users openshift_master_identity_providers openshift_master_image_policy_config openshift_master_kube_admission_plugin_config openshift_master_ldap_ca openshift_master_ldap_ca_file openshift_master_logging_public_url openshift_master_logout_url openshift_master_loopback_config openshift_master_max_requests_inflight openshift_master_named_certificates openshift_master_oauth_always_show_provider_selection openshift_master_oauth_grant_method openshift_master_oauth_template openshift_master_oauth_templates openshift_master_openid_ca openshift_master_openid_ca_file openshift_master_overwrite_named_certificates openshift_master_pod_eviction_timeout openshift_master_policy openshift_master_portal_net openshift_master_public_api_url openshift_master_public_console_url openshift_master_request_header_ca openshift_master_request_header_ca_file openshift_master_rolling_restart_mode openshift_master_scheduler_conf openshift_master_scheduler_predicates openshift_master_scheduler_priorities openshift_master_session_auth_secrets openshift_master_session_encryption_secrets openshift_master_session_max_seconds openshift_master_session_name openshift_master_session_secrets_file openshift_master_valid_grant_methods openshift_metrics openshift_no_proxy openshift_node openshift_node_debug_level openshift_node_ips openshift_node_iptables_sync_period openshift_node_local_quota_per_fsgroup openshift_node_master_api_url openshift_node_sdn_mtu openshift_persistent_volumes openshift_pkg_version openshift_pool_attached openshift_portal_net openshift_public_hostname openshift_public_ip openshift_registry_selector openshift_repos openshift_rolling_restart_mode openshift_router_selector openshift_schedulable openshift_storage_nfs openshift_storage_nfs_lvm openshift_use_flannel openshift_use_manageiq openshift_use_nuage openshift_use_openshift_sdn openshift_version oreg_url os_firewall os_firewall_enabled os_firewall_manage_iptables os_firewall_use_firewalld os_sdn_network_plugin_name os_update_latest osm_api_server_args osm_cluster_network_cidr osm_cockpit_plugins osm_controller_args osm_custom_cors_origins osm_default_node_selector osm_disabled_features osm_etcd_image osm_host_subnet_length osm_mcs_allocator_range osm_mcs_labels_per_project osm_project_request_message osm_project_request_template osm_uid_allocator_range osm_use_cockpit osn_image osn_storage_plugin_deps rhsub_pass rhsub_pool rhsub_server rhsub_skip rhsub_user",
"3.1-3.2": "openshift_master_metrics_public_url openshift_node_vars openshift_nodes",
"3.1-3.3": "docker_storage_check etcd_show flannel_min_network openshift_master_admission_plugin_order openshift_master_kube_admission_plugin_order os_firewall_firewalld_masked_output os_firewall_iptables_masked_output os_zabbix",
"3.1-3.4": "nuage_service_account_config openshift_hosted_logging openshift_hosted_router_results openshift_serviceaccounts openshift_serviceaccounts_names openshift_serviceaccounts_namespace openshift_serviceaccounts_sccs",
"3.1-3.5": "etcd_backup_complete etcd_disk_usage etcd_hosts_to_backup nuage_master_adminusername nuage_master_adminuserpasswd nuage_master_cspadminpasswd",
"3.1-3.6": "docker_additional_registries docker_blocked_registries docker_bridge docker_disable_push_dockerhub docker_insecure_registries docker_vol_ephemeral etcd_common etcd_flavor etcd_floating_ips etcd_ips etcd_names nuage_mon_log_level nuage_mon_rest_server_url nuage_openshift_rpm nuage_tmp_conf nuage_tmp_conf_mktemp openshift_cli_facts openshift_common openshift_debug_level openshift_hosted_logging_cleanup openshift_hosted_logging_secret_vars openshift_no_proxy_internal_hostnames openshift_override_hostname_check openshift_router_certificate_output openshift_set_hostname os_docker_vol_ephemeral os_docker_vol_iops os_docker_vol_size os_docker_vol_type os_etcd_root_vol_iops os_etcd_root_vol_size os_etcd_root_vol_type os_firewall_allow os_firewall_deny os_master_root_vol_iops os_master_root_vol_size os_master_root_vol_type os_node_root_vol_iops os_node_root_vol_size os_node_root_vol_type osm_controller_lease_ttl",
"3.1-3.7": "docker_ephemeral docker_log_driver docker_log_options docker_vol etcd_facts etcd_names_output etcd_vol openshift_cluster_id openshift_disable_push_dockerhub openshift_docker openshift_docker_facts openshift_env openshift_env_fact openshift_env_structures openshift_fact openshift_hosted_facts openshift_hosted_metrics_duration openshift_hosted_metrics_resolution openshift_master_cluster openshift_master_cluster_method openshift_master_cluster_password openshift_master_cluster_public_vip openshift_master_cluster_vip openshift_master_embedded_etcd openshift_node_annotations openshift_node_dnsmasq openshift_node_first_master_ip openshift_other_variable openshift_pool_id openshift_scheduleable openshift_variable",
"3.1-3.8": "openshift_master_certs openshift_master_certs_etcd openshift_master_certs_no_etcd openshift_master_ha",
"3.1-3.9": "etcd_is_containerized etcd_service_status_changed openshift_dns_ip openshift_etcd openshift_etcd_facts openshift_features openshift_hostname openshift_master openshift_master_config_dir openshift_master_session_encryption openshift_node_certificates openshift_node_kubelet_args openshift_set_node_ip openshift_upgrade_config osn_ovs_image",
"3.1-3.9, 3.11": "nuage_node",
"3.10": "etcd_container_service etcd_container_version_static_pod openshift_autoheal_image_dict openshift_autoheal_image_prefix openshift_autoheal_image_version openshift_aws_iam_node_role_name openshift_azure_image_publish_emails openshift_azure_sas_url openshift_azure_templ_allowed_subscriptions openshift_examples_content_version openshift_grafana_prometheus_route openshift_grafana_proxy_image openshift_image_default openshift_is_bootstrapped openshift_master_existing_idproviders openshift_monitoring_deploy openshift_node_use_persistentlocalvolumes openshift_openstack_dns_records openshift_prometheus_alertbuffer_image openshift_prometheus_alertmanager_image openshift_prometheus_image openshift_prometheus_node_exporter_image openshift_prometheus_proxy_image openshift_version_gte_3_10 openshift_version_gte_3_11 osn_pod_image",
"3.10-3.11": "aci_deployment_yaml_file ansible_service_broker_dashboard_redirector_route ansible_service_broker_enable_dashboard_redirector calico_cleanup_path calico_encoded_credentials calico_encoded_credentials_output calico_etcd_clients_port calico_etcd_create_output calico_etcd_generate_certs calico_etcd_initial_cluster calico_etcd_mount calico_etcd_peers_port calico_etcd_service_ip calico_image_credentials calico_pull_secret_create_output container_runtime_extra_storage docker_restart docker_running etcd_cipher_suites etcd_prepull etcd_static_pod_location glusterfs_cli glusterfs_count glusterfs_fail glusterfs_health_timeout glusterfs_max_op_version glusterfs_nodetags glusterfs_op_version glusterfs_pod_name glusterfs_pod_rsh glusterfs_pods_get glusterfs_pods_wait glusterfs_restart glusterfs_restart_pod glusterfs_upgrade kuryr_ca_certificate kuryr_cni_healthcheck_port kuryr_controller_healthcheck_port kuryr_openstack_api_lb_ip kuryr_openstack_ca kuryr_openstack_pool_driver kuryr_openstack_public_net_id kuryr_openstack_public_subnet_id nsx_api_cert nsx_api_cert_file nsx_api_managers nsx_api_password nsx_api_private_key nsx_api_private_key_file nsx_api_user nsx_bottom_fw_section nsx_cni_url nsx_container_ip_block nsx_debug nsx_default_ingress_class nsx_enable_snat nsx_external_ip_pool nsx_external_ip_pool_lb nsx_ingress_mode nsx_insecure_ssl nsx_k8s_api_ip nsx_k8s_api_port nsx_k8s_svc nsx_kmod_ovs_url nsx_kube_proxy nsx_l4_lb_auto_scaling nsx_lb_default_cert nsx_lb_default_key nsx_lb_l4_persistence nsx_lb_l7_persistence nsx_lb_pool_algorithm nsx_lb_service nsx_lb_service_size nsx_log_dropped_traffic nsx_no_snat_ip_block nsx_node nsx_node_agent nsx_node_type nsx_openshift_cluster_name nsx_overlay_transport_zone nsx_ovs_uplink_port nsx_ovs_url nsx_subnet_prefix nsx_tier0_router nsx_top_fw_section nsx_use_loadbalancer nsx_v3 openshift_ansible_service_broker openshift_apis openshift_autoheal openshift_autoheal_config openshift_autoheal_deploy openshift_autoheal_image openshift_aws_autoname_scale_group_instances openshift_aws_delete_iam_cert openshift_aws_elb_infra_name openshift_aws_elb_master_external_name openshift_aws_elb_master_internal_name openshift_aws_iam_master_role_name openshift_aws_iam_master_role_policy_json openshift_aws_iam_master_role_policy_name openshift_aws_iam_node_role_policy_json openshift_aws_iam_node_role_policy_name openshift_aws_instance_type openshift_cloudprovider_azure_availability_set_name openshift_cloudprovider_azure_client_id openshift_cloudprovider_azure_client_secret openshift_cloudprovider_azure_cloud openshift_cloudprovider_azure_location openshift_cloudprovider_azure_resource_group openshift_cloudprovider_azure_security_group_name openshift_cloudprovider_azure_subscription_id openshift_cloudprovider_azure_tenant_id openshift_cloudprovider_azure_vnet_name openshift_cloudprovider_openstack_ca_file openshift_cloudprovider_openstack_conf_file openshift_cluster_monitoring_operator openshift_cluster_monitoring_operator_alertmanager_config openshift_cluster_monitoring_operator_alertmanager_repo openshift_cluster_monitoring_operator_alertmanager_storage_capacity openshift_cluster_monitoring_operator_cluster_id openshift_cluster_monitoring_operator_configmap_reloader_repo openshift_cluster_monitoring_operator_image openshift_cluster_monitoring_operator_install openshift_cluster_monitoring_operator_node_selector openshift_cluster_monitoring_operator_prometheus_operator_repo openshift_cluster_monitoring_operator_prometheus_reloader_repo openshift_cluster_monitoring_operator_prometheus_repo openshift_cluster_monitoring_operator_prometheus_storage_capacity openshift_cluster_network_cidr openshift_cockpit_deployer_image openshift_container_cli openshift_control_plane openshift_control_plane_apply_cluster_signing_config openshift_control_plane_static_pod_location openshift_crio_pause_image openshift_crio_var_sock openshift_current_version openshift_descheduler openshift_descheduler_cluster_role_name openshift_descheduler_cronjob_name openshift_descheduler_cronjob_node_selector openshift_descheduler_cronjob_schedule openshift_descheduler_debug_level openshift_descheduler_delete_config openshift_descheduler_dry_run_mode openshift_descheduler_image openshift_descheduler_image_dict openshift_descheduler_image_version openshift_descheduler_install openshift_descheduler_node_selectors openshift_descheduler_policy_configmap_name openshift_descheduler_service_account openshift_descheduler_strategies_dict openshift_descheduler_strategy_low_node_utilization_dict openshift_descheduler_tmp_location openshift_docker_log_options_defaults openshift_gcp_licenses openshift_gcp_master_dns_ttl openshift_gcp_node_group_mapping openshift_health_check_required_images openshift_host_subnet_length openshift_hosted_registry_glusterfs_storage openshift_hosted_registry_glusterfs_storage_access_modes openshift_hosted_registry_glusterfs_storage_annotations openshift_hosted_registry_glusterfs_storage_create_pv openshift_hosted_registry_glusterfs_storage_create_pvc openshift_hosted_registry_glusterfs_storage_glusterfs_endpoints openshift_hosted_registry_glusterfs_storage_glusterfs_path openshift_hosted_registry_glusterfs_storage_glusterfs_readOnly openshift_hosted_registry_glusterfs_storage_host openshift_hosted_registry_glusterfs_storage_hostpath_path openshift_hosted_registry_glusterfs_storage_kind openshift_hosted_registry_glusterfs_storage_labels openshift_hosted_registry_glusterfs_storage_nfs_directory openshift_hosted_registry_glusterfs_storage_nfs_options openshift_hosted_registry_glusterfs_storage_openstack_filesystem openshift_hosted_registry_glusterfs_storage_openstack_volumeID openshift_hosted_registry_glusterfs_storage_storageclass openshift_hosted_registry_glusterfs_storage_volume_name openshift_hosted_registry_glusterfs_storage_volume_size openshift_kubelet_name_override openshift_kuryr_device_owner openshift_kuryr_precreate_subports openshift_logging_curator_image openshift_logging_curator_timeout openshift_logging_defaults openshift_logging_elasticsearch_proxy_image openshift_logging_eventrouter_image openshift_logging_fluentd_image openshift_logging_image openshift_logging_kibana_image openshift_logging_kibana_proxy_image openshift_logging_mux_image openshift_master_use_persistentlocalvolumes openshift_metrics_cassandra_image openshift_metrics_cassandra_pvc_storage_class_name openshift_metrics_hawkular_agent_image openshift_metrics_hawkular_metrics_image openshift_metrics_heapster_image openshift_metrics_schema_installer_image openshift_monitor_app_create_image openshift_monitor_app_create_image_prefix openshift_monitor_app_create_image_version openshift_monitor_app_create_images openshift_monitor_app_create_log_level openshift_monitor_app_create_run_interval openshift_monitor_app_create_timeout openshift_monitor_availability openshift_monitor_availability_install openshift_node_config_name openshift_node_dnsmasq_neg_ttl openshift_node_dnsmasq_no_negcache openshift_node_group_configmap openshift_node_group_edits_crio openshift_node_group_use_persistentlocalvolumes openshift_node_include_control_plane openshift_node_labels_edit openshift_node_problem_detector openshift_node_problem_detector_cluster_role_name openshift_node_problem_detector_configmap openshift_node_problem_detector_configmap_filename openshift_node_problem_detector_configmap_name openshift_node_problem_detector_daemonset_name openshift_node_problem_detector_daemonset_template_file openshift_node_problem_detector_delete_tempfiles openshift_node_problem_detector_image openshift_node_problem_detector_image_pull_policy openshift_node_problem_detector_install openshift_node_problem_detector_service_account openshift_node_problem_detector_state openshift_node_problem_detector_tmp_location openshift_node_use_aci_default openshift_openstack_api_lb_port_id openshift_openstack_api_lb_provider openshift_openstack_api_lb_sg_id openshift_openstack_ca_file_path openshift_openstack_cns_secgroup_rules openshift_openstack_common_secgroup_rules openshift_openstack_etcd_secgroup_rules openshift_openstack_fqdn_nodes openshift_openstack_heat_template_version openshift_openstack_infra_secgroup_rules openshift_openstack_kuryr_cni_image openshift_openstack_kuryr_controller_image openshift_openstack_kuryr_pod_subnet_cidr openshift_openstack_kuryr_service_pool_end openshift_openstack_kuryr_service_pool_start openshift_openstack_kuryr_service_subnet_cidr openshift_openstack_lb_base_secgroup_rules openshift_openstack_lb_console_secgroup_rules openshift_openstack_lbaasv2_provider openshift_openstack_master_secgroup_rules openshift_openstack_node_secgroup_rules openshift_openstack_nsupdate_zone openshift_openstack_private_api_ip openshift_openstack_public_api_ip openshift_openstack_public_router_ip openshift_openstack_resolve_heat_outputs openshift_openstack_set_hostname_to_compute_name openshift_openstack_use_lbaas_load_balancer openshift_openstack_use_vm_load_balancer openshift_persistentlocalstorage openshift_persistentlocalstorage_classes openshift_persistentlocalstorage_enabled openshift_persistentlocalstorage_path openshift_persistentlocalstorage_project openshift_reconcile_sccs_reject_change openshift_redeploy_openshift_ca openshift_sdn openshift_service_catalog_image openshift_service_catalog_retries openshift_storage_glusterfs_health_timeout openshift_storage_glusterfs_registry_health_timeout openshift_storage_glusterfs_registry_restart openshift_storage_glusterfs_restart openshift_storage_glusterfs_storageclass_allow_volume_expansion openshift_storage_glusterfs_storageclass_volume_name_prefix openshift_storage_glusterfs_storageclass_volume_options openshift_storage_glusterfs_storageclass_volume_type openshift_uninstall_docker openshift_use_aci openshift_use_nsx openshift_volumes openshift_web_console_image oreg_parts os_lbaas_deletion os_network_extensions os_network_extensions_facts os_service_catalog_facts os_subports_deletion rhsub_ak rhsub_orgid template_service_broker_image",
"3.11": "ansible_service_broker_full_broker_config_map ansible_service_broker_local_registry_namespaces ansible_service_broker_registry_blacklist calico_node contrail_nested_masters_ip contrail_node_group contrail_sanitize docker_auth_credentials_path docker_disk docker_registry_current_route etcd_ca_certs_missing etcd_ca_dir_stat etcd_disk etcd_file_owner etcd_vms_count glusterfs_check glusterfs_check_brick_size_health glusterfs_fuse_version glusterfs_heketi_deployment_config glusterfs_heketi_lvm_wrapper glusterfs_old_pods kuryr_cni_dict kuryr_controller_dict kuryr_controller_leader_elector_port kuryr_controller_replicas kuryr_openstack_global_namespaces kuryr_openstack_pod_router_id kuryr_openstack_pod_subnet_pool_id kuryr_openstack_sg_allow_from_default_id kuryr_openstack_sg_allow_from_namespace_id kuryr_version nsx_ncp_image nuage_bgp nuage_bgp_config nuage_cni_image_name nuage_cni_image_path nuage_etcd_cert_prefix nuage_infra_image_name nuage_infra_image_path nuage_mon_image_name nuage_mon_image_path nuage_personality nuage_pod_cidr nuage_site_id nuage_sswan_image_name nuage_sswan_image_path nuage_strongswan_container_image_version nuage_strongswan_image_version nuage_vport_mtu nuage_vrs_image_name nuage_vrs_image_path nuage_vrs_mount_dir nuage_vsc_active_ip nuage_vsc_standby_ip openshift_additional_registry_credentials openshift_aws_ami_build_set_gquota_on_slashfs openshift_aws_create_dns openshift_aws_custom_dns_provider_role openshift_aws_custom_provider_role_tasks openshift_aws_dns_provider openshift_aws_dns_records openshift_aws_dns_records_override openshift_aws_dns_zone openshift_aws_elb_names openshift_aws_iam_compute_role_name openshift_aws_iam_infra_role_name openshift_aws_launch_config_iam_roles openshift_aws_master_instance_config openshift_aws_master_volumes openshift_aws_wait_for_node_ready openshift_ca_named_certificates_tmpdir openshift_certificate_expiry_fail_on_warn openshift_cloudprovider_aws_ca_bundle openshift_cloudprovider_openstack_lb_floating_network_id openshift_cloudprovider_openstack_use_octavia openshift_cloudprovider_vsphere_network openshift_cluster_autoscaler openshift_cluster_autoscaler_deploy openshift_cluster_autoscaler_install openshift_cluster_autoscaler_loglevel openshift_cluster_autoscaler_scale_down_delay_after_add openshift_cluster_autoscaler_scale_down_delay_after_failure openshift_cluster_autoscaler_scale_down_unneeded_timeout openshift_cluster_monitoring_operator_alertmanager_storage_class_name openshift_cluster_monitoring_operator_alertmanager_storage_enabled openshift_cluster_monitoring_operator_crd_delay openshift_cluster_monitoring_operator_crd_retries openshift_cluster_monitoring_operator_etcd_enabled openshift_cluster_monitoring_operator_etcd_hosts openshift_cluster_monitoring_operator_grafana_image openshift_cluster_monitoring_operator_kube_rbac_proxy_image openshift_cluster_monitoring_operator_kube_state_metrics_image openshift_cluster_monitoring_operator_namespace openshift_cluster_monitoring_operator_node_exporter_repo openshift_cluster_monitoring_operator_prometheus_retention openshift_cluster_monitoring_operator_prometheus_storage_class_name openshift_cluster_monitoring_operator_prometheus_storage_enabled openshift_cluster_monitoring_operator_proxy_image openshift_console openshift_console_auth_ca_file openshift_console_base_path openshift_console_branding openshift_console_ca openshift_console_cert openshift_console_documentation_base_url openshift_console_hostname openshift_console_image_name openshift_console_install openshift_console_key openshift_console_nodeselector openshift_console_replica_count openshift_enable_olm openshift_epel_rpm_url openshift_example_remote_imagestream openshift_examples_imagestreams openshift_examples_modified_imagestreams openshift_examples_xpaas_dir_list openshift_facts_control_plane_image openshift_facts_default_registry_test_image openshift_facts_default_registry_url openshift_facts_pod_image openshift_facts_proxy_vars openshift_facts_registry_host openshift_facts_registry_image openshift_facts_registry_test_image openshift_facts_registry_url openshift_facts_versioned_registry_url openshift_gcp_subnetwork_name openshift_hosted_grafana_deploy openshift_hosted_registry_log_level openshift_hosted_registry_storage_swift_insecureskipverify openshift_hosted_router_certificate_from_remote openshift_hosted_router_extended_validation openshift_kuryr_sg_driver openshift_kuryr_subnet_driver openshift_logging_curator_image_pull_secret openshift_logging_curator_replace_configmap openshift_logging_elasticsearch_hostmount_nodeselector_key openshift_logging_elasticsearch_hosts openshift_logging_elasticsearch_replace_configmap openshift_logging_es_hosts openshift_logging_es_ops_hosts openshift_logging_fluentd_extra_keep_fields openshift_logging_fluentd_image_pull_secret openshift_logging_fluentd_keep_empty_fields openshift_logging_fluentd_refresh_interval openshift_logging_fluentd_replace_configmap openshift_logging_fluentd_rotate_wait openshift_logging_fluentd_undefined_dot_replace_char openshift_logging_fluentd_undefined_max_num_fields openshift_logging_fluentd_undefined_name openshift_logging_fluentd_undefined_to_string openshift_logging_fluentd_use_multiline_journal openshift_logging_fluentd_use_multiline_json openshift_logging_fluentd_use_undefined openshift_logging_kibana_image_pull_secret openshift_logging_kibana_session_timeout_seconds openshift_logging_mux_image_pull_secret openshift_master_audit_policyfile openshift_master_etcd_hosts_group openshift_master_github_ca openshift_master_github_ca_file openshift_master_image_policy_allowed_registries_for_import openshift_metering openshift_metering_aws_access_key_id openshift_metering_aws_secret_access_key openshift_metering_config openshift_metering_default_storage_config openshift_metering_default_storage_deployment_type openshift_metering_default_storage_name openshift_metering_default_storage_type openshift_metering_default_storage_use_custom openshift_metering_default_storage_use_s3 openshift_metering_hdfs_enabled openshift_metering_hive_metastore_db_deployment_type openshift_metering_hive_metastore_db_driver openshift_metering_hive_metastore_db_engine openshift_metering_hive_metastore_db_facts openshift_metering_hive_metastore_db_password openshift_metering_hive_metastore_db_rds_apply_immediately openshift_metering_hive_metastore_db_rds_create openshift_metering_hive_metastore_db_rds_delete openshift_metering_hive_metastore_db_rds_instance_db_engine openshift_metering_hive_metastore_db_rds_instance_db_name openshift_metering_hive_metastore_db_rds_instance_name openshift_metering_hive_metastore_db_rds_instance_password openshift_metering_hive_metastore_db_rds_instance_publicly_accessible openshift_metering_hive_metastore_db_rds_instance_size openshift_metering_hive_metastore_db_rds_instance_type openshift_metering_hive_metastore_db_rds_instance_username openshift_metering_hive_metastore_db_rds_instance_wait openshift_metering_hive_metastore_db_rds_instance_wait_timeout openshift_metering_hive_metastore_db_rds_vpc_security_groups openshift_metering_hive_metastore_db_url openshift_metering_hive_metastore_db_use_custom openshift_metering_hive_metastore_db_use_rds openshift_metering_hive_metastore_db_username openshift_metering_install openshift_metering_operator_image openshift_metering_s3_bucket_create openshift_metering_s3_bucket_delete openshift_metering_s3_storage_bucket_name openshift_metering_s3_storage_bucket_path openshift_metrics_cassandra_pvc_name openshift_metrics_cassandra_readprobe_initialdelay openshift_metrics_cassandra_readprobe_timeout openshift_metrics_hawkular_fips openshift_metrics_hawkular_liveness_probe_failure_threshold openshift_metrics_hawkular_readiness_probe_failure_threshold openshift_metrics_schema_job_nodeselector openshift_metrics_server_image openshift_metrics_server_install openshift_metrics_server_node_selector openshift_metrics_server_project openshift_metrics_server_resolution openshift_named_certificate_omit_cafile openshift_named_certificates_from_remote openshift_node_reboot_instance_before_cleanup openshift_openstack_api_lb_listeners_timeout openshift_openstack_build_base_image openshift_openstack_build_network_cidr openshift_openstack_compute_floating_ip openshift_openstack_compute_group_name openshift_openstack_etcd_floating_ip openshift_openstack_existing openshift_openstack_infra_floating_ip openshift_openstack_infra_group_name openshift_openstack_kuryr_elector_image openshift_openstack_kuryr_pod_subnet_prefixlen openshift_openstack_load_balancer_floating_ip openshift_openstack_master_floating_ip openshift_openstack_master_group_name openshift_openstack_master_ingress_cidr openshift_openstack_node_network_id openshift_openstack_node_run_bootstrap_startup openshift_openstack_node_subnet_id openshift_openstack_node_subnet_name openshift_openstack_router_id openshift_openstack_router_name openshift_ovirt openshift_ovirt_all_in_one openshift_ovirt_cluster openshift_ovirt_data_store openshift_ovirt_dns_zone openshift_ovirt_vm_manifest openshift_ovirt_vm_profile openshift_pool_attach openshift_redeploy_service_signer openshift_sdn_vxlan_port openshift_service_catalog_namespaced_service_brokers_enabled openshift_storage_gluster_update_techpreview openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_fuse_version openshift_storage_glusterfs_heketi_lvm_wrapper openshift_storage_glusterfs_registry_check_brick_size_health openshift_storage_glusterfs_registry_heketi_lvm_wrapper openshift_volume_recycler_image openshift_web_console_enable_context_selector oreg_password oreg_test_login os_contrail_common os_contrail_nested os_lbaas_listener_timeout os_namespace_resources_deletion os_netpolicy_sg_deletions",
"3.2": "docker_protect_installed_version openshift_hosted_registry_storage_s3 openshift_loadbalancer_facts",
"3.2-3.11": "docker_image_count docker_registry_env_vars docker_registry_route_hostname docker_registry_secrets docker_registry_service_ip docker_upgrade_nuke_images etcd_ca_certs_dir_stat etcd_ca_host etcd_cert etcd_cert_params etcd_certificates_redeploy etcd_certs etcd_certs_to_check etcd_config etcd_generated_certs_dir_stat openshift_additional_projects openshift_base_config_path openshift_ca openshift_ca_cert openshift_ca_config_dir openshift_ca_host openshift_ca_key openshift_ca_loopback_tmpdir openshift_ca_serial openshift_cert_check_paths openshift_cert_expiry openshift_certificate_expiry openshift_certificate_expiry_config_base openshift_certificate_expiry_generate_html_report openshift_certificate_expiry_html_report_path openshift_certificate_expiry_json_results_path openshift_certificate_expiry_save_json_results openshift_certificate_expiry_show_all openshift_certificate_expiry_warning_days openshift_certificates_redeploy openshift_clock_enabled openshift_cloudprovider_aws_access_key openshift_cloudprovider_aws_secret_key openshift_cloudprovider_kind openshift_cloudprovider_openstack_lb_subnet_id openshift_cloudprovider_openstack_password openshift_cloudprovider_openstack_region openshift_cloudprovider_openstack_tenant_id openshift_cloudprovider_openstack_tenant_name openshift_cloudprovider_openstack_username openshift_examples_modify_imagestreams openshift_generated_configs_dir_stat openshift_hosted_infra_selector openshift_hosted_manage_registry openshift_hosted_manage_router openshift_hosted_registry_namespace openshift_hosted_registry_pullthrough openshift_hosted_registry_registryurl openshift_hosted_registry_replicas openshift_hosted_registry_selector openshift_hosted_registry_storage_azure_blob_accountkey openshift_hosted_registry_storage_azure_blob_accountname openshift_hosted_registry_storage_azure_blob_container openshift_hosted_registry_storage_azure_blob_realm openshift_hosted_registry_storage_provider openshift_hosted_registry_storage_s3_accesskey openshift_hosted_registry_storage_s3_bucket openshift_hosted_registry_storage_s3_chunksize openshift_hosted_registry_storage_s3_region openshift_hosted_registry_storage_s3_secretkey openshift_hosted_router_namespace openshift_loadbalancer openshift_loadbalancer_default_maxconn openshift_loadbalancer_global_maxconn openshift_loadbalancer_limit_nofile openshift_master_audit_config openshift_master_ca_certificate openshift_master_cert_subdir openshift_master_config_path openshift_master_facts_default_predicates openshift_master_facts_default_priorities openshift_master_generated_config_dir openshift_master_manage_htpasswd openshift_master_scheduler_config openshift_master_scheduler_current_config openshift_master_scheduler_current_predicates openshift_master_scheduler_current_priorities openshift_master_scheduler_default_predicates openshift_master_scheduler_default_priorities openshift_named_certificates openshift_node_config_path openshift_node_dnsmasq_additional_config_file openshift_node_env_vars openshift_protect_installed_version openshift_release openshift_restart_nodes_serial openshift_uninstall_images openshift_upgrade_min openshift_upgrade_scheduler_predicates openshift_upgrade_scheduler_priorities openshift_upgrade_target os_cert",
"3.2-3.4": "openshift_hosted_registry_results",
"3.2-3.5": "etcd_backup_dir",
"3.2-3.6": "etcd_client_certificates etcd_server_certificates openshift_etcd_ca openshift_etcd_server_certificates openshift_projects",
"3.2-3.7": "etcd_runtime openshift_hosted_router_force_subdomain",
"3.2-3.8": "etcd_crt_name etcd_fp",
"3.2-3.9": "openshift_clock openshift_etcd_client_certificates openshift_hosted_kubeconfig openshift_master_api_env_vars openshift_master_controllers_env_vars openshift_master_hosts openshift_node_cert_dir openshift_node_cert_subdir openshift_node_generated_config_dir",
"3.3": "etcd_installed_version openshift_hosted_metrics openshift_hosted_metrics_cassandra_nodes",
"3.3-3.10": "openshift_hosted_logging_curator_nodeselector openshift_hosted_logging_curator_ops_nodeselector openshift_hosted_logging_deploy openshift_hosted_logging_deployer_prefix openshift_hosted_logging_deployer_version openshift_hosted_logging_elasticsearch_instance_ram openshift_hosted_logging_elasticsearch_nodeselector openshift_hosted_logging_elasticsearch_ops_cluster_size openshift_hosted_logging_elasticsearch_ops_instance_ram openshift_hosted_logging_elasticsearch_ops_nodeselector openshift_hosted_logging_elasticsearch_pvc_prefix openshift_hosted_logging_enable_ops_cluster openshift_hosted_logging_fluentd_nodeselector_label openshift_hosted_logging_image_pull_secret openshift_hosted_logging_journal_read_from_head openshift_hosted_logging_journal_source openshift_hosted_logging_kibana_nodeselector openshift_hosted_logging_kibana_ops_nodeselector openshift_hosted_logging_ops_hostname openshift_hosted_logging_storage_access_modes openshift_hosted_logging_storage_annotations openshift_hosted_logging_storage_create_pv openshift_hosted_logging_storage_create_pvc openshift_hosted_logging_storage_glusterfs_endpoints openshift_hosted_logging_storage_glusterfs_path openshift_hosted_logging_storage_glusterfs_readOnly openshift_hosted_logging_storage_host openshift_hosted_logging_storage_hostpath_path openshift_hosted_logging_storage_kind openshift_hosted_logging_storage_labels openshift_hosted_logging_storage_nfs_directory openshift_hosted_logging_storage_nfs_options openshift_hosted_logging_storage_openstack_filesystem openshift_hosted_logging_storage_openstack_volumeID openshift_hosted_logging_storage_storageclass openshift_hosted_logging_storage_volume_name openshift_hosted_logging_storage_volume_size openshift_hosted_metrics_deployer_prefix openshift_hosted_metrics_deployer_version openshift_hosted_metrics_public_url",
"3.3-3.11": "docker_excluder_stat docker_registry_route etcd_ca_db_check nuage_rest_port openshift_cloudprovider_openstack_domain_id openshift_cloudprovider_openstack_domain_name openshift_deployment_subtype openshift_enable_docker_excluder openshift_enable_excluders openshift_enable_openshift_excluder openshift_enable_origin_repo openshift_excluder openshift_excluder_stat openshift_hosted_logging_use_journal openshift_hosted_registry_acceptschema2 openshift_hosted_registry_enforcequota openshift_hosted_registry_storage_gcs_bucket openshift_hosted_registry_storage_gcs_keyfile openshift_hosted_registry_storage_gcs_rootdirectory openshift_hosted_registry_storage_s3_cloudfront_baseurl openshift_hosted_registry_storage_s3_cloudfront_keypairid openshift_hosted_registry_storage_s3_cloudfront_privatekeyfile openshift_hosted_registry_storage_s3_regionendpoint openshift_hosted_registry_storage_s3_rootdirectory openshift_hosted_registry_storage_swift_authurl openshift_hosted_registry_storage_swift_container openshift_hosted_registry_storage_swift_domain openshift_hosted_registry_storage_swift_domainid openshift_hosted_registry_storage_swift_password openshift_hosted_registry_storage_swift_region openshift_hosted_registry_storage_swift_tenant openshift_hosted_registry_storage_swift_tenantid openshift_hosted_registry_storage_swift_username openshift_loadbalancer_additional_backends openshift_loadbalancer_additional_frontends openshift_loadbalancer_backends openshift_loadbalancer_frontends openshift_master_external_ip_network_cidrs openshift_master_host openshift_master_ingress_ip_network_cidr openshift_out openshift_upgrade_nodes_label openshift_upgrade_nodes_serial",
"3.3-3.4": "docker_registry_certificates_stat_result docker_registry_env docker_registry_liveness_probe docker_registry_readiness_probe docker_registry_volumes openshift_excluder_disable openshift_excluder_enable openshift_hosted_router_name openshift_manage_node_kubeconfig openshift_metrics_kubeconfig",
"3.3-3.6": "openshift_hosted_logging_elasticsearch_ops_pvc_dynamic openshift_hosted_logging_elasticsearch_ops_pvc_prefix openshift_hosted_logging_elasticsearch_ops_pvc_size openshift_hosted_logging_elasticsearch_pvc_dynamic openshift_hosted_logging_elasticsearch_pvc_size openshift_hosted_logging_elasticsearch_storage_group openshift_hosted_logging_fluentd_nodeselector openshift_hosted_logging_image_prefix openshift_hosted_logging_storage",
"3.3-3.7": "openshift_hosted_metrics_upgrade",
"3.3-3.9": "openshift_hosted_metrics_deploy_url openshift_hosted_modify_imagestreams openshift_hosted_templates openshift_hosted_templates_import_command openshift_hosted_templates_kubeconfig openshift_quick_installer",
"3.3-3.9, 3.11": "openshift_cockpit_deployer_prefix",
"3.4-3.10": "docker_cli_auth_config_path docker_cli_auth_credentials_stat etcd_container_version openshift_hosted_loggingops_storage_access_modes openshift_hosted_loggingops_storage_annotations openshift_hosted_loggingops_storage_create_pv openshift_hosted_loggingops_storage_create_pvc openshift_hosted_loggingops_storage_glusterfs_endpoints openshift_hosted_loggingops_storage_glusterfs_path openshift_hosted_loggingops_storage_glusterfs_readOnly openshift_hosted_loggingops_storage_host openshift_hosted_loggingops_storage_hostpath_path openshift_hosted_loggingops_storage_kind openshift_hosted_loggingops_storage_labels openshift_hosted_loggingops_storage_nfs_directory openshift_hosted_loggingops_storage_nfs_options openshift_hosted_loggingops_storage_openstack_filesystem openshift_hosted_loggingops_storage_openstack_volumeID openshift_hosted_loggingops_storage_storageclass openshift_hosted_loggingops_storage_volume_name openshift_hosted_loggingops_storage_volume_size oreg_auth_credentials_path oreg_auth_credentials_replace oreg_host oreg_url_master oreg_url_node",
"3.4-3.11": "docker_systemd_dir etcd_rpm_version nuage_cert_validity_period nuage_mon_cert_validity_period openshift_etcd_backup openshift_etcd_upgrade openshift_master_scheduler_args openshift_node_port_range openshift_repos_enable_testing oreg_auth_password oreg_auth_user",
"3.4-3.5": "etcd_hosts_to_upgrade",
"3.4-3.6": "openshift_hosted_loggingops_storage",
"3.4-3.7": "openshift_hosted_metrics_deployer",
"3.4-3.9": "openshift_docker_use_system_container openshift_etcd_etcdctl_profile",
"3.5": "contiv_role contiv_rpc_port1 contiv_rpc_port2 contiv_rpc_port3 docker_config_dir openshift_hosted_logging_install openshift_logging_current_es_ops_size openshift_logging_current_es_size openshift_logging_es_ca openshift_logging_es_client_cert openshift_logging_es_client_key openshift_logging_es_ops_allow_cluster_reader openshift_logging_es_ops_ca openshift_logging_es_ops_client_cert openshift_logging_es_ops_client_key openshift_logging_upgrade_logging",
"3.5, 3.7-3.11": "openshift_logging_fluentd_es_copy openshift_logging_storage_access_modes",
"3.5-3.10": "openshift_logging_curator_run_timezone",
"3.5-3.11": "aci_gw contiv_cni contiv_config_dir contiv_current_release_directory contiv_default_gw contiv_default_network contiv_default_network_tag contiv_default_subnet contiv_download_url contiv_download_url_base contiv_encap_mode contiv_etcd_port contiv_fabric_mode contiv_facts contiv_releases_directory contiv_version docker_updated etcd_conf_file etcd_dirs etcd_initial_cluster etcd_is_thirdparty etcd_systemd_dir openshift_builddefaults_annotations openshift_builddefaults_git_no_proxy openshift_builddefaults_image_labels openshift_builddefaults_nodeselectors openshift_builddefaults_resources_limits_cpu openshift_builddefaults_resources_limits_memory openshift_builddefaults_resources_requests_cpu openshift_builddefaults_resources_requests_memory openshift_buildoverrides openshift_buildoverrides_annotations openshift_buildoverrides_force_pull openshift_buildoverrides_image_labels openshift_buildoverrides_json openshift_buildoverrides_nodeselectors openshift_ca_cert_expire_days openshift_check openshift_checks openshift_docker_selinux_enabled openshift_health_check openshift_health_checker openshift_hosted_registry_cert_expire_days openshift_hosted_registry_edits openshift_hosted_registry_env_vars openshift_hosted_registry_force openshift_hosted_registry_name openshift_hosted_registry_routecertificates openshift_hosted_registry_routehost openshift_hosted_registry_routetermination openshift_hosted_registry_serviceaccount openshift_hosted_registry_volumes openshift_hosted_router_create_certificate openshift_hosted_router_edits openshift_hosted_routers openshift_logging openshift_logging_curator_cpu_limit openshift_logging_curator_default_days openshift_logging_curator_log_level openshift_logging_curator_memory_limit openshift_logging_curator_nodeselector openshift_logging_curator_ops_cpu_limit openshift_logging_curator_ops_memory_limit openshift_logging_curator_ops_nodeselector openshift_logging_curator_run_hour openshift_logging_curator_run_minute openshift_logging_curator_script_log_level openshift_logging_es_cluster_size openshift_logging_es_host openshift_logging_es_log_appenders openshift_logging_es_memory_limit openshift_logging_es_nodeselector openshift_logging_es_number_of_replicas openshift_logging_es_number_of_shards openshift_logging_es_ops_cluster_size openshift_logging_es_ops_cpu_limit openshift_logging_es_ops_host openshift_logging_es_ops_memory_limit openshift_logging_es_ops_nodeselector openshift_logging_es_ops_port openshift_logging_es_ops_pv_selector openshift_logging_es_ops_pvc_dynamic openshift_logging_es_ops_pvc_prefix openshift_logging_es_ops_pvc_size openshift_logging_es_ops_storage_group openshift_logging_es_port openshift_logging_es_pv_selector openshift_logging_es_pvc_dynamic openshift_logging_es_pvc_prefix openshift_logging_es_pvc_size openshift_logging_es_recover_after_time openshift_logging_es_storage_group openshift_logging_facts openshift_logging_fluentd_buffer_queue_limit openshift_logging_fluentd_buffer_size_limit openshift_logging_fluentd_cpu_limit openshift_logging_fluentd_hosts openshift_logging_fluentd_journal_read_from_head openshift_logging_fluentd_journal_source openshift_logging_fluentd_memory_limit openshift_logging_fluentd_nodeselector openshift_logging_fluentd_use_journal openshift_logging_image_pull_secret openshift_logging_install_logging openshift_logging_kibana_ca openshift_logging_kibana_cert openshift_logging_kibana_cpu_limit openshift_logging_kibana_edge_term_policy openshift_logging_kibana_hostname openshift_logging_kibana_key openshift_logging_kibana_memory_limit openshift_logging_kibana_nodeselector openshift_logging_kibana_ops_ca openshift_logging_kibana_ops_cert openshift_logging_kibana_ops_cpu_limit openshift_logging_kibana_ops_hostname openshift_logging_kibana_ops_key openshift_logging_kibana_ops_memory_limit openshift_logging_kibana_ops_nodeselector openshift_logging_kibana_ops_proxy_cpu_limit openshift_logging_kibana_ops_proxy_memory_limit openshift_logging_kibana_ops_replica_count openshift_logging_kibana_proxy_cpu_limit openshift_logging_kibana_proxy_debug openshift_logging_kibana_proxy_memory_limit openshift_logging_kibana_replica_count openshift_logging_master_public_url openshift_logging_master_url openshift_logging_namespace openshift_logging_use_ops openshift_master_cert_expire_days openshift_master_saconfig_limitsecretreferences openshift_master_upgrade_hook openshift_master_upgrade_post_hook openshift_master_upgrade_pre_hook openshift_metrics_cassandra_limits_cpu openshift_metrics_cassandra_limits_memory openshift_metrics_cassandra_nodeselector openshift_metrics_cassandra_pvc_access openshift_metrics_cassandra_pvc_prefix openshift_metrics_cassandra_pvc_size openshift_metrics_cassandra_replicas openshift_metrics_cassandra_requests_cpu openshift_metrics_cassandra_requests_memory openshift_metrics_cassandra_storage_group openshift_metrics_cassandra_storage_type openshift_metrics_cassandra_storage_types openshift_metrics_duration openshift_metrics_hawkular_ca openshift_metrics_hawkular_cert openshift_metrics_hawkular_hostname openshift_metrics_hawkular_key openshift_metrics_hawkular_limits_cpu openshift_metrics_hawkular_limits_memory openshift_metrics_hawkular_nodeselector openshift_metrics_hawkular_replicas openshift_metrics_hawkular_requests_cpu openshift_metrics_hawkular_requests_memory openshift_metrics_hawkular_route_annotations openshift_metrics_hawkular_user_write_access openshift_metrics_heapster_allowed_users openshift_metrics_heapster_limits_cpu openshift_metrics_heapster_limits_memory openshift_metrics_heapster_nodeselector openshift_metrics_heapster_requests_cpu openshift_metrics_heapster_requests_memory openshift_metrics_heapster_standalone openshift_metrics_install_metrics openshift_metrics_master_url openshift_metrics_node_id openshift_metrics_project openshift_metrics_resolution openshift_metrics_start_cluster openshift_metrics_startup_timeout openshift_node_upgrade_rpm_list openshift_provisioners openshift_provisioners_efs openshift_provisioners_efs_aws_access_key_id openshift_provisioners_efs_aws_secret_access_key openshift_provisioners_efs_fsid openshift_provisioners_efs_name openshift_provisioners_efs_nodeselector openshift_provisioners_efs_path openshift_provisioners_efs_region openshift_provisioners_efs_supplementalgroup openshift_provisioners_image_prefix openshift_provisioners_image_version openshift_provisioners_install_provisioners openshift_provisioners_project openshift_remove_all openshift_use_contiv os_logging_facts system_images_registry",
"3.5-3.6": "etcd_system_container_conf_dir",
"3.5-3.7": "docker_selinux_enabled openshift_hosted_metrics_kubeconfig openshift_hosted_registry_images openshift_hosted_registry_keys openshift_hosted_router_image openshift_node_upgrade",
"3.5-3.8": "etcd_version",
"3.5-3.9": "docker_aci_inspect_result openshift_cockpit_deployer_version openshift_logging_curator_image_prefix openshift_logging_curator_image_version openshift_logging_elasticsearch_image_prefix openshift_logging_elasticsearch_image_version openshift_logging_es_cpu_limit openshift_logging_fluentd_image_prefix openshift_logging_fluentd_image_version openshift_logging_image_version openshift_logging_kibana_image_prefix openshift_logging_kibana_image_version openshift_logging_kibana_proxy_image_prefix openshift_logging_kibana_proxy_image_version openshift_metrics_image_version openshift_node_cert_expire_days",
"3.5-3.9, 3.11": "openshift_logging_image_prefix openshift_metrics_image_prefix",
"3.6": "etcd_migrate etcd_system_container_cert_config_dir etcd_upgrade glusterfs_daemon openshift_cfme openshift_cfme_application_img_name openshift_cfme_application_img_tag openshift_cfme_install_app openshift_cfme_maxImagesBulkImportedPerRepository openshift_cfme_memcached_img_name openshift_cfme_memcached_img_tag openshift_cfme_nfs_directory openshift_cfme_nfs_server openshift_cfme_postgresql_img_name openshift_cfme_postgresql_img_tag openshift_cfme_project openshift_cfme_project_description openshift_cfme_pv_data openshift_cfme_pv_exports openshift_cfme_service_account openshift_cfme_user openshift_docker_systemcontainer_image_registry_override openshift_hosted_metrics_cassandra_nodeselector openshift_hosted_metrics_hawkular_nodeselector openshift_hosted_metrics_heapster_nodeselector openshift_hosted_registry_latest_version openshift_hosted_registry_rc_phase openshift_hosted_router_rc_phase openshift_hosted_routers_latest_version",
"3.6-3.10": "docker_common etcd_container_version_docker etcd_container_version_runc etcd_service_file glusterfs_heketi_admin_secret openshift_logging_curator_replicas openshift_logging_kibana_master_public_url openshift_logging_kibana_master_url openshift_node_cipher_suites openshift_node_dnsmasq_install_network_manager_hook openshift_node_min_tls_version openshift_use_etcd_system_container openshift_use_system_containers",
"3.6-3.11": "ansible_service_broker_bootstrap_on_startup ansible_service_broker_dev_broker ansible_service_broker_image ansible_service_broker_install ansible_service_broker_launch_apb_on_bind ansible_service_broker_log_level ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_registry_organization ansible_service_broker_registry_password ansible_service_broker_registry_type ansible_service_broker_registry_url ansible_service_broker_registry_user ansible_service_broker_remove calico_create_output calico_etcd_ca_cert_file calico_etcd_cert_file calico_etcd_endpoints calico_etcd_key_file calico_ipv4pool_ipip calico_master calico_node_image calico_url_policy_controller contiv_ansible_temp_dir contiv_api_proxy_cert contiv_api_proxy_image_repo contiv_api_proxy_key contiv_api_proxy_port contiv_api_proxy_port_proto contiv_apic_contracts_unrestricted_mode contiv_apic_default_app_profile contiv_apic_default_external_contract contiv_apic_epg_bridge_domain contiv_apic_leaf_nodes contiv_apic_password contiv_apic_phys_dom contiv_apic_url contiv_apic_username contiv_bin_dir contiv_cni_bin_dir contiv_cni_bin_url contiv_cni_bin_url_base contiv_cni_download_dir contiv_cni_version contiv_etcd_conf_dir contiv_etcd_data_dir contiv_etcd_image_repo contiv_etcd_image_tag contiv_etcd_init_image_repo contiv_etcd_init_image_tag contiv_etcd_peer_port contiv_etcd_peer_port_proto contiv_etcd_peers contiv_etcd_port_proto contiv_etcd_stat contiv_etcd_system_gid contiv_etcd_system_group contiv_etcd_system_uid contiv_etcd_system_user contiv_etcd_url contiv_h1_gw_default contiv_h1_subnet_default contiv_has_firewalld contiv_has_iptables contiv_has_rpm contiv_http_proxy contiv_https_proxy contiv_is_coreos contiv_kube_cert_dir contiv_kube_master_api_port contiv_kube_master_api_port_proto contiv_kube_plugin_dir contiv_master contiv_netmaster_ctrl_ip contiv_netmaster_external contiv_netmaster_interface contiv_netmaster_internal contiv_netmaster_port contiv_netmaster_port_proto contiv_netplugin_ctrl_ip contiv_netplugin_driver contiv_netplugin_forward_interfaces contiv_netplugin_fwd_mode contiv_netplugin_interface contiv_netplugin_internal contiv_no_proxy contiv_ofnet_master_port contiv_ofnet_master_port_proto contiv_ofnet_vxlan_port contiv_ofnet_vxlan_port_proto contiv_ovs_port contiv_ovs_port_proto contiv_private_ext_subnet contiv_source_type contiv_vlan_range contiv_vxlan_port contiv_vxlan_port_proto docker_image_availability docker_image_facts docker_start_result docker_storage etcd_add_check etcd_avail_diskspace etcd_backup_tag etcd_ca_cert_file etcd_ca_crt etcd_ca_setup etcd_cafile etcd_client_ca_cert etcd_client_cert etcd_client_key etcd_debug etcd_device_usage_threshold_percent etcd_endpoints etcd_host etcd_imagedata_size etcd_imagedata_size_limit etcd_is_ssl etcd_log_package_levels etcd_max_image_data_size_bytes etcd_mount_path etcd_mountpath etcd_peer etcd_quota_backend_bytes etcd_servers etcd_total_diskspace etcd_traffic etcd_upgrade_version etcd_volume glusterfs_block_deploy glusterfs_block_host_vol_create glusterfs_block_host_vol_max glusterfs_block_host_vol_size glusterfs_block_image glusterfs_bricks glusterfs_cluster glusterfs_common glusterfs_config glusterfs_deploy glusterfs_devices glusterfs_ds glusterfs_endpoints glusterfs_heketi_admin_key glusterfs_heketi_cli glusterfs_heketi_client glusterfs_heketi_deploy_is_missing glusterfs_heketi_executor glusterfs_heketi_fstab glusterfs_heketi_image glusterfs_heketi_is_missing glusterfs_heketi_is_native glusterfs_heketi_port glusterfs_heketi_ssh_keyfile glusterfs_heketi_ssh_port glusterfs_heketi_ssh_sudo glusterfs_heketi_ssh_user glusterfs_heketi_topology_load glusterfs_heketi_url glusterfs_heketi_user_key glusterfs_hostname glusterfs_image glusterfs_ip glusterfs_is_native glusterfs_management glusterfs_name glusterfs_namespace glusterfs_nodes glusterfs_nodeselector glusterfs_pods glusterfs_rdma glusterfs_registry glusterfs_s3_account glusterfs_s3_deploy glusterfs_s3_image glusterfs_s3_meta_pvc glusterfs_s3_meta_pvc_size glusterfs_s3_password glusterfs_s3_pvc glusterfs_s3_pvc_size glusterfs_s3_user glusterfs_sshd glusterfs_storageclass glusterfs_storageclass_default glusterfs_timeout glusterfs_use_default_selector glusterfs_version glusterfs_wipe glusterfs_zone openshift_check_efk_es_inode_pct openshift_check_efk_es_storage_pct openshift_check_efk_kibana_external openshift_check_logging_index_timeout_seconds openshift_check_min_host_disk_gb openshift_check_min_host_memory_gb openshift_cloudprovider_openstack_blockstorage_version openshift_default_projects openshift_default_storage_class openshift_disable_check openshift_enable_service_catalog openshift_enable_unsupported_configurations openshift_hosted_etcd_storage openshift_hosted_etcd_storage_access_modes openshift_hosted_etcd_storage_annotations openshift_hosted_etcd_storage_create_pv openshift_hosted_etcd_storage_create_pvc openshift_hosted_etcd_storage_glusterfs_endpoints openshift_hosted_etcd_storage_glusterfs_path openshift_hosted_etcd_storage_glusterfs_readOnly openshift_hosted_etcd_storage_host openshift_hosted_etcd_storage_hostpath_path openshift_hosted_etcd_storage_kind openshift_hosted_etcd_storage_labels openshift_hosted_etcd_storage_nfs_directory openshift_hosted_etcd_storage_nfs_options openshift_hosted_etcd_storage_openstack_filesystem openshift_hosted_etcd_storage_openstack_volumeID openshift_hosted_etcd_storage_storageclass openshift_hosted_etcd_storage_volume_name openshift_hosted_etcd_storage_volume_size openshift_hosted_logging_mux_nodeselector_label openshift_hosted_registry_clusterip openshift_hosted_registry_fsgroup openshift_hosted_registry_storage_glusterfs_ips openshift_hosted_registry_storage_glusterfs_swap openshift_hosted_registry_storage_s3_encrypt openshift_hosted_registry_storage_s3_kmskeyid openshift_logging_curator openshift_logging_curator_cpu_request openshift_logging_curator_es_host openshift_logging_curator_es_port openshift_logging_curator_master_url openshift_logging_curator_ops_cpu_request openshift_logging_curator_ops_deployment openshift_logging_elasticsearch openshift_logging_elasticsearch_cpu_limit openshift_logging_elasticsearch_cpu_request openshift_logging_elasticsearch_deployment_name openshift_logging_elasticsearch_deployment_type openshift_logging_elasticsearch_hostmount_path openshift_logging_elasticsearch_kibana_index_mode openshift_logging_elasticsearch_memory_limit openshift_logging_elasticsearch_namespace openshift_logging_elasticsearch_nodeselector openshift_logging_elasticsearch_ops_allow_cluster_reader openshift_logging_elasticsearch_ops_deployment openshift_logging_elasticsearch_pvc_access_modes openshift_logging_elasticsearch_pvc_dynamic openshift_logging_elasticsearch_pvc_name openshift_logging_elasticsearch_pvc_pv_selector openshift_logging_elasticsearch_pvc_size openshift_logging_elasticsearch_pvc_storage_class_name openshift_logging_elasticsearch_recover_after_time openshift_logging_elasticsearch_replica_count openshift_logging_elasticsearch_storage_group openshift_logging_elasticsearch_storage_type openshift_logging_es_allow_external openshift_logging_es_ca_ext openshift_logging_es_cert openshift_logging_es_cpu_request openshift_logging_es_edge_term_policy openshift_logging_es_hostname openshift_logging_es_key openshift_logging_es_ops_allow_external openshift_logging_es_ops_ca_ext openshift_logging_es_ops_cert openshift_logging_es_ops_cpu_request openshift_logging_es_ops_edge_term_policy openshift_logging_es_ops_hostname openshift_logging_es_ops_key openshift_logging_es_ops_number_of_replicas openshift_logging_es_ops_number_of_shards openshift_logging_fluentd openshift_logging_fluentd_aggregating_cert_path openshift_logging_fluentd_aggregating_host openshift_logging_fluentd_aggregating_key_path openshift_logging_fluentd_aggregating_passphrase openshift_logging_fluentd_aggregating_port openshift_logging_fluentd_aggregating_secure openshift_logging_fluentd_aggregating_strict openshift_logging_fluentd_app_ca openshift_logging_fluentd_app_client_cert openshift_logging_fluentd_app_client_key openshift_logging_fluentd_app_host openshift_logging_fluentd_app_port openshift_logging_fluentd_cpu_request openshift_logging_fluentd_deployment_type openshift_logging_fluentd_file_buffer_limit openshift_logging_fluentd_label_delay openshift_logging_fluentd_master_url openshift_logging_fluentd_namespace openshift_logging_fluentd_ops_ca openshift_logging_fluentd_ops_client_cert openshift_logging_fluentd_ops_client_key openshift_logging_fluentd_ops_host openshift_logging_fluentd_ops_port openshift_logging_fluentd_shared_key openshift_logging_kibana openshift_logging_kibana_cpu_request openshift_logging_kibana_es_host openshift_logging_kibana_es_port openshift_logging_kibana_namespace openshift_logging_kibana_ops_cpu_request openshift_logging_kibana_ops_deployment openshift_logging_kibana_ops_proxy_cpu_request openshift_logging_kibana_ops_proxy_debug openshift_logging_kibana_proxy_cpu_request openshift_logging_kibana_replicas openshift_logging_label_key openshift_logging_label_value openshift_logging_labels openshift_logging_mux openshift_logging_mux_allow_external openshift_logging_mux_app_ca openshift_logging_mux_app_client_cert openshift_logging_mux_app_client_key openshift_logging_mux_app_host openshift_logging_mux_app_port openshift_logging_mux_buffer_queue_limit openshift_logging_mux_buffer_size_limit openshift_logging_mux_client_mode openshift_logging_mux_cpu_limit openshift_logging_mux_cpu_request openshift_logging_mux_default_namespaces openshift_logging_mux_file_buffer_limit openshift_logging_mux_file_buffer_pvc_access_modes openshift_logging_mux_file_buffer_pvc_name openshift_logging_mux_file_buffer_pvc_pv_selector openshift_logging_mux_file_buffer_pvc_size openshift_logging_mux_file_buffer_pvc_storage_class_name openshift_logging_mux_file_buffer_storage_type openshift_logging_mux_hostname openshift_logging_mux_journal_read_from_head openshift_logging_mux_journal_source openshift_logging_mux_master_url openshift_logging_mux_memory_limit openshift_logging_mux_namespace openshift_logging_mux_namespaces openshift_logging_mux_nodeselector openshift_logging_mux_ops_ca openshift_logging_mux_ops_client_cert openshift_logging_mux_ops_client_key openshift_logging_mux_ops_host openshift_logging_mux_ops_port openshift_logging_mux_port openshift_logging_mux_replicas openshift_logging_nodeselector openshift_logging_use_mux openshift_master_cipher_suites openshift_master_min_tls_version openshift_metrics_cassandra_pv_selector openshift_metrics_hawkular_agent_limits_cpu openshift_metrics_hawkular_agent_limits_memory openshift_metrics_hawkular_agent_namespace openshift_metrics_hawkular_agent_nodeselector openshift_metrics_hawkular_agent_requests_cpu openshift_metrics_hawkular_agent_requests_memory openshift_metrics_install_hawkular_agent openshift_no_proxy_etcd_host_ips openshift_node_scale_up_group openshift_project_request_template openshift_project_request_template_edits openshift_project_request_template_manage openshift_project_request_template_name openshift_project_request_template_namespace openshift_push_via_dns openshift_sanitize_inventory openshift_service_catalog openshift_service_catalog_remove openshift_storage_glusterfs openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_host_vol_create openshift_storage_glusterfs_block_host_vol_max openshift_storage_glusterfs_block_host_vol_size openshift_storage_glusterfs_block_image openshift_storage_glusterfs_heketi_admin_key openshift_storage_glusterfs_heketi_cli openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_executor openshift_storage_glusterfs_heketi_fstab openshift_storage_glusterfs_heketi_image openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_port openshift_storage_glusterfs_heketi_ssh_keyfile openshift_storage_glusterfs_heketi_ssh_port openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_ssh_user openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_url openshift_storage_glusterfs_heketi_user_key openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_image openshift_storage_glusterfs_is_native openshift_storage_glusterfs_name openshift_storage_glusterfs_namespace openshift_storage_glusterfs_nodeselector openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_host_vol_create openshift_storage_glusterfs_registry_block_host_vol_max openshift_storage_glusterfs_registry_block_host_vol_size openshift_storage_glusterfs_registry_block_image openshift_storage_glusterfs_registry_heketi_admin_key openshift_storage_glusterfs_registry_heketi_cli openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_executor openshift_storage_glusterfs_registry_heketi_fstab openshift_storage_glusterfs_registry_heketi_image openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_port openshift_storage_glusterfs_registry_heketi_ssh_keyfile openshift_storage_glusterfs_registry_heketi_ssh_port openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_ssh_user openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_url openshift_storage_glusterfs_registry_heketi_user_key openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_image openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_name openshift_storage_glusterfs_registry_namespace openshift_storage_glusterfs_registry_nodeselector openshift_storage_glusterfs_registry_s3_account openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_s3_image openshift_storage_glusterfs_registry_s3_meta_pvc openshift_storage_glusterfs_registry_s3_meta_pvc_size openshift_storage_glusterfs_registry_s3_password openshift_storage_glusterfs_registry_s3_pvc openshift_storage_glusterfs_registry_s3_pvc_size openshift_storage_glusterfs_registry_s3_user openshift_storage_glusterfs_registry_storageclass openshift_storage_glusterfs_registry_storageclass_default openshift_storage_glusterfs_registry_timeout openshift_storage_glusterfs_registry_use_default_selector openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_s3_account openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_s3_image openshift_storage_glusterfs_s3_meta_pvc openshift_storage_glusterfs_s3_meta_pvc_size openshift_storage_glusterfs_s3_password openshift_storage_glusterfs_s3_pvc openshift_storage_glusterfs_s3_pvc_size openshift_storage_glusterfs_s3_user openshift_storage_glusterfs_storageclass openshift_storage_glusterfs_storageclass_default openshift_storage_glusterfs_timeout openshift_storage_glusterfs_use_default_selector openshift_storage_glusterfs_wipe openshift_storageclass_default openshift_storageclass_defaults openshift_storageclass_name openshift_storageclass_parameters openshift_storageclass_provisioner openshift_template_service_broker_namespaces openshift_upgrade_control_plane_nodes_max_fail_percentage openshift_upgrade_control_plane_nodes_serial openshift_upgrade_nodes_drain_timeout openshift_upgrade_nodes_max_fail_percentage openshift_upgrade_post_storage_migration_enabled openshift_upgrade_post_storage_migration_fatal openshift_upgrade_pre_storage_migration_enabled openshift_upgrade_pre_storage_migration_fatal openshift_use_calico",
"3.6-3.7": "etcd_migration_in_progress openshift_major_release_version openshift_rpm_version openshift_version_tuple",
"3.6-3.7, 3.9": "etcd_ca_host_group etcd_img",
"3.6-3.7, 3.9-3.11": "etcd_serving_cert glusterfs_block_storageclass glusterfs_block_storageclass_default glusterfs_config_facts glusterfs_registry_facts glusterfs_uninstall openshift_provisioners_image_prefix_dict openshift_provisioners_image_version_dict openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_block_storageclass_default openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_block_storageclass_default",
"3.6-3.8": "calico_log_dir calico_url_calicoctl calico_url_cni calico_url_ipam docker_container docker_network_name etcd_cluster_health etcd_member_healthy etcd_member_raft_index etcd_members_raft_indices etcd_members_raft_indices_diff etcd_migration_completed etcd_migration_failed openshift_disable_swap",
"3.6-3.8, 3.10-3.11": "calico_etcd_cert_dir",
"3.6-3.9": "ansible_service_broker_etcd_image ansible_service_broker_etcd_image_etcd_path ansible_service_broker_etcd_image_prefix ansible_service_broker_etcd_image_tag ansible_service_broker_image_prefix ansible_service_broker_image_tag docker_conf_dir etcd_result glusterfs_block_version glusterfs_heketi_route glusterfs_heketi_version glusterfs_heketi_wipe glusterfs_pv glusterfs_pvc glusterfs_s3_version openshift_cockpit_deployer_basename openshift_logging_mux_image_prefix openshift_logging_mux_image_version openshift_master_default_registry_value openshift_master_default_registry_value_api openshift_master_default_registry_value_controllers openshift_master_is_scaleup_host openshift_metrics_cassanda_pvc_storage_class_name openshift_service_catalog_image_version openshift_service_catalog_nodeselector openshift_storage_glusterfs_block_version openshift_storage_glusterfs_heketi_version openshift_storage_glusterfs_registry_block_version openshift_storage_glusterfs_registry_heketi_version openshift_storage_glusterfs_registry_s3_version openshift_storage_glusterfs_registry_version openshift_storage_glusterfs_s3_version openshift_storage_glusterfs_version openshift_to_ovs_version openshift_use_master_system_container openshift_use_node_system_container openshift_use_openvswitch_system_container",
"3.6-3.9, 3.11": "openshift_service_catalog_image_prefix",
"3.7": "openshift_atomic openshift_aws_ami_map_extra openshift_aws_elb_scheme openshift_aws_launch_config_basename openshift_aws_launch_config_custom_image openshift_aws_launch_config_security_groups_extra openshift_aws_node_group_config_extra openshift_aws_node_security_groups_extra openshift_aws_scale_group_basename openshift_aws_subnet_name openshift_master_defaults_in_use openshift_master_unsupported_embedded_etcd openshift_node_facts",
"3.7, 3.10-3.11": "kuryr_cni_link_interface",
"3.7, 3.9-3.11": "openshift_fs_inotify_max_user_instances openshift_fs_inotify_max_user_watches openshift_logging_elasticsearch_poll_timeout_minutes openshift_logging_kibana_env_vars openshift_metrics_cassandra_take_snapshot openshift_node_restart_docker_required openshift_node_upgrade_hook openshift_node_upgrade_post_hook openshift_node_upgrade_pre_hook openshift_skip_deprecation_check",
"3.7-3.10": "ansible_service_broker_certs_dir openshift_aws_node_group_config_master_volumes openshift_aws_subnet_id openshift_config_base openshift_docker_alternative_creds openshift_docker_credentials_create_res openshift_docker_is_node_or_master openshift_docker_use_etc_containers openshift_imageconfig_format openshift_master_installed_version openshift_node_image_config_latest openshift_node_sdn_network_plugin_name openshift_node_use_contiv openshift_node_use_kuryr openshift_node_use_nuage openshift_node_use_openshift_sdn openshift_prometheus openshift_prometheus_additional_rules_file openshift_prometheus_alertbuffer_cpu_limit openshift_prometheus_alertbuffer_cpu_requests openshift_prometheus_alertbuffer_memory_limit openshift_prometheus_alertbuffer_memory_requests openshift_prometheus_alertbuffer_pvc_access_modes openshift_prometheus_alertbuffer_pvc_name openshift_prometheus_alertbuffer_pvc_pv_selector openshift_prometheus_alertbuffer_pvc_size openshift_prometheus_alertbuffer_sc_name openshift_prometheus_alertbuffer_storage_access_modes openshift_prometheus_alertbuffer_storage_annotations openshift_prometheus_alertbuffer_storage_class openshift_prometheus_alertbuffer_storage_create_pv openshift_prometheus_alertbuffer_storage_create_pvc openshift_prometheus_alertbuffer_storage_glusterfs_endpoints openshift_prometheus_alertbuffer_storage_glusterfs_path openshift_prometheus_alertbuffer_storage_glusterfs_readOnly openshift_prometheus_alertbuffer_storage_host openshift_prometheus_alertbuffer_storage_hostpath_path openshift_prometheus_alertbuffer_storage_kind openshift_prometheus_alertbuffer_storage_labels openshift_prometheus_alertbuffer_storage_nfs_directory openshift_prometheus_alertbuffer_storage_nfs_options openshift_prometheus_alertbuffer_storage_openstack_filesystem openshift_prometheus_alertbuffer_storage_openstack_volumeID openshift_prometheus_alertbuffer_storage_storageclass openshift_prometheus_alertbuffer_storage_type openshift_prometheus_alertbuffer_storage_volume_name openshift_prometheus_alertbuffer_storage_volume_size openshift_prometheus_alertmanager_cpu_limit openshift_prometheus_alertmanager_cpu_requests openshift_prometheus_alertmanager_memory_limit openshift_prometheus_alertmanager_memory_requests openshift_prometheus_alertmanager_pvc_access_modes openshift_prometheus_alertmanager_pvc_name openshift_prometheus_alertmanager_pvc_pv_selector openshift_prometheus_alertmanager_pvc_size openshift_prometheus_alertmanager_sc_name openshift_prometheus_alertmanager_storage_access_modes openshift_prometheus_alertmanager_storage_annotations openshift_prometheus_alertmanager_storage_class openshift_prometheus_alertmanager_storage_create_pv openshift_prometheus_alertmanager_storage_create_pvc openshift_prometheus_alertmanager_storage_glusterfs_endpoints openshift_prometheus_alertmanager_storage_glusterfs_path openshift_prometheus_alertmanager_storage_glusterfs_readOnly openshift_prometheus_alertmanager_storage_host openshift_prometheus_alertmanager_storage_hostpath_path openshift_prometheus_alertmanager_storage_kind openshift_prometheus_alertmanager_storage_labels openshift_prometheus_alertmanager_storage_nfs_directory openshift_prometheus_alertmanager_storage_nfs_options openshift_prometheus_alertmanager_storage_openstack_filesystem openshift_prometheus_alertmanager_storage_openstack_volumeID openshift_prometheus_alertmanager_storage_storageclass openshift_prometheus_alertmanager_storage_type openshift_prometheus_alertmanager_storage_volume_name openshift_prometheus_alertmanager_storage_volume_size openshift_prometheus_cpu_limit openshift_prometheus_cpu_requests openshift_prometheus_memory_limit openshift_prometheus_memory_requests openshift_prometheus_node_selector openshift_prometheus_oauth_proxy_cpu_limit openshift_prometheus_oauth_proxy_cpu_requests openshift_prometheus_oauth_proxy_memory_limit openshift_prometheus_oauth_proxy_memory_requests openshift_prometheus_pvc_access_modes openshift_prometheus_pvc_name openshift_prometheus_pvc_pv_selector openshift_prometheus_pvc_size openshift_prometheus_sc_name openshift_prometheus_state openshift_prometheus_storage_access_modes openshift_prometheus_storage_annotations openshift_prometheus_storage_class openshift_prometheus_storage_create_pv openshift_prometheus_storage_create_pvc openshift_prometheus_storage_glusterfs_endpoints openshift_prometheus_storage_glusterfs_path openshift_prometheus_storage_glusterfs_readOnly openshift_prometheus_storage_host openshift_prometheus_storage_hostpath_path openshift_prometheus_storage_kind openshift_prometheus_storage_labels openshift_prometheus_storage_nfs_directory openshift_prometheus_storage_nfs_options openshift_prometheus_storage_openstack_filesystem openshift_prometheus_storage_openstack_volumeID openshift_prometheus_storage_storageclass openshift_prometheus_storage_type openshift_prometheus_storage_volume_name openshift_prometheus_storage_volume_size",
"3.7-3.11": "ansible_service_broker_auto_escalate ansible_service_broker_image_pull_policy ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_local_registry_whitelist ansible_service_broker_refresh_interval ansible_service_broker_registry_name ansible_service_broker_registry_tag ansible_service_broker_registry_whitelist ansible_service_broker_sandbox_role docker_alt_storage_path docker_config docker_creds docker_default_storage_path docker_registry_cacert_path docker_registry_cert_path docker_registry_key_path docker_registry_self_signed docker_registry_service etcd_backup_sync_directory etcd_image_dict etcd_sync_cert_dir kuryr_clusterrole kuryr_namespace kuryr_openstack_auth_url kuryr_openstack_password kuryr_openstack_pod_project_id kuryr_openstack_pod_sg_id kuryr_openstack_pod_subnet_id kuryr_openstack_project_domain_name kuryr_openstack_project_id kuryr_openstack_service_subnet_id kuryr_openstack_user_domain_name kuryr_openstack_username kuryr_openstack_worker_nodes_subnet_id nuage_atomic_docker_additional_mounts nuage_cni_bin_dsets_mount_dir nuage_cni_container_image_version nuage_cni_image_version nuage_cni_netconf_dsets_mount_dir nuage_master_config_dsets_mount_dir nuage_monitor_container_image_version nuage_monitor_image_version nuage_node_cni_bin_dir nuage_node_cni_netconf_dir nuage_node_config_dsets_mount_dir nuage_node_plugin_dir nuage_vrs_container_image_version nuage_vrs_image_version openshift_atomic_node_config_file openshift_aws openshift_aws_ami openshift_aws_ami_copy_name openshift_aws_ami_copy_src_ami openshift_aws_ami_copy_src_region openshift_aws_ami_copy_wait openshift_aws_ami_encrypt openshift_aws_ami_map openshift_aws_ami_name openshift_aws_ami_tags openshift_aws_base_ami openshift_aws_base_ami_name openshift_aws_build_ami_group openshift_aws_build_ami_ssh_user openshift_aws_clusterid openshift_aws_create_iam_cert openshift_aws_create_launch_config openshift_aws_create_s3 openshift_aws_create_scale_group openshift_aws_create_security_groups openshift_aws_create_vpc openshift_aws_elb_basename openshift_aws_elb_cert_arn openshift_aws_elb_dict openshift_aws_elb_security_groups openshift_aws_iam_cert_chain_path openshift_aws_iam_cert_key_path openshift_aws_iam_cert_name openshift_aws_iam_cert_path openshift_aws_iam_kms_alias openshift_aws_kube_tags openshift_aws_launch_config_bootstrap_token openshift_aws_launch_config_security_group_id openshift_aws_launch_config_security_groups openshift_aws_master_group_config openshift_aws_node_group_config openshift_aws_node_group_config_node_volumes openshift_aws_node_group_config_tags openshift_aws_node_group_replace_all_instances openshift_aws_node_group_replace_instances openshift_aws_node_group_termination_policy openshift_aws_node_run_bootstrap_startup openshift_aws_node_security_groups openshift_aws_node_user_data openshift_aws_region openshift_aws_s3_bucket_name openshift_aws_s3_mode openshift_aws_security_groups_tags openshift_aws_ssh_key_name openshift_aws_users openshift_aws_vpc openshift_aws_vpc_name openshift_aws_vpc_tags openshift_aws_wait_for_ssh openshift_bootstrap openshift_ca_clientconfig_tmpdir openshift_check_diagnostics openshift_checks_output_dir openshift_cluster_domain openshift_clusterid openshift_crio_docker_gc_node_selector openshift_crio_enable_docker_gc openshift_docker_ent_reg openshift_docker_gc openshift_docker_signature_verification openshift_gcp openshift_gcp_clusterid openshift_gcp_image openshift_gcp_infra_network_instance_group openshift_gcp_master_lb_timeout openshift_gcp_network_name openshift_gcp_node_group_config openshift_gcp_prefix openshift_gcp_project openshift_gcp_provision openshift_gcp_provision_dns openshift_gcp_provision_remove openshift_gcp_region openshift_gcp_registry_bucket_name openshift_gcp_ssh_private_key openshift_gcp_startup_script_file openshift_gcp_user_data_file openshift_gcp_zone openshift_hosted_create_projects openshift_hosted_docker_registry_insecure_default openshift_hosted_prometheus_deploy openshift_hosted_registry openshift_hosted_registry_wait openshift_hosted_router openshift_hosted_router_wait openshift_hosted_wfp_rc_phase openshift_hostname_check openshift_image_config_latest openshift_logging_elasticsearch_ops_cluster_size openshift_logging_elasticsearch_ops_pvc_dynamic openshift_logging_elasticsearch_ops_pvc_prefix openshift_logging_elasticsearch_ops_pvc_size openshift_logging_elasticsearch_prometheus_sa openshift_logging_elasticsearch_proxy_cpu_request openshift_logging_elasticsearch_proxy_memory_limit openshift_logging_elasticsearch_pvc_prefix openshift_logging_es_ops_pvc_storage_class_name openshift_logging_es_pvc_storage_class_name openshift_logging_eventrouter openshift_logging_eventrouter_cpu_request openshift_logging_eventrouter_memory_limit openshift_logging_eventrouter_namespace openshift_logging_eventrouter_nodeselector openshift_logging_eventrouter_replicas openshift_logging_eventrouter_sink openshift_logging_fluentd_audit_container_engine openshift_logging_fluentd_audit_file openshift_logging_fluentd_audit_pos_file openshift_logging_fluentd_remote_syslog openshift_logging_fluentd_remote_syslog_facility openshift_logging_fluentd_remote_syslog_host openshift_logging_fluentd_remote_syslog_payload_key openshift_logging_fluentd_remote_syslog_port openshift_logging_fluentd_remote_syslog_remove_tag_prefix openshift_logging_fluentd_remote_syslog_severity openshift_logging_fluentd_remote_syslog_tag_key openshift_logging_fluentd_remote_syslog_use_record openshift_logging_install_eventrouter openshift_logging_mux_external_address openshift_logging_mux_remote_syslog openshift_logging_mux_remote_syslog_facility openshift_logging_mux_remote_syslog_host openshift_logging_mux_remote_syslog_payload_key openshift_logging_mux_remote_syslog_port openshift_logging_mux_remote_syslog_remove_tag_prefix openshift_logging_mux_remote_syslog_severity openshift_logging_mux_remote_syslog_tag_key openshift_logging_mux_remote_syslog_use_record openshift_logging_purge_logging openshift_logging_storage_annotations openshift_logging_storage_create_pv openshift_logging_storage_create_pvc openshift_logging_storage_glusterfs_endpoints openshift_logging_storage_glusterfs_path openshift_logging_storage_glusterfs_readOnly openshift_logging_storage_host openshift_logging_storage_hostpath_path openshift_logging_storage_kind openshift_logging_storage_labels openshift_logging_storage_nfs_directory openshift_logging_storage_nfs_options openshift_logging_storage_openstack_filesystem openshift_logging_storage_openstack_volumeID openshift_logging_storage_storageclass openshift_logging_storage_volume_name openshift_logging_storage_volume_size openshift_loggingops_storage_access_modes openshift_loggingops_storage_annotations openshift_loggingops_storage_create_pv openshift_loggingops_storage_create_pvc openshift_loggingops_storage_glusterfs_endpoints openshift_loggingops_storage_glusterfs_path openshift_loggingops_storage_glusterfs_readOnly openshift_loggingops_storage_host openshift_loggingops_storage_hostpath_path openshift_loggingops_storage_kind openshift_loggingops_storage_labels openshift_loggingops_storage_nfs_directory openshift_loggingops_storage_nfs_options openshift_loggingops_storage_openstack_filesystem openshift_loggingops_storage_openstack_volumeID openshift_loggingops_storage_storageclass openshift_loggingops_storage_volume_name openshift_loggingops_storage_volume_size openshift_management openshift_management_app_pv_size openshift_management_app_template openshift_management_db_pv_size openshift_management_install_management openshift_management_nfs_server openshift_management_password openshift_management_pod_rollout_retries openshift_management_project openshift_management_project_description openshift_management_storage_class openshift_management_storage_nfs_base_dir openshift_management_storage_nfs_external_hostname openshift_management_storage_nfs_hostname openshift_management_storage_nfs_local_hostname openshift_management_template_name openshift_management_template_parameters openshift_management_username openshift_master_csr_namespace openshift_master_csr_sa openshift_master_external_ratelimit_burst openshift_master_external_ratelimit_qps openshift_master_image_config_latest openshift_master_image_config_latest_default openshift_master_loopback_ratelimit_burst openshift_master_loopback_ratelimit_qps openshift_master_open_ports openshift_metrics_cassandra_enable_prometheus_endpoint openshift_metrics_hawkular_enable_prometheus_endpoint openshift_metrics_storage_access_modes openshift_metrics_storage_annotations openshift_metrics_storage_create_pv openshift_metrics_storage_create_pvc openshift_metrics_storage_glusterfs_endpoints openshift_metrics_storage_glusterfs_path openshift_metrics_storage_glusterfs_readOnly openshift_metrics_storage_host openshift_metrics_storage_hostpath_path openshift_metrics_storage_kind openshift_metrics_storage_labels openshift_metrics_storage_nfs_directory openshift_metrics_storage_nfs_options openshift_metrics_storage_openstack_filesystem openshift_metrics_storage_openstack_volumeID openshift_metrics_storage_storageclass openshift_metrics_storage_volume_name openshift_metrics_storage_volume_size openshift_nfs openshift_node_config openshift_node_config_dir_default openshift_node_data_dir openshift_node_data_dir_default openshift_node_dnsmasq_except_interfaces openshift_node_group openshift_node_group_cloud_provider openshift_node_group_name openshift_node_group_namespace openshift_node_group_network_plugin openshift_node_group_network_plugin_default openshift_node_group_node_data_dir openshift_node_group_node_data_dir_default openshift_node_groups openshift_node_image_config_latest_default openshift_node_image_prep_packages openshift_node_open_ports openshift_node_sdn_network_plugin_name_default openshift_node_syscon_add_mounts_l openshift_node_syscon_auth_mounts_l openshift_node_use_calico openshift_node_use_calico_default openshift_node_use_contiv_default openshift_node_use_kuryr_default openshift_node_use_nuage_default openshift_node_use_openshift_sdn_default openshift_prometheus_namespace openshift_service_type openshift_settings openshift_tuned_guest_profile openshift_use_crio openshift_use_crio_only openshift_use_kuryr template_service_broker_install template_service_broker_remove",
"3.7-3.8": "etcd_backup etcd_backup_dest_directory openshift_aws_elb_az_load_balancing openshift_aws_elb_health_check openshift_aws_elb_idle_timout openshift_aws_elb_name_dict openshift_aws_elb_tags openshift_management_install_beta openshift_node_group_network_mtu",
"3.7-3.9": "etcd_client_config openshift_crio_systemcontainer_image_override openshift_currently_installed_version openshift_docker_systemcontainer_image_override openshift_group_type openshift_ip_check openshift_logging_elasticsearch_proxy_image_prefix openshift_logging_elasticsearch_proxy_image_version openshift_logging_eventrouter_image_prefix openshift_logging_eventrouter_image_version openshift_master_bootstrap_enabled openshift_master_config_dir_default openshift_node_bootstrap openshift_node_group_edits openshift_node_group_labels openshift_prometheus_alertbuffer_image_prefix openshift_prometheus_alertbuffer_image_version openshift_prometheus_alertmanager_image_version openshift_prometheus_altermanager_image_prefix openshift_prometheus_image_prefix openshift_prometheus_image_version openshift_prometheus_proxy_image_prefix openshift_prometheus_proxy_image_version openshift_upgrade_pre_authorization_migration_enabled template_service_broker_image_name template_service_broker_prefix template_service_broker_selector template_service_broker_version",
"3.8": "gf_datasource_name gf_oauth gf_prometheus_namespace openshift_docker_disable_push_dockerhub openshift_docker_hosted_registry_network_default openshift_management_flavor openshift_management_flavor_short openshift_openstack_subnet_prefix openshift_version_reinit",
"3.8-3.10": "etcd_disk_wal_fsync_duration_seconds_count grafana_user openshift_aws_iam_role_name openshift_aws_subnet_az openshift_build_active_time_seconds openshift_build_total openshift_cluster_autoscaler_version openshift_containerized_host_groups openshift_grafana openshift_hosted_images_dict openshift_is_containerized openshift_node_kubelet_args_dict openshift_openstack_debug_packages openshift_openstack_install_debug_packages openshift_openstack_node_ingress_cidr openshift_openstack_required_packages openshift_oreg_url_default openshift_oreg_url_default_dict openshift_prometheus_alerts_hostname openshift_prometheus_args openshift_prometheus_hostname openshift_sdn_arp_cache_entries openshift_sdn_pod_ips openshift_sdn_pod_setup_latency_sum openshift_sdn_pod_teardown_latency",
"3.8-3.11": "ansible_service_broker_registry_auth_name ansible_service_broker_registry_auth_type container_runtime_docker_storage_setup_device container_runtime_docker_storage_type contiv_openshift_docker_service_name docker_data_size docker_dev docker_dm_basesize docker_mode docker_sanity docker_storage_extra_options docker_storage_path docker_storage_setup docker_storage_setup_options docker_storage_setup_overlay docker_storage_size docker_upgrade_check kuryr_openstack_pool_batch kuryr_openstack_pool_max kuryr_openstack_pool_min kuryr_openstack_pool_update_frequency openshift_aws_asgs_to_remove openshift_aws_create_iam_role openshift_aws_created_asgs openshift_aws_current_asgs openshift_aws_enable_uninstall_shared_objects openshift_aws_iam_role_policy_json openshift_aws_iam_role_policy_name openshift_aws_iam_role_state openshift_aws_master_group openshift_aws_masters_groups openshift_aws_node_group openshift_aws_node_group_deployment_serial openshift_aws_node_group_upgrade openshift_aws_node_groups openshift_aws_upgrade_accept_nodes openshift_bootstrap_autoapprover openshift_buildoverrides_tolerations openshift_cli_image openshift_client_binary openshift_cloudprovider_vsphere_datacenter openshift_cloudprovider_vsphere_datastore openshift_cloudprovider_vsphere_folder openshift_cloudprovider_vsphere_host openshift_cloudprovider_vsphere_password openshift_cloudprovider_vsphere_username openshift_cluster_autoscaler_aws_creds_name openshift_cluster_autoscaler_aws_creds_path openshift_cluster_autoscaler_aws_env_vars openshift_cluster_autoscaler_aws_key openshift_cluster_autoscaler_aws_secret_key openshift_cluster_autoscaler_aws_secret_name openshift_cluster_autoscaler_cloud_provider openshift_cluster_autoscaler_delete_config openshift_cluster_autoscaler_env_vars openshift_cluster_autoscaler_image openshift_cluster_autoscaler_name openshift_cluster_autoscaler_namespace openshift_cluster_autoscaler_node_group_name openshift_cluster_autoscaler_node_groups openshift_cluster_autoscaler_node_selector openshift_cluster_autoscaler_region openshift_cluster_autoscaler_scale_down_delay openshift_cluster_autoscaler_serviceaccount openshift_cluster_autoscaler_skip_nodes_local_storage openshift_cluster_autoscaler_state openshift_cluster_autoscaler_template_location openshift_cluster_autoscaler_template_name openshift_daemonset_config_configmap_files openshift_daemonset_config_configmap_literals openshift_daemonset_config_configmap_name openshift_daemonset_config_daemonset_name openshift_daemonset_config_interval openshift_daemonset_config_monitoring openshift_daemonset_config_namespace openshift_daemonset_config_node_selector openshift_daemonset_config_privileged openshift_daemonset_config_resources openshift_daemonset_config_runasuser openshift_daemonset_config_sa_name openshift_daemonset_config_script openshift_daemonset_config_secret_name openshift_daemonset_config_secrets openshift_docker_service_name openshift_gcp_base_image openshift_gcp_base_image_name openshift_gcp_build_image openshift_gcp_iam_service_account_keyfile openshift_gcp_image_name openshift_gcp_keep_images openshift_gcp_root_image openshift_gcp_target_image openshift_gcp_target_image_name openshift_gcp_target_project openshift_hosted_registry_storage_glusterfs_swapcopy openshift_hosted_router_storage openshift_hosted_router_storage_access_modes openshift_hosted_router_storage_annotations openshift_hosted_router_storage_create_pv openshift_hosted_router_storage_create_pvc openshift_hosted_router_storage_glusterfs_endpoints openshift_hosted_router_storage_glusterfs_path openshift_hosted_router_storage_glusterfs_readOnly openshift_hosted_router_storage_host openshift_hosted_router_storage_hostpath_path openshift_hosted_router_storage_kind openshift_hosted_router_storage_labels openshift_hosted_router_storage_nfs_directory openshift_hosted_router_storage_nfs_options openshift_hosted_router_storage_openstack_filesystem openshift_hosted_router_storage_openstack_volumeID openshift_hosted_router_storage_storageclass openshift_hosted_router_storage_volume_name openshift_hosted_router_storage_volume_size openshift_hosted_wait_for_pods openshift_is_atomic openshift_logging_storage openshift_loggingops_storage openshift_master_bootstrap_auto_approve openshift_master_oauth_templates_default openshift_metrics_storage openshift_node_use_instance_profiles openshift_openstack openshift_openstack_clusterid openshift_openstack_cns_flavor openshift_openstack_cns_hostname openshift_openstack_cns_image openshift_openstack_cns_volume_size openshift_openstack_container_storage_setup openshift_openstack_default_flavor openshift_openstack_default_image_name openshift_openstack_dns_nameservers openshift_openstack_docker_volume_size openshift_openstack_ephemeral_volumes openshift_openstack_etcd_flavor openshift_openstack_etcd_hostname openshift_openstack_etcd_image openshift_openstack_etcd_volume_size openshift_openstack_external_network_name openshift_openstack_external_nsupdate_keys openshift_openstack_flat_secgrp openshift_openstack_full_dns_domain openshift_openstack_infra_flavor openshift_openstack_infra_hostname openshift_openstack_infra_image openshift_openstack_infra_server_group_policies openshift_openstack_infra_volume_size openshift_openstack_keypair_name openshift_openstack_lb_flavor openshift_openstack_lb_hostname openshift_openstack_lb_image openshift_openstack_lb_ingress_cidr openshift_openstack_lb_volume_size openshift_openstack_master_flavor openshift_openstack_master_hostname openshift_openstack_master_image openshift_openstack_master_server_group_policies openshift_openstack_master_volume_size openshift_openstack_node_flavor openshift_openstack_node_hostname openshift_openstack_node_image openshift_openstack_node_volume_size openshift_openstack_nodes_to_remove openshift_openstack_num_cns openshift_openstack_num_etcd openshift_openstack_num_infra openshift_openstack_num_masters openshift_openstack_num_nodes openshift_openstack_private_hostname_suffix openshift_openstack_private_network_name openshift_openstack_provider_network_name openshift_openstack_public_dns_domain openshift_openstack_public_hostname_suffix openshift_openstack_ssh_ingress_cidr openshift_openstack_stack_name openshift_openstack_stack_state openshift_persistent_volume_claims_extras openshift_persistent_volume_extras openshift_persistent_volumes_default_nfs_group openshift_service_catalog_async_bindings_enabled openshift_service_type_dict openshift_web_console openshift_web_console_cluster_resource_overrides_enabled openshift_web_console_extension_properties openshift_web_console_extension_script_urls openshift_web_console_extension_stylesheet_urls openshift_web_console_inactivity_timeout_minutes openshift_web_console_install openshift_web_console_nodeselector openshift_web_console_replica_count openstack_private_data_network_name",
"3.8-3.9": "kuryr_openstack_enable_pools kuryr_openstack_external_svc_subnet_id openshift_aws_upgrade_provision_nodes openshift_cli_image_dict openshift_crio_image_tag openshift_crio_image_tag_default openshift_docker_image_tag openshift_docker_image_tag_default openshift_manage_node_is_master openshift_master_bootstrap_auto_approver_node_selector openshift_node_describe_instances openshift_node_image_dict openshift_openstack_app_subdomain openshift_openstack_cluster_node_labels openshift_openstack_dns_records_add openshift_prometheus_alertbuffer_storage openshift_prometheus_alertmanager_storage openshift_prometheus_storage openshift_router_image openshift_router_image_default openshift_router_image_default_dict openshift_web_console_image_name openshift_web_console_prefix openshift_web_console_version osm_image_default osm_image_default_dict osn_ovs_image_default osn_ovs_image_default_dict",
"3.9": "container_runtime_crio_additional_mounts container_runtime_docker_additional_mounts contrail_containerized_bind_mounts contrail_controller contrail_dns contrail_etcd_ca_cert_file contrail_etcd_cert_file contrail_etcd_key_file contrail_node contrail_st contrail_web_console glusterfs_check_containerized_reg_res openshift_aws_node_accept_fail_on_timeout openshift_docker_gc_version openshift_flexvolume_container_directory_default openshift_glusterfs_cluster_health_check_retries openshift_grafana_image_prefix openshift_grafana_image_version openshift_grafana_proxy_image_prefix openshift_grafana_proxy_image_version openshift_hosted_templates_registryurl openshift_master_fire_handlers openshift_master_node_labels openshift_master_systemd_enable openshift_metrics_heapster_log_verbosity openshift_node_use_contrail openshift_node_use_contrail_default openshift_prometheus_node_exporter_image_prefix openshift_prometheus_node_exporter_image_version openshift_web_console_contrail_install openshift_web_console_contrail_nodeselector openshift_web_console_image_dict",
"3.9, 3.11": "contrail_common contrail_container_tag contrail_control_data_interface contrail_master contrail_masters contrail_masters_ip contrail_os_release contrail_registry contrail_registry_password contrail_registry_username contrail_status_output contrail_version openshift_use_contrail os_contrail_master",
"3.9-3.10": "grafana_datasource_name grafana_graph_granularity grafana_namespace grafana_node_exporter grafana_prometheus_namespace openshift_aws_master_group_max_size openshift_aws_master_group_min_size openshift_examples_registryurl openshift_grafana_container_port openshift_grafana_cpu_limit openshift_grafana_cpu_requests openshift_grafana_dashboards openshift_grafana_datasource_name openshift_grafana_datasource_payload openshift_grafana_graph_granularity openshift_grafana_hostname openshift_grafana_image openshift_grafana_memory_limit openshift_grafana_memory_requests openshift_grafana_namespace openshift_grafana_node_exporter openshift_grafana_node_selector openshift_grafana_oauth_proxy_cpu_limit openshift_grafana_oauth_proxy_cpu_requests openshift_grafana_oauth_proxy_memory_limit openshift_grafana_oauth_proxy_memory_requests openshift_grafana_pod_timeout openshift_grafana_prometheus_namespace openshift_grafana_prometheus_serviceaccount openshift_grafana_pvc_access_modes openshift_grafana_pvc_name openshift_grafana_pvc_pv_selector openshift_grafana_pvc_size openshift_grafana_sc_name openshift_grafana_service_name openshift_grafana_service_port openshift_grafana_service_targetport openshift_grafana_serviceaccount_annotations openshift_grafana_serviceaccount_name openshift_grafana_state openshift_grafana_storage_class openshift_grafana_storage_labels openshift_grafana_storage_type openshift_grafana_storage_volume_size openshift_logging_es5_techpreview openshift_prometheus_alertmanager_hostname openshift_prometheus_alertmanager_service_name openshift_prometheus_alertmanager_service_targetport openshift_prometheus_alerts_service_name openshift_prometheus_alerts_service_targetport openshift_prometheus_node_exporter_cpu_limit openshift_prometheus_node_exporter_cpu_requests openshift_prometheus_node_exporter_install openshift_prometheus_node_exporter_memory_limit openshift_prometheus_node_exporter_memory_requests openshift_prometheus_reader_serviceaccount_name openshift_prometheus_service_name openshift_prometheus_service_port openshift_prometheus_service_targetport openshift_prometheus_serviceaccount_annotations",
"3.9-3.11": "ansible_service_broker_node_selector ansible_service_broker_secrets calico_backend calico_binary_checks calico_certs_provided calico_cni_image calico_ip_autodetection_method calico_upgrade_image docker_storage_mountpoints etcd_key glusterfs_check_containerized glusterfs_check_containerized_res nuage_infra_container_image_version nuage_infra_image_version openshift_additional_ca openshift_aws_compute_group_desired_size openshift_aws_compute_group_instance_type openshift_aws_compute_group_max_size openshift_aws_compute_group_min_size openshift_aws_copy_base_ami_tags openshift_aws_infra_group_desired_size openshift_aws_infra_group_instance_type openshift_aws_infra_group_max_size openshift_aws_infra_group_min_size openshift_aws_master_group_desired_size openshift_aws_master_group_instance_type openshift_aws_really_delete_s3_bucket openshift_aws_scale_group_health_check openshift_azure_container openshift_azure_input_image_name openshift_azure_input_image_ns openshift_azure_input_image_prefix openshift_azure_install_repo openshift_azure_output_image_name openshift_azure_output_image_ns openshift_azure_resource_group_name openshift_azure_resource_location openshift_azure_storage_account openshift_azure_storage_account_ns openshift_azure_vm_size openshift_azure_vm_ssh_public_key openshift_catalog_clusterroles openshift_ci_persist_artifacts openshift_cloudprovider_openstack_blockstorage_ignore_volume_az openshift_daemonset_config_configmap_contents_to_files openshift_daemonset_config_image openshift_daemonset_config_monitoring_image openshift_daemonset_config_monitoring_pos openshift_docker_gc_image openshift_docker_gc_image_dict openshift_docker_storage openshift_encryption_config openshift_encryption_config_file openshift_gcp_multizone openshift_gcp_network_project openshift_gcp_provision_ssh openshift_hosted_manage_registry_console openshift_hosted_rollout_certs_and_registry openshift_logging_curator_ops_default_days openshift_logging_curator_ops_run_hour openshift_logging_curator_ops_run_minute openshift_logging_curator_ops_run_timezone openshift_logging_elasticsearch_image openshift_logging_elasticsearch_image_pull_secret openshift_logging_es_config openshift_logging_es_ops_proxy_cpu_request openshift_logging_es_ops_proxy_memory_limit openshift_logging_es_ops_recover_after_time openshift_logging_eventrouter_cpu_limit openshift_logging_fluentd_ca_path openshift_logging_fluentd_cert_path openshift_logging_fluentd_key_path openshift_logging_fluentd_merge_json_log openshift_logging_fluentd_ops_ca_path openshift_logging_fluentd_ops_cert_path openshift_logging_fluentd_ops_key_path openshift_management_nodeselector openshift_master_config_encoded_contents openshift_master_config_node_selector openshift_master_ensure_nodes_selector openshift_master_ensure_nodes_service openshift_metrics_heapster_concurrency_limit openshift_metrics_namespace_annotations openshift_metrics_namespace_fsgroup openshift_metrics_namespace_object openshift_metrics_namespace_selinux openshift_metrics_namespace_uid openshift_node_bootstrap_config_path openshift_node_dnsmasq_disable_network_manager_dns openshift_node_restart_drain openshift_node_start_options openshift_node_upgrade_pre_drain_hook openshift_openstack_disable_root openshift_openstack_pool_end openshift_openstack_pool_start openshift_openstack_provision_user_commands openshift_openstack_subnet_cidr openshift_openstack_user openshift_router_stats_port_enable openshift_rpm openshift_storageclass_mount_options openshift_storageclass_reclaim_policy openshift_use_external_openvswitch os_update_latest_reboot osm_default_predicates_no_region osm_default_priorities_no_zone osm_older_predicates osm_older_predicates_no_region osm_older_priorities osm_older_priorities_no_zone osm_prev_predicates osm_prev_predicates_no_region osm_prev_priorities osm_prev_priorities_no_zone"
}
`);
const knownVariables = require_engine.lazy(() => {
	const rangeByName = new Map();
	for (const [range, names] of Object.entries(variables_default)) for (const name of names.split(" ")) rangeByName.set(name, range);
	return rangeByName;
});
const MAY_HOLD_SECRET = /_keys?$|_contents|_env(?:_vars)?$|defaults_json$|_sas_url$|_creds$|_credentials$/;
const ANSIBLE = `all hosts children vars ansible_host ansible_port ansible_user ansible_connection ansible_ssh_host
  ansible_ssh_port ansible_ssh_user ansible_ssh_private_key_file ansible_become ansible_become_user
  ansible_become_method ansible_sudo ansible_python_interpreter ansible_group_priority`;
const IDENTITY_PROVIDERS = `name kind login challenge mappingMethod filename file url ca insecure bindDN attributes id
  email preferredUsername certFile keyFile domainName clientID organizations teams hostname hostedDomain extraScopes
  extraAuthorizeParameters claims urls authorize userInfo logout challengeURL loginURL clientCA clientCommonNames
  headers emailHeaders nameHeaders preferredUsernameHeaders provider`;
const REGISTRY_LOGINS = "host user test_image test_login tls_verify";
const SYSCONFIG = "HTTP_PROXY HTTPS_PROXY NO_PROXY OPTIONS CONFIG_FILE IMAGE_VERSION DEBUG_LOGLEVEL";
const MASTER_CONFIG = `apiVersion admissionConfig assetConfig corsAllowedOrigins dnsConfig etcdClientInfo imageConfig
  kubernetesMasterConfig masterPublicURL networkConfig oauthConfig projectConfig routingConfig servingInfo`;
const VOCABULARY = new require_engine.Vocabulary({
	hasHostLines: true,
	keys: () => {
		const variables = [...knownVariables().keys()];
		return [
			["open", [...variables, ...require_engine.namesIn$1(MASTER_CONFIG)]],
			["closed", variables.filter((name) => MAY_HOLD_SECRET.test(name) && !/(?:access|secret|admin|user)_key/.test(name))],
			["public", require_engine.namesIn$1([
				ANSIBLE,
				IDENTITY_PROVIDERS,
				REGISTRY_LOGINS,
				SYSCONFIG
			].join(" "))],
			["public", ["openshift_master_identity_providers", "identityProviders"]],
			["secret", require_engine.namesIn$1("password bindPassword clientSecret ansible_password ansible_ssh_pass ansible_become_pass")]
		];
	}
});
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
function deploymentTypeOf(vars) {
	return firstDefined(vars, "openshift_deployment_type", "deployment_type");
}
const VERSION_VARIABLES = [
	"openshift_release",
	"openshift_image_tag",
	"openshift_pkg_version"
];
const VERSION = new RegExp(`^-?v?([13])\\.(\\d+)(?![\\d\uE000])(?:\\.(\\d{1,4})(?![\\d\uE000]))?`);
function ansibleEvidence(cluster) {
	return namedRelease(cluster) ?? scaleUp(cluster) ?? fromVariablesInUse(cluster);
}
function releaseIn(field) {
	const [, major, minor, patch] = VERSION.exec(field.partialText ?? "") ?? [];
	const release = require_engine.ANSIBLE_RELEASES.find((known) => String(known.minor) === minor && (major === "3" || known.minor <= 5));
	return release && Number(patch) > 0 ? {
		__proto__: Object.prototype,
		...release,
		patch: Number(patch)
	} : release;
}
function namedRelease({ vars }) {
	const stated = VERSION_VARIABLES.map((name) => vars.child(name)).flatMap((field) => {
		const release = releaseIn(field);
		return release ? [{
			field,
			release
		}] : [];
	});
	const [strongest] = stated;
	if (!strongest) return void 0;
	const { major, minor } = strongest.release;
	const { field, release } = (deploymentTypeOf(vars).text === "origin" ? void 0 : stated.find(({ release }) => release.minor === minor && release.patch)) ?? {
		__proto__: Object.prototype,
		...strongest,
		release: {
			major,
			minor
		}
	};
	return {
		releases: [release],
		why: `${field.label} names release ${require_engine.formatRelease(release)}.`
	};
}
function scaleUp(cluster) {
	const isDeclared = (name) => cluster.group(name).at.isWritten;
	if (isDeclared("masters") || isDeclared("OSEv3")) return void 0;
	if (!(isDeclared("new_workers") || isDeclared("workers")) && !cluster.vars.child("openshift_kubeconfig_path").isWritten) return void 0;
	return {
		releases: require_engine.INSTALLER_RELEASES,
		why: "The inventory adds workers to a running 4.x cluster."
	};
}
function fromVariablesInUse(cluster) {
	const { vars } = cluster;
	const defined = (...names) => cluster.definitions.named((name) => names.includes(name))[0];
	const hasNodeGroups = defined("openshift_node_group_name", "openshift_node_groups");
	const htpasswdFile = vars.all("openshift_master_identity_providers.*.filename").find((file) => file.isWritten);
	const beforeNodeGroups = defined("openshift_node_labels", "openshift_hostname") ?? htpasswdFile;
	const clues = [
		["3.10+", hasNodeGroups],
		["3.1-3.9", vars.child("openshift_node_group_name").isAbsent && !hasNodeGroups && beforeNodeGroups],
		["3.6+", vars.child("deployment_type").isAbsent && defined("openshift_deployment_type")],
		["3.5+", defined("openshift_metrics_install_metrics", "openshift_logging_install_logging")]
	];
	let releases = require_engine.ANSIBLE_RELEASES;
	const labels = [];
	for (const [range, clue] of clues) {
		const fitting = releases.filter((release) => require_engine.isInRange(release, range));
		if (!clue || fitting.length === releases.length) continue;
		releases = fitting;
		labels.push(clue.label);
	}
	const why = labels.length ? `${labels.join(" with ")} points to ${require_engine.formatRange(releases)}` : "no variable narrows it down";
	return {
		releases,
		why: `No release is stated, and ${why}.`
	};
}
const ASSIGNMENT = /^[ \t\uFEFF]*(?:[#;].*|([^\s=][^\r\n=]*)(=[ \t]*)?)/gm;
const QUOTED = /'([^']*)'?[ \t]*|"([^"\\]*(?:\\[^][^"\\]*)*)"?[ \t]*/y;
const BARE = /[^\r\n\\]*(?:\\(?:\r\n|[^])[^\r\n\\]*)*/y;
function readSysconfig(file, template) {
	const { masked } = template;
	const root = require_engine.draftMap({
		file,
		start: 0,
		end: 0,
		notation: NOTATION,
		key: void 0,
		parent: void 0
	});
	root.isOpen = template.gaps.length > 0;
	const lines = new RegExp(ASSIGNMENT);
	for (let line = lines.exec(masked); line; line = lines.exec(masked)) {
		const [, written = "", equals] = line;
		const name = written.trimEnd();
		if (!equals && require_engine.hasHole(name)) root.isOpen = true;
		if (!equals) continue;
		const start = lines.lastIndex;
		const { text, end } = readValue(masked, start);
		const keyStart = start - equals.length - written.length;
		const key = {
			name,
			start: keyStart,
			end: keyStart + name.length
		};
		require_engine.addMember(root, require_engine.stringAt({
			file,
			start,
			end,
			notation: NOTATION,
			key,
			parent: root
		}, text));
		if (!template.branchAt(start)) root.end = end;
		lines.lastIndex = end;
	}
	return {
		file,
		template,
		errors: [],
		root
	};
}
function readValue(source, start) {
	let text = "";
	let at = QUOTED.lastIndex = start;
	for (let quoted = QUOTED.exec(source); quoted; quoted = QUOTED.exec(source)) {
		text += quoted[1] ?? quoted[2].replace(/\\(?:\r?\n|(["\\`$]))/g, "$1");
		at = QUOTED.lastIndex;
	}
	BARE.lastIndex = at;
	const bare = BARE.exec(source)[0].trimEnd();
	const end = start + source.slice(start, at + bare.length).trimEnd().length;
	return {
		text: text + bare.replace(/\\(?:\r?\n|([^]))/g, "$1"),
		end
	};
}
function format(plain, mark) {
	if (typeof plain === "object") return void 0;
	const text = String(plain);
	if (mark === "'" && !text.includes("'")) return `'${text}'`;
	return mark === "\"" || /[\s"'\\]/.test(text) ? `"${text.replace(/["\\]/g, "\\$&")}"` : text;
}
const NOTATION = {
	__proto__: Object.prototype,
	...require_engine.LINE_NOTATION,
	set(value, to) {
		const text = format(to, value.file.slice(value)[0]);
		return text === void 0 ? void 0 : require_engine.replace(value, text);
	},
	add(root, key, value) {
		const text = format(value);
		return text === void 0 ? void 0 : require_engine.addLineAfter(root, `${key}=${text}`);
	}
};
const OWN_FAMILY = /^(?:openshift|os[mn]|oreg|os_sdn|os_firewall|(?:ansible|template)_service_broker)_/;
const SHARED_FAMILY = /^(?:ose?|etcd|gluster(?:fs)?|docker|container|calico|contiv|flannel|nuage|kuryr|nsx)_/;
const PROVISIONING_FAMILY = /^openshift_(?:aws|gcp|openstack)_/;
function isInstallerName(name) {
	return OWN_FAMILY.test(name) || name === "deployment_type";
}
function mayBeInstallerName(name) {
	return isInstallerName(name) || SHARED_FAMILY.test(name) || name === "containerized";
}
function provisioningFamilyOf(name) {
	return PROVISIONING_FAMILY.exec(name)?.[0];
}
const PUNCTUATION = /[^\w./:-]/;
function isPunctuated(value) {
	return value.kind !== "scalar" || PUNCTUATION.test(value.text) || value.file.text[value.end] === "#";
}
var Definitions = class {
	all = [];
	byName = new Map();
	punctuated = [];
	repeated = [];
	constructor(layers) {
		for (const layer of layers) {
			if (layer.kind !== "map" || layer.isImplied) continue;
			const parent = new require_engine.Field(layer);
			const isMerged = layer.members.some((member) => nameOf(member) === "<<");
			const hasRepeats = layer.members.length > layer.entries.size;
			for (const member of isMerged ? layer.entries.values() : layer.members) {
				const name = nameOf(member);
				if (require_engine.hasHole(name) || member.kind === "unknown" && !member.notation) continue;
				const definition = new require_engine.Field(member, parent, name);
				this.all.push(definition);
				const namesakes = this.byName.get(name);
				if (namesakes) namesakes.push(definition);
				else this.byName.set(name, [definition]);
				if (isPunctuated(member)) this.punctuated.push(definition);
				if (hasRepeats && layer.entries.get(name) !== member) this.repeated.push(definition);
			}
		}
	}
	named(isWanted) {
		return [...this.byName.keys()].filter(isWanted).flatMap((name) => this.byName.get(name) ?? []);
	}
};
function templateWordsIn({ inventories, vars, extraVars }) {
	const openings = [
		...inventories,
		...vars,
		...extraVars
	].flatMap(({ text }) => text.split(/\{[{%]/).slice(1));
	return new Set(openings.flatMap((rest) => rest.split(/[}%]\}/, 1)[0]?.match(/\w+/g) ?? []));
}
function nameAt(member, name = nameOf(member)) {
	const { start, end } = keyOf(member);
	return new require_engine.Field(require_engine.stringAt({
		file: member.file,
		start,
		end,
		notation: void 0,
		key: void 0,
		parent: void 0
	}, name));
}
function isGroupOfNodes({ name }) {
	return name.endsWith("nodes");
}
var LazyHost = class {
	name;
	groups;
	membership;
	ownLayers;
	#node;
	#varsOf;
	constructor(node, precedence, varsOf) {
		this.name = node.name;
		this.membership = precedence.membershipOf(node);
		this.groups = this.membership.groups;
		this.ownLayers = precedence.ownLayers(node);
		this.#node = node;
		this.#varsOf = varsOf;
	}
	get at() {
		return nameAt(this.#node.mentions[0], this.name);
	}
	get vars() {
		const { mentions, groups } = this.#node;
		return this.#varsOf(this, mentions[Math.max(0, groups.findIndex(isGroupOfNodes))]);
	}
};
const FEW_HOSTS = 50;
const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/;
const SHORT_NAME = /^[\w.-]{1,63}$/;
function usualValuesOf(name, referenced) {
	if (referenced.has(name)) return IPV4;
	if (!mayBeInstallerName(name)) return "all";
	if (name.endsWith("_ip")) return IPV4;
	return /_(?:hostname|name_override|interface)$/.test(name) ? SHORT_NAME : "none";
}
function firstOfEach(hosts, kindOf) {
	const firstByKind = new Map();
	for (const host of hosts) {
		const kind = kindOf(host);
		if (!firstByKind.has(kind)) firstByKind.set(kind, host);
	}
	return [...firstByKind.values()];
}
function oneOfEachKind(hostOf, referenced) {
	const usualOf = require_engine.memoized((name) => usualValuesOf(name, referenced()));
	function kindOf({ membership, ownLayers }, byPlace) {
		let kind = membership.key;
		for (const layer of ownLayers) {
			if (isOpenOrUnknown(layer)) kind += "\n?";
			if (layer.kind !== "map") continue;
			layer.entries.forEach((value, name) => {
				const usual = usualOf(name);
				if (usual === "all") return;
				const { file, start, end } = value;
				kind += `\n${name}=`;
				if (byPlace) kind += file.path + start;
				else if (usual === "none" || value.kind !== "scalar" || !usual.test(value.text)) kind += file.text.slice(start, end);
			});
		}
		return kind;
	}
	const byValues = (host) => kindOf(host, false);
	const byPlaces = require_engine.memoized((host) => kindOf(host, true));
	const firstsIn = require_engine.memoized(({ hosts }) => firstOfEach(Array.from(hosts, hostOf), byValues));
	return (groups) => {
		const all = groups.every(({ hosts }) => hosts.size <= FEW_HOSTS) && new Set(groups.flatMap(({ hosts }) => Array.from(hosts, hostOf)));
		return all && all.size <= FEW_HOSTS ? firstOfEach(all, byPlaces) : firstOfEach(groups.flatMap(firstsIn), byValues);
	};
}
const REFERENCE = /\{\{ *([a-z_]\w*(?:\.\w+)*) *\}\}/gi;
const isRenderedFirst = require_engine.memoizedWeakly(({ path, text }) => require_engine.TEMPLATE_SUFFIX.test(path) || /(?:^|\/)templates?\/|template[^/]*$/i.test(path) || /^[ \t]*\{%/m.test(text));
var References = class {
	obstacles = new Map();
	#lookUp;
	#resolved = new Map();
	#trail = new Set();
	#characters = 0;
	constructor(lookUp) {
		this.#lookUp = lookUp;
	}
	valueOf(name) {
		const written = this.#lookUp(name);
		if (!written || this.#resolved.has(name)) return this.#resolved.get(name)?.value;
		const outer = this.#characters;
		this.#characters = written.end - written.start;
		this.#trail.add(name);
		const value = this.#resolve(written);
		this.#trail.delete(name);
		this.#resolved.set(name, {
			value,
			characters: this.#characters
		});
		this.#characters = outer;
		return value;
	}
	#follow(path) {
		const [name = "", ...steps] = path.split(".");
		if (require_engine.isSecretName(path)) return void 0;
		if (this.#trail.has(name)) return void this.obstacles.set(name, "circle");
		if (this.#trail.size > require_engine.LIMITS.referenceDepth) return void this.obstacles.set(name, "limit");
		const value = this.valueOf(name);
		this.#characters += this.#resolved.get(name)?.characters ?? 0;
		if (value && this.#characters > require_engine.LIMITS.referencedCharacters) return void this.obstacles.set(name, "limit");
		return new require_engine.Field(value).get(steps.join(".")).value;
	}
	#resolve(value) {
		if (value.kind === "scalar" || !value.file.slice(value).includes("{{") || isRenderedFirst(value.file)) return value;
		if (value.kind === "unknown") return substitute(value, (path) => this.#follow(path));
		if (value.kind === "list") return {
			__proto__: Object.prototype,
			...value,
			members: value.members.map((item) => this.#resolve(item))
		};
		return {
			__proto__: Object.prototype,
			...value,
			entries: new Map(Array.from(value.entries, ([key, member]) => [key, this.#resolve(member)]))
		};
	}
};
function substitute(value, follow) {
	const { file, start, end, key, parent, text } = value;
	const references = Array.from(file.slice(value).matchAll(REFERENCE), ([written, path = ""]) => ({
		written,
		path
	}));
	const holes = references.reduce((sum, { written }) => sum + written.length, 0);
	if (!holes || holes !== text.length - text.replaceAll("\uE000", "").length) return value;
	const site = {
		file,
		start,
		end,
		key,
		parent,
		notation: value.notation && keyEditsOf(value, value.notation)
	};
	const [first] = references;
	if (first?.written.length === text.length) {
		const target = follow(first.path);
		if (!target || target.kind === "scalar" && /^[[{]/.test(target.text)) return value;
		return {
			__proto__: Object.prototype,
			...target,
			...site,
			isImplied: false
		};
	}
	let [resolved, at] = ["", 0];
	for (const { written, path } of references) {
		const hole = text.indexOf("\uE000", at);
		resolved += text.slice(at, hole) + textOf(follow(path));
		at = hole + written.length;
	}
	resolved += text.slice(at);
	if (/^[[{]/.test(resolved)) return value;
	return require_engine.hasHole(resolved) ? {
		__proto__: Object.prototype,
		...value,
		text: resolved
	} : {
		kind: "scalar",
		value: resolved,
		text: resolved,
		...site
	};
}
function textOf(value) {
	if (value?.kind === "unknown") return value.text || "\uE000";
	if (value?.kind !== "scalar" || value.value === null) return "\uE000";
	return asPythonPrints(value.value);
}
function keyEditsOf(reference, notation) {
	return {
		set: require_engine.NO_EDIT,
		add: require_engine.NO_EDIT,
		append: require_engine.NO_EDIT,
		rename: (_, to) => notation.rename(reference, to),
		remove: () => notation.remove(reference)
	};
}
const MOST_LAYERS_SEARCHED = 200;
function winnersOf(layers) {
	return new Map(layers.flatMap((layer) => layer.kind === "map" ? [...layer.entries] : []));
}
function namesIn(layer) {
	return layer.kind === "map" ? [...layer.entries.keys()] : [];
}
function variablesOf(layers, home, fallback) {
	const isOpen = layers.some(isOpenOrUnknown);
	const entries = new Layered(layers, fallback);
	if (home.kind === "map") return new require_engine.Field({
		__proto__: Object.prototype,
		...home,
		entries,
		isOpen
	});
	const notation = home.notation && {
		__proto__: Object.prototype,
		...home.notation,
		add: (_, key, value) => home.notation?.set(home, { [key]: value })
	};
	return new require_engine.Field({
		__proto__: Object.prototype,
		...home,
		kind: "map",
		members: [],
		entries,
		isOpen,
		notation
	});
}
var Layered = class {
	#layers;
	#fallback;
	#winners;
	#references;
	#merged;
	constructor(layers, fallback) {
		this.#layers = layers;
		this.#fallback = fallback;
	}
	#written(name) {
		if (this.#layers.length > MOST_LAYERS_SEARCHED) return (this.#winners ??= winnersOf(this.#layers)).get(name);
		for (let index = this.#layers.length - 1; index >= 0; index--) {
			const layer = this.#layers[index];
			const value = layer?.kind === "map" ? layer.entries.get(name) : void 0;
			if (value) return value;
		}
	}
	get #all() {
		return this.#merged ??= new Map(this.#layers.flatMap(namesIn).map((name) => [name, this.get(name)]));
	}
	get(name) {
		const value = this.#written(name);
		if (!value) return this.#fallback(name);
		if (value.kind === "scalar") return value;
		return (this.#references ??= new References((other) => this.#written(other))).valueOf(name);
	}
	has(name) {
		return this.#written(name) !== void 0;
	}
	get size() {
		return this.#all.size;
	}
	forEach(...visit) {
		this.#all.forEach(...visit);
	}
	keys() {
		return this.#all.keys();
	}
	values() {
		return this.#all.values();
	}
	entries() {
		return this.#all.entries();
	}
	[Symbol.iterator]() {
		return this.entries();
	}
};
function sizeOf(layer) {
	return namesIn(layer).filter(isInstallerName).length;
}
var LoadedCluster = class {
	files;
	hosts;
	vars;
	sysconfigs;
	masterConfigs;
	#sources;
	#precedence;
	#top;
	#home;
	#fallback;
	#isPartial;
	constructor(sources) {
		const { files, inventory, varsFiles, layersIn, extraVars } = sources;
		this.files = files;
		this.#sources = sources;
		this.sysconfigs = sources.sysconfigs.map((root) => new require_engine.Field(root));
		this.masterConfigs = sources.masterConfigs.map((root) => new require_engine.Field(root));
		this.#precedence = new Precedence(inventory, (folder, name) => layersIn(varsFiles.of(folder, name)));
		const [file] = [
			files.inventories,
			files.extraVars,
			files.vars,
			files.sysconfigs,
			files.masterConfigs
		].flat();
		if (!file) throw new Error("A cluster has at least one file.");
		this.#top = require_engine.implied({}, {
			file,
			...file.lineSpan(1)
		});
		const nodes = this.#nodesIn(HOST_GROUPS);
		const hasHosts = nodes.length > 0 || HOST_GROUPS.some((name) => inventory.groups.get(name)?.isOpen);
		const hasUnnamedGroups = [...inventory.groups.keys()].some(require_engine.hasHole);
		this.#isPartial = sources.isPartial || hasUnnamedGroups || !(hasHosts || this.#nodesIn(["workers", "new_workers"]).length);
		const [master] = this.#nodesIn(["masters"]);
		const ofMasters = this.#precedence.membershipIn([
			inventory.all,
			this.#node(CLUSTER_GROUP),
			this.#node("masters")
		]);
		this.#home = this.#findHome();
		const mayLackVariables = this.#isPartial || this.#onlyListsHosts();
		this.#fallback = mayLackVariables ? this.#unknownVariables([...ofMasters.layers, ...extraVars]) : () => void 0;
		this.vars = master ? this.#varsAtHome(this.#hostOf(master)) : this.#variables(ofMasters, [], this.#home);
		this.hosts = this.#hostsOf(nodes);
	}
	#findHome() {
		const { inventory, extraVars } = this.#sources;
		const fullest = [...this.#precedence.membershipIn([inventory.all, this.#node(CLUSTER_GROUP)]).layers, ...extraVars].filter((layer) => layer.notation).toSorted((a, b) => sizeOf(a) - sizeOf(b)).at(-1);
		const heading = inventory.groups.get(CLUSTER_GROUP)?.heading;
		return fullest ?? (heading ? {
			__proto__: Object.prototype,
			...heading,
			notation: void 0
		} : this.#top);
	}
	#onlyListsHosts() {
		const { inventory, files, layersIn, extraVars } = this.#sources;
		const inline = [...inventory.groups.values()].flatMap(({ layers }) => layers);
		return inventory.groups.has("masters") && ![...inline, ...extraVars].some(sizeOf) && !layersIn(files.vars).some(sizeOf);
	}
	#unknownVariables(layers) {
		const names = layers.flatMap(namesIn);
		const families = new Set(this.#sources.isPartial ? [] : names.flatMap((name) => provisioningFamilyOf(name) ?? []));
		const unknown = {
			__proto__: Object.prototype,
			...require_engine.unknownAt(require_engine.headingOf(this.#home)),
			isImplied: true
		};
		return (name) => families.has(provisioningFamilyOf(name) ?? "") ? void 0 : unknown;
	}
	#node(name) {
		const depth = name === "OSEv3" ? 1 : 2;
		return this.#sources.inventory.groups.get(name) ?? Object.assign(new GroupNode(name), { depth });
	}
	#family(names) {
		const family = new Set(names.map((name) => this.#node(name)));
		for (const group of family) for (const child of group.children) family.add(child);
		return [...family];
	}
	#nodesIn(names) {
		const [first, ...others] = this.#family(names).filter(({ hosts }) => hosts.size);
		if (!first || !others.length) return [...first?.hosts ?? []];
		const hosts = new Set(first.hosts);
		for (const group of others) group.hosts.forEach((host) => hosts.add(host));
		return [...hosts];
	}
	#variables({ groups, layers }, own, home) {
		const { inventory, extraVars } = this.#sources;
		return variablesOf((inventory.openParents.some(({ name }) => !groups.has(name)) ? [require_engine.unknownAt(home)] : []).concat(layers, own, extraVars), home, this.#fallback);
	}
	#varsOf = (host, home) => this.#variables(host.membership, host.ownLayers, home);
	#varsAtHome = require_engine.memoized((host) => this.#varsOf(host, this.#home));
	#hostOf = require_engine.memoized((node) => new LazyHost(node, this.#precedence, this.#varsOf));
	#oneOfEachKind = oneOfEachKind(this.#hostOf, () => this.templateWords());
	#hostsOf(nodes) {
		return nodes.filter((node) => !node.isTemplated).map(this.#hostOf);
	}
	#isComplete(name) {
		const { hasGaps, inventory, files } = this.#sources;
		const mayBeDeclared = !this.#node(name).heading && (hasGaps || inventory.openParents.length > 0);
		const isProvisioned = files.extraVars.length > 0;
		return !(this.#isPartial || mayBeDeclared || isProvisioned || this.#family([name]).some(({ isOpen }) => isOpen));
	}
	group = require_engine.memoized((name) => {
		const node = this.#node(name);
		return {
			name,
			at: node.heading ? nameAt(node.heading) : new require_engine.Field(this.#top),
			hosts: this.#hostsOf(this.#nodesIn([name])),
			isComplete: this.#isComplete(name),
			vars: this.#variables(this.#precedence.membershipIn([node]), [], this.#home)
		};
	});
	#varsOfGroups = require_engine.memoized((groups) => {
		const hosts = this.#oneOfEachKind(this.#family(groups.split("\n")));
		return hosts.length ? hosts.map(this.#varsAtHome) : [this.vars];
	});
	varsOf(...groups) {
		return this.#varsOfGroups((groups.length ? groups : HOST_GROUPS).join("\n"));
	}
	get sections() {
		return this.#sources.inventory.sections;
	}
	get groupVars() {
		const { inventory, varsFiles, layersIn } = this.#sources;
		return [...inventory.groups.values()].flatMap((node) => {
			const ancestors = require_engine.lazy(() => new Set(Array.from(withAncestors(node.parents.keys()), ({ name }) => name)));
			const isBelow = (group) => ancestors().has(group);
			return [...node.layers, ...layersIn(varsFiles.of("group_vars", node.name))].map((layer) => ({
				group: node.name,
				isBelow,
				vars: new require_engine.Field(layer)
			}));
		});
	}
	get openedFiles() {
		const { inventory, varsFiles } = this.#sources;
		const isComplete = this.#isComplete("all");
		const groups = varsFiles.names("group_vars").filter((name) => !isComplete || inventory.groups.has(name));
		const hosts = varsFiles.names("host_vars").filter((name) => !isComplete || inventory.hosts.has(name));
		return [...groups.flatMap((name) => varsFiles.of("group_vars", name)), ...hosts.flatMap((name) => varsFiles.of("host_vars", name))];
	}
	#definitions = require_engine.lazy(() => {
		const { inventory, layersIn, extraVars } = this.#sources;
		return new Definitions(new Set([
			...inventory.layers,
			...layersIn(this.openedFiles),
			...extraVars
		]));
	});
	get definitions() {
		return this.#definitions();
	}
	everyDefinitionOf(name) {
		const { withAllBranches, hasGaps, inventory, extraVars } = this.#sources;
		if (!withAllBranches || hasGaps || this.#isPartial || extraVars.length) return void 0;
		if (inventory.layers.some((layer) => layer.kind === "map" && layer.isOpen)) return void 0;
		return withAllBranches().definitions.byName.get(name) ?? [];
	}
	templateWords = require_engine.lazy(() => templateWordsIn(this.files));
};
function readAnsible(files) {
	const inventories = files.inventories.map((file) => readInventoryFile(file));
	const vars = new Map(files.vars.map((file) => [file, readMapping(file)]));
	const extraVars = files.extraVars.map((file) => readMapping(file));
	const sysconfigs = files.sysconfigs.map((file) => readSysconfig(file, require_engine.templateIn(file)));
	const masterConfigs = files.masterConfigs.map((file) => require_engine.readYaml(file, { dialect: "go" }));
	const varsFiles = new VarsFiles(files.vars, (path) => require_engine.renderedName(pathInFolder(path, files.folder)));
	const inventoryIn = (view) => new Inventory(inventories.flatMap((file) => file.sections(view)));
	const whole = inventoryIn(() => true);
	const errors = [...whole.errors, ...undeclaredGroups(inventories)];
	const isRefused = errors.length > 0 || inventories.some((file) => file.errors.length > 0);
	const hasBranches = inventories.some(({ template }) => template.branches.length > 0);
	const hasOneView = [
		inventories,
		[...vars.values()],
		extraVars,
		sysconfigs,
		masterConfigs
	].flat().every(({ template }) => !template.branches.length);
	const withAllBranches = require_engine.lazy(() => clusterIn(() => true));
	function clusterIn(view) {
		const shown = (read) => read.flatMap(({ root, template }) => root ? [require_engine.inView(root, template, view)] : []);
		return new LoadedCluster({
			files,
			varsFiles,
			inventory: hasBranches ? inventoryIn(view) : whole,
			isPartial: isRefused || inventories.some((file) => file.isOpaque),
			hasGaps: inventories.some(({ template }) => template.gaps.length > 0),
			withAllBranches: hasBranches ? withAllBranches : void 0,
			layersIn: (read) => read.length ? shown(read.flatMap((file) => vars.get(file) ?? [])) : [],
			extraVars: shown(extraVars),
			sysconfigs: sysconfigs.map(({ root, template }) => require_engine.linesInView(root, template, view)),
			masterConfigs: shown(masterConfigs.map(({ roots, template }) => ({
				root: roots[0],
				template
			})))
		});
	}
	const opened = new Set(vars.size ? withAllBranches().openedFiles : []);
	const errorsIn = (file) => errors.filter(({ place }) => place.file === file);
	return {
		parsed: [
			...inventories.map((read) => ({
				__proto__: Object.prototype,
				...read,
				errors: [...read.errors, ...errorsIn(read.file)]
			})),
			...Array.from(vars.values(), (read) => opened.has(read.file) ? read : {
				__proto__: Object.prototype,
				...read,
				errors: []
			}),
			...extraVars,
			...sysconfigs,
			...masterConfigs
		],
		unopened: new Set(files.vars.filter((file) => !opened.has(file))),
		withAllBranches,
		load: hasOneView ? withAllBranches : clusterIn
	};
}
function withDefault(field, value) {
	const origin = field.parent?.value;
	return field.isAbsent && origin ? new require_engine.Field(require_engine.implied(value, origin), field.parent, field.step) : field;
}
function usesOpenShiftSdn(vars) {
	const sdn = vars.child("openshift_use_openshift_sdn");
	return sdn.isAbsent || truthOf(sdn) === true;
}
function serviceRangeOf(vars) {
	return firstDefined(vars, "openshift_portal_net", "openshift_master_portal_net");
}
function networksIn(role, list, cidrs = [list]) {
	const entries = cidrs.filter((cidr) => !cidr.isUnset && require_engine.parseCidr(cidr.text)?.last !== 0n).map((cidr) => ({ cidr }));
	return new require_engine.Networks(role, list, entries);
}
function inventoryNetworksOf(vars, target) {
	const [pod, hostBits] = [vars.child("osm_cluster_network_cidr"), vars.child("osm_host_subnet_length")];
	const hasDefaults = usesOpenShiftSdn(vars);
	const isEarly = hasDefaults && (pod.isAbsent || hostBits.isAbsent) && target.isRelease("3.1-3.3");
	return {
		service: networksIn("service", withDefault(serviceRangeOf(vars), "172.30.0.0/16")),
		pod: networksIn("pod", hasDefaults ? withDefault(pod, isEarly ? "10.1.0.0/16" : "10.128.0.0/14") : pod),
		ingress: networksIn("ingress", vars.child("openshift_master_ingress_ip_network_cidr")),
		hostBits: hasDefaults ? withDefault(hostBits, isEarly ? 8 : 9) : hostBits
	};
}
function masterNetworksOf(masterConfig) {
	const section = masterConfig.child("networkConfig");
	const list = section.child("clusterNetworks");
	const pods = list.all("*.cidr");
	return {
		service: networksIn("service", section.child("serviceNetworkCIDR")),
		pod: pods.length ? networksIn("pod", list, pods) : networksIn("pod", section.child("clusterNetworkCIDR")),
		ingress: networksIn("ingress", section.child("ingressIPNetworkCIDR"))
	};
}
function overviewOf({ vars }) {
	const ranges = [["pod", vars.child("osm_cluster_network_cidr")], ["service", serviceRangeOf(vars)]];
	return {
		name: firstDefined(vars, "openshift_master_cluster_public_hostname", "openshift_master_cluster_hostname").text,
		platform: vars.child("openshift_cloudprovider_kind").text,
		networks: ranges.flatMap(([role, { text }]) => text ? [{
			role,
			cidr: text
		}] : [])
	};
}
const METADATA_ADDRESS = "169.254.169.254";
function proxySettingsOf(vars) {
	return {
		http: vars.child("openshift_http_proxy"),
		https: vars.child("openshift_https_proxy"),
		noProxy: vars.child("openshift_no_proxy")
	};
}
function inventoryProxy(vars) {
	return require_engine.proxyInUse(proxySettingsOf(vars));
}
function sysconfigProxy(sysconfig) {
	const variable = (name) => {
		const [upper, lower] = [sysconfig.child(name), sysconfig.child(name.toLowerCase())];
		return upper.isUnset && !lower.isUnset ? lower : upper;
	};
	return require_engine.proxyInUse({
		http: variable("HTTP_PROXY"),
		https: variable("HTTPS_PROXY"),
		noProxy: variable("NO_PROXY")
	});
}
function sysconfigProxies({ sysconfigs }, service) {
	return sysconfigs.filter(({ value }) => value && require_engine.nameOf(value.file.path).includes(service)).flatMap((sysconfig) => sysconfigProxy(sysconfig) ?? []);
}
function noProxyListsOf(cluster) {
	const isList = (name) => /^(?:openshift_(?:\w+_)?)?no_proxy$/i.test(name);
	const inSysconfigs = cluster.sysconfigs.flatMap(({ children }) => children).filter(({ name }) => isList(name));
	return [...cluster.definitions.named(isList), ...inSysconfigs].flatMap((each) => [each, ...each.children]).map((list) => ({
		list,
		isReadByShell: list.name === "openshift_no_proxy"
	}));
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
function callsOf(vars) {
	const registry = require_engine.endpointsIn("the image registry", [vars.child("oreg_url")]).filter(({ host }) => host.includes("."));
	const vcenter = require_engine.endpointsIn("vCenter", [vars.child("openshift_cloudprovider_vsphere_host")]);
	return [...require_engine.needingListing("3.1+", [...registry, ...vcenter]), ...require_engine.needingListing("3.1-3.9", metadataOf(vars.child("openshift_cloudprovider_kind")))];
}
const CONSUMERS = { master: true };
function* addressesIn(cluster) {
	for (const host of cluster.hosts) {
		const { name, vars } = host;
		const own = vars.child("openshift_ip");
		const login = vars.child("ansible_host");
		const isAddress = require_engine.parseAddress(name) !== void 0;
		const isOnNode = (own.isPresent || isAddress) && isNode(host) && usesOpenShiftSdn(vars);
		if (own.text) yield {
			field: own,
			host: own.text,
			isOnNode
		};
		if (isAddress) yield {
			field: host.at,
			host: name,
			isOnNode: isOnNode && own.isAbsent && login.isAbsent
		};
		if (login.text && login.text !== own.text) yield {
			field: login,
			host: login.text
		};
	}
	const { http, https } = proxySettingsOf(cluster.vars);
	yield* require_engine.endpointsIn("the proxy", [http, https]);
}
function plansOf(cluster, target) {
	if (!target.isRelease("3.1-3.11")) return [];
	const { vars, masterConfigs } = cluster;
	const dockerOptions = vars.child("openshift_docker_options");
	const nodes = cluster.group("nodes");
	return [require_engine.planOf({
		consumers: CONSUMERS,
		listedNodes: {
			count: nodes.hosts.length + cluster.group("new_nodes").hosts.length,
			field: nodes.at
		},
		networks: {
			dockerOptions,
			...inventoryNetworksOf(vars, target)
		},
		otherAddresses: () => addressesIn(cluster),
		proxy: proxySettingsOf(vars),
		otherCalls: () => callsOf(vars),
		uncheckedNoProxy: () => noProxyListsOf(cluster)
	}), ...masterConfigs.map((config) => require_engine.planOf({
		consumers: CONSUMERS,
		networks: {
			dockerOptions,
			...masterNetworksOf(config)
		}
	}))];
}
function spellingsOf(key) {
	return [key, key.replace(/[A-Z]+/g, (capitals) => `_${capitals.toLowerCase()}`)];
}
function checkKeys(map, { what = map.label, required, optional, usual }, { report }) {
	if (map.value?.kind !== "map") return;
	const known = [...required, ...optional ?? []];
	const spellings = new Set(known.flatMap(spellingsOf));
	const absent = new Set(known.filter((key) => spellingsOf(key).every((spelling) => map.child(spelling).isAbsent)));
	for (const member of map.children.filter(({ name }) => !spellings.has(name))) {
		const meant = require_engine.nearestChoice(member.name, [...absent]);
		const problem = `${what} has no key ${member.label}.`;
		const refusal = {
			consequence: INSTALLER_STOPS,
			onKey: true
		};
		if (meant) {
			absent.delete(meant);
			report(member, problem, {
				__proto__: Object.prototype,
				...refusal,
				help: `It is spelt ${require_engine.quote(meant)}.`,
				fix: require_engine.renameTo(member, meant)
			});
		} else if (optional) report(member, problem, {
			__proto__: Object.prototype,
			...refusal,
			help: `Its keys are ${require_engine.quoteAll(known, "and")}.`,
			offers: [require_engine.removalOf(member)]
		});
	}
	const missing = required.filter((key) => absent.has(key));
	const [first] = missing;
	if (first === void 0) return;
	const value = missing.length === 1 ? usual?.[first] : void 0;
	report(map, `${what} lacks ${require_engine.quoteAll(missing, "and")}.`, {
		consequence: INSTALLER_STOPS,
		fix: value === void 0 ? void 0 : require_engine.fix(`Add ${require_engine.quote(first)} with ${require_engine.quote(typeof value === "string" ? value : JSON.stringify(value))}`, require_engine.set(map.child(first), value))
	});
}
function keysOf(scopesOf, keys) {
	return (cluster, context) => {
		for (const map of scopesOf(cluster, context.target)) checkKeys(map, keys, context);
	};
}
function structureOf(variable) {
	const { value, parent, step, text: written = "" } = variable;
	if (value?.kind !== "scalar" || !/^[[{]/.test(written)) return variable;
	const text = withPythonWords(written);
	const literal = parseLiteral(text);
	if (literal.kind === "fault") return variable;
	const { file, start, end, key } = value;
	const site = {
		file,
		start,
		end,
		key,
		parent: value.parent,
		notation: void 0
	};
	return new require_engine.Field(locateLiteral(literal, site, {
		text,
		spanOf: () => ({
			start,
			end
		}),
		notation: void 0
	}), parent, step);
}
function hostsIn(...groups) {
	return (cluster) => cluster.varsOf(...groups);
}
const CHECKED_GROUPS = [
	"masters",
	"nodes",
	"etcd",
	"lb",
	"nfs",
	"new_masters",
	"new_nodes",
	"new_etcd"
];
const everyHost = hostsIn(...CHECKED_GROUPS);
const everyMaster = hostsIn("masters", "new_masters");
const firstMaster = (cluster) => [cluster.vars];
const MISREAD = [
	"inventory/broken-literal",
	"inventory/cut-value",
	"inventory/lost-quotes",
	"inventory/multi-line-value",
	"inventory/stray-quotes",
	"inventory/trailing-comment"
];
const TRUE = (field) => truthOf(field) === true;
const FALSE = (field) => truthOf(field) === false;
const NOT_FALSE = (field) => field.isAbsent || TRUE(field);
const NOT_TRUE = (field) => field.isAbsent || FALSE(field);
function isSupportedOnly(vars) {
	return NOT_TRUE(vars.child("openshift_enable_unsupported_configurations"));
}
function whereOn(...switches) {
	return ({ vars }) => TRUE(firstDefined(vars, ...switches)) ? [vars] : [];
}
function isEnterprise(vars) {
	return deploymentTypeOf(vars).text === "openshift-enterprise";
}
function isOrigin(vars) {
	return deploymentTypeOf(vars).text === "origin";
}
function groupToConfigure(cluster, name) {
	const added = cluster.group(`new_${name}`);
	return added.hosts.length ? added : cluster.group(name);
}
function hasSeveralMasters(cluster) {
	return cluster.group("masters").hosts.length + cluster.group("new_masters").hosts.length > 1;
}
const NAMED = "openshift_master_named_certificates";
function namedCertificatesIn(vars) {
	return structureOf(vars.child(NAMED));
}
const PAIR = ["certfile", "keyfile"];
const WITH_CA = [...PAIR, "cafile"];
const ROUTE = "openshift_hosted_registry_routecertificates";
function checkFiles(certificate, keys, context) {
	const files = structureOf(certificate);
	if (files.isSet && files.value?.kind !== "map") context.report(files, `${files.label} needs a dictionary with ${require_engine.quoteAll(keys.required, "and")} here.`, { consequence: INSTALLER_STOPS });
	checkKeys(files, keys, context);
}
function checkHosted(vars, context) {
	const { target, report } = context;
	const router = vars.child("openshift_hosted_router_certificate");
	const required = router.isPresent && target.pick({
		"3.1": PAIR,
		"3.2-3.4": WITH_CA
	});
	if (required && NOT_FALSE(vars.child("openshift_hosted_manage_router"))) checkFiles(router, { required }, context);
	const termination = vars.child("openshift_hosted_registry_routetermination");
	if (!(termination.text === "reencrypt" && NOT_FALSE(vars.child("openshift_hosted_manage_registry"))) || !target.isRelease("3.7+")) return;
	if (vars.child(ROUTE).isUnset) report(termination, `A \`reencrypt\` route needs \`${ROUTE}\` with ${require_engine.quoteAll(WITH_CA, "and")}.`, { consequence: INSTALLER_STOPS });
	checkFiles(vars.child(ROUTE), { required: WITH_CA }, context);
}
var files_default = {
	id: "certificate/files",
	severity: "error",
	yieldsTo: MISREAD,
	check({ vars }, context) {
		const ca = vars.child("openshift_master_ca_certificate");
		if (ca.isPresent && context.target.isRelease("3.2+")) checkFiles(ca, { required: PAIR }, context);
		const named = namedCertificatesIn(vars);
		if (named.value?.kind === "list") for (const each of named.children) checkFiles(each, {
			what: "This named certificate",
			required: PAIR
		}, context);
		else if (named.isSet) context.report(named, `${named.label} must be a list of dictionaries.`, { consequence: INSTALLER_STOPS });
		checkHosted(vars, context);
	}
};
const [INTERNAL, PUBLIC] = ["openshift_master_cluster_hostname", "openshift_master_cluster_public_hostname"];
const consequence$4 = "Nodes trust only the cluster CA there, and will fail with x509 errors.";
function covers(pattern, host) {
	return [host, host.replace(/^[^.]+/, "*")].includes(pattern?.toLowerCase() ?? "");
}
function checkNames(certificates, internal, { report }) {
	if (!internal) return;
	for (const name of certificates.all("*.names.*").filter(({ text }) => covers(text, internal.toLowerCase()))) report(name, `A named certificate will be served for ${require_engine.quote(internal)}, the internal name of the API.`, {
		consequence: consequence$4,
		help: "Keep it to a separate public name."
	});
}
function internalName(cluster) {
	const name = firstDefined(cluster.vars, INTERNAL, "openshift_hostname");
	return name.isAbsent ? cluster.group("masters").hosts[0]?.name : name.text;
}
var internal_name_default = {
	id: "certificate/internal-name",
	severity: "warning",
	check(cluster, context) {
		for (const config of cluster.masterConfigs) checkNames(config.get("servingInfo.namedCertificates"), require_engine.hostIn(config.get("oauthConfig.masterURL").text), context);
		const named = namedCertificatesIn(cluster.vars);
		checkNames(named, internalName(cluster), context);
		const [internal, external] = [cluster.vars.child(INTERNAL), cluster.vars.child(PUBLIC)];
		if (internal.text && internal.text === external.text && named.all("*.names").some(({ isAbsent }) => isAbsent)) {
			const problem = `${internal.label} is the public name too, so a named certificate will be served for it.`;
			context.report(internal, problem, {
				consequence: consequence$4,
				related: { "the public name": external }
			});
		}
	}
};
const WAIVER = "openshift_named_certificate_omit_cafile";
var named_ca_default = {
	id: "certificate/named-ca",
	severity: "error",
	releases: "3.11.319+",
	yieldsTo: ["certificate/files"],
	check({ vars }, { report }) {
		const [named, waiver] = [namedCertificatesIn(vars), vars.child(WAIVER)];
		if (waiver.isUnknown || waiver.scalar || named.value?.kind !== "list") return;
		if (!named.count || !named.all("*.cafile").every(({ isAbsent }) => isAbsent)) return;
		report(named, "No named certificate has a `cafile`.", {
			consequence: INSTALLER_STOPS,
			help: `Add one, or set \`${WAIVER}\`.`
		});
	}
};
const PROVIDERS$1 = new Map([
	["aws", "3.3+"],
	["gce", "3.3+"],
	["openstack", "3.3+"],
	["azure", "3.10+"]
]);
function providerIn(vars, target) {
	const argument = structureOf(vars.child("osm_controller_args")).get("cloud-provider.0");
	if (argument.isPresent) return argument;
	const kind = vars.child("openshift_cloudprovider_kind");
	const releases = PROVIDERS$1.get(kind.text);
	return releases && target.isRelease(releases) ? kind : void 0;
}
function checkRange(range, provider, { report }) {
	if (!provider?.text || !require_engine.parseCidr(range.text)?.first) return;
	report(range, `${range.label} is set together with the cloud provider ${provider.shown}.`, {
		consequence: MASTER_FAILS,
		help: "Leave it out: the cloud's load balancers give services their addresses.",
		related: { "the cloud provider": provider },
		fix: require_engine.removalOf(range)
	});
}
var ingress_range_default = {
	id: "cloud/ingress-range",
	severity: "error",
	releases: "3.3+",
	check(cluster, context) {
		for (const vars of everyMaster(cluster, context.target)) {
			const range = vars.child("openshift_master_ingress_ip_network_cidr");
			if (range.isSet) checkRange(range, providerIn(vars, context.target), context);
		}
		for (const config of cluster.masterConfigs) {
			const provider = config.get("kubernetesMasterConfig.controllerArguments.cloud-provider.0");
			checkRange(config.get("networkConfig.ingressIPNetworkCIDR"), provider, context);
		}
	}
};
var kind_default$2 = {
	id: "cloud/kind",
	severity: "error",
	releases: "3.2+",
	check: require_engine.table(hostsIn("masters", "nodes"), [{
		at: "openshift_cloudprovider_kind",
		oneOf: [
			"aws",
			"azure",
			"gce",
			"openstack",
			"vsphere"
		],
		aliases: {
			amazon: "aws",
			ec2: "aws",
			gcp: "gce",
			google: "gce",
			vmware: "vsphere"
		},
		refusedIn: "3.9+",
		consequence: "The installer has no tasks for any other kind."
	}])
};
const PREFIX$2 = "openshift_cloudprovider_openstack";
var openstack_login_default = {
	id: "cloud/openstack-login",
	severity: "warning",
	releases: "3.2+",
	check(cluster, { report }) {
		for (const vars of cluster.varsOf("masters", "nodes")) {
			const kind = vars.child("openshift_cloudprovider_kind");
			if (kind.text !== "openstack" || !vars.child(`${PREFIX$2}_conf_file`).isAbsent) continue;
			const login = [
				"auth_url",
				"username",
				"password"
			].map((ending) => vars.child(`${PREFIX$2}_${ending}`));
			const tenant = firstDefined(vars, `${PREFIX$2}_tenant_name`, `${PREFIX$2}_tenant_id`);
			const missing = [...login, tenant].filter((field) => field.isAbsent).map((field) => field.name);
			if (!missing.length) continue;
			report(kind, `The OpenStack cloud provider lacks ${require_engine.quoteAll(missing, "and")}.`, { consequence: "The installer does not write the OpenStack configuration, which masters and nodes need to start." });
		}
	}
};
const KIND$1 = "openshift_cloudprovider_kind";
function settings(kind, endings) {
	const names = endings.split(" ").map((ending) => `openshift_cloudprovider_${kind}_${ending}`);
	return {
		at: KIND$1,
		when: { [KIND$1]: kind },
		needsDefined: names
	};
}
var settings_default$2 = {
	id: "cloud/settings",
	severity: "error",
	releases: "3.7+",
	check: require_engine.table(everyHost, [
		{
			at: KIND$1,
			when: { [KIND$1]: "aws" },
			needsDefined: "openshift_clusterid"
		},
		{
			at: KIND$1,
			when: { [KIND$1]: "gce" },
			needs: ["openshift_gcp_project", "openshift_gcp_prefix"],
			releases: "3.9+"
		},
		{
			__proto__: Object.prototype,
			...settings("vsphere", "username password host datacenter datastore"),
			releases: "3.9+"
		},
		{
			__proto__: Object.prototype,
			...settings("azure", "client_id client_secret tenant_id subscription_id resource_group location"),
			releases: "3.10+"
		}
	])
};
const INSTALL$1 = "openshift_cluster_autoscaler_install";
function credential(own, shared) {
	return {
		at: INSTALL$1,
		when: (vars) => {
			const cloud = vars.child("openshift_cluster_autoscaler_cloud_provider");
			return (cloud.isAbsent || cloud.text === "aws") && vars.child(shared).isUnset;
		},
		needs: own,
		consequence: `The installer stops without it or \`${shared}\`.`
	};
}
var autoscaler_default = {
	id: "component/autoscaler",
	severity: "error",
	releases: "3.11",
	check: require_engine.table(whereOn(INSTALL$1), [credential("openshift_cluster_autoscaler_aws_key", "openshift_cloudprovider_aws_access_key"), credential("openshift_cluster_autoscaler_aws_secret_key", "openshift_cloudprovider_aws_secret_key")])
};
const EFS = "openshift_provisioners_efs";
var efs_provisioner_default = {
	id: "component/efs-provisioner",
	severity: "error",
	releases: "3.5+",
	check: require_engine.table(whereOn(EFS), [{
		at: EFS,
		when: (vars) => NOT_FALSE(vars.child("openshift_provisioners_install_provisioners")),
		needsDefined: [
			"fsid",
			"region",
			"aws_access_key_id",
			"aws_secret_access_key"
		].map((key) => `${EFS}_${key}`)
	}])
};
const INSTALL = "openshift_management_install_management";
const TEMPLATE = "openshift_management_app_template";
const CLASS = "openshift_management_storage_class";
const CLOUD = "openshift_cloudprovider_kind";
const EXTERNAL_DATABASE = ["miq-template-ext-db", "cfme-template-ext-db"];
function usesLocalNfs(vars) {
	return vars.child(CLASS).isAbsent || vars.child(CLASS).text === "nfs";
}
var management_default = {
	id: "component/management",
	severity: "error",
	releases: "3.7+",
	check: require_engine.table(whereOn(INSTALL), [
		{
			at: TEMPLATE,
			oneOf: [
				"miq-template",
				"cfme-template",
				...EXTERNAL_DATABASE
			]
		},
		{
			at: CLASS,
			oneOf: [
				"nfs",
				"nfs_external",
				"preconfigured",
				"cloudprovider"
			]
		},
		{
			at: CLASS,
			when: { [CLASS]: "nfs_external" },
			needs: "openshift_management_storage_nfs_external_hostname"
		},
		{
			at: CLASS,
			when: { [CLASS]: "cloudprovider" },
			needsDefined: CLOUD
		},
		{
			at: CLOUD,
			when: { [CLASS]: "cloudprovider" },
			oneOfByRelease: {
				"3.7+": ["aws", "gce"],
				"3.10+": ["azure"]
			}
		},
		{
			at: INSTALL,
			when: (vars, cluster) => usesLocalNfs(vars) && isEmptyGroup(cluster.group("nfs")),
			needs: "openshift_management_storage_nfs_local_hostname",
			consequence: "Its storage class is `nfs` and `[nfs]` has no host, so the installer stops.",
			help: `You can also change \`${CLASS}\`.`
		},
		{
			at: TEMPLATE,
			when: { [TEMPLATE]: EXTERNAL_DATABASE },
			needsDefined: [
				"USER",
				"PASSWORD",
				"IP",
				"PORT",
				"NAME"
			].map((key) => `openshift_management_template_parameters.DATABASE_${key}`),
			refusedIn: "3.7-3.10",
			consequence: "The application cannot reach its database without them."
		},
		{
			at: INSTALL,
			when: (vars) => isEnterprise(vars) && NOT_TRUE(vars.child("openshift_management_install_beta")),
			forbidden: true,
			releases: "3.7-3.8",
			consequence: "CloudForms is a beta here, and the installer stops.",
			help: "Accept it with `openshift_management_install_beta=true`."
		}
	])
};
const DATABASE = "openshift_metering_hive_metastore_db";
var metering_default = {
	id: "component/metering",
	severity: "error",
	releases: "3.11",
	check: require_engine.table(whereOn("openshift_metering_install"), [{
		at: `${DATABASE}_rds_instance_db_engine`,
		when: (vars) => TRUE(vars.child(`${DATABASE}_use_rds`)) && vars.child(`${DATABASE}_driver`).isAbsent,
		oneOf: ["mysql", "postgres"],
		ignoreCase: true,
		aliases: { postgresql: "postgres" },
		consequence: "The installer has no driver for any other engine, and stops."
	}])
};
var problem_detector_default = {
	id: "component/problem-detector",
	severity: "error",
	releases: "3.10+",
	check: require_engine.table(whereOn("openshift_node_problem_detector_install"), [{
		at: "openshift_node_problem_detector_image_pull_policy",
		when: (vars) => require_engine.not("absent")(vars.child("openshift_node_problem_detector_state")),
		oneOf: [
			"Always",
			"Never",
			"IfNotPresent"
		]
	}])
};
const REGISTRY = "ansible_service_broker_registry";
function isInstalled(vars, target) {
	const switches = [vars.child("openshift_enable_service_catalog"), vars.child("ansible_service_broker_install")];
	return switches.every(TRUE) || switches.every(NOT_FALSE) && target.isRelease("3.7+");
}
function needsOf(type, vars, target) {
	if (type === "rhcc") return {
		keys: ["url"],
		hasDefaults: !isOrigin(vars)
	};
	if (type !== "dockerhub") return {
		keys: [],
		hasDefaults: true
	};
	return target.isRelease("3.7+") ? {
		keys: ["organization"],
		hasDefaults: !isEnterprise(vars)
	} : {
		keys: [
			"user",
			"password",
			"organization"
		],
		hasDefaults: false
	};
}
function defaultType(vars) {
	if (isEnterprise(vars)) return "rhcc";
	return isOrigin(vars) ? "dockerhub" : void 0;
}
var service_broker_default = {
	id: "component/service-broker",
	severity: "error",
	releases: "3.6+",
	check({ vars }, { target, report }) {
		const type = vars.child(`${REGISTRY}_type`);
		const name = type.isAbsent ? defaultType(vars) : type.text;
		const { keys, hasDefaults } = needsOf(name, vars, target);
		const missing = keys.map((key) => vars.child(`${REGISTRY}_${key}`)).filter(({ isUnset, isAbsent }) => isUnset && !(isAbsent && hasDefaults));
		if (!name || !missing.length || !isInstalled(vars, target)) return;
		const place = [...missing, type].find(({ isWritten }) => isWritten) ?? vars.child("ansible_service_broker_install");
		const names = missing.map((field) => field.name);
		report(place, `The Ansible service broker's ${require_engine.quote(name)} registry needs ${require_engine.quoteAll(names, "and")}.`, { consequence: "The installer stops on this after the cluster is up." });
	}
};
var become_for_all_default = {
	id: "deployment/become-for-all",
	severity: "warning",
	check(cluster, { report }) {
		const all = cluster.group("all");
		const become = ["ansible_become", "ansible_sudo"].map((name) => all.vars.child(name)).find(TRUE);
		if (!become || all.hosts.some(({ name }) => name === "localhost" || name === "127.0.0.1")) return;
		report(become, `For \`all\`, ${become.label} also applies to tasks on the Ansible host.`, {
			consequence: "They then fail on permissions.",
			help: "Set it for `OSEv3`.",
			onKey: true
		});
	}
};
var broker_removal_default = {
	id: "deployment/broker-removal",
	severity: "error",
	releases: "3.7+",
	check(cluster, { target, report }) {
		for (const vars of everyHost(cluster, target)) for (const broker of ["template_service_broker", "ansible_service_broker"]) {
			const [removal, install] = [vars.child(`${broker}_remove`), vars.child(`${broker}_install`)];
			if (!TRUE(removal) || !NOT_FALSE(install)) continue;
			report(removal, `${removal.label} needs ${install.label} to be false.`, {
				consequence: INSTALLER_STOPS,
				fix: install.isAbsent ? require_engine.setTo(install, false) : void 0
			});
		}
	}
};
function isPlainContainer(vars) {
	const asSystemContainer = firstDefined(vars, "openshift_use_node_system_container", "openshift_use_system_containers");
	return TRUE(vars.child("containerized")) && NOT_TRUE(asSystemContainer);
}
var container_runtime_default = {
	id: "deployment/container-runtime",
	severity: "error",
	releases: "3.7-3.9",
	check(cluster, { target, report }) {
		for (const vars of cluster.varsOf("nodes", "new_nodes")) {
			const [crio, options] = [vars.child("openshift_use_crio"), vars.child("openshift_docker_options")];
			if (TRUE(crio) && isPlainContainer(vars) && target.isRelease("3.7-3.8")) report(crio, "With CRI-O, a containerized node needs `openshift_use_node_system_container`.", { consequence: INSTALLER_STOPS });
			const docker = vars.child("openshift_docker_use_system_container");
			if (TRUE(docker) && options.isSet && options.flag !== false && target.isRelease("3.8+")) report(options, `Docker in a system container takes no ${options.label}.`, {
				consequence: INSTALLER_STOPS,
				related: { "the switch for the system container": docker }
			});
		}
	}
};
const CHECKS = [
	"disk_availability",
	"docker_image_availability",
	"docker_storage",
	"memory_availability",
	"package_availability",
	"package_update",
	"package_version"
];
function intended(entry) {
	return entry.split(/\s+/).map((word) => require_engine.nearestChoice(word, CHECKS) ?? word).join(",");
}
var health_check_default = {
	id: "deployment/health-check",
	severity: "warning",
	releases: "3.6+",
	yieldsTo: MISREAD,
	check({ vars }, { report }) {
		const list = vars.child("openshift_disable_check");
		const entries = list.text?.split(",").map((entry) => entry.trim()) ?? [];
		const wrong = entries.find((entry) => intended(entry) !== entry);
		if (!wrong) return;
		report(list, `${require_engine.quote(wrong)} names no health check.`, {
			consequence: "It switches none off.",
			help: `Write ${require_engine.quote(intended(wrong))}.`,
			fix: require_engine.fix("Correct the list", require_engine.set(list, entries.map(intended).join(",")))
		});
	}
};
const BARE_NAME = require_engine.patternFormat(/^(?!\w+:\/\/|[^:]*:\d+$)[^/]*$/, "a bare host name, with no scheme, port or path", (text) => text.replace(/^https?:\/\/|\/$/g, ""));
var host_name_default = {
	id: "deployment/host-name",
	severity: "warning",
	yieldsTo: MISREAD,
	check: require_engine.table(everyHost, [{
		at: [
			"openshift_master_cluster_hostname",
			"openshift_master_cluster_public_hostname",
			"openshift_public_hostname"
		],
		format: BARE_NAME,
		consequence: "The URLs that are built from it will not work."
	}, {
		at: "openshift_ip",
		format: require_engine.IP_ADDRESS,
		releases: "3.1-3.9",
		consequence: "Services cannot listen on anything else."
	}])
};
var host_name_length_default = {
	id: "deployment/host-name-length",
	severity: "error",
	check: require_engine.table(everyHost, [
		{
			at: "openshift_hostname",
			maxLength: 64,
			releases: "3.1-3.6"
		},
		{
			at: "openshift_hostname",
			maxLength: 63,
			releases: "3.7-3.10.53, 3.11.0-3.11.22"
		},
		{
			at: "openshift_public_hostname",
			maxLength: 63,
			releases: "3.7+"
		},
		{
			at: "openshift_kubelet_name_override",
			maxLength: 63,
			releases: "3.10.54-3.10, 3.11.23+"
		}
	])
};
function patternOn(url, images) {
	const registry = /^(?:https?:\/\/)?([\w-]+[.:][\w.:-]+)\/?$/.exec(url.text ?? "")?.[1];
	return registry && images ? require_engine.setTo(url, `${registry}/${images}-\${component}:\${version}`) : void 0;
}
var image_pattern_default = {
	id: "deployment/image-pattern",
	severity: "error",
	check: require_engine.table(everyHost, [{
		at: "oreg_url",
		format: {
			expected: "a pattern such as `mirror.example.com/openshift3/ose-${component}:${version}`",
			test: (text) => text.includes("/") && text.includes("{component}") && !text.includes("://"),
			repair: (text) => text.replace(/^https?:\/\//, "")
		},
		consequence: "The install will not find its images.",
		fix: (url, vars) => patternOn(url, isEnterprise(vars) ? "openshift3/ose" : isOrigin(vars) ? "openshift/origin" : void 0)
	}])
};
const STRUCTURED = [
	"container_runtime_extra_storage",
	"openshift_additional_projects",
	"openshift_additional_repos",
	"openshift_builddefaults_json",
	"openshift_buildoverrides_json",
	"openshift_crio_docker_gc_node_selector",
	"openshift_hosted_routers",
	"openshift_master_admission_plugin_config",
	"openshift_master_audit_config",
	"openshift_master_htpasswd_users",
	"openshift_master_image_policy_allowed_registries_for_import",
	"openshift_master_image_policy_config",
	"openshift_master_oauth_templates",
	"openshift_master_open_ports",
	"openshift_node_open_ports"
];
var json_text_default = {
	id: "deployment/json-text",
	severity: "error",
	releases: "3.11",
	yieldsTo: MISREAD,
	check(cluster, { target, report }) {
		for (const field of everyHost(cluster, target).flatMap((vars) => STRUCTURED.map((name) => vars.child(name)))) {
			if (typeof field.scalar !== "string" || require_engine.parseJson(field.scalar) !== void 0) continue;
			report(field, `${field.label} is neither a Python literal nor JSON.`, {
				consequence: INSTALLER_STOPS,
				help: "Look for a missing bracket, quote or comma, or for `true` beside single quotes."
			});
		}
	}
};
function inventoryOf(groups) {
	const all = {
		masters: ["master1"],
		etcd: ["master1"],
		nodes: groups.masters ?? ["master1"],
		...groups
	};
	return Object.entries(all).flatMap(([group, hosts]) => {
		const settings = group.endsWith("nodes") ? " openshift_node_group_name=node-config-all-in-one" : "";
		return [`[${group}]`, ...hosts.map((host) => `${host}.example.com${settings}`)];
	}).join("\n");
}
var kubelet_name_default = {
	id: "deployment/kubelet-name",
	severity: "error",
	releases: "3.10.56-3.10, 3.11.30+",
	check: require_engine.table((cluster) => cluster.varsOf(groupToConfigure(cluster, "nodes").name), [{
		at: "openshift_kubelet_name_override",
		forbidden: true,
		when: (vars) => require_engine.not("azure")(vars.child("openshift_cloudprovider_kind")),
		consequence: "The installer refuses it for new hosts, except on Azure.",
		help: "Give the host itself the name."
	}])
};
const RED_HAT = "registry.redhat.io";
var registry_login_default = {
	id: "deployment/registry-login",
	severity: "warning",
	releases: "3.11",
	check(cluster, { target, report }) {
		for (const vars of everyHost(cluster, target)) {
			const pattern = vars.child("oreg_url");
			const needsLogin = pattern.isAbsent ? isEnterprise(vars) : pattern.partialText?.includes(RED_HAT);
			const missing = ["oreg_auth_user", "oreg_auth_password"].filter((name) => vars.child(name).isUnset);
			if (!needsLogin || !missing.length) continue;
			report(pattern.isAbsent ? deploymentTypeOf(vars) : pattern, `Images come from \`${RED_HAT}\`, which needs a login.`, {
				consequence: "The installer stops without one.",
				help: `Set ${require_engine.quoteAll(missing, "and")} here or with \`-e\`.`
			});
		}
	}
};
var two_types_default = {
	id: "deployment/two-types",
	severity: "error",
	releases: "3.6+",
	yieldsTo: [...MISREAD, "deployment/type"],
	check(cluster, { target, report }) {
		for (const vars of everyHost(cluster, target)) {
			const [type, old] = [vars.child("openshift_deployment_type"), vars.child("deployment_type")];
			if (!type.text || !old.text || type.text === old.text) continue;
			const stops = target.isRelease("3.6-3.7");
			report(old, `${old.label} is ${old.shown}, but ${type.label} is ${type.shown}.`, {
				consequence: stops ? INSTALLER_STOPS : "The installer ignores the former.",
				severity: stops ? "error" : "warning",
				related: { "the other type": type },
				offers: [require_engine.removalOf(old), ...require_engine.choiceOf(type, [old.text])]
			});
		}
	}
};
function sectionOf({ sections }, group, type) {
	return sections.find((each) => each.type === type && each.heading.key?.name === group)?.body;
}
function addingHost(cluster, group, host, variables, title) {
	return require_engine.fix(title, require_engine.set(new require_engine.Field(sectionOf(cluster, group, "hosts")).child(host), variables));
}
function addingChild(cluster, parent, child) {
	const title = `List ${require_engine.quote(child)} among the children of ${require_engine.quote(parent)}`;
	const children = sectionOf(cluster, parent, "children");
	if (children) return require_engine.fix(title, require_engine.set(new require_engine.Field(children).child(child), null));
	const above = sectionOf(cluster, child, "hosts");
	return require_engine.fix(title, () => above?.notation === NAMES_SECTION ? require_engine.addLineAfter(above, [
		"",
		`[${parent}:children]`,
		child
	].join(above.file.lineBreakAt(above.end))) : void 0);
}
const [NAME$5, OLD_NAME] = ["openshift_deployment_type", "deployment_type"];
const checkValue$1 = require_engine.table((cluster, target) => everyHost(cluster, target).map(deploymentTypeOf), [{
	at: "",
	oneOfByRelease: {
		"3.1+": ["origin", "openshift-enterprise"],
		"3.1-3.6": [
			"enterprise",
			"atomic-enterprise",
			"online"
		]
	},
	aliases: {
		okd: "origin",
		ocp: "openshift-enterprise",
		enterprise: "openshift-enterprise"
	}
}]);
function reportOutsiders(cluster, { report }) {
	for (const group of CHECKED_GROUPS) {
		const outsider = cluster.group(group).hosts.find(({ vars }) => deploymentTypeOf(vars).isUnset);
		if (!outsider) continue;
		report(outsider.at, `${require_engine.quote(outsider.name)} gets no deployment type.`, {
			consequence: INSTALLER_STOPS,
			help: `List \`${group}\` among the children of the group that sets it.`,
			fix: deploymentTypeOf(cluster.group("OSEv3").vars).isSet ? addingChild(cluster, CLUSTER_GROUP, group) : void 0
		});
	}
}
const checkPresence = (cluster, context) => {
	const { target, report } = context;
	const type = deploymentTypeOf(cluster.vars);
	if (type.isUnset) {
		const name = target.isRelease("3.6+") ? NAME$5 : OLD_NAME;
		if (cluster.hosts.length) report(type, "The cluster has no deployment type.", {
			consequence: INSTALLER_STOPS,
			help: `Set \`${name}\` to \`origin\` or \`openshift-enterprise\`.`,
			offers: require_engine.choiceOf(cluster.vars.child(name), ["origin", "openshift-enterprise"])
		});
	} else if (everyHost(cluster, target).some((vars) => deploymentTypeOf(vars).isUnset)) reportOutsiders(cluster, context);
	else if (type.value && cluster.vars.child(OLD_NAME).isAbsent && !target.isRelease("3.6+")) report(type, `Before 3.6 the playbooks read only \`${OLD_NAME}\`.`, {
		consequence: "They stop without it.",
		onKey: true,
		fix: require_engine.renameTo(type, OLD_NAME)
	});
};
var type_default = {
	id: "deployment/type",
	severity: "error",
	yieldsTo: MISREAD,
	check: require_engine.allOf(checkValue$1, checkPresence)
};
function storagePoolsOf(cluster) {
	return ["glusterfs", "glusterfs_registry"].map((name) => {
		const variablesOf = (key) => [`openshift_storage_${name}_${key}`, `openshift_storage_glusterfs_${key}`];
		return {
			group: cluster.group(name),
			setting: (...keys) => firstDefined(cluster.vars, ...keys.flatMap(variablesOf))
		};
	}).filter(({ group }) => group.hosts.length);
}
var devices_default = {
	id: "glusterfs/devices",
	severity: "error",
	releases: "3.6+",
	check(cluster, { report }) {
		for (const { group, setting } of storagePoolsOf(cluster)) {
			if (!NOT_FALSE(setting("heketi_topology_load"))) continue;
			for (const { name, at, vars } of group.hosts) {
				const devices = vars.child("glusterfs_devices");
				if (devices.isAbsent) report(at, `${require_engine.quote(name)} has no ${devices.label}.`, { consequence: "The installer stops when it lists the disks for GlusterFS." });
				else if (devices.text && /^\/[\w/:.-]+$/.test(devices.text)) report(devices, `${devices.label} must be a list.`, {
					consequence: "The installer takes each letter for a disk.",
					fix: require_engine.fix("Put the path in a list", require_engine.set(devices, [devices.text]))
				});
			}
		}
	}
};
const FEWEST_HOSTS = 3;
var host_count_default = {
	id: "glusterfs/host-count",
	severity: "error",
	releases: "3.6+",
	check(cluster, { report }) {
		for (const { group, setting } of storagePoolsOf(cluster)) {
			if (!group.isComplete || group.hosts.length >= FEWEST_HOSTS || !NOT_FALSE(setting("is_native"))) continue;
			const count = `${require_engine.quote(group.name)} has ${group.hosts.length}`;
			report(group.at, `Containerized GlusterFS needs at least ${FEWEST_HOSTS} hosts, but ${count}.`, { consequence: "The installer stops on this after the cluster is up." });
		}
	}
};
const IMAGES$2 = [
	{
		variable: "image",
		repository: "rhgs-server-rhel7",
		switches: ["is_native"]
	},
	{
		variable: "heketi_image",
		repository: "rhgs-volmanager-rhel7",
		switches: ["heketi_is_native", "is_native"]
	},
	{
		variable: "block_image",
		repository: "rhgs-gluster-block-prov-rhel7",
		switches: ["block_deploy"]
	}
];
function versionOf(image, repository) {
	return image.isAbsent ? "latest" : image.text?.split(`${repository}:`)[1]?.split("-")[0] ?? image.text;
}
function imagesOf(vars, pools) {
	return IMAGES$2.flatMap(({ variable, repository, switches: [own, ...fallbacks] }) => {
		const field = vars.child(`openshift_storage_glusterfs_${variable}`);
		const version = versionOf(field, repository);
		const isDeployed = pools.some(({ setting }) => NOT_FALSE(setting(own, ...fallbacks)));
		return version === void 0 ? [] : {
			field,
			version,
			isDeployed
		};
	});
}
function faultOf$1(images, target) {
	const isWritten = ({ field }) => field.isWritten;
	const unpinned = images.filter(({ isDeployed, version }) => isDeployed && version === "latest");
	if (unpinned.length) return {
		text: "must not have the tag `latest`, which is also the default",
		images: unpinned,
		blamed: unpinned.find(isWritten)
	};
	const odd = images.find(({ version }) => version !== images[0]?.version);
	if (!odd || !target.isRelease("3.11.135+")) return void 0;
	return {
		text: "must all have the same tag",
		images,
		blamed: [odd, ...images].find(isWritten)
	};
}
var image_tag_default$1 = {
	id: "glusterfs/image-tag",
	severity: "error",
	releases: "3.10.111-3.10, 3.11.81+",
	check(cluster, { target, report }) {
		const pools = storagePoolsOf(cluster);
		if (!pools[0] || !isEnterprise(cluster.vars)) return;
		const fault = faultOf$1(imagesOf(cluster.vars, pools), target);
		if (!fault) return;
		const names = fault.images.map(({ field }) => field.name);
		report(fault.blamed?.field ?? pools[0].group.at, `The images of enterprise GlusterFS ${fault.text}.`, {
			consequence: INSTALLER_STOPS,
			help: `Give one version, such as \`v3.11\`, as the tag in ${require_engine.quoteAll(names, "and")}.`
		});
	}
};
var not_a_node_default = {
	id: "glusterfs/not-a-node",
	severity: "error",
	releases: "3.6+",
	check(cluster, { report }) {
		const nodes = cluster.group("nodes");
		if (!nodes.isComplete || !nodes.hosts.length) return;
		for (const { group, setting } of storagePoolsOf(cluster)) {
			if (!NOT_FALSE(setting("is_native"))) continue;
			for (const { name, at } of group.hosts.filter((host) => !isNode(host))) report(at, `${require_engine.quote(name)} is in ${require_engine.quote(group.name)} but not in \`nodes\`.`, {
				consequence: "The installer stops when it tries to run GlusterFS there.",
				help: "Make it a node."
			});
		}
	}
};
const IMAGES$1 = ["", "registry_"].flatMap((pool) => [
	"",
	"block_",
	"s3_",
	"heketi_"
].map((part) => `openshift_storage_glusterfs_${pool}${part}image`));
var untagged_image_default = {
	id: "glusterfs/untagged-image",
	severity: "error",
	releases: "3.10",
	check: require_engine.table(everyHost, [{
		at: IMAGES$1,
		format: require_engine.patternFormat(/:[^/:]*$/, "an image with a tag"),
		when: (vars) => IMAGES$1.every((name) => vars.child(name).isSet),
		consequence: INSTALLER_STOPS
	}])
};
var load_balancer_on_master_default = {
	id: "groups/load-balancer-on-master",
	severity: "error",
	check(cluster, { target, report }) {
		for (const { name, at, vars } of cluster.group("lb").hosts.filter(isMaster)) {
			if (!vars.child("openshift_loadbalancer_frontends").isAbsent && target.isRelease("3.10+")) continue;
			report(at, `${require_engine.quote(name)} is both a master and a load balancer.`, {
				consequence: "HAProxy and the API need the same port, so one of them will not start.",
				help: "Give `lb` a host of its own, or leave the group empty.",
				subject: name
			});
		}
	}
};
var master_not_node_default = {
	id: "groups/master-not-node",
	severity: "error",
	releases: "3.10+",
	check(cluster, { report }) {
		if (!cluster.group("nodes").isComplete) return;
		for (const { name, at } of cluster.group("masters").hosts.filter((host) => !isNode(host))) report(at, `The master ${require_engine.quote(name)} is not in \`nodes\`.`, {
			consequence: "Nothing starts its control plane.",
			help: "Add it there.",
			subject: name,
			offers: ["node-config-master", "node-config-master-infra"].map((group) => addingHost(cluster, "nodes", name, { openshift_node_group_name: group }, `Add it as ${require_engine.quote(group)}`))
		});
	}
};
function isEmpty(cluster, name) {
	return isEmptyGroup(cluster.group(name)) && cluster.hosts.length > 0;
}
function reportEmpty(cluster, name, consequence, { report }) {
	const similar = require_engine.nearest(name, new Set(cluster.hosts.flatMap(({ groups }) => [...groups])));
	report(cluster.group(similar ?? name).at, `The group \`${name}\` has no hosts.`, {
		consequence,
		help: similar && `The playbooks do not read the group ${require_engine.quote(similar)}, so rename it.`,
		subject: name,
		offers: name === "etcd" && !similar ? [{
			__proto__: Object.prototype,
			...addingChild(cluster, name, "masters"),
			title: "Run etcd on the masters"
		}] : []
	});
}
function needsEtcd({ vars }, target) {
	if (target.isRelease("3.10+")) return true;
	if (!NOT_TRUE(vars.child("openshift_node_bootstrap"))) return false;
	return target.isRelease(NOT_TRUE(vars.child("openshift_master_unsupported_embedded_etcd")) ? "3.7+" : "3.8+");
}
var required_default = {
	id: "groups/required",
	severity: "error",
	check(cluster, context) {
		if (isEmpty(cluster, "masters")) reportEmpty(cluster, "masters", "There is no control plane to install.", context);
		if (isEmpty(cluster, "etcd") && needsEtcd(cluster, context.target)) reportEmpty(cluster, "etcd", "The install fails: from 3.7 a master no longer embeds etcd.", context);
	}
};
const NAME$4 = "openshift_hostname";
var shared_identity_default = {
	id: "groups/shared-identity",
	severity: "warning",
	releases: "3.1-3.9",
	check(cluster, { report }) {
		for (const variable of [NAME$4, "openshift_ip"]) for (const [host, owner] of require_engine.repeatsIn(cluster.group("nodes").hosts, ({ vars }) => vars.child(variable).text)) {
			const field = host.vars.child(variable);
			const both = require_engine.quoteAll([owner.name, host.name], "and");
			report(field, `${field.shown} is the ${field.label} of both ${both}.`, {
				consequence: "They will act as one node.",
				help: "Give each its own."
			});
		}
	}
};
function keepingOne(cluster) {
	const lines = cluster.sections.filter(({ heading, type }) => nameOf(heading) === "nfs" && type === "hosts").flatMap(({ members }) => members);
	if (lines.length !== cluster.group("nfs").hosts.length || lines.length > 3) return [];
	return lines.map((kept) => {
		const removals = lines.filter((line) => line !== kept).map((line) => require_engine.remove(new require_engine.Field(line)));
		return require_engine.fix(`Keep only ${require_engine.quote(nameOf(kept))}`, ...removals);
	});
}
var size_default = {
	id: "groups/size",
	severity: "error",
	releases: "3.7+",
	check(cluster, { target, report }) {
		const [nfs, etcd] = [cluster.group("nfs"), cluster.group("etcd")];
		if (nfs.hosts.length > 1) report(nfs.at, `The group \`nfs\` has ${nfs.hosts.length} hosts, but may have only one.`, {
			consequence: INSTALLER_STOPS,
			offers: keepingOne(cluster)
		});
		if (etcd.isComplete && ![
			0,
			1,
			3,
			5
		].includes(etcd.hosts.length) && target.isRelease("3.8")) report(etcd.at, `The group \`etcd\` has ${etcd.hosts.length} hosts, but must have 1, 3 or 5.`, { consequence: INSTALLER_STOPS });
	}
};
const PROVIDERS = "openshift_master_identity_providers";
const HTPASSWD = "HTPasswdPasswordIdentityProvider";
const LDAP = "LDAPPasswordIdentityProvider";
const OPENID = "OpenIDIdentityProvider";
const REQUEST_HEADER = "RequestHeaderIdentityProvider";
const CA_PATH_IS_FIXED = "3.10.42+";
const HTPASSWD_PATH_KEYS = [
	"file",
	"filename",
	"fileName",
	"file_name"
];
function providersIn(vars) {
	const list = structureOf(vars.child(PROVIDERS));
	return list.value?.kind === "list" ? list.children : [];
}
const providerLists = (cluster, target) => everyMaster(cluster, target).map((vars) => structureOf(vars.child(PROVIDERS)));
const inventoryProviders = (cluster, target) => everyMaster(cluster, target).flatMap(providersIn);
const configuredProviders = ({ masterConfigs }) => masterConfigs.flatMap((config) => config.all("oauthConfig.identityProviders.*.provider"));
const allProviders = (cluster, target) => [...inventoryProviders(cluster, target), ...configuredProviders(cluster, target)];
function ofKind(scopesOf, ...kinds) {
	return (cluster, target) => scopesOf(cluster, target).filter((provider) => kinds.includes(provider.child("kind").text ?? ""));
}
const USER_DETAILS = [
	"email",
	"name",
	"preferredUsername"
];
const ldapProviders = ofKind(inventoryProviders, LDAP);
const openIdProviders = ofKind(inventoryProviders, OPENID);
const isDictionary = (key) => (provider) => provider.child(key).value?.kind === "map";
var attributes_default = {
	id: "identity/attributes",
	severity: "error",
	check: require_engine.allOf(require_engine.table(ldapProviders, [{
		at: "attributes",
		is: "dictionary"
	}, {
		at: "attributes.*",
		listOfText: true,
		when: isDictionary("attributes")
	}]), require_engine.table(openIdProviders, [
		{
			at: [
				"claims",
				"urls",
				"extraAuthorizeParameters",
				"extra_authorize_parameters"
			],
			is: "dictionary"
		},
		{
			at: "claims.*",
			listOfText: true,
			when: isDictionary("claims")
		},
		{
			at: ["extraScopes", "extra_scopes"],
			listOfText: true
		}
	]), require_engine.table(ofKind(inventoryProviders, REQUEST_HEADER), [{
		at: "headers",
		listOfText: true
	}]), keysOf(require_engine.within(ldapProviders, "attributes"), {
		required: [],
		optional: ["id", ...USER_DETAILS]
	}), keysOf(require_engine.within(openIdProviders, "claims"), {
		required: ["id"],
		optional: USER_DETAILS,
		usual: { id: ["sub"] }
	}), keysOf(require_engine.within(openIdProviders, "urls"), {
		required: ["authorize", "token"],
		optional: ["userInfo"]
	}))
};
const CA_VARIABLES = new Map([
	[LDAP, "openshift_master_ldap_ca"],
	[OPENID, "openshift_master_openid_ca"],
	[REQUEST_HEADER, "openshift_master_request_header_ca"]
]);
var ca_file_default = {
	id: "identity/ca-file",
	severity: "warning",
	releases: CA_PATH_IS_FIXED,
	check(cluster, { target, report }) {
		for (const vars of everyMaster(cluster, target)) for (const provider of providersIn(vars)) {
			const kind = provider.child("kind");
			const variable = CA_VARIABLES.get(kind.text ?? "");
			if (!variable || !NOT_TRUE(provider.child("insecure"))) continue;
			const sources = [`${variable}_file`, variable];
			if (!sources.every((name) => vars.child(name).isUnset)) continue;
			report(kind, `The installer points this ${kind.shown} at a CA file that nothing writes.`, {
				consequence: MASTER_FAILS,
				help: `Set ${require_engine.quoteAll(sources)}.`
			});
		}
	}
};
var challenge_default = {
	id: "identity/challenge",
	severity: "error",
	releases: "3.1-3.4, 3.7+",
	check: require_engine.table(ofKind(inventoryProviders, "GitHubIdentityProvider", "GoogleIdentityProvider"), [{
		at: "challenge",
		noneOf: [
			"true",
			"yes",
			"on",
			1
		],
		ignoreCase: true,
		fixTo: false,
		consequence: "GitHub and Google cannot answer a password challenge, and the installer stops on this."
	}])
};
var grant_method_default = {
	id: "identity/grant-method",
	severity: "error",
	yieldsTo: MISREAD,
	check: require_engine.table(everyMaster, [{
		at: "openshift_master_oauth_grant_method",
		oneOf: [
			"auto",
			"prompt",
			"deny"
		],
		aliases: {
			always: "auto",
			automatic: "auto",
			ask: "prompt",
			never: "deny"
		}
	}])
};
const FIXED_PATH = "/etc/origin/master/htpasswd";
function isRefused(path, vars, target) {
	const isManaged = vars.child("openshift_master_manage_htpasswd");
	return path.name !== "file" || FALSE(isManaged) || isManaged.isAbsent && !target.isRelease("3.10.28-3.10");
}
const checkInventory = (cluster, { target, report }) => {
	for (const vars of everyMaster(cluster, target)) {
		const providers = providersIn(vars).filter((provider) => provider.child("kind").text === HTPASSWD);
		for (const path of providers.flatMap((provider) => HTPASSWD_PATH_KEYS.map((key) => provider.child(key)))) {
			if (!path.value || !target.isRelease("3.10+")) continue;
			const stops = isRefused(path, vars, target);
			report(path, "An htpasswd provider may not name its file.", {
				consequence: `${`The installer ${stops ? "stops on" : "ignores"} ${path.label}`}: the master runs in a pod and always reads \`${FIXED_PATH}\`.`,
				help: "To copy a file there, set `openshift_master_htpasswd_file`.",
				severity: stops ? "error" : "warning",
				onKey: true,
				fix: require_engine.removalOf(path)
			});
		}
	}
};
const checkMasterConfig = (cluster, { target, report }) => {
	for (const provider of ofKind(configuredProviders, HTPASSWD)(cluster, target)) {
		const file = provider.child("file");
		if (!file.isUnset) continue;
		const misnamed = provider.children.find(({ name }) => name !== "file" && HTPASSWD_PATH_KEYS.includes(name));
		report(misnamed ?? file, "The provider has no `file`, from which the master reads the path of the htpasswd file.", {
			consequence: MASTER_FAILS,
			onKey: true,
			fix: misnamed && require_engine.renameTo(misnamed, "file")
		});
	}
};
var htpasswd_file_default = {
	id: "identity/htpasswd-file",
	severity: "error",
	check: require_engine.allOf(checkInventory, checkMasterConfig)
};
const USERS = "openshift_master_htpasswd_users";
const HASH = /^(?:\$apr1\$|\$2[aby]\$|\{SHA\})/;
function mayUseHtpasswd(vars) {
	const kinds = providersIn(vars).map((provider) => provider.child("kind"));
	return vars.child("openshift_master_identity_providers").isUnknown || kinds.some((kind) => kind.isUnknown || kind.text === "HTPasswdPasswordIdentityProvider");
}
var htpasswd_hash_default = {
	id: "identity/htpasswd-hash",
	severity: "warning",
	check(cluster, { target, report }) {
		for (const vars of everyMaster(cluster, target)) {
			const users = structureOf(vars.child(USERS));
			if (users.value?.kind !== "map" || !mayUseHtpasswd(vars)) continue;
			for (const user of users.children) {
				if (user.text === void 0 || HASH.test(user.text)) continue;
				report(user, `An entry of ${users.label} is no password hash that the master reads.`, {
					consequence: "The user cannot log in.",
					help: "Write what `htpasswd -nB NAME` prints after the colon.",
					onKey: true
				});
			}
		}
	}
};
const CLIENT = ["clientID", "clientSecret"];
const CLIENT_TLS = [
	"ca",
	"certFile",
	"keyFile"
];
const KINDS = new Map([
	["AllowAllPasswordIdentityProvider", {}],
	["BasicAuthPasswordIdentityProvider", {
		required: ["url"],
		optional: CLIENT_TLS
	}],
	["DenyAllPasswordIdentityProvider", {}],
	["GitHubIdentityProvider", {
		required: CLIENT,
		optional: ["organizations"],
		later: {
			teams: "3.5+",
			ca: "3.11.43+",
			hostname: "3.11.43+"
		}
	}],
	["GitLabIdentityProvider", void 0],
	["GoogleIdentityProvider", {
		required: CLIENT,
		optional: ["hostedDomain"]
	}],
	[HTPASSWD, { optional: HTPASSWD_PATH_KEYS }],
	["KeystonePasswordIdentityProvider", {
		required: ["url", "domainName"],
		optional: CLIENT_TLS
	}],
	[LDAP, {
		required: ["url", "attributes"],
		optional: [
			"insecure",
			"ca",
			"bindDN",
			"bindPassword"
		]
	}],
	[OPENID, {
		required: [
			...CLIENT,
			"claims",
			"urls"
		],
		optional: [
			"ca",
			"extraScopes",
			"extraAuthorizeParameters"
		]
	}],
	[REQUEST_HEADER, {
		required: ["headers"],
		optional: [
			"challengeURL",
			"loginURL",
			"clientCA"
		],
		later: {
			clientCommonNames: "3.3+",
			emailHeaders: "3.3+",
			nameHeaders: "3.3+",
			preferredUsernameHeaders: "3.3+"
		}
	}]
]);
const COMMON = [
	"login",
	"challenge",
	"mappingMethod"
];
function keysFor(provider, target) {
	const kind = provider.child("kind");
	const keys = KINDS.get(kind.text ?? "");
	const usual = { kind: /^ldaps?:/i.test(provider.child("url").partialText ?? "") ? LDAP : void 0 };
	if (!keys) return {
		what: "This identity provider",
		required: ["name", "kind"],
		usual
	};
	const later = Object.entries(keys.later ?? {}).flatMap(([key, releases]) => target.isRelease(releases) ? key : []);
	return {
		what: `This ${kind.shown}`,
		required: [
			"name",
			"kind",
			...keys.required ?? []
		],
		optional: [
			...COMMON,
			...keys.optional ?? [],
			...later
		]
	};
}
var keys_default = {
	id: "identity/keys",
	severity: "error",
	check(cluster, context) {
		const { target } = context;
		for (const provider of inventoryProviders(cluster, target)) checkKeys(provider, keysFor(provider, target), context);
	}
};
const SHORT_NAMES = Object.fromEntries([...KINDS.keys()].flatMap((kind) => {
	const stem = kind.replace(/(Password)?IdentityProvider$/, "").toLowerCase();
	return [
		"",
		"identityprovider",
		"passwordidentityprovider"
	].map((ending) => [stem + ending, kind]);
}));
var kind_default$1 = {
	id: "identity/kind",
	severity: "error",
	check: require_engine.table(allProviders, [{
		at: "kind",
		oneOf: [...KINDS.keys()],
		aliases: SHORT_NAMES,
		consequence: MASTER_FAILS
	}])
};
var ldap_insecure_default = {
	id: "identity/ldap-insecure",
	severity: "error",
	check(cluster, { target, report }) {
		for (const provider of ofKind(allProviders, LDAP)(cluster, target)) {
			const [insecure, url, ca] = [
				provider.child("insecure"),
				provider.child("url"),
				provider.child("ca")
			];
			if (!TRUE(insecure)) continue;
			const refusal = "`insecure` means no TLS at all, but the provider has";
			if (/^ldaps:/i.test(url.partialText ?? "")) report(insecure, `${refusal} an \`ldaps\` URL.`, {
				consequence: MASTER_FAILS,
				related: { "the URL": url },
				fix: require_engine.setTo(insecure, false)
			});
			else if (ca.isSet) report(insecure, `${refusal} a \`ca\`.`, {
				consequence: MASTER_FAILS,
				help: "Turn `insecure` off, or remove `ca`.",
				related: { "the CA": ca },
				offers: [...require_engine.choiceOf(insecure, [false]), require_engine.removalOf(ca)]
			});
		}
	}
};
var list_default = {
	id: "identity/list",
	severity: "error",
	yieldsTo: MISREAD,
	check: require_engine.allOf(require_engine.table(everyMaster, [{
		at: PROVIDERS,
		is: "list",
		when: (vars) => structureOf(vars.child(PROVIDERS)).value?.kind !== "list"
	}, {
		at: PROVIDERS,
		is: "list",
		releases: "3.10+"
	}]), require_engine.table(inventoryProviders, [{
		at: "",
		is: "dictionary"
	}]))
};
var mapping_method_default = {
	id: "identity/mapping-method",
	severity: "error",
	check: require_engine.table(providerLists, [{
		at: ["*.mappingMethod", "*.mapping_method"],
		oneOf: [
			"add",
			"claim",
			"generate",
			"lookup"
		],
		offers: [
			"claim",
			"add",
			"lookup"
		]
	}])
};
const AUTH = "openshift_master_session_auth_secrets";
const ENCRYPTION = "openshift_master_session_encryption_secrets";
const checkSameCount = (cluster, { target, report }) => {
	for (const vars of everyMaster(cluster, target)) {
		const [auth, encryption] = [vars.child(AUTH), vars.child(ENCRYPTION)];
		if (!auth.count || !encryption.count || auth.count === encryption.count) continue;
		report(encryption, `${encryption.label} must have as many entries as ${auth.label}.`, {
			consequence: INSTALLER_STOPS,
			related: { "the signing secrets": auth }
		});
	}
};
var session_secrets_default = {
	id: "identity/session-secrets",
	severity: "error",
	yieldsTo: MISREAD,
	check: require_engine.allOf(require_engine.table(everyMaster, [
		{
			at: AUTH,
			is: "list",
			needs: ENCRYPTION
		},
		{
			at: ENCRYPTION,
			is: "list",
			needs: AUTH
		},
		{
			at: `${AUTH}.*`,
			minLength: 32
		},
		{
			at: `${ENCRYPTION}.*`,
			format: require_engine.patternFormat(/^.{16}(?:.{8}){0,2}$/, "16, 24 or 32 characters long")
		}
	]), checkSameCount)
};
const LDAP_URL = require_engine.patternFormat(/^ldaps?:\/\//i, "a URL that starts with `ldap://` or `ldaps://`");
const NOT_PLAIN_HTTP = require_engine.patternFormat(/^(?!http:)/i, "a URL that starts with `https://`");
const NAME$3 = require_engine.patternFormat(/^[^:/%]*$/, "free of colons, slashes and percent signs");
var settings_default$1 = {
	id: "identity/settings",
	severity: "error",
	yieldsTo: ["identity/keys", "identity/attributes"],
	check: require_engine.allOf(require_engine.table(inventoryProviders, [{
		at: "name",
		format: NAME$3,
		consequence: MASTER_FAILS
	}]), require_engine.table(ofKind(allProviders, LDAP), [
		{
			at: "url",
			format: LDAP_URL,
			severity: "warning",
			consequence: MASTER_FAILS
		},
		{
			at: "attributes.id",
			required: true,
			when: (provider) => provider.child("attributes").value?.kind === "map",
			consequence: MASTER_FAILS
		},
		{
			at: "bindDN",
			needs: "bindPassword",
			when: (provider) => provider.child("bind_password").isUnset,
			severity: "warning",
			consequence: MASTER_FAILS
		},
		{
			at: "bindPassword",
			needs: "bindDN",
			when: (provider) => provider.child("bind_dn").isUnset,
			severity: "warning",
			consequence: MASTER_FAILS
		}
	]), require_engine.table(ofKind(allProviders, OPENID), [{
		at: "urls.*",
		format: NOT_PLAIN_HTTP,
		consequence: MASTER_FAILS
	}]))
};
var single_login_default = {
	id: "identity/single-login",
	severity: "error",
	releases: "3.1",
	check(cluster, { target, report }) {
		for (const list of providerLists(cluster, target)) {
			const [first, second] = list.all("*.login").filter(TRUE);
			if (!second) continue;
			report(second, "A second provider has `login` on.", {
				consequence: INSTALLER_STOPS,
				related: { "the first": first }
			});
		}
	}
};
var unique_name_default = {
	id: "identity/unique-name",
	severity: "error",
	check: require_engine.table(providerLists, [{
		at: "*.name",
		unique: true
	}])
};
const STRING = /'(?:[^'\\]|\\.){0,2000}'|"(?:[^"\\]|\\.){0,2000}"/g;
const FILLINGS = [
	"",
	"0",
	",",
	",0",
	"0,",
	"0:0",
	",0:0",
	"0:0,",
	":0",
	"[",
	"]",
	"{",
	"}",
	"'"
];
const MOST_HOLES = 3;
const LONGEST = 5e3;
function mayBeFilled(text, [next, ...rest]) {
	if (next === void 0) return isBracketedLiteral(text);
	return FILLINGS.some((filling) => mayBeFilled(text + filling + next, rest));
}
function isBrokenAroundHoles(text) {
	if (text.length > LONGEST) return false;
	const [first = "", ...rest] = withPythonWords(text.replace(STRING, "''")).split(/\uE000+/);
	return rest.length <= MOST_HOLES && !mayBeFilled(first, rest);
}
function placeKeyOf({ value }) {
	return value ? `${value.start} ${value.file.path}` : "";
}
function meaningOf(value) {
	const text = value.kind === "scalar" ? String(value.value) : JSON.stringify(require_engine.toPlain(value));
	if (/^(?:true|yes)$/i.test(text)) return "true";
	return /^(?:false|no)$/i.test(text) ? "false" : text;
}
function disagree({ value: loser }, { value: winner }) {
	if (!loser || !winner || loser.file === winner.file && loser.start === winner.start) return false;
	const [lost, won] = [meaningOf(loser), meaningOf(winner)];
	if (lost === void 0 || won === void 0 || lost === won) return false;
	return !(loser.file === winner.file ? loser.file.text.slice(loser.end, winner.start) : "").includes("{%");
}
const ALWAYS_READ = new Set(`node_groups node_labels node_kubelet_args node_open_ports additional_repos hosted_routers master_identity_providers
  master_named_certificates master_htpasswd_users master_ca_certificate master_audit_config
  master_admission_plugin_config master_image_policy_config master_open_ports`.split(/\s+/));
function isInstallerVariable(name) {
	return knownVariables().has(name) || isInstallerName(name);
}
const winnersIn = require_engine.memoizedLatest((cluster) => require_engine.memoized((name) => {
	const ofHosts = [...cluster.varsOf(), ...cluster.hosts.map(({ vars }) => vars)];
	return new Set(ofHosts.map((vars) => placeKeyOf(vars.child(name))));
}));
function severityOfText(field, cluster) {
	const { name } = field;
	return name.startsWith("openshift_") && ALWAYS_READ.has(name.slice(10)) && winnersIn(cluster)(name).has(placeKeyOf(field)) ? "error" : "warning";
}
function writtenText({ value }) {
	return value ? value.file.slice(value) : "";
}
function bareText(field) {
	const { value, partialText } = field;
	const isText = value?.kind === "unknown" || typeof field.scalar === "string";
	return value?.notation === GROUP_VARIABLE && isText && partialText?.length === value.end - value.start ? partialText : void 0;
}
function isOnHostLine({ value }) {
	return value?.notation === HOST_VARIABLE;
}
function rewriting(title, place, text) {
	return require_engine.fix(title, () => {
		const written = text();
		return written === void 0 ? void 0 : require_engine.replace(place, written);
	});
}
function continuationIn(field) {
	const { value } = field;
	return value && bareText(field) ? continuationOf(value.file.text, value) : void 0;
}
const OPENING = /^[[{](?:\s*["'\u201C\u2018[{]|\s*$)|^\[[\w\s,./-]+\]$|^\{\s*[\w./-]+\s*:.*\}$/;
function brokenLiteralIn(field) {
	const { name } = field;
	const text = field.value?.file instanceof require_engine.RenderedFile && field.isUnknown ? field.partialText : field.scalar;
	if (typeof text !== "string" || !OPENING.test(text) || !(isOnHostLine(field) || bareText(field))) return void 0;
	const isMeantAsText = name.endsWith("_json") && require_engine.parseJson(text) !== void 0;
	if (!isInstallerVariable(name) || isMeantAsText) return void 0;
	return (field.isUnknown ? isBrokenAroundHoles(text) : !isBracketedLiteral(text)) ? text : void 0;
}
function repaired(field, text) {
	const literal = repairLiteral(text);
	return literal && isOnHostLine(field) ? formatWord(literal) : literal;
}
var broken_literal_default = {
	id: "inventory/broken-literal",
	severity: "warning",
	yieldsTo: [
		"inventory/multi-line-value",
		"inventory/lost-quotes",
		"inventory/trailing-comment"
	],
	check(cluster, { report }) {
		for (const field of cluster.definitions.punctuated) {
			const text = brokenLiteralIn(field);
			if (text === void 0) continue;
			const hasJsonWords = isBracketedLiteral(withPythonWords(text));
			const cause = hasJsonWords ? "Python writes `True`, `False` and `None`" : "a bracket, comma or quote is missing or out of place";
			const kind = text[0] === "[" ? "list" : "dictionary";
			const severity = hasJsonWords ? "warning" : severityOfText(field, cluster);
			report(field, `${field.label} stays text instead of becoming a ${kind}, because ${cause}.`, {
				severity: require_engine.parseJson(text) === void 0 ? severity : "notice",
				fix: rewriting("Make it a Python literal", field.value, () => repaired(field, text))
			});
		}
	}
};
var cut_value_default = {
	id: "inventory/cut-value",
	severity: "warning",
	check(cluster, { report }) {
		for (const field of cluster.definitions.punctuated) {
			const { file, start, end, notation } = field.value;
			if (file.text[end] !== "#" || !(notation === GROUP_VARIABLE || isOnHostLine(field))) continue;
			const whole = /^[^\s'"[{]*#\S+/.exec(file.text.slice(start, file.lineAround(end).end))?.[0];
			if (!whole) continue;
			const literal = formatLiteral(whole, isOnHostLine(field) ? "'" : "\"");
			const written = isOnHostLine(field) ? formatWord(literal) : literal;
			const quoting = require_engine.fix("Put the value in quotes", () => require_engine.replace({
				file,
				start,
				end: start + whole.length
			}, written));
			report(field, `Ansible takes the \`#\` in ${field.label} for the start of a comment.`, {
				consequence: "It drops the rest of the line.",
				fix: quoting
			});
		}
	}
};
var endless_reference_default = {
	id: "inventory/endless-reference",
	severity: "warning",
	check({ groupVars, vars }, { report }) {
		const written = new Map(groupVars.flatMap((layer) => layer.vars.children).map((field) => [field.name, field]));
		const references = new References((name) => written.get(name)?.value);
		for (const name of written.keys()) references.valueOf(name);
		for (const [name, obstacle] of references.obstacles) {
			const field = written.get(name) ?? vars.child(name);
			if (obstacle === "limit") {
				const limit = `${require_engine.LIMITS.referenceDepth} steps or ${require_engine.LIMITS.referencedCharacters.toLocaleString("en")} characters`;
				return report(field, `The references to ${field.label} go past the limit of ${limit}.`, { severity: "error" });
			}
			report(field, `${field.label} is built from itself.`, { consequence: "Ansible stops when it is used." });
		}
	}
};
var group_as_host_default = {
	id: "inventory/group-as-host",
	severity: "warning",
	check(cluster, { report }) {
		const groups = new Set(cluster.sections.map(({ heading }) => nameOf(heading)));
		const listsNamesake = require_engine.memoized((group) => cluster.group(group).hosts.some(({ name }) => name === group));
		const namesGroup = (line) => line.kind !== "unknown" && groups.has(nameOf(line)) && !listsNamesake(nameOf(line));
		for (const { type, heading, members } of cluster.sections) {
			const [first, ...others] = type === "hosts" ? members.filter(namesGroup) : [];
			if (!first) continue;
			const children = `${nameOf(heading)}:children`;
			const isWhole = heading.notation === NAMES_SECTION && heading.end > heading.start && others.length + 1 === members.length;
			const asChildren = rewriting(`Write ${require_engine.quote(`[${children}]`)}`, require_engine.headingOf(heading), () => children);
			report(nameAt(first), `Ansible takes ${require_engine.quote(nameOf(first))} for a host here, not for the group of that name.`, { fix: isWhole ? asChildren : void 0 });
		}
	}
};
var group_key_default = {
	id: "inventory/group-key",
	severity: "warning",
	check({ sections }, { report }) {
		for (const { heading, members } of sections) {
			if (heading.kind !== "map" || members.length) continue;
			const group = new require_engine.Field(heading);
			for (const field of group.children) {
				if (!field.isPresent || SECTION_TYPES.some((type) => type === field.name)) continue;
				const meant = field.name.length <= 8 ? meantType(field.name) : void 0;
				report(field, `A group has only \`hosts\`, \`children\` and \`vars\`, not ${field.label}.`, {
					consequence: "Ansible skips it.",
					onKey: true,
					fix: meant && group.child(meant).isAbsent ? require_engine.renameTo(field, meant) : void 0
				});
			}
		}
	}
};
const SHELL_RANGE = /\{(\w+)\.\.(\w+)\}/g;
function faultOf(pattern) {
	if (pattern.search(SHELL_RANGE) >= 0) return "is one host, because Ansible writes a range as `[first:last]`";
	if (/[,\s]/.test(pattern)) return "is one host, because each host needs a line of its own, and in YAML a colon after it";
	const expanded = pattern.includes("[") ? expandHostPattern(pattern) : void 0;
	return expanded && "names" in expanded && !expanded.names.length ? "gives no host, because its range runs backwards" : void 0;
}
var host_pattern_default = {
	id: "inventory/host-pattern",
	severity: "warning",
	check({ sections }, { report }) {
		for (const { type, members } of sections) for (const line of type === "hosts" ? members : []) {
			const pattern = nameOf(line);
			const fault = line.kind !== "unknown" && !pattern.includes("=") && faultOf(pattern);
			if (!fault) continue;
			const key = require_engine.headingOf(line);
			const inBrackets = rewriting("Write the range in brackets", key, () => line.file.slice(key).replace(SHELL_RANGE, "[$1:$2]"));
			report(nameAt(line), `${require_engine.quote(pattern)} ${fault}.`, { fix: pattern.search(SHELL_RANGE) < 0 ? void 0 : inBrackets });
		}
	}
};
var lost_quotes_default = {
	id: "inventory/lost-quotes",
	severity: "warning",
	check(cluster, { report }) {
		for (const field of cluster.definitions.punctuated) {
			if (typeof field.scalar !== "string" || !/^[[{]/.test(field.scalar) || !isOnHostLine(field)) continue;
			const meant = writtenText(field).replace(/^(["'])(.*)\1$/, "$2");
			if (!isBracketedLiteral(meant)) continue;
			report(field, `The host line loses the quotes inside ${field.label}.`, {
				consequence: `Ansible reads it as the text ${field.shown}.`,
				severity: severityOfText(field, cluster),
				fix: rewriting("Put the value in the other kind of quotes", field.value, () => formatWord(meant))
			});
		}
	}
};
function checkItems(collection, context) {
	for (const child of collection.children) {
		checkItems(child, context);
		const { value } = child;
		const written = typeof child.step === "number" && child.text ? writtenText(child) : "";
		const first = /^(?:'[^'\\]*'|"[^"\\]*")(?= +["'])/.exec(written)?.[0];
		if (!first || !value) continue;
		context.report(child, `Two items of ${child.label} have no comma between them.`, {
			consequence: `They are joined into ${child.shown}.`,
			fix: rewriting("Add the comma", value, () => `${first},${written.slice(first.length)}`)
		});
	}
}
var misplaced_comma_default = {
	id: "inventory/misplaced-comma",
	severity: "warning",
	check(cluster, context) {
		for (const field of cluster.definitions.punctuated) {
			const { value } = field;
			if (value.notation !== GROUP_VARIABLE) continue;
			checkItems(field, context);
			if (value.kind !== "list" || value.members.length !== 1 || value.members[0]?.start !== value.start) continue;
			const { file, end } = value;
			const comma = {
				file,
				start: end,
				end: file.text.indexOf(",", end) + 1
			};
			context.report(field, `The comma after ${field.label} makes it a list with the value as its one item.`, { fix: require_engine.fix("Remove the comma", () => require_engine.replace(comma, "")) });
		}
	}
};
var switches_default = JSON.parse(`"ansible_service_broker_bootstrap_on_startup ansible_service_broker_dev_broker ansible_service_broker_enable_dashboard_redirector ansible_service_broker_install ansible_service_broker_keep_namespace ansible_service_broker_keep_namespace_on_error ansible_service_broker_launch_apb_on_bind ansible_service_broker_output_request ansible_service_broker_recovery ansible_service_broker_remove containerized docker_disable_push_dockerhub docker_protect_installed_version docker_registry_self_signed docker_selinux_enabled docker_service_status_changed docker_udev_workaround docker_upgrade docker_upgrade_nuke_images docker_vol_ephemeral etcd_ca_setup etcd_certificates_redeploy etcd_client_certs_missing etcd_client_flannel_certs_missing etcd_debug etcd_file_owner etcd_is_atomic etcd_is_containerized etcd_is_thirdparty etcd_server_certs_missing etcd_service_status_changed gf_oauth glusterfs_block_deploy glusterfs_heketi_is_native glusterfs_is_native grafana_node_exporter nsx_use_loadbalancer openshift_autoheal_deploy openshift_aws_ami_encrypt openshift_aws_copy_base_ami_tags openshift_aws_create_dns openshift_aws_create_iam_cert openshift_aws_create_iam_role openshift_aws_create_s3 openshift_aws_create_security_groups openshift_aws_create_vpc openshift_aws_delete_iam_cert openshift_aws_enable_uninstall_shared_objects openshift_aws_node_accept_fail_on_timeout openshift_aws_really_delete_s3_bucket openshift_aws_wait_for_node_ready openshift_aws_wait_for_ssh openshift_certificate_expiry_fail_on_warn openshift_certificate_expiry_generate_html_report openshift_certificate_expiry_save_json_results openshift_certificate_expiry_show_all openshift_certificates_redeploy openshift_cfme_install_app openshift_clock_enabled openshift_cloudprovider_openstack_blockstorage_ignore_volume_az openshift_cluster_autoscaler_deploy openshift_cluster_autoscaler_install openshift_cluster_monitoring_operator_alertmanager_storage_enabled openshift_cluster_monitoring_operator_etcd_enabled openshift_cluster_monitoring_operator_install openshift_cluster_monitoring_operator_prometheus_storage_enabled openshift_console_install openshift_crio_enable_docker_gc openshift_descheduler_dry_run_mode openshift_descheduler_install openshift_disable_swap openshift_docker_alternative_creds openshift_docker_disable_push_dockerhub openshift_docker_hosted_registry_insecure openshift_docker_is_node_or_master openshift_docker_selinux_enabled openshift_docker_signature_verification openshift_docker_use_etc_containers openshift_docker_use_system_container openshift_enable_olm openshift_enable_origin_repo openshift_enable_service_catalog openshift_enable_unsupported_configurations openshift_etcd_backup openshift_etcd_etcdctl_profile openshift_etcd_upgrade openshift_examples_load_centos openshift_examples_load_db_templates openshift_examples_load_quickstarts openshift_examples_load_rhel openshift_examples_load_xpaas openshift_examples_modify_imagestreams openshift_gcp_build_image openshift_generate_no_proxy_hosts openshift_hosted_grafana_deploy openshift_hosted_logging_cleanup openshift_hosted_logging_deploy openshift_hosted_logging_enable_ops_cluster openshift_hosted_logging_install openshift_hosted_manage_registry openshift_hosted_manage_registry_console openshift_hosted_manage_router openshift_hosted_metrics_deploy openshift_hosted_modify_imagestreams openshift_hosted_prometheus_deploy openshift_hosted_registry_storage_swift_insecureskipverify openshift_hosted_router_create_certificate openshift_hosted_router_extended_validation openshift_hostname_check openshift_install_examples openshift_ip_check openshift_is_atomic openshift_is_bootstrapped openshift_is_containerized openshift_logging_curator_ops_deployment openshift_logging_curator_replace_configmap openshift_logging_elasticsearch_ops_deployment openshift_logging_elasticsearch_pvc_dynamic openshift_logging_es5_techpreview openshift_logging_es_allow_external openshift_logging_es_ops_pvc_dynamic openshift_logging_es_pvc_dynamic openshift_logging_fluentd_audit_container_engine openshift_logging_fluentd_replace_configmap openshift_logging_install_eventrouter openshift_logging_install_logging openshift_logging_kibana_ops_deployment openshift_logging_mux_allow_external openshift_logging_purge_logging openshift_logging_upgrade_logging openshift_logging_use_mux openshift_logging_use_ops openshift_management_install_beta openshift_management_install_management openshift_master_bootstrap_auto_approve openshift_master_bootstrap_enabled openshift_master_dynamic_provisioning_enabled openshift_master_embedded_dns openshift_master_embedded_kube openshift_master_etcd_use_ssl openshift_master_ha openshift_master_manage_htpasswd openshift_master_overwrite_named_certificates openshift_master_use_persistentlocalvolumes openshift_metering_default_storage_use_custom openshift_metering_hive_metastore_db_rds_create openshift_metering_hive_metastore_db_rds_delete openshift_metering_hive_metastore_db_use_custom openshift_metering_install openshift_metering_s3_bucket_create openshift_metering_s3_bucket_delete openshift_metrics_hawkular_fips openshift_metrics_heapster_standalone openshift_metrics_install_hawkular_agent openshift_metrics_install_metrics openshift_metrics_server_install openshift_metrics_start_cluster openshift_monitor_availability_install openshift_monitoring_deploy openshift_node_bootstrap openshift_node_dnsmasq_disable_network_manager_dns openshift_node_dnsmasq_install_network_manager_hook openshift_node_group_configmap openshift_node_group_use_persistentlocalvolumes openshift_node_problem_detector_install openshift_node_restart_drain openshift_node_use_contiv openshift_node_use_kuryr openshift_node_use_nuage openshift_node_use_openshift_sdn openshift_node_use_persistentlocalvolumes openshift_openstack_compute_floating_ip openshift_openstack_ephemeral_volumes openshift_openstack_etcd_floating_ip openshift_openstack_flat_secgrp openshift_openstack_infra_floating_ip openshift_openstack_install_debug_packages openshift_openstack_load_balancer_floating_ip openshift_openstack_master_floating_ip openshift_openstack_resolve_heat_outputs openshift_override_hostname_check openshift_persistentlocalstorage_enabled openshift_project_request_template_manage openshift_prometheus_node_exporter_install openshift_protect_installed_version openshift_provisioners_efs openshift_provisioners_install_provisioners openshift_push_via_dns openshift_reconcile_sccs_reject_change openshift_redeploy_openshift_ca openshift_redeploy_service_signer openshift_remove_all openshift_schedulable openshift_service_catalog_async_bindings_enabled openshift_service_catalog_namespaced_service_brokers_enabled openshift_service_catalog_remove openshift_set_hostname openshift_set_node_ip openshift_storage_gluster_update_techpreview openshift_storage_glusterfs_block_deploy openshift_storage_glusterfs_block_storageclass openshift_storage_glusterfs_block_storageclass_default openshift_storage_glusterfs_check_brick_size_health openshift_storage_glusterfs_heketi_deploy_is_missing openshift_storage_glusterfs_heketi_is_missing openshift_storage_glusterfs_heketi_is_native openshift_storage_glusterfs_heketi_ssh_sudo openshift_storage_glusterfs_heketi_topology_load openshift_storage_glusterfs_heketi_wipe openshift_storage_glusterfs_is_native openshift_storage_glusterfs_registry_block_deploy openshift_storage_glusterfs_registry_block_storageclass openshift_storage_glusterfs_registry_block_storageclass_default openshift_storage_glusterfs_registry_check_brick_size_health openshift_storage_glusterfs_registry_heketi_deploy_is_missing openshift_storage_glusterfs_registry_heketi_is_missing openshift_storage_glusterfs_registry_heketi_is_native openshift_storage_glusterfs_registry_heketi_ssh_sudo openshift_storage_glusterfs_registry_heketi_topology_load openshift_storage_glusterfs_registry_heketi_wipe openshift_storage_glusterfs_registry_is_native openshift_storage_glusterfs_registry_s3_deploy openshift_storage_glusterfs_registry_storageclass_default openshift_storage_glusterfs_registry_wipe openshift_storage_glusterfs_s3_deploy openshift_storage_glusterfs_storageclass_allow_volume_expansion openshift_storage_glusterfs_storageclass_default openshift_storage_glusterfs_wipe openshift_uninstall_docker openshift_uninstall_images openshift_upgrade_post_storage_migration_enabled openshift_upgrade_post_storage_migration_fatal openshift_upgrade_pre_authorization_migration_enabled openshift_upgrade_pre_storage_migration_enabled openshift_upgrade_pre_storage_migration_fatal openshift_use_aci openshift_use_calico openshift_use_contiv openshift_use_contrail openshift_use_crio openshift_use_crio_only openshift_use_dnsmasq openshift_use_etcd_system_container openshift_use_external_openvswitch openshift_use_flannel openshift_use_kuryr openshift_use_manageiq openshift_use_master_system_container openshift_use_node_system_container openshift_use_nsx openshift_use_nuage openshift_use_openshift_sdn openshift_use_openvswitch_system_container openshift_web_console_contrail_install openshift_web_console_enable_context_selector openshift_web_console_install os_firewall_enabled os_firewall_use_firewalld osm_use_cockpit template_service_broker_install template_service_broker_remove"
`);
const knownSwitches = require_engine.lazy(() => new Set(switches_default.split(" ")));
const SWITCH = /_(?:enabled?|install|deploy|use|manage|is|schedulable|create)(?:_|$)|^containerized$/;
const CLEAR = /^(?:true|yes|on|1|false|no|off|0|n|f|none|)$/i;
const NEAR_MISS = /^[tf][a-z]{2,5}[,;.]?$/i;
function mayBeSwitch(name) {
	return knownSwitches().has(name) || SWITCH.test(name) && isInstallerVariable(name);
}
function meantBy$1(text) {
	if (/^=\s*(?:true|yes)$|^[yt]$/i.test(text)) return true;
	if (/^=\s*(?:false|no)$/i.test(text)) return false;
	const word = NEAR_MISS.test(text) ? require_engine.nearest(text, ["true", "false"]) : void 0;
	return word === void 0 ? void 0 : word === "true";
}
var misspelt_boolean_default = {
	id: "inventory/misspelt-boolean",
	severity: "warning",
	yieldsTo: MISREAD,
	check(cluster, { report }) {
		for (const field of cluster.definitions.named(mayBeSwitch)) {
			const { scalar: text, name } = field;
			if (typeof text !== "string" || CLEAR.test(text)) continue;
			const meant = meantBy$1(text);
			if (meant === void 0) {
				if (!knownSwitches().has(name)) continue;
				report(field, `${field.label} is ${field.shown}, which is neither true nor false.`, { consequence: "Ansible takes it for false." });
			} else report(field, `${field.label} is ${field.shown}, which Ansible does not read as ${require_engine.quote(String(meant))}.`, { fix: require_engine.fix(`Change to ${require_engine.quote(String(meant))}`, require_engine.set(field, meant)) });
		}
	}
};
var multi_line_value_default = {
	id: "inventory/multi-line-value",
	severity: "warning",
	check(cluster, { report }) {
		for (const field of cluster.definitions.punctuated) {
			const continuation = continuationIn(field);
			if (!continuation) continue;
			report(field, `The value of ${field.label} goes on over several lines.`, {
				consequence: "Ansible reads only the first.",
				severity: severityOfText(field, cluster),
				fix: rewriting("Join the lines", {
					__proto__: Object.prototype,
					...continuation,
					file: field.value.file
				}, () => continuation.joined)
			});
		}
	}
};
function winnerOver({ layer, field }, rivalsByPlace, cluster) {
	if (!cluster.group(layer.group).hosts.length) return void 0;
	const effective = cluster.varsOf(layer.group).map((vars) => vars.child(field.name));
	if (!effective.every((each) => disagree(field, each))) return void 0;
	const winner = effective[0] && rivalsByPlace.get(placeKeyOf(effective[0]))?.[0];
	return winner?.layer.isBelow(layer.group) ? void 0 : winner;
}
function placeOf(winner, loser) {
	const file = winner.field.value?.file;
	return file && file !== loser.value?.file ? `in ${require_engine.quote(file.path)}` : `for ${require_engine.quote(winner.layer.group)}`;
}
var overridden_default = {
	id: "inventory/overridden",
	severity: "warning",
	check(cluster, { report }) {
		const settings = cluster.groupVars.flatMap((layer) => layer.vars.children.map((field) => ({
			layer,
			field
		})));
		for (const rivals of require_engine.groupBy(settings, ({ field }) => field.name).values()) {
			if (rivals.length < 2) continue;
			const byPlace = require_engine.groupBy(rivals, ({ field }) => placeKeyOf(field));
			for (const setting of rivals) {
				const winner = winnerOver(setting, byPlace, cluster);
				if (!winner) continue;
				const { field, layer } = setting;
				report(field, `The value of ${field.label} ${placeOf(winner, field)} wins on every host of ${require_engine.quote(layer.group)}.`, {
					consequence: "This one has no effect.",
					related: { "the value that wins": winner.field },
					onKey: true
				});
			}
		}
	}
};
const PINS = ["openshift_image_tag", "openshift_pkg_version"];
const VERSIONS = [
	"openshift_release",
	"openshift_version",
	"openshift_upgrade_target",
	"docker_version",
	...PINS
];
var release_as_number_default = {
	id: "inventory/release-as-number",
	severity: "error",
	check(cluster, { report }) {
		for (const vars of cluster.varsOf()) for (const field of VERSIONS.map((name) => vars.child(name))) {
			const { number, text = "" } = field;
			if (number === void 0 || !/\.\d+0$/.test(text)) continue;
			const isFatal = field.name === "openshift_release" && PINS.some((pin) => vars.child(pin).isAbsent);
			const outcome = isFatal ? "asks for packages and images of that release" : "works with that version";
			report(field, `Ansible reads ${field.shown} as the number ${require_engine.quote(number)}.`, {
				consequence: `The installer ${outcome}.`,
				severity: isFatal ? "error" : "warning",
				fix: require_engine.fix("Put the version in quotes", require_engine.set(field, text))
			});
		}
	}
};
function reportLoser(loser, winner, { report }) {
	if (!loser.isWritten || !disagree(loser, winner)) return;
	report(loser, `${loser.label} is set again.`, {
		consequence: "This value has no effect.",
		related: { "the value that wins": winner },
		onKey: true
	});
}
var repeated_variable_default = {
	id: "inventory/repeated-variable",
	severity: "warning",
	check({ definitions, hosts }, context) {
		for (const field of definitions.repeated) reportLoser(field, field.parent.child(field.name), context);
		for (const { ownLayers } of hosts) {
			if (ownLayers.length < 2) continue;
			const layers = ownLayers.map((layer) => new require_engine.Field(layer)).filter((vars) => vars.count !== 0 && !vars.name.includes("["));
			const winners = new Map();
			for (const field of layers.reverse().flatMap((vars) => vars.children)) {
				const winner = winners.get(field.name);
				if (winner) reportLoser(field, winner, context);
				else winners.set(field.name, field);
			}
		}
	}
};
const consequence$3 = "They become part of the value.";
const CURLY = /^(?:[\u201C\u2018\u201D\u2019]([^"'\u201C\u201D\u2018\u2019]*)["'\u201C\u201D\u2018\u2019]|["']([^"'\u201C\u201D\u2018\u2019]*)[\u201D\u2019])$/;
const UNMATCHED = /^(?:["']([^"']+)["']?|([^"']+)["'])$/;
const QUOTED_PART = /^([\w.-]+)(["'])([^\s"']+)\2[\w.-]*$/;
function checkEnds(field, { report }) {
	const { scalar: text } = field;
	if (typeof text !== "string" || !/^["'\u201C\u201D\u2018\u2019]|["'\u201D\u2019]$/.test(text) || writtenText(field) !== text) return;
	const match = CURLY.exec(text) ?? (bareText(field) && !require_engine.isSecretName(field.name) ? UNMATCHED.exec(text) : null);
	const inner = match?.[1] ?? match?.[2];
	if (inner === void 0) return;
	report(field, `The quotes of ${field.label} are curly or do not match.`, {
		consequence: consequence$3,
		fix: require_engine.fix("Correct the quotes", require_engine.set(field, inner))
	});
}
function checkMiddle(field, { report }) {
	const [, before, , part] = QUOTED_PART.exec(bareText(field) ?? "") ?? [];
	if (!before || !part || !isInstallerVariable(field.name) || require_engine.isSecretName(field.name)) return;
	const { file, start } = field.value;
	const marks = [start + before.length, start + before.length + part.length + 1];
	report(field, `The value of ${field.label} has quotes around only a part of it.`, {
		consequence: consequence$3,
		fix: require_engine.fix("Remove the quotes", () => marks.flatMap((at) => require_engine.replace({
			file,
			start: at,
			end: at + 1
		}, "")))
	});
}
var stray_quotes_default = {
	id: "inventory/stray-quotes",
	severity: "warning",
	check(cluster, context) {
		for (const field of cluster.definitions.punctuated) {
			checkEnds(field, context);
			checkMiddle(field, context);
		}
	}
};
const COMMENT = /(?:^|\s)#(?:\s|$)/;
const LIKELY_COMMENT = /\s(?:#|;(?<=^\S{1,200}\s{1,201};))/;
var trailing_comment_default = {
	id: "inventory/trailing-comment",
	severity: "warning",
	check(cluster, { report }) {
		for (const field of cluster.definitions.punctuated) {
			const text = bareText(field);
			if (!text) continue;
			const at = text.search(COMMENT.test(text) || require_engine.isSecretName(field.name) ? COMMENT : LIKELY_COMMENT);
			const isInsideLiteral = /^[[{]/.test(text) && !/[\]}]$/.test(text.slice(0, at).trimEnd());
			if (at < 0 || isInsideLiteral) continue;
			const { file, start, end } = field.value;
			const comment = {
				file,
				start: start + text.slice(0, at).trimEnd().length,
				end
			};
			const { start: lineStart } = file.lineAround(start);
			const above = file.text.slice(lineStart, keyOf(field.value).start) + file.slice(comment).trim() + file.lineBreakAt(end);
			report(field, `The comment after ${field.label} becomes part of its value.`, {
				consequence: "The value then means something else.",
				fix: require_engine.fix("Move the comment to its own line", () => [...require_engine.replace({
					file,
					start: lineStart,
					end: lineStart
				}, above), ...require_engine.replace(comment, "")])
			});
		}
	}
};
function checkValue(field, context) {
	const { value } = field;
	if (!value || value.kind === "scalar") return;
	if (value.kind !== "unknown") {
		for (const child of isOnHostLine(field) ? [] : field.children) checkValue(child, context);
		return;
	}
	const written = writtenText(field);
	if (!(isOnHostLine(field) ? /^[^"'{]*\{\{\s/ : /^\{\{\s*[a-z(]/).test(written) || isRenderedFirst(value.file)) return;
	const mark = ["\"", "'"].find((each) => !written.includes(each) && !/[\\\n]/.test(written));
	context.report(field, `The template in ${field.label} is not quoted.`, {
		consequence: "Ansible cannot read this file unless the template is filled in first.",
		fix: rewriting("Put the value in quotes", value, () => mark && mark + written + mark)
	});
}
var unquoted_template_default = {
	id: "inventory/unquoted-template",
	severity: "warning",
	check(cluster, context) {
		for (const field of cluster.definitions.punctuated) if (field.value.notation !== GROUP_VARIABLE) checkValue(field, context);
	}
};
const SET_ASIDE = /\/\.|~$|[._-](?:bak|backup|orig|old|example|sample|dist|disabled|md|swp|save)\b/i;
const SETTING = /^(?:openshift|osm|oreg)_\w+/m;
function reasonOf(path, groupMeantBy, hostMeantBy) {
	const [folder, entry = "", ...inside] = path.split("/");
	const stem = inside.length ? entry : entry.replace(/\.(?:ya?ml|json|ini|txt|cfg|conf|vars)$/i, "");
	const meant = folder === "group_vars" ? groupMeantBy(stem) : hostMeantBy(stem);
	if (meant === void 0) return void 0;
	if (meant !== stem) return `its name is not exactly ${require_engine.quote(meant)}`;
	return /\.(?:ya?ml|json)$/.test(path) || path.endsWith(stem) ? `it reads only the first file or folder named for ${require_engine.quote(meant)}` : "it does not end in `.yml`, `.yaml` or `.json`";
}
function groupGuessFor({ sections }) {
	const declared = new Set(["all", ...sections.map(({ heading }) => nameOf(heading))]);
	const usual = [
		"all",
		CLUSTER_GROUP,
		...HOST_GROUPS
	];
	const inUse = usual.filter((name) => declared.has(name));
	return (stem) => declared.has(stem) ? stem : usual.includes(stem) ? void 0 : require_engine.nearest(stem, inUse);
}
function hostGuessFor({ hosts }) {
	const byStart = new Map();
	for (const { name } of hosts.toReversed()) for (const { index } of name.matchAll(/\.|$/g)) byStart.set(name.slice(0, index).toLowerCase(), name);
	return (stem) => byStart.get(stem.toLowerCase());
}
var unread_file_default = {
	id: "inventory/unread-file",
	severity: "warning",
	check(cluster, { report }) {
		const { vars, folder } = cluster.files;
		const opened = new Set(cluster.openedFiles);
		const unopened = vars.filter((file) => !opened.has(file));
		if (!unopened.length) return;
		const [groupMeantBy, hostMeantBy] = [groupGuessFor(cluster), hostGuessFor(cluster)];
		for (const file of unopened) {
			const path = pathInFolder(file.path, folder);
			if (SET_ASIDE.test(path) || require_engine.TEMPLATE_SUFFIX.test(path)) continue;
			const setting = SETTING.exec(file.text);
			const reason = setting && reasonOf(path, groupMeantBy, hostMeantBy);
			if (!reason) continue;
			const place = {
				file,
				start: setting.index,
				end: setting.index + setting[0].length
			};
			report(new require_engine.Field(require_engine.unknownAt(place)), `Ansible never reads this file, because ${reason}.`);
		}
	}
};
const PER_HOST = /^ansible_|_(?:ip|hostname|group_name|labels|schedulable|devices|override)$/;
function moveOf(line, name, vars) {
	const home = vars.value;
	const standsAlone = line.end === keyOf(line).end && !PER_HOST.test(name);
	if (home?.notation !== VARS_SECTION || !vars.child(name).isAbsent || !standsAlone) return void 0;
	return require_engine.fix("Move it to the cluster's variables", require_engine.remove(new require_engine.Field(line)), () => require_engine.addLineAfter(home, line.file.slice(line)));
}
var variable_as_host_default = {
	id: "inventory/variable-as-host",
	severity: "warning",
	check({ sections, hosts, vars }, { report }) {
		const reached = require_engine.lazy(() => new Set(hosts.map(({ name }) => name)));
		for (const { type, members } of sections) for (const line of type === "hosts" ? members : []) {
			const written = nameOf(line);
			const name = written.includes("=") && /^(\w+)=/.exec(written)?.[1];
			if (!name || line.kind === "unknown") continue;
			report(nameAt(line, name), "Ansible takes this line for a host.", {
				consequence: `${require_engine.quote(name)} is not set.`,
				severity: reached().has(written) ? "error" : "warning",
				fix: moveOf(line, name, vars)
			});
		}
	}
};
const NAME$2 = /^[\w.-]+$/;
const litter = require_engine.lazy(() => new RegExp(`^(?:export|-e?)\\s+|["'\\p{Cf}]`, "gu"));
function repairOf$1(field) {
	const { file, notation } = field.value;
	const { start } = keyOf(field.value);
	const [colon, name] = /^(\w+)\s*:\s+/.exec(field.name) ?? [];
	if (colon && notation === GROUP_VARIABLE) return rewriting("Use `=`", {
		file,
		start,
		end: start + colon.length
	}, () => `${name}=`);
	const meant = field.name.replace(litter(), "").trim().replace(/\s+/g, "_");
	return (knownVariables().has(meant) || /^ansible_\w+$/.test(meant)) && !field.parent.child(meant).value ? require_engine.renameTo(field, meant) : void 0;
}
var variable_name_default = {
	id: "inventory/variable-name",
	severity: "warning",
	check(cluster, { report }) {
		if (!cluster.definitions.named((name) => !NAME$2.test(name)).length) return;
		let continued;
		for (const field of cluster.definitions.all) {
			const { file, start } = field.value;
			if (continued?.file === file && start <= continued.end) continue;
			const continuation = continuationIn(field);
			continued = continuation && {
				__proto__: Object.prototype,
				...continuation,
				file
			};
			if (NAME$2.test(field.name)) continue;
			report(field, `Ansible takes ${require_engine.quote(field.name.replace(/:\s.*/s, ": \u2026"))} for the name of a variable.`, {
				consequence: "Nothing reads it.",
				onKey: true,
				fix: repairOf$1(field)
			});
		}
	}
};
const withLogging = whereOn("openshift_logging_install_logging", "openshift_hosted_logging_deploy");
function onInfraNodes(selector) {
	return (_, vars) => [require_engine.fix("Run Elasticsearch on the infra nodes", require_engine.set(vars.child(selector), { "node-role.kubernetes.io/infra": "true" }))];
}
var node_selector_default = {
	id: "logging/node-selector",
	severity: "error",
	releases: "3.5+",
	check: require_engine.table(withLogging, [
		{
			at: "openshift_logging_install_logging",
			needsDefined: "openshift_logging_es_nodeselector",
			offers: onInfraNodes("openshift_logging_es_nodeselector"),
			releases: "3.11"
		},
		{
			at: "openshift_logging_use_ops",
			when: { openshift_logging_use_ops: TRUE },
			needsDefined: "openshift_logging_es_ops_nodeselector",
			offers: onInfraNodes("openshift_logging_es_ops_nodeselector"),
			releases: "3.11"
		},
		{
			at: "openshift_logging_fluentd_nodeselector",
			maxItems: 1
		}
	])
};
function each(names, retirement) {
	return names.split(" ").map((name) => [name, retirement]);
}
function moved(from, to, endings, retirement) {
	return endings.split(/\s+/).map((ending) => {
		const [before, after = before] = ending.split(">");
		return [`${from}_${before}`, {
			__proto__: Object.prototype,
			...retirement,
			renamedTo: `${to}_${after}`
		}];
	});
}
function imageParts(components, endings, refusedIn = "3.10") {
	return components.split(/\s+/).flatMap((component) => {
		const advice = `Name the whole image in \`openshift_${component}_image\`.`;
		return endings.split(" ").map((ending) => [`openshift_${component}_${ending}`, {
			refusedIn,
			advice
		}]);
	});
}
const REFUSED_LATER = {
	deprecatedIn: "3.7-3.10",
	refusedIn: "3.11"
};
const IGNORED_LATER = { deprecatedIn: "3.7-3.10" };
const LOGGING = ["openshift_hosted_logging", "openshift_logging"];
const LOGGING_OPS = ["openshift_hosted_loggingops", "openshift_loggingops"];
const METRICS = ["openshift_hosted_metrics", "openshift_metrics"];
const STORAGE = "storage_kind storage_host storage_labels storage_volume_size";
const NFS_STORAGE = "storage_nfs_directory storage_volume_name";
const DEPLOYER = "deployer_prefix>image_prefix deployer_version>image_version";
function loggingAndMetrics() {
	return [
		...moved(...LOGGING, `${STORAGE} ${DEPLOYER} storage_access_modes deploy>install_logging enable_ops_cluster>use_ops image_pull_secret
      master_public_url hostname>kibana_hostname ops_hostname>kibana_ops_hostname kibana_nodeselector
      kibana_ops_nodeselector curator_nodeselector curator_ops_nodeselector journal_source>fluentd_journal_source
      journal_read_from_head>fluentd_journal_read_from_head fluentd_nodeselector_label>fluentd_nodeselector`, REFUSED_LATER),
		...moved("openshift_hosted_logging_elasticsearch", "openshift_logging_es", "cluster_size ops_cluster_size nodeselector ops_nodeselector pvc_prefix instance_ram>memory_limit ops_instance_ram>ops_memory_limit", REFUSED_LATER),
		...moved("openshift_hosted_logging_elasticsearch", "openshift_logging_es", "pvc_dynamic pvc_size storage_group ops_pvc_dynamic ops_pvc_size ops_pvc_prefix", IGNORED_LATER),
		...moved(...LOGGING, NFS_STORAGE, IGNORED_LATER),
		...moved(...LOGGING_OPS, STORAGE, REFUSED_LATER),
		...moved(...LOGGING_OPS, NFS_STORAGE, IGNORED_LATER),
		...moved(...METRICS, `${STORAGE} ${NFS_STORAGE} ${DEPLOYER} storage_access_modes deploy>install_metrics public_url>hawkular_hostname`, REFUSED_LATER),
		...moved(...LOGGING, "storage_nfs_options", {}),
		...moved(...METRICS, "storage_nfs_options duration resolution", {}),
		["logging_ops_hostname", {
			refusedIn: "3.11",
			renamedTo: "openshift_logging_kibana_ops_hostname"
		}],
		["openshift_logging_namespace", {
			deprecatedIn: "3.10+",
			advice: "Leave it out, so that logging goes into `openshift-logging`."
		}]
	];
}
function images() {
	return [
		...imageParts(`descheduler grafana_proxy logging_curator logging_elasticsearch logging_elasticsearch_proxy logging_fluentd
      logging_kibana logging_kibana_proxy logging_mux prometheus prometheus_alertbuffer prometheus_node_exporter
      prometheus_proxy`, "image_prefix image_version"),
		...imageParts("logging", "image_prefix image_verion"),
		...imageParts("prometheus_alertmanager", "image_version"),
		...each("openshift_prometheus_altermanager_image_prefix", {
			refusedIn: "3.10",
			advice: "Name the whole image in `openshift_prometheus_alertmanager_image`."
		}),
		...each("openshift_metrics_image_prefix openshift_metrics_image_version", {
			refusedIn: "3.10",
			advice: "Name each whole image, as in `openshift_metrics_cassandra_image`."
		}),
		...imageParts(`docker_gc storage_glusterfs storage_glusterfs_block storage_glusterfs_heketi storage_glusterfs_s3
      storage_glusterfs_registry storage_glusterfs_registry_block storage_glusterfs_registry_heketi
      storage_glusterfs_registry_s3`, "version"),
		...imageParts("web_console", "prefix version image_name"),
		...imageParts("cockpit_deployer", "prefix basename version", "3.10.36+")
	];
}
function singleVariables() {
	return [
		...each("openshift_hostname", {
			deprecatedIn: "3.10+",
			refusedIn: "3.10.54-3.10, 3.11.23+",
			advice: "A node takes the name that `hostname -f` prints, so set the name on the host itself."
		}),
		...each("openshift_set_node_ip", {
			deprecatedIn: "3.10+",
			refusedIn: "3.10.147-3.10, 3.11.116+",
			advice: "A node takes the address that its host name resolves to."
		}),
		...each("openshift_node_labels", {
			deprecatedIn: "3.10",
			refusedIn: "3.11",
			advice: "Put the labels in the `labels` of the node's group in `openshift_node_groups`."
		}),
		...each("openshift_node_kubelet_args", {
			deprecatedIn: "3.10",
			refusedIn: "3.11",
			advice: "Put the arguments in the `edits` of the node's group in `openshift_node_groups`."
		}),
		...each("oreg_url_master oreg_url_node", {
			refusedIn: "3.11",
			advice: "Set `oreg_url`, which serves masters and nodes alike."
		}),
		...each("oreg_auth_credentials_replace", {
			refusedIn: "3.11",
			isNeedless: true,
			advice: "Leave it out, since every run now updates the credentials."
		}),
		...each("openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions", {
			refusedIn: "3.9.3+",
			advice: "Serve the files yourself, and list them in `openshift_web_console_extension_script_urls` or `openshift_web_console_extension_stylesheet_urls`."
		}),
		...each("openshift_crio_use_rpm", {
			deprecatedIn: "3.9",
			advice: "Leave it out, since 3.10 always takes CRI-O from a package."
		}),
		...moved("openshift_metrics_cassanda", "openshift_metrics_cassandra", "pvc_storage_class_name", {}),
		["openshift_debug_level", { renamedTo: "debug_level" }],
		["osm_default_subdomain", { renamedTo: "openshift_master_default_subdomain" }],
		["openshift_aws_subnet_name", { renamedTo: "openshift_aws_subnet_az" }]
	];
}
const retirements = require_engine.lazy(() => new Map([
	...loggingAndMetrics(),
	...images(),
	...singleVariables()
]));
function retirementOf(name) {
	return retirements().get(name);
}
const SHORTEST_NAME = 6;
const LONGEST_NAME = 100;
const WORDS_REMEMBERED = 1e3;
const ENOUGH_WORDS = 3;
const FAMILY = /^(?:openshift|os_firewall|os[mn]?)_/;
var Spelling = class {
	name;
	words;
	length;
	stem;
	#letters;
	constructor(name) {
		this.name = name;
		this.words = name.toLowerCase().split(/[_.-]/);
		this.length = name.length - this.words.length + 1;
		this.stem = name.replace(FAMILY, "");
	}
	get clues() {
		return this.words.filter((word) => word !== "openshift");
	}
	get letters() {
		return this.#letters ??= this.words.join("").split("").sort().join("");
	}
};
const shuffled = (typed, known) => typed.length === known.length && typed.letters === known.letters;
function inOneWord(isAlike) {
	return ({ words: typed }, { words: known }) => {
		if (typed.length !== known.length) return false;
		const differs = (word, at) => word !== known[at];
		const at = typed.findIndex(differs);
		if (at < 0 || at !== typed.findLastIndex(differs)) return false;
		const [a = "", b = ""] = [typed[at], known[at]];
		return a.replace(/\D/g, "") === b.replace(/\D/g, "") && (a.length < b.length ? isAlike(a, b) : isAlike(b, a));
	};
}
const mistyped = inOneWord((short, long) => long.length - short.length < 2 && require_engine.nearest(long, [short]) !== void 0);
const cutShort = inOneWord((short, long) => short.length >= 3 && long.startsWith(short));
const leftOut = ({ words: typed }, { words: known }) => {
	if (known.length !== typed.length + 1) return false;
	const gap = known.findIndex((word, at) => word !== typed[at]);
	return typed.every((word, at) => at < gap || word === known[at + 1]);
};
const otherFamily = (typed, known) => typed.stem === known.stem && known.stem !== known.name;
const firstWords = require_engine.lazy(() => {
	const words = new Set(Array.from(knownVariables().keys(), (name) => name.slice(0, `${name}_`.indexOf("_"))));
	return Array.from(words, (word) => new Spelling(word));
});
function startsLikeKnown({ words: [word = ""] }) {
	const first = new Spelling(word);
	return firstWords().some((known) => first.name.startsWith(known.name) || shuffled(first, known) || mistyped(first, known));
}
const readNames = require_engine.lazy(() => [...knownVariables().keys()].filter((name) => knownVariables().get(name)));
const shortNames = require_engine.lazy(() => readNames().filter((name) => /^(?:openshift_)?[^_]*_?[^_]*$/.test(name)));
const namesWith = require_engine.memoizedUpTo(WORDS_REMEMBERED, (word) => readNames().filter((name) => name.includes(word)));
const knownSpelling = require_engine.memoized((name) => new Spelling(name));
function namesLike(name) {
	if (name.length < SHORTEST_NAME || name.length > LONGEST_NAME) return [];
	const typed = new Spelling(name);
	if (!startsLikeKnown(typed)) return [];
	const rarest = typed.clues.map(namesWith).sort((a, b) => a.length - b.length).slice(0, ENOUGH_WORDS);
	const candidates = shortNames().concat(...rarest).map(knownSpelling);
	const isSurelyOurs = isInstallerName(name) && typed.words.length >= ENOUGH_WORDS;
	for (const mistake of isSurelyOurs ? [
		shuffled,
		otherFamily,
		mistyped,
		cutShort,
		leftOut
	] : [shuffled, mistyped]) {
		const found = candidates.filter((known) => mistake(typed, known));
		if (found.length) return [...new Set(found.map((known) => known.name))];
	}
	return [];
}
function mayBeRead(name, target) {
	const range = knownVariables().get(name);
	return Boolean(range && target.candidates.byRelease(range).yes.list.length);
}
function hasOtherUse(name, cluster, { isOwnVariable }) {
	return /^ansible_(?!serv)/.test(name) || require_engine.hasHole(name) || isOwnVariable(name) || cluster.templateWords().has(name);
}
function isStranger(name, cluster, context) {
	return !knownVariables().has(name) && !retirementOf(name) && !hasOtherUse(name, cluster, context);
}
function meantBy(name, cluster, context) {
	if (!isStranger(name, cluster, context)) return [];
	const names = namesLike(name);
	const current = names.filter((each) => mayBeRead(each, context.target));
	return current.length ? current : names;
}
function renaming(field, to, target) {
	if (!to || field.parent?.child(to).value || !mayBeRead(to, target)) return void 0;
	const host = to === "openshift_metrics_hawkular_hostname" && field.text?.includes("://") && require_engine.hostIn(field.text);
	return require_engine.fix(`Rename to ${require_engine.quote(to)}`, require_engine.rename(field, to), ...host ? [require_engine.set(field, host)] : []);
}
function reportName(fields, problem, { report }, { fixOf, ...details }) {
	const unfixed = [];
	for (const field of fields) {
		const fix = fixOf?.(field);
		if (fix) report(field, problem, {
			__proto__: Object.prototype,
			...details,
			onKey: true,
			fix
		});
		else unfixed.push(field);
	}
	const others = unfixed.length > 1 && `It is set in ${unfixed.length} places.`;
	const help = require_engine.sentences(details.help, others) || void 0;
	if (unfixed[0]) report(unfixed[0], problem, {
		__proto__: Object.prototype,
		...details,
		help,
		onKey: true
	});
}
function wayOut({ renamedTo, advice }) {
	return renamedTo ? `Use ${require_engine.quote(renamedTo)}.` : advice;
}
const PREFIX$1 = "openshift_logging_";
const HANDED_ON$1 = {
	es_cluster_size: "elasticsearch_replica_count",
	es_host: "curator_es_host kibana_es_host",
	es_port: "curator_es_port kibana_es_port",
	es_pv_selector: "elasticsearch_pvc_pv_selector",
	es_pvc_size: "elasticsearch_pvc_size",
	es_pvc_storage_class_name: "elasticsearch_pvc_storage_class_name",
	image_pull_secret: "curator_image_pull_secret fluentd_image_pull_secret mux_image_pull_secret",
	kibana_replica_count: "kibana_replicas",
	master_public_url: "kibana_master_public_url",
	master_url: "curator_master_url fluentd_master_url kibana_master_url mux_master_url"
};
const settingByName = require_engine.lazy(() => {
	const pairs = Object.entries(HANDED_ON$1).flatMap(([setting, names]) => names.split(" ").map((name) => [PREFIX$1 + name, PREFIX$1 + setting]));
	return new Map(pairs);
});
var overruled_variable_default = {
	id: "logging/overruled-variable",
	severity: "warning",
	releases: "3.6+",
	yieldsTo: ["variable/unread"],
	check(cluster, context) {
		for (const [name, setting] of settingByName()) {
			const fields = cluster.definitions.byName.get(name);
			if (!fields || hasOtherUse(name, cluster, context)) continue;
			const effective = cluster.vars.child(setting);
			for (const field of fields) {
				if (effective.isUnknown || field.text !== void 0 && field.text === effective.text) continue;
				context.report(field, `The logging role replaces ${field.label} with the value of ${require_engine.quote(setting)}.`, {
					consequence: "This value has no effect.",
					help: `Set ${require_engine.quote(setting)}.`,
					onKey: true,
					fix: effective.isAbsent ? renaming(field, setting, context.target) : void 0
				});
			}
		}
	}
};
const STORAGE_TYPE = "openshift_logging_elasticsearch_storage_type";
const APPENDERS = "openshift_logging_es_log_appenders";
const FLUENTD_HOST = "openshift_logging_fluentd_app_host";
const MUX_HOST = "openshift_logging_mux_app_host";
const isWritten = (name) => (vars) => vars.child(name).isWritten;
function imageVersion(newest) {
	const pattern = new RegExp(`^(?:latest$|v?\\d\\.[5-${newest.slice(2)}])`);
	return require_engine.patternFormat(pattern, `\`latest\`, or a version from 3.5 to ${newest}`);
}
var settings_default = {
	id: "logging/settings",
	severity: "error",
	releases: "3.5+",
	check: require_engine.table(withLogging, [
		{
			at: `${APPENDERS}.*`,
			oneOf: ["file", "console"],
			releases: "3.5"
		},
		{
			at: APPENDERS,
			required: true,
			when: isWritten(APPENDERS),
			releases: "3.6+"
		},
		{
			at: FLUENTD_HOST,
			required: true,
			when: isWritten(FLUENTD_HOST),
			releases: "3.6+"
		},
		{
			at: MUX_HOST,
			required: true,
			when: (vars) => isWritten(MUX_HOST)(vars) && TRUE(vars.child("openshift_logging_use_mux")),
			releases: "3.6+"
		},
		{
			at: "openshift_logging_elasticsearch_deployment_type",
			oneOf: [
				"data-master",
				"data-client",
				"master",
				"client"
			],
			releases: "3.6+"
		},
		{
			at: "openshift_logging_image_version",
			format: imageVersion("3.6"),
			releases: "3.6"
		},
		{
			at: [
				"",
				"curator_",
				"elasticsearch_",
				"fluentd_",
				"kibana_"
			].map((part) => `openshift_logging_${part}image_version`),
			format: imageVersion("3.9"),
			releases: "3.8"
		},
		{
			at: "openshift_logging_mux_client_mode",
			oneOf: ["minimal", "maximal"],
			aliases: {
				min: "minimal",
				minimum: "minimal",
				max: "maximal",
				maximum: "maximal",
				full: "maximal"
			},
			releases: "3.6+"
		},
		{
			at: "openshift_logging_fluentd_deployment_type",
			oneOf: [
				"hosted",
				"secure-aggregator",
				"secure-host"
			],
			releases: "3.6+"
		},
		{
			at: "openshift_logging_elasticsearch_kibana_index_mode",
			oneOfByRelease: {
				"3.7+": ["unique", "shared_ops"],
				"3.9.41-3.9, 3.10.27+": ["shared_non_ops"]
			},
			releases: "3.7+"
		},
		{
			at: "openshift_logging_eventrouter_sink",
			when: { openshift_logging_install_eventrouter: TRUE },
			oneOf: ["glog", "stdout"],
			releases: "3.7+"
		},
		{
			at: "openshift_logging_fluentd_es_copy",
			forbidden: true,
			releases: "3.7+",
			consequence: "The installer stops on it whatever its value.",
			help: "Send copies of the logs with `secure-forward`.",
			fix: (copy) => TRUE(copy) ? void 0 : require_engine.removalOf(copy)
		},
		{
			at: "openshift_logging_mux_default_namespaces",
			when: { openshift_logging_use_mux: TRUE },
			forbidden: true,
			releases: "3.10+",
			consequence: INSTALLER_STOPS,
			help: "List the projects in `openshift_logging_mux_namespaces`."
		},
		{
			at: STORAGE_TYPE,
			when: { [STORAGE_TYPE]: "hostmount" },
			needs: "openshift_logging_elasticsearch_hostmount_path",
			releases: "3.11.130+"
		},
		{
			at: "openshift_logging_kibana_session_timeout_seconds",
			min: 0,
			releases: "3.11.37+"
		},
		{
			at: "openshift_logging_es5_techpreview",
			when: (vars) => TRUE(vars.child("openshift_logging_es5_techpreview")) && isEnterprise(vars),
			forbidden: true,
			releases: "3.9",
			consequence: "The Elasticsearch 5 preview is for `origin` only, and the installer stops on it."
		}
	])
};
const NAME$1 = "openshift_master_cluster_hostname";
inventoryOf({ masters: ["master[1:3]"] });
var cluster_hostname_default = {
	id: "master/cluster-hostname",
	severity: "warning",
	check(cluster, { target, report }) {
		const name = cluster.vars.child(NAME$1);
		if (!name.isUnset || !hasSeveralMasters(cluster)) return;
		const stops = groupToConfigure(cluster, "masters").hosts.length > 1 && target.isRelease("3.11.155+");
		report(name.isPresent ? name : cluster.group("masters").at, `There are several masters but no \`${NAME$1}\`.`, {
			consequence: stops ? INSTALLER_STOPS : "Nodes call only the first master.",
			help: "Set it to the internal name of the load balancer.",
			severity: stops ? "error" : "warning"
		});
	}
};
const METHOD = "openshift_master_cluster_method";
inventoryOf({ masters: ["master[1:3]"] });
const checkMethod = require_engine.table(everyMaster, [
	{
		at: METHOD,
		required: true,
		releases: "3.1-3.6",
		fixTo: "native",
		consequence: "With several masters, the installer stops without it."
	},
	{
		at: METHOD,
		oneOf: ["native", "pacemaker"],
		aliases: { haproxy: "native" }
	},
	{
		at: METHOD,
		noneOf: ["pacemaker"],
		releases: "3.2+",
		offers: ["native"],
		consequence: "From 3.2 the installer stops on all but `native`."
	},
	{
		at: METHOD,
		needs: [
			"openshift_master_cluster_password",
			"openshift_master_cluster_vip",
			"openshift_master_cluster_public_vip"
		],
		when: { [METHOD]: "pacemaker" },
		releases: "3.1"
	},
	{
		at: METHOD,
		noneOf: ["pacemaker"],
		when: { containerized: TRUE },
		releases: "3.1"
	}
]);
var cluster_method_default = {
	id: "master/cluster-method",
	severity: "error",
	releases: "3.1-3.7",
	yieldsTo: MISREAD,
	check: require_engine.onlyIf(hasSeveralMasters, checkMethod)
};
const [API, CONSOLE] = ["openshift_master_api_port", "openshift_master_console_port"];
const DEFAULT_PORT = "8443";
function copyTo(port, { scalar }) {
	return scalar === void 0 || scalar === null ? void 0 : require_engine.choiceOf(port, [scalar])[0];
}
function checkTypes(api, console, { target, report }) {
	if (!console.isPresent || api.scalar === console.scalar || !target.isRelease("3.9.3+")) return;
	if (api.isAbsent && typeof console.scalar === (target.isRelease("3.9") ? "number" : "string")) return;
	const other = api.isAbsent ? `the default of ${api.label}` : api.label;
	report(console, `Of ${console.label} and ${other}, one is text and one a number.`, {
		consequence: "The installer stops, as they differ.",
		fix: api.isAbsent ? require_engine.fix("Remove it, as it is the default", require_engine.remove(console)) : copyTo(console, api)
	});
}
function reportDifference(api, console, { target, report }) {
	const [moved, other] = console.isPresent ? [console, api] : [api, console];
	const stops = console.isPresent && target.isRelease("3.9.3+");
	report(moved, `${moved.label} is ${moved.shown}, but ${other.label} is ${require_engine.quote(other.text ?? DEFAULT_PORT)}.`, {
		consequence: stops ? INSTALLER_STOPS : "The console may be unreachable after login.",
		severity: stops ? "error" : "warning",
		related: { "the other port": other.isWritten ? other : void 0 },
		fix: other.isAbsent ? copyTo(other, moved) : void 0,
		offers: [copyTo(moved, other), copyTo(other, moved)].filter((each) => each !== void 0)
	});
}
var console_port_default = {
	id: "master/console-port",
	severity: "error",
	yieldsTo: MISREAD,
	check(cluster, context) {
		for (const vars of everyMaster(cluster, context.target)) {
			const [api, console] = [vars.child(API), vars.child(CONSOLE)];
			const [apiPort, consolePort] = [api, console].map((port) => port.isAbsent ? DEFAULT_PORT : port.text);
			if (apiPort === void 0 || consolePort === void 0) continue;
			if (apiPort === consolePort) checkTypes(api, console, context);
			else reportDifference(api, console, context);
		}
	}
};
const ALLOWED = "openshift_master_image_policy_allowed_registries_for_import";
const POLICY = "openshift_master_image_policy_config";
const REGISTRIES_IN_USE = [
	"openshift_docker_insecure_registries",
	"openshift_logging_image_prefix",
	"openshift_metrics_image_prefix",
	"openshift_service_catalog_image_prefix"
];
const HOST_PATTERN = /^(?=.{1,253}$)[\w.:?-]*(?:\*[\w.:?-]*){0,3}$/;
function hostMatcherOf(pattern) {
	const host = pattern.replace(/(?<=.):[^:]*$/, "");
	return new RegExp(`^${host.replaceAll(".", "\\.").replaceAll("?", ".").replaceAll("*", ".*")}$`);
}
const policies = (cluster, target) => everyMaster(cluster, target).flatMap((vars) => vars.child(ALLOWED).isAbsent ? structureOf(vars.child(POLICY)) : []);
function allowedIn(vars) {
	const plain = vars.child(ALLOWED);
	const list = plain.isAbsent ? structureOf(vars.child(POLICY)).child("allowedRegistriesForImport") : plain;
	return {
		list,
		patterns: list.value?.kind === "list" ? require_engine.namesIn(list, plain.isAbsent ? "domainName" : "") : void 0
	};
}
function registriesIn(vars) {
	return REGISTRIES_IN_USE.flatMap((name) => {
		const variable = vars.child(name);
		return (variable.value?.kind === "list" ? variable.children : [variable]).map((registry) => ({
			variable,
			registry
		}));
	});
}
const checkRegistriesInUse = (cluster, { target, report }) => {
	for (const vars of everyHost(cluster, target)) {
		const { list, patterns } = allowedIn(vars);
		if (!patterns?.every((pattern) => HOST_PATTERN.test(pattern))) continue;
		const allowed = patterns.map(hostMatcherOf);
		for (const { variable, registry } of registriesIn(vars)) {
			const host = /^(?:\w+:\/\/)?([^:/]{1,253})/.exec(registry.text ?? "")?.[1]?.toLowerCase();
			if (!host || allowed.some((matcher) => matcher.test(host))) continue;
			report(registry, `${require_engine.quote(host)} in ${variable.label} matches nothing in ${list.label}.`, {
				consequence: INSTALLER_STOPS,
				related: { "the allowed registries": list }
			});
		}
	}
};
var import_registries_default = {
	id: "master/import-registries",
	severity: "error",
	releases: "3.11",
	yieldsTo: [...MISREAD, "deployment/json-text"],
	check: require_engine.allOf(require_engine.table(everyMaster, [{
		at: ALLOWED,
		is: "list"
	}]), require_engine.table(policies, [{
		at: ["", "allowedRegistriesForImport.*"],
		is: "dictionary"
	}, {
		at: "allowedRegistriesForImport",
		is: "list"
	}]), keysOf(require_engine.within(policies, "allowedRegistriesForImport.*"), {
		what: "This allowed registry",
		required: ["domainName"]
	}), checkRegistriesInUse)
};
var restart_mode_default = {
	id: "master/restart-mode",
	severity: "error",
	yieldsTo: MISREAD,
	check: require_engine.table(everyMaster, [{
		at: "openshift_rolling_restart_mode",
		oneOf: ["services", "system"],
		consequence: "Every restart and upgrade of the masters stops on this."
	}])
};
const DEMAND = {
	format: {
		__proto__: Object.prototype,
		...require_engine.DNS_SUBDOMAIN,
		repair: (text) => text.toLowerCase().replace(/^(?:https?:\/\/)?\*?\.?|[./]$/g, "")
	},
	consequence: MASTER_FAILS
};
var subdomain_default$1 = {
	id: "master/subdomain",
	severity: "error",
	yieldsTo: MISREAD,
	check: require_engine.allOf(require_engine.table(everyMaster, [{
		at: "openshift_master_default_subdomain",
		...DEMAND
	}, {
		at: "osm_default_subdomain",
		releases: "3.1-3.10",
		...DEMAND
	}]), require_engine.table(({ masterConfigs }) => masterConfigs, [{
		at: "routingConfig.subdomain",
		...DEMAND
	}]))
};
const CONFIG_FOLDER = "/etc/origin/master";
const MOUNTED = [
	CONFIG_FOLDER,
	"/etc/origin/cloudprovider",
	"/var/lib/origin",
	"/etc/pki"
];
const AUDIT_MOUNT = {
	folder: "/var/log/origin",
	releases: "3.10.88-3.10, 3.11.55+"
};
const LOG_IS_LOST = "The log never reaches the host, and later runs of the playbooks may refuse the master.";
const TLS_FILES = [
	"ca",
	"clientCA",
	"certFile",
	"keyFile"
];
const SECRET_FILES = ["bindPassword", "clientSecret"].flatMap((key) => [`${key}.file`, `${key}.keyFile`]);
const PROVIDER_FILES = [
	...TLS_FILES,
	"client_ca",
	"cert_file",
	"key_file",
	...SECRET_FILES
];
const AUDIT_FILES = [
	"auditFilePath",
	"policyFile",
	"webHookKubeConfig"
];
const ARGUMENT_FILES = ["cloud-config.*", "experimental-encryption-provider-config.*"];
const CONFIG_FILES = [
	...[
		"servingInfo",
		"servingInfo.namedCertificates.*",
		"etcdClientInfo",
		"kubeletClientInfo"
	].flatMap((section) => TLS_FILES.map((key) => `${section}.${key}`)),
	...ARGUMENT_FILES.map((argument) => `kubernetesMasterConfig.apiServerArguments.${argument}`),
	"authConfig.requestHeader.clientCA",
	"imagePolicyConfig.additionalTrustedCA",
	"kubernetesMasterConfig.schedulerConfigFile",
	"masterClients.openshiftLoopbackKubeConfig",
	"oauthConfig.masterCA",
	"oauthConfig.sessionConfig.sessionSecretsFile",
	"oauthConfig.templates.*",
	"serviceAccountConfig.masterCA",
	"serviceAccountConfig.privateKeyFile",
	"serviceAccountConfig.publicKeyFiles.*"
];
function below(field, patterns) {
	return field.isPresent ? patterns.flatMap((pattern) => field.all(pattern)) : [];
}
function auditPaths(audit) {
	return TRUE(audit.child("enabled")) ? below(audit, AUDIT_FILES) : [];
}
function inventoryPaths(vars) {
	return [
		...auditPaths(structureOf(vars.child("openshift_master_audit_config"))),
		...structureOf(vars.child("openshift_master_oauth_templates")).children,
		...below(structureOf(vars.child("osm_api_server_args")), ARGUMENT_FILES),
		...below(vars, ["openshift_master_oauth_template", "openshift_master_session_secrets_file"]),
		...providersIn(vars).flatMap((provider) => below(provider, PROVIDER_FILES))
	];
}
function configPaths(config) {
	return [...auditPaths(config.child("auditConfig")), ...below(config, CONFIG_FILES)];
}
function liesIn(folder, path) {
	return node_path.posix.resolve(CONFIG_FOLDER, path).startsWith(`${folder}/`);
}
function isReplacedCa({ name, parent }, target) {
	const kind = parent?.child("kind").text;
	return (name === "ca" ? kind === "LDAPPasswordIdentityProvider" || kind === "OpenIDIdentityProvider" : name === "clientCA" && kind === "RequestHeaderIdentityProvider") && target.isRelease("3.10.42+");
}
function isOutsidePod({ name, text }, target) {
	if (text === void 0 || MOUNTED.some((folder) => liesIn(folder, text))) return false;
	if (name !== "auditFilePath") return true;
	if (text.startsWith("/dev/")) return false;
	return !(liesIn(AUDIT_MOUNT.folder, text) && target.isRelease(AUDIT_MOUNT.releases));
}
var unmounted_path_default = {
	id: "master/unmounted-path",
	severity: "error",
	releases: "3.10+",
	check(cluster, { target, report }) {
		const inInventory = everyMaster(cluster, target).flatMap(inventoryPaths);
		const inConfigs = [...cluster.masterConfigs.flatMap(configPaths), ...configuredProviders(cluster, target).flatMap((provider) => below(provider, ["file", ...PROVIDER_FILES]))];
		for (const path of [...inInventory, ...inConfigs].filter((each) => isOutsidePod(each, target))) {
			const problem = `${path.label} is ${path.shown}, which the master's pod cannot see.`;
			if (inInventory.includes(path) && isReplacedCa(path, target)) report(path, problem, {
				consequence: "The installer puts a path of its own in its place.",
				severity: "warning"
			});
			else {
				const isLog = path.name === "auditFilePath";
				report(path, problem, {
					consequence: isLog ? LOG_IS_LOST : MASTER_FAILS,
					help: `Keep the file under ${require_engine.quoteAll(MOUNTED)}.`,
					severity: isLog ? "warning" : "error"
				});
			}
		}
	}
};
const TYPE = "openshift_metrics_cassandra_storage_type";
const TYPES = [
	"emptydir",
	"pv",
	"dynamic",
	"nfs"
];
function hasCassandra(vars) {
	return NOT_TRUE(vars.child("openshift_metrics_heapster_standalone"));
}
var cassandra_storage_default = {
	id: "metrics/cassandra-storage",
	severity: "error",
	releases: "3.5+",
	yieldsTo: ["storage/kind"],
	check: require_engine.table(whereOn("openshift_metrics_install_metrics", "openshift_hosted_metrics_deploy"), [
		{
			at: TYPE,
			when: hasCassandra,
			oneOf: TYPES,
			aliases: {
				persistent: "pv",
				pvc: "pv"
			}
		},
		...require_engine.entriesOf({
			"3.5-3.6": "openshift_hosted_metrics",
			"3.7+": "openshift_metrics"
		}).map(([releases, prefix]) => ({
			at: `${prefix}_storage_kind`,
			when: (vars) => hasCassandra(vars) && vars.child(TYPE).isAbsent,
			oneOf: TYPES,
			releases,
			consequence: "The metrics role takes it for Cassandra's storage type, and stops.",
			help: `To keep this kind, add \`${TYPE}=pv\`.`
		})),
		{
			at: "openshift_metrics_cassandra_replicas",
			when: { openshift_metrics_cassandra_pvc_name: require_engine.SET },
			max: 1,
			releases: "3.11.142+"
		}
	])
};
var subdomain_default = {
	id: "metrics/subdomain",
	severity: "error",
	releases: "3.1-3.10",
	check(cluster, { target, report }) {
		for (const vars of cluster.varsOf("masters")) {
			const deploy = vars.child("openshift_hosted_metrics_deploy");
			const subdomain = firstDefined(vars, "openshift_master_default_subdomain", "osm_default_subdomain");
			if (!TRUE(deploy) || !subdomain.isUnset) continue;
			if (subdomain.scalar !== "" && target.isRelease("3.7+")) continue;
			report(deploy, `${deploy.label} needs ${subdomain.label} to be set too.`, { consequence: INSTALLER_STOPS });
		}
	}
};
function roleLabel(role) {
	return `node-role.kubernetes.io/${role}=true`;
}
const DEFAULT_GROUPS = Object.entries({
	master: ["master"],
	infra: ["infra"],
	compute: ["compute"],
	"master-infra": ["master", "infra"],
	"all-in-one": [
		"master",
		"infra",
		"compute"
	]
}).map(([name, roles]) => [`node-config-${name}`, roles.map(roleLabel)]);
function labelsInList(list) {
	const texts = list.children.flatMap((label) => label.text ?? []);
	return list.value?.kind === "list" && texts.length === list.count ? texts : void 0;
}
function labelsInMap(map) {
	if (map.isUnset) return [];
	const labels = map.children.flatMap(({ name, scalar }) => scalar === void 0 ? [] : `${name}=${asPythonPrints(scalar)}`);
	return map.value?.kind === "map" && labels.length === map.count ? labels : void 0;
}
function labelsInText(text) {
	const labels = text?.split(",").map((label) => label.trim());
	return labels?.every((label) => /^[\w./-]+=[\w.-]*$/.test(label)) ? labels : void 0;
}
function nodeGroupsOf({ vars }, target) {
	const custom = vars.child("openshift_node_groups");
	if (custom.isAbsent) {
		const forCrio = DEFAULT_GROUPS.map(([name, labels]) => [`${name}-crio`, [...labels, "runtime=cri-o"]]);
		return new Map([...DEFAULT_GROUPS, ...target.isRelease("3.10.50+") ? forCrio : []]);
	}
	const groups = new Map();
	for (const group of custom.children) {
		const [name, labels] = [group.child("name").text, labelsInList(group.child("labels"))];
		if (name && labels) groups.set(name, labels);
	}
	return groups.size && groups.size === custom.count ? groups : void 0;
}
function missingRoleLabels(groups) {
	const labels = [...groups.values()].flat();
	return ["master", "infra"].map(roleLabel).filter((label) => !labels.includes(label));
}
function defaultInfraLabel(target) {
	return target.isRelease("3.10+") ? roleLabel("infra") : "region=infra";
}
const GROUPS$1 = "openshift_node_groups";
var definition_default = {
	id: "node-groups/definition",
	severity: "error",
	releases: "3.10+",
	yieldsTo: MISREAD,
	check: require_engine.allOf(require_engine.table(firstMaster, [
		{
			at: GROUPS$1,
			required: true,
			when: (vars) => vars.child(GROUPS$1).isPresent,
			consequence: INSTALLER_STOPS,
			help: "Leave it out for the defaults."
		},
		{
			at: [GROUPS$1, `${GROUPS$1}.*.edits`],
			is: "list"
		},
		{
			at: `${GROUPS$1}.*`,
			is: "dictionary",
			when: (vars) => vars.child(GROUPS$1).value?.kind === "list"
		},
		{
			at: `${GROUPS$1}.*.name`,
			unique: true
		},
		{
			at: `${GROUPS$1}.*.labels`,
			listOfText: true
		}
	]), require_engine.table(require_engine.within(firstMaster, `${GROUPS$1}.*`), [{
		at: "labels",
		required: true,
		when: (group) => group.child("labels").value?.kind === "scalar"
	}]), keysOf(require_engine.within(firstMaster, `${GROUPS$1}.*`), {
		what: "This node group",
		required: ["name", "labels"]
	}))
};
const consequence$2 = "The node cannot read its configuration, and will not start.";
function setsArgument(edit) {
	const isYamlList = edit.child("value").text?.startsWith("[");
	return /^kubeletArguments\.[\w-]+$/.test(edit.child("key").text ?? "") && edit.child("action").isAbsent && !isYamlList;
}
var kubelet_argument_default = {
	id: "node-groups/kubelet-argument",
	severity: "error",
	check: require_engine.allOf(require_engine.table(require_engine.within(firstMaster, "openshift_node_groups.*.edits.*"), [{
		at: "value",
		listOfText: true,
		when: setsArgument,
		releases: "3.10+",
		consequence: consequence$2
	}, {
		at: "value.*",
		listOfText: true,
		when: { key: "kubeletArguments" },
		releases: "3.10+",
		consequence: consequence$2
	}]), require_engine.table(hostsIn("nodes", "new_nodes"), [{
		at: "openshift_node_kubelet_args.*",
		listOfText: true,
		releases: "3.1-3.9",
		consequence: consequence$2
	}]))
};
const NAME = "openshift_node_group_name";
const GROUPS = "openshift_node_groups";
function definedNames(cluster, target) {
	const custom = cluster.vars.child(GROUPS);
	if (custom.isAbsent) return [...nodeGroupsOf(cluster, target)?.keys() ?? []];
	return custom.count ? require_engine.namesIn(custom, "name") : void 0;
}
function wordsOf(name) {
	return name.replace("worker", "compute").split("-").sort().join();
}
const checkNamed = (cluster, context) => {
	const names = definedNames(cluster, context.target);
	const hasDefaults = cluster.vars.child(GROUPS).isAbsent;
	const what = hasDefaults ? "a default node group" : `in \`${GROUPS}\``;
	const help = `Use ${require_engine.quoteAll(names ?? [])}. To have a group of your own, define it and every other in \`${GROUPS}\`.`;
	const nameFor = (text) => names?.find((name) => wordsOf(name) === wordsOf(text));
	const report = (field, problem, details) => context.report(field, problem, hasDefaults && !details?.fix ? {
		__proto__: Object.prototype,
		...details,
		help
	} : details);
	for (const vars of cluster.varsOf(groupToConfigure(cluster, "nodes").name)) require_engine.checkReference(vars.child(NAME), {
		names,
		what,
		nameFor
	}, {
		__proto__: Object.prototype,
		...context,
		report
	});
};
function groupsFor(isForMaster, cluster, target) {
	return [...nodeGroupsOf(cluster, target) ?? []].filter(([name, labels]) => labels.includes(roleLabel("master")) === isForMaster && !name.endsWith("-crio")).map(([name]) => name);
}
function adviceFor(isForMaster, names) {
	const examples = names.length ? `, such as ${require_engine.quoteAll(names)}` : "";
	return `Name ${isForMaster ? "a group with the master role" : "the group that suits its role"}${examples}.`;
}
const checkUnnamed = (cluster, { target, report }) => {
	const nodes = groupToConfigure(cluster, "nodes");
	if (!cluster.varsOf(nodes.name).some((vars) => vars.child(NAME).isUnset)) return;
	const suiting = require_engine.memoized((isForMaster) => groupsFor(isForMaster, cluster, target));
	for (const host of nodes.hosts) {
		const setting = host.vars.child(NAME);
		if (!setting.isUnset) continue;
		const names = suiting(isMaster(host));
		report(setting, `This node has no \`${NAME}\`.`, {
			consequence: INSTALLER_STOPS,
			help: adviceFor(isMaster(host), names),
			offers: require_engine.choiceOf(setting, names)
		});
	}
};
var name_default = {
	id: "node-groups/name",
	severity: "error",
	releases: "3.10+",
	yieldsTo: [...MISREAD, "inventory/variable-as-host"],
	check: require_engine.allOf(checkNamed, checkUnnamed)
};
var roles_default = {
	id: "node-groups/roles",
	severity: "error",
	releases: "3.10+",
	check(cluster, { target, report }) {
		const groups = nodeGroupsOf(cluster, target);
		const missing = groups ? missingRoleLabels(groups) : [];
		if (!missing.length) return;
		report(cluster.vars.child("openshift_node_groups"), `No node group has the label ${require_engine.quoteAll(missing)}.`, { consequence: INSTALLER_STOPS });
	}
};
const NO_RUNTIME = "The node service finds no container runtime and does not start.";
var runtime_default = {
	id: "node-groups/runtime",
	severity: "warning",
	releases: "3.10.50+",
	check(cluster, { report }) {
		for (const vars of cluster.varsOf("nodes", "new_nodes")) {
			const group = vars.child("openshift_node_group_name");
			if (!group.text || !vars.child("openshift_node_groups").isAbsent) continue;
			const [crio, only] = [vars.child("openshift_use_crio"), vars.child("openshift_use_crio_only")];
			const needsCrio = group.text.endsWith("-crio");
			if (needsCrio && NOT_TRUE(crio)) report(group, `${group.shown} runs pods with CRI-O, which is not installed.`, {
				consequence: NO_RUNTIME,
				help: "Set `openshift_use_crio=true`."
			});
			else if (!needsCrio && TRUE(only)) report(only, `${only.label} leaves Docker out, but some nodes are in a group that needs it.`, {
				consequence: NO_RUNTIME,
				help: "Use the groups that end in `-crio`.",
				related: { "the group of one such node": group }
			});
		}
	}
};
const SIGNS = {
	aws: /^openshift_aws_/,
	gcp: /^openshift_gcp_(region|zone|iam_service_account_keyfile|node_group_config)$/,
	openstack: /^openshift_openstack_(clusterid|keypair_name|default_\w+|num_\w+|external_network_name)$/
};
function signOfProvisioning(cluster, cloud) {
	return cluster.definitions.named((name) => SIGNS[cloud].test(name))[0];
}
const IMAGES = [
	{
		cloud: "aws",
		releases: "3.7+",
		base: "openshift_aws_base_ami",
		built: "openshift_aws_ami"
	},
	{
		cloud: "gcp",
		releases: "3.8+",
		base: "openshift_gcp_base_image",
		built: "openshift_gcp_image"
	},
	{
		cloud: "openstack",
		releases: "3.11",
		base: "openshift_openstack_build_base_image",
		built: "openshift_openstack_default_image_name"
	}
];
var base_image_default = {
	id: "provisioning/base-image",
	severity: "warning",
	releases: "3.7+",
	check(cluster, { target, report }) {
		for (const { cloud, releases, base, built } of IMAGES) {
			const image = cluster.vars.child(base);
			const sign = image.isUnset && cluster.vars.child(built).isUnset && signOfProvisioning(cluster, cloud);
			if (!sign || !target.isRelease(releases)) continue;
			report(image.value ? image : sign, `${require_engine.quote(base)} has no value.`, {
				consequence: "Building the node image will stop.",
				help: `Set it, or name a finished image in ${require_engine.quote(built)}.`,
				onKey: true
			});
		}
	}
};
const PREFIX = "openshift_openstack";
function domainOf(vars) {
	const textOf = (name, fallback) => {
		const { isAbsent, isUnset, text } = vars.child(`${PREFIX}_${name}`);
		if (isAbsent) return fallback;
		return isUnset ? "" : text;
	};
	const parts = [textOf("clusterid", "openshift"), textOf("public_dns_domain", "example.com")];
	return textOf("full_dns_domain", parts.includes(void 0) ? void 0 : parts.filter(Boolean).join("."));
}
var dns_zone_default = {
	id: "provisioning/dns-zone",
	severity: "error",
	releases: "3.10+",
	check({ vars }, { report }) {
		const zone = vars.child(`${PREFIX}_nsupdate_zone`);
		if (!zone.text || !/^[\w.-]+$/.test(zone.text)) return;
		const domain = domainOf(vars);
		if (!domain || `.${domain}`.endsWith(`.${zone.text}`)) return;
		report(zone, `The cluster's domain ${require_engine.quote(domain)} does not lie in the zone ${zone.shown}.`, {
			consequence: "Provisioning stops on this.",
			help: `Name the domain or one of its parents, or change \`${PREFIX}_public_dns_domain\`.`,
			severity: vars.child(`${PREFIX}_public_dns_domain`).isAbsent ? "warning" : "error"
		});
	}
};
const ARN = "openshift_aws_elb_cert_arn";
const PATHS = ["openshift_aws_iam_cert_path", "openshift_aws_iam_cert_key_path"];
const consequence$1 = "Provisioning stops when it creates the masters' load balancer, whose TLS listener has no certificate.";
function reportSlips(missing, cluster, context) {
	const slips = cluster.definitions.named((name) => name.includes("aws")).flatMap((field) => meantBy(field.name, cluster, context).map((meant) => ({
		field,
		meant
	}))).filter(({ meant }) => missing.includes(meant));
	for (const { field, meant } of slips) context.report(field, `No release reads ${field.label}.`, {
		consequence: consequence$1,
		help: `The name is ${require_engine.quote(meant)}.`,
		onKey: true,
		fix: renaming(field, meant, context.target)
	});
	return slips.length > 0;
}
function reportMissing(missing, vars, sign, { report }) {
	const paths = PATHS.map((name) => vars.child(name)).filter(({ value }) => value);
	const written = paths.find(({ isUnset }) => isUnset) ?? paths[0];
	const advice = `Give ${require_engine.quoteAll(missing, "and")} a value, or name an uploaded certificate in ${require_engine.quote(ARN)}`;
	report(written ?? sign, "There is no certificate to upload or to use.", {
		consequence: consequence$1,
		help: written ? `${advice}.` : `${advice}, unless you do so on the command line.`,
		severity: written ? "error" : "warning",
		onKey: !written
	});
}
var elb_certificate_default = {
	id: "provisioning/elb-certificate",
	severity: "error",
	releases: "3.7+",
	check(cluster, context) {
		const { vars } = cluster;
		const sign = signOfProvisioning(cluster, "aws");
		if (!sign || !vars.child(ARN).isUnset || vars.child("openshift_aws_elb_dict").value) return;
		const missing = PATHS.filter((name) => vars.child(name).isUnset);
		const upload = vars.child("openshift_aws_create_iam_cert");
		if (missing.length) {
			if (!reportSlips([ARN, ...missing], cluster, context)) reportMissing(missing, vars, sign, context);
		} else if (FALSE(upload)) context.report(upload, `${upload.label} is off, and ${require_engine.quote(ARN)} is not set.`, { consequence: consequence$1 });
	}
};
var openstack_network_default = {
	id: "provisioning/openstack-network",
	severity: "error",
	releases: "3.8+",
	check: require_engine.table(firstMaster, [
		{
			at: "openshift_openstack_use_vm_load_balancer",
			when: (vars) => ["vm", "lbaas"].every((kind) => TRUE(vars.child(`openshift_openstack_use_${kind}_load_balancer`))),
			forbidden: true,
			releases: "3.10+",
			consequence: "LBaaS is switched on too, so provisioning stops.",
			help: "Choose one kind of load balancer."
		},
		{
			at: "openshift_use_kuryr",
			when: (vars, cluster) => TRUE(vars.child("openshift_use_kuryr")) && !!signOfProvisioning(cluster, "openstack"),
			needsDefined: "kuryr_openstack_public_net_id",
			releases: "3.10+"
		},
		{
			at: "openstack_private_data_network_name",
			excludes: "openshift_openstack_provider_network_name"
		},
		{
			at: "openstack_private_data_network_name",
			when: { openshift_use_flannel: NOT_TRUE },
			forbidden: true
		}
	])
};
function internalNameOf({ name, vars }) {
	return vars.child("openshift_hostname").partialText ?? name;
}
function isAdded(cluster, name) {
	const hosts = (FALSE(cluster.vars.child("openshift_generate_no_proxy_hosts")) ? [] : [
		"masters",
		"nodes",
		"etcd"
	]).flatMap((group) => cluster.group(group).hosts);
	return require_engine.bypassTest([".cluster.local", ...hosts.map((host) => internalNameOf(host).toLowerCase())])(name);
}
function mayNameMaster(cluster) {
	const { hosts, isComplete } = cluster.group("masters");
	return !isComplete || hosts.length < 2 && !hosts.some((host) => /\.[a-z]/i.test(internalNameOf(host)));
}
var api_not_exempt_default = {
	id: "proxy/api-not-exempt",
	severity: "error",
	releases: "3.4-3.10.1",
	yieldsTo: ["proxy/no-proxy-entry"],
	check(cluster, { report }) {
		const api = cluster.vars.child("openshift_master_cluster_hostname");
		const name = api.text?.toLowerCase();
		if (!name) return;
		const lacking = cluster.varsOf("nodes").flatMap((vars) => inventoryProxy(vars) ?? []).filter((proxy) => !require_engine.legacyBypassTest(proxy)(name));
		if (!lacking.length || isAdded(cluster, name)) return;
		const severity = mayNameMaster(cluster) ? "warning" : "error";
		for (const proxy of lacking) report(require_engine.anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${require_engine.quote(name)}, and this release adds none.`, {
			consequence: "Nodes will call the API through the proxy, and the node service will not start.",
			fix: require_engine.exempt(proxy, [name]),
			related: { "the API's name": api },
			severity
		});
	}
};
function addressOf({ name, vars }) {
	return [
		vars.child("openshift_ip").text,
		name,
		vars.child("ansible_host").text
	].find(require_engine.parseAddress);
}
var etcd_not_exempt_default = {
	id: "proxy/etcd-not-exempt",
	severity: "warning",
	releases: "3.5",
	yieldsTo: ["proxy/no-proxy-entry"],
	check(cluster, { report }) {
		for (const proxy of [inventoryProxy(cluster.vars) ?? [], sysconfigProxies(cluster, "master")].flat()) {
			const addresses = cluster.group("etcd").hosts.map(addressOf);
			const isListed = require_engine.legacyBypassTest(proxy);
			const missing = addresses.flatMap((address) => address && !isListed(address) ? address : []);
			const mayMissOthers = addresses.includes(void 0) && !require_engine.listsAddresses(proxy);
			if (!missing.length && !mayMissOthers) continue;
			const uncovered = missing.length ? `etcd at ${require_engine.listHosts(missing)}` : "the addresses of etcd";
			report(require_engine.anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${uncovered}.`, {
				consequence: "Masters will call etcd through the proxy, and the API will not start.",
				help: "List the etcd hosts' addresses there.",
				fix: missing.length ? require_engine.exempt(proxy, missing) : void 0
			});
		}
	}
};
function apiNameOf(cluster) {
	const shared = cluster.vars.child("openshift_master_cluster_hostname");
	const master = cluster.group("masters").hosts[0];
	const name = shared.partialText ?? (master && internalNameOf(master));
	return name && !require_engine.hasHole(name) ? name.toLowerCase() : void 0;
}
var node_sysconfig_default = {
	id: "proxy/node-sysconfig",
	severity: "error",
	yieldsTo: ["proxy/no-proxy-entry"],
	check(cluster, { report }) {
		for (const proxy of sysconfigProxies(cluster, "node")) {
			const api = apiNameOf(cluster);
			if (api ? require_engine.legacyBypassTest(proxy)(api) : !proxy.noProxy.isUnset) continue;
			report(require_engine.anchorOf(proxy), `No entry of ${proxy.noProxy.label} covers ${api ? require_engine.quote(api) : "the master"}.`, {
				consequence: "The node will call it through the proxy, and will not join the cluster.",
				help: "List the API's name there.",
				fix: api ? require_engine.exempt(proxy, [api]) : void 0
			});
		}
	}
};
var glusterfs_source_default = {
	id: "registry/glusterfs-source",
	severity: "error",
	releases: "3.6+",
	check(cluster, { target, report }) {
		const { vars } = cluster;
		const kind = vars.child("openshift_hosted_registry_storage_kind");
		if (kind.text !== "glusterfs" || !isSupportedOnly(vars)) return;
		const addresses = vars.child("openshift_hosted_registry_storage_glusterfs_ips");
		const group = cluster.group("glusterfs_registry");
		if (addresses.isSet && group.hosts.length) report(addresses, `${addresses.label} names an existing GlusterFS cluster, while \`[glusterfs_registry]\` asks for a new one.`, {
			consequence: INSTALLER_STOPS,
			help: "Keep one of them.",
			related: { "the group": group.at },
			severity: target.isRelease("3.6, 3.7.12+") ? "error" : "warning"
		});
		else if (addresses.isAbsent && isEmptyGroup(group) && isEmptyGroup(cluster.group("glusterfs"))) report(kind, "The registry is to use GlusterFS, but there is no cluster to hold its volume.", {
			help: `Put hosts in \`[glusterfs_registry]\` or \`[glusterfs]\`, or list an existing cluster in ${addresses.label}.`,
			severity: target.isRelease("3.6, 3.7.12-3.7") ? "error" : "warning"
		});
	}
};
const KIND = "openshift_hosted_registry_storage_kind";
const PROVIDER = "openshift_hosted_registry_storage_provider";
const S3 = "openshift_hosted_registry_storage_s3";
const ON_S3 = { [PROVIDER]: "s3" };
function withObjectStorage({ vars }) {
	return vars.child(KIND).text === "object" && NOT_FALSE(vars.child("openshift_hosted_manage_registry")) ? [vars] : [];
}
var object_storage_default = {
	id: "registry/object-storage",
	severity: "error",
	releases: "3.2+",
	check: require_engine.table(withObjectStorage, [
		{
			at: KIND,
			when: { [KIND]: "object" },
			needsDefined: PROVIDER
		},
		{
			at: PROVIDER,
			oneOf: ["s3"],
			releases: "3.2-3.4"
		},
		{
			at: PROVIDER,
			oneOf: [
				"s3",
				"gcs",
				"azure_blob",
				"swift"
			],
			aliases: {
				aws: "s3",
				azure: "azure_blob",
				gce: "gcs",
				gcp: "gcs",
				openstack: "swift"
			},
			releases: "3.5+",
			severity: "warning",
			consequence: "The registry's configuration will name no storage."
		},
		{
			at: PROVIDER,
			when: ON_S3,
			needsDefined: [
				`${S3}_bucket`,
				`${S3}_region`,
				`${S3}_accesskey`,
				`${S3}_secretkey`
			],
			releases: "3.2-3.5"
		},
		{
			at: PROVIDER,
			when: ON_S3,
			needsDefined: [`${S3}_bucket`, `${S3}_region`],
			releases: "3.6+"
		},
		{
			at: `${S3}_cloudfront_baseurl`,
			when: ON_S3,
			needsDefined: [`${S3}_cloudfront_privatekeyfile`, `${S3}_cloudfront_keypairid`],
			releases: "3.5+"
		}
	])
};
const consequence = "The scale-up stops.";
var new_hosts_default = {
	id: "scale-up/new-hosts",
	severity: "warning",
	releases: "3.5-3.11",
	check(cluster, { target, report }) {
		const nodes = cluster.group("new_nodes");
		for (const { name, at, groups } of nodes.isComplete ? cluster.group("new_masters").hosts : []) {
			if (groups.has("new_nodes") || !target.isRelease(nodes.hosts.length ? "3.8+" : "3.5-3.6, 3.8+")) continue;
			report(at, `The new master ${require_engine.quote(name)} is not in \`new_nodes\`.`, {
				consequence,
				subject: name
			});
		}
		for (const { name, at, groups } of cluster.group("new_etcd").hosts) {
			if (!(groups.has("new_masters") || groups.has("new_nodes")) || !target.isRelease("3.8+")) continue;
			report(at, `${require_engine.quote(name)} is in \`new_etcd\` while it is still a new master or node.`, {
				consequence,
				help: "Scale those up first.",
				subject: `etcd ${name}`
			});
		}
	}
};
var rhel_workers_default = {
	id: "scale-up/rhel-workers",
	severity: "error",
	releases: "4.19+",
	check(cluster, { report }) {
		const group = [cluster.group("new_workers"), cluster.group("workers")].find(({ hosts }) => hosts.length);
		if (!group) return;
		report(group.at, "From 4.19 there are no RHEL workers.", {
			consequence: "The playbooks refuse them.",
			help: "Use RHCOS machines in their place."
		});
	}
};
var workers_default = {
	id: "scale-up/workers",
	severity: "warning",
	releases: "4.1-4.18",
	check(cluster, { target, report }) {
		const added = cluster.group("new_workers");
		if ([added, cluster.group("workers")].every(isEmptyGroup)) report(added.at, "Neither `new_workers` nor `workers` has a host.", { consequence: "Both the scale-up and the upgrade stop." });
		for (const { at, groups } of added.hosts) {
			if (!groups.has("workers") || !target.isRelease("4.2+")) continue;
			report(at, "This host is in both `workers` and `new_workers`.", { consequence: "The scale-up stops on a host that is a node already." });
		}
	}
};
function installedBy(switches, releases = "3.1+") {
	return (vars, target) => Object.entries(switches).every(([name, holds]) => holds(vars.child(name))) && target.isRelease(releases);
}
const HANDED_ON = {
	es_ops: "3.5-3.10",
	kibana_ops: "3.5+",
	curator_ops: "3.5+"
};
function stack(name, common, parts) {
	return Object.entries(parts).map(([part, switches]) => ({
		name: `the \`${part}\` pods of ${name}`,
		variables: [`openshift_${name}_${part}_nodeselector`],
		isInstalled: installedBy({
			__proto__: Object.prototype,
			...common,
			...switches
		}, "3.5+"),
		checkedIn: "3.9+",
		convertedIn: HANDED_ON[part] ?? "3.5-3.8"
	}));
}
const INFRA_SELECTOR = "openshift_hosted_infra_selector";
const OPS = { openshift_logging_use_ops: TRUE };
const HAWKULAR = { openshift_metrics_heapster_standalone: NOT_TRUE };
const CATALOG = { openshift_enable_service_catalog: NOT_FALSE };
const isMonitored = installedBy({ openshift_cluster_monitoring_operator_install: NOT_FALSE }, "3.11");
const isMonitoredOnRequest = installedBy({ openshift_monitoring_deploy: TRUE }, "3.10");
const COMPONENTS$2 = [
	{
		name: "the router",
		variables: [
			"openshift_hosted_router_selector",
			"openshift_router_selector",
			INFRA_SELECTOR
		],
		takesText: true,
		role: "infra",
		isInstalled: installedBy({
			openshift_hosted_manage_router: NOT_FALSE,
			openshift_hosted_routers: require_engine.UNSET
		})
	},
	{
		name: "the registry",
		variables: [
			"openshift_hosted_registry_selector",
			"openshift_registry_selector",
			INFRA_SELECTOR
		],
		takesText: true,
		role: "infra",
		isInstalled: installedBy({ openshift_hosted_manage_registry: NOT_FALSE })
	},
	{
		name: "the pods of new projects",
		variables: ["osm_default_node_selector"],
		takesText: true,
		role: "compute",
		isInstalled: () => true
	},
	{
		name: "the web console",
		variables: ["openshift_web_console_nodeselector"],
		role: "master",
		isInstalled: installedBy({ openshift_web_console_install: NOT_FALSE }, "3.9+")
	},
	{
		name: "the cluster console",
		variables: ["openshift_console_nodeselector"],
		role: "master",
		isInstalled: installedBy({ openshift_console_install: NOT_FALSE }, "3.11")
	},
	{
		name: "cluster monitoring",
		variables: ["openshift_cluster_monitoring_operator_node_selector", INFRA_SELECTOR],
		role: "infra",
		isInstalled: (vars, target) => isMonitored(vars, target) || isMonitoredOnRequest(vars, target),
		checkedIn: "3.10+"
	},
	{
		name: "Prometheus",
		variables: ["openshift_prometheus_node_selector", INFRA_SELECTOR],
		role: "infra",
		isInstalled: installedBy({ openshift_hosted_prometheus_deploy: TRUE }, "3.9-3.10"),
		checkedIn: "3.9+"
	},
	{
		name: "the template service broker",
		variables: ["template_service_broker_selector", INFRA_SELECTOR],
		role: "infra",
		isInstalled: installedBy({
			__proto__: Object.prototype,
			...CATALOG,
			template_service_broker_install: NOT_FALSE
		}, "3.7.56-3.9")
	},
	{
		name: "the Ansible service broker",
		variables: ["ansible_service_broker_node_selector", INFRA_SELECTOR],
		role: "infra",
		isInstalled: installedBy({
			__proto__: Object.prototype,
			...CATALOG,
			ansible_service_broker_install: NOT_FALSE
		}, "3.9+")
	},
	...stack("logging", { openshift_logging_install_logging: TRUE }, {
		es: {},
		kibana: {},
		curator: {},
		es_ops: OPS,
		kibana_ops: OPS,
		curator_ops: OPS,
		eventrouter: { openshift_logging_install_eventrouter: TRUE },
		mux: { openshift_logging_use_mux: TRUE }
	}),
	...stack("metrics", { openshift_metrics_install_metrics: TRUE }, {
		heapster: {},
		hawkular: HAWKULAR,
		cassandra: HAWKULAR,
		hawkular_agent: { openshift_metrics_install_hawkular_agent: TRUE }
	}),
	{
		name: "the schema job of metrics",
		variables: ["openshift_metrics_schema_job_nodeselector"],
		isInstalled: installedBy({
			openshift_metrics_install_metrics: TRUE,
			...HAWKULAR
		}, "3.11")
	},
	...stack("provisioners", { openshift_provisioners_efs: TRUE }, { efs: {} })
];
function selectorOf({ variables, convertedIn }, vars, target) {
	const written = firstDefined(vars, ...variables);
	const converted = structureOf(written);
	return converted !== written && convertedIn && target.isRelease(convertedIn) ? converted : written;
}
function takesText(component, selector) {
	return component.takesText ?? selector.step === INFRA_SELECTOR;
}
const ADDED_LATER = /^(?!node-role\.)[^=]*kubernetes\.io\/|^(?:glusterfs|logging-infra-fluentd|logging-es-node)=/;
function mayGiveLabels(kubeletArguments) {
	return !structureOf(kubeletArguments).child("node-labels").isAbsent;
}
function ownLabels(host, isAlone, target) {
	const labels = labelsInMap(structureOf(host.vars.child("openshift_node_labels")));
	if (!labels || mayGiveLabels(host.vars.child("openshift_node_kubelet_args"))) return void 0;
	if (!target.isRelease("3.9")) return labels;
	const selector = host.vars.child("openshift_hosted_infra_selector");
	const infra = selector.isAbsent ? [defaultInfraLabel(target)] : labelsInText(selector.text);
	const isCompute = isAlone || !(isMaster(host) || infra?.some((label) => labels.includes(label)));
	return [
		...labels,
		...isMaster(host) ? [roleLabel("master")] : [],
		...isCompute ? [roleLabel("compute")] : []
	];
}
function mayBeSchedulable(host, target) {
	if (isMaster(host) && target.isRelease("3.9+")) return true;
	const schedulable = firstDefined(host.vars, "openshift_schedulable", "openshift_scheduleable");
	return schedulable.isAbsent ? !isMaster(host) : truthOf(schedulable) !== false;
}
function isNeverGiven(selector, cluster, target) {
	const given = cluster.everyDefinitionOf("openshift_node_labels")?.map((labels) => labelsInMap(structureOf(labels)));
	if (!given?.length || cluster.everyDefinitionOf("openshift_node_kubelet_args")?.some(mayGiveLabels)) return false;
	const wanted = selector.filter((label) => !ADDED_LATER.test(label) && !label.startsWith("node-role."));
	return given.every((labels) => labels && !wanted.every((label) => labels.includes(label))) && target.isRelease("3.1-3.9");
}
function lacksNodeFor(selector, cluster, target) {
	const groups = [cluster.group("nodes"), cluster.group("new_nodes")];
	const nodes = groups[0].hosts.concat(groups[1].hosts);
	if (!groups.every(({ isComplete }) => isComplete)) return isNeverGiven(selector, cluster, target);
	if (!nodes.length) return false;
	let labelsOf = (host) => ownLabels(host, nodes.length === 1, target);
	if (target.isRelease("3.10+")) {
		const nodeGroups = nodeGroupsOf(cluster, target);
		if (!nodeGroups || missingRoleLabels(nodeGroups).length) return false;
		const labelsIn = require_engine.memoized((name) => nodeGroups.get(name)?.join().split(","));
		labelsOf = ({ vars }) => labelsIn(vars.child("openshift_node_group_name").text ?? "");
	}
	const wanted = selector.filter((label) => !ADDED_LATER.test(label));
	return !nodes.some((host) => {
		const labels = labelsOf(host);
		return (!labels || wanted.every((label) => labels.includes(label))) && mayBeSchedulable(host, target);
	});
}
const ADVICE = "Label a node, or change the selector.";
function defaultLabels({ role }, target) {
	if (role === "infra") return [defaultInfraLabel(target)];
	return role && target.isRelease("3.9+") ? [roleLabel(role)] : void 0;
}
function labelsOf(component, selector, target) {
	if (selector.isAbsent) return defaultLabels(component, target);
	return takesText(component, selector) ? labelsInText(selector.text) : labelsInMap(selector);
}
function selectionsOf(cluster, target) {
	const selections = new Map();
	for (const component of COMPONENTS$2.filter(({ isInstalled }) => isInstalled(cluster.vars, target))) {
		const selector = selectorOf(component, cluster.vars, target);
		const labels = labelsOf(component, selector, target);
		if (!labels?.length) continue;
		const master = component.role === "master" ? cluster.group("masters").hosts[0] : void 0;
		const at = selector.isAbsent ? (master ?? cluster.group("nodes")).at : selector;
		const key = selector.value ?? component.role;
		const shared = selections.get(key);
		if (shared) shared.components.push(component);
		else selections.set(key, {
			at,
			labels,
			isDefault: selector.isAbsent,
			components: [component]
		});
	}
	return selections.values();
}
const checkRouters = (cluster, { target, report }) => {
	if (!NOT_FALSE(cluster.vars.child("openshift_hosted_manage_router"))) return;
	for (const selector of structureOf(cluster.vars.child("openshift_hosted_routers")).all("*.selector")) {
		const labels = labelsInText(selector.text);
		if (!labels || !lacksNodeFor(labels, cluster, target)) continue;
		report(selector, `No schedulable node has ${selector.shown}.`, {
			consequence: "Nothing can run this router.",
			help: ADVICE
		});
	}
};
function reportUnmatched({ at, labels, isDefault, components }, areNodesKnown, { target, report }) {
	const stopsAt = components.find(({ checkedIn }) => checkedIn && target.isRelease(checkedIn));
	const names = components.map(({ name }) => name);
	const selector = require_engine.quote(labels.join());
	const [variable] = (stopsAt ?? components[0]).variables;
	report(at, `No schedulable node has ${selector}, ${isDefault ? `the default of ${require_engine.quote(variable)}` : `which ${at.label} asks for`}.`, {
		consequence: stopsAt ? `The installer stops at ${stopsAt.name}.` : `Nothing can run ${require_engine.listInWords(names, "or")}.`,
		help: target.isRelease("3.9+") ? ADVICE : `${ADVICE} A master counts only with \`openshift_schedulable=true\`.`,
		severity: stopsAt && areNodesKnown ? "error" : void 0,
		subject: selector
	});
}
const checkComponents = (cluster, context) => {
	for (const selection of selectionsOf(cluster, context.target)) if (lacksNodeFor(selection.labels, cluster, context.target)) reportUnmatched(selection, cluster.group("nodes").isComplete, context);
};
var no_matching_node_default = {
	id: "scheduling/no-matching-node",
	severity: "warning",
	yieldsTo: ["groups/master-not-node"],
	check: require_engine.allOf(checkRouters, checkComponents)
};
function repairOf(selector, wantsText) {
	const labels = wantsText ? labelsInMap(selector) : labelsInText(selector.text);
	if (!labels) return void 0;
	if (wantsText) return require_engine.setTo(selector, labels.join());
	return require_engine.fix("Write it as a dictionary", require_engine.set(selector, Object.fromEntries(labels.map((label) => label.split("=")))));
}
var selector_form_default = {
	id: "scheduling/selector-form",
	severity: "error",
	yieldsTo: MISREAD,
	check({ vars }, { target, report }) {
		for (const component of COMPONENTS$2) {
			const selector = selectorOf(component, vars, target);
			const wantsText = takesText(component, selector);
			if (selector.value?.kind === (wantsText ? "scalar" : "map") || !selector.isSet || !component.isInstalled(vars, target)) continue;
			const isQuoted = !wantsText && structureOf(selector).value?.kind === "map";
			const form = wantsText ? "text such as `region=infra`" : "a dictionary such as `{'region': 'infra'}`";
			report(selector, `${selector.label} is ${selector.shown}, but must be ${form}.`, {
				consequence: "The install fails on this.",
				help: isQuoted ? "Remove the quotes around it, which make it text." : void 0,
				severity: target.isRelease("3.9+") ? "error" : "warning",
				fix: repairOf(selector, wantsText)
			});
		}
	}
};
var unschedulable_master_default = {
	id: "scheduling/unschedulable-master",
	severity: "error",
	releases: "3.9+",
	yieldsTo: MISREAD,
	check(cluster, { target, report }) {
		const { name, isComplete } = groupToConfigure(cluster, "masters");
		const settings = cluster.varsOf(name).map((vars) => vars.child("openshift_schedulable"));
		const blocksConsole = isComplete && settings.every(FALSE) && NOT_FALSE(cluster.vars.child("openshift_web_console_install"));
		for (const setting of settings.filter(FALSE)) report(setting, "A master is unschedulable, but from 3.9 the web console runs on the masters.", {
			consequence: "The install fails.",
			severity: blocksConsole || target.isRelease("3.9.30+") ? "error" : "warning",
			fix: require_engine.setTo(setting, true)
		});
	}
};
var dnsmasq_default = {
	id: "sdn/dnsmasq",
	severity: "error",
	releases: "3.6-3.10",
	yieldsTo: MISREAD,
	check(cluster, { target, report }) {
		const names = ["openshift_use_dnsmasq", "openshift_node_dnsmasq_install_network_manager_hook"];
		for (const vars of everyHost(cluster, target).filter(isSupportedOnly)) for (const setting of names.map((name) => vars.child(name)).filter(FALSE)) report(setting, `${setting.label} is false, but from 3.6 the nodes need dnsmasq.`, {
			consequence: INSTALLER_STOPS,
			fix: require_engine.setTo(setting, true)
		});
	}
};
const SDN = "openshift_use_openshift_sdn";
const PLUGINS = [
	{
		name: "openshift_use_flannel",
		releases: "3.1+",
		besideDefault: "3.2+"
	},
	{
		name: "openshift_use_nuage",
		releases: "3.1+",
		besideDefault: "3.3+"
	},
	{
		name: "openshift_use_contiv",
		releases: "3.5+"
	},
	{
		name: "openshift_use_calico",
		releases: "3.6+"
	},
	{
		name: "openshift_use_kuryr",
		releases: "3.10+"
	},
	{
		name: "openshift_use_nsx",
		releases: "3.10.48+"
	}
];
var one_plugin_default = {
	id: "sdn/one-plugin",
	severity: "error",
	check(cluster, { target, report }) {
		for (const vars of everyHost(cluster, target)) {
			const [first, second] = PLUGINS.filter(({ name, releases }) => TRUE(vars.child(name)) && target.isRelease(releases));
			if (!first) continue;
			const [plugin, rival] = [vars.child(first.name), vars.child(second?.name ?? SDN)];
			if (TRUE(rival)) report(plugin, `${plugin.label} and ${rival.label} are both true.`, {
				consequence: INSTALLER_STOPS,
				help: "Turn one off.",
				offers: [rival, plugin].flatMap((each) => require_engine.choiceOf(each, [false])),
				related: { "the other plug-in": rival }
			});
			else if (rival.isAbsent && target.isRelease(first.besideDefault ?? first.releases)) report(plugin, `${plugin.label} needs \`${SDN}\` to be false, as the SDN is on by default.`, {
				consequence: INSTALLER_STOPS,
				fix: require_engine.setTo(rival, false)
			});
		}
	}
};
const MODES = [
	"subnet",
	"multitenant",
	"networkpolicy"
];
const pluginFor = (mode) => `redhat/openshift-ovs-${mode}`;
var plugin_name_default = {
	id: "sdn/plugin-name",
	severity: "warning",
	yieldsTo: MISREAD,
	check: require_engine.table(everyHost, [{
		at: "os_sdn_network_plugin_name",
		oneOf: [...MODES.map(pluginFor), "cni"],
		aliases: Object.fromEntries(MODES.flatMap((mode) => [
			"",
			"ovs-",
			"openshift-ovs-"
		].map((start) => [start + mode, pluginFor(mode)]))),
		when: usesOpenShiftSdn,
		consequence: "The nodes will get no pod network."
	}])
};
const calico = (...keys) => keys.map((key) => `calico_etcd_${key}`);
const CALICO_CLIENT = calico("ca_cert_file", "cert_file", "key_file", "endpoints");
const CALICO_SERVER = calico("initial_cluster", "generate_certs", "service_ip", "clients_port", "peers_port", "cert_dir", "mount");
function calicoSettings(vars, target) {
	if (target.isRelease("3.6-3.8")) return [...CALICO_CLIENT, ...calico("cert_dir")];
	return CALICO_SERVER.some((name) => vars.child(name).isPresent) && target.isRelease("3.10+") ? [...CALICO_CLIENT, ...CALICO_SERVER] : CALICO_CLIENT;
}
const checkCalico = ({ vars }, { target, report }) => {
	if (!TRUE(vars.child("openshift_use_calico"))) return;
	const settings = calicoSettings(vars, target).map((name) => vars.child(name));
	const given = settings.find(({ isPresent }) => isPresent);
	const missing = settings.filter(({ isAbsent }) => isAbsent).map(({ name }) => name);
	if (!given || !missing.length) return;
	report(given, `With ${given.label}, Calico needs ${require_engine.quoteAll(missing, "and")} too.`, {
		consequence: INSTALLER_STOPS,
		onKey: true
	});
};
var plugin_settings_default = {
	id: "sdn/plugin-settings",
	severity: "error",
	releases: "3.6+",
	check: require_engine.allOf(require_engine.table(firstMaster, [{
		at: "openshift_use_aci",
		needs: "aci_deployment_yaml_file",
		when: (vars) => TRUE(vars.child("openshift_use_aci")),
		releases: "3.10.136-3.10, 3.11.103+"
	}, {
		at: "openshift_use_contrail",
		excludes: "openshift_use_crio_only",
		when: (vars) => TRUE(vars.child("openshift_use_contrail")) && TRUE(vars.child("openshift_use_crio_only")),
		releases: "3.11"
	}]), checkCalico)
};
function lacksProvisioner(vars) {
	return vars.child("openshift_cloudprovider_kind").isAbsent && NOT_TRUE(vars.child("openshift_master_dynamic_provisioning_enabled")) && NOT_FALSE(vars.child("dynamic_volumes_check")) && isSupportedOnly(vars);
}
var dynamic_provisioning_default = {
	id: "storage/dynamic-provisioning",
	severity: "error",
	releases: "3.7+",
	check(cluster, { report }) {
		const names = [...cluster.definitions.byName.keys()].filter((name) => /^openshift_.*_storage_kind/.test(name));
		for (const vars of cluster.varsOf()) for (const kind of names.map((name) => vars.child(name))) {
			if (kind.text !== "dynamic" || !lacksProvisioner(vars)) continue;
			report(kind, `${kind.label} is \`dynamic\`, but nothing provisions volumes.`, {
				consequence: INSTALLER_STOPS,
				help: "Set `openshift_cloudprovider_kind`, or `openshift_master_dynamic_provisioning_enabled=true` if you bring a provisioner."
			});
		}
	}
};
const COMPONENTS$1 = {
	openshift_hosted_registry_storage: "3.1+",
	openshift_hosted_etcd_storage: "3.6+",
	openshift_hosted_metrics_storage: "3.3-3.6",
	openshift_hosted_logging_storage: "3.4-3.6",
	openshift_logging_storage: "3.7+",
	openshift_loggingops_storage: "3.7+",
	openshift_metrics_storage: "3.7+",
	openshift_prometheus_storage: "3.7-3.9",
	openshift_prometheus_alertmanager_storage: "3.7-3.9",
	openshift_prometheus_alertbuffer_storage: "3.7-3.9"
};
function volumeTable(rowsOf) {
	const tableOf = require_engine.memoized((prefix) => require_engine.table(firstMaster, rowsOf(prefix)));
	return (cluster, context) => {
		const { vars } = cluster;
		for (const [prefix, releases] of Object.entries(COMPONENTS$1)) if (vars.child(`${prefix}_kind`).isWritten && NOT_FALSE(vars.child(`${prefix}_create_pv`)) && context.target.isRelease(releases)) tableOf(prefix)(cluster, context);
	};
}
var hostpath_access_default = {
	id: "storage/hostpath-access",
	severity: "error",
	releases: "3.10+",
	check: volumeTable((prefix) => [{
		at: `${prefix}_access_modes.0`,
		when: { [`${prefix}_kind`]: "hostpath" },
		oneOf: ["ReadWriteOnce"],
		fixTo: "ReadWriteOnce"
	}])
};
var kind_default = {
	id: "storage/kind",
	severity: "error",
	check: volumeTable((prefix) => [{
		at: `${prefix}_kind`,
		oneOfByRelease: {
			"3.1+": ["nfs", "openstack"],
			"3.2+": ["object"],
			"3.3+": ["dynamic"],
			"3.6+": ["glusterfs"],
			"3.10+": ["vsphere", "hostpath"]
		},
		consequence: "The installer stops when it makes the volumes.",
		aliases: {
			s3: "object",
			gcs: "object",
			swift: "object",
			azure_blob: "object",
			cinder: "openstack",
			gluster: "glusterfs"
		}
	}])
};
var nfs_host_default = {
	id: "storage/nfs-host",
	severity: "error",
	check: volumeTable((prefix) => [{
		at: `${prefix}_kind`,
		when: (vars, cluster) => vars.child(`${prefix}_kind`).text === "nfs" && isEmptyGroup(cluster.group("nfs")),
		needs: `${prefix}_host`,
		refusedIn: "3.8+",
		consequence: "With no host in `[nfs]` either, the installer has no NFS server and stops."
	}])
};
var nfs_unsupported_default = {
	id: "storage/nfs-unsupported",
	severity: "error",
	releases: "3.9.21+",
	check: require_engine.table(everyHost, require_engine.entriesOf({
		"3.9.21+": [
			"logging",
			"loggingops",
			"metrics"
		],
		"3.9.21-3.10": ["hosted_registry"],
		"3.9.21-3.11.40": [
			"prometheus",
			"prometheus_alertmanager",
			"prometheus_alertbuffer"
		]
	}).map(([releases, components]) => ({
		at: components.map((component) => `openshift_${component}_storage_kind`),
		when: isSupportedOnly,
		noneOf: ["nfs"],
		offers: (kind, vars) => [...require_engine.choiceOf(vars.child("openshift_enable_unsupported_configurations"), [true]), ...require_engine.choiceOf(kind, ["dynamic"])],
		releases,
		consequence: `OpenShift ${releases} stops on this.`,
		help: "Choose other storage, or set `openshift_enable_unsupported_configurations=true`."
	})))
};
const QUANTITY = require_engine.patternFormat(/^[\d.]+(?:[KMGTPE]i|[kMGTPE])?$/, "a quantity such as `10Gi`", (text) => text.toUpperCase().replace(/ ?([MGT])I?B?$/, "$1i"));
const KINDS_WITH_VOLUME = [
	"nfs",
	"openstack",
	"hostpath"
];
const OUTCOME = {
	severity: "warning",
	consequence: "The API refuses the volume, late in the install."
};
var volume_default = {
	id: "storage/volume",
	severity: "warning",
	yieldsTo: MISREAD,
	check: volumeTable((prefix) => {
		const isMadeByPlaybooks = (vars) => KINDS_WITH_VOLUME.includes(vars.child(`${prefix}_kind`).text ?? "");
		const isLoneMode = (vars) => /^Read\w+$/.test(vars.child(`${prefix}_access_modes`).text ?? "");
		return [{
			at: `${prefix}_volume_size`,
			format: QUANTITY,
			when: isMadeByPlaybooks,
			...OUTCOME
		}, {
			at: `${prefix}_access_modes`,
			listOfText: true,
			when: (vars) => isMadeByPlaybooks(vars) && isLoneMode(vars),
			...OUTCOME
		}];
	})
};
var deprecated_default = {
	id: "variable/deprecated",
	severity: "warning",
	releases: "3.7+",
	yieldsTo: ["variable/removed"],
	check(cluster, { target, report }) {
		for (const [name, fields] of cluster.definitions.byName) {
			const retirement = retirementOf(name);
			if (!retirement?.deprecatedIn || !target.isRelease(retirement.deprecatedIn)) continue;
			const { renamedTo, refusedIn } = retirement;
			const consequence = refusedIn && `It is refused in OpenShift ${refusedIn}.`;
			for (const field of fields) {
				const fix = renaming(field, renamedTo, target);
				report(field, `${require_engine.quote(name)} is deprecated.`, {
					consequence,
					help: wayOut(retirement),
					onKey: true,
					fix
				});
			}
		}
	}
};
const MOST_NAMES_LISTED = 3;
var misspelt_default = {
	id: "variable/misspelt",
	severity: "warning",
	yieldsTo: ["provisioning/elb-certificate"],
	check(cluster, context) {
		for (const [name, fields] of cluster.definitions.byName) {
			const meant = meantBy(name, cluster, context);
			if (!meant.length || meant.length > MOST_NAMES_LISTED) continue;
			for (const field of fields) {
				const fix = meant.length === 1 ? renaming(field, meant[0], context.target) : void 0;
				context.report(field, `No release reads ${require_engine.quote(name)}.`, {
					consequence: "It has no effect.",
					help: `It is close to ${require_engine.quoteAll(meant, "and")}.`,
					onKey: true,
					fix
				});
			}
		}
	}
};
var removed_default = {
	id: "variable/removed",
	severity: "error",
	releases: "3.9+",
	check(cluster, { target, report }) {
		const hostNames = require_engine.lazy(() => new Set(cluster.hosts.map((host) => host.name)));
		for (const [name, fields] of cluster.definitions.byName) {
			const retirement = retirementOf(name);
			if (!retirement?.refusedIn || !target.isRelease(retirement.refusedIn)) continue;
			const isSeen = [cluster, ...cluster.hosts].some(({ vars }) => vars.child(name).value);
			for (const field of fields) {
				const repeatsName = name === "openshift_hostname" && hostNames().has(field.text ?? "");
				const repair = retirement.isNeedless || repeatsName ? require_engine.removalOf(field) : renaming(field, retirement.renamedTo, target);
				report(field, `${require_engine.quote(name)} has been removed.`, {
					consequence: "The installer stops on a host that has it.",
					help: wayOut(retirement),
					onKey: true,
					fix: repair,
					offers: [require_engine.removalOf(field)],
					severity: isSeen ? "error" : "warning"
				});
			}
		}
	}
};
var standalone_prometheus_default = {
	id: "variable/standalone-prometheus",
	severity: "error",
	releases: "3.11.24+",
	check(cluster, { report }) {
		for (const vars of cluster.varsOf().filter(isSupportedOnly)) for (const field of ["openshift_hosted_prometheus_deploy", "openshift_hosted_grafana_deploy"].map((name) => vars.child(name)).filter(TRUE)) report(field, `${field.label} asks for a role that is gone.`, {
			consequence: INSTALLER_STOPS,
			help: "Leave it out: the cluster monitoring operator is on by default, and brings Prometheus and Grafana."
		});
	}
};
const ROLE_PREFIX = new RegExp(`^(?:openshift_(?:use|enable|disable|master|node|hosted|logging|metrics|docker|storage_glusterfs|web_console|cluster_monitoring_operator)|osm|os_sdn|oreg)_`);
var unknown_default = {
	id: "variable/unknown",
	severity: "warning",
	yieldsTo: ["variable/misspelt"],
	check(cluster, context) {
		for (const [name, fields] of cluster.definitions.byName) {
			if (!ROLE_PREFIX.test(name) || !isStranger(name, cluster, context)) continue;
			reportName(fields, `No release reads ${require_engine.quote(name)}.`, context, { consequence: "It has no effect unless your own playbooks use it." });
		}
	}
};
const HARMLESS = new Set([
	"openshift_ip",
	"openshift_release",
	"openshift_master_cluster_method",
	"openshift_override_hostname_check",
	"openshift_use_dnsmasq"
]);
function mayLinger(range, { candidates }) {
	return candidates.list.some(({ release: { major, minor, patch } }) => patch !== void 0 && require_engine.isInRange({
		major,
		minor: minor - 1
	}, range));
}
function atLeast(oldest) {
	return {
		expected: `${oldest} or later`,
		test: (text) => !/^\d/.test(text) || text.localeCompare(oldest, "en", { numeric: true }) >= 0
	};
}
function tagRow(when, releases, pattern, example) {
	return {
		at: "openshift_image_tag",
		when,
		releases,
		format: {
			expected: `a tag such as \`${example}\``,
			test: (text) => text === "latest" || pattern.test(text),
			repair: (text) => text.replace(/^[-V]?(?=\d)/, "v")
		},
		offers: (tag) => [require_engine.removalOf(tag)]
	};
}
function releaseText(release, target) {
	if (release.isAbsent) return target.pick({
		"3.10": "3.10",
		"3.11": "3.11"
	});
	return /^v?(\d+(?:\.\d+)+)$/.exec(String(release.scalar))?.[1];
}
function checkPin(pin, release, { target, report }) {
	const wanted = pin.isPresent ? releaseText(release, target) : void 0;
	if (wanted === void 0 || typeof pin.scalar === "string" && pin.scalar.includes(wanted)) return;
	const isChecked = target.isRelease("3.10+");
	if (pin.text?.includes(wanted)) {
		if (!isChecked) return;
		report(pin, `${pin.label} is read as a number, in which the installer cannot look for the release.`, {
			consequence: INSTALLER_STOPS,
			fix: require_engine.fix("Quote the version", require_engine.set(pin, pin.text))
		});
	} else if (isChecked || pin.isSet && pin.name === "openshift_pkg_version") report(pin, `${pin.label} is ${pin.shown}, but must contain the release ${require_engine.quote(wanted)}.`, {
		consequence: isChecked ? INSTALLER_STOPS : "An install from packages stops on this.",
		severity: isChecked ? "error" : "warning",
		related: { "the release": release.isWritten ? release : void 0 },
		fix: pin.name === "openshift_image_tag" && pin.text === "latest" ? require_engine.setTo(pin, `v${wanted}`) : void 0,
		offers: [require_engine.removalOf(pin), ...require_engine.choiceOf(pin, [pin.name === "openshift_image_tag" ? `v${wanted}` : `-${wanted}*`])]
	});
}
function withoutV(pattern) {
	return {
		at: "openshift_pkg_version",
		format: require_engine.patternFormat(pattern, "a version without `v`", (text) => text.replace("v", "")),
		severity: "warning",
		consequence: "Only image tags have it, so an install from packages fails."
	};
}
function releaseFormat(pattern) {
	return require_engine.patternFormat(pattern, "a version such as `v3.9` or `v3.9.41`", (text) => /^v?\d+\.\d+(?:\.\d+)?(?=\.[x*]$|[.-]\d)/.exec(text)?.[0].replace(/^(?!v)/, "v"));
}
var rules_default = [
	files_default,
	internal_name_default,
	named_ca_default,
	ingress_range_default,
	kind_default$2,
	openstack_login_default,
	settings_default$2,
	autoscaler_default,
	efs_provisioner_default,
	management_default,
	metering_default,
	problem_detector_default,
	service_broker_default,
	become_for_all_default,
	broker_removal_default,
	container_runtime_default,
	health_check_default,
	host_name_default,
	host_name_length_default,
	image_pattern_default,
	json_text_default,
	kubelet_name_default,
	registry_login_default,
	two_types_default,
	type_default,
	devices_default,
	host_count_default,
	image_tag_default$1,
	not_a_node_default,
	untagged_image_default,
	load_balancer_on_master_default,
	master_not_node_default,
	required_default,
	shared_identity_default,
	size_default,
	attributes_default,
	ca_file_default,
	challenge_default,
	grant_method_default,
	htpasswd_file_default,
	htpasswd_hash_default,
	keys_default,
	kind_default$1,
	ldap_insecure_default,
	list_default,
	mapping_method_default,
	session_secrets_default,
	settings_default$1,
	single_login_default,
	unique_name_default,
	broken_literal_default,
	cut_value_default,
	endless_reference_default,
	group_as_host_default,
	group_key_default,
	host_pattern_default,
	lost_quotes_default,
	misplaced_comma_default,
	misspelt_boolean_default,
	multi_line_value_default,
	overridden_default,
	release_as_number_default,
	repeated_variable_default,
	stray_quotes_default,
	trailing_comment_default,
	unquoted_template_default,
	unread_file_default,
	variable_as_host_default,
	variable_name_default,
	node_selector_default,
	overruled_variable_default,
	settings_default,
	cluster_hostname_default,
	cluster_method_default,
	console_port_default,
	import_registries_default,
	restart_mode_default,
	subdomain_default$1,
	unmounted_path_default,
	cassandra_storage_default,
	subdomain_default,
	definition_default,
	kubelet_argument_default,
	name_default,
	roles_default,
	runtime_default,
	base_image_default,
	dns_zone_default,
	elb_certificate_default,
	openstack_network_default,
	api_not_exempt_default,
	etcd_not_exempt_default,
	node_sysconfig_default,
	glusterfs_source_default,
	object_storage_default,
	new_hosts_default,
	rhel_workers_default,
	workers_default,
	no_matching_node_default,
	selector_form_default,
	unschedulable_master_default,
	dnsmasq_default,
	one_plugin_default,
	plugin_name_default,
	plugin_settings_default,
	dynamic_provisioning_default,
	hostpath_access_default,
	kind_default,
	nfs_host_default,
	nfs_unsupported_default,
	volume_default,
	deprecated_default,
	misspelt_default,
	removed_default,
	standalone_prometheus_default,
	unknown_default,
	{
		id: "variable/unread",
		severity: "warning",
		yieldsTo: ["variable/removed", "variable/deprecated"],
		check(cluster, context) {
			const { target } = context;
			for (const [name, fields] of cluster.definitions.byName) {
				if (mayBeRead(name, target) || !isInstallerName(name)) continue;
				const [range, retirement] = [knownVariables().get(name), retirementOf(name)];
				if (range === void 0 && !retirement || hasOtherUse(name, cluster, context)) continue;
				const severity = (retirement || !range || !mayLinger(range, target)) && !HARMLESS.has(name) ? "warning" : "notice";
				reportName(fields, `${range ? `Only OpenShift ${range} reads` : "No release reads"} ${require_engine.quote(name)}.`, context, {
					consequence: "It has no effect here.",
					help: retirement && wayOut(retirement),
					severity,
					fixOf: (field) => renaming(field, retirement?.renamedTo, target)
				});
			}
		}
	},
	{
		id: "version/docker",
		severity: "error",
		releases: "3.2+",
		check: require_engine.table(hostsIn("masters", "nodes", "new_nodes"), [{
			at: "docker_version",
			format: atLeast("1.9.1"),
			offers: (version) => [require_engine.removalOf(version)],
			releases: "3.2-3.9"
		}, {
			at: "docker_version",
			format: atLeast("1.13"),
			offers: (version) => [require_engine.removalOf(version)],
			releases: "3.10+",
			when: (vars) => NOT_TRUE(vars.child("openshift_use_crio_only"))
		}])
	},
	{
		id: "version/etcd-image",
		severity: "error",
		releases: "3.11.86+",
		check: require_engine.table((cluster) => cluster.varsOf("etcd", "new_etcd").map((vars) => firstDefined(vars, "etcd_image", "osm_etcd_image")), [{
			at: "",
			format: require_engine.patternFormat(/:/, "an image with a tag")
		}])
	},
	{
		id: "version/image-tag",
		severity: "error",
		releases: "3.6+",
		yieldsTo: MISREAD,
		check: require_engine.table(everyHost, [
			tagRow(isEnterprise, "3.6", /^v\d+\.\d[\d.+]*(?:-\d+)?$/, "v3.6.173.0.21"),
			tagRow(isEnterprise, "3.7+", /^v\d+(?:\.\d+)+(?:-\d+(?:\.\d+)*)?$/, "v3.11.43-2"),
			tagRow(isOrigin, "3.6, 3.8-3.9", /^v?\d+\.\d+\.\d+(?:-[\w.-]*)?$/, "v3.9.0"),
			tagRow(isOrigin, "3.7", /^v?\d+\.\d+(?:\.\d+(?:-[\w.-]*)?)?$/, "v3.7.2"),
			tagRow(isOrigin, "3.10+", /^v?\d+\.\d/, "v3.11")
		])
	},
	{
		id: "version/mismatch",
		severity: "error",
		yieldsTo: [
			...MISREAD,
			"inventory/release-as-number",
			"version/package-dash",
			"version/image-tag"
		],
		check({ vars }, context) {
			for (const name of ["openshift_image_tag", "openshift_pkg_version"]) checkPin(vars.child(name), vars.child("openshift_release"), context);
		}
	},
	{
		id: "version/package-dash",
		severity: "error",
		yieldsTo: MISREAD,
		check: require_engine.table(everyHost, [
			{
				at: "openshift_pkg_version",
				format: require_engine.patternFormat(/^-/, "a dash and a version, such as `-3.11.43`", (text) => text.replace(/^v?(?=\d)/, "-")),
				releases: "3.1, 3.6+",
				consequence: "It is appended to the name of each package, so the install fails."
			},
			{
				__proto__: Object.prototype,
				...withoutV(/^(?!-v\d)/),
				releases: "3.1, 3.6+"
			},
			{
				__proto__: Object.prototype,
				...withoutV(/^(?!-?v\d)/),
				releases: "3.2-3.5"
			}
		])
	},
	{
		id: "version/release",
		severity: "error",
		releases: "3.6+",
		yieldsTo: MISREAD,
		check: require_engine.table(everyHost, [{
			at: "openshift_release",
			format: releaseFormat(/^v?\d+(?:\.\d+){1,3}$/),
			releases: "3.6-3.9.33"
		}, {
			at: "openshift_release",
			format: releaseFormat(/^v?\d+(?:\.\d+){1,2}$/),
			releases: "3.9.34+"
		}])
	},
	{
		id: "version/unpinned-containers",
		severity: "error",
		releases: "3.2-3.7",
		check({ vars }, { report }) {
			const containerized = vars.child("containerized");
			const version = firstDefined(vars, "openshift_release", "openshift_image_tag");
			if (!TRUE(containerized) || !isOrigin(vars) || !version.isAbsent) return;
			report(containerized, "A containerized origin install needs `openshift_release` or `openshift_image_tag`.", { consequence: INSTALLER_STOPS });
		}
	},
	{
		id: "version/unreleased",
		severity: "error",
		releases: "3.9",
		check: require_engine.table(({ vars }) => isEnterprise(vars) ? [firstDefined(vars, "openshift_version", "openshift_release")] : [], [{
			at: "",
			format: require_engine.patternFormat(/^(?!v?3\.8)/, "a release other than 3.8")
		}])
	}
];
var loader_exports = require_rolldown_runtime.__exportAll({ LOADER: () => LOADER });
const RULES = rules_default.map((rule) => ({
	releases: "3.1-3.11",
	...rule
}));
const REPORTED_AS = {
	"inventory-part": "inventory",
	"foreign-vars": "vars"
};
const SYNTAXES = {
	sysconfig: "sysconfig",
	"master-config": "yaml"
};
function refusalOfClaim({ file, kind }) {
	const isIni = kind.startsWith("inventory") && !require_engine.opensAsYaml(file.text.replace(/^\uFEFF/, ""));
	return require_engine.refusalOf(file, isIni ? "ini" : SYNTAXES[kind] ?? "ansible-yaml");
}
function assume(evidence, stated) {
	const [named, another] = evidence.releases;
	const set = require_engine.statedRelease(stated, named?.major === 3);
	const [{ major, minor, patch } = named] = set?.releases ?? [];
	const keepsPatch = set && major === 3 && patch === void 0 && named?.minor === minor && !another;
	return require_engine.assumptionsOf(keepsPatch ? {
		__proto__: Object.prototype,
		...set,
		releases: [named]
	} : set ?? evidence);
}
function excessOf(files, whole) {
	const branches = files.reduce((sum, { template }) => sum + template.branches.length, 0);
	if (!branches || branches * whole().hosts.length <= require_engine.LIMITS.branchesTimesHosts) return void 0;
	const { file } = files.find(({ template }) => template.branches.length);
	return {
		kind: "limit",
		problem: `The template's ${branches} branches times its hosts ${`exceed the limit of ${require_engine.LIMITS.branchesTimesHosts}`}, so it was not checked.`,
		place: file.firstLine
	};
}
function readFileOf(kind, parsed, isRefused, isUnused) {
	const { file } = parsed;
	const errors = isUnused ? [] : parsed.errors;
	const parts = !isUnused && !isRefused && !file.text.trim() ? [{
		name: "",
		place: {
			file,
			start: 0,
			end: 0
		},
		isVacant: true
	}] : void 0;
	const read = {
		__proto__: Object.prototype,
		...parsed,
		errors,
		kind: REPORTED_AS[kind] ?? kind,
		isUnused,
		parts
	};
	if (!isRefused && require_engine.isVaulted(file.text)) return {
		__proto__: Object.prototype,
		...read,
		hidden: "It is encrypted."
	};
	const [standIn] = read.kind === "vars" && !isUnused && !errors.length ? require_engine.standInErrors(file) : [];
	return standIn ? require_engine.asStandIn(read, standIn) : read;
}
function* variantsOf({ parsed, withAllBranches, load }) {
	const branches = [void 0, ...parsed.flatMap(({ template }) => template.branches)];
	const evidence = require_engine.lazy(() => ansibleEvidence(withAllBranches()));
	for (const branch of branches) {
		const cluster = load(require_engine.viewOf(branch));
		yield {
			branch,
			assume: (stated) => assume(evidence(), stated),
			load: () => cluster
		};
	}
}
function read({ members }) {
	const claims = members.map((claim) => {
		const refusal = refusalOfClaim(claim);
		return {
			__proto__: Object.prototype,
			...claim,
			refusal,
			file: refusal ? claim.file.withText("") : claim.file
		};
	});
	const filesOf = (...kinds) => require_engine.ofKind(claims, ...kinds).map(({ file }) => file);
	const vars = filesOf("vars", "foreign-vars");
	const reading = readAnsible({
		folder: require_engine.varsHomeOf(vars[0]?.path ?? "") ?? require_engine.parentOf(members[0].file.path),
		inventories: filesOf("inventory", "inventory-part"),
		vars,
		extraVars: filesOf("provisioning-vars"),
		sysconfigs: filesOf("sysconfig"),
		masterConfigs: filesOf("master-config")
	});
	const excess = excessOf(reading.parsed, reading.withAllBranches);
	const parsedByFile = new Map(reading.parsed.map((parsed) => [parsed.file, parsed]));
	const files = claims.map(({ file, kind, refusal }) => {
		const parsed = refusal ?? parsedByFile.get(file);
		return readFileOf(kind, excess?.place.file === file ? {
			__proto__: Object.prototype,
			...parsed,
			errors: [excess]
		} : parsed, refusal !== void 0, reading.unopened.has(file));
	});
	const isWhole = files.every(({ errors }, index) => !errors.some(({ kind }) => kind === "limit" || claims[index].refusal));
	return {
		files,
		variants: () => isWhole ? variantsOf(reading) : []
	};
}
const LOADER = {
	vocabulary: VOCABULARY,
	read,
	admits: () => true,
	rules: async () => RULES,
	plans: plansOf,
	overview: overviewOf,
	*settings(cluster) {
		const mayHoldUnknown = cluster.definitions.punctuated.filter(({ value }) => value.kind !== "scalar");
		for (const name of new Set(mayHoldUnknown.map((definition) => definition.name))) if (knownVariables().has(name)) for (const vars of cluster.varsOf()) yield vars.child(name);
		yield* cluster.sysconfigs;
		yield* cluster.masterConfigs;
	}
};
exports.Inventory = Inventory;
exports.PRIORITY = PRIORITY;
exports.Precedence = Precedence;
exports.VARS_EXTENSIONS = VARS_EXTENSIONS;
exports.VOCABULARY = VOCABULARY;
exports.VarsFiles = VarsFiles;
exports.extensionOf = extensionOf;
exports.isOpenOrUnknown = isOpenOrUnknown;
exports.isRenderedFirst = isRenderedFirst;
exports.loader_exports = loader_exports;
exports.nameOf = nameOf;
exports.namesIn = namesIn;
exports.pathInFolder = pathInFolder;
exports.readInventoryFile = readInventoryFile;
exports.readMapping = readMapping;
exports.undeclaredGroups = undeclaredGroups;
