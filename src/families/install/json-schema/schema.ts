import { entriesOf, formatRelease, isInRange, type Release, type ReleaseRange } from '../../../formats/release.ts'
import { standInFor } from '../../../model/releases.ts'
import { NMSTATE, nmstateDefinitions } from '../../json-schema/nmstate.ts'
import {
  anyCase,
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
import {
  AGENT_CONFIG,
  elementOf,
  INSTALL_CONFIG,
  kindOf,
  structOf,
  typeOf,
  type KeyType,
  type KnownKey,
} from '../facts/keys.ts'
import { INTEGER_LIMITS } from '../load/decode.ts'
import { DEPRECATIONS, MERGED_KEYS, type Deprecation } from '../load/deprecations.ts'
import type { ConfigKind } from '../recognise.ts'
import { CLOSED_CHOICES, OPEN_CHOICES, type Choices } from './choices.ts'
import { CLOUD_DESCRIPTIONS } from './cloud-descriptions.ts'
import { DESCRIPTIONS } from './descriptions.ts'
import { ON_PREMISES_DESCRIPTIONS } from './on-premises-descriptions.ts'

type Holds = (range: ReleaseRange) => boolean

/** The installer prints a number or boolean as text. */
const SCALARS: Readonly<Record<KeyType, Node>> = {
  bool: BOOLEAN,
  cidr: demanding({ type: 'string', pattern: '^[0-9A-Fa-f.:]+/[0-9]+$' }),
  any: {},
}

const MERGED = MERGED_KEYS.flatMap(({ platform, keys, successor, releases }) =>
  keys.map((key): Deprecation => ({ at: `platform.${platform}.${key}`, successor, releases })),
)

/** A table's entry under `aws.Platform.region`, else `aws.region`, else `region`. */
function entryFor<T>(table: Readonly<Record<string, T>>, owner: KeyType, { name }: KnownKey): T | undefined {
  return table[`${owner}.${name}`] ?? table[`${owner.split('.')[0]}.${name}`] ?? table[name]
}

function keysAt(type: KeyType, [step = '', ...rest]: readonly string[], holds: Holds): readonly KnownKey[] {
  const [element, struct] = [elementOf(type), structOf(type)]
  if (element) return keysAt(element, rest, holds)
  if (!struct) return []
  const keys = step === '*' ? struct.keys : [struct.keyFor(step) ?? []].flat()
  return rest.length ? keys.flatMap((key) => keysAt(typeOf(key, holds), rest, holds)) : keys
}

function successorsOf(holds: Holds): Map<KnownKey, string> {
  const current = [...DEPRECATIONS, ...MERGED].filter(({ releases }) => holds(releases))
  return new Map(
    current.flatMap(({ at, successor }) => keysAt(INSTALL_CONFIG, at.split('.'), holds).map((key) => [key, successor])),
  )
}

function valuesOf(choices: Choices, holds: Holds): (string | number)[] {
  const lists = Array.isArray(choices)
    ? [choices]
    : entriesOf(choices as Exclude<Choices, readonly unknown[]>).flatMap(([range, list]) =>
        holds(range) ? [list] : [],
      )
  return [...new Set<string | number>(lists.flat())]
}

/** A JSON Schema for one release. One after our tables gets the newest, and may have keys and values beyond it. */
export function configSchema(kind: ConfigKind, stated: Release): Node {
  const release = standInFor(stated) ?? stated
  const isNewer = release !== stated
  const holds: Holds = (range) => isInRange(release, range)
  const successors = successorsOf(holds)
  const descriptions = { ...DESCRIPTIONS, ...CLOUD_DESCRIPTIONS, ...ON_PREMISES_DESCRIPTIONS }
  const definitions = nmstateDefinitions()

  function choiceNode(owner: KeyType, key: KnownKey): Node | undefined {
    const closed = entryFor(CLOSED_CHOICES, owner, key)
    const values = valuesOf(closed ?? entryFor(OPEN_CHOICES, owner, key) ?? [], holds)
    if (!values.length) return undefined
    return closed && !isNewer ? oneOf(values) : { ...SCALAR, ...offering(values) }
  }

  function propertyOf(owner: KeyType, key: KnownKey): [string, Node] {
    const successor = successors.get(key)
    const deprecationMessage = successor && `${key.name} is deprecated. Use ${successor}.`
    const node = key.name === 'networkConfig' ? NMSTATE : nodeOf(typeOf(key, holds), choiceNode(owner, key))
    const description = successor ? `Deprecated in favour of \`${successor}\`.` : entryFor(descriptions, owner, key)
    return [key.name, { description, ...(successor && { deprecated: true, deprecationMessage }), ...node }]
  }

  function structNode(type: KeyType): Node {
    const keys = (structOf(type)?.keys ?? []).filter((key) => holds(key.releases))
    const properties = Object.fromEntries(keys.map((key) => propertyOf(type, key)))
    // The installer ignores the case of a key.
    return mapOf(properties, isNewer, `^(?:${anyCase(Object.keys(properties))})$`)
  }

  function nodeOf(type: KeyType, choice: Node | undefined): Node {
    const [element, limits] = [elementOf(type), INTEGER_LIMITS[type]]
    if (element) return kindOf(type) === 'list' ? listOf(nodeOf(element, choice)) : mapOf({}, nodeOf(element, choice))
    if (limits) return demanding({ type: 'integer', minimum: limits[0], maximum: limits[1] })
    if (!structOf(type)) return SCALARS[type] ?? choice ?? SCALAR
    definitions[type] ??= structNode(type)
    return { $ref: `#/definitions/${type}` }
  }

  const root = structNode(kind === 'agent-config' ? AGENT_CONFIG : INSTALL_CONFIG)
  return documentOf(`${kind}.yaml for OpenShift ${formatRelease(stated)}`, root, definitions)
}
