"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_install = require("./install.js");
const require_engine = require("./engine.js");
var kubevirt_default = [{
	id: "kubevirt/settings",
	severity: "error",
	releases: "4.7-4.9",
	check: require_engine.allOf(require_engine.table(require_install.platformOf("kubevirt"), [{
		at: ["namespace", "networkName"],
		required: true
	}]), require_engine.table(require_install.everyPool, [{
		at: ["platform.kubevirt.memory", "platform.kubevirt.storageSize"],
		format: require_install.quantityFormat("1")
	}]))
}];
exports.default = kubevirt_default;
