"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_instance_type = require("./instance-type.js");
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const require_regions = require("./regions.js");
var instance_architecture_default = {
	id: "public-cloud/instance-architecture",
	severity: "warning",
	releases: "4.9+",
	check(cluster, { report }) {
		const { platformName, pools } = cluster;
		if (platformName === void 0) return;
		for (const pool of pools) {
			const [type, architecture] = [require_install.settingsIn(cluster, pool, platformName).child("type"), pool.child("architecture")];
			const actual = require_instance_type.parseInstanceType(platformName, type.text)?.architecture;
			if (!actual || architecture.text !== (actual === "amd64" ? "arm64" : "amd64")) continue;
			const contrast = `the pool's ${architecture.label} is ${architecture.shown}`;
			report(type, `${type.shown} is an ${require_engine.quote(actual)} machine, but ${contrast}.`, {
				consequence: "Its boot image will not run.",
				help: "Change one of them.",
				related: { "the pool's architecture": architecture }
			});
		}
	}
};
const GCP_ALLOWANCE = .9375;
function checkSize(settings, needed, platform, { target, report }) {
	const type = settings.child("type");
	const size = require_instance_type.parseInstanceType(platform, type.text);
	if (!size) return;
	const memoryGiB = needed.memoryGiB * (platform === "gcp" ? GCP_ALLOWANCE : 1);
	const lack = size.vcpus < needed.vcpus ? "too few vCPUs" : size.memoryGiB < memoryGiB && "too little memory";
	if (!lack) return;
	const isRefused = platform !== "ibmcloud" && target.isRelease("4.7+");
	const needs = `${needed.vcpus} vCPUs and ${memoryGiB} GiB`;
	report(type, `${type.shown} has ${lack} for a ${needed.role} node, which needs ${needs}.`, {
		consequence: isRefused ? require_install.INSTALLER_STOPS : require_install.LIKELY_TIMEOUT,
		severity: isRefused ? "error" : "warning"
	});
}
function checkThreads(pool, settings, platform, { report }) {
	const [type, hyperthreading] = [settings.child("type"), pool.child("hyperthreading")];
	if (hyperthreading.text !== "Disabled" || pool.child("replicas").number === 0) return;
	const size = require_instance_type.parseInstanceType(platform, type.text);
	const { role, vcpus } = require_install.nodeSizeOf(pool);
	if (size?.architecture !== "amd64" || size.vcpus < vcpus || size.vcpus / 2 >= vcpus) return;
	report(hyperthreading, `Without hyperthreading, ${type.shown} has under the ${vcpus} vCPUs of a ${role} node.`, {
		severity: "warning",
		consequence: require_install.LIKELY_TIMEOUT,
		help: "Choose a type of twice the size.",
		related: { "the type": type }
	});
}
var instance_size_default = {
	id: "public-cloud/instance-size",
	severity: "error",
	check(cluster, context) {
		const { platformName, pools } = cluster;
		if (platformName === void 0) return;
		if (platformName === "aws") checkSize(require_install.defaultSettingsOf(cluster, "aws"), require_install.CONTROL_PLANE, "aws", context);
		for (const pool of pools) {
			const settings = require_install.settingsIn(cluster, pool, platformName);
			checkSize(settings, require_install.nodeSizeOf(pool), platformName, context);
			checkThreads(pool, settings, platformName, context);
		}
	}
};
var ip_family_default = {
	id: "public-cloud/ip-family",
	severity: "error",
	releases: "4.22+",
	check: require_engine.table(require_install.wholeConfig, [{
		at: ["platform.aws.ipFamily", "platform.azure.ipFamily"],
		oneOf: ["IPv4", ...require_install.DUAL_STACK_FAMILIES]
	}])
};
const REGION = {
	at: "region",
	required: true
};
const KNOWN_REGION = {
	at: "region",
	repeatedIn: [
		"defaultMachinePlatform.zones.*",
		"/controlPlane.platform.*.zones.*",
		"/compute.*.platform.*.zones.*"
	]
};
const consequence = "The install fails in a region that the installer cannot find.";
function isPublicAzure(azure) {
	return require_engine.not("AzureStackCloud")(azure.child("cloudName"));
}
var region_default = {
	id: "public-cloud/region",
	severity: "error",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("alibabacloud"), [REGION]), require_engine.lazyTable(require_install.platformOf("aws"), () => [REGION, {
		__proto__: Object.prototype,
		...KNOWN_REGION,
		oneOfByRelease: require_regions.awsRegions(),
		refusedIn: "4.1-4.4",
		consequence
	}]), require_engine.lazyTable(require_install.platformOf("azure"), () => [REGION, {
		__proto__: Object.prototype,
		...KNOWN_REGION,
		when: isPublicAzure,
		oneOfByRelease: require_regions.azureRegions(),
		severity: "warning",
		consequence
	}]), require_engine.lazyTable(require_install.platformOf("gcp"), () => [REGION, {
		__proto__: Object.prototype,
		...KNOWN_REGION,
		when: (gcp, cluster) => !require_install.inSovereignGcp(gcp, cluster),
		oneOfByRelease: require_regions.gcpRegions(),
		refusedIn: "4.2-4.9",
		consequence
	}]), require_engine.lazyTable(require_install.platformOf("ibmcloud"), () => [REGION, {
		__proto__: Object.prototype,
		...KNOWN_REGION,
		oneOfByRelease: require_regions.ibmCloudRegions(),
		refusedIn: "4.9-4.18",
		consequence
	}]))
};
function serviceUrlFormat(allowed, expected) {
	return {
		expected,
		test: (text) => {
			const url = require_engine.parseUrl(/^[^:]+:\/\//.test(text) ? text : `https://${text}`);
			if (url?.scheme !== "https" || !url.host) return false;
			const request = url.query ? `${url.path}?${url.query}` : url.path;
			return request === "" || request === "/" || allowed.test(request);
		}
	};
}
const IBM_CLOUD_SERVICES = {
	"4.15+": [
		"CIS",
		"COS",
		"DNSServices",
		"GlobalSearch",
		"GlobalTagging",
		"HyperProtect",
		"IAM",
		"KeyProtect",
		"ResourceController",
		"ResourceManager",
		"VPC"
	],
	"4.17+": ["COSConfig", "GlobalCatalog"]
};
const GCP_SERVICES = {
	"4.19+": [
		"CloudResourceManager",
		"Compute",
		"Container",
		"DNS",
		"File",
		"IAM",
		"ServiceUsage",
		"Storage"
	],
	"4.19": ["TagManager"]
};
const NAMES_AND_URLS = [{
	at: "*.name",
	unique: true
}, {
	at: "*.url",
	required: true
}];
function endpointsOn(platform) {
	return require_engine.within(require_install.platformOf(platform), "serviceEndpoints");
}
function versionPath() {
	return serviceUrlFormat(/^\/v\d+\/?$/, "an HTTPS address with no path but a version, such as `/v2`");
}
function ibmCloudRows() {
	const apiVersionPath = serviceUrlFormat(/^(?:\/api)?\/v\d+\/?$/, "an HTTPS address with no path but a version, such as `/v2` or `/api/v2`");
	return [
		...NAMES_AND_URLS,
		{
			at: "*.url",
			releases: "4.15-4.18",
			format: versionPath()
		},
		{
			at: "*.url",
			releases: "4.19+",
			format: apiVersionPath
		},
		{
			at: "*.name",
			oneOfByRelease: IBM_CLOUD_SERVICES,
			severity: "warning",
			consequence: "The installer stops on this once it talks to IBM Cloud."
		}
	];
}
function gcpRows() {
	return [{
		at: "*.name",
		required: true,
		oneOfByRelease: GCP_SERVICES,
		unique: true
	}, {
		at: "*.url",
		required: true,
		format: serviceUrlFormat(/^/, "an HTTPS address")
	}].flatMap((row) => [{
		__proto__: Object.prototype,
		...row,
		releases: "4.19"
	}, {
		__proto__: Object.prototype,
		...row,
		releases: "4.20",
		when: { "/publish": "Internal" }
	}]);
}
var service_endpoint_default = {
	id: "public-cloud/service-endpoint",
	severity: "error",
	releases: "4.5+",
	check: require_engine.allOf(require_engine.lazyTable(endpointsOn("aws"), () => [...NAMES_AND_URLS, {
		at: "*.url",
		format: serviceUrlFormat(/^$/, "an HTTPS address without a path")
	}]), require_engine.lazyTable(endpointsOn("powervs"), () => [...NAMES_AND_URLS, {
		at: "*.url",
		format: versionPath()
	}]), require_engine.lazyTable(endpointsOn("ibmcloud"), ibmCloudRows), require_engine.lazyTable(endpointsOn("gcp"), gcpRows))
};
var shared_network_credentials_default = {
	id: "public-cloud/shared-network-credentials",
	severity: "error",
	releases: "4.12+",
	check: require_engine.table(require_install.wholeConfig, [{
		at: ["platform.aws.hostedZoneRole", "platform.gcp.networkProjectID"],
		when: { credentialsMode: require_engine.not("Passthrough", "Manual") },
		forbidden: true,
		consequence: require_install.INSTALLER_STOPS,
		help: "Set `credentialsMode` to `Passthrough` or `Manual`."
	}])
};
const REFUSED_IN = {
	aws: "4.1+",
	gcp: "4.5+",
	ibmcloud: "4.10+"
};
const ZONE_SUFFIX = /(?<=\d)-?[a-z]$|(?<=^[a-z]+-[a-z]+)-\d$/;
function offersFor(strays, region) {
	const suffixOf = ({ text = "" }) => ZONE_SUFFIX.exec(text)?.[0];
	if (!strays.length || !strays.every(suffixOf)) return [];
	const regions = new Set(strays.map(({ text = "" }) => text.replace(ZONE_SUFFIX, "")));
	const moved = strays.map((zone) => require_engine.set(zone, `${region.text}${suffixOf(zone)}`));
	return [require_engine.fix(`Use the zones of ${region.shown}`, ...moved), ...regions.size === 1 ? require_engine.choiceOf(region, [...regions]) : []];
}
const checkRegionPrefix = (cluster, { target, report }) => {
	const { platformName, platform } = cluster;
	const region = platform.child("region");
	const refusedIn = platformName && REFUSED_IN[platformName];
	if (!refusedIn || region.text === void 0) return;
	const prefix = region.text;
	const strays = require_install.machineSettingsOf(platformName)(cluster).flatMap((settings) => settings.all("zones.*")).filter((zone) => !zone.isUnknown && !zone.text?.startsWith(prefix));
	const offers = offersFor(strays, region);
	for (const zone of strays) report(zone, `The zone ${zone.shown} is not in the region ${region.shown}.`, {
		consequence: "No machine can be made there.",
		help: "Its name must start with the region's.",
		related: { "the region": region },
		severity: target.isRelease(refusedIn) ? "error" : "warning",
		offers
	});
};
var public_cloud_default = [
	instance_architecture_default,
	instance_size_default,
	ip_family_default,
	region_default,
	service_endpoint_default,
	shared_network_credentials_default,
	{
		id: "public-cloud/zone",
		severity: "error",
		check: require_engine.allOf(checkRegionPrefix, require_engine.table(require_install.machineSettingsOf("azure"), [{
			at: "zones.*",
			format: require_engine.patternFormat(/^\d$/, "the number of a zone, such as `\"1\"`"),
			severity: "warning",
			consequence: "Azure will not create the machines."
		}]))
	}
];
exports.default = public_cloud_default;
