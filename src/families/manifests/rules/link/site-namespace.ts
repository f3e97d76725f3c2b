import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { hasStockTemplates } from '../../plan/site.ts'
import { forSites } from '../common/objects.ts'

export default {
  id: 'link/site-namespace',
  severity: 'warning',
  check: forSites('ClusterInstance', (cluster, { report }) => {
    const { main, name } = cluster
    const { namespace } = main
    if (!name.text || !namespace.text || name.text === namespace.text || !hasStockTemplates(cluster)) return
    report(
      name,
      `The cluster is named ${name.shown}, but its ClusterInstance is in the namespace ${namespace.shown}.`,
      {
        consequence: `Its objects are made in the namespace ${name.shown}, and cannot use Secrets in ${namespace.shown}.`,
        help: 'Give `metadata.namespace` and `clusterName` the same value.',
        related: { 'the namespace': namespace },
      },
    )
  }),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A ClusterInstance should be in the namespace that has the name of its cluster.',
  why:
    'The operator looks for the Secrets beside the ClusterInstance, and the stock templates make the objects that ' +
    'use them in the namespace `clusterName`. Two namespaces work only with a copy of each Secret in both.',
  examples: [mutate('metadata: { name: edge, namespace: edge }', 'namespace: edge', 'namespace: sites')],
})
