import { ADDRESS_BITS } from '../../../formats/address.ts'
import { choiceOf, setTo } from '../../../model/fixes.ts'
import { describeNetwork, relatedNetwork, type Network, type Networks } from '../../../model/network.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals, type RefusedBy, type SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { memoizedLatest } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import { hostPrefixReleases, usesHostPrefix } from '../assisted/common/service.ts'

const IPV6_HOST_PREFIX = 64
const USUAL_HOST_PREFIX = 23
const USUAL_POD_PREFIX = 14
/** A pod network of this size has the usual subnets for 128 nodes. */
const ROOMY_POD_PREFIX = 16
/** assisted-service wants 128 addresses for each node. */
const LONGEST_FOR_ASSISTED = 25
/** A subnet needs a gateway and a pod beside its own first and last address. */
const FEWEST_HOST_BITS = 2

/** The agent-based installer judges the prefix of a third-party plug-in too. */
function agentRefusals(plan: Plan): RefusedBy {
  return { agent: '4.20+', assisted: hostPrefixReleases(plan) }
}

const firstPrefixIn = memoizedLatest(
  ({ known }: Networks) =>
    known.find(({ family, hostPrefix }) => family === 4 && (hostPrefix?.number ?? 0) > 0)?.hostPrefix?.number,
)

/** That of another IPv4 pod network, as all must be equal, or else the usual one where the network has room for it. */
function missingPrefixOf(network: Network, { networks }: Plan): number | undefined {
  return firstPrefixIn(networks.pod) ?? (network.prefix <= ROOMY_POD_PREFIX ? USUAL_HOST_PREFIX : undefined)
}

function checkHostPrefix(network: Network, plan: Plan, { report }: SharedContext): void {
  const field = network.hostPrefix
  if (!field || field.isUnknown) return
  const prefix = field.number ?? 0
  const only = network.family === 6 ? setTo(field, IPV6_HOST_PREFIX) : undefined
  if (prefix <= 0) {
    const isNeeded = prefix < 0 || (plan.networks.plugin.isSet && usesHostPrefix(plan))
    const missing = missingPrefixOf(network, plan)
    report(field, `There is no positive ${field.label} for ${describeNetwork(network)}.`, {
      refusedBy: isNeeded ? { installer: 'all' } : { installer: '4.1-4.5', ...agentRefusals(plan) },
      help: "Give the prefix length of each node's share.",
      fix: only ?? (missing === undefined ? undefined : setTo(field, missing)),
      offers: choiceOf(
        field,
        [USUAL_HOST_PREFIX, LONGEST_FOR_ASSISTED].filter((each) => each > network.prefix),
      ),
    })
  } else if (prefix < network.prefix) {
    report(field, `A /${prefix} for each node cannot be cut from ${describeNetwork(network)}.`, {
      refusedBy: { installer: 'all' },
      help: `Raise ${field.label} or widen the network.`,
      related: relatedNetwork(network),
      fix: only,
      offers:
        network.prefix < USUAL_HOST_PREFIX
          ? choiceOf(field, [USUAL_HOST_PREFIX])
          : choiceOf(network.field, [`${network.field.text?.split('/')[0]}/${USUAL_POD_PREFIX}`]),
    })
  } else if (network.family === 6) {
    if (prefix === IPV6_HOST_PREFIX) return
    const problem = `${field.label} is ${prefix}, but must be ${IPV6_HOST_PREFIX} for an IPv6 network.`
    report(field, problem, { refusedBy: { installer: '4.6+' }, fix: only })
  } else if (prefix > LONGEST_FOR_ASSISTED) {
    const isEmpty = prefix > ADDRESS_BITS[4] - FEWEST_HOST_BITS
    const room = isEmpty ? 'no' : 'too few'
    report(field, `${field.label} is ${prefix}, which leaves a node ${room} addresses for pods.`, {
      refusedBy: agentRefusals(plan),
      severity: 'error',
      consequence: isEmpty ? 'The network operator refuses this.' : undefined,
      help: `Use at most ${LONGEST_FOR_ASSISTED}; the usual value is ${USUAL_HOST_PREFIX}.`,
      offers: choiceOf(field, [USUAL_HOST_PREFIX, LONGEST_FOR_ASSISTED]),
    })
  }
}

function checkHostBits(hostBits: Field, network: Network | undefined, { report }: SharedContext): void {
  if (hostBits.text === undefined) return
  const bits = Number(hostBits.text)
  if (!Number.isInteger(bits) || bits < FEWEST_HOST_BITS) {
    const wanted = `a whole number of host bits, at least ${FEWEST_HOST_BITS}`
    report(hostBits, `${hostBits.label} is ${hostBits.shown}, but must be ${wanted}.`, { refusedBy: { master: 'all' } })
  } else if (network && bits > ADDRESS_BITS[network.family] - network.prefix) {
    const meant = ADDRESS_BITS[network.family] - bits
    const isPrefixLength = hostBits.isWritten && meant >= FEWEST_HOST_BITS && meant < bits && bits > network.prefix
    const problem = `A subnet of ${bits} host bits for each node does not fit in ${describeNetwork(network)}.`
    report(hostBits.isWritten ? hostBits : network.field, problem, {
      refusedBy: { master: 'all' },
      help: `Lower ${hostBits.label}, in which 9 gives a /23, or widen the network.`,
      related: hostBits.isWritten ? relatedNetwork(network) : { 'the number of host bits': hostBits },
      fix: isPrefixLength ? setTo(hostBits, meant) : undefined,
    })
  }
}

export default {
  id: 'network/host-prefix',
  severity: 'error',
  check: withRefusals((plan, context) => {
    const { pod, hostBits } = plan.networks
    if (hostBits) checkHostBits(hostBits, pod.known[0], context)
    for (const network of pod.known) checkHostPrefix(network, plan, context)
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "Each node's subnet must fit in the pod network and have room for pods.",
  why:
    '`hostPrefix` is a prefix length with no default; third-party plug-ins may leave it out from 4.6. It is 64 for ' +
    'IPv6, and at most 30 for IPv4. An agent-based install allows 25, except for third-party plug-ins from 4.14 to ' +
    '4.19. `osm_host_subnet_length` in 3.x counts host bits instead: 9 ' +
    'gives each node a /23.',
  symptom:
    'Before 4.20 an agent-based install stops only after the hosts have booted, saying that the host prefix is too ' +
    'large.',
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
