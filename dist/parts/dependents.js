"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const SOUGHT = /\bname(?:space)?["']?: *["']?[\w.-]+|(?:username|password|\.dockerconfigjson|id_rsa\.pub|tls\.crt)["']?:/g;
function losesWhatIsSought(before, after) {
	const kept = new Set(after.text.match(SOUGHT));
	return before.text.match(SOUGHT)?.some((each) => !kept.has(each)) ?? false;
}
function isBroken(file) {
	const { errors, template } = require_engine.readYaml(file, { dialect: "go" });
	return errors.length > 0 && !template.hasBlocks;
}
async function readWhere(isWanted, explorer) {
	const paths = (await explorer.paths()).filter(isWanted);
	await explorer.read(paths);
	return paths;
}
async function objectsNear({ path }, explorer) {
	const folders = require_engine.foldersAbove(path).slice(0, 2);
	return (await readWhere((each) => folders.includes(require_engine.parentOf(each)), explorer)).filter((each) => require_engine.holdsObjects(explorer.claimOn(each) ?? { kind: "" }));
}
async function generatorsAbove({ path }, explorer) {
	const folders = require_engine.foldersAbove(path);
	return (await readWhere((each) => require_engine.isKustomization(each) && folders.includes(require_engine.parentOf(each)), explorer)).filter((each) => /^generators:/m.test(explorer.claimOn(each)?.file.text ?? ""));
}
async function dependentsOf({ before, after }, explorer) {
	const [isUnreadable, isLoss] = [isBroken(after), before && require_engine.holdsSecret(before) && losesWhatIsSought(before, after)];
	return [...isUnreadable ? await generatorsAbove(after, explorer) : [], ...isLoss || isUnreadable && require_engine.holdsSecret(after) ? await objectsNear(after, explorer) : []];
}
exports.dependentsOf = dependentsOf;
