"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
function proposalOf(diagnostic, { title, changes }) {
	const home = require_engine.homeOf(diagnostic);
	const whole = require_engine.editsOf(changes, home);
	const file = whole?.[0]?.file;
	if (!file || !require_engine.isEditable(file) || whole.some((edit) => edit.file !== file)) return void 0;
	if (file !== diagnostic.place.file && (home || diagnostic.usedAt)) return void 0;
	if (!diagnostic.rule.editsTags && require_engine.harmsTemplate(whole, home)) return void 0;
	const edits = whole.map(require_engine.trimmed).filter(({ start, end, text }) => end > start || text);
	return edits.length ? {
		diagnostic,
		title,
		file,
		edits: require_engine.inOrder(edits)
	} : void 0;
}
function conditionalKeyOf({ diagnostic, edits }) {
	return require_engine.homeOf(diagnostic) && edits.every(({ start, end }) => start === end) ? /^\s*(\w+)[:=]/.exec(edits[0].text)?.[1] : void 0;
}
function withoutRivals(proposals) {
	const conditionOf = ({ diagnostic }) => require_engine.firstArmOf(require_engine.homeOf(diagnostic), diagnostic.place.file).start;
	const rivals = new Set([...require_engine.groupBy(proposals, conditionalKeyOf)].flatMap(([key, alike]) => key && new Set(alike.map(conditionOf)).size > 1 ? alike : []));
	return proposals.filter((proposal) => !rivals.has(proposal));
}
function compatibleFixes(diagnostics) {
	const proposals = diagnostics.flatMap((each) => (each.fix && proposalOf(each, each.fix)) ?? []);
	return [...require_engine.groupBy(proposals, ({ file }) => file).values()].flatMap((own) => require_engine.combine(withoutRivals(own)).taken);
}
function editedFiles(proposals) {
	const edit = (file, own) => file.withText(require_engine.applyEdits(file.text, require_engine.combine(own).edits));
	const byFile = require_engine.groupBy(proposals, ({ file }) => file);
	const edited = new Map(Array.from(byFile, ([file, own]) => [file, edit(file, own)]));
	return (file) => edited.get(file) ?? file;
}
const ruleAndFile = ({ rule, place }) => `${rule.id}\n${place.file.path}`;
const kindOf = (diagnostic) => `${ruleAndFile(diagnostic)}\n${diagnostic.topic}`;
function errorKeysOf(diagnostic) {
	if (diagnostic.peak !== "error") return [];
	return [ruleAndFile(diagnostic), ...diagnostic.severity === "error" ? [`${ruleAndFile(diagnostic)}\nsure`] : []];
}
function surplus(found, expected) {
	const counts = require_engine.groupBy(expected, (key) => key);
	return found.filter((key) => counts.get(key)?.pop() === void 0);
}
const squashed = (text) => text.replace(/[\s"'_-]/g, "").toLowerCase();
function onlyRestates({ diagnostic: { severity, place, value }, file, edits }) {
	const isInKey = ({ start, end }) => !value && file === place.file && place.start <= start && end <= place.end && /^[\w-]+$/.test(file.slice(place));
	return severity === "error" && edits.every((edit) => isInKey(edit) || squashed(file.slice(edit)) === squashed(edit.text));
}
function isAboutEdits({ rule, place }, { file, edits }) {
	if (rule.id.startsWith("syntax/") || rule.id === "key/duplicate" || rule.id === "shiftlint/crash") return true;
	let shift = 0;
	return edits.some(({ start, end, text }) => {
		const from = start + shift;
		shift += text.length - (end - start);
		return place.file.path === file.path && place.start <= from + text.length && from <= place.end;
	});
}
var Trials = class {
	#before;
	#recheck;
	#uncovered = new Map();
	constructor(before, recheck) {
		this.#before = before;
		this.#recheck = recheck;
	}
	async of(proposals) {
		const edits = proposals.flatMap((proposal) => proposal.edits);
		const { diagnostics: after } = await this.#recheck(editedFiles(proposals), edits);
		const fixed = new Set(proposals.map(({ diagnostic }) => diagnostic));
		const expected = this.#before.filter((diagnostic) => !fixed.has(diagnostic));
		const left = new Set(surplus(after.map(kindOf), expected.map(kindOf)));
		const staying = new Set(proposals.filter(({ diagnostic }) => left.has(kindOf(diagnostic))));
		const brought = surplus(after.flatMap(errorKeysOf), expected.flatMap(errorKeysOf));
		const [only] = proposals;
		if (only && proposals.length === 1 && brought.length && onlyRestates(only)) {
			const suspects = new Set(brought);
			if (!after.some((each) => errorKeysOf(each).some((key) => suspects.has(key)) && isAboutEdits(each, only))) this.#uncovered.set(only, brought);
		}
		const uncovered = proposals.flatMap((proposal) => this.#uncovered.get(proposal) ?? []);
		return {
			staying,
			works: !staying.size && !surplus(brought, uncovered).length
		};
	}
	mayUncover(proposal) {
		return !this.#uncovered.has(proposal) && onlyRestates(proposal);
	}
};
const JOINT_TRIALS = {
	least: 6,
	most: 16,
	characters: 8e5,
	inHugeFile: 1
};
const SINGLE_TRIALS = {
	least: 3,
	most: 30,
	characters: 2e5,
	inHugeFile: 0
};
const HUGE_FILE = 2e6;
const MOST_PARTNERS_TRIED = 3;
function trialsFor(size, { least, most, characters, inHugeFile }) {
	return size > HUGE_FILE ? inHugeFile : Math.max(least, Math.min(most, Math.floor(characters / size)));
}
function halvesOf(proposals) {
	const byRule = [...require_engine.groupBy(proposals, ({ diagnostic }) => diagnostic.rule).values()];
	const groups = byRule.length > 1 ? byRule : proposals.map((proposal) => [proposal]);
	return [groups.slice(0, groups.length >> 1).flat(), groups.slice(groups.length >> 1).flat()];
}
async function workingTogether(candidates, trials, most) {
	let accepted = [];
	let left = most;
	async function attempt(proposals) {
		const [first] = proposals;
		if (!first || left-- <= 0) return;
		if (accepted.length && proposals.length === 1 && trials.mayUncover(first)) await trials.of(proposals);
		const together = [...accepted, ...proposals];
		const { staying, works } = await trials.of(together);
		if (works) accepted = together;
		else if (proposals.length > 1) {
			const suspects = proposals.filter((proposal) => staying.has(proposal));
			const parts = suspects.length && suspects.length < proposals.length ? [proposals.filter((proposal) => !staying.has(proposal)), suspects] : halvesOf(proposals);
			for (const part of parts) await attempt(part);
		}
	}
	await attempt(candidates);
	return accepted;
}
function joined(own, others) {
	return {
		title: [...new Set([own, ...others].map(({ title }) => title))].map((each, index) => index ? each.replace(/^./, (c) => c.toLowerCase()) : each).join(", and "),
		edits: require_engine.combine([own, ...others]).edits,
		isSure: true
	};
}
async function standingAlone(accepted, trials, most) {
	let left = most;
	const works = async (some) => some.length === accepted.length || left-- > 0 && (await trials.of(some)).works;
	const byEdits = require_engine.groupBy(accepted, ({ file, edits }) => JSON.stringify([file.path, edits.map(({ start, end, text }) => [
		start,
		end,
		text
	])]));
	const kinds = [...require_engine.groupBy([...byEdits.values()], ([first]) => kindOf(first.diagnostic)).values()];
	async function withPartner(twins) {
		const [{ file, edits }] = twins;
		const distance = ([other]) => Math.abs(other.edits[0].start - edits[0].start);
		const nearest = [...byEdits.values()].filter((each) => each !== twins && each[0].file === file).sort((a, b) => distance(a) - distance(b)).slice(0, MOST_PARTNERS_TRIED);
		for (const partner of nearest.length > 1 ? [...nearest, nearest.flat()] : nearest) if (await works([...twins, ...partner])) return partner;
	}
	const standing = [];
	const tried = new Set();
	const needy = new Set();
	for (const twins of [...kinds.map(([first]) => first), ...kinds.flatMap((alike) => alike.slice(1))]) {
		const kind = kindOf(twins[0].diagnostic);
		const isSampled = tried.has(kind) && !needy.has(kind) && most <= SINGLE_TRIALS.least;
		const isAlone = left > 0 && !isSampled ? await works(twins) : !needy.has(kind);
		tried.add(kind);
		if (!isAlone) needy.add(kind);
		const partner = isAlone ? [] : left > 0 && await withPartner(twins);
		if (partner) for (const own of twins) standing.push([own, joined(own, partner)]);
	}
	return standing;
}
async function workingOffers(diagnostics, trials, most) {
	let left = most;
	const found = [];
	for (const diagnostic of diagnostics.toSorted((a, b) => require_engine.rank(b.severity) - require_engine.rank(a.severity))) {
		if (left <= 0) break;
		const repairs = [];
		for (const offer of diagnostic.offers?.slice(0, 6) ?? []) {
			const proposal = repairs.length < 3 && proposalOf(diagnostic, offer);
			if (!proposal) continue;
			left--;
			if ((await trials.of([proposal])).works) repairs.push({
				title: offer.title,
				edits: proposal.edits,
				isSure: false
			});
		}
		if (repairs.length) found.push([diagnostic, repairs]);
	}
	return found;
}
async function checkedFixes(all, wanted, recheck) {
	const trials = new Trials(all, recheck);
	const size = wanted.reduce((largest, { place }) => Math.max(largest, place.file.text.length), 1);
	const most = trialsFor(size, SINGLE_TRIALS);
	const fixes = await standingAlone(await workingTogether(compatibleFixes(wanted), trials, trialsFor(size, JOINT_TRIALS)), trials, most);
	const repairs = new Map(fixes.map(([{ diagnostic }, repair]) => [diagnostic, [repair]]));
	const open = wanted.filter((diagnostic) => diagnostic.offers?.length && !repairs.has(diagnostic));
	return new Map([...repairs, ...await workingOffers(open, trials, most)]);
}
exports.checkedFixes = checkedFixes;
