import { vipsIn, type ClusterVips, type Vips } from '../../../model/vip.ts'
import { PLATFORMS_WITH_VIPS } from '../facts/platforms.ts'
import type { InstallCluster } from './cluster.ts'

export function vipsOf({ platform, platformName }: InstallCluster): ClusterVips {
  if (!PLATFORMS_WITH_VIPS.some((name) => name === platformName)) return []
  const read = (service: string): Vips => {
    const key = platformName === 'ovirt' ? `${service}_vip` : `${service}VIP`
    const { holder, items, known } = vipsIn(platform.child(`${key}s`), platform.child(key))
    // The DNS VIP was gone before the lists came.
    return { holder: service === 'dns' ? platform.child(key) : holder, items, known, formerKey: { '4.1-4.11': key } }
  }
  return [read('api'), read('ingress'), read('dns')]
}

export function mayBeUserManaged({ platform }: InstallCluster): boolean {
  const type = platform.get('loadBalancer.type')
  return type.isUnknown || type.text === 'UserManaged'
}
