"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_manifests = require("./manifests.js");
const require_sections = require("./sections.js");
const NOT_INSTALLED = (spec) => require_engine.not(true)(spec.child("installed"));
const MANAGED_DNS = [
	"aws",
	"azure",
	"gcp"
];
const GROUP = "extensions.hive.openshift.io";
const checkMethod = require_manifests.specTable("", [
	{
		at: ["/metadata.name", "clusterName"],
		maxLength: 63
	},
	{
		at: "provisioning",
		excludes: "clusterInstallRef",
		when: NOT_INSTALLED
	},
	{
		at: "provisioning",
		required: true,
		when: {
			installed: require_engine.not(true),
			clusterInstallRef: require_engine.UNSET
		}
	},
	{
		at: "provisioning.installConfigSecretRef.name",
		required: true,
		when: (spec) => NOT_INSTALLED(spec) && spec.child("provisioning").isSet && spec.child("clusterInstallRef").isUnset
	},
	{
		at: "provisioning.sshPrivateKeySecretRef",
		needs: "provisioning.sshPrivateKeySecretRef.name"
	},
	{
		at: "provisioning.manifestsConfigMapRef",
		excludes: "provisioning.manifestsSecretRef"
	},
	{
		at: "provisioning.manifestsSecretRef",
		required: true,
		when: {
			"platform.ibmcloud": require_engine.SET,
			provisioning: require_engine.SET,
			"provisioning.manifestsConfigMapRef": require_engine.UNSET
		}
	},
	{
		at: "clusterPoolRef.claimName",
		forbidden: true,
		severity: "warning",
		consequence: "The hub refuses the object, unless it is restoring a backup."
	},
	{
		at: "manageDNS",
		forbidden: true,
		zeroIsUnset: true,
		when: (spec) => MANAGED_DNS.every((name) => spec.get(`platform.${name}`).isUnset),
		help: "Hive manages DNS only on AWS, Azure and GCP."
	},
	{
		at: "platform.azure.baseDomainResourceGroupName",
		required: true,
		when: {
			manageDNS: true,
			"platform.azure": require_engine.SET
		}
	},
	{
		at: ["certificateBundles.*.name", "certificateBundles.*.certificateSecretRef.name"],
		required: true
	}
]);
const checkInstallReference = require_manifests.specTable("clusterInstallRef", [
	{
		at: "kind",
		oneOf: ["AgentClusterInstall", "ImageClusterInstall"],
		when: { group: GROUP }
	},
	{
		at: "group",
		oneOf: [GROUP],
		fixTo: GROUP,
		when: { kind: "AgentClusterInstall" }
	},
	{
		at: "version",
		oneOf: ["v1beta1"],
		fixTo: "v1beta1",
		when: { kind: "AgentClusterInstall" }
	}
]);
var deployment_default = {
	id: "hive/deployment",
	severity: "error",
	yieldsTo: ["manifest/required", "cluster/name"],
	check: require_engine.allOf(require_manifests.forObjects("ClusterDeployment", checkMethod, checkInstallReference), require_manifests.forObjects("ClusterPool", require_manifests.specTable("", [{
		at: "/metadata.name",
		maxLength: 63
	}])))
};
const checkEntries = require_manifests.specTable("ingress.*", [
	{
		at: "domain",
		format: require_engine.patternFormat(/^[^*]/, "a domain without a leading `*`", (text) => text.replace(/^\*\./, ""))
	},
	{
		at: "tuningOptions.httpKeepAliveTimeout",
		format: {
			expected: "a duration from `1ms` to `15m`, in minutes or smaller units",
			test(text) {
				const seconds = /^(?:[\d.]+(?:ms|s|m))+$/.test(text) ? require_sections.secondsIn(text) ?? 0 : 0;
				return seconds >= .001 && seconds <= 900;
			}
		}
	},
	{
		at: "tuningOptions.maxConnections",
		min: 2e3,
		max: 2e6,
		when: (entry) => require_engine.not(0, -1)(entry.get("tuningOptions.maxConnections"))
	}
]);
function lacks(list, name) {
	return list.count !== void 0 && list.all("*.name").every((each) => !each.isUnknown && each.text !== name);
}
function checkList({ spec }, { report }) {
	const [list, name, base] = [
		spec.child("ingress"),
		spec.child("clusterName").text,
		spec.child("baseDomain").text
	];
	if (list.isSet && lacks(list, "default")) report(list, `${list.label} has no entry named \`default\`.`);
	for (const domain of list.existing("*.domain")) {
		if (!name || !base || !domain.text || domain.text.toLowerCase().endsWith(`.${name}.${base}`.toLowerCase())) continue;
		report(domain, `${domain.shown} is not below the domain of the cluster, ${require_engine.quote(`${name}.${base}`)}.`, { subject: "parent" });
	}
	for (const certificate of list.existing("*.servingCertificate")) if (certificate.text && lacks(spec.child("certificateBundles"), certificate.text)) report(certificate, `\`certificateBundles\` has no entry named ${certificate.shown}.`);
}
var ingress_default = {
	id: "hive/ingress",
	severity: "error",
	check: require_manifests.forObjects("ClusterDeployment", checkEntries, checkList)
};
const STOPS = { consequence: "Hive does not start the install." };
const COMPARED = {
	aws: { region: "region" },
	azure: { region: "region" },
	gcp: { region: "region" },
	vsphere: {},
	nutanix: {
		"prismCentral.address": "prismCentral.endpoint.address",
		"prismCentral.port": "prismCentral.endpoint.port"
	}
};
function configIn(entry) {
	const [text, file] = [require_manifests.textOf(entry), entry.value?.file];
	if (!text || !file) return new require_engine.Field(void 0);
	const { roots, template } = require_engine.readYaml(file.withText(text), {
		dialect: "go",
		embeddedIn: file
	});
	return new require_engine.Field(template.hasBlocks ? void 0 : roots[0]);
}
function checkConfig({ spec, namespace }, { report }, { companions }) {
	const reference = spec.get("provisioning.installConfigSecretRef.name");
	if (!reference.text || require_manifests.mayBeOn(spec.child("installed"))) return;
	const holder = companions("Secret").find("Secret", reference, namespace);
	const entry = holder && require_manifests.entryOf(holder, "install-config.yaml");
	const theirs = entry && configIn(entry).child("platform");
	if (!theirs?.count) return;
	const details = {
		__proto__: Object.prototype,
		...STOPS,
		related: { "the install-config": entry }
	};
	for (const [name, keys] of Object.entries(COMPARED)) {
		const ours = spec.child("platform").child(name);
		if (!ours.isSet) continue;
		const section = theirs.children.find((each) => each.name.toLowerCase() === name);
		if (!section) return report(ours, `The platform is ${ours.label}, but the install-config is for another.`, details);
		for (const [own, other] of Object.entries(keys)) {
			const [field, { text }] = [ours.get(own), section.get(other)];
			if (field.text && text && field.text !== text) report(field, `${field.label} is ${field.shown}, but the install-config has ${require_engine.quote(text)}.`, details);
		}
	}
}
var install_config_default = {
	id: "hive/install-config",
	severity: "error",
	check: require_manifests.forObjects("ClusterDeployment", checkConfig)
};
const checkPool = require_manifests.specTable("", [
	{
		at: ["clusterDeploymentRef.name", "name"],
		required: true,
		when: (spec) => ["clusterDeploymentRef", "name"].every((key) => spec.child(key).isPresent)
	},
	{
		at: "name",
		noneOf: ["master", "w"]
	},
	{
		at: "replicas",
		min: 0,
		excludes: "autoscaling"
	},
	{
		at: "autoscaling.minReplicas",
		min: 1,
		when: (spec) => spec.get("platform.ibmcloud").isSet || spec.get("platform.nutanix").isSet
	},
	{
		at: "labels.*",
		format: require_manifests.LABEL_VALUE,
		keyFormat: require_manifests.LABEL_KEY
	}
]);
const checkMachines = require_engine.allOf(require_manifests.specTable("platform", [{
	at: ["aws.rootVolume.size", "aws.rootVolume.iops"],
	min: 0
}, {
	at: "azure.osDisk.diskSizeGB",
	min: 1
}]), require_manifests.specTable("platform.vsphere", [{
	at: [
		"cpus",
		"coresPerSocket",
		"memoryMB",
		"osDisk.diskSizeGB"
	],
	required: true,
	min: 1
}]), require_manifests.specTable("platform.nutanix", [{
	at: [
		"cpus",
		"coresPerSocket",
		"memoryMiB"
	],
	required: true,
	min: 1
}]));
const NOT_EMPTY$1 = [
	...[
		"aws",
		"azure",
		"gcp"
	].flatMap((name) => [`${name}.type`, `${name}.zones.*`]),
	"aws.rootVolume.type",
	"openstack.flavor",
	"nutanix.dataDisks.*.diskSize"
];
function checkName({ name, spec }, { report }) {
	const [cluster, pool] = [spec.get("clusterDeploymentRef.name").text, spec.child("name").text];
	const wanted = `${cluster}-${pool}`;
	if (!name.text || !cluster || !pool || name.text === wanted) return;
	report(name, `The MachinePool is named ${name.shown}, but its cluster and pool make that ${require_engine.quote(wanted)}.`, {
		related: {
			"the name of the cluster": spec.get("clusterDeploymentRef.name"),
			"the name of the pool": spec.child("name")
		},
		fix: require_engine.setTo(name, wanted)
	});
}
var machine_pool_default = {
	id: "hive/machine-pool",
	severity: "error",
	check: require_manifests.forObjects("MachinePool", checkName, checkPool, require_sections.checkOnePlatform, checkMachines, require_sections.checkFilled(NOT_EMPTY$1), require_sections.checkUnions([{
		at: "platform.nutanix.gpus.*",
		by: "type",
		blocks: {
			deviceID: "DeviceID",
			name: "Name"
		}
	}, {
		at: "platform.nutanix.dataDisks.*.storageConfig.storageContainer",
		by: "type",
		blocks: { uuid: "uuid" }
	}]), require_sections.checkRange("autoscaling.minReplicas", "autoscaling.maxReplicas"))
};
const checkCredentials = require_manifests.specTable("platform", [
	{
		at: "aws.credentialsSecretRef.name",
		required: true,
		when: {
			aws: require_engine.SET,
			"aws.credentialsAssumeRole": require_engine.UNSET
		}
	},
	{
		at: "aws.credentialsAssumeRole",
		excludes: "aws.credentialsSecretRef.name"
	},
	{
		at: "vsphere.vCenter",
		required: true,
		when: {
			vsphere: require_engine.SET,
			"vsphere.infrastructure.vcenters": require_engine.UNSET
		}
	},
	{
		at: ["vsphere.infrastructure.password", "vsphere.infrastructure.vcenters.*.password"],
		forbidden: true,
		help: "It belongs in the Secret with the credentials."
	}
]);
const NOT_EMPTY = [
	...[
		"aws",
		"azure",
		"gcp",
		"ibmcloud"
	].map((name) => `${name}.region`),
	...[
		"azure",
		"gcp",
		"ibmcloud",
		"nutanix",
		"openstack",
		"vsphere"
	].map((name) => `${name}.credentialsSecretRef.name`),
	"openstack.cloud",
	"openstack.certificatesSecretRef.name",
	"vsphere.certificatesSecretRef.name",
	"nutanix.prismCentral.address",
	"nutanix.prismCentral.port"
];
var hive_default = [
	deployment_default,
	ingress_default,
	install_config_default,
	machine_pool_default,
	{
		id: "hive/platform",
		severity: "error",
		check: require_manifests.forObjects(["ClusterDeployment", "ClusterPool"], require_sections.checkOnePlatform, checkCredentials, require_sections.checkFilled(NOT_EMPTY))
	}
];
exports.default = hive_default;
