import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'

/** A scope for rows: the section of a platform that can run its own load balancer. PowerVC never does. */
export function balancedPlatformsOf({ platform, platformName }: InstallCluster): Field[] {
  return ['baremetal', 'vsphere', 'nutanix', 'openstack', 'ovirt'].includes(platformName ?? '') ? [platform] : []
}
