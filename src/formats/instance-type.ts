/** What the name of an instance type gives away. Where families differ, a size is the largest that the name allows. */
interface InstanceType {
  readonly vcpus: number
  readonly memoryGiB: number
  readonly architecture: 'amd64' | 'arm64'
}

function sized(vcpus: number, gibPerVcpu = Infinity, isArm = false): InstanceType {
  return { vcpus, memoryGiB: vcpus * gibPerVcpu, architecture: isArm ? 'arm64' : 'amd64' }
}

const AWS_VCPUS: Record<string, number> = { large: 2, xlarge: 4, '2xlarge': 8 }
const AWS_GIB_PER_VCPU: Record<string, number> = { a: 2, c: 2, m: 4, t: 4 }

/** Series whose memory differs from the rest of their family. */
const AWS_GIB_BY_SERIES: Record<string, number> = {
  c1: 0.875,
  c3: 1.875,
  c4: 1.875,
  m1: 3.75,
  m2: 8.55,
  m3: 3.75,
  g5g: 2,
  inf1: 2,
}

/** Types whose size is not named after their vCPUs. */
const AWS_ODD_VCPUS: Record<string, number> = { 'c1.xlarge': 8, 'm2.xlarge': 2 }

/** `m6g.2xlarge`: family, generation, features and size. */
function readAws(name: string): InstanceType | undefined {
  const [, family, features = '', size = ''] = /^([a-z]+)\d+([a-z-]*)\.([a-z\d-]+)$/.exec(name) ?? []
  if (!family) return undefined
  const isArm = family === 'a' || features.startsWith('g')
  // The sizes below `large` have one vCPU, except in the burstable family, which has two but little memory.
  if (/^(?:nano|micro|small|medium)$/.test(size)) return family === 't' ? sized(2, 2, isArm) : sized(1, Infinity, isArm)
  const vcpus = AWS_ODD_VCPUS[name] ?? AWS_VCPUS[size] ?? Infinity
  const gibPerVcpu = AWS_GIB_BY_SERIES[name.slice(0, name.indexOf('.'))] ?? AWS_GIB_PER_VCPU[family]
  return sized(vcpus, gibPerVcpu, isArm)
}

/** `Standard_E8-4ps_v5`: family, size, usable vCPUs, features and version. */
export function splitAzureSize(name: string): Partial<Record<string, string>> {
  const pattern =
    /^Standard_(?<family>[BDEF])C?(?<size>\d+)(?:-(?<usable>\d+))?(?<features>[a-z]*)(?:_v(?<version>\d))?$/
  const parts = pattern.exec(name)?.groups ?? {}
  // Before version 3 the number of a D size was a mere rank, and its features stood in the family's name.
  return parts.family === 'D' && Number(parts.version ?? 1) < 3 ? {} : parts
}

function azureGibPerVcpu(family: string, features: string, version: string | undefined): number {
  if (family === 'E' || features.includes('m')) return 8
  if (features.includes('t')) return 0.5
  const isLean = features.includes('l') || (family === 'F' && !features.includes('a')) || (family === 'B' && !version)
  return isLean ? 2 : 4
}

function readAzure(name: string): InstanceType | undefined {
  const { family, size, usable = size, features = '', version } = splitAzureSize(name)
  if (!family) return undefined
  const gibPerVcpu = azureGibPerVcpu(family, features, version)
  return { ...sized(Number(size), gibPerVcpu, features.includes('p')), vcpus: Number(usable) }
}

export function gcpFamilyOf(name: string): string {
  return name.replace(/^custom-/, 'n1-').split('-')[0]!
}

const GCP_HIGH_CPU_GIB: Record<string, number> = { n1: 0.9, n2: 1, n2d: 1, e2: 1 }
const GCP_ONE_GIB_SHORT = /^(?:c4[dn]?-standard|c4d-highcpu)-[24]$/

/** `n2-highcpu-8`, `e2-medium`, or `n2-custom-4-16384` with its memory in MiB. */
function readGcp(name: string): InstanceType | undefined {
  const family = gcpFamilyOf(name)
  const isArm = ['t2a', 'c4a', 'n4a', 'a4x'].includes(family)
  if (/^\w+-(?:micro|small|medium)$/.test(name)) return sized(2, 2)
  const [, kind, vcpus, mib] = /(?:^|-)(standard|highmem|highcpu|custom)-(\d+)\b(?:-(\d+))?/.exec(name) ?? []
  if (!kind) return undefined
  if (kind === 'custom') return { ...sized(Number(vcpus), Infinity, isArm), memoryGiB: Number(mib ?? Infinity) / 1024 }
  const gibPerVcpu = kind === 'highcpu' ? (GCP_HIGH_CPU_GIB[family] ?? 2) : { standard: 4 }[kind]
  const size = sized(Number(vcpus), gibPerVcpu, isArm)
  return GCP_ONE_GIB_SHORT.test(name) ? { ...size, memoryGiB: size.memoryGiB - 1 } : size
}

/** `bx2-4x16`: vCPUs by GiB. */
function readIbm(name: string): InstanceType | undefined {
  const [, vcpus, gib] = /^[a-z]x\d[a-z]*-(\d+)x(\d+)$/.exec(name) ?? []
  return vcpus ? { ...sized(Number(vcpus)), memoryGiB: Number(gib) } : undefined
}

const READERS = new Map(Object.entries({ aws: readAws, azure: readAzure, gcp: readGcp, ibmcloud: readIbm }))

export function parseInstanceType(platform: string, name: string | undefined): InstanceType | undefined {
  return name === undefined ? undefined : READERS.get(platform)?.(name)
}
