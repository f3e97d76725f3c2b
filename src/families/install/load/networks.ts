import { formatCidr, type AddressRange, type IpFamily } from '../../../formats/address.ts'
import { CidrList } from '../../../formats/cidr-list.ts'
import { networkIn, type Network, type Role } from '../../../model/network.ts'
import { memoizedLatest } from '../../../support/memoized.ts'
import { quoteAll } from '../../../support/quote.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'

/** The networks of one role. */
interface Networks {
  readonly list: Field
  readonly known: readonly Network[]
  /** The known ones, to search. */
  readonly ranges: CidrList<Network>
  /** There is at least one, and none is hidden by a template or malformed. */
  readonly isComplete: boolean
}

function readList(role: Role, list: Field, pattern: string): Networks {
  const known = list.all(pattern).flatMap((field) => networkIn(field, role))
  return { list, known, ranges: new CidrList(known), isComplete: known.length > 0 && known.length === list.count }
}

type ClusterNetworks = Readonly<Record<'machine' | 'service' | 'pod', Networks>>

export const networksOf = memoizedLatest((cluster: InstallCluster): ClusterNetworks => {
  const networking = cluster.config.child('networking')
  return {
    machine: readList('machine', networking.child('machineNetwork'), '*.cidr'),
    service: readList('service', networking.child('serviceNetwork'), '*'),
    pod: readList('pod', networking.child('clusterNetwork'), '*.cidr'),
  }
})

/** Known to lie in none of the networks. */
export function isOutside({ ranges, isComplete }: Networks, range: AddressRange): boolean {
  return isComplete && !ranges.around(range)
}

export function joinSubnetOf({ config }: InstallCluster): Field {
  return config.get('networking.ovnKubernetesConfig.ipv4.internalJoinSubnet')
}

/** Every range that the installer checks against the others, in the order in which it blames the later one. */
export function addressPlanOf(cluster: InstallCluster): Network[] {
  const { machine, service, pod } = networksOf(cluster)
  return [...machine.known, ...service.known, ...pod.known, ...networkIn(joinSubnetOf(cluster), 'join')]
}

export function pluginOf({ config }: InstallCluster): Field {
  return config.get('networking.networkType')
}

/** The IP families of these networks, the primary one first. There are none unless all the networks are known. */
export function familiesOf({ known, isComplete }: Networks): IpFamily[] {
  return isComplete ? [...new Set(known.map(({ family }) => family))] : []
}

export function hostPrefixOf(podNetwork: Network): Field {
  return podNetwork.field.parent!.child('hostPrefix')
}

/** How many nodes the pod networks of a family have subnets for, unless a prefix is missing or wrong. */
export function nodeCapacityOf(cluster: InstallCluster, family: IpFamily): number | undefined {
  const { known, isComplete } = networksOf(cluster).pod
  const spareBits = known
    .filter((network) => network.family === family)
    .map((network) => (hostPrefixOf(network).number ?? NaN) - network.prefix)
  const isKnown = isComplete && spareBits.every((bits) => bits >= 0)
  return isKnown ? spareBits.reduce((sum, bits) => sum + 2 ** bits, 0) : undefined
}

/** "`10.0.0.0/16` and `fd00::/64`" */
export function quoteNetworks({ known }: Networks): string {
  return quoteAll(known.map(formatCidr), 'and')
}
