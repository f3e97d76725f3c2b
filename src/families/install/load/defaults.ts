import { contains, formatAddress, parseCidr, single } from '../../../formats/address.ts'
import type { ByPlatform, Platform } from '../../../model/platform.ts'
import type { Target } from '../../../model/target.ts'
import type { Field } from '../../../syntax/field.ts'
import type { Implied } from '../../../syntax/value.ts'
import { fill, push, put, undecided } from './amend.ts'

const MACHINE_NETWORKS: ByPlatform<string> = { libvirt: '192.168.126.0/24', powervs: '192.168.0.0/24' }

const CREDENTIALS_MODES: ByPlatform<string> = { nutanix: 'Manual', powervs: 'Manual', openstack: 'Passthrough' }

/** The address at a position in a network; a negative position counts from the end. */
function addressAt(network: Field, position: number): string | undefined {
  const cidr = parseCidr(network.text)
  const host = cidr && single(cidr.family, (position < 0 ? cidr.last : cidr.first) + BigInt(position))
  return host && contains(cidr, host) ? formatAddress(host) : undefined
}

function fillBareMetal(platform: Field, _config: Field, target: Target): void {
  fill(platform, { libvirtURI: 'qemu:///system', externalBridge: 'baremetal', provisioningNetwork: 'Managed' })
  const mode = platform.child('provisioningNetwork')
  if (mode.text === 'Disabled') return
  const unknown = undecided(platform)
  fill(platform, { provisioningNetworkCIDR: mode.isUnknown ? unknown : '172.22.0.0/24' })
  const network = platform.child('provisioningNetworkCIDR')
  const host = (position: number): Implied | undefined => (network.isUnknown ? unknown : addressAt(network, position))
  const placesHosts = platform.child('bootstrapProvisioningIP').isSet || platform.child('clusterProvisioningIP').isSet
  fill(platform, {
    bootstrapProvisioningIP: host(2),
    clusterProvisioningIP: host(3),
    provisioningBridge: 'provisioning',
  })
  if (mode.text === 'Unmanaged' || !platform.child('provisioningDHCPRange').isUnset) return
  const [start, end] = [
    addressAt(network, 10),
    addressAt(network, placesHosts && target.isRelease('4.1-4.5') ? 100 : -1),
  ]
  put(platform, 'provisioningDHCPRange', start && end && !mode.isUnknown ? `${start},${end}` : unknown)
}

function fillOpenStack(platform: Field, config: Field, target: Target): void {
  const balancer = platform.get('loadBalancer.type')
  if (balancer.text === 'UserManaged' && target.isRelease('4.18+')) return
  const network = config.get('networking.machineNetwork.0.cidr')
  const vips = (position: number): Implied | undefined => {
    const vip = balancer.isUnknown ? undefined : addressAt(network, position)
    return vip ? [vip] : undecided(platform)
  }
  fill(platform, { apiVIPs: vips(5), ingressVIPs: vips(7) })
}

const PLATFORM_DEFAULTS: ByPlatform<(platform: Field, config: Field, target: Target) => void> = {
  azure: (platform) => fill(platform, { cloudName: 'AzurePublicCloud', outboundType: 'Loadbalancer' }),
  baremetal: fillBareMetal,
  libvirt: (platform) => fill(platform, { URI: 'qemu+tcp://192.168.122.1/system', 'network.if': 'tt0' }),
  openstack: fillOpenStack,
  ovirt: (platform) => fill(platform, { ovirt_network_name: 'ovirtmgmt' }),
  powervs: (platform, config, target) => {
    // These releases put a random network in place of the written one.
    if (target.isRelease('4.14-4.16')) put(config, 'networking.machineNetwork', undecided(platform))
  },
  powervc: (platform, config, target) => {
    fillOpenStack(platform, config, target)
    put(platform, 'loadBalancer.type', 'UserManaged')
  },
}

export const DEFAULT_NETWORKS = { machine: '10.0.0.0/16', service: '172.30.0.0/16', pod: '10.128.0.0/14' }

function fillNetworking(config: Field, platformName: Platform | undefined, target: Target): void {
  fill(config, {
    'networking.machineNetwork': [
      { cidr: (platformName && MACHINE_NETWORKS[platformName]) ?? DEFAULT_NETWORKS.machine },
    ],
    'networking.serviceNetwork': [DEFAULT_NETWORKS.service],
    'networking.clusterNetwork': [{ cidr: DEFAULT_NETWORKS.pod, hostPrefix: 23 }],
  })
  if (!config.get('networking.networkType').isUnset) return
  const isOvn = target.isRelease(config.child('bootstrapInPlace').isAbsent ? '4.12+' : '4.11+')
  put(config, 'networking.networkType', isOvn ? 'OVNKubernetes' : 'OpenShiftSDN')
}

export function poolsOf(config: Field): Field[] {
  return [config.child('controlPlane'), config.child('arbiter'), ...config.all('compute.*')].filter(
    (pool) => pool.isPresent,
  )
}

function fillPools(config: Field, platformName: Platform | undefined, target: Target): void {
  fill(config, { controlPlane: {}, compute: [{ name: 'worker' }] })
  put(config.child('controlPlane'), 'name', 'master')
  put(config.child('arbiter'), 'name', 'arbiter')
  const compute = config.child('compute')
  const mayHaveWorkers = compute.all('*.name').some((name) => name.isUnknown || name.text === 'worker')
  if (!mayHaveWorkers && compute.count && target.isRelease('4.13+')) push(compute, { name: 'worker' })
  for (const pool of poolsOf(config)) {
    const startsEmpty = ['edge', 'arbiter'].includes(pool.child('name').text ?? '')
    const usualSize = platformName === 'libvirt' ? 1 : 3
    fill(pool, { replicas: startsEmpty ? 0 : usualSize, hyperthreading: 'Enabled', architecture: 'amd64' })
  }
}

/** Sets the defaults that checks depend on. */
export function applyDefaults(config: Field, platformName: Platform | undefined, target: Target): void {
  fillNetworking(config, platformName, target)
  fillPools(config, platformName, target)
  fill(config, { publish: 'External' })
  if (!platformName) return
  const platform = config.child('platform').child(platformName)
  PLATFORM_DEFAULTS[platformName]?.(platform, config, target)
  const isAzureStack = platform.child('cloudName').text === 'AzureStackCloud'
  fill(config, { credentialsMode: isAzureStack ? 'Manual' : CREDENTIALS_MODES[platformName] })
}
