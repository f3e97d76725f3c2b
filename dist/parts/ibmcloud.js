"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const CRN = require_engine.patternFormat(/^crn(?::[^:]*){5}:(?:global|[^:/]*\/[^:/]*)?(?::[^:]*){3}$/, "a CRN of ten parts, such as `crn:v1:bluemix:public:kms:REGION:a/ACCOUNT:INSTANCE:key:ID`");
var boot_volume_default = {
	id: "ibmcloud/boot-volume",
	severity: "error",
	releases: "4.9+",
	check: require_engine.table(require_install.machineSettingsOf("ibmcloud"), [{
		at: "bootVolume.encryptionKey",
		format: CRN
	}])
};
function familyOf({ text }) {
	return text?.split("-")[0];
}
const checkAgainstPool = (cluster, { report }) => {
	for (const settings of require_install.machineSettingsOf("ibmcloud")(cluster)) {
		const [hosts, zones, type] = [
			settings.child("dedicatedHosts"),
			settings.child("zones"),
			settings.child("type")
		];
		if (!hosts.isPresent) continue;
		if (hosts.count !== void 0 && zones.count !== void 0 && hosts.count !== zones.count) report(hosts, `${hosts.label} lists ${hosts.count}, but ${zones.label} lists ${zones.count}.`, {
			consequence: require_install.installerStops("it wants one dedicated host for each zone"),
			related: { "the zones": zones }
		});
		for (const profile of hosts.all("*.profile")) {
			if (!profile.text || !type.text || familyOf(profile) === familyOf(type)) continue;
			report(profile, `A host of the profile ${profile.shown} cannot run machines of the type ${type.shown}.`, {
				consequence: "The installer wants both from one family.",
				related: { "the machine type": type }
			});
		}
	}
};
var dedicated_hosts_default = {
	id: "ibmcloud/dedicated-hosts",
	severity: "error",
	releases: "4.10+",
	check: require_engine.allOf(require_engine.table(require_install.machineSettingsOf("ibmcloud"), [{
		at: "dedicatedHosts",
		needs: "type",
		emptyListIsSet: true
	}]), require_engine.table(require_engine.within(require_install.machineSettingsOf("ibmcloud"), "dedicatedHosts.*"), [{
		at: "profile",
		when: { name: require_engine.UNSET },
		required: true
	}]), checkAgainstPool)
};
const KEYS_OF_4_9 = [
	"vpc",
	"subnets",
	"vpcResourceGroupName"
];
const LATE = {
	severity: "warning",
	consequence: "The installer looks for the VPC in that resource group."
};
const checkZonesCovered = ({ config, pools }, { report }) => {
	for (const pool of pools) {
		const zones = pool.get("platform.ibmcloud.zones");
		const key = pool.step === "controlPlane" ? "controlPlaneSubnets" : "computeSubnets";
		const subnets = config.get("platform.ibmcloud").child(key);
		if (!subnets.count || !zones.count || subnets.count >= zones.count) continue;
		report(subnets, `${subnets.label} lists ${subnets.count}, but the pool has ${zones.count} zones.`, {
			consequence: "The installer wants a subnet in each zone.",
			related: { "the pool's zones": zones },
			severity: "warning"
		});
	}
};
var ibmcloud_default = [
	boot_volume_default,
	dedicated_hosts_default,
	{
		id: "ibmcloud/vpc",
		severity: "error",
		releases: "4.9+",
		check: require_engine.allOf(checkZonesCovered, require_engine.table(require_install.platformOf("ibmcloud"), [
			{
				at: "vpcName",
				needs: ["controlPlaneSubnets", "computeSubnets"]
			},
			{
				at: ["controlPlaneSubnets", "computeSubnets"],
				needs: "vpcName",
				emptyListIsSet: true
			},
			{
				at: "networkResourceGroupName",
				when: { vpcName: require_engine.SET },
				releases: "4.13+",
				required: true,
				...LATE
			},
			{
				at: "networkResourceGroupName",
				needs: "vpcName",
				...LATE
			},
			{
				at: KEYS_OF_4_9,
				releases: "4.9",
				needs: KEYS_OF_4_9
			}
		]))
	}
];
exports.default = ibmcloud_default;
