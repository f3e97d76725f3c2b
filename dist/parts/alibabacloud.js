"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
const METADATA_SERVICE = "100.100.100.200";
var alibabacloud_default = [{
	id: "alibabacloud/metadata-address",
	severity: "error",
	releases: "4.10-4.15",
	check(cluster, { report }) {
		const service = require_engine.parseAddress(METADATA_SERVICE);
		if (!service || cluster.platformName !== "alibabacloud") return;
		for (const network of Object.values(cluster.networks).flatMap(({ known }) => known)) {
			if (!require_engine.contains(network, service)) continue;
			report(network.field, `${network.field.shown} holds ${METADATA_SERVICE}, the address of Alibaba Cloud's metadata service.`, {
				consequence: require_install.INSTALLER_STOPS,
				help: "Choose another range."
			});
		}
	}
}, {
	id: "alibabacloud/vpc",
	severity: "error",
	releases: "4.10-4.15",
	check: require_engine.table(require_install.platformOf("alibabacloud"), [{
		at: ["vswitchIDs", "privateZoneID"],
		needs: "vpcID"
	}, {
		at: "vswitchIDs.*",
		unique: true
	}])
}];
exports.default = alibabacloud_default;
