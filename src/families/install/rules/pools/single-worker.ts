import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { replicasOf } from '../../load/roles.ts'
import { onCloud } from '../platforms/public-cloud/sample.ts'

export default {
  id: 'pools/single-worker',
  severity: 'warning',
  releases: '4.1-4.7',
  methods: ['ipi'],
  check(cluster, { report }) {
    const { count, field } = replicasOf(cluster).worker
    // On the platform `none` the user makes the workers, however many the file asks for.
    if (count !== 1 || !field.isWritten || (cluster.platformName ?? 'none') === 'none') return
    report(field, 'There is one worker, but the two router pods each need their own.', {
      consequence: 'The second stays pending, and the ingress operator is degraded.',
      help: 'Ask for at least two.',
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Before 4.8, a cluster with workers has at least two.',
  why:
    'The default ingress controller runs two routers, on different workers. From 4.8 a cluster with one worker gets ' +
    'one router.',
  reports: ['https://github.com/okd-project/okd/issues/40'],
  examples: [
    mutate(
      `
        compute:
        - name: worker
          replicas: 2${onCloud('aws')}`,
      'replicas: 2',
      'replicas: 1',
    ),
  ],
})
