import type { Scope } from '../../model/table/table.ts'
import type { Field } from '../../syntax/field.ts'
import type { AnsibleCluster, Group } from './load/cluster.ts'
import { deploymentTypeOf } from './load/deployment.ts'
import { firstDefined, truthOf } from './load/filters.ts'

/** The variables of each kind of host in these groups. */
export function hostsIn(...groups: string[]): Scope<AnsibleCluster> {
  return (cluster) => cluster.varsOf(...groups)
}

/** The groups on whose hosts openshift-ansible checks the variables. GlusterFS hosts outside them go unchecked. */
export const CHECKED_GROUPS = ['masters', 'nodes', 'etcd', 'lb', 'nfs', 'new_masters', 'new_nodes', 'new_etcd']

export const everyHost = hostsIn(...CHECKED_GROUPS)

export const everyMaster = hostsIn('masters', 'new_masters')

/** For the roles that run once. */
export const firstMaster: Scope<AnsibleCluster> = (cluster) => [cluster.vars]

/** The rules that find a value which Ansible reads otherwise than it was meant, for `yieldsTo`. */
export const MISREAD = [
  'inventory/broken-literal',
  'inventory/cut-value',
  'inventory/lost-quotes',
  'inventory/multi-line-value',
  'inventory/stray-quotes',
  'inventory/trailing-comment',
] as const

export const TRUE = (field: Field): boolean => truthOf(field) === true
export const FALSE = (field: Field): boolean => truthOf(field) === false

/** A switch that is on by default, and has been left on. */
export const NOT_FALSE = (field: Field): boolean => field.isAbsent || TRUE(field)

/** A switch that is off by default, and has been left off. */
export const NOT_TRUE = (field: Field): boolean => field.isAbsent || FALSE(field)

/** Whether the checks that `openshift_enable_unsupported_configurations` waives are in force. */
export function isSupportedOnly(vars: Field): boolean {
  return NOT_TRUE(vars.child('openshift_enable_unsupported_configurations'))
}

/** The first master's variables where a component is switched on, by the first of these names that is defined. */
export function whereOn(...switches: [string, ...string[]]): Scope<AnsibleCluster> {
  return ({ vars }) => (TRUE(firstDefined(vars, ...switches)) ? [vars] : [])
}

export function isEnterprise(vars: Field): boolean {
  return deploymentTypeOf(vars).text === 'openshift-enterprise'
}

export function isOrigin(vars: Field): boolean {
  return deploymentTypeOf(vars).text === 'origin'
}

/** The hosts that a run works on: the new ones during a scale-up. */
export function groupToConfigure(cluster: AnsibleCluster, name: 'masters' | 'nodes'): Group {
  const added = cluster.group(`new_${name}`)
  return added.hosts.length ? added : cluster.group(name)
}

export function hasSeveralMasters(cluster: AnsibleCluster): boolean {
  return cluster.group('masters').hosts.length + cluster.group('new_masters').hosts.length > 1
}
