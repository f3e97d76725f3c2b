import type { Overview } from '../../../model/evidence.ts'
import type { InstallCluster } from './cluster.ts'
import { networksOf } from './networks.ts'

export function overviewOf(cluster: InstallCluster): Overview {
  const { machine, pod, service } = networksOf(cluster)
  return {
    name: cluster.config.get('metadata.name').text ?? cluster.agent.get('metadata.name').text,
    platform: cluster.platformName,
    networks: [machine, pod, service].flatMap(({ known }) =>
      known.map(({ role, field }) => ({ role, cidr: field.text ?? '' })),
    ),
  }
}
