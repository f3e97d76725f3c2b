import type { Field } from '../../../../../syntax/field.ts'
import { structureOf } from '../../../load/structure.ts'

export const NAMED = 'openshift_master_named_certificates'

export function namedCertificatesIn(vars: Field): Field {
  return structureOf(vars.child(NAMED))
}
