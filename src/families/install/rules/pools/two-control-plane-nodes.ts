import { mutate } from '../../../../model/example.ts'
import { choiceOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'

export default {
  id: 'pools/two-control-plane-nodes',
  severity: 'error',
  check({ config }, { target, report }) {
    const replicas = config.get('controlPlane.replicas')
    if (replicas.number !== 2 || !config.child('arbiter').isAbsent || !config.get('controlPlane.fencing').isAbsent) {
      return
    }
    const isRefused = target.isRelease('4.19+')
    report(replicas, 'Two control plane nodes cannot keep an etcd quorum by themselves.', {
      consequence: isRefused ? INSTALLER_STOPS : 'The cluster fails whenever one of them restarts.',
      help: isRefused ? 'Use three nodes, or add an `arbiter` or `fencing`.' : 'Use three nodes.',
      severity: isRefused ? 'error' : 'warning',
      offers: choiceOf(replicas, [3]),
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A control plane of two nodes has an arbiter or fencing.',
  why:
    'Two etcd members lose their quorum when either one restarts. From 4.19 the installer refuses two nodes unless ' +
    'an arbiter breaks the tie or the nodes can power each other off. Earlier releases take the file, and the etcd ' +
    'operator then waits for a third member.',
  symptom: 'Where the installer lets it through, the API is down whenever one of the two nodes restarts.',
  examples: [
    mutate(
      `
        controlPlane:
          name: master
          replicas: 3`,
      '3',
      '2',
    ),
  ],
})
