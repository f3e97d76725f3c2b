import { IP_ADDRESS, parseAddress } from '../../../../../formats/address.ts'
import { mutate } from '../../../../../model/example.ts'
import { quoteNetworks } from '../../../../../model/network.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { agentHost } from '../../../../../rules/plan/host/sample.ts'
import { agentHostsOf } from '../../../load/agent.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import type { Host } from '../../../load/hosts.ts'
import { wholeAgentConfig } from '../../../scopes.ts'

const mayHaveAddress = ({ network, addresses }: Host): boolean =>
  addresses.length > 0 ||
  ['interfaces', 'interfaces.*.ipv4.address', 'interfaces.*.ipv6.address'].some((path) =>
    network.all(path).some(({ count }) => count === undefined),
  )

const checkPresent: Check<InstallCluster> = (cluster, { report, target }) => {
  const rendezvous = cluster.agent.child('rendezvousIP')
  if (!rendezvous.isUnset) return
  const { list, hosts } = agentHostsOf(cluster, target)
  if (list.count !== hosts.length || hosts.some(mayHaveAddress)) return
  report(rendezvous, 'There is no `rendezvousIP`, and no host has a static address to use for it.', {
    consequence: 'The installer cannot build the image.',
    help: 'Set it to the address of a control plane host.',
  })
}

const checkNetwork: Check<InstallCluster> = (cluster, { report }) => {
  const rendezvous = cluster.agent.child('rendezvousIP')
  const address = parseAddress(rendezvous.text)
  const { machine } = cluster.networks
  if (!address || !machine.excludes(address)) return
  report(
    rendezvous,
    `The rendezvous address ${rendezvous.shown} is outside the machine network, ${quoteNetworks(machine)}.`,
    {
      consequence: 'Its host may never pass validation.',
      help: 'Correct one of them.',
      severity: 'warning',
      related: { 'the machine network': machine.known[0]?.field },
    },
  )
}

export default {
  id: 'agent/rendezvous-address',
  severity: 'error',
  releases: '4.12+',
  methods: ['agent'],
  check: allOf(table(wholeAgentConfig, [{ at: 'rendezvousIP', format: IP_ADDRESS }]), checkPresent, checkNetwork),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'There is a rendezvous address, and it lies in the machine network.',
  why:
    'The host with this address runs the service that installs the others. Without `rendezvousIP`, the first static ' +
    'address of a control plane host is used.',
  symptom: '`agent wait-for bootstrap-complete` repeats `Host does not belong to machine network CIDRs`.',
  reports: ['https://github.com/openshift-assisted/assisted-installer-ui/pull/4056'],
  examples: [mutate(agentHost(), '10.0.0.10', '10.0.0.10/24'), mutate(agentHost(), '10.0.0.10', '10.1.0.10')],
})
