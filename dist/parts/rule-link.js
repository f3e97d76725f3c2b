"use strict";
const require_engine = require("./engine.js");
// src/engine/failure.ts
function describeFailure(error) {
	if (!(error instanceof Error)) return String(error);
	if (error instanceof require_engine.UsageError || "syscall" in error) return require_engine.printable(error.message);
	const origin = error.cause instanceof Error ? error.cause : error;
	const frames = origin.stack?.split("\n").filter((line) => line.startsWith("    at ")) ?? [];
	return [`${origin === error ? "The run failed" : require_engine.printable(error.message)} (${origin.name}). This is a fault in shiftlint.`, ...frames].join("\n");
}
// src/support/tuning.ts
const LARGE_INPUT = 1e5;
let characters = 0;
function tuneForReading(count) {
	const wasSmall = characters < LARGE_INPUT;
	characters += count;
	if (!wasSmall || characters < LARGE_INPUT) return;
	const flags = [
		"--no-turbo-inlining",
		"--semi-space-growth-factor=16",
		"--no-parallel-scavenge"
	];
	if (process.versions.v8.startsWith("11.")) flags.push("--interrupt-budget=600000");
	process.getBuiltinModule("node:v8").setFlagsFromString(flags.join(" "));
}
// src/engine/result.ts
const FAIL_LEVELS = [
	"error",
	"warning",
	"never"
];
function countOf(findings, severity) {
	return findings.filter((finding) => finding.severity === severity).length;
}
function hiddenBy(waivers) {
	return waivers.flatMap(({ hides }) => hides);
}
function fails(findings, level) {
	const isGrave = ({ severity }) => level !== "never" && (severity === "error" || severity === level);
	return findings.some((finding) => isGrave(finding) || finding.rule === require_engine.crash_default.id);
}
// package.json
var version = "0.1.0";
var homepage = "https://github.com/shiftlint/shiftlint";
// src/report/rule-link.ts
const VERSION = version;
const PUBLISHED = {
	url: homepage,
	ref: `v${version}`
};
function pageLink(page, { url, ref }) {
	return `${url}/blob/${ref}/docs/${page}`;
}
function ruleLink(id, home) {
	return pageLink(`rules/${id}.md`, home);
}
Object.defineProperty(exports, "FAIL_LEVELS", {
	enumerable: true,
	get: function() {
		return FAIL_LEVELS;
	}
});
Object.defineProperty(exports, "PUBLISHED", {
	enumerable: true,
	get: function() {
		return PUBLISHED;
	}
});
Object.defineProperty(exports, "VERSION", {
	enumerable: true,
	get: function() {
		return VERSION;
	}
});
Object.defineProperty(exports, "countOf", {
	enumerable: true,
	get: function() {
		return countOf;
	}
});
Object.defineProperty(exports, "describeFailure", {
	enumerable: true,
	get: function() {
		return describeFailure;
	}
});
Object.defineProperty(exports, "fails", {
	enumerable: true,
	get: function() {
		return fails;
	}
});
Object.defineProperty(exports, "hiddenBy", {
	enumerable: true,
	get: function() {
		return hiddenBy;
	}
});
Object.defineProperty(exports, "pageLink", {
	enumerable: true,
	get: function() {
		return pageLink;
	}
});
Object.defineProperty(exports, "ruleLink", {
	enumerable: true,
	get: function() {
		return ruleLink;
	}
});
Object.defineProperty(exports, "tuneForReading", {
	enumerable: true,
	get: function() {
		return tuneForReading;
	}
});
