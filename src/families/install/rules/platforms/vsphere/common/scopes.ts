import type { Field } from '../../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../../load/cluster.ts'

/** A scope for rows: the failure domains that stand in the file. */
export function writtenDomainsOf({ config }: InstallCluster): Field[] {
  return config.all('platform.vsphere.failureDomains.*').filter((domain) => domain.isWritten && domain.isPresent)
}

/** A scope for rows: each pool's machine settings. The installer does not check `defaultMachinePlatform`. */
export function poolSettingsOf({ pools }: InstallCluster): Field[] {
  return pools.map((pool) => pool.get('platform.vsphere')).filter((settings) => settings.isPresent)
}
