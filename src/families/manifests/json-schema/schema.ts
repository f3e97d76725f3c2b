import { NMSTATE, nmstateDefinitions } from '../../json-schema/nmstate.ts'
import {
  BOOLEAN,
  demanding,
  documentOf,
  listOf,
  mapOf,
  offering,
  oneOf,
  SCALAR,
  type Node,
} from '../../json-schema/nodes.ts'
import { GROUPS, type Kind } from '../facts/kinds.ts'
import { factsOf, type Schema } from '../facts/schema.ts'
import { DESCRIBED_MAPS, DESCRIPTIONS, SUCCESSORS } from './descriptions.ts'

const NMSTATE_PATH = /^NMStateConfig\.spec\.config$|\.nodeNetwork\.config$/

function propertyOf(owner: string, name: string, schema: Schema): [string, Node] {
  const path = `${owner}.${name}`
  const node = NMSTATE_PATH.test(path) ? NMSTATE : nodeOf(schema, path)
  if (!DESCRIBED_MAPS.test(owner)) return [name, node]
  const description = DESCRIPTIONS[`${owner.split('.')[0]}.${name}`] ?? DESCRIPTIONS[name]
  const successor = SUCCESSORS[name]
  const deprecation = successor && { deprecated: true, deprecationMessage: `${name} is deprecated. Use ${successor}.` }
  return [name, { description, ...deprecation, ...node }]
}

/** A patch has the same kind as a whole object, so no key is required and no list has a least size. */
function nodeOf({ type, keys = {}, each, choices, bounds }: Schema, path: string): Node {
  if (!type) return {}
  if (type === 'list') return listOf(nodeOf(each ?? {}, path))
  if (type === 'map') {
    const properties = Object.entries(keys).map(([name, member]) => propertyOf(path, name, member))
    return mapOf(Object.fromEntries(properties), each ? nodeOf(each, `${path}.*`) : false)
  }
  if (type === 'boolean' || type === 'switch') return BOOLEAN
  if (choices) return oneOf(choices)
  if (type === 'scalar' || type === 'int-or-string') return SCALAR
  if (type === 'string') return demanding({ type })
  return demanding({ type, minimum: bounds?.[0] ?? undefined, maximum: bounds?.[1] ?? undefined })
}

/** A JSON Schema of what any supported hub accepts for a kind. */
export async function manifestSchema(kind: Kind): Promise<Node> {
  const { versions, schema } = await factsOf(kind)
  const root = nodeOf(schema, kind)
  const properties = {
    ...(root.properties as Node),
    apiVersion: {
      description: 'The API group and its version.',
      ...offering(versions.map((each) => `${GROUPS[kind]}/${each}`)),
    },
    kind: { description: 'What the object is.', ...offering([kind]) },
  }
  return documentOf(kind, { ...root, properties }, nmstateDefinitions())
}
