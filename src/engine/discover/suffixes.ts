import { nameOf } from '../../support/paths.ts'
import { TEMPLATE_SUFFIX } from '../../support/template-names.ts'

const FOREIGN_SUFFIXES = new Set(
  `md markdown adoc asciidoc rst html htm xml css scss svg pdf doc docx odt ppt pptx xls xlsx csv tsv log patch
  diff rej lock sum mod sh bash zsh ps1 bat py pyc ipynb rb pl go rs c h cc cpp hpp cs java kt scala groovy
  gradle js mjs cjs jsx ts tsx vue php lua sql proto tf tfvars tfstate hcl toml properties spec service ign bu
  map snap retry swp pem crt cer key pub csr der p12 jks png jpg jpeg gif ico webp bmp mp3 mp4 mov woff woff2 ttf
  eot otf zip gz tgz bz2 xz zst tar jar war rpm deb iso img qcow2 ova bin exe dll so o a class wasm db`.split(/\s+/),
)

/** The last suffix, or in a template's name the one before it. */
const SUFFIX = new RegExp(`\\.(\\w+)(?:${TEMPLATE_SUFFIX.source}|$)`, 'i')

/** Inventories have any suffix at all, so this goes by the ones that cannot be ours. */
export function mayBeOursBySuffix(path: string): boolean {
  // Most paths of a large tree end plainly in one, and are spared the pattern.
  if (FOREIGN_SUFFIXES.has(path.slice(path.lastIndexOf('.') + 1)) && path.includes('.')) return false
  const suffix = SUFFIX.exec(path)?.[1]?.toLowerCase() ?? ''
  return suffix === 'json'
    ? /(?:install|agent).?config|inventory|hosts|patch/i.test(nameOf(path))
    : !FOREIGN_SUFFIXES.has(suffix)
}
