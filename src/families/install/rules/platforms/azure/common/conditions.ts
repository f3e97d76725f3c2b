import type { Condition } from '../../../../../../model/table/row.ts'
import type { Field } from '../../../../../../syntax/field.ts'

export const ON_STACK: Condition = { '/platform.azure.cloudName': 'AzureStackCloud' }

/** How many subnets have a role. Nothing where a template may add more. */
export function subnetCount(azure: Field, role: 'control-plane' | 'node'): number | undefined {
  const roles = azure.all('subnets.*.role')
  if (azure.child('subnets').count === undefined || roles.some((each) => each.isUnknown)) return undefined
  return roles.filter((each) => each.text === role).length
}
