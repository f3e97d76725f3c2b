import { Networks, type Role } from '../../../model/network.ts'
import type { Description, Networking } from '../../../model/plan.ts'
import { PLATFORMS, type Platform } from '../../../model/platform.ts'
import type { ProxySettings } from '../../../model/proxy.ts'
import { vipsIn } from '../../../model/vip.ts'
import { Field } from '../../../syntax/field.ts'
import { implied, type Implied } from '../../../syntax/value.ts'
import { mayBeOn } from '../objects/object.ts'

/** assisted-service checks the settings, and then the installer checks the install-config that it writes. */
export const ASSISTED: Description['consumers'] = { assisted: true, installer: true }

export const HOST_READERS: Description['consumers'] = { assisted: true, metal: true }

export const VIP_KEYS = ['apiVIP', 'apiVIPs', 'ingressVIP', 'ingressVIPs']

const WITH_VIPS: readonly Platform[] = ['baremetal', 'vsphere', 'nutanix']

/** There is no default machine network: it follows from the VIPs or the hosts. */
const DEFAULTS: Readonly<Record<string, Implied>> = {
  clusterNetwork: [{ cidr: '10.128.0.0/14', hostPrefix: 23 }],
  serviceNetwork: ['172.30.0.0/16'],
}

function listedIn(role: Role, list: Field): Networks {
  const entries = list.children.map((entry) => ({
    cidr: entry.value?.kind === 'map' ? entry.child('cidr') : entry,
    hostPrefix: role === 'pod' ? entry.child('hostPrefix') : undefined,
  }))
  return new Networks(role, list, entries)
}

/** `hasDefaults` gives the lists that are left out the installer's defaults. */
export function networksIn(section: Field, hasDefaults: boolean): Partial<Networking> {
  const listAt = (key: string): Field => {
    const [list, origin, fallback] = [section.child(key), section.place, DEFAULTS[key]]
    return hasDefaults && list.isUnset && origin && fallback ? new Field(implied(fallback, origin), section, key) : list
  }
  return {
    machine: listedIn('machine', listAt('machineNetwork')),
    service: listedIn('service', listAt('serviceNetwork')),
    pod: listedIn('pod', listAt('clusterNetwork')),
    plugin: section.child('networkType'),
  }
}

export function proxyIn(settings: Field): ProxySettings {
  const proxy = settings.child('proxy')
  return { http: proxy.child('httpProxy'), https: proxy.child('httpsProxy'), noProxy: proxy.child('noProxy') }
}

function platformIn(settings: Field, isUserManaged: boolean | undefined): Platform | undefined {
  const stated = settings.child('platformType')
  if (!stated.isUnset) return PLATFORMS.find((name) => name === stated.text?.toLowerCase())
  return isUserManaged === undefined ? undefined : isUserManaged ? 'none' : 'baremetal'
}

export function lacksVips(settings: Field): boolean {
  return VIP_KEYS.every((key) => settings.child(key).isUnset)
}

/** The platform and its VIPs. Networking is the user's to manage on one node, or where the manifest says so. */
export function platformPartsIn(settings: Field, isUserManaged: boolean | undefined): Partial<Description> {
  const platform = platformIn(settings, isUserManaged)
  const vipsAt = (key: string): ReturnType<typeof vipsIn> => vipsIn(settings.child(`${key}s`), settings.child(key))
  const balancer = settings.get('loadBalancer.type')
  // An install on hold may get its VIPs once the hosts are found.
  const isAwaited = mayBeOn(settings.child('holdInstallation')) && lacksVips(settings)
  const hasVips = platform && WITH_VIPS.includes(platform) && isUserManaged === false && !isAwaited
  return {
    platform,
    vips: hasVips ? [vipsAt('apiVIP'), vipsAt('ingressVIP')] : [],
    mayHaveOwnLoadBalancer: balancer.isUnknown || balancer.text === 'UserManaged',
  }
}
