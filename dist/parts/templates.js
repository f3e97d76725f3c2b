"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
var instances_exports = require_rolldown_runtime.__exportAll({ withInstances: () => withInstances });
async function instancesOf(templates, language, statements, repository) {
	const pairer = await require_engine.ALL_PAIRINGS.find((pairing) => pairing.language === language)?.pairer();
	if (!pairer) return { instances: [] };
	const stated = statements.filter(({ matches }) => templates.some(({ path }) => matches(path)));
	if (!stated.length) {
		const paired = await pairer.pair(templates, repository);
		return "why" in paired ? {
			__proto__: Object.prototype,
			...paired,
			instances: []
		} : { instances: paired };
	}
	const named = stated.flatMap(({ vars }) => vars);
	const files = await repository.read(named);
	const instances = stated.filter(({ vars }) => vars.every((path) => files.has(path))).map(async ({ matches, vars }) => {
		const own = vars.flatMap((path) => files.get(path) ?? []);
		const matched = templates.filter(({ path }) => matches(path));
		const parts = await Promise.all(matched.map((template) => pairer.stated(template, own, repository)));
		const isTelling = (path) => named.indexOf(path) === named.lastIndexOf(path);
		return {
			name: vars.findLast(isTelling) ?? vars.join(" + "),
			inputs: new Map(parts.flatMap(({ inputs }) => [...inputs])),
			dependsOn: [...vars, ...parts.flatMap(({ dependsOn }) => dependsOn)],
			errors: parts.flatMap(({ errors = [] }) => errors)
		};
	});
	return {
		instances: await Promise.all(instances),
		missing: named.filter((path) => !files.has(path))
	};
}
async function unitsOf(unit, statements, repository, { isIgnored }) {
	const { templating } = unit;
	if (!templating || isIgnored(require_engine.mainPathOf(unit))) return [unit];
	const [language] = templating.languages.values();
	const { instances, ...unpaired } = await instancesOf(unit.members.flatMap(({ file }) => templating.languages.get(file.path) === language ? file : []), language, statements, repository);
	const uses = require_engine.groupBy(instances.flatMap(({ dependsOn }) => [...new Set(dependsOn)]), (path) => path);
	const files = await repository.read([...uses.keys()]);
	const claims = new Map(Array.from(files, ([path, file]) => [path, {
		file,
		kind: require_engine.INPUT_KIND
	}]));
	const clusters = instances.flatMap((instance) => {
		const ownPaths = instances.length > 1 ? instance.dependsOn.filter((path) => uses.get(path)?.length === 1) : [];
		if (ownPaths.length && ownPaths.every(isIgnored)) return [];
		const dependsOn = [...unit.dependsOn, ...instance.dependsOn.flatMap((path) => claims.get(path) ?? [])];
		const sources = instance.dependsOn.flatMap((path) => files.get(path) ?? []);
		return [{
			__proto__: Object.prototype,
			...unit,
			dependsOn,
			templating: {
				__proto__: Object.prototype,
				...templating,
				instance,
				ownPaths,
				sources
			}
		}];
	});
	const bare = {
		__proto__: Object.prototype,
		...templating,
		inputs: instances[0]?.inputs,
		...unpaired,
		isPaired: instances.length > 0
	};
	return [{
		__proto__: Object.prototype,
		...unit,
		templating: bare
	}, ...clusters];
}
async function withInstances(units, survey, { config }, selection) {
	const statements = await Promise.all(config.templates.map(async ({ paths, vars }) => ({
		matches: await require_engine.pathMatcherOf(paths),
		vars: require_engine.varsOf(vars)
	})));
	const repository = require_engine.repositoryOf(survey);
	const all = (await Promise.all(units.map((unit) => unitsOf(unit, statements, repository, selection)))).flat();
	for (const { templating, members } of all) if (templating?.instance) survey.onRead?.(members[0].file.text.length);
	const included = new Set(all.flatMap(({ templating }) => templating?.instance?.dependsOn ?? []));
	return all.map((unit) => unit.templating && !unit.templating.instance && included.has(require_engine.mainPathOf(unit)) ? {
		__proto__: Object.prototype,
		...unit,
		templating: {
			__proto__: Object.prototype,
			...unit.templating,
			isPaired: true
		}
	} : unit);
}
const NOTHING_KNOWN = { lookup: () => "unknown" };
const TEMPLATE_LIMITS = {
	steps: 5e5,
	output: 1e6,
	characters: 2e7,
	depth: 250,
	regex: 5e6,
	tokens: 5e5,
	renderings: 64
};
const UNKNOWABLE = new Error("The value cannot be known.");
var Budget = class {
	passed;
	isSpent = false;
	#spent = {
		steps: 0,
		characters: 0,
		regex: 0
	};
	#depth = 0;
	pass(limit) {
		this.passed ??= limit;
		throw UNKNOWABLE;
	}
	spend(limit, amount = 1) {
		if ((this.#spent[limit] += Math.max(amount, 0)) <= TEMPLATE_LIMITS[limit]) return;
		this.isSpent ||= limit !== "regex";
		this.pass(limit);
	}
	reserve(length) {
		if (length > TEMPLATE_LIMITS.output) this.pass("output");
		this.spend("characters", length);
	}
	nested(work) {
		this.spend("steps");
		if (this.#depth >= TEMPLATE_LIMITS.depth) this.pass("depth");
		this.#depth++;
		try {
			return work();
		} finally {
			this.#depth--;
		}
	}
};
function giveUp() {
	throw UNKNOWABLE;
}
function attempt(work, otherwise) {
	try {
		return work();
	} catch (error) {
		if (error !== UNKNOWABLE) throw error;
		return otherwise();
	}
}
const FIRM = { trust: "firm" };
const OVERRIDABLE = { trust: "overridable" };
function isDefinition(origin) {
	return "kind" in origin;
}
function isLeaf(origin) {
	return !isDefinition(origin) || origin.kind === "scalar" || origin.kind === "unknown";
}
function isWeak({ trust }) {
	return trust === "overridable";
}
function computedFrom(inputs) {
	return {
		trust: inputs.some(isWeak) ? "overridable" : "firm",
		inputs
	};
}
function weakened(from) {
	return isWeak(from) ? from : {
		__proto__: Object.prototype,
		...from,
		trust: "overridable"
	};
}
function originsOf(from) {
	if (from.origin) return [from.origin];
	const origins = new Set();
	const reached = new Set([from]);
	for (const { origin, inputs = [] } of reached) if (origin) origins.add(origin);
	else for (const input of inputs) reached.add(input);
	const definitions = [...origins].filter(isDefinition);
	if (!definitions.length || definitions.length === origins.size) return [...origins];
	const spotOf = ({ file, start, end }) => `${start} ${end} ${file.path}`;
	const taken = new Set(definitions.map(spotOf));
	return [...definitions, ...[...origins].filter((origin) => !taken.has(spotOf(origin)))];
}
const NONE = {
	kind: "none",
	value: null,
	from: FIRM
};
const ABSENT = {
	kind: "absent",
	value: null,
	from: FIRM
};
function unknown(from = FIRM) {
	return {
		kind: "unknown",
		value: "",
		from
	};
}
function text(value, from = FIRM) {
	return {
		kind: "text",
		value,
		from
	};
}
function float(value, from = FIRM) {
	return Number.isFinite(value) ? {
		kind: "float",
		value,
		from
	} : giveUp();
}
function list(items, from = FIRM, isOpen = false) {
	return {
		kind: "list",
		value: {
			items,
			isOpen
		},
		from
	};
}
function tuple(items) {
	return {
		kind: "list",
		value: {
			items,
			isOpen: false,
			isTuple: true
		},
		from: FIRM
	};
}
function mapping(value, from = FIRM) {
	return {
		kind: "map",
		value,
		from
	};
}
function callable(value) {
	return {
		kind: "function",
		value,
		from: FIRM
	};
}
function isNumeric(datum) {
	return datum.kind === "int" || datum.kind === "float";
}
function isNumberLike(datum) {
	return isNumeric(datum) || datum.kind === "bool";
}
function isTextual(datum) {
	return datum.kind === "text" || datum.kind === "unknown";
}
function isCollection(datum) {
	return datum.kind === "list" || datum.kind === "map";
}
function datumOf(result, from = FIRM) {
	if (result === null) return {
		kind: "none",
		value: null,
		from
	};
	if (typeof result === "string") return text(result, from);
	if (typeof result === "boolean") return {
		kind: "bool",
		value: result,
		from
	};
	if (typeof result === "number") return Number.isSafeInteger(result) ? {
		kind: "int",
		value: result + 0,
		from
	} : unknown(from);
	if ("kind" in result) return influenced(result, from);
	return list(result.map((item) => datumOf(item, from)), from);
}
function influenced(datum, by) {
	if (by === FIRM) return datum;
	const { from } = datum;
	if (!isWeak(by) && from.origin) return datum;
	const changed = {
		__proto__: Object.prototype,
		...datum,
		from: from.origin ? weakened(from) : computedFrom([from, by])
	};
	if (!isWeak(by) || !("pieces" in datum)) return changed;
	return {
		__proto__: Object.prototype,
		...changed,
		pieces: datum.pieces?.map((piece) => ({
			__proto__: Object.prototype,
			...piece,
			from: weakened(piece.from)
		}))
	};
}
function itemsOf({ value, from }) {
	return isWeak(from) ? value.items.map((item) => influenced(item, from)) : value.items;
}
function sortedNames(dict) {
	const names = dict.names();
	return names.every((name) => isNumeric(dict.keyOf(name))) ? names.sort((a, b) => Number(a) - Number(b)) : names.sort();
}
function pairsOf({ value, from }, isSorted = false) {
	return (isSorted ? sortedNames(value) : value.names()).map((name) => [influenced(value.keyOf(name), from), influenced(value.get(name) ?? unknown(), from)]);
}
function membersOf(datum, isSorted) {
	return datum.kind === "map" ? pairsOf(datum, isSorted) : itemsOf(datum).map((item) => [void 0, item]);
}
function truthOf(datum) {
	if (datum.kind === "unknown") return void 0;
	if (datum.kind !== "list" && datum.kind !== "map") return datum.kind !== "undefined" && Boolean(datum.value);
	const isEmpty = datum.kind === "list" ? datum.value.items.length === 0 : datum.value.isEmpty;
	return isEmpty && datum.value.isOpen ? void 0 : !isEmpty;
}
const HOLES = "\uE000".repeat(4);
function textual(value, from, pieces) {
	return {
		kind: require_engine.hasHole(value) ? "unknown" : "text",
		value,
		from,
		pieces
	};
}
function isWhollyUnknown({ kind, value }) {
	return kind === "unknown" && value === "";
}
var TextBuilder = class {
	value = "";
	pieces = [];
	budget;
	constructor(budget) {
		this.budget = budget;
	}
	write(value, from = FIRM, source, isLiteral) {
		if (this.value.length + value.length > TEMPLATE_LIMITS.output) this.budget.pass("output");
		this.budget.spend("steps");
		this.budget.spend("characters", value.length);
		this.writeFreely(value, from, source, isLiteral);
		return this;
	}
	writeFreely(value, from, source, isLiteral) {
		const start = this.value.length;
		this.value += value;
		this.pieces.push({
			start,
			end: start + value.length,
			from,
			source,
			isLiteral
		});
	}
	add(datum, source) {
		const { value, from, pieces } = datum;
		if (!pieces?.length) return this.write(isWhollyUnknown(datum) ? HOLES : value, from, source);
		for (const piece of pieces) this.write(value.slice(piece.start, piece.end), piece.from, piece.source ?? source, piece.isLiteral);
		return this;
	}
	finish() {
		const [first, second] = this.pieces;
		const from = first && !second ? first.from : computedFrom(this.pieces.map((piece) => piece.from));
		return textual(this.value, from, this.pieces);
	}
};
function relaid(datum, replacements, budget) {
	const value = isWhollyUnknown(datum) ? HOLES : datum.value;
	const { from, pieces = [{
		start: 0,
		end: value.length,
		from
	}] } = datum;
	const starts = pieces.map(({ start }) => start);
	const builder = new TextBuilder(budget);
	const copy = (start, end) => {
		for (let index = require_engine.lastIndexAtOrBefore(starts, start), piece; (piece = pieces[index]) && piece.start < end; index++) {
			const [first, last] = [Math.max(start, piece.start), Math.min(end, piece.end)];
			const { source, isLiteral } = piece;
			const shift = (source?.start ?? 0) - piece.start;
			const place = source && isLiteral ? {
				file: source.file,
				start: first + shift,
				end: last + shift
			} : source;
			builder.write(value.slice(first, last), piece.from, place, isLiteral);
		}
	};
	let copied = 0;
	for (const { start, end, by } of replacements) {
		copy(copied, start);
		if (by) builder.write(by);
		copied = end;
	}
	copy(copied, value.length);
	return textual(builder.value, from, datum.pieces && builder.pieces);
}
function* matchesOf(value, pattern, by) {
	for (const { 0: match, index } of value.matchAll(pattern)) yield {
		start: index,
		end: index + match.length,
		by: by(match)
	};
}
function wrapped(datum, marks, budget, escapes) {
	const value = isWhollyUnknown(datum) ? HOLES : datum.value;
	function* replacements() {
		yield {
			start: 0,
			end: 0,
			by: marks[0]
		};
		if (escapes) yield* matchesOf(value, ...escapes);
		yield {
			start: value.length,
			end: value.length,
			by: marks[1]
		};
	}
	return relaid(datum, replacements(), budget);
}
const mayWriteLines = require_engine.memoizedWeakly((tag) => /yaml|indent|include|template/i.test(tag.file.slice(tag)));
const hasOwnLine = require_engine.memoizedWeakly(({ file, start }) => /\n[ \t]*$/.test(file.text.slice(Math.max(start - 200, 0), start)));
var Output = class extends TextBuilder {
	branches = [];
	skipped = [];
	branch;
	printed;
	lastBreak = -1;
	isAtLineStart = true;
	writeFreely(value, from, source, isLiteral) {
		const lineStart = value.lastIndexOf("\n") + 1;
		this.isAtLineStart = (lineStart > 0 || this.isAtLineStart) && !value.slice(lineStart).trim();
		if (lineStart > 0) this.lastBreak = this.pieces.length;
		super.writeFreely(value, from, source, isLiteral);
	}
	mark() {
		const { value, lastBreak, isAtLineStart, pieces, branches, skipped } = this;
		const lengths = [
			pieces.length,
			branches.length,
			skipped.length
		];
		return () => {
			this.printed?.push(unknown(), unknown());
			this.value = value;
			this.lastBreak = lastBreak;
			this.isAtLineStart = isAtLineStart;
			[pieces.length, branches.length, skipped.length] = lengths;
		};
	}
};
function placeOf$1({ source, isLiteral, start, end }, span) {
	if (!isLiteral) return source;
	const at = (offset) => source.start + Math.min(Math.max(offset, start), end) - start;
	return {
		file: source.file,
		start: at(span.start),
		end: at(span.end)
	};
}
function tracerOf({ pieces, text }) {
	const starts = pieces.map(({ start }) => start);
	return (span) => {
		let first = Math.max(require_engine.lastIndexAtOrBefore(starts, span.start), 0);
		while (pieces[first - 1]?.start === span.start) first--;
		let last = Math.max(require_engine.lastIndexAtOrBefore(starts, span.end), first);
		if (last > first && pieces[last]?.start === span.end && pieces[last]?.end !== span.end) last--;
		const within = pieces.slice(first, last + 1);
		const [head, tail] = [within[0], within.at(-1)];
		if (!head || !tail) return void 0;
		const [from, to] = [placeOf$1(head, span), placeOf$1(tail, span)];
		const source = from.file === to.file && to.end > from.end ? {
			__proto__: Object.prototype,
			...from,
			end: to.end
		} : from;
		const holdsContent = ({ start, end }) => /[^\s"']/.test(text.slice(Math.max(start, span.start), Math.min(end, span.end)));
		const printed = within.filter(({ isLiteral }) => !isLiteral);
		const origins = originsOf(computedFrom(printed.map((piece) => piece.from)));
		const isUnchanged = origins.length === 1 && within.every((piece) => piece.from.origin === origins[0] || !holdsContent(piece));
		const { trust } = computedFrom(within.map((piece) => piece.from));
		return {
			source,
			origins,
			isUnchanged,
			trust,
			hasVoid: printed.some(({ start, end, from }) => isWeak(from) && /^(?:""|''|)$/.test(text.slice(start, end)))
		};
	};
}
function inOrder(...spans) {
	return spans.flat().sort((a, b) => a.start - b.start);
}
function seamsIn({ text, pieces, branches, hasEveryArm }) {
	const armEnds = hasEveryArm ? branches.map(({ end }) => ({
		start: end - 1,
		end: end + 1
	})) : [];
	const blocks = pieces.filter(({ start, source }) => {
		if (text[start] !== "\uE000") return false;
		return /\n[ \t]*$/.test(text.slice(Math.max(start - 80, 0), start)) || start === 0 || mayWriteLines(source);
	});
	return [...armEnds, ...blocks.map(({ start, end }) => ({
		start,
		end
	}))];
}
function templateOf(rendering) {
	const { text, gaps, branches } = rendering;
	let masked = "";
	for (const { start, end } of gaps) masked += text.slice(masked.length, start) + " ".repeat(end - start);
	masked += text.slice(masked.length);
	const rest = require_engine.maskTemplate(masked);
	const starts = branches.map(({ start }) => start);
	const branchAt = (offset) => {
		let branch = branches[require_engine.lastIndexAtOrBefore(starts, offset)];
		while (branch && branch.end <= offset) branch = branch.parent;
		return rest.branchAt(offset) ?? branch;
	};
	return {
		__proto__: Object.prototype,
		...rest,
		gaps: inOrder(gaps, rest.gaps),
		seams: inOrder(seamsIn(rendering), gaps, rest.seams),
		branches: [...branches, ...rest.branches],
		branchAt,
		hasBlocks: rest.hasBlocks || gaps.length > 0 || branches.length > 0
	};
}
const PRINTING_TAG = /^\{\{(?!-?\s*(?:if|else|with|range)\b).*\}\}$|^\{%[-+]?\s*include\b.*%\}$/;
const ONLY_HOLES = new RegExp(`^\uE000+$`);
function tagFor({ start, end, source, isLiteral }, text) {
	if (isLiteral || end - start !== source.end - source.start || !ONLY_HOLES.test(text.slice(start, end))) return void 0;
	const tag = source.file.slice(source);
	return PRINTING_TAG.test(tag) ? tag : void 0;
}
function fileOf(rendering, path) {
	const { text, pieces } = rendering;
	const parts = pieces.map((piece) => tagFor(piece, text) ?? text.slice(piece.start, piece.end));
	return new require_engine.RenderedFile(path, parts.join(""), templateOf(rendering));
}
const [SHOWN, MASKED, SECRET] = [
	0,
	1,
	2
];
var PrintedValues = class {
	#prints = [];
	#text;
	#vocabulary;
	constructor(pieces, text, vocabulary) {
		this.#text = text;
		this.#vocabulary = vocabulary;
		for (const { isLiteral, start, end, from } of pieces) {
			const origins = isLiteral || end === start ? [] : originsOf(from);
			if (origins.length) this.#prints.push({
				start,
				end,
				origins
			});
		}
	}
	#sorted = require_engine.lazy(() => {
		const [text, shown, secret] = [
			this.#text,
			new Set(),
			new Set()
		];
		const levels = new Uint8Array(text.length);
		const hidden = this.#prints.length ? require_engine.hiddenIn(text, this.#vocabulary) : [];
		for (const { start, end, isSecret } of hidden.toSorted((a, b) => Number(a.isSecret) - Number(b.isSecret))) levels.fill(isSecret ? SECRET : MASKED, start, end);
		for (const { start, end, origins } of this.#prints) {
			const own = levels.subarray(start, end);
			const level = own.includes(SECRET) ? SECRET : own.includes(MASKED) ? MASKED : SHOWN;
			const isLayout = !/\w/.test(text.slice(start, end));
			for (const origin of isLayout ? origins.filter(isLeaf) : origins) if (level === SECRET) secret.add(origin);
			else if (level === SHOWN && isLeaf(origin)) shown.add(origin);
		}
		return {
			shown,
			secret
		};
	});
	secretOutput = require_engine.lazy(() => this.#prints.filter(({ origins }) => origins.some((origin) => this.#sorted().secret.has(origin))));
	get paths() {
		return [...new Set(this.#prints.flatMap(({ origins }) => origins.map(({ file }) => file.path)))];
	}
	flowsIn(path) {
		const within = (origins) => [...origins].filter(({ file }) => file.path === path);
		return {
			public: within(this.#sorted().shown),
			secret: within(this.#sorted().secret)
		};
	}
	isSecretIn(text) {
		return this.secretOutput().map(({ start, end }) => this.#text.slice(start, end).toLowerCase()).some((secret) => /\w/.test(secret) && text.toLowerCase().includes(secret));
	}
};
function isPublicAmong(printed) {
	return (text) => !printed.some((values) => values.isSecretIn(text));
}
function publicOverview({ name, platform, networks }, isPublic) {
	return {
		platform,
		get name() {
			return name && isPublic(name) ? name : void 0;
		},
		get networks() {
			return networks.filter(({ cidr }) => isPublic(cidr));
		}
	};
}
var Rendered = class {
	rendering;
	file;
	trace;
	printed;
	masked;
	constructor(rendering, path, vocabulary) {
		this.rendering = rendering;
		this.file = fileOf(rendering, path);
		this.trace = tracerOf(rendering);
		this.printed = require_engine.lazy(() => new PrintedValues(rendering.pieces, this.file.text, vocabulary));
		this.masked = require_engine.lazy(() => new require_engine.MaskedFile(this.file, vocabulary, {
			public: [],
			secret: this.printed().secretOutput()
		}));
	}
};
function redacted(diagnostic, renderedBy) {
	const { place, value, problem, consequence, help, related, fix, offers } = diagnostic;
	const sites = [place, ...related.map((each) => each.place)];
	const safe = (text) => sites.reduce((rest, site) => renderedBy(site.file)?.masked().redacted(rest, site) ?? rest, text);
	const titled = ({ title, changes }) => ({
		title: safe(title),
		changes
	});
	return {
		__proto__: Object.prototype,
		...diagnostic,
		value: safe(value),
		problem: safe(problem),
		consequence: consequence && safe(consequence),
		help: help && safe(help),
		related: related.map((each) => ({
			label: safe(each.label),
			place: each.place
		})),
		fix: fix && titled(fix),
		offers: offers?.map(titled)
	};
}
const MOST_ARGUMENTS = 1e4;
const NO_NAMES = new Map();
function builtin(run, ...parameters) {
	return {
		run,
		parameters
	};
}
function table(...topics) {
	const byName = require_engine.lazy(() => {
		const rows = topics.flatMap((topic) => Object.entries(topic));
		return new Map(rows.flatMap(([signature, run]) => {
			const [names = "", parameters] = signature.split(/[()]/);
			return names.split(" ").map((name) => [name, {
				run,
				parameters: parameters?.split(" ") ?? []
			}]);
		}));
	});
	return (name) => byName().get(name);
}
const UNEVALUATED = builtin((call, ...args) => call.unknownFrom(args), "*", "**");
var Call = class Call {
	evaluator;
	budget;
	place;
	named;
	#reads = [];
	constructor(evaluator, place, named = NO_NAMES) {
		this.evaluator = evaluator;
		this.budget = evaluator.budget;
		this.place = place;
		this.named = named;
	}
	run({ run, parameters, passesUndefined }, given) {
		if (passesUndefined && given[0]?.kind === "undefined") return given[0];
		const work = () => {
			if (given.length > MOST_ARGUMENTS) this.budget.pass("depth");
			const args = [...given];
			if (args.length >= Math.max(run.length, 1) && !parameters.includes("*")) giveUp();
			while (args.length < run.length - 1) args.push(ABSENT);
			for (const [name, value] of this.named) {
				const index = parameters.indexOf(name);
				if (index >= 0) args[index + 1] = value;
				else if (!parameters.includes("**")) giveUp();
			}
			const result = run(this, ...args);
			if (typeof result === "string") this.budget.reserve(result.length);
			else if (Array.isArray(result)) this.budget.spend("steps", result.length);
			const datum = datumOf(result, this.from);
			if (isTextual(datum)) this.budget.spend("steps", (datum.pieces?.length ?? 0) / 4);
			return datum.kind === "absent" ? giveUp() : datum;
		};
		return attempt(work, () => this.unknownFrom(given));
	}
	apply(applied, args, named) {
		return this.budget.nested(() => new Call(this.evaluator, this.place, named).run(applied ?? giveUp(), args));
	}
	get from() {
		return this.#reads.length === 0 ? FIRM : computedFrom([...this.#reads]);
	}
	note({ from }) {
		if (from !== FIRM) this.#reads.push(from);
	}
	unknownFrom(args) {
		return unknown(computedFrom([...args, ...this.named.values()].map(({ from }) => from)));
	}
	known(datum) {
		const defined = this.evaluator.defined(datum);
		this.note(defined);
		return defined.kind === "unknown" ? giveUp() : defined;
	}
	text(datum, fallback) {
		if (datum === ABSENT) return fallback ?? giveUp();
		const known = this.known(datum);
		if (known.kind !== "text") return giveUp();
		this.budget.spend("characters", known.value.length);
		return known.value;
	}
	textual(datum) {
		const defined = this.evaluator.defined(datum);
		return isTextual(defined) ? defined : giveUp();
	}
	printed(datum) {
		return this.evaluator.language.print(this, datum);
	}
	string(datum, fallback) {
		return this.text(datum === ABSENT ? datum : this.printed(datum), fallback);
	}
	number(datum, fallback) {
		if (datum === ABSENT) return fallback ?? giveUp();
		const known = this.known(datum);
		return isNumberLike(known) ? Number(known.value) : giveUp();
	}
	int(datum, fallback) {
		return datum.kind === "float" ? giveUp() : this.number(datum, fallback);
	}
	isTrue(datum, fallback = false) {
		return datum === ABSENT ? fallback : truthOf(this.known(datum)) ?? giveUp();
	}
	items(datum) {
		const known = this.known(datum);
		if (known.kind === "map") return this.#counted(this.#names(known)).map((name) => known.value.keyOf(name));
		if (known.kind === "list") return known.value.isOpen ? giveUp() : this.#counted(itemsOf(known));
		if (known.kind !== "text") return giveUp();
		this.budget.spend("steps", known.value.length);
		const from = computedFrom([known.from]);
		return Array.from(known.value, (character) => text(character, from));
	}
	map(datum) {
		const known = this.known(datum);
		return known.kind === "map" ? known : giveUp();
	}
	pairs(datum, isSorted = false) {
		const map = this.map(datum);
		this.#counted(this.#names(map));
		return pairsOf(map, isSorted);
	}
	key(datum) {
		const { kind, value } = this.known(datum);
		if (kind !== "text" && this.evaluator.isGo) giveUp();
		return kind === "list" || kind === "map" || kind === "function" ? giveUp() : String(value);
	}
	#names({ value }) {
		return value.isOpen ? giveUp() : value.names();
	}
	#counted(items) {
		this.budget.spend("steps", items.length);
		return items;
	}
};
var Dict = class Dict {
	isOpen;
	#lazy;
	#written = new Map();
	#listed;
	#removed;
	constructor(lazy, isOpen = false) {
		this.#lazy = lazy;
		this.isOpen = isOpen;
	}
	static of(members) {
		const dict = new Dict();
		for (const [name, member] of Object.entries(members)) dict.set(name, member);
		return dict;
	}
	get #names() {
		return this.#listed ??= new Set(this.#lazy?.names());
	}
	get isEmpty() {
		return this.#names.size === 0;
	}
	names() {
		return [...this.#names];
	}
	get(name) {
		const written = this.#written.get(name);
		if (written) return written[1];
		if (this.#removed?.has(name)) return this.isOpen ? unknown() : void 0;
		return this.#lazy?.get(name) ?? (this.isOpen && !this.#lazy ? unknown() : void 0);
	}
	lists(name) {
		return this.#names.has(name);
	}
	keyOf(name) {
		return this.#written.get(name)?.[0] ?? this.#lazy?.keyOf?.(name) ?? text(name);
	}
	set(name, member, key = text(name)) {
		this.#names.add(name);
		this.#written.set(name, [key, member]);
	}
	delete(name) {
		this.#names.delete(name);
		this.#written.delete(name);
		(this.#removed ??= new Set()).add(name);
	}
	forget(name) {
		this.isOpen = true;
		if (name !== void 0) return this.delete(name);
		this.#lazy = this.#listed = void 0;
		this.#written.clear();
	}
};
var Frame = class {
	names = new Map();
	parent;
	constructor(parent) {
		this.parent = parent;
	}
	ownerOf(name) {
		return this.names.has(name) ? this : this.parent?.ownerOf(name);
	}
	get(name) {
		return this.names.get(name) ?? this.parent?.get(name);
	}
};
function integers(call, start, stop, step = 1) {
	const length = step === 0 ? giveUp() : Math.max(0, Math.ceil((stop - start) / step));
	call.budget.spend("steps", length);
	return Array.from({ length }, (_, index) => start + index * step);
}
function goTurns(call, over) {
	if (over.kind === "none") return {
		items: [],
		isOpen: false
	};
	if (over.kind === "map") return {
		items: pairsOf(over, true).map((pair) => list([...pair])),
		isOpen: over.value.isOpen
	};
	const counted = over.kind === "int" ? datumOf(integers(call, 0, over.value), computedFrom([over.from])) : over;
	if (counted.kind !== "list") return giveUp();
	const { isOpen } = counted.value;
	return {
		items: itemsOf(counted).map((item, index) => list([isOpen ? unknown() : datumOf(index), item])),
		isOpen
	};
}
function turnsOf(call, over) {
	const turns = () => {
		if (call.evaluator.isGo) return goTurns(call, over);
		return over.kind === "list" ? {
			__proto__: Object.prototype,
			...over.value,
			items: itemsOf(over)
		} : {
			items: call.items(over),
			isOpen: false
		};
	};
	const found = attempt(turns, () => ({
		items: [],
		isOpen: true
	}));
	call.budget.spend("steps", found.items.length);
	return found;
}
const LOOP_MEMBERS = new Map([
	["index", (index) => index + 1],
	["index0", (index) => index],
	["revindex", (index, { length }) => length - index],
	["revindex0", (index, { length }) => length - index - 1],
	["first", (index) => index === 0],
	["last", (index, { length }) => index === length - 1],
	["length", (_, { length }) => length],
	["depth", () => 1],
	["depth0", () => 0],
	["previtem", (index, items) => items[index - 1]],
	["nextitem", (index, items) => items[index + 1]],
	["cycle", (index) => callable(builtin((_, ...values) => values[index % values.length] ?? giveUp(), "*"))],
	["changed", () => unknown()]
]);
function loopVariable(items, index, from) {
	const get = (name) => {
		const member = LOOP_MEMBERS.get(name)?.(index, items);
		return member === void 0 ? void 0 : datumOf(member, computedFrom([from]));
	};
	return mapping(new Dict({
		get,
		names: () => LOOP_MEMBERS.keys()
	}));
}
const LONGEST_HOLE = 400;
const asksForRelease = require_engine.memoizedWeakly(({ subject }) => require_engine.testsRelease(`${subject} `));
function holesAt({ start, end }) {
	return "\uE000".repeat(Math.min(Math.max(end - start, 1), LONGEST_HOLE));
}
function isLeftBlank(datum) {
	return (datum.kind === "none" || datum.kind === "text" && /^(?:""|''|)$/.test(datum.value)) && originsOf(datum.from).some((origin) => isDefinition(origin) && origin.kind === "scalar" && (origin.value ?? "") === "");
}
var Runner = class {
	#evaluator;
	#writes;
	control = FIRM;
	constructor(evaluator) {
		this.#evaluator = evaluator;
	}
	run(body, frame, output) {
		const { budget } = this.#evaluator;
		for (const [index, statement] of body.entries()) {
			const jump = budget.nested(() => this.#statement(statement, frame, output));
			if (jump === "perhaps" && index + 1 < body.length) {
				const rest = {
					place: statement.place,
					subject: "",
					isInline: false
				};
				this.#doubt(rest, [() => this.run(body.slice(index + 1), frame, output)], output);
			}
			if (jump) return jump;
		}
	}
	#statement(statement, frame, output) {
		const evaluator = this.#evaluator;
		const { place } = statement;
		switch (statement.kind) {
			case "text":
				output.write(statement.text, isWeak(this.control) ? weakened(statement.from) : statement.from, place, true);
				return;
			case "print": return this.#print(evaluator.valueOf(statement.value, frame), place, output);
			case "do":
				evaluator.valueOf(statement.value, frame);
				return;
			case "set": return this.#bind(statement.target, evaluator.valueOf(statement.value, frame), frame);
			case "reassign": {
				const owner = frame.ownerOf(statement.target) ?? giveUp();
				return this.#bind(statement.target, evaluator.valueOf(statement.value, frame), owner);
			}
			case "setMember": {
				const owner = evaluator.valueOf(statement.owner, frame);
				const value = evaluator.valueOf(statement.value, frame);
				return owner.kind === "map" ? this.#write(owner.value, statement.name, value) : void 0;
			}
			case "scope": return this.run(statement.body, new Frame(frame), output);
			case "include": {
				const tree = evaluator.treeNamed(evaluator.valueOf(statement.name, frame), place);
				if (tree) return void this.run(tree.body, new Frame(frame), output);
				output.write(holesAt(place), FIRM, place);
				if (/[\r\n]/.test(place.file.text.charAt(place.end))) output.write("\n", FIRM, place);
				return;
			}
			case "if": return this.#condition(statement, frame, output);
			case "for": return this.#loop(statement, frame, output);
			default: return statement.kind;
		}
	}
	#print(given, place, output) {
		const evaluator = this.#evaluator;
		output.printed?.push(this.#controlled(given));
		const datum = evaluator.journal.options.hidesBlanks && isLeftBlank(given) ? unknown(given.from) : given;
		if (evaluator.isGo) evaluator.noteUndefined(datum);
		const isNothing = datum.kind === "none" || datum.kind === "undefined" && evaluator.isGo;
		const print = () => new Call(evaluator, place).printed(datum);
		const printed = isNothing ? void 0 : attempt(print, () => unknown(datum.from));
		const isLines = printed?.kind === "unknown" && /^[ \t]*(?:$|\uE000)/.test(printed.value) && hasOwnLine(place);
		if (isLines && !output.isAtLineStart) output.write("\n", FIRM, place);
		if (printed && !isWhollyUnknown(printed)) return void output.add(this.#controlled(printed), place);
		const { from } = this.#controlled(datum);
		if (!printed) return void output.write("", datum.kind === "undefined" ? weakened(from) : from, place);
		const last = output.pieces.at(-1)?.source;
		if (!isLines && last?.file.text[last.end - 1] === ":" && mayWriteLines(place)) output.write(" ", FIRM, place);
		output.write(holesAt(place), from, place);
	}
	#controlled(datum) {
		return isWeak(this.control) ? influenced(datum, this.control) : datum;
	}
	#write(store, name, datum) {
		this.#writes?.push([
			store,
			name,
			store.get(name)
		]);
		store.set(name, this.#controlled(datum));
	}
	#bind(target, datum, frame) {
		if (typeof target === "string") return this.#write(frame.names, target, datum);
		const fits = datum.kind === "list" && !datum.value.isOpen && datum.value.items.length === target.length;
		for (const [index, part] of target.entries()) {
			const item = fits ? datum.value.items[index] : void 0;
			this.#bind(part, item ? influenced(item, datum.from) : unknown(datum.from), frame);
		}
	}
	#decided(from, output, run) {
		const { control } = this;
		const start = output.value.length;
		if (isWeak(from)) this.control = from;
		try {
			return run();
		} finally {
			this.control = control;
			if (output.value.length === start) output.skipped.push(from);
		}
	}
	#doubt(block, arms, output, isLoop = false) {
		const { place: source, isInline } = block;
		const [outer, parent, firstPiece, undo] = [
			this.#writes,
			output.branch,
			output.pieces.length,
			output.mark()
		];
		const isGuarded = asksForRelease(block) || parent?.testsRelease === true;
		const written = [];
		let jump;
		let printing = 0;
		for (const [index, arm] of arms.entries()) {
			const start = output.value.length;
			const branch = {
				start,
				end: start,
				parent,
				repeats: isLoop && index === 0 || parent?.repeats === true,
				testsRelease: isGuarded,
				source
			};
			const writes = this.#writes = [];
			output.branches.push(output.branch = branch);
			this.#evaluator.doubts++;
			try {
				if (arm()) jump = "perhaps";
			} finally {
				this.#evaluator.doubts--;
				[this.#writes, output.branch, branch.end] = [
					outer,
					parent,
					output.value.length
				];
				if (branch.end > start) printing++;
				if (branch.end === start && output.branches.at(-1) === branch) output.branches.pop();
				for (const write of writes.reverse()) {
					const [store, name, value] = write;
					written.push(write);
					if (value) store.set(name, value);
					else store.delete(name);
				}
			}
		}
		this.#evaluator.budget.spend("steps", written.length + (output.pieces.length - firstPiece) / 8);
		for (const [store, name] of written) this.#write(store, name, unknown());
		const isChosen = !isLoop && this.#evaluator.journal.choicesAt(source);
		if (printing > 0 && !isChosen && (output.lastBreak < firstPiece || isInline && printing > 1)) {
			const from = computedFrom(output.pieces.slice(firstPiece).map((piece) => piece.from));
			undo();
			output.write(holesAt(source), from, source);
		}
		return jump;
	}
	#condition(condition, frame, output) {
		const test = this.#evaluator.test(condition.test, frame);
		const truth = truthOf(test);
		const arm = (isTrue) => () => this.run(isTrue ? condition.body : condition.otherwise, frame, output);
		if (truth !== void 0) return this.#decided(test.from, output, arm(truth));
		const choices = this.#evaluator.journal.choicesAt(condition.place);
		if (!choices) return this.#doubt(condition, [arm(true), arm(false)], output);
		const subject = condition.subject.replace(/^not (?=[\w.$]+$)|(?<=^[\w.]+ is )not (?=\w+$)/, "");
		const isNegated = subject !== condition.subject;
		if (!choices.has(subject)) choices.set(subject, true);
		return this.#doubt(condition, [arm(choices.get(subject) !== isNegated)], output);
	}
	#loop(loop, frame, output) {
		const evaluator = this.#evaluator;
		const over = evaluator.defined(evaluator.valueOf(loop.over, frame));
		const frameOf = (item) => {
			const own = new Frame(frame);
			this.#bind(loop.target, item, own);
			return own;
		};
		const { items, isOpen } = turnsOf(new Call(evaluator, loop.place), loop.isRecursive ? unknown() : over);
		const tested = items.map((item) => ({
			item,
			test: loop.filter && evaluator.test(loop.filter, frameOf(item))
		}));
		const turns = tested.filter(({ test }) => !test || truthOf(test) !== false);
		const isCounted = !isOpen && turns.every(({ test }) => !test || truthOf(test));
		const kept = turns.map(({ item }) => item);
		const turn = (item, index) => () => {
			const own = frameOf(item);
			own.names.set("loop", index === void 0 ? unknown() : loopVariable(kept, index, over.from));
			return this.run(loop.body, own, output);
		};
		const otherwise = () => this.run(loop.otherwise, new Frame(frame), output);
		const from = computedFrom([over.from, ...tested.flatMap(({ test }) => test?.from ?? [])]);
		return this.#decided(from, output, () => {
			let mayHaveEnded = false;
			for (const [index, { item, test }] of turns.entries()) {
				const run = turn(item, isCounted ? index : void 0);
				const jump = mayHaveEnded || test !== void 0 && !truthOf(test) ? this.#doubt(loop, [run], output) : run();
				if (jump === "break") return void 0;
				mayHaveEnded ||= jump === "perhaps";
			}
			if (isOpen) {
				const once = turn(unknown(over.from), void 0);
				this.#doubt(loop, turns.length > 0 ? [once] : [once, otherwise], output, true);
				return;
			}
			return turns.length === 0 ? otherwise() : void 0;
		});
	}
};
var Evaluator = class {
	language;
	isGo;
	variables;
	journal;
	budget;
	runner = new Runner(this);
	defines;
	doubts = 0;
	constructor({ language, defines }, variables, journal) {
		this.language = language;
		this.isGo = language.name === "go";
		this.defines = defines;
		this.variables = variables;
		this.journal = journal;
		this.budget = journal.budget;
	}
	get isCertain() {
		return this.doubts === 0;
	}
	defined(datum) {
		if (datum.kind === "absent") return giveUp();
		if (datum.kind !== "undefined") return datum;
		if (this.isGo) return {
			kind: "none",
			value: null,
			from: datum.from
		};
		this.noteUndefined(datum);
		return unknown(datum.from);
	}
	noteUndefined(datum) {
		if (datum.kind === "undefined") this.journal.undefinedUses.push({
			datum,
			isCertain: this.isCertain
		});
	}
	treeNamed(name, place) {
		const known = this.defined(name);
		if (known.kind !== "text") return void 0;
		return this.defines.get(known.value) ?? this.variables.scope.include?.(known.value, place);
	}
	valueOf(expression, frame) {
		if (expression.kind === "literal") return expression.datum;
		return attempt(() => this.budget.nested(() => this.#evaluate(expression, frame)), unknown);
	}
	capture(body, frame, printed) {
		const output = new Output(this.budget);
		output.printed = printed;
		this.runner.run(body, frame, output);
		const captured = output.finish();
		if (output.branches.length > 0) return unknown(captured.from);
		const { skipped } = output;
		return skipped.length > 0 ? {
			__proto__: Object.prototype,
			...captured,
			from: computedFrom([captured.from, ...skipped])
		} : captured;
	}
	#evaluate(expression, frame) {
		const { place } = expression;
		switch (expression.kind) {
			case "name": {
				const { name, isCalled } = expression;
				const own = frame.get(name);
				if (own) return own;
				if (isCalled) return callable(this.language.functionNamed(name) ?? UNEVALUATED);
				if (name === "omit" || this.isGo) return unknown();
				return this.variables.root.get(name) ?? {
					kind: "undefined",
					value: name,
					place,
					from: OVERRIDABLE
				};
			}
			case "apply": {
				const args = expression.args.map((argument) => this.valueOf(argument, frame));
				const named = expression.named?.map(([name, value]) => [name, this.valueOf(value, frame)]);
				return new Call(this, place, named && new Map(named)).run(expression.builtin, args);
			}
			case "and":
			case "or": return this.#logic(expression.kind === "or", expression.left, expression.right, frame);
			case "choice": {
				const test = this.defined(this.valueOf(expression.test, frame));
				const truth = truthOf(test);
				if (truth !== void 0) return influenced(this.valueOf(expression[truth ? "yes" : "no"], frame), test.from);
				return unknown(computedFrom([test, ...[expression.yes, expression.no].map((arm) => this.#perhaps(arm, frame))].map(({ from }) => from)));
			}
			case "capture": return this.capture(expression.body, new Frame(frame));
			case "macro": return callable(this.#macro(expression, frame));
			case "module": {
				const own = new Frame(frame);
				this.capture((this.treeNamed(this.valueOf(expression.name, frame), place) ?? giveUp()).body, own);
				return mapping(new Dict({
					get: (name) => own.names.get(name),
					names: () => own.names.keys()
				}));
			}
		}
	}
	#perhaps(expression, frame) {
		this.doubts++;
		const datum = this.valueOf(expression, frame);
		this.doubts--;
		return datum;
	}
	#logic(stopsAt, left, right, frame) {
		const first = this.defined(this.valueOf(left, frame));
		const truth = truthOf(first);
		if (truth === stopsAt) return first;
		if (truth !== void 0) return influenced(this.valueOf(right, frame), first.from);
		return unknown(computedFrom([first.from, this.#perhaps(right, frame).from]));
	}
	test(expression, frame) {
		if (expression.kind !== "and" && expression.kind !== "or") return this.defined(this.valueOf(expression, frame));
		const stopsAt = expression.kind === "or";
		const first = this.budget.nested(() => this.test(expression.left, frame));
		const truth = truthOf(first);
		if (truth === stopsAt) return first;
		const doubt = truth === void 0 ? 1 : 0;
		this.doubts += doubt;
		const second = attempt(() => this.budget.nested(() => this.test(expression.right, frame)), unknown);
		this.doubts -= doubt;
		const from = computedFrom([first.from, second.from]);
		const result = truthOf(second);
		return result === void 0 || doubt && result !== stopsAt ? unknown(from) : datumOf(result, from);
	}
	#macro({ parameters, body }, outer) {
		const run = (call, ...args) => {
			const frame = new Frame(outer);
			const rest = new Dict();
			for (const [name, value] of call.named) rest.set(name, value);
			for (const [index, [name, fallback]] of parameters.entries()) {
				const given = args[index] ?? call.named.get(name) ?? (fallback ? this.valueOf(fallback, frame) : ABSENT);
				const missing = {
					kind: "undefined",
					value: name,
					place: call.place,
					from: OVERRIDABLE
				};
				frame.names.set(name, given === ABSENT ? missing : given);
				rest.delete(name);
			}
			const caller = call.named.get("caller");
			if (caller) frame.names.set("caller", caller);
			frame.names.set("varargs", tuple(args.slice(parameters.length))).set("kwargs", mapping(rest));
			return this.capture(body, frame);
		};
		return {
			run,
			parameters: ["*", "**"]
		};
	}
};
function isDocument({ place }) {
	return /^ *(?:apiVersion|baseDomain):/m.test(place.file.slice(place));
}
function frameAround(dot) {
	const frame = new Frame();
	frame.names.set(".", dot).set("$", dot);
	return frame;
}
function isIn({ pieces = [] }, { place }) {
	return pieces.some(({ source, isLiteral }) => isLiteral && source?.file === place.file && place.start <= source.start && source.end <= place.end);
}
function appendDocuments(tree, evaluator, output) {
	const root = mapping(evaluator.variables.root);
	const own = Array.from(tree.defines.values(), (define) => [define, root]);
	for (const [define, dot] of new Map([...own, ...evaluator.journal.included])) {
		const { file, start } = define.place;
		evaluator.budget.spend("steps", output.pieces.length / 100);
		if (!isDocument(define) || isIn(output, define)) continue;
		output.write("\n---\n", FIRM, {
			file,
			start,
			end: start
		});
		evaluator.runner.run(define.body, frameAround(dot), output);
	}
}
var TemplateFault = class extends Error {
	kind = "fault";
	place;
	isLimit;
	constructor(message, place, isLimit = false) {
		super(message);
		this.place = place;
		this.isLimit = isLimit;
	}
};
function sourceOf$1(file) {
	return {
		text: file.text,
		placeOf: (start, end) => ({
			file,
			start,
			end
		})
	};
}
function sourceWithin(text, { file, start, end }) {
	const place = {
		file,
		start,
		end
	};
	return {
		text,
		placeOf: () => place
	};
}
function treeOrFault(parse) {
	try {
		return parse();
	} catch (error) {
		if (error instanceof TemplateFault) return error;
		throw error;
	}
}
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text)?.[0];
}
function endOfString(text, start) {
	for (let at = start + 1; at < text.length; at++) {
		if (text[at] === text[start]) return at + 1;
		if (text[at] === "\\") at++;
	}
}
function wordAmong(patterns, text, start) {
	for (const [kind, pattern] of patterns) {
		const word = matchAt(pattern, text, start);
		if (word) return {
			kind,
			text: word,
			start,
			end: start + word.length
		};
	}
}
var Tokens = class {
	source;
	#tokens;
	#ahead = [];
	end = 0;
	#depth = 0;
	#taken = 0;
	constructor(source, tokens) {
		this.source = source;
		this.#tokens = tokens;
	}
	peek(distance = 0) {
		const { length } = this.source.text;
		for (;;) {
			const token = this.#ahead[distance];
			if (token) return token;
			this.#ahead.push(this.#tokens.next().value ?? {
				kind: "end",
				text: "",
				start: length,
				end: length
			});
		}
	}
	take() {
		const token = this.peek();
		if (++this.#taken > TEMPLATE_LIMITS.tokens) this.#refuse(`${TEMPLATE_LIMITS.tokens / 1e3},000 words and marks`);
		this.#ahead.shift();
		this.end = token.end;
		return token;
	}
	sees(text, distance = 0) {
		const token = this.peek(distance);
		return token.text === text && token.kind !== "text";
	}
	skips(text) {
		return this.sees(text) && Boolean(this.take());
	}
	skipsPair(first, second) {
		return this.sees(first) && this.sees(second, 1) && this.skips(first) && this.skips(second);
	}
	expect(text) {
		if (this.sees(text)) return this.take();
		return this.fail(/^[%}]\}$/.test(text) ? "The tag should end here." : `\`${text}\` is missing here.`);
	}
	fail(message, { start, end } = this.peek()) {
		throw new TemplateFault(message, this.source.placeOf(start, end));
	}
	#refuse(limit) {
		throw new TemplateFault(`The template has more than the limit of ${limit}.`, this.placeFrom(this.end), true);
	}
	nested(parse) {
		if (++this.#depth > TEMPLATE_LIMITS.depth) this.#refuse(`${TEMPLATE_LIMITS.depth} levels of nesting`);
		const parsed = parse();
		this.#depth--;
		return parsed;
	}
	placeFrom(start) {
		return this.source.placeOf(start, this.end);
	}
	textFrom(start) {
		return this.source.text.slice(start, this.end);
	}
	isOneLineFrom(start) {
		return !this.textFrom(start).includes("\n");
	}
	literal(start, value) {
		const place = this.placeFrom(start);
		return {
			kind: "literal",
			datum: {
				__proto__: Object.prototype,
				...datumOf(value),
				from: {
					trust: "firm",
					origin: place
				}
			},
			place
		};
	}
	apply(start, builtin, args, named) {
		return {
			kind: "apply",
			builtin,
			args,
			named,
			place: this.placeFrom(start)
		};
	}
	textStatement() {
		const { text, start } = this.take();
		const place = this.placeFrom(start);
		return {
			kind: "text",
			text,
			place,
			from: {
				trust: "firm",
				origin: place
			}
		};
	}
};
function netmaskOf({ family, first, last }) {
	return BigInt.asUintN(require_engine.ADDRESS_BITS[family], ~(last - first));
}
function interfaceOf(written) {
	const [base = "", suffix, more] = written.split("/", 3);
	const address = require_engine.parseAddress(base);
	if (!address) return /^[\d.]+$|^[\da-f]*:.*[.%]/i.test(base) ? giveUp() : void 0;
	if (more !== void 0 || address.family === 4 && base.includes(":")) giveUp();
	const bits = require_engine.ADDRESS_BITS[address.family];
	const mask = require_engine.parseAddress(suffix)?.first;
	const prefix = mask === void 0 ? Number(suffix ?? bits) : mask.toString(2).replace(/0+$/, "").length;
	if (mask === void 0 && !/^\d+$/.test(suffix ?? "0")) giveUp();
	if (prefix > bits) return void 0;
	const network = require_engine.cidrAround(address, prefix);
	return mask === void 0 || mask === netmaskOf(network) ? {
		address,
		network,
		hasPrefix: !!suffix
	} : giveUp();
}
function at({ family }, number) {
	return number >= 0n && number >> BigInt(require_engine.ADDRESS_BITS[family]) === 0n ? require_engine.formatAddress(require_engine.single(family, number)) : giveUp();
}
function nth(network, index) {
	const number = index < 0 ? network.last + 1n + BigInt(index) : network.first + BigInt(index);
	return require_engine.contains(network, require_engine.single(network.family, number)) && at(network, number);
}
function withPrefix({ address, network }) {
	return `${require_engine.formatAddress(address)}/${network.prefix}`;
}
function roomy({ network }) {
	return network.last - network.first > 1n ? network : giveUp();
}
function isNetwork({ address, network }) {
	return network.last > network.first && address.first === network.first;
}
const QUERIES = new Map(Object.entries({
	address: (given) => isNetwork(given) ? giveUp() : require_engine.formatAddress(given.address),
	host: (given) => isNetwork(given) ? giveUp() : withPrefix(given),
	net: (given) => isNetwork(given) ? require_engine.formatCidr(given.network) : giveUp(),
	cidr: withPrefix,
	network: ({ network }) => require_engine.formatAddress(network),
	subnet: ({ network }) => require_engine.formatCidr(network),
	"network/prefix": ({ network }) => require_engine.formatCidr(network),
	prefix: ({ network }) => network.prefix,
	netmask: ({ network }) => at(network, netmaskOf(network)),
	hostmask: ({ network }) => at(network, network.last - network.first),
	broadcast: (given) => at(given.network, roomy(given).last),
	first_usable: (given) => nth(roomy(given), 1),
	last_usable: (given) => nth(roomy(given), -2),
	size: ({ network }) => Number(network.last - network.first + 1n),
	version: ({ network }) => network.family,
	bool: () => true
}));
function queried(call, value, query, family) {
	if (value.kind === "list") return call.items(value).map((item) => datumOf(call.budget.nested(() => queried(call, item, query, family)))).filter((answer) => truthOf(answer));
	const given = interfaceOf(call.text(value));
	if (!given || family && given.address.family !== family) return false;
	const asked = call.string(query, "");
	const normal = given.hasPrefix ? withPrefix(given) : require_engine.formatAddress(given.address);
	if (asked === "") return normal === value.value ? value : normal;
	if (!/^-?\d{1,15}$/.test(asked)) return (QUERIES.get(asked) ?? giveUp())(given);
	const host = nth(roomy(given), Number(asked));
	return host && `${host}/${given.network.prefix}`;
}
function required(call, value) {
	return interfaceOf(call.text(value)) ?? giveUp();
}
function bracketed(call, value) {
	const written = call.text(value);
	return interfaceOf(written)?.address.family === 6 ? written.replace(/^[^/]+/, "[$&]") : value;
}
const ADDRESS_FILTERS = {
	"ipaddr(query)": (call, value, query) => queried(call, value, query),
	"ipv4(query)": (call, value, query) => queried(call, value, query, 4),
	"ipv6(query)": (call, value, query) => queried(call, value, query, 6),
	ipwrap: (call, value) => value.kind === "list" ? call.items(value).map((item) => bracketed(call, item)) : bracketed(call, value),
	ipmath: (call, value, amount) => {
		const { address } = required(call, value);
		return at(address, address.first + BigInt(call.int(amount)));
	},
	nthhost: (call, value, index) => {
		const written = call.string(index);
		return /^-?\d{1,15}$/.test(written) ? nth(roomy(required(call, value)), Number(written)) : giveUp();
	},
	next_nth_usable: (call, value, offset) => {
		const given = required(call, value);
		const [{ first, last }, number] = [roomy(given), given.address.first + BigInt(call.int(offset))];
		return number > first && number < last ? at(given.address, number) : giveUp();
	},
	network_in_network: (call, outer, inner) => require_engine.contains(required(call, outer).network, required(call, inner).network),
	ipsubnet: (call, value, size, index) => {
		const { address, network, hasPrefix } = required(call, value);
		if (size === ABSENT) return require_engine.formatCidr(network);
		const [prefix, bits] = [call.int(size), require_engine.ADDRESS_BITS[address.family]];
		if (prefix < 0 || prefix > bits || hasPrefix && prefix < network.prefix) giveUp();
		if (!hasPrefix) return index === ABSENT ? require_engine.formatCidr(require_engine.cidrAround(address, prefix)) : giveUp();
		const start = BigInt(call.int(index)) << BigInt(bits - prefix);
		const first = start + (start < 0n ? network.last + 1n : network.first);
		return require_engine.contains(network, require_engine.single(network.family, first)) ? `${at(network, first)}/${prefix}` : giveUp();
	}
};
function isOf$1(family) {
	return (call, value) => {
		const given = interfaceOf(call.text(value));
		if (given?.hasPrefix) giveUp();
		return given !== void 0 && (!family || given.address.family === family);
	};
}
const ADDRESS_TESTS = {
	"ip ip_address": isOf$1(),
	"ipv4 ipv4_address": isOf$1(4),
	"ipv6 ipv6_address": isOf$1(6)
};
function areEqual(call, left, right) {
	const [a, b] = [call.known(left), call.known(right)];
	const same = (first, second) => second !== void 0 && call.budget.nested(() => areEqual(call, first, second));
	if (a.kind === "list" && b.kind === "list") {
		const [ours, theirs] = [call.items(a), call.items(b)];
		return a.value.isTuple === b.value.isTuple && ours.length === theirs.length && ours.every((item, index) => same(item, theirs[index]));
	}
	if (a.kind === "map" && b.kind === "map") {
		const pairs = call.pairs(a);
		return pairs.length === call.pairs(b).length && pairs.every(([key, item]) => same(item, b.value.get(call.key(key))));
	}
	call.budget.spend("steps", a.kind === "text" ? 1 + a.value.length / 1e3 : 1);
	return !call.evaluator.isGo && isNumberLike(a) && isNumberLike(b) ? Number(a.value) === Number(b.value) : a.kind === b.kind && a.value === b.value;
}
function order(call, left, right) {
	call.budget.spend("steps");
	if (left.kind === "text") {
		const [a, b] = [call.text(left), call.text(right)];
		return a < b ? -1 : Number(a > b);
	}
	if (left.kind !== "list") return call.number(left) - call.number(right);
	const [ours, theirs] = [call.items(left), right.kind === "list" ? call.items(right) : giveUp()];
	for (const [index, item] of ours.entries()) {
		const other = theirs[index];
		const difference = other ? call.budget.nested(() => order(call, item, other)) : 1;
		if (difference !== 0) return difference;
	}
	return ours.length - theirs.length;
}
function hasKey(call, map, key) {
	const [{ value }, name] = [call.map(map), call.key(key)];
	const member = value.get(name);
	return member?.kind === "unknown" && !value.lists(name) ? giveUp() : member !== void 0;
}
function contains(call, container, item) {
	if (container.kind === "text") return call.text(container).includes(call.text(item));
	if (container.kind === "map") return hasKey(call, container, item);
	call.known(item);
	return call.items(container).some((member) => areEqual(call, member, item));
}
function folded(datum, keepsCase) {
	return datum.kind === "text" && !keepsCase ? text(datum.value.toLowerCase(), datum.from) : datum;
}
function unique(call, items, keyOf = (item) => item) {
	const keys = [];
	const texts = new Set();
	return items.filter((item) => {
		const key = keyOf(item);
		if (key.kind === "text") return texts.size < texts.add(call.text(key)).size;
		return !keys.some((seen) => areEqual(call, seen, key)) && keys.push(call.known(key));
	});
}
const RELATIONS = {
	"< lt lessthan": (difference) => difference < 0,
	"<= le": (difference) => difference <= 0,
	"> gt greaterthan": (difference) => difference > 0,
	">= ge": (difference) => difference >= 0
};
function relationRows(orderOf) {
	const rows = Object.entries(RELATIONS).map(([names, holds]) => [names, (call, left, right) => holds(orderOf(call, left, right))]);
	return Object.fromEntries(rows);
}
const COMPARISONS$1 = {
	__proto__: Object.prototype,
	...relationRows(order),
	"== eq equalto": areEqual,
	"!= ne": (call, left, right) => !areEqual(call, left, right),
	in: (call, item, container) => contains(call, container, item)
};
function escapesOf(pattern, letters, prefix) {
	const by = (character) => {
		if ("\\\"'".includes(character)) return `\\${character}`;
		const letter = require_engine.LETTERS[require_engine.CONTROLS.indexOf(character)];
		if (letter && letters.includes(letter)) return `\\${letter}`;
		return `\\${prefix}${character.charCodeAt(0).toString(16).padStart(prefix === "x" ? 2 : 4, "0")}`;
	};
	return [pattern, by];
}
const ESCAPES = {
	pythonSingle: escapesOf(/[\\'\0-\x1f\x7f-\xa0]/g, "nrt", "x"),
	pythonDouble: escapesOf(/[\\\0-\x1f\x7f-\xa0]/g, "nrt", "x"),
	go: escapesOf(/[\\"\0-\x1f\x7f]/g, require_engine.LETTERS, "x"),
	json: escapesOf(/[\\"\0-\x1f]/g, "bfnrt", "u"),
	asciiJson: escapesOf(/[\\"\0-\x1f\x80-\udfff\ue001-\uffff]/g, "bfnrt", "u"),
	htmlJson: escapesOf(/[\\"\0-\x1f<>&\u2028\u2029]/g, "bfnrt", "u")
};
function exponential(value) {
	return value.toExponential().replace(/e([-+])(\d)$/, "e$10$2");
}
function pythonFloat(value) {
	const size = Math.abs(value);
	if (size >= 1e16 || size > 0 && size < 1e-4) return exponential(value);
	return Number.isInteger(value) ? `${Object.is(value, -0) ? "-" : ""}${value}.0` : String(value);
}
function goFloat(value) {
	const size = Math.abs(value);
	return size >= 1e6 || size > 0 && size < 1e-4 ? exponential(value) : String(value);
}
const PYTHON = {
	words: [
		"None",
		"True",
		"False"
	],
	float: pythonFloat,
	quoting: (value) => value.includes("'") && !value.includes("\"") ? ["\"", ESCAPES.pythonDouble] : ["'", ESCAPES.pythonSingle],
	separators: [", ", ": "]
};
const PYTHON_JSON = {
	__proto__: Object.prototype,
	...PYTHON,
	words: [
		"null",
		"true",
		"false"
	],
	quoting: () => ["\"", ESCAPES.asciiJson],
	isJson: true
};
const GO_VALUE = {
	words: [
		"<nil>",
		"true",
		"false"
	],
	float: goFloat,
	quoting: () => [""],
	separators: [" ", ":"],
	map: ["map[", "]"],
	isSorted: true
};
const GO_JSON = {
	__proto__: Object.prototype,
	...PYTHON_JSON,
	float: String,
	quoting: () => ["\"", ESCAPES.htmlJson],
	separators: [",", ":"],
	isSorted: true
};
function scalarIn({ words, float }, datum) {
	if (datum.kind === "none") return words[0];
	if (datum.kind === "bool") return words[datum.value ? 1 : 2];
	return datum.kind === "float" ? float(datum.value) : datum.kind === "int" ? String(datum.value) : giveUp();
}
function quoted(call, datum, [mark, escapes]) {
	return wrapped(datum, [mark, mark], call.budget, escapes);
}
function inline(call, root, style) {
	const out = new TextBuilder(call.budget);
	const lineBreak = (depth) => {
		if (style.indent === void 0) return "";
		call.budget.reserve(style.indent * depth);
		return `\n${" ".repeat(Math.max(style.indent, 0) * depth)}`;
	};
	const write = (given, depth) => {
		const datum = call.evaluator.defined(given);
		const { from } = datum;
		if (isWhollyUnknown(datum)) return out.write(HOLES, from);
		if (isTextual(datum)) return out.add(quoted(call, datum, style.quoting(datum.value)));
		if (!isCollection(datum)) return out.write(scalarIn(style, datum), from);
		if (datum.value.isOpen) return out.write(HOLES, from);
		const members = membersOf(datum, style.isSorted);
		const [open, close] = datum.kind === "map" ? style.map ?? ["{", "}"] : ["[", "]"];
		out.write(open, from);
		for (const [index, [key, member]] of members.entries()) {
			const before = (index > 0 ? style.separators[0] : "") + lineBreak(depth + 1);
			if (before) out.write(before, from);
			if (key) {
				write(style.isJson && key.kind !== "text" ? text(call.key(key), key.from) : key, depth);
				out.write(style.separators[1], from);
			}
			call.budget.nested(() => write(member, depth + 1));
		}
		return out.write((members.length > 0 ? lineBreak(depth) : "") + close, from);
	};
	write(root, 0);
	return out.finish();
}
function printed(call, given, style) {
	const datum = call.evaluator.defined(given);
	if (isTextual(datum)) return datum;
	if (isCollection(datum)) return inline(call, datum, style);
	return text(scalarIn(style, datum), datum.from);
}
const WORDS$2 = [
	"null",
	"true",
	"false"
];
const FLOATS = {
	ansible: (value) => pythonFloat(value).replace(/^(-?\d)e/, "$1.0e"),
	go: (value) => Number.isSafeInteger(value) ? String(value) : goFloat(value)
};
const NOT_PLAIN = /^(?:[-?:](?: |$)|---|\.\.\.|[ #,[\]{}&*!|>'"%@`])|: |:$| #| $|\n/;
const NOT_PLAIN_IN_BRACKETS = /[,?[\]{}:]/;
const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d(?:$|[Tt ]\d\d?:\d\d:\d\d)|[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$)/;
const NEEDS_ESCAPES = /[\0-\x09\x0b-\x1f\x7f-\x9f]| \n/;
function naturally([a], [b]) {
	const [left = "", right = ""] = [a, b].map((key) => (key?.kind === "text" ? key.value : "").replace(/\d+|[^\p{L}]/gu, (run) => /\d/.test(run) ? `\x02${run.padStart(20, "0")}` : `\x01${run}`));
	return left < right ? -1 : 1;
}
var Emitter = class {
	out;
	#call;
	#style;
	#column = 0;
	constructor(call, style) {
		this.out = new TextBuilder(call.budget);
		this.#call = call;
		this.#style = style;
	}
	#write(text, from) {
		if (text) this.out.write(text, from);
		const lineStart = text.lastIndexOf("\n") + 1;
		this.#column = (lineStart > 0 ? 0 : this.#column) + text.length - lineStart;
	}
	#moveTo(indent, from, staysOnLine = false) {
		const stays = this.#column === 0 || staysOnLine;
		this.#write(stays ? " ".repeat(Math.max(indent - this.#column, 0)) : `\n${" ".repeat(indent)}`, from);
	}
	node(given, outer, after, inBrackets = false) {
		const datum = this.#call.evaluator.defined(given);
		const { indent, flow } = this.#style;
		const deeper = Math.max(outer, 0) + indent;
		const space = () => after !== "start" && this.#write(" ", datum.from);
		if (!isCollection(datum) || datum.value.isOpen) {
			space();
			if (isCollection(datum) || isWhollyUnknown(datum)) return this.#write(HOLES, datum.from);
			if (isTextual(datum)) return this.#string(datum, deeper, inBrackets);
			return this.#write(scalarIn({
				words: WORDS$2,
				float: FLOATS[this.#style.dialect]
			}, datum), datum.from);
		}
		const members = this.#membersOf(datum);
		const isInnermost = flow === "innermost" && !members.some(([, member]) => isCollection(member));
		const isFlow = inBrackets || flow === "all" || isInnermost || members.length === 0;
		const own = isFlow ? deeper : outer < 0 ? 0 : datum.kind === "list" && after === "key" ? outer : deeper;
		if (isFlow) {
			space();
			this.#write(datum.kind === "map" ? "{" : "[", datum.from);
		}
		for (const [index, [key, member]] of members.entries()) {
			if (isFlow && index > 0) this.#write(",", datum.from);
			if (!isFlow || this.#column > this.#style.width) this.#moveTo(own, datum.from, !isFlow && !index && after === "dash");
			else if (index > 0) this.#write(" ", datum.from);
			if (key?.kind === "text") this.#string(key, void 0, isFlow);
			else if (key) this.node(key, own, "start", isFlow);
			if (key || !isFlow) this.#write(key ? ":" : "-", datum.from);
			this.#call.budget.nested(() => this.node(member, own, key ? "key" : isFlow ? "start" : "dash", isFlow));
		}
		if (isFlow) this.#write(datum.kind === "map" ? "}" : "]", datum.from);
	}
	#membersOf(datum) {
		const members = membersOf(datum, this.#style.isSorted);
		return this.#style.dialect === "go" && members.every(([key]) => key?.kind === "text") ? members.sort(naturally) : members;
	}
	#string({ value, from }, indent, inBrackets) {
		const { dialect } = this.#style;
		const isGo = dialect === "go";
		this.#call.budget.reserve(value.length + (indent ?? 0) * value.split(/[\n ]/).length);
		const isTyped = typeof require_engine.resolvePlain(value, dialect) !== "string" || DATE_OR_TIME.test(value) && !/^0\d*:/.test(value);
		const isBlock = isGo && value.includes("\n") && indent !== void 0;
		const needsEscapes = NEEDS_ESCAPES.test(value) || (isBlock ? value.endsWith(" ") : value.includes("\n "));
		if (isBlock && !needsEscapes) {
			const chomping = !value.endsWith("\n") ? "-" : /(?:^|\n)\n$/.test(value) ? "+" : "";
			const lines = value.replace(/^(?=[^\n])/gm, " ".repeat(indent));
			return this.#write(`|${/^[ \n]/.test(value) ? 2 : ""}${chomping}\n${lines}`, from);
		}
		const isPlain = !isTyped && !NOT_PLAIN.test(value) && !(inBrackets && NOT_PLAIN_IN_BRACKETS.test(value));
		const isDouble = needsEscapes || isGo && (isTyped || DATE_OR_TIME.test(value));
		const body = isDouble ? value.replace(...ESCAPES.go) : isPlain ? value : value.replaceAll("'", "''");
		const mark = isDouble ? "\"" : isPlain ? "" : "'";
		this.#write(mark, from);
		for (const [index, part] of body.split(/((?<=[^ \n]) (?=[^ \n])|\n+)/).entries()) {
			const breaks = index % 2 === 1 && indent !== void 0 && (part !== " " || this.#column > this.#style.width);
			this.#write(breaks ? `${part.replace(" ", "")}\n${" ".repeat(indent)}` : part, from);
		}
		this.#write(mark, from);
	}
	finish() {
		if (this.#column > 0) this.#write("\n");
		return this.out.finish();
	}
};
function toYaml(call, datum, style) {
	if (datum.kind === "unknown" && !datum.value) return datum;
	const emitter = new Emitter(call, style);
	emitter.node(datum, -1, "start");
	return emitter.finish();
}
function datumOfPlain(call, plain, from) {
	const inner = (member) => call.budget.nested(() => datumOfPlain(call, member, from));
	const isFloat = typeof plain === "number" && (call.evaluator.isGo || !Number.isInteger(plain));
	if (plain === null || typeof plain !== "object") return isFloat ? float(plain, from) : datumOf(plain, from);
	if (Array.isArray(plain)) return list(plain.map(inner), from);
	const dict = new Dict();
	for (const [name, member] of Object.entries(plain)) dict.set(name, inner(member));
	return mapping(dict, from);
}
function reading(read, kind) {
	return (call, value) => {
		const written = call.text(value);
		call.budget.spend("steps", written.length * 2);
		const plain = read(written);
		const datum = plain === void 0 ? giveUp() : datumOfPlain(call, plain, call.from);
		if (kind === "map" && datum.kind === "none") return mapping(new Dict());
		return kind && datum.kind !== kind ? giveUp() : datum;
	};
}
function fromYaml(dialect) {
	return (text) => {
		const { roots, errors } = require_engine.readYaml(new require_engine.SourceFile("", text), {
			dialect,
			template: require_engine.literalTemplate(text),
			isLiteral: true
		});
		if (errors.length > 0 || roots.length > 1 || /(?:^|[\s[,])\*\w/.test(text)) return void 0;
		return roots[0] ? require_engine.toPlain(roots[0]) : null;
	};
}
function fromJson(text) {
	return require_engine.parseJson(text);
}
function pythonJson(isNice) {
	return (call, value, indent, sorts, ascii) => {
		const width = indent === ABSENT && !isNice ? void 0 : call.int(indent, 4);
		const escapes = call.isTrue(ascii, true) ? ESCAPES.asciiJson : ESCAPES.json;
		const layout = {
			separators: [width === void 0 ? ", " : ",", ": "],
			indent: width,
			isSorted: call.isTrue(sorts, isNice)
		};
		return inline(call, value, {
			__proto__: Object.prototype,
			...PYTHON_JSON,
			...layout,
			quoting: () => ["\"", escapes]
		});
	};
}
function pyYaml(isNice) {
	return (call, value, indent, width, sorts, flows) => {
		const [columns, longest] = [call.int(indent, isNice ? 4 : 2), call.int(width, 80)];
		const flow = flows.value === null ? isNice ? "none" : "innermost" : call.isTrue(flows) ? "all" : "none";
		return toYaml(call, value, {
			dialect: "ansible",
			indent: columns > 1 && columns < 10 ? columns : 2,
			width: longest < 0 ? 1e400 : longest,
			flow,
			isSorted: call.isTrue(sorts, true)
		});
	};
}
function goJson(style) {
	return (call, value) => inline(call, value, {
		__proto__: Object.prototype,
		...GO_JSON,
		...style
	});
}
const GO_YAML = {
	dialect: "go",
	indent: 2,
	width: 80,
	flow: "none",
	isSorted: true
};
function withoutLastBreak(call, datum) {
	const end = datum.value.length;
	return end === 0 ? datum : relaid(datum, [{
		start: end - 1,
		end,
		by: ""
	}], call.budget);
}
function encode(call, value) {
	return Buffer.from(call.text(value)).toString("base64");
}
function decode(call, value) {
	const encoded = call.text(value);
	const decoded = Buffer.from(encoded, "base64").toString();
	return Buffer.from(decoded).toString("base64") === encoded ? decoded : giveUp();
}
const ENCODING_FILTERS = {
	b64encode: encode,
	b64decode: decode,
	"to_json(indent sort_keys ensure_ascii)": pythonJson(false),
	"to_nice_json(indent sort_keys ensure_ascii)": pythonJson(true),
	tojson: (call, value) => {
		const escapes = [/[^ -~\ue000]|["\\<>&']/g, (mark) => ESCAPES.json[1](mark).replace("\\'", "\\u0027")];
		return inline(call, value, {
			__proto__: Object.prototype,
			...PYTHON_JSON,
			isSorted: true,
			quoting: () => ["\"", escapes]
		});
	},
	"to_yaml(indent width sort_keys default_flow_style)": pyYaml(false),
	"to_nice_yaml(indent width sort_keys default_flow_style)": pyYaml(true),
	from_json: reading(fromJson),
	from_yaml: (call, value) => value.kind === "text" ? reading(fromYaml("ansible"))(call, value) : value,
	urlencode: (call, value) => Array.from(Buffer.from(call.text(value)), (byte) => {
		const character = String.fromCharCode(byte);
		return /[\w.~/-]/.test(character) ? character : `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
	}).join("")
};
const ENCODING_FUNCTIONS = {
	b64enc: (call, value) => {
		const { options, included } = call.evaluator.journal;
		return options.showsDocuments && value.kind === "text" && [...included.keys()].some((tree) => isIn(value, tree)) ? giveUp() : encode(call, value);
	},
	b64dec: decode,
	toJson: goJson({}),
	toRawJson: goJson({ quoting: () => ["\"", ESCAPES.json] }),
	toPrettyJson: goJson({
		indent: 2,
		separators: [",", ": "]
	}),
	toYaml: (call, value) => withoutLastBreak(call, toYaml(call, value, GO_YAML)),
	fromJson: reading(fromJson, "map"),
	fromJsonArray: reading(fromJson, "list"),
	fromYaml: reading(fromYaml("go"), "map"),
	fromYamlArray: reading(fromYaml("go"), "list")
};
function memberOf(call, owner, key) {
	if (owner.kind === "undefined") return owner;
	const known = call.known(owner);
	const name = known.kind === "list" && key.kind === "int" ? String(call.int(key)) : call.key(key);
	let member;
	if (known.kind === "map") member = known.value.get(name);
	else if (key.kind === "int" && known.kind === "list") member = known.value.isOpen ? giveUp() : known.value.items.at(key.value);
	else if (key.kind === "int" && known.kind === "text") member = call.items(known).at(key.value);
	const within = known.kind === "map" ? known.value : void 0;
	return member ?? {
		kind: "undefined",
		value: name,
		within,
		place: call.place,
		from: FIRM
	};
}
function memberAt(call, owner, path) {
	if (path.value === null) return owner;
	const keys = path.kind === "text" ? call.text(path).split(".") : [call.key(path)];
	call.budget.spend("steps", keys.length);
	const get = builtin(memberOf);
	return keys.reduce((inner, key) => call.apply(get, [inner, /^\d+$/.test(key) ? datumOf(Number(key)) : text(key)]), owner);
}
function standIn(fallback) {
	const { origin } = fallback.from;
	return origin && isDefinition(origin) ? fallback : influenced(fallback, OVERRIDABLE);
}
function isFallbackTried({ evaluator }, value, fallback) {
	return evaluator.journal.options.takesDefaults === true && value.kind === "unknown" && truthOf(fallback) === true;
}
function mapOf(call, pairs) {
	const dict = new Dict();
	for (const [key, member] of pairs) dict.set(call.key(key), member, key);
	return mapping(dict);
}
function inPairs(items) {
	return items.flatMap((key, index) => index % 2 === 0 ? [[key, items[index + 1] ?? text("")]] : []);
}
function ownPairs(call, map) {
	const known = call.evaluator.defined(map);
	const pairs = known.kind === "map" && !known.value.isOpen ? pairsOf(known) : giveUp();
	call.budget.spend("steps", pairs.length);
	return pairs;
}
function merged(call, maps, isDeep, resolve) {
	const dict = new Dict();
	for (const [key, theirs] of maps.flatMap((map) => ownPairs(call, map))) {
		const name = key.kind === "text" ? key.value : call.key(key);
		const ours = dict.get(name);
		const mayBeMaps = ours && isDeep && [ours, theirs].every(({ kind }) => kind === "map" || kind === "unknown");
		dict.set(name, mayBeMaps ? call.apply({
			run: (inner, ...pair) => merged(inner, pair, true, resolve),
			parameters: ["*"]
		}, [ours, theirs]) : ours ? resolve(ours, theirs) : theirs, key);
	}
	return mapping(dict);
}
function changed(call, owner, changes) {
	const { value } = call.map(owner);
	let isFollowed = false;
	try {
		for (const [key, member] of changes()) {
			const name = call.key(key);
			if (!call.evaluator.isCertain) value.forget(name);
			else if (member) value.set(name, influenced(member, call.evaluator.runner.control), key);
			else value.delete(name);
		}
		isFollowed = true;
		return owner;
	} finally {
		if (!isFollowed) value.forget();
	}
}
function given(call, source) {
	const pairOf = (item) => inPairs(call.items(item))[0] ?? giveUp();
	return [...source === ABSENT ? [] : source.kind === "list" ? call.items(source).map(pairOf) : ownPairs(call, source), ...Array.from(call.named, ([name, member]) => [text(name), member])];
}
function itemTuples(call, map) {
	return call.pairs(map).map((pair) => tuple([...pair]));
}
const newDict = (call, source) => mapOf(call, given(call, source));
function memberOr(call, map, key, fallback) {
	const member = memberOf(call, call.map(map), key);
	return member.kind === "undefined" ? standIn(fallback) : member;
}
const MAP_FILTERS = {
	"combine(* **)": (call, ...maps) => {
		const lists = call.text(call.named.get("list_merge") ?? ABSENT, "replace");
		const resolve = (ours, theirs) => {
			if (lists === "replace" || call.known(ours).kind !== "list" || call.known(theirs).kind !== "list") return theirs;
			return list((lists === "append" ? [ours, theirs] : lists === "prepend" ? [theirs, ours] : giveUp()).flatMap((items) => call.items(items)));
		};
		return merged(call, maps.flatMap((map) => map.kind === "list" ? call.items(map) : [map]), call.isTrue(call.named.get("recursive") ?? ABSENT), resolve);
	},
	"dict2items(key_name value_name)": (call, map, keyName, valueName) => {
		const names = [text(call.text(keyName, "key")), text(call.text(valueName, "value"))];
		return call.pairs(map).map(([key, member]) => mapOf(call, inPairs([
			names[0],
			key,
			names[1],
			member
		])));
	},
	"items2dict(key_name value_name)": (call, items, keyName, valueName) => {
		const member = (item, name) => call.map(item).value.get(name) ?? giveUp();
		const [key, value] = [call.text(keyName, "key"), call.text(valueName, "value")];
		return mapOf(call, call.items(items).map((item) => [member(item, key), member(item, value)]));
	},
	items: itemTuples,
	"extract(container morekeys)": (call, key, container, more) => {
		return [key, ...more === ABSENT ? [] : more.kind === "list" ? call.items(more) : [more]].reduce((owner, each) => memberOf(call, owner, each), container);
	}
};
const MAP_METHODS = {
	items: itemTuples,
	keys: (call, map) => call.items(map),
	values: (call, map) => call.pairs(map).map(([, member]) => member),
	get: (call, map, key, fallback) => memberOr(call, map, key, fallback === ABSENT ? NONE : fallback),
	copy: (call, map) => mapOf(call, ownPairs(call, map)),
	"update(**)": (call, map, source) => changed(call, map, () => given(call, source)) && null,
	"pop popitem setdefault clear(*)": (call, map) => changed(call, map, giveUp)
};
function merging(overwrites) {
	return (call, target, ...sources) => {
		const resolve = (ours, theirs) => overwrites || !(truthOf(ours) ?? giveUp()) ? theirs : ours;
		return changed(call, target, () => pairsOf(merged(call, [target, ...sources], true, resolve)));
	};
}
function chosen(keeps) {
	return (call, map, ...keys) => {
		const names = new Set(keys.map((key) => call.text(key)));
		return mapOf(call, call.pairs(map).filter(([key]) => names.has(call.key(key)) === keeps));
	};
}
function copied(call, datum) {
	const inner = (member) => call.budget.nested(() => copied(call, member));
	if (datum.kind === "list") return list(datum.value.items.map(inner), datum.from, datum.value.isOpen);
	if (datum.kind !== "map") return datum;
	const dict = new Dict();
	for (const [key, member] of ownPairs(call, datum)) dict.set(key.value, inner(member), key);
	return mapping(dict, datum.from);
}
const MAP_FUNCTIONS = {
	"dict(*)": (call, ...items) => mapOf(call, inPairs(items)),
	hasKey,
	get: (call, map, key) => memberOr(call, map, key, text("")),
	"dig(*)": (call, ...args) => {
		const [fallback = ABSENT, map = ABSENT] = args.slice(-2);
		const found = args.slice(0, -2).reduce((owner, key) => owner.kind === "undefined" ? owner : memberOf(call, call.map(owner), key), call.map(map));
		return found.kind === "undefined" ? standIn(fallback) : found;
	},
	set: (call, map, key, member) => changed(call, map, () => [[key, member]]),
	unset: (call, map, key) => changed(call, map, () => [[key, void 0]]),
	keys: (call, map) => call.pairs(map, true).map(([key]) => key),
	values: (call, map) => call.pairs(map, true).map(([, member]) => member),
	"pick(*)": chosen(true),
	"omit(*)": chosen(false),
	"pluck(*)": (call, key, ...maps) => maps.flatMap((map) => hasKey(call, map, key) ? memberOf(call, map, key) : []),
	"merge(*)": merging(false),
	"mergeOverwrite(*)": merging(true),
	deepCopy: copied
};
const RADIXES = new Map(Object.entries({
	d: 10,
	i: 10,
	x: 16,
	X: 16,
	o: 8,
	b: 2
}));
function isTie(value, places) {
	return /50{20}$/.test(value.toFixed(places + 21));
}
function goMismatch(call, datum, verb) {
	if (verb !== "d" && verb !== "s") return void 0;
	const { kind } = call.evaluator.defined(datum);
	if (kind === "none") return text(`%!${verb}(<nil>)`, computedFrom([datum.from]));
	return kind === "float" ? text(`%!${verb}(float64=${call.string(datum)})`) : void 0;
}
function converted$1(call, datum, { verb, precision }) {
	const { isGo } = call.evaluator;
	const radix = RADIXES.get(verb);
	if (datum.kind === "unknown") return verb === "q" ? quoted(call, datum, ["\"", ESCAPES.go]) : datum;
	const mismatch = isGo && goMismatch(call, datum, verb);
	if (mismatch) return mismatch;
	if (radix && precision === void 0) {
		const digits = Math.trunc(isGo ? call.int(datum) : call.number(datum)).toString(radix);
		return text(verb === "X" ? digits.toUpperCase() : digits, datum.from);
	}
	if (verb === "f" && (!isGo || datum.kind === "float") && Number(precision ?? 6) <= 20) {
		const [value, places] = [call.number(datum), Number(precision ?? 6)];
		return isTie(value, places) || Math.abs(value) >= 1e21 ? giveUp() : text(value.toFixed(places), datum.from);
	}
	if (verb === "s" && precision !== void 0) return text(call.text(datum).slice(0, Number(precision)));
	if (precision !== void 0) return giveUp();
	if (!isGo) return verb === "s" ? call.printed(datum) : verb === "r" ? inline(call, datum, PYTHON) : giveUp();
	if (verb === "v" || verb === "t" && datum.kind === "bool") return call.printed(datum);
	if (verb === "q") return quoted(call, call.textual(datum), ["\"", ESCAPES.go]);
	return verb === "s" ? call.textual(datum) : giveUp();
}
function padded(call, value, width, side, fill = " ") {
	call.budget.reserve(fill.length === 1 ? width : giveUp());
	if (side !== "zeros") return side === "left" ? value.padStart(width, fill) : value.padEnd(width, fill);
	const sign = /^[-+]/.exec(value)?.[0] ?? "";
	return sign + value.slice(sign.length).padStart(width - sign.length, "0");
}
function formatted(call, datum, directive) {
	const { flags, width } = directive;
	const value = /[+# ]/.test(flags) ? giveUp() : converted$1(call, datum, directive);
	if (width === 0) return value;
	const hasZeros = flags.includes("0") && !flags.includes("-");
	const side = flags.includes("-") ? "right" : hasZeros && datum.kind !== "text" ? "zeros" : "left";
	return text(padded(call, call.text(value), width, side, hasZeros && call.evaluator.isGo ? "0" : " "));
}
function filled(call, format, pattern, fill) {
	const template = call.text(format);
	const out = new TextBuilder(call.budget);
	let copied = 0;
	for (const match of template.matchAll(pattern)) {
		out.write(template.slice(copied, match.index)).add(fill(match));
		copied = match.index + match[0].length;
	}
	return out.write(template.slice(copied)).finish();
}
function printf(call, format, args, byName) {
	let taken = 0;
	const result = filled(call, format, /%(?:\((\w+)\))?([-+ #0]{0,5})(\d*)(?:\.(\d+))?([^]?)/g, (match) => {
		const [, name, flags = "", width, precision, verb = ""] = match;
		if (verb === "%") return text("%");
		return formatted(call, (name === void 0 ? args[taken++] : byName?.(name)) ?? giveUp(), {
			flags,
			width: Number(width),
			precision,
			verb
		});
	});
	return taken === args.length || byName && taken === 0 ? result : giveUp();
}
function braceFormat(call, format, args) {
	let taken = 0;
	return filled(call, format, /\{\{|\}\}|\{(\w*)(?::([<>]?)(0?)(\d{0,9})(?:\.(\d+))?([a-zX]?))?\}|[{}]/g, (match) => {
		const [whole, name, align, zero, width, precision, verb] = match;
		if (name === void 0) return whole.length === 2 ? text(whole.charAt(0)) : giveUp();
		const datum = (/^\d*$/.test(name) ? args[name ? Number(name) : taken++] : call.named.get(name)) ?? giveUp();
		if (zero && (align || datum.kind === "text")) giveUp();
		return formatted(call, datum, {
			flags: align === "<" || !align && datum.kind === "text" ? "-" : zero ?? "",
			width: Number(width ?? 0),
			precision,
			verb: verb || "s"
		});
	});
}
const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
function converted(number, kind, value) {
	const isSame = isNumeric(value) ? value.value === number : value.value === String(number);
	if (kind === "float") return float(number, isSame ? value.from : void 0);
	return isSame && Number.isSafeInteger(number) ? {
		kind,
		value: number,
		from: value.from
	} : number;
}
function numberIn(call, value) {
	const known = call.known(value);
	if (isNumberLike(known)) return Number(known.value);
	if (known.kind !== "text") return void 0;
	const written = call.text(known).trim();
	return DECIMAL.test(written) ? Number(written) : /\d_\d|inf|nan|^[-+]?0[xob]/i.test(written) ? giveUp() : void 0;
}
function arithmetic(operate, isFloat = false) {
	return (call, left, right) => {
		const result = operate(call.number(left), call.number(right));
		return isFloat || left.kind === "float" || right.kind === "float" || result % 1 !== 0 ? float(result) : result;
	};
}
const NUMBER_FILTERS = {
	"int(default base)": (call, value, fallback, base) => {
		const radix = call.int(base, 10);
		if (radix !== 10 && value.kind === "text") return (radix === 16 ? /^(?:0x)?[\da-f]+$/i : radix === 8 ? /^[0-7]+$/ : radix === 2 ? /^[01]+$/ : giveUp()).test(call.text(value)) ? parseInt(value.value, radix) : giveUp();
		const number = numberIn(call, value);
		return number === void 0 ? fallback === ABSENT ? 0 : fallback : converted(Math.trunc(number), "int", value);
	},
	"float(default)": (call, value, fallback) => {
		const number = numberIn(call, value);
		return number === void 0 ? fallback === ABSENT ? float(0) : fallback : converted(number, "float", value);
	},
	abs: (call, value) => converted(Math.abs(call.number(value)), value.kind === "float" ? "float" : "int", value),
	pow: arithmetic((a, b) => a ** b, true),
	"round(precision method)": (call, value, precision, method) => {
		const [number, places, way] = [
			call.number(value),
			call.int(precision, 0),
			call.text(method, "common")
		];
		if (places < 0 || places > 15 || ![
			"common",
			"ceil",
			"floor"
		].includes(way)) giveUp();
		const scale = 10 ** places;
		if (way === "ceil" || way === "floor") return float(Math[way](number * scale) / scale);
		if (value.kind !== "float") return value;
		return float(isTie(number, places) ? 2 * Math.round(number * scale / 2) / scale : Number(number.toFixed(places)));
	}
};
function goInt(call, value) {
	if (value.kind === "text" && /^[-+]?0\d|\.|e|\s/i.test(value.value) && DECIMAL.test(value.value.trim())) giveUp();
	return Math.trunc(numberIn(call, value) ?? 0);
}
function folding(operate) {
	return (call, first, ...rest) => rest.reduce((sum, next) => operate(sum, goInt(call, next)), goInt(call, first));
}
function rounding(round) {
	return (call, value) => float(round(numberIn(call, value) ?? 0));
}
const NUMBER_FUNCTIONS = {
	"int int64": (call, value) => converted(goInt(call, value), "int", value),
	atoi: (call, value) => converted(/^[-+]?\d+$/.test(call.text(value)) ? Number(value.value) : 0, "int", value),
	float64: (call, value) => converted(numberIn(call, value) ?? 0, "float", value),
	"add(*)": folding((a, b) => a + b),
	"mul(*)": folding((a, b) => a * b),
	"max(*)": folding(Math.max),
	"min(*)": folding(Math.min),
	add1: (call, value) => goInt(call, value) + 1,
	sub: (call, a, b) => goInt(call, a) - goInt(call, b),
	div: (call, a, b) => Math.trunc(goInt(call, a) / goInt(call, b)),
	mod: (call, a, b) => goInt(call, a) % goInt(call, b),
	floor: rounding(Math.floor),
	ceil: rounding(Math.ceil),
	until: (call, count) => integers(call, 0, call.int(count), call.int(count) < 0 ? -1 : 1),
	untilStep: (call, start, stop, step) => integers(call, call.int(start), call.int(stop), call.int(step))
};
function joined(call, items, separator = "") {
	const out = new TextBuilder(call.budget);
	for (const [index, item] of items.entries()) (index > 0 && separator ? out.write(separator) : out).add(call.printed(item));
	return out.finish();
}
function repeated(call, value, count) {
	call.budget.reserve(value.length * count);
	return value.repeat(Math.max(count, 0));
}
function trimmed(call, datum, sides, characters) {
	const { value } = datum;
	const set = characters === void 0 ? void 0 : new Set(characters);
	const isTrimmed = (at) => set?.has(value.charAt(at)) ?? /\s/.test(value.charAt(at));
	let [start, end] = [0, value.length];
	if (sides !== "end") while (start < end && isTrimmed(start)) start++;
	if (sides !== "start") while (end > start && isTrimmed(end - 1)) end--;
	call.budget.spend("characters", value.length - end + start);
	if (end - start === value.length) return datum;
	const result = relaid(datum, [{
		start: 0,
		end: start,
		by: ""
	}, {
		start: end,
		end: value.length,
		by: ""
	}], call.budget);
	return set ? text(call.text(result)) : result;
}
function replaced$1(call, value, old, by, count = -1) {
	const parts = old === "" ? [
		"",
		...Array.from(value),
		""
	] : value.split(old);
	call.budget.reserve(value.length + parts.length * by.length);
	if (count < 0 || count >= parts.length - 1) return parts.join(by);
	return parts.slice(0, count + 1).join(by) + old + parts.slice(count + 1).join(old);
}
function split(call, value, separator, most, fromEnd = false) {
	const [whole, count] = [call.text(value), call.int(most, -1)];
	if (separator === ABSENT || separator.kind === "none") return count < 0 ? whole.match(/\S+/g) ?? [] : giveUp();
	const mark = call.text(separator) || giveUp();
	const parts = whole.split(mark);
	if (count < 0 || count >= parts.length) return parts;
	const cut = fromEnd ? parts.length - count : count;
	const [head, tail] = [parts.slice(0, cut), parts.slice(cut)];
	return fromEnd ? [head.join(mark), ...tail] : [...head, tail.join(mark)];
}
function changing$1(change) {
	return (call, value) => {
		const after = change(call.evaluator.isGo ? call.text(value) : call.string(value));
		return after === value.value ? value : after;
	};
}
function capitalized(word) {
	return word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
}
function stripping(sides) {
	return (call, value, characters) => trimmed(call, call.printed(value), sides, characters.value === null ? void 0 : call.text(characters));
}
function affix(has) {
	return (call, value, wanted) => (wanted.kind === "list" ? call.items(wanted) : [wanted]).some((each) => call.text(value)[has](call.text(each)));
}
function withoutPrefix(value, prefix) {
	return value.startsWith(prefix) ? value.slice(prefix.length) : value;
}
function withoutSuffix(value, suffix) {
	return value.endsWith(suffix) ? value.slice(0, value.length - suffix.length) : value;
}
const CASES = {
	lower: changing$1((value) => value.toLowerCase()),
	upper: changing$1((value) => value.toUpperCase())
};
const FILTERS_AND_METHODS = {
	__proto__: Object.prototype,
	...CASES,
	capitalize: changing$1(capitalized),
	"replace(old new count)": (call, value, old, by, count) => replaced$1(call, call.string(value), call.string(old), call.string(by), call.int(count, -1)),
	"split(sep maxsplit)": (call, value, separator, most) => split(call, value, separator, most)
};
const TEXT_FILTERS = {
	__proto__: Object.prototype,
	...FILTERS_AND_METHODS,
	string: (call, value) => call.printed(value),
	safe: (_, value) => value,
	title: changing$1((value) => value.replace(/[^-\s({[<]+/g, capitalized)),
	"trim(chars)": stripping("both"),
	"indent(width first blank)": (call, value, width, first, blank) => {
		const datum = call.textual(value);
		const margin = width.kind === "text" ? call.text(width) : repeated(call, " ", call.int(width, 4));
		const lineBreaks = call.isTrue(blank) ? /\r?\n/g : /\r?\n(?=[^\r\n])/g;
		const start = call.isTrue(first) ? margin : "";
		return !start && isWhollyUnknown(datum) ? datum : wrapped(datum, [start, ""], call.budget, [lineBreaks, () => `\n${margin}`]);
	},
	quote: (call, value) => {
		const datum = value.kind === "none" ? text("", value.from) : call.printed(value);
		if (datum.kind === "unknown") giveUp();
		return /^[\w@%+=:,./-]+$/.test(datum.value) ? datum : quoted(call, datum, ["'", [/'/g, () => `'"'"'`]]);
	},
	"format(* **)": (call, format, ...args) => printf(call, format, args, call.named.size > 0 ? (name) => call.named.get(name) ?? giveUp() : void 0),
	basename: (call, path) => call.text(path).split("/").at(-1) ?? "",
	dirname: (call, path) => {
		const whole = call.text(path);
		const head = whole.slice(0, whole.lastIndexOf("/") + 1);
		return trimmed(call, text(head), "end", "/").value || head;
	}
};
const TEXT_METHODS = {
	__proto__: Object.prototype,
	...FILTERS_AND_METHODS,
	"rsplit(sep maxsplit)": (call, value, separator, most) => split(call, value, separator, most, true),
	splitlines: (call, value) => call.text(value).split(/\r\n|[\n\r]/).filter((line, at, all) => line || at < all.length - 1),
	strip: stripping("both"),
	lstrip: stripping("start"),
	rstrip: stripping("end"),
	startswith: affix("startsWith"),
	endswith: affix("endsWith"),
	removeprefix: (call, value, prefix) => withoutPrefix(call.text(value), call.text(prefix)),
	removesuffix: (call, value, suffix) => withoutSuffix(call.text(value), call.text(suffix)),
	find: (call, value, part) => call.text(value).indexOf(call.text(part)),
	count: (call, value, part) => call.text(value).split(call.text(part) || giveUp()).length - 1,
	isdigit: changing$1((value) => /^\d+$/.test(value)),
	zfill: (call, value, width) => padded(call, call.text(value), call.int(width), "zeros"),
	ljust: (call, value, width, fill) => padded(call, call.text(value), call.int(width), "right", call.text(fill, " ")),
	rjust: (call, value, width, fill) => padded(call, call.text(value), call.int(width), "left", call.text(fill, " ")),
	join: (call, separator, items) => joined(call, call.items(items).map(call.textual.bind(call)), call.text(separator)),
	"format(* **)": (call, format, ...args) => braceFormat(call, format, args)
};
function indented(start) {
	return (call, width, value) => {
		const margin = repeated(call, " ", call.int(width));
		return wrapped(call.textual(value), [start + margin, ""], call.budget, [/\n/g, () => `\n${margin}`]);
	};
}
function present(call, items) {
	const isMissing = (item) => call.evaluator.defined(item).kind === "none";
	for (const item of items.filter(isMissing)) call.note(item);
	return items.filter((item) => !isMissing(item));
}
function quoting(quote) {
	return (call, ...items) => {
		for (const item of items) call.evaluator.noteUndefined(item);
		return joined(call, present(call, items).map((item) => quoted(call, call.printed(item), quote)), " ");
	};
}
const TEXT_FUNCTIONS = {
	__proto__: Object.prototype,
	...CASES,
	title: changing$1((value) => value.replace(/(?<![\p{L}\d_])\p{L}/gu, (letter) => letter.toUpperCase())),
	toString: (call, value) => call.printed(value),
	"quote(*)": quoting(["\"", ESCAPES.go]),
	"squote(*)": quoting(["'"]),
	indent: indented(""),
	nindent: indented("\n"),
	trim: (call, value) => trimmed(call, call.textual(value), "both"),
	trimAll: (call, characters, value) => trimmed(call, call.textual(value), "both", call.text(characters)),
	trimPrefix: (call, prefix, value) => withoutPrefix(call.text(value), call.text(prefix)),
	trimSuffix: (call, suffix, value) => {
		const kept = withoutSuffix(call.text(value), call.text(suffix));
		return kept === value.value ? value : kept;
	},
	nospace: changing$1((value) => value.replace(/\s/g, "")),
	trunc: (call, length, value) => {
		const [count, whole] = [call.int(length), call.text(value)];
		return Math.abs(count) >= whole.length ? value : count < 0 ? whole.slice(count) : whole.slice(0, count);
	},
	substr: (call, start, end, value) => call.text(value).slice(Math.max(call.int(start), 0), call.int(end) < 0 ? void 0 : call.int(end)),
	repeat: (call, count, value) => call.int(count) < 0 ? giveUp() : repeated(call, call.text(value), call.int(count)),
	replace: (call, old, by, value) => replaced$1(call, call.text(value), call.text(old), call.text(by)),
	contains: (call, part, value) => call.text(value).includes(call.text(part)),
	hasPrefix: (call, prefix, value) => call.text(value).startsWith(call.text(prefix)),
	hasSuffix: (call, suffix, value) => call.text(value).endsWith(call.text(suffix)),
	splitList: (call, separator, value) => call.text(value).split(call.text(separator)),
	split: (call, separator, value) => {
		const parts = call.text(value).split(call.text(separator));
		call.budget.spend("steps", parts.length);
		return mapping(Dict.of(Object.fromEntries(parts.map((part, index) => [`_${index}`, text(part, call.from)]))));
	},
	join: (call, separator, items) => joined(call, present(call, items.kind === "list" ? call.items(items) : [items]), call.text(separator)),
	"cat(*)": (call, ...items) => joined(call, present(call, items), " "),
	"print(*)": (call, ...items) => {
		const isSpaced = (item) => item !== void 0 && !isTextual(item);
		return joined(call, items.flatMap((item, at) => isSpaced(item) && isSpaced(items[at - 1]) ? [text(" "), item] : item));
	},
	"println(*)": (call, ...items) => wrapped(joined(call, items, " "), ["", "\n"], call.budget),
	"printf(*)": (call, format, ...args) => printf(call, format, args)
};
function sorted(call, items, keyOf, sign = 1) {
	return items.map((item) => ({
		item,
		key: keyOf(item)
	})).sort((a, b) => sign * order(call, a.key, b.key)).map(({ item }) => item);
}
function keyBy(call, keepsCase, attribute) {
	const isSensitive = call.isTrue(keepsCase);
	return (item) => folded(memberAt(call, item, attribute), isSensitive);
}
function extreme(sign) {
	return (call, items, keepsCase, attribute) => sorted(call, call.items(items), keyBy(call, keepsCase, attribute), sign)[0] ?? giveUp();
}
function flattened(call, items, levels) {
	return call.items(items).flatMap((item) => {
		const known = call.known(item);
		if (known.value === null || known.value === "None" || known.value === "null") return [];
		return known.kind === "list" && levels > 0 ? call.budget.nested(() => flattened(call, known, levels - 1)) : [item];
	});
}
function end(index) {
	return (call, items) => items.kind === "map" ? call.items(items).at(index) ?? giveUp() : memberOf(call, call.known(items), datumOf(index));
}
function unordered(items) {
	return items.length > 1 ? list([], void 0, true) : list(items);
}
function sifted(keeps) {
	return (call, ours, theirs) => unordered(unique(call, call.items(ours)).filter((item) => contains(call, theirs, item) === keeps));
}
const LIST_FILTERS = {
	"length count": (call, items) => call.items(items).length,
	list: (call, items) => call.items(items),
	first: end(0),
	last: end(-1),
	reverse: (call, items) => items.kind === "text" ? joined(call, call.items(items).toReversed()).value : call.items(items).toReversed(),
	"join(d attribute)": (call, items, separator, attribute) => joined(call, call.items(items).map((item) => memberAt(call, item, attribute)), call.string(separator, "")),
	"sort(reverse case_sensitive attribute)": (call, items, reverse, keepsCase, attribute) => sorted(call, call.items(items), keyBy(call, keepsCase, attribute), call.isTrue(reverse) ? -1 : 1),
	"unique(case_sensitive attribute)": (call, items, keepsCase, attribute) => unique(call, call.items(items), keyBy(call, keepsCase, attribute)),
	"dictsort(case_sensitive by reverse)": (call, map, keepsCase, by, reverse) => {
		const column = datumOf(call.text(by, "key") === "key" ? 0 : 1);
		return sorted(call, itemTuples(call, map), keyBy(call, keepsCase, column), call.isTrue(reverse) ? -1 : 1);
	},
	"min(case_sensitive attribute)": extreme(1),
	"max(case_sensitive attribute)": extreme(-1),
	"sum(attribute start)": (call, items, attribute, start) => {
		const members = call.items(items).map((item) => memberAt(call, item, attribute));
		if (start.kind === "list") return [start, ...members].flatMap((each) => call.items(each));
		const add = arithmetic((a, b) => a + b);
		return members.reduce((sum, next) => datumOf(add(call, sum, next)), start === ABSENT ? datumOf(0) : start);
	},
	"flatten(levels)": (call, items, levels) => flattened(call, items, call.int(levels, 1e400)),
	"zip(*)": (call, ...lists) => {
		const columns = lists.map((each) => call.items(each));
		const length = columns.reduce((least, column) => Math.min(least, column.length), 1e400);
		return (columns[0] ?? []).slice(0, length).map((_, row) => tuple(columns.map((column) => column[row] ?? NONE)));
	},
	product: (call, ours, theirs) => call.items(ours).flatMap((a) => call.items(theirs).map((b) => tuple([a, b]))),
	batch: (call, items, size) => {
		const [all, length] = [call.items(items), call.int(size)];
		return integers(call, 0, all.length, length > 0 ? length : giveUp()).map((start) => all.slice(start, start + length));
	},
	subelements: (call, items, path) => call.items(items).flatMap((item) => listed(call, memberAt(call, item, path)).map((member) => tuple([item, member]))),
	difference: sifted(false),
	intersect: sifted(true),
	union: (call, ours, theirs) => unordered(unique(call, [...call.items(ours), ...call.items(theirs)]))
};
function changing(change, adds = false) {
	return (call, owner, argument) => {
		if (owner.kind !== "list") return giveUp();
		const { value } = owner;
		const [{ items, isOpen }, { isCertain, runner }] = [value, call.evaluator];
		Object.assign(value, {
			isOpen: true,
			items: adds ? items : []
		});
		if (!isCertain || isOpen) return adds ? null : giveUp();
		const result = change(call, items, argument === ABSENT ? argument : influenced(argument, runner.control));
		Object.assign(value, {
			isOpen,
			items
		});
		return result ?? null;
	};
}
function indexIn(call, items, wanted) {
	const index = items.findIndex((item) => areEqual(call, item, wanted));
	return index < 0 ? giveUp() : index;
}
const LIST_METHODS = {
	append: changing((_, items, item) => void items.push(item), true),
	extend: changing((call, items, more) => {
		for (const item of call.items(more)) items.push(item);
	}, true),
	pop: changing((call, items, index) => {
		call.budget.spend("steps", items.length / 100);
		return items.splice(call.int(index, -1), 1)[0] ?? giveUp();
	}),
	remove: changing((call, items, item) => void items.splice(indexIn(call, items, item), 1)),
	"insert sort reverse clear(* **)": changing(giveUp),
	index: (call, items, item) => indexIn(call, call.items(items), item),
	count: (call, items, wanted) => call.items(items).filter((item) => areEqual(call, item, wanted)).length,
	copy: (call, items) => call.items(items)
};
function listed(call, items) {
	return items.kind === "list" ? call.items(items) : giveUp();
}
function textsOf(call, items) {
	return present(call, listed(call, items)).map((item) => call.printed(item));
}
const LIST_FUNCTIONS = {
	"list tuple(*)": (_, ...items) => list(items),
	len: (call, items) => items.kind === "text" ? Buffer.byteLength(call.text(items)) : call.items(items).length,
	first: (call, items) => listed(call, items)[0] ?? null,
	last: (call, items) => listed(call, items).at(-1) ?? null,
	rest: (call, items) => listed(call, items).slice(1),
	initial: (call, items) => listed(call, items).slice(0, -1),
	reverse: (call, items) => listed(call, items).toReversed(),
	"append push": (call, items, item) => [...listed(call, items), item],
	prepend: (call, items, item) => [item, ...listed(call, items)],
	"concat(*)": (call, ...lists) => lists.flatMap((items) => listed(call, items)),
	uniq: (call, items) => unique(call, listed(call, items)),
	compact: (call, items) => listed(call, items).filter((item) => truthOf(call.known(item)) ?? giveUp()),
	"without(*)": (call, items, ...unwanted) => listed(call, items).filter((item) => !contains(call, list(unwanted), item)),
	has: (call, item, items) => call.known(items).kind !== "none" && contains(call, list([...listed(call, items)]), item),
	slice: (call, items, start, stop) => {
		const all = listed(call, items);
		const [from, to] = [call.int(start, 0), call.int(stop, all.length)];
		return from >= 0 && from <= to && to <= all.length ? all.slice(from, to) : giveUp();
	},
	toStrings: textsOf,
	sortAlpha: (call, items) => sorted(call, textsOf(call, items), (item) => item)
};
const DEEPEST = 800;
function* matchesIn(text, regex, budget, onlyAtStart = false) {
	let groups = [];
	let depth = 0;
	function passes(test, at) {
		budget.spend("regex");
		test.lastIndex = at;
		return test.test(text);
	}
	function repeat(pattern, at, count, next) {
		const { inner, min, max, isLazy } = pattern;
		if (inner.kind === "character") {
			let length = 0;
			for (; length < max; length++) {
				if (isLazy && length >= min && next(at + length)) return true;
				if (!passes(inner.test, at + length)) break;
			}
			if (isLazy) return length === max && next(at + length);
			for (; length >= min; length--) if (next(at + length)) return true;
			return false;
		}
		const again = () => count < max && match(inner, at, (end) => end === at && count >= min ? next(end) : repeat(pattern, end, count + 1, next));
		if (count < min) return again();
		return isLazy ? next(at) || again() : again() || next(at);
	}
	function sequence(patterns, index, at, next) {
		const pattern = patterns[index];
		return pattern ? match(pattern, at, (end) => sequence(patterns, index + 1, end, next)) : next(at);
	}
	function match(pattern, at, next) {
		budget.spend("regex");
		if (++depth > DEEPEST) budget.pass("regex");
		const matches = step(pattern, at, next);
		depth--;
		return matches;
	}
	function step(pattern, at, next) {
		switch (pattern.kind) {
			case "character":
			case "place": return passes(pattern.test, at) && next(pattern.kind === "place" ? at : at + 1);
			case "either": return pattern.options.some((option) => sequence(option, 0, at, next));
			case "repeat": return repeat(pattern, at, 0, next);
			case "group": return match(pattern.inner, at, (end) => {
				budget.spend("regex");
				const before = groups[pattern.index];
				groups[pattern.index] = text.slice(at, end);
				if (next(end)) return true;
				groups[pattern.index] = before;
				return false;
			});
			case "ahead": return match(pattern.inner, at, () => true) !== pattern.isNegated && next(at);
			case "behind": {
				let start = at;
				while (start >= 0 && !match(pattern.inner, start, (end) => end === at)) start--;
				return start >= 0 !== pattern.isNegated && next(at);
			}
		}
	}
	for (let start = 0; start <= (onlyAtStart ? 0 : text.length);) {
		let end = start;
		groups = [];
		if (match(regex.pattern, start, (at) => (end = at) >= 0)) {
			budget.spend("steps", regex.groups.length);
			groups[0] = text.slice(start, end);
			yield {
				start,
				end,
				groups: regex.groups.map((_, index) => groups[index])
			};
		}
		start = Math.max(end, start + 1);
	}
}
const LONGEST = 5e3;
const QUANTIFIER = /[*+?]|\{(?:\d+,?\d*|,\d+)\}/y;
const CHARACTER = /\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\]|\\x[\da-fA-F]{2}|\\[^]|[^]/y;
const GROUP = /\((?:\?(?::|<?[=!]|P?<\w+>))?/y;
const POSIX_CLASSES = new Map(Object.entries({
	alpha: "a-zA-Z",
	digit: "0-9",
	alnum: "a-zA-Z0-9",
	upper: "A-Z",
	lower: "a-z",
	space: "\\s"
}));
function parseRegex(written, givenFlags, isGo, budget) {
	if (written.length > LONGEST) budget.pass("regex");
	budget.spend("regex", written.length * 20);
	const inlineFlags = /^\(\?([ims]+)\)/.exec(written);
	const flags = givenFlags + (inlineFlags?.[1] ?? "");
	const isMultiline = flags.includes("m");
	const places = new Map([
		["^", isMultiline ? "(?<![^\\n])" : "^"],
		["$", isMultiline ? "(?![^\\n])" : isGo ? "$" : "(?=\\n?$)"],
		...Object.entries({
			"\\A": "^",
			"\\Z": "$",
			"\\z": "$",
			"\\b": "\\b",
			"\\B": "\\B"
		})
	]);
	const groups = [""];
	let at = inlineFlags?.[0].length ?? 0;
	function take(pattern) {
		const taken = matchAt(pattern, written, at);
		at += taken?.length ?? 0;
		return taken;
	}
	function single() {
		const source = take(CHARACTER) ?? giveUp();
		const place = places.get(source);
		if (place) return {
			kind: "place",
			test: new RegExp(place, "y")
		};
		if (/\\[^\Wdswnrtfvx_DSW]/.test(source.replaceAll("\\\\", "")) || /^[[*+?\\]$/.test(source)) giveUp();
		const translated = source.replace(/^\.$/, flags.includes("s") ? "[^]" : "[^\\n]").replace(/^(\[\^?)\](?=.)/, (whole, start) => source.startsWith("[") ? `${start}\\]` : whole).replace(/\[:(\w+):\]/g, (_, name) => isGo && POSIX_CLASSES.get(name) || giveUp());
		try {
			return {
				kind: "character",
				test: new RegExp(translated, flags.includes("i") ? "iy" : "y")
			};
		} catch {
			return giveUp();
		}
	}
	function atom() {
		const opener = take(GROUP);
		if (!opener) return single();
		const isGroup = !/[:=!]$/.test(opener);
		const index = isGroup ? groups.push(/<(\w+)>/.exec(opener)?.[1] ?? "") - 1 : 0;
		const inner = budget.nested(either);
		if (written[at++] !== ")") giveUp();
		if (isGroup) return {
			kind: "group",
			inner,
			index
		};
		if (opener === "(?:") return inner;
		return isGo ? giveUp() : {
			kind: opener.includes("<") ? "behind" : "ahead",
			inner,
			isNegated: opener.endsWith("!")
		};
	}
	function repeated() {
		const inner = atom();
		const quantifier = take(QUANTIFIER);
		if (!quantifier) return inner;
		const [min, max = min] = ({
			"*": "0,",
			"+": "1,",
			"?": "0,1"
		}[quantifier] ?? quantifier.slice(1, -1)).split(",");
		return {
			kind: "repeat",
			inner,
			min: Number(min),
			max: max ? Number(max) : 1e400,
			isLazy: Boolean(take(/\?/y))
		};
	}
	function either() {
		const options = [];
		do {
			const sequence = [];
			while (at < written.length && written[at] !== "|" && written[at] !== ")") sequence.push(repeated());
			options.push(sequence);
		} while (take(/\|/y));
		return {
			kind: "either",
			options
		};
	}
	const pattern = either();
	return at < written.length ? giveUp() : {
		pattern,
		groups
	};
}
function search(call, subject, pattern, flags = [], atStart = false) {
	const { isGo } = call.evaluator;
	const letters = flags.map((flag, index) => call.isTrue(flag) ? "im".charAt(index) : "").join("");
	const regex = parseRegex(call.text(pattern), letters, isGo, call.budget);
	const text = isGo ? call.text(subject) : call.string(subject);
	if (/[^\0-\x7f]/.test(text)) giveUp();
	function* matches() {
		let end = -1;
		for (const match of matchesIn(text, regex, call.budget, atStart)) {
			if (!isGo || match.end > end) yield match;
			end = match.end;
		}
	}
	const group = ({ groups }, name) => {
		const index = /^\d+$/.test(name) ? Number(name) : regex.groups.indexOf(name);
		return isGo || index >= 0 && index < regex.groups.length ? groups[index] : giveUp();
	};
	return {
		text,
		matches: matches(),
		group
	};
}
function replaced(call, { text, matches }, by, count = 1e400) {
	let [result, copied, done] = [
		"",
		0,
		0
	];
	for (const match of matches) {
		if (done++ >= count) break;
		result += text.slice(copied, match.start) + by(match);
		if (result.length > Math.max(text.length, TEMPLATE_LIMITS.output)) call.budget.pass("output");
		copied = match.end;
	}
	return result + text.slice(copied);
}
function expanded(call, template, reference, fill) {
	call.budget.spend("characters", template.length);
	let length = 0;
	return template.replace(reference, (whole) => {
		const filling = fill(whole);
		call.budget.spend("steps");
		if ((length += filling.length) > TEMPLATE_LIMITS.output) call.budget.pass("output");
		call.budget.spend("characters", filling.length);
		return filling;
	});
}
const PYTHON_ESCAPES = new Map(Object.entries({
	"\\n": "\n",
	"\\t": "	",
	"\\r": "\r",
	"\\\\": "\\"
}));
function groupName(reference) {
	return /^\\(?:g<(?=\w+>)|(?=[1-9]))(\w+)/.exec(reference)?.[1];
}
const REGEX_FILTERS = {
	"regex_replace(pattern replacement ignorecase multiline count)": (call, value, pattern, by, i, m, count) => {
		const found = search(call, value, pattern, [i, m]);
		const template = call.text(by, "");
		const fill = (match) => (reference) => {
			const name = groupName(reference);
			if (name) return found.group(match, name) ?? "";
			return PYTHON_ESCAPES.get(reference) ?? (/\w/.test(reference) ? giveUp() : reference);
		};
		const reference = /\\(?:g<\w+>|\d\d?|[^])/g;
		expanded(call, template, reference, fill({
			start: 0,
			end: 0,
			groups: []
		}));
		return replaced(call, found, (match) => expanded(call, template, reference, fill(match)), call.int(count, 0) || 1e400);
	},
	"regex_search(* **)": (call, value, pattern, ...references) => {
		const { matches, group } = search(call, value, pattern, ["ignorecase", "multiline"].map((name) => call.named.get(name) ?? ABSENT));
		const match = matches.next().value;
		if (!match || references.length === 0) return match?.groups[0] ?? null;
		return references.map((reference) => group(match, groupName(call.text(reference)) ?? giveUp()) ?? null);
	},
	"regex_findall(regex multiline ignorecase)": (call, value, pattern, m, i) => Array.from(search(call, value, pattern, [i, m]).matches, ({ groups }) => {
		const texts = groups.map((group) => group ?? "");
		return texts.length > 2 ? texts.slice(1) : texts.at(-1) ?? "";
	}),
	regex_escape: (call, value) => call.string(value).replace(/[()[\]{}?*+\-|^$\\.&~# \t\n\r\v\f]/g, "\\$&")
};
function matching(atStart) {
	return (call, value, pattern, i, m) => !search(call, datumOf(call.text(value)), pattern, [i, m], atStart).matches.next().done;
}
const REGEX_TESTS = {
	"match(pattern ignorecase multiline)": matching(true),
	"search regex(pattern ignorecase multiline)": matching(false)
};
function atMost$1(items, count) {
	return count < 0 ? items : items.slice(0, count);
}
const REGEX_FUNCTIONS = {
	regexMatch: (call, pattern, value) => !search(call, value, pattern).matches.next().done,
	regexFind: (call, pattern, value) => search(call, value, pattern).matches.next().value?.groups[0] ?? "",
	regexFindAll: (call, pattern, value, count) => atMost$1([...search(call, value, pattern).matches], call.int(count)).map(({ groups }) => groups[0] ?? ""),
	regexReplaceAll: (call, pattern, value, by) => {
		const found = search(call, value, pattern);
		const template = call.text(by);
		const fill = (match) => (reference) => reference === "$$" ? "$" : found.group(match, reference.replace(/\W/g, "")) ?? "";
		return replaced(call, found, (match) => expanded(call, template, /\$(?:\$|\w+|\{\w+\})/g, fill(match)));
	},
	regexReplaceAllLiteral: (call, pattern, value, by) => replaced(call, search(call, value, pattern), () => call.text(by)),
	regexSplit: (call, pattern, value, count) => {
		const { text, matches } = search(call, value, pattern);
		const cuts = [...matches];
		if (call.int(count) >= 0 || cuts.some(({ start, end }) => start === end)) giveUp();
		return [...cuts, void 0].map((cut, index) => text.slice(cuts[index - 1]?.end ?? 0, cut?.start));
	}
};
function difference(ours, theirs) {
	for (const [index, part] of ours.entries()) {
		const other = theirs[index];
		if (other === void 0) return 1;
		if (typeof part !== typeof other) giveUp();
		if (part !== other) return part < other ? -1 : 1;
	}
	return ours.length - theirs.length;
}
function holds(relation, gap) {
	if ([
		"==",
		"=",
		"eq"
	].includes(relation)) return gap === 0;
	if ([
		"!=",
		"<>",
		"ne"
	].includes(relation)) return gap !== 0;
	const [, test] = Object.entries(RELATIONS).find(([names]) => names.split(" ").includes(relation)) ?? giveUp();
	return test(gap);
}
function looseParts(version) {
	return (version.match(/\d+|[a-z]+|[^\da-z.]+/g) ?? giveUp()).map((part) => /^\d/.test(part) ? Number(part) : part);
}
function semanticParts(version) {
	const [, ...parts] = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:\+[\w.-]+)?$/.exec(version) ?? giveUp();
	return parts.map((part) => Number(part ?? 0));
}
function satisfies(version, constraint) {
	const [, mark = "", digits = ""] = /^([<>!]?=?|[~^])v?(\d+(?:\.\d+){0,2})(?:\.[xX*]){0,2}(?:-0)?$/.exec(constraint) ?? giveUp();
	const wanted = digits.split(".").map(Number);
	const gapIn = (length) => difference(version.slice(0, length), wanted.slice(0, length));
	if (mark !== "~" && mark !== "^") return holds(mark || "=", gapIn(wanted.length));
	const fixed = mark === "~" ? 2 : wanted.findIndex((part) => part > 0) + 1 || 3;
	return gapIn(wanted.length) >= 0 && gapIn(Math.min(fixed, wanted.length)) === 0;
}
const VERSION_TESTS = { "version version_compare(version operator strict version_type)": (call, value, other, relation, strict, type) => {
	const scheme = call.text(type, call.isTrue(strict) ? "strict" : "loose");
	if (![
		"loose",
		"strict",
		"semver",
		"semantic",
		"pep440"
	].includes(scheme)) giveUp();
	const partsOf = scheme === "loose" ? looseParts : semanticParts;
	return holds(call.text(relation, "eq"), difference(partsOf(call.string(value)), partsOf(call.string(other))));
} };
const VERSION_FUNCTIONS = {
	semverCompare: (call, constraints, version) => {
		const parts = semanticParts(call.text(version));
		return call.text(constraints).split("||").map((option) => {
			return (option.replace(/([<>=~^]) +/g, "$1").match(/[^ ,]+/g) ?? giveUp()).map((word) => satisfies(parts, word)).every(Boolean);
		}).includes(true);
	},
	semver: (call, version) => {
		const parts = semanticParts(call.text(version));
		const members = [
			"Major",
			"Minor",
			"Patch"
		].map((name, index) => [name, datumOf(parts[index] ?? 0)]);
		return mapping(Object.assign(Dict.of(Object.fromEntries(members)), { isOpen: true }));
	}
};
function selecting(keeps, byAttribute) {
	return (call, items, ...args) => {
		const attribute = byAttribute ? args.shift() ?? giveUp() : ABSENT;
		const [name, ...rest] = args;
		const test = name && testNamed(call.text(name));
		return call.items(items).filter((item) => {
			const subject = memberAt(call, item, attribute);
			return call.isTrue(test ? call.apply(test, [subject, ...rest], call.named) : subject) === keeps;
		});
	};
}
const CHOICES$1 = {
	"default d(default_value boolean)": (call, value, fallback, evenIfFalse) => {
		if (isFallbackTried(call, value, fallback)) return standIn(fallback);
		const isMissing = value.kind === "undefined" || call.isTrue(evenIfFalse) && !(truthOf(value) ?? giveUp());
		if (isMissing && value.kind !== "undefined") call.note(value);
		return isMissing ? standIn(fallback === ABSENT ? text("") : fallback) : value;
	},
	"mandatory(msg)": (_, value, _message) => value.kind === "undefined" ? giveUp() : value,
	"ternary(true_val false_val none_val)": (call, test, yes, no, none) => no === ABSENT ? giveUp() : call.isTrue(test) ? yes : test.kind === "none" && none.value !== null ? none : no,
	bool: (call, value) => {
		const known = call.known(value);
		if (known.kind === "bool") return known;
		return known.kind === "text" ? /^(?:yes|on|true|1)$/i.test(known.value) : known.value === 1;
	},
	"select(* **)": selecting(true, false),
	"reject(* **)": selecting(false, false),
	"selectattr(* **)": selecting(true, true),
	"rejectattr(* **)": selecting(false, true),
	"map(* **)": (call, items, ...args) => {
		const [name, ...rest] = args;
		const filter = name && filterNamed(call.text(name));
		const fallback = call.named.get("default");
		return call.items(items).map((item) => {
			if (filter) return call.apply(filter, [item, ...rest], call.named);
			const member = memberAt(call, item, call.named.get("attribute") ?? giveUp());
			return member.kind === "undefined" && fallback ? standIn(fallback) : member;
		});
	}
};
function isDefined(call, value) {
	call.note(value);
	return value.kind === "unknown" && value.value === "" ? giveUp() : value.kind !== "undefined";
}
function isOf(...kinds) {
	return (call, value) => kinds.includes(call.known(value).kind);
}
const TESTS = {
	defined: isDefined,
	undefined: (call, value) => !isDefined(call, value),
	none: isOf("none"),
	string: isOf("text"),
	mapping: isOf("map"),
	boolean: isOf("bool"),
	integer: isOf("int"),
	float: isOf("float"),
	number: isOf("int", "float", "bool"),
	"iterable sequence": isOf("text", "list", "map"),
	true: (call, value) => call.known(value).value === true,
	false: (call, value) => call.known(value).value === false,
	sameas: (call, value, other) => other.kind === "bool" || other.kind === "none" ? call.known(value).value === other.value : giveUp(),
	truthy: (call, value) => call.isTrue(value),
	falsy: (call, value) => !call.isTrue(value),
	even: (call, value) => call.int(value) % 2 === 0,
	odd: (call, value) => call.int(value) % 2 !== 0,
	divisibleby: (call, value, divisor) => call.int(value) % (call.int(divisor) || giveUp()) === 0,
	contains,
	"subset issubset": (call, ours, theirs) => call.items(ours).every((item) => contains(call, theirs, item)),
	"superset issuperset": (call, ours, theirs) => call.items(theirs).every((item) => contains(call, ours, item)),
	any: (call, items) => call.items(items).some((item) => call.isTrue(item)),
	all: (call, items) => call.items(items).every((item) => call.isTrue(item))
};
const filters = table(CHOICES$1, TEXT_FILTERS, NUMBER_FILTERS, LIST_FILTERS, MAP_FILTERS, ENCODING_FILTERS, REGEX_FILTERS, ADDRESS_FILTERS);
const tests = table(TESTS, COMPARISONS$1, REGEX_TESTS, VERSION_TESTS, ADDRESS_TESTS);
const globals = table({
	range: (call, first, second, step) => second === ABSENT ? integers(call, 0, call.int(first)) : integers(call, call.int(first), call.int(second), call.int(step, 1)),
	"dict namespace(**)": newDict
});
const COLLECTION = /^ansible\.(?:builtin|legacy|utils|netcommon)\./;
function filterNamed(name) {
	const short = name.replace(COLLECTION, "");
	const filter = filters(short);
	return filter ? {
		__proto__: Object.prototype,
		...filter,
		passesUndefined: ![
			"default",
			"d",
			"mandatory"
		].includes(short)
	} : UNEVALUATED;
}
function testNamed(name) {
	return tests(name.replace(COLLECTION, "")) ?? UNEVALUATED;
}
const JINJA = {
	name: "jinja",
	print: (call, datum) => printed(call, datum, PYTHON),
	functionNamed: globals
};
const METHODS = new Map([
	["text", table(TEXT_METHODS)],
	["list", table(LIST_METHODS)],
	["map", table(MAP_METHODS)]
]);
function called(call, callee, ...args) {
	const known = call.known(callee);
	return known.kind === "function" ? call.apply(known.value, args, call.named) : giveUp();
}
function isText(datum) {
	return datum.kind === "text" || datum.kind === "unknown" && !isWhollyUnknown(datum);
}
function added(call, left, right) {
	if (isText(left) || isText(right)) return joined(call, [call.textual(left), call.textual(right)]);
	if (left.kind !== "list" || right.kind !== "list") return arithmetic((a, b) => a + b)(call, left, right);
	call.budget.spend("steps", (left.value.items.length + right.value.items.length) / 10);
	return list([...itemsOf(left), ...itemsOf(right)], void 0, left.value.isOpen || right.value.isOpen);
}
function multiplied(call, left, right) {
	const [value, count] = left.kind === "int" ? [right, left] : [left, right];
	if (value.kind === "text") return repeated(call, call.text(value), call.int(count));
	if (value.kind !== "list") return arithmetic((a, b) => a * b)(call, left, right);
	return integers(call, 0, call.int(count)).flatMap(() => call.items(value));
}
function sliced(call, whole, from, to, by) {
	const items = whole.kind === "map" ? giveUp() : call.items(whole);
	const step = by.value === null ? 1 : call.int(by);
	const [least, most] = step > 0 ? [0, items.length] : [-1, items.length - 1];
	const bound = (given, fallback) => {
		const index = given.value === null ? void 0 : call.int(given);
		return index === void 0 ? fallback : Math.min(Math.max(index < 0 ? index + items.length : index, least), most);
	};
	const kept = integers(call, bound(from, step > 0 ? least : most), bound(to, step > 0 ? most : least), step).flatMap((index) => items[index] ?? []);
	return whole.kind === "text" ? kept.map(({ value }) => value).join("") : kept;
}
const operators = table({
	"+": added,
	"-": arithmetic((a, b) => a - b),
	"*": multiplied,
	"/": arithmetic((a, b) => a / b, true),
	"//": arithmetic((a, b) => Math.floor(a / b)),
	"**": arithmetic((a, b) => a ** b),
	"%": (call, left, right) => {
		if (left.kind !== "text") return arithmetic((a, b) => a - b * Math.floor(a / b))(call, left, right);
		return printf(call, left, right.kind === "list" && right.value.isTuple ? call.items(right) : [right], right.kind === "map" ? (name) => memberOf(call, right, text(name)) : void 0);
	},
	"~": (call, left, right) => joined(call, [left, right]),
	"sign-": (call, value) => value.kind === "float" ? float(-call.number(value)) : -call.int(value),
	"sign+": (call, value) => value.kind === "float" ? value : call.int(value),
	not: (call, value) => !call.isTrue(value),
	nothing: () => "",
	"list(*)": (_, ...items) => list(items),
	"tuple(*)": (_, ...items) => tuple(items),
	"map(*)": (call, ...items) => mapOf(call, inPairs(items)),
	item: memberOf,
	attribute: (call, owner, key) => METHODS.get(owner.kind)?.(call.key(key)) ? giveUp() : memberOf(call, owner, key),
	slice: sliced,
	"call(* **)": called,
	"method(* **)": (call, owner, key, ...args) => {
		if (owner.kind === "undefined") return owner;
		const name = call.text(key);
		const method = METHODS.get(owner.kind)?.(name);
		if (method) return call.apply(method, [owner, ...args], call.named);
		return owner.kind === "map" ? called(call, memberOf(call, owner, datumOf(name)), ...args) : giveUp();
	}
}, COMPARISONS$1);
function operator(name) {
	return operators(name) ?? UNEVALUATED;
}
const CONSTANTS$1 = new Map([
	...["true", "True"].map((name) => [name, true]),
	...["false", "False"].map((name) => [name, false]),
	...["none", "None"].map((name) => [name, null])
]);
const COMPARISONS = [
	"==",
	"!=",
	"<",
	"<=",
	">",
	">=",
	"in"
];
const ARITHMETIC = [
	["+", "-"],
	["~"],
	[
		"*",
		"/",
		"//",
		"%"
	],
	["**"]
];
var JinjaExpressions = class extends Tokens {
	keepsBackslashes = false;
	name() {
		return this.peek().kind === "name" ? this.take().text : this.fail("A name is missing here.");
	}
	isConstant(name) {
		return CONSTANTS$1.has(name);
	}
	expressions(item = () => this.expression(), mayBeEmpty = false) {
		const { start } = this.peek();
		const isAtEnd = () => this.peek().kind === "close" || this.sees(")");
		if (mayBeEmpty && isAtEnd()) return this.apply(start, operator("tuple"), []);
		const items = [item()];
		if (items[0] && !this.sees(",")) return items[0];
		while (this.skips(",") && !isAtEnd()) items.push(item());
		return this.apply(start, operator("tuple"), items);
	}
	expression() {
		return this.nested(() => {
			const { start } = this.peek();
			let yes = this.unconditional();
			while (this.skips("if")) {
				const test = this.unconditional();
				const no = this.skips("else") ? this.expression() : this.apply(start, operator("nothing"), []);
				yes = {
					kind: "choice",
					test,
					yes,
					no,
					place: this.placeFrom(start)
				};
			}
			return yes;
		});
	}
	unconditional(kind = "or") {
		const { start } = this.peek();
		const operand = () => kind === "or" ? this.unconditional("and") : this.#negation();
		let left = operand();
		while (this.skips(kind)) left = {
			kind,
			left,
			right: operand(),
			place: this.placeFrom(start)
		};
		return left;
	}
	#negation() {
		const { start } = this.peek();
		if (this.skips("not")) return this.apply(start, operator("not"), [this.nested(() => this.#negation())]);
		let left = this.#arithmetic(0);
		let chain;
		for (;;) {
			const isNegated = this.sees("not") && this.sees("in", 1) && this.skips("not");
			if (!COMPARISONS.some((mark) => this.sees(mark))) return chain ?? left;
			const compare = operator(this.take().text);
			const operands = [left, left = this.#arithmetic(0)];
			const plain = this.apply(start, compare, operands);
			const right = isNegated ? this.apply(start, operator("not"), [plain]) : plain;
			chain = chain ? {
				kind: "and",
				left: chain,
				right,
				place: right.place
			} : right;
		}
	}
	#arithmetic(level) {
		const marks = ARITHMETIC[level];
		const { start } = this.peek();
		if (!marks) return this.filtered(start, this.#signed());
		let left = this.#arithmetic(level + 1);
		while (marks.some((mark) => this.sees(mark))) left = this.apply(start, operator(this.take().text), [left, this.#arithmetic(level + 1)]);
		return left;
	}
	#signed() {
		const { start } = this.peek();
		if (this.sees("-") || this.sees("+")) return this.apply(start, operator(`sign${this.take().text}`), [this.nested(() => this.#signed())]);
		let value = this.#primary();
		for (;;) if (this.skips(".")) value = this.#member(start, value);
		else if (this.skips("[")) value = this.#subscript(start, value);
		else if (this.sees("(")) value = this.#called(start, operator("call"), [value]);
		else return value;
	}
	#member(start, of) {
		const { kind, text, start: keyStart } = this.peek();
		const isIndex = kind === "number" && /^\d+$/.test(text) && Boolean(this.take());
		const name = isIndex ? Number(text) : this.name();
		const key = this.literal(keyStart, name);
		if (this.sees("(") && !isIndex) return this.#called(start, operator("method"), [of, key]);
		return this.apply(start, operator("attribute"), [of, key]);
	}
	#subscript(start, of) {
		const [bounds, more] = this.#separated("]", () => {
			const bound = () => [
				":",
				"]",
				","
			].some((mark) => this.sees(mark)) ? this.literal(this.end, ABSENT) : this.expression();
			const bounds = [this.sees(":") ? bound() : this.expression()];
			while (bounds.length < 3 && this.skips(":")) bounds.push(bound());
			return bounds;
		});
		if (!bounds || more) return this.literal(start, unknown());
		return this.apply(start, operator(bounds.length > 1 ? "slice" : "item"), [of, ...bounds]);
	}
	#separated(closer, item) {
		const items = [];
		while (!this.skips(closer)) {
			items.push(item());
			if (!this.sees(closer) && !this.skips(",")) this.fail(`A comma or \`${closer}\` is missing here.`);
		}
		return items;
	}
	#primary() {
		const token = this.take();
		const { kind, text, start } = token;
		if (kind === "name") {
			const constant = CONSTANTS$1.get(text);
			if (constant !== void 0) return this.literal(start, constant);
			return {
				kind,
				name: text,
				isCalled: this.sees("("),
				place: this.placeFrom(start)
			};
		}
		if (kind === "number") {
			const value = Number(text.replaceAll("_", ""));
			const isFloat = /^[\d_]+[.e]/i.test(text) && Number.isFinite(value);
			return this.literal(start, isFloat ? float(value) : value);
		}
		if (kind === "string") {
			let written = text.slice(1, -1);
			while (this.peek().kind === "string") written += this.take().text.slice(1, -1);
			if (this.keepsBackslashes) return this.literal(start, written);
			if (written.includes("\\N{")) return this.literal(start, unknown());
			const value = require_engine.unescaped(written, "python");
			return this.literal(start, value ?? this.fail("A backslash in this string starts an incomplete escape.", token));
		}
		if (text === "(") {
			const inner = this.expressions(void 0, true);
			this.expect(")");
			return inner;
		}
		if (text === "[") {
			const items = this.#separated("]", () => this.expression());
			return this.apply(start, operator("list"), items);
		}
		if (text !== "{") return this.fail("A value is missing here.", token);
		if (this.sees("{") && this.peek().start === start + 1) this.fail("Braces do not nest: inside a tag, write a name without them.", {
			start,
			end: start + 2
		});
		const pairs = this.#separated("}", () => [this.expression(), this.expect(":") && this.expression()]);
		return this.apply(start, operator("map"), pairs.flat());
	}
	arguments() {
		const args = [];
		const named = [];
		let isSpread = false;
		if (!this.skips("(")) return { args };
		this.#separated(")", () => {
			if (this.skips("*") || this.skips("**")) isSpread = Boolean(this.expression());
			else if (this.peek().kind === "name" && this.sees("=", 1)) named.push([this.take().text, this.take() && this.expression()]);
			else if (named.length > 0 || isSpread) this.fail("An argument without a name must come before those with one.");
			else args.push(this.expression());
		});
		return {
			args,
			named: named.length > 0 ? named : void 0,
			isSpread
		};
	}
	#called(start, builtin, first) {
		const { args, named, isSpread } = this.arguments();
		return this.apply(start, isSpread ? UNEVALUATED : builtin, [...first, ...args], named);
	}
	#dottedName() {
		let name = this.name();
		while (this.skips(".")) name += `.${this.name()}`;
		return name;
	}
	filter(start, subject) {
		return this.#called(start, filterNamed(this.#dottedName()), [subject]);
	}
	filtered(start, subject) {
		for (let value = subject;;) if (this.skips("|")) value = this.filter(start, value);
		else if (this.skips("is")) value = this.#test(start, value);
		else if (this.sees("(")) value = this.#called(start, operator("call"), [value]);
		else return value;
	}
	#test(start, subject) {
		const isNegated = this.skips("not");
		const builtin = testNamed(this.#dottedName());
		const { kind, text } = this.peek();
		if (this.sees("is")) this.fail("One test cannot follow another.");
		const test = [
			"name",
			"string",
			"number"
		].includes(kind) && ![
			"else",
			"or",
			"and"
		].includes(text) || this.sees("[") || this.sees("{") ? this.apply(start, builtin, [subject, this.nested(() => this.#signed())]) : this.#called(start, builtin, [subject]);
		return isNegated ? this.apply(start, operator("not"), [test]) : test;
	}
};
var JinjaClauses = class extends JinjaExpressions {
	target() {
		const one = () => {
			if (this.isConstant(this.peek().text)) this.fail("A constant cannot be given a value.");
			if (!this.skips("(")) return this.name();
			const inner = this.nested(() => this.target());
			this.expect(")");
			return inner;
		};
		const first = one();
		if (!this.sees(",")) return first;
		const targets = [first];
		while (this.skips(",") && !this.sees(")")) targets.push(one());
		return targets;
	}
	parameters() {
		const parameters = [];
		this.expect("(");
		while (!this.skips(")")) {
			if (parameters.length > 0) this.expect(",");
			const name = this.name();
			const fallback = this.skips("=") ? this.expression() : void 0;
			if (!fallback && parameters.at(-1)?.[1]) this.fail("A parameter without a default must come before those with one.");
			parameters.push([name, fallback]);
		}
		return parameters;
	}
	skipContext() {
		return this.skipsPair("with", "context") || this.skipsPair("without", "context");
	}
	imports(keyword, start) {
		const module = {
			kind: "module",
			name: this.expression(),
			place: this.placeFrom(start)
		};
		const { place } = module;
		const statements = [];
		this.expect(keyword === "import" ? "as" : "import");
		if (keyword === "import") statements.push({
			kind: "set",
			target: this.name(),
			value: module,
			place
		});
		while (!this.skipContext() && keyword === "from") {
			const name = this.name();
			const value = this.apply(start, operator("item"), [module, this.literal(start, name)]);
			statements.push({
				kind: "set",
				target: this.skips("as") ? this.name() : name,
				value,
				place
			});
			if (this.skipContext() || !this.skips(",")) break;
		}
		this.expect("%}");
		return statements;
	}
};
const ANSIBLE_SETTINGS = {
	trim_blocks: true,
	lstrip_blocks: false,
	keep_trailing_newline: false,
	block_start_string: "{%",
	block_end_string: "%}",
	variable_start_string: "{{",
	variable_end_string: "}}",
	comment_start_string: "{#",
	comment_end_string: "#}"
};
const SPACE$1 = /\s*/y;
const NEWLINE = /\r?\n/y;
const DIGITS = String.raw`\d(?:_?\d){0,400}`;
const FLOAT = String.raw`(?<!\.)${DIGITS}(?:(?:\.${DIGITS})?e[-+]?${DIGITS}|\.${DIGITS})`;
const WORDS$1 = [
	["number", new RegExp(String.raw`${FLOAT}|0b[_01]+|0o[_0-7]+|0x[_\da-f]+|[1-9](?:_?\d){0,400}|0(?:_?0){0,400}`, "iy")],
	["name", /[\p{ID_Start}_]\p{ID_Continue}*/uy],
	["mark", /\/\/|\*\*|[=!<>]=|[-+/*%~[\](){}<>=.:|,;]/y]
];
function escaped(text) {
	return text.replace(/\W/g, "\\$&");
}
function headerOf(text, given) {
	const header = /^#jinja2:(.*)\r?\n/.exec(text);
	const settings = {
		__proto__: Object.prototype,
		...ANSIBLE_SETTINGS,
		...given
	};
	for (const pair of header?.[1]?.split(",") ?? []) {
		const [, name = "", , value] = /^\s*(\w+)\s*:\s*(["']?)(\S+)\2\s*$/.exec(pair) ?? [];
		if (!Object.hasOwn(ANSIBLE_SETTINGS, name)) continue;
		settings[name] = name.endsWith("_string") ? value : !/:\s*(?:False|0|None)\s*$/.test(pair);
	}
	return [header?.[0].length ?? 0, settings];
}
function* lexJinja(source, given) {
	const [headerLength, settings] = headerOf(source.text, given);
	const { block_start_string: block, block_end_string: blockEnd, variable_start_string: variable } = settings;
	const text = settings.keep_trailing_newline ? source.text : source.text.replace(/\r?\n$/, "");
	const starts = [
		block,
		variable,
		settings.comment_start_string
	].sort((a, b) => b.length - a.length);
	const opener = new RegExp(`(${starts.map(escaped).join("|")})([-+]?)`, "g");
	let at = headerLength;
	function fail(message, start, end) {
		throw new TemplateFault(message, source.placeOf(start, end));
	}
	function* textBefore(tag, sign, isBlock) {
		let written = text.slice(at, tag);
		const lineStart = written.lastIndexOf("\n") + 1;
		const startsLine = lineStart > 0 || at === headerLength || text[at - 1] === "\n";
		if (sign === "-") written = written.trimEnd();
		else if (!sign && isBlock && settings.lstrip_blocks && startsLine && !written.slice(lineStart).trim()) written = written.slice(0, lineStart);
		let start = at;
		for (const part of written.split(/\r(?=\n)/)) {
			if (part) yield {
				kind: "text",
				text: part.replaceAll("\r", "\n"),
				start,
				end: start + part.length
			};
			start += part.length + 1;
		}
	}
	function moveAfter(end, sign, isBlock) {
		const stripped = sign === "-" ? SPACE$1 : sign !== "+" && isBlock && settings.trim_blocks ? NEWLINE : void 0;
		at = end + ((stripped && matchAt(stripped, text, end)?.length) ?? 0);
	}
	function* insideTag(start, isBlock) {
		const closer = isBlock ? blockEnd : settings.variable_end_string;
		yield {
			kind: "open",
			text: isBlock ? "{%" : "{{",
			start,
			end: at
		};
		for (let depth = 0;;) {
			at += matchAt(SPACE$1, text, at)?.length ?? 0;
			if (at >= text.length) fail("This tag is never closed.", start, start + 2);
			const sign = text[at] === "-" || isBlock && text[at] === "+" ? text.charAt(at) : "";
			if (depth <= 0 && text.startsWith(closer, at + sign.length)) {
				const end = at + sign.length + closer.length;
				yield {
					kind: "close",
					text: isBlock ? "%}" : "}}",
					start: at,
					end
				};
				return moveAfter(end, sign, isBlock);
			}
			const token = wordAt(at);
			if (token.kind === "mark") depth += "([{".includes(token.text) ? 1 : ")]}".includes(token.text) ? -1 : 0;
			at = token.end;
			yield token;
		}
	}
	function wordAt(start) {
		if (text[start] === "\"" || text[start] === "'") {
			const end = endOfString(text, start) ?? fail("This quote is never closed.", start, start + 1);
			return {
				kind: "string",
				text: text.slice(start, end),
				start,
				end
			};
		}
		return wordAmong(WORDS$1, text, start) ?? fail("Jinja allows this character only inside quotes.", start, start + 1);
	}
	const raw = new RegExp(String.raw`\s*raw\s*(-?)${escaped(blockEnd)}`, "y");
	const endRaw = new RegExp(String.raw`${escaped(block)}([-+]?)\s*endraw\s*([-+]?)${escaped(blockEnd)}`, "g");
	for (;;) {
		opener.lastIndex = at;
		const match = opener.exec(text);
		yield* textBefore(match?.index ?? text.length, match?.[2], match !== null && match[1] !== variable);
		if (!match) return void 0;
		const { 1: mark, index: start } = match;
		raw.lastIndex = at = opener.lastIndex;
		const rawTag = mark === block ? raw.exec(text) : null;
		if (rawTag) {
			moveAfter(raw.lastIndex, rawTag[1], false);
			endRaw.lastIndex = at;
			const closing = endRaw.exec(text) ?? fail("This `raw` has no `endraw`.", start, raw.lastIndex);
			yield* textBefore(closing.index, closing[1], true);
			moveAfter(endRaw.lastIndex, closing[2], true);
		} else if (mark === block || mark === variable) yield* insideTag(start, mark === block);
		else {
			const close = text.indexOf(settings.comment_end_string, at);
			if (close < 0 && at < text.length) fail("This comment is never closed.", start, at);
			if (close < 0) return void 0;
			moveAfter(close + settings.comment_end_string.length, close > at ? text[close - 1] : "", true);
		}
	}
}
const BLOCKS = [
	"if",
	"for",
	"set",
	"macro",
	"call",
	"filter",
	"with",
	"block",
	"autoescape",
	"raw"
];
var JinjaParser = class extends JinjaClauses {
	isVariable = false;
	isChild = false;
	#loops = 0;
	#blockNames = new Set();
	body(opening, ...closers) {
		const body = [];
		for (;;) {
			const { kind, text, start } = this.peek();
			if (kind === "end") return opening ? this.fail(`This \`${opening.keyword}\` has no \`end${opening.keyword}\`.`, opening) : [body, ""];
			if (kind === "text") {
				body.push(this.textStatement());
				continue;
			}
			this.take();
			this.keepsBackslashes = this.isVariable && text === "{{";
			if (text === "{{") {
				const value = this.expressions();
				this.expect("}}");
				body.push({
					kind: "print",
					value,
					place: this.placeFrom(start)
				});
				continue;
			}
			const keyword = this.name();
			if (closers.includes(keyword)) return [body, keyword];
			for (const statement of this.nested(() => this.#tag(keyword, start, opening))) body.push(statement);
		}
	}
	#open(keyword, start) {
		this.skips(":");
		return {
			keyword,
			start,
			end: this.expect("%}").end
		};
	}
	#enclosed(keyword, start, name) {
		const [body] = this.body(this.#open(keyword, start), `end${keyword}`);
		if (name) this.skips(name);
		this.expect("%}");
		return body;
	}
	#tag(keyword, start, around) {
		const closed = (rest) => {
			this.expect("%}");
			return [{
				__proto__: Object.prototype,
				...rest,
				place: this.placeFrom(start)
			}];
		};
		const place = this.placeFrom(start);
		switch (keyword) {
			case "if": return [this.#condition(start)];
			case "for": return [this.#loop(start)];
			case "set": return [this.#assignment(start)];
			case "do":
			case "print": return closed({
				kind: keyword,
				value: this.expressions()
			});
			case "break":
			case "continue":
				if (this.#loops === 0) this.fail(`\`${keyword}\` belongs inside a loop.`, {
					start,
					end: this.end
				});
				return closed({ kind: keyword });
			case "include": {
				const name = this.expression();
				this.skipsPair("ignore", "missing");
				this.skipContext();
				return closed({
					kind: "include",
					name
				});
			}
			case "extends":
				this.isChild = true;
				return closed({
					kind: "do",
					value: this.expression()
				});
			case "debug": return closed({
				kind: "print",
				value: this.literal(start, unknown())
			});
			case "import":
			case "from": return this.imports(keyword, start);
			case "macro": return [{
				kind: "set",
				target: this.name(),
				value: this.#macro(keyword, start, this.parameters()),
				place
			}];
			case "call": {
				const parameters = this.sees("(") ? this.parameters() : [];
				const call = this.expression();
				if (call.kind !== "apply") return this.fail("`call` needs a macro and its arguments.", {
					start,
					end: this.end
				});
				const named = [...call.named ?? [], ["caller", this.#macro(keyword, start, parameters)]];
				return [{
					kind: "print",
					value: {
						__proto__: Object.prototype,
						...call,
						named
					},
					place
				}];
			}
			case "filter": return [{
				kind: "print",
				value: this.#captured(keyword, start),
				place
			}];
			case "with": return [{
				kind: "scope",
				body: [this.#bindings(start), ...this.#enclosed(keyword, start)],
				place
			}];
			case "block": {
				const name = this.name();
				if (this.#blockNames.has(name)) this.fail("Another block has this name.", {
					start,
					end: this.end
				});
				this.#blockNames.add(name);
				for (const modifier of ["scoped", "required"]) this.skips(modifier);
				return [{
					kind: "scope",
					body: this.#enclosed(keyword, start, name),
					place
				}];
			}
			case "autoescape":
				this.expression();
				this.#enclosed(keyword, start);
				return [{
					kind: "print",
					value: this.literal(start, unknown()),
					place
				}];
		}
		const problem = [
			"else",
			"elif",
			"end",
			...BLOCKS.map((block) => `end${block}`)
		].includes(keyword) ? `\`${keyword}\` does not belong here.` : "Jinja has no tag of this name.";
		const hint = around ? ` The open \`${around.keyword}\` ends with \`end${around.keyword}\`.` : "";
		return this.fail(problem + hint, {
			start,
			end: this.end
		});
	}
	#condition(start, first) {
		const from = this.peek().start;
		const test = this.expressions(() => this.unconditional());
		const subject = this.textFrom(from);
		const own = this.#open("if", start);
		const place = this.placeFrom(start);
		const opening = first ?? own;
		const [body, closer] = this.body(opening, "elif", "else", "endif");
		return {
			kind: "if",
			test,
			subject,
			body,
			otherwise: closer === "elif" ? [this.nested(() => this.#condition(this.end, opening))] : this.#otherwise(opening, closer),
			place,
			isInline: this.isOneLineFrom(own.end)
		};
	}
	#otherwise(opening, closer) {
		if (closer === "else") this.#open(closer, this.end);
		const [body] = closer === "else" ? this.body(opening, `end${opening.keyword}`) : [[]];
		this.expect("%}");
		return body;
	}
	#loop(start) {
		const target = this.target();
		if ([target].flat().includes("loop")) this.fail("`loop` is the name of the loop itself.", {
			start,
			end: this.end
		});
		const from = this.expect("in").end;
		const over = this.expressions(() => this.unconditional());
		const subject = this.textFrom(from);
		const filter = this.skips("if") ? this.expression() : void 0;
		const isRecursive = this.skips("recursive");
		const opening = this.#open("for", start);
		const place = this.placeFrom(start);
		this.#loops++;
		const [body, closer] = this.body(opening, "else", "endfor");
		this.#loops--;
		return {
			kind: "for",
			target,
			over,
			filter,
			isRecursive,
			subject,
			body,
			otherwise: this.#otherwise(opening, closer),
			place,
			isInline: this.isOneLineFrom(opening.end)
		};
	}
	#assignment(start) {
		const target = this.target();
		const place = this.placeFrom(start);
		const member = typeof target === "string" && this.skips(".") ? this.name() : void 0;
		const isInline = this.skips("=");
		const value = isInline ? this.expressions() : this.#captured("set", start);
		if (isInline) this.expect("%}");
		if (member === void 0 || typeof target !== "string") return {
			kind: "set",
			target,
			value,
			place
		};
		return {
			kind: "setMember",
			owner: {
				kind: "name",
				name: target,
				place
			},
			name: member,
			value,
			place
		};
	}
	#bindings(start) {
		const place = this.placeFrom(start);
		const target = [];
		const values = [];
		while (!this.sees("%}")) {
			if (target.length > 0) this.expect(",");
			target.push(this.target());
			this.expect("=");
			values.push(this.expression());
		}
		return {
			kind: "set",
			target,
			value: this.apply(start, operator("list"), values),
			place
		};
	}
	#captured(keyword, start) {
		const capture = {
			kind: "capture",
			body: [],
			place: this.placeFrom(start)
		};
		const value = this.filtered(start, keyword === "filter" ? this.filter(start, capture) : capture);
		capture.body = this.#enclosed(keyword, start);
		return value;
	}
	#macro(keyword, start, parameters) {
		const loops = this.#loops;
		this.#loops = 0;
		const body = this.#enclosed(keyword, start);
		this.#loops = loops;
		return {
			kind: "macro",
			parameters,
			body,
			place: this.placeFrom(start)
		};
	}
};
function parseJinjaSource(source, { isVariable = false, ...settings }) {
	return treeOrFault(() => {
		const parser = new JinjaParser(source, lexJinja(source, settings));
		parser.isVariable = isVariable;
		const [own] = parser.body();
		const { text } = source;
		const place = source.placeOf(0, text.length);
		const body = parser.isChild ? [{
			kind: "print",
			value: parser.literal(0, unknown()),
			place
		}] : own;
		let finalNewlines = 0;
		while (text[text.length - 1 - finalNewlines] === "\n") finalNewlines++;
		return {
			kind: "tree",
			language: JINJA,
			place,
			body,
			defines: new Map(),
			finalNewlines
		};
	});
}
function parseJinja(file, settings = {}) {
	return parseJinjaSource(sourceOf$1(file), settings);
}
const parserFor = require_engine.memoizedWeakly((holder) => require_engine.memoized((template) => parseJinjaSource(sourceWithin(template, holder), { isVariable: true })));
function treeOf$1(holder, template) {
	const tree = parserFor(holder)(template);
	return tree.kind === "tree" ? tree : giveUp();
}
function valueOf(tree, evaluator, holder) {
	const frame = new Frame();
	const last = tree.body.at(-1);
	if (last?.kind === "print" && tree.body.length === 1 && tree.finalNewlines === 0) return evaluator.valueOf(last.value, frame);
	const printed = [];
	const captured = evaluator.capture(tree.body, frame, printed);
	if (!isTextual(captured)) return captured;
	const from = computedFrom([{
		trust: "firm",
		origin: holder
	}, captured.from]);
	if (captured.value === "" && captured.kind === "unknown") return unknown(from);
	const [only, second] = printed;
	const hasText = captured.pieces?.some(({ isLiteral }) => isLiteral);
	if (only && !second && !hasText && only.kind !== "text") return only;
	const newline = tree.finalNewlines > 0 && !captured.value.endsWith("\n") ? "\n" : "";
	return textual(captured.value + newline, from);
}
function expand(journal, holder, template, variables) {
	const tree = treeOf$1(holder, template);
	const outer = journal.undefinedUses;
	journal.undefinedUses = [];
	try {
		const datum = valueOf(tree, new Evaluator(tree, variables, journal), holder);
		return journal.undefinedUses.find(({ isCertain }) => isCertain)?.datum ?? datum;
	} finally {
		journal.undefinedUses = outer;
	}
}
function expandCondition(journal, holder, condition, variables) {
	const tree = treeOf$1(holder, `{% if ${condition} %}{% endif %}`);
	const [statement] = tree.body;
	return statement?.kind === "if" ? new Evaluator(tree, variables, journal).test(statement.test, new Frame()) : giveUp();
}
var Journal = class {
	budget;
	used = new Set();
	included = new Map();
	options;
	undefinedUses = [];
	choices;
	constructor(options = {}, budget = new Budget(), choices) {
		this.options = options;
		this.budget = budget;
		this.choices = choices;
	}
	choicesAt(condition) {
		return this.options.splits?.(condition) === false ? void 0 : this.choices;
	}
};
function isTagged(value) {
	return value !== void 0 && (value.tag?.startsWith("!") === true || isTagged(value.parent));
}
function jinjaIn(value) {
	const written = value.kind === "scalar" ? value.value : value.kind === "unknown" && value.spelling;
	return typeof written === "string" && /\{[{%#]/.test(written) && !isTagged(value) ? written : void 0;
}
var Variables = class Variables {
	scope;
	root;
	#options;
	#read = {
		firm: new Map(),
		overridable: new Map()
	};
	#others;
	constructor(scope, options, others) {
		this.scope = scope;
		this.#options = options;
		this.#others = others ?? require_engine.memoized((other) => new Variables(other, options, this.#others));
		this.root = this.#dictOf(scope);
	}
	#dictOf(members) {
		return new Dict({
			get: require_engine.memoized((name) => this.#bound(members.lookup(name))),
			names: () => members.names?.() ?? []
		}, !members.names);
	}
	#bound(binding) {
		if (binding === void 0) return void 0;
		if (binding === "unknown") return unknown();
		if ("members" in binding) return mapping(this.#dictOf(binding.members));
		return "scope" in binding ? mapping(this.#others(binding.scope).root) : this.datumOf(binding.value, binding.trust);
	}
	datumOf(value, trust) {
		const read = this.#read[trust];
		const known = read.get(value);
		if (known) return known;
		const from = {
			trust,
			origin: value
		};
		const pending = unknown(from);
		read.set(value, pending);
		this.#options.used.add(value);
		const datum = attempt(() => this.#options.budget.nested(() => this.#convert(this.#options.edited?.(value) ?? value, from)), () => pending);
		read.set(value, datum);
		return datum;
	}
	#convert(value, from) {
		const { expand } = this.#options;
		const inner = (member) => this.datumOf(member, from.trust);
		if (value.kind === "list") return list(value.members.map(inner), from, value.isOpen);
		if (value.kind === "map") {
			const { entries, isOpen } = value;
			const get = (name) => {
				const member = entries.get(name);
				return member ? inner(member) : isOpen ? unknown(from) : void 0;
			};
			const keyOf = (name) => {
				const member = entries.get(name);
				const origin = member?.key && {
					file: member.file,
					start: member.key.start,
					end: member.key.end
				};
				return datumOf(expand && origin && /^(?:0|-?[1-9]\d{0,14})$/.test(origin.file.slice(origin)) ? Number(name) : name, {
					trust: from.trust,
					origin
				});
			};
			return mapping(new Dict({
				get,
				keyOf,
				names: () => entries.keys()
			}, isOpen), from);
		}
		const template = expand && jinjaIn(value);
		if (expand && template) return influenced(expand(value, template, this), from);
		if (value.kind === "unknown" || typeof value.value === "string" && require_engine.hasHole(value.value)) return unknown(from);
		if (typeof value.value !== "number" || !Number.isFinite(value.value)) return datumOf(value.value, from);
		return !expand || !Number.isInteger(value.value) || value.text.includes(".") ? {
			kind: "float",
			value: value.value,
			from
		} : datumOf(value.value, from);
	}
};
const WHOLE_LINE = new RegExp(`^([ \\t]*)(\uE000+- .*|\uE000[\uE000 \\t]*)$`, "gm");
function gapsIn(text) {
	return Array.from(text.matchAll(WHOLE_LINE), ({ 0: line, 1: indent = "", index }) => ({
		start: index + indent.length,
		end: index + line.trimEnd().length
	}));
}
function takeWholeLines(branch, text) {
	const breakAt = (offset) => text[offset - 1] === "\n" ? 0 : /^\r?\n/.exec(text.slice(offset, offset + 2))?.[0].length ?? 0;
	branch.start += breakAt(branch.start);
	branch.end += breakAt(branch.end);
}
function undefinedNamesIn({ undefinedUses }) {
	const byPlace = new Map(undefinedUses.map(({ datum }) => [datum.place, datum]));
	return Array.from(byPlace, ([place, { value, within }]) => ({
		name: value,
		place,
		siblings: within?.names.bind(within)
	}));
}
function variablesOf(scope, journal, isAnsible) {
	const { budget, used, options } = journal;
	return new Variables(scope, {
		budget,
		used,
		edited: options.edited,
		expand: isAnsible ? (...args) => expand(journal, ...args) : void 0
	});
}
function renderWith(tree, scope, journal) {
	const variables = variablesOf(scope, journal, tree.language.name === "jinja");
	const output = new Output(journal.budget);
	const frame = tree.language.name === "go" ? frameAround(mapping(variables.root)) : new Frame();
	const run = () => {
		const evaluator = new Evaluator(tree, variables, journal);
		evaluator.runner.run(tree.body, frame, output);
		if (journal.options.showsDocuments) appendDocuments(tree, evaluator, output);
		return false;
	};
	const isCut = attempt(run, () => true);
	const end = {
		__proto__: Object.prototype,
		...tree.place,
		start: tree.place.end
	};
	if (isCut) output.writeFreely(`${output.value.endsWith("\n") ? "" : `${HOLES}\n`}${HOLES}`, FIRM, end);
	let missing = tree.finalNewlines;
	for (let at = output.value.length - 1; missing > 0 && output.value[at] === "\n"; at--) missing--;
	if (missing > 0) output.writeFreely("\n".repeat(missing), FIRM, {
		__proto__: Object.prototype,
		...end,
		start: end.end - missing
	}, true);
	const { value: text, pieces, branches } = output;
	for (const branch of branches) takeWholeLines(branch, text);
	return {
		text,
		pieces,
		branches,
		gaps: gapsIn(text),
		hasEveryArm: !journal.choices || journal.options.splits !== void 0,
		isCut,
		limit: journal.budget.passed,
		used: journal.used,
		undefinedNames: undefinedNamesIn(journal)
	};
}
function render(tree, scope, options) {
	return renderWith(tree, scope, new Journal(options));
}
function renderEachArm(tree, scope, options) {
	const budget = new Budget();
	const renderings = [];
	const varied = new Set();
	const queue = [new Map()];
	for (const choices of queue) {
		if (renderings.length === TEMPLATE_LIMITS.renderings || budget.isSpent) return renderings.map((rendering) => ({
			__proto__: Object.prototype,
			...rendering,
			limit: budget.passed ?? "renderings"
		}));
		renderings.push(renderWith(tree, scope, new Journal(options, budget, choices)));
		for (const subject of choices.keys()) {
			if (varied.has(subject) || queue.length > TEMPLATE_LIMITS.renderings) continue;
			varied.add(subject);
			queue.push(new Map(choices).set(subject, false));
		}
	}
	return renderings;
}
const waiting = new WeakMap();
function renderAhead(tree, scope) {
	const rendering = render(tree, scope);
	waiting.set(scope, {
		tree,
		rendering
	});
	return rendering;
}
function takeRendering(tree, scope) {
	const found = waiting.get(scope);
	return found?.tree === tree && waiting.delete(scope) ? found.rendering : void 0;
}
function field(isLenient) {
	return builtin((call, owner, key) => {
		if (owner.kind === "undefined" && isLenient) return owner;
		call.evaluator.noteUndefined(owner);
		return memberOf(call, call.map(owner), key);
	});
}
const FIELD = field(false);
const FIELD_OF_PIPELINE = field(true);
const METHOD = builtin(giveUp, "*");
function rendered(call, tree, dot) {
	return call.evaluator.capture(tree.body, frameAround(dot));
}
const INCLUDE = builtin((call, name, dot) => {
	const tree = call.evaluator.treeNamed(name, call.place) ?? giveUp();
	call.evaluator.journal.included.set(tree, dot === ABSENT ? giveUp() : dot);
	return rendered(call, tree, dot);
});
function tpl(call, template, dot) {
	const written = call.text(template);
	if (!written.includes("{{")) return template;
	call.budget.spend("steps", written.length);
	const { origin } = template.from;
	const tree = parseGoSource(sourceWithin(written, origin && isDefinition(origin) ? origin : call.place));
	const result = tree.kind === "tree" && tree.defines.size === 0 ? rendered(call, tree, dot) : giveUp();
	return result.value ? textual(call.textual(result).value, computedFrom([template.from, result.from])) : result;
}
function comparable(call, left, right) {
	const [a, b] = [call.known(left), call.known(right)];
	return a.kind === b.kind && !isCollection(a) || a.kind === "none" || b.kind === "none" ? [a, b] : giveUp();
}
function isEmpty(call, value) {
	const isFalse = !(truthOf(value) ?? giveUp());
	if (isFalse && value.kind !== "undefined") call.note(value);
	return isFalse;
}
const KINDS = new Map(Object.entries({
	text: "string",
	int: "int",
	float: "float64",
	bool: "bool",
	list: "slice",
	map: "map",
	none: "invalid"
}));
const functions = table({
	__proto__: Object.prototype,
	...relationRows((call, left, right) => order(call, ...comparable(call, left, right))),
	"eq(*)": (call, left, ...others) => others.some((other) => areEqual(call, ...comparable(call, left, other))),
	ne: (call, left, right) => !areEqual(call, ...comparable(call, left, right)),
	deepEqual: areEqual,
	"not empty": (call, value) => !call.isTrue(value),
	default: (call, fallback, value) => (value.kind === "unknown" ? isFallbackTried(call, value, fallback) : isEmpty(call, value)) ? standIn(fallback) : value,
	"coalesce(*)": (call, ...values) => {
		const found = values.find((value) => !isEmpty(call, value));
		return found ? found === values[0] ? found : standIn(found) : null;
	},
	ternary: (call, yes, no, test) => test.kind === "bool" ? call.isTrue(test) ? yes : no : giveUp(),
	required: (_, message, value) => {
		if (!isTextual(message)) giveUp();
		return value.kind === "undefined" || value.kind === "none" || value.kind === "text" && !value.value ? giveUp() : value;
	},
	fail: giveUp,
	kindOf: (call, value) => KINDS.get(call.known(value).kind) ?? giveUp(),
	kindIs: (call, kind, value) => KINDS.get(call.known(value).kind) === call.text(kind),
	"index(*)": (call, whole, ...keys) => keys.reduce((owner, key) => {
		return memberOf(call, owner.kind === "list" && call.int(key) >= 0 && call.int(key) < owner.value.items.length ? owner : call.map(owner), key);
	}, whole),
	include: INCLUDE.run,
	tpl
}, TEXT_FUNCTIONS, NUMBER_FUNCTIONS, LIST_FUNCTIONS, MAP_FUNCTIONS, ENCODING_FUNCTIONS, REGEX_FUNCTIONS, VERSION_FUNCTIONS);
function functionNamed(name) {
	return functions(name.replace(/^must([A-Z])/, (_, letter) => letter.toLowerCase()));
}
const GO = {
	name: "go",
	print: (call, datum) => printed(call, datum, GO_VALUE),
	functionNamed
};
const SPACE = /[ \t\r\n]*/y;
const CLOSER = /[ \t\r\n]-\}\}|\}\}/y;
const WORDS = [
	["number", /[-+]?\.?\d(?:[\w.]|(?<=[eEpP])[-+])*/y],
	["name", /[.$][\p{L}\p{Nd}_]*|[\p{L}_][\p{L}\p{Nd}_]*/uy],
	["mark", /:=|[=|(),]/y]
];
function* lexGo({ text, placeOf }) {
	function fail(message, start, length) {
		throw new TemplateFault(message, placeOf(start, start + length));
	}
	function wordAt(start) {
		if ("\"'`".includes(text.charAt(start))) {
			const isRaw = text[start] === "`";
			const end = isRaw ? text.indexOf("`", start + 1) + 1 : endOfString(text, start) ?? 0;
			const written = text.slice(start, end);
			if (end === 0 || !isRaw && written.includes("\n")) fail("This quote is never closed.", start, 1);
			return {
				kind: "string",
				text: written,
				start,
				end
			};
		}
		return wordAmong(WORDS, text, start) ?? fail("A Go template allows this character only inside quotes.", start, 1);
	}
	for (let at = 0; at < text.length;) {
		const found = text.indexOf("{{", at);
		const start = found < 0 ? text.length : found;
		const trims = /^-[ \t\r\n]/.test(text.slice(start + 2, start + 4));
		let end = start;
		if (trims) while (end > at && " 	\r\n".includes(text.charAt(end - 1))) end--;
		if (end > at) yield {
			kind: "text",
			text: text.slice(at, end),
			start: at,
			end
		};
		if (found < 0) break;
		at = start + (trims ? 4 : 2);
		const isComment = text.startsWith("/*", at);
		if (isComment) {
			at = text.indexOf("*/", at + 2) + 2;
			if (at === 1) fail("This comment is never closed.", start, 2);
			if (!matchAt(CLOSER, text, at)) fail("The tag must end right after its comment.", at - 2, 2);
		} else yield {
			kind: "open",
			text: "{{",
			start,
			end: at
		};
		let closer;
		while (!(closer = matchAt(CLOSER, text, at))) {
			if (at >= text.length) fail("This tag is never closed.", start, 2);
			const token = " 	\r\n".includes(text.charAt(at)) ? void 0 : wordAt(at);
			at = token?.end ?? at + 1;
			if (token) yield token;
		}
		if (!isComment) yield {
			kind: "close",
			text: "}}",
			start: at,
			end: at + closer.length
		};
		at += closer.length;
		if (closer !== "}}") at += matchAt(SPACE, text, at)?.length ?? 0;
	}
}
const NAMES = [
	"and or call html js urlquery lookup toToml fromToml toYamlPretty hello getHostByName urlParse urlJoin uuidv4",
	"ago date date_in_zone date_modify must_date_modify dateInZone dateModify htmlDate htmlDateInZone now toDate",
	"unixEpoch duration abbrev abbrevboth untitle trimall initials swapcase shuffle snakecase camelcase kebabcase",
	"wrap wrapWith plural splitn regexQuoteMeta seq toDecimal biggest round addf add1f subf mulf divf maxf minf",
	"randAlphaNum randAlpha randAscii randNumeric randInt randBytes all any chunk typeOf typeIs typeIsLike",
	"base dir clean ext isAbs osBase osDir osClean osExt osIsAbs b32enc b32dec sha1sum sha256sum sha512sum adler32sum",
	"bcrypt htpasswd derivePassword encryptAES decryptAES buildCustomCert genPrivateKey genCA genCAWithKey",
	"genSelfSignedCert genSelfSignedCertWithKey genSignedCert genSignedCertWithKey"
];
const unevaluated = require_engine.lazy(() => new Set(NAMES.join(" ").split(" ")));
function isHelmFunction(name) {
	return functionNamed(name) !== void 0 || unevaluated().has(name) || /^(?:must|duration)[A-Z]/.test(name);
}
const CONSTANTS = new Map(Object.entries({
	true: true,
	false: false,
	nil: null
}));
const KEYWORDS = [
	"if",
	"else",
	"end",
	"range",
	"with",
	"define",
	"template",
	"block",
	"break",
	"continue"
];
var GoPipelines = class extends Tokens {
	declared = new Set(["$"]);
	added = [];
	isHelm = false;
	pipeline(mostNames = 1) {
		const names = [];
		let kind = "set";
		const isVariable = () => this.peek().kind === "name" && this.peek().text.startsWith("$");
		if (isVariable() && [
			":=",
			"=",
			","
		].some((mark) => this.sees(mark, 1))) {
			do
				names.push(isVariable() && names.length < mostNames ? this.take().text : this.fail("`:=` is missing here."));
			while (this.skips(","));
			if (this.skips("=")) kind = "reassign";
			else this.expect(":=");
			for (const name of names) if (this.declared.size < this.declared.add(name).size) this.added.push(name);
		}
		const { start } = this.peek();
		let value = this.#command(start);
		while (this.skips("|") && !this.#isAtEnd) value = this.#command(start, value);
		return {
			value,
			names,
			kind
		};
	}
	get #isAtEnd() {
		return this.sees("}}") || this.sees(")");
	}
	#command(start, piped) {
		const head = this.peek();
		const isFunction = this.#isFunction(head) && !this.#touches(this.peek(1), head.end, ".");
		const isValue = head.kind === "string" || head.kind === "number" || CONSTANTS.has(head.text) || head.text === ".";
		if (piped && isValue) this.fail("Only a function can follow `|`.");
		const first = isFunction ? void this.take() : this.#operand();
		const args = [];
		while (!this.#isAtEnd && !this.sees("|")) {
			if (this.peek().start === this.end) this.fail("A space or the end of the tag is missing here.");
			args.push(this.#operand());
		}
		if (piped) args.push(piped);
		if (first) return args.length === 0 && head.text !== "nil" ? first : this.apply(start, METHOD, [first, ...args]);
		return this.#applied(start, head, args);
	}
	#applied(start, token, args) {
		const { text: name } = token;
		if (this.isHelm && !isHelmFunction(name)) this.fail("Helm has no function of this name.", token);
		const place = this.placeFrom(start);
		if ((name === "and" || name === "or") && args.length > 0) return args.reduce((left, right) => ({
			kind: name,
			left,
			right,
			place
		}));
		return this.apply(start, functionNamed(name) ?? UNEVALUATED, args);
	}
	#isFunction({ kind, text }) {
		return kind === "name" && !/^[.$]/.test(text) && !CONSTANTS.has(text) && !KEYWORDS.includes(text);
	}
	#touches(token, end, prefix) {
		return token.kind === "name" && token.start === end && token.text.startsWith(prefix) && token.text !== prefix;
	}
	#operand() {
		const { start, text, kind } = this.peek();
		const startsWithField = this.#touches(this.peek(), start, ".");
		let value = startsWithField ? {
			kind: "name",
			name: ".",
			place: this.placeFrom(start)
		} : this.#term();
		let field = text === "(" ? FIELD_OF_PIPELINE : FIELD;
		for (let end = startsWithField ? start : this.end; this.#touches(this.peek(), end, "."); end = this.end) {
			if (kind === "string" || text === "." || CONSTANTS.has(text)) this.fail("This value has no fields.");
			const name = this.take();
			value = this.apply(start, field, [value, this.literal(name.start, name.text.slice(1))]);
			field = FIELD;
		}
		return value;
	}
	#term() {
		const token = this.take();
		const { kind, text, start } = token;
		if (kind === "string") return this.literal(start, this.stringOf(token));
		if (kind === "number") return this.literal(start, this.#numberOf(token));
		if (text === "(") {
			const { value } = this.nested(() => this.pipeline());
			this.expect(")");
			return value;
		}
		if (this.#isFunction(token)) return this.#applied(start, token, []);
		const constant = CONSTANTS.get(text);
		if (constant !== void 0) return this.literal(start, constant);
		if (!/^[.$]/.test(text)) this.fail("A value is missing here.", token);
		if (text !== "." && !this.declared.has(text)) this.fail("No `:=` in reach declares this variable.", token);
		return {
			kind: "name",
			name: text,
			place: this.placeFrom(start)
		};
	}
	stringOf(token) {
		const written = token.text.slice(1, -1);
		if (token.text.startsWith("`")) return written.replaceAll("\r", "");
		const isCharacter = token.text.startsWith("'");
		const value = isCharacter && written === "\\'" ? "'" : require_engine.unescaped(written, "go");
		if (value === void 0) return this.fail("Go knows no such escape. Double the backslash, or use backticks.", token);
		if (!isCharacter) return value;
		const code = value.codePointAt(0);
		if (code !== void 0 && String.fromCodePoint(code) === value) return code;
		return this.fail("Single quotes hold one character in a Go template. Use double quotes.", token);
	}
	#numberOf(token) {
		const digits = token.text.replace(/^[-+]|_/g, "");
		if (/^(?:[\d.e+-]+i|0x[\da-f.]+p[-+]?\d+)$/i.test(digits)) return unknown();
		const value = (token.text.startsWith("-") ? -1 : 1) * Number(digits.replace(/^0(?=\d+$)/, "0o"));
		if (!Number.isFinite(value)) this.fail("This is no number. Text needs double quotes.", token);
		return /^\d*[.e]/i.test(digits) ? float(value) : value;
	}
};
const SUBJECT = " ";
var GoParser = class extends GoPipelines {
	defines = new Map();
	#loops = 0;
	tree(body, start) {
		return {
			kind: "tree",
			language: GO,
			place: this.placeFrom(start),
			body,
			defines: this.defines,
			finalNewlines: 0
		};
	}
	body(opening) {
		const body = [];
		for (;;) {
			const { kind, start } = this.peek();
			if (kind === "end") return opening ? this.fail("This block has no `end`.", opening) : [body, ""];
			if (kind === "text") body.push(this.textStatement());
			else if (this.take() && (this.sees("end") || this.sees("else"))) return opening ? [body, this.take().text] : this.fail(`No block is open for this \`${this.peek().text}\`.`);
			else body.push(...this.nested(() => this.#action(start, !opening)));
		}
	}
	#action(start, isAtTop) {
		const { text: keyword } = this.peek();
		if (keyword === "if" || keyword === "with" || keyword === "range") return [this.#block(start)];
		if (keyword === "break" || keyword === "continue") {
			if (this.#loops === 0) this.fail(`\`${keyword}\` belongs inside a \`range\`.`);
			this.take();
			this.expect("}}");
			return [{
				kind: keyword,
				place: this.placeFrom(start)
			}];
		}
		if (keyword === "define" && !isAtTop) this.fail("`define` cannot stand inside a block.");
		if (keyword === "define" || keyword === "template" || keyword === "block") return this.#named(start);
		const { value, names, kind } = this.pipeline();
		this.expect("}}");
		const [target] = names;
		const place = this.placeFrom(start);
		return [target ? {
			kind,
			target,
			value,
			place
		} : {
			kind: "print",
			value,
			place
		}];
	}
	#named(start) {
		const keyword = this.take().text;
		const token = /^["`]/.test(this.peek().text) ? this.take() : this.fail("A name in double quotes is missing here.");
		const name = String(this.stringOf(token));
		const dot = keyword === "block" || keyword === "template" && !this.sees("}}") ? this.pipeline().value : this.literal(start, null);
		const { end } = this.expect("}}");
		const value = this.apply(start, INCLUDE, [this.literal(token.start, name), dot]);
		if (keyword !== "template") {
			const outer = [
				this.declared,
				this.added,
				this.#loops
			];
			[this.declared, this.added, this.#loops] = [
				new Set(["$"]),
				[],
				0
			];
			const body = this.#lastBody({
				start,
				end
			});
			[this.declared, this.added, this.#loops] = outer;
			const isBlank = (statements) => statements.every((each) => each.kind === "text" && !each.text.trim());
			const isTaken = !isBlank(this.defines.get(name)?.body ?? []);
			if (isTaken && !isBlank(body)) this.fail("Another `define` in this file has this name.", token);
			if (!isTaken) this.defines.set(name, this.tree(body, start));
		}
		return keyword === "define" ? [] : [{
			kind: "print",
			value,
			place: value.place
		}];
	}
	#lastBody(opening) {
		const [body, closer] = this.body(opening);
		if (closer === "else") this.fail("`else` does not belong here.", {
			start: this.end - 4,
			end: this.end
		});
		this.expect("}}");
		return body;
	}
	#block(start) {
		const keyword = this.take().text;
		const [outer, from] = [this.added, this.peek().start];
		this.added = [];
		const { value, names, kind } = this.pipeline(keyword === "range" ? 2 : 1);
		const subject = this.textFrom(from);
		const opening = {
			start,
			end: this.expect("}}").end
		};
		const place = this.placeFrom(start);
		const loops = this.#loops;
		if (keyword === "range") this.#loops++;
		const [own, closer] = this.body(opening);
		this.#loops = loops;
		const isChained = closer === "else" && keyword !== "range" && this.sees(keyword);
		if (!isChained) this.expect("}}");
		const otherwise = (isChained ? [this.nested(() => this.#block(this.end))] : void 0) ?? (closer === "else" ? this.#lastBody(opening) : []);
		for (const name of this.added) this.declared.delete(name);
		this.added = outer;
		const block = {
			place,
			subject,
			otherwise,
			isInline: this.isOneLineFrom(opening.end)
		};
		const named = (name) => ({
			kind: "name",
			name,
			place
		});
		const bound = (target, name) => target ? [{
			kind: target === "." ? "set" : kind,
			target,
			value: named(name),
			place
		}] : [];
		if (keyword === "range") {
			const body = [
				...bound(names.at(-2), SUBJECT),
				...bound(names.at(-1), "."),
				...own
			];
			return {
				kind: "for",
				target: [SUBJECT, "."],
				over: value,
				body,
				...block
			};
		}
		const scoped = (body) => ({
			kind: "scope",
			body,
			place
		});
		const arms = {
			__proto__: Object.prototype,
			...block,
			otherwise: [scoped(otherwise)]
		};
		if (keyword === "if" && names.length === 0) return {
			kind: "if",
			test: value,
			body: [scoped(own)],
			...arms
		};
		const body = [scoped([...bound(keyword === "with" ? "." : void 0, SUBJECT), ...own])];
		const condition = {
			kind: "if",
			test: named(SUBJECT),
			body,
			...arms
		};
		return scoped([
			{
				kind: "set",
				target: SUBJECT,
				value,
				place
			},
			...bound(names[0], SUBJECT),
			condition
		]);
	}
};
function parseGoSource(source, isHelm = false) {
	return treeOrFault(() => {
		const parser = new GoParser(source, lexGo(source));
		parser.isHelm = isHelm;
		return parser.tree(parser.body()[0], 0);
	});
}
function parseGo(file, { isHelm = false } = {}) {
	return parseGoSource(sourceOf$1(file), isHelm);
}
const treesOf = require_engine.memoizedWeakly((_file) => new Map());
function treeOf(file, language, settings = {}) {
	const trees = treesOf(file);
	const key = `${language} ${JSON.stringify(settings)}`;
	const tree = trees.get(key) ?? (language === "go" ? parseGo(file, settings) : parseJinja(file, settings));
	trees.set(key, tree);
	return tree;
}
const GENTLE = { settings: {
	trim_blocks: false,
	lstrip_blocks: true
} };
const TRIMMING = { settings: { lstrip_blocks: true } };
const PLAIN = { settings: { trim_blocks: false } };
const WAYS_WITH_VARIABLES = [{}, { splitsAll: true }];
const WAYS_WITHOUT = {
	jinja: [
		GENTLE,
		TRIMMING,
		{},
		PLAIN,
		{
			__proto__: Object.prototype,
			...GENTLE,
			splitsAll: true
		},
		{ isMasked: true }
	],
	go: [...WAYS_WITH_VARIABLES, { isMasked: true }]
};
const CONTENT = /^( *)([^\s#])(.*)/gm;
function isLeftOpen({ start, end }, text) {
	let margin = 1e400;
	let endsInKey = false;
	CONTENT.lastIndex = start;
	for (let line; line = CONTENT.exec(text);) {
		const { 1: { length: indent } = "", 2: first, 3: rest = "", index } = line;
		if (index + indent >= end) return indent > margin || indent === margin && endsInKey && first === "-" && rest !== "--";
		if (indent <= margin) [margin, endsInKey] = [indent, first === "-" ? false : rest.trimEnd().endsWith(":")];
	}
	return false;
}
function parsed({ file, language, input }, way) {
	return treeOf(file, language, language === "go" ? { isHelm: input.isHelm } : {
		__proto__: Object.prototype,
		...input.settings,
		...way.settings
	});
}
function renderingsOf(tree, { input: { scope }, edited }, { splitsAll, takesDefaults, hidesBlanks }) {
	const options = {
		edited,
		takesDefaults,
		hidesBlanks,
		showsDocuments: true
	};
	const whole = !edited && !takesDefaults && !hidesBlanks && takeRendering(tree, scope) || render(tree, scope, options);
	const open = whole.branches.filter((branch) => splitsAll || isLeftOpen(branch, whole.text));
	const split = new Set(open.map(({ source }) => source));
	const arms = split.size ? renderEachArm(tree, scope, {
		__proto__: Object.prototype,
		...options,
		splits: (place) => split.has(place)
	}) : [];
	if (!arms.length || arms.some(({ isCut }) => isCut)) return [whole];
	const most = Math.max(Math.floor(require_engine.LIMITS.branchesTimesBytes / (whole.branches.length * whole.text.length)), 1);
	return arms.length > most ? arms.slice(0, most).map((arm) => ({
		__proto__: Object.prototype,
		...arm,
		limit: "renderings"
	})) : arms;
}
function withIncludes(job, edited) {
	const { scope } = job.input;
	const include = (name, from) => {
		const tree = scope.include?.(name, from);
		const file = tree && edited(tree.place.file);
		if (!file || file === tree.place.file) return tree;
		const after = parsed({
			__proto__: Object.prototype,
			...job,
			file
		}, {});
		return after.kind === "fault" ? void 0 : job.language === "go" ? after.defines.get(name) : after;
	};
	const lookup = (name) => scope.lookup(name);
	return {
		__proto__: Object.prototype,
		...job,
		input: {
			__proto__: Object.prototype,
			...job.input,
			scope: {
				lookup,
				names: scope.names?.bind(scope),
				include
			}
		}
	};
}
function jobsIn({ templates }) {
	return Array.from(templates.values(), ({ job }) => job);
}
function diagnosticsIn({ judgements }) {
	return judgements.flatMap(({ diagnostics }) => diagnostics);
}
function isReadable({ judgements }) {
	return judgements.every(({ files }) => files.every(({ errors }) => errors.every(({ kind }) => kind === "limit")));
}
async function passOf(unit, jobs, way, task, earlier) {
	const templates = new Map(jobs.map((job) => {
		const tree = parsed(job, way);
		const outputs = (tree.kind === "tree" ? renderingsOf(tree, job, way) : []).map((rendering) => new Rendered(rendering, job.file.path, task.loader.vocabulary));
		return [job.file.path, {
			job,
			tree,
			outputs
		}];
	}));
	const all = [...templates.values()];
	const judgements = [];
	const count = way.isMasked ? 1 : Math.max(1, ...all.map(({ outputs }) => outputs.length));
	for (let index = 0; index < count; index++) {
		const [main, ...others] = unit.members.flatMap((claim) => {
			const outputs = way.isMasked ? void 0 : templates.get(claim.file.path)?.outputs;
			const file = (outputs?.[index] ?? outputs?.[0])?.file;
			return !file ? [claim] : require_engine.isBlank(file.text) ? [] : [{
				__proto__: Object.prototype,
				...claim,
				file
			}];
		});
		if (main) judgements.push(await require_engine.judge({
			__proto__: Object.prototype,
			...unit,
			members: [main, ...others]
		}, task, earlier?.judgements[index]));
	}
	const byFile = new Map(all.flatMap(({ outputs }) => outputs.map((each) => [each.file, each])));
	return {
		way,
		templates,
		judgements,
		renderedBy: (file) => byFile.get(file)
	};
}
async function bestPass(unit, jobs, [first = {}, ...ways], task) {
	const pass = await passOf(unit, jobs, first, task);
	for (const way of isReadable(pass) ? [] : ways) {
		const other = await passOf(unit, jobs, way, task);
		if (isReadable(other)) return other;
	}
	return pass;
}
const asFound = ({ severity }) => severity;
function firmBinding(binding) {
	if (binding === void 0 || binding === "unknown") return "unknown";
	if ("members" in binding) return { members: firmMembers(binding.members) };
	if ("scope" in binding) return { scope: firmScope(binding.scope) };
	return binding.trust === "firm" ? binding : "unknown";
}
function firmMembers(members) {
	return {
		lookup: (name) => firmBinding(members.lookup(name)),
		names: members.names?.bind(members)
	};
}
const firmScope = require_engine.memoizedWeakly((scope) => ({
	__proto__: Object.prototype,
	...firmMembers(scope),
	include: scope.include?.bind(scope)
}));
function firmPass(unit, pass, task) {
	return bestPass(unit, jobsIn(pass).map((job) => ({
		__proto__: Object.prototype,
		...job,
		input: {
			__proto__: Object.prototype,
			...job.input,
			scope: firmScope(job.input.scope)
		}
	})), WAYS_WITH_VARIABLES.map((way) => ({
		__proto__: Object.prototype,
		...way,
		hidesBlanks: true
	})), task);
}
function atMost(diagnostic, most) {
	const lowered = (severity) => require_engine.rank(severity) > require_engine.rank(most) ? most : severity;
	return {
		__proto__: Object.prototype,
		...diagnostic,
		severity: lowered(diagnostic.severity),
		peak: lowered(diagnostic.peak)
	};
}
function isInDoubt({ isWeak, rule }) {
	return !isWeak && !rule.needsTracking;
}
async function firmSeverities(unit, pass, task, found, tracedIn) {
	const doubted = found.filter(isInDoubt);
	if (!doubted.length) return asFound;
	const judged = async (only) => {
		const firm = await firmPass(unit, pass, {
			__proto__: Object.prototype,
			...task,
			environment: {
				__proto__: Object.prototype,
				...task.environment,
				only
			}
		});
		const isBlind = !isReadable(firm) && isReadable(pass);
		const standing = require_engine.distinct(isBlind ? found.map((each) => atMost(each, "warning")) : tracedIn(firm));
		const severities = new Map(standing.map((each) => [require_engine.keyOf(each), each.severity]));
		return (diagnostic) => severities.get(require_engine.keyOf(diagnostic));
	};
	const byOwnRules = await judged(new Set(doubted.map(({ rule }) => rule.id)));
	return doubted.every((each) => byOwnRules(each) === each.severity) ? byOwnRules : judged();
}
function trusted(found, severityOf = asFound) {
	return found.flatMap((diagnostic) => {
		if (diagnostic.rule.needsTracking) return diagnostic;
		if (diagnostic.isWeak) return atMost(diagnostic, "warning");
		const severity = severityOf(diagnostic);
		return !severity ? [] : severity === diagnostic.severity ? diagnostic : atMost(diagnostic, severity);
	});
}
const FALLBACK = /\bdefault\b|\| *d\(/;
async function badFallbacks(unit, pass, task, foundIn) {
	const [{ way }, jobs] = [pass, jobsIn(pass)];
	if (way.isMasked || !jobs.some(({ file }) => FALLBACK.test(file.text))) return [];
	return foundIn(await passOf(unit, jobs, {
		__proto__: Object.prototype,
		...way,
		takesDefaults: true
	}, task)).filter(({ isWeak, peak, place }) => isWeak && peak === "error" && FALLBACK.test(place.file.slice(place))).map((each) => ({
		__proto__: Object.prototype,
		...each,
		...atMost(each, "warning"),
		fix: void 0
	}));
}
function readFilesOf({ judgements }) {
	return judgements.flatMap(({ files }) => files);
}
function writtenFiles(pass) {
	return Array.from(require_engine.groupBy(readFilesOf(pass), ({ file }) => file.path)).flatMap(([path, reads]) => {
		const read = reads.find(({ errors }) => errors.length) ?? reads[0];
		const [file, rendered] = [pass.templates.get(path)?.job.file, read && pass.renderedBy(read.file)];
		if (!read || !file || !rendered) return read ?? [];
		const parts = read.parts?.map((part) => ({
			__proto__: Object.prototype,
			...part,
			place: rendered.trace(part.place)?.source ?? file.firstLine
		}));
		return {
			__proto__: Object.prototype,
			...read,
			file,
			parts
		};
	});
}
function inputFile(file, kind, errors) {
	const read = {
		file,
		kind,
		template: require_engine.literalTemplate(file.text),
		errors
	};
	const standIn = errors.find(({ isStandIn }) => isStandIn);
	return standIn ? require_engine.asStandIn(read, standIn) : read;
}
function inputFiles(pass, { instance }) {
	const renderings = [...pass.templates.values()].flatMap(({ outputs }) => outputs.map(({ rendering }) => rendering));
	const kinds = new Map();
	for (const { used, pieces } of renderings) {
		for (const { file } of used) kinds.set(file, require_engine.INPUT_KIND);
		for (const { source, isLiteral } of pieces) if (isLiteral) kinds.set(source.file, "template");
	}
	const errors = require_engine.groupBy(instance?.errors ?? [], ({ place }) => place.file);
	for (const file of errors.keys()) kinds.set(file, require_engine.INPUT_KIND);
	const members = new Set([...pass.templates.keys(), ...readFilesOf(pass).map(({ file }) => file.path)]);
	return Array.from(kinds).filter(([file]) => !members.has(file.path)).map(([file, kind]) => inputFile(file, kind, errors.get(file) ?? []));
}
function limitIn({ limit, isCut }, file) {
	if (!limit) return [];
	const problem = `Rendering the template passed the limit on ${limit}, so ${isCut ? "the rest of it was" : "a part of it was"} not checked.`;
	return [require_engine.diagnosticAt(require_engine.limit_default, file.firstLine, problem, {
		subject: limit,
		severity: isCut ? "error" : "warning"
	})];
}
const maskOf = require_engine.memoizedWeakly(require_engine.templateIn);
function faultsOfTemplates(pass, templating) {
	const { instance, inputs, isPaired = false, sources = [] } = templating;
	const reads = readFilesOf(pass);
	return [...pass.templates.values()].flatMap(({ job: { file, language, input }, tree, outputs }) => {
		const renderings = outputs.map((output) => ({
			rendering: output.rendering,
			parsed: reads.find((read) => read.file === output.file)
		}));
		const isRendererKnown = !isPaired && (instance?.inputs ?? inputs)?.has(file.path) === true;
		const evaluation = {
			language,
			tree,
			instance: instance?.name,
			input,
			renderings,
			isPaired,
			isRendererKnown,
			sources
		};
		return [...require_engine.judgeFile({
			file,
			kind: "template",
			template: maskOf(file),
			errors: [],
			evaluation
		}), ...renderings.flatMap(({ rendering }) => limitIn(rendering, file))];
	});
}
function withoutOutputErrors(own, found) {
	const isCause = ({ rule }) => rule.explainsOutput === true;
	const isEffect = ({ rule: rule$2 }) => [
		"syntax/yaml",
		"syntax/ini",
		require_engine.rule.id
	].includes(rule$2.id);
	const explained = new Set(own.filter(isCause).map(({ place }) => place.file));
	const effects = found.filter((each) => isEffect(each) && explained.has((each.usedAt ?? each.place).file));
	const isError = effects.some(({ severity }) => severity === "error");
	return [...found.filter((each) => !effects.includes(each)), ...own.map((each) => isError && isCause(each) ? {
		__proto__: Object.prototype,
		...each,
		severity: "error",
		peak: "error"
	} : each)];
}
function missingVars({ members: [{ file }] }, { missing = [] }) {
	return missing.map((path) => require_engine.diagnosticAt(require_engine.config_default, file.firstLine, `The \`templates\` setting names ${require_engine.quote(path)}, which does not exist.`, {
		consequence: "This template is not checked with those variables.",
		subject: path
	}));
}
function spotOf({ file, start }) {
	return `${start} ${file.path}`;
}
var Redefinitions = class Redefinitions {
	#byEdit = new Map();
	static #keyOf(edit) {
		return `${spotOf(edit)} ${edit.text}`;
	}
	note(edits, after) {
		for (const edit of edits) this.#byEdit.set(Redefinitions.#keyOf(require_engine.trimmed(edit)), after);
	}
	after(edits) {
		const made = edits.flatMap((edit) => this.#byEdit.get(Redefinitions.#keyOf(edit)) ?? []);
		const bySpot = new Map(made.map((value) => [spotOf(value), value]));
		return (definition) => definition.kind === "scalar" && bySpot.get(spotOf(definition)) || definition;
	}
};
function piecesAt({ start, end }, { rendering }) {
	return rendering.pieces.filter((piece) => piece.start <= start && (start < piece.end || start === end && start === piece.end));
}
function definitionOf(piece, { file }) {
	const { origin } = piece.from;
	return !piece.isLiteral && origin && isDefinition(origin) && origin.kind === "scalar" && String(origin.value) === file.slice(piece) ? origin : void 0;
}
function inDefinition(edits, piece, rendered, tracing) {
	const definition = definitionOf(piece, rendered);
	if (!definition || edits.some(({ end, text }) => end > piece.end || /["'\n]/.test(text))) return void 0;
	const shifted = edits.map(({ start, end, text }) => ({
		start: start - piece.start,
		end: end - piece.start,
		text
	}));
	const text = require_engine.applyEdits(rendered.file.slice(piece), shifted);
	const value = typeof definition.value === "string" ? text : require_engine.resolvePlain(text, "go");
	const made = text ? definition.notation?.set(definition, value) : void 0;
	if (made) tracing.redefinitions.note(made, {
		__proto__: Object.prototype,
		...definition,
		value,
		text
	});
	return made;
}
function inTemplate(edit, rendered) {
	const old = rendered.file.slice(edit);
	return piecesAt(edit, rendered).flatMap((piece) => {
		if (!piece.isLiteral && !tagFor(piece, rendered.rendering.text)) return [];
		const { file } = piece.source;
		const start = piece.source.start + edit.start - piece.start;
		return file.text.startsWith(old, start) ? {
			file,
			start,
			end: start + old.length,
			text: edit.text
		} : [];
	});
}
function tracedFix({ changes }, { branch, place }, traced, tracing) {
	return (home) => {
		const rendered = tracing.renderedBy(place.file);
		if (!rendered) return require_engine.editsOf(changes, home);
		const whole = require_engine.editsOf(changes, branch ?? rendered.file.template.branchAt(place.start));
		if (!whole || whole.some(({ file, text }) => file !== rendered.file || require_engine.hasHole(text))) return void 0;
		const edits = require_engine.inOrder(whole.map(require_engine.trimmed)).filter(({ start, end, text }) => end > start || text);
		const printed = (edit) => piecesAt(edit, rendered).find((piece) => definitionOf(piece, rendered)?.file === traced.place.file);
		const made = Array.from(require_engine.groupBy(edits, printed)).flatMap(([piece, own]) => piece ? [inDefinition(own, piece, rendered, tracing)] : own.map((edit) => {
			const sites = inTemplate(edit, rendered);
			const site = sites.find((each) => !require_engine.harmsTemplate([each], require_engine.homeOf(traced))) ?? sites[0];
			return site && [site];
		}));
		return made.every((each) => each !== void 0) ? made.flat() : void 0;
	};
}
const MOST_INPUTS_NAMED = 3;
function placeOf(origin) {
	const { file, start, end } = !isDefinition(origin) || isLeaf(origin) && origin.end > origin.start ? origin : require_engine.headingOf(origin);
	return {
		file,
		start,
		end
	};
}
function narrowed(whole, part) {
	const written = whole.file.slice(whole);
	const at = part && written.replace(/^["']|["']$/g, "") !== part ? written.indexOf(part) : -1;
	return at < 0 ? whole : {
		file: whole.file,
		start: whole.start + at,
		end: whole.start + at + part.length
	};
}
function sourceOf(place, renderedBy) {
	const trace = renderedBy(place.file)?.trace(place);
	if (!trace) return {
		place,
		others: [],
		isWeak: false,
		isVoid: false
	};
	const { source, isUnchanged, trust, hasVoid } = trace;
	const origins = trace.origins.filter((each) => !(isDefinition(each) && each.kind === "list" && each.isImplied));
	const text = place.file.slice(place);
	const isWeak = trust === "overridable";
	const isVoid = hasVoid || isWeak && !origins.length && source.file.slice(source) !== text;
	const definitions = origins.filter(isDefinition);
	const leaves = definitions.filter(isLeaf);
	const [definition, ...others] = leaves.length ? leaves : definitions;
	const origin = definition ?? origins.find(({ file }) => file !== source.file);
	if (!origin) return {
		place: source,
		others,
		isWeak,
		isVoid
	};
	return {
		place: isUnchanged ? narrowed(placeOf(origin), text) : placeOf(origin),
		usedAt: source,
		definition,
		others,
		isWeak,
		isVoid
	};
}
function writtenBranch(branch, rendered) {
	if (!branch || !rendered) return branch;
	const { branchAt } = rendered.file.template;
	const { pieces, text } = rendered.rendering;
	const inside = pieces.find(({ start, end }) => {
		const content = start < branch.end && end > branch.start ? text.slice(start, end).search(/\S/) : -1;
		return content >= 0 && branchAt(start + content) === branch;
	});
	return inside && require_engine.maskTemplate(inside.source.file.text).branchAt(inside.source.start);
}
function tracedBack(diagnostic, tracing) {
	const { renderedBy, instance } = tracing;
	const { place, usedAt, definition, others, isWeak, isVoid } = sourceOf(diagnostic.place, renderedBy);
	const related = diagnostic.related.map(({ label, place: at }) => ({
		label,
		...sourceOf(at, renderedBy)
	}));
	if (isVoid || related.length && (isWeak || related.some((each) => each.isWeak))) return void 0;
	const rendered = renderedBy(diagnostic.place.file);
	const { fix, offers, keyStart } = diagnostic;
	const branch = writtenBranch(diagnostic.branch, rendered);
	const key = rendered?.trace({
		start: keyStart,
		end: keyStart + 1
	})?.source;
	const isShared = usedAt && !related.some((each) => each.usedAt);
	const traced = (each) => ({
		title: each.title,
		changes: [tracedFix(each, diagnostic, {
			place,
			branch
		}, tracing)]
	});
	const isRepairable = branch || !diagnostic.branch;
	return {
		__proto__: Object.prototype,
		...diagnostic,
		isWeak,
		instance,
		place,
		usedAt,
		branch,
		keyStart: rendered ? (definition?.key ?? (!usedAt && key?.file === place.file ? key : place)).start : keyStart,
		owners: isShared ? [] : usedAt && instance ? [instance] : diagnostic.owners,
		related: [
			...related.map((each) => ({
				label: each.label,
				place: each.place
			})),
			...others.slice(0, MOST_INPUTS_NAMED).map((each) => ({
				label: "another part of it",
				place: placeOf(each)
			})),
			...usedAt ? [{
				label: "its use in the template",
				place: usedAt
			}] : []
		],
		fix: fix && isRepairable ? traced(fix) : void 0,
		offers: isRepairable ? offers?.map(traced) : void 0
	};
}
function tracedUnknown({ key, value }, renderedBy) {
	const { place, definition } = sourceOf(value, renderedBy);
	const why = definition?.kind === "unknown" && definition.why || value.why;
	return {
		key,
		value: {
			__proto__: Object.prototype,
			...value,
			file: place.file,
			start: place.start,
			end: place.end,
			why
		}
	};
}
function tracedRecord(record, renderedBy, isPublic) {
	const traits = record.traits.flatMap((trait) => {
		const { place, isWeak, isVoid } = sourceOf(trait.place, renderedBy);
		return isWeak || isVoid ? [] : {
			__proto__: Object.prototype,
			...trait,
			place
		};
	});
	const { name = "" } = record;
	const isNamed = traits.some(({ kind, text }) => (kind === "name" || kind === "domain") && text.startsWith(name));
	return {
		__proto__: Object.prototype,
		...record,
		traits,
		name: isNamed ? record.name : void 0,
		isPublic
	};
}
var judge_templates_exports = require_rolldown_runtime.__exportAll({ judgeTemplated: () => judgeTemplated });
function jobsOf({ members }, { languages, instance, inputs }, edited) {
	return members.flatMap(({ file }) => {
		const language = languages.get(file.path);
		const input = instance?.inputs.get(file.path) ?? {
			__proto__: Object.prototype,
			...inputs?.get(file.path),
			scope: NOTHING_KNOWN
		};
		return language ? {
			file,
			language,
			input,
			edited
		} : [];
	});
}
async function diagnosticsOf(unit, templating, pass, task, redefinitions) {
	const instance = templating.instance?.name;
	const traced = ({ renderedBy }, diagnostics) => diagnostics.flatMap((each) => tracedBack(each, {
		renderedBy,
		instance,
		redefinitions
	}) ?? []);
	const shown = (each, diagnostics) => traced(each, diagnostics.map((diagnostic) => redacted(diagnostic, each.renderedBy)));
	const foundIn = (each) => shown(each, diagnosticsIn(each));
	const found = foundIn(pass);
	const tracedIn = (each) => traced(each, diagnosticsIn(each));
	const firm = instance === void 0 ? void 0 : await firmSeverities(unit, pass, task, found, tracedIn);
	const actual = templating.inputs?.size && !templating.isPaired ? await passOf(unit, jobsIn(pass), {}, task) : pass;
	const own = shown(actual, faultsOfTemplates(actual, templating));
	const fallbacks = instance === void 0 ? await badFallbacks(unit, pass, task, foundIn) : [];
	const unread = require_engine.judgeFiles(inputFiles(pass, templating).filter(({ errors, hidden }) => errors.length || hidden), true);
	const all = [
		...withoutOutputErrors(own, trusted(found, firm)),
		...fallbacks,
		...unread
	];
	return templating.isPaired ? all.filter(({ hedge, rule: rule$1 }) => !hedge && rule$1 !== require_engine.rule) : all;
}
function summaryOf(pass, { why }, hasUnknown, isPublic) {
	const summaries = pass.judgements.flatMap(({ summary }) => summary ?? []);
	const summary = summaries.find(({ overview }) => overview.networks.length) ?? summaries[0];
	if (!summary) return void 0;
	const { overview, assumptions } = summary;
	const note = `Its variables were not found, as ${why}. The ${require_engine.quote("templates")} setting can state them.`;
	return {
		overview: publicOverview(overview, isPublic),
		assumptions: why && hasUnknown ? {
			__proto__: Object.prototype,
			...assumptions,
			reasons: [...assumptions.reasons, note]
		} : assumptions
	};
}
function placesReadBy({ used, pieces }) {
	return [...[...used].filter(({ kind }) => kind === "scalar"), ...new Set(pieces.map(({ source }) => source))];
}
async function judgeOrThrow(evaluated, templating, task) {
	const unit = {
		__proto__: Object.prototype,
		...evaluated,
		dependsOn: templating.linked
	};
	const [language = "jinja"] = templating.languages.values();
	const asRendered = templating.inputs?.size && language === "jinja" ? WAYS_WITH_VARIABLES : [];
	const ways = templating.instance ? WAYS_WITH_VARIABLES : [...asRendered, ...WAYS_WITHOUT[language]];
	const pass = await bestPass(unit, jobsOf(unit, templating), ways, task);
	const redefinitions = new Redefinitions();
	const found = await diagnosticsOf(unit, templating, pass, task, redefinitions);
	const outputs = [...pass.templates.values()].flatMap((template) => template.outputs);
	const unknown = pass.judgements.flatMap((each) => each.unknown).map((each) => tracedUnknown(each, pass.renderedBy));
	const files = writtenFiles(pass);
	const printed = outputs.map((output) => output.printed());
	const isPublic = isPublicAmong(printed);
	return {
		records: (templating.isPaired ? [] : pass.judgements.flatMap((each) => each.records ?? [])).map((record) => tracedRecord(record, pass.renderedBy, isPublic)),
		files: files.length ? [...files, ...inputFiles(pass, templating)] : [],
		diagnostics: require_engine.byCause(require_engine.distinct([...found, ...missingVars(evaluated, templating)])),
		unknown: templating.isPaired ? [] : unknown,
		assumptions: [],
		summary: summaryOf(pass, templating, unknown.some(({ value }) => value.why === "expression"), isPublic),
		printed,
		reads: outputs.flatMap(({ rendering }) => placesReadBy(rendering)),
		async recheck(edited, edits) {
			const after = require_engine.withFiles(unit, edited);
			const diagnostics = await diagnosticsOf(after, templating, await passOf(after, jobsOf(after, templating, redefinitions.after(edits)).map((job) => withIncludes(job, edited)), pass.way, task, pass), task, new Redefinitions());
			return { diagnostics: require_engine.byCause(require_engine.distinct([...diagnostics, ...missingVars(evaluated, templating)])) };
		}
	};
}
async function judgeTemplated(unit, templating, task) {
	try {
		return await judgeOrThrow(unit, templating, task);
	} catch (error) {
		const diagnostics = [require_engine.crashAt(unit.members[0].file, "Rendering the template", error)];
		return {
			files: [],
			unknown: [],
			assumptions: [],
			summary: void 0,
			printed: [],
			reads: [],
			diagnostics,
			recheck: async () => ({ diagnostics })
		};
	}
}
function impliedOf(datum, at, budget, parts) {
	parts.push(datum.from);
	const inner = (member) => budget.nested(() => impliedOf(member, at, budget, parts));
	if (datum.kind === "list" && !datum.value.isOpen) return itemsOf(datum).map(inner);
	if (datum.kind === "map" && !datum.value.isOpen) return Object.fromEntries(pairsOf(datum).map(([key, member]) => [key.value, inner(member)]));
	const { origin } = datum.from;
	if (![
		"text",
		"int",
		"float",
		"bool",
		"none"
	].includes(datum.kind)) return new require_engine.Written(require_engine.unknownAt(at, datum.kind === "unknown" ? datum.value : ""));
	return origin && isDefinition(origin) && origin.kind === "scalar" && origin.value === datum.value ? new require_engine.Written(origin) : datum.value;
}
function evaluate({ value, trust }, scope) {
	const journal = new Journal();
	const datum = variablesOf(scope, journal, true).datumOf(value, trust);
	const parts = [];
	return {
		value: attempt(() => require_engine.implied(impliedOf(datum, value, journal.budget, parts), value), () => require_engine.unknownAt(value)),
		trust: computedFrom(parts).trust,
		limit: journal.budget.passed
	};
}
function evaluateCondition(value, scope) {
	const journal = new Journal();
	const written = value.kind === "scalar" ? String(value.value) : value.kind === "unknown" ? value.spelling : void 0;
	const variables = variablesOf(scope, journal, true);
	const datum = attempt(() => expandCondition(journal, value, written ?? giveUp(), variables), unknown);
	return {
		holds: truthOf(datum),
		trust: datum.from.trust,
		limit: journal.budget.passed
	};
}
exports.Budget = Budget;
exports.NOTHING_KNOWN = NOTHING_KNOWN;
exports.attempt = attempt;
exports.evaluate = evaluate;
exports.evaluateCondition = evaluateCondition;
exports.instances_exports = instances_exports;
exports.isDocument = isDocument;
exports.jinjaIn = jinjaIn;
exports.judge_templates_exports = judge_templates_exports;
exports.matchesIn = matchesIn;
exports.parseRegex = parseRegex;
exports.renderAhead = renderAhead;
exports.treeOf = treeOf;
