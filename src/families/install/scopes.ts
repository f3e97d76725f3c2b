import type { Platform } from '../../model/platform.ts'
import type { Field } from '../../syntax/field.ts'
import type { InstallCluster } from './load/cluster.ts'

/** A scope for rows: the top of install-config. */
export function wholeConfig({ config }: InstallCluster): Field[] {
  return [config]
}

/** A scope for rows: one platform's section, where it is present. */
export function platformOf(name: Platform): (cluster: InstallCluster) => Field[] {
  return ({ config }) => [config.child('platform').child(name)].filter((section) => section.isPresent)
}

/** A scope for rows: the control plane, the arbiter and each compute pool. */
export function everyPool({ pools }: InstallCluster): readonly Field[] {
  return pools
}

/** A condition for rows: the installer picks one of these platforms. */
export function onPlatform(...names: Platform[]): (scope: Field, cluster: InstallCluster) => boolean {
  return (_, { platformName }) => platformName !== undefined && names.includes(platformName)
}

/** A condition for rows: the platform is known, and is none of these. */
export function platformIsNot(...names: Platform[]): (scope: Field, cluster: InstallCluster) => boolean {
  return (_, { platformName }) => platformName !== undefined && !names.includes(platformName)
}
