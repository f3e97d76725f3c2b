"use strict";
function sized(vcpus, gibPerVcpu = 1e400, isArm = false) {
	return {
		vcpus,
		memoryGiB: vcpus * gibPerVcpu,
		architecture: isArm ? "arm64" : "amd64"
	};
}
const AWS_VCPUS = {
	large: 2,
	xlarge: 4,
	"2xlarge": 8
};
const AWS_GIB_PER_VCPU = {
	a: 2,
	c: 2,
	m: 4,
	t: 4
};
const AWS_GIB_BY_SERIES = {
	c1: .875,
	c3: 1.875,
	c4: 1.875,
	m1: 3.75,
	m2: 8.55,
	m3: 3.75,
	g5g: 2,
	inf1: 2
};
const AWS_ODD_VCPUS = {
	"c1.xlarge": 8,
	"m2.xlarge": 2
};
function readAws(name) {
	const [, family, features = "", size = ""] = /^([a-z]+)\d+([a-z-]*)\.([a-z\d-]+)$/.exec(name) ?? [];
	if (!family) return void 0;
	const isArm = family === "a" || features.startsWith("g");
	if (/^(?:nano|micro|small|medium)$/.test(size)) return family === "t" ? sized(2, 2, isArm) : sized(1, 1e400, isArm);
	return sized(AWS_ODD_VCPUS[name] ?? AWS_VCPUS[size] ?? 1e400, AWS_GIB_BY_SERIES[name.slice(0, name.indexOf("."))] ?? AWS_GIB_PER_VCPU[family], isArm);
}
function splitAzureSize(name) {
	const parts = /^Standard_(?<family>[BDEF])C?(?<size>\d+)(?:-(?<usable>\d+))?(?<features>[a-z]*)(?:_v(?<version>\d))?$/.exec(name)?.groups ?? {};
	return parts.family === "D" && Number(parts.version ?? 1) < 3 ? {} : parts;
}
function azureGibPerVcpu(family, features, version) {
	if (family === "E" || features.includes("m")) return 8;
	if (features.includes("t")) return .5;
	return features.includes("l") || family === "F" && !features.includes("a") || family === "B" && !version ? 2 : 4;
}
function readAzure(name) {
	const { family, size, usable = size, features = "", version } = splitAzureSize(name);
	if (!family) return void 0;
	const gibPerVcpu = azureGibPerVcpu(family, features, version);
	return {
		__proto__: Object.prototype,
		...sized(Number(size), gibPerVcpu, features.includes("p")),
		vcpus: Number(usable)
	};
}
function gcpFamilyOf(name) {
	return name.replace(/^custom-/, "n1-").split("-")[0];
}
const GCP_HIGH_CPU_GIB = {
	n1: .9,
	n2: 1,
	n2d: 1,
	e2: 1
};
const GCP_ONE_GIB_SHORT = /^(?:c4[dn]?-standard|c4d-highcpu)-[24]$/;
function readGcp(name) {
	const family = gcpFamilyOf(name);
	const isArm = [
		"t2a",
		"c4a",
		"n4a",
		"a4x"
	].includes(family);
	if (/^\w+-(?:micro|small|medium)$/.test(name)) return sized(2, 2);
	const [, kind, vcpus, mib] = /(?:^|-)(standard|highmem|highcpu|custom)-(\d+)\b(?:-(\d+))?/.exec(name) ?? [];
	if (!kind) return void 0;
	if (kind === "custom") return {
		__proto__: Object.prototype,
		...sized(Number(vcpus), 1e400, isArm),
		memoryGiB: Number(mib ?? 1e400) / 1024
	};
	const gibPerVcpu = kind === "highcpu" ? GCP_HIGH_CPU_GIB[family] ?? 2 : { standard: 4 }[kind];
	const size = sized(Number(vcpus), gibPerVcpu, isArm);
	return GCP_ONE_GIB_SHORT.test(name) ? {
		__proto__: Object.prototype,
		...size,
		memoryGiB: size.memoryGiB - 1
	} : size;
}
function readIbm(name) {
	const [, vcpus, gib] = /^[a-z]x\d[a-z]*-(\d+)x(\d+)$/.exec(name) ?? [];
	return vcpus ? {
		__proto__: Object.prototype,
		...sized(Number(vcpus)),
		memoryGiB: Number(gib)
	} : void 0;
}
const READERS = new Map(Object.entries({
	aws: readAws,
	azure: readAzure,
	gcp: readGcp,
	ibmcloud: readIbm
}));
function parseInstanceType(platform, name) {
	return name === void 0 ? void 0 : READERS.get(platform)?.(name);
}
exports.gcpFamilyOf = gcpFamilyOf;
exports.parseInstanceType = parseInstanceType;
exports.splitAzureSize = splitAzureSize;
