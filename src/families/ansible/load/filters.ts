import type { Field } from '../../../syntax/field.ts'
import type { Scalar } from '../../../syntax/value.ts'

/**
 * What Ansible's `| bool` makes of a value: all but `true`, `yes`, `on` and 1 are false. Nothing if absent or unknown.
 */
export function truthOf(field: Field): boolean | undefined {
  return field.isPresent ? /^(?:true|yes|on|1)$/i.test(String(field.scalar)) : undefined
}

/** The first of these variables that is defined, as a chain of `| default(...)` picks it, or else the first. */
export function firstDefined(vars: Field, ...names: [string, ...string[]]): Field {
  return names.map((name) => vars.child(name)).find((field) => !field.isAbsent) ?? vars.child(names[0])
}

/** The text that a template makes of a value, in which a boolean has a capital letter. */
export function asPythonPrints(scalar: Scalar): string {
  if (typeof scalar !== 'boolean') return String(scalar)
  return scalar ? 'True' : 'False'
}
