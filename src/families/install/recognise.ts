import type { Specimen } from '../../model/family.ts'
import { nameOf } from '../../support/paths.ts'
import { renderedName } from '../../support/template-names.ts'
import { hasShebang, isBlank, isScript, openingOf, opensAsYaml } from '../../syntax/opening.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import { isVaulted } from '../../syntax/yaml/read.ts'
import { topKeysOf } from '../../syntax/yaml/top-keys.ts'

export type ConfigKind = 'install-config' | 'agent-config'

/** An `embedded` file has configs inside manifests. A `release-hint` matters only beside a config. */
export type InstallKind = ConfigKind | 'embedded' | 'release-hint'

export const MARKS =
  /basedomain|pullsecret|controlplane|install-config|AgentConfig|rendezvousIP|imageSet|release:[45]|okd:4/im

const RELEASE_HINT = /imageSetRef|ClusterImageSet|(?:ocp-release|okd|scos-release):[45]\./
const NAMED_ENTRY = /install-config[\w.]*["']?\s*:/
const HEADING_KEYS = ['apiversion', 'metadata']
const SETTING_KEYS = ['basedomain', 'pullsecret', 'controlplane', 'compute', 'networking', 'platform', 'sshkey']
const HELM_VALUES_NAME = /(?:^|[-_.])values[-_.]/
const FRAGMENT_NAME = /patch|overlay|override|snippet|fragment|partial/i

/** How many settings make an install-config, by the number of heading keys. Helm values have no heading. */
const SETTINGS_NEEDED = { underItsName: [3, 1, 1], underAnother: [Infinity, 4, 2] }
/** So many settings at the top leave no doubt, whatever the heading says. */
const SETTINGS_BEYOND_DOUBT = 3

type Keys = Pick<ReadonlyMap<string, string>, 'has' | 'get'>

/** The kind of a file whose name is the one that the installer opens, or that of its template. */
export function kindByOwnName(path: string): ConfigKind | undefined {
  return /^((?:install|agent)-config)(?:\.ya?ml)?$/.exec(renderedName(nameOf(path)))?.[1] as ConfigKind | undefined
}

/** Also for names such as `install-config-lab.yaml`. */
export function kindByName(path: string): ConfigKind | undefined {
  return /^((?:install|agent)-config).*\.ya?ml/.exec(nameOf(path))?.[1] as ConfigKind | undefined
}

function countOf(wanted: readonly string[], keys: Pick<Keys, 'has'>): number {
  return wanted.filter((key) => keys.has(key)).length
}

function isBeyondDoubt(keys: Pick<Keys, 'has'>): boolean {
  return (
    countOf(['basedomain', 'platform', 'metadata'], keys) === 3 && countOf(SETTING_KEYS, keys) >= SETTINGS_BEYOND_DOUBT
  )
}

function isInstallConfig(keys: Keys, name: string): boolean {
  if (HELM_VALUES_NAME.test(name) && !keys.has('apiversion')) return false
  if (FRAGMENT_NAME.test(name) && !(keys.has('basedomain') && keys.has('platform'))) return false
  const needed = kindByOwnName(name) === 'install-config' ? SETTINGS_NEEDED.underItsName : SETTINGS_NEEDED.underAnother
  return countOf(SETTING_KEYS, keys) >= needed[countOf(HEADING_KEYS, keys)]!
}

/** What one YAML document is, from its masked text. `name` is that of its file or of the key that holds it. */
export function recogniseDocument(masked: string, name: string): ConfigKind | undefined {
  const keys = topKeysOf(masked)
  const [kind, apiVersion] = [keys.get('kind')?.toLowerCase(), keys.get('apiversion')]
  if (keys.has('rendezvousip') && (keys.has('apiversion') || kind)) return 'agent-config'
  const isForeignGroup = apiVersion?.includes('/') && !apiVersion.includes('openshift.io/')
  if (kind === 'agentconfig') return !isForeignGroup || keys.has('hosts') ? 'agent-config' : undefined
  const isOwnHeading = !isForeignGroup && (!kind || kind === 'installconfig')
  if (isOwnHeading) return isInstallConfig(keys, name) ? 'install-config' : undefined
  // A Secret whose entry lost its indentation has the settings at its top.
  return isBeyondDoubt(keys) && !NAMED_ENTRY.test(masked) ? 'install-config' : undefined
}

/** A Secret or ConfigMap with a key named like the file, or with its settings in clear. */
function mayEmbedConfig(masked: string): boolean {
  const mentionsConfig =
    NAMED_ENTRY.test(masked) ||
    (masked.includes('baseDomain') && /pullSecret(?!Ref)|controlPlane(?!Agents|Config)/.test(masked))
  return (
    mentionsConfig && /\b(?:(?:string|encrypted|binary)?[dD]ata)["']?:|^kind: *(?:Secret|ConfigMap)\b/m.test(masked)
  )
}

function recogniseYaml(masked: string, name: string): InstallKind | undefined {
  const kinds = masked.split(/^---.*/m).map((document) => recogniseDocument(document, name))
  const kind = (['install-config', 'agent-config'] as const).find((each) => kinds.includes(each))
  return kind ?? (mayEmbedConfig(masked) ? 'embedded' : undefined)
}

/** A file of our name whose lines have slipped, so that its keys no longer stand at the top. */
function recogniseSlipped(masked: string, named: ConfigKind): ConfigKind | undefined {
  const keys = new Set(Array.from(masked.matchAll(/^[ \t-]{0,20}(\w+) ?:/gm), ([, key]) => key!.toLowerCase()))
  const first = /^[- ]*(\w*)/.exec(openingOf(masked.replace(/^---.*/m, '')))![1]!.toLowerCase()
  if (![...HEADING_KEYS, ...SETTING_KEYS, 'kind', 'rendezvousip'].includes(first)) return undefined
  if (named === 'install-config') return isBeyondDoubt(keys) && !topKeysOf(masked).has('kind') ? named : undefined
  const isOurs = keys.has('rendezvousip') || (keys.has('hosts') && /\bkind: *AgentConfig\b/i.test(masked))
  return isOurs && !keys.has('spec') ? named : undefined
}

/** A YAML file whose first line is broken, or is a stray one such as a Markdown fence. */
function recogniseAfterFirstLine(masked: string, name: string): ConfigKind | undefined {
  if (!/\.ya?ml$/.test(renderedName(name)) || openingOf(masked).startsWith('- ')) return undefined
  const rest = masked.replace(openingOf(masked), '')
  if (!opensAsYaml(rest)) return undefined
  const keys = topKeysOf(rest)
  if (isBeyondDoubt(keys)) return 'install-config'
  return keys.has('rendezvousip') ? 'agent-config' : undefined
}

function recogniseText(text: string, path: string): InstallKind | undefined {
  const [name, named] = [nameOf(path), kindByName(path)]
  // Under the installer's own name, the command that was to write the file has been pasted into it.
  if (kindByOwnName(path) && named ? hasShebang(text) : isScript(text)) return undefined
  const { masked } = maskTemplate(text)
  if (!named && !opensAsYaml(masked)) return recogniseAfterFirstLine(masked, name)
  const kind = recogniseYaml(masked, name) ?? (named && recogniseSlipped(masked, named))
  return kind ?? (RELEASE_HINT.test(text) ? 'release-hint' : undefined)
}

export function recognise({ path, text, isPartial }: Specimen): InstallKind | undefined {
  const named = kindByName(path)
  // Among Ansible's variables, only its name tells a config from the settings that go into one.
  if (!named && /(?:^|\/)(?:group|host)_vars\//.test(path)) return undefined
  if (isVaulted(text)) return nameOf(path).includes('install-config') ? 'install-config' : undefined
  if (named && kindByOwnName(path) && isBlank(text)) return named
  return (MARKS.test(text) ? recogniseText(text, path) : undefined) ?? (isPartial ? named : undefined)
}

/** Taking a cluster's Secret out of a file of manifests is one way to delete the cluster. */
export function isRetired({ text, formerKind }: Specimen): boolean {
  return (
    formerKind === 'embedded' &&
    /^kind: *\w/m.test(text) &&
    !/install-config\.ya?ml *:|baseDomain/i.test(text.replace(/^ +baseDomain.*/gm, ''))
  )
}
