import type { Overview } from '../../../model/evidence.ts'
import type { InstallCluster } from './cluster.ts'

export function overviewOf(cluster: InstallCluster): Overview {
  const { machine, pod, service } = cluster.networks
  return {
    name: cluster.config.get('metadata.name').text ?? cluster.agent.get('metadata.name').text,
    platform: cluster.platformName,
    networks: [...machine.known, ...pod.known, ...service.known].map(({ role, field }) => ({
      role,
      cidr: field.text ?? '',
    })),
  }
}
