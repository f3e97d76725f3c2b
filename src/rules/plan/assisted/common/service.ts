import type { Plan } from '../../../../model/plan.ts'
import { isReadBy, withRefusals, type RefusedBy, type SharedCheck } from '../../../../model/refusal.ts'
import { onlyIf, type Check } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'

export function isAssisted(plan: Plan, target: Target): boolean {
  return isReadBy(plan, 'assisted', target)
}

/** Runs checks whose findings count only where assisted-service installs the cluster. */
export function whereAssisted(...checks: SharedCheck<Plan>[]): Check<Plan> {
  return onlyIf(isAssisted, withRefusals(...checks))
}

/** The agent-based installer does not tell the service of a load balancer of the user's own. */
export function mayKnowOfLoadBalancer(plan: Plan, target: Target): boolean {
  return plan.mayHaveOwnLoadBalancer && !isReadBy(plan, 'agent', target)
}

/** Whether the service holds every host to every machine network: on one node, or where nodes carry the VIPs. */
export function needsMachineNetwork(plan: Plan, target: Target): boolean {
  return plan.replicas.master.count === 1 || (plan.knownVips().length > 0 && !mayKnowOfLoadBalancer(plan, target))
}

/** The plug-ins for which the service reads `hostPrefix`. Its default is one of them. */
export function usesHostPrefix({ networks: { plugin } }: Plan): boolean {
  return plugin.isUnset || plugin.text === 'OVNKubernetes' || plugin.text === 'OpenShiftSDN'
}

/** The releases in which the service judges `hostPrefix`. From 4.14 it passes over that of a third-party plug-in. */
export function hostPrefixReleases(plan: Plan): RefusedBy['assisted'] {
  return usesHostPrefix(plan) ? 'all' : '4.12-4.13'
}
