"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_review = require("./review.js");
const require_engine = require("./engine.js");
function commentText({ file, first, last, body }) {
	return require_engine.paragraphs(`### ${require_engine.code(first < last ? `${file}:${first}-${last}` : `${file}:${last}`)}`, body);
}
function toMarkdown(result) {
	const review = require_review.planReview(require_review.headingOf(result), require_review.notesOn(result, { canAnchor: require_review.anchorsAnywhere(result.sources) }), () => false);
	return review ? `${require_engine.paragraphs(review.body, ...review.comments.map(commentText))}\n` : "";
}
exports.toMarkdown = toMarkdown;
