import type { Family } from '../../model/family.ts'
import { parentOf } from '../../support/paths.ts'
import { link } from './link.ts'
import { isRetired, kindByName, MARKS, recognise, type InstallKind } from './recognise.ts'

/** install-config with agent-config, in files of their own or inside manifests. A cluster lies in one folder. */
export const install: Family<InstallKind> = {
  marks: MARKS,
  isKnownPath: (path) => kindByName(path) !== undefined,
  recognise,
  kindByName,
  isRetired,
  mayBeSatellite: () => false,
  homesOf: (path) => [parentOf(path)],
  territoriesOf: () => [],
  peersOf: async (_, explorer) => (await explorer.paths()).filter((path) => /(?:install|agent).?config/i.test(path)),
  link,
  loader: async () => (await import('./loader.ts')).LOADER,
}
