#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rule_link = require("./parts/rule-link.js");
let node_fs = require("node:fs");
const require_engine = require("./parts/engine.js");
let node_util = require("node:util");
// src/cli/output.ts
function remark(line) {
	process.stderr.write(`shiftlint: ${line}\n`);
}
async function print(pieces) {
	const isFile = (0, node_fs.fstatSync)(1).isFile();
	process.stdout.on("error", () => {});
	try {
		for (const piece of pieces) if (isFile) (0, node_fs.writeFileSync)(1, piece);
		else await new Promise((done, fail) => process.stdout.write(piece, (error) => error ? fail(error) : done()));
	} catch (error) {
		const { code, syscall, message } = error;
		if (!syscall) throw error;
		if (code !== "EPIPE") throw new require_engine.UsageError(`The output could not be written (${message.split(",")[0]}).`);
	}
}
// src/cli/help.ts
const HELP = `Checks OpenShift install-configs and openshift-ansible inventories, offline.

Usage:
  shiftlint [PATH...] [options]    check files and folders (default: the working directory)
  shiftlint inventory PATH         print an inventory as ansible-inventory --list does
  shiftlint rules [ID]             list the rules, or print one rule's page
  shiftlint schema --release X.Y   print a JSON Schema of install-config for editors

Options:
  --release X.Y[.Z]                the release to judge for
  --method ipi|upi|agent           the install method to judge for
  --since REF                      report only what is new since the merge base with REF
  --fix                            apply the fixes, and report what is left
  --config FILE                    settings (default: .shiftlint.yml at the top of the repository)
  --format text|json|sarif|markdown
  --fail-on error|warning|never    the least severity that exits 1 (default: error)
  -h, --help
  -v, --version

Exit codes: 0 passed, 1 findings, 2 could not run.
`;
// src/cli/run.ts
const OPTIONS = {
	release: { type: "string" },
	method: { type: "string" },
	since: { type: "string" },
	fix: {
		type: "boolean",
		default: false
	},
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
	text: async (result) => (await Promise.resolve().then(() => require("./parts/text.js"))).toText(result, hasColour()),
	json: async (result) => (await Promise.resolve().then(() => require("./parts/json.js"))).toJson(result),
	sarif: async (result) => (await Promise.resolve().then(() => require("./parts/sarif.js"))).toSarif(result),
	markdown: async (result) => (await Promise.resolve().then(() => require("./parts/markdown.js"))).toMarkdown(result)
};
const PROGRESS_AFTER_MS = 500;
function hasColour() {
	const { FORCE_COLOR } = process.env;
	return FORCE_COLOR === void 0 ? process.stdout.isTTY && process.stdout.hasColors() : !/^(?:0|false)$/.test(FORCE_COLOR);
}
async function answer(text) {
	await print([text]);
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
async function check(names, flags, onRead) {
	const format = require_engine.choiceOf("--format", flags.format, Object.keys(FORMATS));
	const failLevel = require_engine.choiceOf("--fail-on", flags["fail-on"], require_rule_link.FAIL_LEVELS);
	const options = {
		release: flags.release === void 0 ? void 0 : require_engine.releaseOf("--release", flags.release),
		method: flags.method === void 0 ? void 0 : require_engine.methodOf("--method", flags.method),
		configPath: flags.config,
		today: new Date(),
		onRead,
		onProgress: progressMeter()
	};
	const { lint } = await Promise.resolve().then(() => require("./parts/lint.js"));
	const { result, hasSeenAll } = await lint({
		names: names.length ? names : ["."],
		since: flags.since,
		fixes: flags.fix,
		options
	});
	await print([await FORMATS[format](result)]);
	return !hasSeenAll ? 2 : Number(require_rule_link.fails(result.findings, failLevel));
}
async function schemaText({ release }) {
	const wanted = release === void 0 ? void 0 : require_engine.releaseOf("--release", release);
	if (!wanted || wanted.major < 4) throw new require_engine.UsageError(`${require_engine.quote("shiftlint schema")} needs --release with 4.1 or later.`);
	const { installConfigSchema } = await Promise.resolve().then(() => require("./parts/json-schema.js"));
	return `${JSON.stringify(installConfigSchema(wanted), void 0, 2)}\n`;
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
async function run(args, onRead) {
	const { values: flags, positionals } = parse(args);
	if (flags.help) return answer(HELP);
	if (flags.version) return answer(`${require_rule_link.VERSION}\n`);
	const [command, operand, extra] = positionals;
	if (![
		"inventory",
		"rules",
		"schema"
	].includes(args[0] ?? "")) return check(positionals, flags, onRead);
	const surplus = command === "schema" ? operand : extra;
	if (surplus !== void 0) throw new require_engine.UsageError(`${require_engine.quote(`shiftlint ${command}`)} does not take ${require_engine.quote(surplus)}.`);
	if (command === "rules") return answer((await Promise.resolve().then(() => require("./parts/rules.js"))).rulesText(operand));
	if (command === "schema") return answer(await schemaText(flags));
	if (operand === void 0) throw new require_engine.UsageError(`${require_engine.quote("shiftlint inventory")} needs a path. To check a folder of that name, write ${require_engine.quote("./inventory")}.`);
	return (await Promise.resolve().then(() => require("./parts/inventory.js"))).inventoryCommand(operand);
}
// src/cli/main.ts
function giveUp(reason) {
	remark(reason);
	process.exitCode = 2;
}
if (typeof process.getBuiltinModule !== "function") giveUp(`Node 20.16 or later is needed, not ${process.version}.`);
else run(process.argv.slice(2), require_rule_link.tuneForReading).then((exitCode) => process.exitCode = exitCode, (error) => giveUp(require_rule_link.describeFailure(error)));
exports.print = print;
exports.remark = remark;
