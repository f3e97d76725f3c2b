import type { Platform } from '../../../model/platform.ts'
import { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import { COMPUTE, CONTROL_PLANE, type NodeSize } from '../facts/node-sizes.ts'
import type { InstallCluster } from './cluster.ts'

/** Blocks that a pool overrides key by key. It replaces any other block whole. */
const MERGED_BLOCKS = new Set(['rootVolume', 'metadataService', 'osDisk'])

/** The least that a pool's machines need. */
export function nodeSizeOf(pool: Field): NodeSize {
  return pool.step === 'controlPlane' ? CONTROL_PLANE : COMPUTE
}

export function edgePools({ pools }: InstallCluster): Field[] {
  return pools.filter((pool) => pool.child('name').text === 'edge')
}

/** The pools that are not known to be empty. */
export function poolsWithMachines({ pools }: InstallCluster): Field[] {
  return pools.filter((pool) => pool.child('replicas').number !== 0)
}

export function defaultSettingsOf({ config }: InstallCluster, platform: Platform): Field {
  return config.child('platform').child(platform).child('defaultMachinePlatform')
}

/** What a pool's machines get: its own settings for a platform, laid over `defaultMachinePlatform`. */
export function settingsIn(cluster: InstallCluster, pool: Field, platform: Platform): Field {
  return overlay(defaultSettingsOf(cluster, platform), pool.child('platform').child(platform))
}

function overlay(shared: Field, own: Field): Field {
  if (shared.isAbsent || own.isUnknown) return own
  return own.isUnset ? shared : new Overlaid(shared, own)
}

/** A table passes over a block that has none of a row's keys, so the inherited ones must be listed too. */
function withKeysOf({ value: shared }: Field, own: Value | undefined): Value | undefined {
  if (shared?.kind !== 'map' || own?.kind !== 'map') return own
  const entries = new Map<string, Value>()
  for (const block of [shared, own]) block.entries.forEach((member, key) => entries.set(key, member))
  return { ...own, entries }
}

/** A pool's block, in which a look-up falls back on the defaults. What is inherited keeps its own path and line. */
class Overlaid extends Field {
  readonly #shared: Field
  readonly #own: Field

  constructor(shared: Field, own: Field) {
    super(withKeysOf(shared, own.value), own.parent, own.step)
    this.#shared = shared
    this.#own = own
  }

  override child(step: string | number): Field {
    const [inherited, own] = [this.#shared.child(step), this.#own.child(step)]
    if (MERGED_BLOCKS.has(String(step))) return overlay(inherited, own)
    // Go cannot tell 0 or false from an absent key.
    const isLeftOut = own.isUnset || own.scalar === 0 || own.scalar === false
    return isLeftOut && !inherited.isAbsent ? inherited : own
  }
}
