import type { Target } from '../../../model/target.ts'
import { isCapabilityOn } from './capabilities.ts'
import type { InstallCluster } from './cluster.ts'

/** Whether the installer checks the number, names and settings of the bare metal hosts. */
export function checksHosts(cluster: InstallCluster, target: Target): boolean {
  if (target.isMethod('agent')) return false
  return target.isMethod('ipi') || !target.isRelease('4.17+') || isCapabilityOn(cluster, 'MachineAPI', target) !== false
}
