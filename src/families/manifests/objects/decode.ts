import { memoized } from '../../../support/memoized.ts'
import { Field } from '../../../syntax/field.ts'
import {
  implied,
  unknownAt,
  type ListValue,
  type MapValue,
  type ScalarValue,
  type Value,
} from '../../../syntax/value.ts'
import { memberOf, type Schema, type Type } from '../facts/schema.ts'

/** A field as written, with its schema and that of each collection around it, the nearest first. */
export interface Typed {
  readonly field: Field
  readonly schema: Schema
  readonly outer?: Typed
}

/** Where an object departs from its schema. The schema of an `unknown` key is empty, and a `missing` field absent. */
export interface Fault extends Typed {
  readonly kind: 'unknown' | 'type' | 'choice' | 'pattern' | 'bounds' | 'missing'
}

interface Decoding {
  readonly faults: Fault[]
  readonly isPartial: boolean
}

const FITS: Readonly<Record<Type, (field: Field) => boolean>> = {
  string: ({ scalar }) => typeof scalar === 'string',
  integer: ({ scalar }) => Number.isInteger(scalar),
  number: ({ scalar }) => typeof scalar === 'number',
  boolean: ({ scalar }) => typeof scalar === 'boolean',
  'int-or-string': ({ scalar }) => typeof scalar === 'string' || Number.isInteger(scalar),
  list: ({ value }) => value?.kind === 'list',
  map: ({ value }) => value?.kind === 'map',
  scalar: ({ value }) => value?.kind === 'scalar',
  switch: ({ flag, text = '' }) => flag !== undefined || /^(?:y|n|yes|no|on|off)$/i.test(text),
}

/** Go matches in linear time and JavaScript does not, so longer texts go unmatched. */
const LONGEST_MATCHED = 2048
const compiled = memoized((pattern: string) => new RegExp(pattern))

/** Kustomize's directives and the record of SOPS are gone before anything is applied. */
const TOOL_KEY = /^(?:\$|sops$)/

export function matches({ patterns }: Schema, text: string): boolean {
  return !patterns || text.length > LONGEST_MATCHED || patterns.some((pattern) => compiled(pattern).test(text))
}

/** What a schema's bounds apply to, where that is known. */
export function measureOf(field: Field): number | undefined {
  const { scalar } = field
  if (scalar === undefined) return field.count
  return typeof scalar === 'string' ? Array.from(scalar).length : field.number
}

function isOutOfBounds({ field, schema: { bounds } }: Typed): boolean {
  if (!bounds) return false
  const measure = measureOf(field) ?? NaN
  return measure < (bounds[0] ?? -Infinity) || measure > (bounds[1] ?? Infinity)
}

function isNull(value: Value): boolean {
  return value.kind === 'scalar' && value.value === null
}

/** Only the SiteConfig generator converts a value to the type that it wants. */
function converted(written: ScalarValue, { field, schema: { type } }: Typed): ScalarValue {
  const isText = typeof written.value === 'string'
  if (type === 'scalar' && !isText) return { ...written, value: field.text ?? '' }
  return type === 'switch' && isText ? { ...written, value: /^(?:y|yes|on)$/i.test(field.text ?? '') } : written
}

function decodeScalar(written: ScalarValue, typed: Typed, { faults }: Decoding): Value {
  const { schema } = typed
  const value = converted(written, typed)
  // The generator leaves out an empty text.
  if (schema.type === 'scalar' && !value.value) return value
  if (schema.choices && !schema.choices.includes(value.value)) {
    faults.push({ ...typed, kind: 'choice' })
    return unknownAt(value)
  }
  if (typeof value.value === 'string' && !matches(schema, value.value)) faults.push({ ...typed, kind: 'pattern' })
  else if (isOutOfBounds(typed)) faults.push({ ...typed, kind: 'bounds' })
  return value
}

function decodeList(list: ListValue, outer: Typed, decoding: Decoding): Value {
  const schema = outer.schema.each ?? {}
  const members: Value[] = []
  list.members.forEach((item, index) => {
    if (isNull(item)) return
    members.push(decodeValue(item, { field: new Field(item, outer.field, index), schema, outer }, decoding))
  })
  return list.members.every((item, index) => item === members[index]) ? list : { ...list, members }
}

/** The few keys of a map's schema whose absence matters. */
const expectedIn = memoized(({ keys = {}, required = [] }: Schema) =>
  Object.entries(keys)
    .map(([name, schema]) => ({ name, schema, isRequired: required.includes(name) }))
    .filter(({ schema, isRequired }) => isRequired || schema.default !== undefined),
)

function decodeMap(map: MapValue, outer: Typed, decoding: Decoding): Value {
  // Most maps come out as they were written, so one is copied only at its first change.
  let entries: Map<string, Value> | undefined
  const put = (name: string, value: Value | undefined): void => {
    entries ??= new Map(map.entries)
    if (value) entries.set(name, value)
    else entries.delete(name)
  }
  map.entries.forEach((member, name) => {
    const field = new Field(member, outer.field, name)
    const schema = memberOf(outer.schema, name)
    if (!schema && !TOOL_KEY.test(name)) decoding.faults.push({ kind: 'unknown', field, schema: {}, outer })
    const value = schema && !isNull(member) ? decodeValue(member, { field, schema, outer }, decoding) : undefined
    if (value !== member) put(name, value)
  })
  if (map.isOpen || decoding.isPartial) return { ...map, entries: entries ?? map.entries, isOpen: true }

  for (const { name, schema, isRequired } of expectedIn(outer.schema)) {
    if ((entries ?? map.entries).has(name)) continue
    if (!isRequired) put(name, defaultOf(schema, map))
    else decoding.faults.push({ kind: 'missing', field: new Field(undefined, outer.field, name), schema, outer })
  }
  return entries ? { ...map, entries } : map
}

/** A default has the defaults of its own keys, and no faults of the author's. */
function defaultOf(schema: Schema, map: MapValue): Value {
  const value = implied(schema.default ?? null, map)
  if (value.kind === 'scalar') return value
  return decodeValue(value, { field: new Field(value), schema }, { faults: [], isPartial: false })
}

function decodeValue(value: Value, typed: Typed, decoding: Decoding): Value {
  const { type } = typed.schema
  if (!type || value.kind === 'unknown') return value
  if (!FITS[type](typed.field)) {
    decoding.faults.push({ ...typed, kind: 'type' })
    return unknownAt(value)
  }
  if (value.kind === 'scalar') return decodeScalar(value, typed, decoding)
  if (!decoding.isPartial && isOutOfBounds(typed)) decoding.faults.push({ ...typed, kind: 'bounds' })
  return value.kind === 'list' ? decodeList(value, typed, decoding) : decodeMap(value, typed, decoding)
}

/** Reads an object as the API server does: keys by their exact case, nothing converted, and a null as absent. */
export function decode(field: Field, schema: Schema, isPartial: boolean): { value?: Value; faults: Fault[] } {
  const faults: Fault[] = []
  return { value: field.value && decodeValue(field.value, { field, schema }, { faults, isPartial }), faults }
}
