import type { Plan } from '../../model/plan.ts'
import type { Target } from '../../model/target.ts'
import type { AnsibleCluster } from './load/cluster.ts'

export function plansOf(cluster: AnsibleCluster, target: Target): Plan[] {
  return target.isRelease('3.1-3.11') ? [{ ansible: cluster }] : []
}
