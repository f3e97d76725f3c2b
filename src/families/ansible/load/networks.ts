import { parseCidr } from '../../../formats/address.ts'
import { Networks, type Role } from '../../../model/network.ts'
import type { Networking } from '../../../model/plan.ts'
import type { Target } from '../../../model/target.ts'
import { Field } from '../../../syntax/field.ts'
import { implied } from '../../../syntax/value.ts'
import { firstDefined, truthOf } from './filters.ts'

function withDefault(field: Field, value: string | number): Field {
  const origin = field.parent?.value
  return field.isAbsent && origin ? new Field(implied(value, origin), field.parent, field.step) : field
}

export function usesOpenShiftSdn(vars: Field): boolean {
  const sdn = vars.child('openshift_use_openshift_sdn')
  return sdn.isAbsent || truthOf(sdn) === true
}

export function serviceRangeOf(vars: Field): Field {
  return firstDefined(vars, 'openshift_portal_net', 'openshift_master_portal_net')
}

function networksIn(role: Role, list: Field, cidrs = [list]): Networks {
  // An ingress range of 0.0.0.0/32 turns the feature off.
  const inUse = cidrs.filter((cidr) => !cidr.isUnset && parseCidr(cidr.text)?.last !== 0n)
  const entries = inUse.map((cidr) => ({ cidr }))
  return new Networks(role, list, entries)
}

export function inventoryNetworksOf(vars: Field, target: Target): Partial<Networking> {
  // The second is no prefix length: 9 gives each node a /23.
  const [pod, hostBits] = [vars.child('osm_cluster_network_cidr'), vars.child('osm_host_subnet_length')]
  // Other plug-ins lay out pod addresses in their own ways.
  const hasDefaults = usesOpenShiftSdn(vars)
  const isEarly = hasDefaults && (pod.isAbsent || hostBits.isAbsent) && target.isRelease('3.1-3.3')
  return {
    service: networksIn('service', withDefault(serviceRangeOf(vars), '172.30.0.0/16')),
    pod: networksIn('pod', hasDefaults ? withDefault(pod, isEarly ? '10.1.0.0/16' : '10.128.0.0/14') : pod),
    ingress: networksIn('ingress', vars.child('openshift_master_ingress_ip_network_cidr')),
    hostBits: hasDefaults ? withDefault(hostBits, isEarly ? 8 : 9) : hostBits,
  }
}

export function masterNetworksOf(masterConfig: Field): Partial<Networking> {
  const section = masterConfig.child('networkConfig')
  const list = section.child('clusterNetworks')
  const pods = list.all('*.cidr')
  return {
    service: networksIn('service', section.child('serviceNetworkCIDR')),
    pod: pods.length ? networksIn('pod', list, pods) : networksIn('pod', section.child('clusterNetworkCIDR')),
    ingress: networksIn('ingress', section.child('ingressIPNetworkCIDR')),
  }
}
