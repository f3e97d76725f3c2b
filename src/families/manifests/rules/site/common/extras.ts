import { parentOf } from '../../../../../support/paths.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import { pathFrom } from '../../../kustomize/kustomizations.ts'
import { siteConfig } from '../../common/sample.ts'

/** The folders of extra manifests, in the order in which they are read. Search paths take the single path's place. */
export function extraFoldersOf({ main, settings }: ManifestCluster): { field: Field; path: string }[] {
  const lister = main.source?.lister
  const searched = settings.get('extraManifests.searchPaths')
  return (searched.isAbsent ? [settings.child('extraManifestPath')] : searched.children).flatMap((field) =>
    lister && field.text && !field.text.startsWith('/')
      ? { field, path: pathFrom(parentOf(lister.file.path), field.text) }
      : [],
  )
}

export const machineConfig = (name: string): string =>
  `apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfig\nmetadata:\n  name: ${name}`

/** For the rules' examples: a listed SiteConfig with this setting, and a folder `extra`. */
export const siteWithExtras = (setting: string): Record<string, string> => ({
  'kustomization.yaml': 'generators: [site-config.yaml]',
  'site-config.yaml': `${siteConfig()['site-config.yaml']}\n    ${setting}`,
  'extra/master.yaml': machineConfig('50-audit-master'),
})
