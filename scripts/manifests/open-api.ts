import { parse } from 'yaml'
import type { Bounds, KindFacts, Schema, Type } from '../../src/families/manifests/facts/schema.ts'
import { TEXT } from '../../src/families/manifests/facts/shapes.ts'
import type { Plain, Scalar } from '../../src/syntax/value.ts'

type Limit = `${'min' | 'max'}${'imum' | 'Length' | 'Items' | 'Properties'}`

interface OpenApi extends Partial<Record<Limit, number>> {
  type?: string
  properties?: Record<string, OpenApi>
  additionalProperties?: OpenApi | boolean
  items?: OpenApi
  required?: string[]
  default?: Plain
  enum?: Scalar[]
  pattern?: string
  'x-kubernetes-int-or-string'?: boolean
  'x-kubernetes-preserve-unknown-fields'?: boolean
}

interface Definition {
  spec: { versions: { name: string; served: boolean; storage: boolean; schema: { openAPIV3Schema: OpenApi } }[] }
}

const TYPES: Record<string, Type> = { array: 'list', object: 'map' }

const SET_BY_SERVER =
  'uid resourceVersion generation selfLink creationTimestamp deletionTimestamp deletionGracePeriodSeconds managedFields'

/** Kubernetes' ObjectMeta, which a definition leaves out. */
const METADATA: Schema = {
  type: 'map',
  keys: {
    name: TEXT,
    generateName: TEXT,
    namespace: TEXT,
    labels: { type: 'map', each: TEXT },
    annotations: { type: 'map', each: TEXT },
    finalizers: { type: 'list', each: TEXT },
    ownerReferences: { type: 'list', each: {} },
    ...Object.fromEntries(SET_BY_SERVER.split(' ').map((name) => [name, {}])),
  },
}

function boundsOf(node: OpenApi): Bounds | undefined {
  const least = node.minimum ?? node.minLength ?? node.minItems ?? node.minProperties ?? null
  const most = node.maximum ?? node.maxLength ?? node.maxItems ?? node.maxProperties ?? null
  return least === null && most === null ? undefined : [least, most]
}

/** Go's syntax as JavaScript's. A pattern with named classes is left out, which only accepts more. */
function patternsOf({ pattern }: OpenApi): string[] | undefined {
  if (!pattern || /\[:\w+:\]|\\[pPQ]/.test(pattern)) return undefined
  // `(a+|b)+` matches what `(a|b)+` does, but backtracks without end.
  const linear = pattern.replace(/^(\^\(\?:\(\?:\[[^\]]+\])\+(\)\|.*\)\+\$)$/, '$1$2')
  return [new RegExp(linear.replaceAll('\\A', '^').replaceAll('\\z', '$')).source]
}

function compact(node: OpenApi): Schema {
  const { type, properties, additionalProperties: others } = node
  const isOpen = node['x-kubernetes-preserve-unknown-fields'] || others === true
  const each = node.items ?? (typeof others === 'object' ? others : isOpen ? {} : undefined)
  return {
    type: node['x-kubernetes-int-or-string'] ? 'int-or-string' : type ? (TYPES[type] ?? (type as Type)) : undefined,
    keys: properties && Object.fromEntries(Object.entries(properties).map(([name, key]) => [name, compact(key)])),
    each: type && each ? compact(each) : undefined,
    required: node.required?.filter((name) => properties?.[name]?.default === undefined),
    default: node.default,
    choices: node.enum,
    patterns: patternsOf(node),
    bounds: boundsOf(node),
  }
}

/** The served versions of a CustomResourceDefinition, and the schema of the stored one. */
export function readDefinition(text: string): KindFacts {
  const { versions } = (parse(text) as Definition).spec
  const stored = versions.find(({ storage }) => storage)
  if (!stored) throw new Error('The definition stores no version')
  const schema = compact(stored.schema.openAPIV3Schema)
  return {
    versions: versions.filter(({ served }) => served).map(({ name }) => name),
    // The API server treats the heading alike for all kinds, and the status is not the author's to write.
    schema: { ...schema, keys: { ...schema.keys, apiVersion: {}, kind: {}, metadata: METADATA, status: {} } },
  }
}
