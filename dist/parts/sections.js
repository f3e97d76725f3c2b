"use strict";
const require_engine = require("./engine.js");
const SECONDS = {
	ns: 1e-9,
	us: 1e-6,
	\u00B5s: 1e-6,
	ms: .001,
	s: 1,
	m: 60,
	h: 3600
};
function secondsIn(text) {
	if (text === "0") return 0;
	const parts = Array.from(text.matchAll(/(\d+(?:\.\d*)?|\.\d+)([nu\u00B5m]?s|m|h)/gy));
	if (!text || parts.map(([whole]) => whole).join("") !== text) return void 0;
	return parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (SECONDS[unit] ?? 0), 0);
}
function checkUnions(unions) {
	return ({ spec }, { report }) => {
		for (const { at, by, blocks, optional, outcomeOf } of unions) for (const section of spec.existing(at)) {
			const choice = section.child(by);
			if (choice.isUnknown) continue;
			const outcome = outcomeOf?.(choice);
			for (const [name, allowing] of Object.entries(blocks)) {
				const [block, values] = [section.child(name), [allowing].flat()];
				const isChosen = values.includes(choice.text ?? "");
				if (isChosen && block.isAbsent && !optional?.includes(name)) report(choice, `${choice.label} is ${choice.shown}, which needs ${require_engine.quote(name)} beside it.`, outcome);
				else if (!isChosen && block.isWritten && block.isPresent) report(block, `${block.label} can be set only when ${require_engine.quote(by)} is ${require_engine.quoteAll(values)}.`, {
					__proto__: Object.prototype,
					...outcome,
					onKey: true,
					related: { [`the setting of ${require_engine.quote(by)}`]: choice }
				});
			}
		}
	};
}
function checkOnePlatform({ spec, faults }, { report }) {
	const platform = spec.child("platform");
	const [first, second] = platform.children.filter(({ isPresent }) => isPresent);
	const hasSlip = faults.some(({ field }) => field.parent?.path === platform.path);
	if (second) report(second, `${second.label} is a second platform.`, {
		onKey: true,
		related: { "the first platform": first }
	});
	else if (platform.isPresent && platform.count === 0 && !hasSlip) report(platform, `${platform.label} names no platform.`);
}
function checkFilled(patterns) {
	return ({ spec }, { report }) => {
		for (const field of patterns.flatMap((pattern) => spec.existing(`platform.${pattern}`))) if (field.isUnset || field.number === 0) report(field, `${require_engine.quote(field.path)} must not be empty.`);
	};
}
function checkRange(leastAt, mostAt) {
	return ({ spec }, { report }) => {
		const [least, most] = [spec.get(leastAt), spec.get(mostAt)];
		if ((least.number ?? -1e400) <= (most.number ?? 1e400)) return;
		report(least, `${least.label} is ${least.shown}, but ${most.label} is only ${most.shown}.`, { related: { "the maximum": most } });
	};
}
exports.checkFilled = checkFilled;
exports.checkOnePlatform = checkOnePlatform;
exports.checkRange = checkRange;
exports.checkUnions = checkUnions;
exports.secondsIn = secondsIn;
