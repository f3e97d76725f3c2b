import type { AnsibleCluster } from '../../../families/ansible/load/cluster.ts'
import { isNode } from '../../../families/ansible/load/groups.ts'
import { addressPlansOf } from '../../../families/ansible/load/networks.ts'
import { endpointsIn, endpointsOf } from '../../../families/install/load/endpoints.ts'
import { hostsInUse } from '../../../families/install/load/hosts.ts'
import { addressPlanOf, networksOf } from '../../../families/install/load/networks.ts'
import { vipsOf } from '../../../families/install/load/vips.ts'
import { parseAddress } from '../../../formats/address.ts'
import { describeNetwork, internalNetworksOf, type Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Context, Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import type { Field } from '../../../syntax/field.ts'
import { byFamily } from '../interim.ts'

interface Sighting {
  readonly field: Field
  readonly host: string | undefined
  /** The address is surely on a node, whose SDN will see the clash and stop. */
  readonly isOnNode?: boolean
}

/** One finding for each network, since it is the network that has to move. */
function checkSightings(sightings: Iterable<Sighting>, plan: readonly Network[], { report }: Context): void {
  const internal = internalNetworksOf(plan)
  const worst = new Map<Network, Sighting>()
  for (const sighting of sightings) {
    const address = parseAddress(sighting.host)
    const network = address && internal.around(address)
    if (!network || worst.get(network)?.isOnNode) continue
    if (sighting.isOnNode || !worst.has(network)) worst.set(network, sighting)
  }
  for (const [network, { field, host, isOnNode }] of worst) {
    const outcome = isOnNode ? 'the SDN will not start' : 'nodes will route it into the cluster and never reach it'
    report(field, `The address ${quote(host!)} lies in ${describeNetwork(network)}, so ${outcome}.`, {
      help: 'Move that network.',
      related: { UNLABELLED: network.field },
      severity: isOnNode ? 'error' : 'warning',
    })
  }
}

function* sightingsIn(cluster: AnsibleCluster): Generator<Sighting> {
  for (const host of cluster.hosts) {
    const { name, vars } = host
    const own = vars.child('openshift_ip')
    const login = vars.child('ansible_host')
    yield { field: own, host: own.text, isOnNode: isNode(host) }
    // Ansible may reach a host at a floating address, which is on none of its interfaces.
    if (parseAddress(name)) {
      yield { field: host.at, host: name, isOnNode: isNode(host) && own.isAbsent && login.isAbsent }
    }
    yield { field: login, host: login.text }
  }
  const proxies = ['openshift_http_proxy', 'openshift_https_proxy'].map((name) => cluster.vars.child(name))
  yield* endpointsIn('the proxy', proxies)
}

export default {
  id: 'network/host-address',
  severity: 'warning',
  yieldsTo: ['vip/machine-network'],
  check: byFamily({
    install(cluster, context) {
      const hosts = hostsInUse(cluster)
      const others = [
        cluster.agent.child('rendezvousIP'),
        ...hosts.flatMap(({ gateways }) => gateways),
        ...hosts.flatMap(({ network }) => network.all('dns-resolver.config.server.*')),
        ...cluster.platform.all('externalDNS.*'),
        ...vipsOf(cluster).flatMap(({ items }) => items),
      ]
      const sightings = [
        ...hosts.flatMap(({ addresses }) => addresses.map(({ field, text }) => ({ field, host: text }))),
        ...others.map((field) => ({ field, host: field.text })),
        ...endpointsOf(cluster),
      ]
      // Where a network overlaps the machines' own, that has a finding already.
      const { machine } = networksOf(cluster)
      const plan = addressPlanOf(cluster).filter((network) => !machine.ranges.overlaps(network))
      checkSightings(sightings, plan, context)
    },
    ansible(cluster, context) {
      const [plan] = addressPlansOf(cluster, context.target)
      checkSightings(
        sightingsIn(cluster),
        plan.filter(({ role }) => role !== 'ingress'),
        context,
      )
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'No host may have an address in the pod or service network.',
  why: 'Nodes route those ranges, defaults included, into the cluster. That hides a gateway, DNS server, vCenter, BMC or mirror there. In 3.x it is an error for a node, whose SDN refuses to start.',
  symptom: 'In 3.x the node service does not start, and logs `conflicts with host network`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/979'],
  examples: [
    {
      wrong: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors: [172.30.8.4:5000/ocp]`,
      right: `
        imageDigestSources:
        - source: quay.io/openshift-release-dev
          mirrors: [172.20.8.4:5000/ocp]`,
    },
    {
      release: '3.11',
      wrong: {
        hosts: `
          [lb]
          lb1.example.com openshift_ip=172.30.1.10`,
      },
      right: {
        hosts: `
          openshift_portal_net=172.29.0.0/16
          [lb]
          lb1.example.com openshift_ip=172.30.1.10`,
      },
    },
  ],
})
