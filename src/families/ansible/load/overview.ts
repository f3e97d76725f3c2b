import type { Overview } from '../../../model/evidence.ts'
import type { AnsibleCluster } from './cluster.ts'
import { firstDefined } from './filters.ts'
import { serviceRangeOf } from './networks.ts'

export function overviewOf({ vars }: AnsibleCluster): Overview {
  const ranges = [
    ['pod', vars.child('osm_cluster_network_cidr')],
    ['service', serviceRangeOf(vars)],
  ] as const
  return {
    name: firstDefined(vars, 'openshift_master_cluster_public_hostname', 'openshift_master_cluster_hostname').text,
    platform: vars.child('openshift_cloudprovider_kind').text,
    networks: ranges.flatMap(([role, { text }]) => (text ? [{ role, cidr: text }] : [])),
  }
}
