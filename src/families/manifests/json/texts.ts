import { memoizedLatest } from '../../../support/memoized.ts'
import { Field } from '../../../syntax/field.ts'
import { readJsonIn, type JsonFault } from '../../../syntax/json/read.ts'
import type { Value } from '../../../syntax/value.ts'
import { oncePerObject } from '../clusters/cluster.ts'
import { overridesSchema } from '../facts/overrides.ts'
import type { Schema } from '../facts/schema.ts'
import { decode, type Fault } from '../objects/decode.ts'
import type { ManifestObject } from '../objects/object.ts'
import { AGENT_ANNOTATION } from '../plan/hosts.ts'

const PURPOSES = ['overrides', 'ignition', 'arguments'] as const
export type Purpose = (typeof PURPOSES)[number]

/** A string that must hold JSON. */
export interface JsonText {
  readonly purpose: Purpose
  readonly holder: Field
  /** Absent where the text is not JSON. */
  readonly root: Field
  readonly fault: JsonFault | undefined
}

const IN_SITES: Readonly<Record<Purpose, readonly string[]>> = {
  overrides: ['installConfigOverrides'],
  ignition: ['ignitionConfigOverride', 'nodes.*.ignitionConfigOverride'],
  arguments: ['nodes.*.installerArgs'],
}

function holderIn({ kind, spec, annotations }: ManifestObject, purpose: Purpose): Field | undefined {
  if (kind === 'InfraEnv' && purpose === 'ignition') return spec.child('ignitionConfigOverride')
  if (kind === 'AgentClusterInstall' && purpose === 'overrides')
    return annotations.child('agent-install.openshift.io/install-config-overrides')
  if (kind !== 'BareMetalHost' || purpose === 'overrides') return undefined
  return annotations.child(
    `${AGENT_ANNOTATION}/${purpose === 'ignition' ? 'ignition-config-overrides' : 'installer-args'}`,
  )
}

function textIn(holder: Field | undefined, purpose: Purpose): JsonText | [] {
  if (holder?.value?.kind !== 'scalar' || typeof holder.scalar !== 'string' || !holder.isSet) return []
  const { root, fault } = readJsonIn(holder.value)
  const keyed = root && { ...root, key: holder.value.key }
  return { purpose, holder, root: new Field(keyed, holder.parent, holder.step), fault }
}

/** The texts in an object of a cluster, except those that a template has a part in. */
export const jsonTextsOf = oncePerObject(({ form, settings }, object): JsonText[] =>
  PURPOSES.flatMap((purpose) => {
    const holders =
      form === 'site' ? IN_SITES[purpose].flatMap((pattern) => settings.existing(pattern)) : [holderIn(object, purpose)]
    return holders.flatMap((holder) => textIn(holder, purpose))
  }),
)

function inCaseOf(value: Value, { keys, each }: Schema): Value {
  if (value.kind === 'list' && each) return { ...value, members: value.members.map((item) => inCaseOf(item, each)) }
  if (value.kind !== 'map' || !keys) return value
  const entries = new Map<string, Value>()
  value.entries.forEach((member, written) => {
    const isMeant = (key: string): boolean => key.toLowerCase() === written.toLowerCase()
    const name = Object.hasOwn(keys, written) ? written : Object.keys(keys).find(isMeant)
    const schema = name === undefined ? undefined : keys[name]
    entries.set(name ?? written, schema ? inCaseOf(member, schema) : member)
  })
  return { ...value, entries }
}

/** Reads JSON as Go does, which takes a key in any case. */
export function decodeJson({ value, parent, step }: Field, schema: Schema): { root: Field; faults: readonly Fault[] } {
  const decoded = decode(new Field(value && inCaseOf(value, schema), parent, step), schema, false)
  return { root: new Field(decoded.value, parent, step), faults: decoded.faults }
}

/** The install-config overrides in a text, for both the rules and the plan. */
export const overridesIn = memoizedLatest(({ root }: JsonText) => decodeJson(root, overridesSchema()))
