"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_engine = require("./engine.js");
const require_templates = require("./templates.js");
let node_path = require("node:path");
const require_shared = require("./shared.js");
const documentsIn = require_engine.memoizedWeakly((file) => {
	const refusal = require_engine.savedFormError(file, "yaml");
	if (refusal) return {
		roots: [],
		errors: [refusal]
	};
	const literal = require_engine.readYaml(file, {
		dialect: "go",
		template: require_engine.literalTemplate(file.text)
	});
	const template = require_engine.maskTemplate(file.text);
	if (!(template.masked !== file.text) || file.text.includes("{{") && !literal.errors.length) return literal;
	const { roots, errors } = require_engine.readYaml(file, {
		dialect: "go",
		template
	});
	return errors.length || template.hasBlocks ? {
		roots: literal.roots,
		errors: []
	} : {
		roots,
		errors
	};
});
const withBlanksUnknown = require_engine.memoizedWeakly((value) => {
	if (value.kind === "scalar") return isBlank(value) ? {
		__proto__: Object.prototype,
		...require_engine.unknownAt(value),
		why: "placeholder"
	} : value;
	if (value.kind === "unknown") return value;
	const members = value.members.map(withBlanksUnknown);
	if (value.kind === "list") return {
		__proto__: Object.prototype,
		...value,
		members
	};
	const entries = new Map(Array.from(value.entries, ([key, member]) => [key, withBlanksUnknown(member)]));
	return {
		__proto__: Object.prototype,
		...value,
		members,
		entries
	};
});
function isBlank(value) {
	return value.kind === "scalar" && (value.value === "" || value.value === null);
}
function isNull(value) {
	return value.kind === "scalar" && value.value === null;
}
function shapeErrorsIn(file, root) {
	if (root?.kind === "map" || root?.kind === "list" && !require_engine.nameOf(file.path).includes("values")) return [];
	if (!root || root.kind === "unknown" || require_engine.maskTemplate(file.text).masked !== file.text) return require_engine.standInErrors(file);
	return [{
		kind: "yaml",
		place: require_engine.headingOf(root),
		problem: "Helm reads this file as YAML and needs a map, with `name: value` on each line."
	}];
}
function valuesIn(file) {
	const { roots, errors: faults } = documentsIn(file);
	const documents = roots.filter((root) => !isNull(root));
	const isSample = /(?<![a-z])(?:sample|example)s?(?![a-z]|\.(?:com|org|net))/i.test(file.path);
	const errors = faults.length || isSample ? faults : shapeErrorsIn(file, documents[0]);
	const trust = isSample ? "overridable" : "firm";
	const layers = documents.map((value) => value.kind === "map" ? {
		value,
		trust
	} : "unknown");
	return {
		layers: errors.length ? ["unknown"] : layers,
		errors
	};
}
function joined(...parts) {
	return {
		layers: parts.flatMap(({ layers }) => layers),
		errors: parts.flatMap(({ errors }) => errors)
	};
}
function layersAt(layers, name) {
	return layers.flatMap((layer) => {
		if (layer === "unknown" || layer.value.kind === "unknown") return ["unknown"];
		if (layer.value.kind !== "map") return [];
		const value = layer.value.entries.get(name);
		return value ? [{
			value,
			trust: layer.trust
		}] : layer.value.isOpen ? ["unknown"] : [];
	});
}
function merged(layers) {
	const top = layers.at(-1);
	if (top === void 0 || top === "unknown") return top;
	const { value, trust } = top;
	if (isNull(value) && layers.length > 1) return void 0;
	const isEmpty = (value.kind === "list" || value.kind === "map") && !value.members.length && layers.length === 1;
	if (value.kind !== "map" || isEmpty) return {
		value: withBlanksUnknown(value),
		trust: isEmpty ? "overridable" : trust
	};
	const maps = layers.slice(layers.findLastIndex((each) => each !== "unknown" && each.value.kind !== "map") + 1);
	const lookup = require_engine.memoized((name) => merged(layersAt(maps, name)));
	const keysOf = (layer) => layer !== "unknown" && layer.value.kind === "map" ? [...layer.value.entries.keys()] : [];
	const names = () => [...new Set(maps.flatMap(keysOf))].filter((name) => lookup(name) !== void 0);
	return { members: {
		lookup,
		names: maps.includes("unknown") ? void 0 : names
	} };
}
const sourcesIn = require_engine.memoizedWeakly((file) => {
	if (!file.text.includes("argoproj.io/")) return [];
	return require_engine.readYaml(file, { dialect: "go" }).roots.flatMap((root) => {
		const top = new require_engine.Field(root);
		const kind = top.child("kind").text;
		if (kind !== "Application" && kind !== "ApplicationSet") return [];
		const spec = top.get(kind === "Application" ? "spec" : "spec.template.spec");
		const name = top.get("metadata.name").text ?? require_engine.nameOf(file.path);
		return [spec.child("source"), ...spec.child("sources").children].flatMap((source) => {
			const path = source.child("path").text;
			return path ? {
				name,
				file,
				path: normalised(path),
				helm: source.child("helm")
			} : [];
		});
	});
});
function normalised(...parts) {
	return node_path.posix.join(".", ...parts).replace(/\/$/, "").replace(/^\.$/, "");
}
const sourcesOf = require_engine.memoizedWeakly(async (repository) => {
	return [...(await repository.read((await repository.walk("")).filter(require_engine.mayHoldValues).sort())).values()].flatMap(sourcesIn);
});
function rootOf({ path, file }, chart) {
	if (path && !`/${chart}`.endsWith(`/${path}`)) return void 0;
	const root = chart.slice(0, chart.length - path.length).replace(/\/$/, "");
	return require_engine.isWithin$1(file.path, root) ? root : void 0;
}
function valueFilesOf({ helm }, chart, root) {
	const files = helm.child("valueFiles");
	const paths = files.children.map(({ value }) => {
		const written = value && value.file.slice(value).replace(/^["']|["']$/g, "");
		if (!written || /\{\{|:\/\/|.\$/.test(written)) return void 0;
		const path = /^[/$]/.test(written) ? normalised(root, written.replace(/^\$[\w-]*/, "")) : normalised(chart, written);
		return path.startsWith("..") ? void 0 : path;
	});
	return files.count === void 0 ? [...paths, void 0] : paths;
}
function parameterLayer(parameter) {
	const [name, { value }] = [parameter.child("name").text, parameter.child("value")];
	if (!name || !value || name.includes("\\")) return "unknown";
	const isTyped = value.kind === "scalar" && !parameter.child("forceString").flag && /^(?:true|false|null|[1-9]\d*|0)$/.test(value.text);
	const own = name.includes("[") || value.kind === "scalar" && value.text.startsWith("{") ? require_engine.unknownAt(value) : isTyped ? {
		__proto__: Object.prototype,
		...value,
		value: require_engine.resolvePlain(value.text, "go")
	} : value;
	const nested = name.replace(/\[.*/, "").split(".").reduceRight((inner, step) => ({ [step]: inner }), new require_engine.Written(own));
	return {
		value: require_engine.implied(nested, value),
		trust: "firm"
	};
}
function inlineLayers(helm) {
	const { value } = helm.child("valuesObject").isAbsent ? helm.child("values") : helm.child("valuesObject");
	if (!value) return helm.isUnknown ? ["unknown"] : [];
	const read = value.kind === "scalar" || value.kind === "unknown" ? require_shared.readEmbedded(value, require_engine.maskTemplate(value.file.text), value.text) : void 0;
	if (read?.template.hasBlocks) return ["unknown"];
	return (read?.roots ?? [value]).map((root) => root.kind === "map" ? {
		value: root,
		trust: "firm"
	} : "unknown");
}
function valuesOf({ helm }, files) {
	const maySkip = helm.child("ignoreMissingValueFiles").flag;
	const read = files.map((file) => {
		if (typeof file === "object") return valuesIn(file);
		return {
			layers: file === "absent" && maySkip ? [] : ["unknown"],
			errors: []
		};
	});
	const layers = [...inlineLayers(helm), ...helm.child("parameters").children.map(parameterLayer)];
	return joined(...read, {
		layers,
		errors: []
	});
}
function definesIn(file) {
	const tree = /\{\{-?\s*(?:define|block)\b/.test(file.text) ? require_templates.treeOf(file, "go", { isHelm: true }) : void 0;
	return tree?.kind === "tree" ? tree.defines : new Map();
}
const chartsIn = require_engine.memoizedWeakly((repository) => {
	const chartAt = require_engine.memoized(async (folder) => {
		const [manifestPath, valuesPath] = [require_engine.childOf(folder, "Chart.yaml"), require_engine.childOf(folder, "values.yaml")];
		const own = await repository.read([manifestPath, valuesPath]);
		const [manifest, values] = [own.get(manifestPath), own.get(valuesPath)];
		if (!manifest) return void 0;
		const top = new require_engine.Field(documentsIn(manifest).roots[0]);
		const templates = [...(await repository.read(await repository.walk(require_engine.childOf(folder, "templates")))).values()];
		const helpers = templates.filter((file) => definesIn(file).size || require_engine.nameOf(file.path).startsWith("_"));
		return {
			folder,
			name: top.child("name").text ?? require_engine.nameOf(folder),
			parent: require_engine.nameOf(require_engine.parentOf(folder)) === "charts" ? await chartAt(require_engine.parentOf(require_engine.parentOf(folder))) : void 0,
			dependencies: top.child("dependencies").children,
			values: values ? valuesIn(values) : joined(),
			templates,
			paths: [
				manifestPath,
				valuesPath,
				...helpers.map(({ path }) => path)
			],
			defines: require_engine.lazy(() => new Map(helpers.flatMap((file) => [...definesIn(file)])))
		};
	});
	return chartAt;
});
async function chartOf(path, repository) {
	const templates = require_engine.foldersAbove(path).find((folder) => require_engine.nameOf(folder) === "templates");
	return templates === void 0 ? void 0 : chartsIn(repository)(require_engine.parentOf(templates));
}
function lineOf(chart) {
	return chart.parent ? [...lineOf(chart.parent), chart] : [chart];
}
function isTurnedOff(dependency, layers) {
	const top = (dependency?.child("condition").text?.split(",")[0]?.trim().split("."))?.reduce(layersAt, layers).at(-1);
	return top !== void 0 && top !== "unknown" && top.value.kind === "scalar" && top.value.value === false;
}
function layersOf(chart, given) {
	const { parent, values, name } = chart;
	if (!parent) {
		const own = [...values.layers, ...given];
		return {
			own,
			global: layersAt(own, "global")
		};
	}
	const above = layersOf(parent, given);
	const dependency = parent.dependencies.find((each) => each.child("name").text === name);
	if (!above || isTurnedOff(dependency, above.own)) return void 0;
	const own = [...values.layers, ...layersAt(above.own, dependency?.child("alias").text ?? name)];
	return {
		own,
		global: [...layersAt(own, "global"), ...above.global]
	};
}
function inputOf(chart, given) {
	const layers = chart ? layersOf(chart, given) : {
		own: given,
		global: layersAt(given, "global")
	};
	if (!layers) return void 0;
	const own = merged(layers.own);
	const members = typeof own === "object" && "members" in own ? own.members : void 0;
	const lookup = (name) => name === "global" ? merged(layers.global) : merged(layersAt(layers.own, name));
	const values = { members: {
		lookup,
		names: members?.names
	} };
	const charts = chart ? lineOf(chart) : [];
	return {
		scope: {
			lookup: (name) => name === "Values" ? values : "unknown",
			include: (name) => charts.map(({ defines }) => defines().get(name)).find(Boolean)
		},
		isHelm: true
	};
}
const NAMED_VALUES = /^(?:values[-_./]([^/]+)|([^/]+)[-_.]values)\.ya?ml$/;
const COMMON_NAME = /^(?:global|common|shared|base|defaults?|secrets?)$/;
async function releaseOf(source, folder, repository) {
	const root = rootOf(source, folder);
	if (root === void 0) return [];
	const named = valueFilesOf(source, folder, root);
	const paths = named.filter((path) => path !== void 0);
	const files = await repository.read(paths);
	const values = valuesOf(source, named.map((path) => path === void 0 ? path : files.get(path) ?? "absent"));
	return [{
		name: source.name,
		values,
		paths: [source.file.path, ...paths]
	}];
}
async function releasesByName({ folder, name: own }, taken, repository) {
	const nameIn = (path) => NAMED_VALUES.exec(path.slice(folder ? folder.length + 1 : 0))?.slice(1).find(Boolean);
	const listed = await Promise.all([repository.list(folder), repository.list(require_engine.childOf(folder, "values"))]);
	const files = await repository.read(listed.flat().filter((path) => nameIn(path) && !taken.has(path)).sort());
	const all = Array.from(files, ([path, file]) => ({
		name: nameIn(path) ?? path,
		values: valuesIn(file),
		paths: [path]
	}));
	const common = all.filter(({ name }) => COMMON_NAME.test(name));
	const named = all.filter((release) => !common.includes(release));
	return (named.length || taken.size ? named : [{
		name: own,
		values: joined(),
		paths: []
	}]).map((release) => ({
		name: release.name,
		values: joined(...[...common, release].map(({ values }) => values)),
		paths: [...common, release].flatMap(({ paths }) => paths)
	}));
}
const releasesOf = require_engine.memoizedWeakly((repository) => require_engine.memoizedWeakly(async (chart) => {
	const sources = await sourcesOf(repository);
	const applied = (await Promise.all(sources.map((source) => releaseOf(source, chart.folder, repository)))).flat();
	return [...applied, ...await releasesByName(chart, new Set(applied.flatMap(({ paths }) => paths)), repository)];
}));
function instanceOf(templates, chart, release) {
	const input = inputOf(chart, release.values.layers);
	if (!input) return [];
	const charts = chart ? lineOf(chart) : [];
	return [{
		name: release.name,
		inputs: new Map(templates.map(({ path }) => [path, input])),
		dependsOn: [...charts.flatMap(({ paths }) => paths), ...release.paths],
		errors: joined(...charts.map(({ values }) => values), release.values).errors
	}];
}
function isIncluded(file, { templates }) {
	const names = Array.from(definesIn(file)).flatMap(([name, define]) => require_templates.isDocument(define) ? name : []);
	const isIncluder = ({ path, text }) => path !== file.path && names.some((name) => text.includes(`"${name}"`));
	return require_engine.nameOf(file.path).startsWith("_") && templates.some(isIncluder);
}
function mayGiveValues(file) {
	return !(/^apiVersion:/m.test(file.text) && /^kind:/m.test(file.text)) || require_engine.nameOf(file.path).startsWith("_") || sourcesIn(file).length > 0;
}
async function chartsFedBy(changed, folders, repository) {
	const files = [...(await repository.read(changed)).values()];
	const feeding = new Set(files.filter(mayGiveValues).map(({ path }) => path));
	const around = new Set([...feeding].flatMap(require_engine.foldersAbove));
	const sources = feeding.size ? await sourcesOf(repository) : [];
	const isFed = (folder) => sources.some((source) => {
		const root = rootOf(source, folder);
		return (root === void 0 ? [] : [source.file.path, ...valueFilesOf(source, folder, root)]).some((path) => path !== void 0 && feeding.has(path));
	});
	return folders.filter((folder) => around.has(folder) || isFed(folder));
}
const PAIRER = {
	async pair(templates, repository) {
		const [main] = templates;
		const chart = main && await chartOf(main.path, repository);
		if (!chart) return { why: "it lies in no Helm chart" };
		if (isIncluded(main, chart)) return [];
		return (await releasesOf(repository)(lineOf(chart)[0] ?? chart)).flatMap((release) => instanceOf(templates, chart, release));
	},
	async fedBy(changed, repository) {
		const all = await repository.walk("");
		const folders = all.filter((path) => require_engine.nameOf(path) === "Chart.yaml").map(require_engine.parentOf);
		const charts = folders.length ? await chartsFedBy(changed, folders, repository) : [];
		return all.filter((path) => /(?:^|\/)templates\//.test(path) && charts.some((folder) => require_engine.isWithin$1(path, folder)));
	},
	async stated(template, vars, repository) {
		const release = {
			name: "",
			values: joined(...vars.map(valuesIn)),
			paths: vars.map(({ path }) => path)
		};
		const [instance] = instanceOf([template], await chartOf(template.path, repository), release);
		return instance ?? {
			inputs: new Map(),
			dependsOn: release.paths
		};
	}
};
exports.PAIRER = PAIRER;
