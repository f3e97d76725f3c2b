import type { Release } from '../../formats/release.ts'
import { quote } from '../../support/quote.ts'
import type { Field } from '../../syntax/field.ts'
import type { FieldReader } from './field-reader.ts'

/** A kind of value in the config: how it is read, and its JSON Schema. An absent field reads as the default. */
export interface Shape<T> {
  readonly schema: object
  read(field: Field, reader: FieldReader): T
}

interface Setting<T> extends Shape<T> {
  readonly isRequired?: boolean
}

type Table = Readonly<Record<string, Setting<unknown>>>
export type ValuesOf<T extends Table> = { readonly [Key in keyof T]: ReturnType<T[Key]['read']> }

export function setting<T>(shape: Shape<T>, description: string): Setting<T> {
  return { ...shape, schema: { description, ...shape.schema } }
}

export function required<T>(shape: Shape<T[]>, description: string): Setting<T[]> {
  return { ...setting(shape, description), isRequired: true }
}

const oneOrMore = (item: object): object => ({ anyOf: [item, { type: 'array', items: item }] })

/** One string, or a list of them. */
export const TEXTS: Shape<string[]> = {
  schema: oneOrMore({ type: 'string' }),
  read: (field, reader) => reader.texts(field),
}

export const RELEASES: Shape<Release[]> = {
  schema: oneOrMore({ anyOf: [{ type: 'string', pattern: '^v?[3-9]\\.\\d{1,2}(\\.\\d{1,4})?$' }, { type: 'number' }] }),
  read: (field, reader) => reader.releases(field),
}

export function choiceOf<T extends string>(choices: readonly T[]): Shape<T | undefined> {
  return { schema: { enum: choices }, read: (field, reader) => reader.choice(field, choices) }
}

export function listOf<T>(item: Shape<T>): Shape<T[]> {
  return {
    schema: { type: 'array', items: item.schema },
    read: (field, reader) => reader.items(field).map((each) => item.read(each, reader)),
  }
}

export function levelsBy<T extends string>(
  selectors: readonly string[],
  levels: readonly T[],
): Shape<ReadonlyMap<string, T>> {
  return {
    // YAML 1.1 reads an unquoted `off` as false.
    schema: { type: 'object', propertyNames: { enum: selectors }, additionalProperties: { enum: [...levels, false] } },
    read: (field, reader) =>
      new Map(
        reader.members(field, selectors, 'rule').flatMap((member) => {
          const level = reader.choice(member, levels)
          return level ? [[member.name, level] as const] : []
        }),
      ),
  }
}

/** `subject` opens the sentence that asks for a required setting. */
export function mapOf<T extends Table>(table: T, subject: string): Shape<ValuesOf<T>> {
  const rows = Object.entries(table)
  const needed = rows.filter(([, { isRequired }]) => isRequired).map(([key]) => key)
  return {
    schema: {
      type: 'object',
      additionalProperties: false,
      ...(needed.length ? { required: needed } : {}),
      properties: Object.fromEntries(rows.map(([key, { schema }]) => [key, schema])),
    },
    read(map, reader) {
      reader.members(map, Object.keys(table), 'setting')
      const values = rows.map(([key, row]) => {
        const value = row.read(map.child(key), reader)
        if (row.isRequired && Array.isArray(value) && !value.length)
          reader.report(map, `${subject} needs ${quote(key)}.`)
        return [key, value]
      })
      return Object.fromEntries(values) as ValuesOf<T>
    },
  }
}
