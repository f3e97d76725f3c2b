"use strict";
const require_engine = require("./engine.js");
function domainNamesOf(platform) {
	const domains = platform.child("failureDomains");
	const byZone = require_engine.lazy(() => require_engine.groupBy(domains.children, (domain) => domain.child("zone").text));
	return {
		names: require_engine.namesIn(domains, "name"),
		what: "the `name` of a failure domain",
		nameFor(text) {
			const inZone = byZone().get(text);
			return inZone?.length === 1 ? inZone[0]?.child("name").text : void 0;
		}
	};
}
exports.domainNamesOf = domainNamesOf;
