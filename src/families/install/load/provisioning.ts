import type { Target } from '../../../model/target.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'
import { listedHostsOf } from './hosts.ts'

/** Whether the installer provisions the hosts, and so checks how it will. Up to 4.5 it checked for every method. */
export function checksProvisioning(_cluster: InstallCluster, target: Target): boolean {
  return target.isMethod('ipi') || target.isRelease('4.1-4.5')
}

/** The agent-based installer checks the provisioning network and the BMCs too, once a host has a BMC. */
export function checksProvisioningNetwork(cluster: InstallCluster, target: Target): boolean {
  if (checksProvisioning(cluster, target)) return true
  if (!target.isMethod('agent') || !target.isRelease('4.15+')) return false
  return listedHostsOf(cluster, 'baremetal').hosts.some(({ bmc }) => !bmc.isUnset)
}

/** Whether there is a network just for provisioning. Nothing where a placeholder decides. */
export function hasProvisioningNetwork(baremetal: Field): boolean | undefined {
  const mode = baremetal.child('provisioningNetwork')
  if (mode.text === 'Disabled') return false
  return mode.isUnset || mode.text === 'Managed' || mode.text === 'Unmanaged' || undefined
}

/** A condition for rows: the section is known to have a provisioning network. */
export function withProvisioningNetwork(baremetal: Field): boolean {
  return hasProvisioningNetwork(baremetal) === true
}
