import type { Group, InventoryHost } from './cluster.ts'

/** The groups whose hosts the playbooks configure. */
export const HOST_GROUPS: readonly string[] = [
  'masters',
  'nodes',
  'etcd',
  'lb',
  'nfs',
  'glusterfs',
  'glusterfs_registry',
  'new_masters',
  'new_nodes',
  'new_etcd',
]

/** The group that holds a cluster's variables by convention. */
export const CLUSTER_GROUP = 'OSEv3'

/** Known to have no host, whatever a template or dynamic source holds. */
export function isEmptyGroup({ hosts, isComplete }: Group): boolean {
  return isComplete && !hosts.length
}

export function isMaster({ groups }: InventoryHost): boolean {
  return groups.has('masters') || groups.has('new_masters')
}

export function isNode({ groups }: InventoryHost): boolean {
  return groups.has('nodes') || groups.has('new_nodes')
}
