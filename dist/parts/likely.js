"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const NUMBER = String.raw`([45]\.\d{1,2})(?!\d|\.\d{1,3}\.\d)`;
const CHANNEL = "(?:stable|fast|eus|candidate|latest)-";
const PRODUCT = "(?:ocp4?|okd4?|openshift4?)";
const QUALIFIER = "(?:[_-]?(?:install(?:er)?|cluster|client|release|target|major|minor|full|base))";
const VERSION = "(?:version|release|channel|ver|tag)";
const ASSIGNED = String.raw`["']?[ \t]*[:?]?[:=][ \t]*["']?(?:\$\{\w{1,60}:?[-=]["']?)?(?:${CHANNEL}|v)?${NUMBER}`;
const MENTIONS = [
	`(?<![a-z])${PRODUCT}${QUALIFIER}{0,2}[_-]?${VERSION}${ASSIGNED}`,
	`(?<![a-z])cluster_?version${ASSIGNED}`,
	String.raw`\b(?:${PRODUCT}|cluster):\r?\n(?:[ \t]+\w.{0,200}\r?\n){0,9}?[ \t]+${VERSION}${ASSIGNED}`,
	`(?:ocp-release|okd|scos-release):${NUMBER}`,
	`clients/ocp/(?:${CHANNEL})?${NUMBER}`,
	String.raw`image_?set(?:_?(?:name|ref)){0,2}["']?: *["']?[a-z-]{0,40}${NUMBER}`
].map((source) => new RegExp(source, "gi"));
const BARE_VARIABLE = new RegExp(String.raw`^(?:export )?(?:VERSION|RELEASE)${ASSIGNED}`, "gm");
const MIRRORED_PLATFORM = /^( +)platform:.*\n(?:(?:\1 .*)?\r?\n){1,200}/m;
const MIRRORED_CHANNEL = new RegExp(`${CHANNEL}${NUMBER}`, "g");
const IN_NAME = new RegExp(String.raw`(?:^v?|(?:${PRODUCT}|install-config|cluster)[-_.]?v?)${NUMBER}`, "i");
const RUN_TOGETHER = /(?:ocp|okd|openshift)[-_]?(4)[-_]?([12]\d)(?!\d)/i;
function releasesOf(numbers) {
	return numbers.flatMap((number) => require_engine.parseRelease(number ?? "") ?? []);
}
const releasesIn = require_engine.memoizedWeakly(({ text }) => {
	const code = text.replace(/^[ \t]*#.*/gm, "");
	const platform = code.includes("ImageSetConfiguration") ? MIRRORED_PLATFORM.exec(`${code}\n`)?.[0] : void 0;
	return releasesOf([
		...MENTIONS.flatMap((pattern) => [...code.matchAll(pattern)]),
		...platform?.matchAll(MIRRORED_CHANNEL) ?? [],
		...code.includes("openshift-install") ? code.matchAll(BARE_VARIABLE) : []
	].map(([, number]) => number));
});
function releasesInName(name) {
	return releasesOf([IN_NAME.exec(name)?.[1] ?? RUN_TOGETHER.exec(name)?.slice(1).join(".")]);
}
const SCRIPT = /^(?:Makefile|Justfile|\.?env(?:rc)?)$|\.(?:sh|mk|env|conf|tfvars)$/i;
const SHARED_YAML = /^(?:values|(?:.*[-_.])?(?:vars|versions?|image-?set|mirror|isc)(?:[-_.].*)?)\.ya?ml$/i;
const SHARED_VARS = /(?:^|\/)(?:group_vars\/all(?:\/[^/]+)?|(?:vars|defaults)\/(?:main|all))(?:\.ya?ml)?$/;
const VARS_FOLDERS = [
	"group_vars",
	"group_vars/all",
	"vars",
	"defaults"
];
const MOST_FILES = 40;
const MOST_SOURCES_NAMED = 3;
function hintIn(files) {
	const telling = files.filter((file) => releasesIn(file).length);
	const named = telling.slice(0, MOST_SOURCES_NAMED).map(({ path }) => path);
	return {
		releases: telling.flatMap(releasesIn),
		source: require_engine.quoteAll(named, "and")
	};
}
function hintInName(path) {
	return {
		releases: releasesInName(require_engine.nameOf(path)),
		source: `the name ${require_engine.quote(require_engine.nameOf(path))}`
	};
}
async function pathsFor(folder, isOwn, repository) {
	const [direct = [], ...vars] = await Promise.all([folder, ...VARS_FOLDERS.map((name) => require_engine.childOf(folder, name))].map((each) => repository.list(each)));
	const mayTell = (name) => SCRIPT.test(name) || SHARED_YAML.test(name) || isOwn && /^(?!.*(?:values|install|agent)).*\.ya?ml$/.test(name);
	return [...direct.filter((path) => mayTell(require_engine.nameOf(path))), ...vars.flat().filter((path) => SHARED_VARS.test(path))];
}
async function* hintsFor(unit, repository, isIgnored) {
	const main = require_engine.mainPathOf(unit);
	const inputs = unit.templating?.sources ?? [];
	yield hintIn(inputs.filter(({ path }) => unit.templating?.ownPaths?.includes(path)));
	yield hintIn([...unit.members.map(({ file }) => file), ...inputs]);
	yield hintInName(main);
	const folders = require_engine.foldersAbove(main);
	const levels = await Promise.all(folders.map((folder) => pathsFor(folder, folder === require_engine.parentOf(main), repository)));
	const wanted = levels.flat().filter((path) => !isIgnored(path));
	const files = await repository.read(wanted.slice(0, MOST_FILES));
	for (const [index, folder] of folders.entries()) {
		yield hintIn(levels[index]?.flatMap((path) => files.get(path) ?? []) ?? []);
		yield hintInName(folder);
	}
}
function isAmong(release, releases = []) {
	return releases.some((each) => require_engine.compareReleases(each, release) === 0);
}
async function byHints(hints, candidates) {
	for await (const { releases: named, source } of hints) {
		const known = named.map((release) => require_engine.standInFor(release) ?? release);
		const releases = candidates.filter((candidate) => isAmong(candidate, known));
		if (releases.length) return {
			releases,
			why: `it is likely meant for that, going by ${source}`
		};
	}
}
function byValues(partial, candidates) {
	const recent = candidates.filter((release) => require_engine.isInRange(release, require_engine.STILL_INSTALLED));
	const newest = candidates.reduce((a, b) => require_engine.compareReleases(b, a) > 0 ? b : a);
	let likely = {
		releases: recent.length ? recent : candidates,
		why: "older releases are long out of support"
	};
	for (const { rule, peak, heldIn, place } of partial) {
		if (!rule.widens || peak !== "error" || isAmong(newest, heldIn)) continue;
		const releases = likely.releases.filter((release) => !isAmong(release, heldIn));
		const line = `line ${place.file.positionAt(place.start).line} of ${require_engine.quote(require_engine.nameOf(place.file.path))}`;
		if (releases.length < likely.releases.length) likely = {
			releases,
			why: `older releases refuse ${line}`
		};
	}
	return likely;
}
async function unlikelyAmong(partial, candidates, unit, survey, isIgnored) {
	const { releases, why } = await byHints(hintsFor(unit, require_engine.repositoryOf(survey), isIgnored), candidates) ?? byValues(partial, candidates);
	const reason = `Warnings are shown only if they hold in ${require_engine.formatRange(releases)}, as ${why}.`;
	return {
		unlikely: partial.filter(({ heldIn }) => !releases.some((release) => isAmong(release, heldIn))),
		reasons: releases.length < candidates.length ? [reason] : []
	};
}
exports.unlikelyAmong = unlikelyAmong;
