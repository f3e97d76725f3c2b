import { nameOf } from '../../support/paths.ts'

const FOREIGN_SUFFIXES = new Set(
  `md markdown adoc asciidoc rst html htm xml css scss svg pdf doc docx odt ppt pptx xls xlsx csv tsv log patch diff rej lock sum mod
  sh bash zsh ps1 bat py pyc ipynb rb pl go rs c h cc cpp hpp cs java kt scala groovy gradle js mjs cjs jsx ts tsx vue php lua sql proto
  tf tfvars tfstate hcl toml properties spec service ign bu map snap retry swp pem crt cer key pub csr der p12 jks
  png jpg jpeg gif ico webp bmp mp3 mp4 mov woff woff2 ttf eot otf zip gz tgz bz2 xz zst tar jar war rpm deb iso img qcow2 ova bin exe dll so o a class wasm db`.split(
    /\s+/,
  ),
)

const VARS_FOLDER = /(?:^|\/)(?:group|host)_vars\//
const ROLE_INTERNALS = /(?:^|\/)roles\/.*\/(?:defaults|vars|tasks|meta|handlers)\//
const SYSCONFIG_NAME = /^(?:(?:atomic-openshift|origin)-(?:node|master)|master\.env)/

export { nameOf }

/** The folder whose `group_vars` or `host_vars` a path lies in. */
export function varsHomeOf(path: string): string | undefined {
  const at = path.search(VARS_FOLDER)
  return at < 0 ? undefined : path.slice(0, at)
}

export function isInsideRole(path: string): boolean {
  return ROLE_INTERNALS.test(path)
}

export function isNamedAsConfig(path: string): boolean {
  return /^(?:install|agent)-config.*\.ya?ml/.test(nameOf(path))
}

export function isNamedAsSysconfig(path: string): boolean {
  return SYSCONFIG_NAME.test(nameOf(path))
}

/** Whether a path may belong to an inventory in a folder above it. */
export function mayBeSatellite(path: string): boolean {
  return VARS_FOLDER.test(path) || isNamedAsSysconfig(path) || nameOf(path).includes('master-config')
}

/** Inventories have any suffix at all, so this lists the ones that cannot be ours. */
export function isWorthReading(path: string): boolean {
  const name = nameOf(path).toLowerCase()
  if (VARS_FOLDER.test(path) && !/\.(?:md|swp)$/.test(name)) return true
  const suffix = /\.(\w+?)(?:\.j2)?$/.exec(name)?.[1] ?? ''
  return suffix === 'json' ? /(?:install|agent).?config|inventory|hosts/.test(name) : !FOREIGN_SUFFIXES.has(suffix)
}
