"use strict";
const require_engine = require("./engine.js");
const require_fleet = require("./fleet.js");
let node_path = require("node:path");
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
const LONGEST_CONTEXT = 200;
function linesAround({ sources }, { file, line }, context) {
	const source = sources.get(file).original;
	return context.map((distance) => source.lineSpan(line + distance)).map(({ start, end }) => source.text.slice(start, Math.min(end, start + LONGEST_CONTEXT)).trim());
}
function quotedIn({ identity }) {
	return identity.problem.match(/`[^`]+`/g) ?? [];
}
function accountsFor(old, now) {
	const known = new Set(quotedIn(old));
	const isMilder = require_engine.rank(now.finding.severity) <= require_engine.rank(old.finding.severity);
	return now.finding.rule !== require_engine.crash_default.id && isMilder && quotedIn(now).every((text) => known.has(text));
}
function twinsOf(base, head, renamed) {
	const twins = new Map();
	const unmatched = new Set(base.findings);
	function pair(candidates, more) {
		const keyOf = (side, each) => {
			const { finding, identity } = each;
			return [
				side === base ? renamed(finding.file) : finding.file,
				finding.rule,
				identity.topic,
				identity.substance,
				...more(side, each)
			].join("\n");
		};
		const before = require_engine.groupBy([...candidates].reverse(), (each) => keyOf(base, each));
		for (const each of before.size ? head.findings : []) {
			const twin = twins.has(each) ? void 0 : before.get(keyOf(head, each))?.pop();
			if (twin && unmatched.delete(twin)) twins.set(each, twin);
		}
	}
	for (const context of CONTEXTS) pair(unmatched, (side, { finding, identity }) => [...identity.owners, ...linesAround(side, finding, context)]);
	const wordsIn = require_engine.memoized((path) => new Set(head.sources.get(path)?.original.text.split(/[^\w.-]+/)));
	const isOrphan = ({ finding, identity }) => identity.owners.some((owner) => owner.split(/[^\w.-]+/).some((word) => word && !wordsIn(renamed(finding.file)).has(word)));
	pair([...unmatched].filter(isOrphan), () => []);
	return twins;
}
function sortFindings(base, head, renamed, hidden) {
	const twins = twinsOf(base, head, renamed);
	const { true: existing = [], false: introduced = [] } = Object.fromEntries(require_engine.groupBy(head.findings, (each) => String(twins.has(each) && accountsFor(twins.get(each), each))));
	const wasReadable = new Set(base.files.filter(({ skipped }) => !skipped).map(({ path }) => renamed(path)));
	const escalated = ({ finding }) => finding.rule === require_engine.rule.id && wasReadable.has(finding.file) ? {
		__proto__: Object.prototype,
		...finding,
		severity: "error",
		message: `${finding.message} It could be read before this change.`
	} : finding;
	const continued = new Set(twins.values());
	const subjectOf = (file, { finding, identity }) => [
		file,
		finding.rule,
		identity.topic
	].join("\n");
	const replaced = new Set(introduced.map((each) => subjectOf(each.finding.file, each)));
	const headFiles = new Map(head.files.map((file) => [file.path, file]));
	const waived = new Set(hidden.map(({ file, rule }) => `${rule} ${file}`));
	const isFixed = (each) => {
		const file = headFiles.get(renamed(each.finding.file));
		const isNowUnknown = file?.unknown.some(({ key }) => each.identity.topic.startsWith(`${key} `));
		const isGone = !continued.has(each) && !replaced.has(subjectOf(renamed(each.finding.file), each));
		const isWaived = waived.has(`${each.finding.rule} ${file?.path}`);
		return isGone && file?.wasJudgedBy(each.finding.rule) === true && !isNowUnknown && !isWaived;
	};
	return {
		findings: introduced.map(escalated),
		existing: existing.map(({ finding }) => finding),
		fixed: base.findings.filter(isFixed).map(({ finding }) => finding)
	};
}
var new_placeholder_default = {
	id: "syntax/new-placeholder",
	severity: "warning"
};
function lossAt(place, what, state) {
	return {
		rule: require_engine.unrecognised_default,
		place,
		problem: `${what} was checked before this change, and now ${state}.`,
		consequence: "Nothing in it can be checked.",
		help: "Restore it, or delete it if it is no longer in use."
	};
}
function lostFile(file, kind) {
	const state = file.saved.failure ?? (require_engine.isBlank(file.text) ? "it is empty" : "it does not look like one");
	return lossAt(file.firstLine, `This ${kind === "vars" ? "file of variables" : kind}`, state);
}
function isRetired(family, former, file) {
	return file.path !== former.file.path && (file.text === former.file.text || !require_engine.isWorthReading(file.path)) || family.isRetired(require_engine.specimenOf(file, former.kind));
}
function vacatedParts(before, after) {
	const wasVacant = new Map(before.parts.map(({ name, isVacant }) => [name, isVacant]));
	return after.parts.filter(({ name, isVacant }) => isVacant && !(wasVacant.get(name) ?? Boolean(name))).map(({ place }) => require_engine.isBlank(after.file.text) ? lostFile(after.file, before.kind) : lossAt(place, "This entry", "it holds no config"));
}
function leadOf(file, start) {
	return file.text.slice(file.lineAround(start).start, start).replace(/["']$/, "").trim();
}
function literalsAfter(leads, { file, unknown }) {
	const unknownLines = new Set(Array.from(unknown.keys(), (start) => file.positionAt(start).line));
	const lengths = [...new Set(Array.from(leads, ({ length }) => length))];
	const found = file.text.split("\n").filter((_, index) => !unknownLines.has(index + 1)).map((line) => line.trim()).flatMap((line) => lengths.flatMap((length) => line.length > length ? line.slice(0, length) : []));
	const byLead = require_engine.groupBy(found.filter((lead) => leads.has(lead)), (lead) => lead);
	return (lead) => byLead.get(lead)?.length ?? 0;
}
async function newPlaceholders(family, before, after) {
	const { file } = after;
	const placeholders = [...after.unknown].filter(([, { why }]) => why === "placeholder");
	if (!placeholders.length || !before.isJudged) return [];
	const oldLines = new Set(before.file.text.split("\n").map((line) => line.trim()));
	const fresh = placeholders.filter(([start]) => !oldLines.has(file.slice(file.lineAround(start)).trim()));
	if (!fresh.length) return [];
	const leads = new Set(fresh.map(([start]) => leadOf(file, start)));
	const [countBefore, countAfter] = [literalsAfter(leads, before), literalsAfter(leads, after)];
	const { shown } = new require_engine.MaskedFile(file, (await family.loader()).vocabulary);
	return fresh.flatMap(([start, { key, end }]) => {
		const [place, lead] = [{
			file,
			start,
			end
		}, leadOf(file, start)];
		if (countAfter(lead) >= countBefore(lead) || shown.slice(place) !== file.slice(place)) return [];
		return {
			rule: new_placeholder_default,
			place,
			problem: `${require_engine.quote(key)} had a value, and is now ${require_engine.quote(file.slice(place))}, which looks like a placeholder.`,
			consequence: "It is no longer checked.",
			help: "If nothing fills it in, write the real value.",
			subject: key
		};
	});
}
async function reportLosses({ base, head, successors, renamed }, before, after) {
	const lost = new Set();
	for (const [path, file] of successors) {
		const [old, now] = [before.files.get(path), after.files.get(file.path)];
		const [family, claim] = base.survey.claimsOn(path).find(([each]) => each === old?.family) ?? [];
		if (!old || !family || !claim || head.selection.isIgnored(file.path)) continue;
		const objections = now ? [...vacatedParts(old, now), ...await newPlaceholders(family, old, now)] : isRetired(family, claim, file) ? [] : [lostFile(file, old.kind)];
		for (const objection of objections) await after.object(family, old.kind, objection);
		if (objections.some(({ rule }) => rule === require_engine.unrecognised_default)) lost.add(path);
	}
	for (const { members } of require_engine.unitsWith(base.concerned, (path) => lost.has(path))) for (const { file } of members) after.discount(renamed(file.path));
}
async function readImplicated(base, head, changes) {
	const changed = new Set(changes.flatMap(({ after }) => after ?? []));
	const found = changes.flatMap(({ before = "", after = "" }) => head.claimsOn(after).map(async ([family, { file }]) => {
		const change = {
			before: base.explorerFor(family).claimOn(before)?.file,
			after: file,
			changed
		};
		return await family.implicatedBy?.(change, head.explorerFor(family)) ?? [];
	}));
	const paths = (await Promise.all(found)).flat().filter((path) => !changed.has(path));
	await base.read(paths);
	return paths;
}
function leadsFurther(path, surveys) {
	return surveys.some((survey) => survey.claimsOn(path).some(([family, { file }]) => !family.isIncidental?.(file)));
}
const MOST_LEGS = 256;
const MOST_HOPS$1 = 5;
const REFERENCE = /\$\{\{\s*(env|matrix|inputs)\.([\w-]+)(?:\.([\w.-]+))?\s*\}\}/g;
function agrees(leg, entries) {
	return entries.every(({ name, text }) => leg.get(name)?.text === text);
}
function extended(leg, entries) {
	return new Map([...leg, ...entries.map((entry) => [entry.name, entry])]);
}
function legsOf(matrix) {
	const axes = matrix.children.filter(({ name }) => name !== "include" && name !== "exclude");
	let legs = axes.length ? [new Map()] : [];
	for (const axis of axes) {
		const values = axis.children.length ? axis.children.slice(0, MOST_LEGS) : [axis];
		legs = legs.flatMap((leg) => values.map((value) => new Map([...leg, [axis.name, value]]))).slice(0, MOST_LEGS);
	}
	legs = legs.filter((leg) => !matrix.child("exclude").children.some(({ children }) => agrees(leg, children)));
	const added = [];
	for (const { children } of matrix.child("include").children.slice(0, MOST_LEGS)) {
		const onAxes = children.filter(({ name }) => axes.some((axis) => axis.name === name));
		if (!legs.some((leg) => agrees(leg, onAxes))) added.push(extended(new Map(), children));
		legs = legs.map((leg) => agrees(leg, onAxes) ? extended(leg, children) : leg);
	}
	return legs.length + added.length ? [...legs, ...added] : [new Map()];
}
function triggersOf(workflow) {
	return workflow.children.find(({ name }) => name === "on" || name === "true") ?? workflow.child("on");
}
function inputOf(name, [step, job, workflow], leg) {
	const sourcesOf = (context, key) => {
		if (context === "env") return [
			step,
			job,
			workflow
		].map((scope) => scope.child("env").child(key));
		if (context === "matrix") return [leg.get(key)];
		return triggersOf(workflow).children.map((trigger) => trigger.child("inputs").child(key).child("default"));
	};
	let text = step.child("with").child(name).text;
	for (let hop = 0; hop < MOST_HOPS$1; hop++) {
		const [whole, context = "", key = "", path] = text?.matchAll(REFERENCE).next().value ?? [];
		const value = sourcesOf(context, key).map((source) => (path ? source?.get(path) : source)?.text).find((each) => each !== void 0);
		if (!whole || value === void 0 && context !== "matrix") break;
		if (value === void 0 && job.get("strategy.matrix").text) break;
		text = text?.replace(whole, () => value ?? "");
	}
	return text?.trim() || void 0;
}
function callsIn(workflow) {
	return workflow.child("jobs").children.flatMap((job) => {
		const legs = legsOf(job.get("strategy.matrix"));
		return [job, ...job.child("steps").children].flatMap((step) => {
			const uses = step.child("uses").text;
			if (!uses) return [];
			const about = {
				job: job.name,
				uses,
				isStep: step !== job
			};
			return legs.map((leg) => ({
				__proto__: Object.prototype,
				...about,
				input: (name) => inputOf(name, [
					step,
					job,
					workflow
				], leg)
			}));
		});
	});
}
function isWorkflow(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function preferring(items, holds) {
	return items.some(holds) ? items.filter(holds) : items;
}
function allCallsIn(workflows) {
	return [...workflows].flatMap(([path, { text }]) => {
		const reading = {
			dialect: "ansible",
			template: require_engine.literalTemplate(text),
			isLiteral: true
		};
		return callsIn(new require_engine.Field(require_engine.readYaml(new require_engine.SourceFile(path, text), reading).roots[0])).map((call) => ({
			__proto__: Object.prototype,
			...call,
			path
		}));
	});
}
function releasesIn(call) {
	try {
		return require_engine.releasesOf("release", call.input("release") ?? "");
	} catch (error) {
		if (error instanceof require_engine.UsageError) return [];
		throw error;
	}
}
function runsIn(workflows, { job }) {
	const calls = allCallsIn(workflows);
	const isNamed = ({ uses }) => /shiftlint/i.test(uses) || uses.split("@")[0]?.toLowerCase() === job?.action?.toLowerCase();
	const mayBeOurs = (call) => (!call.isStep || !job?.action) && call.input("release") !== void 0;
	return calls.filter(calls.some(isNamed) ? isNamed : mayBeOurs).map((call) => {
		const config = call.input("config");
		return {
			path: call.path,
			job: call.job,
			releases: releasesIn(call),
			method: require_engine.METHODS.find((method) => method === call.input("method")),
			configPath: config && node_path.posix.normalize(config)
		};
	});
}
function textOf({ releases = [], method, configPath }) {
	return JSON.stringify([
		releases.map(require_engine.formatRelease),
		method,
		configPath
	]);
}
function forerunnerOf(now, runs) {
	const sorted = runs.flatMap((run) => (run.releases ?? []).flatMap((release) => now && require_engine.areRivals(now, release) ? {
		run,
		release
	} : [])).toSorted((a, b) => require_engine.compareReleases(a.release, b.release));
	return (sorted.findLast(({ release }) => now && require_engine.compareReleases(release, now) <= 0) ?? sorted[0])?.run ?? runs[0];
}
function workflowEdit(base, head, options) {
	const { job } = options;
	const mayBeRunning = ([path, { text }]) => !job?.workflow || path === job.workflow || text.includes("workflow_call");
	const isLikeThis = (run) => textOf(run) === textOf(options);
	const isInJob = (run) => run.job === job?.id;
	const after = preferring(runsIn(new Map([...head].filter(mayBeRunning)), options), isInJob);
	const own = after.find(isLikeThis);
	if (!own) return void 0;
	const before = preferring(preferring(runsIn(base, options), ({ path }) => path === own.path), (run) => run.job === own.job);
	if (before.some(isLikeThis)) return void 0;
	const replaced = preferring(preferring(before, ({ configPath }) => configPath === own.configPath), (run) => !after.some((each) => textOf(each) === textOf(run)));
	const old = forerunnerOf(own.releases?.at(-1), replaced);
	return {
		path: own.path,
		before: old && {
			releases: old.releases,
			method: old.method,
			configPath: old.configPath
		}
	};
}
function adopting(base, head) {
	return {
		__proto__: Object.prototype,
		...head,
		config: base.config,
		configFile: base.configFile,
		targetOf(path) {
			const [before, after] = [base.targetOf(path), head.targetOf(path)];
			return {
				releases: [...before.releases, ...after.releases],
				method: before.method ?? after.method
			};
		}
	};
}
async function readSideSettings([base, head], changed, options) {
	const [now, unedited, oldWorkflows, newWorkflows] = await Promise.all([
		require_engine.loadSettings(head, options),
		require_engine.loadSettings(base, options, true),
		base.read(changed[0].filter(isWorkflow)),
		head.read(changed[1].filter(isWorkflow))
	]);
	const edit = workflowEdit(oldWorkflows, newWorkflows, options);
	const former = edit?.before ? await require_engine.loadSettings(base, {
		__proto__: Object.prototype,
		...options,
		...edit.before
	}, true) : unedited;
	const isFirstConfig = now.hasConfig && !former.hasConfig;
	const stated = edit && !edit.before ? {
		__proto__: Object.prototype,
		...former,
		targetOf: (path) => now.targetOf(path)
	} : former;
	const configPath = options.configPath ?? ".shiftlint.yml";
	return {
		settings: [isFirstConfig ? adopting(stated, now) : former, now],
		former,
		editedIn: changed.flat().includes(configPath) ? configPath : edit?.path
	};
}
function both([base, head], work) {
	return Promise.all([work(base, 0), work(head, 1)]);
}
async function readChanged(surveys, changed, options) {
	const [base, head] = surveys;
	const all = [...new Set(changed.flat())];
	const satellites = all.filter((path) => require_engine.mayBeSatellite(path) && require_engine.isWorthReading(path));
	const neighbours = await both(surveys, (survey) => survey.neighboursOf(satellites));
	if (all.some(require_engine.mayFeed)) await both(surveys, ({ snapshot }) => snapshot.list(""));
	const [settings] = await Promise.all([readSideSettings([base.snapshot, head.snapshot], changed, options), both(surveys, (survey, side) => survey.read([...changed[side], ...neighbours[side]]))]);
	return settings;
}
async function readSuccessors([base, head], changes) {
	const pairs = changes.flatMap(({ before, after }) => before && base.claimsOn(before).length ? [[before, after ?? before]] : []);
	const unclaimed = await head.snapshot.read(pairs.map(([, after]) => after).filter((path) => !head.claimsOn(path).length));
	const successors = new Map();
	for (const [before, after] of pairs) {
		const content = unclaimed.get(after);
		const file = content ? require_engine.sourceOf(after, content) : head.claimsOn(after)[0]?.[1].file;
		if (!file) continue;
		successors.set(before, file);
		if (require_engine.isWorthReading(after)) for (const [family, { kind }] of base.claimsOn(before)) head.recognise(family, file, kind);
	}
	return successors;
}
async function readFed(surveys, changed, settings, isHeeded) {
	const fed = (await both(surveys, (survey, side) => require_engine.fedBy(changed[side].filter(isHeeded), survey, settings[side]))).flat().filter(isHeeded);
	await both(surveys, (survey) => survey.read(fed));
	return fed;
}
function concernedAmong(units, touched, selection, renamed) {
	const reached = units.flatMap((own) => require_engine.unitsWith(require_engine.unitsWith(own, (path) => touched.has(path)), selection.covers));
	const paths = new Set(reached.flatMap(({ members }) => members.flatMap(({ file }) => [file.path, renamed(file.path)])));
	const nameOf = (unit) => `${renamed(require_engine.mainPathOf(unit))}\n${unit.templating?.instance?.name}`;
	const names = new Set(reached.map(nameOf));
	const among = (own) => own.filter((unit) => unit.templating?.instance ? names.has(nameOf(unit)) : paths.has(renamed(require_engine.mainPathOf(unit))));
	return [among(units[0]), among(units[1])];
}
async function readSides(snapshots, changes, paths, options) {
	const surveys = [new require_engine.Survey(snapshots[0], options), new require_engine.Survey(snapshots[1], options)];
	const changed = [changes.flatMap(({ before }) => before ?? []), changes.flatMap(({ after }) => after ?? [])];
	const { settings, former, editedIn } = await readChanged(surveys, changed, options);
	const concernsAll = editedIn !== void 0;
	const selections = [require_engine.selectionOf(paths, settings[0]), require_engine.selectionOf(paths, settings[1])];
	if (concernsAll) await both(surveys, async (survey) => survey.read(await survey.snapshot.walk("")));
	const successors = await readSuccessors(surveys, changes);
	const isHeeded = (path) => !selections[1].isIgnored(path);
	const fed = concernsAll ? [] : await readFed(surveys, changed, settings, isHeeded);
	const implicated = concernsAll ? [] : await readImplicated(...surveys, changes);
	const claimed = new Set(surveys.flatMap((survey) => survey.paths));
	const touched = new Set((concernsAll ? [...claimed] : [...changed.flat(), ...implicated]).filter(isHeeded));
	const seeds = [...touched, ...fed].filter((path) => leadsFurther(path, surveys));
	if (!concernsAll && seeds.length) await both(surveys, (survey, side) => survey.grow(seeds, surveys[1 - side]));
	const renames = new Map(changes.flatMap(({ before, after }) => before && after ? [[before, after]] : []));
	const renamed = (path) => renames.get(path) ?? path;
	const units = await both(surveys, (survey, side) => require_engine.evaluatedUnits(survey, settings[side], selections[side]));
	const concerned = concernedAmong(units, touched, selections[1], renamed);
	const sideOf = (side) => ({
		survey: surveys[side],
		settings: settings[side],
		selection: selections[side],
		units: units[side],
		concerned: concerned[side]
	});
	return {
		base: sideOf(0),
		head: sideOf(1),
		successors,
		renamed,
		former,
		editedIn
	};
}
async function statementsIn(section) {
	const { paths, method, rules } = section;
	const where = paths ? ` for ${paths.map(require_engine.quote).join(", ")}` : "";
	const covers = await require_engine.scopeOf(section);
	const levels = Array.from(rules, ([id, level]) => ({
		text: `sets ${require_engine.quote(id)} to ${level}${where}`,
		word: id,
		mayHide: ({ rule, file }) => (id === rule || id === require_engine.areaSelectorOf(rule)) && covers(file)
	}));
	if (!method) return levels;
	return [...levels, {
		text: `sets method ${method}${where}`,
		word: method,
		mayHide: ({ cluster }) => covers(cluster)
	}];
}
async function ignoring(glob) {
	const covers = await require_engine.pathMatcherOf([glob]);
	return {
		text: `ignores ${require_engine.quote(glob)}`,
		word: glob,
		mayHide: ({ file, cluster }) => covers(file) || covers(cluster)
	};
}
function owning(glob) {
	return {
		text: `takes ${require_engine.quote(glob)} for the team's own variable`,
		word: glob,
		mayHide: ({ rule }) => require_engine.areaSelectorOf(rule) === "variable/*"
	};
}
async function statementsOf({ sections, ignore, variables }) {
	const statements = [
		...await Promise.all(ignore.map(ignoring)),
		...variables.map(owning),
		...(await Promise.all(sections.map(statementsIn))).flat()
	];
	return new Map([...new Map(statements.toReversed().map((each) => [each.text, each]))].toReversed());
}
function hasOrder({ sections, ignore, variables }) {
	return sections.length > 2 || [...ignore, ...variables].some((glob) => glob.startsWith("!"));
}
async function configWaivers(base, head) {
	const file = head.hasConfig ? head.configFile : base.configFile;
	if (!file) return [];
	const [before, after] = await Promise.all([statementsOf(base.config), statementsOf(head.config)]);
	const keptIn = (own, other) => [...own.keys()].filter((text) => other.has(text)).join();
	const isReordered = hasOrder(head.config) && keptIn(after, before) !== keptIn(before, after);
	const at = (line, what, mayHide) => ({
		file: file.path,
		line,
		description: `The config ${what}.`,
		mayHide
	});
	return [
		...[...after.values()].filter(({ text }) => !before.has(text)).map(({ text, word, mayHide }) => at(file.positionAt(file.text.indexOf(word)).line, `now ${text}`, mayHide)),
		...[...before.values()].filter(({ text }) => !after.has(text)).map(({ text, mayHide }) => at(1, `no longer ${text}`, mayHide)),
		...isReordered ? [at(1, "changes the order of its entries, of which the last wins", () => true)] : []
	];
}
function releasesGivenUp({ base, head }, path) {
	const strongest = ({ releases }, like) => releases.find(({ value }) => require_engine.areRivals(value, like))?.value;
	const [before, after] = [base.settings.targetOf(path), head.settings.targetOf(path)];
	return before.releases.filter(({ value }) => {
		const now = strongest(after, value);
		return value === strongest(before, value) && (!now || require_engine.compareReleases(now, value) < 0);
	});
}
function retargetedClusters(sides) {
	const paths = sides.editedIn ? sides.head.concerned.map(require_engine.mainPathOf) : [];
	const { base, head } = sides;
	const isRetargeted = (path) => releasesGivenUp(sides, path).length > 0 || base.settings.targetOf(path).method?.value !== head.settings.targetOf(path).method?.value;
	return new Set(paths.filter(isRetargeted));
}
function unwaivedSettings(sides) {
	const { base, head, former } = sides;
	return {
		__proto__: Object.prototype,
		...former,
		config: head.settings.config,
		configFile: head.settings.configFile,
		targetOf: (path) => ({
			releases: [...releasesGivenUp(sides, path), ...head.settings.targetOf(path).releases],
			method: base.settings.targetOf(path).method
		})
	};
}
async function hiddenFindings(sides, paths, comments, [baseInspector, actual]) {
	const { head } = sides;
	const settings = unwaivedSettings(sides);
	const selection = require_engine.selectionOf(paths, settings);
	const inspector = new require_engine.Inspector(head.survey, settings, selection, new require_engine.Suppressions(comments));
	await inspector.inspect(sides.editedIn ? require_engine.unitsWith(head.units, selection.covers) : head.concerned, void 0);
	const unwaived = {
		__proto__: Object.prototype,
		...sides,
		head: {
			__proto__: Object.prototype,
			...head,
			settings,
			selection
		}
	};
	await require_fleet.checkFleetChange(unwaived, baseInspector, inspector);
	await reportLosses(unwaived, baseInspector, inspector);
	const placeOf = ({ rule, file, line, column }) => `${rule}:${line}:${column}:${file}`;
	const shown = require_engine.groupBy(actual.findings, ({ finding }) => placeOf(finding));
	const isShown = (finding) => shown.get(placeOf(finding))?.some((each) => require_engine.rank(each.finding.severity) >= require_engine.rank(finding.severity)) ?? false;
	return (await inspector.finish()).findings.map(({ finding }) => finding).filter((finding) => finding.severity !== "notice" && finding.rule !== require_engine.suppression_default.id && !isShown(finding));
}
function addedSuppressions(base, head, renamed) {
	const keyOf = (path, { rule, reason, silenced }) => [
		path,
		rule,
		reason,
		...[...silenced].sort()
	].join("\n");
	const before = require_engine.groupBy(base.suppressions, (each) => keyOf(renamed(each.place.file.path), each));
	return head.suppressions.filter((each) => !before.get(keyOf(each.place.file.path, each))?.pop());
}
function commentWaiver({ place: { file, start }, rule, reason, silencedLines }) {
	const why = reason ? `: ${require_engine.quote(require_engine.maskSecrets(reason))}` : " and gives no reason.";
	return {
		file: file.path,
		line: file.positionAt(start).line,
		description: `A comment silences ${require_engine.quote(rule)}${why}`,
		mayHide: (finding) => finding.file === file.path && finding.rule === rule && silencedLines.has(finding.line)
	};
}
function possibleWaivers(file, { clusters }, retargeted) {
	const lowered = clusters.filter(({ path }) => retargeted.has(path));
	return [...Array.from(require_engine.groupBy(lowered, ({ release }) => release), ([release, group]) => {
		const paths = new Set(group.map(({ path }) => path));
		return {
			file,
			line: 1,
			description: `The change of release or method has clusters judged for ${release || "any release"}.`,
			mayHide: ({ cluster }) => paths.has(cluster)
		};
	}), {
		file,
		line: 1,
		description: "The change edits the settings.",
		mayHide: () => true
	}];
}
async function waiversOf(sides, paths, baseInspector, [before, after]) {
	const { former, head, editedIn, renamed } = sides;
	const comments = addedSuppressions(before, after, renamed);
	const sure = [...comments.map(commentWaiver), ...editedIn ? await configWaivers(former, head.settings) : []];
	const retargeted = retargetedClusters(sides);
	if (!sure.length && !retargeted.size) return [];
	const all = [...sure, ...editedIn ? possibleWaivers(editedIn, after, retargeted) : []];
	const hidden = await hiddenFindings(sides, paths, comments, [baseInspector, after]);
	const byWaiver = require_engine.groupBy(hidden, (finding) => all.findIndex(({ mayHide }) => mayHide(finding)));
	return all.map(({ file, line, description }, index) => ({
		file,
		line,
		description,
		hides: byWaiver.get(index) ?? []
	})).filter(({ hides }, index) => index < sure.length || hides.length > 0);
}
async function checkChange(baseSnapshot, headSnapshot, changes, options, paths = [""]) {
	const sides = await readSides([baseSnapshot, headSnapshot], changes, paths, options);
	const { base, head, renamed } = sides;
	const baseInspector = new require_engine.Inspector(base.survey, base.settings, base.selection);
	const headInspector = new require_engine.Inspector(head.survey, head.settings, head.selection);
	headInspector.checkFixesAgainst(head.units);
	await baseInspector.inspect(base.concerned, options.onProgress);
	await headInspector.inspect(head.concerned, options.onProgress);
	await require_fleet.checkFleetChange(sides, baseInspector, headInspector);
	await reportLosses(sides, baseInspector, headInspector);
	await require_engine.reportEmptyFiles(paths, headSnapshot, headInspector);
	const [before, after] = [await baseInspector.finish(), await headInspector.finish()];
	const waivers = await waiversOf(sides, paths, baseInspector, [before, after]);
	const removed = new Set(changes.flatMap((change) => change.after ? [] : change.before));
	const deleted = before.clusters.filter(({ path }) => removed.has(path));
	const { files, clusters, sources } = after;
	return {
		files,
		clusters,
		deleted,
		sources,
		waivers,
		...sortFindings(before, after, renamed, require_engine.hiddenBy(waivers))
	};
}
const MOST_HOPS = 3;
function isEntered({ policy, tops }, link, target) {
	return require_engine.entersLink(policy, link, target, tops.find((top) => require_engine.isWithin$1(link, top)) ?? "");
}
async function behindChangedLink(trees, change) {
	async function filesBehind(side, path) {
		if (path === void 0) return new Set();
		const found = await require_engine.resolve(trees[side], path);
		const counts = found.kind === "folder" && isEntered(trees, path, found.path);
		return new Set(counts ? await require_engine.followingLinks(trees[side], trees.policy).walk(path) : []);
	}
	const [wasThere, isThere] = await Promise.all([filesBehind("base", change.before), filesBehind("head", change.after)]);
	return Array.from(new Set([...wasThere, ...isThere]), (path) => ({
		before: wasThere.has(path) ? path : void 0,
		after: isThere.has(path) ? path : void 0
	}));
}
async function aliasThrough(trees, link) {
	const now = await require_engine.resolve(trees.head, link);
	const { path: target, kind } = now.kind ? now : await require_engine.resolve(trees.base, link);
	if (!kind || require_engine.isWithin$1(link, target) || kind === "folder" && !isEntered(trees, link, target)) return () => [];
	const broken = now.kind ? [] : [{
		before: kind === "file" ? link : void 0,
		after: link
	}];
	return (change) => {
		const [before, after] = [change.before, change.after].map((path) => path !== void 0 && require_engine.isWithin$1(path, target) ? link + path.slice(target.length) : void 0);
		return before ?? after ? [...broken, {
			before,
			after
		}] : [];
	};
}
async function changesThroughLinks(trees, changes) {
	const aliases = await Promise.all(trees.links.map((link) => aliasThrough(trees, link)));
	const found = (await Promise.all(changes.map((change) => behindChangedLink(trees, change)))).flat();
	let latest = changes;
	for (let hop = 0; hop < MOST_HOPS; hop++) {
		latest = latest.flatMap((change) => aliases.flatMap((aliasOf) => aliasOf(change)));
		for (const alias of latest) found.push(alias);
	}
	const known = new Set(changes.map(({ before, after }) => after ?? before));
	return found.filter(({ before, after }) => !known.has(after ?? before) && known.add(after ?? before));
}
function undone(head, changes, former) {
	const touched = new Set(changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()));
	const touchedIn = require_engine.groupBy(touched, require_engine.parentOf);
	const isReplaced = (path) => touched.has(path) || path !== "" && isReplaced(require_engine.parentOf(path));
	async function keptIn(folder) {
		if (isReplaced(folder)) return require_engine.NO_ENTRIES;
		const [all, gone] = [await head.entries(folder), touchedIn.get(folder)];
		if (!gone) return all;
		const kept = new Map(all);
		for (const path of gone) kept.delete(require_engine.nameOf(path));
		return kept;
	}
	return {
		entries: require_engine.memoized(async (folder) => require_engine.united(await keptIn(folder), await former.entries(folder))),
		read: (path) => (isReplaced(path) ? former : head).read(path)
	};
}
exports.changesThroughLinks = changesThroughLinks;
exports.checkChange = checkChange;
exports.undone = undone;
