"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const require_regions = require("./regions.js");
const SYSTEM_TYPES = {
	"4.15+": [
		"s922",
		"e980",
		"s1022"
	],
	"4.16+": ["e1080"],
	"4.19+": [
		"e1050",
		"s1122",
		"e1150",
		"e1180"
	]
};
const MODEL = require_engine.patternFormat(/^[es]\d/, "a Power model such as `s1022` or `e1080`", (text) => text.toLowerCase());
var machine_choice_default = {
	id: "powervs/machine-choice",
	severity: "error",
	releases: "4.11+",
	check: require_engine.table(require_install.machineSettingsOf("powervs"), [
		{
			at: "procType",
			oneOf: [
				"Shared",
				"Dedicated",
				"Capped"
			]
		},
		{
			at: "smtLevel",
			oneOf: [
				"on",
				"off",
				"1",
				"2",
				"3",
				"4",
				"5",
				"6",
				"7",
				"8"
			],
			aliases: {
				true: "on",
				false: "off"
			}
		},
		{
			at: "sysType",
			releases: "4.11-4.14",
			format: require_engine.patternFormat(/^(?:e980|s922(?:-.*)?)$/, "`s922` or `e980`")
		},
		{
			at: "sysType",
			releases: "4.15-4.18",
			oneOfByRelease: SYSTEM_TYPES
		},
		{
			at: "sysType",
			releases: "4.19+",
			format: MODEL
		},
		{
			at: "sysType",
			releases: "4.19+",
			when: (pool) => MODEL.test(pool.child("sysType").text ?? ""),
			oneOfByRelease: SYSTEM_TYPES,
			severity: "warning",
			consequence: "The installer stops unless the zone offers it."
		},
		{
			at: "volumeIDs.*",
			required: true,
			format: require_engine.UUID,
			unique: true
		}
	])
};
var machine_network_default = {
	id: "powervs/machine-network",
	severity: "error",
	releases: "4.17+",
	check: require_engine.table(require_install.platformOf("powervs"), [{
		at: "/networking.machineNetwork.*.cidr",
		format: require_engine.patternFormat(/\/24$/, "a /24 on Power VS")
	}])
};
const E980 = { sysType: "e980" };
const S922 = { sysType: ({ text = "" }) => /^s922(?:-|$)/.test(text) };
function isQuoted(settings) {
	return typeof settings.child("processors").scalar === "string";
}
const ROWS = [
	{
		at: "processors",
		when: isQuoted,
		releases: "4.12+",
		format: require_engine.patternFormat(/^[+-]?(?=\.?\d)\d*\.(?:25|5|75)?0*$/, "a whole number without quotes, or a decimal in steps of 0.25", (text) => `${text}.0`)
	},
	{
		at: "processors",
		releases: "4.11",
		format: require_engine.patternFormat(/^[\d.]+$/, "a number"),
		multipleOf: .25,
		max: 32
	},
	{
		at: "processors",
		when: { procType: "Dedicated" },
		releases: "4.12+",
		min: 1
	},
	{
		at: "processors",
		min: .5
	},
	{
		at: "processors",
		when: E980,
		releases: "4.12+",
		max: 143
	},
	{
		at: "processors",
		when: S922,
		releases: "4.12+",
		max: 15
	},
	{
		at: "memoryGiB",
		releases: "4.11",
		min: 2,
		max: 64
	},
	{
		at: "memoryGiB",
		releases: "4.12+",
		min: 4
	},
	{
		at: "memoryGiB",
		when: E980,
		releases: "4.12+",
		max: 15307
	},
	{
		at: "memoryGiB",
		when: S922,
		releases: "4.12+",
		max: 942
	}
];
var machine_size_default = {
	id: "powervs/machine-size",
	severity: "error",
	releases: "4.11+",
	check: require_engine.table(require_install.machineSettingsOf("powervs"), ROWS.map((row) => ({
		__proto__: Object.prototype,
		...row,
		zeroIsUnset: true
	})))
};
var ssh_key_default = {
	id: "powervs/ssh-key",
	severity: "error",
	releases: "4.16+",
	check: require_engine.table(require_install.platformOf("powervs"), [{
		at: "/sshKey",
		required: true,
		consequence: "The installer needs it on Power VS."
	}, {
		at: "/sshKey",
		releases: "4.22+",
		methods: ["ipi"],
		format: {
			expected: "an RSA key of at least 2048 bits",
			test: (text) => /\bssh-rsa\s+[\w+/]{368}/.test(text)
		},
		severity: "warning",
		consequence: "`create cluster` takes no other key on Power VS."
	}])
};
const LATE = {
	methods: ["ipi"],
	severity: "warning",
	consequence: "`create cluster` stops on this."
};
var powervs_default = [
	machine_choice_default,
	machine_network_default,
	machine_size_default,
	ssh_key_default,
	{
		id: "powervs/workspace",
		severity: "error",
		releases: "4.11+",
		check: require_engine.table(require_install.platformOf("powervs"), [
			{
				at: ["serviceInstanceID", "serviceInstanceGUID"],
				format: require_engine.UUID
			},
			{
				at: "powervsResourceGroup",
				required: true,
				releases: "4.14+",
				...LATE
			},
			{
				at: "vpcSubnets",
				needs: "vpcName",
				releases: "4.13+",
				...LATE
			}
		])
	},
	{
		id: "powervs/zone",
		severity: "error",
		widens: "names",
		releases: "4.11+",
		check: require_engine.table(require_install.platformOf("powervs"), [
			{
				at: "zone",
				required: true,
				oneOfByRelease: require_regions.powerVsZones(),
				refusedIn: "4.13+"
			},
			{
				at: "vpcRegion",
				oneOfByRelease: require_regions.powerVsVpcRegions(),
				releases: "4.13+",
				methods: ["ipi"],
				severity: "warning",
				consequence: "`create cluster` takes only the VPC region of a Power VS region."
			},
			{
				at: "region",
				releases: "4.11-4.12",
				required: true
			},
			{
				at: "region",
				oneOfByRelease: require_regions.powerVsRegions()
			}
		])
	}
];
exports.default = powervs_default;
