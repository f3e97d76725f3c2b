import { ADDRESS_BITS } from '../../../formats/address.ts'
import { mutate } from '../../../model/example.ts'
import { describeNetwork, type Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { isReadBy } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { whereAssisted } from './common/service.ts'

function fewestAddresses({ role }: Network, { replicas, mayHaveOwnLoadBalancer }: Plan): number {
  if (role !== 'machine') return 128
  if ((replicas.master.count ?? 1) === 1) return 2
  return mayHaveOwnLoadBalancer ? 4 : 16
}

export default {
  id: 'assisted/network-size',
  severity: 'warning',
  releases: '4.1+',
  yieldsTo: ['network/node-capacity', 'network/host-prefix'],
  check: whereAssisted((plan, { report, target }) => {
    const { machine, service, pod } = plan.networks
    for (const network of [...machine.known, ...service.known, ...pod.known]) {
      const [size, fewest] = [2 ** (ADDRESS_BITS[network.family] - network.prefix), fewestAddresses(network, plan)]
      // The agent-based installer never changes the cluster that it has registered.
      if (size >= fewest || isReadBy(plan, 'agent', target)) continue
      report(network.field, `There are fewer than ${fewest} addresses in ${describeNetwork(network)}.`, {
        consequence: "The hub will refuse a later change to the cluster's networks.",
        help: 'Widen it.',
      })
    }
  }),
} satisfies Rule<Plan>

const INSTALL = `
  apiVersion: extensions.hive.openshift.io/v1beta1
  kind: AgentClusterInstall
  metadata: { name: edge, namespace: edge }
  spec:
    clusterDeploymentRef: { name: edge }
    provisionRequirements: { controlPlaneAgents: 1 }
    networking:
      serviceNetwork: [172.30.0.0/16]`

export const page = (): Page => ({
  summary: "A network on a hub is as large as the assisted service's smallest.",
  why:
    'Pod and service networks have at least 128 addresses. A machine network has 16, or 4 behind a `UserManaged` ' +
    'load balancer, or 2 for a single node. The service looks at this only when a cluster is changed.',
  symptom: 'After an edit, the cluster reports `Address mask size must be between`.',
  examples: [mutate({ 'install.yaml': INSTALL }, '/16', '/26')],
})
