import { ADDRESS_BITS, CIDR, formatCidr, parseAddress, parseCidr } from '../../../formats/address.ts'
import { choiceOf, setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { withRefusals, type SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { sharedTable } from '../../../model/table/shared-table.ts'
import { quote } from '../../../support/quote.ts'

const checkForm = sharedTable<Plan>(
  ({ networks: { machine, service, pod, ingress } }) =>
    [machine, service, pod, ingress]
      .filter(({ isComplete }) => !isComplete)
      .flatMap(({ entries }) => entries.map(({ cidr }) => cidr)),
  [{ at: '', format: CIDR, refusedBy: { installer: 'all', assisted: 'all', hypershift: 'all', master: 'all' } }],
)

/** No network of a cluster has fewer addresses. */
const SMALLEST_NETWORK = 8n

/** An address that could start a network leaves open whether it or the prefix length is the slip. */
function isHostAddress(cidr = ''): boolean {
  return (parseAddress(cidr.split('/')[0])?.first ?? 0n) % SMALLEST_NETWORK !== 0n
}

/** The largest network that starts at a CIDR's address and is smaller than it says. */
function startingThere(cidr = '', prefix: number): string[] {
  const [address] = cidr.split('/')
  const smaller = Array.from({ length: ADDRESS_BITS[6] - prefix }, (_, index) => `${address}/${prefix + index + 1}`)
  return smaller.filter((each) => parseCidr(each)?.isAligned).slice(0, 1)
}

function checkFirstAddress({ ranges }: Plan, { report }: SharedContext): void {
  for (const network of ranges()) {
    const { field, role, prefix, first, isAligned } = network
    if (!isAligned) {
      const isHost = isHostAddress(field.text)
      const rounded = `Write ${quote(formatCidr(network))} for the /${prefix} around that address`
      report(field, `The ${role} network ${field.shown} has host bits set.`, {
        refusedBy: { installer: 'all' },
        consequence: 'It will be rounded down or refused.',
        help: `${rounded}${isHost ? '' : ', or lengthen the prefix if the network starts there'}.`,
        fix: isHost ? setTo(field, formatCidr(network)) : undefined,
        offers: choiceOf(field, [formatCidr(network), ...startingThere(field.text, prefix)]),
      })
    } else if (first === 0n) {
      report(field, `The ${role} network ${field.shown} names no address.`, {
        refusedBy: { installer: 'all' },
        help: 'Give the range that is really in use.',
      })
    }
  }
}

/** The installer reads a blank entry as an empty network, and objects only where another check trips over that. */
function checkBlankEntries({ networks, platform, mayHaveOwnLoadBalancer }: Plan, { report }: SharedContext): void {
  const needsVipNetwork = (platform === 'baremetal' || platform === 'openstack') && !mayHaveOwnLoadBalancer
  for (const { role, list, entries } of [networks.machine, networks.pod, networks.service]) {
    const blanks = entries.filter(({ cidr }) => cidr.isUnset)
    const fails = role === 'service' || (role === 'machine' && needsVipNetwork && blanks.length === list.count)
    for (const { cidr } of blanks) {
      report(cidr, `An entry of ${list.label} has no CIDR.`, {
        severity: fails ? 'error' : 'warning',
        consequence: fails ? 'The install fails on this.' : 'The cluster gets an empty network.',
      })
    }
  }
}

export default {
  id: 'network/cidr',
  severity: 'error',
  check: withRefusals(checkForm, checkFirstAddress, checkBlankEntries),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'A network is written as its first address and a prefix length.',
  why:
    'The 4.x installer refuses host bits, and a network that starts at 0.0.0.0 or `::`. In 3.x the master reads the ' +
    'values only when it starts.',
  symptom: 'In 3.x the master does not start, because it refuses the network settings in its config.',
  reports: ['https://github.com/crc-org/snc/pull/311'],
  examples: [
    {
      wrong: `
        networking:
          machineNetwork:
          - cidr: 192.168.7.1/24`,
      right: `
        networking:
          machineNetwork:
          - cidr: 192.168.7.0/24`,
    },
    {
      release: '3.11',
      wrong: { hosts: 'openshift_portal_net=172.30.0.0' },
      right: { hosts: 'openshift_portal_net=172.30.0.0/16' },
    },
  ],
})
