"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_manifests = require("./manifests.js");
const MOST_PARTS = 8;
const MENTION = /(?:^ *- |[[,]|\bpath:)\s*["']?([^\s"'#,:[\]{}][^\n\r"'#,:[\]{}]*)(?![^\n\r"'#,[\]{}])/gm;
const mentionsIn = require_engine.memoizedWeakly(async (explorer) => {
	const paths = (await explorer.paths()).filter(require_engine.isKustomization);
	const inFolder = new Map(paths.map((path) => [require_engine.parentOf(path), path]));
	const below = new Map();
	for (const [by, { text }] of await explorer.peek(paths)) {
		const folder = require_engine.parentOf(by);
		const named = Array.from(text.matchAll(MENTION), ([, written = ""]) => require_manifests.pathFrom(folder, written.trim()));
		below.set(by, named.map((path) => inFolder.get(path) ?? path));
	}
	const all = [...below].flatMap(([by, named]) => named.map((path) => ({
		by,
		path
	})));
	return {
		below,
		above: require_engine.groupBy(all, ({ path }) => path),
		inFolder
	};
});
function closureOf(paths, next) {
	const found = new Set(paths);
	for (const path of found) for (const other of next(path)) found.add(other);
	return [...found];
}
function withThoseAbove(paths, { above }) {
	const namers = (path) => above.get(path)?.map(({ by }) => by) ?? [];
	return closureOf(paths, (path) => [...namers(path), ...namers(require_engine.parentOf(path))]);
}
async function follow(paths, explorer) {
	const mentions = await mentionsIn(explorer);
	const { below, inFolder } = mentions;
	const overExtras = paths.filter(require_engine.isExtraPath).flatMap(require_engine.foldersAbove).flatMap((folder) => inFolder.get(folder) ?? []);
	const upper = withThoseAbove([...paths, ...overExtras], mentions).filter(require_engine.isKustomization);
	await explorer.read(upper);
	const whole = [];
	const parts = [];
	for (const { file } of upper.flatMap((path) => explorer.claimOn(path) ?? [])) {
		const kustomization = require_manifests.kustomizationIn(file);
		const named = require_manifests.pathsOf(require_manifests.entriesOf(kustomization)).map((path) => inFolder.get(path) ?? path);
		const isLost = async (path) => !below.has(path) && !await explorer.exists(path);
		const isFaulty = kustomization.read.errors.length > 0 || (await Promise.all(named.map(isLost))).includes(true);
		if (kustomization.modifies || isFaulty) whole.push(file.path);
		else parts.push(...named.length > MOST_PARTS ? named.filter((path) => !below.has(path)) : named);
	}
	const fewBelow = (path) => {
		const named = below.get(path) ?? [];
		return named.length > MOST_PARTS && named.some((each) => below.has(each)) ? [] : named;
	};
	const wanted = [...closureOf(whole, (path) => below.get(path) ?? []), ...closureOf(parts, fewBelow)];
	const existing = new Set(await explorer.paths());
	const found = wanted.filter((path) => existing.has(path));
	await explorer.read(found);
}
async function peersOf(paths, explorer) {
	const mentions = await mentionsIn(explorer);
	const reached = new Set(closureOf(withThoseAbove(paths, mentions), (path) => mentions.below.get(path) ?? []));
	return (await explorer.paths()).filter((path) => reached.has(path));
}
function kustomizationPathsIn(folder) {
	return require_engine.KUSTOMIZATION_NAMES.map((name) => require_engine.childOf(folder, name));
}
exports.follow = follow;
exports.kustomizationPathsIn = kustomizationPathsIn;
exports.peersOf = peersOf;
