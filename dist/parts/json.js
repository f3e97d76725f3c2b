"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
function shownOf(remedies, home) {
	return remedies.filter(({ holdsSecret }) => !holdsSecret).map(({ title, edits }) => ({
		title,
		edits: edits.map(({ file, ...edit }) => file === home ? edit : {
			file,
			...edit
		})
	}));
}
function toJson({ files, findings }) {
	const shown = findings.map((finding) => {
		const { rule, severity, file, line, column, endLine, endColumn, message, related } = finding;
		const [fix] = shownOf(finding.fix ? [finding.fix] : [], file);
		const offers = shownOf(finding.offers ?? [], file);
		return {
			rule,
			severity,
			file,
			line,
			column,
			endLine,
			endColumn,
			message,
			related: related[0],
			fix,
			offers: offers.length ? offers : void 0
		};
	});
	return `${JSON.stringify({
		files,
		findings: shown
	}, void 0, 2)}\n`;
}
exports.toJson = toJson;
