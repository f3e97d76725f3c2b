"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_rule_pages = require("./rule-pages.js");
function rulesText(id) {
	const ids = require_rule_pages.rule_pages_default.map((rule) => rule.id);
	if (id === void 0) {
		const width = Math.max(...ids.map(({ length }) => length));
		return require_rule_pages.rule_pages_default.map((rule) => `${rule.id.padEnd(width)}  ${rule.severity.padEnd(7)}  ${rule.summary}\n`).join("");
	}
	const rule = require_rule_pages.rule_pages_default.find((each) => each.id === id);
	if (rule) return rule.page.replaceAll("](../../", `](${require_engine.pageLink("", require_engine.PUBLISHED)}`);
	const meant = require_engine.nearest(id, ids);
	const hint = meant ? `Did you mean ${require_engine.quote(meant)}?` : `${require_engine.quote("shiftlint rules")} lists them.`;
	throw new require_engine.UsageError(`There is no rule ${require_engine.quote(id)}. ${hint}`);
}
exports.rulesText = rulesText;
