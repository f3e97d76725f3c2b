import type { InstallCluster } from '../../../families/install/load/cluster.ts'
import { familiesOf, networksOf, pluginOf } from '../../../families/install/load/networks.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { byFamily } from '../interim.ts'

function isSingleAgentNode({ config, pools, platformName }: InstallCluster, target: Target): boolean {
  if ((platformName !== 'none' && platformName !== 'external') || !target.isMethod('agent')) return false
  // The first agent-based installers take platform `none` to mean one node.
  if (target.isRelease('4.12-4.13')) return true
  const workers = pools.filter((pool) => pool.name === 'compute')
  return (
    config.get('controlPlane.replicas').number === 1 && workers.every((pool) => pool.child('replicas').number === 0)
  )
}

/** Completes "The installer refuses this plug-in ...". */
function refusalOf(plugin: string, cluster: InstallCluster, target: Target): string | undefined {
  const isSdn = plugin === 'OpenShiftSDN'
  const isRemoved = (isSdn || plugin === 'Kuryr') && target.isRelease('4.15+')
  const isRemovedInAnyCase = plugin.toLowerCase() === 'kuryr' && target.isRelease('4.19+')
  if (isRemoved || isRemovedInAnyCase) return 'in a new cluster from 4.15'
  if (isSdn && familiesOf(networksOf(cluster).service).includes(6)) return 'with IPv6'
  const isInPlace = isSdn && cluster.config.child('bootstrapInPlace').isPresent && target.isRelease('4.11+')
  return isInPlace || isSingleAgentNode(cluster, target) ? 'on a single node' : undefined
}

export default {
  id: 'network/plugin',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report, target }) {
      const field = pluginOf(cluster)
      const refusal = field.text && field.text !== 'OVNKubernetes' && refusalOf(field.text, cluster, target)
      if (!refusal) return
      report(field, `The installer refuses the network type ${field.shown} ${refusal}.`, {
        help: 'Use `OVNKubernetes`.',
        fix: /^(?:openshiftsdn|kuryr|ovnkubernetes)$/i.test(field.text) ? setTo(field, 'OVNKubernetes') : undefined,
      })
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The release and the kind of cluster must support `networkType`.',
  why: 'OpenShiftSDN and Kuryr are gone from 4.15. Before that, OpenShiftSDN supports neither IPv6 nor, from 4.11, a single node. A single node installed by the agent needs OVNKubernetes.',
  reports: ['https://github.com/red-hat-storage/ocs-ci/issues/9254'],
  examples: [
    {
      wrong: `
        networking:
          networkType: OpenShiftSDN`,
      right: `
        networking:
          networkType: OVNKubernetes`,
    },
  ],
})
