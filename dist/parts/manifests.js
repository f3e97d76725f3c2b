"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
let node_path = require("node:path");
// src/families/manifests/kustomize/kustomizations.ts
const RESOURCES = [
	"resources.*",
	"bases.*",
	"components.*",
	"generators.*"
];
const PATCHES = [
	"patchesStrategicMerge.*",
	"patches.*",
	"patches.*.path",
	"patchesJson6902.*.path"
];
const MODIFIERS = "patches patchesStrategicMerge patchesJson6902 replacements transformers components vars".split(" ");
const kustomizationIn = require_engine.memoizedWeakly((claim) => {
	const folder = require_engine.parentOf(claim.file.path);
	const root = new require_engine.Field(require_engine.readYaml(claim.file, {
		dialect: "go",
		isLiteral: true
	}).roots[0]);
	const pathsAt = (patterns) => {
		const written = patterns.flatMap((pattern) => root.existing(pattern)).flatMap(({ text }) => text ?? []);
		return new Set(written.map((path) => node_path.posix.join(folder, path).replace(/^\.\/?$|\/$/, "")));
	};
	const modifies = MODIFIERS.some((key) => !root.child(key).isUnset);
	return {
		claim,
		folder,
		root,
		resources: pathsAt(RESOURCES),
		patches: pathsAt(PATCHES),
		modifies
	};
});
var Kustomizations = class {
	#namers;
	constructor(claims) {
		const mentions = require_engine.ofKind(claims, "kustomization").map(kustomizationIn).flatMap((by) => [...new Set([...by.resources, ...by.patches])].map((path) => ({
			path,
			by
		})));
		this.#namers = require_engine.groupBy(mentions, ({ path }) => path);
	}
	naming(path) {
		return this.#namers.get(path)?.map(({ by }) => by) ?? [];
	}
	ownerOf(path) {
		const [owner, ...others] = this.naming(path);
		return others.length ? void 0 : owner;
	}
	bearingOn(path) {
		const found = new Set(this.naming(path));
		for (const { folder } of found) for (const above of this.naming(folder)) found.add(above);
		return [...found];
	}
};
// src/families/manifests/link.ts
var link_exports = require_rolldown_runtime.__exportAll({ link: () => link });
function unitsAtHome(claims, kustomizations) {
	const bearing = new Set(claims.flatMap(({ file }) => kustomizations.bearingOn(file.path)).map(({ claim }) => claim));
	const dependsOn = [...require_engine.ofKind(claims, "image-set", "companion"), ...bearing];
	const [main, ...others] = require_engine.ofKind(claims, "manifest", "image-set");
	const sites = require_engine.ofKind(claims, "site").map((site) => ({
		members: [site],
		dependsOn
	}));
	return main ? [...sites, {
		members: [main, ...others],
		dependsOn
	}] : sites;
}
function link(claims) {
	const kustomizations = new Kustomizations(claims);
	return [...require_engine.groupBy(claims.filter(({ kind }) => kind !== "kustomization"), ({ file }) => kustomizations.ownerOf(file.path)?.folder ?? require_engine.parentOf(file.path)).values()].flatMap((home) => unitsAtHome(home, kustomizations));
}
// src/families/manifests/objects/references.ts
function identityOf({ value, text }) {
	return value?.kind === "unknown" ? value.file.slice(value).replace(/["'\s]/g, "") : text;
}
function mayShareNamespace(a, b) {
	return a.text === void 0 || b.text === void 0 || a.text === b.text;
}
function selects(selector, { labels }) {
	const wanted = selector.child("matchLabels").children;
	const isMet = (label) => identityOf(labels.child(label.name)) === identityOf(label);
	return wanted.length > 0 && wanted.every(isMet) && selector.child("matchExpressions").isUnset;
}
// src/families/manifests/clusters/link-objects.ts
const INFRA_ENV_LABEL = "infraenvs.agent-install.openshift.io";
const OWNERS = {
	BareMetalHost: ["InfraEnv", ({ labels }) => labels.child(INFRA_ENV_LABEL)],
	InfraEnv: ["ClusterDeployment", ({ spec }) => spec.get("clusterRef.name")],
	MachinePool: ["ClusterDeployment", ({ spec }) => spec.get("clusterDeploymentRef.name")],
	NodePool: ["HostedCluster", ({ spec }) => spec.child("clusterName")]
};
function clusterOf(form, main, others = [], name = main.name) {
	return {
		form,
		main,
		settings: main.spec,
		name,
		linked: [main, ...others]
	};
}
function sitesIn(set) {
	const siteOf = (main, settings) => ({
		...clusterOf("site", main, [], settings.child("clusterName")),
		settings
	});
	return [...set.all("ClusterInstance").map((main) => siteOf(main, main.spec)), ...set.all("SiteConfig").flatMap((main) => main.spec.all("clusters.*").map((entry) => siteOf(main, entry)))];
}
function linkObjects(objects, set) {
	const byOwner = require_engine.memoized((kind) => require_engine.groupBy(set.unrivalled(kind), (object) => {
		const [ownerKind, nameIn] = OWNERS[kind];
		const stated = object.spec.get("clusterRef.namespace");
		return set.find(ownerKind, nameIn(object), stated.isUnset ? object.namespace : stated);
	}));
	const ownedBy = (owner, kind) => byOwner(kind).get(owner) ?? [];
	const networks = set.unrivalled("NMStateConfig");
	const hostsOf = (infraEnv) => [...ownedBy(infraEnv, "BareMetalHost"), ...networks.filter((network) => selects(infraEnv.spec.child("nmStateConfigLabelSelector"), network))];
	const below = (deployment) => [...new Set(ownedBy(deployment, "InfraEnv").flatMap((infraEnv) => [infraEnv, ...hostsOf(infraEnv)])), ...ownedBy(deployment, "MachinePool")];
	const clusters = sitesIn(set);
	for (const main of set.all("AgentClusterInstall")) {
		const deployment = set.find("ClusterDeployment", main.spec.get("clusterDeploymentRef.name"), main.namespace);
		const others = deployment ? [deployment, ...below(deployment)] : [];
		clusters.push(clusterOf("assisted", main, others, deployment?.spec.child("clusterName")));
	}
	const taken = new Set(clusters.flatMap(({ linked }) => linked));
	const addRest = (mains, make) => {
		for (const cluster of mains.filter((main) => !taken.has(main)).map(make)) {
			clusters.push(cluster);
			for (const object of cluster.linked) taken.add(object);
		}
	};
	addRest(set.all("ClusterDeployment"), (main) => clusterOf("hive", main, below(main), main.spec.child("clusterName")));
	addRest(set.all("ClusterPool"), (main) => clusterOf("hive", main));
	addRest(set.all("HostedCluster"), (main) => clusterOf("hosted", main, ownedBy(main, "NodePool")));
	addRest(set.all("InfraEnv"), (main) => clusterOf("loose", main, hostsOf(main)));
	addRest(objects, (main) => clusterOf("loose", main));
	return clusters;
}
// src/families/manifests/clusters/release.ts
const IMAGE_KEYS = [
	"release.image",
	"provisioning.releaseImage",
	"releaseImage"
];
const IMAGE_SET_KEYS = [
	"clusterImageSetNameRef",
	"imageSetRef.name",
	"provisioning.imageSetRef.name"
];
const IN_TAG = /:v?([45]\.\d{1,2}(?:\.\d{1,3})?)(?!\d)[^/:]*(?:@.*)?$/;
const IN_NAME = /(?<![\d.])([45]\.\d{1,2}(?:\.\d{1,3})?|4-[12]\d)(?!\d)/;
function releaseIn({ text = "" }, pattern) {
	const release = require_engine.parseRelease(pattern.exec(text)?.[1]?.replace("-", ".") ?? "");
	return release && require_engine.isInRange(release, "4.1+") ? release : void 0;
}
function releaseOfImage(image) {
	return releaseIn(image, IN_TAG);
}
function firstAt({ settings, main }, paths) {
	return [settings, main.spec].flatMap((section) => paths.map((path) => section.get(path))).find((field) => field.isWritten && !field.isUnset) ?? new require_engine.Field(void 0);
}
function imageSetNameOf(cluster) {
	return firstAt(cluster, IMAGE_SET_KEYS);
}
function namedRelease(cluster) {
	const [image, name] = [firstAt(cluster, IMAGE_KEYS), imageSetNameOf(cluster)];
	const tagged = releaseOfImage(image);
	if (image.isWritten) return tagged && [tagged, "the tag of the release image"];
	if (!name.isWritten) return void 0;
	const imageSet = cluster.companions("ClusterImageSet").find("ClusterImageSet", name);
	const ofSet = imageSet && releaseOfImage(imageSet.spec.child("releaseImage"));
	if (ofSet) return [ofSet, `the release image of the image set ${name.shown}`];
	const ofName = releaseIn(name, IN_NAME);
	return ofName && [ofName, `the name of the image set ${name.shown}`];
}
function releaseEvidence(cluster, target) {
	const named = namedRelease(cluster);
	if (!named) {
		const releases = require_engine.INSTALLER_RELEASES.filter((release) => require_engine.isInRange(release, "4.12+"));
		return require_engine.statedRelease(target, false) ?? {
			releases,
			why: "The manifests name no release."
		};
	}
	const [release, source] = named;
	const stated = target.releases.find(({ value }) => value.major !== 3);
	const loser = stated && !`${require_engine.formatRelease(release)}.`.startsWith(`${require_engine.formatRelease(stated.value)}.`) ? `, which outranks the ${require_engine.formatRelease(stated.value)} set by ${stated.by}` : "";
	return {
		releases: [release],
		why: `Release ${require_engine.formatRelease(release)} is in ${source}${loser}.`
	};
}
// src/families/manifests/kustomize/build.ts
const BASE_PATH = /(?:^|\/)(?:bases?|components)\/(?:[^/]+\/)?[^/]+$/;
const PATCH_PATH = /(?:\b|_)(?:patch(?:es)?|overlays?)(?:\b|_)[^/]*(?:\/[^/]+){0,2}$/i;
function placed(object, kustomizations) {
	const { path } = object.value.file;
	const bearing = kustomizations.bearingOn(path);
	const isPatch = bearing.length ? bearing.some(({ patches }) => patches.has(path)) : PATCH_PATH.test(path);
	const isBase = bearing.some(({ modifies }) => modifies) || bearing.length > 0 && BASE_PATH.test(path);
	return {
		...object,
		isPartial: isPatch || isBase,
		namespace: bearing.map(({ root }) => root.child("namespace")).findLast(({ isUnset }) => !isUnset)
	};
}
function buildsOf(objects, kustomizations) {
	const byOwner = require_engine.groupBy(objects, ({ value }) => kustomizations.naming(value.file.path)[0]);
	return Array.from(byOwner, ([kustomization, own]) => ({
		kustomization,
		objects: own.map((object) => placed(object, kustomizations))
	}));
}
// src/families/manifests/objects/gaps.ts
function isOpenedByGap({ file, key, start }, gaps) {
	if (!key || !/[{$<]/.test(file.text.slice(key.end, start))) return false;
	const columnAt = (offset) => file.positionAt(offset).column;
	return gaps.filter((gap) => key.end <= gap.start && gap.start < start).map((gap) => columnAt(gap.start)).some((column) => columnAt(key.start) <= column && column < columnAt(start));
}
function withoutContinuations(value, gaps) {
	if (!gaps.length || value.kind !== "map" && value.kind !== "list" || value.file.text[value.start] === "*") return value;
	if (isOpenedByGap(value, gaps)) return require_engine.unknownAt(value);
	const read = new Map(value.members.map((member) => [member, withoutContinuations(member, gaps)]));
	const members = [...read.values()];
	if (value.kind === "list") return {
		...value,
		members
	};
	const entries = new Map(Array.from(value.entries, ([name, member]) => [name, read.get(member) ?? member]));
	return {
		...value,
		members,
		entries
	};
}
// src/families/manifests/objects/files.ts
function readManifestFile(file) {
	const kind = "manifest";
	const refusal = require_engine.refusalOf(file, "yaml");
	if (refusal) return {
		...refusal,
		kind,
		roots: []
	};
	const { template, roots, errorOf } = require_engine.readYaml(file, { dialect: "go" });
	const isOurs = ({ start, end }) => require_engine.kindsIn(template.masked.slice(file.lineAround(start).start, end)).length > 0;
	return {
		file,
		kind,
		template,
		roots,
		errors: (roots.length > 1 && template.masked !== file.text ? roots.filter(isOurs) : roots).flatMap((root) => errorOf?.(root) ?? [])
	};
}
function kindOf(object, named) {
	const [apiVersion, kind] = [object.child("apiVersion"), object.child("kind")];
	if (apiVersion.text === "v1" && (kind.text === "Secret" || kind.text === "ConfigMap")) return kind.text;
	if (kind.isUnset) return named;
	const known = apiVersion.partialText?.replace(/[^\w./-].*/, "");
	return require_engine.kindOfHeading(known, kind.text, object.child("spec").isWritten);
}
function objectsAt(object, named) {
	const { value } = object;
	if (value?.kind !== "map") return [];
	const wrapped = require_engine.wrappedUnder(object.child("kind").text);
	if (wrapped) return object.child(wrapped).children.flatMap((item) => objectsAt(item, void 0));
	const kind = kindOf(object, named);
	return kind ? [{
		kind,
		value
	}] : [];
}
function objectsIn({ file, template, roots }, view) {
	return roots.map((root) => require_engine.inView(withoutContinuations(root, template.gaps), template, view)).flatMap((root) => objectsAt(new require_engine.Field(root), require_engine.agentKindOf(file.path)));
}
function kindsOfFile({ file, roots }) {
	return roots.flatMap((root) => objectsAt(new require_engine.Field(root), require_engine.agentKindOf(file.path))).map(({ kind }) => kind);
}
// src/families/manifests/objects/object-set.ts
var ObjectSet = class {
	#byKind;
	#byName;
	constructor(objects) {
		this.#byKind = require_engine.groupBy(objects, ({ kind }) => kind);
		this.#byName = require_engine.groupBy(objects, ({ kind, name }) => `${kind} ${identityOf(name)}`);
	}
	all(kind) {
		return this.#byKind.get(kind) ?? [];
	}
	find(kind, name, namespace) {
		const identity = identityOf(name);
		const found = (identity && this.#byName.get(`${kind} ${identity}`) || []).filter((object) => !namespace || mayShareNamespace(object.namespace, namespace));
		const sure = found.length > 1 ? found.filter(({ root }) => root.value?.file === name.value?.file) : found;
		return sure.length === 1 ? sure[0] : void 0;
	}
	unrivalled(kind) {
		return this.all(kind).filter(({ name, namespace, root }) => (this.#byName.get(`${kind} ${identityOf(name)}`) ?? []).every((other) => other.root.value?.file === root.value?.file || !mayShareNamespace(other.namespace, namespace)));
	}
};
// src/families/manifests/facts/schema.ts
const TABLES = {
	ClusterInstance: () => Promise.resolve().then(() => require("./ClusterInstance.js")),
	SiteConfig: () => Promise.resolve().then(() => require("./SiteConfig.js")),
	AgentClusterInstall: () => Promise.resolve().then(() => require("./AgentClusterInstall.js")),
	ClusterDeployment: () => Promise.resolve().then(() => require("./ClusterDeployment.js")),
	InfraEnv: () => Promise.resolve().then(() => require("./InfraEnv.js")),
	NMStateConfig: () => Promise.resolve().then(() => require("./NMStateConfig.js")),
	BareMetalHost: () => Promise.resolve().then(() => require("./BareMetalHost.js")),
	HostedCluster: () => Promise.resolve().then(() => require("./HostedCluster.js")),
	NodePool: () => Promise.resolve().then(() => require("./NodePool.js")),
	ClusterPool: () => Promise.resolve().then(() => require("./ClusterPool.js")),
	MachinePool: () => Promise.resolve().then(() => require("./MachinePool.js")),
	ClusterImageSet: () => Promise.resolve().then(() => require("./ClusterImageSet.js"))
};
async function factsOf(kind) {
	return (await TABLES[kind]()).default;
}
function memberOf({ keys, each }, name) {
	return keys && Object.hasOwn(keys, name) ? keys[name] : each;
}
// src/families/manifests/objects/decode.ts
const FITS = {
	string: ({ scalar }) => typeof scalar === "string",
	integer: ({ scalar }) => Number.isInteger(scalar),
	number: ({ scalar }) => typeof scalar === "number",
	boolean: ({ scalar }) => typeof scalar === "boolean",
	"int-or-string": ({ scalar }) => typeof scalar === "string" || Number.isInteger(scalar),
	list: ({ value }) => value?.kind === "list",
	map: ({ value }) => value?.kind === "map",
	scalar: ({ value }) => value?.kind === "scalar",
	switch: ({ flag, text = "" }) => flag !== void 0 || /^(?:y|n|yes|no|on|off)$/i.test(text)
};
const LONGEST_MATCHED = 2048;
const compiled = require_engine.memoized((pattern) => new RegExp(pattern));
const TOOL_KEY = /^(?:\$|sops$)/;
function matches({ patterns }, text) {
	return !patterns || text.length > LONGEST_MATCHED || patterns.some((pattern) => compiled(pattern).test(text));
}
function measureOf(field) {
	const { scalar } = field;
	if (scalar === void 0) return field.count;
	return typeof scalar === "string" ? Array.from(scalar).length : field.number;
}
function isOutOfBounds({ field, schema: { bounds } }) {
	const measure = bounds && measureOf(field);
	return measure !== void 0 && (measure < (bounds?.[0] ?? -1e400) || measure > (bounds?.[1] ?? 1e400));
}
function isNull(value) {
	return value.kind === "scalar" && value.value === null;
}
function decodeScalar(written, typed, { faults }) {
	const { schema } = typed;
	const value = schema.type === "scalar" ? {
		...written,
		value: typed.field.text ?? ""
	} : written;
	if (schema.type === "scalar" && !value.value) return value;
	if (schema.choices && !schema.choices.includes(value.value)) {
		faults.push({
			...typed,
			kind: "choice"
		});
		return require_engine.unknownAt(value);
	}
	if (typeof value.value === "string" && !matches(schema, value.value)) faults.push({
		...typed,
		kind: "pattern"
	});
	else if (isOutOfBounds(typed)) faults.push({
		...typed,
		kind: "bounds"
	});
	return value;
}
function decodeList(list, outer, decoding) {
	const schema = outer.schema.each ?? {};
	const members = list.members.flatMap((item, index) => isNull(item) ? [] : decodeValue(item, {
		field: new require_engine.Field(item, outer.field, index),
		schema,
		outer
	}, decoding));
	return {
		...list,
		members
	};
}
function decodeMap(map, outer, decoding) {
	const entries = new Map();
	for (const [name, member] of map.entries) {
		const [field, schema] = [new require_engine.Field(member, outer.field, name), memberOf(outer.schema, name)];
		if (schema && !isNull(member)) entries.set(name, decodeValue(member, {
			field,
			schema,
			outer
		}, decoding));
		else if (!schema && !TOOL_KEY.test(name)) decoding.faults.push({
			kind: "unknown",
			field,
			schema: {},
			outer
		});
	}
	if (map.isOpen || decoding.isPartial) return {
		...map,
		entries,
		isOpen: true
	};
	const { keys = {}, required } = outer.schema;
	for (const name in keys) {
		const schema = keys[name];
		if (!schema || entries.has(name)) continue;
		if (required?.includes(name)) decoding.faults.push({
			kind: "missing",
			field: new require_engine.Field(void 0, outer.field, name),
			schema,
			outer
		});
		else if (schema.default !== void 0) entries.set(name, defaultOf(schema, map));
	}
	return {
		...map,
		entries
	};
}
function defaultOf(schema, map) {
	const value = require_engine.implied(schema.default ?? null, map);
	return decodeValue(value, {
		field: new require_engine.Field(value),
		schema
	}, {
		faults: [],
		isPartial: false
	});
}
function decodeValue(value, typed, decoding) {
	const { type } = typed.schema;
	if (!type || value.kind === "unknown") return value;
	if (!FITS[type](typed.field)) {
		decoding.faults.push({
			...typed,
			kind: "type"
		});
		return require_engine.unknownAt(value);
	}
	if (value.kind === "scalar") return decodeScalar(value, typed, decoding);
	if (!decoding.isPartial && isOutOfBounds(typed)) decoding.faults.push({
		...typed,
		kind: "bounds"
	});
	return value.kind === "list" ? decodeList(value, typed, decoding) : decodeMap(value, typed, decoding);
}
function decode(field, schema, isPartial) {
	const faults = [];
	return {
		value: field.value && decodeValue(field.value, {
			field,
			schema
		}, {
			faults,
			isPartial
		}),
		faults
	};
}
// src/families/manifests/objects/object.ts
function isRetiredVersion(written) {
	return /^(?:hypershift|hive)\.openshift\.io\/v1alpha1$/.test(written.child("apiVersion").text ?? "");
}
function objectOf(source, facts) {
	const { kind, value, isPartial = false } = source;
	const written = new require_engine.Field(value);
	const decoded = decode(written, facts && !isRetiredVersion(written) ? facts.schema : {}, isPartial);
	const root = new require_engine.Field(decoded.value);
	const metadata = root.child("metadata");
	return {
		kind,
		reader: kind === "SiteConfig" ? "generator" : require_engine.agentKindOf(value.file.path) === kind ? "installer" : "hub",
		isPartial,
		written,
		root,
		spec: root.child("spec"),
		name: metadata.child("name"),
		namespace: source.namespace ?? metadata.child("namespace"),
		labels: metadata.child("labels"),
		annotations: metadata.child("annotations"),
		facts,
		faults: decoded.faults
	};
}
// src/families/manifests/objects/surroundings.ts
const homeOf = require_engine.memoizedLatest((dependsOn) => ({
	kustomizations: new Kustomizations(dependsOn),
	read: require_engine.memoized((file) => readManifestFile(file))
}));
async function surroundingsOf(unit, files) {
	const { kustomizations, read } = homeOf(unit.dependsOn);
	const used = new Set([...files.flatMap(kindsOfFile), "ClusterImageSet"]);
	const tables = require_engine.KINDS.filter((kind) => used.has(kind)).map(async (kind) => [kind, await factsOf(kind)]);
	const facts = new Map(await Promise.all(tables));
	const decoded = (written) => objectOf(written, facts.get(written.kind));
	return {
		kustomizations,
		companions: require_engine.memoized((kind) => {
			const others = require_engine.ofKind(unit.dependsOn, "image-set", kind === "ClusterImageSet" ? "image-set" : "companion").filter(({ file }) => !files.some((own) => own.file.path === file.path));
			return new ObjectSet(buildsOf([...files, ...others.map(({ file }) => read(file))].flatMap((file) => objectsIn(file, (branch) => !branch)).filter((object) => object.kind === kind), kustomizations).flatMap((build) => build.objects).filter(({ isPartial }) => !isPartial).map(decoded));
		}),
		objectOf: decoded
	};
}
// src/families/manifests/clusters/cluster.ts
function linkedOf({ linked }, kind) {
	return linked.filter((object) => object.kind === kind);
}
// src/families/manifests/plan/hosts.ts
const AGENT_ANNOTATION = "bmac.agent-install.openshift.io";
function unseen() {
	return new require_engine.Field(void 0, void 0, void 0, true);
}
function cardsIn(section) {
	const list = section.child("interfaces");
	return {
		list,
		entries: list.children.map((card) => ({
			name: card.child("name"),
			mac: card.child("macAddress")
		}))
	};
}
function networkOf(section) {
	const network = section.child("config");
	return {
		network,
		cards: cardsIn(section),
		...require_engine.nmstateAddressing(network)
	};
}
function roleIn(role) {
	return role.text === "auto-assign" ? unseen() : role;
}
function hostOfNode(node) {
	return {
		name: node.child("hostName"),
		role: roleIn(node.child("role")),
		bmc: node.child("bmcAddress"),
		bootMac: node.child("bootMACAddress"),
		rootDeviceHints: node.child("rootDeviceHints"),
		...networkOf(node.child("nodeNetwork"))
	};
}
function hostOfMachine({ spec, annotations }, network) {
	const bootMac = spec.child("bootMACAddress");
	return {
		name: annotations.child(`${AGENT_ANNOTATION}/hostname`),
		role: roleIn(annotations.child(`${AGENT_ANNOTATION}/role`)),
		bmc: spec.get("bmc.address"),
		bootMac: bootMac.isUnset ? void 0 : bootMac,
		rootDeviceHints: spec.child("rootDeviceHints"),
		...networkOf(network?.spec ?? unseen())
	};
}
function hostsAmong(cluster) {
	const unpaired = new Set(linkedOf(cluster, "NMStateConfig"));
	const macIn = ({ text = "" }) => require_engine.parseMac(text)?.toLowerCase();
	const byMac = new Map([...unpaired].flatMap((network) => cardsIn(network.spec).entries.map(({ mac }) => [macIn(mac), network])));
	byMac.delete(void 0);
	return [...linkedOf(cluster, "BareMetalHost").map((machine) => {
		const network = byMac.get(macIn(machine.spec.child("bootMACAddress")));
		return hostOfMachine(machine, network && unpaired.delete(network) ? network : void 0);
	}), ...Array.from(unpaired, ({ spec }) => ({
		name: unseen(),
		role: unseen(),
		...networkOf(spec)
	}))];
}
// src/families/manifests/plan/settings.ts
const ASSISTED = {
	assisted: true,
	installer: true
};
const WITH_VIPS = [
	"baremetal",
	"vsphere",
	"nutanix"
];
const DEFAULTS = {
	clusterNetwork: [{
		cidr: "10.128.0.0/14",
		hostPrefix: 23
	}],
	serviceNetwork: ["172.30.0.0/16"]
};
function listedIn(role, list) {
	const entries = list.children.map((entry) => ({
		cidr: entry.value?.kind === "map" ? entry.child("cidr") : entry,
		hostPrefix: role === "pod" ? entry.child("hostPrefix") : void 0
	}));
	return new require_engine.Networks(role, list, entries);
}
function networksIn(section, hasDefaults) {
	const listAt = (key) => {
		const [list, origin, fallback] = [
			section.child(key),
			section.place,
			DEFAULTS[key]
		];
		return hasDefaults && list.isUnset && origin && fallback ? new require_engine.Field(require_engine.implied(fallback, origin), section, key) : list;
	};
	return {
		machine: listedIn("machine", listAt("machineNetwork")),
		service: listedIn("service", listAt("serviceNetwork")),
		pod: listedIn("pod", listAt("clusterNetwork")),
		plugin: section.child("networkType")
	};
}
function proxyIn(settings) {
	const proxy = settings.child("proxy");
	return {
		http: proxy.child("httpProxy"),
		https: proxy.child("httpsProxy"),
		noProxy: proxy.child("noProxy")
	};
}
function platformIn(settings, isUserManaged) {
	const stated = settings.child("platformType");
	if (!stated.isUnset) return require_engine.PLATFORMS.find((name) => name === stated.text?.toLowerCase());
	return isUserManaged === void 0 ? void 0 : isUserManaged ? "none" : "baremetal";
}
function platformPartsIn(settings, isUserManaged) {
	const platform = platformIn(settings, isUserManaged);
	const vipsAt = (key) => require_engine.vipsIn(settings.child(`${key}s`), settings.child(key));
	const balancer = settings.get("loadBalancer.type");
	return {
		platform,
		vips: platform && WITH_VIPS.includes(platform) && isUserManaged === false ? [vipsAt("apiVIP"), vipsAt("ingressVIP")] : [],
		mayHaveOwnLoadBalancer: balancer.isUnknown || balancer.text === "UserManaged"
	};
}
// src/families/manifests/plan/assisted.ts
function describeHosts(cluster) {
	const consumers = { assisted: true };
	return {
		consumers,
		ntp: linkedOf(cluster, "InfraEnv").map(({ spec }) => spec.child("additionalNTPSources")).map(({ children }) => ({
			servers: children,
			consumers
		})),
		hostLists: () => [{
			kind: "discovered",
			list: unseen(),
			hosts: hostsAmong(cluster),
			isComplete: false,
			consumers
		}]
	};
}
function describeAssisted(cluster) {
	const { settings } = cluster;
	const deployment = linkedOf(cluster, "ClusterDeployment")[0]?.spec ?? unseen();
	const replicasAt = (key, fallback) => {
		const field = settings.child("provisionRequirements").child(key);
		return {
			field,
			count: field.isUnset ? fallback : field.number
		};
	};
	const master = replicasAt("controlPlaneAgents");
	const stated = settings.get("networking.userManagedNetworking");
	const isUndecided = stated.isUnknown || master.count === void 0;
	return {
		...describeHosts(cluster),
		consumers: ASSISTED,
		name: deployment.child("clusterName"),
		baseDomain: deployment.child("baseDomain"),
		...platformPartsIn(settings, stated.flag || (isUndecided ? void 0 : master.count === 1)),
		replicas: {
			master,
			arbiter: replicasAt("arbiterAgents", 0),
			worker: replicasAt("workerAgents", 0)
		},
		networks: networksIn(settings.child("networking"), true),
		proxy: proxyIn(settings)
	};
}
// src/families/manifests/plan/site.ts
function nodeCount({ settings }, role) {
	const roles = settings.all("nodes.*.role");
	if (settings.child("nodes").count === void 0 || roles.some(({ isUnknown }) => isUnknown)) return void 0;
	return roles.filter(({ text = "master" }) => text === role).length;
}
function isAssisted({ settings }) {
	return !settings.all("templateRefs.*.name").some(({ text = "" }) => /\bibi\b|image-based/.test(text)) && settings.child("clusterType").text !== "HostedControlPlane";
}
function describeSite(cluster) {
	const { main, settings, name } = cluster;
	const list = settings.child("nodes");
	const masters = nodeCount(cluster, "master");
	const isSingle = masters === void 0 ? void 0 : masters === 1;
	const leavesWorkers = main.kind === "SiteConfig" ? isSingle : settings.child("clusterType").text === "SNO";
	const replicasOf = (role) => ({
		count: role === "worker" && leavesWorkers ? 0 : nodeCount(cluster, role),
		field: list
	});
	const consumers = isAssisted(cluster) ? ASSISTED : {};
	const isComplete = list.count !== void 0 && !(leavesWorkers && list.count > 1);
	return {
		consumers,
		name,
		baseDomain: main.spec.child("baseDomain"),
		...isAssisted(cluster) && platformPartsIn(settings, isSingle),
		replicas: {
			master: replicasOf("master"),
			arbiter: replicasOf("arbiter"),
			worker: replicasOf("worker")
		},
		networks: networksIn(settings, isAssisted(cluster)),
		proxy: proxyIn(settings),
		ntp: [{
			servers: settings.child("additionalNTPSources").children,
			consumers: { assisted: true }
		}],
		hostLists: () => {
			const hosts = list.children.filter(({ isPresent }) => isPresent).map(hostOfNode);
			return [{
				kind: "discovered",
				list,
				hosts,
				isComplete,
				consumers: { assisted: true }
			}];
		}
	};
}
// src/families/manifests/plan/plans.ts
const HOST_KINDS = [
	"InfraEnv",
	"BareMetalHost",
	"NMStateConfig"
];
function describeHosted({ name, settings }) {
	return {
		consumers: {},
		name,
		baseDomain: settings.get("dns.baseDomain"),
		networks: networksIn(settings.child("networking"), false)
	};
}
function describeAnyHosts(cluster) {
	return cluster.linked.some(({ kind }) => HOST_KINDS.includes(kind)) ? describeHosts(cluster) : void 0;
}
const DESCRIBERS = {
	site: describeSite,
	assisted: describeAssisted,
	hosted: describeHosted,
	hive: describeAnyHosts,
	loose: describeAnyHosts
};
function plansOf(cluster) {
	const description = cluster.main.isPartial ? void 0 : DESCRIBERS[cluster.form](cluster);
	return description ? [require_engine.planOf(description)] : [];
}
function overviewOf(cluster) {
	const [plan] = plansOf(cluster);
	const lists = plan ? [
		plan.networks.machine,
		plan.networks.pod,
		plan.networks.service
	] : [];
	return {
		name: cluster.name.text,
		platform: plan?.platform,
		networks: lists.flatMap(({ known }) => known.map(({ role, field }) => ({
			role,
			cidr: field.text ?? ""
		})))
	};
}
// src/families/manifests/rules/manifest/common/faults.ts
const REFUSALS = {
	hub: { consequence: "The hub refuses the object." },
	generator: { consequence: "The cluster cannot be made from this SiteConfig." },
	installer: {
		severity: "warning",
		consequence: "A hub would refuse this, and the agent-based installer may."
	}
};
function refusalIn({ reader, isPartial }) {
	return isPartial ? {
		severity: "warning",
		consequence: "The hub refuses this, unless a patch replaces it."
	} : REFUSALS[reader];
}
function subjectOf({ step, label }) {
	return typeof step === "number" ? `An item of ${label}` : label;
}
function refusedFaults(kind, describe) {
	return ({ objects }, { report }) => {
		for (const object of objects) for (const fault of object.faults.filter((each) => each.kind === kind)) {
			const [problem, details] = describe(fault, object) ?? [];
			if (problem) report(fault.field, problem, {
				...refusalIn(object),
				...details
			});
		}
	};
}
// src/families/manifests/rules/manifest/api-version.ts
var api_version_default = {
	id: "manifest/api-version",
	severity: "error",
	check({ objects }, { report }) {
		for (const object of objects) {
			const { kind, written, facts, reader } = object;
			if (reader === "installer") continue;
			const [apiVersion, writtenKind] = [written.child("apiVersion"), written.child("kind")];
			if (writtenKind.text && writtenKind.text !== kind) report(writtenKind, `There is no kind ${writtenKind.shown}.`, {
				...refusalIn(object),
				help: `Did you mean ${require_engine.quote(kind)}?`,
				fix: require_engine.setTo(writtenKind, kind)
			});
			const served = facts?.versions.map((version) => `${require_engine.GROUPS[kind]}/${version}`) ?? [];
			if (apiVersion.isUnknown || served.includes(apiVersion.text ?? "")) continue;
			report(apiVersion, `\`apiVersion\` ${apiVersion.isUnset ? "is not set" : `is ${apiVersion.shown}`}, but ${kind} needs ${require_engine.quoteAll(served)}.`, isRetiredVersion(written) ? {
				severity: "warning",
				consequence: "Only old hubs serve it. Its keys were not checked."
			} : {
				...refusalIn(object),
				fix: served[0] ? require_engine.setTo(apiVersion, served[0]) : void 0
			});
		}
	}
};
// src/families/manifests/rules/manifest/bounds.ts
var bounds_default = {
	id: "manifest/bounds",
	severity: "error",
	check: refusedFaults("bounds", ({ field, schema: { bounds: [least, most] = [null, null] } }) => {
		const measure = measureOf(field) ?? 0;
		const limit = least !== null && measure < least ? `at least ${least}` : `at most ${most}`;
		if (field.number !== void 0) return [`${subjectOf(field)} is ${field.shown}, but must be ${limit}.`];
		const [one, many] = field.value?.kind === "scalar" ? ["character", "characters"] : ["entry", "entries"];
		return [`${subjectOf(field)} has ${measure} ${measure === 1 ? one : many}, but must have ${limit}.`];
	})
};
// src/families/manifests/rules/manifest/choice.ts
const SYNONYMS$1 = [
	[
		"master",
		"control-plane",
		"controlplane"
	],
	["worker", "compute"],
	["x86_64", "amd64"],
	["aarch64", "arm64"]
];
var choice_default = {
	id: "manifest/choice",
	severity: "error",
	check: refusedFaults("choice", ({ field, schema }) => {
		const choices = (schema.choices ?? []).map(String).filter(Boolean);
		const text = field.text ?? "";
		const synonyms = SYNONYMS$1.find((group) => group.includes(text.toLowerCase())) ?? [];
		const meant = require_engine.nearestChoice(text, choices) ?? choices.find((choice) => synonyms.includes(choice));
		return [`${subjectOf(field)} is ${field.text ? field.shown : "empty"}, but must be ${require_engine.quoteAll(choices)}.`, { fix: meant ? require_engine.setTo(field, meant) : void 0 }];
	})
};
// src/families/manifests/rules/manifest/duplicate-key.ts
function* repeatsBelow(field, schema) {
	const { value } = field;
	if (!schema || value?.kind !== "map" && value?.kind !== "list" || value.file.text[value.start] === "*") return;
	if (value.kind === "map" && value.members.length > value.entries.size) {
		const members = value.members.map((member) => new require_engine.Field(member, field, member.key?.name));
		yield* require_engine.repeatsIn(members, ({ name }) => name === "<<" ? void 0 : name);
	}
	for (const child of field.children) yield* repeatsBelow(child, schema.type ? memberOf(schema, String(child.step)) : schema);
}
function consequenceIn({ reader }) {
	return reader === "hub" ? "Kustomize refuses the file, and `kubectl` keeps only the last value." : `The ${reader === "generator" ? "SiteConfig generator" : "agent-based installer"} cannot load the file.`;
}
var duplicate_key_default = {
	id: "manifest/duplicate-key",
	severity: "warning",
	check({ objects }, { report }) {
		for (const object of objects) for (const [repeat, first] of repeatsBelow(object.written, object.facts?.schema)) {
			const isSame = repeat.text !== void 0 && repeat.scalar === first.scalar;
			report(repeat, `${repeat.label} stands twice in one map.`, {
				onKey: true,
				severity: object.reader === "generator" && repeat.path.startsWith("spec.") ? "error" : "warning",
				consequence: consequenceIn(object),
				help: "Keep one.",
				related: { "the first use": first },
				fix: isSame ? require_engine.removalOf(repeat) : void 0
			});
		}
	}
};
// src/families/manifests/rules/manifest/metadata.ts
const DNS_LABEL = {
	expected: "at most 63 lower-case letters, digits and inner hyphens",
	test: (text) => text.length <= 63 && !text.includes(".") && require_engine.DNS_SUBDOMAIN.test(text),
	repair: require_engine.DNS_SUBDOMAIN.repair
};
const LABEL_VALUE = require_engine.patternFormat(/^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/i, "at most 63 letters and digits, with dots, hyphens or underscores between them");
function isQualifiedName(key) {
	const slash = key.indexOf("/");
	return LABEL_VALUE.test(key.slice(slash + 1)) && (slash < 0 || require_engine.DNS_SUBDOMAIN.test(key.slice(0, slash)));
}
const SITE_LABELS = [
	"extraLabels.*.*",
	"nodes.*.extraLabels.*.*",
	"clusterLabels.*"
];
function checker(object, { report }) {
	return (field, { expected, test, repair }) => {
		if (field.text === void 0 || test(field.text)) return;
		const repaired = repair?.(field.text);
		report(field, `${field.label} is ${field.shown}, but must be ${expected}.`, {
			...refusalIn(object),
			help: repaired && test(repaired) ? "Write it in lower case, here and wherever it is referred to." : void 0
		});
	};
}
function checkObject(object, context) {
	const { root, kind, name, namespace, labels, annotations } = object;
	const check = checker(object, context);
	if (name.isUnset && root.get("metadata.generateName").isUnset) context.report(name, `${kind} needs \`name\` under \`metadata\`.`, refusalIn(object));
	check(name, require_engine.DNS_SUBDOMAIN);
	if (namespace.value?.file === root.value?.file && kind !== "ClusterImageSet") check(namespace, DNS_LABEL);
	for (const label of labels.children) check(label, LABEL_VALUE);
	for (const member of [...labels.children, ...annotations.children]) {
		if (isQualifiedName(member.parent === annotations ? member.name.toLowerCase() : member.name)) continue;
		context.report(member, `${member.label} cannot be a key of ${member.parent?.label}.`, {
			...refusalIn(object),
			onKey: true,
			help: `A key is ${LABEL_VALUE.expected}, perhaps after a DNS name and a slash.`
		});
	}
}
var metadata_default = {
	id: "manifest/metadata",
	severity: "error",
	check({ objects, form, main, settings }, context) {
		for (const object of objects) if (object.reader === "hub") checkObject(object, context);
		if (form !== "site") return;
		const check = checker(main, context);
		for (const label of SITE_LABELS.flatMap((pattern) => settings.existing(pattern))) check(label, LABEL_VALUE);
	}
};
// src/families/manifests/rules/manifest/pattern.ts
const FORMS = [
	["a MAC address with colons", "52:54:00:12:34:56"],
	["a duration in hours or smaller units", "1h30m"],
	["a quantity", "1.5Gi"]
];
var pattern_default = {
	id: "manifest/pattern",
	severity: "error",
	isRootCause: true,
	check: refusedFaults("pattern", ({ field, schema }) => {
		const [text, pattern] = [field.text ?? "", schema.patterns?.at(-1) ?? ""];
		const form = FORMS.find(([, sample]) => matches(schema, sample) && !matches(schema, `x${sample.slice(1)}`));
		const demand = form ? `be ${form[0]}, such as ${require_engine.quote(form[1])}` : `match ${pattern.length <= 120 ? require_engine.quote(pattern) : "the pattern in the schema of its kind"}`;
		const repaired = [text.trim(), require_engine.parseMac(text)].find((each) => each && matches(schema, each));
		return [`${subjectOf(field)} is ${text ? field.shown : "empty"}, but must ${demand}.`, { fix: repaired ? require_engine.setTo(field, repaired) : void 0 }];
	})
};
// src/families/manifests/rules/manifest/common/intent.ts
const SYNONYMS = [
	[
		"sshPublicKey",
		"sshAuthorizedKey",
		"sshKey"
	],
	["installConfigSecretRef", "installConfigSecretTemplateRef"],
	["additionalNTPSources", "additionalNTPServers"],
	["machineNetwork", "machineNetworks"],
	["pullSecretRef", "pullSecret"],
	["apiVIPs", "apiVIP"],
	["ingressVIPs", "ingressVIP"]
];
function respelt({ name }, { schema }) {
	const names = Object.keys(schema.keys ?? {});
	const synonyms = SYNONYMS.find((group) => group.includes(name)) ?? [];
	return names.find((each) => require_engine.squeezed(each) === require_engine.squeezed(name)) ?? names.find((each) => synonyms.includes(each)) ?? require_engine.nearest(name, names);
}
function freeIn({ field, schema: { keys = {} } }, name) {
	return Object.hasOwn(keys, name) && field.child(name).isUnset ? [field.child(name)] : [];
}
function relocated({ name }, map) {
	for (let { outer } = map; outer?.outer; outer = outer.outer) {
		const [place] = freeIn(outer, name);
		if (place) return place;
	}
	const below = Object.entries(map.schema.keys ?? {}).flatMap(([key, schema]) => freeIn({
		field: map.field.child(key),
		schema
	}, name));
	const written = below.filter(({ parent }) => parent?.isWritten);
	const places = written.length ? written : below;
	return places.length === 1 ? places[0] : void 0;
}
function intentOf({ field, outer }) {
	if (!outer) return void 0;
	const name = respelt(field, outer);
	return name ? outer.field.child(name) : relocated(field, outer);
}
function isSameField(a, b) {
	return a && b ? a.step === b.step && isSameField(a.parent, b.parent) : a === b;
}
// src/families/manifests/rules/manifest/required.ts
const AGENT_DEPLOYMENT = /(?:^|\/)cluster-deployment[._]yaml[^/]*$/;
const UNLESS_FOR_AGENT = {
	severity: "warning",
	consequence: "A hub refuses the object, though the agent-based installer does not."
};
var required_default = {
	id: "manifest/required",
	severity: "error",
	check: refusedFaults("missing", ({ field }, { kind, reader, faults, spec }) => {
		if (reader === "installer") return void 0;
		if (faults.some((fault) => fault.kind === "unknown" && isSameField(intentOf(fault), field))) return void 0;
		const where = field.parent?.path ? ` under ${require_engine.quote(field.parent.path)}` : "";
		const mayBeForAgent = spec.child("clusterInstallRef").isSet && AGENT_DEPLOYMENT.test(field.place?.file.path ?? "");
		return [`${kind} needs ${require_engine.quote(String(field.step))}${where}.`, mayBeForAgent ? UNLESS_FOR_AGENT : {}];
	})
};
// src/families/manifests/rules/manifest/type.ts
const EXPECTED = {
	string: "text",
	scalar: "text",
	integer: "a whole number",
	number: "a number",
	boolean: "a boolean",
	switch: "a boolean",
	"int-or-string": "a whole number or text",
	list: "a list",
	map: "a map"
};
function found({ value, scalar, shown }) {
	if (value?.kind !== "scalar") return `a ${value?.kind}`;
	return `the ${typeof scalar === "string" ? "text" : typeof scalar} ${shown}`;
}
function converted(text, { type, each, keys }) {
	if (type === "string" || type === "scalar") return text;
	if (type === "integer") return /^(?:0|[1-9]\d{0,14})$/.test(text) ? Number(text) : void 0;
	if (type === "boolean" || type === "switch") return /^(?:true|false)$/i.test(text) ? /^t/i.test(text) : void 0;
	if (type === "map") {
		const key = ["cidr", "name"].find((name) => keys?.[name] && (name === "cidr" || Object.keys(keys).length === 1));
		return key && { [key]: text };
	}
	const items = type === "list" && each ? text.split(",").map((item) => converted(item.trim(), each)) : [void 0];
	return items.every((item) => item !== void 0) ? items : void 0;
}
var type_default = {
	id: "manifest/type",
	severity: "error",
	check: refusedFaults("type", ({ field, schema }) => {
		const expected = EXPECTED[schema.type ?? "map"];
		const repaired = field.text === void 0 ? void 0 : converted(field.text, schema);
		return [`${subjectOf(field)} is ${found(field)}, but must be ${expected}.`, { fix: repaired === void 0 ? void 0 : require_engine.fix(`Write it as ${expected}`, require_engine.set(field, repaired)) }];
	})
};
// src/families/manifests/rules/manifest/unknown-key.ts
const CONSEQUENCES = {
	hub: "The hub drops it, or refuses the object if it is applied strictly.",
	generator: "It has no effect.",
	installer: "The agent-based installer stops on a key that it does not know."
};
function adviceFor(field, meant) {
	if (!meant?.parent) return {};
	const name = String(meant.step);
	if (meant.parent === field.parent) return {
		help: `Did you mean ${require_engine.quote(name)}?`,
		fix: meant.isAbsent ? require_engine.renameTo(field, name) : void 0
	};
	const section = require_engine.quote(meant.parent.path);
	return {
		help: `It belongs under ${section}.`,
		fix: require_engine.fix(`Move under ${section}`, require_engine.move(field, meant))
	};
}
// src/families/manifests/rules/index.ts
var rules_default = [
	api_version_default,
	bounds_default,
	choice_default,
	duplicate_key_default,
	metadata_default,
	pattern_default,
	required_default,
	type_default,
	{
		id: "manifest/unknown-key",
		severity: "warning",
		check({ objects }, { report }) {
			for (const { kind, reader, faults, isPartial } of objects) {
				const missing = faults.filter((fault) => fault.kind === "missing");
				for (const fault of faults.filter((each) => each.kind === "unknown")) {
					const [{ field }, meant] = [fault, intentOf(fault)];
					if (reader === "installer" && meant?.path.toLowerCase() === field.path.toLowerCase()) continue;
					const isNeeded = reader === "hub" && !isPartial && missing.some((each) => isSameField(each.field, meant));
					const where = field.parent?.path ? `under ${require_engine.quote(field.parent.path)}` : "at its top";
					report(field, `${kind} has no key ${field.label} ${where}.`, {
						onKey: true,
						severity: isNeeded ? "error" : "warning",
						consequence: isNeeded ? "The hub refuses the object, as it lacks a required key." : CONSEQUENCES[reader],
						...adviceFor(field, meant)
					});
				}
			}
		}
	}
];
// src/families/manifests/facts/key-names.json
var key_names_default = "accessModes accessTokenInactivityTimeout accessTokenInactivityTimeoutSeconds accessTokenMaxAgeSeconds accountID activeKey adapterType add additional additionalAllowedPrincipals additionalAllowedSubscriptions additionalCORSAllowedOrigins additionalNTPSources additionalNetworks additionalPorts additionalSecurityGroupIDs additionalTrustBundle additionalTrustedCA address adminKubeconfigSecretRef adminPasswordSecretRef advertiseAddress aescbc agent agentApproval agentBareMetal agentLabelSelector agentLabels agentNamespace agentSelector allocateNodeCIDRs allocationPools allowedAddressPairs allowedCIDRBlocks allowedCIDRs allowedRegistries allowedRegistriesForImport allowedSourceRanges ami amiID annotations apiGroup apiServer apiServerIPOverride apiURLOverride apiVIP apiVIPs apiVersion appsDomain arbiter arbiterAgents arch architecture arn attachDefaultNetwork attributes audiences audit auditWebhook auth authentication autoApprove autoAssignCIDRs autoNode autoRepair autoScaling automatedCleaningMode autoscaling availabilityZone aws awsKms azure azureAuthenticationConfig azureAuthenticationConfigType azureMarketplace backup backupKey balancingIgnoredLabels baremetal baseDomain baseDomainPassthrough baseDomainPrefix baseDomainResourceGroupName basicAuth bindDN bindPassword biosConfigRef blockedRegistries bmc bmcAddress bmcCredentialsName bootDisk bootMACAddress bootMode bootType bootVolume boundServiceAccountSigningKeySecretRef ca caBundleRef caCertificateReference cacheStrategy capabilities capacityReservation categories cel certificateBundles certificateName certificateSecretRef certificatesSecretRef challengeURL channel checksum checksumType cidr ciphers cisInstanceCRN claim claimLifetime claimMappings claimName claimValidationRules claimedTimestamp claims classicLoadBalancer clientAccess clientCA clientCommonNames clientFinTimeout clientID clientSecret clientTimeout cloud cloudController cloudControllerManager cloudName cloudProvider cloudProviderConfig cluster clusterDeploymentCustomization clusterDeploymentRef clusterID clusterImageSetNameRef clusterInstallRef clusterLabels clusterMetadata clusterName clusterNetwork clusterNetworkOperator clusterOSImage clusterPoolRef clusterRef clusterType clusterVersionOperator clusters clustertype componentName componentNamespace componentRoutes compute computeCluster computeSubnet config configMapKeyRef configuration configurationManagement connectTimeout connectionIdleTimeout consumerRef containerDiskImage containerName containerRegistry containerRuntimeSearchRegistries controlPlane controlPlaneARN controlPlaneAgents controlPlaneConfig controlPlaneOperator controlPlaneOperatorARN controlPlaneRelease controller controllerAvailabilityPolicy cores coresPerSocket correlationID count cpu cpuArchitecture cpuPartitioningMode cpus cpuset crAnnotations crSuppression crTemplates creationTimestamp credentials credentialsAssumeRole credentialsName credentialsSecretName credentialsSecretRef crkID custom customDeploy customNoUpgrade customRules customizationRef data dataDisks dataPlane dataSource dataSourceImages datacenter datacenters datastore dedicatedHosts default defaultDatastore defaultMachinePlatform defaultNodeSelector delayAfterAddSeconds delayAfterDeleteSeconds delayAfterFailureSeconds deletionGracePeriodSeconds deletionTimestamp description device deviceID deviceIndex deviceName deviceProperties deviceType diagnostics disableAllDefaultSources disableCertificateVerification disableExternalNetwork disableMultiNetwork disablePowerOff disabled discardLocalSsdOnHibernate discoveryURL disk diskEncryption diskEncryptionSet diskImage diskMSIClientID diskMode diskPartition diskSize diskSizeGB diskSizeGiB diskStorageAccountType diskType divisor dns dnsManagementPolicy dnsNameservers dnsRecordsType domain domainName domainPatterns dynamicResourceAllocation effect eipAllocations email emailHeaders enableOn enabled encrypted encryption encryptionAtHost encryptionKey encryptionKeyURL encryptionSetID end endpoint endpointAccess endpointPublishingStrategy error etcd exclude excludeNetworkSubnetCidr existing expanders expression external externalID externalIP externalNetwork externalRegistryHostnames externallyProvisioned extra extraAnnotations extraAuthorizeParameters extraLabels extraManifestPath extraManifests extraManifestsRefs extraScopes extramanifestonly failureDomain failureDomains featureGate featureSet fieldPath fieldRef file fileData fileKeyRef fileMSIClientID filePath file_system_format filter filters finalizers fips firmware flavor floatingIP folder format gateway gatewayIP gcp generate generateID generateName generation github gitlab google gpus group groups guestStorageClassName guestVolumeSnapshotClassName hardwareProfile hardwareRAIDVolumes hctl headerBufferBytes headerBufferMaxRewriteBytes headers healthCheckInterval hibernateAfter hibernationConfig holdInstallation hostDevices hostGroup hostName hostNetwork hostNetworkAttachment hostPrefix hostRef hostedDomain hostedZoneRole hostname hosts htpasswd httpErrorCodePages httpKeepAliveTimeout httpPort httpProxy httpsPort httpsProxy hyperthreading ibm ibmcloud id identityProviders identityRef ids ignitionConfigOverride ignitionEndpoint image imageContentSources imageDeletePolicy imageGeneration imageID imageName imageRegistry imageRegistryARN imageRegistryMSIClientID imageRegistryOperatorCloudCreds imageSetRef imageType inPlace include includeSubDomainsPolicy inclusionDefault infraID infraKubeConfigSecret infraNamespace infraStorageClassName infraVolumeSnapshotClassName infrastructure infrastructureAvailabilityPolicy ingress ingressARN ingressFloatingIP ingressOperator ingressOperatorCloudCreds ingressVIP ingressVIPs insecure insecureRegistries inspectionMode installAttemptsLimit installConfigOverrides installConfigSecretRef installConfigSecretTemplateRef installed installerArgs installerEnv installerImageOverride instanceID instanceProfile instanceType interfaces intermediate internal internalJoinSubnet internalTransitSwitchSubnet inventory iops ipAddress ipAddrs ipVersion ipv4 ipv6 ipv6AddressMode ipv6RAMode ipxeScriptType ironicInspect issuer issuerCertificateAuthority issuerURL karpenter kernelArguments key keyList keyName keyRing keyVaultAccess keyVaultName keyVaultType keyVersion keystone kind kms kmsKey kmsKeyARN kmsKeyName kmsKeyServiceAccount kubeAPIServerDNSName kubeCloudControllerARN kubeCloudControllerCreds kubeConfig kubevirt labels largestMaxAge ldap level libvirtSSHPrivateKeySecretRef loadBalancer localZoneID location login loginURL macAddress machineIdentityID machineLabels machineNetwork machineType manageDNS managed managedFields managedIdentities managedIdentitiesKeyVault managedIdentity managedSubnets management managementType manifestsConfigMapRef manifestsConfigMapRefs manifestsSecretRef manifestsconfigmaprefs manual mappingMethod marketType mastersSchedulable matchExpressions matchLabels max maxAge maxConcurrent maxConnections maxFreeDifferenceRatioPercent maxNodeProvisionTime maxNodesTotal maxPodGracePeriod maxPrice maxReplicas maxSize maxSurge maxUnavailable maximum memory memoryGiB memoryMB memoryMiB mergeDefaultMachineConfigs message metaData metadata metadataJSONSecretRef metadataService method metricsForwarding metricsSet min minReplicas minSizeGigabytes minTLSVersion mirrorRegistryRef mirrors mode model modern monitoring mount_point mtu multiArch name nameHeaders namedCertificates names nameservers namespace namespaceSelector natSubnetID network networkARN networkConfig networkData networkDevice networkDiagnostics networkDiscoveryDelaySeconds networkInterfaceMultiqueue networkInterfaces networkLoadBalancer networkMTU networkProjectID networkResourceGroupName networkSubnetCidr networkTags networkType networking networks nmStateConfigLabelSelector noProxy nodeDrainTimeout nodeLabels nodeNetwork nodeNetworking nodePool nodePoolManagement nodePoolManagementARN nodePoolManagementCreds nodePort nodeSelector nodeVolumeDetachTimeout nodes none notTags notTagsAny ntpSources numberOfPhysicalDisks nummasters numworkers nutanix oauth oauthMetadata objectEncoding ociAuthSecretName offer oidcClients oidcProviders old olmCatalogPlacement onHostMaintenance online openID openstack operation operator operatorConfiguration operatorLogLevel operatorhub optional organizations osDisk osImage osImageID osImageStream osImageVersion outboundType overridePolicy ovirt ovirt_cluster_id ovirt_network_name ovnKubernetesConfig ownerReferences parentID partitions password path pausedUntil pcrList persistence persistent persistentVolume physicalDisks placement plan platform platformName platformType podNetworkInstance podPriorityThreshold policy poolID poolName port portID portSecurityPolicy powerState powervs preference preferredUsername preferredUsernameHeaders prefix prefixPolicy prefixString preloadPolicy preprovisioningNetworkDataName preservationMode preserveOnDelete prismCentral prismElement private privateLink privateServiceConnect privateServiceConnectSubnet privateZoneID processorType processors profile profileCustomizations project projectID projectNumber protocol provider providerID providerParameters providerSelection providerType provisionRequirements provisionerConfig provisioning provisioningMode provisioningModel proxy pruneManifests publicZoneID publisher pullSecret pullSecretRef qosClass raid readinessEndpoints referenceName region regionType registrySources reinstall rejectedCIDRs release releaseImage reloadInterval replace replicas requestHeader requiredClaim requiredHSTSPolicies requiredValue resource resourceFieldRef resourceGroup resourceGroupName resourceID resourceLabels resourcePool resourceTags resourceVersion resources restoreSnapshotURL resumeTimeout role roleARN rolesRef rollingUpdate rootDeviceHints rootVolume rotational route routeSelector router runningCount scaleDown scaling scheduler scheduling scope scopes searchPaths secretEncryption secretKeyRef secureBoot securityGroupID securityGroups selfLink serialNumber server serverFinTimeout serverTimeout service serviceAccount serviceAccountIssuer serviceAccountSigningKey serviceAccountsEmails serviceAttachment serviceEndpoints serviceInstanceID serviceNetwork serviceNodePortRange servicePublishingStrategy services servingCertKeyPairSecret servingCertificate servingCertificates servingCerts shards sharedVPC simultaneousMultithreadingEnabled siteConfigMap size sizeGB sizeGiB sizeGibibytes skipMachinePools sku smallestMaxAge sockets softwareRAIDVolumes source sourcePlacement sources spec spot spotMarketOptions sriovEnabled sshAuthorizedKey sshKey sshKnownHosts sshPrivateKeySecretRef sshPublicKey start statsPort status storage storageARN storageAccountType storageAccountURI storageClass storageClassMapping storageClassName storageConfig storageContainer storageContainers storageDriver storageOperatorCloudCreds storageType storage_domain_id strategy subnet subnetID subnetUUIDs subnets subscriptionID subscriptionId suppressedManifests swift switchID switchPort systemType tagIDs tags tagsAny taints tang tangServers targetPlacement teams template templateRefs templates tenancy tenantID terminationHandlerQueueURL threadCount thumbprint timeAdded tls tlsAdherence tlsClientCert tlsClientKey tlsInspectDelay tlsSecurityProfile tokenConfig tolerationSeconds tolerations topology tpm2 trunkSupport trustedCA tuningConfig tuningOptions tunnelTimeout type uid unmanaged unneededDurationSeconds updateService upgradeType url user userData userManaged userManagedNetworking userTags userValidationRules username utilizationThresholdPercent uuid v4InternalSubnet v6InternalSubnet vCenter value valueExpression valueFrom values vcenters vendor version virtualNetwork virtualizationEnabled vmNetworkingType vmSize vmType vnetID vnicType volumeMode volumeName volumeSnapshotClassMapping vpc vsphere webhookTokenAuthenticator webhookTokenAuthenticators workerAgents workloadIdentities workloadIdentity wwn wwnVendorExtension wwnWithExtension zone zoneType zones";
// src/families/manifests/vocabulary.ts
const LABEL_MAPS = "clusterLabels nodeLabels extraLabels extraAnnotations crTemplates";
const FREE_TEXTS = "ignitionConfigOverride installConfigOverrides installerArgs userData installerEnv value";
const FREE_ANNOTATIONS = `
  agent-install.openshift.io/install-config-overrides bmac.agent-install.openshift.io/ignition-config-overrides
  bmac.agent-install.openshift.io/installer-args kubectl.kubernetes.io/last-applied-configuration`;
const VOCABULARY = new require_engine.Vocabulary({ keys: () => [
	["public", require_engine.namesIn$1(key_names_default)],
	["open", require_engine.namesIn$1(LABEL_MAPS)],
	...require_engine.manifestKeys(),
	...require_engine.nmstateKeys(),
	["open", ["nodeNetwork", "config"]],
	["secret", require_engine.namesIn$1(`${FREE_TEXTS} ${FREE_ANNOTATIONS}`)]
] });
// src/families/manifests/loader.ts
var loader_exports = require_rolldown_runtime.__exportAll({ LOADER: () => LOADER });
function clustersAmong(written, surroundings) {
	const { kustomizations, companions, objectOf } = surroundings;
	return buildsOf(written, kustomizations).flatMap((build) => {
		const all = build.objects.map(objectOf);
		const neighbours = new ObjectSet(all.filter(({ isPartial }) => !isPartial));
		const ours = all.filter(({ facts }) => facts);
		const unjudged = new Set(ours);
		return linkObjects(ours, neighbours).map((cluster) => {
			const objects = cluster.linked.filter((object) => unjudged.delete(object));
			return {
				...cluster,
				objects,
				neighbours,
				companions
			};
		});
	});
}
function variantOf(cluster, branch) {
	return {
		part: [cluster.main.kind, cluster.name.text].filter(Boolean).join("/"),
		branch,
		assume: (stated) => require_engine.assumptionsOf(releaseEvidence(cluster, stated)),
		load: () => cluster
	};
}
function* variantsOf(files, surroundings) {
	const plain = files.map((file) => objectsIn(file, (branch) => !branch));
	for (const cluster of clustersAmong(plain.flat(), surroundings)) yield variantOf(cluster, void 0);
	for (const [position, branched] of files.entries()) for (const [index, view] of require_engine.viewsOf([branched.template]).slice(1).entries()) {
		const branch = branched.template.branches[index];
		const isTouched = ({ written: { value } }) => value?.file === branched.file && !!branch && value.start <= branch.end && branch.start <= value.end;
		for (const cluster of clustersAmong(plain.with(position, objectsIn(branched, view)).flat(), surroundings)) if (cluster.linked.some(isTouched)) yield variantOf(cluster, branch);
	}
}
async function read(unit) {
	const files = unit.members.map(({ file }) => readManifestFile(file));
	const surroundings = await surroundingsOf(unit, files);
	return {
		files,
		variants: () => variantsOf(files, surroundings)
	};
}
const LOADER = {
	vocabulary: VOCABULARY,
	read,
	admits: () => true,
	rules: () => Promise.resolve(rules_default),
	plans: plansOf,
	overview: overviewOf,
	settings: ({ objects }) => objects.map(({ spec }) => spec)
};
Object.defineProperty(exports, "link_exports", {
	enumerable: true,
	get: function() {
		return link_exports;
	}
});
Object.defineProperty(exports, "loader_exports", {
	enumerable: true,
	get: function() {
		return loader_exports;
	}
});
