import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Context, type Rule } from '../../../../model/rule.ts'
import { not } from '../../../../model/table/row.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { nodeCountsOf } from '../../plan/site.ts'
import { forSites, SITES, siteTable } from '../common/objects.ts'
import { node, specOf } from '../common/sample.ts'

function checkMasters(cluster: ManifestCluster, { report }: Context): void {
  const [list, type] = [cluster.settings.child('nodes'), cluster.settings.child('clusterType')]
  const counts = nodeCountsOf(cluster)
  if (!counts || type.isUnknown) return
  const { master: masters, arbiter: arbiters } = counts
  const refuse = (demand: string): void =>
    report(type, `A cluster of the type ${type.shown} ${demand}, but has ${masters} and ${arbiters} arbiters.`, {
      related: { 'the nodes': list },
    })
  if (type.text === 'HostedControlPlane') {
    if (masters) refuse('must have no control plane node')
  } else if (!masters) {
    // The schema asks a ClusterInstance for its nodes.
    if (list.isPresent || cluster.main.kind === 'SiteConfig') report(list, 'No node has the role `master`.')
  } else if (type.text === 'SNO' && masters > 1) refuse('must have one control plane node')
  else if (type.text === 'HighlyAvailableArbiter' && (masters < 2 || !arbiters))
    refuse('needs an arbiter and at least two control plane nodes')
}

const checkArbiters = siteTable('', [
  {
    at: 'nodes.*.role',
    noneOf: ['arbiter'],
    when: { clusterType: not('HighlyAvailableArbiter') },
    help: 'Set `clusterType` to `HighlyAvailableArbiter`.',
  },
])

export default {
  id: 'site/nodes',
  severity: 'error',
  check: allOf(forSites(SITES, checkMasters), forSites('ClusterInstance', checkArbiters)),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The roles of the nodes of a ClusterInstance or SiteConfig must suit the type of the cluster.',
  why:
    'Every cluster needs a `master`, which is the default role, unless its control plane is hosted. `SNO` has ' +
    'exactly one. An arbiter needs the type `HighlyAvailableArbiter`, and that type needs an arbiter and two ' +
    'masters.',
  examples: [
    mutate(specOf('cluster-instance', 'nodes:', ...node(0, 'role: master')), 'master', 'worker'),
    mutate('spec:\n  clusterType: SNO', 'SNO', 'HighlyAvailableArbiter'),
  ],
})
