import { vipsIn, type ClusterVips, type Vips } from '../../../model/vip.ts'
import { PLATFORMS_WITH_VIPS } from '../facts/platforms.ts'
import type { InstallCluster } from './cluster.ts'

export function vipsOf({ platform, platformName }: InstallCluster): ClusterVips {
  if (!PLATFORMS_WITH_VIPS.some((name) => name === platformName)) return []
  const keyOf = (service: string): string => (platformName === 'ovirt' ? `${service}_vip` : `${service}VIP`)
  const read = (key: string): Vips => ({
    formerKey: { '4.1-4.11': key },
    ...vipsIn(platform.child(`${key}s`), platform.child(key)),
  })
  // The DNS VIP was gone before the lists came.
  return [read(keyOf('api')), read(keyOf('ingress')), { ...read(keyOf('dns')), holder: platform.child(keyOf('dns')) }]
}

export function mayBeUserManaged({ platform }: InstallCluster): boolean {
  const type = platform.get('loadBalancer.type')
  return type.isUnknown || type.text === 'UserManaged'
}
