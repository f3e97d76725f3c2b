import type { Target } from '../../../model/target.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'

/** The settings of one vCenter, under the keys that the author used. */
interface Vcenter {
  readonly server: Field
  readonly user: Field
  readonly password: Field
  readonly datacenters: Field
}

/** The entries of `vcenters`, and the older flat keys where those count: up to 4.12, or when there are no entries. */
export function vcentersOf({ config }: InstallCluster, target: Target): Vcenter[] {
  const vsphere = config.get('platform.vsphere')
  const list = vsphere.child('vcenters')
  if (!vsphere.isPresent || list.count === undefined) return []
  const listed = list.children
    .filter((entry) => entry.isWritten)
    .map((entry) => ({
      server: entry.child('server'),
      user: entry.child('user'),
      password: entry.child('password'),
      datacenters: entry.child('datacenters'),
    }))
  if (listed.length && target.isRelease('4.13+')) return listed
  const gathered = list.get('0.datacenters')
  const flat = {
    server: vsphere.child('vCenter'),
    user: vsphere.child('username'),
    password: vsphere.child('password'),
    datacenters: listed.length || gathered.isUnset ? vsphere.child('datacenter') : gathered,
  }
  return [flat, ...listed]
}

/** The agent-based installer passes over `vcenters` in 4.13 and 4.14. */
export function checksVcenters(_cluster: InstallCluster, target: Target): boolean {
  return !target.isMethod('agent') || !target.isRelease('4.13-4.14')
}

/** It also passes over a failure domain that was made from the flat keys, which it knows by its names. */
export function checksFailureDomains(cluster: InstallCluster, target: Target): boolean {
  const first = cluster.config.get('platform.vsphere.failureDomains.0')
  const isGenerated =
    first.child('name').text === 'generated-failure-domain' ||
    ['region', 'zone'].some((key) => first.child(key).text === `generated-${key}`)
  return checksVcenters(cluster, target) && !(isGenerated && target.isMethod('agent'))
}

/** Flat keys without a cluster and a network are the old form for user-provisioned machines, which needs neither. */
export function needsClusterAndNetwork(vsphere: Field): boolean {
  return vsphere.child('vCenter').isUnset || !vsphere.child('cluster').isUnset || !vsphere.child('network').isUnset
}

/** A scope for rows: the failure domains that stand in the file. */
export function writtenDomainsOf({ config }: InstallCluster): Field[] {
  return config.all('platform.vsphere.failureDomains.*').filter((domain) => domain.isWritten && domain.isPresent)
}

/** A scope for rows: each pool's machine settings. The installer does not check `defaultMachinePlatform`. */
export function poolSettingsOf({ pools }: InstallCluster): Field[] {
  return pools.map((pool) => pool.get('platform.vsphere')).filter((settings) => settings.isPresent)
}
