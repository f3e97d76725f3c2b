import { formatRelease, isInRange, type Release, type ReleaseRange } from '../../formats/release.ts'
import { BASELINES, capabilityReleases, FEATURE_SETS } from '../../model/facts/features.ts'
import { standInFor } from '../../model/releases.ts'
import { elementOf, INSTALL_CONFIG, kindOf, structOf, typeOf, type KeyType, type KnownKey } from './facts/keys.ts'
import { INTEGER_LIMITS } from './load/decode.ts'

/** The installer takes a null for an absent key, and prints a number or boolean as text. */
const SCALARS: Readonly<Record<KeyType, object>> = {
  string: { anyOf: [{ type: ['string', 'null'] }, { type: 'number' }, { type: 'boolean' }] },
  bool: { type: ['boolean', 'null'] },
  cidr: { type: ['string', 'null'], pattern: '^[0-9A-Fa-f.:]+/[0-9]+$' },
  quantity: { anyOf: [{ type: ['string', 'null'] }, { type: 'number' }] },
  'int-or-string': { anyOf: [{ type: ['string', 'null'] }, { type: 'integer' }] },
  any: {},
}

const CHOICES: Readonly<Record<string, Readonly<Record<string, ReleaseRange>>>> = {
  featureSet: { ...FEATURE_SETS, '': '4.1+' },
  baselineCapabilitySet: BASELINES,
  additionalEnabledCapabilities: capabilityReleases(),
}

/** A JSON Schema of install-config's keys and types in one release. A release after our tables gets the newest. */
export function installConfigSchema(stated: Release): object {
  const release = standInFor(stated) ?? stated
  const isNewer = release !== stated
  const definitions: Record<KeyType, object> = {}
  const holds = (range: ReleaseRange): boolean => isInRange(release, range)

  function propertyOf(key: KnownKey): [string, object] {
    const choices = Object.entries(CHOICES[key.name] ?? {}).flatMap(([choice, range]) => (holds(range) ? choice : []))
    return [key.name, schemaOf(typeOf(key, holds), choices)]
  }

  function define(type: KeyType): object {
    const struct = structOf(type)
    const limits = INTEGER_LIMITS[type]
    if (limits) return { type: ['integer', 'null'], minimum: limits[0], maximum: limits[1] }
    if (!struct) return SCALARS[type] ?? {}
    const keys = Array.from(struct.values()).filter((key) => holds(key.releases))
    return {
      type: ['object', 'null'],
      properties: Object.fromEntries(keys.map(propertyOf)),
      additionalProperties: isNewer,
    }
  }

  function schemaOf(type: KeyType, choices: readonly string[]): object {
    const element = elementOf(type)
    if (element && kindOf(type) === 'list') return { type: ['array', 'null'], items: schemaOf(element, choices) }
    if (element) return { type: ['object', 'null'], additionalProperties: schemaOf(element, choices) }
    if (choices.length && !isNewer) return { enum: [...choices, null] }
    definitions[type] ??= define(type)
    return { $ref: `#/definitions/${type}` }
  }

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `install-config.yaml for OpenShift ${formatRelease(stated)}`,
    ...define(INSTALL_CONFIG),
    type: 'object',
    required: ['apiVersion', 'baseDomain', 'metadata', 'platform'],
    definitions,
  }
}
