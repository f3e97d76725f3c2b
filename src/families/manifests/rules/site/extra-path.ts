import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { forSites } from '../common/objects.ts'
import { extraFoldersOf, siteWithExtras } from './common/extras.ts'

export default {
  id: 'site/extra-path',
  severity: 'error',
  check: forSites('SiteConfig', (cluster, { report }) => {
    for (const { field, path } of extraFoldersOf(cluster)) {
      if (!cluster.main.source?.lister?.missing.has(path)) continue
      report(field, `The folder ${field.shown} does not exist.`, {
        consequence: 'The generator stops, so no cluster of the kustomization is applied.',
        help: 'The path starts at the folder of the kustomization, not at this file.',
      })
    }
  }),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The `extraManifestPath` or `searchPaths` of a SiteConfig must name folders that exist.',
  why: 'The generator runs in the folder of the kustomization. A SiteConfig that none lists is not judged.',
  examples: [
    mutate(siteWithExtras('extraManifestPath: extra/'), 'Path: extra/', 'Path: extras/'),
    mutate(siteWithExtras('extraManifests: { searchPaths: [extra/] }'), '[extra/]', '[extras/]'),
  ],
})
