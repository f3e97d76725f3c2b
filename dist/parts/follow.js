"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_manifests = require("./manifests.js");
const MOST_PARTS = 8;
const MENTION = /(?:^ *- |[[,]|\bpath:)\s*["']?([^\s"'#,:[\]{}][^\n\r"'#,:[\]{}]*)(?![^\n\r"'#,[\]{}])/gm;
const MODIFIER = new RegExp(`(?:${require_manifests.MODIFYING_KEYS.join("|")})["']?\\s*:`);
const mentionsIn = require_engine.memoizedWeakly(async (explorer) => {
	const paths = (await explorer.paths()).filter(require_engine.isKustomization);
	const inFolder = new Map(paths.map((path) => [require_engine.parentOf(path), path]));
	const below = new Map();
	const above = new Map();
	const plain = new Set();
	for (const [by, { text }] of await explorer.peek(paths)) {
		const folder = require_engine.parentOf(by);
		const named = Array.from(text.matchAll(MENTION), (match) => {
			const path = require_manifests.pathFrom(folder, match[1]?.trim() ?? "");
			return inFolder.get(path) ?? path;
		});
		below.set(by, named);
		for (const path of named) if (!above.get(path)?.push(by)) above.set(path, [by]);
		if (!MODIFIER.test(text)) plain.add(by);
	}
	return {
		below,
		above,
		inFolder,
		plain
	};
});
function closureOf(paths, next) {
	const found = new Set(paths);
	for (const path of found) for (const other of next(path)) found.add(other);
	return [...found];
}
function withThoseAbove(paths, { above }) {
	const namers = (path) => above.get(path) ?? [];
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
		const named = require_manifests.pathsOf(kustomization.entries).map((path) => inFolder.get(path) ?? path);
		const others = named.filter((path) => !below.has(path));
		const found = await Promise.all(others.map((path) => explorer.exists(path)));
		const isFaulty = kustomization.read.errors.length > 0 || found.includes(false);
		if (kustomization.modifies || isFaulty) whole.push(file.path);
		else parts.push(...named.length > MOST_PARTS ? others : named);
	}
	const fewBelow = (path) => {
		const named = below.get(path) ?? [];
		return named.length > MOST_PARTS && named.some((each) => below.has(each)) ? [] : named;
	};
	const wanted = [...closureOf(whole, (path) => below.get(path) ?? []), ...closureOf(parts, fewBelow)];
	const existing = new Set(await explorer.paths());
	await explorer.read(wanted.filter((path) => existing.has(path)));
}
async function peersOf(paths, explorer) {
	const mentions = await mentionsIn(explorer);
	const reached = new Set(closureOf(withThoseAbove(paths, mentions), (path) => mentions.below.get(path) ?? []));
	return (await explorer.paths()).filter((path) => reached.has(path) && !mentions.plain.has(path));
}
exports.follow = follow;
exports.peersOf = peersOf;
