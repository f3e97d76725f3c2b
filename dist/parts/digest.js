"use strict";
let node_crypto = require("node:crypto");
function hashOf(text) {
	return (0, node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 16);
}
function digestOf({ fingerprint }) {
	return hashOf(fingerprint);
}
exports.digestOf = digestOf;
exports.hashOf = hashOf;
