import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { parentOf } from '../../../../support/paths.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { pathFrom } from '../../kustomize/kustomizations.ts'
import { forSites } from '../common/objects.ts'
import { siteConfig } from '../common/sample.ts'

export default {
  id: 'site/extra-path',
  severity: 'error',
  check: forSites('SiteConfig', ({ main, settings }, { report }) => {
    const [lister, path] = [main.source?.lister, settings.child('extraManifestPath')]
    // Search paths take its place.
    if (!settings.get('extraManifests.searchPaths').isAbsent) return
    if (!path.text || !lister?.missing.has(pathFrom(parentOf(lister.file.path), path.text))) return
    report(path, `The folder ${path.shown} does not exist.`, {
      consequence: 'The generator stops, so no cluster of the kustomization is applied.',
      help: 'The path starts at the folder of the kustomization, not at this file.',
    })
  }),
} satisfies Rule<ManifestCluster>

const sample = (): Record<string, string> => ({
  'kustomization.yaml': 'generators: [site-config.yaml]',
  'site-config.yaml': `${siteConfig()['site-config.yaml']}\n    extraManifestPath: extra/`,
  'extra/audit.yaml': 'apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfig',
})

export const page = (): Page => ({
  summary: 'The `extraManifestPath` of a SiteConfig must name a folder that exists.',
  why: 'The generator runs in the folder of the kustomization. A SiteConfig that none lists is not judged.',
  examples: [mutate(sample(), 'Path: extra/', 'Path: extras/')],
})
