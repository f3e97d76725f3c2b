import { ofKind, type Bundle } from '../../engine/discover/bundle.ts'
import { varsHomeOf } from '../../engine/discover/paths.ts'
import { foldersAbove, INVENTORY_FOLDERS, type Found } from '../../engine/discover/survey.ts'
import { childOf, parentOf } from '../../snapshot/links.ts'
import { groupBy } from '../../support/grouping.ts'

/** The headings that have a line under them. */
function filledSections({ file }: Found): string[] {
  return Array.from(
    file.text.matchAll(/^(\[[^\]\n]+\]).*\n(?:[ \t\r]*(?:[#;].*)?\n){0,200}[ \t]*[^\s#;[]/gm),
    ([, heading]) => heading!,
  )
}

/** Each inventory of a folder as its files. Files that never fill the same section are parts of one inventory. */
function inventoriesAmong(files: readonly Found[], hasOurVars: boolean): Found[][] {
  const candidates = ofKind(files, 'inventory', 'inventory-part')
  const whole = hasOurVars && !ofKind(files, 'inventory').length ? candidates : ofKind(files, 'inventory')
  if (candidates.length < 2 || !whole.length) return whole.map((inventory) => [inventory])
  const sections = candidates.map((candidate) => [...new Set(filledSections(candidate))])
  const areParts = sections.every((each) => each.length) && new Set(sections.flat()).size === sections.flat().length
  return areParts ? [candidates] : whole.map((inventory) => [inventory])
}

/** Vars in or under a folder of inventories go with a script or a generated file, whatever lies above them. */
function isOwnInventory(home: string, above: string): boolean {
  return /inventor/i.test(home.slice(parentOf(above).length))
}

/** The openshift-ansible clusters among files in path order. */
export function ansibleBundles(files: readonly Found[], byFolder: ReadonlyMap<string, Found[]>): Bundle[] {
  const varsByHome = groupBy(ofKind(files, 'vars', 'foreign-vars'), ({ file }) => varsHomeOf(file.path)!)
  const hasOurVars = (home: string): boolean => varsByHome.get(home)?.some(({ kind }) => kind === 'vars') ?? false
  const inventoriesByFolder = new Map<string, Found[][]>()
  for (const [folder, neighbours] of byFolder) {
    const inventories = inventoriesAmong(neighbours, hasOurVars(folder))
    if (inventories.length) inventoriesByFolder.set(folder, inventories)
  }
  const nearestInventory = (folders: string[]): string | undefined =>
    folders.find((folder) => inventoriesByFolder.has(folder))

  const bundles: Bundle[] = []
  const add = (members: Found[]): unknown => bundles.push({ family: 'ansible', main: members[0]!, members })

  // Vars away from any inventory lie beside the playbooks, and serve an inventory that has none of its own.
  const borrowed = new Map<string, Found[][]>()
  for (const [home, vars] of varsByHome) {
    if (inventoriesByFolder.has(home)) continue
    const besidePlaybooks = nearestInventory(INVENTORY_FOLDERS.map((name) => childOf(home, name)))
    const above = hasOurVars(home) ? nearestInventory(foldersAbove(home)) : undefined
    const folder = besidePlaybooks ?? (above !== undefined && isOwnInventory(home, above) ? undefined : above)
    if (folder !== undefined && !varsByHome.has(folder)) borrowed.set(folder, [...(borrowed.get(folder) ?? []), vars])
    else if (hasOurVars(home)) add([...ofKind(vars, 'vars'), ...ofKind(vars, 'foreign-vars')])
  }

  const satellites = groupBy(ofKind(files, 'sysconfig', 'master-config'), ({ file }) =>
    nearestInventory(foldersAbove(file.path)),
  )
  for (const alone of satellites.get(undefined) ?? []) add([alone])

  const provisioning = groupBy(ofKind(files, 'provisioning-vars'), ({ file }) => parentOf(file.path))
  for (const [folder, extras] of provisioning)
    if (!inventoriesByFolder.has(folder)) extras.forEach((extra) => add([extra]))

  for (const [folder, inventories] of inventoriesByFolder) {
    for (const inventory of inventories) {
      for (const vars of borrowed.get(folder) ?? [varsByHome.get(folder) ?? []]) {
        const members = [...inventory, ...vars, ...(satellites.get(folder) ?? [])]
        for (const extra of provisioning.get(folder) ?? [undefined]) add(extra ? [...members, extra] : members)
      }
    }
  }
  return bundles
}
