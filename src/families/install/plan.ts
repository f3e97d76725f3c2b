import type { Plan } from '../../model/plan.ts'
import type { Target } from '../../model/target.ts'
import type { InstallCluster } from './load/cluster.ts'

export function plansOf(cluster: InstallCluster, _target: Target): Plan[] {
  return [{ install: cluster }]
}
