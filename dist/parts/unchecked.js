"use strict";
const require_engine = require("./engine.js");
// src/report/unchecked.ts
const MOST_KEYS_NAMED = 4;
const REASONS = {
	expression: "a template expression",
	placeholder: "a placeholder",
	encrypted: "encrypted"
};
function uncheckedValuesIn({ unknown }) {
	const parts = Array.from(require_engine.groupBy(unknown, ({ why }) => why), ([why, values]) => {
		const keys = [...new Set(values.map(({ key }) => key))];
		const named = keys.slice(0, MOST_KEYS_NAMED).map(require_engine.quote);
		if (keys.length > named.length) named.push(`${keys.length - named.length} more`);
		return `${require_engine.listInWords(named, "and")} (${REASONS[why]})`;
	});
	return parts.length ? `Not checked: ${parts.join("; ")}.` : void 0;
}
Object.defineProperty(exports, "uncheckedValuesIn", {
	enumerable: true,
	get: function() {
		return uncheckedValuesIn;
	}
});
