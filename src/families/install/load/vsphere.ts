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
