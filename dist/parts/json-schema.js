"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
// src/families/install/json-schema.ts
const SCALARS = {
	string: { anyOf: [
		{ type: ["string", "null"] },
		{ type: "number" },
		{ type: "boolean" }
	] },
	bool: { type: ["boolean", "null"] },
	cidr: {
		type: ["string", "null"],
		pattern: "^[0-9A-Fa-f.:]+/[0-9]+$"
	},
	quantity: { anyOf: [{ type: ["string", "null"] }, { type: "number" }] },
	"int-or-string": { anyOf: [{ type: ["string", "null"] }, { type: "integer" }] },
	any: {}
};
const CHOICES = {
	featureSet: {
		...require_install.FEATURE_SETS,
		"": "4.1+"
	},
	baselineCapabilitySet: require_install.BASELINES,
	additionalEnabledCapabilities: require_install.capabilityReleases()
};
function installConfigSchema(stated) {
	const newest = require_engine.INSTALLER_RELEASES.at(-1) ?? stated;
	const isNewer = require_engine.compareReleases(stated, newest) > 0;
	const release = isNewer ? newest : stated;
	const definitions = {};
	const holds = (range) => require_engine.isInRange(release, range);
	function propertyOf(key) {
		const choices = Object.entries(CHOICES[key.name] ?? {}).flatMap(([choice, range]) => holds(range) ? choice : []);
		return [key.name, schemaOf(require_install.typeOf(key, holds), choices)];
	}
	function define(type) {
		const struct = require_install.structOf(type);
		const limits = require_install.INTEGER_LIMITS[type];
		if (limits) return {
			type: ["integer", "null"],
			minimum: limits[0],
			maximum: limits[1]
		};
		if (!struct) return SCALARS[type] ?? {};
		const keys = Array.from(struct.values()).filter((key) => holds(key.releases));
		return {
			type: ["object", "null"],
			properties: Object.fromEntries(keys.map(propertyOf)),
			additionalProperties: isNewer
		};
	}
	function schemaOf(type, choices) {
		const element = require_install.elementOf(type);
		if (element && require_install.kindOf(type) === "list") return {
			type: ["array", "null"],
			items: schemaOf(element, choices)
		};
		if (element) return {
			type: ["object", "null"],
			additionalProperties: schemaOf(element, choices)
		};
		if (choices.length && !isNewer) return { enum: [...choices, null] };
		definitions[type] ??= define(type);
		return { $ref: `#/definitions/${type}` };
	}
	return {
		$schema: "http://json-schema.org/draft-07/schema#",
		title: `install-config.yaml for OpenShift ${require_engine.formatRelease(stated)}`,
		...define(require_install.INSTALL_CONFIG),
		type: "object",
		required: [
			"apiVersion",
			"baseDomain",
			"metadata",
			"platform"
		],
		definitions
	};
}
exports.installConfigSchema = installConfigSchema;
