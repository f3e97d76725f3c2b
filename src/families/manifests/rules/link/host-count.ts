import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { linkedOf, type ManifestCluster } from '../../clusters/cluster.ts'
import { specOf } from '../common/sample.ts'

const ROLES = ['controlPlaneAgents', 'arbiterAgents', 'workerAgents']

export default {
  id: 'link/host-count',
  severity: 'warning',
  check(cluster, { report }) {
    const { form, main, settings, neighbours } = cluster
    if (form !== 'assisted' || !linkedOf(cluster, 'BareMetalHost').length) return
    // A host whose label is wrong has a finding of its own.
    const hosts = neighbours.within('BareMetalHost', main.namespace)
    const asked = settings.child('provisionRequirements')
    const total = ROLES.reduce((sum, role) => sum + (asked.child(role).number ?? 0), 0)
    if (hosts.length >= total || hosts.some(({ name }) => name.isUnknown)) return
    report(asked, `The cluster asks for ${total} hosts, but the BareMetalHosts beside it number ${hosts.length}.`, {
      consequence: 'Unless the others are booted by hand, the install waits for them without end.',
      help: 'Add the hosts, or ask for fewer.',
    })
  },
} satisfies Rule<ManifestCluster>

const sample = (): Record<string, string> => ({
  ...specOf(
    'agent-cluster-install',
    'networking: { userManagedNetworking: true }',
    'provisionRequirements: { controlPlaneAgents: 1 }',
  ),
  ...specOf('cluster-deployment', 'clusterName: edge'),
  ...specOf('infra-env', 'clusterRef: { name: edge }'),
  'bare-metal-host.yaml': 'metadata:\n  name: edge\n  labels: { infraenvs.agent-install.openshift.io: edge }',
})

export const page = (): Page => ({
  summary: 'A cluster whose hosts are in Git should have as many as `provisionRequirements` asks for.',
  why:
    'The install starts only once that many have booted. More hosts may be meant for later, and a cluster with no ' +
    'BareMetalHost has its hosts booted by hand, so both pass.',
  examples: [mutate(sample(), 'Agents: 1', 'Agents: 3')],
})
