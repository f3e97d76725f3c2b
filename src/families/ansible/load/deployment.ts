import type { Field } from '../../../syntax/field.ts'
import { firstDefined } from './filters.ts'

export function deploymentTypeOf(vars: Field): Field {
  return firstDefined(vars, 'openshift_deployment_type', 'deployment_type')
}
