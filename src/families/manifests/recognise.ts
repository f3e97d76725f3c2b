import type { Claim, Specimen, Unit } from '../../model/family.ts'
import { nearest } from '../../support/nearest.ts'
import { nameOf } from '../../support/paths.ts'
import { renderedName } from '../../support/template-names.ts'
import { isScript, opensAsYaml } from '../../syntax/opening.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import { topKeysOf } from '../../syntax/yaml/top-keys.ts'
import { GROUPS, KINDS, type Kind } from './facts/kinds.ts'

/**
 * A `site` holds whole clusters and a `manifest` loose objects, which may have an `image-set` among them. A
 * `kustomization`, a `patch` and a `companion` (Secrets and ConfigMaps) matter only beside those, as does an `extra`
 * manifest, which a SiteConfig hands to the installer.
 */
export type ManifestKind = 'site' | 'manifest' | 'image-set' | 'kustomization' | 'patch' | 'companion' | 'extra'
export type ManifestClaim = Claim<ManifestKind>
export type ManifestUnit = Unit<ManifestKind>

const OUR_GROUPS: readonly string[] = [...new Set(Object.values(GROUPS))]
const OUR_HEADING = new RegExp(
  `kind["']? *: *["']?(?:${KINDS.join('|')})\\b|(?:${OUR_GROUPS.join('|').replaceAll('.', '\\.')})/v\\d`,
  'i',
)
const COMPANION_HEADING = /^kind: *["']?(?:Secret|ConfigMap)\b/m

/** The settings of nodes and of OpenShift itself, which most extra manifests are. */
const SETTINGS_HEADING = /^apiVersion: *["']?(?:machineconfiguration|config|operator)\.openshift\.io\//m
const JSON_PATCH = /^ *(?:[-[{] *)*["']?op["']?: *["']?(?:add|replace|remove|move|copy)\b/m

export const MARKS = new RegExp(
  [OUR_HEADING, COMPANION_HEADING, SETTINGS_HEADING, JSON_PATCH].map(({ source }) => source).join('|'),
  'im',
)

export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization']

/** What the Secrets of BMCs and of a cluster's registries go by. */
const CLUSTER_SECRET = /(?<![a-z])(?:bm[ch]|idrac|ilo|ipmi|redfish|metal3|agent-install|hive)(?![a-z])|pull-?secret/i
/** What JSON patches change in the `spec` of a workload, Service or Ingress. */
const APPLICATION_KEYS = 'template|jobTemplate|replicas|selector|strategy|schedule|ports|type|rules|tls|host'
const CLUSTER_POINTER = new RegExp(`\\bpath["']?: *["']?/spec/(?!(?:${APPLICATION_KEYS})\\b)`)

/** Other products have kinds of these names, so only the group shows that one is ours. */
const COMMON_NAMES: readonly Kind[] = ['ClusterInstance', 'SiteConfig', 'NodePool', 'MachinePool', 'ClusterPool']

/** The agent-based installer knows its manifests by their names, so they need no heading. */
const AGENT_FILES = new Map<string, Kind>([
  ['agent-cluster-install.yaml', 'AgentClusterInstall'],
  ['cluster-deployment.yaml', 'ClusterDeployment'],
  ['cluster-image-set.yaml', 'ClusterImageSet'],
  ['infraenv.yaml', 'InfraEnv'],
  ['nmstateconfig.yaml', 'NMStateConfig'],
])

export function agentKindOf(path: string): Kind | undefined {
  return /(?:^|\/)cluster-manifests\/[^/]+$/.test(path) ? AGENT_FILES.get(renderedName(nameOf(path))) : undefined
}

export function isKustomization(path: string): boolean {
  return KUSTOMIZATION_NAMES.includes(nameOf(path))
}

/** The kind that a heading stands for, even with a slip in one of its halves. */
export function kindOfHeading(apiVersion = '', written = '', hasSpec = true): Kind | undefined {
  const group = /^v\d\w*$/.test(apiVersion) ? '' : apiVersion.replace(/\/.*/, '')
  const kind = KINDS.find((each) => each === written)
  if (!kind) {
    const ofGroup = KINDS.filter((each) => GROUPS[each] === group)
    return nearest(written, ofGroup) as Kind | undefined
  }
  if (!group) return hasSpec && !COMMON_NAMES.includes(kind) ? kind : undefined
  return OUR_GROUPS.includes(group) || nearest(group, [GROUPS[kind]]) ? kind : undefined
}

/** The key under which a kind of wrapper holds its objects. */
export function wrappedUnder(kind = ''): string | undefined {
  return kind === 'Template' ? 'objects' : kind.endsWith('List') ? 'items' : undefined
}

/** The texts of a wrapper's entries, each with its dash turned into a space. */
function entriesOf(masked: string, key: string): string[] {
  const list = masked.slice(masked.search(new RegExp(`^${key}:`, 'm')))
  const margin = /^ *(?=- )/m.exec(list)?.[0] ?? ''
  const [, ...entries] = list.split(new RegExp(`^${margin}-(?= )`, 'm'))
  return entries.map((entry) => `${margin} ${entry}`)
}

/** The kinds of ours in one YAML document, from its masked text, which need not parse. */
export function kindsIn(masked: string, mayWrap = true): Kind[] {
  const keys = topKeysOf(masked)
  const wrapped = mayWrap && wrappedUnder(keys.get('kind'))
  if (wrapped) return entriesOf(masked, wrapped).flatMap((entry) => kindsIn(entry, false))
  const kind = kindOfHeading(keys.get('apiversion'), keys.get('kind'), keys.has('spec'))
  return kind ? [kind] : []
}

function kindsInFile(text: string): Kind[] {
  if (!OUR_HEADING.test(text) || isScript(text)) return []
  const { masked } = maskTemplate(text)
  return opensAsYaml(masked) ? masked.split(/^---.*/m).flatMap((document) => kindsIn(document)) : []
}

function isJsonPatch(text: string): boolean {
  return JSON_PATCH.test(text) && !/^\w/m.test(text)
}

/** Only a SiteConfig can tell which folders hold extra manifests, but this name is reason to look for one. */
export function isExtraPath(path: string): boolean {
  return /extra[-_]?manifest[^/]{0,80}\/(?:[^/]+\/)?[^/]+\.ya?ml$/i.test(path)
}

function otherKindOf(path: string, text: string): ManifestKind | undefined {
  if (COMPANION_HEADING.test(text)) return 'companion'
  if (isJsonPatch(text)) return 'patch'
  return SETTINGS_HEADING.test(text) || (isExtraPath(path) && /^kind:/m.test(text)) ? 'extra' : undefined
}

export function recognise({ path, text }: Specimen): ManifestKind | undefined {
  if (isKustomization(path)) return 'kustomization'
  const named = agentKindOf(path)
  const kinds = named && /^spec:/m.test(text) ? [named] : kindsInFile(text)
  if (!kinds.length) return otherKindOf(path, text)
  if (kinds.includes('ClusterImageSet')) return 'image-set'
  return kinds.every((kind) => kind === 'ClusterInstance' || kind === 'SiteConfig') ? 'site' : 'manifest'
}

/** Taking our objects out of a file that keeps others is one way to delete them. */
export function isRetired({ text, formerKind }: Specimen<ManifestKind>): boolean {
  return (formerKind && !holdsObjects({ kind: formerKind })) || (/^kind: *\w/m.test(text) && !OUR_HEADING.test(text))
}

export function holdsObjects({ kind }: Pick<Claim, 'kind'>): boolean {
  return kind === 'site' || kind === 'manifest' || kind === 'image-set'
}

export function holdsSecret({ text }: SourceFile): boolean {
  return /^kind: *["']?Secret\b/m.test(text)
}

/** Applications have kustomizations, patches, Secrets and ConfigMaps too. */
export function isIncidental({ path, text }: Pick<Specimen, 'path' | 'text'>): boolean {
  if (OUR_HEADING.test(text) || agentKindOf(path)) return false
  if (isKustomization(path)) return !/^generators:/m.test(text)
  if (isExtraPath(path)) return false
  return !(COMPANION_HEADING.test(text) ? CLUSTER_SECRET.test(`${path}\n${text}`) : CLUSTER_POINTER.test(text))
}
