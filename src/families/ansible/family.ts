import type { Family } from '../../model/family.ts'
import { link } from './link.ts'
import { homesOf, isNamedAsInventory, mayBeSatellite, territoriesOf } from './paths.ts'
import { MARKS, recognise, type AnsibleKind } from './recognise.ts'

/** An openshift-ansible inventory with its variables, and the files of its hosts that Git keeps. */
export const ansible: Family<AnsibleKind> = {
  marks: MARKS,
  isKnownPath: mayBeSatellite,
  recognise,
  hasLiveValues: true,
  kindByName: (path) => (isNamedAsInventory(path) ? 'inventory' : undefined),
  // A file that is still recognised has only lost the inventory that made it matter.
  isRetired: (specimen) => specimen.formerKind === 'foreign-vars' || recognise(specimen) !== undefined,
  selfContained: ['inventory'],
  mayBeSatellite,
  homesOf,
  territoriesOf,
  link,
  loader: async () => (await import('./loader.ts')).LOADER,
}
