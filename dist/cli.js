#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./parts/engine.js");
const require_local = require("./parts/local.js");
let node_fs = require("node:fs");
let node_util = require("node:util");
const HELP = `Checks OpenShift install-configs, hub manifests and openshift-ansible inventories, offline.

Usage:
  shiftlint [PATH...] [options]    check files and folders (default: the working directory)
  shiftlint - [options]            check standard input
  shiftlint inventory PATH         print an inventory as ansible-inventory --list does
  shiftlint rules [ID]             list the rules, or print one rule's page
  shiftlint schema --release X.Y   print a JSON Schema for editors; --kind KIND names another than install-config

Options:
  --release X.Y[.Z]                the release to judge for; give it twice for a 3.x and a later one
  --method ipi|upi|agent           the install method to judge for
  --since REF                      report only what is new since the merge base with REF
  --fix                            apply the fixes, and report what is left
  --diff                           print what --fix would change, and change nothing
  --stdin-filename PATH            the file that standard input stands for
  --pre-commit                     check the named files and what the commit deletes, quietly
  --config FILE                    settings (default: .shiftlint.yml at the top of the repository)
  --format text|json|sarif|markdown|github|gitlab
  --fail-on error|warning|never    the least severity that exits 1 (default: error)
  -h, --help
  -v, --version

Exit codes: 0 passed, 1 findings, 2 could not run.
`;
const OPTIONS = {
	release: {
		type: "string",
		multiple: true
	},
	method: { type: "string" },
	since: { type: "string" },
	fix: {
		type: "boolean",
		default: false
	},
	diff: {
		type: "boolean",
		default: false
	},
	"stdin-filename": { type: "string" },
	"pre-commit": {
		type: "boolean",
		default: false
	},
	kind: { type: "string" },
	config: { type: "string" },
	format: {
		type: "string",
		default: "text"
	},
	"fail-on": {
		type: "string",
		default: "error"
	},
	help: {
		type: "boolean",
		short: "h"
	},
	version: {
		type: "boolean",
		short: "v"
	}
};
const FORMATS = {
	text: async (result) => (await Promise.resolve().then(() => require("./parts/engine.js")).then((n) => n.text_exports)).toText(result, hasColour()),
	json: async (result) => (await Promise.resolve().then(() => require("./parts/json.js"))).toJson(result),
	sarif: async (result) => (await Promise.resolve().then(() => require("./parts/sarif.js"))).toSarif(result),
	markdown: async (result) => (await Promise.resolve().then(() => require("./parts/markdown.js"))).toMarkdown(result),
	github: async (result) => (await Promise.resolve().then(() => require("./parts/annotations.js")).then((n) => n.annotations_exports)).toWorkflowCommands(result),
	gitlab: async (result) => (await Promise.resolve().then(() => require("./parts/code-quality.js"))).toCodeQuality(result)
};
const PROGRESS_AFTER_MS = 500;
function hasColour() {
	const { FORCE_COLOR, NO_COLOR, TERM = "dumb" } = process.env;
	if (FORCE_COLOR !== void 0) return !/^(?:0|false)$/.test(FORCE_COLOR);
	if (process.platform === "win32") return process.stdout.isTTY && process.stdout.hasColors();
	return !NO_COLOR && TERM !== "dumb" && (0, node_fs.fstatSync)(1).isCharacterDevice();
}
async function answer(text) {
	await require_local.print([text]);
	return 0;
}
function progressMeter() {
	let due = Date.now() + PROGRESS_AFTER_MS;
	let isShown = false;
	return (done, total) => {
		if (done < total ? Date.now() < due || !process.stderr.isTTY : !isShown) return;
		due = Date.now() + 100;
		isShown = done < total;
		process.stderr.write(`\r\x1b[K${isShown ? `Checking cluster ${done + 1} of ${total}` : ""}`);
	};
}
function releasesIn({ release }) {
	return release && require_engine.releasesOf("--release", release.join());
}
async function check(names, flags) {
	const format = require_engine.choiceOf$1("--format", flags.format, Object.keys(FORMATS));
	const failLevel = require_engine.choiceOf$1("--fail-on", flags["fail-on"], require_engine.FAIL_LEVELS);
	if (flags.kind !== void 0) throw new require_engine.UsageError(`--kind is only for ${require_engine.quote("shiftlint schema")}.`);
	if (flags.diff && (flags.fix || format !== "text")) throw new require_engine.UsageError("--diff prints a diff and changes nothing, so it takes neither --fix nor --format.");
	const options = {
		releases: releasesIn(flags),
		method: flags.method === void 0 ? void 0 : require_engine.methodOf("--method", flags.method),
		configPath: flags.config,
		today: new Date(),
		onRead: require_engine.tuneForReading,
		onProgress: progressMeter()
	};
	const { lint } = await Promise.resolve().then(() => require("./parts/local.js")).then((n) => n.lint_exports);
	const { result, hasSeenAll, fixedText } = await lint({
		names,
		stdinName: flags["stdin-filename"],
		since: flags.since,
		mode: flags.diff ? "diff" : flags.fix ? "fix" : "check",
		isHook: flags["pre-commit"],
		showsPathsFromTop: format === "github" || format === "gitlab",
		options
	});
	await require_local.print(fixedText ?? [await FORMATS[format](result)]);
	if (fixedText && flags.fix) process.stderr.write(await FORMATS[format](result));
	return !hasSeenAll ? 2 : Number(require_engine.fails(result.findings, failLevel));
}
async function schemaText(flags) {
	const { schemaOf } = await Promise.resolve().then(() => require("./parts/schema2.js"));
	return `${JSON.stringify(await schemaOf(releasesIn(flags), flags.kind), void 0, 2)}\n`;
}
function parse(args) {
	try {
		return (0, node_util.parseArgs)({
			args,
			options: OPTIONS,
			allowPositionals: true
		});
	} catch (error) {
		throw new require_engine.UsageError(`${error.message.split(/\.\s/)[0]}. See ${require_engine.quote("shiftlint --help")}.`);
	}
}
async function run(args) {
	const { values: flags, positionals } = parse(args);
	if (flags.help) return answer(HELP);
	if (flags.version) return answer(`${require_engine.VERSION}\n`);
	const [command, operand, extra] = positionals;
	if (![
		"inventory",
		"rules",
		"schema"
	].includes(args[0] ?? "")) return check(positionals, flags);
	const surplus = command === "schema" ? operand : extra;
	if (surplus !== void 0) throw new require_engine.UsageError(`${require_engine.quote(`shiftlint ${command}`)} does not take ${require_engine.quote(surplus)}.`);
	if (command === "rules") return answer((await Promise.resolve().then(() => require("./parts/rules.js"))).rulesText(operand));
	if (command === "schema") return answer(await schemaText(flags));
	if (operand === void 0) throw new require_engine.UsageError(`${require_engine.quote("shiftlint inventory")} needs a path. To check a folder of that name, write ${require_engine.quote("./inventory")}.`);
	return (await Promise.resolve().then(() => require("./parts/inventory.js"))).inventoryCommand(operand);
}
function giveUp(reason) {
	require_local.remark(reason);
	process.exitCode = 2;
}
if (typeof process.getBuiltinModule !== "function") giveUp(`Node ${process.version} is too old. Use Node 20.16, or 22.3 or later.`);
else run(process.argv.slice(2)).then((exitCode) => process.exitCode = exitCode, (error) => giveUp(require_engine.describeFailure(error)));
