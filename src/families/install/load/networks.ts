import { Networks, type Role } from '../../../model/network.ts'
import type { Field } from '../../../syntax/field.ts'
import type { InstallCluster } from './cluster.ts'

function listedIn(role: Role, list: Field): Networks {
  const entries = list.children.map((entry) => ({
    cidr: role === 'service' ? entry : entry.child('cidr'),
    hostPrefix: role === 'pod' ? entry.child('hostPrefix') : undefined,
  }))
  return new Networks(role, list, entries)
}

export function networksIn(config: Field): InstallCluster['networks'] {
  const networking = config.child('networking')
  return {
    machine: listedIn('machine', networking.child('machineNetwork')),
    service: listedIn('service', networking.child('serviceNetwork')),
    pod: listedIn('pod', networking.child('clusterNetwork')),
  }
}

export function joinSubnetOf({ config }: InstallCluster): Field {
  return config.get('networking.ovnKubernetesConfig.ipv4.internalJoinSubnet')
}

export function pluginOf({ config }: InstallCluster): Field {
  return config.get('networking.networkType')
}
