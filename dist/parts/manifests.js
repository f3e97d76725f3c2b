"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
const require_shared = require("./shared.js");
let node_path = require("node:path");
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
const factsOf = require_engine.memoized(async (kind) => (await TABLES[kind]()).default);
function memberOf({ keys, each }, name) {
	return keys && Object.hasOwn(keys, name) ? keys[name] : each;
}
function keyNamesIn({ keys = {}, each }) {
	const own = Object.entries(keys).flatMap(([name, member]) => [name, ...keyNamesIn(member)]);
	return each ? [...own, ...keyNamesIn(each)] : own;
}
const DIRECTIVE = /\$patch(?=["']?:)/g;
function templateOf(text) {
	if (!text.includes("$patch")) return void 0;
	const template = require_engine.maskTemplate(text.replace(DIRECTIVE, "_patch"));
	const masked = template.masked.replace(/_patch/g, (found, at) => text[at] === "$" ? "$patch" : found);
	return {
		__proto__: Object.prototype,
		...template,
		masked
	};
}
const OPAQUE_KEYS = [
	"transformers",
	"vars",
	"openapi",
	"configurations",
	"crds"
];
const MODIFYING_KEYS = [
	...OPAQUE_KEYS,
	..."patches patchesStrategicMerge patchesJson6902 replacements components".split(" "),
	..."namespace namePrefix nameSuffix labels commonLabels commonAnnotations".split(" ")
];
const PATCH_FILES = [
	"patchesStrategicMerge.*",
	"patches.*",
	"patches.*.path",
	"patchesJson6902.*.path"
];
const REMOTE = /^(?:\/|\.\.\/|git@|[\w-]+(?:\.[\w-]+)*\.(?:com|org|io)\/.+\/)|:\/\/|\?(?:ref|version)=|[\n{]/;
const PLAIN_NAME = /^\w[\w.-]*$/;
function pathFrom(folder, written) {
	if (PLAIN_NAME.test(written)) return require_engine.childOf(folder, written);
	return node_path.posix.join(folder, written).replace(/^\.\/?$|\/$/, "");
}
function entryAt(field, folder) {
	const { text } = field;
	return {
		field,
		path: text !== void 0 && !REMOTE.test(text.replace(/^(?:\.\.\/)+/, "")) ? pathFrom(folder, text) : void 0
	};
}
function pathsOf(entries) {
	return entries.flatMap(({ path }) => path ?? []);
}
const kustomizationIn = require_engine.memoizedWeakly((file) => {
	const folder = require_engine.parentOf(file.path);
	const refusal = require_engine.refusalOf(file, "yaml");
	const { template, errors, roots } = refusal ? {
		__proto__: Object.prototype,
		...refusal,
		roots: []
	} : require_engine.readYaml(file, {
		dialect: "go",
		isLiteral: true,
		template: templateOf(file.text)
	});
	const root = new require_engine.Field(roots[0]);
	const entriesAt = (...patterns) => patterns.flatMap((pattern) => root.existing(pattern)).filter(({ value, isUnset }) => value?.kind !== "map" && !isUnset).map((field) => entryAt(field, folder));
	const modifies = root.count === void 0 || root.children.some(({ name, isUnset }) => MODIFYING_KEYS.includes(name) && !isUnset);
	const resources = entriesAt("resources.*", "bases.*", "generators.*");
	const components = modifies ? entriesAt("components.*") : [];
	const patchFiles = modifies ? entriesAt(...PATCH_FILES) : [];
	const entries = [
		...resources,
		...components,
		...patchFiles
	];
	return {
		read: {
			file,
			kind: "kustomization",
			template,
			errors
		},
		folder,
		root,
		resources,
		components,
		patchFiles,
		entries,
		modifies
	};
});
const SETTING = /\b(?:extraManifestPath|searchPaths):(\s{0,200}\[[^\]]{0,4000}|.*(?:\r?\n *(?:-[^:#\r\n]*)?(?:#.*)?$){0,200})/gm;
const RELATIVE_PATH = /(?<![\w./-])[\w.][\w./-]*/g;
const PLAIN_MANIFEST = /(?:^|\/)[^./][^/]*\.ya?ml$/;
function foldersNamedIn({ text }, folder) {
	const settings = Array.from(text.matchAll(SETTING), ([, value = ""]) => value.replace(/\s#.*/g, ""));
	const written = new Set(settings.flatMap((value) => value.match(RELATIVE_PATH) ?? []));
	return Array.from(written, (path) => pathFrom(folder, path)).filter((path) => !path.startsWith(".."));
}
function extraPathsOf({ folder, resources }, claims) {
	const listed = pathsOf(resources).flatMap((path) => claims.get(path) ?? []);
	return [...new Set(require_engine.ofKind(listed, "site").flatMap(({ file }) => foldersNamedIn(file, folder)))];
}
function objectNameIn(text) {
	const start = text.search(/^metadata:/m);
	return start < 0 ? void 0 : /[\s{,]name: *["']?([\w.:-]+)/.exec(text.slice(start))?.[1];
}
async function extrasIn(folders, explorer) {
	if (!folders.size) return {
		all: [],
		namesakesOf: () => []
	};
	const paths = (await explorer.paths()).filter((path) => folders.has(require_engine.parentOf(path)) && PLAIN_MANIFEST.test(path));
	const named = [...await explorer.peek(paths.sort())].flatMap(([path, { text }]) => {
		const name = objectNameIn(text);
		const claim = {
			file: explorer.claimOn(path)?.file ?? new require_engine.SourceFile(path, text),
			kind: "extra"
		};
		return name && /^kind:/m.test(text) ? {
			name,
			claim
		} : [];
	});
	const byFolder = require_engine.groupBy(named, ({ claim }) => require_engine.parentOf(claim.file.path));
	const namesakesOf = (site, folder) => {
		const own = [...new Set(foldersNamedIn(site, folder))].flatMap((each) => byFolder.get(each) ?? []);
		return [...require_engine.groupBy(own, ({ name }) => name).values()].filter(({ length }) => length > 1).flat().map(({ claim }) => claim);
	};
	return {
		all: named.map(({ claim }) => claim),
		namesakesOf
	};
}
const MOST_BUNDLES = 2e4;
function describesCluster({ kind, file }) {
	return kind === "site" || /^kind: *["']?(?:ClusterDeployment|HostedCluster)\b/m.test(file.text);
}
function keyOf(bundle) {
	return bundle.flatMap(({ file, layers = [] }) => [file.path, ...layers.map(({ claim }) => claim.file.path)]).join("\n");
}
function distinct(bundles) {
	if (bundles.length < 2) return [...bundles];
	const unique = [...new Map(bundles.map((bundle) => [keyOf(bundle), bundle])).values()];
	if (unique.reduce((sum, { length }) => sum + length, 0) <= MOST_BUNDLES) return unique;
	const byFile = require_engine.groupBy(unique.flat(), ({ file }) => file);
	if (byFile.size * 2 > MOST_BUNDLES) return unique;
	return Array.from(byFile.values(), (ways) => ways.slice(0, 1).map((way) => ({
		__proto__: Object.prototype,
		...way,
		isPartial: true
	})));
}
var Routes = class {
	#listings;
	#files;
	#bundles = new Map();
	constructor(listings, files) {
		this.#listings = new Map(listings.map((listing) => [require_engine.parentOf(listing.file.path), listing]));
		this.#files = new Map(files.map((claim) => [claim.file.path, claim]));
	}
	get homes() {
		const all = [...this.#listings.values()];
		const listed = new Set(all.flatMap((listing) => this.namedBy(listing)));
		const ways = all.filter((root) => !listed.has(root)).flatMap((root) => this.#bundlesOf(root).map((claims) => ({
			root,
			claims
		}))).filter(({ claims }) => claims.some(require_engine.holdsObjects));
		return Array.from(require_engine.groupBy(ways, ({ claims }) => keyOf(claims)).values(), (alike) => ({
			claims: alike[0]?.claims ?? [],
			roots: alike.map(({ root }) => root)
		}));
	}
	namedBy({ file }) {
		return pathsOf(kustomizationIn(file).entries).flatMap((path) => this.#files.get(path) ?? this.#listings.get(path) ?? []);
	}
	reachesObjects(listing) {
		return this.#bundlesOf(listing).some((bundle) => bundle.some(require_engine.holdsObjects));
	}
	#listingsAt(entries) {
		return pathsOf(entries).flatMap((path) => this.#listings.get(path) ?? []);
	}
	#bundlesOf(listing) {
		const known = this.#bundles.get(listing);
		if (known) return known;
		this.#bundles.set(listing, []);
		const bundles = this.#accumulated(listing, [], new Set());
		this.#bundles.set(listing, bundles);
		return bundles;
	}
	#accumulated(listing, earlier, used) {
		const { resources, components, patchFiles, modifies } = kustomizationIn(listing.file);
		const own = pathsOf(resources).flatMap((path) => {
			const claim = this.#files.get(path);
			return claim && claim.kind !== "patch" ? {
				file: claim.file,
				kind: claim.kind,
				lister: listing
			} : [];
		});
		const below = this.#listingsAt(resources).flatMap((base) => this.#bundlesOf(base));
		const wanted = own.some(require_engine.holdsObjects) ? below : below.filter((bundle) => bundle.some(require_engine.holdsObjects));
		let bundles = [
			...earlier,
			...wanted,
			...own.length ? [own] : []
		];
		const usable = this.#listingsAt(components);
		for (const component of usable) if (!used.has(component)) bundles = this.#accumulated(component, bundles, used.add(component));
		if (bundles.length > 1 && (modifies || own.length > 0) && bundles.flat().filter(describesCluster).length <= 1) bundles = [bundles.flat()];
		if (!modifies) return distinct(bundles);
		const patches = pathsOf(patchFiles).flatMap((path) => this.#files.get(path) ?? []);
		const layer = {
			claim: listing,
			patches: new Map(patches.map((claim) => [claim.file.path, claim])),
			isOpaque: usable.length < components.length
		};
		return distinct(bundles.map((bundle) => bundle.map((way) => ({
			__proto__: Object.prototype,
			...way,
			layers: [...way.layers ?? [], layer]
		}))));
	}
};
const MOST_COMMON_PATCHES = 16;
const pathOf$2 = ({ file }) => file.path;
const folderOf = ({ file }) => require_engine.parentOf(file.path);
function sourcesAbove(claims) {
	const isNamed = ({ file }) => {
		const name = /^ +name: *["']?([\w.-]+)/m.exec(file.text)?.[1] ?? "";
		return claims.some((claim) => claim.file.text.includes(name));
	};
	return [...new Set(claims.flatMap(({ layers = [] }) => layers))].flatMap(({ claim, patches }) => [claim, ...[...patches.values()].filter((patch) => patches.size <= MOST_COMMON_PATCHES || isNamed(patch)).map((patch) => ({
		__proto__: Object.prototype,
		...patch,
		kind: "patch"
	}))]);
}
function overlayOf(files, above, usesOf) {
	const isBaseOf = (overlay) => files.some((each) => !require_engine.isWithin$1(pathOf$2(each), folderOf(overlay)) && usesOf(overlay) <= usesOf(each));
	return require_engine.ofKind(above, "kustomization").filter(isBaseOf).reverse().sort((a, b) => usesOf(a) - usesOf(b)).slice(0, 1);
}
function unitsAt({ claims, roots }, { byFolder, usesOf, namesakesOf }) {
	const own = new Set(claims.map(pathOf$2));
	const beside = [...new Set(claims.map((claim) => folderOf(claim.lister ?? claim)))].flatMap((folder) => byFolder.get(folder) ?? []);
	const companions = require_engine.ofKind([...claims, ...beside.filter((each) => !own.has(pathOf$2(each)))], "image-set", "companion");
	const listers = [...new Set(claims.flatMap(({ lister }) => lister ?? []))];
	const loose = require_engine.ofKind(claims, "manifest", "image-set");
	const parts = [...require_engine.ofKind(claims, "site").map((site) => [site]), ...loose.length ? [loose] : []];
	const secrets = parts.length === 1 ? require_engine.ofKind(claims, "companion").filter(({ file }) => require_engine.holdsSecret(file)) : [];
	const held = new Set(parts.length === 1 ? [...parts.flat(), ...secrets] : []);
	const shared = companions.filter((claim) => !held.has(claim));
	const isShelved = !roots.length && beside.some(({ kind }) => kind === "kustomization");
	return parts.flatMap((part) => {
		const files = [...part, ...secrets];
		const above = sourcesAbove(files);
		const [main, ...others] = new Set([
			...parts.length === 1 ? overlayOf(part, above, usesOf) : [],
			...files,
			...above,
			...part.flatMap(({ kind, file, lister }) => kind === "site" && lister ? namesakesOf(file, folderOf(lister)) : [])
		]);
		const dependsOn = part === loose ? [...shared, ...listers] : shared;
		return main ? [{
			members: [main, ...others],
			dependsOn,
			appliedBy: roots.map(pathOf$2),
			isShelved
		}] : [];
	});
}
var link_exports = require_rolldown_runtime.__exportAll({ link: () => link });
const BASE_PATH = /(?:^|\/)(?:bases?|components)\/(?:[^/]+\/)?[^/]+$/;
const PATCH_PATH = /(?:\b|_)(?:patch(?:es)?|overlays?)(?:\b|_)[^/]*(?:\/[^/]+){0,2}$/i;
function withUnseenOverlays({ claims, roots }) {
	const isBase = ({ file }) => BASE_PATH.test(file.path) || kustomizationIn(file).root.child("kind").text === "Component";
	return {
		roots,
		claims: roots.every(isBase) ? claims.map((claim) => ({
			__proto__: Object.prototype,
			...claim,
			isPartial: true
		})) : claims
	};
}
async function listingOf({ file, kind }, paths, explorer) {
	const missing = new Set();
	for (const path of paths) if (!await explorer.exists(path)) missing.add(path);
	return {
		file,
		kind,
		missing
	};
}
function alone(claim, dependsOn = []) {
	return {
		members: [claim],
		dependsOn,
		isAuxiliary: true
	};
}
function unheldAmong(units, extras) {
	const held = new Set(units.flatMap(({ members }) => members.map(pathOf$2)));
	const shared = [...new Set(units.map(({ dependsOn }) => dependsOn))].flat();
	return [...require_engine.ofKind(shared, "companion").filter(({ file }) => require_engine.holdsSecret(file)), ...extras].filter((claim) => !held.has(pathOf$2(claim)) && held.add(pathOf$2(claim))).map((claim) => alone(claim));
}
function fleetListingsAmong(listings, files, routes) {
	const overObjects = require_engine.lazy(() => new Set(files.filter(require_engine.holdsObjects).flatMap((claim) => require_engine.foldersAbove(pathOf$2(claim)))));
	const isFleets = (listing) => kustomizationIn(listing.file).read.errors.length ? overObjects().has(folderOf(listing)) : routes.reachesObjects(listing);
	return listings.filter(isFleets).map((listing) => alone(listing, routes.namedBy(listing)));
}
async function link(claims, explorer) {
	const files = claims.filter(({ kind }) => kind !== "kustomization" && kind !== "extra");
	const known = new Map(claims.map((claim) => [claim.kind === "kustomization" ? folderOf(claim) : pathOf$2(claim), claim]));
	const extraFolders = new Set();
	const listings = await Promise.all(require_engine.ofKind(claims, "kustomization").map((claim) => {
		const kustomization = kustomizationIn(claim.file);
		const folders = extraPathsOf(kustomization, known);
		for (const folder of folders) extraFolders.add(folder);
		return listingOf(claim, [...pathsOf(kustomization.entries), ...folders].filter((path) => !known.has(path)), explorer);
	}));
	const routes = new Routes(listings, files);
	const listed = routes.homes.map(withUnseenOverlays);
	const taken = listed.flatMap((home) => [...new Set([...home.claims, ...sourcesAbove(home.claims)].map(pathOf$2))]);
	const uses = require_engine.groupBy(taken, (path) => path);
	const patches = new Set(listings.flatMap(({ file }) => pathsOf(kustomizationIn(file).patchFiles)));
	const rest = files.filter((claim) => !uses.has(pathOf$2(claim)) && claim.kind !== "patch").map((claim) => ({
		__proto__: Object.prototype,
		...claim,
		isPartial: patches.has(pathOf$2(claim)) || PATCH_PATH.test(pathOf$2(claim))
	}));
	const unlisted = Array.from(require_engine.groupBy(rest, folderOf).values(), (own) => ({
		claims: own,
		roots: []
	}));
	const extras = await extrasIn(extraFolders, explorer);
	const tree = {
		namesakesOf: extras.namesakesOf,
		byFolder: require_engine.groupBy(claims, folderOf),
		usesOf: (claim) => uses.get(pathOf$2(claim))?.length ?? 0
	};
	const units = [...listed, ...unlisted].flatMap((home) => unitsAt(home, tree));
	return [
		...units,
		...unheldAmong(units, extras.all),
		...fleetListingsAmong(listings, files, routes)
	];
}
function identityOf$1({ value, text }) {
	return value?.kind === "unknown" ? value.file.slice(value).replace(/["'\s]/g, "") : text;
}
function mayShareNamespace(a, b) {
	return a.text === void 0 || b.text === void 0 || a.text === b.text;
}
function selects(selector, { labels }) {
	const wanted = selector.child("matchLabels").children;
	const isMet = (label) => identityOf$1(labels.child(label.name)) === identityOf$1(label);
	return wanted.length > 0 && wanted.every(isMet) && selector.child("matchExpressions").isUnset;
}
function selectionAmong(objects) {
	const keyOf = (label) => `${label.name}=${identityOf$1(label)}`;
	const labelled = objects.flatMap((object) => object.labels.children.map((label) => ({
		object,
		label
	})));
	const byLabel = require_engine.groupBy(labelled, ({ label }) => keyOf(label));
	return (selector) => {
		const [fewest = []] = selector.child("matchLabels").children.map((label) => byLabel.get(keyOf(label)) ?? []).sort((a, b) => a.length - b.length);
		return fewest.map(({ object }) => object).filter((object) => selects(selector, object));
	};
}
const OWNERS = {
	AgentClusterInstall: ["ClusterDeployment", ({ spec }) => spec.get("clusterDeploymentRef.name")],
	ClusterDeployment: ["AgentClusterInstall", ({ spec }) => spec.get("clusterInstallRef.name")],
	BareMetalHost: ["InfraEnv", ({ labels }) => labels.child("infraenvs.agent-install.openshift.io")],
	InfraEnv: ["ClusterDeployment", ({ spec }) => spec.get("clusterRef.name")],
	MachinePool: ["ClusterDeployment", ({ spec }) => spec.get("clusterDeploymentRef.name")],
	NodePool: ["HostedCluster", ({ spec }) => spec.child("clusterName")]
};
function ownerOf(object, ownKind) {
	const [kind, nameIn] = OWNERS[ownKind];
	const stated = object.spec.get("clusterRef.namespace");
	return {
		kind,
		name: nameIn(object),
		namespace: stated.isUnset ? object.namespace : stated
	};
}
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
		__proto__: Object.prototype,
		...clusterOf("site", main, [], settings.child("clusterName")),
		settings
	});
	return [...set.all("ClusterInstance").map((main) => siteOf(main, main.spec)), ...set.all("SiteConfig").flatMap((main) => main.spec.all("clusters.*").map((entry) => siteOf(main, entry)))];
}
function linkObjects(objects, set) {
	const clusters = sitesIn(set);
	if (objects.every((object) => clusters[0]?.main === object)) return clusters;
	const ownerIn = (object, ownKind) => {
		const { kind, name, namespace } = ownerOf(object, ownKind);
		return set.find(kind, name, namespace);
	};
	const byOwner = require_engine.memoized((kind) => require_engine.groupBy(set.unrivalled(kind), (object) => ownerIn(object, kind)));
	const ownedBy = (owner, kind) => byOwner(kind).get(owner) ?? [];
	const networksFor = selectionAmong(set.unrivalled("NMStateConfig"));
	const hostsOf = (infraEnv) => [...ownedBy(infraEnv, "BareMetalHost"), ...networksFor(infraEnv.spec.child("nmStateConfigLabelSelector"))];
	const below = (deployment) => [...new Set(ownedBy(deployment, "InfraEnv").flatMap((infraEnv) => [infraEnv, ...hostsOf(infraEnv)])), ...ownedBy(deployment, "MachinePool")];
	for (const main of set.all("AgentClusterInstall")) {
		const deployment = ownerIn(main, "AgentClusterInstall");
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
function oncePerObject(resultOf) {
	const resultsIn = require_engine.memoizedLatest((cluster) => require_engine.memoized((object) => resultOf(cluster, object)));
	return (cluster, object) => resultsIn(cluster)(object);
}
function linkedOf({ linked }, kind) {
	return linked.filter((object) => object.kind === kind);
}
function nameOf({ kind, namespace, name }) {
	return namespace.text && name.text ? [{
		field: name,
		key: `${kind} ${namespace.text}/${name.text}`
	}] : [];
}
function namesOf(cluster) {
	const { form, main, name } = cluster;
	if (main.isPartial) return [];
	const made = form === "site" && name.text ? [{
		field: name,
		key: `ClusterDeployment ${name.text}/${name.text}`
	}] : [];
	const owners = [
		"ClusterInstance",
		"ClusterDeployment",
		"HostedCluster"
	].flatMap((kind) => linkedOf(cluster, kind));
	return [...made, ...owners.flatMap(nameOf)];
}
function membershipOf(cluster) {
	const { main, settings, overlay } = cluster;
	const suppressed = ["suppressedManifests.*", "nodes.*.suppressedManifests.*"].flatMap((path) => settings.existing(path));
	return {
		names: namesOf(cluster),
		route: main.source?.layers?.map(({ claim }) => claim.file.path).join("\n") ?? "",
		overlay,
		file: main.written.value?.file.path,
		hasHostsElsewhere: suppressed.some(({ text = "BareMetalHost" }) => text === "BareMetalHost")
	};
}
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
var missing_resource_default = {
	id: "kustomize/missing-resource",
	severity: "warning"
};
const KEPT_ELSEWHERE = /secret|cred|passw|token|auth|cert|key|image-?set/i;
const readListing = require_engine.memoizedWeakly(({ file, missing }) => {
	const kustomization = kustomizationIn(file);
	if (!missing?.size) return kustomization.read;
	const objections = kustomization.entries.flatMap(({ field, path = "" }) => {
		if (!missing.has(path)) return [];
		const { place, text = "" } = field;
		if (!place || KEPT_ELSEWHERE.test(text)) return [];
		return [{
			rule: missing_resource_default,
			place,
			problem: `The kustomization lists ${field.shown}, which does not exist.`,
			consequence: "Kustomize then builds nothing, so no cluster that it lists is applied.",
			help: "Correct the path, or remove the entry.",
			subject: text
		}];
	});
	return {
		__proto__: Object.prototype,
		...kustomization.read,
		objections
	};
});
function readManifestFile(file) {
	const kind = "manifest";
	const refusal = require_engine.refusalOf(file, "yaml");
	if (refusal) return {
		__proto__: Object.prototype,
		...refusal,
		kind,
		roots: []
	};
	const { template, roots, errorOf } = require_engine.readYaml(file, {
		dialect: "go",
		template: templateOf(file.text)
	});
	const isOurs = ({ start, end }) => require_engine.kindsIn(template.masked.slice(file.lineAround(start).start, end)).length > 0;
	return {
		file,
		kind,
		template,
		roots,
		errors: (roots.length > 1 && template.masked !== file.text ? roots.filter(isOurs) : roots).flatMap((root) => errorOf?.(root) ?? [])
	};
}
const sharedFileIn = require_engine.memoizedWeakly(readManifestFile);
const baseFileIn = require_engine.memoizedUpTo(32, readManifestFile);
function kindOf(object, named) {
	const [apiVersion, kind] = [object.child("apiVersion"), object.child("kind")];
	if (apiVersion.text === "v1" && kind.text === "Secret") return kind.text;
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
	return roots.flatMap((root) => objectsAt(new require_engine.Field(require_engine.inView(root, template, view)), require_engine.agentKindOf(file.path)));
}
function kindsInAnyView({ file, roots }) {
	return roots.flatMap((root) => objectsAt(new require_engine.Field(root), require_engine.agentKindOf(file.path))).map(({ kind }) => kind);
}
const pathOf$1 = ({ written }) => written.value?.file.path;
const KEYS = {
	kind: ({ kind }) => kind,
	name: ({ kind, name }) => `${kind} ${identityOf$1(name)}`,
	namespace: ({ kind, namespace }) => `${kind} ${namespace.text ?? ""}`
};
var ObjectSet = class {
	#objects;
	#shared;
	#indexes = {};
	#paths;
	constructor(objects, shared) {
		this.#objects = objects;
		this.#shared = shared;
	}
	get isEmpty() {
		return !this.#objects.length && (this.#shared?.isEmpty ?? true);
	}
	#having(by, key) {
		const others = this.#shared ? this.#shared.#having(by, key) : [];
		if (!this.#objects.length) return others;
		const own = (this.#indexes[by] ??= require_engine.groupBy(this.#objects, KEYS[by])).get(key) ?? [];
		if (!others.length) return own;
		const paths = this.#paths ??= new Set(this.#objects.map(pathOf$1));
		return [...own, ...others.filter((object) => !paths.has(pathOf$1(object)))];
	}
	all(kind) {
		return this.#having("kind", kind);
	}
	named(kind, name) {
		return this.#having("name", `${kind} ${identityOf$1(name)}`);
	}
	within(kind, { text }) {
		if (!text) return this.all(kind);
		return [...this.#having("namespace", `${kind} ${text}`), ...this.#having("namespace", `${kind} `)];
	}
	find(kind, name, namespace) {
		const found = (identityOf$1(name) ? this.named(kind, name) : []).filter((object) => !namespace || mayShareNamespace(object.namespace, namespace));
		const sure = found.length > 1 ? found.filter(({ root }) => root.value?.file === name.value?.file) : found;
		return sure.length === 1 ? sure[0] : void 0;
	}
	unrivalled(kind) {
		return this.all(kind).filter(({ name, namespace, root }) => this.named(kind, name).every((other) => other.root.value?.file === root.value?.file || !mayShareNamespace(other.namespace, namespace)));
	}
};
function withEntry(map, key, value) {
	const entries = new Map(map.entries);
	if (value) entries.set(key, value);
	else entries.delete(key);
	return {
		__proto__: Object.prototype,
		...map,
		entries
	};
}
function merged(base, patch) {
	if (patch.kind === "scalar" && patch.value === null) return void 0;
	if (patch.kind === "list") return patch.members.some((item) => new require_engine.Field(item).child("$patch").isPresent) ? require_engine.unknownAt(patch) : patch;
	if (patch.kind !== "map") return patch;
	const directive = new require_engine.Field(patch).child("$patch").text;
	if (directive === "delete") return void 0;
	if (patch.isOpen) return require_engine.unknownAt(patch);
	if (base?.kind === "unknown" && directive !== "replace") return base;
	const kept = base?.kind === "map" && directive !== "replace" ? base : void 0;
	const entries = new Map(kept?.entries);
	for (const [key, member] of patch.entries) {
		const value = key === "$patch" ? void 0 : merged(entries.get(key), member);
		if (value) entries.set(key, value);
		else entries.delete(key);
	}
	return {
		__proto__: Object.prototype,
		...kept ?? patch,
		entries
	};
}
function operated(at, steps, operation, value) {
	const [step, ...rest] = steps;
	if (step === void 0 || at.kind !== "map" && at.kind !== "list") return void 0;
	const old = new require_engine.Field(at).child(step).value;
	const next = rest.length ? old && operated(old, rest, operation, value) : value;
	if (operation === "remove" && !rest.length ? !old : !next) return void 0;
	if (at.kind === "map") return withEntry(at, step, next);
	const index = step === "-" ? at.members.length : /^\d+$/.test(step) ? Number(step) : 1e400;
	const isInsertion = operation === "add" && !rest.length;
	if (at.isOpen || index > at.members.length || !old && !isInsertion) return void 0;
	const members = at.members.toSpliced(index, isInsertion ? 0 : 1, ...next ? [next] : []);
	return {
		__proto__: Object.prototype,
		...at,
		members,
		notation: void 0
	};
}
function obscured(at, [step, ...rest]) {
	if (step === void 0) return require_engine.unknownAt(at);
	if (at.kind === "list") {
		const isPicked = (index) => !/^\d+$/.test(step) || index === Number(step);
		const members = at.members.map((item, index) => isPicked(index) ? obscured(item, rest) : item);
		return {
			__proto__: Object.prototype,
			...at,
			members,
			isOpen: at.isOpen || !members.some((_, index) => isPicked(index))
		};
	}
	if (at.kind !== "map") return require_engine.unknownAt(at);
	const member = at.entries.get(step);
	if (!member && /[[\\*]/.test(step)) return require_engine.unknownAt(at);
	return withEntry(at, step, member ? obscured(member, rest) : {
		__proto__: Object.prototype,
		...require_engine.unknownAt(at),
		key: void 0
	});
}
function stepsIn({ text }) {
	return (text?.startsWith("/") ? text.split("/").slice(1) : []).map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function keyed(value, path) {
	const name = stepsIn(path).findLast((step) => !/^(?:\d+|-)$/.test(step)) ?? "";
	const { start, end } = path.value?.file === value.file ? path.value : require_engine.headingOf(value);
	const own = value.notation;
	const notation = own && {
		set: (_, to) => own.set(value, to),
		add: (_, key, member) => value.kind === "map" ? own.add(value, key, member) : void 0,
		append: (_, item) => value.kind === "list" ? own.append(value, item) : void 0,
		rename: () => void 0,
		remove: () => void 0
	};
	return {
		__proto__: Object.prototype,
		...value,
		key: {
			name,
			start,
			end
		},
		notation
	};
}
function afterOperation(object, operation) {
	const [name, path] = [operation.child("op").text, operation.child("path")];
	const [steps, from] = [stepsIn(path), stepsIn(operation.child("from"))];
	if (name === "test") return object;
	if (name === "remove") return operated(object, steps, name);
	if (name === "add" || name === "replace") {
		const { value } = operation.child("value");
		return value && operated(object, steps, name, keyed(value, path));
	}
	if (name !== "copy" && name !== "move" || !from.length) return void 0;
	const { value } = from.reduce((field, step) => field.child(step), new require_engine.Field(object));
	if (!value || name === "copy" && value.kind !== "scalar") return void 0;
	const rest = name === "move" ? operated(object, from, "remove") : object;
	return rest && operated(rest, steps, "add", value);
}
function jsonPatched(object, operations) {
	if (operations.count === void 0) return void 0;
	return operations.children.reduce((at, each) => at && afterOperation(at, each), object);
}
function documentsIn(holder, template) {
	const { file, start, end } = holder;
	const marks = file.text[start] === "|" ? [...file.slice(holder).matchAll(/^ +--- *\r?$/gm)] : [];
	if (!marks.length) return require_shared.readEmbedded(holder, template, holder.text).roots;
	const lines = [start, ...marks.map(({ index }) => start + index)].map((offset) => file.lineAround(offset));
	return lines.flatMap((line, index) => {
		const within = {
			start: line.end,
			end: lines[index + 1]?.start ?? file.lineAround(end).end
		};
		return require_engine.readYaml(file, {
			dialect: "go",
			template,
			within
		}).roots;
	});
}
function patchAt(item, { folder, read }) {
	const isBare = item.value?.kind !== "map";
	const { path } = entryAt(isBare ? item : item.child("path"), folder);
	const { value } = isBare ? item : item.child("patch");
	const isText = value?.kind === "scalar" || value?.kind === "unknown";
	const source = path ?? (isText ? documentsIn(value, read.template) : void 0);
	const settings = isBare ? new require_engine.Field(void 0) : item;
	return {
		target: settings.child("target"),
		options: settings.child("options"),
		source
	};
}
const patchesOf = require_engine.memoizedWeakly((kustomization) => {
	const under = (key) => kustomization.root.child(key).children.map((item) => patchAt(item, kustomization));
	return {
		early: [...under("patchesStrategicMerge"), ...under("patches")],
		late: under("patchesJson6902")
	};
});
function literalIn({ value, text = "", isUnknown }) {
	return value?.kind === "unknown" ? value.spelling : isUnknown ? void 0 : text;
}
function allOf(answers) {
	return answers.includes(false) ? false : answers.includes(void 0) ? void 0 : true;
}
function anyOf(answers) {
	return answers.includes(true) ? true : answers.includes(void 0) ? void 0 : false;
}
function matches$1(wanted, text) {
	if (wanted.isUnset) return true;
	const pattern = wanted.text?.replace(/^\^|\$$/g, "").replace(/^\((.*)\)$/, "$1");
	if (pattern === void 0 || text === void 0) return void 0;
	if (/^[\w-]+$/.test(pattern)) return pattern === text;
	return /^[\w.|-]*(?:\.[*+][\w.|-]*){0,2}$/.test(pattern) && text.length < 256 ? new RegExp(`^(?:${pattern})$`).test(text) : void 0;
}
function isSelected(selector, labels) {
	if (selector.isUnset) return true;
	return allOf((selector.text ?? "?").split(",").map((term) => {
		const [, key, operator, wanted] = /^([\w./-]+)(?: *(!=|==?) *([\w.-]*))?$/.exec(term.trim()) ?? [];
		const label = key ? labels.child(key) : void 0;
		if (!label || label.isUnknown) return void 0;
		return operator ? (label.isPresent && literalIn(label) === wanted) === (operator !== "!=") : label.isPresent;
	}));
}
function groupAndVersionOf(object) {
	const steps = literalIn(object.child("apiVersion"))?.split("/");
	return steps?.length === 1 ? ["", ...steps] : steps ?? [];
}
function isTargeted(target, history) {
	const object = new require_engine.Field(history[0]);
	const [group, version] = groupAndVersionOf(object);
	const byPast = (key, fallback = "") => anyOf([object, new require_engine.Field(history.at(-1))].map((each) => {
		const text = literalIn(each.child("metadata").child(key));
		return matches$1(target.child(key), text === "" ? fallback : text);
	}));
	return allOf([
		matches$1(target.child("kind"), literalIn(object.child("kind"))),
		matches$1(target.child("group"), group),
		matches$1(target.child("version"), version),
		byPast("name"),
		byPast("namespace", "default"),
		isSelected(target.child("labelSelector"), object.get("metadata.labels")),
		isSelected(target.child("annotationSelector"), object.get("metadata.annotations"))
	]);
}
function isNamedBy(patch, history) {
	const isSame = (object, path) => {
		const [wanted, found] = [literalIn(patch.get(path)), literalIn(object.get(path))];
		return wanted === void 0 || found === void 0 ? void 0 : wanted === found;
	};
	return anyOf(history.map((value) => {
		const object = new require_engine.Field(value);
		const isNamed = allOf(["kind", "metadata.name"].map((path) => isSame(object, path)));
		const isOpen = patch.get("metadata.namespace").isUnset || object.get("metadata.namespace").isUnset;
		return allOf([isNamed, isSame(object, "metadata.namespace") || (isOpen ? void 0 : false)]);
	}));
}
function change(draft, to) {
	if (!draft.history) return;
	const [now, ...earlier] = draft.history;
	const next = to(now);
	if (next?.kind !== "map") draft.isPartial = true;
	else draft.history = next.entries.get("metadata") === now.entries.get("metadata") ? [next, ...earlier] : [
		next,
		now,
		...earlier
	];
}
function withMetadata(object, key, to) {
	const metadata = object.entries.get("metadata");
	if (metadata?.kind !== "map") return object;
	return withEntry(object, "metadata", withEntry(metadata, key, to(metadata.entries.get(key))));
}
function strategicallyMerged(object, patch, options) {
	let result = merged(object, withEntry(withEntry(patch, "apiVersion", void 0), "kind", void 0));
	for (const key of options.child("allowNameChange").flag ? ["namespace"] : ["name", "namespace"]) if (result?.kind === "map") result = withMetadata(result, key, () => new require_engine.Field(object).child("metadata").child(key).value);
	return result;
}
function documentsOf({ source, target }, layer, current) {
	if (typeof source !== "string") return source;
	const file = layer.patches.get(source)?.file;
	if (!file) return target.isUnset && !layer.claim.missing.has(source) ? [] : void 0;
	const { roots, template, errors } = sharedFileIn(current(file));
	return template.hasBlocks || errors.length ? void 0 : roots;
}
function applyPatch(draft, patch, documents) {
	for (const document of documents ?? [void 0]) {
		if (!draft.history) return;
		const field = new require_engine.Field(document, void 0, void 0, true);
		const applies = patch.target.isUnset ? isNamedBy(field, draft.history) : isTargeted(patch.target, draft.history);
		if (applies === false) continue;
		if (!applies || document?.kind !== "list" && document?.kind !== "map") draft.isPartial = true;
		else if (document.kind === "list") change(draft, (object) => jsonPatched(object, field));
		else if (field.child("$patch").text === "delete") draft.history = void 0;
		else if (field.child("$patch").isPresent) draft.isPartial = true;
		else change(draft, (object) => strategicallyMerged(object, document, patch.options));
	}
}
function affixed(name, root) {
	const parts = [
		root.child("namePrefix"),
		new require_engine.Field(name),
		root.child("nameSuffix")
	];
	if (!name || parts.some(({ isUnknown }) => isUnknown)) return name && require_engine.unknownAt(name);
	const text = parts.map(literalIn).join("");
	return name.kind === "scalar" ? {
		__proto__: Object.prototype,
		...name,
		value: text,
		text,
		notation: void 0
	} : name;
}
function applyMetadata(draft, root) {
	const namespace = root.child("namespace");
	if (!namespace.isUnset) change(draft, (object) => withMetadata(object, "namespace", () => namespace.value));
	if (!root.child("namePrefix").isUnset || !root.child("nameSuffix").isUnset) change(draft, (object) => withMetadata(object, "name", (name) => affixed(name, root)));
	for (const [key, patterns] of Object.entries({
		labels: ["labels.*.pairs", "commonLabels"],
		annotations: ["commonAnnotations"]
	})) for (const { value } of patterns.flatMap((pattern) => root.existing(pattern))) if (value?.kind === "map" || value?.kind === "unknown") {
		const patch = require_engine.implied({ metadata: { [key]: new require_engine.Written(value) } }, value);
		change(draft, (object) => merged(object, patch));
	}
}
function applyReplacements(draft, replacements) {
	if (replacements.count === void 0 || replacements.existing("*.path").length) draft.isPartial = true;
	for (const target of replacements.existing("*.targets.*")) {
		if (!draft.history || isTargeted(target.child("select"), draft.history) === false) continue;
		const paths = target.child("fieldPaths").children.map(({ text }) => text?.split(/\.(?![^[]*\])/) ?? []);
		for (const steps of paths.length ? paths : [["metadata", "name"]]) change(draft, (object) => obscured(object, steps));
	}
}
function mayPatchGenerated({ target }, documents) {
	const headings = target.isUnset ? documents?.map((document) => new require_engine.Field(document)) : [target];
	const mayBeOurs = (kind) => !kind || require_engine.KINDS.some((each) => kind.includes(each));
	return headings?.some((heading) => mayBeOurs(heading.child("kind").text)) ?? true;
}
function applyLayer(draft, kind, layer, current) {
	const kustomization = kustomizationIn(current(layer.claim.file));
	const { root } = kustomization;
	const { early, late } = patchesOf(kustomization);
	const apply = (patch) => {
		const documents = documentsOf(patch, layer, current);
		if (kind !== "SiteConfig") applyPatch(draft, patch, documents);
		else draft.isPartial ||= mayPatchGenerated(patch, documents);
	};
	early.forEach(apply);
	if (kind !== "SiteConfig") applyMetadata(draft, root);
	late.forEach(apply);
	applyReplacements(draft, root.child("replacements"));
	draft.isPartial ||= layer.isOpaque || OPAQUE_KEYS.some((key) => !root.child(key).isUnset);
}
function built(objects, claim, current) {
	const { layers = [], isPartial = false } = claim;
	return objects.flatMap(({ kind, value }) => {
		const draft = {
			history: [value],
			isPartial
		};
		for (const layer of layers) applyLayer(draft, kind, layer, current);
		return draft.history ? {
			kind,
			value: draft.history[0],
			isPartial: draft.isPartial,
			source: claim
		} : [];
	});
}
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
	if (!bounds) return false;
	const measure = measureOf(field) ?? NaN;
	return measure < (bounds[0] ?? -1e400) || measure > (bounds[1] ?? 1e400);
}
function isNull(value) {
	return value.kind === "scalar" && value.value === null;
}
function converted$1(written, { field, schema: { type } }) {
	const isText = typeof written.value === "string";
	if (type === "scalar" && !isText) return {
		__proto__: Object.prototype,
		...written,
		value: field.text ?? ""
	};
	return type === "switch" && isText ? {
		__proto__: Object.prototype,
		...written,
		value: /^(?:y|yes|on)$/i.test(field.text ?? "")
	} : written;
}
function decodeScalar(written, typed, { faults }) {
	const { schema } = typed;
	const value = converted$1(written, typed);
	if (schema.type === "scalar" && !value.value) return value;
	if (schema.choices && !schema.choices.includes(value.value)) {
		faults.push({
			__proto__: Object.prototype,
			...typed,
			kind: "choice"
		});
		return require_engine.unknownAt(value);
	}
	if (typeof value.value === "string" && !matches(schema, value.value)) faults.push({
		__proto__: Object.prototype,
		...typed,
		kind: "pattern"
	});
	else if (isOutOfBounds(typed)) faults.push({
		__proto__: Object.prototype,
		...typed,
		kind: "bounds"
	});
	return value;
}
function decodeList(list, outer, decoding) {
	const schema = outer.schema.each ?? {};
	const members = [];
	list.members.forEach((item, index) => {
		if (isNull(item)) return;
		members.push(decodeValue(item, {
			field: new require_engine.Field(item, outer.field, index),
			schema,
			outer
		}, decoding));
	});
	return list.members.every((item, index) => item === members[index]) ? list : {
		__proto__: Object.prototype,
		...list,
		members
	};
}
const expectedIn = require_engine.memoized(({ keys = {}, required = [] }) => Object.entries(keys).map(([name, schema]) => ({
	name,
	schema,
	isRequired: required.includes(name)
})).filter(({ schema, isRequired }) => isRequired || schema.default !== void 0));
function decodeMap(map, outer, decoding) {
	let entries;
	const put = (name, value) => {
		entries ??= new Map(map.entries);
		if (value) entries.set(name, value);
		else entries.delete(name);
	};
	map.entries.forEach((member, name) => {
		const field = new require_engine.Field(member, outer.field, name);
		const schema = memberOf(outer.schema, name);
		if (!schema && !TOOL_KEY.test(name)) decoding.faults.push({
			kind: "unknown",
			field,
			schema: {},
			outer
		});
		const value = schema && !isNull(member) ? decodeValue(member, {
			field,
			schema,
			outer
		}, decoding) : void 0;
		if (value !== member) put(name, value);
	});
	if (map.isOpen || decoding.isPartial) return {
		__proto__: Object.prototype,
		...map,
		entries: entries ?? map.entries,
		isOpen: true
	};
	for (const { name, schema, isRequired } of expectedIn(outer.schema)) {
		if ((entries ?? map.entries).has(name)) continue;
		if (!isRequired) put(name, defaultOf(schema, map));
		else decoding.faults.push({
			kind: "missing",
			field: new require_engine.Field(void 0, outer.field, name),
			schema,
			outer
		});
	}
	return entries ? {
		__proto__: Object.prototype,
		...map,
		entries
	} : map;
}
function defaultOf(schema, map) {
	const value = require_engine.implied(schema.default ?? null, map);
	if (value.kind === "scalar") return value;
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
			__proto__: Object.prototype,
			...typed,
			kind: "type"
		});
		return require_engine.unknownAt(value);
	}
	if (value.kind === "scalar") return decodeScalar(value, typed, decoding);
	if (!decoding.isPartial && isOutOfBounds(typed)) decoding.faults.push({
		__proto__: Object.prototype,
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
function mayBeOn({ flag, isUnknown }) {
	return flag === true || isUnknown;
}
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
		source: source.source,
		written,
		root,
		spec: root.child("spec"),
		name: metadata.child("name"),
		namespace: metadata.child("namespace"),
		labels: metadata.child("labels"),
		annotations: metadata.child("annotations"),
		facts,
		faults: decoded.faults
	};
}
const isPlain = (branch) => !branch;
function wholeOfKind(objects, kind) {
	return objects.filter((object) => object.kind === kind && !object.isPartial);
}
const companionsAt = require_engine.memoizedLatest(async (dependsOn) => {
	const imageSets = require_engine.ofKind(dependsOn, "image-set");
	const facts = imageSets.length ? await factsOf("ClusterImageSet") : void 0;
	const objectsOf = require_engine.memoized((claim) => built(objectsIn(readManifestFile(claim.file), isPlain), claim, (file) => file));
	return require_engine.memoized((kind) => {
		const isSecret = kind === "Secret";
		return new ObjectSet(wholeOfKind((isSecret ? require_engine.ofKind(dependsOn, "image-set", "companion") : imageSets).flatMap(objectsOf), kind).map((each) => objectOf(each, isSecret ? void 0 : facts)));
	});
});
async function surroundingsOf(unit, files) {
	const byPath = require_engine.lazy(() => new Map(unit.members.map(({ file }) => [file.path, file])));
	const current = (file) => byPath().get(file.path) ?? file;
	const builtIn = ({ read, claim }, view) => built(objectsIn(read, view), claim, current);
	const plain = files.map((file) => builtIn(file, isPlain));
	const objects = plain.flat();
	const used = new Set(objects.map(({ kind }) => kind));
	for (const { read } of files) if (read.template.hasBlocks) for (const kind of kindsInAnyView(read)) used.add(kind);
	const facts = new Map();
	for (const kind of require_engine.KINDS) if (used.has(kind)) facts.set(kind, await factsOf(kind));
	const decoded = (written) => objectOf(written, facts.get(written.kind));
	const shared = await companionsAt(unit.dependsOn);
	const companions = require_engine.memoized((kind) => {
		const own = wholeOfKind(objects, kind);
		return own.length ? new ObjectSet(own.map(decoded), shared(kind)) : shared(kind);
	});
	const [main] = unit.members;
	const overlay = main.kind === "kustomization" ? kustomizationIn(main.file).resources[0]?.field : void 0;
	return {
		companions,
		extras: require_engine.ofKind(unit.members, "extra").map(({ file }) => new require_engine.Field(sharedFileIn(file).roots[0])),
		overlay,
		plain,
		objectsIn: builtIn,
		objectOf: decoded
	};
}
const AGENT_ANNOTATION = "bmac.agent-install.openshift.io";
function given(field) {
	return field.isUnset ? require_engine.UNSEEN : field;
}
function networkOf(section) {
	const network = section.child("config");
	return {
		network,
		cards: require_engine.cardsIn(section),
		...require_engine.nmstateAddressing(network)
	};
}
function roleIn(role) {
	return role.text === "auto-assign" ? require_engine.UNSEEN : role;
}
function becomesMachine(node, settings) {
	const spares = (list) => list.count !== void 0 && list.children.every(({ text, isUnknown }) => !isUnknown && text !== "BareMetalHost");
	return [node, settings].every((each) => spares(each.child("crSuppression")) && spares(each.child("suppressedManifests")));
}
function hostOfNode(node, settings) {
	return {
		name: node.child("hostName"),
		role: roleIn(node.child("role")),
		...becomesMachine(node, settings) && {
			bmc: node.child("bmcAddress"),
			bootMac: node.child("bootMACAddress"),
			rootDeviceHints: node.child("rootDeviceHints")
		},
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
		...networkOf(network?.spec ?? require_engine.UNSEEN)
	};
}
function hostsAmong(cluster) {
	const unpaired = new Set(linkedOf(cluster, "NMStateConfig"));
	const byMac = new Map([...unpaired].flatMap((network) => require_engine.cardsIn(network.spec).entries.map(({ mac }) => [require_engine.parseMac(mac.text), network])));
	byMac.delete(void 0);
	return [...linkedOf(cluster, "BareMetalHost").map((machine) => {
		const network = byMac.get(require_engine.parseMac(machine.spec.child("bootMACAddress").text));
		return hostOfMachine(machine, network && unpaired.delete(network) ? network : void 0);
	}), ...Array.from(unpaired, ({ spec }) => ({
		name: require_engine.UNSEEN,
		role: require_engine.UNSEEN,
		...networkOf(spec)
	}))];
}
const ESCAPE_WIDTHS = {
	x: 4,
	u: 6,
	U: 10
};
function offsetsIn({ file, start, end, text }) {
	const source = file.text;
	const opener = source[start] ?? "";
	let at = /[|>]/.test(opener) ? file.lineAround(start).end : start + Number(/["']/.test(opener));
	if (!/[\s\\']/.test(text) && source.startsWith(text, at)) return (index) => at + index;
	const isEscape = () => opener === "\"" && source[at] === "\\";
	const isBlank = () => isEscape() ? /[\snrt]/.test(source[at + 1] ?? "") : /\s/.test(source[at] ?? "");
	const width = () => isEscape() ? ESCAPE_WIDTHS[source[at + 1] ?? ""] ?? 2 : opener === "'" && source[at] === "'" ? 2 : 1;
	const offsets = [];
	for (const character of text.split("")) {
		const isSpace = /\s/.test(character);
		if (!isSpace) while (at < end && isBlank()) at += width();
		offsets.push(at);
		if (isSpace) continue;
		if (at >= end || source[at] !== character && !isEscape()) return void 0;
		at += width();
	}
	return (index) => offsets[index] ?? at;
}
var Holder = class {
	value;
	#offsets;
	constructor(value) {
		this.value = value;
		this.#offsets = require_engine.lazy(() => offsetsIn(value));
	}
	placeOf(from, to) {
		const { file, start, end } = this.value;
		const offsets = this.#offsets();
		return {
			file,
			start: offsets?.(from) ?? start,
			end: offsets?.(to) ?? end
		};
	}
	edit({ file, start, end }, text) {
		if (!this.value.notation || require_engine.isRepeated(this.value) || !this.#offsets()) return void 0;
		const opener = file.text[this.value.start];
		return [{
			file,
			start,
			end,
			text: opener === "\"" ? text.replace(/["\\]/g, "\\$&") : opener === "'" ? text.replaceAll("'", "''") : text
		}];
	}
};
const WORD = /[^\s,:[\]{}"]+|\S/y;
var Stop = class extends Error {
	span;
	repair;
	constructor(problem, span, repair) {
		super(problem);
		this.span = span;
		this.repair = repair;
	}
};
function notationIn(holder) {
	const insert = (into, text) => {
		const end = into.members.at(-1)?.end ?? into.start + 1;
		return holder.edit({
			file: into.file,
			start: end,
			end
		}, into.members.length ? `,${text}` : text);
	};
	return {
		set: (value, to) => holder.edit(value, JSON.stringify(to)),
		add: (map, key, value) => insert(map, `${JSON.stringify(key)}:${JSON.stringify(value)}`),
		append: (list, item) => insert(list, JSON.stringify(item)),
		rename: ({ file, key }, to) => key && holder.edit({
			file,
			start: key.start,
			end: key.end
		}, JSON.stringify(to)),
		remove: () => void 0
	};
}
var Reader = class {
	#holder;
	#text;
	#notation;
	#owed = [];
	#token = "";
	#from = 0;
	#to = 0;
	#previous = [0, 0];
	constructor(holder) {
		this.#holder = holder;
		this.#text = holder.value.text;
		this.#notation = notationIn(holder);
	}
	#next() {
		const text = this.#text;
		this.#previous = [this.#from, this.#to];
		let at = this.#to;
		while (at < text.length && " 	\r\n".includes(text.charAt(at))) at++;
		this.#from = WORD.lastIndex = at;
		if (text[at] === "\"") for (at++; at < text.length && text[at] !== "\""; at++) at += Number(text[at] === "\\");
		else at += (WORD.exec(text)?.[0].length ?? 1) - 1;
		this.#to = Math.min(at + 1, text.length);
		return this.#token = text.slice(this.#from, this.#to);
	}
	#stop(problem) {
		if (this.#token) throw new Stop(problem, [this.#from, this.#to]);
		const [from, to] = this.#previous;
		const closers = this.#owed.toReversed().join("");
		throw new Stop("it ends too soon", [from, to], ["Close the brackets", this.#text.slice(from, to) + closers]);
	}
	#scalar() {
		const token = this.#token;
		const scalar = require_engine.parseJson(token);
		if (scalar !== void 0) return scalar;
		if (/^0\d/.test(token)) this.#stop("a number starts with a zero");
		if (token.startsWith("\"")) this.#stop("a string is not closed, or has a line break or a bad escape in it");
		return this.#stop(/^[,:\]}]/.test(token) ? "a value is missing" : "text stands outside double quotes");
	}
	#key() {
		if (!this.#token.startsWith("\"")) this.#stop("a key in double quotes is missing");
		const { start, end } = this.#holder.placeOf(this.#from, this.#to);
		const name = String(this.#scalar());
		if (this.#next() !== ":") this.#stop("a colon is missing");
		this.#next();
		return {
			name,
			start,
			end
		};
	}
	#collection(site) {
		const collection = this.#token === "{" ? require_engine.draftMap(site) : require_engine.draftList(site);
		const closer = collection.kind === "map" ? "}" : "]";
		if (this.#owed.push(closer) > require_engine.LIMITS.nesting) throw new RangeError("Nested too deeply");
		for (this.#next(); this.#token !== closer;) {
			if (collection.kind === "map") require_engine.addMember(collection, this.#value(collection, this.#key()));
			else collection.members.push(this.#value(collection));
			if (this.#next() === closer) break;
			if (this.#token !== ",") this.#stop("a comma or a closing bracket is missing");
			if (this.#next() === closer) throw new Stop("a comma has nothing after it", this.#previous, ["Remove the comma", ""]);
		}
		this.#owed.pop();
		collection.end = this.#holder.placeOf(this.#from, this.#to).end;
		return collection;
	}
	#value(parent, key) {
		const token = this.#token;
		const { file, start, end } = this.#holder.placeOf(this.#from, this.#to);
		const site = {
			file,
			start,
			end,
			notation: this.#notation,
			key,
			parent,
			tag: void 0
		};
		if (token === "{" || token === "[") return this.#collection(site);
		const scalar = this.#scalar();
		return typeof scalar === "string" ? require_engine.stringAt(site, scalar) : require_engine.scalarAt(site, scalar, token);
	}
	#faultOf({ message, span: [from, to], repair }) {
		const place = this.#holder.placeOf(from, to);
		if (!repair) return {
			place,
			problem: message
		};
		const [title, text] = repair;
		if (require_engine.parseJson(this.#text.slice(0, from) + text + this.#text.slice(to)) === void 0) return {
			place,
			problem: message
		};
		return {
			place,
			problem: message,
			repair: {
				title,
				edits: this.#holder.edit(place, text)
			}
		};
	}
	read() {
		let root;
		try {
			this.#next();
			root = this.#value();
			if (this.#next()) throw new Stop("text follows its end", [this.#from, this.#to], ["Remove that text", ""]);
			return { root };
		} catch (error) {
			if (error instanceof Stop) return {
				root,
				fault: this.#faultOf(error)
			};
			if (error instanceof RangeError) return { root: require_engine.unknownAt(this.#holder.value) };
			throw error;
		}
	}
};
function readJsonIn(string) {
	return new Reader(new Holder(string)).read();
}
const TEXT = { type: "string" };
const NUMBER = { type: "integer" };
const FLAG = { type: "boolean" };
function listOf(each) {
	return {
		type: "list",
		each
	};
}
function mapOf(texts, others = {}) {
	const names = texts ? require_engine.namesIn$1(texts) : [];
	return {
		type: "map",
		keys: {
			__proto__: Object.prototype,
			...Object.fromEntries(names.map((name) => [name, TEXT])),
			...others
		}
	};
}
const INSTALLER_FLAGS = [
	"--append-karg",
	"--delete-karg",
	"-n",
	"--copy-network",
	"--network-dir",
	"--save-partlabel",
	"--save-partindex",
	"--image-url",
	"--image-file"
];
function platforms() {
	const vips = {
		apiVIP: TEXT,
		ingressVIP: TEXT,
		apiVIPs: listOf(TEXT),
		ingressVIPs: listOf(TEXT)
	};
	const loadBalancer = mapOf("type");
	const bmc = mapOf("username password address", { disableCertificateVerification: FLAG });
	const topology = mapOf("computeCluster datacenter datastore folder resourcePool", { networks: listOf(TEXT) });
	const endpoint = mapOf("address", { port: NUMBER });
	return mapOf("", {
		baremetal: mapOf(`provisioningNetwork clusterOSImage clusterProvisioningIP provisioningNetworkInterface provisioningNetworkCIDR
      provisioningDHCPRange`, {
			__proto__: Object.prototype,
			...vips,
			loadBalancer,
			additionalNTPServers: listOf(TEXT),
			hosts: listOf(mapOf("name role bootMACAddress bootMode hardwareProfile", { bmc }))
		}),
		none: mapOf(""),
		vsphere: mapOf("vCenter username password datacenter defaultDatastore folder network cluster", {
			__proto__: Object.prototype,
			...vips,
			loadBalancer,
			failureDomains: listOf(mapOf("name region server zone", { topology })),
			vcenters: listOf(mapOf("password server user", {
				datacenters: listOf(TEXT),
				port: NUMBER
			}))
		}),
		nutanix: mapOf("", {
			__proto__: Object.prototype,
			...vips,
			prismCentral: mapOf("username password", { endpoint }),
			prismElements: listOf(mapOf("uuid name", { endpoint })),
			subnetUUIDs: listOf(TEXT)
		}),
		external: mapOf("platformName cloudControllerManager")
	});
}
const overridesSchema = require_engine.lazy(() => {
	const pool = (others = {}) => mapOf("hyperthreading name", {
		replicas: NUMBER,
		...others
	});
	const mirrors = listOf(mapOf("source", { mirrors: listOf(TEXT) }));
	const credentials = listOf(mapOf("hostname macAddress address username password certificateVerification"));
	return mapOf(`apiVersion baseDomain cpuPartitioningMode pullSecret sshKey additionalTrustBundle additionalTrustBundlePolicy
    featureSet osImageStream`, {
		metadata: mapOf("name"),
		proxy: mapOf("httpProxy httpsProxy noProxy"),
		networking: mapOf("networkType", {
			clusterNetwork: listOf(mapOf("cidr", { hostPrefix: NUMBER })),
			machineNetwork: listOf(mapOf("cidr")),
			serviceNetwork: listOf(TEXT)
		}),
		compute: listOf(pool()),
		controlPlane: pool({ fencing: mapOf("", { credentials }) }),
		arbiter: pool(),
		platform: platforms(),
		bootstrapInPlace: mapOf("installationDisk"),
		fips: FLAG,
		imageContentSources: mirrors,
		imageDigestSources: mirrors,
		capabilities: mapOf("baselineCapabilitySet", { additionalEnabledCapabilities: listOf(TEXT) }),
		featureGates: listOf(TEXT)
	});
});
const PURPOSES = [
	"overrides",
	"ignition",
	"arguments"
];
const IN_SITES = {
	overrides: ["installConfigOverrides"],
	ignition: ["ignitionConfigOverride", "nodes.*.ignitionConfigOverride"],
	arguments: ["nodes.*.installerArgs"]
};
function holderIn({ kind, spec, annotations }, purpose) {
	if (kind === "InfraEnv" && purpose === "ignition") return spec.child("ignitionConfigOverride");
	if (kind === "AgentClusterInstall" && purpose === "overrides") return annotations.child("agent-install.openshift.io/install-config-overrides");
	if (kind !== "BareMetalHost" || purpose === "overrides") return void 0;
	return annotations.child(`${AGENT_ANNOTATION}/${purpose === "ignition" ? "ignition-config-overrides" : "installer-args"}`);
}
function textIn(holder, purpose) {
	if (holder?.value?.kind !== "scalar" || typeof holder.scalar !== "string" || !holder.isSet) return [];
	const { root, fault } = readJsonIn(holder.value);
	const keyed = root && {
		__proto__: Object.prototype,
		...root,
		key: holder.value.key
	};
	return {
		purpose,
		holder,
		root: new require_engine.Field(keyed, holder.parent, holder.step),
		fault
	};
}
const jsonTextsOf = oncePerObject(({ form, settings }, object) => PURPOSES.flatMap((purpose) => {
	return (form === "site" ? IN_SITES[purpose].flatMap((pattern) => settings.existing(pattern)) : [holderIn(object, purpose)]).flatMap((holder) => textIn(holder, purpose));
}));
function inCaseOf(value, { keys, each }) {
	if (value.kind === "list" && each) return {
		__proto__: Object.prototype,
		...value,
		members: value.members.map((item) => inCaseOf(item, each))
	};
	if (value.kind !== "map" || !keys) return value;
	const entries = new Map();
	value.entries.forEach((member, written) => {
		const isMeant = (key) => key.toLowerCase() === written.toLowerCase();
		const name = Object.hasOwn(keys, written) ? written : Object.keys(keys).find(isMeant);
		const schema = name === void 0 ? void 0 : keys[name];
		entries.set(name ?? written, schema ? inCaseOf(member, schema) : member);
	});
	return {
		__proto__: Object.prototype,
		...value,
		entries
	};
}
function decodeJson({ value, parent, step }, schema) {
	const decoded = decode(new require_engine.Field(value && inCaseOf(value, schema), parent, step), schema, false);
	return {
		root: new require_engine.Field(decoded.value, parent, step),
		faults: decoded.faults
	};
}
const overridesIn = require_engine.memoizedLatest(({ root }) => decodeJson(root, overridesSchema()));
function installerPartsIn(cluster) {
	const text = jsonTextsOf(cluster, cluster.main).find(({ purpose }) => purpose === "overrides");
	if (!text) return {};
	const { root } = overridesIn(text);
	const entries = [...root.existing("imageDigestSources.*"), ...root.existing("imageContentSources.*")];
	const key = root.child("sshKey");
	return {
		fips: root.child("fips"),
		capabilities: root.child("capabilities"),
		trustBundle: given(root.child("additionalTrustBundle")),
		mirrors: {
			entries: entries.map((entry) => ({
				source: entry.child("source"),
				mirrors: entry.child("mirrors")
			})),
			isComplete: false
		},
		...key.isUnset ? {} : { sshKey: key }
	};
}
const ASSISTED = {
	assisted: true,
	installer: true
};
const HOST_READERS = {
	assisted: true,
	metal: true
};
const VIP_KEYS = [
	"apiVIP",
	"apiVIPs",
	"ingressVIP",
	"ingressVIPs"
];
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
function lacksVips(settings) {
	return VIP_KEYS.every((key) => settings.child(key).isUnset);
}
function platformPartsIn(settings, isUserManaged) {
	const platform = platformIn(settings, isUserManaged);
	const vipsAt = (key) => require_engine.vipsIn(settings.child(`${key}s`), settings.child(key));
	const balancer = settings.get("loadBalancer.type");
	const isAwaited = mayBeOn(settings.child("holdInstallation")) && lacksVips(settings);
	return {
		platform,
		vips: platform && WITH_VIPS.includes(platform) && isUserManaged === false && !isAwaited ? [vipsAt("apiVIP"), vipsAt("ingressVIP")] : [],
		mayHaveOwnLoadBalancer: balancer.isUnknown || balancer.text === "UserManaged"
	};
}
function describeHosts(cluster) {
	const consumers = { assisted: true };
	return {
		consumers,
		ntp: cluster.linked.flatMap(({ spec }) => [spec.child("additionalNTPSources"), spec.child("ntpSources")]).map(({ children }) => ({
			servers: children,
			consumers
		})),
		hostLists: () => [{
			kind: "discovered",
			list: require_engine.UNSEEN,
			hosts: hostsAmong(cluster),
			isComplete: false,
			consumers: HOST_READERS
		}]
	};
}
function describeAssisted(cluster) {
	const { settings } = cluster;
	const deployment = linkedOf(cluster, "ClusterDeployment")[0]?.spec ?? require_engine.UNSEEN;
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
		__proto__: Object.prototype,
		...describeHosts(cluster),
		consumers: ASSISTED,
		name: given(deployment.child("clusterName")),
		baseDomain: deployment.child("baseDomain"),
		...platformPartsIn(settings, stated.flag || (isUndecided ? void 0 : master.count === 1)),
		replicas: {
			master,
			arbiter: replicasAt("arbiterAgents", 0),
			worker: replicasAt("workerAgents", 0)
		},
		networks: networksIn(settings.child("networking"), true),
		proxy: proxyIn(settings),
		sshKey: settings.child("sshPublicKey"),
		cloudController: settings.get("external.cloudControllerManager"),
		...installerPartsIn(cluster)
	};
}
function describeImage({ spec }) {
	return {
		consumers: { assisted: true },
		proxy: proxyIn(spec),
		sshKey: spec.child("sshAuthorizedKey"),
		trustBundle: spec.child("additionalTrustBundle")
	};
}
const nodeCountsOf = require_engine.memoizedLatest(({ settings }) => {
	const roles = settings.all("nodes.*.role");
	if (settings.child("nodes").count === void 0 || roles.some(({ isUnknown }) => isUnknown)) return void 0;
	const countOf = (role) => roles.filter(({ text = "master" }) => text === role).length;
	return {
		master: countOf("master"),
		arbiter: countOf("arbiter"),
		worker: countOf("worker")
	};
});
const isAssisted = require_engine.memoizedLatest(({ settings }) => {
	return !settings.all("templateRefs.*.name").some(({ text = "" }) => /\bibi\b|image-based/.test(text)) && settings.child("clusterType").text !== "HostedControlPlane";
});
function isStock$1({ text = "" }) {
	return /^ai-(?:cluster|node)-templates-v1$/.test(text);
}
function hasOwnTemplate({ main, settings }, kind, node = settings) {
	if (main.kind === "ClusterInstance") return !node.all("templateRefs.*.name").every(isStock$1);
	return [
		main.spec,
		settings,
		node
	].some((section) => !section.child("crTemplates").child(kind).isUnset);
}
function hasStockTemplates({ main, settings }) {
	const names = ["templateRefs.*.name", "nodes.*.templateRefs.*.name"].flatMap((pattern) => settings.all(pattern));
	return main.kind === "ClusterInstance" && names.length > 0 && names.every(isStock$1);
}
function describeSite(cluster) {
	const { main, settings, name } = cluster;
	const list = settings.child("nodes");
	const counts = nodeCountsOf(cluster);
	const isSingle = counts?.master ? counts.master === 1 : void 0;
	const type = settings.child("clusterType");
	const leavesWorkers = main.kind === "SiteConfig" ? isSingle : type.text === "SNO" || type.isUnknown && isSingle;
	const replicasOf = (role) => ({
		count: role === "worker" && leavesWorkers ? 0 : counts?.[role],
		field: list
	});
	const mayManageNetworking = !isSingle && lacksVips(settings) && hasOwnTemplate(cluster, "AgentClusterInstall");
	const consumers = isAssisted(cluster) ? ASSISTED : {};
	const isComplete = list.count !== void 0 && !(leavesWorkers && list.count > 1);
	return {
		consumers,
		name: given(name),
		baseDomain: main.spec.child("baseDomain"),
		...isAssisted(cluster) && platformPartsIn(settings, mayManageNetworking ? void 0 : isSingle),
		replicas: {
			master: replicasOf("master"),
			arbiter: replicasOf("arbiter"),
			worker: replicasOf("worker")
		},
		networks: networksIn(settings, isAssisted(cluster)),
		proxy: proxyIn(settings),
		sshKey: main.spec.child("sshPublicKey"),
		...isAssisted(cluster) && installerPartsIn(cluster),
		ntp: [{
			servers: settings.child("additionalNTPSources").children,
			consumers: { assisted: true }
		}],
		hostLists: () => {
			const hosts = list.children.filter(({ isPresent }) => isPresent).map((node) => hostOfNode(node, settings));
			return [{
				kind: "discovered",
				list,
				hosts,
				isComplete,
				consumers: HOST_READERS
			}];
		}
	};
}
const HOST_KINDS = [
	"InfraEnv",
	"BareMetalHost",
	"NMStateConfig"
];
function describeHosted({ name, settings }) {
	const baseDomain = settings.get("dns.baseDomain");
	const { isPresent, text } = settings.get("platform.type");
	return {
		consumers: isPresent && text !== "IBMCloud" ? { hypershift: true } : {},
		name,
		baseDomain,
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
const plansOf = require_engine.memoizedLatest((cluster) => {
	const description = cluster.main.isPartial ? void 0 : DESCRIBERS[cluster.form](cluster);
	return description ? [description, ...linkedOf(cluster, "InfraEnv").map(describeImage)].map(require_engine.planOf) : [];
});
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
				__proto__: Object.prototype,
				...refusalIn(object),
				...details
			});
		}
	};
}
const SERVICE_REFUSES = { consequence: require_engine.REFUSALS.assisted };
const NEWER_HUBS_REFUSE = {
	severity: "warning",
	consequence: "Newer hubs refuse the object."
};
function contextFor(object, context) {
	return {
		__proto__: Object.prototype,
		...context,
		report(field, problem, details = {}) {
			const refusal = (details.severity ?? context.severity) === "error" && (object.isPartial || !details.consequence) ? refusalIn(object) : {};
			context.report(field, problem, {
				__proto__: Object.prototype,
				...details,
				...refusal
			});
		}
	};
}
function ownObjectsOf({ form, main, objects }) {
	return form === "site" ? [main] : objects;
}
function forObjects(kinds, ...checks) {
	const wanted = [kinds].flat();
	return (cluster, context) => {
		for (const object of cluster.objects) {
			if (!wanted.includes(object.kind) || isRetiredVersion(object.written)) continue;
			const own = contextFor(object, context);
			for (const check of checks) check(object, own, cluster);
		}
	};
}
function forSites(kinds, ...checks) {
	const wanted = [kinds].flat();
	return (cluster, context) => {
		if (cluster.form !== "site" || !wanted.includes(cluster.main.kind)) return;
		const own = contextFor(cluster.main, context);
		for (const check of checks) check(cluster, own);
	};
}
const SITES = ["ClusterInstance", "SiteConfig"];
function refused(rows) {
	return rows.map((row) => Object.assign(row, { consequence: row.consequence ?? "" }));
}
function specTable(pattern, rows) {
	return require_engine.table(require_engine.within(({ spec }) => [spec], pattern), refused(rows));
}
function siteTable(pattern, rows) {
	return require_engine.table(require_engine.within(({ settings }) => [settings], pattern), refused(rows));
}
function isTangServer(server) {
	const entries = Object.entries(server ?? {}).map(([key, value]) => [key.toLowerCase(), String(value)]);
	const { url = "", thumbprint } = Object.fromEntries(entries);
	return Boolean(thumbprint) && (url.startsWith("/") || require_engine.URI.test(url));
}
const checkInstall$1 = specTable("diskEncryption", [{
	at: "tangServers",
	required: true,
	format: {
		expected: "a JSON list of servers, each with a `url` and a `thumbprint`",
		test(text) {
			const servers = require_engine.parseJson(text);
			return Array.isArray(servers) && servers.every(isTangServer);
		}
	},
	when: {
		mode: "tang",
		enableOn: require_engine.not("none")
	},
	...SERVICE_REFUSES
}]);
const checkEndpoint = specTable("ignitionEndpoint", [{
	at: "url",
	format: require_engine.urlFormat("http", "https"),
	when: (_, { reader }) => reader === "hub",
	...SERVICE_REFUSES
}]);
function checkConsumer({ labels }, { report }) {
	const consumer = labels.child("agentclusterinstalls.agent-install.openshift.io/consumer");
	if (!/[.-]/.test(consumer.text ?? "")) return;
	report(consumer, `The consumer ${consumer.shown} should have only letters, digits and underscores.`, {
		severity: "warning",
		consequence: "Newer hubs make it a tag of the cluster, which the assisted service then refuses."
	});
}
const checkInfraEnv = specTable("", [
	{
		at: "osImageVersion",
		excludes: "clusterRef",
		help: "The image of a cluster follows its release."
	},
	{
		at: "ntpSources",
		excludes: "additionalNTPSources",
		help: "List all the servers under one of the two keys."
	},
	{
		at: "kernelArguments.*.operation",
		required: true,
		oneOf: ["append"],
		...SERVICE_REFUSES
	}
]);
var settings_default = {
	id: "assisted/settings",
	severity: "error",
	check: require_engine.allOf(forObjects("AgentClusterInstall", checkInstall$1, checkEndpoint, checkConsumer), forObjects("InfraEnv", checkInfraEnv))
};
var single_vip_default = {
	id: "assisted/single-vip",
	severity: "error",
	yieldsTo: ["assisted/user-managed"],
	check({ form, settings }, { report }) {
		if (form !== "site" && form !== "assisted") return;
		for (const key of ["apiVIP", "ingressVIP"]) {
			const [single, listed] = [settings.child(key), settings.get(`${key}s.0`)];
			if (!single.text || !listed.text || single.text === listed.text) continue;
			const address = require_engine.parseAddress(single.text);
			if (address && address.first === require_engine.parseAddress(listed.text)?.first) continue;
			report(single, `${single.label} is ${single.shown}, but the first of ${listed.label} is ${listed.shown}.`, {
				__proto__: Object.prototype,
				...SERVICE_REFUSES,
				help: "Keep only the list, with the right address first.",
				related: { "the first of the list": listed }
			});
		}
	}
};
const SINGLE_NODE = { "provisionRequirements.controlPlaneAgents": 1 };
const at = "networking.userManagedNetworking";
const checkInstall = specTable("", [
	{
		at,
		noneOf: ["false"],
		ignoreCase: true,
		when: SINGLE_NODE,
		fixTo: true,
		...SERVICE_REFUSES
	},
	{
		at,
		noneOf: ["false"],
		ignoreCase: true,
		when: { platformType: ["None", "External"] },
		...SERVICE_REFUSES
	},
	{
		at,
		noneOf: ["true"],
		ignoreCase: true,
		when: { platformType: ["BareMetal", "Nutanix"] },
		...SERVICE_REFUSES
	}
]);
function isSingleNode(cluster) {
	const { form, settings } = cluster;
	const asked = settings.get("provisionRequirements.controlPlaneAgents");
	return (form === "site" ? nodeCountsOf(cluster)?.master : asked.number) === 1;
}
function causeIn(cluster) {
	const [stated, platform] = [cluster.settings.get(at), cluster.settings.child("platformType")];
	if (isSingleNode(cluster)) return ["a single node"];
	if (stated.flag) return ["user-managed networking", stated];
	return platform.text === "None" || platform.text === "External" ? [`the platform ${platform.shown}`, platform] : void 0;
}
function checkCluster$1(cluster, context) {
	const { form, main, settings } = cluster;
	if (form !== "assisted" && !(form === "site" && isAssisted(cluster))) return;
	const { report } = contextFor(main, context);
	const platform = settings.child("platformType");
	if (/^(?:BareMetal|VSphere|Nutanix)$/.test(platform.text ?? "") && isSingleNode(cluster)) report(platform, `A single node cannot have the platform ${platform.shown}.`, {
		__proto__: Object.prototype,
		...SERVICE_REFUSES,
		fix: require_engine.setTo(platform, "None")
	});
	const [why, setting] = causeIn(cluster) ?? [];
	const vips = VIP_KEYS.map((key) => settings.child(key)).filter(({ isSet }) => isSet);
	if (!why || !vips[0]) return;
	const names = require_engine.quoteAll(vips.map(({ name }) => name), "and");
	report(vips[0], `A cluster with ${why} takes no VIPs, but this one sets ${names}.`, {
		__proto__: Object.prototype,
		...SERVICE_REFUSES,
		onKey: true,
		related: setting && { [`the setting of ${setting.label}`]: setting },
		fix: setting ? void 0 : require_engine.fix(`Remove ${names}`, ...vips.map(require_engine.remove))
	});
}
var user_managed_default = {
	id: "assisted/user-managed",
	severity: "error",
	check: require_engine.allOf(forObjects("AgentClusterInstall", checkInstall), checkCluster$1)
};
var image_set_default = {
	id: "hive/image-set",
	severity: "error",
	check: forObjects("ClusterImageSet", specTable("", [{
		at: "releaseImage",
		required: true,
		format: {
			expected: "an image whose digest, after the `@`, starts with its algorithm, as in `sha256:`",
			test: (text) => /^[^@]*$|@$/.test(text) || /^[a-z\d]+(?:[.+_-][a-z\d]+)*:[\w=-]+$/.test(text.slice(text.lastIndexOf("@") + 1)),
			repair: (text) => text.replace(/@(?=[\da-f]{64}$)/, "@sha256:")
		},
		when: (spec) => spec.child("releaseImage").isPresent
	}]))
};
const ignitionSchema = require_engine.lazy(() => {
	const node = {
		overwrite: FLAG,
		user: mapOf("name", { id: NUMBER }),
		group: mapOf("name", { id: NUMBER })
	};
	const resource = mapOf("source compression");
	const partition = mapOf("label", {
		number: NUMBER,
		sizeMiB: NUMBER,
		startMiB: NUMBER
	});
	const unit = mapOf("name contents", {
		enabled: FLAG,
		mask: FLAG,
		dropins: listOf(mapOf("name contents"))
	});
	return mapOf("", {
		ignition: mapOf("version"),
		storage: mapOf("", {
			files: listOf(mapOf("path", {
				__proto__: Object.prototype,
				...node,
				mode: NUMBER,
				contents: resource,
				append: listOf(resource)
			})),
			directories: listOf(mapOf("path", {
				__proto__: Object.prototype,
				...node,
				mode: NUMBER
			})),
			links: listOf(mapOf("path target", {
				__proto__: Object.prototype,
				...node,
				hard: FLAG
			})),
			disks: listOf(mapOf("device", {
				wipeTable: FLAG,
				partitions: listOf(partition)
			})),
			filesystems: listOf(mapOf("device format path", {
				wipeFilesystem: FLAG,
				mountOptions: listOf(TEXT)
			}))
		}),
		systemd: mapOf("", { units: listOf(unit) }),
		passwd: mapOf("", { users: listOf(mapOf("name passwordHash", {
			sshAuthorizedKeys: listOf(TEXT),
			groups: listOf(TEXT)
		})) })
	});
});
function forTexts(purpose, check) {
	return (cluster, context) => {
		for (const object of ownObjectsOf(cluster)) for (const text of jsonTextsOf(cluster, object)) if (purpose === "all" || purpose === text.purpose) check(text, contextFor(object, context), cluster);
	};
}
function forAssistedTexts(purpose, check) {
	return forTexts(purpose, (text, context, cluster) => {
		if (text.root.isPresent && isAssisted(cluster)) check(text, context, cluster);
	});
}
const NODES = [
	"storage.files.*.path",
	"storage.directories.*.path",
	"storage.links.*.path"
];
const UNIT = /\.(?:service|socket|device|mount|automount|swap|target|path|timer|snapshot|slice|scope)$/;
const SOURCE = /^(?:https?|tftp|s3|gs|data):/i;
const LARGEST_MODE = 4095;
const DEVICES = ["storage.disks.*.device", "storage.filesystems.*.device"];
const SOURCES = ["storage.files.*.contents.source", "storage.files.*.append.*.source"];
function isCleanPath({ text = "" }) {
	return !text.startsWith("/") || node_path.posix.normalize(text) === text && !/.\/$/.test(text);
}
const DEMANDS = [
	[
		["ignition.version"],
		({ text = "" }) => /^3\.[12]\.0$/.test(text),
		"have the version 3.1.0 or 3.2.0"
	],
	[
		NODES,
		({ text = "" }) => text.startsWith("/"),
		"give each file, folder and link an absolute path"
	],
	[
		DEVICES,
		({ text = "" }) => text.startsWith("/"),
		"name each device by an absolute path"
	],
	[
		[...NODES, ...DEVICES],
		isCleanPath,
		"write each path without a last or double slash, and without steps of dots"
	],
	[
		["storage.files.*.overwrite"],
		({ flag, parent }) => !flag || !parent?.get("contents.source").isAbsent,
		"give a source to each file that it overwrites"
	],
	[
		["systemd.units.*.name"],
		({ text = "" }) => UNIT.test(text),
		"end the name of each unit in its type, such as service"
	],
	[
		["systemd.units.*.dropins.*.name"],
		({ text = "" }) => text.endsWith(".conf"),
		"end the name of each drop-in in conf"
	],
	[
		SOURCES,
		({ text }) => !text || SOURCE.test(text),
		"give the source of a file as a URL, such as a data URL"
	],
	[
		["storage.files.*.mode", "storage.directories.*.mode"],
		({ number = 0 }) => number >= 0 && number <= LARGEST_MODE,
		"keep each mode between 0 and 4095"
	]
];
function checkConfig(text, { report }) {
	const refuse = (field, demand) => report(field, `The Ignition config in ${text.holder.label} must ${demand}.`, {
		__proto__: Object.prototype,
		...SERVICE_REFUSES,
		subject: demand
	});
	const { root, faults } = decodeJson(text.root, ignitionSchema());
	for (const { kind, field, schema } of faults) if (kind === "type") refuse(field, `have a value of the type ${schema.type} here`);
	for (const [patterns, test, demand] of DEMANDS) for (const field of patterns.flatMap((pattern) => root.all(pattern))) if (!field.isUnknown && !test(field)) refuse(field, demand);
	if (root.get("ignition.version").text === "3.1.0") {
		for (const source of SOURCES.flatMap((pattern) => root.existing(pattern))) if (/^gs:/i.test(source.text ?? "")) refuse(source, "have the version 3.2.0 to fetch from Google Cloud Storage");
	}
	for (const patterns of [NODES, ["systemd.units.*.name"]]) {
		const fields = patterns.flatMap((pattern) => root.existing(pattern));
		for (const [repeat] of require_engine.repeatsIn(fields, (field) => field.text)) refuse(repeat, "define each path and unit only once");
	}
}
var ignition_default = {
	id: "json/ignition",
	severity: "error",
	check: forAssistedTexts("ignition", checkConfig)
};
const VALUE = /^[\w@!#$%*()+-=";':{}[\]]+$/;
const consequence$1 = "The host is refused its arguments, so the install does not go on.";
function faultOf({ scalar }) {
	if (typeof scalar !== "string") return "is not a string";
	if (!scalar.startsWith("-")) return VALUE.test(scalar) ? void 0 : "is empty, or has a space or another character that is refused";
	return INSTALLER_FLAGS.includes(scalar) ? void 0 : "is not one of the options that are passed on";
}
var installer_args_default = {
	id: "json/installer-args",
	severity: "error",
	check: forAssistedTexts("arguments", ({ holder, root }, { report }) => {
		if (root.scalar === null) return;
		if (root.value?.kind !== "list") return report(root, `${holder.label} must be a JSON list of strings.`, { consequence: consequence$1 });
		for (const [index, item] of root.children.entries()) {
			const fault = item.isUnknown ? void 0 : faultOf(item);
			if (!fault) continue;
			const meant = item.text?.startsWith("-") ? require_engine.nearest(item.text, INSTALLER_FLAGS) : void 0;
			report(item, `Item ${index + 1} of ${holder.label} ${fault}.`, {
				consequence: consequence$1,
				help: `Each option and value is one string. The options are ${require_engine.quoteAll(INSTALLER_FLAGS, "and")}.`,
				fix: meant ? require_engine.setTo(item, meant) : void 0,
				subject: String(index)
			});
		}
	})
};
const SYNONYMS$1 = [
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
	const synonyms = SYNONYMS$1.find((group) => group.includes(name)) ?? [];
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
function describeType({ field, schema }) {
	const expected = EXPECTED[schema.type ?? "map"];
	const repaired = field.text === void 0 ? void 0 : converted(field.text, schema);
	return [`${subjectOf(field)} is ${found(field)}, but must be ${expected}.`, { fix: repaired === void 0 ? void 0 : require_engine.fix(`Write it as ${expected}`, require_engine.set(field, repaired)) }];
}
var overrides_default = {
	id: "json/overrides",
	severity: "error",
	check: forAssistedTexts("overrides", (text, { report }) => {
		for (const fault of overridesIn(text).faults) {
			const { field } = fault;
			if (fault.kind === "type") {
				const [problem, details] = describeType(fault);
				report(field, problem, {
					__proto__: Object.prototype,
					...details,
					...SERVICE_REFUSES
				});
				continue;
			}
			const meant = intentOf(fault);
			const name = meant && meant.parent === field.parent && meant.isAbsent ? String(meant.step) : void 0;
			report(field, `The overrides cannot set ${field.label} under ${field.parent?.label}.`, {
				__proto__: Object.prototype,
				...SERVICE_REFUSES,
				onKey: true,
				help: name ? `Did you mean ${require_engine.quote(name)}?` : "The assisted service knows only a part of install-config.",
				fix: name ? require_engine.renameTo(field, name) : void 0
			});
		}
	})
};
const consequence = "The objects of the cluster cannot be rendered.";
const checkApostrophe = forAssistedTexts("all", ({ holder }, { report }, cluster) => {
	if (!holder.text?.replaceAll("''", "").includes("'") || !hasStockTemplates(cluster)) return;
	report(holder, `${holder.label} has an apostrophe, but the stock template puts the text between single quotes.`, {
		consequence,
		help: "Use the JSON escape of the character, a backslash and u0027."
	});
});
const checkOpening = forAssistedTexts("overrides", ({ holder, root, fault }, { report }, { form, settings }) => {
	const mode = settings.child("cpuPartitioningMode");
	if (form !== "site" || fault || mode.isUnknown || mode.text === "AllNodes") return;
	if (root.value?.kind !== "map" || root.child("networking").isPresent) return;
	const isEmpty = root.count === 0;
	if (!isEmpty && holder.text?.startsWith("{")) return;
	const flaw = isEmpty ? "has no member" : "starts with white space";
	report(holder, `${holder.label} ${flaw}, so the network type cannot be joined to it.`, {
		consequence,
		fix: isEmpty ? require_engine.removalOf(holder) : void 0,
		subject: "opening"
	});
});
var splice_default = {
	id: "json/splice",
	severity: "error",
	check: require_engine.allOf(checkApostrophe, checkOpening)
};
const IGNORED = {
	severity: "warning",
	consequence: "The rest has no effect."
};
var syntax_default = {
	id: "json/syntax",
	severity: "error",
	check: forTexts("all", ({ purpose, holder, root, fault }, { report }, { form }) => {
		if (!fault) return;
		const { place, problem, repair } = fault;
		const outcome = purpose === "overrides" && root.isPresent ? IGNORED : SERVICE_REFUSES;
		report(new require_engine.Field(require_engine.unknownAt(place), holder.parent, holder.step), `${holder.label} is not JSON: ${problem}.`, {
			__proto__: Object.prototype,
			...form === "site" ? {} : outcome,
			fix: repair && require_engine.fix(repair.title, () => repair.edits)
		});
	})
};
const machinesOf = oncePerObject(({ form, settings }, object) => {
	const { kind, name, spec } = object;
	if (kind === "BareMetalHost") return [{
		name,
		address: spec.get("bmc.address"),
		credentials: spec.get("bmc.credentialsName"),
		settings: spec
	}];
	if (form !== "site") return [];
	return settings.existing("nodes.*").filter((node) => becomesMachine(node, settings)).map((node) => ({
		name: node.child("hostName"),
		address: node.child("bmcAddress"),
		credentials: node.get("bmcCredentialsName.name"),
		settings: node
	}));
});
function forMachines(...checks) {
	return (cluster, context) => {
		for (const object of ownObjectsOf(cluster)) for (const machine of machinesOf(cluster, object)) for (const check of checks) check(machine, contextFor(object, context));
	};
}
const PULL = [".dockerconfigjson"];
const LOGIN = ["username", "password"];
const INSTALL_CONFIG = "install-config.yaml";
const PATHS = {
	ClusterInstance: { "pullSecretRef.name": PULL },
	SiteConfig: { "pullSecretRef.name": PULL },
	AgentClusterInstall: { "ignitionEndpoint.caCertificateReference.name": ["tls.crt"] },
	InfraEnv: { "pullSecretRef.name": PULL },
	HostedCluster: {
		"pullSecret.name": PULL,
		"sshKey.name": ["id_rsa.pub"]
	},
	ClusterPool: {
		"pullSecretRef.name": PULL,
		"installConfigSecretTemplateRef.name": [INSTALL_CONFIG],
		"platform.*.credentialsSecretRef.name": []
	},
	ClusterDeployment: {
		"pullSecretRef.name": PULL,
		"provisioning.installConfigSecretRef.name": [INSTALL_CONFIG],
		"provisioning.sshPrivateKeySecretRef.name": [],
		"platform.*.credentialsSecretRef.name": []
	}
};
function namespaceBeside({ parent }) {
	return parent?.step === "caCertificateReference" ? parent.child("namespace") : void 0;
}
const secretReferencesOf = oncePerObject((cluster, owner) => {
	const namespace = owner.kind === "SiteConfig" ? cluster.name : owner.namespace;
	const named = Object.entries(PATHS[owner.kind] ?? {}).flatMap(([pattern, keys]) => owner.spec.existing(pattern).map((name) => ({
		name,
		keys
	})));
	const logins = machinesOf(cluster, owner).map(({ credentials }) => ({
		name: credentials,
		keys: LOGIN
	}));
	return [...named, ...logins].filter(({ name }) => name.text).map(({ name, keys }) => ({
		kind: "Secret",
		name,
		keys,
		namespace: namespaceBeside(name) ?? namespace,
		owner
	}));
});
function secretsNamedBy(cluster) {
	const among = cluster.companions("Secret");
	if (among.isEmpty) return [];
	return ownObjectsOf(cluster).flatMap((object) => secretReferencesOf(cluster, object)).flatMap((reference) => {
		const secret = among.find("Secret", reference.name, reference.namespace);
		return secret ? [[reference, secret]] : [];
	});
}
function entryOf({ root }, key) {
	const plain = root.child("stringData").child(key);
	return plain.isAbsent ? root.child("data").child(key) : plain;
}
function textOf({ text, parent }) {
	return text && parent?.step === "data" ? Buffer.from(text, "base64").toString() : text;
}
const MOST_CANDIDATES = 50;
function candidatesFor({ kind, name, namespace }, among) {
	if (!name.text || among.named(kind, name).some((object) => mayShareNamespace(object.namespace, namespace))) return [];
	const candidates = among.within(kind, namespace);
	return candidates.length <= MOST_CANDIDATES && candidates.every((object) => object.name.text) ? candidates : [];
}
function nearMissOf({ text = "" }, candidates) {
	if (!candidates.length) return void 0;
	const names = candidates.map(({ name }) => name.text ?? "");
	const continues = (long, short) => long.startsWith(short) && /^[.-]/.test(long.slice(short.length));
	const longer = names.filter((name) => continues(name, text) || continues(text, name));
	const meant = require_engine.nearestChoice(text, names) ?? (longer.length === 1 ? longer[0] : void 0);
	return candidates.find(({ name }) => name.text === meant);
}
function reportMiss(name, meant, details, { report }) {
	const isSlip = require_engine.nearestChoice(name.text ?? "", [meant.name.text ?? ""]) !== void 0;
	report(name, `No ${meant.kind} here is named ${name.shown}, but one is named ${meant.name.shown}.`, {
		related: { [`the ${meant.kind}`]: meant.name },
		fix: isSlip && meant.name.text ? require_engine.setTo(name, meant.name.text) : void 0,
		...details
	});
}
function reportAstray({ kind, name, namespace }, among, details, { report }) {
	const [only, other] = name.text ? among.named(kind, name) : [];
	if (!only || other || mayShareNamespace(only.namespace, namespace)) return false;
	const isStated = namespace.parent?.value === name.parent?.value;
	report(isStated ? namespace : name, `The ${only.kind} ${name.shown} is in the namespace ${only.namespace.shown}, not in ${namespace.shown}.`, {
		__proto__: Object.prototype,
		...details,
		related: { [`the namespace of the ${only.kind}`]: only.namespace },
		fix: isStated && only.namespace.text ? require_engine.setTo(namespace, only.namespace.text) : void 0
	});
	return true;
}
const UNSURE = { consequence: "Unless the hub has that one, the install does not start." };
function checkSecrets(cluster, context) {
	const among = cluster.companions("Secret");
	if (among.isEmpty) return;
	const references = cluster.linked.flatMap((object) => secretReferencesOf(cluster, object));
	const used = new Set(references.map(({ name }) => name.text));
	for (const reference of references) {
		const { name, namespace, keys, owner } = reference;
		if (owner.isPartial || owner.reader === "installer" || among.find("Secret", name, namespace)) continue;
		if (reportAstray(reference, among, UNSURE, context)) continue;
		const isSuitable = (object) => !used.has(object.name.text) && keys.every((key) => !entryOf(object, key).isAbsent);
		const meant = nearMissOf(name, candidatesFor(reference, among).filter(isSuitable));
		if (meant) reportMiss(name, meant, UNSURE, context);
	}
}
function checkImageSet(cluster, context) {
	const among = cluster.companions("ClusterImageSet");
	if (among.isEmpty || cluster.main.isPartial) return;
	const name = imageSetNameOf(cluster);
	const meant = nearMissOf(name, candidatesFor({
		kind: "ClusterImageSet",
		name,
		namespace: require_engine.UNSEEN
	}, among));
	if (meant) reportMiss(name, meant, UNSURE, context);
}
var companion_default = {
	id: "link/companion",
	severity: "warning",
	check: require_engine.allOf(checkSecrets, checkImageSet)
};
const CONFIG_MAPS = [
	"extraManifestsRefs.*.name",
	"manifestsConfigMapRefs.*.name",
	"manifestsConfigMapRef.name"
];
const hashedIn = require_engine.memoizedLatest((root) => {
	const keepsName = (options) => mayBeOn(options.child("disableNameSuffixHash"));
	const hashed = (keepsName(root.child("generatorOptions")) ? [] : [...root.existing("configMapGenerator.*"), ...root.existing("secretGenerator.*")]).filter((entry) => !keepsName(entry.child("options")) && entry.child("behavior").isUnset);
	return new Map(hashed.map((entry) => [`${entry.name} ${entry.child("name").text}`, entry.child("name")]));
});
function checkObject$1(object, cluster, { report }) {
	const lister = object.source?.lister;
	if (!lister || object.isPartial) return;
	const { root } = kustomizationIn(lister.file);
	if (!root.child("configMapGenerator").isSet && !root.child("secretGenerator").isSet) return;
	const hashed = hashedIn(root);
	const references = {
		configMapGenerator: CONFIG_MAPS.flatMap((pattern) => object.spec.existing(pattern)),
		secretGenerator: secretReferencesOf(cluster, object).map(({ name }) => name)
	};
	for (const [generator, names] of Object.entries(references)) for (const name of names) {
		const entry = name.text && hashed.get(`${generator} ${name.text}`);
		if (!entry) continue;
		report(name, `Kustomize adds a hash to the name ${name.shown}, but not to this reference.`, {
			consequence: "The object is not found, so the install does not start.",
			help: "Set `disableNameSuffixHash: true` under `generatorOptions`.",
			related: { "the generator": entry }
		});
	}
}
var generated_name_default = {
	id: "link/generated-name",
	severity: "warning",
	check(cluster, context) {
		for (const object of ownObjectsOf(cluster)) checkObject$1(object, cluster, context);
	}
};
const ROLES = [
	"controlPlaneAgents",
	"arbiterAgents",
	"workerAgents"
];
var host_count_default = {
	id: "link/host-count",
	severity: "warning",
	check(cluster, { report }) {
		const { form, main, settings, neighbours } = cluster;
		if (form !== "assisted" || !linkedOf(cluster, "BareMetalHost").length) return;
		const hosts = neighbours.within("BareMetalHost", main.namespace);
		const asked = settings.child("provisionRequirements");
		const total = ROLES.reduce((sum, role) => sum + (asked.child(role).number ?? 0), 0);
		if (hosts.length >= total || hosts.some(({ name }) => name.isUnknown)) return;
		report(asked, `The cluster asks for ${total} hosts, but the BareMetalHosts beside it number ${hosts.length}.`, {
			consequence: "Unless the others are booted by hand, the install waits for them without end.",
			help: "Add the hosts, or ask for fewer."
		});
	}
};
const CONSEQUENCES$1 = {
	AgentClusterInstall: "the install never starts",
	ClusterDeployment: "the install never starts",
	InfraEnv: "no image is built",
	BareMetalHost: "the host is never booted",
	MachinePool: "the pool gets no machines",
	NodePool: "the pool gets no nodes"
};
function isNamedBack({ kind, name }, other) {
	if (other.kind !== "AgentClusterInstall" && other.kind !== "ClusterDeployment") return false;
	const back = ownerOf(other, other.kind);
	return back.kind === kind && name.text !== void 0 && back.name.text === name.text;
}
const checkOwner = forObjects(Object.keys(CONSEQUENCES$1), (object, context, { neighbours }) => {
	if (object.isPartial || object.spec.get("clusterInstallRef.kind").text === "ImageClusterInstall") return;
	const kind = object.kind;
	const [reference, consequence] = [ownerOf(object, kind), CONSEQUENCES$1[kind]];
	const { name } = reference;
	const unsure = { consequence: `Unless the hub has that one, ${consequence}.` };
	if (reportAstray(reference, neighbours, unsure, context)) return;
	const candidates = candidatesFor(reference, neighbours);
	const partners = candidates.filter((other) => isNamedBack(object, other));
	const [partner] = partners.length === 1 ? partners : [];
	const meant = partner ?? nearMissOf(name, candidates) ?? (candidates.length === 1 ? candidates[0] : void 0);
	if (!meant) return;
	reportMiss(name, meant, (partner && {
		severity: "error",
		consequence: `That one names this object, and the two must name each other, so ${consequence}.`,
		fix: require_engine.setTo(name, partner.name.text ?? "")
	}) ?? unsure, context);
});
const checkPoolPlatforms = (cluster, { report }) => {
	if (cluster.form !== "hive") return;
	const [ours] = cluster.settings.child("platform").children;
	if (cluster.settings.child("platform").count !== 1 || !ours) return;
	for (const { spec } of linkedOf(cluster, "MachinePool")) {
		const [theirs] = spec.child("platform").children;
		if (!theirs || !spec.child("platform").child(ours.name).isAbsent) continue;
		report(theirs, `The pool is for ${theirs.label}, but its cluster is on ${ours.label}.`, {
			onKey: true,
			consequence: "The pool gets no machines.",
			related: { "the platform of the cluster": ours }
		});
	}
};
var owner_default = {
	id: "link/owner",
	severity: "warning",
	check: require_engine.allOf(checkOwner, checkPoolPlatforms)
};
var secret_encoding_default = {
	id: "link/secret-encoding",
	severity: "warning",
	check(cluster, { report }) {
		for (const { root } of new Set(secretsNamedBy(cluster).map(([, secret]) => secret))) {
			if (root.child("sops").isSet) continue;
			for (const entry of root.existing("data.*")) {
				if (!entry.text || require_engine.isBase64(entry.text)) continue;
				report(entry, `${entry.label} under \`data\` is not base64.`, {
					consequence: "The hub refuses the Secret.",
					help: "Encode the value, or move it under `stringData`.",
					onKey: true
				});
			}
		}
	}
};
const OTHER_WORDS = {
	username: /^(?:user|login|user_?name)$/i,
	password: /^(?:pass|passwd|pwd)$/i,
	".dockerconfigjson": /^\.?(?:docker-?config(?:\.?json)?|pull-?secret(?:\.json)?)$/i,
	"install-config.yaml": /^install-?config(?:\.ya?ml)?$/i
};
function checkEntries({ name, keys, owner }, secret, { report }) {
	const entries = [...secret.root.existing("data.*"), ...secret.root.existing("stringData.*")];
	if (owner.isPartial || !entries.length) return;
	const missing = keys.filter((key) => entryOf(secret, key).isAbsent);
	if (!missing[0]) return;
	const meant = (key) => entries.filter((entry) => OTHER_WORDS[key]?.test(entry.name) || require_engine.nearest(entry.name, [key]));
	const renames = missing.flatMap((key) => meant(key).map((entry) => require_engine.rename(entry, key)));
	report(name, `The Secret ${name.shown} has no ${require_engine.quoteAll(missing)}.`, {
		consequence: "It is read under that very key, so the install does not start.",
		related: { "the entries of the Secret": meant(missing[0])[0] ?? entries[0] },
		fix: renames.length === missing.length ? require_engine.fix(`Rename to ${require_engine.quoteAll(missing, "and")}`, ...renames) : void 0
	});
}
var secret_keys_default = {
	id: "link/secret-keys",
	severity: "error",
	check(cluster, context) {
		for (const [reference, secret] of secretsNamedBy(cluster)) checkEntries(reference, secret, context);
	}
};
const selectorOf = ({ spec }) => spec.child("nmStateConfigLabelSelector");
function passesOver(infraEnv, { labels }) {
	const selector = selectorOf(infraEnv);
	if (!selector.child("matchExpressions").isUnset) return false;
	const differs = (wanted) => {
		const label = labels.child(wanted.name);
		return label.isAbsent || label.isPresent && wanted.isPresent && label.text !== wanted.text;
	};
	return selector.child("matchLabels").count === 0 || selector.existing("matchLabels.*").some(differs);
}
function checkNetwork(network, { report }, { main, neighbours }) {
	const all = neighbours.all("InfraEnv");
	if (network !== main || network.isPartial || !all.every((infraEnv) => passesOver(infraEnv, network))) return;
	const isForImage = network.reader === "installer";
	const near = isForImage ? all : neighbours.within("InfraEnv", network.namespace);
	const isIdle = (infraEnv) => neighbours.all("NMStateConfig").every((each) => passesOver(infraEnv, each));
	const infraEnv = near.length === 1 ? near[0] : near.find(isIdle);
	if (!infraEnv) return;
	const selector = selectorOf(infraEnv);
	const wanted = selector.existing("matchLabels.*");
	if (isForImage && !wanted.length) return;
	const unmet = wanted.filter(({ name, text }) => network.labels.child(name).text !== text);
	const label = network.labels.child(unmet[0]?.name ?? "");
	const changes = unmet.flatMap(({ name, text }) => text && network.labels.child(name).isAbsent ? require_engine.set(network.labels.child(name), text) : []);
	const asked = unmet[0] ? `asks for ${unmet[0].label} to be ${unmet[0].shown}` : "has no selector, and so takes none";
	report(label, `No InfraEnv here selects this NMStateConfig: ${infraEnv.name.shown} ${asked}.`, {
		__proto__: Object.prototype,
		...isForImage ? {
			severity: "error",
			consequence: require_engine.REFUSALS.agent
		} : { consequence: "Unless one on the hub does, the host boots without these settings and falls back to DHCP." },
		related: { "the selector": unmet[0] ?? selector },
		fix: near.length === 1 && unmet.length === 1 && changes.length ? require_engine.fix("Add the label", ...changes) : void 0
	});
}
function checkEqualLabels(network, { report }, { neighbours }) {
	if (network.reader !== "installer" || network.isPartial) return;
	const [infraEnv, another] = neighbours.all("InfraEnv");
	if (!infraEnv || another || infraEnv.isPartial) return;
	const wanted = selectorOf(infraEnv).child("matchLabels");
	const details = {
		severity: "error",
		consequence: require_engine.REFUSALS.agent,
		related: { "the selector": wanted }
	};
	if (network.labels.isUnset && wanted.isUnset) report(network.labels, "This NMStateConfig has no label.", details);
	if (wanted.isSet && passesOver(infraEnv, network)) return;
	for (const label of network.labels.existing("*").filter(({ name }) => wanted.child(name).isAbsent)) report(label, `The selector of ${infraEnv.name.shown} lacks the label ${label.label}.`, {
		__proto__: Object.prototype,
		...details,
		onKey: true
	});
}
var selector_default = {
	id: "link/selector",
	severity: "warning",
	check: forObjects("NMStateConfig", checkNetwork, checkEqualLabels)
};
var site_namespace_default = {
	id: "link/site-namespace",
	severity: "warning",
	check: forSites("ClusterInstance", (cluster, { report }) => {
		const { main, name } = cluster;
		const { namespace } = main;
		if (!name.text || !namespace.text || name.text === namespace.text || !hasStockTemplates(cluster)) return;
		report(name, `The cluster is named ${name.shown}, but its ClusterInstance is in the namespace ${namespace.shown}.`, {
			consequence: `Its objects are made in the namespace ${name.shown}, and cannot use Secrets in ${namespace.shown}.`,
			help: "Give `metadata.namespace` and `clusterName` the same value.",
			related: { "the namespace": namespace }
		});
	})
};
var api_version_default = {
	id: "manifest/api-version",
	severity: "error",
	check({ objects }, { report }) {
		for (const object of objects) {
			const { kind, written, facts, reader } = object;
			if (reader === "installer") continue;
			const [apiVersion, writtenKind] = [written.child("apiVersion"), written.child("kind")];
			if (writtenKind.text && writtenKind.text !== kind) report(writtenKind, `There is no kind ${writtenKind.shown}.`, {
				__proto__: Object.prototype,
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
				__proto__: Object.prototype,
				...refusalIn(object),
				fix: served[0] ? require_engine.setTo(apiVersion, served[0]) : void 0
			});
		}
	}
};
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
const SYNONYMS = [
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
		const synonyms = SYNONYMS.find((group) => group.includes(text.toLowerCase())) ?? [];
		const meant = require_engine.nearestChoice(text, choices) ?? choices.find((choice) => synonyms.includes(choice));
		return [`${subjectOf(field)} is ${field.text ? field.shown : "empty"}, but must be ${require_engine.quoteAll(choices)}.`, { fix: meant ? require_engine.setTo(field, meant) : void 0 }];
	})
};
function isAlias({ file, start }) {
	return file.text[start] === "*";
}
function hasHiddenMember({ members, entries }) {
	return members.some((member) => entries.get(member.key?.name ?? "") !== member);
}
function mayRepeat(value) {
	if (value?.kind !== "map" && value?.kind !== "list" || isAlias(value)) return false;
	if (value.kind === "list") return value.members.some(mayRepeat);
	return hasHiddenMember(value) || Array.from(value.entries.values()).some(mayRepeat);
}
function* repeatsBelow(field, schema) {
	const { value } = field;
	if (!schema || value?.kind !== "map" && value?.kind !== "list" || isAlias(value)) return;
	if (value.kind === "map" && hasHiddenMember(value)) {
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
		for (const object of objects) {
			if (!mayRepeat(object.written.value)) continue;
			for (const [repeat, first] of repeatsBelow(object.written, object.facts?.schema)) {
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
	}
};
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
const LABEL_KEY = {
	expected: `${LABEL_VALUE.expected}, perhaps after a DNS name and a slash`,
	test: isQualifiedName
};
const ANNOTATION_KEY = {
	__proto__: Object.prototype,
	...LABEL_KEY,
	test: (key) => isQualifiedName(key.toLowerCase())
};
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
			__proto__: Object.prototype,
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
		if ((member.parent === annotations ? ANNOTATION_KEY : LABEL_KEY).test(member.name)) continue;
		context.report(member, `${member.label} cannot be a key of ${member.parent?.label}.`, {
			__proto__: Object.prototype,
			...refusalIn(object),
			onKey: true,
			help: `A key is ${LABEL_KEY.expected}.`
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
var type_default = {
	id: "manifest/type",
	severity: "error",
	check: refusedFaults("type", describeType)
};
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
var unknown_key_default = {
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
};
const DRIVERS = [...require_engine.BMC_DRIVERS, "redfish-uefihttp"];
const RETIRED = [
	"ibmc",
	"idrac",
	"ilo4",
	"ilo4-virtualmedia",
	"ilo5",
	"irmc"
];
const REFUSED$1 = { consequence: require_engine.REFUSALS.metal };
function isHost(host) {
	const isLabel = (label) => label.length <= 63;
	return require_engine.parseAddress(host) !== void 0 || require_engine.DNS_SUBDOMAIN.test(host.toLowerCase()) && host.split(".").every(isLabel);
}
function checkAddress({ address }, { report }) {
	const { text = "" } = address;
	if (!text.includes("://")) return;
	const { name } = require_engine.bmcDriverOf(text);
	const host = require_engine.parseUrl(text)?.host;
	if (host === void 0 || host && !isHost(host)) report(address, `${address.label} is not a URL with a host name or an IP address.`, REFUSED$1);
	else if (RETIRED.includes(name)) report(address, `The BMC driver ${require_engine.quote(name)} is retired.`, {
		severity: "warning",
		consequence: "Newer hubs refuse the BareMetalHost."
	});
	else if (!DRIVERS.includes(name)) {
		const meant = require_engine.nearestChoice(name, DRIVERS);
		report(address, `There is no BMC driver ${require_engine.quote(name)}.`, {
			__proto__: Object.prototype,
			...REFUSED$1,
			help: "The scheme names the driver, as in `redfish-virtualmedia` or `redfish-virtualmedia+https`.",
			fix: meant ? require_engine.fix(`Use the ${require_engine.quote(meant)} driver`, require_engine.set(address, meant + text.slice(name.length))) : void 0
		});
	}
}
function checkAbilities({ address, settings }, { report }) {
	if (!address.text) return;
	const { name, hasSecureBoot } = require_engine.bmcDriverOf(address.text);
	const refuse = (field, problem) => report(field, `The BMC driver ${require_engine.quote(name)} ${problem}.`, {
		__proto__: Object.prototype,
		...REFUSED$1,
		related: { "the BMC address": address }
	});
	const [mode, mac, raid] = [
		settings.child("bootMode"),
		settings.child("bootMACAddress"),
		settings.get("raid.hardwareRAIDVolumes")
	];
	if (mode.text === "UEFISecureBoot" && !hasSecureBoot) refuse(mode, "cannot turn secure boot on");
	if (raid.isSet && (name === "ipmi" || name === "libvirt")) refuse(raid, "cannot set up hardware RAID");
	if (mac.isUnset && name === "libvirt") refuse(mac, "needs `bootMACAddress`");
}
var bmc_default = {
	id: "metal/bmc",
	severity: "error",
	check: forMachines(checkAddress, checkAbilities)
};
const INSPECT = "inspect.metal3.io";
const checkSettings = specTable("", [
	{
		at: "raid.hardwareRAIDVolumes",
		excludes: "raid.softwareRAIDVolumes"
	},
	{
		at: "disablePowerOff",
		forbidden: true,
		zeroIsUnset: true,
		when: { online: false }
	},
	{
		at: "firmware",
		forbidden: true,
		...NEWER_HUBS_REFUSE,
		help: "Use a HostFirmwareSettings object."
	},
	{
		at: "image.url",
		format: require_engine.URI
	},
	{
		at: "image.checksum",
		required: true,
		when: (spec) => /^https?:/.test(spec.get("image.url").text ?? "") && require_engine.not("live-iso")(spec.get("image.format")),
		...NEWER_HUBS_REFUSE
	}
]);
const checkVolumes = specTable("raid.hardwareRAIDVolumes.*", [{
	at: "physicalDisks",
	needs: "controller"
}]);
const checkRootVolume = specTable("raid.softwareRAIDVolumes.*", [{
	at: "rootVolume",
	zeroIsUnset: true,
	excludes: "/spec.rootDeviceHints"
}, {
	at: "level",
	oneOf: ["1"],
	when: { rootVolume: true }
}]);
const checkCards = require_engine.allOf(specTable("networkInterfaces.*", [{
	at: "name",
	required: true,
	when: { macAddress: require_engine.UNSET }
}, {
	at: "name",
	excludes: "macAddress"
}]), specTable("", [{
	at: ["networkInterfaces.*.name", "networkInterfaces.*.macAddress"],
	unique: true,
	ignoreCase: true
}]));
function checkCounts({ spec }, { report }) {
	for (const volume of spec.existing("raid.hardwareRAIDVolumes.*")) {
		const [stated, { count }] = [volume.child("numberOfPhysicalDisks"), volume.child("physicalDisks")];
		if (count && stated.number !== void 0 && stated.number !== count) report(stated, `${stated.label} is ${stated.shown}, but \`physicalDisks\` has ${count}.`);
	}
	const [, second] = spec.existing("raid.softwareRAIDVolumes.*.rootVolume").filter(({ flag }) => flag);
	if (second) report(second, "Only one volume can be the root volume.");
}
function checkNamespaces({ spec, namespace }, { report }) {
	for (const stated of [
		"userData",
		"networkData",
		"metaData"
	].map((key) => spec.get(`${key}.namespace`))) {
		if (mayShareNamespace(stated, namespace)) continue;
		report(stated, `A host in the namespace ${namespace.shown} cannot read a Secret in ${stated.shown}.`);
	}
}
function annotation(pattern, row) {
	return require_engine.table(({ annotations }) => annotations.children.filter(({ name }) => pattern.test(name)), [{
		__proto__: Object.prototype,
		...row,
		at: "",
		consequence: ""
	}]);
}
const checkAnnotations = require_engine.allOf(annotation(/^inspect\.metal3\.io$/, {
	oneOf: ["disabled"],
	help: "Leave it out to have the host inspected."
}), annotation(/^reboot\.metal3\.io(?:\/|$)/, { format: {
	expected: "a JSON object whose `mode` is `hard` or `soft`",
	test(text) {
		const json = require_engine.parseJson(text);
		return typeof json === "object" && [
			"hard",
			"soft",
			""
		].includes(json?.mode ?? "");
	}
} }), annotation(/^(?:baremetalhost\.metal3\.io\/status|inspect\.metal3\.io\/hardwaredetails)$/, { format: {
	expected: "a JSON object",
	test: (text) => typeof require_engine.parseJson(text) === "object"
} }));
function checkInspection({ spec, annotations }, { report }) {
	const [mode, inspect, details] = [
		spec.child("inspectionMode"),
		annotations.child(INSPECT),
		annotations.child(`${INSPECT}/hardwaredetails`)
	];
	if (inspect.text === "disabled" && mode.text && mode.text !== "disabled") report(mode, `${mode.label} is ${mode.shown}, but an annotation turns inspection off.`, { related: { "the annotation": inspect } });
	if (details.isSet && [mode, inspect].every(require_engine.not("disabled"))) report(details, "Hardware details can be given only with inspection turned off.", {
		onKey: true,
		subject: "inspection"
	});
}
const checkName = forMachines(({ name }, { report }) => {
	if (require_engine.UUID.test(name.text ?? "")) report(name, "A BareMetalHost cannot be named by a UUID.");
});
var host_default = {
	id: "metal/host",
	severity: "error",
	check: require_engine.allOf(forObjects("BareMetalHost", checkSettings, checkVolumes, checkRootVolume, checkCards, checkCounts, checkNamespaces, checkAnnotations, checkInspection), checkName)
};
var repeated_bmc_default = {
	id: "metal/repeated-bmc",
	severity: "error",
	check(cluster, { report }) {
		const addresses = cluster.linked.flatMap((object) => machinesOf(cluster, object)).map(({ address }) => address);
		if (addresses.length < 2) return;
		for (const [repeat, first] of require_engine.repeatsIn(addresses, ({ text }) => require_engine.bmcIdentityOf(text))) report(repeat, "Two hosts have the same BMC address.", {
			consequence: "One server is booted for both, so the install waits for a host that never comes.",
			related: { "the first use": first }
		});
	}
};
function extraFoldersOf({ main, settings }) {
	const lister = main.source?.lister;
	const searched = settings.get("extraManifests.searchPaths");
	return (searched.isAbsent ? [settings.child("extraManifestPath")] : searched.children).flatMap((field) => lister && field.text && !field.text.startsWith("/") ? {
		field,
		path: pathFrom(require_engine.parentOf(lister.file.path), field.text)
	} : []);
}
const pathOf = ({ value }) => value?.file.path ?? "";
function passesFilter(filter, name) {
	const mode = filter.child("inclusionDefault");
	const isOptIn = mode.text?.toLowerCase() === "exclude";
	const list = filter.child(isOptIn ? "include" : "exclude");
	if ([
		mode,
		list,
		...list.children
	].some(({ isUnknown }) => isUnknown)) return false;
	return list.children.some(({ text }) => text === name) === isOptIn;
}
function installedAmong(cluster) {
	const { extras, settings } = cluster;
	const byFolder = require_engine.groupBy(extras, (object) => require_engine.parentOf(pathOf(object)));
	const read = extraFoldersOf(cluster).flatMap(({ path }) => byFolder.get(path) ?? []);
	const isMerging = mayBeOn(settings.child("mergeDefaultMachineConfigs")) && settings.get("extraManifests.searchPaths").isSet;
	return [...new Map(read.map((object) => [require_engine.nameOf(pathOf(object)), object]))].filter(([name]) => passesFilter(settings.get("extraManifests.filter"), name)).map(([, object]) => object).filter((object) => !isMerging || object.child("kind").text !== "MachineConfig");
}
function identityOf(object) {
	const parts = [
		"apiVersion",
		"kind",
		"metadata.name",
		"metadata.namespace"
	].map((path) => object.get(path));
	const [version = "", kind, name, namespace] = parts.map(({ text }) => text);
	return kind && name && !parts.some(({ isUnknown }) => isUnknown) ? [
		require_engine.parentOf(version),
		kind,
		name,
		namespace
	].join(" ") : void 0;
}
var extra_object_default = {
	id: "site/extra-object",
	severity: "warning",
	check: forSites("SiteConfig", (cluster, { report }) => {
		for (const [repeat, first] of require_engine.repeatsIn(installedAmong(cluster), identityOf)) {
			const name = repeat.get("metadata.name");
			report(name, `Two extra manifests define the ${repeat.child("kind").shown} named ${name.shown}.`, {
				consequence: "The cluster gets only one of them.",
				help: "Give each a name of its own, or remove one.",
				related: { "the other one": first.get("metadata.name") }
			});
		}
	})
};
var extra_path_default = {
	id: "site/extra-path",
	severity: "error",
	check: forSites("SiteConfig", (cluster, { report }) => {
		for (const { field, path } of extraFoldersOf(cluster)) {
			if (!cluster.main.source?.lister?.missing.has(path)) continue;
			report(field, `The folder ${field.shown} does not exist.`, {
				consequence: "The generator stops, so no cluster of the kustomization is applied.",
				help: "The path starts at the folder of the kustomization, not at this file."
			});
		}
	})
};
const REFUSED = { consequence: "The hub refuses an object that is made from this." };
const NAMESPACE = {
	__proto__: Object.prototype,
	...DNS_LABEL,
	expected: `${DNS_LABEL.expected}, as it names a namespace`,
	repair: void 0
};
const NODE_LABEL_KEY = {
	expected: "a name after a DNS name and a slash, or one of at most 20 characters on its own",
	test: (key) => LABEL_KEY.test(key) && ANNOTATION_KEY.test(`bmac.agent-install.openshift.io.node-label.${key}`)
};
const ANNOTATIONS = ["extraAnnotations.*.*", "crAnnotations.add.*.*"].flatMap((path) => [path, `nodes.*.${path}`]);
const checkNames$1 = siteTable("", [{
	at: "clusterName",
	format: NAMESPACE,
	...REFUSED
}]);
function checkKeys({ settings }, { report }) {
	const check = (patterns, { test, expected }) => {
		for (const member of patterns.flatMap((pattern) => settings.existing(pattern))) {
			if (test(member.name)) continue;
			report(member, `${member.label} is refused as a key, which must be ${expected}.`, {
				__proto__: Object.prototype,
				...REFUSED,
				onKey: true
			});
		}
	};
	check(SITE_LABELS, LABEL_KEY);
	check(ANNOTATIONS, ANNOTATION_KEY);
	check(["nodes.*.nodeLabels.*"], NODE_LABEL_KEY);
}
const checkNodeLabels = siteTable("nodes.*.nodeLabels", [{
	at: "*",
	format: LABEL_VALUE,
	severity: "warning",
	consequence: "The node cannot be given this label."
}]);
function isStock(kind) {
	return (section, cluster) => !hasOwnTemplate(cluster, kind, section) && [section, cluster.settings].every((each) => each.child("crSuppression").isUnset && !mayBeOn(each.child("extramanifestonly")));
}
const checkRequired = require_engine.allOf(siteTable("", [{
	at: "/spec.baseDomain",
	required: true,
	when: isStock("ClusterDeployment"),
	...REFUSED
}, {
	at: "/spec.pullSecretRef.name",
	required: true,
	when: isStock("InfraEnv"),
	...REFUSED
}]), siteTable("nodes.*", [
	{
		at: "hostName",
		required: true,
		when: isStock("BareMetalHost"),
		...REFUSED
	},
	{
		at: "bmcAddress",
		needs: "bmcCredentialsName.name",
		when: isStock("BareMetalHost"),
		...REFUSED
	},
	{
		at: "bmcCredentialsName.name",
		needs: "bmcAddress",
		when: isStock("BareMetalHost"),
		...REFUSED
	}
]));
var generated_default = {
	id: "site/generated",
	severity: "error",
	yieldsTo: ["cluster/name"],
	check: require_engine.allOf(forSites(SITES, checkNames$1, checkKeys, checkNodeLabels), forSites("SiteConfig", checkRequired))
};
const checkCluster = siteTable("", [
	{
		at: "clusterName",
		required: true
	},
	{
		at: "clusterImageSetNameRef",
		required: true,
		when: (_, { main }) => main.spec.child("clusterImageSetNameRef").isUnset,
		help: "Set it here, or under `spec` for all the clusters of the file."
	},
	{
		at: "cpuPartitioningMode",
		oneOf: ["None", "AllNodes"]
	},
	{
		at: "nodes.*.ironicInspect",
		oneOf: ["enabled", "disabled"],
		aliases: {
			true: "enabled",
			false: "disabled"
		}
	},
	{
		at: "nodes.*.diskPartition",
		forbidden: true,
		when: (_, cluster) => (nodeCountsOf(cluster)?.master ?? 0) > 1,
		refusedIn: "4.14+",
		consequence: "From 4.14 the generator refuses the SiteConfig.",
		help: "It is for single-node clusters. Use an Ignition override."
	}
]);
const startsFromNone = ({ text }) => text?.toLowerCase() === "exclude";
const startsFromAll = ({ text, isUnset }) => isUnset || text?.toLowerCase() === "include";
const checkFilter = siteTable("extraManifests.filter", [
	{
		at: "inclusionDefault",
		oneOf: ["include", "exclude"],
		ignoreCase: true
	},
	{
		at: "exclude",
		forbidden: true,
		when: { inclusionDefault: startsFromNone }
	},
	{
		at: "include",
		forbidden: true,
		when: { inclusionDefault: startsFromAll }
	}
]);
const checkPartitions = siteTable("nodes.*.diskPartition.*.partitions.*", [
	{
		at: "start",
		required: true,
		min: 25e3
	},
	{
		at: "size",
		required: true,
		min: 1
	},
	{
		at: "mount_point",
		required: true,
		format: require_engine.patternFormat(/^\//, "an absolute path")
	}
]);
const checkNames = forObjects("SiteConfig", ({ spec }, { report }) => {
	for (const [repeat, first] of require_engine.repeatsIn(spec.existing("clusters.*.clusterName"), ({ text }) => text)) report(repeat, `Two clusters of this SiteConfig are named ${repeat.shown}.`, { related: { "the first use": first } });
});
var generator_default = {
	id: "site/generator",
	severity: "error",
	check: require_engine.allOf(forSites("SiteConfig", checkCluster, checkFilter, checkPartitions), checkNames)
};
var ignored_setting_default = {
	id: "site/ignored-setting",
	severity: "warning",
	check: forSites("ClusterInstance", siteTable("", [{
		at: "caBundleRef",
		forbidden: true,
		when: (_, cluster) => hasStockTemplates(cluster),
		consequence: "The stock templates never read it.",
		help: "Put `additionalTrustBundle` in the install-config overrides."
	}, {
		at: "diskEncryption.type",
		oneOf: ["none"],
		when: (_, cluster) => hasStockTemplates(cluster),
		consequence: "The stock templates never read it, so the disks are not encrypted.",
		help: "Use a template of your own that sets `diskEncryption` in the AgentClusterInstall, or an extra manifest."
	}]))
};
function checkMasters(cluster, { report }) {
	const [list, type] = [cluster.settings.child("nodes"), cluster.settings.child("clusterType")];
	const counts = nodeCountsOf(cluster);
	if (!counts || type.isUnknown) return;
	const { master: masters, arbiter: arbiters } = counts;
	const refuse = (demand) => report(type, `A cluster of the type ${type.shown} ${demand}, but has ${masters} and ${arbiters} arbiters.`, { related: { "the nodes": list } });
	if (type.text === "HostedControlPlane") {
		if (masters) refuse("must have no control plane node");
	} else if (!masters) {
		if (list.isPresent || cluster.main.kind === "SiteConfig") report(list, "No node has the role `master`.");
	} else if (type.text === "SNO" && masters > 1) refuse("must have one control plane node");
	else if (type.text === "HighlyAvailableArbiter" && (masters < 2 || !arbiters)) refuse("needs an arbiter and at least two control plane nodes");
}
const checkArbiters = siteTable("", [{
	at: "nodes.*.role",
	noneOf: ["arbiter"],
	when: { clusterType: require_engine.not("HighlyAvailableArbiter") },
	help: "Set `clusterType` to `HighlyAvailableArbiter`."
}]);
var nodes_default = {
	id: "site/nodes",
	severity: "error",
	check: require_engine.allOf(forSites(SITES, checkMasters), forSites("ClusterInstance", checkArbiters))
};
const NODE_KINDS = [
	"BareMetalHost",
	"ConfigMap",
	"HostFirmwareSettings",
	"InfraEnv",
	"NMStateConfig"
];
const KINDS = [
	...NODE_KINDS,
	"AgentClusterInstall",
	"ClusterDeployment",
	"KlusterletAddonConfig",
	"ManagedCluster",
	"Namespace"
];
function checkReferences({ settings }, { report }) {
	for (const list of [settings.child("templateRefs"), ...settings.all("nodes.*.templateRefs")]) if (list.isPresent && list.count === 0) report(list, `${list.label} names no template.`);
}
function checkOverrides({ main, settings }, { report }) {
	const check = (overrides, kinds) => {
		for (const override of overrides.filter(({ name }) => !kinds.includes(name))) {
			const meant = require_engine.nearest(override.name, kinds);
			report(override, `The generator makes no ${override.label} here, so it takes no template for one.`, {
				onKey: true,
				help: `It makes ${require_engine.quoteAll(kinds, "and")}.`,
				fix: meant ? require_engine.renameTo(override, meant) : void 0
			});
		}
	};
	check([main.spec, settings].flatMap((section) => section.existing("crTemplates.*")), KINDS);
	check(settings.existing("nodes.*.crTemplates.*"), NODE_KINDS);
}
var rules_default = [
	settings_default,
	single_vip_default,
	user_managed_default,
	image_set_default,
	ignition_default,
	installer_args_default,
	overrides_default,
	splice_default,
	syntax_default,
	companion_default,
	generated_name_default,
	host_count_default,
	owner_default,
	secret_encoding_default,
	secret_keys_default,
	selector_default,
	site_namespace_default,
	api_version_default,
	bounds_default,
	choice_default,
	duplicate_key_default,
	metadata_default,
	pattern_default,
	required_default,
	type_default,
	unknown_key_default,
	bmc_default,
	host_default,
	repeated_bmc_default,
	extra_object_default,
	extra_path_default,
	generated_default,
	generator_default,
	ignored_setting_default,
	nodes_default,
	{
		id: "site/templates",
		severity: "error",
		check: require_engine.allOf(forSites("ClusterInstance", checkReferences), forSites("SiteConfig", checkOverrides))
	}
];
var platforms_default = {
	hive: () => Promise.resolve().then(() => require("./hive.js")),
	hosted: () => Promise.resolve().then(() => require("./hosted.js"))
};
const FOLDERS = {
	ClusterDeployment: "hive",
	ClusterPool: "hive",
	MachinePool: "hive",
	HostedCluster: "hosted",
	NodePool: "hosted"
};
const rulesWith = require_engine.memoized(async (names) => {
	const folders = [...new Set(Object.values(FOLDERS))].filter((folder) => names.includes(folder));
	return [rules_default, ...(await Promise.all(folders.map((folder) => platforms_default[folder]()))).map((folder) => folder.default)].flat();
});
function rulesFor({ linked }) {
	return rulesWith([...new Set(linked.map(({ kind }) => FOLDERS[kind] ?? ""))].join());
}
var key_names_default = JSON.parse(`"accessModes accessTokenInactivityTimeout accessTokenInactivityTimeoutSeconds accessTokenMaxAgeSeconds accountID activeKey adapterType add additional additionalAllowedPrincipals additionalAllowedSubscriptions additionalCORSAllowedOrigins additionalNTPSources additionalNetworks additionalPorts additionalSecurityGroupIDs additionalTrustBundle additionalTrustedCA address adminKubeconfigSecretRef adminPasswordSecretRef advertiseAddress aescbc agent agentApproval agentBareMetal agentLabelSelector agentLabels agentNamespace agentSelector allocateNodeCIDRs allocationPools allowedAddressPairs allowedCIDRBlocks allowedCIDRs allowedRegistries allowedRegistriesForImport allowedSourceRanges ami amiID annotations apiGroup apiServer apiServerIPOverride apiURLOverride apiVIP apiVIPs apiVersion appsDomain arbiter arbiterAgents arch architecture arn attachDefaultNetwork attributes audiences audit auditWebhook auth authentication autoApprove autoAssignCIDRs autoNode autoRepair autoScaling automatedCleaningMode autoscaling availabilityZone aws awsKms azure azureAuthenticationConfig azureAuthenticationConfigType azureMarketplace backup backupKey balancingIgnoredLabels baremetal baseDomain baseDomainPassthrough baseDomainPrefix baseDomainResourceGroupName basicAuth bindDN bindPassword biosConfigRef blockedRegistries bmc bmcAddress bmcCredentialsName bootDisk bootMACAddress bootMode bootType bootVolume boundServiceAccountSigningKeySecretRef ca caBundleRef caCertificateReference cacheStrategy capabilities capacityReservation categories cel certificateBundles certificateName certificateSecretRef certificatesSecretRef challengeURL channel checksum checksumType cidr ciphers cisInstanceCRN claim claimLifetime claimMappings claimName claimValidationRules claimedTimestamp claims classicLoadBalancer clientAccess clientCA clientCommonNames clientFinTimeout clientID clientSecret clientTimeout cloud cloudController cloudControllerManager cloudName cloudProvider cloudProviderConfig cluster clusterDeploymentCustomization clusterDeploymentRef clusterID clusterImageSetNameRef clusterInstallRef clusterLabels clusterMetadata clusterName clusterNetwork clusterNetworkOperator clusterOSImage clusterPoolRef clusterRef clusterType clusterVersionOperator clusters clustertype componentName componentNamespace componentRoutes compute computeCluster computeSubnet config configMapKeyRef configuration configurationManagement connectTimeout connectionIdleTimeout consumerRef containerDiskImage containerName containerRegistry containerRuntimeSearchRegistries controlPlane controlPlaneARN controlPlaneAgents controlPlaneConfig controlPlaneOperator controlPlaneOperatorARN controlPlaneRelease controller controllerAvailabilityPolicy cores coresPerSocket correlationID count cpu cpuArchitecture cpuPartitioningMode cpus cpuset crAnnotations crSuppression crTemplates creationTimestamp credentials credentialsAssumeRole credentialsName credentialsSecretName credentialsSecretRef crkID custom customDeploy customNoUpgrade customRules customizationRef data dataDisks dataPlane dataSource dataSourceImages datacenter datacenters datastore dedicatedHosts default defaultDatastore defaultMachinePlatform defaultNodeSelector delayAfterAddSeconds delayAfterDeleteSeconds delayAfterFailureSeconds deletionGracePeriodSeconds deletionTimestamp description device deviceID deviceIndex deviceName deviceProperties deviceType diagnostics disableAllDefaultSources disableCertificateVerification disableExternalNetwork disableMultiNetwork disablePowerOff disabled discardLocalSsdOnHibernate discoveryURL disk diskEncryption diskEncryptionSet diskImage diskMSIClientID diskMode diskPartition diskSize diskSizeGB diskSizeGiB diskStorageAccountType diskType divisor dns dnsManagementPolicy dnsNameservers dnsRecordsType domain domainName domainPatterns dynamicResourceAllocation effect eipAllocations email emailHeaders enableOn enabled encrypted encryption encryptionAtHost encryptionKey encryptionKeyURL encryptionSetID end endpoint endpointAccess endpointPublishingStrategy error etcd exclude excludeNetworkSubnetCidr existing expanders expression external externalID externalIP externalNetwork externalRegistryHostnames externallyProvisioned extra extraAnnotations extraAuthorizeParameters extraLabels extraManifestPath extraManifests extraManifestsRefs extraScopes extramanifestonly failureDomain failureDomains featureGate featureSet fieldPath fieldRef file fileData fileKeyRef fileMSIClientID filePath file_system_format filter filters finalizers fips firmware flavor floatingIP folder format gateway gatewayIP gcp generate generateID generateName generation github gitlab google gpus group groups guestStorageClassName guestVolumeSnapshotClassName hardwareProfile hardwareRAIDVolumes hctl headerBufferBytes headerBufferMaxRewriteBytes headers healthCheckInterval hibernateAfter hibernationConfig holdInstallation hostDevices hostGroup hostName hostNetwork hostNetworkAttachment hostPrefix hostRef hostedDomain hostedZoneRole hostname hosts htpasswd httpErrorCodePages httpKeepAliveTimeout httpPort httpProxy httpsPort httpsProxy hyperthreading ibm ibmcloud id identityProviders identityRef ids ignitionConfigOverride ignitionEndpoint image imageContentSources imageDeletePolicy imageGeneration imageID imageName imageRegistry imageRegistryARN imageRegistryMSIClientID imageRegistryOperatorCloudCreds imageSetRef imageType inPlace include includeSubDomainsPolicy inclusionDefault infraID infraKubeConfigSecret infraNamespace infraStorageClassName infraVolumeSnapshotClassName infrastructure infrastructureAvailabilityPolicy ingress ingressARN ingressFloatingIP ingressOperator ingressOperatorCloudCreds ingressVIP ingressVIPs insecure insecureRegistries inspectionMode installAttemptsLimit installConfigOverrides installConfigSecretRef installConfigSecretTemplateRef installed installerArgs installerEnv installerImageOverride instanceID instanceProfile instanceType interfaces intermediate internal internalJoinSubnet internalTransitSwitchSubnet inventory iops ipAddress ipAddrs ipVersion ipv4 ipv6 ipv6AddressMode ipv6RAMode ipxeScriptType ironicInspect issuer issuerCertificateAuthority issuerURL karpenter kernelArguments key keyList keyName keyRing keyVaultAccess keyVaultName keyVaultType keyVersion keystone kind kms kmsKey kmsKeyARN kmsKeyName kmsKeyServiceAccount kubeAPIServerDNSName kubeCloudControllerARN kubeCloudControllerCreds kubeConfig kubevirt labels largestMaxAge ldap level libvirtSSHPrivateKeySecretRef loadBalancer localZoneID location login loginURL macAddress machineIdentityID machineLabels machineNetwork machineType manageDNS managed managedFields managedIdentities managedIdentitiesKeyVault managedIdentity managedSubnets management managementType manifestsConfigMapRef manifestsConfigMapRefs manifestsSecretRef manifestsconfigmaprefs manual mappingMethod marketType mastersSchedulable matchExpressions matchLabels max maxAge maxConcurrent maxConnections maxFreeDifferenceRatioPercent maxNodeProvisionTime maxNodesTotal maxPodGracePeriod maxPrice maxReplicas maxSize maxSurge maxUnavailable maximum memory memoryGiB memoryMB memoryMiB mergeDefaultMachineConfigs message metaData metadata metadataJSONSecretRef metadataService method metricsForwarding metricsSet min minReplicas minSizeGigabytes minTLSVersion mirrorRegistryRef mirrors mode model modern monitoring mount_point mtu multiArch name nameHeaders namedCertificates names nameservers namespace namespaceSelector natSubnetID network networkARN networkConfig networkData networkDevice networkDiagnostics networkDiscoveryDelaySeconds networkInterfaceMultiqueue networkInterfaces networkLoadBalancer networkMTU networkProjectID networkResourceGroupName networkSubnetCidr networkTags networkType networking networks nmStateConfigLabelSelector noProxy nodeDrainTimeout nodeLabels nodeNetwork nodeNetworking nodePool nodePoolManagement nodePoolManagementARN nodePoolManagementCreds nodePort nodeSelector nodeVolumeDetachTimeout nodes none notTags notTagsAny ntpSources numberOfPhysicalDisks nummasters numworkers nutanix oauth oauthMetadata objectEncoding ociAuthSecretName offer oidcClients oidcProviders old olmCatalogPlacement onHostMaintenance online openID openstack operation operator operatorConfiguration operatorLogLevel operatorhub optional organizations osDisk osImage osImageID osImageStream osImageVersion outboundType overridePolicy ovirt ovirt_cluster_id ovirt_network_name ovnKubernetesConfig ownerReferences parentID partitions password path pausedUntil pcrList persistence persistent persistentVolume physicalDisks placement plan platform platformName platformType podNetworkInstance podPriorityThreshold policy poolID poolName port portID portSecurityPolicy powerState powervs preference preferredUsername preferredUsernameHeaders prefix prefixPolicy prefixString preloadPolicy preprovisioningNetworkDataName preservationMode preserveOnDelete prismCentral prismElement private privateLink privateServiceConnect privateServiceConnectSubnet privateZoneID processorType processors profile profileCustomizations project projectID projectNumber protocol provider providerID providerParameters providerSelection providerType provisionRequirements provisionerConfig provisioning provisioningMode provisioningModel proxy pruneManifests publicZoneID publisher pullSecret pullSecretRef qosClass raid readinessEndpoints referenceName region regionType registrySources reinstall rejectedCIDRs release releaseImage reloadInterval replace replicas requestHeader requiredClaim requiredHSTSPolicies requiredValue resource resourceFieldRef resourceGroup resourceGroupName resourceID resourceLabels resourcePool resourceTags resourceVersion resources restoreSnapshotURL resumeTimeout role roleARN rolesRef rollingUpdate rootDeviceHints rootVolume rotational route routeSelector router runningCount scaleDown scaling scheduler scheduling scope scopes searchPaths secretEncryption secretKeyRef secureBoot securityGroupID securityGroups selfLink serialNumber server serverFinTimeout serverTimeout service serviceAccount serviceAccountIssuer serviceAccountSigningKey serviceAccountsEmails serviceAttachment serviceEndpoints serviceInstanceID serviceNetwork serviceNodePortRange servicePublishingStrategy services servingCertKeyPairSecret servingCertificate servingCertificates servingCerts shards sharedVPC simultaneousMultithreadingEnabled siteConfigMap size sizeGB sizeGiB sizeGibibytes skipMachinePools sku smallestMaxAge sockets softwareRAIDVolumes source sourcePlacement sources spec spot spotMarketOptions sriovEnabled sshAuthorizedKey sshKey sshKnownHosts sshPrivateKeySecretRef sshPublicKey start statsPort status storage storageARN storageAccountType storageAccountURI storageClass storageClassMapping storageClassName storageConfig storageContainer storageContainers storageDriver storageOperatorCloudCreds storageType storage_domain_id strategy subnet subnetID subnetUUIDs subnets subscriptionID subscriptionId suppressedManifests swift switchID switchPort systemType tagIDs tags tagsAny taints tang tangServers targetPlacement teams template templateRefs templates tenancy tenantID terminationHandlerQueueURL threadCount thumbprint timeAdded tls tlsAdherence tlsClientCert tlsClientKey tlsInspectDelay tlsSecurityProfile tokenConfig tolerationSeconds tolerations topology tpm2 trunkSupport trustedCA tuningConfig tuningOptions tunnelTimeout type uid unmanaged unneededDurationSeconds updateService upgradeType url user userData userManaged userManagedNetworking userTags userValidationRules username utilizationThresholdPercent uuid v4InternalSubnet v6InternalSubnet vCenter value valueExpression valueFrom values vcenters vendor version virtualNetwork virtualizationEnabled vmNetworkingType vmSize vmType vnetID vnicType volumeMode volumeName volumeSnapshotClassMapping vpc vsphere webhookTokenAuthenticator webhookTokenAuthenticators workerAgents workloadIdentities workloadIdentity wwn wwnVendorExtension wwnWithExtension zone zoneType zones"
`);
const LABEL_MAPS = "clusterLabels nodeLabels extraLabels extraAnnotations crTemplates";
const FREE_TEXTS = `
  installerArgs userData installerEnv value bmac.agent-install.openshift.io/installer-args
  kubectl.kubernetes.io/last-applied-configuration
  ignitionConfigOverride bmac.agent-install.openshift.io/ignition-config-overrides`;
const OVERRIDES = "installConfigOverrides agent-install.openshift.io/install-config-overrides";
const VOCABULARY = new require_engine.Vocabulary({ keys: () => [
	["public", require_engine.namesIn$1(key_names_default)],
	["public", [...keyNamesIn(overridesSchema()), ...INSTALLER_FLAGS]],
	["public", require_engine.namesIn$1("resources bases components generators patchesStrategicMerge")],
	["open", require_engine.namesIn$1(LABEL_MAPS)],
	...require_engine.manifestKeys(),
	...require_shared.nmstateKeys(),
	["open", ["nodeNetwork", "config"]],
	["closed", require_engine.namesIn$1(OVERRIDES)],
	["secret", require_engine.namesIn$1(FREE_TEXTS)]
] });
var loader_exports = require_rolldown_runtime.__exportAll({ LOADER: () => LOADER });
function clustersAmong(built, surroundings) {
	const { companions, extras, objectOf, overlay } = surroundings;
	const all = built.map(objectOf);
	const neighbours = new ObjectSet(all.filter(({ isPartial }) => !isPartial));
	const ours = all.filter(({ facts }) => facts);
	const unjudged = new Set(ours);
	return linkObjects(ours, neighbours).map((cluster) => {
		const objects = cluster.linked.filter((object) => unjudged.delete(object));
		const { form, main, settings, name, linked } = cluster;
		return {
			form,
			main,
			settings,
			name,
			linked,
			objects,
			neighbours,
			companions,
			extras,
			overlay
		};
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
	const { plain } = surroundings;
	for (const cluster of clustersAmong(plain.flat(), surroundings)) yield variantOf(cluster, void 0);
	for (const [position, member] of files.entries()) {
		const { file, template } = member.read;
		if (!template.branches.length) continue;
		for (const [index, view] of require_engine.viewsOf([template]).slice(1).entries()) {
			const branch = template.branches[index];
			const isTouched = ({ written: { value } }) => value?.file === file && !!branch && value.start <= branch.end && branch.start <= value.end;
			for (const cluster of clustersAmong(plain.with(position, surroundings.objectsIn(member, view)).flat(), surroundings)) if (cluster.linked.some(isTouched)) yield variantOf(cluster, branch);
		}
	}
}
async function read(unit) {
	const files = require_engine.ofKind(unit.members, "site", "manifest", "image-set", "companion").map((claim) => ({
		read: claim.layers ? baseFileIn(claim.file) : readManifestFile(claim.file),
		claim
	}));
	const all = [
		...files.map((member) => member.read),
		...require_engine.ofKind(unit.members, "patch", "extra").map(({ file }) => sharedFileIn(file)),
		...require_engine.ofKind(unit.members, "kustomization").map(readListing)
	];
	if (unit.isAuxiliary) return {
		files: all,
		variants: () => []
	};
	const surroundings = await surroundingsOf(unit, files);
	return {
		files: all,
		variants: () => variantsOf(files, surroundings)
	};
}
const LOADER = {
	vocabulary: VOCABULARY,
	read,
	admits: () => true,
	rules: rulesFor,
	plans: plansOf,
	membership: membershipOf,
	overview: overviewOf,
	settings: ({ objects }) => objects.map(({ spec }) => spec)
};
exports.INSTALL_CONFIG = INSTALL_CONFIG;
exports.LABEL_KEY = LABEL_KEY;
exports.LABEL_VALUE = LABEL_VALUE;
exports.MODIFYING_KEYS = MODIFYING_KEYS;
exports.NEWER_HUBS_REFUSE = NEWER_HUBS_REFUSE;
exports.entryOf = entryOf;
exports.factsOf = factsOf;
exports.forObjects = forObjects;
exports.kustomizationIn = kustomizationIn;
exports.link_exports = link_exports;
exports.linkedOf = linkedOf;
exports.loader_exports = loader_exports;
exports.mayBeOn = mayBeOn;
exports.pathFrom = pathFrom;
exports.pathsOf = pathsOf;
exports.releaseOfImage = releaseOfImage;
exports.specTable = specTable;
exports.textOf = textOf;
