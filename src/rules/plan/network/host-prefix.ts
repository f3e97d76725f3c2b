import { networkVariablesOf } from '../../../families/ansible/load/networks.ts'
import { hostPrefixOf, networksOf, pluginOf } from '../../../families/install/load/networks.ts'
import { ADDRESS_BITS } from '../../../formats/address.ts'
import { setTo } from '../../../model/fixes.ts'
import { describeNetwork, networkIn, type Network } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Context, Rule } from '../../../model/rule.ts'
import { byFamily } from '../interim.ts'

const IPV6_HOST_PREFIX = 64
/** The service inside the agent image wants 128 addresses for each node. */
const LONGEST_FOR_AGENT = 25
/** A subnet needs a gateway and a pod beside its own first and last address. */
const FEWEST_HOST_BITS = 2

function checkHostPrefix(network: Network, isNeeded: boolean, { report, target }: Context): void {
  const field = hostPrefixOf(network)
  const prefix = field.number ?? 0
  const only = network.family === 6 ? setTo(field, IPV6_HOST_PREFIX) : undefined
  if (field.isUnknown) return
  if (prefix <= 0) {
    if (prefix === 0 && !isNeeded && target.isRelease('4.6+')) return
    report(
      field,
      `The installer needs a positive \`hostPrefix\` for ${describeNetwork(network)}: the prefix length of each node's share.`,
      { fix: only },
    )
  } else if (prefix < network.prefix) {
    const message = `A /${prefix} for each node cannot be cut from ${describeNetwork(network)}, so the installer stops. Raise \`hostPrefix\` or widen the network.`
    report(field, message, { related: { UNLABELLED: network.field }, fix: only })
  } else if (network.family === 6) {
    if (prefix === IPV6_HOST_PREFIX || !target.isRelease('4.6+')) return
    report(
      field,
      `\`hostPrefix\` is ${prefix}, but the installer takes only ${IPV6_HOST_PREFIX} for an IPv6 network.`,
      { fix: only },
    )
  } else if (prefix > LONGEST_FOR_AGENT && target.isMethod('agent')) {
    report(field, `\`hostPrefix\` is ${prefix}, but an agent-based install fails with any above ${LONGEST_FOR_AGENT}.`)
  } else if (prefix > ADDRESS_BITS[4] - FEWEST_HOST_BITS) {
    const message = `A /${prefix} leaves a node no addresses for pods, so the network will not start. The usual \`hostPrefix\` is 23.`
    report(field, message, { severity: 'warning' })
  }
}

export default {
  id: 'network/host-prefix',
  severity: 'error',
  check: byFamily({
    install(cluster, context) {
      const isNeeded = ['OVNKubernetes', 'OpenShiftSDN'].includes(pluginOf(cluster).text ?? '')
      for (const network of networksOf(cluster).pod.known) checkHostPrefix(network, isNeeded, context)
    },
    ansible({ vars }, { report, target }) {
      const { pod, hostBits } = networkVariablesOf(vars, target)
      const [network] = networkIn(pod, 'pod')
      if (hostBits.text === undefined) return
      const bits = Number(hostBits.text)
      if (!Number.isInteger(bits) || bits < FEWEST_HOST_BITS) {
        report(
          hostBits,
          `${hostBits.label} is ${hostBits.shown}, but the master needs a whole number of host bits, at least ${FEWEST_HOST_BITS}.`,
        )
      } else if (network && bits > ADDRESS_BITS[network.family] - network.prefix) {
        const [field, related] = hostBits.isWritten ? [hostBits, pod] : [pod, hostBits]
        const meant = ADDRESS_BITS[network.family] - bits
        const isPrefixLength = hostBits.isWritten && meant >= FEWEST_HOST_BITS && meant < bits && bits > network.prefix
        report(
          field,
          `A subnet of ${bits} host bits for each node does not fit in ${describeNetwork(network)}, so the master will not start. ${hostBits.label} counts host bits: 9 gives a /23.`,
          { related: { UNLABELLED: related }, fix: isPrefixLength ? setTo(hostBits, meant) : undefined },
        )
      }
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "Each node's subnet must fit in the pod network and have room for pods.",
  why: '`hostPrefix` is a prefix length with no default; third-party plug-ins may leave it out from 4.6. It is 64 for IPv6, and at most 25 in an agent-based install. `osm_host_subnet_length` in 3.x counts host bits instead: 9 gives each node a /23.',
  symptom:
    'Before 4.20 an agent-based install stops only after the hosts have booted, saying that the host prefix is too large.',
  reports: [
    'https://github.com/noironetworks/acc-provision/issues/482',
    'https://github.com/openshift/installer/pull/9594',
  ],
  examples: [
    {
      wrong: `
        networking:
          clusterNetwork:
          - cidr: 10.128.0.0/24
            hostPrefix: 23`,
      right: `
        networking:
          clusterNetwork:
          - cidr: 10.128.0.0/14
            hostPrefix: 23`,
    },
    { release: '3.11', wrong: { hosts: 'osm_host_subnet_length=23' }, right: { hosts: 'osm_host_subnet_length=9' } },
  ],
})
