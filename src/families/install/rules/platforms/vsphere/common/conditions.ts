import type { Target } from '../../../../../../model/target.ts'
import type { Field } from '../../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../../load/cluster.ts'

/** The agent-based installer passes over `vcenters` in 4.13 and 4.14. */
export function checksVcenters(_cluster: InstallCluster, target: Target): boolean {
  return !target.isMethod('agent') || !target.isRelease('4.13-4.14')
}

/** It also passes over a failure domain that was made from the flat keys, which it knows by its names. */
export function checksFailureDomains(cluster: InstallCluster, target: Target): boolean {
  const first = cluster.config.get('platform.vsphere.failureDomains.0')
  const isGenerated =
    first.child('name').text === 'generated-failure-domain' ||
    ['region', 'zone'].some((key) => first.child(key).text === `generated-${key}`)
  return checksVcenters(cluster, target) && !(isGenerated && target.isMethod('agent'))
}

/** Flat keys without a cluster and a network are the old form for user-provisioned machines, which needs neither. */
export function needsClusterAndNetwork(vsphere: Field): boolean {
  return vsphere.child('vCenter').isUnset || !vsphere.child('cluster').isUnset || !vsphere.child('network').isUnset
}
