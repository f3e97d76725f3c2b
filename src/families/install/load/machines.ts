import type { Target } from '../../../model/target.ts'
import { Field } from '../../../syntax/field.ts'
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

export function defaultSettingsOf({ config }: InstallCluster, platform: string): Field {
  return config.child('platform').child(platform).child('defaultMachinePlatform')
}

/** A scope for rows: the blocks that the installer holds to the limits of the control plane. */
export function controlPlaneSettingsOf(platform: string): (cluster: InstallCluster) => Field[] {
  return (cluster) =>
    [defaultSettingsOf(cluster, platform), cluster.config.get('controlPlane.platform').child(platform)].filter(
      (settings) => settings.isPresent,
    )
}

/** What a pool's machines get: its own settings for a platform, laid over `defaultMachinePlatform`. */
export function settingsIn(cluster: InstallCluster, pool: Field, platform: string): Field {
  return overlay(defaultSettingsOf(cluster, platform), pool.child('platform').child(platform))
}

/** A scope for rows: what the machines of each pool get. */
export function effectiveSettingsOf(platform: string): (cluster: InstallCluster) => Field[] {
  return (cluster) =>
    cluster.platformName === platform ? cluster.pools.map((pool) => settingsIn(cluster, pool, platform)) : []
}

/** A scope for rows: the settings that the installer validates. From 4.21 it fills in a pool's defaults first. */
export function validatedSettingsOf(platform: string): (cluster: InstallCluster, target: Target) => Field[] {
  return (cluster, target) => {
    const shared = defaultSettingsOf(cluster, platform)
    if (shared.isAbsent || !target.isRelease('4.21+')) return machineSettingsOf(platform)(cluster)
    return [shared, ...effectiveSettingsOf(platform)(cluster)]
  }
}

function overlay(shared: Field, own: Field): Field {
  if (shared.isAbsent || own.isUnknown) return own
  return own.isUnset ? shared : new Overlaid(shared, own)
}

/** A pool's block, in which a look-up falls back on the defaults. What is inherited keeps its own path and line. */
class Overlaid extends Field {
  readonly #shared: Field

  constructor(shared: Field, own: Field) {
    super(own.value, own.parent, own.step)
    this.#shared = shared
  }

  override child(step: string | number): Field {
    const [inherited, own] = [this.#shared.child(step), super.child(step)]
    if (MERGED_BLOCKS.has(String(step))) return overlay(inherited, own)
    // Go cannot tell 0 or false from an absent key.
    const isLeftOut = own.isUnset || own.scalar === 0 || own.scalar === false
    return isLeftOut && !inherited.isAbsent ? inherited : own
  }
}

/** A scope for rows: one platform's machine settings in each pool and in `defaultMachinePlatform`. */
export function machineSettingsOf(name: string): (cluster: InstallCluster) => Field[] {
  return ({ config, pools }) => {
    const shared = config.child('platform').child(name).child('defaultMachinePlatform')
    return [shared, ...pools.map((pool) => pool.child('platform').child(name))].filter((each) => each.isPresent)
  }
}
