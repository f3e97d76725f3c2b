"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_review = require("./review.js");
const require_text = require("./text.js");
function commentText({ file, first, last, body }) {
	return require_text.paragraphs(`### ${require_text.code(first < last ? `${file}:${first}-${last}` : `${file}:${last}`)}`, body);
}
function toMarkdown(result) {
	const review = require_review.planReview(require_review.headingOf(result), require_review.notesOn(result, { canAnchor: require_review.anchorsAnywhere(result.sources) }), () => false);
	return review ? `${require_text.paragraphs(review.body, ...review.comments.map(commentText))}\n` : "";
}
exports.toMarkdown = toMarkdown;
