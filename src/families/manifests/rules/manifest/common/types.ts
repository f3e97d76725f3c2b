import { fix, type Details } from '../../../../../model/rule.ts'
import { set } from '../../../../../syntax/change.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { Plain } from '../../../../../syntax/value.ts'
import type { Schema, Type } from '../../../facts/schema.ts'
import type { Fault } from '../../../objects/decode.ts'
import { subjectOf } from './faults.ts'

const EXPECTED: Readonly<Record<Type, string>> = {
  string: 'text',
  scalar: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'a boolean',
  switch: 'a boolean',
  'int-or-string': 'a whole number or text',
  list: 'a list',
  map: 'a map',
}

function found({ value, scalar, shown }: Field): string {
  if (value?.kind !== 'scalar') return `a ${value?.kind}`
  return `the ${typeof scalar === 'string' ? 'text' : typeof scalar} ${shown}`
}

/** The value of the wanted type that says the same as a scalar, where there is just one. */
function converted(text: string, { type, each, keys }: Schema): Plain | undefined {
  if (type === 'string' || type === 'scalar') return text
  if (type === 'integer') return /^(?:0|[1-9]\d{0,14})$/.test(text) ? Number(text) : undefined
  if (type === 'boolean' || type === 'switch') return /^(?:true|false)$/i.test(text) ? /^t/i.test(text) : undefined
  if (type === 'map') {
    const key = ['cidr', 'name'].find((name) => keys?.[name] && (name === 'cidr' || Object.keys(keys).length === 1))
    return key && { [key]: text }
  }
  const items = type === 'list' && each ? text.split(',').map((item) => converted(item.trim(), each)) : [undefined]
  return items.every((item) => item !== undefined) ? items : undefined
}

export function describeType({ field, schema }: Fault): [problem: string, details: Details] {
  const expected = EXPECTED[schema.type ?? 'map']
  const repaired = field.text === undefined ? undefined : converted(field.text, schema)
  return [
    `${subjectOf(field)} is ${found(field)}, but must be ${expected}.`,
    { fix: repaired === undefined ? undefined : fix(`Write it as ${expected}`, set(field, repaired)) },
  ]
}
