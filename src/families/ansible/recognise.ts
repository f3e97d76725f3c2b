import { hasHole } from '../../formats/placeholder.ts'
import type { Specimen } from '../../model/family.ts'
import { nameOf } from '../../support/paths.ts'
import { isScript, openingOf, opensAsIni, opensAsYaml } from '../../syntax/opening.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import { isVaulted } from '../../syntax/yaml/read.ts'
import { topKeysOf } from '../../syntax/yaml/top-keys.ts'
import { isInsideRole, isNamedAsSysconfig, varsHomeOf } from './paths.ts'

/** An `inventory-part` and `foreign-vars` matter only beside a file that is surely ours. */
export type AnsibleKind =
  'inventory' | 'inventory-part' | 'vars' | 'foreign-vars' | 'provisioning-vars' | 'sysconfig' | 'master-config'

export const MARKS =
  /MasterConfig|OSEv3|openshift_|^\s{0,9}\[(?:new_)?(?:masters|nodes|etcd|lb|workers|glusterfs)|-config\.yaml/im

/** Variables that only openshift-ansible reads. Other projects use `openshift_version` and the like. */
const INSTALLER_NAMES = [
  /openshift_(?:deployment_type|release|image_tag|pkg_version|portal_net|disable_check)/,
  /openshift_node_(?:group_name|groups|labels)/,
  /openshift_(?:master|hosted|cloudprovider|metrics|logging|storage|use|docker)_\w+/,
  /(?:os[mn]|os_sdn|oreg)_\w+/,
  /deployment_type(?=["' :=]+(?:origin|openshift-enterprise))/,
].map(({ source }) => source)
const INSTALLER_VARIABLE = new RegExp(`^[^#;\\n]{0,200}?\\b(?:${INSTALLER_NAMES.join('|')})["']? *[:=]`, 'gm')
const PROVISIONING_VARIABLE = /^openshift_(?:aws|gcp|openstack)_\w+ *:/gm

/** Fewer variables than this may be borrowed names in another project's file. */
const TELLING_COUNT = 3

function countOf(variable: RegExp, text: string): number {
  return new Set(text.match(variable)).size
}

function setsInstallerVariable(text: string): boolean {
  return text.search(INSTALLER_VARIABLE) >= 0
}

/** For a file in `group_vars` or `host_vars`. */
function recogniseVars(text: string, path: string): 'vars' | 'foreign-vars' {
  const needed = text.includes('deployment_type') ? 1 : TELLING_COUNT
  return /_vars\/OSEv3\b/.test(path) || countOf(INSTALLER_VARIABLE, text) >= needed ? 'vars' : 'foreign-vars'
}

function recogniseIniInventory(masked: string): 'inventory' | 'inventory-part' | undefined {
  const headings = new Set(Array.from(masked.matchAll(/^[ \t]*\[([\w.-]+)(?::\w+)?\]/gm), ([, group]) => group!))
  const has = (...groups: string[]): boolean => groups.some((group) => headings.has(group))
  // A list of nodes alone, with no settings and no word of a control plane, serves some other playbook.
  const isNodeList = has('nodes') && !/master[s\]]|etcd|:vars\]|deployment_type/i.test(masked) && !hasHole(masked)
  if (has('OSEv3', 'OSEV3', 'osev3')) return isNodeList ? 'inventory-part' : 'inventory'

  const addsWorkers = has('new_workers') || (has('workers') && masked.includes('openshift_kubeconfig_path'))
  if (addsWorkers && !has('masters')) return masked.includes('openshift_') ? 'inventory' : undefined

  const servesOtherAutomation = has('workers', 'bootstrap')
  // Nodes alone, with no settings for a cluster, are a list of machines for other commands.
  const isCluster = has('masters', 'new_nodes') || (has('nodes') && /:vars\]|deployment_type/.test(masked))
  if (isCluster && !servesOtherAutomation && setsInstallerVariable(masked)) return 'inventory'
  return has('masters', 'nodes', 'etcd', 'lb', 'glusterfs', 'new_nodes', 'new_masters') ? 'inventory-part' : undefined
}

function recogniseYamlInventory(masked: string): 'inventory' | undefined {
  const keys = topKeysOf(masked)
  const startsWithGroups = keys.has('osev3') || keys.has('all') || (keys.has('masters') && keys.has('nodes'))
  if (!startsWithGroups) return undefined
  const has = (...names: string[]): boolean => new RegExp(`^[ \\t]*"?(?:${names.join('|')})"? *:`, 'm').test(masked)
  const isOurs = has('OSEv3', 'new_workers') || (has('nodes') && setsInstallerVariable(masked))
  return isOurs && has('hosts', 'children', 'vars') ? 'inventory' : undefined
}

function recogniseProvisioningVars(masked: string, path: string): 'provisioning-vars' | undefined {
  const count = countOf(PROVISIONING_VARIABLE, masked)
  const describesCluster = /^openshift_(?:deployment_type|aws_(?:clusterid|base_ami|ami))/m
  const isOurs = nameOf(path).includes('provision')
    ? count > 0
    : count >= TELLING_COUNT && describesCluster.test(masked)
  return isOurs && !isInsideRole(path) ? 'provisioning-vars' : undefined
}

function isSysconfig(text: string, path: string): boolean {
  if (isNamedAsSysconfig(path)) return !/^\[/m.test(text) && /^(?:#\s*|export )?[A-Za-z_]+=/m.test(text)
  return /^CONFIG_FILE=.*(?:node|master)-config\.yaml/m.test(text) && /^OPTIONS=/m.test(text)
}

function isMasterConfig(masked: string): boolean {
  const documents = masked.includes('MasterConfig') ? masked.split(/^---.*/m) : []
  return documents.some((document) => topKeysOf(document).get('kind') === 'MasterConfig')
}

function recogniseYaml(masked: string, path: string): AnsibleKind | undefined {
  if (isMasterConfig(masked)) return 'master-config'
  return recogniseYamlInventory(masked) ?? recogniseProvisioningVars(masked, path)
}

/** It opens a saved terminal session, and looks like a heading. */
const SHELL_PROMPT = /^\[[\w.-]+@[^\]]+\] ?[$#]/

/** A usual name excuses a broken first line. Indented headings under another opening are quoted in a block of text. */
function mayBeIni(masked: string, path: string): boolean {
  const hasUsualName = /hosts|inventory/i.test(nameOf(path)) && !path.endsWith('.txt')
  if (!hasUsualName && SHELL_PROMPT.test(openingOf(masked))) return false
  if (opensAsIni(masked) && !opensAsYaml(masked)) return true
  return (hasUsualName || opensAsIni(masked)) && /^\[/m.test(masked)
}

function recogniseAfresh({ path, text }: Specimen): AnsibleKind | undefined {
  if (varsHomeOf(path) !== undefined) return isScript(text) ? undefined : recogniseVars(text, path)
  if (isVaulted(text) || !(MARKS.test(text) || isNamedAsSysconfig(path)) || isScript(text)) return undefined
  if (isSysconfig(text, path)) return 'sysconfig'
  const { masked } = maskTemplate(text)
  const asYaml = opensAsYaml(masked) ? recogniseYaml(masked, path) : undefined
  return asYaml ?? (mayBeIni(masked, path) ? recogniseIniInventory(masked) : undefined)
}

/** A file that has only lost some of the variables which showed it to be ours is still what it was. */
export function recognise(specimen: Specimen<AnsibleKind>): AnsibleKind | undefined {
  const { formerKind, path, text } = specimen
  const kind = recogniseAfresh(specimen)
  const hasFaded =
    (formerKind === 'vars' && kind === 'foreign-vars') ||
    ((formerKind === 'vars' || formerKind === 'foreign-vars') && !kind && varsHomeOf(path) !== undefined) ||
    (formerKind === 'inventory' && kind === 'inventory-part') ||
    (formerKind === 'provisioning-vars' && !kind && countOf(PROVISIONING_VARIABLE, text) > 0)
  return hasFaded ? formerKind : kind
}
