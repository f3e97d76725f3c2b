import type { Platform } from '../../../../../model/platform.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'

const BALANCED: readonly Platform[] = ['baremetal', 'vsphere', 'nutanix', 'openstack', 'ovirt']

/** A scope for rows: the section of a platform that can run its own load balancer. PowerVC never does. */
export function balancedPlatformsOf({ platform, platformName }: InstallCluster): Field[] {
  return platformName && BALANCED.includes(platformName) ? [platform] : []
}
