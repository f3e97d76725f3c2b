"use strict";
const require_engine = require("./engine.js");
const require_rule_link = require("./rule-link.js");
// src/engine/introduced.ts
const CONTEXTS = [
	[
		-2,
		-1,
		0,
		1
	],
	[-1, 0],
	[0, 1],
	[0],
	[]
];
function sortFindings(base, head, renamed) {
	const unmatched = new Set(base.findings);
	const existing = new Set();
	for (const context of CONTEXTS) {
		const keyOf = (side, { file, line, identity }) => {
			const source = side.sources.get(file).original;
			const around = context.map((distance) => source.lineSpan(line + distance)).map(({ start, end }) => source.text.slice(start, Math.min(end, start + 200)).trim());
			return [
				side === base ? renamed(file) : file,
				identity,
				...around
			].join("\n");
		};
		const before = require_engine.groupBy([...unmatched].reverse(), (finding) => keyOf(base, finding));
		for (const finding of head.findings) {
			const twin = (existing.has(finding) ? void 0 : before.get(keyOf(head, finding)))?.pop();
			if (twin) unmatched.delete(twin);
			if (twin && require_engine.rank(twin.severity) >= require_engine.rank(finding.severity)) existing.add(finding);
		}
	}
	const wasReadable = new Set(base.files.filter(({ skipped }) => !skipped).map(({ path }) => renamed(path)));
	const escalated = (finding) => finding.rule === "syntax/skipped-template" && wasReadable.has(finding.file) ? {
		...finding,
		severity: "error",
		message: `${finding.message} It could be read before this change.`
	} : finding;
	return {
		findings: head.findings.filter((finding) => !existing.has(finding)).map(escalated),
		existing: [...existing],
		fixed: [...unmatched]
	};
}
// src/engine/waivers.ts
function statementsOf({ sections, ignore, variables }) {
	return new Map([
		...ignore.map((glob) => [`ignores ${require_engine.quote(glob)}`, glob]),
		...variables.map((glob) => [`takes ${require_engine.quote(glob)} for the team's own variable`, glob]),
		...sections.flatMap(({ paths, releases, method, rules }) => {
			const where = paths ? ` for ${paths.map(require_engine.quote).join(", ")}` : "";
			return [
				...releases.map(require_engine.formatRelease).map((release) => [`sets release ${release}${where}`, release]),
				...method ? [[`sets method ${method}${where}`, method]] : [],
				...Array.from(rules, ([id, level]) => [`sets ${require_engine.quote(id)} to ${level}${where}`, id])
			];
		})
	]);
}
function configWaivers(base, head) {
	const file = head.configFile ?? base.configFile;
	if (!file) return [];
	const [before, after] = [statementsOf(base.config), statementsOf(head.config)];
	const added = [...after].filter(([statement]) => !before.has(statement));
	const removed = [...before.keys()].filter((statement) => !after.has(statement));
	return [...added.map(([statement, word]) => ({
		file: file.path,
		line: file.positionAt(file.text.indexOf(word)).line,
		description: `The config now ${statement}.`
	})), ...removed.map((statement) => ({
		file: file.path,
		line: 1,
		description: `The config no longer ${statement}.`
	}))];
}
function addedSuppressions(base, head, renamed) {
	const before = require_engine.groupBy(base, ({ place, rule, reason }) => `${renamed(place.file.path)}\n${rule}\n${reason}`);
	return head.filter(({ place, rule, reason }) => !before.get(`${place.file.path}\n${rule}\n${reason}`)?.pop()).map(({ place: { file, start }, rule, reason }) => ({
		file: file.path,
		line: file.positionAt(start).line,
		description: `A comment silences ${require_engine.quote(rule)}${reason ? `: ${require_engine.quote(reason)}` : " and gives no reason."}`
	}));
}
// src/engine/workflow.ts
function isWorkflow(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function inputsIn(contents) {
	return [...contents].filter(([, { text }]) => /shiftlint/i.test(text)).flatMap(([path, { text }]) => new require_engine.Field(require_engine.readYaml(new require_engine.SourceFile(path, text), { dialect: "ansible" }).roots[0]).all("jobs.*.steps.*")).filter((step) => /shiftlint/i.test(step.child("uses").partialText ?? "")).map((step) => ({
		release: require_engine.parseRelease(step.get("with.release").text ?? ""),
		method: require_engine.METHODS.find((method) => method === step.get("with.method").text)
	}));
}
function inputsBefore(base, head, options) {
	const textOf = ({ release, method }) => JSON.stringify([release, method]);
	const [before, after] = [inputsIn(base), inputsIn(head)];
	const position = after.findIndex((inputs) => textOf(inputs) === textOf(options));
	return position >= 0 && !before.some((inputs) => textOf(inputs) === textOf(options)) ? before[position] ?? before[0] : void 0;
}
// src/engine/compare.ts
function sideOf(snapshot, changed) {
	return {
		snapshot,
		survey: new require_engine.Survey(snapshot),
		changed: changed.filter((path) => path !== void 0)
	};
}
function both([base, head], work) {
	return Promise.all([work(base), work(head)]);
}
function pathsIn(bundles) {
	return bundles.flatMap(({ members }) => members.filter(({ kind }) => kind !== "release-hint").map(({ file }) => file.path));
}
async function checkChange(baseSnapshot, headSnapshot, changes, options) {
	const base = sideOf(baseSnapshot, changes.map(({ before }) => before));
	const head = sideOf(headSnapshot, changes.map(({ after }) => after));
	const sides = [base, head];
	const changed = [...new Set([...base.changed, ...head.changed])];
	const satellites = changed.filter((path) => require_engine.mayBeSatellite(path) && require_engine.isWorthReading(path));
	const neighbours = await both(sides, ({ survey }) => survey.neighboursOf(satellites));
	const [headSettings, unbumped, workflows] = await Promise.all([
		require_engine.loadSettings(headSnapshot, options),
		require_engine.loadSettings(baseSnapshot, options, true),
		both(sides, (side) => side.snapshot.read(side.changed.filter(isWorkflow))),
		both(sides, (side) => side.survey.read([...side.changed, ...neighbours[sides.indexOf(side)]]))
	]);
	const earlierInputs = inputsBefore(...workflows, options);
	const baseSettings = earlierInputs ? await require_engine.loadSettings(baseSnapshot, {
		...options,
		...earlierInputs
	}, true) : unbumped;
	const concernsAll = earlierInputs !== void 0 || changed.includes(options.configPath ?? ".shiftlint.yml");
	if (concernsAll) await both(sides, async ({ survey, snapshot }) => survey.read(await snapshot.walk("")));
	const foundPaths = new Set(sides.flatMap(({ survey }) => [...survey.found.keys()]));
	const touched = new Set((concernsAll ? [...foundPaths] : changed).filter((path) => foundPaths.has(path) && !headSettings.isIgnored(path)));
	if (!concernsAll && touched.size) await both(sides, ({ survey }) => survey.grow([...touched]));
	const renames = new Map(changes.flatMap(({ before, after }) => before && after ? [[before, after]] : []));
	const renamed = (path) => renames.get(path) ?? path;
	const [baseBundles, headBundles] = [require_engine.bundlesOf(base.survey), require_engine.bundlesOf(head.survey)];
	const concerned = new Set([...pathsIn(require_engine.holdingAny(baseBundles, touched)), ...pathsIn(require_engine.holdingAny(headBundles, touched))]);
	const inspectSide = (side, bundles, settings) => {
		const own = bundles.filter(({ main }) => concerned.has(main.file.path) || concerned.has(renamed(main.file.path)));
		return require_engine.inspect(side.snapshot, own, settings, {
			isIgnored: settings.isIgnored,
			wantsFixes: side === head,
			onProgress: options.onProgress
		});
	};
	const before = await inspectSide(base, baseBundles, baseSettings);
	const after = await inspectSide(head, headBundles, headSettings);
	const waivers = [...configWaivers(baseSettings, headSettings), ...addedSuppressions(before.suppressions, after.suppressions, renamed)];
	return {
		files: after.files,
		clusters: after.clusters,
		sources: after.sources,
		waivers,
		...sortFindings(before, after, renamed)
	};
}
// src/engine/linked-change.ts
const MOST_HOPS = 3;
function isWithin(path, top) {
	return !top || path === top || path.startsWith(`${top}/`);
}
async function behindChangedLink({ base, head }, { before, after }) {
	const [gone, come] = await Promise.all([before === void 0 ? [] : require_engine.followingLinks(base).walk(before), after === void 0 ? [] : require_engine.followingLinks(head).walk(after)]);
	const [wasThere, isThere] = [new Set(gone), new Set(come)];
	return Array.from(new Set([...gone, ...come]), (path) => ({
		before: wasThere.has(path) ? path : void 0,
		after: isThere.has(path) ? path : void 0
	}));
}
async function changesThroughLinks(trees, links, changes) {
	const targets = await Promise.all(links.map(async (link) => (await require_engine.resolve(trees.head, link))?.path));
	const aliasesOf = (change) => links.flatMap((link, index) => {
		const target = targets[index];
		if (target === void 0 || isWithin(link, target)) return [];
		const [before, after] = [change.before, change.after].map((path) => path !== void 0 && isWithin(path, target) ? link + path.slice(target.length) : void 0);
		return before ?? after ? {
			before,
			after
		} : [];
	});
	const found = (await Promise.all(changes.map((change) => behindChangedLink(trees, change)))).flat();
	let latest = changes;
	for (let hop = 0; hop < MOST_HOPS; hop++) {
		latest = latest.flatMap(aliasesOf);
		for (const alias of latest) found.push(alias);
	}
	const known = new Set(changes.map(({ before, after }) => after ?? before));
	return found.filter(({ before, after }) => !known.has(after ?? before) && known.add(after ?? before));
}
async function withRealPath(tree, place) {
	return {
		...place,
		file: (await require_engine.resolve(tree, place.file))?.path ?? place.file
	};
}
async function findingsAtRealPaths(tree, findings) {
	const moved = await Promise.all(findings.map(async (finding) => ({
		...await withRealPath(tree, finding),
		related: await Promise.all(finding.related.map((place) => withRealPath(tree, place)))
	})));
	return [...require_engine.groupBy(moved, ({ rule, file, line, column }) => JSON.stringify([
		rule,
		file,
		line,
		column
	])).values()].flatMap((group) => {
		const gravest = require_engine.SEVERITIES.findLast((severity) => require_rule_link.countOf(group, severity));
		const byMessage = require_engine.groupBy(group.filter(({ severity }) => severity === gravest), ({ message }) => message);
		return Array.from(byMessage.values(), ([first]) => first);
	});
}
async function atRealPaths(result, { base, head }) {
	const sources = await Promise.all(Array.from(result.sources, ([file, source]) => withRealPath(head, {
		file,
		source
	})));
	return {
		...result,
		findings: await findingsAtRealPaths(head, result.findings),
		existing: await findingsAtRealPaths(head, result.existing),
		fixed: await findingsAtRealPaths(base, result.fixed),
		waivers: await Promise.all(result.waivers.map((waiver) => withRealPath(head, waiver))),
		sources: new Map(sources.map(({ file, source }) => [file, source]))
	};
}
Object.defineProperty(exports, "atRealPaths", {
	enumerable: true,
	get: function() {
		return atRealPaths;
	}
});
Object.defineProperty(exports, "changesThroughLinks", {
	enumerable: true,
	get: function() {
		return changesThroughLinks;
	}
});
Object.defineProperty(exports, "checkChange", {
	enumerable: true,
	get: function() {
		return checkChange;
	}
});
