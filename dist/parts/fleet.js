"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
const SAMPLE = 50;
function isSubnetShared({ record, trait, subnetPlans }) {
	const own = [...subnetPlans().get(record) ?? []];
	const plans = [];
	for (const plan of subnetPlans().values()) if (plans.push(plan) >= SAMPLE) break;
	const holders = plans.filter((plan) => plan.has(trait.key)).length;
	if (holders > 2 && holders * 2 > plans.length) return false;
	return plans.some((plan) => own.some((each) => !plan.has(each)) && [...plan].some((each) => !own.includes(each)));
}
var address_default = {
	id: "fleet/address",
	severity: "warning",
	check(clash, report) {
		const { record, trait, other, whose, isAppliedTogether } = clash;
		if (trait.kind !== "address" || !isAppliedTogether || !record.name || !other.record.name) return;
		if (!isSubnetShared(clash)) return;
		report(`The ${trait.isPrimary ? "VIP" : "address"} ${require_engine.quote(trait.text)} is also in use in ${whose}.`, {
			consequence: "Other addresses in this subnet differ, so the clusters seem to share it, and both would answer.",
			help: "Choose a free address."
		});
	}
};
var bmc_default = {
	id: "fleet/bmc",
	severity: "error",
	check({ trait, whose, isAppliedTogether }, report) {
		if (trait.kind !== "bmc" || !isAppliedTogether) return;
		report(`The BMC ${require_engine.quote(trait.text)} also belongs to ${whose}.`, {
			consequence: "Installing this cluster would wipe that server.",
			help: "Give the address of this host's own BMC."
		});
	}
};
var copy_default = {
	id: "fleet/copy",
	severity: "warning",
	check({ trait, whose, isAppliedTogether }, report) {
		if (isAppliedTogether || trait.kind !== "domain" && trait.kind !== "mac") return;
		report(`This new cluster has the ${trait.kind === "mac" ? "MAC address" : "name and base domain"} ${require_engine.quote(trait.text)} of ${whose}.`, {
			consequence: "The two cannot be installed side by side.",
			help: "Unless it is meant to replace that one, change what was copied."
		});
	}
};
const configOf = (name) => `apiVersion: v1\nmetadata:\n  name: ${name}\nbaseDomain: example.com\nplatform:\n  none: {}\npullSecret: PULL_SECRET`;
configOf("rack1");
var fleet_default = [
	address_default,
	bmc_default,
	copy_default,
	{
		id: "fleet/domain",
		severity: "warning",
		check({ trait, whose, isAppliedTogether }, report) {
			if (trait.kind !== "domain" || !isAppliedTogether) return;
			report(`The domain ${require_engine.quote(trait.text)} also belongs to ${whose}.`, {
				consequence: "The DNS names of the API and the routes can lead to only one of them.",
				help: "Change the name or the base domain."
			});
		}
	},
	{
		id: "fleet/mac",
		severity: "error",
		check({ record, trait, other, whose, isAppliedTogether }, report) {
			if (trait.kind !== "mac" || !isAppliedTogether) return;
			if (!(record.name && other.record.name) && !(trait.isPrimary && other.trait.isPrimary)) return;
			report(`The MAC address ${require_engine.quote(trait.text)} also belongs to ${whose}.`, {
				consequence: "A hub tells hosts apart by their MACs, and one host cannot join two clusters.",
				help: "Give this host's own address."
			});
		}
	},
	{
		id: "fleet/name",
		severity: "error",
		check({ trait, whose, isAppliedTogether }, report) {
			if (trait.kind !== "name" || !isAppliedTogether) return;
			report(`The name ${require_engine.quote(trait.text)} is taken by ${whose}.`, {
				consequence: "Both make the same objects on the hub, which can hold only one set.",
				help: "Rename this cluster, or apply only one of the two."
			});
		}
	}
];
const ANYWHERE = "anywhere";
function idOf(unit, renamed = (path) => path) {
	return `${renamed(require_engine.mainPathOf(unit))}\n${unit.templating?.instance?.name ?? ""}`;
}
function groupsOf(unit, { file }, hubs) {
	const { appliedBy, isShelved, templating } = unit;
	const instance = templating?.instance?.name ?? "";
	const paths = [
		require_engine.mainPathOf(unit),
		...appliedBy ?? [],
		...templating?.ownPaths ?? []
	];
	return [
		...appliedBy?.map((root) => `root ${root}\n${instance}`) ?? ["anywhere"],
		...file && !appliedBy?.length ? [`file ${file}\n${instance}`] : [],
		...hubs.flatMap((covers, index) => !isShelved && paths.some(covers) ? `hub ${index}` : [])
	];
}
function entrantsOf(recorded, hubs, isChecked, renamed) {
	return [...recorded].flatMap(([unit, records]) => records.map((record) => ({
		family: unit.family,
		path: renamed?.(require_engine.mainPathOf(unit)) ?? require_engine.mainPathOf(unit),
		id: idOf(unit, renamed),
		record,
		groups: groupsOf(unit, record, hubs),
		isChecked,
		isNew: false
	})));
}
const MOST_RIVALS = 8;
function isSamePlace(a, b) {
	return a.file.path === b.file.path && a.start === b.start;
}
function areDistinct(a, b) {
	return !isSamePlace(a.trait.place, b.trait.place) || a.record.route !== b.record.route;
}
function plansBySubnet(entrants) {
	const holdings = require_engine.lazy(() => require_engine.groupBy(entrants.flatMap(({ record }) => record.traits.map((trait) => ({
		record,
		trait
	}))), ({ trait }) => trait.subnet));
	return require_engine.memoized((subnet) => {
		const byRecord = require_engine.groupBy(holdings().get(subnet) ?? [], ({ record }) => record);
		return new Map(Array.from(byRecord, ([record, own]) => [record, new Set(own.map(({ trait }) => trait.key))]));
	});
}
function isPublic(text, records) {
	return records.every((record) => record.isPublic?.(text) ?? true);
}
function diagnosticsOf(clash) {
	const { record, trait, other, whose } = clash;
	const overlay = isSamePlace(trait.place, other.trait.place) ? record.overlay : void 0;
	const label = `the same value in ${record.name && record.name === other.record.name ? "the other cluster" : whose}`;
	const related = [{
		label: overlay ? "the value that both keep from their base" : label,
		place: other.trait.place
	}];
	const found = [];
	for (const rule of fleet_default) rule.check(clash, (problem, details) => {
		const diagnostic = require_engine.diagnosticAt(rule, overlay ?? trait.place, problem, details);
		const topic = `${trait.path} ${overlay ? trait.text : ""}`;
		found.push({
			__proto__: Object.prototype,
			...diagnostic,
			topic,
			value: require_engine.quote(trait.text),
			substance: trait.key,
			related
		});
	});
	return found;
}
function nounFor({ record, entrant }, own) {
	if (record.name && record.name !== own.name && isPublic(record.name, [record])) return `cluster ${require_engine.quote(require_engine.maskValue(record.name))}`;
	return `${record.name ? "the cluster" : "a host"} in ${require_engine.quote(entrant.path)}`;
}
function repeatedAmong(entrants) {
	const held = entrants.flatMap((entrant) => entrant.record.traits.map((trait) => ({
		entrant,
		record: entrant.record,
		trait
	})));
	const repeated = [...require_engine.groupBy(held, ({ trait }) => require_engine.keyOfTrait(trait)).values()].filter(({ length }) => length > 1);
	const isName = ([first]) => Number(first?.trait.kind === "name");
	return repeated.sort((a, b) => isName(b) - isName(a));
}
function isJudgedIn(group, { isChecked, isNew }) {
	return isChecked && (group !== "anywhere" || isNew);
}
function* clashesInGroup(group, entrants, isOld) {
	const plansIn = plansBySubnet(entrants);
	const isAppliedTogether = group !== ANYWHERE;
	const newness = ({ entrant, trait }) => !entrant.isChecked ? 0 : isOld(entrant, group, trait) ? 1 : 2;
	const meetElsewhere = (a, b) => a.groups.some((each) => each !== group && b.groups.includes(each));
	const isRival = (own, other) => areDistinct(own, other) && (isAppliedTogether || !meetElsewhere(own.entrant, other.entrant));
	const named = new Set();
	for (const holders of repeatedAmong(entrants)) for (const [index, own] of holders.sort((a, b) => newness(a) - newness(b)).entries()) {
		const { entrant, record, trait } = own;
		if (!isJudgedIn(group, entrant)) continue;
		const other = holders.slice(0, Math.min(index, MOST_RIVALS)).find((each) => isRival(own, each));
		const isOfName = trait.kind === "name" || trait.kind === "domain";
		if (!other || isOfName && named.has(entrant)) continue;
		if (isOfName) named.add(entrant);
		const whose = nounFor(other, record);
		const clash = {
			record,
			trait: isPublic(trait.text, [record, other.record]) ? trait : {
				__proto__: Object.prototype,
				...trait,
				text: "***"
			},
			other,
			whose,
			isAppliedTogether,
			subnetPlans: () => plansIn(trait.subnet)
		};
		for (const diagnostic of diagnosticsOf(clash)) yield [entrant, diagnostic];
	}
}
function clashesAmong(entrants, isOld) {
	return [...require_engine.groupBy(entrants, ({ family }) => family).values()].flatMap((own) => {
		const memberships = own.flatMap((entrant) => entrant.groups.map((group) => ({
			group,
			entrant
		})));
		return [...require_engine.groupBy(memberships, ({ group }) => group)].flatMap(([group, pairs]) => {
			const members = pairs.map(({ entrant }) => entrant);
			return members.length > 1 && members.some((member) => isJudgedIn(group, member)) ? [...clashesInGroup(group, members, isOld)] : [];
		});
	});
}
function escaped(text) {
	return text.replace(/[^\w-]/g, "\\$&");
}
const word = (text) => `${escaped(text)}(?![\\w.-])`;
const PATTERNS = {
	name: ({ text }) => word(text),
	domain: ({ key }) => word(key.replace(/\..*/, "")),
	mac: ({ key }) => key.replaceAll(":", "[:.-]?"),
	bmc: ({ key }) => {
		const [, host = "", path = ""] = /^(\[.*?\]|[^:/?]+)(?::\d+)?(.*)/.exec(key) ?? [];
		return `${escaped(host)}(?::\\d+)?${escaped(path)}(?![\\w.-])`;
	},
	address: ({ key }) => key.includes(".") ? escaped(key.replace(/\d+$/, "")) : key.replace(/::.*|:\w+$/, ":")
};
function searchFor(traits) {
	const patterns = new Set(traits.map((trait) => PATTERNS[trait.kind](trait)));
	return new RegExp(`\\b(?:${[...patterns].map((each) => each.replace(/^\\\[/, "")).join("|")})`, "i");
}
var fleet_exports = require_rolldown_runtime.__exportAll({ checkFleet: () => checkFleet });
function hubsOf({ settings }) {
	return Promise.all(settings.config.hubs.map(require_engine.pathMatcherOf));
}
function seeksPeers({ groups, isNew }) {
	return groups.some((group) => group === "anywhere" ? isNew : !group.startsWith("file "));
}
async function candidatesFor(seekers, { survey, units }, hubs) {
	const found = [...require_engine.groupBy(seekers, ({ family }) => family)].map(async ([family, own]) => {
		const explorer = survey.explorerFor(family);
		const groups = new Set(own.flatMap((entrant) => entrant.groups));
		const ownHubs = hubs.filter((_, index) => groups.has(`hub ${index}`));
		const inHubs = ownHubs.length ? (await explorer.paths()).filter((path) => ownHubs.some((covers) => covers(path))) : [];
		return [...inHubs, ...await family.peersOf?.([...own.map(({ path }) => path), ...inHubs], explorer) ?? []];
	});
	const variables = units.flatMap(({ templating }) => templating?.ownPaths ?? []);
	return [...new Set([...(await Promise.all(found)).flat(), ...variables])];
}
async function peersOf(entrants, checked, scene) {
	const { survey, settings, selection } = scene;
	const seekers = entrants.filter(seeksPeers);
	if (!seekers.length) return [];
	const hubs = await hubsOf(scene);
	const candidates = (await candidatesFor(seekers, scene, hubs)).filter((path) => require_engine.isWorthReading(path) && !selection.isIgnored(path));
	const search = searchFor(seekers.flatMap(({ record }) => record.traits));
	const matches = new Set([...await survey.snapshot.read(candidates)].flatMap(([path, { text }]) => search.test(text) ? path : []));
	const unchecked = [...matches].filter((path) => !checked.files.has(path));
	const isShared = seekers.some(({ record }) => record.overlay);
	if (!unchecked.length && !isShared) return [];
	await survey.read(unchecked);
	await survey.grow([...matches, ...await require_engine.fedBy(unchecked, survey, settings)]);
	const known = new Set(Array.from(checked.records.keys(), (unit) => idOf(unit)));
	const units = require_engine.unitsWith((await require_engine.evaluatedUnits(survey, settings, selection)).filter(({ isAuxiliary }) => !isAuxiliary), (path) => matches.has(path));
	const inspector = new require_engine.Inspector(survey, settings, selection);
	await inspector.inspect(units.filter((unit) => !known.has(idOf(unit)) && !selection.isIgnored(require_engine.mainPathOf(unit))), void 0);
	return entrantsOf(inspector.records, hubs, false);
}
async function report(entrants, isOld, inspector) {
	for (const [{ path }, diagnostic] of clashesAmong(entrants, isOld)) await inspector.add(path, diagnostic);
}
async function checkFleet(scene, inspector, isWhole) {
	const entrants = entrantsOf(inspector.records, await hubsOf(scene), true);
	await report([...isWhole ? [] : await peersOf(entrants, inspector, scene), ...entrants], () => true, inspector);
}
async function checkFleetChange({ base, head, renamed }, before, after) {
	const former = entrantsOf(before.records, await hubsOf(base), true, renamed);
	const existing = new Set(base.units.map((unit) => idOf(unit, renamed)));
	const current = entrantsOf(after.records, await hubsOf(head), true).map((each) => ({
		__proto__: Object.prototype,
		...each,
		isNew: !existing.has(each.id)
	}));
	const peers = await peersOf([...former, ...current], after, head);
	const keyOf = ({ id }, group, trait) => [
		id,
		group,
		require_engine.keyOfTrait(trait)
	].join("\n");
	const held = new Set(former.flatMap((each) => each.groups.flatMap((group) => each.record.traits.map((trait) => keyOf(each, group, trait)))));
	const isOld = (entrant, group, trait) => held.has(keyOf(entrant, group, trait));
	await report([...peers, ...former], () => true, before);
	await report([...peers, ...current], isOld, after);
}
exports.checkFleetChange = checkFleetChange;
exports.fleet_exports = fleet_exports;
