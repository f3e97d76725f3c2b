import { ADDRESS_BITS, parseCidr } from '../../../formats/address.ts'
import type { ReleaseRange } from '../../../formats/release.ts'
import type { Field } from '../../../syntax/field.ts'
import { Written, type Implied } from '../../../syntax/value.ts'
import { carried, undecided } from './amend.ts'

export interface Deprecation {
  /** A pattern for the old key. */
  readonly at: string
  /** The path of the new key, from the map that holds the old one. */
  readonly successor: string
  /** The releases that have both keys. */
  readonly releases: ReleaseRange
  /** The new key's value, where it is not the old one's. */
  readonly reshape?: (old: Field) => Implied | undefined
  /** Where both are set, the new key wins unless the installer refuses that: always, or if it lacks the old value. */
  readonly refusesBoth?: 'always' | 'if-different'
  /** The installer reads the old key as it is. */
  readonly isKept?: true
}

function asList(old: Field): Implied | undefined {
  return old.value && [new Written(old.value)]
}

function asHostPrefix({ number, parent }: Field): Implied | undefined {
  if (!parent) return undefined
  const cidr = parseCidr(parent.child('cidr').text)
  return cidr && number !== undefined ? ADDRESS_BITS[cidr.family] - number : undecided(parent)
}

function vip(name: string): Deprecation {
  const at = `platform.*.${name}`
  return { at, successor: `${name}s`, releases: '4.12+', reshape: asList, refusesBoth: 'if-different' }
}

function rootVolumeType(settings: string): Deprecation {
  const at = `${settings}.rootVolume.type`
  return { at, successor: 'types', releases: '4.14+', reshape: asList, refusesBoth: 'always' }
}

/** In the order of conversion. vSphere's flat keys and Azure's two subnets become one setting, and are not here. */
export const DEPRECATIONS: readonly Deprecation[] = [
  { at: 'networking.type', successor: 'networkType', releases: '4.1+' },
  { at: 'networking.serviceCIDR', successor: 'serviceNetwork', releases: '4.1+', reshape: asList },
  { at: 'networking.clusterNetworks', successor: 'clusterNetwork', releases: '4.1+' },
  {
    at: 'networking.clusterNetwork.*.hostSubnetLength',
    successor: 'hostPrefix',
    releases: '4.1+',
    reshape: asHostPrefix,
  },
  {
    at: 'networking.machineCIDR',
    successor: 'machineNetwork',
    releases: '4.3+',
    reshape: (old) => [{ cidr: carried(old) }],
  },
  {
    at: 'imageContentSources',
    successor: 'imageDigestSources',
    releases: '4.14+',
    refusesBoth: 'always',
    isKept: true,
  },
  ...['apiVIP', 'ingressVIP', 'api_vip', 'ingress_vip'].map(vip),
  { at: 'platform.aws.preserveBootstrapIgnition', successor: 'bestEffortDeleteIgnition', releases: '4.16+' },
  { at: 'platform.aws.experimentalPropagateUserTags', successor: 'propagateUserTags', releases: '4.12-4.19' },
  { at: 'platform.aws.amiID', successor: 'defaultMachinePlatform.amiID', releases: '4.17+' },
  {
    at: 'platform.aws.subnets',
    successor: 'vpc.subnets',
    releases: '4.19+',
    reshape: (old) => (old.count ? old.children.map((id) => ({ id: carried(id) })) : undecided(old)),
    refusesBoth: 'always',
  },
  {
    at: 'platform.baremetal.provisioningDHCPExternal',
    successor: 'provisioningNetwork',
    releases: '4.6+',
    reshape: (old) => (old.isUnknown ? undecided(old) : 'Unmanaged'),
  },
  {
    at: 'platform.baremetal.provisioningHostIP',
    successor: 'clusterProvisioningIP',
    releases: '4.7+',
    refusesBoth: 'if-different',
  },
  { at: 'platform.openstack.lbFloatingIP', successor: 'apiFloatingIP', releases: '4.7+', refusesBoth: 'if-different' },
  {
    at: 'platform.openstack.computeFlavor',
    successor: 'defaultMachinePlatform.type',
    releases: '4.7+',
    refusesBoth: 'if-different',
  },
  {
    at: 'platform.openstack.machinesSubnet',
    successor: 'controlPlanePort',
    releases: '4.14+',
    reshape: (old) => ({ fixedIPs: [{ subnet: { id: carried(old) } }] }),
    refusesBoth: 'if-different',
  },
  ...[
    'controlPlane.platform.openstack',
    'compute.*.platform.openstack',
    'platform.openstack.defaultMachinePlatform',
  ].map(rootVolumeType),
]

/** Groups of keys that together became one setting. */
export const MERGED_KEYS = [
  { platform: 'vsphere', releases: '4.13+', successor: 'vcenters', keys: ['vCenter', 'username', 'password'] },
  {
    platform: 'vsphere',
    releases: '4.13+',
    successor: 'failureDomains',
    keys: ['datacenter', 'cluster', 'defaultDatastore', 'network', 'folder', 'resourcePool'],
  },
  { platform: 'azure', releases: '4.21+', successor: 'subnets', keys: ['controlPlaneSubnet', 'computeSubnet'] },
] as const
