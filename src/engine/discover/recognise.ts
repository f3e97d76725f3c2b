import {
  recogniseIniInventory,
  recogniseProvisioningVars,
  recogniseVars,
  recogniseYamlInventory,
} from '../../families/ansible/recognise.ts'
import { recogniseConfig } from '../../families/install/recognise.ts'
import { textToRecognise } from '../../syntax/saved-form.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import { isVaulted } from '../../syntax/yaml/read.ts'
import type { FileKind } from '../result.ts'
import { isNamedAsConfig, isNamedAsSysconfig, nameOf, varsHomeOf } from './paths.ts'

/** What a file is to us. The last three matter only beside a file of ours. */
export type Recognised =
  Exclude<FileKind, 'shiftlint-config'> | 'embedded' | 'inventory-part' | 'foreign-vars' | 'release-hint'

/** One pass that spares nearly every foreign file all further work. */
const MAY_BE_OURS =
  /basedomain|pullsecret|controlplane|install-config|AgentConfig|rendezvousIP|MasterConfig|OSEv3|openshift_|^\s{0,9}\[(?:new_)?(?:masters|nodes|etcd|lb|workers|glusterfs)|-config\.yaml|imageSet|release:[45]|okd:4/im
const RELEASE_HINT = /imageSetRef|ClusterImageSet|(?:ocp-release|okd|scos-release):[45]\./

/** A marker, a brace or a key, but not `host:22`. */
const YAML_OPENING = /^(?:---|%YAML|\{|["']?[\w./-]+["']? *:(?!\d+(?:\s|$)))/
/** A heading, a host with its variables, or a variable. */
const INI_OPENING = /^\[|^\S+(?:\s+\S+=\S*)*\s*$|^\w+ *=/

/** A script that writes one of our files is none itself. */
function isScript(text: string): boolean {
  return text.startsWith('#!') || /^ ?(?:cat|tee) .{0,200}<</m.test(text)
}

function isSysconfig(text: string, path: string): boolean {
  if (isNamedAsSysconfig(path)) return !/^\[/m.test(text) && /^(?:#\s*|export )?[A-Za-z_]+=/m.test(text)
  return /^CONFIG_FILE=.*(?:node|master)-config\.yaml/m.test(text) && /^OPTIONS=/m.test(text)
}

/** The first line tells our files from playbooks and notes that quote them. A usual name or a conflict excuses a broken one. */
function syntaxesOf(masked: string, name: string): { mayBeYaml: boolean; mayBeIni: boolean } {
  if (/^<{7} /m.test(masked)) return { mayBeYaml: true, mayBeIni: true }
  const opening = /^[ \t]*([^\s#;].{0,500})/m.exec(masked)?.[1] ?? ''
  const mayBeYaml = YAML_OPENING.test(opening) || isNamedAsConfig(name)
  const isNamedAsInventory = /hosts|inventory/i.test(name) && !name.endsWith('.txt')
  const opensAsIni = INI_OPENING.test(opening)
  // Indented headings under any other opening are quoted in a block of text.
  const mayBeIni = (opensAsIni && !mayBeYaml) || ((opensAsIni || isNamedAsInventory) && /^\[/m.test(masked))
  return { mayBeYaml, mayBeIni }
}

/** Says from its content, and for vars files its place, whether a file is ours. Nothing is parsed. */
export function recognise(path: string, saved: string): Recognised | undefined {
  const text = textToRecognise(saved)
  const name = nameOf(path)
  if (varsHomeOf(path) !== undefined) return isScript(text) ? undefined : recogniseVars(text, path)
  if (isVaulted(text)) return name.includes('install-config') ? 'install-config' : undefined
  if (!(MAY_BE_OURS.test(text) || isNamedAsSysconfig(path)) || isScript(text)) return undefined
  if (isSysconfig(text, path)) return 'sysconfig'

  const { masked } = maskTemplate(text)
  const { mayBeYaml, mayBeIni } = syntaxesOf(masked, name)
  const asYaml = mayBeYaml
    ? (recogniseConfig(masked, name) ?? recogniseYamlInventory(masked) ?? recogniseProvisioningVars(masked, path))
    : undefined
  const asHint = mayBeYaml && RELEASE_HINT.test(text) ? 'release-hint' : undefined
  return asYaml ?? (mayBeIni ? recogniseIniInventory(masked) : undefined) ?? asHint
}
