"use strict";
const require_engine = require("./engine.js");
function domainNamesOf(platform) {
	const domains = platform.child("failureDomains");
	return {
		names: require_engine.namesIn(domains, "name"),
		what: "the `name` of a failure domain",
		nameFor(text) {
			const inZone = domains.children.filter((domain) => domain.child("zone").text === text);
			return inZone.length === 1 ? inZone[0]?.child("name").text : void 0;
		}
	};
}
exports.domainNamesOf = domainNamesOf;
