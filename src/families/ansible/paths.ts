import { ofKind, type Claim } from '../../model/family.ts'
import { childOf, foldersAbove, nameOf, parentOf } from '../../support/paths.ts'
import { renderedName } from '../../support/template-names.ts'
import type { AnsibleKind } from './recognise.ts'

const VARS_FOLDER = /(?:^|\/)(?:group|host)_vars\//
const ROLE_INTERNALS = /(?:^|\/)roles\/.*\/(?:defaults|vars|tasks|meta|handlers)\//
const SYSCONFIG_NAME = /^(?:(?:atomic-openshift|origin)-(?:node|master)|master\.env)/

/** Folders in which an inventory uses the `group_vars` of the playbooks one level up. */
export const INVENTORY_FOLDERS = ['inventory', 'inventories']

/** The folder whose `group_vars` or `host_vars` a path lies in. */
export function varsHomeOf(path: string): string | undefined {
  const at = path.search(VARS_FOLDER)
  return at < 0 ? undefined : path.slice(0, at)
}

export function isInsideRole(path: string): boolean {
  return ROLE_INTERNALS.test(path)
}

export function isNamedAsSysconfig(path: string): boolean {
  return SYSCONFIG_NAME.test(nameOf(path))
}

export function isNamedAsInventory(path: string): boolean {
  return /^(?:hosts|inventory)(?:\.(?:ini|ya?ml))?$/.test(renderedName(nameOf(path)))
}

/** Whether a path may belong to an inventory in a folder above it. */
export function mayBeSatellite(path: string): boolean {
  if (VARS_FOLDER.test(path)) return !/\.(?:md|swp)$/i.test(path)
  return isNamedAsSysconfig(path) || nameOf(path).includes('master-config')
}

export function homesOf(path: string, kind: AnsibleKind | undefined): string[] {
  const varsHome = varsHomeOf(path)
  const looksUpward = mayBeSatellite(path) || kind === 'sysconfig' || kind === 'master-config'
  if (varsHome === undefined) return looksUpward ? foldersAbove(path) : [parentOf(path)]
  return [varsHome, ...foldersAbove(varsHome), ...INVENTORY_FOLDERS.map((name) => childOf(varsHome, name))]
}

export function territoriesOf(claims: readonly Claim<AnsibleKind>[]): string[] {
  const ofInventories = ofKind(claims, 'inventory', 'inventory-part').map(({ file }) => {
    const folder = parentOf(file.path)
    return INVENTORY_FOLDERS.includes(nameOf(folder)) ? parentOf(folder) : folder
  })
  return [...ofInventories, ...ofKind(claims, 'vars').flatMap(({ file }) => varsHomeOf(file.path) ?? [])]
}
