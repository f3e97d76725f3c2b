import { Field } from '../../../syntax/field.ts'
import type { MapValue } from '../../../syntax/value.ts'
import type { Kind } from '../facts/kinds.ts'
import type { KindFacts } from '../facts/schema.ts'
import type { Routed } from '../kustomize/routes.ts'
import { agentKindOf } from '../recognise.ts'
import { decode, type Fault } from './decode.ts'

/** An object before its schema is applied. */
export interface Written {
  /** What it is meant to be, whatever slip its heading has. */
  readonly kind: Kind | 'Secret'
  readonly value: MapValue
  /** A patch, or an object that is changed out of our sight: it lacks no key, and its values may yet be replaced. */
  readonly isPartial?: boolean
  /** Its file, with the kustomizations that list and change it. */
  readonly source?: Routed
}

/** The program that first reads an object: the hub's API server, the SiteConfig generator, or the agent installer. */
export type Reader = 'hub' | 'generator' | 'installer'

export interface ManifestObject {
  readonly kind: Written['kind']
  readonly reader: Reader
  readonly isPartial: boolean
  readonly source: Routed | undefined
  /** With its nulls, unknown keys and mistyped values. */
  readonly written: Field
  /** As its reader sees it: with defaults, without nulls and unknown keys, and unknown where a value is refused. */
  readonly root: Field
  readonly spec: Field
  readonly name: Field
  readonly namespace: Field
  readonly labels: Field
  readonly annotations: Field
  /** A Secret has none. */
  readonly facts: KindFacts | undefined
  readonly faults: readonly Fault[]
}

/** For a switch that excuses a fault: a template may turn it on. */
export function mayBeOn({ flag, isUnknown }: Field): boolean {
  return flag === true || isUnknown
}

/** Versions that only hubs older than the supported ones serve. Their keys differ. */
export function isRetiredVersion(written: Field): boolean {
  return /^(?:hypershift|hive)\.openshift\.io\/v1alpha1$/.test(written.child('apiVersion').text ?? '')
}

export function objectOf(source: Written, facts: KindFacts | undefined): ManifestObject {
  const { kind, value, isPartial = false } = source
  const written = new Field(value)
  const decoded = decode(written, facts && !isRetiredVersion(written) ? facts.schema : {}, isPartial)
  const root = new Field(decoded.value)
  const metadata = root.child('metadata')
  return {
    kind,
    reader: kind === 'SiteConfig' ? 'generator' : agentKindOf(value.file.path) === kind ? 'installer' : 'hub',
    isPartial,
    source: source.source,
    written,
    root,
    spec: root.child('spec'),
    name: metadata.child('name'),
    namespace: metadata.child('namespace'),
    labels: metadata.child('labels'),
    annotations: metadata.child('annotations'),
    facts,
    faults: decoded.faults,
  }
}
