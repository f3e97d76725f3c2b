import type { Network } from '../../../../../../model/network.ts'
import type { Condition } from '../../../../../../model/table/row.ts'
import type { Field } from '../../../../../../syntax/field.ts'
import { DUAL_STACK_FAMILIES } from '../../../../facts/platforms.ts'
import type { InstallCluster } from '../../../../load/cluster.ts'
import { edgePools, settingsIn } from '../../../../load/machines.ts'

/** A condition for rows: no subnets are given, so the installer makes the VPC. */
export function hasNewVpc(_: Field, { config }: InstallCluster): boolean {
  return config.get('platform.aws.vpc.subnets').isUnset
}

/** The IPv4 range of the VPC that the installer makes, if it makes one. */
export function newVpcOf(cluster: InstallCluster): Network | undefined {
  const [network] = cluster.networks.machine.known
  const isMade = cluster.platformName === 'aws' && hasNewVpc(cluster.config, cluster)
  return isMade && network?.family === 4 ? network : undefined
}

export const DUAL_STACK: Condition = { '/platform.aws.ipFamily': DUAL_STACK_FAMILIES }

export function edgeSettings(cluster: InstallCluster): Field[] {
  return cluster.platformName === 'aws' ? edgePools(cluster).map((pool) => settingsIn(cluster, pool, 'aws')) : []
}
