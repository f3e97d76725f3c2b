import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { onCloud } from '../platforms/public-cloud/sample.ts'

export default {
  id: 'pools/single-node-workers',
  severity: 'warning',
  yieldsTo: ['agent/single-node'],
  check({ config }, { report }) {
    const controlPlane = config.get('controlPlane.replicas')
    if (controlPlane.number !== 1) return
    const workers = config.all('compute.*.replicas').find((replicas) => replicas.number && !replicas.isWritten)
    if (!workers) return
    report(controlPlane, 'The control plane has one node, but the number of workers is not given.', {
      consequence: `The installer expects ${workers.number} of them.`,
      help: 'For a single-node cluster, give the `worker` pool `replicas: 0`.',
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A single-node cluster says that it has no workers.',
  why:
    'A compute pool that is left out, or has no `replicas`, means three workers. The installer then keeps workloads ' +
    'off the one control plane node, and the router, console and registry wait for workers. A cluster that is meant ' +
    'to have workers can say so with `replicas: 3`.',
  symptom: 'The install times out with the ingress, console and authentication operators unavailable.',
  reports: ['https://github.com/openshift/installer/pull/6223'],
  examples: [
    mutate(
      `
        controlPlane:
          name: master
          replicas: 1
        compute:
        - name: worker
          replicas: 0${onCloud('aws')}`,
      'replicas: 0',
      '',
    ),
  ],
})
