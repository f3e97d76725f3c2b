import { memoized } from '../../../support/memoized.ts'
import type { Plain, Scalar } from '../../../syntax/value.ts'
import type { Kind } from './kinds.ts'

/** The SiteConfig generator takes any `scalar` where it wants text, and a quoted `yes` or `off` as a `switch`. */
export type Type = 'string' | 'integer' | 'number' | 'boolean' | 'int-or-string' | 'list' | 'map' | 'scalar' | 'switch'

/** The least and the most, of which `null` is no limit. */
export type Bounds = readonly [least: number | null, most: number | null]

/** What some supported hub accepts for a value. Without a type, that is anything. */
export interface Schema {
  readonly type?: Type
  readonly keys?: Readonly<Record<string, Schema>>
  /** The items of a list, or the members of a map beyond its `keys`. A map without this has no others. */
  readonly each?: Schema
  readonly required?: readonly string[]
  readonly default?: Plain
  readonly choices?: readonly Scalar[]
  /** One of them must match, anywhere in the text. */
  readonly patterns?: readonly string[]
  /** Of a number's value, a text's length or a collection's size. */
  readonly bounds?: Bounds
}

export interface KindFacts {
  readonly versions: readonly string[]
  readonly schema: Schema
}

const TABLES: Readonly<Record<Kind, () => Promise<{ default: unknown }>>> = {
  ClusterInstance: () => import('./schemas/ClusterInstance.json'),
  SiteConfig: () => import('./schemas/SiteConfig.json'),
  AgentClusterInstall: () => import('./schemas/AgentClusterInstall.json'),
  ClusterDeployment: () => import('./schemas/ClusterDeployment.json'),
  InfraEnv: () => import('./schemas/InfraEnv.json'),
  NMStateConfig: () => import('./schemas/NMStateConfig.json'),
  BareMetalHost: () => import('./schemas/BareMetalHost.json'),
  HostedCluster: () => import('./schemas/HostedCluster.json'),
  NodePool: () => import('./schemas/NodePool.json'),
  ClusterPool: () => import('./schemas/ClusterPool.json'),
  MachinePool: () => import('./schemas/MachinePool.json'),
  ClusterImageSet: () => import('./schemas/ClusterImageSet.json'),
}

export const factsOf = memoized(async (kind: Kind) => (await TABLES[kind]()).default as KindFacts)

/** The schema of a map's member, unless the map has no such key. */
export function memberOf({ keys, each }: Schema, name: string): Schema | undefined {
  return keys && Object.hasOwn(keys, name) ? keys[name] : each
}

/** The names of a schema's keys, at any depth. */
export function keyNamesIn({ keys = {}, each }: Schema): string[] {
  const own = Object.entries(keys).flatMap(([name, member]) => [name, ...keyNamesIn(member)])
  return each ? [...own, ...keyNamesIn(each)] : own
}
