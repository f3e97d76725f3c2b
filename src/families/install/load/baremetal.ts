import { isCapabilityOn } from '../../../model/capabilities.ts'
import type { Target } from '../../../model/target.ts'
import type { InstallCluster } from './cluster.ts'

/** Whether the installer checks the number, names and settings of the bare metal hosts. */
export function checksHosts(cluster: InstallCluster, target: Target): boolean {
  if (target.isMethod('agent')) return false
  return (
    target.isMethod('ipi') ||
    !target.isRelease('4.17+') ||
    isCapabilityOn(cluster.config.child('capabilities'), 'MachineAPI', target) !== false
  )
}
