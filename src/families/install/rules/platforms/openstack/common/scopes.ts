import type { Field } from '../../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../../load/cluster.ts'
import { machineSettingsOf, platformOf } from '../../../../scopes.ts'

/** The installer copies PowerVC's settings into OpenStack's, and checks them there. */
const PLATFORMS = ['openstack', 'powervc'] as const

export function platformSections(cluster: InstallCluster): Field[] {
  return PLATFORMS.flatMap((name) => platformOf(name)(cluster))
}

export function machineSettings(cluster: InstallCluster): Field[] {
  return PLATFORMS.flatMap((name) => machineSettingsOf(name)(cluster))
}
