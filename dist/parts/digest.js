"use strict";
let node_crypto = require("node:crypto");
// src/report/digest.ts
function hashOf(text) {
	return (0, node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 16);
}
function digestOf({ fingerprint }) {
	return hashOf(fingerprint);
}
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
