import type { Field } from '../../../../../../syntax/field.ts'

export const SUBNET_ROLES = [
  'BootstrapNode',
  'ClusterNode',
  'ControlPlaneExternalLB',
  'ControlPlaneInternalLB',
  'EdgeNode',
  'IngressControllerLB',
]

export function hasRole(subnet: Field, role: string): boolean {
  return subnet.all('roles.*.type').some((type) => type.text === role)
}
