import { contains, parseAddress } from '../../../../../formats/address.ts'
import { isFullyStatic } from '../../../../../model/addressing.ts'
import { mutate } from '../../../../../model/example.ts'
import { choiceOf } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { staticHost } from '../../../../../rules/plan/host/sample.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import { agentHostsOf } from '../../../load/agent.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import type { Host } from '../../../load/hosts.ts'
import { replicasOf } from '../../../load/roles.ts'

/** Whether no unlisted machine can join the control plane. Nothing where the number of replicas is unknown. */
function listsControlPlane(hosts: readonly Host[], cluster: InstallCluster): boolean | undefined {
  const { master, arbiter, worker } = replicasOf(cluster)
  if (master.count === undefined) return undefined
  const masters = hosts.filter(({ role }) => role.text === 'master')
  return (
    masters.length >= master.count ||
    hosts.length >= master.count + (arbiter.count ?? Infinity) + (worker.count ?? Infinity)
  )
}

export default {
  id: 'agent/rendezvous-host',
  severity: 'error',
  releases: '4.12+',
  methods: ['agent'],
  check(cluster, { report, target }) {
    const rendezvous = cluster.agent.child('rendezvousIP')
    const wanted = parseAddress(rendezvous.text)
    if (!wanted) return
    const { list, hosts } = agentHostsOf(cluster, target)
    const owner = hosts.find(({ addresses }) => addresses.some(({ address }) => address && contains(address, wanted)))
    const candidates = hosts.filter(({ role }) => role.text !== 'worker')
    const offers = choiceOf(
      rendezvous,
      candidates.flatMap(
        ({ addresses }) => addresses.find(({ address }) => address?.family === wanted.family)?.text ?? [],
      ),
    )
    if (owner?.role.text === 'worker') {
      report(rendezvous, `The rendezvous address ${rendezvous.shown} belongs to a worker.`, {
        consequence: INSTALLER_STOPS,
        help: 'Use the address of a control plane host.',
        related: { "that host's role": owner.role },
        offers,
      })
    }
    const example = candidates[0]?.addresses[0]
    if (owner || !example || list.count !== hosts.length) return
    const isComplete = listsControlPlane(hosts, cluster)
    if (isComplete === false || !candidates.every((host) => isFullyStatic(host, wanted.family))) return
    report(rendezvous, `No host has the rendezvous address ${rendezvous.shown}.`, {
      consequence: 'The installation will never start.',
      help: `Use the static address of a control plane host, such as ${example.field.shown}.`,
      severity: isComplete ? 'error' : 'warning',
      offers,
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The rendezvous address belongs to a control plane host.',
  why:
    'A host starts the installation service only if it finds that address on one of its interfaces, and it then ' +
    'joins the control plane. A host that uses DHCP may have any address, so the rule is silent about those.',
  symptom:
    'Every console shows `This host is not the rendezvous host`, and `agent wait-for` never reaches the REST API.',
  reports: [
    'https://github.com/openshift-assisted/assisted-installer-ui/pull/4056',
    'https://github.com/openshift/installer/pull/6716',
  ],
  examples: [mutate(staticHost(), 'rendezvousIP: 10.0.0.10', 'rendezvousIP: 10.0.0.100')],
})
