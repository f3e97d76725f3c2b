import { topKeysOf } from '../../syntax/yaml/top-keys.ts'

const KINDS = ['install-config', 'agent-config', 'master-config'] as const
type ConfigKind = (typeof KINDS)[number]

const HEADING_KEYS = ['apiversion', 'metadata']
const SETTING_KEYS = ['basedomain', 'pullsecret', 'controlplane', 'compute', 'networking', 'platform', 'sshkey']

/** How many settings make an install-config, for each number of heading keys. Helm values have settings but no heading. */
const SETTINGS_NEEDED = { underItsName: [3, 1, 1], underAnother: [Infinity, 4, 2] }
const OWN_NAME = /^install-config(?:\.ya?ml)?(?:\.j2)?$/
const FRAGMENT_NAME = /patch|overlay|override|snippet|fragment|partial/i

function isInstallConfig(keys: ReadonlyMap<string, string>, name: string): boolean {
  if (FRAGMENT_NAME.test(name) && !(keys.has('basedomain') && keys.has('platform'))) return false
  const countOf = (wanted: string[]): number => wanted.filter((key) => keys.has(key)).length
  const needed = OWN_NAME.test(name) ? SETTINGS_NEEDED.underItsName : SETTINGS_NEEDED.underAnother
  return countOf(SETTING_KEYS) >= needed[countOf(HEADING_KEYS)]!
}

/** What one YAML document is, from its masked text. `name` is that of its file or of the key that holds it. */
export function recogniseDocument(masked: string, name: string): ConfigKind | undefined {
  const keys = topKeysOf(masked)
  const [kind, apiVersion] = [keys.get('kind'), keys.get('apiversion')]
  if (kind === 'MasterConfig') return 'master-config'
  const isForeignGroup = apiVersion?.includes('/') && !apiVersion.includes('openshift.io/')
  if (isForeignGroup) return undefined
  if (kind === 'AgentConfig' || (!kind && keys.has('rendezvousip') && keys.has('apiversion'))) return 'agent-config'
  return (!kind || kind === 'InstallConfig') && isInstallConfig(keys, name) ? 'install-config' : undefined
}

/** A Secret or ConfigMap with a key named like the file, or with its settings in clear. */
function mayEmbedConfig(masked: string): boolean {
  const mentionsConfig =
    /install-config[\w.]*["']?\s*:/.test(masked) ||
    (masked.includes('baseDomain') && /pullSecret|controlPlane/.test(masked))
  return mentionsConfig && /\b(?:data|stringData|encryptedData)["']?:/.test(masked)
}

/** The config that a YAML file holds, as a document of its own or inside another. */
export function recogniseConfig(masked: string, name: string): ConfigKind | 'embedded' | undefined {
  const kinds = masked.split(/^---.*/m).map((document) => recogniseDocument(document, name))
  return KINDS.find((kind) => kinds.includes(kind)) ?? (mayEmbedConfig(masked) ? 'embedded' : undefined)
}
