import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { hasStockTemplates } from '../../plan/site.ts'
import { forSites, siteTable } from '../common/objects.ts'

const IGNORED = { consequence: 'The stock templates never read it.' } as const

const checkInstance = siteTable('', [
  {
    at: 'caBundleRef',
    forbidden: true,
    when: (_, cluster) => hasStockTemplates(cluster),
    ...IGNORED,
    help: 'Put `additionalTrustBundle` in the install-config overrides.',
  },
  {
    at: 'diskEncryption.type',
    oneOf: ['none'],
    when: (_, cluster) => hasStockTemplates(cluster),
    consequence: 'The stock templates never read it, so the disks are not encrypted.',
    help: 'Use a template of your own that sets `diskEncryption` in the AgentClusterInstall, or an extra manifest.',
  },
])

export default {
  id: 'site/ignored-setting',
  severity: 'warning',
  check: forSites('ClusterInstance', checkInstance),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A ClusterInstance should not rely on a setting that its templates do not read.',
  why:
    'The schema has `diskEncryption` and `caBundleRef`, but the stock templates for the assisted installer use ' +
    'neither.',
  examples: [
    mutate('spec:\n  diskEncryption: { type: none }', 'none', 'tpmv2'),
    { wrong: 'spec:\n  clusterType: SNO\n  caBundleRef: { name: authorities }', right: 'spec:\n  clusterType: SNO' },
  ],
})
