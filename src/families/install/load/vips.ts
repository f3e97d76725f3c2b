import { parseAddress, type AddressRange } from '../../../formats/address.ts'
import type { Field } from '../../../syntax/field.ts'
import { PLATFORMS_WITH_VIPS } from '../facts/platforms.ts'
import type { InstallCluster } from './cluster.ts'

interface Vip extends AddressRange {
  readonly field: Field
}

/** The virtual addresses of one service. */
export interface Vips {
  /** The list, or the single key where that is what the file or its release has. */
  readonly holder: Field
  readonly items: readonly Field[]
  /** The items that are addresses. */
  readonly known: readonly Vip[]
}

/** Those of the API, the ingress and, in early releases, DNS, on a platform that has them. */
export function vipsOf({ platform, platformName }: InstallCluster): [api: Vips, ingress: Vips, dns: Vips] | [] {
  if (!PLATFORMS_WITH_VIPS.some((name) => name === platformName)) return []
  const read = (service: string): Vips => {
    const key = platformName === 'ovirt' ? `${service}_vip` : `${service}VIP`
    const [single, list] = [platform.child(key), platform.child(`${key}s`)]
    const items = list.isUnset ? [single].filter((field) => !field.isUnset) : list.children
    const known = items.flatMap((field) => {
      const address = parseAddress(field.text)
      return address ? { field, ...address } : []
    })
    return {
      holder: service === 'dns' || (single.isWritten && !single.isUnset && !list.isWritten) ? single : list,
      items,
      known,
    }
  }
  return [read('api'), read('ingress'), read('dns')]
}

/** With a load balancer of the user's own, the VIPs may be any addresses. A placeholder may say so too. */
export function mayBeUserManaged({ platform }: InstallCluster): boolean {
  const type = platform.get('loadBalancer.type')
  return type.isUnknown || type.text === 'UserManaged'
}
