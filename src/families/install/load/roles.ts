import type { NodeRole, Replicas } from '../../../model/host.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'

export function replicasOf({ config }: InstallCluster): Record<NodeRole, Replicas> {
  const ofPool = (pool: Field): Replicas => {
    const field = pool.child('replicas')
    return { count: field.isUnset ? 0 : field.number, field }
  }
  const compute = config.child('compute')
  const pools = compute.children.map(ofPool)
  const isKnown = compute.count !== undefined && pools.every(({ count }) => count !== undefined)
  return {
    master: ofPool(config.child('controlPlane')),
    arbiter: ofPool(config.child('arbiter')),
    worker: {
      count: isKnown ? pools.reduce((sum, { count }) => sum + (count ?? 0), 0) : undefined,
      field: pools.find(({ count }) => count)?.field ?? pools[0]?.field ?? compute,
    },
  }
}
