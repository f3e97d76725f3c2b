import type { Platform } from '../../model/platform.ts'
import type { Target } from '../../model/target.ts'
import type { Field } from '../../syntax/field.ts'
import type { InstallCluster } from './load/cluster.ts'
import { defaultSettingsOf, settingsIn } from './load/machines.ts'

/** A scope for rows: the top of install-config. */
export function wholeConfig({ config }: InstallCluster): Field[] {
  return [config]
}

/** A scope for rows: the top of agent-config. */
export function wholeAgentConfig({ agent }: InstallCluster): Field[] {
  return agent.isPresent ? [agent] : []
}

/** A scope for rows: one platform's section, where it is present. */
export function platformOf(name: Platform): (cluster: InstallCluster) => Field[] {
  return ({ config }) => {
    const section = config.child('platform').child(name)
    return section.isPresent ? [section] : []
  }
}

/** A scope for rows: the control plane, the arbiter and each compute pool. */
export function everyPool({ pools }: InstallCluster): readonly Field[] {
  return pools
}

/** A condition for rows: the platform is known, and is none of these. */
export function platformIsNot(...names: Platform[]): (scope: Field, cluster: InstallCluster) => boolean {
  return (_, { platformName }) => platformName !== undefined && !names.includes(platformName)
}

/** A condition for rows: the cluster's project is in a sovereign cloud of GCP. */
export function inSovereignGcp(_: Field, { config }: InstallCluster): boolean {
  return config.get('platform.gcp.projectID').text?.startsWith('eu0:') === true
}

/** A scope for rows: one platform's machine settings in each pool and in `defaultMachinePlatform`. */
export function machineSettingsOf(name: Platform): (cluster: InstallCluster) => Field[] {
  return (cluster) => {
    const own = cluster.pools.map((pool) => pool.child('platform').child(name))
    return [defaultSettingsOf(cluster, name), ...own].filter((settings) => settings.isPresent)
  }
}

/** A scope for rows: the blocks that the installer holds to the limits of the control plane. */
export function controlPlaneSettingsOf(platform: Platform): (cluster: InstallCluster) => Field[] {
  return (cluster) =>
    [defaultSettingsOf(cluster, platform), cluster.config.get('controlPlane.platform').child(platform)].filter(
      (settings) => settings.isPresent,
    )
}

/** A scope for rows: what the machines of each pool get. */
export function effectiveSettingsOf(platform: Platform): (cluster: InstallCluster) => Field[] {
  return (cluster) =>
    cluster.platformName === platform ? cluster.pools.map((pool) => settingsIn(cluster, pool, platform)) : []
}

/** A scope for rows: the settings that the installer validates. From 4.21 it fills in a pool's defaults first. */
export function validatedSettingsOf(platform: Platform): (cluster: InstallCluster, target: Target) => Field[] {
  return (cluster, target) => {
    const shared = defaultSettingsOf(cluster, platform)
    if (shared.isAbsent || !target.isRelease('4.21+')) return machineSettingsOf(platform)(cluster)
    return [shared, ...effectiveSettingsOf(platform)(cluster)]
  }
}
