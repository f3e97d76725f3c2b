"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_manifests = require("./manifests.js");
const APPLICATION = /^(?:images|replicas):|\bkind: *(?:Deployment|StatefulSet|DaemonSet|CronJob|Service|Ingress|Route)\b/m;
const ORDINARY_FILE = new RegExp(`(?<!cluster[-_.])(?<![a-z])(?:deploy(?:ment)?|statefulset|daemonset|(?:cron)?job|service(?:account)?|svc|ingress|route|configmap|secret|namespace|ns|rbac|role(?:binding)?|pvc|hpa|pdb|networkpolicy|subscription|operatorgroup)s?\\.ya?ml$`, "i");
const IS_FILE = /\.(?:ya?ml|json)$/;
const SAMPLED_ENTRIES = 8;
function kustomizationPathsIn(folder) {
	return require_engine.KUSTOMIZATION_NAMES.map((name) => require_engine.childOf(folder, name));
}
function sourcesOf(file) {
	const kustomization = file && require_manifests.kustomizationIn(file);
	return kustomization ? require_manifests.pathsOf([...kustomization.resources, ...kustomization.components]) : [];
}
function modifiersOf(file) {
	const { root } = require_manifests.kustomizationIn(file);
	return JSON.stringify(require_manifests.MODIFYING_KEYS.map((key) => root.child(key).value).map((value) => value && require_engine.toPlain(value)));
}
async function reachedFrom(first, changed, explorer) {
	let entries = first;
	const found = new Set();
	while (entries.length) {
		const paths = entries.filter((path) => !ORDINARY_FILE.test(require_engine.nameOf(path))).flatMap((path) => {
			if (IS_FILE.test(path)) return path;
			const candidates = kustomizationPathsIn(path);
			return candidates.find((each) => changed.has(each)) ?? candidates;
		}).filter((path) => !found.has(path) && found.add(path));
		await explorer.read(paths);
		entries = paths.flatMap((path) => explorer.claimOn(path) ?? []).flatMap(({ kind, file }) => kind === "kustomization" ? sourcesOf(file) : []);
	}
	return [...found].filter((path) => explorer.claimOn(path));
}
async function isDeadEnd(path, changed, explorer) {
	if (ORDINARY_FILE.test(require_engine.nameOf(path)) || changed.has(path) || explorer.claimOn(path)) return false;
	if (IS_FILE.test(path)) return !(await explorer.peek([path])).size;
	return !kustomizationPathsIn(path).some((each) => explorer.claimOn(each));
}
async function implicatedBy({ before, after, changed }, explorer) {
	const isApplication = APPLICATION.test(after.text);
	if (isApplication && !before) return [];
	const isBroken = require_manifests.kustomizationIn(after).read.errors.length > 0;
	const isReshaped = !isApplication && before && (isBroken || modifiersOf(before) !== modifiersOf(after));
	const old = new Set(isReshaped ? [] : sourcesOf(before));
	const added = sourcesOf(isBroken ? before : after).filter((path) => !old.has(path));
	const reached = await reachedFrom(added, changed, explorer);
	if (!(await Promise.all(isApplication ? [] : added.map((path) => isDeadEnd(path, changed, explorer)))).includes(true)) return reached;
	return [...reached, ...await reachedFrom([...old].slice(0, SAMPLED_ENTRIES), changed, explorer)];
}
exports.implicatedBy = implicatedBy;
