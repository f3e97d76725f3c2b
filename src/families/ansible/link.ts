import { ofKind, type Claim, type Unit } from '../../model/family.ts'
import { groupBy } from '../../support/grouping.ts'
import { childOf, foldersAbove, parentOf } from '../../support/paths.ts'
import { INVENTORY_FOLDERS, varsHomeOf } from './paths.ts'
import type { AnsibleKind } from './recognise.ts'

type AnsibleClaim = Claim<AnsibleKind>

/** The headings that have a line under them. */
function filledSections({ file }: AnsibleClaim): string[] {
  return Array.from(
    file.text.matchAll(/^(\[[^\]\n]+\]).*\n(?:[ \t\r]*(?:[#;].*)?\n){0,200}[ \t]*[^\s#;[]/gm),
    ([, heading]) => heading!,
  )
}

/** Each inventory of a folder as its files. Files that never fill the same section are parts of one inventory. */
function inventoriesAmong(files: readonly AnsibleClaim[], vars: readonly AnsibleClaim[] | undefined): AnsibleClaim[][] {
  const candidates = ofKind(files, 'inventory', 'inventory-part')
  const recognised = ofKind(files, 'inventory')
  const whole = !recognised.length && hasOurVars(vars) ? candidates : recognised
  if (candidates.length < 2 || !whole.length) return whole.map((inventory) => [inventory])
  const sections = candidates.map((candidate) => [...new Set(filledSections(candidate))])
  const areParts = sections.every((each) => each.length) && new Set(sections.flat()).size === sections.flat().length
  return areParts ? [candidates] : whole.map((inventory) => [inventory])
}

/** Vars in or under a folder of inventories go with a script or a generated file, whatever lies above them. */
function isOwnInventory(home: string, above: string): boolean {
  return /inventor/i.test(home.slice(parentOf(above).length))
}

type ByFolder<T> = ReadonlyMap<string, T[]>

function nearestOf(folders: readonly string[], inventories: ByFolder<unknown>): string | undefined {
  return folders.find((folder) => inventories.has(folder))
}

function hasOurVars(vars: readonly AnsibleClaim[] = []): boolean {
  return vars.some(({ kind }) => kind === 'vars')
}

/** Vars away from any inventory lie beside the playbooks, and serve an inventory that has none of its own. */
function borrowerOf(
  home: string,
  varsByHome: ByFolder<AnsibleClaim>,
  inventories: ByFolder<unknown>,
): string | undefined {
  const besidePlaybooks = nearestOf(
    INVENTORY_FOLDERS.map((name) => childOf(home, name)),
    inventories,
  )
  const above = hasOurVars(varsByHome.get(home)) ? nearestOf(foldersAbove(home), inventories) : undefined
  const folder = besidePlaybooks ?? (above !== undefined && isOwnInventory(home, above) ? undefined : above)
  return folder !== undefined && varsByHome.has(folder) ? undefined : folder
}

export function link(claims: readonly AnsibleClaim[]): Unit<AnsibleKind>[] {
  const folderOf = ({ file }: AnsibleClaim): string => parentOf(file.path)
  const varsByHome = groupBy(ofKind(claims, 'vars', 'foreign-vars'), ({ file }) => varsHomeOf(file.path)!)
  const inventories = new Map<string, AnsibleClaim[][]>()
  for (const [folder, neighbours] of groupBy(claims, folderOf)) {
    const own = inventoriesAmong(neighbours, varsByHome.get(folder))
    if (own.length) inventories.set(folder, own)
  }
  const strayHomes = [...varsByHome.keys()].filter((home) => !inventories.has(home))
  const borrowed = groupBy(strayHomes, (home) => borrowerOf(home, varsByHome, inventories))
  const satellites = groupBy(ofKind(claims, 'sysconfig', 'master-config'), ({ file }) =>
    nearestOf(foldersAbove(file.path), inventories),
  )
  const provisioning = groupBy(ofKind(claims, 'provisioning-vars'), folderOf)

  const loneVars = (borrowed.get(undefined) ?? []).map((home) => varsByHome.get(home)!).filter(hasOurVars)
  const loneFiles = [
    ...(satellites.get(undefined) ?? []),
    ...[...provisioning].flatMap(([folder, own]) => (inventories.has(folder) ? [] : own)),
  ]
  const clusters = [
    ...loneVars.map((vars) => [...ofKind(vars, 'vars'), ...ofKind(vars, 'foreign-vars')]),
    ...loneFiles.map((claim) => [claim]),
  ]
  for (const [folder, own] of inventories) {
    for (const inventory of own) {
      for (const home of borrowed.get(folder) ?? [folder]) {
        const members = [...inventory, ...(varsByHome.get(home) ?? []), ...(satellites.get(folder) ?? [])]
        for (const extra of provisioning.get(folder) ?? [[]]) clusters.push(members.concat(extra))
      }
    }
  }
  return clusters.map(([main, ...others]) => ({ members: [main!, ...others], dependsOn: [] }))
}
