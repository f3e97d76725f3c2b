import { namesIn } from '../../../secrets/vocabulary.ts'
import type { Schema } from './schema.ts'

export const TEXT: Schema = { type: 'string' }
export const NUMBER: Schema = { type: 'integer' }
export const FLAG: Schema = { type: 'boolean' }

export function listOf(each: Schema): Schema {
  return { type: 'list', each }
}

/** A map of the named keys, which take text, and some others. */
export function mapOf(texts: string, others: Readonly<Record<string, Schema>> = {}): Schema {
  const names = texts ? namesIn(texts) : []
  return { type: 'map', keys: { ...Object.fromEntries(names.map((name) => [name, TEXT])), ...others } }
}
