import { mutate } from '../../../../model/example.ts'
import { renameTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Context, type Rule } from '../../../../model/rule.ts'
import { nearest } from '../../../../support/nearest.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { forSites } from '../common/objects.ts'
import { siteConfig } from '../common/sample.ts'

const NODE_KINDS = ['BareMetalHost', 'ConfigMap', 'HostFirmwareSettings', 'InfraEnv', 'NMStateConfig']
const KINDS = [
  ...NODE_KINDS,
  'AgentClusterInstall',
  'ClusterDeployment',
  'KlusterletAddonConfig',
  'ManagedCluster',
  'Namespace',
]

function checkReferences({ settings }: ManifestCluster, { report }: Context): void {
  for (const list of [settings.child('templateRefs'), ...settings.all('nodes.*.templateRefs')])
    if (list.isPresent && list.count === 0) report(list, `${list.label} names no template.`)
}

function checkOverrides({ main, settings }: ManifestCluster, { report }: Context): void {
  const check = (overrides: readonly Field[], kinds: readonly string[]): void => {
    for (const override of overrides.filter(({ name }) => !kinds.includes(name))) {
      const meant = nearest(override.name, kinds)
      report(override, `The generator makes no ${override.label} here, so it takes no template for one.`, {
        onKey: true,
        help: `It makes ${quoteAll(kinds, 'and')}.`,
        fix: meant ? renameTo(override, meant) : undefined,
      })
    }
  }
  check(
    [main.spec, settings].flatMap((section) => section.existing('crTemplates.*')),
    KINDS,
  )
  check(settings.existing('nodes.*.crTemplates.*'), NODE_KINDS)
}

export default {
  id: 'site/templates',
  severity: 'error',
  check: allOf(forSites('ClusterInstance', checkReferences), forSites('SiteConfig', checkOverrides)),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary:
    'A ClusterInstance and each of its nodes name templates, and a SiteConfig overrides only kinds that it makes.',
  why:
    'The keys of `crTemplates` are kinds, in their exact case. Those of a node are the kinds that are made for each ' +
    'node.',
  examples: [
    mutate('spec:\n  templateRefs: [{ name: own, namespace: hub }]', '{ name: own, namespace: hub }', ''),
    mutate(siteConfig('crTemplates: { BareMetalHost: host.yaml }'), 'Metal', 'metal'),
  ],
})
