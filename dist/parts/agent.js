"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_install = require("./install.js");
var architecture_default = {
	id: "agent/architecture",
	severity: "error",
	widens: "support",
	releases: "4.12+",
	methods: ["agent"],
	check: require_engine.table(require_install.everyPool, [
		{
			at: "architecture",
			noneOf: ["arm64"],
			releases: "4.12",
			consequence: "The agent-based installer refuses it before 4.13."
		},
		{
			at: "architecture",
			noneOf: ["ppc64le", "s390x"],
			releases: "4.12-4.14",
			consequence: "The agent-based installer refuses it before 4.15."
		},
		{
			at: "architecture",
			noneOf: ["ppc64le", "s390x"],
			when: ({ step }, { platformName = "none" }) => step === "controlPlane" && platformName !== "none",
			releases: "4.15+",
			consequence: "The agent-based installer allows it only on the platform `none`."
		}
	])
};
var boot_artifacts_default = {
	id: "agent/boot-artifacts",
	severity: "error",
	releases: "4.14+",
	methods: ["agent"],
	check: require_engine.table(require_install.wholeAgentConfig, [{
		at: "bootArtifactsBaseURL",
		format: require_engine.URI
	}])
};
var cluster_name_default = {
	id: "agent/cluster-name",
	severity: "warning",
	check({ config, agent }, { report }) {
		const [name, own] = [config.get("metadata.name"), agent.get("metadata.name")];
		if (!name.text || !own.text || name.text === own.text) return;
		report(own, `The agent-config is named ${own.shown}, and its install-config ${name.shown}.`, {
			consequence: "The cluster gets the install-config's name.",
			help: "If one of the two was copied from another cluster, check the rest of it too.",
			related: { "the cluster's name": name }
		});
	}
};
const at = "controlPlane.replicas";
const consequence = require_install.AGENT_INSTALLER_STOPS;
var control_plane_default = {
	id: "agent/control-plane",
	severity: "error",
	releases: "4.12+",
	methods: ["agent"],
	check: require_engine.table(require_install.wholeConfig, [
		{
			at,
			oneOf: [1, 3],
			offers: [3, 1],
			releases: "4.12-4.17",
			refusedIn: "4.14+",
			consequence
		},
		{
			at,
			oneOf: [
				1,
				3,
				4,
				5
			],
			offers: [3, 5],
			releases: "4.18",
			consequence
		},
		{
			at,
			max: 5,
			releases: "4.19+",
			consequence
		},
		{
			at,
			noneOf: [2],
			offers: [3],
			when: { arbiter: require_engine.UNSET },
			releases: "4.19-4.21",
			consequence
		},
		{
			at: "arbiter.replicas",
			max: 1,
			when: { [at]: 2 },
			releases: "4.22+",
			consequence
		}
	])
};
var feature_set_default = {
	id: "agent/feature-set",
	severity: "error",
	releases: "4.15-4.19",
	methods: ["agent"],
	check: require_engine.table(require_install.wholeConfig, [{
		at: "featureSet",
		forbidden: true,
		consequence: "The agent-based installer refuses it before 4.20."
	}])
};
const IGNORED = [
	"credentialsMode",
	"bootstrapInPlace.installationDisk",
	"networking.ovnKubernetesConfig",
	"controlPlane.diskSetup",
	"compute.*.diskSetup",
	"controlPlane.platform.*",
	"compute.*.platform.*",
	"platform.*.defaultMachinePlatform",
	"platform.baremetal.externalBridge",
	"platform.baremetal.provisioningBridge",
	"platform.vsphere.clusterOSImage",
	"platform.vsphere.diskType",
	"platform.vsphere.hosts",
	"platform.nutanix.clusterOSImage",
	"platform.nutanix.preloadedOSImageName",
	"platform.nutanix.prismAPICallTimeout",
	"platform.nutanix.failureDomains"
];
const FIXED = [
	["publish", "External"],
	["controlPlane.hyperthreading", "Enabled"],
	["compute.*.hyperthreading", "Enabled"],
	["platform.baremetal.hosts.*.bootMode", "UEFI"],
	[
		"additionalTrustBundlePolicy",
		"Proxyonly",
		"4.12-4.17"
	],
	[
		"platform.vsphere.loadBalancer.type",
		"OpenShiftManagedDefault",
		"4.15+"
	],
	[
		"platform.nutanix.loadBalancer.type",
		"OpenShiftManagedDefault",
		"4.19+"
	]
];
function saysSomething(field) {
	const hasContent = field.text !== void 0 || field.children.some((child) => child.isWritten);
	return field.isWritten && field.isSet && hasContent;
}
var ignored_setting_default = {
	id: "agent/ignored-setting",
	severity: "warning",
	releases: "4.12+",
	yieldsTo: ["trust/policy", "load-balancer/type"],
	methods: ["agent"],
	check({ config }, { report, target }) {
		const changed = FIXED.flatMap(([path, used, releases]) => config.all(path).filter(({ text = used }) => text !== used && (!releases || target.isRelease(releases))));
		const ignored = [...IGNORED.flatMap((path) => config.all(path)), ...changed];
		for (const field of ignored.filter(saysSomething)) report(field, `The agent-based installer ignores ${require_engine.quote(field.path)}.`, {
			consequence: "It has no effect.",
			onKey: true
		});
	}
};
var platform_default = {
	id: "agent/platform",
	severity: "error",
	widens: "support",
	releases: require_install.AGENT_RELEASES,
	methods: ["agent"],
	check({ platform, platformName }, { report, target }) {
		const releases = platformName && require_install.AGENT_PLATFORMS.get(platformName);
		if (platformName === void 0 || releases && target.isRelease(releases)) return;
		const supported = [...require_install.AGENT_PLATFORMS].flatMap(([name, range]) => target.isRelease(range) ? name : []);
		report(platform, `The agent-based installer refuses the platform ${platform.label}.`, { help: `Use ${require_engine.quoteAll(supported)}.` });
	}
};
const mayHaveAddress = ({ network, addresses }) => addresses.length > 0 || [
	"interfaces",
	"interfaces.*.ipv4.address",
	"interfaces.*.ipv6.address"
].some((path) => network.all(path).some(({ count }) => count === void 0));
const checkPresent = (cluster, { report, target }) => {
	const rendezvous = cluster.agent.child("rendezvousIP");
	if (!rendezvous.isUnset) return;
	const { list, hosts } = require_install.agentHostsOf(cluster, target);
	if (list.count !== hosts.length || hosts.some(mayHaveAddress)) return;
	report(rendezvous, "There is no `rendezvousIP`, and no host has a static address to use for it.", {
		consequence: "The installer cannot build the image.",
		help: "Set it to the address of a control plane host."
	});
};
const checkNetwork = (cluster, { report }) => {
	const rendezvous = cluster.agent.child("rendezvousIP");
	const address = require_engine.parseAddress(rendezvous.text);
	const { machine } = cluster.networks;
	if (!address || !machine.excludes(address)) return;
	report(rendezvous, `The rendezvous address ${rendezvous.shown} is outside the machine network, ${require_engine.quoteNetworks(machine)}.`, {
		consequence: "Its host may never pass validation.",
		help: "Correct one of them.",
		severity: "warning",
		related: { "the machine network": machine.known[0]?.field }
	});
};
function listsControlPlane(hosts, cluster) {
	const { master, arbiter, worker } = require_install.replicasOf(cluster);
	if (master.count === void 0) return void 0;
	return hosts.filter(({ role }) => role.text === "master").length >= master.count || hosts.length >= master.count + (arbiter.count ?? 1e400) + (worker.count ?? 1e400);
}
function noWorkers({ config }, replicas) {
	const compute = config.child("compute");
	if (replicas.isWritten) return void 0;
	return require_engine.fix("Ask for no workers", compute.isWritten ? require_engine.set(replicas, 0) : require_engine.set(compute, [{
		name: "worker",
		replicas: 0
	}]));
}
function reportWorkers(cluster, { report }) {
	const { master, worker } = require_install.replicasOf(cluster);
	const { isWritten } = worker.field;
	const asked = `\`compute\` asks for ${worker.count}${isWritten ? "" : " by default"}`;
	report(isWritten ? worker.field : master.field, `There are workers beside a single control plane node, as ${asked}.`, {
		consequence: require_install.AGENT_INSTALLER_STOPS,
		help: "Set its `replicas` to 0.",
		fix: noWorkers(cluster, worker.field),
		related: { "the size of the control plane": isWritten ? master.field : void 0 }
	});
}
var agent_default = [
	architecture_default,
	boot_artifacts_default,
	cluster_name_default,
	control_plane_default,
	feature_set_default,
	ignored_setting_default,
	platform_default,
	{
		id: "agent/rendezvous-address",
		severity: "error",
		releases: "4.12+",
		methods: ["agent"],
		check: require_engine.allOf(require_engine.table(require_install.wholeAgentConfig, [{
			at: "rendezvousIP",
			format: require_engine.IP_ADDRESS
		}]), checkPresent, checkNetwork)
	},
	{
		id: "agent/rendezvous-host",
		severity: "error",
		releases: "4.12+",
		methods: ["agent"],
		check(cluster, { report, target }) {
			const rendezvous = cluster.agent.child("rendezvousIP");
			const wanted = require_engine.parseAddress(rendezvous.text);
			if (!wanted) return;
			const { list, hosts } = require_install.agentHostsOf(cluster, target);
			const owner = hosts.find(({ addresses }) => addresses.some(({ address }) => address && require_engine.contains(address, wanted)));
			const candidates = hosts.filter(({ role }) => role.text !== "worker");
			const offers = require_engine.choiceOf(rendezvous, candidates.flatMap(({ addresses }) => addresses.find(({ address }) => address?.family === wanted.family)?.text ?? []));
			if (owner?.role.text === "worker") report(rendezvous, `The rendezvous address ${rendezvous.shown} belongs to a worker.`, {
				consequence: require_install.INSTALLER_STOPS,
				help: "Use the address of a control plane host.",
				related: { "that host's role": owner.role },
				offers
			});
			const example = candidates[0]?.addresses[0];
			if (owner || !example || list.count !== hosts.length) return;
			const isComplete = listsControlPlane(hosts, cluster);
			if (isComplete === false || !candidates.every((host) => require_engine.isFullyStatic(host, wanted.family))) return;
			report(rendezvous, `No host has the rendezvous address ${rendezvous.shown}.`, {
				consequence: "The installation will never start.",
				help: `Use the static address of a control plane host, such as ${example.field.shown}.`,
				severity: isComplete ? "error" : "warning",
				offers
			});
		}
	},
	{
		id: "agent/single-node",
		severity: "error",
		widens: "support",
		releases: "4.12+",
		methods: ["agent"],
		check(cluster, context) {
			const { report, target } = context;
			const { platform, platformName } = cluster;
			const { master, worker } = require_install.replicasOf(cluster);
			const isBare = platformName === "none" || platformName === "external";
			if (master.count === void 0) return;
			if (master.count !== 1) {
				if (platformName !== "none" || !target.isRelease("4.12-4.13")) return;
				report(master.field, `Before 4.14 the agent-based installer allows only one node on the platform \`none\`, not ${master.count}.`, { help: "Use `baremetal` or `vsphere`." });
			} else if (worker.count && (platformName === "none" || target.isRelease("4.14+"))) reportWorkers(cluster, context);
			else if (worker.count === 0 && platformName !== void 0 && !isBare) report(platform, `The agent-based installer refuses a single node on the platform ${platform.label}.`, {
				help: "Use `none`.",
				related: { "the size of the control plane": master.field }
			});
		}
	},
	{
		id: "agent/vsphere-folder",
		severity: "error",
		releases: "4.15+",
		methods: ["agent"],
		check: require_engine.table(require_install.platformOf("vsphere"), [{
			at: "failureDomains.*.topology.folder",
			required: true,
			when: (section) => section.all("vcenters.*.server").some((server) => server.isSet),
			consequence: "The agent-based installer needs it once there are vCenter credentials."
		}])
	}
];
exports.default = agent_default;
