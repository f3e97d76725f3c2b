import { memoizedWeakly } from '../../../support/memoized.ts'
import { Field } from '../../../syntax/field.ts'
import { readJsonIn, type JsonFault } from '../../../syntax/json/read.ts'
import type { Value } from '../../../syntax/value.ts'
import type { Linked } from '../clusters/cluster.ts'
import type { Schema } from '../facts/schema.ts'
import { decode, type Fault } from '../objects/decode.ts'
import type { ManifestObject } from '../objects/object.ts'
import { AGENT_ANNOTATION } from '../plan/hosts.ts'

export type Purpose = 'overrides' | 'ignition' | 'arguments'

/** A string that must hold JSON. */
export interface JsonText {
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

const readOnce = memoizedWeakly(readJsonIn)

/** The texts of one purpose in an object of a cluster, except those that a template has a part in. */
export function jsonTextsOf({ form, settings }: Linked, object: ManifestObject, purpose: Purpose): JsonText[] {
  const holders =
    form === 'site' ? IN_SITES[purpose].flatMap((pattern) => settings.existing(pattern)) : [holderIn(object, purpose)]
  return holders.flatMap((holder) => {
    if (holder?.value?.kind !== 'scalar' || typeof holder.scalar !== 'string' || !holder.isSet) return []
    const { root, fault } = readOnce(holder.value)
    return { holder, root: new Field(root && { ...root, key: holder.value.key }, holder.parent, holder.step), fault }
  })
}

function inCaseOf(value: Value, { keys, each }: Schema): Value {
  if (value.kind === 'list' && each) return { ...value, members: value.members.map((item) => inCaseOf(item, each)) }
  if (value.kind !== 'map' || !keys) return value
  const entries = Array.from(value.entries, ([written, member]) => {
    const [name, schema] = Object.entries(keys).find(([key]) => key.toLowerCase() === written.toLowerCase()) ?? []
    return [name ?? written, schema ? inCaseOf(member, schema) : member] as const
  })
  return { ...value, entries: new Map(entries) }
}

/** Reads JSON as Go does, which takes a key in any case. */
export function decodeJson({ value, parent, step }: Field, schema: Schema): { root: Field; faults: readonly Fault[] } {
  const decoded = decode(new Field(value && inCaseOf(value, schema), parent, step), schema, false)
  return { root: new Field(decoded.value, parent, step), faults: decoded.faults }
}
